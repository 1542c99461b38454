from datetime import date

from macroscope_desktop.decks.sets import card_sets
from macroscope_desktop.family.albums import cards_owned
from macroscope_desktop.family.prizes import award, prizes_for
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
from macroscope_desktop.sessions.every_day import Book, PuzzleId
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.storage.album import Album, AlbumFile, Prize, Stuck, merge
from tests.ui.family.games import FAMILY, file_away, junior_game, random_game

ADA, BEN = FAMILY[:2]
SEA, PETS = card_sets()["sea"].cards, card_sets()["pets"].cards


def test_a_prize_fills_the_nearest_set_once_for_each_occasion(household):
    household.enrol([ADA])
    file_away(household.folder, [junior_game([ADA], [(0, c, 5) for c in (PETS[0], *SEA[1:])])])
    for occasion in ("one", "one", "two"):
        award(household, ADA, occasion)
    [first], [second] = (prizes_for(household, ADA, each) for each in ("one", "two"))
    assert first.card.id == SEA[0] and second.card.id in PETS[1:]
    assert cards_owned(household, ADA) == {*SEA, PETS[0], second.card.id}


def test_only_the_family_gets_prizes(household):
    award(household, ADA, "one")
    assert household.album_file.value == AlbumFile()


def test_a_puzzle_earns_a_sticker_which_three_stars_make_shiny(household):
    book, puzzles = Book(household, ADA), [PuzzleId(1, 7), PuzzleId(2, date(2030, 1, 1))]
    for puzzle, stars in zip(puzzles * 2, (3, 2, 3, 3), strict=True):
        book.finish(puzzle, stars)
    shiny = [[s.is_shiny for s in prizes_for(household, ADA, p.occasion)] for p in puzzles]
    assert shiny == [[True], [False]] and len(cards_owned(household, ADA)) == 2


def test_break_the_code_earns_everybody_a_sticker_and_the_winners_a_shiny_one(household):
    household.enrol(FAMILY)
    record = BreakTheCode(household, random_game("break-the-code", 1), Mode.PLAY).record
    record.finish()
    for seat, player in enumerate(record.seats):
        [sticker] = prizes_for(household, player, record.id)
        assert sticker.is_shiny == (seat in record.state.winners)


def test_a_joined_players_prizes_count_until_they_are_brought_back(household):
    household.enrol([ADA, BEN])
    award(household, BEN, "one", among=SEA[:1])
    household.join(ADA, BEN)
    award(household, ADA, "two", among=SEA[:2])
    assert cards_owned(household, ADA) == set(SEA[:2])
    household.bring_back(BEN)
    assert [cards_owned(household, each) for each in (BEN, ADA)] == [{SEA[0]}, {SEA[1]}]


def test_a_merge_keeps_all_prizes_and_each_stickers_latest_place():
    early, late = Stuck(1, 0.1, 0.1, 0.2), Stuck(2, 0.9, 0.9, 0.3)
    cow, pig = Prize(1, "one", "cow"), Prize(2, "one", "pig")
    ours = AlbumFile(players={"a": Album((cow,), {"farm": {"cow": late, "pig": early}})})
    theirs = AlbumFile(
        players={"a": Album((pig,), {"farm": {"cow": early, "pig": late, "hen": early}})}
    )
    merged = merge(ours, theirs)
    assert merged.players["a"] == Album(
        (cow, pig), {"farm": {"cow": late, "pig": late, "hen": early}}
    )
    assert merge(merged, theirs) == merged
