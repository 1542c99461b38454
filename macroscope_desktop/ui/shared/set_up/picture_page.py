"""The set-up of a game that is played with pictures."""

from macroscope_desktop.controllers.pictures import Selection
from macroscope_desktop.ui.kit.layouts import Item
from macroscope_desktop.ui.shared.set_up.page import C, SetUp, option
from macroscope_desktop.ui.shared.set_up.pictures import PictureChoice
from macroscope_desktop.words import tr


class PictureSetUp(SetUp[C]):
    """Its choices have a `selection`. Subclasses end their constructor with `offer`."""

    chooses_decks = True

    def offer(self, selection: Selection, *options: Item) -> None:
        """The pictures, and then the game's own options."""
        changed = self.chooser("selection")
        self.pictures = PictureChoice(self.shell, selection, changed, self.shorten)
        self.options.column.add(option(tr("Pictures"), self.pictures.button), *options)
        changed(self.pictures.selection)

    def choose_deck(self, deck_id: str) -> None:
        self.pictures.choose_only(deck_id)

    def shorten(self, pictures: int) -> None:
        """Makes the game fit this many."""
        raise NotImplementedError

    def objection(self) -> str | None:
        return super().objection() or self.pictures.objection
