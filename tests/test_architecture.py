"""What import-linter cannot see: names and calls that some files may not use."""

import ast
import re
from functools import cache

import pytest

from macroscope_desktop import games
from tools.translations import PACKAGE

# Each of these leads to a save or a full state.
SECRET_NAMES = {"save_of", "Save", "Saves", "read_save", "State"}
SECRET_ATTRIBUTES = {"saves", "extras", "seed"}
# All that a screen may use of those parts of a session that hold secrets.
PUBLIC_IN_PARTS = {
    "record": {"mode", "over", "id", "game", "position", "length", "finish"},
    "dealing": {"played_cards", "preload"},
}
FOLDERS = [
    PACKAGE / "ui" / "shared" / "all_at_once",
    PACKAGE / "ui" / "shared" / "table",
    PACKAGE / "ui" / "shared" / "set_up",
    *(PACKAGE / "ui" / "screens" / games.module_name(name) for name in games.NAMES),
]
EXEMPT = {"self_test.py"}  # it plays both sides


def ways_to_secrets(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(".view"):
            yield "view()"  # which would give any seat's secrets
        if isinstance(node, ast.alias) and node.name in SECRET_NAMES:
            yield node.name
        elif isinstance(node, ast.Attribute):
            own = ast.unparse(node.value) in ("self", "super()") or node.attr in ("_replace",)
            private = node.attr.startswith("_") and not node.attr.startswith("__")
            if node.attr in SECRET_NAMES | SECRET_ATTRIBUTES or (private and not own):
                yield node.attr
            public = PUBLIC_IN_PARTS.get(ast.unparse(node.value).rpartition(".")[2].lstrip("_"))
            if public and node.attr not in public:
                yield node.attr


@pytest.mark.parametrize(
    "planted",
    [
        "from macroscope_desktop.sessions.session import save_of",
        "self.household.saves.unfinished()",
        "self.session._desks",
        "self.session.record.state.racks",
        "self.session.dealing.card",
        "self.session.record.view(1).rack",
    ],
)
def test_a_planted_way_to_a_secret_is_found(planted):
    assert list(ways_to_secrets(planted))


def test_no_screen_of_a_game_reaches_a_save_or_a_state():
    screens = (p for folder in FOLDERS for p in folder.rglob("*.py") if p.name not in EXEMPT)
    found = {str(p.relative_to(PACKAGE)): list(ways_to_secrets(p.read_bytes())) for p in screens}
    assert len(found) > 40
    assert {path: ways for path, ways in found.items() if ways} == {}


@cache
def calls():
    return [
        (path.relative_to(PACKAGE).as_posix(), node)
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
    ]


def renames_or_deletes(call):
    name = ast.unparse(call.func)
    if name in ("os.replace", "os.rename", "os.remove", "os.fsync", "shutil.rmtree", "shutil.move"):
        return True
    one_argument = len(call.args) == 1 and not call.keywords
    is_path_move = name.endswith((".rename", ".replace")) and one_argument
    of_widgets = name.endswith(("shell.replace", "rows.replace"))
    return name.endswith((".unlink", ".rmdir")) or (is_path_move and not of_widgets)


def test_only_one_file_renames_and_deletes_so_that_all_of_it_is_retried():
    assert {path for path, call in calls() if renames_or_deletes(call)} == {"storage/disk.py"}


def sets_a_qt_property_by_keyword(call):
    """PySide finds the setter by the locale's upper case, and Turkish has another for "i"."""
    return bool(re.fullmatch(r"Q[A-Z]\w+", ast.unparse(call.func)) and call.keywords)


def test_no_qt_object_is_made_with_keywords():
    assert sets_a_qt_property_by_keyword(ast.parse("QTimer(interval=5)").body[0].value)
    assert [path for path, call in calls() if sets_a_qt_property_by_keyword(call)] == []
