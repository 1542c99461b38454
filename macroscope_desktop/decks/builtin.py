"""The built-in deck, from one table for each theme under `assets/cards`."""

import csv
from collections.abc import Iterator, Mapping
from functools import cache

from macroscope_desktop.decks.cards import BUILTIN, Card, Deck
from macroscope_desktop.resources import read_asset
from macroscope_desktop.words import LANGUAGES, tr_noop

# For each theme, its name and the OpenMoji code of its icon.
THEMES: Mapping[str, tuple[str, str]] = {
    "animals": (tr_noop("Animals"), "1F418"),
    "food": (tr_noop("Food"), "1F34E"),
    "nature": (tr_noop("Nature"), "1F33B"),
    "travel": (tr_noop("Out and about"), "1F697"),
    "home": (tr_noop("At home"), "1F6CB"),
    "clothes": (tr_noop("Dressing up"), "1F455"),
    "play": (tr_noop("Fun and games"), "26BD"),
    "tools": (tr_noop("School and tools"), "270F"),
}
LEVELS = (1, 2, 3)

# The deck is kept for each language, so its name cannot depend on the one spoken just now.
_NAMES = {
    "en": "Built-in pictures",
    "de": "Mitgelieferte Bilder",
    "fr": "Images incluses",
    "es": "Dibujos incluidos",
}


def builtin_deck(language: str = "en") -> Deck:
    """The deck with its answers in `language`, or in English if it has none in that one."""
    return _deck(language if language in LANGUAGES else "en")


@cache
def _deck(language: str) -> Deck:
    cards = tuple(card for theme in THEMES for card in _cards(theme, language))
    return Deck(BUILTIN, _NAMES[language], cards, builtin=True)


def _cards(theme: str, language: str) -> Iterator[Card]:
    lines = read_asset(f"cards/{theme}.tsv").decode().splitlines()
    for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
        answers = tuple(row[language].split("|"))
        yield Card(row["id"], answers, emoji=row["emoji"], theme=theme, level=int(row["level"]))
