"""The Break the Code table. It draws what its `SharedScreen` lets it show."""

from collections.abc import Iterator, Mapping
from functools import partial

from PySide6.QtCore import QDeadlineTimer, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.rules.break_the_code import Ask, Phase
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code import wording
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import focus
from macroscope_desktop.ui.kit.buttons import Action, main_button
from macroscope_desktop.ui.kit.layouts import Column, Row, RowOrColumn, discard, finish_layout
from macroscope_desktop.ui.kit.panels import Box, Label, Picture, flexible
from macroscope_desktop.ui.kit.screen import Shell, confirm
from macroscope_desktop.ui.kit.table_top import paint_table, warm_table
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.break_the_code import actions, lesson, memo_sheets
from macroscope_desktop.ui.screens.break_the_code.actions import Actions
from macroscope_desktop.ui.screens.break_the_code.analysis_panel import AnalysisPanel
from macroscope_desktop.ui.screens.break_the_code.animal_view import AnimalView
from macroscope_desktop.ui.screens.break_the_code.answer_sheet import AnswerSheet
from macroscope_desktop.ui.screens.break_the_code.cards import Card, Cards
from macroscope_desktop.ui.screens.break_the_code.desk import DeskView
from macroscope_desktop.ui.screens.break_the_code.guess_panel import GuessPanel
from macroscope_desktop.ui.screens.break_the_code.narrator import Narrator
from macroscope_desktop.ui.screens.break_the_code.seats import Seats
from macroscope_desktop.ui.screens.break_the_code.shared_screen import Privacy, SharedScreen
from macroscope_desktop.ui.shared.table.curtain import Curtain
from macroscope_desktop.ui.shared.table.guard import Guard
from macroscope_desktop.ui.shared.table.review import ReviewBar
from macroscope_desktop.ui.shared.table.screen import TableScreen
from macroscope_desktop.words import tr

ESCAPE_PAUSE = 3000  # milliseconds after Esc has hidden a rack, in which more of it does not leave
# Shares of the room, in design units at 1280 by 720. A pad's rows must stay large enough to touch.
_WIDTH, _HEIGHT = 1254, 620
_TABLE_WIDTH, _DESK_WIDTH, _REVIEW_WIDTH = 760, 810, 724
_SEATS_ON_PHONES = 280  # with no screens to open, the cards and the animals are larger
_SEATS_HEIGHT, _PAD_ROW, _PAD_REST = 344, 55, 171


class CodeTable(TableScreen[BreakTheCode]):
    """Cards above seats or a memo pad, beside the answer sheet. A curtain may cover it all."""

    def __init__(self, shell: Shell, session: BreakTheCode) -> None:
        self.shared = SharedScreen(session, session.people)  # first, to hear of a change first
        super().__init__(shell, session)
        self.shared.changed.connect(self.refresh)
        self.shared.changed.connect(finish_layout)
        self.sight = self.shared.sight()
        self._desk: DeskView | None = None
        self._guess: GuessPanel | None = None
        self._curtain: Curtain | None = None
        self._shown: object = None
        self._scene: object = None
        self._moment: object = None
        self._ground: QColor | None = None
        self._narrator = Narrator(self, self.shared)
        self._hid_until = QDeadlineTimer(0)  # Esc has just hidden a rack
        self._print_sheets = partial(memo_sheets.offer, shell, session.seats)
        self._guard = Guard(self)
        self._guard.used.connect(self.shared.note_input)
        self._guard.window_left.connect(self._conceal_at_once)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._lay_table()
        if session.record.mode is Mode.REVIEW:
            self._right.add(ReviewBar(session))
        self.refresh()

    def refresh(self) -> None:
        self.sight = sight = self.shared.sight()
        shown = (sight, self.shared.privacy, self.shared.seat, self.shared.seats, self.phones)
        if shown == self._shown and not sight.desk:  # as after a mark on a phone
            return
        self._shown, focused = shown, self._focus_to_keep(sight)
        if not focused:
            self.drop_focus()
        self._open_and_close_parts(sight)
        self._show_parts(sight)
        self._narrator.follow(sight)
        if not focused or focused != self.focused_name():
            self.refocus(focused)

    def set_phones(self, phones: Mapping[int, bool]) -> None:
        if phones.keys() != self.phones.keys():
            self.shared.set_seats([seat for seat in self.session.people if seat not in phones])
        super().set_phones(phones)

    def preload(self) -> Iterator[None]:
        """Cache the animals' poses, and the table top of each person's desk."""
        yield from super().preload()
        for animal in self._table.findChildren(AnimalView):
            if animal.isVisible():  # or it has no size yet
                yield from animal.warm()
        for seat in self.shared.seats:
            warm_table(self, _desk_colour(self.player(seat)))
            yield

    def is_private(self) -> bool:
        return self.sight.table.viewer is not None

    def escape(self) -> None:
        """Close the innermost thing that is open: a desk, a card, a hint, a guess or the table."""
        sight = self.sight
        if self.shared.only_for is not None:
            self._conceal()
            self._guard.arm()
            self._hid_until.setRemainingTime(ESCAPE_PAUSE)
        elif self._cards.picking is not None:
            self._cards.cancel()
        elif sight.desk and sight.desk.hint:
            self._send(do.CloseHint())
        elif sight.draft:
            self._run(partial(self.shared.act, do.CancelGuess()))
        elif not self._hid_until.hasExpired():
            self._hid_until.setRemainingTime(ESCAPE_PAUSE)
            show_toast(self, tr("The tiles are hidden already."))
        else:
            super().escape()

    def conclude(self) -> None:
        """Show every tile, but ask first while a loser is still solving on a phone."""
        if title := wording.still_solving(self.sight):
            text = tr("Showing the tiles gives the code away.")
            show = super().conclude
            confirm(self.shell, title, text, tr("Show the tiles"), "eye", show, destroys=True)
        else:
            super().conclude()

    def set_in_front(self, in_front: bool) -> None:
        if not in_front:
            self._conceal()
        super().set_in_front(in_front)

    def help_topic(self) -> tuple[str, str]:
        sight, table = self.sight, self.sight.public
        if table.over:
            topic = "end"
        elif sight.draft or sight.hands or table.phase is not Phase.PLAY:
            topic = "guess"
        elif sight.yet_to_look:
            topic = "paper"
        elif self.shared.privacy is Privacy.CURTAIN:
            topic = "screens"
        elif not table.history:
            topic = "aim"
        else:
            topic = "pad" if sight.desk and sight.seat != sight.awaited else "ask"
        return "break-the-code", topic

    def first_control(self) -> QWidget | None:
        """Return an unfinished guess, the main button or a card, but no way off the table."""
        draft = self.sight.draft
        if self._guess and draft and not (draft.guess or draft.confirming):
            return self._guess.builder
        if main := main_button(self):
            return main
        if card := self._cards.first_to_ask():
            return card
        offered = list(focus.controls(self._table))
        waiting = (c for c in offered if c.objectName() in ("wait", "positions"))
        return next(iter((*waiting, *reversed(offered))), None)

    def showEvent(self, event: QShowEvent) -> None:
        self._guard.watch_input()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_table(painter, self, event.rect(), self._ground)

    def _lay_table(self) -> None:
        """Build the widgets that last for the whole game."""
        sight = self.sight
        self._cards = Cards(sight.table.size, lambda ask: self._run(partial(self.shared.ask, ask)))
        self._cards.picked.connect(self._narrator.read_card)
        self._cards.picked.connect(self._guard.arm)
        self._cards.put_back.connect(self._guard.arm)
        self._seats = Seats(self.shared, sight, self._run)
        self._sheet = AnswerSheet(sight, self._narrator.read_row)
        self._actions = Actions(actions.AT_DESK, self._run)
        self._upper, self._lower, self._corner = Column(self._cards), Column(self._seats), Column()
        lower = flexible(Box(self._lower))
        self._left = Column(flexible(Box(self._upper)), lower, gap=6)
        self._right = Column((self._sheet, 3), self._corner, self._actions, gap=6)
        if sight.mode is Mode.LESSON:  # across the top, its text would squeeze the pad
            self._right.insertWidget(0, self._coach, 2)
        self._analysis: AnalysisPanel | None = None
        if sight.mode is Mode.REVIEW:
            self._analysis = AnalysisPanel(sight, self.session.analysis_job())
            self._upper.add(self._analysis)
            lower.hide()
        sides = (flexible(Box(side)) for side in (self._left, self._right))
        self._sides = RowOrColumn(*sides, gap=10, margin=8)
        self._table = Box(self._sides)
        self.body.add((self._table, 1))
        everybody = flexible(Label(tr("Everybody may look."), theme.SMALL, bold=True))
        self._public_sign = Box(Row(Picture("eye", 34), (everybody, 1), gap=8), width=160)
        self.bar.insertWidget(self.bar.indexOf(self.prompt) + 1, self._public_sign)

    def _open_and_close_parts(self, sight: Sight) -> None:
        """Delete the desk, guess or curtain that the sight has lost, and build a new one."""
        shared = self.shared
        if self._desk and not (sight.desk and sight.seat == self._desk.seat):
            self._desk.close()
            self._desk = None
            self.shell.toast.hide()
        if self._guess and not sight.draft:
            discard(self._guess)
            self._guess = None
        behind = shared.seat if shared.privacy is Privacy.CURTAIN else None
        if self._curtain and self._curtain.seat != behind:
            discard(self._curtain)
            self._curtain = None
        if behind is not None and not self._curtain:
            self._table.hide()
            show, back = partial(self._run, shared.pass_curtain), partial(self._run, shared.hide)
            self._curtain = Curtain(behind, self.player(behind), tr("Show my tiles"), show, back)
            self.body.add((self._curtain, 1))
        if sight.desk and not self._desk:
            self._desk = DeskView(sight, sight.desk, self._send)
            self._seats.hide()
            self._upper.add(self._desk.advice)
            self._lower.add(self._desk.main)
            self._corner.add(self._desk.corner)
        if sight.draft and not self._guess:
            self._cards.hide()
            self._guess = flexible(GuessPanel(sight.draft, sight.table.rack, self._send))
            self._upper.add(self._guess)

    def _show_parts(self, sight: Sight) -> None:
        """Bring every widget up to date with the sight."""
        desk, hint = sight.desk, sight.desk.hint if sight.desk else None
        self._share_room(sight)
        self._cards.setHidden(bool(sight.draft or hint or self._analysis))
        self._cards.show_table(sight.table, sight.why_not_ask, self._suggestion(sight))
        self._sheet.show_sight(sight, hint.answers if hint else ())
        self._actions.offer(actions.at_desk(self.shared, sight))
        if self._desk and desk:
            self._desk.show_sight(sight, desk)
        else:
            offers = actions.at_table(self.shared, sight, self.conclude, self._print_sheets)
            no_buttons = sight.mode is Mode.REVIEW or sight.draft
            self._seats.show_sight(sight, [] if no_buttons else list(offers), self.phones)
        if self._guess and sight.draft:
            self._guess.setHidden(bool(hint))
            self._guess.show_draft(sight.draft, desk.likely_codes if desk else ())
        if self._analysis:
            self._analysis.show_after(len(sight.table.history))
        self._seats.setHidden(bool(desk))
        self._table.setHidden(bool(self._curtain))
        in_company = self.shared.solo is None and sight.mode is Mode.PLAY and self.shared.seats
        self._public_sign.setVisible(bool(in_company) and self.shared.privacy is Privacy.PUBLIC)
        owner = self.shared.only_for if desk else None  # whose colour warns the others from afar
        ground = None if owner is None else _desk_colour(self.player(owner))
        if ground != self._ground:
            self._ground = ground
            self.update()

    def _share_room(self, sight: Sight) -> None:
        """Give a memo pad the room that it needs, and otherwise the cards and the sheet more."""
        width = _REVIEW_WIDTH if sight.mode is Mode.REVIEW else _TABLE_WIDTH
        height = _SEATS_HEIGHT if self.shared.seats or sight.over else _SEATS_ON_PHONES
        if sight.desk and not sight.paper:
            width, height = _DESK_WIDTH, _PAD_REST + _PAD_ROW * sight.table.size
        for at, (across, down) in enumerate(((width, _HEIGHT - height), (_WIDTH - width, height))):
            self._sides.setStretch(at, across)
            self._left.setStretch(at, down)

    def _focus_to_keep(self, sight: Sight) -> str:
        """Return the name of the control that keeps the focus, or "" if what is due now gets it."""
        focused, name, draft = self.shell.focusWidget(), self.focused_name(), sight.draft
        privacy = self.shared.privacy
        scene = (privacy, bool(draft), draft and draft.confirming)
        warned = bool(draft and draft.warning)
        waiting = sight.can_go_on or bool(sight.undecided)
        moment = (len(sight.public.history), sight.awaited, waiting, warned)
        before, self._scene, self._moment = (self._scene, self._moment), scene, moment
        if privacy in (Privacy.COUNTDOWN, Privacy.PEEK):  # it is on the screen that is held down
            return name
        if scene != before[0]:
            self._cards.stop_picking()
            return ""
        follows_play = isinstance(focused, Card) or name in actions.FOLLOW_THE_PLAY
        return "" if moment != before[1] and follows_play else name

    def _run(self, move: Action) -> None:
        """Make a move, and let no repeat of its press reach what now lies under the pointer."""
        self._shown = None  # so that a toggle which changes nothing comes up again
        if not self.attempt(move):
            self.refresh()
        self._guard.arm()

    def _send(self, command: do.CodeCommand) -> None:
        """Give a command that may well be repeated at once, such as a mark."""
        self.attempt(partial(self.shared.act, command))

    def _conceal(self) -> None:
        """Hide all secrets."""
        for place in self._seats.places:
            place.cover.let_go()
        if self.shared.only_for is not None:
            self.shared.hide()

    def _conceal_at_once(self) -> None:
        """Hide all secrets and repaint: the system may keep a picture of a window it puts away."""
        was_private = self.shared.only_for is not None
        self._conceal()
        if was_private:
            self.repaint()

    def _suggestion(self, sight: Sight) -> Ask | None:
        """Return the card that gets the star, from the lesson or the coach."""
        if not sight.desk or sight.why_not_ask:
            return None
        return lesson.next_card(sight) if sight.mode is Mode.LESSON else sight.desk.suggestion


def _desk_colour(player: Player) -> QColor:
    return theme.player_colour(player.colour).darker(330)


TABLE = CodeTable
