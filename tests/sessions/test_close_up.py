"""The close-up look, through Macroscope's session."""

from benchmarks.offers import settle
from macroscope_desktop.decks.cards import Look
from macroscope_desktop.decks.faces import face, face_in_look
from macroscope_desktop.sessions.guessers import _card_traits, guessers_for
from macroscope_desktop.sessions.hidden_picture import cut_window
from macroscope_desktop.sessions.macroscope import commands as do
from macroscope_desktop.sessions.macroscope.ways import WAYS
from macroscope_desktop.sessions.pictures import Selection
from tests.sessions.playing import give
from tests.sessions.test_macroscope import dealt

SEED, SIDE = 7, 400


def close_up_game(household):
    selection = Selection(themes=("stories",))
    return dealt(household, 2, SEED, dice=False, look=WAYS["sharp"].look, selection=selection)


def test_the_windows_show_the_games_own_close_up_and_the_reveal_the_whole_card(household):
    game = close_up_game(household)
    game.picture.set_side(SIDE)
    give(game, do.Open(4))
    settle()
    card = game.dealing.card
    own, other = (face_in_look(card, SIDE, Look.CLOSE_UP, seed) for seed in (SEED, SEED + 1))
    assert game.picture.part(4) == cut_window(own, 4) != cut_window(other, 4)
    game.dealing.is_revealed = lambda: True
    assert game.picture.whole() == face(card, SIDE, colour=True)


def test_the_computers_learn_the_cards_as_this_game_shows_them(household):
    guessers = guessers_for(close_up_game(household).dealing, None)
    guessers.learn()
    assert (guessers._learnt[0] == _card_traits(guessers.cards[0], Look.CLOSE_UP, SEED)).all()
