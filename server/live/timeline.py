"""The server's time and its alarms.

Time reads like the Unix epoch in milliseconds, but is monotonic: a jump of the wall clock does not move it.
"""

import asyncio
import heapq
import sys
import time
from collections.abc import Callable, Hashable
from functools import partial
from itertools import count

Source = Callable[[], int]


def steady_source() -> Source:
    """Gives a clock that also runs while a laptop sleeps.

    A round's time goes on then, and pick clocks get theirs back.
    """
    if sys.platform == "linux":
        elapsed = partial(time.clock_gettime_ns, time.CLOCK_BOOTTIME)
    elif sys.platform == "darwin":
        elapsed = partial(time.clock_gettime_ns, time.CLOCK_MONOTONIC)
    else:
        elapsed = time.monotonic_ns
    offset = time.time_ns() - elapsed()
    return lambda: (elapsed() + offset) // 1_000_000


class Alarms:
    """Holds the alarms of all events.

    None is ever cancelled: when one rings, its event checks whether it is still due.
    """

    def __init__(self, now: Source, on_time: Callable[[], None]) -> None:
        self._now = now
        self._on_time = on_time
        self._heap: list[tuple[int, int, str, Hashable]] = []
        self._order = count()
        self._handle: asyncio.TimerHandle | None = None

    @property
    def next(self) -> int | None:
        return self._heap[0][0] if self._heap else None

    def set(self, due: int, event_id: str, scope: Hashable) -> None:
        entry = (due, next(self._order), event_id, scope)
        heapq.heappush(self._heap, entry)
        if self._heap[0] is entry:
            self.arm()

    def take_due(self) -> list[tuple[str, Hashable]]:
        now, due = self._now(), []
        while self._heap and self._heap[0][0] <= now:
            _, _, event_id, scope = heapq.heappop(self._heap)
            due.append((event_id, scope))
        self.arm()
        return due

    def arm(self) -> None:
        self.stop()
        if self._heap:
            wait = max(1, self._heap[0][0] - self._now()) / 1000
            self._handle = asyncio.get_running_loop().call_later(wait, self._on_time)

    def stop(self) -> None:
        if self._handle:
            self._handle.cancel()
            self._handle = None
