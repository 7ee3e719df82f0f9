"""Long bodies, which bend everywhere."""
from collections.abc import Callable, Sequence

import numpy as np

from ..skeleton import Pose, Skeleton
from ..vectors import Array, Vector, facing, length, shortest_turn, spline, turned, unit


def graded(skeleton: Skeleton, bones: Sequence[str], axis: int) -> Callable[[Array], dict[str, Array]]:
    """A binding that passes evenly from each bone to the next, along an axis."""
    ordered = sorted(bones, key=lambda bone: float(skeleton[bone][axis]))
    places = [skeleton[bone][axis] for bone in ordered]
    return lambda points: {bone: np.interp(points[:, axis], places, own)
                           for bone, own in zip(ordered, np.eye(len(ordered)))}


def path_over(floor: float, *points: Vector) -> Array:
    """A point of two numbers is an x and a z, at the height `floor`."""
    return np.array([point if len(point) == 3 else (point[0], floor, point[1]) for point in points])


def lay_along(pose: Pose, bones: Sequence[str], path: Sequence[Vector] | Array, stretch: float = 1.0,
              roll: float = 0.0) -> None:
    """Bones that run back along z at rest, on a curve from the first one's place. It goes straight on if it is too
    short. The last has its back up, but for `roll`, and the rest twist no more than they must."""
    curve = spline(path, 8)
    curve = np.vstack([curve, curve[-1] + 2 * unit((curve[-1] - curve[-2]) * (1, 0, 1))])
    travelled = np.concatenate([[0], np.cumsum(length(np.diff(curve, axis=0)))])

    def point_at(distance: float) -> Array:
        return np.array([np.interp(distance, travelled, values) for values in curve.T])

    axes: Array = np.eye(3)
    for bone in reversed(bones):
        distance = stretch * (pose.skeleton[bones[0]][2] - pose.skeleton[bone][2])
        ahead = point_at(distance - 0.06) - point_at(distance + 0.06)
        axes = facing(ahead) @ turned(roll=roll) if bone == bones[-1] else shortest_turn(axes[:, 2], ahead) @ axes
        pose.move(bone, point_at(distance))
        pose.orient(bone, axes)
