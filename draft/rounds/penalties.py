"""What a judge can put in the penalty log (MW 1.14; MK 1.7, 1.8, 1.10)."""

from dataclasses import dataclass
from typing import Literal

Offence = Literal[
    "stalling",
    "illegal-figures",
    "loaded-dice",
    "illegal-terrain",
    "ignoring-rules",
    "wrong-table",
    "missing-materials",
    "insults-or-threats",
    "changing-army",
    "bad-battle-report",
    "false-identity",
    "excessive-arguing",
    "damaging-figure",
    "repacking-wrong-figure",
    "forbidden-device",
    "damaging-property",
    "abetting-cheating",
    "forbidden-material",
    "cheat-sheets",
    "army-over-total",
    "wrong-clicks",
    "absence",
    "conceding",
    "forged-figures",
    "cheating",
    "unfair-play",
    "other",
]

Sanction = Literal["caution", "warning", "game-loss", "disqualification"]


@dataclass(slots=True)
class Penalty:
    player: str
    offence: Offence
    sanction: Sanction
    note: str
    round: int | None
    at: int
    withdrawn: bool = False
