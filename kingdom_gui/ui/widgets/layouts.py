"""Rows and columns in one expression."""

from collections.abc import Iterable

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

# None is a stretch, a number is a gap, and a pair gives its first a stretch factor.
Part = QWidget | QLayout | int | tuple[QWidget | QLayout, int] | None


def row(*parts: Part, spacing: int = 8, on: QWidget | None = None) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, on)


def column(*parts: Part, spacing: int = 8, on: QWidget | None = None) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, on)


def clear(layout: QLayout) -> None:
    """Takes everything out, and deletes the widgets."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def _filled(box: QBoxLayout, parts: Iterable[Part], spacing: int, on: QWidget | None) -> QBoxLayout:
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(spacing)
    if on is not None:
        on.setLayout(box)
    for part in parts:
        thing, stretch = part if isinstance(part, tuple) else (part, 0)
        if thing is None:
            box.addStretch(1)
        elif isinstance(thing, int):
            box.addSpacing(thing)
        elif isinstance(thing, QWidget):
            box.addWidget(thing, stretch)
        else:
            box.addLayout(thing, stretch)
    return box
