"""The process that holds Qt's speech engine.

Making the engine takes seconds on Linux, and PySide keeps Python's lock all that time, so even a
thread would freeze the window. This process ends when its standard input does.
"""

import os
import sys
import threading
from typing import TYPE_CHECKING

import msgspec
from PySide6.QtCore import QCoreApplication, QLocale, QObject, Qt, Signal

from macroscope_desktop.system.audio.speech_protocol import (
    Configure,
    Configured,
    Reply,
    Request,
    Said,
    Say,
    Status,
)

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

# Where the system's own region has no voice for a language.
_HOME_REGIONS = {"en": "en_GB", "de": "de_DE", "fr": "fr_FR", "es": "es_ES"}


def main(engine_name: str) -> int:
    """Speak what the standard input asks for. An empty `engine_name` takes the system's engine."""
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"  # or macOS reports no progress
    app = QCoreApplication(["macroscope"])
    engine = _working_engine(engine_name)
    if engine is None:
        _reply(Configured(Status.NO_ENGINE))
        return 0
    server = _Server(engine)
    reader = threading.Thread(target=server.read_requests, daemon=True)
    reader.start()
    code = app.exec()
    reader.join(1)  # a thread that is still inside Qt when Python ends aborts the process
    return code


def _working_engine(name: str) -> "QTextToSpeech | None":
    """Make the named engine, or else the first real one that starts."""
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:  # a system library that it links is missing
        return None
    real = [each for each in QTextToSpeech.availableEngines() if each != "mock"]
    engines = map(QTextToSpeech, [name] if name else sorted(real, key=lambda n: n == "sapi"))
    return next((e for e in engines if e.state() is not QTextToSpeech.State.Error), None)


def _reply(reply: Reply) -> None:
    os.write(sys.stdout.fileno(), msgspec.json.encode(reply) + b"\n")


class _Server(QObject):
    """Carries out the app's requests on the engine, and reports back."""

    _received = Signal(object)

    def __init__(self, engine: "QTextToSpeech") -> None:
        super().__init__()
        self._engine = engine
        self._locales = engine.availableLocales()
        self._saying: int | None = None
        self._has_begun = False
        self._received.connect(self._handle, Qt.ConnectionType.QueuedConnection)
        engine.stateChanged.connect(self._report_state)

    def read_requests(self) -> None:
        """Pass each line of input to the main thread, and then None. It blocks."""
        with os.fdopen(sys.stdin.fileno(), "rb", closefd=False) as lines:
            for line in lines:
                self._received.emit(msgspec.json.decode(line, type=Request))
        self._received.emit(None)

    def _handle(self, request: Request | None) -> None:
        """Carry out one request. None ends the process."""
        if isinstance(request, Configure):
            _reply(self._configure(request))
            return
        self._saying = None
        self._engine.stop()
        if request is None:
            QCoreApplication.quit()
        elif request.text:
            self._say(request)

    def _say(self, request: Say) -> None:
        self._saying, self._has_begun = request.number, False
        self._engine.say(request.text)

    def _configure(self, wanted: Configure) -> Configured:
        """Set the engine's language, voice, rate and volume, and report the voices on offer."""
        engine, locale = self._engine, self._locale_for(wanted.language)
        if locale is None:
            return Configured(Status.NO_LANGUAGE if self._locales else Status.NO_ENGINE)
        engine.setLocale(locale)
        voices = {voice.name(): voice for voice in engine.availableVoices()}
        if voices:
            usual = voices.get(engine.voice().name()) or next(iter(voices.values()))
            engine.setVoice(voices.get(wanted.voice, usual))
        engine.setRate(wanted.rate)
        engine.setVolume(wanted.volume)
        return Configured(Status.READY, tuple(voices), engine.voice().name())

    def _locale_for(self, language: str) -> QLocale | None:
        """Choose among a language's regions: the system's, then its home, then any."""
        preferred = (QLocale.system().name(), _HOME_REGIONS.get(language))
        fitting = [each for each in self._locales if each.name().partition("_")[0] == language]
        return min(fitting, key=lambda e: [e.name() != name for name in preferred], default=None)

    def _report_state(self, state: "QTextToSpeech.State") -> None:
        """Report the end of a sentence. That of one cut off can come before the next has begun."""
        self._has_begun |= state is state.Speaking
        ended = state is state.Error or (state is state.Ready and self._has_begun)
        if ended and self._saying is not None:
            _reply(Said(self._saying, heard=state is state.Ready))
            self._saying = None
