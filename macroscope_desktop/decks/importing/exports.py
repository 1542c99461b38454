"""Sorts out what Google Takeout, iPhones and Apple Photos put beside the photos.

Their exports hold originals next to edited versions, thumbnails, and sidecar files with titles.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import metadata, naming, sheet, sources
from macroscope_desktop.decks.importing.sources import Source
from macroscope_desktop.decks.importing.suffixes import FILM_SUFFIXES, PICTURE_SUFFIXES
from macroscope_desktop.words import Refusal

_CUT_AT = 40  # Takeout shortens only names that are longer than this, in bytes
_COUNTER = re.compile(r" ?\(\d+\)\Z")
_SIDECARS = (".json", ".xmp", ".aae", ".thm", ".lrv", ".pp3", ".dop")
_MEDIA_NAME = re.compile(
    rf"(.*(?:{'|'.join(map(re.escape, PICTURE_SUFFIXES + FILM_SUFFIXES))}|\.dng))(\..*)?", re.DOTALL
)
_TAKEOUT = re.compile(r"(?:^|.*/)takeout(?: ?\(?\d+\)?)?/", re.DOTALL)
_TAKEOUT_EXTRAS = re.compile(
    r"takeout/([^/]*\.html$|google.[^/]*/(trash|bin|papierkorb|corbeille|papelera)(/|$))"
)
_EDITED = re.compile(rf"(.+?)(?:[-_ ]{naming.EDITED}| ?\({naming.EDITED}\))", re.DOTALL)
_IPHONE_EDITED = re.compile(r"((?:.*/)?(?:img_|[a-z]{4}))e(\d{4}(?: \d+)?)", re.DOTALL)
_THUMBNAIL = re.compile(r"(?<![^/])(?:thumb(?:nail)?s|miniatur(?:es|as|en))/|[-_.]thumb(?:nail)?$")

_ID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_APPLE_LIBRARY = re.compile(
    rf"""(.*?\.(?:photos?|ap)library/)
    | (|.*/) (?: (?:originals|resources/derivatives)/[0-9a-f]/{_ID}
                | database/photos\.(?:sqlite|db)$ )""",
    re.VERBOSE | re.DOTALL,
)
_APPLE_PHOTO = re.compile(rf"(?:^|/)(originals|masters|resources/renders)/(?:.*/({_ID}))?")
_APPLE_PREVIEW = re.compile(rf"resources/derivatives/(?:masters/)?[0-9a-f]/({_ID})_")


class Export:
    """Tells, for the files of one import, which are photos and what belongs to each."""

    def __init__(self, found: Sequence[Source]) -> None:
        found = list(_without_library_extras(found))
        self._sidecars = {key: each for each in found for key in _sidecar_keys(_key(each.name))}
        self._stems = {_stem(each.name) for each in found if _is_picture(each.name)}
        self.files = [each for each in found if not self._is_extra(each.name)]

    def facts(self, picture: str) -> metadata.Facts:
        """Return the title and the month in the sidecars of the picture with this name."""
        name, stem = _key(picture), _stem(picture)
        title = taken = ""
        with suppress(Refusal):  # without its sidecar, the picture is still a card
            for found in self._sidecar_facts(name, stem):
                title, taken = title or found.title, taken or found.taken
        return metadata.Facts(title, taken)

    def edited_versions(self) -> dict[str, str]:
        """Return the name of each original that has been edited, with its edited version's."""
        pictures = [each for each in self.files if each.size and _is_picture(each.name)]
        edits = {stem: each.name for each in pictures for stem in _original_stems(each.name)}
        return {
            each.name: edits[stem]
            for each in self.files
            if _is_picture(each.name) and (stem := _stem(each.name)) in edits
        }

    def _sidecar_facts(self, name: str, stem: str) -> Iterator[metadata.Facts]:
        """Yield what a picture's .xmp files say, and then its Takeout sidecar."""
        for key in (f"{name}.xmp", f"{stem}.xmp"):
            if key in self._sidecars:
                yield metadata.of_xmp(self._sidecars[key].read(limits.MEGABYTE))
        for key, is_cut in _takeout_keys(name, stem):
            if sidecar := self._sidecars.get(key):
                owner, facts = metadata.of_takeout_sidecar(sidecar.read(limits.MEGABYTE))
                start = _split_counter(stem)[0].rpartition("/")[2]
                if not (is_cut and owner) or _key(owner).startswith(start):
                    yield facts
                    return

    def _is_extra(self, name: str) -> bool:
        """Return whether it is a sidecar, a thumbnail, a Live Photo's film or a deleted photo."""
        key, stem = _key(name), _stem(name)
        if key.endswith(_SIDECARS) or _TAKEOUT_EXTRAS.match(key):
            return True
        if key.endswith((".mov", ".mp4", ".mp")):
            return not self._stems.isdisjoint((stem, key, stem.removesuffix("_hevc")))
        full_size = _THUMBNAIL.sub("", stem)
        return full_size != stem and full_size in self._stems


def _key(name: str) -> str:
    """Return a path for comparing, which is the same in every archive of a split Takeout."""
    key = unicodedata.normalize("NFC", name).lower()
    takeout = _TAKEOUT.match(key)
    return f"takeout/{key[takeout.end() :]}" if takeout else key


def _stem(name: str) -> str:
    """Return a path for comparing, without its extension."""
    return re.sub(r"\.[^./]*$", "", _key(name))


def _is_picture(name: str) -> bool:
    return name.lower().endswith(PICTURE_SUFFIXES)


def _split_counter(stem: str) -> tuple[str, str]:
    """Split "cat(1)" into "cat" and "(1)"."""
    start = _COUNTER.sub("", stem)
    return start, stem.removeprefix(start)


def _sidecar_keys(name: str) -> Iterator[str]:
    """Yield the keys under which a sidecar is found, and none for another file.

    Whatever is left of ".supplemental-metadata" is dropped: a.jpg.suppl(1).json is a.jpg(1).json.
    """
    if name.endswith((".xmp", ".json")):
        yield name
    if name.endswith(".json"):
        start, counter = _split_counter(name.removesuffix(".json"))
        if media := _MEDIA_NAME.fullmatch(start):
            yield f"{media[1]}{counter}.json"


def _takeout_keys(name: str, stem: str) -> Iterator[tuple[str, bool]]:
    """Yield the keys that a picture's Takeout sidecar may have, and whether each is cut short."""
    start, counter = _split_counter(stem)
    plain = start + name[len(stem) :]
    yield from ((f"{key}.json", False) for key in (name, plain + counter, stem))
    while len(plain.rpartition("/")[2].encode()) > _CUT_AT:
        plain = plain[:-1]
        yield f"{plain}{counter}.json", True


def _original_stems(name: str) -> Iterator[str]:
    """Yield the stems that the original may have, if this is an edited picture's name."""
    stem = _stem(name)
    start, counter = _split_counter(stem)
    if edited := _EDITED.fullmatch(start) or _IPHONE_EDITED.fullmatch(start):
        yield "".join(edited.groups()) + counter
    if render := re.fullmatch(rf"(.*)resources/renders/([0-9a-f]/{_ID})_.*", stem):
        yield f"{render[1]}originals/{render[2]}"
    original, dash, rest = start.rpartition("-")
    is_long = len(start.rpartition("/")[2].encode()) > _CUT_AT
    if dash and is_long and any(word.startswith(rest) for word in naming.EDITED_WORDS):
        yield original + counter


def _without_library_extras(found: Sequence[Source]) -> Iterator[Source]:
    """Yield all files, but of an Apple Photos library only the photos and their edits.

    A photo of which the library holds only previews is still in iCloud, and is reported so.
    """
    marks = (_APPLE_LIBRARY.match(each.name.lower()) for each in found)
    roots = {mark[1] or mark[2] for mark in marks if mark}
    previews: dict[str, str] = {}
    present = set()
    for each in found:
        name = each.name.lower()
        folders = (name[: slash.end()] for slash in re.finditer("^|/", name)) if roots else ()
        if (root := next((folder for folder in folders if folder in roots), None)) is None:
            yield each
        elif photo := _APPLE_PHOTO.match(name[len(root) :]):
            present.add(photo[2])
            if not (re.search(rf"{_ID}_", name) or name.endswith(".plist")) or _is_picture(name):
                yield each
        elif preview := _APPLE_PREVIEW.search(name):
            previews.setdefault(preview[1], each.name)
        elif sheet.is_sheet(name) and each.folder.lower() == root:
            yield each
    for photo_id, preview_name in previews.items():
        if photo_id not in present:
            yield sources.refused(preview_name, sources.not_downloaded())
