"""The round, and each camp's crowns and coins."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules.ruleset import CARDS_A_ROUND
from kingdom_gui.games.risk_europe.rules.state import State, Step
from kingdom_gui.games.risk_europe.ui.heraldry import arms
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import RIGHT, elided_text, focus_ring, rounded_box, saved
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import ElidedLabel, Label, plain_tooltip
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel

_ROW = 29
_TRACK = 98


class CampsPanel(Panel):
    purse_asked = Signal(int)
    correction_asked = Signal()

    def __init__(self, state: State) -> None:
        super().__init__()
        self._round, self._phase = Label(role="title", px=24), ElidedLabel(role="quiet")
        correct = Button(tr("Correct"), "quiet", icon="pencil")
        correct.setToolTip(tr("Correct a territory or the map (C). Click a camp for its purse."))
        correct.clicked.connect(self.correction_asked)
        self._rows = [_CampRow(state, camp) for camp in range(len(state.camps))]
        for camp, each in enumerate(self._rows):
            each.clicked.connect(lambda _=False, camp=camp: self.purse_asked.emit(camp))
        heading = row(8, self._round, (self._phase, 1), correct)
        column(heading, *self._rows, spacing=0, on=self).setContentsMargins(8, 6, 8, 8)

    def show_state(self, state: State, *, with_phase: bool = True) -> None:
        self._round.setText(state.round_title)
        self._phase.setText(self._phase_of(state) if with_phase else "")
        for each in self._rows:
            each.show_state(state)

    def _phase_of(self, state: State) -> str:
        if not state.round or state.over:
            return ""
        if state.step is Step.STACK:
            return tr("choosing cards")
        if state.battle and not state.battle.assault_from:
            return tr("battles")
        is_first = len(state.to_play) >= len(state.turn_order) * (CARDS_A_ROUND - 1)
        return tr("first cards") if is_first else tr("second cards")


class _CampRow(Button):
    def __init__(self, state: State, camp: int) -> None:
        super().__init__()
        self._state, self._camp = state, camp
        self.setAccessibleName(tr("{camp}’s purse", camp=state.name(camp)))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def show_state(self, state: State) -> None:
        self._state = state
        self.setAccessibleDescription(self._in_words())
        self.setToolTip(plain_tooltip(self._in_words()))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(260, _ROW)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        state, camp, colours = self._state, self._state.camps[self._camp], theme.current()
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            if state.seat == self._camp and not state.over:
                rounded_box(painter, box, 10, colours.lit, colours.gold)
            elif self.underMouse():
                rounded_box(painter, box, 10, colours.slot)
            if self.hasFocus():
                focus_ring(painter, box, 10)
            painter.setOpacity(0.55 if camp.out else 1)
            art.draw(painter, arms(state, self._camp).shield, QRectF(7, 3, 21, box.height() - 6))
            figures = box.adjusted(box.width() - _TRACK - 72, 0, -8, 0)
            self._paint_name(painter, box.adjusted(34, 0, figures.left() - box.width(), 0))
            if camp.out:
                elided_text(painter, figures, tr("out"), fonts.body(14), colours.text, RIGHT)
            else:
                self._paint_figures(painter, figures)

    def _paint_name(self, painter: QPainter, room: QRectF) -> None:
        state, colours = self._state, theme.current()
        camp, leads = state.camps[self._camp], state.marker == self._camp
        name = camp.title if camp.automaton else tr("{camp} (you)", camp=camp.title)
        room = room.adjusted(0, 0, -19 * leads, 0)
        width = elided_text(painter, room, name, fonts.body(14, fonts.BOLD), colours.text)
        if leads:
            flag = QRectF(room.left() + width + 2, room.center().y() - 9, 17, 18)
            art.draw(painter, "risk_europe/marker", flag)

    def _paint_figures(self, painter: QPainter, room: QRectF) -> None:
        state, colours, middle = self._state, theme.current(), room.center().y()
        art.draw(painter, "risk_europe/coins", QRectF(room.left(), middle - 9, 18, 18))
        purse = QRectF(room.left() + 20, room.top(), 32, room.height())
        coins = str(state.camps[self._camp].coins)
        elided_text(painter, purse, coins, fonts.body(14, fonts.BOLD), colours.text)
        crowns, goal = state.crowns(self._camp), state.rules.victory.crowns
        pitch = (_TRACK - 4) / goal
        for index in reversed(range(goal)):
            place = QRectF(room.right() - _TRACK - 16 + index * pitch, middle - 8, 17, 16)
            with saved(painter):
                if index < crowns:
                    art.draw(painter, "kingdomino/crown-plain", place)
                else:
                    rounded_box(painter, place.adjusted(6, 6, -6, -5), 3, colours.disabled)
        elided_text(painter, room, str(crowns), fonts.body(16, fonts.BLACK), colours.text, RIGHT)

    def _in_words(self) -> str:
        state, camp = self._state, self._state.camps[self._camp]
        lines = [
            tr(
                "Crowns: {crowns} of {goal}. Crown cards: {cards}. Coins: {coins}.",
                crowns=state.crowns(self._camp),
                goal=state.rules.victory.crowns,
                cards=camp.crown_cards,
                coins=camp.coins,
            ),
            tr("In the supply: {army}.", army=state.reserve(self._camp)),
        ]
        for title, cards in ((tr("Stacked:"), camp.stacked), (tr("Unplayed:"), camp.cards)):
            lines += [title] * bool(cards) + [
                f"  {translated(state.rules.cards[c].name)}" for c in cards
            ]
        return "\n".join(lines)
