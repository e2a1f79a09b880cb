"""Puts the routes together into the FastAPI application."""

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from boosterpod.server.api import errors
from boosterpod.server.api.guard import Guard
from boosterpod.server.api.routes import (
    admission,
    carry_over,
    catalogs,
    counter,
    discord,
    downloads,
    events,
    excerpts,
    exports,
    hosting,
    league_pages,
    leagues,
    network,
    operations,
    page,
    people,
    public_leagues,
    rosters,
    shared_armies,
    staff,
    transfer,
)
from boosterpod.server.protocol.messages import Failure

# A request is compared with each router in turn, so the busiest come first.
ROUTERS = [
    module.router
    for module in (
        admission,
        events,
        operations,
        network,
        hosting,
        excerpts,
        transfer,
        catalogs,
        downloads,
        rosters,
        people,
        exports,
        counter,
        discord,
        shared_armies,
        leagues,
        league_pages,
        public_leagues,
        staff,
        carry_over,
    )
]


def create_app() -> FastAPI:
    # FastAPI's pages of documentation load their scripts from a CDN.
    app = FastAPI(
        title="Boosterpod",
        version="1",
        openapi_url="/api/v1/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    for router in ROUTERS:
        app.include_router(
            router, prefix="/api/v1", responses={"default": {"model": Failure, "description": "Refused"}}
        )
    app.include_router(operations.outside_the_api)
    app.include_router(page.router)
    errors.install(app)
    return app


def guarded(app: FastAPI) -> ASGIApp:
    return Guard(GZipMiddleware(app, minimum_size=4096, compresslevel=3))
