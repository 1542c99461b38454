"""All that a seat can do in Break the Code. Positions count from 0."""

from macroscope_desktop.rules.break_the_code import Owner
from macroscope_desktop.rules.break_the_code.tiles import Tile
from macroscope_desktop.sessions.commands import Command


class Cross(Command, frozen=True, tag="cross"):
    """Cross out a digit, a colour or a tile at a position, or rub out its mark."""

    page: Owner
    position: int
    sign: str
    on: bool = True
    join: bool = False  # one undo takes this back together with the change before


class Circle(Command, frozen=True, tag="circle"):
    """Circle a digit, a colour or a tile at a position, or rub out that circle."""

    page: Owner
    position: int
    sign: str


class CrossOnMap(Command, frozen=True, tag="cross-on-map"):
    """Mark one of TILES as not in a page's rack, or rub out its mark."""

    page: Owner
    index: int
    on: bool = True
    join: bool = False


class CircleOnMap(Command, frozen=True, tag="circle-on-map"):
    """Mark one of TILES as in a page's rack and no other, or rub out that circle."""

    page: Owner
    index: int


class WriteNotes(Command, frozen=True, tag="write-notes"):
    """Replace the pad's free notes."""

    text: str


class Undo(Command, frozen=True, tag="undo"):
    """Take back the latest change of the marks."""


class Redo(Command, frozen=True, tag="redo"):
    """Make again the change that was last undone."""


class AskHint(Command, frozen=True, tag="ask-hint"):
    """Get a nudge, preferably about `page`, or have the step that was nudged at spelled out."""

    page: Owner


class CheckMarks(Command, frozen=True, tag="check-marks"):
    """Have a wrong or unproved mark pointed out. `page` is the one that is open."""

    page: Owner


class ApplyHint(Command, frozen=True, tag="apply-hint"):
    """Make the marks of the step that is shown, or rub out the mark that is wrong."""


class CloseHint(Command, frozen=True, tag="close-hint"):
    """Put the hint away."""


class StartGuess(Command, frozen=True, tag="start-guess"):
    """Open a draft that holds what the pad has settled."""


class LayOut(Command, frozen=True, tag="lay-out"):
    """Replace the draft's tiles. None is an empty position."""

    slots: tuple[Tile | None, ...]


class Propose(Command, frozen=True, tag="propose"):
    """Ask to be asked "are you sure?" about the draft's guess, or about passing."""

    passing: bool = False


class Reconsider(Command, frozen=True, tag="reconsider"):
    """Answer "are you sure?" with no, and go back to the draft's tiles."""


class Confirm(Command, frozen=True, tag="confirm"):
    """Answer "are you sure?" with yes. In a puzzle, which does not ask, guess the draft."""


class CancelGuess(Command, frozen=True, tag="cancel-guess"):
    """Discard the draft, and take back a call of "I know it!"."""


class AskCard(Command, frozen=True, tag="ask-card"):
    """Ask a face-up card. `number` is the pick, where the card offers two."""

    card: str
    number: int | None = None


class RaiseHand(Command, frozen=True, tag="raise-hand"):
    """Call "I know it!" among three or four players, or take the call back."""

    up: bool = True


class Decline(Command, frozen=True, tag="decline"):
    """Answer "who else wants to guess now?" with no."""


class GoOn(Command, frozen=True, tag="go-on"):
    """Let the computers act on the latest answer, once all have. The table says it for all."""


class ShowCentre(Command, frozen=True, tag="show-centre"):
    """See the centre, after a wrong guess at it."""


class KeepSolving(Command, frozen=True, tag="keep-solving"):
    """Go on asking and guessing alone, after losing."""


class Look(Command, frozen=True, tag="look"):
    """Tell the table that the seat's tiles are being shown where anybody could have asked to."""


class PutAway(Command, frozen=True, tag="put-away"):
    """Stop looking: close the hint and the draft. In paper play, the rack has been copied."""


PadCommand = Cross | Circle | CrossOnMap | CircleOnMap | WriteNotes | Undo | Redo
HintCommand = AskHint | CheckMarks | ApplyHint | CloseHint
DeskCommand = PadCommand | HintCommand | LayOut | Propose | Reconsider  # no other seat notices
GuessCommand = StartGuess | Confirm | CancelGuess
TableCommand = AskCard | RaiseHand | Decline | GoOn | ShowCentre | KeepSolving | Look | PutAway

PuzzleCommand = PadCommand | HintCommand | LayOut | GuessCommand
CodeCommand = DeskCommand | GuessCommand | TableCommand
