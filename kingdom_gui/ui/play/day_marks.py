"""How a day looks on the card and in the calendar: its medal, or an empty place for one."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kingdom_gui.core.progress.daily_log import DailyAttempt
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import art, theme
from kingdom_gui.ui.look.painting import rounded_box
from kingdom_gui.ui.play import medal_words


def draw_medal(painter: QPainter, place: QRectF, attempt: DailyAttempt) -> None:
    """Undo or hints add a small badge."""
    art.draw(painter, medal_words.picture(attempt.medal), place)
    if medal_words.marks(attempt):
        side, colours = max(13.0, place.width() * 0.38), theme.current()
        badge = QRectF(place.right() - side + 2, place.bottom() - side + 1, side, side)
        rounded_box(painter, badge, side / 2, colours.panel, colours.frame, 1)
        icon = "hint" if attempt.game.assisted == ("hint",) else "undo"
        art.draw_icon(painter, icon, badge.adjusted(2.5, 2.5, -2.5, -2.5), colours.text)


def state_words(attempt: DailyAttempt | None, is_begun: bool) -> str:
    if attempt is not None:
        return " · ".join(medal_words.result(attempt) + medal_words.marks(attempt))
    return tr("Begun") if is_begun else tr("Not played")


def action_words(attempt: DailyAttempt | None, is_begun: bool) -> str:
    """For the button that opens the day."""
    if attempt is not None and not attempt.is_stand_in:
        return tr("See the result")
    return tr("Continue") if is_begun else tr("Play")


def draw_picture(painter: QPainter, place: QRectF, picture: str) -> None:
    """A variant's picture from assets/cards, with rounded corners."""
    art.draw_cover(painter, f"cards/{picture}", place, 10, all_corners=True)
