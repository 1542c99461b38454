"""Reads from a game's record where the table has got to, and who may do what there."""

from enum import StrEnum, auto

from msgspec.structs import replace

from macroscope_desktop.rules import macroscope as rules
from macroscope_desktop.rules.macroscope import Phase, State, View
from macroscope_desktop.sessions.macroscope import history
from macroscope_desktop.sessions.macroscope.set_up import Call, Extras
from macroscope_desktop.sessions.recorder import Mode, Recorder
from macroscope_desktop.words import tr

MacroscopeRecord = Recorder[State, View, Extras]


class Step(StrEnum):
    """What the table is waiting for."""

    COVER = auto()  # the pizza card is still in
    ROLL = auto()
    TURN = auto()
    HANDS = auto()  # the active player says their guess aloud, before any challenger is heard
    WAIT = auto()  # the computers decide whether to challenge
    PICK = auto()  # the active player picks among equal challengers
    SAY = auto()  # a challenger guesses
    LIFT = auto()
    JUDGE = auto()
    SCORED = auto()
    VOID = auto()  # the card ended unscored, with all twelve windows open

    @property
    def revealed(self) -> bool:
        """Whether the lid is off, so that everybody sees the card."""
        return self in (Step.JUDGE, Step.SCORED, Step.VOID)


def step_of(record: MacroscopeRecord) -> Step:
    """Work out what the table is waiting for."""
    if not record.moves:
        return Step.COVER
    is_live, last = record.mode is not Mode.REVIEW, record.moves[-1]
    match record.view().phase:
        case Phase.ROLL:
            return Step.ROLL
        case Phase.TURN:
            return Step.TURN
        case Phase.CHALLENGE if not is_live or record.extras.call is Call.PEOPLE:
            return Step.HANDS
        case Phase.CHALLENGE if record.extras.call is Call.COMPUTERS:
            return Step.WAIT
        case Phase.CHALLENGE:
            return Step.PICK if len(next_up(record)) > 1 else Step.SAY
        case Phase.SCORE:
            return Step.JUDGE if is_live and record.extras.lifted else Step.LIFT
    scored = isinstance(last, rules.Score) or history.right_guessers(last)
    return Step.SCORED if scored else Step.VOID


def first_in_line(table: View, hands: tuple[int, ...]) -> tuple[int, ...]:
    """Return the poorest of those who want to guess. In the easy variant all are equal."""
    line = [player for player in rules.challengers(table) if player in hands]
    fewest = min((table.scores[player] for player in line), default=0)
    return tuple(p for p in line if table.options.easy or table.scores[p] == fewest)


def next_up(record: MacroscopeRecord) -> tuple[int, ...]:
    """Return the challenger who guesses next, or the equals among whom a person must pick."""
    table, picked = record.view(), record.extras.picked
    equals = first_in_line(table, record.extras.hands)
    if picked is not None and picked in equals:
        return (picked,)
    return equals[:1] if record.seats[table.turn].is_computer else equals


def speaker(record: MacroscopeRecord) -> int:
    """Return the challenger who is to guess now, or else the active player."""
    return next_up(record)[0] if step_of(record) is Step.SAY else record.view().turn


def awaits_computer(record: MacroscopeRecord) -> bool:
    """Tell whether the next move is a computer's."""
    step = step_of(record)
    if step in (Step.ROLL, Step.TURN, Step.SAY):
        return record.seats[speaker(record)].is_computer
    return step is Step.WAIT


def tries_again(record: MacroscopeRecord) -> bool:
    """Tell whether a lone player has just guessed wrong.

    The dice then roll by themselves, and a press on a picture opens the window that is due.
    """
    return len(record.seats) == 1 and bool(history.latest_miss(record.moves, past_roll=True))


def rolls_by_itself(record: MacroscopeRecord) -> bool:
    """Tell whether the dice need no press."""
    return tries_again(record) or not record.extras.roll_by_hand


def late_hand_position(record: MacroscopeRecord, player: int) -> int | None:
    """Return where to rewind to, if this player may still challenge the last guess or pass."""
    position = history.late_hand_position(record.moves)
    if position is None or step_of(record).revealed:
        return None
    return position if player in rules.challengers(record.states[position].table) else None


def hand_objection(record: MacroscopeRecord, player: int, offered: int) -> str | None:
    """Say why a player cannot raise a hand now, with this many pictures on offer, if at all."""
    step, table = step_of(record), record.view()
    if step is Step.COVER or step.revealed or record.mode is Mode.REVIEW:
        return tr("That cannot be done now.")
    if is_every_picture_taken(table, offered):
        return tr("Every picture has been chosen.")
    if late_hand_position(record, player) is not None:
        return None
    if step is Step.LIFT and history.late_hand_position(record.moves) is None:
        return tr("In the easy game, nobody may cut in on a guess.")
    as_after_a_pass = replace(table, phase=Phase.CHALLENGE)
    return rules.objection(as_after_a_pass, rules.Guess(player))


def is_every_picture_taken(table: View, offered: int) -> bool:
    """Tell whether the guesses have used up a small deck's pictures on offer."""
    return 0 < offered <= len(table.guesses)


def undo_position(record: MacroscopeRecord, *, by_picture: bool) -> int | None:
    """Return the position of the move that Undo would take back, if there is one."""
    step = step_of(record)
    if record.mode is Mode.REVIEW:
        return None
    if not step.revealed:
        return history.undo_position(record.moves, record.states, record.seats)
    judged_by_table = not (by_picture or record.view().options.junior)
    return record.position - 1 if step is Step.SCORED and judged_by_table else None
