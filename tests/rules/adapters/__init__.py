"""Each game with rules has a module here, whose `ADAPTER` lets the suites play it at random."""

from importlib import import_module

from macroscope_desktop.rules.record import GAMES

ADAPTERS = {name: import_module(f"{__name__}.{module}").ADAPTER for name, module in GAMES.items()}
