"""Points and turns. Lengths are in metres and angles in degrees. A model faces +z, with y up and its left at +x."""
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Vector: TypeAlias = Sequence[float] | Array
Number: TypeAlias = float | Array


def vec(values: Vector) -> Array:
    return np.array(values, dtype=np.float64)


def length(vectors: Array) -> Array:
    return np.asarray(np.sqrt(np.einsum("...i,...i", vectors, vectors)))


def dot(ones: Array, others: Array) -> Array:
    return np.asarray(np.einsum("...i,...i", ones, others))


def unit(vectors: Vector) -> Array:
    values = np.asarray(vectors) * 1.0
    return np.asarray(values / np.maximum(length(values), 1e-12)[..., None])


def lerp(start: Vector, end: Vector, share: Number) -> Array:
    return np.asarray(np.asarray(start) + (np.asarray(end) - np.asarray(start)) * share)


def ramp(start: float, end: float, value: Number) -> Array:
    """0 at `start` and 1 at `end`, smoothly; either may be the greater."""
    share = np.clip((value - start) / (end - start), 0.0, 1.0)
    return np.asarray(share * share * (3.0 - 2.0 * share))


def on_side(side: float, point: Vector) -> Array:
    """A point given for the left, on either side: 1 is the left and -1 the right."""
    return vec(point) * (side, 1.0, 1.0)


def about(axis: Vector, degrees: float) -> Array:
    cross = np.cross(np.eye(3), unit(axis))
    angle = np.radians(degrees)
    return np.asarray(np.eye(3) + np.sin(angle) * cross + (1.0 - np.cos(angle)) * cross @ cross)


def turned(pitch: float = 0.0, yaw: float = 0.0, roll: float = 0.0) -> Array:
    """Pitch bows it forward, yaw turns it to its left, and roll tips its top to its right."""
    return np.asarray(about((0, 1, 0), yaw) @ about((1, 0, 0), pitch) @ about((0, 0, 1), roll))


def facing(forward: Vector, up: Vector = (0.0, 1.0, 1e-4)) -> Array:
    """The turn that takes +z to `forward`, and +y as near to `up` as it can go."""
    ahead = unit(forward)
    left = unit(np.cross(vec(up), ahead))
    return np.stack([left, np.cross(ahead, left), ahead], axis=1)


def shortest_turn(start: Vector, end: Vector) -> Array:
    one, other = unit(start), unit(end)
    axis = np.cross(one, other)
    return about(axis, float(np.degrees(np.arctan2(length(axis), one @ other)))) if length(axis) > 1e-9 else np.eye(3)


def spline(points: Sequence[Vector] | Array, pieces: int) -> Array:
    """A Catmull-Rom curve through points of any dimension, with `pieces` between each two."""
    given = np.array(points, dtype=np.float64)
    padded = np.concatenate([2 * given[:1] - given[1:2], given, 2 * given[-1:] - given[-2:-1]])
    place = np.linspace(0, len(given) - 1, (len(given) - 1) * pieces + 1)
    first = np.minimum(place.astype(int), len(given) - 2)
    t = (place - first)[:, None]
    a, b, c, d = (padded[first + step] for step in range(4))
    return np.asarray(b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))))
