"""A cell and its surroundings, to paint on and then to photograph."""

import math
from io import BytesIO
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from fonts import HEIGHT

# The side of the canvas and of the cell at its centre, and that of the model's input.
SIDE, CELL, INPUT = 96, 64, 32
PLACES = np.linspace(-0.5, 0.5, SIDE, dtype=np.float32) * (SIDE / CELL)
BILINEAR = Image.Resampling.BILINEAR

Levels = NDArray[np.float32]


def pixel(place: float) -> float:
    """The cell runs from -0.5 to 0.5."""
    return SIDE / 2 + place * CELL


def level(value: float) -> int:
    return int(min(255, max(0, value)))


class Canvas:
    def __init__(self, paper: float, random: Random) -> None:
        self.random = random
        self.image = Image.new("L", (SIDE, SIDE), level(paper))
        self.pen = ImageDraw.Draw(self.image)

    def box(self, left: float, top: float, right: float, bottom: float, ink: float) -> None:
        self.pen.rectangle([pixel(edge) for edge in (left, top, right, bottom)], fill=level(ink))

    def line(self, points: list[tuple[float, float]], width: float, ink: float) -> None:
        path = [(pixel(x), pixel(y)) for x, y in points]
        self.pen.line(path, level(ink), max(1, round(width * CELL)), "curve")

    def tile(self, reach: float, rounding: float, ink: float, outline: int = 0) -> None:
        """A square round the centre, which a `rounding` of 1 makes a circle."""
        bounds, radius = [pixel(-reach)] * 2 + [pixel(reach)] * 2, rounding * reach * CELL
        if outline:
            self.pen.rounded_rectangle(bounds, radius, outline=level(ink), width=outline)
        else:
            self.pen.rounded_rectangle(bounds, radius, fill=level(ink))

    def glyph(
        self, mask: Image.Image, x: float, y: float, height: float, ink: float, width: float = 1
    ) -> None:
        side = mask.width * height * CELL / HEIGHT
        mask = mask.resize((round(side * width), round(side)), BILINEAR)
        corner = (round(pixel(x) - mask.width / 2), round(pixel(y) - mask.height / 2))
        self.image.paste(level(ink), corner, mask)

    def mottle(self, across: int, down: int, depth: float) -> None:
        """Adds smooth noise, with so many knots each way."""
        knots = Image.fromarray(self.noise((down, across), depth))
        self.add(np.asarray(knots.resize((SIDE, SIDE), Image.Resampling.BICUBIC)))

    def shade(self, depth: float, is_crease: bool) -> None:
        """Adds the edge of a shadow, or a fold, that runs across in any direction."""
        angle = self.random.uniform(0, 2 * math.pi)
        away = PLACES * math.cos(angle) + PLACES[:, None] * math.sin(angle)
        away = (away + self.random.uniform(-0.5, 0.5)) / self.random.uniform(0.02, 0.25)
        self.add(depth * (np.exp(-16 * away**2) if is_crease else np.tanh(away) / 2))

    def smudge(self, x: float, y: float, size: float, depth: float) -> None:
        across = (PLACES - x) / (size * self.random.uniform(0.6, 2))
        self.add(depth * np.exp(-(across**2) - ((PLACES[:, None] - y) / size) ** 2))

    def noise(self, shape: tuple[int, int], depth: float) -> Levels:
        generator = np.random.default_rng(self.random.getrandbits(32))
        return generator.standard_normal(shape, dtype=np.float32) * np.float32(depth)

    def add(self, change: NDArray[np.floating]) -> None:
        levels = np.clip(np.asarray(self.image) + change, 0, 255).astype(np.uint8)
        self.image.paste(Image.fromarray(levels))

    def photograph(self, blur: float, skew: float, pixels: int, noise: float) -> Levels:
        """The cell as the reader cuts it out of a picture in which it has so many pixels a side."""
        random, image = self.random, self.image
        a, b, d, e = (random.gauss(0, skew) for _ in range(4))
        matrix = (1 + a, b, -(a + b) * SIDE / 2, d, 1 + e, -(d + e) * SIDE / 2)
        image = image.transform(image.size, Image.Transform.AFFINE, matrix, BILINEAR)
        shake = (blur * random.uniform(0.6, 1.3), blur * random.uniform(0.6, 1.3))
        side = round(pixels * SIDE / CELL)
        image = image.filter(ImageFilter.GaussianBlur(shake)).resize((side, side), BILINEAR)
        levels = np.asarray(image) + self.noise((side, side), noise)
        image = Image.fromarray(np.clip(levels, 0, 255).astype(np.uint8))
        if random.random() < 0.25:
            image = image.filter(ImageFilter.UnsharpMask(2, random.randint(40, 160), 0))
        if random.random() < 0.6:
            file = BytesIO()
            image.save(file, "JPEG", quality=random.randint(30, 92))
            image = Image.open(file).convert("L")
        reach = 0.5 if random.random() < 0.6 else random.uniform(0.46, 0.53)
        slips = [min(0.14, max(-0.14, random.gauss(0, 0.035))) for _ in range(2)]
        left, top, right, bottom = (
            pixel(slip + edge) * side / SIDE for edge in (-reach, reach) for slip in slips
        )
        cut = image.resize((INPUT, INPUT), BILINEAR, (left, top, right, bottom))
        return np.asarray(cut, dtype=np.float32)
