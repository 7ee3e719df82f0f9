"""Where the miners kept their tackle."""
from ..solids import ORIGIN, Solid, Y, Z
from .cave import hung_lantern
from .finishes import OIL, ORE, ROPE, RUSTY_IRON, STEEL, old_timber
from .goods import barrel, bottle, crate, pick, sack, shovel
from .prop import Rng, around, recipes, scatter, spread, toward
from .vessels import tub


def ore_tub(model: Solid, rng: Rng) -> None:
    tub(model.of(RUSTY_IRON.toned(1.7)).worn(0.2, 0.6).tipped(3).scaled(0.86).at(-0.05 * Y), rng)


def crate_stack(model: Solid, rng: Rng) -> None:
    for x, z in ((-0.17, -0.14), (0.16, -0.12), (-0.08, 0.19)):
        crate(model.at((x, -0.01, z)).turned(spread(rng, 10)), (0.15, 0.15, 0.15), rng, old_timber(rng).toned(0.8))
    crate(model.at((-0.03, 0.29, -0.03)).turned(35), (0.16, 0.1, 0.125), rng)
    sack(model.at((0.22, 0, 0.18)).rolled(-8), rng)


def barrels(model: Solid, rng: Rng) -> None:
    for bearing, height in zip(around(3), (1.3, 1.08, 1.2)):
        barrel(model.at(toward(bearing, 0.2)).scaled((1.22, height, 1.22)), rng)


def rope_coil(model: Solid, rng: Rng) -> None:
    turns = [toward(90 + 36 * bend, 0.17 - 0.0018 * bend, 0.015 + 0.0012 * bend) + scatter(rng, (0.008, 0, 0.008))
             for bend in range(40)]
    model.of(ROPE).worn(0.05).wire([(0.38, 0.012, -0.25), (0.26, 0.012, -0.22), (0.19, 0.012, -0.12), *turns], 0.011)


def dropped_tools(model: Solid, _: Rng) -> None:
    pick(model.at((-0.1, 0.025, 0.22)).tipped(-90))
    shovel(model.at((0.02, 0.025, 0.2)).turned(35).tipped(-88))


def spilt_ore(model: Solid, rng: Rng) -> None:
    sack(model.at((0, 0.03, 0.3)).scaled((1.1, 0.4, 1.1)).tipped(-90), rng)
    for _ in range(7):
        model.of(ORE).stone((0, 0.015, -0.1) + scatter(rng, (0.18, 0, 0.14)), rng.uniform(0.02, 0.04), rng)


def shelves(model: Solid, rng: Rng) -> None:
    for x in (-0.36, 0.36):
        model.of(old_timber(rng)).beam((x, -0.05, -0.02), (x, 1.15, 0), (0.024, 0.024), 0.005)
    for y in (0.3, 0.62, 0.94):
        shelf = model.at(y * Y).rolled(spread(rng, 3)).of(old_timber(rng))
        shelf.box(0.05 * Z, (0.42, 0.012, 0.11), 0.004)
        for x in (-0.24, -0.12, 0.02, 0.22):
            place = shelf.at((x + spread(rng, 0.02), 0.012, 0.01))
            match rng.integers(4):
                case 0:
                    place.of(old_timber(rng)).box(0.04 * Y, (0.055, 0.04, 0.05), 0.004)
                case 1:
                    bottle(place.of(OIL.coloured((0.02, 0.035, 0.015))), 0.022, rng.uniform(0.12, 0.16))
                case 2:
                    place.of(STEEL if rng.random() < 0.5 else RUSTY_IRON).cylinder(ORIGIN, 0.085 * Y, 0.038, 7)


def tool_rack(model: Solid, rng: Rng) -> None:
    for x in (-0.34, 0.34):
        model.of(old_timber(rng)).beam((x, -0.05, 0), (x, 1.0, 0.02), (0.028, 0.028), 0.005)
    model.of(old_timber(rng)).beam((-0.42, 0.86, -0.01), (0.42, 0.86, -0.01), (0.04, 0.014), 0.004)
    pick(model.at((-0.14, 0.42, -0.045)).rolled(-5))
    shovel(model.at((0.16, 0.37, -0.04)).rolled(2))
    sack(model.at((-0.1, 0, 0.02)), rng)


def lit_post(model: Solid, rng: Rng) -> None:
    model.of(old_timber(rng)).beam(-0.05 * Y, (0, 1.7, 0.05), (0.045, 0.045), 0.008)
    hung_lantern(model.at((0, 1.25, -0.03)), rng)


RECIPES = recipes("store", ore_tub, crate_stack, barrels, rope_coil, dropped_tools, spilt_ore, shelves, tool_rack,
                  lit_post)
