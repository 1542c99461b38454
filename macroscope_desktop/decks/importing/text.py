"""Turns the bytes of a family's sheets, titles and file names into text."""

import os
import re

from charset_normalizer import from_bytes

WINDOWS, DOS = ("utf_8", "utf_16", "cp1252"), ("utf_8", "cp850")


def decoded(data: bytes, encodings: tuple[str, ...] = WINDOWS) -> str | None:
    """Return the text, or None if it is in none of the encodings."""
    best = from_bytes(data, cp_isolation=list(encodings)).best()
    return None if best is None else str(best)


def readable_name(name: str) -> str:
    """Return a file's name as text, also if the system's locale could not read it."""
    if not re.search("[\udc80-\udcff]", name):
        return name
    return decoded(os.fsencode(name)) or os.fsencode(name).decode(errors="replace")
