"""The app, kept busy until `kills` ends it. It reports on stdout, one JSON list a line."""

import json
import sys
import time
import zlib
from pathlib import Path
from random import Random

import msgspec
from PySide6.QtWidgets import QApplication

from macroscope_desktop.cli import main
from macroscope_desktop.controllers.session import Session
from macroscope_desktop.rules.record import GAMES
from macroscope_desktop.ui.screens.decks.self_test import drop
from macroscope_desktop.ui.shared.table.screen import TableScreen
from macroscope_desktop.ui.shell.window import MainWindow
from tests.sturdiness.monkey import Monkey, dialogs_pick_at_once
from tests.ui.decks.shelves import open_deck

PICTURES = 12
EDITED = "Edited"


def fingerprint(save):
    return zlib.crc32(msgspec.json.encode((save.moves, save.extras)))


def report(*line):
    print(json.dumps(line), flush=True)


def report_saves(household):
    keep = household.saves.keep

    def keep_and_report(save):
        report("save", save.id, fingerprint(save), household.writer._idle.is_set())
        keep(save)

    household.saves.keep = keep_and_report


def play(monkey):
    while True:
        monkey.shell.home()
        if monkey.chance.random() < 0.6 and monkey.can_press("continue"):
            monkey.press("continue")
        else:
            monkey.press(monkey.chance.choice(sorted(GAMES)), "play")
        monkey.expect(isinstance(monkey.shell.screens[-1], TableScreen), "the game opens")
        yield
        while isinstance(monkey.shell.screens[-1], TableScreen):
            monkey.chance.choice((monkey.click_control, monkey.click_main))()
            time.sleep(0.03)  # still far quicker than a person


def importing(monkey):
    while True:
        monkey.shell.home()
        yield
        drop(monkey, monkey.pictures)
        monkey.find("play")


def editing(monkey):
    from macroscope_desktop.decks.importing import import_pictures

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


def keep_busy(activity, seed, scratch):
    [shell] = [
        window for window in QApplication.topLevelWidgets() if isinstance(window, MainWindow)
    ]
    sys.excepthook = lambda _, error, __: report("fault", repr(error))
    report_saves(shell.household)
    monkey = Monkey(shell, Random(seed), scratch, PICTURES)
    monkey.expect(not shell.sheets, "the restart has nothing to complain of")
    with dialogs_pick_at_once(scratch, monkey.pictures):
        for _ in globals()[activity](monkey):
            report("busy")


if __name__ == "__main__":
    Session.pace = 0.05
    QApplication.exec = lambda *_: keep_busy(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
    main([])
