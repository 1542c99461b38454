"""The album's sets. Every built-in card that is dealt belongs to one, by its table's `set`."""

from collections.abc import Mapping
from functools import cache

from msgspec import Struct

from macroscope_desktop.decks.builtin import builtin_deck, set_id_of
from macroscope_desktop.words import tr_noop


class CardSet(Struct, frozen=True):
    """From 8 to 12 cards of one level that are collected together."""

    id: str  # never changes
    title: str  # in English, to be passed to `tr`
    cover: str  # the id of one of its cards
    backdrop: str  # where its scene plays: a file in assets/backdrops
    level: int
    cards: tuple[str, ...]  # ids


_SETS = (
    ("farm", tr_noop("The farm"), "dairy-cow", "meadow"),
    ("pets", tr_noop("Pets"), "dog", "room"),
    ("safari", tr_noop("On safari"), "lion", "savanna"),
    ("zoo", tr_noop("The zoo"), "monkey", "jungle"),
    ("sea", tr_noop("The sea"), "dolphin", "sea"),
    ("woods", tr_noop("In the woods"), "fox", "forest"),
    ("garden", tr_noop("The garden"), "butterfly", "meadow"),
    ("fruit", tr_noop("Fruit"), "strawberry", "kitchen"),
    ("treats", tr_noop("Treats"), "ice-cream", "kitchen"),
    ("lunch", tr_noop("Time to eat"), "burger", "kitchen"),
    ("birthday", tr_noop("Birthday party"), "cake", "stage"),
    ("toys", tr_noop("Toys"), "teddy-bear", "room"),
    ("road", tr_noop("On the road"), "fire-truck", "town"),
    ("off-we-go", tr_noop("Off we go"), "train", "beach"),
    ("space", tr_noop("Space"), "rocket", "space"),
    ("fairy-tales", tr_noop("Fairy tales"), "unicorn", "forest"),
    ("winter", tr_noop("Winter"), "snowman", "snow"),
    ("treasure", tr_noop("Treasure island"), "treasure-chest", "beach"),
    ("monsters", tr_noop("Dinosaurs and monsters"), "dinosaur", "jungle"),
    ("grow-up", tr_noop("When I grow up"), "firefighter", "town"),
    ("funfair", tr_noop("The funfair"), "merry-go-round", "meadow"),
    ("painting", tr_noop("Painting"), "rainbow", "sky"),
    ("breakfast", tr_noop("Breakfast"), "croissant", "kitchen"),
    ("vegetables", tr_noop("Vegetables"), "tomato", "meadow"),
    ("dinner", tr_noop("Dinner"), "soup", "kitchen"),
    ("river", tr_noop("By the river"), "swan", "meadow"),
    ("bugs", tr_noop("Creepy-crawlies"), "beetle", "meadow"),
    ("wild", tr_noop("Wild animals"), "eagle", "forest"),
    ("weather", tr_noop("The weather"), "sun-and-cloud", "sky"),
    ("plants", tr_noop("Trees and flowers"), "tree", "meadow"),
    ("clothes", tr_noop("Getting dressed"), "dress", "room"),
    ("summer", tr_noop("Summer holiday"), "surfer", "beach"),
    ("family", tr_noop("The family"), "baby", "room"),
    ("body", tr_noop("From head to toe"), "hand", "room"),
    ("bathroom", tr_noop("The bathroom"), "bath", "room"),
    ("house", tr_noop("Around the house"), "sofa", "room"),
    ("school", tr_noop("At school"), "backpack", "room"),
    ("sports", tr_noop("Sports day"), "medal", "meadow"),
    ("moving", tr_noop("On the move"), "cyclist", "meadow"),
    ("camping", tr_noop("Camping"), "tent", "forest"),
    ("building", tr_noop("The building site"), "crane", "town"),
    ("band", tr_noop("The band"), "trumpet", "stage"),
    ("town", tr_noop("In town"), "traffic-light", "town"),
    ("dressing-up", tr_noop("Dressing up"), "hat", "stage"),
    ("legends", tr_noop("Knights and legends"), "shield", "forest"),
    ("world-food", tr_noop("Food from afar"), "sushi", "kitchen"),
    ("market", tr_noop("The market"), "lemon", "town"),
    ("harbour", tr_noop("The harbour"), "lighthouse", "beach"),
    ("doctor", tr_noop("At the doctor’s"), "stethoscope", "room"),
    ("science", tr_noop("Science"), "microscope", "space"),
    ("world", tr_noop("Around the world"), "statue-of-liberty", "savanna"),
    ("work", tr_noop("At work"), "farmer", "town"),
    ("gadgets", tr_noop("Gadgets"), "camera", "room"),
    ("games", tr_noop("Games night"), "dice", "room"),
    ("show", tr_noop("Showtime"), "movie-camera", "stage"),
    ("attic", tr_noop("The attic"), "ball-of-wool", "room"),
    ("shopping", tr_noop("Shopping"), "shopping-bag", "town"),
    ("road-trip", tr_noop("A road trip"), "van", "town"),
)


@cache
def card_sets() -> Mapping[str, CardSet]:
    """Return the sets by id, in the album's order, which starts with those of level 1."""
    sets = {}
    for key, title, cover, backdrop in _SETS:
        cards = [card for card in builtin_deck().cards if set_id_of(card.id) == key]
        ids = tuple(card.id for card in cards)
        sets[key] = CardSet(key, title, cover, backdrop, cards[0].level, ids)
    return sets
