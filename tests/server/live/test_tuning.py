"""What a running server does to its own process, so that it is faster."""

import asyncio
import ctypes
import gc
import os
import sys
import threading
import time
import types
import weakref

import pytest

from boosterpod.server import workers
from boosterpod.server.live import collector, huge_pages, one_core

only_on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems are left as they are")


@pytest.fixture
def stepping(monkeypatch):
    """Starts an endless task, and gives a function that runs it from one sleep to the next."""

    @types.coroutine
    def pause(seconds):
        yield

    def start(task):
        def step(times=1):
            with monkeypatch.context() as patch:
                patch.setattr(asyncio, "sleep", pause)
                for _ in range(times):
                    task.send(None)

        step()
        return step

    return start


@only_on_linux
@pytest.mark.skipif(len(workers.ALL_CORES) < 2, reason="needs two cores")
def test_threads_share_one_core_only_while_the_server_is_busy_and_workers_never(stepping, monkeypatch):
    used, done = [0], threading.Event()
    monkeypatch.setattr(time, "thread_time", lambda: used[0])
    (writer := threading.Thread(target=done.wait)).start()

    def cores():
        return [os.sched_getaffinity(0), os.sched_getaffinity(writer.native_id)]

    step = stepping(one_core.stay_on_one_core_while_busy())
    try:
        step()
        assert cores() == [workers.ALL_CORES] * 2
        used[0] += one_core.CHECK_SECONDS
        step(2)
        assert cores()[0] == cores()[1] and len(cores()[0]) == 1
        assert workers.run_limited(os.sched_getaffinity, 0) == workers.ALL_CORES
    finally:
        step()
        after = cores()
        done.set()
    assert after == [workers.ALL_CORES] * 2


@only_on_linux
def test_huge_pages_are_asked_for_the_heap_and_not_for_code():
    data, code = bytes(range(256)) * 20_000, ctypes.cast(ctypes.CDLL(None).madvise, ctypes.c_void_p).value
    regions = huge_pages.heap_regions()
    assert any(id(data) in region for region in regions) and not any(code in region for region in regions)


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def own_collector():
    thresholds = gc.get_threshold()
    gc.collect(1)
    yield
    gc.set_threshold(*thresholds)
    gc.freeze()


def test_young_garbage_is_collected_for_as_long_as_there_is_some(stepping, own_collector):
    step = stepping(collector.collect_garbage(clocks_are_running=lambda: True))
    for _ in range(3):
        garbage = weakref.ref(Cycle())
        step()
        assert garbage() is None


def test_garbage_that_was_missed_goes_once_no_clock_runs(stepping, own_collector, monkeypatch):
    running, blocks = [True], [100]
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks[0])
    old = Cycle()
    step, garbage = stepping(collector.collect_garbage(lambda: running[0])), weakref.ref(old)
    del old
    blocks[0] = 150
    step(collector.TICKS_BETWEEN_FULL)
    assert garbage() is not None
    running[0] = False
    step(collector.TICKS_BETWEEN_FULL)
    assert garbage() is None
