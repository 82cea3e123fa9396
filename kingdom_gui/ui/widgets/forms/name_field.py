"""A player's name, offered from the roster, and the button that chooses their king's colour."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QFocusEvent, QIcon, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QMenu

from kingdom_gui.core.play.record import (
    COLOUR_NAMES,
    COLOURS,
    ColourName,
    shown_name,
    stored_name,
)
from kingdom_gui.core.storage.history.entries import EVERYTHING
from kingdom_gui.core.storage.history.index import Index
from kingdom_gui.core.storage.roster import Player, load_roster, person
from kingdom_gui.core.system import paths
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import art
from kingdom_gui.ui.widgets.button import Button

LONGEST_NAME = 80
_KING = QSize(22, 32)


def colour_names() -> list[str]:
    """In the order of COLOURS."""
    return [tr("Red"), tr("Blue"), tr("Green"), tr("Purple"), tr("Yellow"), tr("Pink")]


def king_picture(colour: int) -> str:
    return f"kingdomino/king-{colour + 1}"


def known_players() -> list[Player]:
    """The roster, and after it anybody else who is in the history."""
    roster = load_roster()
    others = sorted(Index(paths.home_cache()).players(EVERYTHING), key=lambda each: -each.games)
    names = (each.name for each in others if each.is_human and not roster.find(each.name))
    return [*roster.players, *(Player(name=name) for name in names)]


class NameField(QLineEdit):
    """Typing offers the players who match; a click or Down offers all who are not `seated`."""

    #: The user has changed the name.
    edited = Signal(str)

    def __init__(self, label: str, seated: Callable[[], Iterable[str]] = tuple) -> None:
        super().__init__()
        self._seated = seated
        self._players: list[Player] = []
        self._shown = ""
        self._names = QStringListModel(self)
        self.setAccessibleName(label)
        self.setMaxLength(LONGEST_NAME)
        self.setAcceptDrops(False)
        self.textChanged.connect(self._report)

    def name(self) -> str:
        """As it is stored, which is in English if the program gave it."""
        return self._shown if self.text() == shown_name(self._shown) else stored_name(self.text())

    def colour_after(self, old_name: str, colour: ColourName | None) -> ColourName | None:
        """The seat's colour now: a player's own comes and goes with the name."""
        return self._colour_of(self.name()) or (None if self._colour_of(old_name) else colour)

    def _colour_of(self, name: str) -> ColourName | None:
        return next((each.colour for each in self._players if each.is_called(name)), None)

    def show_name(self, name: str) -> None:
        """Sends no signal, and leaves the cursor alone if the name is there already."""
        is_there, self._shown = name == self.name(), name
        if not is_there:
            self.setText(shown_name(name))
            self.setCursorPosition(len(self.text()) if self.hasFocus() else 0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._fill_list()
        super().focusInEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.hasSelectedText():
            self._offer_all()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self._offer_all()
        else:
            super().keyPressEvent(event)

    def _fill_list(self) -> None:
        self._players = known_players()
        seated = {person(name) for name in self._seated()} - {person(self.name())}
        free = (each.name for each in self._players if person(each.name) not in seated)
        self._names.setStringList([shown_name(name) for name in free if name not in COLOUR_NAMES])
        if self.completer() is None:
            completer = QCompleter(self._names, self)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            completer.setMaxVisibleItems(8)
            self.setCompleter(completer)
            if popup := completer.popup():
                popup.setAccessibleName(tr("Players"))
                popup.setFont(self.font())
                popup.setObjectName("names")

    def _offer_all(self) -> None:
        self._fill_list()
        if set(self._names.stringList()) - {self.text()}:
            self.completer().setCompletionPrefix("")
            self.completer().complete()

    def _report(self) -> None:
        if self.name() != self._shown:
            self._shown = self.name()
            self.edited.emit(self._shown)


class KingButton(Button):
    #: With one of COLOURS.
    chosen = Signal(str)

    def __init__(self, label: str) -> None:
        super().__init__(kind="quiet")
        self._colour = -1
        self.setAccessibleName(label)
        self.setToolTip(tr("Choose the king’s colour"))
        self.setProperty("bare", True)
        self.setIconSize(_KING)
        self.setFixedSize(30, 36)
        self.clicked.connect(self._offer)

    def show_colour(self, colour: int) -> None:
        if colour != self._colour:
            self._colour = colour
            self.setIcon(king_icon(colour))
            self.setAccessibleDescription(colour_names()[colour])

    def _offer(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setAccessibleName(self.accessibleName())
        for at, name in enumerate(colour_names()):
            action = menu.addAction(king_icon(at), name, partial(self.chosen.emit, COLOURS[at]))
            action.setIconVisibleInMenu(True)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        menu.setActiveAction(menu.actions()[self._colour])


def king_icon(colour: int) -> QIcon:
    return QIcon(art.pixmap(king_picture(colour), 2 * _KING.width(), 2 * _KING.height(), 2))
