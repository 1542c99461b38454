"""Reads a sheet of answers, in the many forms in which spreadsheets save it."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import naming, sheet_columns, text
from macroscope_desktop.decks.importing.sheet_columns import Columns
from macroscope_desktop.decks.importing.suffixes import SUFFIXES
from macroscope_desktop.decks.manifest import clean_answers, content_hash, one_line
from macroscope_desktop.decks.matching.spelling import fold
from macroscope_desktop.words import Refusal, tr

_ANSWERS = re.compile(r"(?<![a-z])(answers?|antworten|losungen|reponses|respuestas|soluciones)")
# What spreadsheets call their files and tabs, and what a family might call the list.
_OTHER_NAMES = re.compile(
    r"""(sheet|book|tabelle(nblatt)?|mappe|feuil(le)?|classeur|hoja|libro) \s? \d
    | untitled | unbenannt | sans.titre | sin.titulo | \b (names|namen|noms|nombres) \b""",
    re.VERBOSE,
)
_DELIMITERS = ",;\t|"
_HEADINGS_WITHIN = 50  # rows
_SWALLOWED_ROW = re.compile(rf"\n.*({'|'.join(map(re.escape, SUFFIXES))})[{_DELIMITERS}]", re.I)
# Not inside brackets, "1,000", "1/2" or "AC/DC".
_IN_A_LIST = re.compile(r"((?<!\d),|,(?!\d)|;|(?<![\dA-Z])/|/(?![\dA-Z]))(?![^()]*\))")


class Row(NamedTuple):
    """One row of the sheet: a picture's file and its answers."""

    line: int
    file: str
    names: tuple[str, ...]  # empty if the file's own name is to come first
    also: tuple[str, ...]


class Paths:
    """Finds the paths that a cell means: by name or path, in any case, with any extension."""

    def __init__(self, paths: Sequence[str]) -> None:
        self._index = defaultdict(list)
        for at, path in enumerate(paths):
            tails = _tails(path)
            self._index["exact", path].append(at)
            for kind, keys in (("path", tails[:1]), ("tail", tails)):
                for key in keys:
                    self._index[kind, key].append(at)
                    self._index[f"{kind} stem", _stem(key)].append(at)

    def find(self, cell: str) -> list[int]:
        """Return the places of the paths that fit best."""
        keys = [("exact", cell)]
        for tail in _tails(cell):
            keys += [("path", tail), ("tail", tail)]
            for stem in (tail, _stem(tail)):
                keys += [("path stem", stem), ("tail stem", stem)]
        return next((self._index[key] for key in keys if key in self._index), [])


def is_sheet(name: str) -> bool:
    """Return whether a file of this name may be a sheet of answers."""
    if name.lower().endswith((".csv", ".tsv", ".csv.txt", ".xlsx", ".xls", ".ods", ".numbers")):
        return True
    return name.lower().endswith(".txt") and is_called_answers(name.rpartition("/")[2])


def is_called_answers(name: str) -> bool:
    """Return whether a file's name has the word "answers", in any of our languages."""
    return bool(_ANSWERS.search(fold(name)))


def file_key(path: str) -> str:
    """Return a hash of a file's name, by which a sheet can find its card later."""
    return content_hash(_stem("".join(_tails(path)[-1:])).encode())[:8]


def read(name: str, data: bytes, find: Callable[[str], object]) -> list[Row]:
    """Return the rows that give an answer, or refuse. `find` tells if a cell names a picture."""
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise Refusal(tr("This is a spreadsheet's own file. Save it as CSV."))
    if (content := text.decoded(data)) is None:
        raise Refusal(tr("The sheet's letters cannot be read. Save it as “CSV UTF-8”."))
    if not (content := content.replace("\0", "").strip("\x1a\ufeff")).strip():
        return []
    tables = {mark: list(islice(_cells(content, mark), _HEADINGS_WITHIN)) for mark in _DELIMITERS}
    # In any other file, such as a list of sizes, only a known heading marks the answers.
    is_meant = is_called_answers(name) or bool(_OTHER_NAMES.search(fold(name)))
    mark, columns = sheet_columns.layout(tables, find, is_meant)
    lines = islice(_cells(content, mark), columns.first_row, None)
    rows = list(islice(filter(None, (_row(*line, columns) for line in lines)), limits.FILES + 1))
    if len(rows) > limits.FILES:
        raise Refusal(tr("The sheet has more than {limit} rows.", limit=limits.FILES))
    return rows


def _tails(path: str) -> list[str]:
    """Return the path's endings, folded: Farm/Cow.jpg gives farm/cow.jpg and cow.jpg."""
    folded = unicodedata.normalize("NFKC", one_line(path)).casefold().replace("’", "'")
    parts = [part for part in re.split(r"[/\\]", folded) if part][-limits.FOLDER_DEPTH :]
    return ["/".join(parts[at:]) for at in range(len(parts))]


def _stem(path: str) -> str:
    """Return the path without extension or leading zeros, as a spreadsheet turns 007 into 7."""
    stem = naming.stem(path)
    return stem.lstrip("0") if stem.isdigit() else stem


def _cells(content: str, mark: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each row's line number and cells, without the ="…" that keeps a number as text."""
    reader = csv.reader(io.StringIO(content, newline=None), delimiter=mark, skipinitialspace=True)
    line, longest = 1, limits.ANSWERS * limits.LETTERS
    try:
        for cells in reader:
            yield line, [re.sub(r'^="(.*)"$', r"\1", cell.strip()[:longest]) for cell in cells[:99]]
            line = reader.line_num + 1
    except csv.Error:  # a cell of more than 128 kB
        raise _not_closed(line) from None


def _row(line: int, cells: list[str], columns: Columns) -> Row | None:
    """Return the row for these cells, or None for headings or a row without answers."""
    if any(map(_SWALLOWED_ROW.search, cells)):
        raise _not_closed(line)
    file, answer = ("".join(cells[at : at + 1]) for at in (columns.file, columns.answer))
    names = clean_answers(_listed(answer) if columns.is_list else re.split(r"[|;\n]", answer))
    others = [cell for at, cell in enumerate(cells) if at in columns.also]
    also = clean_answers(name for cell in others for name in _listed(cell))
    is_row = (names or also) and not sheet_columns.are_headings(cells)
    return Row(line, file, names, also) if is_row else None


def _listed(cell: str) -> list[str]:
    """Split a list of names at its bars or line ends, or else at commas, semicolons and slashes."""
    return re.split(r"[|\n]", cell if re.search(r"[|\n]", cell) else _IN_A_LIST.sub("|", cell))


def _not_closed(line: int) -> Refusal:
    """Return the refusal for a cell that has swallowed the rows after it."""
    return Refusal(tr("A quotation mark in line {line} is not closed.", line=line))
