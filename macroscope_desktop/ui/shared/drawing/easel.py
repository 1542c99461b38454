"""The paper beside its colours and tools, none of which needs reading."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPainterPath

from macroscope_desktop.family import sketch
from macroscope_desktop.family.sketch import ERASER, FILL, NIBS, PENS, WIDTHS
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind, Toggle
from macroscope_desktop.ui.kit.layouts import Grid, Row, RowOrColumn
from macroscope_desktop.ui.kit.paint import disc, inset, pen, rounded_rect, square
from macroscope_desktop.ui.kit.panels import Box, Panel
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.shared.drawing.canvas import Canvas
from macroscope_desktop.words import tr

_TOOL = 76  # the side of a button


class Easel(Box):
    """Shows a drawing, and asks its owner for each change. The owner adds to its `panel`."""

    def __init__(
        self, most_points: int, add: Callable[[sketch.Stroke], object], undo: Action, wipe: Action
    ) -> None:
        self.canvas, self.panel = Canvas(most_points), Panel(gap=10, margin=16, width=536)
        super().__init__(layout := RowOrColumn((self.canvas, 1), self.panel, gap=16))
        layout.setAlignment(self.panel, Qt.AlignmentFlag.AlignHCenter)
        self.canvas.drawn.connect(add)
        self._colour, self._nib, self._line_nib = PENS[0][1], WIDTHS[1], WIDTHS[1]
        self._colours = [
            _tool(f"pen-{n}", tr(name), partial(_draw_blob, colour), self._choose_colour, colour)
            for n, (name, colour) in enumerate(PENS)
        ]
        self._tools = {
            nib: _tool(f"nib-{n}", tr(name), partial(self._draw_tool, nib), self._choose_nib, nib)
            for n, (name, nib) in enumerate(NIBS)
        }
        self._undo = Button("undo", tr("Undo"), "undo", undo, height=theme.BIG_CONTROL, rapid=True)
        again = partial(self._start_again, wipe)
        self._wipe = Button("wipe", tr("Start again"), "bin", again, height=theme.BIG_CONTROL)
        self.panel.column.add(
            Grid(self._colours, 6, 8),
            Grid(self._tools.values(), len(NIBS), 8),
            Row((self._wipe, 1), (self._undo, 1), gap=8),  # so a press that misses Done only undoes
        )
        self._show_choice()

    def _start_again(self, wipe: Action) -> None:
        wipe()
        show_toast(self, tr("Undo brings your drawing back."))

    def show_drawing(self, drawing: sketch.Drawing) -> None:
        """Show the drawing as it is now."""
        self.canvas.show_strokes(drawing.strokes)
        self._wipe.refuse(None if drawing.strokes else tr("Draw something first."))
        self._undo.refuse(None if drawing.can_undo else tr("There is nothing to undo."))

    def put_away(self) -> None:
        """Keep the line that is under the pen, and stop all work."""
        self.canvas.lift_pen()
        self.canvas.snapshots.cancel()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self.canvas.lift_pen()
            self._undo.click()
        else:
            event.ignore()

    def _choose_colour(self, colour: str) -> None:
        """Take a colour. Whoever held the eraser has their pen back."""
        self._colour = colour
        self._choose_nib(self._line_nib if self._nib == ERASER else self._nib)

    def _choose_nib(self, width: int) -> None:
        """Take a pen, the bucket or the eraser."""
        self.canvas.lift_pen()
        self._nib, self._line_nib = width, width if width in WIDTHS else self._line_nib
        self._show_choice()

    def _show_choice(self) -> None:
        """Tick the chosen colour and tool, and hand them to the canvas."""
        is_erasing = self._nib == ERASER
        for (_, colour), button in zip(PENS, self._colours, strict=True):
            button.setChecked(colour == self._colour and not is_erasing)
        for width, button in self._tools.items():
            button.setChecked(width == self._nib)
            button.update()
        self.canvas.colour = sketch.PAPER_COLOUR if is_erasing else self._colour
        self.canvas.pen_width = self._nib

    def _draw_tool(self, width: int, painter: QPainter, box: QRectF) -> None:
        """Draw on a scrap of paper what a tool does, in the chosen colour."""
        rounded_rect(painter, inset(box, -3), QColor(sketch.PAPER_COLOUR), corner=12)
        colour = QColor(self._colour)
        if width in WIDTHS:
            room = inset(box, 11, 16)
            wave, swing = QPainterPath(room.bottomLeft()), QPointF(0, 34)
            wave.cubicTo(room.center() - swing, room.center() + swing, room.topRight())
            painter.strokePath(wave, pen(colour, width / 3.4))
            return
        if width == FILL:
            puddle = QRectF(box.left() + 8, box.bottom() - 14, box.width() - 8, 14)
            disc(painter, puddle, colour)
            disc(painter, square(box.right() - 9, box.bottom() - 21, 11), colour)
        art.draw(painter, inset(box, 3), "bucket" if width == FILL else "eraser")


def _tool(
    name: str, label: str, icon: art.Icon, choose: Callable[..., None], what: object
) -> Toggle:
    """Make a button with a picture alone, which chooses `what`."""
    return Toggle(name, label, icon, False, lambda _: choose(what), Kind.BARE, height=_TOOL)


def _draw_blob(colour: str, painter: QPainter, box: QRectF) -> None:
    disc(painter, inset(box, -3), QColor(colour), theme.CREAM, 3)
