"""The pods, each moving through its plan by itself."""

from collections.abc import Iterable

from boosterpod.draft.clock import SECOND, Clock
from boosterpod.draft.core.deal import drawn
from boosterpod.draft.core.kernel import Context, Fact, Facts, Stage
from boosterpod.draft.core.sections import BOX, POOL, WISHES
from boosterpod.draft.core.stages import next_stage, reopen
from boosterpod.draft.core.state import Event
from boosterpod.draft.features.armies import deadline
from boosterpod.draft.features.armies.commands import resume_building
from boosterpod.draft.features.armies.facts import BuildBegan
from boosterpod.draft.features.pods import connection, holds, leaving, ready_check, stalling
from boosterpod.draft.features.pods import opening as opening
from boosterpod.draft.features.pods.order import boxes_for, next_turn, plan_of
from boosterpod.draft.features.pods.phases import FirstChosen, PhaseBegan, ReviewEnded, RolledOff, all_agree
from boosterpod.draft.features.pods.spreading import TableSpread
from boosterpod.draft.features.pods.turns import TurnBegan, time_out
from boosterpod.draft.games.formats import collection
from boosterpod.draft.rules.pods.plan import Build, End, Item, Open, Position, Review, RollOff, Signal, Spread, Turns
from boosterpod.draft.rules.pods.pod import CHOICE_TIME, Pod, over_at
from boosterpod.draft.rules.pods.seating import roll_off
from boosterpod.draft.rules.pods.steps import Laid


class PodEnded(Fact, type="pod-ended"):
    pod: int

    def apply(self, event: Event, now: int) -> None:
        pod = event.pods[self.pod]
        pod.begin("done", now)
        pod.own_clocks, pod.holds = {}, {}
        event.changes.touch(POOL, *(seat for seat in pod.seats if seat not in event.armies))
        event.touch_pod(pod)


class Pods(Stage, name="pods"):
    by_pod = True

    def scopes(self, event: Event) -> Iterable[int]:
        return event.pods

    def follow(self, event: Event, scope: int, context: Context) -> Facts:
        pod = event.pods[scope]
        if pod.phase == "done":
            return [next_stage(event)] if all(each.phase == "done" for each in event.pods.values()) else ()
        if all(event.players[seat].dropped for seat in pod.seats):
            return [PodEnded(pod=scope)]
        if pod.opening or pod.phase == "open" or "box" in pod.holds:
            if facts := opening.follow(event, pod, context):
                return facts
            if pod.opening:
                return holds.follow(event, pod, context.now)
        return _follow_phase(event, pod, context) or holds.follow(event, pod, context.now)

    def due(self, event: Event, scope: int) -> int | None:
        pod = event.pods[scope]
        if pod.holds:
            return pod.resumes_at()
        return deadline.due(event, pod) if pod.phase == "build" else _phase_ends_at(event, pod)

    def after_seat_change(self, event: Event, player: str) -> None:
        if pod := event.running_pod(player):
            event.changes.touch(BOX, *pod.boxes[player], *pod.opening)
        else:
            super().after_seat_change(event, player)

    def after_drop(self, event: Event, player: str, now: int) -> None:
        if pod := event.running_pod(player):
            leaving.leave(event, pod, player, now)

    def after_return(self, event: Event, player: str, now: int) -> None:
        if (pod := event.running_pod(player)) and player not in event.armies:
            leaving.come_back(event, pod, player, now)

    def after_new_owner(self, event: Event, player: str) -> None:
        if pod := event.running_pod(player):
            pod.wishes.pop(player, None)
            event.changes.touch(WISHES, player)

    def device_came_back(self, event: Event, actor: str, now: int) -> Facts:
        return connection.came_back(event, actor, now)

    def let_player_finish(self, event: Event, player: str) -> Facts:
        if army := event.armies.get(player):
            return () if army.status == "locked" else resume_building(event, player)
        return reopen(event, "pods") if event.players[player].pod is not None and not event.play_began else ()

    def after_outage(self, event: Event, since: int, now: int, *, restart: bool) -> None:
        """Gives lost time back. After a restart a draft also waits for its players, and the turn starts anew."""
        for pod in event.pods.values():
            pod.clock = pod.clock and pod.clock.after_outage(since, now)
            pod.own_clocks = {player: clock.after_outage(since, now) for player, clock in pod.own_clocks.items()}
            if "connection" in pod.holds:
                pod.holds["connection"] = min(now, pod.holds["connection"] + now - since)
            if restart and pod.is_drafting and event.format.open_table:
                pod.hold("restart", now)
                pod.first_back_at = None
                if pod.phase == "turn" and pod.clock:
                    pod.clock = Clock.of(pod.clock.total, now, running=False)
            event.touch_pod(pod)


def _phase_ends_at(event: Event, pod: Pod) -> int | None:
    """Gives the time at which the pod must next be looked at.

    A bot acts after a short pause, so that people can follow it. A person's device is asked at the deadline whether it
    is there, and the turn ends when the grace is over.
    """
    clock = pod.clock
    if clock is None or clock.ends_at is None:
        return None
    if pod.phase == "review":
        return clock.ends_at
    player = event.players[pod.on_turn or pod.roll_winner or pod.seats[0]]
    if player.bot or player.dropped:
        return clock.ends_at - max(0, clock.total - round(event.settings.bot_seconds * SECOND))
    return clock.ends_at if pod.asked_at is None and connection.needs_answer(event, pod) else over_at(clock)


def _follow_phase(event: Event, pod: Pod, context: Context) -> Facts:
    if pod.phase == "between":
        if (check := ready_check.follow(event, pod, context)) or pod.holds.keys() & {"stalled", "ready"}:
            return check
        return (pod.idle_seats and stalling.follow(event, pod, context)) or _begin_next(event, pod, context)
    if pod.phase == "build":
        if "box" not in pod.holds and all(event.armies[player.id].status == "locked" for player in event.active(pod)):
            return [PodEnded(pod=pod.number)]
        return deadline.follow(event, pod, context)
    if pod.phase == "review" and "box" not in pod.holds and all_agree(event, pod):
        return [ReviewEnded(pod=pod.number)]
    if (ends_at := _phase_ends_at(event, pod)) is None or context.now < ends_at:
        return ()
    if pod.on_turn and connection.needs_answer(event, pod):
        return connection.ask(event, pod, pod.on_turn)
    if pod.on_turn:
        return [time_out(event, pod, pod.on_turn, context.catalog)]
    if pod.phase == "review":
        return [ReviewEnded(pod=pod.number)]
    return [FirstChosen(pod=pod.number, first=pod.roll_winner or pod.seats[0])]


def _begin_next(event: Event, pod: Pod, context: Context) -> Facts:
    if pod.fresh_review:
        return [_review(event, pod, pod.position)]
    plan, position = plan_of(event, pod), pod.position
    while not (facts := _begin(event, pod, plan[position.item], position, context)):
        position = Position(position.item + 1)
    return facts


def _review(event: Event, pod: Pod, position: Position) -> Fact:
    time = round(event.settings.review_seconds * SECOND)
    return PhaseBegan(pod=pod.number, phase="review", position=position, time=time)


def _begin(event: Event, pod: Pod, item: Item, position: Position, context: Context) -> Facts:
    """Returns the facts that begin this item of the plan, or none if it is done or does not apply."""
    settings, number = event.settings, pod.number
    match item:
        case Turns() if pod.table and (turn := next_turn(event, pod, item, position.taken)):
            (taken, player), time = turn, round(settings.pick_seconds * SECOND)
            return [TurnBegan(pod=number, player=player, position=Position(position.item, taken), time=time)]
        case _ if position.taken:
            pass
        case RollOff(dice):
            rolls, winner = roll_off(pod.seats, dice, context.chance.of("roll-off", number))
            choice = PhaseBegan(pod=number, phase="choose-first", position=position, time=CHOICE_TIME)
            listed = drawn(event, "roll-off", number, among=list(pod.seats), rolls=rolls)
            return [*listed, RolledOff(pod=number, rolls=rolls, winner=winner), choice]
        case Signal(seat) if seat is None or not event.players[pod.seat(seat)].dropped:
            if not (settings.unattended or (pod.laid and settings.signals_itself)):
                return [PhaseBegan(pod=number, phase="signal", position=position)]
        case Open() if boxes := boxes_for(event, pod, item):
            return [opening.OpeningBegan(pod=number, position=position, boxes=boxes)]
        case Spread() if rules := event.terms.spreading:
            return [
                TableSpread(pod=number, position=position, entries=collection(context.catalog, rules, len(pod.seats)))
            ]
        case End():
            return [PhaseBegan(pod=number, phase="between", position=position), PodEnded(pod=number)]
        case Review() if pod.table and isinstance(pod.steps[-1], Laid):
            return [_review(event, pod, position)]
        case Build():
            return [BuildBegan(pod=number, position=position, time=round(settings.build_minutes * 60 * SECOND))]
    return ()
