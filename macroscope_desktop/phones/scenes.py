"""What a phone shows outside a game, with its sentences."""

from collections.abc import Collection, Iterable

from macroscope_desktop.decks import limits
from macroscope_desktop.phones.inbox import Inbox, too_large
from macroscope_desktop.phones.messages import Face
from macroscope_desktop.phones.seats import Visitor
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.words import tr, trn


def words() -> dict[str, str]:
    """Return the texts that the page needs in any scene, or when it has lost the app."""
    return {
        "lost": tr("Looking for the computer…"),
        "rescan": tr("If the app was closed, continue the game there, and scan its code."),
        "tooLong": tr("That was too much at once."),
        "unsent": tr("Not all photos have arrived."),
    }


def join(people: Iterable[Player], taken: Collection[str], visitor: Visitor) -> object:
    """Offer the animals or, once one is picked, wait for the table."""
    picked, has_phone = visitor.picked, tr("On a phone")
    offered = [
        {"id": each.id, "face": Face.of(each), "taken": has_phone if each.id in taken else ""}
        for each in people
    ]
    prompt = tr("Who are you? Press your animal.")
    if picked:
        prompt = tr("Now press “Yes” on the computer.")
    elif not offered:
        prompt = tr("Choose a game on the computer.")
    return {
        "prompt": prompt,
        "people": offered,
        "picked": picked and Face.of(picked),
        "sign": picked and visitor.sign,
        "back": tr("Back"),
        "note": visitor.note,
    }


def wait(note: str, result: str) -> object:
    """Tell a seated player how the game has ended, or else send them to the computer."""
    return {"prompt": result or tr("Look at the computer."), "note": note}


def photos(inbox: Inbox) -> object:
    """Offer the phone's own picker, and count what has arrived."""
    return {
        "prompt": tr("Send photos"),
        "choose": tr("Choose pictures"),
        "retry": tr("Try again"),
        "broken": tr("This photo did not arrive."),
        "sent": tr("This photo has arrived."),
        "largest": limits.FILE_BYTES,
        "tooLarge": too_large(),
        "add": add_label(inbox.count) if inbox.count else "",
    }


def add_label(count: int) -> str:
    """Word the button that imports the photos that have arrived."""
    return trn("Add {n} photo", "Add {n} photos", count)
