"""Routes that create, list, read, command and delete events."""

import hashlib
import secrets
from collections.abc import Sequence
from functools import partial
from typing import Any

from fastapi import APIRouter, Response
from pydantic_core import to_json

from boosterpod.draft.core.access import head_judge, not_allowed
from boosterpod.draft.core.kernel import Command
from boosterpod.draft.core.settings import Settings
from boosterpod.draft.event.engine import Engine
from boosterpod.draft.event.record import record_for
from boosterpod.draft.features.lobby.creating import Create
from boosterpod.draft.refusal import Refusal
from boosterpod.server import limits
from boosterpod.server.api import access
from boosterpod.server.api.access import Bearer, Client, Member, Server, Staff
from boosterpod.server.api.league_night import prepare_for
from boosterpod.server.api.services import EVENT_ID, Services
from boosterpod.server.live import codes, copies, frames, refusals
from boosterpod.server.live.creating import opening_rows, store_new_event
from boosterpod.server.live.summary import Summary
from boosterpod.server.protocol.commands import read_as, read_command
from boosterpod.server.protocol.hosting_messages import NewNight
from boosterpod.server.protocol.messages import (
    CommandRequest,
    CommandResult,
    CreatedEvent,
    CurrentView,
    EventList,
    EventSummary,
    NewEvent,
    NewPractice,
)
from boosterpod.server.store import events

router = APIRouter()

Creation = NewEvent | NewPractice | NewNight


def json_response(value: Any) -> Response:
    return Response(to_json(value), media_type="application/json")


@router.get("/events")
async def list_events(_: Staff, server: Server) -> EventList:
    listed = [
        EventSummary(id=h.id, created_at=h.created_at, join_code=h.join_code, **Summary.decode(h.summary)._asdict())
        for h in await server.database.read(events.listed)
    ]
    return EventList(events=listed, database_emptied=server.database_emptied and not listed)


@router.post("/events")
async def create_event(staff: Staff, body: NewEvent, server: Server) -> CreatedEvent:
    """Creates an event, and the token becomes its head judge's. Repeating the request gives the same event."""
    settings = read_as(Settings, body.settings, "settings")
    script = [(Create(settings=settings, seeded=body.seed is not None), "system")]
    head = await create(server, body, script, "j1", staff)
    return CreatedEvent(event=head.id, you="j1", join_code=head.join_code)


def event_id_for(request: Creation) -> str:
    """A repeated request gets the same id, and so the same event."""
    return codes.digest(request.model_dump_json())[:16]


async def create(
    server: Services, request: Creation, script: Sequence[tuple[Command, str]], actor: str, staff: str | None = None
) -> events.Head:
    """Stores and runs the event that the script makes. The request's token stands for `actor` in it."""
    keyed = request if isinstance(request, NewEvent) else None
    event_id, chosen_seed = event_id_for(request), keyed.seed if keyed else None
    seed = secrets.token_bytes(32) if chosen_seed is None else hashlib.sha256(str(chosen_seed).encode()).digest()
    settings = next(command.settings for command, _ in script if isinstance(command, Create))
    copy = await _catalog_for(server, settings, keyed.catalog_from if keyed else None)
    engine = Engine(event_id, seed, copy.catalog, frames.member)
    rows = opening_rows(event_id, engine, script, server.hub.now())
    credential = events.Credential(codes.digest(request.token), event_id, actor, staff=staff)
    return await store_new_event(server.hub, engine, rows, seed, copy, [credential], practice=not keyed, run=True)


async def _catalog_for(server: Services, settings: Settings, earlier_event: str | None) -> copies.Copy:
    try:
        return await copies.from_library(server.database, settings.catalog, settings.game)
    except Refusal as refusal:
        if refusal.code != "no-such-catalog" or earlier_event is None:
            raise
    return await copies.of_event(server.database, earlier_event, settings.game)


@router.delete("/events/{event_id}", status_code=204, response_class=Response)
async def delete_event(event_id: str, server: Server, token: Bearer, client: Client) -> None:
    """Deletes an event. The organiser may, even if it does not load. So may its head judge, or a practising player.

    Nobody may who got in through a staff link.
    """
    if not (EVENT_ID.fullmatch(event_id) and codes.same(token, server.organiser_key)):
        member = await access.member(event_id, server, token, client)
        event = member.live.engine.event
        owner = "p1" if member.live.state.head.practice and not event.hosted else head_judge(event)
        if member.actor != owner:
            raise not_allowed()
        if member.staff:
            raise refusals.organiser_only()
    else:
        await access.organiser(server, token, client)
    if not await server.database.write(partial(events.remove, event_id=event_id)):
        raise refusals.no_such_event()
    if live := server.hub.events.get(event_id):
        server.hub.drop(live, refusals.no_such_event())


@router.post("/events/{event_id}/commands")
async def send_command(member: Member, body: CommandRequest) -> CommandResult:
    """Runs a command, as the socket does. A repeated id gets the first answer again."""
    command = read_command(body.command)
    if access.is_judge(member.actor):
        await prepare_for(member.live, command)
    return CommandResult(result=dict(await member.live.run(command, member.actor, body.id)))


@router.get("/events/{event_id}/view", response_model=CurrentView)
async def get_view(member: Member, server: Server) -> Response:
    server.limits.commands.spend(member.token_hash, limits.VIEW_COST)
    engine = member.live.engine
    view = frames.decode(engine.view(engine.topics(member.actor)))
    response = json_response({"you": member.actor, "now": server.hub.now(), "view": view})
    await member.live.settled()
    return response


@router.get("/events/{event_id}/record")
async def get_record(member: Member, server: Server) -> Response:
    """Gives the event record, as /api/v1/record.schema.json describes it. Until the event ends, only judges get it."""
    server.limits.commands.spend(member.token_hash, limits.VIEW_COST)
    await member.disclose("read-record")
    response = json_response(record_for(member.live.engine.event, member.actor))
    await member.live.settled()
    return response


@router.get("/events/{event_id}/catalog")
async def get_catalog(member: Member) -> Response:
    """Gives the event's catalogue: the library's present one until the start, and then the event's own copy."""
    await member.live.follow_library()
    document = member.live.state.copy.document
    await member.live.settled()
    return Response(document, media_type="application/json")
