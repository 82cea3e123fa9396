"""Reading a move from its text."""

import re
from collections.abc import Iterator
from functools import partial

from kingdom_gui.core.errors import MalformedMove
from kingdom_gui.core.play.move_text import Forms, read_move
from kingdom_gui.games.le_havre.rules import moves, nouns
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.ruleset import GOODS, Good, Ship
from kingdom_gui.games.le_havre.rules.set_up import DUMMY, PLAYER, Piles, SetUp

_N = r"([0-9]{1,3})"
_WORD = r"(\S+)"
_NAME = r"(.+)"
_PAIRS = r"((?:(?:^| )\S+ [0-9]{1,3}){0,240})"
_NUMBERS = r"(?: [0-9]{1,3}){0,99}"
_PILES = rf"([0-9]{{1,3}}{_NUMBERS}(?: /{_NUMBERS}){{0,9}})"


def parse_move(text: str, set_up: SetUp) -> moves.Move:
    """Reads a move in any letter case and spacing; raises MalformedMove.

    A building goes by its key, its name or its number.
    """
    return read_move(text.lower().replace("/", " / "), _forms(set_up))


def _forms(set_up: SetUp) -> Forms[moves.Move]:
    def building(name: str) -> str:
        key = re.sub(r"['’]", "", name).replace(" ", "-")
        is_number = re.fullmatch(_N, key) is not None
        return set_up.numbered.get(int(key), key) if is_number else key

    def roll(face: str, choice: str | None) -> moves.Roll:
        return moves.Roll(int(face), choice and building(choice))

    def disc(seat: str, place: str) -> moves.SetDisc:
        where = None if place == "home" else building(place)
        return moves.SetDisc(DUMMY if seat == "dummy" else PLAYER, where)

    def ships(text: str) -> moves.SetFleet:
        return moves.SetFleet(tuple(Ship(ship=s[:80], value=n) for s, n in _pairs(text)))

    return {
        "roll": ("roll 3", rf"(-?[0-9]{{1,9}})(?: {_NAME})?", roll),
        "take": ("take wood", _WORD, lambda good: moves.Take(_good(good))),
        "enter": ("enter fishery", _NAME, lambda name: moves.Enter(building(name))),
        "build": ("build fishery", _NAME, lambda name: moves.Build(building(name))),
        "buy": ("buy fishery", _NAME, lambda name: moves.Buy(building(name))),
        "sell": ("sell fishery", _NAME, lambda name: moves.Sell(building(name))),
        "build ship": ("build ship wooden", _WORD, moves.BuildShip),
        "buy ship": ("buy ship wooden", _WORD, moves.BuyShip),
        "sell ship": (
            "sell ship wooden 2",
            f"{_WORD} {_N}",
            lambda ship, value: moves.SellShip(ship, int(value)),
        ),
        "done": ("done", "", moves.Done),
        "wealth": (
            "wealth cash 40 loans 1",
            _PAIRS,
            lambda text: moves.Wealth(tuple(_pairs(text))),
        ),
        "tick": ("tick fishery", _NAME, lambda name: moves.Tick(building(name))),
        "untick": ("untick fishery", _NAME, lambda name: moves.Tick(building(name), is_on=False)),
        "tick ship": ("tick ship iron", _WORD, partial(moves.Tick, is_ship=True)),
        "untick ship": ("untick ship iron", _WORD, partial(moves.Tick, is_ship=True, is_on=False)),
        "tile": ("tile 3", _N, lambda number: moves.Tile(int(number))),
        "special": ("special farm", _NAME, lambda name: moves.Special(building(name))),
        "piles": ("piles 1 5 / 3 9 / 7 8", _PILES, lambda text: moves.Deal(_piles(text))),
        "set": ("set wood 3", f"{_WORD} {_N}", lambda good, n: moves.SetOffer(_good(good), int(n))),
        "set owner": (
            "set owner fishery town",
            f"{_NAME} ({'|'.join(Owner)})",
            lambda name, owner: moves.SetOwner(building(name), Owner(owner)),
        ),
        "set disc": ("set disc dummy fishery", f"(dummy|player) {_NAME}", disc),
        "set ships": (
            "set ships wooden 2 4",
            f"{_WORD}({_NUMBERS})",
            lambda ship, values: moves.SetShips(ship, _numbers(values)),
        ),
        "set fleet": ("set fleet wooden 2 iron 4", _PAIRS, ships),
        "set piles": (
            "set piles 1 5 / 3 9 / 7 8",
            _PILES,
            lambda text: moves.SetPiles(_piles(text)),
        ),
        "set supply": (
            "set supply 3 1 7",
            f"([0-9]{{1,3}}{_NUMBERS})",
            lambda text: moves.SetSupply(_numbers(text)),
        ),
        "set turn": ("set turn 2 5", f"{_N} {_N}", lambda r, n: moves.SetTurn(int(r), int(n))),
    }


def _good(word: str) -> Good:
    for good in GOODS:
        if word in (good, f"{good}s"):
            return good
    raise MalformedMove(nouns.OFFER.unknown(word, GOODS))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(int(number) for number in text.split())


def _piles(text: str) -> Piles:
    return tuple(_numbers(pile) for pile in text.split("/"))


def _pairs(text: str) -> Iterator[tuple[str, int]]:
    words = text.split()
    return zip(words[::2], map(int, words[1::2]), strict=True)
