import pytest

from fixtures import rig as rigs


@pytest.fixture
def rig(monkeypatch):
    if not rigs.is_available():
        pytest.skip(rigs.NEEDS)
    with rigs.Rig() as rig:
        for name, value in rig.environment.items():
            monkeypatch.setenv(name, value)
        yield rig
