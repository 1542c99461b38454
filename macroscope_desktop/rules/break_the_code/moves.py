"""The moves, as the record spells them."""

from macroscope_desktop.rules.game import Move


class Deal(Move, frozen=True, tag="deal"):
    racks: tuple[tuple[str, ...], ...]
    centre: tuple[str, ...]
    questions: tuple[str, ...]


class Ask(Move, frozen=True, tag="ask"):
    card: str
    number: int | None = None


class Guess(Move, frozen=True, tag="guess"):
    player: int
    tiles: tuple[str, ...]


class Pass(Move, frozen=True, tag="pass"):
    player: int


AnyMove = Deal | Ask | Guess | Pass
