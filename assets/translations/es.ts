<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
<name>macroscope</name>
<message>
<source>None of these cards can tell you anything new, so try a guess.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only one code is left, so guess it now!</source>
<translation type="unfinished" />
</message>
<message>
<source>You cannot ask any more, so try one of the {n} codes left.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only two codes are left, so guess one: if it is wrong, it must be the other.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} codes still fit and you have only one guess, so wait for more.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only {n} code is left, so guess it when your turn comes.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} codes still fit, and it is not your turn yet.</source>
<translation type="unfinished" />
</message>
<message>
<source>This card can be answered in many ways, so it will tell you a lot.</source>
<translation type="unfinished" />
</message>
<message>
<source>Whatever the answer to this card is, you will know the code.</source>
<translation type="unfinished" />
</message>
<message>
<source>After this card you will probably know the code.</source>
<translation type="unfinished" />
</message>
<message>
<source>This card should cut your {now} codes down to about {then}.</source>
<translation type="unfinished" />
</message>
<message>
<source>This card gives you the best chance to find out more about the code.</source>
<translation type="unfinished" />
</message>
<message>
<source>This card tells you about the other players' tiles, which helps you later.</source>
<translation type="unfinished" />
</message>
<message>
<source>None of these cards can tell you anything new, so ask any of them.</source>
<translation type="unfinished" />
</message>
<message>
<source>Skipped {source}: {why}</source>
<translation type="unfinished" />
</message>
<message>
<source>Added {n} card to “{name}” ({id}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Added {n} cards to “{name}” ({id}).</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} card has no answer yet.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} cards have no answer yet.</source>
<translation type="unfinished" />
</message>
<message>
<source>There was no picture to import.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{source}” could not be imported. {why}</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} card</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} cards</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” was left out: its picture is missing or damaged.</source>
<translation type="unfinished" />
</message>
<message>
<source>Exported “{name}” to {path}</source>
<translation type="unfinished" />
</message>
<message>
<source>The built-in deck cannot be changed.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no deck “{name}”. See “macroscope deck list”.</source>
<translation type="unfinished" />
</message>
<message>
<source>Several decks are called “{name}”. Use an id: {ids}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The file is damaged ({why}).</source>
<translation type="unfinished" />
</message>
<message>
<source>The game is over.</source>
<translation type="unfinished" />
</message>
<message>
<source>No more cards may be asked: only a guess is left.</source>
<translation type="unfinished" />
</message>
<message>
<source>The guesses come first.</source>
<translation type="unfinished" />
</message>
<message>
<source>It is {name}'s turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each player may guess only once.</source>
<translation type="unfinished" />
</message>
<message>
<source>Open your screen to guess.</source>
<translation type="unfinished" />
</message>
<message>
<source>The deck “{name}” was made.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} picture was added to “{name}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} pictures were added to “{name}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>Undone: {what}</source>
<translation type="unfinished" />
</message>
<message>
<source>The game in it is not finished.</source>
<translation type="unfinished" />
</message>
<message>
<source>Crystals per round</source>
<translation type="unfinished" />
</message>
<message>
<source>Games played</source>
<translation type="unfinished" />
</message>
<message>
<source>{score} in {n} round</source>
<translation type="unfinished" />
</message>
<message>
<source>{score} in {n} rounds</source>
<translation type="unfinished" />
</message>
<message>
<source>Points per picture</source>
<translation type="unfinished" />
</message>
<message>
<source>{score} from {n} picture</source>
<translation type="unfinished" />
</message>
<message>
<source>{score} from {n} pictures</source>
<translation type="unfinished" />
</message>
<message>
<source>Questions needed (fewer is better)</source>
<translation type="unfinished" />
</message>
<message>
<source>Codes broken</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} question</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} questions</source>
<translation type="unfinished" />
</message>
<message>
<source>Every player needs a name.</source>
<translation type="unfinished" />
</message>
<message>
<source>Somebody in the family has that name already.</source>
<translation type="unfinished" />
</message>
<message>
<source>Nothing can be taken back now.</source>
<translation type="unfinished" />
</message>
<message>
<source>That cannot be done now.</source>
<translation type="unfinished" />
</message>
<message>
<source>Type your guess first.</source>
<translation type="unfinished" />
</message>
<message>
<source>That guess has been made already.</source>
<translation type="unfinished" />
</message>
<message>
<source>Easy</source>
<translation type="unfinished" />
</message>
<message>
<source>Medium</source>
<translation type="unfinished" />
</message>
<message>
<source>Hard</source>
<translation type="unfinished" />
</message>
<message>
<source>Fox</source>
<translation type="unfinished" />
</message>
<message>
<source>Panda</source>
<translation type="unfinished" />
</message>
<message>
<source>Frog</source>
<translation type="unfinished" />
</message>
<message>
<source>Rabbit</source>
<translation type="unfinished" />
</message>
<message>
<source>Lion</source>
<translation type="unfinished" />
</message>
<message>
<source>Cat</source>
<translation type="unfinished" />
</message>
<message>
<source>Two players have the same name.</source>
<translation type="unfinished" />
</message>
<message>
<source>At least one player must be a person.</source>
<translation type="unfinished" />
</message>
<message>
<source>Little ones</source>
<translation type="unfinished" />
</message>
<message>
<source>Family</source>
<translation type="unfinished" />
</message>
<message>
<source>Silly</source>
<translation type="unfinished" />
</message>
<message>
<source>Our own</source>
<translation type="unfinished" />
</message>
<message>
<source>Speech bubble</source>
<translation type="unfinished" />
</message>
<message>
<source>Heart</source>
<translation type="unfinished" />
</message>
<message>
<source>Laughing face</source>
<translation type="unfinished" />
</message>
<message>
<source>House</source>
<translation type="unfinished" />
</message>
<message>
<source>Food</source>
<translation type="unfinished" />
</message>
<message>
<source>Animals</source>
<translation type="unfinished" />
</message>
<message>
<source>Nature</source>
<translation type="unfinished" />
</message>
<message>
<source>Fun and games</source>
<translation type="unfinished" />
</message>
<message>
<source>Out and about</source>
<translation type="unfinished" />
</message>
<message>
<source>Music</source>
<translation type="unfinished" />
</message>
<message>
<source>Books</source>
<translation type="unfinished" />
</message>
<message>
<source>Present</source>
<translation type="unfinished" />
</message>
<message>
<source>The file with your questions could not be opened, so it is left as it is.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is room for {most} questions.</source>
<translation type="unfinished" />
</message>
<message>
<source>Type your question first.</source>
<translation type="unfinished" />
</message>
<message>
<source>You have that question already.</source>
<translation type="unfinished" />
</message>
<message>
<source>At home</source>
<translation type="unfinished" />
</message>
<message>
<source>Dressing up</source>
<translation type="unfinished" />
</message>
<message>
<source>School and tools</source>
<translation type="unfinished" />
</message>
<message>
<source>This is a folder, not a file.</source>
<translation type="unfinished" />
</message>
<message>
<source>The deck could not be exported. {why}</source>
<translation type="unfinished" />
</message>
<message>
<source>The deck has no cards to export.</source>
<translation type="unfinished" />
</message>
<message>
<source>The archive is damaged or incomplete.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is locked with a password. Unpack the archive, then add the folder.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is packed in an unusual way. Unpack the archive, then add the folder.</source>
<translation type="unfinished" />
</message>
<message>
<source>This part of the archive is damaged.</source>
<translation type="unfinished" />
</message>
<message>
<source>There are more than {limit} files. Add them in smaller parts.</source>
<translation type="unfinished" />
</message>
<message>
<source>The import was cancelled.</source>
<translation type="unfinished" />
</message>
<message>
<source>A deck holds at most {limit} cards. Add fewer pictures.</source>
<translation type="unfinished" />
</message>
<message>
<source>The drawing cannot be shown.</source>
<translation type="unfinished" />
</message>
<message>
<source>This picture is already in the deck.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is the same picture as {other}.</source>
<translation type="unfinished" />
</message>
<message>
<source>My pictures</source>
<translation type="unfinished" />
</message>
<message>
<source>This is a camera's raw file. Export it as a JPEG first.</source>
<translation type="unfinished" />
</message>
<message>
<source>The file is empty.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is a video or a sound, not a picture.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only zip archives can be opened. Unpack this one, then add the folder.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is not a picture in a format that Macroscope reads.</source>
<translation type="unfinished" />
</message>
<message>
<source>Archives are opened only {limit} deep.</source>
<translation type="unfinished" />
</message>
<message>
<source>Unpacked, the archive is larger than {limit} GB.</source>
<translation type="unfinished" />
</message>
<message>
<source>The archive is empty.</source>
<translation type="unfinished" />
</message>
<message>
<source>This deck file has no list of cards.</source>
<translation type="unfinished" />
</message>
<message>
<source>This card's picture is missing.</source>
<translation type="unfinished" />
</message>
<message>
<source>Line {line} of {sheet} names no file.</source>
<translation type="unfinished" />
</message>
<message>
<source>Line {line} of {sheet} names “{file}”, but there is no such picture.</source>
<translation type="unfinished" />
</message>
<message>
<source>Pasted picture</source>
<translation type="unfinished" />
</message>
<message>
<source>The picture is damaged or incomplete.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is not enough memory to read this picture.</source>
<translation type="unfinished" />
</message>
<message>
<source>The picture is more than {limit} pixels long.</source>
<translation type="unfinished" />
</message>
<message>
<source>The picture is too large. The limit is {limit} megapixels.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sheet has more than {limit} rows.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is a spreadsheet's own file. Save it as CSV.</source>
<translation type="unfinished" />
</message>
<message>
<source>The sheet needs a row with the headings “file” and “answer”.</source>
<translation type="unfinished" />
</message>
<message>
<source>A quotation mark in line {line} is not closed.</source>
<translation type="unfinished" />
</message>
<message>
<source>The file is larger than {limit} MB.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is not an ordinary file.</source>
<translation type="unfinished" />
</message>
<message>
<source>This link leads back to the folder being imported.</source>
<translation type="unfinished" />
</message>
<message>
<source>This lies more than {limit} folders deep.</source>
<translation type="unfinished" />
</message>
<message>
<source>You do not have permission to read this.</source>
<translation type="unfinished" />
</message>
<message>
<source>The drawing is too intricate. Save it as a PNG first.</source>
<translation type="unfinished" />
</message>
<message>
<source>That card is no longer in the deck.</source>
<translation type="unfinished" />
</message>
<message>
<source>Another program is changing the decks. Try again soon.</source>
<translation type="unfinished" />
</message>
<message>
<source>The deck could not be saved. {why}</source>
<translation type="unfinished" />
</message>
<message>
<source>Give the folder another name.</source>
<translation type="unfinished" />
</message>
<message>
<source>It has no deck.json.</source>
<translation type="unfinished" />
</message>
<message>
<source>The deck folder {path} was skipped. {why}</source>
<translation type="unfinished" />
</message>
<message>
<source>The deck “{name}” has lost {n} picture. Add it again to get its card back.</source>
<translation type="unfinished" />
</message>
<message>
<source>The deck “{name}” has lost {n} pictures. Add them again to get their cards back.</source>
<translation type="unfinished" />
</message>
<message>
<source>That deck is no longer there.</source>
<translation type="unfinished" />
</message>
<message>
<source>The crop lies outside the picture.</source>
<translation type="unfinished" />
</message>
<message>
<source>The deck lists a card twice.</source>
<translation type="unfinished" />
</message>
<message>
<source>The deck's answers are too long to store.</source>
<translation type="unfinished" />
</message>
<message>
<source>A deck holds at most {limit} cards.</source>
<translation type="unfinished" />
</message>
<message>
<source>A deck needs a name.</source>
<translation type="unfinished" />
</message>
<message>
<source>The tiles have not been dealt yet.</source>
<translation type="unfinished" />
</message>
<message>
<source>The tiles have been dealt already.</source>
<translation type="unfinished" />
</message>
<message>
<source>The pile must be this game's {n} cards, once each.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each player must be dealt one rack.</source>
<translation type="unfinished" />
</message>
<message>
<source>Two players have no tiles in the centre.</source>
<translation type="unfinished" />
</message>
<message>
<source>The tile {tile} is dealt too often.</source>
<translation type="unfinished" />
</message>
<message>
<source>That card is not face up.</source>
<translation type="unfinished" />
</message>
<message>
<source>This card asks about {a} or {b}: pick one.</source>
<translation type="unfinished" />
</message>
<message>
<source>This card offers no choice of number.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no such player.</source>
<translation type="unfinished" />
</message>
<message>
<source>With two players, you may guess only on your turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>You may pass only when a guess is all that is left.</source>
<translation type="unfinished" />
</message>
<message>
<source>A code has {size} tiles, not {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no tile “{tile}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>The game does not have that many of the tile {tile}.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is not a move of the game ({why}).</source>
<translation type="unfinished" />
</message>
<message>
<source>The options cannot be played ({why}).</source>
<translation type="unfinished" />
</message>
<message>
<source>A new card is not due.</source>
<translation type="unfinished" />
</message>
<message>
<source>The tokens must be the numbers 1 to 6, twice each.</source>
<translation type="unfinished" />
</message>
<message>
<source>It is not time to roll the dice.</source>
<translation type="unfinished" />
</message>
<message>
<source>A roll is two dice, each from 1 to 6.</source>
<translation type="unfinished" />
</message>
<message>
<source>No window may be opened now.</source>
<translation type="unfinished" />
</message>
<message>
<source>Two windows are the most for one turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>That window is not covered.</source>
<translation type="unfinished" />
</message>
<message>
<source>No die shows a {number}.</source>
<translation type="unfinished" />
</message>
<message>
<source>House rule: no guess until {n} more window is open.</source>
<translation type="unfinished" />
</message>
<message>
<source>House rule: no guess until {n} more windows are open.</source>
<translation type="unfinished" />
</message>
<message>
<source>The active player cannot guess now.</source>
<translation type="unfinished" />
</message>
<message>
<source>The others may guess only after the active player's guess or pass.</source>
<translation type="unfinished" />
</message>
<message>
<source>It costs 2 crystals to guess in another player's turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>Whoever has fewer crystals must guess first.</source>
<translation type="unfinished" />
</message>
<message>
<source>A pass is not possible now.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no guess or pass to continue from.</source>
<translation type="unfinished" />
</message>
<message>
<source>It is not time to score the card.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only a player who guessed can be right.</source>
<translation type="unfinished" />
</message>
<message>
<source>Roll the dice first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Open a window first.</source>
<translation type="unfinished" />
</message>
<message>
<source>No picture is in play.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no such square.</source>
<translation type="unfinished" />
</message>
<message>
<source>That square is uncovered already.</source>
<translation type="unfinished" />
</message>
<message>
<source>There are no probes left for this picture.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no game called “{name}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>This game is for {least} to {most} players, not {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The first player is not one of the players.</source>
<translation type="unfinished" />
</message>
<message>
<source>The disk is full.</source>
<translation type="unfinished" />
</message>
<message>
<source>The folder or file is read-only or locked.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no such file or folder.</source>
<translation type="unfinished" />
</message>
<message>
<source>The system says: {why}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The file is from a newer version of Macroscope (format {version}). Update the app to open it.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no format {version}.</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” could not be opened. {why}</source>
<translation type="unfinished" />
</message>
<message>
<source>It has been set aside as {path}</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” has been left as it is. {why}</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no file or folder called “{name}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no screen to open the window on.</source>
<translation type="unfinished" />
</message>
<message>
<source>You can play on, but nothing is being saved. {why}</source>
<translation type="unfinished" />
</message>
<message>
<source>Finish</source>
<translation type="unfinished" />
</message>
<message>
<source>Open my screen</source>
<translation type="unfinished" />
</message>
<message>
<source>Guess</source>
<translation type="unfinished" />
</message>
<message>
<source>Hide</source>
<translation type="unfinished" />
</message>
<message>
<source>Look at the table</source>
<translation type="unfinished" />
</message>
<message>
<source>Cancel</source>
<translation type="unfinished" />
</message>
<message>
<source>Pass</source>
<translation type="unfinished" />
</message>
<message>
<source>Choose a tile for every position first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Done</source>
<translation type="unfinished" />
</message>
<message>
<source>Yes, guess</source>
<translation type="unfinished" />
</message>
<message>
<source>Yes, pass</source>
<translation type="unfinished" />
</message>
<message>
<source>Change it</source>
<translation type="unfinished" />
</message>
<message>
<source>Go on</source>
<translation type="unfinished" />
</message>
<message>
<source>Answers</source>
<translation type="unfinished" />
</message>
<message>
<source>No answers yet.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only {name}'s answers</source>
<translation type="unfinished" />
</message>
<message>
<source>Position {letter}, {sign}</source>
<translation type="unfinished" />
</message>
<message>
<source>{what}: in the guess</source>
<translation type="unfinished" />
</message>
<message>
<source>Your guess is full. Tap one of its tiles to take it out.</source>
<translation type="unfinished" />
</message>
<message>
<source>The coach suggests this.</source>
<translation type="unfinished" />
</message>
<message>
<source>Which number?</source>
<translation type="unfinished" />
</message>
<message>
<source>No help</source>
<translation type="unfinished" />
</message>
<message>
<source>You work it all out yourself.</source>
<translation type="unfinished" />
</message>
<message>
<source>Auto notes</source>
<translation type="unfinished" />
</message>
<message>
<source>Crosses out what is impossible, and counts the codes left.</source>
<translation type="unfinished" />
</message>
<message>
<source>Coach</source>
<translation type="unfinished" />
</message>
<message>
<source>Also suggests a card, and says why.</source>
<translation type="unfinished" />
</message>
<message>
<source>Who starts?</source>
<translation type="unfinished" />
</message>
<message>
<source>Press the button beside a name to change their help.</source>
<translation type="unfinished" />
</message>
<message>
<source>Be the first to work out the other player's five tiles.</source>
<translation type="unfinished" />
</message>
<message>
<source>Be the first to work out the tiles in the centre.</source>
<translation type="unfinished" />
</message>
<message>
<source>Chance</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} starts</source>
<translation type="unfinished" />
</message>
<message>
<source>Everybody else, look away!</source>
<translation type="unfinished" />
</message>
<message>
<source>Back</source>
<translation type="unfinished" />
</message>
<message>
<source>Show my tiles</source>
<translation type="unfinished" />
</message>
<message>
<source>My tiles</source>
<translation type="unfinished" />
</message>
<message>
<source>Centre</source>
<translation type="unfinished" />
</message>
<message>
<source>Codes left after each question</source>
<translation type="unfinished" />
</message>
<message>
<source>Question</source>
<translation type="unfinished" />
</message>
<message>
<source>{what}: not marked</source>
<translation type="unfinished" />
</message>
<message>
<source>{what}: crossed out</source>
<translation type="unfinished" />
</message>
<message>
<source>{what}: circled</source>
<translation type="unfinished" />
</message>
<message>
<source>{what}: impossible</source>
<translation type="unfinished" />
</message>
<message>
<source>My notes</source>
<translation type="unfinished" />
</message>
<message>
<source>Map of the tiles</source>
<translation type="unfinished" />
</message>
<message>
<source>Which tiles are in the code?</source>
<translation type="unfinished" />
</message>
<message>
<source>Tap once to cross out, twice to circle.</source>
<translation type="unfinished" />
</message>
<message>
<source>The tiles in the centre</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}'s tiles</source>
<translation type="unfinished" />
</message>
<message>
<source>The notes can hold {n} characters.</source>
<translation type="unfinished" />
</message>
<message>
<source>Red</source>
<translation type="unfinished" />
</message>
<message>
<source>Blue</source>
<translation type="unfinished" />
</message>
<message>
<source>Green</source>
<translation type="unfinished" />
</message>
<message>
<source>red {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>blue {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>green {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>How many tiles are even?</source>
<translation type="unfinished" />
</message>
<message>
<source>Even tiles: {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>How many tiles are odd?</source>
<translation type="unfinished" />
</message>
<message>
<source>Odd tiles: {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>How many tiles are red?</source>
<translation type="unfinished" />
</message>
<message>
<source>Red tiles: {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>How many tiles are blue?</source>
<translation type="unfinished" />
</message>
<message>
<source>Blue tiles: {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>How many numbers appear twice?</source>
<translation type="unfinished" />
</message>
<message>
<source>Pairs of numbers: {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>What do the red tiles add up to?</source>
<translation type="unfinished" />
</message>
<message>
<source>The red tiles add up to {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>What do the blue tiles add up to?</source>
<translation type="unfinished" />
</message>
<message>
<source>The blue tiles add up to {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>What do the left three add up to?</source>
<translation type="unfinished" />
</message>
<message>
<source>The left three add up to {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>What do the middle three add up to?</source>
<translation type="unfinished" />
</message>
<message>
<source>The middle three add up to {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>What do the right three add up to?</source>
<translation type="unfinished" />
</message>
<message>
<source>The right three add up to {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>Which neighbours share a colour?</source>
<translation type="unfinished" />
</message>
<message>
<source>Same colour: {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>Which neighbours go up by 1?</source>
<translation type="unfinished" />
</message>
<message>
<source>Going up by 1: {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>What do all the tiles add up to?</source>
<translation type="unfinished" />
</message>
<message>
<source>All the tiles add up to {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>Is the middle tile above 4?</source>
<translation type="unfinished" />
</message>
<message>
<source>The middle tile is above 4</source>
<translation type="unfinished" />
</message>
<message>
<source>What is the highest minus the lowest?</source>
<translation type="unfinished" />
</message>
<message>
<source>Highest minus lowest: {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>No neighbours share a colour</source>
<translation type="unfinished" />
</message>
<message>
<source>No neighbours go up by 1</source>
<translation type="unfinished" />
</message>
<message>
<source>The middle tile is 4 or less</source>
<translation type="unfinished" />
</message>
<message>
<source>Where are the {a}s, or the {b}s? Pick one.</source>
<translation type="unfinished" />
</message>
<message>
<source>You answer too.</source>
<translation type="unfinished" />
</message>
<message>
<source>Where are the {n}s?</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>The number {n} is at {places}</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}'s screen</source>
<translation type="unfinished" />
</message>
<message>
<source>Hold to peek, tap to open</source>
<translation type="unfinished" />
</message>
<message>
<source>The aim</source>
<translation type="unfinished" />
</message>
<message>
<source>A row of number tiles is hidden: that is the code. Be the first to work it out.</source>
<translation type="unfinished" />
</message>
<message>
<source>You ask questions from cards, and every answer is true.</source>
<translation type="unfinished" />
</message>
<message>
<source>The game is for 2 to 4 players. Choose who starts, or leave it to chance.</source>
<translation type="unfinished" />
</message>
<message>
<source>Play goes clockwise.</source>
<translation type="unfinished" />
</message>
<message>
<source>The tiles</source>
<translation type="unfinished" />
</message>
<message>
<source>There are 20 tiles. Each number from 0 to 9 comes once in red and once in blue.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only the two 5s are different: both are green.</source>
<translation type="unfinished" />
</message>
<message>
<source>A rack always goes from low to high. Of two equal numbers, red stands on the left.</source>
<translation type="unfinished" />
</message>
<message>
<source>Its places are called a, b, c, d and e, from the left.</source>
<translation type="unfinished" />
</message>
<message>
<source>Which code?</source>
<translation type="unfinished" />
</message>
<message>
<source>Two players have 5 tiles each, and guess each other's. The other 10 stay unseen.</source>
<translation type="unfinished" />
</message>
<message>
<source>Three players have 5 tiles each, and guess the 5 in the centre.</source>
<translation type="unfinished" />
</message>
<message>
<source>Four players have 4 tiles each, and guess the 4 in the centre. The two cards about the middle are left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>Asking</source>
<translation type="unfinished" />
</message>
<message>
<source>Six of the 21 question cards lie face up. On your turn, pick one to ask.</source>
<translation type="unfinished" />
</message>
<message>
<source>The others answer about their own racks. With four players, you always answer too.</source>
<translation type="unfinished" />
</message>
<message>
<source>The app works out the answers, and everybody sees them.</source>
<translation type="unfinished" />
</message>
<message>
<source>That card leaves the game, and the next from the pile takes its place.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cards that ask where</source>
<translation type="unfinished" />
</message>
<message>
<source>The answer is every place where that number stands. It may be none.</source>
<translation type="unfinished" />
</message>
<message>
<source>If a card names two numbers, you pick one of them before you hear the answer.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cards that count</source>
<translation type="unfinished" />
</message>
<message>
<source>The answer says how many there are, but not where.</source>
<translation type="unfinished" />
</message>
<message>
<source>0 is an even number.</source>
<translation type="unfinished" />
</message>
<message>
<source>The two green 5s count as a number that appears twice.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cards that add up</source>
<translation type="unfinished" />
</message>
<message>
<source>The answer is the sum of the numbers on those tiles.</source>
<translation type="unfinished" />
</message>
<message>
<source>If there is no tile of that colour, the sum is 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>A 5 is green, so it counts for neither red nor blue.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cards about neighbours</source>
<translation type="unfinished" />
</message>
<message>
<source>The answer names groups of two or more neighbours, each as long as it can be.</source>
<translation type="unfinished" />
</message>
<message>
<source>Here a, b and c go up by 1. Equal numbers do not go up.</source>
<translation type="unfinished" />
</message>
<message>
<source>Green counts as a colour, so d and e share one.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cards that all answer</source>
<translation type="unfinished" />
</message>
<message>
<source>These three cards have a blue edge. If you ask one, you answer it as well.</source>
<translation type="unfinished" />
</message>
<message>
<source>So think about what it gives away.</source>
<translation type="unfinished" />
</message>
<message>
<source>Guessing</source>
<translation type="unfinished" />
</message>
<message>
<source>Name every tile, with its colour. You learn only whether all of them are right.</source>
<translation type="unfinished" />
</message>
<message>
<source>With two players, both hear the guess. It costs your turn, and nothing else.</source>
<translation type="unfinished" />
</message>
<message>
<source>A guess cannot be taken back, so the app asks whether you are sure.</source>
<translation type="unfinished" />
</message>
<message>
<source>The order does not matter. An impossible guess is refused, at no cost.</source>
<translation type="unfinished" />
</message>
<message>
<source>Guessing the centre</source>
<translation type="unfinished" />
</message>
<message>
<source>With three or four players you have one guess, at any time, even out of turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>It is secret. The others learn only whether it was right.</source>
<translation type="unfinished" />
</message>
<message>
<source>If it is right, you have declared victory. If it is wrong, you are out.</source>
<translation type="unfinished" />
</message>
<message>
<source>Either way you ask no more, and may look at the centre. Your rack still answers.</source>
<translation type="unfinished" />
</message>
<message>
<source>Guessing together</source>
<translation type="unfinished" />
</message>
<message>
<source>Nobody races for the mouse. When one player calls, the app asks who else wants to guess now. They guess in turn, starting with whoever asked the last card.</source>
<translation type="unfinished" />
</message>
<message>
<source>Winners rank in the order in which they declared victory. Those who did so after the same answer share a rank.</source>
<translation type="unfinished" />
</message>
<message>
<source>The end</source>
<translation type="unfinished" />
</message>
<message>
<source>With two players: if the one who went first guesses right, the other has one guess in reply. If that is right too, both win. Otherwise the first player wins.</source>
<translation type="unfinished" />
</message>
<message>
<source>If the one who went second guesses right, they win at once.</source>
<translation type="unfinished" />
</message>
<message>
<source>With three or four, the game ends when all but one have declared victory, or when everybody has guessed.</source>
<translation type="unfinished" />
</message>
<message>
<source>No cards left</source>
<translation type="unfinished" />
</message>
<message>
<source>Two players have one more turn each, to guess. The second player still gets their reply, even after that turn. If nobody is right, nobody wins.</source>
<translation type="unfinished" />
</message>
<message>
<source>With three or four, those still in play now guess, in any order.</source>
<translation type="unfinished" />
</message>
<message>
<source>If only a guess is left, you may pass. That counts as a wrong guess.</source>
<translation type="unfinished" />
</message>
<message>
<source>Your screen</source>
<translation type="unfinished" />
</message>
<message>
<source>Your rack stands behind your screen, where only you may look.</source>
<translation type="unfinished" />
</message>
<message>
<source>Your memo pad is there too. Cross out what the code cannot be.</source>
<translation type="unfinished" />
</message>
<message>
<source>Before a game, each player can choose help: automatic notes, or a coach as well.</source>
<translation type="unfinished" />
</message>
<message>
<source>The others look away while you are behind it. Hide it again before they look back.</source>
<translation type="unfinished" />
</message>
<message>
<source>Codebreaking advice</source>
<translation type="unfinished" />
</message>
<message>
<source>Start with what is certain. A tile on your own rack is not in the code.</source>
<translation type="unfinished" />
</message>
<message>
<source>Split the code into parts, and solve one at a time.</source>
<translation type="unfinished" />
</message>
<message>
<source>Look for patterns. Two answers together often say more than each alone.</source>
<translation type="unfinished" />
</message>
<message>
<source>Write everything down.</source>
<translation type="unfinished" />
</message>
<message>
<source>Keep going! One more answer may be all that you need.</source>
<translation type="unfinished" />
</message>
<message>
<source>Tap or drag tiles to build your guess.</source>
<translation type="unfinished" />
</message>
<message>
<source>Are you sure? A wrong guess costs your turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>Are you sure? You cannot guess again.</source>
<translation type="unfinished" />
</message>
<message>
<source>I know it!</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}: I know it!</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} card in the pile</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} cards in the pile</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} hides five tiles, sorted from low to high. Press the card with the star.</source>
<translation type="unfinished" />
</message>
<message>
<source>The answer is on the right, and your memo pad shows two 0s. Ask the next starred card.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only the last tile is missing. The sum will tell you, but you must answer too.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only {name} may look.</source>
<translation type="unfinished" />
</message>
<message>
<source>Everybody may look.</source>
<translation type="unfinished" />
</message>
<message>
<source>Hide your screen when you are done.</source>
<translation type="unfinished" />
</message>
<message>
<source>Who else wants to guess now, with {names}?</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, make your guess.</source>
<translation type="unfinished" />
</message>
<message>
<source>Is the guess right?</source>
<translation type="unfinished" />
</message>
<message>
<source>Read the answers. Guess now, or go on.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} is thinking…</source>
<translation type="unfinished" />
</message>
<message>
<source>Guess right now, and it is a tie.</source>
<translation type="unfinished" />
</message>
<message>
<source>No cards are left, so make your guess.</source>
<translation type="unfinished" />
</message>
<message>
<source>Make your guess.</source>
<translation type="unfinished" />
</message>
<message>
<source>Your turn: ask a card, or guess.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} passed.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} guessed right!</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} guessed wrong.</source>
<translation type="unfinished" />
</message>
<message>
<source>The tiles are dealt.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} asked: {question}</source>
<translation type="unfinished" />
</message>
<message>
<source>Passed</source>
<translation type="unfinished" />
</message>
<message>
<source>Guessed right</source>
<translation type="unfinished" />
</message>
<message>
<source>Guessed wrong</source>
<translation type="unfinished" />
</message>
<message>
<source>Place {n}</source>
<translation type="unfinished" />
</message>
<message>
<source>No guess</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} code is left.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} codes are left.</source>
<translation type="unfinished" />
</message>
<message>
<source>This cannot be right. Your own rack has: {tiles}.</source>
<translation type="unfinished" />
</message>
<message>
<source>You have tried this guess before.</source>
<translation type="unfinished" />
</message>
<message>
<source>This does not fit the answer “{answer}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>This does not fit the answers to “{question}”</source>
<translation type="unfinished" />
</message>
<message>
<source>That is the whole game. With three or four, you all guess the tiles in the centre.</source>
<translation type="unfinished" />
</message>
<message>
<source>You went first, so {name} gets one guess in reply.</source>
<translation type="unfinished" />
</message>
<message>
<source>Now {name} asks about your tiles. The app answers for you.</source>
<translation type="unfinished" />
</message>
<message>
<source>Your guess starts from your memo pad. Tap a tile to put it in or take it out.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only one code fits all the answers. Press Guess!</source>
<translation type="unfinished" />
</message>
<message>
<source>That is not a picture. Copy a picture, a folder or a zip archive first.</source>
<translation type="unfinished" />
</message>
<message>
<source>You can also drop pictures, a folder or a zip archive on the window.</source>
<translation type="unfinished" />
</message>
<message>
<source>Add pictures</source>
<translation type="unfinished" />
</message>
<message>
<source>Choose a folder</source>
<translation type="unfinished" />
</message>
<message>
<source>Choose pictures</source>
<translation type="unfinished" />
</message>
<message>
<source>Paste</source>
<translation type="unfinished" />
</message>
<message>
<source>Draw a card</source>
<translation type="unfinished" />
</message>
<message>
<source>The pictures are copied, and your own files stay as they are.</source>
<translation type="unfinished" />
</message>
<message>
<source>Paper</source>
<translation type="unfinished" />
</message>
<message>
<source>On the paper, the arrow keys move the pen, and Space puts it down or lifts it.</source>
<translation type="unfinished" />
</message>
<message>
<source>This drawing has no room for more lines.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cards</source>
<translation type="unfinished" />
</message>
<message>
<source>A card, face down</source>
<translation type="unfinished" />
</message>
<message>
<source>No name</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, nearly blank</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, chosen</source>
<translation type="unfinished" />
</message>
<message>
<source>The part of the picture that the card shows</source>
<translation type="unfinished" />
</message>
<message>
<source>Drag the square or its corners, or use the arrow keys, + and −.</source>
<translation type="unfinished" />
</message>
<message>
<source>Search</source>
<translation type="unfinished" />
</message>
<message>
<source>Show pictures</source>
<translation type="unfinished" />
</message>
<message>
<source>Select</source>
<translation type="unfinished" />
</message>
<message>
<source>Select all</source>
<translation type="unfinished" />
</message>
<message>
<source>Delete</source>
<translation type="unfinished" />
</message>
<message>
<source>Name the pictures</source>
<translation type="unfinished" />
</message>
<message>
<source>Line drawings</source>
<translation type="unfinished" />
</message>
<message>
<source>Rename</source>
<translation type="unfinished" />
</message>
<message>
<source>Export</source>
<translation type="unfinished" />
</message>
<message>
<source>Delete the deck</source>
<translation type="unfinished" />
</message>
<message>
<source>Play</source>
<translation type="unfinished" />
</message>
<message>
<source>No card has that name.</source>
<translation type="unfinished" />
</message>
<message>
<source>Tap the cards that you want to delete.</source>
<translation type="unfinished" />
</message>
<message>
<source>This deck has no pictures yet.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every picture has a name.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} card is selected.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} cards are selected.</source>
<translation type="unfinished" />
</message>
<message>
<source>Tap a card to turn it over.</source>
<translation type="unfinished" />
</message>
<message>
<source>Tap a card to turn it over, and again to edit it. A warning means: nearly blank.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} card was deleted.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} cards were deleted.</source>
<translation type="unfinished" />
</message>
<message>
<source>The windows now show line drawings, and the reveal shows the photo.</source>
<translation type="unfinished" />
</message>
<message>
<source>The windows now show the pictures as they are.</source>
<translation type="unfinished" />
</message>
<message>
<source>The deck was renamed “{name}”.</source>
<translation type="unfinished" />
</message>
<message>
<source>The deck “{name}” was deleted.</source>
<translation type="unfinished" />
</message>
<message>
<source>Saved games keep their pictures, and Undo brings the deck back until you quit.</source>
<translation type="unfinished" />
</message>
<message>
<source>Delete “{name}”?</source>
<translation type="unfinished" />
</message>
<message>
<source>Edit the card</source>
<translation type="unfinished" />
</message>
<message>
<source>A card was changed.</source>
<translation type="unfinished" />
</message>
<message>
<source>Zoom out</source>
<translation type="unfinished" />
</message>
<message>
<source>Zoom in</source>
<translation type="unfinished" />
</message>
<message>
<source>Turn left</source>
<translation type="unfinished" />
</message>
<message>
<source>Turn right</source>
<translation type="unfinished" />
</message>
<message>
<source>Automatic</source>
<translation type="unfinished" />
</message>
<message>
<source>Name</source>
<translation type="unfinished" />
</message>
<message>
<source>One on each line</source>
<translation type="unfinished" />
</message>
<message>
<source>Also right</source>
<translation type="unfinished" />
</message>
<message>
<source>Nearly blank: too little shows in the windows. Zoom in or move the square.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is how it looks through the lid.</source>
<translation type="unfinished" />
</message>
<message>
<source>Close</source>
<translation type="unfinished" />
</message>
<message>
<source>The file is being written…</source>
<translation type="unfinished" />
</message>
<message>
<source>“{name}” is ready. On another computer, drop it on the window.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} card was left out, because its picture is missing or damaged.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} cards were left out, because their pictures are missing or damaged.</source>
<translation type="unfinished" />
</message>
<message>
<source>Pictures, zip archives and decks</source>
<translation type="unfinished" />
</message>
<message>
<source>All files</source>
<translation type="unfinished" />
</message>
<message>
<source>Decks</source>
<translation type="unfinished" />
</message>
<message>
<source>Adding pictures</source>
<translation type="unfinished" />
</message>
<message>
<source>Nothing was added</source>
<translation type="unfinished" />
</message>
<message>
<source>No pictures were found.</source>
<translation type="unfinished" />
</message>
<message>
<source>{done} of {total}</source>
<translation type="unfinished" />
</message>
<message>
<source>Looking for pictures…</source>
<translation type="unfinished" />
</message>
<message>
<source>OK</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} picture has no name. Spoken games need none; typed guesses and computers do.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} pictures have no name. Spoken games need none; typed guesses and computers do.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} file was skipped:</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} files were skipped:</source>
<translation type="unfinished" />
</message>
<message>
<source>Details</source>
<translation type="unfinished" />
</message>
<message>
<source>Previous</source>
<translation type="unfinished" />
</message>
<message>
<source>What is this?</source>
<translation type="unfinished" />
</message>
<message>
<source>Type its name and press Enter. Enter alone skips it.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is the first picture.</source>
<translation type="unfinished" />
</message>
<message>
<source>Next</source>
<translation type="unfinished" />
</message>
<message>
<source>The deck was not changed</source>
<translation type="unfinished" />
</message>
<message>
<source>Undo</source>
<translation type="unfinished" />
</message>
<message>
<source>Redo</source>
<translation type="unfinished" />
</message>
<message>
<source>There is nothing to undo.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is nothing to redo.</source>
<translation type="unfinished" />
</message>
<message>
<source>The deck's name</source>
<translation type="unfinished" />
</message>
<message>
<source>New deck</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} problem</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} problems</source>
<translation type="unfinished" />
</message>
<message>
<source>Start again</source>
<translation type="unfinished" />
</message>
<message>
<source>Your drawing is not a card yet. It waits under “Draw a card”.</source>
<translation type="unfinished" />
</message>
<message>
<source>Eraser</source>
<translation type="unfinished" />
</message>
<message>
<source>Thin</source>
<translation type="unfinished" />
</message>
<message>
<source>Thick</source>
<translation type="unfinished" />
</message>
<message>
<source>Make it a card</source>
<translation type="unfinished" />
</message>
<message>
<source>Draw something first.</source>
<translation type="unfinished" />
</message>
<message>
<source>My drawings</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} has not finished this game yet.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} game</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} games</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} win</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} wins</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} game was played alone.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} games were played alone.</source>
<translation type="unfinished" />
</message>
<message>
<source>Best scores</source>
<translation type="unfinished" />
</message>
<message>
<source>There is nothing to plot yet.</source>
<translation type="unfinished" />
</message>
<message>
<source>Looking through the finished games…</source>
<translation type="unfinished" />
</message>
<message>
<source>Finished games</source>
<translation type="unfinished" />
</message>
<message>
<source>No game has been finished yet. Every one that you finish is kept here.</source>
<translation type="unfinished" />
</message>
<message>
<source>Pick a game</source>
<translation type="unfinished" />
</message>
<message>
<source>Players</source>
<translation type="unfinished" />
</message>
<message>
<source>Nobody is here yet. Add a player, or just start a game.</source>
<translation type="unfinished" />
</message>
<message>
<source>Add a player</source>
<translation type="unfinished" />
</message>
<message>
<source>Animal and colour</source>
<translation type="unfinished" />
</message>
<message>
<source>Remove</source>
<translation type="unfinished" />
</message>
<message>
<source>Remove {name} from the family?</source>
<translation type="unfinished" />
</message>
<message>
<source>Their wins and best scores will be gone for good. The games that they played stay in the list of finished games.</source>
<translation type="unfinished" />
</message>
<message>
<source>Change the name</source>
<translation type="unfinished" />
</message>
<message>
<source>Who is joining?</source>
<translation type="unfinished" />
</message>
<message>
<source>Macroscope</source>
<translation type="unfinished" />
</message>
<message>
<source>Guess the picture under the lid</source>
<translation type="unfinished" />
</message>
<message>
<source>Probe</source>
<translation type="unfinished" />
</message>
<message>
<source>Uncover a picture, alone or together</source>
<translation type="unfinished" />
</message>
<message>
<source>Break the Code</source>
<translation type="unfinished" />
</message>
<message>
<source>Work out the hidden numbers</source>
<translation type="unfinished" />
</message>
<message>
<source>Table Talk</source>
<translation type="unfinished" />
</message>
<message>
<source>Questions to talk about</source>
<translation type="unfinished" />
</message>
<message>
<source>Contents</source>
<translation type="unfinished" />
</message>
<message>
<source>Rules</source>
<translation type="unfinished" />
</message>
<message>
<source>Which game shall we explain?</source>
<translation type="unfinished" />
</message>
<message>
<source>How to play {game}</source>
<translation type="unfinished" />
</message>
<message>
<source>Other games</source>
<translation type="unfinished" />
</message>
<message>
<source>Learn to play</source>
<translation type="unfinished" />
</message>
<message>
<source>The page before</source>
<translation type="unfinished" />
</message>
<message>
<source>Next page</source>
<translation type="unfinished" />
</message>
<message>
<source>This is the first page.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is the last page.</source>
<translation type="unfinished" />
</message>
<message>
<source>Esc</source>
<translation type="unfinished" />
</message>
<message>
<source>Tab</source>
<translation type="unfinished" />
</message>
<message>
<source>Enter</source>
<translation type="unfinished" />
</message>
<message>
<source>The keys</source>
<translation type="unfinished" />
</message>
<message>
<source>Everything can be done with the mouse, with a finger, or with the keys alone.</source>
<translation type="unfinished" />
</message>
<message>
<source>Tab and the arrow keys move the ring to another button. Space or Enter presses it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Esc goes back. A game that you leave is saved, and waits on the home screen.</source>
<translation type="unfinished" />
</message>
<message>
<source>F1 opens and closes these rules. F11 turns the full screen on and off.</source>
<translation type="unfinished" />
</message>
<message>
<source>Our ruling: {rule}</source>
<translation type="unfinished" />
</message>
<message>
<source>Home</source>
<translation type="unfinished" />
</message>
<message>
<source>Settings</source>
<translation type="unfinished" />
</message>
<message>
<source>What shall we play?</source>
<translation type="unfinished" />
</message>
<message>
<source>Continue: {game}</source>
<translation type="unfinished" />
</message>
<message>
<source>Unfinished games: {count}</source>
<translation type="unfinished" />
</message>
<message>
<source>{game} with {names}, round {round}</source>
<translation type="unfinished" />
</message>
<message>
<source>{game} with {names}</source>
<translation type="unfinished" />
</message>
<message>
<source>Unfinished games</source>
<translation type="unfinished" />
</message>
<message>
<source>More games</source>
<translation type="unfinished" />
</message>
<message>
<source>Put this game away</source>
<translation type="unfinished" />
</message>
<message>
<source>Put this game away?</source>
<translation type="unfinished" />
</message>
<message>
<source>Put it away</source>
<translation type="unfinished" />
</message>
<message>
<source>Less</source>
<translation type="unfinished" />
</message>
<message>
<source>More</source>
<translation type="unfinished" />
</message>
<message>
<source>Less than: {value}</source>
<translation type="unfinished" />
</message>
<message>
<source>More than: {value}</source>
<translation type="unfinished" />
</message>
<message>
<source>It goes no lower.</source>
<translation type="unfinished" />
</message>
<message>
<source>It goes no higher.</source>
<translation type="unfinished" />
</message>
<message>
<source>Crystals after each round</source>
<translation type="unfinished" />
</message>
<message>
<source>Round</source>
<translation type="unfinished" />
</message>
<message>
<source>Change</source>
<translation type="unfinished" />
</message>
<message>
<source>Slide out the pizza</source>
<translation type="unfinished" />
</message>
<message>
<source>Roll the dice</source>
<translation type="unfinished" />
</message>
<message>
<source>Pass +{crystals}</source>
<translation type="unfinished" />
</message>
<message>
<source>What is it?</source>
<translation type="unfinished" />
</message>
<message>
<source>It is free to try, but a wrong guess loses crystals.</source>
<translation type="unfinished" />
</message>
<message>
<source>It costs 2 crystals, paid to {name}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Nobody: lift the lid</source>
<translation type="unfinished" />
</message>
<message>
<source>Nobody: {name} rolls</source>
<translation type="unfinished" />
</message>
<message>
<source>Nobody: {name} is next</source>
<translation type="unfinished" />
</message>
<message>
<source>Never mind</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift the lid</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} was right</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} were right</source>
<translation type="unfinished" />
</message>
<message>
<source>Nobody was right</source>
<translation type="unfinished" />
</message>
<message>
<source>Wrong</source>
<translation type="unfinished" />
</message>
<message>
<source>Right</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} was right</source>
<translation type="unfinished" />
</message>
<message>
<source>Next card</source>
<translation type="unfinished" />
</message>
<message>
<source>Now play for real</source>
<translation type="unfinished" />
</message>
<message>
<source>See who won</source>
<translation type="unfinished" />
</message>
<message>
<source>The table</source>
<translation type="unfinished" />
</message>
<message>
<source>Turn the device</source>
<translation type="unfinished" />
</message>
<message>
<source>Window {window}, token {number}</source>
<translation type="unfinished" />
</message>
<message>
<source>It is not your turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>Standard</source>
<translation type="unfinished" />
</message>
<message>
<source>With dice</source>
<translation type="unfinished" />
</message>
<message>
<source>No dice</source>
<translation type="unfinished" />
</message>
<message>
<source>Spoken</source>
<translation type="unfinished" />
</message>
<message>
<source>Typed</source>
<translation type="unfinished" />
</message>
<message>
<source>Pictures</source>
<translation type="unfinished" />
</message>
<message>
<source>Length</source>
<translation type="unfinished" />
</message>
<message>
<source>Guesses</source>
<translation type="unfinished" />
</message>
<message>
<source>Windows</source>
<translation type="unfinished" />
</message>
<message>
<source>House rule</source>
<translation type="unfinished" />
</message>
<message>
<source>Easy: a pass always earns 2 crystals, and nobody can cut in on your guess.</source>
<translation type="unfinished" />
</message>
<message>
<source>Standard: for 2 crystals, the others may guess in your turn too.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} round</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} rounds</source>
<translation type="unfinished" />
</message>
<message>
<source>Guess at any time</source>
<translation type="unfinished" />
</message>
<message>
<source>No guess until {n} window is open</source>
<translation type="unfinished" />
</message>
<message>
<source>No guess until {n} windows are open</source>
<translation type="unfinished" />
</message>
<message>
<source>Round {round} of {rounds}</source>
<translation type="unfinished" />
</message>
<message>
<source>The picture is worth</source>
<translation type="unfinished" />
</message>
<message>
<source>Me too!</source>
<translation type="unfinished" />
</message>
<message>
<source>My guess</source>
<translation type="unfinished" />
</message>
<message>
<source>A picture lies under a lid with 12 windows. A token covers each window.</source>
<translation type="unfinished" />
</message>
<message>
<source>Name the picture while many windows are still covered, and you win many crystals.</source>
<translation type="unfinished" />
</message>
<message>
<source>The arrow marks the top of the picture. You may turn the whole device round.</source>
<translation type="unfinished" />
</message>
<message>
<source>The game is for 2 to 6 players, from the age of 6.</source>
<translation type="unfinished" />
</message>
<message>
<source>The start</source>
<translation type="unfinished" />
</message>
<message>
<source>Everybody starts with 2 crystals. A yellow one is 1 point, and a blue one is 10.</source>
<translation type="unfinished" />
</message>
<message>
<source>The pizza card only hides the deck. Slide it out to begin: it is never played.</source>
<translation type="unfinished" />
</message>
<message>
<source>The tokens show 1 to 6, twice each, and are shuffled for every card.</source>
<translation type="unfinished" />
</message>
<message>
<source>Chance decides who starts, and play goes clockwise.</source>
<translation type="unfinished" />
</message>
<message>
<source>The reserve of crystals never runs out.</source>
<translation type="unfinished" />
</message>
<message>
<source>Your turn</source>
<translation type="unfinished" />
</message>
<message>
<source>Roll two dice. Open a window whose token matches one of them. That die is used up.</source>
<translation type="unfinished" />
</message>
<message>
<source>If a die's number is on no token any more, that die opens any window.</source>
<translation type="unfinished" />
</message>
<message>
<source>Then guess, pass, or open a second window with the other die first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Guess or pass</source>
<translation type="unfinished" />
</message>
<message>
<source>A pass earns 1 crystal for each window that you opened in this turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>A guess earns nothing until the lid is lifted.</source>
<translation type="unfinished" />
</message>
<message>
<source>If nobody guesses, the next player carries on with the same picture.</source>
<translation type="unfinished" />
</message>
<message>
<source>You may pass after just one window.</source>
<translation type="unfinished" />
</message>
<message>
<source>Guessing out of turn</source>
<translation type="unfinished" />
</message>
<message>
<source>Once a player has guessed or passed, the others may guess too. Each pays that player 2 crystals at once. With fewer than 2, you cannot.</source>
<translation type="unfinished" />
</message>
<message>
<source>Nobody may cut in earlier, not even between the two windows.</source>
<translation type="unfinished" />
</message>
<message>
<source>If you have passed, you cannot guess in the same turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>Who guesses first?</source>
<translation type="unfinished" />
</message>
<message>
<source>The app asks who wants to guess. Whoever has the fewest crystals goes first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Between equals, the player whose turn it is picks.</source>
<translation type="unfinished" />
</message>
<message>
<source>Everybody has one guess, and nobody may repeat a guess made on this card.</source>
<translation type="unfinished" />
</message>
<message>
<source>Scoring</source>
<translation type="unfinished" />
</message>
<message>
<source>If anybody has guessed, the lid comes off. Each covered window is worth 1 crystal.</source>
<translation type="unfinished" />
</message>
<message>
<source>A right guess wins that many. A wrong one loses that many, but never goes below 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>Here 9 windows are covered. The panda wins 9. The fox loses 9, or all that it has.</source>
<translation type="unfinished" />
</message>
<message>
<source>That ends the round. The next player starts a new card.</source>
<translation type="unfinished" />
</message>
<message>
<source>Who was right?</source>
<translation type="unfinished" />
</message>
<message>
<source>Spoken guesses: press your button and say it aloud. When the lid is off, tick together who was right. A mere repeat gets no tick.</source>
<translation type="unfinished" />
</message>
<message>
<source>Typed guesses: the app proposes who was right, and you can overrule it. It refuses a guess that means the same as an earlier one, and it gives no hints.</source>
<translation type="unfinished" />
</message>
<message>
<source>The game ends after round 10. Whoever has the most crystals wins.</source>
<translation type="unfinished" />
</message>
<message>
<source>A tie is a shared win.</source>
<translation type="unfinished" />
</message>
<message>
<source>You can choose any length, from 1 to 20 rounds.</source>
<translation type="unfinished" />
</message>
<message>
<source>All twelve open</source>
<translation type="unfinished" />
</message>
<message>
<source>Opening the twelfth window ends the card at once, and nobody may guess.</source>
<translation type="unfinished" />
</message>
<message>
<source>It does not count as a round. The next player starts a new card.</source>
<translation type="unfinished" />
</message>
<message>
<source>Everybody sees the picture, and whoever opened it is paid as for a pass.</source>
<translation type="unfinished" />
</message>
<message>
<source>The easy game</source>
<translation type="unfinished" />
</message>
<message>
<source>Everybody starts with no crystals, and a pass always earns 2.</source>
<translation type="unfinished" />
</message>
<message>
<source>Nobody may cut in on your guess: it is scored at once. After your pass, the others may guess for free, in the order that you pick.</source>
<translation type="unfinished" />
</message>
<message>
<source>A guess still cannot be repeated, and a wrong one still loses crystals.</source>
<translation type="unfinished" />
</message>
<message>
<source>More ways to play</source>
<translation type="unfinished" />
</message>
<message>
<source>With no dice, you open any one or two windows.</source>
<translation type="unfinished" />
</message>
<message>
<source>With the house rule, nobody may guess until a chosen number of windows are open. It stops wild guesses by a player who has nothing to lose. It is off at first.</source>
<translation type="unfinished" />
</message>
<message>
<source>These and the easy game can all be combined.</source>
<translation type="unfinished" />
</message>
<message>
<source>Taking it back</source>
<translation type="unfinished" />
</message>
<message>
<source>You can undo a guess or a pass until the dice are rolled, a window is opened or the lid is lifted.</source>
<translation type="unfinished" />
</message>
<message>
<source>After that you can only change who was right, until the next card is dealt.</source>
<translation type="unfinished" />
</message>
<message>
<source>The deck</source>
<translation type="unfinished" />
</message>
<message>
<source>No picture comes back until you have seen them all, even in later games.</source>
<translation type="unfinished" />
</message>
<message>
<source>A card counts as seen as soon as it is dealt.</source>
<translation type="unfinished" />
</message>
<message>
<source>Then the deck starts afresh by itself, with the most recent pictures last.</source>
<translation type="unfinished" />
</message>
<message>
<source>With too few pictures, you can play a shorter game or add built-in ones.</source>
<translation type="unfinished" />
</message>
<message>
<source>How computers see</source>
<translation type="unfinished" />
</message>
<message>
<source>A computer sees what is in the open windows, as you do, and nothing else.</source>
<translation type="unfinished" />
</message>
<message>
<source>It knows the pictures of the deck, and compares them with what it sees. It does so imperfectly, so it makes mistakes. A harder one has sharper eyes.</source>
<translation type="unfinished" />
</message>
<message>
<source>It weighs its chances against the crystals at stake, and always waits for you.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} crystal</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} crystals</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, type your guess</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} starts. Slide out the pizza card!</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, roll the dice</source>
<translation type="unfinished" />
</message>
<message>
<source>Does a computer want to guess?</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, pick who guesses first</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, say your guess aloud</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, guess or pass</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, guess, pass, or open one more window</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, guess, pass, or open a {number}</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, open any window</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, open a {number}</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, open a {one} or a {other}</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} passed. Does anybody else want to guess?</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, say your guess aloud. Who else wants to guess?</source>
<translation type="unfinished" />
</message>
<message>
<source>Does anybody else want to guess?</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, say your guess aloud, then lift the lid</source>
<translation type="unfinished" />
</message>
<message>
<source>What is it? Lift the lid!</source>
<translation type="unfinished" />
</message>
<message>
<source>All twelve windows are open, so this card does not count</source>
<translation type="unfinished" />
</message>
<message>
<source>Tick everybody who was right</source>
<translation type="unfinished" />
</message>
<message>
<source>Was {name} right?</source>
<translation type="unfinished" />
</message>
<message>
<source>{names} each win {n} crystal!</source>
<translation type="unfinished" />
</message>
<message>
<source>{names} each win {n} crystals!</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} wins {n} crystal!</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} wins {n} crystals!</source>
<translation type="unfinished" />
</message>
<message>
<source>Nobody guessed it this time</source>
<translation type="unfinished" />
</message>
<message>
<source>All the guesses are in</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} guessed</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} passed</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} opened a window</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} rolled the dice</source>
<translation type="unfinished" />
</message>
<message>
<source>It is {name}'s turn</source>
<translation type="unfinished" />
</message>
<message>
<source>A picture is hidden in here. The sooner you name it, the more you win.</source>
<translation type="unfinished" />
</message>
<message>
<source>Everybody sees the same windows, so watch the other turns too.</source>
<translation type="unfinished" />
</message>
<message>
<source>The dice say which windows you may open.</source>
<translation type="unfinished" />
</message>
<message>
<source>Press a glowing token, to see a bit of the picture.</source>
<translation type="unfinished" />
</message>
<message>
<source>No idea yet? Pass: it earns a crystal for each window that you opened.</source>
<translation type="unfinished" />
</message>
<message>
<source>A right guess wins a crystal for each covered window. A wrong one loses them.</source>
<translation type="unfinished" />
</message>
<message>
<source>If you know it now, you may pay 2 crystals and guess out of turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>After your turn, the others may pay you 2 crystals and guess too.</source>
<translation type="unfinished" />
</message>
<message>
<source>Say what you think it is, so that everybody hears.</source>
<translation type="unfinished" />
</message>
<message>
<source>The players decide together whether a guess was right.</source>
<translation type="unfinished" />
</message>
<message>
<source>Guess before the last window is opened. Try another card!</source>
<translation type="unfinished" />
</message>
<message>
<source>That is one round. After the last one, whoever has the most crystals wins.</source>
<translation type="unfinished" />
</message>
<message>
<source>Something went wrong</source>
<translation type="unfinished" />
</message>
<message>
<source>That was the app's fault, not yours. Every move so far is kept, and a game goes on from the home screen. The details are in {path}</source>
<translation type="unfinished" />
</message>
<message>
<source>A file could not be used</source>
<translation type="unfinished" />
</message>
<message>
<source>Points after each picture</source>
<translation type="unfinished" />
</message>
<message>
<source>Type your guess</source>
<translation type="unfinished" />
</message>
<message>
<source>Give up</source>
<translation type="unfinished" />
</message>
<message>
<source>Know it? Press its picture!</source>
<translation type="unfinished" />
</message>
<message>
<source>A guess was right</source>
<translation type="unfinished" />
</message>
<message>
<source>See your score</source>
<translation type="unfinished" />
</message>
<message>
<source>Next picture</source>
<translation type="unfinished" />
</message>
<message>
<source>Next: {name}</source>
<translation type="unfinished" />
</message>
<message>
<source>Best scores with {n} picture</source>
<translation type="unfinished" />
</message>
<message>
<source>Best scores with {n} pictures</source>
<translation type="unfinished" />
</message>
<message>
<source>None yet</source>
<translation type="unfinished" />
</message>
<message>
<source>A new best!</source>
<translation type="unfinished" />
</message>
<message>
<source>Row {row}, column {column}</source>
<translation type="unfinished" />
</message>
<message>
<source>By picture</source>
<translation type="unfinished" />
</message>
<message>
<source>Type what you think it is. Spelling need not be perfect.</source>
<translation type="unfinished" />
</message>
<message>
<source>Choose among twelve small pictures. Nobody needs to read or type.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} picture each</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} pictures each</source>
<translation type="unfinished" />
</message>
<message>
<source>Free</source>
<translation type="unfinished" />
</message>
<message>
<source>No points</source>
<translation type="unfinished" />
</message>
<message>
<source>Each costs {points}</source>
<translation type="unfinished" />
</message>
<message>
<source>Points won</source>
<translation type="unfinished" />
</message>
<message>
<source>+{bonus} for a right guess</source>
<translation type="unfinished" />
</message>
<message>
<source>Wrong guesses</source>
<translation type="unfinished" />
</message>
<message>
<source>A picture lies under a grid of 5 by 5 squares. Name it from as few as you can.</source>
<translation type="unfinished" />
</message>
<message>
<source>Play alone, or with up to six players.</source>
<translation type="unfinished" />
</message>
<message>
<source>All the numbers are ours, and so are giving up and playing in company.</source>
<translation type="unfinished" />
</message>
<message>
<source>Probing</source>
<translation type="unfinished" />
</message>
<message>
<source>At first the picture is worth 60 points.</source>
<translation type="unfinished" />
</message>
<message>
<source>A probe uncovers any one square, and takes 5 points off.</source>
<translation type="unfinished" />
</message>
<message>
<source>You have 12 probes for each picture.</source>
<translation type="unfinished" />
</message>
<message>
<source>A picture is never worth less than 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>Guess whenever you like, even before the first probe or after the last.</source>
<translation type="unfinished" />
</message>
<message>
<source>If you are right, you score what the picture is still worth, and 20 more.</source>
<translation type="unfinished" />
</message>
<message>
<source>The first is free. The second and the third take 10 points off each.</source>
<translation type="unfinished" />
</message>
<message>
<source>The fourth ends the picture, with no points.</source>
<translation type="unfinished" />
</message>
<message>
<source>The same wrong guess again is refused, and costs nothing.</source>
<translation type="unfinished" />
</message>
<message>
<source>You may also give up, for no points.</source>
<translation type="unfinished" />
</message>
<message>
<source>You type your guess and the app judges it, so that the picture stays hidden.</source>
<translation type="unfinished" />
</message>
<message>
<source>If a picture ends unsolved and you all agree that a guess was right, overrule the app. It scores what it would have scored then.</source>
<translation type="unfinished" />
</message>
<message>
<source>For children who cannot type, somebody helps, or you choose among twelve pictures.</source>
<translation type="unfinished" />
</message>
<message>
<source>You take whole pictures in turn, five each. You can choose from 1 to 20.</source>
<translation type="unfinished" />
</message>
<message>
<source>The highest total wins.</source>
<translation type="unfinished" />
</message>
<message>
<source>Is this your guess?</source>
<translation type="unfinished" />
</message>
<message>
<source>Not yet</source>
<translation type="unfinished" />
</message>
<message>
<source>Yes, guess!</source>
<translation type="unfinished" />
</message>
<message>
<source>You will see the picture, but win no points for it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Give up on this picture?</source>
<translation type="unfinished" />
</message>
<message>
<source>Which guess should count?</source>
<translation type="unfinished" />
</message>
<message>
<source>The answer was “{answer}”. Does everybody agree?</source>
<translation type="unfinished" />
</message>
<message>
<source>Count it: +{points}</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} point</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} points</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} probe left</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} probes left</source>
<translation type="unfinished" />
</message>
<message>
<source>Picture {number} of {count}</source>
<translation type="unfinished" />
</message>
<message>
<source>A right guess wins {points} points.</source>
<translation type="unfinished" />
</message>
<message>
<source>A wrong guess ends this picture, with no points.</source>
<translation type="unfinished" />
</message>
<message>
<source>A wrong guess takes {points} points off.</source>
<translation type="unfinished" />
</message>
<message>
<source>A wrong guess costs nothing this time.</source>
<translation type="unfinished" />
</message>
<message>
<source>That is not it. {name}, you have one guess left</source>
<translation type="unfinished" />
</message>
<message>
<source>That is not it. {name}, try again</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, no probes are left. What is it?</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, uncover a square</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, guess, or uncover another square</source>
<translation type="unfinished" />
</message>
<message>
<source>Right! {name} wins {points} points</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} gave up. This is what it was</source>
<translation type="unfinished" />
</message>
<message>
<source>That was the last guess. This is what it was</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} uncovered a square</source>
<translation type="unfinished" />
</message>
<message>
<source>That is one picture. In a game everybody gets several, and the most points win.</source>
<translation type="unfinished" />
</message>
<message>
<source>The first wrong guess is free, the next two cost 10, and the fourth ends the picture.</source>
<translation type="unfinished" />
</message>
<message>
<source>One of the twelve small pictures is hidden here. Press a blue square to peek.</source>
<translation type="unfinished" />
</message>
<message>
<source>That was a probe. Each takes {cost} points off, so use few. Try one more!</source>
<translation type="unfinished" />
</message>
<message>
<source>When you know it, press its small picture. You win what it is still worth, plus {bonus}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Better luck next time, {name}!</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} guessed {solved} of {count}!</source>
<translation type="unfinished" />
</message>
<message>
<source>{guess}: wrong</source>
<translation type="unfinished" />
</message>
<message>
<source>Animal</source>
<translation type="unfinished" />
</message>
<message>
<source>Colour</source>
<translation type="unfinished" />
</message>
<message>
<source>Or somebody else sits here</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} picture</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} pictures</source>
<translation type="unfinished" />
</message>
<message>
<source>Built-in pictures make up the rest.</source>
<translation type="unfinished" />
</message>
<message>
<source>Too few pictures: {have} of {needed}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Shorter game</source>
<translation type="unfinished" />
</message>
<message>
<source>Add built-in pictures</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} deck</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} decks</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} picture has no name, so it is left out of this game.</source>
<translation type="unfinished" />
</message>
<message>
<source>{n} pictures have no name, so they are left out of this game.</source>
<translation type="unfinished" />
</message>
<message>
<source>Which pictures?</source>
<translation type="unfinished" />
</message>
<message>
<source>Add your own pictures</source>
<translation type="unfinished" />
</message>
<message>
<source>Themes of the built-in pictures</source>
<translation type="unfinished" />
</message>
<message>
<source>All themes</source>
<translation type="unfinished" />
</message>
<message>
<source>Levels of the built-in pictures</source>
<translation type="unfinished" />
</message>
<message>
<source>All levels</source>
<translation type="unfinished" />
</message>
<message>
<source>Choose the built-in pictures first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Add a computer</source>
<translation type="unfinished" />
</message>
<message>
<source>Who is playing?</source>
<translation type="unfinished" />
</message>
<message>
<source>Change who {name} is, and their animal and colour</source>
<translation type="unfinished" />
</message>
<message>
<source>Take {name} out of the game</source>
<translation type="unfinished" />
</message>
<message>
<source>This game cannot be played with fewer.</source>
<translation type="unfinished" />
</message>
<message>
<source>Macroscope Desktop, version {version}</source>
<translation type="unfinished" />
</message>
<message>
<source>This app never uses the network. Everything stays on this computer.</source>
<translation type="unfinished" />
</message>
<message>
<source>The list of built-in cards is model-labelled, and the translations are model-made: a language model wrote them, and they may hold mistakes.</source>
<translation type="unfinished" />
</message>
<message>
<source>Your games, decks and settings are in this folder:</source>
<translation type="unfinished" />
</message>
<message>
<source>The drawings are by OpenMoji, under the licence CC BY-SA 4.0.</source>
<translation type="unfinished" />
</message>
<message>
<source>The font is Nunito, under the SIL Open Font License 1.1.</source>
<translation type="unfinished" />
</message>
<message>
<source>The window is made with Qt and PySide6, under the licence LGPL 3.</source>
<translation type="unfinished" />
</message>
<message>
<source>The app also uses {libraries}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{number}%</source>
<translation type="unfinished" />
</message>
<message>
<source>About</source>
<translation type="unfinished" />
</message>
<message>
<source>On</source>
<translation type="unfinished" />
</message>
<message>
<source>Off</source>
<translation type="unfinished" />
</message>
<message>
<source>In a window</source>
<translation type="unfinished" />
</message>
<message>
<source>Full screen</source>
<translation type="unfinished" />
</message>
<message>
<source>Sound</source>
<translation type="unfinished" />
</message>
<message>
<source>Volume</source>
<translation type="unfinished" />
</message>
<message>
<source>Motion</source>
<translation type="unfinished" />
</message>
<message>
<source>Screen (F11)</source>
<translation type="unfinished" />
</message>
<message>
<source>Text size</source>
<translation type="unfinished" />
</message>
<message>
<source>Lines only</source>
<translation type="unfinished" />
</message>
<message>
<source>In colour</source>
<translation type="unfinished" />
</message>
<message>
<source>Colour is much easier, and suits young children.</source>
<translation type="unfinished" />
</message>
<message>
<source>Pictures through the windows</source>
<translation type="unfinished" />
</message>
<message>
<source>As the system</source>
<translation type="unfinished" />
</message>
<message>
<source>Language</source>
<translation type="unfinished" />
</message>
<message>
<source>There are more files like these.</source>
<translation type="unfinished" />
</message>
<message>
<source>{why} If you quit now, what has happened since the warning appeared is lost.</source>
<translation type="unfinished" />
</message>
<message>
<source>Not everything is saved</source>
<translation type="unfinished" />
</message>
<message>
<source>Quit anyway</source>
<translation type="unfinished" />
</message>
<message>
<source>Step through the game</source>
<translation type="unfinished" />
</message>
<message>
<source>Play again</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} wins!</source>
<translation type="unfinished" />
</message>
<message>
<source>{names} share the win!</source>
<translation type="unfinished" />
</message>
<message>
<source>Nobody wins.</source>
<translation type="unfinished" />
</message>
<message>
<source>The pictures of this game</source>
<translation type="unfinished" />
</message>
<message>
<source>To the start</source>
<translation type="unfinished" />
</message>
<message>
<source>One move back</source>
<translation type="unfinished" />
</message>
<message>
<source>Next move</source>
<translation type="unfinished" />
</message>
<message>
<source>To the end</source>
<translation type="unfinished" />
</message>
<message>
<source>This is the start of the game.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is the end of the game.</source>
<translation type="unfinished" />
</message>
<message>
<source>Turn the sound off</source>
<translation type="unfinished" />
</message>
<message>
<source>Turn the sound on</source>
<translation type="unfinished" />
</message>
<message>
<source>Which questions?</source>
<translation type="unfinished" />
</message>
<message>
<source>Write your own questions</source>
<translation type="unfinished" />
</message>
<message>
<source>For example: {question}</source>
<translation type="unfinished" />
</message>
<message>
<source>Write a question of your own first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Our own questions</source>
<translation type="unfinished" />
</message>
<message>
<source>What would you like to ask each other?</source>
<translation type="unfinished" />
</message>
<message>
<source>New question</source>
<translation type="unfinished" />
</message>
<message>
<source>Change the question</source>
<translation type="unfinished" />
</message>
<message>
<source>Your question</source>
<translation type="unfinished" />
</message>
<message>
<source>A picture, for those who cannot read yet</source>
<translation type="unfinished" />
</message>
<message>
<source>The question is deleted. Undo brings it back.</source>
<translation type="unfinished" />
</message>
<message>
<source>Talking together</source>
<translation type="unfinished" />
</message>
<message>
<source>This game is for two or more. It has no secrets and no score, and keeps no record.</source>
<translation type="unfinished" />
</message>
<message>
<source>Six questions lie face up. The first player picks one and reads it out.</source>
<translation type="unfinished" />
</message>
<message>
<source>Everybody else answers in turn, aloud, for as long as they like.</source>
<translation type="unfinished" />
</message>
<message>
<source>Then the next player picks. When all six are gone, you can deal six more.</source>
<translation type="unfinished" />
</message>
<message>
<source>The editions</source>
<translation type="unfinished" />
</message>
<message>
<source>There are three editions, of at least 40 questions each: one for little ones, one for the family, and a silly one. You can also write your own.</source>
<translation type="unfinished" />
</message>
<message>
<source>No question comes back until you have seen its whole edition.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, pick a card</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, what do you say?</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}, read it out. Then {other} answers</source>
<translation type="unfinished" />
</message>
<message>
<source>Who answers?</source>
<translation type="unfinished" />
</message>
<message>
<source>Put the card back</source>
<translation type="unfinished" />
</message>
<message>
<source>Everybody has answered</source>
<translation type="unfinished" />
</message>
<message>
<source>The round is over</source>
<translation type="unfinished" />
</message>
<message>
<source>Deal {n} more card</source>
<translation type="unfinished" />
</message>
<message>
<source>Deal {n} more cards</source>
<translation type="unfinished" />
</message>
<message>
<source>That was a good talk!</source>
<translation type="unfinished" />
</message>
<message>
<source>Orange</source>
<translation type="unfinished" />
</message>
<message>
<source>Sky blue</source>
<translation type="unfinished" />
</message>
<message>
<source>Pink</source>
<translation type="unfinished" />
</message>
<message>
<source>Yellow</source>
<translation type="unfinished" />
</message>
<message>
<source>Purple</source>
<translation type="unfinished" />
</message>
<message>
<source>Mint</source>
<translation type="unfinished" />
</message>
<message>
<source>Sand</source>
<translation type="unfinished" />
</message>
<message>
<source>Black</source>
<translation type="unfinished" />
</message>
<message>
<source>Brown</source>
<translation type="unfinished" />
</message>
<message>
<source>Dog</source>
<translation type="unfinished" />
</message>
<message>
<source>Bear</source>
<translation type="unfinished" />
</message>
<message>
<source>Monkey</source>
<translation type="unfinished" />
</message>
<message>
<source>Koala</source>
<translation type="unfinished" />
</message>
<message>
<source>Unicorn</source>
<translation type="unfinished" />
</message>
<message>
<source>Mouse</source>
<translation type="unfinished" />
</message>
<message>
<source>{first} and {last}</source>
<translation type="unfinished" />
</message>
</context>
</TS>
