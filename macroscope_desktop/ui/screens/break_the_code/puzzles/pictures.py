"""The stars, and the colours and signs of the three levels."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.rules.break_the_code.puzzle import MOST_STARS
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import inset, saved_state, square

STAR, FLAME = art.Emoji("2B50"), art.Emoji("1F525")
# For the day's pictures, and then for the levels. The colours carry INK, and the plants grow.
LEVEL_COLOURS = [QColor(name) for name in ("#ffc2a1", "#9fd98b", "#8ccbf7", "#c5b0f2")]
LEVEL_SIGNS = [art.Emoji(code) for code in ("1F50D", "1F331", "1F33B", "1F333")]


def in_a_row(box: QRectF, count: int) -> Sequence[QRectF]:
    """Return squares side by side, as large as fit, in the middle of `box`."""
    side, middle = min(box.height(), box.width() / count), box.center()
    return [
        square(middle.x() + (at - (count - 1) / 2) * side, middle.y(), side) for at in range(count)
    ]


def draw_stars(painter: QPainter, box: QRectF, earned: float, empty: QColor = theme.LINE) -> None:
    """Draw three stars, of which `earned` are golden. A fraction is a star still growing."""
    for at, place in enumerate(in_a_row(box, MOST_STARS)):
        art.draw(painter, inset(place, place.width() * 0.14), "star", empty)
        if (grown := min(earned - at, 1)) > 0:
            with saved_state(painter):  # scaled, so that one cached picture serves every frame
                painter.translate(place.center())
                painter.scale(grown, grown)
                art.draw(painter, square(0, 0, place.width() * 1.1), STAR)
