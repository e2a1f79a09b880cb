"""What this stage adds to the event record."""

from typing_extensions import TypedDict


class MissionsRecord(TypedDict, total=False):
    pass
