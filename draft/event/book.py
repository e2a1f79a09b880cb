"""By the book, or with house rules (rules 6)."""

from collections.abc import Iterator
from itertools import cycle

from boosterpod.draft.catalog.catalog import Catalog
from boosterpod.draft.catalog.recipe import Recipe
from boosterpod.draft.event.formats import FORMATS
from boosterpod.draft.event.people import text
from boosterpod.draft.event.settings import Settings
from boosterpod.draft.games import GAMES
from boosterpod.draft.refusal import Refusal
from boosterpod.draft.rounds.settings import Departure, departures

MOST_POINTS = 100_000
MOST_BOXES = 12


def check(settings: Settings) -> None:
    """Refuses what no house rule could make sense of."""
    if settings.game not in GAMES:
        raise Refusal("unknown-game", f"The games are {', '.join(GAMES)}.", games=list(GAMES))
    if settings.format not in (formats := GAMES[settings.game].formats):
        raise Refusal("unknown-format", f"This game's formats are {', '.join(formats)}.", formats=list(formats))
    for setting, value, low, high in (
        ("boxes", len(settings.boxes), 1, MOST_BOXES),
        ("build_total", settings.build_total, 1, MOST_POINTS),
        ("pick_seconds", settings.pick_seconds, 0.01, 86_400),
        ("review_seconds", settings.review_seconds, 0, 86_400),
        ("build_minutes", settings.build_minutes, 0.001, 10_080),
        ("bot_seconds", settings.bot_seconds, 0, 60),
    ):
        in_range(setting, value, low, high)
    for box in settings.boxes:
        text(box.set or "", "set", 120, required=False)
    if settings.unattended and not settings.dealt:
        raise Refusal("needs-dealt-boxes", "An online night needs generated boxes or a collection.")
    settings.rounds.check()


def in_range(setting: str, value: float | None, low: float, high: float) -> None:
    if value is not None and not low <= value <= high:
        raise Refusal("out-of-range", f"{setting} must be between {low} and {high}.", what=setting, low=low, high=high)


def recipes(settings: Settings, catalog: Catalog) -> list[Recipe]:
    """Of each player's boxes. All get the same combination of sets (MK 6.1)."""
    in_turn = cycle([""] if settings.source == "collection" else catalog.sets or [""])
    rules = GAMES[settings.game].pieces
    return [rules.recipe(catalog, next(in_turn) if box.set is None else box.set, box.kind) for box in settings.boxes]


def build_totals(settings: Settings) -> tuple[int, ...]:
    return GAMES[settings.game].formats[settings.format].build_totals([box.kind for box in settings.boxes])


def house_rules(
    settings: Settings, catalog: Catalog, *, players: int | None = None, judge_plays: bool = False
) -> tuple[Departure, ...]:
    """Every departure from the book. Unless the event has house rules, the first is refused with its section."""
    game = GAMES[settings.game]
    found = [*_of_boxes(settings, catalog), *_of_clocks(settings)]
    if players is not None and players < game.rounds.fewest_players:
        found.append(
            Departure("small-field", game.rounds.schedule_section, f"{players} players.", {"players": players})
        )
    if settings.unattended:
        found.append(Departure("unattended", game.house_rules_section, "No judge is needed after the start."))
    if judge_plays:
        found.append(Departure("judge-plays", game.house_rules_section, "A judge plays."))
    if settings.play_rounds:
        found += departures(settings.rounds, game.rounds, players)
    if found and not settings.house_rules:
        rule = found[0]
        message = f"Not by the book ({rule.section}): {rule.message} Turn on house rules to allow it."
        raise Refusal("against-the-book", message, **{**rule.params, "rule": rule.code, "section": rule.section})
    return tuple(found)


def _of_boxes(settings: Settings, catalog: Catalog) -> Iterator[Departure]:
    game = GAMES[settings.game]
    terms, kinds = game.formats[settings.format], [box.kind for box in settings.boxes]
    if not terms.allows_boxes(kinds):
        boosters, starters = kinds.count("booster"), kinds.count("starter")
        message = f"{boosters} boosters and {starters} starters each."
        yield Departure("box-mix", terms.section, message, {"boosters": boosters, "starters": starters})
    if (total := settings.build_total) is not None and total not in build_totals(settings):
        yield Departure("build-total", terms.section, f"A build total of {total}.", {"total": total})
    mixed = catalog.sets if settings.dealt else []
    for name in dict.fromkeys(each for box in recipes(settings, catalog) for each in ([box.set] if box.set else mixed)):
        if game.pieces.retired(name):
            yield Departure("retired-set", game.legal_sets_section, f"{name} is a retired set.", {"set": name})


def _of_clocks(settings: Settings) -> Iterator[Departure]:
    game, book = GAMES[settings.game], Settings(game=settings.game)
    section = game.formats[settings.format].section
    if (minutes := settings.build_minutes) != book.build_minutes:
        message = f"Construction lasts {minutes:g} minutes."
        yield Departure("build-minutes", game.construction_section, message, {"minutes": minutes})
    if not FORMATS[settings.format].open_table:
        return
    if (seconds := settings.pick_seconds) != book.pick_seconds:
        yield Departure("pick-seconds", section, f"A pick has {seconds:g} seconds.", {"seconds": seconds})
    if (seconds := settings.review_seconds) != book.review_seconds:
        yield Departure("review-seconds", section, f"A review lasts {seconds:g} seconds.", {"seconds": seconds})
    if settings.automatic_pick:
        yield Departure("automatic-pick", section, "A player who runs out of time gets an automatic pick.")
