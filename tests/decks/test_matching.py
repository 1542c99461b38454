import csv
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spellchecker import SpellChecker

from macroscope_desktop.decks import is_match
from macroscope_desktop.decks.matching import is_guess, word_lists
from macroscope_desktop.decks.matching.languages import SPANISH
from macroscope_desktop.decks.matching.spelling import fold
from macroscope_desktop.words import LANGUAGES

HERE = Path(__file__).parent


def rows(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize(
    "row", rows(HERE.parent / "conformance" / "guesses.tsv"), ids=lambda row: row["guess"]
)
def test_conformance(row):
    assert is_match(row["guess"], row["answers"].split("|")) == (row["verdict"] == "right")


@pytest.mark.parametrize(
    "row",
    rows(HERE / "guesses.tsv"),
    ids=lambda row: f"{row['language']} {row['verdict']}: {row['why']}",
)
def test_pairs_of_each_kind(row):
    misjudged = [
        (guess, answer)
        for guess, answer in (pair.split(" = ") for pair in row["pairs"].split("; "))
        if is_match(guess, [answer], row["language"]) != (row["verdict"] == "right")
    ]
    assert misjudged == []


@pytest.mark.parametrize("text", ["", " \t\n", "?", "...", "&", "\u200b", "\u0301", "\ufe0f"])
def test_nothing_is_no_guess_and_matches_nothing(text):
    assert not is_guess(text)
    assert not is_match(text, ["owl", "", "?", text])
    assert not is_match("owl", [text])


@pytest.mark.parametrize(
    ("text", "language"),
    [("the", "en"), ("It's a…", "en"), ("Das ist ein", "de"), ("c'est", "fr"), ("es un", "es")],
)
def test_a_lead_in_alone_is_no_guess(text, language):
    assert not is_guess(text, language)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("text", ["owl", "A", "7", "猫", "🐈", "un dé", "thé vert", "uña"])
def test_a_guess(text, language):
    assert is_guess(text, language)


def test_a_card_without_answers_matches_nothing():
    assert not is_match("owl", [])


def test_very_long_text():
    assert is_match(" " * 100_000 + "owl", ["owl"])
    assert is_match("OWL " * 100_000, ["owl " * 100_000])
    assert not is_match("a " * 100_000 + "cat", ["owl"])
    assert not is_match("owl", ["e" + "\u0301\u0316" * 100_000])
    assert not is_match("it is " * 49 + "cat", ["big " * 70 + "owl"])


@pytest.mark.parametrize("language", ["", "xx", "ja", "../de", "EN_gb"])
def test_an_unknown_language_is_read_as_english(language):
    assert is_match("an elefant", ["elephant"], language)
    assert not is_match("house", ["horse"], language)


@pytest.mark.parametrize("language", ["de_AT", "de-CH", "DE"])
def test_a_region_is_ignored(language):
    assert is_match("die Mäuse", ["Maus"], language)


@given(st.text(), st.text(), st.sampled_from(LANGUAGES))
def test_any_guess_matches_itself_among_others(text, other, language):
    assert is_match(text, [other, text], language) or not is_guess(text, language)


@pytest.fixture
def read_here(monkeypatch):
    """The languages whose words this process reads from now on."""
    languages, counts = [], word_lists._word_counts
    monkeypatch.setattr(word_lists, "_loaded", {})
    monkeypatch.setattr(word_lists, "_word_counts", lambda c: languages.append(c) or counts(c))
    return languages


def test_threads_share_one_word_list(read_here):
    with ThreadPoolExecutor(4) as pool:
        verdicts = list(pool.map(lambda g: is_match(g, ["gato"], "es"), ["gatto", "pato"] * 4))
    assert verdicts == [True, False] * 4
    assert read_here == ["es"]


def test_the_word_list_knows_the_librarys_words():
    listed = [word for word in SpellChecker(SPANISH.code) if word.isalpha()][::200]
    known = word_lists.word_list(SPANISH).knows
    assert len(listed) > 100 and all(known(fold(word)) for word in listed) and not known("xqzt")


@pytest.mark.parametrize("patience", [30, 0])
def test_words_are_read_by_a_child_process_or_failing_that_here(patience, read_here, monkeypatch):
    monkeypatch.setattr(word_lists, "_PATIENCE", patience)
    monkeypatch.setattr(word_lists.processes, "_CHECK_SECONDS", 0.001)
    word_lists.load_in_child("es")
    words = word_lists.word_list(SPANISH)
    assert words.is_real("pato") and not words.knows("xqzt")
    assert bool(read_here) == (patience == 0)


def test_nothing_heavy_loads_before_it_is_needed():
    script = """
import sys
from macroscope_desktop.decks import is_match
from macroscope_desktop.decks.matching import warm_up
assert is_match("It's an owl", ["owls"]) and "rapidfuzz" not in sys.modules
from macroscope_desktop.decks.matching.word_lists import _loaded
assert not is_match("teapot", ["owl"]) and len(_loaded) == 0
assert "spellchecker" not in sys.modules
for count, language in enumerate(("es", "fr"), 1):
    warm_up(language)
    assert len(_loaded) == count
assert not {"PySide6", "numpy", "PIL", "multiprocessing"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_small_number_may_be_a_digit_or_a_word():
    assert is_match("seven dwarfs", ["7 dwarfs"]) and is_match("5 Freunde", ["Fünf Freunde"], "de")
    assert not is_match("6 dwarfs", ["seven dwarfs"]) and not is_match("2 pigs", ["3 pigs"])
