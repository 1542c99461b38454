"""Moving the keyboard's focus: by Tab in reading order, and by the arrows as things lie."""

from collections.abc import Iterator

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from macroscope_desktop.ui.kit.layouts import widgets_in

ARROWS = {
    Qt.Key.Key_Left.value: (-1, 0),
    Qt.Key.Key_Right.value: (1, 0),
    Qt.Key.Key_Up.value: (0, -1),
    Qt.Key.Key_Down.value: (0, 1),
}
_TAB_STOPS = (Qt.FocusPolicy.StrongFocus, Qt.FocusPolicy.TabFocus, Qt.FocusPolicy.WheelFocus)


def controls(within: QWidget) -> Iterator[QWidget]:
    """Yield every widget inside that can take the focus now, in reading order."""
    shown = [c for c in within.children() if isinstance(c, QWidget) and c.isVisible()]
    for child in dict.fromkeys((*widgets_in(within.layout()), *shown)) if shown else ():
        if child.isVisible() and child.isEnabled() and not child.isWindow():
            if child.focusPolicy() in _TAB_STOPS:
                yield child
            else:
                yield from controls(child)


def join(control: QWidget, group: str) -> None:
    """Put a control in a group. Tab stops once in a group, and the arrows move within it."""
    control.setProperty("group", group)


def together(one: QWidget | None, other: QWidget) -> bool:
    """Tell whether two controls are in the same group."""
    group = other.property("group")
    return bool(one and group and one.property("group") == group)


def tab(within: QWidget, current: QWidget | None, *, forward: bool) -> None:
    """Move the focus to the next or the previous control, wrapping round at the ends."""
    stops = (each for each in controls(within) if each is current or not together(current, each))
    order = list(stops)[:: 1 if forward else -1]
    if order:
        at = order.index(current) + 1 if current in order else 0
        order[at % len(order)].setFocus(Qt.FocusReason.TabFocusReason)


def step(within: QWidget, current: QWidget | None, arrow: int) -> None:
    """Move the focus to the nearest usable control in the direction of an arrow key."""
    if current is None or not within.isAncestorOf(current):
        tab(within, None, forward=True)
        return
    across, down = ARROWS[arrow]
    edge = (current.width() if across else current.height()) / 2  # what is short of it lies aside
    distances = {}
    for control in controls(within):
        way = _centre(control) - _centre(current)
        ahead, aside = way.x() * across + way.y() * down, abs(way.x() * down + way.y() * across)
        if ahead > edge and not getattr(control, "objection", ""):  # Tab stops there, to hear why
            distances[control] = ahead + (2.5 if across else 1) * aside  # up is the next row
    if distances:
        min(distances, key=distances.__getitem__).setFocus(Qt.FocusReason.TabFocusReason)


def _centre(widget: QWidget) -> QPoint:
    """Return a widget's centre in its window's coordinates."""
    return widget.mapTo(widget.window(), widget.rect().center())
