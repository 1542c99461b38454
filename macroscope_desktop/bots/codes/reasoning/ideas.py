"""What a rule finds, and the sentences that say which tiles it leaves."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from macroscope_desktop.bots.codes.hands import Array
from macroscope_desktop.bots.codes.reasoning.facts import Fact
from macroscope_desktop.bots.codes.reasoning.page import Limits, Page
from macroscope_desktop.rules.break_the_code import tile_sets as sets
from macroscope_desktop.rules.break_the_code.phrases import colour_word, either, tile_name
from macroscope_desktop.rules.break_the_code.tile_sets import Tiles
from macroscope_desktop.rules.break_the_code.tiles import LETTERS, colour, in_order
from macroscope_desktop.words import listed, sentences, tr

_LONGEST_NAME = 4  # numbers or tiles in one list
_LONGEST_CONCLUSION = 8  # numbers or tiles in all its lists


class Idea(NamedTuple):
    """An argument about one page, and the racks that are left after it."""

    text: str
    keep: Array  # flags the page's racks
    said: Limits  # what the text accounts for; the rack's order explains all else that goes
    effort: float  # 1 for a glance
    facts: tuple[Fact, ...] = ()
    uses: tuple[int, ...] = ()  # the positions whose marks the text relies on
    nudge: str = ""  # if empty, the nudge names the facts' questions
    needs_room: bool = False  # it puts a tile into the rack, without saying where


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
    numbers = sets.numbers_of(tiles)
    low, high = numbers[0], numbers[-1]
    if sets.numbered(numbers) & among == tiles and len(numbers) <= _LONGEST_NAME:
        yield len(numbers), either(numbers)
    if sets.up_to(high) & among == tiles:
        yield 2, tr("{n} or less", n=high)
    if sets.at_least(low) & among == tiles:
        yield 2, tr("{n} or more", n=low)
    if sets.numbered(range(low, high + 1)) & among == tiles:
        yield 2, tr("{low} to {high}", low=low, high=high)
    if len(tiles) < _LONGEST_NAME:
        yield len(tiles), either(map(tile_name, in_order(tiles)))


def _colour_names(tiles: Tiles, among: Tiles) -> Iterator[tuple[int, str]]:
    """Yield the same for tiles of one colour."""
    (letter, *others), numbers = set(map(colour, tiles)), sets.numbers_of(tiles)
    if others or len(tiles) == 1:
        return
    same, kind = sets.coloured(letter) & among, colour_word(letter)
    if same == tiles:
        yield 1, kind
    elif same & sets.up_to(numbers[-1]) == tiles:
        yield 3, tr("{kind} and at most {n}", kind=kind, n=numbers[-1])
    elif same & sets.at_least(numbers[0]) == tiles:
        yield 3, tr("{kind} and at least {n}", kind=kind, n=numbers[0])


def clause(at: int, limit: Tiles, among: Tiles) -> tuple[int, str]:
    """Say that a position is within a limit, or none of the others, or "" if both are long.

    It first returns how many things that lists. A limit on numbers names numbers.
    """
    tiles, by_number = limit & among, sets.numbered(sets.numbers_of(limit)) == limit
    if len(tiles) == 1:
        return 1, tr("{p} is {what}", p=LETTERS[at], what=tile_name(*tiles))
    kept, lost = (name_for(each, among, by_number=by_number) for each in (tiles, among - tiles))
    if kept and (not lost or kept[0] <= max(2, lost[0])):
        return kept[0], tr("{p} is {what}", p=LETTERS[at], what=kept[1])
    return (lost[0], tr("{p} is not {what}", p=LETTERS[at], what=lost[1])) if lost else (99, "")


def conclusion(page: Page, limits: Limits) -> str:
    """Say what is left at each position that the limits narrow, or "" if that is too long."""
    found = [clause(at, t, page.tiles[at]) for at, t in limits.items() if page.tiles[at] - t]
    if not 0 < sum(size for size, _ in found) <= _LONGEST_CONCLUSION:
        return ""
    return tr("So {clauses}.", clauses=listed([text for _, text in found]))


def conclusion_or_rest(page: Page, limits: Limits) -> str:
    """Give the `conclusion`, or leave it to the lit marks if it is too long."""
    return conclusion(page, limits) or tr("Cross out what does not fit that.")
