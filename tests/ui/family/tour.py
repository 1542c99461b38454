from macroscope_desktop.ui.screens.family import self_test
from tests.rules.adapters import ADAPTERS
from tests.ui.family.games import FAMILY, file_away, random_games


def tour(driver):
    household = driver.shell.household
    household.enrol(FAMILY)
    file_away(household.folder, random_games(24))
    self_test.enter(driver)
    for row in (household.family.index(FAMILY[0]), household.family.index(FAMILY[3])):
        driver.pick("players", row)
        for game in ADAPTERS:
            driver.press(f"game-{game}")
            driver.look(f"family-{row}-{game}")
    driver.press("tab-history")
    driver.look("family-full-history")
    driver.press("back")
