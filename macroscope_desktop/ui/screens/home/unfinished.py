"""The games that wait to be finished."""

from functools import partial

from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.panels import Box, Label
from macroscope_desktop.ui.kit.screen import Sheet, Shell, confirm
from macroscope_desktop.ui.shared.save_summary import day_of, describe
from macroscope_desktop.words import tr

_PAGE = 6


class Chooser(Sheet):
    """Lists the unfinished games a page at a time, each with the day that it was last played."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Unfinished games"), "list", width=1160)
        self._show_from(0)

    def _show_from(self, first: int) -> None:
        """List a page of games from this one on, or the first page if there are no more."""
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
        """Lay out one game: the button that continues it, its day, and its bin."""
        cover = self.shell.router.games[save.game].cover
        resume = partial(self.shell.router.play, save)
        put_away = partial(self._ask_to_put_away, save)
        return Row(
            (Button(f"game-{number}", describe(self.shell, save), cover, resume), 1),
            Box(Row(Label(day_of(save.played), theme.SMALL, quiet=True, wrap=True)), width=250),
            Button(f"put-away-{number}", tr("Put this game away"), "bin", put_away, Kind.BARE),
        )

    def _ask_to_put_away(self, save: Save) -> None:
        """Ask whether to take a game off the list, and do so on a yes."""

        def go_ahead() -> None:
            self.household.saves.put_away(save)
            self._show_from(0)

        text = describe(self.shell, save)
        confirm(self.shell, tr("Put this game away?"), text, tr("Put it away"), "bin", go_ahead)
