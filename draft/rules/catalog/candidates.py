"""Which pieces of a catalogue can fill a slot."""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from boosterpod.draft.rules.catalog.catalog import Catalog
from boosterpod.draft.rules.catalog.entry import Entry
from boosterpod.draft.rules.catalog.recipe import Recipe, Slot
from boosterpod.draft.rules.catalog.rules import PieceRules, dealable

Fits = tuple[tuple[str, str], ...]
"""For each kind of card or mount still to be dealt, the class or mount type that it must have to fit its figure."""


@dataclass(frozen=True, slots=True)
class Urn:
    """Pieces to draw from at random, each with its own chance."""

    entries: list[Entry]
    running_weights: list[float]

    def draw(self, rng: Random) -> Entry:
        point = rng.random() * self.running_weights[-1]
        return self.entries[bisect(self.running_weights, point, hi=len(self.entries) - 1)]


def urn_of(copies: Iterable[tuple[Entry, int]], slot: Slot) -> Urn:
    """Makes an urn in which the slot's odds choose the rarity, and all copies of one rarity are equally likely."""
    odds = dict(slot.odds)
    rarities: dict[str, list[tuple[Entry, int]]] = {}
    for entry, count in copies:
        rarities.setdefault(entry.rarity or "common", []).append((entry, count))
    entries, weights = [], []
    for rarity, group in rarities.items():
        if share := odds.get(rarity, 0) / sum(count for _, count in group):
            entries += [entry for entry, _ in group]
            weights += [share * count for _, count in group]
    return Urn(entries, list(accumulate(weights)))


def listed(catalog: Catalog, set_name: str, kinds: tuple[str, ...], fits: Fits = ()) -> list[Entry]:
    """Lists a set's pieces of these kinds that fit. A piece whose class the list does not give fits anything."""
    key = ("listed", set_name, kinds, fits)
    if key not in catalog.memo:
        wanted = {kind: fit for kind, fit in fits if fit}
        catalog.memo[key] = [
            entry
            for entry in catalog.of_set(set_name)
            if entry.kind in kinds and dealable(entry) and entry.fit in ("", wanted.get(entry.kind, entry.fit))
        ]
    entries: list[Entry] = catalog.memo[key]
    return entries


def follower_slots(recipe: Recipe, rules: PieceRules) -> list[Slot]:
    return [slot for slot in recipe.slots if slot.count and set(slot.kinds) <= set(rules.followers)]


def fitting(slot: Slot, fit: str) -> Fits:
    return tuple((kind, fit) for kind in slot.kinds)


def generated_urn(catalog: Catalog, recipe: Recipe, rules: PieceRules, slot: Slot, fits: Fits = ()) -> Urn:
    """Makes the urn for a generated box, which never runs out. It omits figures whose bundle could not be completed."""
    key = ("urn", recipe, slot, fits)
    urn: Urn | None = catalog.memo.get(key)
    if urn is None:
        followers = follower_slots(recipe, rules)

        def complete(fit: str) -> bool:
            return all(generated_urn(catalog, recipe, rules, each, fitting(each, fit)).entries for each in followers)

        entries = listed(catalog, recipe.set, slot.kinds, fits)
        usable = {fit: complete(fit) for fit in {entry.fit for entry in entries if entry.kind == rules.leader}}
        urn = catalog.memo[key] = urn_of(
            ((each, 1) for each in entries if each.kind != rules.leader or usable[each.fit]), slot
        )
    return urn
