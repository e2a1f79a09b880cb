"""A whole server, from claiming its port and database to a clean stop."""

import asyncio
import errno
import logging
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from typing import Any, cast

import uvicorn
from filelock import FileLock, Timeout
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from boosterpod.draft.refusal import Refusal
from boosterpod.server.api import addresses
from boosterpod.server.api.app import create_app, guarded
from boosterpod.server.api.local_name import LocalName, announcer_for
from boosterpod.server.api.services import Services
from boosterpod.server.api.socket.session import Socket
from boosterpod.server.api.socket.wire import Post
from boosterpod.server.config import Config
from boosterpod.server.live.awake import Unfinished, awake_while
from boosterpod.server.live.hub import Hub
from boosterpod.server.live.timeline import Source
from boosterpod.server.outgoing import Internet
from boosterpod.server.store.database import Database
from boosterpod.server.store.health import prepare_for_writing
from boosterpod.server.store.kept_backups import before_upgrade

logger = logging.getLogger("boosterpod")

BACKLOG = 4096
COPIES_OF_THE_LISTENER = 0 if sys.platform == "win32" else 15
"""uvloop accepts one connection from each listening socket in a turn of the event loop.

A busy server's turns are long, so with a single socket, devices that reconnect would wait for seconds.
"""
EMPTIED = (
    "The database was empty or missing, although a server has used it before. Any events and catalogues are gone. "
    "Bring them back from a backup, with `boosterpod restore FILE` or on the organiser's page."
)


class _Http(HttpToolsProtocol):
    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        # uvicorn's parser and this protocol refer to each other, and would wait for the garbage collector.
        del self.parser


class Server(uvicorn.Server):
    def __init__(self, services: Services, listener: socket.socket) -> None:
        app = create_app()
        app.state.services = self.services = services
        self.on_ready: Callable[[], None] = lambda: None
        self._listener = listener
        config = uvicorn.Config(
            guarded(app),
            interface="asgi3",
            http=_Http,
            ws=cast(Any, partial(Socket, services, post=Post())),
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            backlog=BACKLOG,
            # Longer than a proxy keeps an idle connection, so that it never reuses one that is being closed.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)

    def run_until_stopped(self) -> None:
        self.run([self._listener, *(self._listener.dup() for _ in range(COPIES_OF_THE_LISTENER))])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.loop = asyncio.get_running_loop()
        self.loop.set_exception_handler(_log_unless_a_device_left)
        self.services.hub.start()
        await super().startup(sockets)
        self.services.hub.spawn(self.services.backups.keep_making())
        self.services.local_name.start()
        self.on_ready()

    async def on_tick(self, counter: int) -> bool:
        # On Windows asyncio closes the port when a client gives up while it is being accepted (CPython issue 93821).
        if self._listener.fileno() == -1:
            with suppress(Refusal):
                self._listener = _listen(self.services.config.host, self.services.config.port)
                await super().startup([self._listener])
                logger.warning("The system closed the port, and it was opened again")
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        await self.services.hub.close()
        await self.services.downloads.close()
        await self.services.local_name.close()
        await super().shutdown(sockets)


def _log_unless_a_device_left(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio fails to close a connection that a tablet has already dropped (WinError 10054)."""
    if not (isinstance(context.get("exception"), ConnectionError) and "_call_connection_lost" in context["message"]):
        loop.default_exception_handler(context)


@contextmanager
def prepared(config: Config, now: Source, internet: Internet | None = None) -> Iterator[Server]:
    """Prepares a server to be run. Anything that would keep it from starting is refused here, with a clear message."""
    config.make_data_dir()
    with ExitStack() as stack:
        database = stack.enter_context(closing(Database(config.database)))
        if database.file:
            stack.enter_context(_locked_for_this_server(database))
        listener = stack.enter_context(_listen(config.host, config.port))
        emptied = _was_emptied(config, database)
        prepare_for_writing(database, partial(before_upgrade, database, config.backup_dir))
        if emptied:
            logger.warning(EMPTIED, extra={"database": str(database)})
        config = config.model_copy(update={"port": listener.getsockname()[1]})
        name = LocalName(config, database, announcer_for(config, listener.getsockname()[0]))
        hub = Hub(database, now)
        services = Services(config, hub, config.key(), internet or Internet(), name, database_emptied=emptied)
        if config.keep_awake:
            stack.enter_context(awake_while(Unfinished(services.hub)))
        yield Server(services, listener)


def _was_emptied(config: Config, database: Database) -> bool:
    """Tells whether the database file is empty, or is missing from a folder in which a server has run before."""
    if database.file is None:
        return False
    if database.file.is_file():
        return database.file.stat().st_size == 0
    return config.database_url is None and config.address_file.exists()


@contextmanager
def _locked_for_this_server(database: Database) -> Iterator[None]:
    """Locks the SQLite file, since two servers would keep taking events from each other. A crash frees the lock."""
    lock = FileLock(f"{database.file and database.file.resolve()}.lock", timeout=0, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise Refusal(
            "database-in-use",
            f"Another Boosterpod server is already using {database}. "
            "Use that one (`boosterpod link` shows its address), stop it, or give this one another --data-dir.",
        ) from None
    except OSError as error:
        raise Refusal("bad-database", f"Cannot open the database {database}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = f"Port {port} is in use. Stop the program that has it, or choose another port with --port."
        else:
            cause = getattr(error, "strerror", None) or error
            message = f"Cannot listen on {addresses.url_of(host, port)}: {cause}. Choose another --host or --port."
        raise Refusal("cannot-listen", message) from None
    # asyncio only does this for sockets that name their protocol, and accepted ones inherit it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
