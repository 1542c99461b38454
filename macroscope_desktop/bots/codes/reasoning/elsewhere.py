"""The ideas that look beyond one page: at the other racks, and at the player's wrong guesses."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from macroscope_desktop.bots.codes.reasoning.facts import ColourSum, Count, Fact
from macroscope_desktop.bots.codes.reasoning.ideas import Idea, conclusion
from macroscope_desktop.bots.codes.reasoning.page import Page
from macroscope_desktop.bots.codes.reasoning.ways import few_ways, needed
from macroscope_desktop.rules.break_the_code import Owner
from macroscope_desktop.rules.break_the_code import tile_sets as sets
from macroscope_desktop.rules.break_the_code.phrases import either, tile_name
from macroscope_desktop.rules.break_the_code.tiles import KINDS, LETTERS, TILES, Rack
from macroscope_desktop.words import listed, sentences, tr

_MOST_NUMBERS = 3  # in one step


class Hidden(NamedTuple):
    """A rack that the player cannot see, with what they know of it."""

    owner: Owner
    title: str  # such as "Ben's tiles"
    location: str  # such as "in Ben's rack"
    page: Page
    facts: Sequence[Fact]


def used_up(page: Page, own: Rack, others: Sequence[Hidden]) -> Iterator[Idea]:
    """Cross out the numbers of which both tiles are known to be in other racks."""
    gone: dict[int, str] = {}
    for n in range(10):
        tiles = sets.numbered([n])
        holders = [tr("in your own rack") for tile in own if tile in tiles]
        holders += [other.location for other in others for _ in other.page.must_be(tiles)]
        if len(holders) == 2 and page.can_be(tiles) and len(gone) < _MOST_NUMBERS:
            gone[n] = tr("The two {n}s are {where}.", n=n, where=listed([*dict.fromkeys(holders)]))
    if gone:
        said = dict.fromkeys(page.places, sets.ALL - sets.numbered(gone))
        text = sentences(*gone.values(), tr("So no tile here is {kind}.", kind=either(gone)))
        nudge = tr("Which numbers have you found twice in the other racks?")
        yield Idea(text, page.within(said), said, 1, nudge=nudge)


def needed_elsewhere(page: Page, others: Sequence[Hidden]) -> Iterator[Idea]:
    """Cross out the tiles that another rack needs to make its red or blue sum."""
    for other in others:
        for fact in (fact for fact in other.facts if isinstance(fact, ColourSum)):
            for ways in (ways for ways in few_ways(fact, other.page) if not ways.placed):
                tiles = [t for t in needed(fact, list(ways.racks)) if page.can_be(frozenset([t]))]
                said = dict.fromkeys(page.places, sets.ALL.difference(tiles))
                fields = {"tiles": listed([*map(tile_name, tiles)]), "where": other.location}
                text = sentences(
                    tr("Look at the tiles {where}.", where=other.location),
                    fact.text,
                    ways.text,
                    tr("That puts {tiles} {where}, and not here.", **fields),
                )
                nudge = tr("Which tiles must be {where}?", where=other.location)
                yield Idea(text, page.within(said), said, ways.effort + 0.5, (fact,), nudge=nudge)


def left_over(page: Page, own: Rack, others: Sequence[Hidden]) -> Iterator[Idea]:
    """Make room for the tiles that no other rack can hold."""
    spare = [
        tile
        for tile in KINDS
        if not page.must_be(only := frozenset([tile]))
        and own.count(tile) + sum(len(o.page.can_be(only)) for o in others) < TILES.count(tile)
    ]
    if others and spare:
        keep = np.all([page.with_tile(tile) for tile in spare], axis=0)
        text = tr(
            "Your other pages have no room for {tiles}. What no other rack can hold is here.",
            tiles=either(map(tile_name, spare)),
        )
        nudge = tr("Which tiles can be in no other rack?")
        yield Idea(text, keep, {}, 1 + 0.2 * len(spare), nudge=nudge, needs_room=True)


def room_for(page: Page, facts: Sequence[Fact]) -> Iterator[Idea]:
    """Make room in the centre for a number that the answers put there."""
    for fact in facts:
        if isinstance(fact, Count) and fact.value and len(fact.tiles) <= 2:
            yield Idea(fact.text, fact.fits(page), {}, 1.5, (fact,), needs_room=True)


def guessed_already(page: Page, guesses: Sequence[Rack]) -> Iterator[Idea]:
    """Cross out a tile that could only make a guess that was wrong."""
    for guess in guesses:
        keep = ~page.within({at: frozenset([tile]) for at, tile in enumerate(guess)})
        left = page.left_by(keep)
        for at in (at for at in page.places if guess[at] in page.tiles[at] - left[at]):
            text = tr(
                "With the {tile} at {p}, this would be the code that you have already guessed.",
                tile=tile_name(guess[at]),
                p=LETTERS[at],
            )
            said = {at: page.tiles[at] - {guess[at]}}
            text = sentences(text, conclusion(page, said))
            yield Idea(text, page.within(said), said, 1, nudge=tr("Think of your wrong guess."))
