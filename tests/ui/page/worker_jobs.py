"""Jobs for the tests of the worker, which has to import them by name."""

import os
import sys
import time

from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.core.thinking.worker_loop import is_cancelled, report
from kingdom_gui.core.wording import tr


def until_cancelled():
    report(1, 2)
    while True:
        Budget(cancelled=is_cancelled).check()
        time.sleep(0.005)


def die_once(marker):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return "second time"


def loaded():
    return set(sys.modules)


def word_for_undo():
    return tr("Undo")
