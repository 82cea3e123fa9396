"""What every page owes everyone: names for its controls, a fit in a small window, and the keys."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QApplication, QLabel, QWidget

from kingdom_gui.app.window import SMALLEST
from tests.app.tour import STOPS, visit


def shown(user, kind=QWidget):
    return [each for each in user.front.findChildren(kind) if each.isVisible()]


def takes_tab(widget):
    is_stop = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.focusProxy() is None
    return is_stop and widget.isEnabled()


def name_of(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def can_scroll(widget):
    parent = widget.parentWidget()
    return parent is not None and (isinstance(parent, QAbstractScrollArea) or can_scroll(parent))


@pytest.mark.parametrize("stop", STOPS)
def test_a_page_is_fit_for_everyone(user, stop):
    user.window.resize(SMALLEST)
    visit(user, stop)
    front = user.front
    controls = [
        each for each in shown(user) if takes_tab(each) or isinstance(each, QAbstractButton)
    ]
    assert [each for each in controls if not name_of(each)] == []

    assert user.window.size() == SMALLEST
    assert user.page.minimumSizeHint().boundedTo(user.page.size()) == user.page.minimumSizeHint()
    for each in [*controls, *shown(user, QLabel)]:
        spot = QRect(each.mapTo(front, QPoint()), each.size())
        assert can_scroll(each) or front.rect().contains(spot), name_of(each)

    reached = set()
    for _ in range(len(controls) + 4):
        user.key("Tab")
        reached.add(QApplication.focusWidget())
    # Within a group of buttons the arrows move, and Tab stops once.
    groups = {each.group() for each in reached if isinstance(each, QAbstractButton)} - {None}
    missed = [each for each in controls if takes_tab(each) and each not in reached]
    assert [name_of(e) for e in missed if getattr(e, "group", lambda: None)() not in groups] == []
    if front is not user.window:
        user.key("Escape")
