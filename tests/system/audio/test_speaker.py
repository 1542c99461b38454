import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import pytest

from macroscope_desktop.system.audio import device
from macroscope_desktop.system.audio.mixer import recording
from macroscope_desktop.system.audio.speaker import Speaker

TOKEN = recording("token").tobytes()


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(Speaker, "linger", 0.02)


def test_a_sound_longer_than_the_patience_is_played_to_its_end():
    heard = []

    @contextmanager
    def slow(stream):
        def drain():
            next(stream)
            while speaker.mixer.is_busy:
                heard.append(stream.send(2000))
                time.sleep(0.02)

        (thread := threading.Thread(target=drain)).start()
        yield
        thread.join()

    speaker = Speaker(slow)
    speaker.patience = 0.7
    speaker.play("victory")
    until_idle(speaker)
    assert b"".join(heard).startswith(recording("victory").tobytes())


def until_idle(speaker):
    deadline = time.monotonic() + 20
    while speaker._thread or any(t.name == "sound" for t in threading.enumerate()):
        assert time.monotonic() < deadline
        time.sleep(0.002)


class Tape:
    """A device that takes a second of sound as soon as it is open."""

    def __init__(self, on_closing=lambda: None):
        self.takes, self.is_open, self._on_closing = [], False, on_closing

    @contextmanager
    def __call__(self, stream):
        self.is_open = True
        next(stream)
        self.takes.append(stream.send(32000))
        yield
        self._on_closing()
        self.is_open = False


def test_the_device_is_open_only_while_something_sounds():
    tape = Tape()
    speaker = Speaker(tape)
    for count in (1, 2):
        speaker.play("token")
        until_idle(speaker)
        assert len(tape.takes) == count and not tape.is_open
        assert tape.takes[-1].startswith(TOKEN)


def test_an_effect_that_comes_while_the_device_closes_is_played():
    tape = Tape(lambda: len(tape.takes) == 1 and speaker.play("token"))
    speaker = Speaker(tape)
    speaker.play("dice")
    until_idle(speaker)
    assert len(tape.takes) == 2 and tape.takes[1].startswith(TOKEN)


def test_miniaudio_draws_the_whole_effect():
    blocks = []

    def tapped(stream):
        block = next(stream)
        while True:
            blocks.append(block := stream.send((yield block)))

    speaker = Speaker(lambda stream: device.playing(tapped(stream), ["NULL"]))
    speaker.play("token")
    until_idle(speaker)
    assert b"".join(blocks).startswith(TOKEN)


@pytest.mark.parametrize(("retry", "searches"), [(30, 1), (0, 3)])
def test_a_missing_device_is_looked_for_again_only_after_a_while(retry, searches):
    tries = []

    def missing(stream):
        tries.append(stream)
        raise device.NoDevice

    speaker = Speaker(missing)
    speaker.retry = retry
    for _ in range(3):
        speaker.play("dice")
        until_idle(speaker)
    assert len(tries) == searches and not speaker.mixer.is_busy


def test_an_unplugged_device_is_given_up():
    @contextmanager
    def unplugged(stream):
        yield

    speaker = Speaker(unplugged)
    speaker.patience = 0.02
    speaker.play("dice")
    until_idle(speaker)
    assert not speaker.mixer.is_busy


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux's audio libraries print.")
def test_what_the_audio_libraries_print_is_not_shown(capfd, monkeypatch):
    miniaudio = pytest.importorskip("miniaudio")

    def grumble(**options):
        os.write(2, b"ALSA lib: cannot find card '0'\n")
        raise miniaudio.MiniaudioError

    monkeypatch.setattr(miniaudio, "PlaybackDevice", grumble)
    speaker = Speaker()
    speaker.play("dice")
    until_idle(speaker)
    os.write(2, b"afterwards")
    assert capfd.readouterr().err == "afterwards"


PROGRAM = """
import sys, threading, time
from contextlib import contextmanager
from macroscope_desktop.system.audio import device
from macroscope_desktop.system.audio.speaker import Speaker
reached = threading.Event()

@contextmanager
def sounding(stream):
    with device.playing(stream, ["NULL"]):
        reached.set()
        yield

def absent(stream):
    try:
        device.playing(stream, ["WEBAUDIO"]).__enter__()
    finally:
        reached.set()

def stuck(stream):
    reached.set()
    time.sleep(600)

Speaker(globals()[sys.argv[1]]).play("victory")
reached.wait()
print("done")
"""


@pytest.mark.parametrize("output", ["sounding", "absent", "stuck"])
def test_quitting_in_the_middle_is_prompt_and_quiet(output):
    command = [sys.executable, "-c", PROGRAM, output]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout.strip(), done.stderr) == (0, "done", "")
