"""What the book says about each format."""

from dataclasses import replace

from boosterpod.draft.games.formats import CONSTRUCTED, DRAFT, SEALED, THREE_BOOSTERS, Bringing, Terms, one_booster
from boosterpod.draft.games.mage_knight.armies import BROUGHT_ARMIES
from boosterpod.draft.games.mage_knight.joust import JOUST
from boosterpod.draft.games.mage_knight.melee import MELEE
from boosterpod.draft.games.mage_knight.order import box_by_box, rotation

_BRINGING = Bringing(
    legal_sets=(
        *("Mage Knight", "Mage Knight 2.0", "Dark Riders", "Sorcery", "Omens"),
        *("Large Figures", "Titans", "Heroic Quests", "Conquest", "Castle"),
    ),
    sets_section="MK 1.5, 2.1",
    hand="domain",
    extra_figure_for="spell",
)

_SEALED = Terms(
    format=SEALED,
    section="MK 5.1",
    plan=box_by_box,
    boxes=THREE_BOOSTERS,
    other_boxes=lambda kinds: sorted(kinds) == ["booster", "starter"],
    build_totals=lambda kinds: (300,),
)
_CONSTRUCTED = Terms(
    format=CONSTRUCTED,
    section="MK 2",
    bringing=_BRINGING,
    build_totals=_SEALED.build_totals,
    total_range=(200, 500),
    armies=BROUGHT_ARMIES,
    options=("legal_sets",),
)

FORMATS = {
    "draft": Terms(
        format=DRAFT,
        section="MK 6.1",
        plan=rotation,
        boxes=THREE_BOOSTERS,
        rare_choice=True,
        build_totals=_SEALED.build_totals,
    ),
    "sealed": _SEALED,
    "marquee": replace(
        _SEALED, section="MK 8.1", other_boxes=lambda kinds: False, one_set=True, options=("dates", "special_rules")
    ),
    "constructed": _CONSTRUCTED,
    "junior": replace(_CONSTRUCTED, section="MK 4.1", bringing=replace(_BRINGING, age_limit=14)),
    "unrestricted": replace(
        _CONSTRUCTED,
        section="MK 7",
        bringing=replace(_BRINGING, legal_sets=None),
        options=("special_rules",),
        house_rules=True,
        sanctions=frozenset({"build-total", "round-minutes", "judge-plays"}),
    ),
    "scenario": replace(
        _CONSTRUCTED,
        section="MK 3",
        bringing=replace(_BRINGING, factions=True, hand_by_default=False),
        options=("legal_sets", "special_rules", "factions", "hands"),
    ),
    "melee": replace(one_booster(MELEE, "MK 9"), one_set=True, options=("teams",)),
    "joust": replace(one_booster(JOUST, "MK 10"), one_set=True, only_set="Dark Riders"),
}
