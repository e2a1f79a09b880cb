"""A draft with no boxes: a shared collection, all on the table at once."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from boosterpod.draft.boxes.box import Box, Packing, Unit
from boosterpod.draft.catalog.catalog import Catalog
from boosterpod.draft.catalog.entry import Entry
from boosterpod.draft.event.kernel import Fact, Shown
from boosterpod.draft.event.opening.laying import touch_box
from boosterpod.draft.event.shapes import Remark
from boosterpod.draft.event.state import Event
from boosterpod.draft.games.formats import Spreading
from boosterpod.draft.pods.plan import Position
from boosterpod.draft.pods.pod import Pod
from boosterpod.draft.pods.steps import Laid
from boosterpod.draft.refusal import Refusal


def collection(catalog: Catalog, rules: Spreading, players: int) -> list[Entry]:
    listed = (entry for entry in catalog.entries if entry.kind == rules.kind and not entry.banned)
    entries = [entry for entry in listed for _ in range(min(catalog.quantity(entry.key), players))]
    if (short := rules.picks * players - len(entries)) > 0:
        message = f"The collection is too small for {players} players. It is short of {short} × {rules.kind}."
        raise Refusal("too-few-to-spread", message, kind=rules.kind, short=short)
    return entries


def objection(event: Event, held: Sequence[Entry], unit: Unit) -> Refusal | None:
    if not (rules := event.terms.spreading):
        return None
    if len(held) >= rules.picks:
        return Refusal("enough-picks", f"A player has {rules.picks} picks.", picks=rules.picks)
    return rules.objection(held, unit.pieces[0].entry)


def held_by(event: Event, player: str) -> list[Entry]:
    return [piece.entry for piece in event.gained(player)] if event.terms.spreading else []


def open_to(event: Event, player: str) -> list[Unit]:
    """What this player may pick."""
    held = held_by(event, player)
    return [unit for unit in event.pod_of(player).table.values() if not objection(event, held, unit)]


def takes_turns(event: Event, player: str) -> bool:
    """A leaver is skipped, and so is a player with no legal pick."""
    if event.players[player].dropped or not event.terms.spreading:
        return not event.players[player].dropped
    held = held_by(event, player)
    return any(not objection(event, held, unit) for unit in event.pod_of(player).table.values())


class BarredView(TypedDict):
    """`barred/<player>`, in `pod/<n>`, while a collection is drafted: what this player may not pick, and why."""

    units: dict[str, Remark]


def barred(event: Event, pod: Pod, rules: Spreading) -> Shown:
    for seat in pod.seats:
        held = held_by(event, seat)
        units = {
            id: Remark(code=why.code, section=event.terms.section, message=why.message, params=why.params)
            for id, unit in pod.table.items()
            if (why := rules.objection(held, unit.pieces[0].entry))
        }
        yield f"pod/{pod.number}", f"barred/{seat}", BarredView(units=units)


class TableSpread(Fact, type="table-spread"):
    pod: int
    position: Position
    entries: list[Entry]

    def apply(self, event: Event, now: int) -> None:
        pod = event.pods[self.pod]
        packing = Packing(set="", kind="collection", figures=(0, 0), units=len(self.entries))
        box = Box(id=f"b{len(event.boxes) + 1}", owner=pod.seat(0), packing=packing, state="checked")
        box.fill(self.entries, [(index,) for index in range(len(self.entries))])
        event.boxes[box.id] = box
        pod.add(Laid(box.id), event.boxes)
        pod.position = self.position.answered()
        touch_box(event, box)
