"""The Settings screen."""

from collections.abc import Callable, Sequence
from typing import Any

from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.inputs import Choice, Stepper
from macroscope_desktop.ui.kit.keys import KeyCommand
from macroscope_desktop.ui.kit.layouts import Row, RowOrColumn
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture
from macroscope_desktop.ui.kit.screen import Page, Shell
from macroscope_desktop.ui.screens.settings.about import About
from macroscope_desktop.ui.screens.settings.reading import ReadingPanel
from macroscope_desktop.ui.theme import TEXT_SIZES
from macroscope_desktop.words import LANGUAGES, tr

_OWN_NAMES = {"en": "English", "de": "Deutsch", "fr": "Français", "es": "Español"}


def _setting_row(emoji: str, label: str, control: Box) -> Row:
    """Lay out one setting: the picture with this emoji code, its label and its control."""
    words = Box(Row(Label(label, bold=True, wrap=True)), width=140)
    return Row(Picture(art.Emoji(emoji), 60), words, (control, 1), gap=8)


def _per_cent(value: int) -> str:
    return tr("{number}%", number=value)


class SettingsPage(Page):
    """Offers the settings. Each choice takes effect at once, and is stored."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Settings"))
        self._choices: dict[str, Choice[Any]] = {}
        self.bar.add(Button("backup", tr("Backup"), "backup", self._open_backup_sheet, Kind.QUIET))
        self.bar.add(Button("about", tr("About"), "info", lambda: About(shell).open(), Kind.QUIET))
        panels = RowOrColumn((self._general_panel(), 4), (ReadingPanel(self), 3))
        self.body.add((panels, 1), self._language_panel())
        self.household.settings_changed.connect(self._show_settings)

    def _open_backup_sheet(self) -> None:
        from macroscope_desktop.ui.screens.settings.backup import BackupSheet

        BackupSheet(self.shell).open()

    def _general_panel(self) -> Panel:
        """Make the panel for sound, motion, the screen and the text size."""
        now = self.household.settings
        sound = [(True, tr("On"), "sound"), (False, tr("Off"), "mute")]
        motion = [(True, tr("On"), "moving"), (False, tr("Off"), "still")]
        screen = [(False, tr("In a window"), "framed"), (True, tr("Full screen"), "full-screen")]
        volume = Stepper("volume", range(10, 101, 10), now.volume, _per_cent, self._set_volume)
        size = Stepper("text_size", TEXT_SIZES, now.text_size, _per_cent, self._setter("text_size"))
        with_key = tr("Screen ({key})", key=KeyCommand.FULL_SCREEN.key_name)
        return Panel(
            _setting_row("1F514", tr("Sound"), self._choice("sound", sound, self._set_sound)),
            _setting_row("1F3BA", tr("Volume"), volume),
            _setting_row("1F3A0", tr("Motion"), self._choice("motion", motion)),
            _setting_row("1F4FA", with_key, self._choice("full_screen", screen)),
            _setting_row("1F50D", tr("Text size"), size),
        )

    def _language_panel(self) -> Panel:
        options = [("", tr("As the system"), "screen")]
        options += [(code, _OWN_NAMES[code], "speak") for code in LANGUAGES]
        now = self.household.settings.language
        choice = Choice("language", options, now if now in LANGUAGES else "", self._set_language)
        return Panel(_setting_row("1F30D", tr("Language"), choice))

    def _choice(
        self,
        field: str,
        options: Sequence[tuple[bool, str, art.Icon]],
        changed: Callable[[bool], object] | None = None,
    ) -> Choice[bool]:
        """Make the two buttons for a setting. `changed` replaces simply storing the choice."""
        value = getattr(self.household.settings, field)
        self._choices[field] = Choice(field, options, value, changed or self._setter(field))
        return self._choices[field]

    def _setter(self, field: str) -> Callable[[object], None]:
        """Return a function that stores a value in this setting."""
        return lambda value: self.household.change_settings(**{field: value})

    def _show_settings(self) -> None:
        """Show the settings as they are now, since a key or the system may change one."""
        for field, choice in self._choices.items():
            choice.show_value(getattr(self.household.settings, field))

    def _set_sound(self, on: bool) -> None:
        """Turn sound on or off, and play a sample. A volume of 0, from an edited file, goes up."""
        self.household.change_settings(sound=on)
        self._set_volume(self.household.settings.volume or 10)

    def _set_volume(self, volume: int) -> None:
        """Store the volume, and play a sample."""
        self.household.change_settings(volume=volume)
        self.shell.sound.play("crystal")

    def _set_language(self, language: str) -> None:
        """Change the language, and rebuild the screens, which are worded when they are built."""
        self.household.change_settings(language=language)
        self.shell.home(page := SettingsPage(self.shell))
        page.refocus(f"language-{language}")
