"""Trains the cell classifier: train.py DOWNLOADS WEIGHTS."""

import sys
from multiprocessing import get_context
from pathlib import Path
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

import fonts
import network
from cells import BLANK, Fonts, Painter

CELLS_PER_SEED, SEEDS = 5_000, 120
STEPS, BATCH, LEARNING_RATE = 30_000, 128, 0.004
# Ink is kept in bytes, at this many levels to 1.
LEVELS = 80

Sample = tuple[NDArray[np.int8], NDArray[np.int64]]
FONTS = Fonts([], [])


def paint(seed: int) -> Sample:
    random = Random(seed)
    cells = [Painter(FONTS, random).cell() for _ in range(CELLS_PER_SEED)]
    ink = np.rint(np.stack([cell.ink for cell in cells]) * LEVELS).astype(np.int8)
    labels = [(cell.symbol, cell.turns, cell.is_handwritten, cell.is_drawn_on) for cell in cells]
    return ink, np.array(labels)


def loss_of(outputs: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    symbols, turns, traits = labels[:, 0], labels[:, 1], labels[:, 2:].float()
    # A cell that lies on its side need only say so, and a blank one has no way up.
    upright, inked = turns == 0, symbols != BLANK
    guessed = outputs[upright, network.TRAITS]
    return (
        functional.cross_entropy(outputs[upright, network.CLASSES], symbols[upright])
        + 2 * functional.binary_cross_entropy_with_logits(guessed, traits[upright])
        + 0.3 * functional.cross_entropy(outputs[inked, network.TURNS], turns[inked])
    )


def train(ink: torch.Tensor, labels: torch.Tensor) -> torch.nn.Sequential:
    torch.manual_seed(1)
    model = network.build().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, STEPS, pct_start=0.1)
    total = 0.0
    for step in range(1, STEPS + 1):
        batch = torch.randint(len(ink), (BATCH,))
        strength = torch.empty(BATCH, 1, 1, 1).uniform_(0.85, 1.15) / LEVELS
        loss = loss_of(model(ink[batch, None] * strength), labels[batch])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step % 1000 == 0:
            print(f"step {step} of {STEPS}: loss {total / 1000:.4f}", flush=True)
            total = 0.0
    return model.eval()


def main(downloads: Path, weights: Path) -> None:
    FONTS.printed, FONTS.handwritten = fonts.load("print", downloads), fonts.load("hand", downloads)
    print(f"painting {SEEDS * CELLS_PER_SEED} cells", flush=True)
    # Forked, so that each process has the fonts.
    with get_context("fork").Pool() as pool:
        samples = pool.map(paint, range(SEEDS))
    ink, labels = (torch.from_numpy(np.concatenate(part)) for part in zip(*samples, strict=True))
    weights.write_bytes(network.export(train(ink, labels)))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
