"""What happens to armies that nobody locks (rules 5)."""

from dataclasses import replace

from boosterpod.draft.armies.army import Lineup
from boosterpod.draft.armies.legality import Problem, problems
from boosterpod.draft.armies.suggestion import suggest
from boosterpod.draft.event.building.facts import ArmyFlagged, ArmyLocked
from boosterpod.draft.event.kernel import STAGES, Fact, Facts
from boosterpod.draft.event.state import Event
from boosterpod.draft.pods.pod import Pod, is_over, over_at


def problems_of(event: Event, player: str, lineup: Lineup) -> list[Problem]:
    """Every reason why this army is illegal, each with its section."""
    found = problems(lineup, event.pool(player), event.army_rules, event.build_total)
    for stage in event.format.stages:
        found += STAGES[stage].army_problems(event, player, lineup)
    return [problem if problem.section else replace(problem, section=event.army_rules.section) for problem in found]


def suggestion(event: Event, player: str) -> Lineup:
    return suggest(event.pool(player), event.army_rules, event.build_total)


def _building(event: Event, pod: Pod) -> list[str]:
    return [player.id for player in event.active(pod) if event.armies[player.id].status == "building"]


def follow(event: Event, pod: Pod, now: int) -> Facts:
    late = (each for each in _building(event, pod) if event.players[each].bot or is_over(pod.clock_of(each), now))
    return [_settle(event, player) for player in late]


def _settle(event: Event, player: str) -> Fact:
    """The last saved legal army is locked. None, or one under half the total, is for the judge to deal with."""
    army, bot = event.armies[player], event.players[player].bot
    saved = army.last_legal if problems_of(event, player, army.lineup) else army.lineup
    if saved and 2 * saved.points >= event.build_total and not bot:
        return ArmyLocked(player=player, lineup=saved)
    if bot or event.settings.unattended:
        lineup = suggestion(event, player)
        return ArmyLocked(player=player, lineup=lineup, accepted=lineup.is_empty)
    return ArmyFlagged(player=player)


def due(event: Event, pod: Pod) -> int | None:
    moments = (over_at(pod.clock_of(player)) for player in _building(event, pod))
    return min((moment for moment in moments if moment is not None), default=None)
