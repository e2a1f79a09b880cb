"""Handles one websocket connection: the handshake, frames, pings and closing.

uvicorn hands each upgrade to this protocol instead of to the ASGI app. Through ASGI a patch costs a task switch and a
framing for every receiver, and the app cannot see pongs or a full buffer. Here a frame is built once and written to
each transport, whose buffer is the socket's outbox. picows reads the handshake and the frames.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any, cast

import picows
from picows import WSCloseCode, WSMsgType, WSUpgradeRequest, WSUpgradeResponse, WSUpgradeResponseWithListener
from picows.picows import WSProtocol  # type: ignore[attr-defined]
from uvicorn.server import ServerState

from boosterpod.server import limits
from boosterpod.server.live import frames

PING_AFTER, ANSWER_WITHIN = 3, 2
"""Seconds of silence until a ping, and from then until the socket is given up.

A browser answers pings even in a background tab.
"""
PING_AFTER_IF_BUSY = 10
"""The same for a socket that is sent something every second. Its pod is moving, so it waits for nobody."""
RELAXED = 1 / 8
"""How much a silent second counts while no pick can depend on the connection."""
SLOWEST_BYTES_A_SECOND = 16 * limits.KB
LONGEST_FRAME_HEADER = 14
PARTS_OF_A_MESSAGE = frozenset({WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.CONTINUATION})
PING = frames.frame(b"", frames.PING)
CLOSING_SECONDS = 2

Rejection = tuple[HTTPStatus, str]

# picows would log every connection and every malformed frame. Only exceptions are faults of this server.
_parser_logger = logging.getLogger("boosterpod.picows")
_parser_logger.setLevel(logging.ERROR)
_parser_logger.addFilter(lambda record: bool(record.exc_info))

_PARSER_OPTIONS = {
    # picows copies a plain logger for each connection.
    "logger": logging.LoggerAdapter(_parser_logger),
    "host_port": None,
    "ws_path": None,
    "is_client_side": False,
    "disconnect_on_exception": True,
    "extra_headers": None,
    "read_buffer_init_size": 2 * limits.KB,
    # `Wire` sees to pings and limits itself, because it tells a client why its socket is closed.
    "websocket_handshake_timeout": None,
    "enable_auto_pong": False,
    "enable_auto_ping": False,
    "auto_ping_idle_timeout": None,
    "auto_ping_reply_timeout": None,
    "auto_ping_strategy": picows.WSAutoPingStrategy.PING_WHEN_IDLE,
    "max_frame_size": 2**62,
}


class Post:
    """Collects the frames of one turn of the event loop, and writes to each socket once.

    Writing is the slowest step of a pick.
    """

    def __init__(self) -> None:
        self.unsent: dict[Wire, list[bytes]] = {}

    def write_soon(self) -> None:
        asyncio.get_running_loop().call_soon(self._write)

    def _write(self) -> None:
        unsent, self.unsent = self.unsent, {}
        for wire, waiting in unsent.items():
            wire.write(b"".join(waiting))


class Wire(picows.WSListener, asyncio.Protocol):
    def __init__(self, post: Post, server_state: ServerState, **_: Any) -> None:
        self._post = post
        self._connections = cast(set[object], server_state.connections)
        self._parser: Any = WSProtocol(ws_listener_factory=self._shake_hands, **_PARSER_OPTIONS)
        """It is None once nothing more is to be read."""
        self._message = b""
        self._unparsed = 0
        self._silence = 0.0
        self._dead_at: float | None = None
        """The silence at which the socket is given up, once it has been pinged."""
        self._is_busy = False
        self._frames = 0
        self._seconds_unchecked = 0
        self._question: tuple[bytes, Callable[[], None]] | None = None
        self.is_open = False

    def opened(self, request: WSUpgradeRequest, peer: str) -> Rejection | None:
        """Is called with the upgrade request, which it may reject."""
        raise NotImplementedError

    def received(self, message: bytes) -> None:
        raise NotImplementedError

    def limit_broken(self, code: WSCloseCode) -> None:
        """The client broke a limit, and the connection closes next."""
        raise NotImplementedError

    def closed(self) -> None:
        """Is called when the connection has ended, possibly more than once."""
        raise NotImplementedError

    def send(self, frame: bytes) -> None:
        """Queues a frame. All frames from one turn of the event loop go out in one write."""
        if not self.is_open:
            return
        unsent = self._post.unsent
        if not unsent:
            self._post.write_soon()
        if self in unsent:
            unsent[self].append(frame)
        else:
            unsent[self] = [frame]

    def write(self, data: bytes) -> None:
        self._is_busy = True
        if len(data) > SLOWEST_BYTES_A_SECOND:
            # On poor Wi-Fi a ping waits behind a whole view.
            self._seconds_unchecked = min(30, max(self._seconds_unchecked, len(data) // SLOWEST_BYTES_A_SECOND))
        if not self.transport.is_closing():
            self.transport.write(data)

    def check_alive(self, urgent: bool) -> None:
        """Pings or closes a silent socket.

        It counts its own calls and not time, so that a server stall closes no socket.
        """
        self._frames, was_busy, self._is_busy = 0, self._is_busy, False
        if self._seconds_unchecked:
            self._seconds_unchecked -= 1
            return
        self._silence += 1 if urgent else RELAXED
        if self._dead_at is None:
            if self._silence >= (PING_AFTER_IF_BUSY if was_busy else PING_AFTER):
                self._dead_at = self._silence + ANSWER_WITHIN
                self.send(PING)
        elif self._silence >= self._dead_at:
            self.abort()

    def ask(self, mark: int, answered: Callable[[], None]) -> None:
        """Pings the device, and calls back on its pong. By then everything that the device sent earlier has arrived."""
        payload = str(mark).encode()
        self._question = (payload, answered)
        self.send(frames.frame(payload, frames.PING))

    def close(self, code: int) -> None:
        self._hang_up(code.to_bytes(2))

    def abort(self) -> None:
        self._stop()
        self.transport.abort()

    def shutdown(self) -> None:
        """uvicorn calls this when the server stops."""
        self.close(WSCloseCode.SERVICE_RESTART.value)
        self.transport.close()

    # What asyncio calls

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.set_write_buffer_limits(high=limits.OUTBOX_BYTES)
        self._connections.add(self)
        self._parser.connection_made(transport)

    def pause_writing(self) -> None:
        """The outbox is full. The client catches up by reconnecting."""
        self._stop()
        asyncio.get_running_loop().call_soon(self.abort)

    def resume_writing(self) -> None:
        """A socket whose outbox was full is closed, so there is nothing to resume."""

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop()
        self._connections.discard(self)
        self.closed()

    def data_received(self, data: bytes) -> None:
        self._silence, self._dead_at = 0, None
        # The parser's buffer starts small, so a flood is cut off before most of it has been parsed.
        while data and (parser := self._parser):
            buffer = parser.get_buffer(-1)
            part, data = data[: len(buffer)], data[len(buffer) :]
            buffer[: len(part)] = part
            self._unparsed += len(part)
            parser.buffer_updated(len(part))
            if parser.transport.is_close_frame_sent:
                # The client has broken the protocol, and picows has told it so.
                self._stop()
                self._post.unsent.pop(self, None)
            elif self._unparsed > limits.MESSAGE_BYTES + LONGEST_FRAME_HEADER:
                self._break_off(WSCloseCode.MESSAGE_TOO_BIG)

    # What picows calls

    def _shake_hands(self, request: WSUpgradeRequest) -> "Wire | WSUpgradeResponseWithListener":
        peer = self.transport.get_extra_info("peername") or ("",)
        if rejection := self.opened(request, peer[0]):
            status, text = rejection
            response = WSUpgradeResponse.create_error_response(status, f"{text}\n".encode())
            return WSUpgradeResponseWithListener(response, None)
        # uvicorn has checked this header. picows would refuse Firefox's spelling, "keep-alive, Upgrade".
        request.headers["Connection"] = "upgrade"
        return self

    def on_ws_connected(self, transport: picows.WSTransport) -> None:
        self.is_open, self._unparsed = True, 0
        # picows would keep these for as long as the socket is open.
        transport.request.headers.clear()
        transport.response.headers.clear()

    def on_ws_frame(self, transport: picows.WSTransport, frame: picows.WSFrame) -> None:
        if not self.is_open:
            return
        kind, payload, self._unparsed = frame.msg_type, frame.get_payload_as_bytes(), frame.tail_size
        self._frames += 1
        if self._frames > limits.FRAMES_A_SECOND:
            self._break_off(WSCloseCode.POLICY_VIOLATION)
        elif kind in PARTS_OF_A_MESSAGE:
            self._message = message = self._message + payload
            if len(message) > limits.MESSAGE_BYTES:
                self._break_off(WSCloseCode.MESSAGE_TOO_BIG)
            elif frame.fin:
                self._message = b""
                self.received(message)
        elif kind is WSMsgType.PING:
            self.send(frames.frame(payload, frames.PONG))
        elif kind is WSMsgType.CLOSE:
            self._hang_up(payload)
        elif self._question and payload == self._question[0]:
            answered, self._question = self._question[1], None
            answered()

    # Closing

    def _break_off(self, code: WSCloseCode) -> None:
        self.limit_broken(code)
        self.close(code.value)

    def _stop(self) -> None:
        # The parser and this protocol refer to each other, and would wait for a full collection.
        self.is_open, self._parser = False, None

    def _hang_up(self, reason: bytes) -> None:
        """Sends a close frame, and closes our side first and the rest later.

        Closing with unread data would make the client lose our last message.
        """
        if self.is_open:
            self.write(b"".join([*self._post.unsent.pop(self, ()), frames.frame(reason, frames.CLOSE)]))
        self._stop()
        if not self.transport.is_closing():
            with suppress(OSError):
                self.transport.write_eof()
            asyncio.get_running_loop().call_later(CLOSING_SECONDS, self.transport.abort)
        asyncio.get_running_loop().call_soon(self.closed)
