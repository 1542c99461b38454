"""Draws named cards, whole and through the open lid, to be looked over.

python -m tools.contact_sheets FOLDER [--language de] [--theme food] [--level 1] [--look lines]
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QImage, QPainter

from macroscope_desktop.decks.builtin import LEVELS, THEMES
from macroscope_desktop.decks.cards import Card, Look
from macroscope_desktop.decks.faces import face
from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.words import LANGUAGES
from tools.card_sheets import read_cards, through_lid, write_grid

SIDE = 110
COLUMNS, ROWS = 7, 9


def whole_and_through_lid(card: Card, look: Look) -> QImage:
    """Draw the revealed card beside the card with all windows open."""
    pair = QImage(2 * SIDE, SIDE, QImage.Format.Format_RGB32)
    with QPainter(pair) as painter:
        painter.drawImage(0, 0, face(card, SIDE, colour=True))
        painter.drawImage(SIDE, 0, through_lid(card, SIDE, look, range(WINDOWS)))
    return pair


def write_sheets(cards: Sequence[Card], folder: Path, look: Look = Look.COLOUR) -> list[Path]:
    """Save the cards' contact sheets, and return their paths."""
    cells = [(f"{card.name} ({card.level})", whole_and_through_lid(card, look)) for card in cards]
    return [
        write_grid(cells[start : start + COLUMNS * ROWS], COLUMNS, folder / f"cards-{number}.png")
        for number, start in enumerate(range(0, len(cells), COLUMNS * ROWS), 1)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Draws contact sheets of the built-in deck.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--theme", choices=list(THEMES))
    parser.add_argument("--level", type=int, choices=LEVELS)
    parser.add_argument("--look", type=Look, choices=list(Look), default=Look.COLOUR)
    parser.add_argument("--cards", type=Path, help="a table of candidates, in place of the deck")
    options = parser.parse_args()
    cards = read_cards(options.cards, options.language)
    chosen = [card for card in cards if options.theme in (None, card.theme)]
    chosen = [card for card in chosen if options.level in (None, card.level)]
    print(*write_sheets(chosen, options.folder, options.look), sep="\n")


if __name__ == "__main__":
    main()
