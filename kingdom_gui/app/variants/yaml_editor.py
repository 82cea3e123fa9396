"""A text field for YAML, with line numbers and a mark on the line that is wrong."""

import re

from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QSyntaxHighlighter,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from kingdom_gui.core.wording import tr
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.painting import RIGHT, elided_text, rounded_box
from kingdom_gui.ui.widgets.keys import ENTER

_GUTTER = 40
_LONGEST_COLOURED_LINE = 500
_KEY = re.compile(r"(?:^|[{,])\s*([\w][\w -]*):(?=\s|$)")
_COMMENT = re.compile(r"(?:^|\s)#.*")


class YamlEditor(QPlainTextEdit):
    """Undo is left to the page, which has one list of steps for the form and the text."""

    def __init__(self) -> None:
        super().__init__()
        self.marked_line: int | None = None
        self.setAccessibleName(tr("The variant as YAML"))
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setStyleHint(QFont.StyleHint.Monospace)
        font.setPixelSize(14)
        self.setFont(font)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        # A dropped file is for the window to install.
        self.setAcceptDrops(False)
        self.setViewportMargins(_GUTTER, 0, 0, 0)
        self._gutter = _Gutter(self)
        self._colours = _Colours(self.document())
        self.updateRequest.connect(lambda: self._gutter.update())
        theme.changed.connect(self._recolour)

    def show_text(self, text: str) -> None:
        """Keeps the view and the cursor about where they were."""
        if text != self.toPlainText():
            position, scrolled_to = self.textCursor().position(), self.verticalScrollBar().value()
            self.setPlainText(text)
            cursor = self.textCursor()
            cursor.setPosition(min(position, self.document().characterCount() - 1))
            self.setTextCursor(cursor)
            self.verticalScrollBar().setValue(scrolled_to)

    def mark_line(self, line: int | None) -> None:
        self.marked_line = line and min(line, self.blockCount())
        marks = []
        if self.marked_line:
            mark = QTextEdit.ExtraSelection()
            mark.cursor = self._start_of(self.marked_line)
            mark.format.setBackground(theme.faded(theme.current().danger, 0.16))
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            marks.append(mark)
        self.setExtraSelections(marks)
        self._gutter.update()

    def go_to(self, line: int, column: int = 1) -> None:
        cursor = self._start_of(min(line, self.blockCount()))
        cursor.setPosition(cursor.position() + min(column, cursor.block().length()) - 1)
        self.setTextCursor(cursor)
        self.centerCursor()
        self.setFocus()

    def draw_numbers(self, painter: QPainter) -> None:
        colours, block = theme.current(), self.firstVisibleBlock()
        while block.isValid():
            top = self.blockBoundingGeometry(block).translated(self.contentOffset()).top()
            if top > self.viewport().height():
                return
            number, ink = block.blockNumber() + 1, colours.quiet
            box = QRectF(0, top, _GUTTER - 4, self.fontMetrics().height())
            if number == self.marked_line:
                rounded_box(painter, box, 5, colours.danger)
                ink = colours.panel
            elided_text(painter, box.adjusted(0, 0, -6, 0), str(number), fonts.body(12), ink, RIGHT)
            block = block.next()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys = QKeySequence.StandardKey
            if event.matches(keys.Undo) or event.matches(keys.Redo):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
            return
        cursor = self.textCursor()
        before = cursor.block().text()[: cursor.positionInBlock()]
        indent = len(before) - len(before.lstrip(" ")) + 2 * before.endswith(":")
        self.insertPlainText("\n" + " " * indent)
        self.ensureCursorVisible()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        text = self.viewport().geometry()
        self._gutter.setGeometry(text.left() - _GUTTER, text.top(), _GUTTER, text.height())

    def _start_of(self, line: int) -> QTextCursor:
        return QTextCursor(self.document().findBlockByNumber(line - 1))

    def _recolour(self) -> None:
        self._colours.rehighlight()
        self.mark_line(self.marked_line)


class _Gutter(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        editor = self.parentWidget()
        assert isinstance(editor, YamlEditor)
        with QPainter(self) as painter:
            editor.draw_numbers(painter)


class _Colours(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        colours, text = theme.current(), text[:_LONGEST_COLOURED_LINE]
        for key in _KEY.finditer(text):
            self.setFormat(key.start(1), len(key.group(1)), colours.accent)
        if comment := _COMMENT.search(text):
            self.setFormat(comment.start(), len(comment.group()), colours.quiet)
