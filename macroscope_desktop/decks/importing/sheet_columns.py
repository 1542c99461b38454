"""Works out which columns of a sheet hold the files and the answers."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from macroscope_desktop.decks.importing.suffixes import SUFFIXES
from macroscope_desktop.decks.manifest import clean_text
from macroscope_desktop.decks.matching.spelling import fold, joined
from macroscope_desktop.words import Refusal, listed, tr

Rows = list[list[str]]

# Headings in our four languages, folded and without spaces. As one word among several, the
# earlier role wins.
_HEADINGS = {
    "other": (
        "date datetaken taken created modified time year note notes comment comments remarks place"
        " location size id no nr number rating tags album category photographer datum aufnahmedatum"
        " zeit jahr notiz notizen bemerkung bemerkungen anmerkung anmerkungen kommentar ort grosse"
        " nummer kategorie heure annee remarque remarques commentaire commentaires lieu taille"
        " numero categorie fecha hora ano nota notas comentario comentarios observaciones lugar"
        " tamano categoria wrong incorrect not falsch falsche fausse mauvaise incorrecta hint"
        " hinweis indice pista"
    ),
    "also": (
        "also othername othernames otheranswer otheranswers moreanswers alt alternative"
        " alternatives alternate synonym synonyms alias aliases aka accepted nickname nicknames or"
        " auch alternativen synonyme weitere andere spitzname oder aussi autre autres synonymes"
        " variante variantes surnom ou tambien otra otras otro otros alternativa alternativas"
        " sinonimo sinonimos apodo"
    ),
    "answer": "answer solution antwort losung reponse respuesta solucion",
    "answers": "answers solutions antworten losungen reponses respuestas soluciones",
    "name": (
        "name names title label word subject what who whatisit namen titel wort begriff"
        " bezeichnung motiv was wer nom noms prenom vorname titre mot sujet quoi qui nombre nombres"
        " titulo palabra que quien"
    ),
    "caption": "caption description beschreibung bildunterschrift legende descripcion leyenda",
    "file": (
        "file files filename picture image photo path sourcefile imagefile imagename photoname"
        " datei dateiname bild foto fichier nomdufichier nomdefichier archivo nombredearchivo"
        " nombredelarchivo fichero imagen"
    ),
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split()}
_DATE = re.compile(r"\d{1,4}([./:-])\d\d?\1\d{1,4}(?!\d)|\d\d?\.?[ -]\w{3,10}\.?[ -]\d{4}(?!\d)")


class Columns(NamedTuple):
    """The places of the columns that are read, and of the first row to read."""

    first_row: int
    file: int
    answer: int
    also: set[int]
    is_list: bool = False  # its heading is "answers", so a comma there parts two of them


def are_headings(cells: list[str]) -> bool:
    """Return whether a row has known headings for both the file and its answer."""
    roles = set(map(_role, cells))
    return "file" in roles and not roles <= {"file", "other", None}


def layout(
    tables: Mapping[str, list[tuple[int, list[str]]]], find: Callable[[str], object], is_meant: bool
) -> tuple[str, Columns]:
    """Return the delimiter and the columns, given the sheet's start as each delimiter cuts it."""

    def fit(cell: str) -> int:
        return 2 * cell.lower().endswith(SUFFIXES) + bool(find(cell))

    scores: Counter[tuple[str, int]] = Counter()
    for mark, lines in tables.items():
        for cells in (cells for _, cells in lines if len(cells) > 1):
            for at, cell in enumerate(cells):
                scores[mark, at] += fit(cell) + 2 * (_role(cell) == "file")
    if not scores.total():
        raise _needs_headings()
    (mark, file), _ = scores.most_common(1)[0]
    rows = [cells + [""] * (99 - len(cells)) for _, cells in tables[mark]]
    if known := [at for at, cells in enumerate(rows) if are_headings(cells)]:
        return mark, _headed(rows, known[0], file, is_meant)
    first = next((at for at, cells in enumerate(rows) if fit(cells[file])), len(rows))
    above = [at for at in range(first) if any(rows[at])]
    if above and sum(map(bool, rows[above[-1]])) > 1:
        return mark, _headed(rows, above[-1], file, is_meant)
    if not is_meant:
        raise _needs_headings()
    return mark, _unheaded(rows, first, file)


def _role(heading: str) -> str | None:
    """Return what a column holds, going by its whole heading, or None if that is unknown."""
    return _ROLES.get(joined(_folded(heading)))


def _likely_role(heading: str) -> str | None:
    """Return what a column holds, also going by single words: "Date added", "Pet name"."""
    roles = {_ROLES.get(word) for word in _folded(heading).split()}
    return _role(heading) or next((role for role in _HEADINGS if role in roles), None)


def _folded(heading: str) -> str:
    """Return a heading without case, accents, punctuation, a number or a remark in brackets."""
    return fold(re.sub(r"\(.*\)|\d", "", heading[:50])).strip()


def _dates(rows: Rows) -> set[int]:
    """Return the places of the columns that have a date in any row."""
    return {at for row in rows for at, cell in enumerate(row) if _DATE.match(cell)}


def _headed(rows: Rows, place: int, file: int, is_meant: bool) -> Columns:
    """Choose the columns by the headings in one row, and refuse if that would be a guess."""
    headings, dates = rows[place], _dates(rows[place + 1 :])
    roles = {at: _likely_role(cell) for at, cell in enumerate(headings) if cell}
    roles |= {at: "other" for at in dates if not roles.get(at)} | {file: "file"}
    for wanted in (("answer", "answers"), ("name",), ("caption",), (None,) * is_meant):
        places = [at for at, role in roles.items() if role in wanted]
        if places := [at for at in places if _role(headings[at])] or places:
            break
    else:
        raise _needs_headings()
    if "answer" not in wanted and len({_folded(headings[at]) for at in places}) > 1:
        raise _unclear([headings[at] for at in places])
    also = {*places, *(at for at, role in roles.items() if role == "also")}
    for at in range(len(headings)):  # a list may run on into columns with no heading
        if at - 1 in also and at not in roles:
            also.add(at)
    return Columns(place + 1, file, places[0], also - {places[0]}, roles[places[0]] == "answers")


def _unheaded(rows: Rows, first: int, file: int) -> Columns:
    """Take the columns beside the files' for answers, but not those of dates or numbers."""
    skipped = _dates(rows[first:]) | {file}
    cells = [(at, cell) for row in rows[first:] for at, cell in enumerate(row) if at not in skipped]
    worded = {at for at, cell in cells if re.search(r"[^\d.,\s]", cell)}
    if not (places := worded or {at for at, cell in cells if cell}):
        raise _needs_headings()
    return Columns(first, file, min(places), set(range(min(places) + 1, 99)) - skipped)


def _unclear(headings: list[str]) -> Refusal:
    """Return the refusal for a sheet in which any of these columns may have the answers."""
    return Refusal(
        tr(
            "It is unclear which column has the answers: {columns}. Give one the heading “answer”.",
            columns=listed([clean_text(heading) for heading in headings[:5]]),
        )
    )


def _needs_headings() -> Refusal:
    """Return the refusal for a sheet with no column of answers."""
    return Refusal(tr("The sheet needs a row with the headings “file” and “answer”."))
