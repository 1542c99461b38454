"""Looks back on a question: was there a better one, going by what its asker knew then?"""

from msgspec import Struct

from macroscope_desktop.bots.codes.deduction import Clues, deduce
from macroscope_desktop.bots.codes.edges import edges
from macroscope_desktop.rules.break_the_code import Ask, View

CLEARLY_FEWER = 0.7  # a better question leaves at most this share of the codes, on average
CLEARLY_MORE = 1.0  # or, while the deals are too many to count codes, tells this many more bits


class BetterQuestion(Struct, frozen=True):
    """A face-up question that promised clearly more than the one that was asked."""

    ask: Ask
    codes_left: tuple[int, int] | None  # on average, after it and after the one asked, if known


def better_question(view: View, asked: Ask) -> BetterQuestion | None:
    """Find a clearly better question than `asked`, from the asker's view just before asking.

    It must also be no worse once what it gives away is counted. Luck plays no part.
    """
    deduction = deduce(Clues.of(view))
    scores = edges(view, deduction)
    own = next(rating for rating in scores if rating.ask == asked)
    for rating in (rating for rating, score in scores.items() if score > scores[own]):
        left = round(rating.codes_left), round(own.codes_left)
        if not deduction.deals.complete:
            if rating.about_racks >= own.about_racks + CLEARLY_MORE:
                return BetterQuestion(rating.ask, None)
        elif rating.codes_left <= CLEARLY_FEWER * own.codes_left and left[0] < left[1]:
            return BetterQuestion(rating.ask, left)
    return None
