"""A guess is right if it is a name, in the singular or plural, or a slip away from one."""

from collections.abc import Sequence
from itertools import product

from macroscope_desktop import words
from macroscope_desktop.decks.matching.grammar import Grammar, forms
from macroscope_desktop.decks.matching.languages import grammar_of
from macroscope_desktop.decks.matching.spelling import fold, joined, spellings

_LONGEST = 300  # characters; of a longer text, only case and spacing are forgiven


def is_guess(text: str, language: str | None = None) -> bool:
    """False for "?" and "it's a". The language is the app's, unless one is given."""
    folded = fold(_tidy(text)[:_LONGEST])
    return bool(folded) and not grammar_of(language or words.language()).is_lead_in(folded)


def is_match(guess: str, answers: Sequence[str], language: str = "en") -> bool:
    """Whether `guess` means one of `answers`."""
    grammar = grammar_of(language)
    guess, answers = _tidy(guess), [_tidy(answer) for answer in answers]
    if len(guess) > _LONGEST:
        return guess.casefold() in map(str.casefold, answers)
    answers = [answer for answer in answers if len(answer) <= _LONGEST]
    return any(_is_named(guess, answer, grammar) for answer in answers) or any(
        _is_misspelled(fold(guess), fold(answer), grammar) for answer in answers
    )


def warm_up(language: str) -> None:
    """Loads what the first near miss would have to wait for. Meant for a background thread."""
    is_match("elefant", ["elephant"], language)


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _is_named(guess: str, answer: str, grammar: Grammar) -> bool:
    readings = {name for text in _spellings(guess, grammar) for name in grammar.readings(text)}
    names = map(grammar.without_lead_in, _spellings(answer, grammar))
    return any(_is_same_noun(*pair, grammar) for pair in product(readings, names))


def _spellings(text: str, grammar: Grammar) -> set[str]:
    plain = spellings(text)
    if plain and "&" in text:
        plain |= spellings(text.replace("&", f" {grammar.conjunction} "))
    return plain | set(map(grammar.with_numbers_spelled, plain))


def _is_same_noun(guess: str, answer: str, grammar: Grammar) -> bool:
    if grammar.are_two_things(guess, answer):
        return False
    return joined(guess) in forms(answer, grammar) or joined(answer) in forms(guess, grammar)


def _is_misspelled(guess: str, answer: str, grammar: Grammar) -> bool:
    from macroscope_desktop.decks.matching.slips import is_slip

    # What looked like an article may belong to the name: "an telope".
    pairs = product({guess, *grammar.readings(guess)}, {answer, grammar.without_lead_in(answer)})
    return any(is_slip(*pair, grammar) for pair in pairs)
