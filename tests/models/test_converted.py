import hashlib
import shutil

import pytest

from models import integrity
from models.converted import ConvertedModel
from models.download import WebFile
from models.errors import Problem
from models.integrity import CHECKSUMS, Condition, recheck_all
from models.runtime import open_session
from models.sketch.recogniser import MODEL_FILE

BUILDER = "import shutil, sys; shutil.copyfile(sys.argv[1], sys.argv[2] + '/graph.onnx')"


@pytest.fixture
def model(model_server, tmp_path, monkeypatch):
    (tmp_path / "copying_builder.py").write_text(BUILDER)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    body = model_server.body = MODEL_FILE.read_bytes()
    remote = WebFile(f"{model_server.address}/graph", hashlib.sha256(body).hexdigest(), len(body))
    return ConvertedModel("testing", "tested", {"published": remote}, "copying_builder")


def overwrite(file, at):
    with file.open("r+b") as opened:
        opened.seek(at)
        opened.write(b"\xff" * 64)


@pytest.mark.parametrize("at", [0, 1_000_000])
def test_damage_of_the_right_size_is_named_and_repaired(model, capsys, at):
    overwrite(model.prepare() / "graph.onnx", at)
    with pytest.raises(Problem, match="The model for testing is damaged"):
        model.require()
    assert (model.prepare() / "graph.onnx").read_bytes() == MODEL_FILE.read_bytes()
    assert "The model for testing is damaged" in capsys.readouterr().err


def test_a_start_reads_no_unchanged_file(model, monkeypatch):
    model.prepare()
    monkeypatch.setattr(integrity, "has_checksum", lambda *_: pytest.fail("a file was read"))
    assert model.is_ready()


def test_damage_that_changes_no_time_is_found_by_a_full_check(model, monkeypatch):
    monkeypatch.setattr(integrity, "_stamp", lambda _: "never changes")
    overwrite(model.prepare() / "graph.onnx", 0)
    with pytest.raises(Problem, match=r"graph\.onnx is damaged.*sketchhost setup"):
        open_session(model.prepare() / "graph.onnx")
    recheck_all()
    assert model.condition() is Condition.DAMAGED


def test_a_copied_cache_needs_no_download(model, model_server, tmp_path, monkeypatch):
    shutil.copytree(model.prepare().parent, tmp_path / "copy")
    monkeypatch.setenv("SKETCHHOST_CACHE", str(tmp_path / "copy"))
    model.prepare()
    assert model_server.asked_from == [0]


@pytest.mark.parametrize(("is_damaged", "downloads"), [(False, 1), (True, 2)])
def test_a_folder_with_no_checksums_is_kept_if_it_loads(model, model_server, is_damaged, downloads):
    (model.prepare() / CHECKSUMS).unlink()
    if is_damaged:
        overwrite(model.folder / "graph.onnx", 0)
    assert (model.prepare() / CHECKSUMS).exists()
    assert len(model_server.asked_from) == downloads


def test_a_failed_conversion_is_one_line_and_leaves_no_model(model, tmp_path):
    (tmp_path / "copying_builder.py").write_text("raise MemoryError")
    with pytest.raises(Problem, match=r"^Can't convert the model for testing: MemoryError[^\n]*$"):
        model.prepare()
    assert model.condition() is Condition.MISSING and model.is_unfinished
