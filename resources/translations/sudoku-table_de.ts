<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name></name>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Kein Speicherplatz mehr frei</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Der Datenträger ist schreibgeschützt</translation>
    </message>
    <message>
        <source>This is a pencil-mark grid, where starters cannot be told from a player&apos;s entries. Every filled cell was taken as a starter.</source>
        <translation>Dies ist ein Gitter mit Notizen, in dem sich Vorgaben nicht von eigenen Einträgen unterscheiden lassen. Jedes gefüllte Feld gilt als Vorgabe.</translation>
    </message>
    <message numerus="yes">
        <source>There are {n:,} more.</source>
        <translation>
            <numerusform>Es gibt noch {n:,} mehr.</numerusform>
            <numerusform>Es gibt noch {n:,} mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line {line} has {n} cell</source>
        <comment>line {line} has {n} cells</comment>
        <translation>
            <numerusform>Zeile {line} hat {n} Feld</numerusform>
            <numerusform>Zeile {line} hat {n} Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the grid at line {line} has {n} rows</source>
        <translation>
            <numerusform>das Gitter ab Zeile {line} hat {n} Zeile</numerusform>
            <numerusform>das Gitter ab Zeile {line} hat {n} Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the grid at lines {first} to {last} has {n} rows</source>
        <translation>
            <numerusform>das Gitter in den Zeilen {first} bis {last} hat {n} Zeile</numerusform>
            <numerusform>das Gitter in den Zeilen {first} bis {last} hat {n} Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>line {line} has {mark!r}, which is neither 1 to {most} nor a blank</source>
        <translation>in Zeile {line} steht {mark!r}, und das ist weder eine Zahl von 1 bis {most} noch ein leeres Feld</translation>
    </message>
    <message>
        <source>the grid at line {line} has spaces for blanks, and is out of line</source>
        <translation>das Gitter ab Zeile {line} hat Leerzeichen für leere Felder und ist verrutscht</translation>
    </message>
    <message>
        <source>this is {side:a}×{side} puzzle (line {line}); only 4×4, 6×6 and 9×9 are read</source>
        <translation>dies ist ein Rätsel mit {side}×{side} Feldern (Zeile {line}); gelesen werden nur 4×4, 6×6 und 9×9</translation>
    </message>
    <message>
        <source>this is a variant ({name}, line {line}); only plain Sudoku is read</source>
        <translation>dies ist eine Variante ({name}, Zeile {line}); gelesen wird nur klassisches Sudoku</translation>
    </message>
    <message>
        <source>the {kind} puzzle at line {line} is damaged or cut short</source>
        <extracomment>{kind} is the name of a program or a format.</extracomment>
        <translation>das Rätsel im Format {kind} in Zeile {line} ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>the grid at line {line} can be read in more than one way; mark its empty cells with 0</source>
        <translation>das Gitter ab Zeile {line} lässt sich auf mehrere Arten lesen; schreiben Sie 0 in die leeren Felder</translation>
    </message>
    <message>
        <source>no puzzle found in lines {first} to {last}</source>
        <translation>in den Zeilen {first} bis {last} wurde kein Rätsel gefunden</translation>
    </message>
    <message>
        <source>The title says “{variant}”, but only the plain rules of Sudoku are applied.</source>
        <translation>Im Titel steht „{variant}“, doch es gelten nur die klassischen Sudoku-Regeln.</translation>
    </message>
    <message numerus="yes">
        <source>lines {first} to {last} have {n} cells, one to a line</source>
        <translation>
            <numerusform>die Zeilen {first} bis {last} enthalten {n} Feld</numerusform>
            <numerusform>die Zeilen {first} bis {last} enthalten {n} Felder, eines pro Zeile</numerusform>
        </translation>
    </message>
    <message>
        <source>lines {first} to {last} have one number each, and it is not clear where the blanks are</source>
        <translation>die Zeilen {first} bis {last} enthalten je eine Zahl, und es ist unklar, wo die leeren Felder sind</translation>
    </message>
    <message>
        <source>line {line} was rounded by a spreadsheet; format it as text</source>
        <translation>Zeile {line} wurde von einer Tabellenkalkulation gerundet; formatieren Sie sie als Text</translation>
    </message>
    <message>
        <source>line {line} has a solution but no puzzle</source>
        <translation>Zeile {line} enthält eine Lösung, aber kein Rätsel</translation>
    </message>
    <message>
        <source>Line {line} may be a title. If it is, the grid has lost a row.</source>
        <translation>Zeile {line} könnte ein Titel sein. Dann fehlt dem Gitter eine Zeile.</translation>
    </message>
    <message>
        <source>the link to {site} in line {line} does not hold its puzzle</source>
        <translation>der Link zu {site} in Zeile {line} enthält das Rätsel nicht</translation>
    </message>
    <message>
        <source>line {line} is a Solo random seed; copy the game ID instead</source>
        <translation>Zeile {line} ist ein Zufallswert („random seed“) aus Solo; kopieren Sie stattdessen die „game ID“</translation>
    </message>
    <message>
        <source>the XML breaks at line {line}: {cause}</source>
        <translation>das XML ist in Zeile {line} fehlerhaft: {cause}</translation>
    </message>
    <message>
        <source>this XML defines entities, which are not read</source>
        <translation>dieses XML definiert Entitäten, die nicht gelesen werden</translation>
    </message>
    <message>
        <source>Its rules say “{rules}” It has one solution as plain Sudoku.</source>
        <translation>In seinen Regeln steht: „{rules}“ Als klassisches Sudoku hat es genau eine Lösung.</translation>
    </message>
    <message>
        <source>this is a workbook or a zip archive; save it as CSV, or unpack it</source>
        <translation>dies ist eine Arbeitsmappe oder ein ZIP-Archiv; speichern Sie die Datei als CSV oder entpacken Sie sie</translation>
    </message>
    <message>
        <source>this is rich text (RTF); save it as plain text</source>
        <translation>dies ist formatierter Text (RTF); speichern Sie ihn als reinen Text</translation>
    </message>
    <message>
        <source>this is not text, a picture or a PDF</source>
        <translation>dies ist weder Text noch Bild noch PDF</translation>
    </message>
    <message>
        <source>this is a Killer Sudoku; only plain Sudoku is read</source>
        <translation>dies ist ein Killer-Sudoku; gelesen wird nur klassisches Sudoku</translation>
    </message>
    <message>
        <source>no puzzle found in this text</source>
        <translation>in diesem Text wurde kein Rätsel gefunden</translation>
    </message>
    <message numerus="yes">
        <source>{fault}, and {n} more could not be read</source>
        <extracomment>{fault} is a whole message, such as &quot;line 4 has 8 cells&quot;.</extracomment>
        <translation>
            <numerusform>{fault}; {n} weiteres war nicht lesbar</numerusform>
            <numerusform>{fault}; {n} weitere waren nicht lesbar</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot read {path}: {cause}</source>
        <translation>{path} lässt sich nicht lesen: {cause}</translation>
    </message>
    <message>
        <source>this is more than the limit of {most} MB; split it into parts</source>
        <translation>das ist mehr als die erlaubten {most} MB; teilen Sie es auf</translation>
    </message>
    <message>
        <source>That is one of the starters. They never change.</source>
        <translation>Das ist eine Vorgabe. Vorgaben ändern sich nie.</translation>
    </message>
    <message>
        <source>That cell is already filled. Choose an empty one.</source>
        <translation>Dieses Feld ist schon gefüllt. Wählen Sie ein leeres.</translation>
    </message>
    <message>
        <source>In this game only notes can be rubbed out.</source>
        <translation>In diesem Spiel lassen sich nur Notizen ausradieren.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>A small board has fewer numbers, and they are much larger.</source>
        <translation>Ein kleines Brett hat weniger Zahlen, und sie sind viel größer.</translation>
    </message>
    <message>
        <source>Play with</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>With pictures, nobody needs to know their numbers.</source>
        <translation>Mit Bildern muss niemand die Zahlen kennen.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>A number of the pack, any, or fresh.</source>
        <translation>Eine Nummer aus dem Stapel, eine beliebige oder eine neue Karte.</translation>
    </message>
    <message>
        <source>Leave it on Any, or pick a numbered puzzle. Those are Easy or Medium, never harder.</source>
        <translation>Lassen Sie „Beliebig“ stehen oder wählen Sie eine Nummer. Rätsel mit Nummer sind leicht oder mittel, nie schwerer.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Gentle and Easy need only singles, Medium pairs, Hard fish or wings, and Expert chains. A small board needs less.</source>
        <translation>Für „Sehr leicht“ und „Leicht“ genügen Einer, „Mittel“ braucht Paare, „Schwer“ Fische oder Wings, „Experte“ Ketten. Ein kleines Brett braucht weniger.</translation>
    </message>
    <message>
        <source>Hand over by itself</source>
        <translation>Von selbst wechseln</translation>
    </message>
    <message>
        <source>For brisk players: each turn starts by itself after five seconds.</source>
        <translation>Für ein flottes Spiel: Jeder Zug beginnt nach fünf Sekunden von selbst.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Points that the weaker player has from the start.</source>
        <translation>Wer schwächer ist, hat diese Punkte von Anfang an.</translation>
    </message>
    <message>
        <source>Give {name} a head start of {number} points?</source>
        <translation>Soll {name} {number} Punkte Vorsprung bekommen?</translation>
    </message>
    <message>
        <source>The new length counts from the next turn on.</source>
        <translation>Die neue Zeit gilt ab dem nächsten Zug.</translation>
    </message>
    <message>
        <source>{name} put {face} in {cell}.</source>
        <translation>{name} hat {face:akk} in {cell} gesetzt.</translation>
    </message>
    <message>
        <source>{name} rubbed out {cell}.</source>
        <translation>{name} hat {cell} ausradiert.</translation>
    </message>
    <message>
        <source>{name} ended a turn.</source>
        <translation>{name} hat einen Zug beendet.</translation>
    </message>
    <message>
        <source>That is the end of play.</source>
        <translation>Damit ist das Spiel aus.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Verlängern</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>Das war die letzte Runde.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>That is not a move in this game.</source>
        <translation>Diesen Zug gibt es in diesem Spiel nicht.</translation>
    </message>
    <message>
        <source>Sudoku Challenge</source>
        <translation>Der Wettstreit</translation>
    </message>
    <message>
        <source>after Janice D. Green</source>
        <translation>nach Janice D. Green</translation>
    </message>
    <message>
        <source>Keep adding numbers. Finish the grid to win.</source>
        <translation>Zahl um Zahl. Wer das Gitter vollendet, gewinnt.</translation>
    </message>
    <message>
        <source>Keep adding numbers. Play moves on when you pass, or your turn is up.</source>
        <translation>Setzen Sie Zahl um Zahl, bis Sie passen oder Ihr Zug um ist.</translation>
    </message>
    <message>
        <source>A wrong number puts you out, until everyone else has gone wrong too.</source>
        <translation>Mit einer falschen Zahl sind Sie draußen, bis sich auch alle anderen geirrt haben.</translation>
    </message>
    <message>
        <source>When all are stuck, buzz to call “New Round”. Whoever completes the grid wins, unless you play for most numbers.</source>
        <translation>Stecken alle fest, rufen Sie „Neue Runde“. Wer das Gitter vollendet, gewinnt, außer es geht um die meisten Zahlen.</translation>
    </message>
    <message>
        <source>Time for a number</source>
        <translation>Zeit pro Zahl</translation>
    </message>
    <message>
        <source>{time} a number</source>
        <translation>{time} pro Zahl</translation>
    </message>
    <message>
        <source>Monitor helps</source>
        <translation>Spielleiter hilft</translation>
    </message>
    <message>
        <source>The monitor adds a number after two minutes of open floor.</source>
        <translation>Ruft zwei Minuten lang niemand, setzt der Spielleiter eine Zahl.</translation>
    </message>
    <message>
        <source>Most numbers wins</source>
        <translation>Wer mehr findet, gewinnt</translation>
    </message>
    <message>
        <source>Whoever finds most numbers wins. The finisher breaks a tie.</source>
        <translation>Wer die meisten Zahlen findet, gewinnt. Bei Gleichstand entscheidet die letzte Zahl.</translation>
    </message>
    <message>
        <source>Numbers a turn</source>
        <translation>Zahlen pro Zug</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>The turn moves on after this many right numbers.</source>
        <translation>Nach so vielen richtigen Zahlen wird gewechselt.</translation>
    </message>
    <message>
        <source>Let {name} play {number} numbers a turn?</source>
        <translation>Soll {name} {number} Zahlen pro Zug setzen dürfen?</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>Wie im Original</translation>
    </message>
    <message>
        <source>Against the sand glass. Complete the grid to win.</source>
        <translation>Gegen die Sanduhr. Wer das Gitter vollendet, gewinnt.</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>Gemütlich</translation>
    </message>
    <message>
        <source>No clock. Three numbers a turn, and most numbers wins.</source>
        <translation>Ohne Uhr. Drei Zahlen pro Zug. Wer mehr findet, gewinnt.</translation>
    </message>
    <message>
        <source>Everyone has gone wrong, so all are back in.</source>
        <translation>Alle haben sich geirrt, also sind alle wieder dabei.</translation>
    </message>
    <message>
        <source>Everyone who is in has missed, so the floor is open.</source>
        <translation>Niemand kommt weiter, also dürfen jetzt alle rufen, die dabei sind.</translation>
    </message>
    <message>
        <source>You will add numbers, pass, call “New Round” and complete the grid.</source>
        <translation>Sie werden Zahlen setzen, passen, „Neue Runde“ rufen und das Gitter vollenden.</translation>
    </message>
    <message>
        <source>Whoever completes the grid wins. In a real game, each number must beat the sand.</source>
        <translation>Wer das Gitter vollendet, gewinnt. Im echten Spiel läuft für jede Zahl die Sanduhr.</translation>
    </message>
    <message>
        <source>Now anyone may call “New Round”. Press your name, {name}.</source>
        <translation>Jetzt dürfen alle „Neue Runde“ rufen. Drücken Sie auf Ihren Namen, {name}.</translation>
    </message>
    <message>
        <source>You have both passed.</source>
        <translation>Sie haben beide gepasst.</translation>
    </message>
    <message>
        <source>A wrong number would put you out, so pass when you are unsure. Press Pass.</source>
        <translation>Mit einer falschen Zahl wären Sie draußen. Passen Sie also im Zweifel. Drücken Sie „Passen“.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>To see what happens when you are both stuck, press Pass.</source>
        <translation>Was geschieht, wenn beide feststecken? Drücken Sie „Passen“.</translation>
    </message>
    <message>
        <source>The computer has passed.</source>
        <translation>Der Computer hat gepasst.</translation>
    </message>
    <message>
        <source>Right, so you go on.</source>
        <translation>Richtig, also machen Sie weiter.</translation>
    </message>
    <message>
        <source>You called first, so it is your turn.</source>
        <translation>Sie haben zuerst gerufen, also sind Sie dran.</translation>
    </message>
    <message>
        <source>Complete the grid to win.</source>
        <translation>Vollenden Sie das Gitter, um zu gewinnen.</translation>
    </message>
    <message>
        <source>The ringed cell needs {digit:a}.</source>
        <translation>In das eingekreiste Feld gehört {digit:nom}.</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>Für {name} ist die Zeit abgelaufen.</translation>
    </message>
    <message>
        <source>Press your own name first, to call “New Round”.</source>
        <translation>Drücken Sie erst auf Ihren Namen, um „Neue Runde“ zu rufen.</translation>
    </message>
    <message>
        <source>{name} starts.</source>
        <translation>{name} beginnt.</translation>
    </message>
    <message numerus="yes">
        <source>{name} found {n} number, and passed.</source>
        <comment>{name} found {n} numbers, and passed.</comment>
        <translation>
            <numerusform>{name} hat {n} Zahl gefunden und gepasst.</numerusform>
            <numerusform>{name} hat {n} Zahlen gefunden und gepasst.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} hat gepasst.</translation>
    </message>
    <message>
        <source>{name}’s {digit} in {cell} is wrong: out.</source>
        <translation>{digit:Nom} in {cell} ist falsch: {name} ist draußen.</translation>
    </message>
    <message>
        <source>{name}’s {digit} in {cell} is right.</source>
        <translation>{name}: {digit:Nom} in {cell} ist richtig.</translation>
    </message>
    <message numerus="yes">
        <source>That is the limit of {n} number.</source>
        <comment>That is the limit of {n} numbers.</comment>
        <translation>
            <numerusform>Mehr als {n} Zahl ist nicht erlaubt.</numerusform>
            <numerusform>Mehr als {n} Zahlen sind nicht erlaubt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is out, and cannot call.</source>
        <translation>{name} ist draußen und darf nicht rufen.</translation>
    </message>
    <message>
        <source>{name} called first.</source>
        <translation>{name} hat zuerst gerufen.</translation>
    </message>
    <message>
        <source>The floor is not open: it is {name}’s turn.</source>
        <translation>Rufen geht jetzt nicht: {name} ist dran.</translation>
    </message>
    <message>
        <source>{name} has called in vain, and must wait for a number or for the others to try.</source>
        <translation>{name} hat vergeblich gerufen und muss warten, bis eine Zahl dazukommt oder die anderen es versucht haben.</translation>
    </message>
    <message>
        <source>{name} calls “New Round”.</source>
        <translation>{name} ruft „Neue Runde“.</translation>
    </message>
    <message>
        <source>The monitor adds no numbers in this game.</source>
        <translation>In diesem Spiel setzt der Spielleiter keine Zahlen.</translation>
    </message>
    <message>
        <source>The monitor adds a number only while the floor is open.</source>
        <translation>Der Spielleiter setzt nur dann eine Zahl, wenn alle rufen dürfen.</translation>
    </message>
    <message>
        <source>The monitor never adds the last number.</source>
        <translation>Die letzte Zahl setzt der Spielleiter nie.</translation>
    </message>
    <message>
        <source>The monitor adds the {digit} in {cell}.</source>
        <translation>Der Spielleiter setzt {digit:akk} in {cell}.</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} hat aufgegeben.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Ask the monitor</source>
        <translation>Spielleiter fragen</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Ja, bitte</translation>
    </message>
    <message>
        <source>The board is covered.</source>
        <translation>Das Brett ist verdeckt.</translation>
    </message>
    <message>
        <source>Have a number added now?</source>
        <translation>Soll jetzt eine Zahl dazukommen?</translation>
    </message>
    <message>
        <source>Does everyone want a number added?</source>
        <translation>Möchten alle, dass eine Zahl dazukommt?</translation>
    </message>
    <message numerus="yes">
        <source>{n} cell to go</source>
        <comment>{n} cells to go</comment>
        <translation>
            <numerusform>Noch {n} Feld</numerusform>
            <numerusform>Noch {n} Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>until the monitor adds a number</source>
        <translation>bis der Spielleiter hilft</translation>
    </message>
    <message>
        <source>The floor is open</source>
        <translation>Alle dürfen rufen</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Out</source>
        <comment>of the round</comment>
        <translation>Draußen</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>In</source>
        <comment>still in the round</comment>
        <translation>Dabei</translation>
    </message>
    <message numerus="yes">
        <source>{n} found</source>
        <translation>
            <numerusform>{n} gefunden</numerusform>
            <numerusform>{n} gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor is open to the first computer that finds a number.</source>
        <translation>Der erste Computer, der eine Zahl findet, darf rufen.</translation>
    </message>
    <message>
        <source>All are stuck. Seen a number? Press your name to call “New Round”.</source>
        <translation>Alle stecken fest. Sie sehen eine Zahl? Drücken Sie auf Ihren Namen, um „Neue Runde“ zu rufen.</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>Jetzt ist {name} dran.</translation>
    </message>
    <message>
        <source>{name}, play your number.</source>
        <translation>{name}, setzen Sie Ihre Zahl.</translation>
    </message>
    <message>
        <source>Right! Keep going, {name}, or pass.</source>
        <translation>Richtig! Machen Sie weiter, {name}, oder passen Sie.</translation>
    </message>
    <message>
        <source>{name}, add a number or pass. A wrong one puts you out.</source>
        <translation>{name}, setzen Sie eine Zahl oder passen Sie. Mit einer falschen sind Sie draußen.</translation>
    </message>
    <message>
        <source>{name} has called “New Round”.</source>
        <translation>{name} hat „Neue Runde“ gerufen.</translation>
    </message>
    <message>
        <source>Right! {name} is looking for another.</source>
        <translation>Richtig! {name} sucht die nächste.</translation>
    </message>
    <message>
        <source>{name} is looking for a number.</source>
        <translation>{name} sucht eine Zahl.</translation>
    </message>
    <message>
        <source>{name} completed the grid.</source>
        <translation>{name} hat das Gitter vollendet.</translation>
    </message>
    <message>
        <source>Most numbers wins: {scores}.</source>
        <translation>Wer die meisten Zahlen hat, gewinnt: {scores}.</translation>
    </message>
    <message>
        <source>Numbers found: {scores}.</source>
        <translation>Gefundene Zahlen: {scores}.</translation>
    </message>
    <message>
        <source>It is your turn again. Press Take the turn.</source>
        <translation>Sie sind wieder am Zug. Drücken Sie „Ich bin dran“.</translation>
    </message>
    <message>
        <source>Press Start.</source>
        <translation>Drücken Sie „Start“.</translation>
    </message>
    <message>
        <source>A First Game</source>
        <translation>Ein erstes Spiel</translation>
    </message>
    <message>
        <source>about two minutes, and no hurry</source>
        <translation>etwa zwei Minuten, ganz ohne Eile</translation>
    </message>
    <message>
        <source>You play first. The words beside the board say what to do at each step.</source>
        <translation>Sie beginnen. Neben dem Brett steht bei jedem Schritt, was zu tun ist.</translation>
    </message>
    <message>
        <source>Nothing can go wrong, and nothing is recorded.</source>
        <translation>Es kann nichts schiefgehen, und nichts wird gewertet.</translation>
    </message>
    <message>
        <source>Choose the ringed cell first.</source>
        <translation>Wählen Sie zuerst das eingekreiste Feld.</translation>
    </message>
    <message>
        <source>Not that, just now.</source>
        <translation>Das ist jetzt nicht an der Reihe.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jetzt richtig spielen</translation>
    </message>
    <message>
        <source>The sheets</source>
        <translation>Die Blätter</translation>
    </message>
    <message>
        <source>Each cell where the board ends the same as here is a point for you.</source>
        <translation>Jedes Feld, das am Ende auf dem Brett so aussieht wie hier, bringt Ihnen einen Punkt.</translation>
    </message>
    <message>
        <source>This is your hidden grid.</source>
        <translation>Dies ist Ihr geheimes Gitter.</translation>
    </message>
    <message>
        <source>Hidden Grids</source>
        <translation>Geheime Gitter</translation>
    </message>
    <message>
        <source>after “Multiplayer Sudoku”</source>
        <translation>nach „Multiplayer Sudoku“</translation>
    </message>
    <message>
        <source>Steer a blank board towards your own secret Sudoku.</source>
        <translation>Machen Sie ein leeres Brett zu Ihrem geheimen Sudoku.</translation>
    </message>
    <message>
        <source>Each of you has a secret, finished Sudoku. Press your sheet to peek at it.</source>
        <translation>Alle haben ein geheimes, fertiges Sudoku. Zum Spicken drücken Sie auf Ihr Blatt.</translation>
    </message>
    <message>
        <source>Take turns to fill one cell, with no repeat in a row, column or box. Or pass.</source>
        <translation>Füllen Sie reihum ein Feld oder passen Sie. In Zeile, Spalte und Block darf nichts doppelt sein.</translation>
    </message>
    <message>
        <source>Each cell that agrees with your grid is a point. Filling after a pass earns a bonus.</source>
        <translation>Jedes Feld, das zu Ihrem Gitter passt, bringt einen Punkt. Wer nach einem Passen setzt, erhält einen Bonus.</translation>
    </message>
    <message>
        <source>Turn length</source>
        <translation>Zeit pro Zug</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Numbers, pictures, plain colours, colours with symbols, or colours with numbers.</source>
        <translation>Zahlen, Bilder, reine Farben, Farben mit Symbolen oder Farben mit Zahlen.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>The usual game ends when the board is nearly full: 72 turns in all on a 9×9. One with a time limit has no limit of turns.</source>
        <translation>Das übliche Spiel endet, wenn das Brett fast voll ist: bei 9×9 nach insgesamt 72 Zügen. Mit Zeitlimit sind die Züge unbegrenzt.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>A limit for the game. Turns then have a clock: 30 seconds unless you set it.</source>
        <translation>Ein Zeitlimit für das Spiel. Jeder Zug hat dann eine Uhr: 30 Sekunden, wenn Sie nichts anderes wählen.</translation>
    </message>
    <message>
        <source>Pass bonus</source>
        <translation>Bonus nach Passen</translation>
    </message>
    <message>
        <source>Points for filling a cell straight after a pass. You can type a fraction.</source>
        <translation>Punkte für ein Feld, das direkt nach einem Passen gefüllt wird. Sie können auch einen Bruch eintippen.</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Each starts {number}×</source>
        <translation>Alle beginnen {number}×</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Ein Spiel</translation>
    </message>
    <message>
        <source>How many times each player starts. A series is won on total points.</source>
        <translation>Wie oft jede Person beginnt. Eine Serie gewinnt, wer insgesamt die meisten Punkte hat.</translation>
    </message>
    <message>
        <source>Until the board is nearly full, with no clock.</source>
        <translation>Ohne Uhr, bis das Brett fast voll ist.</translation>
    </message>
    <message>
        <source>A short game</source>
        <translation>Kurzes Spiel</translation>
    </message>
    <message>
        <source>Twelve turns each, with no clock.</source>
        <translation>Je zwölf Züge, ohne Uhr.</translation>
    </message>
    <message>
        <source>On the clock</source>
        <translation>Auf Zeit</translation>
    </message>
    <message>
        <source>Ten minutes, at half a minute a turn.</source>
        <translation>Zehn Minuten, eine halbe Minute pro Zug.</translation>
    </message>
    <message>
        <source>You will play from your secret grid, pass, and earn a bonus.</source>
        <translation>Sie werden nach Ihrem geheimen Gitter setzen, passen und einen Bonus holen.</translation>
    </message>
    <message>
        <source>Each cell that agrees is a point. Against a person, press your sheet to peek.</source>
        <translation>Jedes passende Feld bringt einen Punkt. Gegen Menschen drücken Sie zum Spicken auf Ihr Blatt.</translation>
    </message>
    <message>
        <source>The rounds are over. Press Turn the sheets.</source>
        <translation>Die Runden sind um. Drücken Sie „Aufdecken“.</translation>
    </message>
    <message>
        <source>The computer has a secret grid too. Its number has ruled out some of yours.</source>
        <translation>Auch der Computer hat ein geheimes Gitter. Seine Zahl schließt einige von Ihren aus.</translation>
    </message>
    <message>
        <source>To see what a pass does, press Pass.</source>
        <translation>Was bewirkt das Passen? Drücken Sie „Passen“.</translation>
    </message>
    <message>
        <source>The small numbers are your secret grid. Each that gets on the board is a point.</source>
        <translation>Die kleinen Zahlen sind Ihr geheimes Gitter. Jede, die aufs Brett kommt, bringt einen Punkt.</translation>
    </message>
    <message>
        <source>It has passed, so filling a cell earns you a bonus.</source>
        <translation>Er hat gepasst. Wenn Sie jetzt ein Feld füllen, gibt es einen Bonus.</translation>
    </message>
    <message>
        <source>Your pass gave it a bonus point.</source>
        <translation>Ihr Passen hat ihm einen Bonuspunkt gebracht.</translation>
    </message>
    <message>
        <source>Choose a cell with a small number, and press Play it.</source>
        <translation>Wählen Sie ein Feld mit kleiner Zahl und drücken Sie „Setzen“.</translation>
    </message>
    <message>
        <source>That row already has its {face}. It is still your turn.</source>
        <translation>{face:Nom} steht schon in dieser Zeile. Sie sind noch dran.</translation>
    </message>
    <message>
        <source>That column already has its {face}. It is still your turn.</source>
        <translation>{face:Nom} steht schon in dieser Spalte. Sie sind noch dran.</translation>
    </message>
    <message>
        <source>That box already has its {face}. It is still your turn.</source>
        <translation>{face:Nom} steht schon in diesem Block. Sie sind noch dran.</translation>
    </message>
    <message>
        <source>{name} ran out of time, which is a pass.</source>
        <translation>Für {name} ist die Zeit abgelaufen. Das gilt als Passen.</translation>
    </message>
    <message>
        <source>{name} ran out of time, so chance chose {cell}.</source>
        <translation>Für {name} ist die Zeit abgelaufen. Das Los fiel auf {cell}.</translation>
    </message>
    <message>
        <source>Play is over. Turn the sheets when you are ready.</source>
        <translation>Das Spiel ist aus. Decken Sie die Blätter auf, wenn Sie so weit sind.</translation>
    </message>
    <message>
        <source>Everyone has passed, so {name} must fill a cell or rub one out.</source>
        <translation>Alle haben gepasst, also muss {name} ein Feld füllen oder ausradieren.</translation>
    </message>
    <message>
        <source>{name} put {face} in {cell}, for a bonus of {points}.</source>
        <translation>{name} hat {face:akk} in {cell} gesetzt. Bonus: {points}.</translation>
    </message>
    <message>
        <source>A number can be rubbed out only after everyone has passed.</source>
        <translation>Eine Zahl darf erst ausradiert werden, wenn alle gepasst haben.</translation>
    </message>
    <message>
        <source>Turn the sheets</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>You may peek only at your own sheet, in your own turn.</source>
        <translation>Sie dürfen nur Ihr eigenes Blatt ansehen, und nur, wenn Sie dran sind.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cell agrees. Choose a number to play.</source>
        <comment>{n} cells agree. Choose a number to play.</comment>
        <translation>
            <numerusform>{n} Feld passt. Wählen Sie eine Zahl zum Setzen.</numerusform>
            <numerusform>{n} Felder passen. Wählen Sie eine Zahl zum Setzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a number to play.</source>
        <translation>Wählen Sie eine Zahl zum Setzen.</translation>
    </message>
    <message>
        <source>{ticks} + {bonus} bonus</source>
        <translation>{ticks} + {bonus} Bonus</translation>
    </message>
    <message>
        <source>Fill or rub out</source>
        <translation>Füllen oder radieren</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Gepasst</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>{name} is choosing a cell.</source>
        <translation>{name} wählt ein Feld.</translation>
    </message>
    <message>
        <source>All have passed. {name}, fill a cell or rub one out.</source>
        <translation>Alle haben gepasst. {name}, bitte ein Feld füllen oder ausradieren.</translation>
    </message>
    <message>
        <source>{name}, fill a cell for a bonus of {points}.</source>
        <translation>{name}, füllen Sie ein Feld. Bonus dafür: {points}.</translation>
    </message>
    <message>
        <source>{name}, fill a cell or pass.</source>
        <translation>{name}, füllen Sie ein Feld oder passen Sie.</translation>
    </message>
    <message>
        <source>Last round.</source>
        <translation>Letzte Runde.</translation>
    </message>
    <message>
        <source>Press your sheet to peek.</source>
        <translation>Zum Spicken drücken Sie auf Ihr Blatt.</translation>
    </message>
    <message>
        <source>The grid is full.</source>
        <translation>Das Gitter ist voll.</translation>
    </message>
    <message>
        <source>Press a sheet to lay it over the board.</source>
        <translation>Drücken Sie auf ein Blatt, um es über das Brett zu legen.</translation>
    </message>
    <message>
        <source>Colour Clock</source>
        <translation>Farbenuhr</translation>
    </message>
    <message>
        <source>after Arnold Kling</source>
        <translation>nach Arnold Kling</translation>
    </message>
    <message>
        <source>Colours, two clocks, and a wrong move loses.</source>
        <translation>Farben und zwei Uhren. Wer sich irrt, verliert.</translation>
    </message>
    <message>
        <source>Colours stand in for numbers. Each goes once in every row, column and box.</source>
        <translation>Farben ersetzen die Zahlen. Jede kommt einmal in jede Zeile, jede Spalte und jeden Block.</translation>
    </message>
    <message>
        <source>Put one colour on one cell. If it is right, your clock stops and the other one runs.</source>
        <translation>Setzen Sie eine Farbe auf ein Feld. Stimmt sie, steht Ihre Uhr und die andere läuft.</translation>
    </message>
    <message>
        <source>A wrong colour loses, unless you have lives. So does running out of time. A solved board is a draw.</source>
        <translation>Wer die Zeit überschreitet oder ohne Extraleben falsch setzt, verliert. Ein volles Brett heißt unentschieden.</translation>
    </message>
    <message>
        <source>Each clock</source>
        <translation>Zeit pro Uhr</translation>
    </message>
    <message>
        <source>{time} in all</source>
        <translation>{time} insgesamt</translation>
    </message>
    <message>
        <source>On the colours</source>
        <translation>Auf den Farben</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>A symbol, a number or a picture on each colour helps to tell them apart.</source>
        <translation>Mit einem Symbol, einer Zahl oder einem Bild darauf lassen sich die Farben leichter unterscheiden.</translation>
    </message>
    <message>
        <source>Time decides</source>
        <translation>Zeit entscheidet</translation>
    </message>
    <message>
        <source>On a solved board, the player with more time left wins.</source>
        <translation>Ist das Brett gelöst, gewinnt, wer mehr Zeit übrig hat.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>A wrong colour costs a life, is taken off, and passes the turn.</source>
        <translation>Eine falsche Farbe kostet ein Leben, wird entfernt und beendet den Zug.</translation>
    </message>
    <message>
        <source>Give {name} {number} lives?</source>
        <translation>Soll {name} {number} Leben bekommen?</translation>
    </message>
    <message>
        <source>Two clocks, and one wrong colour loses.</source>
        <translation>Zwei Uhren. Wer falsch setzt, verliert.</translation>
    </message>
    <message>
        <source>Three lives</source>
        <translation>Drei Leben</translation>
    </message>
    <message>
        <source>A wrong colour costs a life.</source>
        <translation>Eine falsche Farbe kostet ein Leben.</translation>
    </message>
    <message>
        <source>No clock. One wrong colour loses.</source>
        <translation>Ohne Uhr. Wer falsch setzt, verliert.</translation>
    </message>
    <message>
        <source>Each colour goes once in every row.</source>
        <translation>Jede Farbe kommt einmal in jede Zeile.</translation>
    </message>
    <message>
        <source>The ringed cell needs {colour}.</source>
        <translation>In das eingekreiste Feld gehört {colour:nom}.</translation>
    </message>
    <message>
        <source>Right. You take turns, a colour each.</source>
        <translation>Richtig. Sie setzen abwechselnd je eine Farbe.</translation>
    </message>
    <message>
        <source>Right. Now find one yourself.</source>
        <translation>Richtig. Finden Sie jetzt selbst eine.</translation>
    </message>
    <message>
        <source>Which colour does the ringed cell’s row lack?</source>
        <translation>Welche Farbe fehlt in der Zeile mit dem eingekreisten Feld?</translation>
    </message>
    <message>
        <source>You will play three colours, and see what a wrong one costs.</source>
        <translation>Sie werden drei Farben setzen und sehen, was eine falsche kostet.</translation>
    </message>
    <message>
        <source>The computer played a wrong colour, which loses. So does running out of time.</source>
        <translation>Der Computer hat falsch gesetzt und damit verloren. Auch wer die Zeit überschreitet, verliert.</translation>
    </message>
    <message>
        <source>There is no passing in this game.</source>
        <translation>In diesem Spiel wird nicht gepasst.</translation>
    </message>
    <message>
        <source>{name} loses a life: {face} is wrong in {cell}.</source>
        <translation>{name} verliert ein Leben: {face:Nom} ist in {cell} falsch.</translation>
    </message>
    <message numerus="yes">
        <source>{n} right move</source>
        <comment>{n} right moves</comment>
        <translation>
            <numerusform>{n} richtiger Zug</numerusform>
            <numerusform>{n} richtige Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} life</source>
        <comment>{n} lives</comment>
        <translation>
            <numerusform>{n} Leben</numerusform>
            <numerusform>{n} Leben</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>Bereit?</translation>
    </message>
    <message>
        <source>{name} is looking for a colour that it can be sure of.</source>
        <translation>{name} sucht eine Farbe, die sicher stimmt.</translation>
    </message>
    <message>
        <source>{name}, your move.</source>
        <translation>{name}, Sie sind dran.</translation>
    </message>
    <message>
        <source>A wrong colour loses.</source>
        <translation>Wer falsch setzt, verliert.</translation>
    </message>
    <message>
        <source>{name} put {played} in {cell}. It needed {needed}.</source>
        <translation>{name} hat {played:akk} in {cell} gesetzt. Richtig war {needed:nom}.</translation>
    </message>
    <message>
        <source>{name}’s flag fell: the time ran out.</source>
        <translation>Für {name} ist die Zeit abgelaufen.</translation>
    </message>
    <message>
        <source>The board is solved. By the house rule, more time left wins: {left}.</source>
        <translation>Das Brett ist gelöst. Nach der Hausregel gewinnt, wer mehr Zeit übrig hat: {left}.</translation>
    </message>
    <message>
        <source>You solved the whole board between you.</source>
        <translation>Sie haben zusammen das ganze Brett gelöst.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gewinnt</translation>
    </message>
    <message>
        <source>{names} win</source>
        <translation>{names} gewinnen</translation>
    </message>
    <message>
        <source>You agreed to stop.</source>
        <translation>Sie haben sich geeinigt aufzuhören.</translation>
    </message>
    <message numerus="yes">
        <source>{name} began with {n} point.</source>
        <comment>{name} began with {n} points.</comment>
        <translation>
            <numerusform>{name} hatte {n} Punkt Vorsprung.</numerusform>
            <numerusform>{name} hatte {n} Punkte Vorsprung.</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw, {score} all</source>
        <translation>Unentschieden mit je {score}</translation>
    </message>
    <message>
        <source>{names} win with {score}</source>
        <translation>{names} gewinnen mit {score}</translation>
    </message>
    <message>
        <source>{name} wins with {score}</source>
        <translation>{name} gewinnt mit {score}</translation>
    </message>
    <message>
        <source>{name} wins, {best} to {other}</source>
        <translation>{name} gewinnt {best} zu {other}</translation>
    </message>
    <message>
        <source>It should need</source>
        <translation>Nötige Technik</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>A technique that a 9×9 puzzle is to need. It then decides the level.</source>
        <translation>Eine Technik, die ein Rätsel mit 9×9 Feldern erfordern soll. Sie bestimmt dann die Stufe.</translation>
    </message>
    <message>
        <source>Keep notes up to date</source>
        <translation>Notizen aktuell halten</translation>
    </message>
    <message>
        <source>Every note is filled in and follows your numbers. What you cross out stays out.</source>
        <translation>Alle Notizen sind eingetragen und folgen Ihren Zahlen. Was Sie streichen, bleibt gestrichen.</translation>
    </message>
    <message>
        <source>Few blanks, and always several that are plain to see.</source>
        <translation>Wenige Lücken, und immer sind einige leicht zu füllen.</translation>
    </message>
    <message>
        <source>There is always a cell with only one answer.</source>
        <translation>Es gibt immer ein Feld mit nur einer Möglichkeit.</translation>
    </message>
    <message>
        <source>A few pencil notes will help.</source>
        <translation>Ein paar Notizen helfen.</translation>
    </message>
    <message>
        <source>It takes a pattern, such as a fish or a wing.</source>
        <translation>Sie brauchen ein Muster, etwa einen Fisch oder Wing.</translation>
    </message>
    <message>
        <source>It takes chains of reasoning.</source>
        <translation>Sie müssen mehrere Schlüsse verketten.</translation>
    </message>
    <message>
        <source>Solve Alone</source>
        <translation>Allein lösen</translation>
    </message>
    <message>
        <source>in large print</source>
        <translation>in Großdruck</translation>
    </message>
    <message>
        <source>Pencil notes, and hints that teach.</source>
        <translation>Mit Notizen und lehrreichen Tipps.</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>A 6×6 board, with very large numbers.</source>
        <translation>Ein 6×6-Brett mit sehr großen Zahlen.</translation>
    </message>
    <message>
        <source>That is in the cell already.</source>
        <translation>Das steht schon in diesem Feld.</translation>
    </message>
    <message>
        <source>Pencil notes go in empty cells. Choose some first.</source>
        <translation>Notizen kommen in leere Felder. Wählen Sie erst welche.</translation>
    </message>
    <message>
        <source>There are no notes to rub out.</source>
        <translation>Es gibt keine Notizen zum Ausradieren.</translation>
    </message>
    <message>
        <source>There is no such note there to mark.</source>
        <translation>Diese Notiz gibt es dort nicht.</translation>
    </message>
    <message numerus="yes">
        <source>You have crossed out the answer in {cell}.</source>
        <comment>You have crossed out the answer in {n} cells, the first in {cell}.</comment>
        <translation>
            <numerusform>Sie haben in {cell} die richtige Notiz gestrichen.</numerusform>
            <numerusform>Sie haben in {n} Feldern die richtige Notiz gestrichen. Das erste ist {cell}.</numerusform>
        </translation>
    </message>
    <message>
        <source>First, an answer has been crossed out in {box}.</source>
        <translation>Zunächst: {box:In} wurde eine richtige Notiz gestrichen.</translation>
    </message>
    <message numerus="yes">
        <source>The notes of {n} cell are mended.</source>
        <comment>The notes of {n} cells are mended.</comment>
        <translation>
            <numerusform>Die Notizen in {n} Feld sind berichtigt.</numerusform>
            <numerusform>Die Notizen in {n} Feldern sind berichtigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend notes</source>
        <translation>Berichtigen</translation>
    </message>
    <message>
        <source>Rub out the {digit} in {cell}: it clashes with another {digit}.</source>
        <translation>Radieren Sie {digit:akk} in {cell} aus: {digit:Nom} kommt doppelt vor.</translation>
    </message>
    <message>
        <source>Rub out the {digit} in {cell}: the puzzle cannot be finished with it.</source>
        <translation>Radieren Sie {digit:akk} in {cell} aus: So geht das Rätsel nicht auf.</translation>
    </message>
    <message>
        <source>First, one of your numbers in {box} is wrong.</source>
        <translation>Zunächst: Eine Ihrer Zahlen {box:in} ist falsch.</translation>
    </message>
    <message>
        <source>The wrong {digit} in {cell} is rubbed out.</source>
        <translation>{digit:Nom} in {cell} war falsch und ist ausradiert.</translation>
    </message>
    <message>
        <source>Rub it out</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>None of the techniques that hints teach makes progress here.</source>
        <translation>Keine der Techniken aus den Tipps hilft hier weiter.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so at some point you must simply choose.</source>
        <translation>Dieses Rätsel hat mehrere Lösungen. Irgendwann müssen Sie also einfach wählen.</translation>
    </message>
    <message>
        <source>Logic has run out here. A cell can be revealed.</source>
        <translation>Mit Logik geht es hier nicht weiter. Ein Feld kann verraten werden.</translation>
    </message>
    <message>
        <source>The number in {cell} can be revealed, if you like.</source>
        <translation>Wenn Sie möchten, wird die Zahl in {cell} verraten.</translation>
    </message>
    <message>
        <source>Revealed: {cell} is {digit}.</source>
        <translation>Verraten: In {cell} steht {digit:nom}.</translation>
    </message>
    <message>
        <source>Reveal it</source>
        <translation>Verraten</translation>
    </message>
    <message>
        <source>There is no mistake to rub out.</source>
        <translation>Es gibt keinen Fehler zum Ausradieren.</translation>
    </message>
    <message numerus="yes">
        <source>The mistake is rubbed out.</source>
        <comment>The {n} mistakes are rubbed out.</comment>
        <translation>
            <numerusform>Der Fehler ist ausradiert.</numerusform>
            <numerusform>Die {n} Fehler sind ausradiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>That step is made. Press Another for a new position.</source>
        <translation>Dieser Schritt ist getan. Weiter geht es mit „Neue Aufgabe“.</translation>
    </message>
    <message>
        <source>Find the step. Choose a cell, and press a note that it rules out.</source>
        <translation>Finden Sie den Schritt. Wählen Sie ein Feld und drücken Sie eine Notiz, die er ausschließt.</translation>
    </message>
    <message>
        <source>Find the step. Choose its cell, and press the number.</source>
        <translation>Finden Sie den Schritt. Wählen Sie sein Feld und drücken Sie die Zahl.</translation>
    </message>
    <message>
        <source>Only one step is made here.</source>
        <translation>Hier geht es nur um einen Schritt.</translation>
    </message>
    <message>
        <source>There is no note {digit} in {cell}.</source>
        <translation>In {cell} ist {digit:nom} nicht notiert.</translation>
    </message>
    <message>
        <source>That is true, but it is not the step to find. Hint shows where.</source>
        <translation>Das stimmt, ist aber nicht der gesuchte Schritt. „Tipp“ zeigt, wo er ist.</translation>
    </message>
    <message>
        <source>No, that does not follow. Try again, or press Hint.</source>
        <translation>Nein, das folgt nicht daraus. Versuchen Sie es noch einmal oder drücken Sie „Tipp“.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more note goes for the same reason.</source>
        <comment>{n} more notes go for the same reason.</comment>
        <translation>
            <numerusform>Aus demselben Grund fällt noch {n} Notiz weg.</numerusform>
            <numerusform>Aus demselben Grund fallen noch {n} Notizen weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the step. Well done!</source>
        <translation>Das ist der Schritt. Gut gemacht!</translation>
    </message>
    <message>
        <source>Stop updating notes</source>
        <translation>Notizen selbst führen</translation>
    </message>
    <message>
        <source>Fill in all notes</source>
        <translation>Alle Notizen eintragen</translation>
    </message>
    <message>
        <source>Rub out all notes</source>
        <translation>Alle Notizen ausradieren</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>Rub out all your numbers and notes? The timer runs on.</source>
        <translation>Alle Ihre Zahlen und Notizen ausradieren? Die Uhr läuft weiter.</translation>
    </message>
    <message>
        <source>Solved. Well done!</source>
        <translation>Gelöst. Gut gemacht!</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Looking for the simplest step…</source>
        <translation>Der einfachste Schritt wird gesucht…</translation>
    </message>
    <message numerus="yes">
        <source>Rub it out</source>
        <comment>Rub them out</comment>
        <translation>
            <numerusform>Entfernen</numerusform>
            <numerusform>Entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Reread</source>
        <translation>Nachlesen</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>There is nothing to check yet. Check holds your numbers against the solution.</source>
        <translation>Noch gibt es nichts zu prüfen. „Prüfen“ vergleicht Ihre Zahlen mit der Lösung.</translation>
    </message>
    <message numerus="yes">
        <source>Your number is right.</source>
        <comment>All your {n} numbers are right.</comment>
        <translation>
            <numerusform>Ihre Zahl ist richtig.</numerusform>
            <numerusform>Ihre {n} Zahlen sind alle richtig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One mistake. The {digit} in {cell} is wrong.</source>
        <comment>{n} mistakes. The first is the {digit} in {cell}.</comment>
        <translation>
            <numerusform>Ein Fehler: {digit:Nom} in {cell} ist falsch.</numerusform>
            <numerusform>{n} Fehler. Der erste ist {digit:nom} in {cell}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is full, but something is wrong. Check or Hint will find it.</source>
        <translation>Das Brett ist voll, aber etwas stimmt nicht. „Prüfen“ oder „Tipp“ findet es.</translation>
    </message>
    <message>
        <source>Take care: this puzzle has several solutions. Any valid one counts as right.</source>
        <translation>Achtung: Dieses Rätsel hat mehrere Lösungen. Jede gültige zählt als richtig.</translation>
    </message>
    <message>
        <source>You stopped before the end.</source>
        <translation>Sie haben vor dem Ende aufgehört.</translation>
    </message>
    <message>
        <source>It needed: {techniques}.</source>
        <translation>Nötig dafür: {techniques}.</translation>
    </message>
    <message>
        <source>You finished in {time}, with no hints.</source>
        <translation>Geschafft in {time}, ohne Tipps.</translation>
    </message>
    <message numerus="yes">
        <source>You finished in {time}, with {n} hint.</source>
        <comment>You finished in {time}, with {n} hints.</comment>
        <translation>
            <numerusform>Geschafft in {time}, mit {n} Tipp.</numerusform>
            <numerusform>Geschafft in {time}, mit {n} Tipps.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Reihum</translation>
    </message>
    <message>
        <source>The turn moves on after each number. Otherwise, press your name to write.</source>
        <translation>Nach jeder Zahl wird gewechselt. Sonst drücken Sie zum Schreiben auf Ihren Namen.</translation>
    </message>
    <message>
        <source>Solve Together</source>
        <translation>Im Team lösen</translation>
    </message>
    <message>
        <source>with no clock and no loser</source>
        <translation>ohne Uhr und ohne Verlierer</translation>
    </message>
    <message>
        <source>One puzzle, and a colour each.</source>
        <translation>Ein Rätsel, und alle haben ihre Farbe.</translation>
    </message>
    <message>
        <source>A number each, round the table.</source>
        <translation>Alle setzen der Reihe nach je eine Zahl.</translation>
    </message>
    <message>
        <source>Play freely</source>
        <translation>Frei spielen</translation>
    </message>
    <message>
        <source>Press your name, and write what you see.</source>
        <translation>Auf den eigenen Namen drücken und losschreiben.</translation>
    </message>
    <message>
        <source>With a child</source>
        <translation>Mit Kind</translation>
    </message>
    <message>
        <source>A 4×4 board with pictures, one each in turn.</source>
        <translation>Ein 4×4-Brett mit Bildern, reihum je eines.</translation>
    </message>
    <message>
        <source>That one is {name}’s. Choose an empty cell, or rub it out first.</source>
        <translation>Das hat {name} gesetzt. Wählen Sie ein leeres Feld oder radieren Sie es erst aus.</translation>
    </message>
    <message>
        <source>Solved together!</source>
        <translation>Gemeinsam gelöst!</translation>
    </message>
    <message numerus="yes">
        <source>{n} placed</source>
        <translation>
            <numerusform>{n} gesetzt</numerusform>
            <numerusform>{n} gesetzt</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreibt</translation>
    </message>
    <message numerus="yes">
        <source>{name} found {n}</source>
        <translation>
            <numerusform>{name} fand {n}</numerusform>
            <numerusform>{name} fand {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>The game has already started.</source>
        <translation>Das Spiel hat schon begonnen.</translation>
    </message>
    <message>
        <source>The game has not started.</source>
        <translation>Das Spiel hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>{name} ist dran.</translation>
    </message>
    <message>
        <source>{name} has already resigned.</source>
        <translation>{name} hat schon aufgegeben.</translation>
    </message>
    <message>
        <source>{name} goes first.</source>
        <translation>{name} beginnt.</translation>
    </message>
    <message>
        <source>{name} has not taken the turn yet.</source>
        <translation>{name} hat den Zug noch nicht begonnen.</translation>
    </message>
    <message>
        <source>Type it in</source>
        <translation>Eintippen</translation>
    </message>
    <message>
        <source>from a newspaper or a book</source>
        <translation>aus einer Zeitung oder einem Buch</translation>
    </message>
    <message>
        <source>Copy its numbers, or use a photo.</source>
        <translation>Zahlen abtippen oder ein Foto nehmen.</translation>
    </message>
    <message>
        <source>That cell is empty. Type its number first.</source>
        <translation>Dieses Feld ist leer. Tippen Sie erst seine Zahl ein.</translation>
    </message>
    <message>
        <source>There is no room: a number would be lost.</source>
        <translation>Dafür ist kein Platz: Eine Zahl ginge verloren.</translation>
    </message>
    <message>
        <source>Type only the puzzle’s printed numbers here.</source>
        <translation>Tippen Sie hier nur die gedruckten Zahlen des Rätsels ein.</translation>
    </message>
    <message>
        <source>Choose each of your own numbers, and press Mark as mine.</source>
        <translation>Wählen Sie jede Ihrer eigenen Zahlen und drücken Sie „Ist von mir“.</translation>
    </message>
    <message numerus="yes">
        <source>Preview · {n} number</source>
        <comment>Preview · {n} numbers</comment>
        <translation>
            <numerusform>Vorschau · {n} Zahl</numerusform>
            <numerusform>Vorschau · {n} Zahlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have typed {n} number</source>
        <comment>You have typed {n} numbers</comment>
        <translation>
            <numerusform>{n} Zahl eingetippt</numerusform>
            <numerusform>{n} Zahlen eingetippt</numerusform>
        </translation>
    </message>
    <message>
        <source>Rub out all</source>
        <translation>Alles ausradieren</translation>
    </message>
    <message>
        <source>Rub out every number?</source>
        <translation>Alle Zahlen ausradieren?</translation>
    </message>
    <message>
        <source>That adds a starter to the puzzle itself. To solve it, press Undo and then Play.</source>
        <translation>Damit erhält das Rätsel selbst eine weitere Vorgabe. Zum Lösen drücken Sie „Rückgängig“ und dann „Spielen“.</translation>
    </message>
    <message>
        <source>Type the puzzle row by row. Press Empty cell to skip one.</source>
        <translation>Tippen Sie das Rätsel Zeile für Zeile ein. „Leerfeld“ überspringt ein Feld.</translation>
    </message>
    <message>
        <source>The numbers from {cell} on seem to be one cell out.</source>
        <translation>Ab {cell} scheinen die Zahlen um ein Feld verrutscht zu sein.</translation>
    </message>
    <message>
        <source>Check it over, then press Play.</source>
        <translation>Sehen Sie es durch und drücken Sie dann „Spielen“.</translation>
    </message>
    <message>
        <source>It has several solutions.</source>
        <translation>Das Rätsel hat mehrere Lösungen.</translation>
    </message>
    <message>
        <source>It has one solution, and its level is {level}.</source>
        <translation>Das Rätsel hat genau eine Lösung. Stufe: {level}.</translation>
    </message>
    <message>
        <source>It has one solution, and its level is beyond Expert.</source>
        <translation>Das Rätsel hat genau eine Lösung und ist schwerer als „Experte“.</translation>
    </message>
    <message>
        <source>Check the cells marked ?, and first the {digit} in {cell}.</source>
        <translation>Prüfen Sie die Felder mit Fragezeichen, zuerst {digit:akk} in {cell}.</translation>
    </message>
    <message>
        <source>Check the cells marked ?. Is a number missing from {cell}?</source>
        <translation>Prüfen Sie die Felder mit Fragezeichen. Fehlt in {cell} eine Zahl?</translation>
    </message>
    <message>
        <source>Too few numbers so far. Keep going.</source>
        <translation>Noch zu wenige Zahlen. Machen Sie weiter.</translation>
    </message>
    <message>
        <source>It has several solutions so far. Is a number still missing?</source>
        <translation>Bisher hat es mehrere Lösungen. Fehlt noch eine Zahl?</translation>
    </message>
    <message>
        <source>No solution: the crossed numbers clash, with {clash}.</source>
        <translation>Keine Lösung: Die angekreuzten Zahlen sind doppelt, {clash}.</translation>
    </message>
    <message>
        <source>No solution: the crossed numbers clash.</source>
        <translation>Keine Lösung: Die angekreuzten Zahlen sind doppelt.</translation>
    </message>
    <message>
        <source>No solution. Check the crossed numbers, and first the one in {cell}.</source>
        <translation>Keine Lösung. Prüfen Sie die angekreuzten Zahlen, zuerst die in {cell}.</translation>
    </message>
    <message>
        <source>No solution, and more than one number looks mistyped. Check each row.</source>
        <translation>Keine Lösung, und wohl mehr als ein Tippfehler. Prüfen Sie jede Zeile.</translation>
    </message>
    <message>
        <source>That puzzle could not be checked in a reasonable time.</source>
        <translation>Dieses Rätsel ließ sich nicht in vertretbarer Zeit prüfen.</translation>
    </message>
    <message>
        <source>The EASY grid</source>
        <translation>Das Gitter LEICHT</translation>
    </message>
    <message>
        <source>This is the EASY half of card {number}.</source>
        <translation>Dies ist die Hälfte LEICHT von Karte {number}.</translation>
    </message>
    <message>
        <source>This is the EASY half of the card.</source>
        <translation>Dies ist die Kartenhälfte LEICHT.</translation>
    </message>
    <message>
        <source>The ringed numbers are not on the board: they are yours to play.</source>
        <translation>Die eingekreisten Zahlen stehen nicht auf dem Brett: Sie dürfen sie setzen.</translation>
    </message>
    <message>
        <source>The Board Game</source>
        <translation>Das Brettspiel</translation>
    </message>
    <message>
        <source>after Carol Vorderman</source>
        <translation>nach Carol Vorderman</translation>
    </message>
    <message>
        <source>Red against blue, one turn of the sand glass each.</source>
        <translation>Rot gegen Blau, jeder Zug eine Sanduhr lang.</translation>
    </message>
    <message>
        <source>Take turns at one Sudoku. In your turn, put down the disks that you can find.</source>
        <translation>Sie lösen abwechselnd ein Sudoku. Wer dran ist, setzt so viele Steine wie möglich.</translation>
    </message>
    <message>
        <source>Think that one of the other player’s disks is wrong? Put your own number in its place.</source>
        <translation>Sie halten einen Stein der Gegenseite für falsch? Ersetzen Sie ihn durch Ihre Zahl.</translation>
    </message>
    <message>
        <source>Stuck? The sleeve sells bonus numbers for a turn. A handicap lets you peek.</source>
        <translation>Sie stecken fest? Tauschen Sie an der Hülle einen Zug gegen Bonuszahlen. Mit Handicap dürfen Sie spicken.</translation>
    </message>
    <message>
        <source>At the end, each right disk wins a point and each wrong disk loses one.</source>
        <translation>Am Ende bringt jeder richtige Stein einen Punkt, und jeder falsche kostet einen.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Easy starts with more numbers on the board than Medium.</source>
        <translation>Bei „Leicht“ stehen anfangs mehr Zahlen auf dem Brett als bei „Mittel“.</translation>
    </message>
    <message>
        <source>A round is one turn for each player.</source>
        <translation>In einer Runde sind alle einmal dran.</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Handicap needs level medium.</source>
        <translation>Ein Handicap gibt es nur auf der Stufe „Mittel“.</translation>
    </message>
    <message>
        <source>The weaker player, who may peek at the EASY half of the card.</source>
        <translation>Wer schwächer ist, darf einen Blick auf die Kartenhälfte LEICHT werfen.</translation>
    </message>
    <message>
        <source>Let {name} peek at some extra numbers on the card?</source>
        <translation>Soll {name} auf der Karte ein paar Zahlen mehr sehen dürfen?</translation>
    </message>
    <message>
        <source>Disks a turn</source>
        <translation>Steine pro Zug</translation>
    </message>
    <message>
        <source>The most disks that may be put down in one turn.</source>
        <translation>So viele Steine dürfen in einem Zug höchstens gesetzt werden.</translation>
    </message>
    <message>
        <source>Two-game match</source>
        <translation>Match aus zwei Spielen</translation>
    </message>
    <message>
        <source>Each player starts once, and the points are added.</source>
        <translation>Beide beginnen einmal, und die Punkte werden zusammengezählt.</translation>
    </message>
    <message>
        <source>Costly guesses</source>
        <translation>Raten kostet</translation>
    </message>
    <message>
        <source>A wrong disk still loses a point after the opponent has corrected it.</source>
        <translation>Ein falscher Stein kostet auch dann einen Punkt, wenn die Gegenseite ihn berichtigt hat.</translation>
    </message>
    <message>
        <source>As on the box</source>
        <translation>Wie im Original</translation>
    </message>
    <message>
        <source>Ten rounds against the sand glass.</source>
        <translation>Zehn Runden gegen die Sanduhr.</translation>
    </message>
    <message>
        <source>No clock. Three disks a turn, until the board is full.</source>
        <translation>Ohne Uhr. Drei Steine pro Zug, bis das Brett voll ist.</translation>
    </message>
    <message>
        <source>Five rounds against the sand glass.</source>
        <translation>Fünf Runden gegen die Sanduhr.</translation>
    </message>
    <message>
        <source>A 6×6 board, no clock, two disks a turn and a head start.</source>
        <translation>6×6-Brett, ohne Uhr, zwei Steine pro Zug und Vorsprung.</translation>
    </message>
    <message>
        <source>Who is the child?</source>
        <translation>Wer ist das Kind?</translation>
    </message>
    <message>
        <source>You will place a disk, correct one, peek at the card and buy with the sleeve.</source>
        <translation>Sie werden einen Stein setzen, einen berichtigen, auf der Karte spicken und mit der Hülle Zahlen kaufen.</translation>
    </message>
    <message>
        <source>That is all there is to it. In a real game, each turn lasts as long as the sand.</source>
        <translation>Das ist schon alles. Im echten Spiel dauert jeder Zug so lange, wie der Sand läuft.</translation>
    </message>
    <message>
        <source>The rounds are over. Press Turn the card: a right disk is +1, a wrong one −1.</source>
        <translation>Die Runden sind um. Drücken Sie „Aufdecken“: Ein richtiger Stein zählt +1, ein falscher −1.</translation>
    </message>
    <message>
        <source>When you are stuck, give up a turn for three right numbers. Press the sleeve.</source>
        <translation>Wenn Sie feststecken, tauschen Sie einen Zug gegen drei richtige Zahlen. Drücken Sie auf die Hülle.</translation>
    </message>
    <message>
        <source>The top left cell needs an 8.</source>
        <translation>In das Feld oben links gehört eine 8.</translation>
    </message>
    <message>
        <source>The blue 7 in the top row is wrong: that row has a green 7. Put your 9 in its place.</source>
        <translation>Die blaue 7 in der obersten Zeile ist falsch: Dort steht schon eine grüne 7. Ersetzen Sie sie durch Ihre 9.</translation>
    </message>
    <message>
        <source>You have the handicap: press the card, and play a number that it shows.</source>
        <translation>Sie haben das Handicap: Drücken Sie auf die Karte und setzen Sie eine Zahl, die sie zeigt.</translation>
    </message>
    <message>
        <source>You may put down as many as you like. For now, press End turn.</source>
        <translation>Sie dürfen beliebig viele setzen. Drücken Sie diesmal aber „Zug fertig“.</translation>
    </message>
    <message>
        <source>Its puzzle has been changed or lost.</source>
        <translation>Sein Rätsel wurde verändert oder fehlt.</translation>
    </message>
    <message>
        <source>The sand is running.</source>
        <translation>Der Sand läuft.</translation>
    </message>
    <message>
        <source>Every band has been bought. There are no more.</source>
        <translation>Alle Bonuszahlen sind verkauft. Mehr gibt es nicht.</translation>
    </message>
    <message>
        <source>Buying takes a whole turn, and you have placed a disk.</source>
        <translation>Kaufen kostet einen ganzen Zug, und Sie haben schon einen Stein gesetzt.</translation>
    </message>
    <message>
        <source>Play is over. Turn the card when you are ready.</source>
        <translation>Das Spiel ist aus. Decken Sie die Karte auf, wenn Sie so weit sind.</translation>
    </message>
    <message>
        <source>Put the bonus numbers down first.</source>
        <translation>Setzen Sie erst die Bonuszahlen.</translation>
    </message>
    <message>
        <source>You have put down all the disks that your turn allows.</source>
        <translation>Mehr Steine dürfen Sie in diesem Zug nicht setzen.</translation>
    </message>
    <message>
        <source>{name} put a {digit} there first, so it goes back in their colour.</source>
        <translation>{name} hat {digit:akk} dort zuerst gesetzt, also gehört der Stein wieder {name}.</translation>
    </message>
    <message>
        <source>The bonus numbers go in the ringed cells.</source>
        <translation>Die Bonuszahlen gehören in die eingekreisten Felder.</translation>
    </message>
    <message>
        <source>{name} replaced your {digit} in row {row}.</source>
        <translation>{name} hat {digit:ihr} in Zeile {row} ersetzt.</translation>
    </message>
    <message>
        <source>{name} placed {placed}, and replaced your {digit} in row {row}.</source>
        <translation>{name} hat {placed}-mal gesetzt und {digit:ihr} in Zeile {row} ersetzt.</translation>
    </message>
    <message>
        <source>{name} bought the top bonus numbers.</source>
        <translation>{name} hat die oberen Bonuszahlen gekauft.</translation>
    </message>
    <message>
        <source>{name} bought the middle bonus numbers.</source>
        <translation>{name} hat die mittleren Bonuszahlen gekauft.</translation>
    </message>
    <message>
        <source>{name} bought the bottom bonus numbers.</source>
        <translation>{name} hat die unteren Bonuszahlen gekauft.</translation>
    </message>
    <message>
        <source>Turn the card</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>You both seem to be stuck.</source>
        <translation>Sie stecken wohl beide fest.</translation>
    </message>
    <message numerus="yes">
        <source>Put it down</source>
        <comment>Put them down</comment>
        <translation>
            <numerusform>Setzen</numerusform>
            <numerusform>Alle setzen</numerusform>
        </translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zug fertig</translation>
    </message>
    <message>
        <source>These numbers are right. Choose one to play.</source>
        <translation>Diese Zahlen sind richtig. Wählen Sie eine zum Setzen.</translation>
    </message>
    <message>
        <source>Only {name} may peek, and only while their own sand is running.</source>
        <translation>Nur {name} darf spicken, und nur im eigenen Zug.</translation>
    </message>
    <message>
        <source>{right} right, {wrong} wrong</source>
        <translation>{right} richtig, {wrong} falsch</translation>
    </message>
    <message numerus="yes">
        <source>{n} disk</source>
        <comment>{n} disks</comment>
        <translation>
            <numerusform>{n} Stein</numerusform>
            <numerusform>{n} Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>No disks</source>
        <translation>Keine Steine</translation>
    </message>
    <message>
        <source>Put the sleeve’s numbers in the rings.</source>
        <translation>Setzen Sie die Zahlen aus der Hülle in die Kreise.</translation>
    </message>
    <message>
        <source>The board is full. {name}, replace any disk that you think is wrong. The game ends when you both end a turn with no change.</source>
        <translation>Das Brett ist voll. {name}, ersetzen Sie Steine, die Sie für falsch halten. Das Spiel endet, wenn beide einen Zug lang nichts ändern.</translation>
    </message>
    <message>
        <source>That is all your disks, {name}. Press End turn.</source>
        <translation>Das waren alle Ihre Steine, {name}. Drücken Sie „Zug fertig“.</translation>
    </message>
    <message>
        <source>Keep going, {name}, or end your turn.</source>
        <translation>Machen Sie weiter, {name}, oder beenden Sie den Zug.</translation>
    </message>
    <message>
        <source>{name}, put down disks. Press the card to peek.</source>
        <translation>{name}, setzen Sie Steine. Zum Spicken drücken Sie auf die Karte.</translation>
    </message>
    <message numerus="yes">
        <source>{name}, put down a disk.</source>
        <comment>{name}, put down up to {n} disks.</comment>
        <translation>
            <numerusform>{name}, setzen Sie einen Stein.</numerusform>
            <numerusform>{name}, setzen Sie bis zu {n} Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, put down disks.</source>
        <translation>{name}, setzen Sie Steine.</translation>
    </message>
    <message>
        <source>{name} is about to turn the timer over.</source>
        <translation>{name} dreht gleich die Sanduhr um.</translation>
    </message>
    <message>
        <source>The board is full. {name} is checking it for wrong disks.</source>
        <translation>Das Brett ist voll. {name} sucht nach falschen Steinen.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has put down {n} disk, and is looking for more.</source>
        <comment>{name} has put down {n} disks, and is looking for more.</comment>
        <translation>
            <numerusform>{name} hat {n} Stein gesetzt und sucht weiter.</numerusform>
            <numerusform>{name} hat {n} Steine gesetzt und sucht weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sand ran out.</source>
        <translation>Der Sand ist durchgelaufen.</translation>
    </message>
    <message numerus="yes">
        <source>{name} placed {n} disk.</source>
        <comment>{name} placed {n} disks.</comment>
        <translation>
            <numerusform>{name} hat {n} Stein gesetzt.</numerusform>
            <numerusform>{name} hat {n} Steine gesetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} placed nothing.</source>
        <translation>{name} hat nichts gesetzt.</translation>
    </message>
    <message numerus="yes">
        <source>{name} placed {placed}, and replaced {n} of your disks.</source>
        <translation>
            <numerusform>{name} hat {placed}-mal gesetzt und einen Ihrer Steine ersetzt.</numerusform>
            <numerusform>{name} hat {placed}-mal gesetzt und {n} Ihrer Steine ersetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} replaced {n} of your disks.</source>
        <translation>
            <numerusform>{name} hat einen Ihrer Steine ersetzt.</numerusform>
            <numerusform>{name} hat {n} Ihrer Steine ersetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By the house rule, the wrong disks include {n} that had been corrected.</source>
        <translation>
            <numerusform>Nach der Hausregel zählt auch {n} berichtigter Stein als falsch.</numerusform>
            <numerusform>Nach der Hausregel zählen auch {n} berichtigte Steine als falsch.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each tick wins a point, and each cross loses one.</source>
        <translation>Jeder Haken bringt einen Punkt, jedes Kreuz kostet einen.</translation>
    </message>
    <message>
        <source>No stealing: to replace that disk, play a different number.</source>
        <translation>Stehlen gilt nicht: Dieser Stein lässt sich nur durch eine andere Zahl ersetzen.</translation>
    </message>
    <message>
        <source>That disk is from an earlier turn. Play another number to replace it.</source>
        <translation>Dieser Stein stammt aus einem früheren Zug. Sie können ihn durch eine andere Zahl ersetzen.</translation>
    </message>
    <message>
        <source>That is a bonus number. It is right, and locked in place.</source>
        <translation>Das ist eine Bonuszahl. Sie ist richtig und bleibt fest liegen.</translation>
    </message>
    <message>
        <source>Cut out the card and slit between the flaps. No peeking: fold the solution behind, and each flap down over its numbers.</source>
        <translation>Karte ausschneiden und zwischen den Laschen einschneiden. Nicht spicken: Lösung nach hinten falten, jede Lasche über ihre Zahlen klappen.</translation>
    </message>
    <message>
        <source>Bonus {number}: top band</source>
        <translation>Bonus {number}: obere Blöcke</translation>
    </message>
    <message>
        <source>Bonus {number}: middle band</source>
        <translation>Bonus {number}: mittlere Blöcke</translation>
    </message>
    <message>
        <source>Bonus {number}: bottom band</source>
        <translation>Bonus {number}: untere Blöcke</translation>
    </message>
    <message>
        <source>A card needs a puzzle with one solution: {cause}.</source>
        <translation>Eine Karte braucht ein Rätsel mit genau einer Lösung: {cause}.</translation>
    </message>
    <message>
        <source>Card {number}</source>
        <translation>Karte {number}</translation>
    </message>
    <message>
        <source>fold behind</source>
        <translation>nach hinten falten</translation>
    </message>
    <message>
        <source>Cover for bonus {number}: fold it down</source>
        <translation>Lasche für Bonus {number}: umklappen</translation>
    </message>
    <message>
        <source>EASY</source>
        <translation>LEICHT</translation>
    </message>
    <message>
        <source>MEDIUM</source>
        <translation>MITTEL</translation>
    </message>
    <message>
        <source>SOLUTION</source>
        <translation>LÖSUNG</translation>
    </message>
    <message>
        <source>To a page</source>
        <translation>Pro Seite</translation>
    </message>
    <message>
        <source>Copies on the page</source>
        <translation>Exemplare pro Seite</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Numbers played</source>
        <translation>Gesetzte Zahlen</translation>
    </message>
    <message>
        <source>Pencil notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Fresh puzzles</source>
        <translation>Neue Rätsel</translation>
    </message>
    <message>
        <source>A card</source>
        <translation>Eine Karte</translation>
    </message>
    <message>
        <source>Week from</source>
        <translation>Woche ab</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>A week’s pack</source>
        <translation>Wochenheft</translation>
    </message>
    <message>
        <source>As a card</source>
        <translation>Als Karte</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>Dieses Rätsel</translation>
    </message>
    <message>
        <source>How many, from no. {number:,} on</source>
        <translation>Wie viele, ab Nummer {number:,}</translation>
    </message>
    <message>
        <source>The solution and the bonus numbers are printed, but not shown here.</source>
        <translation>Lösung und Bonuszahlen werden gedruckt, aber hier nicht gezeigt.</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Rätsel {number}</translation>
    </message>
    <message>
        <source>Solution {number}</source>
        <translation>Lösung {number}</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>The underlined numbers are yours.</source>
        <translation>Die unterstrichenen Zahlen sind von Ihnen.</translation>
    </message>
    <message>
        <source>Page {number} of {pages}</source>
        <translation>Seite {number} von {pages}</translation>
    </message>
    <message>
        <source>Keep this page to yourself.</source>
        <translation>Zeigen Sie diese Seite niemandem.</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>Für {name}</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Beginners</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>A family</source>
        <translation>Familien</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>a date</comment>
        <translation>dddd, d. MMMM yyyy</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <comment>a date</comment>
        <translation>ddd, d. MMM</translation>
    </message>
    <message>
        <source>This week’s Sudoku</source>
        <translation>Sudoku der Woche</translation>
    </message>
    <message>
        <source>Answer {number}</source>
        <translation>Lösung {number}</translation>
    </message>
    <message>
        <source>Fill the empty cells so that each row, column and box has 1 to {most} once.</source>
        <translation>Die leeren Felder so füllen, dass 1 bis {most} in jeder Zeile, jeder Spalte und jedem Block einmal vorkommt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message numerus="yes">
        <source>this has {n:,} pages, and the limit is {most:,}</source>
        <translation>
            <numerusform>die Datei hat {n:,} Seiten, erlaubt sind {most:,}</numerusform>
            <numerusform>die Datei hat {n:,} Seiten, erlaubt sind {most:,}</numerusform>
        </translation>
    </message>
    <message>
        <source>this computer cannot read HEIC photos. Save it as a JPEG</source>
        <translation>dieser Computer kann keine HEIC-Fotos lesen. Speichern Sie das Foto als JPEG</translation>
    </message>
    <message>
        <source>this picture has {size:,} megapixels, and the limit is {most}</source>
        <translation>dieses Bild hat {size:,} Megapixel, erlaubt sind {most}</translation>
    </message>
    <message>
        <source>this PDF is locked with a password</source>
        <translation>dieses PDF ist mit einem Passwort geschützt</translation>
    </message>
    <message>
        <source>this file is damaged, or only part of it arrived</source>
        <translation>diese Datei ist beschädigt oder nur zum Teil angekommen</translation>
    </message>
    <message>
        <source>the left edge is cut off; try from a little further away</source>
        <translation>der linke Rand ist abgeschnitten; versuchen Sie es mit etwas mehr Abstand</translation>
    </message>
    <message>
        <source>the top edge is cut off; try from a little further away</source>
        <translation>der obere Rand ist abgeschnitten; versuchen Sie es mit etwas mehr Abstand</translation>
    </message>
    <message>
        <source>the right edge is cut off; try from a little further away</source>
        <translation>der rechte Rand ist abgeschnitten; versuchen Sie es mit etwas mehr Abstand</translation>
    </message>
    <message>
        <source>the bottom edge is cut off; try from a little further away</source>
        <translation>der untere Rand ist abgeschnitten; versuchen Sie es mit etwas mehr Abstand</translation>
    </message>
    <message>
        <source>the grid is cut off on more than one side; try from further away</source>
        <translation>das Gitter ist an mehreren Seiten abgeschnitten; versuchen Sie es mit mehr Abstand</translation>
    </message>
    <message>
        <source>too blurred; keep still, and try in better light</source>
        <translation>zu unscharf; halten Sie still und sorgen Sie für mehr Licht</translation>
    </message>
    <message>
        <source>the grid is too small to read; try from closer</source>
        <translation>das Gitter ist zu klein zum Lesen; gehen Sie näher heran</translation>
    </message>
    <message>
        <source>the numbers are too unclear to read; lay the page flat, in even light</source>
        <translation>die Zahlen sind zu undeutlich; legen Sie die Seite flach in gleichmäßiges Licht</translation>
    </message>
    <message>
        <source>the grid has too few printed numbers to be a puzzle</source>
        <translation>das Gitter hat für ein Rätsel zu wenige gedruckte Zahlen</translation>
    </message>
    <message>
        <source>this grid is not a plain 4×4, 6×6 or 9×9 Sudoku</source>
        <translation>dieses Gitter ist kein klassisches Sudoku mit 4×4, 6×6 oder 9×9 Feldern</translation>
    </message>
    <message>
        <source>this 6×6 has tall boxes; only boxes two high and three wide are played</source>
        <translation>dieses 6×6 hat hohe Blöcke; spielbar sind nur Blöcke, die zwei Felder hoch und drei breit sind</translation>
    </message>
    <message>
        <source>this Sudoku has {extras}, so it is a variant; only plain Sudoku is read</source>
        <translation>dieses Sudoku hat {extras} und ist also eine Variante; gelesen wird nur klassisches Sudoku</translation>
    </message>
    <message>
        <source>no grid found; the picture needs to show a whole Sudoku, from fairly close</source>
        <translation>kein Gitter gefunden; das Bild muss ein ganzes Sudoku aus der Nähe zeigen</translation>
    </message>
    <message>
        <source>page {page}: {fault}</source>
        <translation>Seite {page}: {fault}</translation>
    </message>
    <message>
        <source>As read, it does not have exactly one solution.</source>
        <translation>So, wie es gelesen wurde, hat es keine eindeutige Lösung.</translation>
    </message>
    <message>
        <source>It seems to have {extras}, but has one solution as plain Sudoku.</source>
        <translation>Es scheint {extras} zu haben, hat aber als klassisches Sudoku genau eine Lösung.</translation>
    </message>
    <message>
        <source>Every cell is filled, so this looks like a solution.</source>
        <translation>Alle Felder sind gefüllt, das sieht nach einer Lösung aus.</translation>
    </message>
    <message>
        <source>It has more numbers than most puzzles, so some may be a player’s.</source>
        <translation>Es hat mehr Zahlen als die meisten Rätsel. Vielleicht wurden einige schon eingetragen.</translation>
    </message>
    <message numerus="yes">
        <source>{n} number in another colour or weight is kept as yours.</source>
        <comment>{n} numbers in another colour or weight are kept as yours.</comment>
        <translation>
            <numerusform>{n} Zahl in anderer Farbe oder Stärke gilt als Ihre.</numerusform>
            <numerusform>{n} Zahlen in anderer Farbe oder Stärke gelten als Ihre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} written-in number is kept as yours.</source>
        <comment>{n} written-in numbers are kept as yours.</comment>
        <translation>
            <numerusform>{n} handgeschriebene Zahl gilt als Ihre.</numerusform>
            <numerusform>{n} handgeschriebene Zahlen gelten als Ihre.</numerusform>
        </translation>
    </message>
    <message>
        <source>cages</source>
        <translation>Käfige</translation>
    </message>
    <message>
        <source>marked diagonals</source>
        <translation>markierte Diagonalen</translation>
    </message>
    <message>
        <source>lines through its cells</source>
        <translation>Linien durch die Felder</translation>
    </message>
    <message>
        <source>signs between its cells</source>
        <translation>Zeichen zwischen den Feldern</translation>
    </message>
    <message>
        <source>shaded regions</source>
        <translation>schattierte Bereiche</translation>
    </message>
    <message>
        <source>irregular boxes</source>
        <translation>unregelmäßige Blöcke</translation>
    </message>
    <message numerus="yes">
        <source>It finds a number about every {n} seconds, and gets about 1 in {many} wrong.</source>
        <translation>
            <numerusform>Der Computer findet etwa jede Sekunde eine Zahl. Etwa 1 von {many} ist falsch.</numerusform>
            <numerusform>Der Computer findet etwa alle {n} Sekunden eine Zahl. Etwa 1 von {many} ist falsch.</numerusform>
        </translation>
    </message>
    <message>
        <source>That row already had {digit:a}.</source>
        <translation>{digit:Nom} stand schon in dieser Zeile.</translation>
    </message>
    <message>
        <source>That column already had {digit:a}.</source>
        <translation>{digit:Nom} stand schon in dieser Spalte.</translation>
    </message>
    <message>
        <source>That box already had {digit:a}.</source>
        <translation>{digit:Nom} stand schon in diesem Block.</translation>
    </message>
    <message>
        <source>There was nothing left to find: every number on the board was right.</source>
        <translation>Es gab nichts mehr zu finden: Alle Zahlen auf dem Brett waren richtig.</translation>
    </message>
    <message>
        <source>None of the usual techniques could find a number there yet.</source>
        <translation>Mit den üblichen Techniken war dort noch keine Zahl zu finden.</translation>
    </message>
    <message>
        <source>Press More to see each step.</source>
        <translation>„Mehr“ zeigt jeden Schritt.</translation>
    </message>
    <message>
        <source>The cell needed {digit:a}.</source>
        <translation>In das Feld gehörte {digit:nom}.</translation>
    </message>
    <message>
        <source>There was {digit:a} to find in place of the wrong {wrong} in {cell}.</source>
        <translation>In {cell} war {wrong:nom} falsch. Dort war {digit:nom} zu finden.</translation>
    </message>
    <message>
        <source>There was {digit:a} to find in {cell}.</source>
        <translation>In {cell} war {digit:nom} zu finden.</translation>
    </message>
    <message numerus="yes">
        <source>It was {n} steps away.</source>
        <translation>
            <numerusform>Dafür war {n} Schritt nötig.</numerusform>
            <numerusform>Dafür waren {n} Schritte nötig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}.</source>
        <translation>Schritt {step} von {steps}.</translation>
    </message>
    <message>
        <source>Their own grid has {digit:a} there.</source>
        <translation>Im eigenen Gitter steht dort {digit:nom}.</translation>
    </message>
    <message numerus="yes">
        <source>They could have won a point in {n} cell, tinted here.</source>
        <comment>They could have won a point in {n} cells, tinted here.</comment>
        <translation>
            <numerusform>Im eingefärbten Feld war ein Punkt zu holen.</numerusform>
            <numerusform>In den {n} eingefärbten Feldern war ein Punkt zu holen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No number of their own grid could still be played.</source>
        <translation>Aus dem eigenen Gitter ließ sich keine Zahl mehr setzen.</translation>
    </message>
    <message>
        <source>A game can be reviewed only once it is over.</source>
        <translation>Einen Rückblick gibt es erst, wenn das Spiel vorbei ist.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>{name} put {digit} in {cell}</source>
        <translation>{name} setzte {digit:akk} in {cell}</translation>
    </message>
    <message>
        <source>Too late: the time had run out.</source>
        <translation>Zu spät: Die Zeit war abgelaufen.</translation>
    </message>
    <message>
        <source>{name} changed {cell}</source>
        <translation>{name} änderte {cell}</translation>
    </message>
    <message>
        <source>There is no cell {cell}.</source>
        <translation>Ein Feld {cell} gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no {digit}: this board has 1 to {most}.</source>
        <translation>{digit:Akk} gibt es nicht: Dieses Brett hat 1 bis {most}.</translation>
    </message>
    <message>
        <source>{name} rubbed out the {digit} in {cell}</source>
        <translation>{name} radierte {digit:akk} in {cell} aus</translation>
    </message>
    <message>
        <source>{name} undid the change to {cell}</source>
        <translation>{name} nahm die Änderung in {cell} zurück</translation>
    </message>
    <message>
        <source>{name} ended the turn with nothing placed</source>
        <translation>{name} beendete den Zug, ohne zu setzen</translation>
    </message>
    <message>
        <source>{name} bought bonus numbers</source>
        <translation>{name} kaufte Bonuszahlen</translation>
    </message>
    <message>
        <source>{name} put down what they had bought</source>
        <translation>{name} setzte die gekauften Zahlen</translation>
    </message>
    <message>
        <source>{name} resigned</source>
        <translation>{name} gab auf</translation>
    </message>
    <message>
        <source>The game was stopped by agreement</source>
        <translation>Alle einigten sich darauf, aufzuhören</translation>
    </message>
    <message>
        <source>The move was undone</source>
        <translation>Der Zug wurde zurückgenommen</translation>
    </message>
    <message>
        <source>{name} ran out of time with nothing placed</source>
        <translation>{name} hatte nichts gesetzt, als die Zeit ablief</translation>
    </message>
    <message>
        <source>The monitor added the {digit} in {cell}</source>
        <translation>Der Spielleiter setzte {digit:akk} in {cell}</translation>
    </message>
    <message>
        <source>{name} ran out of time, and chance chose {cell}</source>
        <translation>Für {name} lief die Zeit ab, und das Los fiel auf {cell}</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot|nom=Rot|akk=Rot|ihr=Ihr Rot|pl=Felder in Rot|kreis=das eingekreiste Rot</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange|nom=Orange|akk=Orange|ihr=Ihr Orange|pl=Felder in Orange|kreis=das eingekreiste Orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb|nom=Gelb|akk=Gelb|ihr=Ihr Gelb|pl=Felder in Gelb|kreis=das eingekreiste Gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün|nom=Grün|akk=Grün|ihr=Ihr Grün|pl=Felder in Grün|kreis=das eingekreiste Grün</translation>
    </message>
    <message>
        <source>sky blue</source>
        <translation>Hellblau|nom=Hellblau|akk=Hellblau|ihr=Ihr Hellblau|pl=Felder in Hellblau|kreis=das eingekreiste Hellblau</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau|nom=Blau|akk=Blau|ihr=Ihr Blau|pl=Felder in Blau|kreis=das eingekreiste Blau</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>Lila|nom=Lila|akk=Lila|ihr=Ihr Lila|pl=Felder in Lila|kreis=das eingekreiste Lila</translation>
    </message>
    <message>
        <source>white</source>
        <translation>Weiß|nom=Weiß|akk=Weiß|ihr=Ihr Weiß|pl=Felder in Weiß|kreis=das eingekreiste Weiß</translation>
    </message>
    <message>
        <source>black</source>
        <translation>Schwarz|nom=Schwarz|akk=Schwarz|ihr=Ihr Schwarz|pl=Felder in Schwarz|kreis=das eingekreiste Schwarz</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>Sonne|nom=die Sonne|akk=die Sonne|ihr=Ihre Sonne|pl=Sonnen|kreis=die eingekreiste Sonne</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>Boot|nom=das Boot|akk=das Boot|ihr=Ihr Boot|pl=Boote|kreis=das eingekreiste Boot</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>Baum|nom=der Baum|akk=den Baum|ihr=Ihren Baum|pl=Bäume|kreis=den eingekreisten Baum</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>Katze|nom=die Katze|akk=die Katze|ihr=Ihre Katze|pl=Katzen|kreis=die eingekreiste Katze</translation>
    </message>
    <message>
        <source>house</source>
        <translation>Haus|nom=das Haus|akk=das Haus|ihr=Ihr Haus|pl=Häuser|kreis=das eingekreiste Haus</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel|nom=der Schlüssel|akk=den Schlüssel|ihr=Ihren Schlüssel|pl=Schlüssel|kreis=den eingekreisten Schlüssel</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>Mond|nom=der Mond|akk=den Mond|ihr=Ihren Mond|pl=Monde|kreis=den eingekreisten Mond</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>Herz|nom=das Herz|akk=das Herz|ihr=Ihr Herz|pl=Herzen|kreis=das eingekreiste Herz</translation>
    </message>
    <message>
        <source>car</source>
        <translation>Auto|nom=das Auto|akk=das Auto|ihr=Ihr Auto|pl=Autos|kreis=das eingekreiste Auto</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>{time} a turn</source>
        <extracomment>{time} is such as &quot;2 minutes&quot;.</extracomment>
        <translation>{time} pro Zug</translation>
    </message>
    <message numerus="yes">
        <source>{n} player</source>
        <comment>{n} players</comment>
        <translation>
            <numerusform>{n} Person</numerusform>
            <numerusform>{n} Personen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fewest} to {n} players</source>
        <translation>
            <numerusform>{fewest} bis {n} Personen</numerusform>
            <numerusform>{fewest} bis {n} Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>That cell is filled. Pencil notes go in empty cells.</source>
        <translation>Dieses Feld ist gefüllt. Notizen kommen in leere Felder.</translation>
    </message>
    <message>
        <source>That cell is already empty.</source>
        <translation>Dieses Feld ist schon leer.</translation>
    </message>
    <message>
        <source>{option} must be on or off, not {value!r}.</source>
        <translation>{option} muss „on“ oder „off“ sein, nicht {value!r}.</translation>
    </message>
    <message>
        <source>{option} must be {choices}, not {value!r}.</source>
        <translation>{option} muss {choices} sein, nicht {value!r}.</translation>
    </message>
    <message>
        <source>{option} must be a whole number from {low} to {high}, not {value!r}.</source>
        <translation>{option} muss eine ganze Zahl von {low} bis {high} sein, nicht {value!r}.</translation>
    </message>
    <message>
        <source>{option} must be from 0 to {high}, such as 1, 0.5 or 1/3, not {value!r}.</source>
        <translation>{option} muss zwischen 0 und {high} liegen, etwa 1 oder 0,5 oder 1/3, nicht {value!r}.</translation>
    </message>
    <message>
        <source>{option} must be a number from 1 to {high}, {any} or {fresh}, not {value!r}.</source>
        <extracomment>{any} and {fresh} are words to be typed, which are the same in every language.</extracomment>
        <translation>{option} muss eine Zahl von 1 bis {high}, {any} oder {fresh} sein, nicht {value!r}.</translation>
    </message>
    <message>
        <source>{option} must be one number, or one for each player, not {value!r}.</source>
        <translation>{option} muss eine Zahl sein, oder eine pro Person, nicht {value!r}.</translation>
    </message>
    <message>
        <source>{option} may have at most {most} characters.</source>
        <translation>{option} darf höchstens {most} Zeichen haben.</translation>
    </message>
    <message>
        <source>That puzzle has no solution.</source>
        <translation>Dieses Rätsel hat keine Lösung.</translation>
    </message>
    <message>
        <source>That puzzle has more than one solution, so a number could not be judged.</source>
        <translation>Dieses Rätsel hat mehrere Lösungen, darum ließe sich eine Zahl nicht bewerten.</translation>
    </message>
    <message>
        <source>The player who starts must be one of the players.</source>
        <translation>Beginnen kann nur, wer mitspielt.</translation>
    </message>
    <message>
        <source>That puzzle has no blanks left to fill.</source>
        <translation>Dieses Rätsel hat keine leeren Felder mehr.</translation>
    </message>
    <message>
        <source>{game} is for {players}, not {given}.</source>
        <translation>„{game}“ ist für {players}, nicht für {given}.</translation>
    </message>
    <message>
        <source>Two players are called {name}. Change one name.</source>
        <translation>Zwei Personen heißen {name}. Ändern Sie einen Namen.</translation>
    </message>
    <message>
        <source>Each player needs a name.</source>
        <translation>Alle brauchen einen Namen.</translation>
    </message>
    <message>
        <source>A name may have at most {most} characters.</source>
        <translation>Ein Name darf höchstens {most} Zeichen haben.</translation>
    </message>
    <message>
        <source>{option} must be from 1 to {most} seconds, not {seconds}.</source>
        <translation>{option} muss zwischen 1 und {most} Sekunden liegen, nicht bei {seconds}.</translation>
    </message>
    <message>
        <source>{game} is for a person, not a computer.</source>
        <translation>„{game}“ ist für Menschen, nicht für Computer.</translation>
    </message>
    <message>
        <source>A computer needs a strength from {weakest:g} to {strongest:g}, as in computer:2.4.</source>
        <translation>Ein Computer braucht eine Stärke von {weakest:g} bis {strongest:g}, etwa computer:2.4.</translation>
    </message>
    <message>
        <source>{game} has no option called {key}.</source>
        <translation>„{game}“ hat keine Einstellung namens {key}.</translation>
    </message>
    <message>
        <source>There is no seat {seat}.</source>
        <translation>Einen Platz {seat} gibt es nicht.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>Something in it has been changed or lost.</source>
        <translation>Etwas darin wurde verändert oder fehlt.</translation>
    </message>
    <message>
        <source>Action {number} is against the rules. {cause}</source>
        <translation>Aktion {number} verstößt gegen die Regeln. {cause}</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pause.</translation>
    </message>
    <message>
        <source>in the series</source>
        <extracomment>Under a player&apos;s total.</extracomment>
        <translation>in der Serie</translation>
    </message>
    <message>
        <source>{name} wins the series</source>
        <translation>{name} gewinnt die Serie</translation>
    </message>
    <message>
        <source>{name} share the series</source>
        <extracomment>{name} is two or more players.</extracomment>
        <translation>{name} gewinnen die Serie gemeinsam</translation>
    </message>
    <message>
        <source>This game: {result}. The whole series: {totals}.</source>
        <translation>Dieses Spiel: {result}. Die ganze Serie: {totals}.</translation>
    </message>
    <message>
        <source>Make it a series</source>
        <translation>Zur Serie machen</translation>
    </message>
    <message>
        <source>Resigning gives up the whole series.</source>
        <translation>Wer aufgibt, gibt die ganze Serie auf.</translation>
    </message>
    <message>
        <source>in the match</source>
        <extracomment>Under a player&apos;s total.</extracomment>
        <translation>im Match</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} gewinnt das Match</translation>
    </message>
    <message>
        <source>{name} share the match</source>
        <extracomment>{name} is two or more players.</extracomment>
        <translation>{name} gewinnen das Match gemeinsam</translation>
    </message>
    <message>
        <source>This game: {result}. The whole match: {totals}.</source>
        <translation>Dieses Spiel: {result}. Das ganze Match: {totals}.</translation>
    </message>
    <message>
        <source>Make it a match</source>
        <translation>Zum Match machen</translation>
    </message>
    <message>
        <source>Resigning gives up the whole match.</source>
        <translation>Wer aufgibt, gibt das ganze Match auf.</translation>
    </message>
    <message>
        <source>After game {played} of {length}: {totals}.</source>
        <translation>Nach Spiel {played} von {length}: {totals}.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Ocker</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Gast 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Gast 2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Wren</source>
        <translation>Zaunkönig</translation>
    </message>
    <message>
        <source>Very gentle</source>
        <translation>Sehr leicht</translation>
    </message>
    <message>
        <source>Finch</source>
        <translation>Fink</translation>
    </message>
    <message>
        <source>Gentle</source>
        <comment>a computer’s strength</comment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Starling</source>
        <translation>Amsel</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Elster</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Solide</translation>
    </message>
    <message>
        <source>Raven</source>
        <translation>Rabe</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>a computer’s strength</comment>
        <translation>Meisterhaft</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The computer that plays as well as you do.</extracomment>
        <translation>Echo</translation>
    </message>
    <message>
        <source>The numbers already found were written in</source>
        <translation>Die schon gefundenen Zahlen wurden eingetragen</translation>
    </message>
    <message>
        <source>{name} redid the change to {cell}</source>
        <translation>{name} wiederholte die Änderung in {cell}</translation>
    </message>
    <message>
        <source>{name} started again</source>
        <translation>{name} fing neu an</translation>
    </message>
    <message>
        <source>{name} rubbed out the mistakes</source>
        <translation>{name} radierte die Fehler aus</translation>
    </message>
    <message>
        <source>{name} took a hint for {cell}</source>
        <translation>{name} holte einen Tipp für {cell}</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Karos</translation>
    </message>
    <message numerus="yes">
        <source>{n} second</source>
        <comment>{n} seconds</comment>
        <translation>
            <numerusform>{n} Sekunde</numerusform>
            <numerusform>{n} Sekunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} minute</source>
        <comment>{n} minutes</comment>
        <translation>
            <numerusform>{n} Minute</numerusform>
            <numerusform>{n} Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Runde {round}</translation>
    </message>
    <message>
        <source>Last round of {rounds}</source>
        <translation>Letzte Runde von {rounds}</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} von {rounds}</translation>
    </message>
    <message>
        <source>It is not a Sudoku Table backup, or is too damaged to be read.</source>
        <translation>Das ist keine Sicherung von Sudoku Table, oder sie ist zu stark beschädigt.</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}).</source>
        <translation>{path} lässt sich nicht schreiben ({cause}).</translation>
    </message>
    <message>
        <source>That is the file of saved games that is in use. Choose another.</source>
        <translation>In dieser Datei werden gerade Ihre Spiele gespeichert. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>the library is damaged</source>
        <translation>die Spieldatenbank ist beschädigt</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <extracomment>These are causes, which follow a sentence about what could not be saved or read.</extracomment>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>its folder cannot be written to</source>
        <translation>der Ordner ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>another program is holding the library</source>
        <translation>ein anderes Programm blockiert die Spieldatenbank</translation>
    </message>
    <message>
        <source>the disk is full or failing</source>
        <translation>der Datenträger ist voll oder defekt</translation>
    </message>
    <message>
        <source>its folder cannot be written to ({cause})</source>
        <translation>der Ordner ist nicht beschreibbar ({cause})</translation>
    </message>
    <message>
        <source>the library belongs to a newer Sudoku Table</source>
        <translation>die Spieldatenbank gehört zu einer neueren Version von Sudoku Table</translation>
    </message>
    <message>
        <source>Play {name} instead? It matches your strength.</source>
        <translation>Lieber gegen {name} spielen? Das passt zu Ihrer Stärke.</translation>
    </message>
    <message>
        <source>Give {name} {time}?</source>
        <translation>Soll {name} {time} bekommen?</translation>
    </message>
    <message>
        <source>It is too large. A game file is at most {most} MB.</source>
        <translation>Die Datei ist zu groß. Eine Spieldatei hat höchstens {most} MB.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Try a fresh copy of it.</source>
        <translation>Die Datei ist beschädigt oder unvollständig. Versuchen Sie es mit einer neuen Kopie.</translation>
    </message>
    <message>
        <source>It is not a Sudoku Table game.</source>
        <translation>Das ist kein Spiel von Sudoku Table.</translation>
    </message>
    <message>
        <source>They have played each other, so they cannot be one person.</source>
        <translation>Die beiden haben gegeneinander gespielt, können also nicht dieselbe Person sein.</translation>
    </message>
    <message>
        <source>Its games could not be rescued just now. Is the disk full? The rescue goes on the next time that you start.</source>
        <translation>Die Spiele darin ließen sich gerade nicht retten. Ist der Datenträger voll? Beim nächsten Start geht die Rettung weiter.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged.</source>
        <translation>Die Datei mit den gespeicherten Spielen war beschädigt.</translation>
    </message>
    <message>
        <source>What was left of it is kept in {folder}</source>
        <translation>Was davon übrig ist, liegt in {folder}</translation>
    </message>
    <message numerus="yes">
        <source>{n} game was lost.</source>
        <comment>{n} games were lost.</comment>
        <translation>
            <numerusform>{n} Spiel ging verloren.</numerusform>
            <numerusform>{n} Spiele gingen verloren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least {n} game was lost.</source>
        <comment>At least {n} games were lost.</comment>
        <translation>
            <numerusform>Mindestens {n} Spiel ging verloren.</numerusform>
            <numerusform>Mindestens {n} Spiele gingen verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no telling how many were lost.</source>
        <translation>Wie viele verloren gingen, lässt sich nicht sagen.</translation>
    </message>
    <message numerus="yes">
        <source>{n} game was rescued from it.</source>
        <comment>{n} games were rescued from it.</comment>
        <translation>
            <numerusform>{n} Spiel wurde daraus gerettet.</numerusform>
            <numerusform>{n} Spiele wurden daraus gerettet.</numerusform>
        </translation>
    </message>
    <message>
        <source>None was lost.</source>
        <translation>Keines ging verloren.</translation>
    </message>
    <message numerus="yes">
        <source>{n} game came back from the copy of {date}, at {time}.</source>
        <comment>{n} games came back from the copy of {date}, at {time}.</comment>
        <translation>
            <numerusform>{n} Spiel wurde aus der Kopie vom {date}, {time}, zurückgeholt.</numerusform>
            <numerusform>{n} Spiele wurden aus der Kopie vom {date}, {time}, zurückgeholt.</numerusform>
        </translation>
    </message>
    <message>
        <source>What was played after that may be missing.</source>
        <translation>Was danach gespielt wurde, fehlt vielleicht.</translation>
    </message>
    <message>
        <source>It comes from a newer Sudoku Table. Update this one to open it.</source>
        <translation>Es stammt aus einer neueren Version von Sudoku Table. Aktualisieren Sie das Programm, um es zu öffnen.</translation>
    </message>
    <message>
        <source>It is of a kind that is not known here.</source>
        <translation>Diese Art von Spiel ist hier unbekannt.</translation>
    </message>
    <message>
        <source>Its grids do not make a Sudoku, or do not agree with each other.</source>
        <translation>Seine Gitter ergeben kein Sudoku oder passen nicht zueinander.</translation>
    </message>
    <message>
        <source>The earlier games of its series do not fit this one.</source>
        <translation>Die früheren Spiele der Serie passen nicht zu diesem.</translation>
    </message>
    <message>
        <source>You are level, {wins}–{wins} in games.</source>
        <translation>Nach Spielen steht es {wins} zu {wins}.</translation>
    </message>
    <message>
        <source>{name} leads {most}–{fewest} in games.</source>
        <translation>{name} führt nach Spielen {most} zu {fewest}.</translation>
    </message>
    <message numerus="yes">
        <source>You have solved {n} puzzle together.</source>
        <comment>You have solved {n} puzzles together.</comment>
        <translation>
            <numerusform>Sie haben {n} Rätsel gemeinsam gelöst.</numerusform>
            <numerusform>Sie haben {n} Rätsel gemeinsam gelöst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} game, and a draw.</source>
        <comment>{n} games, all drawn.</comment>
        <translation>
            <numerusform>{n} Spiel, unentschieden.</numerusform>
            <numerusform>{n} Spiele, alle unentschieden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has won the last {n}.</source>
        <translation>
            <numerusform>{name} hat das letzte gewonnen.</numerusform>
            <numerusform>{name} hat die letzten {n} gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are level.</source>
        <translation>Es herrscht Gleichstand.</translation>
    </message>
    <message>
        <source>{name} leads.</source>
        <translation>{name} führt.</translation>
    </message>
    <message>
        <source>The remembered set-up could not be used. {cause}</source>
        <translation>Die zuletzt gewählten Regeln ließen sich nicht verwenden. {cause}</translation>
    </message>
    <message>
        <source>The settings in {path} cannot be read ({cause}).</source>
        <translation>Die Einstellungen in {path} lassen sich nicht lesen ({cause}).</translation>
    </message>
    <message>
        <source>Your choices could not be saved in {path} ({cause}).</source>
        <translation>Ihre Auswahl ließ sich nicht in {path} speichern ({cause}).</translation>
    </message>
    <message>
        <source>The settings come from a newer Sudoku Table, so changes are not saved.</source>
        <translation>Die Einstellungen stammen aus einer neueren Version von Sudoku Table. Änderungen werden darum nicht gespeichert.</translation>
    </message>
    <message>
        <source>The settings file was damaged. It is kept as {path}.</source>
        <translation>Die Datei mit den Einstellungen war beschädigt. Sie wird als {path} aufbewahrt.</translation>
    </message>
    <message>
        <source>Action {number} has been changed or lost.</source>
        <translation>Aktion {number} wurde verändert oder fehlt.</translation>
    </message>
    <message>
        <source>Its players or its rules have been changed or lost.</source>
        <translation>Die Namen oder die Regeln wurden verändert oder fehlen.</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>keine Lösung</translation>
    </message>
    <message>
        <source>more than one solution</source>
        <translation>mehr als eine Lösung</translation>
    </message>
    <message>
        <source>could not be checked in a reasonable time</source>
        <translation>nicht in vertretbarer Zeit zu prüfen</translation>
    </message>
    <message>
        <source>This puzzle has too few blanks for the board game: each box needs one for its bonus.</source>
        <translation>Dieses Rätsel hat für das Brettspiel zu wenige leere Felder: Jeder Block braucht eines für seine Bonuszahl.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Using notes</source>
        <translation>Mit Notizen</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Rare patterns</source>
        <translation>Seltene Muster</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Follow the notes from {cell}.</source>
        <translation>Folgen Sie den Notizen ab {cell}.</translation>
    </message>
    <message numerus="yes">
        <source>Suppose that {cells} is not {digit}.</source>
        <comment>Suppose that {cells} are not {digit}.</comment>
        <translation>
            <numerusform>Angenommen, in {cells} steht nicht {digit:nom}.</numerusform>
            <numerusform>Angenommen, in {cells} steht nicht {digit:nom}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So {cells} is {digit}: if it is not in {first}, it is in {last}.</source>
        <translation>Also steht {digit:nom} in {cells}: wenn nicht in {first}, dann in {last}.</translation>
    </message>
    <message>
        <source>So either {cells} is {digit}, or else {other_cells} is {other_digit}.</source>
        <translation>Also steht entweder {digit:nom} in {cells} oder aber {other_digit:nom} in {other_cells}.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as it is ruled out either way.</source>
        <translation>Streichen Sie {notes:akk}: Das ist in beiden Fällen ausgeschlossen.</translation>
    </message>
    <message>
        <source>Try {digit} in {cell}.</source>
        <translation>Probieren Sie {digit:akk} in {cell}.</translation>
    </message>
    <message>
        <source>Suppose that {cell} is {digit}.</source>
        <translation>Angenommen, in {cell} steht {digit:nom}.</translation>
    </message>
    <message>
        <source>Then {cell} is {digit}, as the other places for {digit} in {unit} are now blocked.</source>
        <translation>Dann steht {digit:nom} in {cell}, denn die anderen Plätze dafür {unit:in} sind jetzt gesperrt.</translation>
    </message>
    <message>
        <source>Then {cell} is {digit}, the only number left for it.</source>
        <translation>Dann steht {digit:nom} in {cell}, denn dort bleibt nichts anderes übrig.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as it would leave {unit} no place for {digit}.</source>
        <translation>Streichen Sie {notes:akk}, sonst bliebe {unit:in} kein Platz für {digit:akk}.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as it would leave {cell} no number at all.</source>
        <translation>Streichen Sie {notes:akk}, sonst bliebe für {cell} gar keine Zahl übrig.</translation>
    </message>
    <message>
        <source>If {cells} is {digit}, that rules out {notes}.</source>
        <translation>Steht {digit:nom} in {cells}, schließt das {notes:akk} aus.</translation>
    </message>
    <message>
        <source>Then {cell} is not {digit}, as it is {other_digit}.</source>
        <translation>Dann steht in {cell} nicht {digit:nom}, denn dort steht {other_digit:nom}.</translation>
    </message>
    <message numerus="yes">
        <source>Then {cells} is not {digit}, as {other_cells} is {digit} in {unit}.</source>
        <comment>Then {cells} are not {digit}, as {other_cells} is {digit} in {unit}.</comment>
        <translation>
            <numerusform>Dann steht {digit:nom} nicht in {cells}, denn {unit:in} steht {digit:nom} schon in {other_cells}.</numerusform>
            <numerusform>Dann steht {digit:nom} nicht in {cells}, denn {unit:in} steht {digit:nom} schon in {other_cells}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then {cell} is {digit}, its only other note.</source>
        <translation>Dann steht in {cell} {digit:nom}, die einzige andere Notiz dort.</translation>
    </message>
    <message>
        <source>Then {cells} is {digit}, as {unit} has no other place.</source>
        <translation>Dann steht {digit:nom} in {cells}, denn {unit:in} ist sonst kein Platz dafür.</translation>
    </message>
    <message>
        <source>{technique}. {why}</source>
        <extracomment>The name of a technique, then where to look or why it works.</extracomment>
        <translation>{technique}. {why}</translation>
    </message>
    <message>
        <source>Placed {digit} in {cell}.</source>
        <translation>{digit:Nom} steht jetzt in {cell}.</translation>
    </message>
    <message numerus="yes">
        <source>Crossed out {n} note.</source>
        <comment>Crossed out {n} notes.</comment>
        <translation>
            <numerusform>{n} Notiz gestrichen.</numerusform>
            <numerusform>{n} Notizen gestrichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cross out {notes}, as {cells} will be the {digit} of {unit}.</source>
        <translation>Streichen Sie {notes:akk}, denn {unit:in} muss {digit:nom} in {cells} stehen.</translation>
    </message>
    <message numerus="yes">
        <source>In {unit}, {n:words} cells share {n:words} numbers.</source>
        <translation>
            <numerusform>{unit:In} kommen für {n} Felder nur {n} Zahlen infrage.</numerusform>
            <numerusform>{unit:In} kommen für {n} Felder nur {n} Zahlen infrage.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cells} can hold only {digits}.</source>
        <translation>In {cells} kann nur {digits:nom} stehen.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as {cells} will use up {digits} in {unit}.</source>
        <translation>Streichen Sie {notes:akk}, denn {unit:in} werden {digits} schon in {cells} gebraucht.</translation>
    </message>
    <message numerus="yes">
        <source>In {unit}, {n:words} numbers share {n:words} cells.</source>
        <translation>
            <numerusform>{unit:In} passen {n} Zahlen nur in {n} Felder.</numerusform>
            <numerusform>{unit:In} passen {n} Zahlen nur in {n} Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>{digits} fit only {cells} in {unit}.</source>
        <translation>{unit:In} passen {digits} nur in {cells}.</translation>
    </message>
    <message>
        <source>Cross out all but {digits} in {cells}, as those numbers need those cells.</source>
        <translation>Streichen Sie in {cells} alles außer {digits}, denn diese Zahlen brauchen diese Felder.</translation>
    </message>
    <message>
        <source>Every row, column and box holds each number from 1 to 9 once. When one has a single empty cell, count up from 1. The number that you cannot find goes in that cell.</source>
        <translation>Jede Zeile, jede Spalte und jeder Block enthält die Zahlen von 1 bis 9 je einmal. Ist darin nur noch ein Feld leer, zählen Sie von 1 an durch. Die Zahl, die Sie nicht finden, gehört in dieses Feld.</translation>
    </message>
    <message>
        <source>Choose a box, and a number that it lacks. Wherever that number already stands, it shuts off its row and its column. If only one cell of the box is left open, the number goes there. It works for a row or a column too.</source>
        <translation>Wählen Sie einen Block und eine Zahl, die ihm fehlt. Wo diese Zahl schon steht, sperrt sie ihre Zeile und ihre Spalte. Bleibt im Block nur ein Feld offen, gehört die Zahl dorthin. Das geht auch mit einer Zeile oder Spalte.</translation>
    </message>
    <message>
        <source>Choose an empty cell, and go through the numbers in its row, its column and its box. If eight different ones are there, the ninth goes in the cell. With notes filled in, it is a cell with one note.</source>
        <translation>Wählen Sie ein leeres Feld und gehen Sie die Zahlen in seiner Zeile, seiner Spalte und seinem Block durch. Stehen dort acht verschiedene, gehört die neunte in das Feld. Sind alle Notizen eingetragen, ist es ein Feld mit nur einer Notiz.</translation>
    </message>
    <message>
        <source>Sometimes all of a box’s places for a number lie in one row or column. You cannot tell which is right, but one of them is. So the rest of that row or column cannot have the number.</source>
        <translation>Manchmal liegen in einem Block alle Plätze für eine Zahl in einer Zeile oder Spalte. Welcher stimmt, wissen Sie nicht, aber einer ist es. Im Rest dieser Zeile oder Spalte kann die Zahl also nicht stehen.</translation>
    </message>
    <message>
        <source>Sometimes all the places for a number in a row or column lie in one box. One of them is right, and it is that box’s too. So the rest of the box cannot have the number.</source>
        <translation>Manchmal liegen in einer Zeile oder Spalte alle Plätze für eine Zahl im selben Block. Einer davon stimmt, und damit hat auch der Block seine Zahl. Im Rest des Blocks kann sie also nicht stehen.</translation>
    </message>
    <message>
        <source>Find two cells in a row, column or box that have the same two notes and no others. One will take each number. So no other cell there can have either.</source>
        <translation>Suchen Sie in einer Zeile, einer Spalte oder einem Block zwei Felder mit denselben zwei Notizen und keinen weiteren. Jedes bekommt eine der beiden Zahlen. In den anderen Feldern dort kann also keine der beiden stehen.</translation>
    </message>
    <message>
        <source>Find two numbers that fit in only the same two cells of a row, column or box. They need both cells. So every other note in those two cells can go.</source>
        <translation>Suchen Sie zwei Zahlen, die in einer Zeile, einer Spalte oder einem Block nur in dieselben zwei Felder passen. Sie brauchen beide Felder. Alle anderen Notizen in diesen zwei Feldern fallen also weg.</translation>
    </message>
    <message>
        <source>Find three cells in a row, column or box that have only three different notes between them. A cell need not have all three. They use those numbers up, so no other cell there can have any of them.</source>
        <translation>Suchen Sie in einer Zeile, einer Spalte oder einem Block drei Felder, die zusammen nur drei verschiedene Notizen haben. Nicht jedes muss alle drei haben. Diese Zahlen sind damit vergeben und können dort in keinem anderen Feld stehen.</translation>
    </message>
    <message>
        <source>Find three numbers that fit in only three cells of a row, column or box. They need all three cells. So every other note in those cells can go.</source>
        <translation>Suchen Sie drei Zahlen, die in einer Zeile, einer Spalte oder einem Block nur in drei Felder passen. Sie brauchen alle drei Felder. Alle anderen Notizen in diesen Feldern fallen also weg.</translation>
    </message>
    <message>
        <source>Find two rows in which a number has just two places, in the same two columns. The number takes two opposite corners of that rectangle, one in each column. So the rest of both columns cannot have it. Rows and columns can change parts.</source>
        <translation>Suchen Sie zwei Zeilen, in denen eine Zahl nur zwei Plätze hat, und zwar in denselben zwei Spalten. Die Zahl belegt zwei gegenüberliegende Ecken dieses Rechtecks, eine in jeder Spalte. Im Rest beider Spalten kann sie also nicht stehen. Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>It is an X-wing with three rows. If a number’s places in three rows all lie in three columns, each column gets its number from one of those rows. So the rest of those columns cannot have it. Rows and columns can change parts.</source>
        <translation>Das ist ein X-Wing mit drei Zeilen. Liegen die Plätze einer Zahl in drei Zeilen alle in drei Spalten, bekommt jede Spalte die Zahl aus einer dieser Zeilen. Im Rest dieser Spalten kann sie also nicht stehen. Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>Find two rows in which a number has two places each, with one place of each in the same column. Those two cannot both be right, so one of the other two is. A cell that shares a row, column or box with each of them cannot have the number. It works on its side too.</source>
        <translation>Suchen Sie zwei Zeilen, in denen eine Zahl je zwei Plätze hat, je einen davon in derselben Spalte. Diese zwei können nicht beide stimmen, also stimmt einer der beiden anderen. In einem Feld, das mit jedem davon Zeile, Spalte oder Block teilt, kann die Zahl nicht stehen. Das geht auch quer.</translation>
    </message>
    <message>
        <source>Find a row and a column in which a number has two places each, with one place of each in the same box. Those two cannot both be right, so one of the far ends is. The cell in line with both far ends cannot have the number.</source>
        <translation>Suchen Sie eine Zeile und eine Spalte, in denen eine Zahl je zwei Plätze hat, je einen davon im selben Block. Diese zwei können nicht beide stimmen, also stimmt eines der äußeren Enden. In dem Feld, das mit beiden äußeren Enden auf einer Linie liegt, kann die Zahl nicht stehen.</translation>
    </message>
    <message>
        <source>It is a skyscraper or a kite in which one pair of places lies in a box. The near ends of the two pairs cannot both be right, so one of the far ends is. A cell that shares a row, column or box with each far end cannot have the number.</source>
        <translation>Das ist ein Wolkenkratzer oder Drachen, bei dem ein Paar von Plätzen in einem Block liegt. Die inneren Enden der zwei Paare können nicht beide stimmen, also stimmt eines der äußeren. In einem Feld, das mit jedem äußeren Ende Zeile, Spalte oder Block teilt, kann die Zahl nicht stehen.</translation>
    </message>
    <message>
        <source>Find a cell with two notes, and two more that it “sees” (shares a row, column or box with). Each of those has one of its notes, and the same third number. One of them must take that third number, so a cell that sees both cannot.</source>
        <translation>Suchen Sie ein Feld mit zwei Notizen und zwei weitere Felder, die es „sieht“ (mit denen es Zeile, Spalte oder Block teilt). Jedes davon hat eine seiner Notizen und dieselbe dritte Zahl. Eines der beiden muss diese Zahl bekommen. In einem Feld, das beide sieht, kann sie also nicht stehen.</translation>
    </message>
    <message>
        <source>It would be an X-wing but for a spare place or two in one box, called the fin. Either the fin is right, or the X-wing is. So remove only those notes that the X-wing would remove and that lie in the fin’s box.</source>
        <translation>Es wäre ein X-Wing, gäbe es nicht in einem Block ein oder zwei Plätze zu viel, die Flosse. Entweder stimmt die Flosse oder der X-Wing. Streichen Sie also nur die Notizen, die der X-Wing streichen würde und die im Block der Flosse liegen.</translation>
    </message>
    <message>
        <source>Find a box whose places for a number all lie on one row and one column. Then find a line outside it with two places for the number, one of them on that row or column. A note that would force the number onto both leaves the box no place, so it can go.</source>
        <translation>Suchen Sie einen Block, in dem alle Plätze für eine Zahl auf einer Zeile und einer Spalte liegen. Suchen Sie dann außerhalb eine Linie mit zwei Plätzen für die Zahl, einen davon auf dieser Zeile oder Spalte. Eine Notiz, die die Zahl auf beide zwingen würde, ließe dem Block keinen Platz und fällt weg.</translation>
    </message>
    <message>
        <source>It is an XY-wing whose middle cell has the third number too. One of the three cells must take that number, so a cell that sees all three cannot.</source>
        <translation>Das ist ein XY-Wing, dessen mittleres Feld auch die dritte Zahl hat. Eines der drei Felder muss diese Zahl bekommen. In einem Feld, das alle drei sieht, kann sie also nicht stehen.</translation>
    </message>
    <message>
        <source>Find two cells with the same two notes. If giving both the same number would leave a row, column or box no place for it, one of them takes the other number. So a cell that sees both cannot.</source>
        <translation>Suchen Sie zwei Felder mit denselben zwei Notizen. Bliebe in einer Zeile, einer Spalte oder einem Block kein Platz für eine der Zahlen, wenn beide Felder sie bekämen, so bekommt eines die andere Zahl. Diese kann also in keinem Feld stehen, das beide sieht.</translation>
    </message>
    <message>
        <source>Find four cells in a row, column or box that have only four different notes between them. They use those numbers up, so no other cell there can have any of them.</source>
        <translation>Suchen Sie in einer Zeile, einer Spalte oder einem Block vier Felder, die zusammen nur vier verschiedene Notizen haben. Diese Zahlen sind damit vergeben und können dort in keinem anderen Feld stehen.</translation>
    </message>
    <message>
        <source>It is an X-wing with four rows. If a number’s places in four rows all lie in four columns, the rest of those columns cannot have it. Rows and columns can change parts.</source>
        <translation>Das ist ein X-Wing mit vier Zeilen. Liegen die Plätze einer Zahl in vier Zeilen alle in vier Spalten, kann sie im Rest dieser Spalten nicht stehen. Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>Find four numbers that fit in only four cells of a row, column or box. They need all four cells, so every other note in them can go. It is very rare.</source>
        <translation>Suchen Sie vier Zahlen, die in einer Zeile, einer Spalte oder einem Block nur in vier Felder passen. Sie brauchen alle vier Felder, also fallen alle anderen Notizen darin weg. Das ist sehr selten.</translation>
    </message>
    <message>
        <source>It would be a swordfish but for a spare place or two in one box, called the fin. Either the fin is right, or the swordfish is. So remove only those notes that the swordfish would remove and that lie in the fin’s box.</source>
        <translation>Es wäre ein Schwertfisch, gäbe es nicht in einem Block ein oder zwei Plätze zu viel, die Flosse. Entweder stimmt die Flosse oder der Schwertfisch. Streichen Sie also nur die Notizen, die der Schwertfisch streichen würde und die im Block der Flosse liegen.</translation>
    </message>
    <message>
        <source>Four cells that make a rectangle across two boxes cannot end up holding just two numbers. You could swap them round, and the puzzle would have two solutions. So remove any note that would lead to that. It holds only for a puzzle with one solution.</source>
        <translation>Vier Felder, die ein Rechteck über zwei Blöcke bilden, können am Ende nicht nur zwei Zahlen enthalten. Man könnte sie vertauschen, und das Rätsel hätte zwei Lösungen. Streichen Sie also jede Notiz, die dazu führen würde. Das gilt nur für Rätsel mit genau einer Lösung.</translation>
    </message>
    <message>
        <source>Near the end, every empty cell may have two notes except one, which has three. Of those three, choose the number that appears three times in the cell’s row. Without it the grid would have two solutions or none. It holds only for a puzzle with one solution.</source>
        <translation>Gegen Ende hat manchmal jedes leere Feld zwei Notizen, nur eines hat drei. Wählen Sie von diesen dreien die Zahl, die in der Zeile des Feldes dreimal vorkommt. Ohne sie hätte das Gitter zwei Lösungen oder keine. Das gilt nur für Rätsel mit genau einer Lösung.</translation>
    </message>
    <message>
        <source>Follow one number. Suppose that it is not in some cell. Where a row, column or box has just one other place for it, it is there, and so not in the cells which that one sees. Go on, turn about, and stop on an “is”. One end or the other is right, so remove what both would rule out.</source>
        <translation>Folgen Sie einer Zahl. Angenommen, sie steht nicht in einem bestimmten Feld. Hat sie in Zeile, Spalte oder Block nur einen anderen Platz, steht sie dort, und damit nicht in den Feldern, die dieser sieht. Machen Sie im Wechsel weiter und enden Sie bei einem „steht“. Eines der Enden stimmt. Streichen Sie also, was beide ausschließen.</translation>
    </message>
    <message>
        <source>Follow cells that have two notes. Suppose that the first is not one of them, so it is the other. That takes a note from a second cell, which decides a third. If the last cell becomes the number that you began with, one end or the other has it. Remove it from cells that see both ends.</source>
        <translation>Folgen Sie Feldern mit zwei Notizen. Angenommen, im ersten stimmt die eine nicht, dann stimmt die andere. Das nimmt einem zweiten Feld eine Notiz, und das entscheidet ein drittes. Ergibt sich im letzten Feld die Zahl vom Anfang, steht sie an einem der Enden. Streichen Sie sie in Feldern, die beide Enden sehen.</translation>
    </message>
    <message>
        <source>Suppose that one note is wrong. Something else must then be right: the cell’s only other note, or the number’s only other place. That makes a third note wrong, and so on. Stop on a note that is right. One end or the other is right, so remove what both would rule out.</source>
        <translation>Angenommen, eine Notiz ist falsch. Dann muss etwas anderes stimmen: die einzige andere Notiz des Feldes oder der einzige andere Platz der Zahl. Damit ist eine dritte Notiz falsch, und so weiter. Enden Sie bei einer Notiz, die stimmt. Eines der Enden stimmt. Streichen Sie also, was beide ausschließen.</translation>
    </message>
    <message>
        <source>It is an alternating chain in which two or three places for a number count as one. They lie in one box and one line. You may not know which of them is right, but any of them rules the number out of the rest of that box and that line.</source>
        <translation>Das ist eine Wechselkette, in der zwei oder drei Plätze einer Zahl als einer zählen. Sie liegen in einem Block und auf einer Linie. Welcher stimmt, wissen Sie vielleicht nicht, aber jeder schließt die Zahl im Rest dieses Blocks und dieser Linie aus.</translation>
    </message>
    <message>
        <source>Some cells of a row, column or box may have just one more number between them than there are cells. Take one away, and they need all the rest. Find two such sets that cannot both have a certain number. One of them needs all its other numbers, so a number that they share can go from cells that see all of its places.</source>
        <translation>Manche Felder einer Zeile, einer Spalte oder eines Blocks haben zusammen nur eine Zahl mehr, als es Felder sind. Fällt eine weg, brauchen sie alle übrigen. Suchen Sie zwei solche Gruppen, die eine bestimmte Zahl nicht beide haben können. Eine von ihnen braucht alle ihre anderen Zahlen. Eine weitere gemeinsame Zahl fällt also in jedem Feld weg, das alle ihre Plätze sieht.</translation>
    </message>
    <message>
        <source>When nothing else works, suppose that one note is right, and follow the singles that it forces, without writing them in. If a cell ends up with no number, or a number with no place, that note was wrong and can go.</source>
        <translation>Wenn nichts anderes hilft, nehmen Sie an, eine Notiz stimmt, und folgen Sie im Kopf den Einern, die sich daraus ergeben. Bleibt ein Feld ohne Zahl oder eine Zahl ohne Platz, war die Notiz falsch und fällt weg.</translation>
    </message>
    <message>
        <source>Try each note of {cell} in turn.</source>
        <translation>Probieren Sie die Notizen in {cell} der Reihe nach.</translation>
    </message>
    <message>
        <source>If {cell} is {digit}, then {other_cell} has only {other_digit} left.</source>
        <translation>Steht {digit:nom} in {cell}, bleibt für {other_cell} nur {other_digit:nom}.</translation>
    </message>
    <message>
        <source>So {cells} is {digit}, whichever number {cell} takes.</source>
        <translation>Also steht {digit:nom} in {cells}, egal was in {cell} steht.</translation>
    </message>
    <message>
        <source>Two cells have the same two notes.</source>
        <translation>Zwei Felder haben dieselben zwei Notizen.</translation>
    </message>
    <message>
        <source>{cells} cannot both be {digit}, as that would block {other_cells} and leave {unit} no {digit}.</source>
        <translation>In {cells} kann nicht beide Male {digit:nom} stehen: Das würde {other_cells} sperren, und {unit:in} bliebe kein Platz dafür.</translation>
    </message>
    <message>
        <source>So {cells} is {digit}, its only other note.</source>
        <translation>Also steht in {cells} {digit:nom}, die einzige andere Notiz dort.</translation>
    </message>
    <message>
        <source>Two groups of cells each have one note to spare.</source>
        <translation>Zwei Gruppen von Feldern haben je eine Notiz zu viel.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} will take {n:words} of {digits}.</source>
        <comment>{cells} will take {n:words} different numbers out of {digits}.</comment>
        <translation>
            <numerusform>In {cells} steht eine der Zahlen {digits}.</numerusform>
            <numerusform>In {cells} stehen {n} verschiedene der Zahlen {digits}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There cannot be {digit:a} both in {cells} and in {other_cells}, as they share a row, column or box.</source>
        <translation>{digit:Nom} kann nicht in {cells} und zugleich in {other_cells} stehen, denn die Felder teilen Zeile, Spalte oder Block.</translation>
    </message>
    <message>
        <source>If there is no {digit} in {holders}, then {cells} must use {digits}.</source>
        <translation>Steht {digit:nom} nicht in {holders}, muss in {cells} alles Übrige stehen: {digits}.</translation>
    </message>
    <message>
        <source>So {lines} each put {digit:a} in one of {other_lines}, and no two in the same one.</source>
        <translation>Also steht {digit:nom} {lines:in} jeweils in einer der {other_lines}, und nie zweimal in derselben.</translation>
    </message>
    <message numerus="yes">
        <source>Cross out {notes}, as {lines} will get its {digit} from {cells}.</source>
        <comment>Cross out {notes}, as {lines} will get their {digit}s from {cells}.</comment>
        <translation>
            <numerusform>Streichen Sie {notes:akk}, denn {lines:in} muss {digit:nom} in {cells} stehen.</numerusform>
            <numerusform>Streichen Sie {notes:akk}, denn {lines:in} muss {digit:nom} jeweils in {cells} stehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>All of those lie in {lines}, except {cells}.</source>
        <translation>All diese Plätze liegen {lines:in}, außer {cells}.</translation>
    </message>
    <message>
        <source>If {cells} is not {digit}, {lines} must put one {digit} in each of {other_lines}.</source>
        <translation>Steht {digit:nom} nicht in {cells}, bekommt jede der {other_lines} {digit:akk} aus einer der {lines}.</translation>
    </message>
    <message>
        <source>Cross out {notes}: either {cells} is {digit} in {unit}, or {other_cells} is {digit} in {lines}.</source>
        <translation>Streichen Sie {notes:akk}: Entweder steht {digit:nom} {unit:in} in {cells}, oder {digit:nom} steht {lines:in} in {other_cells}.</translation>
    </message>
    <message>
        <source>{cells} cannot both be {digit}, as they share {unit}.</source>
        <translation>In {cells} kann nicht beide Male {digit:nom} stehen, denn beide Felder liegen {unit:in}.</translation>
    </message>
    <message>
        <source>If {first} is not {digit}, then {near} is, so {other_near} is not, and so {last} is.</source>
        <translation>Steht {digit:nom} nicht in {first}, dann in {near}, also nicht in {other_near} und somit in {last}.</translation>
    </message>
    <message>
        <source>If {cells} is {digit}, then {cell} is not, and so {other_cell} is.</source>
        <translation>Steht {digit:nom} in {cells}, dann nicht in {cell} und somit in {other_cell}.</translation>
    </message>
    <message>
        <source>The {digit} of {unit} must go in {row} or {column}.</source>
        <translation>{unit:In} muss {digit:nom} in {row} oder {column} stehen.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as it would take {line} while {cell} took {other_line}, leaving {unit} no {digit}.</source>
        <translation>Streichen Sie {notes:akk}. Sonst wäre {line} gesperrt, durch {cell} auch {other_line}, und {unit:in} bliebe kein Platz für {digit:akk}.</translation>
    </message>
    <message>
        <source>the top-left box</source>
        <translation>Block oben links|in=im Block oben links</translation>
    </message>
    <message>
        <source>the top-middle box</source>
        <translation>Block oben Mitte|in=im Block oben in der Mitte</translation>
    </message>
    <message>
        <source>the top-right box</source>
        <translation>Block oben rechts|in=im Block oben rechts</translation>
    </message>
    <message>
        <source>the middle-left box</source>
        <translation>Block Mitte links|in=im Block links in der Mitte</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>Mittelblock|in=im mittleren Block</translation>
    </message>
    <message>
        <source>the middle-right box</source>
        <translation>Block Mitte rechts|in=im Block rechts in der Mitte</translation>
    </message>
    <message>
        <source>the bottom-left box</source>
        <translation>Block unten links|in=im Block unten links</translation>
    </message>
    <message>
        <source>the bottom-middle box</source>
        <translation>Block unten Mitte|in=im Block unten in der Mitte</translation>
    </message>
    <message>
        <source>the bottom-right box</source>
        <translation>Block unten rechts|in=im Block unten rechts</translation>
    </message>
    <message numerus="yes">
        <source>row {numbers}</source>
        <comment>rows {numbers}</comment>
        <translation>
            <numerusform>Zeile {numbers}|in=in Zeile {numbers}</numerusform>
            <numerusform>Zeilen {numbers}|in=in den Zeilen {numbers}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>column {numbers}</source>
        <comment>columns {numbers}</comment>
        <translation>
            <numerusform>Spalte {numbers}|in=in Spalte {numbers}</numerusform>
            <numerusform>Spalten {numbers}|in=in den Spalten {numbers}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>column {column}, row {rows}</source>
        <comment>column {column}, rows {rows}</comment>
        <translation>
            <numerusform>Spalte {column}, Zeile {rows}</numerusform>
            <numerusform>Spalte {column}, Zeile {rows}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row {row}, column {columns}</source>
        <comment>row {row}, columns {columns}</comment>
        <translation>
            <numerusform>Zeile {row}, Spalte {columns}</numerusform>
            <numerusform>Zeile {row}, Spalte {columns}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the {digits} in {cells}</source>
        <comment>the {digits}s in {cells}</comment>
        <extracomment>A name for {notes} or {numbers}, as in &quot;the 1 and 2 in A&quot;.</extracomment>
        <translation>
            <numerusform>{digits:nom} in {cells}|akk={digits:akk} in {cells}</numerusform>
            <numerusform>{digits:nom} in {cells}|akk={digits:akk} in {cells}</numerusform>
        </translation>
    </message>
    <message>
        <source>One number has only one place in {unit}.</source>
        <translation>Eine Zahl hat {unit:in} nur einen Platz.</translation>
    </message>
    <message>
        <source>One picture has only one place in {unit}.</source>
        <translation>Ein Bild hat {unit:in} nur einen Platz.</translation>
    </message>
    <message>
        <source>Only one number fits {cell}.</source>
        <translation>In {cell} passt nur eine Zahl.</translation>
    </message>
    <message>
        <source>Only one picture fits {cell}.</source>
        <translation>In {cell} passt nur ein Bild.</translation>
    </message>
    <message>
        <source>Only one cell of {unit} is empty.</source>
        <translation>{unit:In} ist nur ein Feld leer.</translation>
    </message>
    <message>
        <source>Put {digit} in {cell}: it is the only one missing from {unit}.</source>
        <translation>Setzen Sie {digit:akk} in {cell}: {unit:In} fehlt nur noch {digit:nom}.</translation>
    </message>
    <message>
        <source>An earlier step ruled {digit} out of {cells}.</source>
        <translation>Ein früherer Schritt hat {digit:akk} in {cells} ausgeschlossen.</translation>
    </message>
    <message numerus="yes">
        <source>Put {digit} in {cell}: {numbers} keeps it out of the rest of {unit}.</source>
        <comment>Put {digit} in {cell}: {numbers} keep it out of the rest of {unit}.</comment>
        <translation>
            <numerusform>Setzen Sie {digit:akk} in {cell}: Die anderen Plätze {unit:in} sind durch {numbers:akk} gesperrt.</numerusform>
            <numerusform>Setzen Sie {digit:akk} in {cell}: Die anderen Plätze {unit:in} sind durch {numbers:akk} gesperrt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put {digit} in {cell}: it has no other place in {unit}.</source>
        <translation>Setzen Sie {digit:akk} in {cell}: {unit:In} ist sonst kein Platz dafür.</translation>
    </message>
    <message>
        <source>Put {digit} in {cell}: its row, column and box have all the others.</source>
        <translation>Setzen Sie {digit:akk} in {cell}: Alle anderen stehen schon in Zeile, Spalte oder Block.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as {cells} is {digit}, and {cell} shares {unit} with {other_cells}.</source>
        <translation>Streichen Sie {notes:akk}, denn {digit:nom} steht in {cells}, und {cell} liegt mit {other_cells} {unit:in}.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as {cells} is {digit}, and {cell} shares {unit} with {first} and {other_unit} with {last}.</source>
        <translation>Streichen Sie {notes:akk}, denn {digit:nom} steht in {cells}, und {cell} liegt mit {first} {unit:in} und mit {last} {other_unit:in}.</translation>
    </message>
    <message>
        <source>So {cells} is {digit}, in one case or the other.</source>
        <translation>So oder so steht {digit:nom} also in {cells}.</translation>
    </message>
    <message>
        <source>See where {digit} can go in {lines}.</source>
        <translation>Schauen Sie, wo {digit:nom} {lines:in} stehen kann.</translation>
    </message>
    <message>
        <source>the marked {digit}s</source>
        <translation>die markierten {digit:pl}</translation>
    </message>
    <message>
        <source>the marked notes</source>
        <translation>die markierten Notizen</translation>
    </message>
    <message numerus="yes">
        <source>the ringed {digit}</source>
        <comment>the ringed {digit}s</comment>
        <translation>
            <numerusform>{digit:kreis}</numerusform>
            <numerusform>die eingekreisten {digit:pl}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cross out {notes}, as {cells} is {digit} and shares a row, column or box with it.</source>
        <comment>Cross out {notes}, as {cells} is {digit} and shares a row, column or box with them.</comment>
        <translation>
            <numerusform>Streichen Sie {notes:akk}, denn {digit:nom} steht in {cells} und damit in derselben Zeile, derselben Spalte oder demselben Block.</numerusform>
            <numerusform>Streichen Sie {notes:akk}, denn {digit:nom} steht in {cells} und damit in derselben Zeile, derselben Spalte oder demselben Block.</numerusform>
        </translation>
    </message>
    <message>
        <source>The {digit} of {unit} must go in {cells}.</source>
        <translation>{unit:In} muss {digit:nom} in {cells} stehen.</translation>
    </message>
    <message>
        <source>Four cells in a rectangle have the notes {digits}.</source>
        <translation>Vier Felder in einem Rechteck haben die Notizen {digits}.</translation>
    </message>
    <message>
        <source>If {cells} were all {digits}, the two numbers could swap places.</source>
        <translation>Stünde in {cells} überall {digits}, könnten die zwei Zahlen die Plätze tauschen.</translation>
    </message>
    <message>
        <source>That would give two solutions, so one of the four must be something else.</source>
        <translation>Das ergäbe zwei Lösungen, also muss in einem der vier Felder etwas anderes stehen.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as one of them is {digit}, and the other cannot also be {digits}.</source>
        <translation>Streichen Sie {notes:akk}, denn in einem der Felder steht {digit:nom}, und im anderen darf nicht auch {digits} stehen.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as {cell} is the only one of the four that can be something else.</source>
        <translation>Streichen Sie {notes:akk}, denn von den vier Feldern kann nur in {cell} etwas anderes stehen.</translation>
    </message>
    <message>
        <source>So {cells} is {digit}, the only other note in the four.</source>
        <translation>Also steht in {cells} {digit:nom}, die einzige andere Notiz in den vier Feldern.</translation>
    </message>
    <message>
        <source>Only one cell has three notes.</source>
        <translation>Nur ein Feld hat drei Notizen.</translation>
    </message>
    <message>
        <source>Every empty cell has two notes, except {cell}.</source>
        <translation>Jedes leere Feld hat zwei Notizen, außer {cell}.</translation>
    </message>
    <message>
        <source>If {cell} were not {digit}, every note on the board would appear exactly twice in its row, its column and its box.</source>
        <translation>Stünde in {cell} nicht {digit:nom}, käme jede Notiz auf dem Brett in ihrer Zeile, ihrer Spalte und ihrem Block genau zweimal vor.</translation>
    </message>
    <message>
        <source>Any solution would then have a twin, with every empty cell taking its other note.</source>
        <translation>Jede Lösung hätte dann einen Zwilling, bei dem jedes leere Feld seine andere Notiz bekommt.</translation>
    </message>
    <message>
        <source>Put {digit} in {cell}, as this puzzle has only one solution.</source>
        <translation>Setzen Sie {digit:akk} in {cell}, denn dieses Rätsel hat nur eine Lösung.</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>Zeile {number}|in=in Zeile {number}</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>Spalte {number}|in=in Spalte {number}</translation>
    </message>
    <message>
        <source>box {number}</source>
        <translation>Block {number}|in=in Block {number}</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>Zeile {row}, Spalte {column}</translation>
    </message>
    <message numerus="yes">
        <source>{n:words} {digit}s in {unit}</source>
        <extracomment>A clash, as in &quot;two 7s in row 4&quot;.</extracomment>
        <translation>
            <numerusform>{n}-mal {digit:nom} {unit:in}</numerusform>
            <numerusform>{n}-mal {digit:nom} {unit:in}</numerusform>
        </translation>
    </message>
    <message>
        <source>A grid holds the digits 1 to 9, and . for a blank, not {stray!r}.</source>
        <translation>Ein Gitter enthält die Ziffern 1 bis 9 und einen Punkt für ein leeres Feld, nicht {stray!r}.</translation>
    </message>
    <message numerus="yes">
        <source>A grid has 81 cells, or 16 or 36 on a small board, but this one has {n}.</source>
        <translation>
            <numerusform>Ein Gitter hat 81 Felder, auf kleinem Brett 16 oder 36. Dieses hat aber {n}.</numerusform>
            <numerusform>Ein Gitter hat 81 Felder, auf kleinem Brett 16 oder 36. Dieses hat aber {n}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grid of {cells} cells holds the digits 1 to {most}, not {digit}.</source>
        <translation>Ein Gitter mit {cells} Feldern enthält die Ziffern 1 bis {most}, nicht {digit}.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sehr leicht</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Mehrere Lösungen</translation>
    </message>
    <message>
        <source>Beyond Expert</source>
        <translation>Extrem schwer</translation>
    </message>
    <message>
        <source>There is no card {number}: the pack runs from 1 to {most}.</source>
        <translation>Eine Karte {number} gibt es nicht: Der Stapel reicht von 1 bis {most}.</translation>
    </message>
    <message>
        <source>Last number</source>
        <translation>Letzte Zahl</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Versteckter Einer</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Nackter Einer</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Block sperrt Linie</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Linie sperrt Block</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Nacktes Paar</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Verstecktes Paar</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Nackter Dreier</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Versteckter Dreier</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Schwertfisch</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Wolkenkratzer</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>Steinbutt</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>X-Wing mit Flosse</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Leeres Rechteck</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Nackter Vierer</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Qualle</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Versteckter Vierer</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>Schwertfisch mit Flosse</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Eindeutiges Rechteck</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>X-Kette</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>XY-Kette</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>Wechselkette</translation>
    </message>
    <message>
        <source>Grouped chain</source>
        <translation>Gruppenkette</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Fast gesperrte Gruppen</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>Zwangskette</translation>
    </message>
    <message>
        <source>{most} or {last}</source>
        <extracomment>The end of a list, as in &quot;1, 2 or 3&quot;.</extracomment>
        <translation>{most} oder {last}</translation>
    </message>
    <message>
        <source>{most} and {last}</source>
        <extracomment>The end of a list, as in &quot;1, 2 and 3&quot;.</extracomment>
        <translation>{most} und {last}</translation>
    </message>
    <message>
        <source>.</source>
        <comment>the decimal sign</comment>
        <translation>,</translation>
    </message>
    <message>
        <source>,</source>
        <comment>between thousands</comment>
        <translation>.</translation>
    </message>
    <message>
        <source>{digit}</source>
        <extracomment>A number on the board. Give it the forms that you give to the pictures and the colours.</extracomment>
        <translation>{digit}|nom=die {digit}|akk=die {digit}|ihr=Ihre {digit}|pl={digit}er|kreis=die eingekreiste {digit}</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Brett</translation>
    </message>
    <message>
        <source>{cell}: covered</source>
        <translation>{cell}: verdeckt</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>starter</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>from the monitor</source>
        <translation>vom Spielleiter</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>von Ihnen</translation>
    </message>
    <message>
        <source>played by {name}</source>
        <translation>gesetzt von {name}</translation>
    </message>
    <message>
        <source>bonus, locked</source>
        <translation>Bonus, fest</translation>
    </message>
    <message>
        <source>notes {notes}</source>
        <translation>Notizen {notes}</translation>
    </message>
    <message>
        <source>{pen} on the {note}</source>
        <translation>{pen} auf Notiz {note}</translation>
    </message>
    <message>
        <source>nothing fits</source>
        <translation>nichts passt</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>wrong, it needed {value}</source>
        <translation>falsch, richtig wäre {value}</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>to be checked</source>
        <translation>zu prüfen</translation>
    </message>
    <message>
        <source>clashes</source>
        <translation>doppelt</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>ausgewählt</translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>eingekreist</translation>
    </message>
    <message>
        <source>agrees</source>
        <translation>passt</translation>
    </message>
    <message>
        <source>secret {value}</source>
        <translation>geheim {value}</translation>
    </message>
    <message>
        <source>hint {digit}</source>
        <translation>Tipp {digit}</translation>
    </message>
    <message>
        <source>called {letter}</source>
        <translation>genannt {letter}</translation>
    </message>
    <message>
        <source>outlined</source>
        <translation>umrandet</translation>
    </message>
    <message>
        <source>marked {notes}</source>
        <translation>markiert {notes}</translation>
    </message>
    <message>
        <source>crossed out {notes}</source>
        <translation>gestrichen {notes}</translation>
    </message>
    <message>
        <source>A, D and O read the row, column and box. F1 has more.</source>
        <translation>A, D und O lesen Zeile, Spalte und Block vor. Mehr dazu mit F1.</translation>
    </message>
    <message>
        <source>No clock is running.</source>
        <translation>Es läuft keine Uhr.</translation>
    </message>
    <message>
        <source>More cells have changed: {count}</source>
        <translation>Weitere geänderte Felder: {count}</translation>
    </message>
    <message>
        <source>Empty cells: {count}.</source>
        <translation>Leere Felder: {count}.</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation>Taste: {key}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>A backup is one file with all your games, records and settings. To move to a new computer, back up here and restore there.</source>
        <translation>Eine Sicherung ist eine Datei mit all Ihren Spielen, Ergebnissen und Einstellungen. Für den Umzug auf einen neuen Computer sichern Sie hier und laden die Sicherung dort.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Sicherung laden</translation>
    </message>
    <message>
        <source>Back up or restore</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>{name} was not restored</source>
        <translation>{name} wurde nicht geladen</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Sicherung wird geladen…</translation>
    </message>
    <message>
        <source>Its games are added to those that are here, and none is deleted. Its settings take the place of yours.</source>
        <translation>Die Spiele darin kommen zu den vorhandenen hinzu, und keines wird gelöscht. Die Einstellungen darin ersetzen Ihre jetzigen.</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Diese Sicherung laden?</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Any file</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Eine Sicherung laden</translation>
    </message>
    <message>
        <source>Nothing was backed up</source>
        <translation>Es wurde nichts gesichert</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Wird gesichert…</translation>
    </message>
    <message numerus="yes">
        <source>Your settings and {n} game are in {path}</source>
        <comment>Your settings and {n} games are in {path}</comment>
        <translation>
            <numerusform>Ihre Einstellungen und {n} Spiel liegen in {path}</numerusform>
            <numerusform>Ihre Einstellungen und {n} Spiele liegen in {path}</numerusform>
        </translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Gesichert</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Alles sichern</translation>
    </message>
    <message numerus="yes">
        <source>{n} was here already.</source>
        <comment>{n} were here already.</comment>
        <translation>
            <numerusform>{n} war schon vorhanden.</numerusform>
            <numerusform>{n} waren schon vorhanden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} game was added.</source>
        <comment>{n} games were added.</comment>
        <translation>
            <numerusform>{n} Spiel ist hinzugekommen.</numerusform>
            <numerusform>{n} Spiele sind hinzugekommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings are restored too.</source>
        <translation>Auch die Einstellungen wurden geladen.</translation>
    </message>
    <message>
        <source>Your settings are unchanged.</source>
        <translation>Ihre Einstellungen sind unverändert.</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Sicherung geladen</translation>
    </message>
    <message>
        <source>A part of the file was damaged.</source>
        <translation>Ein Teil der Datei war beschädigt.</translation>
    </message>
    <message>
        <source>The details could not be written down ({cause}).</source>
        <translation>Die Einzelheiten ließen sich nicht festhalten ({cause}).</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Die Einzelheiten stehen in {path}</translation>
    </message>
    <message>
        <source>Your games are saved.</source>
        <translation>Ihre Spiele sind gespeichert.</translation>
    </message>
    <message>
        <source>It is a fault in Sudoku Table, and nothing that you did.</source>
        <translation>Das ist ein Fehler in Sudoku Table. Sie haben nichts falsch gemacht.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Ein Rätsel wird erstellt…</translation>
    </message>
    <message>
        <source>That game cannot be dealt</source>
        <translation>Dieses Spiel lässt sich nicht beginnen</translation>
    </message>
    <message>
        <source>{level}, for {name}</source>
        <translation>{level}, für {name}</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>You have started this one</source>
        <translation>Das haben Sie schon begonnen</translation>
    </message>
    <message>
        <source>You have played this game further, so it goes on from there.</source>
        <translation>Sie sind in diesem Spiel schon weiter, also geht es dort weiter.</translation>
    </message>
    <message>
        <source>You have this game already</source>
        <translation>Dieses Spiel haben Sie schon</translation>
    </message>
    <message>
        <source>{name} has lost three in a row.</source>
        <translation>{name} hat dreimal in Folge verloren.</translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>Eingefügte Rätsel</translation>
    </message>
    <message>
        <source>One puzzle was read, but not the rest.</source>
        <translation>Ein Rätsel wurde gelesen, der Rest aber nicht.</translation>
    </message>
    <message>
        <source>About this puzzle</source>
        <translation>Zu diesem Rätsel</translation>
    </message>
    <message>
        <source>Usual names</source>
        <translation>Übliche Dateitypen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>Andere Dateien</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>That cannot be opened</source>
        <translation>Das lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Open a puzzle or a game</source>
        <translation>Rätsel oder Spiel öffnen</translation>
    </message>
    <message numerus="yes">
        <source>That was {n} files. Choose one.</source>
        <translation>
            <numerusform>Das waren {n} Dateien. Wählen Sie eine.</numerusform>
            <numerusform>Das waren {n} Dateien. Wählen Sie eine.</numerusform>
        </translation>
    </message>
    <message>
        <source>One file at a time</source>
        <translation>Immer nur eine Datei</translation>
    </message>
    <message>
        <source>{name} cannot be opened</source>
        <translation>{name} lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>It reads: {line}</source>
        <translation>Dort steht: {line}</translation>
    </message>
    <message>
        <source>Mend it and try again, or type it in.</source>
        <translation>Berichtigen Sie es und versuchen Sie es erneut, oder tippen Sie es ein.</translation>
    </message>
    <message>
        <source>Your saved games cannot be shown: {cause}.</source>
        <translation>Ihre gespeicherten Spiele lassen sich nicht zeigen: {cause}.</translation>
    </message>
    <message>
        <source>It was not deleted</source>
        <translation>Es wurde nicht gelöscht</translation>
    </message>
    <message>
        <source>That name is kept for the computer.</source>
        <translation>Dieser Name ist dem Computer vorbehalten.</translation>
    </message>
    <message>
        <source>The name was not changed</source>
        <translation>Der Name wurde nicht geändert</translation>
    </message>
    <message>
        <source>It is no longer in the library.</source>
        <translation>Es ist nicht mehr gespeichert.</translation>
    </message>
    <message>
        <source>That game cannot be opened</source>
        <translation>Dieses Spiel lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>The game was not exported</source>
        <translation>Das Spiel wurde nicht exportiert</translation>
    </message>
    <message>
        <source>Any Sudoku Table can open it from {path}</source>
        <translation>Sudoku Table kann es auf jedem Computer öffnen. Es liegt in {path}</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>Export the game</source>
        <translation>Spiel exportieren</translation>
    </message>
    <message numerus="yes">
        <source>It could not be saved: {cause}. If you quit now, what was played since then is lost. You can export it to another place first.</source>
        <comment>They could not be saved: {cause}. If you quit now, what was played since then is lost. You can export them to another place first.</comment>
        <translation>
            <numerusform>Es ließ sich nicht speichern: {cause}. Wenn Sie jetzt beenden, geht verloren, was seitdem gespielt wurde. Sie können es vorher an einen anderen Ort exportieren.</numerusform>
            <numerusform>Sie ließen sich nicht speichern: {cause}. Wenn Sie jetzt beenden, geht verloren, was seitdem gespielt wurde. Sie können sie vorher an einen anderen Ort exportieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export the game</source>
        <comment>Export all {n} games</comment>
        <translation>
            <numerusform>Spiel exportieren</numerusform>
            <numerusform>Alle {n} exportieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message numerus="yes">
        <source>The game is not saved</source>
        <comment>{n} games are not saved</comment>
        <translation>
            <numerusform>Das Spiel ist nicht gespeichert</numerusform>
            <numerusform>{n} Spiele sind nicht gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>You can play as usual.</source>
        <translation>Sie können wie gewohnt spielen.</translation>
    </message>
    <message>
        <source>About your saved games</source>
        <translation>Zu Ihren gespeicherten Spielen</translation>
    </message>
    <message>
        <source>About your settings</source>
        <translation>Zu Ihren Einstellungen</translation>
    </message>
    <message numerus="yes">
        <source>{n} game is in {path}</source>
        <comment>{n} games are in {path}</comment>
        <translation>
            <numerusform>{n} Spiel liegt in {path}</numerusform>
            <numerusform>{n} Spiele liegen in {path}</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Not being saved: {cause}. Saving catches up when it can.</source>
        <translation>Speichern geht gerade nicht: {cause}. Es wird so bald wie möglich nachgeholt.</translation>
    </message>
    <message>
        <source>Saving has caught up.</source>
        <translation>Alles ist wieder gespeichert.</translation>
    </message>
    <message>
        <source>Text size {percent}%</source>
        <translation>Schriftgröße {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>There are no pages to print.</source>
        <translation>Es gibt keine Seiten zum Drucken.</translation>
    </message>
    <message>
        <source>The printer could not be started.</source>
        <translation>Der Drucker ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>The printer stopped at page {number}.</source>
        <translation>Der Drucker hat bei Seite {number} angehalten.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen.</translation>
    </message>
    <message>
        <source>Hold the puzzle up to the camera, about a hand’s length away.</source>
        <translation>Halten Sie das Rätsel etwa eine Handlänge vor die Kamera.</translation>
    </message>
    <message>
        <source>Another camera</source>
        <translation>Andere Kamera</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Foto verwenden</translation>
    </message>
    <message>
        <source>The camera shows nothing. Another program may be using it, or the computer’s privacy settings may forbid it.</source>
        <translation>Die Kamera zeigt nichts. Vielleicht nutzt ein anderes Programm sie, oder sie ist in den Einstellungen zum Datenschutz gesperrt.</translation>
    </message>
    <message>
        <source>Nearly there. Keep still.</source>
        <translation>Gleich geschafft. Bitte stillhalten.</translation>
    </message>
    <message>
        <source>The picture is taken.</source>
        <translation>Das Bild ist aufgenommen.</translation>
    </message>
    <message>
        <source>Go to number</source>
        <translation>Nummer eingeben</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message numerus="yes">
        <source>{n} numbers</source>
        <translation>
            <numerusform>{n} Zahl</numerusform>
            <numerusform>{n} Zahlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} puzzles</source>
        <translation>
            <numerusform>{n:,} Rätsel</numerusform>
            <numerusform>{n:,} Rätsel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} puzzles so far…</source>
        <translation>
            <numerusform>Bisher {n:,} Rätsel…</numerusform>
            <numerusform>Bisher {n:,} Rätsel…</numerusform>
        </translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Weiterlesen</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>Lesen stoppen</translation>
    </message>
    <message numerus="yes">
        <source>{n} part not read: see why</source>
        <comment>{n} parts not read: see why</comment>
        <translation>
            <numerusform>{n} Teil nicht gelesen: Warum?</numerusform>
            <numerusform>{n} Teile nicht gelesen: Warum?</numerusform>
        </translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Wird eingestuft…</translation>
    </message>
    <message>
        <source>Needs checking: {cause}</source>
        <translation>Bitte prüfen: {cause}</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>{day}, done</source>
        <translation>{day}, gelöst</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Your times at this level will show here.</source>
        <translation>Hier erscheinen Ihre Zeiten auf dieser Stufe.</translation>
    </message>
    <message numerus="yes">
        <source>{n} solved. Latest {latest}, best {best}, typical {typical}.</source>
        <translation>
            <numerusform>{n} gelöst. Zuletzt {latest}, Bestzeit {best}, typisch {typical}.</numerusform>
            <numerusform>{n} gelöst. Zuletzt {latest}, Bestzeit {best}, typisch {typical}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your times, oldest first</source>
        <translation>Ihre Zeiten, die älteste zuerst</translation>
    </message>
    <message>
        <source>A puzzle a day</source>
        <translation>Täglich ein Rätsel</translation>
    </message>
    <message>
        <source>Stripes mean with help.</source>
        <translation>Gestreift heißt: mit Hilfe.</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Play today’s</source>
        <translation>Heutiges Rätsel</translation>
    </message>
    <message>
        <source>Play {day}</source>
        <translation>Rätsel vom {day}</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date</comment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>It could not be saved, so what you have typed will be lost.</source>
        <translation>Es ließ sich nicht speichern. Was Sie eingetippt haben, geht also verloren.</translation>
    </message>
    <message>
        <source>Leave this puzzle?</source>
        <translation>Dieses Rätsel verlassen?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Which board is it?</source>
        <translation>Welches Brett ist es?</translation>
    </message>
    <message>
        <source>It is not ready yet.</source>
        <translation>Es ist noch nicht fertig.</translation>
    </message>
    <message>
        <source>Continue alone</source>
        <translation>Allein fortsetzen</translation>
    </message>
    <message>
        <source>It came partly solved. Continue from there, or start afresh in any game.</source>
        <translation>Es ist schon teilweise gelöst. Machen Sie dort weiter oder beginnen Sie in einem beliebigen Spiel von vorn.</translation>
    </message>
    <message>
        <source>You can still solve it alone, and any valid answer is right.</source>
        <translation>Sie können es trotzdem allein lösen. Jede gültige Lösung ist richtig.</translation>
    </message>
    <message>
        <source>It has several solutions</source>
        <translation>Es hat mehrere Lösungen</translation>
    </message>
    <message>
        <source>Play it how?</source>
        <translation>Wie möchten Sie spielen?</translation>
    </message>
    <message>
        <source>From the Paper</source>
        <translation>Aus der Zeitung</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Neueste</translation>
    </message>
    <message>
        <source>Photos in Pictures, Downloads and Documents show here. You can drop one on this window too.</source>
        <translation>Hier stehen Fotos aus „Bilder“, „Downloads“ und „Dokumente“. Oder ziehen Sie eines ins Fenster.</translation>
    </message>
    <message>
        <source>Even it up</source>
        <translation>Ausgleichen</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Wie bisher</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Back to the list</source>
        <translation>Zur Liste</translation>
    </message>
    <message>
        <source>Name this puzzle</source>
        <translation>Rätsel benennen</translation>
    </message>
    <message>
        <source>Let it take its time</source>
        <translation>Computer Zeit lassen</translation>
    </message>
    <message>
        <source>Play its turns quickly</source>
        <translation>Computer beschleunigen</translation>
    </message>
    <message>
        <source>Agree to stop</source>
        <translation>Gemeinsam aufhören</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Hier aufhören</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Sight aids</source>
        <translation>Sehhilfen</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Zeigen</translation>
    </message>
    <message numerus="yes">
        <source>{names}, please look away.</source>
        <translation>
            <numerusform>{names}, bitte wegschauen.</numerusform>
            <numerusform>{names}, bitte wegschauen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show {name}’s</source>
        <translation>Blatt von {name}</translation>
    </message>
    <message>
        <source>Photograph yours with a phone, or print it. Then nobody need look away.</source>
        <translation>Fotografieren Sie Ihres mit dem Handy oder drucken Sie es aus. Dann muss niemand wegschauen.</translation>
    </message>
    <message>
        <source>Take your sheet with you</source>
        <translation>Nehmen Sie Ihr Blatt mit</translation>
    </message>
    <message>
        <source>Name it</source>
        <translation>Benennen</translation>
    </message>
    <message>
        <source>The name shows on the table and in Our games.</source>
        <translation>Der Name steht auf dem Tisch und unter „Unsere Spiele“.</translation>
    </message>
    <message>
        <source>If you all agree, it changes from the next turn on.</source>
        <translation>Wenn alle einverstanden sind, gilt das ab dem nächsten Zug.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Does everyone agree?</source>
        <translation>Sind alle einverstanden?</translation>
    </message>
    <message>
        <source>Stop the game?</source>
        <translation>Das Spiel abbrechen?</translation>
    </message>
    <message>
        <source>The game ends as it stands now.</source>
        <translation>Das Spiel endet mit dem jetzigen Stand.</translation>
    </message>
    <message>
        <source>The turns are unequal, so it does not count in the records.</source>
        <translation>Nicht alle waren gleich oft dran, darum wird es nicht gewertet.</translation>
    </message>
    <message>
        <source>{name} resigns</source>
        <translation>{name} gibt auf</translation>
    </message>
    <message>
        <source>Who resigns?</source>
        <translation>Wer gibt auf?</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>Aufgeben?</translation>
    </message>
    <message>
        <source>Hide it</source>
        <translation>Verdecken</translation>
    </message>
    <message>
        <source>{name}’s sheet</source>
        <translation>Blatt von {name}</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>All topics</source>
        <translation>Alle Themen</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>Unsere Spiele</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Use a photo or a file, or type it in.</source>
        <translation>Als Foto, als Datei oder eingetippt.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Each technique, with an example and practice.</source>
        <translation>Jede Technik mit Beispiel und Übung.</translation>
    </message>
    <message>
        <source>Print Puzzles</source>
        <translation>Rätsel drucken</translation>
    </message>
    <message>
        <source>Fresh puzzles, or a card.</source>
        <translation>Neue Rätsel oder eine Karte.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Today’s Puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Another Puzzle</source>
        <translation>Anderes Rätsel</translation>
    </message>
    <message>
        <source>With someone</source>
        <translation>Mit anderen</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date</comment>
        <translation>dddd, d. MMMM</translation>
    </message>
    <message>
        <source>{name}’s lessons</source>
        <translation>Lektionen von {name}</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <translation>Weiter: {lesson}</translation>
    </message>
    <message>
        <source>{done} of {count}</source>
        <translation>{done} von {count}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a lesson</comment>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a lesson</comment>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Whole puzzle</source>
        <translation>Ganzes Rätsel</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Strength of {name}</source>
        <translation>Stärke von {name}</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Alone, without help</source>
        <translation>Allein, ohne Hilfe</translation>
    </message>
    <message>
        <source>Alone, with help</source>
        <translation>Allein, mit Hilfe</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>a count of puzzles</comment>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Typisch</translation>
    </message>
    <message>
        <source>{own} to {other}</source>
        <translation>{own} zu {other}</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Won in a row, now</source>
        <translation>Siege in Folge, jetzt</translation>
    </message>
    <message>
        <source>Won in a row, at most</source>
        <translation>Siege in Folge, Rekord</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Höchster Sieg</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>{name} against {rival}</source>
        <translation>{name} gegen {rival}</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds, in a narrow column.</extracomment>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>Figures are kept for each person and each pair, once a game is finished.</source>
        <translation>Sobald ein Spiel beendet ist, gibt es eine Statistik für jede Person und jedes Paar.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>A damaged game</source>
        <translation>Ein beschädigtes Spiel</translation>
    </message>
    <message>
        <source>Try opening it, or delete it</source>
        <translation>Versuchsweise öffnen oder löschen</translation>
    </message>
    <message>
        <source>Export or delete</source>
        <translation>Exportieren oder löschen</translation>
    </message>
    <message>
        <source>Stopped, and not counted</source>
        <translation>Abgebrochen, nicht gewertet</translation>
    </message>
    <message>
        <source>With {names}</source>
        <translation>Mit {names}</translation>
    </message>
    <message>
        <source>won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Andere Personen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>There are no games yet. Each is saved as you play, and shows here.</source>
        <translation>Noch gibt es keine Spiele. Jedes wird beim Spielen gespeichert und erscheint hier.</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translation>Frühere Spiele</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Whose games?</source>
        <translation>Wessen Spiele?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dieses Spiel</translation>
    </message>
    <message>
        <source>It will no longer count in the records.</source>
        <translation>Es wird dann nicht mehr gewertet.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Dieses Spiel löschen?</translation>
    </message>
    <message>
        <source>Rename {name}</source>
        <translation>{name} umbenennen</translation>
    </message>
    <message>
        <source>{old} and {new} will be one player, with all their games. This cannot be undone.</source>
        <translation>{old} und {new} werden zu einer Person, mit allen Spielen. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Merge them</source>
        <translation>Zusammenlegen</translation>
    </message>
    <message>
        <source>Merge these two?</source>
        <translation>Diese beiden zusammenlegen?</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Type the new name. To merge two spellings of one person, type the other one.</source>
        <translation>Tippen Sie den neuen Namen ein. Um zwei Schreibweisen einer Person zusammenzulegen, tippen Sie die andere ein.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Kept face down, so that nobody sees it on the screen.</source>
        <translation>Bleibt verdeckt, damit es niemand am Bildschirm sieht.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Page before</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplare</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>Other options…</source>
        <translation>Weitere Optionen…</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Die Seiten werden erstellt…</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>Gespeichert als {path}</translation>
    </message>
    <message>
        <source>Print now</source>
        <translation>Jetzt drucken</translation>
    </message>
    <message>
        <source>No printer was found. Check that it is on, or use Save as PDF.</source>
        <translation>Kein Drucker gefunden. Prüfen Sie, ob er eingeschaltet ist, oder wählen Sie „Als PDF speichern“.</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Drucker</translation>
    </message>
    <message>
        <source>Choose the printer and the copies, then press Print now.</source>
        <translation>Wählen Sie Drucker und Anzahl und drücken Sie dann „Jetzt drucken“.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>The true score</source>
        <translation>Der wahre Spielstand</translation>
    </message>
    <message>
        <source>Step through the game with the slider or the arrow keys. “Next mistake” goes to each wrong move, and shows what was there to find.</source>
        <translation>Gehen Sie das Spiel mit dem Regler oder den Pfeiltasten durch. „Nächster Fehler“ springt zu jedem falschen Zug und zeigt, was zu finden war.</translation>
    </message>
    <message>
        <source>Working out what was there to find…</source>
        <translation>Was zu finden war, wird ermittelt…</translation>
    </message>
    <message>
        <source>It stops at turns with nothing placed too. The chart shows the true score.</source>
        <translation>Auch Züge, in denen nichts gesetzt wurde, zählen dazu. Die Kurve zeigt den wahren Spielstand.</translation>
    </message>
    <message>
        <source>Here each colour carries a number, which the explanations call it by.</source>
        <translation>Hier trägt jede Farbe eine Zahl, mit der die Erklärungen sie benennen.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Davor</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>There was no wrong move, and no turn with nothing placed.</source>
        <translation>Es gab keinen falschen Zug und keinen, in dem nichts gesetzt wurde.</translation>
    </message>
    <message>
        <source>{move} of {moves}</source>
        <translation>{move} von {moves}</translation>
    </message>
    <message>
        <source>That was the end.</source>
        <translation>Das war das Ende.</translation>
    </message>
    <message>
        <source>You took longest over the {digit} in {cell}: {time}.</source>
        <translation>Am längsten brauchten Sie für {digit:akk} in {cell}: {time}.</translation>
    </message>
    <message>
        <source>a point</source>
        <translation>ein Punkt</translation>
    </message>
    <message>
        <source>no point</source>
        <translation>kein Punkt</translation>
    </message>
    <message>
        <source>nothing placed</source>
        <translation>nichts gesetzt</translation>
    </message>
    <message>
        <source>{move}, after {time}.</source>
        <extracomment>As in &quot;Ann put 4 in row 1, column 3, after 12 seconds.&quot;</extracomment>
        <translation>{move}, nach {time}.</translation>
    </message>
    <message>
        <source>Seeing</source>
        <translation>Sehen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Large print, solving alone</source>
        <translation>Großdruck bei „Allein lösen“</translation>
    </message>
    <message>
        <source>Large print, everywhere else</source>
        <translation>Großdruck überall sonst</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Hearing</source>
        <translation>Hören</translation>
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
        <source>Speech</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Speed of speech</source>
        <translation>Tempo beim Vorlesen</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Click first on</source>
        <translation>Zuerst anklicken</translation>
    </message>
    <message>
        <source>Peek without holding</source>
        <translation>Spicken ohne Festhalten</translation>
    </message>
    <message>
        <source>Confirm a final click</source>
        <translation>Endgültigen Klick bestätigen</translation>
    </message>
    <message>
        <source>Hurry the computer’s turns</source>
        <translation>Computer beschleunigen</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Tidy notes after a number</source>
        <translation>Notizen automatisch aufräumen</translation>
    </message>
    <message>
        <source>Each note in its own place</source>
        <translation>Jede Notiz an festem Platz</translation>
    </message>
    <message>
        <source>Pick out the same number</source>
        <translation>Gleiche Zahlen hervorheben</translation>
    </message>
    <message>
        <source>Tint the row, column and box</source>
        <translation>Zeile, Spalte und Block färben</translation>
    </message>
    <message>
        <source>Count what remains</source>
        <translation>Fehlende Zahlen zählen</translation>
    </message>
    <message>
        <source>Mark clashes</source>
        <translation>Doppelte Zahlen markieren</translation>
    </message>
    <message>
        <source>Show the timer</source>
        <translation>Uhr zeigen</translation>
    </message>
    <message>
        <source>Choose what suits you. Settings has these and more.</source>
        <translation>Wählen Sie, was Ihnen zusagt. Mehr gibt es in den Einstellungen.</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Großdruck</translation>
    </message>
    <message>
        <source>Speech (S)</source>
        <translation>Vorlesen (S)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Paper</source>
        <comment>a colour scheme</comment>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>A cell</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Usual</source>
        <comment>a speed of speech</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>after the welcome</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Speech is on. Tab moves from one thing to the next.</source>
        <translation>Vorlesen ist eingeschaltet. Die Tab-Taste führt von einem Knopf zum nächsten.</translation>
    </message>
    <message>
        <source>This translation was made by a language model, and no native speaker has checked it yet. Help says how to correct it.</source>
        <translation>Diese Übersetzung stammt von einem Sprachmodell. Noch hat kein Muttersprachler sie geprüft. In der Hilfe steht, wie man sie verbessert.</translation>
    </message>
    <message>
        <source>Automatic follows your computer’s own settings.</source>
        <translation>„Automatisch“ folgt den Einstellungen Ihres Computers.</translation>
    </message>
    <message>
        <source>Who is solving?</source>
        <translation>Wer löst?</translation>
    </message>
    <message>
        <source>Who is {name}?</source>
        <translation>Wer spielt als {name}?</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Namen eintippen</translation>
    </message>
    <message>
        <source>Somebody new</source>
        <translation>Jemand Neues</translation>
    </message>
    <message>
        <source>As good as you</source>
        <translation>So gut wie Sie</translation>
    </message>
    <message>
        <source>Or a computer</source>
        <translation>Oder ein Computer</translation>
    </message>
    <message>
        <source>Time and aids</source>
        <translation>Zeit und Hilfen</translation>
    </message>
    <message>
        <source>Aids</source>
        <translation>Hilfen</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>For {name} alone</source>
        <translation>Nur für {name}</translation>
    </message>
    <message>
        <source>These follow {name} to any seat and any game.</source>
        <translation>Das gilt für {name} an jedem Platz und in jedem Spiel.</translation>
    </message>
    <message>
        <source>It gets a little stronger when you win, and weaker when you lose.</source>
        <translation>Der Computer wird etwas stärker, wenn Sie gewinnen, und schwächer, wenn Sie verlieren.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Wer beginnt</translation>
    </message>
    <message>
        <source>Changing it here changes it for everybody.</source>
        <translation>Eine Änderung hier gilt für alle.</translation>
    </message>
    <message>
        <source>Deal one instead</source>
        <translation>Lieber ein neues Rätsel</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Eigenes Rätsel</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>For one player</source>
        <translation>Für eine Person</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>Computer: {strength}</source>
        <translation>Computer: {strength}</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Beginnt</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Namen angeben</translation>
    </message>
    <message numerus="yes">
        <source>Your own puzzle, with {n} numbers</source>
        <translation>
            <numerusform>Eigenes Rätsel mit {n} Zahl</numerusform>
            <numerusform>Eigenes Rätsel mit {n} Zahlen</numerusform>
        </translation>
    </message>
    <message>
        <source>On any screen, F2 makes it smaller and F3 larger.</source>
        <translation>F2 macht die Schrift kleiner, F3 größer. Das geht überall.</translation>
    </message>
    <message>
        <source>They show only in that player’s turns.</source>
        <translation>Gilt nur, wenn diese Person dran ist.</translation>
    </message>
    <message>
        <source>The puzzle, as one line</source>
        <translation>Das Rätsel, als eine Zeile</translation>
    </message>
    <message>
        <source>The puzzle, as a grid</source>
        <translation>Das Rätsel, als Gitter</translation>
    </message>
    <message>
        <source>The puzzle has been copied.</source>
        <translation>Das Rätsel wurde kopiert.</translation>
    </message>
    <message>
        <source>The position, as one line</source>
        <translation>Der Stand, als eine Zeile</translation>
    </message>
    <message>
        <source>The position, as a grid</source>
        <translation>Der Stand, als Gitter</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Der Stand wurde kopiert.</translation>
    </message>
    <message>
        <source>Print or copy</source>
        <translation>Drucken oder kopieren</translation>
    </message>
    <message>
        <source>Bigger or plainer</source>
        <translation>Größer oder klarer</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>There is nothing to change just now.</source>
        <translation>Gerade gibt es nichts zu ändern.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Disks on the table</source>
        <translation>Steine auf dem Tisch</translation>
    </message>
    <message>
        <source>Save as an ipuz file</source>
        <translation>Als ipuz-Datei speichern</translation>
    </message>
    <message>
        <source>Other Sudoku programs read these. A grid is easier to read in a message, and a file keeps the notes.</source>
        <translation>Andere Sudoku-Programme können das lesen. Ein Gitter liest sich in einer Nachricht leichter, und eine Datei behält die Notizen.</translation>
    </message>
    <message>
        <source>The puzzle was not saved</source>
        <translation>Das Rätsel wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Paste it wherever you like.</source>
        <translation>Fügen Sie es ein, wo Sie möchten.</translation>
    </message>
    <message>
        <source>{name}, chosen</source>
        <translation>{name}, gewählt</translation>
    </message>
    <message>
        <source>The speech service does not answer, so nothing can be spoken yet.</source>
        <translation>Die Sprachausgabe antwortet nicht, darum kann noch nichts vorgelesen werden.</translation>
    </message>
    <message>
        <source>Speech has stopped working. Switch it off and on to try again.</source>
        <translation>Das Vorlesen geht nicht mehr. Schalten Sie es aus und wieder ein.</translation>
    </message>
    <message>
        <source>Speech needs the system library {library}, which is not installed.</source>
        <translation>Zum Vorlesen wird die Systembibliothek {library} gebraucht. Sie ist nicht installiert.</translation>
    </message>
    <message>
        <source>The speech service has no {language} voice. Add one in your computer’s settings.</source>
        <translation>Die Sprachausgabe hat keine Stimme für {language}. Fügen Sie in den Einstellungen Ihres Computers eine hinzu.</translation>
    </message>
    <message>
        <source>No speech service with a voice was found, so nothing can be spoken.</source>
        <translation>Es wurde keine Sprachausgabe mit einer Stimme gefunden, darum kann nichts vorgelesen werden.</translation>
    </message>
    <message>
        <source>A screen reader seems to be running too, so you may hear everything twice. If you use one, switch Speech off in Settings.</source>
        <translation>Es scheint auch ein Screenreader zu laufen, darum hören Sie vielleicht alles doppelt. Wenn Sie einen nutzen, schalten Sie „Vorlesen“ in den Einstellungen aus.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this language, in itself</comment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>Es wurde kein Audiogerät gefunden, darum bleibt das Spiel stumm.</translation>
    </message>
    <message>
        <source>A sound library is missing, so the game is silent.</source>
        <translation>Eine Audiobibliothek fehlt, darum bleibt das Spiel stumm.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>a key</comment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>a key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Esc</source>
        <comment>a key</comment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Del</source>
        <comment>a key</comment>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Ins</source>
        <comment>a key</comment>
        <translation>Einfg</translation>
    </message>
    <message>
        <source>Backspace</source>
        <comment>a key</comment>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>a key</comment>
        <translation>Bild auf</translation>
    </message>
    <message>
        <source>PgDown</source>
        <comment>a key</comment>
        <translation>Bild ab</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show it all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>Spicken</translation>
    </message>
    <message>
        <source>Take sheets</source>
        <translation>Blätter holen</translation>
    </message>
    <message>
        <source>Add rounds</source>
        <translation>Mehr Runden</translation>
    </message>
    <message>
        <source>New Round</source>
        <translation>Neue Runde</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Finish together</source>
        <translation>Zu Ende lösen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Note in several cells</source>
        <translation>Notiz in mehrere Felder</translation>
    </message>
    <message>
        <source>Highlighters</source>
        <translation>Textmarker</translation>
    </message>
    <message>
        <source>Rub out all highlights</source>
        <translation>Alle Markierungen ausradieren</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Neue Aufgabe</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Empty cell</source>
        <translation>Leerfeld</translation>
    </message>
    <message>
        <source>Rub out the last cell</source>
        <translation>Letztes Feld ausradieren</translation>
    </message>
    <message>
        <source>Slide the numbers</source>
        <translation>Zahlen verschieben</translation>
    </message>
    <message>
        <source>Insert a cell</source>
        <translation>Feld einfügen</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Slide right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Mark as mine</source>
        <translation>Ist von mir</translation>
    </message>
    <message>
        <source>Other size</source>
        <translation>Andere Größe</translation>
    </message>
    <message>
        <source>Read the row</source>
        <translation>Zeile vorlesen</translation>
    </message>
    <message>
        <source>Read the column</source>
        <translation>Spalte vorlesen</translation>
    </message>
    <message>
        <source>Read the box</source>
        <translation>Block vorlesen</translation>
    </message>
    <message>
        <source>Read this cell</source>
        <translation>Dieses Feld vorlesen</translation>
    </message>
    <message>
        <source>Read the time</source>
        <translation>Zeit vorlesen</translation>
    </message>
    <message>
        <source>Read how the game stands</source>
        <translation>Spielstand vorlesen</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Noch einmal sagen</translation>
    </message>
    <message>
        <source>Go to the next empty cell</source>
        <translation>Zum nächsten leeren Feld</translation>
    </message>
    <message>
        <source>Go number first</source>
        <translation>Zahl zuerst</translation>
    </message>
    <message>
        <source>Your {new} replaced your {old}.</source>
        <translation>Sie haben {old:ihr} durch {new:akk} ersetzt.</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Es ist noch nichts geschehen.</translation>
    </message>
    <message>
        <source>Play game {number}</source>
        <translation>Zu Spiel {number}</translation>
    </message>
    <message numerus="yes">
        <source>{names}, may it be undone?</source>
        <translation>
            <numerusform>{names}, darf das zurückgenommen werden?</numerusform>
            <numerusform>{names}, darf das zurückgenommen werden?</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo it, and leave this game unrated?</source>
        <translation>Zurücknehmen und dieses Spiel nicht werten?</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Put it down</source>
        <translation>Weglegen</translation>
    </message>
    <message>
        <source>This is the solution.</source>
        <translation>Dies ist die Lösung.</translation>
    </message>
    <message>
        <source>This is the card.</source>
        <translation>Dies ist die Karte.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Play {value} in {cell}?</source>
        <translation>{value:Akk} in {cell} setzen?</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Rub out {cell}?</source>
        <translation>{cell} ausradieren?</translation>
    </message>
    <message>
        <source>Buy them</source>
        <translation>Kaufen</translation>
    </message>
    <message numerus="yes">
        <source>Give up this turn for {n:words} numbers?</source>
        <translation>
            <numerusform>Diesen Zug gegen {n} Zahl tauschen?</numerusform>
            <numerusform>Diesen Zug gegen {n} Zahlen tauschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the turn</source>
        <translation>Ich bin dran</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message numerus="yes">
        <source>Take the sheet</source>
        <comment>Take sheets</comment>
        <translation>
            <numerusform>Blatt holen</numerusform>
            <numerusform>Blätter holen</numerusform>
        </translation>
    </message>
    <message>
        <source>The sleeve shows {digit:a} for that cell.</source>
        <translation>Die Hülle zeigt für dieses Feld {digit:akk}.</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Zurückgenommen: {move}</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Count first, and keep the rest hidden?</source>
        <translation>Erst zählen und den Rest verdeckt lassen?</translation>
    </message>
    <message numerus="yes">
        <source>{n} cell is not checked yet.</source>
        <comment>{n} cells are not checked yet.</comment>
        <translation>
            <numerusform>{n} Feld ist noch nicht geprüft.</numerusform>
            <numerusform>{n} Felder sind noch nicht geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Trotzdem spielen</translation>
    </message>
    <message>
        <source>The cell before has that {digit} already.</source>
        <translation>{digit:Nom} steht schon im Feld davor.</translation>
    </message>
    <message>
        <source>This cell is empty. For the last number, press Undo.</source>
        <translation>Dieses Feld ist leer. Für die letzte Zahl drücken Sie „Rückgängig“.</translation>
    </message>
    <message>
        <source>Slide them</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Slide every number from {cell} on?</source>
        <translation>Alle Zahlen ab {cell} verschieben?</translation>
    </message>
    <message>
        <source>Mark as printed</source>
        <translation>Ist gedruckt</translation>
    </message>
    <message numerus="yes">
        <source>Is the marked number part of the printed puzzle?</source>
        <comment>Are all {n} marked numbers part of the printed puzzle?</comment>
        <translation>
            <numerusform>Gehört die markierte Zahl zum gedruckten Rätsel?</numerusform>
            <numerusform>Gehören alle {n} markierten Zahlen zum gedruckten Rätsel?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is {n} cell to check.</source>
        <comment>There are {n} cells to check.</comment>
        <translation>
            <numerusform>{n} Feld ist zu prüfen.</numerusform>
            <numerusform>{n} Felder sind zu prüfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Press the right number, or Rub out.</source>
        <translation>Drücken Sie die richtige Zahl oder „Radieren“.</translation>
    </message>
    <message>
        <source>Is {cell} a printed {digit}?</source>
        <translation>Ist in {cell} {digit:nom} gedruckt?</translation>
    </message>
    <message>
        <source>Is {cell} {digit:a} that was written in?</source>
        <translation>Wurde in {cell} {digit:nom} von Hand eingetragen?</translation>
    </message>
    <message>
        <source>Is {cell} empty?</source>
        <translation>Ist {cell} leer?</translation>
    </message>
    <message>
        <source>Keep the key held down to peek.</source>
        <translation>Halten Sie die Taste zum Spicken gedrückt.</translation>
    </message>
    <message numerus="yes">
        <source>{names}, you may look.</source>
        <translation>
            <numerusform>{names}, Sie dürfen wieder hinschauen.</numerusform>
            <numerusform>{names}, Sie dürfen wieder hinschauen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon after the last turn. Press again.</source>
        <translation>Zu kurz nach dem letzten Zug. Drücken Sie noch einmal.</translation>
    </message>
    <message>
        <source>{name} plays for itself.</source>
        <translation>{name} spielt selbst.</translation>
    </message>
    <message>
        <source>Use stripes</source>
        <translation>Gestreift</translation>
    </message>
    <message>
        <source>Use dots</source>
        <translation>Gepunktet</translation>
    </message>
    <message>
        <source>Use squares</source>
        <translation>Kariert</translation>
    </message>
    <message>
        <source>Your notes will now be kept up to date.</source>
        <translation>Ihre Notizen werden jetzt aktuell gehalten.</translation>
    </message>
    <message>
        <source>The notes are yours to keep now.</source>
        <translation>Sie führen die Notizen jetzt selbst.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Wiederholt.</translation>
    </message>
    <message>
        <source>Learn it</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>A number now goes in all the selected cells, as a note.</source>
        <translation>Eine Zahl kommt jetzt als Notiz in alle ausgewählten Felder.</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Weglegen</translation>
    </message>
    <message>
        <source>Press here to zoom.</source>
        <translation>Zum Vergrößern hier drücken.</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>Choose a cell, and highlight it. A number highlights that note.</source>
        <translation>Wählen Sie ein Feld und markieren Sie es. Eine Zahl markiert die jeweilige Notiz.</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Neues Rätsel</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Weitergeben</translation>
    </message>
    <message>
        <source>{name}, mend the clash.</source>
        <translation>{name}, berichtigen Sie die doppelte Zahl.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>Selbst üben</translation>
    </message>
    <message>
        <source>Pick a cell, then a number.</source>
        <translation>Erst ein Feld wählen, dann eine Zahl.</translation>
    </message>
    <message>
        <source>Pick a number, then a cell.</source>
        <translation>Erst eine Zahl wählen, dann ein Feld.</translation>
    </message>
    <message>
        <source>Pick a cell, then a picture.</source>
        <translation>Erst ein Feld wählen, dann ein Bild.</translation>
    </message>
    <message>
        <source>Pick a picture, then a cell.</source>
        <translation>Erst ein Bild wählen, dann ein Feld.</translation>
    </message>
    <message>
        <source>Pick a cell, then a colour.</source>
        <translation>Erst ein Feld wählen, dann eine Farbe.</translation>
    </message>
    <message>
        <source>Pick a colour, then a cell.</source>
        <translation>Erst eine Farbe wählen, dann ein Feld.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Zurückgenommen.</translation>
    </message>
    <message>
        <source>Pencil is off.</source>
        <translation>Der Stift für Notizen ist aus.</translation>
    </message>
    <message>
        <source>The whole board is in view already.</source>
        <translation>Das ganze Brett ist schon zu sehen.</translation>
    </message>
    <message>
        <source>The game is over…</source>
        <translation>Das Spiel ist vorbei…</translation>
    </message>
    <message>
        <source>Now choose a cell for the {value}.</source>
        <translation>Wählen Sie jetzt ein Feld für {value:akk}.</translation>
    </message>
    <message>
        <source>Pencil is on.</source>
        <translation>Der Stift für Notizen ist an.</translation>
    </message>
    <message>
        <source>The {value} is back in {cell}.</source>
        <translation>{value:Nom} steht wieder in {cell}.</translation>
    </message>
    <message>
        <source>The {value} in {cell} is gone.</source>
        <translation>{value:Nom} in {cell} ist entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>{n} numbers have changed.</source>
        <translation>
            <numerusform>{n} Zahl hat sich geändert.</numerusform>
            <numerusform>{n} Zahlen haben sich geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The notes in {cell} have changed.</source>
        <comment>The notes in {n} cells have changed, the first in {cell}.</comment>
        <translation>
            <numerusform>Die Notizen in {cell} haben sich geändert.</numerusform>
            <numerusform>Die Notizen in {n} Feldern haben sich geändert. Das erste ist {cell}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>{value} in {cell}</source>
        <translation>{value} in {cell}</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>gerade nicht</translation>
    </message>
    <message>
        <source>on</source>
        <translation>eingeschaltet</translation>
    </message>
    <message>
        <source>{time} so far.</source>
        <translation>Bisher {time}.</translation>
    </message>
    <message>
        <source>Lay the red slot on the top band.</source>
        <translation>Legen Sie das rote Fenster auf den oberen Streifen.</translation>
    </message>
    <message>
        <source>Lay the red slot on the middle band.</source>
        <translation>Legen Sie das rote Fenster auf den mittleren Streifen.</translation>
    </message>
    <message>
        <source>Lay the red slot on the bottom band.</source>
        <translation>Legen Sie das rote Fenster auf den unteren Streifen.</translation>
    </message>
    <message>
        <source>The card’s {half} half</source>
        <translation>Die Kartenhälfte {half}</translation>
    </message>
    <message>
        <source>The solution, without the empty cells</source>
        <translation>Die Lösung, ohne die leeren Felder</translation>
    </message>
    <message>
        <source>The solution: {rows}</source>
        <translation>Die Lösung: {rows}</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>All are bought</source>
        <translation>Alle verkauft</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Verkauft</translation>
    </message>
    <message numerus="yes">
        <source>Buy {n} bonus numbers</source>
        <translation>
            <numerusform>{n} Bonuszahl kaufen</numerusform>
            <numerusform>{n} Bonuszahlen kaufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Buy {n}</source>
        <translation>
            <numerusform>{n} kaufen</numerusform>
            <numerusform>{n} kaufen</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has no clock</source>
        <translation>{name} spielt ohne Uhr</translation>
    </message>
    <message>
        <source>{name} has {time} left</source>
        <translation>{name} hat noch {time}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Nobody seemed to be here, so the game is waiting.</source>
        <translation>Es schien niemand da zu sein, darum wartet das Spiel.</translation>
    </message>
    <message>
        <source>The board is covered until you continue.</source>
        <translation>Das Brett bleibt verdeckt, bis Sie fortsetzen.</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>There is no hurry. Your time starts when you do.</source>
        <translation>Keine Eile. Ihre Zeit läuft erst, wenn Sie beginnen.</translation>
    </message>
    <message>
        <source>Game {number} of {games}</source>
        <translation>Spiel {number} von {games}</translation>
    </message>
    <message>
        <source>The monitor’s account: {lines}</source>
        <translation>Das Protokoll des Spielleiters: {lines}</translation>
    </message>
    <message>
        <source>Notepad</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Wrong: {move}. {name} is out.</source>
        <translation>Falsch: {move}. {name} ist draußen.</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>Das Bild</translation>
    </message>
    <message>
        <source>New Round for {name}</source>
        <translation>Neue Runde für {name}</translation>
    </message>
    <message>
        <source>score {score}</source>
        <translation>Punkte: {score}</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>hat gewonnen</translation>
    </message>
    <message>
        <source>Looking at {unit}</source>
        <translation>Prüft {unit}</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Überlegt…</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Zählen…</translation>
    </message>
    <message>
        <source>Bonus {points}.</source>
        <translation>Bonus {points}.</translation>
    </message>
    <message>
        <source>The sheet of {name}, face down.</source>
        <translation>Das Blatt von {name}, verdeckt.</translation>
    </message>
    <message>
        <source>The sheet of {name}: {rows}</source>
        <translation>Das Blatt von {name}: {rows}</translation>
    </message>
    <message>
        <source>The sleeve is on the card</source>
        <translation>Die Hülle liegt auf der Karte</translation>
    </message>
    <message>
        <source>{time} left</source>
        <translation>Noch {time}</translation>
    </message>
    <message>
        <source>Sand glass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>{time} in the game</source>
        <translation>{time} im Spiel</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>Die letzte Runde</translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>noch {count}</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>{field}: less</source>
        <translation>{field}: weniger</translation>
    </message>
    <message>
        <source>{field}: more</source>
        <translation>{field}: mehr</translation>
    </message>
    <message>
        <source>(house rule)</source>
        <translation>(Hausregel)</translation>
    </message>
    <message>
        <source>{option}: {value}</source>
        <translation>{option}: {value}</translation>
    </message>
    <message>
        <source>{name} won when the grid was completed</source>
        <translation>{name} vollendete das Gitter und gewann</translation>
    </message>
    <message>
        <source>{name} won on time</source>
        <translation>{name} gewann auf Zeit</translation>
    </message>
    <message>
        <source>{name} won when the other went wrong</source>
        <translation>{name} gewann durch einen Fehler der Gegenseite</translation>
    </message>
    <message>
        <source>{name} won by resignation</source>
        <translation>{name} gewann durch Aufgabe</translation>
    </message>
    <message>
        <source>A game from a newer Sudoku Table</source>
        <translation>Ein Spiel aus einer neueren Version von Sudoku Table</translation>
    </message>
    <message>
        <source>{title}, game {number} of {games}</source>
        <translation>{title}, Spiel {number} von {games}</translation>
    </message>
    <message numerus="yes">
        <source>Photo, {n} number</source>
        <comment>Photo, {n} numbers</comment>
        <translation>
            <numerusform>Foto ({n})</numerusform>
            <numerusform>Foto ({n})</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Typed, {n} number</source>
        <comment>Typed, {n} numbers</comment>
        <translation>
            <numerusform>Getippt ({n})</numerusform>
            <numerusform>Getippt ({n})</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} empty cell</source>
        <comment>{n} empty cells</comment>
        <translation>
            <numerusform>{n} leeres Feld</numerusform>
            <numerusform>{n} leere Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved together</source>
        <translation>Gemeinsam gelöst</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>abgebrochen</translation>
    </message>
    <message numerus="yes">
        <source>{names} won</source>
        <translation>
            <numerusform>{names} gewann</numerusform>
            <numerusform>{names} gewannen</numerusform>
        </translation>
    </message>
    <message>
        <source>solved in {time}, with no hints</source>
        <translation>gelöst in {time}, ohne Tipps</translation>
    </message>
    <message numerus="yes">
        <source>solved in {time}, with {n} hint</source>
        <comment>solved in {time}, with {n} hints</comment>
        <translation>
            <numerusform>gelöst in {time}, mit {n} Tipp</numerusform>
            <numerusform>gelöst in {time}, mit {n} Tipps</numerusform>
        </translation>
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
        <source>Checking a picture</source>
        <translation>Ein Bild prüfen</translation>
    </message>
    <message>
        <source>Typing in a puzzle</source>
        <translation>Ein Rätsel eintippen</translation>
    </message>
    <message>
        <source>Continue: {title}</source>
        <translation>Fortsetzen: {title}</translation>
    </message>
</context>
</TS>
