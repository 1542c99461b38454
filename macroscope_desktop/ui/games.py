"""The games in the box. A game's screens are loaded when it is first opened.

A game's folder has `set_up(shell)`, and a scored game's also `table(shell, save, mode)`,
`results(shell, save)` and `lesson(shell)`; each returns a screen. Its module `self_test` has
`play(driver)`. Its cover is `assets/covers/<name>.svg`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from macroscope_desktop.words import Refusal, tr_noop

if TYPE_CHECKING:
    from macroscope_desktop.storage.saves import Save
    from macroscope_desktop.ui.shell.window import Shell


class Game(NamedTuple):
    name: str
    title: str
    blurb: str

    @property
    def cover(self) -> str:
        return f"covers/{self.name}"

    def screens(self, module: str = "") -> Any:
        folder = f"macroscope_desktop.ui.screens.{self.name.replace('-', '_')}"
        return import_module(f"{folder}.{module}" if module else folder)


GAMES = {
    game.name: game
    for game in (
        Game(
            "macroscope",
            tr_noop("Macroscope"),
            tr_noop("Guess the picture under the lid"),
        ),
        Game("probe", tr_noop("Probe"), tr_noop("Uncover a picture, alone or together")),
        Game(
            "break-the-code",
            tr_noop("Break the Code"),
            tr_noop("Work out the hidden numbers"),
        ),
        Game("table-talk", tr_noop("Table Talk"), tr_noop("Questions to talk about")),
    )
}


def start(shell: "Shell", save: "Save") -> None:
    """Sits down at a new or an unfinished game. A save that is unsound is set aside."""
    from macroscope_desktop.controllers.session import Mode

    try:
        table = GAMES[save.game].screens().table(shell, save, Mode.PLAY)
    except Refusal as why:
        shell.household.saves.reject(save, why)
        shell.home()
    else:
        shell.home(table)
