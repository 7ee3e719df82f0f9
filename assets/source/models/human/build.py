"""A body's proportions, and its skeleton: upright, with its arms half raised and its palms down."""
from dataclasses import dataclass

import numpy as np

from ..skeleton import Skeleton
from ..vectors import Array, facing, on_side, unit, vec

SIDES = {"l": 1.0, "r": -1.0}
ANKLE_HEIGHT = 0.065
JAW_HINGE = (0.0, 0.004, 0.014)  # from the head's own origin, at the top of the neck
GAPE_AT_REST = 24.0  # degrees: the mouth is sculpted open, so that it has an inside

# In the left hand's own frame, with z along it and y out of its back: the knuckle, the length and the way it points.
FINGERS = {"index": ((-0.026, 0.002, 0.088), 0.092, (-0.2, -0.1, 1)),
           "middle": ((-0.006, 0.005, 0.092), 0.1, (-0.04, -0.08, 1)),
           "ring": ((0.013, 0.002, 0.087), 0.094, (0.13, -0.1, 1)),
           "little": ((0.03, -0.003, 0.077), 0.076, (0.32, -0.12, 1)),
           "thumb": ((-0.03, -0.012, 0.03), 0.078, (-0.75, -0.35, 0.7))}


@dataclass(frozen=True)
class Build:
    """The defaults are a thin man's, 1.8 m tall."""
    thigh: float = 0.44
    shin: float = 0.43
    trunk: float = 1.0  # its length, as a share of the usual
    breadth: float = 1.0
    neck: float = 0.11
    upper_arm: float = 0.31
    forearm: float = 0.27
    hand: float = 1.0
    fingers: float = 1.0  # on top of `hand`
    head: float = 1.0
    girth: float = 1.0  # of its limbs
    flesh: float = 0.5  # 0 is skin and bone, 1 is well fed, and 2 is bloated

    def in_trunk(self, point: tuple[float, float, float] | Array) -> Array:
        """From a point of a usual trunk, which is measured from between the hip joints."""
        hips = (0, ANKLE_HEIGHT + 0.99 * (self.thigh + self.shin), 0)
        return np.asarray(vec(point) * (self.breadth, self.trunk, self.breadth) + hips)


def hand_axes(side: float) -> Array:
    """From the left hand's own frame to the model's, at rest. The right's is a mirror image."""
    return np.asarray(facing((0.7, -0.66, 0.26), (0.7, 0.7, 0)) * np.array([[side], [1], [1]]))


def finger_points(build: Build, finger: str) -> Array:
    """Its knuckle, its two joints and its tip, in the hand's frame."""
    knuckle, span, way = FINGERS[finger]
    reach = span * (build.fingers if finger != "thumb" else np.sqrt(build.fingers))
    bones = [share * reach * unit(vec(way) - (0, droop, 0)) for share, droop in ((0.45, 0), (0.31, 0.2), (0.24, 0.5))]
    return np.asarray(np.cumsum([vec(knuckle), *bones], axis=0) * build.hand)


def skeleton_of(build: Build) -> Skeleton:
    skeleton = Skeleton()
    skeleton.add("hips", "root", build.in_trunk((0, 0, 0)))
    skeleton.add("spine", "hips", build.in_trunk((0, 0.14, -0.03)))
    skeleton.add("chest", "spine", build.in_trunk((0, 0.3, -0.04)))
    skeleton.add("neck", "chest", build.in_trunk((0, 0.54, -0.035)))
    skeleton.add("head", "neck", skeleton["neck"] + build.neck * unit((0, 1, 0.25)))
    skeleton.add("jaw", "head", skeleton["head"] + build.head * vec(JAW_HINGE))
    skeleton.mark("heart", "chest", build.in_trunk((0, 0.38, 0.03)))
    for letter, side in SIDES.items():
        skeleton.add(f"collar.{letter}", "chest", build.in_trunk((0.03 * side, 0.5, -0.01)))
        shoulder = build.in_trunk((0.165 * side, 0.485, -0.025))
        elbow = shoulder + build.upper_arm * unit(on_side(side, (0.72, -0.68, -0.14)))
        wrist = elbow + build.forearm * hand_axes(side)[:, 2]
        skeleton.add(f"arm.{letter}", f"collar.{letter}", shoulder)
        skeleton.add(f"forearm.{letter}", f"arm.{letter}", elbow)
        skeleton.add(f"hand.{letter}", f"forearm.{letter}", wrist)
        for finger in ("middle", "index", "ring", "little", "thumb"):
            skeleton.add_chain(f"{finger}.{letter}", f"hand.{letter}",
                               wrist + finger_points(build, finger)[:2] @ hand_axes(side).T)
        hip = build.in_trunk((0.085 * side, 0, 0))
        knee = hip + build.thigh * unit(on_side(side, (0.08, -1, 0.12)))
        skeleton.add(f"thigh.{letter}", "hips", hip)
        skeleton.add(f"shin.{letter}", f"thigh.{letter}", knee)
        skeleton.add(f"foot.{letter}", f"shin.{letter}", knee + build.shin * unit(on_side(side, (0.08, -1, -0.12))))
    return skeleton
