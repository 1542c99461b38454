"""Counts the games that it takes to fill an album's set from nothing, by its Play.

python -m tools.set_trial
"""

import statistics
import tempfile
from itertools import product
from pathlib import Path
from random import Random

import msgspec

from macroscope_desktop.decks.sets import CardSet, card_sets
from macroscope_desktop.family.albums import cards_owned
from macroscope_desktop.family.household import Household
from macroscope_desktop.family.prizes import award, award_players
from macroscope_desktop.sessions.macroscope.collecting import game_for_set
from macroscope_desktop.sessions.pictures import Dealer, Selection
from macroscope_desktop.storage.profiles import Player

CHILD = Player("child", "Child", 0, 0, age="little")
TABLES = {"alone": [CHILD], "with a parent": [CHILD, Player("parent", "Parent", 1, 1)]}
SHARES = (0.9, 0.5)  # of the cards, that the child names
RUNS = 3  # for each set of level 1


def play(
    household: Household, seats: list[Player], goal: CardSet, share: float, chance: Random
) -> None:
    """Deal one game. A card that the child names is stored as a prize, in place of a save."""
    save = game_for_set(seats, goal)
    dealer = Dealer(household, msgspec.convert(save.extras["selection"], Selection), named=False)
    dealt: list[str] = []
    for _ in range(save.options["rounds"]):
        dealt.append(card := dealer.deal_group(dealt, 6, chance)[0].id)
        if chance.random() < share and card not in cards_owned(household, CHILD):
            award(household, CHILD, card, among=[card])
    award_players(household, save, None)


def games_to_fill(seats: list[Player], goal: CardSet, share: float, chance: Random) -> int:
    """Play in a new data folder until the set is full, and return how many games that took."""
    with tempfile.TemporaryDirectory() as folder:
        household, games = Household(Path(folder)), 0
        household.enrol([CHILD])
        while not cards_owned(household, CHILD).issuperset(goal.cards):
            play(household, seats, goal, share, chance)
            games += 1
        household.writer.flush()
    return games


if __name__ == "__main__":
    goals = [each for each in card_sets().values() if each.level == 1] * RUNS
    for (table, seats), share in product(TABLES.items(), SHARES):
        games = [games_to_fill(seats, goal, share, Random(n)) for n, goal in enumerate(goals)]
        median = statistics.median(games)
        print(f"{table}, naming {share:.0%}: median {median}, {min(games)} to {max(games)}")
