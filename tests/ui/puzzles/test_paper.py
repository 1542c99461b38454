"""Printed puzzles."""

import re

import pytest
from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QImage, QPainter

from macroscope_desktop import words
from macroscope_desktop.rules.break_the_code.puzzle import LEVELS, Puzzle
from macroscope_desktop.sessions.every_day import PuzzleId
from macroscope_desktop.ui.kit import paint
from macroscope_desktop.ui.screens.break_the_code.puzzles import paper
from macroscope_desktop.ui.shared.printing import PAGE_WIDTH, Paper, as_pdf, usual_paper
from tests.ui.puzzles.tour import DAY

LETTER_HEIGHT = 1010  # the lower of the two papers


def picture(page):
    image = QImage(PAGE_WIDTH, LETTER_HEIGHT, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        page(painter, QRectF(image.rect()))
    return image


def a_day():
    return {name: name.generate() for name in (PuzzleId(level, DAY) for level in LEVELS)}


def test_a_swapped_code_changes_only_the_last_page(launch):
    launch()
    printouts = a_day()
    swapped = {
        name: Puzzle(("R0", "B0", "R1", "B1", "R2"), each.clues) for name, each in printouts.items()
    }
    pairs = zip(paper.pages(printouts), paper.pages(swapped), strict=True)
    assert [picture(one) == picture(other) for one, other in pairs] == [True, True, False]


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_nothing_is_clipped_on_paper(launch, language):
    launch(language=language, text_size=130)
    for size in (Paper.A4, Paper.Letter):
        pdf = as_pdf("Puzzles", paper.pages(a_day()), size)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 3
    assert not paint.clipped


def test_one_puzzle_prints_from_its_screen_with_its_solution_apart(launch):
    driver = launch()
    driver.press("puzzles", "endless-2")
    driver.find("hint")
    driver.press("print")
    driver.find("to-pdf")
    assert len(driver.shell.layer.pages) == 2


@pytest.mark.parametrize(
    ("locale", "paper"),
    [("es_CR", "Letter"), ("en_BZ", "Letter"), ("en_US", "Letter"), ("es_ES", "A4"), ("C", "A4")],
)
def test_the_paper_follows_the_country(monkeypatch, locale, paper):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    assert usual_paper().name == paper
