"""Our own assets, read from the file that the build compiles from `resources.qrc`."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QDir, QFile, QResource

COMPILED = Path(__file__).with_name("resources.rcc")


@cache
def _register() -> None:
    """Load the compiled assets into Qt, once."""
    if not QResource.registerResource(str(COMPILED)):
        raise FileNotFoundError(f"{COMPILED} is missing. Install Macroscope again.")


def ready_for_threads() -> None:
    """Prevent a deadlock in PySide. Call it before Qt is used on several threads.

    The first time that PySide asks whether an argument is a path, it imports a module while it
    holds a C++ lock. A second thread that asks meanwhile waits for that lock and keeps Python's,
    and both hang for ever. This asks the question.
    """
    QDir(QDir())


def asset_path(name: str) -> str:
    """Return Qt's name for the file `assets/<name>`."""
    _register()
    return f":/assets/{name}"


def read_asset(name: str) -> bytes:
    """Return the bytes of the file `assets/<name>`."""
    file = QFile(asset_path(name))
    if not file.open(QFile.OpenModeFlag.ReadOnly):
        raise FileNotFoundError(f"There is no asset {name}.")
    return bytes(file.readAll().data())
