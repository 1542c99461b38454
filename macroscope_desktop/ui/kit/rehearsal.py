"""Paints widgets where nobody sees them, so that their art is cached before they are shown."""

from collections.abc import Iterator

from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QPixmap, QRegion
from PySide6.QtWidgets import QWidget


def rehearse(widget: QWidget, size: QSize, ratio: float) -> Iterator[None]:
    """Lay out a widget that has no parent, and paint one of its parts in each step.

    `ratio` is the pixel ratio of the window that the real one will be in.
    """
    widget.resize(size)
    for part in (widget, *widget.findChildren(QWidget)):
        if part.isVisibleTo(widget) and not part.size().isEmpty():
            nowhere = QPixmap(part.size() * ratio)
            nowhere.setDevicePixelRatio(ratio)
            QWidget.render(part, nowhere, QPoint(), QRegion(), QWidget.RenderFlag(0))
            yield
