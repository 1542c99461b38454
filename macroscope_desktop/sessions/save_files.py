"""A save that is opened as a file. The file itself is never written to."""

import hashlib
import os
from pathlib import Path

from msgspec.structs import replace

from macroscope_desktop.family.household import Household
from macroscope_desktop.storage import files
from macroscope_desktop.storage.saves import SUFFIX, Save, read_save, states_of


def is_save(path: Path) -> bool:
    """Tell by its name whether a path is a save, and not pictures to import."""
    return path.suffix.lower() in (SUFFIX, ".json") and not os.path.isdir(path)  # noqa: PTH112


def adopt_save(household: Household, path: Path) -> tuple[Save, bool]:
    """Read a save file as a game of this household, and return it with whether it is over.

    A file that has been opened before goes on where it had got to.
    """
    household.writer.flush()
    save = read_save(path)
    if path.resolve().parent != (household.folder / "saves").resolve():
        name = hashlib.sha256(files.encode(replace(save, id=""))).hexdigest()[:16]
        ours = (kept for kept in household.saves.unfinished() if kept.id == name)
        save = next(ours, replace(save, id=name))
    return save, states_of(save)[-1].over
