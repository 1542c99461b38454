from macroscope_desktop.controllers.macroscope import Choices, new_game
from macroscope_desktop.storage.profiles import Player

NAMES = ("Ada", "Ben", "Cleo", "Dan", "Eva", "Finn")


def sit_down(driver, players=2, *, names=NAMES, **choices):
    """Straight to a table with a fixed seed, where the first player starts."""
    seats = [Player(f"id-{n}", name, n, n) for n, name in enumerate(names[:players])]
    choices.setdefault("roll_by_hand", True)
    driver.shell.router.play(new_game(seats, Choices(**choices), first=0, seed=7))
    driver.breathe()
    return driver.shell.screens[-1]
