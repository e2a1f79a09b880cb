"""Measures the server on PostgreSQL, and how many log rows one PostgreSQL takes from several servers.

    python -m tests.measures.postgresql

The cluster is a throw-away one on loopback, with PostgreSQL's default settings, so every commit is flushed to disk.
"""

import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from unittest.mock import patch

import psutil

from boosterpod.bots import process
from boosterpod.bots.bench import suites
from boosterpod.bots.local_server import BOOSTERPOD, local_server
from boosterpod.draft.features.pods.turns import Picked, TurnBegan
from boosterpod.draft.rules.pods.plan import Position
from boosterpod.server.store import events, facts, log, schema
from boosterpod.server.store.database import Database
from tests.support.postgres import Postgres

PODS, SECONDS = 400, 20
WRITERS, GROUPS, WRITING_SECONDS = 8, (1, 4, 16), 8
A_PICK = facts.encode(
    [Picked(pod=1, player="p1", unit="u12.3"), TurnBegan(pod=1, player="p2", position=Position(9, 1), time=10_000)]
)


def write_picks(url, group, writer):
    """Commits picks in groups, and stamps its events every second, as a server with `PODS` pods does."""
    seqs = {f"{writer}x{group}x{pod}": 0 for pod in range(PODS)}
    with closing(Database(url)) as database:
        with database.writing() as connection:
            for event in seqs:
                head = events.Head(event, 1, 0, 0, b"", event, False, events.digest_of(b"{}"), "{}")
                events.add(connection, events.Stored(head, [], []), b"{}")
        in_turn, rows = cycle(list(seqs)), 0
        with database.engine.connect() as connection:
            for _ in range(WRITING_SECONDS):
                batch, second_ends_at = log.Batch(dict.fromkeys(seqs, 1), stamped=list(seqs)), time.monotonic() + 1
                while time.monotonic() < second_ends_at:
                    for event in islice(in_turn, group):
                        seqs[event] += 1
                        batch.epochs[event] = 1
                        batch.rows.append(log.Row(event, seqs[event], facts.VERSION, 0, "p1", "a" * 22, A_PICK, None))
                    with database.writing_on(connection):
                        assert not log.commit(connection, batch)
                    batch, rows = log.Batch(), rows + group
    return rows


def cpu_seconds_of(postgres):
    """Counts only the processes that have ended, which each connection's has once its writer is done."""
    time.sleep(1)
    times = psutil.Process(int((postgres.folder / "data" / "postmaster.pid").read_text().split()[0])).cpu_times()
    return times.children_user + times.children_system


def measure_rows(postgres, group):
    url = postgres.new_database()
    with closing(Database(url)) as database:
        schema.migrate(database)
    before = cpu_seconds_of(postgres)
    with ProcessPoolExecutor(WRITERS) as pool:
        rows = sum(pool.map(partial(write_picks, url, group), range(WRITERS)))
    cpu = (cpu_seconds_of(postgres) - before) / rows
    print(f"groups of {group}: {rows / WRITING_SECONDS:.0f} rows a second, {cpu * 1e6:.0f} µs of its CPU a row")


def main():
    with Postgres() as postgres:
        for group in GROUPS:
            measure_rows(postgres, group)
        process.allow_sockets(PODS * 9)
        server = partial(local_server, (*BOOSTERPOD, "--database-url", postgres.new_database()))
        with patch.object(suites, "local_server", lambda program=None: local_server(program) if program else server()):
            for suite in ("saturation", "paced"):
                print(process.run(suites.run(suite, PODS, SECONDS, print)))


if __name__ == "__main__":
    main()
