"""What a box holds. Dealing looks up a recipe and a slot for every piece, so their long fields are not hashed."""

from dataclasses import dataclass, field
from typing import Literal

BoxKind = Literal["booster", "starter"]
Odds = tuple[tuple[str, int], ...]

RARITIES = ("common", "uncommon", "rare", "unique", "super-rare", "ultra-rare", "limited", "promo")

# No real pull odds are known, so these are ours.
USUAL_ODDS: Odds = (
    ("common", 100),
    ("uncommon", 56),
    ("rare", 28),
    ("unique", 12),
    ("super-rare", 3),
    ("ultra-rare", 1),
)


@dataclass(frozen=True, slots=True)
class Slot:
    """A part of a box: `count` pieces, each of one of these kinds."""

    kinds: tuple[str, ...]
    count: int = 1
    odds: Odds = field(default=USUAL_ODDS, hash=False)
    """The weight of each rarity, shared by its pieces. A piece of no stated rarity counts as common."""

    @property
    def label(self) -> str:
        return " or ".join(self.kinds)


@dataclass(frozen=True, slots=True, kw_only=True)
class Recipe:
    """The contents of one kind of box. Make one with `PieceRules.compose`, which works out `figures` and `units`."""

    set: str
    """The set that the box is of. It is empty for a box of all sets mixed."""
    kind: BoxKind
    slots: tuple[Slot, ...] = field(hash=False)
    figures: tuple[int, int]
    """The least and the most figures that a real box may hold. A dealt box holds exactly its slots."""
    units: int
    """How many picks a box usually gives."""

    @property
    def places(self) -> tuple[tuple[str, ...], ...]:
        """Gives, for each piece of the box, the kinds that it may be."""
        return tuple(slot.kinds for slot in self.slots for _ in range(slot.count))
