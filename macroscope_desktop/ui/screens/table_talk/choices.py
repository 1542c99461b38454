"""Setting up Table Talk."""

from collections.abc import Sequence
from functools import partial
from random import Random

from macroscope_desktop.sessions.table_talk.editions import EDITIONS, OWN, Choices, questions
from macroscope_desktop.sessions.table_talk.talk import Talk
from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.art import Emoji
from macroscope_desktop.ui.kit.buttons import Button, Toggle
from macroscope_desktop.ui.kit.layouts import STRETCH, Grid
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.table_talk.editor import EditorPage, counted
from macroscope_desktop.ui.screens.table_talk.screen import TalkTable
from macroscope_desktop.ui.shared.set_up import SetUp
from macroscope_desktop.words import tr

_PEOPLE = range(2, 13)


class TalkSetUp(SetUp[Choices]):
    """Chooses the people, and the editions whose questions are mixed."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "table-talk", Choices, _PEOPLE, computers=False)
        toggle = partial(Toggle, height=88)
        self._editions = {
            key: toggle(f"edition-{key}", tr(name), Emoji(code), False, partial(self._mix, key))
            for key, (name, code) in EDITIONS.items()
        }
        self._count = Label(bold=True)
        self._example = Label(quiet=True, wrap=True, elide=True)
        self.options.column.add(
            Label(tr("Which questions? Pick one edition, or mix several."), theme.LARGE, bold=True),
            Grid(self._editions.values(), 4, 8),
            self._count,
            self._example,
            STRETCH,
        )
        self.foot.insertWidget(
            0, Button("write", tr("Write your own questions"), "pen", self._open_editor)
        )
        self.choose(editions=self.choices.chosen or Choices().chosen)

    def refresh(self) -> None:
        for key, toggle in self._editions.items():
            toggle.setChecked(key in self.choices.chosen)
        chosen = self._questions()
        self._count.setText(counted(len(chosen)))
        example = tr("For example: {question}", question=chosen[0].text[:200]) if chosen else ""
        self._example.setText(example or self._why_empty())
        super().refresh()

    def objection(self) -> str | None:
        return super().objection() or (None if self._questions() else self._why_empty())

    def set_in_front(self, in_front: bool) -> None:
        super().set_in_front(in_front)
        if in_front:  # perhaps back from the editor
            self.refresh()

    def start_game(self, seats: Sequence[Player]) -> None:
        talk = Talk(self.household, seats, self.choices.chosen, Random())
        TalkTable(self.shell, talk).open()

    def _questions(self) -> list[Question]:
        """List the questions of all the chosen editions."""
        return [q for edition in self.choices.chosen for q in questions(self.household, edition)]

    def _why_empty(self) -> str:
        """Say why there are no questions to deal."""
        if self.choices.chosen:
            return tr("Write a question of your own first.")
        return tr("Pick an edition.")

    def _mix(self, edition: str, on: bool) -> None:
        others = tuple(other for other in self.choices.chosen if other != edition)
        self.choose(editions=(*others, edition) if on else others)
        if on:
            announce(self, tr(EDITIONS[edition][0]), Audience.PUBLIC)

    def _open_editor(self) -> None:
        """Open the family's own questions for writing, and mix them into the game."""
        self.choose(editions=(*self.choices.chosen, OWN))
        self.shell.go(EditorPage(self.shell))


SET_UP = TalkSetUp
