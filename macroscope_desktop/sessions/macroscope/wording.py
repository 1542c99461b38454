"""What the table says, on screen and aloud."""

from collections.abc import Sequence

from macroscope_desktop.rules.macroscope import View, openable
from macroscope_desktop.sessions.macroscope import Sight, Step
from macroscope_desktop.sessions.wording import crystals, guess_told, progress
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.words import listed, tr, trn


def prompt(sight: Sight, seats: Sequence[Player], *, typing: bool) -> str:
    """Return the top line, which says what happens next."""
    line = _next_step(sight, seats, typing=typing)
    if sight.missed and len(seats) == 1 and sight.table.stake and sight.by_picture:
        line = tr("{name}, press the right picture, or open one more window", name=seats[0].name)
    return tr("Not that one! {prompt}", prompt=line) if sight.missed else line


def news(before: Sight | None, now: Sight, seats: Sequence[Player]) -> list[str]:
    """Return sentences on what has just happened, for those who listen and do not look."""
    if before is None or before.dealt != now.dealt:
        return []
    fresh = now.said[len(before.said) :]
    told = [guess_told(seats[s.player].name, s.text) for s in fresh if seats[s.player].is_computer]
    raised = (seats[seat].name for seat in now.hands if seat not in before.hands)
    told += [tr("{name} wants to guess.", name=name) for name in raised]
    if not now.step.revealed:
        freed = [seat.name for n, seat in enumerate(seats) if _wait_has_ended(before, now, n)]
        told += [tr("The wait is over for {names}.", names=listed(freed))] if freed else []
    elif not before.step.revealed and now.name:
        told.append(tr("It was: {picture}.", picture=now.name))
    return told


def _wait_has_ended(before: Sight, now: Sight, seat: int) -> bool:
    return bool(before.table.windows_to_wait(seat)) and not now.table.windows_to_wait(seat)


def _next_step(sight: Sight, seats: Sequence[Player], *, typing: bool) -> str:
    """Return the instruction for the step that the table is at."""
    name = seats[sight.speaker].name
    if sight.step is Step.WAIT:
        return commentary(sight, seats)
    if not sight.awaits_person:
        return tr("{name} is thinking…", name=name)
    if typing:
        return tr("{name}, type your guess", name=name)
    match sight.step:
        case Step.COVER if sight.table.options.junior:
            return tr("{name}, press the big card to start", name=name)
        case Step.COVER:
            return tr("The pizza is only the cover. {name}, slide it out!", name=name)
        case Step.ROLL:
            return tr("{name}, roll the dice", name=name)
        case Step.TURN if sight.table.stake and not sight.table.opened_this_turn:
            return _first_window(sight.table, name)
        case Step.TURN:
            return _after_a_window(sight, name)
        case Step.PICK:
            return tr("{name}, who guesses first? Press their animal", name=name)
        case Step.SAY if sight.by_picture:
            return tr("{name}, which one is it?", name=name)
        case Step.SAY | Step.HANDS:
            return tr("{name}, say your guess aloud", name=name)
        case Step.LIFT:
            return _before_the_reveal(sight, seats)
    return _revealed(sight, seats)


def _numbers(table: View) -> list[int]:
    """Return the numbers on the tokens that may be opened, or none if any may be."""
    if not table.options.dice or any(map(table.is_wild, table.unused_dice)):
        return []
    return sorted({table.tokens[window] for window in openable(table)})


def _first_window(table: View, name: str) -> str:
    """Tell the active player which windows they may open first."""
    if table.stake == 1 and not table.options.junior:
        return tr("{name}, open the last window. It ends the card", name=name)
    if wild := next((table.dice[die] for die in table.unused_dice if table.is_wild(die)), None):
        return tr("No {number} is left. {name}, open any window", name=name, number=wild)
    match _numbers(table):
        case [number]:
            return tr("{name}, open a {number}", name=name, number=number)
        case [one, other]:
            return tr("{name}, open a {one} or a {other}", name=name, one=one, other=other)
    return tr("{name}, open any window", name=name)


def _after_a_window(sight: Sight, name: str) -> str:
    """Tell the active player their choices once they have opened a window."""
    table = sight.table
    may_open = bool(openable(table))
    if table.windows_to_wait(table.turn):
        if may_open:
            return tr("{name}, open one more window, or pass", name=name)
        return tr("{name}, you must still wait to guess. Pass", name=name)
    if may_open and table.stake == 1 and not table.options.junior:
        return tr("{name}, last chance to guess! The last window ends the card", name=name)
    if sight.by_picture and may_open:
        return tr("{name}, press the right picture, or open one more window", name=name)
    if sight.by_picture:
        return tr("{name}, which one is it? Press the right picture, or pass", name=name)
    if not may_open:
        return tr("{name}, guess or pass", name=name)
    if numbers := _numbers(table):
        return tr("{name}, guess, pass, or open a {number}", name=name, number=numbers[0])
    return tr("{name}, guess, pass, or open one more window", name=name)


def _before_the_reveal(sight: Sight, seats: Sequence[Player]) -> str:
    """Return the top line for when the guesses are in and the lid is still on."""
    if len(sight.said) == 1 and sight.said[0].text is None:
        name = seats[sight.said[0].player].name
        return tr("{name}, say your guess aloud, then lift the lid", name=name)
    if _a_person_may_challenge(sight, seats):
        return tr("Lift the lid, or press your animal to guess too")
    return tr("What is it? Lift the lid!")


def _a_person_may_challenge(sight: Sight, seats: Sequence[Player]) -> bool:
    objections = zip(seats, sight.hand_objections, strict=True)
    return any(not why and not seat.is_computer for seat, why in objections)


def _revealed(sight: Sight, seats: Sequence[Player]) -> str:
    """Return the top line for a revealed card: the call for a verdict, or who won it."""
    if sight.step is Step.VOID:
        return tr("All twelve windows are open, so nobody wins this picture")
    if sight.step is Step.JUDGE:
        if len(sight.said) > 1:
            return tr("Tick everybody who was right")
        return tr("Was {name} right?", name=seats[sight.said[0].player].name)
    right, prize = [seats[seat].name for seat in sight.right_guessers], sight.on_card.prize
    if not right:
        return tr("Nobody guessed it this time")
    if sight.table.options.together:
        return trn(
            "{name} wins {n} crystal for the jar!",
            "{name} wins {n} crystals for the jar!",
            prize,
            name=right[0],
        )
    if len(right) == 1:
        return trn("{name} wins {n} crystal!", "{name} wins {n} crystals!", prize, name=right[0])
    return trn(
        "{names} each win {n} crystal!",
        "{names} each win {n} crystals!",
        prize,
        names=listed(right),
    )


def commentary(sight: Sight, seats: Sequence[Player]) -> str:
    """Return a top line that says what has just happened, as a review's does."""
    name, table = seats[sight.speaker].name, sight.table
    if sight.step.revealed:
        return _revealed(sight, seats)
    if sight.step is Step.LIFT:
        return tr("All the guesses are in")
    if (sight.missed and not table.dice) if table.options.junior else sight.said:
        return tr("{name} guessed", name=seats[sight.said[-1].player].name)
    if sight.step in (Step.HANDS, Step.WAIT):
        return tr("{name} passed", name=name)
    if table.opened_this_turn:
        return tr("{name} opened a window", name=name)
    if table.dice:
        return tr("{name} rolled the dice", name=name)
    return tr("It is {name}'s turn", name=name)


def odds(table: View) -> str:
    """Say what a guess would win or lose."""
    if table.options.junior:
        return tr("A right guess wins {prize}. A wrong one ends the turn.", prize=table.prize)
    return tr("A right guess wins {stake}. A wrong one loses {stake}.", stake=table.stake)


def price(sight: Sight, seats: Sequence[Player]) -> str:
    """Say what a guess out of turn costs, or return "" in the easy game, which has no fee."""
    if sight.table.options.easy:
        return ""
    return tr("It costs 2 crystals, paid to {name}.", name=seats[sight.table.turn].name)


def why_not_choose(sight: Sight, seats: Sequence[Player]) -> str:
    """Say why no picture on offer can be guessed now, or return "" if one can."""
    if sight.step.revealed:
        return tr("No picture is in play.")
    if sight.missed and len(seats) == 1:
        return ""
    if sight.awaits_person and sight.step in (Step.ROLL, Step.TURN, Step.SAY):
        return sight.guess_objection or ""
    if _a_person_may_challenge(sight, seats):
        return tr("To guess out of turn, press your animal first.")
    if sight.step is Step.LIFT:
        return tr("What is it? Lift the lid!")
    return tr("It is not your turn.")


def animal_label(sight: Sight, seat: int, name: str) -> str:
    """Say what pressing a player's animal does."""
    if sight.step is Step.PICK and seat in sight.next_up:
        return tr("{name} guesses first", name=name)
    if seat in sight.hands:
        return tr("{name}: lower my hand", name=name)
    return tr("{name}: I know it!", name=name)


def wait(table: View, seat: int, name: str) -> str:
    """Say how much longer a player must wait to guess."""
    return trn(
        "{name} waits for {n} more window.",
        "{name} waits for {n} more windows.",
        table.windows_to_wait(seat),
        name=name,
    )


def description(sight: Sight, seats: Sequence[Player]) -> str:
    """Describe the whole table, for a screen reader."""
    table, names = sight.table, [seat.name for seat in seats]
    lines = [progress(sight.on_card.round, table.options.rounds)]
    if table.options.together:
        lines.append(tr("In the jar: {crystals}", crystals=crystals(table.jar)))
    else:
        lines += [f"{name}: {crystals(n)}" for name, n in zip(names, table.scores, strict=True)]
    lines += [f"{names[said.player]}: {said.text}" for said in sight.said if said.text]
    if sight.step.revealed:
        return "\n".join((*lines, sight.name))
    lines += [wait(table, n, name) for n, name in enumerate(names) if table.windows_to_wait(n)]
    return "\n".join((*lines, odds(table)))


def how_to_challenge(sight: Sight, seats: Sequence[Player]) -> str:
    """Say how to guess in another's turn, or return "" while no person can."""
    may = _a_person_may_challenge(sight, seats)
    if not (may and sight.table.opened and sight.step in (Step.ROLL, Step.TURN)):
        return ""
    if sight.table.options.easy:
        return tr("To guess out of turn, press your animal first.")
    return tr("Know it in another's turn? Press your animal. It costs 2 crystals.")
