"""Every hand of four or five tiles, with its answer to every question, as arrays.

A hand tells the two green 5s apart, so that all hands are equally likely. A code does not.
"""

from functools import cache
from itertools import chain, combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from macroscope_desktop.rules.break_the_code import Ask, questions, tiles
from macroscope_desktop.rules.break_the_code.tiles import TILES, Rack

Array = NDArray[Any]

QUESTIONS = tuple(ask for card in questions.CARDS for ask in questions.ways_to_ask(card))
ROW = {ask: row for row, ask in enumerate(QUESTIONS)}
ANSWERS = 64  # every encoded answer is below this
FIRST_FIVE = 1 << TILES.index("G5")
SECOND_FIVE = FIRST_FIVE << 1
FIVES = FIRST_FIVE | SECOND_FIVE


class Hands:
    """Read-only tables of every hand of one size. A hand is an index into them."""

    def __init__(self, size: int) -> None:
        self.tiles = subsets(len(TILES), size)  # [position, hand]: an index into TILES
        self.masks = masks_of(self.tiles)  # a bit for each tile
        self.answers = _answers(self.tiles)  # [ROW[ask], hand]: encoded
        self.codes = np.arange(len(self.masks))  # the first hand that looks the same
        fives = self.masks & FIVES
        self.codes[fives == SECOND_FIVE] = np.flatnonzero(fives == FIRST_FIVE)
        for array in (self.tiles, self.masks, self.answers, self.codes):
            array.setflags(write=False)

    def rack(self, hand: int) -> Rack:
        """Return a hand's tiles."""
        return tuple(TILES[tile] for tile in self.tiles[:, hand])

    def find(self, rack: Rack) -> int:
        """Return the index of the first hand that holds this rack."""
        return int(np.argmax(self.masks == mask_of(rack)))


@cache
def hands_of(size: int) -> Hands:
    """Return the tables for hands of this size, which are built once."""
    return Hands(size)


def subsets(count: int, size: int) -> Array:
    """List every subset of `size` from `range(count)`, one a column, in dictionary order."""
    flat = np.fromiter(chain.from_iterable(combinations(range(count), size)), np.uint8)
    return np.ascontiguousarray(flat.reshape(-1, size).T)


def alike(masks: Array) -> Array:
    """Make masks of hands that look the same equal, by turning a lone second 5 into the first."""
    return np.where(masks & FIVES == SECOND_FIVE, masks ^ FIVES, masks)


def masks_of(members: Array) -> Array:
    """Turn each column of tile indexes into a mask with a bit for each tile."""
    return np.asarray((1 << members.astype(np.int32)).sum(axis=0, dtype=np.int32))


def mask_of(rack: Rack) -> int:
    """Return a rack's mask, with a bit for each tile. A lone 5 is taken to be the first."""
    mask = sum(1 << TILES.index(tile) for tile in set(rack))
    return mask | SECOND_FIVE if rack.count("G5") == 2 else mask


def encode(answer: questions.Answer) -> int:
    """Turn an answer into one small number, as `Hands.answers` holds it.

    Positions become a bit each, and groups a bit for each link between neighbours.
    """
    if isinstance(answer, int):
        return int(answer)
    marked = ((part,) if isinstance(part, int) else part[:-1] for part in answer)
    return sum(1 << (position - 1) for position in chain.from_iterable(marked))


def _answers(members: Array) -> Array:
    """Work out every hand's encoded answer to every question.

    It repeats the rules for all hands at once, since asking each would take a second.
    """
    numbers = np.array([tiles.number(tile) for tile in TILES], np.uint8)[members]
    colours = np.array([ord(tiles.colour(tile)) for tile in TILES], np.uint8)[members]
    red, blue = colours == ord(tiles.RED), colours == ord(tiles.BLUE)
    terms = {
        "count-even": numbers % 2 == 0,
        "count-odd": numbers % 2,
        "count-red": red,
        "count-blue": blue,
        "count-pairs": numbers[1:] == numbers[:-1],
        "sum-red": numbers * red,
        "sum-blue": numbers * blue,
        "sum-left": numbers[:3],
        "sum-middle": numbers[1:4],
        "sum-right": numbers[-3:],
        "same-colour": _bits(colours[1:] == colours[:-1]),
        "consecutive": _bits(numbers[1:] == numbers[:-1] + 1),
        "sum-all": numbers,
        "middle-above-4": numbers[2:3] > 4,
        "range": numbers[-1:] - numbers[:1],
    }

    def terms_of(ask: Ask) -> Array:
        return terms[ask.card] if ask.card in terms else _bits(numbers == questions.sought(ask))

    return np.array([terms_of(ask).sum(axis=0, dtype=np.uint8) for ask in QUESTIONS])


def _bits(marks: Array) -> Array:
    """Give each true flag the value 2 to the power of its row."""
    return np.asarray(marks << np.arange(len(marks), dtype=np.uint8)[:, None])
