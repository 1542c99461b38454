"""The app's icon in each platform's format. Every size is drawn from the SVG, never scaled."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from installers.product import ICON

_SIDES = (16, 24, 32, 48, 64, 128, 256)
_MAC_SIDES = (32, 64, 128, 256, 512, 1024)
_MAC_MARGIN = 0.1  # as the Dock's other icons have


def write(folder: Path) -> None:
    """Write the icon as PNG files, as an .ico and as an .icns."""
    folder.mkdir(parents=True, exist_ok=True)
    images = [_render(side) for side in _SIDES]
    for image in images:
        image.save(folder / f"{image.width}x{image.height}.png")
    sizes = [image.size for image in images]
    images[-1].save(folder / "macroscope.ico", sizes=sizes, append_images=images[:-1])
    images = [_render(side, _MAC_MARGIN) for side in _MAC_SIDES]
    images[-1].save(folder / "macroscope.icns", append_images=images[:-1])


def _render(side: int, margin: float = 0) -> Image.Image:
    """Draw the icon on a square, leaving this share of the side free at each edge."""
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    edge = side * margin
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(
            painter, QRectF(edge, edge, side - 2 * edge, side - 2 * edge)
        )
    image.convertTo(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", (side, side), bytes(image.constBits()))
