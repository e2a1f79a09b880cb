"""`boosterpod serve` and `boosterpod link`."""

import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

from typer import Option

from boosterpod.draft.refusal import Refusal
from boosterpod.server.cli.options import DatabaseUrl, DataDir, Open

if TYPE_CHECKING:
    from boosterpod.server.api.services import Services


def serve(
    host: Annotated[str | None, Option(help="The address to listen on.", show_default="all interfaces")] = None,
    port: Annotated[int | None, Option(help="0 takes any free port.", show_default="8000")] = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The address in links and QR codes, behind a proxy or tunnel.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None, Option(metavar="NETWORK", help="Believe forwarded addresses from here. Can be repeated.")
    ] = None,
    log_format: Annotated[str | None, Option(help="text or json.", show_default="text at a terminal")] = None,
    open: Open = False,
    open_hosting: Annotated[bool, Option("--open-hosting", help="Let anybody host an online night.")] = False,
    keep_awake: Annotated[bool, Option("--keep-awake", help="Keep this computer awake during an event.")] = False,
) -> None:
    """Run the server. Each flag is also a BOOSTERPOD_* variable; BOOSTERPOD_ORGANISER_KEY sets the organiser key."""
    import gc

    # Importing creates many objects that are never freed, so collecting meanwhile would only slow the start.
    gc.disable()
    import logging
    import signal

    from boosterpod.server.config import configure

    config = configure(
        host=host,
        port=port,
        data_dir=data_dir,
        database_url=database_url,
        public_url=public_url,
        trusted_proxy=trusted_proxy or None,
        log_format=log_format,
        open=open or None,
        open_hosting=open_hosting or None,
        keep_awake=keep_awake or None,
    )
    from boosterpod.server.live.collector import collect_garbage
    from boosterpod.server.live.huge_pages import keep_heap_in_huge_pages
    from boosterpod.server.live.one_core import stay_on_one_core_while_busy
    from boosterpod.server.live.timeline import steady_source
    from boosterpod.server.logs import start_logging
    from boosterpod.server.running import prepared

    start_logging(config.log_format)
    _allow_many_sockets()
    # After its clean stop uvicorn raises the signal again, which would end the process before the database is closed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with suppress(KeyboardInterrupt), prepared(config, steady_source()) as server:
        hub = server.services.hub

        def ready() -> None:
            hub.spawn(collect_garbage(lambda: any(e.timers and e.audience.topics for e in hub.events.values())))
            hub.spawn(keep_heap_in_huge_pages())
            hub.spawn(stay_on_one_core_while_busy())
            logging.getLogger("boosterpod").info("Ready", extra={"database": str(hub.database)})
            for warning in config.warnings():
                logging.getLogger("boosterpod").warning(warning)
            _welcome(server.services)

        server.on_ready = ready
        server.run_until_stopped()


def link(data_dir: DataDir = None, open: Open = False) -> None:
    """Show the organiser's link again."""
    from boosterpod.server.config import configure

    config = configure(data_dir=data_dir)
    if (key := config.known_key()) is None:
        raise Refusal("no-key", f"There is no organiser key in {config.data_dir}. Run `boosterpod serve` first.")
    last = config.address_file.read_text(encoding="utf-8").strip() if config.address_file.is_file() else None
    url = _organiser_link(config.public_url or last or f"http://127.0.0.1:{config.port}", key)
    print(url)
    if open:
        _open_browser(url)


def _organiser_link(base_url: str, key: str) -> str:
    return f"{base_url}/#/organiser/{quote(key, safe='')}"


def _welcome(services: "Services") -> None:
    from boosterpod.server.api import addresses
    from boosterpod.server.running import EMPTIED
    from boosterpod.server.store import preferences

    config, own = services.config, addresses.own_url(services.config)
    with services.database.reading() as connection:
        tablets = addresses.base_url(config, preferences.get(connection, preferences.ADDRESS))
    # Whoever sets the key knows it, and the output of such a server is usually a log.
    secret = config.organiser_key and not sys.stdout.isatty()
    organiser = _organiser_link(own, services.organiser_key)
    print("\nBoosterpod is running. Keep this window open; Ctrl+C stops it.\n")
    print(f"  Organiser (keep this link to yourself):  {f'{own}/#/organiser/<your key>' if secret else organiser}")
    print(f"  Players and tablets:                     {tablets}")
    if not config.public_url:
        for other in addresses.for_tablets(config):
            if other.url != tablets:
                print(f"    or, on the adapter {other.adapter}:  {other.url}")
    print()
    with suppress(UnicodeEncodeError):
        print_qr(tablets)
    if services.database_emptied:
        print(f"\nWarning: {EMPTIED}")
    sys.stdout.flush()
    with suppress(OSError):
        draft = config.address_file.with_suffix(".new")
        draft.write_text(own + "\n", encoding="utf-8")
        draft.replace(config.address_file)
    if config.open:
        _open_browser(organiser)


def print_qr(url: str) -> None:
    """Prints a QR code in colours of its own. Its blocks are the light squares, which a white terminal would invert."""
    from io import StringIO

    import segno
    from rich.console import Console

    segno.make_qr(url).terminal(blocks := StringIO(), compact=True, border=2)
    Console(no_color=False).out(blocks.getvalue(), style="#ffffff on #000000", highlight=False, end="")


def _open_browser(url: str) -> None:
    import threading
    import webbrowser

    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(url,)).start()


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (1 << 20, 1 << 16, 10_240):
            if soft != resource.RLIM_INFINITY and soft < wanted:
                with suppress(ValueError, OSError):
                    return resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
    return None
