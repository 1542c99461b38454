"""Rules that need no clue: tiles stand in order, and there is one of each but two green 5s."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from macroscope_desktop.bots.codes.reasoning.case import Case, Reason
from macroscope_desktop.bots.codes.reasoning.page import (
    RANK,
    Marks,
    Page,
    above,
    below,
    numbered,
    ordered,
    trim_from_left,
    trim_from_right,
)
from macroscope_desktop.bots.codes.reasoning.phrases import (
    LETTERS,
    either,
    letters,
    sentences,
    tile_name,
)
from macroscope_desktop.rules.break_the_code.tiles import BLUE, RED, Tile, colour, number
from macroscope_desktop.words import listed, tr, trn


def _about_order(case: Case, at: int, removes: Marks, text: str) -> Reason:
    """Build a reason that cites no clue, with a nudge towards one position and the order."""
    nudge = tr("Look at tile {p}, and think about the order of the tiles.", p=LETTERS[at])
    return Reason(removes, text, case.columns([at]), nudge=nudge)


def low_to_high(case: Case) -> Iterator[Reason]:
    """Cross out higher numbers to the left of a position, and lower ones to its right."""
    page = case.page
    for at in page.places:
        low, high, p = page.numbers[at][0], page.numbers[at][-1], LETTERS[at]
        left = page.marks(page.places[:at], above(high))
        right = page.marks(page.places[at + 1 :], below(low))
        if not left and not right:
            continue
        state = _number_at(p, low, high, upper=bool(left), lower=bool(right))
        text = sentences(
            tr("The tiles go from low to high."), state, _limits(low, high, left, right)
        )
        yield _about_order(case, at, left | right, text)


def _number_at(p: str, low: int, high: int, *, upper: bool, lower: bool) -> str:
    """Word what is known of a position's number: its value, or the bounds that matter."""
    if low == high:
        return tr("Tile {p} is {what}.", p=p, what=low)
    if upper and lower:
        return tr("Tile {p} is at least {low} and at most {high}.", p=p, low=low, high=high)
    if upper:
        return tr("Tile {p} is at most {n}.", p=p, n=high)
    return tr("Tile {p} is at least {n}.", p=p, n=low)


def _limits(low: int, high: int, left: Marks, right: Marks) -> str:
    """Say which positions cannot be more than `high`, and which not less than `low`."""
    lower, higher = (sorted({at for at, _ in marks}) for marks in (left, right))
    at_most = trn(
        "So tile {places} cannot be more than {limit}.",
        "So tiles {places} cannot be more than {limit}.",
        len(lower),
        places=letters(lower),
        limit=high,
    )
    at_least = trn(
        "So tile {places} cannot be less than {limit}.",
        "So tiles {places} cannot be less than {limit}.",
        len(higher),
        places=letters(higher),
        limit=low,
    )
    return sentences(at_most if left else "", at_least if right else "")


def twins(case: Case) -> Iterator[Reason]:
    """Colour two neighbours that show one number, and cross that number out elsewhere."""
    page = case.page
    for p, q in pairwise(page.places):
        if (n := page.known_number(p)) is None or n != page.known_number(q):
            continue
        both = tr("Tiles {places} are both {n}.", places=letters((p, q)), n=n)
        nudge = tr("Look at tiles {places}: they show the same number.", places=letters((p, q)))
        colours = page.marks([p], [f"{BLUE}{n}"]) | page.marks([q], [f"{RED}{n}"])
        text = tr(
            "Red stands left of blue, so tile {p} is red and tile {q} is blue.",
            p=LETTERS[p],
            q=LETTERS[q],
        )
        yield Reason(colours, sentences(both, text), case.columns((p, q)), nudge=nudge)
        third = page.marks(page.others(p, q), numbered([n]))
        text = tr("The game has only two of each number, so no other tile is {n}.", n=n)
        yield Reason(third, sentences(both, text), case.columns((p, q)), nudge=nudge)


def one_of_each(case: Case) -> Iterator[Reason]:
    """Cross out a found tile elsewhere, and its twin on the side where it cannot stand."""
    page = case.page
    for at in page.places:
        if (tile := page.known_tile(at)) is None or colour(tile) not in (RED, BLUE):
            continue
        n, p = number(tile), LETTERS[at]
        found = tr("Tile {p} is the {tile}.", p=p, tile=tile_name(tile))
        nudge = tr("You have found tile {p}. What does that rule out?", p=p)
        removes = page.marks(page.others(at), [tile])
        text = tr("The game has only one of those, so cross it out everywhere else.")
        if not removes and colour(tile) == RED:
            removes = page.marks(page.places[:at], numbered([n]))
            text = tr("The blue {n} could only stand to its right, not to its left.", n=n)
        elif not removes:
            removes = page.marks(page.places[at + 1 :], numbered([n]))
            text = tr("The red {n} could only stand to its left, not to its right.", n=n)
        yield Reason(removes, sentences(found, text), case.columns([at]), nudge=nudge)


def rising_chain(case: Case) -> Iterator[Reason]:
    """Raise each position's lowest tile so that it comes after its left neighbour's."""
    trimmed = trim_from_left(case.page.tiles)
    if run := _first_changed_run(case.page, trimmed, case.page.places):
        names = [tile_name(ordered(trimmed[at])[0]) for at in run]
        text = sentences(
            tr("The lowest tile left at {p} is the {tile}.", p=LETTERS[run[0]], tile=names[0]),
            tr("After it, the lowest that can follow: {tiles}.", tiles=_placed(names[1:], run[1:])),
            tr("Cross out what comes earlier."),
        )
        yield _chain(case, trimmed, run, text)


def falling_chain(case: Case) -> Iterator[Reason]:
    """Lower each position's highest tile so that it comes before its right neighbour's."""
    trimmed = trim_from_right(case.page.tiles)
    if run := _first_changed_run(case.page, trimmed, case.page.places[::-1]):
        names = [tile_name(ordered(trimmed[at])[-1]) for at in run]
        text = sentences(
            tr("The highest tile left at {p} is the {tile}.", p=LETTERS[run[0]], tile=names[0]),
            tr(
                "Before it, the highest that can stand: {tiles}.", tiles=_placed(names[1:], run[1:])
            ),
            tr("Cross out what comes later."),
        )
        yield _chain(case, trimmed, run, text)


def _placed(names: Sequence[str], places: Sequence[int]) -> str:
    """List tiles with their positions, as in "red 1 at b and blue 1 at c"."""
    pairs = zip(names, places, strict=True)
    return listed([tr("{n} at {p}", n=name, p=LETTERS[at]) for name, at in pairs])


def _first_changed_run(
    page: Page, trimmed: Sequence[frozenset[Tile]], places: Sequence[int]
) -> list[int]:
    """Find the first neighbouring positions that lose tiles, led by the one that causes it."""
    run: list[int] = []
    for before, at in pairwise(places):
        if trimmed[at] != page.tiles[at]:
            run += [at] if run else [before, at]
        elif run:
            break
    return run


def _chain(case: Case, trimmed: Sequence[frozenset[Tile]], run: list[int], text: str) -> Reason:
    """Build the reason that crosses out what `trimmed` has lost at the positions of `run`."""
    removes = frozenset((at, tile) for at in run for tile in case.page.tiles[at] - trimmed[at])
    rule = tr("Tiles go from low to high, and of two equal numbers red comes first.")
    return _about_order(case, run[0], removes, sentences(rule, text))


def make_room(page: Page, tile: Tile) -> Iterator[tuple[Marks, str]]:
    """Yield what to cross out, and why, given that `tile` is somewhere on the page."""
    spots, name = page.can_be([tile]), tile_name(tile)
    if len(spots) == 1:
        text = tr("Only tile {p} can be the {tile}, so it is.", p=letters(spots), tile=name)
        yield page.marks_except(spots, [tile]), text
    elif spots:
        first, last = spots[0], spots[-1]
        where = tr("The {tile} can only be at {places}.", tile=name, places=_any_of(spots))
        later = page.marks([first], (other for other in RANK if RANK[other] > RANK[tile]))
        text = tr("So tile {p} is that tile, or comes before it.", p=LETTERS[first])
        yield later, sentences(where, text)
        earlier = page.marks([last], (other for other in RANK if RANK[other] < RANK[tile]))
        text = tr("So tile {p} is that tile, or comes after it.", p=LETTERS[last])
        yield earlier, sentences(where, text)


def _any_of(places: Sequence[int]) -> str:
    """Name positions as alternatives, as in "a, b or d"."""
    return either(LETTERS[at] for at in places)
