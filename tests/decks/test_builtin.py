import re
from collections import Counter
from pathlib import Path

import pytest

from macroscope_desktop.decks import builtin
from macroscope_desktop.decks.builtin import LEVELS, THEMES, builtin_card, builtin_deck
from macroscope_desktop.decks.cards import Placement
from macroscope_desktop.decks.drawings import drawing_svg
from macroscope_desktop.decks.matching.spelling import fold
from macroscope_desktop.decks.sets import card_sets
from macroscope_desktop.resources import read_fetched
from macroscope_desktop.words import LANGUAGES

CARDS = builtin_deck().cards
PIZZA = "1F355"
BACKDROPS = Path(__file__).parents[2] / "assets" / "backdrops"


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def test_there_are_600_cards_and_200_for_little_ones():
    assert len(CARDS) >= 600
    assert sum(card.level == 1 for card in CARDS) >= 200


def test_the_favourites_are_there_for_little_ones():
    names = {card.name for card in CARDS if card.level == 1}
    assert {"banana", "guitar", "bee", "shark", "carrot", "kite"} <= names


def test_every_card_has_its_own_id_and_drawing():
    assert repeated(card.id for card in CARDS) == []
    assert repeated(card.emoji for card in CARDS) == []
    assert all(re.fullmatch("[a-z]+(-[a-z]+)*", card.id) for card in CARDS)


def test_every_released_card_keeps_its_drawing():
    """Old saves name these cards, so a retired one must still be found."""
    pairs = Path(__file__).with_name("released_cards.txt").read_text(encoding="utf-8").split()
    released = dict(pair.split("=") for pair in pairs)
    cards = [builtin_card(card_id) for card_id in released]
    assert {card.id: card.lines or card.emoji for card in cards} == released
    assert all(drawing_svg(card.emoji) for card in cards)


def test_every_card_in_play_is_drawn_by_noto():
    assert [c.id for c in CARDS if not read_fetched(c.emoji.replace("-FE0F", "") + ".svg")] == []


def test_every_card_in_play_is_in_one_set_of_its_level():
    sets = card_sets().values()
    assert sorted(card for each in sets for card in each.cards) == sorted(c.id for c in CARDS)
    assert repeated(each.title for each in sets) == []
    for each in sets:
        assert 8 <= len(each.cards) <= 12 and each.cover in each.cards, each.id
        assert {builtin_card(card).level for card in each.cards} == {each.level}, each.id
    assert {each.backdrop for each in sets} == {path.stem for path in BACKDROPS.glob("*.svg")}


def test_a_retired_card_is_in_no_set():
    assert list(map(builtin.set_id_of, ("lion", "barcode", "no-such-card"))) == ["safari", "", ""]


def test_the_cover_card_is_never_played():
    assert not any(card.emoji == PIZZA or "pizza" in card.answers for card in CARDS)


def test_every_theme_has_an_icon_and_every_level_even_in_lines():
    assert all(drawing_svg(icon) for _, icon in THEMES.values())
    found = {(card.theme, card.level) for card in CARDS if not card.needs_colour}
    assert found == {(theme, level) for theme in THEMES for level in LEVELS}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_names_every_card_differently(language):
    cards = builtin_deck(language).cards
    assert [(card.id, card.emoji) for card in cards] == [(card.id, card.emoji) for card in CARDS]
    assert repeated(fold(card.name) for card in cards) == []
    for card in cards:
        assert all(name and name == name.strip() for name in card.answers), card.id
        assert repeated(card.answers) == [], card.id


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_names_are_translated(language):
    pairs = zip(CARDS, builtin_deck(language).cards, strict=True)
    assert sum(english.name == other.name for english, other in pairs) < len(CARDS) / 5


def test_german_nouns_are_capitalised():
    names = [name for card in builtin_deck("de").cards for name in card.answers]
    assert [name for name in names if name.islower()] == []


def test_an_unknown_language_gets_the_english_deck():
    assert builtin_deck("xx") == builtin_deck("en")


@pytest.fixture
def two_rows(monkeypatch):
    table = (
        "id\temoji\tlevel\tset\tneeds_colour\tlines\tscale\tx\ty\tturn\ten\tde\n"
        "lemon\t1F34B\t1\tfruit\tyes\t\t1.1\t\t-0.02\t30\tlemon\tZitrone\n"
        "rock\t1FAA8\t3\t\t\t\t\t\t\t\trock|stone\tStein\n"
    )
    monkeypatch.setattr(builtin, "read_asset", lambda _: table.encode())
    monkeypatch.setattr(builtin, "_deck", builtin._deck.__wrapped__)
    monkeypatch.setattr(builtin, "_cards_by_id", builtin._cards_by_id.__wrapped__)


def test_a_retired_card_is_found_but_not_dealt(two_rows):
    assert {card.id for card in builtin_deck().cards} == {"lemon"}
    assert builtin_card("rock", "de").name == "Stein"
    assert builtin_card("rock", "xx").answers == ("rock", "stone")
    assert builtin_card("no-such-card") is None


def test_a_table_gives_placement_and_need_of_colour(two_rows):
    lemon, rock = builtin_card("lemon"), builtin_card("rock")
    assert (lemon.needs_colour, lemon.placement) == (True, Placement(1.1, 0, -0.02, 30))
    assert (rock.needs_colour, rock.placement) == (False, Placement())
