"""What must hold on every screen."""

from PySide6.QtCore import QCoreApplication, QPoint, QRect, QTimer
from PySide6.QtWidgets import QWidget

from macroscope_desktop.sessions.computers import Computers
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, focus, paint
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.scene import Hotspot, Piece
from macroscope_desktop.ui.shared.driver import Driver

TOUCH = 44


def area(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def forget_sprites():
    art._sprites = art._Cache()


def forget_clipped_texts():
    """The art goes too, or a cached drawing would hide that its text was clipped."""
    if paint.clipped:
        paint.clipped.clear()
        forget_sprites()


def clipped_texts(shell):
    """A new text's first frame may come before its layout, so suspects are drawn afresh."""
    QCoreApplication.processEvents()
    if paint.clipped:
        forget_clipped_texts()
        for piece in shell.findChildren(Piece):
            piece.update()
        shell.grab()
    return sorted(paint.clipped)


def squeezed_texts(layer):
    """Texts that are shrunk to fit a strip, while most of their panel's height is empty."""
    for label in layer.findChildren(Label):
        panel = label.parentWidget()
        if label.isVisible() and label.text():
            unused = panel.height() - panel.childrenRect().height()
            width = label.width() / theme.display.scale
            needed = paint.text_size(label.text(), label._size, label._weight, width).height()
            if unused > panel.height() / 2 and theme.px(needed) > 1.25 * label.height():
                yield label.text()


def faults(shell):
    layer = shell.layer
    yield from (f"clipped: {text}" for text in clipped_texts(shell))
    yield from (f"squeezed: {text}" for text in squeezed_texts(layer))
    controls = list(focus.controls(layer))
    if not controls:
        yield "no control at all"
    for index, control in enumerate(controls):
        name, box = control.objectName() or type(control).__name__, area(control)
        if not control.accessibleName().strip():
            yield f"no accessible name: {name}"
        if min(box.width(), box.height()) < TOUCH and not control.property("fine"):
            yield f"too small to touch: {name}, {box.width()} by {box.height()}"
        if not area(control.parentWidget()).intersected(shell.rect()).contains(box):
            yield f"out of its place: {name}"
        for other in controls[:index]:
            shared = box.intersected(area(other))
            if min(shared.width(), shared.height()) > 2 and not isinstance(other, Hotspot):
                yield f"overlap: {name} and {other.objectName()}"
    if sum(isinstance(c, Button) and c.kind is Kind.MAIN for c in controls) > 1:
        yield "more than one main button"


def accessible_text(shell):
    """All that a screen reader could be told."""
    visible = (w for w in shell.findChildren(QWidget) if w.isVisible())
    texts = []
    for widget in visible:
        texts += [widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()]
        is_field = widget.inherits("QLineEdit")  # a secret one gives a screen reader its dots
        names = ("displayText",) if is_field else ("text", "plainText")
        texts += [widget.property(name) or "" for name in names]
        if rows := getattr(widget, "rows", None):
            texts += [rows.data(rows.index(row)) for row in range(rows.rowCount())]
    return sorted(filter(None, texts))


def pixels(shell):
    return shell.grab().toImage()


def press_and_look(tour, driver, *names):
    for name in names:
        driver.press(name)
        driver.look(f"{tour}-after-{name}")


class Auditor(Driver):
    """Audits every screen that is marked with `look`."""

    patience = 30

    def settle(self):
        """Also waits for a computer's move that is due, or it could land amid the next presses."""
        super().settle()
        while self._is_move_due():
            self.wait_for(lambda: not self._is_move_due(), "the computer moves")
            super().settle()

    def _is_move_due(self):
        unpaced = (each for each in self.shell.findChildren(Computers) if not each.pace)
        return any(each.findChild(QTimer).isActive() for each in unpaced)

    def look(self, name):
        self.skip_to_rest()
        super().look(name)
        found = list(faults(self.shell))
        assert not found, f"on {name} at scale {theme.display.scale:.2f}: {found}"
