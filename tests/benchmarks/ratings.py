"""Does "an even game" find a person's level? python -m tests.benchmarks.ratings [--runs N] [MODE]

Each stand-in is a computer whose pace and accuracy are of different strengths. The ratings see only
its finished games, as they would a person's.
"""

import argparse
from multiprocessing import Pool
from random import Random

from msgspec.structs import replace

from sudoku_table._modes import MODES
from sudoku_table._players import Computers
from sudoku_table._players.minds import MINDS
from sudoku_table._players.minds.skills import skill_at, skill_on_the_day
from sudoku_table._players.simulation import play_out
from sudoku_table._rules.preparing import prepare
from sudoku_table._rules.record import Record
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.setup import Choices, Player
from sudoku_table._storage.ratings import Ratings
from sudoku_table._storage.summary import summarise

GAMES, SETTLED = 25, 5
# The strength of its pace, and the share of its numbers that are wrong.
STAND_INS = {
    "slow and sure": (1.2, 0.01),
    "steady and sure": (3, 0.012),
    "ordinary": (2.2, 0.04),
    "fast and careless": (3.6, 0.09),
    "very fast, a little careless": (4.6, 0.03),
}


class WithAStandIn(Computers):
    def __init__(self, setup, pace, slips):
        self.pace, self.slips = pace, slips
        super().__init__(MODES[setup.mode], setup)

    def skill_of(self, seat):
        if seat:
            return super().skill_of(seat)
        today = skill_on_the_day(self.pace, Random(self._setup.deal.seed))
        return replace(today, slips=self.slips * today.slips / skill_at(self.pace).slips)


def career(mode, stand_in, run):
    """Wins and losses once it has settled, and the last strength."""
    rng, history = Random(f"{stand_in}/{run}"), []
    for number in range(GAMES):
        strength = Ratings(history, mode).even_strength([Player("Ann")])
        choices = Choices((Player.computer(1), Player.computer(strength)), number % 2)
        setup = prepare(MODES[mode], choices, rng)
        entries = play_out(setup, WithAStandIn(setup, *STAND_INS[stand_in])).entries
        summary = summarise(Referee.resuming(MODES[mode], Record(setup, entries), 0, lambda: 0))
        history.insert(0, replace(summary, players=("Ann", summary.players[1])))
    winners = [game.winners for game in history[:-SETTLED]]
    return winners.count((0,)), winners.count((1,)), strength


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", default=list(MINDS))
    parser.add_argument("--runs", type=int, default=10)
    arguments, shares = parser.parse_args(), []
    with Pool() as pool:
        for mode in arguments.modes:
            for stand_in in STAND_INS:
                runs = pool.starmap(
                    career, [(mode, stand_in, run) for run in range(arguments.runs)]
                )
                won, lost, strengths = map(sum, zip(*runs, strict=True))
                shares.append(won / (won + lost))
                last = strengths / len(runs)
                share = f"{shares[-1]:4.0%} of {won + lost}"
                print(f"{mode:<10} {stand_in:<30} {share}, ending at {last:.1f}", flush=True)
    return int(not all(0.4 <= share <= 0.6 for share in shares))


if __name__ == "__main__":
    raise SystemExit(main())
