import pytest

from macroscope_desktop import words
from tools import translations


@pytest.mark.parametrize(
    ("language", "last", "joint"),
    [
        ("es", "Inés", "e"),
        ("es", "Íñigo", "e"),
        ("es", "hilda", "e"),
        ("es", "Hielo", "y"),
        ("es", "Cleo", "y"),
        ("en", "Inés", "and"),
    ],
)
def test_a_list_is_joined_by_the_word_that_suits_its_last_name(monkeypatch, language, last, joint):
    known = translations.read(language)
    monkeypatch.setattr(words, "_language", language)
    monkeypatch.setattr(words, "_translate", lambda text: known.get(text, text))
    assert words.listed(["Ada", "Ben", last]) == f"Ada, Ben {joint} {last}"
