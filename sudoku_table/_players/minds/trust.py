"""Which disks of the board game to build on, when any of them may be wrong."""

from functools import lru_cache

from sudoku_table._players.minds.spotting import openings
from sudoku_table._sudoku.cover import digits_by_cell, move_of, packing_for
from sudoku_table._sudoku.grid import Grid, geometry_of, with_digit
from sudoku_table._sudoku.techniques.finders import steps
from sudoku_table._sudoku.techniques.step import Position, Technique, bit


def trusted_grid(certain: Grid, board: Grid, hardest: Technique) -> Grid:
    """`certain`, and the disks on `board` that check out. A wrong disk never does."""
    proved = _with_a_lead(provable(certain, hardest), board)
    trusted = tuple([board[c] if board[c] == proved[c] else certain[c] for c in range(len(board))])
    # Techniques taken in another order can reach a little further, to a disk that is down.
    while found := openings(trusted, hardest):
        down = [single for single in found.singles if board[single.cell] == single.digit]
        if not down:
            break
        trusted = with_digit(trusted, *down[0])
    return trusted


@lru_cache(maxsize=64)
def provable(certain: Grid, hardest: Technique) -> Grid:
    position = Position(certain)
    for _ in steps(position, hardest):
        pass
    return tuple(position.digits)


def _with_a_lead(proved: Grid, board: Grid) -> Grid:
    """A disk beyond its own techniques is accepted if singles from there make everything fit."""
    leads = [cell for cell in range(len(board)) if board[cell] and not proved[cell]]
    if not leads:
        return proved
    packing = packing_for(geometry_of(board))
    cover, masks = packing.cover_of(proved), Position(proved).masks
    for cell in leads:
        moves = [move_of(cell, board[cell])]
        if (
            masks[cell] & bit(board[cell])
            and packing.play_singles(packing.play(cover, moves[0]), moves) == 0
        ):
            followed = digits_by_cell(moves)
            return tuple([proved[cell] or followed[cell] for cell in range(len(board))])
    return proved
