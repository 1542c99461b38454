"""What a phone and the app say to each other, as JSON over a WebSocket."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct

from macroscope_desktop.storage.profiles import Player

Short = Annotated[str, Meta(max_length=100)]


class Message(Struct, frozen=True, tag_field="is", forbid_unknown_fields=True):
    """Each subclass has its `tag`."""


class Hello(Message, frozen=True, tag="hello"):
    """A phone's first message, with the link's key and the token of its seat if it has one."""

    key: Short
    token: Short = ""
    page: Short = ""  # a tab's own secret, by which it is known again before it has a token


class Ping(Message, frozen=True, tag="ping"):
    """Asks whether the connection still stands. It is sent straight back."""


class Pick(Message, frozen=True, tag="pick"):
    """Asks the table for a player's seat, or with "" takes the request back."""

    player: Short


class AddPhotos(Message, frozen=True, tag="add-photos"):
    """Has the photos that have arrived imported."""


class Act(Message, frozen=True, tag="act"):
    """A command for the phone's seat, with the `table` and `moment` of the frame that it showed.

    The phone sends it again, under the same `id`, until it is `Done`.
    """

    id: Short
    table: int
    moment: Short
    command: Raw


FromPhone = Hello | Ping | Pick | AddPhotos | Act


class Done(Message, frozen=True, tag="done"):
    """A command has been carried out or refused, and the frame before this shows the result."""

    id: str
    refusal: str = ""


class Refused(Message, frozen=True, tag="refused"):
    """Why a message was not taken. If it is `final`, connecting again is no use."""

    text: str
    final: bool = False


class Face(Struct, frozen=True):
    """A player as the page draws them."""

    name: str
    colour: int
    animal: int
    is_computer: bool

    @staticmethod
    def of(player: Player) -> "Face":
        return Face(player.name, player.colour, player.animal, player.is_computer)


class Frame(Message, frozen=True, tag="frame", kw_only=True):
    """All that one phone shows. `view` is what the module of the scene, or of the game, draws."""

    language: str
    words: dict[str, str]  # those that any scene may need
    token: str  # of its seat; empty while it has none
    me: Face | None
    scene: Literal["join", "wait", "photos", "game"]
    view: Any
    game: str = ""
    table: int = 0  # counts the games since phones were turned on
    moment: str = ""
