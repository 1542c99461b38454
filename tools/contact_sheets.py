"""Draws every built-in card, as lines and in colour, with its name, to be looked over.

python tools/contact_sheets.py FOLDER [--language de] [--theme food]

Under each card stand its level and the number of windows that show ink.
"""

import argparse
import math
import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QGuiApplication, QImage, QPainter

from macroscope_desktop.decks.builtin import THEMES, builtin_deck
from macroscope_desktop.decks.cards import Card
from macroscope_desktop.decks.drawings import drawing_face
from macroscope_desktop.rules.lid import CENTRES, RADIUS
from macroscope_desktop.words import LANGUAGES

SIDE, CAPTION, GAP = 96, 22, 8
COLUMNS, ROWS = 7, 7
SAMPLE = 120  # the side on which ink is counted
INK_SHARE = 0.02  # less of a window than this is a speck, not ink

WINDOW_PIXELS = [
    [
        y * SAMPLE + x
        for y in range(SAMPLE)
        for x in range(SAMPLE)
        if math.dist(((x + 0.5) / SAMPLE, (y + 0.5) / SAMPLE), centre) <= RADIUS
    ]
    for centre in CENTRES
]


def inked_windows(code: str) -> int:
    """How many of the lid's windows show some of the line drawing."""
    image = drawing_face(code, SAMPLE, colour=False)
    image.convertTo(QImage.Format.Format_Grayscale8)
    grey = bytes(image.constBits())
    return sum(
        sum(grey[pixel] < 128 for pixel in window) >= INK_SHARE * len(window)
        for window in WINDOW_PIXELS
    )


def sheet(cards: Sequence[Card]) -> QImage:
    width, height = 2 * SIDE + GAP, SIDE + CAPTION
    rows = math.ceil(len(cards) / COLUMNS)
    image = QImage(COLUMNS * width, rows * height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    painter = QPainter(image)
    painter.setFont(QFont("sans-serif", 9))
    for index, card in enumerate(cards):
        row, column = divmod(index, COLUMNS)
        draw_card(painter, card, column * width, row * height)
    painter.end()
    return image


def draw_card(painter: QPainter, card: Card, x: int, y: int) -> None:
    painter.drawImage(x, y, drawing_face(card.emoji, SIDE, colour=False))
    painter.drawImage(x + SIDE, y, drawing_face(card.emoji, SIDE, colour=True))
    caption = f"{card.name}  L{card.level} {inked_windows(card.emoji)}/{len(CENTRES)}"
    painter.drawText(QRect(x, y + SIDE, 2 * SIDE, CAPTION), Qt.AlignmentFlag.AlignHCenter, caption)


def write_sheets(cards: Sequence[Card], folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    paths = []
    for number, start in enumerate(range(0, len(cards), COLUMNS * ROWS), 1):
        paths.append(folder / f"cards-{number}.png")
        if not sheet(cards[start : start + COLUMNS * ROWS]).save(str(paths[-1])):
            raise SystemExit(f"{paths[-1]} could not be written.")
    return paths


def main() -> None:
    parser = argparse.ArgumentParser(description="Draws contact sheets of the built-in deck.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--theme", choices=list(THEMES))
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QGuiApplication([])  # the captions need fonts
    cards = [c for c in builtin_deck(options.language).cards if options.theme in (None, c.theme)]
    print(*write_sheets(cards, options.folder), sep="\n")


if __name__ == "__main__":
    main()
