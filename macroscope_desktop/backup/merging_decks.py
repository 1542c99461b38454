"""Finds our deck that a backup's deck is, and merges their cards. The later edit wins."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from macroscope_desktop.decks.cards import CropBy
from macroscope_desktop.decks.manifest import Entry, Manifest, clean_answers
from macroscope_desktop.rules.game import plain


def same_deck(
    deck_id: str, theirs: Manifest, ours: Mapping[str, Manifest], their_ids: Collection[str]
) -> str | None:
    """Return the id of our deck that shares an id with theirs or, failing that, its pictures.

    A deck that is in the backup beside theirs, as `their_ids` tell, is another one.
    """
    if deck_id in ours:
        return deck_id
    ids = {key: {key, *deck.joined} for key, deck in ours.items()}
    by_id = (key for key in ours if ids[key] & {deck_id, *theirs.joined})
    alike = [key for key in ours if ids[key].isdisjoint(their_ids) and _alike(ours[key], theirs)]
    alike.sort(key=lambda key: ours[key].name != theirs.name)
    return next(by_id, None) or next(iter(alike), None)


def _alike(one: Manifest, other: Manifest) -> bool:
    """Tell whether two decks have the same pictures or, under one name, mostly the same."""
    first, second = ({e.id for e in (*deck.cards, *deck.removed)} for deck in (one, other))
    if plain(one.name) != plain(other.name):
        return bool(first) and first == second
    return first == second or 2 * len(first & second) > min(len(first), len(second))


def merged_deck(ours: Manifest, theirs: Manifest, lost: Collection[str] = ()) -> Manifest:
    """Add their cards and later edits to our deck. `lost` names the pictures that we lack."""
    cards = {entry.id: entry for entry in ours.cards}
    removed = {entry.id: entry for entry in ours.removed}
    for other in theirs.cards:
        own = cards.get(other.id) or removed.get(other.id, other)
        cards[other.id] = _with_later_crop(_with_later_name(own, other), other, own.picture in lost)
    later = theirs if theirs.edited > ours.edited else ours
    return replace(
        ours,
        name=later.name,
        edited=later.edited,
        credit=ours.credit or theirs.credit,
        cards=tuple(cards.values()),
    )


def _with_later_name(ours: Entry, theirs: Entry) -> Entry:
    """Take their answers if they are later. If neither is known to be, the card has both."""
    ours = replace(ours, taken=ours.taken or theirs.taken)
    if theirs.answers and (theirs.named > ours.named or not ours.answers):
        named = max(ours.named, theirs.named)
        return replace(
            ours, answers=theirs.answers, named=named, named_by_hand=theirs.named_by_hand
        )
    if theirs.named == ours.named and theirs.answers != ours.answers:
        return replace(ours, answers=clean_answers((*ours.answers, *theirs.answers)))
    return ours


def _with_later_crop(ours: Entry, theirs: Entry, is_lost: bool) -> Entry:
    """Take their crop if it is later, and their picture if ours is lost or was cut by an export."""
    is_cut_differently = ours.picture != theirs.picture and (ours.cut or theirs.cut)
    takes_picture = is_lost or (is_cut_differently and not theirs.cut)
    if takes_picture:
        ours = replace(ours, picture=theirs.picture, cut=theirs.cut)
    if not (takes_picture if is_cut_differently else _crop_order(theirs) > _crop_order(ours)):
        return ours
    fields = ("crop", "turns", "crop_by", "cropped", "subject", "queued")
    return replace(ours, **{name: getattr(theirs, name) for name in fields})


def _crop_order(entry: Entry) -> tuple[float, bool, bool]:
    """Order crops by time. Of those from before times were noted, any by hand comes last."""
    return entry.cropped, entry.crop_by == CropBy.HAND, entry.turns > 0
