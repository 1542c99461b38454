"""The matcher, swept over every name of the built-in deck."""

import random

import pytest
from rapidfuzz import process
from rapidfuzz.distance import OSA

from macroscope_desktop.decks import is_match
from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.matching import is_guess
from macroscope_desktop.decks.matching.spelling import fold
from macroscope_desktop.words import LANGUAGES

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

LEAD_INS = {"en": "It's a", "de": "Das ist ein", "fr": "C'est un", "es": "Creo que es un"}
VERBS = {("cycle", "cycling")}  # a thing and what one does with it, either of which may count


def single_words(language):
    return [card for card in builtin_deck(language).cards if card.name.isalpha()]


def plural(name, language):
    """The regular plural, or None where a rule of thumb cannot tell it."""
    if language == "de":
        return f"{name}n" if name.endswith("e") else None
    if language == "es":
        return f"{name}s" if name[-1] in "aeo" else f"{name}es" if name[-1] in "lnr" else None
    return None if name.endswith(("s", "x", "z", "h", "y", "u", "al")) else f"{name}s"


def slips(name, chance):
    at = chance.randrange(1, len(name) - 1)
    yield name[:at] + name[at + 1 :]
    yield name[:at] + name[at] + name[at:]
    yield name[:at] + name[at + 1] + name[at] + name[at + 2 :]
    yield name[:at] + chance.choice("abcdefghijklmnopqrstuvwxyz") + name[at + 1 :]


def differ_in_ending_alone(one, other):
    short, long = sorted((fold(one), fold(other)), key=len)
    if (short, long) in VERBS:
        return True
    return long in (short, f"{short}s", f"{short}es", f"{short}n", f"{short}e", f"{short}er")


def test_no_name_is_taken_for_another_cards_name(language):
    cards = builtin_deck(language).cards
    names = sorted({name for card in cards for name in card.answers})
    synonyms = {(one, other) for card in cards for one in card.answers for other in card.answers}
    folded = [fold(name) for name in names]
    confused = [
        (name, names[index])
        for name, text in zip(names, folded, strict=True)
        for _, _, index in process.extract(
            text, folded, scorer=OSA.normalized_distance, score_cutoff=0.45, limit=None
        )
        if (name, names[index]) not in synonyms
        and not differ_in_ending_alone(name, names[index])
        and is_match(name, [names[index]], language)
    ]
    assert confused == []


def test_every_name_is_a_guess_and_counts_after_a_lead_in(language):
    for card in builtin_deck(language).cards:
        for name in card.answers:
            assert is_guess(name, language), name
            assert is_match(f"{LEAD_INS[language]} {name.upper()}!", [name], language), name


def test_plurals_count_in_both_directions(language):
    pairs = [(card.name, plural(card.name, language)) for card in single_words(language)]
    refused = [
        one
        for one, many in pairs
        if many and not (is_match(many, [one], language) and is_match(one, [many], language))
    ]
    assert refused == []


def test_slips_count_unless_they_spell_another_word(language):
    chance = random.Random(1)
    verdicts = [
        is_match(slip, [card.name], language)
        for card in single_words(language)
        if len(card.name) >= 5
        for slip in slips(card.name, chance)
    ]
    assert sum(verdicts) / len(verdicts) > 0.93
