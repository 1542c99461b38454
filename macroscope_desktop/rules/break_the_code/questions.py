"""The 21 question cards, and a rack's truthful answer to each."""

from collections.abc import Callable
from itertools import pairwise

from macroscope_desktop.rules.break_the_code.moves import Ask
from macroscope_desktop.rules.break_the_code.tiles import BLUE, RED, Rack, Tile, colour, number

Positions = tuple[int, ...]  # counted from 1
Answer = bool | int | Positions | tuple[Positions, ...]

FACE_UP = 6

# The numbers that each "where" card can be about. Of two, the asker picks one.
WHERE = {
    "where-0": (0,),
    "where-1-2": (1, 2),
    "where-3-4": (3, 4),
    "where-5": (5,),
    "where-6-7": (6, 7),
    "where-8-9": (8, 9),
}
SHARED = frozenset({"sum-all", "middle-above-4", "range"})
NEED_A_MIDDLE = frozenset({"sum-middle", "middle-above-4"})


def _sum(tiles: Rack) -> int:
    """Add up the tiles' numbers."""
    return sum(map(number, tiles))


def _coloured(rack: Rack, wanted: str) -> Rack:
    """Return a rack's tiles of one colour."""
    return tuple(tile for tile in rack if colour(tile) == wanted)


def _groups(rack: Rack, linked: Callable[[Tile, Tile], bool]) -> tuple[Positions, ...]:
    """Return the positions of each run of two or more neighbours that are `linked`."""
    groups = [[1]]
    for position, neighbours in enumerate(pairwise(rack), start=2):
        if linked(*neighbours):
            groups[-1].append(position)
        else:
            groups.append([position])
    return tuple(tuple(group) for group in groups if len(group) > 1)


_ANSWERS: dict[str, Callable[[Rack], Answer]] = {
    "count-even": lambda rack: sum(number(tile) % 2 == 0 for tile in rack),
    "count-odd": lambda rack: sum(number(tile) % 2 for tile in rack),
    "count-red": lambda rack: len(_coloured(rack, RED)),
    "count-blue": lambda rack: len(_coloured(rack, BLUE)),
    "count-pairs": lambda rack: len(rack) - len(set(map(number, rack))),
    "sum-red": lambda rack: _sum(_coloured(rack, RED)),
    "sum-blue": lambda rack: _sum(_coloured(rack, BLUE)),
    "sum-left": lambda rack: _sum(rack[:3]),
    "sum-middle": lambda rack: _sum(rack[1:4]),
    "sum-right": lambda rack: _sum(rack[-3:]),
    "same-colour": lambda rack: _groups(rack, lambda a, b: colour(a) == colour(b)),
    "consecutive": lambda rack: _groups(rack, lambda a, b: number(b) == number(a) + 1),
    "sum-all": _sum,
    "middle-above-4": lambda rack: number(rack[2]) > 4,
    "range": lambda rack: number(rack[-1]) - number(rack[0]),
}

CARDS = (*WHERE, *_ANSWERS)


def cards_for(players: int) -> tuple[str, ...]:
    """Return the cards used by this many players. Racks of four have no middle."""
    return tuple(card for card in CARDS if players < 4 or card not in NEED_A_MIDDLE)


def choices(card: str) -> tuple[int, ...]:
    """Return the numbers that a card lets the asker pick from. Most cards offer none."""
    numbers = WHERE.get(card, ())
    return numbers if len(numbers) > 1 else ()


def ways_to_ask(card: str) -> tuple[Ask, ...]:
    """Return the moves that ask a card: one, or one for each number to pick."""
    return tuple(Ask(card, picked) for picked in choices(card)) or (Ask(card),)


def sought(ask: Ask) -> int:
    """Return the number that a "where" question is about."""
    return WHERE[ask.card][0] if ask.number is None else ask.number


def added_places(card: str, size: int) -> tuple[int, ...]:
    """Return the positions, from 0, that a card adds up. Other kinds of card have none."""
    places = tuple(range(size))
    parts = {"sum-left": places[:3], "sum-middle": places[1:4], "sum-right": places[-3:]}
    return places if card == "sum-all" else parts.get(card, ())


def answerers(card: str, asker: int, players: int) -> tuple[int, ...]:
    """Return who answers a card: the others, or everybody if it is shared or four play."""
    everybody = players == 4 or card in SHARED
    return tuple(player for player in range(players) if everybody or player != asker)


def answer(ask: Ask, rack: Rack) -> Answer:
    """Return a rack's true answer to a question."""
    if ask.card not in WHERE:
        return _ANSWERS[ask.card](rack)
    return tuple(at for at, tile in enumerate(rack, start=1) if number(tile) == sought(ask))
