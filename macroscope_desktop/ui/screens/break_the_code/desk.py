"""All that is private to one player. It exists only while their screen is open."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from macroscope_desktop.controllers.background import in_background
from macroscope_desktop.controllers.break_the_code import thinking
from macroscope_desktop.controllers.break_the_code.memo import owners
from macroscope_desktop.controllers.break_the_code.session import BreakTheCode
from macroscope_desktop.controllers.break_the_code.set_up import Assistant
from macroscope_desktop.controllers.break_the_code.thinking import Insight
from macroscope_desktop.rules.break_the_code import Ask, Guess, Pass, View
from macroscope_desktop.rules.break_the_code.tiles import Rack
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.layouts import Row, discard
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, Policy
from macroscope_desktop.ui.screens.break_the_code import wording
from macroscope_desktop.ui.screens.break_the_code.builder import Builder
from macroscope_desktop.ui.screens.break_the_code.pad import Pad
from macroscope_desktop.ui.screens.break_the_code.racks import RackView
from macroscope_desktop.ui.screens.break_the_code.shortlist import Shortlist
from macroscope_desktop.words import tr


class Desk(QObject):
    """The table lays out `pad`, `corner` and, while a guess is being made, `builder`."""

    changed = Signal()
    picked = Signal(tuple)  # a code from the coach's shortlist

    def __init__(self, parent: QObject, game: BreakTheCode, seat: int) -> None:
        super().__init__(parent)
        self.seat, self._game = seat, game
        self.view = game.view(seat)
        self.insight = thinking.no_insight(self.view)
        self.builder: Builder | None = None
        self.confirming: Guess | Pass | None = None
        self._assistant = game.assistant(seat)
        self._warning = ""
        self._untouched = False  # the guess is still the pad's draft
        self._closed = False
        self.pad = Pad(game, seat, self.insight)
        self._sign = Picture(None, 30, 76)
        self._remark = Label(bold=True, size=theme.SMALL)
        self._remark.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self._note = Box(Row(self._sign, (self._remark, 1), gap=8))
        self._centre = RackView(height=76)
        rack = RackView(height=88)
        rack.show_rack(tr("My tiles"), self.view.rack)
        self._centre_row = _labelled(tr("Centre"), self._centre)
        mine = _labelled(tr("My tiles"), rack)
        self._shortlist = Shortlist(self.picked.emit)
        self.corner = Panel(self._note, self._shortlist, self._centre_row, mine, gap=2, margin=10)
        self._consult()

    @property
    def suggestion(self) -> Ask | None:
        advice = self.insight.advice
        return advice.move if advice and isinstance(advice.move, Ask) else None

    @property
    def is_sure(self) -> bool:
        advice = self.insight.advice
        return self.insight.codes_left == 1 or bool(advice and isinstance(advice.move, Guess))

    @property
    def is_warned(self) -> bool:
        return bool(self._warning)

    def follow(self) -> None:
        """After any change at the table."""
        if self._game.why_not_guess(self.seat):
            self.stop_guessing()
        if (view := self._game.view(self.seat)) != self.view:
            self.view, self.insight = view, self.insight._replace(advice=None)
            self._consult()
        self._show()

    def start_guessing(self) -> Builder:
        self.builder = Builder(self._draft(), self._edited)
        self._untouched = True
        self._check()
        return self.builder

    def try_code(self, code: Rack) -> None:
        if self.builder:
            self.builder.lay_out(code)
            self._edited()

    def stop_guessing(self) -> None:
        if self.builder:
            discard(self.builder)
        self.builder, self.confirming, self._warning = None, None, ""

    def close(self) -> None:
        self._closed = True
        self.stop_guessing()
        discard(self.pad)
        discard(self.corner)
        self.deleteLater()

    def _draft(self) -> list[str | None]:
        possible = self.insight.possible[owners(self.view)[0]]
        return self._game.memo(self.seat).draft(self.view, possible)

    def _consult(self) -> None:
        if self._assistant is not Assistant.OFF:
            work = partial(thinking.insight, self.view, self._assistant)
            in_background(self, work, partial(self._advised, self.view))

    def _advised(self, view: View, insight: Insight) -> None:
        if view == self.view and not self._closed:
            self.insight = insight
            self.pad.show_insight(insight)
            if self.builder and self._untouched and not self.confirming:
                self.builder.lay_out(self._draft())
            self._check()
            self.changed.emit()

    def _edited(self) -> None:
        self.confirming, self._untouched = None, False
        self._check()
        self.changed.emit()

    def _check(self) -> None:
        self._warning = ""
        if self.builder and (guess := self.builder.guess) and self._assistant is not Assistant.OFF:
            view = self.view
            in_background(
                self,
                partial(thinking.contradiction, view, guess),
                lambda found: self._warn(guess, wording.warning(found, view)),
            )

    def _warn(self, guess: Rack, warning: str) -> None:
        if warning and self.builder and self.builder.guess == guess:
            self._warning = warning
            announce(self.corner, warning, Audience.PRIVATE)
            self.changed.emit()

    def _show(self) -> None:
        centre, advice = self.view.centre, self.insight.advice
        objection = self._game.why_not_guess(self.seat)
        self._shortlist.show_codes(advice.codes if advice else (), objection)
        self._centre_row.setVisible(bool(centre))
        self._centre.show_rack(tr("Centre"), centre or ())
        self._note.setVisible(self._assistant is not Assistant.OFF and not centre)
        self._sign.show_icon("warning" if self._warning else "star" if advice else "pen")
        self._remark.colour = theme.BAD if self._warning else None
        self._remark.setText(
            self._warning or wording.remark(self.insight, guessing=bool(self.builder))
        )


def _labelled(label: str, rack: RackView) -> Box:
    return Box(Row(Box(Row(Label(label, bold=True, wrap=True, align=CENTRE)), width=96), (rack, 1)))
