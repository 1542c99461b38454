"""Leafs through the album, fills a set with prizes, and makes its scene."""

from macroscope_desktop.decks.sets import card_sets
from macroscope_desktop.family.prizes import award
from macroscope_desktop.sessions.seating import newcomer
from macroscope_desktop.ui.screens.album.close_up import CloseUp
from macroscope_desktop.ui.screens.album.page import AlbumScreen
from macroscope_desktop.ui.screens.album.scene_page import ScenePage
from macroscope_desktop.ui.shared.driver import Driver


def enter(driver: Driver) -> AlbumScreen:
    """Open the album from the screen that is on top, and wait until it has been read."""
    driver.press("album")
    screen = driver.screen(AlbumScreen)
    driver.wait_for(lambda: screen.albums.is_read, "the albums are read")
    driver.process_events()
    return screen


def play(driver: Driver) -> None:
    """Look at a sticker, stick it into a scene, and press Play on another set."""
    household = driver.shell.household
    household.enrol(household.family or [newcomer([])])
    for card in card_sets()["farm"].cards:
        award(household, household.family[0], f"self-test/{card}", among=[card])
    enter(driver)
    driver.look("album-all")
    driver.pick("pages", 1)
    driver.look("album")
    driver.pick("stickers", 0)
    driver.expect(isinstance(driver.shell.layer, CloseUp), "the sticker is shown large")
    driver.look("album-sticker")
    driver.press("close", "scene")
    driver.pick("tray", 0)
    driver.press("larger")
    driver.expect(driver.screen(ScenePage).scene.stuck(), "the sticker is in the picture")
    driver.look("album-scene")
    driver.press("print")
    driver.look("album-print")
    driver.press("close", "back")
    driver.pick("pages", 20)
    driver.look("album-gaps")
    driver.press("play")
    driver.look("album-play")
    driver.shell.home()
    driver.look("home-collectors")
