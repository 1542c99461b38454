"""The built-in deck, from one table for each theme under `assets/cards`."""

import csv
from collections.abc import Iterator, Mapping
from functools import cache

from macroscope_desktop.decks.cards import BUILTIN, Card, Deck, Placement
from macroscope_desktop.resources import read_asset
from macroscope_desktop.words import LANGUAGES, tr_noop

# For each theme, its name and the emoji code of its icon.
THEMES: Mapping[str, tuple[str, str]] = {
    "animals": (tr_noop("Animals"), "1F418"),
    "food": (tr_noop("Food"), "1F34E"),
    "nature": (tr_noop("Nature"), "1F33B"),
    "travel": (tr_noop("Out and about"), "1F697"),
    "home": (tr_noop("At home"), "1F6CB"),
    "people": (tr_noop("People"), "1F475"),
    "clothes": (tr_noop("Clothes"), "1F455"),
    "stories": (tr_noop("Make-believe"), "1F984"),
    "play": (tr_noop("Fun and games"), "26BD"),
    "tools": (tr_noop("School and tools"), "270F"),
}
LEVELS = (1, 2, 3)

# The deck is kept for each language, so its name cannot depend on the one spoken just now.
_NAMES = {
    "en": "Built-in pictures",
    "de": "Mitgelieferte Bilder",
    "fr": "Images incluses",
    "es": "Imágenes incluidas",
}


def builtin_deck(language: str = "en") -> Deck:
    """Return the cards in play, named in `language`, or in English if that one is unknown."""
    return _deck(_known(language))


def builtin_card(card_id: str, language: str = "en") -> Card | None:
    """Find a card by its id. Retired cards are found too, since old saves and replays name them."""
    return _cards_by_id(_known(language)).get(card_id)


def set_id_of(card_id: str) -> str:
    """Return the id of a card's album set. It is empty if the card is retired, or not built in."""
    return _set_ids().get(card_id, "")


def read_table(text: str) -> Iterator[dict[str, str]]:
    """Split a card table into rows, each keyed by the column headings."""
    return csv.DictReader(text.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)


def card_from_row(row: Mapping[str, str], theme: str, language: str) -> Card:
    """Build the card that a row of a card table describes."""
    return Card(
        row["id"],
        tuple(row[language].split("|")),
        emoji=row["emoji"],
        theme=theme,
        level=int(row["level"]),
        needs_colour=bool(row["needs_colour"]),
        lines=row["lines"],
        placement=Placement(
            float(row["scale"] or 1),
            float(row["x"] or 0),
            float(row["y"] or 0),
            int(row["turn"] or 0),
        ),
    )


def _known(language: str) -> str:
    return language if language in LANGUAGES else "en"


@cache
def _deck(language: str) -> Deck:
    cards = (card_from_row(row, theme, language) for theme, row in _rows() if row["set"])
    return Deck(BUILTIN, _NAMES[language], tuple(cards), builtin=True)


@cache
def _cards_by_id(language: str) -> dict[str, Card]:
    return {row["id"]: card_from_row(row, theme, language) for theme, row in _rows()}


@cache
def _set_ids() -> dict[str, str]:
    return {row["id"]: row["set"] for _, row in _rows()}


def _rows() -> Iterator[tuple[str, dict[str, str]]]:
    """Yield every row of every table, with its theme."""
    for theme in THEMES:
        for row in read_table(read_asset(f"cards/{theme}.tsv").decode()):
            yield theme, row
