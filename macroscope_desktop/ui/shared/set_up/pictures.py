"""Choosing the pictures of a game, and what to do if there are too few."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject

from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import BUILTIN, Deck, Look
from macroscope_desktop.sessions.pictures import Selection, all_decks, playable_cards
from macroscope_desktop.system.background import LatestTask
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Action, Button
from macroscope_desktop.ui.kit.layouts import Row
from macroscope_desktop.ui.kit.panels import Box, Label, Policy
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.shared.deck_box import deck_box, named_or_counted
from macroscope_desktop.ui.shared.set_up.pictures_sheet import PicturesSheet
from macroscope_desktop.words import language, tr, trn


class PictureChoice(QObject):
    """Has a `button` that chooses the pictures, and a `note` that shows when some are missing.

    `shorten` is given the number of pictures, and makes the game fit them. The family's decks
    are read in the background, and only if they are wanted.
    """

    def __init__(
        self,
        shell: Shell,
        selection: Selection,
        changed: Callable[[Selection], object],
        shorten: Callable[[int], object],
    ) -> None:
        button = Button(
            "pictures", tr("Pictures"), "cards", self._open_when_read, height=theme.BIG_CONTROL
        )
        super().__init__(button)
        self.button, self._note = button, Row()
        self.note = Box(self._note)
        self.objection: str | None = None
        self._shell, self._choose, self._shorten = shell, changed, shorten
        self._decks = [builtin_deck(language())]
        self._reading, self._when_read = LatestTask(), list[Action]()
        self._follows_decks = False
        self._counts: dict[tuple[Selection, Look], tuple[int, int]] = {}
        self.selection = replace(selection, top_up=False)
        if selection.decks != (BUILTIN,):
            self._read_decks()

    def choose_only(self, deck_id: str) -> None:
        """Choose one whole deck."""
        self._read_decks()
        self._choose(Selection((deck_id,)))

    def when_read(self, action: Action) -> None:
        """Run `action` now or, if decks are being read, as soon as they have been."""
        if self._reading.is_pending:
            self._when_read = [action]
        else:
            action()

    def refresh(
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
        self.selection, self.objection = selection, None
        if self._reading.is_pending:
            self.note.hide()
            return
        playable, named = self._count(look)
        usable = named if why_named else playable
        self._label_button(usable)
        notes = [_left_out_sentence(playable - usable), why_named] if usable < playable else []
        buttons = []
        if notes:
            buttons.append(Button("by-picture", tr("Guess by picture"), "picture", by_picture))
        if usable < needed and self.selection.top_up:
            notes.append(tr("Built-in pictures make up the rest."))
        elif usable < needed:
            self.objection = tr("Too few pictures: {have} of {needed}.", have=usable, needed=needed)
            notes.append(self.objection)
            buttons += self._shortfall_buttons(usable, fewest)
        self._show_note(notes, buttons)

    def _count(self, look: Look) -> tuple[int, int]:
        """Return how many chosen cards suit the look, and how many of those have a name."""
        key = (self.selection, look)
        if key not in self._counts:
            cards = playable_cards(self._decks, self.selection, look=look, named=False)
            self._counts[key] = len(cards), sum(1 for card in cards if card.answers)
        return self._counts[key]

    def _label_button(self, usable: int) -> None:
        """Put the chosen decks, and their number of usable pictures, on the button."""
        decks = [deck for deck in self._decks if deck.id in self.selection.decks]
        name = named_or_counted(decks)
        self.button.relabel(f"{name} ({usable})", deck_box(decks[0]) if decks else "cards")

    def _shortfall_buttons(self, usable: int, fewest: int) -> list[Button]:
        """Make the buttons that mend too few pictures: a shorter game, or built-in ones."""
        top_up = partial(self._choose, replace(self.selection, top_up=True))
        buttons = [Button("top-up", tr("Add built-in pictures"), "plus", top_up)]
        if usable >= fewest:
            shorten = partial(self._shorten, usable)
            buttons.insert(0, Button("shorten", tr("Shorter game"), "minus", shorten))
        return buttons

    def _show_note(self, notes: Sequence[str], buttons: Sequence[Button]) -> None:
        """Show these sentences and buttons as the note, or hide it if there is nothing to say."""
        label = Label(" ".join(notes), bold=True, colour=theme.AMBER)
        label.setMinimumWidth(theme.px(420))
        label.setSizePolicy(Policy.Ignored, Policy.Ignored if buttons else Policy.Preferred)
        self._note.refill((label, 1), *buttons)
        self.note.setVisible(bool(notes))

    def _read_decks(self) -> None:
        """Read all decks in the background, now and whenever they change."""
        household = self._shell.household
        if not self._follows_decks:
            self._follows_decks = True
            household.deck_changes.changed.connect(self._read_decks)
        self._reading.start(self, partial(all_decks, household), self._take_decks)

    def _take_decks(self, decks: list[Deck]) -> None:
        """Drop the chosen decks that have gone, and do what waited for the reading."""
        self._decks, self._counts = decks, {}
        still_there = tuple(deck.id for deck in decks if deck.id in self.selection.decks)
        self._choose(replace(self.selection, decks=still_there or (BUILTIN,)))
        while self._when_read:
            self._when_read.pop()()

    def _open_when_read(self) -> None:
        """Open the sheet of decks, once they have been read."""
        if not self._follows_decks:
            self._read_decks()
        self.when_read(self._open_sheet)

    def _open_sheet(self) -> None:
        """Open the sheet of decks, unless the set-up has been left or covered meanwhile."""
        if self._shell.layer.isAncestorOf(self.button):
            PicturesSheet(self._shell, self._decks, self.selection, self._choose).open()


def _left_out_sentence(count: int) -> str:
    """Say that this many pictures are left out for having no name."""
    return trn(
        "{n} picture has no name, so it is left out of this game.",
        "{n} pictures have no name, so they are left out of this game.",
        count,
    )
