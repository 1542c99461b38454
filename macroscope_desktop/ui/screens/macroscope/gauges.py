"""What tells how a card stands: the odds of a guess, and the guesses made."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.sessions.macroscope import Said
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import LEFT, inset, rounded_rect, square, use, write
from macroscope_desktop.ui.kit.scene import ValuePiece
from macroscope_desktop.ui.shared.table.gauges import signed
from macroscope_desktop.words import tr

_MOST_LISTED = 6


def draw_odds(painter: QPainter, box: QRectF, value: int) -> None:
    """Draw the stake twice: gained beside a tick, and lost beside a cross."""
    height = min(50, box.height() / 2 - 3)
    for way, right in ((-1, True), (1, False)):
        pill = QRectF(box.left(), way * (height / 2 + 3) - height / 2, box.width(), height)
        rounded_rect(painter, pill, theme.DEEP, corner=height / 2)
        art.badge(painter, pill.left() + 22, pill.center().y(), 34, right=right)
        number, text = pill.adjusted(38, 0, -6, 0), signed(value if right else -value)
        write(painter, number, text, theme.LARGE, theme.CREAM, weight=theme.BOLD)


class GuessList(ValuePiece[tuple[Said, ...]]):
    """Shows each guess as words in a speech bubble. A picture there could be the hidden card."""

    def __init__(self, seats: Sequence[Player]) -> None:
        super().__init__()
        self._seats = seats

    def draw_value(self, painter: QPainter, box: QRectF, value: tuple[Said, ...]) -> None:
        listed = value[-_MOST_LISTED:]
        pitch = min(84, box.height() / max(1, len(listed)))
        for row, said in enumerate(listed):
            top = (row - len(listed) / 2) * pitch
            self._draw_guess(painter, QRectF(box.left(), top + 2, box.width(), pitch - 4), said)

    def _draw_guess(self, painter: QPainter, row: QRectF, said: Said) -> None:
        side, y = min(row.height(), 64), row.center().y()
        art.draw(painter, square(row.left() + side / 2, y, side), self._seats[said.player])
        bubble = row.adjusted(side + 12, 0, 0, 0)
        rounded_rect(painter, bubble, theme.CREAM, corner=min(20, row.height() / 2))
        use(painter, theme.CREAM, None)
        x = bubble.left() + 3
        painter.drawPolygon([QPointF(x, y - 9), QPointF(x - 14, y), QPointF(x, y + 9)])
        words = inset(bubble, 12, 1)
        if said.right is not None:
            mark = min(38, row.height())
            art.badge(painter, bubble.right() - 6 - mark / 2, y, mark, right=said.right)
            words.setRight(bubble.right() - mark - 8)
        text = said.text or tr("I guessed!")
        write(painter, words, text, theme.LARGE, weight=theme.BOLD, align=LEFT, elide=True)
