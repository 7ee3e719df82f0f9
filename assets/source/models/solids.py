"""Hard-surface modelling: boxes, beams, tubes, turned and extruded shapes, in named parts.

They have vertex colours and no textures of their own. The game lays one of its detail textures over each material.

    model = Assembly()
    body = model.part("body").of(OAK).worn()
    body.box((0, 0.2, 0), (0.4, 0.2, 0.25), bevel=0.01)
    body.at((0, 0.4, -0.25)).part("lid").box((0, 0.02, 0.25), (0.4, 0.02, 0.25))
    return model.to_gltf()
"""
from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np
from scipy.spatial.transform import Rotation  # type: ignore

from . import gltf
from .noise import noise
from .vectors import Array, Vector, about, dot, spline, unit, vec

Joint = tuple[Vector, float]  # a point on a tube's axis, and its radius there
Shading = Callable[[Array], Array]  # from points to what multiplies their colours: a number or a colour for each
Warp = Callable[[Array], Array]  # from points to where they are moved
Surface = Literal["wall", "ground", "grain", "roof", "wood"]

X, Y, Z = np.eye(3)
ORIGIN = np.zeros(3)
TEXTURE_SPAN = 32.0  # the metres that texture coordinates from 0 to 1 stand for


def transformed(points: Array, frame: Array) -> Array:
    return np.asarray(points @ frame[:3, :3].T + frame[:3, 3])


def blotches(points: Array) -> Array:
    """Noise for points in an array of any shape, about -1 to 1, with features a unit apart."""
    return 1.6 * noise(points.reshape(-1, 3), 0.7).reshape(points.shape[:-1])


@dataclass(frozen=True)
class Material:
    """Those of one name are one material in the file, and differ by vertex colour."""

    name: str
    colour: tuple[float, float, float]  # linear
    gloss: float = 0.1
    glow: float = 0.0  # light given off, in its own colour
    relief: float = 0.5  # how strongly the detail texture shows
    surface: Surface = "grain"

    def coloured(self, colour: Vector) -> Material:
        return replace(self, colour=(float(colour[0]), float(colour[1]), float(colour[2])))

    def toned(self, factor: float) -> Material:
        return self.coloured(factor * vec(self.colour))


@dataclass(frozen=True)
class Shape:
    """Triangles, anticlockwise from outside, in the space of the whole model."""

    material: Material
    positions: Array
    normals: Array
    places: Array  # in the detail texture: lengths across the grain and along it
    colours: Array
    triangles: Array


@dataclass
class Part:
    """A node of the file. One with no shapes marks a place."""

    name: str
    frame: Array
    shapes: list[Shape] = field(default_factory=list)


@dataclass
class Assembly:
    parts: list[Part] = field(default_factory=list)
    extras: gltf.Extras = field(default_factory=dict)

    def part(self, name: str = "body") -> Solid:
        self.parts.append(Part(name, np.eye(4)))
        return Solid(self, self.parts[-1], np.eye(4))

    def to_gltf(self, to_file: Vector = (1.0, 1.0, 1.0)) -> gltf.Model:
        """`to_file` scales each axis, for a model that was not made in metres and facing +z."""
        shapes = [shape for part in self.parts for shape in part.shapes]
        names = dict.fromkeys(shape.material.name for shape in shapes)
        materials = [_file_material([shape for shape in shapes if shape.material.name == name]) for name in names]
        space = np.diag([*to_file, 1.0])
        nodes = []
        for part in self.parts:
            pivot = space @ part.frame @ np.linalg.inv(space)
            groups = [(own, [shape for shape in part.shapes if shape.material.name == own.name]) for own in materials]
            primitives = [_primitive(group, own, space @ np.linalg.inv(part.frame)) for own, group in groups if group]
            rotation = Rotation.from_matrix(pivot[:3, :3]).as_quat().round(6)
            nodes.append(gltf.Node(part.name, None, pivot[:3, 3], rotation, primitives))
        return gltf.Model(nodes, extras=self.extras)


def _file_material(shapes: list[Shape]) -> gltf.Material:
    """Its colour is the lightest of its vertices', which can only darken it."""
    own = shapes[0].material
    colour = np.clip(np.concatenate([shape.colours for shape in shapes]).max(axis=0), 1e-4, 1.0)
    return gltf.Material(own.name, colour, round(1 - own.gloss, 3), emission=np.minimum(own.glow * colour, 1.0),
                         extras={"surface": own.surface, "relief": own.relief, "glow": own.glow, "span": TEXTURE_SPAN})


def _primitive(shapes: list[Shape], material: gltf.Material, to_node: Array) -> gltf.Primitive:
    starts = np.cumsum([0, *(len(shape.positions) for shape in shapes)])
    triangles = np.concatenate([shape.triangles + start for shape, start in zip(shapes, starts)])
    used, renumbered = np.unique(triangles, return_inverse=True)
    positions, normals, places, colours = (np.concatenate([getattr(shape, name) for shape in shapes])[used]
                                           for name in ("positions", "normals", "places", "colours"))
    shades = colours / material.colour
    return gltf.Primitive(transformed(positions, to_node).round(5), normals @ to_node[:3, :3].T,
                          renumbered.reshape(-1, 3), material, places * np.linalg.norm(to_node[:3, 0]) / TEXTURE_SPAN,
                          colours=shades if shades.min() < 0.998 else None)


def _perpendicular_to(axis: Array) -> Array:
    return unit(np.cross(axis, Z if abs(axis[2]) < 0.9 else Y))


def _circle(count: int) -> Array:
    angles = 2 * np.pi * np.arange(count) / count
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


def _triangulate(corners: Array, normal: Array) -> Array:
    """By clipping ears, so the polygon need not be convex."""

    def turn(a: int, b: int, c: int) -> float:
        return float(np.cross(corners[b] - corners[a], corners[c] - corners[a]) @ normal)

    def is_ear(a: int, b: int, c: int) -> bool:
        others = (point for point in left if point not in (a, b, c))
        return turn(a, b, c) > 0 and all(min(turn(a, b, p), turn(b, c, p), turn(c, a, p)) < 0 for p in others)

    left = list(range(len(corners)))
    triangles = []
    while len(left) > 2:
        ears = [(left[at - 2], left[at - 1], left[at]) for at in range(len(left))]
        ear = next((ear for ear in ears if is_ear(*ear)), ears[0])
        triangles.append(ear)
        left.remove(ear[1])
    return np.array(triangles)


@dataclass(frozen=True)
class Solid:
    """Adds shapes to a part, in a frame and a material. `at`, `turned` and the rest return a changed copy."""

    assembly: Assembly
    target: Part
    frame: Array
    material: Material = Material("plain", (0.5, 0.5, 0.5))
    shadings: tuple[Shading, ...] = ()
    warps: tuple[Warp, ...] = ()

    def part(self, name: str) -> Solid:
        """Starts a part whose origin and axes are this frame's, about which the game can move it."""
        pivot = self.frame.copy()
        right, up = unit(pivot[:3, :2].T)
        pivot[:3, :3] = np.stack([right, up, np.cross(right, up)], axis=1)
        self.assembly.parts.append(Part(name, pivot))
        return replace(self, target=self.assembly.parts[-1])

    def of(self, material: Material) -> Solid:
        return replace(self, material=material)

    def shaded(self, shading: Shading) -> Solid:
        """Multiplies the colour of every vertex from here on. `shading` is given points in this frame."""
        inverse = np.linalg.inv(self.frame)
        return replace(self, shadings=(*self.shadings, lambda points: shading(transformed(points, inverse))))

    def warped(self, warp: Warp) -> Solid:
        """Bends every shape from here on. `warp` moves points in this frame."""
        frame, inverse = self.frame, np.linalg.inv(self.frame)
        return replace(self, warps=(lambda points: transformed(warp(transformed(points, inverse)), frame), *self.warps))

    def worn(self, size: float = 0.15, amount: float = 0.35) -> Solid:
        """Blotched with grime, in patches about `size` apart."""
        return self.shaded(lambda points: np.clip(1.0 + amount * (blotches(points / size) - 0.3), 0.15, 1.3))

    def at(self, offset: Vector) -> Solid:
        step = np.eye(4)
        step[:3, 3] = offset
        return replace(self, frame=self.frame @ step)

    def scaled(self, factors: float | Vector) -> Solid:
        """A negative factor mirrors."""
        return self._mapped(np.diag(np.ones(3) * factors))

    def turned(self, degrees: float) -> Solid:
        """Clockwise from above."""
        return self._mapped(about(-Y, degrees))

    def tipped(self, degrees: float) -> Solid:
        """Leans y toward z."""
        return self._mapped(about(X, degrees))

    def rolled(self, degrees: float) -> Solid:
        """Leans y toward x."""
        return self._mapped(about(-Z, degrees))

    def aimed(self, direction: Vector) -> Solid:
        """With y along `direction`."""
        axis = unit(direction)
        across = _perpendicular_to(axis)
        return self._mapped(np.stack([across, axis, np.cross(across, axis)], axis=1))

    def _mapped(self, linear: Array) -> Solid:
        step = np.eye(4)
        step[:3, :3] = linear
        return replace(self, frame=self.frame @ step)

    def mesh(self, points: Array, normals: Array, places: Array, triangles: Array) -> None:
        linear = self.frame[:3, :3]
        volume = float(np.linalg.det(linear))
        positions = transformed(points, self.frame)
        normals = unit(normals @ np.linalg.inv(linear))
        for warp in self.warps:
            slopes = np.stack([warp(positions + 1e-6 * axis) - warp(positions) for axis in (X, Y, Z)], axis=1)
            positions, normals = warp(positions), unit(np.linalg.solve(slopes, normals[..., None])[..., 0])
        colours = np.tile(self.material.colour, (len(points), 1))
        for shading in self.shadings:
            colours = colours * shading(positions).reshape(len(points), -1)
        a, b, c = (positions[triangles[:, corner]] for corner in range(3))
        kept = triangles[np.linalg.norm(np.cross(b - a, c - a), axis=1) > 1e-10]
        # Like shapes show different parts of the texture.
        places = (places - places.min(axis=0)) * np.cbrt(abs(volume)) + (positions[0] @ vec((3.1, 1.7, 2.3))) % 1.0
        self.target.shapes.append(
            Shape(self.material, positions, normals, places, colours, kept if volume > 0 else kept[:, ::-1]))

    def face(self, corners: Sequence[Vector] | Array, grain: Vector | None = None) -> None:
        """A flat polygon, anticlockwise from outside. The grain runs along its last edge, unless it is given."""
        points = np.array(corners, dtype=np.float64)
        normal = unit(np.cross(points, np.roll(points, -1, axis=0)).sum(axis=0))
        along = unit(points[-1] - points[0] if grain is None else grain)
        places = points @ np.stack([np.cross(along, normal), along], axis=1)
        self.mesh(points, np.tile(normal, (len(points), 1)), places, _triangulate(points, normal))

    def sheet(self, rows: Sequence[Sequence[Vector]] | Array, closed: bool = False) -> None:
        """A smooth grid of points, seen from where each row runs to the right and the rows go up.

        A row given twice is a sharp edge. If it is `closed`, each row is a ring.
        """
        grid = np.array(rows, dtype=np.float64)
        beside = np.pad(grid, ((0, 0), (1, 2), (0, 0)), "wrap") if closed else np.pad(grid, ((0,), (1,), (0,)), "edge")
        grid = beside[:, 1:-1]
        across = beside[:, 2:] - beside[:, :-2]
        steps = np.pad(np.diff(grid, axis=0), ((1,), (0,), (0,)))
        along = unit(steps[1:]) + unit(steps[:-1])
        # A ring that has shrunk to a point borrows its neighbour's direction.
        for row in np.flatnonzero(np.abs(across).max(axis=(1, 2)) < 1e-9):
            across[row] = across[1 if row == 0 else row - 1]
        normals: Array = np.cross(across, along)
        widths = np.linalg.norm(np.diff(grid, axis=1), axis=2).max(axis=0)
        lengths = np.linalg.norm(steps[:-1], axis=2).mean(axis=1)
        places = np.stack(np.meshgrid(np.concatenate([[0.0], np.cumsum(widths)]), np.cumsum(lengths)), axis=-1)
        index = np.arange(grid.shape[0] * grid.shape[1]).reshape(grid.shape[:2])
        a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
        self.mesh(grid.reshape(-1, 3), normals.reshape(-1, 3), places.reshape(-1, 2),
                  np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3))

    def cloth(self, rows: Sequence[Sequence[Vector]] | Array) -> None:
        """A sheet that is seen from both sides."""
        self.sheet(rows)
        self.sheet(np.array(rows)[:, ::-1])

    def box(self, middle: Vector, half_size: Vector, bevel: float = 0.0) -> None:
        """The grain runs along its longest side. A bevel adds no vertices, and shades as a rounded edge."""
        half = np.array(half_size, dtype=np.float64)
        bevel = min(bevel, 0.7 * half.min())
        signs = list(itertools.product((-1, 1), repeat=3))
        vertices = list(itertools.product(range(3), signs))  # the axis that each faces along, and its corner
        normals = np.array([np.eye(3)[axis] * corner for axis, corner in vertices])
        points = np.array([corner for _, corner in vertices]) * (half - bevel) + bevel * normals
        longest = np.argsort(half, kind="stable")[::-1]
        grains = np.eye(3)[[longest[int(axis == longest[0])] for axis, _ in vertices]]
        places = np.stack([dot(points, np.cross(grains, normals)), dot(points, grains)], axis=1)
        triangles = []
        # Each pattern is a face, an edge or a corner, by how many axes it fixes.
        for pattern in itertools.product((-1, 0, 1), repeat=3):
            if not any(pattern) or (bevel == 0 and np.count_nonzero(pattern) > 1):
                continue
            ring = [at for at, (axis, corner) in enumerate(vertices)
                    if pattern[axis] and all(fixed in (0, sign) for fixed, sign in zip(pattern, corner))]
            outward = unit(pattern)
            right = _perpendicular_to(outward)
            spokes = points[ring] - points[ring].mean(axis=0)
            ring = [ring[at] for at in np.argsort(np.arctan2(spokes @ np.cross(outward, right), spokes @ right))]
            triangles += [(ring[0], ring[at - 1], ring[at]) for at in range(2, len(ring))]
        self.at(middle).mesh(points, normals, places, np.array(triangles))

    def beam(self, start: Vector, end: Vector, half_section: Vector, bevel: float = 0.0) -> None:
        """A squared timber or bar. The second of `half_section` is along z, unless the beam itself is."""
        run = np.subtract(end, start)
        half_size = (half_section[0], 0.5 * float(np.linalg.norm(run)), half_section[1])
        self.at(start + 0.5 * run).aimed(run).box(ORIGIN, half_size, bevel)

    def tube(self, joints: Sequence[Joint], sides: int = 6) -> None:
        """Its ends are open, unless their radius is 0."""
        centres = np.array([centre for centre, _ in joints], dtype=np.float64)
        axis = unit(centres[-1] - centres[0] + 1e-9 * Y)
        across = _perpendicular_to(axis)
        rings = []
        for index, (_, radius) in enumerate(joints):
            run = centres[min(index + 1, len(joints) - 1)] - centres[max(index - 1, 0)]
            axis = unit(run) if run.any() else axis
            across = unit(across - axis * (across @ axis))  # carried along, so that there is no twist
            rings.append(centres[index] + radius * _circle(sides) @ np.stack([across, np.cross(axis, across)]))
        self.sheet(np.array(rings), closed=True)

    def curve(self, joints: Sequence[Joint], sides: int = 6, pieces: int = 3) -> None:
        """A tube along a smooth curve through the joints, with `pieces` between each two."""
        smooth = spline([(*centre, radius) for centre, radius in joints], pieces)
        self.tube([(point[:3], max(point[3], 0.0)) for point in smooth], sides)

    def wire(self, points: Sequence[Vector] | Array, radius: float, sides: int = 4, pieces: int = 1) -> None:
        """A curve of one thickness."""
        self.curve([(point, radius) for point in points], sides, pieces)

    def rod(self, start: Vector, end: Vector, radius: float, sides: int = 6) -> None:
        """With rounded ends."""
        cap = 0.4 * radius * unit(np.subtract(end, start))
        self.tube([(start - cap, 0.0), (start, radius), (end, radius), (end + cap, 0.0)], sides)

    def cylinder(self, start: Vector, end: Vector, radius: float, sides: int = 10) -> None:
        """With flat ends."""
        run = np.subtract(end, start)
        length = float(np.linalg.norm(run))
        upright = self.at(start).aimed(run)
        upright.lathe([(radius, 0.0), (radius, length)], sides)
        upright.at(length * Y).disc(radius, sides)
        upright.scaled((1, -1, 1)).disc(radius, sides)

    def disc(self, radius: float, sides: int = 10) -> None:
        """Lying flat, and seen from above."""
        self.face(radius * _circle(sides) @ np.stack([X, -Z]), grain=X)

    def lathe(self, profile: Sequence[Vector] | Array, sides: int = 12) -> None:
        """Spins (radius, height) points, listed from the bottom, about y. A point given twice is a sharp edge."""
        round_y = _circle(sides) @ np.stack([X, -Z])
        self.sheet(np.array([radius * round_y + height * Y for radius, height in profile]), closed=True)

    def ball(self, middle: Vector, radii: float | Vector, sides: int = 8) -> None:
        angles = np.linspace(0, np.pi, max(3, sides * 2 // 3) + 1)
        self.at(middle).scaled(radii).lathe(np.stack([np.sin(angles), -np.cos(angles)], axis=1).round(9), sides)

    def ring(self, radius: float, thickness: float, pieces: int = 14, sides: int = 5) -> None:
        """Lying flat, about y."""
        section = _circle(sides)
        self.lathe(vec((radius, 0)) - thickness * np.concatenate([section, section[:1]]), pieces)

    def extrusion(self, outline: Sequence[Vector] | Array, half_depth: float, smooth: bool = False) -> None:
        """An (x, y) outline, anticlockwise from +z, drawn out along z. Its rim is `smooth`, or in flat faces."""
        flat = np.array(outline, dtype=np.float64) @ np.stack([X, Y])
        front, back = flat + half_depth * Z, flat - half_depth * Z
        self.face(front, grain=Y)
        self.face(back[::-1], grain=Y)
        if smooth:
            return self.sheet(np.array([back, front]), closed=True)
        for index in range(len(flat)):
            self.face([back[index], front[index], front[index - 1], back[index - 1]])

    def stone(self, middle: Vector, radii: float | Vector, rng: np.random.Generator) -> None:
        """A broken lump, with no underside."""
        turns = _circle(10) @ np.stack([X, -Z])
        foot = turns[0::2] - 0.6 * Y + rng.uniform(-0.2, 0.2, (5, 3))
        shoulder = 0.78 * turns[1::2] + 0.55 * Y + rng.uniform(-0.25, 0.25, (5, 3))
        points = np.concatenate([foot, shoulder, [vec((0, 0.85, 0)) + rng.uniform(-1, 1, 3) * (0.3, 0.1, 0.3)]])
        lump = self.at(middle).scaled(radii).turned(rng.uniform(0, 360))
        for side in range(5):
            after = (side + 1) % 5
            for corners in ([side, after, 5 + side], [5 + side, after, 5 + after], [5 + side, 5 + after, 10]):
                lump.face(points[corners])
