"""Where something was worshipped."""
import numpy as np

from ..solids import Material, Solid, Y, Z
from ..vectors import Array, vec
from .bones import skull
from .finishes import ASHLAR, BLOOD, BRASS, CANVAS, PITCH, RUSTY_IRON
from .goods import candle
from .prop import SIDES, Rng, around, light, recipes, scatter, spread, toward

COAL_LIGHT = vec((1.0, 0.17, 0.05))
COALS = Material("coals", (0.2, 0.034, 0.01), 0.0, glow=3.5, relief=2.0, surface="ground")
VESTMENT = Material("vestment", (0.05, 0.007, 0.007), 0.0, relief=1.3)
CHALK = CANVAS.coloured((0.36, 0.33, 0.28))


def shut_eye(model: Solid) -> None:
    """The sign of the cult, two units wide, facing -z."""
    def on_lid(x: float) -> Array:
        return vec((x, 0.45 * x * x - 0.2, 0))

    model.sheet([[on_lid(x) + side * 0.09 * (1.1 - x * x) * Y for x in np.linspace(1, -1, 7)] for side in SIDES])
    for x in (-0.66, -0.33, 0, 0.33, 0.66):
        model.face([on_lid(x - 0.06), on_lid(x + 0.06), on_lid(x) + (0.4 * x, -0.6, 0)])


def altar(model: Solid, rng: Rng) -> None:
    stone = model.of(ASHLAR).worn(0.25)
    stone.box(0.01 * Y, (0.38, 0.05, 0.28), 0.016)
    stone.box(0.18 * Y, (0.29, 0.13, 0.19), 0.012)
    stone.box(0.33 * Y, (0.36, 0.03, 0.25), 0.014)
    drape = [(0.12, -0.262), (0.345, -0.256), (0.364, -0.24), (0.364, 0.24), (0.345, 0.256), (0.12, 0.262)]
    runner = [[(x, y + (y < 0.2) * spread(rng, 0.025), z) for x in np.linspace(0.14, -0.14, 5)] for y, z in drape]
    model.of(VESTMENT).worn(0.1, 0.6).cloth(runner)
    for bearing in (0, 180):
        shut_eye(model.turned(bearing).at((0, 0.28, -0.264)).scaled(0.1).of(BRASS))
    skull(model.at(0.418 * Y).scaled(1.2))
    for x in (-0.29, -0.21, 0.25):
        candle(model.at((x, 0.36, spread(rng, 0.15))), rng.uniform(0.05, 0.12))
    light(model.at(0.66 * Y), 1.8, (0.45, 0.16, 0.045))


def broken_pillar(model: Solid, rng: Rng) -> None:
    stone = model.of(ASHLAR).worn(0.2)
    stone.box(0.03 * Y, (0.3, 0.07, 0.3), 0.018)
    stone.lathe([(0.26, 0.1), (0.285, 0.125), (0.26, 0.15), (0.23, 0.155), (0.21, 0.19)], 14)
    flutes = np.array([toward(-bearing, 0.185 if index % 2 else 0.21) for index, bearing in enumerate(around(28))])
    fracture = flutes + np.outer(0.44 + 0.25 * flutes[:, 0] + rng.uniform(-0.02, 0.02, 28), Y)
    core = 0.5 * fracture + np.outer(0.22 + rng.uniform(-0.025, 0.025, 28), Y)
    grooved = stone.of(CANVAS.coloured(ASHLAR.colour)).shaded(
        lambda points: np.where(np.hypot(points[:, 0], points[:, 2]) < 0.195, 0.5, 1.0))
    grooved.sheet(np.array([flutes + 0.17 * Y, fracture]), closed=True)
    stone.of(ASHLAR.toned(1.3)).sheet(np.array([fracture, core, 0 * core + 0.45 * Y]), closed=True)


def brazier(model: Solid, rng: Rng) -> None:
    model.of(ASHLAR).lathe([(0.38, -0.04), (0.38, 0.07), (0.36, 0.08), (0.36, 0.08), (0, 0.08)], 8)
    iron = model.of(RUSTY_IRON).worn()
    iron.lathe([(0.2, 0.08), (0.08, 0.16), (0.22, 0.24), (0.3, 0.38), (0.27, 0.38), (0.25, 0.33)], 10)
    for bearing in around(5):
        iron.turned(bearing).curve([((0, 0.08, 0.32), 0.02), ((0, 0.24, 0.25), 0.02), ((0, 0.4, 0.33), 0.018),
                                    ((0, 0.5, 0.28), 0)], 4, 2)
    model.of(COALS).shaded(lambda points: 0.2 + 30 * (points[:, 1] - 0.34)).lathe([(0.26, 0.34), (0, 0.37)], 10)
    for _ in range(9):
        model.of(PITCH).stone(0.365 * Y + scatter(rng, (0.16, 0, 0.16)), (0.065, 0.035, 0.065), rng)
    light(model.at(0.7 * Y), 2.6, 0.6 * COAL_LIGHT)


def chalk_star(model: Solid, rng: Rng) -> None:
    points = [toward(bearing, 0.36, 0.012) for bearing in around(7)]
    for index, point in enumerate(points):
        for span in (1, 3):
            model.of(CHALK).worn(0.2, 0.6).wire([point, points[index - span]], 0.006, 3)
        if index in (0, 2, 3):
            candle(model.at(point - 0.01 * Y), rng.uniform(0.025, 0.04))


def offerings(model: Solid, rng: Rng) -> None:
    for bearing in (0, 110, 230):
        bowl = model.at(toward(bearing, rng.uniform(0.12, 0.28), 0.012))
        bowl.of(BRASS).worn(0.06).lathe(
            [(0.035, -0.012), (0.07, 0.012), (0.085, 0.04), (0.078, 0.04), (0.07, 0.028)], 10)
        bowl.of(BLOOD).at(0.03 * Y).disc(0.073, 10)


def prayer_mat(model: Solid, rng: Rng) -> None:
    model.of(VESTMENT).worn(0.15, 0.6).box(0.008 * Y, (0.19, 0.012, 0.3), 0.006)
    shut_eye(model.at(0.022 * Y).tipped(90).scaled(0.13).of(BRASS))
    for side in SIDES:
        for x in np.linspace(-0.17, 0.17, 9):
            tassel = [((x, 0.012, 0.29 * side), 0.007), ((x + spread(rng, 0.015), 0.008, 0.35 * side), 0.002)]
            model.of(CHALK.toned(0.4)).tube(tassel, 3)


def banner(model: Solid, rng: Rng) -> None:
    model.of(RUSTY_IRON).rod((-0.3, 1.36, 0), (0.3, 1.36, 0), 0.012, 5)
    for x in (-0.27, 0.27):
        model.of(RUSTY_IRON).wire([(x, 1.36, 0), (x, 1.5, 0.4)], 0.008)
    across = np.linspace(-0.24, 0.24, 13)
    hems = 0.25 + 0.6 * np.abs(across) + rng.uniform(0, 0.16, 13)
    model.of(VESTMENT).worn(0.25, 0.6).cloth([[(x, hem + share * (1.36 - hem), (0.03 - 0.028 * share) * np.sin(42 * x))
                                               for x, hem in zip(across, hems)] for share in (0, 0.3, 0.65, 1)])
    shut_eye(model.at((0, 1.08, -0.018)).scaled(0.17).of(CHALK))


def hooded_statue(model: Solid, _: Rng) -> None:
    """There is a real skull in its hood, and it holds out a bowl of coals."""
    stone = model.at(0.06 * Z).of(Material("statue", (0.05, 0.05, 0.046), 0.08, relief=0.7, surface="roof")).worn(0.2)
    stone.box(0.06 * Y, (0.2, 0.1, 0.15), 0.018)
    robe = ((0.15, 0.035, 0.16), (0.125, 0.028, 0.35), (0.11, 0.014, 0.6), (0.145, 0.004, 0.84), (0.12, 0, 0.92),
            (0.05, 0, 0.97))
    rings = [[toward(-20 * fold, radius + depth * (fold % 2), y) for fold in range(18)] for radius, depth, y in robe]
    stone.scaled((1, 1, 0.7)).sheet(rings, closed=True)
    head = stone.at((0, 1.01, -0.02)).tipped(-24)
    cowl = head.scaled((0.85, 1.15, 1)).tipped(-90)
    cowl.lathe([(0, -0.12), (0.07, -0.06), (0.092, 0), (0.082, 0.07), (0.068, 0.066)], 9)
    cowl.of(PITCH).lathe([(0.068, 0.066), (0, -0.04)], 9)
    skull(head.at((0, -0.005, -0.005)))
    for side in SIDES:
        stone.curve([((0.11 * side, 0.89, 0), 0.035), ((0.15 * side, 0.69, -0.03), 0.045),
                     ((0.04 * side, 0.61, -0.115), 0.035)], 5, 2)
    bowl = stone.at((0, 0.63, -0.12))
    bowl.of(RUSTY_IRON).lathe([(0, -0.01), (0.05, 0.01), (0.065, 0.045)], 7)
    bowl.of(COALS).lathe([(0.06, 0.04), (0, 0.07)], 7)
    light(model.at((0, 0.78, -0.21)), 1.9, 0.55 * COAL_LIGHT)


def censer(model: Solid, _: Rng) -> None:
    brass = model.of(BRASS).worn(0.06)
    brass.lathe([(0, -0.03), (0.025, -0.02), (0.012, 0), (0.05, 0.022), (0.06, 0.05)], 8)
    model.of(COALS).lathe([(0.052, 0.05), (0.052, 0.07)], 8)
    brass.lathe([(0, 0.07), (0.06, 0.07), (0.06, 0.07), (0.04, 0.105), (0.01, 0.125), (0, 0.15)], 8)
    for bearing in around(3):
        brass.wire([toward(bearing, 0.062, 0.045), 0.26 * Y], 0.003, 3)


RECIPES = recipes("shrine", altar, broken_pillar, brazier, chalk_star, offerings, prayer_mat, banner, hooded_statue,
                  censer)
