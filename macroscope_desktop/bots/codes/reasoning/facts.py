"""Turns the answers in a player's view into clues, and clues into simple facts."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations
from typing import Any

from msgspec.structs import replace

from macroscope_desktop.bots.codes.reasoning.case import Clue, Fact, Family
from macroscope_desktop.bots.codes.reasoning.page import Owner, coloured, numbered
from macroscope_desktop.bots.codes.reasoning.phrases import (
    COLOUR_WORDS,
    LETTERS,
    colour_word,
    letters,
    sentences,
    statement,
    summed_places,
    topic,
)
from macroscope_desktop.rules.break_the_code import Asked, View, questions
from macroscope_desktop.rules.break_the_code.tiles import BLUE, GREEN, RED, TILES
from macroscope_desktop.words import tr, tr_noop, trn

# The tiles that each card counts or adds up, and the word for them.
_TRAITS = {
    "count-even": (numbered(range(0, 10, 2)), tr_noop("even")),
    "count-odd": (numbered(range(1, 10, 2)), tr_noop("odd")),
    "count-red": (coloured(RED), COLOUR_WORDS[RED]),
    "count-blue": (coloured(BLUE), COLOUR_WORDS[BLUE]),
    "sum-red": (coloured(RED), COLOUR_WORDS[RED]),
    "sum-blue": (coloured(BLUE), COLOUR_WORDS[BLUE]),
}


def clues_about(view: View, owner: Owner) -> tuple[Clue, ...]:
    """List what the answers say about an opponent's rack, or about the centre."""
    if owner is None:
        found = (_centre_clue(view, index, event) for index, event in enumerate(view.asked))
        return tuple(clue for clue in found if clue)
    return tuple(
        Clue(event.ask, answer, statement(event.ask, answer, view.size), ((index, owner),))
        for index, event in enumerate(view.asked)
        if (answer := event.answers[owner]) is not None
    )


def _centre_clue(view: View, index: int, event: Asked) -> Clue | None:
    """Work out the centre's answer by taking every rack's from that of the whole box."""
    others = [seat for seat in range(view.players) if seat != view.viewer]
    answers: list[Any] = [event.answers[seat] for seat in others]
    if None in answers or event.ask.card not in (*_TRAITS, "sum-all"):
        return None
    total: Any = questions.answer(event.ask, TILES)
    held: list[Any] = [questions.answer(event.ask, view.rack), *answers]
    left = total - sum(held)
    text = tr(
        "In the whole box, {topic} is {total}. Take away every rack, yours first: {sum} is left "
        "for the centre.",
        topic=topic(event.ask),
        total=total,
        sum=f"{' − '.join(map(str, (total, *held)))} = {left}",
    )
    return Clue(event.ask, left, text, tuple((index, seat) for seat in others))


def facts_of(clue: Clue, size: int) -> Iterator[Fact]:
    """Split one clue into the simple facts that it states."""
    card = clue.ask.card
    value: Any = clue.answer  # the card decides its shape
    base = Fact(Family.WHERE, clue.text, (clue,))
    if card in questions.WHERE:
        yield replace(base, value=questions.sought(clue.ask), places=tuple(at - 1 for at in value))
    elif card in _TRAITS:
        tiles, word = _TRAITS[card]
        family = Family.COUNT if card.startswith("count") else Family.COLOUR_SUM
        yield replace(base, family=family, value=value, tiles=tiles, adjective=tr(word))
    elif places := summed_places(card, size):
        yield replace(base, family=Family.SUM, value=value, places=places)
    elif card == "range":
        yield replace(base, family=Family.GAP, value=value, places=(0, size - 1))
    elif card in ("same-colour", "consecutive"):
        groups = [tuple(at - 1 for at in group) for group in value]
        yield from (_colour_facts if card == "same-colour" else _step_facts)(clue, groups, size)
    else:
        family = Family.PAIRS if card == "count-pairs" else Family.MIDDLE
        yield replace(base, family=family, value=value)


def _unlinked(groups: Sequence[tuple[int, ...]], size: int) -> list[tuple[int, int]]:
    """List the neighbours that are not together in any group."""
    linked = {pair for group in groups for pair in pairwise(group)}
    return [pair for pair in pairwise(range(size)) if pair not in linked]


def _colour_facts(clue: Clue, groups: Sequence[tuple[int, ...]], size: int) -> Iterator[Fact]:
    """Yield which neighbours share a colour, and which differ."""
    for group in groups:
        text = tr("Tiles {places} have the same colour.", places=letters(group))
        yield Fact(Family.SAME, text, (clue,), places=group)
    for pair in _unlinked(groups, size):
        text = tr("So tiles {places} have different colours.", places=letters(pair))
        yield Fact(Family.DIFFERENT, sentences(clue.text, text), (clue,), places=pair)


def _step_facts(clue: Clue, groups: Sequence[tuple[int, ...]], size: int) -> Iterator[Fact]:
    """Yield which neighbours go up by 1, and which do not."""
    for p, q in (pair for group in groups for pair in pairwise(group)):
        text = tr("Tile {q} is 1 more than tile {p}.", p=LETTERS[p], q=LETTERS[q])
        yield Fact(Family.GAP, text, (clue,), 1, (p, q))
    for p, q in _unlinked(groups, size):
        text = tr("So tile {q} is not 1 more than tile {p}.", p=LETTERS[p], q=LETTERS[q])
        yield Fact(Family.NO_STEP, sentences(clue.text, text), (clue,), places=(p, q))


def combined_facts(facts: Sequence[Fact], size: int) -> Iterator[Fact]:
    """Yield the facts that follow from two others, such as one sum taken from another."""
    for first, second in permutations(facts, 2):
        families = (first.family, second.family)
        if families == (Family.SUM, Family.SUM):
            yield from _subtracted(first, second)
        elif families == (Family.COLOUR_SUM, Family.COUNT) and first.tiles == second.tiles:
            yield replace(_joined(first, second, ""), count=second.value)
        elif families == (Family.COUNT, Family.COUNT) and _red_then_blue(first, second):
            greens = size - first.value - second.value
            text = tr("So the count of green tiles is {n}.", n=greens)
            both = _joined(first, second, text)
            yield replace(both, value=greens, tiles=coloured(GREEN), adjective=colour_word(GREEN))


def _red_then_blue(first: Fact, second: Fact) -> bool:
    return (first.tiles, second.tiles) == (coloured(RED), coloured(BLUE))


def _joined(first: Fact, second: Fact, conclusion: str) -> Fact:
    """Return `first` with both facts' clues and sentences, followed by `conclusion`."""
    text = sentences(first.text, second.text, conclusion)
    return replace(first, text=text, clues=first.clues + second.clues)


def _subtracted(first: Fact, second: Fact) -> Iterator[Fact]:
    """Take the second sum from the first, if that leaves a smaller sum or a gap."""
    plus = tuple(at for at in first.places if at not in second.places)
    minus = tuple(at for at in second.places if at not in first.places)
    value = first.value - second.value
    working = f"{first.value} − {second.value} = {value}"
    if not minus:
        text = trn(
            "That leaves {sum} for tile {places}.",
            "That leaves {sum} for tiles {places}.",
            len(plus),
            sum=working,
            places=letters(plus),
        )
        yield replace(_joined(first, second, text), value=value, places=plus)
    elif len(plus) == len(minus) == 1 and minus < plus:
        text = tr(
            "Both sums contain {shared}, and {sum}. So tile {q} is {n} more than tile {p}.",
            shared=letters(at for at in first.places if at in second.places),
            n=value,
            p=letters(minus),
            q=letters(plus),
            sum=working,
        )
        both = _joined(first, second, text)
        yield replace(both, family=Family.GAP, value=value, places=minus + plus)
