"""The contents of `album.json`: what the albums hold besides the cards named in games.

Everything is a mapping, so that two files merge sticker by sticker.
"""

from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from macroscope_desktop.storage.clock import Moment
from macroscope_desktop.storage.store import Stored

FILE_NAME = "album.json"

_Share = Annotated[float, Meta(ge=0, le=1)]


class Prize(Struct, frozen=True, order=True):
    """A sticker that was given, and not named in a game."""

    at: Moment
    occasion: str  # such as "puzzle/2/17"; each earns one prize
    card: str
    shiny: bool = False


class Stuck(Struct, frozen=True, order=True):
    """Where a sticker is in a scene, in shares of the picture. The latest moved lies on top."""

    at: Moment
    x: _Share
    y: _Share
    size: _Share  # of the picture's width; 0 once it has been taken off
    mirrored: bool = False


class Album(Struct, frozen=True):
    """One player's prizes, and their scenes by set and by card."""

    prizes: tuple[Prize, ...] = ()
    scenes: dict[str, dict[str, Stuck]] = field(default_factory=dict)


class AlbumFile(Stored, frozen=True):
    """Every player's album."""

    players: dict[str, Album] = field(default_factory=dict)  # by profile id


def merge(ours: AlbumFile, theirs: AlbumFile) -> AlbumFile:
    """Add another file's albums to ours. Merging the same file again changes nothing."""
    players = {
        player: combined(ours.players.get(player, Album()), album)
        for player, album in theirs.players.items()
    }
    return replace(ours, players=ours.players | players)


def combined(ours: Album, theirs: Album) -> Album:
    """Keep every prize of both, and each sticker of a scene where it was put last."""
    scenes = dict(ours.scenes)
    for name, scene in theirs.scenes.items():
        own = scenes.get(name, {})
        scenes[name] = own | {card: max(at, own.get(card, at)) for card, at in scene.items()}
    return Album(tuple(dict.fromkeys((*ours.prizes, *theirs.prizes))), scenes)
