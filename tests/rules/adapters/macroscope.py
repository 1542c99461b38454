from macroscope_desktop.rules import macroscope
from macroscope_desktop.rules.record import Record
from tests.rules.adapters.base import TEXTS, Adapter, shuffled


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


ADAPTER = Macroscope()
