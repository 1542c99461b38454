"""All at once on a phone: the lid, one's guess, and the pictures when they come."""

from functools import partial
from typing import NamedTuple, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import Qt, SignalInstance

from macroscope_desktop.decks.faces import face
from macroscope_desktop.phones.adapter import Adapter, Render
from macroscope_desktop.phones.messages import Face
from macroscope_desktop.rules.all_at_once import objection_to_answer
from macroscope_desktop.rules.lid import CENTRES, RADIUS
from macroscope_desktop.sessions.all_at_once import commands as do
from macroscope_desktop.sessions.all_at_once import wording
from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
from macroscope_desktop.sessions.all_at_once.sight import Said, Sight, Step
from macroscope_desktop.sessions.commands import not_now
from macroscope_desktop.sessions.wording import crystals
from macroscope_desktop.words import sentences, tr

G = TypeVar("G", bound=AllAtOnce)

_OFFER_SIDE, _CARD_SIDE = 400, 600
_SMOOTH = Qt.TransformationMode.SmoothTransformation


class Onward(NamedTuple):
    """One of the table's buttons."""

    name: str
    label: str
    icon: str
    command: do.TableCommand
    kind: str = "main"


class AllAtOnceAdapter(Adapter[G]):
    """Any phone may also press the table's buttons, so that nobody has to get up."""

    def changes(self) -> list[SignalInstance]:
        return [*super().changes(), self.session.picture.drawn]

    def view(self, seat: int) -> object:
        sight = self.session.sight(seat)
        is_drawn = sight.step is not Step.COVER and self.session.picture.is_ready()
        return {
            "prompt": _prompt(sight, self.session, seat),
            "words": _words(sight),
            "dealt": sight.dealt,
            "score": _crystals(sight.table.scores[seat]),
            "rivals": [
                {"face": Face.of(player), **_crystals(sight.table.scores[n])}
                for n, player in enumerate(self.session.seats)
                if n != seat and sight.step is Step.SCORED
            ],
            "radius": RADIUS,
            "windows": _windows(sight, seat, is_drawn=is_drawn),
            "card": _card_key(sight) if sight.step.revealed and is_drawn else "",
            "name": sight.name,
            "gain": _crystals(sight.gains[seat]) if sight.step is Step.SCORED else None,
            "isRevealed": sight.step.revealed,
            "isLittle": self.session.seats[seat].age == "little",
            "onward": self.onward(seat),
            **_answering(sight, seat),
        }

    def onward(self, seat: int) -> list[Onward]:
        """List the table's buttons on a seat's phone. Only a speaker can say that all is said.

        Among rivals, a phone can only count another's guess or give up its own.
        """
        sight, seats = self.session.sight(seat), self.session.seats
        has_rivals = not sight.jar_goals and sum(not each.is_computer for each in seats) > 1

        def is_fair(player: int, right: bool) -> bool:
            return not has_rivals or right != (player == seat)

        match sight.step:
            case Step.COVER:
                return [Onward("deal", tr("Play"), "play", do.Deal())]
            case Step.READY if seat in sight.speakers or not sight.speakers:
                return [Onward("reveal", wording.reveal_label(sight), "eye", do.Reveal())]
            case Step.JUDGE:
                who = sight.undecided[0]
                fair = (right for right in (False, True) if is_fair(who, right))
                return [_verdict(who, seats[who].name, right) for right in fair]
            case Step.SCORED:
                last = Onward("deal", tr("Next card"), "play", do.Deal())
                if sight.table.over:
                    label = tr("See your score") if sight.jar_goals else tr("See who won")
                    last = Onward("finish", label, "trophy", do.Conclude())
                open_ = (said for said in sight.said if said.player in sight.may_overrule)
                arguable = (said for said in open_ if is_fair(said.player, not said.right))
                return [*(_overrule(said, seats[said.player].name) for said in arguable), last]
        return []

    def act(self, seat: int, command: do.AnyCommand) -> None:
        if not isinstance(command, do.TableCommand):
            self.session.act(seat, command)
        elif command in (button.command for button in self.onward(seat)):
            self.session.act(None, command)
        else:
            raise not_now()

    def moment(self, seat: int) -> str:
        """Name the card alone: a guess holds while the others open windows and answer."""
        return str(self.session.sight().dealt)

    def picture(self, seat: int, key: str) -> Render | None:
        sight, hidden = self.session.sight(seat), self.session.picture
        windows = [n for n in sight.on_card.opened if key == _window_key(sight, n)]
        if windows and (part := hidden.part(windows[0])):
            return part.copy
        if key == _card_key(sight) and (whole := hidden.whole()):
            return partial(whole.scaledToWidth, _CARD_SIDE, _SMOOTH)
        card = self.session.offered(key, seat)
        return partial(face, card, _OFFER_SIDE, colour=True) if card else None

    def leave(self, seat: int) -> None:
        if seat in self.session.sight().hands:
            self.session.act(seat, do.Hand(False))


def _prompt(sight: Sight, session: AllAtOnce, seat: int) -> str:
    if sight.step is Step.COVER:
        return tr("Everybody guesses every card")
    sight = replace(sight, offers=()) if seat in sight.hands else sight  # the page hides them
    text = wording.prompt(sight, session.seats, {seat}).text
    is_judging = sight.step is Step.JUDGE and not sight.jar_goals and len(session.seats) > 1
    return sentences(text, tr("If you disagree, decide at the computer.") if is_judging else "")


def _verdict(player: int, name: str, right: bool) -> Onward:
    command = do.Judge(player, right)
    if right:
        return Onward("right", tr("Yes, {name} was right", name=name), "tick", command, "yes")
    return Onward("wrong", tr("No, {name} was wrong", name=name), "cross", command, "no")


def _overrule(said: Said, name: str) -> Onward:
    label = f"{said.text or name}: {wording.overrule_label(said)}"
    command = do.Overrule(said.player, not said.right)
    return Onward(f"overrule-{said.player}", label, "undo", command, "quiet")


def _card_key(sight: Sight) -> str:
    return f"card-{sight.dealt}"


def _window_key(sight: Sight, window: int) -> str:
    return f"window-{sight.dealt}-{window}"


def _crystals(count: int) -> dict[str, object]:
    return {"count": count, "text": crystals(count)}


def _windows(sight: Sight, seat: int, *, is_drawn: bool) -> list[object]:
    opened = sight.on_card.opened
    may_open = sight.step is Step.PLAY and sight.table.turn == seat and not sight.hands
    return [
        {
            "centre": centre,
            "label": tr("Window {window}", window=n + 1),
            "isOpen": n in opened,
            "mayOpen": may_open and n not in opened,
            "picture": _window_key(sight, n) if n in opened and is_drawn else "",
        }
        for n, centre in enumerate(CENTRES)
    ]


def _answering(sight: Sight, seat: int) -> dict[str, object]:
    """Gather how a seat may answer, or what it has answered."""
    table, said = sight.on_card, sight.guess_of(seat)
    may_answer = sight.step is Step.PLAY and not objection_to_answer(table, seat)
    is_at_stake = (may_answer or said) and not sight.step.revealed
    windows = table.guesses.get(seat, len(table.opened))
    return {
        "mayAnswer": may_answer,
        "isAnswering": seat in sight.hands,
        "mayTakeBack": seat in sight.may_take_back,
        "stake": _crystals(table.worth(windows)) if is_at_stake else None,
        "caption": wording.stake_caption(table, windows, seat),
        "offers": [{"key": each.key, "name": each.name} for each in sight.offers],
        "said": said and {"text": said.text, "picture": said.picture, "right": said.right},
        "hasPassed": sight.has_answered(seat) and not said,
    }


def _words(sight: Sight) -> dict[str, str]:
    return {
        "know": tr("I know it!"),
        "type": tr("What is it?"),
        "lock": tr("Lock in"),
        "aloud": tr("Whisper it now, say it later"),
        "spoken": tr("Aloud"),
        "pass": tr("Pass"),
        "passed": tr("Passed"),
        "cancel": tr("Wait for the pictures") if sight.pictures_in else tr("Not yet"),
        "undo": tr("Undo"),
        "picture": tr("Picture {number}", number="{n}"),
        "right": tr("Guessed right"),
        "wrong": tr("Guessed wrong"),
    }


ADAPTER = AllAtOnceAdapter
