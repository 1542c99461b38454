"""Guessing by picture, and the game's look, through Probe's session."""

from pathlib import Path
from random import Random

import pytest
from msgspec import defstruct
from msgspec.structs import replace

from benchmarks.offers import family_deck, settle, watch_deals
from macroscope_desktop.decks import builtin
from macroscope_desktop.decks.builtin import builtin_card, builtin_deck
from macroscope_desktop.decks.cards import BUILTIN, Card, Deck, Look
from macroscope_desktop.decks.faces import face
from macroscope_desktop.rules import record
from macroscope_desktop.rules.game import Illegal, plain
from macroscope_desktop.sessions import likeness
from macroscope_desktop.sessions.macroscope.ways import SetUpChoices
from macroscope_desktop.sessions.offers import guess_texts
from macroscope_desktop.sessions.pictures import Dealer, Selection, chosen_cards, playable_cards
from macroscope_desktop.sessions.probe import Choices, Probe, new_game
from macroscope_desktop.sessions.probe import commands as do
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import read_save
from tests.decks.family import SAMPLES, imported, photo
from tests.sessions.playing import give, offered

ADA = Player("ada", "Ada")


def begin(household, *decks, seed=1, pictures=5, size=6, **selection):
    chosen = Selection(tuple(deck.id for deck in decks) or (BUILTIN,), **selection)
    choices = Choices(pictures, False, chosen, offer_size=size)
    game = Probe(household, new_game([ADA], choices, seed=seed))
    settle()
    return game


def deals(household, decks, count, *, seed=0, **selection):
    """One game's cards, each with the ids on offer."""
    dealer = Dealer(household, Selection(tuple(d.id for d in decks), **selection), named=False)
    played, chance, found = {}, Random(seed), []
    for _ in range(count):
        card, group = dealer.deal_group(played, 6, chance)
        played[card.id] = played.pop(card.id, None)
        found.append((card.id, {each.id for each in group}))
    return found


def ids(deck):
    return {card.id for card in deck.cards}


def test_no_tell_finds_the_card(household):
    """Over 250 deals, luck alone reaches 8 points. The benchmark is the finer measure."""
    deck = family_deck(household.library, 40, 1)
    choices = Choices(5, False, Selection((deck.id,)), offer_size=6)
    assert max(watch_deals(household, choices, 250, 0).advantages().values()) < 8


def test_the_pictures_resemble_one_another():
    names = ["apple", "strawberry", "tomato", "bell", "star", "sun"]
    cards = [builtin_card(name) for name in names]
    likeness.remember(likeness.measure(cards, 60))
    groups = {frozenset(c.id for c in likeness.look_alikes(cards, 3, Random(n))) for n in range(20)}
    assert groups == {frozenset(names[:3]), frozenset(names[3:])}


@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
@pytest.mark.parametrize("pair", [("eye", "eyes"), ("glasses", "sunglasses"), ("tree", "fir-tree")])
def test_cards_that_one_word_could_mean_are_not_offered_together(pair, language):
    cards = [builtin_card(name, language) for name in (*pair, "apple", "star")]
    for seed in range(10):
        group = {card.id for card in likeness.look_alikes(cards, 3, Random(seed))}
        assert len(group) == 3 and not group.issuperset(pair)


def test_the_first_deal_waits_for_look_alikes_without_blocking(household):
    deck = family_deck(household.library, 9, 2)
    game = Probe(household, new_game([ADA], Choices(1, False, Selection((deck.id,)))))
    assert game.sight().dealt == 0
    settle()
    assert len(game.sight().offers) == 9


def test_a_failure_to_measure_still_deals(household, qtbot, monkeypatch):
    monkeypatch.setattr(likeness, "measure", lambda *_: 1 / 0)
    with qtbot.captureExceptions() as errors:
        game = begin(household, family_deck(household.library, 7, 3))
    assert errors and len(game.sight().offers) == 6


def test_a_small_deck_offers_fewer_and_nothing_played(household):
    deck = family_deck(household.library, 7, 4)
    game = deals(household, [deck], 6)
    assert [len(group) for _, group in game] == [6, 6, 5, 4, 3, 2]
    for number, (card, group) in enumerate(game):
        assert card in group and group <= ids(deck) - {earlier for earlier, _ in game[:number]}


def test_the_last_card_is_not_offered_alone(household):
    deck = family_deck(household.library, 3, 5)
    first, _, last = deals(household, [deck], 3)
    assert len(last[1]) == 2 and first[0] in last[1]


@pytest.mark.parametrize("count", [2, 3, 7])
def test_a_game_as_long_as_its_deck_deals_every_card_once(household, count):
    deck = family_deck(household.library, count, 5)
    for seed in range(12):
        assert {card for card, _ in deals(household, [deck], count, seed=seed)} == ids(deck)


def test_a_group_never_mixes_decks_and_a_top_up_follows_the_familys_own(household):
    decks = [family_deck(household.library, count, count) for count in (1, 4)]
    game = deals(household, decks, 20, top_up=True)
    sources = [*map(ids, decks), ids(builtin_deck())]
    assert all(any(group <= source for source in sources) for _, group in game)
    assert {card for card, _ in game} >= sources[0] | sources[1]
    assert len(game[-1][1]) == 6


@pytest.mark.parametrize(("count", "before_any_returns"), [(9, 8), (20, 17), (60, 55)])
def test_the_discard_pile_holds_until_too_few_are_left_for_a_group(
    household, count, before_any_returns
):
    deck = family_deck(household.library, count, 6)
    games = [deals(household, [deck], 1, seed=seed)[0] for seed in range(3 * count)]
    for number, (_, group) in enumerate(games[:before_any_returns]):
        assert group.isdisjoint(card for card, _ in games[:number])
    assert {card for card, _ in games} == ids(deck)
    assert all(len(group) > 1 for _, group in games)


def test_deleted_pictures_are_not_offered(household):
    deck = family_deck(household.library, 3, 7)
    dealer = Dealer(household, Selection((deck.id,)), named=False)
    Path(dealer.cards[1].image).unlink()
    assert {card.id for card in dealer.deal_group({}, 6, Random(0))[1]} == ids(deck) - {
        deck.cards[1].id
    }


def test_a_guess_is_recorded_by_name_unless_that_is_unclear():
    cards = [
        Card("owl", ("owl",)),
        Card("1", ()),
        Card("2", ("Rex",)),
        Card("3", (" rex",)),
        Card("4", ("1",)),
        Card("5", ("Grandma", "Rex")),
    ]
    assert guess_texts(cards) == ["owl", "1", "2", "3", "4", "Grandma"]


@pytest.mark.parametrize(
    "names", [("IMG_0001", "IMG_0002", "IMG_0003"), ("a/Rex", "b/Rex", "c/rex")]
)
def test_only_the_very_picture_is_right(household, tmp_path, names):
    files = {f"{name}.jpg": photo() for name in names}
    game = begin(household, imported(household.library, tmp_path / "photos", files).deck)
    cards = [card.id for card in offered(game)]
    right = cards.index(game.dealing.card.id)
    for place in {0, 1, 2} - {right}:
        give(game, do.Choose(place))
        assert (game.sight().offers[place].right, game.sight().offers[place].taken_by) == (False, 0)
        with pytest.raises(Illegal):
            give(game, do.Choose(place))
    assert not set(game.sight().wrong) & set(cards)
    give(game, do.Choose(right))
    texts = [plain(move["text"]) for move in save_of(game).moves[1:]]
    assert sorted(texts) == sorted(cards)
    assert record.replay(save_of(game)).table.scores == (70,)


def test_the_offers_outlive_their_deck(household):
    deck = family_deck(household.library, 4, 8)
    save = save_of(begin(household, deck))
    household.writer.flush()
    household.library.delete(deck.id)
    offers = offered(Probe(household, save))
    assert len(offers) == 4 and all(Path(card.image).exists() for card in offers)


@pytest.mark.parametrize("order", [1, -1])
def test_a_photo_in_two_decks_keeps_every_name(order):
    decks = [
        Deck(str(n), "", (Card("x", names),)) for n, names in enumerate([(), ("Rex",), ("dog",)])
    ]
    [card] = chosen_cards(decks[::order], Selection(("0", "1", "2")))
    assert set(card.answers) == {"Rex", "dog"}


def test_the_lines_look_leaves_out_cards_that_need_colour():
    decks = [Deck(BUILTIN, "", (Card("a"), Card("b", needs_colour=True)), builtin=True)]
    found = {look: playable_cards(decks, Selection(), look=look, named=False) for look in Look}
    assert (len(found[Look.LINES]), len(found[Look.SHADED]), len(found[Look.COLOUR])) == (1, 2, 2)


@pytest.mark.parametrize(("colour", "look"), [(True, Look.COLOUR), (False, Look.LINES)])
def test_an_old_save_keeps_the_look_that_it_had(household, colour, look):
    household.change_settings(colour_windows=colour)
    game = Probe(household, read_save(SAMPLES / "probe-save-1.macrogame"))
    assert game.dealing.look is look and len(game.sight().offers) == 12
    household.change_settings(colour_windows=not colour)
    assert Probe(household, save_of(game)).dealing.look is look


def test_an_old_save_shows_its_photos_in_colour_still(household, tmp_path):
    deck = imported(household.library, tmp_path / "photos", {"otter.jpg": photo()}).deck
    save = new_game([ADA], Choices(1, True, selection=Selection((deck.id,))))
    game = Probe(household, replace(save, extras={"selection": save.extras["selection"]}))
    give(game, do.Uncover(0))
    game.picture.set_side(256)
    settle()
    assert (
        game.dealing.look is Look.LINES
        and game.picture.part(0).pixelColor(20, 20).saturation() > 150
    )


@pytest.mark.parametrize("look", Look)
def test_a_games_look_follows_no_setting_and_goes_on_to_the_rematch(household, look):
    game = Probe(household, new_game([ADA], Choices(typed=True, look=look)))
    household.change_settings(colour_windows=True)
    assert (
        Probe(household, save_of(game)).dealing.look
        is Probe(household, game.rematch()).dealing.look
        is look
    )


def test_a_photo_is_the_same_card_before_and_after_its_copy_is_written(household, monkeypatch):
    deck, jobs = family_deck(household.library, 3, 9), []
    monkeypatch.setattr(household.writer, "do", lambda _, job: jobs.append(job))
    game = begin(household, deck)
    before = game.sight(), offered(game)
    for job in jobs:
        job()
    assert (game.sight(), offered(game)) == before


def test_a_family_that_had_colour_on_is_offered_colour(household):
    household.change_settings(colour_windows=True)
    for game, kind in (("probe", Choices), ("macroscope", SetUpChoices)):
        household.remember_set_up(game, [], defstruct("Released", [("typed", bool)])(True))
        chosen = household.last_choices(game, kind)
        assert (chosen.typed, chosen.look) == (True, Look.COLOUR)


@pytest.mark.parametrize("mode", [Mode.PLAY, Mode.REVIEW])
def test_a_retired_card_is_drawn_in_an_old_save_and_its_replay(household, mode):
    released = (row["id"] for _, row in builtin._rows() if not row["set"])
    card = builtin_card(next(released))
    moves = ({"do": "card", "card": card.id}, {"do": "give-up"})
    game = Probe(household, replace(new_game([ADA], Choices()), moves=moves, extras={}), mode)
    game.picture.set_side(256)
    settle()
    assert card.id not in ids(builtin_deck()) and game.picture_check.missing is None
    assert (game.sight().name, game.picture.whole()) == (card.name, face(card, 256, colour=True))
