"""A TCP relay on loopback, which stands for the Wi-Fi between one device and a test's server.

    with Relay(server) as wifi, wifi.connect(device) as socket:
        wifi.drop()            # or wifi.drop("up"), wifi.stall("down"), wifi.delay(0.3), wifi.limit(2_000_000)
        ...
        wifi.mend()

A browser uses it through `Tablets(browser, wifi)`. "up" is from the device to the server. Neither side ever gets an
error from a fault, and neither learns that the other has closed until the direction works again.
"""

import asyncio
import threading
from contextlib import suppress

from tests.support.servers import PATIENCE, Connection

BOTH = ("up", "down")
PACKET_BYTES, HEADER_BYTES = 1448, 52


class Relay:
    def __init__(self, server):
        self._target = server.port
        self._faults, self._delays, self._rates = {}, {}, {}
        self._busy_until = dict.fromkeys(BOTH, 0)
        self._writers = []

    def drop(self, *directions):
        """Bytes vanish. A connection that has lost any stays dead in that direction, so the device needs a new one."""
        self._change(self._faults.update, dict.fromkeys(directions or BOTH, "drop"))

    def stall(self, *directions):
        """Bytes wait until `mend`, as when TCP sends lost packets again."""
        self._change(self._faults.update, dict.fromkeys(directions or BOTH, "stall"))

    def delay(self, seconds, *directions):
        """Bytes take this long, in real time."""
        self._change(self._delays.update, dict.fromkeys(directions or BOTH, seconds))

    def limit(self, bits_a_second, *directions):
        """All connections share this rate, packet by packet. A new one waits a round trip, as for TCP's handshake."""
        self._change(self._rates.update, dict.fromkeys(directions or BOTH, bits_a_second))

    def mend(self):
        self._change(self._rates.clear)
        self._change(self._delays.clear)
        self._change(self._faults.clear)

    def connect(self, device, **options):
        url = f"ws://127.0.0.1:{self.port}/api/v1/events/{device.event_id}/socket"
        return Connection(url, **{"close_timeout": 0} | options).hello(device.token)

    def _change(self, change, *arguments):
        async def run():
            async with self._changed:
                change(*arguments)
                self._changed.notify_all()

        asyncio.run_coroutine_threadsafe(run(), self._loop).result(PATIENCE)

    async def _join(self, from_device, to_device):
        self._writers.append(to_device)
        with suppress(OSError, asyncio.CancelledError):
            if self._rates:
                await asyncio.sleep(sum(self._delays.values()))
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
            self._writers.append(to_server)
            await asyncio.gather(self._carry("up", from_device, to_server), self._carry("down", from_server, to_device))
        to_device.close()

    async def _carry(self, direction, reader, writer):
        on_the_way = asyncio.Queue()

        async def read():
            with suppress(OSError):
                while data := await reader.read(65536):
                    async for sent, packet in self._packets(direction, data):
                        on_the_way.put_nowait((sent + self._delays.get(direction, 0), packet))
            on_the_way.put_nowait((0, b""))

        async def write():
            while True:
                due, data = await on_the_way.get()
                await asyncio.sleep(due - self._loop.time())
                async with self._changed:
                    await self._changed.wait_for(lambda: self._faults.get(direction) != "stall")
                if direction in self._faults:
                    return None
                if not data or writer.is_closing():
                    return writer.close()
                writer.write(data)

        await asyncio.gather(read(), write())

    async def _packets(self, direction, data):
        """Yields the data in parts, each with the time at which the link has taken it."""
        came, rate = self._loop.time(), self._rates.get(direction)
        if not rate:
            yield came, data
            return
        for start in range(0, len(data), PACKET_BYTES):
            packet = data[start : start + PACKET_BYTES]
            sent = max(came, self._busy_until[direction]) + 8 * (len(packet) + HEADER_BYTES) / rate
            self._busy_until[direction] = sent
            yield sent, packet
            await asyncio.sleep(sent - self._loop.time())

    async def _serve(self, ready):
        self._loop, self._changed, self._stop = asyncio.get_running_loop(), asyncio.Condition(), asyncio.Event()
        listener = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.port = listener.sockets[0].getsockname()[1]
        ready.set()
        await self._stop.wait()
        listener.close()
        for writer in self._writers:
            writer.transport.abort()

    def __enter__(self):
        ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(ready)), daemon=True)
        self._thread.start()
        assert ready.wait(PATIENCE), "the relay did not start"
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(PATIENCE)
