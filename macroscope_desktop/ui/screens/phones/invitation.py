"""The part of a sheet that turns phones on, and then shows the code to scan."""

from collections.abc import Callable
from functools import partial

import segno
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from macroscope_desktop.system.timers import one_shot
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Item, Row
from macroscope_desktop.ui.kit.paint import CENTRE, square_in
from macroscope_desktop.ui.kit.panels import Label, Picture
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.screens.phones.control import Phones
from macroscope_desktop.words import Refusal, tr

PATIENCE = 30_000  # milliseconds without a visitor, after which the checklist shows


class InvitingSheet(Sheet):
    """Explains the firewall's question, and once phones are on shows the code beside `details`."""

    def __init__(self, shell: Shell, phones: Phones, title: str) -> None:
        super().__init__(shell, title, "phone", width=1180)
        self.phones, self.hub = phones, phones.hub
        self._objection = ""
        self._patience = one_shot(self, self.refresh, PATIENCE)
        self._patience.start()
        self.hub.changed.connect(self.refresh)

    def details(self) -> list[Item]:
        """Build what stands beside the code."""
        raise NotImplementedError

    def buttons(self) -> list[Item]:
        """Build the buttons at the foot."""
        raise NotImplementedError

    def open(self) -> None:
        self.refresh()
        super().open()

    def about_to_close(self) -> None:
        self._patience.stop()
        self.hub.changed.disconnect(self.refresh)

    def refresh(self) -> None:
        focused = self.focused_name()
        self.drop_focus()
        self.body.refill(
            *(self._invitation(self.hub.link.url) if self.hub.link else self._notice())
        )
        self.refocus(focused)

    def _notice(self) -> list[Item]:
        """Build what is said before anything listens."""
        start = Button("turn-on", tr("Turn phones on"), "phone", self._try_address, Kind.MAIN)
        return [
            _line("phone", tr("A phone or tablet needs only its browser, and the same Wi-Fi.")),
            _line("home", tr("Nothing goes to the internet. On your Wi-Fi it is not encrypted.")),
            _line(
                "warning",
                tr(
                    "The computer may now ask whether Macroscope may accept connections. "
                    "Allow it for your private or local network."
                ),
            ),
            *self._objections(),
            Row(STRETCH, self.closing("no", tr("Cancel"), "cross"), start),
        ]

    def _invitation(self, url: str) -> list[Item]:
        """Build the code and its link, beside the details or else the checklist."""
        address, _, key = url.partition("#")
        link = Label(f"{address}\n#{key}", theme.SMALL, align=CENTRE)
        link.setAccessibleName(url)
        code = Column(Picture(_qr_code(url), 350), link, STRETCH, gap=4)
        is_stuck = not (self.hub.has_had_visitor or self._patience.isActive())
        side = Column(*(_checklist() if is_stuck else self.details()), *self._objections(), STRETCH)
        other: list[Item] = []
        if not self.hub.has_had_visitor and self.phones.other_addresses():
            label, big = tr("Try another address"), theme.BIG_CONTROL
            other = [Button("other-address", label, "again", self._try_address, height=big)]
        return [Row(code, (side, 1), gap=24), Row(*other, *self.buttons())]

    def _objections(self) -> list[Item]:
        why = self._objection
        return [Label(why, bold=True, wrap=True, colour=theme.BAD)] if why else []

    def _try_address(self) -> None:
        self._objection = ""
        self._patience.start()
        try:
            self.phones.try_address()
        except Refusal as why:
            self._objection = str(why)
            self.refresh()


def _line(icon: str, text: str) -> Row:
    return Row(Picture(icon, 36), (Label(text, wrap=True), 1), gap=16)


def _checklist() -> list[Item]:
    """Build the list of what keeps phones away at home."""
    return [
        Label(tr("No phone has come yet. Check these:"), theme.LARGE, bold=True, wrap=True),
        _line("home", tr("The phone is on the same Wi-Fi, not a guest network or mobile data.")),
        _line("warning", tr("The computer’s firewall lets Macroscope accept connections.")),
        _line("phone", tr("If the browser warns that the page is not secure, choose to go on.")),
        _line("hide", tr("No VPN is turned on, on the phone or on the computer.")),
    ]


def _qr_code(text: str) -> Callable[[QPainter, QRectF], None]:
    """Make the drawing of a QR code, with its white margin."""
    rows = list(segno.make_qr(text, error="m").matrix_iter())
    pixels, side = bytes(0 if dark else 255 for row in rows for dark in row), len(rows)
    return partial(_draw, QImage(pixels, side, side, side, QImage.Format.Format_Grayscale8).copy())


def _draw(code: QImage, painter: QPainter, box: QRectF) -> None:
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.drawImage(square_in(box), code)
