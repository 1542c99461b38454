"""The whole state, how a move changes it, and who may see what."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from macroscope_desktop.rules.break_the_code import questions
from macroscope_desktop.rules.break_the_code.moves import AnyMove, Ask, Deal, Guess, Pass
from macroscope_desktop.rules.break_the_code.table import Asked, Guessed, Phase, View
from macroscope_desktop.rules.break_the_code.tiles import Rack, read_rack, surplus
from macroscope_desktop.rules.game import Dealt, Illegal, with_item
from macroscope_desktop.words import tr


class State(Dealt[View], frozen=True):
    """The public table, together with everything that is hidden."""

    racks: tuple[Rack, ...] = ()
    centre: Rack = ()
    pile: tuple[str, ...] = ()
    secret_guesses: tuple[Guessed, ...] = ()


def start(players: int, first: int, options: Mapping[str, Any]) -> State:
    """Return the state before the deal."""
    return State(View(players=players, first=first, turn=first, racks=(None,) * players))


def step(state: State, move: AnyMove) -> State:
    """Return the state after a move. A move against the rules raises Illegal."""
    if isinstance(move, Deal):
        return _deal(state.table, move)
    if state.table.phase is Phase.DEAL:
        raise Illegal(tr("The tiles have not been dealt yet."))
    return _ask(state, move) if isinstance(move, Ask) else _guess(state, move)


def _deal(table: View, deal: Deal) -> State:
    """Check a deal, and lay out its tiles and cards."""
    if table.phase is not Phase.DEAL:
        raise Illegal(tr("The tiles have been dealt already."))
    racks, centre = _dealt_tiles(table, deal)
    cards = questions.cards_for(table.players)
    if sorted(deal.questions) != sorted(cards):
        raise Illegal(tr("The pile must be this game's {n} cards, once each.", n=len(cards)))
    slots, pile = deal.questions[: questions.FACE_UP], deal.questions[questions.FACE_UP :]
    return State(replace(table, phase=Phase.PLAY, slots=slots, pile=len(pile)), racks, centre, pile)


def _dealt_tiles(table: View, deal: Deal) -> tuple[tuple[Rack, ...], Rack]:
    """Return a deal's racks and centre in order, or raise Illegal if they are impossible."""
    if len(deal.racks) != table.players:
        raise Illegal(tr("Each player must be dealt one rack."))
    if table.players == 2 and deal.centre:
        raise Illegal(tr("Two players have no tiles in the centre."))
    racks = tuple(read_rack(rack, table.size) for rack in deal.racks)
    centre = read_rack(deal.centre, table.size) if table.players > 2 else ()
    if twice := surplus(sum(racks, centre)):
        raise Illegal(tr("The tile {tile} is dealt too often.", tile=twice[0]))
    return racks, centre


def _ask(state: State, ask: Ask) -> State:
    """Answer a card, replace it from the pile, and pass the turn on."""
    table = state.table
    _check_ask(table, ask)
    answering = questions.answerers(ask.card, table.turn, table.players)
    answers = tuple(
        questions.answer(ask, rack) if player in answering else None
        for player, rack in enumerate(state.racks)
    )
    slots = with_item(table.slots, table.slots.index(ask.card), next(iter(state.pile), None))
    table = replace(
        table,
        history=(*table.history, Asked(table.turn, ask, answers)),
        slots=slots,
        pile=len(state.pile[1:]),
        phase=Phase.PLAY if any(slots) else Phase.LAST_GUESSES,
        turn=_next_player(table),
    )
    return replace(state, table=table, pile=state.pile[1:])


def _check_ask(table: View, ask: Ask) -> None:
    """Raise Illegal unless the card can be asked now, in this way."""
    if table.phase is not Phase.PLAY:
        raise Illegal(tr("No more cards may be asked: only a guess is left."))
    if ask.card not in table.cards:
        raise Illegal(tr("That card is not face up."))
    if ask in questions.ways_to_ask(ask.card):
        return
    if numbers := questions.choices(ask.card):
        raise Illegal(tr("This card asks about {a} or {b}: pick one.", a=numbers[0], b=numbers[1]))
    raise Illegal(tr("This card offers no choice of number."))


def _guess(state: State, move: Guess | Pass) -> State:
    """Judge a guess or a pass. Among three or four its tiles stay secret."""
    table = state.table
    _check_guess(table, move)
    tiles = read_rack(move.tiles, table.size) if isinstance(move, Guess) else ()
    code = state.racks[1 - move.player] if table.players == 2 else state.centre
    guess = Guessed(move.player, tiles == code, len(table.asked), tiles)
    shown = guess if table.players == 2 else replace(guess, tiles=None)
    table = replace(table, history=(*table.history, shown))
    if table.players == 2:
        return replace(state, table=_after_open_guess(table, guess))
    secrets = (*state.secret_guesses, guess)
    return replace(state, table=_after_secret_guess(table), secret_guesses=secrets)


def _check_guess(table: View, move: Guess | Pass) -> None:
    """Raise Illegal unless the player may guess or pass now."""
    if move.player not in range(table.players):
        raise Illegal(tr("There is no such player."))
    if move.player not in table.in_play:
        raise Illegal(tr("Each player may guess only once."))
    if not table.can_guess(move.player):
        raise Illegal(tr("With two players, you may guess only on your turn."))
    if isinstance(move, Pass) and not table.can_pass(move.player):
        raise Illegal(tr("You may pass only when a guess is all that is left."))


def _after_open_guess(table: View, guess: Guessed) -> View:
    """Go on to the reply, the end or the next turn, after a guess between two players."""
    if guess.right and guess.player == table.first:
        return replace(table, phase=Phase.REPLY, turn=_next_player(table))
    both_have_tried = table.phase is Phase.LAST_GUESSES and isinstance(table.history[-2], Guessed)
    if guess.right or table.phase is Phase.REPLY or both_have_tried:
        return replace(table, phase=Phase.OVER)
    return replace(table, turn=_next_player(table))


def _after_secret_guess(table: View) -> View:
    """End the game or skip the guesser's turn, after a guess at the centre."""
    if len(table.declared) == table.players - 1 or not table.in_play:
        return replace(table, phase=Phase.OVER)
    return table if table.turn in table.in_play else replace(table, turn=_next_player(table))


def _next_player(table: View) -> int:
    """Return the next player clockwise who is still in play."""
    return next(player for player in table.clockwise(table.turn + 1) if player in table.in_play)


def stop(state: State) -> State:
    """End the game as it stands. Whoever has broken the code by now has won."""
    return replace(state, table=replace(state.table, phase=Phase.OVER))


def view(state: State, viewer: int | None) -> View:
    """Return the public table, with each secret that this viewer may know added to it."""
    table = state.table
    if table.phase is Phase.DEAL:
        return replace(table, viewer=viewer)
    open_to = {player for player in range(table.players) if table.over or player == viewer}
    known = {guess.player: guess for guess in state.secret_guesses if guess.player in open_to}
    return replace(
        table,
        viewer=viewer,
        racks=tuple(rack if at in open_to else None for at, rack in enumerate(state.racks)),
        centre=state.centre if known or table.players == 2 else None,
        history=tuple(
            known.get(event.player, event) if isinstance(event, Guessed) else event
            for event in table.history
        ),
    )


def summary(state: State) -> dict[str, Any]:
    """Return the face-up cards and all answers, as `macroscope replay` prints them."""
    answers = msgspec.to_builtins([event.answers for event in state.table.asked])
    return {"table": sorted(state.table.cards), "answers": answers}
