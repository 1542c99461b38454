"""Text in an unnamed code page, as old zip tools and spreadsheets write it.

A name is too short for a statistical detector. Instead each code page's reading is scored by how
much it looks like words of a language that uses that page.
"""

import locale
import re
import unicodedata
from collections.abc import Sequence

# Each language's frequent letters beyond ASCII, then its rarer ones.
_WESTERN = (
    ("äöüß", "é"),
    ("éèàêçœîï", "âëôùû"),
    ("áéíóúñ", "ü"),
    ("ãáçéíó", "âàêôõú"),
    ("àèé", "ìòù"),
    ("åæøäö", "é"),
    ("’", "é"),
)
_CENTRAL = (("ąćęłńóśż", "ź"), ("áčéěířšůýž", "ďňťúľô"), ("áéíóöőü", "úű"), ("ăşţ", "âî"))
_TURKISH = (("çğıöşü", "â"),)
_CYRILLIC = (("оеаинтсрвлкмдпуяыбгзчьшжі", "йхюцщэфёъїєґ"),)
_GREEK = (("αοιετσνηυρπκμλςάέίόγδ", "ωχθφβξζψήύώϊ"),)
_HEBREW = (("יוהלארתבמשנםעכדחפ", "קןגסצטזךףץ"),)
_ARABIC = (("اليمونرتبةعدسفهكقح", "أجشطصخإىزثذضغئءظآؤ"),)
_THAI = (("านรอกเงมยลวดทสตะปบคแพหชขีิัู่้ไ", "จโใึืุ็์ำผถฟซธศณภญฉษฝฮ"),)
_FREQUENT_HANGUL = (
    "가각간갈감강개거건검게겨경계고곰공과관교구국귀그금기길김꽃끼나날남내너네노녹놀농눈늘늑니다단달닭"
    "당대도독돌동돼두드들등디딸라람랑래러레로루르리린림마만말머메면명모목무문물미바박반발밤방배백버벌"
    "베별병보복본봄부북분불비빵사산상새색생서선성세소손송수숭쉬스슴시식신아악안야양어얼엄에여연염영오"
    "옷와요용우운원위유으은을음의이인일자작장재저전정제조족종주중지진집차창책천체초축치친침카커컵케코"
    "콩크키타탕태터테토트티파판펭포풍프피하학한할함해행호화회"
)

# The usual page comes first, and an earlier one wins a tie.
DOS = ("cp437", "cp850", "cp1252", "cp866", "cp852", "cp857", "cp737", "cp862", "cp720", "cp1251")
WINDOWS = (
    "cp1252",
    "mac-roman",
    "cp850",
    "cp1251",
    "cp1250",
    "cp1254",
    "cp1253",
    "cp1255",
    "cp1256",
)
_ASIAN = ("cp932", "gbk", "cp950", "cp949", "cp874")

_LATIN_PAGES = {
    **dict.fromkeys(("cp437", "cp850", "cp1252", "mac-roman"), _WESTERN),
    **dict.fromkeys(("cp852", "cp1250"), _CENTRAL),
    **dict.fromkeys(("cp857", "cp1254"), _TURKISH),
}
_OTHER_PAGES = {
    **dict.fromkeys(("cp866", "cp1251"), _CYRILLIC),
    **dict.fromkeys(("cp737", "cp1253"), _GREEK),
    **dict.fromkeys(("cp862", "cp1255"), _HEBREW),
    **dict.fromkeys(("cp720", "cp1256"), _ARABIC),
    "cp874": _THAI,
}
# The two-byte codes of the characters in everyday use.
_EVERYDAY = {
    "cp932": (0x8140, 0x9872),
    "gbk": (0xB0A1, 0xD7F9),
    "cp950": (0xA440, 0xC67E),
    "cp949": (0xB0A1, 0xC8FE),
}
_PUNCTUATION = "‘“”„«»–—…°\u00a0"
_WORD = re.compile(rf"[^\x00-\x40\x5b-\x60\x7b-\x7f{_PUNCTUATION}]+")
_SAMPLE_BYTES = 8000
_HEAD_START = 0.25  # for the usual page


def decode_all(texts: Sequence[bytes], pages: Sequence[str] = DOS) -> list[str]:
    """Decode each text as UTF-8 if it is that, and the rest in the page that suits them best."""
    readings = [_as_utf8(text) for text in texts]
    odd = [text for text, reading in zip(texts, readings, strict=True) if reading is None]
    page = _likeliest(odd, pages) if odd else "utf-8"
    pairs = zip(texts, readings, strict=True)
    return [reading or text.decode(page, "replace") for text, reading in pairs]


def _as_utf8(text: bytes) -> str | None:
    """Decode the text as UTF-8, or return None if it is not that."""
    try:
        reading = text.decode()
    except UnicodeDecodeError:
        return None
    # A few Cyrillic letters can pass for a character from one of Unicode's empty planes.
    return None if re.search("[\U00040000-\U000dffff]", reading) else reading


def _likeliest(texts: list[bytes], pages: Sequence[str]) -> str:
    """Return the code page in which the texts look most like words."""
    sample = b"\n".join(texts)[:_SAMPLE_BYTES]
    own = locale.getencoding().lower().replace("cp936", "gbk")

    def merit(page: str) -> float:
        return _score(sample, page) + _HEAD_START * (page == pages[0]) + 0.02 * (page == own)

    return max((*pages, *_ASIAN), key=merit)


def _score(sample: bytes, page: str) -> float:
    """Rate from -1 to 1 how plausible the characters beyond ASCII are in this code page."""
    words = [word for word in _WORD.findall(sample.decode(page, "replace")) if not word.isascii()]
    letters = sum(not letter.isascii() for word in words for letter in word)
    if not letters:
        return 0.5  # nothing but punctuation
    if page in _EVERYDAY:
        return sum(_asian_score(word, page) for word in words) / letters
    latin = page in _LATIN_PAGES
    languages = _LATIN_PAGES[page] if latin else _OTHER_PAGES[page]
    scores = [[_word_score(word, *known, latin) for word in words] for known in languages]
    in_one_language, in_several = max(map(sum, scores)), sum(map(max, zip(*scores, strict=True)))
    return (in_one_language + 3 * in_several) / 4 / letters - 0.08 * (
        page == "cp874"
    )  # much Chinese would pass for Thai


def _word_score(word: str, frequent: str, rare: str, latin: bool) -> float:
    """Rate a word by how common its letters are in one language, and by its use of capitals."""
    letters = [letter.lower() for letter in word if not letter.isascii()]
    score = sum(1 if one in frequent else 0.6 if one in rare else -1 for one in letters)
    plain = len(word) - len(letters)
    if (latin and not plain and len(word) > 1) or (plain and not latin):
        score -= len(letters)
    if word[1:] != word[1:].lower() or word[0] == "ß":
        score -= len(letters) * (0.2 if word.isupper() else 0.8)
    return score if latin else 0.97 * score - 0.3 * (len(word) < 3)


def _asian_score(word: str, page: str) -> float:
    """Rate a word in a two-byte code page.

    One character among Latin letters is more likely an accented letter and its neighbour.
    """
    letters = [letter for letter in word if not letter.isascii()]
    score = sum(_character_score(letter, page) for letter in letters)
    return score - 0.6 * (len(letters) < len(word))


def _character_score(letter: str, page: str) -> float:
    """Rate a character of a two-byte code page by how common it is."""
    code = int.from_bytes(letter.encode(page, "replace"))
    first, last = _EVERYDAY[page]
    if not first <= code <= last or (page in ("gbk", "cp949") and code & 0xFF < 0xA1):
        return 0.2 if code > 0xFF and letter.isalpha() else -1
    if page == "cp949":
        return 0.96 if letter in _FREQUENT_HANGUL else 0.6
    if page == "cp932" and "KANA" in unicodedata.name(letter, "").replace("GANA", "KANA"):
        return 0.96
    return 0.9 if letter.isalpha() else 0.3
