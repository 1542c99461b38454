"""A list of what went wrong, each with the file that it is about."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from macroscope_desktop.decks.importing.results import Skipped
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import LEFT, rounded_rect, square, write
from macroscope_desktop.ui.theme import px

_ROW = 74


class Remarks(List[Skipped]):
    """Lists problems, each under the name of its file if it has one."""

    def __init__(self, label: str, remarks: Sequence[Skipped]) -> None:
        super().__init__("remarks", label, lambda r: f"{r.source} {r.reason}".strip(), height=_ROW)
        self.show_items(remarks)

    def sizeHint(self) -> QSize:
        rows = min(len(self.rows.items), 3.6)  # a cut row says that the list scrolls
        return QSize(px(600), px(_ROW * rows + 2))

    def paint_item(self, painter: QPainter, box: QRectF, item: Skipped, selected: bool) -> None:
        rounded_rect(painter, box, theme.LID, corner=12)
        art.draw(painter, square(box.left() + 28, box.center().y(), 26), "warning", theme.BAD)
        room = box.adjusted(56, 3, -12, -3)
        if item.source:
            line = QRectF(room.left(), room.top(), room.width(), 27)
            name = item.source if len(item.source) <= 90 else "…" + item.source[-89:]
            write(painter, line, name, theme.SMALL, weight=theme.BOLD, align=LEFT, elide=True)
            room.setTop(line.bottom() - 3)
        write(painter, room, item.reason, theme.SMALL, align=LEFT, elide=True)
