"""The stickers, the scores by picture and a true word of praise, for the winner's screen."""

from collections.abc import Sequence
from operator import attrgetter

from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.rules.probe import Result
from macroscope_desktop.sessions.probe.session import Probe
from macroscope_desktop.words import tr, trn


def stickers_won(game: Probe) -> list[list[Sticker]]:
    """Return the cards that each seat named, in order."""
    played = list(zip(game.dealing.played_cards(), game.sight().table.results, strict=False))
    return [
        [
            Sticker(card, len(end.probed))
            for card, end in played
            if end.solved and end.player == seat
        ]
        for seat in range(len(game.seats))
    ]


def scores_by_picture(game: Probe) -> list[list[int]]:
    """Return each player's score at the start, and after each of their pictures."""
    lines = [[0] for _ in game.seats]
    for result in game.sight().table.results:
        lines[result.player].append(lines[result.player][-1] + result.points)
    return lines


def praise(game: Probe, stickers: Sequence[Sequence[Sticker]]) -> list[str]:
    """Return one sentence for each seat, on the best thing that this player did."""
    results = game.sight().table.results
    return [
        _for_sticker(player.name, min(won, key=attrgetter("windows")))
        if won
        else _for_effort(player.name, [result for result in results if result.player == seat])
        for seat, (player, won) in enumerate(zip(game.seats, stickers, strict=True))
    ]


def _for_sticker(name: str, sticker: Sticker) -> str:
    """Praise a player for the card that they named with the fewest squares."""
    if not sticker.card.name:
        return trn(
            "{name} knew a picture after {n} square.",
            "{name} knew a picture after {n} squares.",
            sticker.windows,
            name=name,
        )
    return trn(
        "{name} knew “{card}” after {n} square.",
        "{name} knew “{card}” after {n} squares.",
        sticker.windows,
        name=name,
        card=sticker.card.name,
    )


def _for_effort(name: str, results: Sequence[Result]) -> str:
    """Praise a player who named nothing, for the guesses made or the squares uncovered."""
    if guesses := sum(len(result.wrong) for result in results):
        return trn("{name} dared to guess.", "{name} dared to guess {n} times.", guesses, name=name)
    if squares := sum(len(result.probed) for result in results):
        return trn(
            "{name} explored {n} square.", "{name} explored {n} squares.", squares, name=name
        )
    return tr("{name} stayed to the very end.", name=name)
