"""Handles a socket's messages: a hello first, and then commands, requests to watch, and pings."""

import asyncio
import logging
import re
from collections.abc import Coroutine, Sequence
from functools import partial
from http import HTTPStatus
from typing import Any

from picows import WSCloseCode, WSUpgradeRequest
from pydantic import TypeAdapter, ValidationError

from boosterpod.draft.core.kernel import Command
from boosterpod.draft.refusal import Refusal
from boosterpod.server import limits
from boosterpod.server.api import addresses, errors
from boosterpod.server.api.access import is_judge
from boosterpod.server.api.league_night import needs_past, prepare_for
from boosterpod.server.api.services import Services
from boosterpod.server.api.socket.wire import Rejection, Wire
from boosterpod.server.live import codes, frames, refusals
from boosterpod.server.live.event import LiveEvent, Result
from boosterpod.server.protocol.commands import bad_request, read_command
from boosterpod.server.protocol.messages import CommandMessage, Hello, Ping, Up, Watch

logger = logging.getLogger("boosterpod")

PATH = re.compile(r"/api/v1/events/([^/?]+)/socket(\?.*)?")
UP: TypeAdapter[Hello | CommandMessage | Watch | Ping] = TypeAdapter(Up)
DO_NOT_RECONNECT = 4000
"""This plus an HTTP status is the close code that tells a client not to reconnect."""


class Socket(Wire):
    def __init__(self, services: Services, **uvicorn: Any) -> None:
        super().__init__(**uvicorn)
        self._services = services
        self._event_id = self._client = self.actor = self.token_hash = ""
        self.watch: Sequence[str] = ()
        self._live: LiveEvent | None = None
        self._hello_timer: asyncio.TimerHandle | None = None
        self._backlog: list[bytes] | None = None
        """Messages that arrived while an earlier one waits for the database."""

    def opened(self, request: WSUpgradeRequest, peer: str) -> Rejection | None:
        config, allowed, headers = self._services.config, self._services.limits, request.headers
        self._client = addresses.client_of(config, peer, headers.getall("X-Forwarded-For", []))
        if not (path := PATH.fullmatch(request.path.decode("latin-1"))):
            return HTTPStatus.NOT_FOUND, "There is no socket at this address."
        if not addresses.allows_origin(config, headers.get("Origin"), headers.get("Host")):
            return HTTPStatus.FORBIDDEN, "This page is from another site. Is --public-url set?"
        if allowed.strangers[self._client] >= allowed.strangers_an_address:
            return HTTPStatus.TOO_MANY_REQUESTS, "Too many sockets from here have not said hello."
        self._event_id = path[1]
        allowed.strangers[self._client] += 1
        late = Refusal("no-hello", "The first message must be hello, and must come at once.")
        self._hello_timer = asyncio.get_running_loop().call_later(allowed.hello_seconds, self.dismiss, late)
        return None

    def received(self, message: bytes) -> None:
        if self._backlog is not None:
            return self._backlog.append(message)
        sent = None
        try:
            if self._live:
                self._services.limits.commands.spend(self.token_hash, 1 + len(message) // limits.KB)
            sent = limits.parse_json(message)
            self._handle(UP.validator.validate_python(sent))
        except ValidationError as error:
            self._refuse(sent, bad_request(error.errors()))
        except Refusal as refusal:
            self._refuse(sent, refusal)
        except Exception:
            logger.exception("A socket's message raised an error", extra={"event": self._event_id})
            self._refuse(sent, refusals.fault())
        return None

    def _handle(self, message: Hello | CommandMessage | Watch | Ping) -> None:
        live = self._live
        if live is None:
            if type(message) is not Hello:
                raise Refusal("no-hello", "The first message must be hello.")
            self._wait_for(self._greet(message))
        elif self not in live.audience.topics:
            return  # It has been signed out, and is closed as soon as that is committed.
        elif type(message) is CommandMessage:
            command = read_command(message.command)
            if is_judge(self.actor) and (live.follows_library or needs_past(live, command)):
                self._wait_for(self._once_prepared(live, command, message.id))
            else:
                live.submit(command, self.actor, message.id, partial(self._answer, message.id))
        elif type(message) is Ping:
            self.send(frames.pong(message.at, live.host.now()))
        elif type(message) is Watch:
            self._services.limits.commands.spend(self.token_hash, limits.VIEW_COST)
            live.watch(self, message.topics)
        else:
            raise Refusal("bad-request", "This socket has said hello already.", field="type")

    async def _greet(self, hello: Hello) -> None:
        live = await self._services.event(self._event_id)
        self.token_hash = codes.digest(hello.token)
        if (actor := live.state.keyring.actor(self.token_hash)) is None:
            raise await self._services.refusal_of(live, self.token_hash, self._client)
        if live.is_closed:
            raise refusals.try_again()
        self._services.limits.commands.spend(self.token_hash, limits.VIEW_COST)
        if live.audience.online[actor] >= limits.SOCKETS_A_TOKEN:
            same = sum(other.token_hash == self.token_hash for other in live.audience.topics)
            if same >= limits.SOCKETS_A_TOKEN:
                raise Refusal("too-many", "Too many tabs are open on this device.", what="sockets", seconds=5)
        if self.is_open:
            self._stop_waiting_for_hello()
            self._live, self.actor, self.watch = live, actor, hello.watch
            live.attach(self)

    async def _once_prepared(self, live: LiveEvent, command: Command, command_id: str) -> None:
        try:
            await prepare_for(live, command)
        except Refusal as refusal:
            return self._answer(command_id, refusal)
        if live.state.keyring.actor(self.token_hash) == self.actor:
            live.submit(command, self.actor, command_id, partial(self._answer, command_id))
        return None

    def _wait_for(self, work: Coroutine[Any, Any, None]) -> None:
        async def then_catch_up() -> None:
            try:
                await work
            except Refusal as refusal:
                self.dismiss(refusal)
            except Exception:
                logger.exception("A socket's message raised an error", extra={"event": self._event_id})
                self.dismiss(refusals.fault())
            backlog, self._backlog = self._backlog or [], None
            for message in backlog:
                if self.is_open:
                    self.received(message)

        self._backlog = []
        self._services.hub.spawn(then_catch_up())

    def _answer(self, command_id: str, result: Result | Refusal) -> None:
        if isinstance(result, Refusal):
            self.send(frames.refused(command_id, result))
        else:
            self.send(frames.done(command_id, result))

    def _refuse(self, sent: object, refusal: Refusal) -> None:
        # Past the limit the socket closes: the client's resending then keeps its commands in their order.
        if self._live is None or refusal.code == "too-many":
            return self.dismiss(refusal)
        command_id = sent.get("id") if isinstance(sent, dict) else None
        return self.send(frames.refused(command_id[:64] if isinstance(command_id, str) else None, refusal))

    def dismiss(self, refusal: Refusal) -> None:
        status = errors.status_of(refusal)
        if refusal.code != "try-again":
            self.send(frames.refused(None, refusal))
        may_pass = status >= 429 or refusal.code == "no-hello"
        self.close(WSCloseCode.TRY_AGAIN_LATER.value if may_pass else DO_NOT_RECONNECT + status)

    def limit_broken(self, code: WSCloseCode) -> None:
        flood = Refusal("too-many", "Too many messages.", what="commands", seconds=1)
        too_big = code is WSCloseCode.MESSAGE_TOO_BIG
        self.send(frames.refused(None, limits.too_large(limits.MESSAGE_BYTES) if too_big else flood))

    def closed(self) -> None:
        self._stop_waiting_for_hello()
        if live := self._live:
            self._live = None
            live.detach(self)

    def _stop_waiting_for_hello(self) -> None:
        if self._hello_timer:
            self._hello_timer.cancel()
            self._hello_timer = None
            strangers = self._services.limits.strangers
            strangers[self._client] -= 1
            if not strangers[self._client]:
                del strangers[self._client]
