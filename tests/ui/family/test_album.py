from random import Random

import pytest
from msgspec.structs import replace

from macroscope_desktop.decks.builtin import builtin_card
from macroscope_desktop.decks.importing.job import import_pictures
from macroscope_desktop.decks.sets import card_sets
from macroscope_desktop.family.prizes import award
from macroscope_desktop.sessions.macroscope.collecting import game_for_set
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui.screens.album import self_test
from macroscope_desktop.ui.screens.album.close_up import CloseUp
from macroscope_desktop.ui.shared.photo_view import PhotoView
from tests.sturdiness.pictures import picture_folder
from tests.ui.audit import accessible_text, pixels
from tests.ui.family.games import FAMILY, file_away, junior_game

ADA, BEN = FAMILY[:2]
FARM = card_sets()["farm"]
ANIMALS = [builtin_card(card, "en") for card in FARM.cards]
A, B, C = (card.id for card in ANIMALS[:3])


def open_album(launch, **options):
    driver = launch(**options)
    driver.shell.household.enrol([ADA, BEN])
    return driver


def owned(albums, player):
    return [(s.card.id, s.windows, s.is_shiny) for s in albums.stickers(player)]


def stopped_in_last_round(save):
    return replace(save, moves=save.moves[:-1])


def test_a_named_card_is_yours_and_shiny_within_four_windows(launch, data):
    first = junior_game([ADA, BEN], [(0, A, 5), (1, B, 4), (0, C, 3)], number=1)
    later = junior_game([ADA], [(0, A, 4), (0, B, 5), (0, C, 9)], number=2)
    file_away(data, [first])
    driver = open_album(launch)
    albums = self_test.enter(driver).albums
    assert owned(albums, ADA) == [(C, 3, True), (A, 5, False)]
    assert [card for card, *_ in owned(albums, BEN)] == [B]
    file_away(data, [later])
    driver.press("back")
    albums = self_test.enter(driver).albums
    assert owned(albums, ADA) == [(B, 5, False), (C, 3, True), (A, 4, True)]


def test_probe_earns_stickers_too(launch, data):
    probes = [{"do": "probe", "square": square} for square in range(5)]
    right = {"do": "guess", "text": "it", "right": True}
    moves = (
        {"do": "card", "card": A},
        *probes,
        right,
        {"do": "card", "card": B},
        {"do": "give-up"},
    )
    table = {"game": "probe", "players": ("Ada",), "first": 0, "options": {"pictures": 2}}
    file_away(data, [Save(**table, id="probe", seats=(ADA,), moves=moves)])
    assert owned(self_test.enter(open_album(launch)).albums, ADA) == [(A, 5, False)]


@pytest.mark.parametrize("put_away", [False, True])
def test_a_game_that_was_left_keeps_its_stickers_but_not_its_hidden_card(launch, put_away):
    driver = open_album(launch)
    left = stopped_in_last_round(junior_game([ADA], [(0, A, 2), (0, B, 2)]))
    driver.shell.household.saves.keep(left)
    if put_away:
        driver.shell.household.saves.put_away(left)
    assert owned(self_test.enter(driver).albums, ADA) == [(A, 2, True)]


def test_the_album_is_the_same_whichever_card_is_in_play(launch, tmp_path):
    seen = []
    for hidden in (A, C):  # one that Ada owns already, and one that she lacks
        file_away(tmp_path / hidden, [junior_game([ADA], [(0, A, 2), (0, B, 7)])])
        driver, heard = open_album(launch, folder=tmp_path / hidden), []
        driver.shell.announced.connect(heard.append)
        game = junior_game([ADA], [(0, hidden, 3)], number=1)
        driver.shell.household.saves.keep(stopped_in_last_round(game))
        self_test.enter(driver)
        driver.settle()
        seen.append((pixels(driver.shell), accessible_text(driver.shell), heard))
    assert seen[0] == seen[1]
    assert ANIMALS[1].name in seen[0][1] and ANIMALS[2].name not in seen[0][1]


def test_a_family_deck_has_a_page_whose_gaps_name_nothing(launch, data, tmp_path):
    driver = open_album(launch)
    household = driver.shell.household
    import_pictures(household.library, [picture_folder(tmp_path / "Pets", 3, Random(1))])
    [deck] = household.library.decks()
    named, *others = deck.cards
    file_away(data, [junior_game([ADA], [(0, named.id, 6), (0, "deleted-photo", 1)])])
    albums = self_test.enter(driver).albums
    everything, page, farm, *_ = albums.pages(albums.stickers(ADA))
    assert (page.title, [s.card for s in page.stickers], page.gaps) == (deck.name, [named], 2)
    assert everything.stickers == page.stickers
    assert (farm.stickers, farm.gaps) == ([], len(ANIMALS))
    driver.pick("pages", 1)
    text = accessible_text(driver.shell)
    assert "1 sticker" in text and named.name in text
    assert not {card.name for card in others} & set(text)
    driver.pick("stickers", 0)
    assert isinstance(driver.shell.layer, PhotoView)
    driver.press("close", "back")
    award(household, ADA, "a puzzle")
    self_test.enter(driver)
    driver.press("scene")
    driver.pick("tray", 1)
    driver.look("a-photo-in-a-scene")
    assert [sticker.card for sticker, _ in driver.shell.layer.scene.stuck()] == [named]


def test_a_retired_card_has_a_page_after_the_fullest_sets(launch, data):
    cards = (A, "barcode", *card_sets()["sea"].cards[:8])
    file_away(data, [junior_game([ADA], [(0, card, 6) for card in cards])])
    albums = self_test.enter(open_album(launch)).albums
    pages = albums.pages(albums.stickers(ADA))
    assert [(page.title, len(page.stickers)) for page in pages[:5]] == [
        ("All stickers", 10),
        ("The sea", 8),
        ("The farm", 1),
        ("Rare stickers", 1),
        ("Pets", 0),
    ]


def test_the_home_screen_keeps_its_order_and_leads_to_a_game_for_a_player_s_set(launch, data):
    file_away(data, [junior_game([ADA, BEN], [(0, A, 6), *((1, c, 6) for c in FARM.cards[1:])])])
    driver = open_album(launch)
    driver.shell.home()
    second = driver.find("collector-1")
    assert second.accessibleName().startswith("Ben's stickers")  # even before the albums are read
    driver.wait_for(lambda: "The farm" in second.accessibleName(), "the albums are read")
    assert (
        driver.find("collector-0").accessibleName()
        == f"Ada's stickers: The farm, 1 of {len(ANIMALS)}"
    )
    driver.press("collector-1")
    driver.press("play", "start", "deal")
    driver.wait_for(driver.shell.household.saves.unfinished, "a card is dealt")
    [save] = driver.shell.household.saves.unfinished()
    assert save.seats == (BEN,) and A in [card["id"] for card in save.extras["offers"]]


@pytest.mark.parametrize("keyboard", [False, True])
def test_the_podium_leads_to_the_album_where_a_sticker_says_its_name(launch, data, keyboard):
    file_away(data, [game := junior_game([ADA, BEN], [(1, A, 2)])])
    driver, heard = open_album(launch, keyboard=keyboard), []
    driver.shell.announced.connect(lambda said: heard.append(said.aloud))
    driver.shell.router.open_results(game)
    assert self_test.enter(driver).title.text() == "Ben's stickers"
    driver.pick("stickers", 0)
    assert isinstance(driver.shell.layer, CloseUp) and heard[-1] == ANIMALS[0].name
    driver.press("close")
    driver.pick("pages", 1)
    driver.pick("stickers", 1)
    assert "its sticker is yours" in driver.shell.toast.text


def test_the_album_opens_on_the_newest_sticker_and_one_sticker_opens_a_set_s_scene(launch, data):
    newest = card_sets()["sea"].cards[0]
    file_away(data, [junior_game([ADA], [(0, card, 6) for card in (A, B, newest)])])
    self_test.enter(driver := open_album(launch))
    assert driver.find("stickers").rows.items[0].card.id == newest
    missing = f"Win {len(ANIMALS) - 2} more stickers, and “The farm” is full."
    assert missing in accessible_text(driver.shell)
    driver.press("scene")
    assert len(driver.find("tray").rows.items) == 3
    driver.press("back")
    driver.pick("pages", 3)
    driver.press("scene")
    assert driver.shell.toast.text == "Win a sticker of “Pets”, and its scene opens."


def test_with_no_family_the_album_leads_to_a_game(launch):
    driver = launch()
    self_test.enter(driver)
    driver.press("pick-game")
    assert len(driver.shell.screens) == 1


def test_play_continues_only_her_own_unfinished_game_for_that_set(launch):
    driver = open_album(launch)
    household = driver.shell.household
    games = [
        game_for_set([player], card_sets()[name])
        for player, name in ((ADA, "farm"), (ADA, "pets"), (BEN, "farm"))
    ]
    for game in games:
        household.saves.keep(game)
    self_test.enter(driver)
    driver.press("play")
    assert save_of(driver.shell.layer.session).id == games[0].id


def test_one_sticker_of_a_small_set_does_not_displace_two_of_a_large_one(launch, data):
    small = min(card_sets().values(), key=lambda each: len(each.cards))
    assert len(small.cards) - 1 < len(FARM.cards) - 2
    file_away(data, [junior_game([ADA], [(0, card, 6) for card in (A, B, small.cards[0])])])
    assert self_test.enter(open_album(launch)).albums.nearest_set(ADA).source == FARM


@pytest.mark.parametrize(("button", "seats"), [("alone", (ADA,)), ("start", (ADA, BEN))])
def test_a_collector_plays_alone_or_with_those_who_are_ticked(launch, button, seats):
    driver = open_album(launch)
    self_test.enter(driver)
    driver.press("play", "joins-0")
    driver.look("who-plays")
    driver.press(button)
    assert driver.shell.layer.session.seats == seats
