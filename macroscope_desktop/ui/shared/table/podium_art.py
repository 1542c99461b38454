"""Drawings for the winner's screen: the rays, the bunting, and a step of the podium."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import paint
from macroscope_desktop.ui.shared.sticker_art import StickerFaces, tilt_of
from macroscope_desktop.ui.shared.table.confetti import COLOURS

FLOOR = 16  # the height of the board that the podium stands on

_MEDALS = (theme.AMBER, QColor("#dde5ea"), QColor("#eeb083"))
_HEADING, _PRAISE, _STICKER = 74, 82, 68  # heights on a step's front


class Standing(NamedTuple):
    """How one player did. The results take these best first."""

    seat: int
    text: str  # the score, in words
    won: bool
    praise: str = ""  # one true, short sentence: "Mia knew “owl” after 2 windows."
    place: int = 0  # from 1, shared by equals; 0 shows no medal
    stickers: Sequence[Sticker] = ()
    crystals: int = 0  # they lie in a heap beside the player
    prize: Sticker | None = None  # it flies to the player


def least_step_height(standings: Sequence[Standing]) -> float:
    """Return the height that the lowest step needs for what is written and stuck on it."""
    return _HEADING + _PRAISE + 14 + (_STICKER if any(s.stickers for s in standings) else 0)


def _draw_scraps(painter: QPainter, box: QRectF) -> None:
    """Scatter scraps of confetti and sparkles over a box."""
    chance = Random(4)
    for number in range(70):
        with paint.saved_state(painter):
            x, y = chance.uniform(box.left(), box.right()), chance.uniform(box.top(), box.bottom())
            painter.translate(x, y)
            colour = COLOURS[number % len(COLOURS)]
            if number % 3:
                painter.rotate(chance.uniform(0, 180))
                paint.rounded_rect(painter, QRectF(-7, -4, 14, 8), colour, corner=2)
            else:
                paint.sparkle(painter, paint.square(0, 0, chance.uniform(14, 30)), colour)


def draw_floor(painter: QPainter, box: QRectF) -> None:
    """Draw the board that the podium stands on."""
    paint.raised_rect(painter, box.adjusted(8, 0, -8, -5), theme.WOOD, corner=6, depth=5)


def draw_rays(painter: QPainter, box: QRectF) -> None:
    """Draw fading rays among scattered confetti. Straight gradients are far quicker than round."""
    light = box.center()
    for angle in range(0, 360, 24):
        ways = (QLineF.fromPolar(0.5, angle + turn) for turn in (0, 6, 12))
        left, middle, right = (
            light + QPointF(way.dx() * box.width(), way.dy() * box.height()) for way in ways
        )
        glow = QLinearGradient(light, middle)
        glow.setStops([(0.0, theme.faint(theme.AMBER, 150)), (1.0, theme.faint(theme.AMBER, 0))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        painter.drawConvexPolygon(QPolygonF([light, left, right]))
    _draw_scraps(painter, paint.inset(box, 16))


def draw_bunting(painter: QPainter, start: QPointF, end: QPointF) -> None:
    """Draw a sagging string of coloured flags between two points."""
    string = QPainterPath(start)
    string.quadTo(QLineF(start, end).center() + QPointF(0, 44), end)
    count = max(1, int(string.length() / 46))
    for number in range(count):
        left, right = (string.pointAtPercent((number + at) / count) for at in (0.08, 0.92))
        edge = QLineF(left, right) if left.x() < right.x() else QLineF(right, left)
        tip = edge.center() + QPointF(-edge.dy(), edge.dx()) * 1.15
        paint.use(painter, COLOURS[number % (len(COLOURS) - 1)], None)
        painter.drawPolygon(QPolygonF([left, right, tip]))
    painter.strokePath(string, paint.pen(theme.CREAM, 3))


def draw_step(
    painter: QPainter, box: QRectF, player: Player, standing: Standing, faces: StickerFaces
) -> None:
    """Draw a player's step of the podium, with their name, score, praise and stickers."""
    colour = theme.player_colour(player.colour)
    paint.rounded_rect(painter, paint.inset(box, 4, 0), colour, corner=8)
    paint.rounded_rect(
        painter, QRectF(box.left() + 4, box.top(), box.width() - 8, 18), paint.side_of(colour)
    )
    top = QRectF(box.left(), box.top(), box.width(), 12)
    paint.rounded_rect(painter, top, colour.lighter(118), corner=6)
    front = box.adjusted(14, 20, -14, -8)
    stickers = _STICKER if standing.stickers else 0
    spare = front.height() + 14 - _HEADING - _PRAISE - stickers
    heading = QRectF(front.left(), front.top(), front.width(), _HEADING - 16 + min(spare / 2, 24))
    _draw_heading(painter, heading, player, standing)
    label = QRectF(front.left(), heading.bottom() + 4, front.width(), _PRAISE - 4)
    label.setHeight(label.height() + min(spare / 2, 24))
    paint.rounded_rect(painter, label, theme.CREAM, corner=12)
    paint.write(painter, paint.inset(label, 7, 2), standing.praise, theme.LARGE, elide=True)
    row = QRectF(front.left(), label.bottom() + 6, front.width(), 0)
    row.setBottom(front.bottom())
    _draw_stickers(painter, row, standing.stickers, faces)


def _draw_heading(painter: QPainter, box: QRectF, player: Player, standing: Standing) -> None:
    """Draw the medal, and beside it the name over the score."""
    medal = min(box.height() - 6, box.width() * 0.27) if standing.place else 0
    lines = ((player.name, theme.TITLE, theme.BOLD), (standing.text, theme.BODY, theme.REGULAR))
    wanted = max(paint.text_size(*line).width() for line in lines) + medal + 12
    box = paint.inset(box, max(0, box.width() - wanted) / 2, 0)
    if medal:
        _draw_medal(
            painter, paint.square(box.left() + medal / 2, box.center().y(), medal), standing.place
        )
    middle = box.center().y() + 5
    name = QRectF(box.left() + medal + 6, middle - 36, box.width() - medal - 6, 36)
    score = QRectF(name.left(), middle, name.width(), 24)
    align = paint.LEFT if medal else Qt.AlignmentFlag.AlignCenter
    for room, (text, size, weight) in zip((name, score), lines, strict=True):
        paint.write(painter, room, text, size, weight=weight, align=align, elide=True)


def _draw_medal(painter: QPainter, box: QRectF, place: int) -> None:
    """Draw a place's number on a disc of gold, silver, bronze or cream."""
    metal = _MEDALS[place - 1] if place <= len(_MEDALS) else theme.CREAM
    paint.disc(painter, box, metal, theme.INK, 2.5)
    paint.disc(painter, paint.inset(box, box.width() * 0.12), None, paint.side_of(metal), 2)
    size = round(box.width() * 0.56 / theme.display.text)
    paint.write(painter, box, str(place), size, weight=theme.BOLD)


def _draw_stickers(
    painter: QPainter, box: QRectF, stickers: Sequence[Sticker], faces: StickerFaces
) -> None:
    """Draw stickers in a row, overlapping if there are many."""
    side = min(box.height(), max(92, box.height() * 0.36), box.width())
    apart = min(side + 6, (box.width() - side) / max(1, len(stickers) - 1))
    left = box.center().x() - apart * (len(stickers) - 1) / 2
    for place, sticker in enumerate(stickers):
        area = paint.square(left + place * apart, box.center().y(), side)
        faces.draw(painter, area, sticker, tilt_of(place))
