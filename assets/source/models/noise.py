"""Patterns in space, from -1 to 1 unless they say otherwise. A size is one length, or one for each axis."""
from functools import cache

import numpy as np
from scipy import ndimage  # type: ignore

from .vectors import Array, Vector, turned

LATTICE = 64
# Off the axes, along which value noise shows its grid.
SKEW = turned(37, 21, 53).astype(np.float32)


@cache
def lattice() -> Array:
    """Its last layers repeat its first, so that it tiles."""
    values = np.random.default_rng(17).uniform(-1, 1, (LATTICE + 1,) * 3).astype(np.float32)
    return np.asarray(values[np.ix_(*[np.arange(LATTICE + 1) % LATTICE] * 3)])


def noise(points: Array, size: float | Vector, seed: int = 0) -> Array:
    place = (points / np.asarray(size, np.float32)) @ SKEW + np.float32(seed * 7.31)
    cell = np.floor(place)
    share = place - cell
    smoothed = cell - LATTICE * np.floor(cell / LATTICE) + share * share * (3 - 2 * share)
    return np.asarray(ndimage.map_coordinates(lattice(), smoothed.T, order=1, mode="nearest"))


def fractal(points: Array, size: float | Vector, seed: int = 0, octaves: int = 3) -> Array:
    layers = [noise(points, np.asarray(size) / 2.3 ** octave, seed + 31 * octave) * 0.6 ** octave
              for octave in range(octaves)]
    return np.asarray(np.sum(layers, axis=0) * 0.8)


def lines(points: Array, size: float | Vector, width: float, seed: int = 0) -> Array:
    """1 on a net of wandering lines, such as veins or cracks, and 0 off it. `width` is a share of the size."""
    return np.asarray(np.clip(1 - np.abs(fractal(points, size, seed, 2)) / width, 0, 1))
