"""The base of a form that edits one game's rulesets."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.errors import InputError


class VariantForm(QWidget):
    edited = Signal(list)
    #: Carries a top-level key that the user wants to see as YAML.
    text_wanted = Signal(str)

    @abstractmethod
    def load(self, values: Mapping[str, Any], *, after_edit: bool = False) -> None: ...

    @abstractmethod
    def show_problem(self, problem: InputError | None) -> None: ...
