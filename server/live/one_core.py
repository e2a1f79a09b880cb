"""Keeps a busy server's threads on one core, on Linux.

Only one thread runs Python at a time, and each commit passes the interpreter back and forth dozens of times. Between
two cores, each of these passes wakes the other core and moves data from one cache to the other.
"""

import asyncio
import ctypes
import sys
import time
from pathlib import Path

from boosterpod.server.workers import ALL_CORES, run_on

BUSY_SHARE = 0.25
CHECK_SECONDS = 1
FREE_SECONDS = 0.02
"""How long the system may choose the core anew each time, so that two busy servers do not stay on the same one."""


async def stay_on_one_core_while_busy() -> None:
    if sys.platform == "linux":
        present_core, is_bound = ctypes.CDLL(None).sched_getcpu, False
        while True:
            used = time.thread_time()
            await asyncio.sleep(CHECK_SECONDS)
            if is_bound:
                _run_all_threads_on(ALL_CORES)
            if is_bound := time.thread_time() - used > BUSY_SHARE * CHECK_SECONDS:
                await asyncio.sleep(FREE_SECONDS)
                _run_all_threads_on({present_core()})


def _run_all_threads_on(cores: set[int]) -> None:
    for thread in Path("/proc/self/task").iterdir():
        run_on(int(thread.name), cores)
