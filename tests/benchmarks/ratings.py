"""Is the even opponent even? python -m tests.benchmarks.ratings [--runs N] [MODE]

Each stand-in is a computer whose pace and accuracy are of different strengths. The ratings see only
its finished games, as they would a person's, and it has no records to begin with.
"""

import argparse
from itertools import pairwise
from multiprocessing import Pool
from random import Random
from statistics import median

from msgspec.structs import replace

from sudoku_table._modes import MODES
from sudoku_table._players import Computers
from sudoku_table._players.minds import MINDS
from sudoku_table._players.minds.skills import skill_at, skill_on_the_day
from sudoku_table._players.simulation import play_out
from sudoku_table._rules.preparing import prepare
from sudoku_table._rules.record import Record
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.setup import EVEN_OPPONENT, Choices, Player
from sudoku_table._storage.ratings import with_even_opponents
from sudoku_table._storage.summary import summarise

GAMES, SETTLED = 30, 10
# The strength of its pace, and the share of its numbers that are wrong.
STAND_INS = {
    "slow and sure": (1.2, 0.01),
    "ordinary": (2.2, 0.04),
    "fast and careless": (3.6, 0.09),
}
# The stand-in's seconds, the computer's, and the options.
TERMS = {
    "vorderman": {
        "usual": (60, 60, {}),
        "it has 30 minutes": (60, 1800, {}),
        "3 minutes to 1": (180, 60, {}),
        "30 seconds to 60": (30, 60, {}),
        "no clock": (0, 60, {}),
        "2 disks a turn": (60, 60, {"disks": 2}),
        "unhurried": (0, 60, {"disks": 3, "rounds": 0}),
    },
    "green": {
        "usual": (60, 60, {}),
        "3 minutes to 1": (180, 60, {}),
        "unhurried": (0, 60, {"cap": 3, "most-wins": True}),
    },
    "kling": {
        "usual": (300, 300, {}),
        "15 minutes to 5": (900, 300, {}),
        "three lives": (300, 300, {"lives": 3}),
        "unhurried": (0, 0, {}),
    },
    "hidden": {"usual": (0, 0, {})},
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


def career(mode, terms, stand_in, run):
    """Its games, newest first."""
    rng, history, game = Random(f"{stand_in}/{run}"), [], MODES[mode]
    own, other, options = TERMS[mode][terms]
    players = Player("Ann", own), Player(EVEN_OPPONENT, other)
    for number in range(GAMES):
        setup = prepare(game, Choices(players, number % 2, options), rng)
        choices = with_even_opponents(game.INFO, setup.choices, history)
        seated = Player.computer(1, own), choices.players[1]
        setup = replace(setup, choices=replace(choices, players=seated))
        entries = play_out(setup, WithAStandIn(setup, *STAND_INS[stand_in])).entries
        summary = summarise(Referee.resuming(game, Record(setup, entries), 0, lambda: 0))
        history.insert(0, replace(summary, players=("Ann", summary.players[1])))
    return history


def report(careers):
    settled = [game for each in careers for game in each[:-SETTLED]]
    won, lost = (sum(game.winners == (seat,) for game in settled) for seat in (0, 1))
    strengths = [[game.seated[1].strength for game in each] for each in careers]
    step = max(abs(new - old) for each in strengths for new, old in pairwise(each))
    margin = median(abs(int(g.outcome.scores[0]) - int(g.outcome.scores[1])) for g in settled)
    last = median(each[0] for each in strengths)
    share = won / max(1, won + lost)
    return (
        share,
        f"{share:4.0%} of {won + lost:3}, by {margin:2.0f}, at {last:.1f}, steps to {step:.1f}",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", default=list(MINDS))
    parser.add_argument("--runs", type=int, default=6)
    arguments, shares = parser.parse_args(), []
    cases = [(m, t, s) for m in arguments.modes for t in TERMS[m] for s in STAND_INS]
    with Pool() as pool:
        for case in cases:
            share, words = report(pool.starmap(career, [(*case, n) for n in range(arguments.runs)]))
            shares.append(share)
            print("{:<10} {:<18} {:<18}".format(*case), words, flush=True)
    return int(not all(0.4 <= share <= 0.6 for share in shares))


if __name__ == "__main__":
    raise SystemExit(main())
