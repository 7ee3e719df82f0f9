"""Separate locks of wet hair, each of which hangs straight down, even from a head that is upside down."""
from collections.abc import Sequence

import numpy as np

from .. import materials
from ..sculpture import Sculpture
from ..shapes import ball, tube, union
from ..skeleton import Pose, Skeleton
from ..vectors import turned, vec
from .head import Head

WET_HAIR = materials.hair((0.011, 0.009, 0.008), 0.35)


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
