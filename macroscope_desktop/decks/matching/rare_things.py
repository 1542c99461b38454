"""Real things that a word list lacks, or counts as junk, and that lie close to another name.

The built-in deck's tests name any word of a new card that belongs here.
"""

RARE_THINGS = {
    "en": (
        "adder asp aster auk awl biro boa bobbin brolly bruin chipboard clapboard clef coati"
        " cogwheel conker courgette crake croc dace dvd eaglet egret eider eland ewe flume gnu"
        " gorse grebe hake handsaw harrier hasp jotter kea koi larch liger loach lory lynx marten"
        " mink ocelot okapi orc planer pug quince rasher roach scree sepal shrike skink sloe"
        " sunshade suv swede tapir teal tench tern toastie toucan vole welly wren"
    ),
    "de": (
        "alien bacon bagel echse eiswaffel feger gelse gipfeli glace haxe heli hummel hühnerei"
        " jockey kacke kringel limone lolli molch natel pie ramen ross rüssel schippe schlecker"
        " schwammerl schwimmring shirt tablet tram"
    ),
    "fr": (
        "anche ara auge aviron ball baseball basket beigne beurrier bicorne biquette bisou"
        " bottine boulier boum bousier casaque claquette colvert croco hase houe luge lupin"
        " morille moufle mug mulot oison oranger orge oseille paillote pancake pancakes papi"
        " papillote rabot rainette rucher taon tapette vanneau étau"
    ),
    "es": (
        "babador bacon banjo bañadera boli casete chancha chancleta chincheta claqueta crayola"
        " cuerno dodo gafas gamo gofre judo kárate lupa mico micro mirasol ninja panceta pay"
        " pintaúñas pintora polera pollino rex saxo tetero yoga"
    ),
}
