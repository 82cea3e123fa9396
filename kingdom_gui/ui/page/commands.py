"""The window's commands, as one table that feeds the menus, the shortcuts and the list of keys."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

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
    DAILY = auto()
    CALENDAR = auto()
    CAMPAIGN = auto()
    PUZZLES = auto()
    RIVALS = auto()
    PLAYERS = auto()
    PROGRESS = auto()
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
    LARGE_TYPE = auto()
    FULL_SCREEN = auto()
    SETTINGS = auto()
    RULES = auto()
    KEYS = auto()
    LEARN = auto()
    ABOUT = auto()


# What a page or the window can do just now; a command that is not among them is disabled.
Handlers = Mapping[Command, Callable[[], object]]


class MenuItem(NamedTuple):
    command: Command
    text: str
    keys: tuple[str, ...] = ()


def menus() -> dict[str, list[list[MenuItem]]]:
    """Each menu's entries, in the groups that a line separates."""
    return {
        tr("&Game"): [
            [
                MenuItem(Command.HOME, tr("Start page"), ("Ctrl+W",)),
                MenuItem(Command.BACK, tr("Back"), ("Alt+Left",)),
            ],
            [
                MenuItem(Command.NEW_DEAL, tr("New deal"), ("Ctrl+N",)),
                MenuItem(Command.SAME_DEAL, tr("Same deal again"), ("Ctrl+R",)),
            ],
            [
                MenuItem(Command.DAILY, tr("Today’s daily"), ("Ctrl+D",)),
                MenuItem(Command.CALENDAR, tr("Calendar of dailies")),
                MenuItem(Command.CAMPAIGN, tr("Campaign")),
                MenuItem(Command.PUZZLES, tr("Puzzles")),
                MenuItem(Command.RIVALS, tr("Rivals")),
            ],
            [
                MenuItem(Command.OPEN, tr("Open…"), ("Ctrl+O",)),
                MenuItem(Command.SAVED_GAMES, tr("Unfinished games…")),
                MenuItem(Command.SAVE_AS, tr("Save as…"), ("Ctrl+S",)),
                MenuItem(Command.SAVE_PICTURE, tr("Save a picture…"), ("Ctrl+P",)),
            ],
            [
                MenuItem(Command.HISTORY, tr("History")),
                MenuItem(Command.PROGRESS, tr("Progress")),
                MenuItem(Command.PLAYERS, tr("Players")),
                MenuItem(Command.NEW_VARIANT, tr("New variant")),
            ],
            [MenuItem(Command.QUIT, tr("Quit"), ("Ctrl+Q",))],
        ],
        tr("&Edit"): [
            [
                MenuItem(Command.UNDO, tr("Undo"), ("Ctrl+Z",)),
                MenuItem(Command.REDO, tr("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y")),
            ],
            [
                MenuItem(Command.COPY, tr("Copy as text"), ("Ctrl+C",)),
                MenuItem(Command.PASTE, tr("Paste"), ("Ctrl+V",)),
            ],
            [
                MenuItem(Command.MOVE_LIST, tr("Move list…"), ("Ctrl+L",)),
                MenuItem(Command.OPEN_IN_EDITOR, tr("Open in the editor"), ("Ctrl+E",)),
            ],
        ],
        tr("&View"): [
            [
                MenuItem(Command.HINT, tr("Hint"), ("H",)),
                MenuItem(Command.LARGE_TYPE, tr("Large type"), ("Ctrl+T",)),
                MenuItem(Command.FULL_SCREEN, tr("Full screen"), ("F11",)),
            ],
            [MenuItem(Command.SETTINGS, tr("Settings…"), ("Ctrl+,",))],
        ],
        tr("&Help"): [
            [
                MenuItem(Command.RULES, tr("Rules of this game"), ("F1",)),
                MenuItem(Command.KEYS, tr("Keys"), ("?",)),
                MenuItem(Command.LEARN, tr("Learn to play")),
            ],
            [MenuItem(Command.ABOUT, tr("About Kingdom GUI"))],
        ],
    }
