"""A revealed photo as a paper print, which widens from the card's square to the whole photo."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.sessions.hidden_picture import WholePhoto
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, paint
from macroscope_desktop.ui.kit.scene import Piece
from macroscope_desktop.ui.shared.photo_view import draw_smoothly

_BORDER = 12
_NAME, _MONTH = 66, 32  # the heights of the caption's lines
_NARROWEST = 340  # a tall photo's print still has room for its caption


class PhotoPrint(Piece):
    """A photo over its name and month. It is hidden while it has no photo."""

    overhang = 8

    def __init__(self) -> None:
        super().__init__()
        self.photo: WholePhoto | None = None
        self.name = self.month = ""
        self.card = QRectF()  # the square that it widens from, in its own coordinates
        self._progress = 0.0
        self.hide()

    def show_photo(self, photo: WholePhoto | None, name: str, month: str) -> None:
        self.photo, self.name, self.month = photo, name, month
        self.widen(self._progress)

    def widen(self, progress: float) -> None:
        """Show one moment between the card's square (0) and the whole print (1)."""
        self._progress = progress
        self.setVisible(self.photo is not None and progress > 0)
        self.setCacheMode(
            Piece.CacheMode.DeviceCoordinateCache if progress == 1 else Piece.CacheMode.NoCache
        )
        self.update()

    def name_area(self) -> QRectF:
        """Return where the name lies on the whole print."""
        area = self._photo_area()
        width = max(area.width(), _NARROWEST)
        return QRectF(-width / 2, area.bottom() + 4, width, _NAME)

    def resting_area(self) -> QRectF:
        return self.mapRectToScene(self._photo_area())

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.photo is None:
            return
        (image, crop), progress, area = self.photo, self._progress, self._photo_area()
        paper = _between(self.card, self._paper_area(), progress)
        paint.rounded_rect(painter, paper, theme.WHITE, corner=10, lift=6 * progress)
        if progress == 1:
            draw_smoothly(painter, area, image)
            self._draw_caption(painter, area)
            return
        scale = self.card.width() / crop.width()
        close = QRectF(self.card.topLeft() - crop.topLeft() * scale, image.size().toSizeF() * scale)
        with paint.saved_state(painter):
            painter.setClipRect(_between(self.card, area, progress))
            painter.drawImage(_between(close, area, progress), image)

    def _draw_caption(self, painter: QPainter, area: QRectF) -> None:
        """Write the name and the month, and mark the photo as one that a press enlarges."""
        line = self.name_area()
        paint.write(painter, line, self.name, theme.HUGE, weight=theme.BOLD, elide=True)
        below = QRectF(line.left(), line.bottom(), line.width(), _MONTH)
        paint.write(painter, below, self.month, theme.LARGE, theme.FADED)
        badge = paint.square(area.right() - 32, area.bottom() - 32, 48)
        paint.disc(painter, badge, theme.WHITE)
        art.draw(painter, paint.inset(badge, 10), "zoom-in")

    def _photo_area(self) -> QRectF:
        room = paint.inset(self.box, _BORDER).adjusted(0, 0, 0, -self._caption_height())
        return paint.fitted(self.photo.image.size(), room) if self.photo else room

    def _paper_area(self) -> QRectF:
        line, area = self.name_area(), self._photo_area()
        corner = QPointF(line.right(), area.bottom() + self._caption_height())
        return paint.inset(QRectF(QPointF(line.left(), area.top()), corner), -_BORDER)

    def _caption_height(self) -> float:
        return _NAME + _MONTH * bool(self.month)


def _between(start: QRectF, end: QRectF, progress: float) -> QRectF:
    """Return the rectangle that is this share of the way from one to another."""
    corner = start.topLeft() * (1 - progress) + end.topLeft() * progress
    return QRectF(corner, start.size() * (1 - progress) + end.size() * progress)
