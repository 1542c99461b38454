"""The one list of the games. Each layer finds a game's own module by its name."""

from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from types import ModuleType

# In the order of the home screen.
NAMES = (
    "macroscope",
    "all-at-once",
    "draw-and-guess",
    "probe",
    "break-the-code",
    "table-talk",
)
# Games whose records are those of another game. Their saves name them as `played_as`.
RULES_OF = {"draw-and-guess": "all-at-once"}


def module_name(game: str) -> str:
    """Return the Python spelling of a game's name, as its modules and folders have it."""
    return game.replace("-", "_")


def has_module(package: str, game: str, part: str = "") -> bool:
    """Tell whether a game has the module `<package>.<game>`, or `part` inside it."""
    spec = find_spec(_full_name(package, game))
    if spec is None or not part:
        return spec is not None
    # Asking `find_spec` for the part would import the game's package, and with it Qt.
    return any(inner.name == part for inner in iter_modules(spec.submodule_search_locations or []))


def load_module(package: str, game: str, part: str = "") -> ModuleType:
    """Import a game's module `<package>.<game>`, or `part` inside it."""
    name = _full_name(package, game)
    return import_module(f"{name}.{part}" if part else name)


def _full_name(package: str, game: str) -> str:
    return f"macroscope_desktop.{package}.{module_name(game)}"
