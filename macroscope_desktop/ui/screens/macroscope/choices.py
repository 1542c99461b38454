"""Setting up a game of Macroscope: the players, a way to play, and the waits for mixed ages."""

from collections.abc import Iterator, Sequence
from functools import partial

from macroscope_desktop.rules.macroscope import GAME, Options
from macroscope_desktop.sessions.macroscope import new_game
from macroscope_desktop.sessions.macroscope.set_up import offer_size_of
from macroscope_desktop.sessions.macroscope.ways import (
    WAYS,
    SetUpChoices,
    waits_by_age,
    with_waits,
)
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.art import Emoji
from macroscope_desktop.ui.kit.buttons import Button, Toggle
from macroscope_desktop.ui.kit.layouts import Row
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label, Policy
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.macroscope.more_sheet import MoreSheet, wait_sentence
from macroscope_desktop.ui.screens.macroscope.way_tiles import WayTile
from macroscope_desktop.ui.shared.set_up.picture_page import PictureSetUp
from macroscope_desktop.words import tr

_HOURGLASS = Emoji("23F3")


class MacroscopeSetUp(PictureSetUp[SetUpChoices]):
    """Offers the three ways to play as big pictures, and every single option under More."""

    def __init__(self, shell: Shell) -> None:
        players = Options("junior").players
        super().__init__(
            shell,
            GAME.name,
            SetUpChoices,
            players,
            computers=True,
            gentle=True,
            first_seats=GAME.players[0],
            per_person=lambda seat, player: self.picker.age_button(seat, player),
        )
        big = theme.BIG_CONTROL
        self._tiles = {way: WayTile(way, partial(self._choose_way, way)) for way in WAYS}
        self._more = Button("more", "", None, self._open_more_sheet, height=big)
        self._waits = Toggle("waits", "", _HOURGLASS, True, self._switch_waits, height=big)
        self._hint = Label(quiet=True, align=CENTRE)
        for middle in (self._waits, self._hint):
            middle.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self.foot.refill(Box(Row(self._more), width=190), (self._waits, 1), (self._hint, 1))
        self.show_instead_of_options(Row(*((tile, 1) for tile in self._tiles.values()), gap=8))
        self.add_options(self.choices.selection)

    def refresh(self) -> None:
        choices = self.choices
        self.pictures.refresh(
            needed=choices.rounds,
            why_named=self._why_named(),
            look=choices.look,
            by_picture=partial(self.choose, typed=False, offers=6),
        )
        self._show_way()
        self._show_waits()
        super().refresh()

    def objection(self) -> str | None:
        return self.seating.objection(self.choices.players[0]) or super().objection()

    def start_game(self, seats: Sequence[Player]) -> None:
        self.shell.router.play(new_game(seats, with_waits(seats, self.choices)))

    def preload(self) -> Iterator[None]:
        yield from super().preload()
        from macroscope_desktop.ui.screens.macroscope.board import warm_board

        if not self.objection():
            seats, choices = self.seating.seats, self.choices
            yield from warm_board(self, seats, choices, offer_size_of(choices))

    def learn(self) -> None:
        from macroscope_desktop.ui.screens.macroscope.screen import lesson_table

        self.shell.go(lesson_table(self.shell, junior=self.choices.junior))

    def shorten(self, pictures: int) -> None:
        self.choose(rounds=pictures)

    def _choose_way(self, way: str) -> None:
        """Apply a way to play and announce it. The junior game turns reading aloud on."""
        self.choices = WAYS[way].apply(self.choices)
        self.pictures.choose(self.choices.selection)
        if self.choices.junior:
            self.household.change_settings(read_aloud=True)
        tile = self._tiles[way]
        announce(self, f"{tile.accessibleName()}. {tile.blurb}", Audience.PUBLIC)

    def _open_more_sheet(self) -> None:
        """Open the sheet with every single option."""

        def take(choices: SetUpChoices) -> None:
            self.choices = choices
            self.refresh()

        MoreSheet(self.shell, self.seating.seats, self.choices, take).open()

    def _switch_waits(self, on: bool) -> None:
        """Turn the waits by age on or off, and announce them."""
        self.choose(wait_by_age=on)
        announce(self, self._waits.label, Audience.PUBLIC)

    def _show_way(self) -> None:
        """Tick the way that the choices amount to, or else More."""
        little_ones = [seat for seat in self.seating.seats if seat.age == "little"]
        for name, tile in self._tiles.items():
            suits = little_ones if WAYS[name].variant == "junior" else []
            tile.show_state(WAYS[name].matches(self.choices), suits)
        if any(tile.isChecked() for tile in self._tiles.values()):
            self._more.relabel(tr("More…"), "settings")
        else:
            self._more.relabel(tr("Your own mix"), "tick")

    def _show_waits(self) -> None:
        """Show the proposal for mixed ages as a switch, or else a hint."""
        choices = self.choices
        by_age = waits_by_age(self.seating.seats, choices)
        longest = {age: max(windows, choices.min_open) for age, windows in by_age.items()}
        lines = [wait_sentence(age, longest[age]) for age in reversed(longest)]
        off = wait_sentence(None, choices.min_open) if choices.min_open else tr("Nobody waits")
        self._waits.relabel("\n".join(lines) if choices.wait_by_age else off, _HOURGLASS)
        self._waits.setChecked(choices.wait_by_age)
        self._waits.setVisible(bool(by_age))
        self._hint.setText(off if choices.min_open else self._age_hint())
        self._hint.setVisible(not by_age)

    def _age_hint(self) -> str:
        """Suggest giving ages while somebody has none, or return ""."""
        people = [seat for seat in self.seating.seats if not seat.is_computer]
        if len(people) > 1 and not all(person.age for person in people):
            return tr("Give everybody an age, and the younger ones get a head start.")
        return ""

    def _why_named(self) -> str:
        """Say why this game needs cards with a name, or return "" if it does not."""
        if self.choices.offers:
            return ""
        computers = any(seat.is_computer for seat in self.seating.seats)
        if self.choices.typed and computers:
            return tr("Typed guesses and computers need named pictures.")
        if self.choices.typed:
            return tr("Typed guesses need named pictures.")
        return tr("Computers need named pictures.") if computers else ""
