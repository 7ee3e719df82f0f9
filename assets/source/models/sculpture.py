"""A body of one piece, built up and cut away a shape at a time."""
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

import numpy as np

from .materials import Material
from .shapes import FAR, Shape, smooth_min
from .vectors import Array, Vector, length, ramp, vec

# A bone; bones, of which the nearer have the more say; or a function from points to each bone's weight.
Binding: TypeAlias = str | Sequence[str] | Callable[[Array], dict[str, Array]]


@dataclass(frozen=True)
class Stroke:
    action: Literal["add", "cut", "paint"]
    shape: Shape
    blend: float
    material: Material | None
    binding: Binding | None = None
    opacity: float = 1.0


@dataclass
class Sculpture:
    voxel: float  # nothing thinner than two of these is meshed; finer things show only in the normal map
    triangles: int
    density: float = 1.0  # of its texels, beside the model's other sculptures
    strokes: list[Stroke] = field(default_factory=list)
    focuses: list[tuple[Array, float, float]] = field(default_factory=list)
    unseen: Shape | None = None  # what is inside this gets no triangles

    def add(self, shape: Shape, material: Material, binding: Binding = "root", blend: float = 0.0) -> None:
        """`blend` is the width of the fillet between it and what is already there."""
        self.strokes.append(Stroke("add", shape, blend, material, binding))

    def cut(self, shape: Shape, blend: float = 0.0, material: Material | None = None) -> None:
        self.strokes.append(Stroke("cut", shape, blend, material))

    def paint(self, shape: Shape, material: Material | None, blend: float, opacity: float = 1.0,
              binding: Binding | None = None) -> None:
        """Whatever is inside the shape, fading out over `blend` on either side of its surface."""
        self.strokes.append(Stroke("paint", shape, blend, material, binding, opacity))

    def include(self, other: "Sculpture", origin: Vector, turn: Array | None = None, scale: float = 1.0) -> None:
        """Its strokes, placed as by `Shape.at`."""
        self.strokes += [replace(stroke, shape=stroke.shape.at(origin, turn, scale), blend=stroke.blend * scale)
                         for stroke in other.strokes]

    def focus(self, middle: Vector, radius: float, times: float) -> None:
        """What is near gets triangles and texels as if it were so many times as large. At most 2.5."""
        self.focuses.append((vec(middle), radius, times))

    def magnified(self, points: Array) -> Array:
        for middle, radius, times in self.focuses:
            offset = points - middle
            points = points + offset * ((times - 1) / (1 + (length(offset) / radius) ** 4) ** 0.25)[:, None]
        return points

    def bounds(self) -> tuple[Array, Array]:
        added = [stroke for stroke in self.strokes if stroke.action == "add"]
        return (np.min([stroke.shape.low - stroke.blend / 2 for stroke in added], axis=0),
                np.max([stroke.shape.high + stroke.blend / 2 for stroke in added], axis=0))

    def near_each(self, points: Array, reach: float, with_paint: bool) -> Iterator[tuple[Stroke, Array, Array]]:
        """Each stroke, the indices of the points near it, and their distances from it."""
        axis = int(np.ptp(points, axis=0).argmax())
        order = np.argsort(points[:, axis])
        ordered = np.asfortranarray(points[order], np.float32)
        for stroke in self.strokes:
            if stroke.action == "paint" and not with_paint:
                continue
            margin = reach + stroke.blend
            first, end = np.searchsorted(ordered[:, axis], np.array(
                [stroke.shape.low[axis] - margin, stroke.shape.high[axis] + margin], np.float32))
            near = first + stroke.shape.near(ordered[first:end], margin)
            if len(near):
                yield stroke, order[near], stroke.shape.distance(ordered[near], margin)

    def distance(self, points: Array, reach: float) -> Array:
        """No further than `reach`."""
        nearest = np.full(len(points), FAR)
        for stroke, near, own in self.near_each(points, reach, with_paint=False):
            nearest[near] = applied(stroke, nearest[near], own)
        return np.asarray(np.clip(nearest, -reach, reach))

    def coverage(self, points: Array, least_blend: float) -> Iterator[tuple[Stroke, Array, Array]]:
        """Each stroke, some of the points of the surface, and how much of them it covers of the strokes before it."""
        nearest = np.full(len(points), FAR)
        for stroke, near, own in self.near_each(points, 3 * self.voxel + least_blend, with_paint=True):
            before, width = nearest[near], max(stroke.blend, least_blend)
            lead = own if stroke.action == "paint" else own - before if stroke.action == "add" else own + before
            share = stroke.opacity * ramp(width, -width, lead)
            nearest[near] = applied(stroke, before, own)
            if (is_covered := share > 0).any():
                yield stroke, near[is_covered], share[is_covered]


def applied(stroke: Stroke, before: Array, own: Array) -> Array:
    if stroke.action == "paint":
        return before
    return smooth_min(before, own, stroke.blend) if stroke.action == "add" else -smooth_min(-before, own, stroke.blend)
