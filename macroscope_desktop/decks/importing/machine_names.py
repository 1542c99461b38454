"""Recognises the names that cameras, scanners, messengers and drawing apps give their files."""

import re


def pattern(text: str) -> re.Pattern[str]:
    """Compile a verbose regular expression that ignores case."""
    return re.compile(text, re.IGNORECASE | re.VERBOSE)


# Whatever follows these is a date or an app's name.
_WHOLE_NAME = pattern(
    r"""(screen [\s_-]? (shot|capture) | bildschirm (foto|aufnahme) | scherm (afbeelding|opname)
       | capture [\s_-] d.?[ée]cran | captura [\s_-] de [\s_-] (pantalla|tela|ecrã) | schermata
       | skärmbild | zrzut \s ekranu | снимок \s экрана | скриншот | スクリーンショット
       | 스크린샷 | 截屏 | 屏幕截图
       | (whatsapp|chatgpt) [\s_-] (image|bild) | (imagen?|imagem) \s (de \s | do \s)? whatsapp
       | (photo|foto|scan|image) \s .* \d{4} .* \d [\s.] \d\d
       | (camscanner | adobe \s scan | genius \s scan | (office|microsoft) \s lens | swiftscan)
         (?![^\W\d_])
       | photo \s on \s \d | pasted [\s_-] image | gemini_generated | 微信图片 | kakaotalk
       | telegram-(cloud|peer)- | messenger_creation | line_album_ | rn_image_picker | 0-0\d-0\d-
       | scanned \s from \s | scannable \s doc | (?-i: tempImage) | adobe \s express
       | image \s from \s ios | untitled \s diagram | pasted \s graphic | paint \s 3d $
       | (new|neue|nouvelle|nuevo) \s (canvas|leinwand|toile|lienzo) (?![^\W\d_])
       | (nueva \s)? imagen \s de \s mapa \s de \s bits | (path|rect|g|text|use) \d{3,} $
       | (threema|wire|signal) [\s_-] \d{4} | (s?km|skmbt)_[a-z]?\d{3} | br[nw][0-9a-f]{6,12}_? \d
       | (cc[efi]|doc|epson|hpsc|scn|mx-\w+?) _? \d{3,}
       | (original_)? [0-9a-f]{8} (-[0-9a-f]{4}){3} - [0-9a-f]{12} | (?=[a-f]*\d) [0-9a-f]{16,}
       | \S* burst (\d{3} | _cover) | scan \s from \s a \s | image_picker | outlook-\w{8}$ | dall·e
       | vlcsnap | snapinsta | dji_fly | qq图片 | s__\d | mvc-\d | naps2 | b612_ ) .*"""
)
# An app's name and its stamp, "BeautyPlus_20240601_101500", or a random id, "GQx7Ab3WkAA9zKp".
_STAMPED = re.compile(
    r"""[A-Za-z]+ (?<=[a-z]) [A-Z][A-Za-z]+ [\s_-]* (\d{6,8} [_-]? \d{6} | \d{4}-\d\d-\d\d [\s_]) .*
    | [A-Za-z]+ [_-]? (1\d{12} | \d{8} _? \d{9}) \S* | [A-Za-z]*[a-zP]Scan [_-]? \d{3,}
    | (?=(.*[A-Za-z]\d+[A-Za-z]){2}) (?=(.*[a-z][A-Z]){2}) [\w-]{11,}""",
    re.VERBOSE,
)
_STOCK_WORD = r"""(img | image[ns]? | imagem | immagine | photo | foto | pic | picture | bild | pict
    | scan | download | unnamed | untitled | unbenannt | sans \s titre | sin \s título | clipboard
    | sans \s nom | sin \s nombre | ohne \s namen?
    | num[ée]risation | escaneo | escanear | digitalizaci[óo]n
    | fullsizerender | изображение | фото | mvimg | pxl | dsc[a-z]? | dcim | fb_img | lrm_export)"""
_DEVICE = r"""(received | snapchat | signal | viber_image | mmexport | inshot | pano | burst | vid
    | gopr | dji | win | wp | file | capture | camera | (?-i: [A-Z]{1,4} (?=[_-]?\d{4})))"""
# A camera's prefix and number, with any tags up to the first space.
CAMERA_PREFIX = pattern(
    rf"""^_? ( {_STOCK_WORD} ([\s_-]* [eo]? \d \S* | $) | {_DEVICE} [\s_-]* \d{{4}} \S*
             | _?mg_\d\S* | p\d{{7}} | (?-i: [0-9A-Z]{{3,4}} E?) \d{{4}} $
             | \d+ _? (img|portrait|[a-z]\d{{4}}) \S* | \d{{8}} [_-] \d{{6}} \S*
             | [\d_]{{15,}} _[no] $ )"""
)

# A name made of nothing but the following words and numbers says nothing about its picture.
_GENERIC_WORDS = pattern(
    r"""untitled | unnamed | unbenannt(e[rs]?)? | namenlos | titel | titre | t[íi]tulo | title
    | scan(s|ned|nen)? | (ein)?gescannt(e[rs]?)? | num[ée]ris(ation|ée?s?|er) | scanné
    | escane(o|ar|ad[oa]s?) | digitaliza(r|ci[óo]n|d[oa]) | (tap|clear|turbo|photo)scan(ner)?
    | scanbot | image[ns]? | img | photos? | fotos? | picture | bild | grafik | bitmap
    | drawing | zeichnung | dessin | dibujo | sketch(es|book|pad)? | skizze | croquis | esquisse
    | boceto | artwork | kunstwerk | illustration | ilustraci[óo]n | design | diseño | entwurf
    | project | projekt | projet | proyecto | artboard | zeichenfläche
    | whatsapp | threema | viber | skype | imessage | wechat | snapchat | instagram | facebook
    | procreate | ibispaint | krita | canva | picsart | photoroom | autodraw | excalidraw
    | photographie | fotograf(ie|ía) | scan(bild|snap) | hpqscan | pics? | graphic | jpe?g | png
    | snapseed | retrica | zwischenablage | portapapeles | tmp | temp | thumbnail | resized
    | penup | unknown | attachment | anhang | adjunto | téléchargement | descarga | herunterladen"""
)
# These are real things too, unless a number comes with them.
_GENERIC_WITH_NUMBER = pattern(
    r"""do[ck]ument([ose]|os)? | doc | page | seite | p[áa]gina | layer | ebene | calque | capa
    | canvas | lienzo | notes? | notiz(en)? | notas? | travail | trabajo | asset | element | recurso
    | fichier | datei | archivo | telegram | messenger | epson | xerox | ricoh | kyocera | hp
    | frame | group | aufnahme | capture | leinwand | toile | captura | file | raw | burst | dcim
    | presse | media | imag | snapshot | schnappschuss | instantané | cliché"""
)
_GENERIC_WITH_DATE = pattern(
    r"""signal | scanner | escáner | canon | brother | tux | paint | line | whiteboard | discord
    | selfie | portrait | panorama | collage | annotation | anmerkung | vflat | [ck]amera"""
)
# These say nothing beside a generic word: "Scan to PC", "Simple Scan", "FastFoto_0001_a".
_FILLERS = pattern(
    r"""new | neu(e[rs]?)? | nouve(au|l|lle) | nuev[oa] | my | mein | mon | mi | no | ohne | sans
    | sin | nom | name | nombre | from | von | vom | de | du | del | el | le | on | at | am | um
    | à | a | las? | pm | [bhptz] | of | œuvre | oeuvre | obra | arte | plan | mesa | wa | copy | to
    | pc | email | simple | fast | pro | desde | pasted | rendered | cached | motion | video | wx
    | microsoft | teams | slack | papiers | do[ck]ument(s|e|os) | asset"""
)
_MONTHS = pattern(
    r"""jan(uary?|v(ier)?)? | ene(ro)? | feb(ruary?|rero)? | f[ée]vr?(ier)? | m[aä]r(ch|z|s|zo)?
    | a[pbv]r(il)? | ma[iy]o? | jun(e|io?)? | juin | jul(y|io?)? | juil(let)? | aug(ust)? | ao[ûu]t
    | ago(sto)? | sept?(ember|i?embre)? | o[ck]t(ober|[ou]bre)? | nov(ember|i?embre)?
    | d[eéi][cz](ember|i?embre)?"""
)


def is_machine_name(name: str) -> bool:
    """Return whether the whole name, without its extension, was made up by a device or an app."""
    without_date = name.lstrip("0123456789_-. ")
    is_known = _WHOLE_NAME.fullmatch(name) or _WHOLE_NAME.fullmatch(without_date)
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)  # "ScanImage003"
    return bool(is_known or _STAMPED.fullmatch(name)) or _is_generic(name) or _is_generic(words)


def _is_generic(name: str) -> bool:
    """Return whether it has only words such as "untitled" and "scan", fillers, and numbers."""
    generic = [_GENERIC_WORDS]
    if re.search(r"\d", name):
        generic.append(_GENERIC_WITH_NUMBER)
    if re.search(r"(19|20)\d\d|\d{6}", name):
        generic += [_GENERIC_WITH_DATE, _MONTHS]
    words = re.findall(r"[^\W\d_]+", name)
    others = [word for word in words if not any(each.fullmatch(word) for each in generic)]
    return len(others) < len(words) and all(map(_FILLERS.fullmatch, others))
