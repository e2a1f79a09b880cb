"""The websocket protocol itself, spoken byte by byte as browsers and odd clients do."""

import gc
import json
import socket
import weakref

import pytest
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from websockets.frames import Frame, Opcode
from websockets.streams import StreamReader

from boosterpod.server import limits
from tests.support.servers import PATIENCE, eventually

A_PING = json.dumps({"type": "ping", "at": 1}).encode()


def masked(opcode, payload=b"", *, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


class RawClient:
    def __init__(self, device, headers="Connection: Upgrade"):
        self.socket = socket.create_connection(("127.0.0.1", device.server.port), PATIENCE)
        self.socket.sendall(
            f"GET {device.base}/socket HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\n{headers}\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        self._stream = StreamReader()
        assert self._read(self._stream.read_line(1000)).startswith(b"HTTP/1.1 101")
        while self._read(self._stream.read_line(1000)).strip():
            pass
        self.socket.sendall(masked(Opcode.TEXT, json.dumps({"type": "hello", "token": device.token}).encode()))
        while self.message()["type"] != "view":
            pass

    def _read(self, parsing):
        try:
            while True:
                next(parsing)
                data = self.socket.recv(65536)
                self._stream.feed_data(data) if data else self._stream.feed_eof()
        except StopIteration as done:
            return done.value

    def frame(self):
        return self._read(Frame.parse(self._stream.read_exact, mask=False))

    def message(self):
        return json.loads(self.frame().data)

    def close_code(self):
        """Reads a close frame, after which the server must send nothing."""
        frame = self.frame()
        assert frame.opcode is Opcode.CLOSE and self._read(self._stream.at_eof())
        return int.from_bytes(frame.data[:2])


@pytest.fixture
def event(server):
    return server.create_event()


@pytest.fixture
def client(event, monkeypatch):
    """A judge's socket, which the server does not check by itself."""
    monkeypatch.setattr(event.judge.server.hub, "watch_sockets", lambda live: None)
    client = RawClient(event.judge)
    with client.socket:
        yield client


def wire_of(server, event):
    (wire,) = server.hub.events[event.id].audience.topics
    return wire


@pytest.mark.parametrize(
    "headers",
    ["Connection: keep-alive, Upgrade", f"Connection: upgrade\r\nCookie: other-app=Käse{'x' * 6000}"],
    ids=["Firefox", "a long cookie"],
)
def test_handshakes_of_real_browsers_are_accepted(event, headers):
    client = RawClient(event.judge, headers)
    with client.socket:
        client.socket.sendall(masked(Opcode.TEXT, A_PING))
        assert client.message()["type"] == "pong"


def test_a_message_may_come_in_parts_with_a_ping_between_them(client):
    parts = [
        masked(Opcode.TEXT, A_PING[:5], fin=False),
        masked(Opcode.PING, b"there?"),
        masked(Opcode.CONT, A_PING[5:].ljust(40_000)),
    ]
    client.socket.sendall(b"".join(parts) * 3)
    for _ in range(3):
        pong = client.frame()
        assert (pong.opcode, pong.data) == (Opcode.PONG, b"there?")
        assert client.message()["type"] == "pong"


@pytest.mark.parametrize(
    "sent",
    [
        masked(Opcode.TEXT, b" " * 40_000, fin=False) + masked(Opcode.CONT, b" " * 40_000, fin=False),
        b"\x81\xff" + (2**40).to_bytes(8) + bytes(limits.MESSAGE_BYTES + 100),
    ],
    ids=["in parts", "with no end"],
)
def test_a_message_past_the_limit_is_refused_before_it_is_complete(client, sent):
    client.socket.sendall(sent)
    assert client.message()["error"]["code"] == "too-large"
    assert client.close_code() == 1009


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (masked(Opcode.CLOSE, (1001).to_bytes(2)), 1001),
        (Frame(Opcode.TEXT, A_PING).serialize(mask=False), 1002),
        (b"\x83\x80" + bytes(4), 1002),
        (b"\x81\xff" + (2**63 - 1).to_bytes(8) + bytes(4), 1009),
    ],
    ids=["a goodbye", "no mask", "an unknown kind", "an impossible length"],
)
def test_a_closed_socket_goes_offline_and_is_freed_without_a_collection(server, event, client, sent, code, caplog):
    wire = weakref.ref(wire_of(server, event))
    gc.disable()
    try:
        client.socket.sendall(sent)
        assert client.close_code() == code
        client.socket.close()
        eventually(lambda: wire() is None)
    finally:
        gc.enable()
    assert not server.hub.events[event.id].audience.online
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def seconds_until_pinged(server, event, client, *, patches_flow):
    wire = wire_of(server, event)
    server.on_loop(lambda: wire.check_alive(urgent=False))
    for second in range(1, 20):
        if patches_flow:
            event.judge.do("announce", text="Hello")
            assert client.message()["type"] == "patch"
        server.on_loop(lambda: wire.check_alive(urgent=True))
        if wire._dead_at is not None:
            assert client.frame().opcode is Opcode.PING
            return second
    return None


@pytest.mark.parametrize(("patches_flow", "seconds"), [(False, 3), (True, 10)])
@pytest.mark.parametrize("answers", [True, False])
def test_a_silent_socket_is_pinged_and_has_two_seconds_to_answer(server, event, client, patches_flow, seconds, answers):
    wire = wire_of(server, event)
    assert seconds_until_pinged(server, event, client, patches_flow=patches_flow) == seconds
    server.on_loop(lambda: wire.check_alive(urgent=True))
    assert wire.is_open
    if answers:
        client.socket.sendall(masked(Opcode.PONG) + masked(Opcode.TEXT, A_PING))
        assert client.message()["type"] == "pong"
    server.on_loop(lambda: wire.check_alive(urgent=True))
    assert wire.is_open == answers


def test_an_upgraded_request_leaves_nothing_for_the_garbage_collector(event):
    gc.collect()
    gc.disable()
    try:
        with RawClient(event.judge).socket:
            left = [each for each in gc.get_objects() if isinstance(each, HttpToolsProtocol)]
            assert not any(each.url.endswith(b"/socket") for each in left if hasattr(each, "url"))
    finally:
        gc.enable()
