"""Rules that link two positions: by the gap between their numbers, or by their colours."""

from collections.abc import Iterator
from itertools import pairwise, permutations

from macroscope_desktop.bots.codes.reasoning.case import Case, Fact, Family, Reason
from macroscope_desktop.bots.codes.reasoning.page import (
    ALL_TILES,
    RANK,
    above,
    below,
    coloured,
    numbered,
    ordered,
)
from macroscope_desktop.bots.codes.reasoning.phrases import (
    COLOUR_WORDS,
    LETTERS,
    colour_word,
    describe,
    either,
    letters,
    sentences,
    tile_name,
)
from macroscope_desktop.rules.break_the_code.tiles import GREEN, Tile, number
from macroscope_desktop.words import tr, trn


def _both_ways(pair: tuple[int, ...]) -> tuple[tuple[int, int, int], ...]:
    """Return two positions in both orders, each with +1 if the second is to the right, or -1."""
    return (pair[0], pair[1], 1), (pair[1], pair[0], -1)


def gap_limits(case: Case) -> Iterator[Reason]:
    """Leave room for a gap between two positions, since numbers run from 0 to 9."""
    for fact in case.each(Family.GAP):
        (p, q), gap = fact.places, fact.value
        high, low = case.page.marks([p], above(9 - gap)), case.page.marks([q], below(gap))
        at_most = tr(
            "So tile {places} cannot be more than {limit}.", places=LETTERS[p], limit=9 - gap
        )
        at_least = tr("So tile {places} cannot be less than {limit}.", places=LETTERS[q], limit=gap)
        text = sentences(
            tr("Numbers only run from 0 to 9."), at_most if high else "", at_least if low else ""
        )
        yield case.because(fact, high | low, text)


def gap_from_known(case: Case) -> Iterator[Reason]:
    """Work out a number from its gap to a number that is found."""
    for fact in case.each(Family.GAP):
        for p, q, sign in _both_ways(fact.places):
            if (n := case.page.known_number(p)) is not None:
                result = n + sign * fact.value
                text = tr(
                    "Tile {p} is {n}, so tile {q} is {sum}.",
                    p=LETTERS[p],
                    q=LETTERS[q],
                    n=n,
                    sum=f"{n} {'+' if sign > 0 else '−'} {fact.value} = {result}",
                )
                yield case.because(fact, case.page.marks_except([q], numbered([result])), text, [p])


def gap_from_choices(case: Case) -> Iterator[Reason]:
    """Cross out the numbers that have no partner at the other end of a gap."""
    for fact in case.each(Family.GAP):
        for p, q, sign in _both_ways(fact.places):
            partners = {n: n + sign * fact.value for n in case.page.numbers[p]}
            yield from without_partner(case, fact, p, q, partners)


def without_partner(
    case: Case, fact: Fact, p: int, q: int, partners: dict[int, int], lead: str = ""
) -> Iterator[Reason]:
    """Cross out each number at `p` whose partner is no longer possible at `q`."""
    if lost := [n for n, partner in partners.items() if partner not in case.page.numbers[q]]:
        needed = [partners[n] for n in lost]
        fields = {"p": LETTERS[p], "q": LETTERS[q], "these": either(lost)}
        if all(n in range(10) for n in needed):
            text = tr(
                "If tile {p} were {these}, tile {q} would have to be {those}, which is crossed "
                "out. So tile {p} cannot be {these}.",
                those=either(needed),
                **fields,
            )
        else:
            text = tr(
                "If tile {p} were {these}, no number that is left for tile {q} would fit. So "
                "tile {p} cannot be {these}.",
                **fields,
            )
        removes = case.page.marks([p], numbered(lost))
        yield case.because(fact, removes, sentences(lead, text), [q])


def no_step_from_known(case: Case) -> Iterator[Reason]:
    """Cross out the next number beside a found one, where neighbours do not go up by 1."""
    for fact in case.each(Family.NO_STEP):
        for p, q, sign in _both_ways(fact.places):
            if (n := case.page.known_number(p)) is not None:
                text = tr(
                    "Tile {p} is {n}, so tile {q} is not {other}.",
                    p=LETTERS[p],
                    q=LETTERS[q],
                    n=n,
                    other=n + sign,
                )
                yield case.because(fact, case.page.marks([q], numbered([n + sign])), text, [p])


def forced_step(case: Case) -> Iterator[Reason]:
    """Cross out a tile whose neighbour would have to go up by 1, where it does not."""
    page = case.page
    for fact in case.each(Family.NO_STEP):
        for p, q, sign in _both_ways(fact.places):
            for n in page.numbers[p]:
                tiles = page.tiles[p] & numbered([n])
                lost = frozenset(t for t in tiles if _beyond(t, page.tiles[q], sign) == {n + sign})
                if lost:
                    text = tr(
                        "If tile {p} were {what}, the order would leave only {n} for tile {q}. So "
                        "tile {p} cannot be {what}.",
                        p=LETTERS[p],
                        q=LETTERS[q],
                        what=describe(lost, page.tiles[p]),
                        n=n + sign,
                    )
                    yield case.because(fact, page.marks([p], lost), text, [q])


def _beyond(tile: Tile, others: frozenset[Tile], sign: int) -> set[int]:
    """Return the numbers of those `others` that can stand right (+1) or left (-1) of `tile`."""
    return {number(other) for other in others if _can_follow(tile, other, sign)}


def _can_follow(tile: Tile, other: Tile, sign: int) -> bool:
    """Tell whether `other` can stand right (+1) or left (-1) of `tile`."""
    return (RANK[other] - RANK[tile]) * sign > 0 or tile == other == "G5"


def same_as_known(case: Case) -> Iterator[Reason]:
    """Give a found colour to the rest of its group."""
    page = case.page
    for fact in case.each(Family.SAME):
        for at in (at for at in fact.places if len(page.colours[at]) == 1):
            (found,), rest = page.colours[at], [other for other in fact.places if other != at]
            text = trn(
                "Tile {p} is {colour}, so tile {places} is {colour} too.",
                "Tile {p} is {colour}, so each of {places} is {colour} too.",
                len(rest),
                p=LETTERS[at],
                places=letters(rest),
                colour=colour_word(found),
            )
            yield case.because(fact, page.marks_except(rest, coloured(found)), text, [at])


def different_from_known(case: Case) -> Iterator[Reason]:
    """Cross a found colour out of a neighbour that differs."""
    page = case.page
    for fact in case.each(Family.DIFFERENT):
        for p, q in permutations(fact.places):
            if len(page.colours[p]) == 1:
                (found,) = page.colours[p]
                text = tr(
                    "Tile {p} is {colour}, so tile {q} is not {colour}.",
                    p=LETTERS[p],
                    q=LETTERS[q],
                    colour=colour_word(found),
                )
                yield case.because(fact, page.marks([q], coloured(found)), text, [p])


def too_many_for_green(case: Case) -> Iterator[Reason]:
    """Cross the 5s out of a group of three or more with one colour."""
    for fact in case.each(Family.SAME):
        if len(fact.places) > 2:
            text = tr("The game has only two green tiles, so none of these is a green 5.")
            yield case.because(fact, case.page.marks(fact.places, coloured(GREEN)), text)


def missing_colour(case: Case) -> Iterator[Reason]:
    """Cross a colour out of a whole group, if one of its tiles cannot have it."""
    page = case.page
    for fact in case.each(Family.SAME):
        for at in fact.places:
            for missing in (each for each in COLOUR_WORDS if each not in page.colours[at]):
                text = tr(
                    "Tile {p} is not {colour}, so none of them is {colour}.",
                    p=LETTERS[at],
                    colour=colour_word(missing),
                )
                yield case.because(fact, page.marks(fact.places, coloured(missing)), text, [at])


def colour_and_order(case: Case) -> Iterator[Reason]:
    """Cross out a tile if its neighbour has no tile left that fits both colour and order."""
    for fact in (*case.each(Family.SAME), *case.each(Family.DIFFERENT)):
        for p, q, sign in (way for pair in pairwise(fact.places) for way in _both_ways(pair)):
            for each in COLOUR_WORDS:
                yield from _without_neighbour(case, fact, p, q, sign, each)


def _without_neighbour(
    case: Case, fact: Fact, p: int, q: int, sign: int, letter: str
) -> Iterator[Reason]:
    """Yield the tiles of one colour at `p` beside which no tile at `q` fits colour and order."""
    page, tiles = case.page, coloured(letter)
    partners = page.tiles[q] & (tiles if fact.family is Family.SAME else ALL_TILES - tiles)
    if not partners:
        return
    furthest = ordered(partners)[-1 if sign > 0 else 0]
    if lost := ordered(t for t in page.tiles[p] & tiles if not _can_follow(t, furthest, sign)):
        fields = {"p": LETTERS[p], "q": LETTERS[q], "tile": tile_name(furthest)}
        fields |= {"colour": colour_word(letter), "what": either(map(tile_name, lost))}
        if sign > 0:
            text = tr(
                "If tile {p} is {colour}, tile {q} is at most the {tile}. Tile {p} must come "
                "before that, so it cannot be {what}.",
                **fields,
            )
        else:
            text = tr(
                "If tile {p} is {colour}, tile {q} is at least the {tile}. Tile {p} must come "
                "after that, so it cannot be {what}.",
                **fields,
            )
        yield case.because(fact, page.marks([p], lost), text, [q])
