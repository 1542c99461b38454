"""What fills the window: a screen, and perhaps a sheet over it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, focus
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind, main_button
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.panels import Label, Panel, Picture
from macroscope_desktop.words import tr

if TYPE_CHECKING:
    from macroscope_desktop.ui.shell.window import Shell


class Layer(QWidget):
    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self.shell = shell
        self.household = shell.household
        self.hide()

    def escape(self) -> None:
        raise NotImplementedError

    def about_to_close(self) -> None:
        """It is about to be deleted, or the window to close: the time to stop any work."""

    def first_control(self) -> QWidget | None:
        """Where the focus belongs when it is nowhere."""
        return main_button(self) or next(focus.controls(self), None)

    def refocus(self, name: str = "") -> None:
        """After a change: to the control with this name if there is one, or else to the first."""
        if self.shell.screens and self.shell.layer is self:
            named = (c for c in focus.controls(self) if name and c.objectName() == name)
            (next(named, None) or self.first_control() or self).setFocus()

    def restore_focus(self) -> None:
        """To where it was when something else came in front."""
        before = self.focusWidget()
        if before and before is not self and before.isVisible():
            before.setFocus()
        else:
            self.refocus()

    def focused_name(self) -> str:
        """To hand to `refocus` after controls have been built anew."""
        focused = self.shell.focusWidget()
        return focused.objectName() if focused else ""


class Screen(Layer):
    def set_in_front(self, in_front: bool) -> None:
        """True when it comes to the front, and False when a sheet or a screen covers it."""

    def help_topic(self) -> tuple[str, str]:
        """The game, and the part of its rules, that F1 opens."""
        return "", ""

    def receive(self, offered: QMimeData) -> None:
        """Something has been dropped or pasted."""
        from macroscope_desktop.ui.shell import opening

        opening.open_offer(self.shell, offered)

    def escape(self) -> None:
        self.shell.back()


class Page(Screen):
    """A screen under a title, with a way back. Fill `body`, and add to `bar`."""

    def __init__(self, shell: "Shell", title: str) -> None:
        super().__init__(shell)
        self.title = Label(title, theme.TITLE, bold=True, elide=True)
        back = Button("back", tr("Back"), "back", self.escape, Kind.QUIET)
        self.bar = Row(back, (self.title, 1), gap=16)
        self.body = Column()
        self.setLayout(Column(self.bar, (self.body, 1), margin=theme.MARGIN))
        self.setAccessibleName(title)


class Sheet(Layer):
    """A card over the dimmed screen, in place of a dialog. Fill `body`, then `open` it."""

    def __init__(self, shell: "Shell", title: str, icon: art.Icon, *, width: float = 720) -> None:
        super().__init__(shell)
        self.body = Column()
        self.title = Label(title, theme.TITLE, bold=True, elide=True)
        self.emblem = Picture(icon, 48)
        heading = Row(self.emblem, (self.title, 1))
        panel = Panel(heading, (self.body, 1), width=width, margin=26, gap=16)
        self.setLayout(Column(STRETCH, Row(STRETCH, panel, STRETCH), STRETCH, gap=0, margin=8))
        self.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def open(self) -> None:
        self.shell.open_sheet(self)

    def dismiss(self) -> None:
        self.shell.close_sheet(self)

    def escape(self) -> None:
        self.dismiss()

    def closing(
        self, name: str, label: str, icon: str, then: Action | None = None, kind: Kind = Kind.PLAIN
    ) -> Button:
        """A button that closes the sheet, and then acts."""

        def act() -> None:
            self.dismiss()
            if then:
                then()

        return Button(name, label, icon, act, kind, height=theme.BIG_CONTROL)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.VEIL)


def _message(shell: "Shell", title: str, icon: art.Icon, text: str) -> Sheet:
    sheet = Sheet(shell, title, icon, width=780)
    sheet.body.add(Label(text[:1200], wrap=True, elide=True))
    return sheet


def inform(shell: "Shell", title: str, text: str, icon: art.Icon = "info") -> None:
    sheet = _message(shell, title, icon, text)
    sheet.body.add(Row(STRETCH, sheet.closing("ok", tr("OK"), "tick", kind=Kind.MAIN)))
    sheet.open()


def confirm(shell: "Shell", title: str, text: str, yes: str, icon: str, then: Action) -> None:
    """`yes` labels the button that goes ahead, which is named "yes". The other is "no"."""
    sheet = _message(shell, title, icon, text)
    no = sheet.closing("no", tr("Cancel"), "cross")
    sheet.body.add(Row(STRETCH, no, sheet.closing("yes", yes, icon, then, Kind.MAIN)))
    sheet.open()
