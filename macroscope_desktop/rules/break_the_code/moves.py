"""The moves, as the record spells them."""

from macroscope_desktop.rules.game import Move


class Deal(Move, frozen=True, tag="deal"):
    """The first move: the racks, the centre, and the order of the question cards."""

    racks: tuple[tuple[str, ...], ...]
    centre: tuple[str, ...]
    questions: tuple[str, ...]


class Ask(Move, frozen=True, tag="ask"):
    """The player in turn asks a card. `number` is their pick, where the card offers two."""

    card: str
    number: int | None = None


class Guess(Move, frozen=True, tag="guess"):
    """A player names the tiles of the code."""

    player: int
    tiles: tuple[str, ...]


class Pass(Move, frozen=True, tag="pass"):
    """A player gives up their last guess."""

    player: int


AnyMove = Deal | Ask | Guess | Pass
