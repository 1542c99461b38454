import pytest

from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
from macroscope_desktop.sessions.break_the_code.set_up import Assistant
from macroscope_desktop.sessions.recorder import Mode
from tests.ui.break_the_code.tables import game
from tests.ui.conftest import launch

__all__ = ["launch"]


@pytest.fixture
def session(household):
    """Break the Code for Ada, Ben and Cleo, with no window."""
    return BreakTheCode(household, game([0, 0, 0], assistant=Assistant.OFF), Mode.PLAY)
