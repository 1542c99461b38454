"""Random games, and the plain enumeration that deduction is held against."""

from functools import cache
from itertools import combinations
from math import prod
from random import Random
from typing import NamedTuple

from benchmarks.tournament import deal
from macroscope_desktop.rules.break_the_code import GAME, Deal, Guess, view
from macroscope_desktop.rules.break_the_code.questions import answer, cards_for
from macroscope_desktop.rules.break_the_code.tiles import TILES


class Position(NamedTuple):
    moves: tuple
    state: object


def played(moves, first=0):
    state = GAME.start(len(moves[0].racks), first, {})
    for move in moves:
        state = GAME.apply(state, move)
    return state


def set_up(racks, centre, top, *moves):
    """`racks` are separated by commas, and the cards `top` lie face up."""
    hands = tuple(tuple(rack.split()) for rack in racks.split(","))
    cards = (*top, *(card for card in cards_for(len(hands)) if card not in top))
    return played((Deal(hands, tuple(centre.split()), cards), *moves))


@cache
def random_game(players, seed):
    """Every position of a game of random cards and a few wrong guesses, until the cards run out."""
    rng = Random(seed)
    moves = [deal(players, rng)]
    positions = [Position(tuple(moves), played(moves))]
    while (state := positions[-1].state).table.cards:
        moves.append(_wrong_guess(state, rng) or rng.choice(state.table.questions))
        positions.append(Position(tuple(moves), GAME.apply(state, moves[-1])))
    return positions


def _wrong_guess(state, rng):
    table = state.table
    if len(table.asked) < 3 or len(table.in_play) < min(3, table.players) or rng.random() > 0.2:
        return None
    if table.players > 2:
        return Guess(rng.choice(table.in_play), state.racks[0])
    codes = {named(hands[0]) for hands in plain_deals(view(state, table.turn))}
    codes = sorted(codes - {state.racks[1 - table.turn]})
    return Guess(table.turn, rng.choice(codes)) if codes else None


def named(hand):
    return tuple(TILES[tile] for tile in sorted(hand))


def others(seen):
    return [player for player in range(seen.players) if player != seen.viewer]


def unseen(seen):
    tiles = list(range(len(TILES)))
    for name in seen.rack:
        tiles.remove(next(tile for tile in tiles if TILES[tile] == name))
    return frozenset(tiles)


def plain_deals(seen, effort=10**9):
    """Each deal as the other players' hands and then the rest, or None if it takes too long."""
    tiles = unseen(seen)
    tried = {guess.tiles for guess in seen.guesses if guess.player == seen.viewer}
    fits = [_fitting(tiles, seen.size, seen.asked, player) for player in others(seen)]
    if seen.players == 2:
        fits = [[hand for hand in fits[0] if named(hand) not in tried]]
    if prod(map(len, fits)) > effort:
        return None
    deals = [(tiles,)]
    for hands in fits:
        deals = [(*held, h, rest - h) for *held, rest in deals for h in hands if h <= rest]
    return deals


@cache
def _fitting(tiles, size, asked, player):
    if not asked:
        return [frozenset(hand) for hand in combinations(sorted(tiles), size)]
    hands, said = _fitting(tiles, size, asked[:-1], player), asked[-1].answers[player]
    return [hand for hand in hands if said is None or answer(asked[-1].ask, named(hand)) == said]


def code_of(seen, hands):
    return named(hands[0] if seen.players == 2 else hands[-1])


def enumerated(players, seeds, effort=60_000):
    """A player's view with its deals, at the early positions that are small enough to list."""
    for seed in seeds:
        for _, state in random_game(players, seed)[:11]:
            seen = view(state, seed % players)
            if deals := plain_deals(seen, effort):
                yield seen, deals
