"""The hand of planetary conditions or domains: chosen in secret, revealed together, and then spent."""

from dataclasses import dataclass, field

from boosterpod.draft.catalog.entry import Piece
from boosterpod.draft.event.access import acting_for
from boosterpod.draft.event.bringing.checks import hand_kind, hand_size
from boosterpod.draft.event.kernel import Context, Fact, Facts, SeatCommand
from boosterpod.draft.event.people import SEATED
from boosterpod.draft.event.play.state import current_round
from boosterpod.draft.event.state import Event, part
from boosterpod.draft.refusal import Refusal

Choices = dict[int, str | None]
"""By round: a card's id, or None for a blank."""


@part
@dataclass
class Hands:
    chosen: dict[str, Choices] = field(default_factory=dict)
    spent: dict[str, Choices] = field(default_factory=dict)


def cards_left(event: Event, player: str) -> list[Piece]:
    spent = event.part(Hands).spent.get(player, {}).values()
    return [
        card for card in event.pool(player).values() if card.entry.kind == hand_kind(event) and card.id not in spent
    ]


def blanks_left(event: Event, player: str) -> int:
    """Blanks fill the hand. If rounds have been added since, a player with nothing left has one more."""
    cards = len(cards_left(event, player))
    return max(hand_size(event) - len(event.part(Hands).spent.get(player, {})) - cards, 0 if cards else 1)


class CardChosen(Fact, type="card-chosen"):
    player: str
    round: int
    card: str | None

    def apply(self, event: Event, now: int) -> None:
        event.part(Hands).chosen.setdefault(self.player, {})[self.round] = self.card
        event.changes.touch("hand", self.player)


class CardsRevealed(Fact, type="cards-revealed"):
    round: int
    players: list[str]

    def apply(self, event: Event, now: int) -> None:
        hands = event.part(Hands)
        for player in self.players:
            hands.spent.setdefault(player, {})[self.round] = hands.chosen[player][self.round]
        event.changes.touch("hand", *self.players)


class ChooseCard(SeatCommand, type="choose-card", roles=SEATED):
    """No `card` is a blank. It can be changed until the opponent has chosen too."""

    round: int
    card: str | None = None

    quiet = True

    def decide(self, event: Event, context: Context) -> Facts:
        player, hands = acting_for(event, context, self.player, secret=True).id, event.part(Hands)
        games = current_round(event, self.round).games.values()
        if hand_kind(event) is None or not (pair := next((g.players for g in games if player in g.players), None)):
            raise Refusal("no-card-to-choose", "There is no card for you to choose in this round.")
        if self.round in hands.spent.get(player, {}):
            raise Refusal("card-revealed", "This round's cards have been revealed.")
        if not (
            any(card.id == self.card for card in cards_left(event, player))
            or (not self.card and blanks_left(event, player))
        ):
            raise Refusal("not-in-hand", "That card is not in your hand.")
        chosen = CardChosen(player=player, round=self.round, card=self.card or None)
        if all(each == player or self.round in hands.chosen.get(each, {}) for each in pair):
            return [chosen, CardsRevealed(round=self.round, players=list(pair))]
        return [chosen]
