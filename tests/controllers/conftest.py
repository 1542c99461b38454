import pytest

from macroscope_desktop.controllers.household import Household


@pytest.fixture
def household(qapp, data):
    household = Household(data)
    yield household
    household.writer.flush()
