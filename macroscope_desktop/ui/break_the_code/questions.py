"""The 21 cards, their answers and the tiles, in words."""

from collections.abc import Iterable
from typing import Any

from macroscope_desktop.rules.break_the_code import Ask, questions, tiles
from macroscope_desktop.rules.break_the_code.questions import Answer
from macroscope_desktop.words import later, listed, tr

LETTERS = "abcde"  # positions, which numbers would confuse with the tiles

COLOURS = {tiles.RED: later("Red"), tiles.BLUE: later("Blue"), tiles.GREEN: later("Green")}
_TILES = {
    tiles.RED: later("red {n}"),
    tiles.BLUE: later("blue {n}"),
    tiles.GREEN: later("green {n}"),
}

# Each card's question, and its answer.
_CARDS = {
    "count-even": (later("How many tiles are even?"), later("Even tiles: {n}")),
    "count-odd": (later("How many tiles are odd?"), later("Odd tiles: {n}")),
    "count-red": (later("How many tiles are red?"), later("Red tiles: {n}")),
    "count-blue": (later("How many tiles are blue?"), later("Blue tiles: {n}")),
    "count-pairs": (later("How many numbers appear twice?"), later("Pairs of numbers: {n}")),
    "sum-red": (later("What do the red tiles add up to?"), later("The red tiles add up to {n}")),
    "sum-blue": (later("What do the blue tiles add up to?"), later("The blue tiles add up to {n}")),
    "sum-left": (
        later("What do the left three add up to?"),
        later("The left three add up to {n}"),
    ),
    "sum-middle": (
        later("What do the middle three add up to?"),
        later("The middle three add up to {n}"),
    ),
    "sum-right": (
        later("What do the right three add up to?"),
        later("The right three add up to {n}"),
    ),
    "same-colour": (later("Which neighbours share a colour?"), later("Same colour: {n}")),
    "consecutive": (later("Which neighbours go up by 1?"), later("Going up by 1: {n}")),
    "sum-all": (later("What do all the tiles add up to?"), later("All the tiles add up to {n}")),
    "middle-above-4": (later("Is the middle tile above 4?"), later("The middle tile is above 4")),
    "range": (later("What is the highest minus the lowest?"), later("Highest minus lowest: {n}")),
}
_NOTHING = {
    "same-colour": later("No neighbours share a colour"),
    "consecutive": later("No neighbours go up by 1"),
    "middle-above-4": later("The middle tile is 4 or less"),
}


def question(card: str) -> str:
    if numbers := questions.choices(card):
        return tr("Where are the {a}s, or the {b}s? Pick one.", a=numbers[0], b=numbers[1])
    text = asked(Ask(card))
    return f"{text} {tr('You answer too.')}" if card in questions.SHARED else text


def asked(ask: Ask) -> str:
    """The question as it is put, once any number has been picked."""
    if ask.card in questions.WHERE:
        return tr("Where are the {n}s?", n=questions.sought(ask))
    return tr(_CARDS[ask.card][0])


def answer(ask: Ask, given: Answer) -> str:
    value: Any = given  # the card decides its shape
    if ask.card in questions.WHERE:
        number, places = questions.sought(ask), listed([LETTERS[at - 1] for at in value])
        if not value:
            return tr("There is no {n}", n=number)
        return tr("The number {n} is at {places}", n=number, places=places)
    if not value and ask.card in _NOTHING:
        return tr(_NOTHING[ask.card])
    if isinstance(value, tuple):
        value = listed(["-".join(LETTERS[at - 1] for at in group) for group in value])
    return tr(_CARDS[ask.card][1], n=value)


def tile_names(rack: Iterable[tiles.Tile]) -> str:
    return ", ".join(tr(_TILES[tiles.colour(tile)], n=tiles.number(tile)) for tile in rack)
