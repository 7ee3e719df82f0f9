"""What a body carries, and what hangs from it."""
from collections.abc import Sequence

import numpy as np

from ..materials import Material
from ..sculpture import Sculpture
from ..shapes import Shape, ring, tube, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, Vector, facing, length, shortest_turn, turned, unit, vec
from .build import SIDES, Build, hand_axes

DOWN = vec((0, -1, 0))


def fist_of(skeleton: Skeleton, build: Build, letter: str) -> tuple[Array, Array]:
    """The middle of a fist at rest, and its axes: y leaves it by the thumb, and z is the way that the hand points."""
    axes = hand_axes(SIDES[letter])
    return skeleton[f"hand.{letter}"] + build.hand * axes @ (0, -0.028, 0.082), facing(axes[:, 2], -axes[:, 0])


def chain(start: Vector, end: Vector, link: float) -> Shape:
    """`link` is how far each one advances."""
    span = float(length(vec(end) - start))
    count = max(round(span / link), 1)
    oval = ring((0, 0, 0), 0.34 * link, 0.15 * link).at(scale=(1, 1, 1.5))
    links = [oval.at((0, 0, span * (index + 0.5) / count), turned(roll=90 * index + 17 * np.sin(2.0 * index)))
             for index in range(count)]
    return union(links).at(start, facing(vec(end) - start, (0.3, 0, 1)))


def add_pendant(skeleton: Skeleton, stem: str, parent: str, top: Vector, drop: float, bones: int) -> list[str]:
    """Bones that hang straight down at rest. The last is at the bottom."""
    return skeleton.add_chain(stem, parent, vec(top) + np.outer(np.linspace(0, drop, bones), DOWN))


def add_links(sculpture: Sculpture, skeleton: Skeleton, bones: Sequence[str], link: float, material: Material) -> None:
    sculpture.add(chain(skeleton[bones[0]], skeleton[bones[-1]], link), material, bones[:-1])


def trail(pose: Pose, bones: Sequence[str], way: Vector, droop: float = 0.0, clearance: float = 0.02) -> None:
    """Sends a pendant one way, from which it droops; what would go under the floor lies along it."""
    step = float(length(pose.skeleton[bones[1]] - pose.skeleton[bones[0]]))
    for index, bone in enumerate(bones):
        along = unit(unit(way) + droop * index * DOWN)
        fall = float(np.clip((pose[bone][1] - clearance) / step, 0, 1))
        if -along[1] > fall:
            along = unit(along * (1, 0, 1) + (0, 0, -1e-3)) * np.sqrt(1 - fall ** 2) + fall * DOWN
        pose.orient(bone, shortest_turn(DOWN, along))


def strands(roots: Sequence[Vector] | Array, drop: float, radius: float, seed: int) -> Shape:
    """Of wet hair, weed or wax: one from each root, the longest as long as `drop`."""
    rng = np.random.default_rng(seed)
    locks = []
    for root in roots:
        wander = np.cumsum(rng.normal(0, 0.55 * radius, (4, 3)), axis=0)
        points = vec(root) + np.outer(np.linspace(0, drop * rng.uniform(0.45, 1), 4), DOWN) + wander - wander[0]
        locks.append(tube(points, radius * rng.uniform(0.8, 1.2) * vec((1, 0.95, 0.75, 0.45)), 2))
    return union(locks, radius)
