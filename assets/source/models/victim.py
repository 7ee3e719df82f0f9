"""A death scene: a creature's clip `kill`, with the player's eye in it as the marker `victim`."""
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .animation import Clip, through
from .skeleton import Pose, Skeleton
from .vectors import Vector, facing, turned, vec

SECONDS = 4.0


class Gaze(NamedTuple):
    eye: Vector
    offset: Vector = (0.0, 0.0, 0.0)  # of what it looks at, from the bone that it watches
    roll: float = 0.0


def mark_victim(skeleton: Skeleton) -> None:
    skeleton.mark("victim", "root", (0, 1.6, 1.5))


def kill(pose_at: Callable[[float], Pose], watched: str, gazes: Sequence[tuple[float, Gaze]]) -> Clip:
    """The screen goes dark over its last fifth."""
    def with_victim(time: float) -> Pose:
        pose, gaze = pose_at(time), through(gazes, time)
        pose.move("victim", gaze.eye)
        pose.orient("victim", facing(pose[watched] + gaze.offset - vec(gaze.eye)) @ turned(roll=gaze.roll))
        return pose
    return Clip("kill", with_victim, SECONDS, 41)
