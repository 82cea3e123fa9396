"""Shorthand for driving the editor."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kingdom_gui.core.storage.history.entries import EVERYTHING
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.kingdomino.ui.views.aim import facing
from tests.games.kingdomino.sheet.sheets import rows_of


def games():
    history = History(CATALOGUE)
    history.catch_up()
    return history.index.entries(EVERYTHING)


def shown(user, index=0):
    return rows_of(user.page.sheet.entries[index])


def at(user, cell, index=0):
    board = user.page.boards[index]
    return board, board.cell_rect(cell)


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
    tray = user.page.toolbox.box.tray
    rect = tray.rect_of(domino)
    tray.parentWidget().parentWidget().ensureVisible(0, int(rect.center().y()), 0, 30)
    return tray, rect


def drag_domino(user, domino, placement, index=0):
    user.press(in_tray(user, domino))
    board, first = at(user, placement.a, index)
    target = board, first.united(board.cell_rect(placement.b))
    user.move(target)
    for _ in range(4):
        if board.ghost and board.ghost.laid.placement == placement:
            break
        if domino.is_symmetric and facing(board.ghost.laid.placement) % 2 == facing(placement) % 2:
            break
        user.key("R")
    user.release(target)


def choose_quests(user, *names, opener="Choose the quests"):
    user.press_button(opener)
    for name in names:
        user.press_button(name)
    user.press_button("Done")
