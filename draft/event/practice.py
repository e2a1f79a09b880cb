"""One person against bots."""

from boosterpod.draft.event.kernel import Command
from boosterpod.draft.event.lobby import Start
from boosterpod.draft.event.registration import AddBots, Register
from boosterpod.draft.event.settings import Settings
from boosterpod.draft.event.system import Create

BOTS = 3


def practice(game: str, name: str | None) -> list[tuple[Command, str]]:
    """The commands that set it up, each with its sender. The person is p1."""
    settings = Settings(game=game, house_rules=True, unattended=True, play_rounds=False)
    return [
        (Create(settings=settings), "system"),
        (Register(name=name or "You"), "guest"),
        (AddBots(count=BOTS), "j1"),
        (Start(), "j1"),
    ]
