"""The pictures of a finished game, in a row under its chart."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import square, write
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.shared.sticker_art import StickerFaces
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr


class Gallery(List[Card]):
    """Lists cards with their names."""

    def __init__(self, cards: Sequence[Card]) -> None:
        name = tr("The pictures of this game")
        super().__init__("gallery", name, lambda card: card.name, width=112, height=132)
        self._faces = StickerFaces(self, self.viewport().update)
        self.setSizePolicy(Policy.Expanding, Policy.Fixed)
        self.show_items(cards)

    def sizeHint(self) -> QSize:
        peek = 30 if len(self.rows.items) > 10 else 2  # the next row's edge says that it scrolls
        return QSize(px(600), px(self.cell[1] + peek))

    def paint_item(self, painter: QPainter, box: QRectF, item: Card, selected: bool) -> None:
        self._faces.draw(painter, square(box.center().x(), box.top() + 48, 92), item)
        name = box.adjusted(0, 98, 0, 0)
        write(painter, name, item.name, theme.SMALL, weight=theme.BOLD, elide=True)
