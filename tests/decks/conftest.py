import pytest

from macroscope_desktop.decks.library import Library
from tests.decks.family import imported, photo


@pytest.fixture
def library(data):
    return Library(data)


@pytest.fixture
def add(library, tmp_path):
    """Imports a folder with these files."""
    folders = (tmp_path / f"folder {number}" for number in range(1000))
    return lambda files, **options: imported(library, next(folders), files, **options)


@pytest.fixture
def zoo(add):
    return add({f"{name}.jpg": photo() for name in ("ant", "bee", "cat")}, name="Zoo").deck
