"""A game of Macroscope in progress: turns what the table does into moves."""

from collections.abc import Callable
from functools import partial
from random import Random

import msgspec
from PySide6.QtGui import QImage

from macroscope_desktop.family.household import Household
from macroscope_desktop.rules import macroscope as rules
from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.rules.macroscope import Phase, State, View
from macroscope_desktop.sessions.hidden_picture import window_area
from macroscope_desktop.sessions.macroscope import computers, history
from macroscope_desktop.sessions.macroscope.set_up import Call, Choices, Extras, new_game
from macroscope_desktop.sessions.macroscope.sight import Named, Said, Sight, Step, first_in_line
from macroscope_desktop.sessions.picture_session import PictureSession
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import tr


class Macroscope(PictureSession[State, View, Extras]):
    """Each action makes its move, then every move in which nobody has a choice, and saves."""

    def __init__(self, household: Household, save: Save, mode: Mode = Mode.PLAY) -> None:
        super().__init__(household, rules.GAME, save, Extras, mode)
        self._lift_next = False  # the people have asked for the reveal, unless a computer guesses
        if mode is not Mode.REVIEW:
            self._make_forced_moves()

    @property
    def typed(self) -> bool:
        """Whether people type their guesses. Without pictures on offer, a junior one must be."""
        return not self.by_picture and (
            self.record.extras.typed or self.record.view().options.junior
        )

    @property
    def judged_by_app(self) -> bool:
        return (
            self.record.extras.typed or self.record.view().options.junior or self._has_computers()
        )

    def sight(self, seat: int | None = None) -> Sight:
        """Return all that the table may show now."""
        step, table, live = self._step(), self.record.view(), self.record.mode is not Mode.REVIEW
        on_card = self.record.states[-2].table if step in (Step.SCORED, Step.VOID) else table
        guesses, card = self._guesses(on_card, step), self._card() if step.revealed else None
        miss = history.latest_miss(self.record.moves, past_roll=not self.record.extras.roll_by_hand)
        texts = ((guess.player, guess.text) for guess in guesses)
        return Sight(
            step=step,
            table=table,
            on_card=on_card,
            dealt=self._dealt(),
            said=tuple(self._said(guess, step) for guess in guesses),
            missed=self._said(miss, step) if miss else None,
            offers=self._offers(texts, judged=table.options.junior, revealed=step.revealed),
            hands=self.record.extras.hands if live else (),
            hand_objections=tuple(map(self._hand_objection, range(len(self.seats)))),
            next_up=self._next_up() if step in (Step.PICK, Step.SAY) else (),
            name=card.name if card else "",
            can_undo=self._undo_position() is not None,
            offer_size=self.offer_size if live and self.by_picture else 0,
            typed=self.typed,
            awaits_person=live and not self._awaits_computer(step),
        )

    def windows(self) -> dict[int, QImage]:
        """Return the pixels under all the open windows."""
        return {w: pane for w in self.record.view().opened if (pane := self.window(w)) is not None}

    def window(self, window: int) -> QImage | None:
        """Return the pixels under a window, or None while it is covered."""
        is_open = window in self.record.view().opened
        return self._hidden_picture().part(window_area(window), disc=True) if is_open else None

    def picture(self) -> QImage | None:
        """Return the whole card, or None until it is revealed."""
        return self._hidden_picture().whole() if self._step().revealed else None

    def scores_by_round(self) -> list[tuple[int, ...]]:
        """Return the scores at the start, and after each round."""
        ends = (
            self.record.states[position + 1] for position in history.round_ends(self.record.states)
        )
        return [state.table.scores for state in (self.record.states[0], *ends)]

    def named(self) -> list[Named]:
        """Return every right guess of the rounds that have ended, in order."""
        return [
            Named(
                player, self._dealer.recall(self.record.extras.cards, card), len(state.table.opened)
            )
            for position in history.round_ends(self.record.states)
            if (card := (state := self.record.states[position]).card) is not None
            for player in history.right_guessers(self.record.moves[position])
        ]

    def rematch(self) -> Save:
        choices = Choices(
            **msgspec.structs.asdict(self.record.view().options),
            typed=self.record.extras.typed,
            selection=self.record.extras.selection,
            offers=self.offer_size,
            look=self.look,
            roll_by_hand=self.record.extras.roll_by_hand,
        )
        return new_game(self.seats, choices)

    def deal(self) -> None:
        """Put the next card under the lid, with the tokens shuffled."""
        self._require_step(Step.COVER, Step.SCORED, Step.VOID)
        if self.record.moves:
            self._deal_with_tokens()
        else:
            self._when_ready_to_deal(self._deal_with_tokens)

    def roll(self) -> None:
        """Roll the dice for the active player."""
        self._roll()
        self._commit()

    def open(self, window: int) -> None:
        """Open a window for the active player."""
        self.record.play(rules.Open(window))
        self._advance_and_commit()

    def pass_(self) -> None:
        """End the active player's turn without a guess."""
        self.record.play(rules.Pass())
        self._advance_and_commit()

    def guess(self, text: str | None = None) -> None:
        """Make a typed guess, or with no text a spoken one, for whoever is to guess."""
        self._require_step(Step.TURN, Step.SAY)
        if text is not None:
            self._check_typed(
                text, [g.text for g in self.record.view().guesses if g.text is not None]
            )
        self._guess(text)

    def choose(self, place: int) -> None:
        """Guess the picture on offer in this place, for whoever is to guess."""
        self._require_step(Step.TURN, Step.SAY)
        self._guess(self._offer_text(place))

    def set_hand(self, player: int, raised: bool) -> None:
        """Raise or lower a hand. One raised just after a pass takes the next roll back."""
        if raised and (why := self._hand_objection(player)):
            raise Illegal(why)
        if raised and (position := self._late_hand_position(player)) is not None:
            self.record.rewind(position)
            self.record.update_extras(call=Call.CLOSED)
        self._lower_hand(player)
        if raised:
            self.record.update_extras(hands=(*self.record.extras.hands, player))
        self._advance_and_commit()

    def close_call(self) -> None:
        """Go on from the active player's spoken guess: to the challengers, or to the reveal."""
        self._require_step(Step.HANDS)
        self.record.update_extras(call=Call.COMPUTERS)
        self._advance_and_commit(lift=not self.record.extras.hands)

    def pick(self, player: int) -> None:
        """Let this one of several equal challengers guess first."""
        self._require_step(Step.PICK)
        self.record.update_extras(picked=player)
        self._commit()

    def withdraw(self) -> None:
        """Lower the hand of the challenger who is next."""
        self._require_step(Step.SAY)
        self.set_hand(self._next_up()[0], False)

    def lift(self) -> None:
        """Reveal the card."""
        self._require_step(Step.LIFT)
        self._advance_and_commit(lift=True)

    def tick(self, player: int, right: bool) -> None:
        """Note the table's verdict on one guess."""
        self._require_step(Step.JUDGE)
        ticks = set(self.record.extras.ticks) - {player} | ({player} if right else set())
        self.record.update_extras(ticks=tuple(sorted(ticks)))
        self._commit()

    def score(self) -> None:
        """Pay out the stake by the table's verdicts."""
        self._require_step(Step.JUDGE)
        self._score()
        self._commit()

    def undo(self) -> None:
        """Take back a person's last pass or guess, or reopen the verdict."""
        position = self._undo_position()
        if position is None:
            raise Illegal(tr("Nothing can be taken back now."))
        undone = self.record.moves[position]
        self.record.rewind(position)
        self.record.update_extras(call=Call.PEOPLE, hands=(), picked=None)
        if isinstance(undone, rules.Score):
            self.record.update_extras(lifted=True, ticks=undone.right)
        elif isinstance(undone, rules.Guess) and self.record.view().phase is Phase.CHALLENGE:
            self.record.update_extras(call=Call.COMPUTERS, hands=(undone.player,))
        self._advance_and_commit()

    def _deal_with_tokens(self) -> None:
        """Shuffle the tokens, deal the next card under them, and commit."""
        tokens = tuple(self.record.chance("tokens").sample(rules.TOKENS, len(rules.TOKENS)))
        self._deal(lambda card: rules.Card(card, tokens))
        self.record.update_extras(lifted=False, ticks=())
        self._advance_and_commit()

    def _is_card_hidden(self) -> bool:
        return bool(self.record.moves) and not self._step().revealed

    def _after_replacing_card(self) -> None:
        self.record.update_extras(call=Call.PEOPLE, hands=(), picked=None)
        self._advance_and_commit()

    def _step(self) -> Step:
        """Work out what the table is waiting for."""
        phase = self.record.view().phase
        if phase in (Phase.CARD, Phase.OVER):
            return self._step_between_cards()
        if phase is Phase.SCORE:
            return (
                Step.JUDGE
                if self.record.extras.lifted and self.record.mode is not Mode.REVIEW
                else Step.LIFT
            )
        if phase is Phase.CHALLENGE:
            return self._challenge_step()
        return Step.ROLL if phase is Phase.ROLL else Step.TURN

    def _step_between_cards(self) -> Step:
        """Tell the start of the game from a card that was scored, or one that was not."""
        if not self.record.moves:
            return Step.COVER
        last = self.record.moves[-1]
        scored = isinstance(last, rules.Score) or history.right_guessers(last)
        return Step.SCORED if scored else Step.VOID

    def _challenge_step(self) -> Step:
        """Return the step that the call for challengers has reached."""
        if self.record.mode is Mode.REVIEW or self.record.extras.call is Call.PEOPLE:
            return Step.HANDS
        if self.record.extras.call is Call.COMPUTERS:
            return Step.WAIT
        return Step.PICK if len(self._next_up()) > 1 else Step.SAY

    def _require_step(self, *steps: Step) -> None:
        """Raise a Refusal unless the table is at one of these steps."""
        if self._step() not in steps:
            raise Illegal(tr("That cannot be done now."))

    def _next_up(self) -> tuple[int, ...]:
        """Return the challenger who guesses next, or the equals among whom a person must pick."""
        table, picked = self.record.view(), self.record.extras.picked
        equals = first_in_line(table, self.record.extras.hands)
        if picked is not None and picked in equals:
            return (picked,)
        return equals[:1] if self.seats[table.turn].is_computer else equals

    def _guesses(self, on_card: View, step: Step) -> tuple[rules.Guess, ...]:
        """Return the guesses on this card, with the junior guess that ended it."""
        last = self.record.moves[-1] if step in (Step.SCORED, Step.VOID) else None
        return (*on_card.guesses, last) if isinstance(last, rules.Guess) else on_card.guesses

    def _said(self, guess: rules.Guess, step: Step) -> Said:
        """Return a guess as everybody may know it, with its verdict if there is one yet."""
        text = None if guess.text is None else self._guess_name(guess.text)
        if self.record.view().options.junior:
            return Said(guess.player, text, guess.right)
        last = self.record.moves[-1]
        ticks = last.right if isinstance(last, rules.Score) else self.record.extras.ticks
        undecided = step is Step.JUDGE and text is None and guess.player not in ticks
        right = guess.player in ticks if step.revealed and not undecided else None
        return Said(guess.player, text, right)

    def _late_hand_position(self, player: int) -> int | None:
        """Return where to rewind to, if this player may still challenge the last guess or pass."""
        position = history.late_hand_position(self.record.moves)
        if position is None or self._step().revealed:
            return None
        return position if player in rules.challengers(self.record.states[position].table) else None

    def _hand_objection(self, player: int) -> str | None:
        """Return why a player cannot raise a hand now, or None if they can."""
        step, table = self._step(), self.record.view()
        if step is Step.COVER or step.revealed or self.record.mode is Mode.REVIEW:
            return tr("That cannot be done now.")
        if self._is_every_picture_taken():
            return tr("Every picture has been chosen.")
        if self._late_hand_position(player) is not None:
            return None
        if step is Step.LIFT and history.late_hand_position(self.record.moves) is None:
            return tr("In the easy game, nobody may cut in on a guess.")
        as_after_a_pass = msgspec.structs.replace(table, phase=Phase.CHALLENGE)
        return rules.objection(as_after_a_pass, rules.Guess(player))

    def _is_every_picture_taken(self) -> bool:
        """Tell whether the guesses have used up a small deck's pictures on offer."""
        return 0 < len(self._offered()) <= len(self.record.view().guesses)

    def _undo_position(self) -> int | None:
        """Return the position of the move that Undo would take back, if there is one."""
        step = self._step()
        if self.record.mode is not Mode.REVIEW and not step.revealed:
            return history.undo_position(self.record.moves, self.record.states, self.seats)
        judged_by_table = not (self.by_picture or self.record.view().options.junior)
        can_change = self.record.mode is not Mode.REVIEW and step is Step.SCORED and judged_by_table
        return len(self.record.moves) - 1 if can_change else None

    def _roll(self) -> None:
        """Roll by the seed and the turn, so that a roll that is taken back comes up the same."""
        rolls = sum(isinstance(move, rules.Roll) for move in self.record.moves)
        chance = Random(f"{self.record.seed} dice {self._dealt()} {rolls}")
        self.record.play(rules.Roll((chance.randint(1, 6), chance.randint(1, 6))))

    def _guess(self, text: str | None) -> None:
        """Record the guess of whoever is to guess, and commit. A junior one is judged at once."""
        challenge, table = self._step() is Step.SAY, self.record.view()
        player = self._next_up()[0] if challenge else table.turn
        right = self._is_right(text) if table.options.junior and text is not None else None
        self.record.play(rules.Guess(player, text, right))
        self._lower_hand(player)
        self._advance_and_commit(lift=challenge and text is None)

    def _lower_hand(self, player: int) -> None:
        """Take a player out of those who want to guess, and forget any pick."""
        hands = tuple(hand for hand in self.record.extras.hands if hand != player)
        self.record.update_extras(hands=hands, picked=None)

    def _lift(self) -> None:
        """Mark the card as revealed, and propose verdicts on unspoken guesses.

        By picture the verdicts are final, so the card is scored too.
        """
        right = (g.player for g in self.record.view().guesses if g.text and self._is_right(g.text))
        self.record.update_extras(lifted=True, ticks=tuple(right))
        if self.by_picture:
            self._score()

    def _score(self) -> None:
        """Make the scoring move, with the ticked guessers as right."""
        self.record.play(
            rules.Score(
                tuple(p for p in self.record.view().guessers if p in self.record.extras.ticks)
            )
        )

    def _advance_and_commit(self, *, lift: bool = False) -> None:
        """Make the forced moves and commit. With `lift`, reveal the card if all guesses are in."""
        self._make_forced_moves()
        self._lift_next = lift and self._step() is Step.WAIT
        if lift and self._step() is Step.LIFT:
            self._lift()
        self._commit()

    def _make_forced_moves(self) -> None:
        """Get past whatever nobody has to decide, and roll unless the players like to."""
        if self.record.view().phase is Phase.CHALLENGE:
            self._advance_call()
        if self.record.view().phase is Phase.ROLL and not self.record.extras.roll_by_hand:
            self._roll()
        if self.record.view().phase in (Phase.SCORE, Phase.CARD, Phase.OVER):
            self.record.update_extras(hands=())

    def _advance_call(self) -> None:
        """Skip each part of the call for challengers in which nobody has a choice."""
        table = self.record.view()
        if self._is_every_picture_taken():
            self.record.update_extras(call=Call.CLOSED, hands=())
        challengers = [self.seats[player] for player in rules.challengers(table)]
        # A person gets time to say their guess aloud before anybody else's is heard.
        speaking = challengers and any(guess.text is None for guess in table.guesses)
        if self.record.extras.call is Call.PEOPLE and not speaking:
            self.record.update_extras(call=Call.COMPUTERS)
        if self.record.extras.call is Call.COMPUTERS and not any(
            c.is_computer for c in challengers
        ):
            self.record.update_extras(call=Call.CLOSED)
        if self.record.extras.call is Call.CLOSED and not first_in_line(
            table, self.record.extras.hands
        ):
            self.record.play(rules.Continue())
            self.record.update_extras(call=Call.PEOPLE)
            self._lower_hand(self.record.view().turn)

    def _awaits_computer(self, step: Step) -> bool:
        """Tell whether the next move at this step is a computer's."""
        if step in (Step.ROLL, Step.TURN, Step.SAY):
            mover = self._next_up()[0] if step is Step.SAY else self.record.view().turn
            return self.seats[mover].is_computer
        return step is Step.WAIT

    def _has_computers(self) -> bool:
        return any(seat.is_computer for seat in self.seats)

    def _let_computers_play(self) -> None:
        if not self._has_computers() or self.record.over or not self._is_ready():
            return
        sight = self.sight()
        guessers = (
            self.guessers() if self.record.mode is Mode.PLAY else None
        )  # they learn meanwhile
        if sight.awaits_person:
            return
        work: Callable[[], computers.Decision]
        if guessers is None or sight.step is Step.ROLL:
            work = partial(computers.demonstration, sight)
        else:
            seed = self.record.chance("computers").getrandbits(48)
            work = computers.plan(sight, self.seats, guessers, self.windows(), seed)
        fallback = computers.without_thinking(sight)
        self.computers.think(work, self._carry_out, computers.pause(sight), fallback)

    def _carry_out(self, decision: computers.Decision) -> None:
        """Make the move that the computers have decided on."""
        step, thought = self._step(), decision.thought
        if step is Step.WAIT:
            self.record.update_extras(
                call=Call.CLOSED, hands=(*self.record.extras.hands, *decision.hands)
            )
            self._advance_and_commit(lift=self._lift_next and not decision.hands)
        elif step is Step.ROLL:
            self.roll()
        elif thought.window is not None:
            self.open(thought.window)
        elif thought.guess:
            self._guess(thought.text)
        elif step is Step.SAY:
            self.withdraw()
        else:
            self.pass_()
