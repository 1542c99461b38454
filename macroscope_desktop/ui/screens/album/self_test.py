"""Leafs through the album, and opens a sticker if anybody has one."""

from macroscope_desktop.ui.screens.album.close_up import CloseUp
from macroscope_desktop.ui.screens.album.page import AlbumScreen
from macroscope_desktop.ui.shared.driver import Driver


def enter(driver: Driver) -> AlbumScreen:
    """Open the album from the screen that is on top, and wait until it has been read."""
    driver.press("album")
    screen = driver.screen(AlbumScreen)
    driver.wait_for(lambda: screen.albums.is_read, "the albums are read")
    driver.process_events()
    return screen


def play(driver: Driver) -> None:
    """Open the album, and look at a sticker and at another page."""
    albums, family = enter(driver).albums, driver.shell.household.family
    driver.look("album")
    if collectors := [row for row, player in enumerate(family) if albums.stickers(player)]:
        driver.pick("owners", collectors[-1])
        driver.pick("stickers", 0)
        driver.expect(isinstance(driver.shell.layer, CloseUp), "the sticker is shown large")
        driver.look("album-sticker")
        driver.press("close")
        driver.pick("pages", 2)
    driver.press("back")
