"""The illustrated rules. A game's own are `PAGES`, in its folder's `rules_pages.py`."""

from macroscope_desktop.ui.screens.help.book import Book
from macroscope_desktop.ui.shell.window import Shell


def show_help(shell: Shell, game: str, topic: str) -> None:
    """With no game, the reader picks one. If the rules are open already, it closes them."""
    if book := next((sheet for sheet in shell.sheets if isinstance(sheet, Book)), None):
        book.dismiss()
    else:
        Book(shell, game, topic).open()
