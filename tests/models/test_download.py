import hashlib
import io
import random
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from models import download, piper, vosk
from models.download import Remote, fetch
from models.errors import Problem

BODY = random.Random(0).randbytes(600_000)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        asked = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        server.asked_from.append(asked)
        start = asked if server.takes_ranges else 0
        self.send_response(server.status or (206 if start else 200))
        self.send_header("Content-Length", str(len(server.body) - start))
        self.end_headers()
        self.wfile.write(server.body[start : server.breaks_at][: server.bytes_a_request])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch, tmp_path):
    monkeypatch.setattr(download, "RETRY_PAUSE_SECONDS", 0)
    monkeypatch.setenv("SKETCHHOST_CACHE", str(tmp_path / "cache"))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.asked_from, server.takes_ranges = BODY, [], True
        server.status = server.breaks_at = server.bytes_a_request = None
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def pinned(server, body=BODY):
    return Remote(f"{server.address}/model.bin", hashlib.sha256(body).hexdigest(), len(body))


def test_a_file_is_fetched_once_however_many_want_it(server, tmp_path, capsys):
    with ThreadPoolExecutor() as pool:
        paths = list(pool.map(lambda _: fetch(pinned(server), tmp_path / "model.bin"), range(3)))
    assert [path.read_bytes() for path in paths] == [BODY] * 3
    assert server.asked_from == [0]
    assert capsys.readouterr().out == ""


def test_a_flaky_line_still_finishes(server, tmp_path):
    server.bytes_a_request = 100_000
    assert fetch(pinned(server), tmp_path / "model.bin").read_bytes() == BODY
    assert server.asked_from == list(range(0, 600_000, 100_000))


@pytest.mark.parametrize("takes_ranges", [True, False])
def test_an_interrupted_download_is_finished_at_the_next_start(server, tmp_path, takes_ranges):
    server.breaks_at, server.takes_ranges = 250_000, takes_ranges
    with pytest.raises(Problem, match="carries on where it stopped"):
        fetch(pinned(server), tmp_path / "model.bin")
    assert not (tmp_path / "model.bin").exists()
    server.breaks_at, server.asked_from = None, []
    assert fetch(pinned(server), tmp_path / "model.bin").read_bytes() == BODY
    assert server.asked_from == [250_000]


def test_a_damaged_leftover_is_fetched_again(server, tmp_path):
    (tmp_path / "model.bin.part").write_bytes(bytes(1000))
    assert fetch(pinned(server), tmp_path / "model.bin").read_bytes() == BODY


def test_the_wrong_file_is_never_kept(server, tmp_path):
    server.body = BODY[::-1]
    with pytest.raises(Problem, match="wrong checksum"):
        fetch(pinned(server), tmp_path / "model.bin")
    assert {path.name for path in tmp_path.iterdir()} <= {"model.bin.lock"}


@pytest.mark.parametrize(("status", "tries"), [(404, 1), (503, download.FRUITLESS_TRIES)])
def test_a_refusal_is_one_line_and_only_a_passing_one_is_retried(server, tmp_path, status, tries):
    server.status, server.body = status, b""
    with pytest.raises(Problem, match=rf"^Can't download model.bin from 127.0.0.1: .*{status}.*$"):
        fetch(pinned(server), tmp_path / "model.bin")
    assert len(server.asked_from) == tries


def test_a_cache_that_cannot_be_written_is_named(server, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Problem, match="SKETCHHOST_CACHE"):
        fetch(pinned(server), tmp_path / "file" / "model.bin")


def test_a_piper_voice_that_is_not_the_pinned_one_is_refused(server, monkeypatch):
    pytest.importorskip("piper")
    monkeypatch.setenv("HF_ENDPOINT", server.address)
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
    server.body, server.breaks_at = packed.getvalue(), 100
    with pytest.raises(Problem):
        vosk.install(remote=pinned(server, server.body))
    assert not vosk.is_installed()
    server.breaks_at, server.asked_from = None, []
    for _ in range(2):
        vosk.install(remote=pinned(server, server.body))
    assert (vosk.model_folder() / "graph/Gr.fst").read_text() == "graph/Gr.fst"
    assert server.asked_from == [100]
    assert not list(vosk.model_folder().parent.glob("*.zip"))


def test_a_vosk_folder_replaces_the_model_unless_it_takes_no_grammar(server, tmp_path):
    vosk.install(vosk_folder(tmp_path / "first"))
    vosk.install(vosk_folder(tmp_path / "second"))
    with pytest.raises(Problem, match="takes a grammar"):
        vosk.install(vosk_folder(tmp_path / "large", ("am/final.mdl", "conf/mfcc.conf", "graph/HCLG.fst")))
    with pytest.raises(Problem, match="not a folder"):
        vosk.install(tmp_path / "absent")
    assert (vosk.model_folder() / "am/final.mdl").read_text() == "second"
