"""The grammar of each language, in folded text: "it's" is "it s", and "könnte" is "konnte"."""

import re
from functools import partial

from macroscope_desktop.decks.matching.british import AMERICAN_SPELLINGS
from macroscope_desktop.decks.matching.grammar import Grammar, pairs

# The ends of English verbs that take -ing as they are: "jump", "play", "eat", "open". "Hoping" is
# no form of "hop".
_UNCHANGED_STEM = (
    r"[aeiouy]\w*[^aeiou]{2}|[aeiou][wxy]|[aeiou]{2}[^aeiou]|[aeiouy][^aeiou]+[aeiou][^aeiou]|ski"
)


_whole_words = partial(pairs, pattern="^{}")


ENGLISH = Grammar(
    code="en",
    conjunction="and",
    articles="an?|the|teh|some|my|your|his|her|its|our|their",
    lead_ins=(
        "to|s?he(?: s| is)|maybe|perhaps|probably|definitely|surely|just"
        "|oh|ooh|ah|um+|uh|er|hm+|ok|okay"
        "|(?:my (?:guess|answer)|the answer) is|(?:how|what) about"
        "|i(?: d| ll| would| will)? (?:think|guess|bet|believe|reckon|know|say|see)(?: that)?"
        "|(?:i m|im|i am) (?:guessing|thinking|(?:pretty )?sure)"
        "|(?:it|that|this|they|those|these|there)(?: s|s| is| re|re| are)"
        "|(?:is|isn t|isnt|are) (?:it|that|this|they|those|these)"
        "|(?:could|might|can|would) (?:it|that|this) be"
        "|(?:(?:it|that|this|they) )?(?:(?:must|might|could|may|has to|got to) be|looks? like)"
    ),
    counts="one|two|three|pair of|(?:picture|drawing|photo) of(?: an?| the)?",
    numbers="two three four five six seven eight nine ten eleven twelve",
    tails="i think|i guess|maybe|perhaps|please|right|isn t it|of course",
    plural_rules=(
        ("(?<!s)", "s"),
        ("(?<=[sxzo])|(?<=[cs]h)", "es"),
        ("(?<=bus)", "ses"),
        ("(?<![aeou])y", "ies"),
        ("(chill?i)", r"\1es"),
        ("(l|ea|oa|ar|ie|oo|i)fe?", r"\1ves"),
        ("man", "men"),
        ("([ml])ouse", r"\1ice"),
        ("foot", "feet"),
        ("tooth", "teeth"),
        ("goose", "geese"),
        ("child", "children"),
        ("person", "people"),
        ("ox", "oxen"),
        ("die", "dice"),
        ("penny", "pence"),
        ("(?<=...)us", "i"),
        ("ium", "ia"),
        ("(?<=...)a", "ae"),
        ("(?<=..)[ei]x", "ices"),
        ("(?<=..)sis", "ses"),
        ("eau", "eaux"),
    ),
    sounds=(
        ("ph", "f"),
        ("^kn", "n"),
        ("^wr|rh", "r"),
        ("wh", "w"),
        ("mb$", "m"),
        ("o(?=n[ke])", "u"),
        ("ight", "ite"),
        ("t?ch", "C"),
        ("s?c(?=[eiy])|z", "s"),
        ("qu", "kw"),
        ("c|q", "k"),
        ("x", "ks"),
        ("d?g(?=[ei])", "j"),
        ("e[ae](?!r)", "E"),
        ("ie$|ey$", "i"),
        ("y", "i"),
        ("oo|ew|ue$", "u"),
        ("a[uw]r?", "or"),
        ("ai(.)$", r"a\1e"),
        ("oa(.)$", r"o\1e"),
        ("(?<=[^aeiou])(?:le|[aeiou]l)$", "l"),
        ("(?<=.[^aeiou])[aeiou]r$", "r"),
    ),
    false_plurals=(
        "glass/glasses short/shorts spectacle/spectacles tight/tights new/news good/goods"
        " boxer/boxers trunk/trunks mar/mars"
    ),
    verb_rules=(
        (f"({_UNCHANGED_STEM})(?:ing|ed)", r"\1"),
        (r"(go|do|ee|[^aeiou]{2}y)ing", r"\1"),
        (r"([aeiouy]\w*[^aeiowxy])(?:ing|ed)", r"\1e"),
        (r"(?<![aeiou])([aeiou])([^aeiou])\2(?:ing|ed)", r"\1\2"),
        (r"^([dlt])ying", r"\1ie"),
        (r"(\w[^aeiou])ie[ds]", r"\1y"),
        (r"(\w\w[^s])s", r"\1"),
        ("(sh|ch|ss|x)es", r"\1"),
        *_whole_words(
            "ran/run swam/swim sang/sing drank/drink ate/eat sat/sit slept/sleep flew/fly"
        ),
    ),
    false_verbs=(
        "bedding bowling boxing dressing evening fencing fishing herring icing lighting stocking"
        " training wedding bunting ceiling tired"
    ),
    adjective_rules=(
        (r"(\w{3})e(?:r|st)", r"\1"),
        (r"(\w{3}e)(?:r|st)", r"\1"),
        (r"(\w)\1e(?:r|st)", r"\1"),
        ("ie(?:r|st)", "y"),
    ),
    abbreviations=pairs(
        "st/saint st/street mt/mount mt/mountain mtn/mountain ft/fort dr/doctor dr/drive mr/mister"
        " mrs/missus ms/miss prof/professor capt/captain sgt/sergeant lt/lieutenant rev/reverend"
        " jr/junior sr/senior rd/road ave/avenue blvd/boulevard ln/lane sq/square natl/national"
        " xmas/christmas bday/birthday tv/television bbq/barbecue vs/versus dino/dinosaur"
    ),
    junk_count=100,
    regional_spellings=AMERICAN_SPELLINGS,
)

# Few nouns take -er, and "Fischer" is no plural of "Fisch".
_TAKES_ER = (
    "ei|kind|rind|bild|schild|kleid|lied|glied|feld|brett|nest|licht|gesicht|geist|gespenst|ski"
    "|haus|kraut|maul|buch|tuch|huhn|wurm|blatt|rad|bad|band|land|rand|mann|wald|glas|gras|dach"
    "|fach|fass|kalb|lamm|tal|dorf|holz|horn|korn|loch|schloss|wort|volk|gott|mund|schwert|strauch"
)

GERMAN = Grammar(
    code="de",
    conjunction="und",
    articles="der|die|das|den|dem|des|(?:[mds]?ein|ihr|unser|euer|eur)(?:e[mnrs]?)?|ne|nen|n",
    lead_ins=(
        "er|sie|beim|es|dies|dass|ist|sind|doch|wohl|ja|also"
        "|vielleicht|bestimmt|sicher|wahrscheinlich|eindeutig|etwa|ahm?|aehm?|hm+|oh"
        "|ich (?:glaube?|denke?|meine|sage?|rate|tippe(?: auf)?|wette|weiss|sehe|vermute)(?: mal)?"
        "|ich (?:wurde|wuerde) sagen|konnte|koennte|kann|muss|ists|ist s"
        "|sieht(?: das| es)?(?: aus wie| wie)|wie (?:ware|waere) es mit|mein tipp"
    ),
    counts="zwei|drei|paar",
    numbers="zwei drei vier funf sechs sieben acht neun zehn elf zwolf",
    tails="oder|sein|ist|sind|aus|glaube? ich|denke? ich|vielleicht|bitte",
    plural_rules=(
        ("(?<!e)", "e"),
        ("(?<!e)", "en"),
        ("(?<=e)|(?<=e[lr])", "n"),
        ("(?<![sxz])", "s"),
        ("(?<=in)", "nen"),
        ("(?<=[iu]s)", "se"),
        (f"({_TAKES_ER})", r"\1er"),
        ("(?<=...)(?:us|um|a|o)", "en"),
        ("kaktus", "kakteen"),
        ("atlas", "atlanten"),
        ("saal", "sale"),
        ("(?<=..(?:te|ne|ge|he|de))s", ""),  # an adjective: "belegtes Brot", "belegte Brote"
    ),
    sounds=(
        ("(?<=[aou])e", ""),
        ("ph|pf|v", "f"),
        ("chs|x", "ks"),
        ("qu", "kw"),
        ("ck|c(?!h)", "k"),
        ("t[sz]", "z"),
        ("(?<=[aeiougt])h", ""),
        ("ie|y", "i"),
        ("ai", "ei"),
        ("oi", "eu"),
        ("^sch(?=[pt])", "s"),
        ("dt?$", "t"),
        ("b$", "p"),
        ("g$", "k"),
    ),
    false_plurals=(
        "ei/eis mai/mais reis/reise schal/schale schal/schalen kohl/kohle kuche/kuchen bus/busen"
        " kueche/kuechen pol/polen rat/rate schrank/schranke schrank/schranken"
        " reis/reisen wein/weinen eis/eisen"
    ),
    verb_rules=(
        (r"(\w{3}[^e])(?:t|et|end)", r"\1en"),
        (r"(\w{3}e[lr])(?:t|nd)", r"\1n"),
        (r"^ge(\w{3,}?)(?:e?t|en)", r"\1en"),
        *_whole_words("isst/essen frisst/fressen liest/lesen wirft/werfen malt/malen baut/bauen"),
    ),
    false_verbs="braut brauen gesicht gewicht gericht gewehr schrift kraft fracht pracht nacht",
    adjective_rules=((r"(\w{3})e[mnrs]?", r"\1"),),
    abbreviations=pairs(
        "st/sankt hl/heilige dr/doktor prof/professor hr/herr fr/frau str/strasse gr/grosse"
        " kl/kleine nr/nummer bhf/bahnhof hbf/hauptbahnhof lkw/lastwagen"
        " lkw/lastkraftwagen kita/kindertagesstatte dino/dinosaurier lok/lokomotive"
    ),
    regional_spellings=((r"(?<=\w{3})str\b", "strasse"),),
    diminutives=(("chen|lein", ""), ("chen|lein", "e"), ("chen|lein", "en")),
    plural_letters=("s", "n"),
    umlauts=True,
    junk_count=0,  # its list did not count nouns
)

FRENCH = Grammar(
    code="fr",
    conjunction="et",
    articles="le|la|les|l|un|une|des|du|de|d|[mts](?:on|a|es)|[nv]otre|[nv]os|leurs?",
    lead_ins=(
        "il|elle|en train|ce|c|ca|cela|ceci|cest|est|sont|serait|que|qu|voila|voici"
        "|peut etre|surement|sans doute|euh|hm+|oh|ah|ben|alors|il y a"
        "|je (?:pense(?: a)?|crois|dirais|dis|sais|vois|parie|suppose)|a mon avis"
        "|on dirait|doit etre|pourrait etre|ressemble a"
    ),
    counts="deux|trois|paire de?",
    numbers="deux trois quatre cinq six sept huit neuf dix onze douze",
    tails="je crois|je pense|peut etre|non|n est ce pas",
    plural_rules=(
        ("(?<![sxz])", "s"),
        ("(?<=[aeo]u)", "x"),
        ("ai?l", "aux"),
        ("oeil", "yeux"),
        ("ciel", "cieux"),
        ("^bonhomme", "bonshommes"),
        ("^monsieur", "messieurs"),
        ("^madame", "mesdames"),
    ),
    sounds=(
        ("ph", "f"),
        ("(?<!c)h", ""),
        ("e?au", "o"),
        ("c(?=[eiy])|z", "s"),
        ("qu?|c(?!h)", "k"),
        ("g(?=[eiy])", "j"),
        ("y", "i"),
        ("[ae][nm](?![aeioun])", "an"),
        ("[ae]i(?=n(?![aeiou]))", "i"),
        ("[ae]i(?!l)", "e"),
        ("oeu", "eu"),
        ("(?<=...)(?:e?[stdx]|er?)$", ""),
    ),
    false_plurals=(
        "lunette/lunettes pate/pates mai/mais fil/fils cour/cours pari/paris moi/mois do/dos"
        " echec/echecs menotte/menottes"
    ),
    verb_rules=(
        (r"(\w{3})(?:er|e?ant|ent)", r"\1e"),
        (r"(\w{3})(?:it|issant)", r"\1ir"),
        *_whole_words("dort/dormir court/courir boit/boire ecrit/ecrire peint/peindre rit/rire"),
        (r"(\w{3})eu[sx]e?", r"\1eux"),
    ),
    false_verbs=(
        "boucher pecher oranger berger verger clocher bucher plancher potager rucher porter voler"
        " volant aimant croissant"
    ),
    adjective_rules=(
        (r"(\w{3})es?", r"\1"),
        (r"(\w{3})(?:he|ne|te|le|se)s?", r"\1"),
        *_whole_words("belle/beau bel/beau vieille/vieux vieil/vieux nouvelle/nouveau"),
    ),
    abbreviations=pairs(
        "st/saint ste/sainte mt/mont dr/docteur m/monsieur mr/monsieur mme/madame"
        " mlle/mademoiselle pr/professeur av/avenue bd/boulevard tv/television"
        " tele/television frigo/refrigerateur foot/football anniv/anniversaire dino/dinosaure"
    ),
    lookalikes="de des son ton",
    junk_count=50,
)

SPANISH = Grammar(
    code="es",
    conjunction="y",
    articles="del?|el|la|los|las|un|una|unos|unas|(?:mi|tu|su|[nv]uestr[oa])s?",
    lead_ins=(
        "esta|estan|ella|es|son|sera|seran|seria|sea|eso|esto|que|yo|pues|eh|oh|mm+"
        "|creo|pienso|digo|diria|supongo|veo|apuesto a|ya se|seguro que|(?:me )?parecen?"
        "|quizas?|tal vez|a lo mejor|(?:puede|podria|debe(?: de)?|tiene que) ser|puede|hay"
    ),
    counts="dos|tres|par de",
    numbers="dos tres cuatro cinco seis siete ocho nueve diez once doce",
    tails="creo|creo yo|no|verdad|quizas?|tal vez",
    plural_rules=(("(?<![sxz])", "s"), ("(?<![aeoz])", "es"), ("z", "ces")),
    sounds=(
        ("(?<!c)h", ""),
        ("v", "b"),
        ("ll|y", "i"),
        ("c(?=[ei])|z", "s"),
        ("qu|c(?!h)", "k"),
        ("g(?=[ei])", "j"),
        ("gu(?=[ei])", "g"),
        ("w", "gu"),
        ("m(?=[bp])", "n"),
    ),
    false_plurals="esposa/esposas vaquero/vaqueros pare/pares",
    verb_rules=(
        (r"(\w{2})a(?:r|n|ndo)", r"\1a"),
        (r"(\w{2})(?:er|ir|iendo)", r"\1e"),
        *_whole_words("durmiendo/dorme duerme/dorme leyendo/lee juega/juga vuela/vola riendo/ree"),
        (r"(\w{3}(?:ad|id|os))a", r"\1o"),
    ),
    false_verbs="pulgar lunar pajar palomar casar llamar collar pilar solar polar granada",
    adjective_rules=(
        (r"(\w{2})[ao]s?", r"\1o"),
        *_whole_words("gran/grande primer/primero buen/bueno"),
    ),
    abbreviations=pairs(
        "sta/santa sto/santo s/san dr/doctor dra/doctora sr/senor sra/senora srta/senorita"
        " prof/profesor avda/avenida av/avenida pza/plaza tv/television tele/television"
        " bici/bicicleta cole/colegio cumple/cumpleanos moto/motocicleta dino/dinosaurio"
    ),
    diminutives=(("it([ao])", r"\1"), ("quit([ao])", r"c\1"), ("cit[ao]", "")),
    lists_plurals=False,
    lookalikes="de una unas",
    junk_count=50,
)

_BY_CODE = {grammar.code: grammar for grammar in (ENGLISH, GERMAN, FRENCH, SPANISH)}


def grammar_of(language: str) -> Grammar:
    """Return the grammar for a code such as "de" or "de_AT", or English for an unknown one."""
    return _BY_CODE.get(re.split("[-_]", language.lower())[0], ENGLISH)
