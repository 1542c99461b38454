"""Choosing the pictures for Macroscope and Probe."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from macroscope_desktop.controllers.pictures import Selection, all_decks, chosen_cards
from macroscope_desktop.controllers.seating import LEVELS
from macroscope_desktop.decks.builtin import THEMES
from macroscope_desktop.decks.cards import BUILTIN, Deck
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind, Toggle
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Grid, Row
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import LEFT, RIGHT, rounded_rect, square, write
from macroscope_desktop.ui.kit.panels import Box, Label, Policy
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.words import tr, trn

T = TypeVar("T")


def counted(pictures: int) -> str:
    return trn("{n} picture", "{n} pictures", pictures)


class PictureChoice(QObject):
    """The button for the choices, and for the foot of the page what to do about too few.

    `shorten` is given the number of pictures, and makes the game fit them.
    """

    def __init__(
        self,
        shell: Shell,
        selection: Selection,
        changed: Callable[[Selection], object],
        shorten: Callable[[int], object],
    ) -> None:
        button = Button("pictures", "", "cards", self._open)
        super().__init__(button)
        self.button = button
        self._shell, self._changed, self._shorten = shell, changed, shorten
        self.selection = self._as_now(replace(selection, top_up=False))
        self.objection: str | None = None
        shell.household.deck_changes.changed.connect(self._follow_decks)

    def choose_only(self, deck_id: str) -> None:
        self._take(self._as_now(Selection((deck_id,))))

    def review(self, foot: Row, *, needed: int, why_named: str, fewest: int = 1) -> None:
        """Given `why_named`, cards with no answer are left out. No game has under `fewest`."""
        cards = chosen_cards(self._decks, self.selection)
        usable = sum(bool(card.answers) or not why_named for card in cards)
        self.button.relabel(self._describe(usable), "cards")
        notes = [self._left_out(len(cards) - usable), why_named] if usable < len(cards) else []
        buttons, self.objection = [], None
        if usable < needed and self.selection.top_up:
            notes.append(tr("Built-in pictures make up the rest."))
        elif usable < needed:
            self.objection = tr("Too few pictures: {have} of {needed}.", have=usable, needed=needed)
            notes.append(self.objection)
            shorten, top_up = partial(self._shorten, usable), self._top_up
            if usable >= fewest:
                buttons.append(Button("shorten", tr("Shorter game"), "minus", shorten))
            buttons.append(Button("top-up", tr("Add built-in pictures"), "plus", top_up))
        note = Label(" ".join(notes))
        note.setSizePolicy(Policy.Ignored, Policy.Ignored)  # it shrinks, and not the page above
        foot.refill((note, 1), *buttons)

    def _as_now(self, selection: Selection) -> Selection:
        """Reads the decks again, and drops those that have gone."""
        self._decks = all_decks(self._shell.household)
        still_there = tuple(deck.id for deck in self._decks if deck.id in selection.decks)
        return replace(selection, decks=still_there or (BUILTIN,))

    def _follow_decks(self) -> None:
        self._take(self._as_now(self.selection))

    def _describe(self, usable: int) -> str:
        names = [deck.name for deck in self._decks if deck.id in self.selection.decks]
        name = shortened(names[0]) if len(names) == 1 else trn("{n} deck", "{n} decks", len(names))
        return f"{name} ({usable})"

    def _left_out(self, count: int) -> str:
        return trn(
            "{n} picture has no name, so it is left out of this game.",
            "{n} pictures have no name, so they are left out of this game.",
            count,
        )

    def _top_up(self) -> None:
        self._take(replace(self.selection, top_up=True))

    def _open(self) -> None:
        _PicturesSheet(self._shell, self._decks, self.selection, self._take).open()

    def _take(self, selection: Selection) -> None:
        self.selection = selection
        self._changed(selection)


class _Decks(List[Deck]):
    def __init__(self, is_chosen: Callable[[Deck], bool], chosen: Callable[[Deck], object]) -> None:
        super().__init__("decks", tr("Decks"), self._wording, height=62, chosen=chosen)
        self._is_chosen = is_chosen

    def _wording(self, deck: Deck) -> str:
        return tr("{name}, chosen", name=deck.name) if self._is_chosen(deck) else deck.name

    def paint_item(self, painter: QPainter, box: QRectF, item: Deck, selected: bool) -> None:
        on = self._is_chosen(item)
        ink = theme.CREAM if on else theme.INK
        rounded_rect(painter, box, theme.RAISED if on else theme.LID)
        art.draw(
            painter, square(box.left() + 28, box.center().y(), 26), "tick" if on else "box", ink
        )
        name = box.adjusted(54, 2, -64, -2)
        write(painter, name, item.name, colour=ink, weight=theme.BOLD, align=LEFT, elide=True)
        write(painter, box.adjusted(0, 0, -14, 0), str(len(item.cards)), colour=ink, align=RIGHT)


class _PicturesSheet(Sheet):
    def __init__(
        self,
        shell: Shell,
        decks: list[Deck],
        selection: Selection,
        then: Callable[[Selection], object],
    ) -> None:
        super().__init__(shell, tr("Which pictures?"), "cards", width=1120)
        self._decks, self._selection, self._then = decks, selection, then
        self._list = _Decks(lambda deck: deck.id in self._selection.decks, self._flip_deck)
        self._list.show_items(decks)
        self._narrowing = Column(gap=8)
        self._count = Label(size=theme.LARGE, bold=True)
        own = Button("add-own", tr("Add your own pictures"), "plus", self._add_own)
        left = Box(Column(Label(tr("Decks"), bold=True), (self._list, 1), own, gap=8), width=380)
        done = Button("done", tr("Done"), "tick", self.escape, Kind.MAIN)
        self.body.add(Row(left, (self._narrowing, 1), gap=26), Row(self._count, STRETCH, done))
        self._change()

    def escape(self) -> None:
        self.dismiss()
        self._then(self._selection)

    def _add_own(self) -> None:

        self.escape()
        self.shell.router.add_pictures()

    def _change(self, **changes: object) -> None:
        self._selection = replace(self._selection, **changes)
        focused, chosen = self.focused_name(), self._selection
        themes = [(key, tr(name), art.Emoji(code)) for key, (name, code) in THEMES.items()]
        levels = [(level, tr(name), "star") for level, name in LEVELS.items()]
        self._narrowing.refill(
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
        def toggle(key: object, label: str, icon: str, on: bool, then: tuple[T, ...]) -> Toggle:
            button = Toggle(
                f"{field}-{key}", label, icon, on, lambda _: self._change(**{field: then})
            )
            if BUILTIN not in self._selection.decks:
                button.refuse(tr("Choose the built-in pictures first."))
            return button

        return [
            toggle("all", everything, "cards", not chosen, ()),
            *(toggle(k, name, icon, k in chosen, _flipped(chosen, k)) for k, name, icon in options),
        ]

    def _flip_deck(self, deck: Deck) -> None:
        self._change(decks=_flipped(self._selection.decks, deck.id))


def shortened(name: str) -> str:
    """A deck's name, cut so that the words around it keep their size."""
    metrics = QFontMetricsF(theme.font(theme.TINY, theme.BOLD))
    return metrics.elidedText(name, Qt.TextElideMode.ElideRight, 240)


def _flipped(chosen: tuple[T, ...], item: T) -> tuple[T, ...]:
    return tuple(each for each in chosen if each != item) if item in chosen else (*chosen, item)
