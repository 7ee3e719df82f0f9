"""Where the miners broke into a hollow full of crystal."""
import numpy as np

from ..solids import ORIGIN, Material, Solid, Y, Z
from ..vectors import Array, vec
from .bones import long_bone, skull
from .finishes import ROCK
from .prop import SIDES, Rng, around, light, recipes, spread, strewn, toward, variants

AMETHYST = vec((0.4, 0.24, 0.68))
SPAR = Material("spar", (1, 1, 1), 1.0, glow=0.04, relief=1.2, surface="roof")


def spar(model: Solid, length: float, radius: float, rng: Rng, colour: Array | None = None) -> None:
    """Along y. Its faces are flat, so that each catches the light by itself, and it clears toward its point."""
    if colour is None:
        colour = (AMETHYST + (0.5 - AMETHYST) * rng.uniform(0.2, 0.7)) * rng.uniform(0.08, 0.16)
    prism = model.turned(spread(rng, 180)).shaded(lambda points: 0.55 + 1.1 * np.clip(points[:, 1] / length, 0, 1) ** 2)
    ways = [toward(-bearing + spread(rng, 9), radius) for bearing in around(5)]
    for left, right in zip(np.roll(ways, 1, axis=0), ways):
        face = prism.of(SPAR.coloured(colour * rng.uniform(0.5, 1.3)))
        foot, shoulder = -radius * Y, (length - 1.5 * radius) * Y
        face.face([0.75 * left + foot, 0.75 * right + foot, right + shoulder, left + shoulder])
        face.face([left + shoulder, right + shoulder, length * Y])


def spray(model: Solid, count: int, length: float, most_lean: float, rng: Rng) -> None:
    """They fan out from the origin, the longest in the middle."""
    for index in range(count):
        outer = np.sqrt(index / count)
        own = length * (1 - 0.4 * outer) * rng.uniform(0.8, 1)
        spar(model.turned(137.5 * index).at(-0.3 * length * outer * Z).tipped(-most_lean * outer), own, 0.15 * own, rng)


def outcrop(model: Solid, rng: Rng) -> None:
    model.of(ROCK).stone(0.04 * Y, (0.36, 0.12, 0.36), rng)
    spray(model.at(0.04 * Y), 13, 0.5, 48, rng)
    light(model.at(0.6 * Y), 2.0, 0.4 * AMETHYST)


def split_boulder(model: Solid, rng: Rng) -> None:
    for side in SIDES:
        model.of(ROCK).at((0.17 * side, 0.15, 0)).rolled(12 * side).scaled((0.55, 1, 1)).stone(ORIGIN, 0.32, rng)
    for z in (-0.2, 0, 0.2):
        spray(model.at((0, 0.2 - 0.4 * abs(z), z)).tipped(200 * z), 4, 0.26, 30, rng)


def fallen_spars(model: Solid, rng: Rng) -> None:
    for bearing in (0, 125, 235):
        foot = model.turned(bearing).at((0.1, 0.05, 0.24))
        foot.of(ROCK).stone(ORIGIN, 0.13, rng)
        spar(foot.tipped(-rng.uniform(48, 62)), 0.64, 0.095, rng)


def shards(model: Solid, rng: Rng) -> None:
    for _ in range(8):
        spar(strewn(model, 0.28, rng).at(0.016 * Y).tipped(84), rng.uniform(0.07, 0.15), 0.017, rng)


def crust(model: Solid, rng: Rng) -> None:
    for z in (-0.25, 0, 0.25):
        spray(model.at((spread(rng, 0.15), 0.012, z)), 4, 0.08, 65, rng)


def encrusted_bones(model: Solid, rng: Rng) -> None:
    skull(model.at(0.035 * Y).tipped(40))
    long_bone(model, (0.1, 0.02, 0.05), (0.28, 0.02, -0.08))
    long_bone(model, (-0.08, 0.02, 0.12), (-0.14, 0.02, 0.33))
    spray(model.at((0.04, 0.02, 0.05)), 6, 0.08, 70, rng)


def standing_spars(model: Solid, rng: Rng) -> None:
    for rank in variants(model, 2):
        for x in (-0.24, -0.1, 0.03, 0.14, 0.26):
            length = rng.uniform(0.8, 1.35) * (1 - 2 * abs(x))
            spar(rank.at((x, 0, 0.05)).rolled(60 * x), length, 0.03 + 0.06 * length, rng)
    light(model.at((0, 0.7, -0.3)), 2.2, 0.42 * AMETHYST)


def cluster(model: Solid, rng: Rng) -> None:
    """A tile long, to be scaled and set in a wall or a roof."""
    for variant in variants(model, 2):
        spray(variant, 5, 1.0, 45, rng)


def giant_spar(model: Solid, rng: Rng) -> None:
    """Two tiles long and 0.15 in radius, to be stretched."""
    spar(model, 2.0, 0.15, rng)


RECIPES = recipes("geode", outcrop, split_boulder, fallen_spars, shards, crust, encrusted_bones, standing_spars,
                  cluster, giant_spar)
