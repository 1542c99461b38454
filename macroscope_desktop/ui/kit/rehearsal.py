"""Paints a screen where nobody sees it, so that its art is cached before another like it opens."""

from collections.abc import Iterator

from PySide6.QtCore import QPoint
from PySide6.QtGui import QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from macroscope_desktop.ui.kit.screen import Screen


def rehearse(screen: Screen) -> Iterator[None]:
    """Paint a new screen, one widget in each step, run its own `prepare`, and delete it."""
    ratio = screen.devicePixelRatioF()
    screen.setParent(None)
    try:
        screen.resize(screen.shell.screens[-1].size())
        yield
        for part in (screen, *screen.findChildren(QWidget)):
            if part.isVisibleTo(screen) and not part.size().isEmpty():
                nowhere = QPixmap(part.size() * ratio)
                nowhere.setDevicePixelRatio(ratio)
                QWidget.render(part, nowhere, QPoint(), QRegion(), QWidget.RenderFlag(0))
                yield
        yield from screen.prepare()
    finally:
        screen.deleteLater()
