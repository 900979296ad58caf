"""What both servers share: the checks on every request, the headers on every response, and the files."""

import logging
from collections.abc import Container, Iterable, Mapping
from importlib.resources import files
from pathlib import PurePath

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
# Not left to the system, whose table is often wrong about scripts on Windows.
CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}

# A device that sends nonsense to the port must not put tracebacks in the game's terminal.
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


def runner_for(routes: Iterable[web.RouteDef], hosts: Container[str]) -> web.AppRunner:
    app = web.Application(middlewares=[_guard(hosts)])
    app.add_routes(routes)
    return web.AppRunner(app, access_log=None, logger=_log, shutdown_timeout=0.1)


def files_route(pages: Mapping[str, str]) -> web.RouteDef:
    """Returns the route to these pages, by path, and to every style, script and picture. It needs no key."""
    folder = files(__package__) / "static"
    static = {file.name: file for file in folder.iterdir() if not file.name.endswith(".html")}
    static |= {path: folder / name for path, name in pages.items()}

    async def send(request: web.Request) -> web.Response:
        file = static.get(request.match_info["name"])
        if file is None:
            raise Refused("There is no such page.", 404)
        content_type = CONTENT_TYPES[PurePath(file.name).suffix]
        return web.Response(body=file.read_bytes(), content_type=content_type, charset="utf-8")

    return web.get("/{name:[^/]*}", send)


def key_of(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


async def read_body(request: web.Request, limit_bytes: int, too_large: str) -> bytes:
    if (request.content_length or 0) > limit_bytes:
        raise Refused(too_large, 413)
    try:
        return await request.clone(client_max_size=limit_bytes + 1).read()
    except web.HTTPRequestEntityTooLarge:
        raise Refused(too_large, 413) from None


def _guard(hosts: Container[str]) -> Middleware:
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
            if (acts or origin is not None) and origin != f"{request.scheme}://{host}":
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
