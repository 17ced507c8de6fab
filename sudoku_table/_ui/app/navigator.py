"""Moving between screens. Screens signal what the user wants, and only the navigator acts on it.

Only the home screen is imported at launch. The others are imported when first needed.
"""

from collections import deque
from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QCloseEvent

from sudoku_table._modes import MODES, mode_for_one, mode_for_several
from sudoku_table._rules.actions import Action
from sudoku_table._rules.clocks import Clock, WakingClock
from sudoku_table._rules.drafts import Transcript
from sudoku_table._rules.mode import Mode
from sudoku_table._rules.options import SIZE
from sudoku_table._rules.preparing import prepare
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.setup import Choices, Setup, is_unnamed
from sudoku_table._rules.solo_actions import NamePuzzle
from sudoku_table._storage.drafts import Drafts, StoredDraft
from sudoku_table._storage.library import Library, Listing, Shelf
from sudoku_table._storage.restoring import restore
from sudoku_table._storage.saver import GameSaver, TrackedGame
from sudoku_table._storage.seating import Seating
from sudoku_table._storage.settings import Person
from sudoku_table._storage.stored import StoredGame
from sudoku_table._sudoku.course import next_lesson
from sudoku_table._sudoku.grid import CLASSIC, Grid
from sudoku_table._sudoku.levels import Level, level_in_words
from sudoku_table._sudoku.techniques.step import TECHNIQUES, Technique
from sudoku_table._text import sentences, tr
from sudoku_table._ui.app.one_window import Errand
from sudoku_table._ui.app.saving import SaveMonitor
from sudoku_table._ui.app.window import Window
from sudoku_table._ui.requests import Request
from sudoku_table._ui.screens.home import HomeScreen
from sudoku_table._ui.system.background import Result
from sudoku_table._ui.system.today import Today
from sudoku_table._ui.widgets.dialogs import Answer, Run
from sudoku_table._ui.widgets.screen import Screen

if TYPE_CHECKING:
    from sudoku_table._formats.collection import Collection
    from sudoku_table._formats.found import Found
    from sudoku_table._ui.app.backups import Backups
    from sudoku_table._ui.app.opening import FileOpener
    from sudoku_table._ui.screens.setup.screen import SetupScreen

FIRST_PAINT_DELAY_MS = 250
_ERRAND_POLL_MS = 100


class Navigator(QObject):
    """Builds the screens and keeps them on a stack. Back goes one down the stack, or home."""

    def __init__(self, window: Window, library: Library, steady: Clock, wall: Clock) -> None:
        super().__init__(window)
        self._window = window
        self._services, self._dialogs = window.services, window.dialogs
        self.library, self.clock = library, WakingClock(steady, wall)
        self.saver = GameSaver(library, wall)
        self.saving = SaveMonitor(window, self.saver, wall)
        self.drafts, self._wall = Drafts(library.path.with_name("drafts")), wall
        self.today = Today(self, wall)
        self._stack: list[Screen] = []
        self._list_screen: Screen | None = None
        self._contest_setup: tuple[SetupScreen, Mode[Any]] | None = None
        self._may_close = False
        window.requested.connect(self._handle_request)
        self._errands: deque[Run] = deque()
        self._next_errand = QTimer(self, interval=_ERRAND_POLL_MS)
        self._next_errand.timeout.connect(self._run_an_errand)
        window.dropped.connect(lambda data: self._queue_errand(self.opener.taking(data)))
        window.closing.connect(self._closing)

    @cached_property
    def opener(self) -> "FileOpener":
        from sudoku_table._ui.app.opening import FileOpener

        opener = FileOpener(self, self._services)
        opener.read.connect(lambda *read: self._after_leaving(self._open, *read))
        opener.backup_chosen.connect(lambda path: self._after_leaving(self.backups.restore, path))
        return opener

    @cached_property
    def backups(self) -> "Backups":
        from sudoku_table._ui.app.backups import Backups

        return Backups(self._services, self.library.path, self.show_games)

    def take_errand(self, errand: Errand) -> None:
        """Raise the window, and open what a second launch of the program was asked to open."""
        self._window.come_forward()
        if errand.setup:
            self._queue_errand(partial(self._after_leaving, self.play, errand.setup.restored()))
        elif errand.path:
            self._queue_errand(partial(self.opener.open_file, errand.path))
        elif errand.piped:
            self._queue_errand(partial(self.opener.open_bytes, errand.piped))

    def go_home(self) -> None:
        self._leave()
        unfinished: list[Listing | StoredDraft] = [
            *self.drafts.newest_first(),
            *filter(None, [self.saving.latest()]),
        ]
        latest = max(unfinished, key=lambda each: each.played, default=None)
        lately = [each.summary for each in self.saving.lately() if each.summary]
        screen = HomeScreen(self._services, latest, lately, self.today, self._about_todays_puzzle)
        screen.game_chosen.connect(self.set_up)
        screen.resume_wanted.connect(self._resume_unfinished)
        self._show(screen)

    def go_back(self) -> None:
        if len(self._stack) < 2:
            self.go_home()
        else:
            self._leave()
            self._show(self._stack[-2], self._stack[:-2])

    def welcome(self) -> None:
        """Show the first-run settings to a new user, unless another dialog is open."""
        settings = self._services.settings.settings
        if not (
            settings.welcomed or settings.setups or self.saving.any_games() or self._dialogs.busy
        ):
            self._services.settings.change(welcomed=True)
            self.show_settings(brief=True)

    def set_up(self, mode: Mode[Any], puzzle: Grid | None = None) -> None:
        from sudoku_table._ui.screens.setup.screen import SetupScreen

        self._leave()
        screen = SetupScreen(self._services, mode.INFO, puzzle, self.saving.history(Shelf.ALL))
        screen.lesson_wanted.connect(partial(self.teach, mode))
        screen.start_wanted.connect(partial(self._deal, mode))
        self._contest_setup = (
            None if mode.INFO.alone or puzzle or not mode.INFO.takes_puzzle else (screen, mode)
        )
        self._show(screen, self._stack if puzzle else ())

    def teach(self, mode: Mode[Any]) -> None:
        from sudoku_table._modes.lessons import LESSONS
        from sudoku_table._ui.screens.lesson import LessonScreen

        self._leave()
        screen = LessonScreen(self._services, LESSONS[mode.INFO.key](self.clock))
        screen.next_wanted.connect(self.go_back)
        self._show(screen, self._stack)

    def show_techniques(self) -> None:
        from sudoku_table._ui.screens.learn import LearnScreen

        self._leave()
        screen = LearnScreen(self._services, self._solo_choices().players[0].name)
        screen.lesson_wanted.connect(self._open_lesson)
        self._show(screen, self._stack)

    def practise(self, technique: Technique, worked: bool) -> None:
        from sudoku_table._modes.solo.practice import Practice
        from sudoku_table._ui.screens.lesson import LessonScreen

        def show(practice: Practice) -> None:
            self._leave()
            screen = LessonScreen(self._services, practice.referee(self.clock))
            screen.next_wanted.connect(partial(self.practise, technique, False))
            screen.learned.connect(partial(self._note_as_learned, technique))
            screen.next_lesson_wanted.connect(self._open_the_next_lesson)
            screen.puzzle_wanted.connect(partial(self._deal_one_needing, technique))
            screen.lesson_wanted.connect(self._open_lesson)
            self._show(screen, [each for each in self._stack if not isinstance(each, LessonScreen)])

        self._wait_for_a_puzzle(partial(Practice, technique, worked, Random()), show)

    def play_todays(self) -> None:
        """Start or resume today's puzzle. If it is already solved, show the calendar."""
        game = self._todays_game(self.saving.games())
        if game is None:
            self._play_the_puzzle_of(self.today())
        elif game.goes_on:
            self.resume(game.key)
        else:
            self.show_calendar()

    def show_calendar(self) -> None:
        from sudoku_table._ui.screens.daily.screen import DailyScreen

        def chosen(day: date) -> None:
            game = self._game_of(day, self.saving.games(Shelf.UNFINISHED))
            self._offer_resume_or_start(
                game.key if game else None, partial(self._play_the_puzzle_of, day)
            )

        self._leave()
        seating = self._seating(mode_for_one())
        self._list_screen = screen = DailyScreen(
            self._services, self.today, seating, self.saving.history
        )
        screen.day_chosen.connect(chosen)
        self._show(screen, self._stack)

    def type_in(self, transcript: Transcript | None = None, from_a_list: bool = False) -> None:
        self._show_draft(self.drafts.opened(transcript or Transcript()), from_a_list)

    def play(self, setup: Setup, follows: str = "", opening_move: Action | None = None) -> None:
        if any(player.is_even for player in setup.players):
            from sudoku_table._storage.ratings import with_even_opponents

            info, history = MODES[setup.mode].INFO, self.saving.history()
            setup = replace(setup, choices=with_even_opponents(info, setup.choices, history))
        referee = Referee(MODES[setup.mode], setup, self.clock)
        if opening_move:
            referee.submit(0, opening_move)
        self._leave()
        self._show_game(self.saver.begin(referee, follows))
        if setup.choices.puzzle and not self.saver.unsaved:
            self.drafts.forget(setup.choices.puzzle)

    def resume(self, key: str) -> None:
        self.saving.with_game(key, self._resume_game)

    def show_games(self) -> None:
        from sudoku_table._ui.screens.our_games.screen import OurGamesScreen

        def review(game: StoredGame) -> None:
            self._review(restore(game, self.clock))

        self._leave()
        screen = OurGamesScreen(self._services, self.saving.games(), self.today())
        screen.resume_wanted.connect(self.resume)
        screen.review_wanted.connect(lambda key: self.saving.with_game(key, review))
        screen.export_wanted.connect(lambda key: self.saving.with_game(key, self.saving.export))
        screen.delete_wanted.connect(self.saving.delete)
        screen.rename_wanted.connect(self.saving.rename)
        for changed in (screen.delete_wanted, screen.rename_wanted):
            changed.connect(lambda *_: screen.show_games(self.saving.games()))
        self._show(screen)

    def offer_files(self) -> None:
        drafts = [(each, partial(self._show_draft, each)) for each in self.drafts.newest_first()]
        go_on = [(draft, partial(self._after_leaving, show)) for draft, show in drafts]
        self.opener.offer(go_on, partial(self._after_leaving, self.type_in), self.today())

    def show_help(self) -> None:
        from sudoku_table._ui.screens.help import HelpPanel

        self._dialogs.show(HelpPanel(self._window.front.help_page))

    def show_settings(self, brief: bool = False, at: str = "") -> None:
        from sudoku_table._ui.screens.settings import SettingsPanel

        def show_them_again() -> None:
            # Screens are translated when built, so rebuild. A game stays under Continue.
            self.go_home()
            self.show_settings(at="language")

        panel = SettingsPanel(self._services, self._window.front.people, brief, at)
        again = partial(self._after_leaving, show_them_again)
        panel.language_chosen.connect(lambda: QTimer.singleShot(0, self, again))
        self._dialogs.show(panel)

    def offer_printing(self) -> None:
        from sudoku_table._ui.screens.printing import PrintPanel

        level, printable = (
            str(self._solo_choices().options["level"]),
            self._window.front.printable(),
        )
        self._dialogs.show(PrintPanel(printable, self._services, level, self.today()))

    def _handle_request(self, request: Request) -> None:
        routes: dict[Request, Run] = {
            Request.BACK: partial(self._after_leaving, self.go_back),
            Request.HOME: partial(self._after_leaving, self.go_home),
            Request.OUR_GAMES: self.show_games,
            Request.OPEN: self.offer_files,
            Request.PASTE: lambda: self.opener.paste(),
            Request.BACKUPS: lambda: self.backups.offer(),
            Request.PRINT: self.offer_printing,
            Request.HELP: self.show_help,
            Request.SETTINGS: self.show_settings,
            Request.LEARN: self.show_techniques,
            Request.TODAY: self.play_todays,
            Request.CALENDAR: self.show_calendar,
            Request.QUIT: self._window.close,
        }
        routes[request]()

    def _queue_errand(self, run: Run) -> None:
        """Queue a request from outside the window, to run once no question is open."""
        self._errands.append(run)
        self._next_errand.start()
        self._run_an_errand()

    def _run_an_errand(self) -> None:
        if not self._errands:
            self._next_errand.stop()
        elif not (self._dialogs.busy or self._window.front.is_asking):
            self._errands.popleft()()

    def _after_leaving(self, go: Callable[..., object], *arguments: object) -> None:
        """Call `go` once the front screen agrees to be left. It may ask the user first."""
        self._window.front.before_leaving(partial(go, *arguments))

    def _leave(self) -> None:
        """Leave the front screen. Call it before building the next, which may read its saves."""
        self._dialogs.task.abandon()
        self._dialogs.close()
        self._window.front.leave()

    def _show(self, screen: Screen, beneath: Sequence[Screen] = ()) -> None:
        old, self._stack = self._stack, [*beneath, screen]
        if screen not in old:
            screen.requested.connect(self._handle_request)
        self._window.bring_to_front(screen, [each for each in old if each not in self._stack])
        self.saving.tell_of_trouble()

    def _set_up_beneath(self) -> list[Screen]:
        """The set-up screen, as a list of one, if it waits on the stack for a puzzle."""
        return [
            each for each in self._stack if self._contest_setup and each is self._contest_setup[0]
        ]

    def _deal(self, mode: Mode[Any], choices: Choices, **how: Any) -> None:
        self._wait_for_a_puzzle(
            partial(prepare, mode, choices, Random()), partial(self.play, **how)
        )

    def _wait_for_a_puzzle(
        self, work: Callable[[], Result], then: Callable[[Result], None]
    ) -> None:
        self._dialogs.wait_for(work, then, tr("Making a puzzle…"), tr("That game cannot be dealt"))

    def _seating(self, mode: Mode[Any]) -> Seating:
        return Seating(self._services.settings, mode.INFO)

    def _solo_choices(self) -> Choices:
        return self._seating(mode_for_one()).choices

    def _game_of(self, day: date, games: list[Listing]) -> Listing | None:
        """The latest game on that day's puzzle by the solo player, at their level and size."""
        choices = self._solo_choices()
        wanted = day, choices.options["level"], choices.geometry, choices.players[0].key
        known = ((each, each.summary) for each in games if each.summary)
        return next(
            (each for each, g in known if (g.day, g.level, g.geometry, g.seated[0].key) == wanted),
            None,
        )

    def _todays_game(self, games: list[Listing]) -> Listing | None:
        """The game on today's puzzle. An unfinished one counts despite a new level or name."""
        day, key = self.today(), self._solo_choices().players[0].key
        for each in games:
            game = each.summary if each.goes_on else None
            if (
                game
                and game.day == day
                and (game.seated[0].key == key or is_unnamed(game.players[0]))
            ):
                return each
        return self._game_of(day, games)

    def _about_todays_puzzle(self) -> str:
        choices, game = self._solo_choices(), self._todays_game(self.saving.lately())
        player, level = choices.players[0], Level(str(choices.options["level"])).label
        if game and game.summary:
            player, level = game.summary.seated[0], level_in_words(game.summary.level)
        whose = (
            level
            if is_unnamed(player.name)
            else tr("{level}, for {name}", level=level, name=player.short_name)
        )
        state = "" if game is None else tr("Started") if game.goes_on else tr("Solved")
        return " · ".join(filter(None, (whose, state)))

    def _play_the_puzzle_of(self, day: date) -> None:
        from sudoku_table._sudoku.generator import daily_puzzle

        def play(puzzle: Grid) -> None:
            self._play_draft(mode_for_one(), puzzle, NamePuzzle("", day))

        choices = self._solo_choices()
        level = Level(str(choices.options["level"]))
        self._wait_for_a_puzzle(partial(daily_puzzle, day, level, choices.geometry), play)

    def _open_lesson(self, key: str) -> None:
        if key in TECHNIQUES:
            self.practise(TECHNIQUES[key], worked=True)

    def _open_the_next_lesson(self) -> None:
        technique = next_lesson(self._solo_player().learned)
        if technique:
            self.practise(technique, worked=True)
        else:
            self.go_back()

    def _solo_player(self) -> Person:
        return self._services.settings.settings.person(self._solo_choices().players[0].name)

    def _note_as_learned(self, technique: Technique) -> None:
        solver = self._solo_player()
        learned = (*(key for key in solver.learned if key != technique.key), technique.key)
        self._services.settings.change_people([solver.name], learned=learned)

    def _deal_one_needing(self, technique: Technique) -> None:
        usual = self._solo_choices()
        options = usual.options | {"technique": technique.key, SIZE: CLASSIC.side}
        self._deal(mode_for_one(), replace(usual, options=options))

    def _offer_resume_or_start(self, key: str | None, afresh: Run) -> None:
        if key:
            back, go_on = Answer(tr("Back")), Answer(tr("Continue"), partial(self.resume, key))
            answers = [go_on, Answer(tr("Start again"), afresh), back]
            self._dialogs.ask(tr("You have started this one"), "", answers, escape=back)
        else:
            afresh()

    def _resume_unfinished(self, unfinished: Listing | StoredDraft) -> None:
        if isinstance(unfinished, StoredDraft):
            self._show_draft(unfinished)
        else:
            self.resume(unfinished.key)

    def _show_draft(self, draft: StoredDraft, from_a_list: bool = False) -> None:
        from sudoku_table._ui.screens.draft import DraftScreen

        def keep(transcript: Transcript, cursor: int) -> bool:
            worked = draft.worked or transcript != draft.transcript
            return self.drafts.keep(
                StoredDraft(draft.key, self._wall(), transcript, cursor, worked)
            )

        self._leave()
        waiting = self._set_up_beneath()
        game = self._contest_setup[1] if waiting and self._contest_setup else None
        screen = DraftScreen(self._services, self.clock, draft, keep, from_a_list, game)
        screen.game_chosen.connect(self._play_draft)
        screen.size_chosen.connect(lambda geometry: self.type_in(Transcript.of(geometry.blank)))
        self._show(screen, self._stack if from_a_list else waiting)

    def _play_draft(self, mode: Mode[Any], puzzle: Grid, opening_move: Action | None) -> None:
        if mode.INFO.alone:
            choices = replace(self._solo_choices(), puzzle=puzzle)
            self._deal(mode, choices, opening_move=opening_move)
        elif self._set_up_beneath() and self._contest_setup:
            self._leave()
            self._contest_setup[0].use_puzzle(puzzle)
            self._show(self._contest_setup[0])
        else:
            self.set_up(mode, puzzle)

    def _resume_game(self, game: StoredGame) -> None:
        # Called only to validate, so that a bad file leaves the screen as it is.
        restore(game, self.clock)
        self._leave()
        self._show_game(tracked := self.saver.resume(game, self.clock))
        if len(tracked.referee.entries) > len(game.entries):
            further = tr("You have played this game further, so it goes on from there.")
            self._dialogs.tell(tr("You have this game already"), further)

    def _show_game(self, game: TrackedGame) -> None:
        from sudoku_table._ui.screens.game import GameScreen
        from sudoku_table._ui.table.model.session import Upkeep

        def play_on(choices: Choices) -> None:
            self._seating(referee.mode).pass_over_card(choices)
            self._deal(referee.mode, choices, follows=game.key if choices.earlier else "")

        def offer_a_rematch(choices: Choices) -> None:
            from sudoku_table._storage.evening_up import accept, decline, evening_up

            file, info = self._services.settings, referee.mode.INFO
            if not (offer := evening_up(file, info, choices, self.saving.history())):
                play_on(choices)
                return

            def yes() -> None:
                accept(file, info, offer)
                play_on(offer.choices)

            def no() -> None:
                decline(file, info, choices)
                play_on(choices)

            lost = tr(
                "{name} has lost three in a row.", name=choices.players[offer.seat].short_name
            )
            screen.offer_to_even_up(sentences(lost, offer.words), yes, no)

        def warm_up() -> None:
            self._services.sounds.warm_up()
            self.clock.has_slept()

        referee = game.referee
        if len(referee.setup.people) < len(referee.setup.players):
            from sudoku_table._players import Computers

            referee.seat(Computers(referee.mode, referee.setup))
        beneath = [
            s for s in self._stack if s is self._list_screen and referee.setup.choices.puzzle
        ]
        upkeep = Upkeep(
            partial(self.saver.keep, game),
            self.clock.has_slept,
            partial(self.saving.rivalry, referee.setup),
        )
        screen = GameScreen(self._services, referee, upkeep, from_a_list=bool(beneath))
        screen.next_game_wanted.connect(offer_a_rematch)
        screen.together_wanted.connect(self._finish_together)
        screen.review_wanted.connect(partial(self._review, referee))
        screen.lesson_wanted.connect(self._open_lesson)
        screen.export_wanted.connect(lambda: self.saving.export(game.whole()))
        screen.left.connect(partial(self.saver.leave, game))
        screen.left.connect(self.saving.copy_soon)
        self._show(screen, beneath)
        # Clear the sleep flag, or a slow start would look like a suspend and pause the game.
        self.clock.has_slept()
        QTimer.singleShot(0, self, self.clock.has_slept)
        QTimer.singleShot(FIRST_PAINT_DELAY_MS, self, warm_up)

    def _finish_together(self, choices: Choices, carrying_over: Action) -> None:
        mode = mode_for_several() if choices.players[1:] else mode_for_one()
        self._deal(mode, choices, opening_move=carrying_over)

    def _review(self, referee: Referee[Any]) -> None:
        from sudoku_table._ui.screens.review.screen import ReviewScreen

        self._leave()
        self._show(ReviewScreen(self._services, referee), self._stack)

    def _open(self, content: "StoredGame | Collection", path: Path | None) -> None:
        from sudoku_table._ui.screens.collection import CollectionScreen

        self._list_screen = None
        if isinstance(content, StoredGame):
            self._resume_game(content)
        elif len(content) == 1:
            self._preview(content[0], content.faults_in_words)
        else:
            self._leave()
            name = path.name if path else tr("Pasted puzzles")
            self._list_screen = screen = CollectionScreen(
                self._services, name, content, self.library
            )
            screen.puzzle_chosen.connect(self._preview)
            self._show(screen, self._set_up_beneath())

    def _preview(self, found: "Found", faults: str = "") -> None:
        started = self.saving.started(found.starters)
        self._offer_resume_or_start(started, partial(self._open_as_draft, found, faults))

    def _open_as_draft(self, found: "Found", faults: str) -> None:
        # A remark about a picture helps in checking it, so it goes on the table, not in a dialog.
        on_the_table, remark = (found.remark, "") if found.picture else ("", found.remark)
        entries = tuple(
            0 if starter else entry
            for starter, entry in zip(found.starters, found.entries, strict=True)
        )
        transcript = Transcript(
            found.starters,
            entries,
            found.doubtful,
            on_the_table,
            found.picture,
            found.notes,
            found.in_question,
        )
        self.type_in(transcript, self._window.front is self._list_screen)
        if remark or faults:
            rest = tr("One puzzle was read, but not the rest.") + f"\n{faults}" if faults else ""
            self._dialogs.tell(tr("About this puzzle"), f"{remark}\n{rest}".strip())

    def _closing(self, event: QCloseEvent) -> None:
        def close() -> None:
            self._may_close = True
            self._window.close()

        if not self._may_close:
            self._after_leaving(self.saving.before_quitting, close)
        event.setAccepted(self._may_close)
        if self._may_close:
            self._leave()
            self._window.remember_geometry()
            self.library.close()
