import os
import sys
import time

import pytest

from boosterpod.draft.refusal import Refusal
from boosterpod.server.api.limits import parse_json
from boosterpod.server.live.workers import MEMORY_BYTES, run_limited


def test_a_job_runs_in_another_process():
    assert run_limited(os.getpid) not in (None, os.getpid())


def test_a_jobs_refusal_comes_back_whole():
    with pytest.raises(Refusal) as refused:
        run_limited(parse_json, b"[" * 20 + b"]" * 20)
    assert (refused.value.code, refused.value.params) == ("bad-json", {"depth": 16})


def test_a_job_that_takes_too_long_is_ended():
    with pytest.raises(Refusal, match="more time or memory"):
        run_limited(time.sleep, 600, seconds=0.2)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit on memory")
def test_a_job_that_wants_too_much_memory_is_refused():
    with pytest.raises(Refusal, match="more time or memory"):
        run_limited(bytearray, MEMORY_BYTES)
