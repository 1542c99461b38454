"""The buttons in the corner, which change with what can be done."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from macroscope_desktop.rules.break_the_code import Guess, Pass
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind
from macroscope_desktop.ui.kit.layouts import Row
from macroscope_desktop.ui.kit.panels import Box, Picture
from macroscope_desktop.ui.screens.break_the_code import wording
from macroscope_desktop.ui.screens.break_the_code.builder import Builder
from macroscope_desktop.ui.screens.break_the_code.desk import Desk
from macroscope_desktop.words import tr

if TYPE_CHECKING:
    from macroscope_desktop.ui.screens.break_the_code.screen import CodeTable


class Offer(NamedTuple):
    name: str
    label: str
    icon: art.Icon
    action: Action | None
    kind: Kind = Kind.PLAIN
    objection: str | None = None


class Actions(Box):
    def __init__(self, table: "CodeTable") -> None:
        self._row = Row(gap=8)
        super().__init__(Row(Picture(None, 0, theme.BIG_CONTROL), (self._row, 1), gap=0))
        self._table, self._game = table, table.session
        self._buttons: list[Button] = []

    def offer(self, desk: Desk | None) -> None:
        """Buttons that stay as they are keep their focus, and a press that is under way."""
        offers = list(self._private(desk) if desk else self._public())
        if [offer.name for offer in offers] != [button.objectName() for button in self._buttons]:
            big = theme.BIG_CONTROL
            self._buttons = [
                Button(o.name, o.label, o.icon, None, o.kind, height=big) for o in offers
            ]
            self._row.refill(*((b, int(b.kind is not Kind.BARE)) for b in self._buttons))
        for button, offer in zip(self._buttons, offers, strict=True):
            button.kind = offer.kind
            button.relabel(offer.label, offer.icon)
            button.refuse(offer.objection)
            button.action = offer.action

    def _public(self) -> Iterator[Offer]:
        game = self._game
        seat = game.awaited if game.solo is None else game.solo
        if game.over:
            yield Offer("finish", tr("Finish"), "trophy", self._table.conclude, Kind.MAIN)
        elif game.can_go_on:
            yield self._go_on()
        elif seat is not None:
            approach = partial(self._table.approach, seat)
            yield Offer("open", tr("Open my screen"), game.seats[seat], approach, Kind.MAIN)
        else:  # so that the keyboard has somewhere to wait
            why = wording.prompt(game, None)
            yield Offer("wait", tr("One moment…"), "clock", None, objection=why)

    def _private(self, desk: Desk) -> Iterator[Offer]:
        if desk.confirming:
            yield from self._confirming(desk.confirming, warned=desk.is_warned)
        elif desk.builder:
            yield from self._building(desk, desk.builder)
        else:
            yield from self._thinking(desk)

    def _thinking(self, desk: Desk) -> Iterator[Offer]:
        game, table = self._game, self._table
        objection = game.why_not_guess(desk.seat)
        due = desk.is_sure or desk.view.may_pass or desk.seat in game.hands
        guess = Offer("guess", tr("Guess"), "guess", table.start_guessing, objection=objection)
        if due and not objection:
            guess = guess._replace(kind=Kind.MAIN)
        main_taken = guess.kind is Kind.MAIN or game.awaited == desk.seat
        onward = Kind.PLAIN if main_taken else Kind.MAIN
        if game.solo is None:
            yield from (guess, Offer("hide", tr("Hide"), "hide", table.hide_desk, onward))
            return
        yield from (
            Offer("hide", tr("Look at the table"), "family", table.hide_desk, Kind.BARE),
            guess,
        )
        if game.can_go_on:
            yield self._go_on()._replace(kind=onward)

    def _building(self, desk: Desk, builder: Builder) -> Iterator[Offer]:
        propose = self._table.propose
        yield Offer("cancel", tr("Cancel"), "cross", self._table.cancel_guess, Kind.BARE)
        if desk.view.may_pass:
            yield Offer("pass", tr("Pass"), "flag", partial(propose, Pass(desk.seat)))
        done = partial(propose, Guess(desk.seat, builder.guess or ()))
        objection = None if builder.guess else tr("Choose a tile for every position first.")
        yield Offer("done", tr("Done"), "tick", done, Kind.MAIN, objection)

    def _confirming(self, move: Guess | Pass, *, warned: bool) -> Iterator[Offer]:
        """Yes does not lie where Done did."""
        guess = isinstance(move, Guess)
        yes, no = (Kind.PLAIN, Kind.MAIN) if guess and warned else (Kind.MAIN, Kind.PLAIN)
        label = tr("Yes, guess") if guess else tr("Yes, pass")
        yield Offer("yes", label, "tick", partial(self._table.commit, move), yes)
        yield Offer("no", tr("Change it"), "undo", partial(self._table.propose, None), no)

    def _go_on(self) -> Offer:
        game = self._game
        offer = Offer("go-on", tr("Go on"), "next", self._table.go_on, Kind.MAIN)
        if not game.asking_who_else:
            computer = game.seats[game.view().turn]
            return offer._replace(label=tr("Let {name} play", name=computer.name), icon=computer)
        joined = any(seat in game.people for seat in game.hands[1:])
        return offer if joined else offer._replace(label=tr("Nobody else"))
