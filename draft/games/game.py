"""All that differs between games."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from boosterpod.draft.armies.legality import ArmyRules
from boosterpod.draft.catalog.rules import PieceRules
from boosterpod.draft.pods.plan import Plan
from boosterpod.draft.rounds.rules import RoundRules


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    """What a game's book says about one format."""

    section: str
    plan: Callable[[int, int], Plan]
    """For so many seats, with so many boxes each."""
    allows_boxes: Callable[[Sequence[str]], bool]
    """Whether each player may get these kinds of box."""
    build_totals: Callable[[Sequence[str]], tuple[int, ...]]
    """For those boxes. The first is the default."""
    rare_choice: bool = False
    """Whether the owner of a very rare figure may keep its box aside."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    id: str
    title: str
    judge_title: str
    pieces: PieceRules
    armies: ArmyRules
    rounds: RoundRules
    formats: Mapping[str, Terms]
    construction_section: str
    legal_sets_section: str
    house_rules_section: str
    owes_exchange: bool = False
    """Whether a defective box that was played on with is exchanged after the event."""
