"""The coach: a move to make, and the reason in one sentence."""

from msgspec import Struct
from msgspec.structs import replace

from macroscope_desktop.bots.codes.deduction import Clues, Deduction, deduce
from macroscope_desktop.bots.codes.edges import edges
from macroscope_desktop.bots.codes.ranking import Rating
from macroscope_desktop.rules.break_the_code import Ask, Guess, View
from macroscope_desktop.rules.break_the_code.tiles import Rack
from macroscope_desktop.words import tr

FEW = 4  # codes, which the coach lays out to pick from


class Advice(Struct, frozen=True):
    """The move that the coach suggests, and why."""

    move: Ask | Guess | None  # None is to wait
    reason: str  # follows the count of the codes left, and so does not repeat it
    codes: tuple[Rack, ...] = ()  # the likeliest, once few are left or a guess is due


def advise(view: View) -> Advice | None:
    """Suggest the viewer's next move. Return None once they have nothing more to do."""
    if view.over or view.viewer not in view.in_play or view.viewer in view.declared:
        return None
    deduction = deduce(Clues.of(view))
    advice = _advice(view, deduction)
    if deduction.count > FEW and not isinstance(advice.move, Guess):
        return advice
    likeliest = deduction.codes[(-deduction.weights).argsort(kind="stable")[:FEW]]
    return replace(advice, codes=tuple(map(deduction.hands.rack, likeliest)))


def _advice(view: View, deduction: Deduction) -> Advice:
    """Choose between guessing, waiting and asking, and word the reason."""
    if view.may_guess and (reason := _reason_to_guess(view, deduction)):
        return Advice(deduction.best_guess, reason)
    if not view.may_ask:
        return Advice(None, _reason_to_wait(view, deduction.count))
    best = _best_card(view, deduction)
    if view.players == 2 and not best.information:
        reason = tr("None of these cards can tell you anything new, so try a guess.")
        return Advice(deduction.best_guess, reason)
    return Advice(best.ask, _reason_to_ask(deduction, best))


def _best_card(view: View, deduction: Deduction) -> Rating:
    """Pick the question with the best edge, but prefer one that is sure to solve the code.

    One that can tell nothing comes last.
    """
    return max(
        (promise.rating for promise in edges(view, deduction)),
        key=lambda rating: (rating.solves == 1, rating.information > 0, rating.about_racks > 0),
    )


def _reason_to_guess(view: View, deduction: Deduction) -> str | None:
    """Say why the player should guess now, or return None if they should not."""
    if deduction.count == 1:
        return tr("You know the code, so guess it now!")
    if view.may_pass:
        return tr("You cannot ask any more, so try one of these.")
    if view.players == 2 and deduction.count == 2:
        return tr("Guess one of them: if it is wrong, it must be the other.")
    return None


def _reason_to_wait(view: View, count: int) -> str:
    """Tell a player who cannot ask, and has `count` codes left, to wait."""
    if view.players > 2:
        return tr("You have only one guess, so wait for more answers.")
    return tr("Guess it when your turn comes.") if count == 1 else tr("Wait for your turn.")


def _reason_to_ask(deduction: Deduction, best: Rating) -> str:
    """Say what the best question promises."""
    if not deduction.deals.complete:
        return tr("This card can be answered in many ways, so it will tell you a lot.")
    if best.solves == 1:
        return tr("Whatever the answer to this card is, you will know the code.")
    if best.solves > 0.5:
        return tr("After this card you will probably know the code.")
    if (then := round(best.codes_left)) < deduction.count and then > 1:
        return tr("This card should cut that down to about {n}.", n=then)
    if best.information:
        return tr("This card gives you the best chance to find out more about the code.")
    if best.about_racks:
        return tr("This card tells you about the other players' tiles, which helps you later.")
    return tr("None of these cards can tell you anything new, so ask any of them.")
