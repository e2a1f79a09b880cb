"""The one reader of catalogues and rosters: from a file as somebody saved it to records with named fields."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from boosterpod.draft.catalog.spelling import fold
from boosterpod.server.files.decoding import decode
from boosterpod.server.files.delimited import read_delimited
from boosterpod.server.files.headings import Vocabulary
from boosterpod.server.files.notes import MAX_BYTES, MAX_ROWS, Findings, note, too_large, too_many_rows, unreadable
from boosterpod.server.files.record import Record
from boosterpod.server.files.sheet import HEADER_SEARCH, Row, Sheet, letters

Assignments = Mapping[str, str]
"""The user's word on what a column is, by heading: a field, or "" for none."""

_TOTALS = {"total", "totals", "grandtotal", "sum", "summe", "gesamt", "gesamtsumme", "insgesamt"}


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    """The column's letter where it has no heading, which is also added to a repeated one."""
    field: str
    """Empty for a column that is only shown."""
    samples: list[str]


@dataclass(slots=True)
class Listing:
    findings: Findings
    columns: list[Column] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Layout:
    """What is expected of a kind of list."""

    vocabulary: Vocabulary
    required: Sequence[Sequence[str]]
    """Of each of these groups, one field needs a column."""
    guess: Callable[[list[Row]], dict[int, str]] | None = None
    """The fields by column index of a list that may come without a header."""
    all_sheets: bool = False


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_listing(data: bytes, layout: Layout, assignments: Assignments) -> Listing:
    """Goes by the content, not by the file's name. Raises a Refusal only for what is too large or no list at all."""
    listing = Listing(Findings())
    sheets = [sheet for sheet in _sheets(data, layout, listing.findings) if sheet.rows]
    if len(sheets) == 1:
        sheets = [replace(sheets[0], name="")]
    shown = [sheet for sheet in sheets if not sheet.hidden] or sheets
    headed = [sheet for sheet in shown if _header(sheet, layout.vocabulary) is not None]
    chosen = (headed if layout.all_sheets else headed[:1]) or shown[:1]
    for sheet in sheets:
        if any(sheet is each for each in chosen):
            _read_sheet(sheet, layout, assignments, listing, ragged=not is_workbook(data))
        else:
            listing.findings.warnings.append(note("sheet-skipped", sheet=sheet.name))
    if len(listing.records) > MAX_ROWS:
        raise too_many_rows()
    if not listing.records and not listing.findings.errors:
        listing.findings.errors.append(note("no-rows"))
    return listing


def _sheets(data: bytes, layout: Layout, findings: Findings) -> list[Sheet]:
    if len(data) > MAX_BYTES:
        raise too_large("bytes", "The file is over 10 MB.")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise unreadable("xls", "This is an old xls workbook, or one with a password. Save it as xlsx, ods or CSV.")
    if is_workbook(data):
        from boosterpod.server.files.workbook import read_workbook

        return read_workbook(data)
    return [read_delimited(decode(data), layout.vocabulary.count, findings)]


def _header(sheet: Sheet, vocabulary: Vocabulary) -> int | None:
    counts = [vocabulary.count(row.cells) for row in sheet.rows[:HEADER_SEARCH]]
    return counts.index(max(counts)) if any(counts) else None


def _read_sheet(sheet: Sheet, layout: Layout, assignments: Assignments, listing: Listing, *, ragged: bool) -> None:
    findings, at = listing.findings, _header(sheet, layout.vocabulary)
    if at is None and layout.guess:
        header, body = Row(0, []), sheet.rows
        guessed = {letters(index): name for index, name in layout.guess(body).items()}
        if len(guessed) > 1 and not assignments:
            findings.warnings.append(note("no-header", ", ".join(guessed.values()), sheet=sheet.name))
        assignments = {key: name for key, name in guessed.items() if name not in assignments.values()} | {**assignments}
    else:
        if at is None:
            widths = [len(row.filled) for row in sheet.rows[:HEADER_SEARCH]]
            at = widths.index(max(widths))
        header, body = sheet.rows[at], sheet.rows[at + 1 :]
        for row in sheet.rows[:at]:
            # A title is expected there. Anything as wide as the list, or a long run, may be part of it.
            if len(row.filled) >= len(header.filled) or len(row.filled) > 2 or at > 5:
                findings.warnings.append(note("above-header", row.filled[0], sheet=sheet.name, row=row.number))
        body = _data_rows(sheet, header, body, layout.vocabulary, findings)
        if ragged:
            body = _aligned(header, body, findings)

    labels = _labels(header, body)
    headings = _assign(sheet, header, labels, layout, assignments, findings)
    fields = {heading: name for name, heading in headings.items()}
    records = [Record(sheet.name, row.number, _by_label(row, labels), headings, findings) for row in body]
    for label in labels.values():
        if all(column.heading != label for column in listing.columns):
            samples = dict.fromkeys(record.cells[label][:60] for record in records[:200] if label in record.cells)
            listing.columns.append(Column(label, fields.get(label, ""), list(samples)[:3]))
    missing = [group[0] for group in layout.required if not headings.keys() & group]
    for name in missing:
        found = ", ".join(f'"{label}"' for label in list(labels.values())[:30])
        findings.errors.append(note("no-column", name, found, sheet=sheet.name, row=header.number or None))
    if not missing:
        listing.records += records


def _by_label(row: Row, labels: dict[int, str]) -> dict[str, str]:
    return {labels[index]: cell for index, cell in enumerate(row.cells) if cell}


def _data_rows(sheet: Sheet, header: Row, body: list[Row], vocabulary: Vocabulary, findings: Findings) -> list[Row]:
    rows = []
    for row in body:
        first, *others = row.filled
        # The row straight below may say the same in other words, or be the header proper below a title.
        reworded = row is body[0] and vocabulary.count(row.cells) == vocabulary.count(header.cells) > 0
        if reworded or (first == header.filled[0] and row.filled == header.filled):
            findings.warnings.append(note("repeated-header", sheet=sheet.name, row=row.number))
        elif row is body[-1] and fold(first) in _TOTALS and fold("".join(others)).isdigit():
            findings.warnings.append(note("total-row", first, sheet=sheet.name, row=row.number))
        else:
            rows.append(row)
    return rows


def _aligned(header: Row, body: list[Row], findings: Findings) -> list[Row]:
    """In CSV a separator too many or too few shifts every cell after it into the wrong column."""
    width, rows = len(header.cells), []
    regular = sum(len(row.cells) == width for row in body) * 2 >= len(body)
    for row in body:
        if beyond := [cell for cell in row.cells[width:] if cell]:
            findings.errors.append(note("extra-cells", beyond[0], row=row.number))
            continue
        if regular and width > 3 and len(row.cells) != width:
            findings.warnings.append(note("uneven-row", len(row.cells), width, row=row.number))
        rows.append(row)
    return rows


def _labels(header: Row, body: list[Row]) -> dict[int, str]:
    """A name of its own for each column that has a heading or a value."""
    used = {index for row in (header, *body) for index, cell in enumerate(row.cells) if cell}
    labels: dict[int, str] = {}
    for index in sorted(used):
        label = _heading(header, index)[:80] or letters(index)
        while label in labels.values():
            label += f" ({letters(index)})"
        labels[index] = label
    return labels


def _heading(header: Row, index: int) -> str:
    return header.cells[index].replace("\n", " ") if index < len(header.cells) else ""


def _assign(
    sheet: Sheet, header: Row, labels: dict[int, str], layout: Layout, assignments: Assignments, findings: Findings
) -> dict[str, str]:
    claims: dict[str, list[tuple[int, str]]] = {}
    for index, label in labels.items():
        if label in assignments:
            claims.setdefault(assignments[label], []).append((-1, label))
        elif meaning := layout.vocabulary.meaning(_heading(header, index)):
            claims.setdefault(meaning.field, []).append((meaning.rank, label))
        elif not _heading(header, index):
            findings.warnings.append(note("no-heading", sheet=sheet.name, column=label))
    headings = {}
    for name in layout.vocabulary.fields:
        if rivals := sorted(claims.get(name, []), key=lambda claim: claim[0]):
            best, headings[name] = rivals[0]
            for rank, label in rivals[1:]:
                if rank == best:
                    findings.errors.append(
                        note("column-twice", name, f'"{headings[name]}"', sheet=sheet.name, column=label)
                    )
                elif best >= 0:
                    findings.warnings.append(
                        note("column-unused", name, headings[name], sheet=sheet.name, column=label)
                    )
    return headings
