"""What a rule finds, and the sentences that say which tiles it leaves."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from macroscope_desktop.bots.codes.hands import Array
from macroscope_desktop.bots.codes.reasoning.facts import Fact
from macroscope_desktop.bots.codes.reasoning.page import (
    Limits,
    Page,
    Tiles,
    at_least,
    coloured,
    numbered,
    numbers_of,
    ordered,
    up_to,
)
from macroscope_desktop.bots.codes.reasoning.phrases import (
    LETTERS,
    colour_word,
    either,
    sentences,
    tile_name,
)
from macroscope_desktop.rules.break_the_code.tiles import colour, number
from macroscope_desktop.words import listed, tr

_LONGEST_NAME = 4  # numbers or tiles in one list
_LONGEST_CONCLUSION = 8  # numbers or tiles in all its lists
_MOST_BOUNDS = 3


class Idea(NamedTuple):
    """An argument about one page, and the racks that are left after it."""

    text: str
    keep: Array  # flags the page's racks
    said: Limits  # what the text accounts for; the rack's order explains all else that goes
    effort: float  # 1 for a glance
    facts: tuple[Fact, ...] = ()
    uses: tuple[int, ...] = ()  # the positions whose marks the text relies on
    nudge: str = ""  # if empty, the nudge names the facts' questions


def from_fact(
    page: Page, fact: Fact, text: str, said: Limits, uses: Iterable[int] = (), effort: float = 1
) -> Idea:
    """Make the idea that states a fact, and then argues in `text` for the limits `said`."""
    text = sentences(fact.text, text)
    return Idea(text, page.within(said), said, effort + fact.effort, (fact,), tuple(uses))


def name_for(tiles: Tiles, among: Tiles, *, by_number: bool = False) -> tuple[int, str] | None:
    """Find the shortest name that tells `tiles` from the rest of `among`, with its length."""
    names = chain(() if by_number else _colour_names(tiles, among), _number_names(tiles, among))
    return min(names, key=lambda found: found[0], default=None)


def _number_names(tiles: Tiles, among: Tiles) -> Iterator[tuple[int, str]]:
    """Yield each name by number that fits just these of `among`, after how much it lists."""
    numbers = numbers_of(tiles)
    low, high = numbers[0], numbers[-1]
    if numbered(numbers) & among == tiles and len(numbers) <= _LONGEST_NAME:
        yield len(numbers), either(numbers)
    if up_to(high) & among == tiles:
        yield 2, tr("{n} or less", n=high)
    if at_least(low) & among == tiles:
        yield 2, tr("{n} or more", n=low)
    if numbered(range(low, high + 1)) & among == tiles:
        yield 2, tr("{low} to {high}", low=low, high=high)
    if len(tiles) < _LONGEST_NAME:
        yield len(tiles), either(map(tile_name, ordered(tiles)))


def _colour_names(tiles: Tiles, among: Tiles) -> Iterator[tuple[int, str]]:
    """Yield the same for tiles of one colour."""
    (letter, *others), numbers = set(map(colour, tiles)), numbers_of(tiles)
    if others or len(tiles) == 1:
        return
    same, kind = coloured(letter) & among, colour_word(letter)
    if same == tiles:
        yield 1, kind
    elif same & up_to(numbers[-1]) == tiles:
        yield 3, tr("{kind} and at most {n}", kind=kind, n=numbers[-1])
    elif same & at_least(numbers[0]) == tiles:
        yield 3, tr("{kind} and at least {n}", kind=kind, n=numbers[0])


def clause(at: int, tiles: Tiles, among: Tiles) -> str:
    """Say that a position is one of `tiles`, or none of the others, or "" if both are long."""
    return _sized_clause(at, tiles, among)[1]


def _sized_clause(at: int, limit: Tiles, among: Tiles) -> tuple[int, str]:
    """Return how many things a `clause` lists, and the clause. A limit on numbers names numbers."""
    tiles, by_number = limit & among, numbered(numbers_of(limit)) == limit
    if len(tiles) == 1:
        return 1, tr("{p} is {what}", p=LETTERS[at], what=tile_name(*tiles))
    kept, lost = (name_for(each, among, by_number=by_number) for each in (tiles, among - tiles))
    if kept and (not lost or kept[0] <= max(2, lost[0])):
        return kept[0], tr("{p} is {what}", p=LETTERS[at], what=kept[1])
    return (lost[0], tr("{p} is not {what}", p=LETTERS[at], what=lost[1])) if lost else (99, "")


def conclusion(page: Page, limits: Limits) -> str:
    """Say what is left at each position that the limits narrow, or "" if that is too long."""
    found = [_sized_clause(at, t, page.tiles[at]) for at, t in limits.items() if page.tiles[at] - t]
    if not 0 < sum(size for size, _ in found) <= _LONGEST_CONCLUSION:
        return ""
    return tr("So {clauses}.", clauses=listed([text for _, text in found]))


def conclusion_or_rest(page: Page, limits: Limits) -> str:
    """Give the `conclusion`, or leave it to the lit marks if it is too long."""
    return conclusion(page, limits) or tr("Cross out what does not fit that.")


def by_order(page: Page, said: Limits, left: tuple[Tiles, ...]) -> str:
    """Say what the rack's order adds to the limits `said`, so that only `left` remains."""
    before = [tiles & said.get(at, tiles) for at, tiles in enumerate(page.tiles)]
    changed = [at for at in page.places if left[at] != before[at]]
    found = [_bounds(at, left[at], before[at]) for at in changed]
    if not found:
        return ""
    if len(found) > _MOST_BOUNDS or not all(found):
        if not said:
            return tr("Cross out each tile with which that cannot work, in a row from low to high.")
        return tr("Also cross out what leaves the other tiles no room to stand in order.")
    if any(numbered(numbers_of(left[at])) & before[at] != left[at] for at in changed):
        return tr("With the tiles in order, red before blue, {clauses}.", clauses=listed(found))
    return tr("With the tiles in order, {clauses}.", clauses=listed(found))


def _bounds(at: int, tiles: Tiles, among: Tiles) -> str:
    """Say which tiles are left at a position, by the lowest and the highest if that is all."""
    row, kept = ordered(among), ordered(tiles)
    first, last = row.index(kept[0]), row.index(kept[-1])
    if row[first : last + 1] != kept or len(numbers_of(tiles)) == 1:
        return clause(at, tiles, among)
    low, high = (
        str(number(tile)) if numbered([number(tile)]) & among <= tiles else tile_name(tile)
        for tile in (kept[0], kept[-1])
    )
    if first == 0:
        what = tr("at most {n}", n=high)
    elif last == len(row) - 1:
        what = tr("at least {n}", n=low)
    else:
        what = tr("{low} to {high}", low=low, high=high)
    return tr("{p} is {what}", p=LETTERS[at], what=what)
