"""How an item's script becomes its file. An item is sculpted at life size as it is held up: upright, and facing +z."""
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from scipy.spatial.transform import Rotation  # type: ignore

from .. import gltf
from ..baking import bake
from ..recipe import Recipe
from ..sculpture import Sculpture
from ..vectors import Array, Vector, turned

Extras: TypeAlias = Sequence[Sculpture | gltf.Node]  # markers, and sculptures that are finer or coarser than the body
Sculptor: TypeAlias = Callable[[Sculpture], Extras | None]

UPRIGHT = np.eye(3)
FLAT = turned(-90)
ASKEW = turned(-90, -62)  # flat, and across the view


def marker(name: str, place: Vector = (0, 0, 0), turn: Array = UPRIGHT) -> gltf.Node:
    return gltf.Node(name, None, place, Rotation.from_matrix(turn).as_quat())


def floor_under(points: Array, lying: Array) -> gltf.Node:
    laid = points @ lying.T
    foot = (laid.min(axis=0) + laid.max(axis=0)) / 2
    foot[1] = laid[:, 1].min()
    return marker("floor", foot @ lying, lying.T)


class Catalogue(list[Recipe]):
    def model(self, name: str, triangles: int = 360, maps: int = 128, voxels: int = 110, lying: Array | None = UPRIGHT,
              emission: Vector = (0, 0, 0)) -> Callable[[Sculptor], Sculptor]:
        """`voxels` are along its longest side. `lying` turns it to how it is found."""
        def register(sculpt: Sculptor) -> Sculptor:
            def make() -> gltf.Model:
                body = Sculpture(0.0, triangles)
                extras = sculpt(body) or []
                low, high = body.bounds()
                body.voxel = float(np.max(high - low)) / voxels
                pieces = [body, *(extra for extra in extras if isinstance(extra, Sculpture))]
                mesh = bake(pieces, maps, emission=emission, is_compact=maps <= 256, is_angular=True)
                mesh.is_compact = True
                markers = [extra for extra in extras if isinstance(extra, gltf.Node)]
                floor = [] if lying is None else [floor_under(mesh.positions, lying)]
                return gltf.Model([gltf.Node("body", primitives=[mesh]), *markers, *floor])
            self.append(Recipe(name, make))
            return sculpt
        return register
