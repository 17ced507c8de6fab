"""Every command at the table, with its label and keys. Buttons, menus and speech read these."""

from enum import Enum

from sudoku_table._text import later, tr

_KEY_WORDS = {
    "Space": later("Space", "a key"),
    "Enter": later("Enter", "a key"),
    "Esc": later("Esc", "a key"),
    "Del": later("Del", "a key"),
    "Ins": later("Ins", "a key"),
    "Backspace": later("Backspace", "a key"),
    "PgUp": later("PgUp", "a key"),
    "PgDown": later("PgDown", "a key"),
}


class Command(Enum):
    """A command's label, its keys, and whether it may be clicked in quick succession.

    Buttons show the first key. Keys are named as in `QKeySequence`.
    """

    def __init__(self, word: str, keys: str = "", repeats: bool = False) -> None:
        self.word, self.keys = word, tuple(keys.split())
        self.repeats = repeats

    # Answers. Enter also takes the suggested one, whichever that is.
    YES = later("Yes"), ""
    NO = later("No"), "N"
    LEAVE_IT = later("Leave it"), "Esc"
    GO = later("Continue"), "Space"
    NEXT = later("Next"), "PgDown"
    PREVIOUS = later("Reread"), "PgUp"

    # Every table.
    MENU = later("Menu"), "Esc F10"
    HELP = later("Help"), "F1"
    PAUSE = later("Pause"), "P"
    UNDO = later("Undo"), "U F", True
    RUB_OUT = later("Rub out"), "Del Backspace"
    PENCIL = later("Pencil"), "N"
    ZOOM = later("Zoom"), "Z"
    ZOOM_IN = later("Zoom in"), "+ ="
    ZOOM_OUT = later("Zoom out"), "-"
    WHOLE_BOARD = later("Show it all"), ""

    # Contests.
    END_TURN = later("End turn"), "E"
    BUY = later("Buy"), "B"
    PEEK = later("Peek"), "C"
    SHOW = later("Show"), "S"
    SHEETS = later("Take sheets"), "K"
    ADD_ROUNDS = later("Add rounds"), "M"
    MONITOR = later("Ask the monitor"), "H"
    # One for each seat, in order. The keys are far apart on the keyboard.
    BUZZ_1 = later("New Round"), "Q"
    BUZZ_2 = later("New Round"), "L"
    BUZZ_3 = later("New Round"), "X"
    BUZZ_4 = later("New Round"), "U"
    BUZZ_5 = later("New Round"), "M"
    BUZZ_6 = later("New Round"), "T"

    # When a game is over.
    AGAIN = later("Rematch"), "R"
    REVIEW = later("Review"), "V"
    TOGETHER = later("Finish together"), "T"
    SERIES = later("Make it a series"), "M"
    PRINT = later("Print"), "P"
    HOME = later("Home"), ""

    # Solving.
    HINT = later("Hint"), "H"
    CHECK = later("Check"), "K"
    REDO = later("Redo"), "R", True
    STEP_BACK = later("Reread"), "B"
    ABOUT_NOTES = later("Mend notes"), "T"
    LESSON = later("Lesson"), "L"
    SEVERAL = later("Note in several cells"), "S"
    HIGHLIGHTERS = later("Highlighters"), "M"
    STRIPES = later("Stripes"), "B"
    DOTS = later("Dots"), "C"
    SQUARES = later("Squares"), "E"
    WIPE = later("Rub out all highlights"), "X"
    ANOTHER = later("Another"), "R"
    LEAVE = later("Back"), "Q"

    # Typing in and checking.
    PLAY = later("Play"), "Enter"
    GAMES = later("Choose a game"), "P"
    EMPTY_CELL = later("Empty cell"), "Space .", True
    RUB_OUT_LAST = later("Rub out the last cell"), "Backspace"
    SLIDE = later("Slide the numbers"), "S"
    INSERT = later("Insert a cell"), "Ins"
    LEFT = later("Slide left"), "L"
    RIGHT = later("Slide right"), "R"
    SWAP_AUTHOR = later("Mark as mine"), "T"
    OTHER_SIZE = later("Other size"), "B"
    LIST = later("Back to the list"), "L"

    # Reading out.
    READ_ROW = later("Read the row"), "A"
    READ_COLUMN = later("Read the column"), "D"
    READ_BOX = later("Read the box"), "O"
    READ_CELL = later("Read this cell"), "G"
    READ_TIME = later("Read the time"), "W"
    READ_GAME = later("Read how the game stands"), "I"
    READ_AGAIN = later("Say it again"), "Y"
    NEXT_EMPTY = later("Go to the next empty cell"), "J"


BUZZERS = tuple(command for command in Command if command.name.startswith("BUZZ_"))


def key_in_words(key: str) -> str:
    """The name of a key as it is printed on keyboards in the players' language."""
    return tr(_KEY_WORDS[key]) if key in _KEY_WORDS else key
