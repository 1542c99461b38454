"""The system's audio device, through miniaudio."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from importlib import import_module

from macroscope_desktop.system.audio.mixer import RATE, Stream

# Not JACK, which may start a server, and not the null device, which would play to nobody.
BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO", "OSS")

_PERIOD = 30  # milliseconds


class NoDevice(Exception):
    """Nothing can be heard on this machine just now."""


def load_library() -> None:
    """Load miniaudio ahead of the first sound. It is slow to load, since it brings numpy."""
    with suppress(ImportError, OSError):
        import_module("miniaudio")


@contextmanager
def playing(stream: Stream, backends: Sequence[str] = BACKENDS) -> Iterator[None]:
    """Open the device, which may be slow, and let its own thread draw samples from `stream`."""
    try:
        import miniaudio
    except (ImportError, OSError) as error:
        raise NoDevice from error
    next(stream)
    try:
        with _standard_error_hidden():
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


@contextmanager
def _standard_error_hidden() -> Iterator[None]:
    """Discard the standard error, to which ALSA and PulseAudio print their search for a device."""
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
