"""The self-test of the decks: a folder is dropped, framed, reviewed and edited."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage, QPainter
from PySide6.QtWidgets import QApplication

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.decks.faces import face
from macroscope_desktop.decks.subjects import model
from macroscope_desktop.sessions import probe
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui.screens.decks.review import Review

if TYPE_CHECKING:
    from macroscope_desktop.ui.shared.driver import Driver

_NAME = "Self-test"
_RED, _BLUE, _GOLD = QColor(200, 40, 40), QColor(40, 70, 200), QColor(240, 200, 60)


def play(driver: "Driver") -> None:
    """Import two pictures through the window, name and turn them, and check the cards."""
    driver.press("decks")
    driver.look("decks-first-shelf")
    driver.press("back")
    drop(driver, _write_sample_folder(driver.shell.household.folder / _NAME))
    driver.find("play")
    driver.look("decks-imported")
    driver.expect("remarks" in driver.controls(), "the file that is no picture is listed")
    named, unnamed = sorted(_cards(driver), key=lambda card: not card.answers)
    driver.expect((named.answers, unnamed.answers) == (("red panda",), ()), "names are answers")
    driver.expect(_top_left(named) == _RED, "the card shows the picture")
    if model.find():
        driver.wait_for(lambda: all(card.subject for card in _cards(driver)), "both are framed")
    driver.press("review")
    driver.settle()
    driver.look("decks-review")
    driver.expect("keep" in driver.controls(), "the two pictures are found to be twins")
    for _ in range(2):
        if not driver.screen(Review).editing.card.answers:
            driver.type("answer", "flag")
        driver.press("next")
    driver.look("decks-face-down")
    driver.press("show")
    driver.look("decks-face-up")
    driver.pick("cards", 0)
    driver.settle()
    driver.press("turn-right", "turn-right")
    driver.look("decks-editor")
    driver.press("back")
    driver.settle()
    driver.expect([card.name for card in _cards(driver)] == ["red panda", "flag"], "both are named")
    driver.expect(_top_left(_cards(driver)[0]) == _BLUE, "the card is upside down")
    driver.press("back", "decks")
    driver.look("decks-shelf")
    _go_on_without_the_deck(driver)


def _go_on_without_the_deck(driver: "Driver") -> None:
    """Open a game whose deck is not on this computer, and go on with other cards."""
    driver.shell.router.play(game_without_its_deck())
    driver.find("other-cards")
    driver.look("missing-pictures")
    driver.press("other-cards")
    driver.expect(not driver.shell.sheets and "leave" in driver.controls(), "the game goes on")
    driver.press("leave")


def game_without_its_deck() -> Save:
    """Return a new game of Probe with a deck that no computer has."""
    choices = probe.Choices(1, selection=Selection(("elsewhere",)))
    return probe.new_game([Player("self-test", _NAME)], choices)


def drop(driver: "Driver", *paths: Path) -> None:
    """Drop files on the window, as a file manager would."""
    offered = QMimeData()
    offered.setUrls([QUrl.fromLocalFile(path) for path in paths])
    at, button = driver.shell.rect().center(), Qt.MouseButton.LeftButton
    how = (Qt.DropAction.CopyAction, offered, button, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(at, *how), QDropEvent(QPointF(at), *how)):
        QApplication.sendEvent(driver.shell.windowHandle(), event)
    driver.process_events()


def _write_sample_folder(folder: Path) -> Path:
    """Write two pictures, one of them named, and a text file."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "notes.txt").write_text("Not a picture.")
    for name, width in (("02_red-panda (1).PNG", 300), ("IMG_2041.png", 320)):
        picture = QImage(width, 300, QImage.Format.Format_RGB32)
        picture.fill(_RED)
        with QPainter(picture) as painter:
            painter.fillRect(0, 150, width, 150, _BLUE)
            for left in range(0, width, 40):
                painter.fillRect(left, 100, 20, 100, _GOLD)
            painter.fillRect(0, 0, 30, 300, _GOLD)
        picture.save(str(folder / name))
    return folder


def _cards(driver: "Driver") -> tuple[Card, ...]:
    """Return the cards of the self-test's deck."""
    decks = driver.shell.household.library.decks()
    return next((deck.cards for deck in decks if deck.name == _NAME), ())


def _top_left(card: Card) -> QColor:
    """Return a colour near the corner of the card, as it would be with no crop."""
    return face(replace(card, crop=None, subject=None), 100, colour=True).pixelColor(20, 20)
