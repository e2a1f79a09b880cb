"""A list of players, pasted or from a file."""

import re
from dataclasses import dataclass

from boosterpod.draft.catalog.spelling import fold
from boosterpod.draft.event.people import LONGEST_NAME
from boosterpod.server.files.headings import Vocabulary
from boosterpod.server.files.notes import Findings, note
from boosterpod.server.files.reader import Assignments, Column, Layout, Listing, read_listing
from boosterpod.server.files.record import Record
from boosterpod.server.files.sheet import Row

VOCABULARY = Vocabulary(
    {
        "name": "player name, full name, spielername, player, spieler, spielerin, spieler/in, names, namen, players, "
        "participant, participants, teilnehmer, teilnehmerin, teilnehmer/in, teilnehmende, nickname, spitzname",
        "first_name": "given name, forename, first, vorname",
        "last_name": "surname, family name, last, nachname, familienname",
        "player_id": "spieler id, wizkids id, player number, player no, spielernummer, spieler nr, member id, "
        "membership number, mitgliedsnummer, mitgliedsnr, id, kennung, number, nummer, nr, no",
        "club": "verein, klub, team, group, gruppe, mannschaft",
    }
)
_LIST_MARK = re.compile(r"^(\d{1,4}[.)]|[-–*•]) ")


@dataclass(frozen=True, slots=True)
class RosterPlayer:
    name: str
    player_id: str | None
    club: str | None


@dataclass(frozen=True, slots=True)
class RosterImport:
    players: list[RosterPlayer]
    """Not to be used while there are errors."""
    columns: list[Column]
    findings: Findings


def read_roster(data: bytes, assignments: Assignments | None = None) -> RosterImport:
    layout = Layout(VOCABULARY, [["name", "first_name", "last_name"]], guess=_guess)
    listing = read_listing(data, layout, assignments or {})
    if not assignments and (counter := _counter(listing)):
        listing = read_listing(data, layout, {counter: ""})
    records, players = listing.records, []
    first_rows: dict[tuple[str, str], int] = {}
    for record in records:
        player = RosterPlayer(_name(record), record.identifier("player_id") or None, record.optional("club") or None)
        players.append(player)
        for field, code, value in (
            ("name", "repeated-name", player.name),
            ("player_id", "repeated-id", player.player_id),
        ):
            if value and (first := first_rows.setdefault((field, value.casefold()), record.row)) != record.row:
                record.warn(code, field, value, first)
    if len(records) == 1 and (names := _names_in_a_line(records[0])):
        players = [RosterPlayer(name, None, None) for name in names]
        return RosterImport(players, [], Findings(warnings=[note("names-in-a-line", len(names), row=records[0].row)]))
    listing.findings.sort()
    return RosterImport(players, listing.columns, listing.findings)


def _name(record: Record) -> str:
    first, last, name = (record.text(field, LONGEST_NAME) for field in ("first_name", "last_name", "name"))
    if first and last:
        name = f"{first} {last}"
    elif first not in name:
        # Beside "Vorname", a German "Name" is the surname.
        name = f"{first} {name}".strip()
    name = _LIST_MARK.sub("", name or last)
    if not name:
        record.fail("empty", "name")
    elif len(name) > LONGEST_NAME >= len(record.raw("name")):
        record.fail("too-long", "name", name, LONGEST_NAME)
    elif "," in name and list(record.cells) == ["A"]:
        record.warn("comma-in-name", "name", name)
    return name


def _guess(rows: list[Row]) -> dict[int, str]:
    """Without a header: the first column of words holds names, one with digits ids, and the next of words clubs."""
    columns: dict[int, list[str]] = {}
    for row in rows:
        for index, cell in enumerate(row.cells):
            if cell:
                columns.setdefault(index, []).append(cell)
    indexes = [index for index in sorted(columns) if not _counts_rows(columns[index])] or sorted(columns)
    ids = [index for index in indexes if all(re.fullmatch(r"\S*\d\S*", cell) for cell in columns[index])]
    words = [index for index in indexes if index not in ids] or [ids.pop(0)]
    fields = dict(zip(words, ("name", "club"), strict=False)) | dict(zip(ids, ("player_id",), strict=False))
    return dict(sorted(fields.items()))


def _counts_rows(cells: list[str]) -> bool:
    return [re.sub(r"[.,]0*$", "", cell) for cell in cells] == [str(number + 1) for number in range(len(cells))]


def _counter(listing: Listing) -> str | None:
    """The heading of a column "Nr." that only counts the rows, and so holds no player ids."""
    heading = next((column.heading for column in listing.columns if column.field == "player_id"), None)
    vague = heading is not None and fold(heading) in ("", "nr", "no", "number", "nummer")
    return heading if vague and _counts_rows([record.raw("player_id") for record in listing.records]) else None


def _names_in_a_line(record: Record) -> list[str]:
    """A chat message such as "Ana, Ben, Cleo, Dev"."""
    names = list(record.cells.values())
    plain = all(len(name) <= LONGEST_NAME and not re.fullmatch(r"[\d\W]+", name) for name in names)
    return names if record.headings.get("name") == "A" and len(names) > 2 and plain else []
