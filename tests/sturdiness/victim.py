"""The app, kept busy until `kills` ends it. It reports on stdout, one JSON list a line."""

import json
import sys
import time
import zlib
from itertools import count
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from macroscope_desktop.backup.writing import write_backup
from macroscope_desktop.cli import main
from macroscope_desktop.decks.importing.job import import_pictures
from macroscope_desktop.decks.library import Library
from macroscope_desktop.decks.sets import card_sets
from macroscope_desktop.family import backup_job
from macroscope_desktop.family.prizes import award
from macroscope_desktop.rules.record import GAMES
from macroscope_desktop.sessions.computers import Computers
from macroscope_desktop.storage import files
from macroscope_desktop.storage.store import StoredValue
from macroscope_desktop.ui.screens.album import self_test as album
from macroscope_desktop.ui.screens.album.scene_page import ScenePage
from macroscope_desktop.ui.screens.break_the_code.puzzles.screen import PuzzleScreen
from macroscope_desktop.ui.screens.break_the_code.self_test import ask_for_help, follow_the_hand
from macroscope_desktop.ui.screens.decks.self_test import drop
from macroscope_desktop.ui.screens.settings import backup
from macroscope_desktop.ui.shared.table.screen import TableScreen
from macroscope_desktop.ui.shell.window import MainWindow
from tests.sturdiness.monkey import WITH_PHONES, Monkey, dialogs_pick_at_once, start_game
from tests.ui.decks.shelves import open_deck
from tests.ui.family.games import FAMILY, file_away, random_games

PICTURES = 12
EDITED = "Edited"
RESTORED_THINGS = 14  # two decks and twelve games


def fingerprint(save):
    return zlib.crc32(msgspec.json.encode((save.moves, save.extras)))


def backup_file(data):
    return data.with_name(f"{data.name}.macrobackup")


def incoming_file(data):
    return data.with_name("another family.macrobackup")


def file_fingerprint(path):
    return zlib.crc32(path.read_bytes()) if path.exists() else None


def report(*line):
    print(json.dumps(line), flush=True)


def report_saves(household):
    keep = household.saves.keep

    def keep_and_report(save):
        report("save", save.id, fingerprint(save), household.writer._idle.is_set())
        keep(save)

    household.saves.keep = keep_and_report


def report_values(household):
    """Report each small file, such as the album or the puzzles, before and after every change."""
    store, seen = StoredValue.store, set()

    def store_and_report(stored, value):
        if (path := stored._path) not in seen:
            seen.add(path)
            report("value", path.name, file_fingerprint(path), True)
        report("value", path.name, zlib.crc32(files.encode(value)), household.writer._idle.is_set())
        store(stored, value)

    StoredValue.store = store_and_report


def at_random(monkey, kind, *ways):
    """Act for as long as a screen of this kind is on top."""
    monkey.wait_for(lambda: isinstance(monkey.shell.screens[-1], kind), "the screen opens")
    while isinstance(monkey.shell.screens[-1], kind):
        monkey.chance.choice(ways or (monkey.click_control, monkey.click_main))()
        yield
        time.sleep(0.03)  # still far quicker than a person


def play(monkey):
    while True:
        monkey.shell.home()
        if (way := monkey.chance.random()) < 0.5 and monkey.can_press("continue"):
            monkey.press("continue")
        elif way < 0.9:
            start_game(monkey, monkey.chance.choice(sorted(GAMES)))
        else:
            monkey.press("puzzles", "daily-0")
        yield from at_random(monkey, TableScreen)


def phoning(monkey):
    """The app counts as busy once it has carried out a phone's command."""
    phones = monkey.phones
    while True:
        monkey.shell.home()
        start_game(monkey, game := monkey.chance.choice(WITH_PHONES))
        for _ in at_random(monkey, TableScreen, *[phones.act] * 5, monkey.click_main):
            if phones.counts[game]:
                yield


def first_steps(monkey):
    while True:
        monkey.shell.home()
        monkey.press("puzzles", "first-steps", "play")
        follow_the_hand(monkey)
        yield


def sticking(monkey):
    household = monkey.shell.household
    household.enrol(household.family or FAMILY[:1])
    for card in card_sets()["farm"].cards:
        award(household, household.family[0], f"kills/{card}", among=[card])
    while True:
        monkey.shell.home()
        album.enter(monkey)._open_scene(card_sets()["farm"])
        yield from at_random(monkey, ScenePage, monkey.click_control, monkey.drag)


def drawing(monkey):
    while True:
        monkey.shell.home()
        monkey.press("decks", "draw")
        yield from at_random(monkey, type(monkey.shell.layer), monkey.drag)


def importing(monkey):
    while True:
        monkey.shell.home()
        yield
        drop(monkey, monkey.pictures)
        monkey.find("play")


def editing(monkey):
    library = monkey.shell.household.library
    deck = import_pictures(library, [monkey.pictures], name=EDITED).deck
    report("edited", deck.id)
    while True:
        monkey.shell.home()
        open_deck(monkey, library.deck(deck.id))
        yield
        for _ in range(PICTURES):
            monkey.pick("cards", monkey.chance.randrange(PICTURES - 1))
            monkey.settle()
            monkey.type("answer", str(monkey.chance.random()))
            monkey.press("turn-right", "done", "lines", "pick")
            monkey.pick("cards", 0)
            monkey.press("delete-cards")
            monkey.settle()
            monkey.press("undo")
            monkey.settle()
            monkey.press(*monkey.pressable("pick-done"))


def reviewing(monkey):
    """Name each card in the review screen, and report the names that have been stored."""
    library = monkey.shell.household.library
    deck = import_pictures(library, [monkey.pictures], name=EDITED).deck
    report("edited", deck.id)
    open_deck(monkey, deck)
    monkey.press("review")
    monkey.settle()
    for number in range(PICTURES - 1):
        card = monkey.shell.layer.editing.card
        monkey.type("answer", f"name {number}")
        monkey.press(monkey.chance.choice(("turn-left", "zoom-in", "auto-crop")), "next")
        monkey.settle()
        report("named", deck.id, card.id, f"name {number}")
        yield
    monkey.wait_for(lambda: False, "the app is killed")


def framing(monkey):
    framer = monkey.shell.household.deck_changes.framer
    framer.stored.connect(lambda: report("busy"))
    while True:
        monkey.shell.home()
        drop(monkey, monkey.pictures)
        monkey.find("play")
        monkey.settle()
        monkey.expect(framer.is_running, "the photos are being framed")
        monkey.wait_for(lambda: not framer.is_running, "framing ends")
        yield


def puzzling(monkey):
    while True:
        monkey.shell.home()
        monkey.press("puzzles", "endless-1")
        monkey.find("hint")
        solving = monkey.screen(PuzzleScreen).solving
        while not all(solving.sight().desk.pad.code.settled):
            ask_for_help(monkey)
            yield
            time.sleep(0.03)
        monkey.press("guess")


def backing_up(monkey):
    for made in count():
        backup.back_up(monkey.shell, backup_file(monkey.shell.household.folder))
        if made or monkey.chance.random() < 0.5:  # so the first backup is killed too
            yield
        monkey.press("ok")
        report("backed up")


def restoring(monkey):
    """Restore another family's backup. The app counts as busy once the merge has begun."""
    folder, path = monkey.pictures.with_name("other"), incoming_file(monkey.shell.household.folder)
    for name in ("Ours", "Grandma's"):
        import_pictures(Library(folder), [monkey.pictures], name=name)
    mark = monkey.chance.getrandbits(32)
    file_away(folder, [replace(save, id=f"{save.id}-{mark}") for save in random_games(12)])
    path.unlink(missing_ok=True)  # an earlier family's backup would not be replaced
    write_backup(folder, path)
    merge = backup_job.restore

    def report_and_merge(*arguments):
        report("busy")
        return merge(*arguments)

    backup_job.restore = report_and_merge
    while True:
        backup.restore(monkey.shell, path)
        monkey.press("ok")
        yield


def keep_busy(activity, seed, scratch):
    [shell] = [
        window for window in QApplication.topLevelWidgets() if isinstance(window, MainWindow)
    ]
    sys.excepthook = lambda _, error, __: report("fault", repr(error))
    report_saves(shell.household)
    report_values(shell.household)
    monkey = Monkey(shell, Random(seed), scratch, PICTURES)
    monkey.expect(not shell.sheets, "the restart has nothing to complain of")
    with dialogs_pick_at_once(scratch, monkey.pictures):
        for _ in globals()[activity](monkey):
            report("busy")


if __name__ == "__main__":
    Computers.pace = 0.05
    QApplication.exec = lambda *_: keep_busy(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
    main([])
