"""The album's sets. Every built-in card that is dealt belongs to one, by its table's `set`."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache

from msgspec import Struct

from macroscope_desktop.decks.builtin import builtin_deck, set_id_of
from macroscope_desktop.words import tr_noop


class Backdrop(StrEnum):
    """The kind of place in which a set's scene plays."""

    BEACH = "beach"
    FOREST = "forest"
    JUNGLE = "jungle"
    KITCHEN = "kitchen"
    MEADOW = "meadow"
    ROOM = "room"
    SAVANNA = "savanna"
    SEA = "sea"  # under water
    SKY = "sky"
    SNOW = "snow"
    SPACE = "space"
    STAGE = "stage"
    TOWN = "town"


class CardSet(Struct, frozen=True):
    """From 8 to 12 cards of one level that are collected together."""

    id: str  # never changes
    title: str  # in English, to be passed to `tr`
    cover: str  # the id of one of its cards
    backdrop: Backdrop
    level: int
    cards: tuple[str, ...]  # ids


_SETS = (
    ("farm", tr_noop("The farm"), "dairy-cow", Backdrop.MEADOW),
    ("pets", tr_noop("Pets"), "dog", Backdrop.ROOM),
    ("safari", tr_noop("On safari"), "lion", Backdrop.SAVANNA),
    ("zoo", tr_noop("The zoo"), "monkey", Backdrop.JUNGLE),
    ("sea", tr_noop("The sea"), "dolphin", Backdrop.SEA),
    ("woods", tr_noop("In the woods"), "fox", Backdrop.FOREST),
    ("garden", tr_noop("The garden"), "butterfly", Backdrop.MEADOW),
    ("fruit", tr_noop("Fruit"), "strawberry", Backdrop.KITCHEN),
    ("treats", tr_noop("Treats"), "ice-cream", Backdrop.KITCHEN),
    ("lunch", tr_noop("Time to eat"), "burger", Backdrop.KITCHEN),
    ("birthday", tr_noop("Birthday party"), "cake", Backdrop.STAGE),
    ("toys", tr_noop("Toys"), "teddy-bear", Backdrop.ROOM),
    ("road", tr_noop("On the road"), "fire-truck", Backdrop.TOWN),
    ("off-we-go", tr_noop("Off we go"), "train", Backdrop.BEACH),
    ("space", tr_noop("Space"), "rocket", Backdrop.SPACE),
    ("fairy-tales", tr_noop("Fairy tales"), "unicorn", Backdrop.FOREST),
    ("winter", tr_noop("Winter"), "snowman", Backdrop.SNOW),
    ("treasure", tr_noop("Treasure island"), "treasure-chest", Backdrop.BEACH),
    ("monsters", tr_noop("Dinosaurs and monsters"), "dinosaur", Backdrop.JUNGLE),
    ("grow-up", tr_noop("When I grow up"), "firefighter", Backdrop.TOWN),
    ("funfair", tr_noop("The funfair"), "merry-go-round", Backdrop.MEADOW),
    ("painting", tr_noop("Painting"), "rainbow", Backdrop.SKY),
    ("breakfast", tr_noop("Breakfast"), "croissant", Backdrop.KITCHEN),
    ("vegetables", tr_noop("Vegetables"), "tomato", Backdrop.MEADOW),
    ("dinner", tr_noop("Dinner"), "soup", Backdrop.KITCHEN),
    ("river", tr_noop("By the river"), "swan", Backdrop.MEADOW),
    ("bugs", tr_noop("Creepy-crawlies"), "beetle", Backdrop.MEADOW),
    ("wild", tr_noop("Wild animals"), "eagle", Backdrop.FOREST),
    ("weather", tr_noop("The weather"), "sun-and-cloud", Backdrop.SKY),
    ("plants", tr_noop("Trees and flowers"), "tree", Backdrop.MEADOW),
    ("clothes", tr_noop("Getting dressed"), "dress", Backdrop.ROOM),
    ("summer", tr_noop("Summer holiday"), "surfer", Backdrop.BEACH),
    ("family", tr_noop("The family"), "baby", Backdrop.ROOM),
    ("body", tr_noop("From head to toe"), "hand", Backdrop.ROOM),
    ("bathroom", tr_noop("The bathroom"), "bath", Backdrop.ROOM),
    ("house", tr_noop("Around the house"), "sofa", Backdrop.ROOM),
    ("school", tr_noop("At school"), "backpack", Backdrop.ROOM),
    ("sports", tr_noop("Sports day"), "medal", Backdrop.MEADOW),
    ("moving", tr_noop("On the move"), "cyclist", Backdrop.MEADOW),
    ("camping", tr_noop("Camping"), "tent", Backdrop.FOREST),
    ("building", tr_noop("The building site"), "crane", Backdrop.TOWN),
    ("band", tr_noop("The band"), "trumpet", Backdrop.STAGE),
    ("town", tr_noop("In town"), "traffic-light", Backdrop.TOWN),
    ("dressing-up", tr_noop("Dressing up"), "hat", Backdrop.STAGE),
    ("legends", tr_noop("Knights and legends"), "shield", Backdrop.FOREST),
    ("world-food", tr_noop("Food from afar"), "sushi", Backdrop.KITCHEN),
    ("market", tr_noop("The market"), "lemon", Backdrop.TOWN),
    ("harbour", tr_noop("The harbour"), "lighthouse", Backdrop.BEACH),
    ("doctor", tr_noop("At the doctor’s"), "stethoscope", Backdrop.ROOM),
    ("science", tr_noop("Science"), "microscope", Backdrop.SPACE),
    ("world", tr_noop("Around the world"), "statue-of-liberty", Backdrop.SAVANNA),
    ("work", tr_noop("At work"), "farmer", Backdrop.TOWN),
    ("gadgets", tr_noop("Gadgets"), "camera", Backdrop.ROOM),
    ("games", tr_noop("Games night"), "dice", Backdrop.ROOM),
    ("show", tr_noop("Showtime"), "movie-camera", Backdrop.STAGE),
    ("attic", tr_noop("The attic"), "ball-of-wool", Backdrop.ROOM),
    ("shopping", tr_noop("Shopping"), "shopping-bag", Backdrop.TOWN),
    ("road-trip", tr_noop("A road trip"), "van", Backdrop.TOWN),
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
