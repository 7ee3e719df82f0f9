"""From a sculpture to triangles, and from triangles to a texture atlas."""
import ctypes
import ctypes.util
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
import xatlas  # type: ignore
from skimage.measure import marching_cubes  # type: ignore

from .sculpture import Sculpture
from .vectors import Array, dot, length, unit

CORNERS = np.array(list(product((0, 1), repeat=3)), np.int32)


@dataclass(frozen=True)
class Mesh:
    positions: Array
    triangles: Array

    def face_normals(self) -> Array:
        """Each is twice as long as its triangle's area."""
        a, b, c = self.positions[self.triangles.T]
        return np.asarray(np.cross(b - a, c - a))

    def gathered(self, values: Array) -> Array:
        """For each vertex, the sum of its triangles' values."""
        sums = np.zeros((len(self.positions), values.shape[1]))
        np.add.at(sums, self.triangles, values[:, None])
        return sums

    def smoothed(self) -> "Mesh":
        """Each vertex goes toward its neighbours and then back, which takes out creases and keeps the size."""
        positions = self.positions
        for pull in (0.5, -0.5) * 6:
            sums = self.gathered(np.column_stack([positions[self.triangles].mean(axis=1),
                                                  np.ones(len(self.triangles))]))
            positions = positions + pull * (sums[:, :3] / sums[:, 3:] - positions)
        return Mesh(positions, self.triangles)

    def normals(self) -> Array:
        faces = self.face_normals()
        return unit(self.gathered(faces / np.sqrt(np.maximum(length(faces), 1e-18))[:, None]) + (0, 1e-9, 0))


def sampled(sculpture: Sculpture) -> tuple[Array, Array]:
    """Its distances on a grid, and the grid's first point. Only cells near the surface are divided."""
    low, high = sculpture.bounds()
    cell = 4 * sculpture.voxel
    corner = low - cell
    volume = np.zeros(np.ceil((high - corner) / cell).astype(int) + 1, np.float32)
    cells = np.argwhere(volume == 0).astype(np.int32)
    while True:
        distances = sculpture.distance(((cells + 0.5) * cell + corner).astype(np.float32), 1.6 * cell)
        volume[tuple(cells.T)] = distances
        if cell < 1.5 * sculpture.voxel:
            return volume, corner + cell / 2
        cells = (2 * cells[np.abs(distances) < 1.5 * cell][:, None] + CORNERS).reshape(-1, 3)
        volume = volume.repeat(2, 0).repeat(2, 1).repeat(2, 2)
        cell /= 2


def simplified(mesh: Mesh, weighted_positions: Array, triangles: int) -> Mesh:
    library = ctypes.CDLL(ctypes.util.find_library("meshoptimizer"))
    library.meshopt_simplify.restype = ctypes.c_size_t
    source = np.ascontiguousarray(mesh.triangles, np.uint32)
    points = np.ascontiguousarray(weighted_positions, np.float32)
    kept = np.empty(source.size, np.uint32)
    size = ctypes.c_size_t
    count = library.meshopt_simplify(kept.ctypes, source.ctypes, size(source.size), points.ctypes, size(len(points)),
                                     size(12), size(3 * triangles), ctypes.c_float(1.0), 0, None)
    used, indices = np.unique(kept[:count], return_inverse=True)
    return Mesh(mesh.positions[used], indices.reshape(-1, 3))


def mesh_of(sculpture: Sculpture) -> Mesh:
    volume, first = sampled(sculpture)
    points, triangles, _, _ = marching_cubes(volume, 1e-7)
    dense = Mesh(points * sculpture.voxel + first, triangles)
    if sculpture.unseen:
        is_seen = sculpture.unseen.distance(dense.positions, sculpture.voxel) > 0
        dense = Mesh(dense.positions, triangles[is_seen[triangles].any(axis=1)])
    return simplified(dense, sculpture.magnified(dense.positions), sculpture.triangles)


def unwrapped(meshes: Sequence[Mesh], size: int, is_angular: bool = False) -> list[tuple[Array, Array, Array]]:
    """For each mesh: the vertex that each new one is a copy of, the new triangles, and their places in one atlas."""
    atlas = xatlas.Atlas()
    for mesh in meshes:
        # xatlas drops triangles that are tiny, whatever the unit, and cuts a seam at every crease.
        shape = mesh if is_angular else mesh.smoothed()
        atlas.add_mesh((100 * shape.positions).astype(np.float32), mesh.triangles.astype(np.uint32))
    charts = xatlas.ChartOptions()
    charts.max_cost = 6.0
    charts.normal_deviation_weight = 1.0
    packing = xatlas.PackOptions()
    packing.padding = 2
    area = sum(float(length(mesh.face_normals()).sum()) for mesh in meshes) / 2
    packing.texels_per_unit = 0.007 * size / np.sqrt(area)
    atlas.generate(charts, packing)
    return [atlas[index] for index in range(len(meshes))]


def tangents_of(mesh: Mesh, normals: Array, uvs: Array) -> Array:
    """As glTF has them: along u, and in w the sign that makes the bitangent point up the image."""
    a, b, c = mesh.positions[mesh.triangles.T]
    to_b, to_c = uvs[mesh.triangles[:, 1:].T] - uvs[mesh.triangles[:, 0]]
    side = np.where(np.cross(to_b, to_c) < 0, -1.0, 1.0)[:, None]
    sums = mesh.gathered(np.hstack([unit(side * ((b - a) * to_c[:, 1:] - (c - a) * to_b[:, 1:])), -side]))
    along = sums[:, :3] + (1e-4, 2e-4, 3e-4)
    return np.column_stack([unit(along - normals * dot(along, normals)[:, None]), np.where(sums[:, 3] < 0, -1, 1)])
