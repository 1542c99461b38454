"""The table of Draw and guess: first the artists take turns behind the curtain, then all guess."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from macroscope_desktop.sessions.all_at_once.commands import Deal
from macroscope_desktop.sessions.draw_and_guess.commands import Reopen
from macroscope_desktop.sessions.draw_and_guess.session import DrawAndGuess
from macroscope_desktop.sessions.draw_and_guess.sight import Sight, prompt_at_desk, waiting_for
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.ui.kit import focus
from macroscope_desktop.ui.kit.buttons import main_button
from macroscope_desktop.ui.kit.layouts import Column
from macroscope_desktop.ui.kit.panels import Box
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.draw_and_guess.artists import artists_page
from macroscope_desktop.ui.screens.draw_and_guess.board import DrawBoard
from macroscope_desktop.ui.screens.draw_and_guess.desk import DeskEasel, choice_of_prompts
from macroscope_desktop.ui.shared.all_at_once.screen import AllAtOnceTable
from macroscope_desktop.ui.shared.table.curtain import Curtain
from macroscope_desktop.words import tr


class DrawTable(AllAtOnceTable):
    """Until the first card, it shows the artists, the curtain or one desk in place of the board."""

    def __init__(self, shell: Shell, session: DrawAndGuess) -> None:
        self._game, self._pages = session, Column()
        self._page_key: object = None  # of what the page was built from
        self._easel: DeskEasel | None = None
        self._artist: int | None = None  # who has the computer to themselves
        self._is_looking = False  # the curtain is open for them
        super().__init__(shell, session, DrawBoard)
        self.body.add(self._pages)

    def refresh(self) -> None:
        sight = self._game.sight()
        is_drawing = not sight.dealt and self._game.record.mode is not Mode.REVIEW
        is_done = self._is_looking and self._artist not in sight.artists
        if is_done or self._artist not in self.here:
            self._artist, self._is_looking = None, False
        self.board.setHidden(is_drawing)
        self._rounds.setHidden(is_drawing)
        if not is_drawing:
            self._show_page(None, lambda: None)
            super().refresh()
        elif self._artist is None:
            self._show_artists(sight)
        elif self._is_looking:
            self._show_desk(self._artist)
        else:
            self._show_curtain(self._artist, has_finished=self._artist not in sight.artists)

    def is_private(self) -> bool:
        return self._is_looking

    def first_control(self) -> QWidget | None:
        if self._page_key is None:
            return super().first_control()
        own = (c for c in focus.controls(self) if c.objectName().startswith(("prompt-", "paper")))
        return next(own, None) or main_button(self)

    def escape(self) -> None:
        if self._artist is None:
            super().escape()
        else:
            self._seat_artist(None)

    def about_to_close(self) -> None:
        if self._easel:
            self._easel.put_away()
        super().about_to_close()

    def help_topic(self) -> tuple[str, str]:
        game, topic = super().help_topic()
        return game, "draw" if self._page_key else topic

    def _seat_artist(self, seat: int | None, *, looking: bool = False) -> None:
        """Draw or open the curtain for an artist or, with None, go back to all of them."""
        if self._easel:
            self._easel.put_away()
        self._artist, self._is_looking = seat, looking
        self.refresh()

    def _show_page(self, key: object, build: Callable[[], QWidget | None]) -> None:
        """Replace the page, unless it was built from the same `key`."""
        if key != self._page_key:
            self._page_key, self._easel = key, None
            self.guard.arm()
            self.drop_focus()
            page = build()
            self._pages.refill(*[(page, 1)] if page else [])
            if page and page.parent():
                page.show()
                self.refocus()

    def _show_artists(self, sight: Sight) -> None:
        """Show who is still drawing, and ask for the next of those who are here."""
        here, seats = self.here, self._game.seats
        deal = partial(self.act, None, Deal())
        build = partial(artists_page, sight, seats, here, self._seat_artist, deal)
        self._show_page((sight.artists, tuple(here)), build)
        if next_ := next((seats[seat] for seat in here if seat in sight.artists), None):
            self.say(tr("{name}, press your animal to draw", name=next_.name), next_)
        else:
            self.say(waiting_for(sight, seats))

    def _show_curtain(self, seat: int, *, has_finished: bool) -> None:
        """Draw the curtain for an artist. One who has finished gets their drawing back."""

        def show() -> None:
            if not has_finished or self.act(seat, Reopen()):
                self._seat_artist(seat, looking=True)

        player = self.player(seat)
        label = tr("Change my drawing") if has_finished else tr("Show my pictures")
        self._show_page((seat, label), partial(Curtain, seat, player, label, show, self.escape))
        self.say(tr("Only {name} may look now", name=player.name), player)

    def _show_desk(self, seat: int) -> None:
        """Show an artist their prompts, or their paper once they have picked one."""
        desk = self._game.sight(seat).desk
        assert desk is not None
        card_of, send = partial(self._game.offered, seat=seat), partial(self.act, seat)

        def build() -> QWidget:
            if desk.picked is None:
                return choice_of_prompts(desk, card_of, send)
            self._easel = DeskEasel(desk.picked, card_of, send, self.repeat)
            return Box(Column(self._easel, margin=12))

        self._show_page((desk.prompts, desk.picked), build)
        if self._easel:
            self._easel.show_desk(desk)
        self.say(prompt_at_desk(desk, self.player(seat)), self.player(seat))


TABLE = DrawTable
