"""The lesson's explanations, and the card that it stars."""

from collections import Counter
from typing import NamedTuple

from macroscope_desktop.rules.break_the_code import Ask, Guessed, Phase
from macroscope_desktop.rules.break_the_code.tile_sets import Known, with_sign
from macroscope_desktop.rules.break_the_code.tiles import number
from macroscope_desktop.sessions.break_the_code.memo import spot
from macroscope_desktop.sessions.break_the_code.pad_reading import Pages, wrong_marks
from macroscope_desktop.sessions.break_the_code.set_up import LESSON_CARDS, LESSON_RACKS
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.words import tr, tr_noop


class _Part(NamedTuple):
    """What the lesson says about one of its cards."""

    positions: tuple[int, ...]  # that the answer settles
    before: str  # it is asked
    task: str  # how to mark them
    correction: str  # of a wrong mark there
    after: str  # they are marked


_ZEROS = _Part(
    (0, 1),
    tr_noop(
        "{name} hides five tiles, sorted from low to high. Each number exists once in red and "
        "once in blue, but both 5s are green. Press the card with the star."
    ),
    tr_noop("Right! Now press the ring at the pad's left, and press the 0 in rows a and b."),
    tr_noop("Not quite. The red 0 is at a, left of the blue 0 at b. Undo that mark."),
    tr_noop("Right! Red always stands left of blue, so a is the red 0, and b is the blue 0."),
)
_FIVES = _Part(
    (2, 3),
    tr_noop("{name} asked about your tiles, and the app answered. Ask the next starred card."),
    tr_noop("Two green 5s, at c and d! With the ring, press the 5 in those rows."),
    tr_noop("Not quite. The answer was that the 5s are at c and d. Undo that mark."),
    tr_noop(
        "Right! When you play with other people, your tiles and memo pad are behind "
        "your screen. The others look away while it is open."
    ),
)
_SUM = _Part(
    (4,),
    tr_noop("Only the last tile is missing. The sum will tell you, but you must answer too."),
    tr_noop(
        "Work out the last tile from the sum. With the ring, press that number in row e. "
        "If you are stuck, press Hint."
    ),
    tr_noop("Not quite. 0 + 0 + 5 + 5 and the last tile must make 18. Undo that mark."),
    tr_noop("Right! Your pad shows the whole code. You can guess on your next turn."),
)
_PARTS = dict(zip(LESSON_CARDS, (_ZEROS, _FIVES, _SUM), strict=True))
_CROSS_OUT = tr_noop(
    "Two 0s, at a and b! So no other tile is a 0. Press the 0 in rows c, d and e, to cross it out."
)


def next_card(sight: Sight) -> Ask | None:
    """Return the lesson's next card, unless the learner has asked them all or knows the code."""
    if sight.desk and sight.desk.is_sure:
        return None
    return next((Ask(card) for card in LESSON_CARDS if card in sight.public.cards), None)


def explanation(sight: Sight) -> str:
    """Return what the lesson says at this point."""
    table, rival = sight.public, sight.seats[1].name
    if table.over:
        return tr(
            "That is the whole game. With three or four, you all guess the tiles in the centre."
        )
    if table.phase is Phase.REPLY:
        return tr("You went first, so {name} gets one guess in reply.", name=rival)
    if not sight.draft and (correction := _correction(sight)):
        return correction
    if table.turn:
        last = table.history[-1]
        if isinstance(last, Guessed):
            return tr("That was not the code. A wrong guess only costs your turn.")
        if last.ask.card in LESSON_CARDS:
            return _mark_to_make(sight) or tr(_PARTS[last.ask.card].after)
        return tr("Now {name} asks about your tiles. The app answers for you.", name=rival)
    if sight.draft:
        return tr("Your guess starts from your memo pad. Press a tile to put it in or take it out.")
    if ask := next_card(sight):
        return tr(_PARTS[ask.card].before, name=rival)
    return _mark_to_make(sight) or tr("Only one code fits all the answers. Press Guess!")


def _asked(sight: Sight) -> list[_Part]:
    """Return the parts whose cards have been asked."""
    asked = {each.ask.card for each in sight.public.asked}
    return [part for card, part in _PARTS.items() if card in asked]


def _mark_to_make(sight: Sight) -> str:
    """Word the first mark that the answers call for and the pad lacks, if there is one."""
    if not sight.desk:
        return tr("Open your screen, to mark this on your memo pad.")
    page = sight.desk.pad.code
    for part in _asked(sight):
        if not all(page.settled[at] for at in part.positions):
            others = (tile for left in page.possible[2:] for tile in left)
            return tr(_CROSS_OUT if part is _ZEROS and 0 in map(number, others) else part.task)
    return ""


def _correction(sight: Sight) -> str:
    """Word what is wrong with the first untrue mark on the pad, if there is one."""
    if not sight.desk:
        return ""
    pad, (own, code) = sight.desk.pad, LESSON_RACKS
    owner = pad.code.owner
    truth = Known(tuple(map(with_sign, code)), Counter(code), Counter(code))
    wrong = wrong_marks(Pages(len(code), (owner,), own), pad.memo.marks, {owner: truth})
    for part in _asked(sight):
        rows = tuple(spot(owner, position, "") for position in part.positions)
        if wrong and wrong[0].spot.startswith(rows):
            return tr(part.correction)
    return tr("The answers do not say that. Undo that mark.") if wrong else ""
