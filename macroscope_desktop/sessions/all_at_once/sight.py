"""What a screen is given: the table's view, and how far the reveal has got."""

from collections.abc import Collection, Iterator, Sequence
from enum import Enum

from msgspec import Struct

from macroscope_desktop.decks.cards import Look
from macroscope_desktop.rules.all_at_once import Guess, Phase, Score, State, View
from macroscope_desktop.rules.game import plain
from macroscope_desktop.sessions.all_at_once.set_up import Extras
from macroscope_desktop.sessions.dealing import Dealing
from macroscope_desktop.sessions.offers import Offer, Offers, key_of
from macroscope_desktop.sessions.photo import PhotoSight, revealed_photo
from macroscope_desktop.sessions.recorder import Mode, Recorder
from macroscope_desktop.storage.profiles import AGES, Player

AllAtOnceRecord = Recorder[State, View, Extras]


class Step(Enum):
    """What the table is doing."""

    COVER = "cover"  # before the first card
    PLAY = "play"
    READY = "ready"  # everybody has answered, and spoken guesses are said before any other is seen
    SHOW = "show"  # the other guesses turn over, the latest first
    JUDGE = "judge"
    SCORED = "scored"

    @property
    def revealed(self) -> bool:
        """Whether the lid is off."""
        return self in (Step.JUDGE, Step.SCORED)


class Said(Struct, frozen=True):
    """A guess. Until it is turned over, only its own player's sight has its text or picture."""

    player: int
    worth: int  # if it is right
    is_turned: bool = False
    text: str | None = None  # None if it was spoken, and empty for a picture with no name
    picture: str = ""  # the key of the picture on offer that was chosen
    right: bool | None = None  # None until there is a verdict


class Sight(Struct, frozen=True):
    """Everything that a screen shows, except the card's pixels."""

    step: Step
    table: View
    on_card: View  # the same, but once the card is scored, as it was just before
    dealt: int  # how many cards so far
    said: tuple[Said, ...]  # in the order of turning
    hands: tuple[int, ...]  # who is answering, and so stops the lid
    may_take_back: tuple[int, ...]  # the latest last
    may_overrule: tuple[int, ...]  # whose verdicts the table can change
    look: Look  # in which the windows show the card
    offers: tuple[Offer, ...]  # for this seat or, in the table's sight, for any person
    pictures_in: int | None  # windows until the pictures come; None if there are none
    name: str  # of the picture, once revealed
    photo: PhotoSight | None  # likewise
    jar_goals: tuple[int, ...]  # empty unless all play for one jar

    @property
    def stake(self) -> int:
        """What a right guess would earn now, with no head start."""
        return self.on_card.worth(len(self.on_card.opened))

    @property
    def gains(self) -> tuple[int, ...]:
        """What the card has earned each player. It is nothing until the card is scored."""
        return tuple(b - a for a, b in zip(self.on_card.scores, self.table.scores, strict=True))

    @property
    def turned(self) -> tuple[Said, ...]:
        """The guesses that lie face up, in the order of turning."""
        return tuple(said for said in self.said if said.is_turned)

    @property
    def has_guesses_to_turn(self) -> bool:
        """Whether a guess is to be shown before the lid lifts. A lone player's never is."""
        return self.turned != self.said and len(self.table.scores) > 1

    @property
    def undecided(self) -> tuple[int, ...]:
        """The players whose guesses the table has yet to judge."""
        judged = self.said if self.step is Step.JUDGE else ()
        return tuple(said.player for said in judged if said.right is None)

    @property
    def speakers(self) -> tuple[int, ...]:
        """The players who are to say their guesses now, all together."""
        return tuple(said.player for said in self.turned if self.step is Step.READY)

    def guess_of(self, player: int) -> Said | None:
        """Return a player's guess at this card, if they have made one."""
        return next((said for said in self.said if said.player == player), None)

    def has_answered(self, player: int) -> bool:
        """Tell whether a player has guessed or passed on this card."""
        return any(answer.player == player for answer in self.on_card.answers)

    def answering(self, here: Collection[int]) -> int | None:
        """Return who is answering, of the people at one screen."""
        return next((seat for seat in reversed(self.hands) if seat in here), None)

    def youngest(self, seats: Sequence[Player], here: Collection[int]) -> list[int]:
        """Return the youngest of the people at one screen who have yet to answer."""
        ages = {n: AGES.index(seats[n].age or AGES[-1]) for n in self.table.waiting if n in here}
        return [seat for seat, age in ages.items() if age == min(ages.values())]

    def picker(self, seats: Sequence[Player], here: Collection[int]) -> int | None:
        """Return who may pick a picture at one screen. The youngest go first.

        After an answer there, the next must press their animal, so that no press counts twice.
        """
        youngest, answering = self.youngest(seats, here), self.answering(here)
        if not self.offers or (answering is None and set(here) & set(self.may_take_back)):
            return None
        return next((seat for seat in youngest if answering in (seat, None)), None)


def step_of(record: AllAtOnceRecord) -> Step:
    """Return the step that a game is at."""
    phase, extras = record.view().phase, record.extras
    if phase is Phase.PLAY:
        return Step.PLAY
    if phase is not Phase.SCORE:
        return Step.SCORED if record.moves else Step.COVER
    if record.mode is Mode.REVIEW:
        return Step.READY
    guessers = record.view().guesses.keys()
    if extras.lifted and guessers - extras.verdicts.keys():
        return Step.JUDGE
    return Step.SHOW if guessers and extras.turned > 0 else Step.READY


def guess_texts(record: AllAtOnceRecord) -> dict[int, str | None]:
    """Return each player's latest guess. It is a secret."""
    return {move.player: move.text for move in record.moves if isinstance(move, Guess)}


def sight_of(
    record: AllAtOnceRecord, dealing: Dealing, hands: tuple[int, ...], seat: int | None
) -> Sight:
    """Gather all that a seat may know now or, for None, all that everybody may."""
    step, table, offers = step_of(record), record.view(), dealing.offers
    on_card = record.states[-2].table if step is Step.SCORED else table
    people = [n for n, player in enumerate(record.seats) if not player.is_computer]
    is_open = step in (Step.PLAY, Step.READY) and record.mode is not Mode.REVIEW
    fresh = [a.player for a in table.answers if is_open and a.windows == len(table.opened)]
    due_in = max(0, record.extras.pictures_at - len(on_card.opened))
    may_pick = not due_in and any(n in people and seat in (n, None) for n in table.waiting)
    card = dealing.card if step.revealed else None
    said = tuple(_said(record, offers, on_card, seat))
    exact = {plain(answer) for answer in card.answers} if card else set()
    speakers = {s.player for s in said if s.is_turned}  # whom the others may have heard by now
    arguable = (s.player for s in said if not (s.picture or plain(s.text or "") in exact))
    is_scored = step is Step.SCORED and record.mode is not Mode.REVIEW
    return Sight(
        step=step,
        table=table,
        on_card=on_card,
        dealt=len(dealing.card_ids),
        said=said,
        hands=hands,
        may_take_back=tuple(
            player for player in fresh if player in people and speakers <= {player}
        ),
        may_overrule=tuple(player for player in arguable if is_scored and player in people),
        look=dealing.look,
        offers=offers.marked((), judged=False, shown=None) if may_pick else (),
        pictures_in=due_in if dealing.by_picture else None,
        name=card.name if card else "",
        photo=revealed_photo(dealing),
        jar_goals=record.extras.jar_goals,
    )


def _said(record: AllAtOnceRecord, offers: Offers, table: View, seat: int | None) -> Iterator[Said]:
    """Yield what a seat may know of each guess, in the order of turning."""
    step, extras, texts = step_of(record), record.extras, guess_texts(record)
    spoken = [n for n in sorted(table.guesses) if texts[n] is None and step is not Step.PLAY]
    for at, player in enumerate(dict.fromkeys((*spoken, *reversed(table.guesses)))):
        is_turned = step.revealed or player in spoken or (step is Step.SHOW and at < extras.turned)
        worth = table.worth(table.guesses[player], player)
        if not is_turned and seat != player:
            yield Said(player, worth)
            continue
        text, last = texts[player], record.moves[-1]
        card = offers.guessed_card(text) if text and player in extras.picked else None
        right = extras.verdicts.get(player) if step is Step.JUDGE else None
        right = player in last.right if isinstance(last, Score) else right
        words = text and offers.guess_name(text)
        yield Said(player, worth, is_turned, words, key_of(card) if card else "", right)
