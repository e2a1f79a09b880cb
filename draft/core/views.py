"""What is shown of the event and its people."""

from boosterpod.draft.core.access import may_see_all
from boosterpod.draft.core.kernel import Shown, once, section
from boosterpod.draft.core.names import judge_name
from boosterpod.draft.core.sections import EVENT, JUDGE, PLAYER
from boosterpod.draft.core.shapes import EventView, JudgeView, NeedView, PieceView, PlayerView, RegistrationView, Remark
from boosterpod.draft.core.state import Event
from boosterpod.draft.rules.catalog.entry import Piece


def piece_view(piece: Piece, *, numbered: bool = True) -> PieceView:
    entry = piece.entry
    view: PieceView = {"id": piece.id, "key": entry.key, "name": entry.name, "kind": entry.kind, "points": entry.points}
    if numbered and entry.set:
        view["set"] = entry.set
    if numbered and entry.number:
        view["number"] = entry.number
    if numbered and entry.rarity:
        view["rarity"] = entry.rarity
    if entry.factions:
        view["factions"] = entry.factions
    if entry.rank:
        view["rank"] = entry.rank
    if entry.fit:
        view["fit"] = entry.fit
    if entry.unique:
        view["unique"] = True
    if entry.restricted:
        view["restricted"] = True
    if entry.alter_ego:
        view["alter_ego"] = entry.alter_ego
    return view


@section(EVENT, once, {"event": EventView})
def event_view(event: Event, _: None) -> Shown:
    settings, pieces = event.settings, event.game.pieces
    view = EventView(
        id=event.id,
        name=settings.name,
        game=settings.game,
        format=settings.format,
        stage=event.stage,
        stages=list(event.format.all_stages),
        settings=settings,
        build_total=event.build_total,
        house_rules=[
            Remark(code=rule.code, section=rule.section, message=rule.message, params=rule.params)
            for rule in event.house_rules
        ],
        sanctioned=event.is_sanctioned,
        seeded=event.seeded,
        hosted=event.hosted,
        archived=event.archived,
        open_table=event.format.open_table,
        rare_choice=event.terms.rare_choice,
        play_began=event.play_began,
        kinds=list(pieces.kinds),
        figure_kinds=[kind for kind in pieces.kinds if kind in pieces.figure_kinds],
        pods=len(event.pods),
        pod_size=event.terms.pod_size,
    )
    yield "event", "event", view


@section(JUDGE, lambda event: event.judges, {"judge": JudgeView})
def judge_view(event: Event, id: str) -> Shown:
    if not (judge := event.judges[id]).removed:
        yield (
            "event",
            f"judge/{id}",
            JudgeView(
                id=id,
                name=judge_name(event, judge),
                head=id == event.head_judge,
                player=judge.player,
                sees_secrets=may_see_all(event, id),
            ),
        )


@section(
    PLAYER,
    lambda event: event.players,
    {"player": PlayerView, "seat": PlayerView, "me": PlayerView, "registration": RegistrationView, "need": NeedView},
)
def player_view(event: Event, id: str) -> Shown:
    if not (player := event.players.get(id)):
        return
    army = event.armies.get(id)
    view = PlayerView(
        id=id,
        name=player.name,
        pod=player.pod,
        bot=player.bot,
        has_device=player.has_device,
        checked_in=player.checked_in,
        dropped=player.dropped,
        online=event.is_online(player),
        offline_since=player.offline_since,
        calling=player.call is not None,
        army=army.status if army else None,
    )
    if player.faction:
        view["faction"] = player.faction
    yield "roster", f"player/{id}", view
    yield f"player/{id}", f"me/{id}", view
    if player.pod is not None and event.stage != "lobby":
        yield f"pod/{player.pod}", f"seat/{id}", view
    namesake = len(event.names[player.name_key]) > 1
    registration = RegistrationView(
        player_id=player.player_id,
        club=player.club,
        namesake=namesake,
        given_name=player.given_name,
        name_key=player.name_key,
    )
    yield "judges", f"registration/{id}", registration
    if player.call and event.stage != "done":
        since, note = player.call
        yield "judges", f"need/call/{id}", NeedView(kind="call", pod=player.pod, player=id, since=since, note=note)
