import errno
import json
import os
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from macroscope_desktop.decks import builtin, exporting, manifest
from macroscope_desktop.decks.cards import BUILTIN, Crop, CropBy, Kind, Subject
from macroscope_desktop.decks.doubts import windows_showing
from macroscope_desktop.decks.importing.job import import_pictures
from macroscope_desktop.decks.library import Library
from macroscope_desktop.decks.photos import plain_square
from macroscope_desktop.words import Refusal
from tests.decks.family import (
    SAMPLES,
    contents,
    mutated,
    photo,
    quartered,
    reasons,
    saved,
    unzipped,
    zipped,
)
from tests.sturdiness.fuzzing import tries


@pytest.fixture
def file(library, zoo, tmp_path):
    edited = replace(zoo.cards[0], answers=("Ameise", "蟻"), crop=Crop(0.4, 0.6, 3), turns=3)
    library.update_card(zoo.id, edited)
    assert library.export(zoo.id, tmp_path / "out" / "sent.macrodeck") == []
    return tmp_path / "out" / "sent.macrodeck"


@pytest.fixture
def elsewhere(tmp_path):
    return Library(tmp_path / "another computer")


def essence(deck):
    cards = [(replace(card, image=""), Path(card.image).read_bytes()) for card in deck.cards]
    return deck.name, cards


@pytest.mark.parametrize("name", ["sent.macrodeck", "sent.zip", "no extension"])
def test_a_deck_imports_whole(library, zoo, file, elsewhere, name):
    result = import_pictures(elsewhere, [file.rename(file.with_name(name))])
    assert essence(result.deck) == essence(library.deck(zoo.id))
    assert result.skipped == ()


@pytest.mark.parametrize("author", [CropBy.HAND, CropBy.UNKNOWN])
@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("crop", [Crop(0.2, 0.25, 0.3), Crop(0.05, 0.1, 0.6)])
def test_what_was_cropped_away_by_hand_stays_at_home(
    library, add, elsewhere, tmp_path, crop, turns, author
):
    deck = add({"owl.png": saved(quartered((400, 300)), "PNG")}).deck
    subject = Subject(Kind.THING, Crop(0.5, 0.5, 1), "ab")
    fields = {"crop": crop, "turns": turns, "crop_by": author, "subject": subject}
    [ours] = library.update_entries(deck.id, lambda entry: replace(entry, **fields)).cards
    library.export(deck.id, tmp_path / "a.macrodeck")
    [theirs] = import_pictures(elsewhere, [tmp_path / "a.macrodeck"]).deck.cards
    with Image.open(theirs.image) as picture:
        assert len(picture.getcolors()) == 1 and max(picture.size) <= 130
    assert theirs.subject == Subject(Kind.THING)
    difference = ImageChops.difference(plain_square(ours, 60), plain_square(theirs, 60))
    assert max(ImageStat.Stat(difference).mean) < 3


def test_an_export_names_no_deleted_card(library, zoo, file):
    library.remove_cards(zoo.id, [zoo.cards[1].id])
    library.export(zoo.id, file)
    assert len(unzipped(file)) == 3 and b'"bee"' not in unzipped(file)["deck.json"]


def test_a_copied_deck_folder_imports_whole(library, data, zoo, elsewhere):
    library.remove_cards(zoo.id, [zoo.cards[0].id])
    result = import_pictures(elsewhere, [data / "decks" / zoo.id])
    assert essence(result.deck) == essence(library.deck(zoo.id))


def test_cards_that_the_deck_has_are_not_added_again(library, zoo, file):
    library.remove_cards(zoo.id, [zoo.cards[1].id])
    result = import_pictures(library, [file], into=zoo.id)
    assert [added.card.name for added in result.cards] == ["bee"]
    assert set(reasons(result).values()) == {"This picture is already in the deck."}


def test_the_first_file_format_opens(library):
    deck = import_pictures(library, [SAMPLES / "deck-1.macrodeck"]).deck
    assert deck.name == "Küche"
    assert [card.answers for card in deck.cards] == [("Löffel", "spoon"), ()]
    assert (deck.cards[0].crop, deck.cards[0].turns) == (Crop(0.25, 0.5, 0.75), 1)


@pytest.mark.parametrize("name", ["sent.macrodeck", "sent.zip"])
def test_a_newer_file_is_refused_by_name(file, elsewhere, name):
    path = file.with_name(name)
    path.write_bytes(zipped(unzipped(file) | {"deck.json": '{"format": 2}'}))
    result = import_pictures(elsewhere, [path])
    assert result.deck is None
    assert "newer version" in result.skipped[0].reason


def test_a_bad_picture_costs_only_its_card(file, elsewhere):
    files = unzipped(file)
    listed = json.loads(files["deck.json"])
    huge = saved(Image.new("1", (1601, 1)), "PNG")
    files[listed["cards"][0]["picture"]] += b"changed"
    listed["cards"][1]["picture"] = name = manifest.picture_name(huge)
    file.write_bytes(zipped(files | {name: huge, "deck.json": json.dumps(listed)}))
    result = import_pictures(elsewhere, [file])
    assert [card.name for card in result.deck.cards] == ["cat"]
    assert len(result.skipped) == 2


def test_a_damaged_picture_is_left_out_and_named(library, zoo, file):
    Path(zoo.cards[1].image).write_bytes(b"rot")
    assert [card.name for card in library.export(zoo.id, file)] == ["bee"]
    assert len(unzipped(file)) == 3


def test_a_failed_export_keeps_the_old_file(library, zoo, file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    before = contents(file.parent)
    with pytest.raises(Refusal, match="no cards"):
        library.export(library.create("Empty").id, file)
    with pytest.raises(Refusal, match="is a folder"):
        library.export(zoo.id, file.parent)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refusal, match="disk is full"):
        library.export(zoo.id, file)
    assert contents(file.parent) == before


def test_the_built_in_deck_exports_as_pictures_with_their_credit(
    library, tmp_path, monkeypatch, qapp
):
    whole = builtin.builtin_deck()
    monkeypatch.setattr(exporting, "builtin_deck", lambda _: replace(whole, cards=whole.cards[:2]))
    library.export(BUILTIN, tmp_path / "a.macrodeck")
    deck = import_pictures(library, [tmp_path / "a.macrodeck"]).deck
    assert [card.answers for card in deck.cards] == [card.answers for card in whole.cards[:2]]
    assert all(windows_showing(card) > 5 for card in deck.cards)
    library.export(deck.id, tmp_path / "b.macrodeck")
    assert b"Noto Emoji" in unzipped(tmp_path / "b.macrodeck")["deck.json"]


def test_fuzzed_deck_files_import_or_are_refused(file, elsewhere):
    chance, sound, files, made = Random(2), file.read_bytes(), unzipped(file), 0
    for turn in range(tries(150)):
        changed = files | {"deck.json": mutated(files["deck.json"], chance)}
        file.write_bytes(zipped(changed) if turn % 2 else mutated(sound, chance))
        with suppress(Refusal):
            result = import_pictures(elsewhere, [file])
            assert result.cards or result.skipped
            made += bool(result.deck)
    assert 0 < made == len(elsewhere.decks()) < tries(150)
    assert elsewhere.problems() == []


@pytest.mark.parametrize(
    "other", [photo(), b"milk", zipped({"deck.json": "{}", "tax.txt": "1"})], ids=len
)
def test_an_export_replaces_only_a_deck_file_or_an_empty_one(library, zoo, tmp_path, other):
    path = tmp_path / "cow.jpg"
    path.write_bytes(other)
    with pytest.raises(Refusal, match="not a deck file"):
        library.export(zoo.id, path)
    assert path.read_bytes() == other
    path.write_bytes(b"")
    library.export(zoo.id, path)
    library.export(library.rename(zoo.id, "Ark").id, path)
    assert b"Ark" in unzipped(path)["deck.json"]
