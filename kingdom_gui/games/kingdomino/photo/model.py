"""The photo model's file: a finder, and several readers, each trained without some games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from kingdom_gui.core.system.paths import shipped
from kingdom_gui.games.kingdomino.photo.network import Weights

SHIPPED_MODEL = shipped("assets") / "vision" / "model.npz"


@dataclass(frozen=True)
class Network:
    """Trained weights, and the groups of photos that they learnt from."""

    weights: Weights
    groups: Sequence[str]


@dataclass(frozen=True)
class Model:
    """The `counter` is a reader that tells one crown from two on wheat, forest and lake."""

    finder: Network
    readers: Sequence[Network]
    counter: Network | None = None

    def without(self, group: str) -> "Model":
        """With only the readers that never saw this group's photos."""
        readers = [one for one in self.readers if group not in one.groups]
        counter = self.counter if self.counter and group not in self.counter.groups else None
        return replace(self, readers=readers, counter=counter)

    def save(self, path: Path) -> None:
        networks = {"finder": self.finder} | {f"reader{n}": r for n, r in enumerate(self.readers)}
        networks |= {"counter": self.counter} if self.counter else {}
        arrays = {}
        for name, network in networks.items():
            arrays[f"{name}/groups"] = np.array(network.groups)
            for key, values in network.weights.items():
                arrays[f"{name}/{key}"] = values.astype(np.float16)
        np.savez(path, allow_pickle=False, **arrays)


@cache
def load_model(path: Path = SHIPPED_MODEL) -> Model:
    networks: dict[str, Network] = {}
    with np.load(path) as arrays:
        for name in sorted({key.partition("/")[0] for key in arrays}):
            own = {key.partition("/")[2]: arrays[key] for key in arrays if key.startswith(name)}
            groups = own.pop("groups").tolist()
            weights = {key: values.astype(np.float32, order="C") for key, values in own.items()}
            networks[name] = Network(weights, groups)
    finder, counter = networks.pop("finder"), networks.pop("counter", None)
    return Model(finder, list(networks.values()), counter)
