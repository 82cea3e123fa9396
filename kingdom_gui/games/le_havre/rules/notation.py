"""Reading a move from its text."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from kingdom_gui.core.errors import MalformedMove, quoted, suggestion
from kingdom_gui.games.le_havre.rules import moves
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.ruleset import GOODS, Good, Ship, unknown
from kingdom_gui.games.le_havre.rules.table import DUMMY, PLAYER, Piles, Table

_N = r"([0-9]{1,3})"
_WORD = r"(\S+)"
_NAME = r"(.+)"
_PAIRS = r"((?:(?:^| )\S+ [0-9]{1,3}){0,240})"
_NUMBERS = r"(?: [0-9]{1,3}){0,99}"
_PILES = rf"([0-9]{{1,3}}{_NUMBERS}(?: /{_NUMBERS}){{0,9}})"


class _Form(NamedTuple):
    example: str
    pattern: str
    make: Callable[..., moves.Move]


def parse_move(text: str, table: Table) -> moves.Move:
    """Reads a move in any letter case and spacing; raises MalformedMove.

    A building goes by its key, its name or its number.
    """
    words = text.lower().replace("/", " / ").split() or [""]
    forms = _forms(table)
    length = 2 if " ".join(words[:2]) in forms else 1
    verb, rest = " ".join(words[:length]), " ".join(words[length:])
    if verb not in forms:
        raise MalformedMove(f"{quoted(verb)} is not a move{suggestion(verb, forms)}")
    parts = re.fullmatch(forms[verb].pattern, rest)
    if parts is None:
        raise MalformedMove(f"write this move like '{verb} {forms[verb].example}".rstrip() + "'")
    return forms[verb].make(*parts.groups())


def _forms(table: Table) -> dict[str, _Form]:
    def building(name: str) -> str:
        key = re.sub(r"['’]", "", name).replace(" ", "-")
        is_number = re.fullmatch(_N, key) is not None
        return table.numbered.get(int(key), key) if is_number else key

    def roll(face: str, choice: str | None) -> moves.Roll:
        return moves.Roll(int(face), choice and building(choice))

    def disc(seat: str, place: str) -> moves.SetDisc:
        where = None if place == "home" else building(place)
        return moves.SetDisc(DUMMY if seat == "dummy" else PLAYER, where)

    def on_building(make: Callable[[str], moves.Move], example: str = "fishery") -> _Form:
        return _Form(example, _NAME, lambda name: make(building(name)))

    return {
        "roll": _Form("3", rf"(-?[0-9]{{1,9}})(?: {_NAME})?", roll),
        "take": _Form("wood", _WORD, lambda good: moves.Take(_good(good))),
        "enter": on_building(moves.Enter),
        "build": on_building(moves.Build),
        "buy": on_building(moves.Buy),
        "sell": on_building(moves.Sell),
        "build ship": _Form("wooden", _WORD, moves.BuildShip),
        "buy ship": _Form("wooden", _WORD, moves.BuyShip),
        "sell ship": _Form("wooden 2", f"{_WORD} {_N}", lambda s, n: moves.SellShip(s, int(n))),
        "done": _Form("", "", moves.Done),
        "wealth": _Form("cash 40 loans 1", _PAIRS, lambda text: moves.Wealth(tuple(_pairs(text)))),
        "tile": _Form("3", _N, lambda number: moves.Tile(int(number))),
        "special": on_building(moves.Special, "farm"),
        "piles": _Form("1 5 / 3 9 / 7 8", _PILES, lambda text: moves.Deal(_piles(text))),
        "set": _Form(
            "wood 3", f"{_WORD} {_N}", lambda good, n: moves.SetOffer(_good(good), int(n))
        ),
        "set owner": _Form(
            "fishery town",
            f"{_NAME} ({'|'.join(Owner)})",
            lambda name, owner: moves.SetOwner(building(name), Owner(owner)),
        ),
        "set disc": _Form("dummy fishery", f"(dummy|player) {_NAME}", disc),
        "set ships": _Form(
            "wooden 2 4",
            f"{_WORD}({_NUMBERS})",
            lambda ship, values: moves.SetShips(ship, _numbers(values)),
        ),
        "set fleet": _Form(
            "wooden 2 iron 4",
            _PAIRS,
            lambda text: moves.SetFleet(tuple(Ship(ship=s[:80], value=n) for s, n in _pairs(text))),
        ),
        "set piles": _Form("1 5 / 3 9 / 7 8", _PILES, lambda text: moves.SetPiles(_piles(text))),
        "set supply": _Form(
            "3 1 7", f"([0-9]{{1,3}}{_NUMBERS})", lambda text: moves.SetSupply(_numbers(text))
        ),
        "set turn": _Form("2 5", f"{_N} {_N}", lambda r, turn: moves.SetTurn(int(r), int(turn))),
    }


def _good(word: str) -> Good:
    for good in GOODS:
        if word in (good, f"{good}s"):
            return good
    raise MalformedMove(unknown("offer of", word, GOODS))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(int(number) for number in text.split())


def _piles(text: str) -> Piles:
    return tuple(_numbers(pile) for pile in text.split("/"))


def _pairs(text: str) -> Iterator[tuple[str, int]]:
    words = text.split()
    return zip(words[::2], map(int, words[1::2]), strict=True)
