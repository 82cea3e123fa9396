"""Shows the program in a made-up language with no Latin letter, and prints the English left.

PYTHONPATH=packaging python -m tests.app.english_left [WORD...]

With words, it looks only at the stops and rulesets with one in their name. It has a process of its
own, as pictures and texts are cached once they are made.
"""

import html
import os
import random
import re
import string
import sys
import tempfile
from functools import cache
from importlib import import_module
from inspect import isclass
from pathlib import Path

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAction, QPainter, QPainterPath
from PySide6.QtWidgets import QAbstractItemView, QApplication, QComboBox, QLineEdit, QWidget

import translate
from checkout import ROOT
from kingdom_gui.app.language import OVERRIDE
from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.system.language import language_names, use_translation
from kingdom_gui.games.kingdomino.solo.rivals import rivals
from kingdom_gui.ui.page.page import Page
from kingdom_gui.ui.widgets.dialog import Dialog
from tests.app.tour import STOPS, visit
from tests.helpers import played_out, timeline_of
from tests.test_every_ruleset import set_ups
from tests.ui.driver import Driver, new_window

PACKAGE = ROOT / "kingdom_gui"
CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
LETTERS = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())
KEPT = re.compile(r"(\{[^}]*\}|<[^>]*>|&\w+;|\b(?:d|MMM+|yyyy|HH|mm)\b)")
NOT_ENGLISH = re.compile(
    r"Kingdom GUI|Kingdomino|Arboretum|Le Havre|Risk Europe|YAML|CSV"
    r"|\b(Ann|Ben|Bob|Cem|Zoë|Cy|Di|Mine|mine)\b(?!\.\w)"  # names that the tour types
    r"|\b(You|Dorothy|Blue|Orange|Green|Purple)\b"  # seats' names, which the record stores
    rf"|\b({'|'.join(each.name for each in rivals())})\b"
    rf"|{'|'.join(language_names().values())}|{OVERRIDE}"  # each language names itself
    r"|\b(Ctrl|Alt|Shift)\+[\w+]*"  # Qt names the keys of the menus
    r"|\S*[/\\]\S+[/\\]\S+|\S+\.(yaml|txt|csv)\b"  # files
    r"|\bgame: |kingdomino, arboretum[\w, -]*"  # a key and its values, in a refusal
    r"|`[^`]*`|'[^']*'"  # moves and keys, quoted as they are typed
    r"|\b[a-z]+\d\b"  # cards, as they are typed
    r"|\b[A-Z]\dg*:[a-z-]+"  # tiles, in kingdom text
)
PROPERTIES = (
    *("text", "title", "toolTip", "placeholderText", "prefix", "suffix", "specialValueText"),
    *("accessibleName", "accessibleDescription", "windowTitle"),
)
ROLES = Qt.ItemDataRole
ITEM_ROLES = (ROLES.DisplayRole, ROLES.ToolTipRole, ROLES.AccessibleTextRole)


def made_up(text):
    parts = KEPT.split(text)
    return "".join(part if i % 2 else part.translate(LETTERS) for i, part in enumerate(parts))


def use_made_up_language(folder):
    catalogue = translate.template()
    for message in catalogue:
        if message.id:
            forms = message.id
            message.string = tuple(map(made_up, forms)) if message.pluralizable else made_up(forms)
    with (folder / "xx.mo").open("wb") as file:
        translate.write_mo(file, catalogue)
    use_translation(folder / "xx.mo")
    QLocale.setDefault(QLocale("ru"))


@cache
def english_in(text):
    plain = html.unescape(re.sub(r"<[^>]*>", " ", text))
    return re.findall(r"[A-Za-z]{2,}", NOT_ENGLISH.sub(" ", plain))


def note_painting(kind, name, painted):
    paint = getattr(kind, name)

    def noting(*arguments):
        painted.extend(each for each in arguments if isinstance(each, str))
        return paint(*arguments)

    setattr(kind, name, noting)


def note_making(kind, made):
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


def texts_of(window):
    """Hidden widgets count too: they are shown sooner or later."""
    for each in (window, *window.findChildren(QWidget), *window.findChildren(QAction)):
        if not each.objectName().startswith(("qt_", "_q_", "Scroll")):  # Qt's own parts
            names = (
                PROPERTIES[1:] if isinstance(each, QLineEdit) else PROPERTIES
            )  # not what is typed
            yield from (each.property(name) for name in names)
        if isinstance(each, QAbstractItemView | QComboBox) and (model := each.model()):
            yield from cells_of(model)


def cells_of(model):
    for row in range(min(model.rowCount(), 60)):
        column = 0
        while model.hasIndex(row, column):
            yield from (model.index(row, column).data(role) for role in ITEM_ROLES)
            yield model.headerData(column, Qt.Orientation.Horizontal)
            column += 1


class ForeignDriver(Driver):
    def find(self, name, kind=QWidget):
        try:
            return super().find(made_up(name), kind)
        except AssertionError:
            return super().find(name, kind)


def page_texts(stop, painted):
    user = ForeignDriver(new_window())
    painted.clear()
    try:
        visit(user, stop)
        for each in {user.window, user.front}:
            each.grab()
        return [*texts_of(user.window), *painted]
    finally:
        user.front.close()
        user.window.close()
        user.window.deleteLater()


def rule_texts(ruleset, keys):
    """Its rules, the events of a game, and the refusals of moves made at the wrong time."""
    rng = random.Random(5)
    timeline = played_out(timeline_of(ruleset, deal_number=7, **keys), rng, 150)
    game = timeline.game
    for section in game.describe(timeline.record):
        yield from section
    for step in timeline.steps:
        yield from (text for event in step.events for text in (event.text, event.reason))
        yield game.summary(step.after).progress
        try:
            game.apply(step.before, rng.choice(timeline.steps).move)
        except Refusal as refusal:
            yield str(refusal)


def main(words):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    os.environ[OVERRIDE] = "en"  # as under pytest
    QApplication([])
    painted, made, left = [], set(), {}
    note_making(Page, made)
    note_making(Dialog, made)
    note_painting(QPainter, "drawText", painted)
    note_painting(QPainterPath, "addText", painted)

    def look(place, find, *arguments):
        if not words or any(word in place for word in words):
            try:
                texts = list(find(*arguments))
            except AssertionError as fault:
                left[place], texts = f"{place}: cannot be reached: {fault}", []
            for text in texts:
                if isinstance(text, str) and (found := english_in(text)):
                    left.setdefault(" ".join(found), f"{place}: {text!r}")

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        use_made_up_language(Path(folder))
        for stop in STOPS:
            os.environ["KINGDOM_GUI_HOME"] = str(Path(folder, stop))
            look(stop, page_texts, stop, painted)
        for each in set_ups():
            look(f"rules of {each.id}", rule_texts, *each.values)
    for line in left.values():
        print(line)
    for each in () if words else pages_and_dialogs():
        if each not in made:
            print(f"{each} is not on the tour, so nobody has looked at it")


if __name__ == "__main__":
    main(sys.argv[1:])
