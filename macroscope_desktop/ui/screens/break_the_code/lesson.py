"""The lesson's explanations, and the card that it stars."""

from macroscope_desktop.rules.break_the_code import Ask, Asked, Phase
from macroscope_desktop.sessions.break_the_code.set_up import LESSON_CARDS
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.words import tr, tr_noop

# For each of LESSON_CARDS: what is said before it is asked, and while its answer is the latest.
_TEXTS = (
    (
        tr_noop(
            "{name} hides five tiles, sorted from low to high. Each number exists once in red and "
            "once in blue, but both 5s are green. Press the card with the star."
        ),
        tr_noop(
            "Two 0s, at a and b! Red always stands left of blue. "
            "Hold the big red diamond in row a to circle it."
        ),
    ),
    (
        tr_noop("{name} asked about your tiles, and the app answered. Ask the next starred card."),
        tr_noop(
            "Two green 5s! When you play with other people, your tiles and memo pad are behind "
            "your screen. The others look away while it is open."
        ),
    ),
    (
        tr_noop("Only the last tile is missing. The sum will tell you, but you must answer too."),
        tr_noop("You have both answered. What must the last tile be?"),
    ),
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
    if table.turn:
        last = table.history[-1]
        if isinstance(last, Asked) and last.ask.card in LESSON_CARDS:
            return tr(_TEXTS[LESSON_CARDS.index(last.ask.card)][1])
        return tr("Now {name} asks about your tiles. The app answers for you.", name=rival)
    if sight.draft:
        return tr("Your guess starts from your memo pad. Tap a tile to put it in or take it out.")
    if ask := next_card(sight):
        return tr(_TEXTS[LESSON_CARDS.index(ask.card)][0], name=rival)
    if sight.desk and sight.desk.is_sure:
        return tr("Only one code fits all the answers. Press Guess!")
    return tr(
        "Work out the last tile from the sum. Hold its number in row e to circle it. "
        "If you are stuck, press Hint."
    )
