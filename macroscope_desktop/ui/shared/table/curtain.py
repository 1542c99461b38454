"""The curtain that is drawn before a player's desk opens."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.paint import CENTRE, painting, rounded_rect
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, Policy
from macroscope_desktop.words import tr


class Curtain(Box):
    """Names who may look next. Its buttons lie to one side, out of stray clicks' way."""

    def __init__(self, seat: int, player: Player, label: str, show: Action, back: Action) -> None:
        self.seat = seat
        self._colour = theme.player_colour(player.colour)
        who = Column(
            Row(STRETCH, Picture(player, 170), STRETCH),
            Label(player.name, theme.HUGE, bold=True, elide=True, align=CENTRE),
            Label(tr("Everybody else, look away!"), theme.TITLE, bold=True, align=CENTRE),
        )
        buttons = Column(
            STRETCH,
            Button("show", label, "eye", show, Kind.MAIN, height=110),
            Button("not-now", tr("Back"), "back", back, height=theme.BIG_CONTROL),
            STRETCH,
        )
        left, right = Box(who), Box(buttons)
        for side in (left, right):
            side.setSizePolicy(Policy.Ignored, Policy.Preferred)
        panel = Panel(Row((left, 2), (right, 1)), margin=26)
        super().__init__(Column(STRETCH, panel, STRETCH, margin=80))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            width = box.width() / 17
            for at in range(17):
                fold = QRectF(at * width - 0.5, -40, width + 1, box.height() + 30)
                colour = self._colour.darker(112 if at % 2 else 100)
                rounded_rect(painter, fold, colour, corner=width / 2)
            painter.fillRect(QRectF(0, 0, box.width(), 14), theme.BRASS)
