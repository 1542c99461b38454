"""The child process that holds Qt's speech engine, for one language.

Making the engine takes seconds on Linux, and PySide keeps Python's lock all that time, so even a
thread would freeze the window.
"""

import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLocale, QObject, Qt, Signal
from PySide6.QtTextToSpeech import QTextToSpeech

from macroscope_desktop.system.audio import voices
from macroscope_desktop.system.audio.speech_protocol import Manner, Said, Say, Status, VoicesFound
from macroscope_desktop.system.processes import Pipe

_State = QTextToSpeech.State


def serve(pipe: Pipe, engine_name: str, language: str) -> None:
    """Report the language's voices, and then speak. With no name, any real engine will do."""
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"  # or macOS reports no progress
    app = QCoreApplication(["macroscope"])
    QLocale.setDefault(QLocale(language))  # an engine starts in this, and may lack the system's
    real = sorted(set(QTextToSpeech.availableEngines()) - {"mock"}, key=lambda n: n == "sapi")
    status = Status.NO_ENGINE
    for name in [engine_name] if engine_name else real:
        with _own_speech_dispatcher() if name == "speechd" else nullcontext():
            engine = QTextToSpeech(name)
        if locale := voices.best_locale(engine.availableLocales(), language):
            reader = _Reader(pipe, engine, locale)
            threading.Thread(target=reader.receive_requests, daemon=True).start()
            app.exec()
        elif engine.availableLocales():
            status = Status.NO_LANGUAGE
    pipe.send(VoicesFound(status))


@contextmanager
def _own_speech_dispatcher() -> Iterator[None]:
    """Start a speech-dispatcher for this process alone, to which the block can connect.

    Qt cancels every client's speech whenever it stops or speaks, so it must not share the desktop's
    with a screen reader. This one reads the same configuration, and so has the same voices.
    """
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        socket = Path(folder, "socket")
        os.environ["SPEECHD_ADDRESS"] = f"unix_socket:{socket}"
        command = ["speech-dispatcher", "--run-single", "--communication-method=unix_socket"]
        command += [f"--socket-path={socket}", f"--pid-file={folder}/pid", f"--log-dir={folder}"]
        with suppress(OSError):  # it is not installed, and the engine will have no voices
            # It refuses to start in a locale that is not installed.
            server = subprocess.Popen(command, env=os.environ | {"LC_ALL": "C.UTF-8"})
            while server.poll() is None and not socket.exists():
                time.sleep(0.02)
        yield


class _Reader(QObject):
    """Speaks the app's sentences, and reports when each has ended."""

    _received = Signal(object)

    def __init__(self, pipe: Pipe, engine: QTextToSpeech, locale: QLocale) -> None:
        super().__init__()
        self._pipe, self._engine = pipe, engine
        self._saying: int | None = None
        self._has_begun = False
        engine.setLocale(locale)
        engine.stateChanged.connect(self._report_state)
        self._voices = {voice.name(): voice for voice in engine.availableVoices()}
        offered = voices.short_list(list(self._voices), engine.voice().name())
        self._received.connect(self._say, Qt.ConnectionType.QueuedConnection)
        pipe.send(VoicesFound(Status.READY, offered, frozenset(self._voices)))

    def receive_requests(self) -> None:
        """Pass each request to the main thread. It blocks."""
        while True:
            self._received.emit(self._pipe.recv())

    def _say(self, request: Say) -> None:
        self._saying = None
        self._engine.stop()
        if request.text:
            self._prepare_engine(request.manner)
            self._saying, self._has_begun = request.number, False
            self._engine.say(request.text)

    def _prepare_engine(self, manner: Manner) -> None:
        """Set the engine's output, voice, rate and volume for the next sentence."""
        if self._engine.engine() == "winrt":  # it keeps the output that it was made with
            self._engine.stateChanged.disconnect(self._report_state)
            self._engine = QTextToSpeech("winrt")
            self._engine.stateChanged.connect(self._report_state)
        if manner.voice in self._voices:
            self._engine.setVoice(self._voices[manner.voice])
        self._engine.setRate(manner.rate)
        self._engine.setVolume(manner.volume)

    def _report_state(self, state: _State) -> None:
        """Report the end of a sentence. That of one cut off can come before the next has begun."""
        self._has_begun |= state is _State.Speaking
        ended = state is _State.Error or (state is _State.Ready and self._has_begun)
        if ended and self._saying is not None:
            self._pipe.send(Said(self._saying, heard=state is _State.Ready))
            self._saying = None
