import errno
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from macroscope_desktop.decks import library as library_module
from macroscope_desktop.decks.cards import Crop, CropBy
from macroscope_desktop.decks.importing.job import import_pictures
from macroscope_desktop.decks.importing.results import Pasted
from macroscope_desktop.decks.library import Library
from macroscope_desktop.decks.sweeping import locked
from macroscope_desktop.words import Refusal
from tests.decks.family import SAMPLES, contents, mutated, photo, use_on, write
from tests.sturdiness.fuzzing import tries


def names(deck):
    return [card.name for card in deck.cards]


def listing(data, deck):
    return data / "decks" / deck.id / "deck.json"


def test_looking_writes_nothing_and_loads_no_heavy_module(data):
    script = (
        "import sys, pathlib, macroscope_desktop.decks.library as entry;"
        "entry.Library(pathlib.Path(sys.argv[1])).decks();"
        "print({'PIL', 'numpy', 'PySide6'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, data], text=True) == "set()\n"
    assert not data.exists()


@pytest.mark.parametrize("name", ["CON", "../x", "<b>x</b>", "a/b\\c:", "{name}", "Семья 🐈"])
def test_a_name_stays_text(library, data, name):
    deck = library.create(name)
    assert [each.name for each in Library(data).decks()] == [name]
    assert list(contents(data.parent)) == [f"{data.name}/decks/{deck.id}/deck.json"]


def test_a_name_is_one_line_and_never_empty(library, zoo):
    assert library.rename(zoo.id, " Big\n\0 zoo\ud800 ").name == "Big zoo"
    assert library.rename(zoo.id, "x" * 500).name == "x" * 100
    with pytest.raises(Refusal, match="needs a name"):
        library.rename(zoo.id, " \t")


@pytest.mark.parametrize("deck_id", ["", ".", "..", "../decks", "a/b", "\0", "nowhere", "builtin"])
def test_an_id_is_never_a_path(library, zoo, deck_id):
    for action in (library.deck, library.delete, library.restore):
        with pytest.raises(Refusal, match="no longer there"):
            action(deck_id)


def test_decks_are_read_again_only_when_they_change(library, data, zoo):
    assert library.decks()[0] is library.decks()[0]
    Library(data).rename(zoo.id, "Ark")
    assert library.decks()[0].name == "Ark"


def test_a_card_is_edited_and_its_picture_left_alone(library, data, zoo):
    before = Path(zoo.cards[1].image).stat()
    edited = replace(
        zoo.cards[1], answers=(" wasp ", "", "Wasp", "bug"), crop=Crop(0, 1, 2), turns=-1
    )
    library.update_card(zoo.id, edited)
    assert Library(data).deck(zoo.id).cards[1] == replace(
        edited, answers=("wasp", "bug"), turns=3, crop_by=CropBy.HAND
    )
    assert Path(edited.image).stat().st_mtime_ns == before.st_mtime_ns
    assert library.update_card(zoo.id, zoo.cards[1]).cards == zoo.cards


@pytest.mark.parametrize("change", [{"crop": Crop(float("nan"), 0, 1)}, {"id": "gone"}])
def test_an_impossible_edit_is_refused(library, zoo, change):
    with pytest.raises(Refusal):
        library.update_card(zoo.id, replace(zoo.cards[0], **change))
    assert library.decks() == [zoo]


def test_removed_cards_return_to_their_places(library, zoo):
    removed = library.remove_cards(zoo.id, [zoo.cards[2].id, zoo.cards[0].id])
    library.sweep()
    assert names(library.deck(zoo.id)) == ["bee"]
    assert library.restore_cards(zoo.id, removed) == zoo
    assert library.restore_cards(zoo.id, removed) == zoo


def test_a_deleted_deck_returns(library, data, zoo):
    library.delete(zoo.id)
    library.sweep()
    assert library.decks() == []
    assert library.restore(zoo.id) == zoo


def test_a_sweep_spares_a_running_import(library, data):
    with library.draft() as draft:
        (draft / "picture").touch()
        Library(data).sweep()
        assert (draft / "picture").exists()
    assert contents(data) == {}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('{"format": 1, "name": "x"', "damaged"),
        ('{"format": 2, "shape": []}', "newer version"),
        ('{"format": 1, "name": "x", "cards": [{"id": "1", "picture": "../a.jpg"}]}', "cards[0]"),
        (None, "no deck.json"),
    ],
)
def test_a_broken_deck_is_named_skipped_and_left_alone(library, data, zoo, text, cause):
    other = library.create("Other")
    listing(data, zoo).unlink()
    if text is not None:
        listing(data, zoo).write_text(text)
    before = contents(data)
    use_on(library, range(40))
    with pytest.raises(Refusal):
        library.rename(zoo.id, "New")
    (problem,) = library.problems()
    assert zoo.id in problem and cause in problem
    assert library.decks() == [other]
    assert contents(data) == before


def test_a_lost_picture_is_named_and_can_be_added_again(library, add):
    picture = photo()
    deck = add({"owl.jpg": picture, "pig.jpg": photo()}).deck
    Path(deck.cards[0].image).unlink()
    assert names(library.decks()[0]) == ["pig"]
    assert "lost 1 picture" in library.problems()[0]
    assert add({"IMG_0001.jpg": picture}, into=deck.id).deck == deck


def test_simultaneous_changes_all_land(data, zoo):
    def name(card):
        Library(data).update_card(zoo.id, replace(card, answers=(card.name.upper(),)))
        import_pictures(Library(data), [Pasted(photo(), ("new",))], into=zoo.id)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(name, zoo.cards))
    assert names(Library(data).deck(zoo.id)) == ["ANT", "BEE", "CAT", "new", "new", "new"]


def test_a_stuck_lock_is_a_refusal(library, data, zoo, monkeypatch):
    monkeypatch.setattr(library_module, "_LOCK_TIMEOUT", 0)
    with locked(data / "decks.lock"), pytest.raises(Refusal, match="Another program"):
        library.rename(zoo.id, "Ark")


CHANGES = {
    "create": lambda library, deck: library.create("New"),
    "rename": lambda library, deck: library.rename(deck.id, "Ark"),
    "remove": lambda library, deck: library.remove_cards(deck.id, [deck.cards[0].id]),
    "delete": lambda library, deck: library.delete(deck.id),
    "import": lambda library, deck: import_pictures(library, [Pasted(photo())] * 2),
    "add": lambda library, deck: import_pictures(
        library, [Pasted(photo()), Pasted(photo())], into=deck.id
    ),
}


def before_each_step(monkeypatch, hook):
    """Calls `hook` ahead of every call that makes a change last, or visible."""
    for name in ("fsync", "rename", "replace", "mkdir"):
        real = getattr(os, name)
        monkeypatch.setattr(os, name, lambda *args, real=real: (hook(), real(*args))[1])


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "is full"), (errno.EROFS, "read-only")])
def test_a_disk_that_fails_at_any_step_changes_nothing(library, data, zoo, change, code, cause):
    before = contents(data)
    for allowed in range(100):
        steps = iter(range(allowed))

        def fail(steps=steps):
            if next(steps, None) is None:
                raise OSError(code, os.strerror(code))

        with pytest.MonkeyPatch.context() as patch:
            before_each_step(patch, fail)
            try:
                CHANGES[change](library, zoo)
                break
            except Refusal as why:
                assert cause in str(why)
        assert contents(data) == before
    assert 0 < allowed < 99 and contents(data) != before


@pytest.mark.parametrize("change", CHANGES)
def test_a_kill_at_any_step_leaves_every_deck_whole(library, data, zoo, change):
    """A copy of the folder before each step is what a kill there would leave."""
    moments = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("macroscope_desktop.decks.importing.job._THREADS", 1)
        before_each_step(patch, lambda: moments.append(contents(data)))
        CHANGES[change](library, zoo)

    def summary(decks):
        return [(deck.name, [card.id for card in deck.cards]) for deck in decks]

    whole, seen = (summary([zoo]), summary(library.decks())), []
    for number, files in enumerate(moments):
        survivor = Library(folder := write(data.with_name(f"kill {number}"), files))
        survivor.sweep()
        seen.append(whole.index(summary(survivor.decks())))
        assert survivor.problems() == []
        assert not [name for name in contents(folder) if "draft" in name]
    assert seen == sorted(seen) and set(seen) == {0, 1}


def test_the_first_folder_format_opens(library, data):
    shutil.copytree(SAMPLES / "deck-folder-1", data / "decks" / "sample")
    (deck,) = library.decks()
    assert deck.name == "Küche"
    assert [card.answers for card in deck.cards] == [("Löffel", "spoon"), ()]
    assert (deck.cards[0].crop, deck.cards[0].turns) == (Crop(0.25, 0.5, 0.75), 1)


def test_fuzzed_deck_folders_are_read_or_named(data, zoo):
    chance, sound, read = Random(1), listing(data, zoo).read_bytes(), 0
    odd = (None, -1, 1e308, 10**30, "", "../x", "\ud800", [], [[]], {}, True)
    for turn in range(tries(400)):
        stored = json.loads(sound)
        part = chance.choice([stored, stored["cards"][0], stored["cards"][1]["crop"]])
        part[chance.choice([*part, "turns"])] = chance.choice(odd)
        listing(data, zoo).write_bytes(
            mutated(sound, chance) if turn % 2 else json.dumps(stored).encode()
        )
        library = Library(data)
        assert library.decks() or library.problems()
        read += len(library.decks())
    assert 0 < read < tries(400)
