"""Importing twelve-megapixel JPEGs, against a plain Pillow loop. Needs Linux or macOS.

Each contender runs as a process of its own, so its time includes starting Python and its peak
memory is its own. The photos are synthetic, with a phone photo's size in bytes. A third of them
are sideways. Half carry a Display P3 profile, which the import converts and the loop ignores.
"""

import argparse
import io
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SIZE = (4032, 3024)
DISTINCT = 6

PLAIN_LOOP = """
import sys
from pathlib import Path
from PIL import Image, ImageOps
for path in sorted(Path(sys.argv[1]).iterdir()):
    photo = ImageOps.exif_transpose(Image.open(path))
    size = (1600, 1200) if photo.width > photo.height else (1200, 1600)
    photo.resize(size).save(Path(sys.argv[2]) / path.name, quality=88)
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self):
        return f"{self.seconds:.1f} s ({self.cpu_seconds:.1f} CPU s), {self.megabytes:.0f} MB"


def photo(seed):
    import numpy as np
    from PIL import Image, ImageChops
    from PySide6.QtGui import QColorSpace

    rng = np.random.default_rng(seed)

    def noise(cell, most):
        shape = (SIZE[1] // cell, SIZE[0] // cell, 3)
        coarse = Image.fromarray(rng.integers(0, most, shape, np.uint8))
        return coarse.resize(SIZE, Image.Resampling.BILINEAR)

    picture = ImageChops.add(ImageChops.add(noise(500, 190), noise(12, 45)), noise(1, 16))
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = 1 if seed % 3 else 6
    profile = QColorSpace(QColorSpace.NamedColorSpace.DisplayP3).iccProfile().data()
    picture.save(file, "JPEG", quality=92, exif=exif, icc_profile=profile if seed % 2 else None)
    return file.getvalue()


def write_photos(folder, count):
    """A number after the end of each JPEG keeps it from being a duplicate."""
    photos = [photo(seed) for seed in range(DISTINCT)]
    for number in range(count):
        (folder / f"IMG_{number:04}.JPG").write_bytes(photos[number % DISTINCT] + b"%d" % number)


def measure(*arguments, data):
    began = time.perf_counter()
    child = subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        env=os.environ | {"MACROSCOPE_DATA_DIR": str(data)},
    )
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{arguments} failed")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Cost(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes)


def plain(folder):
    with tempfile.TemporaryDirectory() as target:
        return measure("-c", PLAIN_LOOP, folder, target, data=target)


def ours(folder):
    from macroscope_desktop.decks.library import Library

    with tempfile.TemporaryDirectory() as data:
        cost = measure("-m", "macroscope_desktop", "deck", "import", folder, data=data)
        if len(Library(Path(data)).decks()[0].cards) != len(list(folder.iterdir())):
            sys.exit("Not every photo became a card.")
    return cost


def median(costs):
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def compare(folder, options):
    fill(folder, options.photos)
    size = statistics.fmean(path.stat().st_size for path in folder.iterdir()) / 1e6
    print(f"{options.photos} photos of {size:.1f} MB, {os.cpu_count()} cores")
    runs = [(plain(folder), ours(folder)) for _ in range(options.repeats)]
    loop, few = map(median, zip(*runs, strict=True))
    print(f"plain loop: {loop}\nimport:     {few}")
    print(f"{loop.seconds / few.seconds:.2f} times as fast (goal: 3, in under 500 MB)", flush=True)
    if options.many:
        fill(folder, options.many)
        many = ours(folder)
        each = (many.seconds / options.many) / (few.seconds / options.photos)
        print(f"import of {options.many}: {many}")
        print(f"time for each {each:.2f}, memory {many.megabytes / few.megabytes:.2f} (goal: 1.2)")


def fill(folder, count):
    """In another process, because a child's peak memory starts from its parent's."""
    measure("-m", "benchmarks.importing", "--write", folder, "--photos", count, data=folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=int, default=100)
    parser.add_argument("--many", type=int, default=1000, help="0 leaves the large import out")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--write", type=Path, metavar="FOLDER", help="only write the photos")
    options = parser.parse_args()
    if options.write:
        options.write.mkdir(parents=True, exist_ok=True)
        write_photos(options.write, options.photos)
        return
    with tempfile.TemporaryDirectory() as folder:
        compare(Path(folder), options)


if __name__ == "__main__":
    main()
