"""A deck that is deleted at each moment of a game's first deal."""

import shutil

import pytest

from benchmarks.offers import family_deck, settle
from macroscope_desktop.decks.faces import face
from macroscope_desktop.sessions import missing_pictures
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.sessions.probe import Choices, Probe, new_game
from macroscope_desktop.sessions.probe import commands as do
from macroscope_desktop.storage.profiles import Player


class HeldTask:
    """Stands in for a `LatestTask`, and leaves it to the test when each half runs."""

    is_pending = False

    def start(self, owner, work, then, failed):
        self.is_pending, self.work, self.then = True, work, then

    def run(self):
        self.result = self.work()

    def deliver(self):
        self.is_pending = False
        self.then(self.result)


@pytest.fixture
def play(household, data, monkeypatch):
    """Return a function that takes the steps in the order given, and returns the game."""
    deck, check, copies, games = family_deck(household.library, 2, 1), HeldTask(), [], []
    household.writer.flush()
    faces = {card.id: face(card, 256, colour=True) for card in deck.cards}
    monkeypatch.setattr(missing_pictures, "LatestTask", lambda: check)
    monkeypatch.setattr(household.writer, "do", lambda _, job, **__: copies.append(job))
    save = new_game([Player("ada", "Ada")], Choices(2, False, Selection((deck.id,))), seed=1)
    steps = {
        "open": lambda: (games.append(Probe(household, save)), settle()),
        "copy": lambda: [job() for job in copies],
        "delete": lambda: (household.library.delete(deck.id), shutil.rmtree(data / "deck-bin")),
        "check": check.run,
        "report": check.deliver,
    }

    def take(order):
        for step in order.split():
            steps[step]()
        while check.is_pending:
            check.run()
            check.deliver()
        return games[0], faces

    return take


@pytest.mark.parametrize(
    "order",
    [
        "open copy delete check report",
        "open copy check delete report",
        "open copy check report delete",
        "open check copy delete report",
        "open check report copy delete",
    ],
)
def test_a_deck_that_goes_once_the_card_is_copied_is_not_missed(play, order):
    game, faces = play(order)
    assert game.picture_check.has_passed
    game.act(0, do.GiveUp())
    game.picture.set_side(256)
    settle()
    assert game.picture.whole() == faces[game.dealing.card.id]
    game.act(None, do.Deal())
    assert game.dealing.card.builtin


def test_a_deck_that_goes_before_the_card_is_copied_is_missed_with_its_picture(play):
    game, _ = play("open delete copy check report")
    assert game.picture_check.missing.pictures and game.picture_check.missing.decks


def test_a_deck_that_had_gone_before_the_game_opened_is_missed(play):
    game, _ = play("delete open copy check report")
    assert game.picture_check.missing.decks and not game.picture_check.missing.pictures
