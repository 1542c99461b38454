import pytest

from macroscope_desktop.sessions.all_at_once import commands as do
from tests.ui.all_at_once import tables as at_once
from tests.ui.family.games import file_away, junior_game
from tests.ui.macroscope import tables as junior


def shown(table):
    return [piece.sticker.card if piece.isVisible() else None for piece in table.board.stickers]


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_junior_s_sticker_lies_on_her_plate_until_the_next_card(launch, rounds):
    driver = launch()
    table = junior.sit_down(driver, variant="junior", dice=False, rounds=rounds)
    junior.deal(driver)
    driver.press("window-0")
    assert shown(table) == [None, None]
    driver.press(f"offer-{junior.hidden_place(table)}")
    assert shown(table) == [table.session.dealing.card, None]
    driver.look("junior-sticker")
    assert table.board.players.plates[0].resting_area().contains(table.board.stickers[0].pos())
    if rounds > 1:
        junior.deal(driver)
        driver.wait_for(lambda: shown(table) == [None, None], "the sticker is gone")


def test_only_a_right_guess_at_a_new_card_shows_one_and_only_after_the_reveal(launch, data):
    driver = launch()
    table = at_once.sit_down(driver)
    game, card = table.session, table.session.dealing.card
    file_away(data, [junior_game(game.seats[:1], [(0, card.id, 5)])])
    driver.press("window-0")
    for seat, text in enumerate((card.name, "nothing", card.name)):
        game.act(seat, do.Guess(text))
    while not game.sight().step.revealed:
        assert shown(table) == [None] * 3
        game.act(None, do.Reveal())
    assert shown(table) == [None, None, card]
    driver.look("at-once-sticker")
