"""Finished games for a history."""

from random import Random

import msgspec
from msgspec.structs import asdict, replace

from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.rules import macroscope
from macroscope_desktop.storage import files
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import SUFFIX, Save
from tests.rules.adapters import ADAPTERS

NAMES = ("Ada", "Ben", "<b>Cleo</b>", "W" * 16, "../x", "=1+1")
FAMILY = tuple(Player(f"id-{n}", name, n, n) for n, name in enumerate(NAMES))
MONDAY = 1_700_500_000
DECK = [card.id for card in builtin_deck().cards]


def random_game(game, number):
    record, _ = ADAPTERS[game].play(Random(number))
    seats, cards = FAMILY[: len(record.players)], iter(Random(number).sample(DECK, 140))
    moves = [m | {"card": next(cards)} if m["do"] == "card" else m for m in record.moves]
    record = replace(record, moves=tuple(moves))
    return Save(**asdict(record), id=f"{game}-{number}", seats=seats, played=MONDAY + number * 9000)


def random_games(count):
    names = list(ADAPTERS)
    return [random_game(names[number % len(names)], number) for number in range(count)]


def file_away(folder, saves):
    (folder / "history").mkdir(parents=True, exist_ok=True)
    for save in saves:
        (folder / "history" / f"{save.id}{SUFFIX}").write_bytes(files.encode(save))


def junior_game(seats, namings, *, number=0, together=False):
    """A junior game with a round for each (seat, card id, windows). Others pass meanwhile."""
    options = {"variant": "junior", "dice": False, "rounds": len(namings), "together": together}
    state, moves = macroscope.GAME.start(len(seats), 0, options), []
    for seat, card, windows in namings:
        wanted = [macroscope.Card(card, macroscope.TOKENS)]
        while wanted:
            for move in wanted:
                state = macroscope.GAME.apply(state, move)
            moves += wanted
            wanted = _towards_naming(state.table, seat, windows)
    names, moves = tuple(seat.name for seat in seats), msgspec.to_builtins(tuple(moves))
    played = {"id": f"junior-{number}", "seats": tuple(seats), "played": MONDAY + number}
    return Save(game="macroscope", players=names, first=0, options=options, moves=moves, **played)


def _towards_naming(table, seat, windows):
    if table.phase is not macroscope.Phase.TURN:
        return []
    if not table.opened_this_turn and table.covered:
        return [macroscope.Open(table.covered[0])]
    if table.turn == seat and len(table.opened) >= windows:
        return [macroscope.Guess(seat, "it", right=True)]
    return [macroscope.Pass()]
