"""Print, handwriting and drawings, and how they are put on a material. Places on a decal are in millimetres from its
top left corner. The fonts are those of fonts-dejavu."""
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont  # type: ignore
from scipy import ndimage  # type: ignore

from ..materials import Finish, Material, Texels, stained
from ..noise import fractal
from ..vectors import Array, Vector, ramp, spline, turned, vec

SANS = "DejaVuSansCondensed-Bold.ttf"
SERIF = "DejaVuSerifCondensed-Bold.ttf"
PIXELS = 900  # along a decal's longer side

# The pen's path through each letter, in tenths of the height of an x. After a bar it is lifted, to dot or to cross.
CURSIVE = {
    "a": "7,9 3,9 0,4 2,0 6,4 7,9 7,3 9,0", "b": "0,4 4,15 3,20 1,14 1,2 4,0 7,5 6,9 9,8", "c": "6,9 3,10 0,5 2,0 6,1",
    "d": "7,9 3,9 0,4 2,0 6,4 8,19 7,4 9,0", "e": "0,3 5,6 4,10 1,7 2,1 6,1",
    "f": "0,5 5,16 4,20 2,12 1,-9 4,-5 2,2 6,3", "g": "7,9 3,9 0,4 2,0 6,4 7,9 6,-5 3,-10 2,-5 9,2",
    "h": "0,4 4,15 3,20 1,14 1,0 2,5 6,10 7,3 9,0", "i": "0,4 2,10 2,3 4,0|2,15 3,15",
    "k": "0,4 4,15 3,20 1,14 1,0 3,7 7,9 3,4 8,0", "l": "0,3 4,14 3,20 1,13 2,2 5,0",
    "m": "0,8 2,9 2,0 3,6 6,10 7,0 8,6 11,10 12,3 14,0", "n": "0,8 2,9 2,0 3,6 6,10 7,3 9,0",
    "o": "5,10 1,8 0,3 3,0 7,4 5,10 5,8 9,8", "p": "0,5 2,10 1,-9 2,4 6,10 8,5 4,0 9,1",
    "r": "0,8 2,9 2,0 3,6 6,10 9,8", "s": "0,3 3,11 6,4 4,0 1,1 7,1", "t": "0,4 3,17 2,4 5,0|-1,11 7,12",
    "u": "0,9 0,3 3,0 6,5 7,10 7,3 9,0", "v": "0,9 2,8 3,0 6,5 7,10 9,8",
    "w": "0,9 0,3 2,0 5,7 6,2 8,0 11,6 10,10 13,8", "y": "0,9 0,3 3,0 6,5 7,10 6,-5 3,-10 2,-5 9,2",
    "D": "|3,18 2,0|0,17 8,17 12,9 8,1 0,0|", "E": "10,17 5,19 2,14 6,10 1,6 3,0 10,2",
    "F": "|4,18 2,0|0,17 12,19|2,9 9,10|", "I": "|3,18 2,0|", "N": "|0,0 2,17 3,17 9,1 10,1 12,19|",
    "P": "|3,18 2,0|0,16 7,19 10,14 3,8|", "T": "|6,18 5,0|-1,17 13,19|", "V": "|0,18 4,1 5,1 11,19|",
    ",": "|2,1 0,-4|", ".": "|1,0 2,0|"}


class Decal:
    def __init__(self, width: float, height: float, seed: int = 0) -> None:
        self.size = vec((width, height))
        self.scale = PIXELS / max(width, height)
        self.image = Image.new("L", (round(width * self.scale), round(height * self.scale)))
        self.pen = ImageDraw.Draw(self.image)
        self.rng = np.random.default_rng(seed)

    def line(self, points: Sequence[Vector] | Array, width: float, ink: int = 255) -> "Decal":
        self.pen.line((self.scale * np.array(points)).ravel().tolist(), ink, max(1, round(width * self.scale)), "curve")
        return self

    def stroke(self, points: Sequence[Vector] | Array, width: float, tremor: float = 0.0) -> "Decal":
        """By hand: a smooth curve, with uneven pressure."""
        return self.line(spline(np.array(points) + self.rng.normal(0, tremor, (len(points), 2)), 5),
                         width * self.rng.uniform(0.85, 1.2), int(self.rng.uniform(215, 255)))

    def patch(self, outline: Sequence[Vector] | Array, ink: int = 255) -> "Decal":
        self.pen.polygon((self.scale * np.array(outline)).ravel().tolist(), ink)
        return self

    def oval(self, middle: Vector, radii: float | Vector, ink: int = 255) -> "Decal":
        self.pen.ellipse((self.scale * np.concatenate([vec(middle) - radii, vec(middle) + radii])).tolist(), ink)
        return self

    def text(self, words: str, middle: Vector, height: float, font: str = SANS, ink: int = 255) -> "Decal":
        self.pen.text((self.scale * vec(middle)).tolist(), words, ink,
                      ImageFont.truetype(font, round(height * self.scale)), "mm")
        return self

    def legend(self, words: str, radius: float, height: float, pitch: float) -> "Decal":
        """Round the top of a circle about the middle, with `pitch` degrees from letter to letter."""
        for index, letter in enumerate(words):
            alone = Decal(*self.size).text(letter, self.size / 2 - (0, radius), height, SERIF)
            self.image.paste(255, mask=alone.image.rotate(pitch * ((len(words) - 1) / 2 - index)))
        return self

    def write(self, words: str, start: Vector, height: float, width: float, droop: float = 0.0) -> "Decal":
        """In a joined and slanting hand, from the left end of the baseline. `height` is that of an x."""
        across = 0.0
        for word in words.split():
            joined: list[list[Array]] = [[]]
            marks: list[list[Array]] = []
            for letter in word:
                size, lift = self.rng.uniform(0.085, 0.11), self.rng.normal(0, 0.05)
                first, *lifted = [[vec([float(part) for part in point.split(",")]) * size + (across, lift)
                                   for point in path.split()] for path in CURSIVE[letter].split("|")]
                joined[-1] += first
                marks += lifted
                if not first:
                    joined.append([])
                across = max(point[0] for point in first or sum(lifted, [])) + 0.16
            for path in joined + marks:
                if len(path) > 1:
                    self.stroke(np.array(path) @ [(1, droop), (0.3, -1)] * height + start, width, 0.025 * height)
            across += 0.65
        return self

    def softened(self, by: float) -> "Decal":
        self.image = self.image.filter(ImageFilter.GaussianBlur(by * self.scale))
        return self

    def coverage(self, across: Array, up: Array) -> Array:
        """Of points so many metres from its middle."""
        places = np.stack([self.size[1] / 2 - 1000 * up, self.size[0] / 2 + 1000 * across]) * self.scale
        return np.asarray(ndimage.map_coordinates(ndimage.uniform_filter(np.array(self.image) / 255, 2), places,
                                                  order=1))


Mask = Callable[[Texels], Array]


def projected(draw: Callable[[], Decal], middle: Vector = (0, 0, 0), turn: Array = turned()) -> Mask:
    """On whatever faces +z, once that is turned. It is drawn only if it is baked."""
    decal = cache(draw)

    def mask(at: Texels) -> Array:
        place = (at.position - middle) @ turn
        return np.asarray(decal().coverage(place[:, 0], place[:, 1]) * ramp(0.0, 0.3, at.normal @ turn[:, 2]))
    return mask


def wrapped(draw: Callable[[], Decal], radius: float, height: float) -> Mask:
    """Round the y axis, with its middle to the front."""
    decal = cache(draw)
    return lambda at: decal().coverage(radius * np.arctan2(at.position[:, 0], at.position[:, 2]),
                                       at.position[:, 1] - height)


def inked(base: Material, mask: Mask, ink: Vector, wear: float = 0.0, size: float = 0.006,
          relief: float = 0.0) -> Material:
    """`wear` is the share of it that has come off, in flakes of that size."""
    def finish(at: Texels) -> Finish:
        under = base(at)
        share = mask(at) * ramp(1.6 * wear - 1.1, 1.6 * wear - 0.6, fractal(at.position, size, 40))
        return replace(under, colour=stained(under.colour, ink, share), height=under.height + relief * share,
                       metalness=under.metalness * (1 - 0.6 * share))
    return finish
