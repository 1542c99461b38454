"""Finds the answer in a file's name."""

import re
from urllib.parse import unquote

from macroscope_desktop.decks.importing.machine_names import CAMERA_PREFIX, is_machine_name, pattern
from macroscope_desktop.decks.importing.suffixes import SUFFIXES
from macroscope_desktop.decks.manifest import clean_answers, one_line

_EXTENSION = pattern(rf"(\.[a-z][a-z0-9]{{1,3}} | {'|'.join(map(re.escape, SUFFIXES))}) $")
_COPY = r"(copy|kopie|copie|copia|cópia|kopia|kopi|копия|копія|副本|コピー|복사본)"
# What photo services add to the name of an edited copy.
EDITED_WORDS = (
    *("edited", "bearbeitet", "modifié", "modifiée", "ha editado", "editado", "editada"),
    *("modificato", "bewerkt", "edytowane", "redigerad", "編集済み"),
)
EDITED = f"(?:{'|'.join(map(re.escape, EDITED_WORDS))})"
_EDIT = rf"({EDITED}|scaled|cropped|removebg-preview)"
# What file managers, browsers and editors add.
_ADDITIONS = pattern(
    rf"""^{_COPY} \s (\(\d+\)\s)? (of|von|de|di|van) \s
    | ( \s* [(\[（] \s* (\d+ | {_EDIT} | (\w+\s)? {_COPY} (\s\d+)?) \s* [)\]）]
      | ([\s_–—-]+ | の) {_COPY} (\s?\d+)?
      | [_-] {_EDIT} | [_-] \d{{2,4}} x \d{{2,4}} | @\dx | ~\d+
      | (?<=[^\W\d_]{{3}}) [\s_-]+ (img|dsc[nf]?|pxl) [_-]? \d{{4}} [\d_]*
      | (?<=\d{{4}}) \s (small|medium|large|klein|mittel|groß|petite|moyenne|grande|pequeño|mediano)
      ) $"""
)
_STAMP = pattern(
    r"""(?<!\d) (\d{4} [._-] \d\d [._-] \d\d | \d\d? [.-] \d\d? [.-] \d{4} | \d{6,}) (?!\d)
        ([\s_T-]+ (at\s)? \d\d? ([.:_-]? \d\d [.:_-]? \d\d | [.:h] \d\d)
         (\s?[ap]m\b)?)?"""
)
# "7 dwarfs", "Apollo 11" and "R2-D2" keep their numbers.
_COUNTER = pattern(
    r"""^ ( 0\d+ [\s_.)-]* | \(?\d+ \s* [_.)-] [\s_-]* (?!\d) )
    | ( [\s_-]* (?<!\d) 0\d+ | [_#-] \d+ | \s \d | (?<=[^\W\d_]{3}) \d\d? ) $"""
)
# Here the number is no counter, and the hyphen no space: "3-D", "4-leaf clover", "WD-40".
_NUMBER_IN_A_NAME = pattern(
    r"""(?<![^\W_]) (
      [1-9]\d? - (d | up | eleven | ball | pack | leaf | wheel(er|ed)? | legged | sided
                 | headed | eyed | pointed | seater | piece | year | speed | way | a-side
                 | string | pin | star | door | stor(e?y) | point | inch | foot | mile | volt | watt
                 | met(er|re) | lit(er|re) | cent | euro | dollar | pound | hour | minute | day
                 | rad | gang | gewinnt
                 | (blättr|teil|eck|köpf|bein|jähr) ig (e[rs]?)?)
    | (?-i: [A-Z]{1,2} | [b-df-hj-np-tv-xz]{1,2} | [A-Z][a-z][A-Z] | [A-Z]{3,5} (?=-\d\d))
      - [1-9]\d{0,2} (?-i: [A-Z]{0,2})
    | (catch|covid|omega|apollo|route|area|formula|formel|formule|fórmula) [ -] [1-9]\d?
    ) (?![^\W_])"""
)
# Control characters, which `one_line` has removed, stand in for what must not be changed.
_PROTECTED, _RESTORED = str.maketrans("- ", "\1\2"), str.maketrans("\1\2", "- ")


def stem(name: str) -> str:
    """Return the name without its extension, and without a second one such as Windows hides."""
    name = _EXTENSION.sub("", name)
    return name.rpartition(".")[0] if name.lower().endswith(SUFFIXES) else name


def answers_in(name: str) -> tuple[str, ...]:
    """Return the one answer in a file's name, or none if a device or an app made the name up."""
    text = _without_additions(one_line(stem(unquote(name[-300:]))))
    if is_machine_name(text) or "\ufffd" in text:  # which stands for letters that were unreadable
        return ()
    text = _STAMP.sub(" ", CAMERA_PREFIX.sub("", text)).strip(" _-")
    text = _NUMBER_IN_A_NAME.sub(lambda name: name[0].translate(_PROTECTED), text)
    text = _without_additions(_COUNTER.sub("", text))
    words = re.sub(r"[_+\s-]+", " ", text).lstrip(" .,–—").rstrip(" ,–—").translate(_RESTORED)
    is_worded = any(letter.isalpha() or letter > "\u2600" for letter in words)
    return clean_answers([words]) if is_worded and not CAMERA_PREFIX.fullmatch(words) else ()


def _without_additions(text: str) -> str:
    """Remove what file managers and editors add, such as "(1)" and "- Copy"."""
    while (shorter := _ADDITIONS.sub("", text)) != text:
        text = shorter
    return text
