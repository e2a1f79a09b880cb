"""MechWarrior: Age of Destruction."""

from boosterpod.draft.games.game import Game, Terms
from boosterpod.draft.games.mechwarrior.armies import ARMIES
from boosterpod.draft.games.mechwarrior.order import all_at_once, snake
from boosterpod.draft.games.mechwarrior.pieces import PIECES
from boosterpod.draft.games.mechwarrior.rounds import ROUNDS

MECHWARRIOR = Game(
    id="mechwarrior",
    title="MechWarrior: Age of Destruction",
    judge_title="BattleMaster",
    pieces=PIECES,
    armies=ARMIES,
    rounds=ROUNDS,
    formats={
        "draft": Terms(
            section="MW 6.1",
            plan=snake,
            allows_boxes=lambda kinds: "starter" not in kinds,
            build_totals=lambda kinds: (450, 300, 600),
        ),
        "sealed": Terms(
            section="MW 5.1",
            plan=all_at_once,
            allows_boxes=lambda kinds: True,
            build_totals=lambda kinds: (150 * kinds.count("booster") + 300 * kinds.count("starter"),),
        ),
    },
    construction_section="MW 5.3.1, 6.3",
    legal_sets_section="MW 1.6",
    house_rules_section="MW 1.3",
)
