"""What Solve Together adds to the view of solving alone: the plaques, and who found what."""

from msgspec.structs import asdict, replace

from sudoku_table._modes.solo import showing as alone
from sudoku_table._modes.solo.state import SoloState
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.pieces import DeskView
from sudoku_table._rules.view import SeatView, SolvingTogether, Standing, View, Viewer
from sudoku_table._text import listed, plural, tr


def view(state: SoloState, viewer: Viewer) -> View:
    solving, result = alone.view(state, viewer), state.outcome
    seats = tuple(_seat(state, seat) for seat in state.setup.seats)
    return replace(
        solving,
        prompt=_ending(state, result) if result else solving.prompt,
        part=SolvingTogether(**asdict(solving.part), seats=seats),
        pieces=(replace(solving.find(DeskView), timed=False),),
        headline=tr("Solved together!") if result and result.winners else solving.headline,
    )


def _seat(state: SoloState, seat: int) -> SeatView:
    name, result = state.setup.full_name(seat), state.outcome
    if result:
        found = plural("{n} found", "", int(result.scores[seat]))
        return SeatView(name, Standing.WINNER if result.winners else Standing.WAITING, found)
    count = state.board.owners.count(seat)
    placed = plural("{n} placed", "", count) if count else tr("Waiting")
    if seat != state.snapshot.seat:
        return SeatView(name, Standing.WAITING, placed)
    up = tr("Your turn") if state.setup.option("turns") else tr("Writing")
    return SeatView(name, Standing.UP, up)


def _ending(state: SoloState, result: Outcome) -> str:
    setup = state.setup
    shares = (
        plural("{name} found {n}", "", int(result.scores[seat]), name=setup.name(seat))
        for seat in setup.seats
    )
    return f"{listed(shares)}."
