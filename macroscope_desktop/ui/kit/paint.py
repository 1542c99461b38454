"""Shapes and text, in design units."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6 import QtGui
from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QWidget

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.theme import display

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_WRAP = Qt.TextFlag.TextWordWrap.value
_DONT_CLIP = Qt.TextFlag.TextDontClip.value
_ENDLESS = 100_000

clipped: set[str] = set()  # texts that did not fit even at their smallest


def area_of(pixels: QSize) -> QRectF:
    """Return the area, in design units, of something of this size."""
    return QRectF(0, 0, pixels.width() / display.scale, pixels.height() / display.scale)


@contextmanager
def painting(widget: QWidget) -> Iterator[tuple[QPainter, QRectF]]:
    """Yield a painter on the widget, and the widget's area, both in design units."""
    with QPainter(widget) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(display.scale, display.scale)
        yield painter, area_of(widget.size())


@contextmanager
def saved_state(painter: QPainter) -> Iterator[None]:
    """Restore the painter's state when the block ends."""
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def inset(box: QRectF, across: float, down: float | None = None) -> QRectF:
    """Shrink a box by a margin on every side. `down`, if given, is that above and below."""
    down = across if down is None else down
    return box.adjusted(across, down, -across, -down)


def square(x: float, y: float, side: float) -> QRectF:
    """Return the square of this side around a centre."""
    return QRectF(x - side / 2, y - side / 2, side, side)


def square_in(box: QRectF) -> QRectF:
    """Return the largest square in the middle of a box."""
    return square(box.center().x(), box.center().y(), min(box.width(), box.height()))


def fitted(shape: QSize | QSizeF, box: QRectF, *, covering: bool = False) -> QRectF:
    """Return the largest area of a shape in the middle of a box, or the smallest that covers it."""
    modes = Qt.AspectRatioMode
    mode = modes.KeepAspectRatioByExpanding if covering else modes.KeepAspectRatio
    area = QRectF(QPointF(), QSizeF(shape).scaled(box.size().expandedTo(QSizeF(1, 1)), mode))
    area.moveCenter(box.center())
    return area


def pen(colour: QColor, width: float) -> QPen:
    """Make a pen with round ends and corners."""
    solid, cap, join = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(colour, width, solid, cap, join)


def use(painter: QPainter, fill: QColor | None, edge: QColor | None, width: float = 2) -> None:
    """Set the painter's fill and outline. None turns either off."""
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.setPen(QPen(Qt.PenStyle.NoPen) if edge is None else pen(edge, width))


def rounded_rect(
    painter: QPainter,
    box: QRectF,
    fill: QColor | None,
    *,
    corner: float = theme.CORNER,
    edge: QColor | None = None,
    width: float = 2,
    lift: float = 0,
) -> None:
    """Draw a rounded rectangle. With `lift`, its shadow shows that far below `box`."""
    if lift:
        rounded_rect(painter, box.translated(0, lift), theme.SHADOW, corner=corner)
    use(painter, fill, edge, width)
    painter.drawRoundedRect(box if edge is None else inset(box, width / 2), corner, corner)


def disc(
    painter: QPainter,
    box: QRectF,
    fill: QColor | None,
    edge: QColor | None = None,
    width: float = 2,
) -> None:
    """Draw the ellipse that fills a box."""
    use(painter, fill, edge, width)
    painter.drawEllipse(box if edge is None else inset(box, width / 2))


def sparkle(painter: QPainter, box: QRectF, colour: QColor) -> None:
    """Draw a star with four points and curved sides."""
    middle = box.center()
    tips = ((box.right(), middle.y()), (middle.x(), box.bottom()), (box.left(), middle.y()))
    outline = QPainterPath(QPointF(middle.x(), box.top()))
    for x, y in (*tips, (middle.x(), box.top())):
        outline.quadTo(middle, QPointF(x, y))
    painter.fillPath(outline, colour)


def raised_rect(
    painter: QPainter, face: QRectF, fill: QColor, *, corner: float = theme.CORNER, depth: float = 4
) -> None:
    """Draw a rounded block that is lit from above. Its side shows for `depth` below `face`."""
    rounded_rect(painter, face.translated(0, depth), side_of(fill), corner=corner)
    light = QLinearGradient(face.topLeft(), face.bottomLeft())
    light.setColorAt(0, fill.lighter(112))
    light.setColorAt(0.55, fill)
    painter.setBrush(light)
    painter.drawRoundedRect(face, corner, corner)


def side_of(fill: QColor) -> QColor:
    """Return the colour of a block's side: darker, and richer so that cream does not turn grey."""
    saturation = min(1, fill.hsvSaturationF() + 0.2)
    return QColor.fromHsvF(max(0, fill.hsvHueF()), saturation, fill.valueF() * 0.76)


def focus_ring(painter: QPainter, box: QRectF, corner: float = theme.CORNER) -> None:
    """Draw the keyboard's focus ring, dark and light together so that it shows on any ground."""
    rounded_rect(painter, box, None, corner=corner, edge=theme.WHITE, width=7)
    rounded_rect(painter, inset(box, 2), None, corner=corner - 2, edge=theme.INK, width=3)


def text_size(text: str, size: int, weight: int, width: float = _ENDLESS) -> QSizeF:
    """Measure the room that `write` would like, at the text size of the settings."""
    return _measure(text, round(size * display.text), weight, int(width))


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: int = theme.BODY,
    colour: QColor = theme.INK,
    *,
    weight: int = theme.REGULAR,
    align: Qt.AlignmentFlag = CENTRE,
    elide: bool = False,
) -> None:
    """Draw plain text, wrapped and shrunk to fit. With `elide`, a user's long text may be cut."""
    room = (int(box.width()) + 1, int(box.height()) + 1)
    size, fits = _fitting_font_size(text, round(size * display.text), weight, *room)
    painter.setFont(theme.font(size, weight, text))
    painter.setPen(colour)
    if not fits:
        if not elide:
            clipped.add(text)
        one_line, metrics = " ".join(text.split()), QFontMetricsF(painter.font())
        text = metrics.elidedText(one_line, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box.adjusted(0, 0, 1, 0), align.value | _WRAP | _DONT_CLIP, text)


@lru_cache(maxsize=1024)
def _measure(text: str, size: int, weight: int, width: int) -> QSizeF:
    """Return the room that a text takes at a font size, wrapped to `width`."""
    metrics = QFontMetricsF(theme.font(size, weight, text))
    return metrics.boundingRect(QRectF(0, 0, width, _ENDLESS), _WRAP, text).size()


@lru_cache(maxsize=1024)
def _fitting_font_size(
    text: str, size: int, weight: int, width: int, height: int
) -> tuple[int, bool]:
    """Return the largest font size, up to `size`, at which a text fits, and whether any does."""
    smallest = min(size, theme.TINY)
    for tried in range(size, smallest - 1, -1):
        needed = _measure(text, tried, weight, width - 1)
        # A line's box has blank room above and below its letters.
        if needed.width() <= width and needed.height() - 0.2 * tried <= height:
            return tried, True
    return smallest, False


def pointer(event: QtGui.QMouseEvent) -> QPointF:
    """Return a mouse event's position in design units."""
    return event.position() * (1 / theme.display.scale)
