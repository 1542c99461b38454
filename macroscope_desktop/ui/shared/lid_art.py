"""Drawings of the device, its tokens, the dice and a crystal, for the table and the rules."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from macroscope_desktop.rules.lid import CENTRES, RADIUS
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import (
    disc,
    inset,
    pen,
    rounded_rect,
    sparkle,
    square,
    use,
    write,
)

RIM = 0.04  # around the card, as a share of the device's side
PIZZA = art.Emoji("1F355")

# A token and a die of the same number share a colour.
NUMBER_COLOURS = tuple(
    map(QColor, ("#ff9d57", "#6cc0f8", "#86d46c", "#fa93bd", "#fbdc4f", "#b89cf5"))
)
BRASS_LIGHT = QColor("#ffe9a3")
BRASS_DARK = QColor("#7d5418")
_YELLOW = QColor("#ffc400")
_JEWEL = QColor("#2fb5b0")
_CORNERS = ((0.15, 0.15), (0.85, 0.15), (0.15, 0.85), (0.85, 0.85))
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


def card_in(device: QRectF) -> QRectF:
    """Return where the card lies in the device."""
    return inset(device, device.width() * RIM)


def window_in(card: QRectF, window: int) -> QRectF:
    """Return the square around one window of a card."""
    (x, y), side = CENTRES[window], card.width()
    return square(card.left() + x * side, card.top() + y * side, 2 * RADIUS * side)


def gear_in(device: QRectF, corner: int) -> QRectF:
    """Return the square around the gear in one of the lid's corners, counted row by row."""
    (x, y), side = _CORNERS[corner], device.width()
    return square(device.left() + x * side, device.top() + y * side, side * 0.165)


def arrow_in(device: QRectF) -> QRectF:
    """Return where the arrow that marks the top of the picture lies."""
    side = device.width()
    return QRectF(
        device.center().x() - side * 0.045, device.top() + side * 0.008, side * 0.09, side * 0.075
    )


def shade(painter: QPainter, box: QRectF, *colours: QColor) -> None:
    """Set a brush that runs through `colours` from the top of `box` to its bottom, and no pen."""
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft() + QPointF(box.width() * 0.3, 0))
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), colour)
    painter.setBrush(gradient)
    painter.setPen(Qt.PenStyle.NoPen)


def polish(painter: QPainter, box: QRectF) -> None:
    """Set a brush of polished brass for a shape that fills `box`."""
    shade(painter, box, BRASS_LIGHT, theme.BRASS, theme.AMBER, theme.BRASS.darker(125))


def _outline(box: QRectF, corner: float) -> QPainterPath:
    """Return a rounded rectangle as a path."""
    path = QPainterPath()
    path.addRoundedRect(box, corner, corner)
    return path


def _draw_frame(painter: QPainter, box: QRectF) -> None:
    """Draw the brass frame around the card, with a bevel and screws."""
    side = box.width()
    frame = _outline(box, side * 0.1)
    frame.addPath(_outline(inset(card_in(box), side * 0.002), side * 0.069))
    polish(painter, box)
    painter.setPen(pen(BRASS_DARK, side * 0.004))
    painter.drawPath(frame)
    bevel, light = inset(box, side * 0.008), theme.faint(theme.WHITE, 150)
    rounded_rect(painter, bevel, None, corner=side * 0.09, edge=light, width=side * 0.004)
    for along in (0.27, 0.73):
        for x, y in ((along, 0.022), (along, 0.978), (0.022, along), (0.978, along)):
            _draw_screw(painter, square(box.left() + x * side, box.top() + y * side, side * 0.022))


def _draw_screw(painter: QPainter, box: QRectF) -> None:
    disc(painter, box, BRASS_LIGHT, BRASS_DARK, box.width() * 0.14)
    slot = inset(box, box.width() * 0.3)
    painter.drawLine(slot.bottomLeft(), slot.topRight())


def tray(painter: QPainter, box: QRectF) -> None:
    """Draw the device with no lid and a blank card."""
    rounded_rect(painter, inset(box, box.width() * 0.02), theme.CREAM, corner=box.width() * 0.08)
    _draw_frame(painter, inset(box, box.width() * 0.002))


def lid(painter: QPainter, box: QRectF) -> None:
    """Draw the lid: an ivory plate in a brass frame, with twelve glass windows and four gears."""
    side, card = box.width(), card_in(box)
    windows = [window_in(card, window) for window in range(len(CENTRES))]
    plate = _outline(inset(box, side * 0.02), side * 0.08)
    for window in windows:
        plate.addEllipse(window)
    ivory = QRadialGradient(box.center(), side * 0.66)
    ivory.setStops([(0.0, theme.LID), (0.7, theme.LID), (1.0, QColor("#dcc79b"))])
    painter.fillPath(plate, ivory)
    for depth in (0.008, 0.016):  # the frame's shadow
        edge = theme.faint(BRASS_DARK, 34)
        rounded_rect(painter, card, None, corner=side * 0.068, edge=edge, width=side * depth)
    for corner in range(len(_CORNERS)):
        _stamp(painter, gear_in(box, corner), gear)
    for part in (_draw_window_shadow, _draw_window):
        for window in windows:
            _stamp(painter, window, part)
    _draw_frame(painter, inset(box, side * 0.002))


def _stamp(painter: QPainter, box: QRectF, part: art.Drawing) -> None:
    """Draw one of the lid's repeated parts through the cache. It may reach a little past `box`."""
    reach = box.width() * 0.11
    art.sprite(painter, inset(box, -reach), part, lambda own, area: part(own, inset(area, reach)))


def _ring(outer: QRectF, inner: QRectF) -> QPainterPath:
    """Return the area between two ellipses as a path."""
    path = QPainterPath()
    path.addEllipse(outer)
    path.addEllipse(inner)
    return path


def _draw_window_shadow(painter: QPainter, box: QRectF) -> None:
    side = box.width()
    outer = inset(box, -side * 0.065).translated(0, side * 0.035)
    painter.fillPath(_ring(outer, box), theme.faint(BRASS_DARK, 70))


def _draw_window(painter: QPainter, box: QRectF) -> None:
    """Draw a window's brass ring, and a hint of glass that keeps to its edge."""
    side = box.width()
    glass = QRadialGradient(box.center() + QPointF(0, side * 0.03), side * 0.53)
    glass.setStops([(0.84, QColor(40, 90, 110, 0)), (1.0, QColor(40, 70, 90, 95))])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glass)
    painter.drawEllipse(box)
    painter.setPen(pen(theme.faint(theme.WHITE, 130), side * 0.03))
    painter.drawArc(inset(box, side * 0.07), 112 * 16, 38 * 16)
    polish(painter, box)
    painter.setPen(pen(BRASS_DARK, side * 0.011))
    painter.drawPath(_ring(inset(box, -side * 0.042), inset(box, side * 0.006)))


def gear(painter: QPainter, box: QRectF) -> None:
    """Draw a brass gear with a jewel for its hub."""
    side, middle = box.width(), box.center()
    tooth = ((-11, 0.39), (-6, 0.49), (6, 0.49), (11, 0.39))
    turns = [(radians(30 * n + angle), reach * side) for n in range(12) for angle, reach in tooth]
    points = [middle + QPointF(cos(angle), sin(angle)) * reach for angle, reach in turns]
    use(painter, theme.faint(BRASS_DARK, 70), None)
    painter.drawPolygon([point + QPointF(0, side * 0.04) for point in points])
    polish(painter, box)
    painter.setPen(pen(BRASS_DARK, side * 0.018))
    painter.drawPolygon(points)
    disc(painter, inset(box, side * 0.2), theme.BRASS.darker(120), BRASS_DARK, side * 0.016)
    hub = inset(box, side * 0.29)
    shade(painter, hub, _JEWEL.lighter(150), _JEWEL, _JEWEL.darker(170))
    painter.drawEllipse(hub)
    glint = square(middle.x() - side * 0.07, middle.y() - side * 0.08, side * 0.1)
    disc(painter, glint, theme.faint(theme.WHITE, 210))


def arrow(painter: QPainter, box: QRectF) -> None:
    """Draw the arrow that marks the top of the picture."""
    inner = inset(box, box.width() * 0.05)
    shade(painter, inner, theme.BAD.lighter(150), theme.BAD)
    painter.setPen(pen(BRASS_DARK, box.width() * 0.06))
    tip = QPointF(inner.center().x(), inner.top())
    painter.drawPolygon([tip, inner.bottomRight(), inner.bottomLeft()])


def token(
    painter: QPainter,
    box: QRectF,
    number: int,
    *,
    dim: bool = False,
    pips: bool = False,
    blank: bool = False,
) -> None:
    """Draw a domed token. With `pips` it shows its number as a die does, and `blank` a sparkle."""
    colour, side = NUMBER_COLOURS[number - 1], box.width()
    if dim:
        colour = QColor.fromHslF(colour.hslHueF(), 0.72, 0.85)
    disc(painter, box, colour.darker(150), colour.darker(220), side * 0.012)
    top = inset(box, side * 0.035).adjusted(0, -side * 0.02, 0, -side * 0.035)
    shade(painter, top, colour.lighter(118), colour, colour.darker(110))
    painter.drawEllipse(top)
    groove = inset(top, side * 0.065)
    disc(painter, groove, None, theme.faint(colour.darker(150), 110), side * 0.016)
    painter.setPen(pen(theme.faint(theme.WHITE, 60 if dim else 190), side * 0.03))
    painter.drawArc(inset(top, side * 0.032), 100 * 16, 55 * 16)
    ink = colour.darker(280) if dim else theme.INK
    if blank:
        sparkle(painter, inset(top, side * 0.24), theme.WHITE)
    elif pips:
        _draw_pips(painter, inset(top, side * 0.11), number, ink)
    else:
        size = round(side * 0.56 / theme.display.text)
        write(painter, top, str(number), size, ink, weight=theme.BOLD)


def _draw_pips(painter: QPainter, face: QRectF, number: int, ink: QColor = theme.INK) -> None:
    side, middle = face.width(), face.center()
    for x, y in _PIPS.get(number, ()):
        pip = square(middle.x() + x * side * 0.245, middle.y() + y * side * 0.245, side * 0.19)
        disc(painter, pip, ink)


def die(painter: QPainter, box: QRectF, number: int) -> None:
    """Draw a die in its number's colour. 0 is an unrolled one: white, with a question mark."""
    side = box.width()
    colour = NUMBER_COLOURS[number - 1] if number else theme.CREAM
    edge = colour.darker(220)
    rounded_rect(painter, box, colour.darker(145), corner=side * 0.22, edge=edge, width=side * 0.02)
    top = box.adjusted(side * 0.03, side * 0.025, -side * 0.06, -side * 0.1)
    shade(painter, top, colour.lighter(120), colour)
    painter.drawRoundedRect(top, side * 0.19, side * 0.19)
    _draw_pips(painter, top if number else inset(top, -side * 0.04), number or 4)
    if not number:
        write(
            painter, top, "?", round(side * 0.46 / theme.display.text), theme.BAD, weight=theme.BOLD
        )


def crystal(painter: QPainter, box: QRectF, *, blue: bool = False) -> None:
    """Draw a yellow crystal, or a blue one that says that it is worth ten."""
    art.sprite(painter, box, ("crystal", blue), lambda p, area: cut_crystal(p, area, blue=blue))


def cut_crystal(painter: QPainter, box: QRectF, *, blue: bool = False) -> None:
    """Draw a crystal facet by facet, past the sprite cache, so that it can lie at any angle."""

    def at(*points: tuple[float, float]) -> list[QPointF]:
        return [box.topLeft() + QPointF(x * box.width(), y * box.height()) for x, y in points]

    colour, tip = theme.BLUE if blue else _YELLOW, (0.5, 0.95)
    crown, belt = ((0.26, 0.12), (0.74, 0.12)), [(x, 0.4) for x in (0.05, 0.32, 0.68, 0.95)]
    for points, lightness in (
        ((crown[0], crown[1], belt[3], tip, belt[0]), 100),
        ((crown[0], belt[1], belt[0]), 135),
        ((crown[0], (0.5, 0.12), belt[1]), 165),
        (((0.5, 0.12), belt[2], belt[1]), 140),
        (((0.5, 0.12), crown[1], belt[2]), 120),
        ((belt[1], belt[2], tip), 116),
        ((belt[2], belt[3], tip), 84),
    ):
        use(painter, colour.lighter(lightness), None)
        painter.drawPolygon(at(*points))
    use(painter, None, colour.darker(210), box.width() * 0.045)
    painter.drawPolygon(at(*crown, belt[3], tip, belt[0]))
    if blue:
        size = round(box.width() * 0.42 / theme.display.text)
        write(painter, box.adjusted(0, 0, 0, -box.height() * 0.14), "10", size, weight=theme.BOLD)


def cover_card(painter: QPainter, box: QRectF) -> None:
    """Draw the card with the pizza, which hides the deck until play starts."""
    side = box.width()
    rounded_rect(painter, box, theme.CREAM, corner=side * 0.07, edge=theme.LINE, width=side * 0.008)
    border = inset(box, side * 0.035)
    rounded_rect(painter, border, None, corner=side * 0.045, edge=theme.BAD, width=side * 0.012)
    art.draw_svg(painter, inset(box, side * 0.06), PIZZA)
