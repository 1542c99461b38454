"""The deck manager's screens that the self-test leaves out."""

import shutil
from functools import partial

from PIL import Image

from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.family.decks.importer import Importer
from macroscope_desktop.sessions import probe
from macroscope_desktop.ui.screens.decks.exporting import export_to
from macroscope_desktop.ui.screens.decks.importing import ImportSheet
from macroscope_desktop.ui.screens.decks.self_test import drop
from tests.decks.family import photo, saved, write
from tests.ui.audit import press_and_look
from tests.ui.decks.shelves import edit, make_deck, open_deck, scribble
from tests.ui.decks.test_reveal import deal, reveal

WIDE = "<b>W&W</b> " + "W" * 89
show = partial(press_and_look, "decks")


def tour(driver):
    for part in (shelf, imports, one_deck, built_in, studio, revealed):
        driver.shell.home()
        part(driver)


def shelf(driver):
    broken = write(driver.shell.household.folder / "decks" / "Granny's", {"deck.json": b"{"})
    show(driver, "decks", "problems", "ok", "add", "no", "new-deck")
    shutil.rmtree(broken)
    driver.type("deck-name", "Empty")
    show(driver, "done")


def imports(driver):
    importer = Importer(driver.shell.household.deck_changes, [])
    importer.progress, importer.start = (120, 300), lambda _then: None
    ImportSheet(driver.shell, importer).open()
    driver.look("decks-progress")
    driver.press("cancel")
    junk = {f"day {n}/{'long ' * 9 * n}.mov": b"\0\0\0\0ftyp" for n in range(6)}
    folder = write(driver.shell.household.folder / "tour" / WIDE[11:], junk)
    drop(driver, folder)
    driver.look("decks-nothing-added")
    driver.press("ok")
    drop(driver, write(folder, {"IMG_0001.jpg": photo(), "otter.jpg": photo()}))
    driver.look("decks-long-report")
    show(driver, "play", "macroscope", "more", "guesses-typed", "done", "pictures", "add-own", "no")


def one_deck(driver):
    blank = saved(Image.new("RGB", (80, 60), "white"))
    deck = make_deck(driver, WIDE, (WIDE, "", "otter"), (blank, photo(), photo()))
    edit(driver, deck)
    driver.look("decks-nearly-blank")
    show(
        driver,
        "back",
        "review",
        "next",
        "back",
        "pick",
        "pick-all",
        "delete-cards",
        "undo",
        "rename",
        "no",
    )
    driver.type("search", "zebra")
    driver.look("decks-not-found")
    export_to(driver.shell, deck, driver.shell.household.folder / "tour" / "deck.macrodeck")
    driver.look("decks-exported")
    show(driver, "ok", "delete-deck", "yes", "deleted")
    driver.pick("decks", 0)
    driver.look("decks-bin-item")
    show(driver, "erase", "no")


def built_in(driver):
    open_deck(driver, builtin_deck())
    driver.pick("cards", 1)
    driver.look("decks-built-in")


def revealed(driver):
    reveal(driver, deal(driver, probe, taken="2024-09"))
    driver.look("decks-photo")
    show(driver, "name-photo")
    driver.type("photo-name", WIDE)
    show(driver, "done", "photo", "close")


def studio(driver):
    show(driver, "decks", "draw", "pen-1", "nib-2")
    scribble(driver)
    driver.look("decks-drawing")
    driver.press("keep")
    driver.find("another")
    driver.look("decks-drawn")
