"""What the games' authors left open: python -m tests.benchmarks.questions [--scale X] [--seed S]

Prints the figures of docs/reference/simulation.md and draws its plot. It needs the `studies` extra.
"""

import argparse
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure
from msgspec.structs import replace
from scipy.stats import bootstrap

from sudoku_table._modes import MODES
from sudoku_table._players import Computers
from sudoku_table._players.minds import MINDS
from sudoku_table._players.simulation import play_out, simulate
from sudoku_table._rules.actions import EndTurn, Place
from sudoku_table._rules.setup import Choices, Player
from sudoku_table._sudoku.grid import CLASSIC

PLOT = Path(__file__).parents[2] / "docs" / "reference" / "simulation.png"
BONUSES = ("0", "1/4", "1/2", "3/4", "1")
TABLES = {"two of strength 2": (2, 2), "six of strength 2": (2,) * 6, "two of strength 4": (4, 4)}
STRENGTHS = range(1, 6)
MARKERS = "osD"


class Estimate(NamedTuple):
    """With its 95% confidence interval."""

    value: float
    low: float
    high: float

    def __format__(self, spec):
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


def estimate(statistic, *samples):
    """Samples hold one value a deal, because the games on one deal are not independent."""
    rng = np.random.default_rng(0)
    result = bootstrap(samples, statistic, paired=True, method="percentile", rng=rng)
    return Estimate(statistic(*samples), *result.confidence_interval)


def by_deal(arguments, mode, strengths, games, study, **options):
    """The mean of what `study` finds, for each deal."""
    choices = Choices(tuple(map(Player.computer, strengths)), options=options)
    deals = max(2, round(games * arguments.scale / len(strengths)))
    results = list(simulate(mode, choices, deals * len(strengths), arguments.seed, study))
    return np.array(results, float).reshape(deals, len(strengths), -1).mean(axis=1).T


def starters_result(setup):
    winner = play_out(setup).winner
    return winner == setup.choices.first, winner is not None


def lead_of_first_seat(setup, computers=None):
    scores = play_out(setup, computers).outcome.scores
    return float(scores[0] - scores[1])


class Passer(Computers):
    """The first seat passes whenever it may, unless its move scores."""

    def observe(self, state, at):
        super().observe(state, at)
        self.state = state

    def next_move(self):
        entry = super().next_move()()
        move, sheet = entry.action, self.state.setup.deal.sheets[0]
        idle = isinstance(move, Place) and move.digit != sheet[move.cell]
        if entry.seat == 0 and idle and not self.state.forced:
            entry = replace(entry, action=EndTurn())
        return lambda: entry


def passers_lead(setup):
    return lead_of_first_seat(setup, Passer(MODES[setup.mode], setup))


def needless_passes(setup):
    """Passes made while some cell could have been filled."""
    mode = MODES[setup.mode]
    state, passes = mode.start(setup), 0
    for entry in play_out(setup).entries:
        passes += entry.action == EndTurn() and any(map(state.legal_digits, CLASSIC.cells))
        state, _ = mode.apply(state, entry)
    return passes


def starters_advantage(games):
    print("The starter's share of the decided games, between equals")
    shares = {}
    for mode in MINDS:
        for strength in STRENGTHS[::2]:
            won, decided = games(mode, (strength, strength), 1000, starters_result)
            if not decided.any():
                print(f"  {mode} at {strength}: all drawn")
                continue
            share = estimate(lambda won, decided: 100 * won.sum() / decided.sum(), won, decided)
            shares[mode, strength] = share
            print(f"  {mode} at {strength}: {share:.0f}%, {decided.mean():.0%} decided", flush=True)
    return shares


def steps_to_even(level, above):
    """Where a straight line through the leads over an equal and over the next strength is 0."""
    return level.mean() / (level.mean() - above.mean())


def handicaps_worth(games):
    print("The handicap card: its holder's lead in points, and its worth in strength steps")
    worths = {}
    for strength in STRENGTHS[:-1]:
        level, above = (
            games("vorderman", (strength, rival), 400, lead_of_first_seat, handicap=0)[0]
            for rival in (strength, strength + 1)
        )
        worths[strength] = estimate(steps_to_even, level, above)
        print(
            f"  held by {strength}: {estimate(np.mean, level):+.1f} over an equal, "
            f"{estimate(np.mean, above):+.1f} over the next, {worths[strength]:.2f} steps",
            flush=True,
        )
    return worths


def passing(games):
    print("Hidden grids: needless passes a game, and the lead in points of one who always passes")
    passes = {}
    for bonus in BONUSES:
        for table, strengths in TABLES.items():
            counts = games("hidden", strengths, 240, needless_passes, bonus=bonus)
            passes[table, bonus] = estimate(np.mean, *counts)
            print(f"  bonus {bonus}, {table}: {passes[table, bonus]:.1f}")
        leads = games("hidden", (4, 4), 400, passers_lead, bonus=bonus)
        print(f"  bonus {bonus}, the passer's lead: {estimate(np.mean, *leads):+.1f}", flush=True)
    return passes


def draw(axes, points, **style):
    value, low, high = np.array(list(points.values())).T
    axes.errorbar(list(points), value, (value - low, high - value), capsize=3, **style)


def plot(shares, worths, passes):
    figure = Figure(figsize=(12, 4), layout="constrained")
    figure.suptitle("Simulated players, with 95% confidence intervals")
    starter, handicap, bonus = figure.subplots(1, 3, width_ratios=(5, 3, 4))
    for n, strength in enumerate(STRENGTHS[::2]):
        places = {x + (n - 1) / 5: (mode, strength) for x, mode in enumerate(MINDS)}
        points = {x: shares[key] for x, key in places.items() if key in shares}
        draw(starter, points, fmt=MARKERS[n], label=f"strength {strength}")
    starter.axhline(50, color="grey", linewidth=1)
    starter.set_xticks(range(len(MINDS)), [MODES[m].INFO.title.replace(" ", "\n") for m in MINDS])
    starter.set(title="The starter's advantage", ylabel="Starter's share of decided games, %")
    starter.legend()
    draw(handicap, worths, fmt="o-")
    handicap.set(title="The handicap card", xlabel="Its holder's strength", xticks=list(worths))
    handicap.set(ylabel="Worth in strength steps", ylim=(0, None))
    places = {float(Fraction(each)): each for each in BONUSES}
    for marker, table in zip(MARKERS, TABLES, strict=True):
        draw(bonus, {x: passes[table, b] for x, b in places.items()}, fmt=f"{marker}-", label=table)
    bonus.set_xticks(list(places), BONUSES)
    bonus.set(title="Hidden grids", xlabel="Pass bonus", ylabel="Needless passes a game")
    bonus.legend()
    return figure


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    parser.add_argument("--seed", type=int, default=2005)
    parser.add_argument("--plot", type=Path, default=PLOT)
    arguments = parser.parse_args()
    games = partial(by_deal, arguments)
    figure = plot(starters_advantage(games), handicaps_worth(games), passing(games))
    figure.savefig(arguments.plot, dpi=100)


if __name__ == "__main__":
    main()
