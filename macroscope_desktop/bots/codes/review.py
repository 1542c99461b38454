"""Looks back on a question: ranks the cards that lay face up, by what its asker knew then."""

from msgspec import Struct

from macroscope_desktop.bots.codes.deduction import Clues, deduce
from macroscope_desktop.bots.codes.edges import edges, trade_offs
from macroscope_desktop.rules.break_the_code import Ask, View


class Promise(Struct, frozen=True):
    """What a question promised, in bits against each rival. Luck plays no part."""

    ask: Ask
    tells: float  # on average
    gives: float  # by the asker's own answer
    edge: float  # which also counts the card that is left to the next player

    @property
    def net(self) -> float:
        return self.tells - self.gives


def ranked_cards(view: View, asked: Ask) -> list[Promise]:
    """Rank the face-up cards, from the asker's view just before asking. `asked` wins a tie.

    A card with two numbers stands for the one that was asked, or else for the better one.
    """
    deduction = deduce(Clues.of(view))
    trades = trade_offs(view, deduction)
    found = [Promise(r.ask, *trades[r.ask], edge) for r, edge in edges(view, deduction).items()]
    cards: dict[str, Promise] = {}
    for each in sorted(found, key=lambda each: (-round(each.net, 6), each.ask != asked)):
        if each.ask == asked or each.ask.card != asked.card:
            cards.setdefault(each.ask.card, each)
    return list(cards.values())
