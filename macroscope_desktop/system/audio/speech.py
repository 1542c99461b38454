"""Speaks through the system's voices, by way of the speech process."""

import re
import sys
from pathlib import Path

import msgspec
from PySide6.QtCore import QObject, QProcess, QTimer, Signal

import macroscope_desktop
from macroscope_desktop.system.audio.speech_protocol import (
    FLAG,
    Configure,
    Configured,
    Reply,
    Request,
    Say,
    Status,
)

LONGEST_TEXT = 1500

# Engines take these for markup or commands, and a name may hold anything.
_NOT_SPEECH = re.compile(r"[<>&\[\]\\\x00-\x1f\ud800-\udfff]")
_LEAST_WAIT, _WAIT_PER_LETTER = 2000, 130  # milliseconds until an engine counts as stuck


class Speech(QObject):
    """One voice. No method waits, and with no engine each does nothing."""

    engine = ""  # the name of Qt's engine; empty is the system's

    status_changed = Signal()
    speaking_changed = Signal(bool)
    said = Signal(str)  # a text that the engine has spoken to its end

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.status = Status.OFF
        self.voices: tuple[str, ...] = ()
        self.voice = ""
        self.is_speaking = False
        self._process: QProcess | None = None
        self._configuration: Configure | None = None
        self._latest = Say(0, "")
        self._reports_ends = True
        self._timeout = QTimer(self)
        self._timeout.setSingleShot(True)
        self._timeout.timeout.connect(self._give_up_waiting)

    def configure(self, configuration: Configure) -> None:
        """Choose the language, voice, rate and volume. The first call starts the engine."""
        if self.status is Status.OFF:
            self._start()
        if configuration != self._configuration:
            self._configuration = configuration
            self._send(configuration)

    def say(self, text: str) -> None:
        """Cut off what is being said, and say this. While the engine loads, the latest waits."""
        self._latest = Say(self._latest.number + 1, _NOT_SPEECH.sub(" ", text[:LONGEST_TEXT]))
        if self.status is Status.READY:
            self._send_latest()

    def close(self) -> None:
        """End the speech process. `configure` starts another."""
        if process := self._process:
            self._process = None
            process.closeWriteChannel()
            QTimer.singleShot(3000, process, process.kill)
        self._configuration, self._latest = None, Say(self._latest.number, "")
        self._set_status(Configured(Status.OFF))

    def shut_down(self) -> None:
        """End every speech process as the app quits, so that none outlives it."""
        self.close()
        for process in self.findChildren(QProcess):
            if not process.waitForFinished(300):
                process.kill()
                process.waitForFinished(300)

    def _start(self) -> None:
        """Start the speech process."""
        process = self._process = QProcess(self)
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._read_replies)
        process.stateChanged.connect(self._notice_end)
        process.finished.connect(process.deleteLater)
        self._set_status(Configured(Status.LOADING))
        if getattr(sys, "frozen", False):
            process.start(sys.executable, [FLAG, self.engine])
        else:
            process.setWorkingDirectory(str(Path(macroscope_desktop.__file__).parent.parent))
            process.start(sys.executable, ["-m", macroscope_desktop.__name__, FLAG, self.engine])

    def _send(self, request: Request) -> None:
        if self._process:
            self._process.write(msgspec.json.encode(request) + b"\n")

    def _send_latest(self) -> None:
        """Send the latest sentence to the speech process, and start its timeout."""
        self._send(self._latest)
        self._timeout.start(_LEAST_WAIT + _WAIT_PER_LETTER * len(self._latest.text))
        self._set_speaking(bool(self._latest.text.strip()) and self._reports_ends)

    def _read_replies(self) -> None:
        """Handle what the speech process reports: its voices, or the end of a sentence."""
        while self._process and self._process.canReadLine():
            try:
                reply = msgspec.json.decode(bytes(self._process.readLine().data()), type=Reply)
            except msgspec.DecodeError:  # a library's own chatter
                continue
            if isinstance(reply, Configured):
                self._set_status(reply)
            elif reply.number == self._latest.number:
                self._reports_ends = True
                self._set_speaking(False)
                if reply.heard:
                    self.said.emit(self._latest.text)

    def _set_status(self, configured: Configured) -> None:
        """Note the engine's state, and say the waiting sentence if it has just become ready."""
        before, self.status = self.status, configured.status
        self.voices, self.voice = configured.voices, configured.voice
        if self.status is not Status.READY:
            self._set_speaking(False)
        elif before is not Status.READY and self._latest.text:
            self._send_latest()
        self.status_changed.emit()

    def _notice_end(self) -> None:
        """Go on without a voice if the process has crashed, or could not be started."""
        if self._process and self._process.state() is QProcess.ProcessState.NotRunning:
            self._process = None
            self._set_status(Configured(Status.NO_ENGINE))

    def _give_up_waiting(self) -> None:
        """Stop holding up the game for an engine that does not finish, as with no sound card."""
        self._reports_ends = False
        self._set_speaking(False)

    def _set_speaking(self, speaking: bool) -> None:
        if not speaking:
            self._timeout.stop()
        if speaking != self.is_speaking:
            self.is_speaking = speaking
            self.speaking_changed.emit(speaking)
