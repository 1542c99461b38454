"""The theme's colours and animals, as files of the phones' page."""

from PySide6.QtGui import QColor

from macroscope_desktop.decks.drawings import drawing_svg
from macroscope_desktop.resources import read_asset
from macroscope_desktop.storage.profiles import ANIMALS, ROBOTS
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.router import Router


def themed_files(router: Router) -> dict[str, bytes]:
    """Make `theme.css`, and a face for each number of an animal or a robot."""
    files = {"theme.css": _style_sheet(router).encode()}
    for at, (_, code) in enumerate(ANIMALS):
        svg = drawing_svg(code)  # Qt does without the namespace
        named = svg.replace(b"<svg", b'<svg xmlns="http://www.w3.org/2000/svg"', 1)
        files[f"faces/animal-{at}.svg"] = svg if b"xmlns=" in svg else named
    for at, name in enumerate(ROBOTS):
        files[f"faces/robot-{at}.svg"] = read_asset(f"robots/{name}.svg")
    return files


def _style_sheet(router: Router) -> str:
    """Write every colour of the theme as a CSS variable, and each game's table top as a rule."""
    colours = {name: each for name, each in vars(theme).items() if isinstance(each, QColor)}
    colours |= {f"tile-{letter}": each for letter, each in theme.TILE_COLOURS.items()}
    colours |= {f"player-{at}": each for at, (_, each) in enumerate(theme.PLAYER_COLOURS)}
    counts = f"--colours:{len(theme.PLAYER_COLOURS)};--animals:{len(ANIMALS)};"
    rules = [f":root{{{_variables(colours)}{counts}--robots:{len(ROBOTS)}}}"]
    for name, game in router.games.items():
        top = {"table": game.table_top.ground, "raised": game.table_top.raised}
        rules.append(f':root[data-game="{name}"]{{{_variables(top)}}}')
    return "\n".join(rules)


def _variables(colours: dict[str, QColor]) -> str:
    return "".join(f"--{name.lower()}:{c.name()}{c.alpha():02x};" for name, c in colours.items())
