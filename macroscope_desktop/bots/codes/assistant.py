"""What the assistant writes on a player's memo pad. It knows only what that player knows."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from macroscope_desktop.bots.codes.deduction import Clues, Deduction, deduce
from macroscope_desktop.bots.codes.hands import Array, Hands, mask_of
from macroscope_desktop.rules.break_the_code import Asked, View, tiles
from macroscope_desktop.rules.break_the_code.tiles import TILES, Rack, Tile

# Where a tile can be, apart from in a player's rack.
CENTRE = -1
BOX = -2  # among the ten that two players leave out


class Position(Struct, frozen=True):
    """What can still stand at one hidden position."""

    tiles: frozenset[Tile]

    @property
    def numbers(self) -> frozenset[int]:
        """The numbers of those tiles."""
        return frozenset(map(tiles.number, self.tiles))

    @property
    def colours(self) -> frozenset[str]:
        """The colours of those tiles."""
        return frozenset(map(tiles.colour, self.tiles))


class Notes(Struct, frozen=True):
    """All that follows from one player's view, as their memo pad would show it."""

    codes_left: int
    code: tuple[Position, ...]  # what is guessed, from the left
    racks: dict[int, tuple[Position, ...]]  # by other player
    places: tuple[frozenset[int], ...]  # for each of TILES: players, CENTRE and BOX


class Contradiction(Struct, frozen=True):
    """Why a guess must be wrong. Exactly one of the first three fields is set."""

    own_tiles: Rack = ()  # these stand in the player's own rack
    answer: int | None = None  # an index into `view.asked`
    repeated: bool = False  # the player has made this guess before
    alone: bool = True  # otherwise `answer` rules it out only together with earlier ones


def codes_left(view: View) -> int:
    """Count the codes that agree with all that the viewer knows."""
    return deduce(Clues.of(view)).count


def notes(view: View) -> Notes:
    """Work out what can still stand at each hidden position, and where each tile can be."""
    deduction = deduce(Clues.of(view))
    hands = deduction.hands
    racks = {player: _positions(hands, held) for player, held in deduction.racks.items()}
    return Notes(deduction.count, _positions(hands, deduction.codes), racks, _places(deduction))


def _positions(hands: Hands, held: Array) -> tuple[Position, ...]:
    """List, for each position, the tiles that stand there in at least one of the `held` hands."""
    return tuple(
        Position(frozenset(TILES[tile] for tile in np.flatnonzero(np.bincount(standing))))
        for standing in hands.tiles[:, held]
    )


def _places(deduction: Deduction) -> tuple[frozenset[int], ...]:
    """List, for each of TILES, the players, centre or box that may have it."""
    clues, hands = deduction.clues, deduction.hands
    own = mask_of(clues.rack)
    masks = {player: hands.masks[held] for player, held in deduction.racks.items()}
    if clues.players == 2:
        masks[BOX] = ~masks[1 - clues.player]
    else:
        masks[CENTRE] = hands.masks[np.isin(hands.codes, deduction.codes)]
    reach = {place: int(np.bitwise_or.reduce(held)) & ~own for place, held in masks.items()}
    reach[clues.player] = own
    return tuple(
        frozenset(place for place, mask in reach.items() if mask >> tile & 1)
        for tile in range(len(TILES))
    )


def contradiction(view: View, guess: Sequence[Tile]) -> Contradiction | None:
    """Return why a guess must be wrong, or None if it can be right.

    A guess that no rack could be raises `Illegal`, as in the rules.
    """
    clues, code = Clues.of(view), tiles.read_rack(guess, view.size)
    if own := tiles.surplus((*code, *clues.rack)):
        return Contradiction(own_tiles=own)
    if code in clues.wrong:
        return Contradiction(repeated=True)
    if deduce(clues).allows(code):
        return None

    def rule_out(asked: tuple[Asked, ...]) -> bool:
        return not Deduction(replace(clues, asked=asked)).allows(code)

    for index, event in enumerate(clues.asked):
        if rule_out((event,)):
            return Contradiction(answer=index)
    index = next(at for at in range(len(clues.asked)) if rule_out(clues.asked[: at + 1]))
    return Contradiction(answer=index, alone=False)


def progress(view: View) -> dict[int, tuple[int, ...]]:
    """Count the codes left at the deal and after each question, by player.

    It covers the players whose rack the view shows, which is everybody once the game is over.
    """
    return {
        player: tuple(
            Deduction(Clues.of(_view_after(view, player, asked))).count
            for asked in range(len(view.asked) + 1)
        )
        for player, rack in enumerate(view.racks)
        if rack
    }


def _view_after(view: View, player: int, asked: int) -> View:
    """Return a player's view as it was just after this many questions."""
    guesses = (guess for guess in view.guesses if guess.after < asked)
    return replace(view, viewer=player, history=(*view.asked[:asked], *guesses))
