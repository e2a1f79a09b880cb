"""Encodes socket messages as finished websocket frames, so that one encoding serves every receiver."""

import struct
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic_core import from_json, to_json

from boosterpod.draft.refusal import Refusal

TEXT, CLOSE, PING, PONG = 0x81, 0x88, 0x89, 0x8A


def frame(payload: bytes, kind: int = TEXT) -> bytes:
    """Builds an unmasked, final frame (RFC 6455 5.2)."""
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", kind, size) + payload
    if size < 65536:
        return struct.pack("!BBH", kind, 126, size) + payload
    return struct.pack("!BBQ", kind, 127, size) + payload


def member(key: str, value: Any) -> bytes:
    """Encodes one key of a view as `"key":value`. An event keeps its views in this form, which takes little memory."""
    return to_json({key: value})[1:-1]


def members(encoded: Mapping[str, bytes]) -> bytes:
    return b",".join(encoded.values())


def decode(encoded: Mapping[str, bytes]) -> Any:
    return from_json(b"{%b}" % members(encoded))


def view(you: str, now: int, topics: Iterable[bytes]) -> bytes:
    keys = b",".join(filter(None, topics))
    return frame(b'{"type":"view","you":"%b","now":%d,"view":{%b}}' % (you.encode(), now, keys))


def patch(topics: Iterable[bytes]) -> bytes:
    return frame(b'{"type":"patch","patch":{%b}}' % b",".join(topics))


def done(command_id: str, result: Mapping[str, str]) -> bytes:
    return frame(to_json({"type": "done", "id": command_id, "result": result}))


def refused(command_id: str | None, refusal: Refusal) -> bytes:
    return frame(to_json({"type": "refused", "id": command_id, "error": problem(refusal)}))


def pong(at: float, now: int) -> bytes:
    return frame(to_json({"type": "pong", "at": at, "now": now}))


def trouble(cause: str) -> bytes:
    return frame(to_json({"type": "trouble", "cause": cause}))


def problem(refusal: Refusal) -> dict[str, Any]:
    return {"code": refusal.code, "message": refusal.message, "params": refusal.params}
