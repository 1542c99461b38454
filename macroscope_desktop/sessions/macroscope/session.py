"""A game of Macroscope in progress: turns commands into moves."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from random import Random

import msgspec

from macroscope_desktop.family.household import Household
from macroscope_desktop.rules import macroscope as rules
from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.rules.macroscope import Phase, State, View
from macroscope_desktop.sessions.commands import not_now, require_seat
from macroscope_desktop.sessions.dealing import Dealing, check_typed
from macroscope_desktop.sessions.guessers import Guessers, guessers_for
from macroscope_desktop.sessions.hidden_picture import HiddenPicture, cut_window
from macroscope_desktop.sessions.macroscope import commands as do
from macroscope_desktop.sessions.macroscope import decisions, steps
from macroscope_desktop.sessions.macroscope.set_up import Call, Choices, Extras, new_game
from macroscope_desktop.sessions.macroscope.sight import Sight, sight_of
from macroscope_desktop.sessions.macroscope.steps import Step, step_of
from macroscope_desktop.sessions.missing_pictures import PictureCheck, UseOtherCards
from macroscope_desktop.sessions.photo import NamePhoto, name_photo
from macroscope_desktop.sessions.recorder import Mode, Recorder
from macroscope_desktop.sessions.session import Session
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import tr


class Macroscope(Session[State, View, Extras]):
    """Each command makes its move, then every move in which nobody has a choice, and saves."""

    commands = do.AnyCommand

    def __init__(self, household: Household, save: Save, mode: Mode = Mode.PLAY) -> None:
        record = Recorder(household, rules.GAME, save, Extras, mode, attrgetter("round"))
        super().__init__(record)
        self._has_computers = any(seat.is_computer for seat in self.seats)
        app_judges = record.extras.typed or record.view().options.junior or self._has_computers
        named = app_judges and not record.extras.offer_size
        self.dealing = Dealing(self, record, lambda: step_of(record).revealed, named=named)
        self.picture = HiddenPicture(self.dealing, attrgetter("opened"), cut_window)
        self.picture_check = PictureCheck(self.dealing)
        self.picture.drawn.connect(self.computers.restart)
        self.picture_check.done.connect(self.computers.restart)
        self._guessers: Guessers | None = None
        self._lift_next = False  # the people have asked for the reveal, unless a computer guesses
        if mode is not Mode.REVIEW:
            self._make_forced_moves()

    def act(self, seat: int | None, command: do.AnyCommand) -> None:
        if self.record.mode is Mode.REVIEW:
            raise Illegal(tr("The game is over."))
        if isinstance(command, do.TableCommand):
            require_seat(self.seats, seat, None)
            self._act_for_table(command)
        else:
            actor = steps.speaker(self.record)
            if isinstance(command, do.Hand) and seat is not None:
                actor = seat
            require_seat(self.seats, seat, actor)
            self._act_for_player(actor, command)

    def sight(self, seat: int | None = None) -> Sight:
        """Return all that may be known now, which is the same for every seat."""
        return sight_of(self.record, self.dealing)

    def rematch(self) -> Save:
        extras = self.record.extras
        choices = Choices(
            **msgspec.structs.asdict(self.record.states[0].table.options),
            typed=extras.typed,
            selection=extras.selection,
            offers=extras.offer_size,
            look=self.dealing.look,
            roll_by_hand=extras.roll_by_hand,
        )
        return new_game(self.seats, choices)

    def _act_for_player(self, player: int, command: do.SeatCommand) -> None:
        """Carry out the command of a player who may give it, or refuse it at this step."""
        record, step = self.record, step_of(self.record)
        may_guess = step in (Step.TURN, Step.SAY)
        match command:
            case do.Roll():
                self._roll()
            case do.Open(window):
                record.play(rules.Open(window))
            case do.Pass():
                record.play(rules.Pass())
            case do.Guess(None) if may_guess and self.sight().spoken:
                self._guess(player, None)
            case do.Guess(str(text)) if may_guess and self.sight().typed:
                check_typed(text, [guess.text for guess in record.view().guesses if guess.text])
                self._guess(player, text)
            case do.Choose(place) if may_guess:
                text = self.dealing.offers.text_at(place)
                if steps.tries_again(record) and (due := rules.openable(record.view())):
                    opened = rules.advance(record.view(), rules.Open(due[0]))
                    rules.advance(opened, rules.Guess(player, text, False))  # refuses a repeat
                    record.play(rules.Open(due[0]))
                self._guess(player, text)
            case do.Pick(picked) if step is Step.PICK and picked in steps.next_up(record):
                record.update_extras(picked=picked)
            case do.Hand(True):
                self._raise_hand(player)
            case do.Hand(False) if player in record.extras.hands:
                self._lower_hand(player)
            case _:
                raise not_now()
        self._advance(lift=step is Step.SAY and command == do.Guess())

    def _act_for_table(self, command: do.TableCommand) -> None:
        """Carry out a command of the table as a whole, or refuse it at this step."""
        record, lift = self.record, False
        match command, step_of(record):
            case do.Deal(), Step.COVER:
                self.dealing.measuring.when_enough(self._deal)
                return
            case do.Deal(), Step.SCORED | Step.VOID:
                self._deal()
                return
            case do.CloseCall(), Step.HANDS:
                record.update_extras(call=Call.COMPUTERS)
                lift = not record.extras.hands
            case do.Lift(), Step.LIFT:
                lift = True
            case do.Tick(player, right), Step.JUDGE if player in record.view().guessers:
                ticks = set(record.extras.ticks) - {player} | ({player} if right else set())
                record.update_extras(ticks=tuple(sorted(ticks)))
            case do.Score(), Step.JUDGE:
                self._score()
            case do.Undo(), _:
                self._undo()
            case NamePhoto(), _:
                name_photo(self.dealing, command)
            case UseOtherCards(), _:
                if self.picture_check.use_other_cards():
                    record.update_extras(call=Call.PEOPLE, hands=(), picked=None)
            case _:
                raise not_now()
        self._advance(lift=lift)

    def _deal(self) -> None:
        """Shuffle the tokens, deal the next card under them, and commit."""
        tokens = tuple(self.record.chance("tokens").sample(rules.TOKENS, len(rules.TOKENS)))
        self.dealing.deal(lambda card: rules.Card(card, tokens))
        self.record.update_extras(lifted=False, ticks=())
        self._advance()

    def _roll(self) -> None:
        """Roll by the seed and the turn, so that a roll that is taken back comes up the same."""
        rolls = sum(isinstance(move, rules.Roll) for move in self.record.moves)
        chance = Random(f"{self.record.seed} dice {len(self.dealing.card_ids)} {rolls}")
        self.record.play(rules.Roll((chance.randint(1, 6), chance.randint(1, 6))))

    def _guess(self, player: int, text: str | None) -> None:
        """Record a guess, and lower its player's hand. The junior game judges it at once."""
        is_junior = self.record.view().options.junior
        right = self.dealing.is_right(text) if is_junior and text is not None else None
        self.record.play(rules.Guess(player, text, right))
        self._lower_hand(player)

    def _raise_hand(self, player: int) -> None:
        """Add a player to those who want to guess. Just after a pass, it takes the roll back."""
        record = self.record
        if why := steps.hand_objection(record, player, len(self.dealing.offers.cards)):
            raise Illegal(why)
        if (position := steps.late_hand_position(record, player)) is not None:
            record.rewind(position)
            record.update_extras(call=Call.CLOSED)
        self._lower_hand(player)
        record.update_extras(hands=(*record.extras.hands, player))

    def _lower_hand(self, player: int) -> None:
        """Take a player out of those who want to guess, and forget any pick."""
        hands = tuple(hand for hand in self.record.extras.hands if hand != player)
        self.record.update_extras(hands=hands, picked=None)

    def _lift(self) -> None:
        """Reveal the card, and tick the guesses that the app finds right.

        By picture those verdicts are final, so the card is scored too.
        """
        guesses = self.record.view().guesses
        right = (
            guess.player for guess in guesses if guess.text and self.dealing.is_right(guess.text)
        )
        self.record.update_extras(lifted=True, ticks=tuple(right))
        if self.dealing.by_picture:
            self._score()

    def _score(self) -> None:
        """Make the scoring move, with the ticked guessers as right."""
        guessers, ticks = self.record.view().guessers, self.record.extras.ticks
        self.record.play(rules.Score(tuple(player for player in guessers if player in ticks)))

    def _undo(self) -> None:
        """Take back a person's last pass or guess, or the scoring of a card."""
        record = self.record
        position = steps.undo_position(record, by_picture=self.dealing.by_picture)
        if position is None:
            raise Illegal(tr("Nothing can be taken back now."))
        undone = record.moves[position]
        record.rewind(position)
        record.update_extras(call=Call.PEOPLE, hands=(), picked=None)
        if isinstance(undone, rules.Score):
            record.update_extras(lifted=True, ticks=undone.right)
        elif isinstance(undone, rules.Guess) and record.view().phase is Phase.CHALLENGE:
            record.update_extras(call=Call.COMPUTERS, hands=(undone.player,))

    def _advance(self, *, lift: bool = False) -> None:
        """Make the forced moves and commit. With `lift`, reveal the card if all guesses are in."""
        self._make_forced_moves()
        self._lift_next = lift and step_of(self.record) is Step.WAIT
        if lift and step_of(self.record) is Step.LIFT:
            self._lift()
        self._commit()

    def _make_forced_moves(self) -> None:
        """Get past whatever nobody has to decide, and roll unless the players like to."""
        record = self.record
        if record.view().phase is Phase.CHALLENGE:
            self._advance_call()
        if record.view().phase is Phase.ROLL and steps.rolls_by_itself(record):
            self._roll()
        if record.view().phase in (Phase.SCORE, Phase.CARD, Phase.OVER):
            record.update_extras(hands=())

    def _advance_call(self) -> None:
        """Skip each part of the call for challengers in which nobody has a choice."""
        record, table = self.record, self.record.view()
        if steps.is_every_picture_taken(table, len(self.dealing.offers.cards)):
            record.update_extras(call=Call.CLOSED, hands=())
        challengers = [self.seats[player] for player in rules.challengers(table)]
        # A person gets time to say their guess aloud before anybody else's is heard.
        speaking = challengers and any(guess.text is None for guess in table.guesses)
        if record.extras.call is Call.PEOPLE and not speaking:
            record.update_extras(call=Call.COMPUTERS)
        if record.extras.call is Call.COMPUTERS and not any(c.is_computer for c in challengers):
            record.update_extras(call=Call.CLOSED)
        if record.extras.call is Call.CLOSED and not steps.next_up(record):
            record.play(rules.Continue())
            record.update_extras(call=Call.PEOPLE)
            self._lower_hand(record.view().turn)

    def _let_computers_play(self) -> None:
        if not self._has_computers or self.record.over:
            return
        if not (self.picture_check.has_passed and self.picture.is_ready()):
            return
        if self.record.mode is Mode.PLAY:  # they learn the cards while people play
            self._guessers = guessers_for(self.dealing, self._guessers)
        sight = self.sight()
        if sight.awaits_person:
            return
        work: Callable[[], decisions.Decision]
        if self._guessers is None or sight.step is Step.ROLL:
            work = partial(decisions.demonstration, sight)
        else:
            seed = self.record.chance("computers").getrandbits(48)
            work = decisions.plan(sight, self.seats, self._guessers, self.picture.parts(), seed)
        fallback = decisions.without_thinking(sight)
        self.computers.think(work, self._carry_out, decisions.pause(sight), fallback)

    def _carry_out(self, decision: decisions.Decision) -> None:
        """Make the move that the computers have decided on."""
        record, thought = self.record, decision.thought
        step, player = step_of(record), steps.speaker(record)
        if step is Step.WAIT:
            record.update_extras(call=Call.CLOSED, hands=(*record.extras.hands, *decision.hands))
            self._advance(lift=self._lift_next and not decision.hands)
        elif step is Step.ROLL:
            self._act_for_player(player, do.Roll())
        elif thought.window is not None:
            self._act_for_player(player, do.Open(thought.window))
        elif thought.guess:
            self._guess(player, thought.text)  # in words, even where people speak or choose
            self._advance()
        else:
            self._act_for_player(player, do.Hand(False) if step is Step.SAY else do.Pass())


SESSION = Macroscope
