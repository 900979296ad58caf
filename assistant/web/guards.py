"""What every request must pass, and what every response carries."""

from collections.abc import Container

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from assistant.web.limits import Refused

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
    "connect-src 'self'{socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(hosts: Container[str]) -> Middleware:
    """Returns the middleware that refuses other sites' requests, and adds the headers to each response.

    The Host check stops a site that points its own name here; the Origin check, one that calls across.
    """

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "").lower()
        origin = request.headers.get("Origin")
        acts = request.method not in ("GET", "HEAD") or "Upgrade" in request.headers
        response: web.StreamResponse
        try:
            if host not in hosts:
                raise Refused("Open the address that the host gave.", 403)
            if (acts or origin is not None) and origin != f"http://{host}":
                raise Refused("Only the game's own pages may do that.", 403)
            response = await handler(request)
        except Refused as refusal:
            response = web.Response(status=refusal.status, text=str(refusal))
        if not response.prepared:
            # Older Safari doesn't count a page's own WebSocket as 'self'.
            policy = POLICY.format(socket=f" ws://{host}" if host in hosts else "")
            response.headers.update({**HEADERS, "Content-Security-Policy": policy})
        return response

    return check
