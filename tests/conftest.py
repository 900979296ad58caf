import pytest
from hypothesis import settings

from fixtures.data import ABSENT, DATA_FOLDER
from models import piper
from models.errors import Problem

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

pytest_plugins = ["tests.models.model_server", "tests.vision.sketches"]


@pytest.fixture(scope="session")
def shared_data():
    if not DATA_FOLDER.is_dir():
        pytest.skip(ABSENT)
    return DATA_FOLDER


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes a real person's saved games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SKETCHHOST_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def installed_piper():
    if not piper.is_installed():
        pytest.skip("needs the Piper voice: run script/run setup --voice piper")
    return piper.DEFAULT_VOICE


@pytest.fixture(scope="session")
def published_piper(installed_piper):
    try:
        return piper.voice_model(installed_piper).fetch_published()
    except Problem as problem:
        pytest.skip(str(problem))
