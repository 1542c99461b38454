import pytest

from macroscope_desktop.family.household import Household
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
from macroscope_desktop.sessions.session import Mode, Session


@pytest.fixture
def sit(qtbot, data, monkeypatch):
    monkeypatch.setattr(Session, "pace", 0)
    sessions = []

    def start(save):
        sessions.append(BreakTheCode(Household(data), save, Mode.PLAY))
        sessions[-1].set_paused(False)
        return sessions[-1]

    yield start
    for session in sessions:
        session.set_paused(True)
        session.household.writer.flush()
