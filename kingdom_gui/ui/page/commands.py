"""The window's commands, as one table that feeds the menus, the shortcuts and the list of keys."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject

from kingdom_gui.core.wording import tr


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
            tr("&Game"): [
                [
                    Entry(Command.HOME, tr("Start page"), ("Ctrl+W",)),
                    Entry(Command.BACK, tr("Back"), ("Alt+Left",)),
                ],
                [
                    Entry(Command.NEW_DEAL, tr("New deal"), ("Ctrl+N",)),
                    Entry(Command.SAME_DEAL, tr("Same deal again"), ("Ctrl+R",)),
                ],
                [
                    Entry(Command.OPEN, tr("Open…"), ("Ctrl+O",)),
                    Entry(Command.SAVED_GAMES, tr("Unfinished games…")),
                    Entry(Command.SAVE_AS, tr("Save as…"), ("Ctrl+S",)),
                    Entry(Command.SAVE_PICTURE, tr("Save a picture…"), ("Ctrl+P",)),
                ],
                [
                    Entry(Command.HISTORY, tr("History")),
                    Entry(Command.NEW_VARIANT, tr("New variant")),
                ],
                [Entry(Command.QUIT, tr("Quit"), ("Ctrl+Q",))],
            ],
            tr("&Edit"): [
                [
                    Entry(Command.UNDO, tr("Undo"), ("Ctrl+Z",)),
                    Entry(Command.REDO, tr("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y")),
                ],
                [
                    Entry(Command.COPY, tr("Copy as text"), ("Ctrl+C",)),
                    Entry(Command.PASTE, tr("Paste"), ("Ctrl+V",)),
                ],
                [
                    Entry(Command.MOVE_LIST, tr("Move list…"), ("Ctrl+L",)),
                    Entry(Command.OPEN_IN_EDITOR, tr("Open in the editor"), ("Ctrl+E",)),
                ],
            ],
            tr("&View"): [
                [
                    Entry(Command.HINT, tr("Hint"), ("H",)),
                    Entry(Command.TABLE_VIEW, tr("Table view"), ("Ctrl+T",)),
                    Entry(Command.FULL_SCREEN, tr("Full screen"), ("F11",)),
                ],
                [Entry(Command.SETTINGS, tr("Settings…"), ("Ctrl+,",))],
            ],
            tr("&Help"): [
                [
                    Entry(Command.RULES, tr("Rules of this game"), ("F1",)),
                    Entry(Command.KEYS, tr("Keys"), ("?",)),
                    Entry(Command.LEARN, tr("Learn to play")),
                ],
                [Entry(Command.ABOUT, tr("About Kingdom GUI"))],
            ],
        }
