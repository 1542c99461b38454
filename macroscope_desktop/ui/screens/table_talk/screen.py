"""The Table Talk table."""

from functools import partial

from PySide6.QtWidgets import QWidget

from macroscope_desktop.controllers.table_talk.talk import FACE_UP, Talk
from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, focus
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind, main_button
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Grid, Row
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label, Picture, Policy
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.screens.table_talk.cards import Answerer, FaceUp, Place
from macroscope_desktop.words import tr, trn

HELP_TOPIC = ("table-talk", "aim")


class TalkTable(Screen):
    def __init__(self, shell: Shell, talk: Talk) -> None:
        super().__init__(shell)
        self.talk = talk
        self._who = Picture(None, 58)
        self.prompt = Label(size=theme.TITLE, bold=True)
        self.prompt.setSizePolicy(Policy.Ignored, Policy.Ignored)
        leave = Button("leave", tr("Home"), "home", shell.back, Kind.BARE)
        rules = Button("rules", tr("Rules"), "help", shell.router.rules, Kind.BARE)
        self._body = Column()
        bar = Row(leave, self._who, (self.prompt, 1), rules)
        self.setLayout(Column(bar, (Row((self._body, 1), margin=10), 1), gap=0, margin=10))
        self.setAccessibleName(tr(self.shell.router.games["table-talk"].title))
        self._large = Place()
        self._show()

    def first_control(self) -> QWidget | None:
        cards = (card for card in focus.controls(self) if isinstance(card, FaceUp))
        return main_button(self) or next(cards, None)

    def escape(self) -> None:
        if self.talk.question:
            self._do(self.talk.step_back)
        else:
            super().escape()

    def help_topic(self) -> tuple[str, str]:
        return HELP_TOPIC

    def _do(self, step: Action) -> None:
        step()
        self._show()

    def _pick(self, place: int) -> None:
        self._do(partial(self.talk.pick, place))
        self._large.turn_over()
        self.shell.sound.play("token")

    def _show(self) -> None:
        talk = self.talk
        if talk.question:
            self._show_question(talk.question)
        elif talk.left:
            self._show_cards()
        else:
            self._show_end()
        self.refocus()

    def _say(self, text: str, who: art.Icon) -> None:
        self.prompt.setText(text)
        self._who.show_icon(who)
        announce(self, text, Audience.PUBLIC)

    def _show_cards(self) -> None:
        picker = self.talk.seats[self.talk.picker]
        self._say(tr("{name}, pick a card", name=picker.name), picker)
        cards = [*self.talk.cards, *[None] * FACE_UP][:FACE_UP]
        places = (
            FaceUp(f"card-{n}", card, partial(self._pick, n)) if card else Place()
            for n, card in enumerate(cards)
        )
        self._body.refill((Grid(places, 3, 16), 1))

    def _show_question(self, question: Question) -> None:
        talk = self.talk
        picker, speaker = talk.seats[talk.picker], talk.seats[talk.speaker]
        if talk.answered:
            self._say(tr("{name}, what do you say?", name=speaker.name), speaker)
        else:
            names = {"name": picker.name, "other": speaker.name}
            self._say(tr("{name}, ask it. Then {other} answers", **names), picker)
            announce(self, question.text, Audience.PUBLIC)
        queue = (
            Answerer(talk.seats[seat], speaking=n == talk.answered, done=n < talk.answered)
            for n, seat in enumerate(talk.answerers)
        )
        self._large = Place(question)
        side = Column(Label(tr("Who answers?"), bold=True, quiet=True), *queue, STRETCH, gap=8)
        middle = Row((self._large, 1), Box(side, width=420), gap=theme.MARGIN)
        self._body.refill((middle, 1), self._buttons())

    def _buttons(self) -> Row:
        talk = self.talk

        def button(name: str, label: str, icon: art.Icon, step: Action, kind: Kind) -> Button:
            act = partial(self._do, step)
            return Button(name, label, icon, act, kind, height=theme.BIG_CONTROL)

        label = tr("Back") if talk.answered else tr("Put the card back")
        back = button("undo", label, "undo", talk.step_back, Kind.QUIET)
        done = partial(button, label=tr("Everybody has answered"), icon="tick", step=talk.put_away)
        if not talk.still_to_answer:
            return Row(back, STRETCH, Box(Row(done("next", kind=Kind.MAIN)), width=420))
        following = talk.seats[talk.still_to_answer[0]]
        label = tr("Next: {name}", name=following.name)
        onward = Box(Row(button("next", label, following, talk.step_on, Kind.MAIN)), width=420)
        return Row(back, done("skip", kind=Kind.QUIET), STRETCH, onward)

    def _show_end(self) -> None:
        cover, count = self.shell.router.games["table-talk"].cover, self.talk.hand_size
        self._say(tr("The round is over"), "flag")
        label = trn("Deal {n} more card", "Deal {n} more cards", count)
        more = Button("deal", label, "cards", partial(self._do, self.talk.deal), Kind.MAIN)
        home = Button(
            "home", tr("Home"), "home", self.shell.back, Kind.QUIET, height=theme.BIG_CONTROL
        )
        self._body.refill(
            STRETCH,
            Row(STRETCH, Picture(cover, 240), STRETCH),
            Label(tr("That was a good talk!"), theme.HUGE, bold=True, align=CENTRE),
            Row(STRETCH, *(Picture(seat, 84) for seat in self.talk.seats), STRETCH),
            STRETCH,
            Row(home, STRETCH, Box(Row(more), width=420)),
        )
