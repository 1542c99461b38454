"""Our own assets, read from the file that the build compiles from `resources.qrc`."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QFile, QResource

COMPILED = Path(__file__).with_name("resources.rcc")


@cache
def _register() -> None:
    if not QResource.registerResource(str(COMPILED)):
        raise FileNotFoundError(f"{COMPILED} is missing. Install Macroscope again.")


def asset_path(name: str) -> str:
    """Qt's name for the file `assets/<name>`."""
    _register()
    return f":/assets/{name}"


def read_asset(name: str) -> bytes:
    file = QFile(asset_path(name))
    if not file.open(QFile.OpenModeFlag.ReadOnly):
        raise FileNotFoundError(f"There is no asset {name}.")
    return bytes(file.readAll().data())
