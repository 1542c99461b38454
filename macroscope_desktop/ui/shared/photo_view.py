"""A family's photo, whole and as large as the window."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.sessions.photo import month_and_year
from macroscope_desktop.system.background import in_background
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Kind, Pressable
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.paint import fitted, inset, painting, rounded_rect
from macroscope_desktop.ui.kit.panels import Label, Policy
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.words import tr

_BORDER = 8


class PhotoView(Sheet):
    """Shows a photo over its name, month and year, either of which may be empty.

    A press on the photo closes it.
    """

    def __init__(self, shell: Shell, name: str, taken: str) -> None:
        self._month = month_and_year(taken)
        super().__init__(shell, name, "picture")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.announcement = ", ".join(filter(None, (name, self._month)))
        self.setAccessibleName(name or tr("The whole photo"))

    @classmethod
    def of_card(cls, shell: Shell, card: Card) -> "PhotoView":
        """Make the view of one of the family's cards, and read its picture in the background."""
        from macroscope_desktop.decks.photos import whole_picture

        view = cls(shell, card.name, card.taken)
        in_background(view, partial(whole_picture, card), view.show_photo)
        return view

    def lay_out(self, width: float) -> Column:
        self._photo = _Photo("large-photo", tr("The whole photo"), self.dismiss)
        self._photo.setSizePolicy(Policy.Expanding, Policy.Expanding)
        self._photo.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.title.colour = theme.CREAM
        month = Label(self._month, theme.LARGE, colour=theme.MIST)
        close = self.closing("close", tr("Close"), "cross", kind=Kind.MAIN)
        self.body.add((self._photo, 1), Row((self.title, 1), month, close, gap=24))
        return Column((self.body, 1), margin=12)

    def show_photo(self, photo: QImage) -> None:
        self._photo.image = photo
        self._photo.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.INK)


class _Photo(Pressable):
    """The photo in a white border."""

    image: QImage | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image is not None:
            with painting(self) as (painter, box):
                area = fitted(self.image.size(), inset(box, _BORDER))
                rounded_rect(painter, inset(area, -_BORDER), theme.WHITE, corner=_BORDER)
                draw_smoothly(painter, area, self.image)


def draw_smoothly(painter: QPainter, area: QRectF, photo: QImage) -> None:
    """Draw a photo into an area. A painter alone would shrink it to a grainy one."""
    width, height = art.pixel_size(area, painter.device().devicePixelRatioF())
    modes = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    art.put(painter, area, photo.scaled(width, height, *modes))
