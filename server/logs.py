"""Structured logs on standard error: JSON lines, or plain text at a terminal. Requests are never logged."""

import atexit
import json
import logging
import sys
import threading
from contextlib import suppress
from datetime import UTC, datetime
from queue import Full, Queue
from typing import Any

STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
LINES_WAITING = 10_000


def _fields(record: logging.LogRecord) -> dict[str, Any]:
    return {name: value for name, value in vars(record).items() if name not in STANDARD}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {"time": time, "level": record.levelname.lower(), "message": record.getMessage(), **_fields(record)}
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


class Text(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        fields = "".join(f" {name}={value!r}" for name, value in _fields(record).items())
        return f"{self.formatTime(record, '%H:%M:%S')} {record.levelname.lower()}: {record.message}{fields}"


class Unblocking(logging.Handler):
    """Writing blocks while a pipe is full or text is selected in a Windows console, and no draft may wait for that."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: Queue[str] = Queue(LINES_WAITING)
        self._thread = threading.Thread(target=self._write, name="log", daemon=True)
        self._thread.start()
        atexit.register(self._finish)

    def emit(self, record: logging.LogRecord) -> None:
        try:
            self._lines.put_nowait(self.format(record) + "\n")
        except Full:
            pass
        except Exception:
            self.handleError(record)

    def _write(self) -> None:
        # A stream of its own: the interpreter cannot exit while this thread holds the lock of `sys.stderr`.
        stream = open(sys.stderr.fileno(), "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        while line := self._lines.get():
            with suppress(OSError):
                stream.write(line)
                stream.flush()

    def _finish(self) -> None:
        with suppress(Full):
            self._lines.put_nowait("")
        self._thread.join(1)


def start_logging(style: str) -> None:
    handler = Unblocking()
    as_text = style == "text" or (style == "auto" and sys.stderr.isatty())
    handler.setFormatter(Text() if as_text else JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("boosterpod").setLevel(logging.INFO)
