import pytest

from macroscope_desktop.family.household import Household
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
from macroscope_desktop.sessions.computers import Computers
from macroscope_desktop.sessions.recorder import Mode


@pytest.fixture
def sit(qtbot, data, monkeypatch):
    monkeypatch.setattr(Computers, "pace", 0)
    sessions = []

    def start(save):
        sessions.append(BreakTheCode(Household(data), save, Mode.PLAY))
        sessions[-1].computers.set_paused(False)
        return sessions[-1]

    yield start
    for session in sessions:
        session.computers.set_paused(True)
        session.record.household.writer.flush()
