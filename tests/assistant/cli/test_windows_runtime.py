import os

import pytest

from tests.assistant.cli.program import run


@pytest.mark.parametrize("library", ["onnxruntime", "cv2"])
def test_a_library_that_windows_cannot_load_names_the_installer(tmp_path, monkeypatch, library):
    (tmp_path / f"{library}.py").write_text("raise ImportError('DLL load failed while importing it')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    done = run("doctor", "--mic", "none", "--speaker", "none", "--camera", "none")
    assert "Visual C++ Redistributable" in done.stdout + done.stderr and done.returncode == 1
