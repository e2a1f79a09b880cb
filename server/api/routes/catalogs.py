"""The organiser's library of catalogues. An event that has begun has its own copy, which nothing here reaches."""

import asyncio
import time
from collections import Counter
from dataclasses import asdict, replace
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from sqlalchemy import Connection

from boosterpod.draft.games import GAMES
from boosterpod.draft.rules.catalog.catalog import Catalog
from boosterpod.draft.rules.catalog.recipe import RARITIES, USUAL_ODDS
from boosterpod.server.api.access import Organiser, Server, Staff
from boosterpod.server.api.routes.lists import FILE_BODY, Attached, Reassigned, assignments, files_of, read_list
from boosterpod.server.exports.as_csv import Separator
from boosterpod.server.exports.catalog import export_catalog, template
from boosterpod.server.imports.catalogs import pictures
from boosterpod.server.imports.catalogs.additions import with_additions
from boosterpod.server.imports.catalogs.edits import CatalogEdit, edited, reimported, with_picture
from boosterpod.server.imports.catalogs.piece_rows import VOCABULARY
from boosterpod.server.imports.catalogs.reading import CatalogImport, piece_rules, read_additions, read_catalog
from boosterpod.server.imports.catalogs.supply import MAX_SETS, box_offers, supply_warnings
from boosterpod.server.protocol.catalog_messages import (
    CatalogList,
    CatalogPage,
    CatalogPreview,
    ImportedCatalog,
    KeptPicture,
    NewCatalog,
)
from boosterpod.server.spreadsheets.sheet import tidy
from boosterpod.server.store import catalogs, shared_lists
from boosterpod.server.store.catalogs import CatalogSummary

router = APIRouter()

Game = Annotated[str, Query(max_length=40)]
Text = Annotated[str, Query(max_length=255)]
Sets = Annotated[list[str], Query(alias="set", default_factory=list, max_length=MAX_SETS, description="Only these.")]


class CsvFile(Response):
    media_type = "text/csv"


def _now() -> int:
    return int(time.time() * 1000)


@router.get("/catalogs")
async def list_catalogs(_: Staff, server: Server) -> CatalogList:
    invented = (game.pieces.builtin() for game in GAMES.values())
    builtin = [CatalogSummary("builtin", each.name, each.game, len(each.entries), each.sets, 0) for each in invented]
    return CatalogList(catalogs=await server.database.read(catalogs.summaries), builtin=builtin)


@router.get("/catalogs/template", response_class=CsvFile)
async def catalog_template(_: Organiser, game: Game, separator: Separator | None = None) -> Response:
    return CsvFile(template(piece_rules(game), separator))


async def _read(
    request: Request, server: Server, filename: str, game: str, column: list[str], attached: list[str], sets: list[str]
) -> CatalogImport:
    (name, data), *extra = files_of(await request.body(), filename, attached)
    args = (data, name, game, assignments(column, VOCABULARY), extra, sets)
    return await (server.workers.run_once(read_catalog, *args) if extra else read_list(server, read_catalog, *args))


@router.post("/catalogs/preview", openapi_extra=FILE_BODY)
async def preview_catalog(
    _: Organiser,
    request: Request,
    server: Server,
    game: Game,
    column: Reassigned,
    attached: Attached,
    sets: Sets,
    filename: Text = "",
) -> CatalogPreview:
    """Shows how a file would be imported. Nothing is stored."""
    return _preview(await _read(request, server, filename, game, column, attached, sets), whole=True)


def _preview(imported: CatalogImport, *, whole: bool) -> CatalogPreview:
    """Only of a `whole` list can it be said which boxes it fills."""
    game = imported.catalog.game
    rules = piece_rules(game)
    findings = imported.findings
    catalog = Catalog.empty(game) if findings.errors else imported.catalog
    kinds = Counter(entry.kind for entry in catalog.entries)
    return CatalogPreview(
        name=imported.catalog.name,
        columns=imported.columns,
        fields=list(VOCABULARY.fields),
        pieces=len(catalog.entries),
        kinds={kind: kinds[kind] for kind in rules.kinds if kinds[kind]},
        sets=catalog.sets,
        offered_sets=dict(list(imported.sets.items())[:MAX_SETS]),
        dials=sum(bool(details.dial) for details in catalog.details.values()),
        retired_sets=[name for name in catalog.sets[:MAX_SETS] if whole and rules.retired(name)],
        first_pieces=list(catalog.entries[:5]),
        errors=findings.errors,
        warnings=[*(supply_warnings(catalog) if whole else ()), *findings.warnings],
    )


@router.post("/catalogs", status_code=201, openapi_extra=FILE_BODY)
async def import_catalog(
    _: Organiser,
    request: Request,
    server: Server,
    game: Game,
    column: Reassigned,
    attached: Attached,
    sets: Sets,
    filename: Text = "",
    name: Text = "",
) -> ImportedCatalog:
    imported = await _read(request, server, filename, game, column, attached, sets)
    imported.findings.refuse_errors()
    catalog = replace(imported.catalog, name=" ".join(tidy(name).split())[:120] or imported.catalog.name)
    summary = await server.database.write(lambda connection: catalogs.save(connection, catalog, _now()))
    return ImportedCatalog(**asdict(summary), warnings=[*supply_warnings(catalog), *imported.findings.warnings])


@router.post("/catalogs/new", status_code=201)
async def start_catalog(_: Organiser, body: NewCatalog, server: Server) -> CatalogSummary:
    """Makes a catalogue without a file: an empty one, or a copy of the invented set."""
    rules = piece_rules(body.game)
    catalog = replace(rules.builtin() if body.from_builtin else Catalog.empty(body.game), name=body.name)
    return await server.database.write(lambda connection: catalogs.save(connection, catalog, _now()))


@router.get("/catalogs/{catalog_id}")
async def get_catalog(_: Staff, catalog_id: str, server: Server) -> CatalogPage:
    def page(connection: Connection) -> CatalogPage:
        catalog = catalogs.fetch(connection, catalog_id)
        rules = piece_rules(catalog.game)
        return CatalogPage(
            catalog=catalog,
            kinds=list(rules.kinds),
            figure_kinds=[kind for kind in rules.kinds if kind in rules.figure_kinds],
            rarities=list(RARITIES),
            usual_odds=list(USUAL_ODDS),
            boxes=box_offers(catalog),
            separate_lists=rules.separate_lists,
        )

    return await server.database.read(page)


@router.patch("/catalogs/{catalog_id}")
async def edit_catalog(_: Organiser, catalog_id: str, body: CatalogEdit, server: Server) -> CatalogSummary:
    def edit(connection: Connection) -> CatalogSummary:
        catalog = edited(catalogs.fetch(connection, catalog_id, to_change=True), body)
        return catalogs.save(connection, catalog, _now(), catalog_id)

    return await server.database.write(edit)


@router.delete("/catalogs/{catalog_id}", status_code=204, response_class=Response)
async def delete_catalog(_: Organiser, catalog_id: str, server: Server) -> None:
    await server.downloads.picture_jobs.forget(catalog_id)
    await server.database.write(lambda connection: shared_lists.delete_catalog(connection, catalog_id))


@router.get("/catalogs/{catalog_id}/file", response_class=CsvFile)
async def export_catalog_file(
    _: Organiser, catalog_id: str, server: Server, separator: Separator | None = None
) -> Response:
    catalog = await server.database.read(lambda connection: catalogs.fetch(connection, catalog_id))
    return CsvFile(await asyncio.to_thread(export_catalog, catalog, separator))


@router.put("/catalogs/{catalog_id}/file", openapi_extra=FILE_BODY)
async def import_catalog_again(
    _: Organiser,
    catalog_id: str,
    request: Request,
    server: Server,
    column: Reassigned,
    attached: Attached,
    sets: Sets,
    filename: Text = "",
) -> ImportedCatalog:
    """Replaces the pieces with the file's. The name, the recipes and the pictures of unchanged pieces stay.

    With the preview's `filename`, a long list is not read again.
    """
    game = (await server.database.read(lambda connection: catalogs.fetch(connection, catalog_id))).game
    imported = await _read(request, server, filename, game, column, attached, sets)
    imported.findings.refuse_errors()

    def save(connection: Connection) -> CatalogSummary:
        catalog = reimported(catalogs.fetch(connection, catalog_id, to_change=True), imported.catalog)
        return catalogs.save(connection, catalog, _now(), catalog_id)

    return ImportedCatalog(**asdict(await server.database.write(save)), warnings=imported.findings.warnings)


async def _read_additions(
    request: Request, server: Server, catalog_id: str, filename: str, column: list[str], attached: list[str]
) -> CatalogImport:
    files = files_of(await request.body(), filename, attached)
    catalog = await server.database.read(lambda connection: catalogs.fetch(connection, catalog_id))
    return await server.workers.run(read_additions, catalog, files, assignments(column, VOCABULARY))


@router.post("/catalogs/{catalog_id}/columns/preview", openapi_extra=FILE_BODY)
async def preview_columns(
    _: Organiser,
    catalog_id: str,
    request: Request,
    server: Server,
    column: Reassigned,
    attached: Attached,
    filename: Text = "",
) -> CatalogPreview:
    """Says which pieces a file would add to. Nothing is stored."""
    return _preview(await _read_additions(request, server, catalog_id, filename, column, attached), whole=False)


@router.post("/catalogs/{catalog_id}/columns", openapi_extra=FILE_BODY)
async def add_columns(
    _: Organiser,
    catalog_id: str,
    request: Request,
    server: Server,
    column: Reassigned,
    attached: Attached,
    filename: Text = "",
) -> ImportedCatalog:
    """Adds a file's columns to the pieces with the same collector number. Their names and costs stay."""
    added = await _read_additions(request, server, catalog_id, filename, column, attached)
    added.findings.refuse_errors()

    def save(connection: Connection) -> CatalogSummary:
        catalog = with_additions(catalogs.fetch(connection, catalog_id, to_change=True), added.catalog)
        return catalogs.save(connection, catalog, _now(), catalog_id)

    return ImportedCatalog(**asdict(await server.database.write(save)), warnings=added.findings.warnings)


@router.post("/catalogs/{catalog_id}/pictures", openapi_extra=FILE_BODY)
async def add_picture(
    _: Organiser,
    catalog_id: str,
    request: Request,
    server: Server,
    filename: Text = "",
    set_name: Annotated[str, Query(alias="set", max_length=255)] = "",
    piece: Text = "",
) -> KeptPicture:
    """Stores a picture for the piece with the key `piece`, or else for the one whose collector number is the file's
    name.
    """
    data = await request.body()
    media_type = pictures.media_type(data)

    def keep(connection: Connection) -> KeptPicture:
        catalog = catalogs.fetch(connection, catalog_id, to_change=True)
        key = piece or pictures.pictured(catalog, filename, set_name).key
        picture = catalogs.keep_picture(connection, media_type, data)
        catalogs.save(connection, with_picture(catalog, key, picture), _now(), catalog_id)
        return KeptPicture(piece=key, picture=picture)

    return await server.database.write(keep)


@router.get("/pictures/{picture_id}", response_class=Response, responses={200: {"content": {"image/*": {}}}})
async def get_picture(picture_id: str, server: Server, small: bool = False) -> Response:
    """Needs no token, since an <img> cannot send one. The id is a hash of the picture, and cannot be guessed.

    With `small` it gives the picture's thumbnail, if there is one.
    """

    def read(connection: Connection) -> tuple[str, bytes]:
        if small and (thumbnail := catalogs.thumbnail(connection, picture_id)):
            return pictures.media_type(thumbnail), thumbnail
        return catalogs.picture(connection, picture_id)

    media_type, data = await server.database.read(read)
    return Response(data, media_type=media_type, headers={"Cache-Control": "private, max-age=31536000, immutable"})
