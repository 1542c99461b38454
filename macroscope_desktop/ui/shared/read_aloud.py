"""The button that turns reading aloud on and off, and what to do when there is no voice."""

import sys

from macroscope_desktop.system.audio.speech_protocol import Status
from macroscope_desktop.ui.kit.buttons import Action, Kind, Toggle
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.words import tr


class ReadAloudButton(Toggle):
    """Turns reading aloud on and off. It calls `turned_on` to give the voice something to say."""

    def __init__(self, shell: Shell, turned_on: Action) -> None:
        on = shell.voice.is_on
        super().__init__("read-aloud", tr("Read aloud"), "read-aloud", on, self._set, Kind.BARE)
        self._shell, self._turned_on = shell, turned_on
        self._is_awaited = False  # a press here has started the engine
        shell.household.settings_changed.connect(self._follow_settings)

    def _set(self, on: bool) -> None:
        voice = self._shell.voice
        voice.set_on(on)
        if on:
            self._turned_on()
            if not self._is_awaited:
                self._is_awaited = True
                voice.speech.status_changed.connect(self._explain_silence)

    def _follow_settings(self) -> None:
        self.setChecked(self._shell.voice.is_on)

    def _explain_silence(self) -> None:
        if self._shell.voice.speech.status in (Status.NO_ENGINE, Status.NO_LANGUAGE):
            show_toast(self, tr("There is no voice to read with. Settings says how to get one."))


def how_to_get_a_voice(status: Status) -> str:
    """Say what is missing, and where this system offers it."""
    missing = (
        tr("This computer has no voice for this language.")
        if status is Status.NO_LANGUAGE
        else tr("This computer has no voice.")
    )
    if sys.platform == "win32":
        where = tr("Add one in Windows' Settings, under Time & language, Speech.")
    elif sys.platform == "darwin":
        where = tr("Add one in System Settings, under Accessibility, Spoken Content.")
    else:
        where = tr("Install the packages speech-dispatcher and espeak-ng.")
    return f"{missing} {where}"
