import errno
import os

import pytest

from macroscope_desktop.storage.store import Store
from macroscope_desktop.storage.writer import Writer


@pytest.fixture
def notices():
    return []


@pytest.fixture
def troubles():
    return []


@pytest.fixture
def store(data, notices, troubles):
    data.mkdir()
    store = Store(data, Writer(troubles.append), notices.append)
    yield store
    store.writer.flush()


class Disk:
    """Fails as a real one does. Permissions would not do, since they do not stop root."""

    def __init__(self, patch):
        self._patch = patch

    def fill(self):
        self._fail(errno.ENOSPC, "os.fsync")

    def lock(self):
        self._fail(errno.EROFS, "pathlib.Path.mkdir", "pathlib.Path.rename", "pathlib.Path.replace")

    def mend(self):
        self._patch.undo()

    def _fail(self, number, *calls):
        def fail(*_, **__):
            raise OSError(number, os.strerror(number))

        for call in calls:
            self._patch.setattr(call, fail)


@pytest.fixture
def disk(store):
    with pytest.MonkeyPatch.context() as patch:
        yield Disk(patch)
