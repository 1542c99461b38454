"""The sheet on which decks, themes and levels are chosen."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent

from macroscope_desktop.decks.builtin import THEMES
from macroscope_desktop.decks.cards import BUILTIN, Deck
from macroscope_desktop.sessions.pictures import Selection, chosen_cards
from macroscope_desktop.sessions.seating import LEVELS
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind, Toggle
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Grid, Row
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import LEFT, rounded_rect, square, write
from macroscope_desktop.ui.kit.panels import Box, Label
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.shared.deck_box import counted, deck_box
from macroscope_desktop.ui.theme import display, px
from macroscope_desktop.words import tr

T = TypeVar("T")

_ROW = 66  # the least height of a deck in the list


class _Decks(List[Deck]):
    """The decks as boxes, each with a tick if it is chosen."""

    def __init__(self, is_chosen: Callable[[Deck], bool], chosen: Callable[[Deck], object]) -> None:
        super().__init__("decks", tr("Decks"), self._describe, height=_ROW, chosen=chosen)
        self._is_chosen = is_chosen
        self.setVerticalScrollMode(List.ScrollMode.ScrollPerItem)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Stretch the rows so that a whole number of them shows."""
        rows = max(1, self.height() // px(_ROW))
        self.cell = (0, self.height() // rows / display.scale)
        self.doItemsLayout()
        super().resizeEvent(event)

    def _describe(self, deck: Deck) -> str:
        """Word a deck for a screen reader, with whether it is chosen."""
        return tr("{name}, chosen", name=deck.name) if self._is_chosen(deck) else deck.name

    def paint_item(self, painter: QPainter, box: QRectF, item: Deck, selected: bool) -> None:
        on = self._is_chosen(item)
        ink = theme.CREAM if on else theme.INK
        rounded_rect(painter, box, theme.RAISED if on else theme.LID)
        y = box.center().y()
        art.draw(painter, square(box.left() + 42, y, min(70, box.height() - 4)), deck_box(item))
        name = QRectF(box.left() + 84, y - 29, box.width() - 134, 32)
        count = QRectF(name.left(), name.bottom(), name.width(), 26)
        write(painter, name, item.name, colour=ink, weight=theme.BOLD, align=LEFT, elide=True)
        write(painter, count, counted(len(item.cards)), theme.SMALL, ink, align=LEFT)
        art.draw(painter, square(box.right() - 28, y, 28), "tick" if on else "box", ink)


class PicturesSheet(Sheet):
    """Edits a selection, and passes it to `then` when it closes."""

    def __init__(
        self,
        shell: Shell,
        decks: list[Deck],
        selection: Selection,
        then: Callable[[Selection], object],
    ) -> None:
        super().__init__(shell, tr("Which pictures?"), "cards", width=1120)
        self._decks, self._selection, self._then = decks, selection, then
        self._list = _Decks(lambda deck: deck.id in self._selection.decks, self._toggle_deck)
        self._list.show_items(decks)
        self._filters = Column(gap=8)
        self._count = Label(size=theme.LARGE, bold=True)
        own = Button("add-own", tr("Add your own pictures"), "plus", self._add_own)
        left = Box(Column(Label(tr("Decks"), bold=True), (self._list, 1), own, gap=8), width=380)
        done = Button("done", tr("Done"), "tick", self.escape, Kind.MAIN)
        self.body.add(Row(left, (self._filters, 1), gap=26), Row(self._count, STRETCH, done))
        self._change()

    def open(self) -> None:
        """Open with the first chosen deck in sight."""
        super().open()
        rows = (row for row, deck in enumerate(self._decks) if deck.id in self._selection.decks)
        self._list.scrollTo(self._list.rows.index(next(rows, 0)))

    def escape(self) -> None:
        self.dismiss()
        self._then(self._selection)

    def _add_own(self) -> None:
        """Close the sheet, and offer the ways to add the family's own pictures."""
        self.escape()
        self.shell.router.add_pictures()

    def _change(self, **changes: object) -> None:
        """Change fields of the selection, and build the toggles anew."""
        self._selection = replace(self._selection, **changes)
        focused, chosen = self.focused_name(), self._selection
        themes = [(key, tr(name), art.Emoji(code)) for key, (name, code) in THEMES.items()]
        levels = [(level, tr(name), "star") for level, name in LEVELS.items()]
        self._filters.refill(
            Label(tr("Themes of the built-in pictures"), bold=True),
            Grid(self._toggles("themes", chosen.themes, themes, tr("All themes")), 3, 6),
            Label(tr("Levels of the built-in pictures"), bold=True),
            Grid(self._toggles("levels", chosen.levels, levels, tr("All levels")), 4, 6),
        )
        self._count.setText(counted(len(chosen_cards(self._decks, chosen))))
        self._list.viewport().update()
        self.refocus(focused)

    def _toggles(
        self,
        field: str,
        chosen: tuple[T, ...],
        options: Sequence[tuple[T, str, str]],
        everything: str,
    ) -> list[Toggle]:
        """Make a toggle for each option of one field, after one for all of them."""

        def toggle(key: object, label: str, icon: str, on: bool, then: tuple[T, ...]) -> Toggle:
            button = Toggle(
                f"{field}-{key}", label, icon, on, lambda _: self._change(**{field: then})
            )
            if BUILTIN not in self._selection.decks:
                button.refuse(tr("Choose the built-in pictures first."))
            return button

        return [
            toggle("all", everything, "cards", not chosen, ()),
            *(toggle(k, name, icon, k in chosen, _toggled(chosen, k)) for k, name, icon in options),
        ]

    def _toggle_deck(self, deck: Deck) -> None:
        """Add a deck to the selection, or take it out.

        The family's first deck replaces the built-in one, whose hundreds of cards would drown it.
        """
        chosen = self._selection.decks
        is_first_own = chosen == (BUILTIN,) and not deck.builtin
        self._change(decks=(deck.id,) if is_first_own else _toggled(chosen, deck.id))


def _toggled(chosen: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Return `chosen` without the item if it was there, and otherwise with it."""
    return tuple(each for each in chosen if each != item) if item in chosen else (*chosen, item)
