"""Reads a pod's plan."""

from collections.abc import Iterator

from boosterpod.draft.core.state import Event
from boosterpod.draft.features.pods.spreading import takes_turns
from boosterpod.draft.rules.pods.plan import Open, Plan, Position, Turns
from boosterpod.draft.rules.pods.pod import Pod


def plan_of(event: Event, pod: Pod) -> Plan:
    return event.terms.plan(len(pod.seats), len(event.settings.boxes))


def boxes_for(event: Event, pod: Pod, item: Open) -> list[str]:
    boxes = (box for seat in item.seats for box in item.among(pod.boxes[pod.seat(seat)], len(event.settings.boxes)))
    return [box for box in boxes if not event.boxes[box].has_left]


def next_turn(event: Event, pod: Pod, item: Turns, taken: int) -> tuple[int, str] | None:
    """Gives the number and player of this item's next turn, or None if no seat can pick any more."""
    seats = len(item.seats)
    for number in range(taken, taken + seats if item.until_empty else seats):
        if takes_turns(event, player := pod.seat(item.seats[number % seats])):
            return number, player
    return None


def pickers(event: Event, pod: Pod, position: Position, units: int) -> Iterator[str]:
    """Yields the players who will pick from this position on, if nobody passes. `units` are on the table now."""
    plan, taken = plan_of(event, pod), position.taken
    for index in range(position.item, len(plan)):
        item = plan[index]
        if isinstance(item, Turns):
            while units > 0 and (turn := next_turn(event, pod, item, taken)):
                taken, units = turn[0] + 1, units - 1
                yield turn[1]
        elif isinstance(item, Open) and not taken:
            units += sum(event.boxes[box].packing.units for box in boxes_for(event, pod, item))
        taken = 0
