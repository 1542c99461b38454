"""Judges a typed guess: it is right if it is a form of an answer, or a slip away from one."""

from collections.abc import Sequence
from itertools import permutations, product

from macroscope_desktop import words
from macroscope_desktop.decks.matching.alternatives import members_of, names_in
from macroscope_desktop.decks.matching.grammar import Grammar, forms
from macroscope_desktop.decks.matching.languages import grammar_of
from macroscope_desktop.decks.matching.spelling import fold, joined, spellings

_LONGEST = 300  # characters; of a longer text, only case and spacing are forgiven
_MOST_MEMBERS = 5  # a longer list of names has to be in the answer's order


def is_guess(text: str, language: str | None = None) -> bool:
    """Return whether the text names anything, unlike "?" and "it's a".

    The language is the app's, unless one is given.
    """
    folded = fold(_single_spaced(text)[:_LONGEST])
    return bool(folded) and not grammar_of(language or words.language()).is_lead_in(folded)


def is_match(guess: str, answers: Sequence[str], language: str = "en") -> bool:
    """Return whether `guess` means one of `answers`."""
    grammar = grammar_of(language)
    guess, answers = _single_spaced(guess), [_single_spaced(answer) for answer in answers]
    if len(guess) > _LONGEST:
        return guess.casefold() in map(str.casefold, answers)
    names = [name for answer in answers if len(answer) <= _LONGEST for name in names_in(answer)]
    return _matches_any(guess, names, grammar) or any(
        _has_same_members(guess, name, grammar) for name in names
    )


def warm_up(language: str) -> None:
    """Load the word list that the first near miss would wait for. Meant for a background thread."""
    is_match("elefant", ["elephant"], language)


def warm_up_in_child(language: str) -> None:
    """Do as `warm_up` does, but without stalling the window. For the app alone."""
    from macroscope_desktop.decks.matching import word_lists

    word_lists.load_in_child(language)
    warm_up(language)


def _single_spaced(text: str) -> str:
    return " ".join(text.split())


def _matches_any(guess: str, names: Sequence[str], grammar: Grammar) -> bool:
    """Return whether the guess is one of the names. Slips come last, as they load a word list."""
    names = [name for name in names if not _abbreviations_differ(guess, name, grammar)]
    return any(_is_same_name(guess, name, grammar) for name in names) or any(
        _is_misspelled(fold(guess), fold(name), grammar) for name in names
    )


def _abbreviations_differ(guess: str, answer: str, grammar: Grammar) -> bool:
    """Return whether each has an abbreviation for another thing: "Mrs" is no form of "Mr"."""
    typed, meant = (set(fold(name).split()) for name in (guess, answer))
    one, other = grammar.meanings(typed - meant), grammar.meanings(meant - typed)
    return bool(one and other) and one.isdisjoint(other)


def _has_same_members(guess: str, answer: str, grammar: Grammar) -> bool:
    """Return whether both list the same names in any order, as "Ben and Ada" and "Ada & Ben" do."""
    typed, meant = members_of(guess, grammar), members_of(answer, grammar)
    if not 2 <= len(typed) == len(meant) <= _MOST_MEMBERS:
        return False
    fitting = {pair for pair in product(typed, meant) if _matches_any(pair[0], pair[1:], grammar)}
    return any(fitting.issuperset(zip(order, meant, strict=True)) for order in permutations(typed))


def _is_same_name(guess: str, answer: str, grammar: Grammar) -> bool:
    """Return whether the two differ only in lead-ins, endings and accepted spellings."""
    readings = {name for text in _spellings(guess, grammar) for name in grammar.readings(text)}
    names = map(grammar.without_lead_in, _spellings(answer, grammar))
    return any(
        _is_same_noun(*pair, grammar) or _has_same_stems(*pair, grammar)
        for pair in product(readings, names)
    )


def _spellings(text: str, grammar: Grammar) -> set[str]:
    """Return the text folded, also with "&", numbers and abbreviations written out."""
    plain = spellings(text)
    if plain and "&" in text:
        plain |= spellings(text.replace("&", f" {grammar.conjunction} "))
    plain = plain.union(*map(grammar.unabbreviated, plain))
    plain |= set(map(grammar.with_standard_spelling, plain))
    return plain | set(map(grammar.with_numbers_spelled, plain))


def _is_same_noun(guess: str, answer: str, grammar: Grammar) -> bool:
    """Return whether the two are equal, or one is the other's plural."""
    if grammar.are_two_things(guess, answer):
        return False
    return joined(guess) in forms(answer, grammar) or joined(answer) in forms(guess, grammar)


def _has_same_stems(guess: str, answer: str, grammar: Grammar) -> bool:
    """Return whether the two differ only in their words' endings: "ride bikes", "riding a bike"."""
    typed, meant = (grammar.without_articles(name).split() for name in (guess, answer))
    if len(typed) != len(meant):
        return False
    pairs = list(zip(typed, meant, strict=True))
    others = [pair for pair in pairs if not _is_same_noun(*pair, grammar)]
    # An adjective needs a noun that is the same, and an owner is none: "vélo de Louise".
    adjectives = len(others) < len(pairs) and " de " not in answer
    return all(grammar.share_a_stem(*pair, adjectives=adjectives) for pair in others)


def _is_misspelled(guess: str, answer: str, grammar: Grammar) -> bool:
    """Return whether the folded guess is a mistyped form of the folded answer."""
    from macroscope_desktop.decks.matching.slips import is_slip

    # What looked like an article may belong to the name: "an telope".
    pairs = product({guess, *grammar.readings(guess)}, {answer, grammar.without_lead_in(answer)})
    return any(is_slip(*pair, grammar) for pair in pairs)
