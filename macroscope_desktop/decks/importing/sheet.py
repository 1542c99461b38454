"""Reads answers.csv, in the many forms in which spreadsheets save it."""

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
from macroscope_desktop.decks.importing import codepages, naming
from macroscope_desktop.decks.importing.sheet_columns import (
    Columns,
    columns_by_content,
    columns_by_headings,
    is_header,
)
from macroscope_desktop.decks.importing.suffixes import SUFFIXES
from macroscope_desktop.decks.manifest import clean_answers, one_line
from macroscope_desktop.storage.files import decode_text
from macroscope_desktop.words import Refusal, tr

NAMES = ("answers.csv", "answers.csv.csv", "answers.csv.txt", "answers.tsv", "answers.txt")

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 50  # rows


class Row(NamedTuple):
    """One row of the sheet: a picture's file and its answers."""

    line: int
    file: str
    answer: str
    also: tuple[str, ...]

    def answers(self, from_name: Sequence[str]) -> tuple[str, ...]:
        """Return the row's answers, starting with `from_name` if its answer cell is empty."""
        return clean_answers([*(self.answer.split("|") if self.answer else from_name), *self.also])


def read(data: bytes) -> list[Row]:
    """Return the rows of a sheet that give an answer, or refuse a sheet that is unclear."""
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
    """Return the rows for each index of `paths`, and the rows that fit no path.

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
    """Map every way of naming a path to the indexes of the paths that it names."""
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
    """Yield the keys of `_index` that a row's file may mean, the most exact first."""
    yield "exact", file
    for tail in _tails(file):
        yield from (("path", tail), ("tail", tail))
        for stem in (tail, _stem(tail)):
            yield from (("path stem", stem), ("tail stem", stem))


def _tails(path: str) -> list[str]:
    """Return the path's endings, folded: Farm/Cow.jpg gives farm/cow.jpg and cow.jpg."""
    folded = unicodedata.normalize("NFKC", one_line(path)).casefold().replace("’", "'")
    parts = [part for part in re.split(r"[/\\]", folded) if part][-limits.FOLDER_DEPTH :]
    return ["/".join(parts[at:]) for at in range(len(parts))]


def _stem(path: str) -> str:
    """Return the path without extension or leading zeros, as a spreadsheet turns 007 into 7."""
    stem = naming.stem(path)
    return stem.lstrip("0") if stem.isdigit() else stem


def _decoded(data: bytes) -> str:
    """Decode the sheet in whichever encoding it has."""
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise Refusal(tr("This is a spreadsheet's own file. Save it as CSV."))
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data[:2]:
        return decode_text(data)
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines()
    return "\n".join(codepages.decode_all(lines, codepages.WINDOWS))


def _layout(text: str) -> tuple[str, Columns, int]:
    """Return the delimiter, the columns, and how many rows precede the first answer."""
    starts = {
        mark: [cells for _, cells in islice(_cells(text, mark, strict=False), _HEADER_WITHIN)]
        for mark in _DELIMITERS
    }
    for find in (columns_by_headings, columns_by_content):
        for mark, rows in starts.items():
            if found := find(rows):
                return mark, *found
    raise Refusal(tr("The sheet needs a row with the headings “file” and “answer”."))


def _cells(text: str, delimiter: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Yield each row's line number and cells. If `strict`, refuse an unclosed quotation mark."""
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
    """Return whether a cell holds further rows, because a quotation mark was left open."""
    rest = cell.partition("\n")[2].lower()
    return (
        any(suffix + mark in rest for suffix in SUFFIXES for mark in _DELIMITERS) if rest else False
    )


def _row(line: int, cells: list[str], columns: Columns) -> Row | None:
    """Return the row for these cells, or None for a header or a row without answers."""

    def cell(at: int) -> str:
        return _cell_text(cells[at]) if at < len(cells) else ""

    others = cells[columns.also : columns.end] if columns.also is not None else []
    also = clean_answers(re.split(r"[|\n]", "|".join(map(_cell_text, others[: limits.ANSWERS]))))
    file, answer = cell(columns.file), cell(columns.answer)
    return Row(line, file, answer, also) if (answer or also) and not is_header(cells) else None


def _cell_text(cell: str) -> str:
    """Return a cell without the ="…" that keeps a spreadsheet from reading it as a number."""
    text = cell.strip()[: limits.ANSWERS * limits.LETTERS]
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text
