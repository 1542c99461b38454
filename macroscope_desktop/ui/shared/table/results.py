"""The winner's screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from macroscope_desktop.family.prizes import prizes_for
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.sessions.session import Session
from macroscope_desktop.sessions.wording import who_won
from macroscope_desktop.storage.profiles import AGES
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import motion
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Part, Row
from macroscope_desktop.ui.kit.paint import CENTRE
from macroscope_desktop.ui.kit.panels import Label, Picture
from macroscope_desktop.ui.kit.screen import Screen, Sheet, Shell
from macroscope_desktop.ui.shared.read_aloud import ReadAloudButton
from macroscope_desktop.ui.shared.table.podium import Podium, SharedJar
from macroscope_desktop.ui.shared.table.podium_art import Standing
from macroscope_desktop.words import tr

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress, QEvent.Type.TouchBegin)
_CHART_HEIGHT = 490


def by_score(
    scores: Sequence[int],
    wording: Callable[[int], str],
    praise: Sequence[str],
    stickers: Sequence[Sequence[Sticker]],
) -> list[Standing]:
    """Rank the seats by their scores, the highest first. Equal scores share a place."""
    standings = []
    for seat, score in enumerate(scores):
        place = 1 + sum(other > score for other in scores)
        won = place == 1
        standings.append(Standing(seat, wording(score), won, praise[seat], place, stickers[seat]))
    return sorted(standings, key=lambda standing: standing.place)


class Results(Screen):
    """Celebrates a finished game on a podium, and offers its chart, its replay and a rematch.

    `chart` is a title, and what builds the chart. `keepsakes` lie under the podium, and `aside`
    beside a lone player. A game that was played together has a `shared` jar. A `note` is
    written under the podium, and said last.
    """

    interruptible = True

    def __init__(
        self,
        shell: Shell,
        session: Session[Any, Any, Any],
        standings: Sequence[Standing],
        chart: tuple[str, Callable[[], Part]],
        keepsakes: QWidget | None = None,
        headline: str = "",
        shared: SharedJar | None = None,
        aside: QWidget | None = None,
        note: str = "",
    ) -> None:
        super().__init__(shell)
        session.setParent(self)
        self._session, self._chart, self._is_new = session, chart, True
        self.standings = standings = [self._with_prize(standing) for standing in standings]
        self.headline = headline or who_won(
            [session.seats[s.seat].name for s in standings if s.won]
        )
        self._podium = Podium(self.headline, session.seats, standings, shared, aside)
        below = Column(*([keepsakes] if keepsakes else []), self._buttons(), gap=8, margin=14)
        won = ((session.seats[s.seat].name, s.prize.card.name) for s in standings if s.prize)
        prizes = (tr("{name}'s prize sticker: {card}!", name=name, card=card) for name, card in won)
        self._note = note = " ".join((note, *prizes)).strip()
        if note:
            below.insertWidget(0, Label(note, bold=True, wrap=True, align=CENTRE))
        self.setLayout(Column((self._podium, 1), below, gap=0))
        self.setAccessibleName(self.headline)

    def _with_prize(self, standing: Standing) -> Standing:
        """Add the prize that this game has earned a player, if any."""
        prizes = prizes_for(
            self.household, self._session.seats[standing.seat], self._session.occasion
        )
        return standing._replace(prize=next(iter(prizes), None))

    def _buttons(self) -> Row:
        """Make the row of buttons. The album's is there if one of the family has won a sticker."""
        router, session = self.shell.router, self._session
        quiet = partial(Button, kind=Kind.QUIET, height=theme.BIG_CONTROL)
        self._leave = quiet("home", tr("Home"), "home", self.escape)
        review = quiet(
            "review", tr("Step through the game"), "eye", partial(router.open_review, session)
        )
        chart = quiet("chart", tr("Chart"), "chart", self._open_chart)
        named = (session.seats[s.seat] for s in self.standings if s.stickers or s.prize)
        collectors = [player for player in named if player in self.household.family]
        collectors.sort(key=lambda player: (*AGES, None).index(player.age))  # the youngest first
        album = [
            quiet("album", tr("Stickers"), "covers/album", partial(router.open_album, player.id))
            for player in collectors[:1]
        ]
        again = Button("rematch", tr("Play again"), "again", kind=Kind.MAIN)
        again.action = lambda: router.play(session.rematch())
        voice = ReadAloudButton(self.shell, self.repeat)
        return Row(self._leave, *album, chart, review, STRETCH, voice, again)

    def set_in_front(self, in_front: bool) -> None:
        if not in_front:
            self._end_celebration()
        elif self._is_new:
            self._is_new = False
            if len(self.shell.screens) > 2:  # opened from the history
                self._leave.relabel(tr("Back"), "back")
            self._podium.hand_out_prizes()
            if any(standing.won for standing in self.standings):
                self._celebrate()
            self.repeat()

    def _celebrate(self) -> None:
        """Start the fanfare and the confetti."""
        self.shell.sound.play("victory")
        self._podium.celebrate()
        if window := self.shell.windowHandle():
            window.installEventFilter(self)

    def _end_celebration(self) -> None:
        """Stop the confetti and the fanfare."""
        if window := self.shell.windowHandle():
            window.removeEventFilter(self)
        motion.finish(self._podium)
        self.shell.sound.stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """End the celebration on any press in the window, which then does what it always does."""
        if event.type() in _PRESSES:
            self._end_celebration()
        return False

    def repeat(self) -> None:
        """Announce the headline, and everybody's praise."""
        sentences = (self.headline, *(standing.praise for standing in self.standings), self._note)
        announce(self.shell, " ".join(filter(None, sentences)), Audience.PUBLIC)

    def _open_chart(self) -> None:
        title, build = self._chart
        sheet = Sheet(self.shell, title, "chart", width=1240)
        close = sheet.closing("close", tr("Close"), "cross", kind=Kind.MAIN)
        chart = Row(Picture(None, 1, _CHART_HEIGHT), (build(), 1), gap=0)
        sheet.body.add(chart, Row(STRETCH, close))
        sheet.open()

    def help_topic(self) -> tuple[str, str]:
        return self._session.record.game.name, "end"
