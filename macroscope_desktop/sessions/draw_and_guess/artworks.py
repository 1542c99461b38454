"""Changes to a drawing under way, and finished drawings as the cards of a game."""

from collections.abc import Callable, Collection
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.family.ink import picture_of
from macroscope_desktop.family.sketch import FILL, WHOLE, Drawing, count_points
from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.sessions.commands import not_now
from macroscope_desktop.sessions.draw_and_guess import commands as do
from macroscope_desktop.sessions.draw_and_guess.set_up import Artwork
from macroscope_desktop.sessions.hidden_picture import Faces, HiddenPicture
from macroscope_desktop.sessions.pictures import Dealer
from macroscope_desktop.words import tr

MOST_POINTS = 20_000  # of one drawing, so that a save with sixteen can still be read

ByPrompt = Callable[[], dict[str, Artwork]]


def edited(artwork: Artwork, command: do.ArtistCommand) -> Artwork:
    """Return an artwork after a command that changes its prompt or its paper, or refuse that."""
    if isinstance(command, do.Pick) and command.place in (None, 0, 1):
        prompt = "" if command.place is None else artwork.prompts[command.place]
        return replace(artwork, prompt=prompt)
    if not artwork.prompt:
        raise not_now()
    drawing = _drawn_on(artwork.drawing, command)
    tried = None if drawing.is_blank else artwork.tried
    return replace(artwork, drawing=drawing, too_few=None, tried=tried)


def _drawn_on(drawing: Drawing, command: do.ArtistCommand) -> Drawing:
    strokes = drawing.strokes
    match command:
        case do.Undo() if drawing.can_undo:
            return drawing.undone()
        case do.Wipe() if strokes:
            return drawing.wiped()
        case do.Draw(stroke):
            strokes = (*strokes, stroke)
        case do.Extend(points) if strokes and strokes[-1].width != FILL:
            strokes = (*strokes[:-1], replace(strokes[-1], points=strokes[-1].points + points))
        case _:
            raise not_now()
    if count_points(strokes) > MOST_POINTS:
        raise Illegal(tr("This drawing has no room for more lines."))
    return replace(drawing, strokes=strokes)


class PromptDealer(Dealer):
    """Deals the prompts that have been drawn, in a random order, each among its decoys."""

    def __init__(self, artworks: ByPrompt, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self._artworks = artworks

    def deal_group(
        self, dealt: Collection[str], size: int, chance: Random
    ) -> tuple[Card, tuple[Card, ...]]:
        artwork = chance.choice([a for a in self._artworks().values() if a.prompt not in dealt])
        group = [self.recall({}, card) for card in (artwork.prompt, *artwork.decoys)]
        return group[0], tuple(chance.sample(group, len(group)))

    def candidates(self, dealt: Collection[str], size: int) -> list[Card]:
        return []


class HiddenDrawing(HiddenPicture):
    """Puts a prompt's drawing under the lid, in place of the prompt."""

    def __init__(self, artworks: ByPrompt, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._artworks = artworks

    def _work_of_drawing(self, card: Card, side: int) -> Callable[[], Faces]:
        return partial(_draw_faces, self._artworks()[card.id], side)


def _draw_faces(artwork: Artwork, side: int) -> Faces:
    face = picture_of(artwork.drawing.strokes, side, artwork.frame or WHOLE)
    return Faces(face, face)
