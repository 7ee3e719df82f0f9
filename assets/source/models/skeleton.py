"""Bones, and poses of them. At rest every bone's axes are the model's."""
from collections.abc import Sequence

import numpy as np

from .vectors import Array, Vector, facing, length, shortest_turn, unit, vec


class Skeleton:
    """It begins with the bone `root`, at the origin. skeleton[name] is where a bone or a marker is at rest."""

    def __init__(self) -> None:
        self.places: dict[str, Array] = {"root": np.zeros(3)}
        self.parents: dict[str, str] = {}
        self.bones = ["root"]

    def __getitem__(self, name: str) -> Array:
        return self.places[name]

    def mark(self, name: str, parent: str, place: Vector) -> None:
        """A point that moves no skin, and that the game may look for by its name."""
        self.places[name] = vec(place)
        self.parents[name] = parent

    def add(self, name: str, parent: str, place: Vector) -> None:
        self.mark(name, parent, place)
        self.bones.append(name)

    def add_chain(self, stem: str, parent: str, places: Sequence[Vector] | Array) -> list[str]:
        names = [f"{stem}.{index}" for index in range(len(places))]
        for name, above, place in zip(names, [parent] + names, places):
            self.add(name, above, place)
        return names

    def tip_of(self, name: str) -> Array:
        """Its first child; or else straight on, as far again."""
        child = next((bone for bone in self.bones[1:] if self.parents[bone] == name), None)
        return self[child] if child else 2 * self[name] - self[self.parents.get(name, name)]


class Pose:
    """Pose parents before their children: each method works from where the bone's parent is by then."""

    def __init__(self, skeleton: Skeleton) -> None:
        self.skeleton = skeleton
        self.turns = {name: np.eye(3) for name in skeleton.places}
        self.scales = {name: np.ones(3) for name in skeleton.places}
        self.offsets = {name: place - skeleton[skeleton.parents.get(name, name)]
                        for name, place in skeleton.places.items()}

    def frame_above(self, name: str) -> tuple[Array, Array]:
        """Its parent's axes and place."""
        parent = self.skeleton.parents.get(name)
        return self.frame_of(parent) if parent else (np.eye(3), np.zeros(3))

    def frame_of(self, name: str) -> tuple[Array, Array]:
        axes, place = self.frame_above(name)
        return axes @ self.turns[name] * self.scales[name], place + axes @ self.offsets[name]

    def __getitem__(self, name: str) -> Array:
        return self.frame_of(name)[1]

    def move(self, name: str, place: Vector) -> None:
        axes, origin = self.frame_above(name)
        self.offsets[name] = np.linalg.solve(axes, vec(place) - origin)

    def turn(self, name: str, turn: Array) -> None:
        """Further, about its parent's axes."""
        self.turns[name] = turn @ self.turns[name]

    def orient(self, name: str, turn: Array) -> None:
        """From rest, about the model's axes, whatever its parent does."""
        left, _, right = np.linalg.svd(self.frame_above(name)[0])
        self.turns[name] = (left @ right).T @ turn

    def scale(self, name: str, by: float | Vector) -> None:
        self.scales[name] = np.ones(3) * by

    def aim(self, name: str, target: Vector) -> None:
        """Its tip toward a point, by the shortest turn."""
        axes, _ = self.frame_above(name)
        along = self.turns[name] @ (self.skeleton.tip_of(name) - self.skeleton[name])
        self.turn(name, shortest_turn(along, np.linalg.solve(axes, vec(target) - self[name])))

    def lay(self, chain: Sequence[str], points: Sequence[Vector] | Array) -> None:
        """Each bone of a chain at its own point, and along the line of them."""
        places = np.array(points)
        for name, place, way in zip(chain, places, np.gradient(places, axis=0)):
            self.move(name, place)
            self.aim(name, place + way)

    def reach(self, end: str, target: Vector, pole: Vector) -> None:
        """Bends the two bones above `end`, with the joint between them toward the direction `pole`.
        The limb must be a little bent at rest."""
        rest = self.skeleton
        lower = rest.parents[end]
        upper = rest.parents[lower]
        first, second = rest[lower] - rest[upper], rest[end] - rest[lower]
        a, b = float(length(first)), float(length(second))
        way = unit(vec(target) - self[upper])
        span = float(np.clip(length(vec(target) - self[upper]), abs(a - b) + 1e-3, 0.995 * (a + b)))
        along = (a * a - b * b + span * span) / (2 * span)
        joint = way * along + unit(vec(pole) - way * (way @ vec(pole))) * np.sqrt(max(a * a - along * along, 1e-9))
        hinge, rest_hinge = np.cross(joint, way), np.cross(first, second)
        self.orient(upper, facing(joint, hinge) @ facing(first, rest_hinge).T)
        self.orient(lower, facing(way * span - joint, hinge) @ facing(second, rest_hinge).T)
