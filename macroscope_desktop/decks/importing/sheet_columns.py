"""Works out which columns of answers.csv hold the files and the answers."""

import re
from typing import NamedTuple

from macroscope_desktop.decks.importing.suffixes import SUFFIXES
from macroscope_desktop.decks.manifest import clean_text
from macroscope_desktop.decks.matching.spelling import fold, joined
from macroscope_desktop.words import Refusal, listed, tr

Rows = list[list[str]]

# Headings in our four languages, folded and without spaces.
_HEADINGS = {
    "file": (
        "file files filename picture image photo path sourcefile imagefile imagename photoname"
        " datei dateiname bild foto fichier nomdufichier nomdefichier archivo nombredearchivo"
        " nombredelarchivo fichero imagen"
    ),
    "answer": "answer answers solution antwort antworten losung reponse respuesta solucion",
    "name": (
        "name names title label word subject what who whatisit titel wort begriff bezeichnung"
        " motiv was wer nom prenom vorname titre mot sujet quoi qui nombre titulo palabra que quien"
    ),
    "caption": "caption description beschreibung bildunterschrift legende descripcion leyenda",
    "also": "also othernames alternatives synonyms auch aussi tambien",
    "other": (
        "date datetaken taken created modified time year note notes comment comments remarks place"
        " location size id no nr number rating tags album category photographer datum aufnahmedatum"
        " zeit jahr notiz notizen bemerkung bemerkungen anmerkung anmerkungen kommentar ort grosse"
        " nummer kategorie heure annee remarque remarques commentaire commentaires lieu taille"
        " numero categorie fecha hora ano nota notas comentario comentarios observaciones lugar"
        " tamano categoria"
    ),
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split()}
_DATE = re.compile(r"\s*(\d{1,4}([./:-])\d\d?\2\d{1,4}|\d\d?\.?[ -]\w{3,10}\.?[ -]\d{4})(?!\d)")


class Columns(NamedTuple):
    """The places of the columns that are read. The defaults are for a sheet without headings."""

    file: int = 0
    answer: int = 1
    also: int | None = 2
    end: int | None = None  # where `also` ends: it takes the unheaded columns that follow it


def is_header(cells: list[str]) -> bool:
    """Return whether a row has headings for both the file and its answer."""
    roles = set(map(_role, cells))
    return "file" in roles and not roles.isdisjoint(("answer", "name", "caption"))


def columns_by_headings(rows: Rows) -> tuple[Columns, int] | None:
    """Find a row of known headings, and return its columns and the index of the next row."""
    for at, cells in enumerate(rows):
        if is_header(cells):
            roles = list(map(_role, cells))
            files = [place for place, role in enumerate(roles) if role == "file"]
            named = _file_column(rows[at + 1 :])
            is_plausible = (
                named is not None and named < len(roles) and roles[named] in ("file", "name")
            )
            file = named if named is not None and is_plausible else files[0]
            return _headed(cells, file, rows[at + 1 :]), at + 1
    return None


def columns_by_content(rows: Rows) -> tuple[Columns, int] | None:
    """Find the first row that names a file, and return the columns and that row's index."""
    for at, cells in enumerate(rows):
        if len(cells) < 2 or (file := _file_column([cells])) is None:
            continue
        above = next((row for row in reversed(rows[:at]) if "".join(row).strip()), [])
        if sum(bool(cell.strip()) for cell in above) > 1:
            return _headed(above, file, rows[at:]), at
        if file == 0:
            return _unheaded(rows[at:]), at
    return None


def _role(heading: str) -> str | None:
    """Return what a column holds, going by its whole heading, or None if that is unknown."""
    return _ROLES.get(joined(_folded(heading)))


def _likely_role(heading: str) -> str | None:
    """Return what a column holds, also going by single words: "Date added", "Pet name"."""
    roles = {_ROLES.get(word) for word in _folded(heading).split()}
    partial = (role for role in ("other", "also", "answer", "name", "caption") if role in roles)
    return _role(heading) or next(partial, None)


def _folded(heading: str) -> str:
    """Return a heading without case, accents, punctuation or a remark in brackets."""
    return fold(re.sub(r"\(.*\)", "", heading[:50]))


def _date_columns(rows: Rows) -> set[int]:
    """Return the places of the columns that have a date in any row."""
    return {at for row in rows for at, cell in enumerate(row) if _DATE.match(cell)}


def _file_column(rows: Rows) -> int | None:
    """Return the place of the first cell that is a picture's file name."""
    cells = (each for row in rows for each in enumerate(row))
    return next((at for at, cell in cells if cell.strip().lower().endswith(SUFFIXES)), None)


def _headed(headings: list[str], file: int, rows: Rows) -> Columns:
    """Choose the answer's column by its heading, and refuse if that would be a guess."""
    roles = {at: _likely_role(cell) for at, cell in enumerate(headings) if cell.strip()}
    roles |= {at: "other" for at in _date_columns(rows) if not roles.get(at)} | {file: "file"}
    also = next((at for at, role in roles.items() if role == "also"), None)
    end = next((at for at, cell in enumerate(headings) if cell.strip() and at > (also or 0)), None)
    for wanted in ("answer", "name", "caption", None):
        places = [at for at, role in roles.items() if role == wanted]
        places = [at for at in places if _role(headings[at])] or places
        if len(places) == 1 or (places and wanted == "answer"):
            return Columns(file, places[0], also, end)
        if places:
            names = listed([clean_text(headings[at]) for at in places[:5]])
            raise Refusal(
                tr(
                    "It is unclear which column has the answers: {columns}. "
                    "Give one the heading “answer”.",
                    columns=names,
                )
            )
    raise _needs_headings()


def _unheaded(rows: Rows) -> Columns:
    """Return the usual order of columns, up to any column of dates."""
    dates = _date_columns(rows) - {0}
    if 1 in dates:
        raise _needs_headings()
    return Columns(end=min(dates, default=None))


def _needs_headings() -> Refusal:
    """Return the refusal for a sheet with no column of answers."""
    return Refusal(tr("The sheet needs a row with the headings “file” and “answer”."))
