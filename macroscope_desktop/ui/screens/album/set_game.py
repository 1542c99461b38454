"""Continues a game for a set, or starts one after asking who joins in."""

from functools import partial

from macroscope_desktop.decks.sets import CardSet
from macroscope_desktop.rules.macroscope import GAME
from macroscope_desktop.sessions.macroscope.collecting import game_for_set, unfinished_for_set
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.kit.buttons import Kind, Toggle
from macroscope_desktop.ui.kit.layouts import STRETCH, Grid, Row
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.words import tr


def play_for_set(shell: Shell, collector: Player, goal: CardSet) -> None:
    """Continue a set's unfinished game, or else offer up to five others a seat in a new one."""
    if begun := unfinished_for_set(shell.household, collector, goal):
        shell.router.play(begun)
        return
    last = {seat.id for seat in shell.household.last_seats(GAME.name)}
    others = [player for player in shell.household.family if player.id != collector.id]
    others = sorted(others, key=lambda player: player.id not in last)[: GAME.players[-1] - 1]
    toggle = partial(Toggle, changed=lambda _: None, height=110)
    toggles = [
        toggle(f"joins-{n}", player.name, player, {player.id, collector.id} <= last)
        for n, player in enumerate(others)
    ]

    def start(*joining: Player) -> None:
        if collector.age == "little":
            shell.household.change_settings(read_aloud=True)
        shell.router.play(game_for_set([collector, *joining], goal))

    def start_with_ticked() -> None:
        start(*(player for player, each in zip(others, toggles, strict=True) if each.isChecked()))

    if not others:
        start()
        return
    question = tr("Who plays with {name}?", name=collector.name)
    sheet = Sheet(shell, question, collector, width=860)
    play = sheet.closing("start", tr("Play"), "play", start_with_ticked, Kind.MAIN)
    alone = sheet.closing("alone", tr("Just me"), collector, start)
    buttons = Row(sheet.closing("no", tr("Cancel"), "cross"), STRETCH, alone, play)
    sheet.body.add(Grid(toggles, min(3, len(toggles))), buttons)
    sheet.announcement = question
    sheet.open()
