"""The machines that cut, stamp and weave. Each is low enough to be seen over.

With power, a part called `wheel` spins about its own z, and one called `ram` goes to `stroke` and back.
"""
import numpy as np

from ..solids import ORIGIN, Solid, X, Y, Z
from ..vectors import vec
from .bones import dead_arm, shrouded_body
from .finishes import BLOOD, BLUE_GREY, BRONZE, CANVAS, CREAM, DEAL, IRON, OIL, PAINT, RED_LEAD, RUST, STEEL, TIMBER
from .ironwork import casting, cog, louvres, plate, rivets, spill, spoked_wheel, warning_stripes
from .prop import SIDES, Rng, around, recipes, scatter, spread, variants
from .section import Section, bed

SPINDLE = 0.52
BENCH_TOP = 0.42


def lever(model: Solid, start: tuple[float, float, float], knob: tuple[float, float, float], radius: float) -> None:
    model.of(STEEL).wire([start, knob], 0.4 * radius)
    model.of(RED_LEAD).ball(knob, radius, 5)


def headstock(painted: Solid) -> None:
    casting(painted, (-0.27, 0.16, 0), (0.17, 0.12, 0.26), 0.88)
    casting(painted, (-0.28, 0.48, 0), (0.15, 0.17, 0.2), 0.9)
    cog(painted.of(IRON).at((-0.45, 0.46, 0.04)).turned(90), 0.15, 0.015, 12)
    for bearing in (0, 180):
        louvres(painted.at((-0.27, 0.15, 0)).turned(bearing).at(-0.25 * Z), (0, 0), (0.1, 0.06), 4)
    front = painted.at((-0.28, 0.5, -0.193))
    plate(front.of(BRONZE), (0, 0.06), (0.07, 0.028))
    for x in (-0.06, 0.05):
        lever(front, (x, -0.06, 0), (1.6 * x, 0.02, -0.08), 0.017)
    chuck = painted.at((-0.09, SPINDLE, 0)).turned(90).part("wheel")
    chuck.of(STEEL).cylinder(-0.035 * Z, 0.04 * Z, 0.11, 12)
    for roll in around(3):
        chuck.of(IRON).rolled(roll).box((0, 0.08, -0.035), (0.017, 0.045, 0.03))


def tailstock(painted: Solid) -> None:
    casting(painted, (0.31, 0.16, 0), (0.12, 0.12, 0.24), 0.82)
    casting(painted, (0.33, 0.44, 0), (0.08, 0.06, 0.11), 0.7)
    painted.cylinder((0.25, SPINDLE, 0), (0.42, SPINDLE, 0), 0.048, 8)
    spoked_wheel(painted.of(STEEL).at((0.445, SPINDLE, 0)).turned(90), 0.075, 0.009, 3)
    carriage = painted.at(0.1 * X)
    casting(carriage, (0, 0.4, -0.02), (0.09, 0.022, 0.19))
    casting(carriage, (0, 0.34, -0.19), (0.1, 0.06, 0.03))
    casting(carriage.of(STEEL), (0, 0.47, -0.1), (0.035, 0.05, 0.04))
    spoked_wheel(carriage.of(STEEL).at((-0.03, 0.35, -0.25)), 0.07, 0.009, 3)


def engine_lathe(model: Solid, _: Rng) -> None:
    section = Section(model)
    section.bed()
    section.bar(IRON, (0.265, 0), (0.014, 0.3), 0.05)
    section.bar(PAINT, (0.32, 0), (0.045, 0.13))
    for z in (-0.1, 0.1):
        section.bar(STEEL, (0.372, z), (0.009, 0.022), 0.08)
    section.shaft(STEEL, (0.325, -0.15), 0.011, (0.3, 0.06), 5)
    section.shaft(RUST, (SPINDLE, 0), 0.03, (0.4, 0.2))
    casting(section.not_last, (0.38, 0.16, 0), (0.1, 0.12, 0.24), 0.82)
    headstock(section.first)
    tailstock(section.last)


def bench_clutter(top: Solid, rng: Rng) -> None:
    vice = top.at((spread(rng, 0.25), 0, -0.27)).of(BLUE_GREY)
    casting(vice, (0, 0.03, 0.03), (0.035, 0.03, 0.09))
    for z in (-0.05, 0.01):
        casting(vice, (0, 0.075, z), (0.055, 0.03, 0.018))
    vice.of(STEEL).rod((0.02, 0.07, -0.09), (-0.03, -0.08, -0.09), 0.006, 4)
    chest = top.at((spread(rng, 0.24), 0, 0.17)).turned(spread(rng, 20))
    casting(chest.of(RED_LEAD), 0.055 * Y, (0.13, 0.055, 0.06))
    chest.of(STEEL).at(0.11 * Y).tipped(90).ring(0.035, 0.005, 6, 3)
    cog(top.of(STEEL).at((spread(rng, 0.3), 0.012, -0.04)).tipped(90), 0.07, 0.012, 8)


def work_bench(model: Solid, rng: Rng) -> None:
    section = Section(model)
    section.bed()
    for z in (-0.22, 0, 0.22):
        section.bar(DEAL, (BENCH_TOP - 0.022, z), (0.022, 0.106), 0.04)
    section.bar(PAINT, (0.11, 0), (0.008, 0.27))
    for x in (-0.39, 0.39):
        for z in (-0.28, 0.28):
            section.body.box((x, 0.19, z), (0.022, 0.19, 0.022))
    drawers = section.body.at((0.2, 0.25, 0))
    drawers.box(ORIGIN, (0.16, 0.125, 0.27))
    for y, out in ((-0.08, 0), (0, 0.07), (0.08, 0)):
        drawers.box((0, y, -out), (0.14, 0.034, 0.28))
        drawers.of(STEEL).box((0, y, -out), (0.035, 0.005, 0.292))
    laid_out, *cluttered = variants(model.at(BENCH_TOP * Y), 4)
    for top in cluttered:
        bench_clutter(top, rng)
    shrouded_body(laid_out.of(CANVAS).turned(90), rng, corded=False)
    spill(laid_out.of(BLOOD).at((-0.14, 0.003, -0.12)), 0.16, rng)
    laid_out.of(BLUE_GREY).rod((-0.2, 0.03, -0.1), (-0.15, 0.025, -0.33), 0.028)
    dead_arm(laid_out.at((-0.15, 0.03, -0.34)).tipped(-172))


def loom_frame(painted: Solid) -> None:
    for side in SIDES:
        painted.beam((0, 0, 0.37 * side), (0, 0.45, 0.3 * side), (0.024, 0.03))
        painted.beam((0, 0.42, 0.2 * side), (0, 0.72, 0.03 * side), (0.02, 0.022))
        painted.beam((0, 0.08, 0.34 * side), (0, 0.4, -0.28 * side), (0.012 + 0.002 * side, 0.018))
    painted.box(0.42 * Y, (0.026, 0.03, 0.35))


def power_loom(model: Solid, rng: Rng) -> None:
    section = Section(model)
    section.bed()
    for x in (-0.4, 0.4):
        loom_frame(section.body.at(x * X))
    section.bar(PAINT, (0.72, 0), (0.02, 0.035), 0.1)
    section.shaft(STEEL, (0.45, -0.3), 0.03, (0.11, 0.11))
    model.of(TIMBER).box(0.55 * Y, (0.39, 0.012, 0.012))
    model.of(CANVAS).wire([(-0.39, 0.3, 0.28), (0.39, 0.3, 0.28)], 0.12, 9)
    for x in np.linspace(-0.37, 0.37, 20):
        end = (x, 0.15, -0.04) if rng.random() < 0.2 else (x, 0.48, -0.3)
        model.of(CANVAS.toned(1.4)).wire([(x, 0.42, 0.28), (x, 0.57, 0), end], 0.005, 3)
    for rotted in variants(model.of(CANVAS).at((0, 0.46, -0.33)), 2):
        top = np.outer(np.linspace(-0.37, 0.37, 15), X)
        hem = [point + vec((0, -rng.uniform(0.06, 0.38), -0.03)) + scatter(rng, (0.015, 0, 0.03)) for point in top]
        rotted.cloth(np.array([hem, top]))
    spoked_wheel(model.at((-0.46, 0.4, 0.1)).turned(90).part("wheel").of(IRON), 0.21, 0.02, 5)


def punch_press(model: Solid, rng: Rng) -> None:
    painted = model.of(PAINT)
    bed(model)
    casting(painted, 0.15 * Y, (0.34, 0.11, 0.3), 0.9)
    warning_stripes(model.at((0, 0.19, -0.282)).tipped(7.8), (0, 0), (0.26, 0.025))
    casting(model.of(STEEL), 0.275 * Y, (0.17, 0.02, 0.2))
    for table, stain in zip(variants(model.at((0, 0.298, -0.03)), 2), (BLOOD, OIL)):
        spill(table.of(stain), 0.15, rng)
    casting(painted, 0.66 * Y, (0.31, 0.09, 0.185))
    for side in SIDES:
        casting(painted, (0.24 * side, 0.41, 0), (0.065, 0.17, 0.17), 0.9)
        rivets(painted.turned(90 + 90 * side).at(-0.185 * Z), (-0.3, 0.6), (0.3, 0.6), 7)
    plate(model.of(BRONZE).at((0, 0.675, -0.187)), (0, 0), (0.1, 0.028))
    cog(model.of(IRON).at((0.375, 0.5, 0)).turned(90), 0.26, 0.03, 14)
    lever(model, (-0.33, 0.3, -0.15), (-0.4, 0.6, -0.3), 0.025)
    ram = model.at(0.47 * Y).part("ram")
    casting(ram.of(IRON), 0.04 * Y, (0.16, 0.04, 0.15))
    ram.of(STEEL).wire([0.07 * Y, 0.26 * Y], 0.06, 8)
    model.at(0.3 * Y).part("stroke")


def pillar_drill(model: Solid, rng: Rng) -> None:
    painted = model.of(PAINT)
    bed(model)
    casting(painted, 0.075 * Y, (0.27, 0.035, 0.34), 0.92)
    painted.at(0.2 * Z).lathe([(0.12, 0.1), (0.075, 0.18), (0.065, 0.6)], 9)
    casting(painted, (0, 0.28, 0.1), (0.085, 0.04, 0.18))
    model.of(IRON).cylinder((0, 0.31, -0.12), (0, 0.345, -0.12), 0.22, 12)
    spill(model.of(OIL).at((0, 0.348, -0.12)), 0.15, rng)
    casting(painted, (0, 0.61, 0.04), (0.1, 0.075, 0.26), 0.9)
    casting(model.of(CREAM), (0, 0.715, 0.08), (0.12, 0.035, 0.31), 0.85)
    model.of(IRON).cylinder((0, 0.46, 0.35), (0, 0.68, 0.35), 0.085, 9)
    for tip in around(3):
        lever(model.at((0.11, 0.6, -0.1)).tipped(tip + 25), (0, 0, 0), (0.05, 0.13, 0), 0.018)
    quill = model.at((0, 0.41, -0.13)).part("ram").of(STEEL)
    quill.lathe([(0, 0), (0.009, 0.015), (0.009, 0.07), (0.03, 0.09), (0.024, 0.22)], 6)
    quill.at(-0.07 * Y).part("stroke")


RECIPES = recipes("machines", engine_lathe, work_bench, power_loom, punch_press, pillar_drill)
