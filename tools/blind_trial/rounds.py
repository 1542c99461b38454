"""A trial's rounds: their sheets, their key, and the guesser's answers.

The guesser's folder holds the sheets and one `answers-WINDOWS.txt` for each round. The key lies
outside it, as `FOLDER.key.json`.
"""

import re
from collections.abc import Sequence
from pathlib import Path
from random import Random

import msgspec
from PySide6.QtGui import QImage

from macroscope_desktop.decks import is_match
from macroscope_desktop.decks.cards import Card, Look
from macroscope_desktop.rules.lid import WINDOWS
from tools.card_sheets import through_lid, write_grid

ROUNDS = (3, 6, 9, 12)  # open windows
SIDE, COLUMNS, PER_SHEET = 242, 6, 30
_ANSWER = re.compile(r"(\d+)[ \t.:]+([^,\n]+)")


class Trial(msgspec.Struct):
    """A trial's settings, and which card each number on its sheets shows."""

    look: Look
    seed: int
    selection: bool  # a card leaves the trial once it is named
    rounds: dict[int, list[Card]] = {}  # by open windows, the cards in the order of their numbers


def start_trial(
    folder: Path, trial: Trial, cards: Sequence[Card], first: int = ROUNDS[0]
) -> list[Path]:
    """Write the sheets of every round from `first` windows, or of one in a selection trial."""
    if _key_path(folder).exists():
        raise SystemExit(f"{folder} already holds a trial.")
    shuffled = Random(trial.seed).sample(cards, len(cards))
    rounds = [first] if trial.selection else [windows for windows in ROUNDS if windows >= first]
    return [path for windows in rounds for path in _add_round(folder, trial, windows, shuffled)]


def next_round(folder: Path) -> list[Path]:
    """Write the next round's sheets, of the cards not yet named. After the last there are none."""
    trial = read_trial(folder)
    last = max(trial.rounds)
    unnamed = [
        card
        for card, guess in read_guesses(folder, trial, last)
        if not is_match(guess, card.answers)
    ]
    if last == ROUNDS[-1] or not unnamed:
        return []
    Random(f"{trial.seed} {last}").shuffle(unnamed)
    return _add_round(folder, trial, ROUNDS[ROUNDS.index(last) + 1], unnamed)


def read_trial(folder: Path) -> Trial:
    """Read the key of the trial in this folder."""
    if not _key_path(folder).is_file():
        raise SystemExit(f"{folder} holds no trial.")
    return msgspec.json.decode(_key_path(folder).read_bytes(), type=Trial)


def read_guesses(folder: Path, trial: Trial, windows: int) -> list[tuple[Card, str]]:
    """Pair a round's cards with their guesses, which are written as `1 cat, 2 hot dog`."""
    path = folder / f"answers-{windows}.txt"
    if not path.is_file():
        raise SystemExit(f"{path} is missing.")
    text = path.read_text(encoding="utf-8")
    guesses = {int(number): guess.strip() for number, guess in _ANSWER.findall(text)}
    cards = dict(enumerate(trial.rounds[windows], 1))
    if missing := [str(number) for number in cards if number not in guesses]:
        raise SystemExit(f"{path} has no answer for {', '.join(missing)}.")
    return [(card, guesses[number]) for number, card in cards.items()]


def open_windows(card: Card, seed: int, count: int) -> list[int]:
    """Return which `count` windows are open on this card. A higher count only adds to them."""
    return Random(f"{seed} {card.id}").sample(range(WINDOWS), WINDOWS)[:count]


def _add_round(folder: Path, trial: Trial, windows: int, cards: list[Card]) -> list[Path]:
    """Write a round's sheets, and enter the round in the key."""
    paths = []
    for sheet, start in enumerate(range(0, len(cards), PER_SHEET), 1):
        cells = [
            (str(n), _through_windows(card, trial, windows))
            for n, card in enumerate(cards[start : start + PER_SHEET], start + 1)
        ]
        paths.append(write_grid(cells, COLUMNS, folder / f"w{windows}-{sheet:02}.png"))
    trial.rounds[windows] = cards
    _key_path(folder).write_bytes(msgspec.json.encode(trial))
    return paths


def _through_windows(card: Card, trial: Trial, count: int) -> QImage:
    """Draw a card as this trial shows it with `count` windows open."""
    return through_lid(card, SIDE, trial.look, open_windows(card, trial.seed, count), trial.seed)


def _key_path(folder: Path) -> Path:
    """Return the path of the trial's key, which lies outside the guesser's folder."""
    return Path(f"{folder.resolve()}.key.json")
