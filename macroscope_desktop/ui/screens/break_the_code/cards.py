"""The six question cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent

from macroscope_desktop.rules.break_the_code import Ask, View, questions
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind, Pressable
from macroscope_desktop.ui.kit.layouts import Column, Grid, Row
from macroscope_desktop.ui.kit.motion import animate
from macroscope_desktop.ui.kit.paint import (
    CENTRE,
    disc,
    focus_ring,
    inset,
    painting,
    rounded_rect,
    square,
)
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Policy
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.screens.break_the_code.cells import grid
from macroscope_desktop.ui.screens.break_the_code.questions import asked, question
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr


class Card(Pressable):
    def __init__(self, size: int, action: Action) -> None:
        super().__init__("", "", action)
        self.card: str | None = None
        self._size, self._suggested, self._turned = size, False, 1.0
        self.setSizePolicy(Policy.Expanding, Policy.Expanding)

    def show_card(self, card: str, objection: str | None, *, suggested: bool) -> None:
        if (card, objection or "", suggested) == (self.card, self.objection, self._suggested):
            return
        if self.card not in (None, card):
            animate(self, self._turn, theme.SLOW)
        self.card, self._suggested = card, suggested
        self.setObjectName(f"card-{card}")
        self.setAccessibleName(question(card))
        self.refuse(objection)
        if suggested:
            self.setAccessibleDescription(tr("The coach suggests this."))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(90))

    def _turn(self, progress: float) -> None:
        self._turned = progress
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            side = 2 * self._turned - 1  # from its back, at -1, to its face
            painter.translate(box.width() / 2 * (1 - abs(side)), 0)
            painter.scale(max(abs(side), 0.01), 1)
            if side < 0:
                drawing.card_back(painter, inset(box, 4))
            elif self.card:
                if not self.objection:
                    glow = theme.WHITE if self.underMouse() else theme.AMBER
                    art.sprite(
                        painter,
                        box,
                        ("glow", glow.rgb()),
                        partial(rounded_rect, fill=glow, corner=18),
                    )
                face = inset(box, 4).translated(0, 2 * self.isDown())
                drawing.card(painter, face, self.card, self._size)
            if self._suggested:
                star = QRectF(0, 0, 42, 42)
                disc(painter, star, theme.GOOD, theme.CREAM, 3)
                art.draw(painter, square(21, 21, 26), "star", theme.CREAM)
            if self.shows_focus:
                focus_ring(painter, box)


class Cards(Box):
    """A card that offers two numbers turns into that choice, where it lies."""

    def __init__(self, size: int, ask: Callable[[Ask], object], changed: Callable[[str], object]):
        self._ask, self._changed = ask, changed
        self._cards = [Card(size, partial(self._press, at)) for at in range(questions.FACE_UP)]
        self._choices = [Column(gap=0) for _ in self._cards]
        self._advice: Ask | None = None
        self.picking: int | None = None
        slots = [Box(Column(*pair, gap=0)) for pair in zip(self._cards, self._choices, strict=True)]
        for slot in slots:
            slot.setSizePolicy(Policy.Ignored, Policy.Ignored)
        super().__init__(Grid(slots, 3, gap=4))

    def show_table(self, table: View, objection: str | None, advice: Ask | None) -> None:
        if objection:
            self.stop_picking()
        self._advice = advice
        for at, (widget, card) in enumerate(zip(self._cards, table.slots, strict=True)):
            widget.setVisible(card is not None and at != self.picking)
            if card:
                widget.show_card(card, objection, suggested=bool(advice and advice.card == card))

    def paintEvent(self, event: QPaintEvent) -> None:
        """A place that stays empty is a hollow."""
        with painting(self) as (painter, box):
            for place, card in zip(grid(box, 3, 2), self._cards, strict=True):
                if card.isHidden():
                    rounded_rect(painter, inset(place, 8), theme.SHADOW)

    def stop_picking(self) -> None:
        if self.picking is not None:
            self._choices[self.picking].refill()
            self._cards[self.picking].show()
            self.picking = None

    def _press(self, at: int) -> None:
        self.stop_picking()
        card = self._cards[at].card or ""
        ways = questions.ways_to_ask(card)
        if len(ways) == 1:
            self._ask(ways[0])
            return
        self.picking = at
        cancel = Button("no-number", tr("Cancel"), "cross", self._cancel, Kind.BARE)
        numbers = Row(*((self._number(way), 1) for way in ways), cancel, gap=6)
        title = Label(tr("Which number?"), bold=True, align=CENTRE)
        self._cards[at].hide()
        self._choices[at].refill((Panel((title, 1), numbers, gap=0, margin=8), 1))
        self._changed(f"number-{ways[0].number}")

    def _number(self, ask: Ask) -> Button:
        def pick() -> None:
            self.stop_picking()
            self._ask(ask)

        icon = "star" if ask == self._advice else "search"
        button = Button(f"number-{ask.number}", str(ask.number), icon, pick)
        button.setAccessibleName(asked(ask))
        return button

    def _cancel(self) -> None:
        self.stop_picking()
        self._changed("")
