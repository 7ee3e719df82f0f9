"""Long wet hair, which hangs straight down whatever the head does, and parts to show the face."""
from collections.abc import Sequence

import numpy as np

from .. import materials
from ..human.build import SIDES, Build
from ..sculpture import Sculpture
from ..shapes import ball
from ..skeleton import Pose, Skeleton
from ..vectors import Array, ramp, turned, vec
from .parts import lock_of_hair

HAIR = materials.hair((0.007, 0.006, 0.005), 0.1)


def add_hair_bones(skeleton: Skeleton, build: Build) -> None:
    for letter in SIDES:
        skeleton.add(f"hair.{letter}", "head", skeleton["head"] + build.head * vec((0, 0.04, 0.03)))


def sculpt_hair(skeleton: Skeleton, build: Build, bearings: Sequence[float], longest: float) -> Sculpture:
    """A lock at each bearing from the nose."""
    hair = Sculpture(0.004, 55 * len(bearings), 0.4)
    head, rng = skeleton["head"], np.random.default_rng(8)
    hair.add(ball((0, 0.086, -0.004), (0.073, 0.078, 0.094)).at(head, scale=build.head), HAIR, "head")
    for seed, bearing in enumerate(bearings):
        def hanging(points: Array, letter: str = "l" if bearing > 0 else "r") -> dict[str, Array]:
            share = ramp(0.13, 0.02, (points[:, 1] - head[1]) / build.head)
            return {"head": 1 - share, f"hair.{letter}": share}

        way, drop = turned(0, bearing)[:, 2] * (0.82, 1, 1.14), longest * rng.uniform(0.55, 1) / build.head
        points = [head + build.head * (way * spread + (0, height, 0.007)) for spread, height in (
            (0.02, 0.152), (0.072, 0.128), (0.096, 0.055), (0.097, -0.07), (0.09, -0.6 * drop), (0.09, -drop))]
        hair.add(lock_of_hair(points, 0.015, seed), HAIR, hanging, 0.012)
    return hair


def hang_hair(pose: Pose, parting: float, trail: float = 0.0) -> None:
    """Both are in degrees."""
    for letter, side in SIDES.items():
        pose.orient(f"hair.{letter}", turned(trail) @ turned(0, side * parting))
