"""A family's photo on the reveal: what everybody may know of it, and giving it a name."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QDate, QLocale

from macroscope_desktop.decks.manifest import clean_answers
from macroscope_desktop.family.decks import steps
from macroscope_desktop.family.household import Household
from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.sessions.commands import Command, not_now
from macroscope_desktop.sessions.dealing import Dealing
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.words import language, tr


class PhotoSight(Struct, frozen=True):
    """The family's photo that lies revealed. `HiddenPicture.photo` has its pixels."""

    dealt: int  # how many cards have been, with this one
    taken: str  # as "2024-07", or empty if that is unknown
    can_be_named: bool


class NamePhoto(Command, frozen=True, tag="name-photo"):
    """The table names the revealed photo. `dealt` is from its sight, so no later one is named."""

    dealt: int
    name: str


def revealed_photo(dealing: Dealing) -> PhotoSight | None:
    """Return the photo for a sight, or None while it is hidden or the card is a built-in one."""
    card = dealing.card if dealing.is_revealed() else None
    if card is None or not card.image:
        return None
    can_be_named = not card.answers and dealing.record.mode is Mode.PLAY
    return PhotoSight(len(dealing.card_ids), card.taken, can_be_named)


def name_photo(dealing: Dealing, command: NamePhoto) -> None:
    """Name the revealed photo in the game and in its decks, or raise a Refusal.

    The pictures on offer stay as they were dealt, since guesses are recorded by their names.
    """
    photo, answers = revealed_photo(dealing), clean_answers([command.name])
    if not (photo and photo.can_be_named and photo.dealt == command.dealt):
        raise not_now()
    if not answers:
        raise Illegal(tr("Type a name first."))
    cards, card_id = dealing.extras.cards, dealing.card_ids[-1]
    dealing.record.update_extras(cards=cards | {card_id: replace(cards[card_id], answers=answers)})
    _name_in_decks(dealing.record.household, card_id, answers)


def month_and_year(taken: str) -> str:
    """Word when a photo was taken, or return "" if that is unknown."""
    day = QDate.fromString(taken, "yyyy-MM")
    if not day.isValid():
        return ""
    month = QLocale(language()).standaloneMonthName(day.month())
    return tr("{month} {year}", month=month, year=day.year())


def _name_in_decks(household: Household, card_id: str, answers: tuple[str, ...]) -> None:
    """Add the answers to the card in each deck that has it, after any that it has got meanwhile."""
    for deck in household.library.decks():
        if card := next((card for card in deck.cards if card.id == card_id), None):
            named = replace(card, answers=(*card.answers, *answers))
            step = partial(steps.update_card, named, card, card)
            household.deck_changes.change(deck.id, step, tr("A card was changed."))
