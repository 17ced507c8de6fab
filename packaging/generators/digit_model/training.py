"""The network of `sudoku_table._pictures.model`, in a form that PyTorch can train."""

from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from digit_model.samples import Samples
from sudoku_table._pictures.arrays import Array
from sudoku_table._pictures.model import DIGITS, EXTRA, OUTPUTS, STRIDES, TURN, WRITTEN
from sudoku_table._pictures.patches import TURNS, turned

_CHANNELS, _KERNELS = (1, 32, 48, 64, 64), (5, 3, 3, 3)
_LAST_SIDE, _HIDDEN = 5, 128
_UPRIGHT, _TURNED = 112, 16


def trained(samples: Samples, passes: int, seed: int) -> list[Array]:
    """The weights and bias of each layer in turn."""
    torch.manual_seed(seed)
    rng, network = np.random.default_rng(seed), _network()
    batches = len(samples.ink) // _UPRIGHT
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    pace = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, passes * batches, pct_start=0.15)
    for number in range(1, passes + 1):
        order = rng.permutation(len(samples.ink))[: batches * _UPRIGHT].reshape(batches, -1)
        total = 0.0
        for batch in order:
            loss = _loss(network, Samples(*(each[batch] for each in samples)), rng)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            pace.step()
            total += loss.item()
        print(f"Pass {number} of {passes}: loss {total / batches:.4f}", flush=True)
    return _exported(network.eval())


def _network() -> Any:
    layers: list[Any] = []
    for n, (kernel, stride) in enumerate(zip(_KERNELS, STRIDES, strict=True)):
        before, after = _CHANNELS[n : n + 2]
        convolution = nn.Conv2d(before, after, kernel, stride, kernel // 2, bias=False)
        layers += [convolution, nn.BatchNorm2d(after), nn.ReLU()]
    hidden = nn.Linear(_CHANNELS[-1] * _LAST_SIDE**2, _HIDDEN)
    layers += [nn.Flatten(), hidden, nn.ReLU(), nn.Linear(_HIDDEN, OUTPUTS)]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def _loss(network: Any, batch: Samples, rng: np.random.Generator) -> Any:
    """Turned copies of some numbers follow the batch. Of those, only the turn is asked for."""
    numbers = np.flatnonzero(batch.digits)
    turns = rng.integers(1, TURNS, _TURNED)
    copies = [turned(batch.ink[cell], turn) for cell, turn in zip(numbers, turns, strict=False)]
    scores = network(torch.from_numpy(np.concatenate([batch.ink, copies])).float()[:, None])
    upright, by_hand = scores[numbers], torch.from_numpy(batch.by_hand[numbers]).float()
    every_turn = torch.cat([upright[: _TURNED // 4], scores[_UPRIGHT:]])[:, TURN]
    return (
        cross_entropy(scores[:_UPRIGHT, DIGITS], torch.from_numpy(batch.digits).long())
        + 0.8 * binary_cross_entropy_with_logits(upright[:, WRITTEN], by_hand)
        + 0.3 * cross_entropy(scores[:_UPRIGHT, EXTRA], torch.from_numpy(batch.extras).long())
        + 0.15 * cross_entropy(every_turn, torch.tensor([0] * (_TURNED // 4) + turns.tolist()))
    )


def _exported(network: Any) -> list[Array]:
    """Each normalisation is folded into its convolution, and channels come last."""
    arrays = []
    for n in range(len(STRIDES)):
        fused = nn.utils.fuse_conv_bn_eval(network[3 * n], network[3 * n + 1])
        arrays += [fused.weight.permute(2, 3, 1, 0), fused.bias]
    hidden, last = network[-3], network[-1]
    by_place = hidden.weight.reshape(_HIDDEN, _CHANNELS[-1], -1).permute(2, 1, 0)
    arrays += [by_place.reshape(-1, _HIDDEN), hidden.bias, last.weight.T, last.bias]
    return [array.detach().numpy().astype(np.float16) for array in arrays]
