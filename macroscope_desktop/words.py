"""Every sentence that a person reads passes through here, to be translated.

The window plugs in Qt's translator. The command line plugs in nothing and speaks English,
so the lower layers can word their refusals without loading Qt.
"""

import re
from collections.abc import Callable, Sequence

LANGUAGES = ("en", "de", "fr", "es")

_translate: Callable[[str], str] = str
_language = "en"


class Refusal(Exception):
    """Input that cannot be accepted. Its text is a sentence that names the cause."""


def use_language(language: str, translate: Callable[[str], str]) -> None:
    """Make `tr` translate into this language, through `translate`."""
    global _language, _translate
    _language, _translate = language, translate


def language() -> str:
    """Return the code of the language in use, such as "de"."""
    return _language


def tr(text: str, /, **fields: object) -> str:
    """Translate a literal whole sentence, and fill in its `{fields}`."""
    return _translate(text).format(**fields)


def trn(one: str, many: str, n: int, /, **fields: object) -> str:
    """Translate as `tr` does, choosing the singular or the plural for the field `{n}`."""
    singular = n == 1 or (n == 0 and _language == "fr")
    return tr(one if singular else many, n=n, **fields)


def tr_noop(text: str) -> str:
    """Mark a literal for translation, and return it as it is. `tr` translates it later."""
    return text


def sentences(*parts: str) -> str:
    """Join whole sentences with spaces, leaving out empty ones."""
    return " ".join(filter(None, parts))


def listed(names: Sequence[str]) -> str:
    """Join names into a list in words, such as "Ada, Ben and Cleo"."""
    if len(names) < 2:
        return "".join(names)
    first, last = ", ".join(names[:-1]), names[-1]
    if _language == "es" and re.match("h?[ií](?![aeoáéó])", last, re.IGNORECASE):
        return f"{first} e {last}"  # Spanish "y" becomes "e" before the sound of an i
    return tr("{first} and {last}", first=first, last=last)
