"""A server on loopback that stands for the model hub and the package index, with an empty cache."""

import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Handler(BaseHTTPRequestHandler):
    """Sends the server's one file at any path, after the refusals that a test has lined up."""

    def do_GET(self):
        server = self.server
        server.paths.add(self.path)
        if page := server.pages.get(self.path):
            self.answer(200, page.encode(), {"Content-Type": "text/html"})
        elif server.refusals:
            status = server.refusals.pop()
            limit = {"RateLimit": f'"resolvers";r=0;t={server.limit_seconds}'} if status == 429 else {}
            self.answer(status, b"", limit)
        else:
            wanted = server.obeys_ranges and re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", ""))
            start, end = (int(wanted[1]), int(wanted[2] or 1 << 40) + 1) if wanted else (0, None)
            server.asked_from.append(start - len(server.before))
            self.answer(206 if wanted else 200, (server.before + server.body + server.after)[start:end], {})

    def answer(self, status, content, headers):
        server = self.server
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(content))}).items():
            self.send_header(name, value)
        self.end_headers()
        sent = content[: server.bytes_a_request][: server.bytes_in_all]
        if server.bytes_in_all is not None:
            server.bytes_in_all -= len(sent)
        self.wfile.write(sent)

    def log_message(self, *_):
        pass


@pytest.fixture
def model_server(monkeypatch, tmp_path):
    from huggingface_hub import constants

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.before = server.body = server.after = b""
        # The connection drops after this many.
        server.bytes_a_request = server.bytes_in_all = None
        server.obeys_ranges, server.limit_seconds = True, 200
        server.asked_from, server.refusals, server.paths, server.pages = [], [], set(), {}
        server.address = f"http://127.0.0.1:{server.server_port}"
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, server.address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", server.address)
        monkeypatch.setenv("HF_ENDPOINT", server.address)
        monkeypatch.setenv("PIP_INDEX_URL", f"{server.address}/simple/")
        monkeypatch.setenv("SKETCHHOST_CACHE", str(tmp_path / "cache"))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
