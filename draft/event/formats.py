"""A format is a short list of stages. What a game's book says about it is in that game's `Terms`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Format:
    stages: tuple[str, ...] = ("lobby", "pods", "rounds", "done")
    open_table: bool
    """Whether boxes are opened onto a table that everybody sees, or kept by their owners in private."""


FORMATS = {
    "draft": Format(open_table=True),
    "sealed": Format(open_table=False),
}
