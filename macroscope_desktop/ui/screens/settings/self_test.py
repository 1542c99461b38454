"""Changes some settings on the real window, changes them back, and restores a backup."""

import tempfile
from pathlib import Path

from macroscope_desktop.backup import SUFFIX
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.screens.settings.backup import back_up
from macroscope_desktop.ui.shared.driver import Driver


def play(driver: Driver) -> None:
    """Go through the settings from the home screen, and leave them as they were."""
    household = driver.shell.household
    before = household.settings
    driver.press("settings", "voice_speed-more", "volume-less")
    driver.expect(household.settings.voice_speed > before.voice_speed, "the voice gets faster")
    driver.expect(household.settings.volume < before.volume, "the volume goes down")
    driver.look("settings")
    driver.press("voice_speed-less", "volume-more")
    driver.press(f"language-{before.language}", "about")
    driver.look("settings-about")
    driver.press("ok", "backup")
    driver.look("settings-backup")
    driver.press("close")
    _back_up_and_restore(driver)
    driver.expect(household.settings == before, "the settings are as they were")


def _back_up_and_restore(driver: Driver) -> None:
    """Back up, remove a player, and get that player back by opening the file."""
    household, guest = driver.shell.household, Player("self-test", "Zoë")
    household.enrol([guest])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, f"family{SUFFIX}")
        back_up(driver.shell, path)
        driver.find("ok")
        driver.look("backup-made")
        driver.press("ok")
        household.forget(guest)
        driver.shell.router.open_paths([path])
        driver.look("backup-opened")
        driver.press("yes")
        driver.find("ok")
        driver.look("backup-restored")
        driver.press("ok")
    driver.expect(guest in household.family, "the backup has brought a player back")
    household.forget(guest)
