"""What this stage adds to the event record."""

from typing_extensions import TypedDict


class TablesRecord(TypedDict, total=False):
    pass
