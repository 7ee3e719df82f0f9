"""What lies on a plant's floor, and stands against its walls. None of it is lit, or could be taken for a switch.

A wall is the plane z = 0, with the room toward -z.
"""
import numpy as np

from ..solids import ORIGIN, Material, Solid, X, Y, Z
from ..vectors import vec
from .bones import long_bone
from .finishes import (BLOOD, BLUE_GREY, CANVAS, CHINA, DEAL, GALVANISED, GREEN, IRON, OAK, OIL, PAPER, PITCH, RED_LEAD,
                       RUBBER, RUST, RUSTY_IRON, YELLOW, old_timber)
from .furniture import papers
from .goods import boot, bucket, crate, helmet, sack, shovel
from .ironwork import chain, gauge, louvres, plate, spill, spoked_wheel
from .prop import SIDES, Rng, recipes, scatter, spread, strewn, toward, variants

OVERALL = CANVAS.coloured((0.022, 0.028, 0.038))
SIGNAL_RED = IRON.coloured((0.17, 0.026, 0.018))


def ruled(page: Solid, half_width: float, heights: tuple[float, ...], rng: Rng) -> None:
    """Lines of print."""
    for y in heights:
        half_length = rng.uniform(0.6, 1.0) * half_width
        plate(page.of(PAPER.toned(0.3)).at(-0.001 * Z), (half_width - half_length, y), (half_length, 0.0025))


def time_cards(model: Solid, rng: Rng) -> None:
    for _ in range(9):
        card = strewn(model, 0.33, rng).at(rng.uniform(0.012, 0.02) * Y).tipped(90 + spread(rng, 7))
        plate(card.of(PAPER), (0, 0), (0.05, 0.072))
        ruled(card, 0.04, (0.045, 0.015, -0.015), rng)


def spilt_tools(model: Solid, rng: Rng) -> None:
    spill(model.of(OIL).at(0.006 * Y), 0.36, rng)
    head = [(0.1, -0.012), (0.125, -0.034), (0.165, -0.028), (0.168, -0.014), (0.135, -0.012), (0.135, 0.012),
            (0.168, 0.014), (0.165, 0.028), (0.125, 0.034), (0.1, 0.012)]
    strewn(model, 0.2, rng).at(0.014 * Y).tipped(90).of(GALVANISED).extrusion([*head, *-np.array(head)], 0.006)
    can = strewn(model, 0.2, rng).at(0.05 * Y).rolled(100).of(RED_LEAD)
    can.lathe([(0, 0), (0.05, 0), (0.05, 0.07), (0.008, 0.1), (0.003, 0.2)], 8)
    for _ in range(5):
        strewn(model, 0.36, rng).at(0.012 * Y).of(RUST).ring(0.016, 0.008, 6, 3)


def slack_chain(model: Solid, rng: Rng) -> None:
    bearings = np.cumsum(rng.uniform(0, 26, 15))
    links = np.cumsum([toward(bearing, 0.055) for bearing in bearings], axis=0)
    chain(model.of(RUSTY_IRON), links - links.mean(axis=0) + 0.018 * Y, 0.0065)


def fallen_sheeting(model: Solid, rng: Rng) -> None:
    ends = [[(0.03 * rib, 0.022 + 0.012 * (rib % 2) + 0.002 * rib * z, z + spread(rng, 0.015)) for rib in range(-7, 8)]
            for z in (0.28, 0, -0.28)]
    model.of(BLUE_GREY).worn(0.2, 0.7).sheet(ends)
    strewn(model, 0.1, rng).of(RUST).rod((-0.3, 0.02, 0), (0.3, 0.07, 0), 0.02)


def empty_overalls(model: Solid, rng: Rng) -> None:
    """Laid out as if their wearer had sunk through the floor."""
    spill(model.of(BLOOD).at((0, 0.006, -0.1)), 0.33, rng)
    cloth = model.of(OVERALL).worn(0.06, 0.7).scaled((1, 0.4, 1)).at(0.04 * Y)
    cloth.ball(-0.09 * Z, (0.11, 0.09, 0.17))
    for side in SIDES:
        ankle = vec((0.11 * side + spread(rng, 0.04), 0, 0.33))
        cloth.curve([(0.04 * side * X, 0.06), ((0.1 * side, 0, 0.18), 0.05), (ankle, 0.04)], 6, 2)
        cloth.curve([((0.07 * side, 0, -0.19), 0.045), ((0.21 * side, 0, -0.17), 0.035),
                     ((0.27 * side, 0, rng.uniform(-0.32, 0)), 0.03)], 6, 2)
        boot(model.of(RUBBER).at(ankle + vec((0, 0.028, 0.09))).tipped(-90).turned(90 * side))
    helmet(model.of(YELLOW).at((0.02, 0.01, -0.34)))


def broken_pallet(model: Solid, rng: Rng) -> None:
    for z in (-0.2, 0.2):
        model.of(DEAL).beam((-0.28, 0.015, z), (0.28, 0.015, z), (0.016, 0.022))
    for x in (-0.23, -0.1, 0.08, 0.22):
        end = (x + spread(rng, 0.04), 0.038, rng.uniform(0.05, 0.28))
        model.of(old_timber(rng)).beam((x, 0.04, -0.27), end, (0.04, 0.007))


def litter(model: Solid, rng: Rng) -> None:
    sheets, slats, lost, tins = variants(model.worn(), 4)
    papers(sheets.at(0.006 * Y), 7, 0.27, rng)
    for y in (0.01, 0.025, 0.04):
        slat = slats.at(scatter(rng, (0.1, 0, 0.1)) + y * Y).turned(spread(rng, 50)).of(old_timber(rng))
        slat.beam(-0.25 * X, rng.uniform(0.1, 0.25) * X, (0.008, 0.035))
    helmet(lost.of(YELLOW).at((0.15, 0.012, 0.1)).rolled(7))
    long_bone(lost, (-0.2, 0.012, -0.1), (0, 0.012, 0.12))
    for _ in range(3):
        tin = strewn(tins, 0.25, rng).at(0.035 * Y).rolled(90).of(RUSTY_IRON)
        tin.lathe([(0, -0.05), (0.035, -0.05), (0.035, -0.05), (0.035, 0.05), (0.03, -0.03)], 7)


def drain(model: Solid, _: Rng) -> None:
    grate = model.at(0.005 * Y).tipped(90)
    plate(grate.of(RUSTY_IRON.toned(1.5)), (0, 0), (0.13, 0.13))
    for x in np.linspace(-0.08, 0.08, 5):
        plate(grate.of(PITCH).at(-0.002 * Z), (x, 0), (0.012, 0.1))


def stop_valve(model: Solid, _: Rng) -> None:
    pipe = model.at((0.1, 0, -0.06)).of(RUSTY_IRON.toned(1.5)).worn()
    pipe.wire([ORIGIN, 1.85 * Y], 0.035, 6)
    pipe.ball(0.62 * Y, (0.06, 0.075, 0.06), 6)
    spoked_wheel(pipe.at((0, 0.62, -0.085)).rolled(20).of(SIGNAL_RED), 0.1, 0.009, 4)
    gauge(pipe.at((0, 0.98, -0.036)), 0.046, 0.2)


def gauge_board(model: Solid, rng: Rng) -> None:
    model.of(GALVANISED).worn().box(0.9 * Y, (0.24, 0.1, 0.02))
    for x in (-0.15, 0, 0.15):
        gauge(model.at((x, 0.9, -0.02)), 0.046, rng.random())
        model.of(RUSTY_IRON).wire([(x, 0, -0.015), (x, 0.82, -0.015)], 0.008)


def vent(model: Solid, _: Rng) -> None:
    for wall, y in zip(variants(model.of(GALVANISED).worn(), 2), (0.26, 1.05)):
        wall.box(y * Y, (0.28, 0.19, 0.015))
        louvres(wall.at(-0.015 * Z), (0, y), (0.26, 0.17), 6)


def notices(model: Solid, rng: Rng) -> None:
    board, warning = variants(model.at((0, 0.92, -0.012)), 2)
    board.of(DEAL).box(0.006 * Z, (0.33, 0.19, 0.004))
    for x in (-0.2, -0.02, 0.19):
        sheet = board.at((x, spread(rng, 0.06), 0)).rolled(spread(rng, 8))
        plate(sheet.of(PAPER).worn(0.05), (0, 0), (0.07, 0.1))
        ruled(sheet, 0.055, (0.07, 0.064, 0.03, 0.01, -0.01, -0.03, -0.05), rng)
    sign = warning.rolled(6).worn(0.1)
    for material, size, z in ((IRON, 0.17, 0.0), (YELLOW.toned(1.4), 0.14, -0.003)):
        sign.of(material).face([(0.87 * size, -0.5 * size, z), (-0.87 * size, -0.5 * size, z), (0, size, z)])
    for y, half_height in ((0.03, 0.04), (-0.04, 0.011)):
        plate(sign.of(IRON).at(-0.006 * Z), (0, y), (0.011, half_height))


def lockers(model: Solid, _: Rng) -> None:
    steel = model.of(GREEN.toned(1.3)).worn(0.3, 0.6)
    steel.box((0, 0.47, -0.075), (0.34, 0.47, 0.075), 0.006)
    for x in (-0.25, -0.083, 0.083, 0.25):
        front = steel.at((x, 0.49, -0.151))
        plate(front.of(PITCH), (0, 0), (0.078, 0.425))
        door = front.at((-0.074, 0, -0.003)).turned(-22 if x == 0.083 else 0).at(0.074 * X)
        door.box(ORIGIN, (0.073, 0.42, 0.002))
        louvres(door.at(-0.001 * Z), (0, 0.32), (0.045, 0.04), 3)
        plate(door.of(CHINA).at(-0.004 * Z), (0, 0.2), (0.022, 0.012))
        plate(door.of(GALVANISED).at(-0.006 * Z), (0.052, 0), (0.006, 0.035))


def coat(hook: Solid, material: Material, rng: Rng) -> None:
    cloth = hook.of(material).worn(0.1, 0.6)
    turns = np.radians(np.linspace(0, 180, 9))
    pleats = 1 + 0.35 * (np.arange(9) % 2)
    rows = ((-0.5, 0.1, 0.04, 0.02), (-0.25, 0.085, 0.045, 0), (-0.07, 0.08, 0.04, 0), (0, 0.01, 0.03, 0))
    cloth.sheet([[(width * np.cos(turn), y + spread(rng, ragged), -depth * pleat * np.sin(turn))
                  for turn, pleat in zip(turns, pleats)] for y, width, depth, ragged in rows])
    for side in SIDES:
        cloth.tube([((0.06 * side, -0.06, -0.025), 0.02), ((0.095 * side, -0.2, -0.04), 0.028),
                    ((0.088 * side, -0.38, -0.05), 0.022)], 5)


def coat_hooks(model: Solid, rng: Rng) -> None:
    model.of(DEAL).box(0.9 * Y, (0.38, 0.025, 0.012))
    for x in (-0.28, -0.09, 0.1, 0.29):
        model.of(IRON).wire([(x, 0.89, 0), (x, 0.88, -0.04), (x, 0.92, -0.055)], 0.005, 3)
    coat(model.at((-0.28, 0.9, 0)), OVERALL, rng)
    coat(model.at((0.1, 0.9, 0)), CANVAS.toned(0.6), rng)
    helmet(model.of(YELLOW).worn().at((0.29, 0.85, -0.02)).tipped(-80))
    for x in (-0.12, -0.05):
        boot(model.of(RUBBER).at((x, 0, -0.07)).turned(spread(rng, 20)))


def fire_point(model: Solid, rng: Rng) -> None:
    red = model.of(SIGNAL_RED).worn(0.12, 0.6)
    red.box(0.74 * Y, (0.3, 0.04, 0.01))
    for x in (-0.19, 0.0):
        model.of(IRON).wire([(x, 0.74, 0), (x, 0.72, -0.08), (x, 0.75, -0.09)], 0.005, 3)
        bucket(red.at((x, 0.52, -0.08)), 0.072, 0.13, rng)
    extinguisher = red.at((0.21, 0.38, -0.06))
    extinguisher.lathe([(0, 0), (0.05, 0), (0.05, 0), (0.05, 0.24), (0.018, 0.29), (0.022, 0.33), (0, 0.335)], 8)
    extinguisher.of(RUBBER).wire([(0.015, 0.3, 0), (0.07, 0.27, -0.01), (0.065, 0.08, -0.02)], 0.007, 4, 2)


def gas_bottles(model: Solid, rng: Rng) -> None:
    for x, paint, height in ((-0.15, BLUE_GREY, 0.7), (-0.01, RED_LEAD, 0.56), (0.14, BLUE_GREY, 0.7)):
        bottle = model.of(paint.toned(1.3)).worn(0.2, 0.7).at((x, 0, -0.075)).rolled(spread(rng, 2))
        bottle.lathe([(0.062, 0), (0.062, 0.3), (0.062, height - 0.07), (0.045, height - 0.025), (0.018, height)], 8)
        bottle.of(GALVANISED).lathe(
            [(0.018, height), (0.01, height + 0.05), (0.028, height + 0.055), (0, height + 0.06)], 5)
    model.of(RUSTY_IRON).wire([(-0.25, 0.46, 0), (-0.2, 0.43, -0.13), (0, 0.41, -0.145), (0.19, 0.43, -0.13),
                               (0.24, 0.46, 0)], 0.007)


def time_clock(model: Solid, rng: Rng) -> None:
    """Every card is on the side for those who are in."""
    model.of(OAK.toned(1.3)).box((0, 0.86, -0.045), (0.1, 0.2, 0.045), 0.008)
    face = model.at((0, 0.95, -0.092))
    face.of(CHINA.toned(1.3)).tipped(-90).disc(0.082, 14)
    for roll, length in ((-95, 0.024), (-20, 0.036)):
        plate(face.of(PITCH).at(-0.002 * Z).rolled(roll), (0, length), (0.004, length))
    plate(face.of(PITCH), (0, -0.19), (0.045, 0.008))
    for side in SIDES:
        rack = model.at((0.25 * side, 0.84, -0.012))
        rack.of(BLUE_GREY).worn().box(ORIGIN, (0.1, 0.22, 0.012))
        for y in np.linspace(-0.19, 0.13, 5):
            plate(rack.of(IRON).at(-0.022 * Z), (0, y), (0.095, 0.016))
            for x in (-0.06, 0, 0.06) if side > 0 else ():
                plate(rack.of(PAPER).at((x, y + 0.03, -0.016)).rolled(spread(rng, 5)), (0, 0), (0.022, 0.034))


def stacked_stores(model: Solid, rng: Rng) -> None:
    cases, leaning = variants(model, 2)
    crate(cases.at((-0.14, 0, -0.095)), (0.2, 0.12, 0.09), rng)
    crate(cases.at((-0.1, 0.24, -0.09)).turned(4), (0.13, 0.09, 0.08), rng)
    sack(cases.at((0.22, 0, -0.09)), rng)
    for x, length in ((-0.25, 1.3), (-0.15, 1.05), (-0.04, 1.4)):
        plank = leaning.of(old_timber(rng)).at((x, 0, -0.16)).tipped(np.degrees(0.15 / length)).rolled(spread(rng, 3))
        plank.beam(ORIGIN, length * Y, (0.045, 0.009))
    shovel(leaning.at((0.16, 0, -0.13)).tipped(13))
    bucket(leaning.of(GALVANISED).worn().at((0.3, 0, -0.1)), 0.07, 0.13, rng)


def pendant(model: Solid, _: Rng) -> None:
    """About its bulb. The game stretches the flex, which is a tile long, to the roof, and tints what is `lit`."""
    enamel = Material("enamel", (0.3, 0.29, 0.25), 0.4, relief=0.8)
    shade = [(0.22, 0), (0.17, 0.08), (0.06, 0.15), (0.06, 0.15), (0.055, 0.26), (0, 0.28)]
    model.of(enamel.coloured((0.03, 0.05, 0.04))).lathe(shade, 10)
    model.of(enamel).lathe([(0, 0.12), (0.16, 0.07), (0.22, 0)], 10)
    model.of(enamel).ball(ORIGIN, (0.04, 0.06, 0.04), 6)
    model.at(0.2 * Y).part("flex").of(RUSTY_IRON).wire([ORIGIN, Y], 0.009)
    lit = model.part("lit")
    lit.of(Material("reflection", (1, 1, 1), 0.0, glow=0.9, relief=0.3)).lathe(
        [(0, 0.07), (0.13, 0.04), (0.2, -0.004)], 10)
    lit.of(Material("bulb", (1, 1, 1), 0.0, glow=10.0, relief=0.0)).ball(ORIGIN, (0.046, 0.068, 0.046), 6)


RECIPES = recipes(
    "plant", time_cards, spilt_tools, slack_chain, fallen_sheeting, empty_overalls, broken_pallet, litter, drain,
    stop_valve,
    gauge_board, vent, notices, lockers, coat_hooks, fire_point, gas_bottles, time_clock, stacked_stores, pendant)
