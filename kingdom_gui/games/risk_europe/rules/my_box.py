"""Corrections of the map, kept for later games as a small ruleset in the user's folder."""

from pathlib import Path
from typing import Any, cast

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.formats.schema import FORMAT
from kingdom_gui.core.formats.yaml_reader import read_yaml
from kingdom_gui.core.formats.yaml_writer import dump_yaml
from kingdom_gui.core.rulesets.catalogue import Catalogue
from kingdom_gui.core.system.files import write_atomically
from kingdom_gui.core.wording import tr, tr_later, translated
from kingdom_gui.games.risk_europe.rules.board import Board
from kingdom_gui.games.risk_europe.rules.ruleset import RiskRules

SHIPPED_ID = "risk-europe-solo"
MY_BOX_ID = "risk-europe-my-box"

_HEADING = {
    "format": FORMAT,
    "game": "risk-europe",
    "id": MY_BOX_ID,
    "name": tr_later("Risk Europe solo, my box"),
    "summary": tr_later(
        "The solo game with the borders, taxes and bonus tiles that you have corrected."
    ),
    "extends": SHIPPED_ID,
}


def box_file(catalogue: Catalogue) -> Path:
    return catalogue.user_folder / f"{MY_BOX_ID}.yaml"


def box_rules(catalogue: Catalogue) -> RiskRules:
    """The rules for a new game: the shipped ones with what was kept; raises InputError."""
    path = box_file(catalogue)
    return cast(
        RiskRules, catalogue.load_file(path) if path.exists() else catalogue.load(SHIPPED_ID)
    )


def keep(catalogue: Catalogue, before: Board, after: Board) -> None:
    """Carries a correction, or its undoing, into the kept map; raises a Refusal or OSError.

    Corrections from other games stay, and so do any other keys that the user put in the file.
    """
    board = _corrected(Board(box_rules(catalogue).map), before, after)
    if cut_off := [name for name in board if not board.neighbours(name)]:
        raise IllegalMove(
            tr("on the kept map, {place} would have no neighbour", place=translated(cut_off[0]))
        )
    path = box_file(catalogue)
    written = read_yaml(path) if path.exists() else _HEADING
    data = {key: value for key, value in written.items() if key.lower() != "map"}
    shipped = Board(cast(RiskRules, catalogue.load(SHIPPED_ID)).map)
    if changes := _changed_keys(_as_data(shipped), _as_data(board)):
        data["map"] = changes
    if data.keys() == _HEADING.keys():
        path.unlink(missing_ok=True)
    else:
        write_atomically(path, dump_yaml(data))


def _corrected(board: Board, before: Board, after: Board) -> Board:
    for name in [name for name in after if name in board]:
        was, now = before[name], after[name]
        if now.tax != was.tax:
            board = board.changed(name, tax=now.tax)
        if now.bonus != was.bonus and board[name].city:
            board = board.changed(name, bonus=now.bonus)
        for other in dict.fromkeys(before.neighbours(name) + after.neighbours(name)):
            if other in board and now.border(other) != was.border(other):
                board = board.with_border(name, other, now.border(other))
    return board


def _as_data(board: Board) -> dict[str, Any]:
    return {
        name: place.model_dump(mode="json") | {"land": sorted(place.land), "sea": sorted(place.sea)}
        for name, place in board.items()
    }


def _changed_keys(was: dict[str, Any], now: dict[str, Any]) -> dict[str, Any]:
    return dict.fromkeys(was.keys() - now.keys()) | {
        key: _changed_keys(was.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in now.items()
        if value != was.get(key)
    }
