"""Real things that a word list lacks, or counts as junk, and that lie close to another name.

The built-in deck's tests name any word of a new card that belongs here.
"""

RARE_THINGS = {
    "en": (
        "adder asp aster auk awl boa bobbin brolly bruin chipboard clapboard coati cogwheel"
        " conker courgette crake dace eaglet egret eider eland ewe flume gnu gorse grebe hake"
        " handsaw harrier hasp jotter kea koi larch liger loach lory lynx marten mink ocelot okapi"
        " planer pug quince rasher roach scree sepal shrike skink sloe sunshade suv swede tapir"
        " teal tench tern toastie toucan vole welly wren"
    ),
    "de": (
        "bacon echse eiswaffel feger gelse gipfeli glace heli hühnerei kringel lolli molch natel"
        " pie ross schippe schlecker shirt tram"
    ),
    "fr": (
        "anche auge aviron baseball basket beurrier bicorne biquette bottine boulier bousier"
        " casaque claquette colvert hase houe luge lupin morille moufle oison oranger orge oseille"
        " paillote pancake pancakes papillote rabot rainette rucher taon vanneau ball"
    ),
    "es": (
        "babador bacon bañadera chancha chancleta chincheta cuerno gafas gamo judo kárate mico"
        " micro mirasol panceta pay polera pollino rex tetero"
    ),
}
