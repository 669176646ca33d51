"""Handwriting, as unsteady curves through the points that a pen passes."""

from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from fonts import HEIGHT, SIDE

# Ways to write each digit. A point is two figures, x and y from 0 to 9, and a comma lifts the pen
# or makes a corner.
SHAPES = {
    "1": ["50 55 59", "50 55 49", "23 42 60,60 65 69", "05 33 60,60 65 69", "32 50,50 59,29 89"],
    "2": ["12 40 82 65 19,19 58 99", "12 40 72 66 39 08 26 58 99", "11 50 72 45 19 49 98"],
    "3": ["11 50 72 44,44 86 68 39 18", "10 80,80 44,44 86 68 39 18", "21 60 72 34 75 87 49 28"],
    "4": ["20 13 05,05 55 95,70 75 79", "60 33 06,06 56 96,60 65 69", "30 14 25 55 84,71 75 69"],
    "5": ["20 80,20 14,14 53 86 68 39 18", "80 30 23 64 87 49 18", "31 90,30 24 54 76 59 18"],
    "6": ["70 32 15 28 59 87 65 26", "60 23 17 49 77 65 37 39", "81 50 23 17 49 87 55 16"],
    "7": ["10 50 80,80 55 39", "10 50 80,80 55 39,25 85", "12 10,10 80,80 65 59", "11 60 71 65 49"],
    "8": [
        "71 50 21 33 66 78 49 28 36 63 81",
        "50 21 33 54 73 71 50,54 26 28 59 88 76 54",
        "60 21 34 77 59 27 54 80",
    ],
    "9": [
        "71 50 11 24 54 71,71 75 69",
        "81 50 12 34 63 81,81 85 68 39 18",
        "70 31 13 44 71,71 55 39",
    ],
}

Points = NDArray[np.float64]


def smoothed(points: Points) -> Points:
    """A Catmull-Rom curve through the points."""
    padded = np.vstack([points[:1], points, points[-1:]])
    a, b, c, d = (padded[start : start + len(points) - 1, None] for start in range(4))
    t = np.linspace(0, 1, 6)[None, :, None]
    curve = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return np.asarray(curve).reshape(-1, 2)


def drawn(strokes: list[Points], random: Random) -> Image.Image:
    mask = Image.new("L", (SIDE, SIDE))
    pen, width = ImageDraw.Draw(mask), random.randint(2, 8)
    for stroke in strokes:
        curve = (smoothed(stroke) * HEIGHT + SIDE / 2).tolist()
        pressure = random.uniform(180, 255)
        for start in range(0, len(curve), 6):
            pressure = min(255, max(130, pressure + random.gauss(0, 25)))
            pen.line(curve[start : start + 6], fill=int(pressure), width=width, joint="curve")
    return mask


def digit(symbol: str, random: Random) -> Image.Image:
    shape = random.choice(SHAPES[symbol])
    width, slant = random.uniform(0.45, 0.95), random.gauss(0.1, 0.16)
    waist, shake = random.uniform(0.75, 1.3), random.uniform(0.02, 0.06)
    places = {}
    for point in shape.replace(",", " ").split():
        x, y = int(point[0]) / 9 - 0.5, (int(point[1]) / 9) ** waist - 0.5
        places[point] = (x * width - y * slant + random.gauss(0, shake), y + random.gauss(0, shake))
    strokes = [np.array([places[point] for point in part.split()]) for part in shape.split(",")]
    return drawn(strokes, random)


def scribble(random: Random) -> Image.Image:
    """Something struck out."""
    points = [(random.uniform(-0.5, 0.5), random.uniform(-0.5, 0.5)) for _ in range(14)]
    return drawn([np.array(points[: random.randint(7, 14)])], random)
