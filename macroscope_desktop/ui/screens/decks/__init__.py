"""The deck manager's screens. A set-up imports parts of this folder, so it starts empty-handed."""

from typing import TYPE_CHECKING

from macroscope_desktop.ui.kit.screen import Screen

if TYPE_CHECKING:
    from macroscope_desktop.ui.shell.window import Shell


def screen(shell: "Shell") -> Screen:
    from macroscope_desktop.ui.screens.decks.shelf import DeckShelf

    return DeckShelf(shell)
