"""What the table says."""

from collections.abc import Sequence

from macroscope_desktop.rules.probe import Result, View
from macroscope_desktop.sessions.probe import Sight
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.words import tr, trn


def points(count: int) -> str:
    """Word a number of points."""
    return trn("{n} point", "{n} points", count)


def probes_left(table: View) -> str:
    """Say how many probes are left."""
    return trn("{n} probe left", "{n} probes left", table.probes_left)


def prize(sight: Sight) -> str:
    """Say what a right guess would win."""
    return tr("A right guess wins {points} points.", points=sight.on_card.prize)


def risk(sight: Sight) -> str:
    """Say what a wrong guess would cost."""
    if sight.fine is None:
        return tr("A wrong guess ends this picture, with no points.")
    if sight.fine:
        return tr("A wrong guess costs a heart and {points} points.", points=sight.fine)
    return tr("A wrong guess costs a heart, but no points.")


def spoken_prompt(sight: Sight, name: str) -> str:
    """Return the top line for the voice, which names a revealed picture too."""
    if not sight.result:
        return prompt(sight, name)
    if not sight.result.solved:
        return tr("It was: {picture}.", picture=sight.name) if sight.name else prompt(sight, name)
    return f"{sight.name}! {prompt(sight, name)}" if sight.name else prompt(sight, name)


def prompt(sight: Sight, name: str) -> str:
    """Return the top line, which says what happens next."""
    table = sight.table
    if sight.result:
        return _ending(sight.result, name)
    if sight.missed:
        return trn(
            "That is not it, and costs a heart. {name}, you have one heart left",
            "That is not it, and costs a heart. {name}, you have {n} hearts left",
            table.guesses_left,
            name=name,
        )
    if not table.probes_left:
        return tr("{name}, no probes are left. What is it?", name=name)
    if not table.probed:
        return tr("{name}, uncover a square. Each heart is one guess", name=name)
    if sight.by_picture:
        return tr("{name}, press the right picture, or uncover another square", name=name)
    return tr("{name}, guess, or uncover another square", name=name)


def _ending(result: Result, name: str) -> str:
    """Say how a picture ended."""
    if result.solved:
        return tr("Right! {name} wins {points} points", name=name, points=result.points)
    if result.given_up:
        return tr("{name} gave up. This is what it was", name=name)
    return tr("That was the last guess. This is what it was")


def commentary(sight: Sight, name: str) -> str:
    """Return the top line of a review, which says what has just happened."""
    if sight.result:
        return _ending(sight.result, name)
    if sight.missed:
        return tr("{name} guessed", name=name)
    if sight.table.probed:
        return tr("{name} uncovered a square", name=name)
    return tr("It is {name}'s turn", name=name)


def hint(sight: Sight) -> str:
    """Return the lesson's advice for this moment."""
    table = sight.table
    if sight.result:
        return tr("That is one picture. In a game everybody gets several, and the most points win.")
    if sight.missed:
        return tr("A wrong guess costs a heart. Look again, and try another picture!")
    if not table.probed:
        return tr("One of the small pictures is hidden here. Press a square to peek.")
    if len(table.probed) == 1:
        return tr("That was a probe. Each takes a crystal from the heap, so use few. Try one more!")
    return tr("When you know it, press the small picture. If you are right, you win the heap.")


def alone(table: View, name: str) -> str:
    """Return the results' headline for a game played alone."""
    solved = sum(result.solved for result in table.results)
    if not solved:
        return tr("Better luck next time, {name}!", name=name)
    count = len(table.results)
    return tr("{name} guessed {solved} of {count}!", name=name, solved=solved, count=count)


def describe_table(sight: Sight, seats: Sequence[Player]) -> str:
    """Describe the scores, wrong guesses and stakes for a screen reader."""
    lines = [f"{seat.name}: {points(n)}" for seat, n in zip(seats, sight.table.scores, strict=True)]
    lines += [tr("{guess}: wrong", guess=guess) for guess in sight.wrong if guess]
    stakes = (probes_left(sight.table), prize(sight), risk(sight))
    return "\n".join((*lines, *([sight.name] if sight.result else stakes)))
