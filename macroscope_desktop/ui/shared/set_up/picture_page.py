"""The set-up of a game that is played with pictures."""

from collections.abc import Callable, Iterator

from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.kit.layouts import Item, Row
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.panels import Box
from macroscope_desktop.ui.shared.set_up.page import C, SetUp
from macroscope_desktop.ui.shared.set_up.pictures import PictureChoice


class PictureSetUp(SetUp[C]):
    """A set-up that also chooses the pictures. A subclass calls `add_options` last."""

    chooses_decks = True

    def add_options(self, selection: Selection, *options: Item) -> None:
        """Add the button for the pictures to the foot, and the game's own options to the panel."""
        self._seated = self.seating.seats if self.household.has_choices(self.game.name) else []
        changed = self.chooser("selection")
        self.pictures = PictureChoice(self.shell, selection, changed, self.shorten)
        self.foot.insertWidget(0, Box(Row(self.pictures.button), width=310))
        self.notes.add(self.pictures.note)
        self.options.column.add(*options)
        changed(self.pictures.selection)

    def follow_seats(self, proposed: Callable[[C, list[Player], list[Player]], C]) -> C:
        """Take and return the choices `proposed` from who sat before and who sits now."""
        before, self._seated = self._seated, self.seating.seats
        self.choices = proposed(self.choices, before, self._seated)
        return self.choices

    def preload(self) -> Iterator[None]:
        List("", "", str, height=1).deleteLater()  # Qt is slow to make its first list
        yield
        yield from super().preload()

    def choose_deck(self, deck_id: str) -> None:
        self.pictures.choose_only(deck_id)

    def shorten(self, pictures: int) -> None:
        """Make the game fit this many pictures."""
        raise NotImplementedError

    def objection(self) -> str | None:
        return super().objection() or self.pictures.objection

    def press_play(self) -> None:
        """Start the game, as soon as the chosen decks have been read and found large enough."""
        start = super().press_play
        self.pictures.when_read(lambda: self.objection() or self.shell.layer is not self or start())
