"""One event with its whole log, to be opened on another server: gzipped JSON lines.

The first line is a header with the catalogue; each further line is a row of the log. The seed and all credentials
stay behind.
"""

import gzip
import io
import zlib
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json, to_json

from boosterpod.draft.refusal import Refusal
from boosterpod.server.store.log import Row

FORMAT = "boosterpod.event/1"
UNPACKED_BYTES = 256 << 20


class Header(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)

    format: Literal["boosterpod.event/1"]
    rows: Annotated[int, Field(ge=1)]
    catalog: dict[str, Any]


class Line(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)

    version: Annotated[int, Field(ge=1, lt=1 << 31)]
    at: Annotated[int, Field(ge=0, lt=1 << 53)]
    actor: Annotated[str, Field(pattern=r"^[a-z0-9]{1,16}$")]
    facts: list[Any]


def write(rows: Sequence[Row], catalog: bytes) -> bytes:
    header = b'{"format":"%b","rows":%d,"catalog":%b}' % (FORMAT.encode(), len(rows), to_json(from_json(catalog)))
    lines = [
        b'{"version":%d,"at":%d,"actor":"%b","facts":%b}'
        % (row.version, row.at, row.actor.encode(), row.facts.encode())
        for row in rows
    ]
    return gzip.compress(b"\n".join([header, *lines, b""]), 6, mtime=0)


def read(file: bytes, event_id: str) -> tuple[list[Row], bytes]:
    """The rows, as those of `event_id`, and the catalogue. Some browsers unpack a download, so both forms are read."""
    try:
        text = gzip.GzipFile(fileobj=io.BytesIO(file)).read(UNPACKED_BYTES + 1) if file[:2] == b"\x1f\x8b" else file
        if len(text) > UNPACKED_BYTES:
            raise Refusal("too-large", f"Unpacked, the file is over {UNPACKED_BYTES >> 20} MB.", limit=UNPACKED_BYTES)
        lines = io.BytesIO(text)
        header = Header.model_validate_json(lines.readline())
        rows = [
            Row(event_id, seq, line.version, line.at, line.actor, None, to_json(line.facts).decode(), None)
            for seq, line in enumerate(map(Line.model_validate_json, lines), 1)
        ]
    except (OSError, EOFError, zlib.error, ValidationError):
        raise unreadable() from None
    if len(rows) != header.rows:
        raise Refusal("bad-file", f"The file is incomplete: it has {len(rows)} of {header.rows} log entries.")
    return rows, to_json(header.catalog)


def unreadable() -> Refusal:
    return Refusal("bad-file", "That file is not a downloaded Boosterpod event, or it is damaged.")
