"""The cards, the answers, the guess and the buttons, as one seat's phone draws them."""

from collections.abc import Iterator
from typing import Any

from macroscope_desktop.phones.messages import Face
from macroscope_desktop.rules.break_the_code import Ask, Asked, Guessed
from macroscope_desktop.rules.break_the_code.phrases import tile_names
from macroscope_desktop.rules.break_the_code.questions import WHERE, Answer, ways_to_ask
from macroscope_desktop.rules.break_the_code.tiles import BLUE, LETTERS, RED, TILES
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code import questions, wording
from macroscope_desktop.sessions.break_the_code.offers import Offer, for_draft
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.words import tr


def view(sight: Sight, seat: int) -> dict[str, object]:
    """Gather all that a seat sees but its pad."""
    table, draft = sight.table, sight.draft
    has_won = sight.over and seat in (*sight.public.winners, *sight.late)
    return {
        "prompt": wording.prompt(sight),
        "cheer": wording.praise(sight, seat) if has_won else "",
        "words": _words(),
        "rules": _rules(table.players),
        "tiles": TILES,
        "faces": [Face.of(player) for player in sight.seats],
        "rack": table.rack,
        "centre": table.centre or (),
        "cards": [_card(sight, card) for card in table.cards],
        "whyNotAsk": sight.why_not_ask,
        "whyNotGuess": sight.why_not_guess[seat],
        "guessIsDue": sight.guess_is_due,
        "history": [_event(sight, event) for event in table.history],
        "draft": draft
        and {"slots": draft.slots, "warning": draft.warning, "fixed": bool(draft.confirming)},
        "offers": list(dict(for_draft(sight, draft)).values() if draft else _offers(sight, seat)),
    }


def _words() -> dict[str, object]:
    """Return the page's fixed texts. It fills in their fields itself."""
    what = "{what}"
    return {
        "tiles": {tile: tile_names([tile]) for tile in TILES},
        "colours": {colour: tr(questions.COLOURS[colour]) for colour in (RED, BLUE)},
        "states": {state: tr(text, what=what) for state, text in wording.STATES.items()},
        "position": tr("Place {letter}, {sign}", letter="{letter}", sign="{sign}"),
        "own": tr("{what}: in your own rack", what=what),
        "letters": LETTERS,
        "pad": tr("Memo pad"),
        "cards": tr("Cards"),
        "answers": tr("Answers"),
        "guess": tr("Guess"),
        "mine": tr("My tiles"),
        "centre": tr("Centre"),
        "anywhere": tr("All"),
        "circle": tr("It is here"),
        "usage": {
            "cross": tr("Press each tile that cannot be at {letter}.", letter="{letter}"),
            "circle": tr("Press the tile that is at {letter}.", letter="{letter}"),
            "cross-on-map": tr("Press each tile that is in none of the places."),
            "circle-on-map": tr("Press a tile that is in one of the places."),
        },
        "rules": tr("Rules"),
        "undo": tr("Undo"),
        "redo": tr("Redo"),
        "check": tr("Check my marks"),
        "notes": tr("My notes"),
        "close": tr("Close"),
        "cancel": tr("Cancel"),
        "noAnswers": tr("The tiles are dealt."),
        "suggested": tr("The coach suggests this."),
    }


def _rules(players: int) -> list[str]:
    """Word the rules in short, and what the pad is for."""
    return [
        wording.aim(players),
        *map(tr, wording.TILE_RULES),
        tr("Its places are called a, b, c, d and e, from the left."),
        tr("You ask questions from cards, and every answer is true."),
        tr("The memo pad is your own. Press a letter, and cross out what that place cannot be."),
        tr("With two players, both hear the guess. It costs your turn, and nothing else.")
        if players == 2
        else tr("With three or four players you have one guess, at any time, even out of turn."),
    ]


def _card(sight: Sight, card: str) -> object:
    advice = sight.desk.suggestion if sight.desk and not sight.why_not_ask else None
    ways = [
        Offer(
            tr("Ask") if way.number is None else questions.asked(way),
            "star" if way == advice else "search",
            do.AskCard(card, way.number),
            main=way == advice or way.number is None,
        )
        for way in ways_to_ask(card)
    ]
    return {
        "id": card,
        "text": questions.question(card),
        "signs": questions.signs_of(card, sight.table.size).split(),
        "suggested": bool(advice and advice.card == card),
        "ways": ways,
    }


def _event(sight: Sight, event: Asked | Guessed) -> object:
    """Make a line of the answer sheet."""
    line: dict[str, object] = {"by": event.player, "text": wording.report(event, sight.seats)}
    if isinstance(event, Guessed):
        return line | {"label": wording.verdict(event), "tiles": event.tiles or ()}
    answers = [None if given is None else _short(event.ask, given) for given in event.answers]
    return line | {"label": questions.label(event.ask, sight.table.size), "answers": answers}


def _short(ask: Ask, given: Answer) -> str | bool:
    """Write an answer in a few characters, or leave it as yes or no."""
    value: Any = given  # the card decides its shape
    if not isinstance(value, tuple):
        return value if isinstance(value, bool) else str(value)
    groups = [(at,) for at in value] if ask.card in WHERE else value
    return " ".join("".join(LETTERS[at - 1] for at in group) for group in groups) or "–"


def _offers(sight: Sight, seat: int) -> Iterator[Offer]:
    """Yield whatever the table is waiting for from this seat, or lets it do after its guess."""
    if seat in sight.yet_to_look:
        yield Offer(tr("Done"), "tick", do.PutAway(), True)
    elif seat in sight.undecided:
        yield Offer(tr("Not me"), "next", do.Decline())
        yield Offer(tr("I know it!"), "hand", do.RaiseHand())
    elif seat in sight.studying:
        name = sight.seats[sight.public.turn].name
        yield Offer(tr("Let {name} play", name=name), "next", do.GoOn(), True)
    elif seat in sight.solvers and not sight.desk:
        yield Offer(tr("Keep solving"), "search", do.KeepSolving(), True)
    elif not sight.why_not_guess[seat] and (seat in sight.hands or sight.table.may_pass):
        yield Offer(tr("Guess"), "guess", do.StartGuess(), True)
    elif not (sight.over or seat in sight.public.in_play or sight.table.centre):
        yield Offer(tr("Show me the centre"), "eye", do.ShowCentre())
