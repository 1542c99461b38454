"""The phones' sheets at their fullest, and a table with phones. The pages are stand-ins."""

from unittest.mock import Mock, patch

from macroscope_desktop.phones import addresses
from macroscope_desktop.phones.messages import Pick
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.screens.phones import invitation
from tests.ui.break_the_code.tables import asks, sit_down

FAMILY = [Player(f"p{at}", f"Wilhelmina-Mar {at}", at, at) for at in range(8)]


def tour(driver):
    driver.shell.household.enrol(FAMILY)
    hub = driver.shell.router.phones.hub

    def ask(player):
        hub.arrive(page := Mock(), "", "")
        hub.hear(page, Pick(player.id))
        return page

    offered = patch.object(addresses, "candidates", lambda: ["127.0.0.1:0", "127.0.0.2:0"])
    with offered, patch.object(invitation, "PATIENCE", 0):
        driver.press("decks", "phones", "turn-on")
        driver.look("phones-checklist")
    for player in FAMILY:
        page = ask(player)
        driver.press("theirs")
        if player is FAMILY[3]:
            hub.leave(page)
            driver.process_events()
            driver.look("phones-four")
    driver.look("phones-eight")
    ask(FAMILY[0])
    driver.look("phones-another")
    driver.press("not-theirs", "done")
    sit_down(driver, [0] * 4, moves=asks(4, 5))
    driver.look("phones-table")
    driver.press("phones", "take-back-p1", "done")
    driver.look("phones-mixed-table")
    driver.press("phones", "turn-off")
    [save] = driver.shell.household.saves.unfinished()
    driver.shell.household.change_settings(games_on_phones=(save.id,))
    driver.shell.router.play(save)
    driver.press("turn-on")
    driver.look("phones-missed")
    ask(driver.shell.router.phones.people()[0])
    driver.look("phones-mid-game")
    driver.press("turn-off")
