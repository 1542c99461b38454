"""Stepping through a finished game."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from macroscope_desktop.sessions.session import Session
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import Row
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label
from macroscope_desktop.words import tr


class ReviewBar(Box):
    """The buttons that step through a finished game. It starts just after the first deal."""

    def __init__(self, session: Session[Any, Any, Any]) -> None:
        row = Row(gap=8)
        super().__init__(row)
        self._session, self._where = session, Label(bold=True, align=CENTRE)
        button = partial(Button, kind=Kind.BARE, height=theme.BIG_CONTROL, rapid=True)
        whole = session.record.length
        self._backwards = (
            button("first", tr("To the start"), "first", partial(self._step, -whole)),
            button("previous", tr("One move back"), "left", partial(self._step, -1)),
        )
        self._forwards = (
            button("next", tr("Next move"), "right", partial(self._step, 1), kind=Kind.MAIN),
            button("last", tr("To the end"), "last", partial(self._step, whole)),
        )
        row.add(*self._backwards, (self._where, 1), *self._forwards)
        keys = (Qt.Key.Key_Home, Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_End)
        for key, each in zip(keys, (*self._backwards, *self._forwards), strict=True):
            QShortcut(QKeySequence(key), self).activated.connect(each.click)
        self._step(-whole)

    def _step(self, moves: int) -> None:
        """Show the game this many moves later, and update the counter and the buttons."""
        length = self._session.record.length
        position = min(max(1, self._session.record.position + moves), length)
        self._session.seek(position)
        self._where.setText(f"{position}\u00a0/\u00a0{length}")  # never on two lines
        for each in self._backwards:
            each.refuse(tr("This is the start of the game.") if position <= 1 else None)
        for each in self._forwards:
            each.refuse(tr("This is the end of the game.") if position == length else None)
