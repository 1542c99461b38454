"""The Table Talk table."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from macroscope_desktop.sessions.table_talk import commands as do
from macroscope_desktop.sessions.table_talk.talk import FACE_UP, Sight, Talk, invitation, prompt
from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, focus
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind, main_button
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Grid, Row, RowOrColumn
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label, Picture, flexible
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.screens.table_talk import drawing
from macroscope_desktop.ui.screens.table_talk.cards import QuestionCard, empty_place
from macroscope_desktop.ui.screens.table_talk.players import PlayerRow
from macroscope_desktop.ui.shared.table.top_bar import TopBar
from macroscope_desktop.words import tr, trn

HELP_TOPIC = ("table-talk", "aim")


class TalkTable(Screen):
    """Shows the cards to pick from, then the picked one, over the row of players."""

    is_game = starts_afresh = True
    topic = HELP_TOPIC

    def __init__(self, shell: Shell, talk: Talk) -> None:
        super().__init__(shell)
        self.talk = talk
        self._game = shell.router.games["table-talk"]
        self._top_bar = TopBar(shell, Button("leave", tr("Home"), "home", shell.back, Kind.BARE))
        self._top_bar.repeat_wanted.connect(self.repeat)
        self.prompt = self._top_bar.prompt
        self._body, self._players = Column(), PlayerRow(talk.seats)
        middle = Row(Picture(None, 8), (self._body, 1), Picture(None, 8))
        self._column = Column(self._top_bar, (middle, 1), self._players, gap=0)
        self.setLayout(self._column)
        self.setAccessibleName(tr(self._game.title))
        self._picked_card: QuestionCard | None = None
        self._refresh()

    def preload(self) -> Iterator[None]:
        self.shell.sound.preload()
        yield from self._players.warm()
        yield from self._top_bar.warm(self.talk.seats)

    def first_control(self) -> QWidget | None:
        cards = (card for card in focus.controls(self) if isinstance(card, QuestionCard))
        return main_button(self) or next(cards, None)

    def escape(self) -> None:
        if self.talk.sight().question:
            self._act(None, do.StepBack())
        else:
            super().escape()

    def repeat(self) -> None:
        self._top_bar.repeat()

    def _act(self, seat: int | None, command: do.AnyCommand) -> None:
        """Give a seat's command, or with None the table's, and show the result."""
        self.talk.act(seat, command)
        self._refresh()
        if not self.talk.sight().cards_left:
            self.shell.sound.play("victory")

    def _pick(self, picker: int, place: int) -> None:
        """Turn over the card in this place."""
        self._act(picker, do.Pick(place))
        if self._picked_card:
            self._picked_card.turn_over()
        self.shell.sound.play("token")

    def _refresh(self) -> None:
        """Show the cards to pick from, the picked question or the end, as the talk stands."""
        sight, self._picked_card = self.talk.sight(), None
        self.drop_focus()
        if sight.question:
            self._show_question(sight, sight.question)
        elif sight.cards_left:
            self._show_cards(sight)
        else:
            self._show_end(sight)
        self._column.setStretchFactor(self._players, 0 if sight.cards_left else 1)
        self._players.show_sight(sight)
        self.refocus()

    def _show_cards(self, sight: Sight) -> None:
        """Lay out the cards on offer, and say who picks one."""
        seats = self.talk.seats
        self._top_bar.say(prompt(sight, seats), seats[sight.picker])
        cards = [*sight.cards, *[None] * FACE_UP][:FACE_UP]
        places = (
            QuestionCard(f"card-{n}", card, partial(self._pick, sight.picker, n), glows=True)
            if card
            else empty_place()
            for n, card in enumerate(cards)
        )
        self._body.refill(
            (Grid(places, 2 if self.shell.height() > self.shell.width() else 3, 16), 1)
        )

    def _show_question(self, sight: Sight, question: Question) -> None:
        """Show the picked card. The voice reads it out again for each who answers."""
        seats = self.talk.seats
        aloud = f"{question.text}\n{invitation(seats[sight.speaker].name)}"
        who = seats[sight.speaker if sight.answered else sight.picker]
        self._top_bar.say(prompt(sight, seats), who, aloud=aloud)
        if not sight.answered:
            announce(self, question.text, Audience.PUBLIC, aloud="")  # for a screen reader
        self._picked_card = QuestionCard("question", question, self.repeat, glows=False)
        side = flexible(Box(self._speaker_and_buttons(sight)))
        self._body.refill((RowOrColumn((self._picked_card, 2), (side, 1), gap=theme.MARGIN), 1))

    def _speaker_and_buttons(self, sight: Sight) -> Column:
        """Build what lies beside the picked card: who is answering, and the ways on and back."""
        seats = self.talk.seats

        def button(name: str, label: str, icon: art.Icon, action: Action, kind: Kind) -> Button:
            height = 104 if kind is Kind.MAIN else 64  # room for two lines of ordinary text
            return Button(name, label, icon, action, kind, height=height)

        label = tr("Back") if sight.answered else tr("Put the card back")
        back = button("undo", label, "undo", partial(self._act, None, do.StepBack()), Kind.QUIET)
        put_away = partial(self._act, None, do.PutAway())
        done = partial(button, label=tr("Everybody has answered"), icon="tick", action=put_away)
        speaker = Picture(partial(drawing.speaker, player=seats[sight.speaker]), 120, grow=True)
        if not sight.still_to_answer:
            return Column((speaker, 1), done("next", kind=Kind.MAIN), back)
        following = seats[sight.still_to_answer[0]]
        label = tr("Next: {name}", name=following.name)
        answered = partial(self._act, sight.speaker, do.Answered())
        onward = button("next", label, following, answered, Kind.MAIN)
        return Column((speaker, 1), onward, Row((back, 1), (done("skip", kind=Kind.QUIET), 1)))

    def _show_end(self, sight: Sight) -> None:
        """Show that the cards have run out, and the ways to go on."""
        praise = tr("That was a good talk!")
        self._top_bar.say(prompt(sight, self.talk.seats), "flag", aloud=praise)
        label = trn("Deal {n} more card", "Deal {n} more cards", len(sight.cards))
        more = Button("deal", label, "cards", partial(self._act, None, do.Deal()), Kind.MAIN)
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
