"""Scales pictures and gives them to the pieces of a catalogue, a batch at a time.

Decoding pictures and rewriting a long catalogue would hold up running drafts, so a worker process does both.
"""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from sqlalchemy import Connection

from boosterpod.draft.refusal import Refusal
from boosterpod.draft.rules.catalog.catalog import Details
from boosterpod.server.downloads.jobs import Progress
from boosterpod.server.imports.catalogs.pictures import media_type
from boosterpod.server.imports.catalogs.scaling import thumbnail_of
from boosterpod.server.store import catalogs
from boosterpod.server.store.database import Database
from boosterpod.server.workers import Workers

BATCH = 40


@dataclass(frozen=True)
class Offer:
    """A picture for one piece."""

    key: str
    name: str
    """What the organiser knows it by, if it has to be skipped."""
    load: Callable[[], bytes]
    """Gives the scaled picture. It is sent to the worker, so it must be picklable."""
    replaces: bool


@dataclass
class _Attached:
    document: bytes = b""
    pictures: dict[str, tuple[bytes, bytes | None]] = field(default_factory=dict)
    """Each picture with its thumbnail, by the piece's key."""
    skipped: list[tuple[str, Refusal]] = field(default_factory=list)


async def attach(
    database: Database, workers: Workers, catalog_id: str, offers: list[Offer], progress: Progress
) -> None:
    """If the organiser edits the catalogue meanwhile, the batch is applied again to the edited one."""
    while offers:
        before = await database.read(partial(catalogs.document_of, catalog_id=catalog_id))
        attached = await workers.run(_attached, before, offers)
        if await database.write(partial(_keep, catalog_id=catalog_id, before=before, attached=attached)):
            progress.added += len(attached.pictures)
            progress.skipped += attached.skipped
            return


def _attached(document: bytes, offers: list[Offer]) -> _Attached:
    catalog, attached = catalogs.load_catalog(document), _Attached()
    details = dict(catalog.details)
    for offer in offers:
        before = details.get(offer.key, Details())
        if catalog.entry(offer.key) is None or (before.picture and not offer.replaces):
            continue
        try:
            data = offer.load()
            attached.pictures[offer.key] = data, thumbnail_of(data)
            details[offer.key] = replace(before, picture=hashlib.sha256(data).hexdigest())
        except Refusal as refusal:
            attached.skipped.append((offer.name, refusal))
    attached.document = catalogs.dump_catalog(replace(catalog, details=details))
    return attached


def _keep(connection: Connection, catalog_id: str, before: bytes, attached: _Attached) -> bool:
    if not catalogs.replace_document(connection, catalog_id, before, attached.document):
        return False
    for data, thumbnail in attached.pictures.values():
        catalogs.keep_picture(connection, media_type(data), data, thumbnail)
    return True
