"""answers.csv, as spreadsheets really save it."""

import codecs
import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import SUFFIXES, codepages, naming
from macroscope_desktop.decks.manifest import clean_answers, one_line
from macroscope_desktop.storage.files import decode_text
from macroscope_desktop.words import Refusal, tr

NAMES = ("answers.csv", "answers.csv.csv", "answers.csv.txt", "answers.tsv", "answers.txt")

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 50  # rows
_HEADINGS = {
    "file": "file files filename picture image photo datei dateiname bild fichier archivo imagen",
    "answer": "answer answers antwort réponse reponse respuesta",
    "also": "also othernames alternatives synonyms auch aussi también tambien",
}
_COLUMNS = {word: column for column, words in _HEADINGS.items() for word in words.split()}


class Row(NamedTuple):
    line: int
    file: str
    answer: str
    also: tuple[str, ...]

    def answers(self, from_name: Sequence[str]) -> tuple[str, ...]:
        return clean_answers([*(self.answer.split("|") if self.answer else from_name), *self.also])


class _Columns(NamedTuple):
    file: int = 0
    answer: int = 1
    also: int | None = 2
    end: int | None = None  # where `also` ends: it takes the unheaded columns that follow it


def read(data: bytes) -> list[Row]:
    text = _decoded(data).replace("\0", "").replace("\x1a", "").lstrip("\ufeff")
    if not text.strip():
        return []
    delimiter, columns, first = _layout(text)
    rows = (
        _row(line, cells, columns) for line, cells in islice(_cells(text, delimiter), first, None)
    )
    found = list(islice(filter(None, rows), limits.FILES + 1))
    if len(found) > limits.FILES:
        raise Refusal(tr("The sheet has more than {limit} rows.", limit=limits.FILES))
    return found


def match(rows: Iterable[Row], paths: Sequence[str]) -> tuple[dict[int, list[Row]], list[Row]]:
    """The rows for each index of `paths`, and the rows that fit no path.

    A row may give a bare name or a longer path, in any case, with or without the extension.
    """
    index = _index(paths)
    matched: dict[int, list[Row]] = defaultdict(list)
    strays = []
    for row in rows:
        fits = next((index[key] for key in _keys_of_row(row.file) if key in index), [])
        for at in fits:
            if len(matched[at]) < limits.ANSWERS:
                matched[at].append(row)
        if not fits:
            strays.append(row)
    return matched, strays


def _index(paths: Sequence[str]) -> dict[tuple[str, str], list[int]]:
    index = defaultdict(list)
    for at, path in enumerate(paths):
        tails = _tails(path)
        index["exact", path].append(at)
        for kind, keys in (("path", tails[:1]), ("tail", tails)):
            for key in keys:
                index[kind, key].append(at)
                index[f"{kind} stem", _stem(key)].append(at)
    return index


def _keys_of_row(file: str) -> Iterator[tuple[str, str]]:
    yield "exact", file
    for tail in _tails(file):
        yield from (("path", tail), ("tail", tail))
        for stem in (tail, _stem(tail)):
            yield from (("path stem", stem), ("tail stem", stem))


def _tails(path: str) -> list[str]:
    """Farm/Cow.jpg gives farm/cow.jpg and cow.jpg."""
    folded = unicodedata.normalize("NFKC", one_line(path)).casefold().replace("’", "'")
    parts = [part for part in re.split(r"[/\\]", folded) if part][-limits.FOLDER_DEPTH :]
    return ["/".join(parts[at:]) for at in range(len(parts))]


def _stem(path: str) -> str:
    """A spreadsheet turns the name 007 into 7."""
    stem = naming.stem(path)
    return stem.lstrip("0") if stem.isdigit() else stem


def _decoded(data: bytes) -> str:
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise Refusal(tr("This is a spreadsheet's own file. Save it as CSV."))
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data[:2]:
        return decode_text(data)
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines()
    return "\n".join(codepages.decode_all(lines, codepages.WINDOWS))


def _layout(text: str) -> tuple[str, _Columns, int]:
    """The delimiter, the columns, and how many rows precede the first answer."""
    starts = {
        mark: list(islice(_cells(text, mark, strict=False), _HEADER_WITHIN)) for mark in _DELIMITERS
    }
    for mark, rows in starts.items():
        for at, (_, cells) in enumerate(rows):
            if columns := _headed(cells):
                return mark, columns, at + 1
    for mark, rows in starts.items():  # with no header, the columns are in the usual order
        for at, (_, cells) in enumerate(rows):
            if len(cells) > 1 and cells[0].strip().lower().endswith(SUFFIXES):
                return mark, _Columns(), at
    raise Refusal(tr("The sheet needs a row with the headings “file” and “answer”."))


def _headed(cells: list[str]) -> _Columns | None:
    names = [_COLUMNS.get(re.sub(r"\(.*\)|[\W_]", "", cell[:50]).casefold()) for cell in cells]
    if "file" not in names or "answer" not in names:
        return None
    also = names.index("also") if "also" in names else None
    headed = (at for at, cell in enumerate(cells) if cell.strip() and at > (also or 0))
    return _Columns(names.index("file"), names.index("answer"), also, next(headed, None))


def _cells(text: str, delimiter: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if strict and any(map(_swallows_rows, cells)):
                raise csv.Error
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise Refusal(tr("A quotation mark in line {line} is not closed.", line=line)) from None


def _swallows_rows(cell: str) -> bool:
    rest = cell.partition("\n")[2].lower()
    return (
        any(suffix + mark in rest for suffix in SUFFIXES for mark in _DELIMITERS) if rest else False
    )


def _row(line: int, cells: list[str], columns: _Columns) -> Row | None:
    def cell(at: int) -> str:
        return _plain(cells[at]) if at < len(cells) else ""

    others = cells[columns.also : columns.end] if columns.also is not None else []
    also = clean_answers(re.split(r"[|\n]", "|".join(map(_plain, others[: limits.ANSWERS]))))
    file, answer = cell(columns.file), cell(columns.answer)
    return Row(line, file, answer, also) if (answer or also) and not _headed(cells) else None


def _plain(cell: str) -> str:
    """Without the wrapping that keeps a spreadsheet from reading text as a number."""
    text = cell.strip()[: limits.ANSWERS * limits.LETTERS]
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text
