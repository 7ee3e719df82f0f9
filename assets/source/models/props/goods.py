"""Small things that several props are made of. Each stands on y = 0, unless it says otherwise."""
import numpy as np

from ..solids import ORIGIN, Material, Solid, Y, Z, blotches
from ..vectors import Array, Vector, vec
from .finishes import FLAME, IRON, PITCH, RUSTY_IRON, SACKING, STEEL, TIMBER, WAX, old_timber
from .prop import QUARTERS, SIDES, Rng, around, spread, toward


def barrel(model: Solid, rng: Rng) -> None:
    staves = ((0.108, -0.02), (0.134, 0.11), (0.134, 0.25), (0.108, 0.37), (0.097, 0.368), (0.097, 0.35))
    for bearing in around(11):
        edges = [[toward(bearing + side, radius, y) for side in (15.4, -15.4)] for radius, y in staves]
        model.of(old_timber(rng)).sheet(edges)
    model.of(PITCH).lathe([(0.1, -0.02), (0.124, 0.18), (0.098, 0.35)], 6)
    model.of(old_timber(rng)).at(0.352 * Y).disc(0.104, 11)
    for low, high in (((0.117, 0.01), (0.122, 0.035)), ((0.134, 0.09), (0.139, 0.115)),
                      ((0.139, 0.245), (0.134, 0.27)), ((0.119, 0.335), (0.114, 0.36))):
        model.of(RUSTY_IRON).turned(180 / 11 - 90).lathe([low, high], 11)


def crate(model: Solid, half_size: Vector, rng: Rng, timber: Material = TIMBER.toned(0.7)) -> None:
    """Boarded, with battens round each face."""
    half = np.array(half_size)
    batten = min(0.018, 0.16 * half[1])
    middle = model.at(half[1] * Y)
    middle.of(PITCH).box(ORIGIN, half - 0.011)
    faces = [(middle.turned(bearing), half[::-1] if bearing % 180 else half) for bearing in QUARTERS]
    for face, (across, up, out) in [*faces, (middle.tipped(90), half[[0, 2, 1]])]:
        edges = np.linspace(-up + 0.008, up - 0.008, 4)
        for low, high in zip(edges + 0.002, edges[1:] - 0.002):
            left, right, z = 0.008 - across, across - 0.008, 0.008 - out
            boards = face.of(timber.toned(rng.uniform(0.5, 0.9)))
            boards.face([(left, low, z), (left, high, z), (right, high, z), (right, low, z)])
    frame = middle.of(timber).worn()
    for side in SIDES:
        for end in SIDES:
            frame.box((side * (half[0] - batten), 0, end * (half[2] - batten)), (batten, half[1], batten))
        frame.box((0, half[1] - batten, side * (half[2] - batten)), (half[0] - 2 * batten, batten, 0.95 * batten))
        corner = (half - batten) * (side, 1, 0)
        frame.at(side * (half[2] - 0.006) * Z).beam(-corner, corner, (batten, 0.004))


def sack(model: Solid, rng: Rng) -> None:
    shift = rng.uniform(0, 9)

    def slumped(points: Array) -> Array:
        creases = 1 + 0.16 * blotches(points * (22, 5, 22) + shift)[:, None] * (1, 0, 1)
        return np.asarray(points * creases * (1.1, 1, 0.85) + points[:, 1:2] ** 2 * vec((0.4, 0, 0)))

    model.of(SACKING).worn(0.08).warped(slumped).lathe(
        [(0, -0.01), (0.1, 0), (0.115, 0.06), (0.1, 0.16), (0.06, 0.21), (0.018, 0.24), (0.04, 0.28), (0, 0.265)], 9)


def candle(model: Solid, height: float, flame: Material | None = FLAME) -> None:
    model.of(WAX).worn(0.03).lathe([(0.024, 0), (0.012, 0.008), (0.011, height - 0.008), (0.012, height),
                                    (0, height - 0.004)], 5)
    if flame:
        model.of(flame).at(height * Y).lathe([(0, 0.001), (0.005, 0.01), (0, 0.03)], 4)


def pick(model: Solid) -> None:
    """Its handle runs along y."""
    model.of(TIMBER).tube([(ORIGIN, 0.0), (0.005 * Y, 0.014), (0.08 * Y, 0.01), (0.46 * Y, 0.014), (0.462 * Y, 0)], 5)
    model.of(STEEL).worn().tube([((-0.16, 0.39, 0), 0.0), ((-0.07, 0.43, 0), 0.012), ((0, 0.44, 0), 0.021),
                                 ((0.07, 0.43, 0), 0.012), ((0.16, 0.39, 0), 0.0)], 4)


def shovel(model: Solid) -> None:
    """Its handle runs up y from its point."""
    model.of(TIMBER).wire([0.13 * Y, 0.5 * Y], 0.01, 5)
    model.of(TIMBER).rod((-0.03, 0.5, 0), (0.03, 0.5, 0), 0.01, 5)
    model.of(RUSTY_IRON).worn(0.05).cloth([[(x * width, y, -0.018 * x * x) for x in (-1, -0.5, 0, 0.5, 1)]
                                           for y, width in ((0, 0.008), (0.04, 0.05), (0.15, 0.06))])
    model.of(RUSTY_IRON).tube([(0.08 * Y, 0.002), (0.15 * Y, 0.013), (0.2 * Y, 0.012)], 5)


def bucket(model: Solid, radius: float, height: float, rng: Rng) -> None:
    model.lathe([(0, 0), (0.72 * radius, 0), (0.72 * radius, 0), (radius, height), (0.95 * radius, height),
                 (0.68 * radius, 0.1 * height), (0, 0.1 * height)], 9)
    bail = [(radius * np.cos(angle), radius * np.sin(angle), 0) for angle in np.linspace(0, np.pi, 6)]
    model.of(IRON).at(height * Y).tipped(spread(rng, 12)).wire(bail, 0.045 * radius, 3)


def mug(model: Solid) -> None:
    model.lathe([(0.021, 0), (0.023, 0.045), (0.02, 0.045), (0, 0.006)], 7)
    model.wire([(0.021, 0.038, 0), (0.037, 0.034, 0), (0.035, 0.016, 0), (0.02, 0.011, 0)], 0.003, 3)


def bottle(model: Solid, radius: float, height: float) -> None:
    model.lathe([(radius, 0), (radius, 0.58 * height), (0.32 * radius, 0.75 * height), (0.32 * radius, height),
                 (0, height)], 6)


def helmet(model: Solid) -> None:
    model.scaled((0.9, 1, 1.05)).lathe([(0, 0.06), (0.055, 0.005), (0.082, 0), (0.06, 0.014), (0.054, 0.048),
                                        (0.03, 0.072), (0, 0.078)], 9)


def boot(model: Solid) -> None:
    model.tube([((0, 0.014, -0.085), 0.0), ((0, 0.016, -0.07), 0.02), ((0, 0.024, -0.015), 0.026),
                ((0, 0.028, 0.035), 0.026), ((0, 0.028, 0.048), 0.0)], 6)
    model.at(0.018 * Z).lathe([(0.026, 0.02), (0.023, 0.07), (0.028, 0.11), (0, 0.06)], 6)


def lantern(model: Solid) -> None:
    """A storm lantern, alight, hanging from the origin."""
    base = model.at(-0.2 * Y).of(RUSTY_IRON)
    base.lathe([(0, 0), (0.044, 0), (0.044, 0), (0.042, 0.026), (0.02, 0.038)], 8)
    base.lathe(
        [(0, 0.112), (0.032, 0.112), (0.032, 0.112), (0.017, 0.13), (0.016, 0.148), (0.025, 0.152), (0, 0.16)], 8)
    for side in SIDES:
        base.scaled((side, 1, 1)).wire([(0.038, 0.02, 0), (0.048, 0.06, 0), (0.044, 0.12, 0), (0.014, 0.14, 0)], 0.005)
        base.scaled((side, 1, 1)).wire([(0.044, 0.115, 0), (0.036, 0.175, 0), (0, 0.2, 0)], 0.002, 3)
        base.at(0.072 * Y).rolled(24 * side).ring(0.035, 0.0018, 8, 3)
    glass = base.of(Material("lit_glass", FLAME.colour, 0.5, glow=1.3, relief=0.6))
    glass.shaded(lambda points: np.asarray(1.2 - 18 * np.abs(points[:, 1] - 0.066))).lathe(
        [(0.02, 0.036), (0.032, 0.064), (0.028, 0.09), (0.02, 0.113)], 8)
