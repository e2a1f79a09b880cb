"""Suggests a legal army near the build total. Each card goes on the most expensive figure that can take it."""

from collections.abc import Iterator, Sequence

from boosterpod.draft.rules.armies.army import Lineup
from boosterpod.draft.rules.armies.legality import ArmyRules, Pool, identity, line_up
from boosterpod.draft.rules.catalog.entry import Piece

Option = tuple[int, Sequence[Piece]]
"""One way to field a figure: the cost, and the figure followed by the pieces that it carries."""


def suggest(pool: Pool, rules: ArmyRules, total: int) -> Lineup:
    by_falling_cost = sorted(pool.values(), key=lambda piece: -piece.entry.points)
    pieces = without_second_uniques(by_falling_cost)
    return as_lineup(_fill(list(teams(pieces, rules)), total), pieces, pool, rules)


def without_second_uniques(pieces: Sequence[Piece]) -> list[Piece]:
    return list({identity(each.entry) if each.entry.unique else each.id: each for each in pieces}.values())


def as_lineup(chosen: Sequence[Sequence[Piece]], pieces: Sequence[Piece], pool: Pool, rules: ArmyRules) -> Lineup:
    """Makes an army of figures with what they carry, and adds those of `pieces` that are free and hidden cards."""
    free = [piece for piece in pieces if piece.entry.kind in rules.hidden_kinds and not piece.entry.points]
    fielded = [piece.id for team in chosen for piece in team] + [piece.id for piece in free if chosen]
    return line_up(fielded, {piece.id: team[0].id for team in chosen for piece in team[1:]}, pool, rules)


def teams(pieces: Sequence[Piece], rules: ArmyRules) -> Iterator[list[Option]]:
    """Lists the ways to field each figure. An army takes at most one of them, and no piece goes with two figures."""
    spare = {piece.id: piece for piece in pieces}
    figures = [piece for piece in pieces if piece.entry.kind in rules.figure_kinds]
    carriers = {kind for kinds in rules.goes_on.values() for kind in kinds}
    # A figure that can ride waits until those that could carry it have chosen.
    for figure in sorted(figures, key=lambda piece: piece.entry.kind in rules.goes_on):
        if spare.pop(figure.id, None) is None:
            continue
        team, price = [figure], figure.entry.points
        options: list[Option] = [(price, team)] if is_legal_team(team, rules) else []
        for piece in list(spare.values()) if figure.entry.kind in carriers else ():
            if rules.may_go_on(piece.entry, figure.entry) and is_legal_team([*team, piece], rules):
                team, price = [*team, spare.pop(piece.id)], price + rules.price(piece.entry, figure.entry)
                options.append((price, team))
                if is_legal_team([piece], rules):
                    options.append((piece.entry.points, [piece]))
        yield options


def is_legal_team(team: Sequence[Piece], rules: ArmyRules) -> bool:
    """Tells whether the first piece may be fielded with the others attached to it."""
    figure, *carried = [piece.entry for piece in team]
    for entry in carried:
        if rules.mismatch(entry, figure) or rules.load(entry, ()):
            return False
    return figure.kind not in rules.never_alone and not rules.load(figure, carried)


def _fill(choices: Sequence[Sequence[Option]], total: int) -> list[Sequence[Piece]]:
    """Chooses the options whose costs come nearest to the total without passing it.

    This is the knapsack problem: bit n of `reach[i]` says that the first i teams can cost exactly n.
    """
    reach = [1]
    for options in choices:
        sums = reach[-1]
        for price, _ in options:
            sums |= reach[-1] << price if price <= total else 0
        reach.append(sums & ((2 << total) - 1))
    left, chosen = reach.pop().bit_length() - 1, []
    for options, before in zip(reversed(choices), reversed(reach), strict=True):
        # Cheap teams come last and are taken only where needed, unless they are free.
        fitting = [(price, team) for price, team in options if price <= left and before >> (left - price) & 1]
        if fitting and not (before >> left & 1 and fitting[-1][0]):
            left -= fitting[-1][0]
            chosen.append(fitting[-1][1])
    return chosen[::-1]
