"""Writing the family's own questions."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.sessions.table_talk.editor import (
    LONGEST_QUESTION,
    PICTURES,
    PLAIN_PICTURE,
    Editor,
)
from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind
from macroscope_desktop.ui.kit.inputs import Choice, Field
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import CENTRE, LEFT, rounded_rect, square, write
from macroscope_desktop.ui.kit.panels import Box, Label, Picture
from macroscope_desktop.ui.kit.screen import Page, Sheet, Shell
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.table_talk.screen import HELP_TOPIC
from macroscope_desktop.words import Refusal, tr, trn


def counted(questions: int) -> str:
    """Put a number of questions into words: "3 questions"."""
    return trn("{n} question", "{n} questions", questions)


class _Questions(List[Question]):
    def __init__(self, chosen: Callable[[Question], object]) -> None:
        label = tr("Our own questions")
        super().__init__("questions", label, lambda q: q.text, height=76, chosen=chosen)

    def paint_item(self, painter: QPainter, box: QRectF, item: Question, selected: bool) -> None:
        rounded_rect(painter, box, theme.CREAM)
        art.draw(painter, square(box.left() + 40, box.center().y(), 56), art.Emoji(item.emoji))
        words = box.adjusted(80, 2, -70, -2)
        write(painter, words, item.text[:400], theme.LARGE, align=LEFT, elide=True)
        art.draw(painter, square(box.right() - 36, box.center().y(), 28), "pen", theme.FADED)


class EditorPage(Page):
    """Lists the family's own questions, to add to and to change."""

    topic = HELP_TOPIC

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, tr("Our own questions"))
        self._editor = Editor(self.household)
        self._list = _Questions(self._edit)
        invitation = Label(tr("What would you like to ask each other?"), theme.TITLE, align=CENTRE)
        cover = Row(STRETCH, Picture("covers/table-talk", 200), STRETCH)
        self._empty = Box(Column(STRETCH, cover, invitation, STRETCH))
        self._count = Label(bold=True, quiet=True)
        big = theme.BIG_CONTROL
        self._undo = Button("undo", tr("Undo"), "undo", self._undo_change, Kind.QUIET, height=big)
        self._add = Button("add", tr("New question"), "plus", lambda: self._edit(None), Kind.MAIN)
        self.bar.add(self._count)
        self.body.add((self._list, 1), (self._empty, 1), Row(self._undo, STRETCH, self._add))
        self._refresh()

    def _refresh(self) -> None:
        """Show the questions as they are now, and move to the first row that has changed."""
        before, questions = self._list.rows.items, self._editor.questions
        self._list.show_items(questions)
        same = next((n for n, q in enumerate(before) if questions[n : n + 1] != (q,)), len(before))
        self._list.pick(min(same, len(questions) - 1))
        self._list.setVisible(bool(questions))
        self._empty.setVisible(not questions)
        self._count.setText(counted(len(questions)))
        self._add.refuse(self._editor.objection())
        self._undo.refuse(None if self._editor.can_undo else tr("Nothing can be taken back now."))
        self.restore_focus()

    def _edit(self, question: Question | None) -> None:
        _QuestionSheet(self.shell, self._editor, question, self._refresh).open()

    def _undo_change(self) -> None:
        self._editor.undo()
        self._refresh()


class _QuestionSheet(Sheet):
    """Writes a new question, or changes or deletes one."""

    def __init__(
        self, shell: Shell, editor: Editor, question: Question | None, changed: Action
    ) -> None:
        text, emoji = (question.text, question.emoji) if question else ("", PLAIN_PICTURE)
        title = tr("Change the question") if question else tr("New question")
        super().__init__(shell, title, art.Emoji(emoji), width=1000)
        self._editor, self._question, self._changed = editor, question, changed
        longest = max(LONGEST_QUESTION, len(text))
        self._text = Field("text", tr("Your question"), text, longest=longest, entered=self._save)
        pictures = [(code, tr(name), art.Emoji(code)) for code, name in PICTURES.items()]
        self._picture = Choice(
            "picture", pictures, emoji, self._show_picture, Kind.BARE, columns=12
        )
        delete = (
            [self.closing("delete", tr("Delete"), "bin", self._delete_question)] if question else []
        )
        cancel = self.closing("no", tr("Cancel"), "cross")
        self.body.add(
            self._text,
            Label(tr("A picture, for those who cannot read yet"), bold=True),
            Row(self._picture, STRETCH),
            Row(
                *delete, STRETCH, cancel, Button("save", tr("Done"), "tick", self._save, Kind.MAIN)
            ),
        )
        self.first = self._text

    def _show_picture(self, code: str) -> None:
        self.emblem.show_icon(art.Emoji(code))

    def _save(self) -> None:
        """Store the question and close the sheet, or say why it cannot be stored."""
        try:
            if self._question:
                self._editor.change(self._question, self._text.value, self._picture.value)
            else:
                self._editor.add(self._text.value, self._picture.value)
        except Refusal as why:
            show_toast(self, str(why))
        else:
            self.dismiss()
            self._changed()

    def _delete_question(self) -> None:
        if self._question:
            self._editor.delete(self._question)
            self._changed()
            show_toast(self.shell, tr("The question is deleted. Undo brings it back."))
