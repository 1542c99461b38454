"""The main window: a stack of screens, and the sheets over the top one."""

from collections.abc import Callable

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QApplication

from macroscope_desktop import words
from macroscope_desktop.family.household import Household
from macroscope_desktop.system import background
from macroscope_desktop.system.sleep_guard import SleepGuard
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import focus
from macroscope_desktop.ui.kit.announcements import Announcement, Audience, announce
from macroscope_desktop.ui.kit.buttons import Pressable
from macroscope_desktop.ui.kit.keys import KeyCommand, command_for
from macroscope_desktop.ui.kit.layouts import discard, rescale_all
from macroscope_desktop.ui.kit.screen import Screen, Shell, confirm, inform
from macroscope_desktop.ui.kit.table_top import paint_table
from macroscope_desktop.ui.kit.toast import Toast
from macroscope_desktop.ui.kit.voice import Voice
from macroscope_desktop.ui.screens.home.page import Home
from macroscope_desktop.ui.shell import language
from macroscope_desktop.ui.shell.banner import Banner
from macroscope_desktop.ui.shell.preloader import Preloader
from macroscope_desktop.ui.shell.router import AppRouter
from macroscope_desktop.ui.theme import display
from macroscope_desktop.words import tr

_FOCUS_KEYS = {Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Space, Qt.Key.Key_Return}


class MainWindow(Shell):
    """The `Shell`, whose docstrings describe the methods that it declares."""

    router: AppRouter
    activated = Signal()  # the family has come back to the window

    def __init__(self, household: Household) -> None:
        super().__init__()
        self.household = household
        self.screens, self.sheets = [], []
        self.router = AppRouter(self)
        self.voice = Voice(household, self)
        self.toast_wanted.connect(self._show_toast)
        self.announced.connect(self.voice.hear)
        self.sleep_guard = SleepGuard(self)
        self._may_close = False
        self._released = (0, 0)  # which key of the keyboard, and when
        self._banner = Banner(self)
        self.toast = Toast(self)
        self.preloader = Preloader(self)
        self.setWindowTitle("Macroscope")
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self.setAcceptDrops(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.resize(theme.DESIGN)
        self._banner.changed.connect(self._lay_out_layers)
        household.trouble.connect(self._banner.set_trouble)
        household.warned.connect(self._banner.set_file_warning)
        household.noticed.connect(self._show_notices, Qt.ConnectionType.QueuedConnection)
        household.deck_change_refused.connect(self._explain_deck_refusal)
        household.deck_change_reported.connect(self._show_toast)
        household.settings_changed.connect(self._apply_settings)
        self._apply_settings()
        self.home()
        QTimer.singleShot(0, self, self._show_notices)

    def home(self, *above: Screen) -> None:
        self._restack([Home(self), *above])

    def shut_down(self) -> None:
        """Stop all work and save what is pending, because the app is about to end."""
        if not self._has_shut_down:
            self._has_shut_down = True
            self.ending.emit()
            for layer in (*self.sheets, *self.screens):
                layer.about_to_close()
            self.preloader.stop()
            self.voice.shut_down()
            self.sleep_guard.set_in_game(False)
            self.household.stop_framing()
            background.finish_before_exit(background.Queue.DECKS)
            self.household.writer.flush()

    def preload_again(self) -> None:
        self.preloader.restart()

    def _restack(self, screens: list[Screen]) -> None:
        if self.screens and not self.sheets:
            self.screens[-1].set_in_front(False)
        for screen in self.screens:
            screen.hide()
        for gone in (*self.sheets, *(old for old in self.screens if old not in screens)):
            gone.about_to_close()
            discard(gone)
            self.preloader.has_garbage |= isinstance(gone, Screen) and gone.is_game
        self.screens, self.sheets = screens, []
        self.restacked.emit()
        self._show_table_top(screens[-1])
        self.sleep_guard.set_in_game(screens[-1].is_game)
        self.toast.hide()
        self.voice.hush()
        screens[-1].setGeometry(self._area_above_banner())
        screens[-1].set_in_front(True)
        screens[-1].come_to_front()
        self.preload_again()

    def _show_table_top(self, screen: Screen) -> None:
        """Show the screen's table top. One that has none keeps the present one, if it is dark."""
        if screen.table_top is None:
            screen.table_top = theme.TEAL if display.table_top.is_light else display.table_top
        if screen.table_top != display.table_top:
            display.table_top = screen.table_top
            self.update()

    def _area_above_banner(self) -> QRect:
        """Return the part of the window that the warning banner leaves."""
        return self.rect().adjusted(0, 0, 0, -self._banner.room(self.size()))

    def _lay_out_layers(self, *, force: bool = False) -> None:
        """Scale and place every layer for the window's size. `force` lays text out anew."""
        room = self._area_above_banner()
        scale = min(room.width() / theme.DESIGN.width(), room.height() / theme.DESIGN.height())
        # An upright screen may be narrower than the smallest window, and then gets larger text.
        narrow = theme.SMALLEST_WINDOW.width() / self.width()
        larger = max(1, narrow) if self.height() > self.width() else 1
        text = min(self.household.settings.text_size * larger, theme.TEXT_SIZES[-1]) / 100
        changed = (scale, text) != (display.scale, display.text)
        display.scale, display.text = scale, text
        self._banner.setGeometry(0, room.height(), room.width(), self.height() - room.height())
        if changed or force:
            self.toast.hide()
            rescale_all(self)
            self.preload_again()
        for layer in (*self.screens, *self.sheets):
            layer.setGeometry(room)

    def _apply_settings(self) -> None:
        """Apply the language, the text size, motion and the full screen."""
        settings = self.household.settings
        before = words.language()
        language.switch_to(settings.language)
        display.motion = settings.motion
        if settings.full_screen != self.isFullScreen():
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self._lay_out_layers(force=before != words.language())

    def _show_notices(self) -> None:
        """Show the household's queued messages on one sheet."""
        if notices := self.household.take_notices():
            more = [tr("There are more files like these.")] if len(notices) > 3 else []
            text = "\n\n".join((*notices[:3], *more))
            inform(self, tr("A file could not be used"), text, "warning")

    def _explain_deck_refusal(self, why: str) -> None:
        """Say why a deck was not changed. The screen that asked for it may have gone by now."""
        inform(self, tr("The deck was not changed"), why, "warning")

    def _show_toast(self, text: str) -> None:
        self.toast.show_text(text, self._area_above_banner())
        announce(self, text, Audience.PRIVATE if self.is_private else Audience.PUBLIC)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Watch the native window's input before any widget does, for the focus and held keys."""
        kind = event.type()
        if kind == QEvent.Type.MouseButtonPress:
            self.sleep_guard.note_input()
            self.show_focus(False)
        elif kind == QEvent.Type.KeyRelease and isinstance(event, QKeyEvent):
            self._released = (event.nativeScanCode(), event.timestamp())
        elif kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            key, code = event.key(), event.nativeScanCode()
            if code and not event.isAutoRepeat() and (code, event.timestamp()) == self._released:
                # X11 repeats a held key as a release and a press at one instant.
                repeat = QKeyEvent(kind, key, event.modifiers(), event.text(), True)
                QApplication.sendEvent(watched, repeat)
                return True
            self.sleep_guard.note_input()
            focused = self.focusWidget()
            if not focused or not (focused is self.layer or self.layer.isAncestorOf(focused)):
                self.layer.refocus()
            if key in _FOCUS_KEYS or key in focus.ARROWS:
                self.show_focus(True)
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        if self.screens:
            before = self.focusWidget()
            focus.tab(self.layer, before, forward=forward)
            if before is None or before.isVisible():  # Qt also comes here when it hides a control
                self._read_focused_control()
        return True

    def _read_focused_control(self) -> None:
        """Have the voice name the control that a key has moved to, as a screen reader would."""
        focused = self.focusWidget()
        is_secret = self.is_private or (isinstance(focused, Pressable) and focused.is_secret)
        if focused and not is_secret:
            name = focused.accessibleName()
            self.voice.hear(Announcement(name, Audience.PUBLIC, name))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        actions: dict[KeyCommand, Callable[[], object]] = {
            KeyCommand.RULES: self.router.open_rules,
            KeyCommand.REPEAT: self.screens[-1].repeat,
            KeyCommand.FULL_SCREEN: self._toggle_full_screen,
            KeyCommand.CLOSE: self.close,
        }
        if event.key() in focus.ARROWS:
            focus.step(self.layer, self.focusWidget(), event.key())
            self._read_focused_control()
        elif event.isAutoRepeat():
            pass
        elif event.key() == Qt.Key.Key_Escape:
            self.layer.escape()
        elif command := command_for(event):
            actions[command]()
        elif event.matches(QKeySequence.StandardKey.Paste) and not self.sheets:
            self.screens[-1].receive(QApplication.clipboard().mimeData())

    def _toggle_full_screen(self) -> None:
        self.household.change_settings(full_screen=not self.household.settings.full_screen)

    def dragEnterEvent(self, event: QtGui.QDragEnterEvent) -> None:
        offered = event.mimeData()
        if not self.sheets and (offered.hasUrls() or offered.hasImage()):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the originals
            event.accept()

    def dropEvent(self, event: QtGui.QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.screens[-1].receive(event.mimeData())

    def showEvent(self, event: QtGui.QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and not self.isMinimized():
            if self.isFullScreen() != self.household.settings.full_screen:  # by the system's button
                self._toggle_full_screen()
        elif event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.activated.emit()

    def resizeEvent(self, event: QtGui.QResizeEvent) -> None:
        self._lay_out_layers()

    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_table(painter, self, event.rect())

    def closeEvent(self, event: QtGui.QCloseEvent) -> None:
        if self.household.writer.flush() or self._may_close:
            self.shut_down()
            return
        event.ignore()
        if self.layer.objectName() == "unsaved":
            return
        text = tr(
            "{why} If you quit now, what has happened since the warning appeared is lost.",
            why=self.household.writer.trouble,
        )
        title = tr("Not everything is saved")
        confirm(self, title, text, tr("Quit anyway"), "warning", self.close_anyway)
        self.layer.setObjectName("unsaved")

    def close_anyway(self) -> None:
        """Close the window without asking, even if something could not be saved."""
        self._may_close = True
        self.close()
