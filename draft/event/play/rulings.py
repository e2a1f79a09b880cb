"""A judge's word on results, and the penalty log."""

from dataclasses import replace

from boosterpod.draft.event.kernel import Context, Fact, Facts, JudgeCommand
from boosterpod.draft.event.play.facts import touch_rounds
from boosterpod.draft.event.play.game_facts import ResultSet
from boosterpod.draft.event.play.pairing import RoundCommand
from boosterpod.draft.event.play.state import army_points, current_round, scoring, tournament
from boosterpod.draft.event.seats import Dropped
from boosterpod.draft.event.state import Event
from boosterpod.draft.refusal import Refusal
from boosterpod.draft.rounds.penalties import Offence, Penalty, Sanction
from boosterpod.draft.rounds.results import Ending, Scores, checked_reason
from boosterpod.draft.rounds.round import Game, Source


class PenaltyGiven(Fact, type="penalty-given"):
    player: str
    offence: Offence
    sanction: Sanction
    round: int | None = None
    note: str = ""

    def apply(self, event: Event, now: int) -> None:
        penalties = tournament(event).penalties
        penalties.append(Penalty(self.player, self.offence, self.sanction, self.note, self.round, now))
        _touch_penalty(event, len(penalties), now)


class PenaltyWithdrawn(Fact, type="penalty-withdrawn"):
    penalty: int

    def apply(self, event: Event, now: int) -> None:
        tournament(event).penalties[self.penalty - 1].withdrawn = True
        _touch_penalty(event, self.penalty, now)


def _touch_penalty(event: Event, penalty: int, now: int) -> None:
    event.changes.touch("penalty", penalty)
    event.changes.touch("standings", None)
    touch_rounds(event, now)


def _with_its_drop(event: Event, penalty: PenaltyGiven) -> list[Fact]:
    leaves = penalty.sanction == "disqualification" and not event.players[penalty.player].dropped
    return [penalty, Dropped(player=penalty.player)] if leaves else [penalty]


def forfeited(
    event: Event, game: Game, winner: str | None, ending: Ending, source: Source, note: str = ""
) -> list[Fact]:
    """The result of a game that was not played out, and the disqualification that may come with it."""
    if winner is not None and winner not in game.players:
        raise Refusal("winner-not-at-table", "The winner must be one of the two players.")
    if winner is None and (ending == "concession" or tournament(event).round(game.round).stage == "final"):
        raise Refusal("winner-needed", "This game needs a winner.")
    result = replace(scoring(event).forfeit(game.players, winner, ending), reason=note)
    facts: list[Fact] = [ResultSet(round=game.round, table=game.table, result=result, source=source)]
    if ending == "disqualification" or (ending == "concession" and event.game.rounds.conceding_disqualifies):
        was_absent = game.result is not None and game.result.ending == "no-show"
        offence: Offence = "conceding" if ending == "concession" else "absence" if was_absent else "other"
        for loser in game.players:
            if loser != winner and loser not in tournament(event).disqualified:
                penalty = PenaltyGiven(player=loser, offence=offence, sanction="disqualification", round=game.round)
                facts += _with_its_drop(event, penalty)
    return facts


class EnterResult(RoundCommand, type="enter-result"):
    """Enters or corrects a result of any round. Scores count only for a game that was played.

    With no `winner`, both players forfeit.
    """

    after_the_end = True
    shown = ("round", "table")
    table: int
    winner: str | None = None
    ending: Ending = "played"
    objectives: Scores = (0, 0)
    points: Scores = (0, 0)

    def decide(self, event: Event, context: Context) -> Facts:
        game = tournament(event).round(self.round).at_table(self.table)
        if self.ending != "played":
            return forfeited(event, game, self.winner, self.ending, "judge", checked_reason(self.reason))
        if self.winner is None:
            raise Refusal("winner-needed", "This game needs a winner.")
        armies = army_points(event, game)
        result = scoring(event).played(game.players, self.winner, self.objectives, self.points, armies, self.reason)
        return [ResultSet(round=game.round, table=game.table, result=result, source="judge")]


class ClearResult(RoundCommand, type="clear-result"):
    """Opens a game of the current round again, and forgets its reports."""

    shown = ("round", "table")
    table: int

    def decide(self, event: Event, context: Context) -> Facts:
        game = current_round(event, self.round).at_table(self.table)
        return [ResultSet(round=game.round, table=game.table, result=None, source="judge")]


class GivePenalty(JudgeCommand, type="give-penalty"):
    """A game loss decides the player's game of this round. So does a disqualification, unless it was played out."""

    quiet = True
    after_the_end = True
    player: str
    offence: Offence
    sanction: Sanction
    note: str = ""

    def decide(self, event: Event, context: Context) -> Facts:
        event.require_stage("pods", "rounds", "done")
        player, current = event.player(self.player).id, tournament(event).current
        number, note = current.number if current else None, checked_reason(self.note)
        penalty = PenaltyGiven(player=player, offence=self.offence, sanction=self.sanction, round=number, note=note)
        facts = _with_its_drop(event, penalty)
        game = current.by_player.get(player) if current else None
        if game is None and self.sanction == "game-loss":
            raise Refusal("no-game-to-lose", "This player has no game in this round.")
        if current is None or game is None or self.sanction not in ("game-loss", "disqualification"):
            return facts
        before = game.result
        forfeit = before is not None and before.ending != "played"
        if self.sanction == "game-loss" or before is None or (forfeit and before.winner != player):
            # An opponent who has forfeited too does not get the game back, unless the bracket needs a winner.
            both = (
                forfeit and before is not None and before.winner != game.opponent(player) and current.stage == "swiss"
            )
            ending: Ending = "game-loss" if self.sanction == "game-loss" else "disqualification"
            result = scoring(event).forfeit(game.players, None if both else game.opponent(player), ending)
            facts.append(ResultSet(round=game.round, table=game.table, result=result, source="judge"))
        return facts


class WithdrawPenalty(JudgeCommand, type="withdraw-penalty"):
    """It stays in the log, marked. A result that it decided, and a drop that came with it, stay too."""

    quiet = True
    after_the_end = True
    penalty: int

    def decide(self, event: Event, context: Context) -> Facts:
        penalties = tournament(event).penalties
        if not 1 <= self.penalty <= len(penalties):
            raise Refusal("no-such-penalty", "The log has no such penalty.")
        return () if penalties[self.penalty - 1].withdrawn else [PenaltyWithdrawn(penalty=self.penalty)]
