"""Help that teaches: what answers say outright, and the next step with its reason.

All of it goes by one player's view, so it knows only what that player knows. A puzzle is the
view of a player who holds no tiles (`Puzzle.view`).
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from macroscope_desktop.bots.codes.assistant import notes
from macroscope_desktop.bots.codes.deduction import fitting
from macroscope_desktop.bots.codes.hands import hands_of
from macroscope_desktop.bots.codes.reasoning import rules
from macroscope_desktop.bots.codes.reasoning.case import Case, Citation, Reason
from macroscope_desktop.bots.codes.reasoning.facts import clues_about, combined_facts, facts_of
from macroscope_desktop.bots.codes.reasoning.page import ALL_TILES, RANK, Page, tiles_in
from macroscope_desktop.bots.codes.reasoning.phrases import LETTERS, describe, topic
from macroscope_desktop.rules.break_the_code import View
from macroscope_desktop.rules.break_the_code.tiles import Tile
from macroscope_desktop.words import listed, tr

Owner = int | None  # whose tiles a page of the pad is about: a seat, or None for the centre
Pad = Mapping[Owner, Sequence[frozenset[Tile]]]  # for each page, the tiles left at each position
Mark = tuple[Owner, int, Tile]  # a tile at a position, counted from 0, on a page


class Step(Struct, frozen=True):
    """One step of reasoning: the tiles to cross out on one page, and why."""

    owner: Owner
    removes: tuple[Mark, ...]
    nudge: str  # where to look, without the conclusion
    text: str
    kind: str  # the name of the rule
    answers: tuple[Citation, ...] = ()  # each an index into `view.asked`, and the seat answering
    uses: tuple[tuple[Owner, int], ...] = ()  # the columns of the pad that the text relies on
    fallback: bool = False  # the text gives no reason but that no code fits otherwise

    @property
    def clues(self) -> tuple[int, ...]:
        """The questions that the step cites, as indexes into `view.asked`."""
        return tuple(sorted({index for index, _ in self.answers}))


def pages(view: View) -> tuple[Owner, ...]:
    """Return the owners of the pad's pages. The first is the code's."""
    others = tuple(seat for seat in range(view.players) if seat != view.viewer)
    return others if view.players == 2 else (None, *others)


def blank_pad(view: View) -> dict[Owner, tuple[frozenset[Tile], ...]]:
    """Return a pad on which nothing is crossed out."""
    return dict.fromkeys(pages(view), (ALL_TILES,) * view.size)


def crossed(pad: Pad, marks: Sequence[Mark]) -> dict[Owner, tuple[frozenset[Tile], ...]]:
    """Return the pad with these marks crossed out too."""
    return {
        owner: tuple(
            tiles - {tile for whose, where, tile in marks if (whose, where) == (owner, at)}
            for at, tiles in enumerate(page)
        )
        for owner, page in pad.items()
    }


def outright(view: View) -> dict[Owner, tuple[frozenset[Tile], ...]]:
    """Return the pad less the player's own tiles, and what each answer rules out by itself."""
    pad = blank_pad(view)
    # What the racks' answers leave for the centre takes arithmetic, so it is not outright.
    cases = (replace(c, facts=()) if c.owner is None else c for c in _cases(view, pad, ()))
    marks = [
        (case.owner, at, tile)
        for case in cases
        for rule in rules.OUTRIGHT
        for reason in rule(case)
        for at, tile in reason.removes
    ]
    return crossed(pad, marks)


@lru_cache(maxsize=8)
def possible(view: View) -> Pad:
    """Return exactly the tiles that all the answers together leave at each position."""
    code = pages(view)[0]
    if not view.rack:
        hands = hands_of(view.size)
        return {code: tiles_in(hands.tiles[:, fitting(hands.answers, view.asked, code or 0)])}
    found = notes(view)
    return {
        owner: [
            position.tiles
            for position in (found.code if owner == code else found.racks[owner or 0])
        ]
        for owner in pages(view)
    }


def next_step(view: View, pad: Pad, names: Sequence[str] = (), page: Owner = None) -> Step | None:
    """Find the simplest step from this pad, on `page` if several are equally simple.

    Returns None if nothing more follows, or if the pad has a wrong mark. `names` are the
    players', by seat, which only games of three and four need.
    """
    pad = {**blank_pad(view), **pad}
    places = [
        pair
        for owner, page in possible(view).items()
        for pair in zip(page, pad[owner], strict=True)
    ]
    has_wrong_mark = any(still_possible - marked for still_possible, marked in places)
    if has_wrong_mark or all(still_possible == marked for still_possible, marked in places):
        return None
    cases = sorted(_cases(view, pad, names), key=lambda case: case.owner != page)
    for rule, case in _attempts(cases):
        if reasons := [reason for reason in rule(case) if reason.removes]:
            step = _step(view, case.owner, max(reasons, key=lambda r: len(r.removes)), names)
            return replace(step, kind=rule.__name__, fallback=rule in rules.FALLBACKS)
    return next(_from_all_answers(view, cases, names))


def _attempts(cases: Sequence[Case]) -> Iterator[tuple[rules.Rule, Case]]:
    """Pair each rule with each page, in the order in which to try them."""
    yield from ((rule, case) for rule in rules.ONE_CLUE for case in cases)
    cases = [
        replace(case, facts=(*combined_facts(case.facts, len(case.page.places)),)) for case in cases
    ]
    yield from ((rule, case) for rule in rules.TWO_CLUES for case in cases)


def _cases(view: View, pad: Pad, names: Sequence[str]) -> list[Case]:
    """Gather what the rules need for each page."""
    locations = {owner: _location(owner, names) for owner in pages(view)}
    guesses = (g.tiles for g in view.guesses if g.player == view.viewer and not g.right)
    wrong = tuple(filter(None, guesses)) if view.players == 2 else ()
    cases = []
    for owner in pages(view):
        clues = clues_about(view, owner)
        facts = tuple(fact for clue in clues for fact in facts_of(clue, view.size))
        cases.append(Case(owner, Page(pad[owner]), facts, clues, view.rack, (), locations, wrong))
    return [replace(case, elsewhere=tuple(c for c in cases if c is not case)) for case in cases]


def _name(seat: int, names: Sequence[str]) -> str:
    """Return a seat's name, or "Player n" if none was given."""
    return names[seat] if seat < len(names) else tr("Player {n}", n=seat + 1)


def _location(owner: Owner, names: Sequence[str]) -> str:
    """Say where a page's tiles are, as in "in the centre"."""
    if owner is None:
        return tr("in the centre")
    return tr("in {name}'s rack", name=_name(owner, names))


def _on_page(view: View, owner: Owner, names: Sequence[str], text: str) -> str:
    """Say which page a sentence is about, if the pad has several."""
    if view.players == 2:
        return text
    if owner is None:
        return tr("The centre: {text}", text=text)
    return tr("{name}'s tiles: {text}", name=_name(owner, names), text=text)


def _step(view: View, owner: Owner, reason: Reason, names: Sequence[str]) -> Step:
    """Turn a rule's reason into a step, with its nudge and its page's name."""
    topics = listed([topic(clue.ask) for clue in reason.clues])
    nudge = reason.nudge or tr("Look at {topics}.", topics=topics)
    removes = sorted(reason.removes, key=lambda mark: (mark[0], RANK[mark[1]]))
    return Step(
        owner,
        tuple((owner, at, tile) for at, tile in removes),
        nudge=_on_page(view, owner, names, nudge),
        text=_on_page(view, owner, names, reason.text),
        kind="",
        answers=tuple(cite for clue in reason.clues for cite in clue.cites),
        uses=reason.uses,
    )


def _from_all_answers(view: View, cases: Sequence[Case], names: Sequence[str]) -> Iterator[Step]:
    """Fall back on all the answers at once, which a game sometimes needs and a puzzle never."""
    cites = tuple(
        (index, seat)
        for index, event in enumerate(view.asked)
        for seat, answer in enumerate(event.answers)
        if answer is not None and seat != view.viewer
    )
    for case in cases:
        for at, tiles in enumerate(case.page.tiles):
            if lost := tiles - possible(view)[case.owner][at]:
                text = tr(
                    "Try {what} at {p}: however the other tiles lie, some answer does not fit.",
                    what=describe(lost, tiles),
                    p=LETTERS[at],
                )
                nudge = tr("This one is hard: it takes several answers at once.")
                reason = Reason(case.page.marks([at], lost), text, nudge=nudge)
                step = _step(view, case.owner, reason, names)
                yield replace(step, kind="try_all_answers", answers=cites, fallback=True)
