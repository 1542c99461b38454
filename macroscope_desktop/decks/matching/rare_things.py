"""Real things that a word list lacks, or counts as junk, and that lie close to another name.

The built-in deck's tests name any word of a new card that belongs here.
"""

RARE_THINGS = {
    "en": (
        "auk awl bobbin brolly bruin chipboard clapboard coati cogwheel conker crake dace eaglet"
        " flume gnu gorse hake handsaw harrier hasp jotter kea liger marten planer rasher sepal"
        " scree sunshade suv toastie welly vole shrike wren eland egret skink roach loach"
        " tench adder eider lory tern teal grebe mink lynx ewe boa asp koi pug quince sloe"
    ),
    "de": (
        "bacon echse eiswaffel feger gelse gipfeli glace heli kringel lolli molch natel pie ross"
        " schippe schlecker shirt tram"
    ),
    "fr": (
        "anche auge aviron beurrier bicorne biquette bottine boulier bousier casaque claquette"
        " colvert hase houe luge lupin morille moufle oison oranger orge oseille paillote pancake"
        " papillote rabot rainette rucher taon vanneau"
    ),
    "es": (
        "bacon bañadera babador chancha chincheta cuerno gafas gamo judo kárate mico micro"
        " mirasol panceta pay pollino polera rex tetero"
    ),
}
