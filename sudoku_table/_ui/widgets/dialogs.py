"""Showing dialogs over the screen: questions, messages, panels, file choosers and progress."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from sudoku_table._storage.files import storable
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._text import sentence, tr
from sudoku_table._ui.paint.theme import Theme
from sudoku_table._ui.speech.voice import Voice
from sudoku_table._ui.system.background import BackgroundTask, Result
from sudoku_table._ui.widgets.basics import button, label, scrolling
from sudoku_table._ui.widgets.dialog import Dialog
from sudoku_table._ui.widgets.flow import Flow

if TYPE_CHECKING:
    from sudoku_table._ui.widgets.file_dialogs import FileDialog

Run = Callable[[], object]
_LONG_TEXT_CHARS = 140
_PROGRESS_DELAY_MS = 300  # Milliseconds before slow work shows a progress dialog.


class Answer(NamedTuple):
    """A dialog button's label, and what to run once it has closed the dialog."""

    label: str
    run: Run | None = None


class Panel(QWidget):
    """The contents of a large dialog.

    `foot` holds its own buttons, and a `close_label` adds one that closes it. A `brief` panel is
    narrow. A `legible` one always has text as large as large print's.
    """

    done = Signal()
    answered = Signal(object)
    """Asks to close the dialog and then run the given callable."""
    revealed = Signal(QWidget)
    """Asks to scroll the given widget into view."""
    initial_focus: QWidget | None = None
    foot: Sequence[QWidget] = ()
    close_label = lid = ""
    brief = legible = scrolls = False

    def set_foot(self, *buttons: QWidget) -> None:
        # A button with no parent would become a window of its own when shown.
        for each in buttons:
            each.setParent(self)
        self.foot = buttons


class Dialogs(QObject):
    """Shows one dialog at a time. Emits `finished` once none is open and no work is awaited."""

    opened = Signal()
    finished = Signal()

    def __init__(
        self, under: QWidget, settings: SettingsFile, voice: Voice, theme: Callable[[bool], Theme]
    ) -> None:
        super().__init__(under.window())
        self._window, self._under = under.window(), under
        self._settings, self._voice, self._theme = settings, voice, theme
        self.current: Dialog | None = None
        self.task = BackgroundTask(self)
        self._choosing_file = False

    @property
    def busy(self) -> bool:
        return bool(self.current or self.task.busy or self._choosing_file)

    def ask(
        self,
        title: str,
        text: str,
        answers: list[Answer],
        escape: Answer | None = None,
        field: QWidget | None = None,
    ) -> None:
        """Show a question, with a button for each answer.

        The first answer has the focus. Esc chooses it too, unless there is an `escape`. A `field`
        is shown above the answers, and Enter in it chooses the first.
        """
        roomy = len(text) >= _LONG_TEXT_CHARS
        dialog = self._make(title, 40 if roomy else 30)
        if text:
            dialog.column.addWidget(label(text, wrap=True))
            dialog.setAccessibleDescription(text)
        if field:
            dialog.column.addWidget(field)
            dialog.entered.connect(partial(self._finish, answers[0].run))
        buttons = [button(each.label, partial(self._finish, each.run)) for each in answers]
        for each in buttons:
            each.setObjectName("answer")
        dialog.let_arrows_follow(buttons)
        dialog.column.addLayout(Flow(buttons, 2 if len(buttons) > 5 or roomy else 1))
        if answers:
            dialog.escaped.connect(partial(self._finish, (escape or answers[0]).run))
        self._present(
            dialog, field if isinstance(field, QLineEdit) else next(iter(buttons), dialog)
        )

    def tell(self, title: str, text: str, then: Run | None = None) -> None:
        self.ask(title, text, [Answer(tr("OK"), then)])

    def show(self, panel: Panel, then: Run | None = None) -> None:
        width = 30 if panel.brief else 0
        dialog = self._make(panel.accessibleName(), width, panel.legible, panel.lid)
        close, focus = partial(self._finish, then), panel.initial_focus
        area = scrolling(panel) if panel.scrolls else None
        dialog.column.addWidget(area or panel, 1)
        if area:
            panel.revealed.connect(area.ensureWidgetVisible, Qt.ConnectionType.QueuedConnection)
        foot = [button(panel.close_label, close, True)] if panel.close_label else []
        dialog.set_foot([*panel.foot, *foot])
        focus = focus or next(iter(foot), None)
        for signal in (panel.done, dialog.escaped):
            signal.connect(close)
        panel.answered.connect(self._finish)
        self._present(dialog, focus or panel)

    def wait_for(
        self,
        work: Callable[[], Result],
        then: Callable[[Result], object],
        doing: str,
        failed: str,
        can_cancel: bool = True,
    ) -> None:
        """Run `work` in the background, and pass its result to `then`.

        If it takes long, a dialog titled `doing` appears. An error is shown under the title
        `failed`. Nothing happens if other work is already awaited.
        """

        def show_progress() -> None:
            from sudoku_table._ui.widgets.progress import ProgressBar

            if self.task.busy:
                self.ask(doing, "", [Answer(tr("Cancel"), self.task.abandon)] if can_cancel else [])
            if self.task.busy and self.current:
                self.current.column.insertWidget(1, bar := ProgressBar())
                bar.reach(*self.task.progress)
                self.task.moved.connect(bar.reach)

        if not self.task.busy:
            self.task.run(
                work,
                lambda result: self._finish(partial(then, result)),
                lambda cause: self.tell(failed, sentence(cause)),
            )
            QTimer.singleShot(_PROGRESS_DELAY_MS, self, show_progress)

    def choose_file(self, title: str, kinds: list[str], chosen: Callable[[Path], object]) -> None:
        self._file_dialog(title, chosen).open_for_a_file(kinds)

    def choose_new_file(self, title: str, name: str, chosen: Callable[[Path], object]) -> None:
        self._file_dialog(title, chosen).open_for_a_new_file(name)

    def choose_folder(self, title: str, chosen: Callable[[Path], object]) -> None:
        self._file_dialog(title, chosen).open_for_a_folder()

    def close(self) -> None:
        if self.current:
            self._under.setEnabled(True)
            (self._under.focusWidget() or self._under).setFocus()
            self.current.hide()
            self.current.deleteLater()
        self.current = None

    def _file_dialog(self, title: str, chosen: Callable[[Path], object]) -> "FileDialog":
        from sudoku_table._ui.widgets.file_dialogs import FileDialog

        def closed(accepted: int) -> None:
            self._choosing_file = False
            if accepted:
                path = Path(dialog.selectedFiles()[0])
                self._settings.change(folder=storable(path if path.is_dir() else path.parent))
                chosen(path)
            if not self.busy:
                self.finished.emit()

        dialog = FileDialog(self._window, self._theme(False), title, self._settings.settings.folder)
        dialog.finished.connect(closed)
        self._choosing_file = True
        self.opened.emit()
        return dialog

    def _make(self, title: str, width: int, legible: bool = False, lid: str = "") -> Dialog:
        self.close()
        self.opened.emit()
        return Dialog(self._window, title, width, partial(self._theme, legible), lid)

    def _present(self, dialog: Dialog, focus: QWidget) -> None:
        self.current = dialog
        dialog.fit()
        self._voice.speak(f"{dialog.accessibleName()}. {dialog.accessibleDescription()}")
        dialog.show()
        focus.setFocus()
        self._under.setEnabled(False)

    def _finish(self, run: Run | None) -> None:
        self.close()
        if run:
            run()
        if not self.busy:
            self.finished.emit()
