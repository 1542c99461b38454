"""The 40 first steps: small puzzles that bring in the rack's order, each clue, and the pad."""

from typing import NamedTuple

from macroscope_desktop.rules.break_the_code import Ask, questions
from macroscope_desktop.rules.break_the_code.puzzle import Clue
from macroscope_desktop.rules.break_the_code.tiles import Rack, Tile
from macroscope_desktop.words import tr_noop

STICKER_EVERY = 5  # steps

# The code, with its gaps in lower case | the tiles on offer, or none for the pad | the clues.
_PUZZLES = """
R1 R2 r3 R4 G5 | R9 R3                |
B0 R2 B4 b7 R9 | R1 B7 B3             |
R2 R6 b6 R7 B9 | B7 R3 B6             |
r0 B2 G5 r7 B8 | R7 B4 R0             |
R1 b3 R6 B7 R9 | R2 B3 R4             | where-3
B0 R2 r4 B7 R8 | G5 R4                | where-5
R1 B2 g5 g5 R9 | G5 R4 B7 G5          | where-5
R1 B2 r4 B7 B9 | R4 B4                | count-red
B0 R3 b6 R8 B9 | R6 G5 B6             | count-blue
R1 b3 G5 r7 B9 | R7 B2 B3 B7          | where-3 count-red
R1 R2 b4 B7 R9 | B4 R3 G5             | count-even
B0 R1 B4 r7 B8 | R6 R7 B6             | count-odd
R1 R3 b3 R6 B8 | B4 G5 B3             | count-pairs
R0 B2 b4 R6 B9 | B4 R4 G5             | same-colour
R0 B3 r4 B7 R9 | B6 R4 G5             | consecutive
R0 B1 r6 B8 R9 | B2 R4 R6             | middle-above-4
R0 b1 R4 b6 B9 | B6 R1 B1 R6          | count-blue
R1 B2 r3 B7 R9 | R4 R3 G5             | sum-left
R0 B1 R2 b4 R8 | B3 R6 B4             | sum-middle
R0 B1 R2 B3 g5 | G5 B4 R7             | sum-right
R2 B3 r4 B7 B8 | B4 R6 R4             | sum-red
B1 R3 R4 b6 R9 | B8 B6 R6             | sum-blue
R0 B1 R2 B3 r6 | R4 B8 R6             | sum-all
R2 B3 R4 G5 b7 | B7 R9 R6             | range
R1 b2 R4 r7 B9 | R3 B2 B7 R7          | sum-left count-red
r1 B3 G5 B6 r8 | R8 B0 B9 R1 R7       | where-8 range
r0 B2 b4 R7 r9 | B4 R9 R3 R0 B8 B1    | where-0 sum-left count-odd
B1 r3 g5 b6 R9 | G5 B3 B6 R8 R3       | where-5 consecutive count-blue
r2 b2 R4 r6 B8 | B1 R2 R6 B7 B2 R3    | where-2 count-even
b0 r3 G5 r7 b8 | R3 B8 R1 B0 R6 R7 B9 | where-0 sum-left sum-red sum-right
R1 B3 r6 R7 B9 |                      | where-4 where-5 count-blue
B0 R2 B4 r7 B8 |                      | count-odd count-red
R0 b2 R6 B7 R9 |                      | where-2 count-blue
r1 B3 G5 b8 R9 |                      | where-1 where-8 same-colour
R0 B1 r4 R6 b9 |                      | sum-left range sum-red
B1 g5 g5 r7 B9 |                      | where-5 sum-red
r0 b0 R3 b6 R8 |                      | where-0 sum-blue
r2 b2 G5 r8 b9 |                      | where-2 where-9 consecutive sum-blue
R2 b3 r4 b4 g5 |                      | where-4 consecutive sum-red
r0 b0 b3 g5 r9 |                      | where-0 where-5 where-9 sum-left sum-blue
"""

_COUNT = tr_noop("Count the tiles of that colour. The missing tile counts too.")
_ADD = tr_noop("Add up the three places that are lit on the card. How much is missing?")
_ADD_COLOUR = tr_noop("Add up the tiles of that colour only. How much is missing?")
# What is new in a step, by its number.
_IDEAS = {
    1: tr_noop("One tile is missing. Press the tile that fits, or drag it into the gap."),
    2: tr_noop("The numbers may jump, but they never go down."),
    3: tr_noop("Two tiles can have the same number. Then red stands left of blue."),
    4: tr_noop("Now two tiles are missing. Find them both."),
    5: tr_noop("The new card is a clue, and clues are always true. The letters name the places."),
    6: tr_noop("A clue can also say that a number is not there."),
    7: tr_noop("Both 5s are green. Every other number comes once in red and once in blue."),
    8: _COUNT,
    9: _COUNT,
    11: tr_noop("The even numbers are 0, 2, 4, 6 and 8. Count the tiles that have one."),
    12: tr_noop("The odd numbers are 1, 3, 5, 7 and 9. Count the tiles that have one."),
    13: tr_noop("Two tiles with the same number are a pair."),
    14: tr_noop("Neighbours stand side by side. The card underlines those of one colour."),
    15: tr_noop("Going up by 1 is like counting: 7, 8, 9. The card underlines where that happens."),
    16: tr_noop("The middle tile is at c. Above 4 means 5 or more."),
    18: _ADD,
    19: _ADD,
    20: _ADD,
    21: _ADD_COLOUR,
    22: _ADD_COLOUR,
    23: tr_noop("Add up all the tiles. How much is missing?"),
    24: tr_noop("Add the card's number to the first tile. That gives the last tile."),
    31: tr_noop(
        "Now a press crosses out! The row below has all that the gap can be. What can it not be?"
    ),
    32: tr_noop("The two shapes on the right are red and blue. Cross out until one tile is left."),
    33: tr_noop(
        "Do you know the number? Take the ring, and press that number. Then press its colour."
    ),
    34: tr_noop("Each gap has its own row. Cross out, or use the ring, as you like."),
    39: tr_noop("Each line on the card is a run of its own. From c to d, it does not go up by 1."),
    40: tr_noop("All five tiles are hidden, as in a real puzzle. Start with the easiest clue."),
}
_NO_IDEA = tr_noop("Take one clue at a time. Press a card to hear it.")
_RING_STEP = 33
_GUIDED = (1, 31, _RING_STEP)


class Step(NamedTuple):
    """One small puzzle. With no `offers`, its gaps are worked out on the pad."""

    number: int  # from 1
    code: Rack
    gaps: tuple[int, ...]  # positions, from 0
    offers: tuple[Tile, ...]
    clues: tuple[Clue, ...]

    @property
    def idea(self) -> str:
        """What to tell the child as it begins, still to be translated."""
        return _IDEAS.get(self.number, _NO_IDEA)

    @property
    def order(self) -> str:
        """The rule of the rack's order, as far as it has been brought in, to be translated."""
        if self.number < 3:
            return tr_noop("The numbers go from low to high.")
        return tr_noop("From low to high. In a pair, red comes first.")

    @property
    def repeats_idea(self) -> bool:
        """Whether a wrong tile is answered with the idea too, which explains a new word."""
        return self.number in (11, 12, 13, 16, 24)

    @property
    def is_guided(self) -> bool:
        """Whether the hand shows every move, because the way to move is new."""
        return self.number in _GUIDED

    @property
    def has_ring(self) -> bool:
        """Whether the ring is offered beside the cross."""
        return self.number >= _RING_STEP

    @property
    def occasion(self) -> str:
        """The name under which its sticker is stored, or "" if it earns none."""
        return "" if self.number % STICKER_EVERY else f"steps/{self.number}"


def _read_step(number: int, line: str) -> Step:
    written, offers, cards = (part.split() for part in line.split("|"))
    code = tuple(tile.upper() for tile in written)
    gaps = tuple(at for at, tile in enumerate(written) if tile.islower())
    clues = tuple(Clue(ask, questions.answer(ask, code)) for ask in map(_read_ask, cards))
    return Step(number, code, gaps, tuple(offers), clues)


def _read_ask(name: str) -> Ask:
    """Read a card's name, in which a "where" card is named by the one number that it seeks."""
    ways = (way for card in questions.WHERE for way in questions.ways_to_ask(card))
    return next((way for way in ways if name == f"where-{questions.sought(way)}"), Ask(name))


STEPS = tuple(_read_step(at, line) for at, line in enumerate(_PUZZLES.strip().splitlines(), 1))
