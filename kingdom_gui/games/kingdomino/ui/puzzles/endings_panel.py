"""The numbered endings: which are solved, and a look at the next."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.progress.puzzles import Solved, next_puzzle, solved_puzzles
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.game import Kingdomino
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.ui.art import pictures
from kingdom_gui.games.kingdomino.ui.puzzles.maker import EndingMaker
from kingdom_gui.ui.look import art, fonts, theme
from kingdom_gui.ui.look.drawing import Drawing, DrawingView
from kingdom_gui.ui.look.painting import CENTRE, elided_text, focus_ring, rounded_box
from kingdom_gui.ui.page.history_follower import HistoryPanel
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.widgets.button import Button, IconButton
from kingdom_gui.ui.widgets.input_filter import take_quick_clicks
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import clear, column, row

_ACROSS, _ON_A_PAGE = 10, 30


class EndingsPanel(HistoryPanel):
    def __init__(self, shell: Shell, history: History) -> None:
        super().__init__(padding=18)
        self._history = history
        self._solved: dict[int, Solved] = {}
        self._next = self._first = 0
        self._maker = EndingMaker(shell)
        self._count = Label(role="accent", px=15)
        self._preview = DrawingView(tr("The next ending"))
        self._begin = Button(kind="primary", icon="play")
        self._begin.clicked.connect(self.begin)
        self._numbers = QGridLayout()
        self._numbers.setSpacing(5)
        self._earlier = IconButton("chevron-left", tr("Earlier puzzles"))
        self._earlier.clicked.connect(lambda: self._show_from(self._first - _ON_A_PAGE))
        later = IconButton("chevron-right", tr("Later puzzles"))
        later.clicked.connect(lambda: self._show_from(self._first + _ON_A_PAGE))
        take_quick_clicks(self._earlier, later)
        about = tr("Three dominoes to lay, all face up. Taking the most at each turn falls short.")
        column(
            row(Label(tr("Endings"), "title"), None, self._count),
            Label(about, "quiet", wrap=True, px=15),
            (self._preview, 1),
            row(self._earlier, (self._numbers, 1), later),
            self._begin,
            spacing=10,
            on=self,
        )
        self.refresh()

    @property
    def busy(self) -> bool:
        return self._maker.busy

    def hideEvent(self, event: QHideEvent) -> None:
        self._maker.cancel()

    def showEvent(self, event: QShowEvent) -> None:
        self._maker.prepare(self._next, self._show_next)

    def refresh(self) -> None:
        solved = solved_puzzles(self._history.index)
        if self._next and solved == self._solved:
            return
        self._solved, self._next = solved, next_puzzle(solved)
        count = tr_plural("{count} solved", "{count} solved", len(solved))
        self._count.setText(count if solved else "")
        self._begin.setText(tr("Solve puzzle {number}", number=self._next))
        self._show_from(self._next - (self._next - 1) % _ON_A_PAGE)
        if self.isVisible():
            self._maker.prepare(self._next, self._show_next)

    def begin(self) -> None:
        self._maker.start(self._next)

    def _show_from(self, first: int) -> None:
        self._first = first
        self._earlier.setEnabled(first > 1)
        clear(self._numbers)
        for at, number in enumerate(range(first, first + _ON_A_PAGE)):
            button = _Number(number, self._solved.get(number), is_next=number == self._next)
            button.clicked.connect(partial(self._maker.start, number))
            self._numbers.addWidget(button, *divmod(at, _ACROSS))

    def _show_next(self, record: KingdominoRecord) -> None:
        state = Timeline.replay(Kingdomino(), record).state
        aim = tr("Reach {score}", score=record.target)

        def paint(painter: QPainter, rect: QRectF) -> None:
            colours = theme.current()
            rounded_box(painter, rect, 12, colours.mat)
            heading = QRectF(rect.left() + 16, rect.top() + 8, rect.width(), 34)
            elided_text(painter, heading, aim, fonts.title(24), colours.text)
            pictures.draw_position(painter, rect.adjusted(8, 8, -8, -4), state)

        self._preview.setAccessibleDescription(aim)
        self._preview.show_drawing(Drawing(QSize(), paint))


class _Number(Button):
    def __init__(self, number: int, solved: Solved | None, *, is_next: bool) -> None:
        super().__init__()
        self._number, self._solved, self._is_next = number, solved, is_next
        how = {
            Solved.AT_ONCE: tr("Solved at the first try"),
            Solved.LATER: tr("Solved"),
            None: tr("Not solved yet"),
        }
        self.setAccessibleName(tr("Puzzle {number}", number=number))
        self.setAccessibleDescription(how[solved])
        self.setToolTip(how[solved])
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(36)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.current(), QRectF(self.rect())
        fill, ink = {
            Solved.AT_ONCE: (colours.gold, colours.on_gold),
            Solved.LATER: (colours.accent, colours.on_accent),
            None: (colours.slot, colours.text),
        }[self._solved]
        rim = colours.gold if self.underMouse() else colours.frame if self._is_next else None
        with QPainter(self) as painter:
            rounded_box(painter, rect, 9, fill, rim, 2)
            font = fonts.body(14, fonts.BOLD)
            elided_text(painter, rect, str(self._number), font, ink, CENTRE)
            corner = QRectF(rect.topRight() + QPointF(-15, 2), QSize(13, 13))
            if self._solved is Solved.AT_ONCE:
                art.draw(painter, "kingdomino/crown-plain", corner)
            elif self._solved is Solved.LATER:
                art.draw_icon(painter, "check", corner, ink)
            if self.hasFocus():
                focus_ring(painter, rect, 9)
