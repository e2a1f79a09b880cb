import re
from pathlib import Path

from boosterpod.server.files import piece_rows, roster_import
from boosterpod.server.files.notes import SENTENCES

MESSAGES = Path(__file__).parents[3] / "clients" / "web" / "src" / "catalogs" / "file-messages.ts"


def test_the_page_has_german_for_every_note_and_a_name_for_every_field():
    source = MESSAGES.read_text(encoding="utf-8")
    assert set(re.findall(r'^  "?([a-z-]+)"?: \(', source, re.MULTILINE)) == set(SENTENCES)
    named = set(re.findall(r'^    (\w+): "', source, re.MULTILINE))
    assert named >= {*piece_rows.VOCABULARY.fields, *roster_import.VOCABULARY.fields}
