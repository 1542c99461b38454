import numpy as np
import pytest

from macroscope_desktop.system.audio.mixer import EFFECTS, MOST_VOICES, RATE, Mixer, recording
from tools import make_sounds

FULL = 32767


def heard(mixer, block=960):
    blocks = []
    while mixer.is_busy:
        blocks.append(mixer.take(block))
        assert len(blocks[-1]) == block
    return np.concatenate(blocks).astype(int)


def alone(effect):
    return np.array(recording(effect), dtype=int)


def clicks(samples):
    """A step reaches the top of the spectrum, where none of our tones lies."""
    padded = np.pad(samples / FULL, 64)
    spectrum = np.fft.rfft(padded)
    spectrum[np.fft.rfftfreq(len(padded), 1 / RATE) < 12000] = 0
    return np.abs(np.fft.irfft(spectrum)).max() > 0.001


def test_the_click_check_hears_an_effect_that_is_cut_off():
    samples = alone("right")
    assert clicks(samples[: np.abs(samples).argmax()])


def test_the_files_are_what_the_tool_makes():
    assert tuple(recipe.__name__ for recipe in make_sounds.RECIPES) == EFFECTS
    for recipe in make_sounds.RECIPES:
        assert np.abs(make_sounds.samples(recipe) - alone(recipe.__name__)).max() <= 1


@pytest.mark.parametrize("effect", EFFECTS)
def test_an_effect_is_short_audible_and_clean(effect):
    samples = alone(effect)
    assert 0.1 <= len(samples) / RATE <= (3.5 if effect == "victory" else 0.8)
    assert 0.25 * FULL < np.abs(samples).max() < 0.7 * FULL
    assert samples[0] == samples[-1] == 0
    assert abs(samples.mean()) < 0.005 * FULL
    assert not clicks(samples)


@pytest.mark.parametrize("block", [1, 441, 3840])
def test_one_effect_comes_out_as_it_is(block):
    mixer = Mixer()
    mixer.add("token")
    assert np.array_equal(np.trim_zeros(heard(mixer, block)), np.trim_zeros(alone("token")))


def test_effects_overlap_at_the_gain():
    mixer = Mixer()
    mixer.gain = 0.5
    mixer.add("dice")
    start = np.array(mixer.take(1000))
    mixer.add("token")
    wanted = alone("dice")
    wanted[1000 : 1000 + len(alone("token"))] += alone("token")
    mixed = np.concatenate([start, heard(mixer)])
    assert np.abs(mixed[: len(wanted)] - wanted / 2).max() <= 1


def test_everything_at_once_never_clips():
    mixer = Mixer()
    for effect in EFFECTS:
        mixer.add(effect)
    assert 0.7 * FULL < np.abs(heard(mixer)).max() < FULL


def test_a_flood_of_effects_is_not_played_out_later():
    mixer = Mixer()
    for _ in range(20 * MOST_VOICES):
        mixer.add("token")
        mixer.take(10)
    assert len(heard(mixer, 100)) < len(alone("token"))


def test_muting_fades_out_what_is_sounding():
    mixer = Mixer()
    mixer.add("victory")
    start = np.array(mixer.take(4000))
    mixer.gain = 0
    rest = heard(mixer)
    assert rest[:960].any() and not rest[960:].any()
    assert not clicks(np.concatenate([start, rest]))
