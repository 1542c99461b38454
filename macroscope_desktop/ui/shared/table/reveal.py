"""What appears over a card when it is revealed: its name or its whole photo, and stars."""

from math import cos, pi, sin

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.sessions.hidden_picture import HiddenPicture
from macroscope_desktop.sessions.photo import PhotoSight, month_and_year
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button
from macroscope_desktop.ui.kit.motion import Curve, animate, finish
from macroscope_desktop.ui.kit.paint import inset, rounded_rect, square, text_size, use, write
from macroscope_desktop.ui.kit.scene import Piece, SceneView, SpritePiece
from macroscope_desktop.ui.shared.table.jar import draw_star
from macroscope_desktop.ui.shared.table.photo_print import PhotoPrint
from macroscope_desktop.words import tr

_STARS = 14
_HOLD = 900  # milliseconds for the lid to go and the card to be seen, before a photo widens


class Reveal(QObject):
    """Puts a revealed card's name on a ribbon, or widens a family's card to its whole photo.

    The `holder` of the card fades as a photo takes its place.
    """

    def __init__(self, view: SceneView, pixels: HiddenPicture, holder: Piece) -> None:
        super().__init__(view)
        self._view, self._pixels, self._holder = view, pixels, holder
        self.name = ""
        self.photo: PhotoSight | None = None
        self.banner, self.print = NameBanner(), PhotoPrint()
        self.enlarge = view.hotspot("photo", self.print, 6)
        self.enlarge.setAccessibleName(tr("Show the photo large"))
        self.give_name = Button("name-photo", tr("Name this picture"), "pen")
        self.give_name.setParent(view)
        self._progress = 0.0
        pixels.drawn.connect(self._show_print)
        self._show_print()

    def place(self, area: QRectF, card: QRectF) -> None:
        """Lie over the holder's area. `card` is the card's square, around the holder's centre."""
        self.banner.place(QRectF(area.left() + 8, area.bottom() - 76, area.width() - 16, 84))
        self.print.place(area)
        self.print.card = card
        self._show_print()

    def show_card(self, name: str, photo: PhotoSight | None, *, moving: bool) -> None:
        """Show what a sight says of the revealed card, which is nothing while that is hidden."""
        before, self.name, self.photo = self.photo, name, photo
        self.banner.show_name("" if photo else name, moving=moving)
        if (before and before.dealt) != (photo and photo.dealt):
            finish(self)
            if photo and moving:
                animate(self, self._show_progress, theme.SLOW, Curve.InOutSine, _HOLD)
            else:
                self._progress = float(photo is not None)
        self._show_print()

    def _show_print(self) -> None:
        """Give the print its photo and caption, and lay the two controls over it."""
        whole = self._pixels.photo() if self.photo else None
        month = month_and_year(self.photo.taken) if self.photo else ""
        self.print.show_photo(whole, self.name if whole else "", month)
        self.enlarge.setAccessibleDescription(month)
        self._view.dock(self.enlarge, self.print.resting_area())
        button = QRectF(0, 0, 320, theme.CONTROL)
        button.moveCenter(self.print.mapToScene(self.print.name_area().center()))
        self._view.dock(self.give_name, button)
        self._show_progress(self._progress)

    def _show_progress(self, progress: float) -> None:
        """Show one moment between the card (0) and its whole photo (1), if it has one."""
        self._progress = progress
        progress = progress if self.print.photo else 0
        self.print.widen(progress)
        self._holder.setOpacity(1 - progress)
        self.enlarge.setVisible(progress == 1)
        self.give_name.setVisible(progress == 1 and bool(self.photo and self.photo.can_be_named))


class NameBanner(Piece):
    """The picture's name on a ribbon, which unrolls. It is hidden while it has no text."""

    def __init__(self) -> None:
        super().__init__()
        self._text = ""
        self.hide()

    def show_name(self, text: str, *, moving: bool = False) -> None:
        """Show a name, which with `moving` grows into place. An empty one hides the banner."""
        if text == self._text:
            return
        finish(self)
        self._text = text
        self.setVisible(bool(text))
        self.update()
        if text and moving:
            animate(self, lambda progress: self.setScale(progress), theme.SLOW, Curve.OutBack)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        art.sprite(painter, box, ("name banner", self._text), self._drawing)

    def _drawing(self, painter: QPainter, box: QRectF) -> None:
        wanted = text_size(self._text, theme.HUGE, theme.BOLD).width() + 64
        band = inset(box, max(44, (box.width() - wanted) / 2), 0).adjusted(0, 1, 0, -13)
        use(painter, theme.BAD.darker(130), theme.BAD.darker(190))
        top, bottom = band.top() + 14, band.bottom() + 11
        for edge, out in ((band.left(), -1), (band.right(), 1)):
            notch = (22, (top + bottom) / 2)
            tail = ((-20, top), (42, top), notch, (42, bottom), (-20, bottom))
            painter.drawPolygon([QPointF(edge + out * x, y) for x, y in tail])
        rounded_rect(painter, band, theme.BAD, corner=12, edge=theme.BAD.darker(190))
        words = inset(band, 14, 2)
        write(painter, words, self._text, theme.HUGE, theme.CREAM, weight=theme.BOLD, elide=True)


class StarBurst(Piece):
    """Stars that fly from the middle of its box to the edges, and are gone."""

    def __init__(self) -> None:
        super().__init__()
        self._stars = [SpritePiece("burst star", draw_star, self) for _ in range(_STARS)]
        for index, star in enumerate(self._stars):
            star.place(square(0, 0, 52 + 22 * (index % 2)))
            star.hide()

    def burst(self, delay: int = 0) -> None:
        """Set the stars off after `delay` milliseconds."""

        def step(progress: float) -> None:
            for index, star in enumerate(self._stars):
                angle, reach = 2 * pi * index / _STARS, 0.36 + 0.1 * (index % 2)
                way = QPointF(cos(angle), sin(angle)) * (reach * self.box.width())
                star.setPos(way * (1 - (1 - progress) ** 3))
                star.setOpacity(min(1, 4 * (1 - progress)))
                star.setVisible(0 < progress < 1)

        animate(self, step, theme.SLOW, Curve.Linear, delay)
