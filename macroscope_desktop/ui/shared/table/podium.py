"""The scene of the winner's screen: the animals on their podium, under confetti."""

from collections.abc import Sequence
from functools import partial
from math import ceil, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtWidgets import QWidget

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.motion import Curve, animate
from macroscope_desktop.ui.kit.paint import inset, raised_rect, square, text_size, write
from macroscope_desktop.ui.kit.panels import Panel
from macroscope_desktop.ui.kit.scene import Piece, SceneView, SpritePiece
from macroscope_desktop.ui.shared.sticker_art import StickerFaces
from macroscope_desktop.ui.shared.table import podium_art
from macroscope_desktop.ui.shared.table.animal import Animal, Pose
from macroscope_desktop.ui.shared.table.confetti import Confetti
from macroscope_desktop.ui.shared.table.heap import heap
from macroscope_desktop.ui.shared.table.jar import draw_star, jar
from macroscope_desktop.ui.shared.table.podium_art import FLOOR, Standing
from macroscope_desktop.ui.shared.table.won_sticker import WonSticker

TROPHY = art.Emoji("1F3C6")
_CELEBRATION = 3000  # milliseconds

_BANNER = 88  # the height of the headline's strip
_LARGEST_HEAP = 21  # crystals; beyond that, each stands for several
_SIDE_PANEL = QPointF(330, 370)  # its width and its height
_WIDEST_PODIUM = {1: 560, 2: 940, 3: 1110}  # by its columns; more take the whole width


class SharedJar(NamedTuple):
    """How a game played together ended."""

    crystals: int
    goals: Sequence[int]  # the crystals that earn each star

    @property
    def stars(self) -> list[bool]:
        """Whether each star has been earned."""
        return [self.crystals >= goal for goal in self.goals]


class _Still(Piece):
    """A drawing that is kept as pixels until it is redrawn or resized."""

    def __init__(self, drawing: art.Drawing) -> None:
        super().__init__()
        self._drawing = drawing
        self._image: QImage | None = None

    def redraw(self) -> None:
        """Run the drawing again when the piece is next painted."""
        self._image = None
        self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        ratio = painter.device().devicePixelRatioF()
        if self._image is None or self._image.size().toTuple() != art.pixel_size(box, ratio):
            self._image = art.rendered(box, ratio, self._drawing)
        art.put(painter, box, self._image)


class Rays(SpritePiece):
    """The rays behind the winner. They are the same for every game, so a table can preload them."""

    def __init__(self) -> None:
        super().__init__("rays", podium_art.draw_rays)
        self.place(QRectF(0, 0, 1280, 900))


def _draw_headline(headline: str, painter: QPainter, box: QRectF) -> None:
    """Draw the headline on its banner, between two strings of bunting."""
    wanted = text_size(headline, theme.HUGE, theme.BOLD).width() + 90
    banner = QRectF(0, 12, min(wanted, box.width() - 200), _BANNER - 22)
    banner.moveLeft(box.center().x() - banner.width() / 2)
    for edge, end in ((box.left(), banner.left() + 12), (box.right(), banner.right() - 12)):
        podium_art.draw_bunting(painter, QPointF(edge, 4), QPointF(end, 26))
    raised_rect(painter, banner, theme.CREAM, corner=banner.height() / 2, depth=6)
    write(painter, inset(banner, 30, 2), headline, theme.HUGE, weight=theme.BOLD, elide=True)


class Podium(SceneView):
    """Shows each player on a step, the best in the middle, or all around their shared jar.

    Pressing an animal (`praise-<seat>`) makes it hop, and says its praise. `aside` stands on the
    floor at the right, where a lone player leaves room.
    """

    def __init__(
        self,
        headline: str,
        seats: Sequence[Player],
        standings: Sequence[Standing],
        shared: SharedJar | None,
        aside: QWidget | None,
    ) -> None:
        super().__init__(headline)
        self._standings, self._shared = standings, shared
        self._side_panel = Panel(aside, margin=14) if aside else None
        if self._side_panel:
            self._side_panel.setParent(self)
        self._rays, self._confetti = Rays(), Confetti()
        self._floor = _Still(podium_art.draw_floor)
        self._headline = _Still(partial(_draw_headline, headline))
        self._steps = [self._new_step(seats[s.seat], s) for s in standings]
        self._animals = [self._new_animal(seats[s.seat], s) for s in standings]
        self._trophies = {
            rank: _Still(partial(art.draw, icon=TROPHY))
            for rank, standing in enumerate(standings)
            if standing.won and not shared
        }
        self._heaps = [self._new_heap(standing.crystals) for standing in standings]
        self._prizes = {rank: WonSticker(self) for rank, s in enumerate(standings) if s.prize}
        crystals, goals = shared or (0, ())  # with none, it is never placed
        self._jar = _Still(partial(jar, crystals=crystals, goals=goals))
        self._stars = [
            _Still(partial(draw_star, earned=earned)) for earned in (shared.stars if shared else ())
        ]
        self.add(self._rays, self._floor, self._headline)
        self.add(*self._animals, *self._steps, *self._trophies.values())
        self.add(*self._heaps, self._jar, *self._stars, *self._prizes.values(), self._confetti)

    def _new_step(self, player: Player, standing: Standing) -> _Still:
        """Make a player's step, which is drawn once more when its stickers' pictures are ready."""
        faces: StickerFaces = StickerFaces(
            self, lambda: step.redraw() if faces.is_complete else None
        )
        step: _Still = _Still(
            partial(podium_art.draw_step, player=player, standing=standing, faces=faces)
        )
        return step

    def _new_heap(self, crystals: int) -> _Still:
        """Make a heap of a player's crystals, drawn to the same scale as everybody else's."""
        most = max(standing.crystals for standing in self._standings)
        each = max(1, ceil(most / _LARGEST_HEAP))
        return _Still(partial(heap, ones=ceil(crystals / each), room_for=max(6, most // each)))

    def _new_animal(self, player: Player, standing: Standing) -> Animal:
        """Make a player's animal, which cheers if it has won and otherwise waves."""
        animal = Animal(player)
        animal.show_pose(Pose.CHEER if standing.won else Pose.WAVE, moving=False)
        spot = self.hotspot(f"praise-{standing.seat}", animal)
        spot.setAccessibleName(f"{player.name}: {standing.text}. {standing.praise}")
        spot.action = partial(self._repeat_praise, animal, standing)
        return animal

    def _repeat_praise(self, animal: Animal, standing: Standing) -> None:
        """Make a pressed animal hop, and announce its praise."""
        animal.hop()
        announce(self, standing.praise, Audience.PUBLIC)

    def celebrate(self) -> None:
        """Shoot the confetti, make the winners jump, and light the jar's stars one by one."""
        animate(self, self._show_celebration, _CELEBRATION, Curve.Linear)

    def hand_out_prizes(self) -> None:
        """Let each prize sticker fly from the headline to its player."""
        for rank, piece in self._prizes.items():
            piece.show_sticker(self._standings[rank].prize, self._headline.pos(), theme.SLOW)

    def _show_celebration(self, progress: float) -> None:
        """Show the celebration at this share of its time. At 1 all is at rest."""
        self._confetti.show_progress(progress)
        jumpers = [a for a, s in zip(self._animals, self._standings, strict=True) if s.won]
        for number, animal in enumerate(jumpers):
            # Neighbours take turns, so that no frame redraws them all.
            jump = max(0, sin(pi * (progress * 8 + number % 2))) if 0 < progress < 1 else 0
            animal.setTransform(QTransform.fromTranslate(0, -0.14 * jump * animal.box.height()))
        for number, star in enumerate(self._stars):
            star.setOpacity(min(1, max(0, progress * 10 - 1 - 1.6 * number)))

    def arrange(self, room: QSizeF) -> None:
        whole = QRectF(QPointF(), room)
        columns: list[int | None] = list(from_left_to_right(len(self._standings)))
        if self._shared:
            columns = list(range(len(self._standings)))
            columns.insert((len(columns) + 1) // 2, None)
        width = min(_WIDEST_PODIUM.get(len(columns), 1400), room.width() - 32) / len(columns)
        for number, rank in enumerate(columns):
            left = whole.center().x() + (number - len(columns) / 2) * width
            column = QRectF(left, _BANNER, width, room.height() - _BANNER - FLOOR)
            if rank is None:
                self._place_jar(column)
            else:
                self._place_player(rank, inset(column, 2, 0))
        if self._side_panel:
            corner = QPointF(whole.right() - 16, whole.bottom() - FLOOR)
            self.dock(self._side_panel, QRectF(corner - _SIDE_PANEL, corner))
        self._rays.setPos((self._jar if self._shared else self._animals[0]).pos())
        self._floor.place(QRectF(0, room.height() - FLOOR, room.width(), FLOOR))
        self._headline.place(QRectF(0, 0, room.width(), _BANNER))
        self._confetti.place(whole)

    def _place_player(self, rank: int, column: QRectF) -> None:
        """Put a player's step at the bottom of a column, and their animal and trophy on it."""
        standing, least = self._standings[rank], podium_art.least_step_height(self._standings)
        spare = max(0, column.height() - 800)  # in an upright window
        rise = max(0.0, min(42, (column.height() - least - 190) / 2)) + spare * 0.12
        higher = 2 if standing.won else 1 if standing.place == 2 else 0
        height = least + spare * 0.2 + rise * (0 if self._shared else higher)
        step = QRectF(column.left(), column.bottom() - height, column.width(), height)
        largest = (270 if standing.won else 190) + spare * 0.15
        side = min(largest, column.width() * 0.9, column.height() - height)
        self._steps[rank].place(step)
        self._animals[rank].place(square(step.center().x(), step.top() + 4 - side / 2, side))
        if standing.crystals:
            width = min(150.0, step.width() * 0.42)
            left = max(step.left() + 2, step.center().x() - side * 0.3 - width)
            self._heaps[rank].place(QRectF(left, step.top() + 5 - width * 0.7, width, width * 0.7))
        if prize := self._prizes.get(rank):
            size = max(72, side * 0.5)
            x = max(step.center().x() - side * 0.62, step.left() + size * 0.3)
            prize.place(square(x, step.top() - side * 0.7, size))
        if trophy := self._trophies.get(rank):
            cup = side * 0.52
            x = min(step.center().x() + side * 0.6, step.right() - cup * 0.3)
            trophy.place(square(x, step.top() - cup * 0.37, cup))

    def _place_jar(self, column: QRectF) -> None:
        """Put the jar at the bottom of a column, under an arch of its stars."""
        height = min(column.height() * 0.7, column.width() * 1.3)
        self._jar.place(QRectF(column.left(), column.bottom() - height, column.width(), height))
        side = min(150.0, column.width() * 0.46, (column.height() - height) / 1.18)
        for number, star in enumerate(self._stars):
            aside = number - (len(self._stars) - 1) / 2
            y = column.bottom() - height - side * (0.68 - 0.2 * abs(aside))
            star.place(square(column.center().x() + aside * side * 0.78, y, side))


def from_left_to_right(count: int) -> list[int]:
    """Order ranks as on a podium: the first in the middle, the second on its left, and so on."""
    return [*reversed(range(1, count, 2)), *range(0, count, 2)]
