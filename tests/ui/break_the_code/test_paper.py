"""Paper play, and its printed memo sheets."""

from functools import partial

import pypdfium2
import pytest
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QFileDialog

from macroscope_desktop.bots.codes.coach import advise
from macroscope_desktop.rules.break_the_code import Ask
from macroscope_desktop.ui.screens.break_the_code.memo_sheets import draw_memo_sheet
from macroscope_desktop.ui.screens.break_the_code.self_test import ask, press, table
from macroscope_desktop.ui.shared import printing
from tests.ui.break_the_code.tables import game, guess, sit_down

MILLIMETRES = 25.4 / 72  # in a point


def save_pdf(driver, monkeypatch, path, paper="a4"):
    def pick(dialog):
        dialog.selectedFiles = lambda: [str(path)]
        dialog.accepted.emit()

    monkeypatch.setattr(QFileDialog, "open", pick)
    press(driver, "print", f"paper-{paper}", "to-pdf")
    driver.settle()


def take_turn(driver, session, seat):
    """Plays as somebody who keeps perfect notes on paper."""
    move = advise(session.record.view(seat)).move
    if isinstance(move, Ask):
        ask(driver, move.card, move.number)
        return
    if "guess" in driver.controls():
        press(driver, "guess")
    else:
        press(driver, f"call-{seat}")
    press(driver, *driver.pressable("show"))
    if table(driver).sight.draft:
        guess(driver, move.tiles)


@pytest.mark.parametrize(
    ("levels", "keyboard"),
    [((0, 0), True), ((0, 0, 0), False), ((0, 0, 1, 0), False), ((1, 0), False)],
)
def test_a_whole_game_needs_a_curtain_only_for_first_looks_and_secret_guesses(
    launch, levels, keyboard
):
    driver, desks = launch(keyboard=keyboard), []
    session = sit_down(driver, levels, paper=True)
    table(driver).shared.changed.connect(lambda: desks.append(table(driver).sight.desk))
    assert not driver.pressable("card-")
    for _ in session.people:
        press(driver, "open", *["show"] * (table(driver).shared.solo is None), "hide")
    while not session.record.over:
        if session.sight().awaited is not None:
            take_turn(driver, session, session.sight().awaited)
        elif session.sight().can_go_on or session.sight().undecided:
            press(driver, "nobody-else" if session.sight().undecided else "go-on")
        driver.settle()
    secret = [made for made in session.record.view().guesses if made.player in session.people]
    assert sum(map(bool, desks)) == len(session.people) + len(secret) * (len(levels) > 2)
    assert session.record.state.winners


@pytest.mark.parametrize(("paper", "size"), [("a4", [210, 297]), ("letter", [216, 279])])
def test_the_pdf_has_a_page_for_each_person(launch, monkeypatch, tmp_path, paper, size):
    driver = launch()
    sit_down(driver, (0, 1, 0), paper=True)
    save_pdf(driver, monkeypatch, tmp_path / "sheets.pdf", paper)
    pages = list(pypdfium2.PdfDocument(tmp_path / "sheets.pdf"))
    assert [[round(side * MILLIMETRES) for side in page.get_size()] for page in pages] == [size] * 2
    ada, cleo = (page.get_textpage().get_text_bounded() for page in pages)
    assert "Cleo's" in ada and "Ada's" in cleo and "Ada's" not in ada
    assert "sheets.pdf" in driver.shell.toast.text


def test_a_pdf_that_cannot_be_written_is_reported(launch, monkeypatch, tmp_path):
    driver = launch()
    sit_down(driver, (0, 0), paper=True)
    (tmp_path / "file").touch()
    save_pdf(driver, monkeypatch, tmp_path / "file" / "sheets.pdf")
    assert driver.shell.layer.title.text() == "The PDF was not saved"


def test_with_no_printer_it_points_to_the_pdf(launch, monkeypatch):
    monkeypatch.setattr(printing, "printer_names", list)
    driver = launch()
    sit_down(driver, (0, 0), paper=True)
    press(driver, "print", "to-printer")
    assert "save a PDF" in driver.shell.toast.text


def test_the_print_dialogs_printer_gets_every_page(launch, monkeypatch, tmp_path):
    def print_to_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return 1

    monkeypatch.setattr(printing, "printer_names", lambda: ["Attic"])
    monkeypatch.setattr(QPrintDialog, "exec", print_to_file)
    driver = launch()
    sit_down(driver, (0, 0, 0, 0), paper=True)
    press(driver, "print", "to-printer")
    assert len(pypdfium2.PdfDocument(tmp_path / "printed.pdf")) == 4
    assert not driver.shell.sheets


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_memo_sheet_has_room_for_notes_on_the_shorter_paper(launch, players):
    launch()
    page = partial(draw_memo_sheet, game((0,) * players).seats, 0)
    [sheet] = pypdfium2.PdfDocument(printing.as_pdf("", [page], printing.Paper.Letter))
    text = sheet.get_textpage()
    first, _ = text.search("notes").get_next()
    assert text.get_charbox(first)[1] * MILLIMETRES > 12 + 24  # the margin, and three lines
