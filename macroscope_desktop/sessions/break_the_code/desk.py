"""All that is private to one player while their screen is open."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from macroscope_desktop.rules.break_the_code import Ask, Guess, View
from macroscope_desktop.sessions.break_the_code import thinking
from macroscope_desktop.sessions.break_the_code.pad import Pad
from macroscope_desktop.sessions.break_the_code.set_up import Assistant
from macroscope_desktop.sessions.break_the_code.thinking import Insight
from macroscope_desktop.sessions.break_the_code.tutor import Tutor
from macroscope_desktop.system.background import LatestTask


class Desk(QObject):
    """One player's memo pad, assistant and tutor. They are given that player's view alone."""

    advised = Signal()  # the assistant has caught up with the latest answer

    def __init__(self, view: View, pad: Pad, assistant: Assistant, names: Sequence[str]) -> None:
        super().__init__()
        self.view, self.pad, self.assistant = view, pad, assistant
        self.insight = Insight()
        self.tutor = Tutor(self, view, pad, names, thinking.facts)
        self._assistant_task = LatestTask()
        self._start_assistant()

    @property
    def suggestion(self) -> Ask | None:
        """The card that the coach would ask."""
        advice = self.insight.advice
        return advice.move if advice and isinstance(advice.move, Ask) else None

    @property
    def is_sure(self) -> bool:
        """Whether the pad or the assistant says that it is time to guess."""
        advice = self.insight.advice
        return all(self.pad.settled(self.pad.code)) or bool(
            advice and isinstance(advice.move, Guess)
        )

    def follow(self, view: View) -> None:
        """Take in a change at the table."""
        if view != self.view:
            self.view, self.insight = view, self.insight._replace(advice=None)
            self.tutor.follow(view)
            self._start_assistant()

    def close(self) -> None:
        """Stop its work, and have it deleted."""
        self._assistant_task.cancel()
        self.tutor.blockSignals(True)
        self.tutor.dismiss()
        self.deleteLater()

    def _start_assistant(self) -> None:
        """Have the assistant, if there is one, study the table in the background."""
        if self.assistant is not Assistant.OFF:
            work = partial(thinking.insight, self.view, self.assistant)
            self._assistant_task.start(self, work, self._take_insight)

    def _take_insight(self, insight: Insight) -> None:
        """Put the assistant's findings on the pad."""
        self.insight = insight
        self.pad.assist(insight.given)
        self.tutor.pad_changed()
        self.advised.emit()
