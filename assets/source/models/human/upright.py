"""Stances for those who go on two legs. Their hands carry no weight, so each is placed from its own shoulder."""
import numpy as np

from ..skeleton import Pose, Skeleton
from ..vectors import Vector, unit, vec
from .build import SIDES
from .stance import Arm, Leg, Stance, posed


def posed_from_shoulders(skeleton: Skeleton, stance: Stance) -> Pose:
    trunk = posed(skeleton, stance)
    return posed(skeleton, stance._replace(left_arm=stance.left_arm.moved(trunk["arm.l"]),
                                           right_arm=stance.right_arm.moved(trunk["arm.r"])))


def hanging(letter: str, at: Vector, curl: float = 0.25) -> Arm:
    side = SIDES[letter]
    return Arm(at, (0.3 * side, 0, -1), unit(at) + (-0.1 * side, 0, 0), (side, 0, 0.7), curl)


def gripping(letter: str, at: Vector, haft: Vector, fingers: Vector, elbow: Vector = (0.0, 0.0, -1.0)) -> Arm:
    """A fist, which what it holds leaves by the thumb in the direction `haft`."""
    along = unit(haft)
    across = unit(vec(fingers) - along * (along @ vec(fingers)))
    return Arm(at, elbow, across, SIDES[letter] * np.cross(along, across), 1.0)


def throttling(letter: str, at: Vector, curl: float = 0.48) -> Arm:
    """A claw that comes up from below, with its elbow low and its palm forward."""
    side = SIDES[letter]
    return Arm(at, (0.45 * side, -1, -0.2), (-0.1 * side, 0.9, 0.8), (0.5 * side, 0.6, -0.7), curl)


def warding(letter: str) -> Arm:
    """Its palm is held out low, against the light."""
    side = SIDES[letter]
    return Arm((-0.1 * side, -0.16, 0.42), (0.4 * side, -1, 0), (-0.4 * side, 0.8, 0.6), (0.2 * side, 0.5, -1), 0.45)


def kneeling(stance: Stance, skeleton: Skeleton, sunk: float = 0.1) -> Stance:
    """`sunk` is the share of the way down to its heels."""
    thigh, shin = skeleton["thigh.l"][1] - skeleton["shin.l"][1], skeleton["shin.l"][1] - skeleton["foot.l"][1]
    return stance._replace(hips=(0.02, 0.07 + thigh * (1 - 0.62 * sunk), -0.8 * thigh * sunk ** 0.5),
                           left_leg=Leg((0.13, 0.09, -shin), (0.2, -0.4, 1), (125, 8, 0)),
                           right_leg=Leg((-0.15, 0.09, -shin - 0.04), (-0.25, -0.4, 1), (130, -12, 0)))


def prone(skeleton: Skeleton, height: float = 0.14) -> Stance:
    """Face down, with its hips so high."""
    leg = skeleton["hips"][1] - skeleton["foot.l"][1]
    return Stance((0.04, height, -0.15), pelvis=(88, 6, 0), back=(3, 8, -10), head=(84, 20, 60), gape=24,
                  left_arm=Arm((0.25, 0.05 - height, 0.36), (1, 0.05, -0.4), (0, -0.1, 1), (0, 1, 0), 0.4),
                  right_arm=Arm((-0.2, 0.04 - height, -0.48), (-1, 0.1, 0), (0, 0, -1), (0, -1, 0), 0.45),
                  left_leg=Leg((0.2, 0.08, -0.15 - 0.85 * leg), (1, -0.1, 0.2), (150, 40, 0)),
                  right_leg=Leg((-0.2, 0.09, -0.15 - 0.98 * leg), (-0.4, -0.3, 0), (155, -20, 0)))
