"""The machines that hold steam, water and worse, and what a plant keeps in store."""
import numpy as np

from ..solids import ORIGIN, Material, Solid, X, Y, Z
from ..vectors import vec
from .bones import dead_arm
from .finishes import (BLUE_GREY, BRONZE, CANVAS, CREAM, DEAL, GREEN, IRON, OIL, ORE, PAINT, PITCH, RED_LEAD, RUBBER,
                       RUST, STEEL, TIMBER, YELLOW)
from .goods import crate
from .ironwork import casting, flanged_pipe, gauge, plate, rivet, rivets, spill, spoked_wheel
from .prop import QUARTERS, SIDES, Rng, recipes, scatter, spread, variants
from .section import Section, bed

SHELL_AXIS, SHELL_RADIUS = 0.35, 0.28
SHELL_TOP = SHELL_AXIS + SHELL_RADIUS - 0.01


def shell(section: Section, material: Material, dome: float) -> None:
    """Its ends bulge by `dome`."""
    def lying(part: Solid) -> Solid:
        return part.of(material).at(SHELL_AXIS * Y).rolled(90)

    for part, start, end in section.stretches(0.07 + dome, 0.07 + dome):
        lying(part).lathe([(SHELL_RADIUS, start), (SHELL_RADIUS, end)], 15)
    for part, side in zip((section.first, section.last), SIDES):
        lying(part).scaled((1, side, 1)).lathe([(SHELL_RADIUS, 0.43 - dome), (0.18, 0.43 - 0.25 * dome), (0, 0.43)], 15)
    proud = SHELL_RADIUS + 0.008
    for x in (-0.3, 0.3):
        strap = [(SHELL_RADIUS, x - 0.04), (proud, x - 0.03), (proud, x + 0.03), (SHELL_RADIUS, x + 0.04)]
        lying(section.body).of(IRON).lathe(strap, 15)
        for step in range(-5, 6):
            rivet(section.body.of(STEEL).at((x, SHELL_AXIS, 0)).tipped(90 + 24 * step).at(-proud * Z))


def stop_valve(top: Solid) -> None:
    top.of(BRONZE).lathe([(0.05, 0), (0.05, 0.025), (0.025, 0.035), (0.04, 0.06), (0.008, 0.09), (0.008, 0.12)], 7)
    spoked_wheel(top.of(RED_LEAD).at(0.12 * Y).tipped(90), 0.08, 0.009, 4)


def pressure_gauge(place: Solid, reading: float) -> None:
    place.of(BRONZE).wire([ORIGIN, -0.12 * Y], 0.008)
    gauge(place, 0.048, reading)


def shell_boiler(model: Solid, _: Rng) -> None:
    section = Section(model)
    section.bar(CANVAS.coloured((0.045, 0.03, 0.023)), (0.11, 0), (0.11, 0.35), 0.1)
    shell(section, BLUE_GREY, 0.01)
    for z in (-0.33, 0.33):
        section.shaft(CREAM, (0.27, z), 0.033, (0.14, 0.14))
    fire_door = section.first.at((-0.435, SHELL_AXIS - 0.03, 0)).turned(-90).of(IRON)
    fire_door.tipped(90).ring(0.15, 0.016, 12)
    fire_door.of(PITCH).at(-0.004 * Z).tipped(-90).disc(0.15, 12)
    for x in (-0.09, -0.03, 0.03, 0.09):
        fire_door.wire([(x, -0.13, -0.012), (x, 0.13, -0.012)], 0.009)
    pressure_gauge(section.first.at((-0.39, SHELL_TOP + 0.08, 0)).turned(-90), 1.0)
    section.last.at(SHELL_TOP * Y).of(IRON).lathe(
        [(0.14, -0.03), (0.11, 0.02), (0.105, 0.08), (0.07, 0.125), (0, 0.14)], 10)
    flanged_pipe(section.last.of(RUST), [(0.1, 0.69, 0), (0.1, 0.69, 0.41), (0.1, 0, 0.41)], 0.032)
    stop_valve(section.not_last.at(SHELL_TOP * Y))


def saddle_tank(model: Solid, rng: Rng) -> None:
    section = Section(model)
    section.bed()
    shell(section, PAINT, 0.08)
    for x in (-0.3, 0.3):
        casting(model.of(IRON), (x, 0.12, 0), (0.05, 0.09, 0.3), 0.85)
    stop_valve(section.first.at((-0.12, SHELL_TOP, 0)))
    pressure_gauge(section.first.at((0.1, SHELL_TOP + 0.07, -0.08)), 0.0)
    manhole = section.not_first.at(SHELL_TOP * Y)
    manhole.lathe([(0.11, -0.03), (0.11, 0.04)], 10)
    manhole.of(IRON).cylinder(0.04 * Y, 0.06 * Y, 0.135)
    flanged_pipe(section.last.of(RUST), [(0.1, 0.3, -0.27), (0.1, 0.3, -0.38), (0.1, 0.04, -0.38)], 0.034)
    spill(section.last.of(OIL).at((0, 0.043, -0.22)), 0.19, rng)


def tub(model: Solid, rng: Rng) -> None:
    """On its wheels, which run along x on rails whose tops are at 0.05."""
    rim, half_length, half_width = 0.55, 0.38, 0.28
    casting(model.at(0.36 * Y).rolled(180), ORIGIN, (half_length, rim - 0.36, half_width), 0.78)
    iron = model.of(IRON)
    for side in SIDES:
        iron.box((0, rim, half_width * side), (half_length + 0.018, 0.018, 0.018), 0.006)
        iron.box((half_length * side, rim, 0), (0.018, 0.017, half_width), 0.006)
        for x in (-0.2, 0.2):
            iron.beam((x, 0.17, 0.215 * side), (x, rim, half_width * side), (0.02, 0.01))
            wheel = iron.at((x, 0.13, 0.23 * side)).tipped(90 * side)
            wheel.lathe(
                [(0, 0), (0.098, 0), (0.082, 0.012), (0.08, 0.042), (0.062, 0.022), (0.02, 0.03), (0, 0.06)], 10)
    model.of(ORE).at(rim * Y).scaled((half_length, 1, half_width)).lathe([(1.0, 0.002), (0.55, 0.04), (0, 0.055)], 8)
    for _ in range(7):
        model.of(ORE).stone((rim + 0.03) * Y + scatter(rng, (0.28, 0.02, 0.19)), rng.uniform(0.05, 0.085), rng)


def ore_tubs(model: Solid, rng: Rng) -> None:
    section = Section(model)
    for x in (-0.33, 0, 0.33):
        model.of(DEAL).box(x * X, (0.05, 0.02, 0.38))
    for z in (-0.25, 0.25):
        section.bar(STEEL, (0.035, z), (0.016, 0.012), 0.02)
    section.bar(IRON, (0.17, 0), (0.02, 0.04))
    tub(section.body, rng)
    buried, *_ = variants(model, 6)
    dead_arm(buried.at((0.1, 0.58, -0.29)).tipped(-170))


def pipe_rack(model: Solid, rng: Rng) -> None:
    section = Section(model)
    section.bed()
    for x in (-0.28, 0.28):
        for side in SIDES:
            section.body.box((x, 0.32, 0.35 * side), (0.02, 0.32, 0.02))
            section.body.box((x, 0.23 + 0.15 * side, 0), (0.016, 0.02, 0.35))
    for z, y, radius in ((-0.22, 0.1, 0.1), (0, 0.1, 0.11), (0.22, 0.1, 0.1), (-0.26, 0.4, 0.06), (-0.13, 0.4, 0.06),
                         (0.04, 0.4, 0.085), (0.25, 0.4, 0.07)):
        def lying(part: Solid) -> Solid:
            return part.of(RUST if y < 0.2 else BLUE_GREY).at((0, y + radius, z)).rolled(90)

        short_by = rng.uniform(0.02, 0.16, 2)
        for part, start, end in section.stretches(*short_by):
            lying(part).lathe([(radius, start), (radius, end)], 9)
        for part, side, short in zip((section.first, section.last), SIDES, short_by):
            mouth = lying(part).scaled((1, side, 1)).at((0.5 - short) * Y)
            mouth.lathe([(radius, 0), (0.8 * radius, 0)], 9)
            mouth.of(PITCH).disc(0.8 * radius, 9)


def sump_pump(model: Solid, _: Rng) -> None:
    bed(model)
    casting(model.of(IRON), 0.08 * Y, (0.4, 0.04, 0.24), 0.95)
    shaft = model.of(PAINT).at(0.3 * Y).rolled(90)
    shaft.lathe([(0, 0.06), (0.15, 0.08), (0.17, 0.12), (0.17, 0.36), (0.13, 0.42), (0, 0.43)], 12)
    for fin in range(-4, 5):
        model.of(PAINT).at((0.24, 0.3, 0)).tipped(28 * fin).box(0.175 * Y, (0.115, 0.016, 0.005))
    shaft.of(RED_LEAD).lathe(
        [(0, -0.37), (0.1, -0.35), (0.19, -0.31), (0.22, -0.25), (0.19, -0.19), (0.05, -0.14), (0.03, -0.1)], 12)
    shaft.of(STEEL).wire([-0.12 * Y, 0.08 * Y], 0.022, 6)
    delivery = model.at(-0.25 * X)
    flanged_pipe(delivery.of(RUST), [(0, 0.46, 0.08), (0, 0.62, 0.08), (0, 0.62, 0.36), (0, 0.04, 0.36)], 0.05)
    stop_valve(delivery.at((0, 0.63, 0.22)))
    pressure_gauge(delivery.at((0, 0.6, -0.1)), 0.1)
    spoked_wheel(model.at((-0.02, 0.3, 0)).turned(90).part("wheel").of(STEEL), 0.17, 0.017, 4)


def pickling_vat(model: Solid, rng: Rng) -> None:
    radius, brim = 0.39, 0.48
    inside = radius - 0.025
    model.of(PAINT).lathe([(radius, 0), *[(radius, brim)] * 2, *[(inside, brim)] * 2, (inside, 0.38)], 16)
    model.of(OIL.coloured((0.006, 0.012, 0.004))).at(0.41 * Y).disc(radius - 0.01, 12)
    for y in (0.08, brim - 0.01):
        model.of(IRON).at(y * Y).ring(radius, 0.018, 16, 4)
    for bearing in QUARTERS:
        strap = model.of(IRON).turned(bearing).at(-(radius + 0.004) * Z)
        plate(strap, (0, 0.27), (0.028, 0.19))
        rivets(strap.of(STEEL), (0, 0.1), (0, 0.45), 5)
    flanged_pipe(model.of(RUST), [(0.36, 0, 0.36), (0.36, 0.68, 0.36), (0.16, 0.68, 0.16), (0.16, 0.55, 0.16)], 0.035)
    drowned, _ = variants(model, 2)
    dead_arm(drowned.at((-0.08, 0.36, -0.1)).turned(spread(rng, 180)).tipped(-14))


def oil_drum(model: Solid) -> None:
    radius, height = 0.16, 0.48
    hoops = [(radius + proud, y + rise) for y in (0.16, 0.32) for proud, rise in ((0, -0.016), (0.011, 0), (0, 0.016))]
    model.lathe([(0, 0), (radius, 0), (radius, 0.005), *hoops, (radius, height - 0.015), (radius + 0.007, height),
                 (radius - 0.01, height - 0.014), (0, height - 0.014)], 13)
    rivet(model.of(IRON).at((0.09, height - 0.014, 0)).tipped(90), 0.024)


def oil_drums(model: Solid, rng: Rng) -> None:
    spill(model.of(OIL).at(0.006 * Y), 0.44, rng)
    oil_drum(model.of(PAINT).at((-0.2, 0, 0.22)))
    oil_drum(model.of(BLUE_GREY).at((0.19, 0, 0.17)).turned(130))
    fallen, standing = variants(model, 2)
    oil_drum(fallen.of(YELLOW).at((-0.24, 0.17, -0.21)).turned(6).rolled(90))
    oil_drum(standing.of(GREEN).at((0.08, 0, -0.2)))


def packing_cases(model: Solid, rng: Rng) -> None:
    timber = DEAL.toned(1.4)
    crate(model.at(0.15 * Z).turned(4), (0.39, 0.23, 0.25), rng, timber)
    crate(model.at((-0.12, 0, -0.29)).turned(-6), (0.22, 0.13, 0.14), rng, timber)
    stacked, _ = variants(model, 2)
    crate(stacked.at((0.11, 0.46, 0.13)).turned(24), (0.19, 0.12, 0.16), rng, timber)


def cable_reel(model: Solid, rng: Rng) -> None:
    radius = 0.35
    reel = model.turned(14)
    for side in SIDES:
        face = reel.at(radius * Y).turned(90 + 90 * side).at(-0.242 * Z)
        face.of(DEAL.toned(0.5)).cylinder(0.002 * Z, 0.042 * Z, radius, 15)
        face.of(IRON).tipped(90).ring(radius - 0.012, 0.012, 15, 4)
        face.of(IRON).box(ORIGIN, (0.085, 0.085, 0.008))
        face.of(PITCH).at(-0.012 * Z).tipped(-90).disc(0.04, 8)
        for y in (-0.24, -0.12, 0, 0.12, 0.24):
            board = face.of(DEAL.toned(rng.uniform(0.8, 1.3))).at(-0.002 * Z).rolled(90)
            plate(board, (y, 0), (0.056, 0.9 * np.sqrt(radius**2 - y * y)))
        reel.of(TIMBER).box((0, 0.025, 0.22 * side), (0.3, 0.025, 0.04))
    cable = reel.of(RUBBER)
    cable.at(radius * Y).tipped(90).lathe([(0.255 if turn % 2 else 0.23, 0.025 * turn) for turn in range(-8, 9)], 10)
    cable.wire([vec((0.2, 0.5, 0.05)), (0.34, 0.25, 0.05), (0.38, 0.03, 0), (0.25, 0.02, -0.32)], 0.02, 5, 3)


RECIPES = recipes(
    "machines", shell_boiler, saddle_tank, ore_tubs, pipe_rack, sump_pump, pickling_vat, oil_drums, packing_cases,
    cable_reel)
