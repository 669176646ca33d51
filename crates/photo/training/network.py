"""The network, and its weights in the form that src/network.rs reads."""

import torch
from torch import nn

# Each convolution's outputs, side, stride and padding. All but the last are followed by a ReLU.
LAYERS = [
    (24, 5, 2, 2),
    (48, 3, 2, 1),
    (48, 3, 1, 1),
    (64, 3, 2, 1),
    (64, 3, 2, 1),
    (80, 2, 1, 0),
    (17, 1, 1, 0),
]
# The outputs: eleven classes, four turns, and two traits: handwriting, and a variant's drawing.
CLASSES, TURNS, TRAITS = slice(0, 11), slice(11, 15), slice(15, 17)


def build() -> nn.Sequential:
    parts: list[nn.Module] = []
    inputs = 1
    for outputs, side, stride, padding in LAYERS:
        convolution = nn.Conv2d(inputs, outputs, side, stride, padding, bias=False)
        parts += [convolution, nn.BatchNorm2d(outputs), nn.ReLU()]
        inputs = outputs
    return nn.Sequential(*parts[:-1], nn.Flatten())


def export(network: nn.Sequential) -> bytes:
    """For each layer: the four bytes of its row in LAYERS; each output's scale, then its bias, as
    little-endian f32; and the weights as i8, by row, column, input and output."""
    file = b""
    for number, shape in enumerate(LAYERS):
        layer = nn.utils.fuse_conv_bn_eval(network[3 * number], network[3 * number + 1])
        weights = layer.weight.detach().permute(2, 3, 1, 0)
        scales = weights.abs().amax(dim=(0, 1, 2)).clamp(min=1e-9) / 127
        numbers = torch.cat([scales, layer.bias.detach()]).numpy().astype("<f4")
        file += bytes(shape) + numbers.tobytes()
        file += (weights / scales).round().to(torch.int8).numpy().tobytes()
    return file
