"""Routes that give the link to a player's army, and the army behind that link."""

from dataclasses import replace

from fastapi import APIRouter

from boosterpod.draft.core.access import may_see_secrets
from boosterpod.draft.features.armies.shapes import SheetView
from boosterpod.draft.features.armies.sharing import key_of, opens_army
from boosterpod.draft.refusal import Refusal
from boosterpod.draft.rules.catalog.catalog import Details
from boosterpod.server.api.access import BaseUrl, Bearer, Client, Member, Server
from boosterpod.server.live import frames
from boosterpod.server.protocol.messages import Answer

router = APIRouter()


class SharedArmy(Answer):
    event_name: str
    game: str
    sheet: SheetView
    details: dict[str, Details]
    """The dials and pictures of the sheet's pieces by key, since a visitor cannot fetch the catalogue."""


class ArmyLink(Answer):
    url: str


def _not_shared() -> Refusal:
    return Refusal("no-such-army", "This army is not shared, or no longer is.")


@router.get("/events/{event_id}/armies/{player}/link")
async def get_army_link(member: Member, player: str, base_url: BaseUrl) -> ArmyLink:
    """Gives the link that `share-army` has made, to those who may act for that player."""
    event = member.live.engine.event
    if not may_see_secrets(event, member.actor, event.player(player)) or not (key := key_of(event, player)):
        raise _not_shared()
    await member.live.settled()
    return ArmyLink(url=f"{base_url}/#/army/{event.id}/{player}/{key}")


@router.get("/events/{event_id}/armies/{player}")
async def get_shared_army(event_id: str, player: str, server: Server, key: Bearer, client: Client) -> SharedArmy:
    """Gives an army as opponents see it. The bearer token is the key that its player sent with `share-army`."""
    server.limits.wrong_keys.check(client)
    live = await server.event(event_id)
    event, topic = live.engine.event, f"sheet/{player}"
    if not opens_army(event, player, key):
        server.reject(client, _not_shared())
    sheet, known = frames.decode(live.engine.view([topic]))[topic], live.state.copy.catalog.details
    keys = [line["piece"]["key"] for line in sheet["lines"]]
    details = {each: replace(known[each], picture_source="") for each in keys if each in known}
    answer = SharedArmy(event_name=event.settings.name, game=event.settings.game, sheet=sheet, details=details)
    await live.settled()
    return answer
