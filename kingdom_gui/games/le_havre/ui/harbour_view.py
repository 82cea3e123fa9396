"""The harbour on the screen. It draws a position, and signals what the player asks for."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules import dummy
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.ui import scene
from kingdom_gui.games.le_havre.ui.actions import Action, Actions, Target
from kingdom_gui.games.le_havre.ui.descriptions import describe
from kingdom_gui.games.le_havre.ui.piece_button import MARGIN, PieceButton
from kingdom_gui.games.le_havre.ui.plan import USUAL_SIZE, Piece, Plan, Sort
from kingdom_gui.ui.look import theme
from kingdom_gui.ui.look.motion import Motion
from kingdom_gui.ui.look.painting import rounded_box, saved
from kingdom_gui.ui.look.pixmaps import blank, painting_on
from kingdom_gui.ui.widgets.carrier import Carrier

_SMALLEST_SCALE = 0.86  # below it the cards' names cannot be read


class HarbourView(QWidget):
    chosen = Signal(object)  # an Action
    previewed = Signal(object)  # the Action that a click or drop would be, or None
    described = Signal(str, str)  # the name and the facts of the card pointed at, or neither
    piles_asked = Signal()

    def __init__(self, state: State, carrier: Carrier) -> None:
        super().__init__()
        self.buttons: dict[Piece, PieceButton] = {}
        self._carrier = carrier
        self._plan = Plan(state, USUAL_SIZE)
        self._actions = Actions(state)
        self._scale = 1.0
        self._news: Collection[Piece] = ()
        self._carried: Piece | None = None
        self._setting: tuple[bool, QPixmap] | None = None
        self._journeys: dict[PieceButton, tuple[QPoint, QPoint]] = {}
        self._inset: QWidget | None = None
        self._glide = Motion(self, self._glide_step, milliseconds=320)
        self.setAccessibleName(tr("The harbour"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_state(self, state: State) -> None:
        self._actions = Actions(state)
        self._lay_out(state)
        self._mark()
        self._glide.play()
        self.described.emit("", "")

    def set_inset(self, widget: QWidget) -> None:
        """Puts a widget beside the simple mode's table of rolls."""
        self._inset = widget
        widget.setParent(self)

    def show_news(self, news: Collection[Piece]) -> None:
        """Rims the pieces that are to be moved on the table."""
        self._news = news
        self._mark()

    def place_of(self, target: Target) -> QRect:
        plan = self._plan
        place = plan.pieces[target] if isinstance(target, Piece) else plan.districts[target]
        place = place.adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN)
        return QRectF(place.topLeft() * self._scale, place.size() * self._scale).toRect()

    def move_focus(self, step: QPoint) -> None:
        """To the nearest piece that way, or else to the first."""
        stops = [each for each in self.buttons.values() if each.piece.sort is not Sort.DISC]
        here = next((each for each in self.buttons.values() if each.hasFocus()), None)
        if here is not None:
            gaps = {each: each.geometry().center() - here.geometry().center() for each in stops}
            ahead = {each: QPoint.dotProduct(gap, step) for each, gap in gaps.items()}
            stops = [each for each in stops if ahead[each] > here.height() / 2]
            stops.sort(key=lambda each: 3 * gaps[each].manhattanLength() - 2 * ahead[each])
        if stops:
            stops[0].setFocus(Qt.FocusReason.TabFocusReason)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out(self._plan.state)
        self._glide_step(1.0)
        self._journeys = {}

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, saved(painter):
            painter.drawPixmap(0, 0, self._painted_setting())
            painter.scale(self._scale, self._scale)
            for owner, district in self._plan.districts.items():
                if self._takes_the_carried(owner):
                    rounded_box(painter, district, 12, None, theme.current().accent, 3, dashed=True)

    def _painted_setting(self) -> QPixmap:
        ratio, is_dark = self.devicePixelRatioF(), theme.current().is_dark
        if self._setting is None or self._setting[0] != is_dark:
            picture = blank(self.width(), self.height(), ratio)
            with painting_on(picture) as painter:
                painter.scale(self._scale, self._scale)
                scene.draw_setting(painter, self._plan)
            self._setting = (is_dark, picture)
        return self._setting[1]

    def _lay_out(self, state: State) -> None:
        fit = min(self.width() / USUAL_SIZE.width(), self.height() / USUAL_SIZE.height())
        self._scale = max(_SMALLEST_SCALE, fit)
        size = (QSizeF(self.size()) / self._scale).expandedTo(USUAL_SIZE * 0.7)
        self._plan, self._setting, self._journeys = Plan(state, size), None, {}
        if self._inset is not None:
            inset = self._plan.inset.adjusted(14, 10, -6, -8)
            room = QRectF(inset.topLeft() * self._scale, inset.size() * self._scale)
            self._inset.setGeometry(room.toRect())
        for piece in self.buttons.keys() - self._plan.pieces.keys():
            gone = self.buttons.pop(piece)
            gone.hide()
            gone.deleteLater()
        for piece in self._plan.pieces:
            button, place = self.buttons.get(piece) or self._add(piece), self.place_of(piece)
            button.resize(place.size())
            button.show_state(state, self._scale)
            button.raise_()
            self._journeys[button] = (button.pos(), place.topLeft())
        self.update()

    def _add(self, piece: Piece) -> PieceButton:
        button = self.buttons[piece] = PieceButton(piece, self._plan.state, self)
        button.clicked.connect(lambda: self._click(button))
        button.tag_clicked.connect(lambda: self._choose(self._actions.trade(piece)))
        button.dragged.connect(partial(self._lift, button))
        button.menu_asked.connect(partial(self._show_menu, piece))
        button.pointed.connect(self._preview)
        button.setGeometry(self.place_of(piece))
        button.show()
        return button

    def _glide_step(self, done: float) -> None:
        for button, (start, end) in self._journeys.items():
            button.move(start + (end - start) * done)

    def _mark(self) -> None:
        state = self._plan.state
        lots = dummy.choices(state, state.face) if state.awaits_choice and state.face else []
        for piece, button in self.buttons.items():
            trade = self._actions.trade(piece)
            is_lot = piece.key in lots and piece.sort in (Sort.BUILDING, Sort.SHIP_PILE)
            is_due = is_lot or self._actions.builds_now(piece)
            button.tag = trade.tag if trade else ""
            button.is_news = piece in self._news
            button.is_lifted = piece == self._carried
            button.is_inviting = self._takes_the_carried(piece) if self._carried else is_due
            button.update()
        self.update()

    def _takes_the_carried(self, target: Target) -> bool:
        return self._carried is not None and self.is_legal(
            self._actions.drop(self._carried, target)
        )

    def _preview(self) -> None:
        if self._carried is not None:
            return
        buttons = self.buttons.values()
        pointed = [b for b in buttons if b.underMouse()] or [b for b in buttons if b.hasFocus()]
        action = None
        if pointed:
            meaning = self._actions.trade if pointed[0].is_on_tag else self._actions.click
            action = meaning(pointed[0].piece)
        self.previewed.emit(action if self.is_legal(action) else None)
        is_card = pointed and pointed[0].piece.sort in (Sort.BUILDING, Sort.SHIP_PILE)
        self.described.emit(*describe(self._plan.state, pointed[0].piece) if is_card else ("", ""))

    def _click(self, button: PieceButton) -> None:
        if button.piece.sort is Sort.UNKNOWN_PILE:
            self.piles_asked.emit()
        elif button.piece.sort is Sort.DISC:
            building = self._plan.state.harbour.discs[button.piece.place]
            self._choose(self._actions.click(Piece(Sort.BUILDING, building)) if building else None)
        else:
            self._choose(self._actions.click(button.piece))

    def _choose(self, action: Action | None) -> None:
        if action is not None:
            self.chosen.emit(action)

    def _show_menu(self, piece: Piece, point: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setAccessibleName(self.buttons[piece].accessibleName())
        for group in (self._actions.menu(piece), self._actions.corrections(piece)):
            for action in group:
                menu.addAction(action.text.replace("&", "&&"), partial(self._choose, action))
            menu.addSeparator()
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(point)

    def _lift(self, button: PieceButton, grip: QPoint) -> None:
        if button.piece.sort is not Sort.UNKNOWN_PILE:
            picture = button.picture()
            self.carry(button.piece)
            self._carrier.lift(_Cargo(self, button), picture, grip, button.mapToGlobal(grip))

    def carry(self, piece: Piece | None) -> None:
        """Marks where the piece may be dropped; None ends that."""
        self._carried = piece
        self._mark()

    def action_at(self, piece: Piece, point: QPoint) -> Action | None:
        """What dropping the piece at this point of the screen would be."""
        inside = QPointF(self.mapFromGlobal(point)) / self._scale
        plan = self._plan
        targets: list[tuple[Target, QRectF]] = [*plan.pieces.items(), *plan.districts.items()]
        under = (target for target, place in targets if place.contains(inside))
        return next(filter(None, (self._actions.drop(piece, each) for each in under)), None)

    def is_legal(self, action: Action | None) -> bool:
        return action is not None and self._actions.is_legal(action)


@dataclass
class _Cargo:
    view: HarbourView
    button: PieceButton

    def hover(self, point: QPoint) -> None:
        action = self.view.action_at(self.button.piece, point)
        self.view.previewed.emit(action if self.view.is_legal(action) else None)

    def drop(self, point: QPoint) -> bool:
        action = self.view.action_at(self.button.piece, point)
        is_legal = self.view.is_legal(action)
        self.put_back()
        if is_legal:
            self.button.move(self.view.mapFromGlobal(point) - self.button.rect().center())
        if action is not None:
            self.view.chosen.emit(action)
        return is_legal

    def turn(self, quarters: int) -> None:
        """Nothing in the harbour turns."""

    def put_back(self) -> None:
        if self.button.is_lifted:
            self.view.previewed.emit(None)
            self.view.carry(None)
