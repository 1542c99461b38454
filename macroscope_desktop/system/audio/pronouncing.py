"""Rewrites a sentence so that a speech engine says what a person would."""

import re

# Engines drop these, name them ("ampersand") or take them for markup.
_LANGUAGES = ("en", "de", "fr", "es")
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
_PAUSE = re.compile(r"\s*[/|·]+\s*")
_SILENT = re.compile(r"[<>\[\]{}\\_*~^#`\x00-\x1f\ud800-\udfff]")  # ornaments, markup and commands

_LETTER_RUN = re.compile(r"\b[a-e](-[a-e])+\b")
_LONE_LETTER = re.compile(r"(?<![\w'’-])[b-e](?![\w'’-])")
_ENGLISH_A = re.compile(
    r"""(?<![\w'’-]) (?:
        (?: (?<=\btile\ ) | (?<=\btiles\ ) | (?<=\brow\ ) | (?<=\bposition\ ) ) a (?![\w'’-])
        | a (?= $ | [,.:;!?)] )
        # No article stands before these words.
        | a (?= \ (?:[b-e]|and|or|to|in|on|at|for|plus|minus
                  |is|are|has|were|cannot|could|would|must|can\ (?:be|still)) (?![\w'’-]) )
    )""",
    re.VERBOSE | re.IGNORECASE,
)


def for_the_ear(text: str, language: str) -> str:
    """Put symbols into words, have the rack's letters said as letters, and leave no markup."""
    column = _LANGUAGES.index(language) if language in _LANGUAGES else 0
    for symbol, words in _SYMBOLS.items():
        text = text.replace(symbol, f" {words[column]} ")
    text = re.sub(r"#(?=\d)", _NUMBER_SIGN[column], text)
    text = " ".join(_SILENT.sub(" ", _PAUSE.sub(", ", text)).split())
    text = _LETTER_RUN.sub(lambda run: run[0].upper().replace("-", " "), text)
    text = _LONE_LETTER.sub(lambda letter: letter[0].upper(), text)
    if language == "en":  # even a capital is read as the article, unless a pause follows
        text = _ENGLISH_A.sub(lambda a: "A," if text[a.end() :].startswith(" ") else "A", text)
    return text
