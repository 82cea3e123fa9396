"""What a widget that paints itself puts on the screen."""

from xml.etree import ElementTree

from PySide6.QtCore import QBuffer, QPointF
from PySide6.QtGui import QTransform
from PySide6.QtSvg import QSvgGenerator


def painted_runs(widget):
    """Each run of text with the point where it starts, but for those in cached pictures."""
    file, drawing = QBuffer(), QSvgGenerator()
    drawing.setOutputDevice(file)
    drawing.setResolution(widget.logicalDpiX())
    widget.render(drawing)
    for group in ElementTree.fromstring(file.data().data()).iterfind(".//{*}g[@transform]"):
        shift = QTransform(*map(float, group.get("transform")[len("matrix(") : -1].split(",")))
        for run in group.iterfind("{*}text"):
            yield run.text.strip(), shift.map(QPointF(float(run.get("x")), float(run.get("y"))))


def painted_words(widget):
    return " ".join(text for text, _ in painted_runs(widget))
