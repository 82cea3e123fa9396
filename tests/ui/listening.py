"""A screen reader that notes what it is told."""

from PySide6 import QtGui


class ScreenReader:
    """Stands in for Qt's bridge to the system, which is off where no real one runs."""

    AnnouncementPoliteness = QtGui.QAccessible.AnnouncementPoliteness

    def __init__(self, monkeypatch):
        self.heard = []
        #: Those that interrupt, as refusals do.
        self.urgent = []
        monkeypatch.setattr(QtGui, "QAccessible", self)

    def isActive(self):
        return True

    def updateAccessibility(self, event):
        self.heard.append(event.message())
        if event.politeness() == self.AnnouncementPoliteness.Assertive:
            self.urgent.append(event.message())
