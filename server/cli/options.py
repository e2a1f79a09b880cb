"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

DataDir = Annotated[
    Path | None,
    Option(metavar="DIR", help="Holds the database and the organiser key.", show_default="the user's data folder"),
]
DatabaseUrl = Annotated[
    str | None,
    Option(metavar="URL", help="postgresql://USER:PASSWORD@HOST/NAME", show_default="SQLite in the data folder"),
]
Open = Annotated[bool, Option("--open", help="Open the organiser's page in a browser.")]
