"""Synthesises the sound effects into `assets/sounds`.

python -m tools.make_sounds
"""

import wave
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from macroscope_desktop.system.audio.mixer import RATE

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"

Wave = NDArray[np.float64]
Timbre = tuple[tuple[float, float], ...]  # each partial's frequency ratio and strength

WOOD: Timbre = ((1, 1), (1.58, 0.55), (2.37, 0.35), (3.42, 0.15))
MARIMBA: Timbre = ((1, 1), (2, 0.15), (4, 0.2))
GLASS: Timbre = ((1, 1), (2.76, 0.18))
HUM: Timbre = ((1, 1), (2, 0.45), (3, 0.2))


def frequency(semitones: int) -> float:
    """Return the hertz of the note so many semitones above middle C."""
    return float(261.63 * 2 ** (semitones / 12))


def sample_times(seconds: float) -> Wave:
    """Return the time of each sample in a sound of this length."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def fade_in_and_out(sound: Wave, attack: float) -> Wave:
    """Fade a sound in over `attack` seconds and out at its end, since a step is a click."""
    rise = np.minimum(np.arange(len(sound)) / (attack * RATE), 1)
    fall = np.minimum(np.linspace(3, 0, len(sound)), 1)
    return np.asarray(sound * np.sin(rise * np.pi / 2) ** 2 * np.sin(fall * np.pi / 2) ** 2)


def struck_note(timbre: Timbre, hertz: float, seconds: float, attack: float = 0.004) -> Wave:
    """Synthesise a note whose higher partials die sooner, as in anything that is hit."""
    t = sample_times(seconds)
    partials = [
        strength * np.sin(2 * np.pi * hertz * ratio * t) * np.exp(-4 * ratio**0.6 * t / seconds)
        for ratio, strength in timbre
    ]
    return fade_in_and_out(np.sum(partials, axis=0), attack)


def mix(parts: Iterable[tuple[float, Wave]], peak: float) -> Wave:
    """Add sounds up, each from its own starting second, and scale the sum to `peak`."""
    placed = [np.pad(part, (round(start * RATE), 0)) for start, part in parts]
    length = max(map(len, placed))
    whole = np.sum([np.pad(part, (0, length - len(part))) for part in placed], axis=0)
    return np.asarray(whole * peak / np.abs(whole).max())


def dice() -> Wave:
    """Synthesise two dice, each bouncing ever sooner and softer."""
    knocks = (
        (
            start + 0.5 * (1 - 0.72**n),
            0.76**n * struck_note(WOOD, hertz + 70 * (n % 3), 0.05, 0.0015),
        )
        for start, hertz in ((0, 620), (0.055, 810))
        for n in range(6)
    )
    return mix(knocks, 0.55)


def token() -> Wave:
    """Synthesise the pop of a small cork, for a token being taken."""
    t = sample_times(0.12)
    phase = 2 * np.pi * np.cumsum(880 - 560 * np.exp(-t / 0.035)) / RATE
    return mix([(0, fade_in_and_out(np.sin(phase) * np.exp(-t / 0.035), 0.004))], 0.5)


def crystal() -> Wave:
    """Synthesise three rising glass notes, for a crystal being won."""
    notes = enumerate((28, 31, 36))
    return mix(((0.06 * n, struck_note(GLASS, frequency(note), 0.32)) for n, note in notes), 0.3)


def right() -> Wave:
    """Synthesise a rising chord on a marimba, for a right guess."""
    notes = ((0, 12, 0.25), (0.09, 16, 0.25), (0.18, 19, 0.25), (0.27, 24, 0.5))
    return mix(((at, struck_note(MARIMBA, frequency(note), long)) for at, note, long in notes), 0.5)


def wrong() -> Wave:
    """Synthesise a mild "uh-oh", for a wrong guess."""
    notes = ((0, 4, 0.24), (0.2, 0, 0.45))
    return mix(
        ((at, struck_note(HUM, frequency(note), long, 0.02)) for at, note, long in notes), 0.45
    )


def trumpet_note(note: int, seconds: float) -> Wave:
    """Synthesise a held trumpet note, which brightens as it swells and then wavers a little."""
    t = sample_times(seconds)
    vibrato = 1 + 0.004 * np.sin(2 * np.pi * 5.5 * t) * np.minimum(t / 0.5, 1)
    phase = 2 * np.pi * np.cumsum(frequency(note) * vibrato) / RATE
    bright = 0.3 + 0.32 * np.minimum(t / 0.06, 1)
    return fade_in_and_out(
        np.sum([bright**n * np.sin((n + 1) * phase) for n in range(6)], axis=0), 0.02
    )


def victory() -> Wave:
    """Synthesise a fanfare: a trumpet's call, a held chord, and bells over it."""
    call = ((0, 7, 0.13), (0.14, 7, 0.13), (0.28, 7, 0.13), (0.42, 12, 0.4), (0.86, 7, 0.19))
    answer = ((1.06, 12, 0.19), (1.26, 16, 0.19))
    tune = [(at, trumpet_note(note, long)) for at, note, long in (*call, *answer)]
    chord = [(1.48, 0.55 * trumpet_note(note, 1.7)) for note in (0, 7, 16, 19)]
    sparkle = enumerate((24, 28, 31, 36))
    bells = [
        (1.5 + 0.1 * n, 0.5 * struck_note(MARIMBA, frequency(note), 0.9)) for n, note in sparkle
    ]
    return mix((*tune, *chord, *bells), 0.65)


def reveal() -> Wave:
    """Synthesise a harp's quick run upwards, for the lid sliding off."""
    notes = enumerate((0, 2, 4, 7, 9, 12, 14, 16, 19))
    return mix(((0.04 * n, struck_note(HUM, frequency(note + 7), 0.4)) for n, note in notes), 0.35)


def sticker() -> Wave:
    """Synthesise a pop and a twinkle, for a new sticker."""
    twinkle = (
        (0.1 + 0.08 * n, 0.4 * struck_note(GLASS, frequency(p), 0.4))
        for n, p in enumerate((31, 38))
    )
    return mix(((0, token()), *twinkle), 0.4)


RECIPES: tuple[Callable[[], Wave], ...] = (
    dice,
    token,
    crystal,
    right,
    wrong,
    victory,
    reveal,
    sticker,
)


def samples(recipe: Callable[[], Wave]) -> NDArray[np.int16]:
    """Make a recipe's sound as 16-bit samples."""
    return np.round(recipe() * 32767).astype(np.int16)


def main() -> None:
    for recipe in RECIPES:
        with wave.open(str(FOLDER / f"{recipe.__name__}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples(recipe).tobytes())


if __name__ == "__main__":
    main()
