"""Brings a database to this release's schema."""

import logging
from importlib.resources import files

from sqlalchemy import Connection, MetaData, Table, inspect
from sqlalchemy.exc import DBAPIError

from boosterpod.draft.refusal import Refusal
from boosterpod.server.store.database import Database

logger = logging.getLogger("boosterpod")

HEAD = "0007"
"""The newest migration. Knowing it spares an up-to-date server the import of Alembic."""

MIGRATION_LOCK = 0xB005_7E40


def migrate(database: Database, to: str = HEAD) -> None:
    try:
        with database.writing() as connection:
            if not database.is_sqlite:
                # Servers that start together queue here, and all but the first find nothing to do.
                database.allow_pauses(connection)
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
                _check_encoding(database, connection)
            if (found := revision(connection)) != to:
                _upgrade(connection, found, to)
    except DBAPIError as error:
        cause = str(error.orig).strip().splitlines()[0]
        raise Refusal("bad-database", f"Cannot open the database {database}: {cause}") from None


def _check_encoding(database: Database, connection: Connection) -> None:
    """Refuses to begin in a database that cannot store every name. One that is already in use only gets a warning."""
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    # SQL_ASCII stores whatever bytes it is given.
    if encoding in ("UTF8", "SQL_ASCII"):
        return
    problem = (
        f"The database {database} has the encoding {encoding}, which cannot store every name. "
        "Make a new one with `createdb --encoding=UTF8 --locale=C --template=template0 NAME`"
    )
    if revision(connection) is None:
        raise Refusal("bad-database", f"{problem}.")
    logger.warning(f"{problem}, and move there with `boosterpod backup` and `boosterpod restore`.")


def revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def names_of(connection: Connection) -> list[str]:
    return inspect(connection).get_table_names()


def tables_of(connection: Connection) -> list[Table]:
    """Lists the tables that this database really has, even if it is old. Each comes after those that it refers to."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name != "alembic_version")
    return found.sorted_tables


def _upgrade(connection: Connection, found: str | None, to: str) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("boosterpod.migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if unknown := {found or to, to} - known:
        raise Refusal(
            "newer-release",
            f"This data was written by a newer release of Boosterpod (schema {unknown.pop()}; this one knows {HEAD}). "
            "Nothing was changed. Upgrade Boosterpod to open it.",
        )
    command.upgrade(config, to)
