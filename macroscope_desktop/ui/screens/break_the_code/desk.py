"""The widgets of one player's open desk. They exist only while it is open."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from macroscope_desktop.sessions.break_the_code.desk import Desk
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row, discard
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, Policy
from macroscope_desktop.ui.screens.break_the_code import wording
from macroscope_desktop.ui.screens.break_the_code.pad_view import PadView
from macroscope_desktop.ui.screens.break_the_code.racks import RackView
from macroscope_desktop.ui.screens.break_the_code.tutor_panel import (
    HintButton,
    TutorText,
    check_button,
)
from macroscope_desktop.words import tr


class DeskView(QObject):
    """Three widgets for the table to lay out.

    `main` is the memo pad, or in paper play the rack to copy. `advice` is a hint's text, which
    takes the cards' place. `corner` has the rack, the assistant's remark and the hint buttons.
    """

    def __init__(self, parent: QObject, game: BreakTheCode, sight: Sight, desk: Desk) -> None:
        super().__init__(parent)
        self.desk = desk
        self._warning = ""
        self._sign, self._remark = Picture(None, 28, 46), Label(bold=True, size=theme.SMALL)
        self._remark.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self._note = Box(Row(self._sign, (self._remark, 1), gap=8))
        self._centre = RackView(height=64)
        self._centre_row = Box(Row(Label(tr("Centre"), bold=True), (self._centre, 1)))
        self._show_centre = Button("centre", tr("Show me the centre"), "eye", game.show_centre)
        self.corner = Panel(self._note, self._centre_row, self._show_centre, gap=2, margin=8)
        self.advice = Panel(margin=12)
        self.advice.hide()
        self.main = self._rack_to_copy() if sight.paper else self._pad_with_help(game, sight)
        self.main.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def show_sight(self, sight: Sight) -> None:
        """Show the assistant's remark or warning, and the centre to a player who may see it."""
        table, draft, insight = sight.table, sight.draft, self.desk.insight
        warning = wording.warning(draft) if draft else ""
        if warning and warning != self._warning:
            announce(self.corner, warning, Audience.PRIVATE)
        self._warning = warning
        remark = warning or wording.remark(insight, guessing=bool(draft))
        noted = bool(warning) or (self.desk.assistant.counts_codes and not table.centre)
        if remark != self._remark.text():
            self._sign.show_icon("warning" if warning else "star" if insight.advice else "pen")
            self._remark.colour = theme.BAD if warning else None
            self._remark.setText(remark)
        self._note.setVisible(noted)
        self._centre_row.setVisible(bool(table.centre))
        self._centre.show_rack(tr("Centre"), table.centre or ())
        is_out = table.viewer not in table.in_play and not table.centre
        self._show_centre.setVisible(is_out)
        self.corner.setVisible(not sight.paper or noted or is_out or bool(table.centre))

    def close(self) -> None:
        """Delete its widgets."""
        for widget in (self.main, self.advice, self.corner):
            discard(widget)
        self.deleteLater()

    def _rack(self, height: float) -> RackView:
        """Make a view of the player's own rack."""
        rack = RackView(height=height)
        rack.show_rack(tr("My tiles"), self.desk.view.rack)
        return rack

    def _rack_to_copy(self) -> QWidget:
        """Build the large rack that a player copies in paper play."""
        task = Label(
            tr("Copy your tiles onto your memo sheet."), theme.TITLE, bold=True, align=CENTRE
        )
        return Panel(STRETCH, task, self._rack(230), STRETCH)

    def _pad_with_help(self, game: BreakTheCode, sight: Sight) -> QWidget:
        """Build the pad, and fill the advice and the corner with what goes with it."""
        tutor, pad = self.desk.tutor, PadView(self.desk.pad, sight.seats, sight.seat)
        text = TutorText(tutor, pad, Audience.PRIVATE, theme.LARGE)
        pad.changed.connect(game.store_marks)
        self.desk.advised.connect(pad.redraw)
        close = Button("close-hint", tr("Close"), "cross", tutor.dismiss, Kind.BARE)
        self.advice.column.add(Row(Picture("learn", 48), (text, 1), close))
        self.advice.setSizePolicy(Policy.Ignored, Policy.Ignored)
        title = Label(tr("My tiles"), theme.SMALL, bold=True, align=CENTRE)
        mine = Box(Column(title, self._rack(90), gap=0))
        mine.setSizePolicy(Policy.Ignored, Policy.Preferred)
        buttons = Box(Column(HintButton(tutor, pad), check_button(tutor, pad), gap=2), width=184)
        self.corner.column.add(Row((mine, 1), buttons, gap=6))
        return pad
