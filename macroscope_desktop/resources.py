"""Our own assets and what the build fetches, read from the two files that the build compiles."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QDir, QFile, QResource

COMPILED = Path(__file__).with_name("resources.rcc")
DRAWINGS = Path(__file__).with_name("drawings.rcc")


@cache
def _register() -> None:
    """Load the compiled assets into Qt, once."""
    for path in (COMPILED, DRAWINGS):
        if not QResource.registerResource(str(path)):
            raise FileNotFoundError(f"{path} is missing. Install Macroscope again.")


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
    if (data := _read(asset_path(name))) is None:
        raise FileNotFoundError(f"There is no asset {name}.")
    return data


def read_fetched(name: str) -> bytes | None:
    """Return a file that the build fetched, a drawing or a library of the phones' page, or None."""
    _register()
    return _read(f":/{name}")


def has_phone_page(game: str) -> bool:
    """Tell whether a game can be played on phones, without loading any of their code."""
    return QFile.exists(asset_path(f"phone/games/{game}.js"))


def _read(path: str) -> bytes | None:
    file = QFile(path)
    return bytes(file.readAll().data()) if file.open(QFile.OpenModeFlag.ReadOnly) else None
