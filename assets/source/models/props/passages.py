"""The ways between a cave's levels, and the gates across them."""
import numpy as np

from ..solids import Solid, X, Y, Z
from ..vectors import Array, vec
from .finishes import ASHLAR, BRASS, PITCH, ROPE, RUSTY_IRON, STEEL, TIMBER, TINTED_ROCK, WROUGHT_IRON, old_timber
from .ironwork import chain, plate, rivets
from .prop import FIELD_TOP, QUARTERS, SIDES, Rng, around, recipes, scatter, spread, toward, variants

RUNG_PITCH = 0.155
STAIR_RADIUS = 0.46
DEGREES_IN_STEP = 30.0
RAIL_HEIGHT = 0.32


def laid_rope(model: Solid, path: Array, radius: float) -> None:
    """Two strands, wound round a path of close points."""
    turn = np.arange(len(path))[:, None] * 0.5 * np.pi
    for side in SIDES:
        model.wire(path + side * 0.55 * radius * (np.cos(turn) * X + np.sin(turn) * Z), 0.7 * radius, 3)


def ladder(model: Solid, rng: Rng) -> None:
    """Of rope, let down the shaft. It is too long, and its end lies slack on the floor."""
    close_rungs = 9

    def hung(rung: float, side: float) -> Array:
        y = 0.1 + RUNG_PITCH * rung
        twist = np.radians(9 * np.sin(1.3 * y))
        return vec((0.13 * side * np.cos(twist) + 0.012 * np.sin(2 * y), y, 0.13 * side * np.sin(twist) - 0.2))

    def add_rung(left: Array, right: Array, close: bool) -> None:
        wood = model.of(TIMBER.toned(rng.uniform(1.0, 1.6)))
        past = 0.13 * (right - left) + spread(rng, 0.004) * Y
        if not close:
            return wood.wire([left - past, right + past], 0.014, 4)
        wood.beam(left - past, right + past, (0.011, 0.022), bevel=0.006)
        for end in (left, right):
            rope.ball(end - 0.019 * Y, (0.018, 0.014, 0.018), 5)

    rope = model.of(ROPE.toned(1.15)).worn(0.2)
    count = int((FIELD_TOP + 0.3) / RUNG_PITCH)
    slack = np.array([[(-0.13, 0.025, -0.15), (0.14, 0.025, -0.18)], [(-0.07, 0.03, -0.03), (0.19, 0.03, -0.11)],
                      [(0.03, 0.03, 0.08), (0.24, 0.03, -0.08)]])
    for left, right in slack:
        add_rung(left, right, True)
    for rung in range(count):
        add_rung(hung(rung, -1), hung(rung, 1), rung < close_rungs)
    for end, side in enumerate(SIDES):
        laid_rope(rope, np.array([hung(rung, side) for rung in np.arange(0, close_rungs + 0.1, 1 / 6)]), 0.0105)
        rope.wire([hung(rung, side) for rung in range(close_rungs, count + 2, 2)], 0.011)
        tail = slack[-1][end] + vec((0.13, -0.015, 0.12))
        rope.wire([hung(0, side), *(rung[end] for rung in slack), tail], 0.01, 4, 2)


def hatch(model: Solid, rng: Rng) -> None:
    half = 0.3
    curb = model.turned(12).worn()
    curb.of(PITCH).box(0.03 * Y, (half, 0.02, half))
    for bearing in QUARTERS:
        side = curb.turned(bearing)
        side.of(old_timber(rng)).beam((-half - 0.04, 0.03, half), (half - 0.04, 0.03, half), (0.055, 0.04), 0.008)
        side.of(RUSTY_IRON).box((-half, 0.084, half), (0.043, 0.003, 0.043))
    head = curb.at((half - 0.07) * Z).of(TIMBER.toned(1.4))
    for x in (-0.14, 0.14):
        head.beam((x, 0, 0), (x, 0.4 + spread(rng, 0.02), 0), (0.018, 0.024), 0.005)
    for y in (0.125, 0.28):
        head.rod((-0.18, y, 0.02), (0.18, y + spread(rng, 0.008), 0.02), 0.012, 5)
    lid = curb.at((0, 0.09, -half)).tipped(-32)
    for x in (-0.225, -0.075, 0.075, 0.225):
        lid.of(old_timber(rng)).beam((x, 0, 0), (x, 0.52 + spread(rng, 0.01), 0), (0.072, 0.013), 0.005)
    iron = lid.of(RUSTY_IRON)
    for y in (0.1, 0.42):
        iron.box(y * Y, (0.29, 0.018, 0.018), 0.003)
        rivets(iron.turned(180).at(-0.018 * Z), (-0.3, y), (0.3, y), 4)
    for x in (-0.2, 0.2):
        iron.rod((x - 0.04, 0, 0), (x + 0.04, 0, 0), 0.018)
    iron.at((0, 0.3, 0.022)).tipped(90).ring(0.04, 0.007, 10)


def slab(model: Solid, rng: Rng) -> None:
    """A flat stone for an item to lie on, with its top at 0.1."""
    for stone in variants(model.of(TINTED_ROCK).worn(), 3):
        rim = np.array([toward(spread(rng, 14) - bearing, rng.uniform(0.2, 0.27)) for bearing in around(8)]) * (1, 1,
                                                                                                                0.85)
        courses = ((1.4, -0.3), (1.2, 0.03), (1.02, 0.045), (1.06, 0.085), (0.95, 0.1))
        beds = [rim * (width + rng.uniform(-0.05, 0.05, (8, 1))) + y * Y for width, y in courses]
        stone.sheet(np.array(beds), closed=True)
        stone.face(beds[-1])


def padlock(model: Solid) -> None:
    body = [(0.042 * np.cos(angle), 0.046 * np.sin(angle)) for angle in np.radians(np.linspace(150, 390, 9))]
    model.of(BRASS).worn(0.03).extrusion([*body, (0.022, 0.036), (-0.022, 0.036)], 0.014, smooth=True)
    model.of(STEEL.toned(2)).wire([(-0.022, 0.03, 0), (-0.02, 0.07, 0), (0, 0.086, 0), (0.02, 0.07, 0),
                                   (0.022, 0.03, 0)],
                                  0.007, 5, 2)
    for bearing in (0, 180):
        face = model.of(PITCH).turned(bearing).at(-0.015 * Z)
        face.tipped(-90).disc(0.008, 8)
        plate(face, (0, -0.013), (0.0035, 0.011))


def gate(model: Solid, rng: Rng) -> None:
    half_width, height = 0.36, 1.12
    iron = model.of(WROUGHT_IRON.coloured(RUSTY_IRON.colour)).worn(0.2, 0.5)

    def upright(frame: Solid, x: float, low: float, high: float) -> None:
        frame.wire([vec((x, y, 0)) + scatter(rng, (0.003, 0, 0.003)) for y in np.linspace(low, high, 4)], 0.0105, 5)

    def rail(frame: Solid, left: float, right: float, y: float, bars: int) -> None:
        frame.beam((left, y, 0), (right, y, 0), (0.02, 0.014), 0.004)
        for facing in SIDES:
            rivets(frame.scaled((1, 1, facing)).at(-0.014 * Z), (left, y), (right, y), bars, 0.009)

    rail(iron, -0.95, 0.95, height + 0.03, 19)
    for bar in range(-7, 8):
        if abs(bar) != 4:
            upright(iron, 0.1 * bar, -0.1 if abs(bar) > 4 else height + 0.03, 2.0)
    for side in SIDES:
        iron.beam((0.395 * side, -0.1, 0), (0.395 * side, 2.0, 0), (0.024, 0.026), 0.006)
        rail(iron.scaled((side, 1, 1)), 0.42, 0.9, 0.62, 3)

    leaf = iron.at(-half_width * X).part("leaf")
    for bar in range(8):
        upright(leaf, 0.012 + (2 * half_width - 0.024) * bar / 7, 0.03, height - 0.005)
    for y in (0.1, 0.62, height - 0.06):
        rail(leaf.at(-0.037 * X), 0.037, 2 * half_width + 0.03, y, 7)
        leaf.cylinder((-0.004, y - 0.04, 0), (-0.004, y + 0.04, 0), 0.021, 7)
    leaf.beam((0, 0.1, 0), (2 * half_width, 0.62, 0), (0.013, 0.012), 0.003)

    lock = model.at((0.3, 0.66, 0)).part("lock")
    loop = [toward(bearing, 1, -0.03 * np.sin(np.radians(bearing + 90))) * (0.1, 1, 0.05)
            for bearing in range(0, 361, 36)]
    chain(lock.of(STEEL).at(0.03 * X), loop, 0.005)
    padlock(lock.at((-0.1, -0.13, 0)).rolled(8).scaled(1.15))


def tread(model: Solid, inner: float, outer: float, thickness: float) -> None:
    """A wedge toward -z, with its top at y = 0."""
    slope = np.tan(np.radians(0.55 * DEGREES_IN_STEP)) / 0.1

    def wedge(points: Array) -> Array:
        return np.stack([-points[:, 0] * points[:, 2] * slope, points[:, 1], points[:, 2]], axis=1)

    middle, half_run = 0.48 * (inner + outer), 0.48 * (outer - inner)
    model.warped(wedge).box((0, -0.5 * thickness, -middle), (0.1, 0.5 * thickness, half_run), bevel=0.012)


def handrail(model: Solid, feet: list[Array]) -> None:
    iron = model.of(RUSTY_IRON)
    iron.wire([foot + RAIL_HEIGHT * Y for foot in feet], 0.011)
    for foot in feet:
        iron.tube([(foot, 0.009), (foot + (RAIL_HEIGHT + 0.04) * Y, 0.008), (foot + (RAIL_HEIGHT + 0.09) * Y, 0)], 3)


def stair_up(model: Solid, rng: Rng) -> None:
    """The step that a head would meet, toward -z, has fallen."""
    riser, fallen = 0.133, 6
    feet = []
    for step in range(1, int(FIELD_TOP / riser) + 1):
        bearing, height = DEGREES_IN_STEP * (step - fallen), riser * step
        stone = model.turned(bearing).of(ASHLAR.toned(rng.uniform(1.3, 1.8)))
        if step == fallen:
            tread(stone.at(0.07 * Y).tipped(6).turned(20), 0.2, STAIR_RADIUS, 0.09)
            continue
        thickness = height + 0.02 if step < fallen else 0.08 if step == fallen + 1 else 0.19
        tread(stone.at(height * Y), 0.2 if abs(step - fallen) <= 2 else 0.1, STAIR_RADIUS + 0.03, thickness)
        if step > fallen:
            feet.append(toward(bearing, STAIR_RADIUS - 0.01, height))
    handrail(model, feet)
    for bearing in (-22.5, 22.5):  # between the ways across the tile
        shaft = model.at(toward(bearing, STAIR_RADIUS)).of(ASHLAR.toned(1.5))
        shaft.lathe([(0.065, 0), (0.065, 0.08), (0.04, 0.12), (0.04, FIELD_TOP)], 7)


def stair_down(model: Solid, rng: Rng) -> None:
    """Its first step is toward -z. What is left of a rail marks it from across a hall."""
    riser, steps = 0.07, 14
    for step in range(steps):
        turned = model.turned(DEGREES_IN_STEP * step).of(ASHLAR.toned(rng.uniform(1.3, 1.8)))
        into_the_dark = turned.material.toned(2.2 * (1 - step / steps))
        tread(turned.at(-riser * step * Y).of(into_the_dark), 0.04, STAIR_RADIUS + 0.05, 0.06)
        if 0 < step < 12:
            tread(turned.at((0.035 + spread(rng, 0.01)) * Y), STAIR_RADIUS - 0.01, STAIR_RADIUS + 0.08, 0.06)
    handrail(model, [toward(DEGREES_IN_STEP * step, STAIR_RADIUS + 0.03, spread(rng, 0.012)) for step in range(1, 7)])
    model.of(ASHLAR.toned(1.5)).lathe([(0.05, -riser * steps), (0.05, 0.04), (0.07, 0.06), (0, 0.1)], 8)


RECIPES = recipes("fixtures", ladder, hatch, slab, gate, stair_up, stair_down)
