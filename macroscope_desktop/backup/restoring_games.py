"""Adds a backup's games to those that are here."""

import os
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from macroscope_desktop.backup import index
from macroscope_desktop.backup.summary import Summary
from macroscope_desktop.storage import disk, files, saves
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.storage.store import SET_ASIDE
from macroscope_desktop.words import Refusal

_UNFINISHED, _HISTORY, _PUT_AWAY = saves.FOLDERS
RESTORING_ORDER = (_HISTORY, _UNFINISHED, _PUT_AWAY)  # a game's end makes its start needless
_VERSION = "~"  # in an id, it sets apart the ways that one game went on two computers


class Games:
    """The saves in a data folder, with the versions that it has of each game."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._paths: dict[str, list[Path]] = defaultdict(list)
        self._unfinished: dict[Path, Save] = {}
        for kind in saves.FOLDERS:
            for path in sorted((folder / kind).glob(f"*{saves.SUFFIX}")):
                self._paths[_game_id(index.portable_name(path.stem))].append(path)
                if kind == _UNFINISHED:
                    with suppress(Refusal):
                        self._unfinished[path] = saves.read_save(path)
        self._finished: dict[int, list[Save]] | None = None

    def versions(self, name: str) -> dict[Path, Save]:
        """Return our readable saves of the game that has this path in a backup."""
        found = {}
        for path in self._paths[_game_id(Path(name).stem)]:
            with suppress(Refusal):
                found[path] = saves.read_save(path)
        return found

    def have(self, name: str, theirs: Save) -> bool:
        """Tell whether we have all of the save with this path in a backup."""
        kind = name.partition("/")[0]
        for path, ours in self.versions(name).items():
            is_finished = path.parent.name == _HISTORY
            # Marks on a pad, and strokes of a drawing under way, are no moves.
            is_older = _leads_to(ours, theirs) and ours.order < theirs.order
            if _leads_to(theirs, ours) and (is_finished or not (kind == _HISTORY or is_older)):
                return True
        return kind == _UNFINISHED and self._was_finished_as_file(theirs)

    def restore(
        self,
        name: str,
        data: bytes,
        with_our_ids: Callable[[dict[str, Any]], dict[str, Any]],
        summary: Summary,
    ) -> None:
        """Add the save with this path in a backup.

        A game that went further elsewhere catches up, or is finished, even if it was ended early
        here. One that went differently is kept beside ours.
        """
        path = self._folder / name
        theirs, kind = saves.decode_save(data, path.stem), path.parent.name
        behind = [there for there, ours in self._unfinished.items() if _is_behind(ours, theirs)]
        if kind == _HISTORY:
            behind += [p for p, ours in self.versions(name).items() if _was_cut_short(ours, theirs)]
        if not self.have(name, theirs):
            if (extras := with_our_ids(theirs.extras)) != theirs.extras:
                data = files.encode(replace(theirs, extras=extras))
            own = [there for there in behind if _game_id(there.stem) == _game_id(path.stem)]
            place = own[0] if own and kind == _UNFINISHED else self._free_place(path, data)
            files.write_atomically(place, data)
            self._paths[_game_id(path.stem)].append(place)
            if place in own:
                self._unfinished[place] = theirs
            if not (behind and kind == _HISTORY):
                (summary.updated if place in own else summary.added)["games"] += 1
        for there in set(behind) if kind == _HISTORY else ():
            disk.delete(there)
            self._unfinished.pop(there, None)
            summary.updated["games"] += 1

    def _was_finished_as_file(self, theirs: Save) -> bool:
        """Tell whether our history has this game under the id that opening its file gave it."""
        if self._finished is None:
            self._finished = defaultdict(list)
            for path in (p for paths in self._paths.values() for p in paths):
                with suppress(Refusal):
                    if path.parent.name == _HISTORY and (save := saves.read_save(path)).seed:
                        self._finished[save.seed].append(save)
        return any(_is_behind(theirs, ours) for ours in self._finished[theirs.seed])

    def _free_place(self, path: Path, data: bytes) -> Path:
        """Return `path`, with a damaged file there set aside, or else a name beside it."""
        if os.path.lexists(path):
            try:
                saves.read_save(path)
            except files.Damaged:
                files.set_aside(path, self._folder / SET_ASIDE)
            except Refusal:
                pass
        beside = f"{_game_id(path.stem)}{_VERSION}{index.checksum(data)[:8]}"
        return path.with_stem(beside) if os.path.lexists(path) else path


def _game_id(save_id: str) -> str:
    return save_id.partition(_VERSION)[0]


def _is_behind(earlier: Save, later: Save) -> bool:
    """Tell whether one save leads to the other, and both are one game.

    A save that is opened as a file gets another id, but keeps its seed.
    """
    has_same_seed = earlier.seed != 0 and len(earlier.moves) < len(later.moves)
    has_same_id = _game_id(earlier.id) == _game_id(later.id)
    return (has_same_id or has_same_seed) and _leads_to(earlier, later)


def _was_cut_short(earlier: Save, later: Save) -> bool:
    """Tell whether a game was ended early at a point from which the other save played on."""
    is_shorter = len(earlier.moves) < len(later.moves)
    return earlier.stopped is True and is_shorter and _leads_to(earlier, later)


def _leads_to(earlier: Save, later: Save) -> bool:
    """Tell whether two saves begin alike, and the later has the earlier's moves and drawings."""
    start = ("seed", "game", "players", "first", "options")
    is_alike = all(getattr(earlier, field) == getattr(later, field) for field in start)
    has_moves = later.moves[: len(earlier.moves)] == earlier.moves
    return is_alike and has_moves and _drawings(earlier) <= _drawings(later)


def _drawings(save: Save) -> set[tuple[int, bytes]]:
    """Return a mark for each drawing that is begun, and its strokes once they are final."""
    found, artworks = set(), save.extras.get("artworks")
    for number, artwork in enumerate(artworks if isinstance(artworks, list) else ()):
        if isinstance(artwork, dict) and (drawing := artwork.get("drawing")):
            strokes = files.encode(drawing) if artwork.get("frame") else b""
            found |= {(number, b""), (number, strokes)}
    return found
