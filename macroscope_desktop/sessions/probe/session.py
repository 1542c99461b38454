"""A game of Probe in progress: turns commands into moves."""

from functools import partial
from operator import attrgetter

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from macroscope_desktop.family.household import Household
from macroscope_desktop.rules import probe as rules
from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.rules.probe import SIDE, Phase, State, View
from macroscope_desktop.sessions.commands import not_now, require_seat
from macroscope_desktop.sessions.dealing import Dealing, check_typed
from macroscope_desktop.sessions.hidden_picture import HiddenPicture, cut
from macroscope_desktop.sessions.missing_pictures import PictureCheck, UseOtherCards
from macroscope_desktop.sessions.photo import NamePhoto, name_photo, revealed_photo
from macroscope_desktop.sessions.probe import commands as do
from macroscope_desktop.sessions.probe.dealers import LessonDealer, MixingDealer
from macroscope_desktop.sessions.probe.measure import Guessing
from macroscope_desktop.sessions.probe.set_up import Choices, Extras, new_game
from macroscope_desktop.sessions.probe.sight import Sight
from macroscope_desktop.sessions.recorder import Mode, Recorder
from macroscope_desktop.sessions.session import Session
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import tr


class Probe(Session[State, View, Extras]):
    """A game of Probe in progress. A new one deals its first picture by itself."""

    commands = do.AnyCommand

    def __init__(self, household: Household, save: Save, mode: Mode = Mode.PLAY) -> None:
        record = Recorder(household, rules.GAME, save, Extras, mode, attrgetter("round"))
        super().__init__(record)
        if not record.extras.typed and not record.extras.offer_size:  # an old save
            record.update_extras(offer_size=12, offers=record.extras.twelve)
        self.guessing = Guessing.of(record.extras.typed, record.extras.offer_size)
        mixing = partial(MixingDealer, needed=len(self.seats) * record.view().options.pictures)
        self.dealing = Dealing(
            self,
            record,
            lambda: bool(record.moves) and record.view().phase is not Phase.TURN,
            named=not record.extras.offer_size,
            new_dealer=LessonDealer if mode is Mode.LESSON else mixing,
        )
        self.picture = HiddenPicture(self.dealing, attrgetter("probed"), _cut_square)
        self.picture_check = PictureCheck(self.dealing)
        if mode is not Mode.REVIEW and not record.moves:
            self.dealing.measuring.when_enough(partial(self.act, None, do.Deal()))

    def act(self, seat: int | None, command: do.AnyCommand) -> None:
        record, table = self.record, self.record.view()
        if record.mode is Mode.REVIEW:
            raise Illegal(tr("The game is over."))
        require_seat(self.seats, seat, None if isinstance(command, do.TableCommand) else table.turn)
        match command:
            case do.Uncover(square):
                record.play(rules.Probe(square))
            case do.Guess(text) if not self.dealing.by_picture:
                check_typed(text, table.wrong)
                record.play(rules.Guess(text, self.dealing.is_right(text)))
            case do.Choose(place):
                text = self.dealing.offers.text_at(place)
                record.play(rules.Guess(text, self.dealing.is_right(text)))
            case do.GiveUp():
                record.play(rules.GiveUp())
            case do.Deal():
                if objection := rules.objection(table, rules.Card("")):
                    raise Illegal(objection)  # before a card leaves the deck
                self.dealing.deal(rules.Card)
            case do.Overrule(number) if number in range(len(self._appeals())):
                position, guess = self._appeals()[number]
                record.rewind(position)
                record.play(rules.Guess(guess.text, right=True))
            case NamePhoto():
                name_photo(self.dealing, command)
            case UseOtherCards():
                self.picture_check.use_other_cards()
            case _:
                raise not_now()
        self._commit()

    def sight(self, seat: int | None = None) -> Sight:
        """Return all that may be known now, which is the same for every seat."""
        record, offers, table = self.record, self.dealing.offers, self.record.view()
        shown = self.dealing.card if self.dealing.is_revealed() else None
        on_card = record.states[-2].table if shown else table
        last = record.moves[-1] if record.moves else None
        guesses = [(on_card.turn, guess.text) for _, guess in self._guesses_on_card()]
        return Sight(
            table=table,
            on_card=on_card,
            dealt=len(self.dealing.card_ids),
            result=table.results[-1] if shown else None,
            name=shown.name if shown else "",
            photo=revealed_photo(self.dealing),
            missed=isinstance(last, rules.Guess) and not last.right,
            offers=offers.marked(guesses, judged=True, shown=shown),
            appeals=tuple((g.text, record.states[at].table.prize) for at, g in self._appeals()),
            wrong=tuple(map(offers.guess_name, (table.results[-1] if shown else table).wrong)),
            by_picture=self.dealing.by_picture,
        )

    def rematch(self) -> Save:
        extras, pictures = self.record.extras, self.record.states[0].table.options.pictures
        look = self.dealing.look
        return new_game(
            self.seats, Choices(pictures, extras.typed, extras.selection, look, extras.offer_size)
        )

    def _guesses_on_card(self) -> list[tuple[int, rules.Guess]]:
        """Return the guesses at the picture dealt last, with their positions among the moves."""
        moves = list(enumerate(self.record.moves))
        start = max((at for at, move in moves if isinstance(move, rules.Card)), default=0)
        return [(at, move) for at, move in moves[start:] if isinstance(move, rules.Guess)]

    def _appeals(self) -> list[tuple[int, rules.Guess]]:
        """Return the wrong typed guesses at a revealed picture that would have scored more."""
        record = self.record
        if record.mode is Mode.REVIEW or self.dealing.by_picture or not self.dealing.is_revealed():
            return []
        won = record.view().results[-1].points
        return [(at, g) for at, g in self._guesses_on_card() if record.states[at].table.prize > won]


def _cut_square(picture: QImage, square: int) -> QImage:
    """Copy the part of a picture that lies under one square of the grid."""
    row, column = divmod(square, SIDE)
    return cut(picture, QRectF(column / SIDE, row / SIDE, 1 / SIDE, 1 / SIDE), disc=False)


SESSION = Probe
