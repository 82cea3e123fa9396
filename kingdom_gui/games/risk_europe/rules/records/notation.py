"""Reads a move from its text. Letter case is free, and a city may stand for its territory."""

import re
from functools import partial
from typing import Literal

from pydantic import ValidationError

from kingdom_gui.core.errors import MalformedMove, quoted, with_suggestion
from kingdom_gui.core.formats.yaml_reader import folded
from kingdom_gui.core.play.move_text import Forms, WrongForm, fields, read_move
from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.rules import moves as m
from kingdom_gui.games.risk_europe.rules.army import Army, Force, Unit
from kingdom_gui.games.risk_europe.rules.board import BORDERS, Board, Bonus

_MAX_LENGTH = 2000
_NUMBER = "([0-9]{1,4})"
_UNITS: dict[str, Unit] = {
    name: unit for unit, names in m.UNIT_NAMES.items() for name in (*names, unit)
}


def parse(text: str, board: Board) -> m.Move:
    """Raises MalformedMove, or IllegalMove for an unknown territory."""
    if len(text) > _MAX_LENGTH:
        raise MalformedMove(tr("a move is at most {limit} characters long", limit=_MAX_LENGTH))
    return read_move(text, _forms(board))


def _clauses(text: str) -> list[str]:
    return [clause.strip() for clause in text.split(";")]


def _army(text: str) -> Army:
    before, *rest = re.split(_NUMBER, re.sub(r",|\band\b", " ", text.lower()))
    if before.strip() or not rest:
        raise WrongForm
    army = Army()
    for number, name in zip(rest[::2], map(str.strip, rest[1::2]), strict=True):
        if name not in _UNITS:
            problem = tr("unknown unit {name}", name=quoted(name))
            raise MalformedMove(with_suggestion(problem, name, _UNITS))
        army = army.plus(Army.of(_UNITS[name], int(number)))
    return army


def _settle(board: Board, footmen: str, capital: str, neighbour: str | None) -> m.Move:
    return m.Settle(board.find(capital), int(footmen), neighbour and board.find(neighbour))


def _spend(board: Board, text: str) -> m.Move:
    recruits, castles, cards = [], [], 0
    for clause in _clauses(text):
        bought, what, where = fields(f"{_NUMBER} crown cards?|(.+?) in (.+)", clause)
        if bought:
            cards += int(bought)
        elif what.lower() in ("castle", "a castle", "1 castle"):
            castles.append(board.find(where))
        else:
            recruits.append((board.find(where), _army(what)))
    return m.Spend(tuple(recruits), tuple(castles), cards)


def _expand(board: Board, source: str, rest: str) -> m.Move:
    columns = []
    for clause in _clauses(rest):
        via, target, army = fields("(?:via (.+?) )?to (.+?) with (.+)", clause)
        columns.append(m.Column(board.find(target), _army(army), via and board.find(via)))
    return m.Expand(board.find(source), tuple(columns))


def _roll(*sides: str | None) -> m.Move:
    return m.Roll(*(tuple(map(int, re.findall("[0-9]", side or ""))) for side in sides))


def _result(side: str | None, army: str) -> m.Move:
    if side is None:
        return m.Result(None)
    winner: Literal["attacker", "defender"] = "attacker" if side[0] in "aA" else "defender"
    return m.Result(winner, _army(army))


def _set_territory(board: Board, text: str) -> m.Move:
    territory, *clauses = _clauses(text)
    forces, castle = {}, False
    for clause in clauses:
        seat, role, army = fields(f"castle|seat {_NUMBER} (holds|attacks) with (.+)", clause)
        if seat is None:
            castle = True
        elif role.lower() in forces:
            raise WrongForm
        else:
            forces[role.lower()] = Force(int(seat) - 1, _army(army))
    return m.SetTerritory(board.find(territory), forces.get("holds"), forces.get("attacks"), castle)


def _set_border(board: Board, one: str, other: str, kind: str) -> m.Move:
    border = next((border for border in BORDERS if border == kind.lower()), None)
    return m.SetBorder(board.find(one), board.find(other), border)


def _set_bonus(board: Board, text: str) -> m.Move:
    territory, *clauses = _clauses(text)
    keys: dict[str, object] = {}
    for clause in clauses:
        key, _, value = clause.partition(" ")
        if folded(key) not in Bonus.model_fields:
            problem = tr("unknown bonus {name}", name=quoted(key))
            raise MalformedMove(with_suggestion(problem, key, Bonus.model_fields))
        keys[key] = _army(value).counts() if " " in value else value or "true"
    try:
        return m.SetBonus(board.find(territory), Bonus.model_validate(keys))
    except ValidationError:
        raise WrongForm from None


def _forms(board: Board) -> Forms[m.Move]:
    place, anything = board.find, "(.+)"
    return {
        "capital": ("capital Rome", anything, lambda name: m.Capital(place(name))),
        "settle": (
            "settle 3 in Rome; rest in Lombardy",
            f"{_NUMBER} in ([^;]+?)(?: ?; ?rest in (.+))?",
            partial(_settle, board),
        ),
        "stack": ("stack tax split", anything, lambda cards: m.Stack(tuple(cards.lower().split()))),
        "draw": ("draw fortify", r"(\S+)", lambda card: m.Draw(card.lower())),
        "tax": ("tax Rome", anything, lambda name: m.Tax(place(name))),
        "spend": (
            "spend 2 footmen 1 archer in Rome; castle in France; 1 crown card",
            anything,
            partial(_spend, board),
        ),
        "expand": (
            "expand Rome to Lombardy with 3 footmen 1 cavalry",
            "(.+?) ((?:via|to) .+)",
            partial(_expand, board),
        ),
        "maneuver": (
            "maneuver Rome to Swabia with 3 footmen",
            "(.+?) to (.+?) with (.+)",
            lambda source, target, army: m.Maneuver(place(source), place(target), _army(army)),
        ),
        "fortify": ("fortify Rome", anything, lambda name: m.Fortify(place(name))),
        "assault": (
            "assault Rome from Lombardy",
            "(.+?) from (.+)",
            lambda target, source: m.Assault(place(source), place(target)),
        ),
        "done": ("done", "", m.Done),
        "roll": ("roll 6 4 1 / 5 2", "([0-9 -]+)(?:/([0-9 -]+))?", _roll),
        "reroll": ("reroll", "", lambda: m.Reroll(again=True)),
        "keep": ("keep", "", lambda: m.Reroll(again=False)),
        "lose": ("lose 1 footman 1 archer", anything, lambda army: m.Lose(_army(army))),
        "auto": ("auto", "", m.Delegate),
        "result": (
            "result attacker with 2 footmen",
            "nobody|(attacker|defender) with (.+)",
            _result,
        ),
        "set territory": (
            "set territory Rome; seat 1 holds with 3 footmen; castle",
            "(.*)",
            partial(_set_territory, board),
        ),
        "set purse": (
            "set purse seat 1; 7 coins; 1 crown card",
            f"seat {_NUMBER} ?; ?{_NUMBER} coins?(?: ?; ?{_NUMBER} crown cards?)?",
            lambda seat, coins, cards: m.SetPurse(int(seat) - 1, int(coins), int(cards or 0)),
        ),
        "set border": (
            "set border Estonia; Polotsk; land",
            "([^;]+);([^;]+); ?(land|sea|none)",
            partial(_set_border, board),
        ),
        "set tax": (
            "set tax Rome; 5",
            f"([^;]+); ?{_NUMBER}",
            lambda name, tax: m.SetTax(place(name), int(tax)),
        ),
        "set bonus": (
            "set bonus London; when_taxed 2 archers; castle_discount 3",
            "(.*)",
            partial(_set_bonus, board),
        ),
    }
