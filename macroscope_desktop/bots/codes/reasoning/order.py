"""What a rack's order adds to an idea: new lowest and highest tiles at the other positions."""

from macroscope_desktop.bots.codes.reasoning.ideas import Idea
from macroscope_desktop.bots.codes.reasoning.page import Page, Tiles, numbered, numbers_of, ordered
from macroscope_desktop.bots.codes.reasoning.phrases import LETTERS, sentences, tile_name
from macroscope_desktop.rules.break_the_code.tiles import TILES, Tile, number
from macroscope_desktop.words import listed, tr


def left_after(page: Page, idea: Idea) -> tuple[Tiles, ...]:
    """Return the tiles that an idea leaves, with all that the order then forbids crossed out.

    What the order forbade already has nothing to do with the idea, and so may stay.
    """
    exact = page.left_by(idea.keep)
    if idea.keep.all():
        return exact
    left = []
    for tiles, before, after in zip(_said(page, idea), page.in_order, exact, strict=True):
        was, now, found = _ranks(before), _ranks(after), len(numbers_of(after)) == 1
        low = now[0] if found or now[0] != was[0] else 0
        high = now[-1] if found or now[-1] != was[-1] else len(TILES)
        left.append(tiles.intersection(TILES[low : high + 1]))
    return tuple(left)


def by_order(page: Page, idea: Idea, left: tuple[Tiles, ...]) -> str:
    """Say what the order adds to an idea's own words, so that only `left` remains."""
    found: list[str] = []
    lowest: list[str] = []
    highest: list[str] = []
    for at, (before, after) in enumerate(zip(_said(page, idea), left, strict=True)):
        was, now = ordered(before), ordered(after)
        if was != now and len(numbers_of(after)) == 1:
            found.append(_at(at, tile_name(now[0]) if len(now) == 1 else number(now[0])))
            continue
        if was[0] != now[0]:
            lowest.append(_at(at, _bound(now[0], before, after)))
        if was[-1] != now[-1]:
            highest.insert(0, _at(at, _bound(now[-1], before, after)))
    return sentences(
        tr("The other tiles must leave room for that.")
        if idea.needs_room and any((found, lowest, highest))
        else "",
        tr("The order then leaves only {tiles}.", tiles=listed(found)) if found else "",
        tr("By the order, the lowest now possible: {tiles}.", tiles=listed(lowest))
        if lowest
        else "",
        tr("By the order, the highest now possible: {tiles}.", tiles=listed(highest))
        if highest
        else "",
    )


def _said(page: Page, idea: Idea) -> list[Tiles]:
    """Return the tiles that the idea's own words leave at each position."""
    return [tiles & idea.said.get(at, tiles) for at, tiles in enumerate(page.tiles)]


def _ranks(tiles: Tiles) -> list[int]:
    return sorted(map(TILES.index, tiles))


def _bound(tile: Tile, before: Tiles, after: Tiles) -> str:
    """Name a lowest or highest tile, by its number alone if no tile of that number goes."""
    return str(number(tile)) if numbered([number(tile)]) & before <= after else tile_name(tile)


def _at(at: int, what: object) -> str:
    return tr("{n} at {p}", n=what, p=LETTERS[at])
