"""Turns the answers in a player's view into facts, and two facts into a third."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any

from msgspec.structs import replace

from macroscope_desktop.bots.codes.hands import encode
from macroscope_desktop.bots.codes.reasoning.facts import (
    Citation,
    ColourSum,
    Count,
    Fact,
    Gap,
    Links,
    Pairs,
    Placed,
    Sum,
)
from macroscope_desktop.rules.break_the_code import Ask, Asked, Owner, View, phrases, questions
from macroscope_desktop.rules.break_the_code import tile_sets as sets
from macroscope_desktop.rules.break_the_code.tiles import BLUE, GREEN, LETTERS, RED, TILES
from macroscope_desktop.words import sentences, tr, tr_noop, trn

# The tiles that each card counts or adds up, and the word for them.
_TRAITS = {
    "count-even": (sets.numbered(range(0, 10, 2)), tr_noop("even")),
    "count-odd": (sets.numbered(range(1, 10, 2)), tr_noop("odd")),
    "count-red": (sets.coloured(RED), phrases.COLOUR_WORDS[RED]),
    "count-blue": (sets.coloured(BLUE), phrases.COLOUR_WORDS[BLUE]),
    "sum-red": (sets.coloured(RED) & sets.at_least(1), phrases.COLOUR_WORDS[RED]),
    "sum-blue": (sets.coloured(BLUE) & sets.at_least(1), phrases.COLOUR_WORDS[BLUE]),
}
_IN_CENTRE = (
    tr_noop("The racks hold both {n}s."),
    tr_noop("The racks hold just one {n}, so the other is in the centre."),
    tr_noop("No rack holds a {n}, so both are in the centre."),
)


def facts_about(view: View, owner: Owner) -> list[Fact]:
    """List what the answers say about an opponent's rack, or about the centre."""
    if owner is None:
        found = (_about_centre(view, index, event) for index, event in enumerate(view.asked))
        return [fact for fact in found if fact]
    return [
        _fact(event.ask, answer, view.size, ((index, owner),))
        for index, event in enumerate(view.asked)
        if (answer := event.answers[owner]) is not None
    ]


def _fact(ask: Ask, answer: Any, size: int, cites: tuple[Citation, ...]) -> Fact:
    """Make the fact that one answer states. The card decides the answer's shape."""
    card = ask.card
    common: dict[str, Any] = {
        "text": phrases.statement(ask, answer, size),
        "topics": (phrases.topic(ask),),
        "quantity": phrases.topic(ask),
        "cites": cites,
    }
    if card in questions.WHERE:
        places, tiles = tuple(at - 1 for at in answer), sets.numbered([questions.sought(ask)])
        return Placed(**common, value=1, places=places, tiles=tiles, only=True)
    if card == "middle-above-4":
        tiles = sets.at_least(5) if answer else sets.up_to(4)
        return Placed(**common, value=1, places=(2,), tiles=tiles, only=False)
    if card == "range":
        common["quantity"] = _gap_name(0, size - 1)
        return Gap(**common, value=answer, places=(0, size - 1))
    if places := questions.added_places(card, size):
        common["quantity"] = _sum_name(places)
        return Sum(**common, value=answer, places=places)
    common |= {"value": encode(answer), "places": tuple(range(size))}
    if card == "count-pairs":
        return Pairs(**common)
    if card not in _TRAITS:
        return Links(**common, by_colour=card == "same-colour")
    tiles, word = _TRAITS[card]
    return (Count if card.startswith("count") else ColourSum)(**common, tiles=tiles, kind=tr(word))


def _sum_name(places: Sequence[int]) -> str:
    return " + ".join(LETTERS[at] for at in places)


def _gap_name(low: int, high: int) -> str:
    return f"{LETTERS[high]} − {LETTERS[low]}"


def _about_centre(view: View, index: int, event: Asked) -> Fact | None:
    """Work out the centre's answer by taking every rack's from that of the whole box."""
    ask, others = event.ask, [seat for seat in range(view.players) if seat != view.viewer]
    answers: list[Any] = [
        questions.answer(ask, view.rack) if seat == view.viewer else answer
        for seat, answer in enumerate(event.answers)
    ]
    cites = tuple((index, seat) for seat in others if answers[seat] is not None)
    if ask.card in questions.WHERE:
        n, left = questions.sought(ask), 2 - sum(map(len, filter(None, answers)))
        if left and None in answers:
            return None
        return Count(
            text=tr(_IN_CENTRE[left], n=n),
            topics=(phrases.topic(ask),),
            cites=cites,
            quantity=tr("the count of {n}s", n=n),
            value=left,
            places=tuple(range(view.size)),
            tiles=sets.numbered([n]),
            kind=str(n),
        )
    if None in answers or ask.card not in (*_TRAITS, "sum-all"):
        return None
    total: Any = questions.answer(ask, TILES)
    text = tr(
        "In the whole box, {topic} is {total}. Less each player's, the centre has {sum}.",
        total=total,
        topic=phrases.topic(ask),
        sum=phrases.subtraction(total, answers),
    )
    return replace(_fact(ask, total - sum(answers), view.size, cites), text=text, effort=0.5)


def combined(facts: Sequence[Fact]) -> Iterator[Fact]:
    """Yield the facts that follow from two others, such as one sum taken from another."""
    for first, second in permutations(facts, 2):
        both: dict[str, Any] = {
            "text": sentences(first.text, second.text),
            "topics": first.topics + second.topics,
            "cites": first.cites + second.cites,
            "effort": first.effort + second.effort + 0.5,
        }
        if isinstance(first, Sum) and isinstance(second, Sum):
            yield from _difference(replace(first, **both), second)
        elif isinstance(first, ColourSum) and isinstance(second, Count):
            if first.kind == second.kind and second.value:
                yield replace(first, **both, tiles=second.tiles, count=second.value)
        elif isinstance(first, Count) and isinstance(second, Count):
            yield from _greens(replace(first, **both), second)


def _greens(reds: Count, blues: Count) -> Iterator[Count]:
    """Count the tiles that are neither red nor blue, if those are what is counted."""
    if (reds.tiles, blues.tiles) != (sets.coloured(RED), sets.coloured(BLUE)):
        return
    size, quantity = len(reds.places), tr("the count of {n}s", n=5)
    working = phrases.subtraction(size, [reds.value, blues.value])
    yield replace(
        reds,
        text=sentences(reds.text, tr("That leaves {sum} for the green 5s.", sum=working)),
        quantity=quantity,
        value=size - reds.value - blues.value,
        tiles=sets.coloured(GREEN),
        kind=phrases.colour_word(GREEN),
    )


def _difference(first: Sum, second: Sum) -> Iterator[Fact]:
    """Take the second sum from the first, if that leaves a smaller sum or a gap."""
    plus = tuple(at for at in first.places if at not in second.places)
    minus = tuple(at for at in second.places if at not in first.places)
    working = phrases.subtraction(first.value, [second.value])
    kind: type[Fact]
    if not minus:
        kind, quantity = Sum, _sum_name(plus)
        text = trn(
            "That leaves {sum} for tile {places}.",
            "That leaves {sum} for tiles {places}.",
            len(plus),
            sum=working,
            places=phrases.letters(plus),
        )
    elif len(plus) == len(minus) == 1 and minus < plus:
        kind, quantity = Gap, _gap_name(*minus, *plus)
        text = tr(
            "Both sums contain {shared}, so {q} is {sum} more than {p}.",
            shared=phrases.letters(at for at in first.places if at in second.places),
            p=phrases.letters(minus),
            q=phrases.letters(plus),
            sum=working,
        )
    else:
        return
    yield kind(
        text=sentences(first.text, text),
        topics=first.topics,
        cites=first.cites,
        quantity=quantity,
        value=first.value - second.value,
        places=minus + plus,
        effort=first.effort,
    )
