import pytest
from PySide6.QtCore import QPoint, Qt

from macroscope_desktop.decks.builtin import builtin_card
from macroscope_desktop.rules import record
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui.kit import motion
from macroscope_desktop.ui.kit.plot import Plot
from macroscope_desktop.ui.shared.table.results import Results, by_score
from tests.ui.audit import pixels
from tests.ui.family.games import DECK, FAMILY, junior_game, random_game

ADA, BEN = FAMILY[:2]


def show(driver, save):
    driver.shell.router.open_results(save)
    driver.process_events()
    return driver.screen(Results)


def test_everybody_is_praised_for_what_they_did_and_hears_it(launch):
    driver, heard = launch(), []
    driver.shell.announced.connect(lambda said: heard.append(said.aloud))
    namings = [(0, card, 1) for card in DECK[:3]] + [(1, DECK[3], 1)]
    game = junior_game(FAMILY[:3], namings)
    by_seat = {s.seat: s for s in show(driver, game).standings}
    [sticker] = by_seat[1].stickers
    states = zip(game.moves, record.states(game), strict=False)
    opened = sum(move["do"] == "open" and state.turn == 2 for move, state in states)
    assert [by_seat[seat].praise for seat in range(3)] == [
        "Ada named the most pictures: 3!",
        f"Ben knew “{builtin_card(DECK[3]).name}” after 1 window.",
        f"<b>Cleo</b> opened {opened} windows for everybody.",
    ]
    assert sticker.is_shiny and opened > 1
    assert heard == [" ".join(["Ada wins!", *(by_seat[seat].praise for seat in range(3))])]
    driver.press("praise-1")
    assert heard[-1] == by_seat[1].praise


def test_probe_praises_a_find_a_try_and_a_look(launch):
    card, probe, give_up = (
        {"do": "card", "card": DECK[0]},
        {"do": "probe", "square": 3},
        {"do": "give-up"},
    )
    right, wrong = ({"do": "guess", "text": "it", "right": right} for right in (True, False))
    moves = (card, probe, right, card, wrong, give_up, card, probe, give_up, card, give_up)
    table = {"game": "probe", "players": tuple("ABCD"), "first": 0, "options": {"pictures": 1}}
    results = show(launch(), Save(**table, seats=FAMILY[:4], moves=moves))
    assert [s.praise.removeprefix(FAMILY[s.seat].name) for s in results.standings] == [
        f" knew “{builtin_card(DECK[0]).name}” after 1 square.",
        " dared to guess.",
        " explored 1 square.",
        " stayed to the very end.",
    ]


def test_only_whoever_broke_the_code_is_praised_for_that(launch):
    driver, games = launch(), [random_game("break-the-code", n) for n in range(6)]
    said = {
        (standing.seat in record.replay(game).table.declared, "broke the code" in standing.praise)
        for game in games
        for standing in show(driver, game).standings
    }
    assert said == {(True, True), (False, False)}


def test_equal_scores_share_a_place():
    standings = by_score([3, 9, 9, 1], str, [""] * 4, [()] * 4)
    places = [(s.seat, s.place, s.won) for s in standings]
    assert places == [(1, 1, True), (2, 1, True), (0, 3, False), (3, 4, False)]


@pytest.mark.parametrize(("windows", "stars"), [(1, "3 stars"), (5, "2 stars"), (11, "1 star")])
def test_a_game_together_ends_on_its_stars_with_no_ranks(launch, windows, stars):
    game = junior_game([ADA, BEN], [(0, DECK[0], windows)], together=True)
    results = show(launch(), game)
    assert results.headline == f"You have won {stars}!"
    assert [(s.won, s.place) for s in results.standings] == [(True, 0)] * 2


@pytest.mark.parametrize("press", ["click", "key"])
def test_any_press_ends_the_celebration_on_what_motion_off_shows(launch, press):
    game = junior_game([ADA, BEN], [(0, DECK[0], 2)], together=True)
    show(driver := launch(), game)
    driver.settle()
    still = pixels(driver.shell)
    show(driver := launch(motion=True), game)
    [celebration] = motion.motions(driver.shell)
    celebration.setCurrentTime(800)
    assert celebration.duration() <= 3000 and pixels(driver.shell) != still
    driver.click(QPoint(500, 595)) if press == "click" else driver.key(Qt.Key.Key_A)
    assert not motion.motions(driver.shell)
    driver.settle()
    assert pixels(driver.shell) == still


def test_the_chart_is_one_press_away_again_and_again(launch):
    show(driver := launch(), junior_game([ADA, BEN], [(0, DECK[0], 2)]))
    for _ in range(2):
        assert driver.shell.findChild(Plot) is None
        driver.press("chart")
        assert driver.shell.findChild(Plot).isVisible()
        driver.press("close")
    driver.press("chart")
    driver.shell.home()
    driver.process_events()
    assert driver.shell.findChild(Plot) is None
