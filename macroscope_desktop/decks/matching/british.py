"""British spellings, each with the American one that replaces it before two names are compared."""

from macroscope_desktop.decks.matching.grammar import Rewrites, pairs

# Replaced anywhere in a word, which covers plurals and compounds: "greyhounds".
_STEMS = (
    "aeroplane/airplane aerofoil/airfoil aluminium/aluminum anaesth/anesth annexe/annex"
    " archaeo/archeo artefact/artifact baulk/balk behove/behoove biassed/biased"
    " calliper/caliper camomile/chamomile carburettor/carburetor chequer/checker cheque/check"
    " chilli/chili cosy/cozy cosie/cozie cypher/cipher defence/defense diarrhoea/diarrhea"
    " doughnut/donut draught/draft encyclopaed/encycloped faec/fec foetus/fetus gaol/jail"
    " grey/gray haemo/hemo jewellery/jewelry kerb/curb licence/license liquorice/licorice"
    " manoeuvre/maneuver mediaeval/medieval mollusc/mollusk mould/mold moult/molt"
    " moustache/mustache oesoph/esoph offence/offense omelette/omelet paediat/pediat"
    " palaeo/paleo pedlar/peddler plough/plow practise/practice programme/program"
    " racquet/racket pyjama/pajama sceptic/skeptic skilful/skillful smoulder/smolder"
    " speciality/specialty sulph/sulf tyre/tire whisky/whiskey woollen/woolen woolly/wooly"
    " yoghurt/yogurt yoghourt/yogurt"
)
_WHOLE_WORDS = "maths/math mum/mom mums/moms mummy/mommy storey/story storeys/stories"
_OUR = (
    "arb|ard|arm|behavi|cand|clam|col|endeav|fav|flav|glam|harb|hon|hum|lab|neighb|od|parl|rum"
    "|sav|savi|splend|tum|val|vap|vig"
)
_RE = "calib|cent|fib|goit|lit|lust|meag|met|mit|och|sab|scept|sepulch|somb|spect|theat"
_DOUBLED_L = "cancel|counsel|dial|fuel|jewel|label|level|marvel|model|pedal|shovel|signal|snorkel"
_DOUBLED_L += "|towel|travel|tunnel|yodel"

AMERICAN_SPELLINGS: Rewrites = (
    *pairs(_STEMS),
    *pairs(_WHOLE_WORDS, r"\b{}\b"),
    (f"({_OUR})our", r"\1or"),
    (f"({_RE})re", r"\1er"),
    (f"({_DOUBLED_L})l(?=e[dr]|ing|or|ous)", r"\1"),
    (r"(?<=\w{3}[^aeiouw\W][iy])s(?=(?:e[drs]?|ers|ing|ations?)\b)", "z"),
    (r"(?<=\w{3})ogue", "og"),
    (r"(?:\b|(?<=pick)|(?<=battle))axe\b", "ax"),
)
