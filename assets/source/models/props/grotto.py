"""Where the rot has won."""
import numpy as np

from ..solids import Material, Solid, Y, Z, blotches
from ..vectors import Array, vec
from .bones import skull
from .finishes import EARTH, old_timber
from .prop import Rng, around, light, recipes, scatter, spread, toward

FOXFIRE = vec((0.12, 0.62, 0.45))
STALK = Material("stalk", (0.2, 0.21, 0.16), 0.15, glow=0.02, relief=1.0, surface="wood")
CAP = Material("cap", (0.1, 0.09, 0.062), 0.5, glow=0.02, relief=1.6)
GILLS = Material("gills", (0.017, 0.087, 0.063), 0.1, glow=0.22, relief=2.5, surface="wood")


def cap(model: Solid, radius: float, sides: int, rng: Rng) -> None:
    """Its rim droops unevenly, and its gills glow."""
    shift = rng.uniform(0, 9)

    def drooping(points: Array) -> Array:
        out = points[:, :1] ** 2 + points[:, 2:] ** 2
        return np.asarray(points + 0.16 * out * blotches(0.6 * points * (1, 0, 1) + shift)[:, None] * (0.4, 1, 0.4))

    head = model.scaled(radius).warped(drooping)
    head.of(GILLS).lathe([(0, -0.05), (0.85, -0.2), (0.98, -0.14)], sides)
    skin = head.of(CAP).worn(0.6, 0.5).shaded(lambda points: 1.1 - points[:, 1])
    skin.lathe([(0.98, -0.14), (0.92, 0.12), (0.55, 0.42), (0, 0.52)], sides)


def toadstool(model: Solid, height: float, radius: float, rng: Rng) -> None:
    top = height * (Y + scatter(rng, (0.15, 0, 0.15)))
    model.of(STALK).tube([(-0.04 * Y, 0.5 * radius), (top * (0.2, 0.4, 0.2), 0.27 * radius), (top, 0.22 * radius)], 5)
    if radius > 0.2:
        model.of(STALK).at(0.8 * top).scaled(radius).lathe([(0.2, -0.05), (0.42, -0.16), (0.22, 0.06)], 7)
    cap(model.at(top).tipped(spread(rng, 16)).rolled(spread(rng, 16)), radius, 13 if radius > 0.2 else 8, rng)


def toadstools(model: Solid, rng: Rng) -> None:
    model.of(EARTH).lathe([(0.38, -0.04), (0.26, 0.08), (0, 0.14)], 8)
    toadstool(model, 0.39, 0.24, rng)
    for bearing in (0, 80, 150, 215, 290):
        toadstool(model.at(toward(bearing, 0.23, 0.03)), rng.uniform(0.13, 0.27), rng.uniform(0.09, 0.14), rng)
    light(model.at(0.25 * Y), 1.7, 0.35 * FOXFIRE)


def rotten_timbers(model: Solid, rng: Rng) -> None:
    for y, bearing in ((0.06, 0), (0.2, 84), (0.34, 9)):
        course = model.at(y * Y).turned(bearing)
        for x in (-0.19, 0.19):
            timber = course.of(old_timber(rng).toned(0.7)).worn(0.3, 0.7)
            timber.beam((x, 0, -0.33), (x, spread(rng, 0.02), 0.33), (0.07, 0.068), 0.018)
            for _ in range(2):
                shelf = course.at((1.35 * x, spread(rng, 0.04), spread(rng, 0.28))).scaled((1, 0.6, 1))
                cap(shelf, rng.uniform(0.05, 0.09), 6, rng)


def puffballs(model: Solid, rng: Rng) -> None:
    sac = Material("sac", (0.07, 0.062, 0.045), 0.15, glow=0.01, relief=1.0, surface="ground")
    lesser = [model.turned(bearing + spread(rng, 35)).at(-0.21 * Z).tipped(-rng.uniform(5, 20)).scaled(size)
              for bearing, size in zip(around(4), (0.17, 0.09, 0.14, 0.11))]
    for ball in (model.scaled(0.23), *lesser):
        ball.of(sac).worn(0.8, 0.5).lathe(
            [(0.55, -0.2), (0.7, 0.3), (1, 0.9), (0.98, 1.4), (0.68, 1.85), (0.25, 2.05)], 9)
        ball.of(GILLS).lathe([(0.25, 2.05), (0.18, 2.12), (0, 2.0)], 9)


def fairy_ring(model: Solid, rng: Rng) -> None:
    for bearing in around(9):
        spot, height = model.at(toward(bearing, rng.uniform(0.2, 0.32), 0.02)), rng.uniform(0.02, 0.045)
        spot.of(STALK).tube([(-0.04 * Y, 0.006), (height * Y, 0.004)], 3)
        spot.at(height * Y).of(GILLS).lathe([(rng.uniform(0.018, 0.032), 0), (0.014, 0.014), (0, 0.02)], 5)


def mycelium(model: Solid, rng: Rng) -> None:
    for bearing in around(7):
        strand = [(vec((spread(rng, 0.25 * out), 0.01, out)), 0.014 - 0.028 * out)
                  for out in (0, 0.12, 0.23, 0.33, 0.45)]
        model.of(STALK).turned(bearing).tube(strand, 3)
        fork, side = strand[2][0], float(rng.choice([-1, 1]))
        model.of(STALK).turned(bearing).tube([(fork, 0.006), (fork + (0.08 * side, 0, 0.04), 0.004),
                                              (fork + (0.12 * side, 0, 0.13), 0.001)], 3)


def overgrown_skull(model: Solid, rng: Rng) -> None:
    model.of(EARTH).lathe([(0.26, -0.02), (0.15, 0.025), (0, 0.03)], 7)
    skull(model.at(0.04 * Y).tipped(45))
    for bearing in around(4):
        toadstool(model.at(toward(bearing + 30, rng.uniform(0.08, 0.18))), 0.055, 0.035, rng)


def bracket(model: Solid, rng: Rng) -> None:
    """A shelf of fungus, half of which is to be in the wall."""
    cap(model.scaled((1, 0.6, 1)), 0.14, 9, rng)


def tall_toadstools(model: Solid, rng: Rng) -> None:
    toadstool(model.at(0.06 * Z).scaled((0.7, 1, 0.7)), 1.2, 0.36, rng)
    for x, height in ((-0.22, 0.3), (0.2, 0.48)):
        toadstool(model.at((x, 0, 0.02)), height, 0.11, rng)
    light(model.at((0, 0.85, -0.2)), 2.3, 0.4 * FOXFIRE)


RECIPES = recipes("grotto", toadstools, rotten_timbers, puffballs, fairy_ring, mycelium, overgrown_skull, bracket,
                  tall_toadstools)
