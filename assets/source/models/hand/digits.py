"""Where a hand's bones lie. All is in a left hand's own frame: from the wrist, z runs along it, y out of its back, and
x toward the little finger."""
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.optimize import least_squares  # type: ignore

from ..shapes import Shape
from ..vectors import Array, Vector, lerp, turned, unit, vec

# Its first joint; its three bones, as far as the middle of its round tip; and its radius at each joint and at the tip.
PROPORTIONS = {"thumb": ((-0.019, -0.009, 0.019), (0.045, 0.033, 0.0215), (0.0138, 0.0122, 0.0106, 0.0088)),
               "index": ((-0.027, 0.001, 0.086), (0.044, 0.025, 0.0165), (0.0112, 0.0096, 0.0083, 0.0072)),
               "middle": ((-0.005, 0.004, 0.088), (0.048, 0.029, 0.0175), (0.0112, 0.0098, 0.0085, 0.0074)),
               "ring": ((0.015, 0.0, 0.082), (0.045, 0.028, 0.017), (0.0105, 0.0092, 0.008, 0.007)),
               "little": ((0.033, -0.006, 0.073), (0.036, 0.021, 0.0155), (0.0098, 0.0082, 0.0072, 0.0063))}
MOST_FLEXION = (88, 102, 70)
RELAXED_THUMB = (24.0, -40.0, 62.0, 14.0, 14.0)


class Grasp(NamedTuple):
    """A digit's angles are the pitch, yaw and roll of its first bone, and the flexion of the other two."""
    thumb: Vector
    index_finger: Vector
    middle_finger: Vector
    ring_finger: Vector
    little_finger: Vector


@dataclass(frozen=True)
class Digit:
    name: str
    points: Array  # three joints and the tip
    axes: list[Array]  # of each bone: z along it, and y toward the nail
    radii: tuple[float, ...]

    def pad(self) -> Array:
        """Where it touches what it pinches."""
        return np.asarray(self.points[3] - self.radii[3] * self.axes[2][:, 1])


def digit_of(name: str, angles: Vector) -> Digit:
    joint, lengths, radii = PROPORTIONS[name]
    first = turned(angles[0], angles[1], angles[2])
    axes = [first, first @ turned(angles[3]), first @ turned(angles[3] + angles[4])]
    points = np.cumsum([vec(joint), *(span * frame[:, 2] for span, frame in zip(lengths, axes))], axis=0)
    return Digit(name, points, axes, radii)


def digits_of(grasp: Grasp) -> list[Digit]:
    return [digit_of(name, angles) for name, angles in zip(PROPORTIONS, grasp)]


def wrapped(name: str, yaw: float, roll: float, handle: Shape) -> Array:
    """A finger's angles, with each bone in turn bent until it presses on the handle."""
    angles = vec((0, yaw, roll, 0, 0))
    for bone, (slot, most) in enumerate(zip((0, 3, 4), MOST_FLEXION)):
        while angles[slot] < most:
            digit = digit_of(name, angles)
            along = lerp(digit.points[bone], digit.points[bone + 1], np.linspace(0.5, 1, 4)[:, None])
            if handle.distance(along, 1.0).min() < 0.92 * digit.radii[bone + 1]:
                break
            angles[slot] += 1
    return angles


def thumb_on(place: Vector, nail: Vector) -> Array:
    """The thumb's angles, with its pad at a place and its nail facing a way, as nearly as is comfortable."""
    def errors(angles: Array) -> Array:
        thumb = digit_of("thumb", angles)
        return np.concatenate([1000 * (thumb.pad() - place), 12 * (thumb.axes[2][:, 1] - unit(nail)),
                               (angles - RELAXED_THUMB) * (0.02, 0.02, 0.03, 0.08, 0.08)])
    return np.asarray(np.round(least_squares(errors, RELAXED_THUMB).x, 1))
