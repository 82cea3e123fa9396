"""Paints the harbour that the pieces lie in: sky, sea, quay and districts."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules import wealth
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.ui import dummy_table, pieces
from kingdom_gui.games.le_havre.ui.plan import UNDER_PILE, USUAL_SIZE, Plan
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.drawing import fitted
from kingdom_gui.ui.look.painting import CENTRE, elided_text, rounded_box, saved

_RADIUS = 16
_HORIZON = 40


class _Light(NamedTuple):
    sky: str
    far_sea: str
    near_sea: str
    planks: str
    seams: str
    shore: str


_DAY = _Light("#CFE9F5", "#4BA3D8", "#1F6FA8", "#C8975B", "#A97940", "le_havre/shore-day")
_NIGHT = _Light("#2A3A5C", "#24507A", "#173655", "#6E5238", "#563E29", "le_havre/shore-night")


def draw_harbour(painter: QPainter, rect: QRectF, state: State) -> None:
    """The whole position as a picture."""
    room = fitted(USUAL_SIZE, rect)
    plan = Plan(state, USUAL_SIZE)
    with saved(painter):
        painter.translate(room.topLeft())
        painter.scale(room.width() / USUAL_SIZE.width(), room.width() / USUAL_SIZE.width())
        draw_setting(painter, plan)
        for piece, place in plan.pieces.items():
            pieces.draw_piece(painter, place, state, piece)


def draw_setting(painter: QPainter, plan: Plan) -> None:
    """Everything that cannot be picked up."""
    light = _NIGHT if theme.current().is_dark else _DAY
    rounded_box(painter, plan.whole, _RADIUS, theme.current().mat)
    with saved(painter):
        outline = QPainterPath()
        outline.addRoundedRect(plan.whole, _RADIUS, _RADIUS)
        if plan.sea.top() < 0:
            painter.setClipPath(outline)
        _draw_sea(painter, plan.sea, light)
    _draw_quay(painter, plan.quay, light)
    _draw_tiles(painter, plan)
    if plan.state.set_up.is_simple:
        art.draw(painter, "le_havre/ship-wooden", plan.mooring)
        dummy_table.draw(painter, plan.rolls, plan.state)
        rounded_box(painter, plan.inset, 12, theme.current().panel)
    for owner in plan.districts:
        _draw_district(painter, plan, owner)
    _draw_piles(painter, plan)


def _draw_sea(painter: QPainter, sea: QRectF, light: _Light) -> None:
    rounded_box(painter, sea, _RADIUS, QColor(light.sky))
    water = sea.adjusted(0, _HORIZON, 0, 0)
    depth = QLinearGradient(water.topLeft(), water.bottomLeft())
    depth.setColorAt(0, QColor(light.far_sea))
    depth.setColorAt(1, QColor(light.near_sea))
    painter.fillRect(water, depth)
    strips = max(1, round(sea.width() / 480))
    with saved(painter):
        painter.scale(sea.width() / strips / 480, 1)
        for strip in range(strips):
            art.draw_vector(painter, light.shore, QRectF(strip * 480, sea.top(), 480, _HORIZON))
    ripples = QPainterPath()
    for index in range(int(sea.width() / 26)):
        start = QPointF(8 + index * 25, water.top() + 48 + 40 * math.sin(index * 2.4))
        ripples.moveTo(start)
        ripples.quadTo(start + QPointF(4, 4), start + QPointF(8, 0))
        ripples.quadTo(start + QPointF(12, 4), start + QPointF(16, 0))
    with saved(painter):
        ink = theme.faded(pieces.RIM, 0.18)
        painter.strokePath(ripples, QPen(ink, 1.6, c=Qt.PenCapStyle.RoundCap))


def _draw_quay(painter: QPainter, quay: QRectF, light: _Light) -> None:
    painter.fillRect(quay, QColor(light.planks))
    for x in range(22, int(quay.width()), 22):
        painter.fillRect(QRectF(x, quay.top(), 1.2, quay.height()), QColor(light.seams))
    for y in (quay.top(), quay.bottom() - 1):
        painter.fillRect(QRectF(0, y, quay.width(), 4), QColor(light.seams).darker(115))


def _draw_tiles(painter: QPainter, plan: Plan) -> None:
    state = plan.state
    for index, place in enumerate(plan.tiles):
        is_now = index == state.position and not state.is_final
        if is_now:
            ring = place.adjusted(-4, -4, 4, 7)
            rounded_box(painter, ring, ring.width() / 2, theme.current().gold)
        number = state.tiles[index] if index < len(state.tiles) else None
        tile = None if number is None else state.set_up.rules.supply_tiles[number]
        pieces.draw_tile(painter, place, tile)
        if tile is None:
            text = str(index + 1) if state.set_up.is_simple else "?"
            elided_text(painter, place, text, fonts.title(26), pieces.RIM, CENTRE)
        if is_now:
            marker = pieces.square(QPointF(place.center().x(), place.top() - 8), 30)
            art.draw(painter, pieces.disc_picture(state.turn % len(state.seats)), marker)


def _draw_district(painter: QPainter, plan: Plan, owner: Owner) -> None:
    colours, district, state = theme.current(), plan.districts[owner], plan.state
    ground = colours.well if owner is Owner.PLAYER else theme.mix(colours.mat, colours.well, 0.45)
    rounded_box(painter, district, 12, ground)
    name, invitation = _district_words(owner)
    is_yours = owner is Owner.PLAYER
    is_empty = not (state.harbour.owned_by(owner) or (is_yours and state.harbour.fleet))
    worth = wealth.counted_sheet(state).total(state.set_up.rules.loans)
    note = tr("worth {francs}", francs=worth) if is_yours and not is_empty else ""
    _draw_heading(painter, plan.heading(owner), name, note)
    if is_empty:
        with saved(painter):
            painter.setFont(fonts.body(13))
            painter.setPen(colours.quiet)
            room = district.adjusted(12, 0, -12, 0)
            painter.drawText(room, CENTRE | Qt.TextFlag.TextWordWrap, invitation)


def _draw_heading(painter: QPainter, room: QRectF, name: str, note: str) -> None:
    """The note stands beside the name, or under it where the district is narrow."""
    colours, large, small = theme.current(), fonts.title(17), fonts.body(12)
    used = fonts.width(name, large)
    beside = room.adjusted(used + 8, 1, 0, 0)
    if note and fonts.width(note, small) > beside.width():
        room, beside = room.adjusted(0, 1, 0, -14), room.adjusted(0, 18, 0, -2)
        small = pieces.fitted_font(note, 12, beside.width(), fonts.REGULAR)
    if used > room.width():
        large = fonts.title(max(11, int(17 * room.width() / used)))
    elided_text(painter, room, name, large, colours.text)
    elided_text(painter, beside, note, small, colours.quiet)


def _district_words(owner: Owner) -> tuple[str, str]:
    """Its name, and what it says while it is empty."""
    return {
        Owner.PROPOSAL: (tr("Proposals"), ""),
        Owner.TOWN: (tr("The town"), ""),
        Owner.PLAYER: (tr("Yours"), tr("Drag a building or a ship here to buy it.")),
        Owner.DUMMY: (tr("Dummy"), tr("The proposals that it takes come here.")),
    }[owner]


def _draw_piles(painter: QPainter, plan: Plan) -> None:
    colours, buildings = theme.current(), plan.state.set_up.buildings
    for place, pile in zip(plan.piles, plan.state.proposal_piles, strict=False):
        if not pile:
            rounded_box(painter, place, pieces.RADIUS, outline=colours.frame, dashed=True)
        if beneath := " · ".join(str(buildings[key].number) for key in pile[1:]):
            line = QRectF(place.left(), place.bottom(), place.width(), UNDER_PILE - 2)
            elided_text(painter, line, beneath, fonts.body(11, fonts.BOLD), colours.quiet, CENTRE)
