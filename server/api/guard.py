"""Limits the size of every HTTP request's body, and adds security headers to every answer."""

import re
from functools import lru_cache

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from boosterpod.server import limits
from boosterpod.server.api import errors
from boosterpod.server.api.addresses import HOST

# A file is read once its sender is known. JSON is parsed before that, on the event loop, so it must stay small.
LARGE_BODIES = {
    re.compile(r"PATCH /api/v1/catalogs/[^/]+"): limits.EDIT_BYTES,
    re.compile(r"POST /api/v1/catalogs/[^/]+/columns(/preview)?"): limits.LIST_BYTES,
    re.compile(r"POST /api/v1/(catalogs|(catalogs|rosters)/preview|catalogs/[^/]+/pictures)"): limits.LIST_BYTES,
    re.compile(r"PUT /api/v1/catalogs/[^/]+/file"): limits.LIST_BYTES,
    re.compile(r"PUT /api/v1/sources/[^/]+/files/[^/]+"): limits.LIST_BYTES,
    re.compile(r"POST /api/v1/catalogs/[^/]+/pictures/zip"): limits.PICTURES_BYTES,
    re.compile(r"POST /api/v1/uploads"): limits.UPLOAD_BYTES,
    re.compile(r"POST /api/v1/restore"): limits.BACKUP_BYTES,
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; manifest-src 'self'; "
    "media-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        route = f"{scope['method']} {scope['path']}"
        limit = next((size for routes, size in LARGE_BODIES.items() if routes.fullmatch(route)), limits.BODY_BYTES)
        is_json = "json" in headers.get("content-type", "").lower() and limit <= limits.EDIT_BYTES
        body, size = bytearray(), 0

        async def receive_within_limits() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > limit:
                raise limits.too_large(limit)
            if is_json and message["type"] == "http.request":
                body.extend(message.get("body", b""))
                if body and not message.get("more_body"):
                    limits.parse_json(bytes(body))
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own, usual = dict(message["headers"]), _security_headers(headers.get("host", ""))
                message["headers"] = [*message["headers"], *(header for header in usual if header[0] not in own)]
            await send(message)

        declared = headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > limit:
            await errors.answer(limits.too_large(limit))(scope, receive, send_with_headers)
        else:
            await self.app(scope, receive_within_limits, send_with_headers)


@lru_cache(maxsize=64)
def _security_headers(host: str) -> list[tuple[bytes, bytes]]:
    # Safari before 15.4 does not count a socket to the page's own host as 'self'.
    sockets = f" ws://{host} wss://{host}" if HOST.fullmatch(host) and "[" not in host else ""
    return [
        (b"content-security-policy", (POLICY + sockets).encode()),
        (b"cache-control", b"no-store"),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"no-referrer"),
    ]
