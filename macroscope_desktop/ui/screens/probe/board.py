"""Probe's scene, and the motions that take it from one sight to the next."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QRect, QRectF, QSizeF
from PySide6.QtWidgets import QWidget

from macroscope_desktop.rules import probe as rules
from macroscope_desktop.sessions.hidden_picture import HiddenPicture
from macroscope_desktop.sessions.probe import Sight, wording
from macroscope_desktop.sessions.probe.sight import fines
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.kit import focus
from macroscope_desktop.ui.kit.scene import ValuePiece, warm_and_delete
from macroscope_desktop.ui.screens.probe import drawing
from macroscope_desktop.ui.screens.probe.gauges import Guesses, draw_guesses, draw_probes
from macroscope_desktop.ui.screens.probe.grid import Grid
from macroscope_desktop.ui.screens.probe.layout import lay_out
from macroscope_desktop.ui.shared.table.animal import Pose
from macroscope_desktop.ui.shared.table.heap import Stake
from macroscope_desktop.ui.shared.table.picture_scene import AFTER_LID, PictureScene
from macroscope_desktop.ui.shared.table.seats import Seats, Sign
from macroscope_desktop.ui.shared.table.top_bar import room_below
from macroscope_desktop.words import tr

_MOST = rules.FULL_WORTH + rules.BONUS


def warm_board(screen: QWidget, seats: Sequence[Player], *, by_picture: bool) -> Iterator[None]:
    """Cache the largest art of the board that will take a screen's place, in small steps."""
    areas = lay_out(room_below(screen), len(seats), by_picture=by_picture, review=False)
    grid, players = Grid(), Seats(seats)
    grid.place(areas.grid)
    players.arrange(areas.plates, QRectF())
    heap = Stake(_MOST, drawing.PER_CRYSTAL)
    heap.place(areas.heap)
    return warm_and_delete(screen, grid, players, heap)


class Board(PictureScene):
    """The grid, the heap, the trays and the players. With no `probe`, it is only looked at."""

    def __init__(
        self,
        seats: Sequence[Player],
        pixels: HiddenPicture,
        actions: QWidget,
        probe: Callable[[int], object] | None,
        play_sound: Callable[[str], object],
    ) -> None:
        self._seats, self._sound = seats, play_sound
        self._sight: Sight | None = None
        self.grid, self.players = Grid(), Seats(seats)
        self._probes, self._guesses = ValuePiece(draw_probes), ValuePiece(draw_guesses)
        self.heap = Stake(_MOST, drawing.PER_CRYSTAL)
        pieces = (self._probes, self._guesses, self.heap)
        super().__init__(pixels, pixels.offered, self.grid, self.players, actions, pieces)
        self._spots = self.hotspots("square", self.grid.tiles, probe, 14) if probe else []
        for number, spot in enumerate(self._spots):
            focus.join(spot, "squares")
            spot.ring, spot.corner = 6, 6  # so that an uncovered square stays in sight
            row, column = divmod(number, rules.SIDE)
            spot.setAccessibleName(tr("Row {row}, column {column}", row=row + 1, column=column + 1))

    def grid_area(self) -> QRect:
        """Return where the grid lies in the window."""
        area = self.mapFromScene(self.grid.resting_area()).boundingRect()
        return area.translated(self.mapTo(self.window(), self.rect().topLeft()))

    def arrange(self, room: QSizeF) -> None:
        by_picture = bool(self._sight and self._sight.by_picture)
        areas = lay_out(room, len(self._seats), by_picture=by_picture, review=not self._spots)
        self._probes.place(areas.probes)
        self._guesses.place(areas.guesses)
        self.heap.place(areas.heap)
        self.players.arrange(areas.plates, QRectF())
        self.place_parts(areas.grid, areas.offers, areas.actions)
        self._show_pointer(moving=False)

    def show_sight(self, sight: Sight) -> None:
        """Show the table as it is now, and act out what has just happened."""
        before, self._sight, table = self._sight, sight, sight.table
        if before and before.by_picture != sight.by_picture:
            self.rescale()
        self.grid.is_spent = not table.probes_left
        self.show_card(sight, () if sight.result else table.covered, revealed=bool(sight.result))
        self.show_offers(sight.offers, tr("No picture is in play.") if sight.result else "")
        self._show_trays(sight)
        self._show_players(sight, moving=bool(before))
        for number, spot in enumerate(self._spots):
            spot.setVisible(table.phase is rules.Phase.TURN)
            spot.refuse(rules.objection(table, rules.Probe(number)))
        self._show_pointer(moving=bool(before))
        self.setAccessibleDescription(wording.describe_table(sight, self._seats))
        if before and before.dealt == sight.dealt and before.table != table:
            self._animate_move(before, sight)

    def _show_pointer(self, *, moving: bool) -> None:
        """Show a little one where to begin, or the lit pictures would tempt them to guess blind."""
        sight, middle = self._sight, rules.SQUARES // 2
        is_due = sight and self._spots and not (sight.result or sight.table.probed)
        is_little = sight and self._seats[sight.player].age == "little"
        tile = self.grid.tiles[middle] if is_due and is_little else None
        self.pointer.point_at_piece(tile, moving=moving)

    def _show_trays(self, sight: Sight) -> None:
        """Update the probes left, the heap and the hearts."""
        self._probes.show_value(sight.on_card.probes_left)
        self.heap.show_value(0 if sight.result else sight.table.prize)
        worth = 0 if sight.result else sight.table.worth
        self._guesses.show_value(
            Guesses(sight.wrong, fines(worth, len(sight.wrong)), bool(sight.result))
        )

    def _show_players(self, sight: Sight, *, moving: bool) -> None:
        """Update each player's points, highlight, pose and tag."""
        self.players.show_scores(sight.table.scores)
        for seat, plate in enumerate(self.players.plates):
            active = seat == sight.player
            plate.show_state(
                active=active, pose=_pose(sight) if active else Pose.REST, moving=moving
            )
            gain = sight.result.points if sight.result and active else 0
            self.players.tags[seat].show_value(Sign(gain=gain or None))

    def _animate_move(self, before: Sight, now: Sight) -> None:
        """Play the sound of the last move, and send off the crystals that it won or cost."""
        if now.result and now.result.solved:
            self._sound("crystal" if before.result else "right")
            self.stars.burst(AFTER_LID)
            self.players.fly_to(now.player, self.heap.top, before.table.scores, AFTER_LID)
            return
        self._sound("wrong" if now.missed else "reveal" if now.result else "token")
        if not now.result and (lost := before.table.prize - now.table.prize) > 0:
            cause = self._guesses if now.missed else self.grid.tiles[now.table.probed[-1]]
            flight = self.players.flights[now.player]
            flight.fly(lost // drawing.PER_CRYSTAL, self.heap.top, cause.scenePos())


def _pose(sight: Sight) -> Pose:
    """Return how the active animal reacts to the last move."""
    if sight.result:
        return Pose.CHEER if sight.result.solved else Pose.SHRUG
    return Pose.SHRUG if sight.missed else Pose.REST
