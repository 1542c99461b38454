"""A data folder with one player and one deck, which backs up and restores."""

from itertools import count
from pathlib import Path

from msgspec.structs import replace

from macroscope_desktop.backup.summary import Summary
from macroscope_desktop.backup.writing import write_backup
from macroscope_desktop.decks.importing.job import import_pictures
from macroscope_desktop.family.household import Household
from macroscope_desktop.storage.profiles import Player
from tests.backup.conftest import contents, restore_file
from tests.decks.family import photo, write
from tests.ui.family.games import DECK, junior_game

PHOTOS = {f"{name}.jpg": photo() for name in ("ant", "bee", "cat")}
_numbers = count()


class Computer(Household):
    def __init__(self, folder, player):
        super().__init__(folder)
        if player is None:  # one that has never been used
            return
        self.player = Player(folder.name, player)
        self.enrol([self.player])
        import_pictures(self.library, [write(folder.with_name("Zoo"), PHOTOS)])

    def resume_framing(self):
        pass

    @property
    def zoo(self):
        [deck] = self.library.decks()
        return deck

    def play(self):
        game = junior_game([self.player], [(0, DECK[0], 2)], number=next(_numbers))
        return self.saves.finish(game)

    def edit(self, **changes):
        self.library.update_card(self.zoo.id, replace(self.zoo.cards[0], **changes))

    def back_up(self, path=None):
        self.writer.flush()
        path = path or self.folder.with_name(f"{next(_numbers)}.macrobackup")
        write_backup(self.folder, path)
        return path

    def restore(self, source):
        """Restore a file or another computer's backup, and check that twice is as once."""
        path = source if isinstance(source, Path) else source.back_up()
        self.writer.flush()
        summary, once = restore_file(path, self.folder), contents(self.folder)
        again = restore_file(path, self.folder)
        assert contents(self.folder) == once and again == Summary()
        self.reload()
        return summary

    def owners(self):
        seats = (seat for game in self.saves.finished() for seat in self.as_now(game.seats))
        return [seat.name if seat in self.family else None for seat in seats]
