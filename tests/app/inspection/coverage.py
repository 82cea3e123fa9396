"""Which pages and dialogs there are, and which of them have been made."""

import sys
from importlib import import_module
from inspect import isclass
from pathlib import Path

from checkout import ROOT
from kingdom_gui.ui.page.page import Page
from kingdom_gui.ui.widgets.dialog import Dialog

PACKAGE = ROOT / "kingdom_gui"


def note_making(made):
    _note_making(Page, made)
    _note_making(Dialog, made)


def _note_making(kind, made):
    """By the line that makes it, for a dialog with no class of its own."""
    make = kind.__init__

    def noting(self, *arguments, **named):
        caller = sys._getframe(1)
        made.update(type(self).__mro__, [f"{Path(caller.f_code.co_filename)}:{caller.f_lineno}"])
        make(self, *arguments, **named)

    kind.__init__ = noting


def pages_and_dialogs():
    for path in sorted(PACKAGE.rglob("*.py")):
        text = path.read_text(encoding="utf-8")
        for number, line in enumerate(text.splitlines(), 1):
            if "= Dialog(" in line:
                yield f"{path}:{number}"
        if {"app", "ui"} & set(path.relative_to(PACKAGE).parts):
            name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
            for each in vars(import_module(name)).values():
                if isclass(each) and each.__module__ == name and issubclass(each, Page | Dialog):
                    yield each
