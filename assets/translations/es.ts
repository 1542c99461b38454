<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
<name>macroscope</name>
<message>
<source>It does not belong in a backup.</source>
<translation>Eso no pertenece a una copia de seguridad.</translation>
</message>
<message>
<source>The picture is damaged.</source>
<translation>La imagen está dañada.</translation>
</message>
<message>
<source>This is not a Macroscope backup.</source>
<translation>Esto no es una copia de seguridad de Macroscope.</translation>
</message>
<message>
<source>It unpacks to far more than a backup of its size can hold.</source>
<translation>Descomprimida ocupa mucho más de lo que cabe en una copia de ese tamaño.</translation>
</message>
<message>
<source>A backup holds at most {limit} files.</source>
<translation>Una copia de seguridad admite como mucho {limit} archivos.</translation>
</message>
<message>
<source>It is missing.</source>
<translation>Falta el archivo.</translation>
</message>
<message>
<source>This part of the archive is damaged.</source>
<translation>Esta parte del archivo zip está dañada.</translation>
</message>
<message>
<source>This is a folder, not a file.</source>
<translation>Esto es una carpeta, no un archivo.</translation>
</message>
<message>
<source>There is no such file or folder.</source>
<translation>No existe ese archivo o carpeta.</translation>
</message>
<message>
<source>“{name}” in the backup: {why}</source>
<translation>«{name}», en la copia de seguridad: {why}</translation>
</message>
<message>
<source>“{name}” is already there, and is not a backup. Choose another name.</source>
<translation>«{name}» ya existe y no es una copia de seguridad. Elige otro nombre.</translation>
</message>
<message>
<source>“{name}” has been left as it is. {why}</source>
<translation>«{name}» se dejó como estaba. {why}</translation>
</message>
<message>
<source>“{name}” holds things that are not on this computer, so it was not replaced. Restore it, or choose another name.</source>
<translation>«{name}» contiene cosas que no están en este ordenador, así que no se reemplazó. Restáuralo o elige otro nombre.</translation>
</message>
<message>
<source>A drawing is under way here, so the backup's is in the folder “set-aside”.</source>
<translation>Aquí ya hay un dibujo empezado, así que el de la copia está en la carpeta «set-aside».</translation>
</message>
<message>
<source>It needs {needed} MB, and the disk has {free} MB free.</source>
<translation>Hacen falta {needed} MB, y en el disco quedan {free} MB.</translation>
</message>
<message>
<source>“{name}” is ready. There are no players, decks or games yet.</source>
<translation>«{name}» está listo. Aún no hay jugadores, mazos ni partidas.</translation>
</message>
<message>
<source>“{name}” is ready, with {things}.</source>
<translation>«{name}» está listo, con {things}.</translation>
</message>
<message>
<source>Added from the backup: {things}.</source>
<translation>Añadido desde la copia: {things}.</translation>
</message>
<message>
<source>On both computers, and now joined: {names}.</source>
<translation>En los dos ordenadores, y ahora unidos: {names}.</translation>
</message>
<message>
<source>Updated with later changes from the backup: {things}.</source>
<translation>Actualizado con cambios más recientes de la copia: {things}.</translation>
</message>
<message>
<source>The backup's stickers, scenes and puzzles are here now.</source>
<translation>Las pegatinas, escenas y acertijos de la copia ya están aquí.</translation>
</message>
<message>
<source>Every player, deck and game in the backup was here already.</source>
<translation>Todos los jugadores, mazos y partidas de la copia ya estaban aquí.</translation>
</message>
<message>
<source>{n} player</source>
<translation>{n} jugador</translation>
</message>
<message>
<source>{n} players</source>
<translation>{n} jugadores</translation>
</message>
<message>
<source>{n} deck</source>
<translation>{n} mazo</translation>
</message>
<message>
<source>{n} decks</source>
<translation>{n} mazos</translation>
</message>
<message>
<source>{n} card</source>
<translation>{n} carta</translation>
</message>
<message>
<source>{n} cards</source>
<translation>{n} cartas</translation>
</message>
<message>
<source>{n} game</source>
<translation>{n} partida</translation>
</message>
<message>
<source>{n} games</source>
<translation>{n} partidas</translation>
</message>
<message>
<source>It has no deck.json.</source>
<translation>Le falta el archivo deck.json.</translation>
</message>
<message>
<source>“{name}” was left out. {why}</source>
<translation>«{name}» se dejó fuera. {why}</translation>
</message>
<message>
<source>“{name}” is in the backup, but cannot be used. {why}</source>
<translation>«{name}» está en la copia, pero no se puede usar. {why}</translation>
</message>
<message>
<source>None of these cards can tell you anything new, so try a guess.</source>
<translation>Ninguna de estas cartas te dirá nada nuevo: prueba a adivinar.</translation>
</message>
<message>
<source>You know the code, so guess it now!</source>
<translation>Ya sabes el código: ¡adivínalo ahora!</translation>
</message>
<message>
<source>You cannot ask any more, so try one of these.</source>
<translation>Ya no puedes preguntar, así que prueba uno de estos.</translation>
</message>
<message>
<source>Guess one of them: if it is wrong, it must be the other.</source>
<translation>Prueba uno de los dos: si falla, tiene que ser el otro.</translation>
</message>
<message>
<source>You have only one guess, so wait for more answers.</source>
<translation>Solo tienes un intento, así que espera más respuestas.</translation>
</message>
<message>
<source>Guess it when your turn comes.</source>
<translation>Adivínalo cuando te toque.</translation>
</message>
<message>
<source>Wait for your turn.</source>
<translation>Espera tu turno.</translation>
</message>
<message>
<source>This card can be answered in many ways, so it will tell you a lot.</source>
<translation>Esta carta tiene muchas respuestas posibles, así que te dirá mucho.</translation>
</message>
<message>
<source>Whatever the answer to this card is, you will know the code.</source>
<translation>Con esta carta sabrás el código, sea cual sea la respuesta.</translation>
</message>
<message>
<source>After this card you will probably know the code.</source>
<translation>Con esta carta es probable que sepas el código.</translation>
</message>
<message>
<source>This card should cut that down to about {n}.</source>
<translation>Con esta carta deberían quedar unos {n}.</translation>
</message>
<message>
<source>This card gives you the best chance to find out more about the code.</source>
<translation>Esta carta es tu mejor opción para saber más del código.</translation>
</message>
<message>
<source>This card tells you about the other players' tiles, which helps you later.</source>
<translation>Esta carta te da pistas de las fichas de los demás, y eso te servirá luego.</translation>
</message>
<message>
<source>None of these cards can tell you anything new, so ask any of them.</source>
<translation>Ninguna de estas cartas te dirá nada nuevo: elige cualquiera.</translation>
</message>
<message>
<source>Next, look at {topics}.</source>
<translation>Mira después {topics}.</translation>
</message>
<message>
<source>Your pad shows the whole code. Guess it!</source>
<translation>Tu libreta muestra el código entero. ¡Adivínalo!</translation>
</message>
<message>
<source>Only two codes fit. Guess one: if it is wrong, it must be the other.</source>
<translation>Solo encajan dos códigos. Prueba uno: si falla, tiene que ser el otro.</translation>
</message>
<message>
<source>No more answers will come, so guess a code that fits your pad.</source>
<translation>No habrá más respuestas, así que prueba un código que encaje con tu libreta.</translation>
</message>
<message>
<source>Your pad holds all that follows so far. You need another answer.</source>
<translation>Tu libreta ya tiene todo lo que se deduce. Necesitas otra respuesta.</translation>
</message>
<message>
<source>No short step is left. Another answer will help you more.</source>
<translation>No queda ningún paso corto. Otra respuesta te ayudará más.</translation>
</message>
<message>
<source>The centre</source>
<translation>El centro</translation>
</message>
<message>
<source>in the centre</source>
<translation>en el centro</translation>
</message>
<message>
<source>{name}'s tiles</source>
<translation>Las fichas de {name}</translation>
</message>
<message>
<source>in {name}'s rack</source>
<translation>entre las fichas de {name}</translation>
</message>
<message>
<source>Try the tiles that are left against all the answers together.</source>
<translation>Prueba las fichas que quedan con todas las respuestas a la vez.</translation>
</message>
<message>
<source>This one is hard: it takes several answers at once.</source>
<translation>Esta es difícil: hacen falta varias respuestas a la vez.</translation>
</message>
<message>
<source>Look at {topics}.</source>
<translation>Mira {topics}.</translation>
</message>
<message>
<source>{page}: {text}</source>
<translation>{page}: {text}</translation>
</message>
<message>
<source>You have enough answers to find the code.</source>
<translation>Tienes respuestas suficientes para hallar el código.</translation>
</message>
<message>
<source>One 5 is elsewhere, so there are not two here.</source>
<translation>Un 5 está en otro sitio, así que aquí no hay dos.</translation>
</message>
<message>
<source>That is the whole code. Guess it when your turn comes.</source>
<translation>Ese es el código entero. Adivínalo cuando te toque.</translation>
</message>
<message>
<source>That is the whole code, so guess it!</source>
<translation>Ese es el código entero. ¡Adivínalo!</translation>
</message>
<message>
<source>That keeps {tiles} out of the centre.</source>
<translation>Eso descarta del centro: {tiles}.</translation>
</message>
<message>
<source>even</source>
<translation>par</translation>
</message>
<message>
<source>odd</source>
<translation>impar</translation>
</message>
<message>
<source>The racks hold both {n}s.</source>
<translation>Los dos {n} los tienen los jugadores.</translation>
</message>
<message>
<source>The racks hold just one {n}, so the other is in the centre.</source>
<translation>Los jugadores solo tienen un {n}, así que el otro está en el centro.</translation>
</message>
<message>
<source>No rack holds a {n}, so both are in the centre.</source>
<translation>Nadie tiene un {n}, así que los dos están en el centro.</translation>
</message>
<message>
<source>the count of {n}s</source>
<translation>la cantidad de fichas con {n}</translation>
</message>
<message>
<source>In the whole box, {topic} is {total}. Less each player's, the centre has {sum}.</source>
<translation>En toda la caja, {topic} es {total}. Menos lo de cada cual, queda {sum}.</translation>
</message>
<message>
<source>That leaves {sum} for the green 5s.</source>
<translation>Queda {sum} para los 5 verdes.</translation>
</message>
<message>
<source>That leaves {sum} for tile {places}.</source>
<translation>Queda {sum} para la ficha {places}.</translation>
</message>
<message>
<source>That leaves {sum} for tiles {places}.</source>
<translation>Queda {sum} para las fichas {places}.</translation>
</message>
<message>
<source>Both sums contain {shared}, so {q} is {sum} more than {p}.</source>
<translation>Las dos sumas contienen {shared}, así que {q} es {sum} más que {p}.</translation>
</message>
<message>
<source>Think about the order of the tiles.</source>
<translation>Piensa en el orden de las fichas.</translation>
</message>
<message>
<source>So cross out every {n}.</source>
<translation>Así que tacha todos los {n}.</translation>
</message>
<message>
<source>So cross out the other numbers there.</source>
<translation>Así que tacha ahí los demás números.</translation>
</message>
<message>
<source>Every tile further left is below {n}.</source>
<translation>A la izquierda, todo es menor que {n}.</translation>
</message>
<message>
<source>Every tile further right is above {n}.</source>
<translation>A la derecha, todo es mayor que {n}.</translation>
</message>
<message>
<source>So {places} are all from {low} to {high}.</source>
<translation>Así que {places} van todas de {low} a {high}.</translation>
</message>
<message>
<source>You have found it: tile {places}. So no other tile is {kind}.</source>
<translation>Ya la tienes: la ficha {places}. Así que ningún otro número es {kind}.</translation>
</message>
<message>
<source>You have found them: tiles {places}. So no other tile is {kind}.</source>
<translation>Ya las tienes: las fichas {places}. Así que ningún otro número es {kind}.</translation>
</message>
<message>
<source>So cross out everything that is {kind}.</source>
<translation>Así que tacha todo lo que sea {kind}.</translation>
</message>
<message>
<source>Only tile {places} can still be {kind}, so it must be.</source>
<translation>Solo el número en {places} puede ser todavía {kind}, así que lo es.</translation>
</message>
<message>
<source>Only tiles {places} are left for that, so each of them is {kind}.</source>
<translation>Para eso solo quedan {places}, así que cada uno de esos números es {kind}.</translation>
</message>
<message>
<source>That is all of them, so cross out everything that is not {kind}.</source>
<translation>Son todas, así que tacha todo lo que no sea {kind}.</translation>
</message>
<message>
<source>So tile {p} is {what}.</source>
<translation>Así que la ficha {p} es {what}.</translation>
</message>
<message>
<source>{p} is {what}</source>
<translation>{p} es {what}</translation>
</message>
<message>
<source>So none of them is above {n}.</source>
<translation>Así que ninguna de ellas pasa de {n}.</translation>
</message>
<message>
<source>{sum} of that is at {places}, which leaves {n}.</source>
<translation>En {places} ya tienes {sum}, y el resto es {n}.</translation>
</message>
<message>
<source>Only tile {p} can still make that, so it is the {tile}.</source>
<translation>Solo la ficha {p} puede aportar eso, así que es el {tile}.</translation>
</message>
<message>
<source>So no other tile that is {kind} is above {n}.</source>
<translation>Así que ningún otro número {kind} es mayor que {n}.</translation>
</message>
<message>
<source>So no tile that is {kind} is above {n}.</source>
<translation>Así que ningún número {kind} es mayor que {n}.</translation>
</message>
<message>
<source>So each number is higher than the one before.</source>
<translation>Así que cada número es mayor que el anterior.</translation>
</message>
<message>
<source>That is {pairs}, so all other numbers differ.</source>
<translation>Eso es {pairs}, así que los demás números son distintos.</translation>
</message>
<message>
<source>Tile {p} is {n}, so tile {q} is {sum}.</source>
<translation>La ficha {p} es {n}, así que la ficha {q} es {sum}.</translation>
</message>
<message>
<source>The game has only two green tiles, so none of {places} is a 5.</source>
<translation>Solo hay dos fichas verdes, así que no hay ningún 5 en {places}.</translation>
</message>
<message>
<source>On your pad, {clauses}.</source>
<translation>En tu libreta, {clauses}.</translation>
</message>
<message>
<source>in your own rack</source>
<translation>entre tus fichas</translation>
</message>
<message>
<source>The two {n}s are {where}.</source>
<translation>Los dos {n} están {where}.</translation>
</message>
<message>
<source>So no tile here is {kind}.</source>
<translation>Así que aquí ningún número es {kind}.</translation>
</message>
<message>
<source>Which numbers have you found twice in the other racks?</source>
<translation>¿Qué números has encontrado dos veces en otros sitios?</translation>
</message>
<message>
<source>Look at the tiles {where}.</source>
<translation>Mira lo que hay {where}.</translation>
</message>
<message>
<source>That puts {tiles} {where}, and not here.</source>
<translation>Así que {where}, y no aquí: {tiles}.</translation>
</message>
<message>
<source>Which tiles must be {where}?</source>
<translation>¿Qué tiene que haber {where}?</translation>
</message>
<message>
<source>Your other pages have no room for {tiles}. What no other rack can hold is here.</source>
<translation>En tus otras páginas no cabe {tiles}. Lo que no puede estar en otro sitio está aquí.</translation>
</message>
<message>
<source>Which tiles can be in no other rack?</source>
<translation>¿Qué fichas no pueden estar en otro sitio?</translation>
</message>
<message>
<source>With the {tile} at {p}, this would be the code that you have already guessed.</source>
<translation>Con el {tile} en {p}, sería el código que ya has probado.</translation>
</message>
<message>
<source>Think of your wrong guess.</source>
<translation>Piensa en tu intento fallido.</translation>
</message>
<message>
<source>{places} would differ in colour</source>
<translation>{places} serían de distinto color</translation>
</message>
<message>
<source>{places} would share a colour</source>
<translation>{places} serían del mismo color</translation>
</message>
<message>
<source>{places} would not go up by 1</source>
<translation>{places} no subirían de 1 en 1</translation>
</message>
<message>
<source>{places} would go up by 1</source>
<translation>{places} subirían de 1 en 1</translation>
</message>
<message>
<source>at least {n}</source>
<translation>al menos {n}</translation>
</message>
<message>
<source>at most {n}</source>
<translation>como mucho {n}</translation>
</message>
<message>
<source>{quantity} would be {amount}</source>
<translation>{quantity} sería {amount}</translation>
</message>
<message>
<source>{n} at {p}</source>
<translation>{n} en {p}</translation>
</message>
<message>
<source>{n} or less</source>
<translation>{n} o menos</translation>
</message>
<message>
<source>{n} or more</source>
<translation>{n} o más</translation>
</message>
<message>
<source>{low} to {high}</source>
<translation>de {low} a {high}</translation>
</message>
<message>
<source>{kind} and at most {n}</source>
<translation>{kind} y como mucho {n}</translation>
</message>
<message>
<source>{kind} and at least {n}</source>
<translation>{kind} y al menos {n}</translation>
</message>
<message>
<source>{p} is not {what}</source>
<translation>{p} no es {what}</translation>
</message>
<message>
<source>So {clauses}.</source>
<translation>Así que {clauses}.</translation>
</message>
<message>
<source>Cross out what does not fit that.</source>
<translation>Tacha lo que no encaje con eso.</translation>
</message>
<message>
<source>The other tiles must leave room for that.</source>
<translation>Las demás fichas deben dejarle sitio.</translation>
</message>
<message>
<source>Tiles go up, red before blue, so {clauses}.</source>
<translation>Las fichas suben, rojo antes que azul, así que {clauses}.</translation>
</message>
<message>
<source>between {low} and {high}</source>
<translation>de {low} a {high}</translation>
</message>
<message>
<source>If {p} were {what}, {objection}.</source>
<translation>Si {p} fuera {what}, {objection}.</translation>
</message>
<message>
<source>Suppose that {p} is {what}.</source>
<translation>Supón que {p} es {what}.</translation>
</message>
<message>
<source>But with that, {objection}.</source>
<translation>Pero entonces {objection}.</translation>
</message>
<message>
<source>Try the tiles that are left: only some of them can fit.</source>
<translation>Prueba las fichas que quedan: solo algunas encajan.</translation>
</message>
<message>
<source>a single {n}</source>
<translation>un {n} solo</translation>
</message>
<message>
<source>For {places}, the pad only allows: {ways}.</source>
<translation>Para {places}, la libreta solo permite: {ways}.</translation>
</message>
<message>
<source>The pad leaves one way to do that: {ways}.</source>
<translation>La libreta solo deja una forma: {ways}.</translation>
</message>
<message>
<source>The pad leaves {n} ways to do that: {ways}.</source>
<translation>La libreta deja {n} formas: {ways}.</translation>
</message>
<message>
<source>Then {places} can only be {ways}.</source>
<translation>Entonces {places} solo pueden ser {ways}.</translation>
</message>
<message>
<source>Then {quantity} can only be made as {ways}.</source>
<translation>Entonces {quantity} solo sale con {ways}.</translation>
</message>
<message>
<source>With {ways}, {objection}.</source>
<translation>Con {ways}, {objection}.</translation>
</message>
<message>
<source>That leaves only {ways}: otherwise, {objection}.</source>
<translation>Solo queda {ways}: si no, {objection}.</translation>
</message>
<message>
<source>In {ways}, the equal numbers are red and then blue.</source>
<translation>En {ways}, los números iguales son rojo y luego azul.</translation>
</message>
<message>
<source>So there is no {tiles}.</source>
<translation>Así que no hay ningún {tiles}.</translation>
</message>
<message>
<source>So no other number above 0 is {kind}.</source>
<translation>Así que ningún otro número mayor que 0 es {kind}.</translation>
</message>
<message>
<source>The rack must hold {tiles}.</source>
<translation>La fila debe tener {tiles}.</translation>
</message>
<message>
<source>Macroscope is open. Close it first, or restore in its Settings.</source>
<translation>Macroscope está abierto. Ciérralo primero, o restaura desde sus ajustes.</translation>
</message>
<message>
<source>There was no picture to import.</source>
<translation>No había ninguna imagen que importar.</translation>
</message>
<message>
<source>“{source}” could not be imported. {why}</source>
<translation>No se pudo importar «{source}». {why}</translation>
</message>
<message>
<source>Skipped {source}: {why}</source>
<translation>Se omitió {source}: {why}</translation>
</message>
<message>
<source>Added {n} card to “{name}” ({id}).</source>
<translation>Se añadió {n} carta a «{name}» ({id}).</translation>
</message>
<message>
<source>Added {n} cards to “{name}” ({id}).</source>
<translation>Se añadieron {n} cartas a «{name}» ({id}).</translation>
</message>
<message>
<source>{n} card has no answer yet.</source>
<translation>{n} carta aún no tiene respuesta.</translation>
</message>
<message>
<source>{n} cards have no answer yet.</source>
<translation>{n} cartas aún no tienen respuesta.</translation>
</message>
<message>
<source>“{name}” was left out: its picture is missing or damaged.</source>
<translation>«{name}» quedó fuera: su imagen falta o está dañada.</translation>
</message>
<message>
<source>Exported “{name}” to {path}</source>
<translation>Se exportó «{name}» a {path}</translation>
</message>
<message>
<source>{n} picture was framed.</source>
<translation>Se ha encuadrado {n} imagen.</translation>
</message>
<message>
<source>{n} pictures were framed.</source>
<translation>Se han encuadrado {n} imágenes.</translation>
</message>
<message>
<source>The built-in deck cannot be changed.</source>
<translation>El mazo incluido no se puede cambiar.</translation>
</message>
<message>
<source>There is no deck “{name}”. See “macroscope deck list”.</source>
<translation>No existe el mazo «{name}». Consulta «macroscope deck list».</translation>
</message>
<message>
<source>Several decks are called “{name}”. Use an id: {ids}.</source>
<translation>Hay varios mazos llamados «{name}». Usa un identificador: {ids}.</translation>
</message>
<message>
<source>The picture model is ready: {path}</source>
<translation>El modelo de imágenes está listo: {path}</translation>
</message>
<message>
<source>Animals</source>
<translation>Animales</translation>
</message>
<message>
<source>Food</source>
<translation>Comida</translation>
</message>
<message>
<source>Nature</source>
<translation>Naturaleza</translation>
</message>
<message>
<source>Out and about</source>
<translation>De paseo</translation>
</message>
<message>
<source>At home</source>
<translation>En casa</translation>
</message>
<message>
<source>People</source>
<translation>La gente</translation>
</message>
<message>
<source>Clothes</source>
<translation>La ropa</translation>
</message>
<message>
<source>Make-believe</source>
<translation>Fantasía</translation>
</message>
<message>
<source>Fun and games</source>
<translation>Diversión</translation>
</message>
<message>
<source>School and tools</source>
<translation>Escuela y taller</translation>
</message>
<message>
<source>“{name}” is already there, and is not a deck file. Choose another name.</source>
<translation>«{name}» ya existe y no es un archivo de mazo. Elige otro nombre.</translation>
</message>
<message>
<source>The deck could not be exported. {why}</source>
<translation>No se pudo exportar el mazo. {why}</translation>
</message>
<message>
<source>The deck has no cards to export.</source>
<translation>El mazo no tiene cartas que exportar.</translation>
</message>
<message>
<source>This is locked with a password. Unpack the archive, then add the folder.</source>
<translation>Tiene contraseña. Descomprime el zip y añade la carpeta.</translation>
</message>
<message>
<source>This is packed in an unusual way. Unpack the archive, then add the folder.</source>
<translation>Está comprimido de forma poco común. Descomprime el zip y añade la carpeta.</translation>
</message>
<message>
<source>This is not an ordinary file.</source>
<translation>No es un archivo normal.</translation>
</message>
<message>
<source>The archive is damaged or incomplete.</source>
<translation>El archivo zip está dañado o incompleto.</translation>
</message>
<message>
<source>Unpacked, the archive is larger than {limit} GB.</source>
<translation>Descomprimido, el archivo ocupa más de {limit} GB.</translation>
</message>
<message>
<source>The picture is damaged or incomplete.</source>
<translation>La imagen está dañada o incompleta.</translation>
</message>
<message>
<source>This is locked with a password. Save a copy without one.</source>
<translation>Tiene contraseña. Guarda una copia sin ella.</translation>
</message>
<message>
<source>There is not enough memory to read this. Close other programs, then retry.</source>
<translation>No hay memoria suficiente para leer esto. Cierra otros programas y vuelve a intentarlo.</translation>
</message>
<message>
<source>This copy of Macroscope lacks the part that reads this. Convert or unpack it first.</source>
<translation>A este Macroscope le falta la parte que lee esto. Hay que convertirlo o descomprimirlo antes.</translation>
</message>
<message>
<source>The picture is too large. The limit is {limit} megapixels.</source>
<translation>La imagen es demasiado grande. El límite es de {limit} megapíxeles.</translation>
</message>
<message>
<source>The import was cancelled.</source>
<translation>Se canceló la importación.</translation>
</message>
<message>
<source>Page {number}: {reason}</source>
<translation>Página {number}: {reason}</translation>
</message>
<message>
<source>This picture is already in the deck.</source>
<translation>Esta imagen ya está en el mazo.</translation>
</message>
<message>
<source>This is the same picture as {other}.</source>
<translation>Es la misma imagen que {other}.</translation>
</message>
<message>
<source>Pasted picture</source>
<translation>Imagen pegada</translation>
</message>
<message>
<source>My pictures</source>
<translation>Mis imágenes</translation>
</message>
<message>
<source>This is a camera's raw file. Export it as a JPEG first.</source>
<translation>Es un archivo RAW de cámara. Expórtalo primero como JPEG.</translation>
</message>
<message>
<source>The file is empty.</source>
<translation>El archivo está vacío.</translation>
</message>
<message>
<source>This is a video or a sound, not a picture.</source>
<translation>Es un vídeo o un sonido, no una imagen.</translation>
</message>
<message>
<source>Only zip and tar archives can be opened. Unpack this one, then add the folder.</source>
<translation>Solo se abren archivos zip y tar. Descomprime este y añade la carpeta.</translation>
</message>
<message>
<source>This is not a picture in a format that Macroscope reads.</source>
<translation>No es una imagen en un formato que Macroscope pueda leer.</translation>
</message>
<message>
<source>Archives are opened only {limit} deep.</source>
<translation>Los zip dentro de otros zip solo se abren hasta el nivel {limit}.</translation>
</message>
<message>
<source>The archive is empty.</source>
<translation>El archivo zip está vacío.</translation>
</message>
<message>
<source>This deck file has no list of cards.</source>
<translation>Este archivo de mazo no tiene lista de cartas.</translation>
</message>
<message>
<source>The file has more than {limit} pages.</source>
<translation>El archivo tiene más de {limit} páginas.</translation>
</message>
<message>
<source>A deck holds at most {limit} cards. Add fewer pictures.</source>
<translation>En un mazo caben {limit} cartas como máximo. Añade menos imágenes.</translation>
</message>
<message>
<source>The sheet names none of the pictures. Add it with their folder.</source>
<translation>La hoja no nombra ninguna de las imágenes. Añádela junto con su carpeta.</translation>
</message>
<message>
<source>This card's picture is missing.</source>
<translation>Falta la imagen de esta carta.</translation>
</message>
<message>
<source>{loser} and {winner} give different answers. Those in {winner} were taken.</source>
<translation>{loser} y {winner} dan respuestas distintas. Se han usado las de {winner}.</translation>
</message>
<message>
<source>Line {line} of {sheet} names no file.</source>
<translation>La línea {line} de {sheet} no nombra ningún archivo.</translation>
</message>
<message>
<source>Line {line} of {sheet} names “{file}”, but there is no such picture.</source>
<translation>La línea {line} de {sheet} nombra «{file}», pero esa imagen no existe.</translation>
</message>
<message>
<source>The picture is more than {limit} pixels long.</source>
<translation>La imagen mide más de {limit} píxeles de largo.</translation>
</message>
<message>
<source>This takes too long to draw. Save it as a PNG first.</source>
<translation>Tarda demasiado en dibujarse. Guárdalo primero como PNG.</translation>
</message>
<message>
<source>This is too intricate, or too little memory is free. Save it as a PNG first.</source>
<translation>Es demasiado complejo, o queda poca memoria libre. Guárdalo primero como PNG.</translation>
</message>
<message>
<source>{n} picture has a new name.</source>
<translation>{n} imagen tiene un nombre nuevo.</translation>
</message>
<message>
<source>{n} pictures have a new name.</source>
<translation>{n} imágenes tienen un nombre nuevo.</translation>
</message>
<message>
<source>This is a spreadsheet's own file. Save it as CSV.</source>
<translation>Es un archivo de hoja de cálculo. Guárdalo como CSV.</translation>
</message>
<message>
<source>The sheet's letters cannot be read. Save it as “CSV UTF-8”.</source>
<translation>No se pueden leer las letras de la hoja. Guárdala como «CSV UTF-8».</translation>
</message>
<message>
<source>The sheet has more than {limit} rows.</source>
<translation>La hoja tiene más de {limit} filas.</translation>
</message>
<message>
<source>A quotation mark in line {line} is not closed.</source>
<translation>Hay unas comillas sin cerrar en la línea {line}.</translation>
</message>
<message>
<source>It is unclear which column has the answers: {columns}. Give one the heading “answer”.</source>
<translation>No está claro qué columna tiene las respuestas: {columns}. Ponle a una el encabezado «respuesta».</translation>
</message>
<message>
<source>The sheet needs a row with the headings “file” and “answer”.</source>
<translation>La hoja necesita una fila con los encabezados «file» y «answer».</translation>
</message>
<message>
<source>This link leads back to the folder being imported.</source>
<translation>Este enlace lleva de vuelta a la carpeta que se está importando.</translation>
</message>
<message>
<source>This lies more than {limit} folders deep.</source>
<translation>Está a más de {limit} carpetas de profundidad.</translation>
</message>
<message>
<source>This is still in the cloud. Download it to this computer, then add it again.</source>
<translation>Esto sigue en la nube. Descárgalo a este ordenador y añádelo otra vez.</translation>
</message>
<message>
<source>There are more than {limit} files. Add them in smaller parts.</source>
<translation>Hay más de {limit} archivos. Añádelos por partes.</translation>
</message>
<message>
<source>This looks like a bin. To use its pictures, add the folder by itself.</source>
<translation>Esto parece una papelera. Para usar sus imágenes, añade la carpeta por separado.</translation>
</message>
<message>
<source>You do not have permission to read this.</source>
<translation>No tienes permiso para leer esto.</translation>
</message>
<message>
<source>The drawing is too intricate. Save it as a PNG first.</source>
<translation>El dibujo es demasiado complejo. Guárdalo primero como PNG.</translation>
</message>
<message>
<source>That card is no longer in the deck.</source>
<translation>Esa carta ya no está en el mazo.</translation>
</message>
<message>
<source>The deck folder {path} was skipped. {why}</source>
<translation>Se omitió la carpeta de mazo {path}. {why}</translation>
</message>
<message>
<source>Another program is changing the decks. Try again soon.</source>
<translation>Otro programa está cambiando los mazos. Inténtalo de nuevo en un momento.</translation>
</message>
<message>
<source>The deck could not be saved. {why}</source>
<translation>No se pudo guardar el mazo. {why}</translation>
</message>
<message>
<source>Give the folder another name.</source>
<translation>Ponle otro nombre a la carpeta.</translation>
</message>
<message>
<source>The deck “{name}” has lost {n} picture. Add it again to get its card back.</source>
<translation>El mazo «{name}» perdió {n} imagen. Vuelve a añadirla para recuperar su carta.</translation>
</message>
<message>
<source>The deck “{name}” has lost {n} pictures. Add them again to get their cards back.</source>
<translation>El mazo «{name}» perdió {n} imágenes. Vuelve a añadirlas para recuperar sus cartas.</translation>
</message>
<message>
<source>That deck is no longer there.</source>
<translation>Ese mazo ya no existe.</translation>
</message>
<message>
<source>The crop lies outside the picture.</source>
<translation>El recorte queda fuera de la imagen.</translation>
</message>
<message>
<source>The deck lists a card twice.</source>
<translation>El mazo tiene una carta repetida en su lista.</translation>
</message>
<message>
<source>The deck's answers are too long to store.</source>
<translation>Las respuestas del mazo son demasiado largas para guardarlas.</translation>
</message>
<message>
<source>A deck holds at most {limit} cards.</source>
<translation>En un mazo caben {limit} cartas como máximo.</translation>
</message>
<message>
<source>A deck needs a name.</source>
<translation>El mazo necesita un nombre.</translation>
</message>
<message>
<source>The farm</source>
<translation>La granja</translation>
</message>
<message>
<source>Pets</source>
<translation>Las mascotas</translation>
</message>
<message>
<source>On safari</source>
<translation>De safari</translation>
</message>
<message>
<source>The zoo</source>
<translation>El zoo</translation>
</message>
<message>
<source>The sea</source>
<translation>El mar</translation>
</message>
<message>
<source>In the woods</source>
<translation>En el bosque</translation>
</message>
<message>
<source>The garden</source>
<translation>El jardín</translation>
</message>
<message>
<source>Fruit</source>
<translation>La fruta</translation>
</message>
<message>
<source>Treats</source>
<translation>Los dulces</translation>
</message>
<message>
<source>Time to eat</source>
<translation>A comer</translation>
</message>
<message>
<source>Birthday party</source>
<translation>El cumpleaños</translation>
</message>
<message>
<source>Toys</source>
<translation>Los juguetes</translation>
</message>
<message>
<source>On the road</source>
<translation>En la carretera</translation>
</message>
<message>
<source>Off we go</source>
<translation>Nos vamos de viaje</translation>
</message>
<message>
<source>Space</source>
<translation>El espacio</translation>
</message>
<message>
<source>Fairy tales</source>
<translation>Cuentos de hadas</translation>
</message>
<message>
<source>Winter</source>
<translation>El invierno</translation>
</message>
<message>
<source>Treasure island</source>
<translation>La isla del tesoro</translation>
</message>
<message>
<source>Dinosaurs and monsters</source>
<translation>Dinosaurios y monstruos</translation>
</message>
<message>
<source>When I grow up</source>
<translation>Cuando sea mayor</translation>
</message>
<message>
<source>The funfair</source>
<translation>La feria</translation>
</message>
<message>
<source>Painting</source>
<translation>A pintar</translation>
</message>
<message>
<source>Breakfast</source>
<translation>El desayuno</translation>
</message>
<message>
<source>Vegetables</source>
<translation>Las verduras</translation>
</message>
<message>
<source>Dinner</source>
<translation>La cena</translation>
</message>
<message>
<source>By the river</source>
<translation>Junto al río</translation>
</message>
<message>
<source>Creepy-crawlies</source>
<translation>Los bichos</translation>
</message>
<message>
<source>Wild animals</source>
<translation>Animales salvajes</translation>
</message>
<message>
<source>The weather</source>
<translation>El tiempo</translation>
</message>
<message>
<source>Trees and flowers</source>
<translation>Árboles y flores</translation>
</message>
<message>
<source>Getting dressed</source>
<translation>A vestirse</translation>
</message>
<message>
<source>Summer holiday</source>
<translation>Vacaciones de verano</translation>
</message>
<message>
<source>The family</source>
<translation>La familia</translation>
</message>
<message>
<source>From head to toe</source>
<translation>De la cabeza a los pies</translation>
</message>
<message>
<source>The bathroom</source>
<translation>El baño</translation>
</message>
<message>
<source>Around the house</source>
<translation>Por la casa</translation>
</message>
<message>
<source>At school</source>
<translation>En el colegio</translation>
</message>
<message>
<source>Sports day</source>
<translation>Día de deportes</translation>
</message>
<message>
<source>On the move</source>
<translation>En movimiento</translation>
</message>
<message>
<source>Camping</source>
<translation>De acampada</translation>
</message>
<message>
<source>The building site</source>
<translation>La obra</translation>
</message>
<message>
<source>The band</source>
<translation>La banda de música</translation>
</message>
<message>
<source>In town</source>
<translation>En la ciudad</translation>
</message>
<message>
<source>Dressing up</source>
<translation>Los disfraces</translation>
</message>
<message>
<source>Knights and legends</source>
<translation>Caballeros y leyendas</translation>
</message>
<message>
<source>Food from afar</source>
<translation>Comidas del mundo</translation>
</message>
<message>
<source>The market</source>
<translation>El mercado</translation>
</message>
<message>
<source>The harbour</source>
<translation>El puerto</translation>
</message>
<message>
<source>At the doctor’s</source>
<translation>En el médico</translation>
</message>
<message>
<source>Science</source>
<translation>La ciencia</translation>
</message>
<message>
<source>Around the world</source>
<translation>La vuelta al mundo</translation>
</message>
<message>
<source>At work</source>
<translation>En el trabajo</translation>
</message>
<message>
<source>Gadgets</source>
<translation>Los aparatos</translation>
</message>
<message>
<source>Games night</source>
<translation>Noche de juegos</translation>
</message>
<message>
<source>Showtime</source>
<translation>Empieza la función</translation>
</message>
<message>
<source>The attic</source>
<translation>El desván</translation>
</message>
<message>
<source>Shopping</source>
<translation>De compras</translation>
</message>
<message>
<source>A road trip</source>
<translation>De excursión</translation>
</message>
<message>
<source>The picture model, which finds the subject of a photo, is not on this computer. To download it, run “macroscope model fetch”.</source>
<translation>El modelo de imágenes, que encuentra el motivo de una foto, no está en este ordenador. El comando «macroscope model fetch» lo descarga.</translation>
</message>
<message>
<source>The picture model is damaged or missing. Install Macroscope again.</source>
<translation>El modelo de imágenes está dañado o falta. Hay que volver a instalar Macroscope.</translation>
</message>
<message>
<source>The picture model is damaged. To download it again, run “macroscope model fetch”.</source>
<translation>El modelo de imágenes está dañado. El comando «macroscope model fetch» lo descarga de nuevo.</translation>
</message>
<message>
<source>The picture model could not be saved. {why}</source>
<translation>No se ha podido guardar el modelo de imágenes. {why}</translation>
</message>
<message>
<source>The picture model could not be downloaded ({why}). Check the internet connection, and try again.</source>
<translation>No se ha podido descargar el modelo de imágenes ({why}). Comprueba la conexión a internet y vuelve a intentarlo.</translation>
</message>
<message>
<source>The download is not the expected picture model, and was discarded.</source>
<translation>La descarga no es el modelo de imágenes esperado y se ha descartado.</translation>
</message>
<message>
<source>{n} sticker</source>
<translation>{n} pegatina</translation>
</message>
<message>
<source>{n} stickers</source>
<translation>{n} pegatinas</translation>
</message>
<message>
<source>{have} of {all}</source>
<translation>{have} de {all}</translation>
</message>
<message>
<source>Rare stickers</source>
<translation>Pegatinas raras</translation>
</message>
<message>
<source>All stickers</source>
<translation>Todas</translation>
</message>
<message>
<source>It lacks the latest changes, which could not be saved. {why}</source>
<translation>Le faltan los últimos cambios, que no se pudieron guardar. {why}</translation>
</message>
<message>
<source>The deck “{name}” was made.</source>
<translation>Se creó el mazo «{name}».</translation>
</message>
<message>
<source>Undone: {what}</source>
<translation>Cambio deshecho: {what}</translation>
</message>
<message>
<source>A card was changed.</source>
<translation>Se cambió una carta.</translation>
</message>
<message>
<source>Finding the subjects has stopped. The disk or the memory may be full.</source>
<translation>La búsqueda de motivos se ha detenido. Puede que el disco o la memoria estén llenos.</translation>
</message>
<message>
<source>Our drawings</source>
<translation>Nuestros dibujos</translation>
</message>
<message>
<source>{n} picture was added to “{name}”.</source>
<translation>Se añadió {n} imagen a «{name}».</translation>
</message>
<message>
<source>{n} pictures were added to “{name}”.</source>
<translation>Se añadieron {n} imágenes a «{name}».</translation>
</message>
<message>
<source>These players were recovered from the games: {names}</source>
<translation>Estos jugadores se recuperaron de las partidas: {names}</translation>
</message>
<message>
<source>The game in it is not finished.</source>
<translation>La partida que contiene no está terminada.</translation>
</message>
<message>
<source>Thin</source>
<translation>Fino</translation>
</message>
<message>
<source>Medium</source>
<translation>Medio</translation>
</message>
<message>
<source>Thick</source>
<translation>Grueso</translation>
</message>
<message>
<source>Fill</source>
<translation>Rellenar</translation>
</message>
<message>
<source>Eraser</source>
<translation>Goma</translation>
</message>
<message>
<source>Black</source>
<translation>Negro</translation>
</message>
<message>
<source>Red</source>
<translation>Rojo</translation>
</message>
<message>
<source>Orange</source>
<translation>Naranja</translation>
</message>
<message>
<source>Yellow</source>
<translation>Amarillo</translation>
</message>
<message>
<source>Green</source>
<translation>Verde</translation>
</message>
<message>
<source>Blue</source>
<translation>Azul</translation>
</message>
<message>
<source>Purple</source>
<translation>Morado</translation>
</message>
<message>
<source>Pink</source>
<translation>Rosa</translation>
</message>
<message>
<source>Brown</source>
<translation>Marrón</translation>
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
<translation>Azul claro</translation>
</message>
<message>
<source>That was too much at once.</source>
<translation>Ha sido demasiado de golpe.</translation>
</message>
<message>
<source>The computer did not understand that.</source>
<translation>El ordenador no lo ha entendido.</translation>
</message>
<message>
<source>Play</source>
<translation>Jugar</translation>
</message>
<message>
<source>Next card</source>
<translation>Otra carta</translation>
</message>
<message>
<source>See your score</source>
<translation>Ver tus puntos</translation>
</message>
<message>
<source>See who won</source>
<translation>Ver quién ganó</translation>
</message>
<message>
<source>Everybody guesses every card</source>
<translation>Todos adivinan cada carta</translation>
</message>
<message>
<source>If you disagree, decide at the computer.</source>
<translation>¿No hay acuerdo? Decidid en el ordenador.</translation>
</message>
<message>
<source>Yes, {name} was right</source>
<translation>Sí, {name} acertó</translation>
</message>
<message>
<source>No, {name} was wrong</source>
<translation>No, {name} no acertó</translation>
</message>
<message>
<source>Window {window}</source>
<translation>Ventana {window}</translation>
</message>
<message>
<source>I know it!</source>
<translation>¡Lo sé!</translation>
</message>
<message>
<source>What is it?</source>
<translation>¿Qué es?</translation>
</message>
<message>
<source>Lock in</source>
<translation>Guardar</translation>
</message>
<message>
<source>Whisper it now, say it later</source>
<translation>Susúrralo ahora, dilo luego</translation>
</message>
<message>
<source>Aloud</source>
<translation>En alto</translation>
</message>
<message>
<source>Pass</source>
<translation>Pasar</translation>
</message>
<message>
<source>Passed</source>
<translation>Pasó</translation>
</message>
<message>
<source>Wait for the pictures</source>
<translation>Esperar a las imágenes</translation>
</message>
<message>
<source>Not yet</source>
<translation>Todavía no</translation>
</message>
<message>
<source>Undo</source>
<translation>Deshacer</translation>
</message>
<message>
<source>Picture {number}</source>
<translation>Imagen {number}</translation>
</message>
<message>
<source>Guessed right</source>
<translation>Acertó</translation>
</message>
<message>
<source>Guessed wrong</source>
<translation>Falló</translation>
</message>
<message>
<source>Place {letter}, {sign}</source>
<translation>Posición {letter}, {sign}</translation>
</message>
<message>
<source>{what}: in your own rack</source>
<translation>{what}: entre tus propias fichas</translation>
</message>
<message>
<source>Memo pad</source>
<translation>Libreta</translation>
</message>
<message>
<source>Cards</source>
<translation>Cartas</translation>
</message>
<message>
<source>Answers</source>
<translation>Respuestas</translation>
</message>
<message>
<source>Guess</source>
<translation>Adivinar</translation>
</message>
<message>
<source>My tiles</source>
<translation>Mis fichas</translation>
</message>
<message>
<source>Centre</source>
<translation>Centro</translation>
</message>
<message>
<source>All</source>
<translation>Todo</translation>
</message>
<message>
<source>It is here</source>
<translation>Está aquí</translation>
</message>
<message>
<source>Press each tile that cannot be at {letter}.</source>
<translation>Pulsa lo que no puede estar en {letter}.</translation>
</message>
<message>
<source>Press the tile that is at {letter}.</source>
<translation>Pulsa la ficha que está en {letter}.</translation>
</message>
<message>
<source>Press each tile that is in none of the places.</source>
<translation>Pulsa lo que no está en ninguna posición.</translation>
</message>
<message>
<source>Press a tile that is in one of the places.</source>
<translation>Pulsa lo que está en alguna posición.</translation>
</message>
<message>
<source>Rules</source>
<translation>Reglas</translation>
</message>
<message>
<source>Redo</source>
<translation>Rehacer</translation>
</message>
<message>
<source>Check my marks</source>
<translation>Comprobar</translation>
</message>
<message>
<source>My notes</source>
<translation>Mis notas</translation>
</message>
<message>
<source>Close</source>
<translation>Cerrar</translation>
</message>
<message>
<source>Cancel</source>
<translation>Cancelar</translation>
</message>
<message>
<source>The tiles are dealt.</source>
<translation>Las fichas están repartidas.</translation>
</message>
<message>
<source>The coach suggests this.</source>
<translation>El guía sugiere esta.</translation>
</message>
<message>
<source>Its places are called a, b, c, d and e, from the left.</source>
<translation>Sus posiciones se llaman a, b, c, d y e, de izquierda a derecha.</translation>
</message>
<message>
<source>You ask questions from cards, and every answer is true.</source>
<translation>Las preguntas se hacen con cartas, y todas las respuestas son verdad.</translation>
</message>
<message>
<source>The memo pad is your own. Press a letter, and cross out what that place cannot be.</source>
<translation>La libreta es solo tuya. Pulsa una letra y tacha lo que no puede estar en esa posición.</translation>
</message>
<message>
<source>With two players, both hear the guess. It costs your turn, and nothing else.</source>
<translation>Entre dos, tu rival oye tu intento. Te cuesta el turno y nada más.</translation>
</message>
<message>
<source>With three or four players you have one guess, at any time, even out of turn.</source>
<translation>Entre tres o cuatro tienes un solo intento, cuando quieras, incluso fuera de turno.</translation>
</message>
<message>
<source>Ask</source>
<translation>Preguntar</translation>
</message>
<message>
<source>Done</source>
<translation>Listo</translation>
</message>
<message>
<source>Not me</source>
<translation>Yo no</translation>
</message>
<message>
<source>Let {name} play</source>
<translation>Dejar jugar a {name}</translation>
</message>
<message>
<source>Keep solving</source>
<translation>Seguir pensando</translation>
</message>
<message>
<source>Show me the centre</source>
<translation>Ver el centro</translation>
</message>
<message>
<source>Change my drawing</source>
<translation>Cambiar mi dibujo</translation>
</message>
<message>
<source>The first picture</source>
<translation>La primera imagen</translation>
</message>
<message>
<source>The second picture</source>
<translation>La segunda imagen</translation>
</message>
<message>
<source>Paper</source>
<translation>Papel</translation>
</message>
<message>
<source>Choose again</source>
<translation>Elegir de nuevo</translation>
</message>
<message>
<source>Start again</source>
<translation>Empezar de nuevo</translation>
</message>
<message>
<source>Done anyway</source>
<translation>Dejarlo así</translation>
</message>
<message>
<source>The table said no.</source>
<translation>La mesa ha dicho que no.</translation>
</message>
<message>
<source>This phone no longer has a seat.</source>
<translation>Este móvil ya no tiene sitio.</translation>
</message>
<message>
<source>Photos are still arriving.</source>
<translation>Todavía están llegando fotos.</translation>
</message>
<message>
<source>Another phone is asking for that seat.</source>
<translation>Otro móvil está pidiendo ese sitio.</translation>
</message>
<message>
<source>The game has moved on. Look again.</source>
<translation>La partida ha avanzado. Mira otra vez.</translation>
</message>
<message>
<source>That is more than one deck can take.</source>
<translation>Es más de lo que cabe en un mazo.</translation>
</message>
<message>
<source>A photo may have {n} MB at most.</source>
<translation>Una foto puede ocupar {n} MB como máximo.</translation>
</message>
<message>
<source>First press “Send photos” on the computer.</source>
<translation>Pulsa primero «Enviar fotos» en el ordenador.</translation>
</message>
<message>
<source>Another program is using the port at {address}.</source>
<translation>Otro programa está usando el puerto en {address}.</translation>
</message>
<message>
<source>This computer does not have the address {address}.</source>
<translation>Este ordenador no tiene la dirección {address}.</translation>
</message>
<message>
<source>The system does not let the app use {address}.</source>
<translation>El sistema no deja que la app use {address}.</translation>
</message>
<message>
<source>“{address}” is not a private or loopback IPv4 address, such as 192.168.1.20 or 127.0.0.1:8642.</source>
<translation>«{address}» no es una dirección IPv4 privada o de bucle local, como 192.168.1.20 o 127.0.0.1:8642.</translation>
</message>
<message>
<source>Looking for the computer…</source>
<translation>Buscando el ordenador…</translation>
</message>
<message>
<source>If the app was closed, continue the game there, and scan its code.</source>
<translation>Si se cerró la app, continúa allí la partida y escanea su código.</translation>
</message>
<message>
<source>Not all photos have arrived.</source>
<translation>No han llegado todas las fotos.</translation>
</message>
<message>
<source>On a phone</source>
<translation>En un móvil</translation>
</message>
<message>
<source>Who are you? Press your animal.</source>
<translation>¿Quién eres? Pulsa tu animal.</translation>
</message>
<message>
<source>Now press “Yes” on the computer.</source>
<translation>Ahora pulsa «Sí» en el ordenador.</translation>
</message>
<message>
<source>Choose a game on the computer.</source>
<translation>Elige un juego en el ordenador.</translation>
</message>
<message>
<source>Back</source>
<translation>Atrás</translation>
</message>
<message>
<source>Look at the computer.</source>
<translation>Mira el ordenador.</translation>
</message>
<message>
<source>Send photos</source>
<translation>Enviar fotos</translation>
</message>
<message>
<source>Choose pictures</source>
<translation>Elegir imágenes</translation>
</message>
<message>
<source>Try again</source>
<translation>Reintentar</translation>
</message>
<message>
<source>This photo did not arrive.</source>
<translation>Esta foto no ha llegado.</translation>
</message>
<message>
<source>This photo has arrived.</source>
<translation>Esta foto ha llegado.</translation>
</message>
<message>
<source>Add {n} photo</source>
<translation>Añadir {n} foto</translation>
</message>
<message>
<source>Add {n} photos</source>
<translation>Añadir {n} fotos</translation>
</message>
<message>
<source>Phones are off. Continue the game on the computer, and scan its code.</source>
<translation>Los móviles están desactivados. Continúa la partida en el ordenador y escanea su código.</translation>
</message>
<message>
<source>Scan the code that the computer shows.</source>
<translation>Escanea el código que muestra el ordenador.</translation>
</message>
<message>
<source>Too many phones are connected. Close this page on another one.</source>
<translation>Hay demasiados móviles conectados. Cierra esta página en otro.</translation>
</message>
<message>
<source>There must be one head start for each player.</source>
<translation>Tiene que haber una ventaja por jugador.</translation>
</message>
<message>
<source>No picture is in play.</source>
<translation>No hay ninguna imagen en juego.</translation>
</message>
<message>
<source>A new card is not due.</source>
<translation>Ahora no toca una carta nueva.</translation>
</message>
<message>
<source>There is no such player.</source>
<translation>Esa persona no está en la partida.</translation>
</message>
<message>
<source>Everybody has answered, so no more windows open.</source>
<translation>Todos han respondido, así que no se abren más ventanas.</translation>
</message>
<message>
<source>That window is not covered.</source>
<translation>Esa ventana no está tapada.</translation>
</message>
<message>
<source>The artist does not guess.</source>
<translation>Quien ha dibujado no adivina.</translation>
</message>
<message>
<source>A window must be open first.</source>
<translation>Primero hay que abrir una ventana.</translation>
</message>
<message>
<source>Everybody has one guess for each card.</source>
<translation>Cada uno tiene un intento por carta.</translation>
</message>
<message>
<source>It is not time to score the card.</source>
<translation>Ahora no toca puntuar la carta.</translation>
</message>
<message>
<source>Only a player who guessed can be right.</source>
<translation>Solo puede acertar quien dio una respuesta.</translation>
</message>
<message>
<source>red</source>
<translation>rojo</translation>
</message>
<message>
<source>blue</source>
<translation>azul</translation>
</message>
<message>
<source>green</source>
<translation>verde</translation>
</message>
<message>
<source>red {n}</source>
<translation>{n} rojo</translation>
</message>
<message>
<source>blue {n}</source>
<translation>{n} azul</translation>
</message>
<message>
<source>green {n}</source>
<translation>{n} verde</translation>
</message>
<message>
<source>the count of even tiles</source>
<translation>la cantidad de fichas pares</translation>
</message>
<message>
<source>the count of odd tiles</source>
<translation>la cantidad de fichas impares</translation>
</message>
<message>
<source>the count of red tiles</source>
<translation>la cantidad de fichas rojas</translation>
</message>
<message>
<source>the count of blue tiles</source>
<translation>la cantidad de fichas azules</translation>
</message>
<message>
<source>the count of pairs</source>
<translation>la cantidad de parejas</translation>
</message>
<message>
<source>the red sum</source>
<translation>la suma de las rojas</translation>
</message>
<message>
<source>the blue sum</source>
<translation>la suma de las azules</translation>
</message>
<message>
<source>the sum of the left three</source>
<translation>la suma de las tres de la izquierda</translation>
</message>
<message>
<source>the sum of the middle three</source>
<translation>la suma de las tres del medio</translation>
</message>
<message>
<source>the sum of the right three</source>
<translation>la suma de las tres de la derecha</translation>
</message>
<message>
<source>the sum of all the tiles</source>
<translation>la suma de todas las fichas</translation>
</message>
<message>
<source>the neighbours that share a colour</source>
<translation>las vecinas del mismo color</translation>
</message>
<message>
<source>the neighbours that go up by 1</source>
<translation>las vecinas que suben de 1 en 1</translation>
</message>
<message>
<source>the answer about the middle tile</source>
<translation>la respuesta sobre la ficha del medio</translation>
</message>
<message>
<source>the gap from lowest to highest</source>
<translation>la diferencia entre la menor y la mayor</translation>
</message>
<message>
<source>No tile is even.</source>
<translation>Ninguna ficha es par.</translation>
</message>
<message>
<source>Exactly 1 tile is even.</source>
<translation>Solo 1 ficha es par.</translation>
</message>
<message>
<source>Exactly {n} tiles are even.</source>
<translation>Hay justo {n} fichas pares.</translation>
</message>
<message>
<source>No tile is odd.</source>
<translation>Ninguna ficha es impar.</translation>
</message>
<message>
<source>Exactly 1 tile is odd.</source>
<translation>Solo 1 ficha es impar.</translation>
</message>
<message>
<source>Exactly {n} tiles are odd.</source>
<translation>Hay justo {n} fichas impares.</translation>
</message>
<message>
<source>No tile is red.</source>
<translation>Ninguna ficha es roja.</translation>
</message>
<message>
<source>Exactly 1 tile is red.</source>
<translation>Solo 1 ficha es roja.</translation>
</message>
<message>
<source>Exactly {n} tiles are red.</source>
<translation>Hay justo {n} fichas rojas.</translation>
</message>
<message>
<source>No tile is blue.</source>
<translation>Ninguna ficha es azul.</translation>
</message>
<message>
<source>Exactly 1 tile is blue.</source>
<translation>Solo 1 ficha es azul.</translation>
</message>
<message>
<source>Exactly {n} tiles are blue.</source>
<translation>Hay justo {n} fichas azules.</translation>
</message>
<message>
<source>No number appears twice.</source>
<translation>Ningún número se repite.</translation>
</message>
<message>
<source>Exactly 1 number appears twice.</source>
<translation>Solo 1 número se repite.</translation>
</message>
<message>
<source>Exactly {n} numbers appear twice.</source>
<translation>Hay justo {n} números repetidos.</translation>
</message>
<message>
<source>The red tiles add up to {n}.</source>
<translation>Las fichas rojas suman {n}.</translation>
</message>
<message>
<source>The blue tiles add up to {n}.</source>
<translation>Las fichas azules suman {n}.</translation>
</message>
<message>
<source>All the tiles add up to {n}.</source>
<translation>Todas las fichas suman {n}.</translation>
</message>
<message>
<source>The last tile is {n} more than the first.</source>
<translation>La última ficha es {n} más que la primera.</translation>
</message>
<message>
<source>No neighbours share a colour.</source>
<translation>No hay vecinas del mismo color.</translation>
</message>
<message>
<source>Only these neighbours share a colour: {groups}.</source>
<translation>Solo estas vecinas son del mismo color: {groups}.</translation>
</message>
<message>
<source>No neighbours go up by 1.</source>
<translation>No hay vecinas que suban de 1 en 1.</translation>
</message>
<message>
<source>Only these neighbours go up by 1: {groups}.</source>
<translation>Solo estas vecinas suben de 1 en 1: {groups}.</translation>
</message>
<message>
<source>{first} or {last}</source>
<translation>{first} o {last}</translation>
</message>
<message>
<source>the answer about the {n}s</source>
<translation>la respuesta sobre los {n}</translation>
</message>
<message>
<source>Tiles {places} add up to {n}.</source>
<translation>Las fichas {places} suman {n}.</translation>
</message>
<message>
<source>The middle tile is above 4.</source>
<translation>La ficha del medio es mayor que 4.</translation>
</message>
<message>
<source>The middle tile is 4 or less.</source>
<translation>La ficha del medio es 4 o menos.</translation>
</message>
<message>
<source>There is no {number}.</source>
<translation>No hay ningún {number}.</translation>
</message>
<message>
<source>The only {number} is at {places}.</source>
<translation>El único {number} está en {places}.</translation>
</message>
<message>
<source>The number {number} is at {places}.</source>
<translation>Los {number} están en {places}.</translation>
</message>
<message>
<source>The tiles have not been dealt yet.</source>
<translation>Aún no se repartieron las fichas.</translation>
</message>
<message>
<source>The tiles have been dealt already.</source>
<translation>Las fichas ya están repartidas.</translation>
</message>
<message>
<source>The pile must be this game's {n} cards, once each.</source>
<translation>El mazo debe tener las {n} cartas de este juego, sin repetir.</translation>
</message>
<message>
<source>Each player must be dealt one rack.</source>
<translation>Cada cual debe recibir una fila de fichas.</translation>
</message>
<message>
<source>Two players have no tiles in the centre.</source>
<translation>Entre dos no hay fichas en el centro.</translation>
</message>
<message>
<source>The tile {tile} is dealt too often.</source>
<translation>La ficha {tile} se reparte demasiadas veces.</translation>
</message>
<message>
<source>No more cards may be asked: only a guess is left.</source>
<translation>Ya no se puede preguntar: solo queda adivinar.</translation>
</message>
<message>
<source>That card is not face up.</source>
<translation>Esa carta no está boca arriba.</translation>
</message>
<message>
<source>This card asks about {a} or {b}: pick one.</source>
<translation>Esta carta pregunta por el {a} o el {b}: elige uno.</translation>
</message>
<message>
<source>This card offers no choice of number.</source>
<translation>En esta carta no se elige número.</translation>
</message>
<message>
<source>Each player may guess only once.</source>
<translation>Cada cual tiene un solo intento.</translation>
</message>
<message>
<source>With two players, you may guess only on your turn.</source>
<translation>Entre dos, solo puedes adivinar en tu turno.</translation>
</message>
<message>
<source>You may pass only when a guess is all that is left.</source>
<translation>Solo puedes pasar cuando no te quede más que adivinar.</translation>
</message>
<message>
<source>A code has {size} tiles, not {count}.</source>
<translation>Un código tiene {size} fichas, no {count}.</translation>
</message>
<message>
<source>There is no tile “{tile}”.</source>
<translation>No existe la ficha «{tile}».</translation>
</message>
<message>
<source>The game does not have that many of the tile {tile}.</source>
<translation>El juego no tiene tantas fichas {tile}.</translation>
</message>
<message>
<source>This is not a move of the game ({why}).</source>
<translation>No es una jugada de este juego ({why}).</translation>
</message>
<message>
<source>The game is over.</source>
<translation>La partida terminó.</translation>
</message>
<message>
<source>The options cannot be played ({why}).</source>
<translation>No se puede jugar con estas opciones ({why}).</translation>
</message>
<message>
<source>Only the junior game can be played together.</source>
<translation>Solo el juego júnior se puede jugar en equipo.</translation>
</message>
<message>
<source>There must be one wait for each player.</source>
<translation>Debe haber una espera para cada jugador.</translation>
</message>
<message>
<source>The starter must be the first player.</source>
<translation>Quien empieza debe ser el primer jugador.</translation>
</message>
<message>
<source>The tokens must be the numbers 1 to 6, twice each.</source>
<translation>Las fichas deben llevar los números del 1 al 6, dos veces cada uno.</translation>
</message>
<message>
<source>It is not time to roll the dice.</source>
<translation>Ahora no toca tirar los dados.</translation>
</message>
<message>
<source>A roll is two dice, each from 1 to 6.</source>
<translation>Una tirada son dos dados, cada uno del 1 al 6.</translation>
</message>
<message>
<source>No window may be opened now.</source>
<translation>Ahora no se puede abrir ninguna ventana.</translation>
</message>
<message>
<source>Two windows are the most for one turn.</source>
<translation>En un turno se abren dos ventanas como máximo.</translation>
</message>
<message>
<source>That die is used up.</source>
<translation>Ese dado ya está usado.</translation>
</message>
<message>
<source>No die shows a {number}.</source>
<translation>Ningún dado muestra un {number}.</translation>
</message>
<message>
<source>In the junior game, you guess only in your own turn.</source>
<translation>En el juego júnior solo adivinas en tu turno.</translation>
</message>
<message>
<source>The active player cannot guess now.</source>
<translation>Quien tiene el turno no puede adivinar ahora.</translation>
</message>
<message>
<source>A junior guess needs its text and its verdict.</source>
<translation>Una respuesta del juego júnior necesita su texto y su veredicto.</translation>
</message>
<message>
<source>Wait for {n} more window before you guess.</source>
<translation>Espera {n} ventana más antes de adivinar.</translation>
</message>
<message>
<source>Wait for {n} more windows before you guess.</source>
<translation>Espera {n} ventanas más antes de adivinar.</translation>
</message>
<message>
<source>That guess has been made already.</source>
<translation>Esa respuesta ya se dijo.</translation>
</message>
<message>
<source>The others may guess only after the active player's guess or pass.</source>
<translation>Los demás solo pueden adivinar después de que quien tiene el turno responda o pase.</translation>
</message>
<message>
<source>It costs 2 crystals to guess in another player's turn.</source>
<translation>Adivinar fuera de turno cuesta 2 cristales.</translation>
</message>
<message>
<source>Whoever has fewer crystals must guess first.</source>
<translation>Adivina primero quien tiene menos cristales.</translation>
</message>
<message>
<source>A pass is not possible now.</source>
<translation>Ahora no se puede pasar.</translation>
</message>
<message>
<source>There is no guess or pass to continue from.</source>
<translation>Para seguir, alguien tiene que responder o pasar.</translation>
</message>
<message>
<source>Roll the dice first.</source>
<translation>Primero tira los dados.</translation>
</message>
<message>
<source>Open a window first.</source>
<translation>Primero abre una ventana.</translation>
</message>
<message>
<source>There is no such square.</source>
<translation>Esa casilla no existe.</translation>
</message>
<message>
<source>That square is uncovered already.</source>
<translation>Esa casilla ya está destapada.</translation>
</message>
<message>
<source>There are no probes left for this picture.</source>
<translation>No quedan sondas para esta imagen.</translation>
</message>
<message>
<source>There is no game called “{name}”.</source>
<translation>No hay ningún juego llamado «{name}».</translation>
</message>
<message>
<source>This game is for {least} to {most} players, not {count}.</source>
<translation>Este juego admite de {least} a {most} participantes, no {count}.</translation>
</message>
<message>
<source>The first player is not one of the players.</source>
<translation>Quien empieza no está en la partida.</translation>
</message>
<message>
<source>Average crystals per round, in each game</source>
<translation>Media de cristales por ronda, en cada partida</translation>
</message>
<message>
<source>Games played</source>
<translation>Partidas jugadas</translation>
</message>
<message>
<source>{score} in {n} round</source>
<translation>{score} en {n} ronda</translation>
</message>
<message>
<source>{score} in {n} rounds</source>
<translation>{score} en {n} rondas</translation>
</message>
<message>
<source>Wait for {name}'s guess.</source>
<translation>Espera la respuesta de {name}.</translation>
</message>
<message>
<source>This card is harder: the windows show it in grey.</source>
<translation>Esta carta es más difícil: las ventanas la muestran en gris.</translation>
</message>
<message>
<source>This card is harder: it is a close-up, perhaps mirrored or tilted.</source>
<translation>Esta carta es más difícil: se ve de cerca, quizá reflejada o inclinada.</translation>
</message>
<message>
<source>Two stars at {two} crystals, three at {three}!</source>
<translation>¡Dos estrellas con {two} cristales, tres con {three}!</translation>
</message>
<message>
<source>One guess for each card.</source>
<translation>Un intento por carta.</translation>
</message>
<message>
<source>{name}, press the big card to start</source>
<translation>{name}, pulsa la carta grande para empezar</translation>
</message>
<message>
<source>Everybody guesses every card. Press the big card to start</source>
<translation>Todos adivinan cada carta. Pulsad la carta grande</translation>
</message>
<message>
<source>The last card counts double! {prompt}</source>
<translation>¡La última carta vale el doble! {prompt}</translation>
</message>
<message>
<source>Now lift the lid!</source>
<translation>¡Ahora levanta la tapa!</translation>
</message>
<message>
<source>Everybody has answered!</source>
<translation>¡Todos han respondido!</translation>
</message>
<message>
<source>Was {name} right?</source>
<translation>¿Acertó {name}?</translation>
</message>
<message>
<source>{name}, which one is it? Press the right picture</source>
<translation>{name}, ¿cuál es? Pulsa la imagen correcta</translation>
</message>
<message>
<source>{name}, press the right picture. The others look away!</source>
<translation>{name}, pulsa la imagen correcta. ¡Los demás no miran!</translation>
</message>
<message>
<source>{name}, type your guess, or say it aloud</source>
<translation>{name}, escribe tu respuesta o dila en voz alta</translation>
</message>
<message>
<source>{name}, type your guess, or whisper it to a neighbour</source>
<translation>{name}, escribe tu respuesta o susúrrasela a alguien</translation>
</message>
<message>
<source>{name}, press the speech bubble, and say your guess</source>
<translation>{name}, pulsa el bocadillo y di tu respuesta</translation>
</message>
<message>
<source>{name}, whisper it to a neighbour. Then press the speech bubble</source>
<translation>{name}, susúrraselo a alguien. Luego pulsa el bocadillo</translation>
</message>
<message>
<source>All the windows are open. What is it, {names}?</source>
<translation>Todas las ventanas están abiertas. ¿Qué es, {names}?</translation>
</message>
<message>
<source>{name} is thinking…</source>
<translation>{name} está pensando…</translation>
</message>
<message>
<source>{name}, open a window of your drawing</source>
<translation>{name}, abre una ventana de tu dibujo</translation>
</message>
<message>
<source>{name}, open a window for the others</source>
<translation>{name}, abre una ventana para los demás</translation>
</message>
<message>
<source>{name}, open any window</source>
<translation>{name}, abre cualquier ventana</translation>
</message>
<message>
<source>{name}, now say your guess aloud</source>
<translation>{name}, di ahora tu respuesta en voz alta</translation>
</message>
<message>
<source>{names}, say your guesses together. One, two, three!</source>
<translation>{names}, decid vuestras respuestas a la vez. ¡Una, dos y tres!</translation>
</message>
<message>
<source>Not sure? {name} can open another window</source>
<translation>¿Dudas? {name} puede abrir otra ventana</translation>
</message>
<message>
<source>{name} can undo until the next window opens</source>
<translation>{name} puede deshacer hasta la próxima ventana</translation>
</message>
<message>
<source>Know it? Just type it, or press your animal. You have one guess!</source>
<translation>¿Lo sabes? Escríbelo o pulsa tu animal. ¡Tienes un solo intento!</translation>
</message>
<message>
<source>Know it? Press your animal!</source>
<translation>¿Lo sabes? ¡Pulsa tu animal!</translation>
</message>
<message>
<source>I have said it</source>
<translation>Ya lo he dicho</translation>
</message>
<message>
<source>We have said it</source>
<translation>Ya lo hemos dicho</translation>
</message>
<message>
<source>Show the guesses</source>
<translation>Ver las respuestas</translation>
</message>
<message>
<source>Lift the lid</source>
<translation>Levantar la tapa</translation>
</message>
<message>
<source>Don't count</source>
<translation>No vale</translation>
</message>
<message>
<source>Count it</source>
<translation>Sí vale</translation>
</message>
<message>
<source>It is {name}'s turn</source>
<translation>Le toca a {name}</translation>
</message>
<message>
<source>{name}, press your animal to pick a picture</source>
<translation>{name}, pulsa tu animal para elegir una imagen</translation>
</message>
<message>
<source>The youngest picks first: {name}.</source>
<translation>Primero eligen los más pequeños: {name}.</translation>
</message>
<message>
<source>It is too late to change that now.</source>
<translation>Ya es tarde para cambiarlo.</translation>
</message>
<message>
<source>for a right guess</source>
<translation>por acertar</translation>
</message>
<message>
<source>+ {bonus} head start, but {n} is the most</source>
<translation>+ {bonus} de ventaja, pero {n} como mucho</translation>
</message>
<message>
<source>+ {bonus} head start
= {n}</source>
<translation>+ {bonus} de ventaja
= {n}</translation>
</message>
<message>
<source>Nobody guessed it this time</source>
<translation>Esta vez nadie acertó</translation>
</message>
<message>
<source>Not this time</source>
<translation>Esta vez no</translation>
</message>
<message>
<source>Crystals for {names}!</source>
<translation>¡Cristales para {names}!</translation>
</message>
<message>
<source>{name} wins {n} crystal!</source>
<translation>¡{name} gana {n} cristal!</translation>
</message>
<message>
<source>{name} wins {n} crystals!</source>
<translation>¡{name} gana {n} cristales!</translation>
</message>
<message>
<source>It was: {picture}.</source>
<translation>Era: {picture}.</translation>
</message>
<message>
<source>{name} locks in for {crystals}.</source>
<translation>{name} guarda su respuesta por {crystals}.</translation>
</message>
<message>
<source>{name} passed</source>
<translation>{name} pasó</translation>
</message>
<message>
<source>Head start: {crystals}</source>
<translation>Ventaja: {crystals}</translation>
</message>
<message>
<source>A right guess wins {prize}. A wrong one costs nothing.</source>
<translation>Si aciertas, ganas {prize}. Fallar no cuesta nada.</translation>
</message>
<message>
<source>Next time, a bigger head start for {names}!</source>
<translation>¡La próxima vez, más ventaja para {names}!</translation>
</message>
<message>
<source>Well played, {names}! A smaller head start will do.</source>
<translation>¡Bien jugado, {names}! Bastará con menos ventaja.</translation>
</message>
<message>
<source>A picture is hiding under the big card. Can you find out which?</source>
<translation>Bajo la carta grande se esconde una imagen. ¿Descubrirás cuál?</translation>
</message>
<message>
<source>Not sure? When enough windows are open, six pictures come to help.</source>
<translation>¿Dudas? Con bastantes ventanas abiertas, seis imágenes vienen a ayudarte.</translation>
</message>
<message>
<source>The lid waits for you. You have one guess, and a wrong one costs nothing.</source>
<translation>La tapa te espera. Tienes un intento, y fallar no cuesta nada.</translation>
</message>
<message>
<source>Take turns to open one window. Each shows a bit of the picture.</source>
<translation>Abrid una ventana por turnos. Cada una muestra un trozo de la imagen.</translation>
</message>
<message>
<source>Your guess is locked in. Go on opening windows for the others.</source>
<translation>Tu respuesta está guardada. Sigue abriendo ventanas para los demás.</translation>
</message>
<message>
<source>Every window makes the heap smaller. Press your animal once you know it!</source>
<translation>Cada ventana reduce el montón. ¡Pulsa tu animal en cuanto lo sepas!</translation>
</message>
<message>
<source>The guesses turn over one by one, and then the lid lifts.</source>
<translation>Las respuestas se destapan una a una, y luego se levanta la tapa.</translation>
</message>
<message>
<source>The players decide together whether a guess was right.</source>
<translation>Entre todos se decide si una respuesta es correcta.</translation>
</message>
<message>
<source>Every right guess wins. The sooner it was locked in, the more.</source>
<translation>Cada acierto gana. Cuanto antes se guardó, más.</translation>
</message>
<message>
<source>Step through the game, and see how each answer leaves fewer codes.</source>
<translation>Repasa la partida y mira cómo cada respuesta deja menos códigos.</translation>
</message>
<message>
<source>{name} had enough answers to be sure.</source>
<translation>{name} tenía respuestas suficientes para saberlo.</translation>
</message>
<message>
<source>For {name}, {n} codes were still possible.</source>
<translation>Para {name} aún eran posibles {n} códigos.</translation>
</message>
<message>
<source>{name} did not need to ask: only one code was left.</source>
<translation>{name} no necesitaba preguntar: solo quedaba un código.</translation>
</message>
<message>
<source>This gave {name} the code, but {rivals} too.</source>
<translation>Esto le dio el código a {name}, pero también a {rivals}.</translation>
</message>
<message>
<source>This handed {rivals} the code.</source>
<translation>Esto le regaló el código a {rivals}.</translation>
</message>
<message>
<source>This ruled out no code for {name}.</source>
<translation>Esto no descartó ningún código para {name}.</translation>
</message>
<message>
<source>{name} went from {before} codes to {n}.</source>
<translation>{name} pasó de {before} códigos a {n}.</translation>
</message>
<message>
<source>“{question}” would not have.</source>
<translation>«{question}» lo habría evitado.</translation>
</message>
<message>
<source>No card on the table promised more.</source>
<translation>Ninguna carta de la mesa prometía más.</translation>
</message>
<message>
<source>The card was nearly as good as the best.</source>
<translation>La carta era casi tan buena como la mejor.</translation>
</message>
<message>
<source>Others promised more, but it kept a strong card from the next player.</source>
<translation>Otras prometían más, pero así el siguiente se quedó sin una buena carta.</translation>
</message>
<message>
<source>“{question}” would have given less away.</source>
<translation>«{question}» habría revelado menos.</translation>
</message>
<message>
<source>“{question}” promised to tell more.</source>
<translation>«{question}» prometía más.</translation>
</message>
<message>
<source>Choose a tile for every place first.</source>
<translation>Primero elige una ficha para cada posición.</translation>
</message>
<message>
<source>This cannot be right. Your own rack has: {tiles}.</source>
<translation>No puede ser. En tu propia fila tienes: {tiles}.</translation>
</message>
<message>
<source>You have tried this guess before.</source>
<translation>Ya probaste este código.</translation>
</message>
<message>
<source>That does not fit. Look: {clue}</source>
<translation>Eso no encaja. Mira: {clue}</translation>
</message>
<message>
<source>This does not fit the answers to “{question}”</source>
<translation>No encaja con las respuestas a «{question}».</translation>
</message>
<message>
<source>against people</source>
<translation>contra personas</translation>
</message>
<message>
<source>against “{level}”</source>
<translation>contra «{level}»</translation>
</message>
<message>
<source>with the coach</source>
<translation>con guía</translation>
</message>
<message>
<source>with auto notes</source>
<translation>con autonotas</translation>
</message>
<message>
<source>{n} hint</source>
<translation>{n} pista</translation>
</message>
<message>
<source>{n} hints</source>
<translation>{n} pistas</translation>
</message>
<message>
<source>{n} check</source>
<translation>{n} comprobación</translation>
</message>
<message>
<source>{n} checks</source>
<translation>{n} comprobaciones</translation>
</message>
<message>
<source>no help</source>
<translation>sin ayuda</translation>
</message>
<message>
<source>no hints</source>
<translation>sin pistas</translation>
</message>
<message>
<source>Clues needed, from anybody's questions (fewer is better)</source>
<translation>Datos usados, de las preguntas de todos (menos es mejor)</translation>
</message>
<message>
<source>Codes broken</source>
<translation>Códigos descifrados</translation>
</message>
<message>
<source>{n} clue</source>
<translation>{n} dato</translation>
</message>
<message>
<source>{n} clues</source>
<translation>{n} datos</translation>
</message>
<message>
<source>Yes, guess</source>
<translation>Sí, adivinar</translation>
</message>
<message>
<source>Yes, pass</source>
<translation>Sí, pasar</translation>
</message>
<message>
<source>Change it</source>
<translation>Cambiarlo</translation>
</message>
<message>
<source>That is not on your memo pad.</source>
<translation>Eso no está en tu libreta.</translation>
</message>
<message>
<source>Yes, that one fits!</source>
<translation>¡Sí, esa encaja!</translation>
</message>
<message>
<source>To say that it is here, take the ring.</source>
<translation>Para decir que está aquí, usa el aro.</translation>
</message>
<message>
<source>Keep that one: it fits the clues.</source>
<translation>No lo taches: encaja con los datos.</translation>
</message>
<message>
<source>Right, it cannot be that. What else?</source>
<translation>Bien, eso no puede ser. ¿Qué más?</translation>
</message>
<message>
<source>Yes! When you know its colour, press that too.</source>
<translation>¡Sí! Cuando sepas su color, púlsalo también.</translation>
</message>
<message>
<source>Yes! When you know its number, press that too.</source>
<translation>¡Sí! Cuando sepas su número, púlsalo también.</translation>
</message>
<message>
<source>That tile is in the rack already.</source>
<translation>Esa ficha ya está en la fila.</translation>
</message>
<message>
<source>That would make {made}, not {wanted}.</source>
<translation>Eso daría {made}, no {wanted}.</translation>
</message>
<message>
<source>Count the tiles of that colour. The missing tile counts too.</source>
<translation>Cuenta las fichas de ese color. La que falta también cuenta.</translation>
</message>
<message>
<source>Add up the three places that are lit on the card. How much is missing?</source>
<translation>Suma las tres posiciones iluminadas en la carta. ¿Cuánto falta?</translation>
</message>
<message>
<source>Add up the tiles of that colour only. How much is missing?</source>
<translation>Suma solo las fichas de ese color. ¿Cuánto falta?</translation>
</message>
<message>
<source>One tile is missing. Press the tile that fits, or drag it into the gap.</source>
<translation>Falta una ficha. Pulsa la que encaja, o arrástrala al hueco.</translation>
</message>
<message>
<source>The numbers may jump, but they never go down.</source>
<translation>Los números pueden dar saltos, pero nunca bajan.</translation>
</message>
<message>
<source>Two tiles can have the same number. Then red stands left of blue.</source>
<translation>Dos fichas pueden tener el mismo número. Entonces el rojo va a la izquierda del azul.</translation>
</message>
<message>
<source>Now two tiles are missing. Find them both.</source>
<translation>Ahora faltan dos fichas. Encuentra las dos.</translation>
</message>
<message>
<source>The new card is a clue, and clues are always true. The letters name the places.</source>
<translation>La carta nueva es un dato, y los datos siempre son verdad. Las letras nombran las posiciones.</translation>
</message>
<message>
<source>A clue can also say that a number is not there.</source>
<translation>Un dato también puede decir que un número no está.</translation>
</message>
<message>
<source>Both 5s are green. Every other number comes once in red and once in blue.</source>
<translation>Los dos 5 son verdes. De cada otro número hay uno rojo y uno azul.</translation>
</message>
<message>
<source>The even numbers are 0, 2, 4, 6 and 8. Count the tiles that have one.</source>
<translation>Los números pares son 0, 2, 4, 6 y 8. Cuenta las fichas con número par.</translation>
</message>
<message>
<source>The odd numbers are 1, 3, 5, 7 and 9. Count the tiles that have one.</source>
<translation>Los números impares son 1, 3, 5, 7 y 9. Cuenta las fichas con número impar.</translation>
</message>
<message>
<source>Two tiles with the same number are a pair.</source>
<translation>Dos fichas con el mismo número son una pareja.</translation>
</message>
<message>
<source>Neighbours stand side by side. The card underlines those of one colour.</source>
<translation>Las vecinas están una junto a otra. La carta subraya las del mismo color.</translation>
</message>
<message>
<source>Going up by 1 is like counting: 7, 8, 9. The card underlines where that happens.</source>
<translation>Subir de 1 en 1 es como contar: 7, 8, 9. La carta subraya dónde pasa eso.</translation>
</message>
<message>
<source>The middle tile is at c. Above 4 means 5 or more.</source>
<translation>La ficha del medio está en c. Mayor que 4 quiere decir 5 o más.</translation>
</message>
<message>
<source>Add up all the tiles. How much is missing?</source>
<translation>Suma todas las fichas. ¿Cuánto falta?</translation>
</message>
<message>
<source>Add the card's number to the first tile. That gives the last tile.</source>
<translation>Suma el número de la carta a la primera ficha. Así sale la última.</translation>
</message>
<message>
<source>Now a press crosses out! The row below has all that the gap can be. What can it not be?</source>
<translation>¡Ahora pulsar es tachar! La fila de abajo tiene todo lo que puede ir en el hueco. ¿Qué no puede ser?</translation>
</message>
<message>
<source>The two shapes on the right are red and blue. Cross out until one tile is left.</source>
<translation>Las dos formas de la derecha son el rojo y el azul. Tacha hasta que quede una ficha.</translation>
</message>
<message>
<source>Do you know the number? Take the ring, and press that number. Then press its colour.</source>
<translation>¿Sabes el número? Usa el aro y pulsa ese número. Luego pulsa su color.</translation>
</message>
<message>
<source>Each gap has its own row. Cross out, or use the ring, as you like.</source>
<translation>Cada hueco tiene su fila. Tacha o usa el aro, como quieras.</translation>
</message>
<message>
<source>Each line on the card is a run of its own. From c to d, it does not go up by 1.</source>
<translation>Cada raya de la carta es una serie aparte. De c a d no sube 1.</translation>
</message>
<message>
<source>All five tiles are hidden, as in a real puzzle. Start with the easiest clue.</source>
<translation>Las cinco fichas están ocultas, como en un acertijo de verdad. Empieza por el dato más fácil.</translation>
</message>
<message>
<source>Take one clue at a time. Press a card to hear it.</source>
<translation>Ve dato a dato. Pulsa una carta para oírla.</translation>
</message>
<message>
<source>The numbers go from low to high.</source>
<translation>Los números van de menor a mayor.</translation>
</message>
<message>
<source>From low to high. In a pair, red comes first.</source>
<translation>De menor a mayor. En una pareja, primero el rojo.</translation>
</message>
<message>
<source>How many tiles are even?</source>
<translation>¿Cuántas fichas son pares?</translation>
</message>
<message>
<source>Even tiles</source>
<translation>Pares</translation>
</message>
<message>
<source>How many tiles are odd?</source>
<translation>¿Cuántas fichas son impares?</translation>
</message>
<message>
<source>Odd tiles</source>
<translation>Impares</translation>
</message>
<message>
<source>How many tiles are red?</source>
<translation>¿Cuántas fichas son rojas?</translation>
</message>
<message>
<source>Red tiles</source>
<translation>Rojas</translation>
</message>
<message>
<source>How many tiles are blue?</source>
<translation>¿Cuántas fichas son azules?</translation>
</message>
<message>
<source>Blue tiles</source>
<translation>Azules</translation>
</message>
<message>
<source>How many numbers appear twice?</source>
<translation>¿Cuántos números se repiten?</translation>
</message>
<message>
<source>Pairs</source>
<translation>Repetidos</translation>
</message>
<message>
<source>What do the red tiles add up to?</source>
<translation>¿Cuánto suman las fichas rojas?</translation>
</message>
<message>
<source>Red sum</source>
<translation>Suma roja</translation>
</message>
<message>
<source>What do the blue tiles add up to?</source>
<translation>¿Cuánto suman las fichas azules?</translation>
</message>
<message>
<source>Blue sum</source>
<translation>Suma azul</translation>
</message>
<message>
<source>What do the left three add up to?</source>
<translation>¿Cuánto suman las tres primeras?</translation>
</message>
<message>
<source>What do the middle three add up to?</source>
<translation>¿Cuánto suman las tres del medio?</translation>
</message>
<message>
<source>What do the right three add up to?</source>
<translation>¿Cuánto suman las tres últimas?</translation>
</message>
<message>
<source>Which neighbours share a colour?</source>
<translation>¿Qué vecinas son del mismo color?</translation>
</message>
<message>
<source>Same colour</source>
<translation>Mismo color</translation>
</message>
<message>
<source>Which neighbours go up by 1?</source>
<translation>¿Qué vecinas suben de 1 en 1?</translation>
</message>
<message>
<source>Up by 1</source>
<translation>De 1 en 1</translation>
</message>
<message>
<source>What do all the tiles add up to?</source>
<translation>¿Cuánto suman todas?</translation>
</message>
<message>
<source>Sum of all</source>
<translation>Suma total</translation>
</message>
<message>
<source>Is the middle tile above 4?</source>
<translation>¿La del medio es mayor que 4?</translation>
</message>
<message>
<source>What is the highest minus the lowest?</source>
<translation>¿La mayor menos la menor?</translation>
</message>
<message>
<source>Which number do you ask for: {a} or {b}?</source>
<translation>¿Por qué número preguntas: {a} o {b}?</translation>
</message>
<message>
<source>Where are the {a}s, or the {b}s? Pick one.</source>
<translation>¿Dónde hay un {a} o un {b}? Elige.</translation>
</message>
<message>
<source>You answer too.</source>
<translation>Tú también respondes.</translation>
</message>
<message>
<source>Where is the number {n}?</source>
<translation>¿Dónde está el número {n}?</translation>
</message>
<message>
<source>Where are the {n}s?</source>
<translation>¿Dónde hay un {n}?</translation>
</message>
<message>
<source>The {n}s</source>
<translation>Los {n}</translation>
</message>
<message>
<source>The file is damaged ({why}).</source>
<translation>El archivo está dañado ({why}).</translation>
</message>
<message>
<source>That is not the code yet. Try again!</source>
<translation>Ese aún no es el código. ¡Prueba otra vez!</translation>
</message>
<message>
<source>The guesses come first.</source>
<translation>Primero van los intentos.</translation>
</message>
<message>
<source>Everybody looks at their tiles first.</source>
<translation>Primero, cada uno mira sus fichas.</translation>
</message>
<message>
<source>It is {name}'s turn.</source>
<translation>Le toca a {name}.</translation>
</message>
<message>
<source>You have made no marks yet.</source>
<translation>Todavía no has marcado nada.</translation>
</message>
<message>
<source>All your marks are right.</source>
<translation>Todas tus marcas son correctas.</translation>
</message>
<message>
<source>The highlighted mark is wrong: it goes against the answers.</source>
<translation>La marca resaltada está mal: contradice las respuestas.</translation>
</message>
<message>
<source>The highlighted mark may turn out right, but the answers do not prove it yet.</source>
<translation>La marca resaltada puede ser correcta, pero las respuestas aún no lo demuestran.</translation>
</message>
<message>
<source>Hint</source>
<translation>Pista</translation>
</message>
<message>
<source>Tell me more</source>
<translation>Dime más</translation>
</message>
<message>
<source>Cross them out</source>
<translation>Tachar</translation>
</message>
<message>
<source>Rub it out</source>
<translation>Borrar</translation>
</message>
<message>
<source>{what}: not marked</source>
<translation>{what}: sin marcar</translation>
</message>
<message>
<source>{what}: crossed out</source>
<translation>{what}: con tachón</translation>
</message>
<message>
<source>{what}: circled</source>
<translation>{what}: con círculo</translation>
</message>
<message>
<source>{what}: impossible</source>
<translation>{what}: imposible</translation>
</message>
<message>
<source>There is one red and one blue tile of each number from 0 to 9, but both 5s are green.</source>
<translation>Cada número del 0 al 9 está una vez en rojo y otra en azul, pero los dos 5 son verdes.</translation>
</message>
<message>
<source>A rack always goes from low to high. Of two equal numbers, red stands on the left.</source>
<translation>Una fila va siempre de menor a mayor. Si hay dos números iguales, el rojo va a la izquierda.</translation>
</message>
<message>
<source>Be the first to work out the other player's five tiles.</source>
<translation>Descubre las cinco fichas de tu rival antes de que descubra las tuyas.</translation>
</message>
<message>
<source>Be the first to work out the tiles in the centre.</source>
<translation>Descubre antes que nadie las fichas del centro.</translation>
</message>
<message>
<source>The tiles in the centre</source>
<translation>Las fichas del centro</translation>
</message>
<message>
<source>Only {name} may look.</source>
<translation>Solo {name} puede mirar.</translation>
</message>
<message>
<source>{name} is still solving.</source>
<translation>{name} sigue pensando.</translation>
</message>
<message>
<source>Hide your screen when you are done.</source>
<translation>Oculta tus fichas al terminar.</translation>
</message>
<message>
<source>Waiting for {names}…</source>
<translation>Esperando a {names}…</translation>
</message>
<message>
<source>Who else wants to guess now, with {names}?</source>
<translation>¿Quién más quiere adivinar ahora, con {names}?</translation>
</message>
<message>
<source>Is the guess right?</source>
<translation>¿Será ese el código?</translation>
</message>
<message>
<source>Guess now, or let {name} play.</source>
<translation>Adivina ahora o deja jugar a {name}.</translation>
</message>
<message>
<source>Ask and guess as often as you like. The result stays as it is.</source>
<translation>Pregunta y adivina cuanto quieras. El resultado no cambia.</translation>
</message>
<message>
<source>{names} can still work out the code, just for fun.</source>
<translation>{names} puede seguir pensando, por diversión.</translation>
</message>
<message>
<source>{names} can each still work out the code, just for fun.</source>
<translation>{names} pueden seguir pensando, por diversión.</translation>
</message>
<message>
<source>{name}, copy your tiles onto paper.</source>
<translation>{name}, copia tus fichas en papel.</translation>
</message>
<message>
<source>{name}, get it right to share the win.</source>
<translation>{name}, acierta para compartir la victoria.</translation>
</message>
<message>
<source>{name}, make your guess.</source>
<translation>{name}, te toca adivinar.</translation>
</message>
<message>
<source>{name}, pick a card.</source>
<translation>{name}, elige una carta.</translation>
</message>
<message>
<source>Get it right to share the win.</source>
<translation>Acierta para compartir la victoria.</translation>
</message>
<message>
<source>No cards are left, so make your guess.</source>
<translation>No quedan cartas: te toca adivinar.</translation>
</message>
<message>
<source>Make your guess.</source>
<translation>Te toca adivinar.</translation>
</message>
<message>
<source>Your turn: ask a card, or guess.</source>
<translation>Te toca: elige una carta o adivina.</translation>
</message>
<message>
<source>Press tiles to build your guess.</source>
<translation>Pulsa fichas para formar el código.</translation>
</message>
<message>
<source>Is this the code?</source>
<translation>¿Es este el código?</translation>
</message>
<message>
<source>Are you sure? A wrong guess costs your turn.</source>
<translation>¿Lo confirmas? Si fallas, pierdes el turno.</translation>
</message>
<message>
<source>Are you sure? You cannot guess again.</source>
<translation>¿Lo confirmas? No tendrás otro intento.</translation>
</message>
<message>
<source>{name} asked: {question}</source>
<translation>{name} preguntó: {question}</translation>
</message>
<message>
<source>{name} passed.</source>
<translation>{name} pasó.</translation>
</message>
<message>
<source>{name} guessed right!</source>
<translation>¡{name} acertó!</translation>
</message>
<message>
<source>{name} guessed wrong.</source>
<translation>{name} falló.</translation>
</message>
<message>
<source>Solved afterwards</source>
<translation>Resuelto después</translation>
</message>
<message>
<source>Rank {n}</source>
<translation>Puesto {n}</translation>
</message>
<message>
<source>No guess</source>
<translation>Sin intento</translation>
</message>
<message>
<source>{n} code is left.</source>
<translation>Queda {n} código.</translation>
</message>
<message>
<source>{n} codes are left.</source>
<translation>Quedan {n} códigos.</translation>
</message>
<message>
<source>{name} kept going, and broke the code!</source>
<translation>¡{name} no se rindió y ha descifrado el código!</translation>
</message>
<message>
<source>{name} broke the code after {n} question.</source>
<translation>{name} descifró el código tras {n} pregunta.</translation>
</message>
<message>
<source>{name} broke the code after {n} questions.</source>
<translation>{name} descifró el código tras {n} preguntas.</translation>
</message>
<message>
<source>{name} asked {n} question.</source>
<translation>{name} hizo {n} pregunta.</translation>
</message>
<message>
<source>{name} asked {n} questions.</source>
<translation>{name} hizo {n} preguntas.</translation>
</message>
<message>
<source>{name} dared to guess.</source>
<translation>{name} se atrevió a adivinar.</translation>
</message>
<message>
<source>{name} stayed to the very end.</source>
<translation>{name} jugó hasta el final.</translation>
</message>
<message>
<source>It is not your turn.</source>
<translation>No es tu turno.</translation>
</message>
<message>
<source>That cannot be done now.</source>
<translation>Eso no se puede hacer ahora.</translation>
</message>
<message>
<source>Type your guess first.</source>
<translation>Primero escribe tu respuesta.</translation>
</message>
<message>
<source>This drawing has no room for more lines.</source>
<translation>En este dibujo no caben más líneas.</translation>
</message>
<message>
<source>The drawings of this game are damaged.</source>
<translation>Los dibujos de esta partida están dañados.</translation>
</message>
<message>
<source>Draw something first.</source>
<translation>Primero dibuja algo.</translation>
</message>
<message>
<source>One more, {name}! Press the picture that you want to draw</source>
<translation>¡Uno más, {name}! Pulsa la imagen que quieras dibujar</translation>
</message>
<message>
<source>{name}, press the picture that you want to draw</source>
<translation>{name}, pulsa la imagen que quieras dibujar</translation>
</message>
<message>
<source>Some windows would be empty. Can you add a little more?</source>
<translation>Algunas ventanas quedarían vacías. ¿Añades algo más?</translation>
</message>
<message>
<source>{name}, draw it big! Then press the tick</source>
<translation>¡{name}, dibújalo grande! Luego pulsa la marca verde</translation>
</message>
<message>
<source>All the drawings are ready!</source>
<translation>¡Todos los dibujos están listos!</translation>
</message>
<message>
<source>Still drawing: {names}</source>
<translation>Aún dibujando: {names}</translation>
</message>
<message>
<source>The sooner you find the picture, the more crystals you get.</source>
<translation>Cuanto antes encuentres la imagen, más cristales ganas.</translation>
</message>
<message>
<source>Next time, try a picture. You never lose your crystals.</source>
<translation>La próxima vez, prueba con una imagen. Nunca pierdes tus cristales.</translation>
</message>
<message>
<source>You keep your crystals. Each peek takes one off the heap that you can win.</source>
<translation>Conservas tus cristales. Con cada vistazo hay uno menos que ganar.</translation>
</message>
<message>
<source>The dice say which windows you may open.</source>
<translation>Los dados dicen qué ventanas puedes abrir.</translation>
</message>
<message>
<source>Press a token that looks like a die, and peek at the picture.</source>
<translation>Pulsa una ficha que sea igual que un dado y mira la imagen.</translation>
</message>
<message>
<source>You can see a bit of it! Open one more, or press the picture that you see.</source>
<translation>¡Ya se ve un poco! Abre otra o pulsa la imagen que reconozcas.</translation>
</message>
<message>
<source>Press the small picture that is hiding. Not sure? The blue button lets you go on.</source>
<translation>Pulsa la imagen pequeña que está escondida. ¿Dudas? Con el botón azul sigues jugando.</translation>
</message>
<message>
<source>Under it hides another picture. The sooner you name it, the more you win.</source>
<translation>Debajo se esconde otra imagen. Cuanto antes digas qué es, más ganas.</translation>
</message>
<message>
<source>Know it in another's turn? Press your animal. It costs 2 crystals.</source>
<translation>¿Lo sabes y no es tu turno? Pulsa tu animal. Cuesta 2 cristales.</translation>
</message>
<message>
<source>Press a glowing number. Its window opens, and shows a bit of the picture.</source>
<translation>Pulsa un número que brille. Su ventana se abre y muestra un poco de la imagen.</translation>
</message>
<message>
<source>No idea yet? Pass: it earns a crystal for each window that you opened.</source>
<translation>¿Ni idea? Pasa: ganas un cristal por cada ventana que abriste.</translation>
</message>
<message>
<source>A guess ends the round. Guess once you know it, and pass until then.</source>
<translation>Adivinar termina la ronda. Adivina cuando lo sepas y, mientras tanto, pasa.</translation>
</message>
<message>
<source>After your turn, the others may pay you 2 crystals and guess too.</source>
<translation>Tras tu turno, los demás pueden pagarte 2 cristales y adivinar también.</translation>
</message>
<message>
<source>Say what you think it is, so that everybody hears.</source>
<translation>Di qué crees que es, y que todos te oigan.</translation>
</message>
<message>
<source>Guess before the last window is opened. Try another card!</source>
<translation>Adivina antes de que se abra la última ventana. ¡Prueba con otra carta!</translation>
</message>
<message>
<source>That is one round. After the last one, whoever has the most crystals wins.</source>
<translation>Así es una ronda. Tras la última, gana quien tiene más cristales.</translation>
</message>
<message>
<source>Nothing can be taken back now.</source>
<translation>Ahora no se puede deshacer nada.</translation>
</message>
<message>
<source>Every picture has been chosen.</source>
<translation>Ya se han elegido todas las imágenes.</translation>
</message>
<message>
<source>In the easy game, nobody may cut in on a guess.</source>
<translation>En el juego fácil, nadie puede entrometerse en una respuesta.</translation>
</message>
<message>
<source>{name}, press the right picture, or open one more window</source>
<translation>{name}, pulsa la imagen correcta o abre otra ventana</translation>
</message>
<message>
<source>Not that one! {prompt}</source>
<translation>¡Esa no es! {prompt}</translation>
</message>
<message>
<source>{name} wants to guess.</source>
<translation>{name} quiere adivinar.</translation>
</message>
<message>
<source>The wait is over for {names}.</source>
<translation>Se acabó la espera para {names}.</translation>
</message>
<message>
<source>{name}, type your guess</source>
<translation>{name}, escribe tu respuesta</translation>
</message>
<message>
<source>The pizza is only the cover. {name}, slide it out!</source>
<translation>La pizza solo tapa. {name}, ¡sácala!</translation>
</message>
<message>
<source>{name}, roll the dice</source>
<translation>{name}, tira los dados</translation>
</message>
<message>
<source>{name}, who guesses first? Press their animal</source>
<translation>{name}, ¿quién adivina primero? Pulsa su animal</translation>
</message>
<message>
<source>{name}, which one is it?</source>
<translation>{name}, ¿cuál es?</translation>
</message>
<message>
<source>{name}, say your guess aloud</source>
<translation>{name}, di tu respuesta en voz alta</translation>
</message>
<message>
<source>{name}, open the last window. It ends the card</source>
<translation>{name}, abre la última ventana. Anula la carta</translation>
</message>
<message>
<source>No {number} is left. {name}, open any window</source>
<translation>No queda ningún {number}. {name}, abre cualquier ventana</translation>
</message>
<message>
<source>{name}, open a {number}</source>
<translation>{name}, abre un {number}</translation>
</message>
<message>
<source>{name}, open a {one} or a {other}</source>
<translation>{name}, abre un {one} o un {other}</translation>
</message>
<message>
<source>{name}, open one more window, or pass</source>
<translation>{name}, abre otra ventana o pasa</translation>
</message>
<message>
<source>{name}, you must still wait to guess. Pass</source>
<translation>{name}, aún no puedes adivinar. Pasa</translation>
</message>
<message>
<source>{name}, last chance to guess! The last window ends the card</source>
<translation>{name}, ¡última oportunidad! La última ventana anula la carta</translation>
</message>
<message>
<source>{name}, which one is it? Press the right picture, or pass</source>
<translation>{name}, ¿cuál es? Pulsa la imagen correcta o pasa</translation>
</message>
<message>
<source>{name}, guess or pass</source>
<translation>{name}, adivina o pasa</translation>
</message>
<message>
<source>{name}, guess, pass, or open a {number}</source>
<translation>{name}, adivina, pasa o abre un {number}</translation>
</message>
<message>
<source>{name}, guess, pass, or open one more window</source>
<translation>{name}, adivina, pasa o abre otra ventana</translation>
</message>
<message>
<source>{name}, say your guess aloud, then lift the lid</source>
<translation>{name}, di tu respuesta y levanta la tapa</translation>
</message>
<message>
<source>Lift the lid, or press your animal to guess too</source>
<translation>Levanta la tapa, o pulsa tu animal para adivinar también</translation>
</message>
<message>
<source>What is it? Lift the lid!</source>
<translation>¿Qué será? ¡Levanta la tapa!</translation>
</message>
<message>
<source>All twelve windows are open, so nobody wins this picture</source>
<translation>Las doce ventanas están abiertas: nadie gana esta imagen</translation>
</message>
<message>
<source>Tick everybody who was right</source>
<translation>Marca a quienes acertaron</translation>
</message>
<message>
<source>{name} wins {n} crystal for the jar!</source>
<translation>¡{name} gana {n} cristal para el tarro!</translation>
</message>
<message>
<source>{name} wins {n} crystals for the jar!</source>
<translation>¡{name} gana {n} cristales para el tarro!</translation>
</message>
<message>
<source>{names} each win {n} crystal!</source>
<translation>¡{names} ganan {n} cristal por cabeza!</translation>
</message>
<message>
<source>{names} each win {n} crystals!</source>
<translation>¡{names} ganan {n} cristales por cabeza!</translation>
</message>
<message>
<source>All the guesses are in</source>
<translation>Ya están todas las respuestas</translation>
</message>
<message>
<source>{name} guessed</source>
<translation>{name} respondió</translation>
</message>
<message>
<source>{name} opened a window</source>
<translation>{name} abrió una ventana</translation>
</message>
<message>
<source>{name} rolled the dice</source>
<translation>{name} tiró los dados</translation>
</message>
<message>
<source>A right guess wins {prize}. A wrong one ends the turn.</source>
<translation>Un acierto gana {prize}. Un fallo termina el turno.</translation>
</message>
<message>
<source>A right guess wins {stake}. A wrong one loses {stake}.</source>
<translation>Si aciertas, ganas {stake}. Si fallas, pierdes {stake}.</translation>
</message>
<message>
<source>It costs 2 crystals, paid to {name}.</source>
<translation>Hay que pagarle 2 cristales a {name}.</translation>
</message>
<message>
<source>To guess out of turn, press your animal first.</source>
<translation>Para adivinar fuera de turno, pulsa primero tu animal.</translation>
</message>
<message>
<source>{name} guesses first</source>
<translation>{name} adivina primero</translation>
</message>
<message>
<source>{name}: lower my hand</source>
<translation>{name}: bajar la mano</translation>
</message>
<message>
<source>{name}: I know it!</source>
<translation>{name}: ¡lo sé!</translation>
</message>
<message>
<source>{name} waits for {n} more window.</source>
<translation>{name} espera {n} ventana más.</translation>
</message>
<message>
<source>{name} waits for {n} more windows.</source>
<translation>{name} espera {n} ventanas más.</translation>
</message>
<message>
<source>In the jar: {crystals}</source>
<translation>En el tarro: {crystals}</translation>
</message>
<message>
<source>Type a name first.</source>
<translation>Escribe primero un nombre.</translation>
</message>
<message>
<source>{month} {year}</source>
<translation>{month} de {year}</translation>
</message>
<message>
<source>Typed</source>
<translation>Por escrito</translation>
</message>
<message>
<source>Among 12 pictures</source>
<translation>Entre 12 imágenes</translation>
</message>
<message>
<source>Among 6 pictures</source>
<translation>Entre 6 imágenes</translation>
</message>
<message>
<source>Average points per picture, in each game</source>
<translation>Media de puntos por imagen, en cada partida</translation>
</message>
<message>
<source>{score} from {n} picture</source>
<translation>{score} con {n} imagen</translation>
</message>
<message>
<source>{score} from {n} pictures</source>
<translation>{score} con {n} imágenes</translation>
</message>
<message>
<source>{name} knew “{card}” after {n} square.</source>
<translation>{name} acertó «{card}» con {n} casilla.</translation>
</message>
<message>
<source>{name} knew “{card}” after {n} squares.</source>
<translation>{name} acertó «{card}» con {n} casillas.</translation>
</message>
<message>
<source>{name} knew a picture after {n} square.</source>
<translation>{name} acertó una imagen con {n} casilla.</translation>
</message>
<message>
<source>{name} knew a picture after {n} squares.</source>
<translation>{name} acertó una imagen con {n} casillas.</translation>
</message>
<message>
<source>{name} explored {n} square.</source>
<translation>{name} exploró {n} casilla.</translation>
</message>
<message>
<source>{name} explored {n} squares.</source>
<translation>{name} exploró {n} casillas.</translation>
</message>
<message>
<source>{n} point</source>
<translation>{n} punto</translation>
</message>
<message>
<source>{n} points</source>
<translation>{n} puntos</translation>
</message>
<message>
<source>{n} probe left</source>
<translation>Queda {n} sonda</translation>
</message>
<message>
<source>{n} probes left</source>
<translation>Quedan {n} sondas</translation>
</message>
<message>
<source>A right guess wins {points} points.</source>
<translation>Si aciertas, ganas {points} puntos.</translation>
</message>
<message>
<source>A wrong guess ends this picture, with no points.</source>
<translation>Si fallas, se acaba esta imagen, sin puntos.</translation>
</message>
<message>
<source>A wrong guess costs a heart and {points} points.</source>
<translation>Un fallo cuesta un corazón y {points} puntos.</translation>
</message>
<message>
<source>A wrong guess costs a heart, but no points.</source>
<translation>Un fallo cuesta un corazón, pero ningún punto.</translation>
</message>
<message>
<source>That is not it, and costs a heart. {name}, you have one heart left</source>
<translation>No es eso, y cuesta un corazón. {name}, te queda uno</translation>
</message>
<message>
<source>That is not it, and costs a heart. {name}, you have {n} hearts left</source>
<translation>No es eso, y cuesta un corazón. {name}, te quedan {n}</translation>
</message>
<message>
<source>{name}, no probes are left. What is it?</source>
<translation>{name}, no quedan sondas. ¿Qué es?</translation>
</message>
<message>
<source>{name}, uncover a square. Each heart is one guess</source>
<translation>{name}, destapa una casilla. Cada corazón es un intento</translation>
</message>
<message>
<source>{name}, press the right picture, or uncover another square</source>
<translation>{name}, pulsa la imagen correcta o destapa otra casilla</translation>
</message>
<message>
<source>{name}, guess, or uncover another square</source>
<translation>{name}, adivina o destapa otra casilla</translation>
</message>
<message>
<source>Right! {name} wins {points} points</source>
<translation>¡Sí! {name} gana {points} puntos</translation>
</message>
<message>
<source>{name} gave up. This is what it was</source>
<translation>{name} se rindió. Era esto</translation>
</message>
<message>
<source>That was the last guess. This is what it was</source>
<translation>No quedan intentos. Era esto</translation>
</message>
<message>
<source>{name} uncovered a square</source>
<translation>{name} destapó una casilla</translation>
</message>
<message>
<source>That is one picture. In a game everybody gets several, and the most points win.</source>
<translation>Así se juega una imagen. En una partida hay varias por persona, y gana quien suma más.</translation>
</message>
<message>
<source>A wrong guess costs a heart. Look again, and try another picture!</source>
<translation>Un fallo cuesta un corazón. ¡Mira otra vez y prueba con otra imagen!</translation>
</message>
<message>
<source>One of the small pictures is hidden here. Press a square to peek.</source>
<translation>Una de las imágenes pequeñas está escondida aquí. Pulsa una casilla para mirar.</translation>
</message>
<message>
<source>That was a probe. Each takes a crystal from the heap, so use few. Try one more!</source>
<translation>Eso ha sido una sonda. Cada una quita un cristal del montón, así que usa pocas. ¡Prueba otra!</translation>
</message>
<message>
<source>When you know it, press the small picture. If you are right, you win the heap.</source>
<translation>Cuando lo sepas, pulsa su imagen pequeña. Si aciertas, ganas el montón.</translation>
</message>
<message>
<source>Better luck next time, {name}!</source>
<translation>¡Más suerte la próxima vez, {name}!</translation>
</message>
<message>
<source>{name} guessed {solved} of {count}!</source>
<translation>¡{name} acertó {solved} de {count}!</translation>
</message>
<message>
<source>{guess}: wrong</source>
<translation>{guess}: fallo</translation>
</message>
<message>
<source>Easy</source>
<translation>Fácil</translation>
</message>
<message>
<source>Hard</source>
<translation>Difícil</translation>
</message>
<message>
<source>Gentle</source>
<translation>Suave</translation>
</message>
<message>
<source>Little one</source>
<translation>Peque</translation>
</message>
<message>
<source>Child</source>
<translation>Niño/a</translation>
</message>
<message>
<source>Grown-up</source>
<translation>Mayor</translation>
</message>
<message>
<source>Every player needs a name.</source>
<translation>Todo el mundo necesita un nombre.</translation>
</message>
<message>
<source>Somebody in the family has that name already.</source>
<translation>Alguien de la familia ya se llama así.</translation>
</message>
<message>
<source>This game has room for {most} players.</source>
<translation>En este juego caben {most} jugadores.</translation>
</message>
<message>
<source>Who is playing? Press your animal.</source>
<translation>¿Quién juega? Pulsa tu animal.</translation>
</message>
<message>
<source>Press another animal, or add a computer.</source>
<translation>Pulsa otro animal o añade un robot.</translation>
</message>
<message>
<source>This game needs {n} players. Press another animal.</source>
<translation>Para este juego hacen falta {n} jugadores. Pulsa otro animal.</translation>
</message>
<message>
<source>Two players have the same name.</source>
<translation>Hay dos nombres iguales.</translation>
</message>
<message>
<source>At least one player must be a person.</source>
<translation>Tiene que jugar al menos una persona.</translation>
</message>
<message>
<source>{name} knew “{card}” after {n} window.</source>
<translation>{name} acertó «{card}» con {n} ventana.</translation>
</message>
<message>
<source>{name} knew “{card}” after {n} windows.</source>
<translation>{name} acertó «{card}» con {n} ventanas.</translation>
</message>
<message>
<source>{name} knew a picture after {n} window.</source>
<translation>{name} acertó una imagen con {n} ventana.</translation>
</message>
<message>
<source>{name} knew a picture after {n} windows.</source>
<translation>{name} acertó una imagen con {n} ventanas.</translation>
</message>
<message>
<source>{name} opened {n} window for everybody.</source>
<translation>{name} abrió {n} ventana para todos.</translation>
</message>
<message>
<source>{name} opened {n} windows for everybody.</source>
<translation>{name} abrió {n} ventanas para todos.</translation>
</message>
<message>
<source>{name} named the most pictures: {n}!</source>
<translation>¡{name} acertó más imágenes que nadie: {n}!</translation>
</message>
<message>
<source>{name} dared to guess {n} times.</source>
<translation>{name} se atrevió a adivinar {n} veces.</translation>
</message>
<message>
<source>Little ones</source>
<translation>Peques</translation>
</message>
<message>
<source>Family</source>
<translation>Familia</translation>
</message>
<message>
<source>Silly</source>
<translation>Disparates</translation>
</message>
<message>
<source>Our own</source>
<translation>Las nuestras</translation>
</message>
<message>
<source>Speech bubble</source>
<translation>Globo de diálogo</translation>
</message>
<message>
<source>Heart</source>
<translation>Corazón</translation>
</message>
<message>
<source>Laughing face</source>
<translation>Cara de risa</translation>
</message>
<message>
<source>House</source>
<translation>Casa</translation>
</message>
<message>
<source>Music</source>
<translation>Música</translation>
</message>
<message>
<source>Books</source>
<translation>Libros</translation>
</message>
<message>
<source>Present</source>
<translation>Regalo</translation>
</message>
<message>
<source>Dog</source>
<translation>Perro</translation>
</message>
<message>
<source>Cat</source>
<translation>Gato</translation>
</message>
<message>
<source>Unicorn</source>
<translation>Unicornio</translation>
</message>
<message>
<source>Dinosaur</source>
<translation>Dinosaurio</translation>
</message>
<message>
<source>Birthday</source>
<translation>Cumpleaños</translation>
</message>
<message>
<source>School</source>
<translation>Escuela</translation>
</message>
<message>
<source>Holidays</source>
<translation>Vacaciones</translation>
</message>
<message>
<source>Rainbow</source>
<translation>Arcoíris</translation>
</message>
<message>
<source>Night</source>
<translation>Noche</translation>
</message>
<message>
<source>Rocket</source>
<translation>Cohete</translation>
</message>
<message>
<source>The file with your questions could not be opened, so it is left as it is.</source>
<translation>No se pudo abrir el archivo de tus preguntas, así que se deja como está.</translation>
</message>
<message>
<source>There is room for {most} questions.</source>
<translation>Caben {most} preguntas como máximo.</translation>
</message>
<message>
<source>Type your question first.</source>
<translation>Primero escribe tu pregunta.</translation>
</message>
<message>
<source>You have that question already.</source>
<translation>Ya tienes esa pregunta.</translation>
</message>
<message>
<source>The round is over</source>
<translation>Fin de la ronda</translation>
</message>
<message>
<source>{name}, pick a card</source>
<translation>{name}, elige una carta</translation>
</message>
<message>
<source>{name}, ask it. Then {other} answers</source>
<translation>{name}, haz la pregunta. Luego responde {other}</translation>
</message>
<message>
<source>{name}, what do you say?</source>
<translation>{name}, ¿tú qué dices?</translation>
</message>
<message>
<source>{name} wins!</source>
<translation>¡Gana {name}!</translation>
</message>
<message>
<source>{names} share the win!</source>
<translation>¡{names} comparten la victoria!</translation>
</message>
<message>
<source>Nobody wins.</source>
<translation>Nadie gana.</translation>
</message>
<message>
<source>{name} says: {guess}.</source>
<translation>{name} dice: {guess}.</translation>
</message>
<message>
<source>{n} crystal</source>
<translation>{n} cristal</translation>
</message>
<message>
<source>{n} crystals</source>
<translation>{n} cristales</translation>
</message>
<message>
<source>Round {round} of {rounds}</source>
<translation>Ronda {round} de {rounds}</translation>
</message>
<message>
<source>The disk is full.</source>
<translation>El disco está lleno.</translation>
</message>
<message>
<source>The folder or file is read-only or locked.</source>
<translation>La carpeta o el archivo es de solo lectura o tiene un bloqueo.</translation>
</message>
<message>
<source>The system says: {why}.</source>
<translation>El sistema dice: {why}.</translation>
</message>
<message>
<source>“{path}” is a file, where a folder is needed.</source>
<translation>«{path}» es un archivo, y ahí hace falta una carpeta.</translation>
</message>
<message>
<source>“{path}” is a link to “{target}”, which is not there. Is its drive connected?</source>
<translation>«{path}» es un enlace a «{target}», que no está. ¿Está conectada su unidad?</translation>
</message>
<message>
<source>The drive {drive} is not connected.</source>
<translation>La unidad {drive} no está conectada.</translation>
</message>
<message>
<source>The file is larger than {limit} MB.</source>
<translation>El archivo ocupa más de {limit} MB.</translation>
</message>
<message>
<source>The file is from a newer version of Macroscope (format {version}). Update the app to open it.</source>
<translation>El archivo es de una versión más nueva de Macroscope (formato {version}). Actualiza la app para abrirlo.</translation>
</message>
<message>
<source>There is no format {version}.</source>
<translation>No existe el formato {version}.</translation>
</message>
<message>
<source>Fox</source>
<translation>Zorro</translation>
</message>
<message>
<source>Panda</source>
<translation>Panda</translation>
</message>
<message>
<source>Frog</source>
<translation>Rana</translation>
</message>
<message>
<source>Rabbit</source>
<translation>Conejo</translation>
</message>
<message>
<source>Lion</source>
<translation>León</translation>
</message>
<message>
<source>Bear</source>
<translation>Oso</translation>
</message>
<message>
<source>Monkey</source>
<translation>Mono</translation>
</message>
<message>
<source>Koala</source>
<translation>Koala</translation>
</message>
<message>
<source>Mouse</source>
<translation>Ratón</translation>
</message>
<message>
<source>“{name}” could not be opened. {why}</source>
<translation>No se pudo abrir «{name}». {why}</translation>
</message>
<message>
<source>It has been set aside as {path}</source>
<translation>Se guardó aparte como {path}</translation>
</message>
<message>
<source>Changes to “{name}” are not being saved. {why}</source>
<translation>Los cambios de «{name}» no se están guardando. {why}</translation>
</message>
<message>
<source>It was not there when the app started.</source>
<translation>No estaba ahí cuando se abrió la app.</translation>
</message>
<message>
<source>Less</source>
<translation>Menos</translation>
</message>
<message>
<source>More</source>
<translation>Más</translation>
</message>
<message>
<source>Less than: {value}</source>
<translation>Menos de: {value}</translation>
</message>
<message>
<source>More than: {value}</source>
<translation>Más de: {value}</translation>
</message>
<message>
<source>It goes no lower.</source>
<translation>No se puede bajar más.</translation>
</message>
<message>
<source>It goes no higher.</source>
<translation>No se puede subir más.</translation>
</message>
<message>
<source>OK</source>
<translation>Aceptar</translation>
</message>
<message>
<source>Your scene</source>
<translation>Tu escena</translation>
</message>
<message>
<source>Arrows move a sticker, + and − size it, Delete takes it off, Space takes the next.</source>
<translation>Las flechas mueven una pegatina, + y − cambian su tamaño, Supr la quita y Espacio toma la siguiente.</translation>
</message>
<message>
<source>You won it as a prize.</source>
<translation>La ganaste como premio.</translation>
</message>
<message>
<source>Named after {n} peek.</source>
<translation>Acertada con {n} vistazo.</translation>
</message>
<message>
<source>Named after {n} peeks.</source>
<translation>Acertada con {n} vistazos.</translation>
</message>
<message>
<source>So it is shiny!</source>
<translation>¡Por eso brilla!</translation>
</message>
<message>
<source>Name it within {n}, and it turns shiny.</source>
<translation>Con {n} o menos, brillará.</translation>
</message>
<message>
<source>Players</source>
<translation>Jugadores</translation>
</message>
<message>
<source>Pages</source>
<translation>Páginas</translation>
</message>
<message>
<source>An empty place</source>
<translation>Un hueco vacío</translation>
</message>
<message>
<source>Stickers</source>
<translation>Pegatinas</translation>
</message>
<message>
<source>Sticker album</source>
<translation>Álbum de pegatinas</translation>
</message>
<message>
<source>Pick a game</source>
<translation>Elige un juego</translation>
</message>
<message>
<source>{name}'s stickers</source>
<translation>Pegatinas de {name}</translation>
</message>
<message>
<source>Build a scene</source>
<translation>Crear una escena</translation>
</message>
<message>
<source>Win a sticker of “{set}”, and its scene opens.</source>
<translation>Gana una pegatina de «{set}» y se abrirá su escena.</translation>
</message>
<message>
<source>“{set}” is full. Build its scene!</source>
<translation>Has completado «{set}». ¡Crea su escena!</translation>
</message>
<message>
<source>Win {n} more sticker, and “{set}” is full.</source>
<translation>Gana {n} pegatina más para completar «{set}».</translation>
</message>
<message>
<source>Win {n} more stickers, and “{set}” is full.</source>
<translation>Gana {n} pegatinas más para completar «{set}».</translation>
</message>
<message>
<source>Name a picture in a game, and its sticker is yours.</source>
<translation>Acierta una imagen en una partida y su pegatina será tuya.</translation>
</message>
<message>
<source>{name}'s scene: {set}</source>
<translation>Escena de {name}: {set}</translation>
</message>
<message>
<source>Larger</source>
<translation>Más grande</translation>
</message>
<message>
<source>Smaller</source>
<translation>Más pequeño</translation>
</message>
<message>
<source>Turn it round</source>
<translation>Dar la vuelta</translation>
</message>
<message>
<source>Take it off</source>
<translation>Despegar</translation>
</message>
<message>
<source>Print…</source>
<translation>Imprimir…</translation>
</message>
<message>
<source>Press a sticker, and move it where you like.</source>
<translation>Pulsa una pegatina y ponla donde quieras.</translation>
</message>
<message>
<source>Press a sticker first.</source>
<translation>Pulsa primero una pegatina.</translation>
</message>
<message>
<source>Who plays with {name}?</source>
<translation>¿Quién juega con {name}?</translation>
</message>
<message>
<source>Just me</source>
<translation>Solo yo</translation>
</message>
<message>
<source>Every day</source>
<translation>Cada día</translation>
</message>
<message>
<source>All at once</source>
<translation>Todos a la vez</translation>
</message>
<message>
<source>Memo sheets</source>
<translation>Hojas de notas</translation>
</message>
<message>
<source>Show the tiles</source>
<translation>Mostrar las fichas</translation>
</message>
<message>
<source>Finish</source>
<translation>Terminar</translation>
</message>
<message>
<source>One moment…</source>
<translation>Un momento…</translation>
</message>
<message>
<source>Open my screen</source>
<translation>Abrir mi biombo</translation>
</message>
<message>
<source>Hide</source>
<translation>Ocultar</translation>
</message>
<message>
<source>Look at the table</source>
<translation>Mirar la mesa</translation>
</message>
<message>
<source>Go on</source>
<translation>Seguir</translation>
</message>
<message>
<source>Nobody else</source>
<translation>Nadie más</translation>
</message>
<message>
<source>{name}'s memo pad</source>
<translation>La libreta de {name}</translation>
</message>
<message>
<source>{name}'s memo pad, as it was then</source>
<translation>La libreta de {name}, tal como estaba</translation>
</message>
<message>
<source>Could not have been sure in this game.</source>
<translation>No llegó a poder saberlo.</translation>
</message>
<message>
<source>Could have known after question {n}.</source>
<translation>Podía saberlo tras la pregunta {n}.</translation>
</message>
<message>
<source>{n} code left</source>
<translation>queda {n} código</translation>
</message>
<message>
<source>{n} codes left</source>
<translation>quedan {n} códigos</translation>
</message>
<message>
<source>Guessed</source>
<translation>Intento</translation>
</message>
<message>
<source>No answers yet.</source>
<translation>Aún no hay respuestas.</translation>
</message>
<message>
<source>{what}: in the guess</source>
<translation>{what}: en tu intento</translation>
</message>
<message>
<source>Your guess is full. Press one of its tiles to take it out.</source>
<translation>Ya no caben más fichas. Pulsa una para quitarla.</translation>
</message>
<message>
<source>Which number?</source>
<translation>¿Qué número?</translation>
</message>
<message>
<source>No help</source>
<translation>Sin ayuda</translation>
</message>
<message>
<source>You work it all out yourself.</source>
<translation>Lo deduces todo por tu cuenta.</translation>
</message>
<message>
<source>Easy marks</source>
<translation>Empujoncito</translation>
</message>
<message>
<source>Marks only what an answer says outright.</source>
<translation>Marca solo lo que una respuesta dice directamente.</translation>
</message>
<message>
<source>Auto notes</source>
<translation>Autonotas</translation>
</message>
<message>
<source>Crosses out what is impossible, and counts the codes left.</source>
<translation>Tacha lo imposible y cuenta los códigos que quedan.</translation>
</message>
<message>
<source>Coach</source>
<translation>Guía</translation>
</message>
<message>
<source>Also suggests a card, and says why.</source>
<translation>Además sugiere una carta y explica por qué.</translation>
</message>
<message>
<source>On screen</source>
<translation>En pantalla</translation>
</message>
<message>
<source>On paper</source>
<translation>En papel</translation>
</message>
<message>
<source>Who starts?</source>
<translation>¿Quién empieza?</translation>
</message>
<message>
<source>Memo pads</source>
<translation>Libretas</translation>
</message>
<message>
<source>Press the button under a name to change their help.</source>
<translation>El botón bajo un nombre cambia su ayuda.</translation>
</message>
<message>
<source>New to this? Start with small puzzles.</source>
<translation>¿Es tu primera vez? Empieza con acertijos pequeños.</translation>
</message>
<message>
<source>There is no help on paper.</source>
<translation>En papel no hay ayuda.</translation>
</message>
<message>
<source>Everybody thinks at once, on printed sheets and without help.</source>
<translation>Todos piensan a la vez, en hojas impresas y sin ayuda.</translation>
</message>
<message>
<source>Your tiles and your memo pad are on your phone.</source>
<translation>Tus fichas y tu libreta están en tu móvil.</translation>
</message>
<message>
<source>Your tiles and your memo pad stay open on the screen.</source>
<translation>Tus fichas y tu libreta quedan a la vista en la pantalla.</translation>
</message>
<message>
<source>You take turns at the screen, while the others look away.</source>
<translation>Cada uno usa la pantalla por turnos, y los demás no miran.</translation>
</message>
<message>
<source>Chance</source>
<translation>Al azar</translation>
</message>
<message>
<source>{name} starts</source>
<translation>Empieza {name}</translation>
</message>
<message>
<source>Copy your tiles onto your memo sheet.</source>
<translation>Copia tus fichas en tu hoja de notas.</translation>
</message>
<message>
<source>Codes left after each question</source>
<translation>Códigos posibles tras cada pregunta</translation>
</message>
<message>
<source>Question</source>
<translation>Pregunta</translation>
</message>
<message>
<source>Break the Code</source>
<translation>Break the Code</translation>
</message>
<message>
<source>Work out the hidden numbers</source>
<translation>Descubre los números ocultos</translation>
</message>
<message>
<source>Try this code: {tiles}</source>
<translation>Probar este código: {tiles}</translation>
</message>
<message>
<source>{name} hides five tiles, sorted from low to high. Each number exists once in red and once in blue, but both 5s are green. Press the card with the star.</source>
<translation>{name} esconde cinco fichas, de menor a mayor. Cada número existe una vez en rojo y otra en azul, pero los dos cincos son verdes. Pulsa la carta de la estrella.</translation>
</message>
<message>
<source>Right! Now press the ring at the pad's left, and press the 0 in rows a and b.</source>
<translation>¡Bien! Ahora pulsa el aro, a la izquierda de la libreta, y pulsa el 0 en las filas a y b.</translation>
</message>
<message>
<source>Not quite. The red 0 is at a, left of the blue 0 at b. Undo that mark.</source>
<translation>No del todo. El 0 rojo está en a, a la izquierda del 0 azul en b. Deshaz esa marca.</translation>
</message>
<message>
<source>Right! Red always stands left of blue, so a is the red 0, and b is the blue 0.</source>
<translation>¡Bien! El rojo siempre va a la izquierda del azul, así que a es el 0 rojo y b el 0 azul.</translation>
</message>
<message>
<source>{name} asked about your tiles, and the app answered. Ask the next starred card.</source>
<translation>{name} ha preguntado por tus fichas y la app ha respondido. Elige la siguiente carta con estrella.</translation>
</message>
<message>
<source>Two green 5s, at c and d! With the ring, press the 5 in those rows.</source>
<translation>¡Dos 5 verdes, en c y d! Con el aro, pulsa el 5 en esas filas.</translation>
</message>
<message>
<source>Not quite. The answer was that the 5s are at c and d. Undo that mark.</source>
<translation>No del todo. Según la respuesta, los 5 están en c y d. Deshaz esa marca.</translation>
</message>
<message>
<source>Right! When you play with other people, your tiles and memo pad are behind your screen. The others look away while it is open.</source>
<translation>¡Bien! Cuando juegas con más gente, tus fichas y tu libreta están tras tu biombo. Los demás no miran mientras está abierto.</translation>
</message>
<message>
<source>Only the last tile is missing. The sum will tell you, but you must answer too.</source>
<translation>Solo falta la última ficha. La suma te dirá cuál es, pero tú también respondes.</translation>
</message>
<message>
<source>Work out the last tile from the sum. With the ring, press that number in row e. If you are stuck, press Hint.</source>
<translation>Deduce la última ficha de la suma. Con el aro, pulsa ese número en la fila e. Si te atascas, pulsa «Pista».</translation>
</message>
<message>
<source>Not quite. 0 + 0 + 5 + 5 and the last tile must make 18. Undo that mark.</source>
<translation>No del todo. 0 + 0 + 5 + 5 y la última ficha deben sumar 18. Deshaz esa marca.</translation>
</message>
<message>
<source>Right! Your pad shows the whole code. You can guess on your next turn.</source>
<translation>¡Bien! Tu libreta muestra todo el código. Podrás adivinar en tu próximo turno.</translation>
</message>
<message>
<source>Two 0s, at a and b! So no other tile is a 0. Press the 0 in rows c, d and e, to cross it out.</source>
<translation>¡Dos 0, en a y b! Así que ninguna otra ficha es un 0. Pulsa el 0 en las filas c, d y e para tacharlo.</translation>
</message>
<message>
<source>That is the whole game. With three or four, you all guess the tiles in the centre.</source>
<translation>Y así se juega. Entre tres o cuatro, se adivinan las fichas del centro.</translation>
</message>
<message>
<source>You went first, so {name} gets one guess in reply.</source>
<translation>Empezaste tú, así que {name} tiene un intento de réplica.</translation>
</message>
<message>
<source>That was not the code. A wrong guess only costs your turn.</source>
<translation>Ese no era el código. Fallar solo te cuesta el turno.</translation>
</message>
<message>
<source>Now {name} asks about your tiles. The app answers for you.</source>
<translation>Ahora {name} pregunta por tus fichas. La app responde por ti.</translation>
</message>
<message>
<source>Your guess starts from your memo pad. Press a tile to put it in or take it out.</source>
<translation>Tu intento parte de tu libreta. Pulsa una ficha para ponerla o quitarla.</translation>
</message>
<message>
<source>Only one code fits all the answers. Press Guess!</source>
<translation>Solo un código encaja con todas las respuestas. ¡Pulsa «Adivinar»!</translation>
</message>
<message>
<source>Open your screen, to mark this on your memo pad.</source>
<translation>Abre tu biombo para marcarlo en tu libreta.</translation>
</message>
<message>
<source>The answers do not say that. Undo that mark.</source>
<translation>Las respuestas no dicen eso. Deshaz esa marca.</translation>
</message>
<message>
<source>Which tiles are in the code?</source>
<translation>¿Qué fichas tiene el código?</translation>
</message>
<message>
<source>{name}'s tiles were just shown.</source>
<translation>Se acaban de mostrar las fichas de {name}.</translation>
</message>
<message>
<source>{rank}. {question} Codes left after it: {counts}.</source>
<translation>{rank}. {question} Códigos que quedan después: {counts}.</translation>
</message>
<message>
<source>The cards on offer, the best first</source>
<translation>Las cartas a elegir, primero la mejor</translation>
</message>
<message>
<source>Tells, on average</source>
<translation>Aporta de media</translation>
</message>
<message>
<source>Gives away</source>
<translation>Revela</translation>
</message>
<message>
<source>Codes left after it</source>
<translation>Códigos después</translation>
</message>
<message>
<source>Cross out</source>
<translation>Tachar</translation>
</message>
<message>
<source>There is nothing to undo.</source>
<translation>No hay nada que deshacer.</translation>
</message>
<message>
<source>There is nothing to redo.</source>
<translation>No hay nada que rehacer.</translation>
</message>
<message>
<source>The code</source>
<translation>El código</translation>
</message>
<message>
<source>Circle a tile here to give it to {name}.</source>
<translation>Rodea aquí una ficha para dársela a {name}.</translation>
</message>
<message>
<source>Space crosses out. Type a number, R or B to circle it.</source>
<translation>Espacio tacha. Escribe un número, R o A para rodearlo.</translation>
</message>
<message>
<source>Space or Shift+arrow crosses out. Enter circles.</source>
<translation>Espacio o Mayús+flecha tacha. Intro rodea.</translation>
</message>
<message>
<source>Press a number or a colour to circle it.</source>
<translation>Pulsa un número o un color para rodearlo.</translation>
</message>
<message>
<source>Press or drag to cross out. To circle, take the ring, or hold.</source>
<translation>Pulsa o arrastra para tachar. Para rodear, usa el aro o mantén pulsado.</translation>
</message>
<message>
<source>The notes can hold {n} characters.</source>
<translation>En las notas caben {n} caracteres.</translation>
</message>
<message>
<source>{day}. Solved: {levels}</source>
<translation>{day}. Resuelto: {levels}</translation>
</message>
<message>
<source>That day's puzzles are still a secret.</source>
<translation>Los acertijos de ese día aún son secretos.</translation>
</message>
<message>
<source>The month before</source>
<translation>El mes anterior</translation>
</message>
<message>
<source>The month after</source>
<translation>El mes siguiente</translation>
</message>
<message>
<source>{name} broke the code!</source>
<translation>¡{name} ha descifrado el código!</translation>
</message>
<message>
<source>{name} has solved this puzzle already.</source>
<translation>{name} ya ha resuelto este acertijo.</translation>
</message>
<message>
<source>Next puzzle</source>
<translation>Otro acertijo</translation>
</message>
<message>
<source>Play again</source>
<translation>Jugar otra vez</translation>
</message>
<message>
<source>First steps</source>
<translation>Primeros pasos</translation>
</message>
<message>
<source>Step {n} of {all}</source>
<translation>Paso {n} de {all}</translation>
</message>
<message>
<source>Step {n} comes first.</source>
<translation>Antes va el paso {n}.</translation>
</message>
<message>
<source>{name}, follow the path and win stickers!</source>
<translation>¡{name}, sigue el camino y gana pegatinas!</translation>
</message>
<message>
<source>{name}, you are ready for a real puzzle!</source>
<translation>¡{name}, ya puedes con un acertijo de verdad!</translation>
</message>
<message>
<source>A real puzzle</source>
<translation>Un acertijo de verdad</translation>
</message>
<message>
<source>Show me</source>
<translation>Enséñame</translation>
</message>
<message>
<source>{name}, fill every gap</source>
<translation>{name}, llena cada hueco</translation>
</message>
<message>
<source>So cross out what the hand shows.</source>
<translation>Así que tacha lo que señala la mano.</translation>
</message>
<message>
<source>Well done, {name}!</source>
<translation>¡Muy bien, {name}!</translation>
</message>
<message>
<source>Well done, {name}! This sticker is in your album.</source>
<translation>¡Muy bien, {name}! Esta pegatina está en tu álbum.</translation>
</message>
<message>
<source>Next</source>
<translation>Siguiente</translation>
</message>
<message>
<source>Continue</source>
<translation>Continuar</translation>
</message>
<message>
<source>Today's pictures and puzzles</source>
<translation>Imágenes y acertijos de hoy</translation>
</message>
<message>
<source>Change this player</source>
<translation>Cambiar a este jugador</translation>
</message>
<message>
<source>Finish puzzle {n}</source>
<translation>Terminar el n.º {n}</translation>
</message>
<message>
<source>One more</source>
<translation>Uno más</translation>
</message>
<message>
<source>Code puzzles</source>
<translation>Acertijos</translation>
</message>
<message>
<source>Read the clues. Cross out what a tile cannot be, and circle what it must be.</source>
<translation>Lee los datos. Tacha lo que una ficha no puede ser y rodea lo que tiene que ser.</translation>
</message>
<message>
<source>Solutions</source>
<translation>Soluciones</translation>
</message>
<message>
<source>New player</source>
<translation>Nuevo jugador</translation>
</message>
<message>
<source>{name}, find the five hidden tiles</source>
<translation>{name}, descubre las cinco fichas ocultas</translation>
</message>
<message>
<source>Not quite. Your guess does not fit this clue: {clue}</source>
<translation>Casi. Tu código no encaja con este dato: {clue}</translation>
</message>
<message>
<source>Type each tile: its number, then R or B. Enter guesses.</source>
<translation>Escribe cada ficha: su número y luego R o A. Con Intro adivinas.</translation>
</message>
<message>
<source>Your pad shows the whole code. Press the yellow button!</source>
<translation>Tu libreta muestra todo el código. ¡Pulsa el botón amarillo!</translation>
</message>
<message>
<source>Cross out what a tile cannot be. Take the ring for what it must be.</source>
<translation>Tacha lo que una ficha no puede ser. Toma el aro para lo que tiene que ser.</translation>
</message>
<message>
<source>You have solved this puzzle, so your stars stay.</source>
<translation>Ya resolviste este acertijo: tus estrellas se quedan.</translation>
</message>
<message>
<source>In your first puzzles, hints cost no star.</source>
<translation>En tus primeros acertijos, las pistas no cuestan estrellas.</translation>
</message>
<message>
<source>You cannot lose the last star.</source>
<translation>No puedes perder la última estrella.</translation>
</message>
<message>
<source>A hint, a wrong guess or a check that finds a mistake costs a star.</source>
<translation>Una pista, un fallo o un error al comprobar cuesta una estrella.</translation>
</message>
<message>
<source>Five tiles are hidden, at a to e. Exactly one code fits all the clues.</source>
<translation>Hay cinco fichas ocultas, de la a a la e. Solo un código cumple todos los datos.</translation>
</message>
<message>
<source>Pictures</source>
<translation>Imágenes</translation>
</message>
<message>
<source>Puzzle {n} · {level}</source>
<translation>Acertijo {n} · {level}</translation>
</message>
<message>
<source>Today's puzzle · {level}</source>
<translation>Acertijo de hoy · {level}</translation>
</message>
<message>
<source>{n} star</source>
<translation>{n} estrella</translation>
</message>
<message>
<source>{n} stars</source>
<translation>{n} estrellas</translation>
</message>
<message>
<source>{n} day in a row</source>
<translation>{n} día seguido</translation>
</message>
<message>
<source>{n} days in a row</source>
<translation>{n} días seguidos</translation>
</message>
<message>
<source>{name}'s screen</source>
<translation>Biombo de {name}</translation>
</message>
<message>
<source>Opened {n} time since this player's last move</source>
<translation>Abierto {n} vez desde su última jugada</translation>
</message>
<message>
<source>Opened {n} times since this player's last move</source>
<translation>Abierto {n} veces desde su última jugada</translation>
</message>
<message>
<source>Hold to peek, press to open</source>
<translation>Mantén para mirar, pulsa para abrir</translation>
</message>
<message>
<source>Look away!</source>
<translation>¡No mirar!</translation>
</message>
<message>
<source>The aim</source>
<translation>El objetivo</translation>
</message>
<message>
<source>A row of number tiles is hidden: that is the code. Be the first to work it out.</source>
<translation>Hay una fila oculta de fichas con números: es el código. Descúbrelo antes que nadie.</translation>
</message>
<message>
<source>The game is for 2 to 4 players. Choose who starts, or leave it to chance.</source>
<translation>Juegan de 2 a 4 personas. Se elige quién empieza, o se deja al azar.</translation>
</message>
<message>
<source>Play goes clockwise.</source>
<translation>Se juega en el sentido del reloj.</translation>
</message>
<message>
<source>The tiles</source>
<translation>Las fichas</translation>
</message>
<message>
<source>Which code?</source>
<translation>¿Qué código?</translation>
</message>
<message>
<source>Two players have 5 tiles each, and guess each other's. The other 10 stay unseen.</source>
<translation>Entre dos, cada cual tiene 5 fichas y adivina las de su rival. Las otras 10 no se ven.</translation>
</message>
<message>
<source>Three players have 5 tiles each, and guess the 5 in the centre.</source>
<translation>Entre tres, cada cual tiene 5 fichas y se adivinan las 5 del centro.</translation>
</message>
<message>
<source>Four players have 4 tiles each, and guess the 4 in the centre. The two cards about the middle are left out.</source>
<translation>Entre cuatro, cada cual tiene 4 fichas y se adivinan las 4 del centro. Se quitan las dos cartas sobre las fichas del medio.</translation>
</message>
<message>
<source>Asking</source>
<translation>Preguntar</translation>
</message>
<message>
<source>Six of the 21 question cards lie face up. On your turn, pick one to ask.</source>
<translation>De las 21 cartas de pregunta, seis están boca arriba. En tu turno, elige una.</translation>
</message>
<message>
<source>The others answer about their own racks. With four players, you always answer too.</source>
<translation>Los demás responden sobre su propia fila. Entre cuatro, tú también respondes siempre.</translation>
</message>
<message>
<source>The app works out the answers, and everybody sees them.</source>
<translation>La app calcula las respuestas y todo el mundo las ve.</translation>
</message>
<message>
<source>That card leaves the game, and the next from the pile takes its place.</source>
<translation>Esa carta sale del juego y la siguiente del mazo ocupa su lugar.</translation>
</message>
<message>
<source>Cards that ask where</source>
<translation>Cartas de «¿dónde?»</translation>
</message>
<message>
<source>The answer is every place where that number stands. It may be none.</source>
<translation>La respuesta son todas las posiciones donde está ese número. Puede no haber ninguna.</translation>
</message>
<message>
<source>If a card names two numbers, you pick one of them before you hear the answer.</source>
<translation>Si una carta nombra dos números, eliges uno antes de oír la respuesta.</translation>
</message>
<message>
<source>Cards that count</source>
<translation>Cartas de contar</translation>
</message>
<message>
<source>The answer says how many there are, but not where.</source>
<translation>La respuesta dice cuántas hay, pero no dónde.</translation>
</message>
<message>
<source>0 is an even number.</source>
<translation>El 0 es un número par.</translation>
</message>
<message>
<source>The two green 5s count as a number that appears twice.</source>
<translation>Los dos cincos verdes cuentan como un número repetido.</translation>
</message>
<message>
<source>Cards that add up</source>
<translation>Cartas de sumar</translation>
</message>
<message>
<source>The answer is the sum of the numbers on those tiles.</source>
<translation>La respuesta es la suma de los números de esas fichas.</translation>
</message>
<message>
<source>If there is no tile of that colour, the sum is 0.</source>
<translation>Si no hay fichas de ese color, la suma es 0.</translation>
</message>
<message>
<source>A 5 is green, so it counts for neither red nor blue.</source>
<translation>El 5 es verde, así que no cuenta ni como rojo ni como azul.</translation>
</message>
<message>
<source>Cards about neighbours</source>
<translation>Cartas de vecinas</translation>
</message>
<message>
<source>The answer names groups of two or more neighbours, each as long as it can be.</source>
<translation>La respuesta nombra grupos de dos o más fichas vecinas, lo más largos posible.</translation>
</message>
<message>
<source>Here a, b and c go up by 1. Equal numbers do not go up.</source>
<translation>Aquí a, b y c suben de 1 en 1. Los números iguales no suben.</translation>
</message>
<message>
<source>Green counts as a colour, so d and e share one.</source>
<translation>El verde cuenta como color, así que d y e son del mismo color.</translation>
</message>
<message>
<source>Cards that all answer</source>
<translation>Cartas para todos</translation>
</message>
<message>
<source>These three cards have a blue edge. If you ask one, you answer it as well.</source>
<translation>Estas tres cartas tienen el borde azul. Si eliges una, tú también la respondes.</translation>
</message>
<message>
<source>So think about what it gives away.</source>
<translation>Así que piensa en lo que vas a revelar.</translation>
</message>
<message>
<source>Guessing</source>
<translation>Adivinar</translation>
</message>
<message>
<source>Name every tile, with its colour. You learn only whether all of them are right.</source>
<translation>Nombra cada ficha con su color. Solo sabrás si acertaste todas o no.</translation>
</message>
<message>
<source>A guess cannot be taken back, so the app asks whether you are sure.</source>
<translation>Un intento no se puede deshacer, por eso la app te pide confirmarlo.</translation>
</message>
<message>
<source>The order does not matter. An impossible guess is refused, at no cost.</source>
<translation>El orden da igual. Un intento imposible se rechaza y no cuesta nada.</translation>
</message>
<message>
<source>Guessing the centre</source>
<translation>Adivinar el centro</translation>
</message>
<message>
<source>It is secret. The others learn only whether it was right.</source>
<translation>Es secreto. Los demás solo sabrán si acertaste.</translation>
</message>
<message>
<source>If it is right, you have declared victory. If it is wrong, you are out.</source>
<translation>Si aciertas, cantas victoria. Si fallas, quedas fuera.</translation>
</message>
<message>
<source>Either way you ask no more, and may look at the centre. Your rack still answers.</source>
<translation>En ambos casos ya no preguntas y puedes mirar el centro. Tu fila sigue respondiendo.</translation>
</message>
<message>
<source>Guessing together</source>
<translation>Adivinar a la vez</translation>
</message>
<message>
<source>Nobody races for the mouse. When one player calls, the app asks who else wants to guess now. They guess in turn, starting with whoever asked the last card.</source>
<translation>No hay que pelear por el ratón. Cuando alguien avisa, la app pregunta quién más quiere adivinar. Se adivina por turnos, empezando por quien hizo la última pregunta.</translation>
</message>
<message>
<source>Winners rank in the order in which they declared victory. Those who did so after the same answer share a rank.</source>
<translation>Los puestos siguen el orden en que se cantó victoria. Quienes la cantan tras la misma respuesta comparten puesto.</translation>
</message>
<message>
<source>The end</source>
<translation>El final</translation>
</message>
<message>
<source>With two players: if the one who went first guesses right, the other has one guess in reply. If that is right too, both win. Otherwise the first player wins.</source>
<translation>Entre dos: si acierta quien empezó, su rival tiene un intento de réplica. Si también acierta, ganan los dos. Si no, gana quien empezó.</translation>
</message>
<message>
<source>If the one who went second guesses right, they win at once.</source>
<translation>Si acierta quien no empezó, gana al instante.</translation>
</message>
<message>
<source>With three or four, the game ends when all but one have declared victory, or when everybody has guessed.</source>
<translation>Entre tres o cuatro, la partida acaba cuando solo falta una persona por cantar victoria, o cuando nadie tiene ya su intento.</translation>
</message>
<message>
<source>No cards left</source>
<translation>Sin cartas</translation>
</message>
<message>
<source>Two players have one more turn each, to guess. The second player still gets their reply, even after that turn. If nobody is right, nobody wins.</source>
<translation>Entre dos, cada cual tiene un turno más para adivinar. Quien no empezó conserva su réplica, incluso después de ese turno. Si nadie acierta, nadie gana.</translation>
</message>
<message>
<source>With three or four, those still in play now guess, in any order.</source>
<translation>Entre tres o cuatro, adivinan quienes siguen en juego, en cualquier orden.</translation>
</message>
<message>
<source>If only a guess is left, you may pass. That counts as a wrong guess.</source>
<translation>Si solo te queda adivinar, puedes pasar. Cuenta como un fallo.</translation>
</message>
<message>
<source>Your screen</source>
<translation>Tu biombo</translation>
</message>
<message>
<source>Your rack stands behind your screen, where only you may look.</source>
<translation>Tu fila está detrás de tu biombo, donde solo tú puedes mirar.</translation>
</message>
<message>
<source>Your memo pad is there too. Cross out what the code cannot be.</source>
<translation>Ahí está también tu libreta. Tacha lo que no puede estar en el código.</translation>
</message>
<message>
<source>The others look away while you are behind it. Hide it again before they look back.</source>
<translation>Mientras estás tras tu biombo, los demás no miran. Oculta tus fichas antes de que vuelvan a mirar.</translation>
</message>
<message>
<source>The memo pad</source>
<translation>La libreta</translation>
</message>
<message>
<source>A circle crosses out its rivals, and Undo takes back any mark.</source>
<translation>Un círculo tacha todo lo que lo contradice, y «Deshacer» quita cualquier marca.</translation>
</message>
<message>
<source>You can also type a tile, on the pad or into a guess: its number, and then R or B.</source>
<translation>También puedes escribir una ficha, en la libreta o al adivinar: su número y luego R o A.</translation>
</message>
<message>
<source>A hint gives you the next step and its reason. It knows only what you know.</source>
<translation>Una pista te da el siguiente paso y su motivo. Solo sabe lo que tú sabes.</translation>
</message>
<message>
<source>Before a game, each player chooses how much the app marks for them.</source>
<translation>Antes de jugar, cada uno elige cuánto marca la app en su lugar.</translation>
</message>
<message>
<source>Playing on paper</source>
<translation>Jugar en papel</translation>
</message>
<message>
<source>Print a memo sheet for each player, or take any scrap of paper.</source>
<translation>Imprime una hoja de notas para cada uno, o usa cualquier papel.</translation>
</message>
<message>
<source>Each looks at their tiles once, and copies them. Then everybody thinks at once.</source>
<translation>Cada uno mira sus fichas una vez y las copia. Luego todos piensan a la vez.</translation>
</message>
<message>
<source>The app holds the cards and works out the answers. The rules stay the same.</source>
<translation>La app lleva las cartas y calcula las respuestas. Las reglas no cambian.</translation>
</message>
<message>
<source>Codebreaking advice</source>
<translation>Trucos para descifrar</translation>
</message>
<message>
<source>Start with what is certain. A tile on your own rack is not in the code.</source>
<translation>Empieza por lo seguro. Una ficha de tu propia fila no está en el código.</translation>
</message>
<message>
<source>Split the code into parts, and solve one at a time.</source>
<translation>Divide el código en partes y resuélvelas una por una.</translation>
</message>
<message>
<source>Look for patterns. Two answers together often say more than each alone.</source>
<translation>Busca patrones. Dos respuestas juntas suelen decir más que por separado.</translation>
</message>
<message>
<source>Write everything down.</source>
<translation>Anótalo todo.</translation>
</message>
<message>
<source>Keep going! One more answer may be all that you need.</source>
<translation>¡No te rindas! Quizá solo te falte una respuesta.</translation>
</message>
<message>
<source>You never need luck. If you are stuck, a hint shows the next step and its reason.</source>
<translation>Nunca hace falta suerte. Si te atascas, una pista te muestra el siguiente paso y su porqué.</translation>
</message>
<message>
<source>Stars and the streak</source>
<translation>Las estrellas y la racha</translation>
</message>
<message>
<source>Every day brings a new puzzle of each level. The calendar keeps the earlier ones.</source>
<translation>Cada día trae un acertijo nuevo de cada nivel. El calendario guarda los anteriores.</translation>
</message>
<message>
<source>A puzzle is worth three stars. A hint or a wrong guess costs one, but never the last.</source>
<translation>Un acertijo vale tres estrellas. Una pista o un fallo cuesta una, pero nunca la última.</translation>
</message>
<message>
<source>A check that finds a wrong mark counts as a hint.</source>
<translation>Una comprobación que encuentra un error cuenta como pista.</translation>
</message>
<message>
<source>Solve one of the day's puzzles on that very day, and your streak grows.</source>
<translation>Resuelve un acertijo del día ese mismo día y tu racha crecerá.</translation>
</message>
<message>
<source>The tiles are hidden already.</source>
<translation>Las fichas ya están ocultas.</translation>
</message>
<message>
<source>Showing the tiles gives the code away.</source>
<translation>Mostrar las fichas revela el código.</translation>
</message>
<message>
<source>Everybody may look.</source>
<translation>Todos pueden mirar.</translation>
</message>
<message>
<source>Show my tiles</source>
<translation>Ver mis fichas</translation>
</message>
<message>
<source>The centre: guess the tiles that nobody holds.</source>
<translation>El centro: adivina las fichas que no tiene nadie.</translation>
</message>
<message>
<source>{n} card in the pile</source>
<translation>{n} carta en el mazo</translation>
</message>
<message>
<source>{n} cards in the pile</source>
<translation>{n} cartas en el mazo</translation>
</message>
<message>
<source>Photos</source>
<translation>Fotos</translation>
</message>
<message>
<source>That is not a picture. Copy a picture, a folder or an archive first.</source>
<translation>Eso no es una imagen. Copia primero una imagen, una carpeta o un archivo comprimido.</translation>
</message>
<message>
<source>You can also drop pictures, a folder or an archive on the window.</source>
<translation>También puedes arrastrar a la ventana imágenes, una carpeta o un archivo comprimido.</translation>
</message>
<message>
<source>Add pictures</source>
<translation>Añadir imágenes</translation>
</message>
<message>
<source>Choose a folder</source>
<translation>Elegir carpeta</translation>
</message>
<message>
<source>Paste</source>
<translation>Pegar</translation>
</message>
<message>
<source>Draw a card</source>
<translation>Dibujar una carta</translation>
</message>
<message>
<source>The pictures are copied, and your own files stay as they are.</source>
<translation>Las imágenes se copian, y tus archivos quedan como están.</translation>
</message>
<message>
<source>Send photos from a phone</source>
<translation>Enviar fotos desde un móvil</translation>
</message>
<message>
<source>Name</source>
<translation>Nombre</translation>
</message>
<message>
<source>One on each line</source>
<translation>Uno por línea</translation>
</message>
<message>
<source>Also right</source>
<translation>También vale</translation>
</message>
<message>
<source>What is this?</source>
<translation>¿Qué es esto?</translation>
</message>
<message>
<source>Bin</source>
<translation>Papelera</translation>
</message>
<message>
<source>Press a box to bring it back, or to delete it for good. Each waits here until Macroscope has been used on 30 more days.</source>
<translation>Pulsa una caja para recuperarla o borrarla para siempre. Cada una espera aquí durante 30 días de uso de Macroscope.</translation>
</message>
<message>
<source>Delete for good</source>
<translation>Borrar para siempre</translation>
</message>
<message>
<source>Bring back</source>
<translation>Recuperar</translation>
</message>
<message>
<source>The deck “{name}” is back.</source>
<translation>Se recuperó el mazo «{name}».</translation>
</message>
<message>
<source>{n} card is back.</source>
<translation>{n} carta ha vuelto.</translation>
</message>
<message>
<source>{n} cards are back.</source>
<translation>{n} cartas han vuelto.</translation>
</message>
<message>
<source>Deleted for good.</source>
<translation>Borrado para siempre.</translation>
</message>
<message>
<source>Delete {n} picture for good?</source>
<translation>¿Borrar {n} imagen para siempre?</translation>
</message>
<message>
<source>Delete {n} pictures for good?</source>
<translation>¿Borrar {n} imágenes para siempre?</translation>
</message>
<message>
<source>What you deleted from “{name}” goes from saved games and albums too, unless another deck has it. Only a backup that was made earlier can bring it back.</source>
<translation>Lo que borraste de «{name}» desaparece también de las partidas guardadas y de los álbumes, salvo que otro mazo lo tenga. Solo una copia de seguridad anterior puede recuperarlo.</translation>
</message>
<message>
<source>delete</source>
<translation>borrar</translation>
</message>
<message>
<source>For grown-ups: type “{word}” to go on.</source>
<translation>Para adultos: escribe «{word}» para continuar.</translation>
</message>
<message>
<source>The whole deck, {pictures}</source>
<translation>Todo el mazo, {pictures}</translation>
</message>
<message>
<source>{n} deleted card</source>
<translation>{n} carta borrada</translation>
</message>
<message>
<source>{n} deleted cards</source>
<translation>{n} cartas borradas</translation>
</message>
<message>
<source>A card, face down</source>
<translation>Una carta boca abajo</translation>
</message>
<message>
<source>No name</source>
<translation>Sin nombre</translation>
</message>
<message>
<source>{name}, nearly blank</source>
<translation>{name}, casi en blanco</translation>
</message>
<message>
<source>{name}, chosen</source>
<translation>{name}, en la selección</translation>
</message>
<message>
<source>The part of the picture that the card shows</source>
<translation>La parte de la imagen que se ve en la carta</translation>
</message>
<message>
<source>Drag the square or its corners, or use the arrow keys, + and −.</source>
<translation>Arrastra el cuadro o sus esquinas, o usa las flechas, + y −.</translation>
</message>
<message>
<source>Search</source>
<translation>Buscar</translation>
</message>
<message>
<source>Show pictures</source>
<translation>Ver imágenes</translation>
</message>
<message>
<source>Select</source>
<translation>Elegir</translation>
</message>
<message>
<source>Select all</source>
<translation>Elegir todas</translation>
</message>
<message>
<source>Delete</source>
<translation>Borrar</translation>
</message>
<message>
<source>Check the pictures</source>
<translation>Revisar las imágenes</translation>
</message>
<message>
<source>Rename</source>
<translation>Renombrar</translation>
</message>
<message>
<source>Export</source>
<translation>Exportar</translation>
</message>
<message>
<source>Delete the deck</source>
<translation>Borrar el mazo</translation>
</message>
<message>
<source>No card has that name.</source>
<translation>Ninguna carta tiene ese nombre.</translation>
</message>
<message>
<source>Press the cards that you want to delete.</source>
<translation>Pulsa las cartas que quieras borrar.</translation>
</message>
<message>
<source>This deck has no pictures yet.</source>
<translation>Este mazo aún no tiene imágenes.</translation>
</message>
<message>
<source>{n} card is selected.</source>
<translation>{n} carta elegida.</translation>
</message>
<message>
<source>{n} cards are selected.</source>
<translation>{n} cartas elegidas.</translation>
</message>
<message>
<source>Press a card to turn it over.</source>
<translation>Pulsa una carta para darle la vuelta.</translation>
</message>
<message>
<source>Too little of a marked card shows through the lid's windows. Press it until it opens, then zoom in or move the square.</source>
<translation>De una carta marcada se ve muy poco por las ventanas. Púlsala hasta que se abra y acerca la imagen o mueve el cuadro.</translation>
</message>
<message>
<source>Press a card to turn it over, and again to edit it.</source>
<translation>Pulsa una carta para verla, y otra vez para editarla.</translation>
</message>
<message>
<source>Edit the card</source>
<translation>Editar la carta</translation>
</message>
<message>
<source>The deck was renamed “{name}”.</source>
<translation>El mazo ahora se llama «{name}».</translation>
</message>
<message>
<source>The deck “{name}” was deleted.</source>
<translation>Se borró el mazo «{name}».</translation>
</message>
<message>
<source>Its stickers leave everybody's albums, unless another deck has the same pictures. The deck waits in the bin. If you bring it back, the stickers return with it.</source>
<translation>Sus pegatinas salen de todos los álbumes, salvo que otro mazo tenga las mismas imágenes. El mazo espera en la papelera. Si lo recuperas, las pegatinas vuelven con él.</translation>
</message>
<message>
<source>Delete “{name}”?</source>
<translation>¿Borrar «{name}»?</translation>
</message>
<message>
<source>Zoom out</source>
<translation>Alejar</translation>
</message>
<message>
<source>Zoom in</source>
<translation>Acercar</translation>
</message>
<message>
<source>Turn left</source>
<translation>Girar a la izquierda</translation>
</message>
<message>
<source>Turn right</source>
<translation>Girar a la derecha</translation>
</message>
<message>
<source>Automatic</source>
<translation>Automático</translation>
</message>
<message>
<source>Previous</source>
<translation>Anterior</translation>
</message>
<message>
<source>{done} of {total}</source>
<translation>{done} de {total}</translation>
</message>
<message>
<source>This is the first picture.</source>
<translation>Esta es la primera imagen.</translation>
</message>
<message>
<source>Nearly blank: too little shows in the windows. Zoom in or move the square.</source>
<translation>Casi en blanco: se ve muy poco por las ventanas. Acerca la imagen o mueve el cuadro.</translation>
</message>
<message>
<source>Type a name and press Enter. Drag the square or its corners to crop.</source>
<translation>Escribe un nombre y pulsa Intro. Para encuadrar, arrastra el cuadro o sus esquinas.</translation>
</message>
<message>
<source>Decks</source>
<translation>Mazos</translation>
</message>
<message>
<source>The file is being written…</source>
<translation>Guardando el archivo…</translation>
</message>
<message>
<source>“{name}” is ready. On another computer, drop it on the window.</source>
<translation>El archivo «{name}» está listo. En otro ordenador, arrástralo a la ventana.</translation>
</message>
<message>
<source>{n} card was left out, because its picture is missing or damaged.</source>
<translation>{n} carta quedó fuera porque su imagen falta o está dañada.</translation>
</message>
<message>
<source>{n} cards were left out, because their pictures are missing or damaged.</source>
<translation>{n} cartas quedaron fuera porque sus imágenes faltan o están dañadas.</translation>
</message>
<message>
<source>Pictures, archives and decks</source>
<translation>Imágenes, archivos comprimidos y mazos</translation>
</message>
<message>
<source>All files</source>
<translation>Todos los archivos</translation>
</message>
<message>
<source>Find the subjects</source>
<translation>Buscar los motivos</translation>
</message>
<message>
<source>The photos are cropped to their people and things.</source>
<translation>Las fotos están encuadradas en sus personas y cosas.</translation>
</message>
<message>
<source>Finding the subjects: {done} of {total}. You can play meanwhile.</source>
<translation>Buscando los motivos: {done} de {total}. Ya se puede jugar.</translation>
</message>
<message>
<source>Stop</source>
<translation>Detener</translation>
</message>
<message>
<source>The app can crop these photos to their people and things.</source>
<translation>La app puede encuadrar estas fotos en sus personas y objetos.</translation>
</message>
<message>
<source>Adding pictures</source>
<translation>Añadiendo imágenes</translation>
</message>
<message>
<source>Nothing was added</source>
<translation>No se añadió nada</translation>
</message>
<message>
<source>No pictures were found.</source>
<translation>No se encontró ninguna imagen.</translation>
</message>
<message>
<source>Looking for pictures…</source>
<translation>Buscando imágenes…</translation>
</message>
<message>
<source>{n} picture has no name. Only typed guesses need one.</source>
<translation>{n} imagen no tiene nombre. Solo hace falta para las respuestas escritas.</translation>
</message>
<message>
<source>{n} pictures have no name. Only typed guesses need one.</source>
<translation>{n} imágenes no tienen nombre. Solo hace falta para las respuestas escritas.</translation>
</message>
<message>
<source>{n} file was skipped:</source>
<translation>Se omitió {n} archivo:</translation>
</message>
<message>
<source>{n} files were skipped:</source>
<translation>Se omitieron {n} archivos:</translation>
</message>
<message>
<source>Details</source>
<translation>Detalles</translation>
</message>
<message>
<source>{n} card was deleted.</source>
<translation>Se borró {n} carta.</translation>
</message>
<message>
<source>{n} cards were deleted.</source>
<translation>Se borraron {n} cartas.</translation>
</message>
<message>
<source>The deck's name</source>
<translation>Nombre del mazo</translation>
</message>
<message>
<source>{name}, doubtful</source>
<translation>{name}, por revisar</translation>
</message>
<message>
<source>Keep only this one</source>
<translation>Quedarse solo con esta</translation>
</message>
<message>
<source>The sharpest of {count} nearly equal pictures.</source>
<translation>La más nítida de {count} imágenes casi iguales.</translation>
</message>
<message>
<source>Nearly the same as the sharper picture with the star.</source>
<translation>Casi igual que la imagen de la estrella, que es más nítida.</translation>
</message>
<message>
<source>This picture is blurred. Delete it, or go on to keep it.</source>
<translation>Esta imagen está borrosa. Bórrala, o sigue para conservarla.</translation>
</message>
<message>
<source>No clear subject. Move the square onto one thing, or delete the card.</source>
<translation>No hay un motivo claro. Mueve el cuadro a una sola cosa o borra la carta.</translation>
</message>
<message>
<source>New deck</source>
<translation>Nuevo mazo</translation>
</message>
<message>
<source>To play with your own photos, drop a folder of them on this window.</source>
<translation>Para jugar con tus fotos, arrastra su carpeta a esta ventana.</translation>
</message>
<message>
<source>{n} problem</source>
<translation>{n} problema</translation>
</message>
<message>
<source>{n} problems</source>
<translation>{n} problemas</translation>
</message>
<message>
<source>Make it a card</source>
<translation>Crear la carta</translation>
</message>
<message>
<source>Your drawing is not a card yet. It waits under “Draw a card”.</source>
<translation>Tu dibujo aún no es una carta. Te espera en «Dibujar una carta».</translation>
</message>
<message>
<source>Draw another</source>
<translation>Dibujar otra</translation>
</message>
<message>
<source>Everybody draws a picture in secret.</source>
<translation>Cada cual dibuja una imagen en secreto.</translation>
</message>
<message>
<source>The drawings go under the lid, one after the other.</source>
<translation>Los dibujos van bajo la tapa, uno tras otro.</translation>
</message>
<message>
<source>The artist opens the windows, and everybody else guesses.</source>
<translation>Quien ha dibujado abre las ventanas, y los demás adivinan.</translation>
</message>
<message>
<source>One drawing each</source>
<translation>Un dibujo cada uno</translation>
</message>
<message>
<source>Two drawings each</source>
<translation>Dos dibujos cada uno</translation>
</message>
<message>
<source>You two are a team: fill one jar together, and win stars!</source>
<translation>Sois un equipo: ¡llenad juntos un tarro y ganad estrellas!</translation>
</message>
<message>
<source>Your picture</source>
<translation>Tu imagen</translation>
</message>
<message>
<source>Your drawings are kept. See them!</source>
<translation>Vuestros dibujos están guardados. ¡Miradlos!</translation>
</message>
<message>
<source>The gallery</source>
<translation>La galería</translation>
</message>
<message>
<source>All your drawings are under Decks, in “{name}”.</source>
<translation>Todos vuestros dibujos están en Mazos, en «{name}».</translation>
</message>
<message>
<source>{name} drew: {picture}</source>
<translation>{name} ha dibujado: {picture}</translation>
</message>
<message>
<source>Draw and guess</source>
<translation>Dibuja y adivina</translation>
</message>
<message>
<source>Draw the cards yourselves</source>
<translation>Dibujad las cartas vosotros</translation>
</message>
<message>
<source>Drawing</source>
<translation>Dibujar</translation>
</message>
<message>
<source>You are shown two pictures in secret. Pick one, and draw it. There is no timer.</source>
<translation>Ves dos imágenes en secreto. Elige una y dibújala. No hay reloj.</translation>
</message>
<message>
<source>At the computer you take turns, while the others look away.</source>
<translation>En el ordenador dibujáis por turnos, mientras los demás no miran.</translation>
</message>
<message>
<source>Computers cannot guess drawings, so they do not play this game.</source>
<translation>Los robots no saben adivinar dibujos, así que no juegan a este juego.</translation>
</message>
<message>
<source>The artist's crystals</source>
<translation>Cristales por dibujar</translation>
</message>
<message>
<source>The artist wins as if they had made the earliest right guess.</source>
<translation>Quien ha dibujado gana como si hubiera acertado en primer lugar.</translation>
</message>
<message>
<source>Two players play together, for one jar.</source>
<translation>Dos jugadores juegan juntos, para un solo tarro.</translation>
</message>
<message>
<source>Whoever has the most crystals wins. Your drawings are kept as a deck.</source>
<translation>Gana quien tenga más cristales. Vuestros dibujos se guardan en un mazo.</translation>
</message>
<message>
<source>{name}, press your animal to draw</source>
<translation>{name}, pulsa tu animal para dibujar</translation>
</message>
<message>
<source>Show my pictures</source>
<translation>Mostrar mis imágenes</translation>
</message>
<message>
<source>Only {name} may look now</source>
<translation>Ahora solo puede mirar {name}</translation>
</message>
<message>
<source>{name} has not finished this game yet.</source>
<translation>{name} aún no tiene partidas terminadas de este juego.</translation>
</message>
<message>
<source>Best: {how}</source>
<translation>La mejor: {how}</translation>
</message>
<message>
<source>{n} win</source>
<translation>{n} victoria</translation>
</message>
<message>
<source>{n} wins</source>
<translation>{n} victorias</translation>
</message>
<message>
<source>{n} game was played alone.</source>
<translation>{n} partida fue en solitario.</translation>
</message>
<message>
<source>{n} games were played alone.</source>
<translation>{n} partidas fueron en solitario.</translation>
</message>
<message>
<source>Best scores</source>
<translation>Récords</translation>
</message>
<message>
<source>There is nothing to plot yet.</source>
<translation>Aún no hay nada que mostrar.</translation>
</message>
<message>
<source>Finished games</source>
<translation>Partidas terminadas</translation>
</message>
<message>
<source>{game} with {names}</source>
<translation>{game} con {names}</translation>
</message>
<message>
<source>No game has been finished yet. Every one that you finish is kept here.</source>
<translation>Aún no hay partidas terminadas. Todas las que termines se guardan aquí.</translation>
</message>
<message>
<source>Nobody is here yet. Add a player, or just start a game.</source>
<translation>Aún no hay nadie. Añade a alguien o empieza una partida sin más.</translation>
</message>
<message>
<source>Add a player</source>
<translation>Añadir persona</translation>
</message>
<message>
<source>Join with…</source>
<translation>Unir con…</translation>
</message>
<message>
<source>Change</source>
<translation>Cambiar</translation>
</message>
<message>
<source>Remove</source>
<translation>Quitar</translation>
</message>
<message>
<source>Is {name} in the family twice? Press the other one.</source>
<translation>¿{name} está dos veces en la familia? Pulsa el otro perfil.</translation>
</message>
<message>
<source>Join two players</source>
<translation>Unir dos jugadores</translation>
</message>
<message>
<source>“{other}” and “{name}” become one player, {name}, with the stickers, wins and puzzles of both. “Bring back” separates them again.</source>
<translation>«{other}» y «{name}» pasan a ser una sola persona, {name}, con las pegatinas, las victorias y los acertijos de ambos. «Recuperar» los separa de nuevo.</translation>
</message>
<message>
<source>Join them</source>
<translation>Unirlos</translation>
</message>
<message>
<source>{other} (joined with {name})</source>
<translation>{other} (perfil unido a {name})</translation>
</message>
<message>
<source>Press a player. They come back with their stickers, wins and puzzles.</source>
<translation>Pulsa a una persona. Vuelve con sus pegatinas, sus victorias y sus acertijos.</translation>
</message>
<message>
<source>Remove {name} from the family?</source>
<translation>¿Quitar a {name} de la familia?</translation>
</message>
<message>
<source>Their stickers, wins and puzzles are kept. “Bring back”, under the list of players, returns them.</source>
<translation>Sus pegatinas, victorias y acertijos se conservan. «Recuperar», bajo la lista de jugadores, lo devuelve todo.</translation>
</message>
<message>
<source>{n} puzzle</source>
<translation>{n} acertijo</translation>
</message>
<message>
<source>{n} puzzles</source>
<translation>{n} acertijos</translation>
</message>
<message>
<source>Contents</source>
<translation>Índice</translation>
</message>
<message>
<source>Which game shall we explain?</source>
<translation>¿Qué juego te explicamos?</translation>
</message>
<message>
<source>How to play {game}</source>
<translation>Cómo jugar a {game}</translation>
</message>
<message>
<source>Other games</source>
<translation>Otros juegos</translation>
</message>
<message>
<source>Learn to play</source>
<translation>Aprende a jugar</translation>
</message>
<message>
<source>The page before</source>
<translation>Página anterior</translation>
</message>
<message>
<source>Next page</source>
<translation>Siguiente</translation>
</message>
<message>
<source>This is the first page.</source>
<translation>Esta es la primera página.</translation>
</message>
<message>
<source>This is the last page.</source>
<translation>Esta es la última página.</translation>
</message>
<message>
<source>Our ruling: {rule}</source>
<translation>Regla nuestra: {rule}</translation>
</message>
<message>
<source>Home</source>
<translation>Inicio</translation>
</message>
<message>
<source>Quit</source>
<translation>Salir</translation>
</message>
<message>
<source>What shall we play?</source>
<translation>¿A qué jugamos?</translation>
</message>
<message>
<source>New pictures and puzzles</source>
<translation>Imágenes y acertijos</translation>
</message>
<message>
<source>The pictures you have won</source>
<translation>Las imágenes ganadas</translation>
</message>
<message>
<source>Settings</source>
<translation>Ajustes</translation>
</message>
<message>
<source>Continue: {game}</source>
<translation>Continuar: {game}</translation>
</message>
<message>
<source>Unfinished games: {count}</source>
<translation>Partidas a medias: {count}</translation>
</message>
<message>
<source>Slide out the pizza</source>
<translation>Sacar la pizza</translation>
</message>
<message>
<source>Roll the dice</source>
<translation>Tirar los dados</translation>
</message>
<message>
<source>Pass +{crystals}</source>
<translation>Pasar +{crystals}</translation>
</message>
<message>
<source>Never mind</source>
<translation>Mejor no</translation>
</message>
<message>
<source>Count the crystals</source>
<translation>Contar los cristales</translation>
</message>
<message>
<source>Nobody was right</source>
<translation>Nadie acertó</translation>
</message>
<message>
<source>{name} was right</source>
<translation>{name} acertó</translation>
</message>
<message>
<source>Rotate</source>
<translation>Girar</translation>
</message>
<message>
<source>Turn the device</source>
<translation>Girar el aparato</translation>
</message>
<message>
<source>Window {window}, token {number}</source>
<translation>Ventana {window}, ficha {number}</translation>
</message>
<message>
<source>More…</source>
<translation>Más…</translation>
</message>
<message>
<source>Your own mix</source>
<translation>A tu manera</translation>
</message>
<message>
<source>Give everybody an age, and the younger ones get a head start.</source>
<translation>Indica las edades y los más pequeños tendrán ventaja.</translation>
</message>
<message>
<source>Typed guesses and computers need named pictures.</source>
<translation>Por escrito o con robots hace falta el nombre.</translation>
</message>
<message>
<source>Typed guesses need named pictures.</source>
<translation>Por escrito hacen falta imágenes con nombre.</translation>
</message>
<message>
<source>Computers need named pictures.</source>
<translation>Los robots necesitan imágenes con nombre.</translation>
</message>
<message>
<source>Macroscope</source>
<translation>Macroscope</translation>
</message>
<message>
<source>Guess the picture under the lid</source>
<translation>Adivina la imagen bajo la tapa</translation>
</message>
<message>
<source>I guessed!</source>
<translation>¡Yo respondo!</translation>
</message>
<message>
<source>Classic</source>
<translation>Clásico</translation>
</message>
<message>
<source>Little ones, together</source>
<translation>Peques, en equipo</translation>
</message>
<message>
<source>Guesses</source>
<translation>Respuestas</translation>
</message>
<message>
<source>Spoken</source>
<translation>En voz alta</translation>
</message>
<message>
<source>Windows</source>
<translation>Ventanas</translation>
</message>
<message>
<source>Dice</source>
<translation>Dados</translation>
</message>
<message>
<source>They roll by themselves</source>
<translation>Ruedan solos</translation>
</message>
<message>
<source>We roll them</source>
<translation>Los tiramos nosotros</translation>
</message>
<message>
<source>No dice</source>
<translation>Sin dados</translation>
</message>
<message>
<source>More choices</source>
<translation>Más opciones</translation>
</message>
<message>
<source>Before guessing</source>
<translation>Antes de adivinar</translation>
</message>
<message>
<source>Length</source>
<translation>Duración</translation>
</message>
<message>
<source>All at once has no dice, and everybody guesses in their own way.</source>
<translation>En «Todos a la vez» no hay dados, y cada uno adivina a su manera.</translation>
</message>
<message>
<source>In Little ones the app judges, so a guess cannot be spoken.</source>
<translation>En «Peques» decide la app, así que no se adivina en voz alta.</translation>
</message>
<message>
<source>Everybody waits for {n} window</source>
<translation>Todos esperan {n} ventana</translation>
</message>
<message>
<source>Everybody waits for {n} windows</source>
<translation>Todos esperan {n} ventanas</translation>
</message>
<message>
<source>No wait for the whole table</source>
<translation>Nadie espera</translation>
</message>
<message>
<source>Everybody guesses every card, and nobody loses anything.</source>
<translation>Todos adivinan cada carta, y nadie pierde nada.</translation>
</message>
<message>
<source>Together: all crystals go into one jar. Everybody wins.</source>
<translation>En equipo: todos los cristales van a un solo tarro. Ganan todos.</translation>
</message>
<message>
<source>Little ones: guess in your own turn. You never lose your crystals.</source>
<translation>Peques: adivina en tu turno. Nunca pierdes tus cristales.</translation>
</message>
<message>
<source>Easy: a pass always earns 2 crystals, and nobody can cut in on your guess. A wrong guess still loses crystals.</source>
<translation>Fácil: pasar da siempre 2 cristales y nadie se cuela en tu respuesta. Si fallas, sí pierdes cristales.</translation>
</message>
<message>
<source>Classic: for 2 crystals, the others may guess in your turn too.</source>
<translation>Clásico: por 2 cristales, los demás también pueden adivinar en tu turno.</translation>
</message>
<message>
<source>{n} round</source>
<translation>{n} ronda</translation>
</message>
<message>
<source>{n} rounds</source>
<translation>{n} rondas</translation>
</message>
<message>
<source>A picture lies under a lid with 12 windows. A token covers each window.</source>
<translation>Hay una imagen bajo una tapa con 12 ventanas. Cada ventana está tapada con una ficha.</translation>
</message>
<message>
<source>Name the picture while many windows are still covered, and you win many crystals.</source>
<translation>Di qué es cuando aún queden muchas ventanas tapadas y ganarás muchos cristales.</translation>
</message>
<message>
<source>The arrow marks the top of the picture. You may turn the whole device round.</source>
<translation>La flecha señala la parte de arriba de la imagen. Puedes girar todo el aparato.</translation>
</message>
<message>
<source>It is for 2 to 6 players aged 6 and up. Little ones is for 1 to 6, aged 4 and up.</source>
<translation>Es para 2 a 6 personas desde los 6 años, y «Peques» para 1 a 6 desde los 4.</translation>
</message>
<message>
<source>The start</source>
<translation>Para empezar</translation>
</message>
<message>
<source>Everybody starts with 2 crystals. A yellow one is 1 point, and a blue one is 10.</source>
<translation>Cada cual empieza con 2 cristales. Uno amarillo vale 1 punto, y uno azul, 10.</translation>
</message>
<message>
<source>The pizza card only hides the deck. Slide it out to begin: it is never played.</source>
<translation>La carta de la pizza solo esconde el mazo. Sácala para empezar: con ella no se juega.</translation>
</message>
<message>
<source>The tokens show 1 to 6, twice each, and are shuffled for every card.</source>
<translation>Las fichas van del 1 al 6, dos de cada número, y se mezclan para cada carta.</translation>
</message>
<message>
<source>Chance decides who starts, and play goes clockwise.</source>
<translation>El azar decide quién empieza, y se juega en el sentido del reloj.</translation>
</message>
<message>
<source>The reserve of crystals never runs out.</source>
<translation>La reserva de cristales nunca se acaba.</translation>
</message>
<message>
<source>Your turn</source>
<translation>Tu turno</translation>
</message>
<message>
<source>Roll two dice. Open a window whose token matches one of them. That die is used up.</source>
<translation>Tira dos dados. Abre una ventana cuya ficha coincida con uno de ellos. Ese dado queda usado.</translation>
</message>
<message>
<source>If a die's number is on no token any more, that die opens any window.</source>
<translation>Si el número de un dado ya no está en ninguna ficha, ese dado abre cualquier ventana.</translation>
</message>
<message>
<source>Then guess, pass, or open a second window with the other die first.</source>
<translation>Luego adivina, pasa o abre antes una segunda ventana con el otro dado.</translation>
</message>
<message>
<source>Guess or pass</source>
<translation>Adivinar o pasar</translation>
</message>
<message>
<source>A pass earns 1 crystal for each window that you opened in this turn.</source>
<translation>Si pasas, ganas 1 cristal por cada ventana que abriste en este turno.</translation>
</message>
<message>
<source>A guess earns nothing until the lid is lifted.</source>
<translation>Si das una respuesta, no ganas nada hasta que se levanta la tapa.</translation>
</message>
<message>
<source>If nobody guesses, the next player carries on with the same picture.</source>
<translation>Si nadie responde, la siguiente persona continúa con la misma imagen.</translation>
</message>
<message>
<source>You may pass after just one window.</source>
<translation>Puedes pasar tras abrir una sola ventana.</translation>
</message>
<message>
<source>Guessing out of turn</source>
<translation>Fuera de turno</translation>
</message>
<message>
<source>Once a player has guessed or passed, the others may guess too. Each pays that player 2 crystals at once. With fewer than 2, you cannot.</source>
<translation>Cuando alguien responde o pasa, los demás también pueden adivinar. Cada cual le paga 2 cristales en el acto. Con menos de 2, no se puede.</translation>
</message>
<message>
<source>Nobody may cut in earlier, not even between the two windows.</source>
<translation>Nadie puede adelantarse, ni siquiera entre las dos ventanas.</translation>
</message>
<message>
<source>If you have passed, you cannot guess in the same turn.</source>
<translation>Si pasas, ya no puedes adivinar en ese turno.</translation>
</message>
<message>
<source>Who guesses first?</source>
<translation>¿Quién va antes?</translation>
</message>
<message>
<source>Press your animal at any time to raise your hand. Whoever has the fewest crystals goes first.</source>
<translation>Pulsa tu animal cuando quieras para levantar la mano. Empieza quien tenga menos cristales.</translation>
</message>
<message>
<source>After a pass, a hand still counts until the next window is opened.</source>
<translation>Si alguien pasa, puedes levantar la mano hasta que se abra otra ventana.</translation>
</message>
<message>
<source>Between equals, the player whose turn it is picks.</source>
<translation>Si hay empate, elige quien tiene el turno.</translation>
</message>
<message>
<source>Everybody has one guess, and nobody may repeat a guess made on this card.</source>
<translation>Cada cual da una sola respuesta, y no vale repetir una ya dicha para esta carta.</translation>
</message>
<message>
<source>Scoring</source>
<translation>Los puntos</translation>
</message>
<message>
<source>If anybody has guessed, the lid comes off. Each covered window is worth 1 crystal.</source>
<translation>Si alguien responde, se levanta la tapa. Cada ventana tapada vale 1 cristal.</translation>
</message>
<message>
<source>A right guess wins that many. A wrong one loses that many, but never goes below 0.</source>
<translation>Quien acierta gana esos cristales. Quien falla los pierde, pero nunca baja de 0.</translation>
</message>
<message>
<source>Here 9 windows are covered. The panda wins 9. The fox loses 9, or all that it has.</source>
<translation>Aquí hay 9 ventanas tapadas. El panda gana 9. El zorro pierde 9, o todo lo que tenga.</translation>
</message>
<message>
<source>That ends the round. The next player starts a new card.</source>
<translation>Así acaba la ronda. La siguiente persona empieza una carta nueva.</translation>
</message>
<message>
<source>Who was right?</source>
<translation>¿Quién acertó?</translation>
</message>
<message>
<source>Spoken guesses: press your button and say it aloud. When the lid is off, tick together who was right. A mere repeat gets no tick.</source>
<translation>En voz alta: pulsa tu botón y di tu respuesta. Al levantar la tapa, se marca entre todos quién acertó. Una respuesta repetida no se marca.</translation>
</message>
<message>
<source>Typed guesses: the app proposes who was right, and you can overrule it. It refuses a guess that means the same as an earlier one, and it gives no hints.</source>
<translation>Por escrito: la app propone quién acertó, y se la puede corregir. Rechaza las respuestas que significan lo mismo que otra anterior, y no da pistas.</translation>
</message>
<message>
<source>Guessing by picture</source>
<translation>Adivinar con imágenes</translation>
</message>
<message>
<source>6 or 12 pictures lie beside the lid, and one of them is the card.</source>
<translation>Junto a la tapa hay 6 o 12 imágenes, y una de ellas es la carta.</translation>
</message>
<message>
<source>To guess, press a picture. The app judges, and nobody can take the same one.</source>
<translation>Para adivinar, pulsa una imagen. Decide la app, y nadie puede elegir la misma.</translation>
</message>
<message>
<source>It works in every game, and with pictures that have no name.</source>
<translation>Sirve en todos los juegos, también con imágenes sin nombre.</translation>
</message>
<message>
<source>The game ends after round 10. Whoever has the most crystals wins.</source>
<translation>La partida acaba tras la ronda 10. Gana quien tiene más cristales.</translation>
</message>
<message>
<source>A tie is a shared win.</source>
<translation>Si hay empate, se comparte la victoria.</translation>
</message>
<message>
<source>You can choose any length, from 1 to 20 rounds.</source>
<translation>Puedes elegir la duración, de 1 a 20 rondas.</translation>
</message>
<message>
<source>All twelve open</source>
<translation>Las doce abiertas</translation>
</message>
<message>
<source>Opening the twelfth window ends the card at once, and nobody may guess.</source>
<translation>Al abrir la última de las doce ventanas, la carta se acaba y nadie puede adivinar.</translation>
</message>
<message>
<source>It does not count as a round. The next player starts a new card.</source>
<translation>No cuenta como ronda. La siguiente persona empieza una carta nueva.</translation>
</message>
<message>
<source>Everybody sees the picture, and whoever opened it is paid as for a pass.</source>
<translation>Todos ven la imagen, y quien abrió la ventana cobra como si hubiera pasado.</translation>
</message>
<message>
<source>The easy game</source>
<translation>El juego fácil</translation>
</message>
<message>
<source>Everybody starts with no crystals, and a pass always earns 2.</source>
<translation>Se empieza sin cristales, y pasar siempre da 2.</translation>
</message>
<message>
<source>Nobody may cut in on your guess: it is scored at once. After your pass, the others may guess without paying you, in the order that you pick.</source>
<translation>Si respondes tú, nadie más puede: se puntúa enseguida. Si pasas, los demás pueden adivinar sin pagarte, en el orden que tú elijas.</translation>
</message>
<message>
<source>A guess still cannot be repeated, and a wrong one still loses crystals.</source>
<translation>Tampoco aquí vale repetir respuestas, y quien falla pierde cristales.</translation>
</message>
<message>
<source>Open one or two windows. Then press the picture that is hiding, or pass.</source>
<translation>Abre una o dos ventanas. Luego pulsa la imagen escondida, o pasa.</translation>
</message>
<message>
<source>Right: you win a crystal for each covered window, and one more.</source>
<translation>Si aciertas, ganas un cristal por cada ventana tapada, y uno más.</translation>
</message>
<message>
<source>Wrong: you keep your crystals, and the next turn opens another window.</source>
<translation>Fallo: conservas tus cristales, y el siguiente turno abre otra ventana.</translation>
</message>
<message>
<source>With all twelve windows open, everybody gets one last try.</source>
<translation>Con las doce ventanas abiertas, todos tienen un último intento.</translation>
</message>
<message>
<source>Playing together</source>
<translation>Jugar en equipo</translation>
</message>
<message>
<source>In Little ones, all the crystals can go into one jar. Then everybody wins.</source>
<translation>En «Peques», todos los cristales pueden ir a un solo tarro. Así ganan todos.</translation>
</message>
<message>
<source>The jar earns one star for finishing, two from 7 crystals a round, and three from 10.</source>
<translation>El tarro gana una estrella por terminar, dos desde 7 cristales por ronda y tres desde 10.</translation>
</message>
<message>
<source>Waiting to guess</source>
<translation>Esperar para adivinar</translation>
</message>
<message>
<source>The table can agree that nobody guesses until some windows are open.</source>
<translation>Podéis acordar que nadie adivine hasta que haya algunas ventanas abiertas.</translation>
</message>
<message>
<source>An hourglass shows who is still waiting, and for how many more windows.</source>
<translation>Un reloj de arena muestra quién espera todavía y cuántas ventanas faltan.</translation>
</message>
<message>
<source>More ways to play</source>
<translation>Más formas de jugar</translation>
</message>
<message>
<source>With no dice, you open any one or two windows.</source>
<translation>Sin dados, abres una o dos ventanas, las que quieras.</translation>
</message>
<message>
<source>The dice roll by themselves, unless you like to roll them.</source>
<translation>Los dados se tiran solos, salvo que os guste tirarlos.</translation>
</message>
<message>
<source>The picture can be in colour, in shades of grey, a close-up, or lines only.</source>
<translation>La imagen puede verse en color, en grises, de cerca o solo con líneas.</translation>
</message>
<message>
<source>Taking it back</source>
<translation>Volver atrás</translation>
</message>
<message>
<source>You can undo a guess or a pass until a window is opened or the lid is lifted. In Little ones a guess is final.</source>
<translation>Puedes deshacer una respuesta o un pase hasta que se abra una ventana o la tapa. En «Peques», la respuesta es definitiva.</translation>
</message>
<message>
<source>After that you can only change who was right, until the next card is dealt.</source>
<translation>Después solo se puede cambiar quién acertó, hasta que salga la siguiente carta.</translation>
</message>
<message>
<source>The deck</source>
<translation>El mazo</translation>
</message>
<message>
<source>No picture comes back until you have seen them all, even in later games.</source>
<translation>Ninguna imagen se repite hasta que hayan salido todas, ni siquiera en otras partidas.</translation>
</message>
<message>
<source>A card counts as seen as soon as it is dealt.</source>
<translation>Una carta cuenta como vista en cuanto sale del mazo.</translation>
</message>
<message>
<source>Then the deck starts afresh by itself, with the most recent pictures last.</source>
<translation>Luego el mazo se renueva solo, con las imágenes más recientes al final.</translation>
</message>
<message>
<source>With too few pictures, you can play a shorter game or add built-in ones.</source>
<translation>Si faltan imágenes, puedes acortar la partida o añadir imágenes incluidas.</translation>
</message>
<message>
<source>How computers see</source>
<translation>Cómo ven los robots</translation>
</message>
<message>
<source>A computer sees what is in the open windows, as you do, and nothing else.</source>
<translation>Un robot ve lo que hay en las ventanas abiertas, igual que tú, y nada más.</translation>
</message>
<message>
<source>It knows the pictures of the deck, and compares them with what it sees. It does so imperfectly, so it makes mistakes. A harder one has sharper eyes.</source>
<translation>Conoce las imágenes del mazo y las compara con lo que ve. No lo hace a la perfección, así que se equivoca. Cuanto más difícil, mejor vista tiene.</translation>
</message>
<message>
<source>It weighs its chances against the crystals at stake, and leaves you time to react.</source>
<translation>Compara sus opciones con los cristales en juego y te deja tiempo para reaccionar.</translation>
</message>
<message>
<source>Press the right picture. You never lose your crystals.</source>
<translation>Pulsa la imagen correcta. Nunca pierdes tus cristales.</translation>
</message>
<message>
<source>Everybody guesses every card. For all ages together.</source>
<translation>Todos adivinan cada carta. Para grandes y pequeños.</translation>
</message>
<message>
<source>Say your guess aloud, and win or lose crystals.</source>
<translation>Adivina en voz alta, y gana o pierde cristales.</translation>
</message>
<message>
<source>Sharp eyes</source>
<translation>Vista de lince</translation>
</message>
<message>
<source>Close-ups, tilted and mirrored, and harder pictures.</source>
<translation>De cerca, inclinadas, en espejo, y más difíciles.</translation>
</message>
<message>
<source>This computer is not on a home network. Connect it to the Wi-Fi first.</source>
<translation>Este ordenador no está en una red doméstica. Conéctalo primero al wifi.</translation>
</message>
<message>
<source>Turn phones on</source>
<translation>Activar los móviles</translation>
</message>
<message>
<source>A phone or tablet needs only its browser, and the same Wi-Fi.</source>
<translation>Un móvil o una tableta solo necesita su navegador y el mismo wifi.</translation>
</message>
<message>
<source>Nothing goes to the internet. On your Wi-Fi it is not encrypted.</source>
<translation>Nada sale a internet. En vuestro wifi los datos no van cifrados.</translation>
</message>
<message>
<source>The computer may now ask whether Macroscope may accept connections. Allow it for your private or local network.</source>
<translation>Puede que el ordenador pregunte ahora si Macroscope puede aceptar conexiones. Permítelo para la red privada o local.</translation>
</message>
<message>
<source>Try another address</source>
<translation>Otra dirección</translation>
</message>
<message>
<source>No phone has come yet. Check these:</source>
<translation>Aún no ha llegado ningún móvil. Comprueba esto:</translation>
</message>
<message>
<source>The phone is on the same Wi-Fi, not a guest network or mobile data.</source>
<translation>El móvil está en el mismo wifi, no en una red de invitados ni con datos móviles.</translation>
</message>
<message>
<source>The computer’s firewall lets Macroscope accept connections.</source>
<translation>El cortafuegos del ordenador deja que Macroscope acepte conexiones.</translation>
</message>
<message>
<source>If the browser warns that the page is not secure, choose to go on.</source>
<translation>Si el navegador avisa de que la página no es segura, elige continuar.</translation>
</message>
<message>
<source>No VPN is turned on, on the phone or on the computer.</source>
<translation>No hay ninguna VPN activada, ni en el móvil ni en el ordenador.</translation>
</message>
<message>
<source>Scan the code with the phone’s camera, and choose the photos there.</source>
<translation>Escanea el código con la cámara del móvil y elige allí las fotos.</translation>
</message>
<message>
<source>{n} photo has arrived.</source>
<translation>Ha llegado {n} foto.</translation>
</message>
<message>
<source>{n} photos have arrived.</source>
<translation>Han llegado {n} fotos.</translation>
</message>
<message>
<source>Add only those that are here?</source>
<translation>¿Añadir solo las que ya están aquí?</translation>
</message>
<message>
<source>Yes</source>
<translation>Sí</translation>
</message>
<message>
<source>Use phones</source>
<translation>Usar móviles</translation>
</message>
<message>
<source>Scan the code with the phone’s camera, and press your animal there.</source>
<translation>Escanea el código con la cámara del móvil y pulsa allí tu animal.</translation>
</message>
<message>
<source>Turn phones off</source>
<translation>Sin móviles</translation>
</message>
<message>
<source>Play at the computer</source>
<translation>Jugar en el ordenador</translation>
</message>
<message>
<source>Is that {name}’s phone?</source>
<translation>¿Es el móvil de {name}?</translation>
</message>
<message>
<source>That phone will see {name}’s secrets. Let {name} check the number!</source>
<translation>«Sí» le muestra los secretos de {name}. ¡Que {name} compruebe el número!</translation>
</message>
<message>
<source>{name}’s other phone will lose the seat.</source>
<translation>El otro móvil de {name} perderá el sitio.</translation>
</message>
<message>
<source>No</source>
<translation>No</translation>
</message>
<message>
<source>It shows the number {n}.</source>
<translation>Muestra el número {n}.</translation>
</message>
<message>
<source>Type your guess</source>
<translation>Escribe tu respuesta</translation>
</message>
<message>
<source>Know it? Just start typing</source>
<translation>¿Lo sabes? Empieza a escribir</translation>
</message>
<message>
<source>Give up</source>
<translation>Me rindo</translation>
</message>
<message>
<source>You will see the picture, but win no points for it.</source>
<translation>Verás la imagen, pero no ganarás puntos.</translation>
</message>
<message>
<source>Give up on this picture?</source>
<translation>¿Te rindes con esta imagen?</translation>
</message>
<message>
<source>Count “{guess}”: +{points}</source>
<translation>Vale «{guess}»: +{points}</translation>
</message>
<message>
<source>Now play for real</source>
<translation>Jugar de verdad</translation>
</message>
<message>
<source>Next picture</source>
<translation>Otra imagen</translation>
</message>
<message>
<source>Next: {name}</source>
<translation>Sigue {name}</translation>
</message>
<message>
<source>None yet</source>
<translation>Aún no hay</translation>
</message>
<message>
<source>Best scores with {n} picture</source>
<translation>Récords con {n} imagen</translation>
</message>
<message>
<source>Best scores with {n} pictures</source>
<translation>Récords con {n} imágenes</translation>
</message>
<message>
<source>{name}'s best so far!</source>
<translation>¡{name} bate su récord!</translation>
</message>
<message>
<source>Their best so far!</source>
<translation>¡Récords personales!</translation>
</message>
<message>
<source>Row {row}, column {column}</source>
<translation>Fila {row}, columna {column}</translation>
</message>
<message>
<source>Squares</source>
<translation>Casillas</translation>
</message>
<message>
<source>Probe needs named pictures.</source>
<translation>Probe necesita imágenes con nombre.</translation>
</message>
<message>
<source>Type what you think it is. Spelling need not be perfect.</source>
<translation>Escribe qué crees que es. No importa si hay alguna falta.</translation>
</message>
<message>
<source>Press the right picture. Nobody needs to read or type.</source>
<translation>Pulsad la imagen correcta. No hace falta leer ni escribir.</translation>
</message>
<message>
<source>{n} picture each</source>
<translation>{n} imagen por persona</translation>
</message>
<message>
<source>{n} pictures each</source>
<translation>{n} imágenes por persona</translation>
</message>
<message>
<source>Points after each picture</source>
<translation>Puntos tras cada imagen</translation>
</message>
<message>
<source>Probe</source>
<translation>Probe</translation>
</message>
<message>
<source>Uncover a picture, alone or together</source>
<translation>Destapa una imagen, a solas o en grupo</translation>
</message>
<message>
<source>The last guess</source>
<translation>El último intento</translation>
</message>
<message>
<source>If wrong: −{points}</source>
<translation>Si fallas: −{points}</translation>
</message>
<message>
<source>A free guess</source>
<translation>Un intento gratis</translation>
</message>
<message>
<source>A picture lies under a grid of 5 by 5 squares. Name it from as few as you can.</source>
<translation>Hay una imagen bajo una cuadrícula de 5 por 5 casillas. Di qué es destapando las menos que puedas.</translation>
</message>
<message>
<source>Play alone, or with up to six players.</source>
<translation>Se juega a solas o hasta entre seis.</translation>
</message>
<message>
<source>Probing</source>
<translation>Las sondas</translation>
</message>
<message>
<source>At first the picture is worth 60 points.</source>
<translation>Al principio, la imagen vale 60 puntos.</translation>
</message>
<message>
<source>A probe uncovers any one square, and takes 5 points off.</source>
<translation>Una sonda destapa la casilla que quieras y resta 5 puntos.</translation>
</message>
<message>
<source>You have 12 probes for each picture.</source>
<translation>Tienes 12 sondas para cada imagen.</translation>
</message>
<message>
<source>A picture is never worth less than 0.</source>
<translation>Una imagen nunca vale menos de 0.</translation>
</message>
<message>
<source>Guess whenever you like, even before the first probe or after the last.</source>
<translation>Adivina cuando quieras, incluso antes de la primera sonda o después de la última.</translation>
</message>
<message>
<source>If you are right, you score what the picture is still worth, and 20 more.</source>
<translation>Si aciertas, ganas lo que aún vale la imagen y 20 puntos más.</translation>
</message>
<message>
<source>The heap shows all that you would win. Each crystal in it is 5 points.</source>
<translation>El montón muestra todo lo que ganarías. Cada uno de sus cristales vale 5 puntos.</translation>
</message>
<message>
<source>A guess cannot be taken back. If it may cost points, the app asks first.</source>
<translation>Una respuesta no se puede retirar. Si puede costar puntos, la app pregunta antes.</translation>
</message>
<message>
<source>Wrong guesses</source>
<translation>Fallos</translation>
</message>
<message>
<source>The first is free. The second and the third take 10 points off each.</source>
<translation>El primero es gratis. El segundo y el tercero restan 10 puntos cada uno.</translation>
</message>
<message>
<source>The fourth ends the picture, with no points.</source>
<translation>Con el cuarto se acaba la imagen, sin puntos.</translation>
</message>
<message>
<source>The same wrong guess again is refused, and costs nothing.</source>
<translation>Si repites una respuesta equivocada, se rechaza y no cuesta nada.</translation>
</message>
<message>
<source>You may also give up, for no points.</source>
<translation>También puedes rendirte, sin ganar puntos.</translation>
</message>
<message>
<source>You type your guess and the app judges it, so that the picture stays hidden.</source>
<translation>Escribes tu respuesta y la app la comprueba, para que la imagen siga oculta.</translation>
</message>
<message>
<source>If you see the picture and all agree that a wrong guess was right, press it. It scores what it would have scored then.</source>
<translation>Si al ver la imagen todos creéis que una respuesta rechazada era correcta, pulsadla. Gana lo que habría ganado entonces.</translation>
</message>
<message>
<source>For children who cannot type, somebody helps, or you choose among pictures.</source>
<translation>A los niños que no escriben les ayuda alguien, o elegís entre imágenes.</translation>
</message>
<message>
<source>You take whole pictures in turn, five each. You can choose from 1 to 20.</source>
<translation>Se juega por turnos, con imágenes enteras: cinco por persona. Puedes elegir de 1 a 20.</translation>
</message>
<message>
<source>The highest total wins.</source>
<translation>Gana quien suma más puntos.</translation>
</message>
<message>
<source>We chose the points and the number of probes ourselves. We also let you give up, and play with others.</source>
<translation>Los puntos y el número de sondas los elegimos nosotros. También permitimos rendirse y jugar en grupo.</translation>
</message>
<message>
<source>Is this your guess?</source>
<translation>¿Es esta tu respuesta?</translation>
</message>
<message>
<source>Yes, guess!</source>
<translation>¡Sí, adivinar!</translation>
</message>
<message>
<source>Macroscope Desktop, version {version}</source>
<translation>Macroscope Desktop, versión {version}</translation>
</message>
<message>
<source>This app never uses the internet, and your Wi-Fi only while phones are on.</source>
<translation>Esta app nunca usa internet, y vuestro wifi solo mientras los móviles están activados.</translation>
</message>
<message>
<source>The list of built-in cards is model-labelled, and the translations are model-made: a language model wrote them, and they may hold mistakes.</source>
<translation>Las etiquetas de las cartas incluidas y las traducciones son obra de un modelo de lenguaje, y pueden contener errores.</translation>
</message>
<message>
<source>Subjects in photos are found with DINOv2 by Meta, under the Apache License 2.0, and with the help of the labelled photo sets COCO and ECSSD. ECSSD states no terms.</source>
<translation>Los motivos de las fotos se encuentran con DINOv2 de Meta, con licencia Apache 2.0, y con ayuda de las colecciones de fotos anotadas COCO y ECSSD. ECSSD no indica condiciones.</translation>
</message>
<message>
<source>The drawings are Google’s Noto Emoji, under the Apache License 2.0. The line drawings are by OpenMoji, under the licence CC BY-SA 4.0.</source>
<translation>Los dibujos son los Noto Emoji de Google, con licencia Apache 2.0. Los dibujos de líneas son de OpenMoji, con licencia CC BY-SA 4.0.</translation>
</message>
<message>
<source>Your games, decks and settings are in this folder:</source>
<translation>Tus partidas, mazos y ajustes están en esta carpeta:</translation>
</message>
<message>
<source>The font is Nunito, under the SIL Open Font License 1.1.</source>
<translation>La fuente es Nunito, con licencia SIL Open Font License 1.1.</translation>
</message>
<message>
<source>The window is made with Qt and PySide6, under the licence LGPL 3.</source>
<translation>La ventana está hecha con Qt y PySide6, con licencia LGPL 3.</translation>
</message>
<message>
<source>The app also uses {libraries}.</source>
<translation>La app también usa {libraries}.</translation>
</message>
<message>
<source>Backup</source>
<translation>Copia de seguridad</translation>
</message>
<message>
<source>One file holds your players, decks, games, albums, puzzles and settings. Keep it on a stick or on another computer.</source>
<translation>Un solo archivo guarda tus jugadores, mazos, partidas, álbumes, acertijos y ajustes. Consérvalo en una memoria USB o en otro ordenador.</translation>
</message>
<message>
<source>Restoring adds what a backup holds. Nothing that is here is removed.</source>
<translation>Al restaurar se añade lo que hay en la copia. No se quita nada de lo que hay aquí.</translation>
</message>
<message>
<source>Make a backup</source>
<translation>Hacer una copia</translation>
</message>
<message>
<source>Restore a backup</source>
<translation>Restaurar una copia</translation>
</message>
<message>
<source>{done} of {total} MB</source>
<translation>{done} de {total} MB</translation>
</message>
<message>
<source>Restoring the backup</source>
<translation>Restaurando la copia</translation>
</message>
<message>
<source>Making the backup</source>
<translation>Haciendo la copia</translation>
</message>
<message>
<source>No backup was made</source>
<translation>No se hizo ninguna copia</translation>
</message>
<message>
<source>“{name}” holds things that the new backup lacks, so it has been left as it is. The new one is in the same folder.</source>
<translation>«{name}» contiene cosas que le faltan a la nueva copia, así que se queda como está. La nueva está en la misma carpeta.</translation>
</message>
<message>
<source>Restore</source>
<translation>Restaurar</translation>
</message>
<message>
<source>Checking the backup</source>
<translation>Comprobando la copia</translation>
</message>
<message>
<source>Nothing was lost. Restore the backup again to add the rest.</source>
<translation>No se ha perdido nada. Restaura la copia otra vez para añadir el resto.</translation>
</message>
<message>
<source>The restore did not finish</source>
<translation>La restauración no terminó</translation>
</message>
<message>
<source>Nothing was restored</source>
<translation>No se restauró nada</translation>
</message>
<message>
<source>There are more files like these.</source>
<translation>Hay más archivos como estos.</translation>
</message>
<message>
<source>{number}%</source>
<translation>{number} %</translation>
</message>
<message>
<source>About</source>
<translation>Acerca de</translation>
</message>
<message>
<source>On</source>
<translation>Sí</translation>
</message>
<message>
<source>Off</source>
<translation>No</translation>
</message>
<message>
<source>In a window</source>
<translation>En ventana</translation>
</message>
<message>
<source>Full screen</source>
<translation>Completa</translation>
</message>
<message>
<source>Screen ({key})</source>
<translation>Pantalla ({key})</translation>
</message>
<message>
<source>Sound</source>
<translation>Sonido</translation>
</message>
<message>
<source>Volume</source>
<translation>Volumen</translation>
</message>
<message>
<source>Motion</source>
<translation>Animaciones</translation>
</message>
<message>
<source>Text size</source>
<translation>Tamaño de letra</translation>
</message>
<message>
<source>As the system</source>
<translation>Automático</translation>
</message>
<message>
<source>Language</source>
<translation>Idioma</translation>
</message>
<message>
<source>Very slow</source>
<translation>Muy lento</translation>
</message>
<message>
<source>Slow</source>
<translation>Lento</translation>
</message>
<message>
<source>Normal speed</source>
<translation>Velocidad normal</translation>
</message>
<message>
<source>Fast</source>
<translation>Rápido</translation>
</message>
<message>
<source>Very fast</source>
<translation>Muy rápido</translation>
</message>
<message>
<source>Read aloud</source>
<translation>Leer en voz alta</translation>
</message>
<message>
<source>Looking for this computer's voices…</source>
<translation>Buscando las voces de este ordenador…</translation>
</message>
<message>
<source>The app says what to do next, so that a child can play without reading.</source>
<translation>La app dice qué hay que hacer, así que se puede jugar sin saber leer.</translation>
</message>
<message>
<source>Voice: {name}</source>
<translation>Voz: {name}</translation>
</message>
<message>
<source>Hello! Shall we play a game?</source>
<translation>¡Hola! ¿Jugamos una partida?</translation>
</message>
<message>
<source>Which questions? Pick one edition, or mix several.</source>
<translation>¿Qué preguntas? Elegid una edición o mezclad varias.</translation>
</message>
<message>
<source>Write your own questions</source>
<translation>Escribe tus preguntas</translation>
</message>
<message>
<source>For example: {question}</source>
<translation>Por ejemplo: {question}</translation>
</message>
<message>
<source>Write a question of your own first.</source>
<translation>Primero escribe una pregunta tuya.</translation>
</message>
<message>
<source>Pick an edition.</source>
<translation>Elegid una edición.</translation>
</message>
<message>
<source>{n} question</source>
<translation>{n} pregunta</translation>
</message>
<message>
<source>{n} questions</source>
<translation>{n} preguntas</translation>
</message>
<message>
<source>Our own questions</source>
<translation>Nuestras preguntas</translation>
</message>
<message>
<source>What would you like to ask each other?</source>
<translation>¿Qué te gustaría preguntar a los demás?</translation>
</message>
<message>
<source>New question</source>
<translation>Nueva pregunta</translation>
</message>
<message>
<source>Change the question</source>
<translation>Cambiar la pregunta</translation>
</message>
<message>
<source>Your question</source>
<translation>Tu pregunta</translation>
</message>
<message>
<source>A picture, for those who cannot read yet</source>
<translation>Una imagen, para quienes aún no leen</translation>
</message>
<message>
<source>The question is deleted. Undo brings it back.</source>
<translation>Se borró la pregunta. «Deshacer» la recupera.</translation>
</message>
<message>
<source>Table Talk</source>
<translation>Table Talk</translation>
</message>
<message>
<source>Questions to talk about</source>
<translation>Preguntas para conversar</translation>
</message>
<message>
<source>Talking together</source>
<translation>A conversar</translation>
</message>
<message>
<source>This game is for two to twelve. It has no secrets and no score, and keeps no record.</source>
<translation>Es un juego para entre dos y doce. No hay secretos ni puntos, y no queda nada anotado.</translation>
</message>
<message>
<source>Six questions lie face up. The first player picks one and asks it.</source>
<translation>Hay seis preguntas boca arriba. Quien empieza elige una y la hace en voz alta.</translation>
</message>
<message>
<source>Everybody else answers in turn, aloud, for as long as they like.</source>
<translation>Los demás responden por turnos, en voz alta y sin prisa.</translation>
</message>
<message>
<source>Then the next player picks. When all six are gone, you can deal six more.</source>
<translation>Luego elige la siguiente persona. Cuando se acaban las seis, se pueden sacar otras seis.</translation>
</message>
<message>
<source>The editions</source>
<translation>Las ediciones</translation>
</message>
<message>
<source>There are three editions, of at least 40 questions each: one for little ones, one for the family, and a silly one. You can also write your own.</source>
<translation>Hay tres ediciones, con al menos 40 preguntas cada una: para peques, para la familia y de disparates. También puedes escribir la tuya.</translation>
</message>
<message>
<source>Pick several editions to mix their questions.</source>
<translation>Elegid varias ediciones para mezclar sus preguntas.</translation>
</message>
<message>
<source>No question comes back until you have seen its whole edition.</source>
<translation>Ninguna pregunta se repite hasta que haya salido toda su edición.</translation>
</message>
<message>
<source>Put the card back</source>
<translation>Devolver la carta</translation>
</message>
<message>
<source>Everybody has answered</source>
<translation>Ya respondieron todos</translation>
</message>
<message>
<source>That was a good talk!</source>
<translation>¡Qué buena charla!</translation>
</message>
<message>
<source>Deal {n} more card</source>
<translation>Sacar {n} carta más</translation>
</message>
<message>
<source>Deal {n} more cards</source>
<translation>Sacar {n} cartas más</translation>
</message>
<message>
<source>Whisper</source>
<translation>Susurrar</translation>
</message>
<message>
<source>I will say it aloud</source>
<translation>Lo diré en voz alta</translation>
</message>
<message>
<source>Type it in secret</source>
<translation>Escribe en secreto</translation>
</message>
<message>
<source>Pictures after {n} window</source>
<translation>Imágenes tras {n} ventana</translation>
</message>
<message>
<source>Pictures after {n} windows</source>
<translation>Imágenes tras {n} ventanas</translation>
</message>
<message>
<source>Name the hidden picture as early as you can. A wrong guess costs nothing.</source>
<translation>Adivina la imagen oculta cuanto antes. Fallar no cuesta nada.</translation>
</message>
<message>
<source>Each window shows a bit of the picture. With others, take turns to open one.</source>
<translation>Cada ventana muestra un trozo de la imagen. Si sois varios, abrid una por turnos.</translation>
</message>
<message>
<source>Locking in</source>
<translation>Guardar la respuesta</translation>
</message>
<message>
<source>As soon as you know it, press your animal, or the number key of your seat.</source>
<translation>En cuanto lo sepas, pulsa tu animal o la tecla con el número de tu sitio.</translation>
</message>
<message>
<source>Type your guess in secret, or whisper it to a neighbour and say it at the reveal.</source>
<translation>Escribe tu respuesta en secreto, o susúrrasela a alguien y dila al destapar.</translation>
</message>
<message>
<source>You can take it back until the next window opens.</source>
<translation>Puedes retirarla hasta que se abra la siguiente ventana.</translation>
</message>
<message>
<source>From the eighth window on, you can pick one of six pictures. The youngest is first.</source>
<translation>Desde la octava ventana puedes elegir una de seis imágenes. Primero los más pequeños.</translation>
</message>
<message>
<source>Where only little ones play, the pictures come after the fourth window.</source>
<translation>Si solo juegan peques, las imágenes llegan tras la cuarta ventana.</translation>
</message>
<message>
<source>A right guess wins one crystal more than the windows that were still covered.</source>
<translation>Un acierto gana un cristal más que las ventanas que seguían tapadas.</translation>
</message>
<message>
<source>The players judge a spoken guess, and can change a verdict with one press.</source>
<translation>Los jugadores juzgan una respuesta hablada, y cambian un veredicto con una pulsación.</translation>
</message>
<message>
<source>Head starts</source>
<translation>Ventajas</translation>
</message>
<message>
<source>Your head start is added to each right guess, up to 12 crystals in all.</source>
<translation>Tu ventaja se suma a cada acierto, hasta 12 cristales en total.</translation>
</message>
<message>
<source>A little one starts with 3, and a child with 1.</source>
<translation>Un peque empieza con 3, y un niño con 1.</translation>
</message>
<message>
<source>After a game, the winner's shrinks by one and the last player's grows by one.</source>
<translation>Tras una partida, la de quien gana baja en uno y la del último sube en uno.</translation>
</message>
<message>
<source>The last card counts double. Whoever has the most crystals wins.</source>
<translation>La última carta vale el doble. Gana quien tenga más cristales.</translation>
</message>
<message>
<source>{n} picture</source>
<translation>{n} imagen</translation>
</message>
<message>
<source>{n} pictures</source>
<translation>{n} imágenes</translation>
</message>
<message>
<source>On the paper, the arrow keys move the pen, and Space puts it down or lifts it.</source>
<translation>En el papel, las flechas mueven el lápiz y Espacio lo apoya o lo levanta.</translation>
</message>
<message>
<source>Undo brings your drawing back.</source>
<translation>Con «Deshacer» vuelve tu dibujo.</translation>
</message>
<message>
<source>Looking through the finished games…</source>
<translation>Revisando las partidas terminadas…</translation>
</message>
<message>
<source>{name} has chosen this one.</source>
<translation>{name} ya ha elegido esta imagen.</translation>
</message>
<message>
<source>Phone is away</source>
<translation>Móvil ausente</translation>
</message>
<message>
<source>The whole photo</source>
<translation>La foto entera</translation>
</message>
<message>
<source>Somebody new</source>
<translation>Alguien nuevo</translation>
</message>
<message>
<source>Who is this?</source>
<translation>¿Quién es?</translation>
</message>
<message>
<source>Not given</source>
<translation>Sin indicar</translation>
</message>
<message>
<source>Animal</source>
<translation>Animal</translation>
</message>
<message>
<source>Colour</source>
<translation>Color</translation>
</message>
<message>
<source>Age, so that the game is fair</source>
<translation>Edad, para que el juego sea justo</translation>
</message>
<message>
<source>{n} page</source>
<translation>{n} página</translation>
</message>
<message>
<source>{n} pages</source>
<translation>{n} páginas</translation>
</message>
<message>
<source>Save as PDF…</source>
<translation>Guardar como PDF…</translation>
</message>
<message>
<source>No printer was found. You can save a PDF and print it elsewhere.</source>
<translation>No se encontró ninguna impresora. Puedes guardar un PDF e imprimirlo en otro sitio.</translation>
</message>
<message>
<source>The printer did not take the pages.</source>
<translation>La impresora no aceptó las páginas.</translation>
</message>
<message>
<source>The PDF was not saved</source>
<translation>No se guardó el PDF</translation>
</message>
<message>
<source>Saved as “{name}”.</source>
<translation>Guardado como «{name}».</translation>
</message>
<message>
<source>There is no voice to read with. Settings says how to get one.</source>
<translation>No hay ninguna voz para leer. En Ajustes se explica cómo conseguir una.</translation>
</message>
<message>
<source>This computer has no voice for this language.</source>
<translation>Este ordenador no tiene ninguna voz para este idioma.</translation>
</message>
<message>
<source>This computer has no voice.</source>
<translation>Este ordenador no tiene ninguna voz.</translation>
</message>
<message>
<source>Add one in Windows' Settings, under Time &amp; language, Speech.</source>
<translation>Añadid una en la Configuración de Windows, en Hora e idioma, Voz.</translation>
</message>
<message>
<source>Add one in System Settings, under Accessibility, Spoken Content.</source>
<translation>Añadid una en Ajustes del Sistema, en Accesibilidad, Contenido leído.</translation>
</message>
<message>
<source>Install the packages speech-dispatcher and espeak-ng.</source>
<translation>Instalad los paquetes speech-dispatcher y espeak-ng.</translation>
</message>
<message>
<source>Esc</source>
<translation>Esc</translation>
</message>
<message>
<source>Tab</source>
<translation>Tab</translation>
</message>
<message>
<source>Enter</source>
<translation>Intro</translation>
</message>
<message>
<source>The keys</source>
<translation>Las teclas</translation>
</message>
<message>
<source>Everything can be done with the mouse, with a finger, or with the keys alone.</source>
<translation>Todo se puede hacer con el ratón, con el dedo o solo con el teclado.</translation>
</message>
<message>
<source>Tab and the arrow keys move the ring to another button. Space or Enter presses it.</source>
<translation>Tab y las flechas llevan el marco a otro botón. Espacio o Intro lo pulsa.</translation>
</message>
<message>
<source>Esc goes back. A game that you leave is saved, and waits on the home screen.</source>
<translation>Esc vuelve atrás. Si sales de una partida, se guarda y te espera en la pantalla de inicio.</translation>
</message>
<message>
<source>Esc goes back. This game is not saved: next time you get new cards.</source>
<translation>Esc vuelve atrás. Este juego no se guarda: la próxima vez habrá cartas nuevas.</translation>
</message>
<message>
<source>Cmd+I opens and closes these rules. Cmd+R says the top line again. Ctrl+Cmd+F turns the full screen on and off.</source>
<translation>Cmd+I abre y cierra estas reglas. Cmd+R repite la línea de arriba. Ctrl+Cmd+F pone y quita la pantalla completa.</translation>
</message>
<message>
<source>F1 opens and closes these rules. F2 says the top line again. F11 turns the full screen on and off.</source>
<translation>F1 abre y cierra estas reglas. F2 repite la línea de arriba. F11 pone y quita la pantalla completa.</translation>
</message>
<message>
<source>Today's pictures</source>
<translation>Imágenes de hoy</translation>
</message>
<message>
<source>{game} with {names}, round {round}</source>
<translation>{game} con {names}, ronda {round}</translation>
</message>
<message>
<source>Yesterday</source>
<translation>Ayer</translation>
</message>
<message>
<source>Today</source>
<translation>Hoy</translation>
</message>
<message>
<source>All level for now</source>
<translation>Por ahora, iguales</translation>
</message>
<message>
<source>No head starts</source>
<translation>Sin ventajas</translation>
</message>
<message>
<source>Play with head starts</source>
<translation>Jugar con ventajas</translation>
</message>
<message>
<source>At the table, the smallest head start is taken off all of them.</source>
<translation>En la mesa, la ventaja más pequeña se resta a todas.</translation>
</message>
<message>
<source>In colour</source>
<translation>En color</translation>
</message>
<message>
<source>In shades of grey</source>
<translation>En grises</translation>
</message>
<message>
<source>Close-up</source>
<translation>De cerca</translation>
</message>
<message>
<source>Lines only</source>
<translation>Solo líneas</translation>
</message>
<message>
<source>{game}: who is playing?</source>
<translation>{game}: ¿quién juega?</translation>
</message>
<message>
<source>All set? Press the yellow button.</source>
<translation>¿Ya estáis todos? Pulsa el botón amarillo.</translation>
</message>
<message>
<source>Guess by picture</source>
<translation>Elegir la imagen</translation>
</message>
<message>
<source>Built-in pictures make up the rest.</source>
<translation>El resto se completa con imágenes incluidas.</translation>
</message>
<message>
<source>Too few pictures: {have} of {needed}.</source>
<translation>Faltan imágenes: hay {have} de {needed}.</translation>
</message>
<message>
<source>Add built-in pictures</source>
<translation>Añadir imágenes</translation>
</message>
<message>
<source>Shorter game</source>
<translation>Acortar partida</translation>
</message>
<message>
<source>{n} picture has no name, so it is left out of this game.</source>
<translation>{n} imagen no tiene nombre, así que no entra en esta partida.</translation>
</message>
<message>
<source>{n} pictures have no name, so they are left out of this game.</source>
<translation>{n} imágenes no tienen nombre, así que no entran en esta partida.</translation>
</message>
<message>
<source>Which pictures?</source>
<translation>¿Qué imágenes?</translation>
</message>
<message>
<source>Add your own pictures</source>
<translation>Añadir tus imágenes</translation>
</message>
<message>
<source>Themes of the built-in pictures</source>
<translation>Temas de las imágenes incluidas</translation>
</message>
<message>
<source>All themes</source>
<translation>Todos</translation>
</message>
<message>
<source>Levels of the built-in pictures</source>
<translation>Niveles de las imágenes incluidas</translation>
</message>
<message>
<source>All levels</source>
<translation>Todos</translation>
</message>
<message>
<source>Choose the built-in pictures first.</source>
<translation>Primero elige las imágenes incluidas.</translation>
</message>
<message>
<source>Change the name and the look of {name}</source>
<translation>Cambiar el nombre y el aspecto de {name}</translation>
</message>
<message>
<source>Age?</source>
<translation>¿Edad?</translation>
</message>
<message>
<source>Add a computer</source>
<translation>Añadir robot</translation>
</message>
<message>
<source>{name} is not playing.</source>
<translation>{name} no juega.</translation>
</message>
<message>
<source>Who is joining?</source>
<translation>¿Quién se une?</translation>
</message>
<message>
<source>{name} is playing.</source>
<translation>{name} juega.</translation>
</message>
<message>
<source>Photo</source>
<translation>Foto</translation>
</message>
<message>
<source>{card}, shiny</source>
<translation>{card}, pegatina brillante</translation>
</message>
<message>
<source>Right</source>
<translation>Acertó</translation>
</message>
<message>
<source>Wrong</source>
<translation>Falló</translation>
</message>
<message>
<source>Crystals after each round</source>
<translation>Cristales tras cada ronda</translation>
</message>
<message>
<source>Round</source>
<translation>Ronda</translation>
</message>
<message>
<source>You have won {n} star!</source>
<translation>¡{n} estrella ganada!</translation>
</message>
<message>
<source>You have won {n} stars!</source>
<translation>¡{n} estrellas ganadas!</translation>
</message>
<message>
<source>Everybody else, look away!</source>
<translation>¡Que nadie más mire!</translation>
</message>
<message>
<source>The pictures of this game</source>
<translation>Las imágenes de esta partida</translation>
</message>
<message>
<source>The table</source>
<translation>La mesa</translation>
</message>
<message>
<source>Name this picture</source>
<translation>Ponerle nombre</translation>
</message>
<message>
<source>Who or what is it?</source>
<translation>¿Quién o qué es?</translation>
</message>
<message>
<source>Some pictures of this game are not on this computer.</source>
<translation>Algunas imágenes de esta partida no están en este ordenador.</translation>
</message>
<message>
<source>Pictures are missing</source>
<translation>Faltan imágenes</translation>
</message>
<message>
<source>This game is played with a deck that is not on this computer.</source>
<translation>Esta partida se juega con un mazo que no está en este ordenador.</translation>
</message>
<message>
<source>A picture of this game is not on this computer, or is damaged.</source>
<translation>Una imagen de esta partida no está en este ordenador o está dañada.</translation>
</message>
<message>
<source>Another picture takes the hidden one's place. Everybody keeps their points.</source>
<translation>Otra imagen sustituye a la oculta. Todos conservan sus puntos.</translation>
</message>
<message>
<source>Everybody keeps their points.</source>
<translation>Todos conservan sus puntos.</translation>
</message>
<message>
<source>You can go on with:</source>
<translation>Podéis seguir con:</translation>
</message>
<message>
<source>Or leave the game as it is, and come back when you have added its pictures.</source>
<translation>O dejad la partida como está y volved cuando hayáis añadido sus imágenes.</translation>
</message>
<message>
<source>Go on with other cards</source>
<translation>Seguir con otras cartas</translation>
</message>
<message>
<source>Not now</source>
<translation>Ahora no</translation>
</message>
<message>
<source>{name}'s prize sticker: {card}!</source>
<translation>Pegatina de premio para {name}: ¡{card}!</translation>
</message>
<message>
<source>Step through the game</source>
<translation>Repasar la partida</translation>
</message>
<message>
<source>Chart</source>
<translation>Gráfica</translation>
</message>
<message>
<source>Show the photo large</source>
<translation>Ver la foto en grande</translation>
</message>
<message>
<source>To the start</source>
<translation>Ir al principio</translation>
</message>
<message>
<source>One move back</source>
<translation>Jugada anterior</translation>
</message>
<message>
<source>Next move</source>
<translation>Jugada siguiente</translation>
</message>
<message>
<source>To the end</source>
<translation>Ir al final</translation>
</message>
<message>
<source>This is the start of the game.</source>
<translation>Este es el principio de la partida.</translation>
</message>
<message>
<source>This is the end of the game.</source>
<translation>Este es el final de la partida.</translation>
</message>
<message>
<source>Turn the sound off</source>
<translation>Quitar el sonido</translation>
</message>
<message>
<source>Turn the sound on</source>
<translation>Activar el sonido</translation>
</message>
<message>
<source>More games</source>
<translation>Más partidas</translation>
</message>
<message>
<source>Games put away</source>
<translation>Partidas retiradas</translation>
</message>
<message>
<source>Unfinished games</source>
<translation>Partidas a medias</translation>
</message>
<message>
<source>End now</source>
<translation>Terminar ya</translation>
</message>
<message>
<source>Too little has been played for a result.</source>
<translation>Se ha jugado demasiado poco para tener un resultado.</translation>
</message>
<message>
<source>Put this game away</source>
<translation>Retirar esta partida</translation>
</message>
<message>
<source>What has been played decides who wins. The game cannot be continued.</source>
<translation>Lo jugado hasta ahora decide quién gana. La partida no podrá continuar.</translation>
</message>
<message>
<source>End this game now?</source>
<translation>¿Terminar ya esta partida?</translation>
</message>
<message>
<source>You can bring it back under Family, with “Games put away”.</source>
<translation>Puedes recuperarla en «Familia», con «Partidas retiradas».</translation>
</message>
<message>
<source>Put this game away?</source>
<translation>¿Retirar esta partida?</translation>
</message>
<message>
<source>Put it away</source>
<translation>Retirar</translation>
</message>
<message>
<source>There is no file or folder called “{name}”.</source>
<translation>No hay ningún archivo ni carpeta con el nombre «{name}».</translation>
</message>
<message>
<source>There is no screen to open the window on.</source>
<translation>No hay ninguna pantalla en la que abrir la ventana.</translation>
</message>
<message>
<source>Macroscope is open already. Press “Use phones” there.</source>
<translation>Macroscope ya está abierto. Pulsa allí «Usar móviles».</translation>
</message>
<message>
<source>You can play on, but nothing is being saved. {why}</source>
<translation>Se puede seguir jugando, pero no se está guardando nada. {why}</translation>
</message>
<message>
<source>Something went wrong</source>
<translation>Algo salió mal</translation>
</message>
<message>
<source>That was the app's fault, not yours. Every move so far is kept, and a game goes on from the home screen. The details are in {path}</source>
<translation>Fue culpa de la app, no tuya. Todas las jugadas están guardadas, y la partida se puede continuar desde la pantalla de inicio. Los detalles están en {path}</translation>
</message>
<message>
<source>A file could not be used</source>
<translation>No se pudo usar un archivo</translation>
</message>
<message>
<source>Macroscope is busy, perhaps with restoring a backup. It opens when that is done.</source>
<translation>Macroscope está ocupado, quizá restaurando una copia de seguridad. Se abrirá al terminar.</translation>
</message>
<message>
<source>The deck was not changed</source>
<translation>El mazo no se cambió</translation>
</message>
<message>
<source>{why} If you quit now, what has happened since the warning appeared is lost.</source>
<translation>{why} Si sales ahora, se perderá lo ocurrido desde que apareció el aviso.</translation>
</message>
<message>
<source>Not everything is saved</source>
<translation>No está todo guardado</translation>
</message>
<message>
<source>Quit anyway</source>
<translation>Salir de todos modos</translation>
</message>
<message>
<source>Sky blue</source>
<translation>Celeste</translation>
</message>
<message>
<source>Mint</source>
<translation>Menta</translation>
</message>
<message>
<source>Sand</source>
<translation>Arena</translation>
</message>
<message>
<source>{first} and {last}</source>
<translation>{first} y {last}</translation>
</message>
</context>
</TS>
