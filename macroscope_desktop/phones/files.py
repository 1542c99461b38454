"""The page's own files: code, styles, font and art. None says anything about the family."""

import re
from collections.abc import Mapping
from contextlib import suppress

from macroscope_desktop.resources import read_asset, read_fetched

TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
    "woff2": "font/woff2",
}
_NAME = re.compile(rf"([a-z0-9-]{{1,40}}/){{0,3}}[a-z0-9-]{{1,40}}\.({'|'.join(TYPES)})")


def read(name: str, themed: Mapping[str, bytes]) -> bytes | None:
    """Return the file at an address, given without its first slash. `themed` are the window's."""
    if not _NAME.fullmatch(name):
        return None
    if name in themed:
        return themed[name]
    if name.startswith("lib/"):
        return read_fetched(name.removeprefix("lib/"))
    with suppress(FileNotFoundError):
        return read_asset(name if name.endswith(".svg") else f"phone/{name}")
    return None
