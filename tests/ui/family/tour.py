from pathlib import Path

from macroscope_desktop.storage.saves import read_save
from macroscope_desktop.ui.screens.album import self_test as album_self_test
from macroscope_desktop.ui.screens.family import self_test
from tests.rules.adapters import ADAPTERS
from tests.ui.family.games import FAMILY, file_away, random_games


def tour(driver):
    household = driver.shell.household
    household.enrol(FAMILY)
    file_away(household.folder, random_games(24))
    household.saves.put_away(read_save(Path(__file__).parents[2] / "samples" / "save-1.macrogame"))
    self_test.enter(driver)
    for row in (household.family.index(FAMILY[0]), household.family.index(FAMILY[3])):
        driver.pick("players", row)
        driver.look(f"family-{row}")
        for game in ADAPTERS:
            driver.press(f"game-{game}")
            driver.look(f"family-{row}-{game}")
            driver.press("close")
    driver.press("join")
    driver.look("family-join")
    driver.pick("candidates", 0)
    driver.look("family-join-them")
    driver.press("yes", "bring-back")
    driver.look("family-separate")
    driver.press("cancel", "tab-history")
    driver.look("family-full-history")
    for row in (0, 1, 2):
        driver.pick("games", row)
        driver.look(f"family-podium-{row}")
        driver.press("chart")
        driver.look(f"family-chart-{row}")
        driver.press("close", "home")
    driver.press("back")
    album_self_test.play(driver)
