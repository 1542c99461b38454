"""The Break the Code table: public, behind a curtain, or open at one player's desk."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.controllers.break_the_code.session import BreakTheCode
from macroscope_desktop.controllers.session import Mode
from macroscope_desktop.rules.break_the_code import Ask, Asked, Guess, Pass, Phase
from macroscope_desktop.rules.break_the_code.tiles import Rack
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import focus
from macroscope_desktop.ui.kit.buttons import main_button
from macroscope_desktop.ui.kit.layouts import Column, Row, discard
from macroscope_desktop.ui.kit.panels import Box, Label, Picture, Policy
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.kit.table_top import paint_table
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.break_the_code import wording
from macroscope_desktop.ui.screens.break_the_code.actions import Actions
from macroscope_desktop.ui.screens.break_the_code.answers import Answers
from macroscope_desktop.ui.screens.break_the_code.cards import Card, Cards
from macroscope_desktop.ui.screens.break_the_code.curtain import Curtain, Guard
from macroscope_desktop.ui.screens.break_the_code.desk import Desk
from macroscope_desktop.ui.screens.break_the_code.racks import Grip
from macroscope_desktop.ui.screens.break_the_code.seats import Seats
from macroscope_desktop.ui.shared.table.results import TROPHY
from macroscope_desktop.ui.shared.table.review import ReviewBar
from macroscope_desktop.ui.shared.table.screen import TableScreen
from macroscope_desktop.words import tr

_LOWER = 354  # the memo pad's height, with rows that a finger can hit
SETTLING = 3000  # milliseconds after Esc has hidden a rack, in which more of it does not leave


class CodeTable(TableScreen[BreakTheCode]):
    def __init__(self, shell: Shell, session: BreakTheCode) -> None:
        super().__init__(shell, session)
        self.desk: Desk | None = None
        self._curtain: Curtain | None = None
        self._peeker: int | None = None
        self._lowered = False
        self._heard = len(session.view().history)
        self._moment: tuple[object, ...] = ()
        self._settling = QTimer(self, singleShot=True, interval=SETTLING)
        self._guard = Guard(self)
        self._guard.away.connect(self._conceal)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._lay_table()
        if session.mode is Mode.REVIEW:
            self._actions.hide()
            self._right.add(ReviewBar(session))
        elif session.solo is not None and not session.over:
            self._open(session.solo)
        else:
            self.refresh()

    def _lay_table(self) -> None:
        game, view = self.session, self.session.view()
        self._cards = Cards(view.size, self._ask, self._crossed)
        self._seats = Seats(game, self.approach, self._peek, self._call)
        self._answers = Answers(game.seats, view)
        self._actions = Actions(self)
        self._upper, self._lower, self._corner = Column(self._cards), Row(self._seats), Column()
        self._right = Column((self._answers, 1), self._corner, self._actions, gap=8)
        lower = Box(Row(Picture(None, 0, _LOWER), (self._lower, 1), gap=0))
        left, right = Box(Column((self._upper, 3), (lower, 1), gap=6)), Box(self._right)
        for side in (left, right):
            side.setSizePolicy(Policy.Ignored, Policy.Ignored)
        share = 530 if game.mode is Mode.REVIEW else 446  # the review's bar is wider
        self._table = Box(Row((left, 1250 - share), (right, share), gap=10, margin=8))
        self.body.add((self._table, 1))
        everybody = Label(tr("Everybody may look."), theme.SMALL, bold=True)
        everybody.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self._public = Box(Row(Picture("eye", 34), (everybody, 1), gap=8), width=160)
        self.bar.insertWidget(self.bar.indexOf(self.prompt) + 1, self._public)

    def refresh(self) -> None:
        game, focused = self.session, self._focus_to_keep()
        if game.over:
            self._close_private()
        table, desk = game.table(), self.desk
        if desk:
            desk.follow()
        else:
            onlooker = self._peeker if self._lowered else game.solo
            own = onlooker is not None and game.mode is not Mode.REVIEW
            self._seats.show_table(table, game.view(onlooker) if own else table)
        self._seats.setHidden(desk is not None)
        self._cards.setHidden(bool(desk and desk.builder))
        self._cards.show_table(table, game.why_not_ask(desk.seat if desk else None), self._advice())
        self._answers.show_view(desk.view if desk else table)
        shared = game.solo is None and game.mode is Mode.PLAY
        self._public.setVisible(shared and not self._is_private)
        if game.mode is Mode.REVIEW:
            who = self.player(table.history[-1].player) if table.history else None
            self.say(wording.commentary(table, game.seats), who)
            return
        self._actions.offer(desk)
        self._speak()
        self._sound()
        if not focused or focused != self.focused_name():
            self.refocus(focused)

    def approach(self, seat: int, *, guessing: bool = False) -> None:
        """To a player's desk, by way of the curtain if there is anybody to hide from."""
        game = self.session
        guessing = guessing or seat in game.hands or game.view().can_pass(seat)
        if game.solo is not None:
            self._open(seat, guessing=guessing)
            return
        self._close_private()
        show = partial(self._open, seat, guessing=guessing)
        self._curtain = Curtain(self.player(seat), show, self.hide_desk)
        self._table.hide()
        self._public.hide()
        self.body.add((self._curtain, 1))
        self.say(wording.only(self.player(seat)), self.player(seat))
        self._crossed()

    def is_private(self) -> bool:
        return self.desk is not None

    def hide_desk(self) -> None:
        self._close_private()
        self.refresh()
        self._crossed()

    def start_guessing(self) -> None:
        if self.desk and not self.session.why_not_guess(self.desk.seat):
            self._cards.stop_picking()
            self._cards.hide()
            self._upper.add(self.desk.start_guessing())
            self.refresh()
            self._crossed()

    def cancel_guess(self) -> None:
        if desk := self.desk:
            desk.stop_guessing()
            if desk.seat in self.session.hands:
                self.attempt(partial(self.session.raise_hand, desk.seat, False))
            self.refresh()
            self._crossed()

    def propose(self, move: Guess | Pass | None) -> None:
        """Asks "are you sure?", or with None goes back to the guess."""
        if self.desk:
            self.desk.confirming = move
            self.refresh()
            self._crossed()

    def commit(self, move: Guess | Pass) -> None:
        game = self.session
        if isinstance(move, Guess):
            self.attempt(partial(game.guess, move.player, move.tiles))
        else:
            self.attempt(partial(game.give_up, move.player))
        if game.asking_who_else:
            self.hide_desk()
        self._crossed()

    def go_on(self) -> None:
        self.session.go_on()
        self._crossed()

    def escape(self) -> None:
        if self._is_private:
            self._conceal()
            self._guard.arm()
            self._settling.start()
        elif self._cards.picking is not None:
            self._cards.stop_picking()
            self._crossed()
        elif self.desk and self.desk.builder:
            self.cancel_guess()
        elif self._settling.isActive():
            self._settling.start()
            show_toast(self, tr("The tiles are hidden already."))
        else:
            super().escape()

    def set_in_front(self, in_front: bool) -> None:
        if not in_front:
            self._conceal()
        super().set_in_front(in_front)

    def help_topic(self) -> tuple[str, str]:
        game, table = self.session, self.session.view()
        if table.over:
            topic = "end"
        elif (self.desk and self.desk.builder) or game.hands or table.phase is not Phase.PLAY:
            topic = "guess"
        elif self._curtain:
            topic = "screens"
        elif not table.history:
            topic = "aim"
        else:
            topic = "advice" if self.desk and self.desk.seat != game.awaited else "ask"
        return "break-the-code", topic

    def first_control(self) -> QWidget | None:
        """An unfinished guess, the main button or a card. Never one that leaves the table."""
        if (
            self.desk
            and self.desk.builder
            and not self.desk.builder.guess
            and not self.desk.confirming
        ):
            return self.desk.builder
        if main := main_button(self):
            return main
        offered = list(focus.controls(self._table))
        cards = (c for c in offered if isinstance(c, Card) and not c.objection)
        return next(iter((*cards, *reversed(offered))), None)

    def showEvent(self, event: QShowEvent) -> None:
        self._guard.watch_input()

    def paintEvent(self, event: QPaintEvent) -> None:
        """An open screen darkens the table to its player's colour, to be told from afar."""
        colour = None
        if self.desk and self._is_private:
            colour = theme.player_colour(self.player(self.desk.seat).colour).darker(330)
        with QPainter(self) as painter:
            paint_table(painter, self, event.rect(), colour)

    @property
    def _is_private(self) -> bool:
        shown = self.desk or self._curtain or self._peeker is not None
        return bool(shown) and self.session.solo is None

    def _open(self, seat: int, *, guessing: bool = False) -> None:
        self._close_private()
        self.desk = Desk(self, self.session, seat)
        self.desk.changed.connect(self.refresh)
        self.desk.picked.connect(self._try_code)
        self._seats.hide()
        self._lower.add(self.desk.pad)
        self._corner.add(self.desk.corner)
        self.refresh()
        self.update()
        self._crossed()
        if guessing:
            self.start_guessing()

    def _try_code(self, code: Rack) -> None:
        if desk := self.desk:
            if not desk.builder:
                self.start_guessing()
            desk.try_code(code)
            self._crossed()

    def _focus_to_keep(self) -> str:
        """As play moves on, the focus goes from a card or a corner button to what is due now."""
        game, focused, name = self.session, self.shell.focusWidget(), self.focused_name()
        moment = (game.position, game.awaited, game.can_go_on, self.desk and self.desk.is_warned)
        moved, self._moment = moment != self._moment, moment
        follows = isinstance(focused, Card) or (focused and self._actions.isAncestorOf(focused))
        return "" if moved and follows and name != "hide" else name

    def _close_private(self) -> None:
        self._peeker, self._lowered = None, False
        self._cards.stop_picking()
        if self.desk:
            self.desk.close()
            self.shell.toast.hide()
            self.update()
        if self._curtain:
            discard(self._curtain)
        self.desk = self._curtain = None
        self._table.show()

    def _conceal(self) -> None:
        """At once, because the system may keep a picture of a window that it puts away."""
        was_private = self._is_private
        for place in self._seats.places:
            place.cover.let_go()
        if was_private:
            self.hide_desk()
            self.repaint()

    def _crossed(self, name: str = "") -> None:
        """Something else now lies under the pointer and the keyboard."""
        self._guard.arm()
        self.refocus(name)

    def _peek(self, seat: int, grip: Grip) -> None:
        """The prompt says who may look while the screen counts down."""
        self._peeker, self._lowered = None if grip is Grip.NONE else seat, grip is Grip.HELD
        self.refresh()

    def _call(self, seat: int, up: bool) -> None:
        game = self.session
        if game.takes_calls and game.solo is None:
            self.attempt(partial(game.raise_hand, seat, up))
            if game.awaited == seat and up:
                self.approach(seat)
        else:
            self.refresh()  # the button is no hand here, so it does not stay down
            self.approach(seat, guessing=True)

    def _ask(self, ask: Ask) -> None:
        self.attempt(partial(self.session.ask, ask, self.desk.seat if self.desk else None))
        self._crossed()

    def _advice(self) -> Ask | None:
        if not self.desk or self.session.why_not_ask(self.desk.seat):
            return None
        if self.session.mode is Mode.LESSON and not self.desk.is_sure:
            card = wording.lesson_card(self.desk.view)
            return Ask(card) if card else None
        return self.desk.suggestion

    def _speak(self) -> None:
        game, desk, table = self.session, self.desk, self.session.view()
        viewer = desk.seat if desk else None
        if game.mode is Mode.LESSON:
            guessing, sure = bool(desk and desk.builder), bool(desk and desk.is_sure)
            self.coach(wording.hint(table, self.player(1), guessing=guessing, sure=sure))
        if self._peeker is not None:
            self.say(wording.only(self.player(self._peeker)), self.player(self._peeker))
        elif desk and desk.builder:
            private = wording.only(self.player(desk.seat)) if self._is_private else ""
            task = wording.guessing(desk.view, confirming=bool(desk.confirming))
            self.say(wording.sentences(private, task), self.player(desk.seat))
        elif not self._curtain:
            seats = (viewer if self._is_private else None, game.awaited, *game.hands, table.turn)
            who = self.player(next(seat for seat in seats if seat is not None))
            prize = TROPHY if table.winners else None
            self.say(wording.prompt(game, viewer), prize if table.over else who)

    def _sound(self) -> None:
        history = self.session.view().history
        if len(history) > self._heard:
            last = history[-1]
            effect = "token" if isinstance(last, Asked) else "right" if last.right else "wrong"
            self.shell.sound.play(effect)
        self._heard = len(history)
