"""Shapes that several items share."""
from collections.abc import Sequence

import numpy as np

from ..materials import Material
from ..noise import fractal
from ..sculpture import Sculpture
from ..shapes import Shape, ball, box, lathe, ring, rod, slab, tube, union
from ..vectors import Array, Vector, facing, length, spline, turned, vec
from .finishes import BLACK_HIDE, CORD, FLAME, HOLLOW

FACE_ON = turned(90)  # takes the axis of a lathe or a ring to +z


def around(count: int, radius: float = 1.0, start: float = 0.0) -> Array:
    """Points of a circle in the x y plane, clockwise from the top."""
    angles = np.radians(start + np.arange(count) * 360 / count)
    return np.asarray(radius * np.column_stack([np.sin(angles), np.cos(angles), 0 * angles]))


def turning(*profile: Vector, is_smooth: bool = False) -> Shape:
    """A solid with this outline of (radius, height), from the bottom up."""
    outline = spline(profile, 3) if is_smooth else np.array(profile)
    return lathe([(0.0, outline[0, 1]), *outline, (0.0, outline[-1, 1])])


def cylinder(start: Vector, end: Vector, radius: float) -> Shape:
    run = vec(end) - start
    return turning((radius, 0), (radius, float(length(run)))).at(start, facing(run) @ FACE_ON)


def band(low: float, high: float) -> Shape:
    """All between two heights, to paint."""
    return box((0, (low + high) / 2, 0), (1, (high - low) / 2, 1))


def symmetrical(*half: Vector) -> list[Vector]:
    """An outline, from its right half."""
    return [*half, *((-x, y) for x, y in reversed(half) if x)]


def strap(points: Sequence[Vector], width: float, thickness: float) -> Shape:
    """Along a curve of (z, y) points, and as wide as given along x."""
    path = spline(points, 4)
    along = np.gradient(path, axis=0)
    out = along[:, ::-1] * (1, -1) / length(along)[:, None] * thickness / 2
    return slab(np.concatenate([path + out, (path - out)[::-1]]), width, 0.3 * thickness).at(turn=turned(0, -90))


def blade(outline: Sequence[Vector], thickness: float) -> Shape:
    """Ground thinner toward its edge."""
    return union([slab(outline, 0.6 * thickness, 0.25 * thickness),
                  slab(outline, 3 * thickness).grown(-thickness)], thickness)


def rumpled(outline: Sequence[Vector], thickness: float, depth: float, size: float | Vector, seed: int = 0) -> Shape:
    """Cloth that has been dropped, in folds of that depth and size."""
    def source(points: Array) -> Array:
        flat = points * (1, 1, 0)
        folds = np.abs(fractal(flat, size, seed, 1))
        wander = fractal(flat, 2 * float(np.min(size)), seed + 1, 1)
        return np.asarray(points - depth * np.column_stack([0.6 * wander, 0.4 * folds, 1 - 1.6 * folds]), np.float32)
    return slab(outline, thickness, thickness / 2).warped(source, depth)


def nail(size: float, head: float = 0.12, shank: float = 0.045) -> Shape:
    """With its point at the origin."""
    return turning((0.4 * shank, 0), (shank, 0.5), (shank, 0.92), (head, 0.92), (0.8 * head, 0.98),
                   (0.2 * head, 1.0)).at(scale=size)


def chain(points: Sequence[Vector], radius: float) -> Shape:
    """Its links are only swellings, which the normal map keeps."""
    path = spline(points, 40)
    along = np.concatenate([[0], np.cumsum(length(np.diff(path, axis=0)))])
    links = path[np.searchsorted(along, np.arange(0, along[-1], 2.6 * radius))]
    return union([tube(points, 0.8 * radius), *(ball(link, 1.1 * radius) for link in links)])


def clay_body(seed: int) -> Shape:
    """Of one of the miners' little men, up to the neck. His hands are crossed on his chest, as if for burial."""
    trunk = union([ball((0, 0.092, 0), (0.021, 0.025, 0.013)), rod((-0.015, 0.107, 0), (0.015, 0.106, 0), 0.009),
                   rod((0.008, 0.07, 0), (0.0065, 0.008, 0), 0.0105, 0.0075).mirrored(),
                   ball((0.008, 0.005, 0.006), (0.009, 0.0055, 0.015)).mirrored()], 0.005)
    arms = [tube([(0.021 * side, 0.105, 0), (0.023 * side, 0.08 - drop, 0.006), (0.004 * side, 0.087 - drop, 0.015),
                  (-0.01 * side, 0.099 - drop, 0.013)], (0.0062, 0.0056, 0.0046, 0.005))
            for side, drop in ((1, 0), (-1, 0.006))]
    return union([trunk, *arms], 0.0015).lumpy(0.0011, 0.011, seed)


def add_boot(body: Sculpture, place: Vector, yaw: float, hide: Material, height: float = 0.17,
             toe_cap: Material | None = None) -> None:
    """Laced, and empty."""
    def placed(shape: Shape) -> Shape:
        return shape.at(place, turned(0, yaw))
    upper = union([rod((0, 0.05, -0.075), (0, height + 0.03, -0.08), 0.043, 0.047),
                   ball((0, 0.04, 0.065), (0.047, 0.038, 0.075)), rod((0, 0.085, -0.04), (0, 0.045, 0.04), 0.036)],
                  0.03)
    body.add(placed(upper.lumpy(0.003, (0.06, 0.016, 0.04)).within(band(0.015, height), 0.006)), hide)
    if toe_cap:
        body.paint(placed(ball((0, 0.03, 0.14), 0.065)), toe_cap, 0.003)
    tread = spline(symmetrical((0.016, -0.142), (0.05, -0.085), (0.04, 0.01), (0.044, 0.085), (0.016, 0.122)), 2)
    sole = slab(tread, 0.026, 0.004).at((0, 0.013, 0), turned(-90)).without(box((0, 0, -0.015), (0.1, 0.012, 0.025)))
    body.add(placed(sole), BLACK_HIDE)
    body.cut(placed(rod((0, height - 0.025, -0.08), (0, height + 0.05, -0.08), 0.034, 0.04)), 0.004, HOLLOW)
    eyelets = spline([(0, 0.082, 0.04), (0, 0.118, -0.012), (0, height - 0.012, -0.033)], 3)
    eyelets[:, 0] = 0.017 * (-1) ** np.arange(len(eyelets))
    lace = tube(eyelets, 0.0035, 1).mirrored()
    bow = ring((0.017, height - 0.022, -0.025), 0.013, 0.0035, turned(75)).mirrored()
    body.add(placed(union([lace, bow])), CORD)


def add_hard_hat(body: Sculpture, shell: Material, lens: Material) -> None:
    """With a lamp on its brow."""
    crown = union([ball((0, 0.02, 0), (0.1, 0.118, 0.12)), ball((0, 0.03, 0), (0.014, 0.118, 0.124))], 0.008)
    body.add(crown.within(band(0, 1)).without(ball((0, -0.02, 0), (0.085, 0.06, 0.1))), shell)
    body.add(ring((0, 0.006, 0), 0.108, 0.022).at((0, 0.004, 0.012), scale=(0.95, 0.35, 1.18)), shell, blend=0.012)
    body.add(turning((0.018, 0), (0.033, 0.025), (0.034, 0.042)).at((0, 0.068, 0.1), FACE_ON), BLACK_HIDE)
    body.add(ball((0, 0.068, 0.141), (0.027, 0.027, 0.007)), lens)


def add_candle(body: Sculpture, wax: Material, radius: float, foot: float, top: float, is_lit: bool) -> None:
    runs = [rod((radius * x, top - 0.004, radius * z), (radius * x, top - radius * fall, radius * z), 0.16 * radius,
                0.26 * radius) for (x, z, _), fall in zip(around(5, 0.95, 20), (2.6, 1.1, 3.8, 0.7, 1.9))]
    body.add(union([cylinder((0, foot, 0), (0, top, 0), radius), *runs], 0.2 * radius)
             .without(ball((0, top + 0.5 * radius, 0), 0.9 * radius)), wax)
    body.add(rod((0, top - 0.5 * radius, 0), (0.002, top + 0.6 * radius, 0), 0.2 * radius), HOLLOW)
    if is_lit:
        body.add(rod((0.002, top + 0.8 * radius, 0), (0.004, top + 2.4 * radius, 0), 0.42 * radius, 0.1 * radius),
                 FLAME)
