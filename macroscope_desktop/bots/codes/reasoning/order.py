"""What a rack's order adds to an idea: new lowest and highest tiles at the other positions."""

from macroscope_desktop.bots.codes.reasoning.ideas import Idea
from macroscope_desktop.bots.codes.reasoning.page import Page
from macroscope_desktop.rules.break_the_code import tile_sets as sets
from macroscope_desktop.rules.break_the_code.phrases import tile_name
from macroscope_desktop.rules.break_the_code.tile_sets import Tiles
from macroscope_desktop.rules.break_the_code.tiles import LETTERS, TILES, Tile, in_order, number
from macroscope_desktop.words import listed, sentences, tr


def left_after(page: Page, idea: Idea) -> tuple[Tiles, ...]:
    """Return the tiles that an idea leaves, with all that the order then forbids crossed out.

    What the order forbade already has nothing to do with the idea, and so may stay.
    """
    exact = page.left_by(idea.keep)
    if idea.keep.all():
        return exact
    left = []
    for tiles, before, after in zip(_said(page, idea), page.in_order, exact, strict=True):
        was, now, found = _ranks(before), _ranks(after), len(sets.numbers_of(after)) == 1
        low = now[0] if found or now[0] != was[0] else 0
        high = now[-1] if found or now[-1] != was[-1] else len(TILES)
        left.append(tiles.intersection(TILES[low : high + 1]))
    return tuple(left)


def by_order(page: Page, idea: Idea, left: tuple[Tiles, ...]) -> str:
    """Say what the order adds to an idea's own words, so that only `left` remains."""
    before = _said(page, idea)
    clauses = [_bounds(at, before[at], left[at]) for at in page.places if before[at] != left[at]]
    if not clauses:
        return ""
    return sentences(
        tr("The other tiles must leave room for that.") if idea.needs_room else "",
        tr("Tiles go up, red before blue, so {clauses}.", clauses=listed(clauses)),
    )


def _bounds(at: int, before: Tiles, after: Tiles) -> str:
    """Say which tile or number is left at a position, or else its new lowest and highest."""
    was, now = in_order(before), in_order(after)
    low, high = (_bound(tile, before, after) for tile in (now[0], now[-1]))
    if len(sets.numbers_of(after)) == 1:
        what = tile_name(now[0]) if len(now) == 1 else low
    elif was[-1] == now[-1]:
        what = tr("at least {n}", n=low)
    elif was[0] == now[0]:
        what = tr("at most {n}", n=high)
    else:
        what = tr("between {low} and {high}", low=low, high=high)
    return tr("{p} is {what}", p=LETTERS[at], what=what)


def _said(page: Page, idea: Idea) -> list[Tiles]:
    """Return the tiles that the idea's own words leave at each position."""
    return [tiles & idea.said.get(at, tiles) for at, tiles in enumerate(page.tiles)]


def _ranks(tiles: Tiles) -> list[int]:
    return sorted(map(TILES.index, tiles))


def _bound(tile: Tile, before: Tiles, after: Tiles) -> str:
    """Name a lowest or highest tile, by its number alone if no tile of that number goes."""
    return str(number(tile)) if sets.numbered([number(tile)]) & before <= after else tile_name(tile)
