"""A game of All at once in progress: turns commands into moves."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter

from PySide6.QtCore import Signal

from macroscope_desktop.decks import is_match
from macroscope_desktop.decks.cards import Card, Look
from macroscope_desktop.family.household import Household
from macroscope_desktop.rules import all_at_once as rules
from macroscope_desktop.rules.all_at_once import State, View
from macroscope_desktop.rules.game import Game, Illegal
from macroscope_desktop.sessions.all_at_once import commands as do
from macroscope_desktop.sessions.all_at_once import daily, decisions, head_starts
from macroscope_desktop.sessions.all_at_once.set_up import Choices, Extras, new_game
from macroscope_desktop.sessions.all_at_once.sight import (
    Sight,
    Step,
    guess_texts,
    sight_of,
    step_of,
)
from macroscope_desktop.sessions.commands import not_now, require_seat
from macroscope_desktop.sessions.dealing import Dealing, check_typed
from macroscope_desktop.sessions.every_day import PICTURES, PuzzleId
from macroscope_desktop.sessions.guessers import Guessers, guessers_for
from macroscope_desktop.sessions.hidden_picture import HiddenPicture, cut_window
from macroscope_desktop.sessions.missing_pictures import PictureCheck, UseOtherCards
from macroscope_desktop.sessions.photo import NamePhoto, name_photo
from macroscope_desktop.sessions.pictures import Dealer
from macroscope_desktop.sessions.recorder import Mode, Recorder
from macroscope_desktop.sessions.session import Session
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import language, tr

_TIME_FOR_A_GUESS = 1400  # milliseconds from turning one over to the next


class AllAtOnce(Session[State, View, Extras]):
    """Takes windows and answers from all the seats, and then runs the reveal.

    A game on other cards passes its own `extras`, dealer and picture, and overrides `_card_move`.
    """

    commands = do.AnyCommand
    concluded = Signal()  # the winner's screen is wanted

    def __init__(
        self,
        household: Household,
        save: Save,
        mode: Mode = Mode.PLAY,
        *,
        game: Game[State, View] = rules.GAME,
        extras: type[Extras] = Extras,
        new_dealer: Callable[..., Dealer] = Dealer,
        new_picture: Callable[..., HiddenPicture] = HiddenPicture,
    ) -> None:
        record = Recorder(household, game, save, extras, mode, attrgetter("round"))
        super().__init__(record)
        record.before_filing = self._before_filing
        if day := record.extras.day:
            new_dealer = partial(daily.DailyDealer, day)
        self.dealing = Dealing(
            self, record, lambda: step_of(record).revealed, named=False, new_dealer=new_dealer
        )
        self.picture = new_picture(self.dealing, attrgetter("opened"), cut_window)
        self.picture_check = PictureCheck(self.dealing)
        self.picture.drawn.connect(self.computers.restart)
        self.picture_check.done.connect(self.computers.restart)
        self._hands: tuple[int, ...] = ()  # not saved, so that a continued game's lid is free
        self._guessers: Guessers | None = None

    @property
    def occasion(self) -> str:
        day = self.record.extras.day
        return PuzzleId(PICTURES, day).occasion if day else super().occasion

    def act(self, seat: int | None, command: do.AnyCommand) -> None:
        if self.record.mode is Mode.REVIEW:
            raise Illegal(tr("The game is over."))
        if isinstance(command, do.TableCommand):
            require_seat(self.seats, seat, None)
            self._act_for_table(command)
        else:
            is_for_opener = isinstance(command, do.Open)
            actor = self.record.view().turn if seat is None or is_for_opener else seat
            require_seat(self.seats, seat, actor)
            self._act_for_player(actor, command)

    def sight(self, seat: int | None = None) -> Sight:
        return sight_of(self.record, self.dealing, self._hands, seat)

    def offered(self, key: str, seat: int | None = None) -> Card | None:
        """Return the card to draw a picture from, if its key is in this seat's sight."""
        sight = self.sight(seat)
        keys = {*(offer.key for offer in sight.offers), *(said.picture for said in sight.said)}
        return self.picture.offered(key) if key in keys else None

    def rematch(self) -> Save:
        options, extras = self.record.states[0].table.options, self.record.extras
        look = extras.look or Look.COLOUR  # of a day's pictures, the first and not the hardest
        choices = Choices(options.rounds, extras.selection, look, bool(options.head_starts))
        return new_game(self.record.household.as_now(self.seats), choices)

    def _act_for_player(self, player: int, command: do.SeatCommand) -> None:
        """Carry out the command of a player who may give it, or refuse it at this step."""
        record = self.record
        match command:
            case do.Open(_) if self._hands:
                raise Illegal(tr("Wait for {name}'s guess.", name=self.seats[self._hands[0]].name))
            case do.Open(window):
                record.play(rules.Open(window))
            case do.Hand(True):
                if why := rules.objection_to_answer(record.view(), player):
                    raise Illegal(why)
                self._hands = tuple(dict.fromkeys((*self._hands, player)))
            case do.Hand(False) if player in self._hands:
                self._lower_hand(player)
            case do.Guess(text):
                if text is not None:
                    check_typed(text, ())
                self._answer(rules.Guess(player, text))
                if text is not None and len(self.seats) == 1:  # there is nobody to wait for
                    self._lift_lid()
            case do.Choose(place) if self.sight(player).offers:
                self._answer(rules.Guess(player, self.dealing.offers.text_at(place)), picked=True)
            case do.Pass():
                self._answer(rules.Pass(player))
            case do.TakeBack() if player in self.sight().may_take_back:
                self._take_back(player)
            case _:
                raise not_now()
        self._commit()

    def _act_for_table(self, command: do.TableCommand) -> None:
        """Carry out a command of the table as a whole, or refuse it at this step."""
        record, sight = self.record, self.sight()
        match command, sight.step:
            case do.Deal(), Step.COVER:
                self.dealing.measuring.when_enough(self._deal)
                return
            case do.Deal(), Step.SCORED:
                self._deal()
                return
            case do.Reveal(), Step.READY | Step.SHOW if sight.has_guesses_to_turn:
                record.update_extras(turned=len(sight.turned) + 1)
            case do.Reveal(), Step.READY | Step.SHOW:
                self._lift_lid()
            case do.Judge(player, right), _ if player in sight.undecided:
                self._judge(record.extras.verdicts | {player: right})
            case do.Overrule(player, right), _ if player in sight.may_overrule:
                record.rewind(record.position - 1)
                self._judge({s.player: bool(s.right) for s in sight.said} | {player: right})
            case do.Conclude(), _ if record.over:
                self.concluded.emit()
            case NamePhoto(), _:
                name_photo(self.dealing, command)
            case UseOtherCards(), _:
                if self.picture_check.use_other_cards():
                    self._forget_answers()
            case _:
                raise not_now()
        self._commit()

    def _card_move(self, card_id: str) -> rules.Card:
        """Return the move that deals a card."""
        return rules.Card(card_id)

    def _deal(self) -> None:
        """Deal the next card, and commit."""
        self.dealing.deal(self._card_move)
        self._forget_answers()
        self._commit()

    def _forget_answers(self) -> None:
        self._hands = ()
        self.record.update_extras(picked=(), turned=0, lifted=False, verdicts={})

    def _answer(self, move: rules.Guess | rules.Pass, *, picked: bool = False) -> None:
        """Record a guess or a pass, and lower its player's hand."""
        self.record.play(move)
        others = (player for player in self.record.extras.picked if player != move.player)
        self.record.update_extras(picked=(*others, *[move.player] * picked))
        self._lower_hand(move.player)

    def _lower_hand(self, player: int) -> None:
        self._hands = tuple(hand for hand in self._hands if hand != player)

    def _take_back(self, player: int) -> None:
        """Take a player's answer out of the record. The answers that came after it stand."""
        record = self.record
        at = max(n for n, move in enumerate(record.moves) if getattr(move, "player", -1) == player)
        later = record.moves[at + 1 :]
        record.rewind(at)
        for move in later:
            record.play(move)

    def _verdict(self, player: int) -> bool | None:
        """Judge a guess, or return None if only the table can.

        That is so for a spoken one, and for a miss at a family's picture, which has few names.
        """
        text, card = guess_texts(self.record)[player], self.dealing.card
        if text is None or card is None:
            return None
        if player in self.record.extras.picked:
            return self.dealing.is_right(text)
        if is_match(text, card.answers, language()):
            return True
        return None if card.image and not self.seats[player].is_computer else False

    def _lift_lid(self) -> None:
        verdicts = {player: self._verdict(player) for player in self.record.view().guesses}
        self._judge({player: right for player, right in verdicts.items() if right is not None})

    def _judge(self, verdicts: dict[int, bool]) -> None:
        """Lift the lid with these verdicts, and score the card if every guess has one."""
        record, guessers = self.record, self.record.view().guesses
        record.update_extras(lifted=True, verdicts=verdicts)
        if guessers.keys() <= verdicts.keys():
            record.play(rules.Score(tuple(player for player in guessers if verdicts[player])))

    def _before_filing(self) -> None:
        """Enter a day's stars, or let the family's head starts follow the result."""
        record, table = self.record, self.record.view()
        if record.extras.day:
            daily.store_stars(record, record.extras.day)
        elif table.options.head_starts and not record.extras.jar_goals:
            household, size = record.household, head_starts.head_start
            before = household.as_now(self.seats)
            pairs = zip(before, head_starts.after_game(before, table.scores), strict=True)
            after = [new if old in household.family else old for old, new in pairs]
            household.enrol(new for new in after if new not in before)
            changes = (size(new) - size(old) for old, new in zip(before, after, strict=True))
            record.update_extras(head_start_changes=tuple(changes))

    def _let_computers_play(self) -> None:
        """Turn the next guess over, or have the computers look at the card."""
        sight = self.sight()
        if sight.step is Step.SHOW:
            self.computers.think(do.Reveal, self._act_for_table, _TIME_FOR_A_GUESS)
        if not any(seat.is_computer for seat in self.seats) or self.record.over:
            return
        self._guessers = guessers_for(self.dealing, self._guessers, whole_deck=True)
        is_drawn = self.picture_check.has_passed and self.picture.is_ready()
        if sight.step is Step.PLAY and is_drawn:
            guessers, offers = self._guessers, self.dealing.offers
            guessers = guessers.among(offers) if sight.pictures_in == 0 else guessers
            eyes = decisions.Eyes(guessers, self.picture.parts(), self.record.seed + sight.dealt)
            work = partial(decisions.decide, sight, self.seats, eyes)
            fallback = decisions.without_thinking(sight, self.seats)
            self.computers.think(work, self._carry_out, decisions.TIME_TO_ANSWER, fallback)

    def _carry_out(self, decision: decisions.Decision) -> None:
        """Lock in a computer's answer or else, after a pause, open its window."""
        if decision.answer:
            self._answer(decision.answer, picked=decision.picked)
            self._commit()
        elif decision.window is not None and not self._hands:
            sight = self.sight()
            opening = partial(self._act_for_player, sight.table.turn)
            pause = decisions.pause_before_window(sight, self.seats)
            self.computers.think(partial(do.Open, decision.window), opening, pause)


SESSION = AllAtOnce
