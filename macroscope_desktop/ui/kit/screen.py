"""What fills the window: a screen, and perhaps a sheet over it."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.family.household import Household
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, focus
from macroscope_desktop.ui.kit.announcements import Audience, MessageWindow, announce
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind, main_button
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row, discard, finish_layout
from macroscope_desktop.ui.kit.panels import Label, Panel, Picture
from macroscope_desktop.ui.kit.router import Router
from macroscope_desktop.ui.kit.toast import Toast
from macroscope_desktop.ui.kit.voice import Voice
from macroscope_desktop.ui.theme import display
from macroscope_desktop.words import tr

if TYPE_CHECKING:
    from macroscope_desktop.ui.kit.sound import Sound


class Shell(MessageWindow):
    """The main window as a screen sees it: a stack of screens, and the services that they share.

    `ui.shell.window.MainWindow` adds what needs the screens themselves.
    """

    restacked = Signal()  # `screens` has changed, and the top one is about to be shown
    ending = Signal()  # the app is about to end

    household: Household
    router: Router
    toast: Toast
    voice: Voice
    screens: "list[Screen]"  # the top one last
    sheets: "list[Sheet]"  # over the top screen
    _has_shut_down = False

    @property
    def layer(self) -> "Layer":
        """The screen or sheet that takes the clicks and the keys."""
        return self.sheets[-1] if self.sheets else self.screens[-1]

    @property
    def is_private(self) -> bool:
        return bool(self.screens) and self.screens[-1].is_private()

    @cached_property
    def sound(self) -> "Sound":
        """The player of sound effects."""
        from macroscope_desktop.ui.kit.sound import Sound

        return Sound(self.household, self.voice)

    def go(self, screen: "Screen") -> None:
        """Put a screen on top of the stack."""
        self._restack([*self.screens, screen])

    def replace(self, screen: "Screen") -> None:
        """Put a screen in place of the top one."""
        self._restack([*self.screens[:-1], screen])

    def back(self) -> None:
        """Close the top screen, unless it is the home screen."""
        if len(self.screens) > 1:
            self._restack(self.screens[:-1])

    def home(self, *above: "Screen") -> None:
        """Start afresh from the home screen, with these screens on top of it."""
        raise NotImplementedError

    def reload(self) -> None:
        """Read the data folder anew, and start afresh from the home screen."""
        if not self._has_shut_down:  # a restore may end after the window has closed
            self.home()
            self.household.reload()
            self.home()

    def open_sheet(self, sheet: "Sheet") -> None:
        """Lay a sheet over whatever is on top."""
        if not self.sheets:
            self.screens[-1].set_in_front(False)
        self.sheets.append(sheet)
        sheet.setGeometry(self.screens[-1].geometry())
        sheet.come_to_front()

    def close_sheet(self, sheet: "Sheet") -> None:
        """Remove and delete a sheet."""
        if sheet in self.sheets:
            self.sheets.remove(sheet)
            sheet.about_to_close()
            if not self.sheets:
                self.screens[-1].set_in_front(True)
            self.layer.restore_focus()
            discard(sheet)  # last: hidden with the focus in it, it would pass that on by Tab

    def show_focus(self, shown: bool) -> None:
        """Show or hide the ring around the control that has the keyboard's focus."""
        if display.keyboard != shown:
            display.keyboard = shown
            if focused := self.focusWidget():
                QWidget.update(focused)  # a list's own `update` wants an index

    def preload_again(self) -> None:
        """Run the top screen's `preload` anew, once nothing moves."""
        raise NotImplementedError

    def _restack(self, screens: "list[Screen]") -> None:
        """Make these the screens, delete the sheets and all other screens, and show the top."""
        raise NotImplementedError


class Layer(QWidget):
    """A screen or a sheet. It is built at the moment when it is opened."""

    first: QWidget | None = None  # its `first_control`, if that is always the same

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.shell = shell
        self.household = shell.household
        self.hide()

    def open(self) -> None:
        """Put it in front."""
        raise NotImplementedError

    def escape(self) -> None:
        """Handle the Esc key."""
        raise NotImplementedError

    def about_to_close(self) -> None:
        """Stop any work, since this layer is about to be deleted or the window to close."""

    def first_control(self) -> QWidget | None:
        """Return the control that takes the focus when none has it."""
        return self.first or main_button(self) or next(focus.controls(self), None)

    def refocus(self, name: str = "") -> None:
        """Give the focus to the control with this name if there is one, or else to the first."""
        if not self.isHidden() and self.shell.layer is self:
            controls = focus.controls(self) if name else ()
            named = (control for control in controls if control.objectName() == name)
            (next(named, None) or self.first_control() or self).setFocus()

    def drop_focus(self) -> None:
        """Take the focus off its control before a rebuild, or Qt would search for a successor
        each time that one is hidden.
        """
        if holder := self.focusWidget():
            holder.clearFocus()

    def come_to_front(self) -> None:
        """Show it over all else, and give it the focus."""
        self.show()
        self.raise_()
        self.restore_focus()
        finish_layout()

    def restore_focus(self) -> None:
        """Put the focus back where it was when something else came in front."""
        before = self.focusWidget()
        if before and before is not self and before.isVisible():
            before.setFocus()
        else:
            self.refocus()

    def focused_name(self) -> str:
        """Return the focused control's name, to hand to `refocus` after a rebuild."""
        focused = self.shell.focusWidget()
        return focused.objectName() if focused else ""


class Screen(Layer):
    """A layer that fills the window."""

    interruptible = False  # an import may lead away from it, to a game
    table_top: theme.TableTop | None = None  # None keeps the dark one of the screen before
    is_game = False  # the computer's screen stays awake under it
    starts_afresh = False  # the way back from it leads home
    chooses_decks = False  # it is a set-up, with `choose_deck`
    topic = ("", "")  # its `help_topic`, if that is always the same

    def open(self) -> None:
        """Put it on top of the stack or, if it `starts_afresh`, straight over the home screen."""
        if self.starts_afresh:
            self.shell.home(self)
        else:
            self.shell.go(self)

    def set_in_front(self, in_front: bool) -> None:
        """React to coming to the front (True), or to being covered by a sheet or a screen."""

    def preload(self) -> Iterator[None]:
        """Load the code and cache the art that the next clicks need, with a pause at each `yield`.

        It runs while the screen is at rest, and may be dropped at any pause. It changes nothing
        that can be seen or is stored, and touches nothing that is secret.
        """
        return iter(())

    def is_private(self) -> bool:
        """Tell whether it shows what only one player may see, as its controller has decided."""
        return False

    def repeat(self) -> None:
        """Announce again what the screen asks of the players."""

    def help_topic(self) -> tuple[str, str]:
        """Return the game, and the part of its rules, that the help key opens."""
        return self.topic

    def choose_deck(self, deck_id: str) -> None:
        """Select this deck alone for the game. Only called if `chooses_decks`."""
        raise NotImplementedError

    def receive(self, offered: QMimeData) -> None:
        """Handle something that has been dropped or pasted."""
        self.shell.router.open_dropped(offered)

    def escape(self) -> None:
        self.shell.back()


class Page(Screen):
    """A screen under a title, with a way back. Fill `body`, and add to `bar`."""

    def __init__(self, shell: Shell, title: str) -> None:
        super().__init__(shell)
        self.title = Label(title, theme.TITLE, bold=True, elide=True)
        back = Button("back", tr("Back"), "back", self.escape, Kind.QUIET)
        self.bar = Row(back, (self.title, 1), gap=16)
        self.body = Column()
        self.setLayout(Column(self.bar, (self.body, 1), margin=theme.MARGIN))
        self.setAccessibleName(title)


class Sheet(Layer):
    """A card over the dimmed screen, in place of a dialog. Fill `body`, then `open` it."""

    announcement = ""  # made to everybody as it opens

    def __init__(self, shell: Shell, title: str, icon: art.Icon, *, width: float = 720) -> None:
        super().__init__(shell)
        self.body = Column()
        self.title = Label(title, theme.TITLE, bold=True, elide=True)
        self.emblem = Picture(icon, 48)
        self.setLayout(self.lay_out(width))
        self.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def lay_out(self, width: float) -> Column:
        """Put the heading and the `body` on a card in the middle."""
        heading = Row(self.emblem, (self.title, 1))
        panel = Panel(heading, (self.body, 1), width=width, margin=26, gap=16)
        return Column(STRETCH, Row(STRETCH, panel, STRETCH), STRETCH, gap=0, margin=8)

    def open(self) -> None:
        self.shell.open_sheet(self)
        if self.announcement:
            announce(self, self.announcement, Audience.PUBLIC)

    def dismiss(self) -> None:
        """Close and delete the sheet."""
        self.shell.close_sheet(self)

    def escape(self) -> None:
        self.dismiss()

    def closing(
        self,
        name: str,
        label: str,
        icon: art.Icon,
        then: Action | None = None,
        kind: Kind = Kind.PLAIN,
    ) -> Button:
        """Make a button that closes the sheet, and then calls `then`."""

        def act() -> None:
            self.dismiss()
            if then:
                then()

        return Button(name, label, icon, act, kind, height=theme.BIG_CONTROL)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.VEIL)


def _message_sheet(shell: Shell, title: str, icon: art.Icon, text: str) -> Sheet:
    """Make a sheet with a title and a text, and no buttons yet."""
    sheet = Sheet(shell, title, icon, width=780)
    sheet.body.add(Label(text[:1200], wrap=True, elide=True))
    return sheet


def inform(shell: Shell, title: str, text: str, icon: art.Icon = "info") -> None:
    """Show a message on a sheet with an OK button."""
    sheet = _message_sheet(shell, title, icon, text)
    sheet.body.add(Row(STRETCH, sheet.closing("ok", tr("OK"), "tick", kind=Kind.MAIN)))
    sheet.open()


def confirm(
    shell: Shell,
    title: str,
    text: str,
    yes: str,
    icon: str,
    then: Action,
    *,
    destroys: bool = False,
) -> None:
    """Ask on a sheet, and call `then` if the button labelled `yes` is pressed.

    The buttons' object names are "yes" and "no". If `then` `destroys` anything, the yellow button
    is Cancel.
    """
    sheet = _message_sheet(shell, title, icon, text)
    no = sheet.closing("no", tr("Cancel"), "cross", kind=Kind.MAIN if destroys else Kind.PLAIN)
    go_on = sheet.closing("yes", yes, icon, then, Kind.PLAIN if destroys else Kind.MAIN)
    sheet.body.add(Row(STRETCH, go_on, no) if destroys else Row(STRETCH, no, go_on))
    sheet.open()
