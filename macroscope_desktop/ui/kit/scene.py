"""A scene in design units, and the pieces that stand on it."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPainterPath, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QGraphicsScene, QGraphicsView, QWidget

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Pressable
from macroscope_desktop.ui.kit.layouts import Scalable
from macroscope_desktop.ui.kit.motion import motions
from macroscope_desktop.ui.kit.paint import SMOOTH, TOP_LEFT, area_of, inset, painting, rounded_rect
from macroscope_desktop.ui.kit.table_top import paint_table
from macroscope_desktop.ui.theme import display

T = TypeVar("T")


class Piece(QGraphicsObject):
    """An item of a scene, which draws and reports clicks.

    Its origin is its centre, so that it turns on the spot.
    """

    clicked = Signal()
    overhang = 0.0  # how far its drawing may reach past `box`

    def __init__(self, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        if isinstance(parent, Piece):
            self.setParent(parent)  # so that its motions can be found
        self.box, self._bounds = QRectF(), QRectF()
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    def place(self, area: QRectF) -> None:
        """Move and size the piece to fill an area of its parent."""
        self.prepareGeometryChange()
        self.box = area.translated(-area.center())
        self._bounds = inset(self.box, -self.overhang - 1)
        self.setPos(area.center())

    def adopt(self, *parts: "Piece") -> None:
        """Carry these pieces, the last on top."""
        for part in parts:
            part.setParent(self)
            part.setParentItem(self)

    def resting_area(self) -> QRectF:
        """Return the area of the scene that it covers once it has stopped moving."""
        return self.mapRectToScene(self.box)

    def shape(self) -> QPainterPath:
        outline = QPainterPath()
        outline.addRect(self.box)
        return outline

    def on_click(self, action: Action) -> None:
        """Make the piece take clicks, and call `action` on each."""
        self.setAcceptedMouseButtons(Qt.MouseButton.LeftButton)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(action)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        """Draw the piece into `box`. One that only carries others draws nothing."""

    def looks(self) -> list[art.Drawing]:
        """Return a drawing for each look that the piece may take, whatever the game brings."""
        return [self.draw]

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(self, painter: QPainter, option: object, widget: QWidget | None = None) -> None:
        if not self.box.isEmpty():
            self.draw(painter, self.box)

    def mousePressEvent(self, event: QtWidgets.QGraphicsSceneMouseEvent) -> None:
        self.clicked.emit()

    def mouseDoubleClickEvent(self, event: QtWidgets.QGraphicsSceneMouseEvent) -> None:
        """Ignore the second half of a double click, as a button does."""


class SpritePiece(Piece):
    """A piece that always looks the same. `key` names its drawing in the art cache."""

    def __init__(self, key: str, drawing: art.Drawing, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        self._key, self._drawing = key, drawing
        self.may_return = True  # once hidden; if not, its art need not stay cached

    def looks(self) -> list[art.Drawing]:
        return super().looks() if self.may_return or self.isVisible() else []

    def draw(self, painter: QPainter, box: QRectF) -> None:
        art.sprite(painter, box, self._key, self._drawing)


class ValuePiece(Piece, Generic[T]):
    """A piece that shows one value, and is drawn again only when that changes.

    It is given a `drawing`, or overrides `draw_value`.
    """

    def __init__(self, drawing: Callable[[QPainter, QRectF, T], object] | None = None) -> None:
        super().__init__()
        self._drawing = drawing
        self.value: T | None = None  # until it has been given one
        self.setCacheMode(Piece.CacheMode.DeviceCoordinateCache)

    def show_value(self, value: T) -> None:
        """Show this value, and redraw only if it is another."""
        if value != self.value:
            self.value = value
            self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.value is not None:
            self.draw_value(painter, box, self.value)

    def draw_value(self, painter: QPainter, box: QRectF, value: T) -> None:
        """Draw the piece as it looks for this value."""
        assert self._drawing
        self._drawing(painter, box, value)


class ImagePiece(Piece):
    """A card's face, or a part of one, or nothing."""

    def __init__(self, parent: QGraphicsItem | None = None, *, rounded: bool = False) -> None:
        super().__init__(parent)
        self.image: QImage | None = None
        self._rounded = rounded
        self.hide()

    def show_image(self, image: QImage | None) -> None:
        """Show an image, or hide the piece for None."""
        self.image = art.rounded(image) if image is not None and self._rounded else image
        self.setVisible(image is not None)
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.image is not None:
            art.put(painter, box, self.image)


def _warm_pieces(ratio: float, *pieces: QGraphicsItem) -> Iterator[None]:
    """Cache every look of these pieces and of those on them, one in each step."""
    for piece in pieces:
        if isinstance(piece, Piece) and not piece.box.isEmpty():
            for look in piece.looks():
                art.warm(piece.box, ratio, look)
                yield
        yield from _warm_pieces(ratio, *piece.childItems())


def warm_and_delete(screen: QWidget, *pieces: Piece) -> Iterator[None]:
    """Cache the art of pieces that are in no scene, in small steps, and then delete them."""
    for piece in pieces:
        piece.setParent(screen)  # which deletes them if the steps are dropped
    yield from _warm_pieces(screen.devicePixelRatioF(), *pieces)
    for piece in pieces:
        piece.deleteLater()


class Hotspot(Pressable):
    """Lies over a piece, to give it a name and the keyboard. Clicks fall through to the piece."""

    ring = 13  # the width of its focus ring

    def __init__(self, name: str, piece: Piece, corner: float) -> None:
        super().__init__(name, "", None)
        self.piece = piece
        self.corner = corner
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        piece.on_click(self.click)

    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        if self.shows_focus:
            with painting(self) as (painter, box):
                corner = min(self.corner, box.width() / 2)
                rounded_rect(painter, box, None, corner=corner, edge=theme.WHITE, width=self.ring)
                inner, width = inset(box, self.ring / 4), self.ring / 2
                rounded_rect(painter, inner, None, corner=corner - 3, edge=theme.INK, width=width)


class SceneView(QGraphicsView, Scalable):
    """A view on a scene in design units. Subclasses add pieces, and place them in `arrange`."""

    def __init__(self, label: str) -> None:
        super().__init__()
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self._scene)
        self.setAccessibleName(label)
        self.setRenderHints(SMOOTH)
        self.setFrameShape(QtWidgets.QFrame.Shape.NoFrame)
        self.setAlignment(TOP_LEFT)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for part in (self, self.viewport()):
            part.setAcceptDrops(False)
            part.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def arrange(self, room: QSizeF) -> None:
        """Place the pieces for a scene of this size."""
        raise NotImplementedError

    def add(self, *pieces: Piece) -> None:
        """Put pieces into the scene, the last on top."""
        for piece in pieces:
            piece.setParent(self._scene)
            self._scene.addItem(piece)

    def hotspot(self, name: str, piece: Piece, corner: float = theme.CORNER) -> Hotspot:
        """Make a piece pressable. Give the result its `action` and its accessible name."""
        spot = Hotspot(name, piece, corner)
        spot.setParent(self)
        return spot

    def dock(self, widget: QWidget, area: QRectF) -> None:
        """Lay a child widget over an area of the scene."""
        widget.setGeometry(self.transform().mapRect(area).toAlignedRect())

    def follow_pieces(self) -> None:
        """Move the hotspots to where their pieces are now."""
        for spot in self.findChildren(Hotspot):
            self.dock(spot, spot.piece.resting_area())

    def warm(self) -> Iterator[None]:
        """Cache the art of all the pieces, those still hidden too, in small steps."""
        pieces = self._scene.findChildren(Piece, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return _warm_pieces(self.devicePixelRatioF(), *pieces)

    def pixels(self, units: float) -> int:
        """Convert a size in design units to the screen's own pixels."""
        return max(16, round(units * display.scale * self.devicePixelRatioF()))

    def rescale(self) -> None:
        room = area_of(self.size()).size()
        self.setTransform(QTransform.fromScale(display.scale, display.scale))
        self.setSceneRect(QRectF(0, 0, room.width() - 2, room.height() - 2))
        self.arrange(room)
        self.follow_pieces()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """Fill the background past its edges, or a pixel that they cut would stay as it was."""
        area = painter.worldTransform().mapRect(QRectF(rect)).toAlignedRect()
        paint_table(painter, self.viewport(), area.adjusted(-4, -4, 4, 4))

    def resizeEvent(self, event: QtGui.QResizeEvent) -> None:
        super().resizeEvent(event)
        self.rescale()

    def mousePressEvent(self, event: QtGui.QMouseEvent) -> None:
        """Finish all animations before a click, unless it is on a piece that can be pressed."""
        under = self.items(event.position().toPoint())
        top = next((item for item in under if item.acceptedMouseButtons()), None)
        if not any(spot.piece is top and spot.isVisible() for spot in self.findChildren(Hotspot)):
            for motion in motions(self):
                motion.finish()
        super().mousePressEvent(event)

    def wheelEvent(self, event: QtGui.QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QtGui.QKeyEvent) -> None:
        event.ignore()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return QWidget.focusNextPrevChild(self, forward)
