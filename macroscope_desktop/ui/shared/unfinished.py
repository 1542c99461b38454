"""The games that wait to be finished, and those that were put away."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QDateTime, QLocale, QRectF, QSize
from PySide6.QtGui import QPainter

from macroscope_desktop.family.albums import Albums
from macroscope_desktop.family.outcomes import namings_in
from macroscope_desktop.rules import record as records
from macroscope_desktop.storage.saves import Save, states_of, stopped_early
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind, Pressable
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.paint import LEFT, raised_rect, square, write
from macroscope_desktop.ui.kit.screen import Sheet, Shell, confirm
from macroscope_desktop.ui.shared.save_summary import day_of, describe, game_of
from macroscope_desktop.ui.shared.sticker_art import StickerFaces, tilt_of
from macroscope_desktop.words import Refusal, tr, trn

_PAGE = 5
_STICKERS = 3


class _GamesSheet(Sheet):
    """Lists some games, a page at a time."""

    def __init__(self, shell: Shell, title: str, icon: str) -> None:
        super().__init__(shell, title, icon, width=1220)
        self._albums = Albums(self.household, self)
        self._albums.changed.connect(self.update)

    def about_to_close(self) -> None:
        self._albums.stop()

    def _row(self, number: int, save: Save) -> Row:
        raise NotImplementedError

    def _further_buttons(self) -> list[Button]:
        return []

    def _list(self, saves: list[Save], first: int = 0) -> None:
        """List a page of the games from this one on, or the first page if there are no more."""
        first = first if first < len(saves) else 0
        older = Button("older", tr("More games"), "next", partial(self._list, saves, first + _PAGE))
        self.body.refill(
            *(self._row(n, save) for n, save in enumerate(saves[first : first + _PAGE])),
            Row(
                *([older] if len(saves) > _PAGE else []),
                *self._further_buttons(),
                STRETCH,
                self.closing("close", tr("Close"), "cross"),
            ),
        )
        self.refocus()


def way_to_put_away(shell: Shell, kind: Kind = Kind.PLAIN) -> list[Button]:
    """Make the button that lists the games that were put away, if there are any."""
    if not any(shell.household.saves.each_put_away()):
        return []
    return [
        Button("games-put-away", tr("Games put away"), "undo", lambda: _PutAway(shell).open(), kind)
    ]


class _PutAway(_GamesSheet):
    """Lists the games that were put away. One that is pressed comes back, and goes on."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Games put away"), "undo")
        self._list(sorted(self.household.saves.each_put_away(), key=lambda save: -save.order))

    def _row(self, number: int, save: Save) -> Row:
        def go_on() -> None:
            saves = self.household.saves
            self.shell.router.play(saves.bring_back(replace(save, recency=saves.next_recency())))

        game = _GameButton(f"game-{number}", self.shell, save, self._albums)
        game.action = go_on
        back = Button(
            f"bring-back-{number}", tr("Bring back"), "undo", go_on, height=theme.BIG_CONTROL
        )
        return Row((game, 1), back)


class Chooser(_GamesSheet):
    """Lists the unfinished games, to be continued, ended or put away."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Unfinished games"), "list")
        self._list(self.household.saves.unfinished())

    def _row(self, number: int, save: Save) -> Row:
        """Lay out one game: the button that continues it, the one that ends it, and its bin."""
        end = Button(f"end-{number}", tr("End now"), "trophy", height=theme.BIG_CONTROL)
        end.refuse(tr("Too little has been played for a result."))
        with suppress(Refusal):  # an unsound game is set aside when it is continued
            if ended := stopped_early(save):
                end.refuse(None)
                end.action = partial(self._ask_to_end, ended)
        put_away = partial(self._ask_to_put_away, save)
        return Row(
            (_GameButton(f"game-{number}", self.shell, save, self._albums), 1),
            end,
            Button(f"put-away-{number}", tr("Put this game away"), "bin", put_away, Kind.BARE),
        )

    def _further_buttons(self) -> list[Button]:
        return way_to_put_away(self.shell)

    def _ask_to_end(self, ended: Save) -> None:
        """Ask whether to end a game as it stands, and on a yes show who has won."""

        def go_ahead() -> None:
            save = self.household.saves.finish(ended)
            self.shell.router.games[save.shown_game].ended_early(self.household, save)
            self.dismiss()
            self.shell.router.open_results(save)

        text = tr("What has been played decides who wins. The game cannot be continued.")
        title, yes = tr("End this game now?"), tr("End now")
        confirm(self.shell, title, text, yes, "trophy", go_ahead, destroys=True)

    def _ask_to_put_away(self, save: Save) -> None:
        """Ask whether to take a game off the list, and do so on a yes."""

        def go_ahead() -> None:
            self.household.saves.put_away(save)
            self._list(self.household.saves.unfinished())

        where = tr("You can bring it back under Family, with “Games put away”.")
        text = f"{describe(self.shell, save)}\n{where}"
        title, yes = tr("Put this game away?"), tr("Put it away")
        confirm(self.shell, title, text, yes, "bin", go_ahead, destroys=True)


class _GameButton(Pressable):
    """Continues a game. It shows its table, its time, the scores and the last cards named."""

    def __init__(self, name: str, shell: Shell, save: Save, albums: Albums) -> None:
        super().__init__(name, describe(shell, save), partial(shell.router.play, save))
        self._game, self._albums = game_of(shell, save.shown_game, is_daily=save.is_daily), albums
        self._seats, self._faces = (
            shell.household.as_now(save.seats),
            StickerFaces(self, self.update),
        )
        public, self._cards = {}, []
        with suppress(Refusal):
            public = records.summary(save, states_of(save)[-1])
            self._cards = [*dict.fromkeys(each.card for each in namings_in(save))][-_STICKERS:]
        self._scores = public.get("scores", ())
        asked = len(public.get("answers", ()))
        questions = trn("{n} question", "{n} questions", asked) if asked else ""
        self._details = " · ".join(filter(None, (*_when(save.played), questions)))
        self.setAccessibleDescription(self._details)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(600), theme.px(88))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        top = self._game.table_top
        face = box.adjusted(1, 1, -1, -5)
        raised_rect(painter, face, top.raised if self.underMouse() else top.ground)
        art.draw(painter, square(46, face.center().y(), 74), self._game.cover)
        left = self._draw_players(painter, face.adjusted(0, 0, -200, 0))
        for place, card in enumerate(filter(None, map(self._albums.card, self._cards))):
            area = square(face.right() - 160 + place * 60, face.center().y(), 70)
            self._faces.draw(painter, area, card, tilt_of(place))
        text = partial(write, painter, align=LEFT, elide=True)
        line = QRectF(92, 4, left - 100, 50)
        text(line, self.accessibleName(), theme.BODY, theme.CREAM, weight=theme.BOLD)
        text(line.adjusted(0, 48, 0, 24), self._details, theme.SMALL, theme.MIST)

    def _draw_players(self, painter: QPainter, box: QRectF) -> float:
        """Draw the animals over their scores at the right of a box. Return where they begin."""
        step = min(56, 270 / len(self._seats))
        left = box.right() - step * len(self._seats)
        for seat, player in enumerate(self._seats):
            x = left + (seat + 0.5) * step
            art.draw(painter, square(x, 30 if self._scores else 42, step - 4), player)
            if self._scores:
                below, score = QRectF(x - step / 2, 55, step, 26), str(self._scores[seat])
                write(painter, below, score, theme.BODY, theme.CREAM, weight=theme.BOLD, elide=True)
        return left


def _when(played: float) -> tuple[str, ...]:
    """Word the day and the time of a moment, or nothing if it is unknown."""
    time = QDateTime.fromSecsSinceEpoch(int(played)).time()
    clock = QLocale.system().toString(time, QLocale.FormatType.ShortFormat)
    return (day_of(played), clock) if played else ()
