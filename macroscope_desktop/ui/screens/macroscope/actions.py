"""The buttons beside the device, which change with every step."""

from collections.abc import Callable
from functools import partial

from macroscope_desktop.controllers.macroscope import Macroscope, Said, Sight, Step
from macroscope_desktop.controllers.session import Mode
from macroscope_desktop.rules import macroscope as rules
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind, TickBox, Toggle
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Grid, Item, Row
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label
from macroscope_desktop.ui.screens.macroscope import wording
from macroscope_desktop.ui.shared.table.screen import TableScreen
from macroscope_desktop.words import tr

_BIG = theme.BIG_CONTROL


def _note(text: str) -> Label:
    return Label(text, quiet=True, align=CENTRE)


class Actions(Box):
    def __init__(self, screen: TableScreen[Macroscope]) -> None:
        self.column = Column(gap=6)
        super().__init__(self.column)
        self._screen, self._game = screen, screen.session
        self.typing = False  # the active player has pressed Guess, in a typed game

    def offer(self, sight: Sight) -> None:
        self.typing &= sight.step is Step.TURN
        offers: dict[Step, Callable[[Sight], list[Item]]] = {
            Step.COVER: self._cover,
            Step.ROLL: self._roll,
            Step.TURN: self._turn,
            Step.HANDS: self._hands,
            Step.WAIT: self._watch,
            Step.PICK: self._pick,
            Step.SAY: self._say,
            Step.LIFT: self._lift,
            Step.JUDGE: self._judge,
            Step.SCORED: self._next,
            Step.VOID: self._next,
        }
        watching = sight.step in (Step.ROLL, Step.TURN, Step.SAY) and not self.is_mine(sight)
        self.column.refill(STRETCH, *(self._watch if watching else offers[sight.step])(sight))

    def is_mine(self, sight: Sight) -> bool:
        """Whether the table is waiting for a person."""
        return (
            self._game.mode is not Mode.REVIEW and not self._game.seats[sight.speaker].is_computer
        )

    def _button(
        self, name: str, label: str, icon: art.Icon, move: Action, kind: Kind = Kind.MAIN
    ) -> Button:
        return Button(name, label, icon, partial(self._screen.attempt, move), kind, height=_BIG)

    def _line(self, sight: Sight, *buttons: Button) -> Row:
        """The bottom line, with Undo in front whenever there is something to take back."""
        label = tr("Change") if sight.step is Step.SCORED else tr("Undo")
        undo = [self._button("undo", label, "undo", self._game.undo, Kind.QUIET)]
        return Row(
            *(undo if sight.can_undo else []),
            *((b, 1) for b in buttons) if buttons else [STRETCH],
            gap=8,
        )

    def _watch(self, sight: Sight) -> list[Item]:
        return [self._line(sight)]

    def _cover(self, sight: Sight) -> list[Item]:
        return [self._button("deal", tr("Slide out the pizza"), "back", self._game.deal)]

    def _roll(self, sight: Sight) -> list[Item]:
        return [
            self._line(sight, self._button("roll", tr("Roll the dice"), "dice", self._game.roll))
        ]

    def _turn(self, sight: Sight) -> list[Item]:
        if self.typing:
            return self._type(tr("Cancel"), partial(self.set_typing, False))
        table, game = sight.table, self._game
        begin = partial(self.set_typing, True) if game.typed else game.guess
        advised = wording.advice(table) if game.mode is Mode.LESSON else ""
        kinds = {name: Kind.MAIN if name == advised else Kind.PLAIN for name in ("guess", "pass")}
        guess = self._button("guess", tr("Guess"), "guess", begin, kinds["guess"])
        guess.refuse(rules.objection(table, rules.Guess(table.turn)))
        label = tr("Pass +{crystals}", crystals=table.pass_pay or 1)
        pass_ = self._button("pass", label, "crystal", game.pass_, kinds["pass"])
        pass_.refuse(rules.objection(table, rules.Pass()))
        odds = [] if guess.objection else [_note(wording.odds(table))]
        return [*odds, self._line(sight, pass_, guess)]

    def set_typing(self, typing: bool) -> None:
        self.typing = typing
        self._screen.refresh()

    def _type(self, no: str, cancel: Action) -> list[Item]:
        def guess() -> None:
            self._game.guess(field.value)

        field = Field("text", tr("What is it?"), entered=partial(self._screen.attempt, guess))
        back = self._button("cancel", no, "cross", cancel, Kind.QUIET)
        return [field, Row(back, (self._button("say", tr("Guess"), "guess", guess), 1), gap=8)]

    def _hands(self, sight: Sight) -> list[Item]:
        table, seats = sight.table, self._game.seats
        others = [p for p in range(len(seats)) if p != table.turn and not seats[p].is_computer]
        if not others:
            onward = self._button("go-on", tr("Go on"), "next", self._game.close_call)
            return [self._line(sight, onward)]
        hands = [self._hand(sight, player, roomy=len(others) < 3) for player in others]
        go_on = self._button("go-on", *self._onward(sight), self._game.close_call)
        notes = (self._price(sight), wording.odds(table)) if len(hands) <= 3 else ()
        price = map(_note, notes)
        return [*price, Grid(hands, min(len(hands), 3), 6), self._line(sight, go_on)]

    def _price(self, sight: Sight) -> str:
        if sight.table.options.easy:
            return tr("It is free to try.")
        return tr(
            "It costs 2 crystals, paid to {name}.", name=self._game.seats[sight.table.turn].name
        )

    def _hand(self, sight: Sight, player: int, *, roomy: bool) -> Toggle:
        seat = self._game.seats[player]
        label = tr("{name}: I know it!", name=seat.name)
        changed = partial(self._game.set_hand, player)
        hand = Toggle(
            f"hand-{player}", label if roomy else seat.name, seat, player in sight.hands, changed
        )
        hand.setAccessibleName(label)
        hand.refuse(rules.objection(sight.table, rules.Guess(player)))
        return hand

    def _onward(self, sight: Sight) -> tuple[str, str]:
        if sight.hands:
            return tr("Go on"), "next"
        if sight.said:
            return tr("Nobody: lift the lid"), "eye"
        following = self._game.seats[(sight.table.turn + 1) % len(self._game.seats)]
        if sight.table.options.dice:
            return tr("Nobody: {name} rolls", name=following.name), "dice"
        return tr("Nobody: {name} is next", name=following.name), "next"

    def _pick(self, sight: Sight) -> list[Item]:
        seats = self._game.seats
        picks = [
            Button(f"pick-{p}", seats[p].name, seats[p], partial(self._game.pick, p))
            for p in sight.next_up
        ]
        return [Grid(picks, min(len(picks), 3), 6), self._line(sight)]

    def _say(self, sight: Sight) -> list[Item]:
        if self._game.typed:
            return self._type(tr("Never mind"), self._game.withdraw)
        label, icon = (tr("Next"), "next") if len(sight.hands) > 1 else (tr("Lift the lid"), "eye")
        back = self._button("cancel", tr("Never mind"), "cross", self._game.withdraw, Kind.QUIET)
        return [Row(back, (self._button("say", label, icon, self._game.guess), 1), gap=8)]

    def _lift(self, sight: Sight) -> list[Item]:
        return [self._line(sight, self._button("lift", tr("Lift the lid"), "eye", self._game.lift))]

    def _judge(self, sight: Sight) -> list[Item]:
        if len(sight.said) == 1:
            return self._judge_one(sight.said[0])
        ticks = [self._tick(said) for said in sight.said]
        right = any(said.right for said in sight.said)
        label = tr("Count the crystals") if right else tr("Nobody was right")
        undecided = not right and any(said.right is None for said in sight.said)
        kind = Kind.PLAIN if undecided else Kind.MAIN
        score = self._button("score", label, "crystal", self._game.score, kind)
        return [Grid(ticks, min(len(ticks), 3), 6), score]

    def _judge_one(self, said: Said) -> list[Item]:
        """The app's proposal is the main button. It has none for a spoken guess."""

        def verdict(name: str, label: str, icon: str, right: bool) -> tuple[Button, int]:
            def score() -> None:
                self._game.tick(said.player, right)
                self._game.score()

            proposed = said.text is not None and said.right == right
            return self._button(name, label, icon, score, Kind.MAIN if proposed else Kind.PLAIN), 1

        wrong, right = (
            verdict("wrong", tr("Wrong"), "cross", False),
            verdict("right", tr("Right"), "tick", True),
        )
        return [Row(wrong, right, gap=8)]

    def _tick(self, said: Said) -> Toggle:
        seat = self._game.seats[said.player]
        changed = partial(self._game.tick, said.player)
        tick = TickBox(f"tick-{said.player}", seat.name, seat, bool(said.right), changed)
        tick.setAccessibleName(tr("{name} was right", name=seat.name))
        return tick

    def _next(self, sight: Sight) -> list[Item]:
        if not sight.table.over:
            onward = self._button("deal", tr("Next card"), "cards", self._game.deal)
        elif self._game.mode is Mode.LESSON:
            onward = self._button("finish", tr("Now play for real"), "play", self._screen.conclude)
        else:
            onward = self._button("finish", tr("See who won"), "trophy", self._screen.conclude)
        return [self._line(sight, onward)]
