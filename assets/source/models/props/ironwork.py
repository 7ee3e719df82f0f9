"""What machines are built from. Wheels, dials and plates stand upright about z = 0, and face -z."""
from collections.abc import Sequence

import numpy as np

from ..solids import ORIGIN, Solid, Y, Z, blotches
from ..vectors import Array, Vector, unit, vec
from .finishes import BRONZE, CHINA, IRON, PITCH, RED_LEAD, YELLOW
from .prop import Rng, around, toward

DIAL_DEPTH = 0.02
DIAL_SWEEP = 125.0  # degrees to each side


def casting(model: Solid, middle: Vector, half_size: Vector, taper: float = 1.0) -> None:
    """A block with rounded edges, whose top is `taper` times as wide as its foot."""
    half_height = half_size[1]

    def narrowed(points: Array) -> Array:
        width = 1 + (taper - 1) * (0.5 + 0.5 * points[:, 1:2] / half_height)
        return np.asarray(points * np.where(Y == 1, 1.0, width))

    model.at(middle).warped(narrowed).box(ORIGIN, half_size, bevel=min(0.02, 0.35 * min(half_size)))


def flanged_pipe(model: Solid, points: Sequence[Vector], radius: float) -> None:
    way = np.array(points)
    path = [way[0]]
    for before, bend, after in zip(way, way[1:], way[2:]):
        back, on = 1.6 * radius * unit([before - bend, after - bend])
        path += [bend + back, bend + 0.28 * (back + on), bend + on]
    model.wire([*path, way[-1]], radius, 8)
    for end, inward in (way[:2], way[:-3:-1]):
        model.cylinder(end, end + 0.5 * radius * unit(inward - end), 1.6 * radius, 8)


def spoked_wheel(model: Solid, radius: float, thickness: float, spokes: int) -> None:
    model.tipped(90).ring(radius - thickness, thickness, 18 if radius > 0.1 else 12)
    model.rod(-thickness * Z, thickness * Z, 1.7 * thickness)
    for roll in around(spokes):
        model.rolled(roll).tube([(ORIGIN, 0.9 * thickness), ((radius - thickness) * Y, 0.6 * thickness)], 4)


def cog(model: Solid, radius: float, half_thickness: float, teeth: int) -> None:
    root = radius * (1 - 2.2 / teeth)
    tooth = ((-0.3, root), (-0.14, radius), (0.14, radius), (0.3, root))
    angles = [(np.radians(turn + share * 360 / teeth), reach) for turn in around(teeth) for share, reach in tooth]
    model.extrusion([(reach * np.cos(angle), reach * np.sin(angle)) for angle, reach in angles], half_thickness, True)
    model.rod(-1.3 * half_thickness * Z, 1.3 * half_thickness * Z, 0.22 * radius)


def plate(model: Solid, middle: Vector, half_size: Vector) -> None:
    (left, low), (right, high) = np.subtract(middle, half_size), np.add(middle, half_size)
    model.face([(right, low, 0), (left, low, 0), (left, high, 0), (right, high, 0)])


def rivet(model: Solid, radius: float = 0.011) -> None:
    rim = np.array([toward(-bearing) for bearing in around(5)])
    fan = np.array([(5, side, (side + 1) % 5) for side in range(5)])
    points = radius * np.vstack([rim, 0.75 * Y])
    model.tipped(-90).mesh(points, np.vstack([rim + 0.4 * Y, Y]), points[:, ::2], fan)


def rivets(model: Solid, start: Vector, end: Vector, count: int, radius: float = 0.011) -> None:
    for share in (np.arange(count) + 0.5) / count:
        rivet(model.at((*(start + share * np.subtract(end, start)), 0)), radius)


def warning_stripes(model: Solid, middle: Vector, half_size: Vector) -> None:
    half_width, half_height = half_size
    count = max(2, int(half_width / 0.028))
    width = 2 * half_width / count
    face = model.at((*middle, 0))

    def corner(stripe: int, up: float) -> tuple[float, float, float]:
        x = width * stripe - half_width + up * min(half_height, width)
        return min(max(x, -half_width), half_width), up * half_height, 0.0

    plate(face.of(IRON), (0, 0), half_size)
    for stripe in range(0, count + 1, 2):
        corners = [corner(stripe + 1, -1), corner(stripe, -1), corner(stripe, 1), corner(stripe + 1, 1)]
        face.of(YELLOW).at(-0.0015 * Z).face(list(dict.fromkeys(corners)), grain=Y)


def louvres(model: Solid, middle: Vector, half_size: Vector, count: int) -> None:
    pitch = 2 * half_size[1] / count
    plate(model.of(PITCH).at(-0.002 * Z), middle, half_size)
    for slat in range(count):
        top = model.at((middle[0], middle[1] + half_size[1] - pitch * slat, -0.003)).tipped(35)
        plate(top, (0, -0.35 * pitch), (half_size[0], 0.35 * pitch))


def dial(model: Solid, radius: float) -> None:
    case = model.tipped(-90)
    rim = 1.15 * radius
    case.of(BRONZE).lathe([(0, 0), (rim, 0), (rim, DIAL_DEPTH + 0.006), (radius, DIAL_DEPTH)], 12)
    case.of(CHINA).at(DIAL_DEPTH * Y).disc(radius, 12)
    for mark in range(-3, 4):
        scale = model.of(RED_LEAD if mark == 3 else PITCH).at(-(DIAL_DEPTH + 0.001) * Z).rolled(-DIAL_SWEEP * mark / 3)
        plate(scale, (0, 0.72 * radius), ((0.16 if mark == 3 else 0.04) * radius, 0.13 * radius))


def needle(model: Solid, radius: float) -> None:
    plate(model.of(PITCH).at(-(DIAL_DEPTH + 0.003) * Z), (0, 0.3 * radius), (0.06 * radius, 0.5 * radius))


def gauge(model: Solid, radius: float, reading: float) -> None:
    dial(model, radius)
    needle(model.rolled(DIAL_SWEEP * (1 - 2 * reading)), radius)


def danger_sign(face: Solid) -> None:
    """For live current: a bolt on a yellow triangle."""
    face.of(YELLOW).face([(0.09, -0.06, 0), (-0.09, -0.06, 0), (0, 0.095, 0)])
    for roll in (0, 180):
        bolt = face.of(PITCH).at((0, -0.003, -0.002)).rolled(roll)
        bolt.face([(0.022, -0.008, 0), (-0.004, -0.008, 0), (-0.012, 0.052, 0)])


def spill(model: Solid, radius: float, rng: Rng) -> None:
    """A blot that lies flat about the origin."""
    ways = np.array([toward(-bearing) for bearing in around(18)])
    model.face(ways * radius * (0.72 + 0.22 * np.tanh(blotches(0.6 * ways + rng.uniform(0, 9))))[:, None])


def chain(model: Solid, points: Sequence[Vector] | Array, gauge_of_wire: float = 0.004) -> None:
    """A link from each point to the next."""
    for index, (start, end) in enumerate(zip(points, points[1:])):
        run = np.subtract(end, start)
        stretch = (0.5 * float(np.linalg.norm(run)) + 1.2 * gauge_of_wire) / (3.2 * gauge_of_wire)
        link = model.at(start + 0.5 * run).aimed(run).turned(30 + 90 * index).scaled(vec((1, stretch, 1)))
        link.tipped(90).ring(3.2 * gauge_of_wire, gauge_of_wire, 6, 3)
