from msgspec.structs import replace

from macroscope_desktop.rules import all_at_once as rules
from tests.rules.adapters.base import TEXTS, Adapter


class AllAtOnce(Adapter):
    game = rules.GAME

    def set_up(self, chance):
        record = super().set_up(chance)
        head_starts = [chance.randint(0, 6) for _ in record.players]
        options = {
            "rounds": chance.randint(1, 3),
            "head_starts": chance.choice((None, head_starts)),
        }
        return replace(record, options=options)

    def tries(self, state, chance):
        players, guessers = range(-1, len(state.table.scores) + 1), state.table.guesses
        return [
            rules.Card("owl"),
            rules.Card("owl", chance.choice(players)),
            *map(rules.Open, range(-1, 13)),
            *(rules.Guess(player, chance.choice((None, *TEXTS))) for player in players),
            rules.Pass(chance.choice(players)),
            rules.Score(tuple(player for player in guessers if chance.random() < 0.6)),
            rules.Score((chance.choice(players),)),
        ]

    def check(self, before, move, after):
        old, new = before.table, after.table
        right = set(getattr(move, "right", ()))
        most = 24 if old.round == old.options.rounds and old.artist is None else 12
        for player, (then, now) in enumerate(zip(old.scores, new.scores, strict=True)):
            is_paid = player in right or (right and player == old.artist)
            assert 1 <= now - then <= most if is_paid else now == then
        assert len({answer.player for answer in new.answers} - {new.artist}) == len(new.answers)


ADAPTER = AllAtOnce()
