"""Seating the players, and the start."""

from collections.abc import Sequence

from boosterpod.draft.boxes.box import Box, Packing
from boosterpod.draft.catalog.dealing import check_supply
from boosterpod.draft.event import book
from boosterpod.draft.event.configuring import configured
from boosterpod.draft.event.kernel import Context, Fact, Facts, JudgeCommand
from boosterpod.draft.event.registration import Removed, require_pieces_for_bots
from boosterpod.draft.event.stages import next_stage
from boosterpod.draft.event.state import Event
from boosterpod.draft.pods.pod import Pod
from boosterpod.draft.pods.seating import LARGEST_POD, SMALLEST_POD, draw_pods, fewest_pods
from boosterpod.draft.refusal import Refusal


class Seated(Fact, type="seated"):
    pods: list[list[str]]

    def apply(self, event: Event, now: int) -> None:
        event.pods = {number: Pod(number=number, seats=list(seats)) for number, seats in enumerate(self.pods, 1)}
        for player in event.players.values():
            player.pod = None
        for pod in event.pods.values():
            pod.has_tablet = pod.tablet in event.online
            for seat in pod.seats:
                event.players[seat].pod = pod.number
        event.changes.touch_everything()


def _present(event: Event) -> list[str]:
    present = [player.id for player in event.players.values() if player.checked_in]
    if len(present) < SMALLEST_POD:
        raise Refusal("too-few-players", "An event needs at least two players who are checked in.")
    return present


class SeatPlayers(JudgeCommand, type="seat-players"):
    """At random, in the fewest pods unless more are asked for."""

    pods: int | None = None

    quiet = True
    shown = ("pods",)

    def decide(self, event: Event, context: Context) -> Facts:
        event.require_stage("lobby")
        players = _present(event)
        fewest = fewest_pods(len(players))
        book.in_range("pods", self.pods, fewest, len(players) // SMALLEST_POD)
        draws = sum(entry.action == self.type for entry in event.audit)
        return [Seated(pods=draw_pods(players, self.pods or fewest, context.chance.of("seating", draws)))]


class MovePlayer(JudgeCommand, type="move-player"):
    """To the end of a pod, or to the place of `swap_with`, who takes this player's."""

    player: str
    pod: int | None = None
    swap_with: str | None = None

    quiet = True
    shown = ("pod", "swap_with")

    def decide(self, event: Event, context: Context) -> Facts:
        event.require_stage("lobby")
        player = event.player(self.player).id
        if self.swap_with is not None:
            event.pod_of(player)
            event.pod_of(event.player(self.swap_with).id)
            swap = {player: self.swap_with, self.swap_with: player}
            return [Seated(pods=[[swap.get(seat, seat) for seat in pod.seats] for pod in event.pods.values()])]
        target = event.pod(self.pod or 0).number
        pods = {number: [seat for seat in pod.seats if seat != player] for number, pod in event.pods.items()}
        if len(pods[target]) >= LARGEST_POD:
            raise Refusal("pod-full", f"A pod holds at most {LARGEST_POD} players. Swap two instead.", pod=target)
        pods[target].append(player)
        return [Seated(pods=list(pods.values()))]


class BoxesIssued(Fact, type="boxes-issued"):
    """The same to every player."""

    packings: tuple[Packing, ...]

    def apply(self, event: Event, now: int) -> None:
        for player in event.players:
            pod = event.pod_of(player)
            pod.phase, pod.boxes[player] = "between", []
            for packing in self.packings:
                box = Box(id=f"b{len(event.boxes) + 1}", owner=player, packing=packing)
                event.boxes[box.id] = box
                pod.boxes[player].append(box.id)


class Start(JudgeCommand, type="start"):
    """Seats whoever has no seat. Players who are not checked in must be left out in so many words."""

    leave_out_absent: bool = False

    def decide(self, event: Event, context: Context) -> Facts:
        event.require_stage("lobby")
        players, settings, catalog = _present(event), event.settings, context.catalog
        absent = [player for player in event.players.values() if not player.checked_in]
        if absent and not self.leave_out_absent:
            names = [player.name for player in absent[:20]]
            raise Refusal("players-absent", f"Not checked in: {', '.join(names)}.", names=names, count=len(absent))
        if any(event.players[player].bot for player in players):
            require_pieces_for_bots(event)
        rules = configured(event, settings, catalog, players=len(players))
        recipes = book.recipes(settings, catalog)
        if settings.dealt:
            collection = settings.source == "collection"
            check_supply(catalog, recipes * len(players), event.game.pieces, collection=collection)
        packings = tuple(Packing(set=r.set, kind=r.kind, figures=r.figures, units=r.units) for r in recipes)
        return [
            *(Removed(player=player.id) for player in absent),
            rules,
            Seated(pods=_final_seating(event, players, context)),
            BoxesIssued(packings=packings),
            next_stage(event),
        ]


def _final_seating(event: Event, players: Sequence[str], context: Context) -> list[list[str]]:
    """The judge's seating stands if the latecomers fit in."""
    pods = [[seat for seat in pod.seats if event.players[seat].checked_in] for pod in event.pods.values()]
    pods = [seats for seats in pods if seats]
    if len(pods) < fewest_pods(len(players)):
        return draw_pods(players, fewest_pods(len(players)), context.chance.of("seating"))
    for player in players:
        if event.players[player].pod is None:
            min(pods, key=len).append(player)
    for seats in pods:
        if len(seats) < SMALLEST_POD:
            name = event.players[seats[0]].name
            raise Refusal("pod-too-small", f"{name} is alone in a pod. Move somebody, or seat all anew.", name=name)
    return pods
