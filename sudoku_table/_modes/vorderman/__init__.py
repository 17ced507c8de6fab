"""Carol Vorderman's board game."""

from random import Random

from sudoku_table._modes.dealing import CARD, chosen_card
from sudoku_table._modes.vorderman.play import apply, deadline, outcome, start
from sudoku_table._modes.vorderman.showing import view
from sudoku_table._rules.mode import TURN_LENGTHS, ModeInfo, Timing
from sudoku_table._rules.options import Choice, Number, SeatOption, Toggle
from sudoku_table._rules.setup import Choices, Deal

__all__ = ["INFO", "apply", "deadline", "deal", "outcome", "start", "view"]

INFO = ModeInfo(
    key="vorderman",
    rules_version=1,
    title="The Board Game",
    credit="after Carol Vorderman",
    blurb="Red against blue, one turn of the sand glass each.",
    in_brief=(
        "Take turns at one Sudoku. While the sand runs, put down as many disks as you can.",
        "Think that one of the other player’s disks is wrong? Put your own number in its place.",
        "At the end, each right disk wins a point and each wrong disk loses one.",
    ),
    seats=range(2, 3),
    timing=Timing("Turn length", 60, TURN_LENGTHS),
    options=(
        Choice(
            key="level",
            label="Level",
            default="medium",
            labels={"easy": "Easy", "medium": "Medium"},
            help="Easy starts with more numbers on the board than Medium.",
        ),
        CARD,
        Number(
            key="rounds",
            label="Rounds",
            default=10,
            low=1,
            high=999,
            help="A round is one turn for each player.",
        ),
        SeatOption(
            key="handicap",
            label="Handicap",
            default=None,
            implies={"level": "medium"},
            help="The weaker player, who may peek at the EASY half of the card.",
        ),
        Toggle(
            key="match",
            label="Two-game match",
            default=False,
            help="Each player starts once, and the points are added.",
        ),
        Toggle(
            key="costly-guesses",
            label="Costly guesses",
            default=False,
            help="A wrong disk still loses a point after the opponent has corrected it.",
            house_rule=True,
        ),
    ),
    series_option="match",
    series_name="match",
    handout="EASY grid",
)


def deal(choices: Choices, rng: Random) -> Deal:
    card = chosen_card(choices, rng)
    starters = card.easy if choices.options["level"] == "easy" else card.medium
    return Deal(starters, card.solution, card)
