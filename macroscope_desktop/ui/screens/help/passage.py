"""The words of a page, in the largest size at which all of them fit."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, paint
from macroscope_desktop.ui.kit.paint import TOP_LEFT, rounded_rect, square, text_size, write
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.shared.rules_pages import RulesPage, Ruling
from macroscope_desktop.ui.theme import display
from macroscope_desktop.words import tr

_PADDING, _MARK = 8, 44  # around a ruling, and for the flag at its left
_GAP = 0.55  # between two paragraphs, as a share of the font size


class Passage(QLabel):
    """A page's paragraphs. It is a label, so that a screen reader reads it."""

    def __init__(self) -> None:
        super().__init__()
        self._paragraphs: list[str] = []
        self.setObjectName("passage")
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def show_page(self, page: RulesPage) -> None:
        self._paragraphs = [
            Ruling(tr("Our ruling: {rule}", rule=tr(p))) if isinstance(p, Ruling) else tr(p)
            for p in page.paragraphs
        ]
        self.setAccessibleName("\n".join(self._paragraphs))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as (painter, box):
            size, y = self._size_for(box.size()), 0.0
            for text in self._paragraphs:
                height = _height(text, size, box.width())
                _paint(painter, QRectF(0, y, box.width(), height), text, size)
                y += height + size * _GAP

    def _size_for(self, room: QSizeF) -> int:
        """Find the largest font size at which all the paragraphs fit."""
        smallest = round(theme.TINY / display.text)
        for size in range(theme.LARGE, smallest - 1, -1):
            heights = sum(_height(text, size, room.width()) for text in self._paragraphs)
            if heights + size * _GAP * (len(self._paragraphs) - 1) <= room.height():
                return size
        paint.clipped.add(self.accessibleName())
        return smallest


def _height(text: str, size: int, width: float) -> float:
    """Measure a paragraph, with its box if it is a ruling."""
    if isinstance(text, Ruling):
        return _height(str(text), size, width - _MARK - _PADDING) + 2 * _PADDING
    return text_size(text, size, theme.REGULAR, width).height()


def _paint(painter: QPainter, box: QRectF, text: str, size: int) -> None:
    """Draw a paragraph, in a box with a flag if it is a ruling."""
    if isinstance(text, Ruling):
        rounded_rect(painter, box, theme.LID, corner=12)
        art.draw(painter, square(_MARK / 2, box.top() + _PADDING + 14, 24), "flag")
        box = box.adjusted(_MARK, _PADDING, -_PADDING, -_PADDING)
    write(painter, box, str(text), size, align=TOP_LEFT)
