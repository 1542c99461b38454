"""A subject's mask as deck.json stores it: a small 1-bit PNG of the whole picture, in base64."""

import base64
import io

from PIL import Image

LONGEST_SIDE = 480
_LONGEST_TEXT = 1100  # so that the largest deck still fits its file


def encode(mask: Image.Image) -> str:
    """Store a grey mask. Its lighter half is the subject. An intricate one is made coarser."""
    file = io.BytesIO()
    mask.convert("1", dither=Image.Dither.NONE).save(file, "PNG", optimize=True)
    text = base64.b64encode(file.getvalue()).decode()
    if len(text) <= _LONGEST_TEXT:
        return text
    return encode(mask.resize((-(-3 * mask.width // 4), -(-3 * mask.height // 4))))


def decode(text: str) -> Image.Image | None:
    """Return a stored mask in greys, or None if there is none or it is damaged."""
    try:
        mask = Image.open(io.BytesIO(base64.b64decode(text)), formats=("PNG",))
        return mask.convert("L") if max(mask.size) <= LONGEST_SIDE else None
    except Exception:  # a decoder can raise nearly anything
        return None
