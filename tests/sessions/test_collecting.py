from collections import Counter
from random import Random

import msgspec

from macroscope_desktop.decks.builtin import set_id_of
from macroscope_desktop.decks.sets import card_sets
from macroscope_desktop.family.prizes import award_players, prizes_for
from macroscope_desktop.sessions.macroscope.collecting import game_for_set
from macroscope_desktop.sessions.pictures import Dealer, Selection
from tests.ui.family.games import FAMILY, file_away, junior_game

ADA, BEN = FAMILY[:2]
FARM = card_sets()["farm"]


def lacking(household, count):
    household.enrol([ADA, BEN])
    file_away(household.folder, [junior_game([ADA], [(0, c, 5) for c in FARM.cards[count:]])])
    selection = msgspec.convert(game_for_set([ADA], FARM).extras["selection"], Selection)
    return Dealer(household, selection, named=False)


def test_what_she_lacks_is_always_offered_and_no_likelier_than_the_others(household):
    dealer, chance, hits, places = lacking(household, 2), Random(1), 0, Counter()
    for _ in range(180):
        card, group = dealer.deal_group((), 6, chance)
        assert len(group) == 6 and set(FARM.cards[:2]) <= {each.id for each in group}
        hits += card.id in FARM.cards[:2]
        places[group.index(card)] += 1
    assert 42 < hits < 78 and len(places) == 6


def test_spoken_games_favour_what_she_lacks_among_three_sets_of_one_level(household):
    dealer, chance = lacking(household, 1), Random(1)
    dealt = Counter(dealer.deal({}, chance).id for _ in range(180))
    sets = {card_sets()[set_id_of(card)] for card in dealt}
    assert 17 < dealt[FARM.cards[0]] < 45
    assert len(sets) == 3 and {each.level for each in sets} == {1}


def test_a_set_is_played_for_in_the_junior_game_alone_and_all_at_once_in_company():
    alone, company = game_for_set([ADA], FARM), game_for_set([ADA, BEN], FARM)
    assert (alone.options["variant"], company.game) == ("junior", "all-at-once")


def test_playing_for_a_set_earns_everybody_one_of_its_stickers(household):
    lacking(household, 1)
    award_players(household, save := game_for_set([ADA, BEN], FARM), None)
    [ada], [ben] = (prizes_for(household, each, save.id) for each in (ADA, BEN))
    assert ada.card.id == FARM.cards[0] and ben.card.id in FARM.cards
