"""Icons, animals and other vector art, drawn once for each size and then copied."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from math import floor

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QTransform
from PySide6.QtSvg import QSvgRenderer

from macroscope_desktop.resources import read_asset
from macroscope_desktop.storage.profiles import ANIMALS, ROBOTS, Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.paint import SMOOTH, disc, inset, saved_state, square, square_in
from macroscope_desktop.ui.theme import display
from macroscope_desktop.words import language

Drawing = Callable[[QPainter, QRectF], object]


class Emoji(str):
    """The code of an emoji, such as "1F98A"."""


# A plain string names a file in `assets/icons`, or with a folder another of our SVG files.
Icon = str | Emoji | Player | QImage | Drawing

_CACHE_BYTES = 16_000_000  # in a window of 1280 by 720, and more in a larger one
_TURNS_SMOOTHLY = 90  # a die does; anything larger goes unfiltered while it is askew
_IDENTITY = QTransform()


class _Cache(dict[Hashable, QImage]):
    """The images that were drawn last, the least recently drawn first."""

    _bytes = 0

    def add(self, key: Hashable, image: QImage, most_bytes: float) -> None:
        while self._bytes > most_bytes:
            self._bytes -= self.pop(next(iter(self))).sizeInBytes()
        self[key] = image
        self._bytes += image.sizeInBytes()


_sprites = _Cache()


def sprite(painter: QPainter, box: QRectF, key: Hashable, drawing: Drawing) -> None:
    """Draw through the cache. `key` names all that it depends on, but for size and language."""
    ratio = painter.device().devicePixelRatioF()
    entry = (key, display.scale, display.text, language(), pixel_size(box, ratio))
    if (image := _sprites.pop(entry, None)) is not None:
        _sprites[entry] = image
    else:
        image = rendered(box, ratio, drawing)
        _sprites.add(entry, image, _CACHE_BYTES * (display.scale * ratio) ** 2)
    put(painter, box, image)


def pixel_size(box: QRectF, ratio: float) -> tuple[int, int]:
    """Return the width and the height of a box in the pixels of a screen with this pixel ratio."""
    sharpness = display.scale * ratio
    return max(1, round(box.width() * sharpness)), max(1, round(box.height() * sharpness))


def rendered(box: QRectF, ratio: float, drawing: Drawing) -> QImage:
    """Return a drawing as an image of the size of `box`, for a screen with this pixel ratio."""
    width, height = pixel_size(box, ratio)
    image = blank(width, height)
    image.setDevicePixelRatio(ratio)
    with QPainter(image) as own:
        own.setRenderHints(SMOOTH)
        own.scale(width / ratio / max(box.width(), 1), height / ratio / max(box.height(), 1))
        drawing(own, QRectF(0, 0, box.width(), box.height()))
    return image


def warm(box: QRectF, ratio: float, drawing: Drawing) -> None:
    """Run a drawing without showing it, so that the cache holds its sprites when they are due."""
    nowhere = QPixmap(1, 1)
    nowhere.setDevicePixelRatio(ratio)
    with QPainter(nowhere) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(display.scale, display.scale)
        drawing(painter, box)


def put(painter: QPainter, box: QRectF, image: QImage) -> None:
    """Draw an image into `box`, pixel for pixel if it has that size, which is sharp and fast."""
    place, ratio = painter.worldTransform(), painter.device().devicePixelRatioF()
    target, width = place.mapRect(box), image.width()
    upright = not place.isRotating() and place.m11() > 0 and place.m22() > 0
    if upright and abs(target.width() * ratio - width) <= 1.5:
        x, y = floor(target.x() * ratio + 0.5), floor(target.y() * ratio + 0.5)
        painter.setWorldTransform(_IDENTITY)
        target.setRect(x / ratio, y / ratio, width / ratio, image.height() / ratio)
        painter.drawImage(target, image)
        painter.setWorldTransform(place)
    else:
        with saved_state(painter):
            if place.m11() and place.m12() and box.width() > _TURNS_SMOOTHLY:
                painter.setRenderHints(SMOOTH, False)
            painter.drawImage(box, image)


def rounded(face: QImage) -> QImage:
    """Return a copy of a card's face with rounded corners."""
    image, corner = blank(face.width(), face.height()), face.width() * 0.075
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(face))
        painter.drawRoundedRect(image.rect(), corner, corner)
    return image


def blank(width: int, height: int) -> QImage:
    """Make a transparent image."""
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


def draw(painter: QPainter, box: QRectF, icon: Icon, colour: QColor = theme.INK) -> None:
    """Draw any kind of icon in the middle of `box`. `colour` tints our own line icons."""
    if isinstance(icon, Player):
        look = ("avatar", face_of(icon), icon.colour)
        sprite(painter, square_in(box), look, partial(_avatar, player=icon))
    elif isinstance(icon, QImage):
        put(painter, square_in(box), rounded(icon))
    elif isinstance(icon, str):
        drawing = partial(draw_svg, icon=icon, colour=colour)
        sprite(painter, square_in(box), (icon, colour.rgb()), drawing)
    else:
        with saved_state(painter):
            icon(painter, box)


def draw_svg(painter: QPainter, box: QRectF, icon: str, colour: QColor = theme.INK) -> None:
    """Draw an icon's SVG file with no cached copy: at an angle, or as a part of a sprite."""
    margin = box.width() * 0.05 if isinstance(icon, Emoji) else 0  # it fills its square
    _parsed(icon, colour.name()).render(painter, inset(box, margin))


@lru_cache(maxsize=8, typed=True)  # a parsed drawing is larger than most of its sprites
def _parsed(icon: str, colour: str) -> QSvgRenderer:
    """Read the SVG file of an emoji or of one of our icons, which is tinted with `colour`."""
    if isinstance(icon, Emoji):
        from macroscope_desktop.decks.drawings import drawing_svg

        return QSvgRenderer(QByteArray(drawing_svg(icon)))
    svg = read_asset(f"{icon}.svg" if "/" in icon else f"icons/{icon}.svg")
    return QSvgRenderer(QByteArray(svg.replace(b"currentColor", colour.encode())))


def _avatar(painter: QPainter, box: QRectF, player: Player) -> None:
    """Draw a player's animal on a disc of their colour."""
    side = box.width()
    disc(painter, box, theme.player_colour(player.colour), theme.CREAM, side * 0.05)
    draw_svg(painter, inset(box, side * 0.1), face_of(player))


def face_of(player: Player) -> str:
    """Return the icon of a person's animal or a computer's robot, without its coloured disc."""
    if player.is_computer:
        return f"robots/{ROBOTS[player.animal % len(ROBOTS)]}"
    return Emoji(ANIMALS[player.animal % len(ANIMALS)][1])


def badge(painter: QPainter, x: float, y: float, side: float, *, right: bool) -> None:
    """Draw a green tick or a red cross on a disc, around a centre."""
    sprite(painter, square(x, y, side), ("badge", right), partial(draw_badge, right=right))


def draw_badge(painter: QPainter, box: QRectF, *, right: bool) -> None:
    """Draw a green tick or a red cross on a disc that fills `box`, with no cached copy."""
    side = box.width()
    disc(painter, box, theme.GOOD if right else theme.BAD, theme.CREAM, side * 0.08)
    draw_svg(painter, inset(box, side * 0.22), "tick" if right else "cross", theme.CREAM)
