"""The library of catalogues, each one JSON document, and the pictures of their pieces."""

import hashlib
import json
import re
import secrets
from dataclasses import asdict, dataclass
from functools import cache

from pydantic import TypeAdapter
from sqlalchemy import BigInteger, Column, Connection, Insert, Integer, LargeBinary, String, Table, Text, Update, select

from boosterpod.draft.games import GAMES
from boosterpod.draft.refusal import Refusal
from boosterpod.draft.rules.catalog.catalog import Catalog
from boosterpod.server.store.tables import catalog_copies, metadata

catalogs = Table(
    "catalogs",
    metadata,
    Column("id", String(32), primary_key=True),
    # Derived from the document, so that listing the library loads none.
    Column("game", String(32), nullable=False),
    Column("name", Text, nullable=False),
    Column("pieces", Integer, nullable=False),
    Column("sets", Text, nullable=False),
    Column("updated", BigInteger, nullable=False),
    Column("document", LargeBinary, nullable=False),
)

pictures = Table(
    "pictures",
    metadata,
    # Named by content, so an event's copy of a catalogue keeps its pictures whatever the library does.
    Column("id", String(64), primary_key=True),
    Column("media_type", String(32), nullable=False),
    Column("data", LargeBinary, nullable=False),
    Column("thumbnail", LargeBinary),
)

READY_MADE = ("builtin", "none")
"""The ids of the catalogues that are built in, and so are not stored."""


@dataclass(frozen=True, slots=True)
class CatalogSummary:
    id: str
    name: str
    game: str
    pieces: int
    sets: list[str]
    updated: int


@dataclass(frozen=True, slots=True)
class Packed:
    """A catalogue as it is stored. A worker process can make one, and the server need not load it."""

    name: str
    game: str
    pieces: int
    sets: list[str]
    document: bytes


@cache
def _adapter() -> TypeAdapter[Catalog]:
    return TypeAdapter(Catalog)


def load_catalog(document: bytes) -> Catalog:
    return _adapter().validate_json(document)


def dump_catalog(catalog: Catalog) -> bytes:
    return _adapter().dump_json(catalog)


def pack(catalog: Catalog) -> Packed:
    return Packed(catalog.name, catalog.game, len(catalog.entries), catalog.sets, dump_catalog(catalog))


def catalog_document(connection: Connection, catalog_id: str, game: str) -> bytes:
    """Gives a catalogue as stored, for an event to take as its own copy."""
    _require_game(game)
    listed_game, document = _stored(connection, catalog_id)
    if listed_game != game:
        raise Refusal("catalog-of-other-game", "That catalogue is for another game.", game=listed_game)
    return document


def _require_game(game: str) -> None:
    if game not in GAMES:
        raise Refusal("no-such-game", f'There is no game "{game}".', game=game)


def ready_made_document(catalog_id: str, game: str) -> bytes:
    _require_game(game)
    return _adapter().dump_json(GAMES[game].pieces.builtin() if catalog_id == "builtin" else Catalog.empty(game))


def summaries(connection: Connection) -> list[CatalogSummary]:
    table = catalogs.c
    query = select(table.id, table.name, table.game, table.pieces, table.sets, table.updated)
    rows = connection.execute(query.order_by(table.updated.desc(), table.id))
    return [CatalogSummary(row.id, row.name, row.game, row.pieces, json.loads(row.sets), row.updated) for row in rows]


def fetch(connection: Connection, catalog_id: str, *, to_change: bool = False) -> Catalog:
    return load_catalog(_stored(connection, catalog_id, lock=to_change)[1])


def _stored(connection: Connection, catalog_id: str, *, lock: bool = False) -> tuple[str, bytes]:
    query = select(catalogs.c.game, catalogs.c.document).where(catalogs.c.id == catalog_id)
    row = connection.execute(query.with_for_update() if lock else query).first() if catalog_id.isalnum() else None
    if row is None:
        raise Refusal("no-such-catalog", "There is no such catalogue. It may have been deleted.")
    return row.game, row.document


def document_of(connection: Connection, catalog_id: str) -> bytes:
    return _stored(connection, catalog_id)[1]


def save(connection: Connection, catalog: Catalog, now: int, catalog_id: str | None = None) -> CatalogSummary:
    """Adds a catalogue, or replaces the one with that id."""
    statement = catalogs.update().where(catalogs.c.id == catalog_id) if catalog_id else catalogs.insert()
    return _write(connection, statement, catalog_id or secrets.token_hex(8), pack(catalog), now)


def add_once(connection: Connection, catalog_id: str, packed: Packed, now: int) -> CatalogSummary:
    """Adds a catalogue under that id, unless the library has one with it."""
    known = next((summary for summary in summaries(connection) if summary.id == catalog_id), None)
    return known or _write(connection, catalogs.insert(), catalog_id, packed, now)


def replace_document(connection: Connection, catalog_id: str, before: bytes, after: bytes) -> bool:
    """Stores a change that leaves the name and the pieces alone, unless the document is no longer `before`."""
    if unchanged := _stored(connection, catalog_id, lock=True)[1] == before:
        connection.execute(catalogs.update().where(catalogs.c.id == catalog_id).values(document=after))
    return unchanged


def _write(connection: Connection, into: Insert | Update, catalog_id: str, packed: Packed, now: int) -> CatalogSummary:
    row = asdict(packed) | {"id": catalog_id, "sets": json.dumps(packed.sets), "updated": now}
    connection.execute(into.values(row))
    return CatalogSummary(catalog_id, packed.name, packed.game, packed.pieces, packed.sets, now)


def delete(connection: Connection, catalog_id: str) -> None:
    _stored(connection, catalog_id, lock=True)
    connection.execute(catalogs.delete().where(catalogs.c.id == catalog_id))
    drop_unused_pictures(connection, set(connection.scalars(select(pictures.c.id))))


def keep_picture(connection: Connection, media_type: str, data: bytes, thumbnail: bytes | None = None) -> str:
    picture_id = hashlib.sha256(data).hexdigest()
    if connection.scalar(select(pictures.c.id).where(pictures.c.id == picture_id)) is None:
        connection.execute(pictures.insert().values(id=picture_id, media_type=media_type, data=data))
    if thumbnail:
        connection.execute(pictures.update().where(pictures.c.id == picture_id).values(thumbnail=thumbnail))
    return picture_id


def picture(connection: Connection, picture_id: str) -> tuple[str, bytes]:
    query = select(pictures.c.media_type, pictures.c.data).where(pictures.c.id == picture_id)
    row = connection.execute(query).first() if picture_id.isalnum() else None
    if row is None:
        raise Refusal("no-such-picture", "There is no such picture.")
    return row.media_type, row.data


def thumbnail(connection: Connection, picture_id: str) -> bytes | None:
    query = select(pictures.c.thumbnail).where(pictures.c.id == picture_id)
    return connection.scalar(query) if picture_id.isalnum() else None


def pictures_in(document: bytes) -> set[str]:
    """Returns the ids of a catalogue's pictures, without the cost of loading it."""
    return {found.decode() for found in re.findall(rb'"picture":\s*"(\w{64})"', document)}


def pictures_of(connection: Connection, document: bytes) -> dict[str, bytes]:
    """Returns those pictures of a catalogue that this server has, by id."""
    query = select(pictures.c.data)
    found = {each: connection.scalar(query.where(pictures.c.id == each)) for each in sorted(pictures_in(document))}
    return {picture_id: data for picture_id, data in found.items() if data is not None}


def drop_unused_pictures(connection: Connection, among: set[str]) -> None:
    """Deletes those of these pictures that neither a catalogue nor an event's copy of one shows."""
    unused = set(among)
    for table in (catalogs, catalog_copies):
        for document in connection.scalars(select(table.c.document)) if unused else ():
            unused -= pictures_in(document)
    for picture_id in unused:
        connection.execute(pictures.delete().where(pictures.c.id == picture_id))
