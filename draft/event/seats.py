"""What becomes of a seat: its player leaves, returns, is renamed, or hands it over."""

from boosterpod.draft.event.access import acting_for
from boosterpod.draft.event.building.commands import resume_building
from boosterpod.draft.event.kernel import Context, Fact, Facts, JudgeCommand, SeatCommand
from boosterpod.draft.event.people import SEATED, Player, text
from boosterpod.draft.event.registration import Removed, name_changed, require_pieces_for_bots
from boosterpod.draft.event.stages import reopen
from boosterpod.draft.event.state import Event
from boosterpod.draft.pods.pod import Pod


def _seat_changed(event: Event, player: Player) -> Pod | None:
    """Gives the pod, if it is running."""
    event.touch_player(player.id)
    event.changes.touch("army", player.id)
    event.changes.regrouped = True
    if not (pod := event.running_pod(player.id)):
        event.changes.touch_everything()
        return None
    event.changes.touch("box", *pod.boxes[player.id])
    event.changes.touch("box", *pod.opening)
    return pod


class Dropped(Fact, type="dropped"):
    """The picks stay. Later turns are skipped without a wait, and unopened boxes are withdrawn."""

    player: str

    def apply(self, event: Event, now: int) -> None:
        player = event.players[self.player]
        player.dropped, player.call = True, None
        if not (pod := _seat_changed(event, player)):
            return
        for box in (event.boxes[each] for each in pod.boxes[player.id]):
            # In sealed, nobody else has a use for a box that is still being checked.
            if box.state == "sealed" or (box.id in pod.opening and not event.format.open_table):
                box.state, box.claim = "withdrawn", None
        if pod.on_turn == player.id or pod.phase == "signal":
            pod.interrupt(now)


class Reinstated(Fact, type="reinstated"):
    """Withdrawn boxes come back for the openings still ahead, and a pod that had ended empty goes on."""

    player: str

    def apply(self, event: Event, now: int) -> None:
        player = event.players[self.player]
        player.dropped = False
        if (pod := _seat_changed(event, player)) and player.id not in event.armies:
            if pod.phase == "done":
                pod.interrupt(now)
                event.changes.touch("pool", *pod.seats)
            for box in (event.boxes[each] for each in pod.boxes[player.id]):
                if box.state == "withdrawn" and not box.units and box.id not in pod.laid:
                    box.state = "sealed"


def _drop(event: Event, player: Player) -> Facts:
    if event.stage == "lobby":
        return [Removed(player=player.id)]
    return () if player.dropped else [Dropped(player=player.id)]


def _reinstate(event: Event, player: Player) -> Facts:
    if not player.dropped:
        return ()
    army = event.armies.get(player.id)
    if army and army.status != "locked":
        return [*resume_building(event, player.id), Reinstated(player=player.id)]
    unfinished = not army and player.pod is not None and not event.play_began
    return [*(reopen(event, "pods") if unfinished else ()), Reinstated(player=player.id)]


class Leave(SeatCommand, type="leave", roles=SEATED):
    def decide(self, event: Event, context: Context) -> Facts:
        return _drop(event, acting_for(event, context, self.player, secret=True))


class DropPlayer(JudgeCommand, type="drop-player"):
    player: str

    def decide(self, event: Event, context: Context) -> Facts:
        return _drop(event, event.player(self.player))


class ReinstatePlayer(JudgeCommand, type="reinstate-player"):
    player: str

    def decide(self, event: Event, context: Context) -> Facts:
        return _reinstate(event, event.player(self.player))


class Renamed(Fact, type="renamed"):
    player: str
    name: str

    def apply(self, event: Event, now: int) -> None:
        player = event.players[self.player]
        name_changed(event, player.id, player.name, self.name)
        player.name = self.name
        _seat_changed(event, player)


class RenamePlayer(JudgeCommand, type="rename-player"):
    player: str
    name: str

    shown = ("name",)
    after_the_end = True

    def decide(self, event: Event, context: Context) -> Facts:
        return [Renamed(player=event.player(self.player).id, name=text(self.name, "name"))]


class HandedOver(Fact, type="seat-handed-over"):
    player: str
    bot: bool

    def apply(self, event: Event, now: int) -> None:
        player = event.players[self.player]
        player.bot, player.has_device, player.offline_since = self.bot, False, None
        event.online.discard(player.id)
        if pod := _seat_changed(event, player):
            pod.wishes.pop(player.id, None)
            event.changes.touch("wishes", player.id)


class HandOverSeat(JudgeCommand, type="hand-over-seat"):
    """To a bot, or to a person, who has no device until a code for this seat is redeemed. The picks stay."""

    player: str
    bot: bool = False
    name: str | None = None

    shown = ("bot", "name")

    def decide(self, event: Event, context: Context) -> Facts:
        player = event.player(self.player)
        if self.bot:
            require_pieces_for_bots(event)
        renamed = [] if self.name is None else [Renamed(player=player.id, name=text(self.name, "name"))]
        return [*_reinstate(event, player), HandedOver(player=player.id, bot=self.bot), *renamed]
