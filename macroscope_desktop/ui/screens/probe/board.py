"""Probe's scene, and the motions that take it from one sight to the next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRect, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from macroscope_desktop.rules import probe as rules
from macroscope_desktop.sessions.hidden_picture import HiddenPicture
from macroscope_desktop.sessions.probe import Sight, wording
from macroscope_desktop.sessions.probe.sight import fines
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.kit import focus
from macroscope_desktop.ui.kit.motion import finish
from macroscope_desktop.ui.kit.scene import Hotspot, SceneView, warm_and_delete
from macroscope_desktop.ui.screens.probe import drawing
from macroscope_desktop.ui.screens.probe.gauges import Guesses, GuessTray, ProbeTray
from macroscope_desktop.ui.screens.probe.grid import Grid
from macroscope_desktop.ui.screens.probe.layout import lay_out
from macroscope_desktop.ui.shared.offers import OfferedPictures
from macroscope_desktop.ui.shared.table.animal import Pose
from macroscope_desktop.ui.shared.table.heap import Flight, Stake
from macroscope_desktop.ui.shared.table.plate import Plate, place_in_row
from macroscope_desktop.ui.shared.table.reveal import Reveal, StarBurst
from macroscope_desktop.ui.shared.table.top_bar import room_below
from macroscope_desktop.words import tr

_AFTER_TILES = 300  # milliseconds from the start of the reveal to the stars and the crystals


def warm_board(screen: QWidget, seats: Sequence[Player], *, by_picture: bool) -> Iterator[None]:
    """Cache the largest art of the board that will take a screen's place, in small steps."""
    areas = lay_out(room_below(screen), len(seats), by_picture=by_picture, review=False)
    grid, plates = Grid(), [Plate(seat) for seat in seats]
    grid.place(areas.grid)
    place_in_row(plates, areas.plates)
    return warm_and_delete(screen, grid, *plates)


class Board(SceneView):
    """The grid, the heap, the trays and the players. With no `probe`, it is only looked at."""

    def __init__(
        self,
        seats: Sequence[Player],
        pixels: HiddenPicture,
        actions: QWidget,
        probe: Callable[[int], object] | None,
        play_sound: Callable[[str], object],
    ) -> None:
        super().__init__(tr("The table"))
        self._seats, self._pixels, self._sound = seats, pixels, play_sound
        self._sight: Sight | None = None
        self.grid, self._stars = Grid(), StarBurst()
        self.reveal = Reveal(self, pixels, self.grid)
        self._probes, self._guesses, self._flight = ProbeTray(), GuessTray(), Flight()
        self.heap = Stake(rules.FULL_WORTH + rules.BONUS, drawing.PER_CRYSTAL)
        self.plates = [Plate(seat) for seat in seats]
        self.add(self.grid, self._probes, self._guesses, self.heap, *self.plates)
        self.add(*self.reveal.pieces, self._stars, self._flight)
        self._spots = (
            [self._square_hotspot(n, probe) for n in range(rules.SQUARES)] if probe else []
        )
        self.offers, self._actions = OfferedPictures(self, pixels.offered), actions
        actions.setParent(self)
        pixels.drawn.connect(self._show_new_pixels)

    def grid_area(self) -> QRect:
        """Return where the grid lies in the window."""
        area = self.mapFromScene(self.grid.resting_area()).boundingRect()
        return area.translated(self.mapTo(self.window(), self.rect().topLeft()))

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        drawing.mat(painter, QRectF(rect).adjusted(-4, -4, 4, 4))

    def arrange(self, room: QSizeF) -> None:
        by_picture = bool(self._sight and self._sight.by_picture)
        areas = lay_out(room, len(self.plates), by_picture=by_picture, review=not self._spots)
        self.grid.place(areas.grid)
        self._stars.place(areas.grid)
        self.reveal.place(areas.grid, self.grid.card)
        self._probes.place(areas.probes)
        self._guesses.place(areas.guesses)
        self.heap.place(areas.heap)
        place_in_row(self.plates, areas.plates)
        self.dock(self.offers, areas.offers)
        self.dock(self._actions, areas.actions)
        self._show_card(moving=False, afresh=True)

    def show_sight(self, sight: Sight) -> None:
        """Show the table as it is now, and act out what has just happened."""
        before, self._sight = self._sight, sight
        finish(self._flight)
        why = tr("No picture is in play.")
        self.offers.show_offers(sight.offers, self._seats, can_choose=not sight.result, why=why)
        self.offers.setVisible(sight.by_picture)
        if not before or before.by_picture != sight.by_picture:
            self.rescale()
        self._show_card(moving=bool(before), afresh=not before or before.dealt != sight.dealt)
        self.reveal.show_card(sight.name, sight.photo, moving=bool(before))
        self._show_trays(sight)
        self._show_players(sight, moving=bool(before))
        self._show_spots(sight)
        self.setAccessibleDescription(wording.describe_table(sight, self._seats))
        if before and before.dealt == sight.dealt and before.table != sight.table:
            self._animate_move(before, sight)

    def _show_new_pixels(self) -> None:
        """Fetch the card's pixels again, now that they have been drawn."""
        self._show_card(moving=False, afresh=True)

    def _square_hotspot(self, number: int, probe: Callable[[int], object]) -> Hotspot:
        """Make the pressable area over one square."""
        spot = self.hotspot(f"square-{number}", self.grid.tiles[number], 14)
        spot.action = partial(probe, number)
        focus.join(spot, "squares")
        row, column = divmod(number, rules.SIDE)
        spot.setAccessibleName(tr("Row {row}, column {column}", row=row + 1, column=column + 1))
        return spot

    def _show_spots(self, sight: Sight) -> None:
        """Show the squares' pressable areas during a turn, and say why any cannot be probed."""
        for number, spot in enumerate(self._spots):
            spot.setVisible(sight.table.phase is rules.Phase.TURN)
            spot.refuse(rules.objection(sight.table, rules.Probe(number)))

    def _show_card(self, *, moving: bool, afresh: bool) -> None:
        """Show the pixels that may be seen. With `afresh`, those held are stale."""
        if self._sight is None:
            return
        grid, table, revealed = self.grid, self._sight.table, self._sight.result is not None
        if afresh and not grid.box.isEmpty():
            self._pixels.set_side(self.pixels(grid.card.width()))
        if afresh or revealed != (grid.face.image is not None):
            grid.show_picture(self._pixels.whole())
        for number, pane in enumerate(grid.panes):
            if afresh or (number in table.probed) != (pane.image is not None):
                pane.show_image(self._pixels.part(number))
        grid.cover(() if revealed else table.covered, dim=not table.probes_left, moving=moving)

    def _show_trays(self, sight: Sight) -> None:
        """Update the probes left, the heap and the hearts."""
        self._probes.show_value(sight.on_card.probes_left)
        self.heap.show_value(sight.result.points if sight.result else sight.table.prize)
        worth = 0 if sight.result else sight.table.worth
        self._guesses.show_value(Guesses(sight.wrong, fines(worth, len(sight.wrong))))

    def _show_players(self, sight: Sight, *, moving: bool) -> None:
        """Update each player's points, highlight and pose."""
        for seat, plate in enumerate(self.plates):
            active = seat == sight.player
            plate.show_points(sight.table.scores[seat])
            plate.show_state(active=active, pose=_pose(sight, active=active), moving=moving)

    def _animate_move(self, before: Sight, now: Sight) -> None:
        """Play the sound of the last move, and send off the crystals that it won or cost."""
        if now.result and now.result.solved:
            self._sound("crystal" if before.result else "right")
            self._celebrate(now.player, before.table.scores[now.player], now)
            return
        self._sound("wrong" if now.missed else "reveal" if now.result else "token")
        if not now.result and (lost := before.table.prize - now.table.prize) > 0:
            cause = self._guesses if now.missed else self.grid.tiles[now.table.probed[-1]]
            self._flight.fly(lost // drawing.PER_CRYSTAL, self.heap.top, cause.scenePos())

    def _celebrate(self, seat: int, held: int, sight: Sight) -> None:
        """Burst stars over the picture, and fly the heap to the player, whose own then grows."""
        plate, total = self.plates[seat], sight.table.scores[seat]
        plate.show_points(held)
        self._stars.burst(_AFTER_TILES)
        count, landed = (total - held) // drawing.PER_CRYSTAL, partial(plate.show_points, total)
        self._flight.fly(count, self.heap.top, plate.heap_centre, delay=_AFTER_TILES, landed=landed)


def _pose(sight: Sight, *, active: bool) -> Pose:
    """Return how an animal reacts to the last move."""
    if not active:
        return Pose.REST
    if sight.result:
        return Pose.CHEER if sight.result.solved else Pose.SHRUG
    return Pose.SHRUG if sight.missed else Pose.REST
