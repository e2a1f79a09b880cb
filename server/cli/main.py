"""The `boosterpod` command. Each subcommand imports what it needs when it runs, so that all start quickly."""

import io
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Annotated

import typer

from boosterpod.draft.refusal import Refusal
from boosterpod.server.cli import backup, serve

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (serve.serve, serve.link, backup.backup, backup.restore):
    app.command()(command)
for name in ("rehearse", "bench", "catalog", "roster"):
    if find_spec(f"boosterpod.server.cli.{name}"):
        module = import_module(f"boosterpod.server.cli.{name}")
        app.add_typer(module.app, name=name) if hasattr(module, "app") else app.command()(getattr(module, name))


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("boosterpod"))
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_show_version)] = False,
) -> None:
    """Booster draft and sealed events for collectible miniatures."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        # A redirected Windows console cannot encode every name.
        sys.stdout.reconfigure(errors="replace")
    try:
        app(prog_name="boosterpod")
    except Refusal as refusal:
        print(f"boosterpod: {refusal.message}", file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        print(f"boosterpod: {error.strerror or error}{f': {error.filename}' * bool(error.filename)}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
