"""Keeps other web sites from using the table through a player's browser, and caps bodies."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from tablewright.web.limits import MAX_BODY_BYTES, MAX_IMPORT_BYTES, MAX_UPLOAD_BYTES
from tablewright.web.reach import Reach

IMPORT_PATH = "/tables/import"
UPLOAD_PATH = "/packs/upload"
_MOST_BYTES = {IMPORT_PATH: MAX_IMPORT_BYTES, UPLOAD_PATH: MAX_UPLOAD_BYTES}
_PROXIED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")
SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Guard:
    def __init__(self, app: ASGIApp, reach: Reach) -> None:
        self._app = app
        self._reach = reach

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        most = _MOST_BYTES.get(scope["path"], MAX_BODY_BYTES)
        declared = headers.get("content-length", "")
        status, objection = 403, self._objection(headers)
        if not objection and declared.isdecimal() and float(declared) > most:
            status, objection = 413, _too_large(most)
        if not objection:
            await self._app(scope, _capped(receive, most), _hardened(send))
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await JSONResponse({"detail": objection}, status)(scope, receive, _hardened(send))

    def _objection(self, headers: Headers) -> str:
        reach, host, origin = self._reach, headers.get("host", ""), headers.get("origin")
        try:
            name = urlsplit(f"//{host}").hostname or ""
            is_own = origin is None or urlsplit(origin).netloc == host
        except ValueError:
            return "The Host or Origin header is malformed."
        # Or everyone who came through the proxy would be taken for the local user.
        if not reach.is_shared and any(each in headers for each in _PROXIED):
            return "To serve through a proxy, start with: serve --public-url URL"
        if not reach.answers_to(name):
            return "This table doesn't answer to that name. See serve --host and --public-url."
        is_public = reach.is_shared and origin == reach.address
        return "" if is_own or is_public else "Requests from other web sites are refused."


def _too_large(most: int) -> str:
    return f"A request may hold at most {most:,} bytes."


def _capped(receive: Receive, most: int) -> Receive:
    received = 0

    async def capped() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > most:
            raise HTTPException(413, _too_large(most))
        return message

    return capped


def _hardened(send: Send) -> Send:
    async def hardened(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update(SAFETY_HEADERS)
            # Files are checked for changes; a page of a game is never shown from a cache.
            headers.setdefault("Cache-Control", "no-cache" if "etag" in headers else "no-store")
        await send(message)

    return hardened
