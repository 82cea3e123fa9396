"""The base of a form that edits one game's rulesets."""

from abc import abstractmethod

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.errors import InputError
from kingdom_gui.ui.widgets.fields import Values


class VariantForm(QWidget):
    edited = Signal(list)
    #: Carries a top-level key that the user wants to see as YAML.
    text_wanted = Signal(str)

    @abstractmethod
    def load(self, values: Values, *, after_edit: bool = False) -> None: ...

    @abstractmethod
    def show_problem(self, problem: InputError | None) -> None: ...
