"""Records all that reaches the players, to compare two games with different hidden pictures."""

import zlib
from typing import NamedTuple

import msgspec
from PySide6.QtGui import QCursor

from macroscope_desktop.sessions import hidden_picture
from macroscope_desktop.system import background
from macroscope_desktop.system.audio.speaker import Speaker
from macroscope_desktop.system.audio.speech import Speech
from tests.ui.audit import accessible_text
from tests.ui.frames import frames, hold_motions


class Seen(NamedTuple):
    press: str
    pixels: list
    accessible_text: list
    announcements: list
    speech: list
    sights: list  # encoded, the table's and every seat's


def listener(launch, monkeypatch, faces_in):
    """Return a function that opens the window with the voice on, and cards `faces_in` a colour.

    Its driver's `spoken` collects what the voice and the speaker are given.
    """
    hold_motions(monkeypatch)
    spoken = []
    monkeypatch.setattr(Speech, "configure", lambda self, configuration: None)
    monkeypatch.setattr(Speech, "say", lambda self, text: text and spoken.append(text))
    monkeypatch.setattr(Speaker, "play", lambda self, effect: spoken.append(f"({effect})"))

    def start(colour, **options):
        monkeypatch.setattr(hidden_picture, "face_in_look", faces_in(colour))
        QCursor.setPos(-100, -100)  # or it would light up what the last game left it over
        driver = launch(sound=True, read_aloud=True, **options)
        driver.spoken = spoken
        return driver

    return start


def watch(driver, presses):
    """Note each press with its frames, accessible text, announcements, speech and sights."""
    seen, heard, spoken = [], [], driver.spoken
    listening = driver.shell.announced.connect(heard.append)
    for name in presses.split():
        driver.press(name)
        driver.shell.repaint()  # painting asks for the small pictures
        driver.wait_for(lambda: not background.is_busy(), "the card is drawn")
        shots = [zlib.crc32(frame.constBits()) for frame in frames(driver.shell, 4)]
        session = driver.shell.screens[-1].session
        sights = [msgspec.json.encode(session.sight(s)) for s in (None, *range(len(session.seats)))]
        seen.append(Seen(name, shots, accessible_text(driver.shell), [*heard], [*spoken], sights))
        heard.clear()
        spoken.clear()
    driver.shell.disconnect(listening)
    return seen


def differences(one, other):
    """Name the ways in which two games could be told apart."""
    pairs = list(zip(one, other, strict=True))
    return {
        way for way in Seen._fields if any(getattr(a, way) != getattr(b, way) for a, b in pairs)
    }
