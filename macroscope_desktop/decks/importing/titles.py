"""Finds the title that a person gave a photo, in its metadata or in a sidecar file."""

import html
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from PIL import ExifTags, Image, IptcImagePlugin

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import codepages, naming
from macroscope_desktop.decks.importing.suffixes import SUFFIXES
from macroscope_desktop.decks.manifest import one_line
from macroscope_desktop.storage.files import decode_text

_MOST_WORDS = 10  # more is a story about the photo, which nobody could guess
_MOST_XMP_BYTES = limits.MEGABYTE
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


def of_picture(picture: Image.Image) -> str:
    """Return the title in an opened picture's metadata, or "" if there is none to use."""
    exif: Mapping[int, Any] = {}
    iptc: Mapping[tuple[int, int], Any] = {}
    with suppress(Exception):  # viewers show a photo whose metadata is damaged
        exif = _exif_texts(picture)
    with suppress(Exception):
        iptc = IptcImagePlugin.getiptcinfo(picture) or {}  # type: ignore[arg-type]
    xmp, tags = picture.info.get("xmp", b""), ExifTags.Base
    titles = (
        *_xmp_values(xmp, "dc:title"),
        _text(iptc.get(_IPTC_TITLE)),
        _windows_text(exif.get(tags.XPTitle)),
        _text(picture.info.get("Title")),
        *_xmp_values(xmp, "photoshop:Headline"),
        _text(iptc.get(_IPTC_HEADLINE)),
        *_xmp_values(xmp, "dc:description"),
        _text(iptc.get(_IPTC_CAPTION)),
        _text(exif.get(tags.ImageDescription)),
        _windows_text(exif.get(tags.XPSubject)),
    )
    return _first_usable(titles, [_text(exif.get(tag)) for tag in (tags.Make, tags.Model)])


def of_xmp_sidecar(data: bytes) -> str:
    """Return the title in an .xmp file, or "" if there is none to use."""
    text = decode_text(data)
    fields = ("dc:title", "photoshop:Headline", "dc:description")
    return _first_usable(value for field in fields for value in _xmp_values(text, field))


def of_takeout_sidecar(data: bytes) -> tuple[str, str]:
    """Return the file name and the usable title in a Google Takeout .json file, or "" for each.

    Its "title" is normally the file's name, and its "description" is what a person typed.
    """
    try:
        fields = json.loads(decode_text(data), strict=False)
        name, description = (_text(fields.get(key)) for key in ("title", "description"))
    except (ValueError, AttributeError, RecursionError):
        return "", ""
    return name, _first_usable([description, name])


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


def _exif_texts(picture: Image.Image) -> dict[int, Any]:
    """Return only the tags that are used here, since Pillow decodes each when it is asked for."""
    exif, tags = picture.getexif(), ExifTags.Base
    wanted = (tags.XPTitle, tags.XPSubject, tags.ImageDescription, tags.Make, tags.Model)
    return {tag: exif.get(tag) for tag in wanted}


def _xmp_values(packet: object, field: str) -> Iterator[str]:
    """Yield an XMP field's texts, the default language first.

    The packet is searched and not parsed, because programs write it cut off or ill-formed.
    """
    if isinstance(packet, bytes):
        packet = packet[:_MOST_XMP_BYTES].decode(errors="replace")
    if not isinstance(packet, str) or field not in packet:
        return
    if attribute := re.search(rf"""\s{field}=(?:"([^"<]*)"|'([^'<]*)')""", packet):
        yield html.unescape(attribute[1] or attribute[2] or "")
    if start := re.search(rf"<{field}(\s[^<>]*)?(?<!/)>", packet):
        body = packet[start.end() : start.end() + 10_000].partition(f"</{field}")[0]
        body = re.sub(r"<!\[CDATA\[(.*?)]]>", lambda data: html.escape(data[1]), body)
        items = re.findall(r"<rdf:li([^<>]*)>([^<]*)", body) or [("", body.partition("<")[0])]
        for _, text in sorted(items, key=lambda item: "x-default" not in item[0]):
            yield html.unescape(text)


def _text(value: object) -> str:
    """Return a metadata value as text. Pillow reads EXIF as Latin-1, though most is UTF-8."""
    if isinstance(value, list | tuple) and value:
        value = value[0]
    if isinstance(value, str):
        with suppress(UnicodeError):
            return value.encode("latin-1").decode().partition("\0")[0]
        return value.partition("\0")[0]
    if isinstance(value, bytes):
        return codepages.decode_all([value.partition(b"\0")[0][:1000]], codepages.WINDOWS)[0]
    return ""


def _windows_text(value: object) -> str:
    """Return the text of a tag that Windows Explorer wrote, which is in UTF-16."""
    if isinstance(value, tuple) and all(
        isinstance(each, int) and 0 <= each < 256 for each in value
    ):
        value = bytes(value)
    return (
        value.decode("utf-16-le", "ignore").partition("\0")[0] if isinstance(value, bytes) else ""
    )
