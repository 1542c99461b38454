"""The ideas that take one look at the pad, and at most one sum. They solve every easy puzzle."""

from collections.abc import Callable, Iterator
from functools import partial, singledispatch
from itertools import pairwise

from macroscope_desktop.bots.codes.reasoning import facts
from macroscope_desktop.bots.codes.reasoning.facts import Fact
from macroscope_desktop.bots.codes.reasoning.ideas import Idea, clause, conclusion, from_fact
from macroscope_desktop.bots.codes.reasoning.page import Page
from macroscope_desktop.rules.break_the_code import tile_sets as sets
from macroscope_desktop.rules.break_the_code.phrases import (
    addition,
    letters,
    spans,
    subtraction,
    tile_name,
)
from macroscope_desktop.rules.break_the_code.tile_sets import Tiles
from macroscope_desktop.rules.break_the_code.tiles import GREEN, LETTERS, colour, in_order, number
from macroscope_desktop.words import listed, sentences, tr, trn


@singledispatch
def at_a_glance(fact: Fact, page: Page) -> Iterator[Idea]:
    """Yield what follows directly from a fact and the marks. Each kind of fact has its own way."""
    raise NotImplementedError


@at_a_glance.register
def _placed(fact: facts.Placed, page: Page) -> Iterator[Idea]:
    """Put tiles where the answer says that they are."""
    low, high = number(in_order(fact.tiles)[0]), number(in_order(fact.tiles)[-1])
    if not fact.places:
        text = tr("So cross out every {n}.", n=low)
        said = dict.fromkeys(page.places, sets.ALL - fact.tiles)
    elif fact.only:
        left, right = page.places[: fact.places[0]], page.places[fact.places[-1] + 1 :]
        lower = any(page.tiles[at] & sets.at_least(low) for at in left)
        higher = any(page.tiles[at] & sets.up_to(low) for at in right)
        others = page.must_be(fact.tiles) != fact.places
        text = sentences(
            tr("So cross out the other numbers there.") if others else "",
            tr("Every tile further left is below {n}.", n=low) if lower else "",
            tr("Every tile further right is above {n}.", n=low) if higher else "",
        )
        said = dict.fromkeys(left, sets.up_to(low - 1))
        said |= dict.fromkeys(right, sets.at_least(low + 1))
        said |= dict.fromkeys(fact.places, fact.tiles)
    else:
        said = dict.fromkeys(page.places[2:] if low else page.places[:3], fact.tiles)
        text = tr(
            "So {places} are all from {low} to {high}.", places=letters(said), low=low, high=high
        )
    yield from_fact(page, fact, text, said, effort=0.6)


@at_a_glance.register
def _count(fact: facts.Count, page: Page) -> Iterator[Idea]:
    """Use a count of which all are found, or for which just enough positions are left."""
    found, room = page.must_be(fact.tiles), page.can_be(fact.tiles)
    if len(found) == fact.value:
        text = trn(
            "You have found it: tile {places}. So no other tile is {kind}.",
            "You have found them: tiles {places}. So no other tile is {kind}.",
            len(found),
            places=letters(found),
            kind=fact.kind,
        )
        text = text if found else tr("So cross out everything that is {kind}.", kind=fact.kind)
        said = dict.fromkeys(page.others(found), sets.ALL - fact.tiles)
        yield from_fact(page, fact, text, said, found)
    elif len(room) == fact.value:
        text = trn(
            "Only tile {places} can still be {kind}, so it must be.",
            "Only tiles {places} are left for that, so each of them is {kind}.",
            len(room),
            places=letters(room),
            kind=fact.kind,
        )
        if room == page.places:
            text = tr(
                "That is all of them, so cross out everything that is not {kind}.", kind=fact.kind
            )
        yield from_fact(page, fact, text, dict.fromkeys(room, fact.tiles), room)


@at_a_glance.register
def _sum(fact: facts.Sum, page: Page) -> Iterator[Idea]:
    """Work out the last number of a sum, or keep its numbers from passing it."""
    known = {at: n for at in fact.places if (n := page.known_number(at)) is not None}
    unknown = [at for at in fact.places if at not in known]
    if len(unknown) == 1:
        working = subtraction(fact.value, list(known.values()))
        text = tr("So tile {p} is {what}.", p=letters(unknown), what=working)
        found = [tr("{p} is {what}", p=LETTERS[at], what=n) for at, n in known.items()]
        text = sentences(_premise(*found), text) if known else ""
        said = {unknown[0]: sets.numbered([fact.value - sum(known.values())])}
        yield from_fact(page, fact, text, said, known)
    else:
        text = tr("So none of them is above {n}.", n=fact.value)
        yield from_fact(page, fact, text, dict.fromkeys(unknown, sets.up_to(fact.value)))


@at_a_glance.register
def _colour_sum(fact: facts.ColourSum, page: Page) -> Iterator[Idea]:
    """Take the found tiles from a colour's sum, and see which tiles the rest leaves."""
    if fact.count is not None:
        return
    found = {at: n for at in page.must_be(fact.tiles) if (n := page.known_number(at))}
    rest, lead = fact.value - sum(found.values()), ""
    if found:
        fields = {"sum": addition(list(found.values())), "places": letters(found), "n": rest}
        lead = tr("{sum} of that is at {places}, which leaves {n}.", **fields)
    room = [at for at in page.can_be(fact.tiles & sets.up_to(rest)) if at not in found]
    said = dict.fromkeys(
        page.others(list(found)), sets.ALL - (fact.tiles & sets.at_least(rest + 1))
    )
    if len(room) == 1:
        (tile,) = said[room[0]] = fact.tiles & sets.numbered([rest])
        text = tr(
            "Only tile {p} can still make that, so it is the {tile}.",
            p=letters(room),
            tile=tile_name(tile),
        )
    elif found:
        text = tr("So no other tile that is {kind} is above {n}.", kind=fact.kind, n=rest)
    else:
        text = tr("So no tile that is {kind} is above {n}.", kind=fact.kind, n=rest)
    yield from_fact(page, fact, sentences(lead, text), said, found)


@at_a_glance.register
def _pairs(fact: facts.Pairs, page: Page) -> Iterator[Idea]:
    """Keep all other neighbours on different numbers, once every pair is found."""
    known = page.known_number
    found = [(p, q) for p, q in pairwise(page.places) if known(q) == known(p) is not None]
    if len(found) == fact.value:
        text = tr("So each number is higher than the one before.")
        if found:
            text = tr("That is {pairs}, so all other numbers differ.", pairs=spans(found))
        keep = fact.fits(page)
        yield from_fact(page, fact, text, {}, effort=1.5)._replace(keep=keep)


@at_a_glance.register
def _gap(fact: facts.Gap, page: Page) -> Iterator[Idea]:
    """Carry the numbers at one end of a gap to the other."""
    (low, high), gap = fact.places, fact.value
    for p, q, step in ((low, high, gap), (high, low, -gap)):
        said = {q: sets.numbered(n + step for n in sets.numbers_of(page.tiles[p]))}
        if (n := page.known_number(p)) is not None:
            working = addition([n, gap]) if p < q else subtraction(n, [gap])
            fields = {"p": LETTERS[p], "q": LETTERS[q], "n": n, "sum": working}
            text = tr("Tile {p} is {n}, so tile {q} is {sum}.", **fields)
            yield from_fact(page, fact, text, said, [p])
        else:
            yield from _passed_on(page, fact, p, said)


@at_a_glance.register
def _links(fact: facts.Links, page: Page) -> Iterator[Idea]:
    """Carry what is known of one position's colour or number along its neighbours."""
    for start in page.places:
        beside = partial(_beside_colour if fact.by_colour else _beside_number, fact)
        said = _along(page, start, -1, beside) | _along(page, start, 1, beside)
        yield from _passed_on(page, fact, start, said)
    threes = [at for at in page.places if fact.linked(at) and fact.linked(at + 1)]
    if fact.by_colour and threes:
        said = dict.fromkeys(range(threes[0], threes[-1] + 3), sets.ALL - sets.coloured(GREEN))
        text = tr(
            "The game has only two green tiles, so none of {places} is a 5.", places=letters(said)
        )
        yield from_fact(page, fact, text, said)


def _along(
    page: Page, start: int, step: int, beside: Callable[[Tiles, int, int], Tiles]
) -> dict[int, Tiles]:
    """Narrow each next position by the one before it, for as long as that crosses anything out."""
    said, tiles, at = {}, page.tiles[start], start + step
    while at in page.places:
        allowed = beside(tiles, min(at, at - step), step)
        if (tiles := page.tiles[at] & allowed) == page.tiles[at]:
            break
        said[at], at = allowed, at + step
    return said


def _beside_colour(fact: facts.Links, tiles: Tiles, left: int, _step: int) -> Tiles:
    """Return the tiles whose colour may stand next to one of `tiles`."""
    colours = set(map(colour, tiles))
    if fact.linked(left):
        return sets.coloured(*colours)
    return sets.ALL - sets.coloured(*colours) if len(colours) == 1 else sets.ALL


def _beside_number(fact: facts.Links, tiles: Tiles, left: int, step: int) -> Tiles:
    """Return the tiles whose number may stand right (+1) or left (-1) of one of `tiles`."""
    numbers = [n + step for n in sets.numbers_of(tiles)]
    if fact.linked(left):
        return sets.numbered(numbers)
    return sets.ALL - sets.numbered(numbers) if len(numbers) == 1 else sets.ALL


def _passed_on(page: Page, fact: Fact, start: int, said: dict[int, Tiles]) -> Iterator[Idea]:
    """Yield the idea that goes from what is known at one position to the limits `said`."""
    known = fact.alike(page.tiles[start])
    premise = clause(start, known, sets.ALL)[1] if known != sets.ALL else ""
    if premise and (result := conclusion(page, said)):
        effort = 1 if len(set(map(colour, known))) == 1 or len(known) <= 2 else 1.5
        yield from_fact(page, fact, sentences(_premise(premise), result), said, [start], effort)


def _premise(*clauses: str) -> str:
    return tr("On your pad, {clauses}.", clauses=listed(clauses))
