"""Mage Knight."""

from boosterpod.draft.games.game import Game, Terms
from boosterpod.draft.games.mage_knight.armies import ARMIES
from boosterpod.draft.games.mage_knight.order import box_by_box, rotation
from boosterpod.draft.games.mage_knight.pieces import PIECES
from boosterpod.draft.games.mage_knight.rounds import ROUNDS

MAGE_KNIGHT = Game(
    id="mage-knight",
    title="Mage Knight",
    judge_title="Warlord",
    pieces=PIECES,
    armies=ARMIES,
    rounds=ROUNDS,
    formats={
        "draft": Terms(
            section="MK 6.1",
            plan=rotation,
            allows_boxes=lambda kinds: list(kinds) == ["booster"] * 3,
            build_totals=lambda kinds: (300,),
            rare_choice=True,
        ),
        "sealed": Terms(
            section="MK 5.1",
            plan=box_by_box,
            allows_boxes=lambda kinds: sorted(kinds) in (["booster"] * 3, ["booster", "starter"]),
            build_totals=lambda kinds: (300,),
        ),
    },
    construction_section="MK 5.3, 6.3",
    legal_sets_section="MK 1.5",
    house_rules_section="MK 7.1",
    owes_exchange=True,
)
