"""Finds out who sent a request. The routes use these as FastAPI dependencies.

FastAPI takes longer to resolve a dependency than most routes take to run, so the busiest ones call each other directly.
"""

import asyncio
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from boosterpod.draft.core.access import head_judge, may_see_all, not_allowed
from boosterpod.draft.core.disclosure import ORGANISER, Look
from boosterpod.draft.core.people import role_of
from boosterpod.server.api import addresses
from boosterpod.server.api.services import Services
from boosterpod.server.live import codes, refusals
from boosterpod.server.live.event import LiveEvent
from boosterpod.server.protocol.staff_messages import STAFF_PREFIX
from boosterpod.server.store import events, preferences, staff


@dataclass(frozen=True, slots=True)
class Membership:
    live: LiveEvent
    actor: str
    token_hash: str
    is_organiser: bool = False
    has_key: bool = False
    """Whether the sender used the organiser key or a staff key, which reach beyond this event."""
    staff: str | None = None
    """The staff link through which the sender got in."""

    async def disclose(self, action: str) -> None:
        """Logs that this member is about to download everybody's secrets, if a host plays."""
        look, event = Look(actor=ORGANISER if self.is_organiser else self.actor, action=action), self.live.engine.event
        if may_see_all(event, self.actor) and look.unlogged(event):
            await self.live.run(look, "system")


def is_judge(actor: str) -> bool:
    return role_of(actor) == "judge"


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


Server = Annotated[Services, Depends(_services)]


async def _client(request: Request) -> str:
    server, peer = await _services(request), request.client
    return addresses.client_of(server.config, peer.host if peer else "", request.headers.getlist("x-forwarded-for"))


class _Token(HTTPBearer):
    async def __call__(self, request: Request) -> str:  # type: ignore[override]
        given = await super().__call__(request)
        return given.credentials if given else ""


_TOKENS = "A device's token, a staff key, or the organiser key."
Client = Annotated[str, Depends(_client)]
Bearer = Annotated[str, Depends(_Token(scheme_name="HTTPBearer", description=_TOKENS, auto_error=False))]


async def _staff_link(server: Services, token: str) -> str | None:
    if not token.startswith(STAFF_PREFIX):
        return None
    link = await server.database.read(lambda connection: staff.with_token(connection, codes.digest(token)))
    return link.id if link and not link.revoked else None


async def organiser_or_staff(server: Server, token: Bearer, client: Client) -> str | None:
    """Gives the id of the sender's staff link, or None for the organiser."""
    if server.is_key(token, server.organiser_key, client):
        return None
    return await _staff_link(server, token) or server.reject(client, refusals.wrong_token())


async def organiser(server: Server, token: Bearer, client: Client) -> None:
    if await organiser_or_staff(server, token, client):
        raise refusals.organiser_only()


async def _any_judge(server: Server, token: Bearer, client: Client) -> None:
    """Lets in the organiser, staff and the judges of any event. Events that were made without a key do not count."""
    held = await server.database.read(lambda connection: events.holders(connection, codes.digest(token)))
    if not held:
        await organiser_or_staff(server, token, client)
        return
    for actor, head in held:
        if is_judge(actor) and not head.practice:
            return
    raise not_allowed()


async def member(event_id: str, server: Services, token: str, client: str) -> Membership:
    """Finds the sender's place in the event. The organiser key or a staff key acts as the head judge."""
    live, token_hash = await server.event(event_id), codes.digest(token)
    if actor := live.state.keyring.actor(token_hash):
        server.limits.commands.spend(token_hash)
        live.engine.topics(actor)
        return Membership(live, actor, token_hash, staff=live.state.keyring.staff_of(token_hash))
    if server.is_key(token, server.organiser_key, client):
        return Membership(live, head_judge(live.engine.event), token_hash, is_organiser=True, has_key=True)
    if not live.state.head.practice and (link := await _staff_link(server, token)):
        return Membership(live, head_judge(live.engine.event), token_hash, has_key=True, staff=link)
    raise await server.refusal_of(live, token_hash, client)


async def _member(event_id: str, request: Request, token: Bearer) -> Membership:
    return await member(event_id, await _services(request), token, await _client(request))


async def _base_url(request: Request, server: Server) -> str:
    if server.config.public_url:
        return server.config.public_url
    chosen = await server.database.read(lambda connection: preferences.get(connection, preferences.ADDRESS))
    host, peer = request.headers.get("host", ""), request.client.host if request.client else ""
    secure = request.headers.get("x-forwarded-proto") == "https" and addresses.is_trusted(server.config, peer)
    asked_at = f"{'https' if secure else 'http'}://{host}" if addresses.HOST.fullmatch(host) else None
    return await asyncio.to_thread(addresses.base_url, server.config, chosen, asked_at)


Organiser = Annotated[None, Depends(organiser)]
Staff = Annotated[str | None, Depends(organiser_or_staff)]
"""The organiser, or somebody with a staff link."""
AnyJudge = Annotated[None, Depends(_any_judge)]
Member = Annotated[Membership, Depends(_member)]
BaseUrl = Annotated[str, Depends(_base_url)]
