"""The changes that can be made to a deck. Each returns the step that takes it back."""

from collections.abc import Callable, Sequence
from functools import partial

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.decks.library import Library, Removed

Step = Callable[[Library, str], "Step"]  # the text is the deck's id


def rename(name: str, library: Library, deck_id: str) -> Step:
    before = library.deck(deck_id).name
    library.rename(deck_id, name)
    return partial(rename, before)


def update_card(card: Card, before: Card, original: Card, library: Library, deck_id: str) -> Step:
    """Store an edit from `before` to `card`. Taking it back restores `original`."""
    library.update_card(deck_id, card, before=before)
    return partial(update_card, original, card, card)


def remove_cards(card_ids: Sequence[str], library: Library, deck_id: str) -> Step:
    return partial(_restore_cards, library.remove_cards(deck_id, card_ids))


def _restore_cards(removed: Removed, library: Library, deck_id: str) -> Step:
    library.restore_cards(deck_id, removed)
    return partial(remove_cards, [entry.id for _, entry in removed])


def restore_removed(library: Library, deck_id: str) -> Step:
    """Bring back all the cards that were deleted from the deck."""
    return _restore_cards(library.removed_cards(deck_id), library, deck_id)


def delete(library: Library, deck_id: str) -> Step:
    """Move the deck to the bin."""
    library.delete(deck_id)
    return restore


def restore(library: Library, deck_id: str) -> Step:
    """Bring the deck back from the bin."""
    library.restore(deck_id)
    return delete
