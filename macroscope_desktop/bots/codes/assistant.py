"""Says what a player can know of the hidden racks, from that player's view alone."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from macroscope_desktop.bots.codes.deduction import Clues, Deduction, deduce, fitting
from macroscope_desktop.bots.codes.hands import Array, hands_of
from macroscope_desktop.rules.break_the_code import Owner, View
from macroscope_desktop.rules.break_the_code.puzzle import CODE_SEAT
from macroscope_desktop.rules.break_the_code.tile_sets import Known
from macroscope_desktop.rules.break_the_code.tiles import KINDS, TILES, Rack


def codes_left(view: View) -> int:
    """Count the codes that agree with all that the viewer knows."""
    return deduce(Clues.of(view)).count


def few_codes(view: View, most: int) -> list[Rack]:
    """List the codes that are left, or none if they are more than `most`."""
    found = deduce(Clues.of(view))
    return [*map(found.hands.rack, found.codes.tolist())] if found.count <= most else []


@lru_cache(maxsize=8)
def known(view: View) -> Mapping[Owner, Known]:
    """Return all that follows from the answers for each hidden rack, in a game or a puzzle."""
    hands = hands_of(view.size)
    if not view.rack:
        return {CODE_SEAT: _summary(hands.tiles[:, fitting(hands.answers, view.asked, CODE_SEAT)])}
    found = deduce(Clues.of(view))
    racks = {owner: found.codes if owner is None else found.racks[owner] for owner in view.hidden}
    return {owner: _summary(hands.tiles[:, each]) for owner, each in racks.items()}


def _summary(hands: Array) -> Known:
    """Sum up the hands that a rack can be, given as indexes into TILES by position and hand."""
    kinds = np.array([KINDS.index(tile) for tile in TILES], np.uint8)[hands]
    counts = {tile: (kinds == at).sum(axis=0) for at, tile in enumerate(KINDS)}
    return Known(
        tuple(frozenset(KINDS[at] for at in np.flatnonzero(np.bincount(row))) for row in kinds),
        {tile: int(count.min()) for tile, count in counts.items() if count.min()},
        {tile: int(count.max()) for tile, count in counts.items() if count.max()},
    )


def contradicted_answer(view: View, guess: Rack) -> int | None:
    """Return the index in `view.asked` of an answer that rules a guess out, or None if it fits.

    It prefers an answer that does so alone to one that needs the answers before it.
    """
    clues = Clues.of(view)
    if deduce(clues).allows(guess):
        return None
    places = range(len(clues.asked))
    alone = ((at, clues.asked[at : at + 1]) for at in places)
    with_earlier = ((at, clues.asked[: at + 1]) for at in places)
    for at, asked in (*alone, *with_earlier):
        if not Deduction(replace(clues, asked=asked, wrong=())).allows(guess):
            return at
    return None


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
