"""What every installer says about the app."""

import runpy
import tomllib
from pathlib import Path
from typing import NamedTuple

PACKAGING = Path(__file__).resolve().parent.parent
ROOT = PACKAGING.parent
SOURCE = ROOT / "macroscope_desktop"
ICON = ROOT / "assets" / "app.svg"

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

NAME = "Macroscope"
COMMAND = "macroscope"
PACKAGE: str = _PROJECT["name"]
SUMMARY: str = _PROJECT["description"]
VERSION: str = runpy.run_path(str(SOURCE / "__init__.py"))["__version__"]
AUTHORS = "The Macroscope Desktop contributors"
# The project has no domain, and .invalid is reserved for saying so.
IDENTIFIER = "invalid.macroscope.Macroscope"


class Document(NamedTuple):
    """A kind of file that opens on a double click."""

    extension: str
    title: str
    mime_type: str


DOCUMENTS = (
    Document("macrogame", "Macroscope game", "application/x-macroscope-game"),
    Document("macrodeck", "Macroscope deck", "application/x-macroscope-deck"),
    Document("macrobackup", "Macroscope backup", "application/x-macroscope-backup"),
)
