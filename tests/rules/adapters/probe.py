from macroscope_desktop.rules import probe
from tests.rules.adapters.base import TEXTS, Adapter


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


ADAPTER = Probe()
