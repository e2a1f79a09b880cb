"""One package for each game. Nothing else asks which game it is."""

from boosterpod.draft.games.crisis_protocol import CRISIS_PROTOCOL
from boosterpod.draft.games.mage_knight import MAGE_KNIGHT
from boosterpod.draft.games.mechwarrior import MECHWARRIOR

GAMES = {game.id: game for game in (MECHWARRIOR, MAGE_KNIGHT, CRISIS_PROTOCOL)}
