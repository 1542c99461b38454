"""Looks back on a finished game: each player's codes left, the cards on offer, and the pads."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from macroscope_desktop.bots import codes
from macroscope_desktop.rules.break_the_code import GAME, Asked, Guessed, State, View
from macroscope_desktop.rules.break_the_code.tiles import Rack
from macroscope_desktop.sessions.break_the_code.desk import insight
from macroscope_desktop.sessions.break_the_code.memo import Memo, marks_after
from macroscope_desktop.sessions.break_the_code.pad import Pad, PadSight
from macroscope_desktop.sessions.break_the_code.questions import asked
from macroscope_desktop.sessions.break_the_code.set_up import Assistant, Extras
from macroscope_desktop.system.background import stop_if_cancelled
from macroscope_desktop.words import listed, tr

FEW_CODES = 4  # so many are shown
_CLEARLY_BETTER = 0.5  # bits


class Offer(NamedTuple):
    """A card that lay face up."""

    promise: "codes.edges.Promise"
    codes_left: Sequence[int]  # by seat, had it been asked


class Moment(NamedTuple):
    """The game at the deal, or after a question or a guess."""

    move: Asked | Guessed | None
    offers: Sequence[Offer]  # the cards that a question was picked from, the best first
    guessing: Sequence[int]  # the seats that have yet to find the code, and may still
    codes_left: Sequence[int]  # by seat
    few_codes: Sequence[Sequence[Rack]]  # by seat, where they are few
    pads: Mapping[int, PadSight]  # each person's, as it was just before the next move


def analyse(states: Sequence[State], extras: Extras) -> list[Moment]:
    """Deduce from each player's own view in each of a game's states, from the deal on.

    This loads numpy, so it belongs in the background.
    """
    moments, history = [], GAME.view(states[-1], None).history  # in which no guess is secret
    for index, state in enumerate(states):
        stop_if_cancelled()
        table = state.table
        views = [GAME.view(state, seat) for seat in range(table.players)]
        left = [codes.assistant.codes_left(each) for each in views]
        few = [codes.assistant.few_codes(each, FEW_CODES) for each in views]
        pads = {seat: _pad(views[seat], seat, extras) for seat in extras.pad_changes}
        move = history[len(table.history) - 1] if index else None
        offers = _offers(states[index - 1], move) if isinstance(move, Asked) else []
        guessing = [seat for seat in table.in_play if seat not in table.declared]
        moments.append(Moment(move, offers, guessing, left, few, pads))
    return moments


def _offers(state: State, move: Asked) -> list[Offer]:
    """Rank the cards that a question was picked from, and play each of them."""
    offers = []
    for promise in codes.edges.ranked_cards(GAME.view(state, move.player), move.ask):
        after = GAME.apply(state, promise.ask)
        views = (GAME.view(after, seat) for seat in range(state.table.players))
        offers.append(Offer(promise, [*map(codes.assistant.codes_left, views)]))
    return offers


def _pad(table: View, seat: int, extras: Extras) -> PadSight:
    """Make a person's pad again, with their marks and what their assistant had greyed out."""
    marks = marks_after(extras.pad_changes[seat], len(table.history))
    pad = Pad(Memo(marks), table.size, table.hidden, table.rack)
    if (assistant := extras.assistant(seat)) is not Assistant.OFF:
        level = Assistant.NOTES if assistant.counts_codes else assistant
        pad.assist(insight(table, level).given)
    return pad.sight()


def first_certainty(moments: Sequence[Moment], seat: int) -> int | None:
    """Count the questions asked before one code was left for a player, if that ever was so."""
    counts = [moment.codes_left[seat] for moment in moments]
    if 1 not in counts:
        return None
    return sum(isinstance(moment.move, Asked) for moment in moments[: counts.index(1) + 1])


def verdict(moments: Sequence[Moment], index: int, names: Sequence[str]) -> str:
    """Judge the move that led to a moment, by what its player knew before it."""
    now = moments[index]
    if not now.move:
        return tr("Step through the game, and see how each answer leaves fewer codes.")
    name, before = names[now.move.player], moments[index - 1].codes_left
    count = before[now.move.player]
    if not isinstance(now.move, Asked):
        if count == 1:
            return tr("{name} had enough answers to be sure.", name=name)
        return tr("For {name}, {n} codes were still possible.", name=name, n=count)
    if count == 1:
        return tr("{name} did not need to ask: only one code was left.", name=name)
    return f"{_result(now.move, now, before, names)} {_choice(now.move, now, before)}"


def _helped(move: Asked, now: Moment, before: Sequence[int], after: Sequence[int]) -> list[int]:
    """List the asker's rivals for whom a card leaves one code, where there were more."""
    return [s for s in now.guessing if s != move.player and after[s] == 1 < before[s]]


def _result(move: Asked, now: Moment, before: Sequence[int], names: Sequence[str]) -> str:
    """Say what a question did for its asker, or for a rival to whom it gave the code."""
    name, count, left = names[move.player], before[move.player], now.codes_left[move.player]
    if helped := listed([names[seat] for seat in _helped(move, now, before, now.codes_left)]):
        if left == 1:
            return tr("This gave {name} the code, but {rivals} too.", name=name, rivals=helped)
        return tr("This handed {rivals} the code.", rivals=helped)
    if left == count:
        return tr("This ruled out no code for {name}.", name=name)
    return tr("{name} went from {before} codes to {n}.", name=name, before=count, n=left)


def _choice(move: Asked, now: Moment, before: Sequence[int]) -> str:
    """Compare a question with the other cards."""
    promises = [offer.promise for offer in now.offers]
    own, best = next(each for each in promises if each.ask == move.ask), promises[0]
    safe = [o.promise for o in now.offers if not _helped(move, now, before, o.codes_left)]
    if safe and own not in safe and now.codes_left[move.player] > 1:
        return tr("“{question}” would not have.", question=asked(safe[0].ask))
    if own is best:
        return tr("No card on the table promised more.")
    if best.net - own.net < _CLEARLY_BETTER:
        return tr("The card was nearly as good as the best.")
    if own.edge >= best.edge:
        return tr("Others promised more, but it kept a strong card from the next player.")
    if own.gives - best.gives > best.tells - own.tells:
        return tr("“{question}” would have given less away.", question=asked(best.ask))
    return tr("“{question}” promised to tell more.", question=asked(best.ask))
