<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
<name>macroscope</name>
<message>
<source>It does not belong in a backup.</source>
<translation>Das gehört nicht in eine Sicherung.</translation>
</message>
<message>
<source>The picture is damaged.</source>
<translation>Das Bild ist beschädigt.</translation>
</message>
<message>
<source>This is not a Macroscope backup.</source>
<translation>Das ist keine Sicherung von Macroscope.</translation>
</message>
<message>
<source>It unpacks to far more than a backup of its size can hold.</source>
<translation>Entpackt ist sie viel größer, als eine solche Sicherung sein kann.</translation>
</message>
<message>
<source>A backup holds at most {limit} files.</source>
<translation>Eine Sicherung fasst höchstens {limit} Dateien.</translation>
</message>
<message>
<source>It is missing.</source>
<translation>Die Datei fehlt.</translation>
</message>
<message>
<source>This part of the archive is damaged.</source>
<translation>Dieser Teil des Archivs ist beschädigt.</translation>
</message>
<message>
<source>This is a folder, not a file.</source>
<translation>Das ist ein Ordner, keine Datei.</translation>
</message>
<message>
<source>There is no such file or folder.</source>
<translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
</message>
<message>
<source>“{name}” in the backup: {why}</source>
<translation>„{name}“ in der Sicherung: {why}</translation>
</message>
<message>
<source>“{name}” is already there, and is not a backup. Choose another name.</source>
<translation>„{name}“ gibt es schon, und es ist keine Sicherung. Wähle einen anderen Namen.</translation>
</message>
<message>
<source>“{name}” has been left as it is. {why}</source>
<translation>„{name}“ bleibt unverändert. {why}</translation>
</message>
<message>
<source>“{name}” holds things that are not on this computer, so it was not replaced. Restore it, or choose another name.</source>
<translation>„{name}“ enthält Dinge, die nicht auf diesem Computer sind, und wurde deshalb nicht ersetzt. Stell die Sicherung wieder her oder wähle einen anderen Namen.</translation>
</message>
<message>
<source>A drawing is under way here, so the backup's is in the folder “set-aside”.</source>
<translation>Hier ist schon eine Zeichnung angefangen. Die aus der Sicherung liegt im Ordner „set-aside“.</translation>
</message>
<message>
<source>It needs {needed} MB, and the disk has {free} MB free.</source>
<translation>Sie braucht {needed} MB, und auf dem Laufwerk sind {free} MB frei.</translation>
</message>
<message>
<source>“{name}” is ready. There are no players, decks or games yet.</source>
<translation>„{name}“ ist fertig. Es gibt noch keine Spieler, Stapel oder Spiele.</translation>
</message>
<message>
<source>“{name}” is ready, with {things}.</source>
<translation>„{name}“ ist fertig. Inhalt: {things}.</translation>
</message>
<message>
<source>Added from the backup: {things}.</source>
<translation>Aus der Sicherung hinzugefügt: {things}.</translation>
</message>
<message>
<source>On both computers, and now joined: {names}.</source>
<translation>Auf beiden Computern vorhanden und jetzt vereint: {names}.</translation>
</message>
<message>
<source>Updated with later changes from the backup: {things}.</source>
<translation>Mit neueren Änderungen aus der Sicherung aktualisiert: {things}.</translation>
</message>
<message>
<source>The backup's stickers, scenes and puzzles are here now.</source>
<translation>Die Sticker, Szenen und Rätsel der Sicherung sind jetzt da.</translation>
</message>
<message>
<source>Every player, deck and game in the backup was here already.</source>
<translation>Alle Spieler, Stapel und Spiele der Sicherung waren schon da.</translation>
</message>
<message>
<source>{n} player</source>
<translation>{n} Spieler</translation>
</message>
<message>
<source>{n} players</source>
<translation>{n} Spieler</translation>
</message>
<message>
<source>{n} deck</source>
<translation>{n} Stapel</translation>
</message>
<message>
<source>{n} decks</source>
<translation>{n} Stapel</translation>
</message>
<message>
<source>{n} card</source>
<translation>{n} Karte</translation>
</message>
<message>
<source>{n} cards</source>
<translation>{n} Karten</translation>
</message>
<message>
<source>{n} game</source>
<translation>{n} Spiel</translation>
</message>
<message>
<source>{n} games</source>
<translation>{n} Spiele</translation>
</message>
<message>
<source>It has no deck.json.</source>
<translation>Darin fehlt die Datei deck.json.</translation>
</message>
<message>
<source>“{name}” was left out. {why}</source>
<translation>„{name}“ wurde ausgelassen. {why}</translation>
</message>
<message>
<source>“{name}” is in the backup, but cannot be used. {why}</source>
<translation>„{name}“ ist in der Sicherung, lässt sich aber nicht verwenden. {why}</translation>
</message>
<message>
<source>None of these cards can tell you anything new, so try a guess.</source>
<translation>Keine dieser Karten verrät dir etwas Neues. Rate also einfach.</translation>
</message>
<message>
<source>You know the code, so guess it now!</source>
<translation>Du kennst den Code, also rate jetzt!</translation>
</message>
<message>
<source>You cannot ask any more, so try one of these.</source>
<translation>Du kannst nicht mehr fragen, also probiere einen von diesen.</translation>
</message>
<message>
<source>Guess one of them: if it is wrong, it must be the other.</source>
<translation>Rate einen davon: Ist er falsch, muss es der andere sein.</translation>
</message>
<message>
<source>You have only one guess, so wait for more answers.</source>
<translation>Du darfst nur einmal raten, also warte auf mehr Antworten.</translation>
</message>
<message>
<source>Guess it when your turn comes.</source>
<translation>Rate ihn, wenn du dran bist.</translation>
</message>
<message>
<source>Wait for your turn.</source>
<translation>Warte, bis du dran bist.</translation>
</message>
<message>
<source>This card can be answered in many ways, so it will tell you a lot.</source>
<translation>Auf diese Karte gibt es viele Antworten, darum verrät sie dir viel.</translation>
</message>
<message>
<source>Whatever the answer to this card is, you will know the code.</source>
<translation>Egal, wie die Antwort ausfällt: Nach dieser Karte kennst du den Code.</translation>
</message>
<message>
<source>After this card you will probably know the code.</source>
<translation>Nach dieser Karte kennst du den Code wahrscheinlich.</translation>
</message>
<message>
<source>This card should cut that down to about {n}.</source>
<translation>Nach dieser Karte sind es wohl nur noch etwa {n}.</translation>
</message>
<message>
<source>This card gives you the best chance to find out more about the code.</source>
<translation>Mit dieser Karte erfährst du am ehesten mehr über den Code.</translation>
</message>
<message>
<source>This card tells you about the other players' tiles, which helps you later.</source>
<translation>Diese Karte verrät etwas über die Plättchen der anderen. Das hilft dir später.</translation>
</message>
<message>
<source>None of these cards can tell you anything new, so ask any of them.</source>
<translation>Keine dieser Karten verrät dir etwas Neues. Nimm also irgendeine.</translation>
</message>
<message>
<source>Next, look at {topics}.</source>
<translation>Schau danach auf {topics}.</translation>
</message>
<message>
<source>Your pad shows the whole code. Guess it!</source>
<translation>Dein Notizblock zeigt den ganzen Code. Rate ihn!</translation>
</message>
<message>
<source>Only two codes fit. Guess one: if it is wrong, it must be the other.</source>
<translation>Nur zwei Codes passen. Rate einen: Ist er falsch, muss es der andere sein.</translation>
</message>
<message>
<source>No more answers will come, so guess a code that fits your pad.</source>
<translation>Es kommen keine Antworten mehr. Rate also einen Code, der zu deinem Notizblock passt.</translation>
</message>
<message>
<source>Your pad holds all that follows so far. You need another answer.</source>
<translation>Auf deinem Notizblock steht alles, was bisher folgt. Du brauchst noch eine Antwort.</translation>
</message>
<message>
<source>No short step is left. Another answer will help you more.</source>
<translation>Es gibt keinen kurzen Schritt mehr. Eine weitere Antwort hilft dir mehr.</translation>
</message>
<message>
<source>The centre</source>
<translation>Die Mitte</translation>
</message>
<message>
<source>in the centre</source>
<translation>in der Mitte</translation>
</message>
<message>
<source>{name}'s tiles</source>
<translation>Plättchen von {name}</translation>
</message>
<message>
<source>in {name}'s rack</source>
<translation>bei {name}</translation>
</message>
<message>
<source>Try the tiles that are left against all the answers together.</source>
<translation>Probiere die übrigen Plättchen mit allen Antworten zugleich aus.</translation>
</message>
<message>
<source>This one is hard: it takes several answers at once.</source>
<translation>Das ist schwer: Hier brauchst du mehrere Antworten zugleich.</translation>
</message>
<message>
<source>Look at {topics}.</source>
<translation>Schau auf {topics}.</translation>
</message>
<message>
<source>{page}: {text}</source>
<translation>{page}: {text}</translation>
</message>
<message>
<source>You have enough answers to find the code.</source>
<translation>Du hast genug Antworten, um den Code zu finden.</translation>
</message>
<message>
<source>One 5 is elsewhere, so there are not two here.</source>
<translation>Eine 5 ist woanders, also sind hier nicht zwei.</translation>
</message>
<message>
<source>That is the whole code. Guess it when your turn comes.</source>
<translation>Das ist der ganze Code. Rate ihn, wenn du dran bist.</translation>
</message>
<message>
<source>That is the whole code, so guess it!</source>
<translation>Das ist der ganze Code. Rate ihn!</translation>
</message>
<message>
<source>That keeps {tiles} out of the centre.</source>
<translation>Nicht in der Mitte ist damit: {tiles}.</translation>
</message>
<message>
<source>even</source>
<translation>gerade</translation>
</message>
<message>
<source>odd</source>
<translation>ungerade</translation>
</message>
<message>
<source>The racks hold both {n}s.</source>
<translation>Die {n} steht schon zweimal in euren Reihen.</translation>
</message>
<message>
<source>The racks hold just one {n}, so the other is in the centre.</source>
<translation>In euren Reihen steht nur eine {n}, also ist die andere in der Mitte.</translation>
</message>
<message>
<source>No rack holds a {n}, so both are in the centre.</source>
<translation>Niemand hat eine {n}, also sind beide in der Mitte.</translation>
</message>
<message>
<source>the count of {n}s</source>
<translation>die Anzahl der {n}er</translation>
</message>
<message>
<source>In the whole box, {topic} is {total}. Less each player's, the centre has {sum}.</source>
<translation>In der ganzen Schachtel ist {topic} {total}. Ohne eure Reihen bleibt {sum}.</translation>
</message>
<message>
<source>That leaves {sum} for the green 5s.</source>
<translation>Für die grünen 5er bleibt {sum}.</translation>
</message>
<message>
<source>That leaves {sum} for tile {places}.</source>
<translation>Für Plättchen {places} bleibt {sum}.</translation>
</message>
<message>
<source>That leaves {sum} for tiles {places}.</source>
<translation>Für die Plättchen {places} bleibt {sum}.</translation>
</message>
<message>
<source>Both sums contain {shared}, so {q} is {sum} more than {p}.</source>
<translation>Beide Summen enthalten {shared}, also ist {q} um {sum} größer als {p}.</translation>
</message>
<message>
<source>Think about the order of the tiles.</source>
<translation>Denk an die Reihenfolge der Plättchen.</translation>
</message>
<message>
<source>So cross out every {n}.</source>
<translation>Streiche also jede {n} durch.</translation>
</message>
<message>
<source>So cross out the other numbers there.</source>
<translation>Streiche also dort die anderen Zahlen durch.</translation>
</message>
<message>
<source>Every tile further left is below {n}.</source>
<translation>Links davon ist alles kleiner als {n}.</translation>
</message>
<message>
<source>Every tile further right is above {n}.</source>
<translation>Rechts davon ist alles größer als {n}.</translation>
</message>
<message>
<source>So {places} are all from {low} to {high}.</source>
<translation>Also liegen {places} alle im Bereich {low} bis {high}.</translation>
</message>
<message>
<source>You have found it: tile {places}. So no other tile is {kind}.</source>
<translation>Du hast es gefunden: auf {places}. Also ist kein anderes Plättchen {kind}.</translation>
</message>
<message>
<source>You have found them: tiles {places}. So no other tile is {kind}.</source>
<translation>Du hast sie gefunden: auf {places}. Also ist kein anderes Plättchen {kind}.</translation>
</message>
<message>
<source>So cross out everything that is {kind}.</source>
<translation>Streiche also alles durch, was {kind} ist.</translation>
</message>
<message>
<source>Only tile {places} can still be {kind}, so it must be.</source>
<translation>Nur {places} kann noch {kind} sein, also muss es so sein.</translation>
</message>
<message>
<source>Only tiles {places} are left for that, so each of them is {kind}.</source>
<translation>Dafür bleiben nur {places}, also ist jedes davon {kind}.</translation>
</message>
<message>
<source>That is all of them, so cross out everything that is not {kind}.</source>
<translation>Das sind alle. Streiche also alles durch, was nicht {kind} ist.</translation>
</message>
<message>
<source>So tile {p} is {what}.</source>
<translation>Also ist {p} {what}.</translation>
</message>
<message>
<source>{p} is {what}</source>
<translation>{p} ist {what}</translation>
</message>
<message>
<source>So none of them is above {n}.</source>
<translation>Also ist keines davon größer als {n}.</translation>
</message>
<message>
<source>{sum} of that is at {places}, which leaves {n}.</source>
<translation>Auf {places} hast du davon schon {sum}. Der Rest ist {n}.</translation>
</message>
<message>
<source>Only tile {p} can still make that, so it is the {tile}.</source>
<translation>Das kann nur noch {p} beitragen, also steht dort die {tile}.</translation>
</message>
<message>
<source>So no other tile that is {kind} is above {n}.</source>
<translation>Also ist kein anderes Plättchen {kind} und größer als {n}.</translation>
</message>
<message>
<source>So no tile that is {kind} is above {n}.</source>
<translation>Also ist kein Plättchen {kind} und größer als {n}.</translation>
</message>
<message>
<source>So each number is higher than the one before.</source>
<translation>Also ist jede Zahl größer als die davor.</translation>
</message>
<message>
<source>That is {pairs}, so all other numbers differ.</source>
<translation>Das ist {pairs}, also sind alle anderen Zahlen verschieden.</translation>
</message>
<message>
<source>Tile {p} is {n}, so tile {q} is {sum}.</source>
<translation>Plättchen {p} ist {n}, also ist {q} {sum}.</translation>
</message>
<message>
<source>The game has only two green tiles, so none of {places} is a 5.</source>
<translation>Es gibt nur zwei grüne Plättchen, also steht auf {places} keine 5.</translation>
</message>
<message>
<source>On your pad, {clauses}.</source>
<translation>Auf deinem Block steht: {clauses}.</translation>
</message>
<message>
<source>in your own rack</source>
<translation>bei dir</translation>
</message>
<message>
<source>The two {n}s are {where}.</source>
<translation>Die beiden {n}er sind {where}.</translation>
</message>
<message>
<source>So no tile here is {kind}.</source>
<translation>Also ist hier kein Plättchen {kind}.</translation>
</message>
<message>
<source>Which numbers have you found twice in the other racks?</source>
<translation>Welche Zahlen hast du in den anderen Reihen zweimal gefunden?</translation>
</message>
<message>
<source>Look at the tiles {where}.</source>
<translation>Schau auf die Plättchen {where}.</translation>
</message>
<message>
<source>That puts {tiles} {where}, and not here.</source>
<translation>Also {where} und nicht hier: {tiles}.</translation>
</message>
<message>
<source>Which tiles must be {where}?</source>
<translation>Welche Plättchen müssen {where} sein?</translation>
</message>
<message>
<source>Your other pages have no room for {tiles}. What no other rack can hold is here.</source>
<translation>Auf deinen anderen Seiten ist kein Platz für: {tiles}. Was nirgends sonst sein kann, ist hier.</translation>
</message>
<message>
<source>Which tiles can be in no other rack?</source>
<translation>Welche Plättchen können nirgends sonst sein?</translation>
</message>
<message>
<source>With the {tile} at {p}, this would be the code that you have already guessed.</source>
<translation>Stünde die {tile} auf {p}, wäre das der Code, den du schon geraten hast.</translation>
</message>
<message>
<source>Think of your wrong guess.</source>
<translation>Denk an deinen falschen Tipp.</translation>
</message>
<message>
<source>{places} would differ in colour</source>
<translation>hätten {places} verschiedene Farben</translation>
</message>
<message>
<source>{places} would share a colour</source>
<translation>hätten {places} dieselbe Farbe</translation>
</message>
<message>
<source>{places} would not go up by 1</source>
<translation>würden {places} nicht um 1 steigen</translation>
</message>
<message>
<source>{places} would go up by 1</source>
<translation>würden {places} um 1 steigen</translation>
</message>
<message>
<source>at least {n}</source>
<translation>mindestens {n}</translation>
</message>
<message>
<source>at most {n}</source>
<translation>höchstens {n}</translation>
</message>
<message>
<source>{quantity} would be {amount}</source>
<translation>wäre {quantity} {amount}</translation>
</message>
<message>
<source>{n} at {p}</source>
<translation>{n} auf {p}</translation>
</message>
<message>
<source>{n} or less</source>
<translation>{n} oder weniger</translation>
</message>
<message>
<source>{n} or more</source>
<translation>{n} oder mehr</translation>
</message>
<message>
<source>{low} to {high}</source>
<translation>{low} bis {high}</translation>
</message>
<message>
<source>{kind} and at most {n}</source>
<translation>{kind} und höchstens {n}</translation>
</message>
<message>
<source>{kind} and at least {n}</source>
<translation>{kind} und mindestens {n}</translation>
</message>
<message>
<source>{p} is not {what}</source>
<translation>{p} ist nicht {what}</translation>
</message>
<message>
<source>So {clauses}.</source>
<translation>Also: {clauses}.</translation>
</message>
<message>
<source>Cross out what does not fit that.</source>
<translation>Streiche durch, was dazu nicht passt.</translation>
</message>
<message>
<source>The other tiles must leave room for that.</source>
<translation>Die anderen Plättchen müssen dafür Platz lassen.</translation>
</message>
<message>
<source>Tiles go up, red before blue, so {clauses}.</source>
<translation>Die Reihe steigt, Rot vor Blau, also: {clauses}.</translation>
</message>
<message>
<source>between {low} and {high}</source>
<translation>{low} bis {high}</translation>
</message>
<message>
<source>If {p} were {what}, {objection}.</source>
<translation>Wäre {p} {what}, dann {objection}.</translation>
</message>
<message>
<source>Suppose that {p} is {what}.</source>
<translation>Nimm an, {p} wäre {what}.</translation>
</message>
<message>
<source>But with that, {objection}.</source>
<translation>Aber damit {objection}.</translation>
</message>
<message>
<source>Try the tiles that are left: only some of them can fit.</source>
<translation>Probiere die übrigen Plättchen aus: Nur manche passen.</translation>
</message>
<message>
<source>a single {n}</source>
<translation>{n} allein</translation>
</message>
<message>
<source>For {places}, the pad only allows: {ways}.</source>
<translation>Für {places} erlaubt der Block nur: {ways}.</translation>
</message>
<message>
<source>The pad leaves one way to do that: {ways}.</source>
<translation>Laut Block geht das nur so: {ways}.</translation>
</message>
<message>
<source>The pad leaves {n} ways to do that: {ways}.</source>
<translation>Laut Block geht das auf {n} Arten: {ways}.</translation>
</message>
<message>
<source>Then {places} can only be {ways}.</source>
<translation>Dann bleibt für {places} nur {ways}.</translation>
</message>
<message>
<source>Then {quantity} can only be made as {ways}.</source>
<translation>Dann geht {quantity} nur als {ways}.</translation>
</message>
<message>
<source>With {ways}, {objection}.</source>
<translation>Mit {ways} {objection}.</translation>
</message>
<message>
<source>That leaves only {ways}: otherwise, {objection}.</source>
<translation>Es bleibt nur {ways}, denn sonst {objection}.</translation>
</message>
<message>
<source>In {ways}, the equal numbers are red and then blue.</source>
<translation>Bei {ways} sind die gleichen Zahlen erst rot, dann blau.</translation>
</message>
<message>
<source>So there is no {tiles}.</source>
<translation>Also gibt es keine {tiles}.</translation>
</message>
<message>
<source>So no other number above 0 is {kind}.</source>
<translation>Also ist keine andere Zahl über 0 {kind}.</translation>
</message>
<message>
<source>The rack must hold {tiles}.</source>
<translation>In der Reihe muss stehen: {tiles}.</translation>
</message>
<message>
<source>Macroscope is open. Close it first, or restore in its Settings.</source>
<translation>Macroscope ist geöffnet. Schließe es zuerst, oder stelle die Sicherung in den Einstellungen wieder her.</translation>
</message>
<message>
<source>There was no picture to import.</source>
<translation>Es gab kein Bild zum Importieren.</translation>
</message>
<message>
<source>“{source}” could not be imported. {why}</source>
<translation>„{source}“ ließ sich nicht importieren. {why}</translation>
</message>
<message>
<source>Skipped {source}: {why}</source>
<translation>{source} übersprungen: {why}</translation>
</message>
<message>
<source>Added {n} card to “{name}” ({id}).</source>
<translation>{n} Karte zu „{name}“ ({id}) hinzugefügt.</translation>
</message>
<message>
<source>Added {n} cards to “{name}” ({id}).</source>
<translation>{n} Karten zu „{name}“ ({id}) hinzugefügt.</translation>
</message>
<message>
<source>{n} card has no answer yet.</source>
<translation>{n} Karte hat noch keine Lösung.</translation>
</message>
<message>
<source>{n} cards have no answer yet.</source>
<translation>{n} Karten haben noch keine Lösung.</translation>
</message>
<message>
<source>“{name}” was left out: its picture is missing or damaged.</source>
<translation>„{name}“ wurde ausgelassen: Das Bild fehlt oder ist beschädigt.</translation>
</message>
<message>
<source>Exported “{name}” to {path}</source>
<translation>„{name}“ nach {path} exportiert</translation>
</message>
<message>
<source>{n} picture was framed.</source>
<translation>{n} Bild wurde zugeschnitten.</translation>
</message>
<message>
<source>{n} pictures were framed.</source>
<translation>{n} Bilder wurden zugeschnitten.</translation>
</message>
<message>
<source>The built-in deck cannot be changed.</source>
<translation>Der mitgelieferte Stapel lässt sich nicht ändern.</translation>
</message>
<message>
<source>There is no deck “{name}”. See “macroscope deck list”.</source>
<translation>Es gibt keinen Stapel „{name}“. Siehe „macroscope deck list“.</translation>
</message>
<message>
<source>Several decks are called “{name}”. Use an id: {ids}.</source>
<translation>Mehrere Stapel heißen „{name}“. Nimm eine ID: {ids}.</translation>
</message>
<message>
<source>The picture model is ready: {path}</source>
<translation>Das Bildmodell ist bereit: {path}</translation>
</message>
<message>
<source>Animals</source>
<translation>Tiere</translation>
</message>
<message>
<source>Food</source>
<translation>Essen</translation>
</message>
<message>
<source>Nature</source>
<translation>Natur</translation>
</message>
<message>
<source>Out and about</source>
<translation>Unterwegs</translation>
</message>
<message>
<source>At home</source>
<translation>Zu Hause</translation>
</message>
<message>
<source>People</source>
<translation>Menschen</translation>
</message>
<message>
<source>Clothes</source>
<translation>Kleidung</translation>
</message>
<message>
<source>Make-believe</source>
<translation>Fantasie</translation>
</message>
<message>
<source>Fun and games</source>
<translation>Spiel und Spaß</translation>
</message>
<message>
<source>School and tools</source>
<translation>Schule und Werkzeug</translation>
</message>
<message>
<source>“{name}” is already there, and is not a deck file. Choose another name.</source>
<translation>„{name}“ gibt es schon, und es ist keine Stapeldatei. Wähle einen anderen Namen.</translation>
</message>
<message>
<source>The deck could not be exported. {why}</source>
<translation>Der Stapel ließ sich nicht exportieren. {why}</translation>
</message>
<message>
<source>The deck has no cards to export.</source>
<translation>Der Stapel hat keine Karten zum Exportieren.</translation>
</message>
<message>
<source>This is locked with a password. Unpack the archive, then add the folder.</source>
<translation>Das ist mit einem Passwort geschützt. Entpacke das Archiv und füge dann den Ordner hinzu.</translation>
</message>
<message>
<source>This is packed in an unusual way. Unpack the archive, then add the folder.</source>
<translation>Das ist ungewöhnlich gepackt. Entpacke das Archiv und füge dann den Ordner hinzu.</translation>
</message>
<message>
<source>This is not an ordinary file.</source>
<translation>Das ist keine gewöhnliche Datei.</translation>
</message>
<message>
<source>The archive is damaged or incomplete.</source>
<translation>Das Archiv ist beschädigt oder unvollständig.</translation>
</message>
<message>
<source>Unpacked, the archive is larger than {limit} GB.</source>
<translation>Entpackt ist das Archiv größer als {limit} GB.</translation>
</message>
<message>
<source>The picture is damaged or incomplete.</source>
<translation>Das Bild ist beschädigt oder unvollständig.</translation>
</message>
<message>
<source>This is locked with a password. Save a copy without one.</source>
<translation>Das ist mit einem Passwort geschützt. Speichere eine Kopie ohne Passwort.</translation>
</message>
<message>
<source>There is not enough memory to read this. Close other programs, then retry.</source>
<translation>Der Arbeitsspeicher reicht dafür nicht. Schließe andere Programme und versuche es noch einmal.</translation>
</message>
<message>
<source>This copy of Macroscope lacks the part that reads this. Convert or unpack it first.</source>
<translation>Diesem Macroscope fehlt der Teil, der das liest. Bitte erst umwandeln oder entpacken.</translation>
</message>
<message>
<source>The picture is too large. The limit is {limit} megapixels.</source>
<translation>Das Bild ist zu groß. Die Grenze liegt bei {limit} Megapixeln.</translation>
</message>
<message>
<source>The import was cancelled.</source>
<translation>Der Import wurde abgebrochen.</translation>
</message>
<message>
<source>Page {number}: {reason}</source>
<translation>Seite {number}: {reason}</translation>
</message>
<message>
<source>This picture is already in the deck.</source>
<translation>Dieses Bild ist schon im Stapel.</translation>
</message>
<message>
<source>This is the same picture as {other}.</source>
<translation>Das ist dasselbe Bild wie {other}.</translation>
</message>
<message>
<source>Pasted picture</source>
<translation>Eingefügtes Bild</translation>
</message>
<message>
<source>My pictures</source>
<translation>Meine Bilder</translation>
</message>
<message>
<source>This is a camera's raw file. Export it as a JPEG first.</source>
<translation>Das ist die RAW-Datei einer Kamera. Exportiere sie zuerst als JPEG.</translation>
</message>
<message>
<source>The file is empty.</source>
<translation>Die Datei ist leer.</translation>
</message>
<message>
<source>This is a video or a sound, not a picture.</source>
<translation>Das ist ein Video oder eine Tondatei, kein Bild.</translation>
</message>
<message>
<source>Only zip and tar archives can be opened. Unpack this one, then add the folder.</source>
<translation>Nur Zip- und Tar-Archive lassen sich öffnen. Entpacke dieses und füge dann den Ordner hinzu.</translation>
</message>
<message>
<source>This is not a picture in a format that Macroscope reads.</source>
<translation>Das ist kein Bild in einem Format, das Macroscope lesen kann.</translation>
</message>
<message>
<source>Archives are opened only {limit} deep.</source>
<translation>Archive in Archiven werden nur bis Ebene {limit} geöffnet.</translation>
</message>
<message>
<source>The archive is empty.</source>
<translation>Das Archiv ist leer.</translation>
</message>
<message>
<source>This deck file has no list of cards.</source>
<translation>Diese Stapeldatei hat keine Kartenliste.</translation>
</message>
<message>
<source>The file has more than {limit} pages.</source>
<translation>Die Datei hat mehr als {limit} Seiten.</translation>
</message>
<message>
<source>A deck holds at most {limit} cards. Add fewer pictures.</source>
<translation>Ein Stapel fasst höchstens {limit} Karten. Füge weniger Bilder hinzu.</translation>
</message>
<message>
<source>The sheet names none of the pictures. Add it with their folder.</source>
<translation>Die Tabelle nennt keines der Bilder. Füge sie zusammen mit deren Ordner hinzu.</translation>
</message>
<message>
<source>This card's picture is missing.</source>
<translation>Das Bild dieser Karte fehlt.</translation>
</message>
<message>
<source>{loser} and {winner} give different answers. Those in {winner} were taken.</source>
<translation>{loser} und {winner} nennen verschiedene Antworten. Es gelten die aus {winner}.</translation>
</message>
<message>
<source>Line {line} of {sheet} names no file.</source>
<translation>Zeile {line} in {sheet} nennt keine Datei.</translation>
</message>
<message>
<source>Line {line} of {sheet} names “{file}”, but there is no such picture.</source>
<translation>Zeile {line} in {sheet} nennt „{file}“, aber dieses Bild gibt es nicht.</translation>
</message>
<message>
<source>The picture is more than {limit} pixels long.</source>
<translation>Das Bild ist mehr als {limit} Pixel lang.</translation>
</message>
<message>
<source>This takes too long to draw. Save it as a PNG first.</source>
<translation>Das Zeichnen dauert zu lange. Speichere es zuerst als PNG.</translation>
</message>
<message>
<source>This is too intricate, or too little memory is free. Save it as a PNG first.</source>
<translation>Das ist zu kompliziert, oder es ist zu wenig Arbeitsspeicher frei. Speichere es zuerst als PNG.</translation>
</message>
<message>
<source>{n} picture has a new name.</source>
<translation>{n} Bild hat einen neuen Namen.</translation>
</message>
<message>
<source>{n} pictures have a new name.</source>
<translation>{n} Bilder haben einen neuen Namen.</translation>
</message>
<message>
<source>This is a spreadsheet's own file. Save it as CSV.</source>
<translation>Das ist die Datei eines Tabellenprogramms. Speichere sie als CSV.</translation>
</message>
<message>
<source>The sheet's letters cannot be read. Save it as “CSV UTF-8”.</source>
<translation>Die Buchstaben der Tabelle sind nicht lesbar. Speichere sie als „CSV UTF-8“.</translation>
</message>
<message>
<source>The sheet has more than {limit} rows.</source>
<translation>Die Tabelle hat mehr als {limit} Zeilen.</translation>
</message>
<message>
<source>A quotation mark in line {line} is not closed.</source>
<translation>Ein Anführungszeichen in Zeile {line} wird nicht geschlossen.</translation>
</message>
<message>
<source>It is unclear which column has the answers: {columns}. Give one the heading “answer”.</source>
<translation>Es ist unklar, in welcher Spalte die Antworten stehen: {columns}. Gib einer die Überschrift „Antwort“.</translation>
</message>
<message>
<source>The sheet needs a row with the headings “file” and “answer”.</source>
<translation>Die Tabelle braucht eine Zeile mit den Überschriften „file“ und „answer“.</translation>
</message>
<message>
<source>This link leads back to the folder being imported.</source>
<translation>Diese Verknüpfung führt zurück in den Ordner, der gerade importiert wird.</translation>
</message>
<message>
<source>This lies more than {limit} folders deep.</source>
<translation>Das liegt mehr als {limit} Ordner tief.</translation>
</message>
<message>
<source>This is still in the cloud. Download it to this computer, then add it again.</source>
<translation>Das liegt noch in der Cloud. Lade es auf diesen Computer herunter und füge es dann noch einmal hinzu.</translation>
</message>
<message>
<source>There are more than {limit} files. Add them in smaller parts.</source>
<translation>Das sind mehr als {limit} Dateien. Füge sie in kleineren Portionen hinzu.</translation>
</message>
<message>
<source>This looks like a bin. To use its pictures, add the folder by itself.</source>
<translation>Das sieht nach einem Papierkorb aus. Um seine Bilder zu nutzen, füge den Ordner einzeln hinzu.</translation>
</message>
<message>
<source>You do not have permission to read this.</source>
<translation>Dir fehlt die Berechtigung, das zu lesen.</translation>
</message>
<message>
<source>The drawing is too intricate. Save it as a PNG first.</source>
<translation>Die Zeichnung ist zu kompliziert. Speichere sie zuerst als PNG.</translation>
</message>
<message>
<source>That card is no longer in the deck.</source>
<translation>Diese Karte ist nicht mehr im Stapel.</translation>
</message>
<message>
<source>The deck folder {path} was skipped. {why}</source>
<translation>Der Stapelordner {path} wurde übersprungen. {why}</translation>
</message>
<message>
<source>Another program is changing the decks. Try again soon.</source>
<translation>Ein anderes Programm ändert gerade die Stapel. Versuch es gleich noch einmal.</translation>
</message>
<message>
<source>The deck could not be saved. {why}</source>
<translation>Der Stapel ließ sich nicht speichern. {why}</translation>
</message>
<message>
<source>Give the folder another name.</source>
<translation>Gib dem Ordner einen anderen Namen.</translation>
</message>
<message>
<source>The deck “{name}” has lost {n} picture. Add it again to get its card back.</source>
<translation>Dem Stapel „{name}“ fehlt {n} Bild. Füge es wieder hinzu, dann kommt seine Karte zurück.</translation>
</message>
<message>
<source>The deck “{name}” has lost {n} pictures. Add them again to get their cards back.</source>
<translation>Dem Stapel „{name}“ fehlen {n} Bilder. Füge sie wieder hinzu, dann kommen ihre Karten zurück.</translation>
</message>
<message>
<source>That deck is no longer there.</source>
<translation>Diesen Stapel gibt es nicht mehr.</translation>
</message>
<message>
<source>The crop lies outside the picture.</source>
<translation>Der Ausschnitt liegt außerhalb des Bildes.</translation>
</message>
<message>
<source>The deck lists a card twice.</source>
<translation>Der Stapel führt eine Karte doppelt auf.</translation>
</message>
<message>
<source>The deck's answers are too long to store.</source>
<translation>Die Lösungen des Stapels sind zu lang zum Speichern.</translation>
</message>
<message>
<source>A deck holds at most {limit} cards.</source>
<translation>Ein Stapel fasst höchstens {limit} Karten.</translation>
</message>
<message>
<source>A deck needs a name.</source>
<translation>Ein Stapel braucht einen Namen.</translation>
</message>
<message>
<source>The farm</source>
<translation>Der Bauernhof</translation>
</message>
<message>
<source>Pets</source>
<translation>Haustiere</translation>
</message>
<message>
<source>On safari</source>
<translation>Auf Safari</translation>
</message>
<message>
<source>The zoo</source>
<translation>Der Zoo</translation>
</message>
<message>
<source>The sea</source>
<translation>Das Meer</translation>
</message>
<message>
<source>In the woods</source>
<translation>Im Wald</translation>
</message>
<message>
<source>The garden</source>
<translation>Der Garten</translation>
</message>
<message>
<source>Fruit</source>
<translation>Obst</translation>
</message>
<message>
<source>Treats</source>
<translation>Naschereien</translation>
</message>
<message>
<source>Time to eat</source>
<translation>Essenszeit</translation>
</message>
<message>
<source>Birthday party</source>
<translation>Geburtstagsfeier</translation>
</message>
<message>
<source>Toys</source>
<translation>Spielzeug</translation>
</message>
<message>
<source>On the road</source>
<translation>Auf der Straße</translation>
</message>
<message>
<source>Off we go</source>
<translation>Los geht die Reise</translation>
</message>
<message>
<source>Space</source>
<translation>Der Weltraum</translation>
</message>
<message>
<source>Fairy tales</source>
<translation>Märchen</translation>
</message>
<message>
<source>Winter</source>
<translation>Der Winter</translation>
</message>
<message>
<source>Treasure island</source>
<translation>Die Schatzinsel</translation>
</message>
<message>
<source>Dinosaurs and monsters</source>
<translation>Dinos und Monster</translation>
</message>
<message>
<source>When I grow up</source>
<translation>Wenn ich groß bin</translation>
</message>
<message>
<source>The funfair</source>
<translation>Der Jahrmarkt</translation>
</message>
<message>
<source>Painting</source>
<translation>Malen</translation>
</message>
<message>
<source>Breakfast</source>
<translation>Das Frühstück</translation>
</message>
<message>
<source>Vegetables</source>
<translation>Gemüse</translation>
</message>
<message>
<source>Dinner</source>
<translation>Das Abendessen</translation>
</message>
<message>
<source>By the river</source>
<translation>Am Fluss</translation>
</message>
<message>
<source>Creepy-crawlies</source>
<translation>Krabbeltiere</translation>
</message>
<message>
<source>Wild animals</source>
<translation>Wilde Tiere</translation>
</message>
<message>
<source>The weather</source>
<translation>Das Wetter</translation>
</message>
<message>
<source>Trees and flowers</source>
<translation>Bäume und Blumen</translation>
</message>
<message>
<source>Getting dressed</source>
<translation>Anziehen</translation>
</message>
<message>
<source>Summer holiday</source>
<translation>Sommerferien</translation>
</message>
<message>
<source>The family</source>
<translation>Die Familie</translation>
</message>
<message>
<source>From head to toe</source>
<translation>Von Kopf bis Fuß</translation>
</message>
<message>
<source>The bathroom</source>
<translation>Das Badezimmer</translation>
</message>
<message>
<source>Around the house</source>
<translation>In der Wohnung</translation>
</message>
<message>
<source>At school</source>
<translation>In der Schule</translation>
</message>
<message>
<source>Sports day</source>
<translation>Das Sportfest</translation>
</message>
<message>
<source>On the move</source>
<translation>In Bewegung</translation>
</message>
<message>
<source>Camping</source>
<translation>Zelten</translation>
</message>
<message>
<source>The building site</source>
<translation>Die Baustelle</translation>
</message>
<message>
<source>The band</source>
<translation>Die Musikkapelle</translation>
</message>
<message>
<source>In town</source>
<translation>In der Stadt</translation>
</message>
<message>
<source>Dressing up</source>
<translation>Verkleiden</translation>
</message>
<message>
<source>Knights and legends</source>
<translation>Ritter und Sagen</translation>
</message>
<message>
<source>Food from afar</source>
<translation>Essen aus aller Welt</translation>
</message>
<message>
<source>The market</source>
<translation>Der Markt</translation>
</message>
<message>
<source>The harbour</source>
<translation>Der Hafen</translation>
</message>
<message>
<source>At the doctor’s</source>
<translation>Beim Arzt</translation>
</message>
<message>
<source>Science</source>
<translation>Die Forschung</translation>
</message>
<message>
<source>Around the world</source>
<translation>Rund um die Welt</translation>
</message>
<message>
<source>At work</source>
<translation>Bei der Arbeit</translation>
</message>
<message>
<source>Gadgets</source>
<translation>Technik</translation>
</message>
<message>
<source>Games night</source>
<translation>Der Spieleabend</translation>
</message>
<message>
<source>Showtime</source>
<translation>Vorhang auf</translation>
</message>
<message>
<source>The attic</source>
<translation>Der Dachboden</translation>
</message>
<message>
<source>Shopping</source>
<translation>Einkaufen</translation>
</message>
<message>
<source>A road trip</source>
<translation>Der Ausflug</translation>
</message>
<message>
<source>The picture model, which finds the subject of a photo, is not on this computer. To download it, run “macroscope model fetch”.</source>
<translation>Das Bildmodell, das das Motiv eines Fotos findet, fehlt auf diesem Computer. Der Befehl „macroscope model fetch“ lädt es herunter.</translation>
</message>
<message>
<source>The picture model is damaged or missing. Install Macroscope again.</source>
<translation>Das Bildmodell ist beschädigt oder fehlt. Eine Neuinstallation von Macroscope behebt das.</translation>
</message>
<message>
<source>The picture model is damaged. To download it again, run “macroscope model fetch”.</source>
<translation>Das Bildmodell ist beschädigt. Der Befehl „macroscope model fetch“ lädt es neu herunter.</translation>
</message>
<message>
<source>The picture model could not be saved. {why}</source>
<translation>Das Bildmodell konnte nicht gespeichert werden. {why}</translation>
</message>
<message>
<source>The picture model could not be downloaded ({why}). Check the internet connection, and try again.</source>
<translation>Das Bildmodell konnte nicht heruntergeladen werden ({why}). Prüfe die Internetverbindung und versuch es noch einmal.</translation>
</message>
<message>
<source>The download is not the expected picture model, and was discarded.</source>
<translation>Der Download ist nicht das erwartete Bildmodell und wurde verworfen.</translation>
</message>
<message>
<source>{n} sticker</source>
<translation>{n} Sticker</translation>
</message>
<message>
<source>{n} stickers</source>
<translation>{n} Sticker</translation>
</message>
<message>
<source>{have} of {all}</source>
<translation>{have} von {all}</translation>
</message>
<message>
<source>Rare stickers</source>
<translation>Seltene Sticker</translation>
</message>
<message>
<source>All stickers</source>
<translation>Alle Sticker</translation>
</message>
<message>
<source>It lacks the latest changes, which could not be saved. {why}</source>
<translation>Es fehlen die letzten Änderungen, die nicht gespeichert werden konnten. {why}</translation>
</message>
<message>
<source>The deck “{name}” was made.</source>
<translation>Der Stapel „{name}“ wurde angelegt.</translation>
</message>
<message>
<source>Undone: {what}</source>
<translation>Rückgängig gemacht: {what}</translation>
</message>
<message>
<source>A card was changed.</source>
<translation>Eine Karte wurde geändert.</translation>
</message>
<message>
<source>Finding the subjects has stopped. The disk or the memory may be full.</source>
<translation>Die Suche nach den Motiven wurde abgebrochen. Vielleicht ist die Festplatte oder der Arbeitsspeicher voll.</translation>
</message>
<message>
<source>Our drawings</source>
<translation>Unsere Zeichnungen</translation>
</message>
<message>
<source>{n} picture was added to “{name}”.</source>
<translation>{n} Bild wurde zu „{name}“ hinzugefügt.</translation>
</message>
<message>
<source>{n} pictures were added to “{name}”.</source>
<translation>{n} Bilder wurden zu „{name}“ hinzugefügt.</translation>
</message>
<message>
<source>These players were recovered from the games: {names}</source>
<translation>Diese Spieler wurden aus den Spielen wiederhergestellt: {names}</translation>
</message>
<message>
<source>The game in it is not finished.</source>
<translation>Das Spiel darin ist nicht beendet.</translation>
</message>
<message>
<source>Thin</source>
<translation>Dünn</translation>
</message>
<message>
<source>Medium</source>
<translation>Mittel</translation>
</message>
<message>
<source>Thick</source>
<translation>Dick</translation>
</message>
<message>
<source>Fill</source>
<translation>Füllen</translation>
</message>
<message>
<source>Eraser</source>
<translation>Radierer</translation>
</message>
<message>
<source>Black</source>
<translation>Schwarz</translation>
</message>
<message>
<source>Red</source>
<translation>Rot</translation>
</message>
<message>
<source>Orange</source>
<translation>Orange</translation>
</message>
<message>
<source>Yellow</source>
<translation>Gelb</translation>
</message>
<message>
<source>Green</source>
<translation>Grün</translation>
</message>
<message>
<source>Blue</source>
<translation>Blau</translation>
</message>
<message>
<source>Purple</source>
<translation>Lila</translation>
</message>
<message>
<source>Pink</source>
<translation>Rosa</translation>
</message>
<message>
<source>Brown</source>
<translation>Braun</translation>
</message>
<message>
<source>Beige</source>
<translation>Beige</translation>
</message>
<message>
<source>Grey</source>
<translation>Grau</translation>
</message>
<message>
<source>Light blue</source>
<translation>Hellblau</translation>
</message>
<message>
<source>That was too much at once.</source>
<translation>Das war zu viel auf einmal.</translation>
</message>
<message>
<source>The computer did not understand that.</source>
<translation>Das hat der Computer nicht verstanden.</translation>
</message>
<message>
<source>Play</source>
<translation>Spielen</translation>
</message>
<message>
<source>Next card</source>
<translation>Nächste Karte</translation>
</message>
<message>
<source>See your score</source>
<translation>Zum Ergebnis</translation>
</message>
<message>
<source>See who won</source>
<translation>Wer hat gewonnen?</translation>
</message>
<message>
<source>Everybody guesses every card</source>
<translation>Alle raten jede Karte</translation>
</message>
<message>
<source>If you disagree, decide at the computer.</source>
<translation>Uneinig? Entscheidet am Computer.</translation>
</message>
<message>
<source>Yes, {name} was right</source>
<translation>Ja, {name} lag richtig</translation>
</message>
<message>
<source>No, {name} was wrong</source>
<translation>Nein, {name} lag falsch</translation>
</message>
<message>
<source>Window {window}</source>
<translation>Fenster {window}</translation>
</message>
<message>
<source>I know it!</source>
<translation>Ich weiß es!</translation>
</message>
<message>
<source>What is it?</source>
<translation>Was ist es?</translation>
</message>
<message>
<source>Lock in</source>
<translation>Festlegen</translation>
</message>
<message>
<source>Whisper it now, say it later</source>
<translation>Jetzt flüstern, später sagen</translation>
</message>
<message>
<source>Aloud</source>
<translation>Laut</translation>
</message>
<message>
<source>Pass</source>
<translation>Passen</translation>
</message>
<message>
<source>Passed</source>
<translation>Gepasst</translation>
</message>
<message>
<source>Wait for the pictures</source>
<translation>Auf die Bilder warten</translation>
</message>
<message>
<source>Not yet</source>
<translation>Noch nicht</translation>
</message>
<message>
<source>Undo</source>
<translation>Rückgängig</translation>
</message>
<message>
<source>Picture {number}</source>
<translation>Bild {number}</translation>
</message>
<message>
<source>Guessed right</source>
<translation>Richtig geraten</translation>
</message>
<message>
<source>Guessed wrong</source>
<translation>Falsch geraten</translation>
</message>
<message>
<source>Place {letter}, {sign}</source>
<translation>Stelle {letter}, {sign}</translation>
</message>
<message>
<source>{what}: in your own rack</source>
<translation>{what}: bei deinen eigenen Plättchen</translation>
</message>
<message>
<source>Memo pad</source>
<translation>Notizblock</translation>
</message>
<message>
<source>Cards</source>
<translation>Karten</translation>
</message>
<message>
<source>Answers</source>
<translation>Antworten</translation>
</message>
<message>
<source>Guess</source>
<translation>Raten</translation>
</message>
<message>
<source>My tiles</source>
<translation>Meine Plättchen</translation>
</message>
<message>
<source>Centre</source>
<translation>Mitte</translation>
</message>
<message>
<source>All</source>
<translation>Alle</translation>
</message>
<message>
<source>It is here</source>
<translation>Ist hier</translation>
</message>
<message>
<source>Press each tile that cannot be at {letter}.</source>
<translation>Drück auf das, was nicht an Stelle {letter} steht.</translation>
</message>
<message>
<source>Press the tile that is at {letter}.</source>
<translation>Drück auf das, was an Stelle {letter} steht.</translation>
</message>
<message>
<source>Press each tile that is in none of the places.</source>
<translation>Drück auf das, was an keiner Stelle steht.</translation>
</message>
<message>
<source>Press a tile that is in one of the places.</source>
<translation>Drück auf das, was an einer der Stellen steht.</translation>
</message>
<message>
<source>Rules</source>
<translation>Regeln</translation>
</message>
<message>
<source>Redo</source>
<translation>Wiederholen</translation>
</message>
<message>
<source>Check my marks</source>
<translation>Prüfen</translation>
</message>
<message>
<source>My notes</source>
<translation>Meine Notizen</translation>
</message>
<message>
<source>Close</source>
<translation>Schließen</translation>
</message>
<message>
<source>Cancel</source>
<translation>Abbrechen</translation>
</message>
<message>
<source>The tiles are dealt.</source>
<translation>Die Plättchen sind verteilt.</translation>
</message>
<message>
<source>The coach suggests this.</source>
<translation>Das empfiehlt der Coach.</translation>
</message>
<message>
<source>Its places are called a, b, c, d and e, from the left.</source>
<translation>Ihre Stellen heißen von links a, b, c, d und e.</translation>
</message>
<message>
<source>You ask questions from cards, and every answer is true.</source>
<translation>Ihr stellt Fragen von Karten, und jede Antwort ist wahr.</translation>
</message>
<message>
<source>The memo pad is your own. Press a letter, and cross out what that place cannot be.</source>
<translation>Den Notizblock siehst nur du. Drück auf einen Buchstaben und streich durch, was dort nicht stehen kann.</translation>
</message>
<message>
<source>With two players, both hear the guess. It costs your turn, and nothing else.</source>
<translation>Zu zweit hören beide den Tipp. Er kostet dich deinen Zug, sonst nichts.</translation>
</message>
<message>
<source>With three or four players you have one guess, at any time, even out of turn.</source>
<translation>Zu dritt oder viert hast du einen einzigen Tipp: jederzeit, auch wenn du nicht dran bist.</translation>
</message>
<message>
<source>Ask</source>
<translation>Fragen</translation>
</message>
<message>
<source>Done</source>
<translation>Fertig</translation>
</message>
<message>
<source>Not me</source>
<translation>Ich nicht</translation>
</message>
<message>
<source>Let {name} play</source>
<translation>{name} spielen lassen</translation>
</message>
<message>
<source>Keep solving</source>
<translation>Weiterknobeln</translation>
</message>
<message>
<source>Show me the centre</source>
<translation>Zeig mir die Mitte</translation>
</message>
<message>
<source>Change my drawing</source>
<translation>Meine Zeichnung ändern</translation>
</message>
<message>
<source>The first picture</source>
<translation>Das erste Bild</translation>
</message>
<message>
<source>The second picture</source>
<translation>Das zweite Bild</translation>
</message>
<message>
<source>Paper</source>
<translation>Papier</translation>
</message>
<message>
<source>Choose again</source>
<translation>Neu wählen</translation>
</message>
<message>
<source>Start again</source>
<translation>Von vorn</translation>
</message>
<message>
<source>Done anyway</source>
<translation>Trotzdem fertig</translation>
</message>
<message>
<source>The table said no.</source>
<translation>Der Tisch hat Nein gesagt.</translation>
</message>
<message>
<source>This phone no longer has a seat.</source>
<translation>Dieses Handy hat keinen Platz mehr.</translation>
</message>
<message>
<source>Photos are still arriving.</source>
<translation>Es kommen noch Fotos an.</translation>
</message>
<message>
<source>Another phone is asking for that seat.</source>
<translation>Ein anderes Handy fragt gerade nach diesem Platz.</translation>
</message>
<message>
<source>The game has moved on. Look again.</source>
<translation>Das Spiel ist schon weiter. Schau noch einmal.</translation>
</message>
<message>
<source>That is more than one deck can take.</source>
<translation>Das ist mehr, als in einen Stapel passt.</translation>
</message>
<message>
<source>A photo may have {n} MB at most.</source>
<translation>Ein Foto darf höchstens {n} MB groß sein.</translation>
</message>
<message>
<source>First press “Send photos” on the computer.</source>
<translation>Drück zuerst am Computer auf „Fotos senden“.</translation>
</message>
<message>
<source>Another program is using the port at {address}.</source>
<translation>Ein anderes Programm belegt den Port unter {address}.</translation>
</message>
<message>
<source>This computer does not have the address {address}.</source>
<translation>Dieser Computer hat die Adresse {address} nicht.</translation>
</message>
<message>
<source>The system does not let the app use {address}.</source>
<translation>Das System lässt die App {address} nicht benutzen.</translation>
</message>
<message>
<source>“{address}” is not a private or loopback IPv4 address, such as 192.168.1.20 or 127.0.0.1:8642.</source>
<translation>„{address}“ ist keine private oder Loopback-IPv4-Adresse wie 192.168.1.20 oder 127.0.0.1:8642.</translation>
</message>
<message>
<source>Looking for the computer…</source>
<translation>Der Computer wird gesucht …</translation>
</message>
<message>
<source>If the app was closed, continue the game there, and scan its code.</source>
<translation>Wurde die App geschlossen? Setz dort das Spiel fort und scanne seinen Code.</translation>
</message>
<message>
<source>Not all photos have arrived.</source>
<translation>Nicht alle Fotos sind angekommen.</translation>
</message>
<message>
<source>On a phone</source>
<translation>Am Handy</translation>
</message>
<message>
<source>Who are you? Press your animal.</source>
<translation>Wer bist du? Drück auf dein Tier.</translation>
</message>
<message>
<source>Now press “Yes” on the computer.</source>
<translation>Drück jetzt am Computer auf „Ja“.</translation>
</message>
<message>
<source>Choose a game on the computer.</source>
<translation>Wähl am Computer ein Spiel.</translation>
</message>
<message>
<source>Back</source>
<translation>Zurück</translation>
</message>
<message>
<source>Look at the computer.</source>
<translation>Schau auf den Computer.</translation>
</message>
<message>
<source>Send photos</source>
<translation>Fotos senden</translation>
</message>
<message>
<source>Choose pictures</source>
<translation>Bilder wählen</translation>
</message>
<message>
<source>Try again</source>
<translation>Noch einmal versuchen</translation>
</message>
<message>
<source>This photo did not arrive.</source>
<translation>Dieses Foto ist nicht angekommen.</translation>
</message>
<message>
<source>This photo has arrived.</source>
<translation>Dieses Foto ist angekommen.</translation>
</message>
<message>
<source>Add {n} photo</source>
<translation>{n} Foto hinzufügen</translation>
</message>
<message>
<source>Add {n} photos</source>
<translation>{n} Fotos hinzufügen</translation>
</message>
<message>
<source>Phones are off. Continue the game on the computer, and scan its code.</source>
<translation>Die Handys sind aus. Setz das Spiel am Computer fort und scanne seinen Code.</translation>
</message>
<message>
<source>Scan the code that the computer shows.</source>
<translation>Scanne den Code, den der Computer zeigt.</translation>
</message>
<message>
<source>Too many phones are connected. Close this page on another one.</source>
<translation>Zu viele Handys sind verbunden. Schließ diese Seite auf einem anderen.</translation>
</message>
<message>
<source>There must be one head start for each player.</source>
<translation>Es muss für jeden Spieler genau einen Vorsprung geben.</translation>
</message>
<message>
<source>No picture is in play.</source>
<translation>Gerade ist kein Bild im Spiel.</translation>
</message>
<message>
<source>A new card is not due.</source>
<translation>Jetzt kommt keine neue Karte.</translation>
</message>
<message>
<source>There is no such player.</source>
<translation>Diese Person spielt nicht mit.</translation>
</message>
<message>
<source>Everybody has answered, so no more windows open.</source>
<translation>Alle haben geantwortet, also geht kein Fenster mehr auf.</translation>
</message>
<message>
<source>That window is not covered.</source>
<translation>Dieses Fenster ist nicht verdeckt.</translation>
</message>
<message>
<source>The artist does not guess.</source>
<translation>Wer gemalt hat, rät nicht mit.</translation>
</message>
<message>
<source>A window must be open first.</source>
<translation>Zuerst muss ein Fenster offen sein.</translation>
</message>
<message>
<source>Everybody has one guess for each card.</source>
<translation>Jeder darf bei jeder Karte einmal raten.</translation>
</message>
<message>
<source>It is not time to score the card.</source>
<translation>Jetzt wird die Karte nicht gewertet.</translation>
</message>
<message>
<source>Only a player who guessed can be right.</source>
<translation>Nur wer geraten hat, kann richtigliegen.</translation>
</message>
<message>
<source>red</source>
<translation>rot</translation>
</message>
<message>
<source>blue</source>
<translation>blau</translation>
</message>
<message>
<source>green</source>
<translation>grün</translation>
</message>
<message>
<source>red {n}</source>
<translation>rote {n}</translation>
</message>
<message>
<source>blue {n}</source>
<translation>blaue {n}</translation>
</message>
<message>
<source>green {n}</source>
<translation>grüne {n}</translation>
</message>
<message>
<source>the count of even tiles</source>
<translation>die Anzahl der geraden Zahlen</translation>
</message>
<message>
<source>the count of odd tiles</source>
<translation>die Anzahl der ungeraden Zahlen</translation>
</message>
<message>
<source>the count of red tiles</source>
<translation>die Anzahl der roten Plättchen</translation>
</message>
<message>
<source>the count of blue tiles</source>
<translation>die Anzahl der blauen Plättchen</translation>
</message>
<message>
<source>the count of pairs</source>
<translation>die Anzahl der Paare</translation>
</message>
<message>
<source>the red sum</source>
<translation>die rote Summe</translation>
</message>
<message>
<source>the blue sum</source>
<translation>die blaue Summe</translation>
</message>
<message>
<source>the sum of the left three</source>
<translation>die Summe der linken drei</translation>
</message>
<message>
<source>the sum of the middle three</source>
<translation>die Summe der mittleren drei</translation>
</message>
<message>
<source>the sum of the right three</source>
<translation>die Summe der rechten drei</translation>
</message>
<message>
<source>the sum of all the tiles</source>
<translation>die Summe aller Plättchen</translation>
</message>
<message>
<source>the neighbours that share a colour</source>
<translation>die farbgleichen Nachbarn</translation>
</message>
<message>
<source>the neighbours that go up by 1</source>
<translation>die Nachbarn, die um 1 steigen</translation>
</message>
<message>
<source>the answer about the middle tile</source>
<translation>die Antwort zur mittleren Zahl</translation>
</message>
<message>
<source>the gap from lowest to highest</source>
<translation>die Spanne von der kleinsten zur größten Zahl</translation>
</message>
<message>
<source>No tile is even.</source>
<translation>Keine Zahl ist gerade.</translation>
</message>
<message>
<source>Exactly 1 tile is even.</source>
<translation>Genau 1 Plättchen ist gerade.</translation>
</message>
<message>
<source>Exactly {n} tiles are even.</source>
<translation>Genau {n} Plättchen sind gerade.</translation>
</message>
<message>
<source>No tile is odd.</source>
<translation>Keine Zahl ist ungerade.</translation>
</message>
<message>
<source>Exactly 1 tile is odd.</source>
<translation>Genau 1 Plättchen ist ungerade.</translation>
</message>
<message>
<source>Exactly {n} tiles are odd.</source>
<translation>Genau {n} Plättchen sind ungerade.</translation>
</message>
<message>
<source>No tile is red.</source>
<translation>Kein Plättchen ist rot.</translation>
</message>
<message>
<source>Exactly 1 tile is red.</source>
<translation>Genau 1 Plättchen ist rot.</translation>
</message>
<message>
<source>Exactly {n} tiles are red.</source>
<translation>Genau {n} Plättchen sind rot.</translation>
</message>
<message>
<source>No tile is blue.</source>
<translation>Kein Plättchen ist blau.</translation>
</message>
<message>
<source>Exactly 1 tile is blue.</source>
<translation>Genau 1 Plättchen ist blau.</translation>
</message>
<message>
<source>Exactly {n} tiles are blue.</source>
<translation>Genau {n} Plättchen sind blau.</translation>
</message>
<message>
<source>No number appears twice.</source>
<translation>Keine Zahl kommt doppelt vor.</translation>
</message>
<message>
<source>Exactly 1 number appears twice.</source>
<translation>Genau 1 Zahl kommt doppelt vor.</translation>
</message>
<message>
<source>Exactly {n} numbers appear twice.</source>
<translation>Genau {n} Zahlen kommen doppelt vor.</translation>
</message>
<message>
<source>The red tiles add up to {n}.</source>
<translation>Die roten Zahlen ergeben zusammen {n}.</translation>
</message>
<message>
<source>The blue tiles add up to {n}.</source>
<translation>Die blauen Zahlen ergeben zusammen {n}.</translation>
</message>
<message>
<source>All the tiles add up to {n}.</source>
<translation>Alle Plättchen ergeben zusammen {n}.</translation>
</message>
<message>
<source>The last tile is {n} more than the first.</source>
<translation>Das letzte Plättchen ist um {n} größer als das erste.</translation>
</message>
<message>
<source>No neighbours share a colour.</source>
<translation>Keine Nachbarn sind farbgleich.</translation>
</message>
<message>
<source>Only these neighbours share a colour: {groups}.</source>
<translation>Nur diese Nachbarn sind farbgleich: {groups}.</translation>
</message>
<message>
<source>No neighbours go up by 1.</source>
<translation>Keine Nachbarn steigen um 1.</translation>
</message>
<message>
<source>Only these neighbours go up by 1: {groups}.</source>
<translation>Nur diese Nachbarn steigen um 1: {groups}.</translation>
</message>
<message>
<source>{first} or {last}</source>
<translation>{first} oder {last}</translation>
</message>
<message>
<source>the answer about the {n}s</source>
<translation>die Antwort zur {n}</translation>
</message>
<message>
<source>Tiles {places} add up to {n}.</source>
<translation>Die Plättchen {places} ergeben zusammen {n}.</translation>
</message>
<message>
<source>The middle tile is above 4.</source>
<translation>Die mittlere Zahl ist größer als 4.</translation>
</message>
<message>
<source>The middle tile is 4 or less.</source>
<translation>Die mittlere Zahl ist 4 oder kleiner.</translation>
</message>
<message>
<source>There is no {number}.</source>
<translation>Es gibt keine {number}.</translation>
</message>
<message>
<source>The only {number} is at {places}.</source>
<translation>Die einzige {number} steht auf {places}.</translation>
</message>
<message>
<source>The number {number} is at {places}.</source>
<translation>Die {number} steht auf {places}.</translation>
</message>
<message>
<source>The tiles have not been dealt yet.</source>
<translation>Die Plättchen sind noch nicht verteilt.</translation>
</message>
<message>
<source>The tiles have been dealt already.</source>
<translation>Die Plättchen sind schon verteilt.</translation>
</message>
<message>
<source>The pile must be this game's {n} cards, once each.</source>
<translation>Der Stapel muss jede der {n} Karten dieses Spiels genau einmal enthalten.</translation>
</message>
<message>
<source>Each player must be dealt one rack.</source>
<translation>Alle müssen genau eine Reihe bekommen.</translation>
</message>
<message>
<source>Two players have no tiles in the centre.</source>
<translation>Zu zweit gibt es keine Plättchen in der Mitte.</translation>
</message>
<message>
<source>The tile {tile} is dealt too often.</source>
<translation>Das Plättchen {tile} wird zu oft verteilt.</translation>
</message>
<message>
<source>No more cards may be asked: only a guess is left.</source>
<translation>Fragen geht nicht mehr: Es bleibt nur noch ein Tipp.</translation>
</message>
<message>
<source>That card is not face up.</source>
<translation>Diese Karte liegt nicht offen aus.</translation>
</message>
<message>
<source>This card asks about {a} or {b}: pick one.</source>
<translation>Diese Karte fragt nach {a} oder {b}: Wähle eine Zahl.</translation>
</message>
<message>
<source>This card offers no choice of number.</source>
<translation>Bei dieser Karte gibt es keine Zahl zu wählen.</translation>
</message>
<message>
<source>Each player may guess only once.</source>
<translation>Alle dürfen nur einmal raten.</translation>
</message>
<message>
<source>With two players, you may guess only on your turn.</source>
<translation>Zu zweit darfst du nur raten, wenn du dran bist.</translation>
</message>
<message>
<source>You may pass only when a guess is all that is left.</source>
<translation>Passen darfst du erst, wenn dir nur noch ein Tipp bleibt.</translation>
</message>
<message>
<source>A code has {size} tiles, not {count}.</source>
<translation>Ein Code hat {size} Plättchen, nicht {count}.</translation>
</message>
<message>
<source>There is no tile “{tile}”.</source>
<translation>Es gibt kein Plättchen „{tile}“.</translation>
</message>
<message>
<source>The game does not have that many of the tile {tile}.</source>
<translation>So oft gibt es das Plättchen {tile} im Spiel nicht.</translation>
</message>
<message>
<source>This is not a move of the game ({why}).</source>
<translation>Das ist kein Zug in diesem Spiel ({why}).</translation>
</message>
<message>
<source>The game is over.</source>
<translation>Das Spiel ist aus.</translation>
</message>
<message>
<source>The options cannot be played ({why}).</source>
<translation>Mit diesen Optionen lässt sich nicht spielen ({why}).</translation>
</message>
<message>
<source>Only the junior game can be played together.</source>
<translation>Nur das Juniorspiel kann gemeinsam gespielt werden.</translation>
</message>
<message>
<source>There must be one wait for each player.</source>
<translation>Für jede Person muss es genau eine Wartezeit geben.</translation>
</message>
<message>
<source>The starter must be the first player.</source>
<translation>Wer beginnt, muss der erste Spieler sein.</translation>
</message>
<message>
<source>The tokens must be the numbers 1 to 6, twice each.</source>
<translation>Die Chips müssen die Zahlen 1 bis 6 je zweimal zeigen.</translation>
</message>
<message>
<source>It is not time to roll the dice.</source>
<translation>Jetzt wird nicht gewürfelt.</translation>
</message>
<message>
<source>A roll is two dice, each from 1 to 6.</source>
<translation>Ein Wurf besteht aus zwei Würfeln mit je 1 bis 6 Augen.</translation>
</message>
<message>
<source>No window may be opened now.</source>
<translation>Jetzt darf kein Fenster geöffnet werden.</translation>
</message>
<message>
<source>Two windows are the most for one turn.</source>
<translation>Mehr als zwei Fenster pro Zug gehen nicht.</translation>
</message>
<message>
<source>That die is used up.</source>
<translation>Dieser Würfel ist schon verbraucht.</translation>
</message>
<message>
<source>No die shows a {number}.</source>
<translation>Kein Würfel zeigt eine {number}.</translation>
</message>
<message>
<source>In the junior game, you guess only in your own turn.</source>
<translation>Im Juniorspiel rätst du nur, wenn du dran bist.</translation>
</message>
<message>
<source>The active player cannot guess now.</source>
<translation>Wer dran ist, kann jetzt nicht raten.</translation>
</message>
<message>
<source>A junior guess needs its text and its verdict.</source>
<translation>Ein Tipp im Juniorspiel braucht seinen Text und sein Urteil.</translation>
</message>
<message>
<source>Wait for {n} more window before you guess.</source>
<translation>Warte noch {n} Fenster ab, bevor du rätst.</translation>
</message>
<message>
<source>Wait for {n} more windows before you guess.</source>
<translation>Warte noch {n} Fenster ab, bevor du rätst.</translation>
</message>
<message>
<source>That guess has been made already.</source>
<translation>Diesen Tipp gab es schon.</translation>
</message>
<message>
<source>The others may guess only after the active player's guess or pass.</source>
<translation>Wer dran ist, rät oder passt zuerst. Dann dürfen die anderen raten.</translation>
</message>
<message>
<source>It costs 2 crystals to guess in another player's turn.</source>
<translation>Mitraten kostet 2 Kristalle, wenn du nicht dran bist.</translation>
</message>
<message>
<source>Whoever has fewer crystals must guess first.</source>
<translation>Wer weniger Kristalle hat, muss zuerst raten.</translation>
</message>
<message>
<source>A pass is not possible now.</source>
<translation>Passen geht gerade nicht.</translation>
</message>
<message>
<source>There is no guess or pass to continue from.</source>
<translation>Weiter geht es erst, wenn geraten oder gepasst wurde.</translation>
</message>
<message>
<source>Roll the dice first.</source>
<translation>Würfle zuerst.</translation>
</message>
<message>
<source>Open a window first.</source>
<translation>Öffne zuerst ein Fenster.</translation>
</message>
<message>
<source>There is no such square.</source>
<translation>Dieses Feld gibt es nicht.</translation>
</message>
<message>
<source>That square is uncovered already.</source>
<translation>Dieses Feld ist schon aufgedeckt.</translation>
</message>
<message>
<source>There are no probes left for this picture.</source>
<translation>Für dieses Bild ist keine Sonde mehr übrig.</translation>
</message>
<message>
<source>There is no game called “{name}”.</source>
<translation>Es gibt kein Spiel namens „{name}“.</translation>
</message>
<message>
<source>This game is for {least} to {most} players, not {count}.</source>
<translation>Dieses Spiel ist für {least} bis {most} Personen, nicht für {count}.</translation>
</message>
<message>
<source>The first player is not one of the players.</source>
<translation>Wer anfangen soll, spielt gar nicht mit.</translation>
</message>
<message>
<source>Average crystals per round, in each game</source>
<translation>Kristalle pro Runde: der Schnitt in jedem Spiel</translation>
</message>
<message>
<source>Games played</source>
<translation>Gespielte Spiele</translation>
</message>
<message>
<source>{score} in {n} round</source>
<translation>{score} in {n} Runde</translation>
</message>
<message>
<source>{score} in {n} rounds</source>
<translation>{score} in {n} Runden</translation>
</message>
<message>
<source>Wait for {name}'s guess.</source>
<translation>Warte, bis {name} geraten hat.</translation>
</message>
<message>
<source>This card is harder: the windows show it in grey.</source>
<translation>Diese Karte ist schwerer: Die Fenster zeigen sie in Grau.</translation>
</message>
<message>
<source>This card is harder: it is a close-up, perhaps mirrored or tilted.</source>
<translation>Diese Karte ist schwerer: ganz nah, vielleicht gespiegelt oder schief.</translation>
</message>
<message>
<source>Two stars at {two} crystals, three at {three}!</source>
<translation>Zwei Sterne ab {two} Kristallen, drei ab {three}!</translation>
</message>
<message>
<source>One guess for each card.</source>
<translation>Ein Tipp pro Karte.</translation>
</message>
<message>
<source>{name}, press the big card to start</source>
<translation>{name}, drück die große Karte, dann geht es los</translation>
</message>
<message>
<source>Everybody guesses every card. Press the big card to start</source>
<translation>Alle raten jede Karte. Drückt auf die große Karte</translation>
</message>
<message>
<source>The last card counts double! {prompt}</source>
<translation>Die letzte Karte zählt doppelt! {prompt}</translation>
</message>
<message>
<source>Now lift the lid!</source>
<translation>Jetzt heb den Deckel!</translation>
</message>
<message>
<source>Everybody has answered!</source>
<translation>Alle haben geantwortet!</translation>
</message>
<message>
<source>Was {name} right?</source>
<translation>Lag {name} richtig?</translation>
</message>
<message>
<source>{name}, which one is it? Press the right picture</source>
<translation>{name}, welches ist es? Drück auf das richtige Bild</translation>
</message>
<message>
<source>{name}, press the right picture. The others look away!</source>
<translation>{name}, drück das richtige Bild. Die anderen schauen weg!</translation>
</message>
<message>
<source>{name}, type your guess, or say it aloud</source>
<translation>{name}, schreib deinen Tipp oder sag ihn laut</translation>
</message>
<message>
<source>{name}, type your guess, or whisper it to a neighbour</source>
<translation>{name}, schreib deinen Tipp oder flüstere ihn jemandem zu</translation>
</message>
<message>
<source>{name}, press the speech bubble, and say your guess</source>
<translation>{name}, drück auf die Sprechblase und sag deinen Tipp</translation>
</message>
<message>
<source>{name}, whisper it to a neighbour. Then press the speech bubble</source>
<translation>{name}, flüstere es jemandem zu. Dann drück auf die Sprechblase</translation>
</message>
<message>
<source>All the windows are open. What is it, {names}?</source>
<translation>Alle Fenster sind offen. Was ist es, {names}?</translation>
</message>
<message>
<source>{name} is thinking…</source>
<translation>{name} überlegt …</translation>
</message>
<message>
<source>{name}, open a window of your drawing</source>
<translation>{name}, öffne ein Fenster deiner Zeichnung</translation>
</message>
<message>
<source>{name}, open a window for the others</source>
<translation>{name}, öffne ein Fenster für die anderen</translation>
</message>
<message>
<source>{name}, open any window</source>
<translation>{name}, öffne ein beliebiges Fenster</translation>
</message>
<message>
<source>{name}, now say your guess aloud</source>
<translation>{name}, sag jetzt laut, was du rätst</translation>
</message>
<message>
<source>{names}, say your guesses together. One, two, three!</source>
<translation>{names}, sagt eure Tipps gleichzeitig. Eins, zwei, drei!</translation>
</message>
<message>
<source>Not sure? {name} can open another window</source>
<translation>Unsicher? {name} kann noch ein Fenster öffnen</translation>
</message>
<message>
<source>{name} can undo until the next window opens</source>
<translation>{name} kann bis zum nächsten Fenster noch ändern</translation>
</message>
<message>
<source>Know it? Just type it, or press your animal. You have one guess!</source>
<translation>Du weißt es? Schreib los oder drück auf dein Tier. Du hast einen Tipp!</translation>
</message>
<message>
<source>Know it? Press your animal!</source>
<translation>Du weißt es? Drück auf dein Tier!</translation>
</message>
<message>
<source>I have said it</source>
<translation>Ich hab’s gesagt</translation>
</message>
<message>
<source>We have said it</source>
<translation>Wir haben’s gesagt</translation>
</message>
<message>
<source>Show the guesses</source>
<translation>Tipps zeigen</translation>
</message>
<message>
<source>Lift the lid</source>
<translation>Deckel auf</translation>
</message>
<message>
<source>Don't count</source>
<translation>Gilt nicht</translation>
</message>
<message>
<source>Count it</source>
<translation>Gilt doch</translation>
</message>
<message>
<source>It is {name}'s turn</source>
<translation>{name} ist dran</translation>
</message>
<message>
<source>{name}, press your animal to pick a picture</source>
<translation>{name}, drück auf dein Tier und wähl dann ein Bild</translation>
</message>
<message>
<source>The youngest picks first: {name}.</source>
<translation>Die Jüngsten wählen zuerst: {name}.</translation>
</message>
<message>
<source>It is too late to change that now.</source>
<translation>Jetzt ist es zu spät zum Ändern.</translation>
</message>
<message>
<source>for a right guess</source>
<translation>für einen richtigen Tipp</translation>
</message>
<message>
<source>+ {bonus} head start, but {n} is the most</source>
<translation>+ {bonus} Vorsprung, aber höchstens {n}</translation>
</message>
<message>
<source>+ {bonus} head start
= {n}</source>
<translation>+ {bonus} Vorsprung
= {n}</translation>
</message>
<message>
<source>Nobody guessed it this time</source>
<translation>Diesmal hat es niemand erraten</translation>
</message>
<message>
<source>Not this time</source>
<translation>Diesmal nicht</translation>
</message>
<message>
<source>Crystals for {names}!</source>
<translation>Kristalle für {names}!</translation>
</message>
<message>
<source>{name} wins {n} crystal!</source>
<translation>{name} gewinnt {n} Kristall!</translation>
</message>
<message>
<source>{name} wins {n} crystals!</source>
<translation>{name} gewinnt {n} Kristalle!</translation>
</message>
<message>
<source>It was: {picture}.</source>
<translation>Das war: {picture}.</translation>
</message>
<message>
<source>{name} locks in for {crystals}.</source>
<translation>{name} legt sich fest, für {crystals}.</translation>
</message>
<message>
<source>{name} passed</source>
<translation>{name} hat gepasst</translation>
</message>
<message>
<source>Head start: {crystals}</source>
<translation>Vorsprung: {crystals}</translation>
</message>
<message>
<source>A right guess wins {prize}. A wrong one costs nothing.</source>
<translation>Richtig geraten bringt {prize}. Falsch kostet nichts.</translation>
</message>
<message>
<source>Next time, a bigger head start for {names}!</source>
<translation>Nächstes Mal mehr Vorsprung für {names}!</translation>
</message>
<message>
<source>Well played, {names}! A smaller head start will do.</source>
<translation>Stark, {names}! Da reicht weniger Vorsprung.</translation>
</message>
<message>
<source>A picture is hiding under the big card. Can you find out which?</source>
<translation>Unter der großen Karte versteckt sich ein Bild. Findest du heraus, welches?</translation>
</message>
<message>
<source>Not sure? When enough windows are open, six pictures come to help.</source>
<translation>Nicht sicher? Sind genug Fenster offen, helfen dir sechs Bilder.</translation>
</message>
<message>
<source>The lid waits for you. You have one guess, and a wrong one costs nothing.</source>
<translation>Der Deckel wartet auf dich. Du rätst einmal, und falsch raten kostet nichts.</translation>
</message>
<message>
<source>Take turns to open one window. Each shows a bit of the picture.</source>
<translation>Öffnet reihum je ein Fenster. Jedes zeigt ein Stück vom Bild.</translation>
</message>
<message>
<source>Your guess is locked in. Go on opening windows for the others.</source>
<translation>Dein Tipp steht fest. Öffne weiter Fenster für die anderen.</translation>
</message>
<message>
<source>Every window makes the heap smaller. Press your animal once you know it!</source>
<translation>Jedes Fenster macht den Haufen kleiner. Drück auf dein Tier, sobald du es weißt!</translation>
</message>
<message>
<source>The guesses turn over one by one, and then the lid lifts.</source>
<translation>Die Tipps werden nacheinander umgedreht, dann hebt sich der Deckel.</translation>
</message>
<message>
<source>The players decide together whether a guess was right.</source>
<translation>Ihr entscheidet gemeinsam, ob ein Tipp richtig war.</translation>
</message>
<message>
<source>Every right guess wins. The sooner it was locked in, the more.</source>
<translation>Jeder richtige Tipp gewinnt. Je früher er feststand, desto mehr.</translation>
</message>
<message>
<source>Step through the game, and see how each answer leaves fewer codes.</source>
<translation>Geh das Spiel durch und sieh, wie jede Antwort weniger Codes übrig lässt.</translation>
</message>
<message>
<source>{name} had enough answers to be sure.</source>
<translation>{name} hatte genug Antworten, um sicher zu sein.</translation>
</message>
<message>
<source>For {name}, {n} codes were still possible.</source>
<translation>Für {name} waren noch {n} Codes möglich.</translation>
</message>
<message>
<source>{name} did not need to ask: only one code was left.</source>
<translation>{name} hätte nicht fragen müssen: Es war nur noch ein Code übrig.</translation>
</message>
<message>
<source>This gave {name} the code, but {rivals} too.</source>
<translation>Das verriet {name} den Code, aber auch {rivals}.</translation>
</message>
<message>
<source>This handed {rivals} the code.</source>
<translation>Das hat {rivals} den Code verraten.</translation>
</message>
<message>
<source>This ruled out no code for {name}.</source>
<translation>Für {name} fiel damit kein Code weg.</translation>
</message>
<message>
<source>{name} went from {before} codes to {n}.</source>
<translation>{name} kam von {before} Codes auf {n}.</translation>
</message>
<message>
<source>“{question}” would not have.</source>
<translation>Mit „{question}“ wäre das nicht passiert.</translation>
</message>
<message>
<source>No card on the table promised more.</source>
<translation>Keine Karte auf dem Tisch versprach mehr.</translation>
</message>
<message>
<source>The card was nearly as good as the best.</source>
<translation>Die Karte war fast so gut wie die beste.</translation>
</message>
<message>
<source>Others promised more, but it kept a strong card from the next player.</source>
<translation>Andere versprachen mehr, aber so bekam der Nächste eine starke Karte nicht.</translation>
</message>
<message>
<source>“{question}” would have given less away.</source>
<translation>„{question}“ hätte weniger verraten.</translation>
</message>
<message>
<source>“{question}” promised to tell more.</source>
<translation>„{question}“ versprach mehr.</translation>
</message>
<message>
<source>Choose a tile for every place first.</source>
<translation>Wähle zuerst für jede Stelle ein Plättchen.</translation>
</message>
<message>
<source>This cannot be right. Your own rack has: {tiles}.</source>
<translation>Das kann nicht stimmen. In deiner eigenen Reihe: {tiles}.</translation>
</message>
<message>
<source>You have tried this guess before.</source>
<translation>Diesen Tipp hast du schon versucht.</translation>
</message>
<message>
<source>That does not fit. Look: {clue}</source>
<translation>Das passt nicht. Schau: {clue}</translation>
</message>
<message>
<source>This does not fit the answers to “{question}”</source>
<translation>Das passt nicht zu den Antworten auf „{question}“</translation>
</message>
<message>
<source>against people</source>
<translation>gegen Menschen</translation>
</message>
<message>
<source>against “{level}”</source>
<translation>gegen „{level}“</translation>
</message>
<message>
<source>with the coach</source>
<translation>mit Coach</translation>
</message>
<message>
<source>with auto notes</source>
<translation>mit Auto-Notizen</translation>
</message>
<message>
<source>{n} hint</source>
<translation>{n} Denkhilfe</translation>
</message>
<message>
<source>{n} hints</source>
<translation>{n} Denkhilfen</translation>
</message>
<message>
<source>{n} check</source>
<translation>{n} Prüfung</translation>
</message>
<message>
<source>{n} checks</source>
<translation>{n} Prüfungen</translation>
</message>
<message>
<source>no help</source>
<translation>ohne Hilfe</translation>
</message>
<message>
<source>no hints</source>
<translation>ohne Denkhilfen</translation>
</message>
<message>
<source>Clues needed, from anybody's questions (fewer is better)</source>
<translation>Nötige Hinweise, aus den Fragen aller (weniger ist besser)</translation>
</message>
<message>
<source>Codes broken</source>
<translation>Geknackte Codes</translation>
</message>
<message>
<source>{n} clue</source>
<translation>{n} Hinweis</translation>
</message>
<message>
<source>{n} clues</source>
<translation>{n} Hinweise</translation>
</message>
<message>
<source>Yes, guess</source>
<translation>Ja, raten</translation>
</message>
<message>
<source>Yes, pass</source>
<translation>Ja, passen</translation>
</message>
<message>
<source>Change it</source>
<translation>Ändern</translation>
</message>
<message>
<source>That is not on your memo pad.</source>
<translation>Das steht nicht auf deinem Notizblock.</translation>
</message>
<message>
<source>Yes, that one fits!</source>
<translation>Ja, das passt!</translation>
</message>
<message>
<source>To say that it is here, take the ring.</source>
<translation>Mit dem Ring sagst du, dass es hier steht.</translation>
</message>
<message>
<source>Keep that one: it fits the clues.</source>
<translation>Lass das stehen: Es passt zu den Hinweisen.</translation>
</message>
<message>
<source>Right, it cannot be that. What else?</source>
<translation>Richtig, das kann es nicht sein. Was noch?</translation>
</message>
<message>
<source>Yes! When you know its colour, press that too.</source>
<translation>Ja! Wenn du die Farbe weißt, drück auch darauf.</translation>
</message>
<message>
<source>Yes! When you know its number, press that too.</source>
<translation>Ja! Wenn du die Zahl weißt, drück auch darauf.</translation>
</message>
<message>
<source>That tile is in the rack already.</source>
<translation>Dieses Plättchen steht schon in der Reihe.</translation>
</message>
<message>
<source>That would make {made}, not {wanted}.</source>
<translation>Das ergäbe {made}, nicht {wanted}.</translation>
</message>
<message>
<source>Count the tiles of that colour. The missing tile counts too.</source>
<translation>Zähl die Plättchen dieser Farbe. Das fehlende zählt mit.</translation>
</message>
<message>
<source>Add up the three places that are lit on the card. How much is missing?</source>
<translation>Zähl die drei Stellen zusammen, die auf der Karte leuchten. Wie viel fehlt?</translation>
</message>
<message>
<source>Add up the tiles of that colour only. How much is missing?</source>
<translation>Zähl nur die Plättchen dieser Farbe zusammen. Wie viel fehlt?</translation>
</message>
<message>
<source>One tile is missing. Press the tile that fits, or drag it into the gap.</source>
<translation>Ein Plättchen fehlt. Drück auf das passende, oder zieh es in die Lücke.</translation>
</message>
<message>
<source>The numbers may jump, but they never go down.</source>
<translation>Die Zahlen dürfen springen, aber sie werden nie kleiner.</translation>
</message>
<message>
<source>Two tiles can have the same number. Then red stands left of blue.</source>
<translation>Zwei Plättchen können dieselbe Zahl haben. Dann steht Rot links von Blau.</translation>
</message>
<message>
<source>Now two tiles are missing. Find them both.</source>
<translation>Jetzt fehlen zwei Plättchen. Finde beide.</translation>
</message>
<message>
<source>The new card is a clue, and clues are always true. The letters name the places.</source>
<translation>Die neue Karte ist ein Hinweis, und Hinweise stimmen immer. Die Buchstaben nennen die Stellen.</translation>
</message>
<message>
<source>A clue can also say that a number is not there.</source>
<translation>Ein Hinweis kann auch sagen, dass eine Zahl nicht dabei ist.</translation>
</message>
<message>
<source>Both 5s are green. Every other number comes once in red and once in blue.</source>
<translation>Beide Fünfen sind grün. Jede andere Zahl gibt es einmal in Rot und einmal in Blau.</translation>
</message>
<message>
<source>The even numbers are 0, 2, 4, 6 and 8. Count the tiles that have one.</source>
<translation>Gerade sind 0, 2, 4, 6 und 8. Zähl die Plättchen mit so einer Zahl.</translation>
</message>
<message>
<source>The odd numbers are 1, 3, 5, 7 and 9. Count the tiles that have one.</source>
<translation>Ungerade sind 1, 3, 5, 7 und 9. Zähl die Plättchen mit so einer Zahl.</translation>
</message>
<message>
<source>Two tiles with the same number are a pair.</source>
<translation>Zwei Plättchen mit derselben Zahl sind ein Paar.</translation>
</message>
<message>
<source>Neighbours stand side by side. The card underlines those of one colour.</source>
<translation>Nachbarn stehen nebeneinander. Die Karte unterstreicht die mit gleicher Farbe.</translation>
</message>
<message>
<source>Going up by 1 is like counting: 7, 8, 9. The card underlines where that happens.</source>
<translation>Um 1 steigen ist wie zählen: 7, 8, 9. Die Karte unterstreicht, wo das so ist.</translation>
</message>
<message>
<source>The middle tile is at c. Above 4 means 5 or more.</source>
<translation>Das mittlere Plättchen steht bei c. Über 4 heißt 5 oder mehr.</translation>
</message>
<message>
<source>Add up all the tiles. How much is missing?</source>
<translation>Zähl alle Plättchen zusammen. Wie viel fehlt?</translation>
</message>
<message>
<source>Add the card's number to the first tile. That gives the last tile.</source>
<translation>Zähl die Zahl der Karte zum ersten Plättchen dazu. Das ergibt das letzte.</translation>
</message>
<message>
<source>Now a press crosses out! The row below has all that the gap can be. What can it not be?</source>
<translation>Drück jetzt zum Durchstreichen! Die Zeile unten zeigt, was in die Lücke kann. Was kann nicht sein?</translation>
</message>
<message>
<source>The two shapes on the right are red and blue. Cross out until one tile is left.</source>
<translation>Die zwei Formen rechts sind Rot und Blau. Streich durch, bis ein Plättchen übrig ist.</translation>
</message>
<message>
<source>Do you know the number? Take the ring, and press that number. Then press its colour.</source>
<translation>Kennst du die Zahl? Nimm den Ring, und drück auf die Zahl. Dann drück auf ihre Farbe.</translation>
</message>
<message>
<source>Each gap has its own row. Cross out, or use the ring, as you like.</source>
<translation>Jede Lücke hat ihre Zeile. Streich durch oder nimm den Ring, wie du magst.</translation>
</message>
<message>
<source>Each line on the card is a run of its own. From c to d, it does not go up by 1.</source>
<translation>Jeder Strich auf der Karte ist eine eigene Folge. Von c zu d steigt es nicht um 1.</translation>
</message>
<message>
<source>All five tiles are hidden, as in a real puzzle. Start with the easiest clue.</source>
<translation>Alle fünf Plättchen sind verdeckt, wie im echten Rätsel. Fang mit dem leichtesten Hinweis an.</translation>
</message>
<message>
<source>Take one clue at a time. Press a card to hear it.</source>
<translation>Nimm einen Hinweis nach dem anderen. Drück auf eine Karte, um sie zu hören.</translation>
</message>
<message>
<source>The numbers go from low to high.</source>
<translation>Die Zahlen gehen von klein nach groß.</translation>
</message>
<message>
<source>From low to high. In a pair, red comes first.</source>
<translation>Von klein nach groß. Im Paar kommt Rot zuerst.</translation>
</message>
<message>
<source>How many tiles are even?</source>
<translation>Wie viele Zahlen sind gerade?</translation>
</message>
<message>
<source>Even tiles</source>
<translation>Gerade</translation>
</message>
<message>
<source>How many tiles are odd?</source>
<translation>Wie viele Zahlen sind ungerade?</translation>
</message>
<message>
<source>Odd tiles</source>
<translation>Ungerade</translation>
</message>
<message>
<source>How many tiles are red?</source>
<translation>Wie viele Plättchen sind rot?</translation>
</message>
<message>
<source>Red tiles</source>
<translation>Rote</translation>
</message>
<message>
<source>How many tiles are blue?</source>
<translation>Wie viele Plättchen sind blau?</translation>
</message>
<message>
<source>Blue tiles</source>
<translation>Blaue</translation>
</message>
<message>
<source>How many numbers appear twice?</source>
<translation>Wie viele Zahlen sind doppelt?</translation>
</message>
<message>
<source>Pairs</source>
<translation>Paare</translation>
</message>
<message>
<source>What do the red tiles add up to?</source>
<translation>Was ist die Summe der roten Zahlen?</translation>
</message>
<message>
<source>Red sum</source>
<translation>Summe Rot</translation>
</message>
<message>
<source>What do the blue tiles add up to?</source>
<translation>Was ist die Summe der blauen Zahlen?</translation>
</message>
<message>
<source>Blue sum</source>
<translation>Summe Blau</translation>
</message>
<message>
<source>What do the left three add up to?</source>
<translation>Was ist die Summe der linken drei?</translation>
</message>
<message>
<source>What do the middle three add up to?</source>
<translation>Was ist die Summe der mittleren drei?</translation>
</message>
<message>
<source>What do the right three add up to?</source>
<translation>Was ist die Summe der rechten drei?</translation>
</message>
<message>
<source>Which neighbours share a colour?</source>
<translation>Welche Nachbarn sind farbgleich?</translation>
</message>
<message>
<source>Same colour</source>
<translation>Gleiche Farbe</translation>
</message>
<message>
<source>Which neighbours go up by 1?</source>
<translation>Welche Nachbarn steigen um 1?</translation>
</message>
<message>
<source>Up by 1</source>
<translation>Steigen um 1</translation>
</message>
<message>
<source>What do all the tiles add up to?</source>
<translation>Summe aller Zahlen?</translation>
</message>
<message>
<source>Sum of all</source>
<translation>Summe aller</translation>
</message>
<message>
<source>Is the middle tile above 4?</source>
<translation>Ist die mittlere Zahl größer als 4?</translation>
</message>
<message>
<source>What is the highest minus the lowest?</source>
<translation>Größte minus kleinste Zahl?</translation>
</message>
<message>
<source>Which number do you ask for: {a} or {b}?</source>
<translation>Nach welcher Zahl fragst du: {a} oder {b}?</translation>
</message>
<message>
<source>Where are the {a}s, or the {b}s? Pick one.</source>
<translation>Wo steht die {a} oder die {b}? Wähle eine.</translation>
</message>
<message>
<source>You answer too.</source>
<translation>Du antwortest mit.</translation>
</message>
<message>
<source>Where is the number {n}?</source>
<translation>Wo steht die Zahl {n}?</translation>
</message>
<message>
<source>Where are the {n}s?</source>
<translation>Wo steht die {n}?</translation>
</message>
<message>
<source>The {n}s</source>
<translation>Die {n}</translation>
</message>
<message>
<source>The file is damaged ({why}).</source>
<translation>Die Datei ist beschädigt ({why}).</translation>
</message>
<message>
<source>That is not the code yet. Try again!</source>
<translation>Das ist noch nicht der Code. Versuch es noch mal!</translation>
</message>
<message>
<source>The guesses come first.</source>
<translation>Zuerst wird geraten.</translation>
</message>
<message>
<source>Everybody looks at their tiles first.</source>
<translation>Zuerst sehen sich alle ihre Plättchen an.</translation>
</message>
<message>
<source>It is {name}'s turn.</source>
<translation>{name} ist dran.</translation>
</message>
<message>
<source>You have made no marks yet.</source>
<translation>Du hast noch nichts markiert.</translation>
</message>
<message>
<source>All your marks are right.</source>
<translation>Alle deine Markierungen stimmen.</translation>
</message>
<message>
<source>The highlighted mark is wrong: it goes against the answers.</source>
<translation>Die hervorgehobene Markierung ist falsch: Sie widerspricht den Antworten.</translation>
</message>
<message>
<source>The highlighted mark may turn out right, but the answers do not prove it yet.</source>
<translation>Die hervorgehobene Markierung kann stimmen, aber die Antworten beweisen sie noch nicht.</translation>
</message>
<message>
<source>Hint</source>
<translation>Denkhilfe</translation>
</message>
<message>
<source>Tell me more</source>
<translation>Sag mir mehr</translation>
</message>
<message>
<source>Cross them out</source>
<translation>Durchstreichen</translation>
</message>
<message>
<source>Rub it out</source>
<translation>Ausradieren</translation>
</message>
<message>
<source>{what}: not marked</source>
<translation>{what}: nicht markiert</translation>
</message>
<message>
<source>{what}: crossed out</source>
<translation>{what}: durchgestrichen</translation>
</message>
<message>
<source>{what}: circled</source>
<translation>{what}: eingekreist</translation>
</message>
<message>
<source>{what}: impossible</source>
<translation>{what}: unmöglich</translation>
</message>
<message>
<source>There is one red and one blue tile of each number from 0 to 9, but both 5s are green.</source>
<translation>Jede Zahl von 0 bis 9 gibt es einmal in Rot und einmal in Blau, nur die beiden Fünfen sind grün.</translation>
</message>
<message>
<source>A rack always goes from low to high. Of two equal numbers, red stands on the left.</source>
<translation>Eine Reihe geht immer von klein nach groß. Bei gleichen Zahlen steht Rot links.</translation>
</message>
<message>
<source>Be the first to work out the other player's five tiles.</source>
<translation>Wer errät zuerst die fünf Plättchen des Gegenübers?</translation>
</message>
<message>
<source>Be the first to work out the tiles in the centre.</source>
<translation>Wer errät zuerst die Plättchen in der Mitte?</translation>
</message>
<message>
<source>The tiles in the centre</source>
<translation>Die Plättchen in der Mitte</translation>
</message>
<message>
<source>Only {name} may look.</source>
<translation>Nur {name} darf hinsehen.</translation>
</message>
<message>
<source>{name} is still solving.</source>
<translation>{name} knobelt noch.</translation>
</message>
<message>
<source>Hide your screen when you are done.</source>
<translation>Drück „Verbergen“, wenn du fertig bist.</translation>
</message>
<message>
<source>Waiting for {names}…</source>
<translation>Wir warten auf {names} …</translation>
</message>
<message>
<source>Who else wants to guess now, with {names}?</source>
<translation>Wer will außer {names} jetzt noch raten?</translation>
</message>
<message>
<source>Is the guess right?</source>
<translation>Stimmt der Tipp?</translation>
</message>
<message>
<source>Guess now, or let {name} play.</source>
<translation>Rate jetzt, oder lass {name} spielen.</translation>
</message>
<message>
<source>Ask and guess as often as you like. The result stays as it is.</source>
<translation>Frag und rate, so oft du magst. Das Ergebnis bleibt, wie es ist.</translation>
</message>
<message>
<source>{names} can still work out the code, just for fun.</source>
<translation>{names} kann zum Spaß noch weiterknobeln.</translation>
</message>
<message>
<source>{names} can each still work out the code, just for fun.</source>
<translation>{names} können zum Spaß noch weiterknobeln.</translation>
</message>
<message>
<source>{name}, copy your tiles onto paper.</source>
<translation>{name}, schreib deine Plättchen ab.</translation>
</message>
<message>
<source>{name}, get it right to share the win.</source>
<translation>{name}, rate richtig, dann teilt ihr euch den Sieg.</translation>
</message>
<message>
<source>{name}, make your guess.</source>
<translation>{name}, gib deinen Tipp ab.</translation>
</message>
<message>
<source>{name}, pick a card.</source>
<translation>{name}, wähle eine Karte.</translation>
</message>
<message>
<source>Get it right to share the win.</source>
<translation>Rate richtig, dann teilt ihr euch den Sieg.</translation>
</message>
<message>
<source>No cards are left, so make your guess.</source>
<translation>Keine Karten mehr: Gib deinen Tipp ab.</translation>
</message>
<message>
<source>Make your guess.</source>
<translation>Gib deinen Tipp ab.</translation>
</message>
<message>
<source>Your turn: ask a card, or guess.</source>
<translation>Du bist dran: Wähle eine Frage oder rate.</translation>
</message>
<message>
<source>Press tiles to build your guess.</source>
<translation>Drück auf Plättchen für deinen Tipp.</translation>
</message>
<message>
<source>Is this the code?</source>
<translation>Ist das der Code?</translation>
</message>
<message>
<source>Are you sure? A wrong guess costs your turn.</source>
<translation>Sicher? Ein falscher Tipp kostet deinen Zug.</translation>
</message>
<message>
<source>Are you sure? You cannot guess again.</source>
<translation>Sicher? Du kannst nicht noch einmal raten.</translation>
</message>
<message>
<source>{name} asked: {question}</source>
<translation>{name} fragt: {question}</translation>
</message>
<message>
<source>{name} passed.</source>
<translation>{name} hat gepasst.</translation>
</message>
<message>
<source>{name} guessed right!</source>
<translation>{name} hat richtig geraten!</translation>
</message>
<message>
<source>{name} guessed wrong.</source>
<translation>{name} hat falsch geraten.</translation>
</message>
<message>
<source>Solved afterwards</source>
<translation>Danach geknackt</translation>
</message>
<message>
<source>Rank {n}</source>
<translation>Platz {n}</translation>
</message>
<message>
<source>No guess</source>
<translation>Kein Tipp</translation>
</message>
<message>
<source>{n} code is left.</source>
<translation>{n} Code ist übrig.</translation>
</message>
<message>
<source>{n} codes are left.</source>
<translation>{n} Codes sind übrig.</translation>
</message>
<message>
<source>{name} kept going, and broke the code!</source>
<translation>{name} hat weitergeknobelt und den Code geknackt!</translation>
</message>
<message>
<source>{name} broke the code after {n} question.</source>
<translation>{name} hat den Code nach {n} Frage geknackt.</translation>
</message>
<message>
<source>{name} broke the code after {n} questions.</source>
<translation>{name} hat den Code nach {n} Fragen geknackt.</translation>
</message>
<message>
<source>{name} asked {n} question.</source>
<translation>{name} hat {n} Frage gestellt.</translation>
</message>
<message>
<source>{name} asked {n} questions.</source>
<translation>{name} hat {n} Fragen gestellt.</translation>
</message>
<message>
<source>{name} dared to guess.</source>
<translation>{name} hat mutig geraten.</translation>
</message>
<message>
<source>{name} stayed to the very end.</source>
<translation>{name} war bis zum Schluss dabei.</translation>
</message>
<message>
<source>It is not your turn.</source>
<translation>Du bist nicht dran.</translation>
</message>
<message>
<source>That cannot be done now.</source>
<translation>Das geht gerade nicht.</translation>
</message>
<message>
<source>Type your guess first.</source>
<translation>Gib zuerst deinen Tipp ein.</translation>
</message>
<message>
<source>This drawing has no room for more lines.</source>
<translation>In diese Zeichnung passen keine Striche mehr.</translation>
</message>
<message>
<source>The drawings of this game are damaged.</source>
<translation>Die Zeichnungen dieses Spiels sind beschädigt.</translation>
</message>
<message>
<source>Draw something first.</source>
<translation>Mal zuerst etwas.</translation>
</message>
<message>
<source>One more, {name}! Press the picture that you want to draw</source>
<translation>Noch eins, {name}! Drück auf das Bild, das du malen willst</translation>
</message>
<message>
<source>{name}, press the picture that you want to draw</source>
<translation>{name}, drück auf das Bild, das du malen willst</translation>
</message>
<message>
<source>Some windows would be empty. Can you add a little more?</source>
<translation>Einige Fenster wären leer. Malst du noch etwas dazu?</translation>
</message>
<message>
<source>{name}, draw it big! Then press the tick</source>
<translation>{name}, mal es groß! Drück dann auf das Häkchen</translation>
</message>
<message>
<source>All the drawings are ready!</source>
<translation>Alle Zeichnungen sind fertig!</translation>
</message>
<message>
<source>Still drawing: {names}</source>
<translation>Es wird noch gemalt: {names}</translation>
</message>
<message>
<source>The sooner you find the picture, the more crystals you get.</source>
<translation>Je früher du das Bild findest, desto mehr Kristalle bekommst du.</translation>
</message>
<message>
<source>Next time, try a picture. You never lose your crystals.</source>
<translation>Probier nächstes Mal ein Bild. Deine Kristalle verlierst du nie.</translation>
</message>
<message>
<source>You keep your crystals. Each peek takes one off the heap that you can win.</source>
<translation>Du behältst deine Kristalle. Mit jedem Blick gibt es einen weniger zu gewinnen.</translation>
</message>
<message>
<source>The dice say which windows you may open.</source>
<translation>Die Würfel zeigen, welche Fenster du öffnen darfst.</translation>
</message>
<message>
<source>Press a token that looks like a die, and peek at the picture.</source>
<translation>Drück einen Chip, der wie ein Würfel aussieht, und guck dir das Bild an.</translation>
</message>
<message>
<source>You can see a bit of it! Open one more, or press the picture that you see.</source>
<translation>Da ist ein Stück davon! Öffne noch eins oder drück das Bild, das du erkennst.</translation>
</message>
<message>
<source>Press the small picture that is hiding. Not sure? The blue button lets you go on.</source>
<translation>Drück das kleine Bild, das sich versteckt. Nicht sicher? Mit dem blauen Knopf geht es weiter.</translation>
</message>
<message>
<source>Under it hides another picture. The sooner you name it, the more you win.</source>
<translation>Darunter versteckt sich ein Bild. Je früher du es errätst, desto mehr gewinnst du.</translation>
</message>
<message>
<source>Know it in another's turn? Press your animal. It costs 2 crystals.</source>
<translation>Du weißt es, bist aber nicht dran? Drück auf dein Tier. Das kostet 2 Kristalle.</translation>
</message>
<message>
<source>Press a glowing number. Its window opens, and shows a bit of the picture.</source>
<translation>Drück eine leuchtende Zahl. Ihr Fenster geht auf und zeigt ein Stück vom Bild.</translation>
</message>
<message>
<source>No idea yet? Pass: it earns a crystal for each window that you opened.</source>
<translation>Noch keine Idee? Passe: Das bringt einen Kristall pro Fenster, das du geöffnet hast.</translation>
</message>
<message>
<source>A guess ends the round. Guess once you know it, and pass until then.</source>
<translation>Ein Tipp beendet die Runde. Rate, sobald du es weißt, und passe bis dahin.</translation>
</message>
<message>
<source>After your turn, the others may pay you 2 crystals and guess too.</source>
<translation>Nach deinem Zug dürfen die anderen dir 2 Kristalle zahlen und mitraten.</translation>
</message>
<message>
<source>Say what you think it is, so that everybody hears.</source>
<translation>Sag deinen Tipp so laut, dass alle ihn hören.</translation>
</message>
<message>
<source>Guess before the last window is opened. Try another card!</source>
<translation>Rate, bevor das letzte Fenster aufgeht. Versuch es mit einer neuen Karte!</translation>
</message>
<message>
<source>That is one round. After the last one, whoever has the most crystals wins.</source>
<translation>Das war eine Runde. Nach der letzten gewinnt, wer die meisten Kristalle hat.</translation>
</message>
<message>
<source>Nothing can be taken back now.</source>
<translation>Jetzt lässt sich nichts zurücknehmen.</translation>
</message>
<message>
<source>Every picture has been chosen.</source>
<translation>Alle Bilder sind schon gewählt.</translation>
</message>
<message>
<source>In the easy game, nobody may cut in on a guess.</source>
<translation>Im leichten Spiel darf niemand bei einem Tipp dazwischenraten.</translation>
</message>
<message>
<source>{name}, press the right picture, or open one more window</source>
<translation>{name}, drück das richtige Bild oder öffne noch ein Fenster</translation>
</message>
<message>
<source>Not that one! {prompt}</source>
<translation>Das ist es nicht! {prompt}</translation>
</message>
<message>
<source>{name} wants to guess.</source>
<translation>{name} möchte raten.</translation>
</message>
<message>
<source>The wait is over for {names}.</source>
<translation>Das Warten ist vorbei für {names}.</translation>
</message>
<message>
<source>{name}, type your guess</source>
<translation>{name}, gib deinen Tipp ein</translation>
</message>
<message>
<source>The pizza is only the cover. {name}, slide it out!</source>
<translation>Die Pizza deckt nur ab. {name}, zieh sie heraus!</translation>
</message>
<message>
<source>{name}, roll the dice</source>
<translation>{name}, würfle</translation>
</message>
<message>
<source>{name}, who guesses first? Press their animal</source>
<translation>{name}, wer rät zuerst? Drück auf das Tier</translation>
</message>
<message>
<source>{name}, which one is it?</source>
<translation>{name}, welches ist es?</translation>
</message>
<message>
<source>{name}, say your guess aloud</source>
<translation>{name}, sag deinen Tipp laut</translation>
</message>
<message>
<source>{name}, open the last window. It ends the card</source>
<translation>{name}, öffne das letzte Fenster. Es beendet die Karte</translation>
</message>
<message>
<source>No {number} is left. {name}, open any window</source>
<translation>Keine {number} mehr da. {name}, öffne irgendein Fenster</translation>
</message>
<message>
<source>{name}, open a {number}</source>
<translation>{name}, öffne eine {number}</translation>
</message>
<message>
<source>{name}, open a {one} or a {other}</source>
<translation>{name}, öffne eine {one} oder eine {other}</translation>
</message>
<message>
<source>{name}, open one more window, or pass</source>
<translation>{name}, öffne noch ein Fenster oder passe</translation>
</message>
<message>
<source>{name}, you must still wait to guess. Pass</source>
<translation>{name}, du darfst noch nicht raten. Passe</translation>
</message>
<message>
<source>{name}, last chance to guess! The last window ends the card</source>
<translation>{name}, letzte Chance! Das letzte Fenster beendet die Karte</translation>
</message>
<message>
<source>{name}, which one is it? Press the right picture, or pass</source>
<translation>{name}, welches ist es? Drück das richtige Bild oder passe</translation>
</message>
<message>
<source>{name}, guess or pass</source>
<translation>{name}, rate oder passe</translation>
</message>
<message>
<source>{name}, guess, pass, or open a {number}</source>
<translation>{name}, rate, passe oder öffne eine {number}</translation>
</message>
<message>
<source>{name}, guess, pass, or open one more window</source>
<translation>{name}, rate, passe oder öffne noch ein Fenster</translation>
</message>
<message>
<source>{name}, say your guess aloud, then lift the lid</source>
<translation>{name}, sag deinen Tipp laut. Dann: Deckel auf!</translation>
</message>
<message>
<source>Lift the lid, or press your animal to guess too</source>
<translation>Deckel auf! Wer mitraten will, drückt auf sein Tier</translation>
</message>
<message>
<source>What is it? Lift the lid!</source>
<translation>Was ist es? Deckel auf!</translation>
</message>
<message>
<source>All twelve windows are open, so nobody wins this picture</source>
<translation>Alle zwölf Fenster sind offen: Dieses Bild gewinnt niemand</translation>
</message>
<message>
<source>Tick everybody who was right</source>
<translation>Hakt alle ab, die richtiglagen</translation>
</message>
<message>
<source>{name} wins {n} crystal for the jar!</source>
<translation>{name} gewinnt {n} Kristall für das Glas!</translation>
</message>
<message>
<source>{name} wins {n} crystals for the jar!</source>
<translation>{name} gewinnt {n} Kristalle für das Glas!</translation>
</message>
<message>
<source>{names} each win {n} crystal!</source>
<translation>{names} gewinnen je {n} Kristall!</translation>
</message>
<message>
<source>{names} each win {n} crystals!</source>
<translation>{names} gewinnen je {n} Kristalle!</translation>
</message>
<message>
<source>All the guesses are in</source>
<translation>Alle Tipps sind abgegeben</translation>
</message>
<message>
<source>{name} guessed</source>
<translation>{name} hat geraten</translation>
</message>
<message>
<source>{name} opened a window</source>
<translation>{name} hat ein Fenster geöffnet</translation>
</message>
<message>
<source>{name} rolled the dice</source>
<translation>{name} hat gewürfelt</translation>
</message>
<message>
<source>A right guess wins {prize}. A wrong one ends the turn.</source>
<translation>Ein richtiger Tipp bringt {prize}. Ein falscher beendet den Zug.</translation>
</message>
<message>
<source>A right guess wins {stake}. A wrong one loses {stake}.</source>
<translation>Richtig geraten bringt {stake}. Falsch kostet {stake}.</translation>
</message>
<message>
<source>It costs 2 crystals, paid to {name}.</source>
<translation>Dafür zahlst du 2 Kristalle an {name}.</translation>
</message>
<message>
<source>To guess out of turn, press your animal first.</source>
<translation>Wenn du nicht dran bist, drück zum Raten erst auf dein Tier.</translation>
</message>
<message>
<source>{name} guesses first</source>
<translation>{name} rät zuerst</translation>
</message>
<message>
<source>{name}: lower my hand</source>
<translation>{name}: Hand wieder runter</translation>
</message>
<message>
<source>{name}: I know it!</source>
<translation>{name}: Ich weiß es!</translation>
</message>
<message>
<source>{name} waits for {n} more window.</source>
<translation>{name} wartet noch auf {n} Fenster.</translation>
</message>
<message>
<source>{name} waits for {n} more windows.</source>
<translation>{name} wartet noch auf {n} Fenster.</translation>
</message>
<message>
<source>In the jar: {crystals}</source>
<translation>Im Glas: {crystals}</translation>
</message>
<message>
<source>Type a name first.</source>
<translation>Tippe zuerst einen Namen ein.</translation>
</message>
<message>
<source>{month} {year}</source>
<translation>{month} {year}</translation>
</message>
<message>
<source>Typed</source>
<translation>Schreiben</translation>
</message>
<message>
<source>Among 12 pictures</source>
<translation>Aus 12 Bildern</translation>
</message>
<message>
<source>Among 6 pictures</source>
<translation>Aus 6 Bildern</translation>
</message>
<message>
<source>Average points per picture, in each game</source>
<translation>Punkte pro Bild: der Schnitt in jedem Spiel</translation>
</message>
<message>
<source>{score} from {n} picture</source>
<translation>{score} mit {n} Bild</translation>
</message>
<message>
<source>{score} from {n} pictures</source>
<translation>{score} mit {n} Bildern</translation>
</message>
<message>
<source>{name} knew “{card}” after {n} square.</source>
<translation>{name} erkannte „{card}“ nach {n} Feld.</translation>
</message>
<message>
<source>{name} knew “{card}” after {n} squares.</source>
<translation>{name} erkannte „{card}“ nach {n} Feldern.</translation>
</message>
<message>
<source>{name} knew a picture after {n} square.</source>
<translation>{name} erkannte ein Bild nach {n} Feld.</translation>
</message>
<message>
<source>{name} knew a picture after {n} squares.</source>
<translation>{name} erkannte ein Bild nach {n} Feldern.</translation>
</message>
<message>
<source>{name} explored {n} square.</source>
<translation>{name} hat {n} Feld erforscht.</translation>
</message>
<message>
<source>{name} explored {n} squares.</source>
<translation>{name} hat {n} Felder erforscht.</translation>
</message>
<message>
<source>{n} point</source>
<translation>{n} Punkt</translation>
</message>
<message>
<source>{n} points</source>
<translation>{n} Punkte</translation>
</message>
<message>
<source>{n} probe left</source>
<translation>Noch {n} Sonde</translation>
</message>
<message>
<source>{n} probes left</source>
<translation>Noch {n} Sonden</translation>
</message>
<message>
<source>A right guess wins {points} points.</source>
<translation>Ein richtiger Tipp bringt {points} Punkte.</translation>
</message>
<message>
<source>A wrong guess ends this picture, with no points.</source>
<translation>Ein falscher Tipp beendet dieses Bild, ohne Punkte.</translation>
</message>
<message>
<source>A wrong guess costs a heart and {points} points.</source>
<translation>Ein falscher Tipp kostet ein Herz und {points} Punkte.</translation>
</message>
<message>
<source>A wrong guess costs a heart, but no points.</source>
<translation>Ein falscher Tipp kostet ein Herz, aber keine Punkte.</translation>
</message>
<message>
<source>That is not it, and costs a heart. {name}, you have one heart left</source>
<translation>Leider nein, das kostet ein Herz. {name}, du hast noch eines</translation>
</message>
<message>
<source>That is not it, and costs a heart. {name}, you have {n} hearts left</source>
<translation>Leider nein, das kostet ein Herz. {name}, du hast noch {n}</translation>
</message>
<message>
<source>{name}, no probes are left. What is it?</source>
<translation>{name}, keine Sonde ist übrig. Was ist es?</translation>
</message>
<message>
<source>{name}, uncover a square. Each heart is one guess</source>
<translation>{name}, deck ein Feld auf. Jedes Herz ist ein Tipp</translation>
</message>
<message>
<source>{name}, press the right picture, or uncover another square</source>
<translation>{name}, wähle das Bild oder deck noch ein Feld auf</translation>
</message>
<message>
<source>{name}, guess, or uncover another square</source>
<translation>{name}, rate oder deck noch ein Feld auf</translation>
</message>
<message>
<source>Right! {name} wins {points} points</source>
<translation>Richtig! {name} gewinnt {points} Punkte</translation>
</message>
<message>
<source>{name} gave up. This is what it was</source>
<translation>{name} hat aufgegeben. Hier ist die Lösung</translation>
</message>
<message>
<source>That was the last guess. This is what it was</source>
<translation>Das war der letzte Tipp. Hier ist die Lösung</translation>
</message>
<message>
<source>{name} uncovered a square</source>
<translation>{name} hat ein Feld aufgedeckt</translation>
</message>
<message>
<source>That is one picture. In a game everybody gets several, and the most points win.</source>
<translation>Das war ein Bild. Im Spiel bekommen alle mehrere, und die meisten Punkte gewinnen.</translation>
</message>
<message>
<source>A wrong guess costs a heart. Look again, and try another picture!</source>
<translation>Falsch raten kostet ein Herz. Schau noch mal und versuch ein anderes Bild!</translation>
</message>
<message>
<source>One of the small pictures is hidden here. Press a square to peek.</source>
<translation>Eines der kleinen Bilder ist hier versteckt. Drück auf ein Feld, um zu gucken.</translation>
</message>
<message>
<source>That was a probe. Each takes a crystal from the heap, so use few. Try one more!</source>
<translation>Das war eine Sonde. Jede nimmt einen Kristall vom Haufen, also sei sparsam. Versuch noch eine!</translation>
</message>
<message>
<source>When you know it, press the small picture. If you are right, you win the heap.</source>
<translation>Wenn du es weißt, drück auf das kleine Bild. Stimmt es, gewinnst du den Haufen.</translation>
</message>
<message>
<source>Better luck next time, {name}!</source>
<translation>Mehr Glück beim nächsten Mal, {name}!</translation>
</message>
<message>
<source>{name} guessed {solved} of {count}!</source>
<translation>{name} hat {solved} von {count} erraten!</translation>
</message>
<message>
<source>{guess}: wrong</source>
<translation>{guess}: falsch</translation>
</message>
<message>
<source>Easy</source>
<translation>Leicht</translation>
</message>
<message>
<source>Hard</source>
<translation>Schwer</translation>
</message>
<message>
<source>Gentle</source>
<translation>Sanft</translation>
</message>
<message>
<source>Little one</source>
<translation>Klein</translation>
</message>
<message>
<source>Child</source>
<translation>Kind</translation>
</message>
<message>
<source>Grown-up</source>
<translation>Groß</translation>
</message>
<message>
<source>Every player needs a name.</source>
<translation>Alle brauchen einen Namen.</translation>
</message>
<message>
<source>Somebody in the family has that name already.</source>
<translation>So heißt schon jemand in der Familie.</translation>
</message>
<message>
<source>This game has room for {most} players.</source>
<translation>Bei diesem Spiel ist Platz für {most}.</translation>
</message>
<message>
<source>Who is playing? Press your animal.</source>
<translation>Wer spielt mit? Drück auf dein Tier.</translation>
</message>
<message>
<source>Press another animal, or add a computer.</source>
<translation>Drück noch ein Tier, oder nimm einen Computer dazu.</translation>
</message>
<message>
<source>This game needs {n} players. Press another animal.</source>
<translation>Für dieses Spiel müsst ihr {n} sein. Drück auf noch ein Tier.</translation>
</message>
<message>
<source>Two players have the same name.</source>
<translation>Zwei von euch haben denselben Namen.</translation>
</message>
<message>
<source>At least one player must be a person.</source>
<translation>Mindestens ein Mensch muss mitspielen.</translation>
</message>
<message>
<source>{name} knew “{card}” after {n} window.</source>
<translation>{name} erkannte „{card}“ nach {n} Fenster.</translation>
</message>
<message>
<source>{name} knew “{card}” after {n} windows.</source>
<translation>{name} erkannte „{card}“ nach {n} Fenstern.</translation>
</message>
<message>
<source>{name} knew a picture after {n} window.</source>
<translation>{name} erkannte ein Bild nach {n} Fenster.</translation>
</message>
<message>
<source>{name} knew a picture after {n} windows.</source>
<translation>{name} erkannte ein Bild nach {n} Fenstern.</translation>
</message>
<message>
<source>{name} opened {n} window for everybody.</source>
<translation>{name} hat {n} Fenster für alle geöffnet.</translation>
</message>
<message>
<source>{name} opened {n} windows for everybody.</source>
<translation>{name} hat {n} Fenster für alle geöffnet.</translation>
</message>
<message>
<source>{name} named the most pictures: {n}!</source>
<translation>{name} hat die meisten Bilder erkannt: {n}!</translation>
</message>
<message>
<source>{name} dared to guess {n} times.</source>
<translation>{name} hat {n}-mal mutig geraten.</translation>
</message>
<message>
<source>Little ones</source>
<translation>Für Kleine</translation>
</message>
<message>
<source>Family</source>
<translation>Familie</translation>
</message>
<message>
<source>Silly</source>
<translation>Quatsch</translation>
</message>
<message>
<source>Our own</source>
<translation>Eigene</translation>
</message>
<message>
<source>Speech bubble</source>
<translation>Sprechblase</translation>
</message>
<message>
<source>Heart</source>
<translation>Herz</translation>
</message>
<message>
<source>Laughing face</source>
<translation>Lachendes Gesicht</translation>
</message>
<message>
<source>House</source>
<translation>Haus</translation>
</message>
<message>
<source>Music</source>
<translation>Musik</translation>
</message>
<message>
<source>Books</source>
<translation>Bücher</translation>
</message>
<message>
<source>Present</source>
<translation>Geschenk</translation>
</message>
<message>
<source>Dog</source>
<translation>Hund</translation>
</message>
<message>
<source>Cat</source>
<translation>Katze</translation>
</message>
<message>
<source>Unicorn</source>
<translation>Einhorn</translation>
</message>
<message>
<source>Dinosaur</source>
<translation>Dinosaurier</translation>
</message>
<message>
<source>Birthday</source>
<translation>Geburtstag</translation>
</message>
<message>
<source>School</source>
<translation>Schule</translation>
</message>
<message>
<source>Holidays</source>
<translation>Ferien</translation>
</message>
<message>
<source>Rainbow</source>
<translation>Regenbogen</translation>
</message>
<message>
<source>Night</source>
<translation>Nacht</translation>
</message>
<message>
<source>Rocket</source>
<translation>Rakete</translation>
</message>
<message>
<source>The file with your questions could not be opened, so it is left as it is.</source>
<translation>Die Datei mit euren Fragen ließ sich nicht öffnen und bleibt, wie sie ist.</translation>
</message>
<message>
<source>There is room for {most} questions.</source>
<translation>Es ist Platz für {most} Fragen.</translation>
</message>
<message>
<source>Type your question first.</source>
<translation>Gib zuerst deine Frage ein.</translation>
</message>
<message>
<source>You have that question already.</source>
<translation>Diese Frage habt ihr schon.</translation>
</message>
<message>
<source>The round is over</source>
<translation>Die Runde ist vorbei</translation>
</message>
<message>
<source>{name}, pick a card</source>
<translation>{name}, wähle eine Karte</translation>
</message>
<message>
<source>{name}, ask it. Then {other} answers</source>
<translation>{name}, stell die Frage. Dann antwortet {other}</translation>
</message>
<message>
<source>{name}, what do you say?</source>
<translation>{name}, was sagst du?</translation>
</message>
<message>
<source>{name} wins!</source>
<translation>{name} gewinnt!</translation>
</message>
<message>
<source>{names} share the win!</source>
<translation>{names} teilen sich den Sieg!</translation>
</message>
<message>
<source>Nobody wins.</source>
<translation>Niemand gewinnt.</translation>
</message>
<message>
<source>{name} says: {guess}.</source>
<translation>{name} sagt: {guess}.</translation>
</message>
<message>
<source>{n} crystal</source>
<translation>{n} Kristall</translation>
</message>
<message>
<source>{n} crystals</source>
<translation>{n} Kristalle</translation>
</message>
<message>
<source>Round {round} of {rounds}</source>
<translation>Runde {round} von {rounds}</translation>
</message>
<message>
<source>The disk is full.</source>
<translation>Der Datenträger ist voll.</translation>
</message>
<message>
<source>The folder or file is read-only or locked.</source>
<translation>Der Ordner oder die Datei ist schreibgeschützt oder gesperrt.</translation>
</message>
<message>
<source>The system says: {why}.</source>
<translation>Das System meldet: {why}.</translation>
</message>
<message>
<source>“{path}” is a file, where a folder is needed.</source>
<translation>„{path}“ ist eine Datei, dort wird aber ein Ordner gebraucht.</translation>
</message>
<message>
<source>“{path}” is a link to “{target}”, which is not there. Is its drive connected?</source>
<translation>„{path}“ verweist auf „{target}“, und das ist nicht da. Ist das Laufwerk angeschlossen?</translation>
</message>
<message>
<source>The drive {drive} is not connected.</source>
<translation>Das Laufwerk {drive} ist nicht angeschlossen.</translation>
</message>
<message>
<source>The file is larger than {limit} MB.</source>
<translation>Die Datei ist größer als {limit} MB.</translation>
</message>
<message>
<source>The file is from a newer version of Macroscope (format {version}). Update the app to open it.</source>
<translation>Die Datei stammt aus einer neueren Version von Macroscope (Format {version}). Aktualisiere die App, um sie zu öffnen.</translation>
</message>
<message>
<source>There is no format {version}.</source>
<translation>Es gibt kein Format {version}.</translation>
</message>
<message>
<source>Fox</source>
<translation>Fuchs</translation>
</message>
<message>
<source>Panda</source>
<translation>Panda</translation>
</message>
<message>
<source>Frog</source>
<translation>Frosch</translation>
</message>
<message>
<source>Rabbit</source>
<translation>Hase</translation>
</message>
<message>
<source>Lion</source>
<translation>Löwe</translation>
</message>
<message>
<source>Bear</source>
<translation>Bär</translation>
</message>
<message>
<source>Monkey</source>
<translation>Affe</translation>
</message>
<message>
<source>Koala</source>
<translation>Koala</translation>
</message>
<message>
<source>Mouse</source>
<translation>Maus</translation>
</message>
<message>
<source>“{name}” could not be opened. {why}</source>
<translation>„{name}“ ließ sich nicht öffnen. {why}</translation>
</message>
<message>
<source>It has been set aside as {path}</source>
<translation>Die Datei wurde beiseitegelegt als {path}</translation>
</message>
<message>
<source>Changes to “{name}” are not being saved. {why}</source>
<translation>Änderungen an „{name}“ werden nicht gespeichert. {why}</translation>
</message>
<message>
<source>It was not there when the app started.</source>
<translation>Die Datei war beim Start der App noch nicht da.</translation>
</message>
<message>
<source>Less</source>
<translation>Weniger</translation>
</message>
<message>
<source>More</source>
<translation>Mehr</translation>
</message>
<message>
<source>Less than: {value}</source>
<translation>Weniger als: {value}</translation>
</message>
<message>
<source>More than: {value}</source>
<translation>Mehr als: {value}</translation>
</message>
<message>
<source>It goes no lower.</source>
<translation>Weniger geht nicht.</translation>
</message>
<message>
<source>It goes no higher.</source>
<translation>Mehr geht nicht.</translation>
</message>
<message>
<source>OK</source>
<translation>OK</translation>
</message>
<message>
<source>Your scene</source>
<translation>Deine Szene</translation>
</message>
<message>
<source>Arrows move a sticker, + and − size it, Delete takes it off, Space takes the next.</source>
<translation>Die Pfeile bewegen einen Sticker, + und − ändern seine Größe, Entf löst ihn ab, die Leertaste nimmt den nächsten.</translation>
</message>
<message>
<source>You won it as a prize.</source>
<translation>Das war ein Preis für dich.</translation>
</message>
<message>
<source>Named after {n} peek.</source>
<translation>Nach {n} Blick erkannt.</translation>
</message>
<message>
<source>Named after {n} peeks.</source>
<translation>Nach {n} Blicken erkannt.</translation>
</message>
<message>
<source>So it is shiny!</source>
<translation>Darum glitzert der Sticker!</translation>
</message>
<message>
<source>Name it within {n}, and it turns shiny.</source>
<translation>Mit höchstens {n} glitzert der Sticker.</translation>
</message>
<message>
<source>Players</source>
<translation>Personen</translation>
</message>
<message>
<source>Pages</source>
<translation>Seiten</translation>
</message>
<message>
<source>An empty place</source>
<translation>Ein leerer Platz</translation>
</message>
<message>
<source>Stickers</source>
<translation>Sticker</translation>
</message>
<message>
<source>Sticker album</source>
<translation>Stickeralbum</translation>
</message>
<message>
<source>Pick a game</source>
<translation>Spiel wählen</translation>
</message>
<message>
<source>{name}'s stickers</source>
<translation>Sticker von {name}</translation>
</message>
<message>
<source>Build a scene</source>
<translation>Szene kleben</translation>
</message>
<message>
<source>Win a sticker of “{set}”, and its scene opens.</source>
<translation>Gewinne einen Sticker für „{set}“, dann öffnet sich die Szene.</translation>
</message>
<message>
<source>“{set}” is full. Build its scene!</source>
<translation>„{set}“ ist voll. Klebe die Szene!</translation>
</message>
<message>
<source>Win {n} more sticker, and “{set}” is full.</source>
<translation>Noch {n} Sticker, dann ist „{set}“ voll.</translation>
</message>
<message>
<source>Win {n} more stickers, and “{set}” is full.</source>
<translation>Noch {n} Sticker, dann ist „{set}“ voll.</translation>
</message>
<message>
<source>Name a picture in a game, and its sticker is yours.</source>
<translation>Errate im Spiel ein Bild, und sein Sticker gehört dir.</translation>
</message>
<message>
<source>{name}'s scene: {set}</source>
<translation>Szene von {name}: {set}</translation>
</message>
<message>
<source>Larger</source>
<translation>Größer</translation>
</message>
<message>
<source>Smaller</source>
<translation>Kleiner</translation>
</message>
<message>
<source>Turn it round</source>
<translation>Umdrehen</translation>
</message>
<message>
<source>Take it off</source>
<translation>Ablösen</translation>
</message>
<message>
<source>Print…</source>
<translation>Drucken …</translation>
</message>
<message>
<source>Press a sticker, and move it where you like.</source>
<translation>Drück auf einen Sticker und schiebe ihn, wohin du willst.</translation>
</message>
<message>
<source>Press a sticker first.</source>
<translation>Drück zuerst auf einen Sticker.</translation>
</message>
<message>
<source>Who plays with {name}?</source>
<translation>Wer spielt mit {name}?</translation>
</message>
<message>
<source>Just me</source>
<translation>Nur ich</translation>
</message>
<message>
<source>Every day</source>
<translation>Jeden Tag</translation>
</message>
<message>
<source>All at once</source>
<translation>Alle zugleich</translation>
</message>
<message>
<source>Memo sheets</source>
<translation>Notizblätter</translation>
</message>
<message>
<source>Show the tiles</source>
<translation>Plättchen zeigen</translation>
</message>
<message>
<source>Finish</source>
<translation>Zum Ergebnis</translation>
</message>
<message>
<source>One moment…</source>
<translation>Einen Moment …</translation>
</message>
<message>
<source>Open my screen</source>
<translation>Sichtschirm öffnen</translation>
</message>
<message>
<source>Hide</source>
<translation>Verbergen</translation>
</message>
<message>
<source>Look at the table</source>
<translation>Zum Tisch</translation>
</message>
<message>
<source>Go on</source>
<translation>Weiter</translation>
</message>
<message>
<source>Nobody else</source>
<translation>Sonst niemand</translation>
</message>
<message>
<source>{name}'s memo pad</source>
<translation>Notizblock von {name}</translation>
</message>
<message>
<source>{name}'s memo pad, as it was then</source>
<translation>Notizblock von {name}, wie er damals war</translation>
</message>
<message>
<source>Could not have been sure in this game.</source>
<translation>Konnte diesmal nie sicher sein.</translation>
</message>
<message>
<source>Could have known after question {n}.</source>
<translation>Hätte es nach Frage {n} wissen können.</translation>
</message>
<message>
<source>{n} code left</source>
<translation>noch {n} Code</translation>
</message>
<message>
<source>{n} codes left</source>
<translation>noch {n} Codes</translation>
</message>
<message>
<source>Guessed</source>
<translation>Geraten</translation>
</message>
<message>
<source>No answers yet.</source>
<translation>Noch keine Antworten.</translation>
</message>
<message>
<source>{what}: in the guess</source>
<translation>{what}: im Tipp</translation>
</message>
<message>
<source>Your guess is full. Press one of its tiles to take it out.</source>
<translation>Dein Tipp ist voll. Drück auf ein Plättchen darin, um es herauszunehmen.</translation>
</message>
<message>
<source>Which number?</source>
<translation>Welche Zahl?</translation>
</message>
<message>
<source>No help</source>
<translation>Ohne Hilfe</translation>
</message>
<message>
<source>You work it all out yourself.</source>
<translation>Du knobelst alles selbst aus.</translation>
</message>
<message>
<source>Easy marks</source>
<translation>Starthilfe</translation>
</message>
<message>
<source>Marks only what an answer says outright.</source>
<translation>Markiert nur, was eine Antwort direkt sagt.</translation>
</message>
<message>
<source>Auto notes</source>
<translation>Auto-Notizen</translation>
</message>
<message>
<source>Crosses out what is impossible, and counts the codes left.</source>
<translation>Streicht Unmögliches durch und zählt die übrigen Codes.</translation>
</message>
<message>
<source>Coach</source>
<translation>Coach</translation>
</message>
<message>
<source>Also suggests a card, and says why.</source>
<translation>Empfiehlt auch eine Karte und sagt, warum.</translation>
</message>
<message>
<source>On screen</source>
<translation>Am Bildschirm</translation>
</message>
<message>
<source>On paper</source>
<translation>Auf Papier</translation>
</message>
<message>
<source>Who starts?</source>
<translation>Wer fängt an?</translation>
</message>
<message>
<source>Memo pads</source>
<translation>Notizblöcke</translation>
</message>
<message>
<source>Press the button under a name to change their help.</source>
<translation>Der Knopf unter einem Namen ändert die Hilfe.</translation>
</message>
<message>
<source>New to this? Start with small puzzles.</source>
<translation>Neu hier? Fang mit kleinen Rätseln an.</translation>
</message>
<message>
<source>There is no help on paper.</source>
<translation>Auf Papier gibt es keine Hilfe.</translation>
</message>
<message>
<source>Everybody thinks at once, on printed sheets and without help.</source>
<translation>Alle knobeln gleichzeitig, auf gedruckten Blättern und ohne Hilfe.</translation>
</message>
<message>
<source>Your tiles and your memo pad are on your phone.</source>
<translation>Deine Plättchen und dein Notizblock sind auf deinem Handy.</translation>
</message>
<message>
<source>Your tiles and your memo pad stay open on the screen.</source>
<translation>Deine Plättchen und dein Notizblock bleiben offen am Bildschirm.</translation>
</message>
<message>
<source>You take turns at the screen, while the others look away.</source>
<translation>Ihr wechselt euch am Bildschirm ab, die anderen sehen weg.</translation>
</message>
<message>
<source>Chance</source>
<translation>Zufall</translation>
</message>
<message>
<source>{name} starts</source>
<translation>{name} fängt an</translation>
</message>
<message>
<source>Copy your tiles onto your memo sheet.</source>
<translation>Schreib deine Plättchen auf dein Notizblatt.</translation>
</message>
<message>
<source>Codes left after each question</source>
<translation>Übrige Codes nach jeder Frage</translation>
</message>
<message>
<source>Question</source>
<translation>Frage</translation>
</message>
<message>
<source>Break the Code</source>
<translation>Break the Code</translation>
</message>
<message>
<source>Work out the hidden numbers</source>
<translation>Knacke die geheimen Zahlen</translation>
</message>
<message>
<source>Try this code: {tiles}</source>
<translation>Diesen Code probieren: {tiles}</translation>
</message>
<message>
<source>{name} hides five tiles, sorted from low to high. Each number exists once in red and once in blue, but both 5s are green. Press the card with the star.</source>
<translation>{name} versteckt fünf Plättchen, von klein nach groß. Jede Zahl gibt es einmal in Rot und einmal in Blau, nur die Fünfen sind beide grün. Drück die Karte mit dem Stern.</translation>
</message>
<message>
<source>Right! Now press the ring at the pad's left, and press the 0 in rows a and b.</source>
<translation>Richtig! Drück jetzt links am Block auf den Ring, und dann in den Zeilen a und b auf die 0.</translation>
</message>
<message>
<source>Not quite. The red 0 is at a, left of the blue 0 at b. Undo that mark.</source>
<translation>Nicht ganz. Die rote 0 steht bei a, links von der blauen 0 bei b. Mach die Markierung rückgängig.</translation>
</message>
<message>
<source>Right! Red always stands left of blue, so a is the red 0, and b is the blue 0.</source>
<translation>Richtig! Rot steht immer links von Blau, also ist a die rote 0 und b die blaue 0.</translation>
</message>
<message>
<source>{name} asked about your tiles, and the app answered. Ask the next starred card.</source>
<translation>{name} hat nach deinen Plättchen gefragt, und die App hat geantwortet. Nimm die nächste Karte mit Stern.</translation>
</message>
<message>
<source>Two green 5s, at c and d! With the ring, press the 5 in those rows.</source>
<translation>Zweimal die grüne 5, bei c und d! Drück in diesen Zeilen mit dem Ring auf die 5.</translation>
</message>
<message>
<source>Not quite. The answer was that the 5s are at c and d. Undo that mark.</source>
<translation>Nicht ganz. Laut Antwort stehen die Fünfen bei c und d. Mach die Markierung rückgängig.</translation>
</message>
<message>
<source>Right! When you play with other people, your tiles and memo pad are behind your screen. The others look away while it is open.</source>
<translation>Richtig! Spielst du mit anderen, sind deine Plättchen und dein Notizblock hinter deinem Sichtschirm. Solange er offen ist, schauen die anderen weg.</translation>
</message>
<message>
<source>Only the last tile is missing. The sum will tell you, but you must answer too.</source>
<translation>Nur das letzte Plättchen fehlt. Die Summe verrät es, aber du musst auch antworten.</translation>
</message>
<message>
<source>Work out the last tile from the sum. With the ring, press that number in row e. If you are stuck, press Hint.</source>
<translation>Rechne das letzte Plättchen aus der Summe aus. Drück in Zeile e mit dem Ring auf diese Zahl. Kommst du nicht weiter, drück „Denkhilfe“.</translation>
</message>
<message>
<source>Not quite. 0 + 0 + 5 + 5 and the last tile must make 18. Undo that mark.</source>
<translation>Nicht ganz. 0 + 0 + 5 + 5 und das letzte Plättchen müssen 18 ergeben. Mach die Markierung rückgängig.</translation>
</message>
<message>
<source>Right! Your pad shows the whole code. You can guess on your next turn.</source>
<translation>Richtig! Dein Block zeigt den ganzen Code. In deinem nächsten Zug kannst du raten.</translation>
</message>
<message>
<source>Two 0s, at a and b! So no other tile is a 0. Press the 0 in rows c, d and e, to cross it out.</source>
<translation>Zweimal die 0, bei a und b! Sonst ist also keine 0 dabei. Drück in den Zeilen c, d und e auf die 0, um sie zu streichen.</translation>
</message>
<message>
<source>That is the whole game. With three or four, you all guess the tiles in the centre.</source>
<translation>Das ist schon das ganze Spiel. Zu dritt oder viert ratet ihr alle die Plättchen in der Mitte.</translation>
</message>
<message>
<source>You went first, so {name} gets one guess in reply.</source>
<translation>Du hast angefangen, also darf {name} mit einem Tipp nachziehen.</translation>
</message>
<message>
<source>That was not the code. A wrong guess only costs your turn.</source>
<translation>Das war nicht der Code. Falsch raten kostet nur deinen Zug.</translation>
</message>
<message>
<source>Now {name} asks about your tiles. The app answers for you.</source>
<translation>Jetzt fragt {name} nach deinen Plättchen. Die App antwortet für dich.</translation>
</message>
<message>
<source>Your guess starts from your memo pad. Press a tile to put it in or take it out.</source>
<translation>Dein Tipp kommt vom Notizblock. Drück ein Plättchen, um es hinein- oder herauszulegen.</translation>
</message>
<message>
<source>Only one code fits all the answers. Press Guess!</source>
<translation>Nur ein Code passt zu allen Antworten. Drück „Raten“!</translation>
</message>
<message>
<source>Open your screen, to mark this on your memo pad.</source>
<translation>Öffne deinen Sichtschirm, um das auf dem Notizblock zu markieren.</translation>
</message>
<message>
<source>The answers do not say that. Undo that mark.</source>
<translation>Das sagen die Antworten nicht. Mach die Markierung rückgängig.</translation>
</message>
<message>
<source>Which tiles are in the code?</source>
<translation>Welche Plättchen sind im Code?</translation>
</message>
<message>
<source>{name}'s tiles were just shown.</source>
<translation>Die Plättchen von {name} waren gerade zu sehen.</translation>
</message>
<message>
<source>{rank}. {question} Codes left after it: {counts}.</source>
<translation>{rank}. {question} Codes danach: {counts}.</translation>
</message>
<message>
<source>The cards on offer, the best first</source>
<translation>Die Karten zur Wahl, die beste zuerst</translation>
</message>
<message>
<source>Tells, on average</source>
<translation>Bringt im Schnitt</translation>
</message>
<message>
<source>Gives away</source>
<translation>Verrät</translation>
</message>
<message>
<source>Codes left after it</source>
<translation>Codes danach</translation>
</message>
<message>
<source>Cross out</source>
<translation>Streichen</translation>
</message>
<message>
<source>There is nothing to undo.</source>
<translation>Es gibt nichts rückgängig zu machen.</translation>
</message>
<message>
<source>There is nothing to redo.</source>
<translation>Es gibt nichts zu wiederholen.</translation>
</message>
<message>
<source>The code</source>
<translation>Der Code</translation>
</message>
<message>
<source>Circle a tile here to give it to {name}.</source>
<translation>Kreise hier ein, was {name} hat.</translation>
</message>
<message>
<source>Space crosses out. Type a number, R or B to circle it.</source>
<translation>Leertaste streicht. Eine Zahl, R oder B kreist ein.</translation>
</message>
<message>
<source>Space or Shift+arrow crosses out. Enter circles.</source>
<translation>Leertaste oder Umschalt+Pfeil streicht. Enter kreist ein.</translation>
</message>
<message>
<source>Press a number or a colour to circle it.</source>
<translation>Drück auf eine Zahl oder Farbe, um sie einzukreisen.</translation>
</message>
<message>
<source>Press or drag to cross out. To circle, take the ring, or hold.</source>
<translation>Streichen: drücken oder ziehen. Einkreisen: Ring oder halten.</translation>
</message>
<message>
<source>The notes can hold {n} characters.</source>
<translation>In die Notizen passen {n} Zeichen.</translation>
</message>
<message>
<source>{day}. Solved: {levels}</source>
<translation>{day}. Gelöst: {levels}</translation>
</message>
<message>
<source>That day's puzzles are still a secret.</source>
<translation>Die Rätsel dieses Tages sind noch geheim.</translation>
</message>
<message>
<source>The month before</source>
<translation>Der Monat davor</translation>
</message>
<message>
<source>The month after</source>
<translation>Der Monat danach</translation>
</message>
<message>
<source>{name} broke the code!</source>
<translation>{name} hat den Code geknackt!</translation>
</message>
<message>
<source>{name} has solved this puzzle already.</source>
<translation>{name} hat dieses Rätsel schon gelöst.</translation>
</message>
<message>
<source>Next puzzle</source>
<translation>Nächstes Rätsel</translation>
</message>
<message>
<source>Play again</source>
<translation>Noch einmal</translation>
</message>
<message>
<source>First steps</source>
<translation>Erste Schritte</translation>
</message>
<message>
<source>Step {n} of {all}</source>
<translation>Schritt {n} von {all}</translation>
</message>
<message>
<source>Step {n} comes first.</source>
<translation>Zuerst kommt Schritt {n}.</translation>
</message>
<message>
<source>{name}, follow the path and win stickers!</source>
<translation>{name}, folge dem Weg und gewinne Sticker!</translation>
</message>
<message>
<source>{name}, you are ready for a real puzzle!</source>
<translation>{name}, du bist bereit für ein echtes Rätsel!</translation>
</message>
<message>
<source>A real puzzle</source>
<translation>Ein echtes Rätsel</translation>
</message>
<message>
<source>Show me</source>
<translation>Zeig es mir</translation>
</message>
<message>
<source>{name}, fill every gap</source>
<translation>{name}, füll jede Lücke</translation>
</message>
<message>
<source>So cross out what the hand shows.</source>
<translation>Streich also durch, worauf die Hand zeigt.</translation>
</message>
<message>
<source>Well done, {name}!</source>
<translation>Gut gemacht, {name}!</translation>
</message>
<message>
<source>Well done, {name}! This sticker is in your album.</source>
<translation>Gut gemacht, {name}! Dieser Sticker ist in deinem Album.</translation>
</message>
<message>
<source>Next</source>
<translation>Weiter</translation>
</message>
<message>
<source>Continue</source>
<translation>Weiter</translation>
</message>
<message>
<source>Today's pictures and puzzles</source>
<translation>Bilder und Rätsel von heute</translation>
</message>
<message>
<source>Change this player</source>
<translation>Diese Person ändern</translation>
</message>
<message>
<source>Finish puzzle {n}</source>
<translation>Weiter mit Nr. {n}</translation>
</message>
<message>
<source>One more</source>
<translation>Noch eins</translation>
</message>
<message>
<source>Code puzzles</source>
<translation>Code-Rätsel</translation>
</message>
<message>
<source>Read the clues. Cross out what a tile cannot be, and circle what it must be.</source>
<translation>Lies die Hinweise. Streich durch, was ein Plättchen nicht sein kann, und kreise ein, was es sein muss.</translation>
</message>
<message>
<source>Solutions</source>
<translation>Lösungen</translation>
</message>
<message>
<source>New player</source>
<translation>Neue Person</translation>
</message>
<message>
<source>{name}, find the five hidden tiles</source>
<translation>{name}, finde die fünf versteckten Plättchen</translation>
</message>
<message>
<source>Not quite. Your guess does not fit this clue: {clue}</source>
<translation>Nicht ganz. Dein Code passt nicht zu diesem Hinweis: {clue}</translation>
</message>
<message>
<source>Type each tile: its number, then R or B. Enter guesses.</source>
<translation>Gib jedes Plättchen ein: die Zahl, dann R oder B. Mit Enter rätst du.</translation>
</message>
<message>
<source>Your pad shows the whole code. Press the yellow button!</source>
<translation>Dein Block zeigt den ganzen Code. Drück den gelben Knopf!</translation>
</message>
<message>
<source>Cross out what a tile cannot be. Take the ring for what it must be.</source>
<translation>Streich durch, was ein Plättchen nicht sein kann. Nimm den Ring für das, was es sein muss.</translation>
</message>
<message>
<source>You have solved this puzzle, so your stars stay.</source>
<translation>Du hast dieses Rätsel gelöst, deine Sterne bleiben.</translation>
</message>
<message>
<source>In your first puzzles, hints cost no star.</source>
<translation>In deinen ersten Rätseln kostet eine Denkhilfe keinen Stern.</translation>
</message>
<message>
<source>You cannot lose the last star.</source>
<translation>Den letzten Stern verlierst du nie.</translation>
</message>
<message>
<source>A hint, a wrong guess or a check that finds a mistake costs a star.</source>
<translation>Einen Stern kosten: Denkhilfe, falsches Raten, ein Fehler beim Prüfen.</translation>
</message>
<message>
<source>Five tiles are hidden, at a to e. Exactly one code fits all the clues.</source>
<translation>Fünf Plättchen sind versteckt, auf a bis e. Genau ein Code passt zu allen Hinweisen.</translation>
</message>
<message>
<source>Pictures</source>
<translation>Bilder</translation>
</message>
<message>
<source>Puzzle {n} · {level}</source>
<translation>Rätsel {n} · {level}</translation>
</message>
<message>
<source>Today's puzzle · {level}</source>
<translation>Rätsel des Tages · {level}</translation>
</message>
<message>
<source>{n} star</source>
<translation>{n} Stern</translation>
</message>
<message>
<source>{n} stars</source>
<translation>{n} Sterne</translation>
</message>
<message>
<source>{n} day in a row</source>
<translation>{n} Tag in Folge</translation>
</message>
<message>
<source>{n} days in a row</source>
<translation>{n} Tage in Folge</translation>
</message>
<message>
<source>{name}'s screen</source>
<translation>Sichtschirm von {name}</translation>
</message>
<message>
<source>Opened {n} time since this player's last move</source>
<translation>Seit dem letzten eigenen Zug {n}-mal geöffnet</translation>
</message>
<message>
<source>Opened {n} times since this player's last move</source>
<translation>Seit dem letzten eigenen Zug {n}-mal geöffnet</translation>
</message>
<message>
<source>Hold to peek, press to open</source>
<translation>Halten: spicken. Drücken: öffnen</translation>
</message>
<message>
<source>Look away!</source>
<translation>Schaut weg!</translation>
</message>
<message>
<source>The aim</source>
<translation>Das Ziel</translation>
</message>
<message>
<source>A row of number tiles is hidden: that is the code. Be the first to work it out.</source>
<translation>Eine Reihe Zahlenplättchen ist verdeckt: Das ist der Code. Wer knackt ihn zuerst?</translation>
</message>
<message>
<source>The game is for 2 to 4 players. Choose who starts, or leave it to chance.</source>
<translation>Das Spiel ist für 2 bis 4 Personen. Wählt, wer anfängt, oder lasst den Zufall entscheiden.</translation>
</message>
<message>
<source>Play goes clockwise.</source>
<translation>Gespielt wird im Uhrzeigersinn.</translation>
</message>
<message>
<source>The tiles</source>
<translation>Die Plättchen</translation>
</message>
<message>
<source>Which code?</source>
<translation>Welcher Code?</translation>
</message>
<message>
<source>Two players have 5 tiles each, and guess each other's. The other 10 stay unseen.</source>
<translation>Zu zweit habt ihr je 5 Plättchen und ratet die des Gegenübers. Die übrigen 10 bleiben verdeckt.</translation>
</message>
<message>
<source>Three players have 5 tiles each, and guess the 5 in the centre.</source>
<translation>Zu dritt habt ihr je 5 Plättchen und ratet die 5 in der Mitte.</translation>
</message>
<message>
<source>Four players have 4 tiles each, and guess the 4 in the centre. The two cards about the middle are left out.</source>
<translation>Zu viert habt ihr je 4 Plättchen und ratet die 4 in der Mitte. Die zwei Karten zu den mittleren Zahlen fallen weg.</translation>
</message>
<message>
<source>Asking</source>
<translation>Fragen</translation>
</message>
<message>
<source>Six of the 21 question cards lie face up. On your turn, pick one to ask.</source>
<translation>Sechs der 21 Fragekarten liegen offen. Bist du dran, wählst du eine und fragst.</translation>
</message>
<message>
<source>The others answer about their own racks. With four players, you always answer too.</source>
<translation>Die anderen antworten für ihre eigene Reihe. Zu viert antwortest du immer mit.</translation>
</message>
<message>
<source>The app works out the answers, and everybody sees them.</source>
<translation>Die App rechnet die Antworten aus, und alle sehen sie.</translation>
</message>
<message>
<source>That card leaves the game, and the next from the pile takes its place.</source>
<translation>Die Karte kommt aus dem Spiel, und die nächste vom Stapel rückt nach.</translation>
</message>
<message>
<source>Cards that ask where</source>
<translation>Karten mit „Wo?“</translation>
</message>
<message>
<source>The answer is every place where that number stands. It may be none.</source>
<translation>Die Antwort nennt jede Stelle, an der diese Zahl steht. Vielleicht auch keine.</translation>
</message>
<message>
<source>If a card names two numbers, you pick one of them before you hear the answer.</source>
<translation>Nennt eine Karte zwei Zahlen, wählst du eine davon, bevor du die Antwort hörst.</translation>
</message>
<message>
<source>Cards that count</source>
<translation>Karten, die zählen</translation>
</message>
<message>
<source>The answer says how many there are, but not where.</source>
<translation>Die Antwort sagt, wie viele es sind, aber nicht, wo.</translation>
</message>
<message>
<source>0 is an even number.</source>
<translation>Die 0 ist eine gerade Zahl.</translation>
</message>
<message>
<source>The two green 5s count as a number that appears twice.</source>
<translation>Die zwei grünen Fünfen zählen als doppelte Zahl.</translation>
</message>
<message>
<source>Cards that add up</source>
<translation>Karten mit Summen</translation>
</message>
<message>
<source>The answer is the sum of the numbers on those tiles.</source>
<translation>Die Antwort ist die Summe der Zahlen auf diesen Plättchen.</translation>
</message>
<message>
<source>If there is no tile of that colour, the sum is 0.</source>
<translation>Gibt es kein Plättchen in dieser Farbe, ist die Summe 0.</translation>
</message>
<message>
<source>A 5 is green, so it counts for neither red nor blue.</source>
<translation>Eine 5 ist grün und zählt weder für Rot noch für Blau.</translation>
</message>
<message>
<source>Cards about neighbours</source>
<translation>Karten zu Nachbarn</translation>
</message>
<message>
<source>The answer names groups of two or more neighbours, each as long as it can be.</source>
<translation>Die Antwort nennt Gruppen aus zwei oder mehr Nachbarn, jede so lang wie möglich.</translation>
</message>
<message>
<source>Here a, b and c go up by 1. Equal numbers do not go up.</source>
<translation>Hier steigen a, b und c um 1. Gleiche Zahlen steigen nicht.</translation>
</message>
<message>
<source>Green counts as a colour, so d and e share one.</source>
<translation>Auch Grün ist eine Farbe, also sind d und e farbgleich.</translation>
</message>
<message>
<source>Cards that all answer</source>
<translation>Karten für alle</translation>
</message>
<message>
<source>These three cards have a blue edge. If you ask one, you answer it as well.</source>
<translation>Diese drei Karten haben einen blauen Rand. Wählst du eine, antwortest du auch selbst.</translation>
</message>
<message>
<source>So think about what it gives away.</source>
<translation>Überleg also, was du damit verrätst.</translation>
</message>
<message>
<source>Guessing</source>
<translation>Raten</translation>
</message>
<message>
<source>Name every tile, with its colour. You learn only whether all of them are right.</source>
<translation>Nenne jedes Plättchen mit seiner Farbe. Du erfährst nur, ob alle stimmen.</translation>
</message>
<message>
<source>A guess cannot be taken back, so the app asks whether you are sure.</source>
<translation>Ein Tipp lässt sich nicht zurücknehmen. Darum fragt die App, ob du sicher bist.</translation>
</message>
<message>
<source>The order does not matter. An impossible guess is refused, at no cost.</source>
<translation>Die Reihenfolge ist egal. Ein unmöglicher Tipp wird abgelehnt und kostet nichts.</translation>
</message>
<message>
<source>Guessing the centre</source>
<translation>Die Mitte raten</translation>
</message>
<message>
<source>It is secret. The others learn only whether it was right.</source>
<translation>Er ist geheim. Die anderen erfahren nur, ob er stimmt.</translation>
</message>
<message>
<source>If it is right, you have declared victory. If it is wrong, you are out.</source>
<translation>Stimmt er, hast du den Code geknackt. Ist er falsch, scheidest du aus.</translation>
</message>
<message>
<source>Either way you ask no more, and may look at the centre. Your rack still answers.</source>
<translation>So oder so fragst du nicht mehr und darfst die Mitte ansehen. Deine Reihe antwortet weiter.</translation>
</message>
<message>
<source>Guessing together</source>
<translation>Gleichzeitig raten</translation>
</message>
<message>
<source>Nobody races for the mouse. When one player calls, the app asks who else wants to guess now. They guess in turn, starting with whoever asked the last card.</source>
<translation>Niemand muss sich um die Maus streiten. Meldet sich jemand, fragt die App, wer noch raten will. Geraten wird reihum. Es beginnt, wer zuletzt gefragt hat.</translation>
</message>
<message>
<source>Winners rank in the order in which they declared victory. Those who did so after the same answer share a rank.</source>
<translation>Wer den Code früher knackt, belegt den besseren Platz. Wer es nach derselben Antwort schafft, teilt sich den Platz.</translation>
</message>
<message>
<source>The end</source>
<translation>Das Ende</translation>
</message>
<message>
<source>With two players: if the one who went first guesses right, the other has one guess in reply. If that is right too, both win. Otherwise the first player wins.</source>
<translation>Zu zweit: Hast du angefangen und rätst richtig, darf dein Gegenüber mit einem Tipp nachziehen. Stimmt auch der, gewinnt ihr beide. Sonst gewinnst du.</translation>
</message>
<message>
<source>If the one who went second guesses right, they win at once.</source>
<translation>Hast du nicht angefangen und rätst richtig, gewinnst du sofort.</translation>
</message>
<message>
<source>With three or four, the game ends when all but one have declared victory, or when everybody has guessed.</source>
<translation>Zu dritt oder viert endet das Spiel, wenn alle bis auf eine Person den Code geknackt haben oder wenn alle geraten haben.</translation>
</message>
<message>
<source>No cards left</source>
<translation>Keine Karten mehr</translation>
</message>
<message>
<source>Two players have one more turn each, to guess. The second player still gets their reply, even after that turn. If nobody is right, nobody wins.</source>
<translation>Zu zweit habt ihr je noch einen Zug zum Raten. Wer nicht angefangen hat, darf auch danach noch nachziehen. Liegt niemand richtig, gewinnt niemand.</translation>
</message>
<message>
<source>With three or four, those still in play now guess, in any order.</source>
<translation>Zu dritt oder viert raten jetzt alle, die noch im Spiel sind, in beliebiger Reihenfolge.</translation>
</message>
<message>
<source>If only a guess is left, you may pass. That counts as a wrong guess.</source>
<translation>Bleibt dir nur noch ein Tipp, darfst du passen. Das zählt als falscher Tipp.</translation>
</message>
<message>
<source>Your screen</source>
<translation>Dein Sichtschirm</translation>
</message>
<message>
<source>Your rack stands behind your screen, where only you may look.</source>
<translation>Deine Reihe steht hinter deinem Sichtschirm. Nur du darfst dahinter schauen.</translation>
</message>
<message>
<source>Your memo pad is there too. Cross out what the code cannot be.</source>
<translation>Dort liegt auch dein Notizblock. Streiche durch, was nicht im Code sein kann.</translation>
</message>
<message>
<source>The others look away while you are behind it. Hide it again before they look back.</source>
<translation>Die anderen schauen so lange weg. Verbirg alles wieder, bevor sie hersehen.</translation>
</message>
<message>
<source>The memo pad</source>
<translation>Der Notizblock</translation>
</message>
<message>
<source>A circle crosses out its rivals, and Undo takes back any mark.</source>
<translation>Ein Kreis streicht alles, was ihm widerspricht, und „Rückgängig“ nimmt jede Markierung zurück.</translation>
</message>
<message>
<source>You can also type a tile, on the pad or into a guess: its number, and then R or B.</source>
<translation>Auf dem Block und beim Raten kannst du ein Plättchen auch eingeben: erst die Zahl, dann R oder B.</translation>
</message>
<message>
<source>A hint gives you the next step and its reason. It knows only what you know.</source>
<translation>Die Denkhilfe nennt dir den nächsten Schritt und seinen Grund. Sie weiß nur, was du weißt.</translation>
</message>
<message>
<source>Before a game, each player chooses how much the app marks for them.</source>
<translation>Vor dem Spiel wählt jeder, wie viel die App für ihn markiert.</translation>
</message>
<message>
<source>Playing on paper</source>
<translation>Auf Papier spielen</translation>
</message>
<message>
<source>Print a memo sheet for each player, or take any scrap of paper.</source>
<translation>Druckt für jeden ein Notizblatt aus, oder nehmt irgendeinen Zettel.</translation>
</message>
<message>
<source>Each looks at their tiles once, and copies them. Then everybody thinks at once.</source>
<translation>Jeder sieht seine Plättchen einmal an und schreibt sie ab. Dann knobeln alle gleichzeitig.</translation>
</message>
<message>
<source>The app holds the cards and works out the answers. The rules stay the same.</source>
<translation>Die App hält die Karten und ermittelt die Antworten. Die Regeln bleiben gleich.</translation>
</message>
<message>
<source>Codebreaking advice</source>
<translation>Tricks zum Codeknacken</translation>
</message>
<message>
<source>Start with what is certain. A tile on your own rack is not in the code.</source>
<translation>Beginne mit dem, was sicher ist. Ein Plättchen aus deiner Reihe ist nicht im Code.</translation>
</message>
<message>
<source>Split the code into parts, and solve one at a time.</source>
<translation>Zerlege den Code in Teile und löse einen nach dem anderen.</translation>
</message>
<message>
<source>Look for patterns. Two answers together often say more than each alone.</source>
<translation>Suche nach Mustern. Zwei Antworten zusammen verraten oft mehr als jede allein.</translation>
</message>
<message>
<source>Write everything down.</source>
<translation>Schreib alles auf.</translation>
</message>
<message>
<source>Keep going! One more answer may be all that you need.</source>
<translation>Bleib dran! Vielleicht fehlt dir nur noch eine Antwort.</translation>
</message>
<message>
<source>You never need luck. If you are stuck, a hint shows the next step and its reason.</source>
<translation>Glück brauchst du nie. Kommst du nicht weiter, zeigt dir die Denkhilfe den nächsten Schritt und den Grund dafür.</translation>
</message>
<message>
<source>Stars and the streak</source>
<translation>Sterne und Serie</translation>
</message>
<message>
<source>Every day brings a new puzzle of each level. The calendar keeps the earlier ones.</source>
<translation>Jeder Tag bringt ein neues Rätsel pro Stufe. Die früheren bleiben im Kalender.</translation>
</message>
<message>
<source>A puzzle is worth three stars. A hint or a wrong guess costs one, but never the last.</source>
<translation>Ein Rätsel bringt drei Sterne. Eine Denkhilfe oder ein falscher Tipp kostet einen, aber nie den letzten.</translation>
</message>
<message>
<source>A check that finds a wrong mark counts as a hint.</source>
<translation>Findet das Prüfen einen Fehler, zählt es als Denkhilfe.</translation>
</message>
<message>
<source>Solve one of the day's puzzles on that very day, and your streak grows.</source>
<translation>Löse ein Tagesrätsel noch am selben Tag, dann wächst deine Serie.</translation>
</message>
<message>
<source>The tiles are hidden already.</source>
<translation>Die Plättchen sind schon verdeckt.</translation>
</message>
<message>
<source>Showing the tiles gives the code away.</source>
<translation>Wer die Plättchen zeigt, verrät den Code.</translation>
</message>
<message>
<source>Everybody may look.</source>
<translation>Alle dürfen hinsehen.</translation>
</message>
<message>
<source>Show my tiles</source>
<translation>Meine Plättchen zeigen</translation>
</message>
<message>
<source>The centre: guess the tiles that nobody holds.</source>
<translation>Die Mitte: Errate die Plättchen, die niemand hat.</translation>
</message>
<message>
<source>{n} card in the pile</source>
<translation>{n} Karte im Stapel</translation>
</message>
<message>
<source>{n} cards in the pile</source>
<translation>{n} Karten im Stapel</translation>
</message>
<message>
<source>Photos</source>
<translation>Fotos</translation>
</message>
<message>
<source>That is not a picture. Copy a picture, a folder or an archive first.</source>
<translation>Das ist kein Bild. Kopiere zuerst ein Bild, einen Ordner oder ein Archiv.</translation>
</message>
<message>
<source>You can also drop pictures, a folder or an archive on the window.</source>
<translation>Du kannst Bilder, einen Ordner oder ein Archiv auch ins Fenster ziehen.</translation>
</message>
<message>
<source>Add pictures</source>
<translation>Bilder hinzufügen</translation>
</message>
<message>
<source>Choose a folder</source>
<translation>Ordner wählen</translation>
</message>
<message>
<source>Paste</source>
<translation>Einfügen</translation>
</message>
<message>
<source>Draw a card</source>
<translation>Karte malen</translation>
</message>
<message>
<source>The pictures are copied, and your own files stay as they are.</source>
<translation>Die Bilder werden kopiert. Deine Dateien bleiben, wie sie sind.</translation>
</message>
<message>
<source>Send photos from a phone</source>
<translation>Fotos vom Handy senden</translation>
</message>
<message>
<source>Name</source>
<translation>Name</translation>
</message>
<message>
<source>One on each line</source>
<translation>Ein Name pro Zeile</translation>
</message>
<message>
<source>Also right</source>
<translation>Auch richtig</translation>
</message>
<message>
<source>What is this?</source>
<translation>Was ist das?</translation>
</message>
<message>
<source>Bin</source>
<translation>Papierkorb</translation>
</message>
<message>
<source>Press a box to bring it back, or to delete it for good. Each waits here until Macroscope has been used on 30 more days.</source>
<translation>Drück auf eine Schachtel, um sie zurückzuholen oder endgültig zu löschen. Jede bleibt hier, bis Macroscope an 30 weiteren Tagen benutzt wurde.</translation>
</message>
<message>
<source>Delete for good</source>
<translation>Endgültig löschen</translation>
</message>
<message>
<source>Bring back</source>
<translation>Zurückholen</translation>
</message>
<message>
<source>The deck “{name}” is back.</source>
<translation>Der Stapel „{name}“ ist wieder da.</translation>
</message>
<message>
<source>{n} card is back.</source>
<translation>{n} Karte ist wieder da.</translation>
</message>
<message>
<source>{n} cards are back.</source>
<translation>{n} Karten sind wieder da.</translation>
</message>
<message>
<source>Deleted for good.</source>
<translation>Endgültig gelöscht.</translation>
</message>
<message>
<source>Delete {n} picture for good?</source>
<translation>{n} Bild endgültig löschen?</translation>
</message>
<message>
<source>Delete {n} pictures for good?</source>
<translation>{n} Bilder endgültig löschen?</translation>
</message>
<message>
<source>What you deleted from “{name}” goes from saved games and albums too, unless another deck has it. Only a backup that was made earlier can bring it back.</source>
<translation>Was du aus „{name}“ gelöscht hast, verschwindet auch aus gespeicherten Spielen und Alben, sofern kein anderer Stapel es enthält. Nur eine frühere Sicherung kann es zurückholen.</translation>
</message>
<message>
<source>delete</source>
<translation>löschen</translation>
</message>
<message>
<source>For grown-ups: type “{word}” to go on.</source>
<translation>Für Erwachsene: Tippe „{word}“, um fortzufahren.</translation>
</message>
<message>
<source>The whole deck, {pictures}</source>
<translation>Ganzer Stapel, {pictures}</translation>
</message>
<message>
<source>{n} deleted card</source>
<translation>{n} gelöschte Karte</translation>
</message>
<message>
<source>{n} deleted cards</source>
<translation>{n} gelöschte Karten</translation>
</message>
<message>
<source>A card, face down</source>
<translation>Eine verdeckte Karte</translation>
</message>
<message>
<source>No name</source>
<translation>Ohne Namen</translation>
</message>
<message>
<source>{name}, nearly blank</source>
<translation>{name}, fast leer</translation>
</message>
<message>
<source>{name}, chosen</source>
<translation>{name}, ausgewählt</translation>
</message>
<message>
<source>The part of the picture that the card shows</source>
<translation>Der Ausschnitt, den die Karte zeigt</translation>
</message>
<message>
<source>Drag the square or its corners, or use the arrow keys, + and −.</source>
<translation>Zieh das Quadrat oder seine Ecken, oder nimm die Pfeiltasten, + und −.</translation>
</message>
<message>
<source>Search</source>
<translation>Suchen</translation>
</message>
<message>
<source>Show pictures</source>
<translation>Bilder zeigen</translation>
</message>
<message>
<source>Select</source>
<translation>Auswählen</translation>
</message>
<message>
<source>Select all</source>
<translation>Alle auswählen</translation>
</message>
<message>
<source>Delete</source>
<translation>Löschen</translation>
</message>
<message>
<source>Check the pictures</source>
<translation>Bilder durchsehen</translation>
</message>
<message>
<source>Rename</source>
<translation>Umbenennen</translation>
</message>
<message>
<source>Export</source>
<translation>Exportieren</translation>
</message>
<message>
<source>Delete the deck</source>
<translation>Stapel löschen</translation>
</message>
<message>
<source>No card has that name.</source>
<translation>Keine Karte heißt so.</translation>
</message>
<message>
<source>Press the cards that you want to delete.</source>
<translation>Drück auf die Karten, die du löschen willst.</translation>
</message>
<message>
<source>This deck has no pictures yet.</source>
<translation>Dieser Stapel hat noch keine Bilder.</translation>
</message>
<message>
<source>{n} card is selected.</source>
<translation>{n} Karte ist ausgewählt.</translation>
</message>
<message>
<source>{n} cards are selected.</source>
<translation>{n} Karten sind ausgewählt.</translation>
</message>
<message>
<source>Press a card to turn it over.</source>
<translation>Drück auf eine Karte, um sie umzudrehen.</translation>
</message>
<message>
<source>Too little of a marked card shows through the lid's windows. Press it until it opens, then zoom in or move the square.</source>
<translation>Von einer markierten Karte zeigen die Fenster zu wenig. Drück darauf, bis sie sich öffnet, und vergrößere das Bild oder verschiebe das Quadrat.</translation>
</message>
<message>
<source>Press a card to turn it over, and again to edit it.</source>
<translation>Einmal drücken: umdrehen. Noch einmal: bearbeiten.</translation>
</message>
<message>
<source>Edit the card</source>
<translation>Karte bearbeiten</translation>
</message>
<message>
<source>The deck was renamed “{name}”.</source>
<translation>Der Stapel wurde in „{name}“ umbenannt.</translation>
</message>
<message>
<source>The deck “{name}” was deleted.</source>
<translation>Der Stapel „{name}“ wurde gelöscht.</translation>
</message>
<message>
<source>Its stickers leave everybody's albums, unless another deck has the same pictures. The deck waits in the bin. If you bring it back, the stickers return with it.</source>
<translation>Seine Sticker verschwinden aus allen Alben, wenn kein anderer Stapel dieselben Bilder hat. Der Stapel wartet im Papierkorb. Holst du ihn zurück, kommen auch die Sticker wieder.</translation>
</message>
<message>
<source>Delete “{name}”?</source>
<translation>„{name}“ löschen?</translation>
</message>
<message>
<source>Zoom out</source>
<translation>Verkleinern</translation>
</message>
<message>
<source>Zoom in</source>
<translation>Vergrößern</translation>
</message>
<message>
<source>Turn left</source>
<translation>Nach links drehen</translation>
</message>
<message>
<source>Turn right</source>
<translation>Nach rechts drehen</translation>
</message>
<message>
<source>Automatic</source>
<translation>Automatisch</translation>
</message>
<message>
<source>Previous</source>
<translation>Voriges</translation>
</message>
<message>
<source>{done} of {total}</source>
<translation>{done} von {total}</translation>
</message>
<message>
<source>This is the first picture.</source>
<translation>Das ist das erste Bild.</translation>
</message>
<message>
<source>Nearly blank: too little shows in the windows. Zoom in or move the square.</source>
<translation>Fast leer: Die Fenster zeigen zu wenig. Vergrößere das Bild oder verschiebe das Quadrat.</translation>
</message>
<message>
<source>Type a name and press Enter. Drag the square or its corners to crop.</source>
<translation>Tippe einen Namen und drück Enter. Zum Zuschneiden zieh das Quadrat oder seine Ecken.</translation>
</message>
<message>
<source>Decks</source>
<translation>Stapel</translation>
</message>
<message>
<source>The file is being written…</source>
<translation>Die Datei wird geschrieben …</translation>
</message>
<message>
<source>“{name}” is ready. On another computer, drop it on the window.</source>
<translation>„{name}“ ist fertig. Zieh die Datei auf einem anderen Computer einfach ins Fenster.</translation>
</message>
<message>
<source>{n} card was left out, because its picture is missing or damaged.</source>
<translation>{n} Karte wurde ausgelassen, weil ihr Bild fehlt oder beschädigt ist.</translation>
</message>
<message>
<source>{n} cards were left out, because their pictures are missing or damaged.</source>
<translation>{n} Karten wurden ausgelassen, weil ihre Bilder fehlen oder beschädigt sind.</translation>
</message>
<message>
<source>Pictures, archives and decks</source>
<translation>Bilder, Archive und Stapel</translation>
</message>
<message>
<source>All files</source>
<translation>Alle Dateien</translation>
</message>
<message>
<source>Find the subjects</source>
<translation>Motive finden</translation>
</message>
<message>
<source>The photos are cropped to their people and things.</source>
<translation>Die Fotos sind auf ihre Personen und Dinge zugeschnitten.</translation>
</message>
<message>
<source>Finding the subjects: {done} of {total}. You can play meanwhile.</source>
<translation>Motive werden gesucht: {done} von {total}. Ihr könnt schon spielen.</translation>
</message>
<message>
<source>Stop</source>
<translation>Anhalten</translation>
</message>
<message>
<source>The app can crop these photos to their people and things.</source>
<translation>Die App kann diese Fotos auf ihre Personen und Dinge zuschneiden.</translation>
</message>
<message>
<source>Adding pictures</source>
<translation>Bilder werden hinzugefügt</translation>
</message>
<message>
<source>Nothing was added</source>
<translation>Nichts wurde hinzugefügt</translation>
</message>
<message>
<source>No pictures were found.</source>
<translation>Es wurden keine Bilder gefunden.</translation>
</message>
<message>
<source>Looking for pictures…</source>
<translation>Bilder werden gesucht …</translation>
</message>
<message>
<source>{n} picture has no name. Only typed guesses need one.</source>
<translation>{n} Bild hat keinen Namen. Nötig ist er nur, wenn Tipps geschrieben werden.</translation>
</message>
<message>
<source>{n} pictures have no name. Only typed guesses need one.</source>
<translation>{n} Bilder haben keinen Namen. Nötig ist er nur, wenn Tipps geschrieben werden.</translation>
</message>
<message>
<source>{n} file was skipped:</source>
<translation>{n} Datei wurde übersprungen:</translation>
</message>
<message>
<source>{n} files were skipped:</source>
<translation>{n} Dateien wurden übersprungen:</translation>
</message>
<message>
<source>Details</source>
<translation>Details</translation>
</message>
<message>
<source>{n} card was deleted.</source>
<translation>{n} Karte wurde gelöscht.</translation>
</message>
<message>
<source>{n} cards were deleted.</source>
<translation>{n} Karten wurden gelöscht.</translation>
</message>
<message>
<source>The deck's name</source>
<translation>Name des Stapels</translation>
</message>
<message>
<source>{name}, doubtful</source>
<translation>{name}, fraglich</translation>
</message>
<message>
<source>Keep only this one</source>
<translation>Nur dieses behalten</translation>
</message>
<message>
<source>The sharpest of {count} nearly equal pictures.</source>
<translation>Das schärfste von {count} fast gleichen Bildern.</translation>
</message>
<message>
<source>Nearly the same as the sharper picture with the star.</source>
<translation>Fast gleich wie das schärfere Bild mit dem Stern.</translation>
</message>
<message>
<source>This picture is blurred. Delete it, or go on to keep it.</source>
<translation>Dieses Bild ist unscharf. Lösche es, oder geh weiter, um es zu behalten.</translation>
</message>
<message>
<source>No clear subject. Move the square onto one thing, or delete the card.</source>
<translation>Kein klares Motiv. Schiebe das Quadrat auf ein Ding, oder lösche die Karte.</translation>
</message>
<message>
<source>New deck</source>
<translation>Neuer Stapel</translation>
</message>
<message>
<source>To play with your own photos, drop a folder of them on this window.</source>
<translation>Zieh einen Ordner mit eigenen Fotos ins Fenster, um damit zu spielen.</translation>
</message>
<message>
<source>{n} problem</source>
<translation>{n} Problem</translation>
</message>
<message>
<source>{n} problems</source>
<translation>{n} Probleme</translation>
</message>
<message>
<source>Make it a card</source>
<translation>Als Karte speichern</translation>
</message>
<message>
<source>Your drawing is not a card yet. It waits under “Draw a card”.</source>
<translation>Deine Zeichnung ist noch keine Karte. Sie wartet unter „Karte malen“.</translation>
</message>
<message>
<source>Draw another</source>
<translation>Noch eine malen</translation>
</message>
<message>
<source>Everybody draws a picture in secret.</source>
<translation>Alle malen heimlich ein Bild.</translation>
</message>
<message>
<source>The drawings go under the lid, one after the other.</source>
<translation>Die Zeichnungen kommen nacheinander unter den Deckel.</translation>
</message>
<message>
<source>The artist opens the windows, and everybody else guesses.</source>
<translation>Wer gemalt hat, öffnet die Fenster, und alle anderen raten.</translation>
</message>
<message>
<source>One drawing each</source>
<translation>Jeder malt einmal</translation>
</message>
<message>
<source>Two drawings each</source>
<translation>Jeder malt zweimal</translation>
</message>
<message>
<source>You two are a team: fill one jar together, and win stars!</source>
<translation>Ihr zwei seid ein Team: Füllt zusammen ein Glas und gewinnt Sterne!</translation>
</message>
<message>
<source>Your picture</source>
<translation>Dein Bild</translation>
</message>
<message>
<source>Your drawings are kept. See them!</source>
<translation>Eure Zeichnungen sind gespeichert. Seht sie an!</translation>
</message>
<message>
<source>The gallery</source>
<translation>Die Galerie</translation>
</message>
<message>
<source>All your drawings are under Decks, in “{name}”.</source>
<translation>Alle eure Zeichnungen findet ihr unter „Stapel“ in „{name}“.</translation>
</message>
<message>
<source>{name} drew: {picture}</source>
<translation>{name} hat gezeichnet: {picture}</translation>
</message>
<message>
<source>Draw and guess</source>
<translation>Malen und raten</translation>
</message>
<message>
<source>Draw the cards yourselves</source>
<translation>Malt die Karten selbst</translation>
</message>
<message>
<source>Drawing</source>
<translation>Malen</translation>
</message>
<message>
<source>You are shown two pictures in secret. Pick one, and draw it. There is no timer.</source>
<translation>Du siehst geheim zwei Bilder. Wähle eins und male es. Es läuft keine Uhr.</translation>
</message>
<message>
<source>At the computer you take turns, while the others look away.</source>
<translation>Am Computer malt ihr nacheinander, und die anderen schauen weg.</translation>
</message>
<message>
<source>Computers cannot guess drawings, so they do not play this game.</source>
<translation>Computer können keine Zeichnungen erraten und spielen darum nicht mit.</translation>
</message>
<message>
<source>The artist's crystals</source>
<translation>Kristalle fürs Malen</translation>
</message>
<message>
<source>The artist wins as if they had made the earliest right guess.</source>
<translation>Wer gemalt hat, gewinnt wie mit dem frühesten richtigen Tipp.</translation>
</message>
<message>
<source>Two players play together, for one jar.</source>
<translation>Zu zweit spielt ihr zusammen, für ein Glas.</translation>
</message>
<message>
<source>Whoever has the most crystals wins. Your drawings are kept as a deck.</source>
<translation>Wer die meisten Kristalle hat, gewinnt. Eure Zeichnungen bleiben als Stapel erhalten.</translation>
</message>
<message>
<source>{name}, press your animal to draw</source>
<translation>{name}, drück zum Malen auf dein Tier</translation>
</message>
<message>
<source>Show my pictures</source>
<translation>Meine Bilder zeigen</translation>
</message>
<message>
<source>Only {name} may look now</source>
<translation>Jetzt darf nur {name} schauen</translation>
</message>
<message>
<source>{name} has not finished this game yet.</source>
<translation>{name} hat dieses Spiel noch nie zu Ende gespielt.</translation>
</message>
<message>
<source>Best: {how}</source>
<translation>Bester: {how}</translation>
</message>
<message>
<source>{n} win</source>
<translation>{n} Sieg</translation>
</message>
<message>
<source>{n} wins</source>
<translation>{n} Siege</translation>
</message>
<message>
<source>{n} game was played alone.</source>
<translation>{n} Spiel wurde allein gespielt.</translation>
</message>
<message>
<source>{n} games were played alone.</source>
<translation>{n} Spiele wurden allein gespielt.</translation>
</message>
<message>
<source>Best scores</source>
<translation>Rekorde</translation>
</message>
<message>
<source>There is nothing to plot yet.</source>
<translation>Noch gibt es keine Kurve.</translation>
</message>
<message>
<source>Finished games</source>
<translation>Beendete Spiele</translation>
</message>
<message>
<source>{game} with {names}</source>
<translation>{game} mit {names}</translation>
</message>
<message>
<source>No game has been finished yet. Every one that you finish is kept here.</source>
<translation>Noch ist kein Spiel beendet. Jedes, das ihr zu Ende spielt, landet hier.</translation>
</message>
<message>
<source>Nobody is here yet. Add a player, or just start a game.</source>
<translation>Noch ist niemand da. Fügt jemanden hinzu oder spielt einfach los.</translation>
</message>
<message>
<source>Add a player</source>
<translation>Person dazu</translation>
</message>
<message>
<source>Join with…</source>
<translation>Vereinen …</translation>
</message>
<message>
<source>Change</source>
<translation>Ändern</translation>
</message>
<message>
<source>Remove</source>
<translation>Entfernen</translation>
</message>
<message>
<source>Is {name} in the family twice? Press the other one.</source>
<translation>Steht {name} doppelt in der Familienliste? Drück auf den anderen Eintrag.</translation>
</message>
<message>
<source>Join two players</source>
<translation>Zwei Personen vereinen</translation>
</message>
<message>
<source>“{other}” and “{name}” become one player, {name}, with the stickers, wins and puzzles of both. “Bring back” separates them again.</source>
<translation>Aus „{other}“ und „{name}“ wird eine Person, {name}, mit den Stickern, Siegen und Rätseln von beiden. „Zurückholen“ trennt sie wieder.</translation>
</message>
<message>
<source>Join them</source>
<translation>Vereinen</translation>
</message>
<message>
<source>{other} (joined with {name})</source>
<translation>{other} (vereint mit {name})</translation>
</message>
<message>
<source>Press a player. They come back with their stickers, wins and puzzles.</source>
<translation>Drück auf eine Person. Sie kommt mit ihren Stickern, Siegen und Rätseln zurück.</translation>
</message>
<message>
<source>Remove {name} from the family?</source>
<translation>{name} aus der Familienliste entfernen?</translation>
</message>
<message>
<source>Their stickers, wins and puzzles are kept. “Bring back”, under the list of players, returns them.</source>
<translation>Sticker, Siege und Rätsel bleiben erhalten. Mit „Zurückholen“ unter der Liste kommt alles wieder.</translation>
</message>
<message>
<source>{n} puzzle</source>
<translation>{n} Rätsel</translation>
</message>
<message>
<source>{n} puzzles</source>
<translation>{n} Rätsel</translation>
</message>
<message>
<source>Contents</source>
<translation>Inhalt</translation>
</message>
<message>
<source>Which game shall we explain?</source>
<translation>Welches Spiel sollen wir erklären?</translation>
</message>
<message>
<source>How to play {game}</source>
<translation>So geht {game}</translation>
</message>
<message>
<source>Other games</source>
<translation>Andere Spiele</translation>
</message>
<message>
<source>Learn to play</source>
<translation>Spiel lernen</translation>
</message>
<message>
<source>The page before</source>
<translation>Vorige Seite</translation>
</message>
<message>
<source>Next page</source>
<translation>Nächste Seite</translation>
</message>
<message>
<source>This is the first page.</source>
<translation>Das ist die erste Seite.</translation>
</message>
<message>
<source>This is the last page.</source>
<translation>Das ist die letzte Seite.</translation>
</message>
<message>
<source>Our ruling: {rule}</source>
<translation>Bei uns gilt: {rule}</translation>
</message>
<message>
<source>Home</source>
<translation>Startseite</translation>
</message>
<message>
<source>Quit</source>
<translation>Beenden</translation>
</message>
<message>
<source>What shall we play?</source>
<translation>Was wollen wir spielen?</translation>
</message>
<message>
<source>New pictures and puzzles</source>
<translation>Neue Bilder und Rätsel</translation>
</message>
<message>
<source>The pictures you have won</source>
<translation>Eure gewonnenen Bilder</translation>
</message>
<message>
<source>Settings</source>
<translation>Einstellungen</translation>
</message>
<message>
<source>Continue: {game}</source>
<translation>Weiterspielen: {game}</translation>
</message>
<message>
<source>Unfinished games: {count}</source>
<translation>Offene Spiele: {count}</translation>
</message>
<message>
<source>Slide out the pizza</source>
<translation>Pizza herausziehen</translation>
</message>
<message>
<source>Roll the dice</source>
<translation>Würfeln</translation>
</message>
<message>
<source>Pass +{crystals}</source>
<translation>Passen +{crystals}</translation>
</message>
<message>
<source>Never mind</source>
<translation>Doch nicht</translation>
</message>
<message>
<source>Count the crystals</source>
<translation>Kristalle zählen</translation>
</message>
<message>
<source>Nobody was right</source>
<translation>Kein Tipp stimmt</translation>
</message>
<message>
<source>{name} was right</source>
<translation>{name} lag richtig</translation>
</message>
<message>
<source>Rotate</source>
<translation>Drehen</translation>
</message>
<message>
<source>Turn the device</source>
<translation>Gerät drehen</translation>
</message>
<message>
<source>Window {window}, token {number}</source>
<translation>Fenster {window}, Chip {number}</translation>
</message>
<message>
<source>More…</source>
<translation>Mehr …</translation>
</message>
<message>
<source>Your own mix</source>
<translation>Eigene Regeln</translation>
</message>
<message>
<source>Give everybody an age, and the younger ones get a head start.</source>
<translation>Gebt allen ein Alter, dann bekommen die Jüngeren einen Vorsprung.</translation>
</message>
<message>
<source>Typed guesses and computers need named pictures.</source>
<translation>Geschriebene Tipps und Computer brauchen Bildnamen.</translation>
</message>
<message>
<source>Typed guesses need named pictures.</source>
<translation>Geschriebene Tipps brauchen Bilder mit Namen.</translation>
</message>
<message>
<source>Computers need named pictures.</source>
<translation>Computer brauchen Bilder mit Namen.</translation>
</message>
<message>
<source>Macroscope</source>
<translation>Macroscope</translation>
</message>
<message>
<source>Guess the picture under the lid</source>
<translation>Errate das Bild unter dem Deckel</translation>
</message>
<message>
<source>I guessed!</source>
<translation>Mein Tipp!</translation>
</message>
<message>
<source>Classic</source>
<translation>Klassisch</translation>
</message>
<message>
<source>Little ones, together</source>
<translation>Für Kleine, gemeinsam</translation>
</message>
<message>
<source>Guesses</source>
<translation>Tipps</translation>
</message>
<message>
<source>Spoken</source>
<translation>Sagen</translation>
</message>
<message>
<source>Windows</source>
<translation>Fenster</translation>
</message>
<message>
<source>Dice</source>
<translation>Würfel</translation>
</message>
<message>
<source>They roll by themselves</source>
<translation>Rollen von selbst</translation>
</message>
<message>
<source>We roll them</source>
<translation>Wir würfeln selbst</translation>
</message>
<message>
<source>No dice</source>
<translation>Ohne Würfel</translation>
</message>
<message>
<source>More choices</source>
<translation>Mehr Auswahl</translation>
</message>
<message>
<source>Before guessing</source>
<translation>Vor dem Raten</translation>
</message>
<message>
<source>Length</source>
<translation>Länge</translation>
</message>
<message>
<source>All at once has no dice, and everybody guesses in their own way.</source>
<translation>Bei „Alle zugleich“ gibt es keine Würfel, und alle raten auf ihre Art.</translation>
</message>
<message>
<source>In Little ones the app judges, so a guess cannot be spoken.</source>
<translation>Bei „Für Kleine“ entscheidet die App, darum kann man Tipps nicht sagen.</translation>
</message>
<message>
<source>Everybody waits for {n} window</source>
<translation>Alle warten auf {n} Fenster</translation>
</message>
<message>
<source>Everybody waits for {n} windows</source>
<translation>Alle warten auf {n} Fenster</translation>
</message>
<message>
<source>No wait for the whole table</source>
<translation>Kein Warten für alle</translation>
</message>
<message>
<source>Everybody guesses every card, and nobody loses anything.</source>
<translation>Alle raten jede Karte, und niemand verliert etwas.</translation>
</message>
<message>
<source>Together: all crystals go into one jar. Everybody wins.</source>
<translation>Gemeinsam: Alle Kristalle kommen in ein Glas. Alle gewinnen.</translation>
</message>
<message>
<source>Little ones: guess in your own turn. You never lose your crystals.</source>
<translation>Für Kleine: Rate, wenn du dran bist. Deine Kristalle verlierst du nie.</translation>
</message>
<message>
<source>Easy: a pass always earns 2 crystals, and nobody can cut in on your guess. A wrong guess still loses crystals.</source>
<translation>Leicht: Passen bringt immer 2 Kristalle, und niemand rät dir dazwischen. Ein falscher Tipp kostet trotzdem Kristalle.</translation>
</message>
<message>
<source>Classic: for 2 crystals, the others may guess in your turn too.</source>
<translation>Klassisch: Für 2 Kristalle dürfen die anderen in deinem Zug mitraten.</translation>
</message>
<message>
<source>{n} round</source>
<translation>{n} Runde</translation>
</message>
<message>
<source>{n} rounds</source>
<translation>{n} Runden</translation>
</message>
<message>
<source>A picture lies under a lid with 12 windows. A token covers each window.</source>
<translation>Ein Bild liegt unter einem Deckel mit 12 Fenstern. Auf jedem Fenster liegt ein Chip.</translation>
</message>
<message>
<source>Name the picture while many windows are still covered, and you win many crystals.</source>
<translation>Errate das Bild, solange noch viele Fenster verdeckt sind, und du gewinnst viele Kristalle.</translation>
</message>
<message>
<source>The arrow marks the top of the picture. You may turn the whole device round.</source>
<translation>Der Pfeil zeigt, wo im Bild oben ist. Ihr dürft das ganze Gerät drehen.</translation>
</message>
<message>
<source>It is for 2 to 6 players aged 6 and up. Little ones is for 1 to 6, aged 4 and up.</source>
<translation>Es ist für 2 bis 6 Personen ab 6 Jahren, „Für Kleine“ für 1 bis 6 ab 4 Jahren.</translation>
</message>
<message>
<source>The start</source>
<translation>Der Anfang</translation>
</message>
<message>
<source>Everybody starts with 2 crystals. A yellow one is 1 point, and a blue one is 10.</source>
<translation>Alle beginnen mit 2 Kristallen. Ein gelber zählt 1 Punkt, ein blauer 10.</translation>
</message>
<message>
<source>The pizza card only hides the deck. Slide it out to begin: it is never played.</source>
<translation>Die Pizzakarte verdeckt nur den Stapel. Zieht sie zu Beginn heraus: Sie spielt nie mit.</translation>
</message>
<message>
<source>The tokens show 1 to 6, twice each, and are shuffled for every card.</source>
<translation>Die Chips zeigen je zweimal 1 bis 6 und werden für jede Karte neu gemischt.</translation>
</message>
<message>
<source>Chance decides who starts, and play goes clockwise.</source>
<translation>Der Zufall bestimmt, wer anfängt. Gespielt wird im Uhrzeigersinn.</translation>
</message>
<message>
<source>The reserve of crystals never runs out.</source>
<translation>Der Vorrat an Kristallen geht nie aus.</translation>
</message>
<message>
<source>Your turn</source>
<translation>Dein Zug</translation>
</message>
<message>
<source>Roll two dice. Open a window whose token matches one of them. That die is used up.</source>
<translation>Wirf zwei Würfel. Öffne ein Fenster, dessen Chip zu einem davon passt. Dieser Würfel ist dann verbraucht.</translation>
</message>
<message>
<source>If a die's number is on no token any more, that die opens any window.</source>
<translation>Steht die Zahl eines Würfels auf keinem Chip mehr, öffnet er ein beliebiges Fenster.</translation>
</message>
<message>
<source>Then guess, pass, or open a second window with the other die first.</source>
<translation>Dann rate oder passe. Oder öffne vorher mit dem anderen Würfel ein zweites Fenster.</translation>
</message>
<message>
<source>Guess or pass</source>
<translation>Raten oder passen</translation>
</message>
<message>
<source>A pass earns 1 crystal for each window that you opened in this turn.</source>
<translation>Passen bringt 1 Kristall für jedes Fenster, das du in diesem Zug geöffnet hast.</translation>
</message>
<message>
<source>A guess earns nothing until the lid is lifted.</source>
<translation>Ein Tipp bringt erst etwas, wenn der Deckel aufgeht.</translation>
</message>
<message>
<source>If nobody guesses, the next player carries on with the same picture.</source>
<translation>Rät niemand, geht es reihum mit demselben Bild weiter.</translation>
</message>
<message>
<source>You may pass after just one window.</source>
<translation>Du darfst schon nach einem Fenster passen.</translation>
</message>
<message>
<source>Guessing out of turn</source>
<translation>Mitraten</translation>
</message>
<message>
<source>Once a player has guessed or passed, the others may guess too. Each pays that player 2 crystals at once. With fewer than 2, you cannot.</source>
<translation>Hat jemand geraten oder gepasst, dürfen die anderen mitraten. Dafür zahlen sie dieser Person sofort je 2 Kristalle. Mit weniger als 2 geht es nicht.</translation>
</message>
<message>
<source>Nobody may cut in earlier, not even between the two windows.</source>
<translation>Früher darf niemand mitraten, auch nicht zwischen den beiden Fenstern.</translation>
</message>
<message>
<source>If you have passed, you cannot guess in the same turn.</source>
<translation>Hast du gepasst, darfst du im selben Zug nicht mehr raten.</translation>
</message>
<message>
<source>Who guesses first?</source>
<translation>Wer rät zuerst?</translation>
</message>
<message>
<source>Press your animal at any time to raise your hand. Whoever has the fewest crystals goes first.</source>
<translation>Drück jederzeit auf dein Tier, um dich zu melden. Wer die wenigsten Kristalle hat, rät zuerst.</translation>
</message>
<message>
<source>After a pass, a hand still counts until the next window is opened.</source>
<translation>Nach dem Passen darfst du dich melden, bis das nächste Fenster aufgeht.</translation>
</message>
<message>
<source>Between equals, the player whose turn it is picks.</source>
<translation>Bei Gleichstand entscheidet, wer dran ist.</translation>
</message>
<message>
<source>Everybody has one guess, and nobody may repeat a guess made on this card.</source>
<translation>Alle haben einen Tipp. Was bei dieser Karte schon geraten wurde, darf niemand wiederholen.</translation>
</message>
<message>
<source>Scoring</source>
<translation>Die Wertung</translation>
</message>
<message>
<source>If anybody has guessed, the lid comes off. Each covered window is worth 1 crystal.</source>
<translation>Hat jemand geraten, geht der Deckel auf. Jedes verdeckte Fenster ist 1 Kristall wert.</translation>
</message>
<message>
<source>A right guess wins that many. A wrong one loses that many, but never goes below 0.</source>
<translation>Wer richtig rät, gewinnt so viele. Wer falsch rät, verliert so viele, fällt aber nie unter 0.</translation>
</message>
<message>
<source>Here 9 windows are covered. The panda wins 9. The fox loses 9, or all that it has.</source>
<translation>Hier sind 9 Fenster verdeckt. Der Panda gewinnt 9. Der Fuchs verliert 9 oder alles, was er hat.</translation>
</message>
<message>
<source>That ends the round. The next player starts a new card.</source>
<translation>Damit endet die Runde. Wer als Nächstes dran ist, beginnt eine neue Karte.</translation>
</message>
<message>
<source>Who was right?</source>
<translation>Wer lag richtig?</translation>
</message>
<message>
<source>Spoken guesses: press your button and say it aloud. When the lid is off, tick together who was right. A mere repeat gets no tick.</source>
<translation>Tipps sagen: Drück deinen Knopf und sag den Tipp laut. Ist der Deckel auf, hakt ihr gemeinsam ab, wer richtiglag. Fürs Nachplappern gibt es keinen Haken.</translation>
</message>
<message>
<source>Typed guesses: the app proposes who was right, and you can overrule it. It refuses a guess that means the same as an earlier one, and it gives no hints.</source>
<translation>Tipps schreiben: Die App schlägt vor, wer richtiglag, und ihr könnt sie überstimmen. Sie lehnt Tipps ab, die dasselbe bedeuten wie ein früherer, und verrät nichts.</translation>
</message>
<message>
<source>Guessing by picture</source>
<translation>Raten mit Bildern</translation>
</message>
<message>
<source>6 or 12 pictures lie beside the lid, and one of them is the card.</source>
<translation>Neben dem Deckel liegen 6 oder 12 Bilder. Eines davon ist die Karte.</translation>
</message>
<message>
<source>To guess, press a picture. The app judges, and nobody can take the same one.</source>
<translation>Drück zum Raten auf ein Bild. Die App entscheidet, und niemand darf dasselbe nehmen.</translation>
</message>
<message>
<source>It works in every game, and with pictures that have no name.</source>
<translation>Das geht in jedem Spiel, auch mit Bildern ohne Namen.</translation>
</message>
<message>
<source>The game ends after round 10. Whoever has the most crystals wins.</source>
<translation>Das Spiel endet nach Runde 10. Wer die meisten Kristalle hat, gewinnt.</translation>
</message>
<message>
<source>A tie is a shared win.</source>
<translation>Bei Gleichstand teilt ihr euch den Sieg.</translation>
</message>
<message>
<source>You can choose any length, from 1 to 20 rounds.</source>
<translation>Ihr könnt jede Länge von 1 bis 20 Runden wählen.</translation>
</message>
<message>
<source>All twelve open</source>
<translation>Alle zwölf offen</translation>
</message>
<message>
<source>Opening the twelfth window ends the card at once, and nobody may guess.</source>
<translation>Geht das zwölfte Fenster auf, ist die Karte sofort vorbei, und niemand darf raten.</translation>
</message>
<message>
<source>It does not count as a round. The next player starts a new card.</source>
<translation>Sie zählt nicht als Runde. Wer als Nächstes dran ist, beginnt eine neue Karte.</translation>
</message>
<message>
<source>Everybody sees the picture, and whoever opened it is paid as for a pass.</source>
<translation>Alle sehen das Bild, und wer es geöffnet hat, bekommt Kristalle wie beim Passen.</translation>
</message>
<message>
<source>The easy game</source>
<translation>Das leichte Spiel</translation>
</message>
<message>
<source>Everybody starts with no crystals, and a pass always earns 2.</source>
<translation>Alle beginnen ohne Kristalle, und Passen bringt immer 2.</translation>
</message>
<message>
<source>Nobody may cut in on your guess: it is scored at once. After your pass, the others may guess without paying you, in the order that you pick.</source>
<translation>Bei deinem Tipp darf niemand mitraten: Er wird sofort gewertet. Passt du, dürfen die anderen raten, ohne dich zu bezahlen. Die Reihenfolge bestimmst du.</translation>
</message>
<message>
<source>A guess still cannot be repeated, and a wrong one still loses crystals.</source>
<translation>Auch hier darf kein Tipp wiederholt werden, und ein falscher kostet Kristalle.</translation>
</message>
<message>
<source>Open one or two windows. Then press the picture that is hiding, or pass.</source>
<translation>Öffne ein oder zwei Fenster. Drück dann das Bild, das sich versteckt, oder passe.</translation>
</message>
<message>
<source>Right: you win a crystal for each covered window, and one more.</source>
<translation>Richtig: Du gewinnst einen Kristall für jedes verdeckte Fenster und einen dazu.</translation>
</message>
<message>
<source>Wrong: you keep your crystals, and the next turn opens another window.</source>
<translation>Falsch: Du behältst deine Kristalle, und der nächste Zug öffnet ein weiteres Fenster.</translation>
</message>
<message>
<source>With all twelve windows open, everybody gets one last try.</source>
<translation>Sind alle zwölf Fenster offen, haben alle noch einen letzten Versuch.</translation>
</message>
<message>
<source>Playing together</source>
<translation>Gemeinsam spielen</translation>
</message>
<message>
<source>In Little ones, all the crystals can go into one jar. Then everybody wins.</source>
<translation>Bei „Für Kleine“ können alle Kristalle in ein Glas kommen. Dann gewinnen alle.</translation>
</message>
<message>
<source>The jar earns one star for finishing, two from 7 crystals a round, and three from 10.</source>
<translation>Das Glas bekommt einen Stern fürs Fertigspielen, zwei ab 7 Kristallen pro Runde und drei ab 10.</translation>
</message>
<message>
<source>Waiting to guess</source>
<translation>Warten vor dem Raten</translation>
</message>
<message>
<source>The table can agree that nobody guesses until some windows are open.</source>
<translation>Ihr könnt ausmachen, dass niemand rät, bevor einige Fenster offen sind.</translation>
</message>
<message>
<source>An hourglass shows who is still waiting, and for how many more windows.</source>
<translation>Eine Sanduhr zeigt, wer noch wartet und auf wie viele Fenster.</translation>
</message>
<message>
<source>More ways to play</source>
<translation>Weitere Varianten</translation>
</message>
<message>
<source>With no dice, you open any one or two windows.</source>
<translation>Ohne Würfel öffnest du ein oder zwei beliebige Fenster.</translation>
</message>
<message>
<source>The dice roll by themselves, unless you like to roll them.</source>
<translation>Die Würfel rollen von selbst, außer ihr würfelt gern selbst.</translation>
</message>
<message>
<source>The picture can be in colour, in shades of grey, a close-up, or lines only.</source>
<translation>Das Bild gibt es in Farbe, in Grautönen, ganz nah oder nur als Striche.</translation>
</message>
<message>
<source>Taking it back</source>
<translation>Zurücknehmen</translation>
</message>
<message>
<source>You can undo a guess or a pass until a window is opened or the lid is lifted. In Little ones a guess is final.</source>
<translation>Raten oder Passen kannst du zurücknehmen, bis ein Fenster oder der Deckel aufgeht. Bei „Für Kleine“ gilt jeder Tipp.</translation>
</message>
<message>
<source>After that you can only change who was right, until the next card is dealt.</source>
<translation>Danach könnt ihr nur noch ändern, wer richtiglag, bis die nächste Karte kommt.</translation>
</message>
<message>
<source>The deck</source>
<translation>Der Stapel</translation>
</message>
<message>
<source>No picture comes back until you have seen them all, even in later games.</source>
<translation>Kein Bild kommt wieder, bevor ihr alle gesehen habt, auch nicht in späteren Spielen.</translation>
</message>
<message>
<source>A card counts as seen as soon as it is dealt.</source>
<translation>Eine Karte gilt als gesehen, sobald sie ins Spiel kommt.</translation>
</message>
<message>
<source>Then the deck starts afresh by itself, with the most recent pictures last.</source>
<translation>Danach beginnt der Stapel von selbst neu. Die zuletzt gesehenen Bilder kommen ans Ende.</translation>
</message>
<message>
<source>With too few pictures, you can play a shorter game or add built-in ones.</source>
<translation>Reichen die Bilder nicht, könnt ihr kürzer spielen oder mitgelieferte dazunehmen.</translation>
</message>
<message>
<source>How computers see</source>
<translation>Wie Computer sehen</translation>
</message>
<message>
<source>A computer sees what is in the open windows, as you do, and nothing else.</source>
<translation>Ein Computer sieht wie ihr nur das, was in den offenen Fenstern ist.</translation>
</message>
<message>
<source>It knows the pictures of the deck, and compares them with what it sees. It does so imperfectly, so it makes mistakes. A harder one has sharper eyes.</source>
<translation>Er kennt die Bilder des Stapels und vergleicht sie mit dem, was er sieht. Das gelingt ihm nicht perfekt, darum macht er Fehler. Je schwerer die Stufe, desto schärfer seine Augen.</translation>
</message>
<message>
<source>It weighs its chances against the crystals at stake, and leaves you time to react.</source>
<translation>Er wägt seine Chancen gegen die Kristalle ab und lässt dir Zeit zu reagieren.</translation>
</message>
<message>
<source>Press the right picture. You never lose your crystals.</source>
<translation>Drücke das richtige Bild. Du verlierst nie Kristalle.</translation>
</message>
<message>
<source>Everybody guesses every card. For all ages together.</source>
<translation>Alle raten jede Karte. Für Groß und Klein zusammen.</translation>
</message>
<message>
<source>Say your guess aloud, and win or lose crystals.</source>
<translation>Sag deinen Tipp laut, und gewinne oder verliere Kristalle.</translation>
</message>
<message>
<source>Sharp eyes</source>
<translation>Adleraugen</translation>
</message>
<message>
<source>Close-ups, tilted and mirrored, and harder pictures.</source>
<translation>Ganz nah, schief und gespiegelt, und schwerere Bilder.</translation>
</message>
<message>
<source>This computer is not on a home network. Connect it to the Wi-Fi first.</source>
<translation>Dieser Computer ist in keinem Heimnetz. Verbinde ihn zuerst mit dem WLAN.</translation>
</message>
<message>
<source>Turn phones on</source>
<translation>Handys erlauben</translation>
</message>
<message>
<source>A phone or tablet needs only its browser, and the same Wi-Fi.</source>
<translation>Ein Handy oder Tablet braucht nur seinen Browser und dasselbe WLAN.</translation>
</message>
<message>
<source>Nothing goes to the internet. On your Wi-Fi it is not encrypted.</source>
<translation>Nichts geht ins Internet. In eurem WLAN wird nicht verschlüsselt.</translation>
</message>
<message>
<source>The computer may now ask whether Macroscope may accept connections. Allow it for your private or local network.</source>
<translation>Der Computer fragt vielleicht gleich, ob Macroscope Verbindungen annehmen darf. Erlaube es für das private oder lokale Netzwerk.</translation>
</message>
<message>
<source>Try another address</source>
<translation>Andere Adresse</translation>
</message>
<message>
<source>No phone has come yet. Check these:</source>
<translation>Noch ist kein Handy da. Prüfe das:</translation>
</message>
<message>
<source>The phone is on the same Wi-Fi, not a guest network or mobile data.</source>
<translation>Das Handy ist im selben WLAN, nicht im Gastnetz oder in den mobilen Daten.</translation>
</message>
<message>
<source>The computer’s firewall lets Macroscope accept connections.</source>
<translation>Die Firewall des Computers lässt Macroscope Verbindungen annehmen.</translation>
</message>
<message>
<source>If the browser warns that the page is not secure, choose to go on.</source>
<translation>Warnt der Browser, die Seite sei nicht sicher, dann wähle „Weiter“.</translation>
</message>
<message>
<source>No VPN is turned on, on the phone or on the computer.</source>
<translation>Weder am Handy noch am Computer ist ein VPN an.</translation>
</message>
<message>
<source>Scan the code with the phone’s camera, and choose the photos there.</source>
<translation>Scanne den Code mit der Handykamera und wähl dort die Fotos.</translation>
</message>
<message>
<source>{n} photo has arrived.</source>
<translation>{n} Foto ist angekommen.</translation>
</message>
<message>
<source>{n} photos have arrived.</source>
<translation>{n} Fotos sind angekommen.</translation>
</message>
<message>
<source>Add only those that are here?</source>
<translation>Nur die hinzufügen, die schon da sind?</translation>
</message>
<message>
<source>Yes</source>
<translation>Ja</translation>
</message>
<message>
<source>Use phones</source>
<translation>Mit Handys</translation>
</message>
<message>
<source>Scan the code with the phone’s camera, and press your animal there.</source>
<translation>Scanne den Code mit der Handykamera und drück dort auf dein Tier.</translation>
</message>
<message>
<source>Turn phones off</source>
<translation>Ohne Handys</translation>
</message>
<message>
<source>Play at the computer</source>
<translation>Am Computer spielen</translation>
</message>
<message>
<source>Is that {name}’s phone?</source>
<translation>Ist das das Handy von {name}?</translation>
</message>
<message>
<source>That phone will see {name}’s secrets. Let {name} check the number!</source>
<translation>Mit „Ja“ sieht es die Geheimnisse von {name}. Lasst {name} die Zahl prüfen!</translation>
</message>
<message>
<source>{name}’s other phone will lose the seat.</source>
<translation>Das andere Handy von {name} verliert dann den Platz.</translation>
</message>
<message>
<source>No</source>
<translation>Nein</translation>
</message>
<message>
<source>It shows the number {n}.</source>
<translation>Es zeigt die Zahl {n}.</translation>
</message>
<message>
<source>Type your guess</source>
<translation>Gib deinen Tipp ein</translation>
</message>
<message>
<source>Know it? Just start typing</source>
<translation>Du weißt es? Schreib einfach los</translation>
</message>
<message>
<source>Give up</source>
<translation>Aufgeben</translation>
</message>
<message>
<source>You will see the picture, but win no points for it.</source>
<translation>Du siehst das Bild, bekommst aber keine Punkte dafür.</translation>
</message>
<message>
<source>Give up on this picture?</source>
<translation>Bei diesem Bild aufgeben?</translation>
</message>
<message>
<source>Count “{guess}”: +{points}</source>
<translation>„{guess}“ gilt: +{points}</translation>
</message>
<message>
<source>Now play for real</source>
<translation>Jetzt richtig spielen</translation>
</message>
<message>
<source>Next picture</source>
<translation>Nächstes Bild</translation>
</message>
<message>
<source>Next: {name}</source>
<translation>Weiter: {name}</translation>
</message>
<message>
<source>None yet</source>
<translation>Noch keine</translation>
</message>
<message>
<source>Best scores with {n} picture</source>
<translation>Rekorde mit {n} Bild</translation>
</message>
<message>
<source>Best scores with {n} pictures</source>
<translation>Rekorde mit {n} Bildern</translation>
</message>
<message>
<source>{name}'s best so far!</source>
<translation>Eigener Rekord für {name}!</translation>
</message>
<message>
<source>Their best so far!</source>
<translation>Persönliche Rekorde!</translation>
</message>
<message>
<source>Row {row}, column {column}</source>
<translation>Zeile {row}, Spalte {column}</translation>
</message>
<message>
<source>Squares</source>
<translation>Felder</translation>
</message>
<message>
<source>Probe needs named pictures.</source>
<translation>Probe braucht Bilder mit Namen.</translation>
</message>
<message>
<source>Type what you think it is. Spelling need not be perfect.</source>
<translation>Schreib, was du vermutest. Kleine Schreibfehler machen nichts.</translation>
</message>
<message>
<source>Press the right picture. Nobody needs to read or type.</source>
<translation>Drückt auf das richtige Bild. Niemand muss lesen oder schreiben.</translation>
</message>
<message>
<source>{n} picture each</source>
<translation>Je {n} Bild</translation>
</message>
<message>
<source>{n} pictures each</source>
<translation>Je {n} Bilder</translation>
</message>
<message>
<source>Points after each picture</source>
<translation>Punkte nach jedem Bild</translation>
</message>
<message>
<source>Probe</source>
<translation>Probe</translation>
</message>
<message>
<source>Uncover a picture, alone or together</source>
<translation>Decke ein Bild auf, allein oder gemeinsam</translation>
</message>
<message>
<source>The last guess</source>
<translation>Der letzte Tipp</translation>
</message>
<message>
<source>If wrong: −{points}</source>
<translation>Wenn falsch: −{points}</translation>
</message>
<message>
<source>A free guess</source>
<translation>Ein freier Tipp</translation>
</message>
<message>
<source>A picture lies under a grid of 5 by 5 squares. Name it from as few as you can.</source>
<translation>Ein Bild liegt unter 5 mal 5 Feldern. Errate es mit möglichst wenigen offenen Feldern.</translation>
</message>
<message>
<source>Play alone, or with up to six players.</source>
<translation>Spiel allein oder mit bis zu sechs Personen.</translation>
</message>
<message>
<source>Probing</source>
<translation>Die Sonden</translation>
</message>
<message>
<source>At first the picture is worth 60 points.</source>
<translation>Anfangs ist das Bild 60 Punkte wert.</translation>
</message>
<message>
<source>A probe uncovers any one square, and takes 5 points off.</source>
<translation>Eine Sonde deckt ein beliebiges Feld auf und kostet 5 Punkte.</translation>
</message>
<message>
<source>You have 12 probes for each picture.</source>
<translation>Für jedes Bild hast du 12 Sonden.</translation>
</message>
<message>
<source>A picture is never worth less than 0.</source>
<translation>Ein Bild ist nie weniger als 0 wert.</translation>
</message>
<message>
<source>Guess whenever you like, even before the first probe or after the last.</source>
<translation>Rate, wann du willst, auch vor der ersten Sonde oder nach der letzten.</translation>
</message>
<message>
<source>If you are right, you score what the picture is still worth, and 20 more.</source>
<translation>Liegst du richtig, bekommst du, was das Bild noch wert ist, und 20 dazu.</translation>
</message>
<message>
<source>The heap shows all that you would win. Each crystal in it is 5 points.</source>
<translation>Der Haufen zeigt, was du gewinnen würdest. Jeder Kristall darin zählt 5 Punkte.</translation>
</message>
<message>
<source>A guess cannot be taken back. If it may cost points, the app asks first.</source>
<translation>Ein Tipp lässt sich nicht zurücknehmen. Kann er Punkte kosten, fragt die App vorher.</translation>
</message>
<message>
<source>Wrong guesses</source>
<translation>Falsche Tipps</translation>
</message>
<message>
<source>The first is free. The second and the third take 10 points off each.</source>
<translation>Der erste ist gratis. Der zweite und der dritte kosten je 10 Punkte.</translation>
</message>
<message>
<source>The fourth ends the picture, with no points.</source>
<translation>Der vierte beendet das Bild, ohne Punkte.</translation>
</message>
<message>
<source>The same wrong guess again is refused, and costs nothing.</source>
<translation>Derselbe falsche Tipp wird beim zweiten Mal abgelehnt und kostet nichts.</translation>
</message>
<message>
<source>You may also give up, for no points.</source>
<translation>Du darfst auch aufgeben, bekommst dann aber keine Punkte.</translation>
</message>
<message>
<source>You type your guess and the app judges it, so that the picture stays hidden.</source>
<translation>Du gibst deinen Tipp ein, und die App prüft ihn. So bleibt das Bild verdeckt.</translation>
</message>
<message>
<source>If you see the picture and all agree that a wrong guess was right, press it. It scores what it would have scored then.</source>
<translation>Seht ihr das Bild und findet alle, dass ein falscher Tipp doch stimmte, drückt darauf. Er bringt, was er damals gebracht hätte.</translation>
</message>
<message>
<source>For children who cannot type, somebody helps, or you choose among pictures.</source>
<translation>Kindern, die noch nicht schreiben, hilft jemand, oder ihr wählt aus Bildern.</translation>
</message>
<message>
<source>You take whole pictures in turn, five each. You can choose from 1 to 20.</source>
<translation>Ihr spielt reihum je ein ganzes Bild, fünf pro Person. Ihr könnt 1 bis 20 wählen.</translation>
</message>
<message>
<source>The highest total wins.</source>
<translation>Wer die meisten Punkte hat, gewinnt.</translation>
</message>
<message>
<source>We chose the points and the number of probes ourselves. We also let you give up, and play with others.</source>
<translation>Die Punkte und die Zahl der Sonden haben wir selbst gewählt. Bei uns darf man auch aufgeben und zu mehreren spielen.</translation>
</message>
<message>
<source>Is this your guess?</source>
<translation>Ist das dein Tipp?</translation>
</message>
<message>
<source>Yes, guess!</source>
<translation>Ja, raten!</translation>
</message>
<message>
<source>Macroscope Desktop, version {version}</source>
<translation>Macroscope Desktop, Version {version}</translation>
</message>
<message>
<source>This app never uses the internet, and your Wi-Fi only while phones are on.</source>
<translation>Diese App nutzt nie das Internet, und euer WLAN nur, solange Handys erlaubt sind.</translation>
</message>
<message>
<source>The list of built-in cards is model-labelled, and the translations are model-made: a language model wrote them, and they may hold mistakes.</source>
<translation>Die mitgelieferten Karten sind von einem Modell beschriftet, die Übersetzungen von einem Modell erstellt: Ein Sprachmodell hat sie geschrieben, und sie können Fehler enthalten.</translation>
</message>
<message>
<source>Subjects in photos are found with DINOv2 by Meta, under the Apache License 2.0, and with the help of the labelled photo sets COCO and ECSSD. ECSSD states no terms.</source>
<translation>Motive in Fotos findet DINOv2 von Meta, unter der Apache License 2.0, mit Hilfe der annotierten Fotosammlungen COCO und ECSSD. ECSSD nennt keine Bedingungen.</translation>
</message>
<message>
<source>The drawings are Google’s Noto Emoji, under the Apache License 2.0. The line drawings are by OpenMoji, under the licence CC BY-SA 4.0.</source>
<translation>Die Bilder sind Googles Noto Emoji, unter der Apache-Lizenz 2.0. Die Strichzeichnungen stammen von OpenMoji, unter der Lizenz CC BY-SA 4.0.</translation>
</message>
<message>
<source>Your games, decks and settings are in this folder:</source>
<translation>Eure Spiele, Stapel und Einstellungen liegen in diesem Ordner:</translation>
</message>
<message>
<source>The font is Nunito, under the SIL Open Font License 1.1.</source>
<translation>Die Schrift ist Nunito, unter der SIL Open Font License 1.1.</translation>
</message>
<message>
<source>The window is made with Qt and PySide6, under the licence LGPL 3.</source>
<translation>Die Oberfläche nutzt Qt und PySide6, unter der Lizenz LGPL 3.</translation>
</message>
<message>
<source>The app also uses {libraries}.</source>
<translation>Die App nutzt außerdem {libraries}.</translation>
</message>
<message>
<source>Backup</source>
<translation>Sicherung</translation>
</message>
<message>
<source>One file holds your players, decks, games, albums, puzzles and settings. Keep it on a stick or on another computer.</source>
<translation>Eine Datei enthält eure Spieler, Stapel, Spiele, Alben, Rätsel und Einstellungen. Bewahrt sie auf einem Stick oder einem anderen Computer auf.</translation>
</message>
<message>
<source>Restoring adds what a backup holds. Nothing that is here is removed.</source>
<translation>Beim Wiederherstellen kommt der Inhalt der Sicherung dazu. Nichts, was hier ist, wird entfernt.</translation>
</message>
<message>
<source>Make a backup</source>
<translation>Sicherung anlegen</translation>
</message>
<message>
<source>Restore a backup</source>
<translation>Sicherung wiederherstellen</translation>
</message>
<message>
<source>{done} of {total} MB</source>
<translation>{done} von {total} MB</translation>
</message>
<message>
<source>Restoring the backup</source>
<translation>Die Sicherung wird wiederhergestellt</translation>
</message>
<message>
<source>Making the backup</source>
<translation>Die Sicherung wird angelegt</translation>
</message>
<message>
<source>No backup was made</source>
<translation>Es wurde keine Sicherung angelegt</translation>
</message>
<message>
<source>“{name}” holds things that the new backup lacks, so it has been left as it is. The new one is in the same folder.</source>
<translation>„{name}“ enthält Dinge, die der neuen Sicherung fehlen, und bleibt deshalb unverändert. Die neue liegt im selben Ordner.</translation>
</message>
<message>
<source>Restore</source>
<translation>Wiederherstellen</translation>
</message>
<message>
<source>Checking the backup</source>
<translation>Die Sicherung wird geprüft</translation>
</message>
<message>
<source>Nothing was lost. Restore the backup again to add the rest.</source>
<translation>Nichts ist verloren. Stelle die Sicherung noch einmal wieder her, dann kommt der Rest dazu.</translation>
</message>
<message>
<source>The restore did not finish</source>
<translation>Das Wiederherstellen wurde nicht fertig</translation>
</message>
<message>
<source>Nothing was restored</source>
<translation>Nichts wurde wiederhergestellt</translation>
</message>
<message>
<source>There are more files like these.</source>
<translation>Es gibt noch mehr solche Dateien.</translation>
</message>
<message>
<source>{number}%</source>
<translation>{number} %</translation>
</message>
<message>
<source>About</source>
<translation>Über die App</translation>
</message>
<message>
<source>On</source>
<translation>An</translation>
</message>
<message>
<source>Off</source>
<translation>Aus</translation>
</message>
<message>
<source>In a window</source>
<translation>Im Fenster</translation>
</message>
<message>
<source>Full screen</source>
<translation>Vollbild</translation>
</message>
<message>
<source>Screen ({key})</source>
<translation>Anzeige ({key})</translation>
</message>
<message>
<source>Sound</source>
<translation>Ton</translation>
</message>
<message>
<source>Volume</source>
<translation>Lautstärke</translation>
</message>
<message>
<source>Motion</source>
<translation>Animationen</translation>
</message>
<message>
<source>Text size</source>
<translation>Textgröße</translation>
</message>
<message>
<source>As the system</source>
<translation>Automatisch</translation>
</message>
<message>
<source>Language</source>
<translation>Sprache</translation>
</message>
<message>
<source>Very slow</source>
<translation>Sehr langsam</translation>
</message>
<message>
<source>Slow</source>
<translation>Langsam</translation>
</message>
<message>
<source>Normal speed</source>
<translation>Normales Tempo</translation>
</message>
<message>
<source>Fast</source>
<translation>Schnell</translation>
</message>
<message>
<source>Very fast</source>
<translation>Sehr schnell</translation>
</message>
<message>
<source>Read aloud</source>
<translation>Vorlesen</translation>
</message>
<message>
<source>Looking for this computer's voices…</source>
<translation>Die Stimmen dieses Computers werden gesucht …</translation>
</message>
<message>
<source>The app says what to do next, so that a child can play without reading.</source>
<translation>Die App sagt, was als Nächstes zu tun ist. So kann ein Kind spielen, ohne zu lesen.</translation>
</message>
<message>
<source>Voice: {name}</source>
<translation>Stimme: {name}</translation>
</message>
<message>
<source>Hello! Shall we play a game?</source>
<translation>Hallo! Wollen wir etwas spielen?</translation>
</message>
<message>
<source>Which questions? Pick one edition, or mix several.</source>
<translation>Welche Fragen? Wählt eine Ausgabe oder mischt mehrere.</translation>
</message>
<message>
<source>Write your own questions</source>
<translation>Eigene Fragen schreiben</translation>
</message>
<message>
<source>For example: {question}</source>
<translation>Zum Beispiel: {question}</translation>
</message>
<message>
<source>Write a question of your own first.</source>
<translation>Schreibt zuerst eine eigene Frage.</translation>
</message>
<message>
<source>Pick an edition.</source>
<translation>Wählt eine Ausgabe.</translation>
</message>
<message>
<source>{n} question</source>
<translation>{n} Frage</translation>
</message>
<message>
<source>{n} questions</source>
<translation>{n} Fragen</translation>
</message>
<message>
<source>Our own questions</source>
<translation>Unsere eigenen Fragen</translation>
</message>
<message>
<source>What would you like to ask each other?</source>
<translation>Was möchtet ihr einander fragen?</translation>
</message>
<message>
<source>New question</source>
<translation>Neue Frage</translation>
</message>
<message>
<source>Change the question</source>
<translation>Frage ändern</translation>
</message>
<message>
<source>Your question</source>
<translation>Deine Frage</translation>
</message>
<message>
<source>A picture, for those who cannot read yet</source>
<translation>Ein Bild für alle, die noch nicht lesen können</translation>
</message>
<message>
<source>The question is deleted. Undo brings it back.</source>
<translation>Die Frage ist gelöscht. „Rückgängig“ holt sie zurück.</translation>
</message>
<message>
<source>Table Talk</source>
<translation>Table Talk</translation>
</message>
<message>
<source>Questions to talk about</source>
<translation>Fragen, die zum Erzählen einladen</translation>
</message>
<message>
<source>Talking together</source>
<translation>Miteinander reden</translation>
</message>
<message>
<source>This game is for two to twelve. It has no secrets and no score, and keeps no record.</source>
<translation>Dieses Spiel ist für zwei bis zwölf. Es hat keine Geheimnisse und keine Punkte, und nichts wird aufgezeichnet.</translation>
</message>
<message>
<source>Six questions lie face up. The first player picks one and asks it.</source>
<translation>Sechs Fragen liegen offen. Wer anfängt, wählt eine und stellt sie.</translation>
</message>
<message>
<source>Everybody else answers in turn, aloud, for as long as they like.</source>
<translation>Alle anderen antworten reihum, laut und so lange sie mögen.</translation>
</message>
<message>
<source>Then the next player picks. When all six are gone, you can deal six more.</source>
<translation>Dann wählt die nächste Person. Sind alle sechs weg, könnt ihr sechs neue auslegen.</translation>
</message>
<message>
<source>The editions</source>
<translation>Die Ausgaben</translation>
</message>
<message>
<source>There are three editions, of at least 40 questions each: one for little ones, one for the family, and a silly one. You can also write your own.</source>
<translation>Es gibt drei Ausgaben mit je mindestens 40 Fragen: eine für Kleine, eine für die Familie und eine voller Quatsch. Ihr könnt auch eine eigene schreiben.</translation>
</message>
<message>
<source>Pick several editions to mix their questions.</source>
<translation>Wählt mehrere Ausgaben, um ihre Fragen zu mischen.</translation>
</message>
<message>
<source>No question comes back until you have seen its whole edition.</source>
<translation>Keine Frage kommt wieder, bevor ihr die ganze Ausgabe gesehen habt.</translation>
</message>
<message>
<source>Put the card back</source>
<translation>Karte zurücklegen</translation>
</message>
<message>
<source>Everybody has answered</source>
<translation>Alle haben geantwortet</translation>
</message>
<message>
<source>That was a good talk!</source>
<translation>Das war ein schönes Gespräch!</translation>
</message>
<message>
<source>Deal {n} more card</source>
<translation>{n} neue Karte auslegen</translation>
</message>
<message>
<source>Deal {n} more cards</source>
<translation>{n} neue Karten auslegen</translation>
</message>
<message>
<source>Whisper</source>
<translation>Flüstern</translation>
</message>
<message>
<source>I will say it aloud</source>
<translation>Ich sage es laut</translation>
</message>
<message>
<source>Type it in secret</source>
<translation>Geheim schreiben</translation>
</message>
<message>
<source>Pictures after {n} window</source>
<translation>Bilder nach {n} Fenster</translation>
</message>
<message>
<source>Pictures after {n} windows</source>
<translation>Bilder nach {n} Fenstern</translation>
</message>
<message>
<source>Name the hidden picture as early as you can. A wrong guess costs nothing.</source>
<translation>Errate das versteckte Bild so früh wie möglich. Falsch raten kostet nichts.</translation>
</message>
<message>
<source>Each window shows a bit of the picture. With others, take turns to open one.</source>
<translation>Jedes Fenster zeigt ein Stück vom Bild. Zu mehreren öffnet ihr reihum je eins.</translation>
</message>
<message>
<source>Locking in</source>
<translation>Sich festlegen</translation>
</message>
<message>
<source>As soon as you know it, press your animal, or the number key of your seat.</source>
<translation>Sobald du es weißt, drück auf dein Tier oder auf die Zifferntaste deines Platzes.</translation>
</message>
<message>
<source>Type your guess in secret, or whisper it to a neighbour and say it at the reveal.</source>
<translation>Schreib deinen Tipp geheim, oder flüstere ihn jemandem zu und sag ihn beim Aufdecken.</translation>
</message>
<message>
<source>You can take it back until the next window opens.</source>
<translation>Du kannst ihn zurücknehmen, bis das nächste Fenster aufgeht.</translation>
</message>
<message>
<source>From the eighth window on, you can pick one of six pictures. The youngest is first.</source>
<translation>Ab dem achten Fenster kannst du eines von sechs Bildern wählen. Die Jüngsten zuerst.</translation>
</message>
<message>
<source>Where only little ones play, the pictures come after the fourth window.</source>
<translation>Spielen nur die Kleinen, kommen die Bilder nach dem vierten Fenster.</translation>
</message>
<message>
<source>A right guess wins one crystal more than the windows that were still covered.</source>
<translation>Ein richtiger Tipp bringt einen Kristall mehr, als noch Fenster verdeckt waren.</translation>
</message>
<message>
<source>The players judge a spoken guess, and can change a verdict with one press.</source>
<translation>Über gesprochene Tipps urteilt ihr selbst, und ein Urteil ändert ihr mit einem Druck.</translation>
</message>
<message>
<source>Head starts</source>
<translation>Vorsprung</translation>
</message>
<message>
<source>Your head start is added to each right guess, up to 12 crystals in all.</source>
<translation>Dein Vorsprung kommt zu jedem richtigen Tipp dazu, bis zu 12 Kristallen insgesamt.</translation>
</message>
<message>
<source>A little one starts with 3, and a child with 1.</source>
<translation>Die Kleinen beginnen mit 3, Kinder mit 1.</translation>
</message>
<message>
<source>After a game, the winner's shrinks by one and the last player's grows by one.</source>
<translation>Nach dem Spiel schrumpft er auf dem ersten Platz um eins und wächst auf dem letzten um eins.</translation>
</message>
<message>
<source>The last card counts double. Whoever has the most crystals wins.</source>
<translation>Die letzte Karte zählt doppelt. Wer die meisten Kristalle hat, gewinnt.</translation>
</message>
<message>
<source>{n} picture</source>
<translation>{n} Bild</translation>
</message>
<message>
<source>{n} pictures</source>
<translation>{n} Bilder</translation>
</message>
<message>
<source>On the paper, the arrow keys move the pen, and Space puts it down or lifts it.</source>
<translation>Auf dem Papier bewegen die Pfeiltasten den Stift. Die Leertaste setzt ihn auf oder hebt ihn ab.</translation>
</message>
<message>
<source>Undo brings your drawing back.</source>
<translation>Mit „Rückgängig“ ist deine Zeichnung wieder da.</translation>
</message>
<message>
<source>Looking through the finished games…</source>
<translation>Beendete Spiele werden durchgesehen …</translation>
</message>
<message>
<source>{name} has chosen this one.</source>
<translation>{name} hat dieses Bild schon gewählt.</translation>
</message>
<message>
<source>Phone is away</source>
<translation>Handy ist weg</translation>
</message>
<message>
<source>The whole photo</source>
<translation>Das ganze Foto</translation>
</message>
<message>
<source>Somebody new</source>
<translation>Jemand Neues</translation>
</message>
<message>
<source>Who is this?</source>
<translation>Wer ist das?</translation>
</message>
<message>
<source>Not given</source>
<translation>Keine Angabe</translation>
</message>
<message>
<source>Animal</source>
<translation>Tier</translation>
</message>
<message>
<source>Colour</source>
<translation>Farbe</translation>
</message>
<message>
<source>Age, so that the game is fair</source>
<translation>Alter, damit es fair zugeht</translation>
</message>
<message>
<source>{n} page</source>
<translation>{n} Seite</translation>
</message>
<message>
<source>{n} pages</source>
<translation>{n} Seiten</translation>
</message>
<message>
<source>Save as PDF…</source>
<translation>Als PDF speichern …</translation>
</message>
<message>
<source>No printer was found. You can save a PDF and print it elsewhere.</source>
<translation>Kein Drucker gefunden. Du kannst ein PDF speichern und es woanders drucken.</translation>
</message>
<message>
<source>The printer did not take the pages.</source>
<translation>Der Drucker hat die Seiten nicht angenommen.</translation>
</message>
<message>
<source>The PDF was not saved</source>
<translation>Das PDF wurde nicht gespeichert</translation>
</message>
<message>
<source>Saved as “{name}”.</source>
<translation>Gespeichert als „{name}“.</translation>
</message>
<message>
<source>There is no voice to read with. Settings says how to get one.</source>
<translation>Es gibt keine Stimme zum Vorlesen. In den Einstellungen steht, wie ihr eine bekommt.</translation>
</message>
<message>
<source>This computer has no voice for this language.</source>
<translation>Dieser Computer hat keine Stimme für diese Sprache.</translation>
</message>
<message>
<source>This computer has no voice.</source>
<translation>Dieser Computer hat keine Stimme.</translation>
</message>
<message>
<source>Add one in Windows' Settings, under Time &amp; language, Speech.</source>
<translation>Fügt in den Windows-Einstellungen unter „Zeit und Sprache“, „Spracherkennung“ eine hinzu.</translation>
</message>
<message>
<source>Add one in System Settings, under Accessibility, Spoken Content.</source>
<translation>Fügt in den Systemeinstellungen unter „Bedienungshilfen“, „Gesprochene Inhalte“ eine hinzu.</translation>
</message>
<message>
<source>Install the packages speech-dispatcher and espeak-ng.</source>
<translation>Installiert die Pakete speech-dispatcher und espeak-ng.</translation>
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
<translation>Enter</translation>
</message>
<message>
<source>The keys</source>
<translation>Die Tasten</translation>
</message>
<message>
<source>Everything can be done with the mouse, with a finger, or with the keys alone.</source>
<translation>Alles geht mit der Maus, mit dem Finger oder nur mit den Tasten.</translation>
</message>
<message>
<source>Tab and the arrow keys move the ring to another button. Space or Enter presses it.</source>
<translation>Tab und die Pfeiltasten bewegen den Ring von Knopf zu Knopf. Leertaste oder Enter drückt ihn.</translation>
</message>
<message>
<source>Esc goes back. A game that you leave is saved, and waits on the home screen.</source>
<translation>Esc führt zurück. Verlasst ihr ein Spiel, wird es gespeichert und wartet auf der Startseite.</translation>
</message>
<message>
<source>Esc goes back. This game is not saved: next time you get new cards.</source>
<translation>Esc führt zurück. Dieses Spiel wird nicht gespeichert: Nächstes Mal gibt es neue Karten.</translation>
</message>
<message>
<source>Cmd+I opens and closes these rules. Cmd+R says the top line again. Ctrl+Cmd+F turns the full screen on and off.</source>
<translation>Cmd+I öffnet und schließt diese Regeln. Cmd+R wiederholt die oberste Zeile. Ctrl+Cmd+F schaltet das Vollbild ein und aus.</translation>
</message>
<message>
<source>F1 opens and closes these rules. F2 says the top line again. F11 turns the full screen on and off.</source>
<translation>F1 öffnet und schließt diese Regeln. F2 wiederholt die oberste Zeile. F11 schaltet das Vollbild ein und aus.</translation>
</message>
<message>
<source>Today's pictures</source>
<translation>Bilder von heute</translation>
</message>
<message>
<source>{game} with {names}, round {round}</source>
<translation>{game} mit {names}, Runde {round}</translation>
</message>
<message>
<source>Yesterday</source>
<translation>Gestern</translation>
</message>
<message>
<source>Today</source>
<translation>Heute</translation>
</message>
<message>
<source>All level for now</source>
<translation>Noch alle gleich</translation>
</message>
<message>
<source>No head starts</source>
<translation>Kein Vorsprung</translation>
</message>
<message>
<source>Play with head starts</source>
<translation>Mit Vorsprung spielen</translation>
</message>
<message>
<source>At the table, the smallest head start is taken off all of them.</source>
<translation>Am Tisch wird der kleinste Vorsprung von allen abgezogen.</translation>
</message>
<message>
<source>In colour</source>
<translation>In Farbe</translation>
</message>
<message>
<source>In shades of grey</source>
<translation>In Grautönen</translation>
</message>
<message>
<source>Close-up</source>
<translation>Ganz nah</translation>
</message>
<message>
<source>Lines only</source>
<translation>Nur Striche</translation>
</message>
<message>
<source>{game}: who is playing?</source>
<translation>{game}: Wer spielt mit?</translation>
</message>
<message>
<source>All set? Press the yellow button.</source>
<translation>Alle da? Drück auf den gelben Knopf.</translation>
</message>
<message>
<source>Guess by picture</source>
<translation>Per Bild raten</translation>
</message>
<message>
<source>Built-in pictures make up the rest.</source>
<translation>Mitgelieferte Bilder füllen den Rest auf.</translation>
</message>
<message>
<source>Too few pictures: {have} of {needed}.</source>
<translation>Zu wenige Bilder: {have} von {needed}.</translation>
</message>
<message>
<source>Add built-in pictures</source>
<translation>Bilder auffüllen</translation>
</message>
<message>
<source>Shorter game</source>
<translation>Kürzer spielen</translation>
</message>
<message>
<source>{n} picture has no name, so it is left out of this game.</source>
<translation>{n} Bild hat keinen Namen und spielt diesmal nicht mit.</translation>
</message>
<message>
<source>{n} pictures have no name, so they are left out of this game.</source>
<translation>{n} Bilder haben keinen Namen und spielen diesmal nicht mit.</translation>
</message>
<message>
<source>Which pictures?</source>
<translation>Welche Bilder?</translation>
</message>
<message>
<source>Add your own pictures</source>
<translation>Eigene Bilder hinzufügen</translation>
</message>
<message>
<source>Themes of the built-in pictures</source>
<translation>Themen der mitgelieferten Bilder</translation>
</message>
<message>
<source>All themes</source>
<translation>Alle Themen</translation>
</message>
<message>
<source>Levels of the built-in pictures</source>
<translation>Stufen der mitgelieferten Bilder</translation>
</message>
<message>
<source>All levels</source>
<translation>Alle Stufen</translation>
</message>
<message>
<source>Choose the built-in pictures first.</source>
<translation>Wähle zuerst die mitgelieferten Bilder.</translation>
</message>
<message>
<source>Change the name and the look of {name}</source>
<translation>Name und Aussehen von {name} ändern</translation>
</message>
<message>
<source>Age?</source>
<translation>Alter?</translation>
</message>
<message>
<source>Add a computer</source>
<translation>Computer dazu</translation>
</message>
<message>
<source>{name} is not playing.</source>
<translation>{name} spielt nicht mit.</translation>
</message>
<message>
<source>Who is joining?</source>
<translation>Wer kommt dazu?</translation>
</message>
<message>
<source>{name} is playing.</source>
<translation>{name} spielt mit.</translation>
</message>
<message>
<source>Photo</source>
<translation>Foto</translation>
</message>
<message>
<source>{card}, shiny</source>
<translation>{card}, glitzernd</translation>
</message>
<message>
<source>Right</source>
<translation>Richtig</translation>
</message>
<message>
<source>Wrong</source>
<translation>Falsch</translation>
</message>
<message>
<source>Crystals after each round</source>
<translation>Kristalle nach jeder Runde</translation>
</message>
<message>
<source>Round</source>
<translation>Runde</translation>
</message>
<message>
<source>You have won {n} star!</source>
<translation>{n} Stern gewonnen!</translation>
</message>
<message>
<source>You have won {n} stars!</source>
<translation>{n} Sterne gewonnen!</translation>
</message>
<message>
<source>Everybody else, look away!</source>
<translation>Alle anderen: wegschauen!</translation>
</message>
<message>
<source>The pictures of this game</source>
<translation>Die Bilder dieses Spiels</translation>
</message>
<message>
<source>The table</source>
<translation>Der Tisch</translation>
</message>
<message>
<source>Name this picture</source>
<translation>Bild benennen</translation>
</message>
<message>
<source>Who or what is it?</source>
<translation>Wer oder was ist das?</translation>
</message>
<message>
<source>Some pictures of this game are not on this computer.</source>
<translation>Einige Bilder dieses Spiels sind nicht auf diesem Computer.</translation>
</message>
<message>
<source>Pictures are missing</source>
<translation>Es fehlen Bilder</translation>
</message>
<message>
<source>This game is played with a deck that is not on this computer.</source>
<translation>Dieses Spiel wird mit einem Stapel gespielt, der nicht auf diesem Computer ist.</translation>
</message>
<message>
<source>A picture of this game is not on this computer, or is damaged.</source>
<translation>Ein Bild dieses Spiels ist nicht auf diesem Computer oder ist beschädigt.</translation>
</message>
<message>
<source>Another picture takes the hidden one's place. Everybody keeps their points.</source>
<translation>Ein anderes Bild ersetzt das verdeckte. Alle behalten ihre Punkte.</translation>
</message>
<message>
<source>Everybody keeps their points.</source>
<translation>Alle behalten ihre Punkte.</translation>
</message>
<message>
<source>You can go on with:</source>
<translation>Weiter geht es mit:</translation>
</message>
<message>
<source>Or leave the game as it is, and come back when you have added its pictures.</source>
<translation>Oder lasst das Spiel, wie es ist, und kommt wieder, wenn ihr seine Bilder hinzugefügt habt.</translation>
</message>
<message>
<source>Go on with other cards</source>
<translation>Mit anderen Karten weiter</translation>
</message>
<message>
<source>Not now</source>
<translation>Jetzt nicht</translation>
</message>
<message>
<source>{name}'s prize sticker: {card}!</source>
<translation>Ein Sticker als Preis für {name}: {card}!</translation>
</message>
<message>
<source>Step through the game</source>
<translation>Zug für Zug ansehen</translation>
</message>
<message>
<source>Chart</source>
<translation>Verlauf</translation>
</message>
<message>
<source>Show the photo large</source>
<translation>Foto groß zeigen</translation>
</message>
<message>
<source>To the start</source>
<translation>Zum Anfang</translation>
</message>
<message>
<source>One move back</source>
<translation>Ein Zug zurück</translation>
</message>
<message>
<source>Next move</source>
<translation>Nächster Zug</translation>
</message>
<message>
<source>To the end</source>
<translation>Zum Ende</translation>
</message>
<message>
<source>This is the start of the game.</source>
<translation>Das ist der Anfang des Spiels.</translation>
</message>
<message>
<source>This is the end of the game.</source>
<translation>Das ist das Ende des Spiels.</translation>
</message>
<message>
<source>Turn the sound off</source>
<translation>Ton ausschalten</translation>
</message>
<message>
<source>Turn the sound on</source>
<translation>Ton einschalten</translation>
</message>
<message>
<source>More games</source>
<translation>Weitere Spiele</translation>
</message>
<message>
<source>Games put away</source>
<translation>Weggeräumte Spiele</translation>
</message>
<message>
<source>Unfinished games</source>
<translation>Offene Spiele</translation>
</message>
<message>
<source>End now</source>
<translation>Jetzt beenden</translation>
</message>
<message>
<source>Too little has been played for a result.</source>
<translation>Für ein Ergebnis wurde noch zu wenig gespielt.</translation>
</message>
<message>
<source>Put this game away</source>
<translation>Dieses Spiel wegräumen</translation>
</message>
<message>
<source>What has been played decides who wins. The game cannot be continued.</source>
<translation>Was bisher gespielt wurde, entscheidet, wer gewinnt. Weiterspielen geht danach nicht mehr.</translation>
</message>
<message>
<source>End this game now?</source>
<translation>Dieses Spiel jetzt beenden?</translation>
</message>
<message>
<source>You can bring it back under Family, with “Games put away”.</source>
<translation>Du kannst es unter „Familie“ mit „Weggeräumte Spiele“ zurückholen.</translation>
</message>
<message>
<source>Put this game away?</source>
<translation>Dieses Spiel wegräumen?</translation>
</message>
<message>
<source>Put it away</source>
<translation>Wegräumen</translation>
</message>
<message>
<source>There is no file or folder called “{name}”.</source>
<translation>Es gibt keine Datei und keinen Ordner namens „{name}“.</translation>
</message>
<message>
<source>There is no screen to open the window on.</source>
<translation>Es gibt keinen Bildschirm für das Fenster.</translation>
</message>
<message>
<source>Macroscope is open already. Press “Use phones” there.</source>
<translation>Macroscope ist schon geöffnet. Drück dort auf „Mit Handys“.</translation>
</message>
<message>
<source>You can play on, but nothing is being saved. {why}</source>
<translation>Ihr könnt weiterspielen, aber es wird nichts gespeichert. {why}</translation>
</message>
<message>
<source>Something went wrong</source>
<translation>Etwas ist schiefgegangen</translation>
</message>
<message>
<source>That was the app's fault, not yours. Every move so far is kept, and a game goes on from the home screen. The details are in {path}</source>
<translation>Das lag an der App, nicht an euch. Alle bisherigen Züge sind gespeichert, und von der Startseite aus geht das Spiel weiter. Einzelheiten stehen in {path}</translation>
</message>
<message>
<source>A file could not be used</source>
<translation>Eine Datei war nicht nutzbar</translation>
</message>
<message>
<source>Macroscope is busy, perhaps with restoring a backup. It opens when that is done.</source>
<translation>Macroscope ist beschäftigt, vielleicht mit dem Wiederherstellen einer Sicherung. Danach öffnet es sich.</translation>
</message>
<message>
<source>The deck was not changed</source>
<translation>Der Stapel wurde nicht geändert</translation>
</message>
<message>
<source>{why} If you quit now, what has happened since the warning appeared is lost.</source>
<translation>{why} Wenn ihr jetzt beendet, geht alles verloren, was seit der Warnung geschehen ist.</translation>
</message>
<message>
<source>Not everything is saved</source>
<translation>Nicht alles ist gespeichert</translation>
</message>
<message>
<source>Quit anyway</source>
<translation>Trotzdem beenden</translation>
</message>
<message>
<source>Sky blue</source>
<translation>Himmelblau</translation>
</message>
<message>
<source>Mint</source>
<translation>Mint</translation>
</message>
<message>
<source>Sand</source>
<translation>Sand</translation>
</message>
<message>
<source>{first} and {last}</source>
<translation>{first} und {last}</translation>
</message>
</context>
</TS>
