"""What the rules work in a plant: bulkheads, shutters, belts, switches, generators and seams of scrap."""
import numpy as np

from ..solids import ORIGIN, Material, Solid, X, Y, Z
from ..vectors import vec
from .finishes import (BLUE_GREY, BRONZE, CHINA, COPPER, CREAM, GREEN, IRON, PITCH, RED_LEAD, RUBBER, RUST, STEEL,
                       YELLOW)
from .ironwork import (casting, cog, danger_sign, dial, flanged_pipe, louvres, needle, plate, rivets, spoked_wheel,
                       warning_stripes)
from .prop import PLANT_ROOF, QUARTERS, SIDES, Rng, around, recipes, toward

LINTEL = 1.15
INTO_ROOF = PLANT_ROOF + 0.2
SLATE = STEEL.coloured((0.016, 0.017, 0.018))
DIAL_RADIUS = 0.062
FUSE_LENGTH = 0.22


def bulkhead_surround(side: Solid) -> None:
    clear, head = 0.39, 1.06
    frame = side.of(IRON).at(-0.13 * Z)
    face = frame.at(-0.026 * Z)
    frame.box((head + 0.1) * Y, (0.56, 0.1, 0.025))
    warning_stripes(face, (0, head + 0.04), (0.5, 0.036))
    for x in SIDES:
        frame.box((x * (clear + 0.085), 0.5 * head, 0), (0.085, 0.5 * head, 0.025))
        frame.at((x * clear, head, 0)).rolled(45).box(ORIGIN, (0.06, 0.06, 0.022))
        rivets(face.of(STEEL), (x * 0.44, 0.03), (x * 0.44, head), 11)


def bulkhead_face(face: Solid) -> None:
    strap = face.of(IRON)
    for y in (0.08, 0.36, 0.84, 1.02):
        strap.box(y * Y, (0.4, 0.028, 0.014))
        rivets(face.of(STEEL).at(-0.014 * Z), (-0.31, y), (0.31, y), 8)
    for x in SIDES:
        strap.box((0.35 * x, 0.55, 0), (0.035, 0.54, 0.016))
        face.of(STEEL).box((0.21 * x, 0.6, -0.014), (0.17, 0.014, 0.012), 0.005)
        strap.box((0.27 * x, 0.6, -0.012), (0.02, 0.035, 0.02), 0.005)
    strap.cylinder(0.6 * Y, (0, 0.6, -0.03), 0.075)
    paint = face.at(-0.002 * Z)
    plate(paint.of(PITCH), (0, 0.93), (0.12, 0.028))
    for x in (-0.12, -0.04, 0.04, 0.12):
        strap.box((x, 0.93, 0), (0.007, 0.04, 0.01))
    warning_stripes(paint, (0, 0.16), (0.315, 0.045))
    for x in (-0.045, -0.015, 0.015, 0.045):  # something has tried to get through
        plate(paint.of(CHINA).at((-0.22, 0.72, 0)).rolled(14 + 90 * x), (x, -9 * x * x), (0.0028, 0.085))


def bulkhead(model: Solid, _: Rng) -> None:
    """Across a way that runs along z. The slot is dark, so that the leaf is not seen to meet the wall."""
    for x in (-0.47, 0.47):
        model.of(PITCH).box((x, 0.55, 0), (0.03, 0.55, 0.105))
    model.of(PITCH).box(1.12 * Y, (0.5, 0.03, 0.105))
    model.of(IRON).box(ORIGIN, (0.5, 0.012, 0.17))
    leaf = model.part("leaf")
    leaf.of(BLUE_GREY).box(0.56 * Y, (0.44, 0.55, 0.035))
    for bearing in (0, 180):
        model.of(STEEL).turned(bearing).box((0, 0.015, 0.05), (0.5, 0.008, 0.008))
        bulkhead_surround(model.turned(bearing))
        bulkhead_face(leaf.turned(bearing).at(-0.035 * Z))
    spoked_wheel(model.at((0, 0.6, -0.075)).part("wheel").of(RED_LEAD), 0.17, 0.015, 5)


def shutter(model: Solid, _: Rng) -> None:
    """Its lattice is gathered up toward its own origin, under the hood."""
    head, half_width, bottom = 1.04, 0.45, 0.03
    for x in (-0.47, 0.47):
        model.of(IRON).box((x, 0.5 * LINTEL, 0), (0.03, 0.5 * LINTEL, 0.04))
    model.of(GREEN).box((head + 0.09) * Y, (0.5, 0.09, 0.1))
    for bearing in (0, 180):
        warning_stripes(model.turned(bearing).at(-0.102 * Z), (0, head + 0.035), (0.5, 0.03))
    model.of(IRON).box(ORIGIN, (0.5, 0.008, 0.05))
    model.at(bottom * Y).part("rail").of(YELLOW).box(ORIGIN, (half_width, 0.022, 0.018))
    lattice = model.at(head * Y).part("lattice").at((bottom - head) * Y).of(STEEL.coloured((0.06, 0.048, 0.04)))
    for foot in 0.15 * np.arange(-7, 8):
        for lean in (-0.6, 0.6):
            start, end = np.clip(sorted((x - foot) / lean for x in (-half_width, half_width)), 0, head - bottom)
            if end > start + 0.01:
                lattice.wire([(foot + lean * up, up, 0.005 * lean) for up in (start, end)], 0.008)


def conveyor(model: Solid, _: Rng) -> None:
    """The parts of a tile of belt that carries toward -z. The corner turns about the tile's north-west corner."""
    def length(part: Solid, corner: bool, sides: tuple[float, ...]) -> None:
        def point(along: float, across: float, y: float) -> tuple[float, ...]:
            return tuple(toward(180 - 90 * along, 0.5 + across, y) - vec((0.5, 0, 0.5))) if corner else (
                across, y, 0.5 - along)

        def sweep(material: Material, section: list[tuple[float, float]]) -> None:
            for edge in zip(section, section[1:]):
                stations = np.linspace(0, 1, 7 if corner else 2)
                part.of(material).sheet([[point(along, *place) for place in edge] for along in stations])

        if len(sides) != 1:
            sweep(PITCH, [(-0.38, 0.012), (0.38, 0.012)])
        for side in sides:
            skirt = [(0.37 * side, 0.0), (0.37 * side, 0.062), (0.42 * side, 0.062), (0.47 * side, -0.01)]
            sweep(BLUE_GREY, skirt[::int(side)])
            for along in (0.125, 0.375, 0.625, 0.875):
                part.of(STEEL).rod(point(along, 0.4 * side, 0.032), point(along, 0.465 * side, 0.032), 0.018, 5)

    length(model.part("bed"), False, ())
    length(model.part("skirt"), False, (1.0,))
    length(model.part("corner"), True, SIDES)
    model.part("side_roller").of(STEEL).rod((0.43, 0, -0.37), (0.43, 0, 0.37), 0.05, 8)
    end = model.at(-0.43 * Z).part("end_roller")
    end.of(STEEL).cylinder(-0.4 * X, 0.4 * X, 0.055)
    for x in (-0.42, 0.42):
        casting(end.of(YELLOW), (x, 0.035, 0), (0.055, 0.045, 0.068), 0.8)


def fuse_holder(foot: Solid) -> None:
    """Two clips, the dark shape of what belongs between them, and the fuse itself."""
    back = foot.at((0, 0.5 * FUSE_LENGTH, 0.04))
    back.of(CHINA).box(ORIGIN, (0.058, 0.15, 0.008), 0.004)
    plate(back.of(PITCH).at(-0.01 * Z), (0, 0), (0.03, 0.08))
    fuse = foot.part("fuse")
    fuse.of(CHINA.toned(1.2)).lathe([(0.027, 0.03), (0.027, FUSE_LENGTH - 0.03)], 10)
    fuse.of(RED_LEAD).lathe([(0.028, 0.095), (0.028, 0.125)], 10)
    for y in (0.02, FUSE_LENGTH - 0.02):
        fuse.of(BRONZE).cylinder((y - 0.02) * Y, (y + 0.02) * Y, 0.03)
        for x in (-0.034, 0.034):
            foot.of(COPPER).box((x, y, 0.005), (0.004, 0.016, 0.03))


def pilot_guard(lamp: Solid) -> None:
    lamp.part("pilot")
    lamp.of(IRON).cylinder(-0.08 * Y, -0.03 * Y, 0.045, 8)
    for bearing in (45, 135):
        lamp.of(IRON).turned(bearing).tipped(90).ring(0.048, 0.004, 8, 3)


def meter(model: Solid, name: str) -> None:
    dial(model, DIAL_RADIUS)
    needle(model.part(name), DIAL_RADIUS)


def switch(model: Solid, _: Rng) -> None:
    """A knife switch on a cabinet. The lever is upright, as it is when thrown."""
    blade = 0.24
    painted = model.of(GREEN)
    casting(model.of(IRON), 0.02 * Y, (0.38, 0.03, 0.3))
    casting(painted, 0.21 * Y, (0.32, 0.17, 0.21))
    casting(painted, (0, 0.66, 0.04), (0.3, 0.29, 0.11))
    model.of(SLATE).box((0, 0.66, -0.07), (0.27, 0.26, 0.01))
    for bearing in (0, 180):
        door = painted.turned(bearing).at(-0.212 * Z)
        warning_stripes(door, (0, 0.32), (0.29, 0.025))
        louvres(door, (-0.13, 0.17), (0.11, 0.08), 5)
        danger_sign(door.at((0.14, 0.16, 0)))
    danger_sign(model.at((0, 0.68, 0.152)).turned(180).scaled(1.5))
    hinge = model.at((0.08, 0.56, -0.115))
    lever = hinge.part("lever")
    for x in (-0.05, 0.05):
        for y in (0, blade - 0.04):
            hinge.of(CHINA).cylinder((x, y, 0.04), (x, y, 0.018), 0.03, 8)
            hinge.of(COPPER).box((x, y, 0), (0.012, 0.016, 0.022))
        model.of(IRON).wire([(0.2 + 0.6 * x, y, 0.1) for y in (0.9, INTO_ROOF)], 0.018, 6)
        lever.of(COPPER).box((x, 0.5 * blade, -0.008), (0.005, 0.5 * blade, 0.016))
    hinge.at(blade * Y).part("contact")
    yoke = lever.at((0, blade, -0.008))
    yoke.of(SLATE).box(ORIGIN, (0.07, 0.012, 0.018), 0.005)
    yoke.of(STEEL.coloured((0.17, 0.016, 0.01))).lathe(
        [(0.012, 0), (0.014, 0.04), (0.024, 0.09), (0.02, 0.115), (0, 0.122)], 8)
    fuse_holder(model.at((-0.16, 0.5, -0.125)))
    meter(model.at((-0.16, 0.83, -0.08)), "needle")
    pilot_guard(model.at(1.02 * Y))


def dynamo(axis: Solid) -> None:
    casting(axis.of(GREEN), (0, -0.28, 0.08), (0.33, 0.12, 0.33), 0.75)
    for z in (-0.24, 0.1):
        axis.of(GREEN).cylinder(z * Z, (z + 0.12) * Z, 0.31, 15)
    axis.of(GREEN).tipped(90).lathe([(0.27, 0.22), (0.22, 0.36), (0.09, 0.42), (0.08, 0.47), (0, 0.47)], 12)
    axis.of(PITCH).wire([-0.13 * Z, 0.11 * Z], 0.23, 8)
    for coil in range(-5, 6):
        axis.of(COPPER).rolled(26 * coil).wire([(0, 0.24, -0.13), (0, 0.24, 0.11)], 0.045, 6)
    axis.of(STEEL).rod(-0.43 * Z, ORIGIN, 0.04, 8)

    wheel = axis.at(-0.36 * Z).part("flywheel")
    section = [(0.31, -0.04), (0.38, -0.04), (0.38, 0.04), (0.31, 0.04), (0.31, -0.04)]
    wheel.of(STEEL).tipped(90).lathe(np.repeat(section, 2, axis=0)[1:-1], 24)
    wheel.of(BRONZE).cylinder(-0.055 * Z, 0.05 * Z, 0.075)
    for roll in around(6):
        wheel.of(RED_LEAD).rolled(roll).curve([(ORIGIN, 0.034), ((0.035, 0.17, 0), 0.026), (0.33 * Y, 0.022)], 6, 2)


def engine(block: Solid) -> None:
    casting(block.of(GREEN), 0.83 * Y, (0.19, 0.1, 0.29), 0.9)
    for z in (-0.14, 0.14):
        block.of(IRON).at(z * Z).lathe([(0.13 if fin % 2 else 0.095, 0.92 + 0.026 * fin) for fin in range(9)], 9)
        casting(block.of(RED_LEAD), (0, 1.16, z), (0.12, 0.04, 0.11), 0.85)
        block.of(COPPER).wire([(-0.1, 1.16, z), (-0.2, 1.1, z), (-0.18, 0.85, 0.3 * z)], 0.009, 4, 3)


def generator(model: Solid, _: Rng) -> None:
    iron = model.of(IRON)
    casting(iron, 0.05 * Y, (0.49, 0.06, 0.49))
    for bearing in QUARTERS:
        warning_stripes(model.turned(bearing).at(-0.492 * Z), (0, 0.055), (0.46, 0.03))
    dynamo(model.at((-0.11, 0.5, 0)))
    engine(model.at((-0.11, 0, 0.14)).part("engine"))
    casting(model.of(RED_LEAD), (0.38, 0.5, -0.22), (0.1, 0.4, 0.165))
    fuse_holder(model.at((0.38, 0.54, -0.43)))
    danger_sign(model.at((0.38, 0.33, -0.388)).scaled(0.85))
    louvres(model.of(RED_LEAD).at((0.48, 0.5, -0.22)).turned(90), (0, 0), (0.1, 0.2), 8)
    casting(model.of(SLATE), (0, 1.08, -0.27), (0.34, 0.125, 0.03))
    iron.box((0, 0.955, -0.27), (0.36, 0.012, 0.04))
    for x in (-0.3, 0.3):
        iron.box((x, 0.82, -0.22), (0.018, 0.3, 0.02))
    for number, x in enumerate((-0.2, 0, 0.2), 1):
        meter(model.at((x, 1.08, -0.3)), f"needle.{number}")
    pilot_guard(model.at((0, 1.29, -0.27)))
    model.at((0.1, 1.05, 0.3)).part("exhaust")
    flanged_pipe(model.of(RUST), [(0.08, 1, 0.3), (0.34, 1, 0.3), (0.34, INTO_ROOF, 0.3)], 0.06)
    iron.cylinder((0.34, 1.2, 0.3), (0.34, 1.6, 0.3), 0.11)
    model.of(CREAM).cylinder((0.35, 0.1, 0.25), (0.35, 0.7, 0.25), 0.115)
    for x in (0.34, 0.42):
        way = [(x, 0.88, -0.16), (x + 0.03, 1.2, -0.08), (x - 0.08, 1.8, -0.1), (x, INTO_ROOF, -0.1)]
        model.of(RUBBER).wire(way, 0.018, 5, 3)


def scrap_heap(model: Solid, rng: Rng) -> None:
    """A mound, and the pieces that the game heaps on it and scatters."""
    copper = Material("bared_copper", (0.22, 0.07, 0.028), 0.9, glow=0.03, relief=0.8)
    slag = model.of(Material("slag", (0.026, 0.017, 0.012), 0.0, relief=1.6))
    slag.stone(0.17 * Y, (0.24, 0.3, 0.24), rng)
    for bearing in around(5):
        slag.stone(toward(bearing, 0.24, 0.07), (0.19, rng.uniform(0.15, 0.24), 0.19), rng)

    coil, girder, tube, gear, sheet, armature, wheel = (model.part(f"piece.{number}") for number in range(1, 8))
    coil.of(copper).tipped(90).wire([toward(45 * bend, 0.07 + 0.008 * np.sin(bend), 0.002 * bend - 0.02)
                                     for bend in range(22)], 0.008, 3)
    girder.of(RUST).box(ORIGIN, (0.17, 0.028, 0.005))
    girder.of(RUST).box((0, 0.028, 0.02), (0.17, 0.005, 0.025))
    flanged_pipe(tube.of(copper), [-0.14 * X, 0.1 * X, (0.1, -0.07, -0.04)], 0.014)
    cog(gear.of(STEEL), 0.1, 0.012, 9)
    sheet.of(GREEN).box(ORIGIN, (0.11, 0.075, 0.005))
    rivets(sheet.of(STEEL).at(-0.005 * Z), (-0.1, 0.055), (0.1, 0.055), 3)
    armature.of(copper).cylinder(-0.06 * X, 0.06 * X, 0.05, 8)
    armature.of(IRON).cylinder(-0.025 * X, 0.025 * X, 0.06, 8)
    armature.of(STEEL).rod(-0.12 * X, 0.12 * X, 0.01, 4)
    spoked_wheel(wheel.of(RED_LEAD), 0.1, 0.012, 4)


RECIPES = recipes("fixtures", bulkhead, shutter, conveyor, switch, generator, scrap_heap)
