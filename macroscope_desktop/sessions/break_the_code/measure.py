"""What counts as a good result in this game."""

import msgspec

from macroscope_desktop.family.measure import Conditions, Feat, Gift, Measure
from macroscope_desktop.rules.break_the_code import View
from macroscope_desktop.sessions.break_the_code.set_up import Assistant, Extras
from macroscope_desktop.sessions.seating import COMPUTER_LEVELS
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import tr, tr_noop, trn


def _clues(table: View, seat: int) -> Feat | None:
    """Count the questions before the right guess that another player answered."""
    cracked = next((g for g in table.guesses if g.player == seat and g.right), None)
    if cracked is None:
        return None
    others = [player for player in range(table.players) if player != seat]
    asked = table.asked[: cracked.after]
    return Feat(sum(any(each.answers[other] is not None for other in others) for each in asked))


def _conditions(save: Save, seat: int) -> Conditions:
    """Rank and word the help that a player had, and the strongest computer at the table."""
    rank, help_text = _help(save, seat)
    levels = {player.level for at, player in enumerate(save.seats) if at != seat}
    strength, against = 0, tr("against people")
    for place, (level, name) in enumerate(COMPUTER_LEVELS.items(), start=1):
        if level in levels:
            strength, against = place, tr("against “{level}”", level=tr(name))
    return Conditions(rank, strength, f"{help_text} · {against}")


def _help(save: Save, seat: int) -> tuple[int, str]:
    """Rank and word the greatest help used. Marking what answers say outright is not thinking."""
    try:
        extras = msgspec.convert(save.extras, Extras, str_keys=True)
    except msgspec.ValidationError:
        extras = Extras()
    level = extras.assistant(seat)
    if level is Assistant.COACH:
        return 4, tr("with the coach")
    if level is Assistant.NOTES:
        return 3, tr("with auto notes")
    if hints := extras.hints.get(seat):
        return 2, trn("{n} hint", "{n} hints", hints)
    if checks := extras.checks.get(seat):
        return 1, trn("{n} check", "{n} checks", checks)
    return 0, tr("no help") if level is Assistant.OFF else tr("no hints")


MEASURE = Measure(
    tr_noop("Clues needed, from anybody's questions (fewer is better)"),
    tr_noop("Codes broken"),
    _clues,
    lambda f: trn("{n} clue", "{n} clues", f.total),
    fewer_is_better=True,
    conditions=_conditions,
    prize=lambda _, table, seat: Gift(shiny=seat in table.winners),
)
