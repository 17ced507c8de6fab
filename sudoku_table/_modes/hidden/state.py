"""A position of hidden grids."""

from fractions import Fraction

from sudoku_table._modes.board import BoardState
from sudoku_table._modes.contest import ContestState
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.outcome import Ending

# By the board's side. Fewer than its cells, since legal moves run out before it is full.
_USUAL_TURNS = {4: 14, 6: 32, 9: 72}
_TURN_UNDER_A_TIME_LIMIT_MS = 30_000


class HiddenGridsState(ContestState, frozen=True, kw_only=True):
    """The state of a game of Hidden Grids.

    `turn` also counts the skipped turns of resigned seats, so that rounds stay whole. `passed`
    holds who has passed since the board last changed. `news` describes the last turn, and `changed`
    holds the cells that it changed.

    `count_due` is why play ended, from the last round until the sheets are turned. `agreed_rounds`
    replaces the limits once rounds have been added.
    """

    bonuses: tuple[Fraction, ...]
    board: BoardState
    turn: int = 0
    begun: bool = False
    clock: Countdown | None = None
    game_clock: Countdown | None = None
    passed: frozenset[int] = frozenset()
    bonus_on_offer: bool = False
    resigned: tuple[int, ...] = ()
    news: str = ""
    changed: tuple[int, ...] = ()
    count_due: Ending | None = None
    agreed_rounds: int = 0

    @property
    def mover(self) -> int:
        return (self.setup.choices.first + self.turn) % len(self.setup.seats)

    @property
    def forced(self) -> bool:
        return all(seat in self.passed or seat in self.resigned for seat in self.setup.seats)

    @property
    def bonus(self) -> Fraction:
        return Fraction(str(self.setup.option("bonus")))

    @property
    def rounds(self) -> int | None:
        turns = _USUAL_TURNS[self.setup.geometry.side]
        usual = None if self.setup.number("minutes") else turns // len(self.setup.seats)
        return self.agreed_rounds or self.setup.number("rounds") or usual

    def fresh_clock(self) -> Countdown | None:
        length = self.setup.players[self.mover].milliseconds
        if not length and self.setup.number("minutes"):
            length = _TURN_UNDER_A_TIME_LIMIT_MS
        return Countdown.of(length) if length else None

    def legal_digits(self, cell: int) -> list[int]:
        digits = self.board.digits
        taken = {digits[peer] for peer in self.setup.geometry.peers[cell]}
        return (
            []
            if digits[cell]
            else [digit for digit in self.setup.geometry.digits if digit not in taken]
        )

    def matches(self, seat: int) -> int:
        pairs = zip(self.board.digits, self.setup.deal.sheets[seat], strict=True)
        return sum(common == own for common, own in pairs)
