"""Opens every screen. Each one's code is loaded when it is first needed."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QMimeData

from macroscope_desktop import backup
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui.kit.announcements import screen_reader_is_active
from macroscope_desktop.ui.kit.router import Router
from macroscope_desktop.ui.kit.screen import Screen, Shell, inform
from macroscope_desktop.ui.shared.game_tile import ask_which_game
from macroscope_desktop.ui.shell.games import GAMES
from macroscope_desktop.words import Refusal, tr

if TYPE_CHECKING:
    from macroscope_desktop.sessions.session import Session
    from macroscope_desktop.ui.screens.phones.control import Phones

# Loaded one at a time, so that no step is long.
_SHARED_BY_SET_UPS = ("sessions.hidden_picture", "ui.shared.set_up", "ui.shared.table.results")
_PAGES = ("break_the_code.puzzles.lobby", "help.book", "album.page", "family.page", "settings.page")


class AppRouter(Router):
    """The `Router`, whose docstrings describe these methods."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.games = GAMES

    def open_set_up(self, game: str) -> None:
        game = GAMES[game].way_of or game
        _on_table_of(game, GAMES[game].set_up(self._shell)).open()

    def preload(self) -> Iterator[None]:
        yield from _import_each(_SHARED_BY_SET_UPS)
        screen_reader_is_active()  # PySide is slow to answer the first time
        for game in GAMES.values():
            yield from game.preload(self._shell)
        yield from _import_each(f"ui.screens.{screen}" for screen in _PAGES)

    def open_lesson(self, game: str) -> None:
        _on_table_of(game, GAMES[game].lesson(self._shell)).open()

    def open_every_day(self) -> None:
        from macroscope_desktop.ui.screens.break_the_code.puzzles.lobby import PuzzleLobby

        _on_table_of("break-the-code", PuzzleLobby(self._shell)).open()

    def play(self, save: Save) -> None:
        from macroscope_desktop.sessions.recorder import Mode

        try:
            table = GAMES[save.shown_game].table(self._shell, save, Mode.PLAY)
        except Refusal as why:
            self._shell.household.saves.reject(save, why)
            self._shell.home()
        else:
            _on_table_of(save.shown_game, table).open()
            if save.id in self._shell.household.settings.games_on_phones:
                from macroscope_desktop.ui.screens.phones.seats_sheet import call_phones_back

                call_phones_back(self._shell, self.phones)

    def open_results(self, save: Save) -> None:
        self._results(save).open()

    def _results(self, save: Save) -> Screen:
        """Build the winner's screen of a finished game."""
        return _on_table_of(save.shown_game, GAMES[save.shown_game].results(self._shell, save))

    def finish(self, session: "Session[Any, Any, Any]") -> None:
        from macroscope_desktop.sessions.session import save_of

        session.record.finish()
        self._shell.replace(self._results(save_of(session)))

    def open_review(self, session: "Session[Any, Any, Any]") -> None:
        from macroscope_desktop.sessions.recorder import Mode
        from macroscope_desktop.sessions.session import save_of

        save = save_of(session)
        table = GAMES[save.shown_game].table(self._shell, save, Mode.REVIEW)
        _on_table_of(save.shown_game, table).open()

    def open_rules(self) -> None:
        from macroscope_desktop.ui.screens.help.book import Book

        if book := next((sheet for sheet in self._shell.sheets if isinstance(sheet, Book)), None):
            book.dismiss()
        else:
            Book(self._shell, GAMES, *self._shell.screens[-1].help_topic()).open()

    def open_decks(self) -> None:
        from macroscope_desktop.ui.screens.decks.shelf import DeckShelf

        DeckShelf(self._shell).open()

    def open_deck(self, deck_id: str) -> None:
        from macroscope_desktop.ui.screens.decks.deck import DeckScreen

        top, deck = self._shell.screens[-1], self._shell.household.deck_changes.deck(deck_id)
        if deck and not (isinstance(top, DeckScreen) and top.deck.id == deck_id):
            self._shell.go(DeckScreen(self._shell, deck))

    def open_family(self) -> None:
        from macroscope_desktop.ui.screens.family.page import FamilyPage

        FamilyPage(self._shell).open()

    def open_album(self, player_id: str = "") -> None:
        from macroscope_desktop.ui.screens.album.page import AlbumScreen

        AlbumScreen(self._shell, player_id).open()

    def open_settings(self) -> None:
        from macroscope_desktop.ui.screens.settings.page import SettingsPage

        SettingsPage(self._shell).open()

    def add_pictures(self) -> None:
        from macroscope_desktop.ui.screens.decks.adding import AddSheet

        AddSheet(self._shell).open()

    def draw_card(self) -> None:
        from macroscope_desktop.ui.screens.decks.adding import draw

        draw(self._shell)

    @cached_property
    def phones(self) -> "Phones":
        """The window's phones, which are still off when they are first asked for."""
        from macroscope_desktop.ui.screens.phones.control import Phones
        from macroscope_desktop.ui.screens.phones.seats_sheet import ask_the_table

        phones = Phones(self._shell)
        phones.hub.asked.connect(partial(ask_the_table, self._shell, phones))
        return phones

    def open_phones(self) -> None:
        from macroscope_desktop.ui.screens.phones.seats_sheet import SeatsSheet

        SeatsSheet(self._shell, self.phones).open()

    def send_photos(self, into: str | None = None) -> None:
        from macroscope_desktop.ui.screens.decks.adding import add_sent
        from macroscope_desktop.ui.screens.phones.photos_sheet import PhotosSheet

        PhotosSheet(self._shell, self.phones, partial(add_sent, self._shell, into)).open()

    def play_with_deck(self, deck_id: str) -> None:
        shell = self._shell
        if not any(screen.chooses_decks for screen in shell.screens):
            games = [game for game in GAMES.values() if game.uses_pictures]
            ask_which_game(shell, games, partial(self._set_up_with_deck, deck_id))
            return
        while not shell.screens[-1].chooses_decks:
            shell.back()
        shell.screens[-1].choose_deck(deck_id)

    def open_paths(self, paths: Sequence[Path], into: str | None = None) -> None:
        from macroscope_desktop.sessions.save_files import is_save

        if len(paths) == 1 and is_save(paths[0]):
            self._open_save_file(paths[0])
        elif len(paths) == 1 and paths[0].suffix.lower() == backup.SUFFIX:
            from macroscope_desktop.ui.screens.settings.backup import offer_restore

            offer_restore(self._shell, paths[0])
        elif paths:
            from macroscope_desktop.ui.screens.decks.adding import add

            add(self._shell, paths, into)

    def open_dropped(self, dropped: QMimeData | None, into: str | None = None) -> None:
        urls = dropped.urls() if dropped is not None else []
        if paths := [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]:
            self.open_paths(paths, into)
        else:
            from macroscope_desktop.ui.screens.decks.adding import add_pixels

            add_pixels(self._shell, dropped, into)

    def _set_up_with_deck(self, deck_id: str, game: str) -> None:
        from macroscope_desktop.ui.shared.set_up.page import SetUp

        if any(isinstance(screen, SetUp) for screen in self._shell.screens):
            self._shell.home()  # or its players would go stale under the new one
        self.open_set_up(game)
        self._shell.screens[-1].choose_deck(deck_id)

    def _open_save_file(self, path: Path) -> None:
        """Open a save file at its table or, if it is over, at its winner's screen."""
        from macroscope_desktop.sessions.save_files import adopt_save

        try:
            save, over = adopt_save(self._shell.household, path)
            if over:
                self._shell.home(self._results(save))
            else:
                self.play(save)
        except Refusal as why:
            text = tr("“{name}” has been left as it is. {why}", name=path.name, why=why)
            inform(self._shell, tr("A file could not be used"), text, "warning")


def _import_each(modules: Iterable[str]) -> Iterator[None]:
    """Import these modules of the package, one in each step."""
    for module in modules:
        import_module(f"macroscope_desktop.{module}")
        yield


def _on_table_of(game: str, screen: Screen) -> Screen:
    """Give a game's screen the game's table top, unless it has chosen another, and return it."""
    screen.table_top = screen.table_top or GAMES[game].table_top
    return screen
