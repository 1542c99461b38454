"""Finds a photo's title and the month in which it was taken, inside it or in a sidecar file."""

import html
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from PIL import ExifTags, Image, IptcImagePlugin

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import naming, text
from macroscope_desktop.decks.importing.suffixes import SUFFIXES
from macroscope_desktop.decks.manifest import one_line

_MOST_WORDS = 10  # more is a story about the photo, which nobody could guess
_IPTC_TITLE, _IPTC_HEADLINE, _IPTC_CAPTION = (2, 5), (2, 105), (2, 120)
_BY_A_MACHINE = re.compile(
    r"""digital \s (still \s)? (camera|image) | camera \s pictures | ^sony \s dsc | ^<.*>$ | ^vluu\b
    | ^dcim [\\/] | exif_jpeg | ^lead \s technologies | ^maker: | ^applemark | jpegmini | ^creator:
    | ^(processed|created|made|edited|generated|scanned|converted|shot|taken|optimi[sz]ed
        |erstellt|gescannt|créé|numérisé|creado|escaneado)
      \s (with|by|using|on|mit|von|avec|par|con|por) \s
    | ^(default|jpe?g|ascii|unicode|none|null|unknown|binary \s comment|my \s beautiful \s picture
        |samsung (\s (csc|techwin))?|olympus|gopro|dji|mediatek \s camera \s application)$
    | ^(?-i: (oz)? (cof|dav|sdr|mde|nor|bty|btr|ptr|rbt|fbt|rpt|edf|rhdr|hdrpl|hdr|dig|bst|mmexport)
        (md|hdr)? (_?[a-zA-Z]{2,5}(?<=[A-Z]) | _[a-z]+)? )$
    | ^[{\[] | \w=\w | ^\S*\d{4}\S*\d{3}\S*$ | :// | \ufffd""",
    re.IGNORECASE | re.VERBOSE,
)
# A camera whose clock was never set starts on one of these days.
_DATE = re.compile(r"(?!(?:1970|1980|2000)\D01\D01)((?:18|19|20)\d\d)[:-](0[1-9]|1[0-2])", re.A)


class Facts(NamedTuple):
    """What is kept of a photo's metadata. Either may be empty."""

    title: str = ""
    taken: str = ""  # its year and month: "2024-07"


def of_picture(picture: Image.Image) -> Facts:
    """Return the facts in an opened picture's metadata."""
    exif: dict[int, Any] = {}
    iptc: Any = {}
    explorer_title = ""
    with suppress(Exception):  # viewers show a photo whose metadata is damaged
        exif |= picture.getexif()
        exif |= picture.getexif().get_ifd(ExifTags.IFD.Exif)
        explorer_title = exif[ExifTags.Base.XPTitle].decode("utf-16-le")
    with suppress(Exception):
        iptc = IptcImagePlugin.getiptcinfo(picture) or {}  # type: ignore[arg-type]
    packet, tags = picture.info.get("xmp"), ExifTags.Base
    xmp = of_xmp(packet) if isinstance(packet, bytes) else Facts()
    titles = (
        xmp.title,
        _text(iptc.get(_IPTC_TITLE)),
        explorer_title,
        _text(picture.info.get("Title")),
        _text(iptc.get(_IPTC_HEADLINE)),
        _text(iptc.get(_IPTC_CAPTION)),
        _text(exif.get(tags.ImageDescription)),
    )
    camera = [_text(exif.get(tag)) for tag in (tags.Make, tags.Model)]
    taken = _month([str(exif.get(tags.DateTimeOriginal)), xmp.taken])
    return Facts(_first_usable(titles, camera), taken)


def of_xmp(packet: bytes) -> Facts:
    """Return the facts in an .xmp file, or in a picture's XMP packet."""
    xmp = packet[: limits.MEGABYTE].decode(errors="replace")
    titles = _xmp_values(xmp, "dc:title", "photoshop:Headline", "dc:description")
    dates = _xmp_values(xmp, "exif:DateTimeOriginal", "photoshop:DateCreated")
    return Facts(_first_usable(titles), _month(dates))


def of_takeout_sidecar(data: bytes) -> tuple[str, Facts]:
    """Return the file's name and the facts in a Google Takeout .json file.

    Its "title" is normally the file's name, and its "description" is what a person typed.
    """
    name = title = taken = ""
    with suppress(Exception):  # any field may be missing, or of another type
        fields = json.loads(data, strict=False)
        name = _text(fields.get("title"))
        title = _first_usable([_text(fields.get("description")), name])
        if seconds := int(fields["photoTakenTime"]["timestamp"]):
            taken = _month([str(datetime.fromtimestamp(seconds))])
    return name, Facts(title, taken)


def _month(dates: Iterable[str]) -> str:
    """Return the year and month of the first sound date, or ""."""
    return next(("-".join(date.groups()) for date in map(_DATE.match, dates) if date), "")


def _first_usable(titles: Iterable[str], camera: Iterable[str] = ()) -> str:
    """Return the first title that a person wrote and that is short enough to be guessed."""
    camera_words = " ".join(camera).casefold().split()
    for title in (one_line(title[: 10 * limits.LETTERS]) for title in titles):
        words = title.casefold().split()
        if len(title) > limits.LETTERS or len(words) > _MOST_WORDS:
            continue
        # One word of the maker's name may well be meant: "apple", on an iPhone.
        is_one_word = len(words) == 1 and title.isalpha() and not title.isupper()
        names_camera = set(words) <= set(camera_words) and not is_one_word
        if names_camera or title.lower().endswith(SUFFIXES) or _BY_A_MACHINE.search(title):
            continue
        if naming.answers_in(f"{title}.jpg"):
            return title
    return ""


def _xmp_values(xmp: str, *fields: str) -> Iterator[str]:
    """Yield the texts of these fields. XMP is searched, since programs write it ill-formed."""
    for field in fields:
        value = rf"""\s{field}=(?:"([^"<]*)"|'([^'<]*)')
            | <{field}\b[^<>]*(?<!/)> (?:\s*<rdf:[^<>]*>){{0,2}} (?:<!\[CDATA\[)? ([^<\]]*)"""
        if found := re.search(value, xmp, re.VERBOSE):
            yield html.unescape("".join(found.groups("")))


def _text(value: object) -> str:
    """Return a metadata value as text. Pillow reads EXIF as Latin-1, though most is UTF-8."""
    if isinstance(value, bytes):
        return text.decoded(value.partition(b"\0")[0][:1000]) or ""
    if not isinstance(value, str):
        return ""
    with suppress(UnicodeError):
        value = value.encode("latin-1").decode()
    return value.partition("\0")[0]
