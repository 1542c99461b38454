"""`macroscope backup FILE` and `macroscope restore FILE`."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from macroscope_desktop.backup.index import Progress
from macroscope_desktop.backup.reading import open_backup
from macroscope_desktop.backup.restoring import restore
from macroscope_desktop.backup.summary import Summary
from macroscope_desktop.backup.writing import write_backup
from macroscope_desktop.cli import terminal
from macroscope_desktop.decks.limits import MEGABYTE
from macroscope_desktop.decks.manifest import one_line
from macroscope_desktop.storage.folders import data_folder
from macroscope_desktop.system.single_instance import SingleInstance
from macroscope_desktop.words import Refusal, tr

_DESCRIPTIONS = {
    "backup": "Write the players, decks, games, puzzles and settings into one file.",
    "restore": "Add a backup's contents to the data folder. Nothing is lost.",
}


def main(words: list[str]) -> int:
    """Run one of the two commands, and return the exit code."""
    command, *words = words
    parser = argparse.ArgumentParser(f"macroscope {command}", description=_DESCRIPTIONS[command])
    parser.add_argument(
        "file", metavar="FILE", type=terminal.path_argument, help="such as family.macrobackup"
    )
    path: Path = parser.parse_args(words).file
    terminal.allow_any_script()
    with _progress() as progress:
        if command == "backup":
            summary = write_backup(data_folder(), path, progress)
            sentences = [summary.backed_up(str(path))]
        else:
            summary = _restore(path, progress)
            sentences = summary.restored()
    for note in summary.notes:
        terminal.print_error(note)
    print(*map(one_line, sentences), sep="\n")
    return 0


def _restore(path: Path, progress: Progress) -> Summary:
    """Check and restore a backup, unless the app runs: it would write over what is merged."""
    with open_backup(path) as backup:
        backup.check(progress)
        instance = SingleInstance(data_folder())
        if not instance.claim():
            raise Refusal(tr("Macroscope is open. Close it first, or restore in its Settings."))
        try:
            return restore(backup, data_folder(), progress)
        finally:
            instance.release()


@contextmanager
def _progress() -> Iterator[Progress]:
    """Yield a function that shows megabytes on a bar, and stops the work after a signal."""
    with terminal.long_work() as (stopped, bar):

        def show(done: int, total: int) -> None:
            if stopped.is_set():
                raise KeyboardInterrupt
            bar(done // MEGABYTE, total // MEGABYTE)

        yield show
