"""The sheets that make and restore a backup."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog

from macroscope_desktop.backup import SUFFIX
from macroscope_desktop.decks.limits import MEGABYTE
from macroscope_desktop.family.backup_job import BackupJob, Outcome
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.art import Emoji
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.file_dialog import Place, ask_where_to_save, file_dialog
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.panels import Label, Picture
from macroscope_desktop.ui.kit.progress_bar import ProgressBar
from macroscope_desktop.ui.kit.screen import Sheet, Shell, confirm, inform
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.words import Refusal, tr

_SUITCASE, _HOUSE = Emoji("1F9F3"), Emoji("1F3E1")
_MOST_NOTES = 3


class BackupSheet(Sheet):
    """Explains backups, and offers to make or to restore one."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Backup"), "backup", width=900)
        making = tr(
            "One file holds your players, decks, games, albums, puzzles and settings. "
            "Keep it on a stick or on another computer."
        )
        restoring = tr("Restoring adds what a backup holds. Nothing that is here is removed.")
        make = self.closing("make", tr("Make a backup"), "backup", self._ask_path, Kind.MAIN)
        bring = self.closing("restore", tr("Restore a backup"), "folder", self._pick_backup)
        self.body.add(
            Row(Picture(_SUITCASE, 84), (Label(making, wrap=True), 1), gap=20),
            Row(Picture(_HOUSE, 84), (Label(restoring, wrap=True), 1), gap=20),
            Row(self.closing("close", tr("Close"), "cross"), STRETCH, bring, make),
        )

    def _ask_path(self) -> None:
        name, then = f"macroscope-{date.today()}{SUFFIX}", partial(back_up, self.shell)
        ask_where_to_save(self.shell, tr("Make a backup"), tr("Backup"), name, then)

    def _pick_backup(self) -> None:
        shell, title = self.shell, tr("Restore a backup")
        dialog = file_dialog(shell, title, Place.DocumentsLocation, lambda p: restore(shell, p[0]))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setNameFilters([f"{tr('Backup')} (*{SUFFIX})", f"{tr('All files')} (*)"])
        dialog.open()


class _ProgressSheet(Sheet):
    """Shows how far a job is. It stays until the job has ended, so that nothing else writes."""

    def __init__(self, shell: Shell, title: str, job: BackupJob) -> None:
        super().__init__(shell, title, "backup", width=900)
        self._job = job
        self._bar, self._count = ProgressBar(title), Label(bold=True)
        cancel = Button("cancel", tr("Cancel"), "cross", job.stop, height=theme.BIG_CONTROL)
        self.body.add(self._bar, Row((self._count, 1), cancel))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._show_progress)
        self._timer.start(100)
        self.open()

    def escape(self) -> None:
        self._job.stop()

    def about_to_close(self) -> None:
        self._timer.stop()
        self._job.stop()

    def _show_progress(self) -> None:
        done, total = self._job.progress
        self._bar.show_progress(done // 1024, total // 1024)
        count = tr("{done} of {total} MB", done=done // MEGABYTE, total=total // MEGABYTE + 1)
        self._count.setText(count)
        if self._job.has_begun_to_merge:
            self.title.setText(tr("Restoring the backup"))


def back_up(shell: Shell, path: Path) -> None:
    """Write a backup under a progress sheet, and say how it went."""
    job = BackupJob(shell.household, path)
    sheet = _ProgressSheet(shell, tr("Making the backup"), job)

    def report(outcome: Outcome) -> None:
        shell.close_sheet(sheet)
        if isinstance(outcome, Refusal):
            inform(shell, tr("No backup was made"), str(outcome), "warning")
        elif outcome is None:
            show_toast(shell, tr("No backup was made"))
        else:
            beside = tr(
                "“{name}” holds things that the new backup lacks, so it has been left as it is. "
                "The new one is in the same folder.",
                name=path.name,
            )
            said = [*([beside] if job.path != path else []), outcome.backed_up(job.path.name)]
            _show_summary(shell, said, outcome.notes)

    job.start(job.write, report)


def offer_restore(shell: Shell, path: Path) -> None:
    """Ask whether to restore a backup that has been dropped or double-clicked."""
    text = tr("Restoring adds what a backup holds. Nothing that is here is removed.")
    title, then = tr("Restore a backup"), partial(restore, shell, path)
    confirm(shell, title, f"{path.name}\n{text}", tr("Restore"), "backup", then)


def restore(shell: Shell, path: Path) -> None:
    """Check and merge a backup under a progress sheet, and say how it went."""
    shell.home()  # whatever was open saves first
    job = BackupJob(shell.household, path)
    sheet = _ProgressSheet(shell, tr("Checking the backup"), job)

    def report(outcome: Outcome) -> None:
        shell.close_sheet(sheet)
        if job.has_begun_to_merge:
            shell.reload()
        if outcome is not None and not isinstance(outcome, Refusal):
            _show_summary(shell, outcome.restored(), outcome.notes)
        elif job.has_begun_to_merge:
            advice = tr("Nothing was lost. Restore the backup again to add the rest.")
            text = f"{outcome}\n{advice}" if outcome else advice
            inform(shell, tr("The restore did not finish"), text, "warning")
        elif outcome:
            inform(shell, tr("Nothing was restored"), str(outcome), "warning")
        else:
            show_toast(shell, tr("Nothing was restored"))

    job.start(job.restore, report)


def _show_summary(shell: Shell, sentences: list[str], notes: list[str]) -> None:
    more = [tr("There are more files like these.")] if len(notes) > _MOST_NOTES else []
    text = "\n".join((*sentences, *notes[:_MOST_NOTES], *more))
    inform(shell, tr("Backup"), text, "warning" if notes else "tick")
