"""How the bots play each format, up to the hand-over. A new format adds its habits here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from boosterpod.bots import judge, player
from boosterpod.bots.bot import Bot, Command
from boosterpod.bots.player import Player

ByStage = Mapping[str, Sequence[Callable[[Player], Command | None]]]


@dataclass(frozen=True, kw_only=True)
class Script:
    """Habits are listed by the stage in which they apply, the most urgent first."""

    player: ByStage
    judge: Mapping[str, Sequence[Callable[[Bot], Command | None]]]
    settings: Mapping[str, object] = field(default_factory=dict)
    """Beyond the server's defaults for the format."""


_JUDGE = (judge.approve_claim, judge.give_signal, judge.deal_out_stalled_pod, judge.settle_army)

SCRIPTS = {
    "draft": Script(
        player={"pods": (player.claim_defect, player.pick, player.choose_to_go_first, player.agree, player.build)},
        judge={"pods": _JUDGE},
    ),
    "sealed": Script(player={"pods": (player.claim_defect, player.build)}, judge={"pods": _JUDGE}),
}
