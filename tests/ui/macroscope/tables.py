from macroscope_desktop.sessions.macroscope import Choices, Step, new_game
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.screens.macroscope.self_test import sight
from tests.sessions.playing import offered

NAMES = ("Ada", "Ben", "Cleo", "Dan", "Eva", "Finn")


def sit_down(driver, players=2, *, names=NAMES, **choices):
    """Straight to a table with a fixed seed, where the first player starts."""
    seats = [Player(f"id-{n}", name, n, n) for n, name in enumerate(names[:players])]
    choices.setdefault("roll_by_hand", True)
    driver.shell.router.play(new_game(seats, Choices(**choices), first=0, seed=7))
    driver.process_events()
    return driver.shell.screens[-1]


def deal(driver):
    """The first deal by picture waits until some pictures have been compared."""
    driver.press("deal")
    driver.wait_for(lambda: sight(driver).step is not Step.COVER, "a card is dealt")


def open_window(driver):
    driver.press(driver.pressable("window-")[0])


def hidden_place(table):
    """Where the hidden card lies among the pictures on offer."""
    dealt = [move["card"] for move in save_of(table.session).moves if move["do"] == "card"]
    return [card.id for card in offered(table.session)].index(dealt[-1])
