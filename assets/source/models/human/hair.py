"""Long wet hair, which hides a face until it is parted."""
import numpy as np

from ..materials import Material
from ..sculpture import Sculpture
from ..shapes import tube, union
from ..skeleton import Pose, Skeleton
from ..vectors import turned, vec
from .build import SIDES, Build
from .gear import hanging_strands
from .head import Head
from .stance import Stance


def add_hair_bones(skeleton: Skeleton, build: Build) -> None:
    for letter in SIDES:
        skeleton.add(f"hair.{letter}", "head", skeleton["head"] + build.head * vec((0, 0.15, 0.03)))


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
