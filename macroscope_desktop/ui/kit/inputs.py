"""Choosing, counting and typing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind, Toggle
from macroscope_desktop.ui.kit.layouts import Grid, Row, Scalable
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label, Policy
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr

T = TypeVar("T")


class Choice(Box, Generic[T]):
    """One of a few options, each a value, a label and an icon. A button is `<name>-<value>`."""

    def __init__(
        self,
        name: str,
        options: Sequence[tuple[T, str, art.Icon | None]],
        value: T,
        changed: Callable[[T], object],
        kind: Kind = Kind.PLAIN,
        *,
        columns: int = 0,
        height: float = 0,
    ) -> None:
        row = Row(gap=6)
        super().__init__(row)
        self._changed = changed
        toggle = partial(Toggle, kind=kind, height=height)
        self._toggles = {
            option: toggle(f"{name}-{option}", label, icon, False, partial(self._pick, option))
            for option, label, icon in options
        }
        if columns:
            row.add(Grid(self._toggles.values(), columns, 6))
        else:
            row.add(*((toggle, 1) for toggle in self._toggles.values()))
        self.show_value(value)

    def show_value(self, value: T) -> None:
        """Mark this option as chosen, without reporting a change."""
        self.value = value
        for option, toggle in self._toggles.items():
            toggle.setChecked(option == value)

    def _pick(self, value: T, _on: bool) -> None:
        """Mark a pressed option as chosen, and report it."""
        self.show_value(value)
        self._changed(value)


class Stepper(Box):
    """A number between two buttons, `<name>-less` and `<name>-more`."""

    def __init__(
        self,
        name: str,
        values: range,
        value: int,
        wording: Callable[[int], str],
        changed: Callable[[int], object],
    ) -> None:
        row = Row(gap=6)
        super().__init__(row)
        self._values, self._wording, self._changed = values, wording, changed
        self._label = Label(bold=True, align=CENTRE)
        self._label.setSizePolicy(Policy.Ignored, Policy.Preferred)
        less, more = partial(self._step, -values.step), partial(self._step, values.step)
        self._less = Button(f"{name}-less", tr("Less"), "minus", less, Kind.BARE, rapid=True)
        self._more = Button(f"{name}-more", tr("More"), "plus", more, Kind.BARE, rapid=True)
        row.add(self._less, (self._label, 1), self._more)
        self.show_value(value)

    def show_value(self, value: int) -> None:
        """Show a number, held to the range, without reporting a change."""
        self.value = min(max(value, self._values[0]), self._values[-1])
        wording = self._wording(self.value)
        self._label.setText(wording)
        self._less.setAccessibleName(tr("Less than: {value}", value=wording))
        self._more.setAccessibleName(tr("More than: {value}", value=wording))
        self._less.refuse(tr("It goes no lower.") if self.value == self._values[0] else None)
        self._more.refuse(tr("It goes no higher.") if self.value == self._values[-1] else None)

    def _step(self, by: int) -> None:
        """Add to the number, and report the new one."""
        self.show_value(self.value + by)
        self._changed(self.value)


def _typing_style() -> str:
    """Return the style sheet of the text fields, at the present scale."""
    return (
        f"QLineEdit, QPlainTextEdit {{ background: {theme.WHITE.name()}; color: {theme.INK.name()};"
        f" placeholder-text-color: {theme.FADED.name()}; padding: 0 {px(10)}px;"
        f" border: {px(2)}px solid {theme.LINE.name()}; border-radius: {px(14)}px }}"
        f" QLineEdit:focus, QPlainTextEdit:focus {{ border: {px(3)}px solid {theme.BRASS.name()} }}"
    )


class Field(QLineEdit, Scalable):
    """One line of text. `entered` runs on Enter."""

    def __init__(
        self,
        name: str,
        label: str,
        text: str = "",
        *,
        longest: int = 60,
        entered: Action | None = None,
    ) -> None:
        super().__init__()
        self._entered = entered
        self.suggestion = ""  # a text that is selected, so that typing replaces it
        self.setObjectName(name)
        self.setAccessibleName(label)
        self.setPlaceholderText(label)
        self.setMaxLength(longest)
        self.setText(text)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(False)  # so that a dropped folder reaches the window
        self.textChanged.connect(self._choose_font)
        self.rescale()

    @property
    def value(self) -> str:
        """The text, with its spaces tidied and without characters that a file could not hold."""
        return " ".join(self.text().encode(errors="ignore").decode().split())

    def rescale(self) -> None:
        self._choose_font()
        self.setStyleSheet(_typing_style())

    def _choose_font(self) -> None:
        self.setFont(theme.widget_font(theme.BODY, theme.BOLD, self.text()))

    def sizeHint(self) -> QSize:
        return QSize(px(240), px(theme.CONTROL))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(110), px(theme.CONTROL))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._select_suggestion()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._select_suggestion()

    def _select_suggestion(self) -> None:
        """Select the text if it is still the suggested one, so that typing replaces it."""
        if self.suggestion and self.text() == self.suggestion:
            self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            (self._entered or self.focusNextChild)()


class TextArea(QPlainTextEdit, Scalable):
    """Several lines of text."""

    def __init__(self, name: str, label: str, text: str = "") -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(label)
        self.setPlaceholderText(label)
        self.setPlainText(text)
        self.setTabChangesFocus(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.textChanged.connect(self._choose_font)
        self.rescale()

    def rescale(self) -> None:
        self._choose_font()
        self.setStyleSheet(_typing_style())

    def _choose_font(self) -> None:
        face = theme.widget_font(theme.SMALL, text=self.toPlainText())
        if face.family() != self.font().family() or face.pixelSize() != self.font().pixelSize():
            self.setFont(face)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(110), px(theme.CONTROL))
