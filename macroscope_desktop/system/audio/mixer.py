"""Adds up the effects that sound at the same time."""

import io
import wave
from array import array
from collections import deque
from collections.abc import Generator, Iterator
from functools import cache
from itertools import islice, zip_longest
from math import copysign, tanh

from macroscope_desktop.resources import read_asset

EFFECTS = ("dice", "token", "crystal", "right", "wrong", "victory", "reveal", "sticker")
RATE = 32000  # one channel of 16 bits
MOST_VOICES = 6

_FULL = 32767
_KNEE = 0.7 * _FULL  # one effect alone stays below it

Stream = Generator[bytes, int, None]


@cache
def recording(effect: str) -> "array[int]":
    """Return the samples of a sound effect."""
    with wave.open(io.BytesIO(read_asset(f"sounds/{effect}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


def _limited(sample: float) -> int:
    """Round a loud sample off into the 16-bit range, where cutting it would crackle."""
    over, room = abs(sample) - _KNEE, _FULL - _KNEE
    return int(sample if over <= 0 else copysign(_KNEE + room * tanh(over / room), sample))


class Mixer:
    """Sums the effects that are playing. One thread may `add` while another `take`s samples."""

    def __init__(self) -> None:
        self.gain = 1.0
        self.frames_taken = 0
        self._heard_gain = 1.0
        self._waiting: deque[str] = deque(maxlen=MOST_VOICES)
        self._voices: list[Iterator[int]] = []

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting or self._voices)

    def add(self, effect: str) -> None:
        """Queue an effect, to start with the next block of samples."""
        self._waiting.append(effect)

    def clear(self) -> None:
        """Drop every effect. Call it only while nothing takes samples."""
        self._waiting.clear()
        self._voices = []

    def take(self, frames: int) -> "array[int]":
        """Return the next block of mixed samples, padded with silence."""
        self.frames_taken += frames
        self._start_waiting_effects()
        parts = [list(islice(voice, frames)) for voice in self._voices]
        self._voices = [v for v, p in zip(self._voices, parts, strict=True) if len(p) == frames]
        # A new gain is reached gradually, since a step is heard as a click.
        start, self._heard_gain = self._heard_gain, self.gain
        slope = (self._heard_gain - start) / max(frames, 1)
        sums = enumerate(map(sum, zip_longest(*parts, fillvalue=0)))
        block = array("h", (_limited(total * (start + slope * n)) for n, total in sums))
        return block + array("h", [0]) * (frames - len(block))

    def stream(self) -> Stream:
        """Make a device's generator, which is sent a number of frames and yields their bytes."""
        frames = yield b""
        while True:
            frames = yield self.take(frames).tobytes()

    def _start_waiting_effects(self) -> None:
        if not self._voices:
            self._heard_gain = self.gain
        # The same effect twice at the same instant would only be louder.
        for effect in {self._waiting.popleft() for _ in range(len(self._waiting))}:
            if len(self._voices) < MOST_VOICES:
                self._voices.append(iter(recording(effect)))
