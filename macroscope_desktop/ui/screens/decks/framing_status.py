"""A strip that shows how far a deck's framing has come, and starts or stops it."""

from macroscope_desktop.decks.cards import Deck
from macroscope_desktop.decks.subjects import model
from macroscope_desktop.family.decks.changes import DeckChanges
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.panels import Box, Label, Picture, flexible
from macroscope_desktop.ui.kit.progress_bar import ProgressBar
from macroscope_desktop.words import tr

_HEIGHT = 56


class FramingStatus(Box):
    """Follows one deck that has photos to frame. Once shown it keeps its room, so nothing moves."""

    def __init__(self, changes: DeckChanges, deck_id: str) -> None:
        self._text = flexible(Label(size=theme.SMALL, wrap=True))
        self._bar = ProgressBar(tr("Find the subjects"), 18)
        self._button = Button("frame", "", None, self._start_or_stop, Kind.QUIET)
        words = Column((self._text, 1), self._bar, gap=2)
        super().__init__(Row(Picture("crop", 34, _HEIGHT), (words, 1), self._button, margin=2))
        self._changes, self._deck_id, self._is_working = changes, deck_id, False
        self.hide()
        changes.changed.connect(self.refresh)

    def refresh(self) -> None:
        """Show the deck's present state. Call it once the strip is in a layout."""
        deck = self._changes.deck(self._deck_id)
        if deck is None or not _has_unframed_photo(deck):
            self._text.setText(tr("The photos are cropped to their people and things."))
            self._bar.hide()
            self._button.hide()
            return
        obstacle = self._changes.framer.obstacle(deck.id)
        self._is_working = bool(deck.queued) and not obstacle
        done, total = len(deck.cards) - deck.queued, len(deck.cards)
        if self._is_working:
            text = tr(
                "Finding the subjects: {done} of {total}. You can play meanwhile.",
                done=done,
                total=total,
            )
            self._button.relabel(tr("Stop"), "cross")
        else:
            text = obstacle or tr("The app can crop these photos to their people and things.")
            self._button.relabel(tr("Find the subjects"), "search")
        self._text.setText(text)
        self._bar.show_progress(done, total)
        self._bar.setVisible(self._is_working)
        self._button.setVisible(model.find() is not None)
        self.show()

    def _start_or_stop(self) -> None:
        self._changes.set_framing(self._deck_id, not self._is_working)


def _has_unframed_photo(deck: Deck) -> bool:
    """Tell whether framing has a photo left to do. An import stores drawings as PNG."""
    return any(card.can_be_framed and card.image.endswith(".jpg") for card in deck.cards)
