"""The 21 cards, in words and in small pictures."""

from macroscope_desktop.rules.break_the_code import Ask, questions, tiles
from macroscope_desktop.rules.break_the_code.questions import Positions
from macroscope_desktop.rules.break_the_code.tiles import LETTERS
from macroscope_desktop.words import tr, tr_noop

COLOURS = {
    tiles.RED: tr_noop("Red"),
    tiles.BLUE: tr_noop("Blue"),
    tiles.GREEN: tr_noop("Green"),
}

# Each card's question, and its name on the answer sheet unless its positions' letters name it.
_CARDS = {
    "count-even": (tr_noop("How many tiles are even?"), tr_noop("Even tiles")),
    "count-odd": (tr_noop("How many tiles are odd?"), tr_noop("Odd tiles")),
    "count-red": (tr_noop("How many tiles are red?"), tr_noop("Red tiles")),
    "count-blue": (tr_noop("How many tiles are blue?"), tr_noop("Blue tiles")),
    "count-pairs": (tr_noop("How many numbers appear twice?"), tr_noop("Pairs")),
    "sum-red": (tr_noop("What do the red tiles add up to?"), tr_noop("Red sum")),
    "sum-blue": (tr_noop("What do the blue tiles add up to?"), tr_noop("Blue sum")),
    "sum-left": (tr_noop("What do the left three add up to?"), ""),
    "sum-middle": (tr_noop("What do the middle three add up to?"), ""),
    "sum-right": (tr_noop("What do the right three add up to?"), ""),
    "same-colour": (tr_noop("Which neighbours share a colour?"), tr_noop("Same colour")),
    "consecutive": (tr_noop("Which neighbours go up by 1?"), tr_noop("Up by 1")),
    "sum-all": (tr_noop("What do all the tiles add up to?"), tr_noop("Sum of all")),
    "middle-above-4": (tr_noop("Is the middle tile above 4?"), ""),
    "range": (tr_noop("What is the highest minus the lowest?"), ""),
}
# A small picture is a row of signs: a tile ("R3"), a colour ("R"), a position that is meant ("*a",
# or "*7" with its number), one that is not (".a"), or else plain text.
_ILLUSTRATIONS = {
    "count-even": "*0 *2 *4 *6 *8 ?",
    "count-odd": "*1 *3 *5 *7 *9 ?",
    "count-red": "? × R",
    "count-blue": "? × B",
    "count-pairs": "? × R7 B7",
    "sum-red": "R + R + R =?",
    "sum-blue": "B + B + B =?",
    "same-colour": "R R . B B ?",
    "consecutive": ". *2 *3 *4 . ?",
    "middle-above-4": ".a .b *c .d .e >4?",
}


def question(card: str, *, aloud: bool = False) -> str:
    """Return the text on a card, or with `aloud` its wording for the voice."""
    if numbers := questions.choices(card):
        if aloud:
            return tr("Which number do you ask for: {a} or {b}?", a=numbers[0], b=numbers[1])
        return tr("Where are the {a}s, or the {b}s? Pick one.", a=numbers[0], b=numbers[1])
    text = asked(Ask(card), aloud=aloud)
    return f"{text} {tr('You answer too.')}" if card in questions.SHARED else text


def asked(ask: Ask, *, aloud: bool = False) -> str:
    """Return a question as it is put, once any number has been picked."""
    if ask.card not in questions.WHERE:
        return tr(_CARDS[ask.card][0])
    if aloud:
        return tr("Where is the number {n}?", n=questions.sought(ask))
    return tr("Where are the {n}s?", n=questions.sought(ask))


def label(ask: Ask, size: int) -> str:
    """Return a question in a word or two, for racks of `size` tiles."""
    if ask.card in questions.WHERE:
        return tr("The {n}s", n=questions.sought(ask))
    if name := _CARDS[ask.card][1]:
        return tr(name)
    if added := questions.added_places(ask.card, size):
        return " + ".join(LETTERS[at] for at in added)
    return f"{LETTERS[size - 1]} − a" if ask.card == "range" else "c > 4?"


def signs_of(card: str, size: int) -> str:
    """Return the picture on a card, as a row of signs."""
    if card in questions.WHERE:
        return ". " + " / ".join(f"*{number}" for number in questions.WHERE[card]) + " . ?"
    if card == "range":
        return f"*{LETTERS[size - 1]} − *a =?"
    return _ILLUSTRATIONS.get(card) or f"{sum_signs(card, size)} =?"


def position_signs(size: int, meant: Positions, label: str = "") -> str:
    """Return a sign for each position. Those `meant` are lit, and show any `label`."""
    letters = enumerate(LETTERS[:size], start=1)
    return " ".join(
        f"*{label or letter}" if at in meant else f".{letter}" for at, letter in letters
    )


def sum_signs(card: str, size: int) -> str:
    """Return a sign for each position, with a plus between those that a card adds up."""
    added = tuple(at + 1 for at in questions.added_places(card, size))
    signs = enumerate(position_signs(size, added).split(), start=1)
    return " ".join(f"+ {sign}" if at in added[1:] else sign for at, sign in signs)
