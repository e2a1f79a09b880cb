"""What happens at one table."""

from boosterpod.draft.event.kernel import Fact
from boosterpod.draft.event.play.facts import touch_games, touch_rounds
from boosterpod.draft.event.play.state import tournament
from boosterpod.draft.event.state import Event
from boosterpod.draft.rounds.results import Result
from boosterpod.draft.rounds.round import Game, Played, Source


def _game(event: Event, round: int, table: int) -> Game:
    game = tournament(event).rounds[round - 1].games[table]
    touch_games(event, game)
    return game


class ResultReported(Fact, type="result-reported"):
    round: int
    table: int
    player: str
    result: Result
    stands_at: int | None = None

    def apply(self, event: Event, now: int) -> None:
        game = _game(event, self.round, self.table)
        game.reports[self.player] = self.result
        game.stands_at = self.stands_at


class ResultSet(Fact, type="result-set"):
    """With no result, the game is open again."""

    round: int
    table: int
    result: Result | None
    source: Source

    def apply(self, event: Event, now: int) -> None:
        played = tournament(event)
        its_round = played.rounds[self.round - 1]
        was_complete = its_round.complete
        game = _game(event, self.round, self.table)
        if played.preview and game.result != self.result:
            played.preview.outdated = True
        game.result, game.source = self.result, self.source if self.result else None
        game.unheard = game.opponent(next(iter(game.reports))) if self.source == "undisputed" else None
        game.reports, game.objectors, game.stands_at = {}, set(), None
        # Most results leave the standings as they are, and then cost the same in an event of any size.
        if was_complete or its_round.complete or its_round.stage == "final" or played.preview:
            touch_rounds(event, now)
            event.changes.touch("standings", None)


class ResultDisputed(Fact, type="result-disputed"):
    round: int
    table: int
    player: str

    def apply(self, event: Event, now: int) -> None:
        _game(event, self.round, self.table).objectors.add(self.player)
        touch_rounds(event, now)


class PlayNoted(Fact, type="play-noted"):
    round: int
    table: int
    player: str
    played: Played

    def apply(self, event: Event, now: int) -> None:
        _game(event, self.round, self.table).played[self.player] = self.played
