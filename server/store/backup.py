"""A backup is a SQLite database, whichever kind it came from. So migrations keep old backups readable too."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Table, delete, func, insert, select, update
from sqlalchemy.exc import DBAPIError, IntegrityError

from boosterpod.draft.refusal import Refusal
from boosterpod.server.store import schema
from boosterpod.server.store.catalogs import catalogs
from boosterpod.server.store.database import Database
from boosterpod.server.store.events import current_epoch
from boosterpod.server.store.tables import events, metadata, preferences

SQLITE_MAGIC = b"SQLite format 3\0"
ROWS_AT_ONCE = 200


class Contents(NamedTuple):
    events: int
    catalogs: int

    def __str__(self) -> str:
        counts = {"event": self.events, "catalogue": self.catalogs}
        return " and ".join(f"{count} {noun}{'' if count == 1 else 's'}" for noun, count in counts.items())


def write_backup(database: Database, file: Path) -> Contents:
    """One moment's snapshot. The file appears whole or not at all."""
    if not file.parent.is_dir():
        raise Refusal("bad-file", f"There is no folder {file.parent}.")
    with TemporaryDirectory(dir=file.parent) as folder, _in_words("The backup failed"):
        draft = Path(folder, "backup")
        with closing(Database.in_file(draft)) as copy, database.reading() as source:
            found = schema.revision(source)
            if found is None:
                raise Refusal("no-database", f"{database} holds no Boosterpod data.")
            # At the data's own revision: the backup before an upgrade must not be the one that migrates it.
            schema.migrate(copy, to=found)
            with copy.writing() as target:
                for table in schema.tables_of(target):
                    _copy(source, target, table)
                contents = _contents(target)
        draft.chmod(0o600)
        draft.replace(file)
    return contents


def restore_backup(database: Database, file: Path, *, overwrite: bool) -> Contents:
    """All or nothing. What is here and not in the backup stays."""
    with _opened(file) as backup, _in_words("Nothing was restored"), backup.reading() as source:
        schema.migrate(database)
        with database.writing() as target:
            database.allow_pauses(target)
            shared = {table: _keys(source, table) & _keys(target, table) for table in (events, catalogs)}
            if any(shared.values()) and not overwrite:
                both = Contents(*map(len, shared.values()))
                message = f"The backup would replace {both} on this server. Nothing was changed."
                raise Refusal("would-overwrite", message, **both._asdict())
            epochs = {key: current_epoch(target, key) or 0 for key in sorted(shared[events])}
            for table, keys in shared.items():
                for key in sorted(keys):
                    target.execute(delete(table).where(_key(table) == key))
            for table in metadata.sorted_tables:
                if table is not preferences:
                    _copy(source, target, table, but=_keys(target, table) if len(table.primary_key) == 1 else set())
            # A server that is running one of these events finds its epoch gone, and loads the restored log.
            for key, epoch in epochs.items():
                target.execute(update(events).where(events.c.id == key).values(epoch=events.c.epoch + epoch + 1))
        return _contents(source)


@contextmanager
def _opened(file: Path) -> Iterator[Database]:
    """A migrated copy; the file itself is never touched."""
    not_ours = Refusal("bad-file", "That file is not a Boosterpod backup, or it is damaged.")
    with file.open("rb") as opened:
        if opened.read(len(SQLITE_MAGIC)) != SQLITE_MAGIC:
            raise not_ours
    with (
        TemporaryDirectory() as folder,
        closing(Database.in_file(Path(shutil.copyfile(file, Path(folder, "backup"))))) as backup,
    ):
        try:
            with backup.reading() as connection:
                whole = connection.exec_driver_sql("PRAGMA quick_check").scalar() == "ok"
                if not whole or not schema.revision(connection) or "claims" not in schema.names_of(connection):
                    raise not_ours
        except DBAPIError:
            raise not_ours from None
        schema.migrate(backup)
        yield backup


@contextmanager
def _in_words(outcome: str) -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise Refusal("bad-file", f"{outcome}: an event clashes with one here, or the file is damaged.") from None
    except DBAPIError as error:
        raise Refusal("bad-database", f"{outcome}: {str(error.orig).strip().splitlines()[0]}.") from None


def _copy(source: Connection, target: Connection, table: Table, but: set[Any] | None = None) -> None:
    result = source.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
    for part in result.mappings().partitions():
        if rows := [dict(row) for row in part if not but or row[_key(table).name] not in but]:
            target.execute(insert(table), rows)


def _key(table: Table) -> Column[Any]:
    return next(iter(table.primary_key))


def _keys(connection: Connection, table: Table) -> set[Any]:
    return set(connection.scalars(select(_key(table))))


def _contents(connection: Connection) -> Contents:
    return Contents(*(connection.scalar(select(func.count()).select_from(table)) or 0 for table in (events, catalogs)))
