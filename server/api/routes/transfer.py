"""Routes that move data between servers: backup and restore, and the download and upload of one event."""

import asyncio
import secrets
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection

from boosterpod.draft.core.access import head_judge, may_see_all, not_allowed
from boosterpod.draft.core.deal import CameFromFile, is_checkable
from boosterpod.draft.core.disclosure import ORGANISER, Look
from boosterpod.draft.event.engine import Engine
from boosterpod.draft.refusal import Refusal
from boosterpod.server.api.access import Member, Organiser, Server
from boosterpod.server.club.attendance import league_nights
from boosterpod.server.club.forgetting import forget_again
from boosterpod.server.club.rewriting import without_absentees
from boosterpod.server.exports import event_file
from boosterpod.server.live import copies, refusals
from boosterpod.server.live.creating import opening_rows, store_new_event
from boosterpod.server.live.loading import replay
from boosterpod.server.live.summary import Summary, summarise
from boosterpod.server.protocol.backup_messages import KeptBackup, KeptBackups
from boosterpod.server.protocol.messages import Restored, Uploaded
from boosterpod.server.store import catalogs, events, kept_backups
from boosterpod.server.store.backup import write_backup

router = APIRouter()

BINARY = "application/octet-stream"
FILE: dict[str, Any] = {"content": {BINARY: {"schema": {"type": "string", "format": "binary"}}}}


def _attachment(name: str, now: int) -> dict[str, str]:
    day = datetime.fromtimestamp(now / 1000, UTC).date()
    return {"Content-Disposition": f'attachment; filename="boosterpod-{day}-{name}"'}


async def _disclose_backup(server: Server) -> None:
    """Logs the backup in every event whose host plays.

    That is done first, so that a restore does not erase the entry.
    """
    for head in await server.database.read(events.listed):
        if (summary := Summary.decode(head.summary)).host_plays and summary.stage != "done":
            # An event that does not load must not cost the organiser the backup.
            with suppress(Refusal):
                await (await server.event(head.id)).run(Look(actor=ORGANISER, action="take-backup"), "system")


@router.get("/backup", response_class=Response, responses={200: FILE})
async def get_backup(_: Organiser, server: Server) -> Response:
    """Gives a backup of every event and catalogue, as `boosterpod backup` writes it."""
    await _disclose_backup(server)
    folder = TemporaryDirectory()
    file = Path(folder.name, "backup")
    await asyncio.to_thread(write_backup, server.database, file)

    def chunks() -> Iterator[bytes]:
        with folder, file.open("rb") as opened:
            yield from iter(partial(opened.read, 1 << 16), b"")

    return StreamingResponse(chunks(), headers=_attachment("backup.sqlite", server.hub.now()), media_type=BINARY)


@router.post("/restore", openapi_extra={"requestBody": FILE})
async def restore(_: Organiser, server: Server, request: Request, overwrite: bool = False) -> Restored:
    """Restores a backup. If that would replace an event or catalogue, it needs `overwrite` or is refused."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "backup")
        with await asyncio.to_thread(file.open, "wb") as opened:
            async for chunk in request.stream():
                await asyncio.to_thread(opened.write, chunk)
        contents = await server.backups.restore(file, overwrite=overwrite)
    await server.backups.rewrite(partial(forget_again, server.database))
    return Restored(**contents._asdict())


@router.get("/backups")
async def list_backups(_: Organiser, server: Server) -> KeptBackups:
    """Lists the backups that the server has made by itself."""
    kept = await asyncio.to_thread(kept_backups.listed, server.backups.folder)
    return KeptBackups(
        backups=[KeptBackup(name=each.file.name, made_at=each.made_at, reason=each.reason) for each in kept],
        folder=str(server.backups.folder.absolute()),
        failed=server.backups.failed,
        newest_kept=kept_backups.NEWEST_KEPT,
        days_kept=kept_backups.DAYS_KEPT,
    )


@router.post("/backups/{name}/restore")
async def restore_kept(_: Organiser, server: Server, name: str, overwrite: bool = False) -> Restored:
    """Brings back what is missing from one of those backups. With `overwrite`, it also replaces what is in both."""
    for each in await asyncio.to_thread(kept_backups.listed, server.backups.folder):
        if each.file.name == name:
            contents = await server.backups.restore(each.file, overwrite=overwrite, only_missing=not overwrite)
            await server.backups.rewrite(partial(forget_again, server.database))
            return Restored(**contents._asdict())
    raise Refusal("no-such-backup", "That backup is no longer there.")


@router.get("/events/{event_id}/download", response_class=Response, responses={200: FILE})
async def download_event(member: Member, server: Server) -> Response:
    """Gives the event with its whole log. Only a judge who may see everybody's secrets gets it."""
    live = member.live
    if not may_see_all(live.engine.event, member.actor):
        raise not_allowed()
    await member.disclose("download-event")
    await live.settled()
    if (stored := await server.database.read(partial(events.read, event_id=live.id))) is None:
        raise refusals.no_such_event()
    document = live.state.copy.document
    pictures = await server.database.read(partial(catalogs.pictures_of, document=document))
    in_league = live.id in await server.database.read(league_nights)
    rows = await asyncio.to_thread(without_absentees, stored.rows) if in_league else stored.rows
    file = await asyncio.to_thread(event_file.write, rows, document, pictures)
    return Response(file, headers=_attachment(f"{live.id}.jsonl.gz", server.hub.now()), media_type=BINARY)


@router.post("/uploads", openapi_extra={"requestBody": FILE})
async def upload_event(_: Organiser, server: Server, request: Request) -> Uploaded:
    """Opens a downloaded event as a new one: a new id, seed and join code, and nobody signed in."""
    seed = secrets.token_bytes(32)
    engine, contents, copy = await asyncio.to_thread(_examine, await request.body(), secrets.token_hex(8), seed)

    def keep_pictures(connection: Connection) -> None:
        for picture_id in catalogs.pictures_in(copy.document) & contents.pictures.keys():
            catalogs.keep_picture(connection, *contents.pictures[picture_id])

    await server.database.write(keep_pictures)
    rows, last = [*contents.rows], contents.rows[-1]
    if is_checkable(engine.event):
        # The row has the time of the one before it, since the clocks get back all the time after the last row.
        rows += opening_rows(last.event, engine, [(CameFromFile(), "system")], last.at, first=last.seq + 1)
    head = await store_new_event(server.hub, engine, rows, seed, copy)
    return Uploaded(event=head.id, join_code=head.join_code)


def _examine(file: bytes, event_id: str, seed: bytes) -> tuple[Engine, event_file.Contents, copies.Copy]:
    contents = event_file.read(file, event_id)
    try:
        copy = copies.of_document(contents.catalog)
        engine = replay(event_id, seed, copy, contents.rows)
        summarise(engine.event)
        engine.topics(head_judge(engine.event))
    except Exception as error:
        newer = isinstance(error, Refusal) and error.code == "newer-release"
        raise error if newer else event_file.unreadable() from None
    return engine, contents, copy
