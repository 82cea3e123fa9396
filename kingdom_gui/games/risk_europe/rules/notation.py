"""Reads a move from its text. Letter case is free, and a city may stand for its territory."""

import re
from collections.abc import Callable
from typing import Any, Literal

from pydantic import ValidationError

from kingdom_gui.core.errors import MalformedMove, quoted, suggestion
from kingdom_gui.core.formats.yaml_reader import folded
from kingdom_gui.games.risk_europe.rules import moves as m
from kingdom_gui.games.risk_europe.rules.army import Army, Force, Unit
from kingdom_gui.games.risk_europe.rules.board import BORDERS, Board, Bonus

_MAX_LENGTH = 2000
_NUMBER = "([0-9]{1,4})"
_UNITS: dict[str, Unit] = {
    name: unit for unit, names in m.UNIT_NAMES.items() for name in (*names, unit)
}


class _Unreadable(Exception):
    """The text does not have its verb's form."""


def parse(text: str, board: Board) -> m.Move:
    """Raises MalformedMove, or IllegalMove for an unknown territory."""
    if len(text) > _MAX_LENGTH:
        raise MalformedMove(f"a move is at most {_MAX_LENGTH} characters long")
    words = text.split() or [""]
    length = 2 if words[0].lower() == "set" else 1
    verb = " ".join(words[:length]).lower()
    if verb not in _FORMS:
        raise MalformedMove(f"unknown move {quoted(verb)}{suggestion(verb, _FORMS)}")
    read, example = _FORMS[verb]
    try:
        return read(" ".join(words[length:]), board)
    except _Unreadable:
        written = f"{verb} {example}".strip()
        raise MalformedMove(f"write it like '{written}'") from None


def _fields(pattern: str, text: str) -> tuple[Any, ...]:
    if found := re.fullmatch(pattern, text, re.IGNORECASE):
        return found.groups()
    raise _Unreadable


def _clauses(text: str) -> list[str]:
    return [clause.strip() for clause in text.split(";")]


def _army(text: str) -> Army:
    before, *rest = re.split(_NUMBER, re.sub(r",|\band\b", " ", text.lower()))
    if before.strip() or not rest:
        raise _Unreadable
    army = Army()
    for number, name in zip(rest[::2], map(str.strip, rest[1::2]), strict=True):
        if name not in _UNITS:
            raise MalformedMove(f"unknown unit {quoted(name)}{suggestion(name, _UNITS)}")
        army = army.plus(Army.of(_UNITS[name], int(number)))
    return army


def _bare(move: m.Move) -> Callable[[str, Board], m.Move]:
    def read(text: str, board: Board) -> m.Move:
        _fields("", text)
        return move

    return read


def _place(text: str, board: Board) -> str:
    return board.find(*_fields("(.+)", text))


def _settle(text: str, board: Board) -> m.Move:
    footmen, capital, neighbour = _fields(f"{_NUMBER} in ([^;]+?)(?: ?; ?rest in (.+))?", text)
    return m.Settle(board.find(capital), int(footmen), neighbour and board.find(neighbour))


def _spend(text: str, board: Board) -> m.Move:
    recruits, castles, cards = [], [], 0
    for clause in _clauses(text):
        bought, what, where = _fields(f"{_NUMBER} crown cards?|(.+?) in (.+)", clause)
        if bought:
            cards += int(bought)
        elif what.lower() in ("castle", "a castle", "1 castle"):
            castles.append(board.find(where))
        else:
            recruits.append((board.find(where), _army(what)))
    return m.Spend(tuple(recruits), tuple(castles), cards)


def _expand(text: str, board: Board) -> m.Move:
    source, rest = _fields("(.+?) ((?:via|to) .+)", text)
    columns = []
    for clause in _clauses(rest):
        via, target, army = _fields("(?:via (.+?) )?to (.+?) with (.+)", clause)
        columns.append(m.Column(board.find(target), _army(army), via and board.find(via)))
    return m.Expand(board.find(source), tuple(columns))


def _maneuver(text: str, board: Board) -> m.Move:
    source, target, army = _fields("(.+?) to (.+?) with (.+)", text)
    return m.Maneuver(board.find(source), board.find(target), _army(army))


def _assault(text: str, board: Board) -> m.Move:
    target, source = _fields("(.+?) from (.+)", text)
    return m.Assault(board.find(source), board.find(target))


def _roll(text: str, board: Board) -> m.Move:
    sides = _fields("([0-9 -]+)(?:/([0-9 -]+))?", text)
    return m.Roll(*(tuple(map(int, re.findall("[0-9]", side or ""))) for side in sides))


def _result(text: str, board: Board) -> m.Move:
    side, army = _fields("nobody|(attacker|defender) with (.+)", text)
    if side is None:
        return m.Result(None)
    winner: Literal["attacker", "defender"] = "attacker" if side[0] in "aA" else "defender"
    return m.Result(winner, _army(army))


def _set_territory(text: str, board: Board) -> m.Move:
    territory, *clauses = _clauses(text)
    forces, castle = {}, False
    for clause in clauses:
        seat, role, army = _fields(f"castle|seat {_NUMBER} (holds|attacks) with (.+)", clause)
        if seat is None:
            castle = True
        elif role.lower() in forces:
            raise _Unreadable
        else:
            forces[role.lower()] = Force(int(seat) - 1, _army(army))
    return m.SetTerritory(board.find(territory), forces.get("holds"), forces.get("attacks"), castle)


def _set_purse(text: str, board: Board) -> m.Move:
    pattern = f"seat {_NUMBER} ?; ?{_NUMBER} coins?(?: ?; ?{_NUMBER} crown cards?)?"
    seat, coins, cards = _fields(pattern, text)
    return m.SetPurse(int(seat) - 1, int(coins), int(cards or 0))


def _set_border(text: str, board: Board) -> m.Move:
    one, other, kind = _fields("([^;]+);([^;]+); ?(land|sea|none)", text)
    border = next((border for border in BORDERS if border == kind.lower()), None)
    return m.SetBorder(board.find(one), board.find(other), border)


def _set_tax(text: str, board: Board) -> m.Move:
    territory, tax = _fields(f"([^;]+); ?{_NUMBER}", text)
    return m.SetTax(board.find(territory), int(tax))


def _set_bonus(text: str, board: Board) -> m.Move:
    territory, *clauses = _clauses(text)
    keys: dict[str, object] = {}
    for clause in clauses:
        key, _, value = clause.partition(" ")
        if folded(key) not in Bonus.model_fields:
            raise MalformedMove(f"unknown bonus {quoted(key)}{suggestion(key, Bonus.model_fields)}")
        keys[key] = _army(value).counts() if " " in value else value or "true"
    try:
        return m.SetBonus(board.find(territory), Bonus.model_validate(keys))
    except ValidationError:
        raise _Unreadable from None


# Each verb's reader, and an example of what follows the verb.
_FORMS: dict[str, tuple[Callable[[str, Board], m.Move], str]] = {
    "capital": (lambda text, board: m.Capital(_place(text, board)), "Rome"),
    "settle": (_settle, "3 in Rome; rest in Lombardy"),
    "stack": (
        lambda text, _: m.Stack(tuple(_fields("(.+)", text)[0].lower().split())),
        "tax split",
    ),
    "draw": (lambda text, _: m.Draw(_fields(r"(\S+)", text)[0].lower()), "fortify"),
    "tax": (lambda text, board: m.Tax(_place(text, board)), "Rome"),
    "spend": (_spend, "2 footmen 1 archer in Rome; castle in France; 1 crown card"),
    "expand": (_expand, "Rome to Lombardy with 3 footmen 1 cavalry"),
    "maneuver": (_maneuver, "Rome to Swabia with 3 footmen"),
    "fortify": (lambda text, board: m.Fortify(_place(text, board)), "Rome"),
    "assault": (_assault, "Rome from Lombardy"),
    "done": (_bare(m.Done()), ""),
    "roll": (_roll, "6 4 1 / 5 2"),
    "reroll": (_bare(m.Reroll(again=True)), ""),
    "keep": (_bare(m.Reroll(again=False)), ""),
    "lose": (lambda text, _: m.Lose(_army(text)), "1 footman 1 archer"),
    "auto": (_bare(m.Delegate()), ""),
    "result": (_result, "attacker with 2 footmen"),
    "set territory": (_set_territory, "Rome; seat 1 holds with 3 footmen; castle"),
    "set purse": (_set_purse, "seat 1; 7 coins; 1 crown card"),
    "set border": (_set_border, "Estonia; Polotsk; land"),
    "set tax": (_set_tax, "Rome; 5"),
    "set bonus": (_set_bonus, "London; when_taxed 2 archers; castle_discount 3"),
}
