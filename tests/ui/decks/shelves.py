"""Decks to test with, and ways of working the deck manager."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from macroscope_desktop.decks.importing.job import import_pictures
from macroscope_desktop.decks.importing.results import Pasted
from macroscope_desktop.sessions.pictures import all_decks
from tests.decks.family import photo
from tests.ui.audit import accessible_text

ANIMALS = ("red panda", "Éléphant", "otter")


def make_deck(driver, name="Zoo", answers=ANIMALS, pictures=()):
    """An answer of "" makes a card with none."""
    pictures = pictures or [photo() for _ in answers]
    items = [Pasted(data, (answer,)) for data, answer in zip(pictures, answers, strict=True)]
    return import_pictures(driver.shell.household.library, items, name=name).deck


def decks(driver):
    """As they are on the disk, once every change has been made."""
    driver.settle()
    return {deck.name: deck for deck in driver.shell.household.library.decks()}


def names(driver, deck="Zoo"):
    return [card.name for card in decks(driver)[deck].cards]


def told(driver, words):
    driver.settle()
    return any(words in text for text in accessible_text(driver.shell))


def open_deck(driver, deck):
    driver.shell.home()
    driver.press("decks")
    driver.pick("decks", [each.id for each in all_decks(driver.shell.household)].index(deck.id))


def edit(driver, deck, row=0):
    open_deck(driver, deck)
    driver.press("show")
    driver.pick("cards", row)
    driver.settle()
    return driver.shell.layer.editing


def answer_dialog(driver, path):
    [dialog] = [each for each in driver.shell.findChildren(QFileDialog) if each.isVisible()]
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    driver.shell.activateWindow()
    driver.settle()


def drag(driver, name, *shares, touch=False):
    """Through places on a control, each given as shares of its width and height."""
    control, window = driver.find(name), driver.shell.windowHandle()
    places = (QPoint(round(x * control.width()), round(y * control.height())) for x, y in shares)
    first, *rest = [control.mapTo(driver.shell, place) for place in places]
    if touch:
        finger = QTest.createTouchDevice()
        QTest.touchEvent(window, finger, False).press(0, first).commit()
        for point in rest:
            QTest.touchEvent(window, finger, False).move(0, point).commit()
        QTest.touchEvent(window, finger, False).release(0, rest[-1]).commit()
    else:
        QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=first)
        for point in rest:
            QTest.mouseMove(window, point)
        QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=rest[-1])
    driver.process_events()


def control_key(driver, key):
    QTest.keyClick(driver.shell.windowHandle(), key, Qt.KeyboardModifier.ControlModifier)
    driver.settle()


def scribble(driver):
    if driver.keyboard:
        driver.press("paper")  # Space puts the pen down
        driver.key(*[Qt.Key.Key_Left] * 8, *[Qt.Key.Key_Up] * 8, Qt.Key.Key_Space)
    else:
        drag(driver, "paper", (0.5, 0.5), (0.3, 0.5), (0.3, 0.3))
