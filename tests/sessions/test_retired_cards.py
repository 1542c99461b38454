from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import Card
from macroscope_desktop.decks.faces import face
from macroscope_desktop.sessions.pictures import Dealer, Selection


def test_a_retired_card_in_an_old_save_is_still_drawn(household):
    saved = Card("mousetrap", ("mousetrap",), emoji="1FAA4")
    assert saved.id not in {card.id for card in builtin_deck().cards}
    card = Dealer(household, Selection(), named=True).recall({saved.id: saved}, saved.id)
    assert card.emoji == saved.emoji
    assert face(card, 64, colour=True) != face(Card(saved.id), 64, colour=True)
