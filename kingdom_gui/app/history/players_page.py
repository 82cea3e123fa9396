"""The roster: each player's name, king, and record against everybody else."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.app.history import phrases
from kingdom_gui.app.history.head_to_head import HeadToHeadPanel
from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.record import COLOURS, HUMAN, YOU, ColourName, shown_name
from kingdom_gui.core.storage.history.entries import EVERYTHING, PlayerTotals, Who
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.storage.roster import (
    Player,
    Roster,
    person,
    read_roster,
    roster_file,
    roster_text,
    save_roster,
)
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.page.commands import Handlers
from kingdom_gui.ui.page.page import GAP, MARGINS, Page, Shell
from kingdom_gui.ui.page.saved_edits import SavedEdits
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.flow_layout import FlowLayout
from kingdom_gui.ui.widgets.forms.fields import Menu, line_edit
from kingdom_gui.ui.widgets.forms.name_field import (
    LONGEST_NAME,
    colour_names,
    king_icon,
    king_picture,
)
from kingdom_gui.ui.widgets.label import ElidedLabel, Label, plain_tooltip
from kingdom_gui.ui.widgets.layouts import clear, column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture
from kingdom_gui.ui.widgets.two_line_list import Row, TwoLineList


class PlayersPage(Page):
    escape_goes_back = True

    def __init__(self, shell: Shell, history: History, name: str = "") -> None:
        super().__init__(shell)
        self._index, self._name = history.index, name
        self._totals: dict[str, PlayerTotals | None] = {}
        self._edits = SavedEdits(_read(shell), shell.saver, save_roster, roster_text, roster_file)
        self._edits.changed.connect(self._reload)
        self._list: TwoLineList[str] = TwoLineList(tr("Players"))
        self._list.chosen.connect(self._choose)
        add = Button(tr("Add a player"), icon="plus")
        add.clicked.connect(lambda: self._ask_for_name(tr("Add a player"), "", self._add))
        side = Panel(padding=10)
        side.setMinimumWidth(256)
        side.setMaximumWidth(340)
        column((self._list, 1), add, on=side)
        self._rivals = HeadToHeadPanel()
        right = column(self._profile_panel(), (self._rivals, 1), spacing=GAP)
        row((side, 2), (right, 7), spacing=GAP, on=self).setContentsMargins(*MARGINS)
        self._reload()

    @property
    def _roster(self) -> Roster:
        return self._edits.stack.present

    def title(self) -> str:
        return tr("Players")

    def commands(self) -> Handlers:
        return self._edits.commands()

    def keys(self) -> Sequence[tuple[str, str]]:
        return (tr("Up, Down"), tr("Choose a player")), (tr("Esc"), tr("Go back"))

    def leave(self) -> None:
        self._edits.close()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._list.setFocus()

    def _profile_panel(self) -> Panel:
        self._king = Picture("", size=(76, 116))
        self._heading = ElidedLabel(role="title", px=34)
        self._figures = ElidedLabel(role="quiet", px=15)
        self._colours = [self._colour_button(at) for at in range(len(COLOURS))]
        rename, self._merge_button = (
            Button(tr("Rename"), icon="pencil"),
            Button(tr("Merge"), icon="people"),
        )
        rename.clicked.connect(
            lambda: self._ask_for_name(tr("Rename"), shown_name(self._name), self._rename)
        )
        self._merge_button.setToolTip(tr("For one person who has played under two names"))
        self._merge_button.clicked.connect(self._ask_to_merge)
        self._remove = Button(tr("Remove"), icon="trash")
        self._remove.clicked.connect(lambda: self._edits.put(self._roster.without(self._name)))
        self._others = QWidget()
        self._other_names = FlowLayout(self._others)
        words = column(self._heading, self._figures, spacing=0)
        top = row((words, 1), rename, self._merge_button, self._remove)
        colours = row(Label(tr("King’s colour"), "caption"), 8, *self._colours, None, spacing=2)
        panel = Panel(padding=20)
        row(self._king, (column(top, colours, self._others), 1), spacing=22, on=panel)
        return panel

    def _colour_button(self, at: int) -> Button:
        button = Button(kind="quiet")
        button.setAccessibleName(colour_names()[at])
        button.setToolTip(colour_names()[at])
        button.setProperty("bare", True)
        button.setIcon(king_icon(at))
        button.setIconSize(QSize(24, 34))
        button.setCheckable(True)
        button.clicked.connect(partial(self._recolour, COLOURS[at]))
        return button

    def _reload(self) -> None:
        roster = self._roster
        self._index.rename(roster.renames)
        played = sorted(self._index.players(EVERYTHING), key=lambda each: -each.games)
        self._totals = {roster.player(each.name).name: each for each in played if each.is_human}
        listed = roster.player(YOU), *roster.players
        self._totals |= {each.name: self._totals.get(each.name) for each in listed}
        wanted = person(roster.player(self._name).name) if self._name else ""
        first = next(iter(self._totals))
        name = next((each for each in self._totals if person(each) == wanted), first)
        rows = (
            Row(each, shown_name(each), phrases.record(totals))
            for each, totals in self._totals.items()
        )
        self._list.show_rows(rows, name)
        self._choose(name)
        self.changed.emit()

    def _choose(self, name: str) -> None:
        self._name = name
        self._rivals.show_records(
            name, self._index.head_to_head(EVERYTHING, _who(name)), self._roster
        )
        self._show_profile(self._roster.player(name))

    def _show_profile(self, player: Player) -> None:
        colour = COLOURS.index(player.colour) if player.colour else None
        self._king.set_picture("kingdomino/crown" if colour is None else king_picture(colour))
        self._heading.setText(shown_name(player.name))
        self._figures.setText(phrases.record(self._totals[self._name]))
        self._merge_button.setEnabled(len(self._totals) > 1)
        self._remove.setVisible(self._totals[self._name] is None and not player.is_called(YOU))
        for at, button in enumerate(self._colours):
            button.setChecked(at == colour)
        clear(self._other_names)
        self._others.setVisible(bool(player.other_names))
        caption = Label(tr("Also played as"), "caption")
        self._other_names.addWidget(caption)
        for other in player.other_names:
            button = Button(shown_name(other)[:30], icon="cross")
            button.setAccessibleName(
                tr("Make {name} a separate player again", name=shown_name(other))
            )
            button.setToolTip(plain_tooltip(button.accessibleName()))
            button.clicked.connect(partial(self._separate, other))
            caption.setFixedHeight(button.sizeHint().height())
            self._other_names.addWidget(button)

    def _recolour(self, colour: ColourName) -> None:
        """A second click leaves the choice to the seat again."""
        had = self._roster.player(self._name).colour
        self._edits.put(self._roster.coloured(self._name, None if colour == had else colour))

    def _separate(self, other: str) -> None:
        self._edits.put(self._roster.separated(other))

    def _add(self, name: str) -> None:
        self._name = name
        self._edits.put(self._roster.coloured(name, self._roster.player(name).colour))
        self._reload()

    def _rename(self, name: str) -> None:
        """To another player's name, it merges the two."""
        roster, old = self._roster, self._name
        other = _who(roster.player(name).name)
        if other in (each.who for each in self._index.head_to_head(EVERYTHING, _who(old))):
            text = tr(
                "{one} and {other} have played each other, so they are two people.",
                one=shown_name(old),
                other=name,
            )
            self.shell.warn(text)
            return
        known = next((each for each in self._totals if _who(each) == other != _who(old)), None)
        self._edits.put(roster.renamed(old, known or name))
        if known:
            text = tr(
                "The games of {one} now count as those of {other}. Undo parts them again.",
                one=shown_name(old),
                other=shown_name(known),
            )
            self.shell.inform(text)

    def _ask_for_name(self, title: str, name: str, then: Callable[[str], None]) -> None:
        dialog = Dialog(self, title, width=420)
        field = line_edit(tr("Name"))
        field.setMaxLength(LONGEST_NAME)
        dialog.body.addWidget(field)
        dialog.add_button(tr("Cancel"))
        done = dialog.add_button(tr("Done"), lambda: then(field.text().strip()), "primary")
        done.setEnabled(False)
        field.textChanged.connect(lambda text: done.setEnabled(text.strip() not in ("", name)))
        field.setText(name)
        field.selectAll()
        dialog.open()
        field.setFocus()

    def _ask_to_merge(self) -> None:
        dialog = Dialog(self, tr("Merge two players"), width=460)
        dialog.add_text(
            tr("The games of {name} will count as those of:", name=shown_name(self._name))
        )
        others = Menu(tr("The player who stays"))
        names = [name for name in self._totals if name != self._name]
        others.addItems([shown_name(name) for name in names])
        dialog.body.addWidget(others)
        dialog.add_button(tr("Cancel"))
        dialog.add_button(
            tr("Merge"), lambda: self._rename(names[others.currentIndex()]), "primary"
        )
        dialog.open()


def _who(name: str) -> Who:
    return Who(person(name), HUMAN)


def _read(shell: Shell) -> Roster:
    try:
        return read_roster()
    except InputError as fault:
        shell.warn(tr("The list of players cannot be read: {fault}", fault=fault))
        return Roster()
