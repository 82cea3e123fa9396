"""One variant in two views, a form and a text, with one list of steps to undo."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QStackedWidget

from kingdom_gui.app.variants.yaml_editor import YamlEditor
from kingdom_gui.core.errors import Location
from kingdom_gui.core.formats.yaml_reader import parse_yaml
from kingdom_gui.core.play.undo import UndoStack
from kingdom_gui.core.rulesets.variant_in_progress import Change, VariantDocument, Version
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.game_list import ENTRIES, MAIN_GAME, pages_of
from kingdom_gui.ui.widgets.label import ElidedLabel
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.scrolled import scrolled
from kingdom_gui.ui.widgets.segmented import Segmented

_FORM, _TEXT = range(2)
_PAUSE_MS = 250


class VariantEditor(Panel):
    """What is typed or clicked becomes a step after a short pause, or at `settle`."""

    #: `version` is another one, through the user's doing.
    changed = Signal()
    #: Something was typed or clicked that is not a step yet.
    touched = Signal()

    def __init__(self) -> None:
        super().__init__(padding=18)
        self.steps = UndoStack(Version(""))
        self._document: VariantDocument | None = None
        self._changes: list[Change] = []
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._take_step)
        self._name = ElidedLabel(role="title", px=24)
        self._view = Segmented(tr("View"), [(_FORM, tr("Form")), (_TEXT, "YAML")])
        self._view.changed.connect(self._switch)
        form = pages_of(MAIN_GAME).variant_form()
        assert form is not None
        self._form = form
        self._form.edited.connect(self._note_changes)
        self._form.text_wanted.connect(self._show_key)
        self._text = YamlEditor()
        self._text.textChanged.connect(self._note_typing)
        self._views = QStackedWidget()
        self._views.addWidget(scrolled(self._form))
        self._views.addWidget(self._text)
        column(row((self._name, 1), self._view), (self._views, 1), spacing=12, on=self)

    @property
    def version(self) -> Version:
        return self.steps.present

    @property
    def is_unsettled(self) -> bool:
        return self._pause.isActive()

    def edit(self, document: VariantDocument) -> None:
        """Settle first, or what was last typed is dropped."""
        had_no_form = self._document is not None and not self._has_form
        self._pause.stop()
        self._document, self._changes = document, []
        self.steps = UndoStack(document.latest())
        self._name.setText(document.path.name)
        self._show()
        if had_no_form and self._has_form:
            self._switch(_FORM)
        if self._text.marked_line:
            self.show_problem()

    def settle(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._take_step()

    def change(self, changes: Sequence[Change]) -> None:
        """Sets these keys, as one step."""
        assert self._document is not None
        self.settle()
        self.steps.push(self._document.changed(self.version, changes))
        self._show()
        self.changed.emit()

    def undo(self) -> None:
        self.steps.undo()
        self._show()
        self.changed.emit()

    def redo(self) -> None:
        self.steps.redo()
        self._show()
        self.changed.emit()

    def show_problem(self) -> None:
        """Puts the cursor on the place that is wrong."""
        self._switch(_TEXT)
        if place := self._problem_place():
            self._text.go_to(place.line or 1, place.column or 1)

    @property
    def _has_form(self) -> bool:
        return self.version.values is not None and self.version.values["game"] == MAIN_GAME

    def _problem_place(self) -> Location | None:
        """Unless it is in a file that this one extends."""
        problem = self.version.problem
        return problem.place if problem and problem.place.file is None else None

    def _note_changes(self, changes: list[Change]) -> None:
        self._changes += changes
        self._pause.start()
        self.touched.emit()

    def _note_typing(self) -> None:
        # Colouring the text sends the same signal.
        if self._text.toPlainText() != self.version.text:
            self._note_changes([])

    def _take_step(self) -> None:
        assert self._document is not None
        changes, self._changes = self._changes, []
        text = self._text.toPlainText()
        if changes:
            self.steps.push(self._document.changed(self.version, changes))
        elif text != self.version.text:
            self.steps.push(self._document.checked(text))
        else:
            return
        self._show(after_form_edit=bool(changes))
        self.changed.emit()

    def _show(self, *, after_form_edit: bool = False) -> None:
        version, place = self.version, self._problem_place()
        with QSignalBlocker(self._text):
            self._text.show_text(version.text)
        self._text.mark_line(place.line if place else None)
        if version.ruleset is not None:
            self._name.setText(version.ruleset.name)
        why_not = tr(
            "The form needs a valid variant of {game}", game=translated(ENTRIES[MAIN_GAME].name)
        )
        self._view.button(_FORM).setEnabled(self._has_form)
        self._view.button(_FORM).setToolTip("" if self._has_form else why_not)
        if version.values is not None and self._has_form:
            self._form.load(version.values, after_edit=after_form_edit)
            self._form.show_problem(version.problem)
        else:
            self._switch(_TEXT)

    def _switch(self, view: int) -> None:
        self.settle()
        view = view if self._has_form else _TEXT
        self._view.set_value(view)
        self._views.setCurrentIndex(view)

    def _show_key(self, key: str) -> None:
        self._switch(_TEXT)
        document = parse_yaml(self.version.text)
        line = document.place_of(key).line if document.spelling(key) else None
        self._text.go_to(line or self._text.blockCount())
