"""Tells a slip of the finger ("sark") from another real thing ("house" for "horse")."""

import re

from rapidfuzz.distance import OSA

from macroscope_desktop.decks.matching.grammar import Grammar, forms
from macroscope_desktop.decks.matching.spelling import joined
from macroscope_desktop.decks.matching.word_lists import WordList, word_list

# How many letters a word needs for each kind of mistake.
_FOR_A_SLIP = 3
_FOR_A_SLIP_IN_A_PLURAL = 5
_FOR_A_SLIP_IN_ITS_SOUND = 6
_FOR_AN_UNCHECKED_GAP = 6
_FOR_AN_UNCHECKED_SLIP = 7
_FOR_TWO_SLIPS = 8
_FOR_ANOTHER_SPELLING = 8
_FOR_TWO_UNCHECKED_SLIPS = 10
_FOR_HALF_A_COMPOUND = 4


def is_slip(guess: str, answer: str, grammar: Grammar) -> bool:
    """Both are folded. The word list is loaded only if they are close."""
    typed, meant = joined(guess), joined(answer)
    if not _can_slip(typed, meant):
        return False
    if not (_is_close(typed, meant, grammar) or _is_close_to_a_plural(guess, answer, grammar)):
        return False
    if _is_another_spelling(typed, meant, grammar):
        return True
    words = word_list(grammar)
    if _names_another_thing(guess, answer, words):
        return False
    if not all(map(words.knows, _only_in(answer, guess))):
        return _is_safe_unchecked(typed, meant, grammar)
    return OSA.distance(typed, meant) < 2 or not _is_new_compound(typed, meant, words)


def _can_slip(typed: str, meant: str) -> bool:
    """Another digit is another number, and in a script without case a sign is often a word."""
    same_numbers = re.sub(r"\D", "", typed) == re.sub(r"\D", "", meant)
    return same_numbers and typed.islower() and meant.islower()


def _is_close(typed: str, meant: str, grammar: Grammar) -> bool:
    if min(len(typed), len(meant)) < _FOR_A_SLIP:
        return _is_doubled(typed, meant)
    slips = OSA.distance(typed, meant)
    if slips <= 1:
        return True
    if slips > len(meant) // 2 + 1:
        return False
    heard, said = grammar.sound(typed), grammar.sound(meant)
    if heard[:1] != said[:1]:
        return False
    slips_heard = OSA.distance(heard, said)
    return (
        slips_heard == 0
        or (slips_heard == 1 and len(said) >= _FOR_A_SLIP_IN_ITS_SOUND)
        or (slips == 2 and len(meant) >= _FOR_TWO_SLIPS)
    )


def _is_close_to_a_plural(guess: str, answer: str, grammar: Grammar) -> bool:
    """One is singular and the other plural: "umbrelas", or "chery" for "cherries"."""
    return any(
        OSA.distance(plural, form) <= 1 or grammar.sound(plural) == grammar.sound(form)
        for plural, singular in ((joined(guess), answer), (joined(answer), guess))
        if len(plural) >= _FOR_A_SLIP_IN_A_PLURAL and plural.endswith(grammar.plural_letters)
        for form in forms(singular, grammar)
        if form[-1] == plural[-1] and abs(len(form) - len(plural)) <= 2
    )


def _is_another_spelling(typed: str, meant: str, grammar: Grammar) -> bool:
    """Long names that sound alike are one thing, even if both are listed: "Spag(h)etti"."""
    long = min(len(typed), len(meant)) >= _FOR_ANOTHER_SPELLING
    return long and typed != meant and grammar.sound(typed) == grammar.sound(meant)


def _names_another_thing(guess: str, answer: str, words: WordList) -> bool:
    if all(map(words.is_real, _only_in(guess, answer))):
        return True
    return joined(guess) != joined(answer) and words.is_real(joined(guess))


def _only_in(name: str, other: str) -> set[str]:
    return set(name.split()) - set(other.split())


def _is_safe_unchecked(typed: str, meant: str, grammar: Grammar) -> bool:
    """For a name or a foreign word, whose neighbours no list tells: "Lia" is not "Mia"."""
    if _is_doubled(typed, meant) or grammar.sound(typed) == grammar.sound(meant):
        return True
    if OSA.distance(typed, meant) > 1:
        return len(meant) >= _FOR_TWO_UNCHECKED_SLIPS
    swapped = sorted(typed) == sorted(meant) and len(meant) > _FOR_A_SLIP
    gap = len(typed) < len(meant) >= _FOR_AN_UNCHECKED_GAP and typed[0] == meant[0]
    return swapped or gap or len(meant) >= _FOR_AN_UNCHECKED_SLIP


def _is_doubled(typed: str, meant: str) -> bool:
    return any(typed == meant[: at + 1] + meant[at:] for at in range(len(meant)))


def _is_new_compound(typed: str, meant: str, words: WordList) -> bool:
    """No list has every compound: "raincloak" is no misspelled "raincloud"."""
    cuts = range(_FOR_HALF_A_COMPOUND, len(typed) - _FOR_HALF_A_COMPOUND + 1)
    return any(
        (meant.startswith(head) or meant.endswith(tail))
        and words.is_real(head)
        and words.is_real(tail)
        for head, tail in ((typed[:cut], typed[cut:]) for cut in cuts)
    )
