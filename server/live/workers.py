"""Runs work that can hold the interpreter or blow up in a process of its own, with limits.

One process for each job: nothing is left over from the last, and one that overruns is simply ended.
"""

import asyncio
import contextlib
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import Any, TypeVar

from boosterpod.draft.refusal import Refusal

T = TypeVar("T")

SECONDS = 30
MEMORY_BYTES = 1 << 30
AT_ONCE = 2


class Workers:
    def __init__(self) -> None:
        self._free = asyncio.Semaphore(AT_ONCE)

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        async with self._free:
            return await asyncio.to_thread(run_limited, work, *args)


def run_limited(work: Callable[..., T], *args: Any, seconds: float = SECONDS) -> T:
    """`work`, its arguments and its result must be picklable. Its refusals are raised here."""
    too_much = Refusal("too-large", "That needs more time or memory than the server allows for one job.")
    try:
        finished = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=pickle.dumps((work, args)),
            capture_output=True,
            timeout=seconds,
            # Each thread of a numerical library reserves address space, which counts against the limit.
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "RAYON_NUM_THREADS": "1"},
        )
    except subprocess.TimeoutExpired:
        raise too_much from None
    if finished.returncode == 1:
        raise RuntimeError(f"A worker failed:\n{finished.stderr.decode(errors='replace')}")
    if finished.returncode:
        raise too_much
    result: T
    result, refused = pickle.loads(finished.stdout)
    if refused:
        code, message, params = refused
        raise Refusal(code, message, **params)
    return result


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
        answers.write(pickle.dumps((None, (refusal.code, refusal.message, refusal.params))))
    except MemoryError:
        sys.exit(3)
    answers.flush()


if __name__ == "__main__":
    _serve_one_job()
