"""A position inside the kernel, as the search handles it."""

import threading
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np

from kingdom_gui.core.system import paths
from kingdom_gui.games.kingdomino.advisor.encoding import Encoding
from kingdom_gui.games.kingdomino.advisor.kernel import ending, layout, playouts
from kingdom_gui.games.kingdomino.advisor.kernel.layout import Array, Record
from kingdom_gui.games.kingdomino.advisor.limits import network_name
from kingdom_gui.games.kingdomino.rules.variant.ruleset import MAX_SEATS

_DEEPEST_ENDING = 24


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.work = layout.new_work()
        self.path = np.zeros(_DEEPEST_ENDING, layout.NODE)


_scratch = _Scratch()


def weights_file(name: str) -> Path:
    return paths.shipped("assets") / "advisor" / f"{name}.npy"


@cache
def network(name: str) -> Record:
    net = layout.blank(layout.NETWORK)
    net.base[0] = np.load(weights_file(name)).view(layout.NETWORK)[0]
    return net


@dataclass(frozen=True, eq=False)
class Position:
    """`advised` is the seat that the search thinks for."""

    rules: Record
    net: Record
    games: Array
    advised: int

    @classmethod
    def of(cls, encoding: Encoding, games: Array, advised: int) -> Self:
        return cls(encoding.rules, network(network_name(encoding.set_up)), games, advised)

    @property
    def game(self) -> Record:
        return self.games[0]

    @property
    def unseen(self) -> Array:
        return self.game["stack"][: self.game["unseen"]]

    def moves(self) -> list[int]:
        count = playouts.list_moves(self.rules, self.game, _scratch.work)
        return list(_scratch.work["moves"][:count].tolist())

    def after(self, move: int) -> Self:
        games = copy_games(self.games)
        playouts.advance(self.rules, games[0], move)
        return replace(self, games=games)

    def appraise_picks(self, width: int) -> None:
        playouts.appraise_picks(self.rules, self.net, self.game, width, _scratch.work)

    def play_out(self, stacks: Array, draws: int, width: int) -> Array:
        """Every seat's expected score after `draws` more draws, for each order of the stack."""
        scores = np.zeros((len(stacks), MAX_SEATS))
        arguments = (self.advised, stacks, draws, width, _scratch.work, scores)
        playouts.play_out(self.rules, self.net, self.game, *arguments)
        return scores

    def settled(self, draws: int, width: int) -> tuple[Self, Array]:
        """As `play_out` for the stack as it lies, with the position that it starts drawing from."""
        scores = self.play_out(self.unseen[None], draws, width)
        return replace(self, games=copy_games(_scratch.work["start"])), scores

    def solve(self, limit: int) -> float:
        """The advised seat's expected score with perfect play; NaN if that is out of reach."""
        return ending.solve(self.rules, self.game, self.advised, limit, _scratch.path)


def copy_games(games: Array) -> Array:
    """As bytes: NumPy copies nested records field by field."""
    return games.view(np.uint8).copy().view(layout.GAME)


def warm_up() -> None:
    """Calls each entry point that the search uses, on a game with nothing left to do."""
    games = np.zeros(1, layout.GAME)
    games["phase"] = layout.DRAW
    games["held"] = layout.NOBODY
    rules = layout.blank(layout.RULES)
    rules["drafts"] = games["draws_left"] = 1
    finished = Position(rules, layout.blank(layout.NETWORK), games, 0).after(0)
    finished.moves()
    finished.appraise_picks(1)
    finished.play_out(np.zeros((1, 0), np.int16), 0, 1)
    finished.solve(1)
