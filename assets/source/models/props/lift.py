"""The lift. It has a way in for each of the eight ways that a step can take."""
from ..solids import ORIGIN, Solid, X, Y, Z
from ..vectors import vec
from .finishes import BLUE_GREY, BRONZE, CREAM, IRON, PITCH, RED_LEAD, STEEL
from .ironwork import casting, plate, rivets, spoked_wheel, warning_stripes
from .prop import PLANT_ROOF, QUARTERS, SIDES, Rng, around, recipes

HALF_WIDTH = 0.43
HALF_WAY = 0.245  # between the posts of a straight way in
HEAD = 1.12
FASCIA = HEAD + 0.075
EAVES = HEAD + 0.15
CROWN = 1.58
CORNER = 0.707 * (HALF_WIDTH + HALF_WAY)  # from the middle
CORNER_HALF_WIDTH = 0.707 * (HALF_WIDTH - HALF_WAY)
GUIDE_BACK, GUIDE_ASIDE = 0.475, HALF_WAY + 0.03
SHAFT_MOUTH = 2.5


def cage_side(side: Solid) -> None:
    frame, brass = (side.at(-HALF_WIDTH * Z).of(material) for material in (RED_LEAD, BRONZE))
    for x in (-HALF_WAY, HALF_WAY):
        frame.box((x, 0.5 * EAVES, 0), (0.016, 0.5 * EAVES, 0.016))
        for y in (0.08, HEAD - 0.02):
            brass.box((x, y, 0), (0.022, 0.022, 0.022), 0.006)
        brass.wire([(x, 0.93, 0), (0.75 * x, 1.05, 0), HEAD * Y], 0.008, 4, 2)
        frame.wire([(x, EAVES, 0), (0.72 * x, 1.47, 0.12), (0, CROWN, HALF_WIDTH)], 0.013, 4, 2)
    frame.of(IRON).box(FASCIA * Y, (HALF_WAY + 0.015, 0.075, 0.02))
    for y in (HEAD, EAVES):
        brass.box(y * Y, (HALF_WAY + 0.02, 0.007, 0.027))
    corner = side.turned(45).at((0, FASCIA, -CORNER))
    corner.of(RED_LEAD).box(ORIGIN, (CORNER_HALF_WIDTH, 0.075, 0.012))
    warning_stripes(corner.at(-0.014 * Z), (0, 0), (CORNER_HALF_WIDTH, 0.05))


def cage(model: Solid) -> None:
    deck = model.of(STEEL)
    deck.box(0.02 * Y, (HALF_WIDTH, 0.01, HALF_WAY))
    deck.box(0.019 * Y, (HALF_WAY, 0.01, HALF_WIDTH))
    deck.turned(45).box(0.018 * Y, (0.475, 0.01, 0.13))
    deck.turned(-45).box(0.017 * Y, (0.475, 0.01, 0.13))
    for y, radius in ((0.028, 0.2), (1.47, 0.35)):
        model.of(BRONZE).at(y * Y).ring(radius, 0.008, 16, 4)
    for bearing in QUARTERS:
        cage_side(model.turned(bearing))
    model.of(IRON).at(CROWN * Y).lathe([(0, -0.04), (0.09, -0.03), (0.07, 0.04), (0, 0.12)], 8)
    for bearing in around(3):
        model.of(STEEL).turned(bearing).wire([(0.04, CROWN, 0), (0.06, PLANT_ROOF, 0)], 0.011, 5)
    lamp = model.at((HEAD + 0.12) * Y)
    lamp.part("lamp")
    lamp.of(IRON).wire([0.05 * Y, 0.34 * Y], 0.006)
    lamp.of(CREAM).lathe([(0, 0.045), (0.1, 0.01), (0.1, 0.01), (0, 0.07)], 10)
    model.at((0, FASCIA, -0.465)).part("pilots")


def folding_gate(way: Solid, name: str, width: float) -> None:
    """A concertina, shut. The game folds its lattice toward the post, and slides its edge."""
    steel = BRONZE.toned(1.15)
    lattice = way.at(-width * X).part(name).of(steel)
    for tier in range(5):
        for start, end in ((0, width), (width, 0)):
            lattice.wire([(start, 0.05 + 0.2 * tier, 0), (end, 0.25 + 0.2 * tier, 0)], 0.006, 3)
    way.part(f"{name}_edge").of(steel).wire([0.05 * Y, (HEAD + 0.05) * Y], 0.007)


def guides(side: Solid) -> None:
    frame = side.at(-GUIDE_BACK * Z)
    for x in (-GUIDE_ASIDE, GUIDE_ASIDE):
        frame.box((x, 0.5 * SHAFT_MOUTH, 0), (0.024, 0.5 * SHAFT_MOUTH, 0.02))
        casting(frame, (x, 0.07, 0), (0.04, 0.07, 0.024), 0.8)
        rivets(frame.of(STEEL).at(-0.02 * Z), (x, 0.16), (x, 1.3), 10)
        for y in (1.5, 2.0):
            frame.beam((x, y, 0), (-x, y + 0.5, 0), (0.012, 0.006))
    for y in (1.5, 2.0):
        frame.box(y * Y, (GUIDE_ASIDE, 0.018, 0.014))
        side.beam((GUIDE_ASIDE, y, -GUIDE_BACK), (GUIDE_BACK, y, -GUIDE_ASIDE), (0.018, 0.012))


def collar(side: Solid) -> None:
    """Higher than any head, the frame spreads out to carry the foot of the shaft and a winding wheel."""
    half_width, sheave = 0.8, vec((0, 2.02, -0.6))
    mouth = side.at((0, SHAFT_MOUTH, -half_width))
    mouth.of(RED_LEAD).box(ORIGIN, (half_width + 0.04, 0.11, 0.04))
    warning_stripes(mouth.at(-0.042 * Z), (0, 0), (half_width, 0.045))
    half_height = 0.5 * (PLANT_ROOF - SHAFT_MOUTH)
    mouth.of(BLUE_GREY).box((half_height + 0.1) * Y, (half_width, half_height, 0.01))
    for x in SIDES:
        ends = (x * GUIDE_ASIDE, 1.45, -GUIDE_BACK), (x * 0.72, SHAFT_MOUTH, -half_width)
        side.of(RED_LEAD).beam(*ends, (0.028, 0.022))
        side.of(STEEL).wire([sheave + 0.33 * x * X, (0.33 * x, SHAFT_MOUTH + 0.1, sheave[2])], 0.01)
    spoked_wheel(side.of(CREAM).at(sheave), 0.35, 0.026, 8)
    side.rod(sheave, (0, sheave[1], -GUIDE_BACK), 0.03)


def lift(model: Solid, _: Rng) -> None:
    model.of(IRON).box(ORIGIN, (0.5, 0.012, 0.5))
    plate(model.of(PITCH).at((SHAFT_MOUTH + 0.1) * Y).tipped(-90), (0, 0), (0.8, 0.8))
    for bearing in QUARTERS:
        side = model.turned(bearing).of(IRON)
        warning_stripes(side.at((0, 0.014, -0.465)).tipped(90), (0, 0), (0.43, 0.033))
        guides(side)
        collar(side)
    cage(model.part("cage"))
    folding_gate(model.at(-HALF_WIDTH * Z), "side_gate", HALF_WAY)
    folding_gate(model.turned(45).at(-CORNER * Z), "corner_gate", CORNER_HALF_WIDTH)


RECIPES = recipes("fixtures", lift)
