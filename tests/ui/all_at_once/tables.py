from macroscope_desktop.sessions.all_at_once.set_up import Choices, new_game
from macroscope_desktop.sessions.all_at_once.sight import Step
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.shared.all_at_once.driving import sight

NAMES = ("Dad", "Ben", "Mia", "Mum", "Gran", "W" * 16, "Finn", "Zoe")
AGES = ("grown-up", "child", "little")
TOOLS = Selection(themes=("tools",))


def family(count=3):
    return [Player(f"id-{n}", NAMES[n], n, n, age=AGES[n % 3]) for n in range(count)]


def sit_down(driver, seats=None, **choices):
    """Straight to the first card of a game with a fixed seed, where the first player starts."""
    save = new_game(seats or family(), Choices(**{"selection": TOOLS} | choices), first=0, seed=7)
    driver.shell.router.play(save)
    driver.press("deal")
    driver.wait_for(lambda: sight(driver).step is not Step.COVER, "a card is dealt")
    return driver.shell.screens[-1]


def open_until(driver, windows):
    while len(sight(driver).table.opened) < windows:
        driver.press(driver.pressable("window-")[0])
