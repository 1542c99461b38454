"""The controls under the pictures, which change with every step."""

from collections.abc import Collection
from functools import partial

from PySide6.QtWidgets import QLineEdit

from macroscope_desktop.sessions.all_at_once import commands as do
from macroscope_desktop.sessions.all_at_once import wording
from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
from macroscope_desktop.sessions.all_at_once.sight import Sight, Step
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Item, Row
from macroscope_desktop.ui.kit.panels import Box, Label, Picture, flexible
from macroscope_desktop.ui.shared.all_at_once.players import BULB, LOCK, SPEAKING
from macroscope_desktop.ui.shared.table import big_button
from macroscope_desktop.ui.shared.table.big_button import BigButton, SmallButton
from macroscope_desktop.ui.shared.table.screen import TableScreen
from macroscope_desktop.words import tr

_EAR, _UNLOCKED = art.Emoji("1F442"), art.Emoji("1F513")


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
            return self._answer_controls(self._answering, sight)
        return [Row(*self._undo(sight, here), *self._row_for_step(sight, here), gap=10)]

    def _undo(self, sight: Sight, here: Collection[int]) -> list[Item]:
        """Build Undo for the latest answer here. Once it is too late, it stays to say so."""
        answered = [answer.player for answer in sight.table.answers if answer.player in here]
        if not answered or sight.step not in (Step.PLAY, Step.READY):
            return []
        undo = SmallButton("undo", tr("Undo"), "undo", self._action(do.TakeBack(), answered[-1]))
        undo.refuse(None if answered[-1] in sight.may_take_back else wording.too_late())
        return [undo]

    def _row_for_step(self, sight: Sight, here: Collection[int]) -> list[Item]:
        """Build what follows Undo in the row."""
        match sight.step:
            case Step.COVER:
                return [(BigButton("deal", tr("Play"), ("play",), self._action(do.Deal())), 1)]
            case Step.PLAY:
                return self._choices_in_play(sight, here)
            case Step.READY:
                label, reveal = wording.reveal_label(sight), self._action(do.Reveal())
                return [(BigButton("reveal", label, _reveal_pictures(sight), reveal), 1)]
            case Step.SHOW:
                return [STRETCH]  # a button here would turn into Next card under the finger
            case Step.JUDGE:
                return [(self._verdict(sight.undecided[0], right), 1) for right in (False, True)]
        has_winner = len(self._seats) > 1 and not sight.jar_goals
        return [(big_button.end_of_card_button(self._screen, do.Deal(), has_winner=has_winner), 1)]

    def _choices_in_play(self, sight: Sight, here: Collection[int]) -> list[Item]:
        """Build the reminder of what the top line leaves out, and Pass for whoever picks."""
        text, picker = wording.reminder(sight, self._seats, here), sight.picker(self._seats, here)
        label = flexible(Label(text, theme.LARGE, bold=True, wrap=True))
        if picker is not None:
            return [(label, 1), self._pass_button(picker)]
        is_call = text and sight.table.opened and not set(here) & set(sight.may_take_back)
        return [Picture(BULB, 56), (label, 1)] if is_call else [(label, 1)]

    def _answer_controls(self, seat: int, sight: Sight) -> list[Item]:
        """Build the ways to answer: one row under pictures, or typing first for one reader."""
        has_onlookers = sum(not player.is_computer for player in self._seats) > 1
        typing = self._typing(seat, in_secret=has_onlookers)
        say, cancel = self._action(do.Guess(), seat), self._action(do.Hand(False), seat)
        icons, short, long = [SPEAKING, _EAR], tr("Whisper"), tr("Whisper it now, say it later")
        if not has_onlookers:
            icons, short, long = [SPEAKING], tr("Aloud"), tr("I will say it aloud")
        if sight.offers or not (has_onlookers or self._seats[seat].age == "little"):
            back, pass_ = SmallButton("cancel", tr("Back"), "back", cancel), self._pass_button(seat)
            small = (back, pass_, SmallButton("aloud", short, icons[0], say))
            if sight.offers:
                return [Row(*small, *typing, gap=8)]
            return [STRETCH, Row(typing[0]), typing[1], STRETCH, Row(STRETCH, *small, STRETCH)]
        wait = tr("Wait for the pictures") if sight.pictures_in else tr("Not yet")
        sign = ("back", "picture") if sight.pictures_in else ("back",)
        later = BigButton("cancel", wait, sign, cancel, Kind.PLAIN, big_button.PASS_BLUE)
        pictures: tuple[art.Icon, ...] = (self._seats[seat], *icons)
        aloud = BigButton("aloud", long, pictures, say, Kind.PLAIN, big_button.RIGHT_GREEN)
        typed = Row(Picture("keyboard", 44), *typing, gap=10)
        # A little one would pass by mistake, and can still do so once the pictures have come.
        waits = self._seats[seat].age == "little" and sight.pictures_in
        ways_out = Row((later, 1), *[] if waits else [self._pass_button(seat)], gap=10)
        return [(aloud, 3), (typed, 2), (ways_out, 2)]

    def _typing(self, seat: int, *, in_secret: bool) -> list[Item]:
        """Build the field for a guess, and the button that locks it in."""

        def lock_in() -> None:
            self._screen.act(seat, do.Guess(field.value))

        label = tr("Type it in secret") if in_secret else tr("What is it?")
        field = Field("text", label, entered=lock_in)
        if in_secret:
            field.setEchoMode(QLineEdit.EchoMode.Password)
        lock = Button("lock", tr("Lock in"), LOCK, lock_in, Kind.MAIN)
        lock.refuse(why := tr("Type your guess first."))
        field.textChanged.connect(lambda text: lock.refuse(None if text else why))
        return [(field, 1), lock]

    def _verdict(self, seat: int, right: bool) -> Button:
        judge = self._action(do.Judge(seat, right))
        return big_button.verdict_button(right, judge, of=self._seats[seat])

    def _pass_button(self, seat: int) -> Button:
        return SmallButton("pass", tr("Pass"), "flag", self._action(do.Pass(), seat))

    def _action(self, command: do.AnyCommand, seat: int | None = None) -> Action:
        """Return the action that gives a seat's command, or the table's."""
        return partial(self._screen.act, seat, command)


def _reveal_pictures(sight: Sight) -> tuple[art.Icon, ...]:
    if sight.speakers:
        return SPEAKING, "play"
    return (_UNLOCKED, "play") if sight.has_guesses_to_turn else (big_button.EYES,)
