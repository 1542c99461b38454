"""Reads the public photo sets on which the framing is trained and scored.

ECSSD (Shi, Yan, Xu and Jia, 2016) has a mask of each photo's subject. COCO (Lin and others, 2014)
has a box for each thing, and points on each person. Both were labelled by people. The sets are
not part of this project: docs/framing.md says how to lay them out.
"""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from macroscope_desktop.decks.subjects.maps import Box

_NOSE, _EYES, _EARS, _SHOULDERS = (0,), (1, 2), (3, 4), (5, 6)
# A head's height, as a multiple of the distance between two of COCO's points.
_SPANS = ((_EYES, _EYES, 3.6), (_EARS, _EARS, 1.5), (_NOSE, _EARS, 1.75))
_HEAD_WIDTH = 0.8  # of its height


class Thing(NamedTuple):
    """One labelled thing or person on a COCO photo."""

    box: Box
    area: float  # in pixels
    is_person: bool
    head: Box | None  # if the face has points


def ecssd(folder: Path, *, held_out: bool) -> list[tuple[Path, Path]]:
    """List photos with their masks. Every eighth is held out from training and tuning."""
    photos = sorted((folder / "ECSSD" / "images").glob("*.jpg"))
    masks = folder / "ECSSD" / "ground_truth_mask"
    chosen = (photo for photo in photos if (int(photo.stem) % 8 == 0) == held_out)
    return [(photo, masks / f"{photo.stem}.png") for photo in chosen]


def coco(folder: Path, *, held_out: bool) -> dict[Path, list[Thing]]:
    """Read every part of COCO under `folder`. Its validation split is held out."""
    split = "val2017" if held_out else "train2017"
    found: dict[str, tuple[Path, list[Thing]]] = {}
    for path in sorted(folder.glob(f"**/annotations/instances_{split}.json")):
        people = json.loads(path.with_name(f"person_keypoints_{split}.json").read_bytes())
        points = {each["id"]: each["keypoints"] for each in people["annotations"]}
        things = defaultdict(list)
        for label in json.loads(path.read_bytes())["annotations"]:
            things[f"{label['image_id']:012}.jpg"].append(_thing(label, points.get(label["id"])))
        found |= {name: (path.parents[1] / split / name, each) for name, each in things.items()}
    return {photo: things for photo, things in sorted(found.values()) if photo.exists()}


def _thing(label: dict[str, Any], points: list[float] | None) -> Thing:
    """Make a Thing of a COCO label and, for a person, its key points."""
    left, top, width, height = label["bbox"]
    head = _head(points) if points else None
    return Thing((left, top, left + width, top + height), label["area"], bool(points), head)


def _head(numbers: list[float]) -> Box | None:
    """Estimate a head's box from the points on its face and shoulders."""
    triples = np.reshape(numbers, (-1, 3))
    points = {at: complex(x, y) for at, (x, y, labelled) in enumerate(triples) if labelled}
    face = np.array([points[at] for at in (*_EYES, *_EARS) if at in points])
    if len(face) < 2:
        return None
    x, y = (face.real.min() + face.real.max()) / 2, face.imag.mean()
    heights = [
        times * abs(points[one] - points[other])
        for ones, others, times in _SPANS
        for one in set(ones) & points.keys()
        for other in set(others) & points.keys()
    ]
    if all(at in points for at in _SHOULDERS):
        heights.append(abs(sum(points[at] for at in _SHOULDERS) / 2 - complex(x, y)))
    half = max(heights, default=0) / 2
    return (x - half * _HEAD_WIDTH, y - half, x + half * _HEAD_WIDTH, y + half) if half else None
