"""Setting up a game of Macroscope or of All at once: the players, and a way to play."""

from collections.abc import Iterator
from functools import partial

from macroscope_desktop.rules import all_at_once
from macroscope_desktop.rules.macroscope import GAME
from macroscope_desktop.sessions.macroscope import ways
from macroscope_desktop.sessions.macroscope.set_up import lesson_game, offer_size_of
from macroscope_desktop.sessions.macroscope.ways import WAYS, SetUpChoices
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button
from macroscope_desktop.ui.kit.layouts import Row, RowOrColumn
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Box, Label, flexible
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.macroscope import game
from macroscope_desktop.ui.screens.macroscope.more_sheet import MoreSheet
from macroscope_desktop.ui.screens.macroscope.way_tiles import WayTile
from macroscope_desktop.ui.shared.set_up.head_starts import HeadStartsButton
from macroscope_desktop.ui.shared.set_up.picture_page import PictureSetUp
from macroscope_desktop.words import tr


class MacroscopeSetUp(PictureSetUp[SetUpChoices]):
    """Offers the four ways to play as big pictures, and every single option under More."""

    new_game = staticmethod(ways.game_for)

    def __init__(self, shell: Shell) -> None:
        players = all_at_once.GAME.players
        super().__init__(
            shell, GAME.name, SetUpChoices, players, computers=True, gentle=True, ages=True
        )
        big = theme.BIG_CONTROL
        self._tiles = {way: WayTile(way, partial(self._choose_way, way)) for way in WAYS}
        self._more = Button("more", "", None, lambda: MoreSheet(self).open(), height=big)
        self._head_starts = HeadStartsButton(self)
        self._hint = flexible(Label(quiet=True, align=CENTRE))
        self.foot.refill(Box(Row(self._more), width=190), (self._head_starts, 1), (self._hint, 1))
        tiles = [(tile, 1) for tile in self._tiles.values()]
        pairs = (Row(*tiles[:2], gap=8), 1), (Row(*tiles[2:], gap=8), 1)
        rows = RowOrColumn(*pairs, gap=8)
        rows.stacks_from = 0.5
        self.show_instead_of_options(rows)
        self.add_options(self.choices.selection)

    def refresh(self) -> None:
        was_junior = self.choices.junior
        choices = self.follow_seats(ways.proposed)
        if choices.junior and not was_junior:
            self.household.change_settings(read_aloud=True)
        self.count_pictures(
            choices.selection,
            needed=choices.rounds,
            why_named=self._why_named(),
            look=choices.look,
            by_picture=partial(self.choose, typed=False, offers=6),
        )
        self._show_way()
        self._show_foot()
        super().refresh()

    def seats_objection(self) -> str | None:
        players = all_at_once.GAME.players if self.choices.at_once else self.choices.players
        if len(self.seating.seats) > players[-1]:
            return tr("This game has room for {most} players.", most=players[-1])
        return self.seating.objection(players[0])

    def preload(self) -> Iterator[None]:
        yield from super().preload()
        from macroscope_desktop.ui.screens.macroscope.board import warm_board
        from macroscope_desktop.ui.shared.all_at_once.board import warm_lid

        seats, choices = self.seating.seats, self.choices
        if choices.at_once and seats:
            yield from warm_lid(self, len(seats))
        elif not self.objection():
            yield from warm_board(self, seats, choices, offer_size_of(choices))

    def learn(self) -> None:
        if self.choices.at_once:
            self.shell.router.open_lesson(all_at_once.GAME.name)
        elif self.choices.junior:
            game.GAME.table(self.shell, lesson_game(junior=True), Mode.LESSON).open()
        else:
            super().learn()

    def help_topic(self) -> tuple[str, str]:
        return (all_at_once.GAME.name, "") if self.choices.at_once else super().help_topic()

    def shorten(self, pictures: int) -> None:
        self.choose(rounds=pictures)

    def _choose_way(self, way: str) -> None:
        """Apply a way to play and announce it. The junior game turns reading aloud on."""
        self.choices = WAYS[way].apply(self.choices, self.seating.seats)
        self.choose(way_chosen=True)
        if self.choices.junior:
            self.household.change_settings(read_aloud=True)
        tile = self._tiles[way]
        announce(self, f"{tile.accessibleName()}. {tile.blurb}", Audience.PUBLIC)

    def _show_way(self) -> None:
        """Tick the way that the choices amount to, or else More."""
        seats = self.seating.seats
        suits = {
            "little": [seat for seat in seats if seat.age == "little"],
            "at-once": seats[:6] if ways.suits_at_once(seats) else [],
        }
        for name, tile in self._tiles.items():
            tile.show_state(WAYS[name].matches(self.choices), suits.get(name, []))
        if any(tile.isChecked() for tile in self._tiles.values()):
            self._more.relabel(tr("More…"), "settings")
        else:
            self._more.relabel(tr("Your own mix"), "tick")

    def _show_foot(self) -> None:
        """Show the head starts if the game has them, or else a hint."""
        self._head_starts.refresh()
        self._head_starts.setVisible(self.choices.at_once)
        self._hint.setText(self._age_hint())
        self._hint.setVisible(not self.choices.at_once)

    def _age_hint(self) -> str:
        """Suggest giving ages while somebody has none, or return ""."""
        people = [seat for seat in self.seating.seats if not seat.is_computer]
        if len(people) > 1 and not all(person.age for person in people):
            return tr("Give everybody an age, and the younger ones get a head start.")
        return ""

    def _why_named(self) -> str:
        """Say why this game needs cards with a name, or return "" if it does not."""
        if self.choices.offers or self.choices.at_once:
            return ""
        computers = any(seat.is_computer for seat in self.seating.seats)
        if self.choices.typed and computers:
            return tr("Typed guesses and computers need named pictures.")
        if self.choices.typed:
            return tr("Typed guesses need named pictures.")
        return tr("Computers need named pictures.") if computers else ""


SET_UP = MacroscopeSetUp
