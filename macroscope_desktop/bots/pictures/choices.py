"""Open, guess or pass, by the odds and the stake."""

from random import Random
from typing import NamedTuple

from macroscope_desktop.bots.pictures.memory import Hunch
from macroscope_desktop.rules import all_at_once
from macroscope_desktop.rules.macroscope import Guess, Phase, View, objection, openable

# The share of the way from blind luck to certainty below which it keeps quiet. With no crystals
# to lose any wild guess would pay, and would spoil the card for everybody.
_LEAST_CONFIDENCE = 0.4
_NEXT_WINDOW = 0.25  # the share of its doubt that one more window is expected to remove
_NEXT_WINDOW_AMONG_PICTURES = 0.12
_PICTURES = 0.55  # likewise, of the six pictures that come in All at once
# How much of a loss each level reckons with. Passing pays so well that a patient Easy would hold
# its own against Medium, so it is rash.
_CAUTION = {1: 0.3, 2: 1.0, 3: 1.0, 4: 0.3}
_SURE = 0.8  # odds at which a junior guess is not put off for the turn's second window
_WINDOW_JITTER = 0.1  # of windows that tell about the same, any may be opened


class Choice(NamedTuple):
    """A window to open, or a guess. With neither, it is a pass or no challenge."""

    window: int | None = None
    guess: bool = False


def choose(view: View, player: int, level: int, hunch: Hunch, seed: int) -> Choice:
    """Decide what to do in the player's own turn, or whether to challenge."""
    if _may_guess(view, player) and _wants_to_guess(view, player, level, hunch):
        return Choice(guess=True)
    if player == view.turn and _would_open(view):
        jitter = Random(seed).uniform
        return Choice(
            max(openable(view), key=lambda w: hunch.telling[w] * jitter(1, 1 + _WINDOW_JITTER))
        )
    return Choice()


def locks_in(table: all_at_once.View, player: int, odds: float, pictures_in: int | None) -> bool:
    """Tell whether, in All at once, a guess with these odds is worth more than a later one.

    `pictures_in` is the number of windows until six pictures are offered, if they ever are.
    """

    def worth(windows: int, doubt_removed: float) -> float:
        crystals = table.worth(len(table.opened) + windows, player)
        return (odds + doubt_removed * (1 - odds)) * crystals

    later = worth(1, _NEXT_WINDOW_AMONG_PICTURES if pictures_in == 0 else _NEXT_WINDOW)
    if pictures_in:
        later = max(later, worth(pictures_in, _PICTURES))
    return not table.covered or worth(0, 0) >= later


def _may_guess(view: View, player: int) -> bool:
    """Tell whether the rules let this player make a new guess now."""
    text = "?" + "".join(guess.text or "" for guess in view.guesses)
    return not objection(view, Guess(player, text, right=False))


def _wants_to_guess(view: View, player: int, level: int, hunch: Hunch) -> bool:
    """Tell whether a computer of this level would guess now, given its hunch."""
    if not view.options.junior:
        return _is_worth_the_risk(view, player, hunch, _CAUTION[level])
    return not openable(view) or (hunch.odds > _SURE and len(view.opened) > 1)  # trying is free


def _would_open(view: View) -> bool:
    """Tell whether to open a window. One that wastes the card is opened only if it must be."""
    wastes_card = view.stake == 1 and not view.options.junior
    return bool(openable(view)) and not (wastes_card and view.opened_this_turn)


def _is_worth_the_risk(view: View, player: int, hunch: Hunch, caution: float) -> bool:
    """Tell whether a guess that can lose crystals is worth making now."""
    odds, blind_odds = hunch.odds, hunch.blind_odds
    own_turn = view.phase is Phase.TURN
    if own_turn and view.stake == 1:
        return True  # after a pass the next player would have to waste the card
    if len(view.opened) < 2 or odds < blind_odds + _LEAST_CONFIDENCE * (1 - blind_odds):
        return False
    if _would_end_in_defeat(view, player):
        return False
    if own_turn:
        return _beats_waiting(view, odds, caution)
    return _is_worth_the_fee(view, player, odds, caution)


def _beats_waiting(view: View, odds: float, caution: float) -> bool:
    """Tell whether a guess now is worth more than a second window or a pass."""
    held = view.scores[view.turn]
    now = _expected_gain(odds, view.stake, held, caution)
    if _would_open(view):
        later = _expected_gain(odds + _NEXT_WINDOW * (1 - odds), view.stake - 1, held, caution)
        return now > max(later, view.pass_pay)
    # Late in a card a pass is worth less, since the card will not come round again.
    return now > min(view.pass_pay, view.stake / 4)


def _is_worth_the_fee(view: View, player: int, odds: float, caution: float) -> bool:
    """Tell whether a challenge is expected to gain more than it costs."""
    fee, rivals = view.options.fee, len(view.scores) - 1
    gain = _expected_gain(odds, view.stake, view.scores[player] - fee, caution)
    cost = fee + fee / rivals  # the fee also enriches a rival
    if view.guesses or view.stake == 1:
        return gain > cost
    # The next player can guess for nothing in a moment. Any other may lose the card by waiting.
    return gain > (cost + 1 if player == (view.turn + 1) % len(view.scores) else fee)


def _would_end_in_defeat(view: View, player: int) -> bool:
    """Tell whether even a right guess would end the last round with somebody else ahead."""
    is_last = view.round == view.options.rounds and not view.guesses
    return is_last and view.scores[player] + view.stake < max(view.scores)


def _expected_gain(odds: float, stake: int, held: int, caution: float) -> float:
    """Return the crystals that a guess is expected to gain."""
    return odds * stake - (1 - odds) * caution * min(stake, held)
