"""3x3 convolution by Winograd's F(4, 3), in a quarter of the multiplications.

Training on a processor is bound by arithmetic, and torch has no such kernel for AVX2.
"""

from functools import cache

import torch
from torch import Tensor, nn

_POINTS = (0, 1, -1, 2, -0.5)


def _powers(count: int) -> Tensor:
    """Evaluates a polynomial of `count` coefficients at each point, and at infinity."""
    rows = [[point**power for power in range(count)] for point in _POINTS]
    return torch.tensor([*rows, [0] * (count - 1) + [1]], dtype=torch.float64)


_OF_KERNEL = torch.kron(_powers(3), _powers(3)).float()


@cache
def _transforms(side: int) -> tuple[Tensor, Tensor]:
    """Matrices that take one axis into its overlapping tiles and back, zero padding included."""
    tiles = -(-side // 4)
    into = torch.zeros(6, tiles, 4 * tiles + 2)
    back = torch.zeros(4 * tiles, 6, tiles)
    for tile in range(tiles):
        into[:, tile, 4 * tile : 4 * tile + 6] = _powers(6).inverse().T
        back[4 * tile : 4 * tile + 4, :, tile] = _powers(4).T
    return into.flatten(0, 1)[:, 1 : side + 1].contiguous(), back.flatten(1)[:side].contiguous()


def _along_both_axes(matrix: Tensor, grid: Tensor) -> Tensor:
    rows = (matrix @ grid.flatten(1)).view(len(matrix), len(grid), -1)
    return torch.bmm(matrix.expand(len(matrix), -1, -1), rows)


class WinogradConv(nn.Conv2d):
    """A faster 3x3 convolution for square maps. Outside training, and on a GPU, it is a plain convolution."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs, 3, padding=1, bias=False)

    def forward(self, features: Tensor) -> Tensor:
        if not self.training or features.is_cuda:
            return super().forward(features)
        count, inputs, side, _ = features.shape
        into, back = _transforms(side)
        tiles = len(into) // 6
        kernels = _OF_KERNEL @ self.weight.permute(2, 3, 1, 0).reshape(9, -1)
        kernels = kernels.view(6, 1, 6, -1).expand(-1, tiles, -1, -1).reshape(36 * tiles, inputs, -1)
        spread = _along_both_axes(into, features.permute(2, 3, 0, 1).reshape(side, side, -1))
        mixed = torch.bmm(spread.view(36 * tiles, -1, inputs), kernels)
        result = _along_both_axes(back, mixed.view(6 * tiles, 6 * tiles, -1))
        return (
            result.view(side, side, count, -1)
            .permute(2, 3, 0, 1)
            .contiguous(memory_format=torch.channels_last)
        )
