"""Filling boxes from a catalogue, and knowing beforehand that they can be filled."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate
from random import Random

from boosterpod.draft.refusal import Refusal
from boosterpod.draft.rules.catalog.candidates import Fits, Urn, fitting, follower_slots, generated_urn, listed, urn_of
from boosterpod.draft.rules.catalog.catalog import Catalog
from boosterpod.draft.rules.catalog.entry import Entry
from boosterpod.draft.rules.catalog.recipe import Recipe, Slot
from boosterpod.draft.rules.catalog.rules import PieceRules

REDRAWS = 8


def deal(
    catalog: Catalog, recipe: Recipe, rules: PieceRules, rng: Random, used: Mapping[str, int] | None = None
) -> list[Entry]:
    """Deals one box, in an order from which `rules.bundle` forms bundles that fit.

    With `used`, the copies already dealt by entry key, the box comes from a collection. No more copies are dealt than
    are owned. When pieces run short, the odds are given up first, and then the fit within bundles.
    """
    box: list[Entry] = []
    for slot in sorted(recipe.slots, key=lambda slot: rules.leader not in slot.kinds):
        for _ in range(slot.count):
            fits = _next_fits(box, slot, rules)
            if used is None:
                box.append(_generate(catalog, recipe, rules, slot, fits, box, rng))
            else:
                box.append(_take(catalog, recipe, rules, slot, fits, box, rng, used))
    return box


def check_supply(catalog: Catalog, boxes: Sequence[Recipe], rules: PieceRules, *, collection: bool) -> None:
    """Refuses unless these boxes can be dealt, in whatever order and however the draws fall."""
    if collection:
        return _check_collection(catalog, boxes)
    for recipe in dict.fromkeys(boxes):
        # Followers first: with none of them no leader is usable either, and the leader's slot would take the blame.
        for slot in (*follower_slots(recipe, rules), *recipe.slots):
            if slot.count and not generated_urn(catalog, recipe, rules, slot).entries:
                raise _unfilled(catalog, recipe, slot)
    return None


def _next_fits(box: Sequence[Entry], slot: Slot, rules: PieceRules) -> Fits:
    fits: Fits = ()
    for kind in slot.kinds:
        if kind in rules.followers:
            leaders = [entry for entry in box if entry.kind == rules.leader]
            if (dealt := [entry.kind for entry in box].count(kind)) < len(leaders):
                fits += ((kind, leaders[dealt].fit),)
    return fits


def _generate(
    catalog: Catalog, recipe: Recipe, rules: PieceRules, slot: Slot, fits: Fits, box: Sequence[Entry], rng: Random
) -> Entry:
    urn = generated_urn(catalog, recipe, rules, slot, fits)
    if not urn.entries:
        urn = generated_urn(catalog, recipe, rules, slot)
    if not urn.entries:
        raise _unfilled(catalog, recipe, slot)
    # The same piece twice in one box looks like a fault, so it happens only with a very short list.
    for _ in range(REDRAWS):
        entry = urn.draw(rng)
        if id(entry) not in map(id, box):
            break
    return entry


def _take(
    catalog: Catalog,
    recipe: Recipe,
    rules: PieceRules,
    slot: Slot,
    fits: Fits,
    box: Sequence[Entry],
    rng: Random,
    used: Mapping[str, int],
) -> Entry:
    in_box = Counter(entry.key for entry in box)

    def shelf(kinds: tuple[str, ...], fits: Fits = ()) -> list[tuple[Entry, int]]:
        return [
            (entry, left)
            for entry in listed(catalog, recipe.set, kinds, fits)
            if (left := catalog.quantity(entry.key) - used.get(entry.key, 0) - in_box.get(entry.key, 0)) > 0
        ]

    def complete(fit: str) -> bool:
        waiting = sum(entry.kind == rules.leader and entry.fit == fit for entry in box)
        followers = follower_slots(recipe, rules)
        return all(sum(left for _, left in shelf(each.kinds, fitting(each, fit))) > waiting for each in followers)

    copies = shelf(slot.kinds, fits) or shelf(slot.kinds)
    if not copies:
        raise _short([(recipe.set, slot.label, 1)])
    usable = {fit: complete(fit) for fit in {entry.fit for entry, _ in copies if entry.kind == rules.leader}}
    copies = [(entry, left) for entry, left in copies if entry.kind != rules.leader or usable[entry.fit]] or copies
    urn = urn_of(copies, slot)
    if not urn.entries:
        urn = Urn([entry for entry, _ in copies], list(accumulate(float(left) for _, left in copies)))
    return urn.draw(rng)


def _check_collection(catalog: Catalog, boxes: Sequence[Recipe]) -> None:
    """Checks that a collection is large enough.

    Each slot must be fillable even if other slots draw its pieces first.
    """
    needs: Counter[tuple[str, tuple[str, ...]]] = Counter()
    for recipe in boxes:
        for slot in recipe.slots:
            needs[recipe.set, slot.kinds] += slot.count
    keys = {need: {entry.key for entry in listed(catalog, *need)} for need in needs}

    def copies(of: set[str]) -> int:
        return sum(map(catalog.quantity, of))

    short = []
    for need, count in (+needs).items():
        shared = {other: keys[need] & keys[other] for other in needs if other != need}
        by_rivals = sum(min(needs[other], copies(common)) for other, common in shared.items())
        lost = min(by_rivals, copies(set().union(*shared.values())))
        if (missing := count + lost - copies(keys[need])) > 0:
            short.append((need[0], " or ".join(need[1]), missing))
    if short:
        raise _short(short)


def _short(short: Sequence[tuple[str, str, int]]) -> Refusal:
    parts = [f"{count} × {slot}" + (f" of {set_name}" if set_name else "") for set_name, slot, count in short]
    return Refusal(
        "collection-short",
        f"The collection is too small for these boxes. It is short of {', '.join(parts)}.",
        short=parts,
        sets=[set_name for set_name, _, _ in short],
        slots=[slot for _, slot, _ in short],
        counts=[str(count) for _, _, count in short],
    )


def _unfilled(catalog: Catalog, recipe: Recipe, slot: Slot) -> Refusal:
    box = f"{recipe.set} {recipe.kind}".strip()
    cause = "it lists no such piece that a box may hold"
    if listed(catalog, recipe.set, slot.kinds):
        cause = "none has a rarity with odds above 0 and fits the rest of its bundle"
    return Refusal(
        "slot-unfilled",
        f'The catalogue cannot fill the slot "{slot.label}" of the {box}: {cause}.',
        slot=slot.label,
        set=recipe.set,
        kind=recipe.kind,
    )
