"""What the book says about each format."""

from dataclasses import replace

from boosterpod.draft.games.formats import CONSTRUCTED, DRAFT, SEALED, THREE_BOOSTERS, Bringing, Terms, one_booster
from boosterpod.draft.games.mechwarrior.mech_hunter import MECH_HUNTER
from boosterpod.draft.games.mechwarrior.order import all_at_once, snake

_BRINGING = Bringing(
    legal_sets=("Liao Incursion", "Counterassault", "Falcon's Prey", "Age of Destruction", "Aurora"),
    sets_section="MW 1.6, 2.1",
    hand="planetary-condition",
)
_OWN_RULES = frozenset({"build-total", "retired-set", "round-minutes", "swiss-rounds"})

_DRAFT = Terms(
    format=DRAFT,
    section="MW 6.1",
    plan=snake,
    boxes=THREE_BOOSTERS,
    other_boxes=lambda kinds: "starter" not in kinds,
    build_totals=lambda kinds: (450, 300, 600),
)
_SEALED = Terms(
    format=SEALED,
    section="MW 5.1",
    plan=all_at_once,
    boxes=THREE_BOOSTERS,
    other_boxes=lambda kinds: True,
    build_totals=lambda kinds: (150 * kinds.count("booster") + 300 * kinds.count("starter"),),
)
_CONSTRUCTED = Terms(
    format=CONSTRUCTED,
    section="MW 2",
    bringing=_BRINGING,
    build_totals=_DRAFT.build_totals,
    options=("legal_sets",),
)

FORMATS = {
    "draft": _DRAFT,
    "sealed": _SEALED,
    "marquee": replace(
        _SEALED, section="MW 8.1", other_boxes=_DRAFT.other_boxes, one_set=True, options=("dates", "special_rules")
    ),
    "constructed": _CONSTRUCTED,
    "junior": replace(_CONSTRUCTED, section="MW 4.1", bringing=replace(_BRINGING, age_limit=14)),
    "unrestricted": replace(
        _CONSTRUCTED,
        section="MW 7",
        bringing=replace(_BRINGING, legal_sets=None),
        options=("special_rules",),
        house_rules=True,
        sanctions=_OWN_RULES,
    ),
    "scenario": replace(
        _CONSTRUCTED,
        section="MW 3",
        bringing=replace(_BRINGING, factions=True),
        options=("legal_sets", "special_rules", "factions", "hands"),
        sanctions=_OWN_RULES,
    ),
    "mech-hunter": one_booster(MECH_HUNTER, "MW 9"),
}
