"""Setting up Table Talk."""

from collections.abc import Sequence
from functools import partial
from random import Random

from macroscope_desktop.controllers.table_talk.editions import EDITIONS, OWN, Choices, questions
from macroscope_desktop.controllers.table_talk.talk import Talk
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.art import Emoji
from macroscope_desktop.ui.kit.buttons import Button, Toggle
from macroscope_desktop.ui.kit.layouts import STRETCH, Grid
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.table_talk.editor import EditorPage, counted
from macroscope_desktop.ui.screens.table_talk.screen import HELP_TOPIC, TalkTable
from macroscope_desktop.ui.shared.set_up import SetUp
from macroscope_desktop.words import tr

_PEOPLE = range(2, 7)


class TalkSetUp(SetUp[Choices]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "table-talk", Choices, _PEOPLE, computers=False)
        self._editions = {
            key: Toggle(
                f"edition-{key}", tr(name), Emoji(code), False, partial(self._pick, key), height=88
            )
            for key, (name, code) in EDITIONS.items()
        }
        self._count = Label(bold=True)
        self._example = Label(quiet=True, wrap=True, elide=True)
        self.options.column.add(
            Label(tr("Which questions?"), theme.LARGE, bold=True),
            Grid(self._editions.values(), 4, 8),
            self._count,
            self._example,
            STRETCH,
        )
        self.foot.insertWidget(
            0, Button("write", tr("Write your own questions"), "pen", self._write)
        )
        self.choose(edition=self.choices.edition if self.choices.edition in EDITIONS else "family")

    def review(self) -> None:
        for key, toggle in self._editions.items():
            toggle.setChecked(key == self.choices.edition)
        chosen = questions(self.household, self.choices.edition)
        self._count.setText(counted(len(chosen)))
        example = tr("For example: {question}", question=chosen[0].text[:200]) if chosen else ""
        self._example.setText(example or self._no_questions())
        super().review()

    def objection(self) -> str | None:
        empty = not questions(self.household, self.choices.edition)
        return super().objection() or (self._no_questions() if empty else None)

    def set_in_front(self, in_front: bool) -> None:
        super().set_in_front(in_front)
        if in_front:  # perhaps back from the editor
            self.review()

    def begin(self, seats: Sequence[Player]) -> None:
        talk = Talk(self.household, seats, self.choices.edition, Random())
        self.shell.home(TalkTable(self.shell, talk))

    def help_topic(self) -> tuple[str, str]:
        return HELP_TOPIC

    def _no_questions(self) -> str:
        return tr("Write a question of your own first.")

    def _pick(self, edition: str, _on: bool) -> None:
        self.choose(edition=edition)

    def _write(self) -> None:
        self.choose(edition=OWN)
        self.shell.go(EditorPage(self.shell))
