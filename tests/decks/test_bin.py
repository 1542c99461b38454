"""What is deleted waits for 30 days of use, and then goes with all its copies."""

import shutil
from pathlib import Path

import pytest

from macroscope_desktop.decks import sweeping
from macroscope_desktop.decks.importing.job import import_pictures
from macroscope_desktop.storage import files
from tests.decks.family import SAMPLES, contents, use_on, write

DELETIONS = {
    "deck": lambda library, deck: library.delete(deck.id),
    "card": lambda library, deck: library.remove_cards(deck.id, [deck.cards[0].id]),
}


@pytest.fixture(params=DELETIONS)
def photo(request, library, data, zoo):
    """The bytes of a deleted photo, of which a game and the set-aside folder have copies."""
    path = Path(zoo.cards[0].image)
    picture = path.read_bytes()
    copies = (f"pictures/{path.name}", f"set-aside/0a1b2c3d-{path.stem}-1{path.suffix}")
    write(data, dict.fromkeys(copies, picture))
    DELETIONS[request.param](library, zoo)
    return picture


def copies(data, photo):
    return list(contents(data).values()).count(photo)


def test_every_copy_goes_after_thirty_days_of_use(library, data, photo):
    use_on(library, range(31))
    assert copies(data, photo) == 3 and library.deleted()
    use_on(library, [31])
    assert copies(data, photo) == 0 and not library.deleted() and not library.problems()


def test_deleting_for_good_leaves_no_copy_and_no_name(library, data, photo):
    write(data, {"deck-drafts/killed/picture.jpg": photo})
    library.erase(*library.deleted())
    assert copies(data, photo) == 0 and not library.deleted() and not library.problems()
    assert not any(b'"ant"' in text for text in contents(data).values())


@pytest.mark.parametrize("days", [[0, 31], [31, 0, 4000, 4000], [0, -4000, 0], [0] * 40])
def test_a_clock_that_jumps_deletes_nothing(library, data, photo, days):
    use_on(library, days)
    assert copies(data, photo) == 3


def test_a_clock_that_was_once_far_ahead_does_not_keep_things_for_ever(library, data, photo):
    use_on(library, [4000, *range(33)])
    assert copies(data, photo) == 0


def test_a_photo_that_another_deck_shows_keeps_its_copies(library, data, photo, tmp_path):
    [deleted] = library.deleted()
    source = data / ("deck-bin" if deleted.is_whole else "decks") / deleted.deck.id
    if not deleted.is_whole:
        library.restore_cards(source.name, removed := library.removed_cards(source.name))
    import_pictures(library, [shutil.copytree(source, tmp_path / "again")])
    if not deleted.is_whole:
        library.remove_cards(source.name, [entry.id for _, entry in removed])
    library.erase(deleted)
    assert copies(data, photo) == 3


def test_what_is_deleted_again_waits_afresh(library, zoo):
    library.delete(zoo.id)
    use_on(library, range(30))
    library.restore(zoo.id)
    library.delete(zoo.id)
    use_on(library, range(30, 40))
    assert library.restore(zoo.id) == zoo


def test_a_copy_whose_deck_went_under_an_earlier_release_goes_too(library, data, zoo):
    kept = f"pictures/{Path(zoo.cards[0].image).name}"
    write(data, {kept: b"dealt", f"pictures/{'0' * 32}.jpg": b"deleted"})
    use_on(library, range(32))
    assert [name for name in contents(data) if name.startswith("pictures")] == [kept]


def test_the_sample_of_the_ledger_opens():
    assert files.read(SAMPLES / "bin-1.json", sweeping.Ledger, 1).ages
