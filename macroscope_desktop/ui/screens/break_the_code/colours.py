"""The colours of the number tiles."""

from PySide6.QtGui import QColor

from macroscope_desktop.ui import theme

TILE_COLOURS = {"R": theme.BAD, "B": QColor("#2563b0"), "G": theme.GOOD}  # all carry CREAM
