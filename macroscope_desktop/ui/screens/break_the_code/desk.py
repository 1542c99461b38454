"""The widgets of one player's open desk. They exist only while it is open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from macroscope_desktop.rules.break_the_code.tiles import Rack
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code import wording
from macroscope_desktop.sessions.break_the_code.desk import DeskSight
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row, discard
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, Policy, flexible
from macroscope_desktop.ui.screens.break_the_code.pad_cells import Send
from macroscope_desktop.ui.screens.break_the_code.pad_view import PadView
from macroscope_desktop.ui.screens.break_the_code.racks import RackView
from macroscope_desktop.ui.screens.break_the_code.tutor_panel import Help
from macroscope_desktop.words import tr


class DeskView:
    """Three widgets for the table to lay out.

    `main` is the memo pad, or in paper play the rack to copy. `advice` is a hint's text, which
    takes the cards' place. `corner` has the rack, the assistant's remark and the hint buttons.
    """

    def __init__(
        self, sight: Sight, desk: DeskSight, send: Callable[[do.CodeCommand], object]
    ) -> None:
        self.seat = sight.seat
        self._pad = None if sight.paper else PadView(desk.pad, send, sight.seats, sight.seat)
        self._warning = ""
        self._sign, self._remark = Picture(None, 28, 46), Label(bold=True, size=theme.SMALL)
        self._note = Box(Row(self._sign, (flexible(self._remark), 1), gap=8))
        self._centre = RackView(64, tr("Centre"))
        self._centre_row = Box(Row(Label(tr("Centre"), bold=True), (self._centre, 1)))
        show_centre = partial(send, do.ShowCentre())
        self._show_centre = Button("centre", tr("Show me the centre"), "eye", show_centre)
        self.corner = Panel(self._note, self._centre_row, self._show_centre, gap=2, margin=8)
        self.advice = flexible(Panel(margin=8))
        self.advice.hide()
        self.main = flexible(self._pad or _rack_to_copy(sight.table.rack))
        if self._pad:
            self._add_help(self._pad, sight.table.rack, send)

    def show_sight(self, sight: Sight, desk: DeskSight) -> None:
        """Show the pad and hint, the assistant's remark, and the centre to one who may see it."""
        if self._pad:
            self._pad.show_pad(desk.pad)
            self.advice.setVisible(bool(desk.hint))
            self._help.show_hint(desk.hint)
        table, draft = sight.table, sight.draft
        warning = draft.warning if draft else ""
        if warning and warning != self._warning:
            announce(self.corner, warning, Audience.PRIVATE)
        self._warning = warning
        remark = warning or wording.remark(desk)
        noted = bool(warning) or (desk.assistant.counts_codes and not table.centre)
        if remark != self._remark.text():
            self._sign.show_icon("warning" if warning else "star" if desk.reason else "pen")
            self._remark.colour = theme.BAD if warning else None
            self._remark.setText(remark)
        self._note.setVisible(noted)
        self._centre_row.setVisible(bool(table.centre))
        self._centre.show_rack(table.centre or ())
        is_out = table.viewer not in table.in_play and not table.centre
        self._show_centre.setVisible(is_out)
        self.corner.setVisible(not sight.paper or noted or is_out or bool(table.centre))

    def close(self) -> None:
        """Delete its widgets."""
        for widget in (self.main, self.advice, self.corner):
            discard(widget)

    def _add_help(self, pad: PadView, rack: Rack, send: Send) -> None:
        """Fill the advice and the corner with what goes with a pad."""
        self._help = Help(send, pad, Audience.PRIVATE)
        close = Button("close-hint", tr("Close"), "cross", partial(send, do.CloseHint()), Kind.BARE)
        self.advice.column.add(Row(Picture("learn", 48), (self._help.text, 1), close))
        title = Label(tr("My tiles"), theme.SMALL, bold=True, align=CENTRE)
        mine = Box(Column(title, RackView(90, tr("My tiles"), rack), gap=0))
        mine.setSizePolicy(Policy.Ignored, Policy.Preferred)
        buttons = Box(Column(self._help.hint, self._help.check, gap=2), width=184)
        self.corner.column.add(Row((mine, 1), buttons, gap=6))


def _rack_to_copy(rack: Rack) -> QWidget:
    """Build the large rack that a player copies in paper play."""
    task = Label(tr("Copy your tiles onto your memo sheet."), theme.TITLE, bold=True, align=CENTRE)
    return Panel(STRETCH, task, RackView(230, tr("My tiles"), rack), STRETCH)
