"""Turns sculptures into one textured mesh: what the triangles lose of the shape goes into its maps."""
import io
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw  # type: ignore
from scipy import ndimage  # type: ignore

from . import gltf
from .materials import Material, Texels
from .meshing import Mesh, mesh_of, tangents_of, unwrapped
from .sculpture import Sculpture
from .skeleton import Skeleton
from .skinning import weights_of
from .vectors import Array, Vector, dot, length, ramp, unit

TETRAHEDRON = np.array([(1, -1, -1), (-1, -1, 1), (-1, 1, -1), (1, 1, 1)], np.float32)
GUTTER = 1.5  # texels round each chart that are baked too

# The columns of a baked texel.
COLOUR, ROUGHNESS, HEIGHT, METALNESS, EMISSION, OCCLUSION, NORMAL, POSITION = (
    slice(0, 3), 3, 4, 5, 6, 7, slice(8, 11), slice(11, 14))


@dataclass(frozen=True)
class Raster:
    """The texels that an atlas's triangles cover."""
    is_used: Array
    triangle: Array
    shares: Array  # of the triangle's corners

    def interpolated(self, triangles: Array, values: Array) -> Array:
        return np.asarray(np.einsum("nc,nck->nk", self.shares, values.astype(np.float32)[triangles[self.triangle]]))


def rasterised(uvs: Array, triangles: Array, size: int) -> Raster:
    corners = uvs[triangles] * size - 0.5
    image = Image.new("I", (2 * size, 2 * size), -1)
    pen = ImageDraw.Draw(image)
    for index, outline in enumerate((2 * corners + 0.5).reshape(-1, 6).tolist()):
        pen.polygon(outline, fill=index)
    owners = np.array(image)[::2, ::2]
    gap, nearest = ndimage.distance_transform_edt(owners < 0, return_indices=True)
    is_used = gap <= GUTTER
    triangle = owners[tuple(nearest)][is_used]
    a, b, c = (corners[triangle] - np.argwhere(is_used)[:, None, ::-1]).transpose(1, 0, 2)
    areas = np.column_stack([np.cross(b, c), np.cross(c, a), np.cross(a, b)])
    total = areas.sum(axis=1, keepdims=True)
    shares = np.clip(areas / np.where(np.abs(total) < 1e-6, 1e-6, total), -0.4, 1.4) + 1e-4
    return Raster(is_used, triangle, (shares / np.maximum(shares.sum(axis=1, keepdims=True), 1e-4)).astype(np.float32))


def surface_under(sculpture: Sculpture, points: Array, normals: Array) -> Texels:
    """The sculpture's own surface, under points of its mesh."""
    voxel = sculpture.voxel
    points = points - normals * sculpture.distance(points, 2 * voxel)[:, None]
    step = 0.25 * voxel
    around = np.stack([sculpture.distance(points + step * corner, 2 * voxel) for corner in TETRAHEDRON], axis=1)
    slope = around @ TETRAHEDRON / (4 * step)
    true_normals = unit(slope + 1e-3 * normals)
    here = sculpture.distance(points, 2 * voxel)
    rise = (sculpture.distance(points + 2.5 * voxel * true_normals, 4 * voxel) - here) / (2.5 * voxel)
    curvature = (around.mean(axis=1) - here) / step ** 2
    return Texels(points, true_normals, ramp(0.95, 0.15, rise / np.clip(length(slope), 0.3, 1.0)),
                  ramp(0.12 / voxel, 0.5 / voxel, curvature))


def finish_of(sculpture: Sculpture, texels: Texels) -> Array:
    """The first seven columns, from each material by its share."""
    materials: list[Material] = list(dict.fromkeys(stroke.material for stroke in sculpture.strokes if stroke.material))
    shares = np.zeros((len(texels.position), len(materials)), np.float32)
    shares[:, 0] = 1
    for stroke, near, share in sculpture.coverage(texels.position, 0.3 * sculpture.voxel):
        if stroke.material:
            shares[near] *= (1 - share)[:, None]
            shares[near, materials.index(stroke.material)] += share
    mixture = np.zeros((len(shares), 7), np.float32)
    for material, share in zip(materials, shares.T):
        if len(where := np.flatnonzero(share > 0.003)):
            finish = material(Texels(*(values[where] for values in vars(texels).values())))
            mixture[where, COLOUR] += share[where, None] * finish.colour
            for column, value in ((ROUGHNESS, finish.roughness), (HEIGHT, finish.height),
                                  (METALNESS, finish.metalness), (EMISSION, finish.emission)):
                mixture[where, column] += share[where] * value
    return mixture


def openness_of(sculptures: Sequence[Sculpture], points: Array, normals: Array) -> Array:
    """Ambient occlusion, from how much of the space in front of each point is solid."""
    low, high = points.min(axis=0), points.max(axis=0)
    cell = float(np.prod(high - low + 0.1 * np.max(high - low)) / 6e5) ** (1 / 3)
    corner = low - 6 * cell
    shape = np.ceil((high - corner) / cell).astype(int) + 6
    grid = (np.indices(shape).reshape(3, -1).T * cell + corner).astype(np.float32)
    nearest = np.min([sculpture.distance(grid, cell) for sculpture in sculptures], axis=0)
    solid = ramp(0.5 * cell, -0.5 * cell, nearest).reshape(shape)
    openness = np.ones(len(points))
    for spread, strength in ((0.8, 1.3), (2.5, 1.4)):
        ahead = (points - corner) / cell + normals * 1.3 * spread
        filled = ndimage.map_coordinates(ndimage.gaussian_filter(solid, spread), ahead.T, order=1)
        openness *= np.clip(1 - strength * (filled - 0.11), 0.1, 1)
    return openness


def bumped_normals(baked: Array) -> Array:
    """Tilted by the slope of the materials' relief, between neighbouring texels of one chart."""
    position, height = baked[..., POSITION], baked[..., HEIGHT]
    slope = np.zeros_like(position)
    for axis in (0, 1):
        step = np.roll(position, -1, axis) - position
        span = length(step)
        usual = np.median(span[span > 0])
        rise = np.where((span > 0.1 * usual) & (span < 4 * usual), np.roll(height, -1, axis) - height, 0)
        slope += step * (rise / np.maximum(span, 1e-9) ** 2)[..., None]
    return unit(baked[..., NORMAL] - np.clip(slope, -1.2, 1.2))


def jpeg_of(values: Array, quality: int, shrink: int = 1, keeps_chroma: bool = False) -> bytes:
    image = Image.fromarray(np.round(255 * np.clip(values, 0, 1)).astype(np.uint8)).reduce(shrink)
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality, optimize=True, subsampling=0 if keeps_chroma else 2)
    return file.getvalue()


def srgb_of(linear: Array) -> Array:
    return np.where(linear < 0.0031308, 12.92 * linear, 1.055 * np.maximum(linear, 1e-6) ** (1 / 2.4) - 0.055)


def material_of(mesh: gltf.Primitive, raster: Raster, texels: Array, emission: Vector,
                is_compact: bool) -> gltf.Material:
    assert mesh.tangents is not None
    nearest = tuple(ndimage.distance_transform_edt(~raster.is_used, return_distances=False, return_indices=True))

    def as_image(values: Array) -> Array:
        """What no chart uses takes the nearest texel's value, so that small copies of the map keep their colours."""
        image = np.zeros((*raster.is_used.shape, values.shape[1]), np.float32)
        image[raster.is_used] = values
        return np.asarray(image[nearest])

    baked = as_image(texels)
    normals = bumped_normals(baked)[raster.is_used]
    out = unit(raster.interpolated(mesh.triangles, mesh.normals))
    tangents = raster.interpolated(mesh.triangles, mesh.tangents)
    across = unit(tangents[:, :3] - out * dot(tangents[:, :3], out)[:, None])
    up = np.cross(out, across) * np.sign(tangents[:, 3:])
    tilted = unit(np.column_stack([dot(normals, across), dot(normals, up), np.maximum(dot(normals, out), 0.3)]))
    emits = bool(np.any(emission))
    return gltf.Material("skin", metalness=1.0, emission=emission,
                         colour_map=jpeg_of(srgb_of(baked[..., COLOUR]), 60 if is_compact else 74),
                         normal_map=jpeg_of(0.5 + 0.5 * as_image(tilted), 50, keeps_chroma=not is_compact),
                         finish_map=jpeg_of(baked[..., [OCCLUSION, ROUGHNESS, METALNESS]], 55, 4 if is_compact else 2,
                                            not is_compact),
                         # At most qualities black is not quite black, and the whole body would glow.
                         emission_map=jpeg_of(srgb_of(baked[..., [EMISSION] * 3]), 75, 2) if emits else None)


def bake(sculptures: Sequence[Sculpture], size: int, skeleton: Skeleton | None = None,
         emission: Vector = (0.0, 0.0, 0.0), is_compact: bool = False, is_angular: bool = False) -> gltf.Primitive:
    """With maps `size` texels square. `emission` is the colour of whatever its materials make glow. Compact
    maps are half the size, and show it close up. What is angular has more seams, to keep its faces sharp."""
    meshes = [mesh_of(sculpture) for sculpture in sculptures]
    atlas = unwrapped([Mesh(sculpture.magnified(mesh.positions) * sculpture.density, mesh.triangles)
                       for sculpture, mesh in zip(sculptures, meshes)], size, is_angular)
    sources = [source for source, _, _ in atlas]
    firsts = np.cumsum([0] + [len(source) for source in sources])
    whole = Mesh(np.concatenate([mesh.positions[source] for mesh, source in zip(meshes, sources)]),
                 np.concatenate([triangles + first for (_, triangles, _), first in zip(atlas, firsts)]).astype(int))
    normals = np.concatenate([mesh.normals()[source] for mesh, source in zip(meshes, sources)])
    uvs = np.clip(np.concatenate([places for _, _, places in atlas]), 0, 1)
    primitive = gltf.Primitive(whole.positions, normals, whole.triangles, gltf.Material("skin"), uvs,
                               tangents_of(whole, normals, uvs))
    if skeleton:
        weights = np.concatenate([weights_of(sculpture, mesh, skeleton)[source]
                                  for sculpture, mesh, source in zip(sculptures, meshes, sources)])
        weights = np.pad(weights, ((0, 0), (0, 3)))  # there may be fewer than four bones
        primitive.joints = np.argsort(-weights, axis=1, kind="stable")[:, :4]
        strongest = np.take_along_axis(weights, primitive.joints, axis=1)
        primitive.weights = strongest / strongest.sum(axis=1, keepdims=True)

    raster = rasterised(uvs, whole.triangles, size)
    points = raster.interpolated(whole.triangles, whole.positions)
    outward = unit(raster.interpolated(whole.triangles, normals))
    owner = np.searchsorted(firsts, whole.triangles[raster.triangle, 0], side="right") - 1
    texels = np.zeros((len(points), 14), np.float32)
    for index, sculpture in enumerate(sculptures):
        own = np.flatnonzero(owner == index)
        surface = surface_under(sculpture, points[own], outward[own])
        texels[own] = np.column_stack([finish_of(sculpture, surface), 1 - 0.55 * surface.cavity, surface.normal,
                                       points[own]])
    texels[:, OCCLUSION] *= openness_of(sculptures, points, texels[:, NORMAL])
    primitive.material = material_of(primitive, raster, texels, emission, is_compact)
    return primitive
