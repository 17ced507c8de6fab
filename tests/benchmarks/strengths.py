"""Does the stronger computer win? python -m tests.benchmarks.strengths [--games N] [--seed S]"""

import argparse

from sudoku_table._players.minds import MINDS
from sudoku_table._players.simulation import play_out, result_of, simulate, tally
from sudoku_table._rules.actions import Begin, Place
from sudoku_table._rules.setup import STRENGTHS, Choices, Player

LEAST_SHARE = {1: 0.55, 2: 0.70}
"""Of the decided games, by how many strengths higher the stronger computer is."""


def pairing(mode, weaker, stronger, games, seed):
    """Print the result, and say whether it meets the aim."""
    choices = Choices((Player.computer(weaker), Player.computer(stronger)))
    lost, won = tally(simulate(mode, choices, games, seed, result_of), 2).wins
    share = won / max(1, won + lost)
    met = share >= LEAST_SHARE[stronger - weaker]
    verdict = "" if met else "  BELOW THE AIM"
    print(f"{mode:<10} {stronger} v {weaker}: {share:4.0%} of {won + lost}{verdict}", flush=True)
    return met


def time_and_numbers(setup):
    """The sand that ran up to the last disk of a board game, and how many disks were put down."""
    sand = until_last_disk = disks = before = 0
    for entry in play_out(setup).entries:
        if not isinstance(entry.action, Begin):
            sand += entry.at - before
        if isinstance(entry.action, Place):
            until_last_disk, disks = sand, disks + 1
        before = entry.at
    return until_last_disk / 1000, disks


def pace(strength, games, seed):
    choices = Choices((Player.computer(strength),) * 2, options={"level": "easy"})
    results = simulate("vorderman", choices, games, seed, time_and_numbers)
    seconds, disks = map(sum, zip(*results, strict=True))
    print(f"Strength {strength} on EASY: a number every {seconds / disks:.1f} s", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each pairing")
    parser.add_argument("--seed", type=int, default=2005)
    arguments = parser.parse_args()
    for strength in STRENGTHS:
        pace(strength, arguments.games, arguments.seed)
    met = [
        pairing(mode, weaker, weaker + gap, arguments.games, arguments.seed)
        for mode in MINDS
        for gap in LEAST_SHARE
        for weaker in STRENGTHS[:-gap]
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
