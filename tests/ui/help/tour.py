from itertools import count

from macroscope_desktop.ui.shell import games


def tour(driver):
    driver.press("rules")
    for game in games.GAMES:
        driver.press(game)
        for number in count(1):
            driver.look(f"rules-{game}-{number:02}")
            if not driver.can_press("next"):
                break
            driver.press("next")
        driver.press("games")
    driver.press("close")
