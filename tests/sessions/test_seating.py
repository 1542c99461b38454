import pytest
from msgspec import Struct
from msgspec.structs import replace

from macroscope_desktop.sessions import seating as module
from macroscope_desktop.sessions.seating import COMPUTER_LEVELS, LEVELS, Seating
from macroscope_desktop.storage.profiles import ANIMALS, GENTLE, Player


def seating_for(household, game="macroscope", players=range(2, 7), levels=tuple(COMPUTER_LEVELS)):
    """If nobody has a seat, the first two are chosen."""
    seating = Seating(household, game, players, levels)
    for player in () if seating.seats else seating.candidates[:2]:
        seating.seat(player)
    return seating


def play_as(household, *names):
    seating = seating_for(household)
    for seat, name in zip(seating.seats, names, strict=False):
        seating.update(replace(seat, name=name))
    household.remember_set_up("macroscope", seating.seats, Struct())
    return [seat.id for seat in seating.seats]


def names(players):
    return [player.name for player in players]


def test_a_first_family_finds_four_animals_on_offer_and_none_seated(household):
    seating = Seating(household, "macroscope", range(2, 7))
    assert names(seating.candidates) == ["Fox", "Panda", "Frog", "Rabbit"]
    assert not seating.seats and "Press your animal" in seating.objection()


def test_naming_a_nickname_keeps_the_profile(household):
    assert play_as(household) == play_as(household, "Ada", "Ben")
    assert names(household.family) == ["Ada", "Ben"]


def test_anybody_can_leave_and_keeps_their_place(household):
    seating = seating_for(household)
    before = list(seating.candidates)
    seating.unseat(before[1])
    assert "add a computer" in seating.objection()
    seating.add(computer=True)
    assert (names(seating.seats), seating.objection()) == (["Fox", "Robo"], None)
    seating.seat(before[1])
    assert names(seating.seats) == ["Fox", "Panda", "Robo"]


@pytest.mark.parametrize(("name", "cause"), [(" ", "needs a name"), ("panda", "that name already")])
def test_players_must_be_told_apart(household, name, cause):
    seating = seating_for(household)
    assert cause in module.name_objection(replace(seating.seats[0], name=name), seating.everybody)


def test_twelve_people_get_twelve_animals(household):
    play_as(household, "Ada", "Lion")
    seating = seating_for(household, players=range(2, 13))
    while not seating.why_full():
        seating.add(computer=False)
    assert len({seat.animal for seat in seating.seats}) == len(set(names(seating.seats))) == 12


def test_computers_alone_cannot_play_and_each_has_its_own_face(household):
    seating = seating_for(household)
    for person in seating.seats:
        seating.unseat(person)
    while not seating.why_full():
        seating.add(computer=True)
    assert "must be a person" in seating.objection()
    assert len({seat.animal for seat in seating.seats}) == 6


def test_a_little_one_gets_the_gentle_computer_which_other_games_do_without(household):
    seating = seating_for(household)
    seating.update(replace(seating.seats[0], age="little"))
    assert seating.add(computer=True).level == GENTLE
    household.remember_set_up("macroscope", seating.seats, Struct())
    codes = seating_for(household, "break-the-code", levels=tuple(LEVELS))
    assert [seat.level for seat in codes.seats] == [0, 0, 1]
    assert len(seating_for(household, "table-talk", levels=()).seats) == 2


def test_everybody_in_a_large_family_can_be_seated(household):
    household.enrol(Player(f"id-{n}", f"Cousin {n}", n, n) for n in range(30))
    seating = seating_for(household)
    seating.seat(seating.not_offered()[-1])
    assert names(seating.seats) == ["Cousin 0", "Cousin 1", "Cousin 29"]
    assert (len(seating.candidates), len(seating.everybody)) == (8, 30)


def test_a_nickname_follows_the_animal_and_a_name_does_not():
    fox, panda = module.stand_in(0), module.stand_in(1)
    assert module.with_animal(fox, 4, [panda]).name == "Lion"
    assert module.with_animal(fox, 1, [panda]).name == "Fox"
    assert module.with_animal(replace(fox, name="Mia"), 4, []).name == "Mia"


def test_stand_ins_are_named_after_the_themes_animals():
    assert [module.stand_in(n).name for n in range(12)] == [name for name, _ in ANIMALS]


def test_a_lone_player_gets_no_company_that_nobody_chose(household):
    household.enrol(family := [module.stand_in(0), module.stand_in(1)])
    assert Seating(household, "macroscope", range(2, 7)).seats == family
    household.remember_set_up("probe", family[:1], Struct())
    assert Seating(household, "macroscope", range(2, 7)).seats == family[:1]
