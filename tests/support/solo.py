from sudoku_table._rules.solo_actions import AskHint, Dismiss
from tests.support.games import Game, make_setup


class Solo(Game):
    def __init__(self, puzzle=None, **options):
        source = {"puzzle": puzzle} if puzzle else {"card": 17, "level": "medium"}
        super().__init__(make_setup("solo", 1, **source, **options))

    @property
    def digits(self):
        return tuple(square.digit for square in self.view.squares)

    def notes(self, *cells):
        return [self.view.squares[cell].notes for cell in cells]

    def ask(self):
        self.do(AskHint())
        self.do(self.referee.slow_work()())
        return self.referee.state.aside.given.hint

    def follow(self):
        while self.referee.state.aside.given:
            self.do(AskHint())

    def take_hint(self):
        hint = self.ask()
        self.follow()
        return hint

    def up_to_an_elimination(self):
        while (hint := self.ask()).places:
            self.follow()
        self.do(Dismiss())
        return hint
