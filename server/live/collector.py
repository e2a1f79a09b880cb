"""Keeps the garbage collector's long pauses away from running clocks.

A full collection walks every object, which with a few hundred pods takes longer than a pick's grace. Reference
counting frees all that a draft leaves behind, so full collections wait until no pod is drafting, and young objects are
only sampled until some turn out to be garbage.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable

NEVER = 1_000_000_000
TICK_SECONDS = 0.1
SAMPLE_EVERY_TICKS = 10
TICKS_BETWEEN_FULL = 300
PATIENCE_SECONDS = 3600


async def collect_garbage(clocks_are_running: Callable[[], bool]) -> None:
    gc.freeze()
    gc.enable()
    gc.set_threshold(20_000, 2, NEVER)
    blocks, collected_at = sys.getallocatedblocks(), time.monotonic()
    while True:
        found = 0
        for tick in range(TICKS_BETWEEN_FULL):
            await asyncio.sleep(TICK_SECONDS)
            # The thresholds count allocations minus frees, so under steady load young objects would never be collected.
            if found or tick % SAMPLE_EVERY_TICKS == 0:
                found = gc.collect(1)
            # This makes all that is left old, without looking at it.
            gc.freeze()
        growth = sys.getallocatedblocks() / max(1, blocks)
        # A server that is never idle must collect in the end. The clocks get that time back, as after any stall.
        overdue = growth > 2 and time.monotonic() - collected_at > PATIENCE_SECONDS
        if overdue or (growth > 1.1 and not clocks_are_running()):
            gc.unfreeze()
            gc.collect()
            blocks, collected_at = sys.getallocatedblocks(), time.monotonic()
