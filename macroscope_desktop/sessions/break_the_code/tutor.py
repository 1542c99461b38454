"""Hints and the check of a pad's marks, for a game's desk or a puzzle."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from macroscope_desktop.rules.break_the_code import View
from macroscope_desktop.rules.break_the_code.tiles import Tile
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.memo import Owner
from macroscope_desktop.sessions.break_the_code.pad import Pad
from macroscope_desktop.sessions.break_the_code.pad_reading import (
    Facts,
    WrongMark,
    wrong_marks,
)
from macroscope_desktop.system.background import LatestTask
from macroscope_desktop.words import Refusal, tr

if TYPE_CHECKING:
    from macroscope_desktop.bots.codes.hints import Step

FindFacts = Callable[[View], Mapping[Owner, Facts]]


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


class Tutor(QObject):
    """Finds the next single step, or a wrong mark, from one player's view and pad alone.

    `find_facts` says what that player can know of each page. It runs in the background.
    """

    found = Signal()  # the answer to a request is `shown`
    hinted = Signal()  # help was given: a wrong mark, or a step together with its nudge
    checked = Signal()

    def __init__(
        self, parent: QObject, view: View, pad: Pad, names: Sequence[str], find_facts: FindFacts
    ) -> None:
        super().__init__(parent)
        self._view, self._pad, self._names, self._find_facts = view, pad, names, find_facts
        self.shown: Hint | None = None
        self._step: Hint | None = None  # in full, while it or its nudge is shown
        self._task = LatestTask()

    def act(self, command: do.HintCommand) -> None:
        """Start looking for a hint or a wrong mark, or apply or close the one that is shown."""
        match command:
            case do.AskHint(page) | do.CheckMarks(page) if page not in self._pad.pages.owners:
                raise Refusal(tr("That is not on your memo pad."))
            case do.AskHint() if self._step:
                self.shown = self._step
            case do.AskHint():
                self._examine_pad(self._hint_found, with_step=True)
            case do.CheckMarks(page):
                self._examine_pad(partial(self._check_done, page), with_step=False)
            case do.ApplyHint() if self.shown and self.shown.makes_marks:
                self._pad.cross_out(self.shown.tiles, self.shown.owner)
                self._pad.rub_out(self.shown.spots)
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

    def _examine_pad(self, then: Callable[["_Found"], None], *, with_step: bool) -> None:
        """Check the marks in the background and, if all are sound, perhaps find a step."""
        view, names, find_facts = self._view, self._names, self._find_facts
        pages, marks = self._pad.pages, self._pad.memo.marks
        possible = {owner: self._pad.possible(owner) for owner in pages.owners}
        fives = {page.owner: page.fives for page in self._pad.sight().pages}

        def work() -> _Found:
            from macroscope_desktop.bots.codes import hints

            wrong = wrong_marks(pages, marks, find_facts(view))
            if wrong or not with_step:
                return _Found(wrong)
            step = hints.next_step(view, possible, names, fives)
            return _Found(wrong, step, "" if step else hints.remark(view, possible))

        self._task.start(self, work, then)

    def _hint_found(self, found: "_Found") -> None:
        """Show a wrong mark, or else the nudge to the next step, or why there is none."""
        if found.wrong or found.step:
            self.hinted.emit()
        if found.wrong:
            self._show(_mistake(found.wrong[0]))
        elif step := found.step:
            full = _in_full(step)
            self._show(replace(full, kind=HintKind.NUDGE, text=step.nudge, tiles=()), full)
        else:
            self._show(Hint(HintKind.REMARK, found.remark, self._pad.code))

    def _check_done(self, page: Owner, found: "_Found") -> None:
        """Show the first wrong mark, or say that there is none."""
        if not self._pad.memo.marks:
            self._show(Hint(HintKind.REMARK, tr("You have made no marks yet."), page))
            return
        fine = Hint(HintKind.REMARK, tr("All your marks are right."), page)
        hint = _mistake(found.wrong[0]) if found.wrong else fine
        if found.wrong and hint != self.shown:
            self.hinted.emit()
        self._show(hint)
        self.checked.emit()

    def _show(self, hint: Hint, step: Hint | None = None) -> None:
        """Show a hint. `step` is what the next request for a hint spells out."""
        self.shown, self._step = hint, step
        self.found.emit()


class _Found(NamedTuple):
    wrong: Sequence[WrongMark]
    step: "Step | None" = None
    remark: str = ""  # what to do, if there is no step


def _in_full(step: "Step") -> Hint:
    """Turn a step of reasoning into the hint that spells it out."""
    tiles = tuple((position, tile) for _, position, tile in step.removes)
    return Hint(HintKind.STEP, step.text, step.owner, step.answers, step.uses, tiles)


def _mistake(wrong: WrongMark) -> Hint:
    """Make the hint that points to a wrong mark."""
    if wrong.disproved:
        text = tr("The highlighted mark is wrong: it goes against the answers.")
    else:
        text = tr("The highlighted mark may turn out right, but the answers do not prove it yet.")
    return Hint(HintKind.MISTAKE, text, wrong.owner, spots=(wrong.spot,))
