"""Why a run of the bots ends early."""

from collections.abc import Coroutine, Mapping
from typing import Any, TypeVar

T = TypeVar("T")


class Failed(Exception):
    """The message is for the person who started the run."""


class BadInput(Failed):
    """That person can put it right."""


class Refused(Failed):
    """The server said no."""

    def __init__(self, error: Mapping[str, Any]) -> None:
        super().__init__(error["message"])
        self.code: str = error["code"]
        self.params: Mapping[str, Any] = error["params"]


async def first_failure(work: Coroutine[Any, Any, T]) -> T:
    """When one bot fails, others often follow. The first one has the cause."""
    try:
        return await work
    except ExceptionGroup as group:
        error: Exception = group
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, Failed):
            raise error from None
        raise
