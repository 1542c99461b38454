"""What the random-play suites need to know of each game. A new game adds one class."""

from itertools import count

import msgspec
from msgspec.structs import replace

from macroscope_desktop.rules import break_the_code as code
from macroscope_desktop.rules import macroscope, probe
from macroscope_desktop.rules.break_the_code import questions, tiles
from macroscope_desktop.rules.record import Record, start

TEXTS = ("owl", " OWL ", "pie", "Pizza", "große  Eule", "猫")
MOST_MOVES = 2000


def shuffled(items, chance):
    return tuple(chance.sample(items, len(items)))


class Adapter:
    game = None

    def options(self, chance):
        return {}

    def tries(self, state, chance):
        """Moves of every kind, legal or not. The rules must allow at least one."""
        raise NotImplementedError

    def disguised(self, state, viewer):
        """The same state, but for everything that the viewer must not know."""
        return replace(state, card="another card")

    def check(self, before, move, after):
        """The game's own invariants."""

    def set_up(self, chance):
        players = chance.choice(self.game.players)
        return Record(
            game=self.game.name,
            players=tuple(f"Player {n}" for n in range(players)),
            first=chance.randrange(players),
            options=self.options(chance),
            moves=(),
        )

    def play(self, chance):
        """A whole random game: its record, and the state before and after each move."""
        record = self.set_up(chance)
        states, moves = [start(self.game, record)], []
        while not (state := states[-1]).over:
            assert len(moves) < MOST_MOVES, "The game does not end."
            tries = shuffled(self.tries(state, chance), chance)
            moves.append(next(move for move in tries if not self.game.objection(state, move)))
            states.append(self.game.apply(state, moves[-1]))
        return replace(record, moves=msgspec.to_builtins(tuple(moves))), states


class Macroscope(Adapter):
    game = macroscope.GAME

    def set_up(self, chance):
        variant = chance.choice(["standard", "easy", "junior"])
        players = chance.choice(macroscope.Options(variant).players)
        waits = [chance.choice([0, 0, 6, 11]) for _ in range(players)]
        options = {
            "variant": variant,
            "dice": chance.random() < 0.5,
            "rounds": chance.randint(1, 3),
            "min_open": chance.choice([0, 0, 4, 11]),
            "waits": chance.choice([None, waits]),
            "together": variant == "junior" and chance.random() < 0.5,
        }
        names = tuple(f"Player {n}" for n in range(players))
        first = chance.randrange(players)
        return Record(game=self.game.name, players=names, first=first, options=options, moves=())

    def tries(self, state, chance):
        players = range(-1, len(state.table.scores) + 1)
        right = [player for player in state.table.guessers if chance.random() < 0.5]
        return [
            macroscope.Card("owl", shuffled(macroscope.TOKENS, chance)),
            macroscope.Card("owl", (1,) * 12),
            macroscope.Roll((chance.randint(1, 6), chance.randint(1, 6))),
            macroscope.Roll((0, 7)),
            *map(macroscope.Open, range(-1, 13)),
            *(macroscope.Guess(player, chance.choice([None, *TEXTS])) for player in players),
            macroscope.Guess(state.turn, chance.choice(TEXTS), chance.random() < 0.15),
            macroscope.Pass(),
            macroscope.Continue(),
            macroscope.Score(tuple(right)),
            macroscope.Score(tuple(players)),
        ]

    def check(self, before, move, after):
        old, new = before.table, after.table
        assert min(new.scores) >= 0
        if isinstance(move, macroscope.Guess):
            assert len(old.opened) >= old.options.wait(move.player)
        if old.options.junior:
            self.check_junior(old, move, new)
            return
        assert new.round - old.round == (isinstance(move, macroscope.Score) and not new.over)
        assert len(set(new.opened)) == len(new.opened) < 12
        if isinstance(move, macroscope.Guess):  # a fee changes hands, and none is lost
            assert sum(new.scores) == sum(old.scores)

    def check_junior(self, old, move, new):
        assert not isinstance(move, macroscope.Continue | macroscope.Score)
        right = isinstance(move, macroscope.Guess) and move.right
        gains = [now - then for then, now in zip(old.scores, new.scores, strict=True)]
        assert gains.pop(old.turn) == (13 - len(old.opened) if right else 0)
        assert not any(gains)
        ends_turn = isinstance(move, macroscope.Guess | macroscope.Pass)
        assert new.turn == (old.turn + ends_turn) % len(old.scores)
        put_away = bool(old.tokens and not new.tokens)
        assert put_away == (new.over or new.round == old.round + 1)
        assert not put_away or right or len(old.opened) == 12


class Probe(Adapter):
    game = probe.GAME

    def options(self, chance):
        return {"pictures": chance.randint(1, 2)}

    def tries(self, state, chance):
        return [
            probe.Card("owl"),
            *map(probe.Probe, range(-1, 26)),
            *(probe.Guess(text, chance.random() < 0.2) for text in TEXTS),
            probe.GiveUp(),
        ]

    def check(self, before, move, after):
        old, new = before.table, after.table
        assert 0 <= new.worth <= 60 and new.probes_left >= 0 and new.guesses_left > 0
        gains = [now - then for then, now in zip(old.scores, new.scores, strict=True)]
        assert gains.pop(old.turn) == (old.worth + 20 if getattr(move, "right", False) else 0)
        assert not any(gains)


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


ADAPTERS = {adapter.game.name: adapter for adapter in (Macroscope(), Probe(), BreakTheCode())}
