"""Any game, played at random."""

from sudoku_table._rules import actions
from sudoku_table._rules.actions import IllegalAction
from sudoku_table._rules.solo_actions import FillNotes, HandTo, Redo

OPTIONS = {
    "solo": {},
    "vorderman": {"handicap": 1, "rounds": 6, "costly_guesses": True},
    "green": {"level": "easy", "cap": 4, "seconds": 20},
    "kling": {"seconds": 900},
    "hidden": {"seconds": 20, "bonus": "1/3"},
}
PLAIN_ACTIONS = [
    actions.Begin(),
    actions.EndTurn(),
    actions.Buy(),
    actions.Call(),
    actions.AskMonitor(),
    actions.CountUp(),
    actions.AddRounds(1),
    actions.Undo(),
    actions.PutDown(),
    Redo(),
    FillNotes(),
    HandTo(1),
]


def random_action(rng, solution, view=None):
    offer = getattr(view and view.part, "take_back", None)
    if offer and rng.random() < 0.04:
        return offer.action
    if getattr(view and view.part, "turn_lengths", None) and rng.random() < 0.01:
        return actions.SetTurnLength(tuple(rng.choice([0, 15, 60]) for _ in view.part.seats))
    cell = rng.randrange(len(solution))
    likely = solution[cell] if solution[cell] and rng.random() < 0.9 else rng.randint(1, 9)
    if rng.random() < 0.002:
        return rng.choice([actions.Resign(), actions.Stop()])
    on_cell = [actions.Place(cell, likely)] * 5 + [actions.Note(cell, likely), actions.Clear(cell)]
    return rng.choice(on_cell + PLAIN_ACTIONS)


def random_play(game, rng, moves=150):
    """Yield after each try at a move, legal or not."""
    for _ in range(moves):
        game.wait(rng.choice([0, 0.3, 1, 2, 2, 25]))
        seat = game.view.seat if rng.random() < 0.7 else rng.choice(game.setup.seats)
        before = game.referee.state
        try:
            game.referee.submit(seat, random_action(rng, game.solution, game.view))
        except IllegalAction:
            assert game.referee.state is before
        yield
        if game.outcome:
            return
