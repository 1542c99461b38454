"""Rules for the answers that place a number, count tiles, or count pairs."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, pairwise

from macroscope_desktop.bots.codes.reasoning.case import Case, Fact, Family, Reason
from macroscope_desktop.bots.codes.reasoning.page import Page, above, below, numbered
from macroscope_desktop.bots.codes.reasoning.phrases import (
    LETTERS,
    describe,
    either,
    letters,
    sentences,
    spans,
)
from macroscope_desktop.rules.break_the_code.tiles import TILES, Tile, number
from macroscope_desktop.words import tr, trn

_TWINS = tuple(zip(TILES[::2], TILES[1::2], strict=True))  # the two tiles of each number
_MOST_PAIRS_LISTED = 4


def where(case: Case) -> Iterator[Reason]:
    """Put a number where an answer says that it is, and cross it out elsewhere."""
    page = case.page
    for fact in case.each(Family.WHERE):
        tiles, n = numbered([fact.value]), fact.value
        there = page.marks_except(fact.places, tiles)
        elsewhere = page.marks(page.others(*fact.places), tiles)
        if not fact.places:
            text = tr("So cross out every {n}.", n=n)
        elif there and elsewhere:
            text = tr("So cross out the other numbers there, and the {n} everywhere else.", n=n)
        elif there:
            text = tr("So cross out the other numbers there.")
        else:
            text = tr("So cross out the {n} everywhere else.", n=n)
        yield case.because(fact, there | elsewhere, text)


def middle(case: Case) -> Iterator[Reason]:
    """Keep the middle tile on the side of 4 that the answer names."""
    for fact in case.each(Family.MIDDLE):
        wrong, low, high = (below(5), 0, 4) if fact.value else (above(4), 5, 9)
        text = tr("So cross out {low} to {high} at c.", low=low, high=high)
        yield case.because(fact, case.page.marks([2], wrong), text)


def none_or_all(case: Case) -> Iterator[Reason]:
    """Apply a count that takes in no tile, or every tile."""
    page = case.page
    for fact in case.each(Family.COUNT):
        if fact.value == 0:
            text = tr("So cross out everything that is {kind}.", kind=fact.adjective)
            yield case.because(fact, page.marks(page.places, fact.tiles), text)
        elif fact.value == len(page.places):
            text = tr(
                "That is all of them, so cross out everything that is not {kind}.",
                kind=fact.adjective,
            )
            yield case.because(fact, page.marks_except(page.places, fact.tiles), text)


def all_found(case: Case) -> Iterator[Reason]:
    """Cross a kind of tile out of the other positions, once as many as counted are found."""
    page = case.page
    for fact in case.each(Family.COUNT):
        if len(found := page.must_be(fact.tiles)) == fact.value > 0:
            text = trn(
                "You have found it: tile {places}. So no other tile is {kind}.",
                "You have found them: tiles {places}. So no other tile is {kind}.",
                len(found),
                places=letters(found),
                kind=fact.adjective,
            )
            yield case.because(fact, page.marks(page.others(*found), fact.tiles), text, found)


def just_enough(case: Case) -> Iterator[Reason]:
    """Give a kind of tile to every position that can take it, if there is none to spare."""
    page = case.page
    for fact in case.each(Family.COUNT):
        if len(room := page.can_be(fact.tiles)) == fact.value > 0:
            text = trn(
                "Only tile {places} can still be {kind}, so it must be.",
                "Only tiles {places} are left for that, so each of them is {kind}.",
                len(room),
                places=letters(room),
                kind=fact.adjective,
            )
            yield case.because(fact, page.marks_except(room, fact.tiles), text, page.places)


def _found_pairs(page: Page) -> list[tuple[int, int]]:
    """List the neighbours that are known to show the same number."""
    known = page.known_number
    return [(p, q) for p, q in pairwise(page.places) if known(q) == known(p) is not None]


def _possible_pairs(page: Page) -> list[tuple[int, int]]:
    """List the neighbours that can still show the same number."""
    return [(p, q) for p, q in pairwise(page.places) if _twins_at(page, p)]


def _twins_at(page: Page, at: int) -> list[tuple[Tile, Tile]]:
    """List the pairs of tiles with one number that can stand at a position and the next."""
    return [(a, b) for a, b in _TWINS if a in page.tiles[at] and b in page.tiles[at + 1]]


def _pairs_used_up(case: Case) -> Iterator[tuple[Fact, list[tuple[int, int]], str]]:
    """Yield the count of pairs if all are found, with the other neighbours and a sentence."""
    found = _found_pairs(case.page)
    for fact in case.each(Family.PAIRS):
        if len(found) == fact.value:
            text = tr("That is {pairs}, so there is no other pair.", pairs=spans(found))
            rest = [pair for pair in pairwise(case.page.places) if pair not in found]
            yield fact, rest, text if found else ""


def no_second_copy(case: Case) -> Iterator[Reason]:
    """Cross a found number out of the other positions, when no pair is left to find."""
    page = case.page
    paired = {at for pair in _found_pairs(page) for at in pair}
    for fact, _, used_up in _pairs_used_up(case):
        for at in page.others(*paired):
            if (n := page.known_number(at)) is not None:
                text = tr("Tile {p} is {n}, so no other tile is {n}.", p=LETTERS[at], n=n)
                removes = page.marks(page.others(at), numbered([n]))
                yield case.because(fact, removes, sentences(used_up, text), [at, *paired])


def strictly_rising(case: Case) -> Iterator[Reason]:
    """Keep neighbours on different numbers, when no pair is left to find."""
    page = case.page
    for fact, neighbours, used_up in _pairs_used_up(case):
        for p, q in neighbours:
            low, high, a, b = page.numbers[p][0], page.numbers[q][-1], LETTERS[p], LETTERS[q]
            text = tr("Tile {p} is at least {n}, so tile {q} is above {n}.", p=a, q=b, n=low)
            yield case.because(fact, page.marks([q], below(low + 1)), sentences(used_up, text), [p])
            text = tr("Tile {p} is at most {n}, so tile {q} is below {n}.", p=b, q=a, n=high)
            removes = page.marks([p], above(high - 1))
            yield case.because(fact, removes, sentences(used_up, text), [q])


def only_pair(case: Case) -> Iterator[Reason]:
    """Make two neighbours a pair, if the pairs cannot be placed without them."""
    page, room = case.page, _possible_pairs(case.page)
    for fact in case.each(Family.PAIRS):
        ways = [way for way in combinations(room, fact.value) if _are_apart(way)]
        for p, q in (pair for pair in room if ways and all(pair in way for way in ways)):
            lefts, rights = zip(*_twins_at(page, p), strict=True)
            text = tr(
                "Only {pairs} can still show the same number, so {pair} must be a pair. That "
                "leaves {left} for tile {p}, and {right} for tile {q}.",
                pairs=spans(room),
                pair=spans([(p, q)]),
                left=describe(frozenset(lefts), page.tiles[p]),
                right=describe(frozenset(rights), page.tiles[q]),
                p=LETTERS[p],
                q=LETTERS[q],
            )
            removes = page.marks_except([p], lefts) | page.marks_except([q], rights)
            yield case.because(fact, removes, text, page.places)


def _are_apart(pairs: tuple[tuple[int, int], ...]) -> bool:
    """Tell whether no two of these pairs share a position."""
    return len({at for pair in pairs for at in pair}) == 2 * len(pairs)


def try_each_tile(case: Case, fact: Fact, objection: Callable[[Page], str]) -> Iterator[Reason]:
    """Try each tile in its place, and cross out those to which `objection` returns a sentence."""
    page = case.page
    failed: dict[tuple[int, str], set[Tile]] = defaultdict(set)
    for (at, tile), tried in page.trials.items():
        if all(tried.tiles) and (problem := objection(tried)):
            failed[at, problem].add(tile)
    for (at, problem), tiles in failed.items():
        what = describe(frozenset(tiles), page.tiles[at])
        text = sentences(
            tr(
                "Suppose tile {p} is {what}, and keep the tiles in order.", p=LETTERS[at], what=what
            ),
            problem,
            tr("So tile {p} cannot be {what}.", p=LETTERS[at], what=what),
        )
        yield case.because(fact, page.marks([at], tiles), text, page.places)


def wrong_count(case: Case) -> Iterator[Reason]:
    """Cross out a tile that, with the order, would make a count too high or too low."""
    for fact in case.each(Family.COUNT):
        yield from try_each_tile(case, fact, partial(_miscount, fact))
    for fact in case.each(Family.PAIRS):
        yield from try_each_tile(case, fact, partial(_pair_miscount, fact, case.page))


def _miscount(fact: Fact, page: Page) -> str:
    """Say why a page has too many or too few of the counted tiles, if it has."""
    if len(found := page.must_be(fact.tiles)) > fact.value:
        return tr(
            "Then each of {places} would be {kind}, which is too many.",
            places=letters(found),
            kind=fact.adjective,
        )
    if len(room := page.can_be(fact.tiles)) < fact.value:
        return tr(
            "Then none of {places} could be {kind}, which leaves too few.",
            places=letters(page.others(*room)),
            kind=fact.adjective,
        )
    return ""


def _pair_miscount(fact: Fact, untried: Page, page: Page) -> str:
    """Say why `page`, which is `untried` with one tile supposed, has too many or too few pairs."""
    if len(found := _found_pairs(page)) > fact.value:
        return tr("Then {pairs} would show the same number: too many pairs.", pairs=spans(found))
    room = _possible_pairs(page)
    if any(map(_are_apart, combinations(room, fact.value))):
        return ""
    pairs = [
        tr("{n} at {p}", n=f"{number(tile)}-{number(tile)}", p=spans([pair]))
        for pair in _possible_pairs(untried)
        for tile, _ in _twins_at(untried, pair[0])
    ]
    if len(pairs) <= _MOST_PAIRS_LISTED:
        text = tr("A pair stands side by side, which only leaves {pairs}.", pairs=either(pairs))
        return sentences(
            text, tr("Too few of those would fit.") if room else tr("That would no longer fit.")
        )
    if not room:
        return tr("Then no neighbours could show the same number.")
    return tr("Then only {pairs} could show the same number: too few pairs.", pairs=spans(room))
