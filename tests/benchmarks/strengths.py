"""Does the stronger computer win? python -m tests.benchmarks.strengths [--games N] [--seed S]"""

import argparse

from sudoku_table._players.minds import MINDS
from sudoku_table._players.simulation import play_out, result_of, simulate, tally
from sudoku_table._rules.actions import Begin, Place
from sudoku_table._rules.setup import Choices, Player

WHOLE = range(1, 6)
BOARD_GAME_AIMS = {0.1: (0.52, 0.65), 0.5: (0.65, 0.90)}
"""Shares of the decided games, by the lead. In other games a lead of 0.5 must merely not lose."""


def played(mode, weaker, stronger, games, seed):
    choices = Choices((Player.computer(weaker), Player.computer(stronger)))
    return tally(simulate(mode, choices, games, seed, result_of), 2).wins


def pairing(mode, weaker, lead, games, seed):
    """Print the result, and say whether it meets the aim."""
    lost, won = played(mode, weaker, weaker + lead, games, seed)
    share, (least, most) = (
        won / max(1, won + lost),
        BOARD_GAME_AIMS[lead] if mode == "vorderman" else (0.5, 1),
    )
    verdict = "" if least <= share <= most else "  OUTSIDE THE AIM"
    print(
        f"{mode:<10} {weaker + lead:g} v {weaker:g}: {share:4.0%} of {won + lost}{verdict}",
        flush=True,
    )
    return not verdict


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
    games, seed = arguments.games, arguments.seed
    for strength in (0.5, *WHOLE):
        pace(strength, games // 10, seed)
    decided = sum(played("kling", 5, 5, games, seed)) / games
    print(f"Colour Clock between two of strength 5: {decided:.0%} decided")
    met = [decided >= 0.25] + [
        pairing(mode, weaker, lead, games, seed)
        for mode in MINDS
        for lead in (BOARD_GAME_AIMS if mode == "vorderman" else [0.5])
        for weaker in (0.5, 1.5, 2.5, 3.5, 4.5)
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    raise SystemExit(main())
