"""The sheet that celebrates a solved puzzle."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from macroscope_desktop.family.prizes import prizes_for
from macroscope_desktop.sessions.break_the_code.puzzles.solving import Solving
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Action, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.motion import Curve, animate
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Label, Picture
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.kit.table_top import paint_table
from macroscope_desktop.ui.screens.break_the_code.puzzles import pictures, wording
from macroscope_desktop.ui.screens.break_the_code.racks import RackView
from macroscope_desktop.ui.shared.sticker_art import StickerView
from macroscope_desktop.ui.shared.table.animal import Pose, cached_figure
from macroscope_desktop.ui.shared.table.confetti import ConfettiOverlay
from macroscope_desktop.words import tr


class Celebration(Sheet):
    """Shows the cheering solver, the stars, the code and the streak. `onward` opens the next.

    Over a puzzle that was solved earlier, it says so, and offers to solve it again.
    """

    def __init__(self, shell: Shell, solving: Solving, onward: Action) -> None:
        player, sight = solving.book.player, solving.sight()
        self._is_new = bool(sight.solution)
        title = tr("{name} broke the code!", name=player.name)
        if not self._is_new:
            title = tr("{name} has solved this puzzle already.", name=player.name)
        super().__init__(shell, title, pictures.LEVEL_SIGNS[solving.name.level], width=980)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._earned, self._shown = sight.stars, 0.0
        self.announcement = f"{title} {wording.stars(self._earned)}"
        self._stars = Picture(self._draw_stars, 420, 140)
        self._stars.setAccessibleName(wording.stars(self._earned))
        code = RackView(130, tr("The code"), sight.solution or solving.known_code or ())
        won = prizes_for(self.household, player, solving.name.occasion)
        earned = Row(STRETCH, self._stars, *(StickerView(each, 150) for each in won), STRETCH)
        prizes = Column(earned, code, self._streak(solving), gap=6)
        animal = Picture(partial(cached_figure, player=player, pose=Pose.CHEER), 300)
        calendar = self.closing("calendar", tr("Back"), "back", shell.back)
        another = self.closing("next-puzzle", tr("Next puzzle"), "next", onward, Kind.MAIN)
        again = [] if self._is_new else [self.closing("again", tr("Play again"), "again")]
        self.body.add(Row(animal, (prizes, 1)), Row(calendar, STRETCH, *again, another))

    def open(self) -> None:
        if self._is_new:
            ConfettiOverlay(self).shoot()  # first, or it would take a frame of its own to appear
            self.shell.sound.play("victory")
        super().open()
        animate(self, self._grow, theme.SLOW, Curve.Linear)

    def escape(self) -> None:
        self.dismiss()
        self.shell.back()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Cover the puzzle with the table top, or the confetti would repaint it in every frame."""
        with QPainter(self) as painter:
            paint_table(painter, self, event.rect())

    def _streak(self, solving: Solving) -> Row:
        """Lay out the streak or, for a player who has none, all their stars."""
        days = solving.book.streak()
        text = wording.streak(days) if days else wording.stars(solving.book.total_stars)
        icon = Picture(pictures.FLAME if days else pictures.STAR, 48)
        return Row(STRETCH, icon, Label(text, theme.LARGE, bold=True, align=CENTRE), STRETCH)

    def _grow(self, progress: float) -> None:
        """Show this share of the earned stars, as one frame of their animation."""
        self._shown = self._earned * progress
        self._stars.update()

    def _draw_stars(self, painter: QPainter, box: QRectF) -> None:
        pictures.draw_stars(painter, box, self._shown)
