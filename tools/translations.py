"""Brings `assets/translations/*.ts` up to date with the source, and lists what is untranslated.

    python -m tools.translations

Qt's own extractor does not know `words.trn` or `words.tr_noop`. The files open in Qt Linguist.
"""

import ast
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree

from macroscope_desktop.words import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "macroscope_desktop"
FOLDER = ROOT / "assets" / "translations"
CONTEXT = "macroscope"
TRANSLATED = tuple(language for language in LANGUAGES if language != "en")

# Which arguments of a call are texts.
_TEXTS = {"trn": slice(2), "RulesPage": slice(1, None)} | dict.fromkeys(
    ("tr", "tr_noop", "Ruling"), slice(1)
)


def marked(tree: ast.AST) -> Iterator[ast.Constant]:
    """Yield the texts that a module passes to `tr`, `trn`, `tr_noop` and the rules' pages."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            texts = node.args[_TEXTS.get(node.func.id, slice(0))]
            yield from (text for text in texts if isinstance(text, ast.Constant))


def sentences() -> list[str]:
    """List the app's texts in the order of the source, so that a screen's stay together."""
    found: dict[str, None] = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        texts = sorted(marked(ast.parse(path.read_bytes())), key=lambda text: text.lineno)
        found |= dict.fromkeys(str(text.value) for text in texts)
    return list(found)


def read(language: str) -> dict[str, str]:
    """Return a language's translations, by their English text."""
    path = FOLDER / f"{language}.ts"
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {m.findtext("source", ""): m.findtext("translation", "") for m in messages}


def write(language: str, translations: Mapping[str, str]) -> None:
    """Write a language's file, in which an empty translation is marked unfinished."""
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for source, text in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        state = {} if text else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = text
    ElementTree.indent(root, "")
    FOLDER.mkdir(exist_ok=True)
    xml = ElementTree.tostring(root, "utf-8", xml_declaration=True)
    (FOLDER / f"{language}.ts").write_bytes(xml + b"\n")


def main() -> None:
    wanted = sentences()
    for language in TRANSLATED:
        known = read(language)
        write(language, {source: known.get(source, "") for source in wanted})
        for source in wanted:
            if not known.get(source):
                print(f"{language}: {source}")


if __name__ == "__main__":
    main()
