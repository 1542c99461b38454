"""Speaks through the system's voices, by way of the speech process."""

import os

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from macroscope_desktop.system.audio.pronouncing import for_the_ear
from macroscope_desktop.system.audio.speech_protocol import Manner, Said, Say, Status, VoicesFound
from macroscope_desktop.system.processes import Pipe
from macroscope_desktop.system.timers import one_shot
from macroscope_desktop.system.watched_child import WatchedChild

_LONGEST_TEXT = 1500
_LONGEST_START = 60_000  # milliseconds until an engine counts as missing
_LEAST_WAIT, _WAIT_PER_LETTER = 2000, 130  # milliseconds until a sentence counts as stuck


class Speech(QObject):
    """One voice. No method waits, and with no engine each does nothing."""

    status_changed = Signal()
    speaking_changed = Signal(bool)
    said = Signal(str)  # a text that the engine has spoken to its end

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_speaking = False
        self._found = VoicesFound(Status.OFF)
        self._child: WatchedChild | None = None
        self._manner = Manner()
        self._number, self._text = 0, ""  # of the latest sentence
        self._reports_ends = True
        self._timeout = one_shot(self, self._give_up_waiting)

    @property
    def status(self) -> Status:
        return self._found.status

    @property
    def voice(self) -> str:
        """The name of the voice in use, or "" if there is none."""
        chosen = self._manner.voice
        return chosen if chosen in self._found.installed else next(iter(self._found.offered), "")

    @property
    def voices(self) -> tuple[str, ...]:
        """The names of the voices to choose from, with the one in use among them."""
        return tuple(filter(None, dict.fromkeys((*self._found.offered, self.voice))))

    def configure(self, manner: Manner) -> None:
        """Choose how the next sentences are spoken. A new language starts an engine."""
        before, self._manner = self._manner, manner
        if self.status is Status.OFF or manner.language != before.language:
            self._end_process(Status.LOADING)
            engine = os.environ.get("MACROSCOPE_SPEECH_ENGINE", "")
            self._child = WatchedChild(self, _serve, engine, manner.language)
            self._child.received.connect(self._handle_process_report)
            self._child.ended.connect(lambda: self._end_process(Status.NO_ENGINE))
            self._timeout.start(_LONGEST_START)

    def say(self, text: str) -> None:
        """Cut off what is being said, and say this. While the engine loads, the latest waits."""
        self._number += 1
        self._text = for_the_ear(text[:_LONGEST_TEXT], self._manner.language)
        self._send_latest()

    def close(self) -> None:
        """End the speech process. `configure` starts another."""
        self._end_process(Status.OFF)

    def _send_latest(self) -> None:
        """Have a ready engine say the latest text, or stop if it is empty. Sets `is_speaking`."""
        if self._child and self.status is Status.READY:
            manner = replace(self._manner, voice=self.voice)
            self._child.send(Say(self._number, self._text, manner))
            self._timeout.start(_LEAST_WAIT + _WAIT_PER_LETTER * len(self._text))
            self._set_speaking(bool(self._text) and self._reports_ends)

    def _handle_process_report(self, report: VoicesFound | Said) -> None:
        match report:
            case Said(number=self._number):
                self._reports_ends = True
                self._set_speaking(False)
                if report.heard:
                    self.said.emit(self._text)
            case VoicesFound(status=Status.READY):
                self._found = report
                self._send_latest()
                self.status_changed.emit()
            case VoicesFound():
                self._end_process(report.status)

    def _end_process(self, status: Status) -> None:
        """End any speech process, forget its sentence, and signal the new status."""
        if self._child:
            self._child.close()
        self._child, self._text, self._found = None, "", VoicesFound(status)
        self._set_speaking(False)
        self.status_changed.emit()

    def _give_up_waiting(self) -> None:
        """Stop waiting for an engine that does not start, or, with no sound card, finish."""
        if self.status is Status.LOADING:
            self._end_process(Status.NO_ENGINE)
        else:
            self._reports_ends = False
            self._set_speaking(False)

    def _set_speaking(self, speaking: bool) -> None:
        if not speaking:
            self._timeout.stop()
        if speaking != self.is_speaking:
            self.is_speaking = speaking
            self.speaking_changed.emit(speaking)


def _serve(pipe: Pipe, engine: str, language: str) -> None:
    """Run as the speech process. Only that loads Qt's speech library, which may fail to load."""
    from macroscope_desktop.system.audio import speech_process

    speech_process.serve(pipe, engine, language)
