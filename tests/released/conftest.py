"""Nothing released is edited, not even its test: this lends it the module names of 0.1.0."""

import sys
from importlib import import_module

from kingdom_gui import game_list, games, ui

_NOW_CALLED = {
    "arboretum.editing": "games.arboretum.rules.editing",
    "core.history.entries": "core.storage.history.entries",
    "core.history.history": "core.storage.history.history",
    "core.match": "core.play.match",
    "core.record_file": "core.storage.record_file",
    "kingdomino.kingdom_text": "games.kingdomino.rules.kingdom_text",
    "kingdomino.sheet.autosave": "games.kingdomino.sheet.autosave",
    "risk_europe.board": "games.risk_europe.rules.board",
    "risk_europe.my_box": "games.risk_europe.rules.my_box",
    "ui.kingdomino.choices": "games.kingdomino.ui.set_up.choices",
}

for old, new in _NOW_CALLED.items():
    sys.modules[f"kingdom_gui.{old}"] = import_module(f"kingdom_gui.{new}")
ui.preferences = import_module("kingdom_gui.app.preferences")
games.CATALOGUE, games.game = game_list.CATALOGUE, game_list.game
