"""Opens every game's rules on the real window."""

from PySide6.QtCore import Qt

from macroscope_desktop.ui.shared.driver import Driver


def play(driver: Driver) -> None:
    """Open each game's rules from the home screen, and close them by key."""
    driver.press("rules")
    driver.look("rules")
    for game in driver.shell.router.games:
        driver.press(game, "next")
        driver.expect(driver.can_press("previous"), "the page has turned")
        driver.look(f"rules-{game}")
        driver.press("games")
    driver.key(Qt.Key.Key_F1)
    driver.expect(not driver.shell.sheets, "F1 closes the rules")
