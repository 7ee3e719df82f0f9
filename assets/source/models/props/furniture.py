"""What stands in a plant's canteen, offices and lamp room, where other rooms have machines."""
import numpy as np

from ..solids import ORIGIN, Solid, X, Y, Z
from .finishes import (BRONZE, CANVAS, CHINA, COPPER, DEAL, GALVANISED, IRON, OAK, OIL, PAINT, PAPER, PITCH, RUBBER,
                       STEEL, YELLOW)
from .goods import bottle, helmet, mug
from .ironwork import casting, plate, spill
from .prop import SIDES, Rng, recipes, spread, strewn, variants
from .section import Section

TABLE_TOP = 0.38
ENAMEL = CHINA.toned(1.3)
MOULD = CANVAS.coloured((0.035, 0.04, 0.018))


def dish(model: Solid) -> None:
    model.of(ENAMEL).lathe([(0.04, 0), (0.066, 0.012), (0.064, 0.014), (0.042, 0.004), (0, 0.004)], 10)


def meal(place: Solid, rng: Rng) -> None:
    """Left half eaten, by someone who sat toward -z."""
    dish(place)
    place.of(MOULD).stone((spread(rng, 0.015), 0.01, 0), (0.032, 0.014, 0.026), rng)
    spoon = place.of(GALVANISED).at((-0.09, 0.003, 0)).turned(spread(rng, 30))
    spoon.tube([(-0.05 * Z, 0.003), (0.015 * Z, 0.002), (0.035 * Z, 0.009), (0.05 * Z, 0.002)], 4)
    mug(place.of(ENAMEL).at((0.1, 0, 0.04)).turned(spread(rng, 180)))


def canteen_table(model: Solid, rng: Rng) -> None:
    section = Section(model)
    for z in (-0.105, 0.105):
        section.bar(DEAL.toned(1.6), (TABLE_TOP - 0.018, z), (0.018, 0.103), 0.04)
    for side in SIDES:
        section.bar(DEAL.toned(1.3), (0.21, 0.35 * side), (0.018, 0.065), 0.04)
        trestle = section.body.at(0.34 * side * X)
        trestle.box(0.172 * Y, (0.018, 0.02, 0.4))
        for z in SIDES:
            trestle.beam((0, -0.02, 0.33 * z), (0, TABLE_TOP - 0.03, 0.11 * z), (0.016, 0.03))
    bottle(model.of(OIL.coloured((0.03, 0.012, 0.004))).at((0.03, TABLE_TOP, 0.01)), 0.018, 0.11)
    tops = list(variants(model.at(TABLE_TOP * Y), 3))
    for top, seats in zip(tops, ((-0.22, 0.2), (0.18,), (-0.25, -0.1))):
        for x, bearing in zip(seats, (0, 180)):
            meal(top.at(x * X).turned(bearing + spread(rng, 10)).at(-0.11 * Z), rng)
    helmet(tops[1].of(YELLOW).at((-0.22, 0, 0.06)))
    mug(tops[2].of(ENAMEL).at((0.22, 0.023, -0.04)).turned(40).tipped(-90))
    spill(tops[2].of(OIL).at((0.27, 0.002, -0.1)), 0.09, rng)


def tea_counter(model: Solid, rng: Rng) -> None:
    top = 0.44
    model.of(PAINT).box(0.21 * Y, (0.42, 0.21, 0.27))
    model.of(GALVANISED).box((top - 0.012) * Y, (0.45, 0.012, 0.3), 0.006)
    for bearing in (0, 180):
        for x in (-0.2, 0.2):
            model.of(PAINT).turned(bearing).box((x, 0.22, -0.27), (0.18, 0.17, 0.008))
            model.of(STEEL).turned(bearing).ball((0.25 * x, 0.3, -0.285), 0.012, 4)
    urn = model.at((-0.22, top, 0.04)).of(COPPER)
    urn.lathe([(0.08, 0), (0.08, 0.03), (0.105, 0.04), (0.105, 0.25), (0.112, 0.255), (0.06, 0.295), (0.012, 0.3),
               (0.02, 0.325), (0, 0.33)], 12)
    urn.of(BRONZE).wire([(0, 0.075, -0.1), (0, 0.075, -0.15), (0, 0.052, -0.158)], 0.008, 5)
    urn.of(PITCH).rod((0, 0.08, -0.135), (0, 0.12, -0.14), 0.006, 4)
    for side in SIDES:
        urn.of(PITCH).wire([(0.1 * side, 0.21, -0.03), (0.135 * side, 0.2, 0), (0.1 * side, 0.21, 0.03)], 0.007)
    for x, z in ((0.03, -0.16), (0.11, -0.19), (0.13, -0.1), (-0.22, -0.125)):
        mug(model.of(ENAMEL).at((x, top, z)).turned(spread(rng, 180)))
    for count in range(4):
        dish(model.at((0.28 + spread(rng, 0.006), top + 0.011 * count, 0.08)))


def papers(top: Solid, count: int, reach: float, rng: Rng) -> None:
    for sheet in range(count):
        page = strewn(top, reach, rng).at((0.002 + 0.001 * sheet) * Y).tipped(90)
        plate(page.of(PAPER.toned(rng.uniform(0.6, 1))), (0, 0), (0.052, 0.074))


def drawer(front: Solid, half_size: tuple[float, float], out: float) -> None:
    front.box((0, 0, 0.1 - out), (*half_size, 0.108))
    front.of(BRONZE).box((0, -0.005, -0.012 - out), (0.028, 0.005, 0.007))
    if out:
        plate(front.of(PAPER).at((0, half_size[1] + 0.001, -0.5 * out)).tipped(90), (0, 0),
              (0.85 * half_size[0], 0.4 * out))


def desk(model: Solid, rng: Rng) -> None:
    oak = model.of(OAK.toned(1.3))
    oak.box((0, TABLE_TOP - 0.012, 0.12), (0.44, 0.012, 0.25), 0.006)
    for side in SIDES:
        oak.box((0.29 * side, 0.18, 0.12), (0.125, 0.18, 0.22))
        for row, y in enumerate((0.08, 0.19, 0.3)):
            drawer(oak.at((0.29 * side, y, -0.1)), (0.105, 0.046), 0.1 * (row == 1 and side > 0))
    oak.box((0, 0.24, 0.32), (0.17, 0.12, 0.008))
    top = model.at((0, TABLE_TOP, 0.12))
    papers(top.at(0.2 * X), 4, 0.13, rng)
    typewriter = top.at(-0.06 * X).turned(8).of(RUBBER)
    casting(typewriter, (0, 0.045, 0.03), (0.085, 0.045, 0.05), 0.85)
    typewriter.cylinder((-0.115, 0.1, 0.05), (0.115, 0.1, 0.05), 0.014, 6)
    typewriter.of(PAPER).cloth(
        [[(x, y, z) for x in (-0.05, 0.05)] for y, z in ((0.1, 0.035), (0.16, 0.06), (0.19, 0.1))])
    for row in range(3):
        typewriter.of(CHINA).wire([(x, 0.04 - 0.012 * row, -0.03 - 0.02 * row) for x in (-0.07, 0.07)], 0.006)
    chair = oak.at((0.02, 0, -0.27)).turned(24)
    chair.box(0.22 * Y, (0.1, 0.009, 0.1), 0.006)
    for x in (-0.085, 0.085):
        chair.wire([(x, 0, 0.09), (x, 0.22, 0.08)], 0.01)
        chair.wire([(x, 0, -0.1), (x, 0.22, -0.085), (x, 0.45, -0.11)], 0.01)
    for y in (0.33, 0.42):
        chair.box((0, y, -0.102), (0.085, 0.022, 0.005))


def filing_cabinets(model: Solid, rng: Rng) -> None:
    for x, height, opened in ((-0.27, 4, 2), (0.0, 4, -1), (0.27, 3, 0)):
        cabinet = model.of(PAINT).at((x, 0, 0.06)).turned(spread(rng, 2))
        cabinet.box((0.08 * height + 0.01) * Y, (0.128, 0.08 * height + 0.01, 0.26), 0.006)
        for row in range(height):
            drawer(cabinet.at((0, 0.095 + 0.16 * row, -0.26)), (0.11, 0.07), 0.17 * (row == opened))
    papers(model.at((0.27, 0.5, 0.06)), 3, 0.05, rng)


def lamp_rack(model: Solid, rng: Rng) -> None:
    """Each cap lamp has its place, and a brass tally hangs where one is still out."""
    section = Section(model)
    section.bar(PAINT, (0.35, 0), (0.33, 0.012), 0.08)
    for x in (-0.41, 0.41):
        section.body.at(x * X).turned(90).extrusion([(-0.3, 0), (0.3, 0), (0.1, 0.7), (-0.1, 0.7)], 0.012)
    for y, depth in ((0.16, 0.24), (0.44, 0.16)):
        section.bar(DEAL, (y, 0), (0.01, depth), 0.08)
        for bearing in (0, 180):
            for x in np.linspace(-0.3, 0.3, 4):
                place = model.turned(bearing).at((x, y + 0.01, 0.06 - depth))
                if rng.random() < 0.45:
                    model.of(BRONZE.toned(2)).turned(bearing).at((x, y + 0.15, -0.014)).tipped(-90).disc(0.018, 6)
                    continue
                place.of(RUBBER).box(0.05 * Y, (0.04, 0.05, 0.018))
                lamp = place.at((0, 0.13, 0.01)).tipped(-90)
                lamp.of(IRON).lathe([(0.008, -0.02), (0.03, 0.02)], 7)
                lamp.of(ENAMEL).at(0.018 * Y).disc(0.028, 7)
    section.body.box(ORIGIN, (0.4, 0.02, 0.28))


RECIPES = recipes("machines", canteen_table, tea_counter, desk, filing_cabinets, lamp_rack)
