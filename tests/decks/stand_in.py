"""Photos for the tests of framing, and a stand-in for the picture model that understands them.

Run as a module, it is the app's worker process with the stand-in in place of the model.
"""

import numpy as np
from PIL import Image, ImageDraw

from macroscope_desktop.decks.subjects import framing, worker
from macroscope_desktop.decks.subjects.maps import Maps

COAT, SKIN = (220, 30, 30), (250, 200, 60)  # a subject, and a head


def meadow(seed=0, size=(600, 400)):
    """A ground too busy for the import's crop."""
    patches = np.random.default_rng(seed).integers((0, 60, 0), (130, 200, 255), (20, 30, 3))
    return Image.fromarray(patches.astype(np.uint8)).resize(size, Image.Resampling.NEAREST)


def thing(seed=0, left=420, top=220):
    """A cross, 120 pixels wide, on a meadow."""
    picture = meadow(seed)
    pen = ImageDraw.Draw(picture)
    pen.rectangle((left, top + 40, left + 120, top + 80), COAT)
    pen.rectangle((left + 40, top, left + 80, top + 120), COAT)
    return picture


def person(seed=0):
    """Somebody whose head, 60 pixels high, is around (140, 110)."""
    picture = meadow(seed)
    pen = ImageDraw.Draw(picture)
    pen.rectangle((100, 135, 180, 380), COAT)
    pen.ellipse((115, 80, 165, 140), SKIN)
    return picture


def map_view(picture, box):
    pixels = np.asarray(picture.resize((40, 40), Image.Resampling.BOX, box), np.float32)
    red, green, _ = pixels.transpose(2, 0, 1)
    subject, heads = red > 170, (red > 190) & (green > 150)
    summary = np.resize(pixels[::4, ::4, 2].ravel() - pixels[..., 2].mean(), 384)
    return Maps(subject.astype(np.float32), heads.astype(np.float32), summary)


def work(pipe, data_folder, deck_id):
    """The framing worker, with this stand-in for the model."""
    framing.Mapper = lambda: map_view
    worker.main(pipe, data_folder, deck_id)


def hang(pipe, data_folder, deck_id):
    pipe.recv()


def lack_model(pipe, data_folder, deck_id):
    worker.main(pipe, data_folder, deck_id)


def crash(pipe, data_folder, deck_id):
    raise MemoryError
