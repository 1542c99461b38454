"""The faces of the players' animals and robots."""

import numpy as np
import pytest
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from macroscope_desktop.storage.profiles import ANIMALS, ROBOTS
from macroscope_desktop.ui.kit.art import Emoji
from macroscope_desktop.ui.shared.table.expressions import Mood, head_svg

FACES = [Emoji(code) for _, code in ANIMALS] + [f"robots/{name}" for name in ROBOTS]


def pixels(face, mood):
    image = QImage(128, 128, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(QByteArray(head_svg(face, mood))).render(painter)
    return np.array(image.constBits(), dtype=int).reshape(128, 128, 4)


@pytest.mark.parametrize("face", FACES)
def test_every_mood_looks_different_and_leaves_no_hole_in_the_face(qapp, face):
    heads = [pixels(face, mood) for mood in Mood]
    for at, head in enumerate(heads):
        for other in heads[:at]:
            assert (np.abs(head - other).max(axis=2) > 60).sum() > 100
        assert ((heads[0][..., 3] > 0) & (head[..., 3] == 0))[:112].sum() < 10
