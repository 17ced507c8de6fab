"""Carol Vorderman's board game."""

from typing import TYPE_CHECKING

from sudoku_table._modes.common_options import BOARD, BY_ITSELF, CARD, HEAD_START, PICTURES
from sudoku_table._modes.loading import loaded_later
from sudoku_table._rules.deal_rules import DealRules, Handout
from sudoku_table._rules.mode import TURN_LENGTHS, ModeInfo, Timing, Way
from sudoku_table._rules.options import Allowance, Choice, Number, SeatOption, Toggle
from sudoku_table._rules.setup import Setup
from sudoku_table._sudoku.grid import blanks, is_part_of
from sudoku_table._text import later, sentences, tr

if TYPE_CHECKING:
    from sudoku_table._modes.vorderman.play import apply, deadline, deal, outcome, start
    from sudoku_table._modes.vorderman.showing import view

__all__ = ["INFO", "apply", "deadline", "deal", "outcome", "start", "view"]
__getattr__ = loaded_later(__name__)


class CardRules(DealRules):
    """The deal of the board game: a card with EASY and MEDIUM halves, and bonus numbers."""

    handout_title = later("The EASY grid")

    def has_unique_solution(self, setup: Setup) -> bool:
        deal, card, geometry = setup.deal, setup.deal.card, setup.geometry
        return (
            super().has_unique_solution(setup)
            and card is not None
            and card.solution == deal.solution
            and deal.starters in (card.easy, card.medium)
            and is_part_of(card.medium, card.easy)
            and is_part_of(card.easy, card.solution)
            and set(card.bonus) <= set(blanks(card.easy))
            and list(map(geometry.box_of, card.bonus)) == list(range(geometry.side))
        )

    def handouts(self, setup: Setup) -> list[Handout]:
        card = setup.deal.card
        if card is None or setup.option("handicap") is None:
            return []
        extras = tuple(cell for cell in blanks(card.medium) if card.easy[cell])
        which = (
            tr("This is the EASY half of card {number}.", number=card.number)
            if card.number
            else tr("This is the EASY half of the card.")
        )
        use = tr("The ringed numbers are not on the board: they are yours to play.")
        return [
            Handout(setup.number("handicap"), card.easy, sentences(which, use), extras, setup.faces)
        ]


INFO = ModeInfo(
    key="vorderman",
    title=later("The Board Game"),
    credit=later("after Carol Vorderman"),
    blurb=later("Red against blue, one turn of the sand glass each."),
    in_brief=(
        later("Take turns at one Sudoku. In your turn, put down the disks that you can find."),
        later(
            "Think that one of the other player’s disks is wrong? Put your own number in its place."
        ),
        later("Stuck? The sleeve sells bonus numbers for a turn. A handicap lets you peek."),
        later("At the end, each right disk wins a point and each wrong disk loses one."),
    ),
    seats=range(2, 3),
    has_computer=True,
    timing=Timing(later("Turn length"), 60, TURN_LENGTHS, small_defaults={4: 15, 6: 30}),
    options=(
        BOARD,
        PICTURES,
        Choice(
            key="level",
            label=later("Level"),
            default="medium",
            labels={"easy": later("Easy"), "medium": later("Medium")},
            help=later("Easy starts with more numbers on the board than Medium."),
        ),
        CARD,
        Number(
            key="rounds",
            label=later("Rounds"),
            default=10,
            small_defaults={4: 4, 6: 6},
            low=0,
            high=999,
            zero=later("No limit"),
            help=later("A round is one turn for each player."),
        ),
        SeatOption(
            key="handicap",
            label=later("Handicap"),
            default=None,
            implies={"level": "medium"},
            rule=later("Handicap needs level medium."),
            help=later("The weaker player, who may peek at the EASY half of the card."),
            offer_text=later("Let {name} peek at some extra numbers on the card?"),
        ),
        HEAD_START,
        Allowance(
            key="disks",
            label=later("Disks a turn"),
            default=0,
            low=0,
            high=81,
            zero=later("No limit"),
            help=later("The most disks that may be put down in one turn."),
            house_rule=True,
        ),
        BY_ITSELF,
        Toggle(
            key="match",
            label=later("Two-game match"),
            default=False,
            help=later("Each player starts once, and the points are added."),
        ),
        Toggle(
            key="costly-guesses",
            label=later("Costly guesses"),
            default=False,
            help=later("A wrong disk still loses a point after the opponent has corrected it."),
            house_rule=True,
        ),
    ),
    ways=(
        Way(later("As on the box"), later("Ten rounds against the sand glass.")),
        Way(
            later("Unhurried"),
            later("No clock. Three disks a turn, until the board is full."),
            {"rounds": 0, "disks": 3},
            timed=False,
        ),
        Way(later("A short game"), later("Five rounds against the sand glass."), {"rounds": 5}),
        Way(
            later("With a child"),
            later("A 6×6 board, no clock, two disks a turn and a head start."),
            {"size": "6", "rounds": 0, "disks": 2, "head-start": "1,0"},
            timed=False,
            asks=later("Who is the child?"),
        ),
    ),
    series_option="match",
    series_name="match",
    deal_rules=CardRules(),
)
