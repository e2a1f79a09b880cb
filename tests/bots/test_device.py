"""The client against a scripted server, which can lose a message at a chosen moment."""

import asyncio
import json
from contextlib import aclosing, asynccontextmanager

import pytest
from websockets.asyncio.server import serve

from boosterpod.bots.api import Api
from boosterpod.bots.device import Device
from boosterpod.bots.errors import Refused


def refusal(id, code):
    return json.dumps({"type": "refused", "id": id, "error": {"code": code, "message": code, "params": {}}})


@asynccontextmanager
async def device_of(*connections):
    scripts = iter(connections)

    async def handle(socket):
        assert json.loads(await socket.recv())["type"] == "hello"
        await next(scripts)(socket)
        await socket.wait_closed()

    async with (
        serve(handle, "127.0.0.1", 0) as server,
        aclosing(Api(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", "key")) as api,
    ):
        device = Device(api, "event", "token", "p1")
        running = asyncio.create_task(device.run())
        yield device, running
        running.cancel()


async def test_patches_merge_and_a_new_view_replaces_everything():
    async def script(socket):
        await socket.send(json.dumps({"type": "view", "view": {"unit/0": 0}}))
        await socket.send(json.dumps({"type": "view", "view": {"unit/1": 1, "unit/2": 2}}))
        await socket.send(json.dumps({"type": "patch", "patch": {"unit/1": None, "turn/1": 3}}))

    async with device_of(script) as (device, _):
        await device.until(lambda: "turn/1" in device.view)
        assert device.view == {"unit/2": 2, "turn/1": 3} and device.all("unit") == {"2": 2}


async def test_a_command_is_resent_under_its_id_until_it_is_answered():
    seen = []

    async def loses_it(socket):
        seen.append(json.loads(await socket.recv()))
        socket.transport.abort()

    async def cannot_save_at_first(socket):
        seen.append(json.loads(await socket.recv()))
        await socket.send(refusal(seen[0]["id"], "try-again"))
        seen.append(json.loads(await socket.recv()))
        await socket.send(json.dumps({"type": "done", "id": seen[0]["id"], "result": {"player": "p9"}}))

    async with device_of(loses_it, cannot_save_at_first) as (device, _):
        assert await device.send("pick", turn=7) == {"player": "p9"}
    assert seen == [{"type": "command", "id": seen[0]["id"], "command": {"type": "pick", "turn": 7}}] * 3


async def test_a_device_that_is_signed_out_stops_trying():
    async def script(socket):
        await socket.send(refusal(None, "revoked"))
        await socket.close(4401)

    async with device_of(script) as (_, running):
        with pytest.raises(Refused, match="revoked"):
            await running
