"""Which game is played at which table."""

from collections.abc import Mapping, Sequence
from itertools import count

from boosterpod.draft.refusal import Refusal
from boosterpod.draft.rounds.results import Pair

HIGHEST_TABLE = 9999


def checked_table(number: int) -> int:
    if not 1 <= number <= HIGHEST_TABLE:
        raise Refusal("bad-table", f"Tables are numbered from 1 to {HIGHEST_TABLE}.", most=HIGHEST_TABLE)
    return number


def table_numbers(games: Sequence[Pair], fixed: Mapping[str, int]) -> list[int]:
    """Tables go by standing, around those of players who need a fixed one. The higher player's need comes first."""
    chosen: dict[Pair, int] = {}
    for game in games:
        wanted = [fixed[player] for player in game if player in fixed and fixed[player] not in chosen.values()]
        if wanted:
            chosen[game] = wanted[0]
    taken = set(chosen.values())
    free = (number for number in count(1) if number not in taken)
    return [chosen.get(game) or next(free) for game in games]
