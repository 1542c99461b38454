import ast
import re
from functools import cache
from string import Formatter

import pytest

from tools import compile_assets, translations

PROSE = re.compile(r"[A-Z][a-z']+(?:[ ,.!?:…].*)?|[a-z]+(?: [a-z]+){2,}.*", re.DOTALL)
# Names, and what only a programmer reads.
NOT_WORDS = {
    "Letter",
    "Macroscope",
    "Deutsch",
    "English",
    "Español",
    "Français",
}


sentences = cache(translations.sentences)


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("language", translations.TRANSLATED)
def test_every_text_is_translated_with_the_same_fields(language):
    """`python -m tools.translations` lists what is missing."""
    translated = translations.read(language)
    assert set(translated) == set(sentences())
    assert [source for source, text in translated.items() if not text.strip()] == []
    assert [source for source, text in translated.items() if fields(source) != fields(text)] == []
    copied = [source for source, text in translated.items() if source == text]
    assert [source for source in copied if len(re.findall(r"(?<!{)\b[a-z]{3,}", source)) > 2] == []


def unmarked_prose(source):
    tree = ast.parse(source)
    excused = set(translations.marked(tree))
    for node in ast.walk(tree):
        is_error = isinstance(node, ast.Raise) and "Error(" in ast.unparse(node)
        if is_error or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            excused.update(ast.walk(node))
        for hint in ("annotation", "returns", "slice"):
            if part := getattr(node, hint, None):
                excused.update(ast.walk(part))
    texts = (n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and n not in excused)
    return [t for t in texts if isinstance(t, str) and PROSE.fullmatch(t) and t not in NOT_WORDS]


def test_no_screen_has_a_text_that_goes_past_the_translator():
    assert unmarked_prose('Button("ok", "Go on", tr("Fine"))') == ["Go on"]
    testing = ("self_test", "driver", "driving")
    screens = (p for p in (translations.PACKAGE / "ui").rglob("*.py") if p.stem not in testing)
    found = {path.name: prose for path in screens if (prose := unmarked_prose(path.read_bytes()))}
    assert found == {}


def test_the_resource_list_names_every_asset():
    """`python tools/compile_assets.py --list` rewrites it."""
    assert compile_assets.QRC.read_text(encoding="utf-8") == compile_assets.listing()


# The word that a thing has, and those that it must not have beside it.
OTHER_NAMES = {
    "en": {"press": r"\b([Tt]ap|[Cc]lick)\b", "place": r"\b[Pp]osition\b"},
    "de": {"Sonde": r"\bProben\b", "drück": r"\b[Tt]ippe (auf|an)\b"},
    "fr": {"hublot": r"\b[Dd]es fenêtres\b|les fenêtres", "appli": "application", "’": "'"},
    "es": {
        "app": "aplicación",
        "Intro": r"\bEnter\b",
        "imágenes incluidas": "[Dd]ibujos incluidos",
    },
}


@pytest.mark.parametrize("language", OTHER_NAMES)
def test_one_thing_has_one_name(language):
    texts = sentences() if language == "en" else translations.read(language).values()
    for name, other in OTHER_NAMES[language].items():
        assert [text for text in texts if re.search(other, text)] == [], f"Write “{name}”."
