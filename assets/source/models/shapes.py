"""Solids, as the signed distance to their surface: negative inside."""
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from .noise import fractal
from .vectors import Array, Vector, length, spline, vec

FAR = np.float32(1.0)


def single(values: float | Vector) -> Array:
    """Single precision is twice as quick."""
    return np.asarray(values, dtype=np.float32)


def smooth_min(one: Array, other: Array, blend: float) -> Array:
    if blend <= 0.0:
        return np.asarray(np.minimum(one, other))
    overlap = np.maximum(blend - np.abs(one - other), 0)
    return np.asarray(np.minimum(one, other) - overlap * overlap * (0.25 / blend))


@dataclass(frozen=True)
class Shape:
    low: Array  # the corners of a box round it
    high: Array
    distance: Callable[[Array, float], Array]  # of points; it need be right only within the given reach

    def near(self, points: Array, reach: float) -> Array:
        """The indices of the points that may be within reach."""
        low, high = single(self.low - reach), single(self.high + reach)
        within = np.ones(len(points), bool)
        for axis in range(3):
            within &= (points[:, axis] > low[axis]) & (points[:, axis] < high[axis])
        return np.flatnonzero(within)

    def at(self, origin: Vector = (0, 0, 0), turn: Array | None = None, scale: float | Vector = 1.0) -> "Shape":
        """Scaled, then turned, then moved. A negative scale mirrors it."""
        matrix = (np.eye(3) if turn is None else turn) * np.asarray(scale)
        corners = np.array(list(product(*zip(self.low, self.high)))) @ matrix.T + origin
        inverse, offset, least = single(np.linalg.inv(matrix).T), single(origin), float(np.min(np.abs(scale)))
        return Shape(corners.min(axis=0), corners.max(axis=0),
                     lambda points, reach: self.distance((points - offset) @ inverse, reach / least) * least)

    def mirrored(self) -> "Shape":
        """On both sides."""
        return union([self, self.at(scale=(-1, 1, 1))])

    def grown(self, by: float) -> "Shape":
        return Shape(self.low - by, self.high + by, lambda points, reach: self.distance(points, reach + abs(by)) - by)

    def hollowed(self, thickness: float) -> "Shape":
        """A shell about its surface. It must be two voxels thick at least."""
        half = thickness / 2
        return Shape(self.low - half, self.high + half,
                     lambda points, reach: np.abs(self.distance(points, reach + half)) - half)

    def displaced(self, height: Callable[[Array], Array], most: float) -> "Shape":
        """Raised by a function of place, which stays within `most` of 0."""
        return Shape(self.low - most, self.high + most,
                     lambda points, reach: self.distance(points, reach + most) - height(points))

    def lumpy(self, height: float, size: float | Vector, seed: int = 0) -> "Shape":
        return self.displaced(lambda points: height * fractal(points, size, seed, 2), height)

    def warped(self, source: Callable[[Array], Array], most: float) -> "Shape":
        """Each point takes the distance of its source, which is at most so far off."""
        return Shape(self.low - most, self.high + most, lambda points, reach: self.distance(source(points), reach))

    def without(self, other: "Shape", blend: float = 0.0) -> "Shape":
        return Shape(self.low, self.high, lambda points, reach: -smooth_min(
            -self.distance(points, reach + blend), other.distance(points, reach + blend), blend))

    def within(self, other: "Shape", blend: float = 0.0) -> "Shape":
        return Shape(np.maximum(self.low, other.low), np.minimum(self.high, other.high), lambda points, reach:
                     -smooth_min(-self.distance(points, reach + blend), -other.distance(points, reach + blend), blend))


def union(shapes: Sequence[Shape], blend: float = 0.0) -> Shape:
    def distance(points: Array, reach: float) -> Array:
        nearest = np.full(len(points), FAR)
        for shape in shapes:
            near = shape.near(points, reach + blend)
            if len(near):
                nearest[near] = smooth_min(nearest[near], shape.distance(points[near], reach + blend), blend)
        return nearest
    return Shape(np.min([shape.low for shape in shapes], axis=0) - blend / 4,
                 np.max([shape.high for shape in shapes], axis=0) + blend / 4, distance)


def ball(middle: Vector, radii: float | Vector, turn: Array | None = None) -> Shape:
    """A sphere, or an ellipsoid."""
    size = single(np.ones(3) * radii)

    def distance(points: Array, _: float) -> Array:
        scaled = points / size
        spread = np.maximum(length(scaled), 1e-6)
        return np.asarray(np.maximum(spread * (spread - 1) / np.maximum(length(scaled / size), 1e-9), -size.min()))
    return Shape(-size, size, distance).at(middle, turn)


def box(middle: Vector, half_size: Vector, rounding: float = 0.0, turn: Array | None = None) -> Shape:
    core = single(vec(half_size) - rounding)

    def distance(points: Array, _: float) -> Array:
        beyond = np.abs(points) - core
        inside = np.maximum(np.maximum(beyond[:, 0], beyond[:, 1]), beyond[:, 2])
        return np.asarray(length(np.maximum(beyond, 0)) + np.minimum(inside, 0) - rounding)
    return Shape(-vec(half_size), vec(half_size), distance).at(middle, turn)


def rod(start: Vector, end: Vector, radius: float, end_radius: float | None = None) -> Shape:
    """With round ends. It may taper."""
    last = radius if end_radius is None else end_radius
    origin, along = single(start), single(vec(end) - start)
    scale = along / max(float(along @ along), 1e-12)

    def distance(points: Array, _: float) -> Array:
        offset = points - origin
        share = np.clip(offset @ scale, 0, 1)
        return np.asarray(length(offset - share[:, None] * along) - (radius + (last - radius) * share))
    return Shape(np.minimum(vec(start) - radius, vec(end) - last), np.maximum(vec(start) + radius, vec(end) + last),
                 distance)


def tube(points: Sequence[Vector] | Array, radii: float | Vector, pieces: int = 4) -> Shape:
    """Along a smooth curve through the points, with one radius, or one for each."""
    joints = spline(np.column_stack([np.array(points), np.ones(len(points)) * radii]), pieces)
    return union([rod(one[:3], other[:3], float(one[3]), float(other[3])) for one, other in zip(joints, joints[1:])])


def outline_distance(across: Array, along: Array, corners: Sequence[Vector] | Array) -> Array:
    """To a polygon."""
    nearest = np.full(len(across), np.inf, np.float32)
    is_inside = np.zeros(len(across), bool)
    outline = [(float(x), float(y)) for x, y in corners]
    for (x, y), (next_x, next_y) in zip(outline, outline[1:] + outline[:1]):
        edge_x, edge_y, to_x, to_y = next_x - x, next_y - y, across - x, along - y
        if not (x == 0.0 and next_x == 0.0):  # the axis of a lathe is no surface
            share = np.clip((to_x * edge_x + to_y * edge_y) / max(edge_x ** 2 + edge_y ** 2, 1e-18), 0, 1)
            nearest = np.minimum(nearest, (to_x - share * edge_x) ** 2 + (to_y - share * edge_y) ** 2)
        is_inside ^= ((along >= y) != (along >= next_y)) & ((to_x * edge_y < to_y * edge_x) == (edge_y > 0))
    return np.asarray(np.where(is_inside, -np.sqrt(nearest), np.sqrt(nearest)))


def lathe(profile: Sequence[Vector] | Array) -> Shape:
    """A polygon of (radius, height) points, spun about the y axis."""
    radii, heights = np.array(profile).T
    return Shape(vec((-radii.max(), heights.min(), -radii.max())), vec((radii.max(), heights.max(), radii.max())),
                 lambda points, _: outline_distance(np.hypot(points[:, 0], points[:, 2]), points[:, 1], profile))


def slab(outline: Sequence[Vector] | Array, thickness: float, rounding: float = 0.0) -> Shape:
    """A polygon of (x, y) points, thickened along z."""
    corners = np.array(outline) + (1e-7, 0.0)

    def distance(points: Array, _: float) -> Array:
        edge = outline_distance(points[:, 0], points[:, 1], corners) + rounding
        face = np.abs(points[:, 2]) - (thickness / 2 - rounding)
        return np.asarray(np.hypot(np.maximum(edge, 0), np.maximum(face, 0)) + np.minimum(np.maximum(edge, face), 0)
                          - rounding)
    return Shape(np.append(corners.min(axis=0), -thickness / 2), np.append(corners.max(axis=0), thickness / 2),
                 distance)


def ring(middle: Vector, radius: float, thickness: float, turn: Array | None = None) -> Shape:
    """About the y axis. `thickness` is its section's radius."""
    size = vec((radius, 0, radius)) + thickness
    return Shape(-size, size, lambda points, _: np.hypot(np.hypot(points[:, 0], points[:, 2]) - radius, points[:, 1])
                 - thickness).at(middle, turn)
