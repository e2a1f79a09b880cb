"""Starts an event: seats the players, and gives out their sealed boxes."""

from collections.abc import Mapping, Sequence
from itertools import chain

from boosterpod.draft.core import book
from boosterpod.draft.core.deal import is_checkable, stock_fixed
from boosterpod.draft.core.entrants import Removed, require_pieces_for_bots
from boosterpod.draft.core.kernel import Context, Fact, Facts, JudgeCommand
from boosterpod.draft.core.stages import next_stage
from boosterpod.draft.core.state import Event
from boosterpod.draft.features.carry_over.pools import LeaguePool, PoolsCarried, brought, catch_up_recipe
from boosterpod.draft.features.lobby.configuring import configured
from boosterpod.draft.features.lobby.seating import final_seating, present
from boosterpod.draft.games.formats import collection
from boosterpod.draft.refusal import Refusal
from boosterpod.draft.rules.boxes.box import Packing
from boosterpod.draft.rules.catalog.dealing import check_supply
from boosterpod.draft.rules.catalog.recipe import Recipe
from boosterpod.draft.rules.catalog.stock import hash_of_pieces, piece_terms, stock_of
from boosterpod.draft.rules.pods.seating import SMALLEST_POD


class BoxesIssued(Fact, type="boxes-issued"):
    """Every player gets the same sealed boxes."""

    packings: tuple[Packing, ...]

    def apply(self, event: Event, now: int) -> None:
        for player in event.players:
            pod = event.pod_of(player)
            pod.phase, pod.boxes[player] = "between", []
            for packing in self.packings:
                event.issue_box(player, packing)


class Start(JudgeCommand, type="start"):
    """Starts the event and seats the players.

    It is refused if some are not checked in, unless `leave_out_absent` is set.
    """

    leave_out_absent: bool = False

    def decide(self, event: Event, context: Context) -> Facts:
        event.require_stage("lobby")
        players, settings, catalog = present(event), event.settings, context.catalog
        absent = [player for player in event.players.values() if not player.checked_in]
        if absent and not self.leave_out_absent:
            names = [player.name for player in absent[:20]]
            raise Refusal("players-absent", f"Not checked in: {', '.join(names)}.", names=names, count=len(absent))
        if any(event.players[player].bot for player in players):
            require_pieces_for_bots(event)
        rules = configured(event, settings, catalog, players=len(players))
        if event.terms.bringing and event.terms.bringing.factions and len(set(settings.factions)) < 2:
            raise Refusal("too-few-factions", "A scenario needs at least two factions.")
        pods = _pods(event, players, context) if "pods" in event.format.stages else ()
        return [*(Removed(player=player.id) for player in absent), rules, *pods, next_stage(event)]


def _pods(event: Event, players: Sequence[str], context: Context) -> Facts:
    settings, catalog = event.settings, context.catalog
    recipes = book.recipes(settings, catalog)
    carried = brought(event, players)
    catch_up = {player: [catch_up_recipe(event, box, catalog) for box in pool.owed] for player, pool in carried.items()}
    if settings.dealt:
        needed = [*recipes * len(players), *chain(*catch_up.values())]
        check_supply(catalog, needed, event.game.pieces, collection=settings.source == "collection")
    if event.terms.spreading:
        book.in_range("players", len(players), SMALLEST_POD, event.terms.pod_size)
        collection(catalog, event.terms.spreading, len(players))
    facts = [*final_seating(event, players, context), BoxesIssued(packings=_packings(event, recipes))]
    if carried:
        facts.append(PoolsCarried(catch_up={player: _packings(event, own) for player, own in catch_up.items()}))
    return [*facts, *_stock(event, context, catch_up, carried)]


def _packings(event: Event, recipes: Sequence[Recipe]) -> tuple[Packing, ...]:
    real = event.settings.source == "real"
    return tuple(
        Packing(set=r.set, kind=r.kind, figures=r.figures, units=r.units, places=r.places if real else ())
        for r in recipes
    )


def _stock(
    event: Event, context: Context, catch_up: Mapping[str, Sequence[Recipe]], carried: Mapping[str, LeaguePool]
) -> Facts:
    if not is_checkable(event):
        return ()
    settings, catalog, spreading = event.settings, context.catalog, event.terms.spreading
    recipes = book.recipes(settings, catalog) if settings.dealt else ()
    further = [(player, recipe) for player, own in catch_up.items() for recipe in own if settings.dealt]
    hashes = {player: hash_of_pieces(map(piece_terms, own.pieces)) for player, own in carried.items() if own.pieces}
    # The stock is long, and events that start one after another often have the same, so they share the latest.
    terms = (settings.game, settings.format, settings.source, recipes, further, hashes)
    latest_terms, fact = catalog.memo.get("stock", (None, None))
    if terms != latest_terms:
        stock = stock_of(
            catalog,
            recipes,
            event.game.pieces,
            spread=spreading.kind if spreading else None,
            game=settings.game,
            format=settings.format,
            source=settings.source,
            catch_up=further,
        )
        if hashes:
            stock["carried"] = hashes
        fact = stock_fixed(stock)
        catalog.memo["stock"] = terms, fact
    return [fact]
