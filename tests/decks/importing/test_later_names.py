"""Names that arrive in a later import, for cards that are in the deck already."""

import pytest
from msgspec.structs import replace

from macroscope_desktop.decks.importing.job import import_pictures
from tests.decks.family import photo, reasons, write

COW, OWL = photo(), photo()


def names(result):
    return [card.answers for card in result.deck.cards]


def sheet(*rows):
    return {"answers.csv": "\n".join(["file,answer,also", *rows]).encode()}


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ({"IMG_1.jpg": COW}, {"IMG_1.jpg": COW} | sheet("IMG_1.jpg,Daisy")),
        ({"cow.jpg": COW}, {"cow.jpg": COW} | sheet("cow.jpg,Daisy")),
        ({"a.jpg": COW} | sheet("a.jpg,Dasy"), {"a.jpg": COW} | sheet("a.jpg,Daisy")),
        ({"IMG_1.jpg": COW}, {"Daisy.jpg": COW}),
        ({"IMG_1.jpg": COW}, {"IMG_1.jpg": COW, "IMG_1.jpg.json": b'{"description": "Daisy"}'}),
        ({"farm/IMG_1.JPG": COW}, sheet("img_1,Daisy")),
    ],
    ids=["sheet", "over a name", "corrected", "renamed file", "sidecar", "sheet alone"],
)
def test_a_card_gets_its_name(add, first, later):
    deck = add(first).deck
    result = add(later, into=deck.id)
    assert (names(result), result.cards, result.skipped) == ([("Daisy",)], (), ())
    assert result.renamed == {deck.cards[0].id: deck.cards[0].answers}
    assert add(later, into=deck.id).renamed == {}


def test_a_name_given_by_hand_or_by_a_sheet_stays(add, library):
    deck = add({"cow.jpg": COW, "owl.jpg": OWL} | sheet("owl.jpg,Hoot")).deck
    library.update_card(deck.id, replace(deck.cards[0], answers=("Bella",)))
    result = add({"cow.jpg": COW, "owl.jpg": OWL} | sheet("cow.jpg,Daisy"), into=deck.id)
    assert names(result) == [("Bella",), ("Hoot",)] and len(result.skipped) == 2


def test_in_an_old_deck_only_a_files_own_name_gives_way(add, library):
    deck = add({"cow.jpg": COW, "owl.jpg": OWL} | sheet("owl.jpg,Hoot")).deck
    library.update_entries(deck.id, lambda entry: replace(entry, file_key=""))
    rows = sheet("cow.jpg,Daisy", "owl.jpg,Olga")
    result = add({"cow.jpg": COW, "owl.jpg": OWL} | rows, into=deck.id)
    assert names(result) == [("Daisy",), ("Hoot",)]


def test_a_sheet_alone_names_neither_of_two_files_of_one_name(add, library, tmp_path):
    deck = add({"a/IMG_1.jpg": COW, "b/IMG_1.jpg": OWL}).deck
    path = write(tmp_path, sheet("IMG_1.jpg,Daisy")) / "answers.csv"
    result = import_pictures(library, [path], into=deck.id)
    assert names(result) == [(), ()] and "with their folder" in reasons(result)["answers.csv"]
