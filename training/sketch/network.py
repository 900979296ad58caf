"""A residual network small enough to train on one core."""

import torch
from torch import Tensor, nn

from training.sketch.winograd import WinogradConv

_DIRECTIONS = 8
# Channels at 1/4, 1/8 and 1/16 of the view's side. The cost of training goes with their squares.
_FINE, _MIDDLE, _COARSE = 32, 80, 192
_FEATURES = 768


class _LineDirections(nn.Module):
    """How much line runs each way at each place: fixed Gabor energy, which a short run need not learn."""

    filters: Tensor

    def __init__(self) -> None:
        super().__init__()
        y, x = torch.meshgrid(torch.arange(6) - 2.5, torch.arange(6) - 2.5, indexing="ij")
        angles = (torch.arange(_DIRECTIONS) * torch.pi / _DIRECTIONS)[:, None, None]
        across, along = x * angles.cos() + y * angles.sin(), y * angles.cos() - x * angles.sin()
        window = (-((across / 1.2) ** 2 + (along / 1.8) ** 2) / 2).exp().repeat(2, 1, 1)
        waves = window * torch.cat([(1.5 * across).cos(), (1.5 * across).sin()])
        waves -= window * waves.sum((1, 2), keepdim=True) / window.sum((1, 2), keepdim=True)
        self.register_buffer("filters", waves[:, None] * 0.3)

    def forward(self, views: Tensor) -> Tensor:
        power = nn.functional.conv2d(views, self.filters, stride=2, padding=2).square()
        return (power[:, :_DIRECTIONS] + power[:, _DIRECTIONS:]).sqrt()


class _Residual(nn.Sequential):
    def forward(self, features: Tensor) -> Tensor:
        change: Tensor = super().forward(features)
        return features + change


def _layer(convolution: nn.Conv2d, halve: bool = False) -> nn.Sequential:
    pooling = [nn.MaxPool2d(2)] if halve else []
    return nn.Sequential(
        convolution, *pooling, nn.BatchNorm2d(convolution.out_channels), nn.ReLU(inplace=True)
    )


def _stage(inputs: int, width: int) -> nn.Sequential:
    return nn.Sequential(
        _layer(WinogradConv(inputs, width), halve=True),
        _Residual(_layer(WinogradConv(width, width)), _layer(WinogradConv(width, width))),
    )


def sketch_network(classes: int) -> nn.Sequential:
    """From views (n, 1, side, side) in 0..1 to logits."""
    return nn.Sequential(
        _LineDirections(),
        _layer(nn.Conv2d(_DIRECTIONS, _FINE, 4, stride=2, padding=1, bias=False)),
        _stage(_FINE, _MIDDLE),
        _stage(_MIDDLE, _COARSE),
        _layer(nn.Conv2d(_COARSE, _FEATURES, 1, bias=False)),
        nn.AdaptiveAvgPool2d(1),
        nn.Flatten(),
        nn.BatchNorm1d(_FEATURES),
        nn.Linear(_FEATURES, classes),
    )
