"""A newcomer is added, renamed, removed and brought back, and any finished game is opened."""

from macroscope_desktop.ui.screens.family.page import FamilyPage
from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shared.table.results import Results


def enter(driver: Driver) -> FamilyPage:
    """Open the Family screen from the home screen, and wait until the history has been read."""
    driver.press("family")
    page = driver.screen(FamilyPage)
    driver.wait_for(lambda: page.albums.is_read, "the history is read")
    driver.process_events()
    return page


def play(driver: Driver) -> None:
    """Add, rename and remove a player, and open a finished game if there is one."""
    page = enter(driver)
    driver.look("family")
    _add_rename_and_remove(driver)
    driver.press("tab-history")
    driver.look("family-history")
    if page.albums.history.outcomes:
        driver.pick("games", 0)
        driver.expect(isinstance(driver.shell.layer, Results), "the winner's screen opens")
        driver.press("home")
    driver.press("back")


def _add_rename_and_remove(driver: Driver) -> None:
    household = driver.shell.household
    before = household.family
    driver.press("add-player")
    driver.type("name", "Zoë")
    driver.press("animal-10", "age-child")
    driver.look("family-looks")
    driver.press("done", "edit")
    driver.type("name", "Zoe")
    driver.press("done")
    newcomer = household.family[-1]
    driver.expect((newcomer.name, newcomer.animal) == ("Zoe", 10), "Zoe is in the family")
    driver.look("family-newcomer")
    driver.press("game-probe")
    driver.look("family-record")
    driver.press("close")
    driver.press("remove")
    driver.look("family-remove")
    driver.press("yes", "bring-back")
    driver.look("family-bring-back")
    driver.pick("candidates", 0)
    driver.expect(newcomer in household.family, "Zoe is back")
    driver.press("remove", "yes")
    driver.expect(household.family == before, "the family is as it was")
