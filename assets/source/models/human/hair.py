"""Long wet hair, which hangs straight down whatever the head does: as two curtains or as thin strings, which part to
show the face, or as locks with a bone each, for a head that may be upside down."""
from collections.abc import Sequence

import numpy as np

from .. import materials
from ..animal.parts import lock_of_hair
from ..materials import Material
from ..sculpture import Sculpture
from ..shapes import Shape, ball, tube, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, ramp, turned, vec
from .build import SIDES, Build
from .head import Head
from .stance import Stance

HAIR = materials.hair((0.007, 0.006, 0.005), 0.1)
WET_HAIR = materials.hair((0.011, 0.009, 0.008), 0.35)


def add_hair_bones(skeleton: Skeleton, build: Build, height: float = 0.15) -> None:
    """One for each side, so far up a head of the usual size."""
    for letter in SIDES:
        skeleton.add(f"hair.{letter}", "head", skeleton["head"] + build.head * vec((0, height, 0.03)))


def hanging_strands(skeleton: Skeleton, bone: str, locks: Shape, material: Material, triangles: int) -> Sculpture:
    """They pass from the head to a bone that is kept upright, and are apart from the body so as not to stick to it."""
    def binding(points: Array) -> dict[str, Array]:
        share = ramp(0.0, 0.12, skeleton[bone][1] - points[:, 1])
        return {"head": 1 - share, bone: share}
    hair = Sculpture(0.003, triangles, 0.6)
    hair.add(locks, material, binding)
    return hair


def sculpt_hair(head: Head, material: Material, drop: float, triangles: int, seed: int) -> list[Sculpture]:
    """One for each side. `drop` is at the head's usual size."""
    rng = np.random.default_rng(seed)
    halves = []
    for letter, side in SIDES.items():
        locks = []
        for angle in np.radians((13, 26, 40, 55, 72, 90, 112, 138, 165)):
            out = vec((0.078 * side * np.sin(angle), 0, 0.108 * np.cos(angle)))
            fall = drop * rng.uniform(0.5, 1)
            rows = ((0.12, 0.15), (0.7, 0.128), (1.03, 0.06), (1.08, -0.3 * fall), (1.0, -0.65 * fall), (0.9, -fall))
            points = [spread * out + (rng.normal(0, 0.03) * min(height, 0), height, 0.008) for spread, height in rows]
            locks.append(tube(points, (0.011, 0.013, 0.011, 0.009, 0.006, 0.003), 2))
        halves.append(hanging_strands(head.skeleton, f"hair.{letter}", head.placed(union(locks, 0.008)), material,
                                      triangles // 2))
    return halves


def hang_hair(pose: Pose, stance: Stance, parted: float) -> None:
    """With `parted` 1, the whole face shows."""
    _, yaw, roll = vec(stance.head).tolist()
    for letter, side in SIDES.items():
        hanging = turned(0, yaw, parted * (0.6 * roll + 7 * side))
        pose.orient(f"hair.{letter}", hanging @ turned(0, 56 * side * parted))


def sculpt_strings(skeleton: Skeleton, build: Build, bearings: Sequence[float], longest: float) -> Sculpture:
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


def hang_strings(pose: Pose, parting: float, trail: float = 0.0) -> None:
    """Both are in degrees."""
    for letter, side in SIDES.items():
        pose.orient(f"hair.{letter}", turned(trail) @ turned(0, side * parting))


def add_locks(skeleton: Skeleton, size: float, bearings: Sequence[float]) -> list[str]:
    """A bone for each lock, at so many degrees round a head of that size from its front."""
    roots = [skeleton["head"] + size * vec((0.068 * np.sin(angle), 0.1, 0.088 * np.cos(angle) + 0.004))
             for angle in np.radians(bearings)]
    names = [f"lock.{index}" for index in range(len(roots))]
    for name, root in zip(names, roots):
        skeleton.add(name, "head", root)
    return names


def sculpt_locks(head: Head, locks: Sequence[str], drop: float, seed: int) -> list[Sculpture]:
    """The scalp is added to the head. Each lock is apart, so as not to stick to the next."""
    rng, sculptures = np.random.default_rng(seed), []
    scalp = ball((0, 0.088, -0.004), (0.076, 0.074, 0.098)).lumpy(0.004, (0.008, 0.1, 0.03))
    head.add(scalp, 0.003, material=WET_HAIR)
    head.paint(ball((0, 0.15, 0.04), (0.1, 0.055, 0.1)).lumpy(0.03, (0.005, 0.1, 0.03)), WET_HAIR, 0.004)
    for bone in locks:
        root, strings = head.skeleton[bone], []
        for spread in rng.normal(0, 0.018, (3, 3)) * (1, 0, 1):
            points = [root + spread * share ** 0.4 + rng.normal(0, 0.009 * share, 3) - (0, fall * share, 0)
                      for fall in [drop * rng.uniform(0.5, 1)] for share in (0.0, 0.2, 0.6, 1.0)]
            strings.append(tube(points, (0.016, 0.014, 0.009, 0.004), 2))
        lock = Sculpture(0.004, 56, 0.4)
        lock.add(union(strings, 0.01), WET_HAIR, bone)
        sculptures.append(lock)
    return sculptures


def hang_locks(pose: Pose, locks: Sequence[str]) -> None:
    """What would go under the floor is shortened."""
    for bone in locks:
        pose.orient(bone, turned())
        pose.scale(bone, (1, float(np.clip(pose[bone][1] / 0.7, 0.1, 1)), 1))
