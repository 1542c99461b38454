"""Loads each game's entry point."""

from macroscope_desktop import games
from macroscope_desktop.ui.shared.game import Game

GAMES: dict[str, Game] = {
    name: games.load_module("ui.screens", name, "game").GAME for name in games.NAMES
}
