from itertools import count

from msgspec.structs import replace

from macroscope_desktop.rules import break_the_code as code
from macroscope_desktop.rules.break_the_code import questions, tiles
from tests.rules.adapters.base import Adapter, shuffled


class BreakTheCode(Adapter):
    game = code.GAME

    def tries(self, state, chance):
        players, size = state.table.players, state.table.size
        box = shuffled(tiles.TILES, chance)
        hands = tuple(box[at : at + size] for at in range(0, size * 4 + 1, size))
        pile = shuffled(questions.cards_for(players), chance)
        moves = [
            code.Deal(hands[:players], hands[players] if players > 2 else (), pile),
            code.Deal((hands[0],) * players, (), pile),
            *(ask for card in questions.CARDS for ask in questions.ways_to_ask(card)),
            code.Ask("range", 3),
            *map(code.Pass, range(-1, players + 1)),
        ]
        if chance.random() < 0.3 or not state.table.cards:
            codes = [hands[0], state.centre, *state.racks, ("X1",) * size]
            moves += [code.Guess(who, chance.choice(codes)) for who in range(-1, players + 1)]
        return moves

    def disguised(self, state, viewer):
        if state.over:  # and everything is shown
            return state
        fakes = ((f"fake {n}",) for n in count())
        guesses = state.secret_guesses
        has_looked = any(guess.player == viewer for guess in guesses)
        return replace(
            state,
            racks=tuple(r if at == viewer else next(fakes) for at, r in enumerate(state.racks)),
            centre=next(fakes) if state.centre and not has_looked else state.centre,
            pile=state.pile[::-1],
            secret_guesses=tuple(
                g if g.player == viewer else replace(g, tiles=next(fakes)) for g in guesses
            ),
        )

    def check(self, before, move, after):
        table = after.table
        cards = [*table.cards, *after.pile, *(event.ask.card for event in table.asked)]
        assert sorted(cards) == sorted(questions.cards_for(table.players))
        assert isinstance(move, code.Deal) or after.racks == before.racks


ADAPTER = BreakTheCode()
