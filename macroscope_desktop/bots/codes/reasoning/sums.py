"""Rules for the sum of given positions."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import permutations

import numpy as np

from macroscope_desktop.bots.codes.reasoning.case import Case, Fact, Family, Reason
from macroscope_desktop.bots.codes.reasoning.counts import try_each_tile
from macroscope_desktop.bots.codes.reasoning.neighbours import without_partner
from macroscope_desktop.bots.codes.reasoning.page import NUMBERS, Page, above, below, numbered
from macroscope_desktop.bots.codes.reasoning.phrases import addition, letters, refuted, sentences
from macroscope_desktop.words import listed, tr, trn

MOST_WAYS = 4  # a longer list of ways to make a sum is too hard to check


def _found_and_open(page: Page, fact: Fact) -> tuple[list[int], list[int]]:
    """Split a sum's positions into those whose number is found and those still open."""
    found = [at for at in fact.places if len(page.numbers[at]) == 1]
    return found, [at for at in fact.places if at not in found]


def _rest(page: Page, fact: Fact, found: Sequence[int]) -> tuple[int, str]:
    """Take the found numbers from a sum. Return what is left, and the working."""
    numbers = [page.numbers[at][0] for at in found]
    rest = fact.value - sum(numbers)
    return rest, f"{' − '.join(map(str, (fact.value, *numbers)))} = {rest}"


def _state_found_numbers(page: Page, found: Sequence[int]) -> str:
    """Word the numbers at these positions, as in "Tiles a and b are 1 and 4"."""
    numbers = listed([str(page.numbers[at][0]) for at in found])
    return trn(
        "Tile {places} is {numbers}.",
        "Tiles {places} are {numbers}.",
        len(found),
        places=letters(found),
        numbers=numbers,
    )


def small_sum(case: Case) -> Iterator[Reason]:
    """Cross out the numbers that are greater than the whole sum."""
    for fact in case.each(Family.SUM):
        if len(fact.places) > 1:
            text = tr("So none of them is above {n}.", n=fact.value)
            yield case.because(fact, case.page.marks(fact.places, above(fact.value)), text)


def last_number(case: Case) -> Iterator[Reason]:
    """Work out the one number of a sum that is not yet found."""
    page = case.page
    for fact in case.each(Family.SUM):
        found, unknown = _found_and_open(page, fact)
        if len(unknown) == 1:
            rest, working = _rest(page, fact, found)
            text = tr("So tile {p} is {what}.", p=letters(unknown), what=working if found else rest)
            text = sentences(_state_found_numbers(page, found) if found else "", text)
            yield case.because(fact, page.marks_except(unknown, numbered([rest])), text, found)


def last_two_numbers(case: Case) -> Iterator[Reason]:
    """Match up the two numbers of a sum that are not yet found."""
    page = case.page
    for fact in case.each(Family.SUM):
        found, unknown = _found_and_open(page, fact)
        if len(unknown) == 2:
            rest, working = _rest(page, fact, found)
            lead = tr("That leaves {sum} for tiles {places}.", sum=working, places=letters(unknown))
            lead = sentences(_state_found_numbers(page, found), lead) if found else ""
            for p, q in permutations(unknown):
                partners = {n: rest - n for n in page.numbers[p]}
                yield from without_partner(case, fact, p, q, partners, lead)


def sum_limits(case: Case) -> Iterator[Reason]:
    """Cross out the numbers that would make a sum too high or too low, whatever the rest is."""
    for fact in case.each(Family.SUM):
        for at in _found_and_open(case.page, fact)[1]:
            yield from _too_high(case, fact, at)
            yield from _too_low(case, fact, at)


def _too_high(case: Case, fact: Fact, at: int) -> Iterator[Reason]:
    """Yield the numbers at a position that make a sum too high even with the lowest rest."""
    page, found = case.page, None
    for n in reversed(page.numbers[at]):
        tried = page.supposing(at, above(n - 1))
        if not all(tried.tiles):
            return
        if sum(terms := [tried.numbers[each][0] for each in fact.places]) <= fact.value:
            break
        found = n, terms
    if found:
        n, terms = found
        what = str(n) if n == page.numbers[at][-1] else tr("{n} or more", n=n)
        outcome = tr(
            "Even the lowest tiles that fit in order would make {sum}, which is too much.",
            sum=addition(terms),
        )
        yield case.because(
            fact, page.marks([at], above(n - 1)), refuted(at, what, outcome), fact.places
        )


def _too_low(case: Case, fact: Fact, at: int) -> Iterator[Reason]:
    """Yield the numbers at a position that leave a sum too low even with the highest rest."""
    page, found = case.page, None
    for n in page.numbers[at]:
        tried = page.supposing(at, below(n + 1))
        if not all(tried.tiles):
            return
        if sum(terms := [tried.numbers[each][-1] for each in fact.places]) >= fact.value:
            break
        found = n, terms
    if found:
        n, terms = found
        what = str(n) if n == page.numbers[at][0] else tr("{n} or less", n=n)
        outcome = tr(
            "Even the highest tiles that fit in order would make {sum}, which is too little.",
            sum=addition(terms),
        )
        yield case.because(
            fact, page.marks([at], below(n + 1)), refuted(at, what, outcome), fact.places
        )


def wrong_sum(case: Case) -> Iterator[Reason]:
    """Cross out a tile that, with the order, would make a sum too high or too low."""
    for fact in case.each(Family.SUM):
        yield from try_each_tile(case, fact, partial(_out_of_reach, fact))


def _out_of_reach(fact: Fact, page: Page) -> str:
    """Say why a page cannot make a sum, or return "" if its limits allow it."""
    return beyond_limits(fact.value, [page.numbers[at] for at in fact.places])


def beyond_limits(total: int, terms: Sequence[Sequence[int]]) -> str:
    """Say why one of each of `terms`, which are ascending, cannot reach `total`, if that is so."""
    if sum(least := [term[0] for term in terms]) > total:
        return tr("Then the sum would be at least {sum}, which is too much.", sum=addition(least))
    if sum(most := [term[-1] for term in terms]) < total:
        return tr("Then the sum would be at most {sum}, which is too little.", sum=addition(most))
    return ""


def few_ways(case: Case) -> Iterator[Reason]:
    """List the few ways that are left to make a sum, and keep only the numbers in them."""
    page = case.page
    for fact in case.each(Family.SUM):
        numbers = NUMBERS[page.racks[list(fact.places)]]
        ways = sorted(set(map(tuple, numbers[:, numbers.sum(axis=0) == fact.value].T.tolist())))
        if 0 < len(ways) <= MOST_WAYS:
            columns = zip(fact.places, np.transpose(ways).tolist(), strict=True)
            removes = [page.marks_except([at], numbered(used)) for at, used in columns]
            text = ways_left([" + ".join(map(str, way)) for way in ways])
            text = sentences(text, tr("At each place, cross out the other numbers."))
            yield case.because(fact, frozenset().union(*removes), text, fact.places)


def ways_left(ways: Sequence[str]) -> str:
    """Say which ways to make a sum the pad still allows."""
    return trn(
        "The tiles that are left can make that in only one way: {ways}.",
        "The tiles that are left can make that only in these ways: {ways}.",
        len(ways),
        ways="; ".join(ways),
    )
