"""The same play with the secrets swapped, compared on every byte that the others receive."""

from itertools import count

import msgspec
import pytest
from msgspec.structs import replace

from macroscope_desktop.phones import link
from macroscope_desktop.phones.games.break_the_code import CodeAdapter
from macroscope_desktop.rules.break_the_code import Deal, questions
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
from macroscope_desktop.sessions.break_the_code.set_up import Assistant
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.system import background
from tests.phones import wire
from tests.phones.wire import frames_without_delay, room, until, with_qt
from tests.ui.break_the_code.tables import game

# Ben's rack and the centre change places, and so does the pile's order. Each card that is asked
# has the same answer for both.
ADA, CLEO = ("R0", "B0", "G5", "G5", "R9"), ("R4", "B4", "B6", "R8", "B9")
ONE, OTHER = ("R1", "B2", "R3", "R6", "B7"), ("B1", "R2", "B3", "R7", "B8")
ASKED = ("where-0", "where-5")
PILE = (*ASKED, *(card for card in questions.cards_for(3) if card not in ASKED))
DEALS = (
    Deal((ADA, ONE, CLEO), OTHER, PILE),
    Deal((ADA, OTHER, CLEO), ONE, (*PILE[:8], *reversed(PILE[8:]))),
)


def script(deal):
    """Ben's private work follows his rack. His guess is sealed, and then turns out right."""
    own = deal.racks[1]
    yield 0, {"do": "ask-card", "card": ASKED[0]}
    yield 1, {"do": "circle", "page": None, "position": 1, "sign": own[1]}
    yield 1, {"do": "write-notes", "text": " ".join(own)}
    yield 1, {"do": "ask-hint", "page": None}
    yield 1, {"do": "ask-card", "card": ASKED[1]}
    yield 0, {"do": "ask-hint", "page": 1}
    yield 0, {"do": "check-marks", "page": None}
    yield 0, {"do": "show-centre"}
    yield 1, {"do": "start-guess"}
    yield 1, {"do": "lay-out", "slots": deal.centre}
    yield 1, {"do": "propose"}
    yield 1, {"do": "confirm"}
    yield 0, {"do": "decline"}
    yield 2, {"do": "decline"}


async def received(household, monkeypatch, deal, seed):
    """Returns all that Ada, Cleo, a visitor with no seat, one with no key, and Ben were sent."""
    secrets = count()
    monkeypatch.setattr(link.secrets, "token_urlsafe", lambda _: f"secret-{next(secrets)}")
    monkeypatch.setattr(wire, "_ids", count())
    save = replace(game([0, 0, 0], deal=deal, assistant=Assistant.OUTRIGHT), seed=seed)
    session = BreakTheCode(household, save, Mode.PLAY)
    session.computers.pace = 0
    session.computers.set_paused(False)
    await until(lambda: not background.is_busy())
    async with room(session) as here:
        ada, ben, cleo = seated = [await here.seat(player) for player in session.seats]
        guest, stranger = await here.visit(), await here.visit(key="")
        for seat, command in script(deal):
            await seated[seat].deliver(seated[seat].envelope(command))
            await until(lambda: not background.is_busy())
            if command["do"] == "decline" and seat == 2:
                await until(lambda: session.sight().public.declared == (1,))
                await until(lambda: not background.is_busy())
            for phone in (*seated, guest):
                await phone.catch_up()
        return ["\n".join(phone.heard).encode() for phone in (ada, cleo, guest, stranger, ben)]


@pytest.fixture
def both(household, monkeypatch):
    monkeypatch.setattr("macroscope_desktop.phones.connection.MESSAGES_A_SECOND", 10_000)
    frames_without_delay(monkeypatch)

    @with_qt
    async def play():
        return [await received(household, monkeypatch, *each[::-1]) for each in enumerate(DEALS)]

    return play


def test_no_byte_for_another_phone_depends_on_a_secret(both):
    (*others, own), (*others_swapped, own_swapped) = both()
    assert others == others_swapped
    assert own != own_swapped and b"Ben guessed right!" in others[0]


def test_a_planted_leak_is_found(both, monkeypatch):
    view = CodeAdapter.view

    def leaky(self, seat):
        """Tells one bit of a guess that Ben is laying out."""
        draft = self.session.sight(1).draft
        return {**msgspec.to_builtins(view(self, seat)), "x": draft and "R1" in draft.slots}

    monkeypatch.setattr(CodeAdapter, "view", leaky)
    first, second = both()
    assert first[0] != second[0]
