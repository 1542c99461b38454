"""Printing pages, or saving them as a PDF, on A4 or Letter paper."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from macroscope_desktop.storage import files
from macroscope_desktop.system.background import in_background
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.file_dialog import ask_where_to_save
from macroscope_desktop.ui.kit.inputs import Choice
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.paint import SMOOTH, fitted, inset, rounded_rect, saved_state
from macroscope_desktop.ui.kit.panels import Label, Picture
from macroscope_desktop.ui.kit.screen import Sheet, Shell, inform
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.words import tr, trn

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

Page = Callable[[QPainter, QRectF], object]  # draws into a box that is PAGE_WIDTH units wide
Paper = QPageSize.PageSizeId

PAGE_WIDTH = 760
_MARGIN = 12  # millimetres, which every home printer can reach
_PAPERS = {"a4": Paper.A4, "letter": Paper.Letter}
_USE_LETTER = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"  # from Unicode CLDR's paper sizes


def usual_paper() -> Paper:
    """Return the paper size of the system's country."""
    country = QLocale.territoryToCode(QLocale.system().territory())
    return Paper.Letter if country in _USE_LETTER.split() else Paper.A4


def printer_names() -> list[str]:
    """List the system's printers."""
    from PySide6.QtPrintSupport import QPrinterInfo

    return QPrinterInfo.availablePrinterNames()


def page_layout(paper: Paper, wide: bool = False) -> QPageLayout:
    """Return a page of this paper, upright unless `wide`, with our margins."""
    margins = QMarginsF(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
    way = QPageLayout.Orientation.Landscape if wide else QPageLayout.Orientation.Portrait
    return QPageLayout(QPageSize(paper), way, margins, QPageLayout.Unit.Millimeter)


def print_pages(device: QPagedPaintDevice, pages: Sequence[Page]) -> bool:
    """Draw the pages on a printer or a PDF, and tell whether it took them."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    painter.setRenderHints(SMOOTH)
    for number, page in enumerate(pages):
        if number:
            device.newPage()
        _draw_page(painter, QRectF(0, 0, device.width(), device.height()), page)
    return painter.end()


def as_pdf(title: str, pages: Sequence[Page], paper: Paper, wide: bool = False) -> bytes:
    """Return the pages as a PDF file's bytes."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Macroscope")
    writer.setPageLayout(page_layout(paper, wide))
    print_pages(writer, pages)
    return bytes(buffer.data().data())


def _draw_page(painter: QPainter, area: QRectF, page: Page) -> None:
    """Scale a page to fill an area."""
    scale = area.width() / PAGE_WIDTH
    with saved_state(painter):
        painter.translate(area.topLeft())
        painter.scale(scale, scale)
        page(painter, QRectF(0, 0, PAGE_WIDTH, area.height() / scale))


class PrintSheet(Sheet):
    """Shows the first page, and offers to print all or to save them as `file_name`.pdf."""

    def __init__(
        self, shell: Shell, title: str, file_name: str, pages: Sequence[Page], *, wide: bool = False
    ) -> None:
        super().__init__(shell, title, "print", width=1060 if wide else 760)
        self._wide = wide
        self.pages, self._file_name, self._paper = pages, file_name, usual_paper()
        self._preview = Picture(self._draw_preview, 630 if wide else 330, 450)
        papers = [(key, key.title(), None) for key in _PAPERS]
        usual = next(key for key, paper in _PAPERS.items() if paper == self._paper)
        choices = Column(
            Label(trn("{n} page", "{n} pages", len(pages)), theme.LARGE, bold=True),
            Choice("paper", papers, usual, self._choose_paper),
            STRETCH,
            Button("to-printer", tr("Print…"), "print", self._choose_printer, Kind.MAIN),
            Button("to-pdf", tr("Save as PDF…"), "export", self._choose_file),
            Button("close", tr("Close"), "cross", self.dismiss),
        )
        self.body.add(Row(self._preview, (choices, 1), gap=24))

    def _choose_paper(self, key: str) -> None:
        self._paper = _PAPERS[key]
        self._preview.update()

    def _draw_preview(self, painter: QPainter, box: QRectF) -> None:
        paper = page_layout(self._paper, self._wide).fullRect().size()
        sheet = fitted(paper, box)
        rounded_rect(painter, sheet, theme.WHITE, corner=3, edge=theme.LINE)
        for page in self.pages[:1]:
            _draw_page(painter, inset(sheet, _MARGIN * sheet.width() / paper.width()), page)

    def _choose_printer(self) -> None:
        """Open the system's print dialog, or say that there is no printer."""
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        if not printer_names():
            show_toast(self, tr("No printer was found. You can save a PDF and print it elsewhere."))
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(self.title.text())
        printer.setPageLayout(page_layout(self._paper, self._wide))
        dialog = QPrintDialog(printer, self)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        accepted = dialog.exec()
        dialog.deleteLater()
        if accepted:
            self._print(printer)

    def _print(self, printer: "QPrinter") -> None:
        if print_pages(printer, self.pages):
            self.dismiss()
        else:
            show_toast(self, tr("The printer did not take the pages."))

    def _choose_file(self) -> None:
        """Ask where to save the PDF."""
        ask_where_to_save(self, self.title.text(), "PDF", f"{self._file_name}.pdf", self._save)

    def _save(self, path: Path) -> None:
        """Write the PDF in the background, and close the sheet."""
        pdf = as_pdf(self.title.text(), self.pages, self._paper, self._wide)
        write = partial(_try_to_write, path, pdf)
        in_background(self.shell, write, partial(_report_saving, self.shell, path))
        self.dismiss()


def _try_to_write(path: Path, data: bytes) -> str:
    """Write a file, and return why that failed, or "" if it did not."""
    try:
        files.write_atomically(path, data)
    except OSError as error:
        return files.explain(error)
    return ""


def _report_saving(shell: Shell, path: Path, problem: str) -> None:
    """Say that the PDF was saved, or why it was not."""
    if problem:
        inform(shell, tr("The PDF was not saved"), problem, "warning")
    else:
        show_toast(shell, tr("Saved as “{name}”.", name=path.name))
