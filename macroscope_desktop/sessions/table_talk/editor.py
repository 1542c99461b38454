"""Changing the family's own edition. Every change is saved at once, and can be undone."""

from macroscope_desktop.family.household import Household
from macroscope_desktop.rules.game import plain
from macroscope_desktop.storage import clock
from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.storage.saves import new_id
from macroscope_desktop.words import Refusal, tr, tr_noop

LONGEST_QUESTION = 120
MOST_QUESTIONS = 1000
# The pictures that a question can have, by emoji code.
PICTURES = {
    "1F4AC": tr_noop("Speech bubble"),
    "2764": tr_noop("Heart"),
    "1F602": tr_noop("Laughing face"),
    "1F3E1": tr_noop("House"),
    "1F355": tr_noop("Food"),
    "1F418": tr_noop("Animals"),
    "1F33B": tr_noop("Nature"),
    "26BD": tr_noop("Fun and games"),
    "1F697": tr_noop("Out and about"),
    "1F3B5": tr_noop("Music"),
    "1F4DA": tr_noop("Books"),
    "1F381": tr_noop("Present"),
    "1F436": tr_noop("Dog"),
    "1F431": tr_noop("Cat"),
    "1F984": tr_noop("Unicorn"),
    "1F996": tr_noop("Dinosaur"),
    "1F9D2": tr_noop("Child"),
    "1F9F8": tr_noop("Toys"),
    "1F382": tr_noop("Birthday"),
    "1F3EB": tr_noop("School"),
    "1F3D6": tr_noop("Holidays"),
    "1F308": tr_noop("Rainbow"),
    "1F319": tr_noop("Night"),
    "1F680": tr_noop("Rocket"),
}
PLAIN_PICTURE = next(iter(PICTURES))


class Editor:
    """Adds, changes and deletes the family's own questions."""

    def __init__(self, household: Household) -> None:
        self._stored = household.own_edition
        self._earlier: list[tuple[Question, ...]] = []

    @property
    def questions(self) -> tuple[Question, ...]:
        """The stored questions, cleaned up, since the file may have been edited by hand."""
        sound: dict[str, Question] = {}
        for question in self._stored.value.questions:
            key = question.id if question.id not in sound else f"{question.id} {len(sound)}"
            emoji = question.emoji if question.emoji in PICTURES else PLAIN_PICTURE
            if text := " ".join(question.text.split()):
                sound[key] = Question(key, text, emoji, question.edited)
        return tuple(sound.values())

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def objection(self) -> str | None:
        """Say why no question can be added, or return None."""
        if not self._stored.may_write:
            return tr("The file with your questions could not be opened, so it is left as it is.")
        if len(self.questions) >= MOST_QUESTIONS:
            return tr("There is room for {most} questions.", most=MOST_QUESTIONS)
        return None

    def add(self, text: str, emoji: str) -> None:
        """Store a new question. A blank or repeated one raises a Refusal."""
        if objection := self.objection():
            raise Refusal(objection)
        self._store((*self.questions, self._checked(Question(new_id(), text, emoji))))

    def change(self, question: Question, text: str, emoji: str) -> None:
        """Replace a question's text and picture. A blank or repeated one raises a Refusal."""
        if (text, emoji) == (question.text, question.emoji):
            return
        changed = self._checked(Question(question.id, text, emoji, clock.after(question.edited)))
        self._store(tuple(changed if old.id == question.id else old for old in self.questions))

    def delete(self, question: Question) -> None:
        self._store(tuple(other for other in self.questions if other.id != question.id))

    def undo(self) -> None:
        self._stored.update(questions=self._earlier.pop())

    def _checked(self, question: Question) -> Question:
        """Return the question, or raise a Refusal if it is blank or repeats another."""
        text = plain(question.text)
        if not text:
            raise Refusal(tr("Type your question first."))
        if any(plain(old.text) == text and old.id != question.id for old in self.questions):
            raise Refusal(tr("You have that question already."))
        return question

    def _store(self, questions: tuple[Question, ...]) -> None:
        """Save these questions, and remember the ones before for undo."""
        if questions != self.questions:
            self._earlier.append(self.questions)
            self._stored.update(questions=questions)
