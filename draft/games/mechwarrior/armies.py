"""Pilots and gear on mechs (MW 1.15.2)."""

from collections.abc import Sequence

from boosterpod.draft.games.mechwarrior.pieces import PIECES
from boosterpod.draft.rules.armies.legality import ArmyRules, Problem, differ
from boosterpod.draft.rules.catalog.entry import Entry


def mismatch(card: Entry, mech: Entry) -> Problem | None:
    """A card's class must be the mech's, and a pilot with factions needs a mech of one of them."""
    if differ(card.fit, mech.fit):
        message = f"{card.name} is for class {card.fit}, but {mech.name} is {mech.fit}."
        return Problem("wrong-class", message, {"piece": card.name, "figure": mech.name, "fit": card.fit})
    bound = card.kind == "pilot" and card.factions and mech.factions and not card.recruit_costs
    if bound and all(differ(served, own) for served in card.factions for own in mech.factions):
        message = f"{card.name} only pilots a mech of {' or '.join(card.factions)}."
        params = {"piece": card.name, "figure": mech.name}
        return Problem("wrong-faction", message, {**params, "factions": list(card.factions)})
    return None


def load(mech: Entry, cards: Sequence[Entry]) -> Problem | None:
    if len(cards) > 2 or (len(cards) == 2 and cards[0].kind == cards[1].kind == "pilot"):
        message = f"{mech.name} takes one pilot and one gear, or two gear."
        return Problem("too-many-cards", message, {"figure": mech.name})
    return None


def price(card: Entry, mech: Entry) -> int:
    """Gives a card's cost on this mech: its preferred cost if that applies, plus a gunslinger's recruit cost."""
    points = card.points
    if card.preferred_points is not None and card.preferred_mech and card.preferred_mech == mech.number:
        points = card.preferred_points
    if not card.recruit_costs:
        return points
    recruit_costs = {faction.casefold(): cost for faction, cost in card.recruit_costs}
    factions = [*(faction.casefold() for faction in mech.factions), ""]
    return points + next((recruit_costs[faction] for faction in factions if faction in recruit_costs), 0)


ARMIES = ArmyRules(
    section="MW 1.15.2",
    figure_kinds=PIECES.figure_kinds,
    goes_on={"pilot": ("mech",), "gear": ("mech",)},
    never_alone=frozenset({"pilot", "gear"}),
    hidden_kinds=frozenset({"planetary-condition"}),
    mismatch=mismatch,
    load=load,
    price=price,
)
