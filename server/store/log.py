"""Appends to the logs of many events in one transaction, for those that this process still owns."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, String, bindparam, cast, func, select, update

from boosterpod.server.store.tables import events

T = TypeVar("T")
Write = Callable[[Connection], object]

ROWS_A_STATEMENT = 2000


class Row(NamedTuple):
    """One command's facts."""

    event: str
    seq: int
    version: int
    at: int
    actor: str
    command_id: str | None
    facts: str
    result: str | None


@dataclass(slots=True)
class Batch:
    epochs: dict[str, int] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    writes: list[tuple[str, Write]] = field(default_factory=list)
    """Changes to side tables, each with its event."""
    stamped: list[str] = field(default_factory=list)
    stamp: int = 0


# The driver hands the interpreter back and forth for every row that it reads or executes, and a busy event loop is
# slow to return it. So the epochs come back as one string, and the rows go in as one statement.
_LOCKED = (
    select(events.c.id, events.c.epoch)
    .where(events.c.id.in_(bindparam("ids", expanding=True)))
    .order_by(events.c.id)
    .with_for_update(key_share=True)
    .subquery()
)
_EPOCHS = select(func.aggregate_strings(_LOCKED.c.id + ":" + cast(_LOCKED.c.epoch, String), ","))
_STAMP = update(events).where(events.c.id.in_(bindparam("ids", expanding=True))).values(stamp=bindparam("now"))


def commit(connection: Connection, batch: Batch) -> set[str]:
    """Returns the events whose epoch no longer holds. Nothing is written for those."""
    current: set[str] = set()
    for ids in _chunks(sorted(batch.epochs)):
        current.update((connection.scalar(_EPOCHS, {"ids": ids}) or "").split(","))
    displaced = {event for event, epoch in batch.epochs.items() if f"{event}:{epoch}" not in current}
    append(connection, [row for row in batch.rows if row.event not in displaced])
    for event, write in batch.writes:
        if event not in displaced:
            write(connection)
    for ids in _chunks([event for event in batch.stamped if event not in displaced]):
        connection.execute(_STAMP, {"ids": ids, "now": batch.stamp})
    return displaced


def append(connection: Connection, rows: Sequence[Row]) -> None:
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    one = f"({','.join([mark] * len(Row._fields))})"
    for chunk in _chunks(rows):
        statement = f"INSERT INTO log ({','.join(Row._fields)}) VALUES {','.join([one] * len(chunk))}"
        connection.exec_driver_sql(statement, tuple(chain.from_iterable(chunk)))


def _chunks(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + ROWS_A_STATEMENT] for start in range(0, len(items), ROWS_A_STATEMENT))
