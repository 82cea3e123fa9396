"""The quests of a sheet: choosing them, and what each brings a kingdom."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import quests
from kingdom_gui.games.kingdomino.rules.scoring import Score
from kingdom_gui.games.kingdomino.rules.variant.ruleset import DYNASTY
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from kingdom_gui.games.kingdomino.ui.editor.card_chooser import CardChooser
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.games.kingdomino.ui.expansions.cards import Card, quest_card
from kingdom_gui.games.kingdomino.ui.expansions.marks import gain_text
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.painting import pill, saved
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.label import plain_tooltip
from kingdom_gui.ui.widgets.layouts import clear, column

_CHIP = 36, 48


class QuestDialog(Dialog):
    """Each choice is on the sheet at once, and all are one step to undo."""

    def __init__(self, parent: QWidget, edits: SheetEdits) -> None:
        super().__init__(parent, tr("Which quests were turned up?"), width=900)
        self._edits = edits
        self._chooser = CardChooser(tr("Quests"), (Qt.Key.Key_Space,))
        self._chooser.setMinimumHeight(400)
        self._chooser.pressed.connect(self._toggle)
        self._status = self.add_text("", "quiet")
        self.body.addWidget(self._chooser, 1)
        if DYNASTY in edits.sheet.options:
            self.add_text(tr("The same quests count in every game of a Dynasty."), "quiet")
        self.add_button(tr("Done"), kind="primary")
        self._refresh()
        self._chooser.setFocus()

    def _toggle(self, quest: str) -> None:
        is_new = quest not in self._edits.sheet.quests
        if is_new or not self._edits.game.has_drawn_quests:
            self._edits.change(lambda sheet: sheet.with_quest(quest, is_new), self)
        self._refresh()

    def _refresh(self) -> None:
        sheet = self._edits.sheet
        self._chooser.show_cards(
            [
                replace(quest_card(name, sheet.rules), is_chosen=name in sheet.quests)
                for name in quests()
            ]
        )
        missing = sheet.quests_wanted - len(sheet.quests)
        self._status.setText(
            tr_plural("Choose {count} quest.", "Choose {count} quests.", missing)
            if missing
            else tr("Another takes the place of the one chosen first.")
        )


class QuestShares(QWidget):
    """Beside a kingdom: each quest's card, with the points that it brings."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: list[tuple[Card, int]] = []
        self._chips = column(spacing=2, on=self)

    def show_shares(self, sheet: Sheet, score: Score) -> None:
        counted = (name for name in sheet.quests if name in score.bonuses)
        shares = [(quest_card(name, sheet.rules), score.bonuses[name]) for name in counted]
        if shares != self._shown:
            self._shown = shares
            clear(self._chips)
            for card, points in shares:
                self._chips.addWidget(_Chip(card, points))


class _Chip(QWidget):
    def __init__(self, card: Card, points: int) -> None:
        super().__init__()
        self._card, self._points = card, points
        self.setFixedSize(*_CHIP)
        self.setAccessibleName(wording.named_score(card.name, points))
        self.setToolTip(plain_tooltip(f"{self.accessibleName()}\n{card.rule}"))

    def paintEvent(self, event: QPaintEvent) -> None:
        """The points earned cover those printed on the card."""
        colours, card = theme.current(), QRectF(2, 1, self.width() - 4, self.height() - 6)
        fill, ink = (
            (colours.accent, colours.on_accent) if self._points else (colours.slot, colours.text)
        )
        with QPainter(self) as painter, saved(painter):
            self._card.paint(painter, card)
            spot = QPointF(card.center().x(), self.height() - 10)
            pill(painter, spot, gain_text(self._points).center(3), fill, ink, 11)
