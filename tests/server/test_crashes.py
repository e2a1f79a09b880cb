"""BOOSTERPOD_TEST_KILLS=200 makes this the long run."""

import os
import random
import time
from contextlib import closing

import pytest

from boosterpod.server.store.database import Database
from tests.server.crowd import Crowd
from tests.server.harness import ProcessServer

KILLS = int(os.environ.get("BOOSTERPOD_TEST_KILLS", 10))


@pytest.mark.timeout(120 + 30 * KILLS)
def test_a_server_that_is_killed_at_random_moments_loses_no_command_and_no_turn(tmp_path, database_url):
    chance = random.Random(6)
    with ProcessServer(tmp_path, "--database-url", database_url) as server:
        with Crowd(server, seed=6, events=2, think=0.005) as crowd:
            for _ in range(KILLS):
                # Some kills come while the clients are still returning.
                crowd.await_picks(chance.choice([0, 1, 10, 40]))
                time.sleep(chance.uniform(0, 0.2))
                server.restart(after_seconds=60)
        with closing(Database(database_url)) as database:
            crowd.check_history(database)
        assert '"level": "error"' not in server.output()
    print(f"{KILLS} kills, {len(crowd.judges)} events, {len(crowd.acknowledged)} acknowledged commands")
