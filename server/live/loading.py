"""Rebuilds an event from its log. This runs in a thread, and touches nothing that the event loop uses."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from pydantic_core import from_json
from sqlalchemy.exc import DBAPIError

from boosterpod.draft.event.engine import Engine
from boosterpod.draft.features.chat.facts import MessageSent
from boosterpod.server.live import copies, frames
from boosterpod.server.live.keyring import Keyring
from boosterpod.server.live.writer import Lease
from boosterpod.server.store import chat, events, facts, health
from boosterpod.server.store.database import Database
from boosterpod.server.store.log import Row

logger = logging.getLogger("boosterpod")

NO_RESULT: Mapping[str, str] = {}


@dataclass(slots=True)
class Loaded:
    head: events.Head
    lease: Lease
    engine: Engine
    copy: copies.Copy
    keyring: Keyring
    answers: dict[str, Mapping[str, str]]
    """The result of every command that had an id, by `answer_key`."""
    last_alive: int


def answer_key(actor: str, command_id: str) -> str:
    return f"{actor} {command_id}"


def load(database: Database, event_id: str, own_epoch: int | None = None) -> Loaded | None:
    """Loads an event and takes it over. With `own_epoch`, it gives None if another server has taken it since."""
    try:
        return _load(database, event_id, own_epoch)
    except DBAPIError as error:
        if not health.is_damage(error):
            raise
        logger.error("The database is damaged", extra={"event": event_id})
        raise health.damaged("of this server", "this event cannot be read from it") from None


def _load(database: Database, event_id: str, own_epoch: int | None) -> Loaded | None:
    with database.writing() as connection:
        epoch = (events.take if own_epoch is None else events.current_epoch)(connection, event_id)
    if epoch is None or own_epoch not in (None, epoch):
        return None
    with database.reading() as connection:
        if (stored := events.read(connection, event_id)) is None:
            return None
        copy = copies.stored(connection, stored.head.catalog)
        messages = chat.read(connection, event_id)
    return loaded(stored, epoch, replay(event_id, stored.head.seed, copy, stored.rows, messages), copy)


def loaded(stored: events.Stored, epoch: int, engine: Engine, copy: copies.Copy) -> Loaded:
    event_id, last = stored.head.id, stored.rows[-1]
    return Loaded(
        stored.head,
        Lease(event_id, epoch, last.seq),
        engine,
        copy,
        Keyring(event_id, stored.credentials, stored.claims),
        {
            answer_key(row.actor, row.command_id): from_json(row.result) if row.result else NO_RESULT
            for row in stored.rows
            if row.command_id
        },
        max(stored.head.stamp, last.at),
    )


def replay(
    event_id: str, seed: bytes, copy: copies.Copy, rows: Sequence[Row], messages: Sequence[MessageSent] = ()
) -> Engine:
    engine = Engine(event_id, seed, copy.catalog, frames.member)
    logged = ((row.at, row.actor, facts.decode(row.version, row.facts)) for row in rows)
    engine.replay(chain(logged, ((sent.message.at, sent.message.author, [sent]) for sent in messages)))
    return engine
