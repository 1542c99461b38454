"""What the contact sheets and the blind trial share: reading cards, and drawing them in grids."""

import math
import os
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QGuiApplication, QImage, QPainter, QPainterPath, QPen

from macroscope_desktop.decks.builtin import builtin_deck, card_from_row, read_table
from macroscope_desktop.decks.cards import Card, Look
from macroscope_desktop.decks.faces import face_in_look
from macroscope_desktop.rules.lid import CENTRES, RADIUS
from macroscope_desktop.ui import theme

CAPTION, GAP = 26, 8  # pixels


def read_cards(table: Path | None, language: str = "en") -> list[Card]:
    """Read a table of candidates, which has a `theme` column, or else the built-in deck."""
    if table is None:
        return list(builtin_deck(language).cards)
    rows = read_table(table.read_text(encoding="utf-8"))
    return [card_from_row(row, row["theme"], language) for row in rows]


def through_lid(
    card: Card, side: int, look: Look, open_windows: Collection[int], seed: int = 0
) -> QImage:
    """Draw a card under a pale lid. Covered windows are plain lid."""
    image = face_in_look(card, side, look, seed)
    holes, lid = QPainterPath(), QPainterPath()
    for window in open_windows:
        holes.addEllipse(QPointF(*CENTRES[window]), RADIUS, RADIUS)
    lid.addRect(QRectF(0, 0, 1, 1))
    lid.addPath(holes)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(side, side)
        painter.fillPath(lid, theme.LID)
        painter.strokePath(holes, QPen(theme.BRASS, 0.006))
    return image


def write_grid(cells: Sequence[tuple[str, QImage]], columns: int, path: Path) -> Path:
    """Save pictures of one size as a grid, each below its caption, and return the path."""
    _start_qt()
    width, height = cells[0][1].width() + GAP, cells[0][1].height() + CAPTION
    rows = math.ceil(len(cells) / columns)
    sheet = QImage(columns * width, rows * height, QImage.Format.Format_RGB32)
    sheet.fill(Qt.GlobalColor.white)
    with QPainter(sheet) as painter:
        painter.setFont(QFont("sans-serif", CAPTION // 2, QFont.Weight.Bold))
        for index, (caption, picture) in enumerate(cells):
            x, y = index % columns * width, index // columns * height
            painter.drawText(QRect(x, y, width, CAPTION), Qt.AlignmentFlag.AlignBottom, caption)
            painter.drawImage(x, y + CAPTION, picture)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not sheet.save(str(path)):
        raise SystemExit(f"{path} could not be written.")
    return path


@cache
def _start_qt() -> QCoreApplication:
    """Start Qt without a window, since captions need its fonts."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    return QGuiApplication.instance() or QGuiApplication([])
