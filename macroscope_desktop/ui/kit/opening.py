"""Builds a screen or a sheet before the press that opens it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint
from PySide6.QtGui import QPixmap, QRegion
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from macroscope_desktop.ui.kit.layouts import discard
from macroscope_desktop.ui.kit.preparation import Preparation, advance
from macroscope_desktop.ui.kit.screen import Layer, Screen, Shell
from macroscope_desktop.ui.kit.table_top import warm_table
from macroscope_desktop.ui.theme import display
from macroscope_desktop.words import Refusal

L = TypeVar("L", bound=Layer)


class Opening(Preparation, Generic[L]):
    """A button's action that opens a screen or a sheet, which may have been built already.

    So `build` must leave all that cannot be taken back, such as dealing a card, to the moment
    when its layer comes to the front.
    """

    def __init__(self, build: Callable[[], L]) -> None:
        super().__init__(self._build_ahead, self._delete_built)
        self._build = build
        self._built: L | None = None

    def __call__(self) -> None:
        self.take().open()

    def take(self) -> L:
        """Hand over the layer that has been built ahead, or else build one now."""
        built, self._built = self._built, None
        return built or self._build()

    def _delete_built(self) -> None:
        built, self._built = self._built, None
        if built and isValid(built):  # or it has gone with the window
            built.about_to_close()
            discard(built)

    def _build_ahead(self) -> Iterator[None]:
        """Build the layer and cache its art. A refusal is left for the press to report."""
        with suppress(Refusal):
            self._built = self._built or self._build()
        if built := self._built:
            steps = _paint_unseen(built)
            while self._built is built and advance(steps):  # it may be taken or forgotten meanwhile
                yield


def rehearse(build: Callable[[], Layer]) -> Iterator[None]:
    """Build a sample layer, cache its art for a later one that is like it, and delete it."""
    sample = Opening(build)
    try:
        yield from sample.steps()
    finally:
        sample.forget()


def way_back(shell: Shell) -> Preparation:
    """Make the preparation of a button that leads back to the screen under the top one."""
    return Preparation(lambda: _paint_unseen(shell.screens[-2]))


def _paint_unseen(layer: Layer) -> Iterator[None]:
    """Lay out a hidden layer and cache its art, by painting one widget in each step to nowhere."""
    layer.resize(layer.shell.screens[-1].size())
    yield
    _paint_widget(layer, layer)
    yield
    yield from layer.warm()
    for part in layer.findChildren(QWidget):
        if isValid(part) and part.isVisibleTo(layer) and not part.size().isEmpty():
            _paint_widget(part, layer)
            yield


def _paint_widget(widget: QWidget, layer: Layer) -> None:
    """Paint a widget without its children, on the table top that its layer will have."""
    nowhere, present = QPixmap(1, 1), display.table_top
    nowhere.setDevicePixelRatio(widget.devicePixelRatioF())
    if isinstance(layer, Screen):
        display.table_top = layer.table_top or present
    try:
        if widget is layer:
            warm_table(layer)
        QWidget.render(widget, nowhere, QPoint(), QRegion(), QWidget.RenderFlag(0))
    finally:
        display.table_top = present
