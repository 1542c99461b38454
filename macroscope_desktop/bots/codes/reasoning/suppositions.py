"""The ideas that suppose a tile at a position, and show which answer that would break."""

from collections.abc import Iterator, Sequence

from macroscope_desktop.bots.codes.hands import Array
from macroscope_desktop.bots.codes.reasoning import ideas
from macroscope_desktop.bots.codes.reasoning.facts import Fact, Links, Placed
from macroscope_desktop.bots.codes.reasoning.ideas import Idea
from macroscope_desktop.bots.codes.reasoning.page import Page
from macroscope_desktop.bots.codes.reasoning.ways import few_ways, objections
from macroscope_desktop.rules.break_the_code import tile_sets as sets
from macroscope_desktop.rules.break_the_code.tile_sets import Tiles
from macroscope_desktop.rules.break_the_code.tiles import BLUE, LETTERS, RED
from macroscope_desktop.words import sentences, tr

_MOST_AT_ONCE = 2
_MOST_TRIED = 4


def _impossible(page: Page, fits: Array) -> list[tuple[int, Tiles, str, Array]]:
    """List what no fitting rack has: a position, tiles, their short name, and the racks with them.

    Those that are in the most racks come first.
    """
    found = []
    for at, kept in enumerate(page.left_by(fits)):
        for tiles in _parts(page.tiles[at] - kept, kept):
            flags = page.within({at: tiles})
            if flags.any() and (name := ideas.name_for(tiles, page.tiles[at])):
                found.append((at, tiles, name[1], flags))
    return sorted(found, key=lambda each: -each[3].sum())


def _parts(lost: Tiles, kept: Tiles) -> list[Tiles]:
    """Split lost tiles by height, colour and number, since each part may have its own reason."""
    parts = []
    for kind in (lost | kept, sets.coloured(RED), sets.coloured(BLUE)):
        numbers = sets.numbers_of(kept & kind) or [10]
        parts += [kind & sets.up_to(numbers[0] - 1), kind & sets.at_least(numbers[-1] + 1)]
    parts += [sets.numbered([n]) for n in sets.numbers_of(lost)]
    return list(dict.fromkeys(part & lost for part in parts if part & lost))


def against_one(fact: Fact, page: Page) -> Iterator[Idea]:
    """Rule out the tiles that would break a fact whatever the others are, a few at a time."""
    if isinstance(fact, Placed):
        return
    options = _impossible(page, fact.fits(page))
    said: dict[int, Tiles] = {}
    texts: list[str] = []
    while options and len(texts) < _MOST_AT_ONCE:
        at, tiles, what, flags = options.pop(0)
        # Two neighbours say nothing of a tile that can have no neighbour there at all.
        idle = isinstance(fact, Links) and not tiles <= page.in_order[at]
        if not idle and (objection := fact.objection(page, flags)):
            fields = {"p": LETTERS[at], "what": what, "objection": objection}
            texts.append(tr("If {p} were {what}, {objection}.", **fields))
            said = said | {at: said.get(at, page.tiles[at]) - tiles}
            text = sentences(*texts, ideas.conclusion(page, said))
            idea = ideas.from_fact(page, fact, text, said, fact.places, 1 + len(texts))
            yield idea
            options = [option for option in options if (option[3] & idea.keep).any()]
            options.sort(key=lambda option: -(option[3] & idea.keep).sum())


def against_two(first: Fact, second: Fact, page: Page) -> Iterator[Idea]:
    """Rule out tiles that leave one fact only such ways as break another."""
    fits = first.fits(page) & second.fits(page)
    for at, tiles, what, flags in _impossible(page, fits)[:_MOST_TRIED]:
        for ways in (ways for ways in few_ways(first, page, flags) if ways.placed):
            found = objections(ways, second, page, list(ways.racks))
            if list(found.values()) == [list(ways.racks)]:
                said = {at: page.tiles[at] - tiles}
                text = sentences(
                    first.text,
                    second.text,
                    tr("Suppose that {p} is {what}.", p=LETTERS[at], what=what),
                    ways.text_if_supposed,
                    tr("But with that, {objection}.", objection=next(iter(found))),
                    ideas.conclusion(page, said),
                )
                effort = ways.effort + second.effort + 2
                yield Idea(text, page.within(said), said, effort, (first, second), first.places)


def by_trial(facts: Sequence[Fact], page: Page, fits: Array) -> Idea:
    """Keep the racks that `fits` flags, and admit that there is no shorter reason than trying."""
    said = dict(enumerate(page.left_by(fits)))
    text = tr("Try the tiles that are left: only some of them can fit.")
    text = sentences(*(fact.text for fact in facts), text, ideas.conclusion_or_rest(page, said))
    return Idea(text, fits, said, 1, tuple(facts))
