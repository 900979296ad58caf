import os
from contextlib import ExitStack

import pytest

from assistant.audio.reports import LineFinished
from assistant.audio.system import SoundSettings, SoundSystem
from fixtures import rig as rigs
from fixtures.processes import descendants
from fixtures.rig import wait_until


@pytest.fixture
def rig(monkeypatch):
    if not rigs.is_available():
        pytest.skip(rigs.NEEDS)
    with rigs.Rig() as rig:
        for name, value in rig.environment.items():
            monkeypatch.setenv(name, value)
        yield rig


class Reports(list):
    def wait_for(self, kind, **fields):
        """Takes the first such report out."""

        def matching():
            wanted = (report for report in list(self) if isinstance(report, kind))
            return next((report for report in wanted if vars(report).items() >= fields.items()), None)

        report = wait_until(matching, lambda: f"{kind.__name__} {fields} among {self}", seconds=180)
        self.remove(report)
        return report

    def outcome_of(self, line_id):
        return self.wait_for(LineFinished, line_id=line_id).outcome


@pytest.fixture
def reports():
    return Reports()


@pytest.fixture
def open_sound(reports):
    with ExitStack() as rooms:
        yield lambda **settings: rooms.enter_context(SoundSystem(SoundSettings(**settings), reports.append))
    assert descendants(os.getpid(), "assistant.audio") == []
