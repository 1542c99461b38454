"""The answer in a file's name."""

import re
from urllib.parse import unquote

from macroscope_desktop.decks.importing import SUFFIXES
from macroscope_desktop.decks.manifest import clean_answers, one_line


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.VERBOSE)


_EXTENSION = _pattern(rf"(\.[a-z][a-z0-9]{{1,3}} | {'|'.join(map(re.escape, SUFFIXES))}) $")
_COPY = r"(copy|kopie|copie|copia|cópia|kopia|kopi|копия|копія|副本|コピー|복사본)"
_EDIT = r"(edited|bearbeitet|modifié|editado|scaled|cropped|removebg-preview)"
# What file managers, browsers and editors add.
_ADDITIONS = _pattern(
    rf"""^{_COPY} \s (\(\d+\)\s)? (of|von|de|di|van) \s
    | ( \s* [(\[（] \s* (\d+ | {_EDIT} | (\w+\s)? {_COPY} (\s\d+)?) \s* [)\]）]
      | ([\s_–—-]+ | の) {_COPY} (\s?\d+)?
      | [_-] {_EDIT} | [_-] \d{{2,4}} x \d{{2,4}} | @\dx | ~\d+ ) $"""
)
# Whatever follows these is a date or an app's name.
_MACHINE_MADE = _pattern(
    r"""(screen [\s_-]? (shot|capture) | bildschirm (foto|aufnahme) | scherm (afbeelding|opname)
       | capture \s d.écran | captura \s de \s (pantalla|tela|ecrã) | schermata | skärmbild
       | zrzut \s ekranu | снимок \s экрана | скриншот | スクリーンショット
       | 스크린샷 | 截屏 | 屏幕截图
       | (whatsapp|chatgpt) [\s_-] (image|bild) | (imagen?|imagem) \s (de|do) \s whatsapp
       | (photo|foto|scan|image) \s .* \d{4} .* \d [\s.] \d\d
       | (camscanner | adobe \s scan | genius \s scan | (office|microsoft) \s lens | swiftscan
          | scanned [\s_-]? (document|image) | gescanntes \s dokument | document \s numérisé
          | documento \s escaneado) (?![^\W\d_])
       | photo \s on \s \d | pasted [\s_-] image | gemini_generated | 微信图片 | kakaotalk
       | [0-9a-f]{8} (-[0-9a-f]{4}){3} - [0-9a-f]{12} | (?=[a-f]*\d) [0-9a-f]{16,} ) .*"""
)
_STOCK_WORD = r"""(img | image[ns]? | imagem | immagine | photo | foto | pic | picture | bild | pict
    | scan | download | unnamed | untitled | unbenannt | sans \s titre | sin \s título | clipboard
    | fullsizerender | изображение | фото | mvimg | pxl | dsc[a-z]? | dcim | fb_img | lrm_export)"""
_DEVICE = r"""(received | snapchat | signal | viber_image | mmexport | inshot | pano | burst | vid
    | gopr | dji | win | wp | file | capture | camera | (?-i: [A-Z]{1,4} (?=[_-]?\d{4})))"""
# A camera's prefix and number, with any tags up to the first space.
_CAMERA = _pattern(
    rf"""^_? ( {_STOCK_WORD} ([\s_-]* e? \d \S* | $) | {_DEVICE} [\s_-]* \d{{4}} \S*
             | _?mg_\d\S* | p\d{{7}} | (?-i: [0-9A-Z]{{4}}) \d{{4}} $
             | \d+ _? (img|portrait|[a-z]\d{{4}}) \S* | \d{{8}} [_-] \d{{6}} \S*
             | [\d_]{{15,}} _[no] $ )"""
)
_STAMP = _pattern(
    r"""(?<!\d) (\d{4} [._-] \d\d [._-] \d\d | \d\d? [.-] \d\d? [.-] \d{4} | \d{6,}) (?!\d)
        ([\s_T-]+ (at\s)? \d\d? ([.:_-]? \d\d [.:_-]? \d\d | [.:h] \d\d)
         (\s?[ap]m\b)?)?"""
)
# "7 dwarfs", "Apollo 11" and "R2-D2" keep their numbers.
_COUNTER = _pattern(
    r"""^ ( 0\d+ [\s_.)-]* | \(?\d+ \s* [_.)-] [\s_-]* (?!\d) )
    | ( [\s_-]* (?<!\d) 0\d+ | [_#-] \d+ | \s \d | (?<=[^\W\d_]{3}) \d\d? ) $"""
)


def stem(name: str) -> str:
    """Without its extension, nor a second one such as Windows hides."""
    name = _EXTENSION.sub("", name)
    return name.rpartition(".")[0] if name.lower().endswith(SUFFIXES) else name


def answers_in(name: str) -> tuple[str, ...]:
    """One answer, or none for a name that a camera gave."""
    text = _without_additions(one_line(stem(unquote(name[-300:]))))
    if _MACHINE_MADE.fullmatch(text):
        return ()
    text = _STAMP.sub(" ", _CAMERA.sub("", text)).strip(" _-")
    text = _without_additions(_COUNTER.sub("", text))
    words = re.sub(r"[_+\s-]+", " ", text).lstrip(" .,–—").rstrip(" ,–—")
    is_worded = any(letter.isalpha() or letter > "\u2600" for letter in words)
    return clean_answers([words]) if is_worded and not _CAMERA.fullmatch(words) else ()


def _without_additions(text: str) -> str:
    while (shorter := _ADDITIONS.sub("", text)) != text:
        text = shorter
    return text
