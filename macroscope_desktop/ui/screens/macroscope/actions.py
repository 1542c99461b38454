"""The buttons beside the device, which change with every step."""

from collections.abc import Callable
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
        builders: dict[Step, Callable[[Sight], list[Item]]] = {
            Step.COVER: self._cover_controls,
            Step.ROLL: self._roll_controls,
            Step.TURN: self._turn_controls,
            Step.HANDS: self._own_guess_controls,
            Step.SAY: self._challenge_controls,
            Step.LIFT: self._lift_controls,
            Step.JUDGE: self._verdict_controls,
            Step.SCORED: self._end_of_card_controls,
            Step.VOID: self._end_of_card_controls,
        }
        build = builders.get(sight.step) if sight.awaits_person else None
        controls: list[Item] = build(sight) if build else [self._row(sight)]
        has_room = not (sight.by_picture or self.typing)
        if has_room and (how := wording.how_to_challenge(sight, self._game.seats)):
            controls.append(Label(how, theme.SMALL, quiet=True, align=CENTRE))
        self.column.refill(*controls)

    def set_typing(self, typing: bool) -> None:
        """Show or put away the field for the active player's typed guess."""
        self.typing = typing
        self._screen.refresh()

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
            return _plain_button("undo", label, "undo", undo, Kind.QUIET)
        if junior and sight.by_picture:  # a caption would leave Pass no room for its own
            return _plain_button("undo", label, "undo", undo, Kind.BARE)
        return SmallButton("undo", label, "undo", undo)

    def _cover_controls(self, sight: Sight) -> list[Item]:
        if sight.table.options.junior:
            return [_main_button("deal", tr("Play"), self._action(do.Deal()), "play")]
        return [
            _main_button(
                "deal", tr("Slide out the pizza"), self._action(do.Deal()), "back", lid_art.PIZZA
            )
        ]

    def _roll_controls(self, sight: Sight) -> list[Item]:
        """Build Roll. A junior presses the dice, so that Pass never appears under their finger."""
        if sight.table.options.junior:
            return [self._row(sight)]
        return [
            self._row(
                sight, _main_button("roll", tr("Roll the dice"), self._action(do.Roll()), _draw_die)
            )
        ]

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
        back = _plain_button("cancel", cancel_label, "cross", cancel, Kind.QUIET)
        return [field, Row(back, (_main_button("say", tr("Guess"), guess, _BULB), 1), gap=10)]

    def _own_guess_controls(self, sight: Sight) -> list[Item]:
        """Build the button that follows the active player's spoken guess."""
        label, picture = (tr("Go on"), "next") if sight.hands else (tr("Lift the lid"), EYES)
        return [
            self._row(sight, _main_button("go-on", label, self._action(do.CloseCall()), picture))
        ]

    def _challenge_controls(self, sight: Sight) -> list[Item]:
        """Build the controls for a guess out of turn, with its price and a way back."""
        if sight.typed:
            return self._typing_controls(tr("Never mind"), self._action(do.Hand(False)))
        price = Label(wording.price(sight, self._game.seats), theme.SMALL, quiet=True, align=CENTRE)
        back = _plain_button(
            "cancel", tr("Never mind"), "cross", self._action(do.Hand(False)), Kind.QUIET
        )
        if sight.by_picture:
            return [price, back]
        label, icon = (tr("Next"), "next") if len(sight.hands) > 1 else (tr("Lift the lid"), EYES)
        return [
            price,
            (Row(back, (_main_button("say", label, self._action(do.Guess()), icon), 1), gap=10), 1),
        ]

    def _lift_controls(self, sight: Sight) -> list[Item]:
        return [
            self._row(
                sight, _main_button("lift", tr("Lift the lid"), self._action(do.Lift()), EYES)
            )
        ]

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
            score = _plain_button("score", label, "crystal", self._action(do.Score()), kind)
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

    def _end_of_card_controls(self, sight: Sight) -> list[Item]:
        """Build the button that deals the next card, or that leaves a finished game."""
        table = sight.table
        onward = end_of_card_button(
            self._screen.conclude if table.over else self._action(do.Deal()),
            is_last=table.over,
            is_lesson=self._game.record.mode is Mode.LESSON,
            has_winner=len(table.scores) > 1 and not table.options.together,
        )
        return [self._row(sight, onward)]


def _main_button(name: str, label: str, action: Action, *pictures: art.Icon) -> BigButton:
    """Make the main button."""
    return BigButton(name, label, pictures, action)


def _plain_button(name: str, label: str, icon: str, action: Action, kind: Kind) -> Button:
    """Make an ordinary button."""
    return Button(name, label, icon, action, kind, height=theme.BIG_CONTROL)


def _draw_die(painter: QPainter, box: QRectF) -> None:
    """Draw a die as a button's picture."""
    area = inset(square_in(box), box.width() * 0.1)
    art.sprite(painter, area, "button die", partial(lid_art.die, number=5))
