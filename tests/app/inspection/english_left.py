"""A made-up language that looks like English, and the English that is left beside it.

Each of its words holds a character of no width, so pages are laid out as they are in English.
"""

import html
import random
import re
from functools import cache

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAction, QPainter, QPainterPath
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QLineEdit, QWidget

import translate
from kingdom_gui.app.language import OVERRIDE
from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.system.language import language_names, use_translation
from kingdom_gui.games.kingdomino.solo.rivals import rivals
from tests.helpers import played_out, timeline_of

MARK = "\N{ZERO WIDTH JOINER}"
FIRST_LETTER = re.compile(r"(?<![A-Za-z])[A-Za-z](?=[A-Za-z])")
KEPT = re.compile(r"(\{[^}]*\}|<[^>]*>|&\w+;|\b(?:d|MMM+|yyyy|HH|mm)\b)")
NOT_ENGLISH = re.compile(
    r"Kingdom GUI|Kingdomino|Arboretum|Le Havre|Risk Europe|YAML|CSV"
    r"|\b(Ann|Ben|Bob|Cem|Zoë|Cy|Di|Mine|mine)\b(?!\.\w)"  # names that the tour types
    r"|\b(You|Dorothy|Blue|Orange|Green|Purple)\b"  # seats' names, which the record stores
    r"|\bDoro(th?)?…"  # hers, where it is cut short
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
    return "".join(
        part if at % 2 else FIRST_LETTER.sub(rf"\g<0>{MARK}", part) for at, part in enumerate(parts)
    )


def use_made_up_language(folder):
    catalogue = translate.template()
    for message in catalogue:
        if message.id:
            forms = message.id
            message.string = tuple(map(made_up, forms)) if message.pluralizable else made_up(forms)
    with (folder / "xx.mo").open("wb") as file:
        translate.write_mo(file, catalogue)
    use_translation(folder / "xx.mo")
    QLocale.setDefault(QLocale("ru"))  # for dates with no Latin letter


@cache
def english_in(text):
    plain = html.unescape(re.sub(r"<[^>]*>", " ", text))
    words = re.findall(rf"[A-Za-z{MARK}]{{2,}}", NOT_ENGLISH.sub(" ", plain))
    return [word for word in words if MARK not in word]


def note_painting(painted):
    _note_calls(QPainter, "drawText", painted)
    _note_calls(QPainterPath, "addText", painted)


def _note_calls(kind, name, painted):
    paint = getattr(kind, name)

    def noting(*arguments):
        painted.extend(each for each in arguments if isinstance(each, str))
        return paint(*arguments)

    setattr(kind, name, noting)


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
