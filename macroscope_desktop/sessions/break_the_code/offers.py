"""The buttons that a player has, whether at the computer or on a phone."""

from collections.abc import Iterator

from msgspec import Struct

from macroscope_desktop.rules.break_the_code import Guess
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.draft import Draft
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.words import tr


class Offer(Struct, frozen=True):
    """A button, and the command that it gives."""

    label: str
    icon: str
    command: do.CodeCommand
    main: bool = False
    objection: str | None = None


def for_draft(sight: Sight, draft: Draft) -> Iterator[tuple[str, Offer]]:
    """Yield a guess's buttons by name. "Yes" is not where "Done" was, and no leads if warned."""
    if draft.confirming:
        guess = isinstance(draft.confirming, Guess)
        warned, label = (
            guess and bool(draft.warning),
            tr("Yes, guess") if guess else tr("Yes, pass"),
        )
        yield "yes", Offer(label, "tick", do.Confirm(), not warned)
        yield "no", Offer(tr("Change it"), "undo", do.Reconsider(), warned)
        return
    yield "cancel", Offer(tr("Cancel"), "cross", do.CancelGuess())
    if sight.public.can_pass(draft.seat):
        yield "pass", Offer(tr("Pass"), "flag", do.Propose(passing=True))
    yield "done", Offer(tr("Done"), "tick", do.Propose(), True, draft.objection)
