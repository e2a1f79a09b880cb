"""From bytes to text."""

import codecs

from boosterpod.server.files.notes import unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS = (
    b"%PDF",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"GIF8",
    b"\x1f\x8b",
    b"{\\rtf",
    b"<!doctype",
    b"<html",
    b"<?xml",
)


def decode(data: bytes) -> str:
    """By byte-order mark, then UTF-16 by its zero bytes, then UTF-8, then Windows-1252.

    Guessing by letter frequencies misreads short lists of names, so nothing else is tried.
    """
    data = data.removeprefix(codecs.BOM_UTF8)
    if data[:20].lower().startswith(tuple(start.lower() for start in _OTHER_FORMATS)):
        raise unreadable("format", "This is not a list. Save it as CSV, xlsx or ods.")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if not encoding and _is_utf16(data.rstrip(b"\0")):
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8").rstrip("\0")
    except UnicodeDecodeError:
        if encoding:
            raise unreadable("format", "This is not a list, or it is cut off. Save it as CSV, xlsx or ods.") from None
        # Line by line, since rows pasted together from two files can differ.
        text = "".join(_legacy(line, number) for number, line in enumerate(data.splitlines(keepends=True), 1))
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise unreadable("format", f"This is not a list: row {line} holds a zero byte. Save it as CSV, xlsx or ods.")
    return text


def _is_utf16(data: bytes) -> bool:
    """Whatever the script, its separators and line ends have a zero byte."""
    return data.count(0) > 0 and data.count(0) * 20 >= len(data)


def _legacy(line: bytes, number: int) -> str:
    for encoding in ("utf-8", "cp1252"):
        try:
            return line.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise unreadable("encoding", f'Row {number} is in an unknown encoding. Save the file as "CSV UTF-8" or xlsx.')
