<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name></name>
    <message>
        <source>No such file or directory</source>
        <translation>Fichier ou dossier introuvable</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Accès refusé</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Plus de place sur le disque</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Disque en lecture seule</translation>
    </message>
    <message>
        <source>This is a pencil-mark grid, where starters cannot be told from a player&apos;s entries. Every filled cell was taken as a starter.</source>
        <translation>C’est une grille de notes, où rien ne distingue les chiffres de départ de ceux d’un joueur. Chaque case remplie a été prise pour un chiffre de départ.</translation>
    </message>
    <message numerus="yes">
        <source>There are {n:,} more.</source>
        <translation>
            <numerusform>Il y en a {n:,} de plus.</numerusform>
            <numerusform>Il y en a {n:,} de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line {line} has {n} cell</source>
        <comment>line {line} has {n} cells</comment>
        <translation>
            <numerusform>la ligne {line} a {n} case</numerusform>
            <numerusform>la ligne {line} a {n} cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the grid at line {line} has {n} rows</source>
        <translation>
            <numerusform>la grille de la ligne {line} a {n} ligne</numerusform>
            <numerusform>la grille de la ligne {line} a {n} lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the grid at lines {first} to {last} has {n} rows</source>
        <translation>
            <numerusform>la grille des lignes {first} à {last} a {n} ligne</numerusform>
            <numerusform>la grille des lignes {first} à {last} a {n} lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>line {line} has {mark!r}, which is neither 1 to {most} nor a blank</source>
        <translation>la ligne {line} contient {mark!r}, qui n’est ni un chiffre de 1 à {most} ni une case vide</translation>
    </message>
    <message>
        <source>the grid at line {line} has spaces for blanks, and is out of line</source>
        <translation>la grille de la ligne {line} a des espaces pour cases vides, et elle est mal alignée</translation>
    </message>
    <message>
        <source>this is {side:a}×{side} puzzle (line {line}); only 4×4, 6×6 and 9×9 are read</source>
        <translation>c’est une grille {side}×{side} (ligne {line})&#xa0;; seules les 4×4, 6×6 et 9×9 sont lues</translation>
    </message>
    <message>
        <source>this is a variant ({name}, line {line}); only plain Sudoku is read</source>
        <translation>c’est une variante ({name}, ligne {line})&#xa0;; seul le sudoku classique est lu</translation>
    </message>
    <message>
        <source>the {kind} puzzle at line {line} is damaged or cut short</source>
        <extracomment>{kind} is the name of a program or a format.</extracomment>
        <translation>la grille {kind} de la ligne {line} est abîmée ou incomplète</translation>
    </message>
    <message>
        <source>the grid at line {line} can be read in more than one way; mark its empty cells with 0</source>
        <translation>la grille de la ligne {line} peut se lire de plusieurs façons&#xa0;; mettez des 0 dans ses cases vides</translation>
    </message>
    <message>
        <source>no puzzle found in lines {first} to {last}</source>
        <translation>aucune grille trouvée aux lignes {first} à {last}</translation>
    </message>
    <message>
        <source>The title says “{variant}”, but only the plain rules of Sudoku are applied.</source>
        <translation>Le titre indique «&#xa0;{variant}&#xa0;», mais seules les règles classiques du sudoku s’appliquent.</translation>
    </message>
    <message numerus="yes">
        <source>lines {first} to {last} have {n} cells, one to a line</source>
        <translation>
            <numerusform>les lignes {first} à {last} ont {n} case, à raison d’une par ligne</numerusform>
            <numerusform>les lignes {first} à {last} ont {n} cases, à raison d’une par ligne</numerusform>
        </translation>
    </message>
    <message>
        <source>lines {first} to {last} have one number each, and it is not clear where the blanks are</source>
        <translation>les lignes {first} à {last} ont chacune un chiffre, et on ne sait pas où sont les cases vides</translation>
    </message>
    <message>
        <source>line {line} was rounded by a spreadsheet; format it as text</source>
        <translation>la ligne {line} a été arrondie par un tableur&#xa0;; mettez-la au format texte</translation>
    </message>
    <message>
        <source>line {line} has a solution but no puzzle</source>
        <translation>la ligne {line} contient une solution, mais pas de grille à résoudre</translation>
    </message>
    <message>
        <source>Line {line} may be a title. If it is, the grid has lost a row.</source>
        <translation>La ligne {line} est peut-être un titre. Dans ce cas, il manque une ligne à la grille.</translation>
    </message>
    <message>
        <source>the link to {site} in line {line} does not hold its puzzle</source>
        <translation>le lien vers {site}, ligne {line}, ne contient pas sa grille</translation>
    </message>
    <message>
        <source>line {line} is a Solo random seed; copy the game ID instead</source>
        <translation>la ligne {line} est une graine aléatoire de Solo&#xa0;; copiez plutôt l’identifiant de la partie (game ID)</translation>
    </message>
    <message>
        <source>the XML breaks at line {line}: {cause}</source>
        <translation>le XML est incorrect à la ligne {line}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>this XML defines entities, which are not read</source>
        <translation>ce XML définit des entités, qui ne sont pas lues</translation>
    </message>
    <message>
        <source>Its rules say “{rules}” It has one solution as plain Sudoku.</source>
        <translation>Ses règles disent&#xa0;: «&#xa0;{rules}&#xa0;» En sudoku classique, elle a une seule solution.</translation>
    </message>
    <message>
        <source>this is a workbook or a zip archive; save it as CSV, or unpack it</source>
        <translation>c’est un classeur ou une archive zip&#xa0;; enregistrez le fichier en CSV, ou décompressez-le</translation>
    </message>
    <message>
        <source>this is rich text (RTF); save it as plain text</source>
        <translation>c’est du texte enrichi (RTF)&#xa0;; enregistrez-le en texte brut</translation>
    </message>
    <message>
        <source>this is not text, a picture or a PDF</source>
        <translation>ce n’est ni du texte, ni une image, ni un PDF</translation>
    </message>
    <message>
        <source>this is a Killer Sudoku; only plain Sudoku is read</source>
        <translation>c’est un Killer Sudoku&#xa0;; seul le sudoku classique est lu</translation>
    </message>
    <message>
        <source>no puzzle found in this text</source>
        <translation>aucune grille trouvée dans ce texte</translation>
    </message>
    <message numerus="yes">
        <source>{fault}, and {n} more could not be read</source>
        <extracomment>{fault} is a whole message, such as &quot;line 4 has 8 cells&quot;.</extracomment>
        <translation>
            <numerusform>{fault}, et {n} autre n’a pas pu être lue</numerusform>
            <numerusform>{fault}, et {n} autres n’ont pas pu être lues</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot read {path}: {cause}</source>
        <translation>impossible de lire {path}&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>this is more than the limit of {most} MB; split it into parts</source>
        <translation>ce fichier dépasse la limite de {most}&#xa0;Mo&#xa0;; coupez-le en plusieurs morceaux</translation>
    </message>
    <message>
        <source>That is one of the starters. They never change.</source>
        <translation>C’est un chiffre de départ. Il ne change jamais.</translation>
    </message>
    <message>
        <source>That cell is already filled. Choose an empty one.</source>
        <translation>Cette case est déjà remplie. Choisissez une case vide.</translation>
    </message>
    <message>
        <source>In this game only notes can be rubbed out.</source>
        <translation>Dans ce jeu, on ne peut effacer que les notes.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>A small board has fewer numbers, and they are much larger.</source>
        <translation>Un petit plateau a moins de chiffres, et ils sont bien plus gros.</translation>
    </message>
    <message>
        <source>Play with</source>
        <translation>Jouer avec</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>With pictures, nobody needs to know their numbers.</source>
        <translation>Avec les images, pas besoin de connaître les chiffres.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>A number of the pack, any, or fresh.</source>
        <translation>Un numéro de carte, «&#xa0;Au hasard&#xa0;» ou «&#xa0;Inédite&#xa0;».</translation>
    </message>
    <message>
        <source>Leave it on Any, or pick a numbered puzzle. Those are Easy or Medium, never harder.</source>
        <translation>Laissez «&#xa0;Au hasard&#xa0;», ou choisissez une grille numérotée. Ces grilles ne dépassent pas le niveau Moyen.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Gentle and Easy need only singles, Medium pairs, Hard fish or wings, and Expert chains. A small board needs less.</source>
        <translation>Très facile et Facile ne demandent que des singletons. Moyen demande des paires, Difficile des figures comme le X-wing, et Expert des chaînes. Un petit plateau en demande moins.</translation>
    </message>
    <message>
        <source>Hand over by itself</source>
        <translation>Enchaîner les tours</translation>
    </message>
    <message>
        <source>For brisk players: each turn starts by itself after five seconds.</source>
        <translation>Pour les joueurs rapides&#xa0;: chaque tour commence tout seul après cinq secondes.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Points d’avance</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Points that the weaker player has from the start.</source>
        <translation>Des points accordés dès le départ à la personne la moins forte.</translation>
    </message>
    <message>
        <source>Give {name} a head start of {number} points?</source>
        <translation>Donner {number} points d’avance à {name}&#xa0;?</translation>
    </message>
    <message>
        <source>The new length counts from the next turn on.</source>
        <translation>La nouvelle durée s’applique dès le prochain tour.</translation>
    </message>
    <message>
        <source>{name} put {face} in {cell}.</source>
        <translation>{name} a posé {face:le} en {cell}.</translation>
    </message>
    <message>
        <source>{name} rubbed out {cell}.</source>
        <translation>{name} a effacé la case {cell}.</translation>
    </message>
    <message>
        <source>{name} ended a turn.</source>
        <translation>{name} a fini son tour.</translation>
    </message>
    <message>
        <source>That is the end of play.</source>
        <translation>Le jeu s’arrête là.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Prolonger</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>C’était la dernière manche.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>That is not a move in this game.</source>
        <translation>Ce coup n’existe pas dans ce jeu.</translation>
    </message>
    <message>
        <source>Sudoku Challenge</source>
        <translation>Défi Sudoku</translation>
    </message>
    <message>
        <source>after Janice D. Green</source>
        <translation>d’après Janice D. Green</translation>
    </message>
    <message>
        <source>Keep adding numbers. Finish the grid to win.</source>
        <translation>Ajoutez des chiffres. Qui finit la grille gagne.</translation>
    </message>
    <message>
        <source>Keep adding numbers. Play moves on when you pass, or your turn is up.</source>
        <translation>Ajoutez des chiffres. La main change quand vous passez ou que votre tour est fini.</translation>
    </message>
    <message>
        <source>A wrong number puts you out, until everyone else has gone wrong too.</source>
        <translation>Un chiffre faux vous met hors jeu, jusqu’à ce que tous les autres se soient trompés aussi.</translation>
    </message>
    <message>
        <source>When all are stuck, buzz to call “New Round”. Whoever completes the grid wins, unless you play for most numbers.</source>
        <translation>Si tout le monde sèche, annoncez «&#xa0;Nouvelle manche&#xa0;». Qui finit la grille gagne, sauf si vous jouez aux points.</translation>
    </message>
    <message>
        <source>Time for a number</source>
        <translation>Temps par chiffre</translation>
    </message>
    <message>
        <source>{time} a number</source>
        <translation>{time} par chiffre</translation>
    </message>
    <message>
        <source>Monitor helps</source>
        <translation>Aide de l’arbitre</translation>
    </message>
    <message>
        <source>The monitor adds a number after two minutes of open floor.</source>
        <translation>L’arbitre ajoute un chiffre quand la main est libre depuis deux minutes.</translation>
    </message>
    <message>
        <source>Most numbers wins</source>
        <translation>Victoire aux points</translation>
    </message>
    <message>
        <source>Whoever finds most numbers wins. The finisher breaks a tie.</source>
        <translation>Qui trouve le plus de chiffres gagne. À égalité, qui finit la grille l’emporte.</translation>
    </message>
    <message>
        <source>Numbers a turn</source>
        <translation>Chiffres par tour</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>The turn moves on after this many right numbers.</source>
        <translation>Le tour s’arrête après ce nombre de chiffres justes.</translation>
    </message>
    <message>
        <source>Let {name} play {number} numbers a turn?</source>
        <translation>Laisser {name} jouer {number} chiffres par tour&#xa0;?</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>Règle d’origine</translation>
    </message>
    <message>
        <source>Against the sand glass. Complete the grid to win.</source>
        <translation>Contre le sablier. Qui finit la grille gagne.</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>No clock. Three numbers a turn, and most numbers wins.</source>
        <translation>Sans chrono. Trois chiffres par tour, et qui en trouve le plus gagne.</translation>
    </message>
    <message>
        <source>Everyone has gone wrong, so all are back in.</source>
        <translation>Tout le monde s’est trompé&#xa0;: tous reviennent en jeu.</translation>
    </message>
    <message>
        <source>Everyone who is in has missed, so the floor is open.</source>
        <translation>Personne n’a trouvé&#xa0;: la main est libre.</translation>
    </message>
    <message>
        <source>You will add numbers, pass, call “New Round” and complete the grid.</source>
        <translation>Vous allez ajouter des chiffres, passer, annoncer «&#xa0;Nouvelle manche&#xa0;» et finir la grille.</translation>
    </message>
    <message>
        <source>Whoever completes the grid wins. In a real game, each number must beat the sand.</source>
        <translation>Qui finit la grille gagne. Dans une vraie partie, chaque chiffre se joue contre le sablier.</translation>
    </message>
    <message>
        <source>Now anyone may call “New Round”. Press your name, {name}.</source>
        <translation>Chacun peut maintenant annoncer «&#xa0;Nouvelle manche&#xa0;». Appuyez sur votre nom, {name}.</translation>
    </message>
    <message>
        <source>You have both passed.</source>
        <translation>Vous avez passé tous les deux.</translation>
    </message>
    <message>
        <source>A wrong number would put you out, so pass when you are unsure. Press Pass.</source>
        <translation>Un chiffre faux vous mettrait hors jeu&#xa0;: dans le doute, passez. Appuyez sur «&#xa0;Passer&#xa0;».</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>C’est juste.</translation>
    </message>
    <message>
        <source>To see what happens when you are both stuck, press Pass.</source>
        <translation>Pour voir ce qui arrive quand personne ne trouve, appuyez sur «&#xa0;Passer&#xa0;».</translation>
    </message>
    <message>
        <source>The computer has passed.</source>
        <translation>L’ordinateur a passé.</translation>
    </message>
    <message>
        <source>Right, so you go on.</source>
        <translation>C’est juste&#xa0;: vous continuez.</translation>
    </message>
    <message>
        <source>You called first, so it is your turn.</source>
        <translation>Vous avez annoncé en premier&#xa0;: c’est à vous.</translation>
    </message>
    <message>
        <source>Complete the grid to win.</source>
        <translation>Finissez la grille pour gagner.</translation>
    </message>
    <message>
        <source>The ringed cell needs {digit:a}.</source>
        <translation>Il faut {digit:un} dans la case entourée.</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>{name} a épuisé son temps.</translation>
    </message>
    <message>
        <source>Press your own name first, to call “New Round”.</source>
        <translation>Appuyez d’abord sur votre nom pour annoncer «&#xa0;Nouvelle manche&#xa0;».</translation>
    </message>
    <message>
        <source>{name} starts.</source>
        <translation>{name} commence.</translation>
    </message>
    <message numerus="yes">
        <source>{name} found {n} number, and passed.</source>
        <comment>{name} found {n} numbers, and passed.</comment>
        <translation>
            <numerusform>{name} a trouvé {n} chiffre, puis a passé.</numerusform>
            <numerusform>{name} a trouvé {n} chiffres, puis a passé.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} a passé.</translation>
    </message>
    <message>
        <source>{name}’s {digit} in {cell} is wrong: out.</source>
        <translation>{name} a posé {digit:le} en {cell}. C’est faux&#xa0;: hors jeu.</translation>
    </message>
    <message>
        <source>{name}’s {digit} in {cell} is right.</source>
        <translation>{name} a posé {digit:le} en {cell}. C’est juste.</translation>
    </message>
    <message numerus="yes">
        <source>That is the limit of {n} number.</source>
        <comment>That is the limit of {n} numbers.</comment>
        <translation>
            <numerusform>La limite de {n} chiffre est atteinte.</numerusform>
            <numerusform>La limite de {n} chiffres est atteinte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is out, and cannot call.</source>
        <translation>{name} est hors jeu et ne peut pas annoncer.</translation>
    </message>
    <message>
        <source>{name} called first.</source>
        <translation>{name} a annoncé en premier.</translation>
    </message>
    <message>
        <source>The floor is not open: it is {name}’s turn.</source>
        <translation>La main n’est pas libre&#xa0;: c’est à {name} de jouer.</translation>
    </message>
    <message>
        <source>{name} has called in vain, and must wait for a number or for the others to try.</source>
        <translation>{name} a annoncé pour rien, et doit attendre un nouveau chiffre ou que les autres aient essayé.</translation>
    </message>
    <message>
        <source>{name} calls “New Round”.</source>
        <translation>{name} annonce «&#xa0;Nouvelle manche&#xa0;».</translation>
    </message>
    <message>
        <source>The monitor adds no numbers in this game.</source>
        <translation>L’arbitre n’ajoute pas de chiffre dans cette partie.</translation>
    </message>
    <message>
        <source>The monitor adds a number only while the floor is open.</source>
        <translation>L’arbitre n’ajoute un chiffre que si la main est libre.</translation>
    </message>
    <message>
        <source>The monitor never adds the last number.</source>
        <translation>L’arbitre n’ajoute jamais le dernier chiffre.</translation>
    </message>
    <message>
        <source>The monitor adds the {digit} in {cell}.</source>
        <translation>L’arbitre ajoute {digit:le} en {cell}.</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name} a abandonné.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Ask the monitor</source>
        <translation>Appeler l’arbitre</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>The board is covered.</source>
        <translation>Le plateau est couvert.</translation>
    </message>
    <message>
        <source>Have a number added now?</source>
        <translation>Faire ajouter un chiffre maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Does everyone want a number added?</source>
        <translation>Tout le monde veut-il un chiffre de plus&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>{n} cell to go</source>
        <comment>{n} cells to go</comment>
        <translation>
            <numerusform>Encore {n} case</numerusform>
            <numerusform>Encore {n} cases</numerusform>
        </translation>
    </message>
    <message>
        <source>until the monitor adds a number</source>
        <translation>avant que l’arbitre ajoute un chiffre</translation>
    </message>
    <message>
        <source>The floor is open</source>
        <translation>La main est libre</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Out</source>
        <comment>of the round</comment>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>À son tour</translation>
    </message>
    <message>
        <source>In</source>
        <comment>still in the round</comment>
        <translation>En jeu</translation>
    </message>
    <message numerus="yes">
        <source>{n} found</source>
        <translation>
            <numerusform>{n} trouvé</numerusform>
            <numerusform>{n} trouvés</numerusform>
        </translation>
    </message>
    <message>
        <source>The floor is open to the first computer that finds a number.</source>
        <translation>La main ira au premier ordinateur qui trouve un chiffre.</translation>
    </message>
    <message>
        <source>All are stuck. Seen a number? Press your name to call “New Round”.</source>
        <translation>Tout le monde sèche. Vous voyez un chiffre&#xa0;? Appuyez sur votre nom pour annoncer «&#xa0;Nouvelle manche&#xa0;».</translation>
    </message>
    <message>
        <source>{name} is next.</source>
        <translation>À&#xa0;{name} de jouer.</translation>
    </message>
    <message>
        <source>{name}, play your number.</source>
        <translation>{name}, jouez votre chiffre.</translation>
    </message>
    <message>
        <source>Right! Keep going, {name}, or pass.</source>
        <translation>Juste&#xa0;! Continuez, {name}, ou passez.</translation>
    </message>
    <message>
        <source>{name}, add a number or pass. A wrong one puts you out.</source>
        <translation>{name}, ajoutez un chiffre ou passez. Une erreur vous met hors jeu.</translation>
    </message>
    <message>
        <source>{name} has called “New Round”.</source>
        <translation>{name} a annoncé «&#xa0;Nouvelle manche&#xa0;».</translation>
    </message>
    <message>
        <source>Right! {name} is looking for another.</source>
        <translation>Juste&#xa0;! {name} en cherche un autre.</translation>
    </message>
    <message>
        <source>{name} is looking for a number.</source>
        <translation>{name} cherche un chiffre.</translation>
    </message>
    <message>
        <source>{name} completed the grid.</source>
        <translation>{name} a fini la grille.</translation>
    </message>
    <message>
        <source>Most numbers wins: {scores}.</source>
        <translation>Qui a le plus de chiffres gagne&#xa0;: {scores}.</translation>
    </message>
    <message>
        <source>Numbers found: {scores}.</source>
        <translation>Chiffres trouvés&#xa0;: {scores}.</translation>
    </message>
    <message>
        <source>It is your turn again. Press Take the turn.</source>
        <translation>C’est de nouveau votre tour. Appuyez sur «&#xa0;À moi&#xa0;».</translation>
    </message>
    <message>
        <source>Press Start.</source>
        <translation>Appuyez sur «&#xa0;Commencer&#xa0;».</translation>
    </message>
    <message>
        <source>A First Game</source>
        <translation>Première partie</translation>
    </message>
    <message>
        <source>about two minutes, and no hurry</source>
        <translation>environ deux minutes, sans se presser</translation>
    </message>
    <message>
        <source>You play first. The words beside the board say what to do at each step.</source>
        <translation>Vous jouez en premier. Le texte à côté du plateau vous guide à chaque étape.</translation>
    </message>
    <message>
        <source>Nothing can go wrong, and nothing is recorded.</source>
        <translation>Vous ne risquez rien, et rien n’est enregistré.</translation>
    </message>
    <message>
        <source>Choose the ringed cell first.</source>
        <translation>Choisissez d’abord la case entourée.</translation>
    </message>
    <message>
        <source>Not that, just now.</source>
        <translation>Pas pour l’instant.</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jouer pour de bon</translation>
    </message>
    <message>
        <source>The sheets</source>
        <translation>Les feuilles</translation>
    </message>
    <message>
        <source>Each cell where the board ends the same as here is a point for you.</source>
        <translation>À la fin, chaque case du plateau conforme à cette grille vous rapporte un point.</translation>
    </message>
    <message>
        <source>This is your hidden grid.</source>
        <translation>Voici votre grille cachée.</translation>
    </message>
    <message>
        <source>Hidden Grids</source>
        <translation>Grilles cachées</translation>
    </message>
    <message>
        <source>after “Multiplayer Sudoku”</source>
        <translation>d’après «&#xa0;Multiplayer Sudoku&#xa0;»</translation>
    </message>
    <message>
        <source>Steer a blank board towards your own secret Sudoku.</source>
        <translation>Reproduisez votre sudoku secret sur un plateau vide.</translation>
    </message>
    <message>
        <source>Each of you has a secret, finished Sudoku. Press your sheet to peek at it.</source>
        <translation>Chacun a un sudoku secret, déjà rempli. Appuyez sur votre feuille pour le regarder.</translation>
    </message>
    <message>
        <source>Take turns to fill one cell, with no repeat in a row, column or box. Or pass.</source>
        <translation>À tour de rôle, remplissez une case, sans doublon dans une ligne, une colonne ou un bloc. Ou passez.</translation>
    </message>
    <message>
        <source>Each cell that agrees with your grid is a point. Filling after a pass earns a bonus.</source>
        <translation>Chaque case conforme à votre grille vaut un point. Jouer après quelqu’un qui passe rapporte un bonus.</translation>
    </message>
    <message>
        <source>Turn length</source>
        <translation>Durée du tour</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symboles</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Numbers, pictures, plain colours, colours with symbols, or colours with numbers.</source>
        <translation>Chiffres, images, couleurs seules, couleurs avec symboles ou couleurs avec chiffres.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>The usual game ends when the board is nearly full: 72 turns in all on a 9×9. One with a time limit has no limit of turns.</source>
        <translation>Une partie normale s’arrête quand le plateau est presque plein&#xa0;: 72 tours en tout sur un 9×9. En temps limité, il n’y a pas de limite de tours.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutes</translation>
    </message>
    <message>
        <source>A limit for the game. Turns then have a clock: 30 seconds unless you set it.</source>
        <translation>Une durée limite pour la partie. Les tours sont alors chronométrés&#xa0;: 30 secondes, sauf autre choix.</translation>
    </message>
    <message>
        <source>Pass bonus</source>
        <translation>Bonus de passe</translation>
    </message>
    <message>
        <source>Points for filling a cell straight after a pass. You can type a fraction.</source>
        <translation>Les points gagnés en remplissant une case quand le joueur précédent vient de passer. Vous pouvez taper une fraction.</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Each starts {number}×</source>
        <translation>Chacun commence {number}×</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Une partie</translation>
    </message>
    <message>
        <source>How many times each player starts. A series is won on total points.</source>
        <translation>Combien de fois chacun commence. Une série se gagne au total des points.</translation>
    </message>
    <message>
        <source>Until the board is nearly full, with no clock.</source>
        <translation>Jusqu’à ce que le plateau soit presque plein, sans chrono.</translation>
    </message>
    <message>
        <source>A short game</source>
        <translation>Partie courte</translation>
    </message>
    <message>
        <source>Twelve turns each, with no clock.</source>
        <translation>Douze tours chacun, sans chrono.</translation>
    </message>
    <message>
        <source>On the clock</source>
        <translation>Au chrono</translation>
    </message>
    <message>
        <source>Ten minutes, at half a minute a turn.</source>
        <translation>Dix minutes, à trente secondes par tour.</translation>
    </message>
    <message>
        <source>You will play from your secret grid, pass, and earn a bonus.</source>
        <translation>Vous allez jouer d’après votre grille secrète, passer et gagner un bonus.</translation>
    </message>
    <message>
        <source>Each cell that agrees is a point. Against a person, press your sheet to peek.</source>
        <translation>Chaque case conforme vaut un point. Contre une personne, appuyez sur votre feuille pour la regarder.</translation>
    </message>
    <message>
        <source>The rounds are over. Press Turn the sheets.</source>
        <translation>Les manches sont finies. Appuyez sur «&#xa0;Retourner les feuilles&#xa0;».</translation>
    </message>
    <message>
        <source>The computer has a secret grid too. Its number has ruled out some of yours.</source>
        <translation>L’ordinateur a aussi sa grille secrète. Son chiffre a exclu certains des vôtres.</translation>
    </message>
    <message>
        <source>To see what a pass does, press Pass.</source>
        <translation>Pour voir ce qui arrive quand on passe, appuyez sur «&#xa0;Passer&#xa0;».</translation>
    </message>
    <message>
        <source>The small numbers are your secret grid. Each that gets on the board is a point.</source>
        <translation>Les petits chiffres sont votre grille secrète. Chacun vaut un point s’il arrive sur le plateau.</translation>
    </message>
    <message>
        <source>It has passed, so filling a cell earns you a bonus.</source>
        <translation>Il a passé&#xa0;: remplir une case vous rapporte donc un bonus.</translation>
    </message>
    <message>
        <source>Your pass gave it a bonus point.</source>
        <translation>En passant, vous lui avez offert un point de bonus.</translation>
    </message>
    <message>
        <source>Choose a cell with a small number, and press Play it.</source>
        <translation>Choisissez une case avec un petit chiffre, puis appuyez sur «&#xa0;Valider&#xa0;».</translation>
    </message>
    <message>
        <source>That row already has its {face}. It is still your turn.</source>
        <translation>Cette ligne a déjà {face:un}. C’est toujours à vous.</translation>
    </message>
    <message>
        <source>That column already has its {face}. It is still your turn.</source>
        <translation>Cette colonne a déjà {face:un}. C’est toujours à vous.</translation>
    </message>
    <message>
        <source>That box already has its {face}. It is still your turn.</source>
        <translation>Ce bloc a déjà {face:un}. C’est toujours à vous.</translation>
    </message>
    <message>
        <source>{name} ran out of time, which is a pass.</source>
        <translation>{name} a épuisé son temps, et passe donc son tour.</translation>
    </message>
    <message>
        <source>{name} ran out of time, so chance chose {cell}.</source>
        <translation>{name} a épuisé son temps&#xa0;: le hasard a choisi la case {cell}.</translation>
    </message>
    <message>
        <source>Play is over. Turn the sheets when you are ready.</source>
        <translation>Le jeu est fini. Retournez les feuilles quand vous voulez.</translation>
    </message>
    <message>
        <source>Everyone has passed, so {name} must fill a cell or rub one out.</source>
        <translation>Tout le monde a passé&#xa0;: {name} doit remplir une case ou en effacer une.</translation>
    </message>
    <message>
        <source>{name} put {face} in {cell}, for a bonus of {points}.</source>
        <translation>{name} a posé {face:le} en {cell}, avec un bonus de {points}.</translation>
    </message>
    <message>
        <source>A number can be rubbed out only after everyone has passed.</source>
        <translation>On ne peut effacer un chiffre que si tout le monde a passé.</translation>
    </message>
    <message>
        <source>Turn the sheets</source>
        <translation>Retourner les feuilles</translation>
    </message>
    <message>
        <source>You may peek only at your own sheet, in your own turn.</source>
        <translation>Vous ne pouvez regarder que votre feuille, et pendant votre tour.</translation>
    </message>
    <message numerus="yes">
        <source>{n} cell agrees. Choose a number to play.</source>
        <comment>{n} cells agree. Choose a number to play.</comment>
        <translation>
            <numerusform>{n} case conforme. Choisissez un chiffre à jouer.</numerusform>
            <numerusform>{n} cases conformes. Choisissez un chiffre à jouer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a number to play.</source>
        <translation>Choisissez un chiffre à jouer.</translation>
    </message>
    <message>
        <source>{ticks} + {bonus} bonus</source>
        <translation>{ticks} + bonus {bonus}</translation>
    </message>
    <message>
        <source>Fill or rub out</source>
        <translation>Poser ou effacer</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>A passé</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Attend</translation>
    </message>
    <message>
        <source>{name} is choosing a cell.</source>
        <translation>{name} choisit une case.</translation>
    </message>
    <message>
        <source>All have passed. {name}, fill a cell or rub one out.</source>
        <translation>Tous ont passé. {name}, remplissez ou effacez une case.</translation>
    </message>
    <message>
        <source>{name}, fill a cell for a bonus of {points}.</source>
        <translation>{name}, remplissez une case pour un bonus de {points}.</translation>
    </message>
    <message>
        <source>{name}, fill a cell or pass.</source>
        <translation>{name}, remplissez une case ou passez.</translation>
    </message>
    <message>
        <source>Last round.</source>
        <translation>Dernière manche.</translation>
    </message>
    <message>
        <source>Press your sheet to peek.</source>
        <translation>Appuyez sur votre feuille pour la regarder.</translation>
    </message>
    <message>
        <source>The grid is full.</source>
        <translation>La grille est pleine.</translation>
    </message>
    <message>
        <source>Press a sheet to lay it over the board.</source>
        <translation>Appuyez sur une feuille pour la poser sur le plateau.</translation>
    </message>
    <message>
        <source>Colour Clock</source>
        <translation>Chrono couleurs</translation>
    </message>
    <message>
        <source>after Arnold Kling</source>
        <translation>d’après Arnold Kling</translation>
    </message>
    <message>
        <source>Colours, two clocks, and a wrong move loses.</source>
        <translation>Des couleurs, deux chronos, et une erreur fait perdre.</translation>
    </message>
    <message>
        <source>Colours stand in for numbers. Each goes once in every row, column and box.</source>
        <translation>Les couleurs remplacent les chiffres. Chacune va une fois par ligne, par colonne et par bloc.</translation>
    </message>
    <message>
        <source>Put one colour on one cell. If it is right, your clock stops and the other one runs.</source>
        <translation>Posez une couleur sur une case. Si elle est juste, votre chrono s’arrête et l’autre démarre.</translation>
    </message>
    <message>
        <source>A wrong colour loses, unless you have lives. So does running out of time. A solved board is a draw.</source>
        <translation>Vous perdez sur une erreur (sauf s’il vous reste des vies) ou faute de temps. Si la grille est résolue, la partie est nulle.</translation>
    </message>
    <message>
        <source>Each clock</source>
        <translation>Temps de chacun</translation>
    </message>
    <message>
        <source>{time} in all</source>
        <translation>{time} en tout</translation>
    </message>
    <message>
        <source>On the colours</source>
        <translation>Sur les couleurs</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>A symbol, a number or a picture on each colour helps to tell them apart.</source>
        <translation>Un symbole, un chiffre ou une image sur chaque couleur aide à les distinguer.</translation>
    </message>
    <message>
        <source>Time decides</source>
        <translation>Le temps départage</translation>
    </message>
    <message>
        <source>On a solved board, the player with more time left wins.</source>
        <translation>Si la grille est résolue, la personne à qui il reste le plus de temps gagne.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>A wrong colour costs a life, is taken off, and passes the turn.</source>
        <translation>Une couleur fausse coûte une vie, est retirée et fait passer le tour.</translation>
    </message>
    <message>
        <source>Give {name} {number} lives?</source>
        <translation>Donner {number} vies à {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Two clocks, and one wrong colour loses.</source>
        <translation>Deux chronos, et une seule erreur fait perdre.</translation>
    </message>
    <message>
        <source>Three lives</source>
        <translation>Trois vies</translation>
    </message>
    <message>
        <source>A wrong colour costs a life.</source>
        <translation>Une erreur coûte une vie.</translation>
    </message>
    <message>
        <source>No clock. One wrong colour loses.</source>
        <translation>Sans chrono. Une seule erreur fait perdre.</translation>
    </message>
    <message>
        <source>Each colour goes once in every row.</source>
        <translation>Chaque couleur va une fois par ligne.</translation>
    </message>
    <message>
        <source>The ringed cell needs {colour}.</source>
        <translation>Il faut {colour:un} dans la case entourée.</translation>
    </message>
    <message>
        <source>Right. You take turns, a colour each.</source>
        <translation>C’est juste. On joue à tour de rôle, une couleur chacun.</translation>
    </message>
    <message>
        <source>Right. Now find one yourself.</source>
        <translation>C’est juste. À vous d’en trouver une.</translation>
    </message>
    <message>
        <source>Which colour does the ringed cell’s row lack?</source>
        <translation>Quelle couleur manque à la ligne de la case entourée&#xa0;?</translation>
    </message>
    <message>
        <source>You will play three colours, and see what a wrong one costs.</source>
        <translation>Vous allez jouer trois couleurs, et voir ce que coûte une erreur.</translation>
    </message>
    <message>
        <source>The computer played a wrong colour, which loses. So does running out of time.</source>
        <translation>L’ordinateur s’est trompé de couleur&#xa0;: il perd. On perd aussi en épuisant son temps.</translation>
    </message>
    <message>
        <source>There is no passing in this game.</source>
        <translation>Dans ce jeu, on ne peut pas passer.</translation>
    </message>
    <message>
        <source>{name} loses a life: {face} is wrong in {cell}.</source>
        <translation>{name} perd une vie&#xa0;: {face:le} ne va pas en {cell}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} right move</source>
        <comment>{n} right moves</comment>
        <translation>
            <numerusform>{n} coup juste</numerusform>
            <numerusform>{n} coups justes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} life</source>
        <comment>{n} lives</comment>
        <translation>
            <numerusform>{n} vie</numerusform>
            <numerusform>{n} vies</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>On y va&#xa0;?</translation>
    </message>
    <message>
        <source>{name} is looking for a colour that it can be sure of.</source>
        <translation>{name} cherche une couleur sûre.</translation>
    </message>
    <message>
        <source>{name}, your move.</source>
        <translation>{name}, à vous.</translation>
    </message>
    <message>
        <source>A wrong colour loses.</source>
        <translation>Une erreur fait perdre.</translation>
    </message>
    <message>
        <source>{name} put {played} in {cell}. It needed {needed}.</source>
        <translation>{name} a posé {played:le} en {cell}. Il fallait {needed:le}.</translation>
    </message>
    <message>
        <source>{name}’s flag fell: the time ran out.</source>
        <translation>{name} a épuisé son temps&#xa0;: le drapeau est tombé.</translation>
    </message>
    <message>
        <source>The board is solved. By the house rule, more time left wins: {left}.</source>
        <translation>La grille est résolue. Selon la règle maison, le temps restant départage&#xa0;: {left}.</translation>
    </message>
    <message>
        <source>You solved the whole board between you.</source>
        <translation>À vous deux, vous avez résolu toute la grille.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gagne</translation>
    </message>
    <message>
        <source>{names} win</source>
        <translation>{names} gagnent</translation>
    </message>
    <message>
        <source>You agreed to stop.</source>
        <translation>Vous avez décidé d’arrêter.</translation>
    </message>
    <message numerus="yes">
        <source>{name} began with {n} point.</source>
        <comment>{name} began with {n} points.</comment>
        <translation>
            <numerusform>{name} a commencé avec {n} point.</numerusform>
            <numerusform>{name} a commencé avec {n} points.</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw, {score} all</source>
        <translation>Égalité, {score} partout</translation>
    </message>
    <message>
        <source>{names} win with {score}</source>
        <translation>{names} gagnent avec {score}</translation>
    </message>
    <message>
        <source>{name} wins with {score}</source>
        <translation>{name} gagne avec {score}</translation>
    </message>
    <message>
        <source>{name} wins, {best} to {other}</source>
        <translation>{name} gagne {best} à {other}</translation>
    </message>
    <message>
        <source>It should need</source>
        <translation>Technique requise</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Peu importe</translation>
    </message>
    <message>
        <source>A technique that a 9×9 puzzle is to need. It then decides the level.</source>
        <translation>Une technique qu’une grille 9×9 devra demander. C’est alors elle qui fixe le niveau.</translation>
    </message>
    <message>
        <source>Keep notes up to date</source>
        <translation>Tenir les notes à jour</translation>
    </message>
    <message>
        <source>Every note is filled in and follows your numbers. What you cross out stays out.</source>
        <translation>Toutes les notes sont inscrites et suivent vos chiffres. Ce que vous barrez reste barré.</translation>
    </message>
    <message>
        <source>Few blanks, and always several that are plain to see.</source>
        <translation>Peu de cases vides, et toujours plusieurs qui sautent aux yeux.</translation>
    </message>
    <message>
        <source>There is always a cell with only one answer.</source>
        <translation>Il y a toujours une case où un seul chiffre convient.</translation>
    </message>
    <message>
        <source>A few pencil notes will help.</source>
        <translation>Quelques notes au crayon seront utiles.</translation>
    </message>
    <message>
        <source>It takes a pattern, such as a fish or a wing.</source>
        <translation>Il faut repérer une figure, comme un X-wing.</translation>
    </message>
    <message>
        <source>It takes chains of reasoning.</source>
        <translation>Il faut des raisonnements en chaîne.</translation>
    </message>
    <message>
        <source>Solve Alone</source>
        <translation>Résoudre en solo</translation>
    </message>
    <message>
        <source>in large print</source>
        <translation>en gros caractères</translation>
    </message>
    <message>
        <source>Pencil notes, and hints that teach.</source>
        <translation>Des notes au crayon, et des indices qui expliquent.</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Petit plateau</translation>
    </message>
    <message>
        <source>A 6×6 board, with very large numbers.</source>
        <translation>Un plateau 6×6, aux très gros chiffres.</translation>
    </message>
    <message>
        <source>That is in the cell already.</source>
        <translation>C’est déjà dans la case.</translation>
    </message>
    <message>
        <source>Pencil notes go in empty cells. Choose some first.</source>
        <translation>Les notes vont dans les cases vides. Choisissez-en d’abord.</translation>
    </message>
    <message>
        <source>There are no notes to rub out.</source>
        <translation>Il n’y a pas de notes à effacer.</translation>
    </message>
    <message>
        <source>There is no such note there to mark.</source>
        <translation>Cette note n’y est pas&#xa0;: rien à surligner.</translation>
    </message>
    <message numerus="yes">
        <source>You have crossed out the answer in {cell}.</source>
        <comment>You have crossed out the answer in {n} cells, the first in {cell}.</comment>
        <translation>
            <numerusform>Vous avez barré la bonne réponse en {cell}.</numerusform>
            <numerusform>Vous avez barré la bonne réponse dans {n} cases. La première est en {cell}.</numerusform>
        </translation>
    </message>
    <message>
        <source>First, an answer has been crossed out in {box}.</source>
        <translation>Attention&#xa0;: une bonne réponse a été barrée dans {box:le}.</translation>
    </message>
    <message numerus="yes">
        <source>The notes of {n} cell are mended.</source>
        <comment>The notes of {n} cells are mended.</comment>
        <translation>
            <numerusform>Les notes d’une case sont corrigées.</numerusform>
            <numerusform>Les notes de {n} cases sont corrigées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend notes</source>
        <translation>Corriger les notes</translation>
    </message>
    <message>
        <source>Rub out the {digit} in {cell}: it clashes with another {digit}.</source>
        <translation>Effacez {digit:le} en {cell}&#xa0;: cela fait un doublon.</translation>
    </message>
    <message>
        <source>Rub out the {digit} in {cell}: the puzzle cannot be finished with it.</source>
        <translation>Effacez {digit:le} en {cell}&#xa0;: sinon, impossible de finir la grille.</translation>
    </message>
    <message>
        <source>First, one of your numbers in {box} is wrong.</source>
        <translation>Attention&#xa0;: un de vos chiffres est faux dans {box:le}.</translation>
    </message>
    <message>
        <source>The wrong {digit} in {cell} is rubbed out.</source>
        <translation>Erreur effacée&#xa0;: {digit:le} en {cell}.</translation>
    </message>
    <message>
        <source>Rub it out</source>
        <translation>L’effacer</translation>
    </message>
    <message>
        <source>None of the techniques that hints teach makes progress here.</source>
        <translation>Aucune des techniques enseignées par les indices ne permet d’avancer ici.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so at some point you must simply choose.</source>
        <translation>Cette grille a plusieurs solutions&#xa0;: à un moment, il faut simplement choisir.</translation>
    </message>
    <message>
        <source>Logic has run out here. A cell can be revealed.</source>
        <translation>La logique ne suffit plus ici. Une case peut être dévoilée.</translation>
    </message>
    <message>
        <source>The number in {cell} can be revealed, if you like.</source>
        <translation>Le chiffre en {cell} peut être dévoilé, si vous voulez.</translation>
    </message>
    <message>
        <source>Revealed: {cell} is {digit}.</source>
        <translation>Case dévoilée&#xa0;: {digit:le} va en {cell}.</translation>
    </message>
    <message>
        <source>Reveal it</source>
        <translation>Dévoiler</translation>
    </message>
    <message>
        <source>There is no mistake to rub out.</source>
        <translation>Il n’y a pas d’erreur à effacer.</translation>
    </message>
    <message numerus="yes">
        <source>The mistake is rubbed out.</source>
        <comment>The {n} mistakes are rubbed out.</comment>
        <translation>
            <numerusform>L’erreur est effacée.</numerusform>
            <numerusform>Les {n} erreurs sont effacées.</numerusform>
        </translation>
    </message>
    <message>
        <source>That step is made. Press Another for a new position.</source>
        <translation>Cette étape est faite. Appuyez sur «&#xa0;Un autre&#xa0;» pour un nouvel exercice.</translation>
    </message>
    <message>
        <source>Find the step. Choose a cell, and press a note that it rules out.</source>
        <translation>À vous de trouver. Choisissez une case, puis appuyez sur une note à éliminer.</translation>
    </message>
    <message>
        <source>Find the step. Choose its cell, and press the number.</source>
        <translation>À vous de trouver. Choisissez la case, puis appuyez sur le chiffre.</translation>
    </message>
    <message>
        <source>Only one step is made here.</source>
        <translation>Ici, on ne fait qu’une étape.</translation>
    </message>
    <message>
        <source>There is no note {digit} in {cell}.</source>
        <translation>Il n’y a pas de note {digit} en {cell}.</translation>
    </message>
    <message>
        <source>That is true, but it is not the step to find. Hint shows where.</source>
        <translation>C’est vrai, mais ce n’est pas l’étape à trouver. «&#xa0;Indice&#xa0;» montre où chercher.</translation>
    </message>
    <message>
        <source>No, that does not follow. Try again, or press Hint.</source>
        <translation>Non, rien ne permet de le déduire. Réessayez, ou appuyez sur «&#xa0;Indice&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>{n} more note goes for the same reason.</source>
        <comment>{n} more notes go for the same reason.</comment>
        <translation>
            <numerusform>{n} autre note s’élimine pour la même raison.</numerusform>
            <numerusform>{n} autres notes s’éliminent pour la même raison.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the step. Well done!</source>
        <translation>C’est la bonne étape. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Stop updating notes</source>
        <translation>Ne plus tenir les notes à jour</translation>
    </message>
    <message>
        <source>Fill in all notes</source>
        <translation>Inscrire toutes les notes</translation>
    </message>
    <message>
        <source>Rub out all notes</source>
        <translation>Effacer toutes les notes</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Rub out all your numbers and notes? The timer runs on.</source>
        <translation>Effacer tous vos chiffres et vos notes&#xa0;? Le chrono continue.</translation>
    </message>
    <message>
        <source>Solved. Well done!</source>
        <translation>Résolu. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Partie arrêtée</translation>
    </message>
    <message>
        <source>Looking for the simplest step…</source>
        <translation>Recherche de l’étape la plus simple…</translation>
    </message>
    <message numerus="yes">
        <source>Rub it out</source>
        <comment>Rub them out</comment>
        <translation>
            <numerusform>L’effacer</numerusform>
            <numerusform>Les effacer</numerusform>
        </translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>Reread</source>
        <translation>Relire</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Laisser</translation>
    </message>
    <message>
        <source>There is nothing to check yet. Check holds your numbers against the solution.</source>
        <translation>Rien à vérifier pour l’instant. «&#xa0;Vérifier&#xa0;» compare vos chiffres à la solution.</translation>
    </message>
    <message numerus="yes">
        <source>Your number is right.</source>
        <comment>All your {n} numbers are right.</comment>
        <translation>
            <numerusform>Votre chiffre est juste.</numerusform>
            <numerusform>Vos {n} chiffres sont justes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One mistake. The {digit} in {cell} is wrong.</source>
        <comment>{n} mistakes. The first is the {digit} in {cell}.</comment>
        <translation>
            <numerusform>Une erreur&#xa0;: {digit:le} en {cell}.</numerusform>
            <numerusform>{n} erreurs. La première est {digit:le} en {cell}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is full, but something is wrong. Check or Hint will find it.</source>
        <translation>La grille est pleine, mais il y a une erreur. «&#xa0;Vérifier&#xa0;» ou «&#xa0;Indice&#xa0;» la trouvera.</translation>
    </message>
    <message>
        <source>Take care: this puzzle has several solutions. Any valid one counts as right.</source>
        <translation>Attention&#xa0;: cette grille a plusieurs solutions. Toute solution valable compte.</translation>
    </message>
    <message>
        <source>You stopped before the end.</source>
        <translation>Vous avez arrêté avant la fin.</translation>
    </message>
    <message>
        <source>It needed: {techniques}.</source>
        <translation>Techniques requises&#xa0;: {techniques}.</translation>
    </message>
    <message>
        <source>You finished in {time}, with no hints.</source>
        <translation>Vous avez fini en {time}, sans indice.</translation>
    </message>
    <message numerus="yes">
        <source>You finished in {time}, with {n} hint.</source>
        <comment>You finished in {time}, with {n} hints.</comment>
        <translation>
            <numerusform>Vous avez fini en {time}, avec {n} indice.</numerusform>
            <numerusform>Vous avez fini en {time}, avec {n} indices.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Chacun son tour</translation>
    </message>
    <message>
        <source>The turn moves on after each number. Otherwise, press your name to write.</source>
        <translation>Le tour change après chaque chiffre. Sinon, appuyez sur votre nom pour écrire.</translation>
    </message>
    <message>
        <source>Solve Together</source>
        <translation>Résoudre ensemble</translation>
    </message>
    <message>
        <source>with no clock and no loser</source>
        <translation>sans chrono ni perdant</translation>
    </message>
    <message>
        <source>One puzzle, and a colour each.</source>
        <translation>Une seule grille, et chacun sa couleur.</translation>
    </message>
    <message>
        <source>A number each, round the table.</source>
        <translation>Un chiffre chacun, à tour de rôle.</translation>
    </message>
    <message>
        <source>Play freely</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Press your name, and write what you see.</source>
        <translation>Appuyez sur votre nom, et écrivez ce que vous trouvez.</translation>
    </message>
    <message>
        <source>With a child</source>
        <translation>Avec un enfant</translation>
    </message>
    <message>
        <source>A 4×4 board with pictures, one each in turn.</source>
        <translation>Un plateau 4×4 en images, chacun son tour.</translation>
    </message>
    <message>
        <source>That one is {name}’s. Choose an empty cell, or rub it out first.</source>
        <translation>Cette case est à {name}. Choisissez une case vide, ou effacez-la d’abord.</translation>
    </message>
    <message>
        <source>Solved together!</source>
        <translation>Résolu ensemble&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>{n} placed</source>
        <translation>
            <numerusform>{n} posé</numerusform>
            <numerusform>{n} posés</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Écrit</translation>
    </message>
    <message numerus="yes">
        <source>{name} found {n}</source>
        <translation>
            <numerusform>{name} a trouvé {n} case</numerusform>
            <numerusform>{name} a trouvé {n} cases</numerusform>
        </translation>
    </message>
    <message>
        <source>The game has already started.</source>
        <translation>La partie a déjà commencé.</translation>
    </message>
    <message>
        <source>The game has not started.</source>
        <translation>La partie n’a pas commencé.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>C’est à {name} de jouer.</translation>
    </message>
    <message>
        <source>{name} has already resigned.</source>
        <translation>{name} a déjà abandonné.</translation>
    </message>
    <message>
        <source>{name} goes first.</source>
        <translation>{name} commence.</translation>
    </message>
    <message>
        <source>{name} has not taken the turn yet.</source>
        <translation>{name} n’a pas encore pris son tour.</translation>
    </message>
    <message>
        <source>Type it in</source>
        <translation>Recopier</translation>
    </message>
    <message>
        <source>from a newspaper or a book</source>
        <translation>d’un journal ou d’un livre</translation>
    </message>
    <message>
        <source>Copy its numbers, or use a photo.</source>
        <translation>Recopiez ses chiffres, ou utilisez une photo.</translation>
    </message>
    <message>
        <source>That cell is empty. Type its number first.</source>
        <translation>Cette case est vide. Tapez d’abord son chiffre.</translation>
    </message>
    <message>
        <source>There is no room: a number would be lost.</source>
        <translation>Il n’y a pas la place&#xa0;: un chiffre serait perdu.</translation>
    </message>
    <message>
        <source>Type only the puzzle’s printed numbers here.</source>
        <translation>Ne tapez ici que les chiffres imprimés de la grille.</translation>
    </message>
    <message>
        <source>Choose each of your own numbers, and press Mark as mine.</source>
        <translation>Choisissez chacun de vos propres chiffres, et appuyez sur «&#xa0;C’est le mien&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>Preview · {n} number</source>
        <comment>Preview · {n} numbers</comment>
        <translation>
            <numerusform>Aperçu · {n} chiffre</numerusform>
            <numerusform>Aperçu · {n} chiffres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have typed {n} number</source>
        <comment>You have typed {n} numbers</comment>
        <translation>
            <numerusform>Vous avez tapé {n} chiffre</numerusform>
            <numerusform>Vous avez tapé {n} chiffres</numerusform>
        </translation>
    </message>
    <message>
        <source>Rub out all</source>
        <translation>Tout effacer</translation>
    </message>
    <message>
        <source>Rub out every number?</source>
        <translation>Effacer tous les chiffres&#xa0;?</translation>
    </message>
    <message>
        <source>That adds a starter to the puzzle itself. To solve it, press Undo and then Play.</source>
        <translation>Cela ajoute un chiffre de départ à la grille elle-même. Pour la résoudre, appuyez sur «&#xa0;Annuler&#xa0;», puis sur «&#xa0;Jouer&#xa0;».</translation>
    </message>
    <message>
        <source>Type the puzzle row by row. Press Empty cell to skip one.</source>
        <translation>Tapez la grille ligne par ligne. Pour sauter une case, appuyez sur «&#xa0;Case vide&#xa0;».</translation>
    </message>
    <message>
        <source>The numbers from {cell} on seem to be one cell out.</source>
        <translation>À partir de la {cell}, les chiffres semblent décalés d’une case.</translation>
    </message>
    <message>
        <source>Check it over, then press Play.</source>
        <translation>Relisez, puis appuyez sur «&#xa0;Jouer&#xa0;».</translation>
    </message>
    <message>
        <source>It has several solutions.</source>
        <translation>La grille a plusieurs solutions.</translation>
    </message>
    <message>
        <source>It has one solution, and its level is {level}.</source>
        <translation>La grille a une seule solution. Niveau&#xa0;: {level}.</translation>
    </message>
    <message>
        <source>It has one solution, and its level is beyond Expert.</source>
        <translation>La grille a une seule solution, et son niveau dépasse Expert.</translation>
    </message>
    <message>
        <source>Check the cells marked ?, and first the {digit} in {cell}.</source>
        <translation>Vérifiez les cases marquées «&#xa0;?&#xa0;», et d’abord {digit:le} en {cell}.</translation>
    </message>
    <message>
        <source>Check the cells marked ?. Is a number missing from {cell}?</source>
        <translation>Vérifiez les cases marquées «&#xa0;?&#xa0;». Manque-t-il un chiffre en {cell}&#xa0;?</translation>
    </message>
    <message>
        <source>Too few numbers so far. Keep going.</source>
        <translation>Pas encore assez de chiffres. Continuez.</translation>
    </message>
    <message>
        <source>It has several solutions so far. Is a number still missing?</source>
        <translation>La grille a encore plusieurs solutions. Manque-t-il un chiffre&#xa0;?</translation>
    </message>
    <message>
        <source>No solution: the crossed numbers clash, with {clash}.</source>
        <translation>Pas de solution&#xa0;: les chiffres marqués d’une croix font doublon, avec {clash}.</translation>
    </message>
    <message>
        <source>No solution: the crossed numbers clash.</source>
        <translation>Pas de solution&#xa0;: les chiffres marqués d’une croix font doublon.</translation>
    </message>
    <message>
        <source>No solution. Check the crossed numbers, and first the one in {cell}.</source>
        <translation>Pas de solution. Vérifiez les chiffres marqués d’une croix, et d’abord celui en {cell}.</translation>
    </message>
    <message>
        <source>No solution, and more than one number looks mistyped. Check each row.</source>
        <translation>Pas de solution, et plusieurs chiffres semblent mal tapés. Vérifiez chaque ligne.</translation>
    </message>
    <message>
        <source>That puzzle could not be checked in a reasonable time.</source>
        <translation>Cette grille n’a pas pu être vérifiée en un temps raisonnable.</translation>
    </message>
    <message>
        <source>The EASY grid</source>
        <translation>La grille FACILE</translation>
    </message>
    <message>
        <source>This is the EASY half of card {number}.</source>
        <translation>Voici la moitié FACILE de la carte {number}.</translation>
    </message>
    <message>
        <source>This is the EASY half of the card.</source>
        <translation>Voici la moitié FACILE de la carte.</translation>
    </message>
    <message>
        <source>The ringed numbers are not on the board: they are yours to play.</source>
        <translation>Les chiffres entourés ne sont pas sur le plateau&#xa0;: à vous de les jouer.</translation>
    </message>
    <message>
        <source>The Board Game</source>
        <translation>Jeu de plateau</translation>
    </message>
    <message>
        <source>after Carol Vorderman</source>
        <translation>d’après Carol Vorderman</translation>
    </message>
    <message>
        <source>Red against blue, one turn of the sand glass each.</source>
        <translation>Rouge contre bleu, un tour de sablier chacun.</translation>
    </message>
    <message>
        <source>Take turns at one Sudoku. In your turn, put down the disks that you can find.</source>
        <translation>Jouez à tour de rôle sur le même sudoku. À votre tour, posez les pions que vous trouvez.</translation>
    </message>
    <message>
        <source>Think that one of the other player’s disks is wrong? Put your own number in its place.</source>
        <translation>Un pion adverse vous semble faux&#xa0;? Mettez votre chiffre à sa place.</translation>
    </message>
    <message>
        <source>Stuck? The sleeve sells bonus numbers for a turn. A handicap lets you peek.</source>
        <translation>Vous séchez&#xa0;? L’étui vend des chiffres bonus au prix d’un tour. Qui a l’avantage peut regarder la carte.</translation>
    </message>
    <message>
        <source>At the end, each right disk wins a point and each wrong disk loses one.</source>
        <translation>À la fin, chaque pion juste rapporte un point, et chaque pion faux en coûte un.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Easy starts with more numbers on the board than Medium.</source>
        <translation>En Facile, il y a plus de chiffres de départ qu’en Moyen.</translation>
    </message>
    <message>
        <source>A round is one turn for each player.</source>
        <translation>Une manche, c’est un tour pour chacun.</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>Handicap needs level medium.</source>
        <translation>L’avantage demande le niveau Moyen.</translation>
    </message>
    <message>
        <source>The weaker player, who may peek at the EASY half of the card.</source>
        <translation>La personne la moins forte, qui peut regarder la moitié FACILE de la carte.</translation>
    </message>
    <message>
        <source>Let {name} peek at some extra numbers on the card?</source>
        <translation>Laisser {name} regarder quelques chiffres de plus sur la carte&#xa0;?</translation>
    </message>
    <message>
        <source>Disks a turn</source>
        <translation>Pions par tour</translation>
    </message>
    <message>
        <source>The most disks that may be put down in one turn.</source>
        <translation>Le plus grand nombre de pions que l’on peut poser en un tour.</translation>
    </message>
    <message>
        <source>Two-game match</source>
        <translation>Match en deux parties</translation>
    </message>
    <message>
        <source>Each player starts once, and the points are added.</source>
        <translation>Chacun commence une fois, et les points s’additionnent.</translation>
    </message>
    <message>
        <source>Costly guesses</source>
        <translation>Toute erreur se paie</translation>
    </message>
    <message>
        <source>A wrong disk still loses a point after the opponent has corrected it.</source>
        <translation>Un pion faux coûte un point même si l’adversaire l’a corrigé.</translation>
    </message>
    <message>
        <source>As on the box</source>
        <translation>Règle d’origine</translation>
    </message>
    <message>
        <source>Ten rounds against the sand glass.</source>
        <translation>Dix manches contre le sablier.</translation>
    </message>
    <message>
        <source>No clock. Three disks a turn, until the board is full.</source>
        <translation>Sans chrono. Trois pions par tour, jusqu’à remplir le plateau.</translation>
    </message>
    <message>
        <source>Five rounds against the sand glass.</source>
        <translation>Cinq manches contre le sablier.</translation>
    </message>
    <message>
        <source>A 6×6 board, no clock, two disks a turn and a head start.</source>
        <translation>Un plateau 6×6, sans chrono, deux pions par tour et un point d’avance.</translation>
    </message>
    <message>
        <source>Who is the child?</source>
        <translation>Qui est l’enfant&#xa0;?</translation>
    </message>
    <message>
        <source>You will place a disk, correct one, peek at the card and buy with the sleeve.</source>
        <translation>Vous allez poser un pion, en corriger un, regarder la carte et acheter avec l’étui.</translation>
    </message>
    <message>
        <source>That is all there is to it. In a real game, each turn lasts as long as the sand.</source>
        <translation>Vous savez tout. Dans une vraie partie, chaque tour dure le temps du sablier.</translation>
    </message>
    <message>
        <source>The rounds are over. Press Turn the card: a right disk is +1, a wrong one −1.</source>
        <translation>Les manches sont finies. Appuyez sur «&#xa0;Dévoiler&#xa0;» pour retourner la carte&#xa0;: un pion juste vaut +1, un faux −1.</translation>
    </message>
    <message>
        <source>When you are stuck, give up a turn for three right numbers. Press the sleeve.</source>
        <translation>Si vous séchez, échangez un tour contre trois chiffres justes. Appuyez sur l’étui.</translation>
    </message>
    <message>
        <source>The top left cell needs an 8.</source>
        <translation>Il faut un 8 dans la case en haut à gauche.</translation>
    </message>
    <message>
        <source>The blue 7 in the top row is wrong: that row has a green 7. Put your 9 in its place.</source>
        <translation>Le 7 bleu du haut est faux&#xa0;: sa ligne a déjà un 7 vert. Mettez votre 9 à sa place.</translation>
    </message>
    <message>
        <source>You have the handicap: press the card, and play a number that it shows.</source>
        <translation>Vous avez l’avantage&#xa0;: appuyez sur la carte, et jouez un chiffre qu’elle montre.</translation>
    </message>
    <message>
        <source>You may put down as many as you like. For now, press End turn.</source>
        <translation>Vous pouvez en poser autant que vous voulez. Pour l’instant, appuyez sur «&#xa0;Fin du tour&#xa0;».</translation>
    </message>
    <message>
        <source>Its puzzle has been changed or lost.</source>
        <translation>Sa grille a été modifiée ou perdue.</translation>
    </message>
    <message>
        <source>The sand is running.</source>
        <translation>Le sable coule.</translation>
    </message>
    <message>
        <source>Every band has been bought. There are no more.</source>
        <translation>Toutes les bandes ont été achetées. Il n’y en a plus.</translation>
    </message>
    <message>
        <source>Buying takes a whole turn, and you have placed a disk.</source>
        <translation>Acheter prend tout un tour, et vous avez déjà posé un pion.</translation>
    </message>
    <message>
        <source>Play is over. Turn the card when you are ready.</source>
        <translation>Le jeu est fini. Retournez la carte quand vous voulez.</translation>
    </message>
    <message>
        <source>Put the bonus numbers down first.</source>
        <translation>Posez d’abord les chiffres bonus.</translation>
    </message>
    <message>
        <source>You have put down all the disks that your turn allows.</source>
        <translation>Vous avez posé tous les pions permis pour ce tour.</translation>
    </message>
    <message>
        <source>{name} put a {digit} there first, so it goes back in their colour.</source>
        <translation>{name} y avait mis {digit:un} avant vous&#xa0;: ce pion lui revient donc.</translation>
    </message>
    <message>
        <source>The bonus numbers go in the ringed cells.</source>
        <translation>Les chiffres bonus vont dans les cases entourées.</translation>
    </message>
    <message>
        <source>{name} replaced your {digit} in row {row}.</source>
        <translation>{name} a remplacé votre {digit} en ligne {row}.</translation>
    </message>
    <message>
        <source>{name} placed {placed}, and replaced your {digit} in row {row}.</source>
        <translation>{name} en a posé {placed}, et a remplacé votre {digit} en ligne {row}.</translation>
    </message>
    <message>
        <source>{name} bought the top bonus numbers.</source>
        <translation>{name} a acheté les chiffres bonus du haut.</translation>
    </message>
    <message>
        <source>{name} bought the middle bonus numbers.</source>
        <translation>{name} a acheté les chiffres bonus du milieu.</translation>
    </message>
    <message>
        <source>{name} bought the bottom bonus numbers.</source>
        <translation>{name} a acheté les chiffres bonus du bas.</translation>
    </message>
    <message>
        <source>Turn the card</source>
        <translation>Dévoiler</translation>
    </message>
    <message>
        <source>You both seem to be stuck.</source>
        <translation>Personne ne semble plus trouver.</translation>
    </message>
    <message numerus="yes">
        <source>Put it down</source>
        <comment>Put them down</comment>
        <translation>
            <numerusform>Le poser</numerusform>
            <numerusform>Les poser</numerusform>
        </translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Fin du tour</translation>
    </message>
    <message>
        <source>These numbers are right. Choose one to play.</source>
        <translation>Ces chiffres sont justes. Choisissez-en un à jouer.</translation>
    </message>
    <message>
        <source>Only {name} may peek, and only while their own sand is running.</source>
        <translation>Regarder la carte est réservé à {name}, pendant son tour.</translation>
    </message>
    <message>
        <source>{right} right, {wrong} wrong</source>
        <translation>Justes {right}, faux {wrong}</translation>
    </message>
    <message numerus="yes">
        <source>{n} disk</source>
        <comment>{n} disks</comment>
        <translation>
            <numerusform>{n} pion</numerusform>
            <numerusform>{n} pions</numerusform>
        </translation>
    </message>
    <message>
        <source>No disks</source>
        <translation>Aucun pion</translation>
    </message>
    <message>
        <source>Put the sleeve’s numbers in the rings.</source>
        <translation>Posez les chiffres de l’étui dans les cercles.</translation>
    </message>
    <message>
        <source>The board is full. {name}, replace any disk that you think is wrong. The game ends when you both end a turn with no change.</source>
        <translation>Le plateau est plein. {name}, remplacez les pions qui vous semblent faux. La partie s’arrête quand chacun finit un tour sans rien changer.</translation>
    </message>
    <message>
        <source>That is all your disks, {name}. Press End turn.</source>
        <translation>Vos pions sont posés, {name}. Appuyez sur «&#xa0;Fin du tour&#xa0;».</translation>
    </message>
    <message>
        <source>Keep going, {name}, or end your turn.</source>
        <translation>Continuez, {name}, ou finissez votre tour.</translation>
    </message>
    <message>
        <source>{name}, put down disks. Press the card to peek.</source>
        <translation>{name}, posez des pions. Appuyez sur la carte pour la regarder.</translation>
    </message>
    <message numerus="yes">
        <source>{name}, put down a disk.</source>
        <comment>{name}, put down up to {n} disks.</comment>
        <translation>
            <numerusform>{name}, posez un pion.</numerusform>
            <numerusform>{name}, posez jusqu’à {n} pions.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, put down disks.</source>
        <translation>{name}, posez des pions.</translation>
    </message>
    <message>
        <source>{name} is about to turn the timer over.</source>
        <translation>{name} va retourner le sablier.</translation>
    </message>
    <message>
        <source>The board is full. {name} is checking it for wrong disks.</source>
        <translation>Le plateau est plein. {name} y cherche des pions faux.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has put down {n} disk, and is looking for more.</source>
        <comment>{name} has put down {n} disks, and is looking for more.</comment>
        <translation>
            <numerusform>{name} a posé {n} pion, et en cherche d’autres.</numerusform>
            <numerusform>{name} a posé {n} pions, et en cherche d’autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sand ran out.</source>
        <translation>Le sablier est vide.</translation>
    </message>
    <message numerus="yes">
        <source>{name} placed {n} disk.</source>
        <comment>{name} placed {n} disks.</comment>
        <translation>
            <numerusform>{name} a posé {n} pion.</numerusform>
            <numerusform>{name} a posé {n} pions.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} placed nothing.</source>
        <translation>{name} n’a rien posé.</translation>
    </message>
    <message numerus="yes">
        <source>{name} placed {placed}, and replaced {n} of your disks.</source>
        <translation>
            <numerusform>{name} en a posé {placed}, et a remplacé {n} de vos pions.</numerusform>
            <numerusform>{name} en a posé {placed}, et a remplacé {n} de vos pions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} replaced {n} of your disks.</source>
        <translation>
            <numerusform>{name} a remplacé {n} de vos pions.</numerusform>
            <numerusform>{name} a remplacé {n} de vos pions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>By the house rule, the wrong disks include {n} that had been corrected.</source>
        <translation>
            <numerusform>Selon la règle maison, {n} pion corrigé compte parmi les faux.</numerusform>
            <numerusform>Selon la règle maison, {n} pions corrigés comptent parmi les faux.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each tick wins a point, and each cross loses one.</source>
        <translation>Chaque coche rapporte un point, et chaque croix en coûte un.</translation>
    </message>
    <message>
        <source>No stealing: to replace that disk, play a different number.</source>
        <translation>On ne vole pas&#xa0;: pour remplacer ce pion, jouez un autre chiffre.</translation>
    </message>
    <message>
        <source>That disk is from an earlier turn. Play another number to replace it.</source>
        <translation>Ce pion date d’un tour précédent. Jouez un autre chiffre pour le remplacer.</translation>
    </message>
    <message>
        <source>That is a bonus number. It is right, and locked in place.</source>
        <translation>C’est un chiffre bonus. Il est juste, et ne bouge plus.</translation>
    </message>
    <message>
        <source>Cut out the card and slit between the flaps. No peeking: fold the solution behind, and each flap down over its numbers.</source>
        <translation>Découpez la carte et fendez entre les rabats. Sans regarder, pliez la solution derrière, et chaque rabat sur ses chiffres.</translation>
    </message>
    <message>
        <source>Bonus {number}: top band</source>
        <translation>Bonus {number}&#xa0;: en haut</translation>
    </message>
    <message>
        <source>Bonus {number}: middle band</source>
        <translation>Bonus {number}&#xa0;: au milieu</translation>
    </message>
    <message>
        <source>Bonus {number}: bottom band</source>
        <translation>Bonus {number}&#xa0;: en bas</translation>
    </message>
    <message>
        <source>A card needs a puzzle with one solution: {cause}.</source>
        <translation>Pour une carte, il faut une grille à une seule solution&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Card {number}</source>
        <translation>Carte {number}</translation>
    </message>
    <message>
        <source>fold behind</source>
        <translation>plier derrière</translation>
    </message>
    <message>
        <source>Cover for bonus {number}: fold it down</source>
        <translation>Cache du bonus {number}&#xa0;: à rabattre</translation>
    </message>
    <message>
        <source>EASY</source>
        <translation>FACILE</translation>
    </message>
    <message>
        <source>MEDIUM</source>
        <translation>MOYEN</translation>
    </message>
    <message>
        <source>SOLUTION</source>
        <translation>SOLUTION</translation>
    </message>
    <message>
        <source>To a page</source>
        <translation>Par page</translation>
    </message>
    <message>
        <source>Copies on the page</source>
        <translation>Exemplaires par page</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Grilles</translation>
    </message>
    <message>
        <source>Numbers played</source>
        <translation>Chiffres joués</translation>
    </message>
    <message>
        <source>Pencil notes</source>
        <translation>Notes au crayon</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Fresh puzzles</source>
        <translation>Grilles inédites</translation>
    </message>
    <message>
        <source>A card</source>
        <translation>Une carte</translation>
    </message>
    <message>
        <source>Week from</source>
        <translation>Semaine du</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>A week’s pack</source>
        <translation>Une semaine</translation>
    </message>
    <message>
        <source>As a card</source>
        <translation>En carte</translation>
    </message>
    <message>
        <source>This puzzle</source>
        <translation>Cette grille</translation>
    </message>
    <message>
        <source>How many, from no. {number:,} on</source>
        <translation>Combien, à partir du numéro {number:,}</translation>
    </message>
    <message>
        <source>The solution and the bonus numbers are printed, but not shown here.</source>
        <translation>La solution et les chiffres bonus sont imprimés, mais pas affichés ici.</translation>
    </message>
    <message>
        <source>Puzzle {number}</source>
        <translation>Grille {number}</translation>
    </message>
    <message>
        <source>Solution {number}</source>
        <translation>Solution {number}</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>The underlined numbers are yours.</source>
        <translation>Les chiffres soulignés sont les vôtres.</translation>
    </message>
    <message>
        <source>Page {number} of {pages}</source>
        <translation>Page {number} sur {pages}</translation>
    </message>
    <message>
        <source>Keep this page to yourself.</source>
        <translation>Gardez cette page pour vous.</translation>
    </message>
    <message>
        <source>For {name}</source>
        <translation>Pour {name}</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Enfants</translation>
    </message>
    <message>
        <source>Beginners</source>
        <translation>Débutants</translation>
    </message>
    <message>
        <source>A family</source>
        <translation>Famille</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>a date</comment>
        <translation>dddd d MMMM yyyy</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <comment>a date</comment>
        <translation>ddd d MMM</translation>
    </message>
    <message>
        <source>This week’s Sudoku</source>
        <translation>Les sudokus de la semaine</translation>
    </message>
    <message>
        <source>Answer {number}</source>
        <translation>Solution {number}</translation>
    </message>
    <message>
        <source>Fill the empty cells so that each row, column and box has 1 to {most} once.</source>
        <translation>Remplissez les cases vides&#xa0;: chaque ligne, colonne et bloc doit contenir une fois les chiffres de 1 à {most}.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message numerus="yes">
        <source>this has {n:,} pages, and the limit is {most:,}</source>
        <translation>
            <numerusform>ce fichier a {n:,} pages, et la limite est de {most:,}</numerusform>
            <numerusform>ce fichier a {n:,} pages, et la limite est de {most:,}</numerusform>
        </translation>
    </message>
    <message>
        <source>this computer cannot read HEIC photos. Save it as a JPEG</source>
        <translation>cet ordinateur ne lit pas les photos HEIC. Enregistrez celle-ci en JPEG</translation>
    </message>
    <message>
        <source>this picture has {size:,} megapixels, and the limit is {most}</source>
        <translation>cette image fait {size:,} mégapixels, et la limite est de {most}</translation>
    </message>
    <message>
        <source>this PDF is locked with a password</source>
        <translation>ce PDF est protégé par un mot de passe</translation>
    </message>
    <message>
        <source>this file is damaged, or only part of it arrived</source>
        <translation>ce fichier est abîmé, ou n’est arrivé qu’en partie</translation>
    </message>
    <message>
        <source>the left edge is cut off; try from a little further away</source>
        <translation>le bord gauche est coupé&#xa0;; essayez d’un peu plus loin</translation>
    </message>
    <message>
        <source>the top edge is cut off; try from a little further away</source>
        <translation>le bord du haut est coupé&#xa0;; essayez d’un peu plus loin</translation>
    </message>
    <message>
        <source>the right edge is cut off; try from a little further away</source>
        <translation>le bord droit est coupé&#xa0;; essayez d’un peu plus loin</translation>
    </message>
    <message>
        <source>the bottom edge is cut off; try from a little further away</source>
        <translation>le bord du bas est coupé&#xa0;; essayez d’un peu plus loin</translation>
    </message>
    <message>
        <source>the grid is cut off on more than one side; try from further away</source>
        <translation>la grille est coupée sur plusieurs côtés&#xa0;; essayez de plus loin</translation>
    </message>
    <message>
        <source>too blurred; keep still, and try in better light</source>
        <translation>c’est trop flou&#xa0;; ne bougez pas, et essayez avec plus de lumière</translation>
    </message>
    <message>
        <source>the grid is too small to read; try from closer</source>
        <translation>la grille est trop petite pour être lue&#xa0;; essayez de plus près</translation>
    </message>
    <message>
        <source>the numbers are too unclear to read; lay the page flat, in even light</source>
        <translation>les chiffres ne sont pas assez nets&#xa0;; posez la page à plat, sous une lumière régulière</translation>
    </message>
    <message>
        <source>the grid has too few printed numbers to be a puzzle</source>
        <translation>la grille a trop peu de chiffres imprimés pour être un sudoku</translation>
    </message>
    <message>
        <source>this grid is not a plain 4×4, 6×6 or 9×9 Sudoku</source>
        <translation>cette grille n’est pas un sudoku classique 4×4, 6×6 ou 9×9</translation>
    </message>
    <message>
        <source>this 6×6 has tall boxes; only boxes two high and three wide are played</source>
        <translation>cette 6×6 a des blocs en hauteur&#xa0;; on ne joue qu’avec des blocs de deux cases de haut et trois de large</translation>
    </message>
    <message>
        <source>this Sudoku has {extras}, so it is a variant; only plain Sudoku is read</source>
        <translation>ce sudoku a {extras}&#xa0;: c’est une variante, et seul le sudoku classique est lu</translation>
    </message>
    <message>
        <source>no grid found; the picture needs to show a whole Sudoku, from fairly close</source>
        <translation>aucune grille trouvée&#xa0;; l’image doit montrer un sudoku entier, d’assez près</translation>
    </message>
    <message>
        <source>page {page}: {fault}</source>
        <translation>page {page}&#xa0;: {fault}</translation>
    </message>
    <message>
        <source>As read, it does not have exactly one solution.</source>
        <translation>Telle qu’elle a été lue, la grille n’a pas de solution unique.</translation>
    </message>
    <message>
        <source>It seems to have {extras}, but has one solution as plain Sudoku.</source>
        <translation>La grille semble avoir {extras}, mais elle a une seule solution en sudoku classique.</translation>
    </message>
    <message>
        <source>Every cell is filled, so this looks like a solution.</source>
        <translation>Toutes les cases sont remplies&#xa0;: on dirait une solution.</translation>
    </message>
    <message>
        <source>It has more numbers than most puzzles, so some may be a player’s.</source>
        <translation>Elle a plus de chiffres que la plupart des grilles&#xa0;: certains ont peut-être été ajoutés par un joueur.</translation>
    </message>
    <message numerus="yes">
        <source>{n} number in another colour or weight is kept as yours.</source>
        <comment>{n} numbers in another colour or weight are kept as yours.</comment>
        <translation>
            <numerusform>{n} chiffre d’une autre couleur ou épaisseur est gardé comme le vôtre.</numerusform>
            <numerusform>{n} chiffres d’une autre couleur ou épaisseur sont gardés comme les vôtres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} written-in number is kept as yours.</source>
        <comment>{n} written-in numbers are kept as yours.</comment>
        <translation>
            <numerusform>{n} chiffre écrit à la main est gardé comme le vôtre.</numerusform>
            <numerusform>{n} chiffres écrits à la main sont gardés comme les vôtres.</numerusform>
        </translation>
    </message>
    <message>
        <source>cages</source>
        <translation>des cages</translation>
    </message>
    <message>
        <source>marked diagonals</source>
        <translation>des diagonales marquées</translation>
    </message>
    <message>
        <source>lines through its cells</source>
        <translation>des traits à travers ses cases</translation>
    </message>
    <message>
        <source>signs between its cells</source>
        <translation>des signes entre ses cases</translation>
    </message>
    <message>
        <source>shaded regions</source>
        <translation>des zones grisées</translation>
    </message>
    <message>
        <source>irregular boxes</source>
        <translation>des blocs irréguliers</translation>
    </message>
    <message numerus="yes">
        <source>It finds a number about every {n} seconds, and gets about 1 in {many} wrong.</source>
        <translation>
            <numerusform>Trouve environ un chiffre par seconde, et se trompe à peu près une fois sur&#xa0;{many}.</numerusform>
            <numerusform>Trouve un chiffre toutes les {n}&#xa0;secondes environ, et se trompe à peu près une fois sur&#xa0;{many}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That row already had {digit:a}.</source>
        <translation>Cette ligne avait déjà {digit:un}.</translation>
    </message>
    <message>
        <source>That column already had {digit:a}.</source>
        <translation>Cette colonne avait déjà {digit:un}.</translation>
    </message>
    <message>
        <source>That box already had {digit:a}.</source>
        <translation>Ce bloc avait déjà {digit:un}.</translation>
    </message>
    <message>
        <source>There was nothing left to find: every number on the board was right.</source>
        <translation>Il n’y avait plus rien à trouver&#xa0;: tous les chiffres du plateau étaient justes.</translation>
    </message>
    <message>
        <source>None of the usual techniques could find a number there yet.</source>
        <translation>Aucune technique habituelle ne permettait encore d’y trouver un chiffre.</translation>
    </message>
    <message>
        <source>Press More to see each step.</source>
        <translation>Appuyez sur «&#xa0;Plus&#xa0;» pour voir chaque étape.</translation>
    </message>
    <message>
        <source>The cell needed {digit:a}.</source>
        <translation>Il fallait {digit:un} dans cette case.</translation>
    </message>
    <message>
        <source>There was {digit:a} to find in place of the wrong {wrong} in {cell}.</source>
        <translation>Il y avait {digit:un} à trouver en {cell}, à la place {wrong:du}.</translation>
    </message>
    <message>
        <source>There was {digit:a} to find in {cell}.</source>
        <translation>Il y avait {digit:un} à trouver en {cell}.</translation>
    </message>
    <message numerus="yes">
        <source>It was {n} steps away.</source>
        <translation>
            <numerusform>On y arrivait en {n}&#xa0;étape.</numerusform>
            <numerusform>On y arrivait en {n}&#xa0;étapes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {steps}.</source>
        <translation>Étape {step} sur {steps}.</translation>
    </message>
    <message>
        <source>Their own grid has {digit:a} there.</source>
        <translation>Sa grille secrète a {digit:un} à cet endroit.</translation>
    </message>
    <message numerus="yes">
        <source>They could have won a point in {n} cell, tinted here.</source>
        <comment>They could have won a point in {n} cells, tinted here.</comment>
        <translation>
            <numerusform>Il y avait un point à gagner dans {n} case, colorée ici.</numerusform>
            <numerusform>Il y avait un point à gagner dans {n} cases, colorées ici.</numerusform>
        </translation>
    </message>
    <message>
        <source>No number of their own grid could still be played.</source>
        <translation>Plus aucun chiffre de sa grille secrète ne pouvait être joué.</translation>
    </message>
    <message>
        <source>A game can be reviewed only once it is over.</source>
        <translation>On ne peut revoir une partie qu’une fois qu’elle est finie.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le début</translation>
    </message>
    <message>
        <source>{name} put {digit} in {cell}</source>
        <translation>{name}&#xa0;: {digit:le} en {cell}</translation>
    </message>
    <message>
        <source>Too late: the time had run out.</source>
        <translation>Trop tard&#xa0;: le temps était écoulé.</translation>
    </message>
    <message>
        <source>{name} changed {cell}</source>
        <translation>{name}&#xa0;: changement en {cell}</translation>
    </message>
    <message>
        <source>There is no cell {cell}.</source>
        <translation>Il n’y a pas de case {cell}.</translation>
    </message>
    <message>
        <source>There is no {digit}: this board has 1 to {most}.</source>
        <translation>Il n’y a pas de {digit}&#xa0;: ce plateau va de 1 à {most}.</translation>
    </message>
    <message>
        <source>{name} rubbed out the {digit} in {cell}</source>
        <translation>{name}&#xa0;: retrait {digit:du} en {cell}</translation>
    </message>
    <message>
        <source>{name} undid the change to {cell}</source>
        <translation>{name}&#xa0;: changement annulé en {cell}</translation>
    </message>
    <message>
        <source>{name} ended the turn with nothing placed</source>
        <translation>{name} a fini son tour sans rien poser</translation>
    </message>
    <message>
        <source>{name} bought bonus numbers</source>
        <translation>{name} a acheté des chiffres bonus</translation>
    </message>
    <message>
        <source>{name} put down what they had bought</source>
        <translation>{name} a posé les chiffres achetés</translation>
    </message>
    <message>
        <source>{name} resigned</source>
        <translation>{name} a abandonné</translation>
    </message>
    <message>
        <source>The game was stopped by agreement</source>
        <translation>La partie a été arrêtée d’un commun accord</translation>
    </message>
    <message>
        <source>The move was undone</source>
        <translation>Le coup a été annulé</translation>
    </message>
    <message>
        <source>{name} ran out of time with nothing placed</source>
        <translation>{name} a épuisé son temps sans rien poser</translation>
    </message>
    <message>
        <source>The monitor added the {digit} in {cell}</source>
        <translation>L’arbitre a ajouté {digit:le} en {cell}</translation>
    </message>
    <message>
        <source>{name} ran out of time, and chance chose {cell}</source>
        <translation>{name} a épuisé son temps, et le hasard a choisi la case {cell}</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge|le=le rouge|les=les rouges|un=du rouge|du=du rouge|entoure=le rouge entouré|entoures=les rouges entourés</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange|le=l’orange|les=les orange|un=de l’orange|du=de l’orange|entoure=l’orange entouré|entoures=les orange entourés</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune|le=le jaune|les=les jaunes|un=du jaune|du=du jaune|entoure=le jaune entouré|entoures=les jaunes entourés</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert|le=le vert|les=les verts|un=du vert|du=du vert|entoure=le vert entouré|entoures=les verts entourés</translation>
    </message>
    <message>
        <source>sky blue</source>
        <translation>bleu ciel|le=le bleu ciel|les=les bleu ciel|un=du bleu ciel|du=du bleu ciel|entoure=le bleu ciel entouré|entoures=les bleu ciel entourés</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu|le=le bleu|les=les bleus|un=du bleu|du=du bleu|entoure=le bleu entouré|entoures=les bleus entourés</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violet|le=le violet|les=les violets|un=du violet|du=du violet|entoure=le violet entouré|entoures=les violets entourés</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanc|le=le blanc|les=les blancs|un=du blanc|du=du blanc|entoure=le blanc entouré|entoures=les blancs entourés</translation>
    </message>
    <message>
        <source>black</source>
        <translation>noir|le=le noir|les=les noirs|un=du noir|du=du noir|entoure=le noir entouré|entoures=les noirs entourés</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>soleil|le=le soleil|les=les soleils|un=un soleil|du=du soleil|entoure=le soleil entouré|entoures=les soleils entourés</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>bateau|le=le bateau|les=les bateaux|un=un bateau|du=du bateau|entoure=le bateau entouré|entoures=les bateaux entourés</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>arbre|le=l’arbre|les=les arbres|un=un arbre|du=de l’arbre|entoure=l’arbre entouré|entoures=les arbres entourés</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>chat|le=le chat|les=les chats|un=un chat|du=du chat|entoure=le chat entouré|entoures=les chats entourés</translation>
    </message>
    <message>
        <source>house</source>
        <translation>maison|le=la maison|les=les maisons|un=une maison|du=de la maison|entoure=la maison entourée|entoures=les maisons entourées</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clé|le=la clé|les=les clés|un=une clé|du=de la clé|entoure=la clé entourée|entoures=les clés entourées</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>lune|le=la lune|les=les lunes|un=une lune|du=de la lune|entoure=la lune entourée|entoures=les lunes entourées</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>cœur|le=le cœur|les=les cœurs|un=un cœur|du=du cœur|entoure=le cœur entouré|entoures=les cœurs entourés</translation>
    </message>
    <message>
        <source>car</source>
        <translation>voiture|le=la voiture|les=les voitures|un=une voiture|du=de la voiture|entoure=la voiture entourée|entoures=les voitures entourées</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>{time} a turn</source>
        <extracomment>{time} is such as &quot;2 minutes&quot;.</extracomment>
        <translation>{time} par tour</translation>
    </message>
    <message numerus="yes">
        <source>{n} player</source>
        <comment>{n} players</comment>
        <translation>
            <numerusform>{n} joueur</numerusform>
            <numerusform>{n} joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{fewest} to {n} players</source>
        <translation>
            <numerusform>{fewest} à {n} joueurs</numerusform>
            <numerusform>{fewest} à {n} joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>That cell is filled. Pencil notes go in empty cells.</source>
        <translation>Cette case est remplie. Les notes vont dans les cases vides.</translation>
    </message>
    <message>
        <source>That cell is already empty.</source>
        <translation>Cette case est déjà vide.</translation>
    </message>
    <message>
        <source>{option} must be on or off, not {value!r}.</source>
        <translation>{option}&#xa0;: il faut on (oui) ou off (non), et non {value!r}.</translation>
    </message>
    <message>
        <source>{option} must be {choices}, not {value!r}.</source>
        <translation>{option}&#xa0;: il faut {choices}, et non {value!r}.</translation>
    </message>
    <message>
        <source>{option} must be a whole number from {low} to {high}, not {value!r}.</source>
        <translation>{option}&#xa0;: il faut un nombre entier de {low} à {high}, et non {value!r}.</translation>
    </message>
    <message>
        <source>{option} must be from 0 to {high}, such as 1, 0.5 or 1/3, not {value!r}.</source>
        <translation>{option}&#xa0;: il faut un nombre de 0 à {high}, comme 1, 0.5 ou 1/3, et non {value!r}.</translation>
    </message>
    <message>
        <source>{option} must be a number from 1 to {high}, {any} or {fresh}, not {value!r}.</source>
        <extracomment>{any} and {fresh} are words to be typed, which are the same in every language.</extracomment>
        <translation>{option}&#xa0;: il faut un nombre de 1 à {high}, {any} ou {fresh}, et non {value!r}.</translation>
    </message>
    <message>
        <source>{option} must be one number, or one for each player, not {value!r}.</source>
        <translation>{option}&#xa0;: il faut un seul nombre, ou un par joueur, et non {value!r}.</translation>
    </message>
    <message>
        <source>{option} may have at most {most} characters.</source>
        <translation>{option}&#xa0;: {most} caractères au plus.</translation>
    </message>
    <message>
        <source>That puzzle has no solution.</source>
        <translation>Cette grille n’a pas de solution.</translation>
    </message>
    <message>
        <source>That puzzle has more than one solution, so a number could not be judged.</source>
        <translation>Cette grille a plusieurs solutions&#xa0;: on ne pourrait pas dire si un chiffre est juste.</translation>
    </message>
    <message>
        <source>The player who starts must be one of the players.</source>
        <translation>La personne qui commence doit faire partie des joueurs.</translation>
    </message>
    <message>
        <source>That puzzle has no blanks left to fill.</source>
        <translation>Cette grille n’a plus de case vide.</translation>
    </message>
    <message>
        <source>{game} is for {players}, not {given}.</source>
        <translation>{game} est pour {players}, et non {given}.</translation>
    </message>
    <message>
        <source>Two players are called {name}. Change one name.</source>
        <translation>Deux joueurs s’appellent {name}. Changez l’un des noms.</translation>
    </message>
    <message>
        <source>Each player needs a name.</source>
        <translation>Il faut un nom à chaque joueur.</translation>
    </message>
    <message>
        <source>A name may have at most {most} characters.</source>
        <translation>Un nom peut avoir {most} caractères au plus.</translation>
    </message>
    <message>
        <source>{option} must be from 1 to {most} seconds, not {seconds}.</source>
        <translation>{option}&#xa0;: il faut de 1 à {most} secondes, et non {seconds}.</translation>
    </message>
    <message>
        <source>{game} is for a person, not a computer.</source>
        <translation>{game} est pour une personne, pas pour un ordinateur.</translation>
    </message>
    <message>
        <source>A computer needs a strength from {weakest:g} to {strongest:g}, as in computer:2.4.</source>
        <translation>Il faut à un ordinateur une force de {weakest:g} à {strongest:g}, comme dans computer:2.4.</translation>
    </message>
    <message>
        <source>{game} has no option called {key}.</source>
        <translation>{game} n’a pas d’option nommée {key}.</translation>
    </message>
    <message>
        <source>There is no seat {seat}.</source>
        <translation>Il n’y a pas de place {seat}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>Something in it has been changed or lost.</source>
        <translation>Une partie de son contenu a été modifiée ou perdue.</translation>
    </message>
    <message>
        <source>Action {number} is against the rules. {cause}</source>
        <translation>L’action {number} est contraire aux règles. {cause}</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pause.</translation>
    </message>
    <message>
        <source>in the series</source>
        <extracomment>Under a player&apos;s total.</extracomment>
        <translation>dans la série</translation>
    </message>
    <message>
        <source>{name} wins the series</source>
        <translation>{name} gagne la série</translation>
    </message>
    <message>
        <source>{name} share the series</source>
        <extracomment>{name} is two or more players.</extracomment>
        <translation>{name} se partagent la série</translation>
    </message>
    <message>
        <source>This game: {result}. The whole series: {totals}.</source>
        <translation>Cette partie&#xa0;: {result}. Toute la série&#xa0;: {totals}.</translation>
    </message>
    <message>
        <source>Make it a series</source>
        <translation>En faire une série</translation>
    </message>
    <message>
        <source>Resigning gives up the whole series.</source>
        <translation>Abandonner, c’est renoncer à toute la série.</translation>
    </message>
    <message>
        <source>in the match</source>
        <extracomment>Under a player&apos;s total.</extracomment>
        <translation>dans le match</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} gagne le match</translation>
    </message>
    <message>
        <source>{name} share the match</source>
        <extracomment>{name} is two or more players.</extracomment>
        <translation>{name} font match nul</translation>
    </message>
    <message>
        <source>This game: {result}. The whole match: {totals}.</source>
        <translation>Cette partie&#xa0;: {result}. Tout le match&#xa0;: {totals}.</translation>
    </message>
    <message>
        <source>Make it a match</source>
        <translation>En faire un match</translation>
    </message>
    <message>
        <source>Resigning gives up the whole match.</source>
        <translation>Abandonner, c’est renoncer à tout le match.</translation>
    </message>
    <message>
        <source>After game {played} of {length}: {totals}.</source>
        <translation>Après la partie {played} sur {length}&#xa0;: {totals}.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Ambre</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Joueur 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Joueur 2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Wren</source>
        <translation>Roitelet</translation>
    </message>
    <message>
        <source>Very gentle</source>
        <translation>Très facile</translation>
    </message>
    <message>
        <source>Finch</source>
        <translation>Pinson</translation>
    </message>
    <message>
        <source>Gentle</source>
        <comment>a computer’s strength</comment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Starling</source>
        <translation>Étourneau</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Magpie</source>
        <translation>Pie</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Solide</translation>
    </message>
    <message>
        <source>Raven</source>
        <translation>Corbeau</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Redoutable</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>a computer’s strength</comment>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The computer that plays as well as you do.</extracomment>
        <translation>Écho</translation>
    </message>
    <message>
        <source>The numbers already found were written in</source>
        <translation>Les chiffres déjà trouvés ont été inscrits</translation>
    </message>
    <message>
        <source>{name} redid the change to {cell}</source>
        <translation>{name}&#xa0;: changement rétabli en {cell}</translation>
    </message>
    <message>
        <source>{name} started again</source>
        <translation>{name}&#xa0;: grille recommencée</translation>
    </message>
    <message>
        <source>{name} rubbed out the mistakes</source>
        <translation>{name}&#xa0;: erreurs effacées</translation>
    </message>
    <message>
        <source>{name} took a hint for {cell}</source>
        <translation>{name}&#xa0;: un indice pour la case {cell}</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Rayures</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Pois</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Carreaux</translation>
    </message>
    <message numerus="yes">
        <source>{n} second</source>
        <comment>{n} seconds</comment>
        <translation>
            <numerusform>{n}&#xa0;seconde</numerusform>
            <numerusform>{n}&#xa0;secondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} minute</source>
        <comment>{n} minutes</comment>
        <translation>
            <numerusform>{n}&#xa0;minute</numerusform>
            <numerusform>{n}&#xa0;minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Manche {round}</translation>
    </message>
    <message>
        <source>Last round of {rounds}</source>
        <translation>Manche {rounds}, la dernière</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Manche {round} sur {rounds}</translation>
    </message>
    <message>
        <source>It is not a Sudoku Table backup, or is too damaged to be read.</source>
        <translation>Ce n’est pas une sauvegarde de Sudoku Table, ou elle est trop abîmée pour être lue.</translation>
    </message>
    <message>
        <source>{path} cannot be written ({cause}).</source>
        <translation>Impossible d’écrire {path} ({cause}).</translation>
    </message>
    <message>
        <source>That is the file of saved games that is in use. Choose another.</source>
        <translation>C’est le fichier de parties en cours d’utilisation. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>the library is damaged</source>
        <translation>le fichier des parties est abîmé</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <extracomment>These are causes, which follow a sentence about what could not be saved or read.</extracomment>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>its folder cannot be written to</source>
        <translation>impossible d’écrire dans son dossier</translation>
    </message>
    <message>
        <source>another program is holding the library</source>
        <translation>un autre programme bloque le fichier des parties</translation>
    </message>
    <message>
        <source>the disk is full or failing</source>
        <translation>le disque est plein ou défaillant</translation>
    </message>
    <message>
        <source>its folder cannot be written to ({cause})</source>
        <translation>impossible d’écrire dans son dossier ({cause})</translation>
    </message>
    <message>
        <source>the library belongs to a newer Sudoku Table</source>
        <translation>le fichier des parties vient d’une version plus récente de Sudoku Table</translation>
    </message>
    <message>
        <source>Play {name} instead? It matches your strength.</source>
        <translation>Jouer plutôt contre {name}&#xa0;? Sa force s’adapte à la vôtre.</translation>
    </message>
    <message>
        <source>Give {name} {time}?</source>
        <translation>Donner {time} à {name}&#xa0;?</translation>
    </message>
    <message>
        <source>It is too large. A game file is at most {most} MB.</source>
        <translation>Il est trop gros. Un fichier de partie fait {most}&#xa0;Mo au plus.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Try a fresh copy of it.</source>
        <translation>Le fichier est abîmé ou incomplet. Essayez avec une nouvelle copie.</translation>
    </message>
    <message>
        <source>It is not a Sudoku Table game.</source>
        <translation>Ce n’est pas une partie de Sudoku Table.</translation>
    </message>
    <message>
        <source>They have played each other, so they cannot be one person.</source>
        <translation>Ces deux joueurs se sont affrontés&#xa0;: ce ne peut pas être la même personne.</translation>
    </message>
    <message>
        <source>Its games could not be rescued just now. Is the disk full? The rescue goes on the next time that you start.</source>
        <translation>Ses parties n’ont pas pu être récupérées pour l’instant. Le disque est-il plein&#xa0;? La récupération reprendra au prochain démarrage.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged.</source>
        <translation>Le fichier des parties était abîmé.</translation>
    </message>
    <message>
        <source>What was left of it is kept in {folder}</source>
        <translation>Ce qu’il en restait est conservé dans {folder}</translation>
    </message>
    <message numerus="yes">
        <source>{n} game was lost.</source>
        <comment>{n} games were lost.</comment>
        <translation>
            <numerusform>{n} partie a été perdue.</numerusform>
            <numerusform>{n} parties ont été perdues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least {n} game was lost.</source>
        <comment>At least {n} games were lost.</comment>
        <translation>
            <numerusform>Au moins {n} partie a été perdue.</numerusform>
            <numerusform>Au moins {n} parties ont été perdues.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no telling how many were lost.</source>
        <translation>Impossible de savoir combien ont été perdues.</translation>
    </message>
    <message numerus="yes">
        <source>{n} game was rescued from it.</source>
        <comment>{n} games were rescued from it.</comment>
        <translation>
            <numerusform>{n} partie a pu être récupérée.</numerusform>
            <numerusform>{n} parties ont pu être récupérées.</numerusform>
        </translation>
    </message>
    <message>
        <source>None was lost.</source>
        <translation>Aucune n’a été perdue.</translation>
    </message>
    <message numerus="yes">
        <source>{n} game came back from the copy of {date}, at {time}.</source>
        <comment>{n} games came back from the copy of {date}, at {time}.</comment>
        <translation>
            <numerusform>{n} partie a été reprise de la copie du {date}, à {time}.</numerusform>
            <numerusform>{n} parties ont été reprises de la copie du {date}, à {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>What was played after that may be missing.</source>
        <translation>Ce qui a été joué depuis peut manquer.</translation>
    </message>
    <message>
        <source>It comes from a newer Sudoku Table. Update this one to open it.</source>
        <translation>Elle vient d’une version plus récente de Sudoku Table. Mettez le jeu à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>It is of a kind that is not known here.</source>
        <translation>Elle est d’un type inconnu ici.</translation>
    </message>
    <message>
        <source>Its grids do not make a Sudoku, or do not agree with each other.</source>
        <translation>Ses grilles ne forment pas un sudoku, ou ne concordent pas entre elles.</translation>
    </message>
    <message>
        <source>The earlier games of its series do not fit this one.</source>
        <translation>Les parties précédentes de sa série ne correspondent pas à celle-ci.</translation>
    </message>
    <message>
        <source>You are level, {wins}–{wins} in games.</source>
        <translation>Parties gagnées&#xa0;: {wins} partout.</translation>
    </message>
    <message>
        <source>{name} leads {most}–{fewest} in games.</source>
        <translation>{name} mène {most} à {fewest} en parties gagnées.</translation>
    </message>
    <message numerus="yes">
        <source>You have solved {n} puzzle together.</source>
        <comment>You have solved {n} puzzles together.</comment>
        <translation>
            <numerusform>Vous avez résolu {n} grille ensemble.</numerusform>
            <numerusform>Vous avez résolu {n} grilles ensemble.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} game, and a draw.</source>
        <comment>{n} games, all drawn.</comment>
        <translation>
            <numerusform>{n} partie, nulle.</numerusform>
            <numerusform>{n} parties, toutes nulles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has won the last {n}.</source>
        <translation>
            <numerusform>{name} a gagné la dernière.</numerusform>
            <numerusform>{name} a gagné les {n} dernières.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are level.</source>
        <translation>Vous êtes à égalité.</translation>
    </message>
    <message>
        <source>{name} leads.</source>
        <translation>{name} mène.</translation>
    </message>
    <message>
        <source>The remembered set-up could not be used. {cause}</source>
        <translation>Vos derniers choix n’ont pas pu être repris. {cause}</translation>
    </message>
    <message>
        <source>The settings in {path} cannot be read ({cause}).</source>
        <translation>Impossible de lire les réglages dans {path} ({cause}).</translation>
    </message>
    <message>
        <source>Your choices could not be saved in {path} ({cause}).</source>
        <translation>Vos choix n’ont pas pu être enregistrés dans {path} ({cause}).</translation>
    </message>
    <message>
        <source>The settings come from a newer Sudoku Table, so changes are not saved.</source>
        <translation>Les réglages viennent d’une version plus récente de Sudoku Table&#xa0;: les changements ne sont pas enregistrés.</translation>
    </message>
    <message>
        <source>The settings file was damaged. It is kept as {path}.</source>
        <translation>Le fichier des réglages était abîmé. Il est conservé sous {path}.</translation>
    </message>
    <message>
        <source>Action {number} has been changed or lost.</source>
        <translation>L’action {number} a été modifiée ou perdue.</translation>
    </message>
    <message>
        <source>Its players or its rules have been changed or lost.</source>
        <translation>Ses joueurs ou ses règles ont été modifiés ou perdus.</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>pas de solution</translation>
    </message>
    <message>
        <source>more than one solution</source>
        <translation>plusieurs solutions</translation>
    </message>
    <message>
        <source>could not be checked in a reasonable time</source>
        <translation>vérification impossible en un temps raisonnable</translation>
    </message>
    <message>
        <source>This puzzle has too few blanks for the board game: each box needs one for its bonus.</source>
        <translation>Cette grille a trop peu de cases vides pour le jeu de plateau&#xa0;: il en faut une par bloc pour son bonus.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Using notes</source>
        <translation>Avec les notes</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Figures</translation>
    </message>
    <message>
        <source>Rare patterns</source>
        <translation>Figures rares</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Chaînes</translation>
    </message>
    <message>
        <source>Follow the notes from {cell}.</source>
        <translation>Suivez les notes à partir de la case {cell}.</translation>
    </message>
    <message numerus="yes">
        <source>Suppose that {cells} is not {digit}.</source>
        <comment>Suppose that {cells} are not {digit}.</comment>
        <translation>
            <numerusform>Supposons que la case {cells} ne contienne pas {digit:le}.</numerusform>
            <numerusform>Supposons que les cases {cells} ne contiennent pas {digit:le}.</numerusform>
        </translation>
    </message>
    <message>
        <source>So {cells} is {digit}: if it is not in {first}, it is in {last}.</source>
        <translation>Donc {digit:le} va en {cells}&#xa0;: si ce n’est pas en {first}, c’est en {last}.</translation>
    </message>
    <message>
        <source>So either {cells} is {digit}, or else {other_cells} is {other_digit}.</source>
        <translation>Donc soit {digit:le} va en {cells}, soit {other_digit:le} va en {other_cells}.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as it is ruled out either way.</source>
        <translation>Barrez {notes}&#xa0;: c’est exclu dans les deux cas.</translation>
    </message>
    <message>
        <source>Try {digit} in {cell}.</source>
        <translation>Essayez {digit:le} en {cell}.</translation>
    </message>
    <message>
        <source>Suppose that {cell} is {digit}.</source>
        <translation>Supposons que {digit:le} soit en {cell}.</translation>
    </message>
    <message>
        <source>Then {cell} is {digit}, as the other places for {digit} in {unit} are now blocked.</source>
        <translation>Alors {digit:le} va en {cell}, car ses autres places dans {unit:le} sont maintenant bloquées.</translation>
    </message>
    <message>
        <source>Then {cell} is {digit}, the only number left for it.</source>
        <translation>Alors {digit:le} va en {cell}&#xa0;: il ne reste rien d’autre pour cette case.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as it would leave {unit} no place for {digit}.</source>
        <translation>Barrez {notes}&#xa0;: sinon, {digit:le} n’aurait plus de place dans {unit:le}.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as it would leave {cell} no number at all.</source>
        <translation>Barrez {notes}&#xa0;: sinon, il ne resterait aucun chiffre pour la case {cell}.</translation>
    </message>
    <message>
        <source>If {cells} is {digit}, that rules out {notes}.</source>
        <translation>Si {digit:le} va en {cells}, cela exclut {notes}.</translation>
    </message>
    <message>
        <source>Then {cell} is not {digit}, as it is {other_digit}.</source>
        <translation>Alors {digit:le} ne va pas en {cell}, qui contient {other_digit:le}.</translation>
    </message>
    <message numerus="yes">
        <source>Then {cells} is not {digit}, as {other_cells} is {digit} in {unit}.</source>
        <comment>Then {cells} are not {digit}, as {other_cells} is {digit} in {unit}.</comment>
        <translation>
            <numerusform>Alors la case {cells} ne contient pas {digit:le}, qui est déjà en {other_cells} dans {unit:le}.</numerusform>
            <numerusform>Alors les cases {cells} ne contiennent pas {digit:le}, qui est déjà en {other_cells} dans {unit:le}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then {cell} is {digit}, its only other note.</source>
        <translation>Alors {digit:le} va en {cell}&#xa0;: c’est la seule autre note de cette case.</translation>
    </message>
    <message>
        <source>Then {cells} is {digit}, as {unit} has no other place.</source>
        <translation>Alors {digit:le} va en {cells}, faute d’autre place dans {unit:le}.</translation>
    </message>
    <message>
        <source>{technique}. {why}</source>
        <extracomment>The name of a technique, then where to look or why it works.</extracomment>
        <translation>{technique}. {why}</translation>
    </message>
    <message>
        <source>Placed {digit} in {cell}.</source>
        <translation>C’est fait&#xa0;: {digit:le} est en {cell}.</translation>
    </message>
    <message numerus="yes">
        <source>Crossed out {n} note.</source>
        <comment>Crossed out {n} notes.</comment>
        <translation>
            <numerusform>{n} note barrée.</numerusform>
            <numerusform>{n} notes barrées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cross out {notes}, as {cells} will be the {digit} of {unit}.</source>
        <translation>Barrez {notes}, car {digit:le} {unit:du} sera en {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>In {unit}, {n:words} cells share {n:words} numbers.</source>
        <translation>
            <numerusform>Dans {unit:le}, {n} cases se partagent {n} chiffres.</numerusform>
            <numerusform>Dans {unit:le}, {n} cases se partagent {n} chiffres.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cells} can hold only {digits}.</source>
        <translation>En {cells}, on ne peut mettre que {digits:le}.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as {cells} will use up {digits} in {unit}.</source>
        <translation>Barrez {notes}, car les cases {cells} prendront {digits:le} {unit:du}.</translation>
    </message>
    <message numerus="yes">
        <source>In {unit}, {n:words} numbers share {n:words} cells.</source>
        <translation>
            <numerusform>Dans {unit:le}, {n} chiffres se partagent {n} cases.</numerusform>
            <numerusform>Dans {unit:le}, {n} chiffres se partagent {n} cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>{digits} fit only {cells} in {unit}.</source>
        <translation>Dans {unit:le}, {digits:le} ne peuvent aller qu’en {cells}.</translation>
    </message>
    <message>
        <source>Cross out all but {digits} in {cells}, as those numbers need those cells.</source>
        <translation>En {cells}, barrez tout sauf {digits:le}, qui ont besoin de ces cases.</translation>
    </message>
    <message>
        <source>Every row, column and box holds each number from 1 to 9 once. When one has a single empty cell, count up from 1. The number that you cannot find goes in that cell.</source>
        <translation>Chaque ligne, colonne et bloc contient une fois chaque chiffre de 1 à 9. Quand il n’y reste qu’une case vide, comptez à partir de 1. Le chiffre que vous ne trouvez pas va dans cette case.</translation>
    </message>
    <message>
        <source>Choose a box, and a number that it lacks. Wherever that number already stands, it shuts off its row and its column. If only one cell of the box is left open, the number goes there. It works for a row or a column too.</source>
        <translation>Choisissez un bloc, et un chiffre qui lui manque. Partout où ce chiffre est déjà posé, il bloque sa ligne et sa colonne. S’il ne reste qu’une case libre dans le bloc, le chiffre va là. Cela marche aussi pour une ligne ou une colonne.</translation>
    </message>
    <message>
        <source>Choose an empty cell, and go through the numbers in its row, its column and its box. If eight different ones are there, the ninth goes in the cell. With notes filled in, it is a cell with one note.</source>
        <translation>Choisissez une case vide, et passez en revue les chiffres de sa ligne, de sa colonne et de son bloc. S’il y en a huit différents, le neuvième va dans la case. Quand les notes sont inscrites, c’est une case à une seule note.</translation>
    </message>
    <message>
        <source>Sometimes all of a box’s places for a number lie in one row or column. You cannot tell which is right, but one of them is. So the rest of that row or column cannot have the number.</source>
        <translation>Parfois, toutes les places d’un chiffre dans un bloc sont sur une même ligne ou colonne. Vous ne savez pas laquelle est la bonne, mais c’est l’une d’elles. Le reste de cette ligne ou colonne ne peut donc pas contenir ce chiffre.</translation>
    </message>
    <message>
        <source>Sometimes all the places for a number in a row or column lie in one box. One of them is right, and it is that box’s too. So the rest of the box cannot have the number.</source>
        <translation>Parfois, toutes les places d’un chiffre sur une ligne ou une colonne sont dans un même bloc. L’une d’elles est la bonne, et elle vaut aussi pour ce bloc. Le reste du bloc ne peut donc pas contenir ce chiffre.</translation>
    </message>
    <message>
        <source>Find two cells in a row, column or box that have the same two notes and no others. One will take each number. So no other cell there can have either.</source>
        <translation>Dans une ligne, une colonne ou un bloc, trouvez deux cases qui ont les deux mêmes notes, et aucune autre. Chacune prendra l’un des deux chiffres. Ils ne peuvent donc aller dans aucune autre case de cette zone.</translation>
    </message>
    <message>
        <source>Find two numbers that fit in only the same two cells of a row, column or box. They need both cells. So every other note in those two cells can go.</source>
        <translation>Trouvez deux chiffres qui ne peuvent aller que dans les deux mêmes cases d’une ligne, d’une colonne ou d’un bloc. Il leur faut ces deux cases. Vous pouvez donc y barrer toutes les autres notes.</translation>
    </message>
    <message>
        <source>Find three cells in a row, column or box that have only three different notes between them. A cell need not have all three. They use those numbers up, so no other cell there can have any of them.</source>
        <translation>Dans une ligne, une colonne ou un bloc, trouvez trois cases qui n’ont à elles trois que trois notes différentes. Chaque case n’a pas forcément les trois. Elles prendront ces chiffres, qui ne peuvent donc aller dans aucune autre case de cette zone.</translation>
    </message>
    <message>
        <source>Find three numbers that fit in only three cells of a row, column or box. They need all three cells. So every other note in those cells can go.</source>
        <translation>Trouvez trois chiffres qui ne peuvent aller que dans trois cases d’une ligne, d’une colonne ou d’un bloc. Il leur faut ces trois cases. Vous pouvez donc y barrer toutes les autres notes.</translation>
    </message>
    <message>
        <source>Find two rows in which a number has just two places, in the same two columns. The number takes two opposite corners of that rectangle, one in each column. So the rest of both columns cannot have it. Rows and columns can change parts.</source>
        <translation>Trouvez deux lignes où un chiffre n’a que deux places, dans les deux mêmes colonnes. Le chiffre occupe deux coins opposés de ce rectangle, un par colonne. Le reste des deux colonnes ne peut donc pas le contenir. Lignes et colonnes peuvent échanger leurs rôles.</translation>
    </message>
    <message>
        <source>It is an X-wing with three rows. If a number’s places in three rows all lie in three columns, each column gets its number from one of those rows. So the rest of those columns cannot have it. Rows and columns can change parts.</source>
        <translation>C’est un X-wing à trois lignes. Si les places d’un chiffre sur trois lignes tiennent toutes dans trois colonnes, chaque colonne reçoit ce chiffre de l’une de ces lignes. Le reste de ces colonnes ne peut donc pas le contenir. Lignes et colonnes peuvent échanger leurs rôles.</translation>
    </message>
    <message>
        <source>Find two rows in which a number has two places each, with one place of each in the same column. Those two cannot both be right, so one of the other two is. A cell that shares a row, column or box with each of them cannot have the number. It works on its side too.</source>
        <translation>Trouvez deux lignes qui n’ont chacune que deux places pour un chiffre, dont une dans la même colonne. Ces deux places-là ne peuvent pas être justes ensemble&#xa0;: l’une des deux autres l’est donc. Une case qui partage une ligne, une colonne ou un bloc avec chacune de ces dernières ne peut pas contenir ce chiffre. Cela marche aussi avec des colonnes.</translation>
    </message>
    <message>
        <source>Find a row and a column in which a number has two places each, with one place of each in the same box. Those two cannot both be right, so one of the far ends is. The cell in line with both far ends cannot have the number.</source>
        <translation>Trouvez une ligne et une colonne qui n’ont chacune que deux places pour un chiffre, dont une dans le même bloc. Ces deux places-là ne peuvent pas être justes ensemble&#xa0;: l’un des bouts éloignés l’est donc. La case alignée avec ces deux bouts ne peut pas contenir ce chiffre.</translation>
    </message>
    <message>
        <source>It is a skyscraper or a kite in which one pair of places lies in a box. The near ends of the two pairs cannot both be right, so one of the far ends is. A cell that shares a row, column or box with each far end cannot have the number.</source>
        <translation>C’est un gratte-ciel ou un cerf-volant dont une paire de places est dans un bloc. Les bouts proches des deux paires ne peuvent pas être justes ensemble&#xa0;: l’un des bouts éloignés l’est donc. Une case qui partage une ligne, une colonne ou un bloc avec chaque bout éloigné ne peut pas contenir ce chiffre.</translation>
    </message>
    <message>
        <source>Find a cell with two notes, and two more that it “sees” (shares a row, column or box with). Each of those has one of its notes, and the same third number. One of them must take that third number, so a cell that sees both cannot.</source>
        <translation>Trouvez une case à deux notes, et deux autres qu’elle «&#xa0;voit&#xa0;» (même ligne, même colonne ou même bloc). Chacune de ces deux-là a l’une de ses notes, plus un même troisième chiffre. L’une d’elles prendra ce troisième chiffre&#xa0;: une case qui voit les deux ne peut donc pas le contenir.</translation>
    </message>
    <message>
        <source>It would be an X-wing but for a spare place or two in one box, called the fin. Either the fin is right, or the X-wing is. So remove only those notes that the X-wing would remove and that lie in the fin’s box.</source>
        <translation>Ce serait un X-wing s’il n’y avait pas, dans un bloc, une ou deux places en trop&#xa0;: la nageoire. Soit la nageoire est juste, soit c’est le X-wing. Ne barrez donc que les notes que le X-wing éliminerait et qui sont dans le bloc de la nageoire.</translation>
    </message>
    <message>
        <source>Find a box whose places for a number all lie on one row and one column. Then find a line outside it with two places for the number, one of them on that row or column. A note that would force the number onto both leaves the box no place, so it can go.</source>
        <translation>Trouvez un bloc où les places d’un chiffre tiennent toutes sur une croix&#xa0;: une ligne et une colonne. Cherchez ensuite, hors du bloc, une ligne ou une colonne où ce chiffre a deux places, dont une sur la croix. Une note qui imposerait le chiffre sur les deux branches ne lui laisserait aucune place dans le bloc&#xa0;: vous pouvez la barrer.</translation>
    </message>
    <message>
        <source>It is an XY-wing whose middle cell has the third number too. One of the three cells must take that number, so a cell that sees all three cannot.</source>
        <translation>C’est un XY-wing dont la case du milieu a aussi le troisième chiffre. L’une des trois cases prendra ce chiffre&#xa0;: une case qui voit les trois ne peut donc pas le contenir.</translation>
    </message>
    <message>
        <source>Find two cells with the same two notes. If giving both the same number would leave a row, column or box no place for it, one of them takes the other number. So a cell that sees both cannot.</source>
        <translation>Trouvez deux cases qui ont les deux mêmes notes. Si un même chiffre, mis dans les deux, n’a plus de place dans une ligne, une colonne ou un bloc, l’une d’elles prend l’autre chiffre. Une case qui voit les deux ne peut donc pas contenir cet autre chiffre.</translation>
    </message>
    <message>
        <source>Find four cells in a row, column or box that have only four different notes between them. They use those numbers up, so no other cell there can have any of them.</source>
        <translation>Dans une ligne, une colonne ou un bloc, trouvez quatre cases qui n’ont à elles quatre que quatre notes différentes. Elles prendront ces chiffres, qui ne peuvent donc aller dans aucune autre case de cette zone.</translation>
    </message>
    <message>
        <source>It is an X-wing with four rows. If a number’s places in four rows all lie in four columns, the rest of those columns cannot have it. Rows and columns can change parts.</source>
        <translation>C’est un X-wing à quatre lignes. Si les places d’un chiffre sur quatre lignes tiennent toutes dans quatre colonnes, le reste de ces colonnes ne peut pas le contenir. Lignes et colonnes peuvent échanger leurs rôles.</translation>
    </message>
    <message>
        <source>Find four numbers that fit in only four cells of a row, column or box. They need all four cells, so every other note in them can go. It is very rare.</source>
        <translation>Trouvez quatre chiffres qui ne peuvent aller que dans quatre cases d’une ligne, d’une colonne ou d’un bloc. Il leur faut ces quatre cases&#xa0;: vous pouvez donc y barrer toutes les autres notes. C’est très rare.</translation>
    </message>
    <message>
        <source>It would be a swordfish but for a spare place or two in one box, called the fin. Either the fin is right, or the swordfish is. So remove only those notes that the swordfish would remove and that lie in the fin’s box.</source>
        <translation>Ce serait un espadon s’il n’y avait pas, dans un bloc, une ou deux places en trop&#xa0;: la nageoire. Soit la nageoire est juste, soit c’est l’espadon. Ne barrez donc que les notes que l’espadon éliminerait et qui sont dans le bloc de la nageoire.</translation>
    </message>
    <message>
        <source>Four cells that make a rectangle across two boxes cannot end up holding just two numbers. You could swap them round, and the puzzle would have two solutions. So remove any note that would lead to that. It holds only for a puzzle with one solution.</source>
        <translation>Quatre cases qui forment un rectangle sur deux blocs ne peuvent pas finir avec deux chiffres seulement. On pourrait les échanger, et la grille aurait deux solutions. Barrez donc toute note qui y mènerait. Cela ne vaut que pour une grille à une seule solution.</translation>
    </message>
    <message>
        <source>Near the end, every empty cell may have two notes except one, which has three. Of those three, choose the number that appears three times in the cell’s row. Without it the grid would have two solutions or none. It holds only for a puzzle with one solution.</source>
        <translation>Vers la fin, il arrive que toutes les cases vides aient deux notes, sauf une qui en a trois. Parmi ces trois, choisissez le chiffre qui apparaît trois fois sur la ligne de la case. Sans lui, la grille aurait deux solutions, ou aucune. Cela ne vaut que pour une grille à une seule solution.</translation>
    </message>
    <message>
        <source>Follow one number. Suppose that it is not in some cell. Where a row, column or box has just one other place for it, it is there, and so not in the cells which that one sees. Go on, turn about, and stop on an “is”. One end or the other is right, so remove what both would rule out.</source>
        <translation>Suivez un seul chiffre. Supposez qu’il ne soit pas dans une certaine case. Si une ligne, une colonne ou un bloc ne lui laisse qu’une autre place, il y est, et il n’est donc pas dans les cases qu’elle voit. Continuez en alternant, et arrêtez-vous sur un «&#xa0;il y est&#xa0;». L’un des deux bouts est juste&#xa0;: barrez ce que tous deux excluraient.</translation>
    </message>
    <message>
        <source>Follow cells that have two notes. Suppose that the first is not one of them, so it is the other. That takes a note from a second cell, which decides a third. If the last cell becomes the number that you began with, one end or the other has it. Remove it from cells that see both ends.</source>
        <translation>Suivez des cases à deux notes. Écartez une note de la première&#xa0;: elle prend donc l’autre. Cela retire une note à une deuxième case, qui décide d’une troisième. Si la dernière case prend le chiffre écarté au début, il est à l’un des deux bouts. Barrez-le dans les cases qui voient les deux bouts.</translation>
    </message>
    <message>
        <source>Suppose that one note is wrong. Something else must then be right: the cell’s only other note, or the number’s only other place. That makes a third note wrong, and so on. Stop on a note that is right. One end or the other is right, so remove what both would rule out.</source>
        <translation>Supposez qu’une note soit fausse. Une autre est alors juste&#xa0;: la seule autre note de la case, ou la seule autre place du chiffre. Cela en rend une troisième fausse, et ainsi de suite. Arrêtez-vous sur une note juste. L’un des deux bouts est juste&#xa0;: barrez ce que tous deux excluraient.</translation>
    </message>
    <message>
        <source>It is an alternating chain in which two or three places for a number count as one. They lie in one box and one line. You may not know which of them is right, but any of them rules the number out of the rest of that box and that line.</source>
        <translation>C’est une chaîne alternée où deux ou trois places d’un chiffre comptent pour une. Elles sont alignées dans un même bloc. Vous ne savez peut-être pas laquelle est la bonne, mais chacune exclut le chiffre du reste de ce bloc, et de leur ligne ou colonne.</translation>
    </message>
    <message>
        <source>Some cells of a row, column or box may have just one more number between them than there are cells. Take one away, and they need all the rest. Find two such sets that cannot both have a certain number. One of them needs all its other numbers, so a number that they share can go from cells that see all of its places.</source>
        <translation>Certaines cases d’une ligne, d’une colonne ou d’un bloc ont parfois, à elles toutes, un seul chiffre de plus qu’il n’y a de cases. Retirez-en un, et il leur faut tous les autres. Trouvez deux de ces ensembles qui ne peuvent pas avoir tous deux un certain chiffre. L’un d’eux a besoin de tous ses autres chiffres&#xa0;: un chiffre qu’ils ont en commun peut donc être barré dans les cases qui voient toutes ses places.</translation>
    </message>
    <message>
        <source>When nothing else works, suppose that one note is right, and follow the singles that it forces, without writing them in. If a cell ends up with no number, or a number with no place, that note was wrong and can go.</source>
        <translation>Quand rien d’autre ne marche, supposez qu’une note soit juste, et suivez les singletons qu’elle impose, sans les écrire. Si une case se retrouve sans chiffre, ou un chiffre sans place, cette note était fausse&#xa0;: vous pouvez la barrer.</translation>
    </message>
    <message>
        <source>Try each note of {cell} in turn.</source>
        <translation>Essayez tour à tour chaque note de la case {cell}.</translation>
    </message>
    <message>
        <source>If {cell} is {digit}, then {other_cell} has only {other_digit} left.</source>
        <translation>Si {digit:le} va en {cell}, il ne reste que {other_digit:le} en {other_cell}.</translation>
    </message>
    <message>
        <source>So {cells} is {digit}, whichever number {cell} takes.</source>
        <translation>Donc {digit:le} va en {cells}, quel que soit le chiffre en {cell}.</translation>
    </message>
    <message>
        <source>Two cells have the same two notes.</source>
        <translation>Deux cases ont les deux mêmes notes.</translation>
    </message>
    <message>
        <source>{cells} cannot both be {digit}, as that would block {other_cells} and leave {unit} no {digit}.</source>
        <translation>Les cases {cells} ne peuvent pas contenir toutes deux {digit:le}&#xa0;: cela bloquerait les cases {other_cells}, ses seules places dans {unit:le}.</translation>
    </message>
    <message>
        <source>So {cells} is {digit}, its only other note.</source>
        <translation>Donc {digit:le} va en {cells}&#xa0;: c’est leur seule autre note.</translation>
    </message>
    <message>
        <source>Two groups of cells each have one note to spare.</source>
        <translation>Deux groupes de cases ont chacun une note de trop.</translation>
    </message>
    <message numerus="yes">
        <source>{cells} will take {n:words} of {digits}.</source>
        <comment>{cells} will take {n:words} different numbers out of {digits}.</comment>
        <translation>
            <numerusform>La case {cells} prendra un chiffre parmi {digits}.</numerusform>
            <numerusform>Les cases {cells} prendront {n} chiffres différents parmi {digits}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There cannot be {digit:a} both in {cells} and in {other_cells}, as they share a row, column or box.</source>
        <translation>Il ne peut pas y avoir {digit:un} à la fois en {cells} et en {other_cells}, car ces cases partagent une ligne, une colonne ou un bloc.</translation>
    </message>
    <message>
        <source>If there is no {digit} in {holders}, then {cells} must use {digits}.</source>
        <translation>Si {digit:le} ne va pas en {holders}, il faut mettre {digits:le} en {cells}.</translation>
    </message>
    <message>
        <source>So {lines} each put {digit:a} in one of {other_lines}, and no two in the same one.</source>
        <translation>Donc {lines:le} placent chacune {digit:un} dans l’une {other_lines:du}, jamais dans la même.</translation>
    </message>
    <message numerus="yes">
        <source>Cross out {notes}, as {lines} will get its {digit} from {cells}.</source>
        <comment>Cross out {notes}, as {lines} will get their {digit}s from {cells}.</comment>
        <translation>
            <numerusform>Barrez {notes}, car {digit:le} {lines:du} sera en {cells}.</numerusform>
            <numerusform>Barrez {notes}, car dans {lines:le}, {digit:le} sera en {cells}.</numerusform>
        </translation>
    </message>
    <message>
        <source>All of those lie in {lines}, except {cells}.</source>
        <translation>Toutes ces places sont dans {lines:le}, sauf en {cells}.</translation>
    </message>
    <message>
        <source>If {cells} is not {digit}, {lines} must put one {digit} in each of {other_lines}.</source>
        <translation>Si {digit:le} ne va pas en {cells}, {lines:le} doivent placer {digit:un} dans chacune {other_lines:du}.</translation>
    </message>
    <message>
        <source>Cross out {notes}: either {cells} is {digit} in {unit}, or {other_cells} is {digit} in {lines}.</source>
        <translation>Barrez {notes}&#xa0;: {digit:le} va soit en {cells} dans {unit:le}, soit en {other_cells} dans {lines:le}.</translation>
    </message>
    <message>
        <source>{cells} cannot both be {digit}, as they share {unit}.</source>
        <translation>Les cases {cells} ne peuvent pas contenir toutes deux {digit:le}, car elles partagent {unit:le}.</translation>
    </message>
    <message>
        <source>If {first} is not {digit}, then {near} is, so {other_near} is not, and so {last} is.</source>
        <translation>Si {digit:le} ne va pas en {first}, alors sa place est en {near}, donc pas en {other_near}, et donc en {last}.</translation>
    </message>
    <message>
        <source>If {cells} is {digit}, then {cell} is not, and so {other_cell} is.</source>
        <translation>Si {digit:le} va en {cells}, sa place n’est pas en {cell}, mais en {other_cell}.</translation>
    </message>
    <message>
        <source>The {digit} of {unit} must go in {row} or {column}.</source>
        <translation>{digit:Le} {unit:du} doit aller dans {row:le} ou {column:le}.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as it would take {line} while {cell} took {other_line}, leaving {unit} no {digit}.</source>
        <translation>Barrez {notes}&#xa0;: ce choix bloquerait {line:le}, la case {cell} bloquerait {other_line:le}, et {digit:le} n’aurait plus de place dans {unit:le}.</translation>
    </message>
    <message>
        <source>the top-left box</source>
        <translation>bloc en haut à gauche|le=le bloc en haut à gauche|du=du bloc en haut à gauche</translation>
    </message>
    <message>
        <source>the top-middle box</source>
        <translation>bloc en haut au milieu|le=le bloc en haut au milieu|du=du bloc en haut au milieu</translation>
    </message>
    <message>
        <source>the top-right box</source>
        <translation>bloc en haut à droite|le=le bloc en haut à droite|du=du bloc en haut à droite</translation>
    </message>
    <message>
        <source>the middle-left box</source>
        <translation>bloc au milieu à gauche|le=le bloc au milieu à gauche|du=du bloc au milieu à gauche</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>bloc central|le=le bloc central|du=du bloc central</translation>
    </message>
    <message>
        <source>the middle-right box</source>
        <translation>bloc au milieu à droite|le=le bloc au milieu à droite|du=du bloc au milieu à droite</translation>
    </message>
    <message>
        <source>the bottom-left box</source>
        <translation>bloc en bas à gauche|le=le bloc en bas à gauche|du=du bloc en bas à gauche</translation>
    </message>
    <message>
        <source>the bottom-middle box</source>
        <translation>bloc en bas au milieu|le=le bloc en bas au milieu|du=du bloc en bas au milieu</translation>
    </message>
    <message>
        <source>the bottom-right box</source>
        <translation>bloc en bas à droite|le=le bloc en bas à droite|du=du bloc en bas à droite</translation>
    </message>
    <message numerus="yes">
        <source>row {numbers}</source>
        <comment>rows {numbers}</comment>
        <translation>
            <numerusform>ligne {numbers}|le=la ligne {numbers}|du=de la ligne {numbers}</numerusform>
            <numerusform>lignes {numbers}|le=les lignes {numbers}|du=des lignes {numbers}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>column {numbers}</source>
        <comment>columns {numbers}</comment>
        <translation>
            <numerusform>colonne {numbers}|le=la colonne {numbers}|du=de la colonne {numbers}</numerusform>
            <numerusform>colonnes {numbers}|le=les colonnes {numbers}|du=des colonnes {numbers}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>column {column}, row {rows}</source>
        <comment>column {column}, rows {rows}</comment>
        <translation>
            <numerusform>colonne {column}, ligne {rows}</numerusform>
            <numerusform>colonne {column}, lignes {rows}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row {row}, column {columns}</source>
        <comment>row {row}, columns {columns}</comment>
        <translation>
            <numerusform>ligne {row}, colonne {columns}</numerusform>
            <numerusform>ligne {row}, colonnes {columns}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the {digits} in {cells}</source>
        <comment>the {digits}s in {cells}</comment>
        <extracomment>A name for {notes} or {numbers}, as in &quot;the 1 and 2 in A&quot;.</extracomment>
        <translation>
            <numerusform>{digits:le} en {cells}</numerusform>
            <numerusform>{digits:les} en {cells}</numerusform>
        </translation>
    </message>
    <message>
        <source>One number has only one place in {unit}.</source>
        <translation>Un chiffre n’a qu’une place possible dans {unit:le}.</translation>
    </message>
    <message>
        <source>One picture has only one place in {unit}.</source>
        <translation>Une image n’a qu’une place possible dans {unit:le}.</translation>
    </message>
    <message>
        <source>Only one number fits {cell}.</source>
        <translation>Un seul chiffre convient en {cell}.</translation>
    </message>
    <message>
        <source>Only one picture fits {cell}.</source>
        <translation>Une seule image convient en {cell}.</translation>
    </message>
    <message>
        <source>Only one cell of {unit} is empty.</source>
        <translation>Il ne reste qu’une case vide dans {unit:le}.</translation>
    </message>
    <message>
        <source>Put {digit} in {cell}: it is the only one missing from {unit}.</source>
        <translation>Posez {digit:le} en {cell}&#xa0;: c’est tout ce qui manque dans {unit:le}.</translation>
    </message>
    <message>
        <source>An earlier step ruled {digit} out of {cells}.</source>
        <translation>Une étape précédente a exclu {digit:le} en {cells}.</translation>
    </message>
    <message numerus="yes">
        <source>Put {digit} in {cell}: {numbers} keeps it out of the rest of {unit}.</source>
        <comment>Put {digit} in {cell}: {numbers} keep it out of the rest of {unit}.</comment>
        <translation>
            <numerusform>Posez {digit:le} en {cell}&#xa0;: le reste {unit:du} est bloqué par {numbers}.</numerusform>
            <numerusform>Posez {digit:le} en {cell}&#xa0;: le reste {unit:du} est bloqué par {numbers}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put {digit} in {cell}: it has no other place in {unit}.</source>
        <translation>Posez {digit:le} en {cell}&#xa0;: c’est sa seule place dans {unit:le}.</translation>
    </message>
    <message>
        <source>Put {digit} in {cell}: its row, column and box have all the others.</source>
        <translation>Posez {digit:le} en {cell}&#xa0;: sa ligne, sa colonne et son bloc ont déjà tout le reste.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as {cells} is {digit}, and {cell} shares {unit} with {other_cells}.</source>
        <translation>Barrez {notes}, car {digit:le} va en {cells}, et la case {cell} partage {unit:le} avec les cases {other_cells}.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as {cells} is {digit}, and {cell} shares {unit} with {first} and {other_unit} with {last}.</source>
        <translation>Barrez {notes}, car {digit:le} va en {cells}, et la case {cell} partage {unit:le} avec la case {first} et {other_unit:le} avec la case {last}.</translation>
    </message>
    <message>
        <source>So {cells} is {digit}, in one case or the other.</source>
        <translation>Dans tous les cas, {digit:le} va donc en {cells}.</translation>
    </message>
    <message>
        <source>See where {digit} can go in {lines}.</source>
        <translation>Regardez où peut aller {digit:le} dans {lines:le}.</translation>
    </message>
    <message>
        <source>the marked {digit}s</source>
        <translation>{digit:les} des cases marquées</translation>
    </message>
    <message>
        <source>the marked notes</source>
        <translation>les notes marquées</translation>
    </message>
    <message numerus="yes">
        <source>the ringed {digit}</source>
        <comment>the ringed {digit}s</comment>
        <translation>
            <numerusform>{digit:entoure}</numerusform>
            <numerusform>{digit:entoures}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cross out {notes}, as {cells} is {digit} and shares a row, column or box with it.</source>
        <comment>Cross out {notes}, as {cells} is {digit} and shares a row, column or box with them.</comment>
        <translation>
            <numerusform>Barrez {notes}, car {digit:le} va en {cells}, donc dans la même ligne, la même colonne ou le même bloc.</numerusform>
            <numerusform>Barrez {notes}, car {digit:le} va en {cells}, donc dans la même ligne, la même colonne ou le même bloc.</numerusform>
        </translation>
    </message>
    <message>
        <source>The {digit} of {unit} must go in {cells}.</source>
        <translation>{digit:Le} {unit:du} doit aller en {cells}.</translation>
    </message>
    <message>
        <source>Four cells in a rectangle have the notes {digits}.</source>
        <translation>Quatre cases en rectangle ont les notes {digits}.</translation>
    </message>
    <message>
        <source>If {cells} were all {digits}, the two numbers could swap places.</source>
        <translation>Si les cases {cells} ne contenaient que {digits:le}, on pourrait échanger ces deux chiffres.</translation>
    </message>
    <message>
        <source>That would give two solutions, so one of the four must be something else.</source>
        <translation>Cela ferait deux solutions&#xa0;: l’une des quatre cases contient donc autre chose.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as one of them is {digit}, and the other cannot also be {digits}.</source>
        <translation>Barrez {notes}, car l’une de ces cases contient {digit:le}, et l’autre ne peut pas contenir elle aussi {digits:le}.</translation>
    </message>
    <message>
        <source>Cross out {notes}, as {cell} is the only one of the four that can be something else.</source>
        <translation>Barrez {notes}, car la case {cell} est la seule des quatre à pouvoir contenir autre chose.</translation>
    </message>
    <message>
        <source>So {cells} is {digit}, the only other note in the four.</source>
        <translation>Donc {digit:le} va en {cells}&#xa0;: c’est la seule autre note des quatre cases.</translation>
    </message>
    <message>
        <source>Only one cell has three notes.</source>
        <translation>Une seule case a trois notes.</translation>
    </message>
    <message>
        <source>Every empty cell has two notes, except {cell}.</source>
        <translation>Toutes les cases vides ont deux notes, sauf la case {cell}.</translation>
    </message>
    <message>
        <source>If {cell} were not {digit}, every note on the board would appear exactly twice in its row, its column and its box.</source>
        <translation>Sans {digit:le} en {cell}, chaque note du plateau apparaîtrait exactement deux fois dans sa ligne, sa colonne et son bloc.</translation>
    </message>
    <message>
        <source>Any solution would then have a twin, with every empty cell taking its other note.</source>
        <translation>Toute solution aurait alors une jumelle, où chaque case vide prendrait son autre note.</translation>
    </message>
    <message>
        <source>Put {digit} in {cell}, as this puzzle has only one solution.</source>
        <translation>Posez {digit:le} en {cell}, car cette grille n’a qu’une solution.</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>ligne {number}|le=la ligne {number}|du=de la ligne {number}</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>colonne {number}|le=la colonne {number}|du=de la colonne {number}</translation>
    </message>
    <message>
        <source>box {number}</source>
        <translation>bloc {number}|le=le bloc {number}|du=du bloc {number}</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>ligne {row}, colonne {column}</translation>
    </message>
    <message numerus="yes">
        <source>{n:words} {digit}s in {unit}</source>
        <extracomment>A clash, as in &quot;two 7s in row 4&quot;.</extracomment>
        <translation>
            <numerusform>{n} fois {digit:le} dans {unit:le}</numerusform>
            <numerusform>{n} fois {digit:le} dans {unit:le}</numerusform>
        </translation>
    </message>
    <message>
        <source>A grid holds the digits 1 to 9, and . for a blank, not {stray!r}.</source>
        <translation>Une grille contient les chiffres de 1 à 9, et un point pour une case vide, mais pas {stray!r}.</translation>
    </message>
    <message numerus="yes">
        <source>A grid has 81 cells, or 16 or 36 on a small board, but this one has {n}.</source>
        <translation>
            <numerusform>Une grille a 81 cases, ou 16 ou 36 sur un petit plateau, mais celle-ci en a {n}.</numerusform>
            <numerusform>Une grille a 81 cases, ou 16 ou 36 sur un petit plateau, mais celle-ci en a {n}.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grid of {cells} cells holds the digits 1 to {most}, not {digit}.</source>
        <translation>Une grille de {cells} cases contient les chiffres de 1 à {most}, et non {digit}.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Très facile</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Plusieurs solutions</translation>
    </message>
    <message>
        <source>Beyond Expert</source>
        <translation>Au-delà d’Expert</translation>
    </message>
    <message>
        <source>There is no card {number}: the pack runs from 1 to {most}.</source>
        <translation>Il n’y a pas de carte {number}&#xa0;: le paquet va de 1 à {most}.</translation>
    </message>
    <message>
        <source>Last number</source>
        <translation>Dernier chiffre</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Singleton caché</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Singleton nu</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Groupe pointant</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Réduction de bloc</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Paire nue</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Paire cachée</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Triplet nu</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Triplet caché</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>X-wing</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Espadon</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Gratte-ciel</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Cerf-volant</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>Turbot</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>XY-wing</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>X-wing à nageoire</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Rectangle vide</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>XYZ-wing</translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation>W-wing</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Quadruplet nu</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Méduse</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Quadruplet caché</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>Espadon à nageoire</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Rectangle unique</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>Chaîne X</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>Chaîne XY</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>Chaîne alternée</translation>
    </message>
    <message>
        <source>Grouped chain</source>
        <translation>Chaîne groupée</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Ensembles presque fermés</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>Chaîne forcée</translation>
    </message>
    <message>
        <source>{most} or {last}</source>
        <extracomment>The end of a list, as in &quot;1, 2 or 3&quot;.</extracomment>
        <translation>{most} ou {last}</translation>
    </message>
    <message>
        <source>{most} and {last}</source>
        <extracomment>The end of a list, as in &quot;1, 2 and 3&quot;.</extracomment>
        <translation>{most} et {last}</translation>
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
        <translation>{digit}|le=le {digit}|les=les {digit}|un=un {digit}|du=du {digit}|entoure=le {digit} entouré|entoures=les {digit} entourés</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Le plateau</translation>
    </message>
    <message>
        <source>{cell}: covered</source>
        <translation>{cell}&#xa0;: case couverte</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>starter</source>
        <translation>chiffre de départ</translation>
    </message>
    <message>
        <source>from the monitor</source>
        <translation>chiffre de l’arbitre</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>à vous</translation>
    </message>
    <message>
        <source>played by {name}</source>
        <translation>coup joué par {name}</translation>
    </message>
    <message>
        <source>bonus, locked</source>
        <translation>bonus, verrouillé</translation>
    </message>
    <message>
        <source>notes {notes}</source>
        <translation>notes {notes}</translation>
    </message>
    <message>
        <source>{pen} on the {note}</source>
        <translation>{pen} sur {note:le}</translation>
    </message>
    <message>
        <source>nothing fits</source>
        <translation>rien ne convient</translation>
    </message>
    <message>
        <source>right</source>
        <translation>juste</translation>
    </message>
    <message>
        <source>wrong, it needed {value}</source>
        <translation>faux, il fallait {value}</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>faux</translation>
    </message>
    <message>
        <source>to be checked</source>
        <translation>à vérifier</translation>
    </message>
    <message>
        <source>clashes</source>
        <translation>doublon</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>case sélectionnée</translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>case entourée</translation>
    </message>
    <message>
        <source>agrees</source>
        <translation>conforme</translation>
    </message>
    <message>
        <source>secret {value}</source>
        <translation>secret&#xa0;: {value}</translation>
    </message>
    <message>
        <source>hint {digit}</source>
        <translation>indice&#xa0;: {digit}</translation>
    </message>
    <message>
        <source>called {letter}</source>
        <translation>repère {letter}</translation>
    </message>
    <message>
        <source>outlined</source>
        <translation>case encadrée</translation>
    </message>
    <message>
        <source>marked {notes}</source>
        <translation>notes marquées {notes}</translation>
    </message>
    <message>
        <source>crossed out {notes}</source>
        <translation>notes barrées {notes}</translation>
    </message>
    <message>
        <source>A, D and O read the row, column and box. F1 has more.</source>
        <translation>A, D et O lisent la ligne, la colonne et le bloc. F1 en dit plus.</translation>
    </message>
    <message>
        <source>No clock is running.</source>
        <translation>Aucun chrono ne tourne.</translation>
    </message>
    <message>
        <source>More cells have changed: {count}</source>
        <translation>Autres cases modifiées&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Empty cells: {count}.</source>
        <translation>Cases vides&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation>Touche&#xa0;: {key}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>A backup is one file with all your games, records and settings. To move to a new computer, back up here and restore there.</source>
        <translation>Une sauvegarde réunit en un fichier toutes vos parties, vos résultats et vos réglages. Pour changer d’ordinateur, sauvegardez ici et restaurez là-bas.</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Back up or restore</source>
        <translation>Sauvegarder ou restaurer</translation>
    </message>
    <message>
        <source>{name} was not restored</source>
        <translation>{name} n’a pas été restauré</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restauration…</translation>
    </message>
    <message>
        <source>Its games are added to those that are here, and none is deleted. Its settings take the place of yours.</source>
        <translation>Ses parties s’ajoutent à celles d’ici, et aucune n’est supprimée. Ses réglages remplacent les vôtres.</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurer cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Any file</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Nothing was backed up</source>
        <translation>Rien n’a été sauvegardé</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sauvegarde…</translation>
    </message>
    <message numerus="yes">
        <source>Your settings and {n} game are in {path}</source>
        <comment>Your settings and {n} games are in {path}</comment>
        <translation>
            <numerusform>Vos réglages et {n} partie sont dans {path}</numerusform>
            <numerusform>Vos réglages et {n} parties sont dans {path}</numerusform>
        </translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Sauvegarde faite</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Tout sauvegarder</translation>
    </message>
    <message numerus="yes">
        <source>{n} was here already.</source>
        <comment>{n} were here already.</comment>
        <translation>
            <numerusform>{n} était déjà là.</numerusform>
            <numerusform>{n} étaient déjà là.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} game was added.</source>
        <comment>{n} games were added.</comment>
        <translation>
            <numerusform>{n} partie a été ajoutée.</numerusform>
            <numerusform>{n} parties ont été ajoutées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The settings are restored too.</source>
        <translation>Les réglages sont restaurés aussi.</translation>
    </message>
    <message>
        <source>Your settings are unchanged.</source>
        <translation>Vos réglages n’ont pas changé.</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Restauration faite</translation>
    </message>
    <message>
        <source>A part of the file was damaged.</source>
        <translation>Un morceau du fichier était abîmé.</translation>
    </message>
    <message>
        <source>The details could not be written down ({cause}).</source>
        <translation>Les détails n’ont pas pu être notés ({cause}).</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Les détails sont dans {path}</translation>
    </message>
    <message>
        <source>Your games are saved.</source>
        <translation>Vos parties sont enregistrées.</translation>
    </message>
    <message>
        <source>It is a fault in Sudoku Table, and nothing that you did.</source>
        <translation>C’est un défaut de Sudoku Table&#xa0;: vous n’y êtes pour rien.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Un problème est survenu</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Création d’une grille…</translation>
    </message>
    <message>
        <source>That game cannot be dealt</source>
        <translation>Impossible de préparer cette partie</translation>
    </message>
    <message>
        <source>{level}, for {name}</source>
        <translation>{level}, pour {name}</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Commencée</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolue</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>You have started this one</source>
        <translation>Vous avez commencé celle-ci</translation>
    </message>
    <message>
        <source>You have played this game further, so it goes on from there.</source>
        <translation>Vous avez déjà mené cette partie plus loin&#xa0;: elle reprend là où vous en étiez.</translation>
    </message>
    <message>
        <source>You have this game already</source>
        <translation>Vous avez déjà cette partie</translation>
    </message>
    <message>
        <source>{name} has lost three in a row.</source>
        <translation>{name} a perdu trois fois de suite.</translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>Grilles collées</translation>
    </message>
    <message>
        <source>One puzzle was read, but not the rest.</source>
        <translation>Une grille a été lue, mais pas le reste.</translation>
    </message>
    <message>
        <source>About this puzzle</source>
        <translation>À propos de cette grille</translation>
    </message>
    <message>
        <source>Usual names</source>
        <translation>Fichiers habituels</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>Parcourir</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>That cannot be opened</source>
        <translation>Ouverture impossible</translation>
    </message>
    <message>
        <source>Open a puzzle or a game</source>
        <translation>Ouvrir une grille ou une partie</translation>
    </message>
    <message numerus="yes">
        <source>That was {n} files. Choose one.</source>
        <translation>
            <numerusform>Il y avait {n} fichiers. Choisissez-en un.</numerusform>
            <numerusform>Il y avait {n} fichiers. Choisissez-en un.</numerusform>
        </translation>
    </message>
    <message>
        <source>One file at a time</source>
        <translation>Un fichier à la fois</translation>
    </message>
    <message>
        <source>{name} cannot be opened</source>
        <translation>Impossible d’ouvrir {name}</translation>
    </message>
    <message>
        <source>It reads: {line}</source>
        <translation>On y lit&#xa0;: {line}</translation>
    </message>
    <message>
        <source>Mend it and try again, or type it in.</source>
        <translation>Corrigez et réessayez, ou recopiez la grille.</translation>
    </message>
    <message>
        <source>Your saved games cannot be shown: {cause}.</source>
        <translation>Impossible d’afficher vos parties&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>It was not deleted</source>
        <translation>Elle n’a pas été supprimée</translation>
    </message>
    <message>
        <source>That name is kept for the computer.</source>
        <translation>Ce nom est réservé à l’ordinateur.</translation>
    </message>
    <message>
        <source>The name was not changed</source>
        <translation>Le nom n’a pas été changé</translation>
    </message>
    <message>
        <source>It is no longer in the library.</source>
        <translation>Elle n’est plus parmi vos parties.</translation>
    </message>
    <message>
        <source>That game cannot be opened</source>
        <translation>Impossible d’ouvrir cette partie</translation>
    </message>
    <message>
        <source>The game was not exported</source>
        <translation>La partie n’a pas été exportée</translation>
    </message>
    <message>
        <source>Any Sudoku Table can open it from {path}</source>
        <translation>N’importe quel Sudoku Table peut ouvrir son fichier&#xa0;: {path}</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Export terminé</translation>
    </message>
    <message>
        <source>Export the game</source>
        <translation>Exporter la partie</translation>
    </message>
    <message numerus="yes">
        <source>It could not be saved: {cause}. If you quit now, what was played since then is lost. You can export it to another place first.</source>
        <comment>They could not be saved: {cause}. If you quit now, what was played since then is lost. You can export them to another place first.</comment>
        <translation>
            <numerusform>Elle n’a pas pu être enregistrée&#xa0;: {cause}. Si vous quittez maintenant, ce qui a été joué depuis sera perdu. Vous pouvez d’abord l’exporter ailleurs.</numerusform>
            <numerusform>Elles n’ont pas pu être enregistrées&#xa0;: {cause}. Si vous quittez maintenant, ce qui a été joué depuis sera perdu. Vous pouvez d’abord les exporter ailleurs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export the game</source>
        <comment>Export all {n} games</comment>
        <translation>
            <numerusform>Exporter la partie</numerusform>
            <numerusform>Exporter les {n} parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message numerus="yes">
        <source>The game is not saved</source>
        <comment>{n} games are not saved</comment>
        <translation>
            <numerusform>La partie n’est pas enregistrée</numerusform>
            <numerusform>{n} parties ne sont pas enregistrées</numerusform>
        </translation>
    </message>
    <message>
        <source>You can play as usual.</source>
        <translation>Vous pouvez jouer comme d’habitude.</translation>
    </message>
    <message>
        <source>About your saved games</source>
        <translation>À propos de vos parties</translation>
    </message>
    <message>
        <source>About your settings</source>
        <translation>À propos de vos réglages</translation>
    </message>
    <message numerus="yes">
        <source>{n} game is in {path}</source>
        <comment>{n} games are in {path}</comment>
        <translation>
            <numerusform>{n} partie est dans {path}</numerusform>
            <numerusform>{n} parties sont dans {path}</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Not being saved: {cause}. Saving catches up when it can.</source>
        <translation>Enregistrement impossible&#xa0;: {cause}. Il reprendra dès que possible.</translation>
    </message>
    <message>
        <source>Saving has caught up.</source>
        <translation>Tout est de nouveau enregistré.</translation>
    </message>
    <message>
        <source>Text size {percent}%</source>
        <translation>Taille du texte&#xa0;: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>There are no pages to print.</source>
        <translation>Il n’y a aucune page à imprimer.</translation>
    </message>
    <message>
        <source>The printer could not be started.</source>
        <translation>L’imprimante n’a pas pu démarrer.</translation>
    </message>
    <message>
        <source>The printer stopped at page {number}.</source>
        <translation>L’imprimante s’est arrêtée à la page {number}.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>L’imprimante n’a pas accepté les pages.</translation>
    </message>
    <message>
        <source>Hold the puzzle up to the camera, about a hand’s length away.</source>
        <translation>Tenez la grille devant la caméra, à une vingtaine de centimètres.</translation>
    </message>
    <message>
        <source>Another camera</source>
        <translation>Autre caméra</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Depuis une photo</translation>
    </message>
    <message>
        <source>The camera shows nothing. Another program may be using it, or the computer’s privacy settings may forbid it.</source>
        <translation>La caméra ne montre rien. Un autre programme l’utilise peut-être, ou les réglages de confidentialité de l’ordinateur l’interdisent.</translation>
    </message>
    <message>
        <source>Nearly there. Keep still.</source>
        <translation>Presque. Ne bougez plus.</translation>
    </message>
    <message>
        <source>The picture is taken.</source>
        <translation>La photo est prise.</translation>
    </message>
    <message>
        <source>Go to number</source>
        <translation>Aller au numéro</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message numerus="yes">
        <source>{n} numbers</source>
        <translation>
            <numerusform>{n} chiffre</numerusform>
            <numerusform>{n} chiffres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} puzzles</source>
        <translation>
            <numerusform>{n:,} grille</numerusform>
            <numerusform>{n:,} grilles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} puzzles so far…</source>
        <translation>
            <numerusform>Déjà {n:,} grille…</numerusform>
            <numerusform>Déjà {n:,} grilles…</numerusform>
        </translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>Lire la suite</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>Arrêter</translation>
    </message>
    <message numerus="yes">
        <source>{n} part not read: see why</source>
        <comment>{n} parts not read: see why</comment>
        <translation>
            <numerusform>{n} passage non lu&#xa0;: pourquoi&#xa0;?</numerusform>
            <numerusform>{n} passages non lus&#xa0;: pourquoi&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Non lu</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Évaluation…</translation>
    </message>
    <message>
        <source>Needs checking: {cause}</source>
        <translation>À vérifier&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>{day}, done</source>
        <translation>{day}, grille résolue</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Your times at this level will show here.</source>
        <translation>Vos temps à ce niveau s’afficheront ici.</translation>
    </message>
    <message numerus="yes">
        <source>{n} solved. Latest {latest}, best {best}, typical {typical}.</source>
        <translation>
            <numerusform>{n} résolue. Dernier temps&#xa0;: {latest}. Record&#xa0;: {best}. Habituel&#xa0;: {typical}.</numerusform>
            <numerusform>{n} résolues. Dernier temps&#xa0;: {latest}. Record&#xa0;: {best}. Habituel&#xa0;: {typical}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your times, oldest first</source>
        <translation>Vos temps, du plus ancien au plus récent</translation>
    </message>
    <message>
        <source>A puzzle a day</source>
        <translation>Une grille par jour</translation>
    </message>
    <message>
        <source>Stripes mean with help.</source>
        <translation>Rayures&#xa0;: avec de l’aide.</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>La rejouer</translation>
    </message>
    <message>
        <source>Play today’s</source>
        <translation>Grille du jour</translation>
    </message>
    <message>
        <source>Play {day}</source>
        <translation>Grille du {day}</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>It could not be saved, so what you have typed will be lost.</source>
        <translation>Elle n’a pas pu être enregistrée&#xa0;: ce que vous avez tapé sera perdu.</translation>
    </message>
    <message>
        <source>Leave this puzzle?</source>
        <translation>Quitter cette grille&#xa0;?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Which board is it?</source>
        <translation>Quelle taille de grille&#xa0;?</translation>
    </message>
    <message>
        <source>It is not ready yet.</source>
        <translation>La grille n’est pas encore prête.</translation>
    </message>
    <message>
        <source>Continue alone</source>
        <translation>Continuer en solo</translation>
    </message>
    <message>
        <source>It came partly solved. Continue from there, or start afresh in any game.</source>
        <translation>Elle est déjà en partie résolue. Continuez ainsi, ou repartez de zéro dans le jeu de votre choix.</translation>
    </message>
    <message>
        <source>You can still solve it alone, and any valid answer is right.</source>
        <translation>Vous pouvez quand même la résoudre en solo&#xa0;: toute réponse valable est juste.</translation>
    </message>
    <message>
        <source>It has several solutions</source>
        <translation>Elle a plusieurs solutions</translation>
    </message>
    <message>
        <source>Play it how?</source>
        <translation>Comment la jouer&#xa0;?</translation>
    </message>
    <message>
        <source>From the Paper</source>
        <translation>Depuis le journal</translation>
    </message>
    <message>
        <source>Newest</source>
        <translation>Le plus récent</translation>
    </message>
    <message>
        <source>Photos in Pictures, Downloads and Documents show here. You can drop one on this window too.</source>
        <translation>Vos photos (Images, Téléchargements, Documents) sont ici. Vous pouvez aussi en faire glisser une.</translation>
    </message>
    <message>
        <source>Even it up</source>
        <translation>Équilibrer</translation>
    </message>
    <message>
        <source>Play as before</source>
        <translation>Jouer comme avant</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Back to the list</source>
        <translation>Retour à la liste</translation>
    </message>
    <message>
        <source>Name this puzzle</source>
        <translation>Nommer cette grille</translation>
    </message>
    <message>
        <source>Let it take its time</source>
        <translation>Lui laisser son temps</translation>
    </message>
    <message>
        <source>Play its turns quickly</source>
        <translation>Accélérer ses tours</translation>
    </message>
    <message>
        <source>Agree to stop</source>
        <translation>Arrêter d’un commun accord</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Arrêter ici</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Sight aids</source>
        <translation>Aides visuelles</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Afficher</translation>
    </message>
    <message numerus="yes">
        <source>{names}, please look away.</source>
        <translation>
            <numerusform>{names}, ne regardez pas.</numerusform>
            <numerusform>{names}, ne regardez pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show {name}’s</source>
        <translation>Montrer à {name}</translation>
    </message>
    <message>
        <source>Photograph yours with a phone, or print it. Then nobody need look away.</source>
        <translation>Photographiez la vôtre avec un téléphone, ou imprimez-la. Ainsi, personne n’aura à détourner les yeux.</translation>
    </message>
    <message>
        <source>Take your sheet with you</source>
        <translation>Emportez votre feuille</translation>
    </message>
    <message>
        <source>Name it</source>
        <translation>Nommer</translation>
    </message>
    <message>
        <source>The name shows on the table and in Our games.</source>
        <translation>Le nom s’affiche sur la table et dans «&#xa0;Nos parties&#xa0;».</translation>
    </message>
    <message>
        <source>If you all agree, it changes from the next turn on.</source>
        <translation>Si tout le monde est d’accord, elle change dès le prochain tour.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Changer</translation>
    </message>
    <message>
        <source>Does everyone agree?</source>
        <translation>Tout le monde est d’accord&#xa0;?</translation>
    </message>
    <message>
        <source>Stop the game?</source>
        <translation>Arrêter la partie&#xa0;?</translation>
    </message>
    <message>
        <source>The game ends as it stands now.</source>
        <translation>La partie s’arrête en l’état.</translation>
    </message>
    <message>
        <source>The turns are unequal, so it does not count in the records.</source>
        <translation>Le nombre de tours est inégal&#xa0;: elle ne compte pas dans les résultats.</translation>
    </message>
    <message>
        <source>{name} resigns</source>
        <translation>{name} abandonne</translation>
    </message>
    <message>
        <source>Who resigns?</source>
        <translation>Qui abandonne&#xa0;?</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>Abandonner&#xa0;?</translation>
    </message>
    <message>
        <source>Hide it</source>
        <translation>Cacher</translation>
    </message>
    <message>
        <source>{name}’s sheet</source>
        <translation>Feuille pour {name}</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>All topics</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Our games</source>
        <translation>Nos parties</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Use a photo or a file, or type it in.</source>
        <translation>Utilisez une photo ou un fichier, ou recopiez-la.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Each technique, with an example and practice.</source>
        <translation>Chaque technique, avec exemple et exercices.</translation>
    </message>
    <message>
        <source>Print Puzzles</source>
        <translation>Imprimer des grilles</translation>
    </message>
    <message>
        <source>Fresh puzzles, or a card.</source>
        <translation>Des grilles inédites, ou une carte.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Today’s Puzzle</source>
        <translation>Grille du jour</translation>
    </message>
    <message>
        <source>Another Puzzle</source>
        <translation>Autre grille</translation>
    </message>
    <message>
        <source>With someone</source>
        <translation>À plusieurs</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>En solo</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a date</comment>
        <translation>dddd d MMMM</translation>
    </message>
    <message>
        <source>{name}’s lessons</source>
        <translation>Leçons pour {name}</translation>
    </message>
    <message>
        <source>Next: {lesson}</source>
        <translation>Suite&#xa0;: {lesson}</translation>
    </message>
    <message>
        <source>{done} of {count}</source>
        <translation>{done} sur {count}</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>a lesson</comment>
        <translation>Faite</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>a lesson</comment>
        <translation>Prochaine</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>À faire</translation>
    </message>
    <message>
        <source>Whole puzzle</source>
        <translation>Grille entière</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Justes</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Rythme</translation>
    </message>
    <message>
        <source>Strength of {name}</source>
        <translation>Force d’{name}</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Alone, without help</source>
        <translation>En solo, sans aide</translation>
    </message>
    <message>
        <source>Alone, with help</source>
        <translation>En solo, avec aide</translation>
    </message>
    <message>
        <source>Solved</source>
        <comment>a count of puzzles</comment>
        <translation>Résolues</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Habituel</translation>
    </message>
    <message>
        <source>{own} to {other}</source>
        <translation>{own} à {other}</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Won in a row, now</source>
        <translation>Victoires de suite, en cours</translation>
    </message>
    <message>
        <source>Won in a row, at most</source>
        <translation>Victoires de suite, record</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Plus belle victoire</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>{name} against {rival}</source>
        <translation>{name} contre {rival}</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>Seconds, in a narrow column.</extracomment>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>Figures are kept for each person and each pair, once a game is finished.</source>
        <translation>Des statistiques sont tenues pour chaque personne et chaque duo, dès qu’une partie est finie.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Abîmée</translation>
    </message>
    <message>
        <source>A damaged game</source>
        <translation>Une partie abîmée</translation>
    </message>
    <message>
        <source>Try opening it, or delete it</source>
        <translation>Essayez de l’ouvrir, ou supprimez-la</translation>
    </message>
    <message>
        <source>Export or delete</source>
        <translation>Exporter ou supprimer</translation>
    </message>
    <message>
        <source>Stopped, and not counted</source>
        <translation>Arrêtée, non comptée</translation>
    </message>
    <message>
        <source>With {names}</source>
        <translation>Avec {names}</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gagné</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>nul</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Autres joueurs</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>There are no games yet. Each is saved as you play, and shows here.</source>
        <translation>Il n’y a pas encore de partie. Chacune est enregistrée au fil du jeu, et s’affiche ici.</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translation>Parties plus anciennes</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Whose games?</source>
        <translation>Quels joueurs&#xa0;?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Cette partie</translation>
    </message>
    <message>
        <source>It will no longer count in the records.</source>
        <translation>Elle ne comptera plus dans les résultats.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>C’est définitif.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Supprimer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Rename {name}</source>
        <translation>Renommer {name}</translation>
    </message>
    <message>
        <source>{old} and {new} will be one player, with all their games. This cannot be undone.</source>
        <translation>{old} et {new} deviendront une seule personne, avec toutes leurs parties. C’est définitif.</translation>
    </message>
    <message>
        <source>Merge them</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Merge these two?</source>
        <translation>Fusionner ces deux noms&#xa0;?</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nouveau nom</translation>
    </message>
    <message>
        <source>Type the new name. To merge two spellings of one person, type the other one.</source>
        <translation>Tapez le nouveau nom. Si une personne figure sous deux noms, tapez l’autre pour les fusionner.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Kept face down, so that nobody sees it on the screen.</source>
        <translation>Face cachée, pour que personne ne la voie à l’écran.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Page before</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplaires</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Créer un PDF</translation>
    </message>
    <message>
        <source>Other options…</source>
        <translation>Options…</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Préparation des pages…</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>Enregistré sous {path}</translation>
    </message>
    <message>
        <source>Print now</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>No printer was found. Check that it is on, or use Save as PDF.</source>
        <translation>Aucune imprimante trouvée. Vérifiez qu’elle est allumée, ou utilisez «&#xa0;Créer un PDF&#xa0;».</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Imprimante</translation>
    </message>
    <message>
        <source>Choose the printer and the copies, then press Print now.</source>
        <translation>Choisissez l’imprimante et le nombre d’exemplaires, puis appuyez sur «&#xa0;Lancer&#xa0;».</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>The true score</source>
        <translation>Le vrai score</translation>
    </message>
    <message>
        <source>Step through the game with the slider or the arrow keys. “Next mistake” goes to each wrong move, and shows what was there to find.</source>
        <translation>Parcourez la partie avec le curseur ou les flèches. «&#xa0;Erreur suivante&#xa0;» mène à chaque coup faux, et montre ce qu’il y avait à trouver.</translation>
    </message>
    <message>
        <source>Working out what was there to find…</source>
        <translation>Recherche de ce qu’il y avait à trouver…</translation>
    </message>
    <message>
        <source>It stops at turns with nothing placed too. The chart shows the true score.</source>
        <translation>Ce bouton s’arrête aussi aux tours où rien n’a été posé. La courbe montre le vrai score.</translation>
    </message>
    <message>
        <source>Here each colour carries a number, which the explanations call it by.</source>
        <translation>Ici, chaque couleur porte un chiffre, qui la désigne dans les explications.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>There was no wrong move, and no turn with nothing placed.</source>
        <translation>Il n’y a eu ni coup faux, ni tour sans rien poser.</translation>
    </message>
    <message>
        <source>{move} of {moves}</source>
        <translation>{move} sur {moves}</translation>
    </message>
    <message>
        <source>That was the end.</source>
        <translation>C’était la fin.</translation>
    </message>
    <message>
        <source>You took longest over the {digit} in {cell}: {time}.</source>
        <translation>Votre plus longue réflexion&#xa0;: {time}, pour {digit:le} en {cell}.</translation>
    </message>
    <message>
        <source>a point</source>
        <translation>un point</translation>
    </message>
    <message>
        <source>no point</source>
        <translation>pas de point</translation>
    </message>
    <message>
        <source>nothing placed</source>
        <translation>rien de posé</translation>
    </message>
    <message>
        <source>{move}, after {time}.</source>
        <extracomment>As in &quot;Ann put 4 in row 1, column 3, after 12 seconds.&quot;</extracomment>
        <translation>{move}, après {time}.</translation>
    </message>
    <message>
        <source>Seeing</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Large print, solving alone</source>
        <translation>Gros caractères en solo</translation>
    </message>
    <message>
        <source>Large print, everywhere else</source>
        <translation>Gros caractères partout ailleurs</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Moins d’animations</translation>
    </message>
    <message>
        <source>Hearing</source>
        <translation>Entendre</translation>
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
        <source>Speech</source>
        <translation>Voix</translation>
    </message>
    <message>
        <source>Speed of speech</source>
        <translation>Débit de la voix</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Click first on</source>
        <translation>Cliquer d’abord sur</translation>
    </message>
    <message>
        <source>Peek without holding</source>
        <translation>Regarder d’un simple appui</translation>
    </message>
    <message>
        <source>Confirm a final click</source>
        <translation>Confirmer les coups</translation>
    </message>
    <message>
        <source>Hurry the computer’s turns</source>
        <translation>Accélérer l’ordinateur</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>En solo</translation>
    </message>
    <message>
        <source>Tidy notes after a number</source>
        <translation>Ôter les notes inutiles</translation>
    </message>
    <message>
        <source>Each note in its own place</source>
        <translation>Chaque note à sa place</translation>
    </message>
    <message>
        <source>Pick out the same number</source>
        <translation>Signaler le même chiffre</translation>
    </message>
    <message>
        <source>Tint the row, column and box</source>
        <translation>Colorer ligne, colonne, bloc</translation>
    </message>
    <message>
        <source>Count what remains</source>
        <translation>Compter ce qui reste</translation>
    </message>
    <message>
        <source>Mark clashes</source>
        <translation>Signaler les doublons</translation>
    </message>
    <message>
        <source>Show the timer</source>
        <translation>Afficher le chrono</translation>
    </message>
    <message>
        <source>Choose what suits you. Settings has these and more.</source>
        <translation>À vous de choisir. Tout se retrouve dans Réglages.</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Speech (S)</source>
        <translation>Voix (S)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Paper</source>
        <comment>a colour scheme</comment>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>A cell</source>
        <translation>Une case</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un chiffre</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Usual</source>
        <comment>a speed of speech</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>Continue</source>
        <comment>after the welcome</comment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Speech is on. Tab moves from one thing to the next.</source>
        <translation>La voix est activée. La touche Tab passe d’un élément au suivant.</translation>
    </message>
    <message>
        <source>This translation was made by a language model, and no native speaker has checked it yet. Help says how to correct it.</source>
        <translation>Cette traduction a été faite par un modèle de langage, et aucun francophone ne l’a encore relue. L’aide explique comment la corriger.</translation>
    </message>
    <message>
        <source>Automatic follows your computer’s own settings.</source>
        <translation>«&#xa0;Automatique&#xa0;» suit les réglages de votre ordinateur.</translation>
    </message>
    <message>
        <source>Who is solving?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Who is {name}?</source>
        <translation>Qui est {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Tapez un nom</translation>
    </message>
    <message>
        <source>Somebody new</source>
        <translation>Nouveau nom</translation>
    </message>
    <message>
        <source>As good as you</source>
        <translation>À votre niveau</translation>
    </message>
    <message>
        <source>Or a computer</source>
        <translation>Ou un ordinateur</translation>
    </message>
    <message>
        <source>Time and aids</source>
        <translation>Temps et aides</translation>
    </message>
    <message>
        <source>Aids</source>
        <translation>Aides</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Quitter la table</translation>
    </message>
    <message>
        <source>For {name} alone</source>
        <translation>Seulement pour {name}</translation>
    </message>
    <message>
        <source>These follow {name} to any seat and any game.</source>
        <translation>Ces choix suivent {name} dans tous les jeux.</translation>
    </message>
    <message>
        <source>It gets a little stronger when you win, and weaker when you lose.</source>
        <translation>Sa force monte un peu quand vous gagnez, et baisse quand vous perdez.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Changer les règles</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Qui commence</translation>
    </message>
    <message>
        <source>Changing it here changes it for everybody.</source>
        <translation>Un changement ici vaut pour tout le monde.</translation>
    </message>
    <message>
        <source>Deal one instead</source>
        <translation>En tirer une au sort</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Votre propre grille</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>For one player</source>
        <translation>Pour un seul joueur</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>Découvrir</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Vos propres règles</translation>
    </message>
    <message>
        <source>Computer: {strength}</source>
        <translation>Ordinateur&#xa0;: {strength}</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Commence</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Ajouter un nom</translation>
    </message>
    <message numerus="yes">
        <source>Your own puzzle, with {n} numbers</source>
        <translation>
            <numerusform>Votre propre grille, à {n} chiffre</numerusform>
            <numerusform>Votre propre grille, à {n} chiffres</numerusform>
        </translation>
    </message>
    <message>
        <source>On any screen, F2 makes it smaller and F3 larger.</source>
        <translation>Sur tous les écrans, F2 réduit le texte et F3 l’agrandit.</translation>
    </message>
    <message>
        <source>They show only in that player’s turns.</source>
        <translation>Elles ne s’affichent qu’au tour de ce joueur.</translation>
    </message>
    <message>
        <source>The puzzle, as one line</source>
        <translation>La grille, sur une ligne</translation>
    </message>
    <message>
        <source>The puzzle, as a grid</source>
        <translation>La grille, en tableau</translation>
    </message>
    <message>
        <source>The puzzle has been copied.</source>
        <translation>La grille a été copiée.</translation>
    </message>
    <message>
        <source>The position, as one line</source>
        <translation>La position, sur une ligne</translation>
    </message>
    <message>
        <source>The position, as a grid</source>
        <translation>La position, en tableau</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>La position a été copiée.</translation>
    </message>
    <message>
        <source>Print or copy</source>
        <translation>Imprimer ou copier</translation>
    </message>
    <message>
        <source>Bigger or plainer</source>
        <translation>Mieux voir</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>There is nothing to change just now.</source>
        <translation>Il n’y a rien à changer pour l’instant.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Disks on the table</source>
        <translation>Pions sur la table</translation>
    </message>
    <message>
        <source>Save as an ipuz file</source>
        <translation>Créer un fichier ipuz</translation>
    </message>
    <message>
        <source>Other Sudoku programs read these. A grid is easier to read in a message, and a file keeps the notes.</source>
        <translation>Les autres logiciels de sudoku lisent ces formats. Un tableau est plus lisible dans un message, et un fichier garde les notes.</translation>
    </message>
    <message>
        <source>The puzzle was not saved</source>
        <translation>La grille n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Paste it wherever you like.</source>
        <translation>Collez-la où vous voulez.</translation>
    </message>
    <message>
        <source>{name}, chosen</source>
        <translation>{name}, sélectionné</translation>
    </message>
    <message>
        <source>The speech service does not answer, so nothing can be spoken yet.</source>
        <translation>Le service vocal ne répond pas&#xa0;: rien ne peut encore être lu à voix haute.</translation>
    </message>
    <message>
        <source>Speech has stopped working. Switch it off and on to try again.</source>
        <translation>La voix ne fonctionne plus. Désactivez-la puis réactivez-la pour réessayer.</translation>
    </message>
    <message>
        <source>Speech needs the system library {library}, which is not installed.</source>
        <translation>La voix a besoin de la bibliothèque système {library}, qui n’est pas installée.</translation>
    </message>
    <message>
        <source>The speech service has no {language} voice. Add one in your computer’s settings.</source>
        <translation>Le service vocal n’a pas de voix pour cette langue ({language}). Ajoutez-en une dans les réglages de votre ordinateur.</translation>
    </message>
    <message>
        <source>No speech service with a voice was found, so nothing can be spoken.</source>
        <translation>Aucun service vocal doté d’une voix n’a été trouvé&#xa0;: rien ne peut être lu à voix haute.</translation>
    </message>
    <message>
        <source>A screen reader seems to be running too, so you may hear everything twice. If you use one, switch Speech off in Settings.</source>
        <translation>Un lecteur d’écran semble aussi actif&#xa0;: vous risquez de tout entendre deux fois. Si vous en utilisez un, désactivez «&#xa0;Voix&#xa0;» dans «&#xa0;Réglages&#xa0;».</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this language, in itself</comment>
        <translation>Français</translation>
    </message>
    <message>
        <source>No sound device was found, so the game is silent.</source>
        <translation>Aucune sortie audio trouvée&#xa0;: le jeu est muet.</translation>
    </message>
    <message>
        <source>A sound library is missing, so the game is silent.</source>
        <translation>Il manque une bibliothèque audio&#xa0;: le jeu est muet.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>a key</comment>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>a key</comment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Esc</source>
        <comment>a key</comment>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Del</source>
        <comment>a key</comment>
        <translation>Suppr</translation>
    </message>
    <message>
        <source>Ins</source>
        <comment>a key</comment>
        <translation>Inser</translation>
    </message>
    <message>
        <source>Backspace</source>
        <comment>a key</comment>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>a key</comment>
        <translation>Page haut</translation>
    </message>
    <message>
        <source>PgDown</source>
        <comment>a key</comment>
        <translation>Page bas</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Show it all</source>
        <translation>Tout voir</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Acheter</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Take sheets</source>
        <translation>Les feuilles</translation>
    </message>
    <message>
        <source>Add rounds</source>
        <translation>Ajouter des manches</translation>
    </message>
    <message>
        <source>New Round</source>
        <translation>Nouvelle manche</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Finish together</source>
        <translation>Finir ensemble</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Note in several cells</source>
        <translation>Noter dans plusieurs cases</translation>
    </message>
    <message>
        <source>Highlighters</source>
        <translation>Surligneurs</translation>
    </message>
    <message>
        <source>Rub out all highlights</source>
        <translation>Effacer tout le surlignage</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Un autre</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>Empty cell</source>
        <translation>Case vide</translation>
    </message>
    <message>
        <source>Rub out the last cell</source>
        <translation>Effacer la dernière case</translation>
    </message>
    <message>
        <source>Slide the numbers</source>
        <translation>Décaler les chiffres</translation>
    </message>
    <message>
        <source>Insert a cell</source>
        <translation>Insérer une case</translation>
    </message>
    <message>
        <source>Slide left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Slide right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Mark as mine</source>
        <translation>C’est le mien</translation>
    </message>
    <message>
        <source>Other size</source>
        <translation>Autre taille</translation>
    </message>
    <message>
        <source>Read the row</source>
        <translation>Lire la ligne</translation>
    </message>
    <message>
        <source>Read the column</source>
        <translation>Lire la colonne</translation>
    </message>
    <message>
        <source>Read the box</source>
        <translation>Lire le bloc</translation>
    </message>
    <message>
        <source>Read this cell</source>
        <translation>Lire cette case</translation>
    </message>
    <message>
        <source>Read the time</source>
        <translation>Lire le temps</translation>
    </message>
    <message>
        <source>Read how the game stands</source>
        <translation>Lire où en est la partie</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>Go to the next empty cell</source>
        <translation>Aller à la prochaine case vide</translation>
    </message>
    <message>
        <source>Go number first</source>
        <translation>Le chiffre d’abord</translation>
    </message>
    <message>
        <source>Your {new} replaced your {old}.</source>
        <translation>Votre {new} a remplacé votre {old}.</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Il ne s’est encore rien passé.</translation>
    </message>
    <message>
        <source>Play game {number}</source>
        <translation>Partie {number}</translation>
    </message>
    <message numerus="yes">
        <source>{names}, may it be undone?</source>
        <translation>
            <numerusform>{names}, peut-on annuler ce coup&#xa0;?</numerusform>
            <numerusform>{names}, peut-on annuler ce coup&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo it, and leave this game unrated?</source>
        <translation>Annuler ce coup&#xa0;? La partie ne comptera pas pour votre niveau.</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>D’accord</translation>
    </message>
    <message>
        <source>Put it down</source>
        <translation>Reposer</translation>
    </message>
    <message>
        <source>This is the solution.</source>
        <translation>Voici la solution.</translation>
    </message>
    <message>
        <source>This is the card.</source>
        <translation>Voici la carte.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Accélérer</translation>
    </message>
    <message>
        <source>Play {value} in {cell}?</source>
        <translation>Jouer {value:le} en {cell}&#xa0;?</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Rub out {cell}?</source>
        <translation>Effacer la case {cell}&#xa0;?</translation>
    </message>
    <message>
        <source>Buy them</source>
        <translation>Acheter</translation>
    </message>
    <message numerus="yes">
        <source>Give up this turn for {n:words} numbers?</source>
        <translation>
            <numerusform>Échanger ce tour contre {n} chiffre&#xa0;?</numerusform>
            <numerusform>Échanger ce tour contre {n} chiffres&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the turn</source>
        <translation>À moi</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message numerus="yes">
        <source>Take the sheet</source>
        <comment>Take sheets</comment>
        <translation>
            <numerusform>La feuille</numerusform>
            <numerusform>Les feuilles</numerusform>
        </translation>
    </message>
    <message>
        <source>The sleeve shows {digit:a} for that cell.</source>
        <translation>L’étui montre {digit:un} pour cette case.</translation>
    </message>
    <message>
        <source>Undone: {move}</source>
        <translation>Annulé&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Compter</translation>
    </message>
    <message>
        <source>Count first, and keep the rest hidden?</source>
        <translation>Compter d’abord, sans dévoiler le reste&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>{n} cell is not checked yet.</source>
        <comment>{n} cells are not checked yet.</comment>
        <translation>
            <numerusform>{n} case n’est pas encore vérifiée.</numerusform>
            <numerusform>{n} cases ne sont pas encore vérifiées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>Jouer quand même</translation>
    </message>
    <message>
        <source>The cell before has that {digit} already.</source>
        <translation>La case précédente a déjà ce {digit}.</translation>
    </message>
    <message>
        <source>This cell is empty. For the last number, press Undo.</source>
        <translation>Cette case est vide. Pour le dernier chiffre, appuyez sur «&#xa0;Annuler&#xa0;».</translation>
    </message>
    <message>
        <source>Slide them</source>
        <translation>Décaler</translation>
    </message>
    <message>
        <source>Slide every number from {cell} on?</source>
        <translation>Décaler tous les chiffres à partir de la {cell}&#xa0;?</translation>
    </message>
    <message>
        <source>Mark as printed</source>
        <translation>Il est imprimé</translation>
    </message>
    <message numerus="yes">
        <source>Is the marked number part of the printed puzzle?</source>
        <comment>Are all {n} marked numbers part of the printed puzzle?</comment>
        <translation>
            <numerusform>Le chiffre marqué fait-il partie de la grille imprimée&#xa0;?</numerusform>
            <numerusform>Les {n} chiffres marqués font-ils tous partie de la grille imprimée&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is {n} cell to check.</source>
        <comment>There are {n} cells to check.</comment>
        <translation>
            <numerusform>Il y a {n} case à vérifier.</numerusform>
            <numerusform>Il y a {n} cases à vérifier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>La vérifier</translation>
    </message>
    <message>
        <source>Press the right number, or Rub out.</source>
        <translation>Appuyez sur le bon chiffre, ou sur «&#xa0;Effacer&#xa0;».</translation>
    </message>
    <message>
        <source>Is {cell} a printed {digit}?</source>
        <translation>En {cell}, est-ce un {digit} imprimé&#xa0;?</translation>
    </message>
    <message>
        <source>Is {cell} {digit:a} that was written in?</source>
        <translation>En {cell}, est-ce un {digit} écrit à la main&#xa0;?</translation>
    </message>
    <message>
        <source>Is {cell} empty?</source>
        <translation>La case {cell} est-elle vide&#xa0;?</translation>
    </message>
    <message>
        <source>Keep the key held down to peek.</source>
        <translation>Gardez la touche enfoncée pour regarder.</translation>
    </message>
    <message numerus="yes">
        <source>{names}, you may look.</source>
        <translation>
            <numerusform>{names}, vous pouvez regarder.</numerusform>
            <numerusform>{names}, vous pouvez regarder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon after the last turn. Press again.</source>
        <translation>Trop tôt après le tour précédent. Appuyez de nouveau.</translation>
    </message>
    <message>
        <source>{name} plays for itself.</source>
        <translation>{name} joue sans votre aide.</translation>
    </message>
    <message>
        <source>Use stripes</source>
        <translation>À rayures</translation>
    </message>
    <message>
        <source>Use dots</source>
        <translation>À pois</translation>
    </message>
    <message>
        <source>Use squares</source>
        <translation>À carreaux</translation>
    </message>
    <message>
        <source>Your notes will now be kept up to date.</source>
        <translation>Vos notes seront désormais tenues à jour.</translation>
    </message>
    <message>
        <source>The notes are yours to keep now.</source>
        <translation>À vous maintenant de tenir vos notes.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Rétabli.</translation>
    </message>
    <message>
        <source>Learn it</source>
        <translation>La leçon</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>A number now goes in all the selected cells, as a note.</source>
        <translation>Un chiffre s’inscrit maintenant en note dans toutes les cases choisies.</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Reposer</translation>
    </message>
    <message>
        <source>Press here to zoom.</source>
        <translation>Appuyez ici pour zoomer.</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Surligner</translation>
    </message>
    <message>
        <source>Choose a cell, and highlight it. A number highlights that note.</source>
        <translation>Choisissez une case et surlignez-la. Pour une note, appuyez sur son chiffre.</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Nouvelle grille</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Au suivant</translation>
    </message>
    <message>
        <source>{name}, mend the clash.</source>
        <translation>{name}, corrigez le doublon.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Let me try</source>
        <translation>J’essaie</translation>
    </message>
    <message>
        <source>Pick a cell, then a number.</source>
        <translation>Choisissez une case, puis un chiffre.</translation>
    </message>
    <message>
        <source>Pick a number, then a cell.</source>
        <translation>Choisissez un chiffre, puis une case.</translation>
    </message>
    <message>
        <source>Pick a cell, then a picture.</source>
        <translation>Choisissez une case, puis une image.</translation>
    </message>
    <message>
        <source>Pick a picture, then a cell.</source>
        <translation>Choisissez une image, puis une case.</translation>
    </message>
    <message>
        <source>Pick a cell, then a colour.</source>
        <translation>Choisissez une case, puis une couleur.</translation>
    </message>
    <message>
        <source>Pick a colour, then a cell.</source>
        <translation>Choisissez une couleur, puis une case.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Pencil is off.</source>
        <translation>Crayon désactivé.</translation>
    </message>
    <message>
        <source>The whole board is in view already.</source>
        <translation>Tout le plateau est déjà visible.</translation>
    </message>
    <message>
        <source>The game is over…</source>
        <translation>La partie est finie…</translation>
    </message>
    <message>
        <source>Now choose a cell for the {value}.</source>
        <translation>Choisissez maintenant une case pour {value:le}.</translation>
    </message>
    <message>
        <source>Pencil is on.</source>
        <translation>Crayon activé.</translation>
    </message>
    <message>
        <source>The {value} is back in {cell}.</source>
        <translation>{value:Le} est de retour en {cell}.</translation>
    </message>
    <message>
        <source>The {value} in {cell} is gone.</source>
        <translation>{value:Le} en {cell} a disparu.</translation>
    </message>
    <message numerus="yes">
        <source>{n} numbers have changed.</source>
        <translation>
            <numerusform>{n} chiffre a changé.</numerusform>
            <numerusform>{n} chiffres ont changé.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The notes in {cell} have changed.</source>
        <comment>The notes in {n} cells have changed, the first in {cell}.</comment>
        <translation>
            <numerusform>Les notes en {cell} ont changé.</numerusform>
            <numerusform>Les notes de {n} cases ont changé. La première est en {cell}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Le temps est écoulé.</translation>
    </message>
    <message>
        <source>{value} in {cell}</source>
        <translation>{value} en {cell}</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>pas maintenant</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activé</translation>
    </message>
    <message>
        <source>{time} so far.</source>
        <translation>{time} jusqu’ici.</translation>
    </message>
    <message>
        <source>Lay the red slot on the top band.</source>
        <translation>Posez la fenêtre rouge sur la bande du haut.</translation>
    </message>
    <message>
        <source>Lay the red slot on the middle band.</source>
        <translation>Posez la fenêtre rouge sur la bande du milieu.</translation>
    </message>
    <message>
        <source>Lay the red slot on the bottom band.</source>
        <translation>Posez la fenêtre rouge sur la bande du bas.</translation>
    </message>
    <message>
        <source>The card’s {half} half</source>
        <translation>La moitié {half} de la carte</translation>
    </message>
    <message>
        <source>The solution, without the empty cells</source>
        <translation>La solution, sans les cases vides</translation>
    </message>
    <message>
        <source>The solution: {rows}</source>
        <translation>La solution&#xa0;: {rows}</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Carte inédite</translation>
    </message>
    <message>
        <source>All are bought</source>
        <translation>Tout est acheté</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Épuisé</translation>
    </message>
    <message numerus="yes">
        <source>Buy {n} bonus numbers</source>
        <translation>
            <numerusform>Acheter {n} chiffre bonus</numerusform>
            <numerusform>Acheter {n} chiffres bonus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Buy {n}</source>
        <translation>
            <numerusform>{n} bonus</numerusform>
            <numerusform>{n} bonus</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has no clock</source>
        <translation>{name} n’a pas de chrono</translation>
    </message>
    <message>
        <source>{name} has {time} left</source>
        <translation>Il reste {time} à {name}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Nobody seemed to be here, so the game is waiting.</source>
        <translation>Il semblait n’y avoir personne&#xa0;: la partie vous attend.</translation>
    </message>
    <message>
        <source>The board is covered until you continue.</source>
        <translation>Le plateau reste couvert jusqu’à la reprise.</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>À {name} de jouer</translation>
    </message>
    <message>
        <source>There is no hurry. Your time starts when you do.</source>
        <translation>Rien ne presse. Votre temps ne court pas encore.</translation>
    </message>
    <message>
        <source>Game {number} of {games}</source>
        <translation>Partie {number} sur {games}</translation>
    </message>
    <message>
        <source>The monitor’s account: {lines}</source>
        <translation>Le carnet de l’arbitre&#xa0;: {lines}</translation>
    </message>
    <message>
        <source>Notepad</source>
        <translation>Carnet</translation>
    </message>
    <message>
        <source>Wrong: {move}. {name} is out.</source>
        <translation>Faux&#xa0;: {move}. {name} est hors jeu.</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>L’image</translation>
    </message>
    <message>
        <source>New Round for {name}</source>
        <translation>Nouvelle manche pour {name}</translation>
    </message>
    <message>
        <source>score {score}</source>
        <translation>score {score}</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>victoire</translation>
    </message>
    <message>
        <source>Looking at {unit}</source>
        <translation>Regarde {unit:le}</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réfléchit…</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Décompte…</translation>
    </message>
    <message>
        <source>Bonus {points}.</source>
        <translation>Bonus&#xa0;: {points}.</translation>
    </message>
    <message>
        <source>The sheet of {name}, face down.</source>
        <translation>Feuille pour {name}, face cachée.</translation>
    </message>
    <message>
        <source>The sheet of {name}: {rows}</source>
        <translation>Feuille pour {name}&#xa0;: {rows}</translation>
    </message>
    <message>
        <source>The sleeve is on the card</source>
        <translation>L’étui est sur la carte</translation>
    </message>
    <message>
        <source>{time} left</source>
        <translation>Encore {time}</translation>
    </message>
    <message>
        <source>Sand glass</source>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>{time} in the game</source>
        <translation>{time} pour la partie</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>La dernière manche</translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>encore {count}</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>sélectionné</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Interrompre</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>Inédite</translation>
    </message>
    <message>
        <source>{field}: less</source>
        <translation>{field}&#xa0;: moins</translation>
    </message>
    <message>
        <source>{field}: more</source>
        <translation>{field}&#xa0;: plus</translation>
    </message>
    <message>
        <source>(house rule)</source>
        <translation>(règle maison)</translation>
    </message>
    <message>
        <source>{option}: {value}</source>
        <translation>{option}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>{name} won when the grid was completed</source>
        <translation>{name} a gagné à la fin de la grille</translation>
    </message>
    <message>
        <source>{name} won on time</source>
        <translation>{name} a gagné au temps</translation>
    </message>
    <message>
        <source>{name} won when the other went wrong</source>
        <translation>{name} a gagné sur une erreur adverse</translation>
    </message>
    <message>
        <source>{name} won by resignation</source>
        <translation>{name} a gagné par abandon</translation>
    </message>
    <message>
        <source>A game from a newer Sudoku Table</source>
        <translation>Partie d’un Sudoku Table plus récent</translation>
    </message>
    <message>
        <source>{title}, game {number} of {games}</source>
        <translation>{title}, partie {number} sur {games}</translation>
    </message>
    <message numerus="yes">
        <source>Photo, {n} number</source>
        <comment>Photo, {n} numbers</comment>
        <translation>
            <numerusform>Photo ({n})</numerusform>
            <numerusform>Photo ({n})</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Typed, {n} number</source>
        <comment>Typed, {n} numbers</comment>
        <translation>
            <numerusform>Recopiée ({n})</numerusform>
            <numerusform>Recopiée ({n})</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} empty cell</source>
        <comment>{n} empty cells</comment>
        <translation>
            <numerusform>{n} case vide</numerusform>
            <numerusform>{n} cases vides</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved together</source>
        <translation>Résolue ensemble</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>arrêtée</translation>
    </message>
    <message numerus="yes">
        <source>{names} won</source>
        <translation>
            <numerusform>{names} a gagné</numerusform>
            <numerusform>{names} ont gagné</numerusform>
        </translation>
    </message>
    <message>
        <source>solved in {time}, with no hints</source>
        <translation>résolue en {time}, sans indice</translation>
    </message>
    <message numerus="yes">
        <source>solved in {time}, with {n} hint</source>
        <comment>solved in {time}, with {n} hints</comment>
        <translation>
            <numerusform>résolue en {time}, avec {n} indice</numerusform>
            <numerusform>résolue en {time}, avec {n} indices</numerusform>
        </translation>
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
        <source>Checking a picture</source>
        <translation>Vérification d’une image</translation>
    </message>
    <message>
        <source>Typing in a puzzle</source>
        <translation>Grille en cours de copie</translation>
    </message>
    <message>
        <source>Continue: {title}</source>
        <translation>Continuer&#xa0;: {title}</translation>
    </message>
</context>
</TS>
