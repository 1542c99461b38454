"""What the table says, on screen and aloud. `here` holds the people who sit at the screen."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from macroscope_desktop.decks.cards import Look
from macroscope_desktop.rules.all_at_once import View
from macroscope_desktop.sessions.all_at_once.sight import Said, Sight, Step
from macroscope_desktop.sessions.wording import crystals, guess_told, progress
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.words import listed, sentences, tr, tr_noop, trn

_LOOKS = {  # of the day's pictures, which nobody has chosen
    Look.SHADED: tr_noop("This card is harder: the windows show it in grey."),
    Look.CLOSE_UP: tr_noop("This card is harder: it is a close-up, perhaps mirrored or tilted."),
}


class Line(NamedTuple):
    """The top line, and the players whom it is about."""

    text: str
    about: tuple[int, ...] = ()


def prompt(sight: Sight, seats: Sequence[Player], here: Collection[int]) -> Line:
    """Return the top line, which says what happens next."""
    match sight.step:
        case Step.COVER if len(seats) == 1 and len(sight.jar_goals) == 3:
            _, two, three = sight.jar_goals
            stars = tr("Two stars at {two} crystals, three at {three}!", two=two, three=three)
            return Line(sentences(tr("One guess for each card."), stars))
        case Step.COVER if len(seats) == 1:
            return Line(tr("{name}, press the big card to start", name=seats[0].name), (0,))
        case Step.COVER:
            return Line(tr("Everybody guesses every card. Press the big card to start"))
        case Step.PLAY if sight.table.is_double and not sight.table.opened:
            text, about = _in_play(sight, seats, here)
            return Line(tr("The last card counts double! {prompt}", prompt=text), about)
        case Step.PLAY:
            return _in_play(sight, seats, here)
        case Step.READY if sight.speakers:
            return _call_to_speak(sight.speakers, seats)
        case Step.READY if len(seats) == 1:
            return Line(tr("Now lift the lid!"))
        case Step.READY:
            return Line(tr("Everybody has answered!"))
        case Step.SHOW:
            said = sight.turned[-1]
            return Line(guess_told(seats[said.player].name, said.text), (said.player,))
        case Step.JUDGE:
            said = next(said for said in sight.said if said.right is None)
            name = seats[said.player].name
            told = guess_told(name, said.text) if said.text else ""
            return Line(sentences(told, tr("Was {name} right?", name=name)), (said.player,))
    return _scored(sight, seats)


def _in_play(sight: Sight, seats: Sequence[Player], here: Collection[int]) -> Line:
    """Address whoever answers or picks a picture, or else whoever opens the next window."""
    table, picker = sight.table, sight.picker(seats, here)
    if picker is not None:
        name, has_rivals = seats[picker].name, sum(seat in here for seat in table.waiting) > 1
        alone = tr("{name}, which one is it? Press the right picture", name=name)
        secret = tr("{name}, press the right picture. The others look away!", name=name)
        return Line(secret if has_rivals else alone, (picker,))
    if (own := sight.answering(here)) is not None:
        name, has_rivals = seats[own].name, sum(not seat.is_computer for seat in seats) > 1
        alone = tr("{name}, type your guess, or say it aloud", name=name)
        secret = tr("{name}, type your guess, or whisper it to a neighbour", name=name)
        if seats[own].age == "little":
            alone = tr("{name}, press the speech bubble, and say your guess", name=name)
            secret = tr(
                "{name}, whisper it to a neighbour. Then press the speech bubble", name=name
            )
        return Line(secret if has_rivals else alone, (own,))
    if sight.hands:
        return Line(why_no_window(sight, seats, here), sight.hands)
    if why := why_no_picture(sight, seats, here):
        return Line(why, tuple(sight.youngest(seats, here)[:1]))
    if not table.covered:
        names = _names(seats, table.waiting)
        return Line(
            tr("All the windows are open. What is it, {names}?", names=names), table.waiting
        )
    return Line(_call_to_open(sight, seats[table.turn]), (table.turn,))


def _call_to_open(sight: Sight, opener: Player) -> str:
    if opener.is_computer:
        return tr("{name} is thinking…", name=opener.name)
    if sight.table.artist is not None:
        return tr("{name}, open a window of your drawing", name=opener.name)
    if sight.has_answered(sight.table.turn):
        return tr("{name}, open a window for the others", name=opener.name)
    return tr("{name}, open any window", name=opener.name)


def _call_to_speak(speakers: tuple[int, ...], seats: Sequence[Player]) -> Line:
    names = _names(seats, speakers)
    if len(speakers) == 1:
        return Line(tr("{name}, now say your guess aloud", name=names), speakers)
    return Line(tr("{names}, say your guesses together. One, two, three!", names=names), speakers)


def reminder(sight: Sight, seats: Sequence[Player], here: Collection[int]) -> str:
    """Return what the top line leaves out while windows are opened, or ""."""
    table = sight.table
    if sight.step is not Step.PLAY or sight.answering(here) is not None:
        return ""
    look = tr(_LOOKS[sight.look]) if sight.jar_goals and sight.look in _LOOKS else ""
    if not table.opened:
        return look
    if sight.picker(seats, here) is not None:
        more = tr("Not sure? {name} can open another window", name=seats[table.turn].name)
        return more if table.covered else ""
    if fresh := [seats[seat] for seat in sight.may_take_back if seat in here]:
        return tr("{name} can undo until the next window opens", name=fresh[-1].name)
    if len(seats) == 1 and seats[0].age != "little":
        return look or tr("Know it? Just type it, or press your animal. You have one guess!")
    call = tr("Know it? Press your animal!") if set(here) & set(table.waiting) else ""
    return sentences(look, call)


def reveal_label(sight: Sight) -> str:
    """Word the button that begins the reveal."""
    if sight.speakers:
        return tr("I have said it") if len(sight.speakers) == 1 else tr("We have said it")
    return tr("Show the guesses") if sight.has_guesses_to_turn else tr("Lift the lid")


def overrule_label(said: Said) -> str:
    """Word the button that changes the verdict on a guess."""
    return tr("Don't count") if said.right else tr("Count it")


def why_no_window(sight: Sight, seats: Sequence[Player], here: Collection[int]) -> str:
    """Say why nobody here may open a window now, or return ""."""
    if sight.hands:
        return tr("Wait for {name}'s guess.", name=seats[sight.hands[0]].name)
    turn = sight.table.turn
    return "" if turn in here else tr("It is {name}'s turn", name=seats[turn].name)


def why_no_picture(sight: Sight, seats: Sequence[Player], here: Collection[int]) -> str:
    """Say why the pictures that lie here cannot be picked now, or return ""."""
    youngest = sight.youngest(seats, here)
    if not (sight.offers and youngest) or sight.picker(seats, here) is not None:
        return ""
    if sight.answering(here) is None:
        return tr("{name}, press your animal to pick a picture", name=seats[youngest[0]].name)
    return tr("The youngest picks first: {name}.", name=seats[youngest[0]].name)


def too_late() -> str:
    """Say why an answer can no longer be taken back."""
    return tr("It is too late to change that now.")


def stake_caption(table: View, windows: int, player: int | None) -> str:
    """Return what follows the number of the stake: what a player's head start makes of it."""
    if player is None or not (bonus := table.bonus(player)):
        return tr("for a right guess")
    if (worth := table.worth(windows, player)) < table.worth(windows) + bonus:
        return tr("+ {bonus} head start, but {n} is the most", bonus=bonus, n=worth)
    return tr("+ {bonus} head start\n= {n}", bonus=bonus, n=worth)


def _scored(sight: Sight, seats: Sequence[Player]) -> Line:
    """Say who has won crystals with the card."""
    paid = tuple(seat for seat, gain in enumerate(sight.gains) if gain)
    if not paid:
        return Line(tr("Nobody guessed it this time") if len(seats) > 1 else tr("Not this time"))
    if len(paid) > 1:
        return Line(tr("Crystals for {names}!", names=_names(seats, paid)), paid)
    gain, name = sum(sight.gains), seats[paid[0]].name
    return Line(trn("{name} wins {n} crystal!", "{name} wins {n} crystals!", gain, name=name), paid)


def commentary(sight: Sight, seats: Sequence[Player]) -> Line:
    """Return a top line that says what has just happened, as a review's does."""
    if sight.step is Step.READY:
        return Line(tr("Everybody has answered!"))
    if sight.step is not Step.PLAY:
        return prompt(sight, seats, ())
    answers, windows = sight.table.answers, len(sight.table.opened)
    if answers and answers[-1].windows == windows:
        return Line(status(sight, seats, answers[-1].player), (answers[-1].player,))
    return Line(tr("It is {name}'s turn", name=seats[sight.table.turn].name), (sight.table.turn,))


def news(before: Sight | None, now: Sight, seats: Sequence[Player]) -> list[str]:
    """Return sentences on what has just happened, for those who listen and do not look."""
    if before is None or before.dealt != now.dealt:
        return []
    fresh = now.on_card.answers[len(before.on_card.answers) :]
    told = [status(now, seats, answer.player) for answer in fresh]
    if now.name and not before.name:
        told.append(tr("It was: {picture}.", picture=now.name))
    return told


def status(sight: Sight, seats: Sequence[Player], seat: int) -> str:
    """Say that a player has locked in, and for how much, or has passed. Otherwise return ""."""
    name = seats[seat].name
    if said := sight.guess_of(seat):
        return tr("{name} locks in for {crystals}.", name=name, crystals=crystals(said.worth))
    return tr("{name} passed", name=name) if sight.has_answered(seat) else ""


def description(sight: Sight, seats: Sequence[Player]) -> str:
    """Describe the whole table, for a screen reader."""
    table = sight.on_card
    lines = [progress(table.round, table.options.rounds)]
    for seat, (player, score) in enumerate(zip(seats, sight.table.scores, strict=True)):
        lines += [f"{player.name}: {crystals(score)}", status(sight, seats, seat)]
        if count := table.options.head_start(seat):
            lines.append(tr("Head start: {crystals}", crystals=crystals(count)))
    lines += [f"{seats[said.player].name}: {said.text}" for said in sight.turned if said.text]
    if sight.step is Step.PLAY:
        lines.append(
            tr("A right guess wins {prize}. A wrong one costs nothing.", prize=sight.stake)
        )
    return "\n".join(filter(None, (*lines, sight.name)))


def head_starts_moved(seats: Sequence[Player], had: Sequence[int], changes: Sequence[int]) -> str:
    """Say kindly whose head starts the result has changed, or return "".

    A winner who `had` none at this table hears nothing of a smaller one.
    """
    moved = list(zip(seats, had, changes, strict=False))
    grown = [seat.name for seat, _, change in moved if change > 0]
    shrunk = [seat.name for seat, own, change in moved if own and change < 0]
    more = tr("Next time, a bigger head start for {names}!", names=listed(grown))
    less = tr("Well played, {names}! A smaller head start will do.", names=listed(shrunk))
    return sentences(more if grown else "", less if shrunk else "")


def lesson_hint(sight: Sight) -> str:
    """Explain the step that the lesson is at."""
    match sight.step:
        case Step.COVER:
            return tr("A picture is hiding under the big card. Can you find out which?")
        case Step.PLAY if sight.offers:
            return tr("Not sure? When enough windows are open, six pictures come to help.")
        case Step.PLAY if sight.hands:
            return tr("The lid waits for you. You have one guess, and a wrong one costs nothing.")
        case Step.PLAY if not sight.table.opened:
            return tr("Take turns to open one window. Each shows a bit of the picture.")
        case Step.PLAY if sight.guess_of(0):
            return tr("Your guess is locked in. Go on opening windows for the others.")
        case Step.PLAY:
            return tr("Every window makes the heap smaller. Press your animal once you know it!")
        case Step.READY | Step.SHOW:
            return tr("The guesses turn over one by one, and then the lid lifts.")
        case Step.JUDGE:
            return tr("The players decide together whether a guess was right.")
    return tr("Every right guess wins. The sooner it was locked in, the more.")


def _names(seats: Sequence[Player], chosen: Sequence[int]) -> str:
    return listed([seats[seat].name for seat in chosen])
