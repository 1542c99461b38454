from random import Random

import pytest

from macroscope_desktop.storage import files
from macroscope_desktop.storage.discards import Discards

DECK = [f"card {n}" for n in range(10)]


@pytest.fixture(params=range(5))
def draw(request, store, monkeypatch):
    """Each call is a new game, after a restart."""
    chance = Random(request.param)
    monkeypatch.setattr(files.os, "fsync", lambda _: None)

    def draw(deck, count):
        store.writer.flush()
        discards = Discards(store)
        return [discards.draw(deck, chance) for _ in range(count)]

    return draw


def test_no_card_returns_until_the_whole_deck_has_been_seen(draw):
    dealt = [card for _ in range(10) for card in draw(DECK, 3)]
    rounds = [dealt[at : at + 10] for at in (0, 10, 20)]
    assert all(sorted(cards) == DECK for cards in rounds)
    assert rounds[0] != rounds[1]


def test_the_most_recent_cards_come_last(draw):
    before, after = draw(DECK, 10), draw(DECK, 10)
    assert after[-1] == before[-1]
    assert set(after[:3]).isdisjoint(before[-3:])


def test_a_card_is_seen_whatever_the_theme(draw):
    theme = draw(DECK[:4], 4)
    assert sorted(theme + draw(DECK, 6)) == DECK


def test_new_cards_come_before_any_that_was_seen(draw):
    draw(DECK, 13)
    assert draw([*DECK, "new"], 1) == ["new"]


def test_a_refreshed_theme_does_not_jump_the_queue(draw):
    theme = draw(DECK, 10)[-2:]
    draw(theme, 1)
    assert set(draw(DECK, 3)).isdisjoint(theme)


def test_the_smallest_decks(draw):
    assert draw(["only"], 2) == ["only", "only"]
    dealt = draw(DECK[:2], 6)
    assert dealt == dealt[:2] * 3
