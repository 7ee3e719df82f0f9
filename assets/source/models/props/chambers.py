"""A chamber's door, chest and traps."""
import numpy as np

from ..solids import ORIGIN, Material, Solid, X, Y, Z
from ..vectors import Vector, vec
from .bones import jaw, skull
from .finishes import (ASHLAR, BLOOD, BRONZE, CANVAS, OAK, PITCH, RUSTY_IRON, STEEL, TIMBER, WROUGHT_IRON, old_timber)
from .ironwork import plate, rivet, rivets
from .prop import QUARTERS, SIDES, Rng, around, recipes, spread

AMULET_LIGHT = Material("amulet_light", (0.036, 0.068, 0.106), 0.2, glow=4.5, relief=0.6)
AMULET_RADIUS = 0.06
DOORWAY_HEIGHT = 1.16
DOORWAY_HALF_WIDTH = 0.35
SLAB_FACE = -0.045


def door_wall(model: Solid, rng: Rng) -> None:
    """It reaches into the rock on every side."""
    half_width, top, course = 0.98, 2.5, DOORWAY_HEIGHT / 5
    above = DOORWAY_HEIGHT + 0.2

    def block(wall: Solid, low: Vector, high: Vector, proud: float = -0.01) -> None:
        half_size = (*(0.5 * np.subtract(high, low) - 0.003), 0.12 + proud + spread(rng, 0.008))
        wall.of(ASHLAR.toned(rng.uniform(0.55, 1.0))).worn(0.3).box((*(0.5 * np.add(low, high)), 0), half_size, 0.014)

    mortar = model.of(CANVAS.toned(0.15))
    mortar.box((0, 0.5 * (DOORWAY_HEIGHT + top) + 0.01, 0), (half_width, 0.5 * (top - DOORWAY_HEIGHT) - 0.01, 0.09))
    for side in SIDES:
        half = model.scaled((side, 1, 1))
        mortar.box((0.675 * side, 0.55, 0), (0.305, 0.7, 0.09))
        for row in range(5):
            low, high, joint = course * row if row else -0.1, course * (row + 1), 0.48 if row % 2 else 0.56
            block(half, (DOORWAY_HALF_WIDTH, low), (joint, high), 0.02)
            block(half, (joint, low), (half_width, high))
        block(half, (0.52, DOORWAY_HEIGHT), (half_width, above))
        block(half, (0.25, above), (half_width, above + course))
        block(half, (0, above + course), (half_width, top))
        skull(model.turned(90 + 90 * side).at((0, DOORWAY_HEIGHT + 0.11, -0.15)).tipped(-14).scaled(1.5))
    block(model, (-0.52, DOORWAY_HEIGHT), (0.52, above), 0.02)
    block(model, (-0.25, above), (0.25, above + course))
    block(model, (-0.4, -0.1), (0.4, 0.04), 0.06)


def rune(model: Solid, rng: Rng) -> None:
    plate(model, (0, 0), (0.0035, 0.045))
    for y in (-0.012, 0.025):
        plate(model.at(y * Y).rolled(float(rng.choice([-135, -50, 50, 135]))), (0, 0.018), (0.0035, 0.018))


def door_slab(model: Solid, rng: Rng) -> None:
    top = DOORWAY_HEIGHT + 0.04
    model.of(PITCH).box(0.5 * top * Y, (DOORWAY_HALF_WIDTH + 0.04, 0.5 * top, 0.025))
    for x in (-0.3, -0.15, 0, 0.15, 0.3):
        oak = OAK.coloured(old_timber(rng).toned(rng.uniform(0.35, 0.5)).colour)
        model.of(oak).beam((x, 0, 0), (x, top, 0), (0.074, spread(rng, 0.004) - SLAB_FACE), 0.008)
    for y in (0.1, 0.4, 1.0):
        model.of(WROUGHT_IRON).box(y * Y, (DOORWAY_HALF_WIDTH + 0.02, 0.04, 0.058), 0.005)
        rivets(model.of(STEEL).at(-0.058 * Z), (-0.375, y), (0.375, y), 5, 0.017)


def door_seal(model: Solid, rng: Rng) -> None:
    """Barred, and clawed by whoever was shut in."""
    gouges = model.at((SLAB_FACE - 0.004) * Z).of(TIMBER)
    for hand in (vec((-0.2, 0.8, 0)), vec((0.17, 0.76, 0)), vec((0.05, 0.27, 0))):
        for x in (-0.033, -0.011, 0.011, 0.033):
            middle, half_stroke = hand + vec((x, spread(rng, 0.015), 0)), vec((0.12 * hand[0] + 0.2 * x, 0.12, 0))
            gouges.tube([(middle + half_stroke, 0), (middle, 0.004), (middle - half_stroke, 0)], 3)
    for side in SIDES:
        ends = (0.37 * side, 0.42, -0.05), (-0.37 * side, 0.98, -0.05)
        model.of(WROUGHT_IRON).beam(*ends, (0.028, 0.014 + 0.002 * side), 0.004)
    rivet(model.of(STEEL).at((0, 0.7, -0.066)), 0.03)


def door(model: Solid, rng: Rng) -> None:
    """Across a passage that runs along z. All but the wall shows only from -z."""
    door_wall(model, rng)
    runes = model.part("runes").at(-0.15 * Z).of(AMULET_LIGHT)
    for side in SIDES:
        for x, y in [(0.41, y) for y in (0.35, 0.58, 0.81, 1.04)] + [(x, 1.26) for x in (0.16, 0.28, 0.41)]:
            rune(runes.at((x * side, y, 0)), rng)
    door_slab(model.part("slab"), rng)
    door_seal(model.part("seal"), rng)

    boss = model.at((0, 0.7, -0.075)).part("socket").at(0.03 * Z).tipped(-90)
    boss.of(WROUGHT_IRON).lathe([(0.2, 0), (0.19, 0.02), (0.19, 0.02), (0, 0.02)], 16)
    boss.of(BRONZE).at(0.022 * Y).ring(0.165, 0.011, 16)
    boss.of(PITCH).at(0.024 * Y).disc(AMULET_RADIUS, 12)
    outline = boss.part("outline").at(0.024 * Y).of(AMULET_LIGHT)
    outline.ring(AMULET_RADIUS + 0.004, 0.005, 12)
    for bearing in around(6):
        outline.turned(bearing).tube([(AMULET_RADIUS * Z, 0.009), (2 * AMULET_RADIUS * Z, 0)], 3)


CHEST_HALF_WIDTH, CHEST_HALF_DEPTH, CHEST_FOOT, CHEST_RIM = 0.3, 0.19, 0.09, 0.33
CHEST_STRAPS = (-0.282, -0.125, 0.125, 0.282)
CHEST_LINING = CANVAS.coloured((0.03, 0.004, 0.006))
CHEST_BANDS = Material("bands", (0.05, 0.042, 0.03), 0.35, relief=1.1)


def chest_lid(model: Solid, rng: Rng) -> None:
    """About the middle of the rim, over which its own band shuts."""
    def arch(angle: float, x: float, proud: float) -> tuple[float, float, float]:
        return x, 0.02 + (0.105 + proud) * np.sin(angle), -(CHEST_HALF_DEPTH + proud) * np.cos(angle)

    def vault(part: Solid, angles: Vector, left: float, right: float, proud: float) -> None:
        part.sheet([[arch(angle, x, proud) for angle in angles] for x in (left, right)])

    edges = np.linspace(0, np.pi, 8)
    vault(model.of(PITCH), edges, -CHEST_HALF_WIDTH, CHEST_HALF_WIDTH, -0.003)
    vault(model.of(CHEST_LINING), edges[::-1], -CHEST_HALF_WIDTH, CHEST_HALF_WIDTH, -0.012)
    for start, end in zip(edges, edges[1:]):
        board = model.of(OAK.toned(rng.uniform(0.75, 1.25)))
        vault(board, (start + 0.012, end - 0.012), -CHEST_HALF_WIDTH, CHEST_HALF_WIDTH, 0)
    bands = model.of(CHEST_BANDS).worn(0.12)
    for x in CHEST_STRAPS:
        vault(bands, edges, x - 0.021, x + 0.021, 0.004)
        for angle in edges[1:-1]:
            rivet(bands.at(arch(angle, x, 0.003)).tipped(np.degrees(angle)), 0.008)
    for side in SIDES:
        end_board = model.of(OAK).at(side * (CHEST_HALF_WIDTH - 0.006) * X).turned(90)
        end_board.extrusion([arch(angle, 0, 0)[:0:-1] for angle in edges[::-1]], 0.006)
        bands.box((0, 0.011, side * CHEST_HALF_DEPTH), (CHEST_HALF_WIDTH + 0.007, 0.014, 0.008), 0.003)
        bands.box((side * CHEST_HALF_WIDTH, 0.011, 0), (0.008, 0.0135, CHEST_HALF_DEPTH), 0.003)
    hasp = [(-0.022, 0.03), (-0.016, -0.03), (0, -0.045), (0.016, -0.03), (0.022, 0.03)]
    bands.at(-(CHEST_HALF_DEPTH + 0.014) * Z).extrusion(hasp, 0.004)


def chest(model: Solid, rng: Rng) -> None:
    model.of(ASHLAR).worn().box(ORIGIN, (0.4, 0.045, 0.3), 0.014)
    model.of(ASHLAR).worn().box(0.05 * Y, (0.35, CHEST_FOOT - 0.05, 0.245), 0.014)
    model.of(CHEST_LINING).box(0.15 * Y, (CHEST_HALF_WIDTH - 0.02, 0.06, CHEST_HALF_DEPTH - 0.02))
    bands = model.of(CHEST_BANDS).worn(0.12)
    for bearing in QUARTERS:
        across, out = (CHEST_HALF_DEPTH, CHEST_HALF_WIDTH) if bearing % 180 else (CHEST_HALF_WIDTH, CHEST_HALF_DEPTH)
        wall = bands.turned(bearing).at(-out * Z)
        for y in (0.13, 0.21, 0.29):
            wall.of(OAK.toned(rng.uniform(0.75, 1.25))).box((0, y, 0.014), (across - 0.002, 0.0405, 0.014), 0.003)
        for y in (CHEST_FOOT + 0.014, CHEST_RIM - 0.016):
            wall.box(y * Y, (across + 0.004, 0.014, 0.005), 0.002)
        for x in (-0.172, 0.172) if bearing % 180 else CHEST_STRAPS:
            wall.box((x, 0.21, 0), (0.021, 0.1, 0.004))
            rivets(wall.at(-0.004 * Z), (x, 0.11), (x, 0.31), 3, 0.008)
        if bearing % 180:
            wall.at((0, 0.21, -0.012)).tipped(100).ring(0.04, 0.006, 10, 4)
            rivet(wall.at(0.25 * Y), 0.022)
    lock = bands.at((0, 0.245, -CHEST_HALF_DEPTH))
    lock.extrusion([(-0.05, 0.06), (-0.05, -0.02), (0, -0.07), (0.05, -0.02), (0.05, 0.06)], 0.008)
    chest_lid(model.at((0, CHEST_RIM, CHEST_HALF_DEPTH)).part("lid").at(-CHEST_HALF_DEPTH * Z), rng)

    # What is within shines through the keyhole.
    keyhole = lock.part("gleam").of(AMULET_LIGHT.toned(1.6)).at((0, 0.005, -0.0095))
    keyhole.tipped(-90).disc(0.011, 8)
    keyhole.face([(0.009, -0.034, 0), (-0.009, -0.034, 0), (0, 0.005, 0)])


def trap(model: Solid, rng: Rng) -> None:
    """Weights climb the posts at two of its corners, and drive the spikes when they fall."""
    half_width, top, post_height = 0.37, 0.05, 0.62
    steel = Material("plate", (0.125, 0.12, 0.115), 0.45, relief=1.5, surface="roof")
    gore = steel.coloured(BLOOD.toned(2.5).colour)
    model.of(steel).box(ORIGIN, (half_width, top, half_width))
    spikes = model.at(top * Y).part("spikes").of(Material("blade", (0.26, 0.255, 0.25), 1.0, glow=0.02, relief=1.3))
    for x in (-0.255, -0.085, 0.085, 0.255):
        for z in (-0.255, -0.085, 0.085, 0.255):
            hole = model.at((x, top, z))
            hole.of(gore if rng.random() < 0.4 else RUSTY_IRON).lathe([(0.064, 0), (0.047, 0.008)], 7)
            hole.of(PITCH).at(0.008 * Y).disc(0.048, 7)
            tip, stain = 0.46 * rng.uniform(0.9, 1.0), vec((0.7, 0.97, 0.97)) * (rng.random() < 0.4)
            blade = spikes.at((x, 0, z)).turned(spread(rng, 45))
            blade = blade.shaded(lambda points: 1 - np.clip(points[:, 1:2] / 0.3, 0, 1) * stain)
            blade.lathe([(0.03, 0), (0.016, tip - 0.14), (0.024, tip - 0.15), (0, tip)], 4)
    # The miners' warning: a kerb of light and dark by turns.
    for bearing in QUARTERS:
        for band in range(-3, 4):
            kerb = model.turned(bearing).of(TIMBER.coloured((0.07, 0.014, 0.01) if band % 2 else (0.25, 0.22, 0.16)))
            kerb.box((0.1 * band, 0.02, half_width + 0.015), (0.05, 0.048, 0.026))
    for side in SIDES:
        post = model.at(side * vec((half_width, 0, half_width))).of(RUSTY_IRON)
        post.box(0.02 * Y, (0.055, 0.055, 0.055), 0.008)
        post.wire([ORIGIN, post_height * Y], 0.011, 5)
        post.of(steel).box(post_height * Y, (0.04, 0.008, 0.04))
    weight = model.at((half_width, 0.15, half_width)).turned(135).part("weight").scaled(1.3)
    skull(weight)
    jaw(weight)


RECIPES = recipes("fixtures", door, chest, trap)
