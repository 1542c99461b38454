"""What a screen is given: the table's view, and where the people around it have got to."""

from msgspec import Struct

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.rules.macroscope import Guess, Score, View, objection
from macroscope_desktop.sessions.dealing import Dealing
from macroscope_desktop.sessions.macroscope import history, steps
from macroscope_desktop.sessions.macroscope.steps import MacroscopeRecord, Step, step_of
from macroscope_desktop.sessions.offers import Offer, Offers
from macroscope_desktop.sessions.photo import PhotoSight, revealed_photo
from macroscope_desktop.sessions.recorder import Mode


class Said(Struct, frozen=True):
    """A guess as everybody may know it."""

    player: int
    text: str | None  # None if it was spoken, and empty for a picture with no name
    right: bool | None  # None until there is a verdict


class Sight(Struct, frozen=True):
    """Everything that the table shows, except the card's pixels."""

    step: Step
    table: View
    on_card: View  # the same, but once the card is put away, as it was just before
    dealt: int  # how many cards so far
    said: tuple[Said, ...]
    missed: Said | None  # a wrong junior guess, until a player does something else
    offers: tuple[Offer, ...]
    hands: tuple[int, ...]
    hand_objections: tuple[str | None, ...]  # why each player cannot raise a hand now
    next_up: tuple[int, ...]  # the challenger who is to guess, or those to pick from
    name: str  # of the picture, once revealed
    photo: PhotoSight | None  # likewise
    can_undo: bool
    offer_size: int  # how many pictures are offered at most; 0 unless guesses are by picture
    typed: bool
    awaits_person: bool  # and not a computer; never so in a review

    @property
    def by_picture(self) -> bool:
        """Whether people guess by choosing one of the pictures on offer."""
        return bool(self.offer_size)

    @property
    def spoken(self) -> bool:
        """Whether people say their guesses aloud, and the table judges them."""
        return not (self.by_picture or self.typed)

    @property
    def covered(self) -> tuple[int, ...]:
        """The windows that have a token on them."""
        return () if self.step is Step.VOID else self.on_card.covered

    @property
    def speaker(self) -> int:
        """The player whom the table is waiting for."""
        return self.next_up[0] if self.step is Step.SAY else self.on_card.turn

    @property
    def right_guessers(self) -> tuple[int, ...]:
        """The players whose guess has been judged right."""
        return tuple(said.player for said in self.said if said.right)

    @property
    def spotlight(self) -> tuple[int, ...]:
        """The players whom the top line is about."""
        if self.step is Step.JUDGE:
            return self.on_card.guessers
        if self.step is Step.PICK:
            return self.next_up
        return self.right_guessers if self.step.revealed else (self.speaker,)

    @property
    def guess_objection(self) -> str | None:
        """Why the speaker cannot guess now, whatever the guess."""
        return objection(self.table, Guess(self.speaker, "", right=False))

    def latest_guess(self, player: int) -> Said | None:
        """Return a player's guess on this card. In the junior game, only the latest is shown."""
        if self.table.options.junior and not self.step.revealed:
            said: tuple[Said, ...] = (self.missed,) if self.missed else ()
        else:
            said = self.said[-1:] if self.table.options.junior else self.said
        return next((each for each in said if each.player == player), None)

    def gain(self, player: int) -> int | None:
        """Return what the card has just won or lost a guesser."""
        scored = self.step is Step.SCORED and self.latest_guess(player) is not None
        return self.table.scores[player] - self.on_card.scores[player] if scored else None


def sight_of(record: MacroscopeRecord, dealing: Dealing) -> Sight:
    """Gather all that everybody may know of a game now."""
    step, table, extras, offers = step_of(record), record.view(), record.extras, dealing.offers
    is_live, is_put_away = record.mode is not Mode.REVIEW, step in (Step.SCORED, Step.VOID)
    on_card = record.states[-2].table if is_put_away else table
    guesses, shown = on_card.guesses, dealing.card if step.revealed else None
    if is_put_away and isinstance(last := record.moves[-1], Guess):
        guesses += (last,)  # the junior guess that ended the card
    miss = history.latest_miss(record.moves, past_roll=steps.rolls_by_itself(record))
    texts, players = ((guess.player, guess.text) for guess in guesses), range(len(record.seats))
    return Sight(
        step=step,
        table=table,
        on_card=on_card,
        dealt=len(dealing.card_ids),
        said=tuple(_said(guess, record, offers, shown) for guess in guesses),
        missed=_said(miss, record, offers, shown) if miss else None,
        offers=offers.marked(texts, judged=table.options.junior, shown=shown),
        hands=extras.hands if is_live else (),
        hand_objections=tuple(steps.hand_objection(record, p, len(offers.cards)) for p in players),
        next_up=steps.next_up(record) if step in (Step.PICK, Step.SAY) else (),
        name=shown.name if shown else "",
        photo=revealed_photo(dealing),
        can_undo=steps.undo_position(record, by_picture=dealing.by_picture) is not None,
        offer_size=extras.offer_size if dealing.by_picture else 0,
        # The app must judge a junior guess, so without pictures on offer it is typed.
        typed=not dealing.by_picture and (extras.typed or table.options.junior),
        awaits_person=is_live and not steps.awaits_computer(record),
    )


def _said(guess: Guess, record: MacroscopeRecord, offers: Offers, shown: Card | None) -> Said:
    """Return a guess as everybody may know it, with its verdict if there is one yet."""
    text = None if guess.text is None else offers.guess_name(guess.text)
    if record.view().options.junior:
        return Said(guess.player, text, guess.right)
    step, last = step_of(record), record.moves[-1]
    ticks = last.right if isinstance(last, Score) else record.extras.ticks
    # The family's own card has many right names that the app was never told.
    is_open = text is None or bool(shown and not shown.builtin)
    undecided = step is Step.JUDGE and is_open and guess.player not in ticks
    right = guess.player in ticks if step.revealed and not undecided else None
    return Said(guess.player, text, right)
