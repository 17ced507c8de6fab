"""Is "With a child" fair, and how long is it? python -m tests.benchmarks.with_a_child"""

from statistics import median

from msgspec.structs import replace

from sudoku_table._modes import MODES
from sudoku_table._players.simulation import play_out, simulate
from sudoku_table._rules.setup import Choices, Player

GAMES = 400
WAY = next(way for way in MODES["vorderman"].INFO.ways if way.asks)


def without_clocks(setup):
    """A computer keeps its clock at the table, but here it stands in for a person."""
    players = tuple(replace(each, seconds=0) for each in setup.players)
    played = play_out(replace(setup, choices=replace(setup.choices, players=players)))
    return played.winner, played.entries[-1].at / 60_000


def outcome(child, adult, games, cores=None):
    """The child's share of wins, the share of draws, and the median minutes."""
    choices = Choices((Player.computer(child), Player.computer(adult)), options=WAY.options)
    results = simulate("vorderman", choices, games, 1, without_clocks, cores)
    winners, minutes = zip(*results, strict=True)
    return winners.count(0) / games, winners.count(None) / games, median(minutes)


if __name__ == "__main__":
    for pair in ((0.5, 2), (0.5, 5), (1, 3), (1, 5)):
        print("{} v {}: won {:.0%}, drew {:.0%}, {:.1f} min".format(*pair, *outcome(*pair, GAMES)))
