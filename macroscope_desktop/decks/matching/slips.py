"""Tells a slip of the finger ("sark") from another real thing ("house" for "horse")."""

import re

from rapidfuzz.distance import OSA

from macroscope_desktop.decks.matching.grammar import Grammar, forms
from macroscope_desktop.decks.matching.spelling import joined
from macroscope_desktop.decks.matching.word_lists import WordList, word_list

# How many letters a word needs for each kind of mistake.
_MIN_LETTERS = 3
_MIN_LETTERS_IN_PLURAL = 5
_MIN_LETTERS_IN_SOUND = 6
_MIN_LETTERS_UNLISTED_GAP = 6
_MIN_LETTERS_UNLISTED = 7
_MIN_LETTERS_TWO_SLIPS = 8
_MIN_LETTERS_OTHER_SPELLING = 8
_MIN_LETTERS_UNLISTED_TWO_SLIPS = 10
_MIN_LETTERS_COMPOUND_PART = 4


def is_slip(guess: str, answer: str, grammar: Grammar) -> bool:
    """Return whether the folded guess is a typing or spelling mistake for the folded answer.

    The word list is loaded only if the two are close.
    """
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
    if not all(map(words.knows, _words_only_in(answer, guess))):
        return _is_slip_in_unlisted_word(typed, meant, grammar)
    return OSA.distance(typed, meant) < 2 or not _is_new_compound(typed, meant, words)


def _can_slip(typed: str, meant: str) -> bool:
    """Return whether slips are forgiven at all: not in digits, nor in scripts without case.

    Another digit is another number, and in such a script one sign is often a whole word.
    """
    same_numbers = re.sub(r"\D", "", typed) == re.sub(r"\D", "", meant)
    return same_numbers and typed.islower() and meant.islower()


def _is_close(typed: str, meant: str, grammar: Grammar) -> bool:
    """Return whether few enough letters or sounds differ, for a word of this length."""
    if min(len(typed), len(meant)) < _MIN_LETTERS:
        return _has_doubled_letter(typed, meant)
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
        or (slips_heard == 1 and len(said) >= _MIN_LETTERS_IN_SOUND)
        or (slips == 2 and len(meant) >= _MIN_LETTERS_TWO_SLIPS)
    )


def _is_close_to_a_plural(guess: str, answer: str, grammar: Grammar) -> bool:
    """Return whether one is close to the other's plural: "umbrelas", or "chery" for "cherries"."""
    return any(
        OSA.distance(plural, form) <= 1 or grammar.sound(plural) == grammar.sound(form)
        for plural, singular in ((joined(guess), answer), (joined(answer), guess))
        if len(plural) >= _MIN_LETTERS_IN_PLURAL and plural.endswith(grammar.plural_letters)
        for form in forms(singular, grammar)
        if form[-1] == plural[-1] and abs(len(form) - len(plural)) <= 2
    )


def _is_another_spelling(typed: str, meant: str, grammar: Grammar) -> bool:
    """Return whether two long names sound alike, and so are one thing: "Spag(h)etti"."""
    long = min(len(typed), len(meant)) >= _MIN_LETTERS_OTHER_SPELLING
    return long and typed != meant and grammar.sound(typed) == grammar.sound(meant)


def _names_another_thing(guess: str, answer: str, words: WordList) -> bool:
    """Return whether the words in which the guess differs are real words."""
    if all(map(words.is_real, _words_only_in(guess, answer))):
        return True
    return joined(guess) != joined(answer) and words.is_real(joined(guess))


def _words_only_in(name: str, other: str) -> set[str]:
    """Return the words of `name` that `other` lacks."""
    return set(name.split()) - set(other.split())


def _is_slip_in_unlisted_word(typed: str, meant: str, grammar: Grammar) -> bool:
    """Judge more strictly for a name or foreign word that no list has: "Lia" is not "Mia"."""
    if _has_doubled_letter(typed, meant) or grammar.sound(typed) == grammar.sound(meant):
        return True
    if OSA.distance(typed, meant) > 1:
        return len(meant) >= _MIN_LETTERS_UNLISTED_TWO_SLIPS
    swapped = sorted(typed) == sorted(meant) and len(meant) > _MIN_LETTERS
    gap = len(typed) < len(meant) >= _MIN_LETTERS_UNLISTED_GAP and typed[0] == meant[0]
    return swapped or gap or len(meant) >= _MIN_LETTERS_UNLISTED


def _has_doubled_letter(typed: str, meant: str) -> bool:
    """Return whether the only mistake is one letter typed twice."""
    return any(typed == meant[: at + 1] + meant[at:] for at in range(len(meant)))


def _is_new_compound(typed: str, meant: str, words: WordList) -> bool:
    """Return whether the guess joins two real words, as "raincloak" does for "raincloud"."""
    cuts = range(_MIN_LETTERS_COMPOUND_PART, len(typed) - _MIN_LETTERS_COMPOUND_PART + 1)
    return any(
        (meant.startswith(head) or meant.endswith(tail))
        and words.is_real(head)
        and words.is_real(tail)
        for head, tail in ((typed[:cut], typed[cut:]) for cut in cuts)
    )
