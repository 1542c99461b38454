"""The same presses after one artist has picked another prompt, or drawn something else."""

import pytest
from msgspec.structs import replace

from macroscope_desktop.decks.faces import face_in_look
from macroscope_desktop.sessions.draw_and_guess.session import DrawAndGuess
from tests.ui.draw_and_guess.tables import hand_in, sit_down
from tests.ui.swapped_pictures import Seen, differences, listener, watch

WAYS = set(Seen._fields[1:])
LAST = 2  # the artist whose drawing this seed does not play first


@pytest.fixture
def table(launch, monkeypatch, tmp_path):
    listening, folders = listener(launch, monkeypatch, lambda _: face_in_look), iter("ab")

    def start():
        driver = listening(None, folder=tmp_path / next(folders))
        return driver, sit_down(driver)

    return start


def after_drawing(table, colour, place):
    """Another artist's turn at the computer, and then the whole of the first card."""
    driver, game = table()
    hand_in(driver, game, LAST, colour, place)
    seen = watch(driver, "artist-1 show prompt-0")
    hand_in(driver, game, 1)
    hand_in(driver, game, 0)
    seen += watch(driver, "deal window-3 window-4")
    assert game.sight().table.artist != LAST
    for seat in game.sight().table.waiting:
        seen += watch(driver, f"hand-{seat} aloud")
    return seen + watch(driver, "reveal")


def test_nothing_tells_a_prompt_or_a_drawing_that_has_not_been_played(table):
    one, other = after_drawing(table, "#ff0000", 0), after_drawing(table, "#0000ff", 1)
    assert differences(one, other) == set()


def test_a_planted_leak_of_a_drawing_is_found(table, monkeypatch):
    real = DrawAndGuess._by_prompt

    def leaking(game):
        drawing = game._artworks[LAST].drawing
        return {prompt: replace(own, drawing=drawing) for prompt, own in real(game).items()}

    monkeypatch.setattr(DrawAndGuess, "_by_prompt", leaking)
    one, other = after_drawing(table, "#ff0000", 0), after_drawing(table, "#0000ff", 1)
    assert {"pixels", "sights"} <= differences(one, other)


def test_the_prompt_of_the_card_in_play_is_secret_until_the_lid_lifts(table):
    games = []
    for place in (0, 1):
        driver, game = table()
        for seat in range(3):
            hand_in(driver, game, seat, place=place)
        seen = watch(driver, "deal window-3")
        for seat in game.sight().table.waiting:
            seen += watch(driver, f"hand-{seat} aloud")
        games.append(seen + watch(driver, "reveal"))
    one, other = games
    assert differences(one[:-1], other[:-1]) == set()
    assert differences(one[-1:], other[-1:]) == WAYS


def test_the_voice_and_the_other_seats_learn_nothing_of_the_prompt_that_is_picked(table):
    games = []
    for place in (0, 1):
        driver, _ = table()
        seen = watch(driver, f"artist-0 show prompt-{place} paper")
        games.append([s._replace(press="", sights=[s.sights[0], *s.sights[2:]]) for s in seen])
    assert differences(*games) == {"pixels"}
    assert any("draw it big" in sentence for seen in games[0] for sentence in seen.speech)
