"""The settings for reading aloud: on or off, the voice and its speed."""

from macroscope_desktop.system.audio.speech_protocol import Status
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.art import Emoji
from macroscope_desktop.ui.kit.inputs import Choice, Stepper
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.panels import Label, Panel, Picture, flexible
from macroscope_desktop.ui.kit.screen import Screen
from macroscope_desktop.ui.shared.read_aloud import how_to_get_a_voice
from macroscope_desktop.words import language, tr, tr_noop

_PARROT = Emoji("1F99C")
_SPEEDS = {
    -2: tr_noop("Very slow"),
    -1: tr_noop("Slow"),
    0: tr_noop("Normal speed"),
    1: tr_noop("Fast"),
    2: tr_noop("Very fast"),
}


class ReadingPanel(Panel):
    """Offers reading aloud with its voice and speed, and says why there is no voice."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(gap=10)
        self._screen, self._household = screen, screen.household
        self._voice = screen.shell.voice
        self._offered: tuple[str, ...] = ()
        options = [(True, tr("On"), "read-aloud"), (False, tr("Off"), "mute")]
        self._switch = Choice("read_aloud", options, self._voice.is_on, self._set_on)
        self._remark = flexible(Label(wrap=True))
        self._voices = Column()
        speed = self._household.settings.voice_speed
        self.column.add(
            Label(tr("Read aloud"), theme.LARGE, bold=True),
            (Row((Picture(_PARROT, 150, grow=True), 2), (self._remark, 3)), 1),
            self._switch,
            Stepper("voice_speed", range(-2, 3), speed, lambda n: tr(_SPEEDS[n]), self._set_speed),
            self._voices,
        )
        self._household.settings_changed.connect(self._refresh)
        self._voice.speech.status_changed.connect(self._refresh)
        if self._voice.is_on:
            self._voice.load()
        self._refresh()

    def _refresh(self) -> None:
        """Show the voice's present state, and the system's voices once they are known."""
        speech = self._voice.speech
        self._switch.show_value(self._voice.is_on)
        self._remark.setText(self._explanation(speech.status))
        if speech.voices != self._offered:
            self._offered = speech.voices
            self._voices.refill(*([self._voice_chooser()] if len(speech.voices) > 1 else []))
            if not self._screen.focused_name():
                self._screen.refocus()

    def _explanation(self, status: Status) -> str:
        """Say what reading aloud does, or why it is silent."""
        if status in (Status.NO_ENGINE, Status.NO_LANGUAGE):
            return how_to_get_a_voice(status)
        if status is Status.LOADING:
            return tr("Looking for this computer's voices…")
        return tr("The app says what to do next, so that a child can play without reading.")

    def _voice_chooser(self) -> Stepper:
        """Make the stepper that goes through the system's voices."""
        names, current = self._offered, self._voice.speech.voice

        def wording(number: int) -> str:
            return tr("Voice: {name}", name=names[number].replace("+", " ")[-32:])

        start = names.index(current) if current in names else 0
        return Stepper("voice", range(len(names)), start, wording, self._set_voice)

    def _set_on(self, on: bool) -> None:
        self._voice.set_on(on)
        self._give_sample()

    def _set_speed(self, speed: int) -> None:
        self._household.change_settings(voice_speed=speed)
        self._give_sample()

    def _set_voice(self, number: int) -> None:
        chosen = self._household.settings.voices | {language(): self._offered[number]}
        self._household.change_settings(voices=chosen)
        self._give_sample()

    def _give_sample(self) -> None:
        """Say a greeting, if reading aloud is on."""
        if self._voice.is_on:
            announce(self, tr("Hello! Shall we play a game?"), Audience.PUBLIC)
