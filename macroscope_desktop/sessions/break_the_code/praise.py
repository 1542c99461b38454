"""A true word of praise for a player of a finished game of Break the Code."""

from macroscope_desktop.rules.break_the_code import View
from macroscope_desktop.words import tr, trn


def praise(table: View, seat: int, name: str) -> str:
    """Return one sentence on the best thing that this player did. It counts their own questions."""
    if right := next((g for g in table.guesses if g.player == seat and g.right), None):
        return trn(
            "{name} broke the code after {n} question.",
            "{name} broke the code after {n} questions.",
            sum(asked.player == seat for asked in table.asked[: right.after]),
            name=name,
        )
    if count := sum(asked.player == seat for asked in table.asked):
        return trn("{name} asked {n} question.", "{name} asked {n} questions.", count, name=name)
    if any(guess.player == seat and guess.tiles for guess in table.guesses):
        return tr("{name} dared to guess.", name=name)
    return tr("{name} stayed to the very end.", name=name)
