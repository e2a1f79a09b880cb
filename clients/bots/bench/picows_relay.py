"""The relay again, on the websocket library that the server reads with, and with no web framework."""

import asyncio
import sys
from contextlib import suppress
from pathlib import Path

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_create_server

from boosterpod.bots import process

rooms: dict[bytes, list[WSTransport]] = {}


class Member(WSListener):
    def on_ws_connected(self, transport: WSTransport) -> None:
        self.room = rooms.setdefault(transport.request.path, [])
        self.room.append(transport)
        transport.send(WSMsgType.TEXT, b'{"type":"view"}')

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        text = frame.get_payload_as_bytes()
        if text.startswith(b'{"type":"ping"'):
            transport.send(WSMsgType.TEXT, b'{"type":"pong"}')
        elif frame.msg_type is WSMsgType.TEXT:
            for member in self.room:
                member.send(WSMsgType.TEXT, text)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.room.remove(transport)
        if not self.room:
            del rooms[transport.request.path]


async def serve(folder: Path) -> None:
    server = await ws_create_server(lambda _: Member(), "127.0.0.1", 0, backlog=4096, use_aiofastnet=False)
    (folder / "address.new").write_text(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", encoding="utf-8")
    (folder / "address.new").replace(folder / "address")
    await asyncio.Event().wait()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        process.run(serve(Path(sys.argv[-1])))
