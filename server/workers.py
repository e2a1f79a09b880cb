"""Runs slow or memory-hungry work in a process of its own, with limits on time and memory.

Each job gets a new process, so nothing is left over from the last, and one that overruns is simply ended.
"""

import asyncio
import contextlib
import hashlib
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from tempfile import TemporaryFile
from typing import Any, TypeVar

import psutil

from boosterpod.draft.refusal import Refusal

T = TypeVar("T")

CPU_SECONDS = 60
"""Only the time that a job computes counts, so a busy or sleeping machine fails none."""
MEMORY_BYTES = 2 << 30
"""The widest list of 10 MB needs about half of this."""
AT_ONCE = 2
CHECK_SECONDS = 0.1
KEPT_SECONDS = 600
ALL_CORES: set[int] = set()
"""On Linux, the cores that the server was given at its start."""
if sys.platform == "linux":
    ALL_CORES = os.sched_getaffinity(0)


class Workers:
    def __init__(self) -> None:
        self._free = asyncio.Semaphore(AT_ONCE)
        self._kept: dict[bytes, Any] = {}

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        async with self._free:
            return await asyncio.to_thread(run_limited, work, *args)

    async def run_once(self, work: Callable[..., T], *args: Any) -> T:
        """Keeps the last result for a while, and gives it to the same job again. Callers must not change it."""
        job = hashlib.sha256(pickle.dumps((work, args))).digest()
        if job not in self._kept:
            self._kept = {job: await self.run(work, *args)}
            asyncio.get_running_loop().call_later(KEPT_SECONDS, self._forget, job)
        result: T = self._kept[job]
        return result

    def _forget(self, job: bytes) -> None:
        self._kept.pop(job, None)


def run_limited(work: Callable[..., T], *args: Any, cpu_seconds: float = CPU_SECONDS) -> T:
    """Runs `work` in a new process, and raises its refusals here. Its arguments and result must be picklable."""
    # A pipe would not do: `communicate` sends no more input once it has timed out.
    with TemporaryFile() as job:
        pickle.dump((work, args), job)
        job.seek(0)
        with subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=job,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # Each thread of a numerical library reserves address space, which counts against the limit.
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "RAYON_NUM_THREADS": "1"},
        ) as worker:
            try:
                # A busy server keeps to one core, and its children would inherit that.
                run_on(worker.pid, ALL_CORES)
                answer, errors = _wait_within_limits(worker, cpu_seconds)
            finally:
                worker.kill()
    if worker.returncode == 1:
        raise RuntimeError(f"A worker failed:\n{errors.decode(errors='replace')}")
    if worker.returncode:
        raise _too_much()
    result: T
    result, refused = pickle.loads(answer)
    if refused:
        raise refused
    return result


def run_on(thread_or_process: int, cores: set[int]) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(OSError):  # it has just ended, or the system does not allow this
            os.sched_setaffinity(thread_or_process, cores)


def _wait_within_limits(worker: subprocess.Popen[bytes], cpu_seconds: float) -> tuple[bytes, bytes]:
    while True:
        with contextlib.suppress(subprocess.TimeoutExpired):
            return worker.communicate(timeout=CHECK_SECONDS)
        with contextlib.suppress(psutil.NoSuchProcess, psutil.AccessDenied):  # it has just ended
            # In a virtual environment on Windows, the process that was started only launches the one that works.
            started = psutil.Process(worker.pid)
            processes = [started, *started.children()]
            used = sum(times.user + times.system for times in (each.cpu_times() for each in processes))
            if used > cpu_seconds or sum(each.memory_info().rss for each in processes) > MEMORY_BYTES:
                raise _too_much()


def _too_much() -> Refusal:
    return Refusal("too-large", "That needs more time or memory than the server allows for one job.")


def _serve_one_job() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError):  # macOS refuses this limit
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    work, args = pickle.load(sys.stdin.buffer)
    try:
        answers.write(pickle.dumps((work(*args), None)))
    except Refusal as refusal:
        answers.write(pickle.dumps((None, refusal)))
    except MemoryError:
        sys.exit(3)
    answers.flush()


if __name__ == "__main__":
    _serve_one_job()
