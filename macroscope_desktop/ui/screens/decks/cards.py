"""A deck's cards. Face down, a card shows neither its picture nor its name."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from PySide6.QtCore import QPoint, QRectF, Signal
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.family.decks.browsing import Blanks
from macroscope_desktop.family.thumbnails import Thumbnails
from macroscope_desktop.system.timers import one_shot
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, square, write
from macroscope_desktop.ui.screens.decks import drawing
from macroscope_desktop.ui.screens.decks.grid import Tiles
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr

Handler = Callable[[Card], object]

_CAPTION = 28
_SCROLL_PAUSE = 120  # milliseconds without scrolling, after which the slow work may begin


class CardGrid(Tiles[Card]):
    """Shows a deck's cards in a grid, each face up or down, with warnings and ticks."""

    judged = Signal()  # `shows_warning` may have changed

    def __init__(self, colour: QColor, chosen: Handler, delete: Handler) -> None:
        super().__init__("cards", tr("Cards"), self._wording, chosen, 146, _CAPTION, delete)
        self.all_up = False
        self.turned: set[str] = set()  # those that lie the other way
        self.picked: set[str] | None = None  # None unless cards are being picked
        self._colour = colour
        self._row_of: dict[str, int] = {}
        self._faces = Thumbnails(self, finish=art.rounded)
        self._blanks = Blanks(self)
        self._faces.arrived.connect(self._repaint_card)
        self._blanks.arrived.connect(self._repaint_card)
        self._blanks.ready.connect(self.judged)
        self._scroll_timer = one_shot(self, self._scrolling_ended, _SCROLL_PAUSE)
        self._scrolled_to, self._is_scrolling_fast = 0, False
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def show_items(self, items: Sequence[Card]) -> None:
        self._row_of = {card.id: row for row, card in enumerate(items)}
        super().show_items(items)

    def is_up(self, card: Card) -> bool:
        """Tell whether a card lies face up."""
        return self.all_up != (card.id in self.turned)

    def shows_warning(self) -> bool:
        """Tell whether a card in sight is marked as nearly blank."""
        cards, bottom = self.rows.items, self.viewport().height()
        onward = range(max(0, self.indexAt(QPoint(px(40), 0)).row()), len(cards))
        seen = takewhile(lambda row: self.visualRect(self.rows.index(row)).top() < bottom, onward)
        return any(self._blanks.known(cards[row]) for row in seen)

    def paint_item(self, painter: QPainter, box: QRectF, item: Card, selected: bool) -> None:
        up = self.is_up(item)
        side = self._paint_blank_front if up else self._paint_back
        art.sprite(painter, box, ("card", up, self._colour.rgb()), side)
        if up:
            self._paint_face(painter, box, item)
        if not self._scroll_timer.isActive():
            self._blanks.judge(item)
        if self._blanks.known(item):
            art.draw(painter, square(box.left() + 24, box.top() + 22, 38), drawing.warning)
        if self.picked is not None:
            self._paint_tick_box(painter, box, item.id in self.picked)

    def _repaint_card(self, card_id: str) -> None:
        self.viewport().update(self.visualRect(self.rows.index(self._row_of.get(card_id, -1))))

    def _scrolled(self, to: int) -> None:
        """Put off the slow work while the grid scrolls. Cards that race past get no picture."""
        is_far = abs(to - self._scrolled_to) > px(self.cell[1])
        self._is_scrolling_fast = is_far and self._scroll_timer.isActive()
        self._scrolled_to = to
        self._scroll_timer.start()
        self._blanks.cancel_all()
        if self._is_scrolling_fast:
            self._faces.cancel_all()

    def _scrolling_ended(self) -> None:
        """Repaint, now that the pictures and warnings in sight may be worked out."""
        self._is_scrolling_fast = False
        self.viewport().update()
        self.judged.emit()

    def _wording(self, card: Card) -> str:
        """Return what a screen reader says of a card. It names none that is face down."""
        name = (card.name or tr("No name")) if self.is_up(card) else tr("A card, face down")
        if self._blanks.known(card):
            name = tr("{name}, nearly blank", name=name)
        return tr("{name}, chosen", name=name) if card.id in (self.picked or ()) else name

    def _paint_blank_front(self, painter: QPainter, box: QRectF) -> None:
        rounded_rect(painter, box.adjusted(2, 1, -2, -5), theme.CREAM, corner=14, lift=4)

    def _paint_back(self, painter: QPainter, box: QRectF) -> None:
        self._paint_blank_front(painter, box)
        drawing.card_back(painter, box.adjusted(8, 7, -8, -11), self._colour)

    def _paint_face(self, painter: QPainter, box: QRectF, card: Card) -> None:
        """Draw a card's picture, once it is ready, and its name."""
        picture = QRectF(box.left() + 9, box.top() + 8, box.width() - 18, box.width() - 18)
        side = round(px(picture.width()) * self.devicePixelRatioF())
        find = self._faces.known if self._is_scrolling_fast else self._faces.get
        if face := find(card, side):
            art.put(painter, picture, face)
        caption = QRectF(box.left() + 6, picture.bottom(), box.width() - 12, _CAPTION + 4)
        text, ink = (card.name, theme.INK) if card.name else (tr("No name"), theme.FADED)
        weight = theme.BOLD if card.name else theme.REGULAR
        write(painter, caption, text, theme.SMALL, ink, weight=weight, elide=True)

    def _paint_tick_box(self, painter: QPainter, box: QRectF, picked: bool) -> None:
        x, y = box.right() - 24, box.top() + 22
        if picked:
            rounded_rect(
                painter, box.adjusted(1, 0, -1, -4), None, corner=14, edge=theme.AMBER, width=6
            )
            art.badge(painter, x, y, 38, right=True)
        else:
            disc(painter, inset(square(x, y, 38), 2), theme.CREAM, theme.FADED, 2.5)
