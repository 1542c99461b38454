"""Turns what happens at Probe's table into moves."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from macroscope_desktop.family.household import Household
from macroscope_desktop.rules import probe as rules
from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.rules.probe import SIDE, Phase, State, View
from macroscope_desktop.sessions.picture_session import PictureSession
from macroscope_desktop.sessions.pictures import Dealer
from macroscope_desktop.sessions.probe.dealers import LessonDealer, MixingDealer
from macroscope_desktop.sessions.probe.set_up import Choices, Extras, new_game
from macroscope_desktop.sessions.probe.sight import Sight
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import tr


class Probe(PictureSession[State, View, Extras]):
    """A game of Probe in progress."""

    def __init__(self, household: Household, save: Save, mode: Mode = Mode.PLAY) -> None:
        super().__init__(household, rules.GAME, save, Extras, mode)
        if mode is not Mode.REVIEW and not self.record.moves:
            self._when_ready_to_deal(self.deal)

    @property
    def typed(self) -> bool:
        """Whether guesses are typed, and not made by picture."""
        return self.record.extras.typed

    def sight(self, seat: int | None = None) -> Sight:
        """Return all that the screen may know."""
        table, last = self.record.view(), self.record.moves[-1] if self.record.moves else None
        missed = isinstance(last, rules.Guess) and not last.right
        revealed = self._revealed()
        on_card = self.record.states[-2].table if revealed else table
        texts = [guess.text for _, guess in self._guesses_on_card()]
        offers = self._offers([(on_card.turn, t) for t in texts], judged=True, revealed=revealed)
        wrong = tuple(map(self._guess_name, (table.results[-1] if revealed else table).wrong))
        sight = Sight(table, on_card, self._dealt(), missed=missed, offers=offers, wrong=wrong)
        sight = replace(sight, by_picture=self.by_picture and self.record.mode is not Mode.REVIEW)
        if not revealed:
            return sight
        card = self._card()
        appeals = tuple((g.text, self.record.states[at].table.prize) for at, g in self._appeals())
        name = card.name if card else ""
        return replace(sight, result=table.results[-1], name=name, appeals=appeals)

    def square(self, square: int) -> QImage | None:
        """Return the pixels under a square, if it has been probed."""
        if square not in self.record.view().probed:
            return None
        row, column = divmod(square, SIDE)
        area = QRectF(column / SIDE, row / SIDE, 1 / SIDE, 1 / SIDE)
        return self._hidden_picture().part(area, disc=False)

    def picture(self) -> QImage | None:
        """Return the whole picture, once it is revealed."""
        return self._hidden_picture().whole() if self._revealed() else None

    def scores_by_picture(self) -> list[list[int]]:
        """Return each player's score at the start, and after each of their pictures."""
        lines = [[0] for _ in self.seats]
        for result in self.record.view().results:
            lines[result.player].append(lines[result.player][-1] + result.points)
        return lines

    def rematch(self) -> Save:
        """Return a new game with the same players and choices."""
        pictures, selection = self.record.view().options.pictures, self.record.extras.selection
        choices = Choices(pictures, self.typed, selection, self.look, self.offer_size)
        return new_game(self.seats, choices)

    def deal(self) -> None:
        """Put the next picture under the grid."""
        if objection := rules.objection(self.record.view(), rules.Card("")):
            raise Illegal(objection)  # before a card leaves the deck
        self._deal(rules.Card)
        self._commit()

    def probe(self, square: int) -> None:
        """Uncover a square."""
        self.record.play(rules.Probe(square))
        self._commit()

    def check(self, text: str) -> None:
        """Raise `Illegal` for an empty or repeated typed guess, without playing it."""
        self._check_typed(text, self.record.view().wrong)

    def guess(self, text: str) -> None:
        """Make a typed guess."""
        self.check(text)
        self._guess(text)

    def choose(self, place: int) -> None:
        """Guess the picture that is offered in this place."""
        self._guess(self._offer_text(place))

    def give_up(self) -> None:
        """End the picture with no score."""
        self.record.play(rules.GiveUp())
        self._commit()

    def overrule(self, number: int) -> None:
        """Count one of the picture's wrong guesses as right after all."""
        appeals = self._appeals()
        if number not in range(len(appeals)):
            raise Illegal(tr("That cannot be done now."))
        position, guess = appeals[number]
        self.record.rewind(position)
        self.record.play(rules.Guess(guess.text, right=True))
        self._commit()

    def _guess(self, text: str) -> None:
        """Judge a guess, and play it."""
        self.record.play(rules.Guess(text, self._is_right(text)))
        self._commit()

    def _upgrade_extras(self) -> None:
        """Give an old save its look, and turn its twelve pictures into offers."""
        super()._upgrade_extras()
        if not self.typed and not self.offer_size:
            self.record.update_extras(offer_size=12, offers=self.record.extras.twelve)

    def _new_dealer(self, *, named: bool) -> Dealer:
        if self.record.mode is Mode.LESSON:
            return LessonDealer(self.record.household, self.record.extras.selection, named=named)
        dealer = MixingDealer(
            self.record.household, self.record.extras.selection, named=named, look=self.look
        )
        dealer.needed = len(self.seats) * self.record.view().options.pictures
        return dealer

    def _is_card_hidden(self) -> bool:
        return self.record.view().phase is Phase.TURN

    def _revealed(self) -> bool:
        """Tell whether the picture dealt last has ended, and so lies open."""
        return bool(self.record.moves) and self.record.view().phase is not Phase.TURN

    def _guesses_on_card(self) -> list[tuple[int, rules.Guess]]:
        """Return the guesses at the picture dealt last, with their positions among the moves."""
        moves = list(enumerate(self.record.moves))
        start = max((at for at, move in moves if isinstance(move, rules.Card)), default=0)
        return [(at, move) for at, move in moves[start:] if isinstance(move, rules.Guess)]

    def _appeals(self) -> list[tuple[int, rules.Guess]]:
        """Return the typed guesses that can be overruled, once a picture has ended unsolved."""
        if (
            self.record.mode is Mode.REVIEW
            or not self._revealed()
            or self.record.view().results[-1].solved
        ):
            return []
        return [] if self.by_picture else self._guesses_on_card()
