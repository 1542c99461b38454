"""The screen on which a set's scene is made."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent

from macroscope_desktop.family.scene import Scene
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row, RowOrColumn
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import square_in
from macroscope_desktop.ui.kit.panels import Box, Panel
from macroscope_desktop.ui.kit.screen import Page, Shell
from macroscope_desktop.ui.screens.album.canvas import Canvas, print_scene
from macroscope_desktop.ui.shared.printing import PrintSheet
from macroscope_desktop.ui.shared.sticker_art import StickerFaces, describe
from macroscope_desktop.words import tr

_CELL = 128  # of the tray, at least


class ScenePage(Page):
    """Shows the picture beside a tray of stickers, and the buttons that change the held one."""

    def __init__(self, shell: Shell, scene: Scene) -> None:
        title = tr("{name}'s scene: {set}", name=scene.owner.name, set=tr(scene.card_set.title))
        super().__init__(shell, title)
        scene.setParent(self)
        self.scene, self._canvas = scene, Canvas(scene)
        self._tray = self.first = _Tray(scene, self._canvas)
        self._canvas.put_down.connect(self._tray.setFocus)
        tool = partial(Button, kind=Kind.BARE, height=theme.BIG_CONTROL, rapid=True)
        self._tools = [
            tool("larger", tr("Larger"), "zoom-in", partial(scene.grow, 1)),
            tool("smaller", tr("Smaller"), "zoom-out", partial(scene.grow, -1)),
            tool("mirror", tr("Turn it round"), "mirror", scene.mirror),
            tool("take-off", tr("Take it off"), "eraser", scene.take_off),
        ]
        self.bar.add(Button("print", tr("Print…"), "print", self._print, Kind.QUIET))
        tools = Row(STRETCH, *self._tools, STRETCH, gap=6)
        side = Box(Column(tools, (Panel(self._tray, margin=8), 1)))
        self.body.add((RowOrColumn((self._canvas, 3), (side, 1)), 1))
        scene.changed.connect(self._offer_tools)
        self._offer_tools()

    def open(self) -> None:
        super().open()
        self.repeat()

    def repeat(self) -> None:
        announce(self, tr("Press a sticker, and move it where you like."), Audience.PUBLIC)

    def _offer_tools(self) -> None:
        for button in self._tools:
            button.refuse(None if self.scene.held else tr("Press a sticker first."))

    def _print(self) -> None:
        title = self.title.text()
        page = partial(print_scene, scene=self.scene, title=title)
        PrintSheet(self.shell, title, tr(self.scene.card_set.title), [page], wide=True).open()


class _Tray(List[Sticker]):
    """A player's stickers. One that is pressed, or dragged out, lands in the picture."""

    def __init__(self, scene: Scene, canvas: Canvas) -> None:
        super().__init__(
            "tray", tr("Stickers"), describe, width=_CELL, height=120, chosen=self._take
        )
        self._scene, self._canvas = scene, canvas
        self._pressed: Sticker | None = None
        self._is_dragged_out = False
        self._faces = StickerFaces(self, self.viewport().update)
        scene.changed.connect(self.viewport().update)
        self.show_items(scene.stickers)
        self.pick(0)

    def paint_item(self, painter: QPainter, box: QRectF, item: Sticker, selected: bool) -> None:
        is_used = self._scene.place_of(item) is not None
        painter.setOpacity(0.4 if is_used else 1)
        self._faces.draw(painter, square_in(box), item)
        painter.setOpacity(1)
        if is_used:
            art.badge(painter, box.right() - 20, box.bottom() - 18, 28, right=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Have four large stickers in a row, in a tray that is wide enough."""
        side = max(_CELL, self.width() / theme.display.scale / 4 - 6)
        self.cell = (side, side - 8)
        self.doItemsLayout()
        super().resizeEvent(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(_CELL), theme.px(_CELL))

    def _take(self, sticker: Sticker) -> None:
        """Put a sticker into the picture, say its name, and hand the keys to the picture."""
        self._scene.hold(sticker)
        self._canvas.setFocus()
        announce(self, sticker.card.name, Audience.PUBLIC)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        self._pressed = self.rows.items[index.row()] if index.isValid() else None
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_over_canvas = self._canvas.picture.contains(self._on_canvas(event))
        if self._pressed and not self._is_dragged_out and is_over_canvas:
            self._is_dragged_out = True
            self._take(self._pressed)
        if self._is_dragged_out:
            self._canvas.drag_to(self._on_canvas(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._is_dragged_out:
            self._canvas.drag_to(self._on_canvas(event), store=True)
        self._pressed, self._is_dragged_out = None, False
        super().mouseReleaseEvent(event)

    def _on_canvas(self, event: QMouseEvent) -> QPointF:
        return self._canvas.mapFromGlobal(event.globalPosition()) * (1 / theme.display.scale)
