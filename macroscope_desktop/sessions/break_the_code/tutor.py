"""Hints and the check of a pad's marks, for a game's desk or a puzzle."""

from collections.abc import Sequence
from enum import Enum
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from macroscope_desktop.bots import codes
from macroscope_desktop.rules.break_the_code import Owner, View
from macroscope_desktop.rules.break_the_code.tiles import Tile
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.pad import Pad, PadSight
from macroscope_desktop.sessions.break_the_code.pad_reading import Pages, wrong_marks
from macroscope_desktop.system.background import LatestTask
from macroscope_desktop.words import Refusal, tr


class HintKind(Enum):
    NUDGE = "nudge"  # where to look
    STEP = "step"  # what follows, and why
    MISTAKE = "mistake"  # a mark to look at again
    REMARK = "remark"  # there is nothing to point at


class Hint(Struct, frozen=True):
    """What the tutor says, and what it points at."""

    kind: HintKind
    text: str
    owner: Owner  # the page that it is about
    answers: tuple[tuple[int, int], ...] = ()  # each an index into `view.asked`, and a seat
    positions: tuple[int, ...] = ()  # whose marks the reason relies on
    tiles: tuple[tuple[int, Tile], ...] = ()  # to cross out, with their positions
    spots: tuple[str, ...] = ()  # marks to rub out

    @property
    def makes_marks(self) -> bool:
        """Whether applying it would change the pad."""
        return self.kind in (HintKind.STEP, HintKind.MISTAKE)


NO_HINT = Hint(HintKind.REMARK, "", None)  # it points at nothing


class Tutor(QObject):
    """Finds the next single step, or a wrong mark, from one player's view and pad alone."""

    found = Signal()  # the answer to a request is `shown`
    hinted = Signal()  # help was given: a wrong mark, or a step that takes thought
    checked = Signal()

    def __init__(self, parent: QObject, view: View, pad: Pad, names: Sequence[str]) -> None:
        super().__init__(parent)
        self._view, self._pad, self._names = view, pad, names
        self.shown: Hint | None = None
        self._step: Hint | None = None  # in full, while it or its nudge is shown
        self._task = LatestTask()

    def act(self, command: do.HintCommand) -> None:
        """Start looking for a hint or a wrong mark, or apply or close the one that is shown."""
        match command:
            case do.AskHint(page) | do.CheckMarks(page) if page not in self._view.hidden:
                raise Refusal(tr("That is not on your memo pad."))
            case do.AskHint() if self._step:
                self.shown = self._step
            case do.AskHint():
                work = partial(_find_hint, self._view, self._pad.sight(), self._names)
                self._task.start(self, work, self._hint_found)
            case do.CheckMarks(page):
                check = partial(_find_mistake, self._view, self._pad.sight())
                self._task.start(self, check, partial(self._check_done, page))
            case do.ApplyHint() if self.shown and self.shown.makes_marks:
                self._pad.cross_out(self.shown.tiles, self.shown.owner, self.shown.spots)
                self.dismiss()
            case do.CloseHint():
                self.dismiss()

    def pad_changed(self) -> None:
        """Put away a hint that the player's own marks have dealt with."""
        self._task.cancel()
        if (about := self._step or self.shown) and self.shown:
            left = self._pad.possible(about.owner)
            to_cross = any(tile in left[position] for position, tile in about.tiles)
            if not (to_cross or any(map(self._pad.mark_at, about.spots))):
                self.dismiss()

    def follow(self, view: View) -> None:
        """Take in a new answer, which may make a simpler step possible."""
        self._view = view
        self.dismiss()

    def dismiss(self) -> None:
        """Put away what is shown, and stop looking for more."""
        self._task.cancel()
        self.shown = self._step = None

    def _hint_found(self, found: "Hint | codes.hints.Step") -> None:
        """Show the nudge to a step, or else a wrong mark or a remark."""
        if isinstance(found, Hint):
            self._show(found, costs=found.makes_marks)
        else:
            nudge = Hint(HintKind.NUDGE, found.nudge, found.owner, found.answers, found.uses)
            step = replace(nudge, kind=HintKind.STEP, text=found.text, tiles=found.removes)
            self._show(nudge, step, costs=not found.copies)

    def _check_done(self, page: Owner, mistake: Hint | None) -> None:
        """Show the first wrong mark, or say that there is none."""
        if not self._pad.memo.marks:
            self._show(Hint(HintKind.REMARK, tr("You have made no marks yet."), page))
            return
        right = Hint(HintKind.REMARK, tr("All your marks are right."), page)
        self._show(mistake or right, costs=mistake not in (None, self.shown))
        self.checked.emit()

    def _show(self, hint: Hint, step: Hint | None = None, *, costs: bool = False) -> None:
        """Show a hint. `step` is what the next request for a hint spells out."""
        if costs:
            self.hinted.emit()
        self.shown, self._step = hint, step
        self.found.emit()


def _find_hint(view: View, pad: PadSight, names: Sequence[str]) -> "Hint | codes.hints.Step":
    """Find a wrong mark, or else the next step, or else say why there is none."""
    left = {page.owner: tuple(map(frozenset, page.possible)) for page in pad.pages}
    fives = {page.owner: page.fives for page in pad.pages}
    found = _find_mistake(view, pad) or codes.hints.next_step(view, left, names, fives)
    return found or Hint(HintKind.REMARK, codes.hints.remark(view, left), pad.code.owner)


def _find_mistake(view: View, pad: PadSight) -> Hint | None:
    """Point to the first mark that does not follow from the answers, if there is one."""
    pages = Pages(view.size, view.hidden, view.rack)
    if not (wrong := wrong_marks(pages, pad.memo.marks, codes.assistant.known(view))):
        return None
    if wrong[0].disproved:
        text = tr("The highlighted mark is wrong: it goes against the answers.")
    else:
        text = tr("The highlighted mark may turn out right, but the answers do not prove it yet.")
    return Hint(HintKind.MISTAKE, text, wrong[0].owner, spots=(wrong[0].spot,))
