"""The screens of Draw and guess that the self-test leaves out."""

from macroscope_desktop.sessions.all_at_once import commands as guess
from macroscope_desktop.ui.shared.all_at_once.driving import sight
from tests.ui.decks.shelves import drag
from tests.ui.draw_and_guess.tables import hand_in, sit_down


def tour(driver):
    game = sit_down(driver, 8, drawings=2)
    driver.look("draw-crowd")
    hand_in(driver, game, 5)
    driver.press("artist-5", "show")
    driver.look("draw-one-more")
    driver.press("reopen", "done", "prompt-0")
    drag(driver, "paper", (0.3, 0.5), (0.7, 0.5))
    driver.press("done")
    driver.look("draw-too-little")
    while artists := game.sight().artists:
        hand_in(driver, game, artists[0])
    driver.look("draw-ready")
    while not game.record.over:
        game.act(None, guess.Deal())
        game.act(sight(driver).table.artist, guess.Open(0))
        for seat in sight(driver).table.waiting:
            game.act(seat, guess.Guess("cat") if sight(driver).dealt == 16 else guess.Pass())
        while not sight(driver).step.revealed:
            game.act(None, guess.Reveal())
    driver.look("draw-crowd-reveal")
    driver.press("finish")
    driver.look("draw-crowd-results")
    driver.press("drawings")
    driver.look("draw-crowd-gallery")
