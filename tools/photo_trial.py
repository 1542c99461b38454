"""The blind trial by picture: how often a guesser picks a photo out of six, in each look.

    python -m tools.photo_trial start FOLDER DATA_FOLDER
    python -m tools.photo_trial score FOLDER

It uses the first deck in the data folder. Each photo is hidden in one look only, among the
look-alikes that a game would offer. The key lies beside the guesser's folder, as FOLDER.key.json.
"""

import argparse
import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from macroscope_desktop.decks.cards import Card, Look
from macroscope_desktop.decks.faces import face_in_look
from macroscope_desktop.decks.library import Library
from macroscope_desktop.sessions import likeness
from tools.blind_trial.rounds import open_windows
from tools.card_sheets import through_lid, write_grid

ROUNDS = (2, 6)  # open windows
_LETTERS = "abcdef"
_SIDE, _COLUMNS, _PER_SHEET = 240, 2, 10
_CONDITIONS = {  # the look, and whether the spotlight is on
    "colour": (Look.COLOUR, False),
    "colour, spotlight": (Look.COLOUR, True),
    "shaded, spotlight": (Look.SHADED, True),
    "lines": (Look.LINES, True),
}


class Question(NamedTuple):
    """One hidden photo, and the pictures to choose it from."""

    condition: str
    hidden: Card
    offers: list[Card]


def questions(cards: Sequence[Card], chance: Random) -> Iterator[Question]:
    """Hide each card once: in lines if it has them, or else in each other condition by turns."""
    likeness.remember(likeness.measure(cards, math.inf))
    groups = [likeness.look_alikes(cards, len(_LETTERS), chance) for _ in range(20 * len(cards))]
    others = cycle(name for name in _CONDITIONS if name != "lines")
    for card in chance.sample(cards, len(cards)):
        condition = "lines" if card.subject and card.subject.lines else next(others)
        spotlight = _CONDITIONS[condition][1]
        group = next(group for group in groups if card in group)
        offers = [replace(each, spotlight=spotlight) for each in group]
        yield Question(condition, offers[group.index(card)], offers)


def draw_question(question: Question, windows: int) -> QImage:
    """Draw the lid, and beside it the offers in two rows of three."""
    cell, half = QImage(_SIDE * 5 // 2 + 30, _SIDE, QImage.Format.Format_RGB32), _SIDE // 2
    cell.fill(Qt.GlobalColor.white)
    look, opened = _CONDITIONS[question.condition][0], open_windows(question.hidden, 1, windows)
    with QPainter(cell) as painter:
        painter.drawImage(0, 0, through_lid(question.hidden, _SIDE, look, opened))
        for at, offer in enumerate(question.offers):
            face = face_in_look(offer, half - 3, Look.COLOUR)
            painter.drawImage(_SIDE + 6 + at % 3 * half, at // 3 * half, face)
    return cell


def start(folder: Path, data_folder: Path) -> None:
    """Write the sheets and the key."""
    asked = list(questions(Library(data_folder).decks()[0].cards, Random(1)))
    for windows in ROUNDS:
        cells = [(str(n), draw_question(each, windows)) for n, each in enumerate(asked, 1)]
        for sheet, at in enumerate(range(0, len(cells), _PER_SHEET), 1):
            write_grid(cells[at : at + _PER_SHEET], _COLUMNS, folder / f"w{windows}-{sheet:02}.png")
    key = [(each.condition, _LETTERS[each.offers.index(each.hidden)]) for each in asked]
    _key_path(folder).write_text(json.dumps(key), encoding="utf-8")


def score(folder: Path) -> Iterator[str]:
    """Yield a table of the right picks, from answers such as `1 c, 2 f` in answers-WINDOWS.txt."""
    key = json.loads(_key_path(folder).read_bytes())
    rights = defaultdict(list)
    for windows in ROUNDS:
        text = (folder / f"answers-{windows}.txt").read_text(encoding="utf-8")
        picks = dict(re.findall(r"(\d+)\W*([a-f])", text.lower()))
        for number, (condition, letter) in enumerate(key, 1):
            if str(number) not in picks:
                raise SystemExit(f"Number {number} has no answer at {windows} windows.")
            rights[condition, windows].append(picks[str(number)] == letter)
    yield f"| Look | Photos | {' | '.join(f'{windows} windows' for windows in ROUNDS)} |"
    yield "|---" * (2 + len(ROUNDS)) + "|"
    for condition in _CONDITIONS:
        if rounds := [found for windows in ROUNDS if (found := rights[condition, windows])]:
            shares = " | ".join(f"{sum(found) / len(found):.0%}" for found in rounds)
            yield f"| {condition} | {len(rounds[0])} | {shares} |"


def _key_path(folder: Path) -> Path:
    return Path(f"{folder.resolve()}.key.json")


def main() -> None:
    parser = argparse.ArgumentParser(description="Makes and scores a blind trial of photos.")
    parser.add_argument("command", choices=("start", "score"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("data_folder", type=Path, nargs="?", help="with a framed deck, to start")
    options = parser.parse_args()
    if options.command == "score":
        print(*score(options.folder), sep="\n")
    elif options.data_folder:
        start(options.folder, options.data_folder)
    else:
        parser.error("start needs a data folder")


if __name__ == "__main__":
    main()
