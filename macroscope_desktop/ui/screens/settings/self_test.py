"""Changes some settings on the real window, and changes them back."""

from macroscope_desktop.ui.shared.driver import Driver


def play(driver: Driver) -> None:
    household = driver.shell.household
    before = household.settings
    driver.press("settings", "voice_speed-more", "volume-less")
    driver.expect(household.settings.voice_speed > before.voice_speed, "the voice gets faster")
    driver.expect(household.settings.volume < before.volume, "the volume goes down")
    driver.look("settings")
    driver.press("voice_speed-less", "volume-more")
    driver.press(f"language-{before.language}", "about")
    driver.look("settings-about")
    driver.press("ok", "back")
    driver.expect(household.settings == before, "the settings are as they were")
