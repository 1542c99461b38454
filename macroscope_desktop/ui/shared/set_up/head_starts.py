"""The button in a set-up that shows the head starts, and the sheet that changes them."""

from functools import partial
from typing import Any

from macroscope_desktop.rules.all_at_once import MOST_HEAD_START
from macroscope_desktop.sessions.all_at_once.head_starts import (
    at_table,
    head_start,
    with_head_start,
)
from macroscope_desktop.sessions.wording import crystals
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind, Toggle
from macroscope_desktop.ui.kit.inputs import Stepper
from macroscope_desktop.ui.kit.layouts import STRETCH, Grid, Row
from macroscope_desktop.ui.kit.panels import Box, Label, Picture, Policy
from macroscope_desktop.ui.kit.screen import Sheet
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.ui.shared.set_up.page import SetUp
from macroscope_desktop.words import tr

_MOST_LISTED = 2


class HeadStartsButton(Button):
    """Says who has a head start in a set-up whose choices have a `head_starts` switch."""

    def __init__(self, set_up: SetUp[Any]) -> None:
        super().__init__("head-starts", "", None, self._open_sheet, height=theme.BIG_CONTROL)
        self._set_up = set_up
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def refresh(self) -> None:
        """Word the head starts of those who are seated now."""
        seats = self._set_up.seating.seats
        counts = at_table(seats) if seats and self._set_up.choices.head_starts else ()
        ahead = [f"{seat.name} +{n}" for seat, n in zip(seats, counts, strict=False) if n]
        names = ", ".join((*ahead[:_MOST_LISTED], *["…"] * (len(ahead) > _MOST_LISTED)))
        names = names or tr("All level for now")
        label = f"{tr('Head starts')}\n{names}" if counts else tr("No head starts")
        self.relabel(label, lid_art.crystal)

    def _open_sheet(self) -> None:
        set_up = self._set_up
        sheet = Sheet(set_up.shell, tr("Head starts"), lid_art.crystal, width=1100)
        seats = set_up.seating.seats
        steppers = [self._stepper(seat) for seat in range(len(seats))]
        is_on, switch = set_up.choices.head_starts, set_up.chooser("head_starts")
        on = Toggle("head-starts-on", tr("Play with head starts"), lid_art.crystal, is_on, switch)
        sentences = (
            tr("Your head start is added to each right guess, up to 12 crystals in all."),
            tr("At the table, the smallest head start is taken off all of them."),
            tr("After a game, the winner's shrinks by one and the last player's grows by one."),
        )
        sheet.body.add(
            Label(" ".join(sentences), wrap=True),
            Grid(steppers, 2, 14),
            Row(
                Box(Row(on), width=420),
                STRETCH,
                sheet.closing("done", tr("Done"), "tick", kind=Kind.MAIN),
            ),
        )
        sheet.open()

    def _stepper(self, seat: int) -> Box:
        """Make a player's animal and name, and the stepper for their head start."""
        player, counts = self._set_up.seating.seats[seat], range(MOST_HEAD_START + 1)
        changed = partial(self._change, seat)
        stepper = Stepper(f"head-start-{seat}", counts, head_start(player), crystals, changed)
        name = Label(player.name, bold=True, elide=True)
        return Box(
            Row(Picture(player, 52), (name, 1), Box(Row(stepper), width=250), Picture(None, 30))
        )

    def _change(self, seat: int, count: int) -> None:
        """Store a player's new head start in their profile."""
        seating = self._set_up.seating
        seating.update(with_head_start(seating.seats[seat], count))
        self._set_up.picker.fill()
        self._set_up.choose()
