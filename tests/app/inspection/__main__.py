"""Walks the tour in the smallest window and a made-up language, and prints each fault.

PYTHONPATH=packaging python -m tests.app.inspection [WORD...]

With words, it looks only at the stops and rulesets with one in their name. It has a process of its
own, as pictures and texts are cached once they are made.
"""

import gc
import os
import sys
import tempfile
import traceback
from pathlib import Path

from PySide6.QtWidgets import QApplication

from kingdom_gui.app.language import OVERRIDE
from kingdom_gui.app.window import SMALLEST
from tests.app.inspection import coverage, english_left
from tests.app.inspection.page_faults import page_faults
from tests.app.tour import STOPS, ForeignDriver, visit
from tests.test_every_ruleset import set_ups
from tests.ui.driver import discard, new_window


class Inspection:
    def __init__(self):
        self.place = ""
        self.made = set()
        self._painted, self._english = [], set()
        coverage.note_making(self.made)
        english_left.note_painting(self._painted)
        sys.excepthook = self._report_error  # Qt would carry on past an error in a handler

    def look(self, place, check, *arguments):
        self.place = place
        try:
            check(self, *arguments)
        except Exception:
            self._report_error(*sys.exc_info())

    def stop(self):
        window = new_window(SMALLEST.width(), SMALLEST.height(), home=False)
        user = ForeignDriver(window)
        try:
            visit(user, self.place)
            for each in {user.window, user.front}:
                each.grab()
            self._read(english_left.texts_of(user.window))
            for fault in page_faults(user):
                self.report(fault)
            self._read(self._painted)
        finally:
            self._painted.clear()
            discard(window)

    def rules(self, ruleset, keys):
        self._read(english_left.rule_texts(ruleset, keys))

    def report(self, fault):
        print(f"{self.place}: {fault}".replace(english_left.MARK, ""))

    def _read(self, texts):
        for text in texts:
            words = " ".join(english_left.english_in(text)) if isinstance(text, str) else ""
            if words and words not in self._english:
                self._english.add(words)
                self.report(f"{words!r} is left in English, in {text!r}")

    def _report_error(self, *error):
        self.report("".join(traceback.format_exception(*error)))


def main(words):
    def is_wanted(place):
        return not words or any(word in place for word in words)

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ[OVERRIDE] = "en"  # as under pytest
    QApplication([])
    inspection = Inspection()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        english_left.use_made_up_language(Path(folder))
        gc.freeze()
        gc.set_threshold(50_000)
        for stop in filter(is_wanted, STOPS):
            os.environ["KINGDOM_GUI_HOME"] = str(Path(folder, stop))
            inspection.look(stop, Inspection.stop)
        for each in set_ups():
            if is_wanted(each.id):
                inspection.look(f"rules of {each.id}", Inspection.rules, *each.values)
    for each in () if words else coverage.pages_and_dialogs():
        if each not in inspection.made:
            print(f"{each} is not on the tour, so nobody has looked at it")


main(sys.argv[1:])
