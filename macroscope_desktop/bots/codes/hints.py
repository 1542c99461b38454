"""Help that teaches: what answers say outright, and the next step with its reason.

All of it goes by one player's view, so it knows only what that player knows. A puzzle is the
view of a player who holds no tiles (`Puzzle.view`).
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from macroscope_desktop.bots.codes import levels
from macroscope_desktop.bots.codes.assistant import codes_left, known
from macroscope_desktop.bots.codes.deduction import Clues, fitting
from macroscope_desktop.bots.codes.hands import hands_of
from macroscope_desktop.bots.codes.reasoning.answers import facts_about
from macroscope_desktop.bots.codes.reasoning.choice import (
    EASY,
    ONE_CLUE,
    TWO_CLUES,
    Choice,
    Reasoner,
)
from macroscope_desktop.bots.codes.reasoning.elsewhere import Hidden
from macroscope_desktop.bots.codes.reasoning.facts import Citation, Placed, Sum
from macroscope_desktop.bots.codes.reasoning.ideas import Idea, conclusion_or_rest
from macroscope_desktop.bots.codes.reasoning.order import by_order
from macroscope_desktop.bots.codes.reasoning.outright import said_outright
from macroscope_desktop.bots.codes.reasoning.page import Page
from macroscope_desktop.rules.break_the_code import Owner, Phase, View
from macroscope_desktop.rules.break_the_code.phrases import tile_name
from macroscope_desktop.rules.break_the_code.puzzle import CODE_SEAT
from macroscope_desktop.rules.break_the_code.tile_sets import Tiles
from macroscope_desktop.rules.break_the_code.tiles import FIVE, TILES, Tile, in_order
from macroscope_desktop.words import listed, sentences, tr

Pad = Mapping[Owner, Sequence[Tiles]]  # for each page, the tiles left at each position

_FEW_MARKS = 2
_WORTH_A_HINT = 0.05  # a `Choice.worth` below which another answer helps more


class Step(Struct, frozen=True):
    """One step of reasoning: the tiles to cross out on one page, and why."""

    owner: Owner
    removes: tuple[tuple[int, Tile], ...]  # each at a position, counted from 0
    nudge: str  # where to look, without the conclusion
    text: str
    answers: tuple[Citation, ...]  # each an index into `view.asked`, and the seat answering
    uses: tuple[int, ...]  # the positions of the pad that the text relies on
    copies: bool  # it only marks where an answer says that a number is, or is not

    @property
    def clues(self) -> tuple[int, ...]:
        """The questions that the step cites, as indexes into `view.asked`."""
        return tuple(sorted({index for index, _ in self.answers}))


def blank_pad(view: View) -> dict[Owner, tuple[Tiles, ...]]:
    """Return a pad on which nothing is crossed out but the player's own tiles."""
    return dict.fromkeys(view.hidden, (frozenset(Counter(TILES) - Counter(view.rack)),) * view.size)


def crossed(pad: Pad, step: Step) -> Pad:
    """Return the pad with a step's tiles crossed out too."""
    gone = ({tile for where, tile in step.removes if where == at} for at in count())
    return {**pad, step.owner: tuple(map(frozenset.difference, pad[step.owner], gone))}


def outright(view: View) -> dict[Owner, tuple[Tiles, ...]]:
    """Return the pad less the player's own tiles, and what each answer rules out by itself."""
    # What the racks' answers leave for the centre takes arithmetic, so it is not outright.
    return {
        owner: page if owner is None else said_outright(facts_about(view, owner), page)
        for owner, page in blank_pad(view).items()
    }


def next_step(
    view: View, pad: Pad, names: Sequence[str] = (), fives: Mapping[Owner, int] = {}
) -> Step | None:
    """Find the step towards the code that settles most for the least thought.

    Returns None if the pad has a wrong mark, or if no step is worth taking: `remark` says why.
    `names` are the players', by seat, which only games of three and four need. `fives` says
    how many green 5s each page's map leaves.
    """
    pad = {**blank_pad(view), **pad}
    if not (choice := _choose(view, pad, names, fives)):
        return None
    step, facts = _step(view, pad, choice), choice.idea.facts
    if len(step.removes) <= _FEW_MARKS or (facts and isinstance(facts[0], Placed)):
        # By itself such a step teaches little, so it also tells what it is good for.
        after = _choose(view, crossed(pad, step), names, fives)
        if after and after.hidden.owner == step.owner and (topics := _topics(after.idea)):
            onward = tr("Next, look at {topics}.", topics=topics)
            return replace(step, text=sentences(step.text, onward))
    return step


def _choose(
    view: View, pad: Pad, names: Sequence[str], fives: Mapping[Owner, int]
) -> Choice | None:
    """Pick the best idea. Fall back on trying only where the code can and must be found."""
    exact = {owner: each.possible for owner, each in known(view).items()}
    if any(a - b for owner in exact for a, b in zip(exact[owner], pad[owner], strict=True)):
        return None
    racks = [_hidden(view, pad, owner, names, fives.get(owner, 2)) for owner in view.hidden]
    if racks[0].page.tiles == exact[view.hidden[0]]:
        return None
    reasoner = Reasoner(racks, view.rack, Clues.of(view).wrong if view.rack else (), _level(view))
    must_finish = not view.rack or view.phase is not Phase.PLAY or codes_left(view) == 1
    choice = reasoner.best()
    if choice and (must_finish or choice.worth >= _WORTH_A_HINT):
        return choice
    if must_finish and (not view.rack or codes_left(view) <= 2):
        return reasoner.by_trial() or _from_all_answers(view, racks[0])
    return None


def remark(view: View, pad: Pad) -> str:
    """Say what to do in place of a step: guess, or get another answer."""
    code = view.hidden[0]
    if all(len(tiles) == 1 for tiles in pad[code]):
        return tr("Your pad shows the whole code. Guess it!")
    if view.players == 2 and codes_left(view) == 2:
        return tr("Only two codes fit. Guess one: if it is wrong, it must be the other.")
    if view.phase is not Phase.PLAY:
        return tr("No more answers will come, so guess a code that fits your pad.")
    if known(view)[code].possible == tuple(pad[code]):
        return tr("Your pad holds all that follows so far. You need another answer.")
    return tr("No short step is left. Another answer will help you more.")


@lru_cache(maxsize=8)
def _level(view: View) -> int:
    """Tell how far the steps may go: in a puzzle, no further than it takes to solve it."""
    if view.rack:
        return TWO_CLUES
    answers = ((event.ask, event.answers[CODE_SEAT]) for event in view.asked)
    if levels.easy([(ask, answer) for ask, answer in answers if answer is not None]):
        return EASY
    fits = [fitting(hands_of(view.size).answers, (event,), CODE_SEAT) for event in view.asked]
    return TWO_CLUES if levels.spare_tiles(fits, at_once=1) else ONE_CLUE


def _hidden(view: View, pad: Pad, owner: Owner, names: Sequence[str], fives: int) -> Hidden:
    """Gather what the player knows of one rack. It holds no tile that is found in another."""
    found = (min(t) for other in pad if other != owner for t in pad[other] if len(t) == 1)
    stock = Counter(TILES) - Counter(view.rack) - Counter(found)
    page = Page.of([tiles.intersection(stock) for tiles in pad[owner]], min(fives, stock[FIVE]))
    if owner is None:
        return Hidden(owner, tr("The centre"), tr("in the centre"), page, facts_about(view, owner))
    name = names[owner] if view.players > 2 else ""
    title, location = tr("{name}'s tiles", name=name), tr("in {name}'s rack", name=name)
    return Hidden(owner, title, location, page, facts_about(view, owner))


def _from_all_answers(view: View, code: Hidden) -> Choice:
    """Fall back on all the answers at once, which a game sometimes needs and a puzzle never."""
    left = known(view)[code.owner].possible
    said = dict(enumerate(left))
    text = tr("Try the tiles that are left against all the answers together.")
    text = sentences(text, conclusion_or_rest(code.page, said))
    nudge = tr("This one is hard: it takes several answers at once.")
    return Choice(code, Idea(text, code.page.within(said), said, 1, nudge=nudge), left, 0)


def _step(view: View, pad: Pad, choice: Choice) -> Step:
    """Word a choice in full: its idea, what the order adds, and what that means for the code."""
    (owner, title, _, page, _), idea, left, _ = choice
    nudge = idea.nudge or tr("Look at {topics}.", topics=_topics(idea))
    order = by_order(page, idea, left)
    text = sentences(_one_five(page, idea), idea.text, order, _for_the_code(view, pad, choice))
    if view.players > 2:
        nudge, text = (tr("{page}: {text}", page=title, text=each) for each in (nudge, text))
    if view.rack and codes_left(view) == 1:
        nudge = sentences(tr("You have enough answers to find the code."), nudge)
    removes = ((at, tile) for at in page.places for tile in in_order(page.tiles[at] - left[at]))
    cites = tuple(cite for fact in idea.facts for cite in fact.cites)
    copies = any(isinstance(fact, Placed) and fact.only for fact in idea.facts[:1])
    return Step(owner, tuple(removes), nudge, text, cites, idea.uses, copies)


def _topics(idea: Idea) -> str:
    """Name the questions that an idea rests on."""
    return listed([*dict.fromkeys(topic for fact in idea.facts for topic in fact.topics)])


def _one_five(page: Page, idea: Idea) -> str:
    """Say that one 5 is taken, where the page's rows alone would let two of them fit an idea."""
    rows = Page.of(page.tiles)
    is_sum = idea.effort > 1 and idea.facts and isinstance(idea.facts[0], Sum)
    if not is_sum or rows.racks.shape == page.racks.shape:
        return ""
    fact = idea.facts[0]
    two_fives = (fact.parts(rows)[:, fact.fits(rows)] == 5).sum(axis=0) == 2
    return tr("One 5 is elsewhere, so there are not two here.") if two_fives.any() else ""


def _for_the_code(view: View, pad: Pad, choice: Choice) -> str:
    """In a game, name the tiles that a step keeps out of the centre, or say that it is solved."""
    if choice.hidden.owner == view.hidden[0]:
        solved = view.rack and all(len(tiles) == 1 for tiles in choice.left)
        if solved and not view.may_guess:
            return tr("That is the whole code. Guess it when your turn comes.")
        return tr("That is the whole code, so guess it!") if solved else ""
    changes = zip(choice.hidden.page.tiles, choice.left, strict=True)
    found = [min(after) for before, after in changes if len(after) == 1 < len(before)]
    tiles = [
        tile_name(tile) for tile in found if tile != FIVE and any(tile in t for t in pad[None])
    ]
    return tr("That keeps {tiles} out of the centre.", tiles=listed(tiles)) if tiles else ""
