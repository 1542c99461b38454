from macroscope_desktop.family.sketch import Point, Stroke
from macroscope_desktop.sessions.draw_and_guess import commands as do
from macroscope_desktop.sessions.draw_and_guess.set_up import Choices, new_game
from macroscope_desktop.ui.screens.draw_and_guess.screen import DrawTable
from tests.ui.all_at_once.tables import family


def sit_down(driver, players=3, **choices):
    seats = family(players)
    driver.shell.household.enrol(seats)
    driver.shell.router.play(new_game(seats, Choices(**choices), seed=7))
    return driver.screen(DrawTable).session


def hand_in(driver, game, seat, colour="#ff0000", place=0):
    """A drawing made elsewhere, as on a phone."""
    before, stroke = game.sight(seat).desk, Stroke(colour, 200, (Point(300, 300), Point(320, 320)))
    for command in (do.Pick(place), do.Draw(stroke), do.Finish(anyway=True)):
        game.act(seat, command)
    driver.wait_for(lambda: (d := game.sight(seat).desk) is None or d.prompts != before.prompts, "")
    driver.process_events()  # so that what the voice says of it is not joined to the next press
