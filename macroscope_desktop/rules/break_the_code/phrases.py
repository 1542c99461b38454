"""The words for positions, tiles, lists, sums, and whole answers."""

from collections.abc import Iterable, Sequence
from typing import Any

from macroscope_desktop.rules.break_the_code import questions
from macroscope_desktop.rules.break_the_code.moves import Ask
from macroscope_desktop.rules.break_the_code.tiles import BLUE, GREEN, LETTERS, RED, Tile
from macroscope_desktop.words import listed, tr, tr_noop, trn

COLOUR_WORDS = {RED: tr_noop("red"), BLUE: tr_noop("blue"), GREEN: tr_noop("green")}

_TILE_NAMES = {RED: tr_noop("red {n}"), BLUE: tr_noop("blue {n}"), GREEN: tr_noop("green {n}")}
_TOPICS = {
    "count-even": tr_noop("the count of even tiles"),
    "count-odd": tr_noop("the count of odd tiles"),
    "count-red": tr_noop("the count of red tiles"),
    "count-blue": tr_noop("the count of blue tiles"),
    "count-pairs": tr_noop("the count of pairs"),
    "sum-red": tr_noop("the red sum"),
    "sum-blue": tr_noop("the blue sum"),
    "sum-left": tr_noop("the sum of the left three"),
    "sum-middle": tr_noop("the sum of the middle three"),
    "sum-right": tr_noop("the sum of the right three"),
    "sum-all": tr_noop("the sum of all the tiles"),
    "same-colour": tr_noop("the neighbours that share a colour"),
    "consecutive": tr_noop("the neighbours that go up by 1"),
    "middle-above-4": tr_noop("the answer about the middle tile"),
    "range": tr_noop("the gap from lowest to highest"),
}
# What each counting card says when its answer is 0, 1, and more.
_COUNTS = {
    "count-even": (
        tr_noop("No tile is even."),
        tr_noop("Exactly 1 tile is even."),
        tr_noop("Exactly {n} tiles are even."),
    ),
    "count-odd": (
        tr_noop("No tile is odd."),
        tr_noop("Exactly 1 tile is odd."),
        tr_noop("Exactly {n} tiles are odd."),
    ),
    "count-red": (
        tr_noop("No tile is red."),
        tr_noop("Exactly 1 tile is red."),
        tr_noop("Exactly {n} tiles are red."),
    ),
    "count-blue": (
        tr_noop("No tile is blue."),
        tr_noop("Exactly 1 tile is blue."),
        tr_noop("Exactly {n} tiles are blue."),
    ),
    "count-pairs": (
        tr_noop("No number appears twice."),
        tr_noop("Exactly 1 number appears twice."),
        tr_noop("Exactly {n} numbers appear twice."),
    ),
}
_AMOUNTS = {
    "sum-red": tr_noop("The red tiles add up to {n}."),
    "sum-blue": tr_noop("The blue tiles add up to {n}."),
    "sum-all": tr_noop("All the tiles add up to {n}."),
    "range": tr_noop("The last tile is {n} more than the first."),
}
# What each card about neighbours says of no group, and of some.
_GROUPS = {
    "same-colour": (
        tr_noop("No neighbours share a colour."),
        tr_noop("Only these neighbours share a colour: {groups}."),
    ),
    "consecutive": (
        tr_noop("No neighbours go up by 1."),
        tr_noop("Only these neighbours go up by 1: {groups}."),
    ),
}


def letters(places: Iterable[int]) -> str:
    """Name positions, as in "a, b and d"."""
    return listed([LETTERS[at] for at in places])


def spans(groups: Iterable[Iterable[int]]) -> str:
    """Name groups of neighbouring positions, as in "a-b and c-d-e"."""
    return listed(["-".join(LETTERS[at] for at in group) for group in groups])


def either(choices: Iterable[object]) -> str:
    """List alternatives, as in "1, 2 or 4"."""
    *first, last = map(str, choices)
    return tr("{first} or {last}", first=", ".join(first), last=last) if first else last


def tile_name(tile: Tile) -> str:
    """Name a tile, as in "red 3"."""
    return tr(_TILE_NAMES[tile[0]], n=tile[1])


def tile_names(tiles: Iterable[Tile | None]) -> str:
    """Name tiles, as in "red 1, green 5". Gaps are left out."""
    return ", ".join(tile_name(tile) for tile in tiles if tile)


def colour_word(letter: str) -> str:
    """Return the adjective for a colour's letter."""
    return tr(COLOUR_WORDS[letter])


def addition(terms: Sequence[int]) -> str:
    """Write out a sum, as in "3 + 4 = 7". A single term stands alone."""
    return f"{' + '.join(map(str, terms))} = {sum(terms)}" if len(terms) > 1 else str(sum(terms))


def subtraction(total: int, terms: Sequence[int]) -> str:
    """Write out a difference, as in "9 − 3 − 4 = 2"."""
    return f"{' − '.join(map(str, (total, *terms)))} = {total - sum(terms)}"


def topic(ask: Ask) -> str:
    """Name what a question is about, as in "the red sum"."""
    if ask.card in questions.WHERE:
        return tr("the answer about the {n}s", n=questions.sought(ask))
    return tr(_TOPICS[ask.card])


def statement(ask: Ask, answer: questions.Answer, size: int = 5) -> str:
    """Put a question's answer into one whole sentence."""
    card = ask.card
    value: Any = answer  # the card decides its shape
    if card in questions.WHERE:
        return _where(questions.sought(ask), [at - 1 for at in value])
    if card in _COUNTS:
        return tr(_COUNTS[card][min(value, 2)], n=value)
    if card in _AMOUNTS:
        return tr(_AMOUNTS[card], n=value)
    if card in _GROUPS:
        groups = spans([at - 1 for at in group] for group in value)
        return tr(_GROUPS[card][bool(value)], groups=groups)
    if places := questions.added_places(card, size):
        return tr("Tiles {places} add up to {n}.", places=letters(places), n=value)
    return tr("The middle tile is above 4.") if value else tr("The middle tile is 4 or less.")


def _where(sought: int, places: Sequence[int]) -> str:
    """Word where a number is, as in "The only 3 is at b"."""
    if not places:
        return tr("There is no {number}.", number=sought)
    return trn(
        "The only {number} is at {places}.",
        "The number {number} is at {places}.",
        len(places),
        number=sought,
        places=letters(places),
    )
