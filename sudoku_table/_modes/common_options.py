"""The options that several games have."""

from msgspec.structs import replace

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.options import ANY_CARD, FACES, SIZE, Allowance, CardOption, Choice, Toggle
from sudoku_table._sudoku.grid import CLASSIC, SIDES
from sudoku_table._sudoku.levels import LEVEL_NAMES, Level
from sudoku_table._text import later

BOARD = Choice(
    key=SIZE,
    label=later("Board"),
    default=str(CLASSIC.side),
    labels={str(side): f"{side}×{side}" for side in SIDES},
    chooses_puzzle=True,
    help=later("A small board has fewer numbers, and they are much larger."),
)


PICTURES = Choice(
    key=FACES,
    label=later("Play with"),
    default=Faces.NUMBERS.value,
    labels={Faces.NUMBERS.value: later("Numbers"), Faces.PICTURES.value: later("Pictures")},
    help=later("With pictures, nobody needs to know their numbers."),
)


CARD = CardOption(
    key="card",
    label=later("Card"),
    default=ANY_CARD,
    chooses_puzzle=True,
    help=later("A number of the pack, any, or fresh."),
)


CARD_FOR_PUZZLE = replace(
    CARD,
    help=later(
        "Leave it on Any, or pick a numbered puzzle. Those are Easy or Medium, never harder."
    ),
)


def level_option(default: str) -> Choice:
    return Choice(
        key="level",
        label=later("Level"),
        default=default,
        chooses_puzzle=True,
        labels={level.value: LEVEL_NAMES[level] for level in Level},
        help=later(
            "Gentle and Easy need only singles, Medium pairs, Hard fish or wings, "
            "and Expert chains. A small board needs less."
        ),
    )


BY_ITSELF = Toggle(
    key="auto-hand-over",
    label=later("Hand over by itself"),
    default=False,
    help=later("For brisk players: each turn starts by itself after five seconds."),
)


HEAD_START = Allowance(
    key="head-start",
    label=later("Head start"),
    default=0,
    low=0,
    high=40,
    zero=later("None"),
    help=later("Points that the weaker player has from the start."),
    house_rule=True,
    shared=False,
    offer_text=later("Give {name} a head start of {number} points?"),
)
