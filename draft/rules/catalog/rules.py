"""What a game says about its pieces: kinds, bundles, legal sets and boxes."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import lru_cache

from boosterpod.draft.rules.catalog.catalog import Catalog
from boosterpod.draft.rules.catalog.entry import Entry
from boosterpod.draft.rules.catalog.recipe import BoxKind, Recipe, Slot
from boosterpod.draft.rules.catalog.spelling import fold


@dataclass(frozen=True, slots=True, kw_only=True)
class Pattern:
    """A box as the game's makers packed it."""

    kind: BoxKind
    slots: tuple[Slot, ...]
    figures: tuple[int, int] | None = None
    set: str = ""
    """The only set that it applies to, or "" for any set."""
    needs: tuple[str, ...] = ()
    """The kinds that a list must have for it to apply."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PieceRules:
    title: str
    kinds: tuple[str, ...]
    """The game's kinds of piece, in the order in which screens show them."""
    figure_kinds: frozenset[str]
    leader: str = ""
    """The kind of figure that a bundle is built around, such as a mech."""
    followers: tuple[str, ...] = ()
    """The kinds that join a leader from the same box, one of each, such as a pilot and gear."""
    retired_sets: tuple[str, ...] = ()
    """The sets that may be neither drafted nor opened in sealed."""
    patterns: tuple[Pattern, ...] = ()
    """The first pattern that applies is used, so the last for each kind of box must always apply.

    It is empty for a game without boxes.
    """
    builtin: Callable[[], Catalog]
    kind_words: Mapping[str, tuple[str, ...]]
    """What lists call each kind, in English and German."""
    default_kind: str | None = None
    """The kind of every piece in a list that has no column for it."""
    costless_kind: str | None = None
    """The only kind that has no cost. A row with neither a kind nor a cost is taken to be of this kind."""
    separate_lists: bool = False
    """Whether its kinds come in lists of their own, so that a file replaces only the kinds that it holds."""
    own_fields: tuple[str, ...] = ()
    """The fields of `Entry` that only this game's lists have."""
    rarity_levels: Mapping[str, str] = field(default_factory=dict)
    """The game's own rarity numbers."""

    def bundle(self, kinds: Sequence[str]) -> list[tuple[int, ...]]:
        """Groups a box's pieces into units, in their order.

        A follower with no leader stands alone (MW 6.1.4, MK 6.5).
        """
        bundles = {index: [index] for index, kind in enumerate(kinds) if kind == self.leader}
        joined = set()
        for follower in self.followers:
            indexes = (index for index, kind in enumerate(kinds) if kind == follower)
            for bundle, index in zip(bundles.values(), indexes, strict=False):
                bundle.append(index)
                joined.add(index)
        return [tuple(bundles.get(index, [index])) for index in range(len(kinds)) if index not in joined]

    def may_bundle(self, kinds: Sequence[str]) -> bool:
        return len(self.bundle(kinds)) == 1

    def retired(self, set_name: str) -> bool:
        return _is_among(self.title, set_name, self.retired_sets)

    def compose(
        self, set_name: str, kind: BoxKind, slots: Sequence[Slot], figures: tuple[int, int] | None = None
    ) -> Recipe:
        """Makes a recipe of these slots. `figures` widens the number of figures that is accepted in a real box."""
        kinds = [slot.kinds[0] for slot in slots for _ in range(slot.count)]
        dealt = sum(each in self.figure_kinds for each in kinds)
        least, most = figures or (dealt, dealt)
        return Recipe(
            set=set_name,
            kind=kind,
            slots=tuple(slots),
            figures=(min(least, dealt), max(most, dealt)),
            units=len(self.bundle(kinds)),
        )

    def recipe(self, catalog: Catalog, set_name: str, kind: BoxKind) -> Recipe:
        """Gives the catalogue's own recipe for this box. Without one, it adapts the game's usual box to the list."""
        key = ("recipe", set_name, kind)
        if key not in catalog.memo:
            own = {fold(each.set): each for each in catalog.recipes if each.kind == kind}
            if len(catalog.sets) == 1 and (only := own.get(fold(catalog.sets[0]))):
                # With one set there is nothing to mix, so its recipe is also that of the mixed box.
                own.setdefault("", replace(only, set=""))
            catalog.memo[key] = own.get(fold(set_name)) or self._suited(catalog.of_set(set_name), set_name, kind)
        recipe: Recipe = catalog.memo[key]
        return recipe

    def _suited(self, entries: Sequence[Entry], set_name: str, kind: BoxKind) -> Recipe:
        listed = {entry.kind for entry in entries if dealable(entry)}
        pattern = next(
            each
            for each in self.patterns
            if each.kind == kind
            and listed.issuperset(each.needs)
            and (not each.set or _is_among(self.title, set_name, (each.set,)))
        )
        slots = []
        for slot in pattern.slots:
            if kinds := tuple(each for each in slot.kinds if each in listed):
                slots.append(replace(slot, kinds=kinds))
            elif not listed or self.figure_kinds.issuperset(slot.kinds):
                # A list can do without cards. Without a kind of figure it is refused later, by this slot's name.
                slots.append(slot)
        return self.compose(set_name, kind, slots, pattern.figures)


@lru_cache(maxsize=256)
def _is_among(game: str, set_name: str, names: tuple[str, ...]) -> bool:
    bare = re.sub(rf"^{fold(game)}|(promo|booster|starter)s?$", "", fold(set_name))
    return bool(get_close_matches(bare, [fold(name) for name in names], cutoff=0.87))


def dealable(entry: Entry) -> bool:
    """Tells whether a box may hold this piece. Promos and pieces that are not tournament-legal are never dealt."""
    return not entry.banned and entry.rarity != "promo"
