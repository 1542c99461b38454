"""All that is private to one player: their memo pad, hints, assistant and draft."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from macroscope_desktop.bots import codes
from macroscope_desktop.rules.break_the_code import Ask, Guess, Owner, Pass, View
from macroscope_desktop.rules.break_the_code.tile_sets import Known
from macroscope_desktop.rules.break_the_code.tiles import TILES, Rack, Tile, read_rack
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code import draft as drafts
from macroscope_desktop.sessions.break_the_code.draft import Draft
from macroscope_desktop.sessions.break_the_code.memo import Memo
from macroscope_desktop.sessions.break_the_code.pad import Pad, PadSight
from macroscope_desktop.sessions.break_the_code.set_up import Assistant
from macroscope_desktop.sessions.break_the_code.tutor import Hint, Tutor
from macroscope_desktop.sessions.commands import not_now
from macroscope_desktop.system.background import LatestTask
from macroscope_desktop.words import Refusal, tr


class Insight(NamedTuple):
    """What a player's assistant has worked out."""

    given: Mapping[Owner, Known] = {}  # for the memo pad
    codes_left: int | None = None
    advice: "codes.coach.Advice | None" = None


def insight(view: View, assistant: Assistant) -> Insight:
    """Work out as much as a level of help tells its player. This belongs in the background."""
    if assistant is Assistant.OUTRIGHT:
        return Insight({owner: Known(page) for owner, page in codes.hints.outright(view).items()})
    advice = codes.coach.advise(view) if assistant is Assistant.COACH else None
    return Insight(codes.assistant.known(view), codes.assistant.codes_left(view), advice)


class DeskSight(Struct, frozen=True):
    """A player's pad and help, as a screen draws them."""

    pad: PadSight
    hint: Hint | None
    assistant: Assistant
    codes_left: int | None  # if the assistant counts them
    advice: Ask | Guess | None  # the coach's move
    reason: str  # for that move
    likely_codes: tuple[Rack, ...]  # the coach's, near the end

    @property
    def suggestion(self) -> Ask | None:
        """The card that the coach would ask."""
        return self.advice if isinstance(self.advice, Ask) else None

    @property
    def is_sure(self) -> bool:
        """Whether the pad or the coach says that it is time to guess."""
        return all(self.pad.code.settled) or isinstance(self.advice, Guess)


class Desk(QObject):
    """Carries out one player's private commands. It is given that player's view alone."""

    changed = Signal()  # work in the background has changed the sight

    def __init__(
        self,
        parent: QObject,
        view: View,
        memo: Memo | None,
        names: Sequence[str] = (),
        assistant: Assistant = Assistant.OFF,
    ) -> None:
        super().__init__(parent)
        self.pad = Pad(memo, view.size, view.hidden, view.rack)
        self.tutor = Tutor(self, view, self.pad, names)
        self.tutor.found.connect(self.changed)
        self.draft: Draft | None = None
        self._view, self._assistant, self._insight = view, assistant, Insight()
        self._assistant_task, self._draft_task = LatestTask(), LatestTask()
        self._start_assistant()

    def sight(self, *, may_ask: bool = True) -> DeskSight:
        """Return the pad, the hint and the assistant's findings as they are now.

        The coach speaks of a card only while it can be asked, and no hint or draft hides it.
        """
        _, left, advice = self._insight
        is_busy = self.tutor.shown or self.draft or not may_ask
        if advice and isinstance(advice.move, Ask) and is_busy:
            advice = replace(advice, move=None, reason="")
        coach = (advice.move, advice.reason, advice.codes) if advice else (None, "", ())
        return DeskSight(self.pad.sight(), self.tutor.shown, self._assistant, left, *coach)

    def act(self, command: do.DeskCommand) -> None:
        """Mark the pad, ask for help or change the draft. What cannot be done raises a Refusal."""
        match command:
            case do.LayOut(slots):
                self._edit_draft(slots)
            case do.Propose(passing):
                draft = self._open_draft()
                if passing and not self._view.may_pass:
                    raise not_now()
                move = Pass(draft.seat) if passing else Guess(draft.seat, self.drafted_guess())
                self.draft = replace(draft, confirming=move)
            case do.Reconsider():
                self.draft = replace(self._open_draft(), confirming=None)
            case do.AskHint() | do.CheckMarks() | do.ApplyHint() | do.CloseHint():
                self.tutor.act(command)
                self._follow_pad()
            case _:
                self.pad.act(command)
                self.tutor.pad_changed()
                self._follow_pad()

    def follow(self, view: View) -> None:
        """Take in a change at the table."""
        if view != self._view:
            self._view, self._insight = view, self._insight._replace(advice=None)
            self.tutor.follow(view)
            self._start_assistant()
            if self.draft:
                self._check_draft(self.draft)

    def start_draft(self, seat: int) -> None:
        """Open a new draft with the tiles that the pad has settled."""
        self._check_draft(Draft(seat, drafts.sorted_if_full(self.pad.draft())))

    def end_draft(self) -> None:
        """Discard the draft, if there is one."""
        self._draft_task.cancel()
        self.draft = None

    def drafted_guess(self) -> Rack:
        """Return the draft's tiles, or raise a Refusal if they do not make a code."""
        if not (guess := self._open_draft().guess):
            raise Refusal(tr("Choose a tile for every place first."))
        return read_rack(guess, self._view.size)

    def _open_draft(self) -> Draft:
        """Return the draft, or raise a Refusal if there is none."""
        if not self.draft:
            raise not_now()
        return self.draft

    def _edit_draft(self, slots: Sequence[Tile | None]) -> None:
        """Replace the draft's tiles by the player's own choice."""
        seat = self._open_draft().seat
        if len(slots) != self._view.size or not {*slots} <= {*TILES, None}:
            raise Refusal(tr("Choose a tile for every place first."))
        self._check_draft(Draft(seat, drafts.sorted_if_full(slots), edited=True))

    def _follow_pad(self) -> None:
        """Bring a draft that the player has not touched in line with the pad."""
        draft = self.draft
        follows = draft and not (draft.edited or draft.confirming)
        if draft and follows and draft.slots != drafts.sorted_if_full(self.pad.draft()):
            self.start_draft(draft.seat)

    def _check_draft(self, draft: Draft) -> None:
        """Keep a draft with its warning. The assistant may then hold it against the answers."""
        self._draft_task.cancel()
        self.draft = draft = replace(draft, warning=drafts.plain_warning(draft, self._view))
        if draft.guess and not draft.warning and self._assistant.counts_codes:
            work = partial(drafts.contradiction, self._view, draft.guess)
            self._draft_task.start(self, work, self._take_warning)

    def _take_warning(self, warning: str) -> None:
        self.draft = replace(self._open_draft(), warning=warning)
        self.changed.emit()

    def _start_assistant(self) -> None:
        """Have the assistant, if there is one, study the table in the background."""
        if self._assistant is not Assistant.OFF:
            work = partial(insight, self._view, self._assistant)
            self._assistant_task.start(self, work, self._take_insight)

    def _take_insight(self, found: Insight) -> None:
        """Put the assistant's findings on the pad."""
        self._insight = found
        self.pad.assist(found.given)
        self.tutor.pad_changed()
        self._follow_pad()
        self.changed.emit()
