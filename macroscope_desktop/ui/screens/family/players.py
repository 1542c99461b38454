"""The family's players, and the one who is picked."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QShowEvent

from macroscope_desktop.family.albums import Albums
from macroscope_desktop.sessions.seating import newcomer, stand_in
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import LEFT, rounded_rect, square, write
from macroscope_desktop.ui.kit.panels import Box, Label, Panel
from macroscope_desktop.ui.kit.screen import Screen, confirm
from macroscope_desktop.ui.screens.family.showcase import Showcase
from macroscope_desktop.ui.shared.empty import empty
from macroscope_desktop.ui.shared.pick_player import pick_player
from macroscope_desktop.ui.shared.player_sheet import PlayerSheet
from macroscope_desktop.words import tr


class PlayerList(List[Player]):
    """The family's animals and names, one below the other."""

    def __init__(self) -> None:
        super().__init__("players", tr("Players"), lambda player: player.name, height=76)

    def paint_item(self, painter: QPainter, box: QRectF, item: Player, selected: bool) -> None:
        y, ink = box.center().y(), theme.INK if selected else theme.CREAM
        rounded_rect(
            painter, box, theme.player_colour(item.colour) if selected else theme.DEEP, corner=30
        )
        art.draw(painter, square(box.left() + 36, y, 60), item)
        room = box.adjusted(76, 0, -36, 0)
        write(painter, room, item.name, theme.LARGE, ink, weight=theme.BOLD, align=LEFT, elide=True)
        if selected:
            art.draw(painter, square(box.right() - 22, y, 22), "right")


class Players(Box):
    """The tab on which players are added, changed, joined, removed, brought back and looked at."""

    def __init__(self, screen: Screen, albums: Albums) -> None:
        row = Row()
        super().__init__(row)
        self._screen, self._shell, self._household = screen, screen.shell, screen.household
        self._list, self._heading = PlayerList(), Row()
        self._list.follow(self._show_player)
        self._showcase = Showcase(self._shell, albums)
        self._returns = [
            Button("bring-back", tr("Bring back"), "undo", self._offer_former, kind)
            for kind in (Kind.PLAIN, Kind.QUIET)
        ]
        self._welcome = Panel(
            empty(
                [stand_in(number) for number in range(3)],
                tr("Nobody is here yet. Add a player, or just start a game."),
                self._add_button(Kind.MAIN),
            ),
            Row(self._returns[0], STRETCH),
        )
        side = Box(
            Column((self._list, 1), self._returns[1], self._add_button(Kind.PLAIN)), width=290
        )
        self._family = Box(Row(side, (Panel(self._heading, (self._showcase, 1), gap=10), 1)))
        row.add(self._welcome, self._family)
        self._fill(0)

    def showEvent(self, event: QShowEvent) -> None:
        """Show what another screen has changed meanwhile, such as a puzzle solved."""
        if self._shown != (self._household.family, self._household.puzzles.value):
            self._fill(max(0, self._list.currentIndex().row()))

    def _add_button(self, kind: Kind) -> Button:
        def add() -> None:
            self._edit(newcomer(self._household.family))

        return Button("add-player", tr("Add a player"), "plus", add, kind, height=theme.BIG_CONTROL)

    def _fill(self, picked: int) -> None:
        """List the family anew, and show the player in the row `picked`."""
        family, focused = self._household.family, self._screen.focused_name()
        self._shown: object = (family, self._household.puzzles.value)
        self._welcome.setVisible(not family)
        self._family.setVisible(bool(family))
        for button in self._returns:
            button.setVisible(bool(self._former_players()))
        self._list.show_items(family)
        self._list.pick(min(picked, len(family) - 1))
        self._screen.refocus(focused)

    def _show_player(self, player: Player) -> None:
        """Show a player's name, their buttons and their showcase."""
        join = Button("join", tr("Join with…"), "family", partial(self._offer_others, player))
        self._heading.refill(
            (Label(player.name, theme.TITLE, bold=True, elide=True), 1),
            Button("edit", tr("Change"), "pen", partial(self._edit, player)),
            *([join] if len(self._household.family) > 1 else []),
            Button("remove", tr("Remove"), "bin", partial(self._ask_to_remove, player)),
        )
        self._showcase.show_player(player)

    def _edit(self, player: Player) -> None:
        """Open the sheet that changes a player, or that adds a newcomer."""
        PlayerSheet(self._shell, player, self._household.family, self._store).open()

    def _store(self, player: Player) -> None:
        """Store a new or changed profile, and pick it in the list."""
        self._household.enrol([player])
        self._refill_and_select(player)

    def _refill_and_select(self, player: Player) -> None:
        self._fill([person.id for person in self._household.family].index(player.id))

    def _offer_others(self, player: Player) -> None:
        """Ask who else in the family is the same person as this player."""
        others = {other: other.name for other in self._household.family if other.id != player.id}
        hint = tr("Is {name} in the family twice? Press the other one.", name=player.name)
        then = partial(self._ask_to_join, player)
        pick_player(self._shell, tr("Join two players"), hint, others, then)

    def _ask_to_join(self, *players: Player) -> None:
        """Ask whether two players are to be one, with the profile of the one who was here first."""
        kept, other = sorted(players, key=self._household.family.index)

        def join() -> None:
            self._household.join(kept, other)
            self._refill_and_select(kept)

        text = tr(
            "“{other}” and “{name}” become one player, {name}, with the stickers, wins and "
            "puzzles of both. “Bring back” separates them again.",
            other=other.name,
            name=kept.name,
        )
        confirm(self._shell, tr("Join two players"), text, tr("Join them"), "family", join)

    def _former_players(self) -> dict[Player, str]:
        """Return the players who can be brought back, each with what became of them."""
        profiles = self._household.profiles
        former = {each: each.name for each in profiles.removed}
        for kept in profiles.players:
            for other in profiles.joined.get(kept.id, ()):
                former[other] = tr("{other} (joined with {name})", other=other.name, name=kept.name)
        return former

    def _offer_former(self) -> None:
        """Ask who is to come back, and bring them back."""

        def bring_back(player: Player) -> None:
            self._household.bring_back(player)
            self._refill_and_select(player)

        hint = tr("Press a player. They come back with their stickers, wins and puzzles.")
        pick_player(self._shell, tr("Bring back"), hint, self._former_players(), bring_back)

    def _ask_to_remove(self, player: Player) -> None:
        """Ask whether to remove a player from the family, and do so on a yes."""

        def remove() -> None:
            self._household.forget(player)
            self._fill(self._list.currentIndex().row())

        title = tr("Remove {name} from the family?", name=player.name)
        text = tr(
            "Their stickers, wins and puzzles are kept. "
            "“Bring back”, under the list of players, returns them."
        )
        confirm(self._shell, title, text, tr("Remove"), "bin", remove, destroys=True)
