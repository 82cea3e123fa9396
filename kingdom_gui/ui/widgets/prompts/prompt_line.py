"""The words of the prompt bar: what to do next, and the keys that do it."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, elided_text, rounded_box
from kingdom_gui.ui.widgets.label import plain_tooltip

_SIZES = (18, 17, 16, 15, 14)
_TWO_LINE_SIZE = _SIZES[-1]
_WORD_GAP = 8
_KEY_GAP = 22
_SIGN = 30  # the room for a refusal's warning sign


class PromptLine(QLabel):
    """A bold lead and a quiet rest. Short of room, the keys give way first, then the text shrinks.

    It is a label so that screen readers, and `text()`, have the words.
    """

    def __init__(self) -> None:
        super().__init__()
        self._lead = self._rest = ""
        self._refused = False
        self._keys: list[tuple[str, str]] = []
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def set_words(self, lead: str, rest: str, *, refused: bool) -> None:
        """Show these words; a refusal has a warning sign and the colour of danger."""
        self._lead, self._rest, self._refused = lead, rest, refused
        self.setText(f"{lead} {rest}".strip())
        self._offer_whole_text()
        self.update()

    def set_keys(self, keys: list[tuple[str, str]]) -> None:
        """Show key caps with their meanings, the most useful first."""
        if keys != self._keys:
            self._keys = keys
            self.setAccessibleDescription(", ".join(f"{key}: {meaning}" for key, meaning in keys))
            self.update()

    def shown_keys(self) -> list[tuple[str, str]]:
        """The keys that there is room for beside the words."""
        room = self._room().width() - self._words_width(_SIZES[0])
        shown = []
        for key, meaning in self._keys:
            room -= _key_width(key, meaning)
            if room < 0:
                break
            shown.append((key, meaning))
        return shown

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 40)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._offer_whole_text()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._refused:
                sign = QRectF(0, 0, 22, self.height())
                art.draw_icon(painter, "warning", sign, theme.current().danger)
            self._draw_words(painter)
            right = float(self.width())
            for key, meaning in reversed(self.shown_keys()):
                width = _key_width(key, meaning)
                box = QRectF(right - width + _KEY_GAP, 0, width - _KEY_GAP, self.height())
                _draw_key(painter, box, key, meaning)
                right -= width

    def _draw_words(self, painter: QPainter) -> None:
        colours = theme.current()
        ink = colours.danger if self._refused else colours.text
        room = self._room()
        if px := self._one_line_size():
            used = elided_text(painter, room, self._lead, _bold(px), ink)
            room.setLeft(room.left() + used + _WORD_GAP)
            elided_text(painter, room, self._rest, fonts.body(px), colours.quiet)
            return
        bold, plain = _bold(_TWO_LINE_SIZE), fonts.body(_TWO_LINE_SIZE)
        first, overflow = _first_line(self._lead, bold, room.width())
        line = QRectF(room.left(), room.center().y() - 19, room.width(), 19)
        elided_text(painter, line, first, bold, ink)
        line.translate(0, line.height())
        if overflow:
            line.setLeft(line.left() + elided_text(painter, line, overflow, bold, ink) + _WORD_GAP)
        elided_text(painter, line, self._rest, plain, colours.quiet)

    def _one_line_size(self) -> int | None:
        return next((px for px in _SIZES if self._words_width(px) <= self._room().width()), None)

    def _room(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_SIGN if self._refused else 0, 0, 0, 0)

    def _words_width(self, px: int) -> float:
        rest = _WORD_GAP + fonts.width(self._rest, fonts.body(px)) if self._rest else 0
        return fonts.width(self._lead, _bold(px)) + rest

    def _offer_whole_text(self) -> None:
        self.setToolTip("" if self._one_line_size() else plain_tooltip(self.text()))


def _first_line(text: str, font: QFont, width: float) -> tuple[str, str]:
    """As many words as fit in the width, and the others."""
    words = text.split(" ")
    count = 1
    while count < len(words) and fonts.width(" ".join(words[: count + 1]), font) <= width:
        count += 1
    return " ".join(words[:count]), " ".join(words[count:])


def _draw_key(painter: QPainter, box: QRectF, key: str, meaning: str) -> None:
    colours = theme.current()
    cap = QRectF(round(box.left()), round(box.center().y()) - 12, _cap_width(key), 24)
    top = cap.adjusted(1, 1, -1, -3)
    rounded_box(painter, cap, 6, theme.mix(colours.line, colours.frame, 0.2))
    rounded_box(painter, top, 5, colours.slot)
    elided_text(painter, top, key, _bold(12), colours.text, CENTRE)
    words = box.adjusted(cap.width() + _WORD_GAP, 0, 0, 0)
    elided_text(painter, words, meaning, fonts.body(13), colours.quiet)


def _key_width(key: str, meaning: str) -> float:
    return _KEY_GAP + _cap_width(key) + _WORD_GAP + fonts.width(meaning, fonts.body(13))


def _cap_width(key: str) -> int:
    return max(24, round(fonts.width(key, _bold(12))) + 14)


def _bold(px: int) -> QFont:
    return fonts.body(px, fonts.BOLD)
