"""Weights that improve with each batch of lessons."""

import numpy as np

from kingdom_gui.games.kingdomino.advisor.kernel import layout
from kingdom_gui.games.kingdomino.advisor.kernel.layout import NETWORK, Array, Record
from training.advisor.gradient import SLOPES, add_gradient
from training.advisor.lessons import GROUP

LAYERS = NETWORK.names or ()
_SQUARE = ("offset", "gate", "whole")
_SPREADS = {"context": 0.15, "supply": 0.2, "terrain": 0.2, "pattern": 0.2, "reach": 0.5}
_USUAL_SPREAD = 0.04
_MOMENTUM, _SMOOTHING = 0.9, 0.99
_STEPS_A_BASIS = 40
_TINY = 1e-12  # keeps unused weights' averages clear of slow denormal numbers


def untrained(random: np.random.Generator) -> Record:
    net = layout.blank(NETWORK)
    for name in LAYERS:
        net[name] = random.normal(0, _SPREADS.get(name, _USUAL_SPREAD), net[name].shape)
    return net


class _Stepper:
    """For one layer: Adam, on the axes along which its gradients vary (SOAP; Vyas et al., 2024)."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._mean, self._square = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
        self._spreads = [np.zeros((size, size), np.float32) for size in shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in shape]
        self._steps = 0

    def step(self, slope: Array) -> Array:
        for spread, side in zip(self._spreads, (slope, slope.T), strict=True):
            spread += (1 - _SMOOTHING) * (side @ side.T - spread) + _TINY
        if self._steps % _STEPS_A_BASIS == 0:
            self._turn_axes()
        self._steps += 1
        rows, columns = self._axes
        self._mean += (1 - _MOMENTUM) * (slope - self._mean) + _TINY
        self._square += (1 - _SMOOTHING) * ((rows.T @ slope @ columns) ** 2 - self._square) + _TINY
        usual = np.sqrt(self._square / (1 - _SMOOTHING**self._steps)) + 1e-4
        return rows @ (rows.T @ self._mean @ columns / usual) @ columns.T

    def _turn_axes(self) -> None:
        axes = [
            np.linalg.eigh(spread.astype(float))[1].astype(np.float32) for spread in self._spreads
        ]
        rows, columns = ((new.T @ old) ** 2 for new, old in zip(axes, self._axes, strict=True))
        self._square, self._axes = rows @ self._square @ columns.T, axes


class Learner:
    """`rules` has those of each exercise that a lesson can name."""

    def __init__(self, net: Record, rules: Array) -> None:
        self.net, self._rules = net, rules
        self._works = tuple(layout.new_work() for _ in range(GROUP))
        self._steppers = {name: _Stepper(net[name].shape) for name in LAYERS}

    def gradient(self, groups: Array, chosen: Array) -> tuple[float, Record]:
        """The loss on the chosen groups of lessons, and its slope."""
        turned, slope = layout.blank(NETWORK), layout.blank(NETWORK)
        for name in LAYERS:
            turned[name] = self.net[name].T if name in _SQUARE else self.net[name]
        scratch = (self._works, layout.blank(SLOPES))
        return add_gradient(self._rules, self.net, turned, groups, chosen, *scratch, slope), slope

    def learn(self, groups: Array, chosen: Array, rate: float) -> float:
        """Takes one step, and returns the loss a lesson before it."""
        loss, slope = self.gradient(groups, chosen)
        for name, stepper in self._steppers.items():
            self.net[name] -= rate * stepper.step(slope[name])
        return loss / (len(chosen) * GROUP)
