"""Rewrites a sentence so that a speech engine says what a person would."""

import re

_LANGUAGES = ("en", "de", "fr", "es")
# Engines drop these, name them ("ampersand") or take them for markup.
_SYMBOLS = {
    "<3": ("heart", "Herz", "cœur", "corazón"),
    "&": ("and", "und", "et", "y"),
    "+": ("plus", "plus", "plus", "más"),
    "−": ("minus", "minus", "moins", "menos"),
    "=": ("equals", "gleich", "égale", "igual a"),
    "%": ("percent", "Prozent", "pour cent", "por ciento"),
    "@": ("at", "at", "arobase", "arroba"),
    " > ": ("greater than", "größer als", "plus grand que", "mayor que"),
    " < ": ("less than", "kleiner als", "plus petit que", "menor que"),
}
_NUMBER_SIGN = ("number ", "Nummer ", "numéro ", "número ")
_PAUSE = r"\s*[/|·]+\s*"
_SILENT = r"[<>\[\]{}\\_*~^#`\x00-\x1f\ud800-\udfff]"  # ornaments, markup and commands

_LETTER_RUN = r"\b[a-e](-[a-e])+\b"
_LONE_LETTER = r"(?<![\w'’-])[b-e](?![\w'’-])"
_ENGLISH_A = r"""(?ix)
    (?<![\w'’-]) (?:
        (?: (?<=\btile\ ) | (?<=\btiles\ ) | (?<=\brow\ ) | (?<=\bposition\ ) ) a (?![\w'’-])
        | a (?= $ | [,.:;!?)] )
        # No article stands before these words.
        | a (?= \ (?:[b-e]|and|or|to|in|on|at|for|plus|minus
                  |is|are|has|were|cannot|could|would|must|can\ (?:be|only|still)) (?![\w'’-]) )
    )"""


def for_the_ear(text: str, language: str) -> str:
    """Put symbols into words, have the rack's letters said as letters, and leave no markup."""
    column = _LANGUAGES.index(language) if language in _LANGUAGES else 0
    for symbol, words in _SYMBOLS.items():
        text = text.replace(symbol, f" {words[column]} ")
    text = re.sub(r"#(?=\d)", _NUMBER_SIGN[column], text)
    text = " ".join(re.sub(_SILENT, " ", re.sub(_PAUSE, ", ", text)).split())
    text = re.sub(_LETTER_RUN, lambda run: run[0].upper().replace("-", " "), text)
    text = re.sub(_LONE_LETTER, lambda letter: letter[0].upper(), text)
    if language == "en":  # even a capital is read as the article, unless a pause follows
        text = re.sub(_ENGLISH_A, lambda a: "A," if text.startswith(" ", a.end()) else "A", text)
    return text
