"""The network of `kernel.value` in NumPy, with its gradient and Adam."""

import numpy as np

from kingdom_gui.games.kingdomino.advisor.kernel.layout import NETWORK, UNITS, Array, Record, blank

_MOMENTUM, _SMOOTHING = 0.9, 0.995
# What alternative turns' errors share is mostly the luck of the draw, and changes no choice.
_SHARED_ERROR_IGNORED = 0.85


def untrained(random: np.random.Generator) -> Array:
    """A new network's weights, flat."""
    weights = np.zeros(NETWORK.itemsize // 4, np.float32)
    net = weights.view(NETWORK)[0]
    spreads = {"context": 0.2, "offset": 0.08, "gate": 0.05, "terrain": 0.2, "whole": 0.08}
    for name in NETWORK.names or ():
        net[name] = random.normal(0, spreads.get(name, 0.03), net[name].shape)
    return weights


def gradient(net: Record, lessons: Array, group: int) -> tuple[Array, Record]:
    """The network's error on each lesson, and the gradient of the loss.

    Each run of `group` lessons holds alternatives for one turn, which met the same draws.
    """
    size, terrains = len(lessons), int(lessons["terrains"].max())
    present = (np.arange(terrains) < lessons["terrains"][:, None]).reshape(-1, 1)
    table = np.ascontiguousarray(lessons["table"])
    supply = lessons["supply"][:, :terrains].reshape(size * terrains, -1)
    regions = lessons["terrain"][:, :terrains].reshape(size * terrains, -1)

    outlook = np.hstack([table.repeat(terrains, axis=0), supply])
    context = np.maximum(outlook @ net["context"], 0)
    gate = (1 + context @ net["gate"]) * present
    hidden = np.maximum(regions @ net["terrain"] + context @ net["offset"], 0)
    pooled = np.einsum("stu->su", (hidden * gate).reshape(size, terrains, UNITS))
    summary = np.hstack([pooled, lessons["shape"]])
    whole = np.maximum(summary @ net["whole"] + table @ net["whole_offset"], 0)
    whole_gate = table @ net["whole_gate"]
    errors = np.einsum("su,su->s", whole, whole_gate) + pooled @ net["direct"] - lessons["gain"]

    if group > 1:
        errors -= _SHARED_ERROR_IGNORED * errors.reshape(-1, group).mean(axis=1).repeat(group)
    d_out = errors[:, None] / size
    d_whole = d_out * whole_gate * (whole > 0)
    d_pooled = (d_whole @ net["whole"][:UNITS].T + d_out * net["direct"]).repeat(terrains, axis=0)
    d_gate = d_pooled * hidden * present
    d_hidden = d_pooled * gate * (hidden > 0)
    d_context = (d_gate @ net["gate"].T + d_hidden @ net["offset"].T) * (context > 0)
    slope = blank(NETWORK)
    slope["direct"] = d_out[:, 0] @ pooled
    slope["whole_gate"] = table.T @ (d_out * whole)
    slope["whole_offset"] = table.T @ d_whole
    slope["whole"] = summary.T @ d_whole
    slope["terrain"] = regions.T @ d_hidden
    slope["offset"] = context.T @ d_hidden
    slope["gate"] = context.T @ d_gate
    slope["context"] = outlook.T @ d_context
    return errors, slope


class Learner:
    """Weights that improve with each batch of lessons."""

    def __init__(self, weights: Array) -> None:
        self.weights = weights.astype(np.float32)
        self.net: Record = self.weights.view(NETWORK)[0]
        self._mean = np.zeros_like(self.weights)
        self._square = np.zeros_like(self.weights)
        self._steps = 0

    def learn(self, lessons: Array, group: int, rate: float) -> float:
        """Takes one step, and returns the mean square error before it."""
        errors, slope = gradient(self.net, lessons, group)
        flat = np.frombuffer(slope.tobytes(), np.float32)
        self._steps += 1
        # The small constants keep unused weights' averages clear of slow denormal numbers.
        self._mean += (1 - _MOMENTUM) * (flat - self._mean) + 1e-20
        self._square += (1 - _SMOOTHING) * (flat * flat - self._square) + 1e-20
        spread = np.sqrt(self._square / (1 - _SMOOTHING**self._steps)) + 1e-7
        self.weights -= rate * self._mean / spread
        return float(np.mean(errors * errors))
