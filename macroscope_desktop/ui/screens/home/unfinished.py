"""The games that wait to be finished."""

from functools import partial
from typing import TYPE_CHECKING

from macroscope_desktop.controllers.household import Household
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui import games
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.screen import Sheet, confirm
from macroscope_desktop.words import listed, tr

if TYPE_CHECKING:
    from macroscope_desktop.ui.shell.window import Shell

_PAGE = 6


def describe(household: Household, save: Save) -> str:
    game = tr(games.GAMES[save.game].title)
    names = listed([seat.name for seat in household.as_now(save.seats)])
    if save.round:
        return tr("{game} with {names}, round {round}", game=game, names=names, round=save.round)
    return tr("{game} with {names}", game=game, names=names)


def choose_game(shell: "Shell") -> None:
    _Chooser(shell).open()


class _Chooser(Sheet):
    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell, tr("Unfinished games"), "list", width=980)
        self._show_from(0)

    def _show_from(self, first: int) -> None:
        saves = self.household.saves.unfinished()
        first = first if first < len(saves) else 0
        older = Button("older", tr("More games"), "next", partial(self._show_from, first + _PAGE))
        self.body.refill(
            *(self._row(n, save) for n, save in enumerate(saves[first : first + _PAGE])),
            Row(
                *([older] if len(saves) > _PAGE else []),
                STRETCH,
                self.closing("close", tr("Close"), "cross"),
            ),
        )
        self.refocus()

    def _row(self, number: int, save: Save) -> Row:
        resume, cover = partial(games.start, self.shell, save), games.GAMES[save.game].cover
        put_away = partial(self._put_away, save)
        return Row(
            (Button(f"game-{number}", describe(self.household, save), cover, resume), 1),
            Button(f"put-away-{number}", tr("Put this game away"), "bin", put_away, Kind.BARE),
        )

    def _put_away(self, save: Save) -> None:
        def go_ahead() -> None:
            self.household.saves.put_away(save)
            self._show_from(0)

        text = describe(self.household, save)
        confirm(self.shell, tr("Put this game away?"), text, tr("Put it away"), "bin", go_ahead)
