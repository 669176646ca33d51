"""Synthetic cells of printed puzzles and of screens, with what each holds."""

from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image, ImageFilter, ImageOps

import strokes
from canvas import Canvas, Levels
from fonts import DIGITS, OTHERS, Face

# The classes besides 1 to 9. Pencil marks count as blank.
BLANK, OTHER = 0, 10
# The least height of a digit, and the greatest of a printed pencil mark, in cells.
SMALLEST_DIGIT, LARGEST_MARK = 0.37, 0.31


@dataclass
class Fonts:
    printed: list[list[Face]]
    handwritten: list[list[Face]]


@dataclass
class Cell:
    ink: Levels
    symbol: int
    # Quarter turns anticlockwise.
    turns: int
    is_handwritten: bool
    is_drawn_on: bool


class Painter:
    def __init__(self, fonts: Fonts, random: Random) -> None:
        self.fonts, self.random, self.between = fonts, random, random.uniform
        self.is_photo = self.chance(0.6)
        self.face = random.choice(random.choice(fonts.printed))
        if self.is_photo:
            self.paper = self.between(70, 250)
            self.contrast = -self.paper * self.between(0.2, 0.9)
        else:
            self.paper = random.choice([255, self.between(150, 255), self.between(0, 110)])
            farthest = -self.paper if self.paper > 128 else 255 - self.paper
            self.contrast = farthest * self.between(0.5, 1)
        self.canvas = Canvas(self.paper, random)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def ink(self, least: float, most: float) -> float:
        return self.paper + self.contrast * self.between(least, most)

    def any_digit(self) -> Image.Image:
        return self.face[self.random.choice(DIGITS)]

    def by_hand(self, symbol: str) -> Image.Image:
        if self.chance(0.65):
            return strokes.digit(symbol, self.random)
        mask = self.random.choice(self.random.choice(self.fonts.handwritten))[symbol]
        return mask.rotate(self.random.gauss(0, 7), Image.Resampling.BILINEAR)

    def fill_cells(self) -> None:
        """Shaded and highlighted cells, and the tiles and discs that some apps draw."""
        depth = 0.45 if self.is_photo else 0.8
        for x, y in (-1, 0), (1, 0), (0, -1), (0, 1):
            if self.chance(0.05 if self.is_photo else 0.25):
                self.canvas.box(x - 0.5, y - 0.5, x + 0.5, y + 0.5, self.ink(-0.2, depth))
        if not self.chance(0.08 if self.is_photo else 0.45):
            return
        is_inverse = not self.is_photo and self.chance(0.25)
        fill = self.ink(0.5, 1) if is_inverse else self.ink(-0.2, depth / 2)
        if self.is_photo or self.chance(0.5):
            self.canvas.tile(0.5, 0, fill)
        else:
            self.canvas.tile(
                self.between(0.39, 0.48), self.random.choice([0, 0.2, 0.4, 1, 1]), fill
            )
        self.contrast = self.paper - fill if is_inverse else self.paper + self.contrast - fill
        self.paper = fill

    def rule_lines(self) -> None:
        thin = self.ink(-0.1, 0.5) if self.chance(0.5) else self.ink(0.5, 1.1)
        for edge in -0.5, 0.5:
            for is_across in True, False:
                is_thick = self.chance(0.33)
                half = self.between(0.015, 0.07) if is_thick else self.between(0.004, 0.022)
                ink = self.ink(0.6, 1.2) if is_thick else thin
                near, far = edge - half, edge + half
                left, top, right, bottom = (-1, near, 1, far) if is_across else (near, -1, far, 1)
                self.canvas.box(left, top, right, bottom, ink)
        if not self.is_photo and self.chance(0.12):
            rounding, width = self.random.choice([0, 0, 0.3, 1]), self.random.randint(1, 7)
            self.canvas.tile(self.between(0.43, 0.5), rounding, self.ink(0.3, 1.1), width)

    def draw_rule(self) -> None:
        """A piece of a variant's line, arrow or cage."""
        if self.chance(0.4):
            inset, dash, ink = self.between(0.36, 0.44), self.between(0.04, 0.1), self.ink(0.5, 1)
            for side in self.random.sample(range(4), self.random.randint(1, 3)):
                for start in np.arange(-0.5, 0.45, dash * 2):
                    edge = inset if side < 2 else -inset
                    ends = [(along, edge) for along in (float(start), float(start) + dash)]
                    self.canvas.line([(y, x) for x, y in ends] if side % 2 else ends, 0.025, ink)
            return
        ways = [(x, y) for x in (-1.0, 0.0, 1.0) for y in (-1.0, 0.0, 1.0) if x or y]
        entry, leaving = self.random.sample(ways, 2)
        leaving = (-entry[0], -entry[1]) if self.chance(0.5) else leaving
        is_thin = self.chance(0.4)
        width = self.between(0.02, 0.06) if is_thin else self.between(0.1, 0.35)
        self.canvas.line([entry, (0, 0), leaving], width, self.ink(0.2, 0.55 if is_thin else 0.4))

    def show_through(self) -> None:
        """The print on the back of the page."""
        height = self.random.choice([self.between(0.2, 0.4), self.between(0.3, 1.2)])
        ink, start = self.ink(0.02, 0.16), self.between(-0.6, 0)
        for row in range(self.random.randint(1, 3)):
            for place in range(self.random.randint(1, 5)):
                mask = ImageOps.mirror(self.face[self.random.choice(DIGITS + OTHERS)])
                x, y = start + place * height * 0.8, start + row * height * 1.5
                self.canvas.glyph(mask.filter(ImageFilter.BoxBlur(3)), x, y, height, ink)

    def pencil_marks(self) -> None:
        height, ink = self.between(0.12, LARGEST_MARK), self.ink(0.3, 1.1)
        digits = sorted(
            self.random.sample(range(9), self.random.choice([1, 1, 1, 2, 2, 3, 4, 5, 6, 9]))
        )
        masks = [self.face[DIGITS[digit]] for digit in digits]
        if self.chance(0.4):
            self.centre_marks(masks, max(height, self.between(0.12, LARGEST_MARK)), ink)
            return
        # Each digit has its own place, or they fill the corners first.
        places = digits if self.chance(0.7) else [0, 2, 6, 8, 1, 7, 3, 5, 4]
        step = self.between(max(0.24, height + 0.02), 0.34)
        for mask, place in zip(masks, places, strict=False):
            self.canvas.glyph(mask, (place % 3 - 1) * step, (place // 3 - 1) * step, height, ink)

    def centre_marks(self, masks: list[Image.Image], height: float, ink: float) -> None:
        each = self.random.choice([3, 3, 4, 5, 9]) if len(masks) > 3 else 3
        rows = [masks[start : start + each] for start in range(0, len(masks), each)]
        height, pitch = min(height, 1.1 / len(rows[0]), 0.7 / len(rows)), self.between(0.72, 0.9)
        for number, row in enumerate(rows):
            y = (number - (len(rows) - 1) / 2) * height * 1.35
            for place, mask in enumerate(row):
                self.canvas.glyph(
                    mask, (place - (len(row) - 1) / 2) * height * pitch, y, height, ink
                )

    def notes_by_hand(self) -> None:
        height, ink = self.between(0.15, 0.42), self.ink(0.3, 1.1)
        x, y = self.between(-0.33, 0.1), self.random.choice([-0.27, self.between(-0.3, 0.3)])
        for _ in range(self.random.choice([1, 2, 2, 3, 3, 4, 5])):
            mask = self.by_hand(self.random.choice(DIGITS)).filter(ImageFilter.MaxFilter(3))
            self.canvas.glyph(mask, x, y + self.random.gauss(0, 0.03), height, ink)
            x, y = (x + height * 0.8, y) if x < 0.15 else (-0.28, y + height * 1.1)

    def print_glyph(self, mask: Image.Image) -> None:
        height = self.random.triangular(SMALLEST_DIGIT, 0.86, 0.52)
        room = min(0.04, (0.92 - height) / 4)
        x, y = self.random.gauss(0, room * 0.7), self.random.gauss(0, room)
        width = self.random.gauss(1, 0.07)
        if self.is_photo and self.chance(0.1):
            mask = mask.filter(ImageFilter.MaxFilter(3))
        ink = self.ink(0.8, 1.1) if self.chance(0.75) else self.ink(0.35, 0.8)
        if not self.is_photo and self.chance(0.07):
            self.canvas.glyph(mask, x + 0.03, y + 0.03, height, self.ink(-0.5, 0.5), width)
        elif not self.is_photo and self.chance(0.08):
            halo = mask.filter(ImageFilter.MaxFilter(self.random.choice([5, 7])))
            self.canvas.glyph(halo, x, y, height, ink, width)
            ink = self.ink(-0.6, 0.1) if self.chance(0.7) else self.ink(1.3, 2)
        self.canvas.glyph(mask, x, y, height, ink, width)
        if not self.is_photo and self.chance(0.1):
            under, half = y + height * self.between(0.6, 0.8), height * self.between(0.3, 0.5)
            self.canvas.line([(x - half, under), (x + half, under)], self.between(0.02, 0.06), ink)

    def write_glyph(self, mask: Image.Image) -> None:
        x, y = self.random.gauss(0, 0.07), self.random.gauss(0, 0.06)
        self.canvas.glyph(mask, x, y, self.between(0.45, 0.92), self.ink(0.3, 1.15))

    def contents(self) -> tuple[int, bool]:
        """Paints what the cell holds, and gives its class and whether it is handwritten."""
        digit, draw = self.random.randint(1, 9), self.random.random()
        if draw < (0.17 if self.is_photo else 0.1):
            return BLANK, False
        if draw < (0.2 if self.is_photo else 0.14):
            # A picture from a phone's front camera may be mirrored.
            mirrored = ImageOps.mirror(self.face[self.random.choice("23479")])
            self.print_glyph(
                mirrored if self.chance(0.2) else self.face[self.random.choice(OTHERS)]
            )
            return OTHER, False
        if draw < (0.22 if self.is_photo else 0.36):
            self.pencil_marks()
            return BLANK, False
        if self.is_photo and draw < 0.28:
            self.notes_by_hand()
            return BLANK, True
        if self.is_photo and draw < 0.29:
            self.write_glyph(strokes.scribble(self.random))
            return OTHER, True
        if draw < (0.5 if self.is_photo else 0.375):
            if self.chance(0.08):
                self.notes_by_hand()
            self.write_glyph(self.by_hand(str(digit)))
            return digit, True
        if self.chance(0.03):
            self.canvas.glyph(self.any_digit(), -0.33, -0.33, 0.17, self.ink(0.4, 1))
        self.print_glyph(self.face[str(digit)])
        return digit, False

    def wear(self) -> None:
        depth = abs(self.contrast)
        if self.chance(0.6 if self.is_photo else 0.12):
            knots = self.random.randint(2, 40)
            across = knots if self.chance(0.7) else self.random.randint(2, 40)
            self.canvas.mottle(across, knots, depth * self.between(0.005, 0.06))
        if self.is_photo and self.chance(0.2):
            self.canvas.shade(depth * self.random.gauss(0, 0.25), is_crease=self.chance(0.4))
        elif self.is_photo and self.chance(0.05):
            self.canvas.shade(depth * self.between(0.5, 1.2), is_crease=False)
        if self.is_photo and self.chance(0.06):
            for _ in range(self.random.randint(1, 4)):
                x, y = self.between(-0.4, 0.4), self.between(-0.4, 0.4)
                self.canvas.smudge(
                    x, y, self.between(0.02, 0.1), self.contrast * self.between(0.1, 0.5)
                )
        if self.chance(0.05):
            x, y, side = self.between(-0.4, 0.4), self.between(-0.4, 0.4), self.between(0.01, 0.06)
            self.canvas.box(x, y, x + side, y + side, self.ink(-0.3, 0.9))

    def cell(self) -> Cell:
        self.fill_cells()
        if self.is_photo and self.chance(0.25):
            self.show_through()
        is_drawn_on = self.chance(0.06)
        if is_drawn_on:
            self.draw_rule()
        self.rule_lines()
        symbol, is_handwritten = self.contents()
        self.wear()
        blur, skew, noise = self.between(0, 0.8), 0.005, 0.0
        if self.is_photo:
            blur = self.between(0.3, 1.6) if self.chance(0.6) else self.between(1.6, 4.2)
            skew, noise = 0.035, abs(self.contrast) * self.between(0, 0.05)
        levels = self.canvas.photograph(blur, skew, self.random.randint(17, 56), noise)
        turns = self.random.randint(1, 3) if symbol != BLANK and self.chance(0.1) else 0
        # Blur weakens the grid's other digits too.
        usual = abs(self.contrast) * self.between(0.6, 1.1) / (1 + blur**2 / 8)
        ink = np.rot90(ink_of(levels, usual), turns)
        return Cell(ink, symbol, turns, is_handwritten, is_drawn_on)


def ink_of(levels: Levels, usual_contrast: float) -> Levels:
    """What src/cells.rs makes of a grey cell: paper is 0, and the ink is about 1."""
    middle = levels[5:-5, 5:-5]
    paper = np.median(middle)
    sign = 1 if np.sum((middle - paper) ** 3) > 0 else -1
    contrast = float(np.quantile((middle - paper) * sign, 0.98))
    ink = (levels - paper) * sign / max(contrast, usual_contrast / 2, 4)
    return np.clip(ink, -1.5, 1.5).astype(np.float32)
