"""What every page owes everyone: names for its controls, a fit in a small window, and the keys."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QLabel,
    QScrollArea,
    QWidget,
)

from kingdom_gui.app.window import SMALLEST

# Tab passes these by, as the page's own keys work them. The games played by keys show that they do.
WORKED_BY_THE_PAGE = {"SlotButton", "KingdomView", "Tray", "_CardButton", "Rack", "StopButton"}
HAS_ANOTHER_WAY = {
    "DayTile": "the arrows, from the chosen day",
    "_Cover": "the button Map",
    "GroveView": "+, - and 0, for its buttons",
}
MOUSE_HANDLERS = {"mousePressEvent", "mouseReleaseEvent", "mouseDoubleClickEvent"}


def shown(user, kind=QWidget):
    return [each for each in user.front.findChildren(kind) if each.isVisible()]


def takes_tab(widget):
    is_stop = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.focusProxy() is None
    return is_stop and widget.isEnabled()


def takes_clicks(widget):
    ours = (kind for kind in type(widget).__mro__ if kind.__module__.startswith("kingdom_gui"))
    return isinstance(widget, QAbstractButton) or any(MOUSE_HANDLERS & set(vars(k)) for k in ours)


def has_keys_without_tab(widget, page):
    kinds = {type(each).__name__ for each in (widget, widget.parentWidget())}
    own = {kind.__name__ for kind in type(widget).__mro__}
    return bool(kinds & set(HAS_ANOTHER_WAY) or (own & WORKED_BY_THE_PAGE and page.keys()))


def group_of(widget):
    if isinstance(widget, QAbstractButton):
        return widget.group() or (widget.parentWidget() if widget.autoExclusive() else None)
    return None


def name_of(widget):
    """On Linux, Qt reads a list's chosen entry out in place of its name."""
    part = QAccessible.Text.Description if isinstance(widget, QComboBox) else QAccessible.Text.Name
    return QAccessible.queryAccessibleInterface(widget).text(part)


def can_scroll(widget):
    parent = widget.parentWidget()
    return parent is not None and (isinstance(parent, QAbstractScrollArea) or can_scroll(parent))


def controls_of(user):
    return [each for each in shown(user) if takes_tab(each) or takes_clicks(each)]


def unnamed(user):
    for each in controls_of(user):
        if not name_of(each):
            yield f"a {type(each).__name__} has no name"


def misfits(user):
    front, least = user.front, user.page.minimumSizeHint()
    if user.window.size() != SMALLEST or least.boundedTo(user.page.size()) != least:
        yield "the page needs a larger window"
    for each in [*controls_of(user), *shown(user, QLabel)]:
        spot = QRect(each.mapTo(front, QPoint()), each.size())
        if not can_scroll(each) and not front.rect().contains(spot):
            yield f"{name_of(each)!r} is out of sight"
    for each in shown(user, QScrollArea):
        if each.horizontalScrollBar().isVisible():
            yield f"{name_of(each)!r} scrolls sideways"


def out_of_reach(user):
    controls, reached = controls_of(user), set()
    for _ in range(len(controls) + 4):
        user.key("Tab")
        reached.add(QApplication.focusWidget())
    # Within a group of buttons the arrows move, and Tab stops once.
    groups = set(map(group_of, reached)) - {None}
    for each in controls:
        if (
            each.isEnabled()
            and (each.focusProxy() or each) not in reached
            and group_of(each) not in groups
            and (takes_tab(each) or not has_keys_without_tab(each, user.page))
        ):
            yield f"no key reaches the {type(each).__name__} {name_of(each)!r}"


def stays_open(user):
    if user.front is not user.window:
        user.key("Escape")
    if user.front is not user.window:
        yield "Escape does not close the dialog"


def page_faults(user):
    for check in (unnamed, misfits, out_of_reach, stays_open):
        yield from check(user)
