"""Fitting the networks' weights with PyTorch, which nothing else needs."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from itertools import islice
from typing import Any

import click
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from kingdom_gui.games.kingdomino.photo.network import (
    FINDER,
    READER,
    Floats,
    Layer,
    Weights,
    centred,
    wire_finder,
)
from training.photo.scenes import Example

Network = Any  # an nn.ModuleDict, which mypy cannot see where PyTorch is not installed
Loss = Callable[[Network, Any, Any], Any]


def fit_finder(views: Iterator[Example], steps: int, start: Weights | None) -> Weights:
    return _fit(FINDER, _finder_loss, _batches(views, 12), steps, start)


def fit_reader(patches: Iterator[Example], steps: int, start: Weights | None) -> Weights:
    return _fit(READER, _reader_loss, _batches(patches, 64), steps, start)


def _fit(
    layers: Mapping[str, Layer],
    loss: Loss,
    batches: Iterator[Any],
    steps: int,
    start: Weights | None,
) -> Weights:
    if start and not steps:
        return start
    torch.set_num_threads(1)
    torch.manual_seed(0)
    network = nn.ModuleDict({name: _block(name, layer) for name, layer in layers.items()})
    if start:
        pictures, answers = map(torch.cat, zip(*islice(batches, 8), strict=True))
        _import(network, start, lambda: loss(network, pictures, answers))
    network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 2e-3 if start else 5e-3, total_steps=steps, pct_start=0.12
    )
    recent = []
    for step, (pictures, answers) in enumerate(islice(batches, steps), 1):
        error = loss(network, pictures, answers)
        optimiser.zero_grad()
        error.backward()
        optimiser.step()
        schedule.step()
        recent.append(error.item())
        if step % 200 == 0:
            click.echo(f"step {step} of {steps}: {np.mean(recent[-200:]):.4f}", err=True)
    return _export(network.eval())


def _block(name: str, layer: Layer) -> Any:
    last = name == "out"
    convolution = nn.Conv2d(
        layer.inputs, layer.outputs, layer.kernel, layer.stride, layer.kernel // 2, bias=last
    )
    if last:
        return convolution
    return nn.Sequential(convolution, nn.BatchNorm2d(layer.outputs), nn.ReLU(inplace=True))


def _through(network: Network, maps: Any, names: str) -> Any:
    for name in names.split():
        maps = network[name](maps)
    return maps


def _finder_loss(network: Network, views: Any, centre_maps: Any) -> Any:
    logits = wire_finder(
        views,
        lambda maps, names: _through(network, maps, names),
        lambda coarse, fine: functional.interpolate(coarse, scale_factor=2) + fine,
    )
    return functional.binary_cross_entropy_with_logits(logits[:, 0], centre_maps)


def _reader_loss(network: Network, patches: Any, cells: Any) -> Any:
    logits = _through(network, patches, " ".join(READER)).mean(dim=(2, 3))
    return functional.cross_entropy(logits, cells, label_smoothing=0.005)


def _batches(examples: Iterator[Example], size: int) -> Iterator[tuple[Any, Any]]:
    """Shuffled, so that a batch does not come from one scene in one light."""
    rng = np.random.default_rng(0)
    while True:
        pool = list(islice(examples, size * 25))
        for batch in rng.permutation(len(pool)).reshape(-1, size):
            pictures = centred(np.stack([pool[index][0] for index in batch]))
            answers = np.stack([pool[index][1] for index in batch])
            yield torch.from_numpy(pictures).permute(0, 3, 1, 2), torch.from_numpy(answers)


def _import(network: Network, weights: Weights, run: Callable[[], object]) -> None:
    """The reverse of `_export`: over one `run`, each normalisation is set to change nothing."""

    def pass_through(norm: Any, inputs: Any) -> None:
        variance, mean = torch.var_mean(inputs[0], dim=(0, 2, 3))
        norm.weight.copy_((variance + norm.eps).sqrt())
        norm.bias.add_(mean)

    with torch.no_grad(), ExitStack() as hooks:
        for name, block in network.items():
            convolution, last = (block, block) if name == "out" else block[:2]
            convolution.weight.copy_(torch.tensor(weights[f"{name}.kernel"]).permute(3, 2, 0, 1))
            last.bias.copy_(torch.tensor(weights[f"{name}.bias"]))
            if name != "out":
                hooks.enter_context(last.register_forward_pre_hook(pass_through))
        run()


def _export(network: Network) -> dict[str, Floats]:
    """The weights as NumPy runs them, each batch normalisation folded into its convolution."""
    weights = {}
    for name, block in network.items():
        layer = block if name == "out" else nn.utils.fuse_conv_bn_eval(block[0], block[1])
        weights[f"{name}.kernel"] = layer.weight.detach().permute(2, 3, 1, 0).numpy()
        weights[f"{name}.bias"] = layer.bias.detach().numpy()
    return weights
