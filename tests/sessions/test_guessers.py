import subprocess
import sys
from itertools import pairwise, product
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtGui import QPainter

from benchmarks.guessers import Table
from macroscope_desktop.decks import is_match
from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import Card, Look
from macroscope_desktop.decks.faces import face
from macroscope_desktop.family.household import Household
from macroscope_desktop.rules.macroscope import TOKENS, Guess, Options, Phase, View
from macroscope_desktop.sessions import guessers
from macroscope_desktop.sessions.computers import Computers
from macroscope_desktop.sessions.guessers import Guessers, Thought
from macroscope_desktop.sessions.hidden_picture import cut, window_area
from macroscope_desktop.sessions.macroscope import Choices, Macroscope, Step, new_game
from macroscope_desktop.sessions.macroscope import commands as do
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.system import background

CARDS = builtin_deck().cards[::7]


def after_a_pass(windows, seed=0, **changes):
    rng = Random(seed)
    tokens, opened = tuple(rng.sample(TOKENS, 12)), tuple(rng.sample(range(12), windows))
    view = View(Options(variant="easy"), (9, 9, 9), 0, Phase.CHALLENGE, 1, tokens, opened)
    return replace(view, **changes)


def challenge(table, card, view, seed=0):
    return table.think(card, view, 1, 3, Random(seed)).guess


@pytest.mark.parametrize(
    ("variant", "dice", "min_open"), [*product(("standard", "easy"), (True, False), (0, 5, 11))]
)
def test_whole_games_are_legal_and_waste_no_card(variant, dice, min_open):
    table = Table(CARDS, side=200)
    for players in (2, 3, 6):
        levels = Random(players).choices((1, 2, 3), k=players)
        options = {"variant": variant, "dice": dice, "min_open": min_open, "rounds": 2}
        views = list(table.play(levels, players + min_open, **options))
        assert views[-1].over
        for before, after in pairwise(views):
            assert before.phase is Phase.SCORE or after.phase is not Phase.CARD
            said = [guess.text for guess in after.guesses]
            assert not any(is_match(text, said[:at]) for at, text in enumerate(said))


def test_swapping_what_is_covered_changes_no_move(qtbot, qapp, data, monkeypatch):
    """Through the real session: the hidden card is another one wherever no window is open."""
    Guessers(builtin_deck().cards, Look.COLOUR).learn()  # or the deadline would decide how many
    monkeypatch.setattr(Computers, "pace", 0)
    household, moves = Household(data), []
    seats = [Player("a", "Robo", level=3), Player("b", "Pixel", level=2)]
    save = new_game(seats, Choices(rounds=1), seed=5)
    opened, first, other = (), None, CARDS[0]

    def forged(card, side, look, seed=0):
        colour = look == "colour"
        picture = face(other, side, colour=colour)
        with QPainter(picture) as painter:
            for area in map(window_area, opened):
                corner = (area.topLeft() * side).toPoint()
                painter.drawImage(corner, cut(face(first, side, colour=colour), area, disc=False))
        return picture

    for _ in range(2):
        game = Macroscope(household, save)
        game.act(None, do.Deal())
        game.picture.set_side(256)
        qtbot.waitUntil(lambda: not background.is_busy())
        game.computers.set_paused(False)
        qtbot.waitUntil(lambda game=game: game.sight().step is Step.LIFT, timeout=30_000)
        moves.append((game.dealing.card, save_of(game).moves[1:]))
        opened, first = game.record.view().opened, game.dealing.card
        monkeypatch.setattr("macroscope_desktop.sessions.hidden_picture.face_in_look", forged)
    household.writer.flush()
    assert moves[0][0] != moves[1][0]
    assert moves[0][1] == moves[1][1]
    assert "guess" in {move["do"] for move in moves[0][1]}


def test_the_guess_follows_the_pixels_and_does_not_waver():
    table = Table(CARDS)
    first, again = (
        [challenge(table, card, after_a_pass(8, n), seed) for n, card in enumerate(CARDS)]
        for seed in (1, 2)
    )
    assert first == again
    assert sum(guess == card for guess, card in zip(first, CARDS, strict=True)) > 0.8 * len(CARDS)


@pytest.mark.parametrize("look", Look)
def test_the_size_on_screen_hardly_matters(look):
    small, large = (Table(CARDS, side=side, look=look) for side in (260, 900))
    same = [
        challenge(small, card, after_a_pass(5, n)) == challenge(large, card, after_a_pass(5, n))
        for n, card in enumerate(CARDS[:30])
    ]
    assert sum(same) >= 27


@pytest.mark.parametrize("said", ["rabbit", " RABBIT ", "a rabbit", "rabbits", "rabit", "bunny"])
def test_it_repeats_no_guess(said):
    rabbit = replace(CARDS[0], answers=("rabbit", "bunny"))
    table = Table([rabbit, *CARDS[1:]])
    assert challenge(table, rabbit, after_a_pass(8, guesses=(Guess(2, "hat"),))) == rabbit
    assert challenge(table, rabbit, after_a_pass(8, guesses=(Guess(2, said),))) is None


def test_a_raised_hand_comes_down_only_for_a_repeat():
    table, view = Table(CARDS), after_a_pass(1)
    windows = table.windows(CARDS[0], view)
    guess = table.guessers.keep_word(view, 1, 1, windows).guess
    beaten = replace(view, guesses=(Guess(2, guess.name),))
    assert table.guessers.keep_word(beaten, 1, 1, windows) == Thought()


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_game_ends_even_if_every_picture_is_lost(count):
    lost = [Card(str(n), (f"photo {'abc'[n]}",), image="lost.jpg") for n in range(count)]
    assert list(Table(lost, side=100).play((1, 3), 1, rounds=2))[-1].over


def test_knowing_no_picture_it_opens_a_window_and_passes():
    nobody, turn = Guessers([Card("unnamed")], Look.LINES), after_a_pass(0, phase=Phase.TURN)
    turn = replace(turn, options=Options(dice=False))
    assert nobody.think(turn, 0, 1, {}, 0) == Thought(0)
    assert nobody.think(replace(turn, opened=(0,), opened_this_turn=1), 0, 1, {}, 0) == Thought()


def test_it_plays_before_it_has_learnt_the_deck_and_keeps_its_mind(monkeypatch):
    monkeypatch.setattr(guessers, "_LONGEST_WAIT", 0)
    slow, card = Guessers(CARDS, Look.LINES), CARDS[20]

    def guess(windows):
        view = after_a_pass(windows)
        return slow.think(view, 1, 3, Table(CARDS).windows(card, view), 0).guess

    assert guess(8) is None
    slow.learn()
    assert (guess(8), guess(9)) == (None, card)


def test_it_learns_in_the_background(qtbot):
    learners = Guessers(CARDS, Look.COLOUR)
    learners.prepare(owner := QObject())
    qtbot.waitUntil(lambda: not learners._unlearnt(), timeout=60_000)
    del owner


def test_making_them_loads_no_numpy():
    code = (
        "import sys; from macroscope_desktop.sessions.guessers import Guessers;"
        "Guessers([], None); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
