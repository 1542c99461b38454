"""The system's audio device, through miniaudio."""

import builtins
import importlib.util
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from typing import Any

from macroscope_desktop.controllers.audio.mixer import RATE, Stream

# Not JACK, which may start a server, and not the null device, which would play to nobody.
BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO", "OSS")

_PERIOD = 30  # milliseconds


class NoDevice(Exception):
    """Nothing can be heard on this machine just now."""


@contextmanager
def playing(stream: Stream, backends: Sequence[str] = BACKENDS) -> Iterator[None]:
    """The device draws on `stream` from a thread of its own. Opening it may be slow."""
    try:
        miniaudio = _miniaudio()
    except (ImportError, OSError) as error:
        raise NoDevice from error
    next(stream)
    try:
        with _hushed():
            device = miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=_PERIOD,
                backends=[miniaudio.Backend[name] for name in backends],
                app_name="Macroscope",
            )
        with closing(device):
            device.start(stream)
            yield
    except miniaudio.MiniaudioError as error:
        raise NoDevice from error


@cache
def _miniaudio() -> Any:
    """Our own copy of the module, without numpy and the network: it would load them for nothing."""

    def frugally(name: str, *details: Any) -> Any:
        if name == "numpy":
            raise ImportError(name)
        return __import__("urllib" if name == "urllib.request" else name, *details)

    spec = importlib.util.find_spec("miniaudio")
    if spec is None or spec.loader is None:
        raise ImportError("miniaudio")
    module = importlib.util.module_from_spec(spec)
    vars(module)["__builtins__"] = vars(builtins) | {"__import__": frugally}
    spec.loader.exec_module(module)
    return module


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA and PulseAudio print their search for a device straight to the standard error."""
    if sys.platform in ("win32", "darwin") or sys.__stderr__ is None:
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
