"""Who is let in to the live page."""

from hmac import compare_digest
from typing import NamedTuple

from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp

from ledger.web.notices import notice
from ledger.web.rendering import policy


class Admission(NamedTuple):
    hosts: frozenset[str]
    """This machine's own names and addresses, in lowercase."""
    key: str | None = None


class Gate(BaseHTTPMiddleware):
    def __init__(self, app: ASGIApp, admission: Admission) -> None:
        super().__init__(app)
        self._hosts, self._key = admission

    async def dispatch(self, request: Request, call_next: RequestResponseEndpoint) -> Response:
        response = await self._answer(request, call_next)
        response.headers.update(
            {
                "Cache-Control": "no-store",
                "Content-Security-Policy": f"{policy(live=True)}; frame-ancestors 'none'",
                "Referrer-Policy": "no-referrer",
                "X-Content-Type-Options": "nosniff",
            }
        )
        return response

    async def _answer(self, request: Request, call_next: RequestResponseEndpoint) -> Response:
        # Otherwise any website could point a name of its own at this address, and read the page.
        if _host_of(request) not in self._hosts:
            return notice(400, "That is not this page's address.", "Use the link that the Judge was given.")
        if self._key is None:
            return await call_next(request)
        # Ports share cookies, and the Judge's page may be served beside the players'.
        cookie = f"hero-key-{request.scope['server'][1]}"
        if self._is_key(request.cookies.get(cookie)):
            return await call_next(request)
        if not self._is_key(request.query_params.get("key")):
            return notice(403, "This page needs its key.", "Ask the Judge for tonight's link or QR code.")
        response = await call_next(request)
        response.set_cookie(cookie, self._key, httponly=True, samesite="lax")
        return response

    def _is_key(self, offered: str | None) -> bool:
        return compare_digest((offered or "").encode(errors="replace"), (self._key or "").encode())


def _host_of(request: Request) -> str:
    """`[::1]:8484` is `::1`."""
    header = request.headers.get("Host", "").lower()
    host, colon, port = header.rpartition(":")
    return (host if colon and port.isdigit() else header).removeprefix("[").removesuffix("]")
