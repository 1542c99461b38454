"""Random clicks, keys, resizes and double clicks on the real window.

    python -m tests.sturdiness.monkey --actions 100000 --seed 1

Now and then phones play along. It fails on any exception, any Qt warning, and any place that the
home screen cannot be reached from. The system's file dialog is replaced by one that picks at once.
"""

import argparse
import os
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random
from unittest.mock import patch

from PySide6.QtCore import QEvent, QMimeData, QPoint, QRect, Qt, QUrl, qInstallMessageHandler
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QPlainTextEdit, QWidget

from macroscope_desktop.backup.writing import write_backup
from macroscope_desktop.decks.sets import card_sets
from macroscope_desktop.family.household import Household
from macroscope_desktop.sessions.computers import Computers
from macroscope_desktop.storage import files
from macroscope_desktop.ui.kit import focus, motion
from macroscope_desktop.ui.kit.buttons import main_button
from macroscope_desktop.ui.screens.decks.review import Review
from macroscope_desktop.ui.screens.decks.self_test import game_without_its_deck
from macroscope_desktop.ui.screens.home.page import Home
from macroscope_desktop.ui.shared import printing
from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shell import app, language
from macroscope_desktop.ui.shell.window import MainWindow
from tests.sturdiness.phones import RandomPhones
from tests.sturdiness.pictures import picture_folder
from tests.ui.family.games import FAMILY, file_away, junior_game, random_games

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
KEYS = (
    *[Key.Key_Tab, Key.Key_Space, Key.Key_Return] * 4,
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Backtab, Key.Key_Delete),
    *(Key.Key_Backspace, Key.Key_Home, Key.Key_End, Key.Key_PageDown, Key.Key_A, Key.Key_5),
)
RARE_KEYS = (Key.Key_Escape, Key.Key_Escape, Key.Key_F1, Key.Key_F11)
TEXTS = ("<b>Ada</b>", "CON", "../x", "=1+1", "{name}", "Zoë 🦊", "  ", "cat", "a dog", "W" * 70)
WAYS_OUT = ("leave", "back", "home", "rules")
WITH_PHONES = ("all-at-once", "draw-and-guess", "break-the-code")


class Monkey(Driver):
    def __init__(self, shell, chance, folder, pictures=5):
        super().__init__(shell)
        self.chance = chance
        self.visited = Counter()
        self.pictures = picture_folder(folder / "Pictures", pictures, chance)
        self.phones = RandomPhones(self, chance, self.pictures)
        self._ways = {
            self.phones.act: 0,
            self.click_control: 50,
            self.click_main: 14,
            self.point_and_wait: 6,
            self.click_anywhere: 8,
            self.double_click: 6,
            self.drag: 3,
            self.press_key: 14,
            self.hold_key: 1,
            self.type_text: 3,
            self.resize: 0.4,
            self.rare_key: 0.5,
            self.drop: 0.2,
            self.wait: 1,
        }

    @property
    def window(self):
        return self.shell.windowHandle()

    def act(self):
        [way] = self.chance.choices(list(self._ways), list(self._ways.values()))
        way()
        self.process_events()
        self.visited[type(self.shell.layer).__name__] += 1

    def anywhere(self):
        width, height = self.window.size().toTuple()
        return QPoint(self.chance.randrange(1, width), self.chance.randrange(1, height))

    def on_control(self):
        """Seldom one that leaves the screen, or it would never get far into a game."""
        controls = list(focus.controls(self.shell.layer))
        weights = [0.03 if control.objectName() in WAYS_OUT else 1 for control in controls]
        self.expect(controls, "there is something to press")
        return self.on(*self.chance.choices(controls, weights))

    def on(self, control):
        x, y = (round(side * self.chance.uniform(0.1, 0.9)) for side in control.size().toTuple())
        point = control.mapTo(self.shell, QPoint(x, y))
        return point if QRect(QPoint(), self.window.size()).contains(point) else self.anywhere()

    def click_control(self):
        self.click(self.on_control())

    def click_main(self):
        if button := main_button(self.shell.layer):
            self.click(self.on(button))

    def point_and_wait(self):
        """Point at a control, let the app get some way with preloading, and perhaps click."""
        controls = list(focus.controls(self.shell.layer))
        self.point_at(point := self.on(self.chance.choice(controls or [self.shell])))
        for moving in motion.motions(self.shell):
            moving.finish()
        for _ in range(self.chance.choice((3, 30, 300))):
            if self.shell.preloader.isActive():
                self.shell.preloader.start(0)
                self.process_events()
        if self.chance.random() < 0.6:
            self.click(point)

    def click_anywhere(self):
        button = self.chance.choice((LEFT, LEFT, LEFT, Qt.MouseButton.RightButton))
        QTest.mouseClick(self.window, button, pos=self.anywhere())

    def double_click(self):
        QTest.mouseDClick(self.window, LEFT, pos=self.on_control())

    def drag(self):
        QTest.mousePress(self.window, LEFT, pos=self.on_control())
        for _ in range(3):
            self.process_events()
            QTest.mouseMove(self.window, end := self.on_control())
        QTest.mouseRelease(self.window, LEFT, pos=end)

    def press_key(self):
        self.key(self.chance.choice(KEYS))

    def rare_key(self):
        if self.chance.random() < 0.3:
            key = self.chance.choice((Key.Key_Z, Key.Key_V, Key.Key_A))
            QTest.keyClick(self.window, key, Qt.KeyboardModifier.ControlModifier)
        else:
            self.key(self.chance.choice(RARE_KEYS))

    def hold_key(self):
        key = self.chance.choice(KEYS)
        QTest.keyPress(self.window, key)
        for _ in range(3):
            repeat = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", True)
            QApplication.sendEvent(self.window, repeat)
            self.process_events()
        QTest.keyRelease(self.window, key)

    def type_text(self):
        controls = focus.controls(self.shell.layer)
        if fields := [each for each in controls if isinstance(each, QLineEdit | QPlainTextEdit)]:
            self.click(self.on(self.chance.choice(fields)))
            self.retype(self.chance.choice(TEXTS))

    def resize(self):
        if not self.shell.isFullScreen():
            self.shell.resize(self.chance.randint(1024, 1920), self.chance.randint(600, 1080))

    def drop(self):
        offered = QMimeData()
        written = sorted(self.pictures.parent.glob("exported.*"))  # saves, backups, decks…
        offered.setUrls([QUrl.fromLocalFile(self.chance.choice([self.pictures, *written]))])
        if not self.shell.sheets:
            self.shell.screens[-1].receive(offered)

    def wait(self):
        time.sleep(0.02)

    def enter_the_review(self):
        """Import the pictures and review them, which random clicks seldom get to."""
        self.find_the_way_home()
        offered = QMimeData()
        offered.setUrls([QUrl.fromLocalFile(self.pictures)])
        self.shell.screens[-1].receive(offered)
        self.press("review")

    def use_phones(self, where):
        """Go where phones have something to do, and let them act too. If nowhere, they rest."""
        self._ways[self.phones.act] = 150 if where else 0
        if where == "photos":
            self.shell.router.send_photos()
        elif where:
            start_game(self, where)

    def find_the_way_home(self):
        """By Esc or a table's Home button, and by the buttons of whatever they bring up."""
        for _ in range(200):
            if isinstance(self.shell.layer, Home):
                return
            self.key(Key.Key_Escape)
            if leave := self.controls().get("leave"):
                self.click(self.on(leave))
            if self.shell.sheets and self.chance.random() < 0.5:
                self.click_control()
            self.wait()
        self.expect(False, "there is a way home")


def start_game(driver, game):
    """Go from the home screen to a new game's table, with whoever is seated."""
    driver.press(*(("macroscope", "way-at-once") if game == "all-at-once" else (game,)))
    for seat in driver.pressable("seat-") * 2:
        if not driver.can_press("play"):  # too few or too many are seated
            driver.press(seat)
    driver.press("play")


def dialogs_pick_at_once(folder, pictures):
    def pick(dialog):
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            picked = [folder / f"exported.{dialog.defaultSuffix()}"]
        elif dialog.fileMode() == QFileDialog.FileMode.ExistingFile:
            picked = [folder / "exported.macrobackup"]
        elif dialog.fileMode() == QFileDialog.FileMode.Directory:
            picked = [pictures]
        else:
            picked = [*sorted(pictures.iterdir())[:2], *folder.glob("*.macrodeck")]
        dialog.selectedFiles = lambda: list(map(str, picked))
        dialog.accepted.emit()
        dialog.deleteLater()

    return patch.object(QFileDialog, "open", pick)


def run(actions, seed, review=0.1, phones=0.25):
    """Returns the faults, how many actions ended on each kind of screen, and the phones' counts."""
    faults = []

    def warned(kind, context, text):
        if "does not support raise" not in text:  # offscreen, at a tool tip
            faults.append(Warning(text))

    app.application()
    with tempfile.TemporaryDirectory() as temporary, ExitStack() as stack:
        folder = Path(temporary)
        stack.enter_context(patch.dict(os.environ, MACROSCOPE_PHONES_ADDRESS="127.0.0.1:0"))
        stack.enter_context(patch.object(Computers, "pace", 0.01))
        stack.enter_context(patch.object(printing, "printer_names", list))  # it prints nothing
        stack.enter_context(patch.object(sys, "excepthook", lambda _, e, __: faults.append(e)))
        stack.callback(qInstallMessageHandler, qInstallMessageHandler(warned))
        stack.callback(language.switch_to, "en")
        stack.enter_context(
            patch.object(MainWindow, "close", lambda _: None)
        )  # the monkey never quits
        household = Household(folder / "Семья data")
        if seed % 2:  # a family with a history, so that there are podiums and stickers to press
            farm = junior_game(FAMILY[:1], [(0, card, 5) for card in card_sets()["farm"].cards])
            household.enrol(FAMILY[:3])
            file_away(household.folder, [farm, *random_games(12)])
            write_backup(household.folder, folder / "exported.macrobackup")
        (folder / "exported.macrogame").write_bytes(files.encode(game_without_its_deck()))
        shell = MainWindow(household)
        shell.show()
        monkey = Monkey(shell, Random(seed), folder)
        stack.enter_context(dialogs_pick_at_once(folder, monkey.pictures))
        due, reviews = 0, False
        for done in range(actions):
            monkey.act()
            if done >= due:
                monkey.find_the_way_home()
                phoning = monkey.chance.random() < phones
                monkey.use_phones(phoning and monkey.chance.choice((*WITH_PHONES * 2, "photos")))
                reviews = not phoning and monkey.chance.random() < review
                due = done + monkey.chance.choice((40, 150, 600))
            if reviews and not any(isinstance(screen, Review) for screen in shell.screens):
                monkey.enter_the_review()
            if faults:
                break
        monkey.phones.close()
        QWidget.close(shell)
        monkey.settle()
        shell.deleteLater()
        monkey.process_events()
    return faults, monkey.visited, monkey.phones.counts


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--actions", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--review", type=float, default=0.1, help="the share of trips that stay in a deck's review"
    )
    parser.add_argument("--phones", type=float, default=0.25, help="the share of trips with phones")
    faults, visited, by_phone = run(**vars(parser.parse_args()))
    for fault in faults[:3]:
        traceback.print_exception(fault)
    print(f"{visited.total()} actions, {len(faults)} faults, on {dict(visited.most_common())}")
    print(f"By phone: {dict(by_phone)}")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
