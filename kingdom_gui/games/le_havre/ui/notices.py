"""The game's notices as steps to tick off and as lines of the log, each with its picture."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from kingdom_gui.games.le_havre.rules import briefing, words
from kingdom_gui.games.le_havre.rules.briefing import Chore, HarbourStep
from kingdom_gui.games.le_havre.rules.moves import Dealing
from kingdom_gui.games.le_havre.rules.set_up import DUMMY, PLAYER
from kingdom_gui.games.le_havre.rules.state import Kind, Notice, State, Topic
from kingdom_gui.games.le_havre.ui import pieces
from kingdom_gui.ui.look import art
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.play.game_log import Line
from kingdom_gui.ui.widgets.prompts.steps import Instruction

_PICTURES = {
    Topic.SET_UP: "le_havre/house-firm",
    Topic.DUMMY: pieces.disc_picture(DUMMY),
    Topic.AGAIN: "le_havre/d10",
    Topic.PLAYER: pieces.disc_picture(PLAYER),
    Topic.INTEREST: "le_havre/franc",
    Topic.HARVEST: "le_havre/grain",
    Topic.FEEDING: "le_havre/food",
    Topic.TOWN: "le_havre/house-public",
    Topic.SPECIAL: "le_havre/house-public",
    Topic.SHIP: "le_havre/ship-wooden",
}


def instruction(chore: Chore) -> Instruction:
    picture = Drawing(QSize(100, 100), partial(_draw, state=chore.state, notice=chore.notice))
    return Instruction(chore.notice.text, chore.heading, chore.notice.reason, picture)


def log_lines(step: HarbourStep, begins_turn: bool) -> Iterator[Line]:
    if begins_turn:
        yield Line(briefing.heading(step.before), is_strong=True)
    is_reworked = isinstance(step.move, Dealing) and len(step.events) > 1
    for notice in step.events:
        if isinstance(notice, Notice) and not (is_reworked and notice.topic is Topic.HARVEST):
            reason = notice.reason if notice.topic in (Topic.DUMMY, Topic.AGAIN) else ""
            yield Line(words.sentences(reason, notice.text), _PICTURES.get(notice.topic))


def _draw(painter: QPainter, rect: QRectF, state: State, notice: Notice) -> None:
    box = pieces.square(rect.center(), min(rect.width(), rect.height()))
    if notice.topic is Topic.DUMMY:
        pieces.draw_die(painter, box, state.face)
    elif notice.topic is Topic.SUPPLY:
        is_known = state.position < len(state.tiles)
        tile = state.set_up.rules.supply_tiles[state.tiles[state.position]] if is_known else None
        plain = tile and tile.model_copy(update={"interest": False})
        inset = box.width() * 0.05
        pieces.draw_tile(painter, box.adjusted(inset, 0, -inset, -2 * inset), plain)
    else:
        picture = _subject_picture(state, notice) or _PICTURES[notice.topic]
        inset = box.width() * (0 if "house" in picture or "ship" in picture else 0.12)
        art.draw(painter, picture, box.adjusted(inset, inset, -inset, -inset))


def _subject_picture(state: State, notice: Notice) -> str | None:
    match notice.subject:
        case (Kind.OFFER, good):
            return f"le_havre/{good}"
        case (Kind.BUILDING, key):
            return pieces.building_picture(key, state.set_up.buildings[key])
        case (Kind.SHIP, ship):
            return pieces.ship_picture(ship)
    return None
