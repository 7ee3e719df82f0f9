"""What lies about in a cave or a mine. What belongs at a wall has its back to it, toward +z."""
import numpy as np

from ..solids import ORIGIN, Material, Solid, X, Y, Z
from ..vectors import vec
from .bones import jaw, limb, long_bone, skull, trunk
from .finishes import ROCK, RUSTY_IRON, TINTED_ROCK, old_timber
from .geode import spar
from .goods import barrel, candle, crate, lantern
from .ironwork import chain
from .prop import SIDES, Rng, light, recipes, spread, strewn, variants

CHAIN_IRON = Material("chain_iron", (0.075, 0.045, 0.03), 0.3, relief=1.2)


def bones(model: Solid, rng: Rng) -> None:
    for index, heap in enumerate(variants(model.at(0.014 * Y), 3)):
        for _ in range(4 - index):
            long_bone(strewn(heap, 0.1, rng), -0.09 * Z, (0, 0.01, rng.uniform(0.06, 0.12)))
        if index:
            skull(heap.at(0.028 * Y).tipped(25).rolled(20 * index))
        else:
            jaw(heap.at((0.1, 0.058, 0.1)))


def skeleton(model: Solid, _: Rng) -> None:
    """Sitting, with one knee drawn up."""
    body = model.at(0.02 * Y)
    trunk(body.tipped(6).rolled(3))
    head = body.at((0.04, 0.365, 0.03)).rolled(24).tipped(-14)
    skull(head)
    jaw(head.tipped(-14))
    for side in SIDES:
        wrist = vec((0.17 * side, 0.0, -0.04))
        limb(body, (0.09 * side + 0.015, 0.295, 0.055), (0.125 * side, 0.14, 0.05), wrist,
             wrist + (0.03 * side, -0.01, -0.07), 0.9)
        ankle = vec((0.12 * side, 0.005, -0.3 if side > 0 else -0.39))
        limb(body, (0.05 * side, 0.02, -0.01), (0.1 * side, 0.15 if side > 0 else 0.02, -0.2), ankle,
             ankle + (0.07 * side, 0.0, -0.04), 1.3)


def fungus(model: Solid, _: Rng) -> None:
    """One of a cluster, growing out of a wall."""
    top = vec((0.008, 0.055, -0.045))
    model.of(Material("stalk", (0.3, 0.36, 0.3), 0.2, glow=0.06, relief=0.2)).tube(
        [((0, -0.01, 0.02), 0.007), ((0, 0.01, -0.03), 0.005), (top, 0.004)], 3)
    cap = model.at(top).tipped(-15).of(Material("cap", (0.056, 0.127, 0.103), 0.2, glow=0.9, relief=0.8))
    cap.shaded(lambda points: 1.2 - 40 * np.maximum(points[:, 1], 0)).lathe(
        [(0, 0), (0.028, -0.005), (0.019, 0.011), (0, 0.018)], 7)


def candles(model: Solid, rng: Rng) -> None:
    model.of(ROCK).at((0, 0.02, 0.03)).turned(8).box(ORIGIN, (0.17, 0.06, 0.12), 0.035)
    skull(model.at((0, 0.122, 0.04)).tipped(8))
    for x, y, z in ((-0.12, 0.08, 0.02), (-0.075, 0.08, -0.04), (0.09, 0.08, -0.02), (0.15, 0, -0.12),
                    (-0.19, 0, -0.1)):
        candle(model.at((x, y, z)), rng.uniform(0.04, 0.1))
    light(model.at((0, 0.3, -0.12)), 1.9, (0.85, 0.38, 0.12))


def crystals(model: Solid, rng: Rng) -> None:
    """They fan out from one seam."""
    for _ in range(11):
        length, sideways = rng.uniform(0.1, 0.4), spread(rng, 0.15)
        root = model.at((sideways, 0, spread(rng, 0.06))).rolled(300 * sideways).tipped(-rng.uniform(0, 32))
        spar(root, length, 0.02 + 0.1 * length, rng, np.full(3, rng.uniform(0.25, 0.45)))


def cairn(model: Solid, rng: Rng) -> None:
    for course in range(8):
        size = 0.145 - 0.0145 * course
        stone = strewn(model.at(0.06 * course * Y), 0.012, rng).of(TINTED_ROCK.toned(rng.uniform(0.6, 1)))
        stone.rolled(spread(rng, 5)).box(0.015 * Y, (size, 0.034, rng.uniform(0.7, 0.95) * size), 0.024)


def planks(model: Solid, rng: Rng) -> None:
    for count, pile in enumerate(variants(model, 3), 1):
        for layer in range(1, count + 1):
            plank = pile.turned(spread(rng, 180)).of(old_timber(rng))
            plank.beam((0, 0.005, -0.25), (0, 0.025 * layer, 0.25), (0.045, 0.009))
            plank.of(RUSTY_IRON).wire([(0.01, 0.02 * layer, 0.21), (0.02, 0.025 * layer + 0.035, 0.2)], 0.003, 3)


def hung_lantern(model: Solid, _: Rng) -> None:
    """From a spike in the wall, at the origin."""
    model.of(RUSTY_IRON).wire([0.1 * Z, (0, 0.005, -0.125), (0, 0.03, -0.145)], 0.007)
    lantern(model.at((0, 0.014, -0.115)).turned(25))
    light(model.at((0, -0.14, -0.22)), 2.2, (0.55, 0.275, 0.094))


def stores(model: Solid, rng: Rng) -> None:
    barrel(model.at(0.2 * X), rng)
    crate(model.at((-0.17, -0.005, 0)).turned(12), (0.125, 0.115, 0.115), rng)


def chain_end(model: Solid, _: Rng) -> None:
    """The last links of a hoist's chain, up from its hook at the origin."""
    iron = model.of(CHAIN_IRON)
    chain(iron, np.outer(np.linspace(0.13, 0.47, 5), Y), 0.0075)
    iron.curve([((0, 0.14, 0), 0.01), ((-0.012, 0.085, 0), 0.013), ((-0.04, 0.035, 0), 0.015), ((0, 0, 0), 0.014),
                ((0.04, 0.025, 0), 0.009), ((0.038, 0.07, 0), 0.0)], 5, 2)


def kibble(model: Solid, _: Rng) -> None:
    """The bucket in which ore was raised, hanging from the origin."""
    iron = model.of(CHAIN_IRON).worn(0.12, 0.6)
    iron.turned(90).wire([(-0.14, -0.19, 0), (-0.1, -0.05, 0), 0.02 * Y, (0.1, -0.05, 0), (0.14, -0.19, 0)], 0.009)
    iron.lathe([(0, -0.44), (0.1, -0.43), (0.155, -0.3), (0.135, -0.16), (0.145, -0.15), (0, -0.2)], 9)
    iron.at(-0.3 * Y).ring(0.155, 0.008, 9, 3)


RECIPES = recipes("cave", bones, skeleton, fungus, candles, crystals, cairn, planks, hung_lantern, stores, chain_end,
                  kibble)
