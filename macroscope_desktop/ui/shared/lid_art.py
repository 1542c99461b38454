"""The things in the box, for the table and for the illustrated rules."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from macroscope_desktop.rules.lid import CENTRES, RADIUS
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, square, use, write

RIM = 0.04  # around the card, as a share of the device's side
PIZZA = art.Emoji("1F355")
# A token and a die of the same number share a colour.
NUMBER_COLOURS = tuple(colour for _, colour in theme.PLAYER_COLOURS[:6])

_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


def card_in(device: QRectF) -> QRectF:
    return inset(device, device.width() * RIM)


def window_in(card: QRectF, window: int) -> QRectF:
    (x, y), side = CENTRES[window], card.width()
    return square(card.left() + x * side, card.top() + y * side, 2 * RADIUS * side)


def tray(painter: QPainter, box: QRectF) -> None:
    """The device with no lid and a blank card."""
    rounded_rect(painter, box, theme.BRASS, corner=box.width() * 0.1)
    rounded_rect(painter, card_in(box), theme.CREAM, corner=box.width() * 0.07)


def lid(painter: QPainter, box: QRectF) -> None:
    side, card = box.width(), card_in(box)
    plate = QPainterPath()
    plate.addRoundedRect(inset(box, side * 0.011), side * 0.09, side * 0.09)
    windows = [window_in(card, window) for window in range(len(CENTRES))]
    for window in windows:
        plate.addEllipse(window)
    painter.fillPath(plate, theme.LID)
    rounded_rect(painter, box, None, corner=side * 0.1, edge=theme.BRASS, width=side * 0.022)
    for window in windows:
        disc(painter, inset(window, -side * 0.007), None, theme.BRASS, side * 0.009)
    for x in (0.15, 0.85):
        for y in (0.15, 0.85):
            rivet = square(box.left() + x * side, box.top() + y * side, side * 0.04)
            disc(painter, rivet, theme.LINE, theme.BRASS, side * 0.005)


def arrow(painter: QPainter, box: QRectF) -> None:
    use(painter, theme.BAD, theme.CREAM, box.width() * 0.07)
    inner = inset(box, box.width() * 0.05)
    tip = QPointF(inner.center().x(), inner.top())
    painter.drawPolygon([tip, inner.bottomRight(), inner.bottomLeft()])


def arrow_in(device: QRectF) -> QRectF:
    side = device.width()
    return QRectF(
        device.center().x() - side * 0.05, device.top() + side * 0.012, side * 0.1, side * 0.085
    )


def token(painter: QPainter, box: QRectF, number: int, *, dim: bool = False) -> None:
    colour, side = NUMBER_COLOURS[number - 1], box.width()
    if dim:
        colour = QColor.fromHslF(colour.hslHueF(), 0.22, 0.8)
    disc(painter, box, colour.darker(125))
    disc(painter, inset(box, side * 0.07), colour)
    size = round(side * 0.56 / theme.display.text)
    write(painter, box, str(number), size, theme.INK, weight=theme.BOLD)


def die(painter: QPainter, box: QRectF, number: int) -> None:
    """0 is a die that has not been rolled."""
    side, middle = box.width(), box.center()
    colour = NUMBER_COLOURS[number - 1] if number else theme.CREAM
    rounded_rect(
        painter, box, colour, corner=side * 0.22, edge=colour.darker(125), width=side * 0.04
    )
    if not number:
        art.draw(painter, inset(box, side * 0.2), "help", theme.FADED)
    for x, y in _PIPS.get(number, ()):
        pip = square(middle.x() + x * side * 0.245, middle.y() + y * side * 0.245, side * 0.19)
        disc(painter, pip, theme.INK)


def crystal(painter: QPainter, box: QRectF, *, blue: bool = False) -> None:
    """A yellow one is slim. A blue one is broad, and says that it is ten."""
    art.sprite(painter, box, ("crystal", blue), lambda p, area: _crystal(p, area, blue))


def _crystal(painter: QPainter, box: QRectF, blue: bool) -> None:
    def at(*points: tuple[float, float]) -> list[QPointF]:
        return [
            QPointF(box.left() + x * box.width(), box.top() + y * box.height()) for x, y in points
        ]

    colour = theme.BLUE if blue else theme.AMBER
    if blue:
        outline = at((0.24, 0.1), (0.76, 0.1), (0.96, 0.4), (0.5, 0.96), (0.04, 0.4))
        facet = at((0.24, 0.1), (0.76, 0.1), (0.96, 0.4), (0.04, 0.4))
    else:
        outline = at((0.5, 0.04), (0.78, 0.36), (0.5, 0.96), (0.22, 0.36))
        facet = at((0.5, 0.04), (0.5, 0.96), (0.22, 0.36))
    use(painter, colour, None)
    painter.drawPolygon(outline)
    painter.setBrush(colour.lighter(128))
    painter.drawPolygon(facet)
    use(painter, None, colour.darker(175), box.width() * 0.05)
    painter.drawPolygon(outline, Qt.FillRule.WindingFill)
    if blue:
        size = round(box.width() * 0.42 / theme.display.text)
        write(painter, box.adjusted(0, 0, 0, -box.height() * 0.14), "10", size, weight=theme.BOLD)


def cover_card(painter: QPainter, box: QRectF) -> None:
    side = box.width()
    rounded_rect(painter, box, theme.CREAM, corner=side * 0.07, edge=theme.LINE, width=side * 0.008)
    art.draw(painter, inset(box, side * 0.06), PIZZA)
