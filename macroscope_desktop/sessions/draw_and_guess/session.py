"""A game of Draw and guess in progress: everybody draws, and then plays All at once."""

from functools import partial

from msgspec.structs import astuple, replace

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.decks.importing.results import Imported
from macroscope_desktop.family.decks.importer import Importer, Unencoded
from macroscope_desktop.family.household import Household
from macroscope_desktop.family.ink import fitted, picture_of
from macroscope_desktop.family.prizes import award_drawing
from macroscope_desktop.family.sketch import WHOLE, Drawing, Frame
from macroscope_desktop.rules import all_at_once as rules
from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.rules.lid import FIT_WINDOWS
from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
from macroscope_desktop.sessions.commands import not_now
from macroscope_desktop.sessions.draw_and_guess import commands as do
from macroscope_desktop.sessions.draw_and_guess import set_up
from macroscope_desktop.sessions.draw_and_guess.artworks import HiddenDrawing, PromptDealer, edited
from macroscope_desktop.sessions.draw_and_guess.set_up import Artwork, Choices, Extras
from macroscope_desktop.sessions.draw_and_guess.sight import (
    Desk,
    Exhibit,
    Sight,
    waiting_for,
    windows_on_paper,
)
from macroscope_desktop.sessions.offers import Offer, key_of
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.storage.files import Damaged
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.system.background import in_background
from macroscope_desktop.words import tr

_GAME = replace(rules.GAME, name=set_up.NAME)


class DrawAndGuess(AllAtOnce):
    """Takes strokes from all the seats at once. A card's id in the record is that of its prompt."""

    commands = do.AnyCommand

    def __init__(self, household: Household, save: Save, mode: Mode = Mode.PLAY) -> None:
        super().__init__(
            household,
            save,
            mode,
            game=_GAME,
            extras=Extras,
            new_dealer=partial(PromptDealer, self._by_prompt),
            new_picture=partial(HiddenDrawing, self._by_prompt),
        )
        if not self._is_sound():
            raise Damaged(tr("The drawings of this game are damaged."))

    def act(self, seat: int | None, command: do.AnyCommand) -> None:
        if isinstance(command, do.Reopen):
            self._reopen(seat)
        elif not isinstance(command, do.ArtistCommand):
            if (sight := self.sight()).artists:
                raise Illegal(waiting_for(sight, self.seats))
            super().act(seat, command)
        elif (artwork := self._at_desk(seat)) is None or self.record.mode is Mode.REVIEW:
            raise not_now()
        elif not isinstance(command, do.Finish):
            self._replace(artwork, edited(artwork, command))
        elif artwork.drawing.is_blank or not artwork.prompt:
            raise Illegal(tr("Draw something first."))
        else:
            then = partial(self._hand_in, artwork, command.anyway)
            in_background(self, partial(fitted, artwork.drawing.strokes), then)

    def sight(self, seat: int | None = None) -> Sight:
        base, artwork = super().sight(seat), self._at_desk(seat)
        artists = tuple(sorted({a.artist for a in self._artworks if a.frame is None}))
        exhibit = self._exhibit(self.dealing.card_ids[-1]) if base.step.revealed else None
        desk = self._desk(artwork) if artwork else None
        return Sight(*astuple(base), artists, desk, exhibit)  # type: ignore[call-arg]

    def offered(self, key: str, seat: int | None = None) -> Card | None:
        artwork, cards = self._at_desk(seat), self.dealing.card_ids
        shown = artwork.prompts if artwork else cards[-1:] if self.dealing.is_revealed() else ()
        prompts = {key_of(card): card for card in map(self.dealing.recall, shown)}
        return prompts.get(key) or super().offered(key, seat)

    def gallery(self) -> list[tuple[Card, Exhibit]]:
        """Return every finished drawing with its prompt, or none until the game is over."""
        prompts = [a.prompt for a in self._artworks if a.frame and self.record.over]
        return [(self.dealing.recall(prompt), self._exhibit(prompt)) for prompt in prompts]

    def keep_drawings(self) -> None:
        """Add the gallery to the family's deck of drawings, each named after its prompt."""
        household, gallery = self.record.household, self.gallery()
        artists = {card.name: self.seats[work.artist] for card, work in gallery}

        def report(outcome: Imported) -> None:
            if outcome.refusal:
                household.deck_change_refused.emit(outcome.refusal)
            for added in outcome.cards:
                if artist := artists.get(added.card.name):
                    award_drawing(household, artist, added.card.id)

        cards = [
            Unencoded(partial(picture_of, work.strokes, frame=work.frame), card.answers)
            for card, work in gallery
        ]
        Importer.of_drawings(household.deck_changes, cards).start(report, undoable=False)

    def rematch(self) -> Save:
        is_twice = len(self._artworks) > len(self.seats)
        choices = Choices(2 if is_twice else 1, bool(self.record.view().options.head_starts))
        return set_up.new_game(self.record.household.as_now(self.seats), choices)

    @property
    def _artworks(self) -> tuple[Artwork, ...]:
        extras = self.record.extras
        return extras.artworks if isinstance(extras, Extras) else ()

    def _by_prompt(self) -> dict[str, Artwork]:
        return {artwork.prompt: artwork for artwork in self._artworks}

    def _at_desk(self, seat: int | None) -> Artwork | None:
        """Return the drawing that a seat is at, if they have one left."""
        return next((a for a in self._artworks if a.artist == seat and a.frame is None), None)

    def _is_sound(self) -> bool:
        """Tell whether the save has a drawing of its own for every card, played or to come."""
        artworks, finished = self._artworks, [a.prompt for a in self._artworks if a.frame]
        prompts = {prompt for artwork in artworks for prompt in artwork.prompts}
        return (
            len(prompts) == 2 * len(artworks) == 2 * self.record.states[0].table.options.rounds
            and all(a.artist in range(len(self.seats)) for a in artworks)
            and all(a.prompt in a.prompts or not (a.prompt or a.frame) for a in artworks)
            and set(self.dealing.card_ids) <= set(finished)
            and self.record.extras.offer_size > 0
        )

    def _before_filing(self) -> None:
        super()._before_filing()
        self.keep_drawings()

    def _card_move(self, card_id: str) -> rules.Card:
        return rules.Card(card_id, self._by_prompt()[card_id].artist)

    def _replace(self, old: Artwork, new: Artwork) -> None:
        """Put one artwork in place of another, and commit."""
        self.record.update_extras(artworks=tuple(new if a is old else a for a in self._artworks))
        self._commit()

    def _handed_in(self, seat: int | None) -> list[Artwork]:
        return [artwork for artwork in self._artworks if artwork.artist == seat and artwork.frame]

    def _reopen(self, seat: int | None) -> None:
        finished = self._handed_in(seat)
        if not finished or self.record.moves or self.record.mode is Mode.REVIEW:
            raise not_now()
        self._replace(finished[-1], replace(finished[-1], frame=None))

    def _hand_in(self, artwork: Artwork, anyway: bool, fit: tuple[Frame, tuple[int, ...]]) -> None:
        """Finish a drawing that has been fitted, or invite more. One that has changed stays."""
        frame, windows = fit
        if self._at_desk(artwork.artist) is not artwork:
            return
        if anyway or len(windows) >= FIT_WINDOWS:
            drawing = Drawing(artwork.drawing.strokes)
            self._replace(artwork, replace(artwork, drawing=drawing, too_few=None, frame=frame))
        else:
            self._replace(artwork, replace(artwork, too_few=windows, tried=frame))

    def _offer(self, card_id: str) -> Offer:
        card = self.dealing.recall(card_id)
        return Offer(key_of(card), card.name)

    def _desk(self, artwork: Artwork) -> Desk:
        finished = len(self._handed_in(artwork.artist))
        picked = self._offer(artwork.prompt) if artwork.prompt else None
        prompts = tuple(map(self._offer, artwork.prompts))
        windows = windows_on_paper(artwork.tried, artwork.too_few) if artwork.tried else ()
        return Desk(finished, prompts, picked, artwork.drawing, artwork.too_few, windows)

    def _exhibit(self, card_id: str) -> Exhibit:
        artwork = self._by_prompt()[card_id]
        strokes, frame = artwork.drawing.strokes, artwork.frame or WHOLE
        return Exhibit(artwork.artist, self._offer(card_id), strokes, frame)


def ended_early(household: Household, save: Save) -> None:
    """Keep the drawings of a game that was not played to its end."""
    DrawAndGuess(household, save).keep_drawings()


SESSION = DrawAndGuess
