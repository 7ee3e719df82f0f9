"""Pieces of bodies, as shapes."""
from collections.abc import Sequence

import numpy as np

from ..noise import noise
from ..shapes import Shape, ball, rod, tube, union
from ..vectors import Array, Vector, lerp, turned, vec


def digit(joints: Sequence[Vector] | Array, radius: float, end_radius: float) -> Shape:
    """A finger, or a leg like one: thin between its knuckles."""
    radii = np.linspace(radius, end_radius, len(joints)).tolist()
    shafts = [tube([one, lerp(one, other, 0.5), other], (first, 0.38 * (first + last), last), 2)
              for one, other, first, last in zip(joints, joints[1:], radii, radii[1:])]
    return union(shafts + [ball(joint, 1.25 * size) for joint, size in zip(joints[1:-1], radii[1:])], 0.4 * end_radius)


def thorn(root: Vector, reach: Vector, hook: Vector, radius: float) -> Shape:
    """A fang, a claw or a spine, whose tip is drawn aside by `hook`."""
    return tube([root, vec(root) + 0.55 * vec(reach), vec(root) + reach + hook],
                (radius, 0.7 * radius, 0.2 * radius), 3)


def ribcage(radii: Vector, spacing: float) -> Shape:
    """About the origin, with its spine along y and its breast toward +z."""
    def ribs(points: Array) -> Array:
        along = points[:, 1] + 0.3 * points[:, 2] + 0.35 * np.abs(points[:, 0]) + 0.2 * spacing * noise(points, 0.1)
        return np.asarray(0.2 * spacing * (np.abs(np.cos(np.pi * along / spacing)) ** 3 - 0.5))
    return ball((0, 0, 0), radii).displaced(ribs, 0.1 * spacing)


def lock_of_hair(points: Sequence[Vector] | Array, radius: float, seed: int) -> Shape:
    """Wet, so that it hangs in one string."""
    strays = np.random.default_rng(seed).normal(0, 0.6 * radius, (len(points), 3))
    return tube(np.array(points) + strays, radius * np.linspace(1, 0.12, len(points)) ** 0.55, 3)


def covered_face() -> tuple[Shape, Shape]:
    """A face that screams, as it shows through a skin; and its hollows. It looks along +z from between its eyes."""
    face = union([ball((0, 0.035, -0.045), (0.066, 0.075, 0.06)), ball((0.003, -0.055, -0.045), (0.052, 0.085, 0.05)),
                  ball((0.046, -0.026, -0.008), (0.02, 0.015, 0.018)).mirrored(),
                  rod((0, 0.008, 0.008), (0, -0.035, 0.028), 0.007, 0.011)], 0.016)
    hollows = union([ball((0.031, 0.002, 0.016), (0.019, 0.015, 0.024), turned(0, 0, -22)),
                     ball((-0.031, -0.002, 0.016), (0.018, 0.018, 0.024), turned(0, 0, 18)),
                     ball((0.004, -0.088, 0.008), (0.027, 0.025, 0.034), turned(0, 0, 16))])
    return face.without(hollows, 0.012), hollows
