"""Decides whether a new backup may take the place of a file.

It may if the file is a backup of the same data: one that this folder has written or restored, or
one that holds nothing that the folder lacks.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from macroscope_desktop.backup import index
from macroscope_desktop.backup.merging import MERGED_FILES, has_strokes
from macroscope_desktop.backup.merging_decks import merged_deck, same_deck
from macroscope_desktop.backup.reading import Backup, open_backup
from macroscope_desktop.backup.restoring_decks import decks_in
from macroscope_desktop.backup.restoring_games import Games
from macroscope_desktop.decks import manifest, sweeping
from macroscope_desktop.storage import files, profiles, saves
from macroscope_desktop.storage.archives import names_in
from macroscope_desktop.storage.files import Missing
from macroscope_desktop.storage.profiles import Profiles
from macroscope_desktop.storage.store import SET_ASIDE, Stored, read_or_empty
from macroscope_desktop.words import Refusal, tr

_FILE_NAME = "backups.json"
_MOST_KNOWN = 200


class Taken(Refusal):
    """The file holds something that a new backup would lose."""


class KnownBackups(Stored, frozen=True):
    """The contents of `backups.json`: what this folder has written or restored, the latest last."""

    checksums: tuple[str, ...] = ()  # of each backup's index


def remember(folder: Path, checksum: str) -> None:
    """Note that this folder has written or restored a backup, if the folder can be written to."""
    known = _known_checksums(folder)
    if checksum not in known and folder.is_dir():
        with suppress(OSError):
            latest = KnownBackups((*known, checksum)[-_MOST_KNOWN:])
            files.write_atomically(folder / _FILE_NAME, files.encode(latest))


def replaced_paths(path: Path, folder: Path) -> set[str]:
    """Return the paths in the earlier backup at `path`, if any. Any other file is `Taken`."""
    if (names := names_in(path)) is None:
        return set()
    name = manifest.one_line(path.name)
    if index.NAME not in names:
        raise Taken(
            tr("“{name}” is already there, and is not a backup. Choose another name.", name=name)
        )
    try:
        with open_backup(path) as earlier:
            if not _holds_more(earlier, folder):
                return set(earlier.items)
    except Refusal as why:  # what cannot be read, on either side, may well be more
        raise Taken(tr("“{name}” has been left as it is. {why}", name=name, why=why)) from None
    raise holds_more(path)


def holds_more(path: Path) -> Taken:
    """Make the refusal to replace a backup that has things which the new one would lack."""
    why = tr(
        "“{name}” holds things that are not on this computer, so it was not replaced. "
        "Restore it, or choose another name.",
        name=manifest.one_line(path.name),
    )
    return Taken(why)


def _known_checksums(folder: Path) -> tuple[str, ...]:
    return read_or_empty(folder / _FILE_NAME, KnownBackups).checksums


def _holds_more(earlier: Backup, folder: Path) -> bool:
    """Tell whether a backup has anything that the folder lacks, and has not deleted.

    Whatever a known backup has and we lack was deleted, except players and games, which never are.
    """
    games, is_known = Games(folder), earlier.checksum in _known_checksums(folder)
    for name in (name for kind in saves.FOLDERS for name in earlier.under(kind)):
        if is_known and (games.versions(name) or _was_set_aside(earlier, name, folder)):
            continue
        if not games.have(name, saves.decode_save(earlier.read(name), Path(name).stem)):
            return True
    names = _damaged_since(earlier, folder) if is_known else MERGED_FILES
    if _has_more_players(earlier, folder) or _would_change(names, earlier, folder):
        return True
    return not is_known and (
        _has_other_drawing(earlier, folder) or _has_more_cards(earlier, folder)
    )


def _has_more_players(earlier: Backup, folder: Path) -> bool:
    if (name := profiles.FILE_NAME) not in earlier.items:
        return False
    theirs = Profiles.decode(earlier.read(name)).owners()
    return bool(theirs.keys() - read_or_empty(folder / name, Profiles, Missing).owners().keys())


def _was_set_aside(earlier: Backup, name: str, folder: Path) -> bool:
    """Tell whether a game was set aside just as it was backed up, for breaking the rules."""
    return files.holds(folder / SET_ASIDE / Path(name).name, earlier.read(name))


def _damaged_since(earlier: Backup, folder: Path) -> list[str]:
    """Name the folder's own files that were set aside after a backup, and so began afresh."""
    aside = (path.name for path in sweeping.children(folder / SET_ASIDE))
    new = {re.sub(r"-\d+\.", ".", n) for n in aside if f"{SET_ASIDE}/{n}" not in earlier.items}
    return [name for name in MERGED_FILES if name in new]


def _has_other_drawing(earlier: Backup, folder: Path) -> bool:
    if index.DRAWING not in earlier.items:
        return False
    drawing = earlier.read(index.DRAWING)
    return has_strokes(drawing) and not files.holds(folder / index.DRAWING, drawing)


def _would_change(names: Iterable[str], earlier: Backup, folder: Path) -> bool:
    """Tell whether restoring a backup would add anything precious to these files."""
    for name in names:
        file = MERGED_FILES[name]
        if file.is_precious and name in earlier.items:
            ours = read_or_empty(folder / name, file.kind, Missing)
            if file.merge(ours, file.kind.decode(earlier.read(name))) != ours:
                return True
    return False


def _has_more_cards(earlier: Backup, folder: Path) -> bool:
    """Tell whether a backup has a deck, a card or an edit that is neither here nor in the bin."""
    ours = decks_in(folder / sweeping.DECK_BIN) | decks_in(folder / sweeping.DECKS)
    decks = index.decks_among(earlier.items)
    for deck_id in (deck_id for kind, deck_id in decks if kind == sweeping.DECKS):
        theirs = manifest.decode(earlier.read(f"{sweeping.DECKS}/{deck_id}/{manifest.NAME}"))
        own = ours.get(same_deck(deck_id, theirs, ours, ()) or "")
        if own is None:
            return True
        merged, here = merged_deck(own, theirs), {*own.cards, *own.removed}
        if merged.name != own.name or not here.issuperset(merged.cards):
            return True
    return False
