"""What import-linter cannot see: the names that a game's screens may not touch."""

import ast

import pytest

from macroscope_desktop import games
from tools.translations import PACKAGE

# Each of these leads to a save or a full state.
SECRET_NAMES = {"save_of", "Save", "Saves", "read_save", "State"}
SECRET_ATTRIBUTES = {"saves", "shelf", "extras", "seed"}
FOLDERS = [
    PACKAGE / "ui" / "shared" / "table",
    PACKAGE / "ui" / "shared" / "set_up",
    *(PACKAGE / "ui" / "screens" / games.module_name(name) for name in games.NAMES),
]
# The entry point hands a save to the controller, and the self-test plays both sides.
EXEMPT = {"game.py", "self_test.py"}


def ways_to_secrets(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.alias) and node.name in SECRET_NAMES:
            yield node.name
        elif isinstance(node, ast.Attribute):
            own = ast.unparse(node.value) in ("self", "super()") or node.attr in ("_replace",)
            private = node.attr.startswith("_") and not node.attr.startswith("__")
            if node.attr in SECRET_NAMES | SECRET_ATTRIBUTES or (private and not own):
                yield node.attr


@pytest.mark.parametrize(
    "planted",
    [
        "from macroscope_desktop.controllers.session import save_of",
        "self.household.saves.unfinished()",
        "self.session._state.racks",
    ],
)
def test_a_planted_way_to_a_secret_is_found(planted):
    assert list(ways_to_secrets(planted))


def test_no_screen_of_a_game_reaches_a_save_or_a_state():
    screens = (p for folder in FOLDERS for p in folder.rglob("*.py") if p.name not in EXEMPT)
    found = {str(p.relative_to(PACKAGE)): list(ways_to_secrets(p.read_bytes())) for p in screens}
    assert len(found) > 40
    assert {path: ways for path, ways in found.items() if ways} == {}
