"""The entry point of Macroscope."""

from collections.abc import Iterator

from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.shared.game import Game
from macroscope_desktop.words import tr_noop


class MacroscopeGame(Game):
    """Gives the app Macroscope's screens."""

    name = "macroscope"
    title = tr_noop("Macroscope")
    blurb = tr_noop("Guess the picture under the lid")
    has_lesson = True
    uses_pictures = True

    def preload(self, shell: Shell) -> Iterator[None]:
        from macroscope_desktop.ui.screens.macroscope.way_tiles import warm_posters

        yield from super().preload(shell)
        yield from warm_posters(shell.devicePixelRatioF())


GAME = MacroscopeGame()
