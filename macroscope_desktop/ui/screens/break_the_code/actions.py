"""The buttons that change with what can be done: at a desk, and at the public table."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from macroscope_desktop.rules.break_the_code import Phase
from macroscope_desktop.sessions.break_the_code import wording
from macroscope_desktop.sessions.break_the_code.offers import for_draft
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind
from macroscope_desktop.ui.kit.layouts import Row
from macroscope_desktop.ui.kit.panels import Box
from macroscope_desktop.ui.screens.break_the_code.shared_screen import SharedScreen
from macroscope_desktop.words import tr

# The buttons' names, from left to right. None that cannot be undone takes the place of the one
# before it: "yes" is not where "done" was, nor "nobody-else" where "go-on" was.
AT_DESK = ("table", "cancel", "pass", "yes", "nobody-else", "guess", "done", "no", "go-on", "hide")
LEFT_OF_CENTRE = ("nobody-else", "print")
RIGHT_OF_CENTRE = ("finish", "go-on", "open", "guess", "wait")
_ICON_ONLY = ("table", "cancel")
# As play moves on, the focus goes from these to whatever is due.
FOLLOW_THE_PLAY = {*AT_DESK, *LEFT_OF_CENTRE, *RIGHT_OF_CENTRE, "ask"} - {"hide", "table"}

Run = Callable[[Action], object]  # makes a move, or says why it cannot be made


class Offer(NamedTuple):
    """What one button says and does just now."""

    name: str
    label: str
    icon: art.Icon
    action: Action | None
    kind: Kind = Kind.PLAIN
    objection: str | None = None


class Actions(Box):
    """A row with a button for each of `names`, of which only those on offer show."""

    def __init__(self, names: Iterable[str], run: Run) -> None:
        self._run = run
        self._shown: dict[str, object] = {}  # each button's name, label and icon
        self._buttons = {name: _blank_button(name) for name in names}
        shares = ((button, name not in _ICON_ONLY) for name, button in self._buttons.items())
        super().__init__(Row(*shares, gap=8))
        self.offer(())

    def offer(self, offers: Iterable[Offer]) -> None:
        """Show those of the offers that it has a button for. With none, it hides itself."""
        offered = {offer.name: offer for offer in offers if offer.name in self._buttons}
        for name, button in self._buttons.items():
            button.setVisible(name in offered)
            if offer := offered.get(name):
                if offer[:3] != self._shown.get(name) or button.kind is not offer.kind:
                    self._shown[name] = offer[:3]
                    button.kind = offer.kind
                    button.relabel(offer.label, offer.icon)
                button.refuse(offer.objection)
                button.action = offer.action and partial(self._run, offer.action)
        self.setVisible(bool(offered))


def _blank_button(name: str) -> Button:
    kind = Kind.BARE if name in _ICON_ONLY else Kind.PLAIN  # which fixes its size
    return Button(name, "", None, None, kind, height=theme.BIG_CONTROL)


def at_table(
    screen: SharedScreen, sight: Sight, finish: Action, print_sheets: Action
) -> Iterator[Offer]:
    """Yield the offers of the public table."""
    seat = sight.awaited if screen.solo is None or sight.paper else screen.solo
    if sight.yet_to_look:
        yield Offer("print", tr("Memo sheets"), "print", print_sheets)
    if sight.over:
        label = tr("Show the tiles") if sight.solvers else tr("Finish")
        yield Offer("finish", label, "trophy", finish, Kind.PLAIN if sight.solving else Kind.MAIN)
    elif go_on := _go_on_offer(screen, sight, Kind.MAIN):
        yield go_on
    elif not screen.seats:
        return
    elif seat is None or seat not in screen.seats:  # so that the keyboard has somewhere to wait
        yield Offer("wait", tr("One moment…"), "clock", None, objection=wording.prompt(sight))
    elif not sight.paper or sight.yet_to_look:
        open_screen = partial(screen.draw_curtain, seat)
        yield Offer("open", tr("Open my screen"), sight.seats[seat], open_screen, Kind.MAIN)
    elif sight.hands or sight.public.phase is not Phase.PLAY:
        yield Offer("guess", tr("Guess"), "guess", partial(screen.start_guess, seat), Kind.MAIN)


def at_desk(screen: SharedScreen, sight: Sight) -> Iterator[Offer]:
    """Yield the offers of an open desk, or of a guess that is being made."""
    if sight.draft:
        for name, each in for_draft(sight, sight.draft):
            action = screen.confirm if name == "yes" else partial(screen.act, each.command)
            kind = Kind.BARE if name in _ICON_ONLY else Kind.MAIN if each.main else Kind.PLAIN
            yield Offer(name, each.label, each.icon, action, kind, each.objection)
    elif sight.desk and sight.seat is not None:
        yield from _desk_offers(screen, sight, sight.seat)


def _desk_offers(screen: SharedScreen, sight: Sight, seat: int) -> Iterator[Offer]:
    """Yield Guess and the ways to leave a desk."""
    due = sight.guess_is_due
    if not sight.yet_to_look:
        start, kind = partial(screen.start_guess, seat), Kind.MAIN if due else Kind.PLAIN
        yield Offer("guess", tr("Guess"), "guess", start, kind, sight.why_not_guess[seat])
    has_move = due or (not sight.why_not_ask and not sight.paper)
    onward = Kind.PLAIN if has_move else Kind.MAIN
    if screen.solo is None or sight.paper:
        yield Offer("hide", tr("Hide"), "hide", screen.hide, onward)
        return
    yield Offer("table", tr("Look at the table"), "family", screen.hide, Kind.BARE)
    if go_on := _go_on_offer(screen, sight, onward):
        yield go_on


def _go_on_offer(screen: SharedScreen, sight: Sight, kind: Kind) -> Offer | None:
    """Offer to stay out of the call, or to let the computer in turn play, if either is due."""
    if any(seat in screen.seats for seat in sight.undecided):
        joined = any(seat in screen.seats for seat in sight.hands[1:])
        label = tr("Go on") if joined else tr("Nobody else")
        return Offer("nobody-else", label, "next", screen.decline, kind)
    if not any(seat in screen.seats for seat in sight.studying):
        return None
    computer = sight.seats[sight.public.turn]
    return Offer("go-on", tr("Let {name} play", name=computer.name), computer, screen.go_on, kind)
