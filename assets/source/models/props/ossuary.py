"""Where the dead were stacked."""
from ..solids import ORIGIN, Solid, Y, Z
from ..vectors import vec
from .bones import fingers, jaw, limb, long_bone, shrouded_body, skull, trunk
from .finishes import ASHLAR, EARTH, FLAME, PITCH, ROPE, RUSTY_IRON, SHROUD, old_timber
from .goods import candle
from .prop import SIDES, Rng, around, light, recipes, spread, strewn

GRAVE_FLAME = FLAME.coloured((0.72, 0.9, 0.42))


def heaped_skull(model: Solid, rng: Rng) -> None:
    skull(model.turned(spread(rng, 25)).rolled(spread(rng, 20)).scaled(1.4), fine=False)


def set_skull(model: Solid, _: Rng) -> None:
    """About its middle, for a pier or a hook."""
    skull(model.scaled(1.45), fine=False)


def tomb(model: Solid, rng: Rng) -> None:
    """The lid has been pushed aside, from within."""
    stone = model.of(ASHLAR).worn(0.25)
    stone.box(0.02 * Y, (0.25, 0.06, 0.4), 0.016)
    stone.box(0.2 * Y, (0.2, 0.14, 0.35))
    for x in (-0.195, 0.195):
        for z in (-0.345, 0, 0.345):
            stone.box((x, 0.2, z), (0.024, 0.138, 0.024), 0.008)
    stone.of(PITCH).box(0.34 * Y, (0.16, 0.003, 0.31))
    lid = stone.at((0.05, 0.37, 0.02)).turned(12)
    lid.box(ORIGIN, (0.21, 0.026, 0.37), 0.014)
    shrouded_body(lid.at(0.015 * Y).scaled((1.15, 0.85, 0.82)), rng, corded=False)
    long_bone(model, (-0.14, 0.35, -0.2), (-0.25, 0.345, -0.18))
    long_bone(model, (-0.25, 0.345, -0.18), (-0.265, 0.2, -0.16))
    fingers(model, (-0.265, 0.2, -0.16), (-0.285, 0.12, -0.16))


def skull_heap(model: Solid, rng: Rng) -> None:
    model.of(EARTH.toned(0.5)).lathe([(0.37, -0.04), (0.25, 0.12), (0.12, 0.29), (0, 0.37)], 8)
    for count, radius, y in ((9, 0.31, 0.06), (7, 0.22, 0.19), (4, 0.11, 0.32), (1, 0, 0.42)):
        for bearing in around(count):
            heaped_skull(model.turned(bearing + spread(rng, 7)).at((0, y, -radius)).tipped(15), rng)


def bier(model: Solid, rng: Rng) -> None:
    for x in (-0.145, 0, 0.145):
        model.of(old_timber(rng)).box((x, 0.27, spread(rng, 0.01)), (0.07, 0.02, 0.42), 0.006)
    for z in (-0.28, 0.28):
        model.of(ASHLAR).worn().box((0, 0.1, z), (0.24, 0.15, 0.07), 0.016)
    shrouded_body(model.of(SHROUD).at(0.29 * Y), rng)
    candle(model.at((0.17, 0.29, 0.35)), 0.1, GRAVE_FLAME)
    light(model.at((0.15, 0.62, 0.3)), 1.6, 0.3 * vec(GRAVE_FLAME.colour))


def strewn_bones(model: Solid, rng: Rng) -> None:
    for _ in range(6):
        long_bone(strewn(model, 0.25, rng).at(0.014 * Y), -0.1 * Z, (0, 0.01, 0.11))
    skull(model.at((0.2, 0.035, 0.1)).tipped(50))


def laid_skeleton(model: Solid, _: Rng) -> None:
    body = model.at(0.018 * Y)
    trunk(body.at(0.024 * Y).scaled((1, 0.8, 0.95)).tipped(90))
    head = body.at((0.01, 0.025, 0.36)).tipped(80).turned(25)
    skull(head)
    jaw(head.tipped(-18))
    for side in SIDES:
        wrist = vec((0.22 * side, 0, 0.17 + 0.13 * side))
        limb(body, (0.085 * side, 0.01, 0.28), (0.15 * side, 0, 0.16), wrist, wrist + (0.04 * side, 0, 0.06 * side),
             0.9)
        limb(body, (0.045 * side, 0.01, 0.01), (0.09 * side, 0.01, -0.19), (0.06 * side, 0, -0.38),
             (0.13 * side, 0.02, -0.41), 1.3)


def grave_slab(model: Solid, _: Rng) -> None:
    """It has cracked across."""
    for z, half_length, tip in ((0.13, 0.2, 2), (-0.205, 0.125, -4)):
        half = model.at((0, 0.012, z)).tipped(tip).turned(tip)
        half.of(ASHLAR).worn().box(ORIGIN, (0.19, 0.018, half_length), 0.008)
        half.of(EARTH).box((0, 0.018, -0.2 * z), (0.016, 0.002, 0.8 * half_length))
    model.of(EARTH).box((0, 0.03, 0.16), (0.11, 0.0025, 0.016))


def skull_rack(model: Solid, rng: Rng) -> None:
    stone = model.of(ASHLAR).worn(0.3)
    stone.of(EARTH.toned(0.5)).box((0, 0.5, 0.16), (0.3, 0.55, 0.09))
    for x in (-0.33, 0.33):
        stone.box((x, 0.5, 0.12), (0.04, 0.58, 0.15), 0.012)
    for y in (0.3, 0.56, 0.82, 1.08):
        stone.box((0, y, 0.11), (0.39, 0.025, 0.155), 0.01)
    for y in (0.39, 0.65, 0.91):
        for x in (-0.19, 0, 0.19):
            if rng.random() < 0.8:
                heaped_skull(model.at((x, y, 0.025)), rng)


def skull_stake(model: Solid, _: Rng) -> None:
    model.of(RUSTY_IRON).wire([-0.05 * Y, 0.87 * Y], 0.012, 5)
    for side in SIDES:
        long_bone(model, (0.14 * side, 0.6, -0.02 + 0.005 * side), (-0.14 * side, 0.8, -0.02 + 0.005 * side), 1.3)
    model.of(ROPE).ball((0, 0.7, -0.012), (0.022, 0.018, 0.026), 5)
    skull(model.at(0.9 * Y).scaled(1.5))
    candle(model.at(0.975 * Y), 0.07, GRAVE_FLAME)
    light(model.at((0, 1.05, -0.22)), 2.3, 0.45 * vec(GRAVE_FLAME.colour))


def hanging_corpse(model: Solid, rng: Rng) -> None:
    """By its feet, with its head at the origin."""
    shrouded_body(model.of(SHROUD).scaled(0.85).at((0, 0.415, -0.05)).tipped(90), rng)


RECIPES = recipes("ossuary", tomb, skull_heap, bier, strewn_bones, laid_skeleton, grave_slab, skull_rack, skull_stake,
                  set_skull, hanging_corpse)
