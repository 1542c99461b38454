"""The buttons beside the device, which change with every step."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.rules import macroscope as rules
from macroscope_desktop.sessions.macroscope import Macroscope, Said, Sight, Step, lesson, wording
from macroscope_desktop.sessions.macroscope import commands as do
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind, TickBox, Toggle
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Grid, Item, Row
from macroscope_desktop.ui.kit.paint import CENTRE, inset, square_in
from macroscope_desktop.ui.kit.panels import Box, Label
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.ui.shared.table.animal import Pose, cached_figure
from macroscope_desktop.ui.shared.table.big_button import (
    EYES,
    PASS_BLUE,
    BigButton,
    SmallButton,
    end_of_card_button,
    verdict_button,
)
from macroscope_desktop.ui.shared.table.screen import TableScreen
from macroscope_desktop.words import tr

_BULB = art.Emoji("1F4A1")
_low_button = partial(Button, kind=Kind.QUIET, height=theme.BIG_CONTROL)


class Actions(Box):
    """Holds the controls for the step that the table is at."""

    def __init__(self, screen: TableScreen[Macroscope]) -> None:
        self.column = Column(gap=4)
        super().__init__(self.column)
        self._screen, self._game = screen, screen.session
        self._speaker = 0
        self.typing = False  # the active player has pressed Guess, in a typed game

    def show_sight(self, sight: Sight) -> None:
        """Replace the controls with those for this sight."""
        self._speaker = sight.speaker
        self.typing &= sight.step is Step.TURN
        controls: list[Item] = self._controls(sight) if sight.awaits_person else [self._row(sight)]
        has_room = not (sight.by_picture or self.typing)
        if has_room and (how := wording.how_to_challenge(sight, self._game.seats)):
            controls.append(Label(how, theme.SMALL, quiet=True, align=CENTRE))
        self.column.refill(*controls)

    def set_typing(self, typing: bool) -> None:
        """Show or put away the field for the active player's typed guess."""
        self.typing = typing
        self._screen.refresh()

    def _controls(self, sight: Sight) -> list[Item]:
        """Build the controls for a step at which a person is awaited."""
        junior, main = sight.table.options.junior, self._main_button
        match sight.step:
            case Step.COVER if junior:
                return [main("deal", tr("Play"), do.Deal(), "play")]
            case Step.COVER:
                return [main("deal", tr("Slide out the pizza"), do.Deal(), "back", lid_art.PIZZA)]
            case Step.ROLL if not junior:  # a junior's Pass would appear under their finger
                return [self._row(sight, main("roll", tr("Roll the dice"), do.Roll(), _draw_die))]
            case Step.TURN:
                return self._turn_controls(sight)
            case Step.HANDS if sight.hands:
                return [self._row(sight, main("go-on", tr("Go on"), do.CloseCall(), "next"))]
            case Step.HANDS:
                return [self._row(sight, main("go-on", tr("Lift the lid"), do.CloseCall(), EYES))]
            case Step.SAY:
                return self._challenge_controls(sight)
            case Step.LIFT:
                return [self._row(sight, main("lift", tr("Lift the lid"), do.Lift(), EYES))]
            case Step.JUDGE:
                return self._verdict_controls(sight)
            case Step.SCORED | Step.VOID:
                has_winner = len(self._game.seats) > 1 and not sight.table.options.together
                onward = end_of_card_button(self._screen, do.Deal(), has_winner=has_winner)
                return [self._row(sight, onward)]
        return [self._row(sight)]

    def _main_button(
        self, name: str, label: str, command: do.AnyCommand, *pictures: art.Icon
    ) -> BigButton:
        return BigButton(name, label, pictures, self._action(command))

    def _action(self, command: do.AnyCommand) -> Action:
        """Return the action that gives a command, as the table or as the player who is awaited."""
        seat = None if isinstance(command, do.TableCommand) else self._speaker
        return partial(self._screen.act, seat, command)

    def _row(self, sight: Sight, *buttons: Button) -> Row:
        """Lay buttons side by side, after Undo whenever there is something to take back."""
        row = Row(gap=10)
        if sight.can_undo:
            row.add(self._undo_button(sight, alone=not buttons))
        row.add(*((button, 1) for button in buttons) if buttons else [STRETCH])
        return row

    def _undo_button(self, sight: Sight, *, alone: bool) -> Button:
        """Make Undo, as large as the room allows. It may have its row to itself."""
        label = tr("Change") if sight.step is Step.SCORED else tr("Undo")
        junior, undo = sight.table.options.junior, self._action(do.Undo())
        if alone or not (junior or sight.by_picture):
            return _low_button("undo", label, "undo", undo)
        if junior and sight.by_picture:  # a caption would leave Pass no room for its own
            return _low_button("undo", label, "undo", undo, kind=Kind.BARE)
        return SmallButton("undo", label, "undo", undo)

    def _turn_controls(self, sight: Sight) -> list[Item]:
        """Build Pass and, unless guesses are by picture, Guess."""
        if self.typing:
            return self._typing_controls(tr("Cancel"), partial(self.set_typing, False))
        advised = lesson.advice(sight) if self._game.record.mode is Mode.LESSON else ""
        if sight.guess_objection and not rules.openable(sight.table):
            advised = "pass"
        buttons = [self._pass_button(sight, advised)]
        if not sight.by_picture:
            buttons.append(self._guess_button(sight, advised))
        return [self._row(sight, *buttons)]

    def _pass_button(self, sight: Sight, advised: str) -> Button:
        """Make Pass, which shows whose turn comes next or, for a junior, their animal shrugging."""
        table, seats = sight.table, self._game.seats
        pay = table.pass_pay if table.options.junior else max(1, table.pass_pay)
        label = tr("Pass +{crystals}", crystals=pay) if pay else tr("Pass")
        following = seats[(table.turn + 1) % len(seats)]
        shrug = partial(cached_figure, player=seats[table.turn], pose=Pose.SHRUG)
        pictures: tuple[art.Icon, ...] = (
            (shrug, "next") if table.options.junior else ("next", following)
        )
        kind = Kind.MAIN if advised == "pass" else Kind.PLAIN
        pass_ = self._action(do.Pass())
        button = BigButton("pass", label, pictures, pass_, kind, PASS_BLUE)
        button.refuse(rules.objection(table, rules.Pass()))
        return button

    def _guess_button(self, sight: Sight, advised: str) -> Button:
        """Make Guess, which opens the text field or records a spoken guess."""
        begin = partial(self.set_typing, True) if sight.typed else self._action(do.Guess())
        kind = Kind.MAIN if advised == "guess" else Kind.PLAIN
        button = BigButton("guess", tr("Guess"), (_BULB,), begin, kind)
        button.refuse(sight.guess_objection)
        return button

    def _typing_controls(self, cancel_label: str, cancel: Action) -> list[Item]:
        """Build the field for a guess, over its two buttons."""

        def guess() -> None:
            self._screen.act(self._speaker, do.Guess(field.value))

        field = Field("text", tr("What is it?"), entered=guess)
        back = _low_button("cancel", cancel_label, "cross", cancel)
        return [field, Row(back, (BigButton("say", tr("Guess"), (_BULB,), guess), 1), gap=10)]

    def _challenge_controls(self, sight: Sight) -> list[Item]:
        """Build the controls for a guess out of turn, with its price and a way back."""
        lower_hand = self._action(do.Hand(False))
        if sight.typed:
            return self._typing_controls(tr("Never mind"), lower_hand)
        price = Label(wording.price(sight, self._game.seats), theme.SMALL, quiet=True, align=CENTRE)
        back = _low_button("cancel", tr("Never mind"), "cross", lower_hand)
        if sight.by_picture:
            return [price, back]
        label, icon = (tr("Next"), "next") if len(sight.hands) > 1 else (tr("Lift the lid"), EYES)
        say = self._main_button("say", label, do.Guess(), icon)
        return [price, (Row(back, (say, 1), gap=10), 1)]

    def _verdict_controls(self, sight: Sight) -> list[Item]:
        """Build Right and Wrong for a lone guess, or a tick box for each of several."""
        if len(sight.said) == 1:
            buttons = (self._verdict_button(sight.said[0], right) for right in (False, True))
            return [self._row(sight, *buttons)]
        ticks = [self._tick_box(said) for said in sight.said]
        label = tr("Count the crystals") if sight.right_guessers else tr("Nobody was right")
        undecided = not sight.right_guessers and any(said.right is None for said in sight.said)
        kind = Kind.PLAIN if undecided else Kind.MAIN
        if len(ticks) <= 3:
            score = _low_button("score", label, "crystal", self._action(do.Score()), kind=kind)
            return [Grid(ticks, len(ticks), 6), score]
        score = BigButton("score", label, (lid_art.crystal,), self._action(do.Score()), kind)
        return [Row((Grid(ticks, 3, 6), 3), (score, 1), gap=8)]

    def _verdict_button(self, said: Said, right: bool) -> Button:
        """Make Right or Wrong for a lone guess. The app's proposal, if any, is the main button."""

        def score() -> None:
            if self._screen.act(None, do.Tick(said.player, right)):
                self._screen.act(None, do.Score())

        is_proposed = said.text is not None and said.right == right
        return verdict_button(right, score, Kind.MAIN if is_proposed else Kind.PLAIN)

    def _tick_box(self, said: Said) -> Toggle:
        """Make the box with which the table says that a guess was right."""
        seat = self._game.seats[said.player]

        def changed(right: bool) -> None:
            self._screen.act(None, do.Tick(said.player, right))

        tick = TickBox(f"tick-{said.player}", seat.name, seat, bool(said.right), changed)
        tick.setAccessibleName(tr("{name} was right", name=seat.name))
        return tick


def _draw_die(painter: QPainter, box: QRectF) -> None:
    """Draw a die as a button's picture."""
    area = inset(square_in(box), box.width() * 0.1)
    art.sprite(painter, area, "button die", partial(lid_art.die, number=5))
