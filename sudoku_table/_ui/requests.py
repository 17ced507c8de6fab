"""What the user can ask for, on any screen. Only the navigator knows where each request leads."""

from enum import Enum, auto


class Request(Enum):
    BACK = auto()
    HOME = auto()
    OUR_GAMES = auto()
    OPEN = auto()
    PASTE = auto()
    BACKUPS = auto()
    PRINT = auto()
    HELP = auto()
    SETTINGS = auto()
    LEARN = auto()
    TODAY = auto()
    CALENDAR = auto()
    QUIT = auto()
    # A TableScreen handles these itself.
    MENU = auto()
    PLAY = auto()
    PLAY_AT_ONCE = auto()
    MAKE_A_SERIES = auto()
    REVIEW = auto()
    FINISH_TOGETHER = auto()
    OTHER_SIZE = auto()
    SHEETS = auto()
    LESSON = auto()
    NEXT_LESSON = auto()
    WHOLE_PUZZLE = auto()
