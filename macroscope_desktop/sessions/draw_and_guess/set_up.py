"""From the set-up's choices to a save, which keeps the drawings beside the moves."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import Look
from macroscope_desktop.family.sketch import Drawing, Frame
from macroscope_desktop.rules.all_at_once import GAME
from macroscope_desktop.sessions import likeness
from macroscope_desktop.sessions.all_at_once import set_up as all_at_once
from macroscope_desktop.sessions.draw_and_guess.measure import jar_goals
from macroscope_desktop.sessions.recorder import new_save, new_seed
from macroscope_desktop.storage.profiles import AGES, Player
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import language

NAME = "draw-and-guess"
PLAYERS = range(2, 9)
_DECOYS = 5


class Choices(Struct, frozen=True):
    """Everything that the set-up chooses."""

    drawings: Literal[1, 2] = 1  # by each player
    head_starts: bool = True


class Artwork(Struct, frozen=True):
    """One card of the game, from its prompts to the finished drawing. Cards are given by id.

    The decoys are offered with the prompt to those who guess by picture. They are dealt by chance
    together with the prompts, so that nothing about the six tells which one was drawn.
    """

    artist: int
    prompts: tuple[str, str]
    decoys: tuple[str, ...]
    prompt: str = ""  # the one that was picked
    drawing: Drawing = Drawing()
    too_few: tuple[int, ...] | None = None  # the windows that show something, if it came back
    tried: Frame | None = None  # where the lid lay then; it stays while more is drawn
    frame: Frame | None = None  # None until it is finished


class Extras(all_at_once.Extras, frozen=True):
    """What a save keeps beside its moves."""

    artworks: tuple[Artwork, ...] = ()


def new_game(seats: Sequence[Player], choices: Choices, *, seed: int | None = None) -> Save:
    """Return the save of a game in which nobody has drawn yet."""
    seed = new_seed() if seed is None else seed
    artworks = tuple(_deal_prompts(seats, choices.drawings, Random(f"{seed} prompts")))
    goals = jar_goals(len(seats), len(artworks))
    extras = Extras(
        look=Look.COLOUR,
        offer_size=6,
        pictures_at=all_at_once.pictures_at(seats),
        jar_goals=goals,
        artworks=artworks,
    )
    options = all_at_once.options_for(
        seats, all_at_once.Choices(len(artworks), head_starts=choices.head_starts and not goals)
    )
    save = new_save(GAME.name, seats, options=options, extras=extras, seed=seed)
    return replace(save, played_as=NAME)


def _deal_prompts(seats: Sequence[Player], drawings: int, chance: Random) -> Iterator[Artwork]:
    """Deal each drawing its own cards, which the youngest knows. An unknown age is a child's."""
    level, count = 1 + min(AGES.index(player.age or "child") for player in seats), 2 + _DECOYS
    deck = [card for card in builtin_deck(language()).cards if card.level <= level]
    for artist in [*range(len(seats))] * drawings:
        some = chance.sample(deck, count + 2)
        first, second, *decoys = (card.id for card in likeness.look_alikes(some, count, chance))
        deck = [card for card in deck if card.id not in (first, second, *decoys)]
        yield Artwork(artist, (first, second), tuple(decoys))
