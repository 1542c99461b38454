"""The set-up of a game with pictures: choosing them, and what to do if there are too few."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import BUILTIN, Deck, Look
from macroscope_desktop.sessions.pictures import Selection, all_decks, playable_cards
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.system.background import LatestTask
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Action, Button
from macroscope_desktop.ui.kit.layouts import Item, Row
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.panels import Box, Label, Policy
from macroscope_desktop.ui.shared.deck_box import deck_box, named_or_counted
from macroscope_desktop.ui.shared.set_up.page import C, SetUp
from macroscope_desktop.ui.shared.set_up.pictures_sheet import PicturesSheet
from macroscope_desktop.words import language, tr, trn


class PictureSetUp(SetUp[C]):
    """A set-up whose choices have a `selection`. The family's decks are read only if wanted.

    A subclass calls `add_options` last, and `count_pictures` in each `refresh`.
    """

    chooses_decks = True

    def add_options(self, selection: Selection, *options: Item) -> None:
        """Add the button for the pictures to the foot, and the game's own options to the panel."""
        self._seated = self.seating.seats if self.household.has_choices(self.game.name) else []
        self._selection, self._choose = selection, self.chooser("selection")
        self._decks = [builtin_deck(language())]
        self._reading = LatestTask()
        self._after_reading: Action | None = None
        self._follows_decks, self._too_few = False, ""
        self._counts: dict[tuple[Selection, Look], tuple[int, int]] = {}
        big = theme.BIG_CONTROL
        self._button = Button("pictures", tr("Pictures"), "cards", self._open_when_read, height=big)
        self.foot.insertWidget(0, Box(Row(self._button), width=310))
        self.options.column.add(*options)
        if selection.decks != (BUILTIN,):
            self._read_decks()
        self._choose(replace(selection, top_up=False))

    def follow_seats(self, proposed: Callable[[C, list[Player], list[Player]], C]) -> C:
        """Take and return the choices `proposed` from who sat before and who sits now."""
        before, self._seated = self._seated, self.seating.seats
        self.choices = proposed(self.choices, before, self._seated)
        return self.choices

    def shorten(self, pictures: int) -> None:
        """Make the game fit this many pictures."""
        raise NotImplementedError

    def preload(self) -> Iterator[None]:
        List("", "", str, height=1).deleteLater()  # Qt is slow to make its first list
        yield
        yield from super().preload()

    def choose_deck(self, deck_id: str) -> None:
        self._read_decks()
        self._choose(Selection((deck_id,)))

    def objection(self) -> str | None:
        return super().objection() or self._too_few or None

    def press_play(self) -> None:
        """Start the game, as soon as the chosen decks have been read and found large enough."""
        start = super().press_play
        self._when_read(lambda: self.objection() or start())

    def count_pictures(
        self,
        selection: Selection,
        *,
        needed: int,
        why_named: str,
        fewest: int = 1,
        look: Look,
        by_picture: Action,
    ) -> None:
        """Count the pictures, and offer ways out if there are under `needed`.

        Given `why_named`, cards with no answer are left out, and `by_picture` is offered: it
        changes the game to one that needs no names. No game can be shortened to under `fewest`.
        """
        self._selection, self._too_few = selection, ""
        self.notes.refill()
        if self._reading.is_pending:
            return
        playable, named = self._count(look)
        usable = named if why_named else playable
        self._label_button(usable)
        notes = [_left_out_sentence(playable - usable), why_named] if usable < playable else []
        buttons = []
        if notes:
            buttons.append(Button("by-picture", tr("Guess by picture"), "picture", by_picture))
        if usable < needed and self._selection.top_up:
            notes.append(tr("Built-in pictures make up the rest."))
        elif usable < needed:
            self._too_few = tr("Too few pictures: {have} of {needed}.", have=usable, needed=needed)
            notes.append(self._too_few)
            buttons += self._shortfall_buttons(usable, fewest)
        if notes:
            self._show_note(notes, buttons)

    def _count(self, look: Look) -> tuple[int, int]:
        """Return how many chosen cards suit the look, and how many of those have a name."""
        key = (self._selection, look)
        if key not in self._counts:
            cards = playable_cards(self._decks, self._selection, look=look, named=False)
            self._counts[key] = len(cards), sum(1 for card in cards if card.answers)
        return self._counts[key]

    def _label_button(self, usable: int) -> None:
        """Put the chosen decks, and their number of usable pictures, on the button."""
        decks = [deck for deck in self._decks if deck.id in self._selection.decks]
        name = named_or_counted(decks)
        self._button.relabel(f"{name} ({usable})", deck_box(decks[0]) if decks else "cards")

    def _shortfall_buttons(self, usable: int, fewest: int) -> list[Button]:
        """Make the buttons that mend too few pictures: a shorter game, or built-in ones."""
        top_up = partial(self._choose, replace(self._selection, top_up=True))
        buttons = [Button("top-up", tr("Add built-in pictures"), "plus", top_up)]
        if usable >= fewest:
            shorten = partial(self.shorten, usable)
            buttons.insert(0, Button("shorten", tr("Shorter game"), "minus", shorten))
        return buttons

    def _show_note(self, notes: Sequence[str], buttons: Sequence[Button]) -> None:
        """Show these sentences and buttons above the foot."""
        label = Label(" ".join(notes), bold=True, colour=theme.AMBER)
        label.setMinimumWidth(theme.px(420))
        label.setSizePolicy(Policy.Ignored, Policy.Ignored if buttons else Policy.Preferred)
        self.notes.add((label, 1), *buttons)

    def _read_decks(self) -> None:
        """Read all decks in the background, now and whenever they change."""
        if not self._follows_decks:
            self._follows_decks = True
            self.household.deck_changes.changed.connect(self._read_decks)
        self._reading.start(self, partial(all_decks, self.household), self._take_decks)

    def _take_decks(self, decks: list[Deck]) -> None:
        """Drop the chosen decks that have gone, and do what waited for the reading."""
        self._decks, self._counts = decks, {}
        still_there = tuple(deck.id for deck in decks if deck.id in self._selection.decks)
        self._choose(replace(self._selection, decks=still_there or (BUILTIN,)))
        action, self._after_reading = self._after_reading, None
        if action and self.shell.layer is self:  # and not left or covered meanwhile
            action()

    def _when_read(self, action: Action) -> None:
        """Run `action` now or, if decks are being read, as soon as they have been."""
        if self._reading.is_pending:
            self._after_reading = action
        else:
            action()

    def _open_when_read(self) -> None:
        """Open the sheet of decks, once they have been read."""
        if not self._follows_decks:
            self._read_decks()
        self._when_read(
            lambda: PicturesSheet(self.shell, self._decks, self._selection, self._choose).open()
        )


def _left_out_sentence(count: int) -> str:
    """Say that this many pictures are left out for having no name."""
    return trn(
        "{n} picture has no name, so it is left out of this game.",
        "{n} pictures have no name, so they are left out of this game.",
        count,
    )
