"""Scores the crops of public photos, with the picture model and without it.

    python -m benchmarks.framing PHOTO_SETS [--tuning N] [--sheets DIR]

It imports the held-out photos, runs `macroscope deck frame`, and judges each crop against the
sets' labels. `tools/photo_sets.py` describes the sets. ECSSD marks no heads, so those in
ecssd_heads.json are model-labelled.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from macroscope_desktop.decks import photos
from macroscope_desktop.decks.cards import Card
from macroscope_desktop.decks.importing.job import import_pictures
from macroscope_desktop.decks.library import Library
from macroscope_desktop.decks.subjects import regions
from macroscope_desktop.decks.subjects.maps import Box
from tools import photo_sets

_HEADS = Path(__file__).with_name("ecssd_heads.json")
_TILE = 200


class Sample(NamedTuple):
    """A photo with its subject: the heads of its people, or else the box of its thing."""

    source: str
    path: Path
    heads: list[Box]
    thing: Box


def ecssd_samples(folder: Path, *, held_out: bool) -> Iterator[Sample]:
    heads = json.loads(_HEADS.read_bytes())
    listed = photo_sets.ecssd(folder, held_out=held_out)
    for path, mask in listed if held_out else listed[1::2]:  # the others were trained on
        box = Image.open(mask).convert("L").point(lambda level: level > 127).getbbox()
        yield Sample("ECSSD", path, heads.get(path.name, []), box)


def coco_samples(folder: Path, *, held_out: bool) -> Iterator[Sample]:
    """Yield the photos with a head a twelfth of their height, or one thing twice any other."""
    for path, things in photo_sets.coco(folder, held_out=held_out).items():
        width, height = Image.open(path).size
        heads = [t.head for t in things if t.head and regions.height(t.head) > height / 12]
        first, *others = sorted(things, key=lambda thing: -thing.area)
        alone = all(first.area > 2 * other.area for other in others)
        if heads or (alone and not first.is_person and 0.05 < first.area / width / height < 0.7):
            yield Sample("COCO", path, heads, first.box)


def is_framed(sample: Sample, card: Card) -> bool:
    """Judge a crop as a portrait, or as the picture of one thing.

    A head must be 90% on the card, at least a fifth of its height, and centred in its middle
    three fifths. A thing's box must be 85% on the card, and span at least three fifths of it.
    """
    x, y, side = _in_pixels(sample, card)
    square, middle = regions.square(x, y, side), regions.square(x, y, 0.6 * side)
    if not sample.heads:
        fills = regions.longer_side(sample.thing) >= 0.6 * side
        return fills and regions.share_inside(sample.thing, square) >= 0.85
    return any(
        regions.share_inside(head, square) >= 0.9
        and regions.height(head) >= side / 5
        and regions.share_inside(regions.square(*regions.centre(head), 1), middle) > 0
        for head in sample.heads
    )


def keeps_people(sample: Sample, card: Card) -> bool:
    """Judge a crop of people by what it keeps.

    A head must be 90% on the card, and no other between 10% and 90%. The card must hold 85% of the
    subject's box, or 85% of the most that a square inside the photo could.
    """
    card_box, short = regions.square(*_in_pixels(sample, card)), min(Image.open(sample.path).size)
    shown = [regions.share_inside(head, card_box) for head in sample.heads]
    most = min(1, short / regions.longer_side(sample.thing))
    is_cut = max(shown) < 0.9 or any(0.1 < share < 0.9 for share in shown)
    return not is_cut and regions.share_inside(sample.thing, card_box) >= 0.85 * most


def _in_pixels(sample: Sample, card: Card) -> tuple[float, float, float]:
    """Return the centre and the side of a card's square."""
    size, crop = Image.open(sample.path).size, card.crop or photos.WHOLE
    return crop.x * size[0], crop.y * size[1], crop.side * min(size)


def frame(data: Path, deck_id: str, count: int) -> None:
    """Run `macroscope deck frame`, and print its time and memory."""
    command = [sys.executable, "-m", "macroscope_desktop", "deck", "frame", deck_id]
    start = time.perf_counter()
    subprocess.run(command, env={**os.environ, "MACROSCOPE_DATA_DIR": str(data)}, check=True)
    wall, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu, megabytes = used.ru_utime + used.ru_stime, used.ru_maxrss / 1024
    print(f"{wall / count:.2f} s a photo, {cpu / count:.2f} s of CPU, {megabytes:.0f} MB at most")


def write_sheets(folder: Path, judged: list[tuple[Sample, Card]]) -> None:
    """Draw each photo beside its card, the misses first and marked in red."""
    folder.mkdir(parents=True, exist_ok=True)
    judged = sorted(judged, key=lambda pair: is_framed(*pair))
    for start in range(0, len(judged), 30):
        sheet = Image.new("RGB", (10 * _TILE, 6 * _TILE), "white")
        for at, (sample, card) in enumerate(judged[start : start + 30]):
            x, y, whole = at % 5 * 2 * _TILE, at // 5 * _TILE, Image.open(sample.path)
            whole.thumbnail((_TILE, _TILE))
            sheet.paste(whole, (x, y))
            sheet.paste(photos.plain_square(card, _TILE - 4), (x + _TILE, y))
            label = f"{sample.path.stem.lstrip('0')} {card.subject and card.subject.kind}"
            ink = "black" if is_framed(sample, card) else "red"
            ImageDraw.Draw(sheet).text((x, y + _TILE - 22), label, ink, font_size=16)
        sheet.save(folder / f"{start // 30}.jpg")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo_sets", type=Path)
    parser.add_argument("--tuning", type=int, default=0, help="use N photos that are not held out")
    parser.add_argument("--sheets", type=Path, help="draw the crops into this folder")
    parser.add_argument("--data", type=Path, help="keep the framed deck in this data folder")
    options = parser.parse_args()
    samples = [
        *coco_samples(options.photo_sets, held_out=not options.tuning),
        *ecssd_samples(options.photo_sets, held_out=not options.tuning),
    ][: options.tuning or None]
    with tempfile.TemporaryDirectory() as scratch:
        data = options.data or Path(scratch)
        library = Library(data)
        imported = import_pictures(library, [sample.path for sample in samples])
        before = {Path(added.source).name: added.card for added in imported.cards}
        samples = [sample for sample in samples if sample.path.name in before]
        frame(data, imported.deck.id, len(samples))
        after = {card.id: card for card in library.deck(imported.deck.id).cards}
        judged = [(sample, after[before[sample.path.name].id]) for sample in samples]
        groups = {"all": judged}
        for pair in judged:
            name = f"{pair[0].source}, {'people' if pair[0].heads else 'animals and things'}"
            groups.setdefault(name, []).append(pair)
        for name, pairs in sorted(groups.items()):
            plain = sum(is_framed(sample, before[sample.path.name]) for sample, _ in pairs)
            found = sum(is_framed(*pair) for pair in pairs)
            print(f"{name:28} {found:3} of {len(pairs):3} framed; {plain:3} without the model")
        people = [sample for sample, _ in judged if sample.heads]
        plain = sum(keeps_people(sample, before[sample.path.name]) for sample in people)
        found = sum(keeps_people(*pair) for pair in judged if pair[0].heads)
        print(f"{'people, by what is kept':28} {found:3} of {len(people):3}; {plain:3} without")
        if options.sheets:
            write_sheets(options.sheets, judged)


if __name__ == "__main__":
    main()
