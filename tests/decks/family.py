"""Pictures, folders and archives for the tests of family decks."""

import io
import itertools
import zipfile
from datetime import date, timedelta
from pathlib import Path
from unittest import mock

from PIL import Image

from macroscope_desktop.decks import sweeping
from macroscope_desktop.decks.importing.job import import_pictures

RED, GREEN, BLUE, YELLOW = QUARTERS = (200, 40, 40), (40, 160, 70), (40, 70, 200), (230, 200, 40)
SAMPLES = Path(__file__).parents[1] / "samples"

_serial = itertools.count()


def quartered(size=(96, 64), colours=QUARTERS, mode="RGB"):
    tiny = Image.new(mode, (2, 2))
    tiny.putdata(colours)
    return tiny.resize(size, Image.Resampling.NEAREST)


def saved(picture, kind="JPEG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def photo():
    """A JPEG like no other."""
    number = next(_serial)
    return saved(quartered((64 + number % 40, 48 + number // 40 % 40)), comment=str(number))


def quarters(picture):
    """Its colours from the top left to the bottom right. Takes a path or a picture."""
    if not isinstance(picture, Image.Image):
        picture = Image.open(io.BytesIO(Path(picture).read_bytes()))
    spots = [(x * picture.width // 4, y * picture.height // 4) for y in (1, 3) for x in (1, 3)]
    return [picture.convert("RGB").getpixel(spot) for spot in spots]


def is_near(seen, wanted, tolerance=14):
    pairs = zip(itertools.chain(*seen), itertools.chain(*wanted), strict=True)
    return all(abs(one - other) <= tolerance for one, other in pairs)


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def imported(library, folder, files, **options):
    return import_pictures(library, [write(folder, files)], **options)


def answers(result):
    return {added.source: added.card.answers for added in result.cards}


def reasons(result):
    return {skipped.source: skipped.reason for skipped in result.skipped}


def contents(folder):
    """Every file below it, but for the library's lock."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != "decks.lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def use_on(library, days):
    """Sweep as a launch does, on each of these days from today."""
    for day in days:
        with mock.patch.object(sweeping, "date") as calendar:
            calendar.today.return_value = date.today() + timedelta(day)
            library.sweep()


def mutated(data, chance):
    """With a few bytes changed, dropped or repeated."""
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        at, length = chance.randrange(len(data) + 1), chance.choice((1, 1, 1, 4, 40))
        piece = data[at : at + length]
        marks = bytes(chance.choices(b'"\n\r,;|\\/.-e019{}[]\0\xff', k=length))
        data[at : at + length] = chance.choice((chance.randbytes(length), marks, b"", piece * 2))
    return bytes(data)
