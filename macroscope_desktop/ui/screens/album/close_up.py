"""One sticker, large."""

from functools import partial

from macroscope_desktop.family.sticker import SHINY_WINDOWS, Sticker
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.motion import Curve, animate
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Label, Picture
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.shared.sticker_art import StickerView
from macroscope_desktop.ui.shared.table.animal import Pose, figure
from macroscope_desktop.words import tr, trn

_SIDE = 450


class CloseUp(Sheet):
    """Shows a sticker beside its proud owner, says its name, and tells how it was won."""

    def __init__(self, shell: Shell, owner: Player, sticker: Sticker) -> None:
        super().__init__(shell, sticker.card.name, "covers/album", width=880)
        self.announcement = sticker.card.name
        proud = partial(figure, player=owner, pose=Pose.CHEER if sticker.is_shiny else Pose.WAVE)
        self._picture = StickerView(sticker, _SIDE)
        story = Column(
            STRETCH,
            Row(STRETCH, Picture(proud, 210), STRETCH),
            Label(_how_it_was_won(sticker), wrap=True, align=CENTRE),
            STRETCH,
            self.closing("close", tr("Close"), "cross", kind=Kind.MAIN),
        )
        self.body.add(Row(self._picture, (story, 1), gap=20))

    def open(self) -> None:
        super().open()
        self.shell.sound.play("sticker")
        animate(self, self._wiggle, theme.SLOW, Curve.OutElastic)

    def _wiggle(self, progress: float) -> None:
        """Tilt the sticker for this share of its opening swing."""
        self._picture.tilt = 6 - 9 * progress
        self._picture.update()


def _how_it_was_won(sticker: Sticker) -> str:
    """Word how soon the card was named. A peek is a window or a square."""
    if sticker.is_prize:
        return tr("You won it as a prize.")
    peeks = trn("Named after {n} peek.", "Named after {n} peeks.", sticker.windows)
    if sticker.is_shiny:
        return f"{peeks} {tr('So it is shiny!')}"
    return f"{peeks} {tr('Name it within {n}, and it turns shiny.', n=SHINY_WINDOWS)}"
