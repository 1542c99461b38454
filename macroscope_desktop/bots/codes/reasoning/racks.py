"""Rules that look beyond one page: at the player's own tiles and guesses, and at other racks."""

from collections.abc import Iterator

from macroscope_desktop.bots.codes.reasoning.case import Case, Family, Reason
from macroscope_desktop.bots.codes.reasoning.colour_sums import needed_tiles
from macroscope_desktop.bots.codes.reasoning.order import make_room
from macroscope_desktop.bots.codes.reasoning.page import ALL_TILES, numbered, ordered
from macroscope_desktop.bots.codes.reasoning.phrases import LETTERS, sentences, tile_name
from macroscope_desktop.rules.break_the_code.tiles import TILES
from macroscope_desktop.words import listed, tr


def own_tiles(case: Case) -> Iterator[Reason]:
    """Cross out the tiles that the player holds."""
    held = {tile for tile in case.own if case.own.count(tile) == TILES.count(tile)}
    if removes := case.page.marks(case.page.places, held):
        names = listed([tile_name(tile) for tile in ordered({tile for _, tile in removes})])
        text = tr("What you hold cannot be anywhere else: {tiles}.", tiles=names)
        yield Reason(removes, text, nudge=tr("Look at your own tiles."))


def tile_found_elsewhere(case: Case) -> Iterator[Reason]:
    """Cross out a tile that has been found on another page."""
    for other in case.elsewhere:
        for at in other.page.places:
            if (tile := other.page.known_tile(at)) and TILES.count(tile) == 1:
                where = case.locations[other.owner]
                text = tr(
                    "The {tile} is at {p} {where}, so it cannot be here.",
                    tile=tile_name(tile),
                    p=LETTERS[at],
                    where=where,
                )
                nudge = tr("Look at what you have found {where}.", where=where)
                removes = case.page.marks(case.page.places, [tile])
                yield Reason(removes, text, other.columns([at]), nudge=nudge)


def number_used_up(case: Case) -> Iterator[Reason]:
    """Cross out a number whose two tiles have both been found, in whichever racks."""
    for n in range(10) if case.own else ():
        tiles = numbered([n])
        found = [
            c for each in (case, *case.elsewhere) for c in each.columns(each.page.must_be(tiles))
        ]
        holders = [tr("in your own rack") for tile in case.own if tile in tiles]
        holders += [case.locations[owner] for owner, _ in found]
        if len(holders) == 2:
            text = tr(
                "The game has two {n}s. One is {first} and one is {second}, so no other tile "
                "is {n}.",
                n=n,
                first=holders[0],
                second=holders[1],
            )
            removes = case.page.marks(case.page.others(*case.page.must_be(tiles)), tiles)
            yield Reason(removes, text, tuple(found), nudge=tr("Count the {n}s.", n=n))


def nowhere_else(case: Case) -> Iterator[Reason]:
    """With three or four players, find a place for a tile that no other page can hold."""
    if not case.elsewhere:
        return
    for tile in ordered(ALL_TILES):
        spots = [c for other in case.elsewhere for c in other.columns(other.page.can_be([tile]))]
        settled = all(
            o.page.can_be([tile]) == o.page.must_be(frozenset([tile])) for o in case.elsewhere
        )
        if settled and case.own.count(tile) + len(spots) < TILES.count(tile):
            name = tile_name(tile)
            lead = tr("A {tile} is left over: it can be nowhere else, so it is here.", tile=name)
            nudge = tr("Where can the {tile} be?", tile=name)
            for removes, text in make_room(case.page, tile):
                yield Reason(removes, sentences(lead, text), nudge=nudge)


def needed_elsewhere(case: Case) -> Iterator[Reason]:
    """Cross out a tile that another page needs to make its red or blue sum."""
    for other in case.elsewhere:
        for fact in other.each(Family.COLOUR_SUM):
            for tile, why in needed_tiles(other.page, fact):
                where = case.locations[other.owner]
                text = sentences(
                    tr("Look at the tiles {where}.", where=where),
                    fact.text,
                    why,
                    tr("It is {where}, so it cannot be here.", where=where),
                )
                removes = case.page.marks(case.page.places, [tile])
                nudge = tr("Which tiles must be {where}?", where=where)
                yield Reason(removes, text, other.columns(other.page.places), fact.clues, nudge)


def guessed_already(case: Case) -> Iterator[Reason]:
    """Cross out the one tile that would complete a guess that was wrong."""
    page = case.page
    for guess in case.wrong_guesses:
        unlike = [at for at in page.places if page.known_tile(at) != guess[at]]
        if len(unlike) == 1:
            (at,) = unlike
            text = tr(
                "With the {tile} at {p}, this would be the code that you have already guessed.",
                tile=tile_name(guess[at]),
                p=LETTERS[at],
            )
            nudge = tr("Think of your wrong guess.")
            yield Reason(
                page.marks([at], [guess[at]]), text, case.columns(page.others(at)), (), nudge
            )
