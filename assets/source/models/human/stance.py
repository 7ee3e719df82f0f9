"""A pose as a few numbers that can be mixed: where the hips, hands and feet are, and how the rest is turned."""
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from ..animation import Clip, footfall, through, twitch, wave
from ..skeleton import Pose, Skeleton
from ..vectors import Vector, about, facing, shortest_turn, turned, unit, vec
from .build import ANKLE_HEIGHT, FINGERS, GAPE_AT_REST, SIDES, hand_axes

AnyStance = TypeVar("AnyStance")


class Arm(NamedTuple):
    """The rest but `at` are directions. All are in the model's space."""
    at: Vector
    elbow: Vector = (0.0, 0.0, -1.0)
    fingers: Vector = (0.0, -1.0, 0.1)
    back: Vector = (0.0, 0.0, 1.0)  # of the hand
    curl: float = 0.3  # 1 is a fist

    def moved(self, by: Vector) -> "Arm":
        return self._replace(at=vec(self.at) + by)


class Leg(NamedTuple):
    at: Vector
    knee: Vector = (0.0, 0.0, 1.0)
    foot: Vector = (0.0, 0.0, 0.0)  # pitch, yaw and roll

    def moved(self, by: Vector) -> "Leg":
        return self._replace(at=vec(self.at) + by)


class Stance(NamedTuple):
    """Turns are pitch, yaw and roll, as `vectors.turned` has them."""
    hips: Vector
    left_arm: Arm
    right_arm: Arm
    left_leg: Leg = Leg((0.12, ANKLE_HEIGHT, 0.06), (0.2, 0, 1), (0, 10, 0))
    right_leg: Leg = Leg((-0.13, ANKLE_HEIGHT, -0.08), (-0.1, 0, 1), (0, -16, 0))
    pelvis: Vector = (0.0, 0.0, 0.0)
    back: Vector = (0.0, 0.0, 0.0)  # from the pelvis to the chest
    neck: Vector = (0.0, 0.0, 0.0)  # from the chest
    head: Vector = (0.0, 0.0, 0.0)  # in the model's space, whatever the neck does
    gape: float = 4.0  # degrees
    breath: float = 0.0  # 1 with its chest full

    def moved(self, by: Vector) -> "Stance":
        """All but its feet."""
        return self._replace(hips=vec(self.hips) + by, left_arm=self.left_arm.moved(by),
                             right_arm=self.right_arm.moved(by))


def pose_arm(pose: Pose, letter: str, arm: Arm) -> None:
    side, collar, hand = SIDES[letter], f"collar.{letter}", f"hand.{letter}"
    # The shoulder goes a little of the way that the hand does.
    shoulder = pose[f"arm.{letter}"]
    pose.aim(collar, shoulder + 0.045 * unit(vec(arm.at) - shoulder) + 0.015 * unit(arm.elbow))
    pose.reach(hand, arm.at, arm.elbow)
    axes = hand_axes(side)
    wanted = facing(arm.fingers, arm.back) @ facing(axes[:, 2], axes[:, 1]).T
    # Half of the hand's twist is the forearm's, or the wrist would be wrung thin.
    forearm = pose.frame_of(f"forearm.{letter}")[0]
    untwisted = shortest_turn(wanted @ axes[:, 2], forearm @ axes[:, 2]) @ wanted
    back = np.linalg.solve(forearm, untwisted @ axes[:, 1])
    twist = np.degrees(np.arctan2(np.cross(axes[:, 1], back) @ axes[:, 2], back @ axes[:, 1]))
    shared = about(axes[:, 2], 60 * np.sin(np.radians(twist)))
    pose.turns[f"forearm.{letter}"] = pose.turns[f"forearm.{letter}"] @ shared
    pose.orient(hand, wanted)
    for finger, share in zip(FINGERS, (0.65, 0.9, 1.1, 1.3, 0.45)):
        curl = float(arm.curl) * (share + (1 - share) * float(arm.curl) ** 2 * (finger != "thumb"))
        pose.turn(f"{finger}.{letter}.0", about(side * axes[:, 0], 75 * curl * abs(curl) - 8))
        pose.turn(f"{finger}.{letter}.1", about(side * axes[:, 0], 100 * curl))


def posed(skeleton: Skeleton, stance: Stance) -> Pose:
    pose = Pose(skeleton)
    pose.move("hips", stance.hips)
    pose.turn("hips", turned(*stance.pelvis))
    for bone in ("spine", "chest"):
        pose.turn(bone, turned(*(0.5 * vec(stance.back))))
    pose.turn("chest", turned(-3 * stance.breath))
    pose.offsets["chest"] = pose.offsets["chest"] + vec((0, 0.008, -0.004)) * stance.breath
    pose.turn("neck", turned(*stance.neck))
    pose.orient("head", turned(*stance.head))
    pose.turn("jaw", turned(stance.gape - GAPE_AT_REST, 0, 0.12 * stance.gape))
    for letter, arm, leg in (("l", stance.left_arm, stance.left_leg), ("r", stance.right_arm, stance.right_leg)):
        pose_arm(pose, letter, arm)
        pose.reach(f"foot.{letter}", leg.at, leg.knee)
        pose.orient(f"foot.{letter}", turned(*leg.foot))
    return pose


def breathing(stance: Stance, time: float, breaths: int, jerks: int = 0, unrest: float = 1.0) -> Stance:
    """Still, but for its breath, a slow sway, and so many jerks of its head and fingers."""
    head = vec([twitch(time, jerks, seed) for seed in (1, 2, 3)] if jerks else (0, 0, 0)) * (7, 12, 16) * unrest
    fingers = 0.16 * unrest * twitch(time, jerks, 4) if jerks else 0.0
    return stance._replace(hips=vec(stance.hips) + vec((0.016 * wave(time), 0, 0.01 * wave(time, 0.3))) * unrest,
                           breath=wave(breaths * time), head=vec(stance.head) + head,
                           right_arm=stance.right_arm._replace(curl=stance.right_arm.curl + fingers))


def walking(stance: Stance, time: float, step_length: float, lift: float = 0.1, swing: float = 0.1, limp: float = 0.0,
            on_all_fours: bool = False) -> Stance:
    """With `limp` 1, the right foot is dragged."""
    left, right = footfall(time, step_length, lift), footfall(time + 0.5, step_length, lift * (1 - 0.85 * limp))
    if on_all_fours:
        hands = footfall(time + 0.72, step_length, 1.3 * lift), footfall(time + 0.22, step_length, 1.3 * lift)
    else:
        hands = vec((0, 0, -swing * wave(time, 0.25))), vec((0, 0, swing * wave(time, 0.25)))
    bob = (0.025 * wave(time), -0.06 * step_length * (1 + 0.5 * wave(2 * time, 0.2)) + 0.03 * limp * wave(time), 0)
    return stance._replace(
        hips=vec(stance.hips) + bob, pelvis=vec(stance.pelvis) + (0, -8 * wave(time, 0.25), 3 * wave(time)),
        back=vec(stance.back) + (0, 12 * wave(time, 0.25), (-3 - 6 * limp) * wave(time)),
        left_leg=stance.left_leg.moved(left)._replace(foot=vec(stance.left_leg.foot) + (200 * left[1], 0, 0)),
        right_leg=stance.right_leg.moved(right)._replace(foot=vec(stance.right_leg.foot) + (200 * right[1], 0, 0)),
        left_arm=stance.left_arm.moved(hands[0])._replace(curl=stance.left_arm.curl + 2.5 * hands[0][1]),
        right_arm=stance.right_arm.moved(hands[1])._replace(curl=stance.right_arm.curl + 2.5 * hands[1][1]))


class Animator(NamedTuple, Generic[AnyStance]):
    """Makes clips of stances. `pose_of` is `posed`, with whatever the creature adds to it."""
    pose_of: Callable[[AnyStance], Pose]

    def held(self, name: str, stance: AnyStance) -> Clip:
        return Clip(name, lambda _: self.pose_of(stance))

    def loop(self, name: str, stance_at: Callable[[float], AnyStance], seconds: float = 1.0, keys: int = 17) -> Clip:
        return Clip(name, lambda time: self.pose_of(stance_at(time)), seconds, keys)

    def sequence(self, name: str, stances: list[tuple[float, AnyStance]], seconds: float = 1.0,
                 keys: int = 11) -> Clip:
        return self.loop(name, lambda time: through(stances, time), seconds, keys)
