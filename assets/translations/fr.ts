<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>macroscope</name>
<message>
<source>It does not belong in a backup.</source>
<translation>Cela n’a pas sa place dans une sauvegarde.</translation>
</message>
<message>
<source>The picture is damaged.</source>
<translation>L’image est abîmée.</translation>
</message>
<message>
<source>This is not a Macroscope backup.</source>
<translation>Ce n’est pas une sauvegarde de Macroscope.</translation>
</message>
<message>
<source>It unpacks to far more than a backup of its size can hold.</source>
<translation>Une fois décompressée, elle est bien trop grosse pour une sauvegarde de cette taille.</translation>
</message>
<message>
<source>A backup holds at most {limit} files.</source>
<translation>Une sauvegarde contient au plus {limit} fichiers.</translation>
</message>
<message>
<source>It is missing.</source>
<translation>Ce fichier manque.</translation>
</message>
<message>
<source>This part of the archive is damaged.</source>
<translation>Cette partie de l’archive est abîmée.</translation>
</message>
<message>
<source>This is a folder, not a file.</source>
<translation>C’est un dossier, pas un fichier.</translation>
</message>
<message>
<source>There is no such file or folder.</source>
<translation>Ce fichier ou ce dossier n’existe pas.</translation>
</message>
<message>
<source>“{name}” in the backup: {why}</source>
<translation>« {name} » dans la sauvegarde : {why}</translation>
</message>
<message>
<source>“{name}” is already there, and is not a backup. Choose another name.</source>
<translation>« {name} » existe déjà, et ce n’est pas une sauvegarde. Choisis un autre nom.</translation>
</message>
<message>
<source>“{name}” has been left as it is. {why}</source>
<translation>Le fichier « {name} » est resté tel quel. {why}</translation>
</message>
<message>
<source>“{name}” holds things that are not on this computer, so it was not replaced. Restore it, or choose another name.</source>
<translation>« {name} » contient des choses qui ne sont pas sur cet ordinateur, et n’a donc pas été remplacé. Restaure-le, ou choisis un autre nom.</translation>
</message>
<message>
<source>A drawing is under way here, so the backup's is in the folder “set-aside”.</source>
<translation>Un dessin est déjà en cours ici : celui de la sauvegarde est dans le dossier « set-aside ».</translation>
</message>
<message>
<source>It needs {needed} MB, and the disk has {free} MB free.</source>
<translation>Il faut {needed} Mo, et il reste {free} Mo sur le disque.</translation>
</message>
<message>
<source>“{name}” is ready. There are no players, decks or games yet.</source>
<translation>Le fichier « {name} » est prêt. Il n’y a encore ni joueurs, ni paquets, ni parties.</translation>
</message>
<message>
<source>“{name}” is ready, with {things}.</source>
<translation>Le fichier « {name} » est prêt, avec {things}.</translation>
</message>
<message>
<source>Added from the backup: {things}.</source>
<translation>Ajouté depuis la sauvegarde : {things}.</translation>
</message>
<message>
<source>On both computers, and now joined: {names}.</source>
<translation>Sur les deux ordinateurs, et désormais réunis : {names}.</translation>
</message>
<message>
<source>Updated with later changes from the backup: {things}.</source>
<translation>Mis à jour avec les changements plus récents de la sauvegarde : {things}.</translation>
</message>
<message>
<source>The backup's stickers, scenes and puzzles are here now.</source>
<translation>Les autocollants, tableaux et énigmes de la sauvegarde sont là.</translation>
</message>
<message>
<source>Every player, deck and game in the backup was here already.</source>
<translation>Tous les joueurs, paquets et parties de la sauvegarde étaient déjà là.</translation>
</message>
<message>
<source>{n} player</source>
<translation>{n} joueur</translation>
</message>
<message>
<source>{n} players</source>
<translation>{n} joueurs</translation>
</message>
<message>
<source>{n} deck</source>
<translation>{n} paquet</translation>
</message>
<message>
<source>{n} decks</source>
<translation>{n} paquets</translation>
</message>
<message>
<source>{n} card</source>
<translation>{n} carte</translation>
</message>
<message>
<source>{n} cards</source>
<translation>{n} cartes</translation>
</message>
<message>
<source>{n} game</source>
<translation>{n} partie</translation>
</message>
<message>
<source>{n} games</source>
<translation>{n} parties</translation>
</message>
<message>
<source>It has no deck.json.</source>
<translation>Il ne contient pas de deck.json.</translation>
</message>
<message>
<source>“{name}” was left out. {why}</source>
<translation>Le fichier « {name} » a été laissé de côté. {why}</translation>
</message>
<message>
<source>“{name}” is in the backup, but cannot be used. {why}</source>
<translation>Le fichier « {name} » est dans la sauvegarde, mais il est inutilisable. {why}</translation>
</message>
<message>
<source>None of these cards can tell you anything new, so try a guess.</source>
<translation>Aucune de ces cartes ne t’apprendra rien de neuf : essaie de deviner.</translation>
</message>
<message>
<source>You know the code, so guess it now!</source>
<translation>Tu connais le code, alors devine maintenant !</translation>
</message>
<message>
<source>You cannot ask any more, so try one of these.</source>
<translation>Tu ne peux plus poser de question, alors essaie l’un de ceux-ci.</translation>
</message>
<message>
<source>Guess one of them: if it is wrong, it must be the other.</source>
<translation>Tente l’un des deux : s’il est faux, c’est forcément l’autre.</translation>
</message>
<message>
<source>You have only one guess, so wait for more answers.</source>
<translation>Tu n’as qu’un essai, alors attends d’autres réponses.</translation>
</message>
<message>
<source>Guess it when your turn comes.</source>
<translation>Devine-le quand ce sera ton tour.</translation>
</message>
<message>
<source>Wait for your turn.</source>
<translation>Attends ton tour.</translation>
</message>
<message>
<source>This card can be answered in many ways, so it will tell you a lot.</source>
<translation>Cette carte a beaucoup de réponses possibles : elle t’en dira long.</translation>
</message>
<message>
<source>Whatever the answer to this card is, you will know the code.</source>
<translation>Quelle que soit la réponse à cette carte, tu connaîtras le code.</translation>
</message>
<message>
<source>After this card you will probably know the code.</source>
<translation>Après cette carte, tu connaîtras sans doute le code.</translation>
</message>
<message>
<source>This card should cut that down to about {n}.</source>
<translation>Après cette carte, il devrait en rester environ {n}.</translation>
</message>
<message>
<source>This card gives you the best chance to find out more about the code.</source>
<translation>Cette carte est ta meilleure chance d’en savoir plus sur le code.</translation>
</message>
<message>
<source>This card tells you about the other players' tiles, which helps you later.</source>
<translation>Cette carte te renseigne sur les tuiles des autres : ce sera utile plus tard.</translation>
</message>
<message>
<source>None of these cards can tell you anything new, so ask any of them.</source>
<translation>Aucune de ces cartes ne t’apprendra rien de neuf : prends celle que tu veux.</translation>
</message>
<message>
<source>Next, look at {topics}.</source>
<translation>Regarde ensuite {topics}.</translation>
</message>
<message>
<source>Your pad shows the whole code. Guess it!</source>
<translation>Ton carnet montre tout le code. Propose-le !</translation>
</message>
<message>
<source>Only two codes fit. Guess one: if it is wrong, it must be the other.</source>
<translation>Seuls deux codes conviennent. Proposes-en un : s’il est faux, c’est l’autre.</translation>
</message>
<message>
<source>No more answers will come, so guess a code that fits your pad.</source>
<translation>Il n’y aura plus de réponse : propose un code qui va avec ton carnet.</translation>
</message>
<message>
<source>Your pad holds all that follows so far. You need another answer.</source>
<translation>Ton carnet contient tout ce qu’on peut déduire. Il te faut une autre réponse.</translation>
</message>
<message>
<source>No short step is left. Another answer will help you more.</source>
<translation>Il ne reste aucune étape simple. Une autre réponse t’aidera davantage.</translation>
</message>
<message>
<source>The centre</source>
<translation>Le centre</translation>
</message>
<message>
<source>in the centre</source>
<translation>au centre</translation>
</message>
<message>
<source>{name}'s tiles</source>
<translation>{name} : ses tuiles</translation>
</message>
<message>
<source>in {name}'s rack</source>
<translation>chez {name}</translation>
</message>
<message>
<source>Try the tiles that are left against all the answers together.</source>
<translation>Essaie les tuiles qui restent avec toutes les réponses à la fois.</translation>
</message>
<message>
<source>This one is hard: it takes several answers at once.</source>
<translation>C’est difficile : il faut plusieurs réponses à la fois.</translation>
</message>
<message>
<source>Look at {topics}.</source>
<translation>Regarde {topics}.</translation>
</message>
<message>
<source>{page}: {text}</source>
<translation>{page} : {text}</translation>
</message>
<message>
<source>You have enough answers to find the code.</source>
<translation>Tu as assez de réponses pour trouver le code.</translation>
</message>
<message>
<source>One 5 is elsewhere, so there are not two here.</source>
<translation>Un 5 est ailleurs : il n’y en a donc pas deux ici.</translation>
</message>
<message>
<source>That is the whole code. Guess it when your turn comes.</source>
<translation>C’est tout le code. Propose-le quand ce sera ton tour.</translation>
</message>
<message>
<source>That is the whole code, so guess it!</source>
<translation>C’est tout le code : propose-le !</translation>
</message>
<message>
<source>That keeps {tiles} out of the centre.</source>
<translation>Cela exclut du centre : {tiles}.</translation>
</message>
<message>
<source>even</source>
<translation>pair</translation>
</message>
<message>
<source>odd</source>
<translation>impair</translation>
</message>
<message>
<source>The racks hold both {n}s.</source>
<translation>Les deux {n} sont chez les joueurs.</translation>
</message>
<message>
<source>The racks hold just one {n}, so the other is in the centre.</source>
<translation>Les joueurs n’ont qu’un {n} : l’autre est donc au centre.</translation>
</message>
<message>
<source>No rack holds a {n}, so both are in the centre.</source>
<translation>Personne n’a de {n} : les deux sont donc au centre.</translation>
</message>
<message>
<source>the count of {n}s</source>
<translation>le nombre de {n}</translation>
</message>
<message>
<source>In the whole box, {topic} is {total}. Less each player's, the centre has {sum}.</source>
<translation>Dans toute la boîte, {topic} est {total}. Moins ce que chacun a, il reste {sum}.</translation>
</message>
<message>
<source>That leaves {sum} for the green 5s.</source>
<translation>Il reste {sum} pour les 5 verts.</translation>
</message>
<message>
<source>That leaves {sum} for tile {places}.</source>
<translation>Il reste {sum} pour la tuile {places}.</translation>
</message>
<message>
<source>That leaves {sum} for tiles {places}.</source>
<translation>Il reste {sum} pour les tuiles {places}.</translation>
</message>
<message>
<source>Both sums contain {shared}, so {q} is {sum} more than {p}.</source>
<translation>Les deux sommes contiennent {shared}, donc {q} vaut {sum} de plus que {p}.</translation>
</message>
<message>
<source>Think about the order of the tiles.</source>
<translation>Pense à l’ordre des tuiles.</translation>
</message>
<message>
<source>So cross out every {n}.</source>
<translation>Barre donc tous les {n}.</translation>
</message>
<message>
<source>So cross out the other numbers there.</source>
<translation>Barre donc les autres chiffres à cet endroit.</translation>
</message>
<message>
<source>Every tile further left is below {n}.</source>
<translation>À gauche, tout est plus petit que {n}.</translation>
</message>
<message>
<source>Every tile further right is above {n}.</source>
<translation>À droite, tout est plus grand que {n}.</translation>
</message>
<message>
<source>So {places} are all from {low} to {high}.</source>
<translation>Donc {places} vont toutes de {low} à {high}.</translation>
</message>
<message>
<source>You have found it: tile {places}. So no other tile is {kind}.</source>
<translation>Tu l’as trouvée : la tuile {places}. Aucun autre chiffre n’est donc {kind}.</translation>
</message>
<message>
<source>You have found them: tiles {places}. So no other tile is {kind}.</source>
<translation>Tu les as trouvées : les tuiles {places}. Aucun autre chiffre n’est donc {kind}.</translation>
</message>
<message>
<source>So cross out everything that is {kind}.</source>
<translation>Barre donc tout ce qui est {kind}.</translation>
</message>
<message>
<source>Only tile {places} can still be {kind}, so it must be.</source>
<translation>Seul le chiffre en {places} peut encore être {kind} : il l’est donc.</translation>
</message>
<message>
<source>Only tiles {places} are left for that, so each of them is {kind}.</source>
<translation>Il ne reste pour cela que {places} : chacun de ces chiffres est donc {kind}.</translation>
</message>
<message>
<source>That is all of them, so cross out everything that is not {kind}.</source>
<translation>Elles le sont toutes : barre donc tout ce qui n’est pas {kind}.</translation>
</message>
<message>
<source>So tile {p} is {what}.</source>
<translation>La tuile {p} vaut donc {what}.</translation>
</message>
<message>
<source>{p} is {what}</source>
<translation>{p} est {what}</translation>
</message>
<message>
<source>So none of them is above {n}.</source>
<translation>Aucune d’elles ne dépasse donc {n}.</translation>
</message>
<message>
<source>{sum} of that is at {places}, which leaves {n}.</source>
<translation>En {places}, tu en as déjà {sum} : il reste {n}.</translation>
</message>
<message>
<source>Only tile {p} can still make that, so it is the {tile}.</source>
<translation>Seule la tuile {p} peut encore faire cela : c’est donc le {tile}.</translation>
</message>
<message>
<source>So no other tile that is {kind} is above {n}.</source>
<translation>Aucun autre chiffre {kind} ne dépasse donc {n}.</translation>
</message>
<message>
<source>So no tile that is {kind} is above {n}.</source>
<translation>Aucun chiffre {kind} ne dépasse donc {n}.</translation>
</message>
<message>
<source>So each number is higher than the one before.</source>
<translation>Chaque chiffre est donc plus grand que le précédent.</translation>
</message>
<message>
<source>That is {pairs}, so all other numbers differ.</source>
<translation>C’est {pairs}, donc tous les autres chiffres sont différents.</translation>
</message>
<message>
<source>Tile {p} is {n}, so tile {q} is {sum}.</source>
<translation>La tuile {p} vaut {n}, donc la tuile {q} vaut {sum}.</translation>
</message>
<message>
<source>The game has only two green tiles, so none of {places} is a 5.</source>
<translation>Il n’y a que deux tuiles vertes : il n’y a donc pas de 5 en {places}.</translation>
</message>
<message>
<source>On your pad, {clauses}.</source>
<translation>Sur ton carnet, {clauses}.</translation>
</message>
<message>
<source>in your own rack</source>
<translation>chez toi</translation>
</message>
<message>
<source>The two {n}s are {where}.</source>
<translation>Les deux {n} sont {where}.</translation>
</message>
<message>
<source>So no tile here is {kind}.</source>
<translation>Aucun chiffre ici n’est donc {kind}.</translation>
</message>
<message>
<source>Which numbers have you found twice in the other racks?</source>
<translation>Quels chiffres as-tu trouvés deux fois ailleurs ?</translation>
</message>
<message>
<source>Look at the tiles {where}.</source>
<translation>Regarde les tuiles {where}.</translation>
</message>
<message>
<source>That puts {tiles} {where}, and not here.</source>
<translation>Donc {where}, et pas ici : {tiles}.</translation>
</message>
<message>
<source>Which tiles must be {where}?</source>
<translation>Quelles tuiles sont forcément {where} ?</translation>
</message>
<message>
<source>Your other pages have no room for {tiles}. What no other rack can hold is here.</source>
<translation>Tes autres pages n’ont pas de place pour {tiles}. Ce qui ne peut pas être ailleurs est ici.</translation>
</message>
<message>
<source>Which tiles can be in no other rack?</source>
<translation>Quelles tuiles ne peuvent être nulle part ailleurs ?</translation>
</message>
<message>
<source>With the {tile} at {p}, this would be the code that you have already guessed.</source>
<translation>Avec le {tile} en {p}, ce serait le code que tu as déjà proposé.</translation>
</message>
<message>
<source>Think of your wrong guess.</source>
<translation>Pense au code que tu as proposé à tort.</translation>
</message>
<message>
<source>{places} would differ in colour</source>
<translation>{places} seraient de couleurs différentes</translation>
</message>
<message>
<source>{places} would share a colour</source>
<translation>{places} seraient de la même couleur</translation>
</message>
<message>
<source>{places} would not go up by 1</source>
<translation>{places} ne se suivraient pas</translation>
</message>
<message>
<source>{places} would go up by 1</source>
<translation>{places} se suivraient</translation>
</message>
<message>
<source>at least {n}</source>
<translation>au moins {n}</translation>
</message>
<message>
<source>at most {n}</source>
<translation>au plus {n}</translation>
</message>
<message>
<source>{quantity} would be {amount}</source>
<translation>{quantity} serait {amount}</translation>
</message>
<message>
<source>{n} at {p}</source>
<translation>{n} en {p}</translation>
</message>
<message>
<source>{n} or less</source>
<translation>{n} ou moins</translation>
</message>
<message>
<source>{n} or more</source>
<translation>{n} ou plus</translation>
</message>
<message>
<source>{low} to {high}</source>
<translation>de {low} à {high}</translation>
</message>
<message>
<source>{kind} and at most {n}</source>
<translation>{kind} et au plus {n}</translation>
</message>
<message>
<source>{kind} and at least {n}</source>
<translation>{kind} et au moins {n}</translation>
</message>
<message>
<source>{p} is not {what}</source>
<translation>{p} n’est pas {what}</translation>
</message>
<message>
<source>So {clauses}.</source>
<translation>Donc {clauses}.</translation>
</message>
<message>
<source>Cross out what does not fit that.</source>
<translation>Barre ce qui ne va pas avec cela.</translation>
</message>
<message>
<source>The other tiles must leave room for that.</source>
<translation>Les autres tuiles doivent laisser la place.</translation>
</message>
<message>
<source>Tiles go up, red before blue, so {clauses}.</source>
<translation>Les tuiles montent, rouge avant bleu, donc {clauses}.</translation>
</message>
<message>
<source>between {low} and {high}</source>
<translation>entre {low} et {high}</translation>
</message>
<message>
<source>If {p} were {what}, {objection}.</source>
<translation>Si {p} était {what}, {objection}.</translation>
</message>
<message>
<source>Suppose that {p} is {what}.</source>
<translation>Suppose que {p} est {what}.</translation>
</message>
<message>
<source>But with that, {objection}.</source>
<translation>Mais alors {objection}.</translation>
</message>
<message>
<source>Try the tiles that are left: only some of them can fit.</source>
<translation>Essaie les tuiles qui restent : seules certaines conviennent.</translation>
</message>
<message>
<source>a single {n}</source>
<translation>un {n} seul</translation>
</message>
<message>
<source>For {places}, the pad only allows: {ways}.</source>
<translation>Pour {places}, le carnet ne permet que : {ways}.</translation>
</message>
<message>
<source>The pad leaves one way to do that: {ways}.</source>
<translation>Le carnet ne laisse qu’une façon : {ways}.</translation>
</message>
<message>
<source>The pad leaves {n} ways to do that: {ways}.</source>
<translation>Le carnet laisse {n} façons : {ways}.</translation>
</message>
<message>
<source>Then {places} can only be {ways}.</source>
<translation>Alors {places} ne peuvent être que {ways}.</translation>
</message>
<message>
<source>Then {quantity} can only be made as {ways}.</source>
<translation>Alors {quantity} ne peut se faire qu’avec {ways}.</translation>
</message>
<message>
<source>With {ways}, {objection}.</source>
<translation>Avec {ways}, {objection}.</translation>
</message>
<message>
<source>That leaves only {ways}: otherwise, {objection}.</source>
<translation>Il ne reste que {ways} : sinon, {objection}.</translation>
</message>
<message>
<source>In {ways}, the equal numbers are red and then blue.</source>
<translation>Dans {ways}, les chiffres égaux sont rouge puis bleu.</translation>
</message>
<message>
<source>So there is no {tiles}.</source>
<translation>Il n’y a donc pas de {tiles}.</translation>
</message>
<message>
<source>So no other number above 0 is {kind}.</source>
<translation>Aucun autre chiffre au-dessus de 0 n’est donc {kind}.</translation>
</message>
<message>
<source>The rack must hold {tiles}.</source>
<translation>La rangée doit contenir {tiles}.</translation>
</message>
<message>
<source>Macroscope is open. Close it first, or restore in its Settings.</source>
<translation>Macroscope est ouvert. Ferme-le d’abord, ou restaure depuis ses réglages.</translation>
</message>
<message>
<source>There was no picture to import.</source>
<translation>Il n’y avait aucune image à importer.</translation>
</message>
<message>
<source>“{source}” could not be imported. {why}</source>
<translation>Impossible d’importer « {source} ». {why}</translation>
</message>
<message>
<source>Skipped {source}: {why}</source>
<translation>Fichier {source} ignoré : {why}</translation>
</message>
<message>
<source>Added {n} card to “{name}” ({id}).</source>
<translation>{n} carte ajoutée à « {name} » ({id}).</translation>
</message>
<message>
<source>Added {n} cards to “{name}” ({id}).</source>
<translation>{n} cartes ajoutées à « {name} » ({id}).</translation>
</message>
<message>
<source>{n} card has no answer yet.</source>
<translation>{n} carte n’a pas encore de réponse.</translation>
</message>
<message>
<source>{n} cards have no answer yet.</source>
<translation>{n} cartes n’ont pas encore de réponse.</translation>
</message>
<message>
<source>“{name}” was left out: its picture is missing or damaged.</source>
<translation>La carte « {name} » a été écartée : son image est absente ou abîmée.</translation>
</message>
<message>
<source>Exported “{name}” to {path}</source>
<translation>Paquet « {name} » exporté vers {path}</translation>
</message>
<message>
<source>{n} picture was framed.</source>
<translation>{n} image a été cadrée.</translation>
</message>
<message>
<source>{n} pictures were framed.</source>
<translation>{n} images ont été cadrées.</translation>
</message>
<message>
<source>The built-in deck cannot be changed.</source>
<translation>Le paquet inclus ne peut pas être modifié.</translation>
</message>
<message>
<source>There is no deck “{name}”. See “macroscope deck list”.</source>
<translation>Il n’y a pas de paquet « {name} ». Voir « macroscope deck list ».</translation>
</message>
<message>
<source>Several decks are called “{name}”. Use an id: {ids}.</source>
<translation>Plusieurs paquets s’appellent « {name} ». Utilise un identifiant : {ids}.</translation>
</message>
<message>
<source>The picture model is ready: {path}</source>
<translation>Le modèle d’images est prêt : {path}</translation>
</message>
<message>
<source>Animals</source>
<translation>Animaux</translation>
</message>
<message>
<source>Food</source>
<translation>À table</translation>
</message>
<message>
<source>Nature</source>
<translation>Nature</translation>
</message>
<message>
<source>Out and about</source>
<translation>En balade</translation>
</message>
<message>
<source>At home</source>
<translation>À la maison</translation>
</message>
<message>
<source>People</source>
<translation>Les gens</translation>
</message>
<message>
<source>Clothes</source>
<translation>Les vêtements</translation>
</message>
<message>
<source>Make-believe</source>
<translation>L’imaginaire</translation>
</message>
<message>
<source>Fun and games</source>
<translation>Jeux et loisirs</translation>
</message>
<message>
<source>School and tools</source>
<translation>École et outils</translation>
</message>
<message>
<source>“{name}” is already there, and is not a deck file. Choose another name.</source>
<translation>« {name} » existe déjà et n’est pas un fichier de paquet. Choisis un autre nom.</translation>
</message>
<message>
<source>The deck could not be exported. {why}</source>
<translation>Impossible d’exporter le paquet. {why}</translation>
</message>
<message>
<source>The deck has no cards to export.</source>
<translation>Le paquet n’a aucune carte à exporter.</translation>
</message>
<message>
<source>This is locked with a password. Unpack the archive, then add the folder.</source>
<translation>Il faut un mot de passe. Décompresse l’archive, puis ajoute le dossier.</translation>
</message>
<message>
<source>This is packed in an unusual way. Unpack the archive, then add the folder.</source>
<translation>La compression est inhabituelle. Décompresse l’archive, puis ajoute le dossier.</translation>
</message>
<message>
<source>This is not an ordinary file.</source>
<translation>Ce n’est pas un fichier ordinaire.</translation>
</message>
<message>
<source>The archive is damaged or incomplete.</source>
<translation>L’archive est abîmée ou incomplète.</translation>
</message>
<message>
<source>Unpacked, the archive is larger than {limit} GB.</source>
<translation>Décompressée, l’archive dépasse {limit} Go.</translation>
</message>
<message>
<source>The picture is damaged or incomplete.</source>
<translation>L’image est abîmée ou incomplète.</translation>
</message>
<message>
<source>This is locked with a password. Save a copy without one.</source>
<translation>Il faut un mot de passe. Enregistre une copie sans mot de passe.</translation>
</message>
<message>
<source>There is not enough memory to read this. Close other programs, then retry.</source>
<translation>Il n’y a pas assez de mémoire pour le lire. Ferme d’autres programmes, puis réessaie.</translation>
</message>
<message>
<source>This copy of Macroscope lacks the part that reads this. Convert or unpack it first.</source>
<translation>Il manque à ce Macroscope la partie qui lit ce fichier. Il faut d’abord le convertir ou le décompresser.</translation>
</message>
<message>
<source>The picture is too large. The limit is {limit} megapixels.</source>
<translation>L’image est trop grande. La limite est de {limit} mégapixels.</translation>
</message>
<message>
<source>The import was cancelled.</source>
<translation>L’importation a été annulée.</translation>
</message>
<message>
<source>Page {number}: {reason}</source>
<translation>Page {number} : {reason}</translation>
</message>
<message>
<source>This picture is already in the deck.</source>
<translation>Cette image est déjà dans le paquet.</translation>
</message>
<message>
<source>This is the same picture as {other}.</source>
<translation>C’est la même image que « {other} ».</translation>
</message>
<message>
<source>Pasted picture</source>
<translation>Image collée</translation>
</message>
<message>
<source>My pictures</source>
<translation>Mes images</translation>
</message>
<message>
<source>This is a camera's raw file. Export it as a JPEG first.</source>
<translation>C’est un fichier RAW d’appareil photo. Exporte-le d’abord en JPEG.</translation>
</message>
<message>
<source>The file is empty.</source>
<translation>Le fichier est vide.</translation>
</message>
<message>
<source>This is a video or a sound, not a picture.</source>
<translation>C’est une vidéo ou un son, pas une image.</translation>
</message>
<message>
<source>Only zip and tar archives can be opened. Unpack this one, then add the folder.</source>
<translation>Seules les archives zip et tar s’ouvrent. Décompresse celle-ci, puis ajoute le dossier.</translation>
</message>
<message>
<source>This is not a picture in a format that Macroscope reads.</source>
<translation>Ce n’est pas une image dans un format que Macroscope sait lire.</translation>
</message>
<message>
<source>Archives are opened only {limit} deep.</source>
<translation>Les archives imbriquées ne s’ouvrent que sur {limit} niveaux.</translation>
</message>
<message>
<source>The archive is empty.</source>
<translation>L’archive est vide.</translation>
</message>
<message>
<source>This deck file has no list of cards.</source>
<translation>Ce fichier de paquet n’a pas de liste de cartes.</translation>
</message>
<message>
<source>The file has more than {limit} pages.</source>
<translation>Le fichier a plus de {limit} pages.</translation>
</message>
<message>
<source>A deck holds at most {limit} cards. Add fewer pictures.</source>
<translation>Un paquet contient au plus {limit} cartes. Ajoute moins d’images.</translation>
</message>
<message>
<source>The sheet names none of the pictures. Add it with their folder.</source>
<translation>Le tableau ne cite aucune des images. Ajoute-le avec leur dossier.</translation>
</message>
<message>
<source>This card's picture is missing.</source>
<translation>Il manque l’image de cette carte.</translation>
</message>
<message>
<source>{loser} and {winner} give different answers. Those in {winner} were taken.</source>
<translation>{loser} et {winner} donnent des réponses différentes. Celles de {winner} ont été retenues.</translation>
</message>
<message>
<source>Line {line} of {sheet} names no file.</source>
<translation>Dans {sheet}, la ligne {line} n’indique aucun fichier.</translation>
</message>
<message>
<source>Line {line} of {sheet} names “{file}”, but there is no such picture.</source>
<translation>Dans {sheet}, la ligne {line} indique « {file} », mais cette image est introuvable.</translation>
</message>
<message>
<source>The picture is more than {limit} pixels long.</source>
<translation>L’image fait plus de {limit} pixels de long.</translation>
</message>
<message>
<source>This takes too long to draw. Save it as a PNG first.</source>
<translation>C’est trop long à dessiner. Enregistre-le d’abord en PNG.</translation>
</message>
<message>
<source>This is too intricate, or too little memory is free. Save it as a PNG first.</source>
<translation>C’est trop complexe, ou il reste trop peu de mémoire. Enregistre-le d’abord en PNG.</translation>
</message>
<message>
<source>{n} picture has a new name.</source>
<translation>{n} image a un nouveau nom.</translation>
</message>
<message>
<source>{n} pictures have a new name.</source>
<translation>{n} images ont un nouveau nom.</translation>
</message>
<message>
<source>This is a spreadsheet's own file. Save it as CSV.</source>
<translation>Ce fichier est au format d’un tableur. Enregistre-le en CSV.</translation>
</message>
<message>
<source>The sheet's letters cannot be read. Save it as “CSV UTF-8”.</source>
<translation>Les lettres du tableau sont illisibles. Enregistre-le en « CSV UTF-8 ».</translation>
</message>
<message>
<source>The sheet has more than {limit} rows.</source>
<translation>Le tableau a plus de {limit} lignes.</translation>
</message>
<message>
<source>A quotation mark in line {line} is not closed.</source>
<translation>Un guillemet n’est pas fermé à la ligne {line}.</translation>
</message>
<message>
<source>It is unclear which column has the answers: {columns}. Give one the heading “answer”.</source>
<translation>On ne sait pas quelle colonne contient les réponses : {columns}. Donne à l’une le titre « réponse ».</translation>
</message>
<message>
<source>The sheet needs a row with the headings “file” and “answer”.</source>
<translation>Il faut au tableau une ligne avec les titres « fichier » et « réponse ».</translation>
</message>
<message>
<source>This link leads back to the folder being imported.</source>
<translation>Ce lien ramène au dossier en cours d’importation.</translation>
</message>
<message>
<source>This lies more than {limit} folders deep.</source>
<translation>Cet élément se trouve sous plus de {limit} niveaux de dossiers.</translation>
</message>
<message>
<source>This is still in the cloud. Download it to this computer, then add it again.</source>
<translation>Ce fichier est encore dans le cloud. Télécharge-le sur cet ordinateur, puis ajoute-le à nouveau.</translation>
</message>
<message>
<source>There are more than {limit} files. Add them in smaller parts.</source>
<translation>Il y a plus de {limit} fichiers. Ajoute-les en plusieurs fois.</translation>
</message>
<message>
<source>This looks like a bin. To use its pictures, add the folder by itself.</source>
<translation>Cela ressemble à une corbeille. Pour utiliser ses images, ajoute ce dossier seul.</translation>
</message>
<message>
<source>You do not have permission to read this.</source>
<translation>Tu n’as pas l’autorisation de lire cet élément.</translation>
</message>
<message>
<source>The drawing is too intricate. Save it as a PNG first.</source>
<translation>Le dessin est trop complexe. Enregistre-le d’abord en PNG.</translation>
</message>
<message>
<source>That card is no longer in the deck.</source>
<translation>Cette carte n’est plus dans le paquet.</translation>
</message>
<message>
<source>The deck folder {path} was skipped. {why}</source>
<translation>Le dossier de paquet {path} a été ignoré. {why}</translation>
</message>
<message>
<source>Another program is changing the decks. Try again soon.</source>
<translation>Un autre programme modifie les paquets. Réessaie dans un instant.</translation>
</message>
<message>
<source>The deck could not be saved. {why}</source>
<translation>Impossible d’enregistrer le paquet. {why}</translation>
</message>
<message>
<source>Give the folder another name.</source>
<translation>Donne un autre nom au dossier.</translation>
</message>
<message>
<source>The deck “{name}” has lost {n} picture. Add it again to get its card back.</source>
<translation>Le paquet « {name} » a perdu {n} image. Rajoute-la pour retrouver sa carte.</translation>
</message>
<message>
<source>The deck “{name}” has lost {n} pictures. Add them again to get their cards back.</source>
<translation>Le paquet « {name} » a perdu {n} images. Rajoute-les pour retrouver leurs cartes.</translation>
</message>
<message>
<source>That deck is no longer there.</source>
<translation>Ce paquet n’existe plus.</translation>
</message>
<message>
<source>The crop lies outside the picture.</source>
<translation>Le cadrage sort de l’image.</translation>
</message>
<message>
<source>The deck lists a card twice.</source>
<translation>Une carte figure deux fois dans le paquet.</translation>
</message>
<message>
<source>The deck's answers are too long to store.</source>
<translation>Les réponses du paquet sont trop longues pour être enregistrées.</translation>
</message>
<message>
<source>A deck holds at most {limit} cards.</source>
<translation>Un paquet contient au plus {limit} cartes.</translation>
</message>
<message>
<source>A deck needs a name.</source>
<translation>Il faut un nom au paquet.</translation>
</message>
<message>
<source>The farm</source>
<translation>La ferme</translation>
</message>
<message>
<source>Pets</source>
<translation>Les animaux de la maison</translation>
</message>
<message>
<source>On safari</source>
<translation>En safari</translation>
</message>
<message>
<source>The zoo</source>
<translation>Le zoo</translation>
</message>
<message>
<source>The sea</source>
<translation>La mer</translation>
</message>
<message>
<source>In the woods</source>
<translation>Dans les bois</translation>
</message>
<message>
<source>The garden</source>
<translation>Le jardin</translation>
</message>
<message>
<source>Fruit</source>
<translation>Les fruits</translation>
</message>
<message>
<source>Treats</source>
<translation>Les gourmandises</translation>
</message>
<message>
<source>Time to eat</source>
<translation>À table</translation>
</message>
<message>
<source>Birthday party</source>
<translation>L’anniversaire</translation>
</message>
<message>
<source>Toys</source>
<translation>Les jouets</translation>
</message>
<message>
<source>On the road</source>
<translation>Sur la route</translation>
</message>
<message>
<source>Off we go</source>
<translation>En voyage</translation>
</message>
<message>
<source>Space</source>
<translation>L’espace</translation>
</message>
<message>
<source>Fairy tales</source>
<translation>Les contes de fées</translation>
</message>
<message>
<source>Winter</source>
<translation>L’hiver</translation>
</message>
<message>
<source>Treasure island</source>
<translation>L’île au trésor</translation>
</message>
<message>
<source>Dinosaurs and monsters</source>
<translation>Dinosaures et monstres</translation>
</message>
<message>
<source>When I grow up</source>
<translation>Quand on sera grands</translation>
</message>
<message>
<source>The funfair</source>
<translation>La fête foraine</translation>
</message>
<message>
<source>Painting</source>
<translation>La peinture</translation>
</message>
<message>
<source>Breakfast</source>
<translation>Le petit-déjeuner</translation>
</message>
<message>
<source>Vegetables</source>
<translation>Les légumes</translation>
</message>
<message>
<source>Dinner</source>
<translation>Le dîner</translation>
</message>
<message>
<source>By the river</source>
<translation>Au bord de la rivière</translation>
</message>
<message>
<source>Creepy-crawlies</source>
<translation>Les petites bêtes</translation>
</message>
<message>
<source>Wild animals</source>
<translation>Les animaux sauvages</translation>
</message>
<message>
<source>The weather</source>
<translation>La météo</translation>
</message>
<message>
<source>Trees and flowers</source>
<translation>Arbres et fleurs</translation>
</message>
<message>
<source>Getting dressed</source>
<translation>On s’habille</translation>
</message>
<message>
<source>Summer holiday</source>
<translation>Les grandes vacances</translation>
</message>
<message>
<source>The family</source>
<translation>La famille</translation>
</message>
<message>
<source>From head to toe</source>
<translation>De la tête aux pieds</translation>
</message>
<message>
<source>The bathroom</source>
<translation>La salle de bains</translation>
</message>
<message>
<source>Around the house</source>
<translation>Dans la maison</translation>
</message>
<message>
<source>At school</source>
<translation>À l’école</translation>
</message>
<message>
<source>Sports day</source>
<translation>La fête du sport</translation>
</message>
<message>
<source>On the move</source>
<translation>Ça bouge</translation>
</message>
<message>
<source>Camping</source>
<translation>Le camping</translation>
</message>
<message>
<source>The building site</source>
<translation>Le chantier</translation>
</message>
<message>
<source>The band</source>
<translation>L’orchestre</translation>
</message>
<message>
<source>In town</source>
<translation>En ville</translation>
</message>
<message>
<source>Dressing up</source>
<translation>On se déguise</translation>
</message>
<message>
<source>Knights and legends</source>
<translation>Chevaliers et légendes</translation>
</message>
<message>
<source>Food from afar</source>
<translation>Cuisines du monde</translation>
</message>
<message>
<source>The market</source>
<translation>Le marché</translation>
</message>
<message>
<source>The harbour</source>
<translation>Le port</translation>
</message>
<message>
<source>At the doctor’s</source>
<translation>Chez le médecin</translation>
</message>
<message>
<source>Science</source>
<translation>Les sciences</translation>
</message>
<message>
<source>Around the world</source>
<translation>Le tour du monde</translation>
</message>
<message>
<source>At work</source>
<translation>Au travail</translation>
</message>
<message>
<source>Gadgets</source>
<translation>Les appareils</translation>
</message>
<message>
<source>Games night</source>
<translation>La soirée jeux</translation>
</message>
<message>
<source>Showtime</source>
<translation>En scène</translation>
</message>
<message>
<source>The attic</source>
<translation>Le grenier</translation>
</message>
<message>
<source>Shopping</source>
<translation>Les courses</translation>
</message>
<message>
<source>A road trip</source>
<translation>En balade</translation>
</message>
<message>
<source>The picture model, which finds the subject of a photo, is not on this computer. To download it, run “macroscope model fetch”.</source>
<translation>Le modèle d’images, qui trouve le sujet d’une photo, n’est pas sur cet ordinateur. La commande « macroscope model fetch » le télécharge.</translation>
</message>
<message>
<source>The picture model is damaged or missing. Install Macroscope again.</source>
<translation>Le modèle d’images est abîmé ou absent. Il faut réinstaller Macroscope.</translation>
</message>
<message>
<source>The picture model is damaged. To download it again, run “macroscope model fetch”.</source>
<translation>Le modèle d’images est abîmé. La commande « macroscope model fetch » le télécharge à nouveau.</translation>
</message>
<message>
<source>The picture model could not be saved. {why}</source>
<translation>Le modèle d’images n’a pas pu être enregistré. {why}</translation>
</message>
<message>
<source>The picture model could not be downloaded ({why}). Check the internet connection, and try again.</source>
<translation>Le modèle d’images n’a pas pu être téléchargé ({why}). Vérifie la connexion à Internet, puis réessaie.</translation>
</message>
<message>
<source>The download is not the expected picture model, and was discarded.</source>
<translation>Le téléchargement n’est pas le modèle d’images attendu ; il a été supprimé.</translation>
</message>
<message>
<source>{n} sticker</source>
<translation>{n} autocollant</translation>
</message>
<message>
<source>{n} stickers</source>
<translation>{n} autocollants</translation>
</message>
<message>
<source>{have} of {all}</source>
<translation>{have} sur {all}</translation>
</message>
<message>
<source>Rare stickers</source>
<translation>Autocollants rares</translation>
</message>
<message>
<source>All stickers</source>
<translation>Tous</translation>
</message>
<message>
<source>It lacks the latest changes, which could not be saved. {why}</source>
<translation>Il y manque les derniers changements, qui n’ont pas pu être enregistrés. {why}</translation>
</message>
<message>
<source>The deck “{name}” was made.</source>
<translation>Le paquet « {name} » a été créé.</translation>
</message>
<message>
<source>Undone: {what}</source>
<translation>Annulé : {what}</translation>
</message>
<message>
<source>A card was changed.</source>
<translation>Une carte a été modifiée.</translation>
</message>
<message>
<source>Finding the subjects has stopped. The disk or the memory may be full.</source>
<translation>La recherche des sujets s’est arrêtée. Le disque ou la mémoire est peut-être plein.</translation>
</message>
<message>
<source>Our drawings</source>
<translation>Nos dessins</translation>
</message>
<message>
<source>{n} picture was added to “{name}”.</source>
<translation>{n} image a été ajoutée à « {name} ».</translation>
</message>
<message>
<source>{n} pictures were added to “{name}”.</source>
<translation>{n} images ont été ajoutées à « {name} ».</translation>
</message>
<message>
<source>These players were recovered from the games: {names}</source>
<translation>Ces joueurs ont été retrouvés grâce aux parties : {names}</translation>
</message>
<message>
<source>The game in it is not finished.</source>
<translation>La partie qu’il contient n’est pas finie.</translation>
</message>
<message>
<source>Thin</source>
<translation>Fin</translation>
</message>
<message>
<source>Medium</source>
<translation>Moyen</translation>
</message>
<message>
<source>Thick</source>
<translation>Épais</translation>
</message>
<message>
<source>Fill</source>
<translation>Remplir</translation>
</message>
<message>
<source>Eraser</source>
<translation>Gomme</translation>
</message>
<message>
<source>Black</source>
<translation>Noir</translation>
</message>
<message>
<source>Red</source>
<translation>Rouge</translation>
</message>
<message>
<source>Orange</source>
<translation>Orange</translation>
</message>
<message>
<source>Yellow</source>
<translation>Jaune</translation>
</message>
<message>
<source>Green</source>
<translation>Vert</translation>
</message>
<message>
<source>Blue</source>
<translation>Bleu</translation>
</message>
<message>
<source>Purple</source>
<translation>Violet</translation>
</message>
<message>
<source>Pink</source>
<translation>Rose</translation>
</message>
<message>
<source>Brown</source>
<translation>Marron</translation>
</message>
<message>
<source>Beige</source>
<translation>Beige</translation>
</message>
<message>
<source>Grey</source>
<translation>Gris</translation>
</message>
<message>
<source>Light blue</source>
<translation>Bleu clair</translation>
</message>
<message>
<source>That was too much at once.</source>
<translation>C’était trop d’un coup.</translation>
</message>
<message>
<source>The computer did not understand that.</source>
<translation>L’ordinateur n’a pas compris.</translation>
</message>
<message>
<source>Play</source>
<translation>Jouer</translation>
</message>
<message>
<source>Next card</source>
<translation>Carte suivante</translation>
</message>
<message>
<source>See your score</source>
<translation>Voir ton score</translation>
</message>
<message>
<source>See who won</source>
<translation>Voir qui a gagné</translation>
</message>
<message>
<source>Everybody guesses every card</source>
<translation>Tout le monde devine chaque carte</translation>
</message>
<message>
<source>If you disagree, decide at the computer.</source>
<translation>Pas d’accord ? Décidez sur l’ordinateur.</translation>
</message>
<message>
<source>Yes, {name} was right</source>
<translation>Oui, {name} a trouvé</translation>
</message>
<message>
<source>No, {name} was wrong</source>
<translation>Non, {name} n’a pas trouvé</translation>
</message>
<message>
<source>Window {window}</source>
<translation>Hublot {window}</translation>
</message>
<message>
<source>I know it!</source>
<translation>Je sais !</translation>
</message>
<message>
<source>What is it?</source>
<translation>Qu’est-ce que c’est ?</translation>
</message>
<message>
<source>Lock in</source>
<translation>Valider</translation>
</message>
<message>
<source>Whisper it now, say it later</source>
<translation>Chuchote, et dis-le plus tard</translation>
</message>
<message>
<source>Aloud</source>
<translation>À l’oral</translation>
</message>
<message>
<source>Pass</source>
<translation>Passer</translation>
</message>
<message>
<source>Passed</source>
<translation>A passé</translation>
</message>
<message>
<source>Wait for the pictures</source>
<translation>Attendre les images</translation>
</message>
<message>
<source>Not yet</source>
<translation>Pas encore</translation>
</message>
<message>
<source>Undo</source>
<translation>Annuler</translation>
</message>
<message>
<source>Picture {number}</source>
<translation>Image {number}</translation>
</message>
<message>
<source>Guessed right</source>
<translation>A trouvé</translation>
</message>
<message>
<source>Guessed wrong</source>
<translation>A raté</translation>
</message>
<message>
<source>Place {letter}, {sign}</source>
<translation>Position {letter}, {sign}</translation>
</message>
<message>
<source>{what}: in your own rack</source>
<translation>{what} : parmi tes propres tuiles</translation>
</message>
<message>
<source>Memo pad</source>
<translation>Carnet</translation>
</message>
<message>
<source>Cards</source>
<translation>Cartes</translation>
</message>
<message>
<source>Answers</source>
<translation>Réponses</translation>
</message>
<message>
<source>Guess</source>
<translation>Deviner</translation>
</message>
<message>
<source>My tiles</source>
<translation>Mes tuiles</translation>
</message>
<message>
<source>Centre</source>
<translation>Centre</translation>
</message>
<message>
<source>All</source>
<translation>Tout</translation>
</message>
<message>
<source>It is here</source>
<translation>C’est ici</translation>
</message>
<message>
<source>Press each tile that cannot be at {letter}.</source>
<translation>Appuie sur ce qui ne peut pas être en {letter}.</translation>
</message>
<message>
<source>Press the tile that is at {letter}.</source>
<translation>Appuie sur la tuile qui est en {letter}.</translation>
</message>
<message>
<source>Press each tile that is in none of the places.</source>
<translation>Appuie sur ce qui n’est à aucune position.</translation>
</message>
<message>
<source>Press a tile that is in one of the places.</source>
<translation>Appuie sur ce qui est à l’une des positions.</translation>
</message>
<message>
<source>Rules</source>
<translation>Règles</translation>
</message>
<message>
<source>Redo</source>
<translation>Rétablir</translation>
</message>
<message>
<source>Check my marks</source>
<translation>Vérifier</translation>
</message>
<message>
<source>My notes</source>
<translation>Mes notes</translation>
</message>
<message>
<source>Close</source>
<translation>Fermer</translation>
</message>
<message>
<source>Cancel</source>
<translation>Annuler</translation>
</message>
<message>
<source>The tiles are dealt.</source>
<translation>Les tuiles sont distribuées.</translation>
</message>
<message>
<source>The coach suggests this.</source>
<translation>C’est le conseil du coach.</translation>
</message>
<message>
<source>Its places are called a, b, c, d and e, from the left.</source>
<translation>Ses positions s’appellent a, b, c, d et e, en partant de la gauche.</translation>
</message>
<message>
<source>You ask questions from cards, and every answer is true.</source>
<translation>Tu poses les questions des cartes, et toutes les réponses sont vraies.</translation>
</message>
<message>
<source>The memo pad is your own. Press a letter, and cross out what that place cannot be.</source>
<translation>Le carnet est à toi. Appuie sur une lettre, et barre ce qui ne peut pas être à cette position.</translation>
</message>
<message>
<source>With two players, both hear the guess. It costs your turn, and nothing else.</source>
<translation>À deux, l’autre entend ta proposition. Elle te coûte ton tour, rien de plus.</translation>
</message>
<message>
<source>With three or four players you have one guess, at any time, even out of turn.</source>
<translation>À trois ou à quatre, tu n’as qu’un essai, quand tu veux, même hors de ton tour.</translation>
</message>
<message>
<source>Ask</source>
<translation>Demander</translation>
</message>
<message>
<source>Done</source>
<translation>Terminé</translation>
</message>
<message>
<source>Not me</source>
<translation>Pas moi</translation>
</message>
<message>
<source>Let {name} play</source>
<translation>Laisser jouer {name}</translation>
</message>
<message>
<source>Keep solving</source>
<translation>Chercher encore</translation>
</message>
<message>
<source>Show me the centre</source>
<translation>Voir le centre</translation>
</message>
<message>
<source>Change my drawing</source>
<translation>Modifier mon dessin</translation>
</message>
<message>
<source>The first picture</source>
<translation>La première image</translation>
</message>
<message>
<source>The second picture</source>
<translation>La deuxième image</translation>
</message>
<message>
<source>Paper</source>
<translation>Feuille</translation>
</message>
<message>
<source>Choose again</source>
<translation>Choisir à nouveau</translation>
</message>
<message>
<source>Start again</source>
<translation>Tout effacer</translation>
</message>
<message>
<source>Done anyway</source>
<translation>Fini quand même</translation>
</message>
<message>
<source>The table said no.</source>
<translation>La table a dit non.</translation>
</message>
<message>
<source>This phone no longer has a seat.</source>
<translation>Ce téléphone n’a plus de place.</translation>
</message>
<message>
<source>Photos are still arriving.</source>
<translation>Des photos arrivent encore.</translation>
</message>
<message>
<source>Another phone is asking for that seat.</source>
<translation>Un autre téléphone demande cette place.</translation>
</message>
<message>
<source>The game has moved on. Look again.</source>
<translation>La partie a avancé. Regarde à nouveau.</translation>
</message>
<message>
<source>That is more than one deck can take.</source>
<translation>C’est plus qu’un paquet ne peut en contenir.</translation>
</message>
<message>
<source>A photo may have {n} MB at most.</source>
<translation>Une photo peut faire {n} Mo au plus.</translation>
</message>
<message>
<source>First press “Send photos” on the computer.</source>
<translation>Appuie d’abord sur « Envoyer des photos » sur l’ordinateur.</translation>
</message>
<message>
<source>Another program is using the port at {address}.</source>
<translation>Un autre programme utilise le port à l’adresse {address}.</translation>
</message>
<message>
<source>This computer does not have the address {address}.</source>
<translation>Cet ordinateur n’a pas l’adresse {address}.</translation>
</message>
<message>
<source>The system does not let the app use {address}.</source>
<translation>Le système ne laisse pas l’appli utiliser {address}.</translation>
</message>
<message>
<source>“{address}” is not a private or loopback IPv4 address, such as 192.168.1.20 or 127.0.0.1:8642.</source>
<translation>« {address} » n’est pas une adresse IPv4 privée ou de bouclage, comme 192.168.1.20 ou 127.0.0.1:8642.</translation>
</message>
<message>
<source>Looking for the computer…</source>
<translation>Recherche de l’ordinateur…</translation>
</message>
<message>
<source>If the app was closed, continue the game there, and scan its code.</source>
<translation>Si l’app a été fermée, reprends-y la partie et scanne son code.</translation>
</message>
<message>
<source>Not all photos have arrived.</source>
<translation>Certaines photos ne sont pas arrivées.</translation>
</message>
<message>
<source>On a phone</source>
<translation>Sur téléphone</translation>
</message>
<message>
<source>Who are you? Press your animal.</source>
<translation>Qui es-tu ? Appuie sur ton animal.</translation>
</message>
<message>
<source>Now press “Yes” on the computer.</source>
<translation>Appuie maintenant sur « Oui » sur l’ordinateur.</translation>
</message>
<message>
<source>Choose a game on the computer.</source>
<translation>Choisis un jeu sur l’ordinateur.</translation>
</message>
<message>
<source>Back</source>
<translation>Retour</translation>
</message>
<message>
<source>Look at the computer.</source>
<translation>Regarde l’ordinateur.</translation>
</message>
<message>
<source>Send photos</source>
<translation>Envoyer des photos</translation>
</message>
<message>
<source>Choose pictures</source>
<translation>Choisir des images</translation>
</message>
<message>
<source>Try again</source>
<translation>Réessayer</translation>
</message>
<message>
<source>This photo did not arrive.</source>
<translation>Cette photo n’est pas arrivée.</translation>
</message>
<message>
<source>This photo has arrived.</source>
<translation>Cette photo est arrivée.</translation>
</message>
<message>
<source>Add {n} photo</source>
<translation>Ajouter {n} photo</translation>
</message>
<message>
<source>Add {n} photos</source>
<translation>Ajouter {n} photos</translation>
</message>
<message>
<source>Phones are off. Continue the game on the computer, and scan its code.</source>
<translation>Les téléphones sont coupés. Reprends la partie sur l’ordinateur et scanne son code.</translation>
</message>
<message>
<source>Scan the code that the computer shows.</source>
<translation>Scanne le code affiché sur l’ordinateur.</translation>
</message>
<message>
<source>Too many phones are connected. Close this page on another one.</source>
<translation>Trop de téléphones sont connectés. Ferme cette page sur un autre.</translation>
</message>
<message>
<source>There must be one head start for each player.</source>
<translation>Il faut une avance par joueur.</translation>
</message>
<message>
<source>No picture is in play.</source>
<translation>Aucune image n’est en jeu.</translation>
</message>
<message>
<source>A new card is not due.</source>
<translation>Ce n’est pas le moment de changer de carte.</translation>
</message>
<message>
<source>There is no such player.</source>
<translation>Ce joueur n’existe pas.</translation>
</message>
<message>
<source>Everybody has answered, so no more windows open.</source>
<translation>Tout le monde a répondu : on n’ouvre plus de hublot.</translation>
</message>
<message>
<source>That window is not covered.</source>
<translation>Ce hublot est déjà ouvert.</translation>
</message>
<message>
<source>The artist does not guess.</source>
<translation>L’artiste ne devine pas.</translation>
</message>
<message>
<source>A window must be open first.</source>
<translation>Il faut d’abord ouvrir un hublot.</translation>
</message>
<message>
<source>Everybody has one guess for each card.</source>
<translation>Chacun a une seule proposition par carte.</translation>
</message>
<message>
<source>It is not time to score the card.</source>
<translation>Ce n’est pas le moment de compter les points.</translation>
</message>
<message>
<source>Only a player who guessed can be right.</source>
<translation>Il faut avoir fait une proposition pour avoir raison.</translation>
</message>
<message>
<source>red</source>
<translation>rouge</translation>
</message>
<message>
<source>blue</source>
<translation>bleu</translation>
</message>
<message>
<source>green</source>
<translation>vert</translation>
</message>
<message>
<source>red {n}</source>
<translation>{n} rouge</translation>
</message>
<message>
<source>blue {n}</source>
<translation>{n} bleu</translation>
</message>
<message>
<source>green {n}</source>
<translation>{n} vert</translation>
</message>
<message>
<source>the count of even tiles</source>
<translation>le nombre de tuiles paires</translation>
</message>
<message>
<source>the count of odd tiles</source>
<translation>le nombre de tuiles impaires</translation>
</message>
<message>
<source>the count of red tiles</source>
<translation>le nombre de tuiles rouges</translation>
</message>
<message>
<source>the count of blue tiles</source>
<translation>le nombre de tuiles bleues</translation>
</message>
<message>
<source>the count of pairs</source>
<translation>le nombre de paires</translation>
</message>
<message>
<source>the red sum</source>
<translation>la somme des rouges</translation>
</message>
<message>
<source>the blue sum</source>
<translation>la somme des bleues</translation>
</message>
<message>
<source>the sum of the left three</source>
<translation>la somme des trois de gauche</translation>
</message>
<message>
<source>the sum of the middle three</source>
<translation>la somme des trois du milieu</translation>
</message>
<message>
<source>the sum of the right three</source>
<translation>la somme des trois de droite</translation>
</message>
<message>
<source>the sum of all the tiles</source>
<translation>la somme de toutes les tuiles</translation>
</message>
<message>
<source>the neighbours that share a colour</source>
<translation>les voisines de même couleur</translation>
</message>
<message>
<source>the neighbours that go up by 1</source>
<translation>les voisines qui montent de 1</translation>
</message>
<message>
<source>the answer about the middle tile</source>
<translation>la réponse sur la tuile du milieu</translation>
</message>
<message>
<source>the gap from lowest to highest</source>
<translation>l’écart entre la plus petite et la plus grande</translation>
</message>
<message>
<source>No tile is even.</source>
<translation>Aucune tuile n’est paire.</translation>
</message>
<message>
<source>Exactly 1 tile is even.</source>
<translation>Une seule tuile est paire.</translation>
</message>
<message>
<source>Exactly {n} tiles are even.</source>
<translation>Exactement {n} tuiles sont paires.</translation>
</message>
<message>
<source>No tile is odd.</source>
<translation>Aucune tuile n’est impaire.</translation>
</message>
<message>
<source>Exactly 1 tile is odd.</source>
<translation>Une seule tuile est impaire.</translation>
</message>
<message>
<source>Exactly {n} tiles are odd.</source>
<translation>Exactement {n} tuiles sont impaires.</translation>
</message>
<message>
<source>No tile is red.</source>
<translation>Aucune tuile n’est rouge.</translation>
</message>
<message>
<source>Exactly 1 tile is red.</source>
<translation>Une seule tuile est rouge.</translation>
</message>
<message>
<source>Exactly {n} tiles are red.</source>
<translation>Exactement {n} tuiles sont rouges.</translation>
</message>
<message>
<source>No tile is blue.</source>
<translation>Aucune tuile n’est bleue.</translation>
</message>
<message>
<source>Exactly 1 tile is blue.</source>
<translation>Une seule tuile est bleue.</translation>
</message>
<message>
<source>Exactly {n} tiles are blue.</source>
<translation>Exactement {n} tuiles sont bleues.</translation>
</message>
<message>
<source>No number appears twice.</source>
<translation>Aucun chiffre n’est en double.</translation>
</message>
<message>
<source>Exactly 1 number appears twice.</source>
<translation>Un seul chiffre est en double.</translation>
</message>
<message>
<source>Exactly {n} numbers appear twice.</source>
<translation>Exactement {n} chiffres sont en double.</translation>
</message>
<message>
<source>The red tiles add up to {n}.</source>
<translation>Les tuiles rouges font {n} en tout.</translation>
</message>
<message>
<source>The blue tiles add up to {n}.</source>
<translation>Les tuiles bleues font {n} en tout.</translation>
</message>
<message>
<source>All the tiles add up to {n}.</source>
<translation>Toutes les tuiles font {n} en tout.</translation>
</message>
<message>
<source>The last tile is {n} more than the first.</source>
<translation>La dernière tuile vaut {n} de plus que la première.</translation>
</message>
<message>
<source>No neighbours share a colour.</source>
<translation>Il n’y a pas de voisines de même couleur.</translation>
</message>
<message>
<source>Only these neighbours share a colour: {groups}.</source>
<translation>Seules ces voisines ont la même couleur : {groups}.</translation>
</message>
<message>
<source>No neighbours go up by 1.</source>
<translation>Il n’y a pas de voisines qui montent de 1.</translation>
</message>
<message>
<source>Only these neighbours go up by 1: {groups}.</source>
<translation>Seules ces voisines montent de 1 : {groups}.</translation>
</message>
<message>
<source>{first} or {last}</source>
<translation>{first} ou {last}</translation>
</message>
<message>
<source>the answer about the {n}s</source>
<translation>la réponse sur les {n}</translation>
</message>
<message>
<source>Tiles {places} add up to {n}.</source>
<translation>Les tuiles {places} font {n} en tout.</translation>
</message>
<message>
<source>The middle tile is above 4.</source>
<translation>La tuile du milieu dépasse 4.</translation>
</message>
<message>
<source>The middle tile is 4 or less.</source>
<translation>La tuile du milieu vaut 4 ou moins.</translation>
</message>
<message>
<source>There is no {number}.</source>
<translation>Il n’y a pas de {number}.</translation>
</message>
<message>
<source>The only {number} is at {places}.</source>
<translation>Le seul {number} est en {places}.</translation>
</message>
<message>
<source>The number {number} is at {places}.</source>
<translation>Les {number} sont en {places}.</translation>
</message>
<message>
<source>The tiles have not been dealt yet.</source>
<translation>Les tuiles ne sont pas encore distribuées.</translation>
</message>
<message>
<source>The tiles have been dealt already.</source>
<translation>Les tuiles sont déjà distribuées.</translation>
</message>
<message>
<source>The pile must be this game's {n} cards, once each.</source>
<translation>La pioche doit contenir les {n} cartes de cette partie, une fois chacune.</translation>
</message>
<message>
<source>Each player must be dealt one rack.</source>
<translation>Il faut distribuer une rangée par personne.</translation>
</message>
<message>
<source>Two players have no tiles in the centre.</source>
<translation>À deux, il n’y a pas de tuiles au centre.</translation>
</message>
<message>
<source>The tile {tile} is dealt too often.</source>
<translation>La tuile {tile} est distribuée trop de fois.</translation>
</message>
<message>
<source>No more cards may be asked: only a guess is left.</source>
<translation>Les questions sont finies : il ne reste qu’à deviner.</translation>
</message>
<message>
<source>That card is not face up.</source>
<translation>Cette carte n’est pas face visible.</translation>
</message>
<message>
<source>This card asks about {a} or {b}: pick one.</source>
<translation>Cette carte porte sur le {a} ou le {b} : choisis.</translation>
</message>
<message>
<source>This card offers no choice of number.</source>
<translation>Cette carte ne propose pas de choisir un chiffre.</translation>
</message>
<message>
<source>Each player may guess only once.</source>
<translation>On ne peut deviner qu’une seule fois.</translation>
</message>
<message>
<source>With two players, you may guess only on your turn.</source>
<translation>À deux, tu ne peux deviner qu’à ton tour.</translation>
</message>
<message>
<source>You may pass only when a guess is all that is left.</source>
<translation>Tu ne peux passer que s’il ne te reste plus qu’à deviner.</translation>
</message>
<message>
<source>A code has {size} tiles, not {count}.</source>
<translation>Un code a {size} tuiles, pas {count}.</translation>
</message>
<message>
<source>There is no tile “{tile}”.</source>
<translation>Il n’y a pas de tuile « {tile} ».</translation>
</message>
<message>
<source>The game does not have that many of the tile {tile}.</source>
<translation>Le jeu n’a pas autant de tuiles {tile}.</translation>
</message>
<message>
<source>This is not a move of the game ({why}).</source>
<translation>Ce coup n’existe pas dans ce jeu ({why}).</translation>
</message>
<message>
<source>The game is over.</source>
<translation>La partie est finie.</translation>
</message>
<message>
<source>The options cannot be played ({why}).</source>
<translation>Impossible de jouer avec ces options ({why}).</translation>
</message>
<message>
<source>Only the junior game can be played together.</source>
<translation>Seul le jeu junior peut se jouer en équipe.</translation>
</message>
<message>
<source>There must be one wait for each player.</source>
<translation>Il faut une attente pour chaque joueur.</translation>
</message>
<message>
<source>The starter must be the first player.</source>
<translation>Celui qui commence doit être le premier joueur.</translation>
</message>
<message>
<source>The tokens must be the numbers 1 to 6, twice each.</source>
<translation>Les jetons doivent porter les chiffres de 1 à 6, deux fois chacun.</translation>
</message>
<message>
<source>It is not time to roll the dice.</source>
<translation>Ce n’est pas le moment de lancer les dés.</translation>
</message>
<message>
<source>A roll is two dice, each from 1 to 6.</source>
<translation>Un lancer, c’est deux dés, chacun de 1 à 6.</translation>
</message>
<message>
<source>No window may be opened now.</source>
<translation>On ne peut pas ouvrir de hublot maintenant.</translation>
</message>
<message>
<source>Two windows are the most for one turn.</source>
<translation>Pas plus de deux hublots par tour.</translation>
</message>
<message>
<source>That die is used up.</source>
<translation>Ce dé a déjà servi.</translation>
</message>
<message>
<source>No die shows a {number}.</source>
<translation>Aucun dé n’indique {number}.</translation>
</message>
<message>
<source>In the junior game, you guess only in your own turn.</source>
<translation>Dans le jeu junior, tu ne devines qu’à ton tour.</translation>
</message>
<message>
<source>The active player cannot guess now.</source>
<translation>La personne dont c’est le tour ne peut pas deviner maintenant.</translation>
</message>
<message>
<source>A junior guess needs its text and its verdict.</source>
<translation>Une proposition du jeu junior doit avoir son texte et son verdict.</translation>
</message>
<message>
<source>Wait for {n} more window before you guess.</source>
<translation>Attends encore {n} hublot avant de deviner.</translation>
</message>
<message>
<source>Wait for {n} more windows before you guess.</source>
<translation>Attends encore {n} hublots avant de deviner.</translation>
</message>
<message>
<source>That guess has been made already.</source>
<translation>Cette proposition a déjà été faite.</translation>
</message>
<message>
<source>The others may guess only after the active player's guess or pass.</source>
<translation>Les autres attendent que la personne dont c’est le tour ait deviné ou passé.</translation>
</message>
<message>
<source>It costs 2 crystals to guess in another player's turn.</source>
<translation>Deviner hors de son tour coûte 2 cristaux.</translation>
</message>
<message>
<source>Whoever has fewer crystals must guess first.</source>
<translation>Qui a le moins de cristaux devine en premier.</translation>
</message>
<message>
<source>A pass is not possible now.</source>
<translation>On ne peut pas passer maintenant.</translation>
</message>
<message>
<source>There is no guess or pass to continue from.</source>
<translation>Pour continuer, il faut d’abord deviner ou passer.</translation>
</message>
<message>
<source>Roll the dice first.</source>
<translation>Lance d’abord les dés.</translation>
</message>
<message>
<source>Open a window first.</source>
<translation>Ouvre d’abord un hublot.</translation>
</message>
<message>
<source>There is no such square.</source>
<translation>Cette case n’existe pas.</translation>
</message>
<message>
<source>That square is uncovered already.</source>
<translation>Cette case est déjà découverte.</translation>
</message>
<message>
<source>There are no probes left for this picture.</source>
<translation>Il ne reste plus de sonde pour cette image.</translation>
</message>
<message>
<source>There is no game called “{name}”.</source>
<translation>Aucun jeu ne s’appelle « {name} ».</translation>
</message>
<message>
<source>This game is for {least} to {most} players, not {count}.</source>
<translation>Ce jeu se joue de {least} à {most} joueurs, pas à {count}.</translation>
</message>
<message>
<source>The first player is not one of the players.</source>
<translation>La personne qui commence ne fait pas partie des joueurs.</translation>
</message>
<message>
<source>Average crystals per round, in each game</source>
<translation>Moyenne de cristaux par manche, à chaque partie</translation>
</message>
<message>
<source>Games played</source>
<translation>Parties jouées</translation>
</message>
<message>
<source>{score} in {n} round</source>
<translation>{score} en {n} manche</translation>
</message>
<message>
<source>{score} in {n} rounds</source>
<translation>{score} en {n} manches</translation>
</message>
<message>
<source>Wait for {name}'s guess.</source>
<translation>Attends la proposition de {name}.</translation>
</message>
<message>
<source>This card is harder: the windows show it in grey.</source>
<translation>Cette carte est plus dure : les hublots la montrent en gris.</translation>
</message>
<message>
<source>This card is harder: it is a close-up, perhaps mirrored or tilted.</source>
<translation>Cette carte est plus dure : un gros plan, peut-être inversé ou penché.</translation>
</message>
<message>
<source>Two stars at {two} crystals, three at {three}!</source>
<translation>Deux étoiles à {two} cristaux, trois à {three} !</translation>
</message>
<message>
<source>One guess for each card.</source>
<translation>Un essai par carte.</translation>
</message>
<message>
<source>{name}, press the big card to start</source>
<translation>{name}, appuie sur la grande carte pour commencer</translation>
</message>
<message>
<source>Everybody guesses every card. Press the big card to start</source>
<translation>Tout le monde devine chaque carte. Appuyez sur la grande carte</translation>
</message>
<message>
<source>The last card counts double! {prompt}</source>
<translation>La dernière carte compte double ! {prompt}</translation>
</message>
<message>
<source>Now lift the lid!</source>
<translation>Maintenant, soulève le couvercle !</translation>
</message>
<message>
<source>Everybody has answered!</source>
<translation>Tout le monde a répondu !</translation>
</message>
<message>
<source>Was {name} right?</source>
<translation>Alors, {name} a trouvé ?</translation>
</message>
<message>
<source>{name}, which one is it? Press the right picture</source>
<translation>{name}, laquelle est-ce ? Appuie sur la bonne image</translation>
</message>
<message>
<source>{name}, press the right picture. The others look away!</source>
<translation>{name}, appuie sur la bonne image. Les autres ne regardent pas !</translation>
</message>
<message>
<source>{name}, type your guess, or say it aloud</source>
<translation>{name}, tape ta proposition ou dis-la à voix haute</translation>
</message>
<message>
<source>{name}, type your guess, or whisper it to a neighbour</source>
<translation>{name}, tape ta proposition ou chuchote-la à ton voisin</translation>
</message>
<message>
<source>{name}, press the speech bubble, and say your guess</source>
<translation>{name}, appuie sur la bulle et dis ta proposition</translation>
</message>
<message>
<source>{name}, whisper it to a neighbour. Then press the speech bubble</source>
<translation>{name}, chuchote-le à ton voisin, puis appuie sur la bulle</translation>
</message>
<message>
<source>All the windows are open. What is it, {names}?</source>
<translation>Tous les hublots sont ouverts. Qu’est-ce que c’est, {names} ?</translation>
</message>
<message>
<source>{name} is thinking…</source>
<translation>{name} réfléchit…</translation>
</message>
<message>
<source>{name}, open a window of your drawing</source>
<translation>{name}, ouvre un hublot de ton dessin</translation>
</message>
<message>
<source>{name}, open a window for the others</source>
<translation>{name}, ouvre un hublot pour les autres</translation>
</message>
<message>
<source>{name}, open any window</source>
<translation>{name}, ouvre le hublot de ton choix</translation>
</message>
<message>
<source>{name}, now say your guess aloud</source>
<translation>{name}, dis maintenant ta proposition</translation>
</message>
<message>
<source>{names}, say your guesses together. One, two, three!</source>
<translation>{names}, dites vos propositions ensemble. Un, deux, trois !</translation>
</message>
<message>
<source>Not sure? {name} can open another window</source>
<translation>Un doute ? {name} peut ouvrir un hublot</translation>
</message>
<message>
<source>{name} can undo until the next window opens</source>
<translation>{name} peut annuler jusqu’au prochain hublot</translation>
</message>
<message>
<source>Know it? Just type it, or press your animal. You have one guess!</source>
<translation>Tu sais ? Tape-le, ou appuie sur ton animal. Tu as un seul essai !</translation>
</message>
<message>
<source>Know it? Press your animal!</source>
<translation>Tu sais ? Appuie sur ton animal !</translation>
</message>
<message>
<source>I have said it</source>
<translation>Je l’ai dit</translation>
</message>
<message>
<source>We have said it</source>
<translation>Nous l’avons dit</translation>
</message>
<message>
<source>Show the guesses</source>
<translation>Montrer les propositions</translation>
</message>
<message>
<source>Lift the lid</source>
<translation>Soulever le couvercle</translation>
</message>
<message>
<source>Don't count</source>
<translation>Refuser</translation>
</message>
<message>
<source>Count it</source>
<translation>Accepter</translation>
</message>
<message>
<source>It is {name}'s turn</source>
<translation>C’est à {name} de jouer</translation>
</message>
<message>
<source>{name}, press your animal to pick a picture</source>
<translation>{name}, appuie sur ton animal pour choisir une image</translation>
</message>
<message>
<source>The youngest picks first: {name}.</source>
<translation>Les plus jeunes choisissent d’abord : {name}.</translation>
</message>
<message>
<source>It is too late to change that now.</source>
<translation>Il est trop tard pour changer.</translation>
</message>
<message>
<source>for a right guess</source>
<translation>pour une bonne proposition</translation>
</message>
<message>
<source>+ {bonus} head start, but {n} is the most</source>
<translation>+ {bonus} d’avance, mais {n} au plus</translation>
</message>
<message>
<source>+ {bonus} head start
= {n}</source>
<translation>+ {bonus} d’avance
= {n}</translation>
</message>
<message>
<source>Nobody guessed it this time</source>
<translation>Personne n’a trouvé cette fois</translation>
</message>
<message>
<source>Not this time</source>
<translation>Pas cette fois</translation>
</message>
<message>
<source>Crystals for {names}!</source>
<translation>Des cristaux pour {names} !</translation>
</message>
<message>
<source>{name} wins {n} crystal!</source>
<translation>{name} gagne {n} cristal !</translation>
</message>
<message>
<source>{name} wins {n} crystals!</source>
<translation>{name} gagne {n} cristaux !</translation>
</message>
<message>
<source>It was: {picture}.</source>
<translation>C’était : {picture}.</translation>
</message>
<message>
<source>{name} locks in for {crystals}.</source>
<translation>{name} valide pour {crystals}.</translation>
</message>
<message>
<source>{name} passed</source>
<translation>{name} a passé</translation>
</message>
<message>
<source>Head start: {crystals}</source>
<translation>Avance : {crystals}</translation>
</message>
<message>
<source>A right guess wins {prize}. A wrong one costs nothing.</source>
<translation>Trouver rapporte {prize}. Se tromper ne coûte rien.</translation>
</message>
<message>
<source>Next time, a bigger head start for {names}!</source>
<translation>La prochaine fois, une plus grande avance pour {names} !</translation>
</message>
<message>
<source>Well played, {names}! A smaller head start will do.</source>
<translation>Bien joué, {names} ! Moins d’avance suffira.</translation>
</message>
<message>
<source>A picture is hiding under the big card. Can you find out which?</source>
<translation>Une image se cache sous la grande carte. Sauras-tu trouver laquelle ?</translation>
</message>
<message>
<source>Not sure? When enough windows are open, six pictures come to help.</source>
<translation>Tu hésites ? Quand assez de hublots sont ouverts, six images viennent t’aider.</translation>
</message>
<message>
<source>The lid waits for you. You have one guess, and a wrong one costs nothing.</source>
<translation>Le couvercle t’attend. Tu as une seule proposition, et une erreur ne coûte rien.</translation>
</message>
<message>
<source>Take turns to open one window. Each shows a bit of the picture.</source>
<translation>Ouvrez un hublot à tour de rôle. Chacun montre un bout de l’image.</translation>
</message>
<message>
<source>Your guess is locked in. Go on opening windows for the others.</source>
<translation>Ta proposition est validée. Continue d’ouvrir des hublots pour les autres.</translation>
</message>
<message>
<source>Every window makes the heap smaller. Press your animal once you know it!</source>
<translation>Chaque hublot réduit le tas. Appuie sur ton animal dès que tu sais !</translation>
</message>
<message>
<source>The guesses turn over one by one, and then the lid lifts.</source>
<translation>Les propositions se retournent une à une, puis le couvercle se lève.</translation>
</message>
<message>
<source>The players decide together whether a guess was right.</source>
<translation>Vous décidez ensemble si une proposition est juste.</translation>
</message>
<message>
<source>Every right guess wins. The sooner it was locked in, the more.</source>
<translation>Chaque bonne proposition gagne. Plus elle est validée tôt, plus elle rapporte.</translation>
</message>
<message>
<source>Step through the game, and see how each answer leaves fewer codes.</source>
<translation>Parcours la partie et vois comment chaque réponse élimine des codes.</translation>
</message>
<message>
<source>{name} had enough answers to be sure.</source>
<translation>{name} avait assez de réponses pour savoir.</translation>
</message>
<message>
<source>For {name}, {n} codes were still possible.</source>
<translation>Pour {name}, {n} codes étaient encore possibles.</translation>
</message>
<message>
<source>{name} did not need to ask: only one code was left.</source>
<translation>{name} n’avait plus besoin de demander : il ne restait qu’un code.</translation>
</message>
<message>
<source>This gave {name} the code, but {rivals} too.</source>
<translation>Cela a donné le code à {name}, mais aussi à {rivals}.</translation>
</message>
<message>
<source>This handed {rivals} the code.</source>
<translation>Cela a offert le code à {rivals}.</translation>
</message>
<message>
<source>This ruled out no code for {name}.</source>
<translation>Cela n’a écarté aucun code pour {name}.</translation>
</message>
<message>
<source>{name} went from {before} codes to {n}.</source>
<translation>{name} passe de {before} codes à {n}.</translation>
</message>
<message>
<source>“{question}” would not have.</source>
<translation>« {question} » l’aurait évité.</translation>
</message>
<message>
<source>No card on the table promised more.</source>
<translation>Aucune carte sur la table ne promettait plus.</translation>
</message>
<message>
<source>The card was nearly as good as the best.</source>
<translation>Cette carte valait presque la meilleure.</translation>
</message>
<message>
<source>Others promised more, but it kept a strong card from the next player.</source>
<translation>D’autres promettaient plus, mais le joueur suivant perd ainsi une bonne carte.</translation>
</message>
<message>
<source>“{question}” would have given less away.</source>
<translation>« {question} » en aurait moins révélé.</translation>
</message>
<message>
<source>“{question}” promised to tell more.</source>
<translation>« {question} » promettait plus.</translation>
</message>
<message>
<source>Choose a tile for every place first.</source>
<translation>Choisis d’abord une tuile pour chaque position.</translation>
</message>
<message>
<source>This cannot be right. Your own rack has: {tiles}.</source>
<translation>C’est impossible. Dans ta rangée, il y a : {tiles}.</translation>
</message>
<message>
<source>You have tried this guess before.</source>
<translation>Tu as déjà essayé ce code.</translation>
</message>
<message>
<source>That does not fit. Look: {clue}</source>
<translation>Ça ne va pas. Regarde : {clue}</translation>
</message>
<message>
<source>This does not fit the answers to “{question}”</source>
<translation>Cela ne va pas avec les réponses à « {question} »</translation>
</message>
<message>
<source>against people</source>
<translation>contre des humains</translation>
</message>
<message>
<source>against “{level}”</source>
<translation>contre « {level} »</translation>
</message>
<message>
<source>with the coach</source>
<translation>avec le coach</translation>
</message>
<message>
<source>with auto notes</source>
<translation>avec notes auto</translation>
</message>
<message>
<source>{n} hint</source>
<translation>{n} astuce</translation>
</message>
<message>
<source>{n} hints</source>
<translation>{n} astuces</translation>
</message>
<message>
<source>{n} check</source>
<translation>{n} vérification</translation>
</message>
<message>
<source>{n} checks</source>
<translation>{n} vérifications</translation>
</message>
<message>
<source>no help</source>
<translation>sans aide</translation>
</message>
<message>
<source>no hints</source>
<translation>sans astuce</translation>
</message>
<message>
<source>Clues needed, from anybody's questions (fewer is better)</source>
<translation>Indices utilisés, d’après les questions de tous (moins, c’est mieux)</translation>
</message>
<message>
<source>Codes broken</source>
<translation>Codes trouvés</translation>
</message>
<message>
<source>{n} clue</source>
<translation>{n} indice</translation>
</message>
<message>
<source>{n} clues</source>
<translation>{n} indices</translation>
</message>
<message>
<source>Yes, guess</source>
<translation>Oui, je tente</translation>
</message>
<message>
<source>Yes, pass</source>
<translation>Oui, je passe</translation>
</message>
<message>
<source>Change it</source>
<translation>Modifier</translation>
</message>
<message>
<source>That is not on your memo pad.</source>
<translation>Cela ne figure pas dans ton carnet.</translation>
</message>
<message>
<source>Yes, that one fits!</source>
<translation>Oui, c’est la bonne !</translation>
</message>
<message>
<source>To say that it is here, take the ring.</source>
<translation>Pour dire qu’il est ici, prends l’anneau.</translation>
</message>
<message>
<source>Keep that one: it fits the clues.</source>
<translation>Garde-le : il va avec les indices.</translation>
</message>
<message>
<source>Right, it cannot be that. What else?</source>
<translation>Bravo, ça ne peut pas être ça. Quoi d’autre ?</translation>
</message>
<message>
<source>Yes! When you know its colour, press that too.</source>
<translation>Oui ! Quand tu sauras sa couleur, appuie dessus aussi.</translation>
</message>
<message>
<source>Yes! When you know its number, press that too.</source>
<translation>Oui ! Quand tu sauras son chiffre, appuie dessus aussi.</translation>
</message>
<message>
<source>That tile is in the rack already.</source>
<translation>Cette tuile est déjà dans la rangée.</translation>
</message>
<message>
<source>That would make {made}, not {wanted}.</source>
<translation>Cela ferait {made}, pas {wanted}.</translation>
</message>
<message>
<source>Count the tiles of that colour. The missing tile counts too.</source>
<translation>Compte les tuiles de cette couleur. Celle qui manque compte aussi.</translation>
</message>
<message>
<source>Add up the three places that are lit on the card. How much is missing?</source>
<translation>Additionne les trois positions allumées sur la carte. Combien manque-t-il ?</translation>
</message>
<message>
<source>Add up the tiles of that colour only. How much is missing?</source>
<translation>Additionne seulement les tuiles de cette couleur. Combien manque-t-il ?</translation>
</message>
<message>
<source>One tile is missing. Press the tile that fits, or drag it into the gap.</source>
<translation>Il manque une tuile. Appuie sur celle qui convient, ou glisse-la dans le trou.</translation>
</message>
<message>
<source>The numbers may jump, but they never go down.</source>
<translation>Les chiffres peuvent sauter, mais ils ne descendent jamais.</translation>
</message>
<message>
<source>Two tiles can have the same number. Then red stands left of blue.</source>
<translation>Deux tuiles peuvent avoir le même chiffre. Le rouge est alors à gauche du bleu.</translation>
</message>
<message>
<source>Now two tiles are missing. Find them both.</source>
<translation>Maintenant, il manque deux tuiles. Trouve les deux.</translation>
</message>
<message>
<source>The new card is a clue, and clues are always true. The letters name the places.</source>
<translation>La nouvelle carte est un indice, et un indice dit toujours vrai. Les lettres nomment les positions.</translation>
</message>
<message>
<source>A clue can also say that a number is not there.</source>
<translation>Un indice peut aussi dire qu’un chiffre n’est pas là.</translation>
</message>
<message>
<source>Both 5s are green. Every other number comes once in red and once in blue.</source>
<translation>Les deux 5 sont verts. Chaque autre chiffre existe une fois en rouge et une fois en bleu.</translation>
</message>
<message>
<source>The even numbers are 0, 2, 4, 6 and 8. Count the tiles that have one.</source>
<translation>Les chiffres pairs sont 0, 2, 4, 6 et 8. Compte les tuiles qui en ont un.</translation>
</message>
<message>
<source>The odd numbers are 1, 3, 5, 7 and 9. Count the tiles that have one.</source>
<translation>Les chiffres impairs sont 1, 3, 5, 7 et 9. Compte les tuiles qui en ont un.</translation>
</message>
<message>
<source>Two tiles with the same number are a pair.</source>
<translation>Deux tuiles qui ont le même chiffre font une paire.</translation>
</message>
<message>
<source>Neighbours stand side by side. The card underlines those of one colour.</source>
<translation>Les voisines sont côte à côte. La carte souligne celles de même couleur.</translation>
</message>
<message>
<source>Going up by 1 is like counting: 7, 8, 9. The card underlines where that happens.</source>
<translation>Monter de 1, c’est comme compter : 7, 8, 9. La carte souligne où cela arrive.</translation>
</message>
<message>
<source>The middle tile is at c. Above 4 means 5 or more.</source>
<translation>La tuile du milieu est en c. Plus de 4, c’est 5 ou plus.</translation>
</message>
<message>
<source>Add up all the tiles. How much is missing?</source>
<translation>Additionne toutes les tuiles. Combien manque-t-il ?</translation>
</message>
<message>
<source>Add the card's number to the first tile. That gives the last tile.</source>
<translation>Ajoute le nombre de la carte à la première tuile. Tu obtiens la dernière.</translation>
</message>
<message>
<source>Now a press crosses out! The row below has all that the gap can be. What can it not be?</source>
<translation>Maintenant, appuyer, c’est barrer ! La ligne du bas montre ce qui peut aller dans le trou. Qu’est-ce qui est impossible ?</translation>
</message>
<message>
<source>The two shapes on the right are red and blue. Cross out until one tile is left.</source>
<translation>Les deux formes à droite sont le rouge et le bleu. Barre jusqu’à ce qu’il reste une tuile.</translation>
</message>
<message>
<source>Do you know the number? Take the ring, and press that number. Then press its colour.</source>
<translation>Tu connais le chiffre ? Prends l’anneau et appuie sur ce chiffre. Puis appuie sur sa couleur.</translation>
</message>
<message>
<source>Each gap has its own row. Cross out, or use the ring, as you like.</source>
<translation>Chaque trou a sa ligne. Barre ou prends l’anneau, comme tu veux.</translation>
</message>
<message>
<source>Each line on the card is a run of its own. From c to d, it does not go up by 1.</source>
<translation>Chaque trait de la carte est une suite à part. De c à d, ça ne monte pas de 1.</translation>
</message>
<message>
<source>All five tiles are hidden, as in a real puzzle. Start with the easiest clue.</source>
<translation>Les cinq tuiles sont cachées, comme dans une vraie énigme. Commence par l’indice le plus facile.</translation>
</message>
<message>
<source>Take one clue at a time. Press a card to hear it.</source>
<translation>Prends un indice à la fois. Appuie sur une carte pour l’entendre.</translation>
</message>
<message>
<source>The numbers go from low to high.</source>
<translation>Les chiffres vont du plus petit au plus grand.</translation>
</message>
<message>
<source>From low to high. In a pair, red comes first.</source>
<translation>Du petit au grand. Dans une paire, le rouge d’abord.</translation>
</message>
<message>
<source>How many tiles are even?</source>
<translation>Combien de tuiles paires ?</translation>
</message>
<message>
<source>Even tiles</source>
<translation>Pairs</translation>
</message>
<message>
<source>How many tiles are odd?</source>
<translation>Combien de tuiles impaires ?</translation>
</message>
<message>
<source>Odd tiles</source>
<translation>Impairs</translation>
</message>
<message>
<source>How many tiles are red?</source>
<translation>Combien de tuiles rouges ?</translation>
</message>
<message>
<source>Red tiles</source>
<translation>Rouges</translation>
</message>
<message>
<source>How many tiles are blue?</source>
<translation>Combien de tuiles bleues ?</translation>
</message>
<message>
<source>Blue tiles</source>
<translation>Bleues</translation>
</message>
<message>
<source>How many numbers appear twice?</source>
<translation>Combien de chiffres en double ?</translation>
</message>
<message>
<source>Pairs</source>
<translation>Doubles</translation>
</message>
<message>
<source>What do the red tiles add up to?</source>
<translation>Combien font les tuiles rouges en tout ?</translation>
</message>
<message>
<source>Red sum</source>
<translation>Somme rouge</translation>
</message>
<message>
<source>What do the blue tiles add up to?</source>
<translation>Combien font les tuiles bleues en tout ?</translation>
</message>
<message>
<source>Blue sum</source>
<translation>Somme bleue</translation>
</message>
<message>
<source>What do the left three add up to?</source>
<translation>Combien font les trois de gauche ?</translation>
</message>
<message>
<source>What do the middle three add up to?</source>
<translation>Combien font les trois du milieu ?</translation>
</message>
<message>
<source>What do the right three add up to?</source>
<translation>Combien font les trois de droite ?</translation>
</message>
<message>
<source>Which neighbours share a colour?</source>
<translation>Quelles voisines ont la même couleur ?</translation>
</message>
<message>
<source>Same colour</source>
<translation>Même couleur</translation>
</message>
<message>
<source>Which neighbours go up by 1?</source>
<translation>Quelles voisines montent de 1 ?</translation>
</message>
<message>
<source>Up by 1</source>
<translation>Montent de 1</translation>
</message>
<message>
<source>What do all the tiles add up to?</source>
<translation>Quelle est la somme totale ?</translation>
</message>
<message>
<source>Sum of all</source>
<translation>Somme totale</translation>
</message>
<message>
<source>Is the middle tile above 4?</source>
<translation>Plus de 4 au milieu ?</translation>
</message>
<message>
<source>What is the highest minus the lowest?</source>
<translation>Plus grand moins plus petit ?</translation>
</message>
<message>
<source>Which number do you ask for: {a} or {b}?</source>
<translation>Quel chiffre demandes-tu : {a} ou {b} ?</translation>
</message>
<message>
<source>Where are the {a}s, or the {b}s? Pick one.</source>
<translation>Où sont les {a}, ou les {b} ? Choisis.</translation>
</message>
<message>
<source>You answer too.</source>
<translation>Tu réponds aussi.</translation>
</message>
<message>
<source>Where is the number {n}?</source>
<translation>Où est le chiffre {n} ?</translation>
</message>
<message>
<source>Where are the {n}s?</source>
<translation>Où sont les {n} ?</translation>
</message>
<message>
<source>The {n}s</source>
<translation>Les {n}</translation>
</message>
<message>
<source>The file is damaged ({why}).</source>
<translation>Le fichier est abîmé ({why}).</translation>
</message>
<message>
<source>That is not the code yet. Try again!</source>
<translation>Ce n’est pas encore le code. Réessaie !</translation>
</message>
<message>
<source>The guesses come first.</source>
<translation>Les propositions passent d’abord.</translation>
</message>
<message>
<source>Everybody looks at their tiles first.</source>
<translation>Chacun regarde d’abord ses tuiles.</translation>
</message>
<message>
<source>It is {name}'s turn.</source>
<translation>C’est à {name} de jouer.</translation>
</message>
<message>
<source>You have made no marks yet.</source>
<translation>Tu n’as encore rien marqué.</translation>
</message>
<message>
<source>All your marks are right.</source>
<translation>Toutes tes marques sont justes.</translation>
</message>
<message>
<source>The highlighted mark is wrong: it goes against the answers.</source>
<translation>La marque en surbrillance est fausse : elle contredit les réponses.</translation>
</message>
<message>
<source>The highlighted mark may turn out right, but the answers do not prove it yet.</source>
<translation>La marque en surbrillance est peut-être juste, mais les réponses ne le prouvent pas encore.</translation>
</message>
<message>
<source>Hint</source>
<translation>Astuce</translation>
</message>
<message>
<source>Tell me more</source>
<translation>Dis-m’en plus</translation>
</message>
<message>
<source>Cross them out</source>
<translation>Barrer</translation>
</message>
<message>
<source>Rub it out</source>
<translation>Gommer</translation>
</message>
<message>
<source>{what}: not marked</source>
<translation>{what} : sans marque</translation>
</message>
<message>
<source>{what}: crossed out</source>
<translation>{what} : barré</translation>
</message>
<message>
<source>{what}: circled</source>
<translation>{what} : entouré</translation>
</message>
<message>
<source>{what}: impossible</source>
<translation>{what} : impossible</translation>
</message>
<message>
<source>There is one red and one blue tile of each number from 0 to 9, but both 5s are green.</source>
<translation>Chaque chiffre de 0 à 9 existe une fois en rouge et une fois en bleu, mais les deux 5 sont verts.</translation>
</message>
<message>
<source>A rack always goes from low to high. Of two equal numbers, red stands on the left.</source>
<translation>Une rangée va toujours du plus petit au plus grand. À chiffre égal, le rouge est à gauche.</translation>
</message>
<message>
<source>Be the first to work out the other player's five tiles.</source>
<translation>Trouve les cinq tuiles de ton adversaire avant qu’on trouve les tiennes.</translation>
</message>
<message>
<source>Be the first to work out the tiles in the centre.</source>
<translation>Trouve les tuiles du centre avant les autres.</translation>
</message>
<message>
<source>The tiles in the centre</source>
<translation>Les tuiles du centre</translation>
</message>
<message>
<source>Only {name} may look.</source>
<translation>Personne ne regarde, sauf {name}.</translation>
</message>
<message>
<source>{name} is still solving.</source>
<translation>{name} cherche encore.</translation>
</message>
<message>
<source>Hide your screen when you are done.</source>
<translation>Cache tes tuiles quand tu as fini.</translation>
</message>
<message>
<source>Waiting for {names}…</source>
<translation>On attend {names}…</translation>
</message>
<message>
<source>Who else wants to guess now, with {names}?</source>
<translation>Qui d’autre veut deviner maintenant, avec {names} ?</translation>
</message>
<message>
<source>Is the guess right?</source>
<translation>Est-ce le bon code ?</translation>
</message>
<message>
<source>Guess now, or let {name} play.</source>
<translation>Devine maintenant, ou laisse jouer {name}.</translation>
</message>
<message>
<source>Ask and guess as often as you like. The result stays as it is.</source>
<translation>Demande et devine autant que tu veux. Le résultat ne change pas.</translation>
</message>
<message>
<source>{names} can still work out the code, just for fun.</source>
<translation>{names} peut chercher encore, pour le plaisir.</translation>
</message>
<message>
<source>{names} can each still work out the code, just for fun.</source>
<translation>{names} peuvent chercher encore, pour le plaisir.</translation>
</message>
<message>
<source>{name}, copy your tiles onto paper.</source>
<translation>{name}, recopie tes tuiles sur papier.</translation>
</message>
<message>
<source>{name}, get it right to share the win.</source>
<translation>{name}, devine juste pour partager la victoire.</translation>
</message>
<message>
<source>{name}, make your guess.</source>
<translation>{name}, à toi de deviner.</translation>
</message>
<message>
<source>{name}, pick a card.</source>
<translation>{name}, choisis une carte.</translation>
</message>
<message>
<source>Get it right to share the win.</source>
<translation>Devine juste pour partager la victoire.</translation>
</message>
<message>
<source>No cards are left, so make your guess.</source>
<translation>Il n’y a plus de cartes : à toi de deviner.</translation>
</message>
<message>
<source>Make your guess.</source>
<translation>À toi de deviner.</translation>
</message>
<message>
<source>Your turn: ask a card, or guess.</source>
<translation>À toi : choisis une carte ou devine.</translation>
</message>
<message>
<source>Press tiles to build your guess.</source>
<translation>Appuie sur les tuiles pour former ton code.</translation>
</message>
<message>
<source>Is this the code?</source>
<translation>Est-ce le code ?</translation>
</message>
<message>
<source>Are you sure? A wrong guess costs your turn.</source>
<translation>Tu confirmes ? Une erreur te coûte ton tour.</translation>
</message>
<message>
<source>Are you sure? You cannot guess again.</source>
<translation>Tu confirmes ? Tu n’auras pas d’autre essai.</translation>
</message>
<message>
<source>{name} asked: {question}</source>
<translation>{name} a demandé : {question}</translation>
</message>
<message>
<source>{name} passed.</source>
<translation>{name} a passé.</translation>
</message>
<message>
<source>{name} guessed right!</source>
<translation>{name} a trouvé !</translation>
</message>
<message>
<source>{name} guessed wrong.</source>
<translation>{name} n’a pas trouvé.</translation>
</message>
<message>
<source>Solved afterwards</source>
<translation>Trouvé après coup</translation>
</message>
<message>
<source>Rank {n}</source>
<translation>Rang {n}</translation>
</message>
<message>
<source>No guess</source>
<translation>Aucun essai</translation>
</message>
<message>
<source>{n} code is left.</source>
<translation>Il reste {n} code.</translation>
</message>
<message>
<source>{n} codes are left.</source>
<translation>Il reste {n} codes.</translation>
</message>
<message>
<source>{name} kept going, and broke the code!</source>
<translation>{name} a persévéré, et a trouvé le code !</translation>
</message>
<message>
<source>{name} broke the code after {n} question.</source>
<translation>{name} a trouvé le code après {n} question.</translation>
</message>
<message>
<source>{name} broke the code after {n} questions.</source>
<translation>{name} a trouvé le code après {n} questions.</translation>
</message>
<message>
<source>{name} asked {n} question.</source>
<translation>{name} a posé {n} question.</translation>
</message>
<message>
<source>{name} asked {n} questions.</source>
<translation>{name} a posé {n} questions.</translation>
</message>
<message>
<source>{name} dared to guess.</source>
<translation>{name} a osé répondre.</translation>
</message>
<message>
<source>{name} stayed to the very end.</source>
<translation>{name} a joué jusqu’au bout.</translation>
</message>
<message>
<source>It is not your turn.</source>
<translation>Ce n’est pas ton tour.</translation>
</message>
<message>
<source>That cannot be done now.</source>
<translation>Ce n’est pas possible pour l’instant.</translation>
</message>
<message>
<source>Type your guess first.</source>
<translation>Écris d’abord ta proposition.</translation>
</message>
<message>
<source>This drawing has no room for more lines.</source>
<translation>Ce dessin n’a plus de place pour d’autres traits.</translation>
</message>
<message>
<source>The drawings of this game are damaged.</source>
<translation>Les dessins de cette partie sont endommagés.</translation>
</message>
<message>
<source>Draw something first.</source>
<translation>Dessine d’abord quelque chose.</translation>
</message>
<message>
<source>One more, {name}! Press the picture that you want to draw</source>
<translation>Encore un, {name} ! Appuie sur l’image que tu veux dessiner</translation>
</message>
<message>
<source>{name}, press the picture that you want to draw</source>
<translation>{name}, appuie sur l’image que tu veux dessiner</translation>
</message>
<message>
<source>Some windows would be empty. Can you add a little more?</source>
<translation>Des hublots seraient vides. Peux-tu ajouter quelque chose ?</translation>
</message>
<message>
<source>{name}, draw it big! Then press the tick</source>
<translation>{name}, dessine en grand ! Puis appuie sur la coche</translation>
</message>
<message>
<source>All the drawings are ready!</source>
<translation>Tous les dessins sont prêts !</translation>
</message>
<message>
<source>Still drawing: {names}</source>
<translation>Encore au dessin : {names}</translation>
</message>
<message>
<source>The sooner you find the picture, the more crystals you get.</source>
<translation>Plus vite tu trouves l’image, plus tu gagnes de cristaux.</translation>
</message>
<message>
<source>Next time, try a picture. You never lose your crystals.</source>
<translation>La prochaine fois, essaie une image. Tu ne perds jamais tes cristaux.</translation>
</message>
<message>
<source>You keep your crystals. Each peek takes one off the heap that you can win.</source>
<translation>Tu gardes tes cristaux. À chaque coup d’œil, il y en a un de moins à gagner.</translation>
</message>
<message>
<source>The dice say which windows you may open.</source>
<translation>Les dés disent quels hublots tu peux ouvrir.</translation>
</message>
<message>
<source>Press a token that looks like a die, and peek at the picture.</source>
<translation>Appuie sur un jeton qui ressemble à un dé, et regarde l’image.</translation>
</message>
<message>
<source>You can see a bit of it! Open one more, or press the picture that you see.</source>
<translation>On en voit un bout ! Ouvres-en un autre, ou appuie sur l’image que tu reconnais.</translation>
</message>
<message>
<source>Press the small picture that is hiding. Not sure? The blue button lets you go on.</source>
<translation>Appuie sur la petite image qui se cache. Tu hésites ? Le bouton bleu permet de continuer.</translation>
</message>
<message>
<source>Under it hides another picture. The sooner you name it, the more you win.</source>
<translation>Une autre image se cache dessous. Plus tôt tu la trouves, plus tu gagnes.</translation>
</message>
<message>
<source>Know it in another's turn? Press your animal. It costs 2 crystals.</source>
<translation>Tu as trouvé hors de ton tour ? Appuie sur ton animal. Ça coûte 2 cristaux.</translation>
</message>
<message>
<source>Press a glowing number. Its window opens, and shows a bit of the picture.</source>
<translation>Appuie sur un chiffre qui brille. Son hublot s’ouvre sur un bout de l’image.</translation>
</message>
<message>
<source>No idea yet? Pass: it earns a crystal for each window that you opened.</source>
<translation>Pas encore d’idée ? Passe : tu gagnes un cristal par hublot que tu as ouvert.</translation>
</message>
<message>
<source>A guess ends the round. Guess once you know it, and pass until then.</source>
<translation>Deviner termine la manche. Devine quand tu sais, et passe en attendant.</translation>
</message>
<message>
<source>After your turn, the others may pay you 2 crystals and guess too.</source>
<translation>Après ton tour, les autres peuvent te payer 2 cristaux pour deviner aussi.</translation>
</message>
<message>
<source>Say what you think it is, so that everybody hears.</source>
<translation>Dis ce que c’est, à ton avis, pour que tout le monde entende.</translation>
</message>
<message>
<source>Guess before the last window is opened. Try another card!</source>
<translation>Devine avant que le dernier hublot s’ouvre. Essaie une autre carte !</translation>
</message>
<message>
<source>That is one round. After the last one, whoever has the most crystals wins.</source>
<translation>Voilà une manche. Après la dernière, qui a le plus de cristaux gagne.</translation>
</message>
<message>
<source>Nothing can be taken back now.</source>
<translation>Il n’y a rien à annuler pour l’instant.</translation>
</message>
<message>
<source>Every picture has been chosen.</source>
<translation>Toutes les images sont déjà choisies.</translation>
</message>
<message>
<source>In the easy game, nobody may cut in on a guess.</source>
<translation>Dans le jeu facile, personne ne peut contester une proposition.</translation>
</message>
<message>
<source>{name}, press the right picture, or open one more window</source>
<translation>{name}, appuie sur la bonne image ou ouvre un autre hublot</translation>
</message>
<message>
<source>Not that one! {prompt}</source>
<translation>Ce n’est pas ça ! {prompt}</translation>
</message>
<message>
<source>{name} wants to guess.</source>
<translation>{name} veut deviner.</translation>
</message>
<message>
<source>The wait is over for {names}.</source>
<translation>L’attente est finie pour {names}.</translation>
</message>
<message>
<source>{name}, type your guess</source>
<translation>{name}, écris ta proposition</translation>
</message>
<message>
<source>The pizza is only the cover. {name}, slide it out!</source>
<translation>La pizza n’est qu’un cache. {name}, retire-la !</translation>
</message>
<message>
<source>{name}, roll the dice</source>
<translation>{name}, lance les dés</translation>
</message>
<message>
<source>{name}, who guesses first? Press their animal</source>
<translation>{name}, qui devine d’abord ? Appuie sur son animal</translation>
</message>
<message>
<source>{name}, which one is it?</source>
<translation>{name}, laquelle est-ce ?</translation>
</message>
<message>
<source>{name}, say your guess aloud</source>
<translation>{name}, dis ta proposition tout haut</translation>
</message>
<message>
<source>{name}, open the last window. It ends the card</source>
<translation>{name}, ouvre le dernier hublot. Il annule la carte</translation>
</message>
<message>
<source>No {number} is left. {name}, open any window</source>
<translation>Il n’y a plus de {number}. {name}, ouvre le hublot de ton choix</translation>
</message>
<message>
<source>{name}, open a {number}</source>
<translation>{name}, ouvre un {number}</translation>
</message>
<message>
<source>{name}, open a {one} or a {other}</source>
<translation>{name}, ouvre un {one} ou un {other}</translation>
</message>
<message>
<source>{name}, open one more window, or pass</source>
<translation>{name}, ouvre un autre hublot ou passe</translation>
</message>
<message>
<source>{name}, you must still wait to guess. Pass</source>
<translation>{name}, tu ne peux pas encore deviner. Passe</translation>
</message>
<message>
<source>{name}, last chance to guess! The last window ends the card</source>
<translation>{name}, dernière chance ! Le dernier hublot annule la carte</translation>
</message>
<message>
<source>{name}, which one is it? Press the right picture, or pass</source>
<translation>{name}, laquelle est-ce ? Appuie sur la bonne image ou passe</translation>
</message>
<message>
<source>{name}, guess or pass</source>
<translation>{name}, devine ou passe</translation>
</message>
<message>
<source>{name}, guess, pass, or open a {number}</source>
<translation>{name}, devine, passe ou ouvre un {number}</translation>
</message>
<message>
<source>{name}, guess, pass, or open one more window</source>
<translation>{name}, devine, passe ou ouvre un autre hublot</translation>
</message>
<message>
<source>{name}, say your guess aloud, then lift the lid</source>
<translation>{name}, dis ta proposition tout haut, puis soulève le couvercle</translation>
</message>
<message>
<source>Lift the lid, or press your animal to guess too</source>
<translation>Soulève le couvercle, ou appuie sur ton animal pour deviner aussi</translation>
</message>
<message>
<source>What is it? Lift the lid!</source>
<translation>Qu’est-ce que c’est ? Soulève le couvercle !</translation>
</message>
<message>
<source>All twelve windows are open, so nobody wins this picture</source>
<translation>Les douze hublots sont ouverts : personne ne gagne cette image</translation>
</message>
<message>
<source>Tick everybody who was right</source>
<translation>Cochez qui a trouvé</translation>
</message>
<message>
<source>{name} wins {n} crystal for the jar!</source>
<translation>{name} gagne {n} cristal pour le bocal !</translation>
</message>
<message>
<source>{name} wins {n} crystals for the jar!</source>
<translation>{name} gagne {n} cristaux pour le bocal !</translation>
</message>
<message>
<source>{names} each win {n} crystal!</source>
<translation>{names} gagnent {n} cristal par personne !</translation>
</message>
<message>
<source>{names} each win {n} crystals!</source>
<translation>{names} gagnent {n} cristaux par personne !</translation>
</message>
<message>
<source>All the guesses are in</source>
<translation>Toutes les propositions sont faites</translation>
</message>
<message>
<source>{name} guessed</source>
<translation>{name} a fait une proposition</translation>
</message>
<message>
<source>{name} opened a window</source>
<translation>{name} a ouvert un hublot</translation>
</message>
<message>
<source>{name} rolled the dice</source>
<translation>{name} a lancé les dés</translation>
</message>
<message>
<source>A right guess wins {prize}. A wrong one ends the turn.</source>
<translation>Une bonne réponse rapporte {prize}. Une mauvaise termine le tour.</translation>
</message>
<message>
<source>A right guess wins {stake}. A wrong one loses {stake}.</source>
<translation>Trouver rapporte {stake}. Se tromper coûte {stake}.</translation>
</message>
<message>
<source>It costs 2 crystals, paid to {name}.</source>
<translation>Cela coûte 2 cristaux, payés à {name}.</translation>
</message>
<message>
<source>To guess out of turn, press your animal first.</source>
<translation>Pour deviner hors de ton tour, appuie d’abord sur ton animal.</translation>
</message>
<message>
<source>{name} guesses first</source>
<translation>{name} devine d’abord</translation>
</message>
<message>
<source>{name}: lower my hand</source>
<translation>{name} : baisser la main</translation>
</message>
<message>
<source>{name}: I know it!</source>
<translation>{name} : je sais !</translation>
</message>
<message>
<source>{name} waits for {n} more window.</source>
<translation>{name} attend encore {n} hublot.</translation>
</message>
<message>
<source>{name} waits for {n} more windows.</source>
<translation>{name} attend encore {n} hublots.</translation>
</message>
<message>
<source>In the jar: {crystals}</source>
<translation>Dans le bocal : {crystals}</translation>
</message>
<message>
<source>Type a name first.</source>
<translation>Écris d’abord un nom.</translation>
</message>
<message>
<source>{month} {year}</source>
<translation>{month} {year}</translation>
</message>
<message>
<source>Typed</source>
<translation>Au clavier</translation>
</message>
<message>
<source>Among 12 pictures</source>
<translation>Parmi 12 images</translation>
</message>
<message>
<source>Among 6 pictures</source>
<translation>Parmi 6 images</translation>
</message>
<message>
<source>Average points per picture, in each game</source>
<translation>Moyenne de points par image, à chaque partie</translation>
</message>
<message>
<source>{score} from {n} picture</source>
<translation>{score} en {n} image</translation>
</message>
<message>
<source>{score} from {n} pictures</source>
<translation>{score} en {n} images</translation>
</message>
<message>
<source>{name} knew “{card}” after {n} square.</source>
<translation>{name} a trouvé « {card} » avec {n} case.</translation>
</message>
<message>
<source>{name} knew “{card}” after {n} squares.</source>
<translation>{name} a trouvé « {card} » avec {n} cases.</translation>
</message>
<message>
<source>{name} knew a picture after {n} square.</source>
<translation>{name} a trouvé une image avec {n} case.</translation>
</message>
<message>
<source>{name} knew a picture after {n} squares.</source>
<translation>{name} a trouvé une image avec {n} cases.</translation>
</message>
<message>
<source>{name} explored {n} square.</source>
<translation>{name} a exploré {n} case.</translation>
</message>
<message>
<source>{name} explored {n} squares.</source>
<translation>{name} a exploré {n} cases.</translation>
</message>
<message>
<source>{n} point</source>
<translation>{n} point</translation>
</message>
<message>
<source>{n} points</source>
<translation>{n} points</translation>
</message>
<message>
<source>{n} probe left</source>
<translation>Reste {n} sonde</translation>
</message>
<message>
<source>{n} probes left</source>
<translation>Reste {n} sondes</translation>
</message>
<message>
<source>A right guess wins {points} points.</source>
<translation>Si tu trouves, tu gagnes {points} points.</translation>
</message>
<message>
<source>A wrong guess ends this picture, with no points.</source>
<translation>Une erreur, et cette image est perdue, sans aucun point.</translation>
</message>
<message>
<source>A wrong guess costs a heart and {points} points.</source>
<translation>Une erreur coûte un cœur et {points} points.</translation>
</message>
<message>
<source>A wrong guess costs a heart, but no points.</source>
<translation>Une erreur coûte un cœur, mais aucun point.</translation>
</message>
<message>
<source>That is not it, and costs a heart. {name}, you have one heart left</source>
<translation>Non, et cela coûte un cœur. {name}, il t’en reste un</translation>
</message>
<message>
<source>That is not it, and costs a heart. {name}, you have {n} hearts left</source>
<translation>Non, et cela coûte un cœur. {name}, il t’en reste {n}</translation>
</message>
<message>
<source>{name}, no probes are left. What is it?</source>
<translation>{name}, tu n’as plus de sonde. Qu’est-ce que c’est ?</translation>
</message>
<message>
<source>{name}, uncover a square. Each heart is one guess</source>
<translation>{name}, découvre une case. Chaque cœur est un essai</translation>
</message>
<message>
<source>{name}, press the right picture, or uncover another square</source>
<translation>{name}, choisis la bonne image ou découvre une autre case</translation>
</message>
<message>
<source>{name}, guess, or uncover another square</source>
<translation>{name}, devine ou découvre une autre case</translation>
</message>
<message>
<source>Right! {name} wins {points} points</source>
<translation>Bravo ! {name} gagne {points} points</translation>
</message>
<message>
<source>{name} gave up. This is what it was</source>
<translation>{name} a abandonné. Voici la réponse</translation>
</message>
<message>
<source>That was the last guess. This is what it was</source>
<translation>C’était le dernier essai. Voici la réponse</translation>
</message>
<message>
<source>{name} uncovered a square</source>
<translation>{name} a découvert une case</translation>
</message>
<message>
<source>That is one picture. In a game everybody gets several, and the most points win.</source>
<translation>Et d’une ! Dans une partie, tu as plusieurs images, et le plus gros total l’emporte.</translation>
</message>
<message>
<source>A wrong guess costs a heart. Look again, and try another picture!</source>
<translation>Une erreur coûte un cœur. Regarde encore et essaie une autre image !</translation>
</message>
<message>
<source>One of the small pictures is hidden here. Press a square to peek.</source>
<translation>Une des petites images est cachée ici. Appuie sur une case pour regarder.</translation>
</message>
<message>
<source>That was a probe. Each takes a crystal from the heap, so use few. Try one more!</source>
<translation>C’était une sonde. Chacune retire un cristal du tas, alors économise-les. Essaie encore une fois !</translation>
</message>
<message>
<source>When you know it, press the small picture. If you are right, you win the heap.</source>
<translation>Quand tu sais, appuie sur sa petite image. Si c’est juste, tu gagnes le tas.</translation>
</message>
<message>
<source>Better luck next time, {name}!</source>
<translation>Ce sera pour la prochaine fois, {name} !</translation>
</message>
<message>
<source>{name} guessed {solved} of {count}!</source>
<translation>{name} en a trouvé {solved} sur {count} !</translation>
</message>
<message>
<source>{guess}: wrong</source>
<translation>{guess} : faux</translation>
</message>
<message>
<source>Easy</source>
<translation>Facile</translation>
</message>
<message>
<source>Hard</source>
<translation>Difficile</translation>
</message>
<message>
<source>Gentle</source>
<translation>Gentil</translation>
</message>
<message>
<source>Little one</source>
<translation>Petit</translation>
</message>
<message>
<source>Child</source>
<translation>Enfant</translation>
</message>
<message>
<source>Grown-up</source>
<translation>Adulte</translation>
</message>
<message>
<source>Every player needs a name.</source>
<translation>Il faut un nom pour tout le monde.</translation>
</message>
<message>
<source>Somebody in the family has that name already.</source>
<translation>Quelqu’un de la famille porte déjà ce nom.</translation>
</message>
<message>
<source>This game has room for {most} players.</source>
<translation>Ce jeu a de la place pour {most} joueurs.</translation>
</message>
<message>
<source>Who is playing? Press your animal.</source>
<translation>Qui joue ? Appuie sur ton animal.</translation>
</message>
<message>
<source>Press another animal, or add a computer.</source>
<translation>Appuie sur un autre animal, ou ajoute un ordi.</translation>
</message>
<message>
<source>This game needs {n} players. Press another animal.</source>
<translation>Il faut {n} joueurs pour ce jeu. Appuie sur un autre animal.</translation>
</message>
<message>
<source>Two players have the same name.</source>
<translation>Deux joueurs ont le même nom.</translation>
</message>
<message>
<source>At least one player must be a person.</source>
<translation>Il faut au moins une vraie personne pour jouer.</translation>
</message>
<message>
<source>{name} knew “{card}” after {n} window.</source>
<translation>{name} a trouvé « {card} » avec {n} hublot.</translation>
</message>
<message>
<source>{name} knew “{card}” after {n} windows.</source>
<translation>{name} a trouvé « {card} » avec {n} hublots.</translation>
</message>
<message>
<source>{name} knew a picture after {n} window.</source>
<translation>{name} a trouvé une image avec {n} hublot.</translation>
</message>
<message>
<source>{name} knew a picture after {n} windows.</source>
<translation>{name} a trouvé une image avec {n} hublots.</translation>
</message>
<message>
<source>{name} opened {n} window for everybody.</source>
<translation>{name} a ouvert {n} hublot pour tous.</translation>
</message>
<message>
<source>{name} opened {n} windows for everybody.</source>
<translation>{name} a ouvert {n} hublots pour tous.</translation>
</message>
<message>
<source>{name} named the most pictures: {n}!</source>
<translation>{name} a trouvé le plus d’images : {n} !</translation>
</message>
<message>
<source>{name} dared to guess {n} times.</source>
<translation>{name} a osé répondre {n} fois.</translation>
</message>
<message>
<source>Little ones</source>
<translation>Les petits</translation>
</message>
<message>
<source>Family</source>
<translation>Famille</translation>
</message>
<message>
<source>Silly</source>
<translation>Pour rire</translation>
</message>
<message>
<source>Our own</source>
<translation>Les nôtres</translation>
</message>
<message>
<source>Speech bubble</source>
<translation>Bulle</translation>
</message>
<message>
<source>Heart</source>
<translation>Cœur</translation>
</message>
<message>
<source>Laughing face</source>
<translation>Visage qui rit</translation>
</message>
<message>
<source>House</source>
<translation>Maison</translation>
</message>
<message>
<source>Music</source>
<translation>Musique</translation>
</message>
<message>
<source>Books</source>
<translation>Livres</translation>
</message>
<message>
<source>Present</source>
<translation>Cadeau</translation>
</message>
<message>
<source>Dog</source>
<translation>Chien</translation>
</message>
<message>
<source>Cat</source>
<translation>Chat</translation>
</message>
<message>
<source>Unicorn</source>
<translation>Licorne</translation>
</message>
<message>
<source>Dinosaur</source>
<translation>Dinosaure</translation>
</message>
<message>
<source>Birthday</source>
<translation>Anniversaire</translation>
</message>
<message>
<source>School</source>
<translation>École</translation>
</message>
<message>
<source>Holidays</source>
<translation>Vacances</translation>
</message>
<message>
<source>Rainbow</source>
<translation>Arc-en-ciel</translation>
</message>
<message>
<source>Night</source>
<translation>Nuit</translation>
</message>
<message>
<source>Rocket</source>
<translation>Fusée</translation>
</message>
<message>
<source>The file with your questions could not be opened, so it is left as it is.</source>
<translation>Impossible d’ouvrir le fichier de vos questions : il reste tel quel.</translation>
</message>
<message>
<source>There is room for {most} questions.</source>
<translation>Il y a de la place pour {most} questions.</translation>
</message>
<message>
<source>Type your question first.</source>
<translation>Écris d’abord ta question.</translation>
</message>
<message>
<source>You have that question already.</source>
<translation>Tu as déjà cette question.</translation>
</message>
<message>
<source>The round is over</source>
<translation>La manche est finie</translation>
</message>
<message>
<source>{name}, pick a card</source>
<translation>{name}, choisis une carte</translation>
</message>
<message>
<source>{name}, ask it. Then {other} answers</source>
<translation>{name}, pose la question. Puis {other} répond</translation>
</message>
<message>
<source>{name}, what do you say?</source>
<translation>{name}, qu’en dis-tu ?</translation>
</message>
<message>
<source>{name} wins!</source>
<translation>{name} gagne !</translation>
</message>
<message>
<source>{names} share the win!</source>
<translation>{names} se partagent la victoire !</translation>
</message>
<message>
<source>Nobody wins.</source>
<translation>Personne ne gagne.</translation>
</message>
<message>
<source>{name} says: {guess}.</source>
<translation>{name} dit : {guess}.</translation>
</message>
<message>
<source>{n} crystal</source>
<translation>{n} cristal</translation>
</message>
<message>
<source>{n} crystals</source>
<translation>{n} cristaux</translation>
</message>
<message>
<source>Round {round} of {rounds}</source>
<translation>Manche {round} sur {rounds}</translation>
</message>
<message>
<source>The disk is full.</source>
<translation>Le disque est plein.</translation>
</message>
<message>
<source>The folder or file is read-only or locked.</source>
<translation>Le dossier ou le fichier est en lecture seule ou verrouillé.</translation>
</message>
<message>
<source>The system says: {why}.</source>
<translation>Le système indique : {why}.</translation>
</message>
<message>
<source>“{path}” is a file, where a folder is needed.</source>
<translation>« {path} » est un fichier, là où il faut un dossier.</translation>
</message>
<message>
<source>“{path}” is a link to “{target}”, which is not there. Is its drive connected?</source>
<translation>« {path} » est un lien vers « {target} », qui est introuvable. Son disque est-il branché ?</translation>
</message>
<message>
<source>The drive {drive} is not connected.</source>
<translation>Le disque {drive} n’est pas branché.</translation>
</message>
<message>
<source>The file is larger than {limit} MB.</source>
<translation>Le fichier dépasse {limit} Mo.</translation>
</message>
<message>
<source>The file is from a newer version of Macroscope (format {version}). Update the app to open it.</source>
<translation>Ce fichier vient d’une version plus récente de Macroscope (format {version}). Mets l’appli à jour pour l’ouvrir.</translation>
</message>
<message>
<source>There is no format {version}.</source>
<translation>Le format {version} n’existe pas.</translation>
</message>
<message>
<source>Fox</source>
<translation>Renard</translation>
</message>
<message>
<source>Panda</source>
<translation>Panda</translation>
</message>
<message>
<source>Frog</source>
<translation>Grenouille</translation>
</message>
<message>
<source>Rabbit</source>
<translation>Lapin</translation>
</message>
<message>
<source>Lion</source>
<translation>Lion</translation>
</message>
<message>
<source>Bear</source>
<translation>Ours</translation>
</message>
<message>
<source>Monkey</source>
<translation>Singe</translation>
</message>
<message>
<source>Koala</source>
<translation>Koala</translation>
</message>
<message>
<source>Mouse</source>
<translation>Souris</translation>
</message>
<message>
<source>“{name}” could not be opened. {why}</source>
<translation>Impossible d’ouvrir « {name} ». {why}</translation>
</message>
<message>
<source>It has been set aside as {path}</source>
<translation>Il a été mis de côté sous le nom {path}</translation>
</message>
<message>
<source>Changes to “{name}” are not being saved. {why}</source>
<translation>Les changements de « {name} » ne sont pas enregistrés. {why}</translation>
</message>
<message>
<source>It was not there when the app started.</source>
<translation>Il n’était pas là au démarrage de l’appli.</translation>
</message>
<message>
<source>Less</source>
<translation>Moins</translation>
</message>
<message>
<source>More</source>
<translation>Plus</translation>
</message>
<message>
<source>Less than: {value}</source>
<translation>Moins que : {value}</translation>
</message>
<message>
<source>More than: {value}</source>
<translation>Plus que : {value}</translation>
</message>
<message>
<source>It goes no lower.</source>
<translation>C’est le minimum.</translation>
</message>
<message>
<source>It goes no higher.</source>
<translation>C’est le maximum.</translation>
</message>
<message>
<source>OK</source>
<translation>OK</translation>
</message>
<message>
<source>Your scene</source>
<translation>Ton tableau</translation>
</message>
<message>
<source>Arrows move a sticker, + and − size it, Delete takes it off, Space takes the next.</source>
<translation>Les flèches déplacent un autocollant, + et − changent sa taille, Suppr le décolle, Espace prend le suivant.</translation>
</message>
<message>
<source>You won it as a prize.</source>
<translation>Tu l’as gagné en récompense.</translation>
</message>
<message>
<source>Named after {n} peek.</source>
<translation>Trouvée en {n} coup d’œil.</translation>
</message>
<message>
<source>Named after {n} peeks.</source>
<translation>Trouvée en {n} coups d’œil.</translation>
</message>
<message>
<source>So it is shiny!</source>
<translation>Alors elle brille !</translation>
</message>
<message>
<source>Name it within {n}, and it turns shiny.</source>
<translation>En {n} au plus, elle brillera.</translation>
</message>
<message>
<source>Players</source>
<translation>Joueurs</translation>
</message>
<message>
<source>Pages</source>
<translation>Pages</translation>
</message>
<message>
<source>An empty place</source>
<translation>Une place vide</translation>
</message>
<message>
<source>Stickers</source>
<translation>Autocollants</translation>
</message>
<message>
<source>Sticker album</source>
<translation>Album d’autocollants</translation>
</message>
<message>
<source>Pick a game</source>
<translation>Choisir un jeu</translation>
</message>
<message>
<source>{name}'s stickers</source>
<translation>Autocollants : {name}</translation>
</message>
<message>
<source>Build a scene</source>
<translation>Faire un tableau</translation>
</message>
<message>
<source>Win a sticker of “{set}”, and its scene opens.</source>
<translation>Gagne un autocollant pour « {set} », et son tableau s’ouvre.</translation>
</message>
<message>
<source>“{set}” is full. Build its scene!</source>
<translation>« {set} » est complet. Fais son tableau !</translation>
</message>
<message>
<source>Win {n} more sticker, and “{set}” is full.</source>
<translation>Encore {n} autocollant pour compléter « {set} ».</translation>
</message>
<message>
<source>Win {n} more stickers, and “{set}” is full.</source>
<translation>Encore {n} autocollants pour compléter « {set} ».</translation>
</message>
<message>
<source>Name a picture in a game, and its sticker is yours.</source>
<translation>Trouve une image dans une partie, et son autocollant est à toi.</translation>
</message>
<message>
<source>{name}'s scene: {set}</source>
<translation>Tableau de {name} : {set}</translation>
</message>
<message>
<source>Larger</source>
<translation>Plus grand</translation>
</message>
<message>
<source>Smaller</source>
<translation>Plus petit</translation>
</message>
<message>
<source>Turn it round</source>
<translation>Retourner</translation>
</message>
<message>
<source>Take it off</source>
<translation>Décoller</translation>
</message>
<message>
<source>Print…</source>
<translation>Imprimer…</translation>
</message>
<message>
<source>Press a sticker, and move it where you like.</source>
<translation>Appuie sur un autocollant, et mets-le où tu veux.</translation>
</message>
<message>
<source>Press a sticker first.</source>
<translation>Appuie sur d’abord un autocollant.</translation>
</message>
<message>
<source>Who plays with {name}?</source>
<translation>Qui joue avec {name} ?</translation>
</message>
<message>
<source>Just me</source>
<translation>Juste moi</translation>
</message>
<message>
<source>Every day</source>
<translation>Chaque jour</translation>
</message>
<message>
<source>All at once</source>
<translation>Tous à la fois</translation>
</message>
<message>
<source>Memo sheets</source>
<translation>Fiches de notes</translation>
</message>
<message>
<source>Show the tiles</source>
<translation>Montrer les tuiles</translation>
</message>
<message>
<source>Finish</source>
<translation>Terminer</translation>
</message>
<message>
<source>One moment…</source>
<translation>Un instant…</translation>
</message>
<message>
<source>Open my screen</source>
<translation>Mon paravent</translation>
</message>
<message>
<source>Hide</source>
<translation>Cacher</translation>
</message>
<message>
<source>Look at the table</source>
<translation>Voir la table</translation>
</message>
<message>
<source>Go on</source>
<translation>Continuer</translation>
</message>
<message>
<source>Nobody else</source>
<translation>Personne d’autre</translation>
</message>
<message>
<source>{name}'s memo pad</source>
<translation>{name} : son carnet</translation>
</message>
<message>
<source>{name}'s memo pad, as it was then</source>
<translation>{name} : son carnet à ce moment-là</translation>
</message>
<message>
<source>Could not have been sure in this game.</source>
<translation>Aucune certitude dans cette partie.</translation>
</message>
<message>
<source>Could have known after question {n}.</source>
<translation>Pouvait savoir après la question {n}.</translation>
</message>
<message>
<source>{n} code left</source>
<translation>reste {n} code</translation>
</message>
<message>
<source>{n} codes left</source>
<translation>reste {n} codes</translation>
</message>
<message>
<source>Guessed</source>
<translation>Proposition</translation>
</message>
<message>
<source>No answers yet.</source>
<translation>Pas encore de réponse.</translation>
</message>
<message>
<source>{what}: in the guess</source>
<translation>{what} : dans la proposition</translation>
</message>
<message>
<source>Your guess is full. Press one of its tiles to take it out.</source>
<translation>Ta proposition est complète. Appuie sur une de ses tuiles pour la retirer.</translation>
</message>
<message>
<source>Which number?</source>
<translation>Quel chiffre ?</translation>
</message>
<message>
<source>No help</source>
<translation>Sans aide</translation>
</message>
<message>
<source>You work it all out yourself.</source>
<translation>Tu trouves tout par toi-même.</translation>
</message>
<message>
<source>Easy marks</source>
<translation>Coup de pouce</translation>
</message>
<message>
<source>Marks only what an answer says outright.</source>
<translation>Ne note que ce qu’une réponse dit directement.</translation>
</message>
<message>
<source>Auto notes</source>
<translation>Notes auto</translation>
</message>
<message>
<source>Crosses out what is impossible, and counts the codes left.</source>
<translation>Barre ce qui est impossible et compte les codes restants.</translation>
</message>
<message>
<source>Coach</source>
<translation>Coach</translation>
</message>
<message>
<source>Also suggests a card, and says why.</source>
<translation>Conseille aussi une carte, et dit pourquoi.</translation>
</message>
<message>
<source>On screen</source>
<translation>À l’écran</translation>
</message>
<message>
<source>On paper</source>
<translation>Sur papier</translation>
</message>
<message>
<source>Who starts?</source>
<translation>Qui commence ?</translation>
</message>
<message>
<source>Memo pads</source>
<translation>Carnets</translation>
</message>
<message>
<source>Press the button under a name to change their help.</source>
<translation>Le bouton sous un nom change son aide.</translation>
</message>
<message>
<source>New to this? Start with small puzzles.</source>
<translation>Tu débutes ? Commence par de petites énigmes.</translation>
</message>
<message>
<source>There is no help on paper.</source>
<translation>Il n’y a pas d’aide sur papier.</translation>
</message>
<message>
<source>Everybody thinks at once, on printed sheets and without help.</source>
<translation>Tous réfléchissent en même temps, sur des fiches imprimées et sans aide.</translation>
</message>
<message>
<source>Your tiles and your memo pad are on your phone.</source>
<translation>Tes tuiles et ton carnet sont sur ton téléphone.</translation>
</message>
<message>
<source>Your tiles and your memo pad stay open on the screen.</source>
<translation>Tes tuiles et ton carnet restent visibles à l’écran.</translation>
</message>
<message>
<source>You take turns at the screen, while the others look away.</source>
<translation>Chacun son tour à l’écran, pendant que les autres regardent ailleurs.</translation>
</message>
<message>
<source>Chance</source>
<translation>Hasard</translation>
</message>
<message>
<source>{name} starts</source>
<translation>{name} commence</translation>
</message>
<message>
<source>Copy your tiles onto your memo sheet.</source>
<translation>Recopie tes tuiles sur ta fiche.</translation>
</message>
<message>
<source>Codes left after each question</source>
<translation>Codes restants après chaque question</translation>
</message>
<message>
<source>Question</source>
<translation>Question</translation>
</message>
<message>
<source>Break the Code</source>
<translation>Break the Code</translation>
</message>
<message>
<source>Work out the hidden numbers</source>
<translation>Trouve les chiffres cachés</translation>
</message>
<message>
<source>Try this code: {tiles}</source>
<translation>Essayer ce code : {tiles}</translation>
</message>
<message>
<source>{name} hides five tiles, sorted from low to high. Each number exists once in red and once in blue, but both 5s are green. Press the card with the star.</source>
<translation>{name} cache cinq tuiles, du plus petit au plus grand. Chaque chiffre existe une fois en rouge et une fois en bleu, mais les deux 5 sont verts. Appuie sur la carte à l’étoile.</translation>
</message>
<message>
<source>Right! Now press the ring at the pad's left, and press the 0 in rows a and b.</source>
<translation>Bravo ! Appuie sur l’anneau à gauche du carnet, puis appuie sur le 0 aux lignes a et b.</translation>
</message>
<message>
<source>Not quite. The red 0 is at a, left of the blue 0 at b. Undo that mark.</source>
<translation>Pas tout à fait. Le 0 rouge est en a, à gauche du 0 bleu en b. Annule cette marque.</translation>
</message>
<message>
<source>Right! Red always stands left of blue, so a is the red 0, and b is the blue 0.</source>
<translation>Bravo ! Le rouge est toujours à gauche du bleu : a est le 0 rouge, et b le 0 bleu.</translation>
</message>
<message>
<source>{name} asked about your tiles, and the app answered. Ask the next starred card.</source>
<translation>{name} a posé une question sur tes tuiles, et l’appli a répondu. Choisis la prochaine carte à l’étoile.</translation>
</message>
<message>
<source>Two green 5s, at c and d! With the ring, press the 5 in those rows.</source>
<translation>Deux 5 verts, en c et d ! Avec l’anneau, appuie sur le 5 sur ces lignes.</translation>
</message>
<message>
<source>Not quite. The answer was that the 5s are at c and d. Undo that mark.</source>
<translation>Pas tout à fait. D’après la réponse, les 5 sont en c et d. Annule cette marque.</translation>
</message>
<message>
<source>Right! When you play with other people, your tiles and memo pad are behind your screen. The others look away while it is open.</source>
<translation>Bravo ! Quand tu joues avec d’autres, tes tuiles et ton carnet sont derrière ton paravent. Les autres détournent les yeux tant qu’il est ouvert.</translation>
</message>
<message>
<source>Only the last tile is missing. The sum will tell you, but you must answer too.</source>
<translation>Il ne manque que la dernière tuile. La somme te la donnera, mais tu dois répondre aussi.</translation>
</message>
<message>
<source>Work out the last tile from the sum. With the ring, press that number in row e. If you are stuck, press Hint.</source>
<translation>Déduis la dernière tuile de la somme. Avec l’anneau, appuie sur ce chiffre à la ligne e. Si tu bloques, appuie sur « Astuce ».</translation>
</message>
<message>
<source>Not quite. 0 + 0 + 5 + 5 and the last tile must make 18. Undo that mark.</source>
<translation>Pas tout à fait. 0 + 0 + 5 + 5 et la dernière tuile doivent faire 18. Annule cette marque.</translation>
</message>
<message>
<source>Right! Your pad shows the whole code. You can guess on your next turn.</source>
<translation>Bravo ! Ton carnet montre tout le code. Tu pourras deviner à ton prochain tour.</translation>
</message>
<message>
<source>Two 0s, at a and b! So no other tile is a 0. Press the 0 in rows c, d and e, to cross it out.</source>
<translation>Deux 0, en a et b ! Aucune autre tuile n’est donc un 0. Appuie sur le 0 aux lignes c, d et e pour le barrer.</translation>
</message>
<message>
<source>That is the whole game. With three or four, you all guess the tiles in the centre.</source>
<translation>Tu connais tout le jeu. À trois ou à quatre, tout le monde cherche les tuiles du centre.</translation>
</message>
<message>
<source>You went first, so {name} gets one guess in reply.</source>
<translation>Tu as commencé, donc {name} a droit à un dernier essai.</translation>
</message>
<message>
<source>That was not the code. A wrong guess only costs your turn.</source>
<translation>Ce n’était pas le code. Une erreur ne coûte que ton tour.</translation>
</message>
<message>
<source>Now {name} asks about your tiles. The app answers for you.</source>
<translation>{name} pose maintenant une question sur tes tuiles. L’appli répond pour toi.</translation>
</message>
<message>
<source>Your guess starts from your memo pad. Press a tile to put it in or take it out.</source>
<translation>Ta proposition part de ton carnet. Appuie sur une tuile pour l’ajouter ou la retirer.</translation>
</message>
<message>
<source>Only one code fits all the answers. Press Guess!</source>
<translation>Un seul code va avec toutes les réponses. Appuie sur « Deviner » !</translation>
</message>
<message>
<source>Open your screen, to mark this on your memo pad.</source>
<translation>Ouvre ton paravent pour le noter sur ton carnet.</translation>
</message>
<message>
<source>The answers do not say that. Undo that mark.</source>
<translation>Les réponses ne disent pas cela. Annule cette marque.</translation>
</message>
<message>
<source>Which tiles are in the code?</source>
<translation>Quelles tuiles sont dans le code ?</translation>
</message>
<message>
<source>{name}'s tiles were just shown.</source>
<translation>{name} : ses tuiles viennent d’être montrées.</translation>
</message>
<message>
<source>{rank}. {question} Codes left after it: {counts}.</source>
<translation>{rank}. {question} Codes restants ensuite : {counts}.</translation>
</message>
<message>
<source>The cards on offer, the best first</source>
<translation>Les cartes au choix, la meilleure d’abord</translation>
</message>
<message>
<source>Tells, on average</source>
<translation>Apporte en moyenne</translation>
</message>
<message>
<source>Gives away</source>
<translation>Révèle</translation>
</message>
<message>
<source>Codes left after it</source>
<translation>Codes restants ensuite</translation>
</message>
<message>
<source>Cross out</source>
<translation>Barrer</translation>
</message>
<message>
<source>There is nothing to undo.</source>
<translation>Il n’y a rien à annuler.</translation>
</message>
<message>
<source>There is nothing to redo.</source>
<translation>Il n’y a rien à rétablir.</translation>
</message>
<message>
<source>The code</source>
<translation>Le code</translation>
</message>
<message>
<source>Circle a tile here to give it to {name}.</source>
<translation>Entoure ici une tuile pour la donner à {name}.</translation>
</message>
<message>
<source>Space crosses out. Type a number, R or B to circle it.</source>
<translation>Espace barre. Tape un chiffre, R ou B pour l’entourer.</translation>
</message>
<message>
<source>Space or Shift+arrow crosses out. Enter circles.</source>
<translation>Espace ou Maj+flèche barre. Entrée entoure.</translation>
</message>
<message>
<source>Press a number or a colour to circle it.</source>
<translation>Appuie sur un chiffre ou une couleur pour l’entourer.</translation>
</message>
<message>
<source>Press or drag to cross out. To circle, take the ring, or hold.</source>
<translation>Appuie ou glisse pour barrer. Pour entourer, anneau ou appui long.</translation>
</message>
<message>
<source>The notes can hold {n} characters.</source>
<translation>Les notes peuvent contenir {n} caractères.</translation>
</message>
<message>
<source>{day}. Solved: {levels}</source>
<translation>{day}. Résolu : {levels}</translation>
</message>
<message>
<source>That day's puzzles are still a secret.</source>
<translation>Les énigmes de ce jour-là sont encore secrètes.</translation>
</message>
<message>
<source>The month before</source>
<translation>Le mois précédent</translation>
</message>
<message>
<source>The month after</source>
<translation>Le mois suivant</translation>
</message>
<message>
<source>{name} broke the code!</source>
<translation>{name} a trouvé le code !</translation>
</message>
<message>
<source>{name} has solved this puzzle already.</source>
<translation>{name} a déjà résolu cette énigme.</translation>
</message>
<message>
<source>Next puzzle</source>
<translation>Énigme suivante</translation>
</message>
<message>
<source>Play again</source>
<translation>Rejouer</translation>
</message>
<message>
<source>First steps</source>
<translation>Premiers pas</translation>
</message>
<message>
<source>Step {n} of {all}</source>
<translation>Étape {n} sur {all}</translation>
</message>
<message>
<source>Step {n} comes first.</source>
<translation>Fais d’abord l’étape {n}.</translation>
</message>
<message>
<source>{name}, follow the path and win stickers!</source>
<translation>{name}, suis le chemin et gagne des autocollants !</translation>
</message>
<message>
<source>{name}, you are ready for a real puzzle!</source>
<translation>{name}, à toi une vraie énigme !</translation>
</message>
<message>
<source>A real puzzle</source>
<translation>Une vraie énigme</translation>
</message>
<message>
<source>Show me</source>
<translation>Montre-moi</translation>
</message>
<message>
<source>{name}, fill every gap</source>
<translation>{name}, remplis chaque trou</translation>
</message>
<message>
<source>So cross out what the hand shows.</source>
<translation>Barre donc ce que montre la main.</translation>
</message>
<message>
<source>Well done, {name}!</source>
<translation>Bravo, {name} !</translation>
</message>
<message>
<source>Well done, {name}! This sticker is in your album.</source>
<translation>Bravo, {name} ! Cet autocollant est dans ton album.</translation>
</message>
<message>
<source>Next</source>
<translation>Suivant</translation>
</message>
<message>
<source>Continue</source>
<translation>Continuer</translation>
</message>
<message>
<source>Today's pictures and puzzles</source>
<translation>Images et énigmes du jour</translation>
</message>
<message>
<source>Change this player</source>
<translation>Modifier ce joueur</translation>
</message>
<message>
<source>Finish puzzle {n}</source>
<translation>Finir le n° {n}</translation>
</message>
<message>
<source>One more</source>
<translation>Encore une</translation>
</message>
<message>
<source>Code puzzles</source>
<translation>Énigmes</translation>
</message>
<message>
<source>Read the clues. Cross out what a tile cannot be, and circle what it must be.</source>
<translation>Lis les indices. Barre ce qu’une tuile ne peut pas être, et entoure ce qu’elle doit être.</translation>
</message>
<message>
<source>Solutions</source>
<translation>Solutions</translation>
</message>
<message>
<source>New player</source>
<translation>Nouveau joueur</translation>
</message>
<message>
<source>{name}, find the five hidden tiles</source>
<translation>{name}, trouve les cinq tuiles cachées</translation>
</message>
<message>
<source>Not quite. Your guess does not fit this clue: {clue}</source>
<translation>Pas tout à fait. Ton code contredit cet indice : {clue}</translation>
</message>
<message>
<source>Type each tile: its number, then R or B. Enter guesses.</source>
<translation>Tape chaque tuile : son chiffre, puis R ou B. Entrée valide.</translation>
</message>
<message>
<source>Your pad shows the whole code. Press the yellow button!</source>
<translation>Ton carnet montre tout le code. Appuie sur le bouton jaune !</translation>
</message>
<message>
<source>Cross out what a tile cannot be. Take the ring for what it must be.</source>
<translation>Barre ce qu’une tuile ne peut pas être. Prends l’anneau pour ce qu’elle doit être.</translation>
</message>
<message>
<source>You have solved this puzzle, so your stars stay.</source>
<translation>Tu as résolu cette énigme : tes étoiles restent.</translation>
</message>
<message>
<source>In your first puzzles, hints cost no star.</source>
<translation>Dans tes premières énigmes, une astuce ne coûte pas d’étoile.</translation>
</message>
<message>
<source>You cannot lose the last star.</source>
<translation>Tu ne peux pas perdre la dernière étoile.</translation>
</message>
<message>
<source>A hint, a wrong guess or a check that finds a mistake costs a star.</source>
<translation>Une astuce, un essai faux ou une erreur à la vérification coûte une étoile.</translation>
</message>
<message>
<source>Five tiles are hidden, at a to e. Exactly one code fits all the clues.</source>
<translation>Cinq tuiles sont cachées, de a à e. Un seul code respecte tous les indices.</translation>
</message>
<message>
<source>Pictures</source>
<translation>Images</translation>
</message>
<message>
<source>Puzzle {n} · {level}</source>
<translation>Énigme {n} · {level}</translation>
</message>
<message>
<source>Today's puzzle · {level}</source>
<translation>Énigme du jour · {level}</translation>
</message>
<message>
<source>{n} star</source>
<translation>{n} étoile</translation>
</message>
<message>
<source>{n} stars</source>
<translation>{n} étoiles</translation>
</message>
<message>
<source>{n} day in a row</source>
<translation>{n} jour de suite</translation>
</message>
<message>
<source>{n} days in a row</source>
<translation>{n} jours de suite</translation>
</message>
<message>
<source>{name}'s screen</source>
<translation>{name} : son paravent</translation>
</message>
<message>
<source>Opened {n} time since this player's last move</source>
<translation>Ouvert {n} fois depuis son dernier coup</translation>
</message>
<message>
<source>Opened {n} times since this player's last move</source>
<translation>Ouvert {n} fois depuis son dernier coup</translation>
</message>
<message>
<source>Hold to peek, press to open</source>
<translation>Maintiens pour voir, appuie pour ouvrir</translation>
</message>
<message>
<source>Look away!</source>
<translation>Ne regardez pas !</translation>
</message>
<message>
<source>The aim</source>
<translation>Le but du jeu</translation>
</message>
<message>
<source>A row of number tiles is hidden: that is the code. Be the first to work it out.</source>
<translation>Une rangée de tuiles à chiffres est cachée : c’est le code. Trouve-le avant les autres.</translation>
</message>
<message>
<source>The game is for 2 to 4 players. Choose who starts, or leave it to chance.</source>
<translation>On joue de 2 à 4 joueurs. Choisissez qui commence, ou laissez faire le hasard.</translation>
</message>
<message>
<source>Play goes clockwise.</source>
<translation>On joue dans le sens des aiguilles d’une montre.</translation>
</message>
<message>
<source>The tiles</source>
<translation>Les tuiles</translation>
</message>
<message>
<source>Which code?</source>
<translation>Quel code ?</translation>
</message>
<message>
<source>Two players have 5 tiles each, and guess each other's. The other 10 stay unseen.</source>
<translation>À deux, on a 5 tuiles par personne et on devine celles de l’autre. Les 10 qui restent sont cachées.</translation>
</message>
<message>
<source>Three players have 5 tiles each, and guess the 5 in the centre.</source>
<translation>À trois, on a 5 tuiles par personne et on devine les 5 du centre.</translation>
</message>
<message>
<source>Four players have 4 tiles each, and guess the 4 in the centre. The two cards about the middle are left out.</source>
<translation>À quatre, on a 4 tuiles par personne et on devine les 4 du centre. On retire les deux cartes qui parlent du milieu.</translation>
</message>
<message>
<source>Asking</source>
<translation>Poser une question</translation>
</message>
<message>
<source>Six of the 21 question cards lie face up. On your turn, pick one to ask.</source>
<translation>Six des 21 cartes questions sont face visible. À ton tour, choisis-en une.</translation>
</message>
<message>
<source>The others answer about their own racks. With four players, you always answer too.</source>
<translation>Les autres répondent pour leur propre rangée. À quatre, tu réponds toujours toi aussi.</translation>
</message>
<message>
<source>The app works out the answers, and everybody sees them.</source>
<translation>L’appli calcule les réponses, et tout le monde les voit.</translation>
</message>
<message>
<source>That card leaves the game, and the next from the pile takes its place.</source>
<translation>La carte quitte le jeu, et la suivante de la pioche la remplace.</translation>
</message>
<message>
<source>Cards that ask where</source>
<translation>Les cartes « où ? »</translation>
</message>
<message>
<source>The answer is every place where that number stands. It may be none.</source>
<translation>La réponse donne toutes les positions de ce chiffre. Il peut n’y en avoir aucune.</translation>
</message>
<message>
<source>If a card names two numbers, you pick one of them before you hear the answer.</source>
<translation>Si la carte propose deux chiffres, tu en choisis un avant d’entendre la réponse.</translation>
</message>
<message>
<source>Cards that count</source>
<translation>Les cartes « combien ? »</translation>
</message>
<message>
<source>The answer says how many there are, but not where.</source>
<translation>La réponse dit combien il y en a, mais pas où.</translation>
</message>
<message>
<source>0 is an even number.</source>
<translation>0 est un chiffre pair.</translation>
</message>
<message>
<source>The two green 5s count as a number that appears twice.</source>
<translation>Les deux 5 verts comptent comme un chiffre en double.</translation>
</message>
<message>
<source>Cards that add up</source>
<translation>Les cartes d’addition</translation>
</message>
<message>
<source>The answer is the sum of the numbers on those tiles.</source>
<translation>La réponse est la somme des chiffres de ces tuiles.</translation>
</message>
<message>
<source>If there is no tile of that colour, the sum is 0.</source>
<translation>S’il n’y a aucune tuile de cette couleur, la somme est 0.</translation>
</message>
<message>
<source>A 5 is green, so it counts for neither red nor blue.</source>
<translation>Un 5 est vert : il ne compte ni pour le rouge ni pour le bleu.</translation>
</message>
<message>
<source>Cards about neighbours</source>
<translation>Les cartes des voisines</translation>
</message>
<message>
<source>The answer names groups of two or more neighbours, each as long as it can be.</source>
<translation>La réponse donne les groupes d’au moins deux tuiles voisines, aussi longs que possible.</translation>
</message>
<message>
<source>Here a, b and c go up by 1. Equal numbers do not go up.</source>
<translation>Ici, a, b et c montent de 1. Deux chiffres égaux ne montent pas.</translation>
</message>
<message>
<source>Green counts as a colour, so d and e share one.</source>
<translation>Le vert est une couleur : d et e ont donc la même.</translation>
</message>
<message>
<source>Cards that all answer</source>
<translation>Les cartes pour tous</translation>
</message>
<message>
<source>These three cards have a blue edge. If you ask one, you answer it as well.</source>
<translation>Ces trois cartes ont un bord bleu. Si tu en choisis une, tu y réponds aussi.</translation>
</message>
<message>
<source>So think about what it gives away.</source>
<translation>Pense donc à ce qu’elle révèle.</translation>
</message>
<message>
<source>Guessing</source>
<translation>Deviner</translation>
</message>
<message>
<source>Name every tile, with its colour. You learn only whether all of them are right.</source>
<translation>Donne chaque tuile, avec sa couleur. Tu sauras seulement si tout est juste.</translation>
</message>
<message>
<source>A guess cannot be taken back, so the app asks whether you are sure.</source>
<translation>Une proposition ne s’annule pas : l’appli te demande donc de confirmer.</translation>
</message>
<message>
<source>The order does not matter. An impossible guess is refused, at no cost.</source>
<translation>L’ordre ne compte pas. Une proposition impossible est refusée et ne coûte rien.</translation>
</message>
<message>
<source>Guessing the centre</source>
<translation>Deviner le centre</translation>
</message>
<message>
<source>It is secret. The others learn only whether it was right.</source>
<translation>Ta proposition est secrète. Les autres savent seulement si elle est juste.</translation>
</message>
<message>
<source>If it is right, you have declared victory. If it is wrong, you are out.</source>
<translation>Si elle est juste, tu cries victoire. Si elle est fausse, tu as perdu.</translation>
</message>
<message>
<source>Either way you ask no more, and may look at the centre. Your rack still answers.</source>
<translation>Dans les deux cas, tu ne poses plus de question et tu peux regarder le centre. Ta rangée répond toujours.</translation>
</message>
<message>
<source>Guessing together</source>
<translation>Deviner à plusieurs</translation>
</message>
<message>
<source>Nobody races for the mouse. When one player calls, the app asks who else wants to guess now. They guess in turn, starting with whoever asked the last card.</source>
<translation>Pas de course à la souris. Quand quelqu’un s’annonce, l’appli demande qui d’autre veut deviner. On devine à tour de rôle, à partir de la personne qui a posé la dernière question.</translation>
</message>
<message>
<source>Winners rank in the order in which they declared victory. Those who did so after the same answer share a rank.</source>
<translation>Le classement suit l’ordre des victoires. Trouver après la même réponse, c’est être ex æquo.</translation>
</message>
<message>
<source>The end</source>
<translation>Fin de la partie</translation>
</message>
<message>
<source>With two players: if the one who went first guesses right, the other has one guess in reply. If that is right too, both win. Otherwise the first player wins.</source>
<translation>À deux : si la personne qui a commencé trouve, l’autre a un dernier essai. S’il est juste, les deux gagnent. Sinon, la première l’emporte.</translation>
</message>
<message>
<source>If the one who went second guesses right, they win at once.</source>
<translation>Si c’est la seconde qui trouve, elle gagne aussitôt.</translation>
</message>
<message>
<source>With three or four, the game ends when all but one have declared victory, or when everybody has guessed.</source>
<translation>À trois ou à quatre, la partie s’arrête quand tous sauf un ont trouvé, ou quand tout le monde a tenté sa chance.</translation>
</message>
<message>
<source>No cards left</source>
<translation>Cartes épuisées</translation>
</message>
<message>
<source>Two players have one more turn each, to guess. The second player still gets their reply, even after that turn. If nobody is right, nobody wins.</source>
<translation>À deux, il reste un tour par personne, pour deviner. Qui joue en second garde son dernier essai, même après ce tour. Si personne ne trouve, personne ne gagne.</translation>
</message>
<message>
<source>With three or four, those still in play now guess, in any order.</source>
<translation>À trois ou à quatre, les personnes encore en jeu devinent alors, dans n’importe quel ordre.</translation>
</message>
<message>
<source>If only a guess is left, you may pass. That counts as a wrong guess.</source>
<translation>S’il ne te reste qu’à deviner, tu peux passer. Cela compte comme une erreur.</translation>
</message>
<message>
<source>Your screen</source>
<translation>Ton paravent</translation>
</message>
<message>
<source>Your rack stands behind your screen, where only you may look.</source>
<translation>Ta rangée est derrière ton paravent, où personne d’autre ne regarde.</translation>
</message>
<message>
<source>Your memo pad is there too. Cross out what the code cannot be.</source>
<translation>Ton carnet s’y trouve aussi. Barre ce que le code ne peut pas être.</translation>
</message>
<message>
<source>The others look away while you are behind it. Hide it again before they look back.</source>
<translation>Les autres tournent la tête pendant que tu regardes. Cache tout avant de les rappeler.</translation>
</message>
<message>
<source>The memo pad</source>
<translation>Le carnet</translation>
</message>
<message>
<source>A circle crosses out its rivals, and Undo takes back any mark.</source>
<translation>Un cercle barre tout ce qui le contredit, et « Annuler » retire n’importe quelle marque.</translation>
</message>
<message>
<source>You can also type a tile, on the pad or into a guess: its number, and then R or B.</source>
<translation>Tu peux aussi taper une tuile, sur le carnet ou pour deviner : son chiffre, puis R ou B.</translation>
</message>
<message>
<source>A hint gives you the next step and its reason. It knows only what you know.</source>
<translation>Une astuce te donne l’étape suivante et sa raison. Elle ne sait que ce que tu sais.</translation>
</message>
<message>
<source>Before a game, each player chooses how much the app marks for them.</source>
<translation>Avant la partie, chacun choisit ce que l’appli note à sa place.</translation>
</message>
<message>
<source>Playing on paper</source>
<translation>Jouer sur papier</translation>
</message>
<message>
<source>Print a memo sheet for each player, or take any scrap of paper.</source>
<translation>Imprime une fiche pour chacun, ou prends un bout de papier.</translation>
</message>
<message>
<source>Each looks at their tiles once, and copies them. Then everybody thinks at once.</source>
<translation>Chacun regarde ses tuiles une fois et les recopie. Puis tous réfléchissent en même temps.</translation>
</message>
<message>
<source>The app holds the cards and works out the answers. The rules stay the same.</source>
<translation>L’appli tient les cartes et calcule les réponses. Les règles restent les mêmes.</translation>
</message>
<message>
<source>Codebreaking advice</source>
<translation>Conseils de détective</translation>
</message>
<message>
<source>Start with what is certain. A tile on your own rack is not in the code.</source>
<translation>Commence par ce qui est sûr. Une tuile de ta rangée n’est pas dans le code.</translation>
</message>
<message>
<source>Split the code into parts, and solve one at a time.</source>
<translation>Découpe le code en morceaux, et résous-les un par un.</translation>
</message>
<message>
<source>Look for patterns. Two answers together often say more than each alone.</source>
<translation>Cherche des liens. Deux réponses réunies en disent souvent plus que chacune à part.</translation>
</message>
<message>
<source>Write everything down.</source>
<translation>Note tout.</translation>
</message>
<message>
<source>Keep going! One more answer may be all that you need.</source>
<translation>Accroche-toi ! Il ne te manque peut-être qu’une réponse.</translation>
</message>
<message>
<source>You never need luck. If you are stuck, a hint shows the next step and its reason.</source>
<translation>Pas besoin de chance. Si tu bloques, une astuce te montre l’étape suivante et sa raison.</translation>
</message>
<message>
<source>Stars and the streak</source>
<translation>Les étoiles et la série</translation>
</message>
<message>
<source>Every day brings a new puzzle of each level. The calendar keeps the earlier ones.</source>
<translation>Chaque jour apporte une nouvelle énigme par niveau. Le calendrier garde les précédentes.</translation>
</message>
<message>
<source>A puzzle is worth three stars. A hint or a wrong guess costs one, but never the last.</source>
<translation>Une énigme vaut trois étoiles. Une astuce ou une erreur en coûte une, mais jamais la dernière.</translation>
</message>
<message>
<source>A check that finds a wrong mark counts as a hint.</source>
<translation>Une vérification qui trouve une erreur compte comme une astuce.</translation>
</message>
<message>
<source>Solve one of the day's puzzles on that very day, and your streak grows.</source>
<translation>Résous une énigme du jour le jour même, et ta série s’allonge.</translation>
</message>
<message>
<source>The tiles are hidden already.</source>
<translation>Les tuiles sont déjà cachées.</translation>
</message>
<message>
<source>Showing the tiles gives the code away.</source>
<translation>Montrer les tuiles dévoile le code.</translation>
</message>
<message>
<source>Everybody may look.</source>
<translation>Tout le monde peut regarder.</translation>
</message>
<message>
<source>Show my tiles</source>
<translation>Voir mes tuiles</translation>
</message>
<message>
<source>The centre: guess the tiles that nobody holds.</source>
<translation>Le centre : devine les tuiles que personne n’a.</translation>
</message>
<message>
<source>{n} card in the pile</source>
<translation>{n} carte à piocher</translation>
</message>
<message>
<source>{n} cards in the pile</source>
<translation>{n} cartes à piocher</translation>
</message>
<message>
<source>Photos</source>
<translation>Photos</translation>
</message>
<message>
<source>That is not a picture. Copy a picture, a folder or an archive first.</source>
<translation>Ce n’est pas une image. Copie d’abord une image, un dossier ou une archive.</translation>
</message>
<message>
<source>You can also drop pictures, a folder or an archive on the window.</source>
<translation>Tu peux aussi déposer ici des images, un dossier ou une archive.</translation>
</message>
<message>
<source>Add pictures</source>
<translation>Ajouter des images</translation>
</message>
<message>
<source>Choose a folder</source>
<translation>Choisir un dossier</translation>
</message>
<message>
<source>Paste</source>
<translation>Coller</translation>
</message>
<message>
<source>Draw a card</source>
<translation>Dessiner</translation>
</message>
<message>
<source>The pictures are copied, and your own files stay as they are.</source>
<translation>Les images sont copiées, et tes fichiers restent tels quels.</translation>
</message>
<message>
<source>Send photos from a phone</source>
<translation>Envoyer des photos depuis un téléphone</translation>
</message>
<message>
<source>Name</source>
<translation>Nom</translation>
</message>
<message>
<source>One on each line</source>
<translation>Un par ligne</translation>
</message>
<message>
<source>Also right</source>
<translation>Autres noms acceptés</translation>
</message>
<message>
<source>What is this?</source>
<translation>Qu’est-ce que c’est ?</translation>
</message>
<message>
<source>Bin</source>
<translation>Corbeille</translation>
</message>
<message>
<source>Press a box to bring it back, or to delete it for good. Each waits here until Macroscope has been used on 30 more days.</source>
<translation>Appuie sur une boîte pour la récupérer ou la supprimer pour de bon. Chacune reste ici pendant 30 jours d’utilisation de Macroscope.</translation>
</message>
<message>
<source>Delete for good</source>
<translation>Supprimer pour de bon</translation>
</message>
<message>
<source>Bring back</source>
<translation>Récupérer</translation>
</message>
<message>
<source>The deck “{name}” is back.</source>
<translation>Le paquet « {name} » est rétabli.</translation>
</message>
<message>
<source>{n} card is back.</source>
<translation>{n} carte est de retour.</translation>
</message>
<message>
<source>{n} cards are back.</source>
<translation>{n} cartes sont de retour.</translation>
</message>
<message>
<source>Deleted for good.</source>
<translation>Supprimé pour de bon.</translation>
</message>
<message>
<source>Delete {n} picture for good?</source>
<translation>Supprimer {n} image pour de bon ?</translation>
</message>
<message>
<source>Delete {n} pictures for good?</source>
<translation>Supprimer {n} images pour de bon ?</translation>
</message>
<message>
<source>What you deleted from “{name}” goes from saved games and albums too, unless another deck has it. Only a backup that was made earlier can bring it back.</source>
<translation>Ce que tu as supprimé de « {name} » disparaît aussi des parties enregistrées et des albums, sauf si un autre paquet le contient. Seule une sauvegarde antérieure peut le rétablir.</translation>
</message>
<message>
<source>delete</source>
<translation>supprimer</translation>
</message>
<message>
<source>For grown-ups: type “{word}” to go on.</source>
<translation>Pour les adultes : tape « {word} » pour continuer.</translation>
</message>
<message>
<source>The whole deck, {pictures}</source>
<translation>Tout le paquet, {pictures}</translation>
</message>
<message>
<source>{n} deleted card</source>
<translation>{n} carte supprimée</translation>
</message>
<message>
<source>{n} deleted cards</source>
<translation>{n} cartes supprimées</translation>
</message>
<message>
<source>A card, face down</source>
<translation>Une carte, face cachée</translation>
</message>
<message>
<source>No name</source>
<translation>Sans nom</translation>
</message>
<message>
<source>{name}, nearly blank</source>
<translation>{name}, presque vide</translation>
</message>
<message>
<source>{name}, chosen</source>
<translation>{name}, dans la sélection</translation>
</message>
<message>
<source>The part of the picture that the card shows</source>
<translation>La partie de l’image que montre la carte</translation>
</message>
<message>
<source>Drag the square or its corners, or use the arrow keys, + and −.</source>
<translation>Fais glisser le carré ou ses coins, ou utilise les flèches, + et −.</translation>
</message>
<message>
<source>Search</source>
<translation>Chercher</translation>
</message>
<message>
<source>Show pictures</source>
<translation>Voir les images</translation>
</message>
<message>
<source>Select</source>
<translation>Choisir</translation>
</message>
<message>
<source>Select all</source>
<translation>Tout choisir</translation>
</message>
<message>
<source>Delete</source>
<translation>Supprimer</translation>
</message>
<message>
<source>Check the pictures</source>
<translation>Vérifier les images</translation>
</message>
<message>
<source>Rename</source>
<translation>Renommer</translation>
</message>
<message>
<source>Export</source>
<translation>Exporter</translation>
</message>
<message>
<source>Delete the deck</source>
<translation>Supprimer le paquet</translation>
</message>
<message>
<source>No card has that name.</source>
<translation>Aucune carte ne porte ce nom.</translation>
</message>
<message>
<source>Press the cards that you want to delete.</source>
<translation>Appuie sur les cartes que tu veux supprimer.</translation>
</message>
<message>
<source>This deck has no pictures yet.</source>
<translation>Ce paquet n’a pas encore d’images.</translation>
</message>
<message>
<source>{n} card is selected.</source>
<translation>{n} carte choisie.</translation>
</message>
<message>
<source>{n} cards are selected.</source>
<translation>{n} cartes choisies.</translation>
</message>
<message>
<source>Press a card to turn it over.</source>
<translation>Appuie sur une carte pour la retourner.</translation>
</message>
<message>
<source>Too little of a marked card shows through the lid's windows. Press it until it opens, then zoom in or move the square.</source>
<translation>Les hublots montrent trop peu d’une carte signalée. Appuie dessus pour l’ouvrir, puis zoome ou déplace le carré.</translation>
</message>
<message>
<source>Press a card to turn it over, and again to edit it.</source>
<translation>Appuie sur une carte pour la retourner, puis encore pour la modifier.</translation>
</message>
<message>
<source>Edit the card</source>
<translation>Modifier la carte</translation>
</message>
<message>
<source>The deck was renamed “{name}”.</source>
<translation>Le paquet a été renommé « {name} ».</translation>
</message>
<message>
<source>The deck “{name}” was deleted.</source>
<translation>Le paquet « {name} » a été supprimé.</translation>
</message>
<message>
<source>Its stickers leave everybody's albums, unless another deck has the same pictures. The deck waits in the bin. If you bring it back, the stickers return with it.</source>
<translation>Ses autocollants quittent tous les albums, sauf si un autre paquet a les mêmes images. Le paquet attend dans la corbeille. Si tu le récupères, les autocollants reviennent avec lui.</translation>
</message>
<message>
<source>Delete “{name}”?</source>
<translation>Supprimer « {name} » ?</translation>
</message>
<message>
<source>Zoom out</source>
<translation>Dézoomer</translation>
</message>
<message>
<source>Zoom in</source>
<translation>Zoomer</translation>
</message>
<message>
<source>Turn left</source>
<translation>Tourner à gauche</translation>
</message>
<message>
<source>Turn right</source>
<translation>Tourner à droite</translation>
</message>
<message>
<source>Automatic</source>
<translation>Automatique</translation>
</message>
<message>
<source>Previous</source>
<translation>Précédent</translation>
</message>
<message>
<source>{done} of {total}</source>
<translation>{done} sur {total}</translation>
</message>
<message>
<source>This is the first picture.</source>
<translation>C’est la première image.</translation>
</message>
<message>
<source>Nearly blank: too little shows in the windows. Zoom in or move the square.</source>
<translation>Presque vide : on voit trop peu par les hublots. Zoome ou déplace le carré.</translation>
</message>
<message>
<source>Type a name and press Enter. Drag the square or its corners to crop.</source>
<translation>Tape un nom et appuie sur Entrée. Pour cadrer, fais glisser le carré ou ses coins.</translation>
</message>
<message>
<source>Decks</source>
<translation>Paquets</translation>
</message>
<message>
<source>The file is being written…</source>
<translation>Écriture du fichier…</translation>
</message>
<message>
<source>“{name}” is ready. On another computer, drop it on the window.</source>
<translation>Le fichier « {name} » est prêt. Sur un autre ordinateur, dépose-le sur la fenêtre.</translation>
</message>
<message>
<source>{n} card was left out, because its picture is missing or damaged.</source>
<translation>{n} carte a été écartée, car son image est absente ou abîmée.</translation>
</message>
<message>
<source>{n} cards were left out, because their pictures are missing or damaged.</source>
<translation>{n} cartes ont été écartées, car leurs images sont absentes ou abîmées.</translation>
</message>
<message>
<source>Pictures, archives and decks</source>
<translation>Images, archives et paquets</translation>
</message>
<message>
<source>All files</source>
<translation>Tous les fichiers</translation>
</message>
<message>
<source>Find the subjects</source>
<translation>Trouver les sujets</translation>
</message>
<message>
<source>The photos are cropped to their people and things.</source>
<translation>Les photos sont cadrées sur leurs personnes et leurs objets.</translation>
</message>
<message>
<source>Finding the subjects: {done} of {total}. You can play meanwhile.</source>
<translation>Recherche des sujets : {done} sur {total}. Vous pouvez déjà jouer.</translation>
</message>
<message>
<source>Stop</source>
<translation>Arrêter</translation>
</message>
<message>
<source>The app can crop these photos to their people and things.</source>
<translation>L’appli peut cadrer ces photos sur leurs personnes et leurs objets.</translation>
</message>
<message>
<source>Adding pictures</source>
<translation>Ajout des images</translation>
</message>
<message>
<source>Nothing was added</source>
<translation>Rien n’a été ajouté</translation>
</message>
<message>
<source>No pictures were found.</source>
<translation>Aucune image n’a été trouvée.</translation>
</message>
<message>
<source>Looking for pictures…</source>
<translation>Recherche des images…</translation>
</message>
<message>
<source>{n} picture has no name. Only typed guesses need one.</source>
<translation>{n} image n’a pas de nom. Il n’en faut que pour les propositions tapées.</translation>
</message>
<message>
<source>{n} pictures have no name. Only typed guesses need one.</source>
<translation>{n} images n’ont pas de nom. Il n’en faut que pour les propositions tapées.</translation>
</message>
<message>
<source>{n} file was skipped:</source>
<translation>{n} fichier a été ignoré :</translation>
</message>
<message>
<source>{n} files were skipped:</source>
<translation>{n} fichiers ont été ignorés :</translation>
</message>
<message>
<source>Details</source>
<translation>Détails</translation>
</message>
<message>
<source>{n} card was deleted.</source>
<translation>{n} carte a été supprimée.</translation>
</message>
<message>
<source>{n} cards were deleted.</source>
<translation>{n} cartes ont été supprimées.</translation>
</message>
<message>
<source>The deck's name</source>
<translation>Nom du paquet</translation>
</message>
<message>
<source>{name}, doubtful</source>
<translation>{name}, à vérifier</translation>
</message>
<message>
<source>Keep only this one</source>
<translation>Garder celle-ci seule</translation>
</message>
<message>
<source>The sharpest of {count} nearly equal pictures.</source>
<translation>La plus nette de {count} images presque identiques.</translation>
</message>
<message>
<source>Nearly the same as the sharper picture with the star.</source>
<translation>Presque identique à l’image étoilée, qui est plus nette.</translation>
</message>
<message>
<source>This picture is blurred. Delete it, or go on to keep it.</source>
<translation>Cette image est floue. Supprime-la, ou continue pour la garder.</translation>
</message>
<message>
<source>No clear subject. Move the square onto one thing, or delete the card.</source>
<translation>Pas de sujet net. Place le carré sur un seul objet, ou supprime la carte.</translation>
</message>
<message>
<source>New deck</source>
<translation>Nouveau paquet</translation>
</message>
<message>
<source>To play with your own photos, drop a folder of them on this window.</source>
<translation>Pour jouer avec tes photos, dépose leur dossier dans cette fenêtre.</translation>
</message>
<message>
<source>{n} problem</source>
<translation>{n} problème</translation>
</message>
<message>
<source>{n} problems</source>
<translation>{n} problèmes</translation>
</message>
<message>
<source>Make it a card</source>
<translation>Créer la carte</translation>
</message>
<message>
<source>Your drawing is not a card yet. It waits under “Draw a card”.</source>
<translation>Ton dessin n’est pas encore une carte. Il t’attend dans « Dessiner ».</translation>
</message>
<message>
<source>Draw another</source>
<translation>En dessiner une autre</translation>
</message>
<message>
<source>Everybody draws a picture in secret.</source>
<translation>Chacun dessine une image en secret.</translation>
</message>
<message>
<source>The drawings go under the lid, one after the other.</source>
<translation>Les dessins passent sous le couvercle, l’un après l’autre.</translation>
</message>
<message>
<source>The artist opens the windows, and everybody else guesses.</source>
<translation>L’artiste ouvre les hublots, et tous les autres devinent.</translation>
</message>
<message>
<source>One drawing each</source>
<translation>Un dessin chacun</translation>
</message>
<message>
<source>Two drawings each</source>
<translation>Deux dessins chacun</translation>
</message>
<message>
<source>You two are a team: fill one jar together, and win stars!</source>
<translation>Vous faites équipe : remplissez un bocal à deux et gagnez des étoiles !</translation>
</message>
<message>
<source>Your picture</source>
<translation>Ton image</translation>
</message>
<message>
<source>Your drawings are kept. See them!</source>
<translation>Vos dessins sont gardés. Regardez-les !</translation>
</message>
<message>
<source>The gallery</source>
<translation>La galerie</translation>
</message>
<message>
<source>All your drawings are under Decks, in “{name}”.</source>
<translation>Tous vos dessins sont dans Paquets, sous « {name} ».</translation>
</message>
<message>
<source>{name} drew: {picture}</source>
<translation>{name} a dessiné : {picture}</translation>
</message>
<message>
<source>Draw and guess</source>
<translation>Dessine et devine</translation>
</message>
<message>
<source>Draw the cards yourselves</source>
<translation>Dessinez les cartes vous-mêmes</translation>
</message>
<message>
<source>Drawing</source>
<translation>Dessiner</translation>
</message>
<message>
<source>You are shown two pictures in secret. Pick one, and draw it. There is no timer.</source>
<translation>Tu vois deux images en secret. Choisis-en une et dessine-la. Il n’y a pas de chrono.</translation>
</message>
<message>
<source>At the computer you take turns, while the others look away.</source>
<translation>À l’ordinateur, chacun dessine à son tour pendant que les autres regardent ailleurs.</translation>
</message>
<message>
<source>Computers cannot guess drawings, so they do not play this game.</source>
<translation>Les ordis ne savent pas deviner les dessins : ils ne jouent donc pas à ce jeu.</translation>
</message>
<message>
<source>The artist's crystals</source>
<translation>Les cristaux de l’artiste</translation>
</message>
<message>
<source>The artist wins as if they had made the earliest right guess.</source>
<translation>L’artiste gagne comme avec la première bonne proposition.</translation>
</message>
<message>
<source>Two players play together, for one jar.</source>
<translation>À deux, vous jouez ensemble, pour un seul bocal.</translation>
</message>
<message>
<source>Whoever has the most crystals wins. Your drawings are kept as a deck.</source>
<translation>Qui a le plus de cristaux gagne. Vos dessins sont gardés dans un paquet.</translation>
</message>
<message>
<source>{name}, press your animal to draw</source>
<translation>{name}, appuie sur ton animal pour dessiner</translation>
</message>
<message>
<source>Show my pictures</source>
<translation>Montrer mes images</translation>
</message>
<message>
<source>Only {name} may look now</source>
<translation>Personne ne regarde, sauf {name}</translation>
</message>
<message>
<source>{name} has not finished this game yet.</source>
<translation>{name} n’a pas encore fini de partie à ce jeu.</translation>
</message>
<message>
<source>Best: {how}</source>
<translation>Meilleure : {how}</translation>
</message>
<message>
<source>{n} win</source>
<translation>{n} victoire</translation>
</message>
<message>
<source>{n} wins</source>
<translation>{n} victoires</translation>
</message>
<message>
<source>{n} game was played alone.</source>
<translation>{n} partie a été jouée en solo.</translation>
</message>
<message>
<source>{n} games were played alone.</source>
<translation>{n} parties ont été jouées en solo.</translation>
</message>
<message>
<source>Best scores</source>
<translation>Records</translation>
</message>
<message>
<source>There is nothing to plot yet.</source>
<translation>Pas encore de courbe à tracer.</translation>
</message>
<message>
<source>Finished games</source>
<translation>Parties terminées</translation>
</message>
<message>
<source>{game} with {names}</source>
<translation>{game} avec {names}</translation>
</message>
<message>
<source>No game has been finished yet. Every one that you finish is kept here.</source>
<translation>Aucune partie n’est encore terminée. Toutes celles que vous finirez seront gardées ici.</translation>
</message>
<message>
<source>Nobody is here yet. Add a player, or just start a game.</source>
<translation>Il n’y a encore personne. Ajoute quelqu’un, ou lance simplement une partie.</translation>
</message>
<message>
<source>Add a player</source>
<translation>Ajouter quelqu’un</translation>
</message>
<message>
<source>Join with…</source>
<translation>Réunir…</translation>
</message>
<message>
<source>Change</source>
<translation>Modifier</translation>
</message>
<message>
<source>Remove</source>
<translation>Retirer</translation>
</message>
<message>
<source>Is {name} in the family twice? Press the other one.</source>
<translation>{name} figure deux fois dans la famille ? Appuie sur l’autre profil.</translation>
</message>
<message>
<source>Join two players</source>
<translation>Réunir deux joueurs</translation>
</message>
<message>
<source>“{other}” and “{name}” become one player, {name}, with the stickers, wins and puzzles of both. “Bring back” separates them again.</source>
<translation>« {other} » et « {name} » ne font plus qu’un, {name}, avec les autocollants, les victoires et les énigmes des deux. « Récupérer » les sépare à nouveau.</translation>
</message>
<message>
<source>Join them</source>
<translation>Les réunir</translation>
</message>
<message>
<source>{other} (joined with {name})</source>
<translation>{other} (profil réuni avec {name})</translation>
</message>
<message>
<source>Press a player. They come back with their stickers, wins and puzzles.</source>
<translation>Appuie sur une personne. Elle revient avec ses autocollants, ses victoires et ses énigmes.</translation>
</message>
<message>
<source>Remove {name} from the family?</source>
<translation>Retirer {name} de la famille ?</translation>
</message>
<message>
<source>Their stickers, wins and puzzles are kept. “Bring back”, under the list of players, returns them.</source>
<translation>Ses autocollants, ses victoires et ses énigmes sont conservés. « Récupérer », sous la liste des joueurs, ramène tout.</translation>
</message>
<message>
<source>{n} puzzle</source>
<translation>{n} énigme</translation>
</message>
<message>
<source>{n} puzzles</source>
<translation>{n} énigmes</translation>
</message>
<message>
<source>Contents</source>
<translation>Sommaire</translation>
</message>
<message>
<source>Which game shall we explain?</source>
<translation>Quel jeu faut-il expliquer ?</translation>
</message>
<message>
<source>How to play {game}</source>
<translation>Comment jouer à {game}</translation>
</message>
<message>
<source>Other games</source>
<translation>Autres jeux</translation>
</message>
<message>
<source>Learn to play</source>
<translation>Apprendre à jouer</translation>
</message>
<message>
<source>The page before</source>
<translation>Page précédente</translation>
</message>
<message>
<source>Next page</source>
<translation>Page suivante</translation>
</message>
<message>
<source>This is the first page.</source>
<translation>C’est la première page.</translation>
</message>
<message>
<source>This is the last page.</source>
<translation>C’est la dernière page.</translation>
</message>
<message>
<source>Our ruling: {rule}</source>
<translation>Notre précision : {rule}</translation>
</message>
<message>
<source>Home</source>
<translation>Accueil</translation>
</message>
<message>
<source>Quit</source>
<translation>Quitter</translation>
</message>
<message>
<source>What shall we play?</source>
<translation>À quoi on joue ?</translation>
</message>
<message>
<source>New pictures and puzzles</source>
<translation>Images et énigmes du jour</translation>
</message>
<message>
<source>The pictures you have won</source>
<translation>Les images gagnées</translation>
</message>
<message>
<source>Settings</source>
<translation>Réglages</translation>
</message>
<message>
<source>Continue: {game}</source>
<translation>Reprendre : {game}</translation>
</message>
<message>
<source>Unfinished games: {count}</source>
<translation>Parties en cours : {count}</translation>
</message>
<message>
<source>Slide out the pizza</source>
<translation>Retirer la pizza</translation>
</message>
<message>
<source>Roll the dice</source>
<translation>Lancer les dés</translation>
</message>
<message>
<source>Pass +{crystals}</source>
<translation>Passer +{crystals}</translation>
</message>
<message>
<source>Never mind</source>
<translation>Non, rien</translation>
</message>
<message>
<source>Count the crystals</source>
<translation>Compter les cristaux</translation>
</message>
<message>
<source>Nobody was right</source>
<translation>Personne n’a trouvé</translation>
</message>
<message>
<source>{name} was right</source>
<translation>{name} a trouvé</translation>
</message>
<message>
<source>Rotate</source>
<translation>Tourner</translation>
</message>
<message>
<source>Turn the device</source>
<translation>Tourner l’appareil</translation>
</message>
<message>
<source>Window {window}, token {number}</source>
<translation>Hublot {window}, jeton {number}</translation>
</message>
<message>
<source>More…</source>
<translation>Plus…</translation>
</message>
<message>
<source>Your own mix</source>
<translation>À votre façon</translation>
</message>
<message>
<source>Give everybody an age, and the younger ones get a head start.</source>
<translation>Donnez un âge à chacun : les plus jeunes auront de l’avance.</translation>
</message>
<message>
<source>Typed guesses and computers need named pictures.</source>
<translation>Au clavier ou contre l’ordi, il faut un nom.</translation>
</message>
<message>
<source>Typed guesses need named pictures.</source>
<translation>Au clavier, il faut des images nommées.</translation>
</message>
<message>
<source>Computers need named pictures.</source>
<translation>Contre l’ordi, il faut des images nommées.</translation>
</message>
<message>
<source>Macroscope</source>
<translation>Macroscope</translation>
</message>
<message>
<source>Guess the picture under the lid</source>
<translation>Devine l’image sous le couvercle</translation>
</message>
<message>
<source>I guessed!</source>
<translation>J’ai une idée !</translation>
</message>
<message>
<source>Classic</source>
<translation>Classique</translation>
</message>
<message>
<source>Little ones, together</source>
<translation>Les petits, ensemble</translation>
</message>
<message>
<source>Guesses</source>
<translation>Deviner</translation>
</message>
<message>
<source>Spoken</source>
<translation>À l’oral</translation>
</message>
<message>
<source>Windows</source>
<translation>Hublots</translation>
</message>
<message>
<source>Dice</source>
<translation>Dés</translation>
</message>
<message>
<source>They roll by themselves</source>
<translation>Ils roulent tout seuls</translation>
</message>
<message>
<source>We roll them</source>
<translation>Nous les lançons</translation>
</message>
<message>
<source>No dice</source>
<translation>Sans dés</translation>
</message>
<message>
<source>More choices</source>
<translation>Plus de choix</translation>
</message>
<message>
<source>Before guessing</source>
<translation>Avant de deviner</translation>
</message>
<message>
<source>Length</source>
<translation>Durée</translation>
</message>
<message>
<source>All at once has no dice, and everybody guesses in their own way.</source>
<translation>« Tous à la fois » se joue sans dés, et chacun devine à sa façon.</translation>
</message>
<message>
<source>In Little ones the app judges, so a guess cannot be spoken.</source>
<translation>Dans « Les petits », c’est l’appli qui juge : on ne devine pas à l’oral.</translation>
</message>
<message>
<source>Everybody waits for {n} window</source>
<translation>Tout le monde attend {n} hublot</translation>
</message>
<message>
<source>Everybody waits for {n} windows</source>
<translation>Tout le monde attend {n} hublots</translation>
</message>
<message>
<source>No wait for the whole table</source>
<translation>Pas d’attente commune</translation>
</message>
<message>
<source>Everybody guesses every card, and nobody loses anything.</source>
<translation>Tout le monde devine chaque carte, et personne ne perd rien.</translation>
</message>
<message>
<source>Together: all crystals go into one jar. Everybody wins.</source>
<translation>Ensemble : tous les cristaux vont dans un seul bocal. Tout le monde gagne.</translation>
</message>
<message>
<source>Little ones: guess in your own turn. You never lose your crystals.</source>
<translation>Les petits : devine à ton tour. Tu ne perds jamais tes cristaux.</translation>
</message>
<message>
<source>Easy: a pass always earns 2 crystals, and nobody can cut in on your guess. A wrong guess still loses crystals.</source>
<translation>Facile : passer rapporte toujours 2 cristaux, et personne ne devine après toi. Se tromper fait quand même perdre des cristaux.</translation>
</message>
<message>
<source>Classic: for 2 crystals, the others may guess in your turn too.</source>
<translation>Classique : pour 2 cristaux, les autres peuvent aussi deviner pendant ton tour.</translation>
</message>
<message>
<source>{n} round</source>
<translation>{n} manche</translation>
</message>
<message>
<source>{n} rounds</source>
<translation>{n} manches</translation>
</message>
<message>
<source>A picture lies under a lid with 12 windows. A token covers each window.</source>
<translation>Une image est cachée sous un couvercle à 12 hublots. Un jeton ferme chaque hublot.</translation>
</message>
<message>
<source>Name the picture while many windows are still covered, and you win many crystals.</source>
<translation>Trouve l’image : plus il reste de hublots fermés, plus tu gagnes de cristaux.</translation>
</message>
<message>
<source>The arrow marks the top of the picture. You may turn the whole device round.</source>
<translation>La flèche indique le haut de l’image. Tu peux faire tourner tout l’appareil.</translation>
</message>
<message>
<source>It is for 2 to 6 players aged 6 and up. Little ones is for 1 to 6, aged 4 and up.</source>
<translation>On y joue de 2 à 6 dès 6 ans, et en mode « Les petits » de 1 à 6 dès 4 ans.</translation>
</message>
<message>
<source>The start</source>
<translation>Le début</translation>
</message>
<message>
<source>Everybody starts with 2 crystals. A yellow one is 1 point, and a blue one is 10.</source>
<translation>Tout le monde commence avec 2 cristaux. Un jaune vaut 1 point, un bleu en vaut 10.</translation>
</message>
<message>
<source>The pizza card only hides the deck. Slide it out to begin: it is never played.</source>
<translation>La carte pizza sert juste à cacher le paquet. Retire-la pour commencer : on ne la joue jamais.</translation>
</message>
<message>
<source>The tokens show 1 to 6, twice each, and are shuffled for every card.</source>
<translation>Les jetons vont de 1 à 6, en double, et sont mélangés à chaque carte.</translation>
</message>
<message>
<source>Chance decides who starts, and play goes clockwise.</source>
<translation>Le hasard décide qui commence, puis on joue dans le sens des aiguilles d’une montre.</translation>
</message>
<message>
<source>The reserve of crystals never runs out.</source>
<translation>La réserve de cristaux ne s’épuise jamais.</translation>
</message>
<message>
<source>Your turn</source>
<translation>À ton tour</translation>
</message>
<message>
<source>Roll two dice. Open a window whose token matches one of them. That die is used up.</source>
<translation>Lance deux dés. Ouvre un hublot dont le jeton correspond à l’un d’eux. Ce dé est alors utilisé.</translation>
</message>
<message>
<source>If a die's number is on no token any more, that die opens any window.</source>
<translation>Si le chiffre d’un dé n’est plus sur aucun jeton, ce dé ouvre n’importe quel hublot.</translation>
</message>
<message>
<source>Then guess, pass, or open a second window with the other die first.</source>
<translation>Ensuite, devine, passe, ou ouvre d’abord un second hublot avec l’autre dé.</translation>
</message>
<message>
<source>Guess or pass</source>
<translation>Deviner ou passer</translation>
</message>
<message>
<source>A pass earns 1 crystal for each window that you opened in this turn.</source>
<translation>Passer rapporte 1 cristal par hublot ouvert pendant ton tour.</translation>
</message>
<message>
<source>A guess earns nothing until the lid is lifted.</source>
<translation>Deviner ne rapporte rien tant que le couvercle n’est pas soulevé.</translation>
</message>
<message>
<source>If nobody guesses, the next player carries on with the same picture.</source>
<translation>Si personne ne devine, la personne suivante continue avec la même image.</translation>
</message>
<message>
<source>You may pass after just one window.</source>
<translation>Tu peux passer après un seul hublot.</translation>
</message>
<message>
<source>Guessing out of turn</source>
<translation>Deviner hors de son tour</translation>
</message>
<message>
<source>Once a player has guessed or passed, the others may guess too. Each pays that player 2 crystals at once. With fewer than 2, you cannot.</source>
<translation>Quand quelqu’un a deviné ou passé, les autres peuvent deviner aussi, en lui payant aussitôt 2 cristaux par personne. Avec moins de 2, c’est impossible.</translation>
</message>
<message>
<source>Nobody may cut in earlier, not even between the two windows.</source>
<translation>Personne ne peut intervenir avant, même entre les deux hublots.</translation>
</message>
<message>
<source>If you have passed, you cannot guess in the same turn.</source>
<translation>Si tu as passé, tu ne peux plus deviner pendant ce tour.</translation>
</message>
<message>
<source>Who guesses first?</source>
<translation>Qui devine d’abord ?</translation>
</message>
<message>
<source>Press your animal at any time to raise your hand. Whoever has the fewest crystals goes first.</source>
<translation>Appuie sur ton animal quand tu veux pour lever la main. Qui a le moins de cristaux commence.</translation>
</message>
<message>
<source>After a pass, a hand still counts until the next window is opened.</source>
<translation>Quand quelqu’un passe, on peut lever la main jusqu’au prochain hublot ouvert.</translation>
</message>
<message>
<source>Between equals, the player whose turn it is picks.</source>
<translation>En cas d’égalité, la personne dont c’est le tour choisit.</translation>
</message>
<message>
<source>Everybody has one guess, and nobody may repeat a guess made on this card.</source>
<translation>On a un essai par personne, sans répéter une proposition déjà faite pour cette carte.</translation>
</message>
<message>
<source>Scoring</source>
<translation>Les points</translation>
</message>
<message>
<source>If anybody has guessed, the lid comes off. Each covered window is worth 1 crystal.</source>
<translation>Si quelqu’un a fait une proposition, on soulève le couvercle. Chaque hublot fermé vaut 1 cristal.</translation>
</message>
<message>
<source>A right guess wins that many. A wrong one loses that many, but never goes below 0.</source>
<translation>Si c’est juste, tu gagnes ces cristaux. Si c’est faux, tu en perds autant, sans descendre sous 0.</translation>
</message>
<message>
<source>Here 9 windows are covered. The panda wins 9. The fox loses 9, or all that it has.</source>
<translation>Ici, 9 hublots sont fermés. Le panda gagne 9 cristaux. Le renard en perd 9, ou tout ce qu’il a.</translation>
</message>
<message>
<source>That ends the round. The next player starts a new card.</source>
<translation>La manche est finie. La personne suivante commence une nouvelle carte.</translation>
</message>
<message>
<source>Who was right?</source>
<translation>Qui a trouvé ?</translation>
</message>
<message>
<source>Spoken guesses: press your button and say it aloud. When the lid is off, tick together who was right. A mere repeat gets no tick.</source>
<translation>À l’oral : appuie sur ton bouton et dis ta proposition tout haut. Une fois le couvercle soulevé, cochez ensemble qui a trouvé. Répéter ne compte pas.</translation>
</message>
<message>
<source>Typed guesses: the app proposes who was right, and you can overrule it. It refuses a guess that means the same as an earlier one, and it gives no hints.</source>
<translation>Au clavier : l’appli indique qui a trouvé, et vous pouvez la corriger. Elle refuse une proposition qui revient à une précédente, et ne donne aucun indice.</translation>
</message>
<message>
<source>Guessing by picture</source>
<translation>Deviner en images</translation>
</message>
<message>
<source>6 or 12 pictures lie beside the lid, and one of them is the card.</source>
<translation>6 ou 12 images sont posées à côté du couvercle, et l’une d’elles est la carte.</translation>
</message>
<message>
<source>To guess, press a picture. The app judges, and nobody can take the same one.</source>
<translation>Pour deviner, appuie sur une image. L’appli juge, et personne ne peut prendre la même.</translation>
</message>
<message>
<source>It works in every game, and with pictures that have no name.</source>
<translation>Ça marche dans tous les jeux, même avec des images sans nom.</translation>
</message>
<message>
<source>The game ends after round 10. Whoever has the most crystals wins.</source>
<translation>La partie s’arrête après la manche 10. Qui a le plus de cristaux gagne.</translation>
</message>
<message>
<source>A tie is a shared win.</source>
<translation>En cas d’égalité, la victoire est partagée.</translation>
</message>
<message>
<source>You can choose any length, from 1 to 20 rounds.</source>
<translation>Vous pouvez choisir la durée, de 1 à 20 manches.</translation>
</message>
<message>
<source>All twelve open</source>
<translation>Douze hublots ouverts</translation>
</message>
<message>
<source>Opening the twelfth window ends the card at once, and nobody may guess.</source>
<translation>Dès que le douzième hublot s’ouvre, la carte est finie et personne ne peut deviner.</translation>
</message>
<message>
<source>It does not count as a round. The next player starts a new card.</source>
<translation>Elle ne compte pas comme une manche. La personne suivante commence une nouvelle carte.</translation>
</message>
<message>
<source>Everybody sees the picture, and whoever opened it is paid as for a pass.</source>
<translation>Tout le monde voit l’image, et qui a ouvert le hublot gagne autant qu’en passant.</translation>
</message>
<message>
<source>The easy game</source>
<translation>Le jeu facile</translation>
</message>
<message>
<source>Everybody starts with no crystals, and a pass always earns 2.</source>
<translation>Tout le monde commence sans cristaux, et passer en rapporte toujours 2.</translation>
</message>
<message>
<source>Nobody may cut in on your guess: it is scored at once. After your pass, the others may guess without paying you, in the order that you pick.</source>
<translation>Si tu devines, les autres ne s’en mêlent pas : on compte aussitôt les points. Si tu passes, ils peuvent deviner sans te payer, dans l’ordre que tu choisis.</translation>
</message>
<message>
<source>A guess still cannot be repeated, and a wrong one still loses crystals.</source>
<translation>Répéter une proposition reste interdit, et une erreur fait toujours perdre des cristaux.</translation>
</message>
<message>
<source>Open one or two windows. Then press the picture that is hiding, or pass.</source>
<translation>Ouvre un ou deux hublots. Puis appuie sur l’image qui se cache, ou passe.</translation>
</message>
<message>
<source>Right: you win a crystal for each covered window, and one more.</source>
<translation>Juste : tu gagnes un cristal par hublot fermé, et un de plus.</translation>
</message>
<message>
<source>Wrong: you keep your crystals, and the next turn opens another window.</source>
<translation>Faux : tu gardes tes cristaux, et le tour suivant ouvre un autre hublot.</translation>
</message>
<message>
<source>With all twelve windows open, everybody gets one last try.</source>
<translation>Quand les douze hublots sont ouverts, chacun a un dernier essai.</translation>
</message>
<message>
<source>Playing together</source>
<translation>Jouer ensemble</translation>
</message>
<message>
<source>In Little ones, all the crystals can go into one jar. Then everybody wins.</source>
<translation>Dans « Les petits », tous les cristaux peuvent aller dans un seul bocal. Alors tout le monde gagne.</translation>
</message>
<message>
<source>The jar earns one star for finishing, two from 7 crystals a round, and three from 10.</source>
<translation>Le bocal gagne une étoile pour la partie finie, deux dès 7 cristaux par manche, et trois dès 10.</translation>
</message>
<message>
<source>Waiting to guess</source>
<translation>Attendre pour deviner</translation>
</message>
<message>
<source>The table can agree that nobody guesses until some windows are open.</source>
<translation>Vous pouvez décider que personne ne devine avant que quelques hublots soient ouverts.</translation>
</message>
<message>
<source>An hourglass shows who is still waiting, and for how many more windows.</source>
<translation>Un sablier montre qui attend encore, et combien de hublots.</translation>
</message>
<message>
<source>More ways to play</source>
<translation>D’autres façons de jouer</translation>
</message>
<message>
<source>With no dice, you open any one or two windows.</source>
<translation>Sans dés, tu ouvres un ou deux hublots de ton choix.</translation>
</message>
<message>
<source>The dice roll by themselves, unless you like to roll them.</source>
<translation>Les dés se lancent tout seuls, sauf si vous aimez les lancer.</translation>
</message>
<message>
<source>The picture can be in colour, in shades of grey, a close-up, or lines only.</source>
<translation>L’image peut être en couleur, en gris, en gros plan ou au trait.</translation>
</message>
<message>
<source>Taking it back</source>
<translation>Revenir en arrière</translation>
</message>
<message>
<source>You can undo a guess or a pass until a window is opened or the lid is lifted. In Little ones a guess is final.</source>
<translation>Tu peux annuler une proposition ou un tour passé jusqu’à l’ouverture d’un hublot ou du couvercle. Dans « Les petits », une proposition est définitive.</translation>
</message>
<message>
<source>After that you can only change who was right, until the next card is dealt.</source>
<translation>Ensuite, on peut seulement corriger qui a trouvé, jusqu’à la carte suivante.</translation>
</message>
<message>
<source>The deck</source>
<translation>Le paquet</translation>
</message>
<message>
<source>No picture comes back until you have seen them all, even in later games.</source>
<translation>Aucune image ne revient avant que vous les ayez toutes vues, même d’une partie à l’autre.</translation>
</message>
<message>
<source>A card counts as seen as soon as it is dealt.</source>
<translation>Une carte compte comme vue dès qu’elle est mise en jeu.</translation>
</message>
<message>
<source>Then the deck starts afresh by itself, with the most recent pictures last.</source>
<translation>Puis le paquet recommence tout seul, avec les images les plus récentes en dernier.</translation>
</message>
<message>
<source>With too few pictures, you can play a shorter game or add built-in ones.</source>
<translation>S’il manque des images, vous pouvez raccourcir la partie ou ajouter des images incluses.</translation>
</message>
<message>
<source>How computers see</source>
<translation>Ce que voit l’ordi</translation>
</message>
<message>
<source>A computer sees what is in the open windows, as you do, and nothing else.</source>
<translation>Un ordi voit ce qu’il y a dans les hublots ouverts, comme toi, et rien d’autre.</translation>
</message>
<message>
<source>It knows the pictures of the deck, and compares them with what it sees. It does so imperfectly, so it makes mistakes. A harder one has sharper eyes.</source>
<translation>Il connaît les images du paquet et les compare à ce qu’il voit. Il n’est pas parfait et peut se tromper. Plus son niveau est élevé, meilleure est sa vue.</translation>
</message>
<message>
<source>It weighs its chances against the crystals at stake, and leaves you time to react.</source>
<translation>Il pèse ses chances et les cristaux en jeu, et te laisse le temps de réagir.</translation>
</message>
<message>
<source>Press the right picture. You never lose your crystals.</source>
<translation>Appuie sur la bonne image. Tu gardes tes cristaux.</translation>
</message>
<message>
<source>Everybody guesses every card. For all ages together.</source>
<translation>Chacun devine chaque carte. Pour petits et grands.</translation>
</message>
<message>
<source>Say your guess aloud, and win or lose crystals.</source>
<translation>Devine tout haut, et gagne ou perds des cristaux.</translation>
</message>
<message>
<source>Sharp eyes</source>
<translation>Œil de lynx</translation>
</message>
<message>
<source>Close-ups, tilted and mirrored, and harder pictures.</source>
<translation>En gros plan, penchées, en miroir, et plus difficiles.</translation>
</message>
<message>
<source>This computer is not on a home network. Connect it to the Wi-Fi first.</source>
<translation>Cet ordinateur n’est pas sur un réseau domestique. Connecte-le d’abord au Wi-Fi.</translation>
</message>
<message>
<source>Turn phones on</source>
<translation>Activer les téléphones</translation>
</message>
<message>
<source>A phone or tablet needs only its browser, and the same Wi-Fi.</source>
<translation>Un téléphone ou une tablette n’a besoin que de son navigateur et du même Wi-Fi.</translation>
</message>
<message>
<source>Nothing goes to the internet. On your Wi-Fi it is not encrypted.</source>
<translation>Rien ne part sur internet. Sur votre Wi-Fi, les échanges ne sont pas chiffrés.</translation>
</message>
<message>
<source>The computer may now ask whether Macroscope may accept connections. Allow it for your private or local network.</source>
<translation>L’ordinateur va peut-être demander si Macroscope peut accepter des connexions. Autorise-le pour le réseau privé ou local.</translation>
</message>
<message>
<source>Try another address</source>
<translation>Autre adresse</translation>
</message>
<message>
<source>No phone has come yet. Check these:</source>
<translation>Aucun téléphone pour l’instant. Vérifie ceci :</translation>
</message>
<message>
<source>The phone is on the same Wi-Fi, not a guest network or mobile data.</source>
<translation>Le téléphone est sur le même Wi-Fi, pas sur un réseau invité ni en données mobiles.</translation>
</message>
<message>
<source>The computer’s firewall lets Macroscope accept connections.</source>
<translation>Le pare-feu de l’ordinateur laisse Macroscope accepter des connexions.</translation>
</message>
<message>
<source>If the browser warns that the page is not secure, choose to go on.</source>
<translation>Si le navigateur signale que la page n’est pas sécurisée, choisis de continuer.</translation>
</message>
<message>
<source>No VPN is turned on, on the phone or on the computer.</source>
<translation>Aucun VPN n’est activé, ni sur le téléphone ni sur l’ordinateur.</translation>
</message>
<message>
<source>Scan the code with the phone’s camera, and choose the photos there.</source>
<translation>Scanne le code avec l’appareil photo du téléphone, puis choisis-y les photos.</translation>
</message>
<message>
<source>{n} photo has arrived.</source>
<translation>{n} photo est arrivée.</translation>
</message>
<message>
<source>{n} photos have arrived.</source>
<translation>{n} photos sont arrivées.</translation>
</message>
<message>
<source>Add only those that are here?</source>
<translation>Ajouter seulement celles qui sont là ?</translation>
</message>
<message>
<source>Yes</source>
<translation>Oui</translation>
</message>
<message>
<source>Use phones</source>
<translation>Téléphones</translation>
</message>
<message>
<source>Scan the code with the phone’s camera, and press your animal there.</source>
<translation>Scanne le code avec l’appareil photo du téléphone, puis appuie sur ton animal.</translation>
</message>
<message>
<source>Turn phones off</source>
<translation>Sans téléphones</translation>
</message>
<message>
<source>Play at the computer</source>
<translation>Jouer sur l’ordinateur</translation>
</message>
<message>
<source>Is that {name}’s phone?</source>
<translation>Ce téléphone est-il à {name} ?</translation>
</message>
<message>
<source>That phone will see {name}’s secrets. Let {name} check the number!</source>
<translation>« Oui » lui montre les secrets de {name}. Laissez {name} vérifier le numéro !</translation>
</message>
<message>
<source>{name}’s other phone will lose the seat.</source>
<translation>{name} perdra sa place sur l’autre téléphone.</translation>
</message>
<message>
<source>No</source>
<translation>Non</translation>
</message>
<message>
<source>It shows the number {n}.</source>
<translation>Il affiche le numéro {n}.</translation>
</message>
<message>
<source>Type your guess</source>
<translation>Écris ta proposition</translation>
</message>
<message>
<source>Know it? Just start typing</source>
<translation>Tu sais ? Écris directement</translation>
</message>
<message>
<source>Give up</source>
<translation>Abandonner</translation>
</message>
<message>
<source>You will see the picture, but win no points for it.</source>
<translation>Tu verras l’image, mais elle ne te rapportera aucun point.</translation>
</message>
<message>
<source>Give up on this picture?</source>
<translation>Abandonner cette image ?</translation>
</message>
<message>
<source>Count “{guess}”: +{points}</source>
<translation>Accepter « {guess} » +{points}</translation>
</message>
<message>
<source>Now play for real</source>
<translation>Jouer pour de vrai</translation>
</message>
<message>
<source>Next picture</source>
<translation>Image suivante</translation>
</message>
<message>
<source>Next: {name}</source>
<translation>Ensuite : {name}</translation>
</message>
<message>
<source>None yet</source>
<translation>Aucun pour l’instant</translation>
</message>
<message>
<source>Best scores with {n} picture</source>
<translation>Records avec {n} image</translation>
</message>
<message>
<source>Best scores with {n} pictures</source>
<translation>Records avec {n} images</translation>
</message>
<message>
<source>{name}'s best so far!</source>
<translation>{name} bat son record !</translation>
</message>
<message>
<source>Their best so far!</source>
<translation>Records personnels !</translation>
</message>
<message>
<source>Row {row}, column {column}</source>
<translation>Ligne {row}, colonne {column}</translation>
</message>
<message>
<source>Squares</source>
<translation>Cases</translation>
</message>
<message>
<source>Probe needs named pictures.</source>
<translation>Probe exige des images nommées.</translation>
</message>
<message>
<source>Type what you think it is. Spelling need not be perfect.</source>
<translation>Écris ce que tu crois voir. Les petites fautes ne comptent pas.</translation>
</message>
<message>
<source>Press the right picture. Nobody needs to read or type.</source>
<translation>Appuyez sur la bonne image. Pas besoin de lire ni d’écrire.</translation>
</message>
<message>
<source>{n} picture each</source>
<translation>{n} image par personne</translation>
</message>
<message>
<source>{n} pictures each</source>
<translation>{n} images par personne</translation>
</message>
<message>
<source>Points after each picture</source>
<translation>Points après chaque image</translation>
</message>
<message>
<source>Probe</source>
<translation>Probe</translation>
</message>
<message>
<source>Uncover a picture, alone or together</source>
<translation>Dévoile une image, en solo ou à plusieurs</translation>
</message>
<message>
<source>The last guess</source>
<translation>Le dernier essai</translation>
</message>
<message>
<source>If wrong: −{points}</source>
<translation>Si c’est faux : −{points}</translation>
</message>
<message>
<source>A free guess</source>
<translation>Un essai gratuit</translation>
</message>
<message>
<source>A picture lies under a grid of 5 by 5 squares. Name it from as few as you can.</source>
<translation>Une image est cachée sous une grille de 5 cases sur 5. Trouve-la en découvrant le moins de cases possible.</translation>
</message>
<message>
<source>Play alone, or with up to six players.</source>
<translation>On joue en solo ou jusqu’à six.</translation>
</message>
<message>
<source>Probing</source>
<translation>Les sondes</translation>
</message>
<message>
<source>At first the picture is worth 60 points.</source>
<translation>Au départ, l’image vaut 60 points.</translation>
</message>
<message>
<source>A probe uncovers any one square, and takes 5 points off.</source>
<translation>Une sonde découvre la case de ton choix et retire 5 points.</translation>
</message>
<message>
<source>You have 12 probes for each picture.</source>
<translation>Tu as 12 sondes par image.</translation>
</message>
<message>
<source>A picture is never worth less than 0.</source>
<translation>Une image ne vaut jamais moins de 0.</translation>
</message>
<message>
<source>Guess whenever you like, even before the first probe or after the last.</source>
<translation>Devine quand tu veux, même avant la première sonde ou après la dernière.</translation>
</message>
<message>
<source>If you are right, you score what the picture is still worth, and 20 more.</source>
<translation>Si tu trouves, tu marques ce que l’image vaut encore, plus 20 points.</translation>
</message>
<message>
<source>The heap shows all that you would win. Each crystal in it is 5 points.</source>
<translation>Le tas montre tout ce que tu gagnerais. Chacun de ses cristaux vaut 5 points.</translation>
</message>
<message>
<source>A guess cannot be taken back. If it may cost points, the app asks first.</source>
<translation>Une proposition est définitive. Si elle peut coûter des points, l’appli demande d’abord.</translation>
</message>
<message>
<source>Wrong guesses</source>
<translation>Erreurs</translation>
</message>
<message>
<source>The first is free. The second and the third take 10 points off each.</source>
<translation>La première est gratuite. La deuxième et la troisième retirent 10 points chacune.</translation>
</message>
<message>
<source>The fourth ends the picture, with no points.</source>
<translation>À la quatrième, l’image est perdue et ne rapporte rien.</translation>
</message>
<message>
<source>The same wrong guess again is refused, and costs nothing.</source>
<translation>Une erreur répétée est refusée et ne coûte rien.</translation>
</message>
<message>
<source>You may also give up, for no points.</source>
<translation>Tu peux aussi abandonner, sans marquer de points.</translation>
</message>
<message>
<source>You type your guess and the app judges it, so that the picture stays hidden.</source>
<translation>Tu écris ta proposition et l’appli la juge : ainsi, l’image reste cachée.</translation>
</message>
<message>
<source>If you see the picture and all agree that a wrong guess was right, press it. It scores what it would have scored then.</source>
<translation>Si, en voyant l’image, tout le monde trouve qu’une réponse refusée était juste, appuyez dessus. Elle rapporte ce qu’elle aurait rapporté alors.</translation>
</message>
<message>
<source>For children who cannot type, somebody helps, or you choose among pictures.</source>
<translation>Pour les enfants qui n’écrivent pas, quelqu’un aide, ou vous choisissez parmi des images.</translation>
</message>
<message>
<source>You take whole pictures in turn, five each. You can choose from 1 to 20.</source>
<translation>On joue une image entière à tour de rôle, cinq par personne. Vous pouvez choisir de 1 à 20.</translation>
</message>
<message>
<source>The highest total wins.</source>
<translation>Le plus gros total l’emporte.</translation>
</message>
<message>
<source>We chose the points and the number of probes ourselves. We also let you give up, and play with others.</source>
<translation>Nous avons choisi nous-mêmes les points et le nombre de sondes. Nous permettons aussi d’abandonner et de jouer à plusieurs.</translation>
</message>
<message>
<source>Is this your guess?</source>
<translation>C’est bien ton choix ?</translation>
</message>
<message>
<source>Yes, guess!</source>
<translation>Oui, je tente !</translation>
</message>
<message>
<source>Macroscope Desktop, version {version}</source>
<translation>Macroscope Desktop, version {version}</translation>
</message>
<message>
<source>This app never uses the internet, and your Wi-Fi only while phones are on.</source>
<translation>Cette appli n’utilise jamais internet, et votre Wi-Fi seulement quand les téléphones sont activés.</translation>
</message>
<message>
<source>The list of built-in cards is model-labelled, and the translations are model-made: a language model wrote them, and they may hold mistakes.</source>
<translation>La liste des cartes incluses et les traductions ont été écrites par un modèle de langage : elles peuvent contenir des erreurs.</translation>
</message>
<message>
<source>Subjects in photos are found with DINOv2 by Meta, under the Apache License 2.0, and with the help of the labelled photo sets COCO and ECSSD. ECSSD states no terms.</source>
<translation>Les sujets des photos sont trouvés avec DINOv2 de Meta, sous licence Apache 2.0, et à l’aide des collections de photos annotées COCO et ECSSD. ECSSD n’indique pas de conditions.</translation>
</message>
<message>
<source>The drawings are Google’s Noto Emoji, under the Apache License 2.0. The line drawings are by OpenMoji, under the licence CC BY-SA 4.0.</source>
<translation>Les dessins sont les Noto Emoji de Google, sous licence Apache 2.0. Les dessins au trait sont d’OpenMoji, sous licence CC BY-SA 4.0.</translation>
</message>
<message>
<source>Your games, decks and settings are in this folder:</source>
<translation>Vos parties, paquets et réglages sont dans ce dossier :</translation>
</message>
<message>
<source>The font is Nunito, under the SIL Open Font License 1.1.</source>
<translation>La police est Nunito, sous licence SIL Open Font License 1.1.</translation>
</message>
<message>
<source>The window is made with Qt and PySide6, under the licence LGPL 3.</source>
<translation>La fenêtre est réalisée avec Qt et PySide6, sous licence LGPL 3.</translation>
</message>
<message>
<source>The app also uses {libraries}.</source>
<translation>L’appli utilise aussi {libraries}.</translation>
</message>
<message>
<source>Backup</source>
<translation>Sauvegarde</translation>
</message>
<message>
<source>One file holds your players, decks, games, albums, puzzles and settings. Keep it on a stick or on another computer.</source>
<translation>Un seul fichier contient vos joueurs, paquets, parties, albums, énigmes et réglages. Gardez-le sur une clé ou sur un autre ordinateur.</translation>
</message>
<message>
<source>Restoring adds what a backup holds. Nothing that is here is removed.</source>
<translation>La restauration ajoute le contenu de la sauvegarde. Rien de ce qui est ici n’est supprimé.</translation>
</message>
<message>
<source>Make a backup</source>
<translation>Sauvegarder</translation>
</message>
<message>
<source>Restore a backup</source>
<translation>Restaurer une sauvegarde</translation>
</message>
<message>
<source>{done} of {total} MB</source>
<translation>{done} sur {total} Mo</translation>
</message>
<message>
<source>Restoring the backup</source>
<translation>Restauration en cours</translation>
</message>
<message>
<source>Making the backup</source>
<translation>Sauvegarde en cours</translation>
</message>
<message>
<source>No backup was made</source>
<translation>Aucune sauvegarde n’a été faite</translation>
</message>
<message>
<source>“{name}” holds things that the new backup lacks, so it has been left as it is. The new one is in the same folder.</source>
<translation>« {name} » contient des choses qui manquent à la nouvelle sauvegarde, et reste donc tel quel. La nouvelle est dans le même dossier.</translation>
</message>
<message>
<source>Restore</source>
<translation>Restaurer</translation>
</message>
<message>
<source>Checking the backup</source>
<translation>Vérification de la sauvegarde</translation>
</message>
<message>
<source>Nothing was lost. Restore the backup again to add the rest.</source>
<translation>Rien n’est perdu. Restaure encore la sauvegarde pour ajouter le reste.</translation>
</message>
<message>
<source>The restore did not finish</source>
<translation>La restauration n’est pas terminée</translation>
</message>
<message>
<source>Nothing was restored</source>
<translation>Rien n’a été restauré</translation>
</message>
<message>
<source>There are more files like these.</source>
<translation>Il y a d’autres fichiers dans ce cas.</translation>
</message>
<message>
<source>{number}%</source>
<translation>{number} %</translation>
</message>
<message>
<source>About</source>
<translation>À propos</translation>
</message>
<message>
<source>On</source>
<translation>Oui</translation>
</message>
<message>
<source>Off</source>
<translation>Non</translation>
</message>
<message>
<source>In a window</source>
<translation>Fenêtre</translation>
</message>
<message>
<source>Full screen</source>
<translation>Plein écran</translation>
</message>
<message>
<source>Screen ({key})</source>
<translation>Écran ({key})</translation>
</message>
<message>
<source>Sound</source>
<translation>Son</translation>
</message>
<message>
<source>Volume</source>
<translation>Volume</translation>
</message>
<message>
<source>Motion</source>
<translation>Animations</translation>
</message>
<message>
<source>Text size</source>
<translation>Taille du texte</translation>
</message>
<message>
<source>As the system</source>
<translation>Du système</translation>
</message>
<message>
<source>Language</source>
<translation>Langue</translation>
</message>
<message>
<source>Very slow</source>
<translation>Très lent</translation>
</message>
<message>
<source>Slow</source>
<translation>Lent</translation>
</message>
<message>
<source>Normal speed</source>
<translation>Vitesse normale</translation>
</message>
<message>
<source>Fast</source>
<translation>Rapide</translation>
</message>
<message>
<source>Very fast</source>
<translation>Très rapide</translation>
</message>
<message>
<source>Read aloud</source>
<translation>Lire à voix haute</translation>
</message>
<message>
<source>Looking for this computer's voices…</source>
<translation>Recherche des voix de cet ordinateur…</translation>
</message>
<message>
<source>The app says what to do next, so that a child can play without reading.</source>
<translation>L’appli dit ce qu’il faut faire : un enfant peut jouer sans savoir lire.</translation>
</message>
<message>
<source>Voice: {name}</source>
<translation>Voix : {name}</translation>
</message>
<message>
<source>Hello! Shall we play a game?</source>
<translation>Bonjour ! On fait une partie ?</translation>
</message>
<message>
<source>Which questions? Pick one edition, or mix several.</source>
<translation>Quelles questions ? Choisissez une édition, ou mélangez-en plusieurs.</translation>
</message>
<message>
<source>Write your own questions</source>
<translation>Écrire vos questions</translation>
</message>
<message>
<source>For example: {question}</source>
<translation>Par exemple : {question}</translation>
</message>
<message>
<source>Write a question of your own first.</source>
<translation>Écrivez d’abord une question à vous.</translation>
</message>
<message>
<source>Pick an edition.</source>
<translation>Choisissez une édition.</translation>
</message>
<message>
<source>{n} question</source>
<translation>{n} question</translation>
</message>
<message>
<source>{n} questions</source>
<translation>{n} questions</translation>
</message>
<message>
<source>Our own questions</source>
<translation>Nos questions à nous</translation>
</message>
<message>
<source>What would you like to ask each other?</source>
<translation>Qu’aimeriez-vous savoir les uns des autres ?</translation>
</message>
<message>
<source>New question</source>
<translation>Nouvelle question</translation>
</message>
<message>
<source>Change the question</source>
<translation>Modifier la question</translation>
</message>
<message>
<source>Your question</source>
<translation>Ta question</translation>
</message>
<message>
<source>A picture, for those who cannot read yet</source>
<translation>Une image, pour qui ne sait pas encore lire</translation>
</message>
<message>
<source>The question is deleted. Undo brings it back.</source>
<translation>La question est supprimée. « Annuler » la rétablit.</translation>
</message>
<message>
<source>Table Talk</source>
<translation>Table Talk</translation>
</message>
<message>
<source>Questions to talk about</source>
<translation>Des questions pour discuter</translation>
</message>
<message>
<source>Talking together</source>
<translation>Discuter ensemble</translation>
</message>
<message>
<source>This game is for two to twelve. It has no secrets and no score, and keeps no record.</source>
<translation>On joue de deux à douze. Il n’y a ni secrets ni points, et rien n’est enregistré.</translation>
</message>
<message>
<source>Six questions lie face up. The first player picks one and asks it.</source>
<translation>Six questions sont face visible. La personne qui commence en choisit une et la pose.</translation>
</message>
<message>
<source>Everybody else answers in turn, aloud, for as long as they like.</source>
<translation>Les autres répondent à tour de rôle, à voix haute, en prenant tout leur temps.</translation>
</message>
<message>
<source>Then the next player picks. When all six are gone, you can deal six more.</source>
<translation>Puis la personne suivante choisit. Quand les six sont jouées, vous pouvez en tirer six autres.</translation>
</message>
<message>
<source>The editions</source>
<translation>Les éditions</translation>
</message>
<message>
<source>There are three editions, of at least 40 questions each: one for little ones, one for the family, and a silly one. You can also write your own.</source>
<translation>Il y a trois éditions d’au moins 40 questions chacune : pour les petits, pour la famille et pour rire. Vous pouvez aussi écrire la vôtre.</translation>
</message>
<message>
<source>Pick several editions to mix their questions.</source>
<translation>Choisissez plusieurs éditions pour mélanger leurs questions.</translation>
</message>
<message>
<source>No question comes back until you have seen its whole edition.</source>
<translation>Aucune question ne revient avant que vous ayez vu toute son édition.</translation>
</message>
<message>
<source>Put the card back</source>
<translation>Reposer la carte</translation>
</message>
<message>
<source>Everybody has answered</source>
<translation>Tout le monde a répondu</translation>
</message>
<message>
<source>That was a good talk!</source>
<translation>Quelle belle discussion !</translation>
</message>
<message>
<source>Deal {n} more card</source>
<translation>Tirer {n} autre carte</translation>
</message>
<message>
<source>Deal {n} more cards</source>
<translation>Tirer {n} autres cartes</translation>
</message>
<message>
<source>Whisper</source>
<translation>Chuchoter</translation>
</message>
<message>
<source>I will say it aloud</source>
<translation>Je le dis à voix haute</translation>
</message>
<message>
<source>Type it in secret</source>
<translation>Tape en secret</translation>
</message>
<message>
<source>Pictures after {n} window</source>
<translation>Images après {n} hublot</translation>
</message>
<message>
<source>Pictures after {n} windows</source>
<translation>Images après {n} hublots</translation>
</message>
<message>
<source>Name the hidden picture as early as you can. A wrong guess costs nothing.</source>
<translation>Devine l’image cachée le plus tôt possible. Se tromper ne coûte rien.</translation>
</message>
<message>
<source>Each window shows a bit of the picture. With others, take turns to open one.</source>
<translation>Chaque hublot montre un bout de l’image. À plusieurs, ouvrez-en un à tour de rôle.</translation>
</message>
<message>
<source>Locking in</source>
<translation>Valider sa proposition</translation>
</message>
<message>
<source>As soon as you know it, press your animal, or the number key of your seat.</source>
<translation>Dès que tu sais, appuie sur ton animal, ou sur le chiffre de ta place.</translation>
</message>
<message>
<source>Type your guess in secret, or whisper it to a neighbour and say it at the reveal.</source>
<translation>Tape ta proposition en secret, ou chuchote-la à ton voisin et dis-la à la fin.</translation>
</message>
<message>
<source>You can take it back until the next window opens.</source>
<translation>Tu peux la reprendre jusqu’à l’ouverture du hublot suivant.</translation>
</message>
<message>
<source>From the eighth window on, you can pick one of six pictures. The youngest is first.</source>
<translation>Dès le huitième hublot, tu peux choisir une image parmi six. Les plus jeunes d’abord.</translation>
</message>
<message>
<source>Where only little ones play, the pictures come after the fourth window.</source>
<translation>Si seuls des petits jouent, les images arrivent après le quatrième hublot.</translation>
</message>
<message>
<source>A right guess wins one crystal more than the windows that were still covered.</source>
<translation>Une bonne proposition rapporte un cristal de plus qu’il ne restait de hublots fermés.</translation>
</message>
<message>
<source>The players judge a spoken guess, and can change a verdict with one press.</source>
<translation>Les joueurs jugent une proposition orale, et changent un verdict d’un seul appui.</translation>
</message>
<message>
<source>Head starts</source>
<translation>Avances</translation>
</message>
<message>
<source>Your head start is added to each right guess, up to 12 crystals in all.</source>
<translation>Ton avance s’ajoute à chaque bonne proposition, jusqu’à 12 cristaux en tout.</translation>
</message>
<message>
<source>A little one starts with 3, and a child with 1.</source>
<translation>Un petit commence avec 3, et un enfant avec 1.</translation>
</message>
<message>
<source>After a game, the winner's shrinks by one and the last player's grows by one.</source>
<translation>Après une partie, celle du gagnant baisse de un et celle du dernier monte de un.</translation>
</message>
<message>
<source>The last card counts double. Whoever has the most crystals wins.</source>
<translation>La dernière carte compte double. Qui a le plus de cristaux gagne.</translation>
</message>
<message>
<source>{n} picture</source>
<translation>{n} image</translation>
</message>
<message>
<source>{n} pictures</source>
<translation>{n} images</translation>
</message>
<message>
<source>On the paper, the arrow keys move the pen, and Space puts it down or lifts it.</source>
<translation>Sur la feuille, les flèches déplacent le crayon, et Espace le pose ou le lève.</translation>
</message>
<message>
<source>Undo brings your drawing back.</source>
<translation>« Annuler » fait revenir ton dessin.</translation>
</message>
<message>
<source>Looking through the finished games…</source>
<translation>Lecture des parties terminées…</translation>
</message>
<message>
<source>{name} has chosen this one.</source>
<translation>{name} a déjà choisi celle-ci.</translation>
</message>
<message>
<source>Phone is away</source>
<translation>Téléphone absent</translation>
</message>
<message>
<source>The whole photo</source>
<translation>La photo entière</translation>
</message>
<message>
<source>Somebody new</source>
<translation>Quelqu’un d’autre</translation>
</message>
<message>
<source>Who is this?</source>
<translation>Qui est-ce ?</translation>
</message>
<message>
<source>Not given</source>
<translation>Non précisé</translation>
</message>
<message>
<source>Animal</source>
<translation>Animal</translation>
</message>
<message>
<source>Colour</source>
<translation>Couleur</translation>
</message>
<message>
<source>Age, so that the game is fair</source>
<translation>Âge, pour que le jeu soit équitable</translation>
</message>
<message>
<source>{n} page</source>
<translation>{n} page</translation>
</message>
<message>
<source>{n} pages</source>
<translation>{n} pages</translation>
</message>
<message>
<source>Save as PDF…</source>
<translation>Enregistrer en PDF…</translation>
</message>
<message>
<source>No printer was found. You can save a PDF and print it elsewhere.</source>
<translation>Aucune imprimante trouvée. Tu peux enregistrer un PDF et l’imprimer ailleurs.</translation>
</message>
<message>
<source>The printer did not take the pages.</source>
<translation>L’imprimante n’a pas accepté les pages.</translation>
</message>
<message>
<source>The PDF was not saved</source>
<translation>Le PDF n’a pas été enregistré</translation>
</message>
<message>
<source>Saved as “{name}”.</source>
<translation>Enregistré sous « {name} ».</translation>
</message>
<message>
<source>There is no voice to read with. Settings says how to get one.</source>
<translation>Il n’y a pas de voix pour lire. Les réglages expliquent comment en ajouter une.</translation>
</message>
<message>
<source>This computer has no voice for this language.</source>
<translation>Cet ordinateur n’a pas de voix pour cette langue.</translation>
</message>
<message>
<source>This computer has no voice.</source>
<translation>Cet ordinateur n’a pas de voix.</translation>
</message>
<message>
<source>Add one in Windows' Settings, under Time &amp; language, Speech.</source>
<translation>Ajoutez-en une dans les Paramètres de Windows, sous Heure et langue, Voix.</translation>
</message>
<message>
<source>Add one in System Settings, under Accessibility, Spoken Content.</source>
<translation>Ajoutez-en une dans les Réglages Système, sous Accessibilité, Contenu énoncé.</translation>
</message>
<message>
<source>Install the packages speech-dispatcher and espeak-ng.</source>
<translation>Installez les paquets speech-dispatcher et espeak-ng.</translation>
</message>
<message>
<source>Esc</source>
<translation>Échap</translation>
</message>
<message>
<source>Tab</source>
<translation>Tab</translation>
</message>
<message>
<source>Enter</source>
<translation>Entrée</translation>
</message>
<message>
<source>The keys</source>
<translation>Les touches</translation>
</message>
<message>
<source>Everything can be done with the mouse, with a finger, or with the keys alone.</source>
<translation>Tout peut se faire à la souris, au doigt ou seulement au clavier.</translation>
</message>
<message>
<source>Tab and the arrow keys move the ring to another button. Space or Enter presses it.</source>
<translation>Tab et les flèches déplacent le cadre d’un bouton à l’autre. Espace ou Entrée appuie dessus.</translation>
</message>
<message>
<source>Esc goes back. A game that you leave is saved, and waits on the home screen.</source>
<translation>Échap revient en arrière. Une partie que tu quittes est enregistrée et t’attend à l’accueil.</translation>
</message>
<message>
<source>Esc goes back. This game is not saved: next time you get new cards.</source>
<translation>Échap revient en arrière. Ce jeu n’est pas enregistré : la prochaine fois, tu auras d’autres cartes.</translation>
</message>
<message>
<source>Cmd+I opens and closes these rules. Cmd+R says the top line again. Ctrl+Cmd+F turns the full screen on and off.</source>
<translation>Cmd+I ouvre et ferme ces règles. Cmd+R répète la ligne du haut. Ctrl+Cmd+F active ou quitte le plein écran.</translation>
</message>
<message>
<source>F1 opens and closes these rules. F2 says the top line again. F11 turns the full screen on and off.</source>
<translation>F1 ouvre et ferme ces règles. F2 répète la ligne du haut. F11 active ou quitte le plein écran.</translation>
</message>
<message>
<source>Today's pictures</source>
<translation>Images du jour</translation>
</message>
<message>
<source>{game} with {names}, round {round}</source>
<translation>{game} avec {names}, manche {round}</translation>
</message>
<message>
<source>Yesterday</source>
<translation>Hier</translation>
</message>
<message>
<source>Today</source>
<translation>Aujourd’hui</translation>
</message>
<message>
<source>All level for now</source>
<translation>Tous à égalité</translation>
</message>
<message>
<source>No head starts</source>
<translation>Pas d’avance</translation>
</message>
<message>
<source>Play with head starts</source>
<translation>Jouer avec les avances</translation>
</message>
<message>
<source>At the table, the smallest head start is taken off all of them.</source>
<translation>À table, la plus petite avance est retirée à tous.</translation>
</message>
<message>
<source>In colour</source>
<translation>En couleur</translation>
</message>
<message>
<source>In shades of grey</source>
<translation>En gris</translation>
</message>
<message>
<source>Close-up</source>
<translation>Gros plan</translation>
</message>
<message>
<source>Lines only</source>
<translation>Au trait</translation>
</message>
<message>
<source>{game}: who is playing?</source>
<translation>{game} : qui joue ?</translation>
</message>
<message>
<source>All set? Press the yellow button.</source>
<translation>Tout le monde est là ? Appuie sur le bouton jaune.</translation>
</message>
<message>
<source>Guess by picture</source>
<translation>Deviner en images</translation>
</message>
<message>
<source>Built-in pictures make up the rest.</source>
<translation>Les images incluses font le reste.</translation>
</message>
<message>
<source>Too few pictures: {have} of {needed}.</source>
<translation>Trop peu d’images : {have} sur {needed}.</translation>
</message>
<message>
<source>Add built-in pictures</source>
<translation>Compléter</translation>
</message>
<message>
<source>Shorter game</source>
<translation>Raccourcir</translation>
</message>
<message>
<source>{n} picture has no name, so it is left out of this game.</source>
<translation>{n} image sans nom est écartée.</translation>
</message>
<message>
<source>{n} pictures have no name, so they are left out of this game.</source>
<translation>{n} images sans nom sont écartées.</translation>
</message>
<message>
<source>Which pictures?</source>
<translation>Quelles images ?</translation>
</message>
<message>
<source>Add your own pictures</source>
<translation>Ajouter tes images</translation>
</message>
<message>
<source>Themes of the built-in pictures</source>
<translation>Thèmes des images incluses</translation>
</message>
<message>
<source>All themes</source>
<translation>Tous</translation>
</message>
<message>
<source>Levels of the built-in pictures</source>
<translation>Niveaux des images incluses</translation>
</message>
<message>
<source>All levels</source>
<translation>Tous</translation>
</message>
<message>
<source>Choose the built-in pictures first.</source>
<translation>Choisis d’abord les images incluses.</translation>
</message>
<message>
<source>Change the name and the look of {name}</source>
<translation>Changer le nom et l’allure de {name}</translation>
</message>
<message>
<source>Age?</source>
<translation>Âge ?</translation>
</message>
<message>
<source>Add a computer</source>
<translation>Ajouter un ordi</translation>
</message>
<message>
<source>{name} is not playing.</source>
<translation>{name} ne joue pas.</translation>
</message>
<message>
<source>Who is joining?</source>
<translation>Qui nous rejoint ?</translation>
</message>
<message>
<source>{name} is playing.</source>
<translation>{name} joue.</translation>
</message>
<message>
<source>Photo</source>
<translation>Photo</translation>
</message>
<message>
<source>{card}, shiny</source>
<translation>{card}, autocollant brillant</translation>
</message>
<message>
<source>Right</source>
<translation>Juste</translation>
</message>
<message>
<source>Wrong</source>
<translation>Faux</translation>
</message>
<message>
<source>Crystals after each round</source>
<translation>Cristaux après chaque manche</translation>
</message>
<message>
<source>Round</source>
<translation>Manche</translation>
</message>
<message>
<source>You have won {n} star!</source>
<translation>{n} étoile gagnée !</translation>
</message>
<message>
<source>You have won {n} stars!</source>
<translation>{n} étoiles gagnées !</translation>
</message>
<message>
<source>Everybody else, look away!</source>
<translation>Les autres, ne regardez pas !</translation>
</message>
<message>
<source>The pictures of this game</source>
<translation>Les images de cette partie</translation>
</message>
<message>
<source>The table</source>
<translation>La table</translation>
</message>
<message>
<source>Name this picture</source>
<translation>Nommer cette image</translation>
</message>
<message>
<source>Who or what is it?</source>
<translation>Qui est-ce, ou qu’est-ce que c’est ?</translation>
</message>
<message>
<source>Some pictures of this game are not on this computer.</source>
<translation>Certaines images de cette partie ne sont pas sur cet ordinateur.</translation>
</message>
<message>
<source>Pictures are missing</source>
<translation>Il manque des images</translation>
</message>
<message>
<source>This game is played with a deck that is not on this computer.</source>
<translation>Cette partie se joue avec un paquet qui n’est pas sur cet ordinateur.</translation>
</message>
<message>
<source>A picture of this game is not on this computer, or is damaged.</source>
<translation>Une image de cette partie n’est pas sur cet ordinateur, ou est abîmée.</translation>
</message>
<message>
<source>Another picture takes the hidden one's place. Everybody keeps their points.</source>
<translation>Une autre image remplace l’image cachée. Tout le monde garde ses points.</translation>
</message>
<message>
<source>Everybody keeps their points.</source>
<translation>Tout le monde garde ses points.</translation>
</message>
<message>
<source>You can go on with:</source>
<translation>Vous pouvez continuer avec :</translation>
</message>
<message>
<source>Or leave the game as it is, and come back when you have added its pictures.</source>
<translation>Ou laissez la partie telle quelle, et revenez quand vous aurez ajouté ses images.</translation>
</message>
<message>
<source>Go on with other cards</source>
<translation>Continuer avec d’autres cartes</translation>
</message>
<message>
<source>Not now</source>
<translation>Pas maintenant</translation>
</message>
<message>
<source>{name}'s prize sticker: {card}!</source>
<translation>Un autocollant en récompense pour {name} : {card} !</translation>
</message>
<message>
<source>Step through the game</source>
<translation>Revoir la partie</translation>
</message>
<message>
<source>Chart</source>
<translation>Graphique</translation>
</message>
<message>
<source>Show the photo large</source>
<translation>Afficher la photo en grand</translation>
</message>
<message>
<source>To the start</source>
<translation>Au début</translation>
</message>
<message>
<source>One move back</source>
<translation>Reculer</translation>
</message>
<message>
<source>Next move</source>
<translation>Avancer</translation>
</message>
<message>
<source>To the end</source>
<translation>À la fin</translation>
</message>
<message>
<source>This is the start of the game.</source>
<translation>C’est le début de la partie.</translation>
</message>
<message>
<source>This is the end of the game.</source>
<translation>C’est la fin de la partie.</translation>
</message>
<message>
<source>Turn the sound off</source>
<translation>Couper le son</translation>
</message>
<message>
<source>Turn the sound on</source>
<translation>Remettre le son</translation>
</message>
<message>
<source>More games</source>
<translation>Autres parties</translation>
</message>
<message>
<source>Games put away</source>
<translation>Parties rangées</translation>
</message>
<message>
<source>Unfinished games</source>
<translation>Parties en cours</translation>
</message>
<message>
<source>End now</source>
<translation>Terminer</translation>
</message>
<message>
<source>Too little has been played for a result.</source>
<translation>La partie est trop peu avancée pour un résultat.</translation>
</message>
<message>
<source>Put this game away</source>
<translation>Ranger cette partie</translation>
</message>
<message>
<source>What has been played decides who wins. The game cannot be continued.</source>
<translation>Ce qui a été joué décide qui gagne. La partie ne pourra pas être reprise.</translation>
</message>
<message>
<source>End this game now?</source>
<translation>Terminer cette partie maintenant ?</translation>
</message>
<message>
<source>You can bring it back under Family, with “Games put away”.</source>
<translation>Tu peux la récupérer dans « Famille », avec « Parties rangées ».</translation>
</message>
<message>
<source>Put this game away?</source>
<translation>Ranger cette partie ?</translation>
</message>
<message>
<source>Put it away</source>
<translation>Ranger</translation>
</message>
<message>
<source>There is no file or folder called “{name}”.</source>
<translation>Aucun fichier ni dossier ne s’appelle « {name} ».</translation>
</message>
<message>
<source>There is no screen to open the window on.</source>
<translation>Il n’y a pas d’écran pour ouvrir la fenêtre.</translation>
</message>
<message>
<source>Macroscope is open already. Press “Use phones” there.</source>
<translation>Macroscope est déjà ouvert. Appuie sur « Téléphones » dans sa fenêtre.</translation>
</message>
<message>
<source>You can play on, but nothing is being saved. {why}</source>
<translation>Vous pouvez continuer à jouer, mais rien n’est enregistré. {why}</translation>
</message>
<message>
<source>Something went wrong</source>
<translation>Il y a eu un problème</translation>
</message>
<message>
<source>That was the app's fault, not yours. Every move so far is kept, and a game goes on from the home screen. The details are in {path}</source>
<translation>C’est la faute de l’appli, pas la tienne. Tous les coups joués sont gardés, et la partie se reprend depuis l’accueil. Les détails sont dans {path}</translation>
</message>
<message>
<source>A file could not be used</source>
<translation>Un fichier n’a pas pu être utilisé</translation>
</message>
<message>
<source>Macroscope is busy, perhaps with restoring a backup. It opens when that is done.</source>
<translation>Macroscope est occupé, peut-être à restaurer une sauvegarde. Il s’ouvrira ensuite.</translation>
</message>
<message>
<source>The deck was not changed</source>
<translation>Le paquet n’a pas été modifié</translation>
</message>
<message>
<source>{why} If you quit now, what has happened since the warning appeared is lost.</source>
<translation>{why} Si tu quittes maintenant, tout ce qui s’est passé depuis l’alerte sera perdu.</translation>
</message>
<message>
<source>Not everything is saved</source>
<translation>Tout n’est pas enregistré</translation>
</message>
<message>
<source>Quit anyway</source>
<translation>Quitter quand même</translation>
</message>
<message>
<source>Sky blue</source>
<translation>Bleu ciel</translation>
</message>
<message>
<source>Mint</source>
<translation>Menthe</translation>
</message>
<message>
<source>Sand</source>
<translation>Sable</translation>
</message>
<message>
<source>{first} and {last}</source>
<translation>{first} et {last}</translation>
</message>
</context>
</TS>
