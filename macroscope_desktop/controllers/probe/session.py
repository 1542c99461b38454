"""The table's actions, turned into moves."""

from functools import cached_property

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from macroscope_desktop.controllers.household import Household
from macroscope_desktop.controllers.picture_session import PictureSession
from macroscope_desktop.controllers.probe import twelve
from macroscope_desktop.controllers.probe.set_up import Choices, Extras, new_game
from macroscope_desktop.controllers.probe.sight import Offer, Sight
from macroscope_desktop.controllers.session import Mode
from macroscope_desktop.decks import is_match
from macroscope_desktop.decks.cards import Card
from macroscope_desktop.rules import probe as rules
from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.rules.probe import SIDE, Phase, State, View
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import language, tr


class Probe(PictureSession[State, View, Extras]):
    def __init__(self, household: Household, save: Save, mode: Mode = Mode.PLAY) -> None:
        super().__init__(household, rules.GAME, save, Extras, mode)
        self._twelve = self._lay_out()
        if mode is not Mode.REVIEW and not self._moves:
            self.deal()

    @property
    def typed(self) -> bool:
        return self._extras.typed

    def sight(self) -> Sight:
        table, last = self.view(), self._moves[-1] if self._moves else None
        missed = isinstance(last, rules.Guess) and not last.right
        if not self._revealed():
            return Sight(table, table, self._dealt(), missed=missed, offers=self._offers())
        card, on_card = self._card(), self._states[-2].table
        appeals = tuple((g.text, self._states[at].table.prize) for at, g in self._appeals())
        name, result = card.name if card else "", table.results[-1]
        return Sight(table, on_card, self._dealt(), result, name, missed, self._offers(), appeals)

    def square(self, square: int) -> QImage | None:
        if square not in self.view().probed:
            return None
        row, column = divmod(square, SIDE)
        area = QRectF(column / SIDE, row / SIDE, 1 / SIDE, 1 / SIDE)
        return self._hidden_picture().part(area, disc=False)

    def picture(self) -> QImage | None:
        return self._hidden_picture().whole() if self._revealed() else None

    def scores_by_picture(self) -> list[list[int]]:
        """For each player: at the start, and after each of their pictures."""
        lines = [[0] for _ in self.seats]
        for result in self.view().results:
            lines[result.player].append(lines[result.player][-1] + result.points)
        return lines

    def rematch(self) -> Save:
        extras, pictures = self._extras, self.view().options.pictures
        return new_game(self.seats, Choices(pictures, extras.typed, extras.selection))

    def deal(self) -> None:
        if objection := rules.objection(self.view(), rules.Card("")):
            raise Illegal(objection)  # before a card leaves the deck
        self._deal(rules.Card)
        if not self._extras.typed:
            dealt, chance = self._extras.cards, self._chance("twelve")
            self._update_extras(
                twelve=self._dealer.twelve(dealt[self._card_ids()[-1]], dealt, chance)
            )
        self._twelve = self._lay_out()
        self._commit()

    def probe(self, square: int) -> None:
        self._play(rules.Probe(square))
        self._commit()

    def check(self, text: str) -> None:
        """Refuses what cannot be guessed, so that nobody is asked to confirm it first."""
        self._check_typed(text, self.view().wrong)

    def guess(self, text: str) -> None:
        self.check(text)
        card = self._card()
        self._play(rules.Guess(text, is_match(text, card.answers if card else (), language())))
        self._commit()

    def choose(self, place: int) -> None:
        """One of the twelve."""
        card = self._twelve[place]
        self._play(rules.Guess(card.name, card.id == self._state.card))
        self._commit()

    def give_up(self) -> None:
        self._play(rules.GiveUp())
        self._commit()

    def overrule(self, number: int) -> None:
        """This one of the picture's wrong guesses counts after all."""
        appeals = self._appeals()
        if number not in range(len(appeals)):
            raise Illegal(tr("That cannot be done now."))
        position, guess = appeals[number]
        self._rewind(position)
        self._play(rules.Guess(guess.text, right=True))
        self._commit()

    @cached_property
    def _dealer(self) -> twelve.ProbeDealer:
        needed = len(self.seats) * self.view().options.pictures
        dealer = twelve.LessonDealer if self.mode is Mode.LESSON else twelve.ProbeDealer
        return dealer(self.household, self._extras.selection, needed)

    def _revealed(self) -> bool:
        return bool(self._moves) and self.view().phase is not Phase.TURN

    def _lay_out(self) -> tuple[Card, ...]:
        """If a save has lost its twelve, this one picture is guessed by typing."""
        kept, ids = self._extras.twelve, self._card_ids()
        if self.mode is Mode.REVIEW or not ids or not twelve.is_sound(kept, ids[-1]):
            return ()
        return tuple(map(self._dealer.as_offered, kept))

    def _offers(self) -> tuple[Offer, ...]:
        table, revealed = self.view(), self._revealed()
        wrong = (table.results[-1] if revealed else table).wrong
        shown = self._card_ids()[-1] if revealed else None
        return tuple(
            Offer(card, True if card.id == shown else False if card.name in wrong else None)
            for card in self._twelve
        )

    def _appeals(self) -> list[tuple[int, rules.Guess]]:
        """The guesses at a picture that has just ended unsolved, with their places."""
        if self.mode is Mode.REVIEW or not self._revealed() or self.view().results[-1].solved:
            return []
        guesses = [(at, m) for at, m in enumerate(self._moves) if isinstance(m, rules.Guess)]
        return guesses[len(guesses) - len(self.view().results[-1].wrong) :]

    def _round(self) -> int:
        return self.view().round
