"""Encodes facts for the log, as a JSON list of `[type, fields]`. Fields that have their default are left out."""

from collections.abc import Iterable
from functools import cache

from pydantic import TypeAdapter
from pydantic_core import from_json

from boosterpod.draft.core.kernel import Fact
from boosterpod.draft.event.features import FACTS
from boosterpod.draft.refusal import Refusal

VERSION = 1
"""Stored with every row. Raise it when a stored fact changes its meaning, and convert older rows in `decode`."""


@cache
def _adapter(name: str) -> TypeAdapter[Fact]:
    return TypeAdapter(FACTS[name])


def encode(facts: Iterable[Fact]) -> str:
    parts = [
        b'["%b",%b]' % (fact.type.encode(), _adapter(fact.type).serializer.to_json(fact, exclude_defaults=True))
        for fact in facts
    ]
    return (b"[%b]" % b",".join(parts)).decode()


def decode(version: int, stored: str) -> list[Fact]:
    entries = from_json(stored)
    if version > VERSION or any(name not in FACTS for name, _ in entries):
        raise Refusal("newer-release", "This event was written by a newer release of Boosterpod. Upgrade to open it.")
    return [_adapter(name).validator.validate_python(fields) for name, fields in entries]
