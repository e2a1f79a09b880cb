"""What an organiser can choose from, with the book's defaults."""

from typing import get_args

from typing_extensions import TypedDict

from boosterpod.draft.event import book
from boosterpod.draft.event.formats import FORMATS
from boosterpod.draft.event.settings import Settings, Source
from boosterpod.draft.games import GAMES


class FormatOffer(TypedDict):
    """`build_totals` are the book's for the default boxes; the first is the default."""

    id: str
    section: str
    open_table: bool
    sources: list[Source]
    build_totals: list[int]
    defaults: Settings


class GameOffer(TypedDict):
    id: str
    title: str
    judge_title: str
    kinds: list[str]
    builtin_sets: list[str]
    formats: list[FormatOffer]


def describe_games() -> list[GameOffer]:
    return [
        GameOffer(
            id=game.id,
            title=game.title,
            judge_title=game.judge_title,
            kinds=list(game.pieces.kinds),
            builtin_sets=game.pieces.builtin().sets,
            formats=[_format(Settings(game=game.id, format=name)) for name in game.formats],
        )
        for game in GAMES.values()
    ]


def _format(defaults: Settings) -> FormatOffer:
    return FormatOffer(
        id=defaults.format,
        section=GAMES[defaults.game].formats[defaults.format].section,
        open_table=FORMATS[defaults.format].open_table,
        sources=list(get_args(Source)),
        build_totals=list(book.build_totals(defaults)),
        defaults=defaults,
    )
