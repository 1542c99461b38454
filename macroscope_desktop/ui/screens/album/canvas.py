"""The picture of a scene, in which stickers are moved by mouse, touch and keyboard."""

from functools import lru_cache, partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.family.scene import Scene
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.storage.album import Stuck
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, focus, paint
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.screens.album.backdrop import SHAPE, cached_backdrop, draw_backdrop
from macroscope_desktop.ui.shared.sticker_art import cut_out, draw_sticker
from macroscope_desktop.words import tr

Key = Qt.Key

_STEP = 0.025  # of the picture, for one press of an arrow
_SIZE_KEYS = {Key.Key_Plus: 1, Key.Key_Equal: 1, Key.Key_Minus: -1}
_PRINTED = 2400  # pixels across the picture, for its stickers: 220 to the inch
_FRAME = 8
_shape_of = lru_cache(maxsize=64)(lambda card: cut_out(card, 48).plain)


def area_of(place: Stuck, picture: QRectF) -> QRectF:
    """Return the square that a sticker takes in a picture."""
    x, y = picture.left() + place.x * picture.width(), picture.top() + place.y * picture.height()
    return paint.square(x, y, place.size * picture.width())


def print_scene(painter: QPainter, page: QRectF, scene: Scene, title: str) -> None:
    """Draw a scene on a page, over its title."""
    picture = paint.fitted(SHAPE, page.adjusted(0, 0, 0, -36))
    caption = QRectF(picture.left(), picture.bottom(), picture.width(), 36)
    paint.write(painter, caption, title, theme.BODY, weight=theme.BOLD, elide=True)
    draw_backdrop(painter, picture, scene.card_set.backdrop)
    with paint.saved_state(painter):
        painter.setClipRect(picture)
        pixels = min(_PRINTED, painter.deviceTransform().mapRect(picture).width())
        for sticker, place in scene.stuck():
            _draw(sticker, place, place.size * pixels, painter, area_of(place, picture))


def _draw(sticker: Sticker, place: Stuck, pixels: float, painter: QPainter, box: QRectF) -> None:
    """Draw a sticker from a picture of this many pixels."""
    with paint.saved_state(painter):
        painter.translate(box.center())
        painter.scale(-1 if place.mirrored else 1, 1)
        face = cut_out(sticker.card, max(16, round(pixels)))
        draw_sticker(painter, paint.square(0, 0, box.width()), face, shiny=sticker.is_shiny)


class Canvas(QWidget):
    """Shows a scene. The arrows move the held sticker, and Space takes the next."""

    put_down = Signal()  # by Enter

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene
        self._grip: QPointF | None = None  # from the pointer to the dragged sticker's middle
        self.setObjectName("canvas")
        self.setAccessibleName(tr("Your scene"))
        self.setAccessibleDescription(
            tr("Arrows move a sticker, + and − size it, Delete takes it off, Space takes the next.")
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(Policy.Expanding, Policy.Expanding)
        scene.changed.connect(self.update)

    @property
    def picture(self) -> QRectF:
        """The picture's area, in design units."""
        room = QRectF(QPointF(), self.size().toSizeF() * (1 / theme.display.scale))
        return paint.fitted(SHAPE, paint.inset(room, _FRAME))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Leave to the tray the height that the picture cannot use."""
        self.setMaximumHeight(
            round(self.width() * SHAPE.height() / SHAPE.width()) + theme.px(_FRAME)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        picture, scene = self.picture, self._scene
        with paint.painting(self) as (painter, _):
            paint.rounded_rect(painter, paint.inset(picture, -_FRAME), theme.CREAM, corner=22)
            if theme.display.keyboard and self.hasFocus():
                paint.focus_ring(painter, paint.inset(picture, -_FRAME), 22)
            cached_backdrop(painter, picture, scene.card_set.backdrop)
            painter.setClipRect(picture)
            for sticker, place in scene.stuck():
                area = area_of(place, picture)
                pixels = art.pixel_size(area, self.devicePixelRatioF())[0]
                look = (sticker, place.mirrored)
                art.sprite(painter, area, look, partial(_draw, sticker, place, pixels))
            if held := scene.place_of(scene.held):
                paint.rounded_rect(painter, area_of(held, picture), None, edge=theme.AMBER, width=4)

    def drag_to(self, point: QPointF, *, store: bool = False) -> None:
        """Move the held sticker's middle to a point in design units."""
        way = point - self.picture.topLeft()
        x, y = way.x() / self.picture.width(), way.y() / self.picture.height()
        self._scene.move(x, y, store=store)

    def _sticker_at(self, point: QPointF) -> tuple[Sticker, QRectF] | None:
        """Find the top sticker that has ink at a point or, failing that, whose square holds it."""
        areas = ((each, at, area_of(at, self.picture)) for each, at in self._scene.stuck())
        near = [found for found in areas if found[2].contains(point)][::-1]
        for sticker, place, area in near:
            shape = _shape_of(sticker.card)
            at = ((point - area.topLeft()) * ((shape.width() - 1) / area.width())).toPoint()
            x = shape.width() - 1 - at.x() if place.mirrored else at.x()
            if shape.pixelColor(x, at.y()).alpha():
                return sticker, area
        return (near[0][0], near[0][2]) if near else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        found = self._sticker_at(paint.pointer(event))
        self._grip = found[1].center() - paint.pointer(event) if found else None
        self._scene.hold(found[0] if found else None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            self.drag_to(paint.pointer(event) + self._grip)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            self.drag_to(paint.pointer(event) + self._grip, store=True)
        self._grip = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._scene.grow(event.angleDelta().y() / 120)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        scene, key = self._scene, event.key()
        place, stuck = scene.place_of(scene.held), [sticker for sticker, _ in scene.stuck()]
        if key == Key.Key_Space and stuck:
            scene.hold(stuck[stuck.index(scene.held) - 1 if scene.held in stuck else -1])
        elif key in (Key.Key_Return, Key.Key_Enter):
            self.put_down.emit()
        elif place and key in focus.ARROWS:
            across, down = focus.ARROWS[key]
            scene.move(place.x + across * _STEP, place.y + down * _STEP)
        elif key in _SIZE_KEYS:
            scene.grow(_SIZE_KEYS[Key(key)])
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            scene.take_off()
        else:
            event.ignore()
