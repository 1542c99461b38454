"""The Table Talk table."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from macroscope_desktop.sessions.table_talk.talk import FACE_UP, Talk
from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, focus
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind, main_button
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Grid, Row
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label, Picture
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.screens.table_talk import drawing
from macroscope_desktop.ui.screens.table_talk.cards import EmptyPlace, QuestionCard
from macroscope_desktop.ui.screens.table_talk.players import PlayerRow
from macroscope_desktop.ui.shared.table.top_bar import TopBar
from macroscope_desktop.words import tr, trn

HELP_TOPIC = ("table-talk", "aim")
_SIDE = 400  # the width of the buttons beside the picked card


class TalkTable(Screen):
    """Shows the cards to pick from, then the picked one, over the row of players."""

    is_game = starts_afresh = True

    def __init__(self, shell: Shell, talk: Talk) -> None:
        super().__init__(shell)
        self.talk = talk
        self._game = shell.router.games["table-talk"]
        self._top_bar = TopBar(shell, Button("leave", tr("Home"), "home", shell.back, Kind.BARE))
        self._top_bar.repeat_wanted.connect(self.repeat)
        self.prompt = self._top_bar.prompt
        self._body, self._players = Column(), PlayerRow(talk)
        middle = Row(Picture(None, 8), (self._body, 1), Picture(None, 8))
        self._column = Column(self._top_bar, (middle, 1), self._players, gap=0)
        self.setLayout(self._column)
        self.setAccessibleName(tr(self._game.title))
        self._picked_card: QuestionCard | None = None
        self._refresh()

    def preload(self) -> Iterator[None]:
        self.shell.sound.prepare()
        yield from self._players.warm()
        yield from self._top_bar.warm(self.talk.seats)

    def first_control(self) -> QWidget | None:
        cards = (card for card in focus.controls(self) if isinstance(card, QuestionCard))
        return main_button(self) or next(cards, None)

    def escape(self) -> None:
        if self.talk.question:
            self._take_step(self.talk.step_back)
        else:
            super().escape()

    def repeat(self) -> None:
        self._top_bar.repeat()

    def help_topic(self) -> tuple[str, str]:
        return HELP_TOPIC

    def _take_step(self, step: Action) -> None:
        """Take a step of the talk, and show the result."""
        step()
        self._refresh()
        if not self.talk.cards_left:
            self.shell.sound.play("victory")

    def _pick(self, place: int) -> None:
        self._take_step(partial(self.talk.pick, place))
        if self._picked_card:
            self._picked_card.turn_over()
        self.shell.sound.play("token")

    def _refresh(self) -> None:
        """Show the cards to pick from, the picked question or the end, as the talk stands."""
        talk, self._picked_card = self.talk, None
        self.drop_focus()
        if talk.question:
            self._show_question(talk.question)
        elif talk.cards_left:
            self._show_cards()
        else:
            self._show_end()
        self._column.setStretchFactor(self._players, 0 if talk.cards_left else 1)
        self._players.refresh()
        self.refocus()

    def _show_cards(self) -> None:
        """Lay out the cards on offer, and say who picks one."""
        picker = self.talk.seats[self.talk.picker]
        self._top_bar.say(tr("{name}, pick a card", name=picker.name), picker)
        cards = [*self.talk.cards, *[None] * FACE_UP][:FACE_UP]
        places = (
            QuestionCard(f"card-{n}", card, partial(self._pick, n), glows=True)
            if card
            else EmptyPlace()
            for n, card in enumerate(cards)
        )
        self._body.refill((Grid(places, 3, 16), 1))

    def _show_question(self, question: Question) -> None:
        self._say_who_answers(question)
        self._picked_card = QuestionCard("question", question, self.repeat, glows=False)
        side = Box(self._side(), width=_SIDE)
        self._body.refill((Row((self._picked_card, 1), side, gap=theme.MARGIN), 1))

    def _say_who_answers(self, question: Question) -> None:
        """Set the top line. The voice reads the question out again for each who answers."""
        talk = self.talk
        picker, speaker = talk.seats[talk.picker], talk.seats[talk.speaker]
        invitation = tr("{name}, what do you say?", name=speaker.name)
        aloud = f"{question.text}\n{invitation}"
        if talk.answered:
            self._top_bar.say(invitation, speaker, aloud=aloud)
        else:
            line = tr("{name}, ask it. Then {other} answers", name=picker.name, other=speaker.name)
            self._top_bar.say(line, picker, aloud=aloud)
            announce(self, question.text, Audience.PUBLIC, aloud="")  # for a screen reader

    def _side(self) -> Column:
        """Build what lies beside the picked card: who is answering, and the ways on and back."""
        talk = self.talk

        def button(name: str, label: str, icon: art.Icon, step: Action, kind: Kind) -> Button:
            height = 104 if kind is Kind.MAIN else 64  # room for two lines of ordinary text
            return Button(name, label, icon, partial(self._take_step, step), kind, height=height)

        label = tr("Back") if talk.answered else tr("Put the card back")
        back = button("undo", label, "undo", talk.step_back, Kind.QUIET)
        done = partial(button, label=tr("Everybody has answered"), icon="tick", step=talk.put_away)
        speaker = Picture(partial(drawing.speaker, player=talk.seats[talk.speaker]), 120, grow=True)
        if not talk.still_to_answer:
            return Column((speaker, 1), done("next", kind=Kind.MAIN), back)
        following = talk.seats[talk.still_to_answer[0]]
        label = tr("Next: {name}", name=following.name)
        onward = button("next", label, following, talk.step_on, Kind.MAIN)
        return Column((speaker, 1), onward, Row((back, 1), (done("skip", kind=Kind.QUIET), 1)))

    def _show_end(self) -> None:
        """Show that the cards have run out, and the ways to go on."""
        praise = tr("That was a good talk!")
        self._top_bar.say(tr("The round is over"), "flag", aloud=praise)
        label = trn("Deal {n} more card", "Deal {n} more cards", self.talk.deal_size)
        more = Button("deal", label, "cards", partial(self._take_step, self.talk.deal), Kind.MAIN)
        home = Button(
            "home", tr("Home"), "home", self.shell.back, Kind.QUIET, height=theme.BIG_CONTROL
        )
        words = Column(
            STRETCH,
            Label(praise, theme.HUGE, bold=True, align=CENTRE, wrap=True),
            Row(home, (more, 1)),
            STRETCH,
            gap=theme.MARGIN,
        )
        cover = Picture(self._game.cover, 260)
        self._body.refill((Row(STRETCH, cover, Box(words, width=640), STRETCH, gap=40), 1))
