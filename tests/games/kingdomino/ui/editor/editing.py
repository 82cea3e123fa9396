"""Shorthand for driving the editor."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from kingdom_gui.core.storage.history.entries import EVERYTHING
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.system import paths
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.kingdomino.sheet.autosave import load_sheet
from kingdom_gui.games.kingdomino.ui.views.aim import facing
from kingdom_gui.games.kingdomino.ui.views.kingdom_view import KingdomView


def games():
    history = History(CATALOGUE)
    history.catch_up()
    return history.index.entries(EVERYTHING)


def board(user, index=0):
    return user.find(f"Kingdom {index + 1}", KingdomView)


def shown(user, index=0):
    return board(user, index).accessibleDescription()


def all_shown(user):
    return [
        shown(user, index) for index in range(5) if user.sees(f"Kingdom {index + 1}", KingdomView)
    ]


def is_blank(user):
    return set(all_shown(user)) == {"."}


def sheet_file():
    """The one that saved itself last; None before the first change."""
    files = paths.home().glob("sheets/*/*.yaml")
    return max(files, key=lambda path: path.stat().st_mtime_ns, default=None)


def saved_sheet():
    return load_sheet(sheet_file())


def is_ticked(user, name):
    return user.find(name, QAbstractButton).isChecked()


def names(user):
    """In the fields on show; an empty one shows who sits there all the same."""
    labels = (f"Name of player {number}" for number in range(1, 6))
    fields = (user.find(label) for label in labels if user.sees(label))
    return [each.text() or each.placeholderText() for each in fields]


def at(user, cell, index=0):
    view = board(user, index)
    return view, view.cell_rect(cell)


def paste(user, text):
    QApplication.clipboard().setText(text)
    user.key("Ctrl+V")


def shortest_keys(rows):
    return "".join(key for key in rows.lower() if key not in "0 /")


def checked(user):
    """The words on show, once the search for an order has ended."""
    while user.page.busy:
        QTest.qWait(2)
    return user.text()


def in_tray(user, domino):
    tray = user.find("Dominoes to lay")
    rect = tray.rect_of(domino)
    tray.parentWidget().parentWidget().ensureVisible(0, int(rect.center().y()), 0, 30)
    return tray, rect


def free_dominoes(user):
    return user.description("Dominoes to lay").split(", ")


def drag_domino(user, domino, placement, index=0):
    user.press(in_tray(user, domino))
    view, first = at(user, placement.a, index)
    target = view, first.united(view.cell_rect(placement.b))
    user.move(target)
    for _ in range(4):
        if view.ghost and view.ghost.laid.placement == placement:
            break
        if domino.is_symmetric and facing(view.ghost.laid.placement) % 2 == facing(placement) % 2:
            break
        user.key("R")
    user.release(target)


def choose_quests(user, *names, opener="Choose the quests"):
    user.press_button(opener)
    for name in names:
        user.press_button(name)
    user.press_button("Done")
