"""Clips, and the ways in which numbers move through them."""
import pickle
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

import numpy as np
from scipy.spatial.transform import Rotation  # type: ignore

from . import gltf
from .recipe import ASSETS, Recipe
from .skeleton import Pose, Skeleton
from .vectors import Array, ramp, vec

SKINS = ASSETS.parent / "build" / "skins"

T = TypeVar("T")


@dataclass(frozen=True)
class Clip:
    name: str
    pose_at: Callable[[float], Pose]  # from 0 to 1; a loop is the same at both
    seconds: float = 1.0
    keys: int = 1
    bones: Sequence[str] | None = None  # the only ones that it moves, if it is laid over other clips


def mixed(one: Any, other: Any, share: float) -> Any:
    """Numbers, vectors, or named tuples of them."""
    if hasattr(one, "_fields"):
        return type(one)(*(mixed(mine, theirs, share) for mine, theirs in zip(one, other)))
    return np.asarray(one) * (1 - share) + np.asarray(other) * share


def through(keys: Sequence[tuple[float, T]], time: float) -> T:
    """Eases from each value to the next, at their times."""
    value: T = keys[0][1]
    for (start, one), (end, other) in zip(keys, keys[1:]):
        if time > start:
            value = mixed(one, other, float(ramp(start, end, time)))
    return value


def wave(time: float, phase: float = 0.0) -> float:
    return float(np.sin(2 * np.pi * (time + phase)))


def twitch(time: float, count: int, seed: int) -> float:
    """From -1 to 1: still, but for `count` jerks in a loop."""
    rng = np.random.default_rng(seed)
    values, starts = rng.uniform(-1, 1, count), (np.arange(count) + rng.uniform(0, 0.6, count)) / count
    return float(values[-1] + (values - np.roll(values, 1)) @ ramp(0, 0.025, time - starts))


def footfall(time: float, step_length: float, lift: float, duty: float = 0.6) -> Array:
    """Where a foot is, from its place at rest, in a walk of two steps to the loop. It lands at 0, and is down for the
    share `duty`, in which it goes back as fast as the ground does."""
    time %= 1.0
    reach = step_length * duty
    if time < duty:
        return vec((0, 0, reach * (1 - 2 * time / duty)))
    share = (time - duty) / (1 - duty)
    return vec((0, lift * np.sin(np.pi * share ** 0.8), reach * (2 * float(ramp(0, 1, share)) - 1)))


def quaternions_of(turns: Array) -> Array:
    quaternions = Rotation.from_matrix(turns).as_quat()
    return np.asarray(quaternions * np.where(quaternions[:, 3:] < 0, -1, 1))


def needed_keys(values: Array, tolerance: float) -> list[int]:
    """Those that a straight line between their neighbours would miss."""
    if np.ptp(values, axis=0).max() < tolerance:
        return [0]
    line = np.linspace(values[0], values[-1], len(values))
    return [0, len(values) - 1] if np.abs(values - line).max() < tolerance else list(range(len(values)))


def tracks_of(skeleton: Skeleton, clips: Sequence[Clip]) -> dict[str, list[gltf.Track]]:
    """Whatever one clip moves has a track in all of them, so that each can take over from any other."""
    poses = {clip.name: [Pose(skeleton), *map(clip.pose_at, np.linspace(0, 1, clip.keys).tolist())] for clip in clips}
    readers: dict[Literal["translation", "rotation", "scale"], Callable[[list[Pose], str], Array]] = {
        "translation": lambda keys, node: np.array([pose.offsets[node] for pose in keys]),
        "rotation": lambda keys, node: quaternions_of(np.array([pose.turns[node] for pose in keys])),
        "scale": lambda keys, node: np.array([pose.scales[node] for pose in keys])}
    tracks: dict[str, list[gltf.Track]] = {clip.name: [] for clip in clips}
    for node in skeleton.places:
        for path, read in readers.items():
            values = {name: read(keys, node) for name, keys in poses.items()}
            if all(np.ptp(keys, axis=0).max() < 1e-5 for keys in values.values()):
                continue
            for clip in clips:
                if clip.bones is None or node in clip.bones:
                    keys = values[clip.name][1:]
                    kept = needed_keys(keys, 5e-4)
                    times = np.linspace(0, clip.seconds, clip.keys)
                    tracks[clip.name].append(gltf.Track(node, path, times[kept], keys[kept]))
    return tracks


def rigged(name: str, skeleton: Skeleton, sculpt: Callable[[], gltf.Primitive], animate: Callable[[], list[Clip]],
           extras: gltf.Extras, size: float = 1.0) -> Recipe:
    """`size` enlarges it, clips and all, but not its extras. Its skin is kept in build/, for `make_models --clips`."""
    kept = SKINS / f"{name.replace('/', '-')}.pickle"

    def with_clips(skin: gltf.Primitive) -> gltf.Model:
        offsets = Pose(skeleton).offsets
        nodes = [gltf.Node(node, skeleton.parents.get(node, "armature"), offsets[node]) for node in skeleton.places]
        return gltf.Model([gltf.Node("armature", scale=size), *nodes, gltf.Node("skin", primitives=[skin])],
                          {bone: skeleton[bone] for bone in skeleton.bones}, tracks_of(skeleton, animate()), extras)

    def make() -> gltf.Model:
        skin = sculpt()
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(pickle.dumps(skin))
        return with_clips(skin)

    return Recipe(name, make, lambda: with_clips(pickle.loads(kept.read_bytes())) if kept.exists() else make())
