"""What an army costs, and why it is illegal."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from boosterpod.draft.refusal import Param, Refusal
from boosterpod.draft.rules.armies.army import Lineup
from boosterpod.draft.rules.catalog.entry import Entry, Piece

Pool = Mapping[str, Piece]


@dataclass(frozen=True, slots=True)
class Problem:
    code: str
    message: str
    params: dict[str, Param] = field(default_factory=dict)
    section: str = ""
    """The section of the book, if it is not that of the army rules."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ArmyRules:
    section: str
    figure_kinds: frozenset[str]
    goes_on: Mapping[str, tuple[str, ...]]
    """The kinds to which each kind may be attached."""
    never_alone: frozenset[str]
    """The kinds that are fielded only when attached."""
    hidden_kinds: frozenset[str]
    """The kinds that are left off the army sheet that opponents see."""
    mismatch: Callable[[Entry, Entry], Problem | None]
    """Says what is wrong with attaching this piece to this figure, if anything."""
    load: Callable[[Entry, Sequence[Entry]], Problem | None]
    """Says what is wrong with this figure carrying all these pieces together, if anything."""
    price: Callable[[Entry, Entry], int] = lambda piece, figure: piece.points
    uncounted: frozenset[str] = frozenset()
    """The kinds whose points do not count towards the build total."""

    def may_go_on(self, piece: Entry, figure: Entry) -> bool:
        return figure.kind in self.goes_on.get(piece.kind, ())


def line_up(pieces: Sequence[str], attached_to: Mapping[str, str], pool: Pool, rules: ArmyRules) -> Lineup:
    """Builds and prices an army. It refuses impossible ones; one that only breaks a rule is left to `problems`."""
    if any(piece not in pool for piece in pieces):
        raise Refusal("not-in-pool", "An army may only have pieces from its player's own pool.")
    if len(set(pieces)) < len(pieces):
        raise Refusal("piece-twice", "A piece is in the army twice.")
    for piece, figure in attached_to.items():
        if piece not in pieces or figure not in pieces:
            raise Refusal("attached-outside-army", "A piece and the figure that it goes on must both be in the army.")
        if not rules.may_go_on(pool[piece].entry, pool[figure].entry):
            name, on = pool[piece].entry.name, pool[figure].entry.name
            raise Refusal("cannot-attach", f"{name} cannot go on {on}.", piece=name, figure=on)
    unpriced = Lineup(pieces=tuple(pieces), attached_to=dict(attached_to))
    points = sum(
        cost for id, cost in prices(unpriced, pool, rules).items() if pool[id].entry.kind not in rules.uncounted
    )
    return Lineup(pieces=unpriced.pieces, attached_to=unpriced.attached_to, points=points)


def prices(lineup: Lineup, pool: Pool, rules: ArmyRules) -> dict[str, int]:
    """Gives the cost of each piece in the army. Figures and cards both count (MW 1.15.2, MK 1.15.1)."""
    on = lineup.attached_to
    return {
        piece: rules.price(pool[piece].entry, pool[on[piece]].entry) if piece in on else pool[piece].entry.points
        for piece in lineup.pieces
    }


def over_total(points: int, total: int) -> Problem | None:
    if not total or points <= total:
        return None
    over = points - total
    return Problem("over-total", f"That is {over} points over the total of {total}.", {"over": over, "total": total})


def problems(lineup: Lineup, pool: Pool, rules: ArmyRules, total: int) -> list[Problem]:
    entries = {piece: pool[piece].entry for piece in lineup.pieces}
    found = [over_total(lineup.points, total), *attachment_problems(entries, lineup.attached_to, rules)]
    if not lineup.paper and not any(entry.kind in rules.figure_kinds for entry in entries.values()):
        found.append(Problem("no-figure", "An army needs at least one figure."))
    uniques = [identity(entry) for entry in entries.values() if entry.unique]
    for name, kind in dict.fromkeys(uniques):
        if uniques.count((name, kind)) > 1:
            found.append(Problem("unique-twice", f"{name} is unique, so an army has only one.", {"piece": name}))
    return [problem for problem in found if problem]


def attachment_problems(
    entries: Mapping[str, Entry], attached_to: Mapping[str, str], rules: ArmyRules
) -> Iterator[Problem | None]:
    carried: dict[str, list[Entry]] = {}
    for piece, figure in attached_to.items():
        carried.setdefault(figure, []).append(entries[piece])
    for piece, entry in entries.items():
        if piece in attached_to:
            yield rules.mismatch(entry, entries[attached_to[piece]])
        elif entry.kind in rules.never_alone:
            yield Problem("unattached", f"{entry.name} must go on a figure.", {"piece": entry.name})
        yield rules.load(entry, carried.get(piece, ()))


def identity(entry: Entry) -> tuple[str, str]:
    """Gives what two copies of a unique piece have in common, even if they come from different sets."""
    return entry.name, entry.kind


def differ(one: str, other: str) -> bool:
    """Tells whether two values are both known and different. A rule is not applied where the list lacks the data."""
    return bool(one and other) and one.casefold() != other.casefold()
