"""What the table says."""

from collections.abc import Sequence

from macroscope_desktop.controllers.macroscope import Sight, Step
from macroscope_desktop.rules.macroscope import View, openable
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.words import listed, tr, trn


def crystals(count: int) -> str:
    return trn("{n} crystal", "{n} crystals", count)


def prompt(sight: Sight, seats: Sequence[Player], *, typing: bool) -> str:
    """What happens next."""
    speaker = seats[sight.speaker]
    name = speaker.name
    if speaker.is_computer and sight.step in (Step.ROLL, Step.TURN, Step.SAY):
        return tr("{name} is thinking…", name=name)
    if typing:
        return tr("{name}, type your guess", name=name)
    match sight.step:
        case Step.COVER:
            return tr("The pizza is only the cover. {name}, slide it out!", name=name)
        case Step.ROLL:
            return tr("{name}, roll the dice", name=name)
        case Step.TURN:
            return _turn(sight.table, name)
        case Step.HANDS:
            return _hands(sight, name)
        case Step.WAIT:
            return tr("Does a computer want to guess?")
        case Step.PICK:
            return tr("{name}, pick who guesses first", name=name)
        case Step.SAY:
            return tr("{name}, say your guess aloud", name=name)
        case Step.LIFT:
            return _lift(sight, seats)
    return _revealed(sight, seats)


def _turn(table: View, name: str) -> str:
    numbers = sorted({table.tokens[window] for window in openable(table)})
    any_window = not table.options.dice or any(map(table.is_wild, table.unused_dice))
    if not numbers:
        return tr("{name}, guess or pass", name=name)
    if table.stake == 1 and table.opened_this_turn:
        return tr("{name}, last chance to guess! The last window ends the card", name=name)
    if table.stake == 1:
        return tr("{name}, open the last window. It ends the card", name=name)
    if table.opened_this_turn and any_window:
        return tr("{name}, guess, pass, or open one more window", name=name)
    if table.opened_this_turn:
        return tr("{name}, guess, pass, or open a {number}", name=name, number=numbers[0])
    if wild := next((table.dice[die] for die in table.unused_dice if table.is_wild(die)), None):
        return tr("No {number} is left. {name}, open any window", name=name, number=wild)
    if any_window:
        return tr("{name}, open any window", name=name)
    if len(numbers) == 1:
        return tr("{name}, open a {number}", name=name, number=numbers[0])
    return tr("{name}, open a {one} or a {other}", name=name, one=numbers[0], other=numbers[1])


def _hands(sight: Sight, name: str) -> str:
    if not sight.said and sight.table.stake == 1:
        return tr("Last chance! Does anybody want to guess?")
    if not sight.said:
        return tr("{name} passed. Does anybody else want to guess?", name=name)
    if (
        len(sight.said) == 1
        and sight.said[0].text is None
        and sight.said[0].player == sight.speaker
    ):
        return tr("{name}, say your guess aloud. Who else wants to guess?", name=name)
    return tr("Does anybody else want to guess?")


def _lift(sight: Sight, seats: Sequence[Player]) -> str:
    if len(sight.said) == 1 and sight.said[0].text is None:
        name = seats[sight.said[0].player].name
        return tr("{name}, say your guess aloud, then lift the lid", name=name)
    return tr("What is it? Lift the lid!")


def _revealed(sight: Sight, seats: Sequence[Player]) -> str:
    if sight.step is Step.VOID:
        return tr("All twelve windows are open, so nobody wins this picture")
    if sight.step is Step.JUDGE:
        if len(sight.said) > 1:
            return tr("Tick everybody who was right")
        return tr("Was {name} right?", name=seats[sight.said[0].player].name)
    right, stake = [seats[s.player].name for s in sight.said if s.right], sight.on_card.stake
    if len(right) > 1:
        return trn(
            "{names} each win {n} crystal!",
            "{names} each win {n} crystals!",
            stake,
            names=listed(right),
        )
    if right:
        return trn("{name} wins {n} crystal!", "{name} wins {n} crystals!", stake, name=right[0])
    return tr("Nobody guessed it this time")


def commentary(sight: Sight, seats: Sequence[Player]) -> str:
    """In a review, what has just happened."""
    name, table = seats[sight.speaker].name, sight.table
    if sight.step.revealed:
        return _revealed(sight, seats)
    if sight.step is Step.LIFT:
        return tr("All the guesses are in")
    if sight.said:
        return tr("{name} guessed", name=seats[sight.said[-1].player].name)
    if sight.step is Step.HANDS:
        return tr("{name} passed", name=name)
    if table.opened_this_turn:
        return tr("{name} opened a window", name=name)
    return (
        tr("{name} rolled the dice", name=name)
        if table.dice
        else tr("It is {name}'s turn", name=name)
    )


def odds(table: View) -> str:
    return tr("A right guess wins {stake}. A wrong one loses {stake}.", stake=table.stake)


def advice(table: View) -> str:
    """The button that a lesson points at."""
    return "pass" if len(table.opened) == table.opened_this_turn else "guess"


def hint(sight: Sight, seats: Sequence[Player]) -> str:
    """In a lesson, why."""
    table, mine = sight.table, not seats[sight.speaker].is_computer
    match sight.step:
        case Step.COVER:
            return tr("Under it hides another picture. The sooner you name it, the more you win.")
        case Step.ROLL | Step.TURN if not mine:
            return tr("Everybody sees the same windows, so watch the other turns too.")
        case Step.ROLL:
            return tr("The dice say which windows you may open.")
        case Step.TURN if not table.opened_this_turn:
            return tr("Press a glowing number. Its window opens, and shows a bit of the picture.")
        case Step.TURN if advice(table) == "pass":
            return tr("No idea yet? Pass: it earns a crystal for each window that you opened.")
        case Step.TURN:
            return tr("A guess ends the round. Guess once you know it, and pass until then.")
        case Step.HANDS if not mine:
            return tr("If you know it now, you may pay 2 crystals and guess out of turn.")
        case Step.WAIT | Step.PICK:
            return tr("After your turn, the others may pay you 2 crystals and guess too.")
        case Step.HANDS | Step.SAY | Step.LIFT:
            return tr("Say what you think it is, so that everybody hears.")
        case Step.JUDGE:
            return tr("The players decide together whether a guess was right.")
        case Step.VOID:
            return tr("Guess before the last window is opened. Try another card!")
    return tr("That is one round. After the last one, whoever has the most crystals wins.")


def table(sight: Sight, seats: Sequence[Player]) -> str:
    """For a screen reader."""
    view = sight.table
    lines = [tr("Round {round} of {rounds}", round=view.round, rounds=view.options.rounds)]
    lines += [f"{seat.name}: {crystals(n)}" for seat, n in zip(seats, view.scores, strict=True)]
    lines += [f"{tr('The picture is worth')} {sight.on_card.stake}"]
    lines += [f"{seats[said.player].name}: {said.text}" for said in sight.said if said.text]
    return "\n".join((*lines, sight.name))
