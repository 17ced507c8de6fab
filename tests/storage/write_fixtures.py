"""Has a release write random games, with what it made of each, for later releases to open.

    PYTHONPATH=RELEASE python tests/storage/write_fixtures.py FOLDER GAMES

RELEASE is a checkout of that release. Only names that every release has are used here.
"""

import json
import lzma
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zlib import crc32

import msgspec
from msgspec.structs import replace

from sudoku_table._errors import SudokuTableError
from sudoku_table._modes import MODES
from sudoku_table._players import Computers
from sudoku_table._rules import actions, solo_actions
from sudoku_table._rules.preparing import prepare
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.setup import Choices, Player
from sudoku_table._storage.game_file import write_game
from sudoku_table._storage.stored import StoredEntry, StoredGame, StoredSetup

OPTIONS = {
    "vorderman": {
        "rounds": [1, 2, 4, 10],
        "handicap": [None, 0],
        "costly-guesses": [False, True],
        "auto-hand-over": [False, True],
    },
    "green": {
        "level": ["easy"],
        "cap": [0, 0, 2],
        "monitor": [True, True, False],
        "most-wins": [False, True],
        "auto-hand-over": [False, True],
    },
    "kling": {"time-wins": [False, True]},
    "hidden": {"rounds": [1, 3, 0], "minutes": [0, 0, 1], "bonus": ["1", "1/3"]},
    "solo": {"level": ["easy", "medium"], "notes": [False, False, True]},
}
CONTEST = ["Begin"] * 6 + ["EndTurn"] * 3 + ["Call"] * 4 + ["Buy", "AskMonitor", "CountUp"]
CONTEST += ["PutDown", "Undo"]
SOLO = ["Undo"] * 4 + ["Redo"] * 2 + ["AskHint"] * 6 + ["FillNotes", "Check", "GoBack", "Dismiss"]
SOLO += ["MendNotes", "RubOutNotes", "TurnBack", "WipeHighlights", "RubOutMistakes"]


def named(action):
    return getattr(actions, action, None) or getattr(solo_actions, action, None)


def position(referee):
    """All that a later release must show too."""
    referee.set_paused(False)
    view = referee.open_view
    over = view.outcome
    return {
        "board": "".join(str(square.digit or ".") for square in view.squares),
        "owners": "".join("." if s.seat is None else str(s.seat) for s in view.squares),
        "notes": " ".join("".join(map(str, sorted(square.notes))) for square in view.squares),
        "seat": view.seat,
        "until_deadline": referee.until_deadline(),
        "ending": over and over.reason,
        "scores": over and list(map(str, over.scores)),
        "winners": over and list(over.winners),
    }


def undo_trail(referee):
    """A checksum of each different board that Undo goes back through. It spoils the game."""
    trail = []
    with suppress(SudokuTableError):
        while referee.setup.mode == "solo":
            trail.append(crc32(position(referee)["board"].encode()))
            referee.submit(0, named("Undo")())
    return [each for each, before in zip(trail, [0, *trail], strict=False) if each != before]


def random_setup(key, rng):
    mode = MODES[key]
    known = {option.key for option in mode.INFO.options}
    options = {name: rng.choice(values) for name, values in OPTIONS[key].items() if name in known}
    names = ["Ann", "Zoë", "<b>Al & Jo", "Dev"][: rng.choice(mode.INFO.seats[:3])]
    if key != "solo" and rng.random() < 0.3:
        names[-1] = f"computer:{rng.randint(1, 5)}"
    times = [600, 300, 40] if key == "kling" else [5, 20, 60, 60, 0]
    players = tuple(Player(name, rng.choice(times)) for name in names)
    setup = prepare(mode, Choices(players, rng.randrange(len(names)), options), rng)
    if key != "hidden" and rng.random() < 0.3:
        # With few blanks, the board can be finished.
        kept = rng.sample(range(81), 81)[: rng.choice([30, 70])] if key != "vorderman" else []
        deal = setup.deal
        puzzle = tuple(deal.solution[c] if c in kept else deal.starters[c] for c in range(81))
        setup = prepare(mode, replace(setup.choices, puzzle=puzzle), rng)
    if hasattr(setup, "rules") and rng.random() < 0.2:
        # e94bd97 played on under a game's first rules, with some actions that they had lacked.
        first = {o.key: setup.option(o.key) for o in mode.INFO.options if o.since == 1}
        setup = replace(setup, rules=1, choices=replace(setup.choices, options=first))
    return setup


def random_action(referee, rng, favourites):
    view, solution = referee.open_view, referee.setup.deal.solution
    empty = [cell for cell, square in enumerate(view.squares) if not square.digit] or [0]
    cell = rng.choice(favourites if rng.random() < 0.5 else empty)
    sure = 0.97 if referee.setup.mode == "kling" else 0.8
    digit = solution[cell] if solution[cell] and rng.random() < sure else rng.randint(1, 9)
    choices = [("Place", cell, digit)] * 8 + [("Note", cell, digit), ("Clear", cell)] * 2
    if referee.setup.mode == "solo":
        several = tuple(rng.sample(empty, min(3, len(empty))))
        choices += [(name,) for name in SOLO] + [("PlaceAndTidy", cell, digit)] * 8
        choices += [("Clear", cell), ("NoteInAll", several, rng.choice([0, digit]))] * 2
        choices += [("Restart",), ("KeepNotes", rng.random() < 0.5)] * (rng.random() < 0.2)
        choices += [("Highlight", several, 0, pen) for pen in getattr(solo_actions, "Pen", ())][:1]
    else:
        choices += [(name,) for name in CONTEST] + [("AddRounds", 1)]
        if offer := getattr(getattr(view, "part", None), "take_back", None):
            choices += [("TakeBack", offer.action.entries, offer.action.slip)] * 2
        if rng.random() < 0.3:
            choices += [("SetTurnLength", tuple(rng.choice([0, 15]) for _ in referee.setup.seats))]
    name, *fields = rng.choice([("Resign",), ("Stop",)] if rng.random() < 0.006 else choices)
    kind = named(name)
    return kind and kind(*fields)


def random_game(key, rng):
    now = 0
    while True:
        with suppress(SudokuTableError):
            setup = random_setup(key, rng)
            break
    referee = Referee(MODES[key], setup, lambda: now)
    if len(setup.people) < len(setup.players):
        referee.seat(Computers(referee.mode, setup))
    blanks = [cell for cell in range(81) if not setup.deal.starters[cell]]
    favourites = blanks[:4]
    if key == "solo" and rng.random() < 0.2:
        digits = tuple(setup.deal.solution[c] if c in blanks[:-1][:3] else 0 for c in range(81))
        notes = tuple((1, 2) if c == blanks[-1] else () for c in range(81))
        noted = getattr(solo_actions, "CarryOverWithNotes", None)
        referee.submit(0, noted(digits, notes) if noted else solo_actions.CarryOver(digits))
    for _ in range(rng.choice([15, 60, 200])):
        now += rng.choice([0, 300, 300, 900, 900, 2000, 2000, 7000, 25_000][: rng.choice([5, 9])])
        referee.catch_up()
        while work := referee.slow_work():
            referee.submit(0, work())
        up = referee.open_view.seat
        seat = up if up is not None and rng.random() < 0.9 else rng.choice(setup.people)
        # e94bd97 raised AttributeError for some changes to notes that came from a file.
        with suppress(SudokuTableError, AttributeError):
            action = random_action(referee, rng, favourites)
            if action and (seat in setup.people or not referee.entries):
                referee.submit(seat, action)
    return referee


def exported(referee, key):
    setup, info = referee.setup, referee.mode.INFO
    own_rules = hasattr(setup, "rules") or not hasattr(info, "rules_version")
    game = StoredGame(
        key=key,
        started=1_790_000_000_000,
        played=1_790_000_000_000 + referee.now(),
        time=referee.now(),
        setup=StoredSetup.of(setup) if own_rules else StoredSetup.of(setup, info.rules_version),
        entries=msgspec.convert(msgspec.to_builtins(referee.entries), tuple[StoredEntry, ...]),
    )
    with TemporaryDirectory() as folder:
        write_game(path := Path(folder) / "game.json", game)
        return path.read_text("utf-8")


def main(folder, count):
    with lzma.open(Path(folder) / "random-games.jsonl.xz", "wt", encoding="utf-8") as file:
        for number in range(int(count)):
            mode = list(OPTIONS)[number % len(OPTIONS)]
            referee = random_game(mode, Random(number))
            line = {"file": exported(referee, f"{mode}-{number}"), "position": position(referee)}
            print(json.dumps(line | {"undo": undo_trail(referee)}), file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
