"""What the table says and sounds like: the top line, the lesson's text, cards and answers."""

from macroscope_desktop.rules.break_the_code import Asked, Guessed
from macroscope_desktop.sessions.break_the_code import questions, wording
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.screens.break_the_code import lesson
from macroscope_desktop.ui.screens.break_the_code.answer_sheet import SheetRow
from macroscope_desktop.ui.screens.break_the_code.shared_screen import SharedScreen
from macroscope_desktop.ui.shared.table.podium import TROPHY
from macroscope_desktop.ui.shared.table.screen import TableScreen
from macroscope_desktop.words import sentences, tr


class Narrator:
    """Speaks for a table. The voice gets only what follows from the sight's public view."""

    def __init__(self, table: TableScreen[BreakTheCode], screen: SharedScreen) -> None:
        self._table, self._screen, self._sight = table, screen, screen.sight()

    def follow(self, sight: Sight) -> None:
        """Announce the moves that are new, and then what happens next."""
        before, self._sight = self._sight, sight
        news = sight.public.history[len(before.public.history) :]
        if sight.mode is Mode.REVIEW:
            self._comment_on_review(sight)
            return
        for event in news:
            self._report(event, Audience.PUBLIC)
        if news:
            last = news[-1]
            effect = "token" if isinstance(last, Asked) else "right" if last.right else "wrong"
            self._table.shell.sound.play(effect)
        if sight.late != before.late:
            self._table.shell.sound.play("right")
        if sight.mode is Mode.LESSON:
            self._table.show_lesson_hint(lesson.explanation(sight))
        self._say_top_line(sight)

    def read_card(self, card: str) -> None:
        """Announce a card that was picked. Behind a screen, that choice is still private."""
        aloud = questions.question(card, aloud=True)
        announce(self._table, questions.question(card), self._audience, aloud=aloud)

    def read_row(self, row: SheetRow) -> None:
        """Announce a row of the answer sheet that was pressed."""
        self._report(row.event, self._audience)

    @property
    def _audience(self) -> Audience:
        """Who may hear of what the player at the screen presses."""
        return Audience.PUBLIC if self._screen.only_for is None else Audience.PRIVATE

    def _report(self, event: Asked | Guessed, audience: Audience) -> None:
        """Announce a move together with its answers."""
        seats = self._sight.seats
        aloud = wording.report(event, seats, aloud=True)
        announce(self._table, wording.report(event, seats), audience, aloud=aloud)

    def _say_top_line(self, sight: Sight) -> None:
        """Show and announce what happens next, beside the animal of whom it concerns."""
        if (seat := self._screen.only_for) is not None:
            line = wording.private_prompt(sight, seat)
            self._table.say(line, sight.seats[seat], aloud="" if sight.desk else line)
            return
        guesser = sight.seat if sight.over else sight.draft.seat if sight.draft else None
        seats = (guesser, sight.awaited, *sight.hands, sight.public.turn)
        who: art.Icon | None = sight.seats[next(each for each in seats if each is not None)]
        if sight.over and not sight.desk:
            who = TROPHY if sight.public.winners else None
            who = sight.seats[sight.late[-1]] if sight.late else who
        look = self._latest_look(sight)
        aloud = sentences(look, wording.spoken_prompt(sight))
        self._table.say(sentences(look, wording.prompt(sight)), who, aloud=aloud)

    def _latest_look(self, sight: Sight) -> str:
        """Word whose tiles have just been shown, unless that player went on to move."""
        seat = self._screen.just_looked
        if seat is None or not sight.looks[seat] or sight.draft:
            return ""
        return tr("{name}'s tiles were just shown.", name=sight.seats[seat].name)

    def _comment_on_review(self, sight: Sight) -> None:
        """Put the move that was stepped to on the top line."""
        last = sight.table.history[-1] if sight.table.history else None
        aloud = wording.report(last, sight.seats, aloud=True) if last else None
        who = sight.seats[last.player] if last else None
        self._table.say(wording.move_made(last, sight.seats), who, aloud=aloud)
