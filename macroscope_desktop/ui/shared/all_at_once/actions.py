"""The controls under the pictures, which change with every step."""

from collections.abc import Collection
from functools import partial

from PySide6.QtWidgets import QLineEdit

from macroscope_desktop.sessions.all_at_once import commands as do
from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
from macroscope_desktop.sessions.all_at_once.sight import Sight, Step
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Item, Row
from macroscope_desktop.ui.kit.panels import Box, Label, Picture, Policy
from macroscope_desktop.ui.shared.all_at_once.players import BULB, LOCK, SPEAKING
from macroscope_desktop.ui.shared.table.animal import Pose, cached_figure
from macroscope_desktop.ui.shared.table.big_button import (
    EYES,
    PASS_BLUE,
    RIGHT_GREEN,
    BigButton,
    SmallButton,
    end_of_card_button,
    verdict_button,
)
from macroscope_desktop.ui.shared.table.screen import TableScreen
from macroscope_desktop.words import tr

_HUSH, _UNLOCKED = art.Emoji("1F92B"), art.Emoji("1F513")


class Actions(Box):
    """Holds the controls for the step that the table is at."""

    def __init__(self, screen: TableScreen[AllAtOnce]) -> None:
        self.column = Column(gap=10)
        super().__init__(self.column)
        self._screen, self._seats = screen, screen.session.seats
        self._answering: int | None = None

    def show_sight(self, sight: Sight, here: Collection[int]) -> None:
        """Replace the controls with those for this sight. A half-typed guess stays."""
        before, self._answering = self._answering, sight.answering(here)
        if self._answering is None or self._answering != before:
            self._screen.drop_focus()
            self.column.refill(*self._controls(sight, here))

    def _controls(self, sight: Sight, here: Collection[int]) -> list[Item]:
        if self._answering is not None:
            return self._answer_controls(self._answering, compact=bool(sight.offers))
        undo = [
            SmallButton("undo", tr("Undo"), "undo", self._action(do.TakeBack(), seat))
            for seat in sight.may_take_back
            if seat in here
        ]
        return [Row(*undo[-1:], *self._row_for_step(sight, here), gap=10)]

    def _row_for_step(self, sight: Sight, here: Collection[int]) -> list[Item]:
        """Build what follows Undo in the row."""
        reveal = self._action(do.Reveal())
        match sight.step:
            case Step.COVER:
                return [(BigButton("deal", tr("Play"), ("play",), self._action(do.Deal())), 1)]
            case Step.PLAY:
                return self._choices_in_play(sight, here)
            case Step.SHOW if not sight.speakers:
                return [STRETCH]  # a button here would turn into Next card under the finger
            case Step.SHOW if sight.has_guesses_to_turn:
                return [(BigButton("reveal", tr("I have said it"), (SPEAKING, "play"), reveal), 1)]
            case Step.READY if sight.has_guesses_to_turn:
                return [
                    (BigButton("reveal", tr("Show the guesses"), (_UNLOCKED, "play"), reveal), 1)
                ]
            case Step.READY | Step.SHOW:
                return [(BigButton("reveal", tr("Lift the lid"), (EYES,), reveal), 1)]
            case Step.JUDGE:
                seat = sight.undecided[0]
                judge = {right: self._action(do.Judge(seat, right)) for right in (False, True)}
                return [(verdict_button(*each, of=self._seats[seat]), 1) for each in judge.items()]
        onward = end_of_card_button(
            self._screen.conclude if sight.table.over else self._action(do.Deal()),
            is_last=sight.table.over,
            is_lesson=self._screen.session.record.mode is Mode.LESSON,
            has_winner=len(self._seats) > 1 and not sight.jar_goals,
        )
        if not sight.can_overrule:
            return [(onward, 1)]
        return [
            SmallButton("undo", tr("Judge again"), "undo", self._action(do.Overrule())),
            (onward, 1),
        ]

    def _choices_in_play(self, sight: Sight, here: Collection[int]) -> list[Item]:
        """Build the reminder of what the top line leaves out, and Pass for whoever picks."""
        table, picker = sight.table, sight.picker(self._seats, here)
        opener = self._seats[table.turn]
        if picker is not None:
            text = tr("Not sure? {name} can open another window", name=opener.name)
            other = _reminder(text) if table.covered else [STRETCH]
            return [*other, Box(Row(self._pass_button(picker)), width=230)]
        if not (table.opened and any(seat in here for seat in table.waiting)):
            return [STRETCH]
        text = tr("Know it? Press your animal!")
        if (sight.dealt, len(table.opened), table.answers) == (1, 1, ()):
            announce(self, text, Audience.PUBLIC)
        return _reminder(text, BULB)

    def _answer_controls(self, seat: int, *, compact: bool) -> list[Item]:
        """Build the ways to answer. They are `compact` while pictures take most of the room."""

        def lock_in() -> None:
            self._screen.act(seat, do.Guess(field.value))

        has_onlookers = sum(not player.is_computer for player in self._seats) > 1
        label = tr("Type it in secret") if has_onlookers else tr("What is it?")
        field = Field("text", label, entered=lock_in)
        if has_onlookers:
            field.setEchoMode(QLineEdit.EchoMode.Password)
        lock = Button("lock", tr("Lock in"), LOCK, lock_in, Kind.MAIN)
        lock.refuse(why := tr("Type your guess first."))
        field.textChanged.connect(lambda text: lock.refuse(None if text else why))
        icon, short, long = _HUSH, tr("Whisper"), tr("Whisper it now, say it later")
        if not has_onlookers:
            icon, short, long = SPEAKING, tr("Aloud"), tr("I will say it aloud")
        cancel = SmallButton("cancel", tr("Back"), "back", self._action(do.Hand(False), seat))
        say, pass_ = self._action(do.Guess(), seat), self._action(do.Pass(), seat)
        if compact:
            return [
                Row(
                    cancel,
                    SmallButton("pass", tr("Pass"), "next", pass_),
                    SmallButton("aloud", short, icon, say),
                    (field, 1),
                    lock,
                    gap=8,
                )
            ]
        pictures = (self._seats[seat], icon)
        aloud = BigButton("aloud", long, pictures, say, Kind.PLAIN, RIGHT_GREEN)
        return [
            (aloud, 3),
            (Row(Picture("keyboard", 44), (field, 1), lock, gap=10), 2),
            (Row(cancel, STRETCH, Box(Row(self._pass_button(seat)), width=300)), 2),
        ]

    def _pass_button(self, seat: int) -> Button:
        """Make Pass, which shows the player's animal shrugging."""
        shrug = partial(cached_figure, player=self._seats[seat], pose=Pose.SHRUG)
        pass_ = self._action(do.Pass(), seat)
        return BigButton("pass", tr("Give up this card"), (shrug,), pass_, Kind.PLAIN, PASS_BLUE)

    def _action(self, command: do.AnyCommand, seat: int | None = None) -> Action:
        """Return the action that gives a seat's command, or the table's."""
        return partial(self._screen.act, seat, command)


def _reminder(text: str, *pictures: art.Icon) -> list[Item]:
    """Build a sentence after pictures that say the same."""
    label = Label(text, theme.LARGE, bold=True, wrap=True)
    label.setSizePolicy(Policy.Ignored, Policy.Ignored)
    return [*(Picture(picture, 56) for picture in pictures), (label, 1)]
