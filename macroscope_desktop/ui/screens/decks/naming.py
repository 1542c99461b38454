"""Quick naming: see, type, Enter."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.controllers.decks import steps
from macroscope_desktop.controllers.hidden_picture import LARGEST_SIDE
from macroscope_desktop.controllers.thumbnails import Thumbnails
from macroscope_desktop.decks import limits
from macroscope_desktop.decks.cards import Deck
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.paint import inset, rounded_rect, square_in
from macroscope_desktop.ui.kit.panels import Label, Panel, Picture
from macroscope_desktop.ui.kit.screen import Page, Shell
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr


class Naming(Page):
    """Goes through the cards that have no name. Whatever has been typed is kept."""

    def __init__(self, shell: Shell, deck: Deck) -> None:
        super().__init__(shell, tr("Name the pictures"))
        self._deck_id, self._deck_changes = deck.id, shell.household.deck_changes
        self._cards, self._at = [card for card in deck.cards if not card.answers], 0
        self._picture = Picture(self._paint_card, 400, grow=True)
        self._faces = Thumbnails(self, 4, art.rounded)
        self._faces.ready.connect(self._picture.update)
        self._place = Label(size=theme.LARGE, bold=True)
        self.bar.add(self._place)
        self.body.add(Row((self._picture, 1), Column(STRETCH, self._form(), STRETCH), gap=24))
        self._show()

    def first_control(self) -> Field:
        return self._field

    def about_to_close(self) -> None:
        self._store()

    def receive(self, offered: QMimeData) -> None:
        self.shell.router.open_dropped(offered, self._deck_id)

    def _form(self) -> Panel:
        back, on = partial(self._step, -1), partial(self._step, 1)
        self._field = Field("answer", tr("Name"), longest=limits.LETTERS, entered=on)
        self._previous = Button("previous", tr("Previous"), "left", back, height=theme.BIG_CONTROL)
        self._next = Button("next", "", None, on, Kind.MAIN)
        return Panel(
            Label(tr("What is this?"), theme.HUGE, bold=True),
            self._field,
            Label(
                tr("Type its name and press Enter. Enter alone skips it."), quiet=True, wrap=True
            ),
            Row(self._previous, (self._next, 1)),
            gap=16,
            margin=28,
            width=540,
        )

    def _show(self) -> None:
        self._field.setText(self._cards[self._at].name)
        self._place.setText(tr("{done} of {total}", done=self._at + 1, total=len(self._cards)))
        self._previous.refuse(None if self._at else tr("This is the first picture."))
        last = self._at == len(self._cards) - 1
        self._next.relabel(*((tr("Done"), "tick") if last else (tr("Next"), "right")))
        self._picture.update()

    def _step(self, by: int) -> None:
        self._store()
        if self._at + by == len(self._cards):
            self.shell.back()
        else:
            self._at += by
            self._show()
            self._field.setFocus()

    def _store(self) -> None:
        card, name = self._cards[self._at], self._field.value
        if name != card.name:
            card = self._cards[self._at] = replace(card, answers=(name,) if name else ())
            step = partial(steps.update_card, card)
            self._deck_changes.change(self._deck_id, step, tr("A card was changed."))

    def _paint_card(self, painter: QPainter, box: QRectF) -> None:
        card = inset(square_in(box), 4)
        rounded_rect(painter, card, theme.CREAM, corner=card.width() * 0.09, lift=4)
        room = inset(card, 12)
        side = min(max(1, round(px(room.width()) * self.devicePixelRatioF())), LARGEST_SIDE)
        this, *_ahead = (self._faces.get(c, side) for c in self._cards[self._at : self._at + 2])
        if this:
            art.put(painter, room, this)
