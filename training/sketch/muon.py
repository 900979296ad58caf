"""Momentum with orthogonalised steps (Muon; Jordan and others, 2024), for convolutions.

Each step moves a kernel by a set share of its own size, which under batch normalisation is all that matters.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.9
# Directions far weaker than the strongest are mostly noise, and are not blown up.
_DAMPING = 1e-4


class Muon:
    def __init__(self, kernels: Iterable[Tensor]) -> None:
        self._kernels = list(kernels)
        self._sizes = [float(kernel.detach().norm()) for kernel in self._kernels]
        self._velocities = [torch.zeros_like(kernel) for kernel in self._kernels]

    def step(self, share: float) -> None:
        with torch.no_grad():
            for kernel, size, velocity in zip(self._kernels, self._sizes, self._velocities, strict=True):
                assert kernel.grad is not None
                velocity.lerp_(kernel.grad, 1 - _MOMENTUM)
                ahead = kernel.grad.lerp(velocity, _MOMENTUM).permute(0, 2, 3, 1)
                move = _orthogonalised(ahead.flatten(1)).reshape(ahead.shape).permute(0, 3, 1, 2)
                kernel.sub_(move, alpha=share * size / (float(move.norm()) + 1e-12))
                kernel.mul_(size / float(kernel.norm()))


def _orthogonalised(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    strengths, directions = torch.linalg.eigh(matrix @ matrix.T)
    evened = directions * (strengths.clamp(min=0) + _DAMPING * strengths[-1] + 1e-20).rsqrt()
    return torch.mm(evened @ directions.T, matrix)
