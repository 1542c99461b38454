"""A made-up language that is as long as the longest real one."""

import re
from functools import cache

from macroscope_desktop import words
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.shell import language


@cache
def stretched(text):
    """Every word grows by two fifths. Fields stay as they are."""

    def stretch(found):
        word = found[0]
        return word if word[0] == "{" else word + word[len(word) - round(0.4 * len(word)) :]

    return re.sub(r"\{\w+\}|[A-Za-z]+", stretch, text)


def speak_at_length(monkeypatch):
    monkeypatch.setattr(language, "switch_to", lambda choice: None)
    monkeypatch.setattr(words, "_translate", stretched)
    monkeypatch.setattr(art, "_sprites", art._Cache())  # stretched words must not outlast the test
