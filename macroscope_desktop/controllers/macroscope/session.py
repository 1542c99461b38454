"""The table's actions, turned into moves."""

from functools import cached_property
from typing import TYPE_CHECKING

import msgspec
from PySide6.QtGui import QImage

from macroscope_desktop.controllers.hidden_picture import window_area
from macroscope_desktop.controllers.household import Household
from macroscope_desktop.controllers.macroscope.set_up import Call, Choices, Extras, new_game
from macroscope_desktop.controllers.macroscope.sight import Said, Sight, Step, first_in_line
from macroscope_desktop.controllers.picture_session import PictureSession
from macroscope_desktop.controllers.session import Mode
from macroscope_desktop.decks import is_match
from macroscope_desktop.rules import macroscope as rules
from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.rules.macroscope import Phase, State, View
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import language, tr

if TYPE_CHECKING:
    from macroscope_desktop.controllers.macroscope.computers import Computers


class Macroscope(PictureSession[State, View, Extras]):
    def __init__(self, household: Household, save: Save, mode: Mode = Mode.PLAY) -> None:
        super().__init__(household, rules.GAME, save, Extras, mode)
        self._onward = False  # the people have pressed on, should no computer want to guess
        if mode is not Mode.REVIEW:
            self._settle()

    @property
    def typed(self) -> bool:
        return self._extras.typed

    @property
    def judged_by_app(self) -> bool:
        return self.typed or any(seat.is_computer for seat in self.seats)

    def sight(self) -> Sight:
        step, table = self._step(), self.view()
        on_card = self._states[-2].table if step in (Step.SCORED, Step.VOID) else table
        card = self._card() if step.revealed else None
        return Sight(
            step,
            table,
            on_card,
            self._dealt(),
            tuple(self._said(guess, step) for guess in on_card.guesses),
            self._extras.hands if self.mode is not Mode.REVIEW else (),
            self._next_up() if step in (Step.PICK, Step.SAY) else (),
            card.name if card else "",
            self._undo_position() is not None,
        )

    def windows(self) -> dict[int, QImage]:
        """The pixels under the open windows."""
        return {w: pane for w in self.view().opened if (pane := self.window(w)) is not None}

    def window(self, window: int) -> QImage | None:
        is_open = window in self.view().opened
        return self._hidden_picture().part(window_area(window), disc=True) if is_open else None

    def picture(self) -> QImage | None:
        return self._hidden_picture().whole() if self._step().revealed else None

    def scores_by_round(self) -> list[tuple[int, ...]]:
        """At the start, and after each round."""
        played = zip(self._moves, self._states[1:], strict=True)
        scored = (state for move, state in played if isinstance(move, rules.Score))
        return [state.table.scores for state in (self._states[0], *scored)]

    def rematch(self) -> Save:
        options = msgspec.structs.asdict(self.view().options)
        choices = Choices(**options, typed=self.typed, selection=self._extras.selection)
        return new_game(self.seats, choices)

    def deal(self) -> None:
        self._expect(Step.COVER, Step.SCORED, Step.VOID)
        tokens = tuple(self._chance("tokens").sample(rules.TOKENS, len(rules.TOKENS)))
        self._deal(lambda card: rules.Card(card, tokens))
        self._update_extras(lifted=False, ticks=())
        self._commit()

    def roll(self) -> None:
        self._roll()
        self._commit()

    def open(self, window: int) -> None:
        self._play(rules.Open(window))
        self._commit()

    def pass_(self) -> None:
        self._play(rules.Pass())
        self._advance()

    def guess(self, text: str | None = None) -> None:
        """By the active player, or by the challenger who is next."""
        self._expect(Step.TURN, Step.SAY)
        challenge = self._step() is Step.SAY
        player = self._next_up()[0] if challenge else self.view().turn
        if text is not None and not self.seats[player].is_computer:
            self._check_typed(text, [g.text for g in self.view().guesses if g.text is not None])
        self._play(rules.Guess(player, text))
        self._lower_hand(player)
        self._advance(onward=challenge and text is None)

    def set_hand(self, player: int, raised: bool) -> None:
        self._expect(Step.HANDS)
        others = tuple(hand for hand in self._extras.hands if hand != player)
        self._update_extras(hands=(*others, player) if raised else others)
        self._commit()

    def close_call(self) -> None:
        """The people have decided. If nobody guesses, the next roll or the reveal follows."""
        self._expect(Step.HANDS)
        self._update_extras(call=Call.COMPUTERS)
        self._onward = not self._extras.hands
        self._advance(onward=self._onward)

    def pick(self, player: int) -> None:
        self._expect(Step.PICK)
        self._update_extras(picked=player)
        self._commit()

    def withdraw(self) -> None:
        """The challenger who is next thinks better of it."""
        self._expect(Step.SAY)
        self._lower_hand(self._next_up()[0])
        self._advance()

    def lift(self) -> None:
        self._expect(Step.LIFT)
        self._lift()
        self._commit()

    def tick(self, player: int, right: bool) -> None:
        self._expect(Step.JUDGE)
        ticks = set(self._extras.ticks) - {player} | ({player} if right else set())
        self._update_extras(ticks=tuple(sorted(ticks)))
        self._commit()

    def score(self) -> None:
        self._expect(Step.JUDGE)
        self._play(rules.Score(tuple(p for p in self.view().guessers if p in self._extras.ticks)))
        self._commit()

    def undo(self) -> None:
        position = self._undo_position()
        if position is None:
            raise Illegal(tr("Nothing can be taken back now."))
        undone = self._moves[position]
        self._rewind(position)
        self._update_extras(call=Call.PEOPLE, hands=(), picked=None)
        if isinstance(undone, rules.Score):
            self._update_extras(lifted=True, ticks=undone.right)
        self._onward = False
        self._commit()

    def hear_computers(self, hands: tuple[int, ...]) -> None:
        """These computers want to guess."""
        self._expect(Step.WAIT)
        self._update_extras(call=Call.CLOSED, hands=(*self._extras.hands, *hands))
        self._advance(onward=self._onward and not hands)

    def _step(self) -> Step:
        phase = self.view().phase
        if phase in (Phase.CARD, Phase.OVER):
            if not self._moves:
                return Step.COVER
            return Step.SCORED if isinstance(self._moves[-1], rules.Score) else Step.VOID
        if phase is Phase.SCORE:
            return Step.JUDGE if self._extras.lifted and self.mode is not Mode.REVIEW else Step.LIFT
        if phase is Phase.CHALLENGE:
            return self._challenge_step()
        return Step.ROLL if phase is Phase.ROLL else Step.TURN

    def _challenge_step(self) -> Step:
        if self.mode is Mode.REVIEW or self._extras.call is Call.PEOPLE:
            return Step.HANDS
        if self._extras.call is Call.COMPUTERS:
            return Step.WAIT
        return Step.PICK if len(self._next_up()) > 1 else Step.SAY

    def _next_up(self) -> tuple[int, ...]:
        table, picked = self.view(), self._extras.picked
        equals = first_in_line(table, self._extras.hands)
        if picked is not None and picked in equals:
            return (picked,)
        return equals[:1] if self.seats[table.turn].is_computer else equals

    def _said(self, guess: rules.Guess, step: Step) -> Said:
        last = self._moves[-1]
        ticks = last.right if isinstance(last, rules.Score) else self._extras.ticks
        picture = None
        if guess.text and self.seats[guess.player].is_computer:
            picture = next((card for card in self.known_cards if card.name == guess.text), None)
        undecided = step is Step.JUDGE and guess.text is None and guess.player not in ticks
        right = guess.player in ticks if step.revealed and not undecided else None
        return Said(guess.player, guess.text, picture, right)

    def _expect(self, *steps: Step) -> None:
        if self._step() not in steps:
            raise Illegal(tr("That cannot be done now."))

    def _roll(self) -> None:
        chance = self._chance("dice")
        self._play(rules.Roll((chance.randint(1, 6), chance.randint(1, 6))))

    def _lower_hand(self, player: int) -> None:
        self._update_extras(
            hands=tuple(hand for hand in self._extras.hands if hand != player), picked=None
        )

    def _lift(self) -> None:
        """Proposes a verdict on the guesses that were not spoken."""
        card, guesses = self._card(), self.view().guesses
        answers = card.answers if card else ()
        right = (g.player for g in guesses if g.text and is_match(g.text, answers, language()))
        self._update_extras(lifted=True, ticks=tuple(right))

    def _advance(self, *, onward: bool = False) -> None:
        """With `onward`, the same press also rolls for the next person, or lifts the lid."""
        self._settle()
        if self._step() is not Step.WAIT:
            self._onward = False
        if onward and self._step() is Step.LIFT:
            self._lift()
        elif onward and self._step() is Step.ROLL and not self.seats[self.view().turn].is_computer:
            self._roll()
        self._commit()

    def _settle(self) -> None:
        """Skips each part of the call for challengers in which nobody has a choice."""
        table = self.view()
        if table.phase is not Phase.CHALLENGE:
            return
        computers = [self.seats[player].is_computer for player in rules.challengers(table)]
        # A person gets time to say their guess aloud before a computer shows its own.
        speaking = bool(computers) and any(guess.text is None for guess in table.guesses)
        if self._extras.call is Call.PEOPLE and all(computers) and not speaking:
            self._update_extras(call=Call.COMPUTERS)
        if self._extras.call is Call.COMPUTERS and not any(computers):
            self._update_extras(call=Call.CLOSED)
        if self._extras.call is Call.CLOSED and not first_in_line(table, self._extras.hands):
            self._play(rules.Continue())
            self._update_extras(call=Call.PEOPLE, hands=(), picked=None)

    def _undo_position(self) -> int | None:
        """Of a person's pass or guess since which nothing has been seen, or of the verdict."""
        if self.mode is Mode.REVIEW or self._step() is Step.JUDGE:
            return None
        for position in reversed(range(len(self._moves))):
            move, active = self._moves[position], self._states[position].turn
            if isinstance(move, rules.Score):
                return position
            if isinstance(move, rules.Guess | rules.Pass):
                mover = move.player if isinstance(move, rules.Guess) else active
                if not self.seats[mover].is_computer:
                    return position
            elif not isinstance(move, rules.Continue):
                break
        return None

    @cached_property
    def _computers(self) -> "Computers":
        from macroscope_desktop.controllers.macroscope.computers import Computers

        return Computers(self)

    def _let_computers_play(self) -> None:
        if any(seat.is_computer for seat in self.seats):
            plan = self._computers.plan(self._chance("computers").getrandbits(48))
            if plan:
                self._think(plan, lambda act: act())

    def _round(self) -> int:
        return self.view().round
