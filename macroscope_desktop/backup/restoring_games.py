"""Adds a backup's games to those that are here."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from macroscope_desktop.backup import index
from macroscope_desktop.storage import files, saves
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.storage.store import SET_ASIDE
from macroscope_desktop.words import Refusal

_UNFINISHED, _HISTORY, _ = saves.FOLDERS
_VERSION = "~"  # in an id, it sets apart the ways that one game went on two computers


class GameRestorer:
    """Restores saves, and knows which versions of each game were here before."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._ours: dict[str, list[Path]] = defaultdict(list)
        for kind in saves.FOLDERS:
            for path in sorted((folder / kind).glob(f"*{saves.SUFFIX}")):
                self._ours[_game_id(index.portable_name(path.stem))].append(path)

    def restore(self, name: str, data: bytes) -> bool:
        """Add the save with this path in the backup, and return False if we had all its moves.

        An unfinished game that went further elsewhere catches up. One that went differently is
        kept beside ours.
        """
        path = self._folder / name
        theirs, kind = saves.decode_save(data, path.stem), path.parent.name
        versions = list(self._versions(path.stem))
        for there, ours in versions:
            if _leads_to(theirs, ours) and (kind != _HISTORY or there.parent.name == _HISTORY):
                return False
        for there, ours in versions:
            if kind == there.parent.name == _UNFINISHED and _leads_to(ours, theirs):
                files.write_atomically(there, data)
                return True
        if os.path.lexists(path):
            try:
                saves.read_save(path)
            except files.Damaged:
                files.set_aside(path, self._folder / SET_ASIDE)
            except Refusal:
                pass
        if os.path.lexists(path):
            path = path.with_stem(f"{_game_id(path.stem)}{_VERSION}{index.checksum(data)[:8]}")
        files.write_atomically(path, data)
        return True

    def _versions(self, save_id: str) -> Iterator[tuple[Path, Save]]:
        """Yield our readable saves of a game."""
        for path in self._ours[_game_id(save_id)]:
            with suppress(Refusal):
                yield path, saves.read_save(path)


def _game_id(save_id: str) -> str:
    return save_id.partition(_VERSION)[0]


def _leads_to(earlier: Save, later: Save) -> bool:
    """Tell whether one save is the other, or the same game at an earlier move."""
    start = ("game", "players", "first", "options", "seed")
    if any(getattr(earlier, field) != getattr(later, field) for field in start):
        return False
    if len(earlier.moves) == len(later.moves) and earlier.order > later.order:
        return False  # marks on a pad are no moves
    return later.moves[: len(earlier.moves)] == earlier.moves
