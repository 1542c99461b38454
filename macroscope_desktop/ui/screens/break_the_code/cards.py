"""The six question cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from macroscope_desktop.rules.break_the_code import Ask, View, questions
from macroscope_desktop.sessions.break_the_code.questions import asked, label, question
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind, Pressable
from macroscope_desktop.ui.kit.layouts import Grid, Row
from macroscope_desktop.ui.kit.motion import animate
from macroscope_desktop.ui.kit.paint import CENTRE, disc, inset, painting, rounded_rect, square
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Policy, flexible
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.screens.break_the_code.cell_grid import grid
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr

_ROOMY = 120  # the height from which a picked card still shows its whole question


class Card(Pressable):
    """A face-up card, which glows while it may be asked and turns over when it is replaced."""

    def __init__(self, size: int, action: Action) -> None:
        super().__init__("", "", action)
        self.card: str | None = None
        self._size, self._suggested, self._flip = size, False, 1.0
        policy = QSizePolicy(Policy.Ignored, Policy.Ignored)
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def show_card(self, card: str, objection: str | None, *, suggested: bool) -> None:
        """Show a card, with the reason why it cannot be asked, and perhaps the coach's star."""
        if (card, objection or "", suggested) == (self.card, self.objection, self._suggested):
            return
        if self.card not in (None, card):
            animate(self, self._set_flip, theme.SLOW)
        self.card, self._suggested = card, suggested
        self.setObjectName(f"card-{card}")
        self.setAccessibleName(question(card))
        self.refuse(objection)
        self.setAccessibleDescription(
            tr("The coach suggests this.") if suggested else self.objection
        )
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(theme.CONTROL))

    def _set_flip(self, progress: float) -> None:
        """Show the card this far turned over, from its back at 0 to its face at 1."""
        self._flip = progress
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        side = 2 * self._flip - 1  # from its back, at -1, to its face
        painter.translate(box.width() / 2 * (1 - abs(side)), 0)
        painter.scale(max(abs(side), 0.01), 1)
        if side < 0:
            drawing.card_back(painter, inset(box, 4))
        elif self.card:
            if not self.objection:
                glow = theme.WHITE if self.underMouse() else theme.AMBER
                rim = partial(rounded_rect, fill=glow, corner=18)
                art.sprite(painter, box, ("glow", glow.rgb()), rim)
            face = inset(box, 4).translated(0, 2 * self.isDown())
            drawing.card(painter, face, self.card, self._size)
        if self._suggested:
            disc(painter, QRectF(0, 0, 42, 42), theme.GOOD, theme.CREAM, 3)
            art.draw(painter, square(21, 21, 26), "star", theme.CREAM)


class PickedCard(Panel):
    """Lies in place of a card that was pressed, and offers to ask it, with a number if need be."""

    def __init__(self, size: int, ask: Callable[[Ask], object], cancel: Action) -> None:
        self._size, self._ask = size, ask
        self._title = flexible(Label(bold=True, align=CENTRE))
        self._ways = [Button("", "", None) for _ in range(2)]
        back = Button("no-ask", tr("Cancel"), "cross", cancel, Kind.BARE)
        buttons = Row(*((way, 1) for way in self._ways), back, gap=6)
        super().__init__((self._title, 1), buttons, gap=0, margin=6)

    def offer(self, card: str, advice: Ask | None) -> Button:
        """Offer each way to ask a card, and return the button to focus."""
        ways = questions.ways_to_ask(card)
        if len(ways) > 1:
            self._title.setText(tr("Which number?"))
        else:
            roomy = self.height() >= px(_ROOMY)
            self._title.setText(asked(ways[0]) if roomy else label(ways[0], self._size))
        self._ways[1].setVisible(len(ways) > 1)
        for button, way in zip(self._ways, ways, strict=False):
            button.setObjectName("ask" if way.number is None else f"ask-{way.number}")
            text = tr("Ask") if way.number is None else str(way.number)
            button.relabel(text, "star" if way == advice else "search")
            button.setAccessibleName(asked(way))
            button.action = partial(self._ask, way)
        return self._ways[ways.index(advice) if advice in ways else 0]


class Cards(Box):
    """The face-up cards. One press picks a card and a second asks it, so no stray click can."""

    picked = Signal(str)  # the card
    put_back = Signal()

    def __init__(self, size: int, ask: Callable[[Ask], object]) -> None:
        self._cards = [Card(size, partial(self._pick, at)) for at in range(questions.FACE_UP)]
        self._advice: Ask | None = None
        self.picking: int | None = None
        super().__init__(Grid(self._cards, 3, gap=4))
        self._picked = PickedCard(size, self._ask_picked, self.cancel)
        self._picked.setParent(self)
        self._picked.hide()
        self._ask = ask

    def show_table(self, table: View, objection: str | None, advice: Ask | None) -> None:
        """Show the table's cards, with the reason why none can be asked, and the coach's pick."""
        if objection:
            self.stop_picking()
        self._advice = advice
        for at, (widget, card) in enumerate(zip(self._cards, table.slots, strict=True)):
            widget.setVisible(card is not None and at != self.picking)
            if card:
                widget.show_card(card, objection, suggested=bool(advice and advice.card == card))

    def first_to_ask(self) -> Card | None:
        """Return the first card that is in view and may be asked."""
        return next((card for card in self._cards if card.isVisible() and not card.objection), None)

    def stop_picking(self) -> None:
        """Put the picked card back, if there is one."""
        if self.picking is not None:
            self._cards[self.picking].show()
            if self._picked.isAncestorOf(self.window().focusWidget() or self):
                self._cards[self.picking].setFocus()
            self._picked.hide()
            self.picking = None

    def cancel(self) -> None:
        """Put the picked card back at the player's wish."""
        if self.picking is not None:
            self.stop_picking()
            self.put_back.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.picking is not None:
            self._picked.setGeometry(self._cards[self.picking].geometry())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint a hollow where no card is left."""
        with painting(self) as (painter, box):
            for place, card in zip(grid(box, 3, 2), self._cards, strict=True):
                if card.isHidden():
                    rounded_rect(painter, inset(place, 8), theme.SHADOW)

    def _pick(self, at: int) -> None:
        """Replace a card by the buttons that ask it."""
        self.stop_picking()
        self.picking, widget = at, self._cards[at]
        self._picked.setGeometry(widget.geometry())
        button = self._picked.offer(widget.card or "", self._advice)
        self._picked.show()
        button.setFocus()
        widget.hide()
        self.picked.emit(widget.card)

    def _ask_picked(self, ask: Ask) -> None:
        """Put the picked card back in its place, and ask it."""
        self.stop_picking()
        self._ask(ask)
