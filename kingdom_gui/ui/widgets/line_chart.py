"""A chart of a few lines over shared steps, with a point that mouse and arrow keys can choose."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.core.play.record import COLOUR_CODES
from kingdom_gui.core.wording import numeral, tr
from kingdom_gui.ui.look import fonts, theme
from kingdom_gui.ui.look.painting import CENTRE, RIGHT, elided_text, focus_ring, rounded_box, saved
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.keys import ENTER

_DASHES = (
    Qt.PenStyle.SolidLine,
    Qt.PenStyle.DashLine,
    Qt.PenStyle.DotLine,
    Qt.PenStyle.DashDotLine,
    Qt.PenStyle.DashDotDotLine,
)
_CORNERS = (0, 4, 3, 5, 6)  # of each line's marker; 0 is a circle
MOST_LINES = len(_DASHES)  # that look different
_LEGEND = 26
_FOOT = 24
_INSET = 12
_GRID_SPACING = 34


@dataclass(frozen=True)
class Series:
    """One value for each step, or None where the line has none. `colour` is like `#3060c0`."""

    name: str
    values: Sequence[float | None]
    colour: str | None = None


@dataclass(frozen=True)
class Chart:
    """`labels` name the steps. The `hollow` ones have open markers; `level` is a line across."""

    labels: Sequence[str] = ()
    series: Sequence[Series] = ()
    hollow: frozenset[int] = frozenset()
    level: tuple[str, float] | None = None


class LineChart(QWidget):
    """Lines differ in dash and marker as well as in colour. Signals carry a step's index."""

    chosen = Signal(int)
    activated = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.chart = Chart()
        self.current: int | None = None
        self._pointed: int | None = None
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_chart(self, chart: Chart) -> None:
        self.chart, self._pointed = chart, None
        self.set_current(None)

    def set_current(self, step: int | None) -> None:
        """Marks a step, without a signal."""
        self.current = step
        self.setAccessibleDescription("" if step is None else self.reading(step))
        self.update()

    def reading(self, step: int) -> str:
        """A step's label and values, in words."""
        values = ((each.name, each.values[step]) for each in self.chart.series)
        figures = [f"{name} {_figure(value)}" for name, value in values if value is not None]
        return " · ".join([self.chart.labels[step], *figures])

    def x_of(self, step: int) -> float:
        plot, last = self._plot(), len(self.chart.labels) - 1
        return plot.left() + _INSET + (plot.width() - 2 * _INSET) * (step / last if last else 0.5)

    def minimumSizeHint(self) -> QSize:
        return QSize(220, 130)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointed = self._step_at(event.position().x())
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._choose(self._step_at(event.position().x()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.current is not None:
            self.activated.emit(self.current)

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        last = len(self.chart.labels) - 1
        at = last + 1 if self.current is None else self.current
        goals: dict[int, int] = {
            Qt.Key.Key_Left: at - 1,
            Qt.Key.Key_Right: at + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: last,
        }
        if event.key() in goals and last >= 0:
            self._pointed = None
            self._choose(max(0, min(last, goals[event.key()])))
            announce(self, self.accessibleDescription())
        elif event.key() in ENTER and self.current is not None:
            self.activated.emit(self.current)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, saved(painter):
            if self.hasFocus():
                focus_ring(painter, self.rect(), 10)
            if not self.chart.labels:
                return
            ticks = self._ticks()
            self._draw_axes(painter, ticks)
            self._draw_level(painter, ticks)
            self._draw_cursors(painter)
            for number, series in reversed(list(enumerate(self.chart.series))):
                self._draw_series(painter, number, series, ticks)
            self._draw_legend(painter)

    def _choose(self, step: int | None) -> None:
        if step is not None:
            self.set_current(step)
            self.chosen.emit(step)

    def _step_at(self, x: float) -> int | None:
        steps = range(len(self.chart.labels))
        return min(steps, key=lambda step: abs(self.x_of(step) - x), default=None)

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(38, _LEGEND + 10, -8, -_FOOT - 2)

    def _ticks(self) -> list[float]:
        values = [v for each in self.chart.series for v in each.values if v is not None]
        values += [self.chart.level[1]] if self.chart.level else []
        wanted = max(2, int(self._plot().height() / _GRID_SPACING))
        return round_ticks(min(values, default=0), max(values, default=0), wanted)

    def _y_of(self, value: float, ticks: list[float]) -> float:
        plot = self._plot()
        return plot.bottom() - plot.height() * (value - ticks[0]) / (ticks[-1] - ticks[0])

    def _draw_axes(self, painter: QPainter, ticks: list[float]) -> None:
        colours, plot, font = theme.current(), self._plot(), fonts.body(12)
        painter.setPen(QPen(colours.line, 1))
        for tick in ticks:
            y = round(self._y_of(tick, ticks)) + 0.5
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            box = QRectF(0, y - 8, plot.left() - 6, 16)
            elided_text(painter, box, numeral(tick, "g"), font, colours.quiet, RIGHT)
        free_from, previous = 0.0, None
        for step, label in enumerate(self.chart.labels):
            width = fonts.width(label, font)
            left = max(4, min(self.x_of(step) - width / 2, self.width() - width - 4))
            if left >= free_from and label != previous:
                box = QRectF(left, plot.bottom() + 5, width, 16)
                elided_text(painter, box, label, font, colours.quiet, CENTRE)
                free_from, previous = box.right() + 28, label

    def _draw_level(self, painter: QPainter, ticks: list[float]) -> None:
        if self.chart.level is not None:
            plot, y = self._plot(), self._y_of(self.chart.level[1], ticks)
            painter.setPen(_level_pen())
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))

    def _draw_cursors(self, painter: QPainter) -> None:
        colours, plot = theme.current(), self._plot()
        for step, fill in ((self._pointed, colours.slot), (self.current, colours.lit)):
            if step is not None:
                band = QRectF(self.x_of(step) - 8, plot.top() - 7, 16, plot.height() + 10)
                rim = colours.gold if step == self.current else None
                rounded_box(painter, band, 7, fill, rim, 1)

    def _draw_series(
        self, painter: QPainter, number: int, series: Series, ticks: list[float]
    ) -> None:
        points = {
            step: QPointF(self.x_of(step), self._y_of(value, ticks))
            for step, value in enumerate(series.values)
            if value is not None
        }
        is_crowded = self._plot().width() < 9 * len(self.chart.labels)
        painter.setPen(_pen(number, series, 1.5 if is_crowded else 2.2))
        painter.drawPolyline(list(points.values()))
        for step, point in points.items():
            radius = 5.0 if step in (self.current, self._pointed) else 2.2 if is_crowded else 3.6
            _draw_marker(painter, number, series, point, radius, step in self.chart.hollow)

    def _draw_legend(self, painter: QPainter) -> None:
        """Names each line, with its value at the step that is pointed at or chosen."""
        step = self.current if self._pointed is None else self._pointed
        font, colours = fonts.body(13, fonts.BOLD), theme.current()
        keys = [
            (_pen(number, each, 2.2), each.name, None if step is None else each.values[step])
            for number, each in enumerate(self.chart.series)
        ]
        keys += [(_level_pen(), self.chart.level[0], None)] if self.chart.level else []
        left, middle = 10.0, _LEGEND / 2 + 2
        for number, (pen, name, value) in enumerate(keys):
            painter.setPen(pen)
            painter.drawLine(QLineF(left, middle, left + 18, middle))
            if number < len(self.chart.series):
                at = QPointF(left + 9, middle)
                _draw_marker(painter, number, self.chart.series[number], at, 3.6, False)
            figure = "" if value is None else tr("{name}: {score}", name="", score=_figure(value))
            figure_width = fonts.width(figure, font)
            # Short of room, the name gives way and the figure stays.
            share = (self.width() - left) / (len(keys) - number) - 30 - figure_width
            box = QRectF(left + 22, middle - 9, max(share, 16), 18)
            box.translate(elided_text(painter, box, name, fonts.body(13), colours.text), 0)
            box.setWidth(figure_width)
            elided_text(painter, box, figure, font, colours.text)
            left = box.right() + 10


def round_ticks(low: float, high: float, wanted: int) -> list[float]:
    """About `wanted` steps of 1, 2 or 5 times a power of ten that span both values."""
    least = max((high - low) / wanted, 1)
    power = 10 ** math.floor(math.log10(least))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
    first, last = math.floor(low / step), math.ceil(high / step)
    if first == last:
        first, last = first - 1, last + 1
    return [step * index for index in range(first, last + 1)]


def _figure(value: float) -> str:
    return numeral(round(value, 1), "g")


def _colour(number: int, series: Series) -> QColor:
    colours = theme.current()
    usual = None, COLOUR_CODES["red"], COLOUR_CODES["blue"], COLOUR_CODES["purple"], None
    if code := series.colour or usual[number % MOST_LINES]:
        return theme.mix(QColor(code), colours.text, 0.25 * colours.is_dark)
    return colours.quiet if number % MOST_LINES else colours.accent


def _pen(number: int, series: Series, width: float) -> QPen:
    dash = _DASHES[number % len(_DASHES)]
    return QPen(
        _colour(number, series), width, dash, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )


def _level_pen() -> QPen:
    return QPen(theme.current().frame, 1.4, Qt.PenStyle.DashLine)


def _draw_marker(
    painter: QPainter, number: int, series: Series, at: QPointF, radius: float, hollow: bool
) -> None:
    painter.setPen(QPen(_colour(number, series), 1.6))
    painter.setBrush(theme.current().panel if hollow else _colour(number, series))
    if corners := _CORNERS[number % len(_CORNERS)]:
        angles = (2 * math.pi * corner / corners for corner in range(corners))
        painter.drawPolygon(
            [at + QPointF(math.sin(a), -math.cos(a)) * radius * 1.2 for a in angles]
        )
    else:
        painter.drawEllipse(at, radius, radius)
