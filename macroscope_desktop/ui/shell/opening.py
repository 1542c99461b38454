"""Files from outside: named on the command line, double-clicked, dropped or pasted."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData

from macroscope_desktop.controllers.save_files import adopt_save, is_save
from macroscope_desktop.ui import games
from macroscope_desktop.ui.kit.screen import inform
from macroscope_desktop.words import Refusal, tr

if TYPE_CHECKING:
    from macroscope_desktop.ui.shell.window import Shell


def paths_in(offered: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in offered.urls() if url.isLocalFile()]


def open_offer(shell: "Shell", offered: QMimeData | None, into: str | None = None) -> None:
    """Pictures go to the deck `into`, or else make a new one. An empty clipboard is None."""
    if offered is not None and (paths := paths_in(offered)):
        open_paths(shell, paths, into)
    else:
        from macroscope_desktop.ui.screens.decks.adding import add_pixels

        add_pixels(shell, offered, into)


def open_paths(shell: "Shell", paths: Sequence[Path], into: str | None = None) -> None:
    if len(paths) == 1 and is_save(paths[0]) and not os.path.isdir(paths[0]):  # noqa: PTH112
        _open_save(shell, paths[0])
    elif paths:
        from macroscope_desktop.ui.screens.decks.adding import add

        add(shell, paths, into)


def _open_save(shell: "Shell", path: Path) -> None:
    try:
        save, over = adopt_save(shell.household, path)
        screens = games.GAMES[save.game].screens()
        if over:
            shell.home(screens.results(shell, save))
        else:
            games.start(shell, save)
    except Refusal as why:
        text = tr("“{name}” has been left as it is. {why}", name=path.name, why=why)
        inform(shell, tr("A file could not be used"), text, "warning")
