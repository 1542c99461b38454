import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from macroscope_desktop.system.audio.pronouncing import for_the_ear

CATALOGUE = ElementTree.parse(next(Path(__file__).parents[3].glob("assets/translations/*.ts")))
SENTENCES = [source.text for source in CATALOGUE.iter("source")]
POSITION = re.compile(r"\{(p|q|letter|places)\}")


@pytest.mark.parametrize(
    ("language", "written", "spoken"),
    [
        ("en", "Mum & Dad, it's a cat", "Mum and Dad, it's a cat"),
        ("de", "Mama&Papa + Ben", "Mama und Papa plus Ben"),
        ("fr", "Maman & Papa, c'est d-e", "Maman et Papa, c'est D E"),
        ("es", "Mamá & Papá <3 van a c", "Mamá y Papá corazón van a C"),
        ("en", "#1 *Dad*_2/Mia 100%", "number 1 Dad 2, Mia 100 percent"),
        ("en", "Tile a is a red 3. Same colour: a-b", "Tile A, is a red 3. Same colour: A, B"),
        ("en", "a + b, e − a, c > 4?", "A, plus B, E minus A, C greater than 4?"),
        ("en", "An e-mail and a can of tea", "An e-mail and a can of tea"),
        ("en", "<spell>Ada</spell> [[rate 9]] \ud83d\n", "spell Ada , spell rate 9"),
    ],
)
def test_symbols_become_words_and_letters_stay_letters(language, written, spoken):
    assert for_the_ear(written, language) == spoken


def test_position_a_is_a_letter_in_every_english_sentence():
    with_positions = [
        each.replace("{where}", "in it") for each in filter(POSITION.search, SENTENCES)
    ]
    assert with_positions
    for sentence in with_positions:
        spoken = for_the_ear(POSITION.sub("a", re.sub(r"\b[Aa]\b", "one", sentence)), "en")
        assert not re.search(r"\ba\b|\bA ", spoken), sentence


def test_no_article_becomes_a_letter():
    for sentence in SENTENCES:
        if not re.search(r"(?<![\w{'’])[b-e](?![\w}])", sentence):  # it names no positions
            plain = re.sub(r"\{\w+\}", "thing", sentence)
            assert "A," not in for_the_ear(plain, "en"), sentence
