"""The few choices that belong to a whole installation."""

from sqlalchemy import Connection, delete, insert, select

from boosterpod.server.store.tables import preferences

ADDRESS = "address"


def get(connection: Connection, name: str) -> str | None:
    value: str | None = connection.scalar(select(preferences.c.value).where(preferences.c.name == name))
    return value


def put(connection: Connection, name: str, value: str | None) -> None:
    connection.execute(delete(preferences).where(preferences.c.name == name))
    if value is not None:
        connection.execute(insert(preferences).values(name=name, value=value))
