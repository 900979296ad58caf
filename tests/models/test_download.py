import hashlib
import io
import random
import shutil
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from assistant.cli.options import engine_name
from assistant.storage.settings import Settings
from models import piper, vad, vosk
from models.download import HubFile, WebFile, Wheel, fetch, patiently
from models.errors import Problem
from models.integrity import Condition

BODY = random.Random(0).randbytes(600_000)


REVISION = "0123456789" * 4


@pytest.fixture
def server(model_server, monkeypatch):
    model_server.body, model_server.waits = BODY, []
    monkeypatch.setattr(time, "sleep", model_server.waits.append)
    return model_server


def on_the_web(server, body=BODY):
    return WebFile(f"{server.address}/model.bin", hashlib.sha256(body).hexdigest(), len(body))


def on_the_hub(_server):
    return HubFile("maker/model", REVISION, "onnx/model.bin", hashlib.sha256(BODY).hexdigest(), len(BODY))


def part_of_a_hub_file(server):
    server.before, server.after = b"before", b"after"
    return replace(on_the_hub(server), start=len(server.before))


anywhere = pytest.mark.parametrize("pinned", [on_the_web, on_the_hub, part_of_a_hub_file])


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


def test_the_hub_is_asked_for_the_pinned_revision(server, tmp_path):
    fetch(on_the_hub(server), tmp_path / "model.bin")
    assert server.paths == {f"/maker/model/resolve/{REVISION}/onnx/model.bin"}


@anywhere
def test_a_long_rate_limit_is_waited_out_only_when_nobody_is_waiting_to_play(server, pinned, tmp_path):
    server.refusals = [429] * 3
    with pytest.raises(Problem, match="five minutes"):
        fetch(pinned(server), tmp_path / "model.bin")
    assert server.waits == []
    with patiently():
        assert fetch(pinned(server), tmp_path / "model.bin").read_bytes() == BODY
    assert min(server.waits) >= 200


@anywhere
def test_a_short_rate_limit_is_always_waited_out(server, pinned, tmp_path):
    server.refusals, server.limit_seconds = [429] * 2, 2
    assert fetch(pinned(server), tmp_path / "model.bin").read_bytes() == BODY


@anywhere
def test_a_connection_that_keeps_dropping_still_delivers(server, pinned, tmp_path):
    server.bytes_a_request = 70_000
    assert fetch(pinned(server), tmp_path / "model.bin").read_bytes() == BODY


@anywhere
def test_the_next_start_carries_on_from_where_a_download_broke(server, pinned, tmp_path):
    server.bytes_in_all = 400_000
    with pytest.raises(Problem, match="the connection failed"):
        fetch(pinned(server), tmp_path / "model.bin")
    assert not (tmp_path / "model.bin").exists()
    server.bytes_in_all, server.asked_from = None, []
    assert fetch(pinned(server), tmp_path / "model.bin").read_bytes() == BODY
    assert server.asked_from[0] > 300_000


@anywhere
def test_a_sign_in_page_spoils_nothing(server, pinned, tmp_path):
    (tmp_path / "model.bin.partial").write_bytes(BODY[:1000])
    remote, server.body, server.obeys_ranges = pinned(server), b"Please sign in.", False
    with pytest.raises(Problem, match="sign-in page"):
        fetch(remote, tmp_path / "model.bin")
    assert (tmp_path / "model.bin.partial").read_bytes() == BODY[:1000]


@anywhere
def test_offline_it_fails_at_once_and_in_its_own_words(server, pinned, tmp_path, capfd):
    server.shutdown()
    server.server_close()
    with pytest.raises(Problem, match="Check that you are online"):
        fetch(pinned(server), tmp_path / "model.bin")
    assert server.waits == []
    assert capfd.readouterr().err == "Downloading model.bin (1 MB).\n"


def test_a_damaged_download_of_the_right_size_is_fetched_again(server, tmp_path):
    (tmp_path / "model.bin").write_bytes(bytes(len(BODY)))
    assert fetch(on_the_hub(server), tmp_path / "model.bin").read_bytes() == BODY


def test_the_speech_detector_comes_from_its_wheel_and_is_repaired(server, monkeypatch, capsys):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(vad.MEMBER, BODY)
    server.body = packed.getvalue()
    server.pages["/simple/silero-vad/"] = '<a href="/silero_vad-6.3-py3-none-any.whl">wheel</a>'
    wheel = Wheel("silero-vad==6.3", hashlib.sha256(server.body).hexdigest(), len(server.body))
    monkeypatch.setattr(vad, "WHEEL", wheel)
    monkeypatch.setattr(vad, "SHA256", hashlib.sha256(BODY).hexdigest())
    vad.prepare().write_bytes(bytes(len(BODY)))
    assert vad.condition() is Condition.DAMAGED
    assert vad.prepare().read_bytes() == BODY
    assert "is damaged" in capsys.readouterr().err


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
    with pytest.raises(Problem, match="something else"):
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
    server.body, server.bytes_in_all = packed.getvalue(), 100
    with pytest.raises(Problem):
        vosk.install(remote=on_the_web(server, server.body))
    assert vosk.condition() is Condition.MISSING
    server.bytes_in_all, server.asked_from = None, []
    for _ in range(2):
        vosk.install(remote=on_the_web(server, server.body))
    assert (vosk.model_folder() / "graph/Gr.fst").read_text() == "graph/Gr.fst"
    assert server.asked_from == [0]
    assert not list(vosk.model_folder().parent.glob("*.zip"))
    (vosk.model_folder() / "graph/Gr.fst").write_text("graph/Gr.xxx")
    assert vosk.condition() is Condition.DAMAGED
    vosk.install(remote=on_the_web(server, server.body))
    assert vosk.condition() is Condition.READY


def test_having_vosks_model_does_not_make_it_the_engine(server, tmp_path):
    vosk.install(vosk_folder(tmp_path / "tried"))
    assert [engine_name(Settings(engine=chosen)) for chosen in (None, "vosk")] == ["whisper", "vosk"]


def test_a_vosk_folder_replaces_the_model_unless_it_takes_no_grammar(server, tmp_path):
    vosk.install(vosk_folder(tmp_path / "first"))
    vosk.install(vosk_folder(tmp_path / "second"))
    with pytest.raises(Problem, match="takes a grammar"):
        vosk.install(vosk_folder(tmp_path / "large", ("am/final.mdl", "conf/mfcc.conf", "graph/HCLG.fst")))
    with pytest.raises(Problem, match="not a folder"):
        vosk.install(tmp_path / "absent")
    assert (vosk.model_folder() / "am/final.mdl").read_text() == "second"
