"""Tells what a file is by its first bytes, since extensions are often wrong."""

import re
import zlib

from macroscope_desktop.words import Refusal, tr

HEAD_BYTES = 16384
HEIF, SVG, PDF, JPEG_XL = "HEIF", "SVG", "PDF", "JXL"  # the other kinds are Pillow's names

_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "GIF": rb"GIF8[79]a",
    "WEBP": rb"RIFF....WEBP",
    "BMP": rb"BM.{12}[\x0c-\x7c]\0\0\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "AVIF": rb"....ftyp(avi[fs]|m[is]f1.{4}(.{4}){0,5}avi[fs])",
    HEIF: rb"....ftyp(hei[cxms]|hev[cxms]|m[is]f1)",
    JPEG_XL: rb"\xff\x0a|\0\0\0\x0cJXL ",
    PDF: rb"[\s\0\xef\xbb\xbf]{0,1024}%PDF-",
}
_FILM = rb"....(ftyp|moov|mdat|wide)|RIFF....AVI |\x1a\x45\xdf\xa3"
_OTHER_ARCHIVE = rb"Rar!|7z\xbc\xaf|\x1f\x8b|.{257}ustar"
# These are TIFF files inside, of which only a tiny preview could be read.
_RAW = (".dng", ".cr2", ".cr3", ".nef", ".nrw", ".arw", ".orf", ".rw2", ".raf", ".pef", ".srw")
_SVG_START = re.compile(rb"[^<\w]*+(?=<)(?!<!doctype\s+html|<html).*?<(\w+:)?svg[\s>]", re.I | re.S)


def kind_of(head: bytes, name: str) -> str:
    """Return the format of a file that starts with `head`, or refuse it if it is no picture."""
    found = (kind for kind, mark in _SIGNATURES.items() if re.match(mark, head, re.DOTALL))
    kind = next(found, None)
    if kind in (None, "TIFF") and name.lower().endswith(_RAW):
        raise Refusal(tr("This is a camera's raw file. Export it as a JPEG first."))
    if kind:
        return kind
    if _SVG_START.match(unpacked_svg(head, HEAD_BYTES).replace(b"\0", b"")):  # also in UTF-16
        return SVG
    if not head:
        raise Refusal(tr("The file is empty."))
    if re.match(_FILM, head, re.DOTALL):
        raise Refusal(tr("This is a video or a sound, not a picture."))
    if re.match(_OTHER_ARCHIVE, head, re.DOTALL):
        why = tr("Only zip and tar archives can be opened. Unpack this one, then add the folder.")
        raise Refusal(why)
    raise Refusal(tr("This is not a picture in a format that Macroscope reads."))


def unpacked_svg(data: bytes, most: int) -> bytes:
    """Return up to `most` bytes of the text in an .svgz file, and any other data as it is."""
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        return zlib.decompressobj(zlib.MAX_WBITS + 16).decompress(data, most)
    except zlib.error:
        return b""
