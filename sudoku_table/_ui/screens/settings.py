"""The settings panel. Each change takes effect at once."""

from functools import partial

from PySide6.QtCore import Qt, Signal

from sudoku_table._rules.options import Value
from sudoku_table._text import later, tr
from sudoku_table._ui.system.language import languages, translated_locale
from sudoku_table._ui.system.sounds import Sound
from sudoku_table._ui.widgets.basics import label, on_key, rule
from sudoku_table._ui.widgets.dialogs import Panel
from sudoku_table._ui.widgets.fields import Field, Segments, Stepper, TextSizeField, switch
from sudoku_table._ui.widgets.form import Form
from sudoku_table._ui.widgets.screen import Services

Sections = dict[str, dict[str, str]]

_ALL_SECTIONS: Sections = {
    later("Seeing"): {
        "language": later("Language"),
        "text_size": later("Text size"),
        "large_print_alone": later("Large print, solving alone"),
        "large_print_together": later("Large print, everywhere else"),
        "theme": later("Colours"),
        "reduced_motion": later("Reduced motion"),
    },
    later("Hearing"): {
        "sound": later("Sound"),
        "volume": later("Volume"),
        "speech": later("Speech"),
        "speech_rate": later("Speed of speech"),
    },
    later("Playing"): {
        "number_first": later("Click first on"),
        "peek_toggles": later("Peek without holding"),
        "confirm_clicks": later("Confirm a final click"),
        "quick_computer": later("Hurry the computer’s turns"),
    },
    later("Alone"): {
        "tidy_notes": later("Tidy notes after a number"),
        "fixed_notes": later("Each note in its own place"),
        "highlight_same": later("Pick out the same number"),
        "highlight_lines": later("Tint the row, column and box"),
        "show_remaining": later("Count what remains"),
        "mark_clashes": later("Mark clashes"),
        "show_timer": later("Show the timer"),
    },
}
_WELCOME_SECTIONS: Sections = {
    later("Choose what suits you. Settings has these and more."): {
        "text_size": later("Text size"),
        "large_print_together": later("Large print"),
        "sound": later("Sound"),
        "speech": later("Speech (S)"),
    }
}
_AUTOMATIC = later("Automatic")
_AUTO_OFF_ON: dict[Value, str] = {None: _AUTOMATIC, False: later("Off"), True: later("On")}
_CHOICES: dict[str, dict[Value, str]] = {
    "large_print_together": _AUTO_OFF_ON,
    "reduced_motion": _AUTO_OFF_ON,
    "theme": {
        None: _AUTOMATIC,
        "paper": later("Paper", "a colour scheme"),
        "dark": later("Dark"),
        "yellow": later("Yellow"),
    },
    "number_first": {False: later("A cell"), True: later("A number")},
    "speech_rate": {-3: later("Slow"), 0: later("Usual", "a speed of speech"), 4: later("Fast")},
}


_PERSONAL_OVERRIDES = {
    "large_print_alone": "large_print",
    "large_print_together": "large_print",
    **{key: key for key in ("number_first", "highlight_same", "highlight_lines")},
}


class SettingsPanel(Panel):
    """All the settings or, if `brief`, the few that are offered on the first run.

    Its text is always large, because this is where large print is switched on. A change also clears
    the personal choice of each of the `people` now playing.
    """

    legible = True
    language_chosen = Signal()

    def __init__(
        self, services: Services, people: list[str], brief: bool = False, at: str = ""
    ) -> None:
        super().__init__()
        self._file, self._themes, _, self._sounds, voice = services
        self.setAccessibleName(tr("Welcome") if brief else tr("Settings"))
        self.close_label = tr("Continue", "after the welcome") if brief else tr("Done")
        self._voice, self._people, self.brief, self.scrolls = voice, people, brief, not brief
        self._sections = sections = _WELCOME_SECTIONS if brief else _ALL_SECTIONS
        self.fields: dict[str, Field] = {}
        self.remarks = {
            key: label("", "aside", wrap=True) for key in ("language", "sound", "speech", "theme")
        }
        self._form = form = Form(self)
        first = next(iter(sections))
        self.section = Segments(tr("Show"), {each: tr(each) for each in sections}, first)
        self.section.changed.connect(self._show)
        form.addWidget(label(tr(first), wrap=True) if brief else self.section)
        form.addWidget(rule())
        for settings in sections.values():
            for key, title in settings.items():
                self.fields[key] = field = self._field(key, tr(title))
                field.changed.connect(partial(self._store, key))
                form.add(field)
                if key in self.remarks:
                    form.addWidget(self.remarks[key])
        self.initial_focus = None if brief else self.section.buttons[first]
        if isinstance(opened_at := self.fields.get(at), Segments):
            self.initial_focus = opened_at.buttons[opened_at.value]
        speech = self.fields["speech"]
        key_s = on_key(self, Qt.Key.Key_S, lambda: speech.choose(not speech.value))
        key_s.setContext(Qt.ShortcutContext.WindowShortcut)
        voice.follow_settings()
        voice.changed.connect(self._show)
        self._show()

    def _field(self, key: str, title: str) -> Field:
        value = getattr(self._file.settings, key)
        if key == "text_size":
            return TextSizeField(self._file)
        if key == "language":
            names: dict[Value, str] = {None: tr(_AUTOMATIC)}
            names.update(languages().items())
            return Segments(title, names, value if value in names else None)
        if key == "volume":
            return Stepper(title, range(10, 101, 10), value, "{}%".format, typed=False)
        if key in _CHOICES and not self.brief:
            captions = {choice: tr(caption) for choice, caption in _CHOICES[key].items()}
            return Segments(title, captions, value)
        return switch(title, self._themes.is_large_print(False) if value is None else value)

    def _store(self, key: str) -> None:
        self._file.change(**{key: self.fields[key].value})
        if key in _PERSONAL_OVERRIDES:
            self._file.change_people(self._people, **{_PERSONAL_OVERRIDES[key]: None})
        if key == "language":
            self.language_chosen.emit()
        elif key in ("sound", "volume"):
            self._sounds.play(Sound.RIGHT)
        elif key in ("speech", "speech_rate"):
            self._voice.speak(tr("Speech is on. Tab moves from one thing to the next."), True)
        self._show()

    def _show(self) -> None:
        shown = self._sections[str(self.section.value)]
        for key, field in self.fields.items():
            self._form.show_row(field, key in shown)
        made_by_a_model = tr(
            "This translation was made by a language model, and no native speaker has checked it "
            "yet. Help says how to correct it."
        )
        remarks = {
            "language": made_by_a_model if translated_locale() else "",
            "sound": "" if self.brief else self._sounds.why_silent,
            "speech": self._voice.remark,
            "theme": tr("Automatic follows your computer’s own settings."),
        }
        for key in remarks.keys() & self.fields.keys():
            self.remarks[key].setText(remarks[key])
            self._form.show_row(self.remarks[key], bool(remarks[key]) and key in shown)
