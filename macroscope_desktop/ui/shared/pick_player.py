"""The sheet on which one of some players is picked."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import rounded_rect, square, write
from macroscope_desktop.ui.kit.panels import Label, Picture
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.words import tr


class _Animals(List[Player]):
    def __init__(self, labels: Mapping[Player, str], chosen: Callable[[Player], object]) -> None:
        wording, self._labels = labels.__getitem__, labels
        super().__init__("candidates", tr("Players"), wording, width=164, height=146, chosen=chosen)
        self.show_items(list(labels))

    def paint_item(self, painter: QPainter, box: QRectF, item: Player, selected: bool) -> None:
        rounded_rect(painter, box, theme.LID)
        art.draw(painter, square(box.center().x(), box.top() + 48, 80), item)
        name = box.adjusted(6, 90, -6, -2)
        write(painter, name, self._labels[item], weight=theme.BOLD, elide=True)


def pick_player(
    shell: Shell,
    title: str,
    hint: str,
    labels: Mapping[Player, str],
    then: Callable[[Player], object],
    somebody_new: Action | None = None,
) -> None:
    """Offer these players under any `hint`, and pass the one who is pressed to `then`."""

    def choose(player: Player) -> None:
        sheet.dismiss()
        then(player)

    sheet = Sheet(shell, title, "family", width=920)
    sheet.first = animals = _Animals(labels, choose)
    buttons = Row(sheet.closing("cancel", tr("Cancel"), "cross"), STRETCH)
    if somebody_new:
        buttons.add(sheet.closing("new-player", tr("Somebody new"), "plus", somebody_new))
    rows = Row(Picture(None, 1, 330 if len(labels) > 5 else 150), (animals, 1), gap=0)
    sheet.body.add(*([Label(hint, wrap=True)] if hint else []), rows, buttons)
    sheet.open()
