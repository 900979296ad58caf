import hashlib
import io
import random
import shutil
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from models import piper, vosk
from models.download import HubFile, WebFile, fetch
from models.errors import Problem

BODY = random.Random(0).randbytes(600_000)
REVISION = "0123456789" * 4


class Handler(BaseHTTPRequestHandler):
    """Answers as the hub does, after the refusals that a test has lined up."""

    def do_HEAD(self, start=0):
        server = self.server
        server.paths.add(self.path)
        refusal = server.refusals.pop() if server.refusals else None
        self.send_response(refusal or (206 if start else 200))
        self.send_header("Content-Length", str(0 if refusal else len(server.body) - start))
        self.send_header("X-Repo-Commit", REVISION)
        self.send_header("ETag", '"one"')
        if refusal == 429:
            self.send_header("RateLimit", '"resolvers";r=0;t=200')
        self.end_headers()
        return not refusal

    def do_GET(self):
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        self.server.asked_from.append(start)
        if self.do_HEAD(start):
            self.wfile.write(self.server.body[start:][: self.server.bytes_a_request])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch, tmp_path):
    from huggingface_hub import constants

    monkeypatch.setenv("SKETCHHOST_CACHE", str(tmp_path / "cache"))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.bytes_a_request = BODY, None
        server.asked_from, server.refusals, server.waits, server.paths = [], [], [], set()
        server.address = f"http://127.0.0.1:{server.server_port}"
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, server.address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", server.address)
        monkeypatch.setattr(time, "sleep", server.waits.append)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def on_the_web(server, body=BODY):
    return WebFile(f"{server.address}/model.bin", hashlib.sha256(body).hexdigest(), len(body))


def on_the_hub(_server):
    return HubFile("maker/model", REVISION, "onnx/model.bin", hashlib.sha256(BODY).hexdigest(), len(BODY))


anywhere = pytest.mark.parametrize("pinned", [on_the_web, on_the_hub])


@anywhere
def test_a_file_is_fetched_once_however_many_want_it(server, pinned, tmp_path, capsys):
    with ThreadPoolExecutor() as pool:
        paths = list(pool.map(lambda _: fetch(pinned(server), tmp_path / "model.bin"), range(3)))
    assert [path.read_bytes() for path in paths] == [BODY] * 3
    assert server.asked_from == [0]
    assert capsys.readouterr().out == ""


def test_a_file_that_is_already_in_the_cache_needs_no_network(server, tmp_path):
    (tmp_path / "model.bin").write_bytes(BODY)
    fetch(on_the_hub(server), tmp_path / "model.bin")
    assert not server.paths


def test_the_hub_is_asked_for_the_pinned_revision_and_its_rate_limit_is_waited_out(server, tmp_path):
    server.refusals = [429, 429]
    assert fetch(on_the_hub(server), tmp_path / "model.bin").read_bytes() == BODY
    assert f"/maker/model/resolve/{REVISION}/onnx/model.bin" in server.paths
    assert max(server.waits) >= 200


@anywhere
def test_a_broken_download_keeps_nothing_and_the_next_start_finishes_it(server, pinned, tmp_path):
    server.bytes_a_request = 0
    with pytest.raises(Problem, match="the connection failed"):
        fetch(pinned(server), tmp_path / "model.bin")
    assert {path.name for path in tmp_path.iterdir()} <= {"model.bin.lock"}
    server.bytes_a_request = None
    assert fetch(pinned(server), tmp_path / "model.bin").read_bytes() == BODY


@anywhere
def test_the_wrong_file_is_never_kept(server, pinned, tmp_path):
    server.body = BODY[::-1]
    with pytest.raises(Problem, match="wrong checksum"):
        fetch(pinned(server), tmp_path / "model.bin")
    assert {path.name for path in tmp_path.iterdir()} <= {"model.bin.lock"}


@anywhere
@pytest.mark.parametrize(("status", "cause"), [(404, "404"), (503, "out of order"), (429, "five minutes")])
def test_a_lasting_refusal_is_one_line_that_names_it(server, pinned, tmp_path, status, cause):
    server.refusals = [status] * 50
    with pytest.raises(Problem, match=rf"^Can't download model.bin from .*{cause}.*$"):
        fetch(pinned(server), tmp_path / "model.bin")


def test_a_cache_that_cannot_be_written_is_named(server, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Problem, match="SKETCHHOST_CACHE"):
        fetch(on_the_web(server), tmp_path / "file" / "model.bin")


def test_a_piper_voice_that_is_not_the_pinned_one_is_refused(server):
    if not shutil.which("espeak-ng"):
        pytest.skip("Piper's voices need espeak-ng")
    with pytest.raises(Problem, match="wrong checksum"):
        piper.install()
    assert not piper.is_installed()


def vosk_folder(folder, names=vosk.NEEDED_FILES):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(folder.name)
    return folder


def test_the_vosk_model_is_downloaded_unpacked_and_then_left_alone(server):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name in vosk.NEEDED_FILES:
            archive.writestr(f"{vosk.OFFICIAL_NAME}/{name}", name)
    server.body, server.bytes_a_request = packed.getvalue(), 100
    with pytest.raises(Problem):
        vosk.install(remote=on_the_web(server, server.body))
    assert not vosk.is_installed()
    server.bytes_a_request, server.asked_from = None, []
    for _ in range(2):
        vosk.install(remote=on_the_web(server, server.body))
    assert (vosk.model_folder() / "graph/Gr.fst").read_text() == "graph/Gr.fst"
    assert server.asked_from == [0]
    assert not list(vosk.model_folder().parent.glob("*.zip"))


def test_a_vosk_folder_replaces_the_model_unless_it_takes_no_grammar(server, tmp_path):
    vosk.install(vosk_folder(tmp_path / "first"))
    vosk.install(vosk_folder(tmp_path / "second"))
    with pytest.raises(Problem, match="takes a grammar"):
        vosk.install(vosk_folder(tmp_path / "large", ("am/final.mdl", "conf/mfcc.conf", "graph/HCLG.fst")))
    with pytest.raises(Problem, match="not a folder"):
        vosk.install(tmp_path / "absent")
    assert (vosk.model_folder() / "am/final.mdl").read_text() == "second"
