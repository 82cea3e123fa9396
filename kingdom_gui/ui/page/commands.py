"""The window's commands, as one table that feeds the menus, the shortcuts and the list of keys."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject


class Command(Enum):
    HOME = auto()
    BACK = auto()
    NEW_DEAL = auto()
    SAME_DEAL = auto()
    OPEN = auto()
    SAVED_GAMES = auto()
    SAVE_AS = auto()
    SAVE_PICTURE = auto()
    HISTORY = auto()
    NEW_VARIANT = auto()
    QUIT = auto()
    UNDO = auto()
    REDO = auto()
    COPY = auto()
    PASTE = auto()
    MOVE_LIST = auto()
    OPEN_IN_EDITOR = auto()
    HINT = auto()
    TABLE_VIEW = auto()
    FULL_SCREEN = auto()
    SETTINGS = auto()
    RULES = auto()
    KEYS = auto()
    LEARN = auto()
    ABOUT = auto()


# What a page or the window can do just now; a command that is not among them is disabled.
Handlers = Mapping[Command, Callable[[], object]]


class Entry(NamedTuple):
    command: Command
    text: str
    keys: tuple[str, ...] = ()


class Menus(QObject):
    def table(self) -> dict[str, list[list[Entry]]]:
        """Each menu's entries, in the groups that a line separates."""
        return {
            self.tr("&Game"): [
                [
                    Entry(Command.HOME, self.tr("Start page"), ("Ctrl+W",)),
                    Entry(Command.BACK, self.tr("Back"), ("Alt+Left",)),
                ],
                [
                    Entry(Command.NEW_DEAL, self.tr("New deal"), ("Ctrl+N",)),
                    Entry(Command.SAME_DEAL, self.tr("Same deal again"), ("Ctrl+R",)),
                ],
                [
                    Entry(Command.OPEN, self.tr("Open…"), ("Ctrl+O",)),
                    Entry(Command.SAVED_GAMES, self.tr("Unfinished games…")),
                    Entry(Command.SAVE_AS, self.tr("Save as…"), ("Ctrl+S",)),
                    Entry(Command.SAVE_PICTURE, self.tr("Save a picture…"), ("Ctrl+P",)),
                ],
                [
                    Entry(Command.HISTORY, self.tr("History")),
                    Entry(Command.NEW_VARIANT, self.tr("New variant")),
                ],
                [Entry(Command.QUIT, self.tr("Quit"), ("Ctrl+Q",))],
            ],
            self.tr("&Edit"): [
                [
                    Entry(Command.UNDO, self.tr("Undo"), ("Ctrl+Z",)),
                    Entry(Command.REDO, self.tr("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y")),
                ],
                [
                    Entry(Command.COPY, self.tr("Copy as text"), ("Ctrl+C",)),
                    Entry(Command.PASTE, self.tr("Paste"), ("Ctrl+V",)),
                ],
                [
                    Entry(Command.MOVE_LIST, self.tr("Move list…"), ("Ctrl+L",)),
                    Entry(Command.OPEN_IN_EDITOR, self.tr("Open in the editor"), ("Ctrl+E",)),
                ],
            ],
            self.tr("&View"): [
                [
                    Entry(Command.HINT, self.tr("Hint"), ("H",)),
                    Entry(Command.TABLE_VIEW, self.tr("Table view"), ("Ctrl+T",)),
                    Entry(Command.FULL_SCREEN, self.tr("Full screen"), ("F11",)),
                ],
                [Entry(Command.SETTINGS, self.tr("Settings…"), ("Ctrl+,",))],
            ],
            self.tr("&Help"): [
                [
                    Entry(Command.RULES, self.tr("Rules of this game"), ("F1",)),
                    Entry(Command.KEYS, self.tr("Keys"), ("?",)),
                    Entry(Command.LEARN, self.tr("Learn to play")),
                ],
                [Entry(Command.ABOUT, self.tr("About Kingdom GUI"))],
            ],
        }
