<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name></name>
    <message>
        <source>No such file or directory</source>
        <translation>No existe el archivo o la carpeta</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>No queda espacio en el disco</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>El disco es de solo lectura</translation>
    </message>
    <message>
        <source>This is a pencil-mark grid, where starters cannot be told from a player&apos;s entries. Every filled cell was taken as a starter.</source>
        <translation>Es una cuadrícula de candidatos, y no distingue los números iniciales de los que puso un jugador. Todas las casillas llenas se tomaron como iniciales.</translation>
    </message>
    <message numerus="yes">
        <source>There are {n:,} more.</source>
        <translation>
            <numerusform>Hay {n:,} más.</numerusform>
            <numerusform>Hay {n:,} más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line {line} has {n} cell</source>
        <comment>line {line} has {n} cells</comment>
        <translation>
            <numerusform>la línea {line} tiene {n} casilla</numerusform>
            <numerusform>la línea {line} tiene {n} casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the grid at line {line} has {n} rows</source>
        <translation>
            <numerusform>la cuadrícula de la línea {line} tiene {n} fila</numerusform>
            <numerusform>la cuadrícula de la línea {line} tiene {n} filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the grid at lines {first} to {last} has {n} rows</source>
        <translation>
            <numerusform>la cuadrícula de las líneas {first} a {last} tiene {n} fila</numerusform>
            <numerusform>la cuadrícula de las líneas {first} a {last} tiene {n} filas</numerusform>
        </translation>
    </message>
    <message>
        <source>line {line} has {mark!r}, which is neither 1 to {most} nor a blank</source>
        <translation>la línea {line} contiene {mark!r}, que no es un número del 1 al {most} ni una casilla vacía</translation>
    </message>
    <message>
        <source>the grid at line {line} has spaces for blanks, and is out of line</source>
        <translation>la cuadrícula de la línea {line} usa espacios para las casillas vacías y está desalineada</translation>
    </message>
    <message>
        <source>this is {side:a}×{side} puzzle (line {line}); only 4×4, 6×6 and 9×9 are read</source>
        <translation>es un sudoku de {side}×{side} (línea {line}); solo se leen los de 4×4, 6×6 y 9×9</translation>
    </message>
    <message>
        <source>this is a variant ({name}, line {line}); only plain Sudoku is read</source>
        <translation>es una variante ({name}, línea {line}); solo se lee el sudoku clásico</translation>
    </message>
    <message>
        <source>the {kind} puzzle at line {line} is damaged or cut short</source>
        <extracomment>{kind} is the name of a program or a format.</extracomment>
        <translation>el sudoku de {kind} de la línea {line} está dañado o incompleto</translation>
    </message>
    <message>
        <source>the grid at line {line} can be read in more than one way; mark its empty cells with 0</source>
        <translation>la cuadrícula de la línea {line} puede leerse de varias maneras; marque sus casillas vacías con un 0</translation>
    </message>
    <message>
        <source>no puzzle found in lines {first} to {last}</source>
        <translation>no se encontró ningún sudoku en las líneas {first} a {last}</translation>
    </message>
    <message>
        <source>The title says “{variant}”, but only the plain rules of Sudoku are applied.</source>
        <translation>El título dice «{variant}», pero solo se aplican las reglas del sudoku clásico.</translation>
    </message>
    <message numerus="yes">
        <source>lines {first} to {last} have {n} cells, one to a line</source>
        <translation>
            <numerusform>las líneas {first} a {last} tienen {n} casilla, una por línea</numerusform>
            <numerusform>las líneas {first} a {last} tienen {n} casillas, una por línea</numerusform>
        </translation>
    </message>
    <message>
        <source>lines {first} to {last} have one number each, and it is not clear where the blanks are</source>
        <translation>las líneas {first} a {last} tienen un número cada una, y no está claro dónde van las casillas vacías</translation>
    </message>
    <message>
        <source>line {line} was rounded by a spreadsheet; format it as text</source>
        <translation>una hoja de cálculo redondeó la línea {line}; póngale formato de texto</translation>
    </message>
    <message>
        <source>line {line} has a solution but no puzzle</source>
        <translation>la línea {line} tiene una solución, pero no el sudoku</translation>
    </message>
    <message>
        <source>Line {line} may be a title. If it is, the grid has lost a row.</source>
        <translation>Puede que la línea {line} sea un título. Si lo es, a la cuadrícula le falta una fila.</translation>
    </message>
    <message>
        <source>the link to {site} in line {line} does not hold its puzzle</source>
        <translation>el enlace a {site} de la línea {line} no contiene el sudoku</translation>
    </message>
    <message>
        <source>line {line} is a Solo random seed; copy the game ID instead</source>
        <translation>la línea {line} es una semilla aleatoria de Solo; copie en su lugar el ID de la partida</translation>
    </message>
    <message>
        <source>the XML breaks at line {line}: {cause}</source>
        <translation>el XML falla en la línea {line}: {cause}</translation>
    </message>
    <message>
        <source>this XML defines entities, which are not read</source>
        <translation>este XML define entidades, que no se leen</translation>
    </message>
    <message>
        <source>Its rules say “{rules}” It has one solution as plain Sudoku.</source>
        <translation>Sus reglas dicen: «{rules}» Como sudoku clásico tiene una sola solución.</translation>
    </message>
    <message>
        <source>this is a workbook or a zip archive; save it as CSV, or unpack it</source>
        <translation>es un libro de cálculo o un archivo zip; guárdelo como CSV o descomprímalo</translation>
    </message>
    <message>
        <source>this is rich text (RTF); save it as plain text</source>
        <translation>es texto con formato (RTF); guárdelo como texto sin formato</translation>
    </message>
    <message>
        <source>this is not text, a picture or a PDF</source>
        <translation>no es un texto, una imagen ni un PDF</translation>
    </message>
    <message>
        <source>this is a Killer Sudoku; only plain Sudoku is read</source>
        <translation>es un sudoku Killer; solo se lee el sudoku clásico</translation>
    </message>
    <message>
        <source>no puzzle found in this text</source>
        <translation>no se encontró ningún sudoku en este texto</translation>
    </message>
    <message numerus="yes">
        <source>{fault}, and {n} more could not be read</source>
        <extracomment>{fault} is a whole message, such as &quot;line 4 has 8 cells&quot;.</extracomment>
        <translation>
            <numerusform>{fault}, y no se pudo leer {n} más</numerusform>
            <numerusform>{fault}, y no se pudieron leer {n} más</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot read {path}: {cause}</source>
        <translation>no se puede leer {path}: {cause}</translation>
    </message>
    <message>
        <source>this is more than the limit of {most} MB; split it into parts</source>
        <translation>supera el límite de {most} MB; divídalo en partes</translation>
    </message>
    <message>
        <source>That is one of the starters. They never change.</source>
        <translation>Ese es un número inicial. Los iniciales no cambian.</translation>
    </message>
    <message>
        <source>That cell is already filled. Choose an empty one.</source>
        <translation>Esa casilla ya está llena. Elija una vacía.</translation>
    </message>
    <message>
        <source>In this game only notes can be rubbed out.</source>
        <translation>En este juego solo se pueden borrar las notas.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>A small board has fewer numbers, and they are much larger.</source>
        <translation>Un tablero pequeño tiene menos números, y son mucho más grandes.</translation>
    </message>
    <message>
        <source>Play with</source>
        <translation>Jugar con</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Dibujos</translation>
    </message>
    <message>
        <source>With pictures, nobody needs to know their numbers.</source>
        <translation>Con dibujos no hace falta saber los números.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>A number of the pack, any, or fresh.</source>
        <translation>Una tarjeta del mazo por su número, una cualquiera o una nueva.</translation>
    </message>
    <message>
        <source>Leave it on Any, or pick a numbered puzzle. Those are Easy or Medium, never harder.</source>
        <translation>Déjelo en Cualquiera, o elija un sudoku numerado. Esos son de nivel Fácil o Medio, nunca más difíciles.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Gentle and Easy need only singles, Medium pairs, Hard fish or wings, and Expert chains. A small board needs less.</source>
        <translation>En Muy fácil y Fácil bastan los únicos. Medio requiere pares; Difícil, peces o alas; y Experto, cadenas. Un tablero pequeño exige menos.</translation>
    </message>
    <message>
        <source>Hand over by itself</source>
        <translation>Relevo automático</translation>
    </message>
    <message>
        <source>For brisk players: each turn starts by itself after five seconds.</source>
        <translation>Para jugar con agilidad: cada turno empieza solo, a los cinco segundos.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Points that the weaker player has from the start.</source>
        <translation>Puntos con los que empieza quien tiene menos nivel.</translation>
    </message>
    <message>
        <source>Give {name} a head start of {number} points?</source>
        <translation>¿Dar a {name} una ventaja de {number} puntos?</translation>
    </message>
    <message>
        <source>The new length counts from the next turn on.</source>
        <translation>El nuevo tiempo vale desde el próximo turno.</translation>
    </message>
    <message>
        <source>{name} put {face} in {cell}.</source>
        <translation>{name} puso {face:un} en {cell:el}.</translation>
    </message>
    <message>
        <source>{name} rubbed out {cell}.</source>
        <translation>{name} borró la casilla de {cell:el}.</translation>
    </message>
    <message>
        <source>{name} ended a turn.</source>
        <translation>{name} terminó un turno.</translation>
    </message>
    <message>
        <source>That is the end of play.</source>
        <translation>Aquí se acaba el juego.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>Esa fue la última ronda.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>That is not a move in this game.</source>
        <translation>Esa jugada no existe en este juego.</translation>
    </message>
    <message>
        <source>Sudoku Challenge</source>
        <translation>Desafío Sudoku</translation>
    </message>
    <message>
        <source>after Janice D. Green</source>
        <translation>según Janice D. Green</translation>
    </message>
    <message>
        <source>Keep adding numbers. Finish the grid to win.</source>
        <translation>Ponga número tras número. Gana quien termina.</translation>
    </message>
    <message>
        <source>Keep adding numbers. Play moves on when you pass, or your turn is up.</source>
        <translation>Ponga un número tras otro, hasta que decida pasar o se le acabe el turno.</translation>
    </message>
    <message>
        <source>A wrong number puts you out, until everyone else has gone wrong too.</source>
        <translation>Si falla un número, queda fuera hasta que todos los demás fallen también.</translation>
    </message>
    <message>
        <source>When all are stuck, buzz to call “New Round”. Whoever completes the grid wins, unless you play for most numbers.</source>
        <translation>Si nadie avanza, pulse para pedir «Nueva ronda». Gana quien completa el tablero o, si lo acuerdan, quien pone más.</translation>
    </message>
    <message>
        <source>Time for a number</source>
        <translation>Tiempo por número</translation>
    </message>
    <message>
        <source>{time} a number</source>
        <translation>{time} por número</translation>
    </message>
    <message>
        <source>Monitor helps</source>
        <translation>El árbitro ayuda</translation>
    </message>
    <message>
        <source>The monitor adds a number after two minutes of open floor.</source>
        <translation>El árbitro pone un número tras dos minutos de turno libre.</translation>
    </message>
    <message>
        <source>Most numbers wins</source>
        <translation>Gana quien pone más</translation>
    </message>
    <message>
        <source>Whoever finds most numbers wins. The finisher breaks a tie.</source>
        <translation>Gana quien encuentra más números. Si hay empate, quien completa el tablero.</translation>
    </message>
    <message>
        <source>Numbers a turn</source>
        <translation>Números por turno</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>The turn moves on after this many right numbers.</source>
        <translation>El turno cambia tras este número de aciertos.</translation>
    </message>
    <message>
        <source>Let {name} play {number} numbers a turn?</source>
        <translation>¿Dejar que {name} ponga {number} números por turno?</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Against the sand glass. Complete the grid to win.</source>
        <translation>Contra el reloj de arena. Gana quien completa el tablero.</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>Sin prisa</translation>
    </message>
    <message>
        <source>No clock. Three numbers a turn, and most numbers wins.</source>
        <translation>Sin reloj. Tres números por turno, y gana quien pone más.</translation>
    </message>
    <message>
        <source>Everyone has gone wrong, so all are back in.</source>
        <translation>Todos han fallado, así que todos vuelven al juego.</translation>
    </message>
    <message>
        <source>Everyone who is in has missed, so the floor is open.</source>
        <translation>Nadie que siga en juego encontró un número: hay turno libre.</translation>
    </message>
    <message>
        <source>You will add numbers, pass, call “New Round” and complete the grid.</source>
        <translation>Va a poner números, pasar, pedir «Nueva ronda» y completar el tablero.</translation>
    </message>
    <message>
        <source>Whoever completes the grid wins. In a real game, each number must beat the sand.</source>
        <translation>Gana quien completa el tablero. En una partida real, cada número va contra el reloj de arena.</translation>
    </message>
    <message>
        <source>Now anyone may call “New Round”. Press your name, {name}.</source>
        <translation>Ahora cualquiera puede pedir «Nueva ronda». Pulse su nombre, {name}.</translation>
    </message>
    <message>
        <source>You have both passed.</source>
        <translation>Los dos han pasado.</translation>
    </message>
    <message>
        <source>A wrong number would put you out, so pass when you are unsure. Press Pass.</source>
        <translation>Si falla, queda fuera; por eso, si duda, es mejor pasar. Pulse Pasar.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>To see what happens when you are both stuck, press Pass.</source>
        <translation>Para ver qué ocurre cuando los dos se atascan, pulse Pasar.</translation>
    </message>
    <message>
        <source>The computer has passed.</source>
        <translation>La máquina pasó.</translation>
    </message>
    <message>
        <source>Right, so you go on.</source>
        <translation>Correcto, así que sigue usted.</translation>
    </message>
    <message>
        <source>You called first, so it is your turn.</source>
        <translation>Usted pidió ronda primero, así que le toca.</translation>
    </message>
    <message>
        <source>Complete the grid to win.</source>
        <translation>Complete el tablero para ganar.</translation>
    </message>
    <message>
        <source>The ringed cell needs {digit:a}.</source>
        <translation>En la casilla del círculo va {digit:un}.</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>A {name} se le acabó el tiempo.</translation>
    </message>
    <message>
        <source>Press your own name first, to call “New Round”.</source>
        <translation>Para pedir «Nueva ronda», pulse primero su nombre.</translation>
    </message>
    <message>
        <source>{name} starts.</source>
        <translation>Empieza {name}.</translation>
    </message>
    <message numerus="yes">
        <source>{name} found {n} number, and passed.</source>
        <comment>{name} found {n} numbers, and passed.</comment>
        <translation>
            <numerusform>{name} encontró {n} número y pasó.</numerusform>
            <numerusform>{name} encontró {n} números y pasó.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} pasó.</translation>
    </message>
    <message>
        <source>{name}’s {digit} in {cell} is wrong: out.</source>
        <translation>{name} falla con {digit:el} en {cell:el}: queda fuera.</translation>
    </message>
    <message>
        <source>{name}’s {digit} in {cell} is right.</source>
        <translation>{name} acierta con {digit:el} en {cell:el}.</translation>
    </message>
    <message numerus="yes">
        <source>That is the limit of {n} number.</source>
        <comment>That is the limit of {n} numbers.</comment>
        <translation>
            <numerusform>Llegó al límite de {n} número.</numerusform>
            <numerusform>Llegó al límite de {n} números.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is out, and cannot call.</source>
        <translation>{name} está fuera y no puede pedir ronda.</translation>
    </message>
    <message>
        <source>{name} called first.</source>
        <translation>{name} pidió ronda primero.</translation>
    </message>
    <message>
        <source>The floor is not open: it is {name}’s turn.</source>
        <translation>No hay turno libre: le toca a {name}.</translation>
    </message>
    <message>
        <source>{name} has called in vain, and must wait for a number or for the others to try.</source>
        <translation>{name} pidió ronda en vano, y debe esperar a que se ponga un número o prueben los demás.</translation>
    </message>
    <message>
        <source>{name} calls “New Round”.</source>
        <translation>{name} pide «Nueva ronda».</translation>
    </message>
    <message>
        <source>The monitor adds no numbers in this game.</source>
        <translation>En esta partida el árbitro no pone números.</translation>
    </message>
    <message>
        <source>The monitor adds a number only while the floor is open.</source>
        <translation>El árbitro solo pone un número cuando hay turno libre.</translation>
    </message>
    <message>
        <source>The monitor never adds the last number.</source>
        <translation>El árbitro nunca pone el último número.</translation>
    </message>
    <message>
        <source>The monitor adds the {digit} in {cell}.</source>
        <translation>El árbitro pone {digit:el} en {cell:el}.</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} abandonó.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Ask the monitor</source>
        <translation>Pedir al árbitro</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Poner uno</translation>
    </message>
    <message>
        <source>The board is covered.</source>
        <translation>El tablero está tapado.</translation>
    </message>
    <message>
        <source>Have a number added now?</source>
        <translation>¿Quiere que ponga un número ya?</translation>
    </message>
    <message>
        <source>Does everyone want a number added?</source>
        <translation>¿Todos quieren que ponga un número?</translation>
    </message>
    <message numerus="yes">
        <source>{n} cell to go</source>
        <comment>{n} cells to go</comment>
        <translation>
            <numerusform>Falta {n} casilla</numerusform>
            <numerusform>Faltan {n} casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>until the monitor adds a number</source>
        <translation>para que el árbitro ponga un número</translation>
    </message>
    <message>
        <source>The floor is open</source>
        <translation>Turno libre</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Abandonó</translation>
    </message>
    <message>
        <source>Out</source>
        <comment>of the round</comment>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Le toca</translation>
    </message>
    <message>
        <source>In</source>
        <comment>still in the round</comment>
        <translation>En juego</translation>
    </message>
    <message numerus="yes">
        <source>{n} found</source>
        <translation>
            <numerusform>{n} acierto</numerusform>
            <numerusform>{n} aciertos</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor is open to the first computer that finds a number.</source>
        <translation>Hay turno libre para la primera máquina que encuentre un número.</translation>
    </message>
    <message>
        <source>All are stuck. Seen a number? Press your name to call “New Round”.</source>
        <translation>Nadie avanza. ¿Ve un número? Pulse su nombre para pedir «Nueva ronda».</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>Ahora le toca a {name}.</translation>
    </message>
    <message>
        <source>{name}, play your number.</source>
        <translation>{name}, ponga su número.</translation>
    </message>
    <message>
        <source>Right! Keep going, {name}, or pass.</source>
        <translation>¡Bien! Siga, {name}, o pase.</translation>
    </message>
    <message>
        <source>{name}, add a number or pass. A wrong one puts you out.</source>
        <translation>{name}, ponga un número o pase. Si falla, queda fuera.</translation>
    </message>
    <message>
        <source>{name} has called “New Round”.</source>
        <translation>{name} pidió «Nueva ronda».</translation>
    </message>
    <message>
        <source>Right! {name} is looking for another.</source>
        <translation>¡Bien! {name} busca otro.</translation>
    </message>
    <message>
        <source>{name} is looking for a number.</source>
        <translation>{name} busca un número.</translation>
    </message>
    <message>
        <source>{name} completed the grid.</source>
        <translation>{name} completó el tablero.</translation>
    </message>
    <message>
        <source>Most numbers wins: {scores}.</source>
        <translation>Gana quien tiene más números: {scores}.</translation>
    </message>
    <message>
        <source>Numbers found: {scores}.</source>
        <translation>Números encontrados: {scores}.</translation>
    </message>
    <message>
        <source>It is your turn again. Press Take the turn.</source>
        <translation>Es su turno otra vez. Pulse «Me toca».</translation>
    </message>
    <message>
        <source>Press Start.</source>
        <translation>Pulse Empezar.</translation>
    </message>
    <message>
        <source>A First Game</source>
        <translation>Primera partida</translation>
    </message>
    <message>
        <source>about two minutes, and no hurry</source>
        <translation>unos dos minutos, sin prisa</translation>
    </message>
    <message>
        <source>You play first. The words beside the board say what to do at each step.</source>
        <translation>Usted juega primero. El texto junto al tablero le dice qué hacer en cada paso.</translation>
    </message>
    <message>
        <source>Nothing can go wrong, and nothing is recorded.</source>
        <translation>Nada puede salir mal, y nada queda anotado.</translation>
    </message>
    <message>
        <source>Choose the ringed cell first.</source>
        <translation>Elija primero la casilla del círculo.</translation>
    </message>
    <message>
        <source>Not that, just now.</source>
        <translation>Eso no, por ahora.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jugar de verdad</translation>
    </message>
    <message>
        <source>The sheets</source>
        <translation>Las hojas</translation>
    </message>
    <message>
        <source>Each cell where the board ends the same as here is a point for you.</source>
        <translation>Cada casilla del tablero que acabe igual que aquí es un punto para usted.</translation>
    </message>
    <message>
        <source>This is your hidden grid.</source>
        <translation>Este es su sudoku secreto.</translation>
    </message>
    <message>
        <source>Hidden Grids</source>
        <translation>Sudokus secretos</translation>
    </message>
    <message>
        <source>after “Multiplayer Sudoku”</source>
        <translation>según «Multiplayer Sudoku»</translation>
    </message>
    <message>
        <source>Steer a blank board towards your own secret Sudoku.</source>
        <translation>Lleve un tablero vacío hacia su sudoku secreto.</translation>
    </message>
    <message>
        <source>Each of you has a secret, finished Sudoku. Press your sheet to peek at it.</source>
        <translation>Cada cual tiene un sudoku secreto, ya resuelto. Pulse su hoja para mirarlo.</translation>
    </message>
    <message>
        <source>Take turns to fill one cell, with no repeat in a row, column or box. Or pass.</source>
        <translation>Por turnos, llenen una casilla sin repetir en fila, columna ni bloque. O pasen.</translation>
    </message>
    <message>
        <source>Each cell that agrees with your grid is a point. Filling after a pass earns a bonus.</source>
        <translation>Cada casilla igual a la de su hoja es un punto. Hay premio por llenar una tras un pase.</translation>
    </message>
    <message>
        <source>Turn length</source>
        <translation>Tiempo por turno</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Numbers, pictures, plain colours, colours with symbols, or colours with numbers.</source>
        <translation>Números, dibujos, colores lisos, colores con símbolos o colores con números.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>The usual game ends when the board is nearly full: 72 turns in all on a 9×9. One with a time limit has no limit of turns.</source>
        <translation>La partida normal acaba con el tablero casi lleno: 72 turnos en total en un 9×9. Si hay límite de tiempo, no lo hay de turnos.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>A limit for the game. Turns then have a clock: 30 seconds unless you set it.</source>
        <translation>Un límite para la partida. Los turnos llevan entonces reloj: 30 segundos, si no lo cambia.</translation>
    </message>
    <message>
        <source>Pass bonus</source>
        <translation>Premio tras pase</translation>
    </message>
    <message>
        <source>Points for filling a cell straight after a pass. You can type a fraction.</source>
        <translation>Puntos por llenar una casilla justo después de un pase. Puede escribir una fracción.</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Each starts {number}×</source>
        <translation>Cada cual abre {number}×</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Una partida</translation>
    </message>
    <message>
        <source>How many times each player starts. A series is won on total points.</source>
        <translation>Cuántas veces empieza cada jugador. La serie se gana por total de puntos.</translation>
    </message>
    <message>
        <source>Until the board is nearly full, with no clock.</source>
        <translation>Hasta casi llenar el tablero, sin reloj.</translation>
    </message>
    <message>
        <source>A short game</source>
        <translation>Partida corta</translation>
    </message>
    <message>
        <source>Twelve turns each, with no clock.</source>
        <translation>Doce turnos cada uno, sin reloj.</translation>
    </message>
    <message>
        <source>On the clock</source>
        <translation>Con reloj</translation>
    </message>
    <message>
        <source>Ten minutes, at half a minute a turn.</source>
        <translation>Diez minutos, a medio minuto por turno.</translation>
    </message>
    <message>
        <source>You will play from your secret grid, pass, and earn a bonus.</source>
        <translation>Va a jugar con su sudoku secreto, pasar y ganar un premio.</translation>
    </message>
    <message>
        <source>Each cell that agrees is a point. Against a person, press your sheet to peek.</source>
        <translation>Cada casilla que coincide es un punto. Contra una persona, pulse su hoja para mirarla.</translation>
    </message>
    <message>
        <source>The rounds are over. Press Turn the sheets.</source>
        <translation>Se acabaron las rondas. Pulse «Destapar hojas».</translation>
    </message>
    <message>
        <source>The computer has a secret grid too. Its number has ruled out some of yours.</source>
        <translation>La máquina también tiene un sudoku secreto. Su número descartó algunos de los de usted.</translation>
    </message>
    <message>
        <source>To see what a pass does, press Pass.</source>
        <translation>Para ver qué ocurre al pasar, pulse Pasar.</translation>
    </message>
    <message>
        <source>The small numbers are your secret grid. Each that gets on the board is a point.</source>
        <translation>Los números pequeños son su sudoku secreto. Cada uno que llegue al tablero es un punto.</translation>
    </message>
    <message>
        <source>It has passed, so filling a cell earns you a bonus.</source>
        <translation>La máquina pasó, así que llenar una casilla tiene premio.</translation>
    </message>
    <message>
        <source>Your pass gave it a bonus point.</source>
        <translation>Al pasar, le dio a la máquina un punto de premio.</translation>
    </message>
    <message>
        <source>Choose a cell with a small number, and press Play it.</source>
        <translation>Elija una casilla con un número pequeño y pulse Poner.</translation>
    </message>
    <message>
        <source>That row already has its {face}. It is still your turn.</source>
        <translation>Esa fila ya tiene {face:un}. Sigue siendo su turno.</translation>
    </message>
    <message>
        <source>That column already has its {face}. It is still your turn.</source>
        <translation>Esa columna ya tiene {face:un}. Sigue siendo su turno.</translation>
    </message>
    <message>
        <source>That box already has its {face}. It is still your turn.</source>
        <translation>Ese bloque ya tiene {face:un}. Sigue siendo su turno.</translation>
    </message>
    <message>
        <source>{name} ran out of time, which is a pass.</source>
        <translation>A {name} se le acabó el tiempo, y cuenta como pase.</translation>
    </message>
    <message>
        <source>{name} ran out of time, so chance chose {cell}.</source>
        <translation>A {name} se le acabó el tiempo, y el azar eligió {cell:el}.</translation>
    </message>
    <message>
        <source>Play is over. Turn the sheets when you are ready.</source>
        <translation>Se acabó el juego. Destapen las hojas cuando quieran.</translation>
    </message>
    <message>
        <source>Everyone has passed, so {name} must fill a cell or rub one out.</source>
        <translation>Todos han pasado, así que {name} debe llenar una casilla o borrar una.</translation>
    </message>
    <message>
        <source>{name} put {face} in {cell}, for a bonus of {points}.</source>
        <translation>{name} puso {face:un} en {cell:el}, con un premio de {points}.</translation>
    </message>
    <message>
        <source>A number can be rubbed out only after everyone has passed.</source>
        <translation>Solo se puede borrar un número cuando todos han pasado.</translation>
    </message>
    <message>
        <source>Turn the sheets</source>
        <translation>Destapar hojas</translation>
    </message>
    <message>
        <source>You may peek only at your own sheet, in your own turn.</source>
        <translation>Solo puede mirar su propia hoja, y en su turno.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cell agrees. Choose a number to play.</source>
        <comment>{n} cells agree. Choose a number to play.</comment>
        <translation>
            <numerusform>Coincide {n} casilla. Elija qué número poner.</numerusform>
            <numerusform>Coinciden {n} casillas. Elija qué número poner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a number to play.</source>
        <translation>Elija qué número poner.</translation>
    </message>
    <message>
        <source>{ticks} + {bonus} bonus</source>
        <translation>{ticks} + {bonus} de premio</translation>
    </message>
    <message>
        <source>Fill or rub out</source>
        <translation>Llene o borre</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Su turno</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Pasó</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>{name} is choosing a cell.</source>
        <translation>{name} está eligiendo casilla.</translation>
    </message>
    <message>
        <source>All have passed. {name}, fill a cell or rub one out.</source>
        <translation>Todos han pasado. {name}, llene una casilla o borre una.</translation>
    </message>
    <message>
        <source>{name}, fill a cell for a bonus of {points}.</source>
        <translation>{name}, llene una casilla y gane un premio de {points}.</translation>
    </message>
    <message>
        <source>{name}, fill a cell or pass.</source>
        <translation>{name}, llene una casilla o pase.</translation>
    </message>
    <message>
        <source>Last round.</source>
        <translation>Última ronda.</translation>
    </message>
    <message>
        <source>Press your sheet to peek.</source>
        <translation>Pulse su hoja para mirarla.</translation>
    </message>
    <message>
        <source>The grid is full.</source>
        <translation>El tablero está lleno.</translation>
    </message>
    <message>
        <source>Press a sheet to lay it over the board.</source>
        <translation>Pulse una hoja para ponerla sobre el tablero.</translation>
    </message>
    <message>
        <source>Colour Clock</source>
        <translation>Reloj de colores</translation>
    </message>
    <message>
        <source>after Arnold Kling</source>
        <translation>según Arnold Kling</translation>
    </message>
    <message>
        <source>Colours, two clocks, and a wrong move loses.</source>
        <translation>Colores, dos relojes, y quien falla pierde.</translation>
    </message>
    <message>
        <source>Colours stand in for numbers. Each goes once in every row, column and box.</source>
        <translation>Hay colores en vez de números. Cada uno va una vez en cada fila, columna y bloque.</translation>
    </message>
    <message>
        <source>Put one colour on one cell. If it is right, your clock stops and the other one runs.</source>
        <translation>Ponga un color en una casilla. Si acierta, su reloj se detiene y corre el otro.</translation>
    </message>
    <message>
        <source>A wrong colour loses, unless you have lives. So does running out of time. A solved board is a draw.</source>
        <translation>Pierde quien falla, salvo que tenga vidas, o quien agota su tiempo. Si se resuelve el tablero, hay empate.</translation>
    </message>
    <message>
        <source>Each clock</source>
        <translation>Cada reloj</translation>
    </message>
    <message>
        <source>{time} in all</source>
        <translation>{time} en total</translation>
    </message>
    <message>
        <source>On the colours</source>
        <translation>Sobre los colores</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>A symbol, a number or a picture on each colour helps to tell them apart.</source>
        <translation>Un símbolo, un número o un dibujo sobre cada color ayuda a distinguirlos.</translation>
    </message>
    <message>
        <source>Time decides</source>
        <translation>Decide el tiempo</translation>
    </message>
    <message>
        <source>On a solved board, the player with more time left wins.</source>
        <translation>Si se resuelve el tablero, gana quien conserva más tiempo.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>A wrong colour costs a life, is taken off, and passes the turn.</source>
        <translation>Un color equivocado cuesta una vida, se retira y cede el turno.</translation>
    </message>
    <message>
        <source>Give {name} {number} lives?</source>
        <translation>¿Dar a {name} {number} vidas?</translation>
    </message>
    <message>
        <source>Two clocks, and one wrong colour loses.</source>
        <translation>Dos relojes, y con un solo error se pierde.</translation>
    </message>
    <message>
        <source>Three lives</source>
        <translation>Tres vidas</translation>
    </message>
    <message>
        <source>A wrong colour costs a life.</source>
        <translation>Cada error cuesta una vida.</translation>
    </message>
    <message>
        <source>No clock. One wrong colour loses.</source>
        <translation>Sin reloj. Con un solo error se pierde.</translation>
    </message>
    <message>
        <source>Each colour goes once in every row.</source>
        <translation>Cada color va una vez en cada fila.</translation>
    </message>
    <message>
        <source>The ringed cell needs {colour}.</source>
        <translation>En la casilla del círculo va {colour:el}.</translation>
    </message>
    <message>
        <source>Right. You take turns, a colour each.</source>
        <translation>Correcto. Se juega por turnos, un color cada vez.</translation>
    </message>
    <message>
        <source>Right. Now find one yourself.</source>
        <translation>Correcto. Ahora encuentre uno usted.</translation>
    </message>
    <message>
        <source>Which colour does the ringed cell’s row lack?</source>
        <translation>¿Qué color falta en la fila de la casilla del círculo?</translation>
    </message>
    <message>
        <source>You will play three colours, and see what a wrong one costs.</source>
        <translation>Va a poner tres colores y a ver cuánto cuesta un error.</translation>
    </message>
    <message>
        <source>The computer played a wrong colour, which loses. So does running out of time.</source>
        <translation>La máquina puso un color equivocado, y por eso pierde. También pierde quien agota su tiempo.</translation>
    </message>
    <message>
        <source>There is no passing in this game.</source>
        <translation>En este juego no se puede pasar.</translation>
    </message>
    <message>
        <source>{name} loses a life: {face} is wrong in {cell}.</source>
        <translation>{name} pierde una vida: {face:el} no va en {cell:el}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} right move</source>
        <comment>{n} right moves</comment>
        <translation>
            <numerusform>{n} acierto</numerusform>
            <numerusform>{n} aciertos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} life</source>
        <comment>{n} lives</comment>
        <translation>
            <numerusform>{n} vida</numerusform>
            <numerusform>{n} vidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>¿Empezamos?</translation>
    </message>
    <message>
        <source>{name} is looking for a colour that it can be sure of.</source>
        <translation>{name} busca un color seguro.</translation>
    </message>
    <message>
        <source>{name}, your move.</source>
        <translation>{name}, le toca.</translation>
    </message>
    <message>
        <source>A wrong colour loses.</source>
        <translation>Quien falla, pierde.</translation>
    </message>
    <message>
        <source>{name} put {played} in {cell}. It needed {needed}.</source>
        <translation>{name} puso {played:el} en {cell:el}. Ahí iba {needed:el}.</translation>
    </message>
    <message>
        <source>{name}’s flag fell: the time ran out.</source>
        <translation>A {name} se le cayó la bandera: se le acabó el tiempo.</translation>
    </message>
    <message>
        <source>The board is solved. By the house rule, more time left wins: {left}.</source>
        <translation>Tablero resuelto. Por la regla casera, gana quien conserva más tiempo: {left}.</translation>
    </message>
    <message>
        <source>You solved the whole board between you.</source>
        <translation>Entre los dos resolvieron todo el tablero.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>Gana {name}</translation>
    </message>
    <message>
        <source>{names} win</source>
        <translation>Ganan {names}</translation>
    </message>
    <message>
        <source>You agreed to stop.</source>
        <translation>Acordaron parar.</translation>
    </message>
    <message numerus="yes">
        <source>{name} began with {n} point.</source>
        <comment>{name} began with {n} points.</comment>
        <translation>
            <numerusform>{name} empezó con {n} punto.</numerusform>
            <numerusform>{name} empezó con {n} puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw, {score} all</source>
        <translation>Empate a {score}</translation>
    </message>
    <message>
        <source>{names} win with {score}</source>
        <translation>Ganan {names} con {score}</translation>
    </message>
    <message>
        <source>{name} wins with {score}</source>
        <translation>Gana {name} con {score}</translation>
    </message>
    <message>
        <source>{name} wins, {best} to {other}</source>
        <translation>Gana {name}, {best} a {other}</translation>
    </message>
    <message>
        <source>It should need</source>
        <translation>Técnica</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>A technique that a 9×9 puzzle is to need. It then decides the level.</source>
        <translation>Una técnica que haga falta para resolver el sudoku de 9×9. El nivel depende entonces de ella.</translation>
    </message>
    <message>
        <source>Keep notes up to date</source>
        <translation>Notas automáticas</translation>
    </message>
    <message>
        <source>Every note is filled in and follows your numbers. What you cross out stays out.</source>
        <translation>Todas las notas se escriben solas y siguen a sus números. Lo que usted tacha no vuelve.</translation>
    </message>
    <message>
        <source>Few blanks, and always several that are plain to see.</source>
        <translation>Pocas casillas vacías, y siempre varias evidentes.</translation>
    </message>
    <message>
        <source>There is always a cell with only one answer.</source>
        <translation>Siempre hay una casilla con una sola respuesta.</translation>
    </message>
    <message>
        <source>A few pencil notes will help.</source>
        <translation>Vendrán bien unas notas a lápiz.</translation>
    </message>
    <message>
        <source>It takes a pattern, such as a fish or a wing.</source>
        <translation>Hace falta un patrón, como un pez o un ala.</translation>
    </message>
    <message>
        <source>It takes chains of reasoning.</source>
        <translation>Hacen falta cadenas de razonamiento.</translation>
    </message>
    <message>
        <source>Solve Alone</source>
        <translation>Resolver a solas</translation>
    </message>
    <message>
        <source>in large print</source>
        <translation>con letra grande</translation>
    </message>
    <message>
        <source>Pencil notes, and hints that teach.</source>
        <translation>Notas a lápiz y pistas que enseñan.</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>A 6×6 board, with very large numbers.</source>
        <translation>Un tablero de 6×6, con números muy grandes.</translation>
    </message>
    <message>
        <source>That is in the cell already.</source>
        <translation>Eso ya está en la casilla.</translation>
    </message>
    <message>
        <source>Pencil notes go in empty cells. Choose some first.</source>
        <translation>Las notas van en casillas vacías. Elija primero algunas.</translation>
    </message>
    <message>
        <source>There are no notes to rub out.</source>
        <translation>No hay notas que borrar.</translation>
    </message>
    <message>
        <source>There is no such note there to mark.</source>
        <translation>Esa nota no está ahí, así que no se puede marcar.</translation>
    </message>
    <message numerus="yes">
        <source>You have crossed out the answer in {cell}.</source>
        <comment>You have crossed out the answer in {n} cells, the first in {cell}.</comment>
        <translation>
            <numerusform>Tachó la respuesta en {cell:el}.</numerusform>
            <numerusform>Tachó la respuesta en {n} casillas; la primera está en {cell:el}.</numerusform>
        </translation>
    </message>
    <message>
        <source>First, an answer has been crossed out in {box}.</source>
        <translation>Antes que nada, hay una respuesta tachada en {box:el}.</translation>
    </message>
    <message numerus="yes">
        <source>The notes of {n} cell are mended.</source>
        <comment>The notes of {n} cells are mended.</comment>
        <translation>
            <numerusform>Se corrigieron las notas de {n} casilla.</numerusform>
            <numerusform>Se corrigieron las notas de {n} casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend notes</source>
        <translation>Corregir notas</translation>
    </message>
    <message>
        <source>Rub out the {digit} in {cell}: it clashes with another {digit}.</source>
        <translation>Borre {digit:el} de {cell:el}: choca con {digit:otro}.</translation>
    </message>
    <message>
        <source>Rub out the {digit} in {cell}: the puzzle cannot be finished with it.</source>
        <translation>Borre {digit:el} de {cell:el}: así no se puede terminar el sudoku.</translation>
    </message>
    <message>
        <source>First, one of your numbers in {box} is wrong.</source>
        <translation>Antes que nada, uno de sus números {box:del} está mal.</translation>
    </message>
    <message>
        <source>The wrong {digit} in {cell} is rubbed out.</source>
        <translation>Se borró {digit:el} de {cell:el}, que estaba mal.</translation>
    </message>
    <message>
        <source>Rub it out</source>
        <translation>Borrarlo</translation>
    </message>
    <message>
        <source>None of the techniques that hints teach makes progress here.</source>
        <translation>Ninguna de las técnicas que enseñan las pistas permite avanzar aquí.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so at some point you must simply choose.</source>
        <translation>Este sudoku tiene varias soluciones, así que en algún momento habrá que elegir.</translation>
    </message>
    <message>
        <source>Logic has run out here. A cell can be revealed.</source>
        <translation>Aquí la lógica no da para más. Se puede revelar una casilla.</translation>
    </message>
    <message>
        <source>The number in {cell} can be revealed, if you like.</source>
        <translation>Si quiere, se puede revelar el número de {cell:el}.</translation>
    </message>
    <message>
        <source>Revealed: {cell} is {digit}.</source>
        <translation>Revelado: en {cell:el} va {digit:el}.</translation>
    </message>
    <message>
        <source>Reveal it</source>
        <translation>Revelarlo</translation>
    </message>
    <message>
        <source>There is no mistake to rub out.</source>
        <translation>No hay ningún error que borrar.</translation>
    </message>
    <message numerus="yes">
        <source>The mistake is rubbed out.</source>
        <comment>The {n} mistakes are rubbed out.</comment>
        <translation>
            <numerusform>Se borró el error.</numerusform>
            <numerusform>Se borraron los {n} errores.</numerusform>
        </translation>
    </message>
    <message>
        <source>That step is made. Press Another for a new position.</source>
        <translation>Ese paso ya está hecho. Pulse Otra para ver una posición nueva.</translation>
    </message>
    <message>
        <source>Find the step. Choose a cell, and press a note that it rules out.</source>
        <translation>Busque el paso. Elija una casilla y pulse una nota que quede descartada.</translation>
    </message>
    <message>
        <source>Find the step. Choose its cell, and press the number.</source>
        <translation>Busque el paso. Elija su casilla y pulse el número.</translation>
    </message>
    <message>
        <source>Only one step is made here.</source>
        <translation>Aquí se da un solo paso.</translation>
    </message>
    <message>
        <source>There is no note {digit} in {cell}.</source>
        <translation>No hay ninguna nota {digit:del} en {cell:el}.</translation>
    </message>
    <message>
        <source>That is true, but it is not the step to find. Hint shows where.</source>
        <translation>Es cierto, pero no es el paso que se busca. Pista le muestra dónde está.</translation>
    </message>
    <message>
        <source>No, that does not follow. Try again, or press Hint.</source>
        <translation>No, eso no se deduce. Pruebe otra vez o pulse Pista.</translation>
    </message>
    <message numerus="yes">
        <source>{n} more note goes for the same reason.</source>
        <comment>{n} more notes go for the same reason.</comment>
        <translation>
            <numerusform>Se puede tachar {n} nota más por la misma razón.</numerusform>
            <numerusform>Se pueden tachar {n} notas más por la misma razón.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the step. Well done!</source>
        <translation>Ese es el paso. ¡Muy bien!</translation>
    </message>
    <message>
        <source>Stop updating notes</source>
        <translation>Quitar notas automáticas</translation>
    </message>
    <message>
        <source>Fill in all notes</source>
        <translation>Poner todas las notas</translation>
    </message>
    <message>
        <source>Rub out all notes</source>
        <translation>Borrar todas las notas</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Rub out all your numbers and notes? The timer runs on.</source>
        <translation>¿Borrar todos sus números y notas? El tiempo sigue corriendo.</translation>
    </message>
    <message>
        <source>Solved. Well done!</source>
        <translation>Resuelto. ¡Muy bien!</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Looking for the simplest step…</source>
        <translation>Buscando el paso más sencillo…</translation>
    </message>
    <message numerus="yes">
        <source>Rub it out</source>
        <comment>Rub them out</comment>
        <translation>
            <numerusform>Borrarlo</numerusform>
            <numerusform>Borrarlos</numerusform>
        </translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Reread</source>
        <translation>Releer</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Dejarlo</translation>
    </message>
    <message>
        <source>There is nothing to check yet. Check holds your numbers against the solution.</source>
        <translation>Aún no hay nada que revisar. Revisar compara sus números con la solución.</translation>
    </message>
    <message numerus="yes">
        <source>Your number is right.</source>
        <comment>All your {n} numbers are right.</comment>
        <translation>
            <numerusform>Su número está bien.</numerusform>
            <numerusform>Sus {n} números están bien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One mistake. The {digit} in {cell} is wrong.</source>
        <comment>{n} mistakes. The first is the {digit} in {cell}.</comment>
        <translation>
            <numerusform>Un error: {digit:el} de {cell:el} está mal.</numerusform>
            <numerusform>{n} errores. El primero es {digit:el} de {cell:el}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is full, but something is wrong. Check or Hint will find it.</source>
        <translation>El tablero está lleno, pero algo está mal. Lo encontrará con Revisar o Pista.</translation>
    </message>
    <message>
        <source>Take care: this puzzle has several solutions. Any valid one counts as right.</source>
        <translation>Atención: este sudoku tiene varias soluciones. Cualquiera que sea válida cuenta.</translation>
    </message>
    <message>
        <source>You stopped before the end.</source>
        <translation>Lo dejó antes del final.</translation>
    </message>
    <message>
        <source>It needed: {techniques}.</source>
        <translation>Técnicas necesarias: {techniques}.</translation>
    </message>
    <message>
        <source>You finished in {time}, with no hints.</source>
        <translation>Terminó en {time}, sin pistas.</translation>
    </message>
    <message numerus="yes">
        <source>You finished in {time}, with {n} hint.</source>
        <comment>You finished in {time}, with {n} hints.</comment>
        <translation>
            <numerusform>Terminó en {time}, con {n} pista.</numerusform>
            <numerusform>Terminó en {time}, con {n} pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>The turn moves on after each number. Otherwise, press your name to write.</source>
        <translation>El turno cambia tras cada número. Si no, pulse su nombre para escribir.</translation>
    </message>
    <message>
        <source>Solve Together</source>
        <translation>Resolver juntos</translation>
    </message>
    <message>
        <source>with no clock and no loser</source>
        <translation>sin reloj ni perdedores</translation>
    </message>
    <message>
        <source>One puzzle, and a colour each.</source>
        <translation>Un sudoku, y un color para cada cual.</translation>
    </message>
    <message>
        <source>A number each, round the table.</source>
        <translation>Un número cada uno, por orden.</translation>
    </message>
    <message>
        <source>Play freely</source>
        <translation>Sin turnos</translation>
    </message>
    <message>
        <source>Press your name, and write what you see.</source>
        <translation>Pulse su nombre y escriba lo que vea.</translation>
    </message>
    <message>
        <source>With a child</source>
        <translation>Con niños</translation>
    </message>
    <message>
        <source>A 4×4 board with pictures, one each in turn.</source>
        <translation>Un tablero de 4×4 con dibujos, uno por turno.</translation>
    </message>
    <message>
        <source>That one is {name}’s. Choose an empty cell, or rub it out first.</source>
        <translation>Eso lo puso {name}. Elija una casilla vacía, o bórrelo primero.</translation>
    </message>
    <message>
        <source>Solved together!</source>
        <translation>¡Lo resolvieron!</translation>
    </message>
    <message numerus="yes">
        <source>{n} placed</source>
        <translation>
            <numerusform>Puso {n}</numerusform>
            <numerusform>Puso {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Escribiendo</translation>
    </message>
    <message numerus="yes">
        <source>{name} found {n}</source>
        <translation>
            <numerusform>{name} encontró {n}</numerusform>
            <numerusform>{name} encontró {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>The game has already started.</source>
        <translation>La partida ya empezó.</translation>
    </message>
    <message>
        <source>The game has not started.</source>
        <translation>La partida no ha empezado.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>Le toca a {name}.</translation>
    </message>
    <message>
        <source>{name} has already resigned.</source>
        <translation>{name} ya abandonó.</translation>
    </message>
    <message>
        <source>{name} goes first.</source>
        <translation>Empieza {name}.</translation>
    </message>
    <message>
        <source>{name} has not taken the turn yet.</source>
        <translation>{name} aún no ha empezado su turno.</translation>
    </message>
    <message>
        <source>Type it in</source>
        <translation>Escribirlo</translation>
    </message>
    <message>
        <source>from a newspaper or a book</source>
        <translation>de un periódico o un libro</translation>
    </message>
    <message>
        <source>Copy its numbers, or use a photo.</source>
        <translation>Copie sus números o use una foto.</translation>
    </message>
    <message>
        <source>That cell is empty. Type its number first.</source>
        <translation>Esa casilla está vacía. Escriba primero su número.</translation>
    </message>
    <message>
        <source>There is no room: a number would be lost.</source>
        <translation>No hay espacio: se perdería un número.</translation>
    </message>
    <message>
        <source>Type only the puzzle’s printed numbers here.</source>
        <translation>Escriba aquí solo los números impresos del sudoku.</translation>
    </message>
    <message>
        <source>Choose each of your own numbers, and press Mark as mine.</source>
        <translation>Elija cada número que haya puesto usted y pulse «Es mío».</translation>
    </message>
    <message numerus="yes">
        <source>Preview · {n} number</source>
        <comment>Preview · {n} numbers</comment>
        <translation>
            <numerusform>Vista previa · {n} número</numerusform>
            <numerusform>Vista previa · {n} números</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have typed {n} number</source>
        <comment>You have typed {n} numbers</comment>
        <translation>
            <numerusform>Lleva {n} número</numerusform>
            <numerusform>Lleva {n} números</numerusform>
        </translation>
    </message>
    <message>
        <source>Rub out all</source>
        <translation>Borrar todo</translation>
    </message>
    <message>
        <source>Rub out every number?</source>
        <translation>¿Borrar todos los números?</translation>
    </message>
    <message>
        <source>That adds a starter to the puzzle itself. To solve it, press Undo and then Play.</source>
        <translation>Así añade un número inicial al propio sudoku. Para resolverlo, pulse Deshacer y luego Jugar.</translation>
    </message>
    <message>
        <source>Type the puzzle row by row. Press Empty cell to skip one.</source>
        <translation>Escriba el sudoku fila por fila. Pulse «En blanco» para saltar una casilla.</translation>
    </message>
    <message>
        <source>The numbers from {cell} on seem to be one cell out.</source>
        <translation>A partir de {cell:el}, los números parecen desplazados una casilla.</translation>
    </message>
    <message>
        <source>Check it over, then press Play.</source>
        <translation>Revíselo y pulse Jugar.</translation>
    </message>
    <message>
        <source>It has several solutions.</source>
        <translation>Tiene varias soluciones.</translation>
    </message>
    <message>
        <source>It has one solution, and its level is {level}.</source>
        <translation>Tiene una sola solución, y su nivel es {level}.</translation>
    </message>
    <message>
        <source>It has one solution, and its level is beyond Expert.</source>
        <translation>Tiene una sola solución, y su nivel supera el de Experto.</translation>
    </message>
    <message>
        <source>Check the cells marked ?, and first the {digit} in {cell}.</source>
        <translation>Revise las casillas marcadas con «?», y primero {digit:el} de {cell:el}.</translation>
    </message>
    <message>
        <source>Check the cells marked ?. Is a number missing from {cell}?</source>
        <translation>Revise las casillas marcadas con «?». ¿Falta un número en {cell:el}?</translation>
    </message>
    <message>
        <source>Too few numbers so far. Keep going.</source>
        <translation>Aún hay pocos números. Siga.</translation>
    </message>
    <message>
        <source>It has several solutions so far. Is a number still missing?</source>
        <translation>Por ahora tiene varias soluciones. ¿Falta algún número?</translation>
    </message>
    <message>
        <source>No solution: the crossed numbers clash, with {clash}.</source>
        <translation>No tiene solución: los números con cruz chocan, pues hay {clash}.</translation>
    </message>
    <message>
        <source>No solution: the crossed numbers clash.</source>
        <translation>No tiene solución: los números con cruz chocan.</translation>
    </message>
    <message>
        <source>No solution. Check the crossed numbers, and first the one in {cell}.</source>
        <translation>No tiene solución. Revise los números con cruz, y primero el de {cell:el}.</translation>
    </message>
    <message>
        <source>No solution, and more than one number looks mistyped. Check each row.</source>
        <translation>No tiene solución, y parece haber más de un número mal copiado. Revise cada fila.</translation>
    </message>
    <message>
        <source>That puzzle could not be checked in a reasonable time.</source>
        <translation>No se pudo comprobar ese sudoku en un tiempo razonable.</translation>
    </message>
    <message>
        <source>The EASY grid</source>
        <translation>La mitad FÁCIL</translation>
    </message>
    <message>
        <source>This is the EASY half of card {number}.</source>
        <translation>Esta es la mitad FÁCIL de la tarjeta {number}.</translation>
    </message>
    <message>
        <source>This is the EASY half of the card.</source>
        <translation>Esta es la mitad FÁCIL de la tarjeta.</translation>
    </message>
    <message>
        <source>The ringed numbers are not on the board: they are yours to play.</source>
        <translation>Los números con círculo no están en el tablero: puede ponerlos usted.</translation>
    </message>
    <message>
        <source>The Board Game</source>
        <translation>El juego de mesa</translation>
    </message>
    <message>
        <source>after Carol Vorderman</source>
        <translation>según Carol Vorderman</translation>
    </message>
    <message>
        <source>Red against blue, one turn of the sand glass each.</source>
        <translation>Rojo contra azul, por turnos y con reloj de arena.</translation>
    </message>
    <message>
        <source>Take turns at one Sudoku. In your turn, put down the disks that you can find.</source>
        <translation>Jueguen por turnos un mismo sudoku. Cuando le toque, ponga las fichas que encuentre.</translation>
    </message>
    <message>
        <source>Think that one of the other player’s disks is wrong? Put your own number in its place.</source>
        <translation>¿Cree que una ficha de su rival está mal? Ponga su propio número en su lugar.</translation>
    </message>
    <message>
        <source>Stuck? The sleeve sells bonus numbers for a turn. A handicap lets you peek.</source>
        <translation>¿No avanza? Con la funda, cambie un turno por números extra. Con hándicap puede mirar la tarjeta.</translation>
    </message>
    <message>
        <source>At the end, each right disk wins a point and each wrong disk loses one.</source>
        <translation>Al final, cada ficha correcta suma un punto y cada ficha equivocada resta uno.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Easy starts with more numbers on the board than Medium.</source>
        <translation>Fácil empieza con más números en el tablero que Medio.</translation>
    </message>
    <message>
        <source>A round is one turn for each player.</source>
        <translation>Una ronda es un turno de cada jugador.</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Hándicap</translation>
    </message>
    <message>
        <source>Handicap needs level medium.</source>
        <translation>El hándicap requiere el nivel Medio.</translation>
    </message>
    <message>
        <source>The weaker player, who may peek at the EASY half of the card.</source>
        <translation>Permite a quien tiene menos nivel mirar la mitad FÁCIL de la tarjeta.</translation>
    </message>
    <message>
        <source>Let {name} peek at some extra numbers on the card?</source>
        <translation>¿Dejar que {name} mire algunos números más en la tarjeta?</translation>
    </message>
    <message>
        <source>Disks a turn</source>
        <translation>Fichas por turno</translation>
    </message>
    <message>
        <source>The most disks that may be put down in one turn.</source>
        <translation>El máximo de fichas que se pueden poner en un turno.</translation>
    </message>
    <message>
        <source>Two-game match</source>
        <translation>Duelo a dos partidas</translation>
    </message>
    <message>
        <source>Each player starts once, and the points are added.</source>
        <translation>Cada jugador empieza una vez, y se suman los puntos.</translation>
    </message>
    <message>
        <source>Costly guesses</source>
        <translation>Fallar sale caro</translation>
    </message>
    <message>
        <source>A wrong disk still loses a point after the opponent has corrected it.</source>
        <translation>Una ficha equivocada resta un punto aunque el rival la haya corregido.</translation>
    </message>
    <message>
        <source>As on the box</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Ten rounds against the sand glass.</source>
        <translation>Diez rondas contra el reloj de arena.</translation>
    </message>
    <message>
        <source>No clock. Three disks a turn, until the board is full.</source>
        <translation>Sin reloj. Tres fichas por turno, hasta llenar el tablero.</translation>
    </message>
    <message>
        <source>Five rounds against the sand glass.</source>
        <translation>Cinco rondas contra el reloj de arena.</translation>
    </message>
    <message>
        <source>A 6×6 board, no clock, two disks a turn and a head start.</source>
        <translation>Un tablero de 6×6, sin reloj, dos fichas por turno y ventaja.</translation>
    </message>
    <message>
        <source>Who is the child?</source>
        <translation>¿Quién es el niño o la niña?</translation>
    </message>
    <message>
        <source>You will place a disk, correct one, peek at the card and buy with the sleeve.</source>
        <translation>Va a poner una ficha, corregir otra, mirar la tarjeta y comprar con la funda.</translation>
    </message>
    <message>
        <source>That is all there is to it. In a real game, each turn lasts as long as the sand.</source>
        <translation>Eso es todo. En una partida real, cada turno dura lo que dura la arena.</translation>
    </message>
    <message>
        <source>The rounds are over. Press Turn the card: a right disk is +1, a wrong one −1.</source>
        <translation>Se acabaron las rondas. Pulse «Voltear tarjeta»: un acierto es +1 y un error, −1.</translation>
    </message>
    <message>
        <source>When you are stuck, give up a turn for three right numbers. Press the sleeve.</source>
        <translation>Si no avanza, cambie un turno por tres números correctos. Pulse la funda.</translation>
    </message>
    <message>
        <source>The top left cell needs an 8.</source>
        <translation>En la casilla de arriba a la izquierda va un 8.</translation>
    </message>
    <message>
        <source>The blue 7 in the top row is wrong: that row has a green 7. Put your 9 in its place.</source>
        <translation>El 7 azul de la primera fila está mal: esa fila tiene un 7 verde. Ponga su 9 en su lugar.</translation>
    </message>
    <message>
        <source>You have the handicap: press the card, and play a number that it shows.</source>
        <translation>Usted tiene el hándicap: pulse la tarjeta y ponga uno de los números que muestra.</translation>
    </message>
    <message>
        <source>You may put down as many as you like. For now, press End turn.</source>
        <translation>Puede poner tantas como quiera. Por ahora, pulse «Fin de turno».</translation>
    </message>
    <message>
        <source>Its puzzle has been changed or lost.</source>
        <translation>Su sudoku se modificó o se perdió.</translation>
    </message>
    <message>
        <source>The sand is running.</source>
        <translation>La arena está cayendo.</translation>
    </message>
    <message>
        <source>Every band has been bought. There are no more.</source>
        <translation>Ya se compraron todas las franjas. No hay más.</translation>
    </message>
    <message>
        <source>Buying takes a whole turn, and you have placed a disk.</source>
        <translation>Comprar ocupa un turno entero, y usted ya puso una ficha.</translation>
    </message>
    <message>
        <source>Play is over. Turn the card when you are ready.</source>
        <translation>Se acabó el juego. Volteen la tarjeta cuando quieran.</translation>
    </message>
    <message>
        <source>Put the bonus numbers down first.</source>
        <translation>Ponga primero los números extra.</translation>
    </message>
    <message>
        <source>You have put down all the disks that your turn allows.</source>
        <translation>Ya puso todas las fichas que permite su turno.</translation>
    </message>
    <message>
        <source>{name} put a {digit} there first, so it goes back in their colour.</source>
        <translation>{name} puso antes {digit:un} ahí, así que vuelve con su color.</translation>
    </message>
    <message>
        <source>The bonus numbers go in the ringed cells.</source>
        <translation>Los números extra van en las casillas con círculo.</translation>
    </message>
    <message>
        <source>{name} replaced your {digit} in row {row}.</source>
        <translation>{name} le cambió {digit:el} de la fila {row}.</translation>
    </message>
    <message>
        <source>{name} placed {placed}, and replaced your {digit} in row {row}.</source>
        <translation>{name} puso {placed} y le cambió {digit:el} de la fila {row}.</translation>
    </message>
    <message>
        <source>{name} bought the top bonus numbers.</source>
        <translation>{name} compró los números extra de arriba.</translation>
    </message>
    <message>
        <source>{name} bought the middle bonus numbers.</source>
        <translation>{name} compró los números extra del centro.</translation>
    </message>
    <message>
        <source>{name} bought the bottom bonus numbers.</source>
        <translation>{name} compró los números extra de abajo.</translation>
    </message>
    <message>
        <source>Turn the card</source>
        <translation>Voltear tarjeta</translation>
    </message>
    <message>
        <source>You both seem to be stuck.</source>
        <translation>Parece que ninguno de los dos avanza.</translation>
    </message>
    <message numerus="yes">
        <source>Put it down</source>
        <comment>Put them down</comment>
        <translation>
            <numerusform>Ponerlo</numerusform>
            <numerusform>Ponerlos</numerusform>
        </translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Fin de turno</translation>
    </message>
    <message>
        <source>These numbers are right. Choose one to play.</source>
        <translation>Estos números son correctos. Elija cuál poner.</translation>
    </message>
    <message>
        <source>Only {name} may peek, and only while their own sand is running.</source>
        <translation>Solo {name} puede mirar, y solo mientras cae su arena.</translation>
    </message>
    <message>
        <source>{right} right, {wrong} wrong</source>
        <translation>{right} bien, {wrong} mal</translation>
    </message>
    <message numerus="yes">
        <source>{n} disk</source>
        <comment>{n} disks</comment>
        <translation>
            <numerusform>{n} ficha</numerusform>
            <numerusform>{n} fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>No disks</source>
        <translation>0 fichas</translation>
    </message>
    <message>
        <source>Put the sleeve’s numbers in the rings.</source>
        <translation>Ponga los números de la funda en los círculos.</translation>
    </message>
    <message>
        <source>The board is full. {name}, replace any disk that you think is wrong. The game ends when you both end a turn with no change.</source>
        <translation>El tablero está lleno. {name}, cambie las fichas que crea que están mal. La partida acaba cuando los dos terminan un turno sin cambios.</translation>
    </message>
    <message>
        <source>That is all your disks, {name}. Press End turn.</source>
        <translation>No puede poner más fichas, {name}. Pulse «Fin de turno».</translation>
    </message>
    <message>
        <source>Keep going, {name}, or end your turn.</source>
        <translation>Siga, {name}, o termine su turno.</translation>
    </message>
    <message>
        <source>{name}, put down disks. Press the card to peek.</source>
        <translation>{name}, ponga fichas. Pulse la tarjeta para mirarla.</translation>
    </message>
    <message numerus="yes">
        <source>{name}, put down a disk.</source>
        <comment>{name}, put down up to {n} disks.</comment>
        <translation>
            <numerusform>{name}, ponga una ficha.</numerusform>
            <numerusform>{name}, ponga hasta {n} fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, put down disks.</source>
        <translation>{name}, ponga fichas.</translation>
    </message>
    <message>
        <source>{name} is about to turn the timer over.</source>
        <translation>{name} va a voltear el reloj de arena.</translation>
    </message>
    <message>
        <source>The board is full. {name} is checking it for wrong disks.</source>
        <translation>El tablero está lleno. {name} busca fichas equivocadas.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has put down {n} disk, and is looking for more.</source>
        <comment>{name} has put down {n} disks, and is looking for more.</comment>
        <translation>
            <numerusform>{name} lleva {n} ficha y busca más.</numerusform>
            <numerusform>{name} lleva {n} fichas y busca más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sand ran out.</source>
        <translation>Se acabó la arena.</translation>
    </message>
    <message numerus="yes">
        <source>{name} placed {n} disk.</source>
        <comment>{name} placed {n} disks.</comment>
        <translation>
            <numerusform>{name} puso {n} ficha.</numerusform>
            <numerusform>{name} puso {n} fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} placed nothing.</source>
        <translation>{name} no puso nada.</translation>
    </message>
    <message numerus="yes">
        <source>{name} placed {placed}, and replaced {n} of your disks.</source>
        <translation>
            <numerusform>{name} puso {placed} y le cambió {n} ficha.</numerusform>
            <numerusform>{name} puso {placed} y le cambió {n} fichas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} replaced {n} of your disks.</source>
        <translation>
            <numerusform>{name} le cambió {n} ficha.</numerusform>
            <numerusform>{name} le cambió {n} fichas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By the house rule, the wrong disks include {n} that had been corrected.</source>
        <translation>
            <numerusform>Por la regla casera, entre las fichas equivocadas cuenta {n} ya corregida.</numerusform>
            <numerusform>Por la regla casera, entre las fichas equivocadas cuentan {n} ya corregidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each tick wins a point, and each cross loses one.</source>
        <translation>Cada acierto suma un punto, y cada error resta uno.</translation>
    </message>
    <message>
        <source>No stealing: to replace that disk, play a different number.</source>
        <translation>No vale robar: para cambiar esa ficha, ponga un número distinto.</translation>
    </message>
    <message>
        <source>That disk is from an earlier turn. Play another number to replace it.</source>
        <translation>Esa ficha es de un turno anterior. Para cambiarla, ponga otro número.</translation>
    </message>
    <message>
        <source>That is a bonus number. It is right, and locked in place.</source>
        <translation>Ese es un número extra. Es correcto y no se puede mover.</translation>
    </message>
    <message>
        <source>Cut out the card and slit between the flaps. No peeking: fold the solution behind, and each flap down over its numbers.</source>
        <translation>Recorte la tarjeta y corte entre las solapas. Sin mirar: doble la solución hacia atrás, y cada solapa sobre sus números.</translation>
    </message>
    <message>
        <source>Bonus {number}: top band</source>
        <translation>Extra {number}: franja superior</translation>
    </message>
    <message>
        <source>Bonus {number}: middle band</source>
        <translation>Extra {number}: franja central</translation>
    </message>
    <message>
        <source>Bonus {number}: bottom band</source>
        <translation>Extra {number}: franja inferior</translation>
    </message>
    <message>
        <source>A card needs a puzzle with one solution: {cause}.</source>
        <translation>Una tarjeta necesita un sudoku con una sola solución: {cause}.</translation>
    </message>
    <message>
        <source>Card {number}</source>
        <translation>Tarjeta {number}</translation>
    </message>
    <message>
        <source>fold behind</source>
        <translation>doblar hacia atrás</translation>
    </message>
    <message>
        <source>Cover for bonus {number}: fold it down</source>
        <translation>Tapa del extra {number}: dóblela hacia abajo</translation>
    </message>
    <message>
        <source>EASY</source>
        <translation>FÁCIL</translation>
    </message>
    <message>
        <source>MEDIUM</source>
        <translation>MEDIO</translation>
    </message>
    <message>
        <source>SOLUTION</source>
        <translation>SOLUCIÓN</translation>
    </message>
    <message>
        <source>To a page</source>
        <translation>Por página</translation>
    </message>
    <message>
        <source>Copies on the page</source>
        <translation>Copias por página</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Sudokus</translation>
    </message>
    <message>
        <source>Numbers played</source>
        <translation>Números puestos</translation>
    </message>
    <message>
        <source>Pencil notes</source>
        <translation>Notas a lápiz</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Fresh puzzles</source>
        <translation>Sudokus nuevos</translation>
    </message>
    <message>
        <source>A card</source>
        <translation>Una tarjeta</translation>
    </message>
    <message>
        <source>Week from</source>
        <translation>Semana del</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>A week’s pack</source>
        <translation>Una semana</translation>
    </message>
    <message>
        <source>As a card</source>
        <translation>Como tarjeta</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>Este sudoku</translation>
    </message>
    <message>
        <source>How many, from no. {number:,} on</source>
        <translation>Cuántos, desde el número {number:,}</translation>
    </message>
    <message>
        <source>The solution and the bonus numbers are printed, but not shown here.</source>
        <translation>La solución y los números extra se imprimen, pero no se muestran aquí.</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Sudoku {number}</translation>
    </message>
    <message>
        <source>Solution {number}</source>
        <translation>Solución {number}</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>The underlined numbers are yours.</source>
        <translation>Los números subrayados son los suyos.</translation>
    </message>
    <message>
        <source>Page {number} of {pages}</source>
        <translation>Página {number} de {pages}</translation>
    </message>
    <message>
        <source>Keep this page to yourself.</source>
        <translation>No muestre esta página a nadie.</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>Para {name}</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Niños</translation>
    </message>
    <message>
        <source>Beginners</source>
        <translation>Principiantes</translation>
    </message>
    <message>
        <source>A family</source>
        <translation>Una familia</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>a date</comment>
        <translation>dddd d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <comment>a date</comment>
        <translation>ddd d MMM</translation>
    </message>
    <message>
        <source>This week’s Sudoku</source>
        <translation>Los sudokus de la semana</translation>
    </message>
    <message>
        <source>Answer {number}</source>
        <translation>Solución {number}</translation>
    </message>
    <message>
        <source>Fill the empty cells so that each row, column and box has 1 to {most} once.</source>
        <translation>Llene las casillas vacías: cada fila, columna y bloque lleva del 1 al {most}, sin repetir.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message numerus="yes">
        <source>this has {n:,} pages, and the limit is {most:,}</source>
        <translation>
            <numerusform>tiene {n:,} página, y el límite es de {most:,}</numerusform>
            <numerusform>tiene {n:,} páginas, y el límite es de {most:,}</numerusform>
        </translation>
    </message>
    <message>
        <source>this computer cannot read HEIC photos. Save it as a JPEG</source>
        <translation>este equipo no puede leer fotos HEIC. Guárdela como JPEG</translation>
    </message>
    <message>
        <source>this picture has {size:,} megapixels, and the limit is {most}</source>
        <translation>esta imagen tiene {size:,} megapíxeles, y el límite es de {most}</translation>
    </message>
    <message>
        <source>this PDF is locked with a password</source>
        <translation>este PDF está protegido con contraseña</translation>
    </message>
    <message>
        <source>this file is damaged, or only part of it arrived</source>
        <translation>este archivo está dañado o llegó incompleto</translation>
    </message>
    <message>
        <source>the left edge is cut off; try from a little further away</source>
        <translation>falta el borde izquierdo; pruebe desde un poco más lejos</translation>
    </message>
    <message>
        <source>the top edge is cut off; try from a little further away</source>
        <translation>falta el borde superior; pruebe desde un poco más lejos</translation>
    </message>
    <message>
        <source>the right edge is cut off; try from a little further away</source>
        <translation>falta el borde derecho; pruebe desde un poco más lejos</translation>
    </message>
    <message>
        <source>the bottom edge is cut off; try from a little further away</source>
        <translation>falta el borde inferior; pruebe desde un poco más lejos</translation>
    </message>
    <message>
        <source>the grid is cut off on more than one side; try from further away</source>
        <translation>la cuadrícula sale cortada por varios lados; pruebe desde más lejos</translation>
    </message>
    <message>
        <source>too blurred; keep still, and try in better light</source>
        <translation>la imagen está borrosa; no se mueva y pruebe con más luz</translation>
    </message>
    <message>
        <source>the grid is too small to read; try from closer</source>
        <translation>la cuadrícula sale demasiado pequeña; pruebe desde más cerca</translation>
    </message>
    <message>
        <source>the numbers are too unclear to read; lay the page flat, in even light</source>
        <translation>los números no se leen bien; ponga la página plana, con luz uniforme</translation>
    </message>
    <message>
        <source>the grid has too few printed numbers to be a puzzle</source>
        <translation>la cuadrícula tiene muy pocos números impresos para ser un sudoku</translation>
    </message>
    <message>
        <source>this grid is not a plain 4×4, 6×6 or 9×9 Sudoku</source>
        <translation>esta cuadrícula no es un sudoku clásico de 4×4, 6×6 o 9×9</translation>
    </message>
    <message>
        <source>this 6×6 has tall boxes; only boxes two high and three wide are played</source>
        <translation>este 6×6 tiene bloques verticales; solo se juega con bloques de dos de alto y tres de ancho</translation>
    </message>
    <message>
        <source>this Sudoku has {extras}, so it is a variant; only plain Sudoku is read</source>
        <translation>este sudoku tiene {extras}, así que es una variante; solo se lee el sudoku clásico</translation>
    </message>
    <message>
        <source>no grid found; the picture needs to show a whole Sudoku, from fairly close</source>
        <translation>no se encontró ninguna cuadrícula; la imagen debe mostrar un sudoku entero, bastante de cerca</translation>
    </message>
    <message>
        <source>page {page}: {fault}</source>
        <translation>página {page}: {fault}</translation>
    </message>
    <message>
        <source>As read, it does not have exactly one solution.</source>
        <translation>Tal como se leyó, no tiene una solución única.</translation>
    </message>
    <message>
        <source>It seems to have {extras}, but has one solution as plain Sudoku.</source>
        <translation>Parece tener {extras}, pero como sudoku clásico tiene una sola solución.</translation>
    </message>
    <message>
        <source>Every cell is filled, so this looks like a solution.</source>
        <translation>Todas las casillas están llenas, así que parece una solución.</translation>
    </message>
    <message>
        <source>It has more numbers than most puzzles, so some may be a player’s.</source>
        <translation>Tiene más números de lo habitual, así que algunos pueden ser de un jugador.</translation>
    </message>
    <message numerus="yes">
        <source>{n} number in another colour or weight is kept as yours.</source>
        <comment>{n} numbers in another colour or weight are kept as yours.</comment>
        <translation>
            <numerusform>{n} número de otro color o grosor se conserva como suyo.</numerusform>
            <numerusform>{n} números de otro color o grosor se conservan como suyos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} written-in number is kept as yours.</source>
        <comment>{n} written-in numbers are kept as yours.</comment>
        <translation>
            <numerusform>{n} número escrito a mano se conserva como suyo.</numerusform>
            <numerusform>{n} números escritos a mano se conservan como suyos.</numerusform>
        </translation>
    </message>
    <message>
        <source>cages</source>
        <translation>jaulas</translation>
    </message>
    <message>
        <source>marked diagonals</source>
        <translation>diagonales marcadas</translation>
    </message>
    <message>
        <source>lines through its cells</source>
        <translation>líneas que cruzan sus casillas</translation>
    </message>
    <message>
        <source>signs between its cells</source>
        <translation>signos entre sus casillas</translation>
    </message>
    <message>
        <source>shaded regions</source>
        <translation>zonas sombreadas</translation>
    </message>
    <message>
        <source>irregular boxes</source>
        <translation>bloques irregulares</translation>
    </message>
    <message numerus="yes">
        <source>It finds a number about every {n} seconds, and gets about 1 in {many} wrong.</source>
        <translation>
            <numerusform>Encuentra más o menos un número por segundo, y falla cerca de 1 de cada {many}.</numerusform>
            <numerusform>Encuentra un número cada {n} segundos, más o menos, y falla cerca de 1 de cada {many}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That row already had {digit:a}.</source>
        <translation>Esa fila ya tenía {digit:un}.</translation>
    </message>
    <message>
        <source>That column already had {digit:a}.</source>
        <translation>Esa columna ya tenía {digit:un}.</translation>
    </message>
    <message>
        <source>That box already had {digit:a}.</source>
        <translation>Ese bloque ya tenía {digit:un}.</translation>
    </message>
    <message>
        <source>There was nothing left to find: every number on the board was right.</source>
        <translation>No quedaba nada por encontrar: todos los números del tablero estaban bien.</translation>
    </message>
    <message>
        <source>None of the usual techniques could find a number there yet.</source>
        <translation>Ninguna de las técnicas habituales permitía hallar aún un número ahí.</translation>
    </message>
    <message>
        <source>Press More to see each step.</source>
        <translation>Pulse Más para ver cada paso.</translation>
    </message>
    <message>
        <source>The cell needed {digit:a}.</source>
        <translation>En la casilla iba {digit:un}.</translation>
    </message>
    <message>
        <source>There was {digit:a} to find in place of the wrong {wrong} in {cell}.</source>
        <translation>Se podía encontrar {digit:un} en lugar {wrong:del}, que estaba mal, en {cell:el}.</translation>
    </message>
    <message>
        <source>There was {digit:a} to find in {cell}.</source>
        <translation>Se podía encontrar {digit:un} en {cell:el}.</translation>
    </message>
    <message numerus="yes">
        <source>It was {n} steps away.</source>
        <translation>
            <numerusform>Se deducía en {n} paso.</numerusform>
            <numerusform>Se deducía en {n} pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}.</source>
        <translation>Paso {step} de {steps}.</translation>
    </message>
    <message>
        <source>Their own grid has {digit:a} there.</source>
        <translation>Su propia hoja tiene ahí {digit:un}.</translation>
    </message>
    <message numerus="yes">
        <source>They could have won a point in {n} cell, tinted here.</source>
        <comment>They could have won a point in {n} cells, tinted here.</comment>
        <translation>
            <numerusform>Podría haber ganado un punto en la casilla coloreada.</numerusform>
            <numerusform>Podría haber ganado un punto en cualquiera de las {n} casillas coloreadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No number of their own grid could still be played.</source>
        <translation>Ya no se podía poner ningún número de su hoja.</translation>
    </message>
    <message>
        <source>A game can be reviewed only once it is over.</source>
        <translation>Solo se puede repasar una partida terminada.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El comienzo</translation>
    </message>
    <message>
        <source>{name} put {digit} in {cell}</source>
        <translation>{name} puso {digit:un} en {cell:el}</translation>
    </message>
    <message>
        <source>Too late: the time had run out.</source>
        <translation>Demasiado tarde: el tiempo se había acabado.</translation>
    </message>
    <message>
        <source>{name} changed {cell}</source>
        <translation>{name} cambió la casilla de {cell:el}</translation>
    </message>
    <message>
        <source>There is no cell {cell}.</source>
        <translation>No existe la casilla {cell}.</translation>
    </message>
    <message>
        <source>There is no {digit}: this board has 1 to {most}.</source>
        <translation>No existe el {digit}: este tablero va del 1 al {most}.</translation>
    </message>
    <message>
        <source>{name} rubbed out the {digit} in {cell}</source>
        <translation>{name} borró {digit:el} de {cell:el}</translation>
    </message>
    <message>
        <source>{name} undid the change to {cell}</source>
        <translation>{name} deshizo el cambio en {cell:el}</translation>
    </message>
    <message>
        <source>{name} ended the turn with nothing placed</source>
        <translation>{name} terminó el turno sin poner nada</translation>
    </message>
    <message>
        <source>{name} bought bonus numbers</source>
        <translation>{name} compró números extra</translation>
    </message>
    <message>
        <source>{name} put down what they had bought</source>
        <translation>{name} puso lo que había comprado</translation>
    </message>
    <message>
        <source>{name} resigned</source>
        <translation>{name} abandonó</translation>
    </message>
    <message>
        <source>The game was stopped by agreement</source>
        <translation>La partida se paró de común acuerdo</translation>
    </message>
    <message>
        <source>The move was undone</source>
        <translation>Se deshizo la jugada</translation>
    </message>
    <message>
        <source>{name} ran out of time with nothing placed</source>
        <translation>{name} agotó su tiempo sin poner nada</translation>
    </message>
    <message>
        <source>The monitor added the {digit} in {cell}</source>
        <translation>El árbitro puso {digit:el} en {cell:el}</translation>
    </message>
    <message>
        <source>{name} ran out of time, and chance chose {cell}</source>
        <translation>{name} agotó su tiempo, y el azar eligió {cell:el}</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo|el=el rojo|un=un rojo|del=del rojo|otro=otro rojo|los=los rojos</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja|el=el naranja|un=un naranja|del=del naranja|otro=otro naranja|los=los naranjas</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo|el=el amarillo|un=un amarillo|del=del amarillo|otro=otro amarillo|los=los amarillos</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde|el=el verde|un=un verde|del=del verde|otro=otro verde|los=los verdes</translation>
    </message>
    <message>
        <source>sky blue</source>
        <translation>celeste|el=el celeste|un=un celeste|del=del celeste|otro=otro celeste|los=los celestes</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul|el=el azul|un=un azul|del=del azul|otro=otro azul|los=los azules</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado|el=el morado|un=un morado|del=del morado|otro=otro morado|los=los morados</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco|el=el blanco|un=un blanco|del=del blanco|otro=otro blanco|los=los blancos</translation>
    </message>
    <message>
        <source>black</source>
        <translation>negro|el=el negro|un=un negro|del=del negro|otro=otro negro|los=los negros</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>sol|el=el sol|un=un sol|del=del sol|otro=otro sol|los=los soles</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>barco|el=el barco|un=un barco|del=del barco|otro=otro barco|los=los barcos</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>árbol|el=el árbol|un=un árbol|del=del árbol|otro=otro árbol|los=los árboles</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>gato|el=el gato|un=un gato|del=del gato|otro=otro gato|los=los gatos</translation>
    </message>
    <message>
        <source>house</source>
        <translation>casa|el=la casa|un=una casa|del=de la casa|otro=otra casa|los=las casas</translation>
    </message>
    <message>
        <source>key</source>
        <translation>llave|el=la llave|un=una llave|del=de la llave|otro=otra llave|los=las llaves</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>luna|el=la luna|un=una luna|del=de la luna|otro=otra luna|los=las lunas</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>corazón|el=el corazón|un=un corazón|del=del corazón|otro=otro corazón|los=los corazones</translation>
    </message>
    <message>
        <source>car</source>
        <translation>auto|el=el auto|un=un auto|del=del auto|otro=otro auto|los=los autos</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Hacerlo</translation>
    </message>
    <message>
        <source>{time} a turn</source>
        <extracomment>{time} is such as &quot;2 minutes&quot;.</extracomment>
        <translation>{time} por turno</translation>
    </message>
    <message numerus="yes">
        <source>{n} player</source>
        <comment>{n} players</comment>
        <translation>
            <numerusform>{n} jugador</numerusform>
            <numerusform>{n} jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fewest} to {n} players</source>
        <translation>
            <numerusform>{fewest} a {n} jugadores</numerusform>
            <numerusform>{fewest} a {n} jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>That cell is filled. Pencil notes go in empty cells.</source>
        <translation>Esa casilla está llena. Las notas van en casillas vacías.</translation>
    </message>
    <message>
        <source>That cell is already empty.</source>
        <translation>Esa casilla ya está vacía.</translation>
    </message>
    <message>
        <source>{option} must be on or off, not {value!r}.</source>
        <translation>{option} debe ser on u off, no {value!r}.</translation>
    </message>
    <message>
        <source>{option} must be {choices}, not {value!r}.</source>
        <translation>{option} debe ser {choices}, no {value!r}.</translation>
    </message>
    <message>
        <source>{option} must be a whole number from {low} to {high}, not {value!r}.</source>
        <translation>{option} debe ser un número entero de {low} a {high}, no {value!r}.</translation>
    </message>
    <message>
        <source>{option} must be from 0 to {high}, such as 1, 0.5 or 1/3, not {value!r}.</source>
        <translation>{option} debe estar entre 0 y {high}, como 1, 0.5 o 1/3, no {value!r}.</translation>
    </message>
    <message>
        <source>{option} must be a number from 1 to {high}, {any} or {fresh}, not {value!r}.</source>
        <extracomment>{any} and {fresh} are words to be typed, which are the same in every language.</extracomment>
        <translation>{option} debe ser un número de 1 a {high}, {any} o {fresh}, no {value!r}.</translation>
    </message>
    <message>
        <source>{option} must be one number, or one for each player, not {value!r}.</source>
        <translation>{option} debe ser un solo número, o uno por jugador, no {value!r}.</translation>
    </message>
    <message>
        <source>{option} may have at most {most} characters.</source>
        <translation>{option} puede tener {most} caracteres como máximo.</translation>
    </message>
    <message>
        <source>That puzzle has no solution.</source>
        <translation>Ese sudoku no tiene solución.</translation>
    </message>
    <message>
        <source>That puzzle has more than one solution, so a number could not be judged.</source>
        <translation>Ese sudoku tiene más de una solución, así que no se sabría si un número está bien.</translation>
    </message>
    <message>
        <source>The player who starts must be one of the players.</source>
        <translation>Quien empieza debe ser uno de los jugadores.</translation>
    </message>
    <message>
        <source>That puzzle has no blanks left to fill.</source>
        <translation>A ese sudoku no le quedan casillas vacías.</translation>
    </message>
    <message>
        <source>{game} is for {players}, not {given}.</source>
        <translation>{game} es para {players}, no para {given}.</translation>
    </message>
    <message>
        <source>Two players are called {name}. Change one name.</source>
        <translation>Dos jugadores se llaman {name}. Cambie uno de los nombres.</translation>
    </message>
    <message>
        <source>Each player needs a name.</source>
        <translation>Cada jugador necesita un nombre.</translation>
    </message>
    <message>
        <source>A name may have at most {most} characters.</source>
        <translation>Un nombre puede tener {most} caracteres como máximo.</translation>
    </message>
    <message>
        <source>{option} must be from 1 to {most} seconds, not {seconds}.</source>
        <translation>{option} debe ser de 1 a {most} segundos, no {seconds}.</translation>
    </message>
    <message>
        <source>{game} is for a person, not a computer.</source>
        <translation>{game} es para una persona, no para una máquina.</translation>
    </message>
    <message>
        <source>A computer needs a strength from {weakest:g} to {strongest:g}, as in computer:2.4.</source>
        <translation>Una máquina necesita una fuerza de {weakest:g} a {strongest:g}, como en computer:2.4.</translation>
    </message>
    <message>
        <source>{game} has no option called {key}.</source>
        <translation>{game} no tiene ninguna opción llamada {key}.</translation>
    </message>
    <message>
        <source>There is no seat {seat}.</source>
        <translation>No existe el puesto {seat}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>Something in it has been changed or lost.</source>
        <translation>Parte de su contenido se modificó o se perdió.</translation>
    </message>
    <message>
        <source>Action {number} is against the rules. {cause}</source>
        <translation>La acción {number} va contra las reglas. {cause}</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>in the series</source>
        <extracomment>Under a player&apos;s total.</extracomment>
        <translation>en la serie</translation>
    </message>
    <message>
        <source>{name} wins the series</source>
        <translation>{name} gana la serie</translation>
    </message>
    <message>
        <source>{name} share the series</source>
        <extracomment>{name} is two or more players.</extracomment>
        <translation>{name} empatan la serie</translation>
    </message>
    <message>
        <source>This game: {result}. The whole series: {totals}.</source>
        <translation>Esta partida: {result}. Toda la serie: {totals}.</translation>
    </message>
    <message>
        <source>Make it a series</source>
        <translation>Jugar una serie</translation>
    </message>
    <message>
        <source>Resigning gives up the whole series.</source>
        <translation>Abandonar es perder toda la serie.</translation>
    </message>
    <message>
        <source>in the match</source>
        <extracomment>Under a player&apos;s total.</extracomment>
        <translation>en el duelo</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} gana el duelo</translation>
    </message>
    <message>
        <source>{name} share the match</source>
        <extracomment>{name} is two or more players.</extracomment>
        <translation>{name} empatan el duelo</translation>
    </message>
    <message>
        <source>This game: {result}. The whole match: {totals}.</source>
        <translation>Esta partida: {result}. Todo el duelo: {totals}.</translation>
    </message>
    <message>
        <source>Make it a match</source>
        <translation>Jugar un duelo</translation>
    </message>
    <message>
        <source>Resigning gives up the whole match.</source>
        <translation>Abandonar es perder todo el duelo.</translation>
    </message>
    <message>
        <source>After game {played} of {length}: {totals}.</source>
        <translation>Tras la partida {played} de {length}: {totals}.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Ámbar</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Jugador 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Jugador 2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
    <message>
        <source>Wren</source>
        <translation>Gorrión</translation>
    </message>
    <message>
        <source>Very gentle</source>
        <translation>Muy suave</translation>
    </message>
    <message>
        <source>Finch</source>
        <translation>Pinzón</translation>
    </message>
    <message>
        <source>Gentle</source>
        <comment>a computer’s strength</comment>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Starling</source>
        <translation>Estornino</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Urraca</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Firme</translation>
    </message>
    <message>
        <source>Raven</source>
        <translation>Cuervo</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>a computer’s strength</comment>
        <translation>Magistral</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The computer that plays as well as you do.</extracomment>
        <translation>Eco</translation>
    </message>
    <message>
        <source>The numbers already found were written in</source>
        <translation>Se anotaron los números ya encontrados</translation>
    </message>
    <message>
        <source>{name} redid the change to {cell}</source>
        <translation>{name} rehízo el cambio en {cell:el}</translation>
    </message>
    <message>
        <source>{name} started again</source>
        <translation>{name} empezó de nuevo</translation>
    </message>
    <message>
        <source>{name} rubbed out the mistakes</source>
        <translation>{name} borró los errores</translation>
    </message>
    <message>
        <source>{name} took a hint for {cell}</source>
        <translation>{name} usó una pista para {cell:el}</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Rayas</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cuadros</translation>
    </message>
    <message numerus="yes">
        <source>{n} second</source>
        <comment>{n} seconds</comment>
        <translation>
            <numerusform>{n} segundo</numerusform>
            <numerusform>{n} segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} minute</source>
        <comment>{n} minutes</comment>
        <translation>
            <numerusform>{n} minuto</numerusform>
            <numerusform>{n} minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Ronda {round}</translation>
    </message>
    <message>
        <source>Last round of {rounds}</source>
        <translation>Última ronda de {rounds}</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Ronda {round} de {rounds}</translation>
    </message>
    <message>
        <source>It is not a Sudoku Table backup, or is too damaged to be read.</source>
        <translation>No es una copia de seguridad de Sudoku Table, o está demasiado dañada para leerla.</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}).</source>
        <translation>No se puede escribir {path} ({cause}).</translation>
    </message>
    <message>
        <source>That is the file of saved games that is in use. Choose another.</source>
        <translation>Ese es el archivo de partidas guardadas que está en uso. Elija otro.</translation>
    </message>
    <message>
        <source>the library is damaged</source>
        <translation>el archivo de partidas está dañado</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <extracomment>These are causes, which follow a sentence about what could not be saved or read.</extracomment>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>its folder cannot be written to</source>
        <translation>no se puede escribir en su carpeta</translation>
    </message>
    <message>
        <source>another program is holding the library</source>
        <translation>otro programa está usando el archivo de partidas</translation>
    </message>
    <message>
        <source>the disk is full or failing</source>
        <translation>el disco está lleno o falla</translation>
    </message>
    <message>
        <source>its folder cannot be written to ({cause})</source>
        <translation>no se puede escribir en su carpeta ({cause})</translation>
    </message>
    <message>
        <source>the library belongs to a newer Sudoku Table</source>
        <translation>el archivo de partidas es de un Sudoku Table más reciente</translation>
    </message>
    <message>
        <source>Play {name} instead? It matches your strength.</source>
        <translation>¿Prefiere jugar contra {name}? Se adapta a su nivel.</translation>
    </message>
    <message>
        <source>Give {name} {time}?</source>
        <translation>¿Dar a {name} {time}?</translation>
    </message>
    <message>
        <source>It is too large. A game file is at most {most} MB.</source>
        <translation>Es demasiado grande. El archivo de una partida ocupa {most} MB como máximo.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Try a fresh copy of it.</source>
        <translation>El archivo está dañado o incompleto. Pruebe con otra copia.</translation>
    </message>
    <message>
        <source>It is not a Sudoku Table game.</source>
        <translation>No es una partida de Sudoku Table.</translation>
    </message>
    <message>
        <source>They have played each other, so they cannot be one person.</source>
        <translation>Han jugado entre sí, así que no pueden ser la misma persona.</translation>
    </message>
    <message>
        <source>Its games could not be rescued just now. Is the disk full? The rescue goes on the next time that you start.</source>
        <translation>Por ahora no se pudieron rescatar sus partidas. ¿Está lleno el disco? El rescate seguirá la próxima vez que abra el programa.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged.</source>
        <translation>El archivo de partidas guardadas estaba dañado.</translation>
    </message>
    <message>
        <source>What was left of it is kept in {folder}</source>
        <translation>Lo que quedaba de él se conserva en {folder}</translation>
    </message>
    <message numerus="yes">
        <source>{n} game was lost.</source>
        <comment>{n} games were lost.</comment>
        <translation>
            <numerusform>Se perdió {n} partida.</numerusform>
            <numerusform>Se perdieron {n} partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least {n} game was lost.</source>
        <comment>At least {n} games were lost.</comment>
        <translation>
            <numerusform>Se perdió al menos {n} partida.</numerusform>
            <numerusform>Se perdieron al menos {n} partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no telling how many were lost.</source>
        <translation>No se puede saber cuántas se perdieron.</translation>
    </message>
    <message numerus="yes">
        <source>{n} game was rescued from it.</source>
        <comment>{n} games were rescued from it.</comment>
        <translation>
            <numerusform>Se rescató {n} partida.</numerusform>
            <numerusform>Se rescataron {n} partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>None was lost.</source>
        <translation>No se perdió ninguna.</translation>
    </message>
    <message numerus="yes">
        <source>{n} game came back from the copy of {date}, at {time}.</source>
        <comment>{n} games came back from the copy of {date}, at {time}.</comment>
        <translation>
            <numerusform>Se recuperó {n} partida de la copia del {date} ({time}).</numerusform>
            <numerusform>Se recuperaron {n} partidas de la copia del {date} ({time}).</numerusform>
        </translation>
    </message>
    <message>
        <source>What was played after that may be missing.</source>
        <translation>Puede faltar lo que se jugó después.</translation>
    </message>
    <message>
        <source>It comes from a newer Sudoku Table. Update this one to open it.</source>
        <translation>Viene de un Sudoku Table más reciente. Actualice este para abrirla.</translation>
    </message>
    <message>
        <source>It is of a kind that is not known here.</source>
        <translation>Es de un tipo que aquí no se conoce.</translation>
    </message>
    <message>
        <source>Its grids do not make a Sudoku, or do not agree with each other.</source>
        <translation>Sus cuadrículas no forman un sudoku, o no concuerdan entre sí.</translation>
    </message>
    <message>
        <source>The earlier games of its series do not fit this one.</source>
        <translation>Las partidas anteriores de su serie no encajan con esta.</translation>
    </message>
    <message>
        <source>You are level, {wins}–{wins} in games.</source>
        <translation>Empatan {wins}–{wins} en partidas.</translation>
    </message>
    <message>
        <source>{name} leads {most}–{fewest} in games.</source>
        <translation>{name} va ganando {most}–{fewest} en partidas.</translation>
    </message>
    <message numerus="yes">
        <source>You have solved {n} puzzle together.</source>
        <comment>You have solved {n} puzzles together.</comment>
        <translation>
            <numerusform>Han resuelto juntos {n} sudoku.</numerusform>
            <numerusform>Han resuelto juntos {n} sudokus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} game, and a draw.</source>
        <comment>{n} games, all drawn.</comment>
        <translation>
            <numerusform>{n} partida, con empate.</numerusform>
            <numerusform>{n} partidas, todas empatadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has won the last {n}.</source>
        <translation>
            <numerusform>{name} ganó la última.</numerusform>
            <numerusform>{name} ganó las últimas {n}.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are level.</source>
        <translation>Van a la par.</translation>
    </message>
    <message>
        <source>{name} leads.</source>
        <translation>Va ganando {name}.</translation>
    </message>
    <message>
        <source>The remembered set-up could not be used. {cause}</source>
        <translation>No se pudo usar la configuración guardada. {cause}</translation>
    </message>
    <message>
        <source>The settings in {path} cannot be read ({cause}).</source>
        <translation>No se pueden leer los ajustes de {path} ({cause}).</translation>
    </message>
    <message>
        <source>Your choices could not be saved in {path} ({cause}).</source>
        <translation>No se pudieron guardar sus ajustes en {path} ({cause}).</translation>
    </message>
    <message>
        <source>The settings come from a newer Sudoku Table, so changes are not saved.</source>
        <translation>Los ajustes son de un Sudoku Table más reciente, así que los cambios no se guardan.</translation>
    </message>
    <message>
        <source>The settings file was damaged. It is kept as {path}.</source>
        <translation>El archivo de ajustes estaba dañado. Se conserva como {path}.</translation>
    </message>
    <message>
        <source>Action {number} has been changed or lost.</source>
        <translation>La acción {number} se modificó o se perdió.</translation>
    </message>
    <message>
        <source>Its players or its rules have been changed or lost.</source>
        <translation>Sus jugadores o sus reglas se modificaron o se perdieron.</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>sin solución</translation>
    </message>
    <message>
        <source>more than one solution</source>
        <translation>más de una solución</translation>
    </message>
    <message>
        <source>could not be checked in a reasonable time</source>
        <translation>no se pudo comprobar en un tiempo razonable</translation>
    </message>
    <message>
        <source>This puzzle has too few blanks for the board game: each box needs one for its bonus.</source>
        <translation>Este sudoku tiene muy pocas casillas vacías para el juego de mesa: cada bloque necesita una para su número extra.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Using notes</source>
        <translation>Con notas</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Rare patterns</source>
        <translation>Patrones inusuales</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Follow the notes from {cell}.</source>
        <translation>Siga las notas desde {cell:el}.</translation>
    </message>
    <message numerus="yes">
        <source>Suppose that {cells} is not {digit}.</source>
        <comment>Suppose that {cells} are not {digit}.</comment>
        <translation>
            <numerusform>Suponga que {digit:el} no va en {cells:el}.</numerusform>
            <numerusform>Suponga que {digit:el} no va en ninguna de estas casillas: {cells}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So {cells} is {digit}: if it is not in {first}, it is in {last}.</source>
        <translation>Así que {digit:el} va en {cells:el}: si no está en {first:el}, está en {last:el}.</translation>
    </message>
    <message>
        <source>So either {cells} is {digit}, or else {other_cells} is {other_digit}.</source>
        <translation>Así que o bien {digit:el} va en {cells:el}, o bien {other_digit:el} va en {other_cells:el}.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as it is ruled out either way.</source>
        <translation>Tache {notes}: en ambos casos se descarta.</translation>
    </message>
    <message>
        <source>Try {digit} in {cell}.</source>
        <translation>Pruebe {digit:el} en {cell:el}.</translation>
    </message>
    <message>
        <source>Suppose that {cell} is {digit}.</source>
        <translation>Suponga que en {cell:el} va {digit:el}.</translation>
    </message>
    <message>
        <source>Then {cell} is {digit}, as the other places for {digit} in {unit} are now blocked.</source>
        <translation>Entonces {digit:el} va en {cell:el}, pues sus otros lugares en {unit:el} quedan bloqueados.</translation>
    </message>
    <message>
        <source>Then {cell} is {digit}, the only number left for it.</source>
        <translation>Entonces en {cell:el} va {digit:el}, el único número que le queda.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as it would leave {unit} no place for {digit}.</source>
        <translation>Tache {notes}, pues con esa nota no quedaría lugar para {digit:el} en {unit:el}.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as it would leave {cell} no number at all.</source>
        <translation>Tache {notes}, pues con esa nota no quedaría ningún número para {cell:el}.</translation>
    </message>
    <message>
        <source>If {cells} is {digit}, that rules out {notes}.</source>
        <translation>Si {digit:el} va en {cells:el}, eso descarta {notes}.</translation>
    </message>
    <message>
        <source>Then {cell} is not {digit}, as it is {other_digit}.</source>
        <translation>Entonces en {cell:el} no va {digit:el}, pues va {other_digit:el}.</translation>
    </message>
    <message numerus="yes">
        <source>Then {cells} is not {digit}, as {other_cells} is {digit} in {unit}.</source>
        <comment>Then {cells} are not {digit}, as {other_cells} is {digit} in {unit}.</comment>
        <translation>
            <numerusform>Entonces {digit:el} no va en {cells:el}, pues en {unit:el} ya va en {other_cells:el}.</numerusform>
            <numerusform>Entonces {digit:el} se descarta en {cells:el}, pues en {unit:el} ya va en {other_cells:el}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then {cell} is {digit}, its only other note.</source>
        <translation>Entonces en {cell:el} va {digit:el}, la única nota que le queda.</translation>
    </message>
    <message>
        <source>Then {cells} is {digit}, as {unit} has no other place.</source>
        <translation>Entonces {digit:el} va en {cells:el}, pues no tiene otro lugar en {unit:el}.</translation>
    </message>
    <message>
        <source>{technique}. {why}</source>
        <extracomment>The name of a technique, then where to look or why it works.</extracomment>
        <translation>{technique}. {why}</translation>
    </message>
    <message>
        <source>Placed {digit} in {cell}.</source>
        <translation>Se puso {digit:el} en {cell:el}.</translation>
    </message>
    <message numerus="yes">
        <source>Crossed out {n} note.</source>
        <comment>Crossed out {n} notes.</comment>
        <translation>
            <numerusform>Se tachó {n} nota.</numerusform>
            <numerusform>Se tacharon {n} notas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cross out {notes}, as {cells} will be the {digit} of {unit}.</source>
        <translation>Tache {notes}, pues {digit:el} {unit:del} irá en {cells:el}.</translation>
    </message>
    <message numerus="yes">
        <source>In {unit}, {n:words} cells share {n:words} numbers.</source>
        <translation>
            <numerusform>En {unit:el}, {n} casillas se reparten {n} números.</numerusform>
            <numerusform>En {unit:el}, {n} casillas se reparten {n} números.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cells} can hold only {digits}.</source>
        <translation>En {cells:el} solo puede ir {digits:el}.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as {cells} will use up {digits} in {unit}.</source>
        <translation>Tache {notes}, pues {digits:el} {unit:del} irán en {cells:el}.</translation>
    </message>
    <message numerus="yes">
        <source>In {unit}, {n:words} numbers share {n:words} cells.</source>
        <translation>
            <numerusform>En {unit:el}, {n} números se reparten {n} casillas.</numerusform>
            <numerusform>En {unit:el}, {n} números se reparten {n} casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{digits} fit only {cells} in {unit}.</source>
        <translation>{digits:El} {unit:del} solo caben en {cells:el}.</translation>
    </message>
    <message>
        <source>Cross out all but {digits} in {cells}, as those numbers need those cells.</source>
        <translation>En {cells:el}, tache todo menos {digits:el}, pues esos números necesitan esas casillas.</translation>
    </message>
    <message>
        <source>Every row, column and box holds each number from 1 to 9 once. When one has a single empty cell, count up from 1. The number that you cannot find goes in that cell.</source>
        <translation>Cada fila, columna y bloque lleva una vez cada número del 1 al 9. Cuando solo le quede una casilla vacía, cuente desde el 1. El número que no encuentre va en esa casilla.</translation>
    </message>
    <message>
        <source>Choose a box, and a number that it lacks. Wherever that number already stands, it shuts off its row and its column. If only one cell of the box is left open, the number goes there. It works for a row or a column too.</source>
        <translation>Elija un bloque y un número que le falte. Allí donde ya está ese número, cierra su fila y su columna. Si en el bloque solo queda una casilla abierta, el número va ahí. También sirve para una fila o una columna.</translation>
    </message>
    <message>
        <source>Choose an empty cell, and go through the numbers in its row, its column and its box. If eight different ones are there, the ninth goes in the cell. With notes filled in, it is a cell with one note.</source>
        <translation>Elija una casilla vacía y repase los números de su fila, su columna y su bloque. Si hay ocho distintos, el noveno va en la casilla. Con todas las notas puestas, es una casilla con una sola nota.</translation>
    </message>
    <message>
        <source>Sometimes all of a box’s places for a number lie in one row or column. You cannot tell which is right, but one of them is. So the rest of that row or column cannot have the number.</source>
        <translation>A veces todos los lugares de un número en un bloque están en una misma fila o columna. No se sabe cuál es el bueno, pero uno lo es. Así que el número no puede ir en el resto de esa fila o columna.</translation>
    </message>
    <message>
        <source>Sometimes all the places for a number in a row or column lie in one box. One of them is right, and it is that box’s too. So the rest of the box cannot have the number.</source>
        <translation>A veces todos los lugares de un número en una fila o columna están en un mismo bloque. Uno de ellos es el bueno, y lo es también para ese bloque. Así que el número no puede ir en el resto del bloque.</translation>
    </message>
    <message>
        <source>Find two cells in a row, column or box that have the same two notes and no others. One will take each number. So no other cell there can have either.</source>
        <translation>Busque en una fila, columna o bloque dos casillas que tengan las mismas dos notas y ninguna más. Cada una se llevará uno de los números. Así que ninguna otra casilla de ahí puede llevarlos.</translation>
    </message>
    <message>
        <source>Find two numbers that fit in only the same two cells of a row, column or box. They need both cells. So every other note in those two cells can go.</source>
        <translation>Busque dos números que solo quepan en las mismas dos casillas de una fila, columna o bloque. Necesitan las dos. Así que sobran las demás notas de esas dos casillas.</translation>
    </message>
    <message>
        <source>Find three cells in a row, column or box that have only three different notes between them. A cell need not have all three. They use those numbers up, so no other cell there can have any of them.</source>
        <translation>Busque en una fila, columna o bloque tres casillas que, entre todas, solo tengan tres notas distintas. No hace falta que cada una tenga las tres. Se reparten esos números, así que ninguna otra casilla de ahí puede llevarlos.</translation>
    </message>
    <message>
        <source>Find three numbers that fit in only three cells of a row, column or box. They need all three cells. So every other note in those cells can go.</source>
        <translation>Busque tres números que solo quepan en tres casillas de una fila, columna o bloque. Necesitan las tres. Así que sobran las demás notas de esas casillas.</translation>
    </message>
    <message>
        <source>Find two rows in which a number has just two places, in the same two columns. The number takes two opposite corners of that rectangle, one in each column. So the rest of both columns cannot have it. Rows and columns can change parts.</source>
        <translation>Busque dos filas en las que un número tenga solo dos lugares, en las mismas dos columnas. El número ocupa dos esquinas opuestas de ese rectángulo, una en cada columna. Así que no puede ir en el resto de esas columnas. Vale igual cambiando filas por columnas.</translation>
    </message>
    <message>
        <source>It is an X-wing with three rows. If a number’s places in three rows all lie in three columns, each column gets its number from one of those rows. So the rest of those columns cannot have it. Rows and columns can change parts.</source>
        <translation>Es un ala X de tres filas. Si todos los lugares de un número en tres filas están en tres columnas, cada columna recibe el número de una de esas filas. Así que no puede ir en el resto de esas columnas. Vale igual cambiando filas por columnas.</translation>
    </message>
    <message>
        <source>Find two rows in which a number has two places each, with one place of each in the same column. Those two cannot both be right, so one of the other two is. A cell that shares a row, column or box with each of them cannot have the number. It works on its side too.</source>
        <translation>Busque dos filas en las que un número tenga dos lugares en cada una, con un lugar de cada fila en la misma columna. No puede ir en esos dos a la vez, así que va en uno de los otros dos. Por eso no cabe en una casilla que comparta fila, columna o bloque con cada uno de estos. Vale igual cambiando filas por columnas.</translation>
    </message>
    <message>
        <source>Find a row and a column in which a number has two places each, with one place of each in the same box. Those two cannot both be right, so one of the far ends is. The cell in line with both far ends cannot have the number.</source>
        <translation>Busque una fila y una columna en las que un número tenga dos lugares en cada una, con un lugar de cada una en el mismo bloque. No puede ir en esos dos a la vez, así que va en uno de los extremos lejanos. Por eso no cabe en la casilla alineada con ambos extremos.</translation>
    </message>
    <message>
        <source>It is a skyscraper or a kite in which one pair of places lies in a box. The near ends of the two pairs cannot both be right, so one of the far ends is. A cell that shares a row, column or box with each far end cannot have the number.</source>
        <translation>Es un rascacielos o una cometa con uno de los pares de lugares dentro de un bloque. El número no puede ir a la vez en los extremos cercanos de los dos pares, así que va en uno de los lejanos. Por eso no cabe en una casilla que comparta fila, columna o bloque con cada extremo lejano.</translation>
    </message>
    <message>
        <source>Find a cell with two notes, and two more that it “sees” (shares a row, column or box with). Each of those has one of its notes, and the same third number. One of them must take that third number, so a cell that sees both cannot.</source>
        <translation>Busque una casilla con dos notas, y otras dos a las que «vea» (con las que comparta fila, columna o bloque). Cada una de estas tiene una de sus notas y un mismo tercer número. Una de las dos ha de llevar ese tercer número, así que no puede ir en una casilla que vea a ambas.</translation>
    </message>
    <message>
        <source>It would be an X-wing but for a spare place or two in one box, called the fin. Either the fin is right, or the X-wing is. So remove only those notes that the X-wing would remove and that lie in the fin’s box.</source>
        <translation>Sería un ala X si no fuera por uno o dos lugares de más en un bloque, llamados aleta. O vale la aleta, o vale el ala X. Así que quite solo las notas que quitaría el ala X y que estén en el bloque de la aleta.</translation>
    </message>
    <message>
        <source>Find a box whose places for a number all lie on one row and one column. Then find a line outside it with two places for the number, one of them on that row or column. A note that would force the number onto both leaves the box no place, so it can go.</source>
        <translation>Busque un bloque en el que todos los lugares de un número estén en una fila y una columna. Luego busque fuera de él una línea con dos lugares para el número, uno de ellos en esa fila o columna. Una nota que obligue al número a ocupar esa fila y esa columna lo deja sin lugar en el bloque, así que sobra.</translation>
    </message>
    <message>
        <source>It is an XY-wing whose middle cell has the third number too. One of the three cells must take that number, so a cell that sees all three cannot.</source>
        <translation>Es un ala XY cuya casilla central tiene también el tercer número. Una de las tres casillas ha de llevarlo, así que no puede ir en una casilla que vea a las tres.</translation>
    </message>
    <message>
        <source>Find two cells with the same two notes. If giving both the same number would leave a row, column or box no place for it, one of them takes the other number. So a cell that sees both cannot.</source>
        <translation>Busque dos casillas con las mismas dos notas. Si al dar a ambas el mismo número este se queda sin lugar en una fila, columna o bloque, una de ellas lleva el otro número. Así que ese otro no puede ir en una casilla que vea a ambas.</translation>
    </message>
    <message>
        <source>Find four cells in a row, column or box that have only four different notes between them. They use those numbers up, so no other cell there can have any of them.</source>
        <translation>Busque en una fila, columna o bloque cuatro casillas que, entre todas, solo tengan cuatro notas distintas. Se reparten esos números, así que ninguna otra casilla de ahí puede llevarlos.</translation>
    </message>
    <message>
        <source>It is an X-wing with four rows. If a number’s places in four rows all lie in four columns, the rest of those columns cannot have it. Rows and columns can change parts.</source>
        <translation>Es un ala X de cuatro filas. Si todos los lugares de un número en cuatro filas están en cuatro columnas, no puede ir en el resto de esas columnas. Vale igual cambiando filas por columnas.</translation>
    </message>
    <message>
        <source>Find four numbers that fit in only four cells of a row, column or box. They need all four cells, so every other note in them can go. It is very rare.</source>
        <translation>Busque cuatro números que solo quepan en cuatro casillas de una fila, columna o bloque. Necesitan las cuatro, así que sobran sus demás notas. Es muy poco frecuente.</translation>
    </message>
    <message>
        <source>It would be a swordfish but for a spare place or two in one box, called the fin. Either the fin is right, or the swordfish is. So remove only those notes that the swordfish would remove and that lie in the fin’s box.</source>
        <translation>Sería un pez espada si no fuera por uno o dos lugares de más en un bloque, llamados aleta. O vale la aleta, o vale el pez espada. Así que quite solo las notas que quitaría el pez espada y que estén en el bloque de la aleta.</translation>
    </message>
    <message>
        <source>Four cells that make a rectangle across two boxes cannot end up holding just two numbers. You could swap them round, and the puzzle would have two solutions. So remove any note that would lead to that. It holds only for a puzzle with one solution.</source>
        <translation>Cuatro casillas que forman un rectángulo entre dos bloques no pueden acabar con solo dos números. Se podrían intercambiar, y el sudoku tendría dos soluciones. Así que quite toda nota que lleve a eso. Solo vale para un sudoku de solución única.</translation>
    </message>
    <message>
        <source>Near the end, every empty cell may have two notes except one, which has three. Of those three, choose the number that appears three times in the cell’s row. Without it the grid would have two solutions or none. It holds only for a puzzle with one solution.</source>
        <translation>Cerca del final, puede que todas las casillas vacías tengan dos notas menos una, que tiene tres. De esas tres, elija el número que aparece tres veces en la fila de la casilla. Sin él habría dos soluciones o ninguna. Solo vale para un sudoku de solución única.</translation>
    </message>
    <message>
        <source>Follow one number. Suppose that it is not in some cell. Where a row, column or box has just one other place for it, it is there, and so not in the cells which that one sees. Go on, turn about, and stop on an “is”. One end or the other is right, so remove what both would rule out.</source>
        <translation>Siga un solo número. Suponga que no va en cierta casilla. Si en una fila, columna o bloque solo le queda otro lugar, va ahí, y por tanto no va en las casillas que ese lugar ve. Siga alternando y deténgase en un «va». Uno de los dos extremos es bueno, así que quite lo que ambos descartarían.</translation>
    </message>
    <message>
        <source>Follow cells that have two notes. Suppose that the first is not one of them, so it is the other. That takes a note from a second cell, which decides a third. If the last cell becomes the number that you began with, one end or the other has it. Remove it from cells that see both ends.</source>
        <translation>Siga casillas de dos notas. Suponga que en la primera no va una de ellas, de modo que va la otra. Eso quita una nota a una segunda casilla, que decide una tercera. Si en la última sale el número con el que empezó, uno de los dos extremos lo lleva. Quítelo de las casillas que vean a ambos.</translation>
    </message>
    <message>
        <source>Suppose that one note is wrong. Something else must then be right: the cell’s only other note, or the number’s only other place. That makes a third note wrong, and so on. Stop on a note that is right. One end or the other is right, so remove what both would rule out.</source>
        <translation>Suponga que una nota es falsa. Entonces otra ha de ser cierta: la única que le queda a la casilla, o el único lugar que le queda al número. Eso hace falsa una tercera, y así sucesivamente. Deténgase en una nota cierta. Uno de los dos extremos es cierto, así que quite lo que ambos descartarían.</translation>
    </message>
    <message>
        <source>It is an alternating chain in which two or three places for a number count as one. They lie in one box and one line. You may not know which of them is right, but any of them rules the number out of the rest of that box and that line.</source>
        <translation>Es una cadena alterna en la que dos o tres lugares de un número cuentan como uno. Están en un mismo bloque y una misma línea. Quizá no sepa cuál es el bueno, pero cualquiera descarta el número del resto de ese bloque y de esa línea.</translation>
    </message>
    <message>
        <source>Some cells of a row, column or box may have just one more number between them than there are cells. Take one away, and they need all the rest. Find two such sets that cannot both have a certain number. One of them needs all its other numbers, so a number that they share can go from cells that see all of its places.</source>
        <translation>Unas casillas de una fila, columna o bloque pueden tener, entre todas, justo un número más que casillas. Si se les quita uno, necesitan todos los demás. Busque dos conjuntos así que no puedan llevar ambos cierto número. Uno de ellos necesita todos sus otros números, así que un número común a los dos sobra en las casillas que vean todos sus lugares.</translation>
    </message>
    <message>
        <source>When nothing else works, suppose that one note is right, and follow the singles that it forces, without writing them in. If a cell ends up with no number, or a number with no place, that note was wrong and can go.</source>
        <translation>Cuando nada más funcione, suponga que una nota es cierta y siga los únicos que resultan, sin escribirlos. Si una casilla se queda sin número, o un número sin lugar, esa nota era falsa y sobra.</translation>
    </message>
    <message>
        <source>Try each note of {cell} in turn.</source>
        <translation>Pruebe una por una las notas de {cell:el}.</translation>
    </message>
    <message>
        <source>If {cell} is {digit}, then {other_cell} has only {other_digit} left.</source>
        <translation>Si en {cell:el} va {digit:el}, en {other_cell:el} solo queda {other_digit:el}.</translation>
    </message>
    <message>
        <source>So {cells} is {digit}, whichever number {cell} takes.</source>
        <translation>Así que {digit:el} va en {cells:el}, sea cual sea el número de {cell:el}.</translation>
    </message>
    <message>
        <source>Two cells have the same two notes.</source>
        <translation>Dos casillas tienen las mismas dos notas.</translation>
    </message>
    <message>
        <source>{cells} cannot both be {digit}, as that would block {other_cells} and leave {unit} no {digit}.</source>
        <translation>{digit:El} no puede ir a la vez en {cells:el}: se descartaría en {other_cells:el}, y {unit:el} se quedaría sin {digit}.</translation>
    </message>
    <message>
        <source>So {cells} is {digit}, its only other note.</source>
        <translation>Así que en {cells:el} va {digit:el}, la única nota que le queda.</translation>
    </message>
    <message>
        <source>Two groups of cells each have one note to spare.</source>
        <translation>Hay dos grupos de casillas, cada uno con una nota de sobra.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} will take {n:words} of {digits}.</source>
        <comment>{cells} will take {n:words} different numbers out of {digits}.</comment>
        <translation>
            <numerusform>En {cells:el} irá uno de estos números: {digits}.</numerusform>
            <numerusform>En {cells:el} irán {n} números distintos de entre {digits:el}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There cannot be {digit:a} both in {cells} and in {other_cells}, as they share a row, column or box.</source>
        <translation>{digit:El} no puede ir en {cells:el} y también en {other_cells:el}, pues comparten fila, columna o bloque.</translation>
    </message>
    <message>
        <source>If there is no {digit} in {holders}, then {cells} must use {digits}.</source>
        <translation>Si no hay {digit:un} en {holders:el}, en {cells:el} habrá que usar {digits:el}.</translation>
    </message>
    <message>
        <source>So {lines} each put {digit:a} in one of {other_lines}, and no two in the same one.</source>
        <translation>Así que cada una {lines:del} lleva su {digit} en una {other_lines:del}, y nunca dos en la misma.</translation>
    </message>
    <message numerus="yes">
        <source>Cross out {notes}, as {lines} will get its {digit} from {cells}.</source>
        <comment>Cross out {notes}, as {lines} will get their {digit}s from {cells}.</comment>
        <translation>
            <numerusform>Tache {notes}, pues {digit:el} {lines:del} irá en {cells:el}.</numerusform>
            <numerusform>Tache {notes}, pues {digit:los} {lines:del} irán en {cells:el}.</numerusform>
        </translation>
    </message>
    <message>
        <source>All of those lie in {lines}, except {cells}.</source>
        <translation>Todos esos lugares están en {lines:el}, menos {cells:el}.</translation>
    </message>
    <message>
        <source>If {cells} is not {digit}, {lines} must put one {digit} in each of {other_lines}.</source>
        <translation>Si no hay {digit:un} en {cells:el}, cada una {other_lines:del} tendrá su {digit} en una {lines:del}.</translation>
    </message>
    <message>
        <source>Cross out {notes}: either {cells} is {digit} in {unit}, or {other_cells} is {digit} in {lines}.</source>
        <translation>Tache {notes}: o bien {digit:el} {unit:del} va en {cells:el}, o bien hay {digit:un} en {other_cells:el}, dentro {lines:del}.</translation>
    </message>
    <message>
        <source>{cells} cannot both be {digit}, as they share {unit}.</source>
        <translation>{digit:El} no puede ir a la vez en {cells:el}, pues comparten {unit:el}.</translation>
    </message>
    <message>
        <source>If {first} is not {digit}, then {near} is, so {other_near} is not, and so {last} is.</source>
        <translation>Si {digit:el} no va en {first:el}, va en {near:el}; entonces no va en {other_near:el}, y por tanto va en {last:el}.</translation>
    </message>
    <message>
        <source>If {cells} is {digit}, then {cell} is not, and so {other_cell} is.</source>
        <translation>Si {digit:el} va en {cells:el}, no va en {cell:el}, y por tanto va en {other_cell:el}.</translation>
    </message>
    <message>
        <source>The {digit} of {unit} must go in {row} or {column}.</source>
        <translation>{digit:El} {unit:del} tiene que ir en {row:el} o en {column:el}.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as it would take {line} while {cell} took {other_line}, leaving {unit} no {digit}.</source>
        <translation>Tache {notes}: ocuparía {line:el}, {digit:el} de {cell:el} ocuparía {other_line:el}, y {unit:el} se quedaría sin {digit}.</translation>
    </message>
    <message>
        <source>the top-left box</source>
        <translation>bloque superior izquierdo|el=el bloque superior izquierdo|del=del bloque superior izquierdo</translation>
    </message>
    <message>
        <source>the top-middle box</source>
        <translation>bloque superior central|el=el bloque superior central|del=del bloque superior central</translation>
    </message>
    <message>
        <source>the top-right box</source>
        <translation>bloque superior derecho|el=el bloque superior derecho|del=del bloque superior derecho</translation>
    </message>
    <message>
        <source>the middle-left box</source>
        <translation>bloque central izquierdo|el=el bloque central izquierdo|del=del bloque central izquierdo</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>bloque central|el=el bloque central|del=del bloque central</translation>
    </message>
    <message>
        <source>the middle-right box</source>
        <translation>bloque central derecho|el=el bloque central derecho|del=del bloque central derecho</translation>
    </message>
    <message>
        <source>the bottom-left box</source>
        <translation>bloque inferior izquierdo|el=el bloque inferior izquierdo|del=del bloque inferior izquierdo</translation>
    </message>
    <message>
        <source>the bottom-middle box</source>
        <translation>bloque inferior central|el=el bloque inferior central|del=del bloque inferior central</translation>
    </message>
    <message>
        <source>the bottom-right box</source>
        <translation>bloque inferior derecho|el=el bloque inferior derecho|del=del bloque inferior derecho</translation>
    </message>
    <message numerus="yes">
        <source>row {numbers}</source>
        <comment>rows {numbers}</comment>
        <translation>
            <numerusform>fila {numbers}|el=la fila {numbers}|del=de la fila {numbers}</numerusform>
            <numerusform>filas {numbers}|el=las filas {numbers}|del=de las filas {numbers}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>column {numbers}</source>
        <comment>columns {numbers}</comment>
        <translation>
            <numerusform>columna {numbers}|el=la columna {numbers}|del=de la columna {numbers}</numerusform>
            <numerusform>columnas {numbers}|el=las columnas {numbers}|del=de las columnas {numbers}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>column {column}, row {rows}</source>
        <comment>column {column}, rows {rows}</comment>
        <translation>
            <numerusform>columna {column}, fila {rows}|el=la columna {column}, fila {rows}</numerusform>
            <numerusform>columna {column}, filas {rows}|el=la columna {column}, filas {rows}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row {row}, column {columns}</source>
        <comment>row {row}, columns {columns}</comment>
        <translation>
            <numerusform>fila {row}, columna {columns}|el=la fila {row}, columna {columns}</numerusform>
            <numerusform>fila {row}, columnas {columns}|el=la fila {row}, columnas {columns}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the {digits} in {cells}</source>
        <comment>the {digits}s in {cells}</comment>
        <extracomment>A name for {notes} or {numbers}, as in &quot;the 1 and 2 in A&quot;.</extracomment>
        <translation>
            <numerusform>{digits:el} de {cells:el}</numerusform>
            <numerusform>{digits:los} de {cells:el}</numerusform>
        </translation>
    </message>
    <message>
        <source>One number has only one place in {unit}.</source>
        <translation>Hay un número que solo cabe en una casilla {unit:del}.</translation>
    </message>
    <message>
        <source>One picture has only one place in {unit}.</source>
        <translation>Hay un dibujo que solo cabe en una casilla {unit:del}.</translation>
    </message>
    <message>
        <source>Only one number fits {cell}.</source>
        <translation>Solo cabe un número en {cell:el}.</translation>
    </message>
    <message>
        <source>Only one picture fits {cell}.</source>
        <translation>Solo cabe un dibujo en {cell:el}.</translation>
    </message>
    <message>
        <source>Only one cell of {unit} is empty.</source>
        <translation>Solo queda una casilla vacía en {unit:el}.</translation>
    </message>
    <message>
        <source>Put {digit} in {cell}: it is the only one missing from {unit}.</source>
        <translation>Ponga {digit:el} en {cell:el}: es lo único que falta en {unit:el}.</translation>
    </message>
    <message>
        <source>An earlier step ruled {digit} out of {cells}.</source>
        <translation>Un paso anterior descartó {digit:el} en {cells:el}.</translation>
    </message>
    <message numerus="yes">
        <source>Put {digit} in {cell}: {numbers} keeps it out of the rest of {unit}.</source>
        <comment>Put {digit} in {cell}: {numbers} keep it out of the rest of {unit}.</comment>
        <translation>
            <numerusform>Ponga {digit:el} en {cell:el}: {numbers} le cierra el resto {unit:del}.</numerusform>
            <numerusform>Ponga {digit:el} en {cell:el}: {numbers} le cierran el resto {unit:del}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put {digit} in {cell}: it has no other place in {unit}.</source>
        <translation>Ponga {digit:el} en {cell:el}: no tiene otro lugar en {unit:el}.</translation>
    </message>
    <message>
        <source>Put {digit} in {cell}: its row, column and box have all the others.</source>
        <translation>Ponga {digit:el} en {cell:el}: su fila, su columna y su bloque ya tienen todos los demás.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as {cells} is {digit}, and {cell} shares {unit} with {other_cells}.</source>
        <translation>Tache {notes}, pues {digit:el} va en {cells:el}, y {cell:el} comparte {unit:el} con {other_cells:el}.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as {cells} is {digit}, and {cell} shares {unit} with {first} and {other_unit} with {last}.</source>
        <translation>Tache {notes}, pues {digit:el} va en {cells:el}, y {cell:el} comparte {unit:el} con {first:el} y {other_unit:el} con {last:el}.</translation>
    </message>
    <message>
        <source>So {cells} is {digit}, in one case or the other.</source>
        <translation>Así que, en un caso o en el otro, {digit:el} va en {cells:el}.</translation>
    </message>
    <message>
        <source>See where {digit} can go in {lines}.</source>
        <translation>Mire dónde puede ir {digit:el} en {lines:el}.</translation>
    </message>
    <message>
        <source>the marked {digit}s</source>
        <translation>las notas marcadas {digit:del}</translation>
    </message>
    <message>
        <source>the marked notes</source>
        <translation>las notas marcadas</translation>
    </message>
    <message numerus="yes">
        <source>the ringed {digit}</source>
        <comment>the ringed {digit}s</comment>
        <translation>
            <numerusform>{digit:el} con círculo</numerusform>
            <numerusform>{digit:los} con círculo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cross out {notes}, as {cells} is {digit} and shares a row, column or box with it.</source>
        <comment>Cross out {notes}, as {cells} is {digit} and shares a row, column or box with them.</comment>
        <translation>
            <numerusform>Tache {notes}, pues {digit:el} va en {cells:el}, que comparten fila, columna o bloque con esa nota.</numerusform>
            <numerusform>Tache {notes}, pues {digit:el} va en {cells:el}, que comparten fila, columna o bloque con esas notas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The {digit} of {unit} must go in {cells}.</source>
        <translation>{digit:El} {unit:del} tiene que ir en {cells:el}.</translation>
    </message>
    <message>
        <source>Four cells in a rectangle have the notes {digits}.</source>
        <translation>Cuatro casillas en rectángulo tienen como notas {digits:el}.</translation>
    </message>
    <message>
        <source>If {cells} were all {digits}, the two numbers could swap places.</source>
        <translation>Si en {cells:el} no hubiera más que {digits:el}, los dos números podrían intercambiarse.</translation>
    </message>
    <message>
        <source>That would give two solutions, so one of the four must be something else.</source>
        <translation>Eso daría dos soluciones, así que una de las cuatro debe llevar otra cosa.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as one of them is {digit}, and the other cannot also be {digits}.</source>
        <translation>Tache {notes}, pues una de esas casillas lleva {digit:el}, y la otra no puede llevar además {digits:el}.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as {cell} is the only one of the four that can be something else.</source>
        <translation>Tache {notes}, pues, de las cuatro, solo en {cell:el} puede ir otra cosa.</translation>
    </message>
    <message>
        <source>So {cells} is {digit}, the only other note in the four.</source>
        <translation>Así que en {cells:el} va {digit:el}, la única nota adicional de las cuatro casillas.</translation>
    </message>
    <message>
        <source>Only one cell has three notes.</source>
        <translation>Solo una casilla tiene tres notas.</translation>
    </message>
    <message>
        <source>Every empty cell has two notes, except {cell}.</source>
        <translation>Todas las casillas vacías tienen dos notas, menos {cell:el}.</translation>
    </message>
    <message>
        <source>If {cell} were not {digit}, every note on the board would appear exactly twice in its row, its column and its box.</source>
        <translation>Si {digit:el} no estuviera en {cell:el}, cada nota del tablero aparecería justo dos veces en su fila, su columna y su bloque.</translation>
    </message>
    <message>
        <source>Any solution would then have a twin, with every empty cell taking its other note.</source>
        <translation>Toda solución tendría entonces una gemela, con la otra nota en cada casilla vacía.</translation>
    </message>
    <message>
        <source>Put {digit} in {cell}, as this puzzle has only one solution.</source>
        <translation>Ponga {digit:el} en {cell:el}, pues este sudoku tiene una sola solución.</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>fila {number}|el=la fila {number}|del=de la fila {number}</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>columna {number}|el=la columna {number}|del=de la columna {number}</translation>
    </message>
    <message>
        <source>box {number}</source>
        <translation>bloque {number}|el=el bloque {number}|del=del bloque {number}</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>fila {row}, columna {column}|el=la fila {row}, columna {column}</translation>
    </message>
    <message numerus="yes">
        <source>{n:words} {digit}s in {unit}</source>
        <extracomment>A clash, as in &quot;two 7s in row 4&quot;.</extracomment>
        <translation>
            <numerusform>{n} veces {digit:el} en {unit:el}</numerusform>
            <numerusform>{n} veces {digit:el} en {unit:el}</numerusform>
        </translation>
    </message>
    <message>
        <source>A grid holds the digits 1 to 9, and . for a blank, not {stray!r}.</source>
        <translation>Una cuadrícula lleva las cifras del 1 al 9, y un punto para cada casilla vacía, no {stray!r}.</translation>
    </message>
    <message numerus="yes">
        <source>A grid has 81 cells, or 16 or 36 on a small board, but this one has {n}.</source>
        <translation>
            <numerusform>Una cuadrícula tiene 81 casillas, o 16 o 36 si es pequeña, pero esta tiene {n}.</numerusform>
            <numerusform>Una cuadrícula tiene 81 casillas, o 16 o 36 si es pequeña, pero esta tiene {n}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grid of {cells} cells holds the digits 1 to {most}, not {digit}.</source>
        <translation>Una cuadrícula de {cells} casillas lleva las cifras del 1 al {most}, no el {digit}.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Muy fácil</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
    <message>
        <source>Beyond Expert</source>
        <translation>Más que Experto</translation>
    </message>
    <message>
        <source>There is no card {number}: the pack runs from 1 to {most}.</source>
        <translation>No existe la tarjeta {number}: el mazo va de la 1 a la {most}.</translation>
    </message>
    <message>
        <source>Last number</source>
        <translation>Último número</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Único oculto</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Único desnudo</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Par o trío apuntador</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Reducción de bloque</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Par desnudo</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Par oculto</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Trío desnudo</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Trío oculto</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>Ala X</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Pez espada</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Rascacielos</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Cometa de dos hilos</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>Rodaballo</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>Ala XY</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>Ala X con aleta</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Rectángulo vacío</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>Ala XYZ</translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation>Ala W</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Cuarteto desnudo</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Medusa</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Cuarteto oculto</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>Pez espada con aleta</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Rectángulo único</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>Cadena X</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>Cadena XY</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>Cadena alterna</translation>
    </message>
    <message>
        <source>Grouped chain</source>
        <translation>Cadena agrupada</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Conjuntos casi cerrados</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>Cadena forzada</translation>
    </message>
    <message>
        <source>{most} or {last}</source>
        <extracomment>The end of a list, as in &quot;1, 2 or 3&quot;.</extracomment>
        <translation>{most} o {last}|8={most} u {last}|o={most} u {last}|ó={most} u {last}</translation>
    </message>
    <message>
        <source>{most} and {last}</source>
        <extracomment>The end of a list, as in &quot;1, 2 and 3&quot;.</extracomment>
        <translation>{most} y {last}|i={most} e {last}|í={most} e {last}|hil={most} e {last}</translation>
    </message>
    <message>
        <source>.</source>
        <comment>the decimal sign</comment>
        <translation>,</translation>
    </message>
    <message>
        <source>,</source>
        <comment>between thousands</comment>
        <translation>&#xa0;</translation>
    </message>
    <message>
        <source>{digit}</source>
        <extracomment>A number on the board. Give it the forms that you give to the pictures and the colours.</extracomment>
        <translation>{digit}|el=el {digit}|un=un {digit}|del=del {digit}|otro=otro {digit}|los=los {digit}</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>{cell}: covered</source>
        <translation>{cell}: tapada</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>starter</source>
        <translation>número inicial</translation>
    </message>
    <message>
        <source>from the monitor</source>
        <translation>del árbitro</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>suyo</translation>
    </message>
    <message>
        <source>played by {name}</source>
        <translation>lo puso {name}</translation>
    </message>
    <message>
        <source>bonus, locked</source>
        <translation>extra, fijo</translation>
    </message>
    <message>
        <source>notes {notes}</source>
        <translation>notas {notes}</translation>
    </message>
    <message>
        <source>{pen} on the {note}</source>
        <translation>{pen} sobre {note:el}</translation>
    </message>
    <message>
        <source>nothing fits</source>
        <translation>no cabe nada</translation>
    </message>
    <message>
        <source>right</source>
        <translation>bien</translation>
    </message>
    <message>
        <source>wrong, it needed {value}</source>
        <translation>mal, debía ser {value}</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>mal</translation>
    </message>
    <message>
        <source>to be checked</source>
        <translation>por revisar</translation>
    </message>
    <message>
        <source>clashes</source>
        <translation>choca</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>seleccionada</translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>con círculo</translation>
    </message>
    <message>
        <source>agrees</source>
        <translation>coincide</translation>
    </message>
    <message>
        <source>secret {value}</source>
        <translation>en secreto, {value}</translation>
    </message>
    <message>
        <source>hint {digit}</source>
        <translation>pista {digit}</translation>
    </message>
    <message>
        <source>called {letter}</source>
        <translation>llamada {letter}</translation>
    </message>
    <message>
        <source>outlined</source>
        <translation>con borde</translation>
    </message>
    <message>
        <source>marked {notes}</source>
        <translation>marcadas {notes}</translation>
    </message>
    <message>
        <source>crossed out {notes}</source>
        <translation>tachadas {notes}</translation>
    </message>
    <message>
        <source>A, D and O read the row, column and box. F1 has more.</source>
        <translation>A, D y O leen la fila, la columna y el bloque. Hay más en F1.</translation>
    </message>
    <message>
        <source>No clock is running.</source>
        <translation>No corre ningún reloj.</translation>
    </message>
    <message>
        <source>More cells have changed: {count}</source>
        <translation>Otras casillas que cambiaron: {count}</translation>
    </message>
    <message>
        <source>Empty cells: {count}.</source>
        <translation>Casillas vacías: {count}.</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation>Tecla: {key}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>A backup is one file with all your games, records and settings. To move to a new computer, back up here and restore there.</source>
        <translation>Una copia de seguridad es un archivo con todas sus partidas, estadísticas y ajustes. Para cambiar de equipo, guarde una copia aquí y restáurela allí.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Guardar copia</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Back up or restore</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>{name} was not restored</source>
        <translation>No se restauró {name}</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>Its games are added to those that are here, and none is deleted. Its settings take the place of yours.</source>
        <translation>Sus partidas se añaden a las de aquí, y no se elimina ninguna. Sus ajustes sustituyen a los actuales.</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>¿Restaurar esta copia?</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Any file</source>
        <translation>Cualquier archivo</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia</translation>
    </message>
    <message>
        <source>Nothing was backed up</source>
        <translation>No se guardó la copia</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Guardando la copia…</translation>
    </message>
    <message numerus="yes">
        <source>Your settings and {n} game are in {path}</source>
        <comment>Your settings and {n} games are in {path}</comment>
        <translation>
            <numerusform>Sus ajustes y {n} partida están en {path}</numerusform>
            <numerusform>Sus ajustes y {n} partidas están en {path}</numerusform>
        </translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Copia guardada</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Guardar una copia de todo</translation>
    </message>
    <message numerus="yes">
        <source>{n} was here already.</source>
        <comment>{n} were here already.</comment>
        <translation>
            <numerusform>{n} ya estaba aquí.</numerusform>
            <numerusform>{n} ya estaban aquí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} game was added.</source>
        <comment>{n} games were added.</comment>
        <translation>
            <numerusform>Se añadió {n} partida.</numerusform>
            <numerusform>Se añadieron {n} partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings are restored too.</source>
        <translation>También se restauraron los ajustes.</translation>
    </message>
    <message>
        <source>Your settings are unchanged.</source>
        <translation>Sus ajustes no han cambiado.</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Copia restaurada</translation>
    </message>
    <message>
        <source>A part of the file was damaged.</source>
        <translation>Una parte del archivo estaba dañada.</translation>
    </message>
    <message>
        <source>The details could not be written down ({cause}).</source>
        <translation>No se pudieron anotar los detalles ({cause}).</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Los detalles están en {path}</translation>
    </message>
    <message>
        <source>Your games are saved.</source>
        <translation>Sus partidas están guardadas.</translation>
    </message>
    <message>
        <source>It is a fault in Sudoku Table, and nothing that you did.</source>
        <translation>Es un error de Sudoku Table, no algo que haya hecho usted.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Algo salió mal</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un sudoku…</translation>
    </message>
    <message>
        <source>That game cannot be dealt</source>
        <translation>No se puede preparar esa partida</translation>
    </message>
    <message>
        <source>{level}, for {name}</source>
        <translation>{level}, para {name}</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Empezado</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>You have started this one</source>
        <translation>Este ya lo empezó</translation>
    </message>
    <message>
        <source>You have played this game further, so it goes on from there.</source>
        <translation>Ya avanzó más en esta partida, así que sigue desde ahí.</translation>
    </message>
    <message>
        <source>You have this game already</source>
        <translation>Ya tiene esta partida</translation>
    </message>
    <message>
        <source>{name} has lost three in a row.</source>
        <translation>{name} lleva tres derrotas seguidas.</translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>Sudokus pegados</translation>
    </message>
    <message>
        <source>One puzzle was read, but not the rest.</source>
        <translation>Se leyó un sudoku, pero no el resto.</translation>
    </message>
    <message>
        <source>About this puzzle</source>
        <translation>Sobre este sudoku</translation>
    </message>
    <message>
        <source>Usual names</source>
        <translation>Nombres habituales</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>Otros archivos</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>That cannot be opened</source>
        <translation>Eso no se puede abrir</translation>
    </message>
    <message>
        <source>Open a puzzle or a game</source>
        <translation>Abrir un sudoku o una partida</translation>
    </message>
    <message numerus="yes">
        <source>That was {n} files. Choose one.</source>
        <translation>
            <numerusform>Era {n} archivo. Elija uno.</numerusform>
            <numerusform>Eran {n} archivos. Elija uno.</numerusform>
        </translation>
    </message>
    <message>
        <source>One file at a time</source>
        <translation>Un archivo cada vez</translation>
    </message>
    <message>
        <source>{name} cannot be opened</source>
        <translation>No se puede abrir {name}</translation>
    </message>
    <message>
        <source>It reads: {line}</source>
        <translation>Dice: {line}</translation>
    </message>
    <message>
        <source>Mend it and try again, or type it in.</source>
        <translation>Corríjalo y pruebe otra vez, o escríbalo a mano.</translation>
    </message>
    <message>
        <source>Your saved games cannot be shown: {cause}.</source>
        <translation>No se pueden mostrar sus partidas guardadas: {cause}.</translation>
    </message>
    <message>
        <source>It was not deleted</source>
        <translation>No se eliminó</translation>
    </message>
    <message>
        <source>That name is kept for the computer.</source>
        <translation>Ese nombre está reservado para la máquina.</translation>
    </message>
    <message>
        <source>The name was not changed</source>
        <translation>No se cambió el nombre</translation>
    </message>
    <message>
        <source>It is no longer in the library.</source>
        <translation>Ya no está entre las partidas guardadas.</translation>
    </message>
    <message>
        <source>That game cannot be opened</source>
        <translation>No se puede abrir esa partida</translation>
    </message>
    <message>
        <source>The game was not exported</source>
        <translation>No se exportó la partida</translation>
    </message>
    <message>
        <source>Any Sudoku Table can open it from {path}</source>
        <translation>Cualquier Sudoku Table puede abrirla desde {path}</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportación lista</translation>
    </message>
    <message>
        <source>Export the game</source>
        <translation>Exportar la partida</translation>
    </message>
    <message numerus="yes">
        <source>It could not be saved: {cause}. If you quit now, what was played since then is lost. You can export it to another place first.</source>
        <comment>They could not be saved: {cause}. If you quit now, what was played since then is lost. You can export them to another place first.</comment>
        <translation>
            <numerusform>No se pudo guardar: {cause}. Si sale ahora, se pierde lo jugado desde entonces. Antes puede exportarla a otro lugar.</numerusform>
            <numerusform>No se pudieron guardar: {cause}. Si sale ahora, se pierde lo jugado desde entonces. Antes puede exportarlas a otro lugar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export the game</source>
        <comment>Export all {n} games</comment>
        <translation>
            <numerusform>Exportar la partida</numerusform>
            <numerusform>Exportar las {n} partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message numerus="yes">
        <source>The game is not saved</source>
        <comment>{n} games are not saved</comment>
        <translation>
            <numerusform>La partida no está guardada</numerusform>
            <numerusform>Hay {n} partidas sin guardar</numerusform>
        </translation>
    </message>
    <message>
        <source>You can play as usual.</source>
        <translation>Puede jugar como siempre.</translation>
    </message>
    <message>
        <source>About your saved games</source>
        <translation>Sobre sus partidas guardadas</translation>
    </message>
    <message>
        <source>About your settings</source>
        <translation>Sobre sus ajustes</translation>
    </message>
    <message numerus="yes">
        <source>{n} game is in {path}</source>
        <comment>{n} games are in {path}</comment>
        <translation>
            <numerusform>Hay {n} partida en {path}</numerusform>
            <numerusform>Hay {n} partidas en {path}</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Not being saved: {cause}. Saving catches up when it can.</source>
        <translation>No se está guardando: {cause}. Se guardará en cuanto se pueda.</translation>
    </message>
    <message>
        <source>Saving has caught up.</source>
        <translation>Ya está todo guardado.</translation>
    </message>
    <message>
        <source>Text size {percent}%</source>
        <translation>Tamaño de letra: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>There are no pages to print.</source>
        <translation>No hay páginas que imprimir.</translation>
    </message>
    <message>
        <source>The printer could not be started.</source>
        <translation>No se pudo poner en marcha la impresora.</translation>
    </message>
    <message>
        <source>The printer stopped at page {number}.</source>
        <translation>La impresora se detuvo en la página {number}.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>La impresora no aceptó las páginas.</translation>
    </message>
    <message>
        <source>Hold the puzzle up to the camera, about a hand’s length away.</source>
        <translation>Sostenga el sudoku ante la cámara, más o menos a un palmo.</translation>
    </message>
    <message>
        <source>Another camera</source>
        <translation>Otra cámara</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Usar una foto</translation>
    </message>
    <message>
        <source>The camera shows nothing. Another program may be using it, or the computer’s privacy settings may forbid it.</source>
        <translation>La cámara no muestra nada. Puede que la esté usando otro programa, o que lo impidan los ajustes de privacidad del equipo.</translation>
    </message>
    <message>
        <source>Nearly there. Keep still.</source>
        <translation>Ya casi. No se mueva.</translation>
    </message>
    <message>
        <source>The picture is taken.</source>
        <translation>La foto está lista.</translation>
    </message>
    <message>
        <source>Go to number</source>
        <translation>Ir al número</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message numerus="yes">
        <source>{n} numbers</source>
        <translation>
            <numerusform>{n} número</numerusform>
            <numerusform>{n} números</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} puzzles</source>
        <translation>
            <numerusform>{n:,} sudoku</numerusform>
            <numerusform>{n:,} sudokus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} puzzles so far…</source>
        <translation>
            <numerusform>{n:,} sudoku por ahora…</numerusform>
            <numerusform>{n:,} sudokus por ahora…</numerusform>
        </translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Seguir leyendo</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>Dejar de leer</translation>
    </message>
    <message numerus="yes">
        <source>{n} part not read: see why</source>
        <comment>{n} parts not read: see why</comment>
        <translation>
            <numerusform>{n} parte sin leer: ver por qué</numerusform>
            <numerusform>{n} partes sin leer: ver por qué</numerusform>
        </translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Sin leer</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Calculando el nivel…</translation>
    </message>
    <message>
        <source>Needs checking: {cause}</source>
        <translation>Hay que revisarlo: {cause}</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>{day}, done</source>
        <translation>{day}, resuelto</translation>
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
        <source>Your times at this level will show here.</source>
        <translation>Aquí verá sus tiempos en este nivel.</translation>
    </message>
    <message numerus="yes">
        <source>{n} solved. Latest {latest}, best {best}, typical {typical}.</source>
        <translation>
            <numerusform>{n} resuelto. Último: {latest}; mejor: {best}; habitual: {typical}.</numerusform>
            <numerusform>{n} resueltos. Último: {latest}; mejor: {best}; habitual: {typical}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your times, oldest first</source>
        <translation>Sus tiempos, desde el más antiguo</translation>
    </message>
    <message>
        <source>A puzzle a day</source>
        <translation>Un sudoku al día</translation>
    </message>
    <message>
        <source>Stripes mean with help.</source>
        <translation>Las rayas indican que hubo ayuda.</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Repetirlo</translation>
    </message>
    <message>
        <source>Play today’s</source>
        <translation>Jugar el de hoy</translation>
    </message>
    <message>
        <source>Play {day}</source>
        <translation>Jugar el del {day}</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>It could not be saved, so what you have typed will be lost.</source>
        <translation>No se pudo guardar, así que se perderá lo que ha escrito.</translation>
    </message>
    <message>
        <source>Leave this puzzle?</source>
        <translation>¿Salir de este sudoku?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Which board is it?</source>
        <translation>¿Qué tablero es?</translation>
    </message>
    <message>
        <source>It is not ready yet.</source>
        <translation>Aún no está listo.</translation>
    </message>
    <message>
        <source>Continue alone</source>
        <translation>Continuar a solas</translation>
    </message>
    <message>
        <source>It came partly solved. Continue from there, or start afresh in any game.</source>
        <translation>Venía resuelto en parte. Continúe desde ahí, o empiece de cero en cualquier juego.</translation>
    </message>
    <message>
        <source>You can still solve it alone, and any valid answer is right.</source>
        <translation>Aun así puede resolverlo a solas, y cuenta cualquier solución válida.</translation>
    </message>
    <message>
        <source>It has several solutions</source>
        <translation>Tiene varias soluciones</translation>
    </message>
    <message>
        <source>Play it how?</source>
        <translation>¿Cómo quiere jugarlo?</translation>
    </message>
    <message>
        <source>From the Paper</source>
        <translation>Del periódico</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Lo más reciente</translation>
    </message>
    <message>
        <source>Photos in Pictures, Downloads and Documents show here. You can drop one on this window too.</source>
        <translation>Se muestran las fotos de Imágenes, Descargas y Documentos. También puede arrastrar una aquí.</translation>
    </message>
    <message>
        <source>Even it up</source>
        <translation>Igualar</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Jugar como antes</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Back to the list</source>
        <translation>Volver a la lista</translation>
    </message>
    <message>
        <source>Name this puzzle</source>
        <translation>Nombrar este sudoku</translation>
    </message>
    <message>
        <source>Let it take its time</source>
        <translation>Máquina sin prisa</translation>
    </message>
    <message>
        <source>Play its turns quickly</source>
        <translation>Máquina rápida</translation>
    </message>
    <message>
        <source>Agree to stop</source>
        <translation>Parar de común acuerdo</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Parar aquí</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Sight aids</source>
        <translation>Ayudas visuales</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Mostrarla</translation>
    </message>
    <message numerus="yes">
        <source>{names}, please look away.</source>
        <translation>
            <numerusform>{names}, no mire, por favor.</numerusform>
            <numerusform>{names}, no miren, por favor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show {name}’s</source>
        <translation>Ver la de {name}</translation>
    </message>
    <message>
        <source>Photograph yours with a phone, or print it. Then nobody need look away.</source>
        <translation>Fotografíe la suya con el teléfono, o imprímala. Así nadie tendrá que apartar la vista.</translation>
    </message>
    <message>
        <source>Take your sheet with you</source>
        <translation>Llévese su hoja</translation>
    </message>
    <message>
        <source>Name it</source>
        <translation>Nombrar</translation>
    </message>
    <message>
        <source>The name shows on the table and in Our games.</source>
        <translation>El nombre aparece en la mesa y en Partidas.</translation>
    </message>
    <message>
        <source>If you all agree, it changes from the next turn on.</source>
        <translation>Si todos están de acuerdo, cambia desde el próximo turno.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Does everyone agree?</source>
        <translation>¿Están todos de acuerdo?</translation>
    </message>
    <message>
        <source>Stop the game?</source>
        <translation>¿Parar la partida?</translation>
    </message>
    <message>
        <source>The game ends as it stands now.</source>
        <translation>La partida termina tal como está.</translation>
    </message>
    <message>
        <source>The turns are unequal, so it does not count in the records.</source>
        <translation>No todos jugaron los mismos turnos, así que no cuenta en las estadísticas.</translation>
    </message>
    <message>
        <source>{name} resigns</source>
        <translation>{name} abandona</translation>
    </message>
    <message>
        <source>Who resigns?</source>
        <translation>¿Quién abandona?</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>¿Abandonar?</translation>
    </message>
    <message>
        <source>Hide it</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>{name}’s sheet</source>
        <translation>Hoja de {name}</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>All topics</source>
        <translation>Todos los temas</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Use a photo or a file, or type it in.</source>
        <translation>Use una foto o un archivo, o escríbalo.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Each technique, with an example and practice.</source>
        <translation>Cada técnica, con ejemplo y práctica.</translation>
    </message>
    <message>
        <source>Print Puzzles</source>
        <translation>Imprimir sudokus</translation>
    </message>
    <message>
        <source>Fresh puzzles, or a card.</source>
        <translation>Sudokus nuevos o una tarjeta.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Today’s Puzzle</source>
        <translation>Sudoku del día</translation>
    </message>
    <message>
        <source>Another Puzzle</source>
        <translation>Otro sudoku</translation>
    </message>
    <message>
        <source>With someone</source>
        <translation>En compañía</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>A solas</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date</comment>
        <translation>dddd d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>{name}’s lessons</source>
        <translation>Lecciones de {name}</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <translation>Siguiente: {lesson}</translation>
    </message>
    <message>
        <source>{done} of {count}</source>
        <translation>{done} de {count}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a lesson</comment>
        <translation>Hecha</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a lesson</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Whole puzzle</source>
        <translation>Sudoku entero</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Strength of {name}</source>
        <translation>Fuerza de {name}</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Alone, without help</source>
        <translation>A solas, sin ayuda</translation>
    </message>
    <message>
        <source>Alone, with help</source>
        <translation>A solas, con ayuda</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>a count of puzzles</comment>
        <translation>Resueltos</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>{own} to {other}</source>
        <translation>{own} a {other}</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>Won in a row, now</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Won in a row, at most</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Mejor victoria</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>{name} against {rival}</source>
        <translation>{name} contra {rival}</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds, in a narrow column.</extracomment>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Figures are kept for each person and each pair, once a game is finished.</source>
        <translation>Al terminar una partida se guardan estadísticas de cada persona y de cada pareja.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañada</translation>
    </message>
    <message>
        <source>A damaged game</source>
        <translation>Una partida dañada</translation>
    </message>
    <message>
        <source>Try opening it, or delete it</source>
        <translation>Pruebe a abrirla, o elimínela</translation>
    </message>
    <message>
        <source>Export or delete</source>
        <translation>Exportar o eliminar</translation>
    </message>
    <message>
        <source>Stopped, and not counted</source>
        <translation>Sin terminar; no cuenta</translation>
    </message>
    <message>
        <source>With {names}</source>
        <translation>Con {names}</translation>
    </message>
    <message>
        <source>won</source>
        <translation>ganó</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Otros jugadores</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>There are no games yet. Each is saved as you play, and shows here.</source>
        <translation>Aún no hay partidas. Cada una se guarda mientras juega, y aparece aquí.</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translation>Partidas anteriores</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Whose games?</source>
        <translation>¿Partidas de quién?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>It will no longer count in the records.</source>
        <translation>Dejará de contar en las estadísticas.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>¿Eliminar esta partida?</translation>
    </message>
    <message>
        <source>Rename {name}</source>
        <translation>Renombrar «{name}»</translation>
    </message>
    <message>
        <source>{old} and {new} will be one player, with all their games. This cannot be undone.</source>
        <translation>{old} y {new} serán una sola persona, con todas sus partidas. Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Merge them</source>
        <translation>Unirlos</translation>
    </message>
    <message>
        <source>Merge these two?</source>
        <translation>¿Unir estos dos nombres?</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nombre nuevo</translation>
    </message>
    <message>
        <source>Type the new name. To merge two spellings of one person, type the other one.</source>
        <translation>Escriba el nombre nuevo. Para unir dos nombres de una misma persona, escriba el otro.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Kept face down, so that nobody sees it on the screen.</source>
        <translation>Queda boca abajo, para que nadie la vea en la pantalla.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Page before</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar PDF</translation>
    </message>
    <message>
        <source>Other options…</source>
        <translation>Más opciones…</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Preparando las páginas…</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>Se guardó como {path}</translation>
    </message>
    <message>
        <source>Print now</source>
        <translation>Imprimir ya</translation>
    </message>
    <message>
        <source>No printer was found. Check that it is on, or use Save as PDF.</source>
        <translation>No se encontró ninguna impresora. Compruebe que está encendida, o use «Guardar PDF».</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Impresora</translation>
    </message>
    <message>
        <source>Choose the printer and the copies, then press Print now.</source>
        <translation>Elija la impresora y las copias, y pulse «Imprimir ya».</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Enviado a la impresora.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>The true score</source>
        <translation>La puntuación real</translation>
    </message>
    <message>
        <source>Step through the game with the slider or the arrow keys. “Next mistake” goes to each wrong move, and shows what was there to find.</source>
        <translation>Recorra la partida con la barra deslizante o con las flechas. «Próximo error» va a cada jugada equivocada y muestra qué se podía encontrar.</translation>
    </message>
    <message>
        <source>Working out what was there to find…</source>
        <translation>Buscando qué se podía encontrar…</translation>
    </message>
    <message>
        <source>It stops at turns with nothing placed too. The chart shows the true score.</source>
        <translation>También se detiene en los turnos en que no se puso nada. El gráfico muestra la puntuación real.</translation>
    </message>
    <message>
        <source>Here each colour carries a number, which the explanations call it by.</source>
        <translation>Aquí cada color lleva un número, que es como lo llaman las explicaciones.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Próximo error</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>There was no wrong move, and no turn with nothing placed.</source>
        <translation>No hubo jugadas equivocadas ni turnos sin poner nada.</translation>
    </message>
    <message>
        <source>{move} of {moves}</source>
        <translation>{move} de {moves}</translation>
    </message>
    <message>
        <source>That was the end.</source>
        <translation>Ese fue el final.</translation>
    </message>
    <message>
        <source>You took longest over the {digit} in {cell}: {time}.</source>
        <translation>Lo que más le costó fue {digit:el} de {cell:el}: {time}.</translation>
    </message>
    <message>
        <source>a point</source>
        <translation>un punto</translation>
    </message>
    <message>
        <source>no point</source>
        <translation>sin punto</translation>
    </message>
    <message>
        <source>nothing placed</source>
        <translation>sin poner nada</translation>
    </message>
    <message>
        <source>{move}, after {time}.</source>
        <extracomment>As in &quot;Ann put 4 in row 1, column 3, after 12 seconds.&quot;</extracomment>
        <translation>{move}, tras {time}.</translation>
    </message>
    <message>
        <source>Seeing</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño de letra</translation>
    </message>
    <message>
        <source>Large print, solving alone</source>
        <translation>Letra grande, a solas</translation>
    </message>
    <message>
        <source>Large print, everywhere else</source>
        <translation>Letra grande, en el resto</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>Hearing</source>
        <translation>Oído</translation>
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
        <source>Speech</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Speed of speech</source>
        <translation>Velocidad de la voz</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Click first on</source>
        <translation>Primer clic en</translation>
    </message>
    <message>
        <source>Peek without holding</source>
        <translation>Mirar sin mantener pulsado</translation>
    </message>
    <message>
        <source>Confirm a final click</source>
        <translation>Confirmar jugada definitiva</translation>
    </message>
    <message>
        <source>Hurry the computer’s turns</source>
        <translation>Acelerar a la máquina</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>A solas</translation>
    </message>
    <message>
        <source>Tidy notes after a number</source>
        <translation>Quitar las notas que sobren</translation>
    </message>
    <message>
        <source>Each note in its own place</source>
        <translation>Cada nota en su lugar</translation>
    </message>
    <message>
        <source>Pick out the same number</source>
        <translation>Destacar el mismo número</translation>
    </message>
    <message>
        <source>Tint the row, column and box</source>
        <translation>Colorear fila, columna y bloque</translation>
    </message>
    <message>
        <source>Count what remains</source>
        <translation>Contar los que faltan</translation>
    </message>
    <message>
        <source>Mark clashes</source>
        <translation>Marcar los repetidos</translation>
    </message>
    <message>
        <source>Show the timer</source>
        <translation>Mostrar el tiempo</translation>
    </message>
    <message>
        <source>Choose what suits you. Settings has these and more.</source>
        <translation>Elija lo que prefiera. En Ajustes tiene esto y más.</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Speech (S)</source>
        <translation>Voz (S)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Paper</source>
        <comment>a colour scheme</comment>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>A cell</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Usual</source>
        <comment>a speed of speech</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Le damos la bienvenida</translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>after the welcome</comment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Speech is on. Tab moves from one thing to the next.</source>
        <translation>La voz está activada. El tabulador pasa de una cosa a la siguiente.</translation>
    </message>
    <message>
        <source>This translation was made by a language model, and no native speaker has checked it yet. Help says how to correct it.</source>
        <translation>Esta traducción la hizo un modelo de lenguaje, y aún no la ha revisado ningún hablante nativo. La Ayuda explica cómo corregirla.</translation>
    </message>
    <message>
        <source>Automatic follows your computer’s own settings.</source>
        <translation>Automático sigue los ajustes de su equipo.</translation>
    </message>
    <message>
        <source>Who is solving?</source>
        <translation>¿Quién resuelve?</translation>
    </message>
    <message>
        <source>Who is {name}?</source>
        <translation>¿Quién es {name}?</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Escriba un nombre</translation>
    </message>
    <message>
        <source>Somebody new</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>As good as you</source>
        <translation>A su nivel</translation>
    </message>
    <message>
        <source>Or a computer</source>
        <translation>O una máquina</translation>
    </message>
    <message>
        <source>Time and aids</source>
        <translation>Tiempo y ayudas</translation>
    </message>
    <message>
        <source>Aids</source>
        <translation>Ayudas</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Dejar la mesa</translation>
    </message>
    <message>
        <source>For {name} alone</source>
        <translation>Solo para {name}</translation>
    </message>
    <message>
        <source>These follow {name} to any seat and any game.</source>
        <translation>Estos ajustes valen para {name} en cualquier puesto y en cualquier juego.</translation>
    </message>
    <message>
        <source>It gets a little stronger when you win, and weaker when you lose.</source>
        <translation>Juega un poco mejor cuando usted gana, y un poco peor cuando pierde.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Cambiar reglas</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Quién empieza</translation>
    </message>
    <message>
        <source>Changing it here changes it for everybody.</source>
        <translation>Si lo cambia aquí, cambia para todos.</translation>
    </message>
    <message>
        <source>Deal one instead</source>
        <translation>Usar uno del juego</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Su propio sudoku</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>For one player</source>
        <translation>Para un jugador</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Enséñeme</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Reglas propias</translation>
    </message>
    <message>
        <source>Computer: {strength}</source>
        <translation>Máquina: {strength}</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Empieza</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Ponga un nombre</translation>
    </message>
    <message numerus="yes">
        <source>Your own puzzle, with {n} numbers</source>
        <translation>
            <numerusform>Su propio sudoku, con {n} número</numerusform>
            <numerusform>Su propio sudoku, con {n} números</numerusform>
        </translation>
    </message>
    <message>
        <source>On any screen, F2 makes it smaller and F3 larger.</source>
        <translation>En cualquier pantalla, F2 la reduce y F3 la agranda.</translation>
    </message>
    <message>
        <source>They show only in that player’s turns.</source>
        <translation>Solo se ven en los turnos de esa persona.</translation>
    </message>
    <message>
        <source>The puzzle, as one line</source>
        <translation>El sudoku, en una línea</translation>
    </message>
    <message>
        <source>The puzzle, as a grid</source>
        <translation>El sudoku, en cuadrícula</translation>
    </message>
    <message>
        <source>The puzzle has been copied.</source>
        <translation>Se copió el sudoku.</translation>
    </message>
    <message>
        <source>The position, as one line</source>
        <translation>La posición, en una línea</translation>
    </message>
    <message>
        <source>The position, as a grid</source>
        <translation>La posición, en cuadrícula</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Se copió la posición.</translation>
    </message>
    <message>
        <source>Print or copy</source>
        <translation>Imprimir o copiar</translation>
    </message>
    <message>
        <source>Bigger or plainer</source>
        <translation>Ver mejor</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>There is nothing to change just now.</source>
        <translation>Ahora mismo no hay nada que cambiar.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Disks on the table</source>
        <translation>Fichas en la mesa</translation>
    </message>
    <message>
        <source>Save as an ipuz file</source>
        <translation>Guardar como ipuz</translation>
    </message>
    <message>
        <source>Other Sudoku programs read these. A grid is easier to read in a message, and a file keeps the notes.</source>
        <translation>Otros programas de sudoku leen estos formatos. La cuadrícula se lee mejor en un mensaje, y el archivo conserva las notas.</translation>
    </message>
    <message>
        <source>The puzzle was not saved</source>
        <translation>No se guardó el sudoku</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Paste it wherever you like.</source>
        <translation>Puede pegar la copia donde quiera.</translation>
    </message>
    <message>
        <source>{name}, chosen</source>
        <translation>{name}, opción elegida</translation>
    </message>
    <message>
        <source>The speech service does not answer, so nothing can be spoken yet.</source>
        <translation>El servicio de voz no responde, así que aún no se puede leer nada en voz alta.</translation>
    </message>
    <message>
        <source>Speech has stopped working. Switch it off and on to try again.</source>
        <translation>La voz dejó de funcionar. Desactívela y vuelva a activarla para probar otra vez.</translation>
    </message>
    <message>
        <source>Speech needs the system library {library}, which is not installed.</source>
        <translation>La voz necesita la biblioteca del sistema {library}, que no está instalada.</translation>
    </message>
    <message>
        <source>The speech service has no {language} voice. Add one in your computer’s settings.</source>
        <translation>El servicio de voz no tiene ninguna voz en {language}. Añada una en los ajustes de su equipo.</translation>
    </message>
    <message>
        <source>No speech service with a voice was found, so nothing can be spoken.</source>
        <translation>No se encontró ningún servicio con una voz, así que no se puede leer nada en voz alta.</translation>
    </message>
    <message>
        <source>A screen reader seems to be running too, so you may hear everything twice. If you use one, switch Speech off in Settings.</source>
        <translation>Parece que también hay un lector de pantalla en marcha, y puede que lo oiga todo dos veces. Si usa uno, desactive Voz en Ajustes.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this language, in itself</comment>
        <translation>Español</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>No se encontró ningún dispositivo de sonido, así que el juego no suena.</translation>
    </message>
    <message>
        <source>A sound library is missing, so the game is silent.</source>
        <translation>Falta una biblioteca de sonido, así que el juego no suena.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>a key</comment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>a key</comment>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Esc</source>
        <comment>a key</comment>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Del</source>
        <comment>a key</comment>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Ins</source>
        <comment>a key</comment>
        <translation>Insert</translation>
    </message>
    <message>
        <source>Backspace</source>
        <comment>a key</comment>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>a key</comment>
        <translation>RePág</translation>
    </message>
    <message>
        <source>PgDown</source>
        <comment>a key</comment>
        <translation>AvPág</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Show it all</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Take sheets</source>
        <translation>Dar hojas</translation>
    </message>
    <message>
        <source>Add rounds</source>
        <translation>Más rondas</translation>
    </message>
    <message>
        <source>New Round</source>
        <translation>Nueva ronda</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Finish together</source>
        <translation>Acabar juntos</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Note in several cells</source>
        <translation>Nota en varias casillas</translation>
    </message>
    <message>
        <source>Highlighters</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>Rub out all highlights</source>
        <translation>Borrar las marcas</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir un juego</translation>
    </message>
    <message>
        <source>Empty cell</source>
        <translation>En blanco</translation>
    </message>
    <message>
        <source>Rub out the last cell</source>
        <translation>Borrar la última casilla</translation>
    </message>
    <message>
        <source>Slide the numbers</source>
        <translation>Mover los números</translation>
    </message>
    <message>
        <source>Insert a cell</source>
        <translation>Insertar casilla</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>Slide right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>Mark as mine</source>
        <translation>Es mío</translation>
    </message>
    <message>
        <source>Other size</source>
        <translation>Otro tamaño</translation>
    </message>
    <message>
        <source>Read the row</source>
        <translation>Leer la fila</translation>
    </message>
    <message>
        <source>Read the column</source>
        <translation>Leer la columna</translation>
    </message>
    <message>
        <source>Read the box</source>
        <translation>Leer el bloque</translation>
    </message>
    <message>
        <source>Read this cell</source>
        <translation>Leer esta casilla</translation>
    </message>
    <message>
        <source>Read the time</source>
        <translation>Leer el tiempo</translation>
    </message>
    <message>
        <source>Read how the game stands</source>
        <translation>Leer cómo va la partida</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Go to the next empty cell</source>
        <translation>Ir a la siguiente casilla vacía</translation>
    </message>
    <message>
        <source>Go number first</source>
        <translation>Número primero</translation>
    </message>
    <message>
        <source>Your {new} replaced your {old}.</source>
        <translation>Cambió su {old} por {new:un}.</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Aún no ha pasado nada.</translation>
    </message>
    <message>
        <source>Play game {number}</source>
        <translation>Jugar partida {number}</translation>
    </message>
    <message numerus="yes">
        <source>{names}, may it be undone?</source>
        <translation>
            <numerusform>{names}, ¿permite deshacerlo?</numerusform>
            <numerusform>{names}, ¿permiten deshacerlo?</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo it, and leave this game unrated?</source>
        <translation>¿Deshacerlo, y que esta partida no cuente para su nivel?</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>Deshacerlo</translation>
    </message>
    <message>
        <source>Put it down</source>
        <translation>Dejarla</translation>
    </message>
    <message>
        <source>This is the solution.</source>
        <translation>Esta es la solución.</translation>
    </message>
    <message>
        <source>This is the card.</source>
        <translation>Esta es la tarjeta.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Play {value} in {cell}?</source>
        <translation>¿Poner {value:el} en {cell:el}?</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Poner</translation>
    </message>
    <message>
        <source>Rub out {cell}?</source>
        <translation>¿Borrar la casilla de {cell:el}?</translation>
    </message>
    <message>
        <source>Buy them</source>
        <translation>Comprarlos</translation>
    </message>
    <message numerus="yes">
        <source>Give up this turn for {n:words} numbers?</source>
        <translation>
            <numerusform>¿Cambiar este turno por {n} número?</numerusform>
            <numerusform>¿Cambiar este turno por {n} números?</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the turn</source>
        <translation>Me toca</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message numerus="yes">
        <source>Take the sheet</source>
        <comment>Take sheets</comment>
        <translation>
            <numerusform>Dar la hoja</numerusform>
            <numerusform>Dar hojas</numerusform>
        </translation>
    </message>
    <message>
        <source>The sleeve shows {digit:a} for that cell.</source>
        <translation>La funda muestra {digit:un} para esa casilla.</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Se deshizo: {move}</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Count first, and keep the rest hidden?</source>
        <translation>¿Contar primero, sin mostrar el resto?</translation>
    </message>
    <message numerus="yes">
        <source>{n} cell is not checked yet.</source>
        <comment>{n} cells are not checked yet.</comment>
        <translation>
            <numerusform>Queda {n} casilla por revisar.</numerusform>
            <numerusform>Quedan {n} casillas por revisar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Jugar así</translation>
    </message>
    <message>
        <source>The cell before has that {digit} already.</source>
        <translation>La casilla anterior ya tiene {digit:un}.</translation>
    </message>
    <message>
        <source>This cell is empty. For the last number, press Undo.</source>
        <translation>Esta casilla está vacía. Para quitar el último número, pulse Deshacer.</translation>
    </message>
    <message>
        <source>Slide them</source>
        <translation>Moverlos</translation>
    </message>
    <message>
        <source>Slide every number from {cell} on?</source>
        <translation>¿Mover todos los números a partir de {cell:el}?</translation>
    </message>
    <message>
        <source>Mark as printed</source>
        <translation>Es impreso</translation>
    </message>
    <message numerus="yes">
        <source>Is the marked number part of the printed puzzle?</source>
        <comment>Are all {n} marked numbers part of the printed puzzle?</comment>
        <translation>
            <numerusform>¿El número marcado es parte del sudoku impreso?</numerusform>
            <numerusform>¿Los {n} números marcados son parte del sudoku impreso?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is {n} cell to check.</source>
        <comment>There are {n} cells to check.</comment>
        <translation>
            <numerusform>Hay {n} casilla por revisar.</numerusform>
            <numerusform>Hay {n} casillas por revisar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Revisarlo</translation>
    </message>
    <message>
        <source>Press the right number, or Rub out.</source>
        <translation>Pulse el número correcto, o Borrar.</translation>
    </message>
    <message>
        <source>Is {cell} a printed {digit}?</source>
        <translation>¿Hay un {digit} impreso en {cell:el}?</translation>
    </message>
    <message>
        <source>Is {cell} {digit:a} that was written in?</source>
        <translation>¿Hay un {digit} escrito a mano en {cell:el}?</translation>
    </message>
    <message>
        <source>Is {cell} empty?</source>
        <translation>¿Está vacía la casilla de {cell:el}?</translation>
    </message>
    <message>
        <source>Keep the key held down to peek.</source>
        <translation>Mantenga pulsada la tecla para mirar.</translation>
    </message>
    <message numerus="yes">
        <source>{names}, you may look.</source>
        <translation>
            <numerusform>{names}, ya puede mirar.</numerusform>
            <numerusform>{names}, ya pueden mirar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon after the last turn. Press again.</source>
        <translation>Muy pronto tras el último turno. Pulse otra vez.</translation>
    </message>
    <message>
        <source>{name} plays for itself.</source>
        <translation>{name} juega por su cuenta.</translation>
    </message>
    <message>
        <source>Use stripes</source>
        <translation>Usar rayas</translation>
    </message>
    <message>
        <source>Use dots</source>
        <translation>Usar puntos</translation>
    </message>
    <message>
        <source>Use squares</source>
        <translation>Usar cuadros</translation>
    </message>
    <message>
        <source>Your notes will now be kept up to date.</source>
        <translation>Desde ahora sus notas se actualizan solas.</translation>
    </message>
    <message>
        <source>The notes are yours to keep now.</source>
        <translation>Desde ahora las notas las lleva usted.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Se rehízo.</translation>
    </message>
    <message>
        <source>Learn it</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>A number now goes in all the selected cells, as a note.</source>
        <translation>El número que pulse irá como nota en todas las casillas elegidas.</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>Press here to zoom.</source>
        <translation>Pulse aquí para ampliar.</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Choose a cell, and highlight it. A number highlights that note.</source>
        <translation>Elija una casilla y márquela. Un número marca esa nota.</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Nuevo sudoku</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Ceder el turno</translation>
    </message>
    <message>
        <source>{name}, mend the clash.</source>
        <translation>{name}, corrija el número repetido.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Próxima lección</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Pick a cell, then a number.</source>
        <translation>Elija una casilla y luego un número.</translation>
    </message>
    <message>
        <source>Pick a number, then a cell.</source>
        <translation>Elija un número y luego una casilla.</translation>
    </message>
    <message>
        <source>Pick a cell, then a picture.</source>
        <translation>Elija una casilla y luego un dibujo.</translation>
    </message>
    <message>
        <source>Pick a picture, then a cell.</source>
        <translation>Elija un dibujo y luego una casilla.</translation>
    </message>
    <message>
        <source>Pick a cell, then a colour.</source>
        <translation>Elija una casilla y luego un color.</translation>
    </message>
    <message>
        <source>Pick a colour, then a cell.</source>
        <translation>Elija un color y luego una casilla.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Se deshizo.</translation>
    </message>
    <message>
        <source>Pencil is off.</source>
        <translation>Lápiz desactivado.</translation>
    </message>
    <message>
        <source>The whole board is in view already.</source>
        <translation>Ya se ve todo el tablero.</translation>
    </message>
    <message>
        <source>The game is over…</source>
        <translation>La partida terminó…</translation>
    </message>
    <message>
        <source>Now choose a cell for the {value}.</source>
        <translation>Ahora elija una casilla para {value:el}.</translation>
    </message>
    <message>
        <source>Pencil is on.</source>
        <translation>Lápiz activado.</translation>
    </message>
    <message>
        <source>The {value} is back in {cell}.</source>
        <translation>{value:El} vuelve a estar en {cell:el}.</translation>
    </message>
    <message>
        <source>The {value} in {cell} is gone.</source>
        <translation>{value:El} de {cell:el} ya no está.</translation>
    </message>
    <message numerus="yes">
        <source>{n} numbers have changed.</source>
        <translation>
            <numerusform>Cambió {n} número.</numerusform>
            <numerusform>Cambiaron {n} números.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The notes in {cell} have changed.</source>
        <comment>The notes in {n} cells have changed, the first in {cell}.</comment>
        <translation>
            <numerusform>Cambiaron las notas de {cell:el}.</numerusform>
            <numerusform>Cambiaron las notas de {n} casillas; la primera está en {cell:el}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>{value} in {cell}</source>
        <translation>{value} en {cell:el}</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>ahora no</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activado</translation>
    </message>
    <message>
        <source>{time} so far.</source>
        <translation>Lleva {time}.</translation>
    </message>
    <message>
        <source>Lay the red slot on the top band.</source>
        <translation>Ponga la ranura roja sobre la franja superior.</translation>
    </message>
    <message>
        <source>Lay the red slot on the middle band.</source>
        <translation>Ponga la ranura roja sobre la franja central.</translation>
    </message>
    <message>
        <source>Lay the red slot on the bottom band.</source>
        <translation>Ponga la ranura roja sobre la franja inferior.</translation>
    </message>
    <message>
        <source>The card’s {half} half</source>
        <translation>La mitad de nivel {half} de la tarjeta</translation>
    </message>
    <message>
        <source>The solution, without the empty cells</source>
        <translation>La solución, sin las casillas vacías</translation>
    </message>
    <message>
        <source>The solution: {rows}</source>
        <translation>La solución: {rows}</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Tarjeta nueva</translation>
    </message>
    <message>
        <source>All are bought</source>
        <translation>Ya se compraron todos</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Agotado</translation>
    </message>
    <message numerus="yes">
        <source>Buy {n} bonus numbers</source>
        <translation>
            <numerusform>Comprar {n} número extra</numerusform>
            <numerusform>Comprar {n} números extra</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Buy {n}</source>
        <translation>
            <numerusform>{n} extra</numerusform>
            <numerusform>{n} extra</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has no clock</source>
        <translation>{name} no tiene reloj</translation>
    </message>
    <message>
        <source>{name} has {time} left</source>
        <translation>{name} aún tiene {time}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Nobody seemed to be here, so the game is waiting.</source>
        <translation>Parecía que no había nadie, así que la partida espera.</translation>
    </message>
    <message>
        <source>The board is covered until you continue.</source>
        <translation>El tablero queda tapado hasta que continúe.</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>Le toca a {name}</translation>
    </message>
    <message>
        <source>There is no hurry. Your time starts when you do.</source>
        <translation>No hay prisa. Su tiempo aún no corre.</translation>
    </message>
    <message>
        <source>Game {number} of {games}</source>
        <translation>Partida {number} de {games}</translation>
    </message>
    <message>
        <source>The monitor’s account: {lines}</source>
        <translation>Lo que anotó el árbitro: {lines}</translation>
    </message>
    <message>
        <source>Notepad</source>
        <translation>Libreta</translation>
    </message>
    <message>
        <source>Wrong: {move}. {name} is out.</source>
        <translation>Error: {move}. {name} queda fuera.</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>La imagen</translation>
    </message>
    <message>
        <source>New Round for {name}</source>
        <translation>Nueva ronda para {name}</translation>
    </message>
    <message>
        <source>score {score}</source>
        <translation>puntuación {score}</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>gana</translation>
    </message>
    <message>
        <source>Looking at {unit}</source>
        <translation>Mirando {unit:el}</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>Bonus {points}.</source>
        <translation>Premio: {points}.</translation>
    </message>
    <message>
        <source>The sheet of {name}, face down.</source>
        <translation>La hoja de {name}, boca abajo.</translation>
    </message>
    <message>
        <source>The sheet of {name}: {rows}</source>
        <translation>La hoja de {name}: {rows}</translation>
    </message>
    <message>
        <source>The sleeve is on the card</source>
        <translation>La funda está sobre la tarjeta</translation>
    </message>
    <message>
        <source>{time} left</source>
        <translation>Tiempo restante: {time}</translation>
    </message>
    <message>
        <source>Sand glass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>{time} in the game</source>
        <translation>{time} de partida</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>La última ronda</translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>por poner: {count}</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>opción elegida</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>{field}: less</source>
        <translation>{field}: menos</translation>
    </message>
    <message>
        <source>{field}: more</source>
        <translation>{field}: más</translation>
    </message>
    <message>
        <source>(house rule)</source>
        <translation>(regla casera)</translation>
    </message>
    <message>
        <source>{option}: {value}</source>
        <translation>{option}: {value}</translation>
    </message>
    <message>
        <source>{name} won when the grid was completed</source>
        <translation>{name} ganó al completarse el tablero</translation>
    </message>
    <message>
        <source>{name} won on time</source>
        <translation>{name} ganó por tiempo</translation>
    </message>
    <message>
        <source>{name} won when the other went wrong</source>
        <translation>{name} ganó por un error de su rival</translation>
    </message>
    <message>
        <source>{name} won by resignation</source>
        <translation>{name} ganó por abandono</translation>
    </message>
    <message>
        <source>A game from a newer Sudoku Table</source>
        <translation>Una partida de un Sudoku Table más reciente</translation>
    </message>
    <message>
        <source>{title}, game {number} of {games}</source>
        <translation>{title}, partida {number} de {games}</translation>
    </message>
    <message numerus="yes">
        <source>Photo, {n} number</source>
        <comment>Photo, {n} numbers</comment>
        <translation>
            <numerusform>Foto, {n} cifra</numerusform>
            <numerusform>Foto, {n} cifras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Typed, {n} number</source>
        <comment>Typed, {n} numbers</comment>
        <translation>
            <numerusform>Escrito ({n})</numerusform>
            <numerusform>Escrito ({n})</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} empty cell</source>
        <comment>{n} empty cells</comment>
        <translation>
            <numerusform>{n} casilla vacía</numerusform>
            <numerusform>{n} casillas vacías</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved together</source>
        <translation>Resuelto en compañía</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>sin terminar</translation>
    </message>
    <message numerus="yes">
        <source>{names} won</source>
        <translation>
            <numerusform>ganó {names}</numerusform>
            <numerusform>ganaron {names}</numerusform>
        </translation>
    </message>
    <message>
        <source>solved in {time}, with no hints</source>
        <translation>resuelto en {time}, sin pistas</translation>
    </message>
    <message numerus="yes">
        <source>solved in {time}, with {n} hint</source>
        <comment>solved in {time}, with {n} hints</comment>
        <translation>
            <numerusform>resuelto en {time}, con {n} pista</numerusform>
            <numerusform>resuelto en {time}, con {n} pistas</numerusform>
        </translation>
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
        <source>Checking a picture</source>
        <translation>Revisando una imagen</translation>
    </message>
    <message>
        <source>Typing in a puzzle</source>
        <translation>Escribiendo un sudoku</translation>
    </message>
    <message>
        <source>Continue: {title}</source>
        <translation>Continuar: {title}</translation>
    </message>
</context>
</TS>
