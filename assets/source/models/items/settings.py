"""What each relic is found among, which stays when it is taken. The relic lies on the marker `item`, and its tape is
beside it. These are larger than life, as items are shown."""
from collections.abc import Callable

import numpy as np

from .. import materials
from ..materials import Material
from ..noise import fractal
from ..sculpture import Sculpture
from ..shapes import Shape, ball, box, ring, rod, tube, union
from ..vectors import Array, Vector, turned, vec
from .catalogue import Catalogue, Extras, Sculptor, marker
from .finishes import (BAKELITE, CHALK, HOLLOW, INK, RED, TAN, WAX, brass, enamel, glass, linen, paper, ribbed, steel,
                       worn)
from .forms import FACE_ON, add_boot, add_candle, add_hard_hat, band, clay_body, cylinder, rumpled, turning
from .lettering import Decal, inked, projected

RECIPES = Catalogue()
SLATE = materials.stone((0.055, 0.056, 0.06), 0.03)
STONE = materials.stone((0.17, 0.16, 0.14), 0.03)


def setting(name: str, triangles: int = 500) -> Callable[[Sculptor], Sculptor]:
    return RECIPES.model(f"models/settings/{name}", triangles, 160, 150, lying=None)


def add_tape(body: Sculpture, place: Vector, yaw: float, pitch: float = 0.0) -> None:
    frame, middle = turned(pitch - 90, yaw), vec(place) + (0, 0.009, 0)
    words = projected(lambda: Decal(120, 70).write("listen", (22, 22), 11, 2.4), middle, frame)
    body.add(box(middle, (0.068, 0.043, 0.009), 0.003, frame), BAKELITE)
    body.paint(box((0, 0.007, 0.009), (0.06, 0.029, 0.004)).at(middle, frame), inked(paper(0.1), words, INK), 0.001)
    body.paint(box((0, -0.017, 0.009), (0.06, 0.004, 0.004)).at(middle, frame), worn(RED), 0.001)
    body.paint(union([ball((0.029, -0.002, 0.009), 0.01).mirrored(), box((0, -0.002, 0.009), (0.014, 0.006, 0.004))])
               .at(middle, frame), HOLLOW, 0.001)


def rock(middle: Vector, half_size: Vector, yaw: float, pitch: float = 0.0) -> Shape:
    least = float(np.min(half_size))
    return box(middle, half_size, 0.45 * least, turned(pitch, yaw)).within(
        ball(middle, 1.3 * vec(half_size), turned(pitch, yaw + 25)), 0.1 * least).lumpy(0.18 * least, 2 * least)


def ground(shape: Shape, material: Material, wander: float, seed: int) -> Sculpture:
    """What a setting is spread on. It is dark, because small things are lost against bare gravel."""
    def source(points: Array) -> Array:
        across, along = (fractal(points * (1, 0, 1), 0.22, seed + 50 * axis, 2) for axis in (0, 1))
        return np.asarray(points + wander * np.column_stack([across, 0 * across, along]), np.float32)
    sheet = Sculpture(0.008, 130, 0.35, unseen=band(-1, -0.03))
    sheet.add(shape.warped(source, wander), material)
    return sheet


def groundsheet(cloth: Material, yaw: float, seed: int) -> Sculpture:
    outline = [(-0.38, -0.25), (0.05, -0.29), (0.37, -0.22), (0.39, 0.2), (0.26, 0.3), (-0.36, 0.27)]
    sheet = rumpled(outline, 0.05, 0.009, (0.2, 0.07, 1), seed).at((0, -0.025, 0), turned(-90, yaw))
    return ground(sheet, cloth, 0.05, seed)


def mire(seed: int) -> Sculpture:
    mud = worn((0.03, 0.02, 0.013), (0.075, 0.055, 0.036), 0.35, 0.1, 0.4)
    return ground(turning((0.38, -0.04), (0.34, -0.004), (0.3, 0.003)).at(scale=(1.12, 1, 0.9)), mud, 0.07, seed)


def finished(body: Sculpture, under: Sculpture, place: Vector, pitch: float = 0.0, yaw: float = 0.0) -> Extras:
    body.unseen = band(-1, 0.002)
    return [under, marker("item", place, turned(pitch, yaw))]


@setting("notebook", 700)
def rope(body: Sculpture) -> Extras:
    """The survey's rope, which was never needed."""
    turns = np.linspace(0, 4.2, 34)
    radii = 0.16 + 0.014 * np.sin(4.1 * turns)
    coil = np.column_stack([radii * np.cos(2 * np.pi * turns), 0.014 + 0.024 * turns,
                            0.75 * radii * np.sin(2 * np.pi * turns) - 0.12])
    body.add(tube([(0.3, 0.012, 0.1), (0.26, 0.012, -0.16), *coil[1:]], 0.015, 2),
             ribbed(worn((0.45, 0.13, 0.03)), (30, 30, 30)))
    add_tape(body, (-0.29, 0, 0.1), 25)
    return finished(body, groundsheet(linen((0.02, 0.035, 0.022), 0.1), 8, 1), (0, 0.1, 0.03), 36)


@setting("ration")
def place_laid(body: Sculpture) -> Extras:
    """Price's plate, mug and spoon."""
    white = enamel((0.62, 0.62, 0.56), 0.3, 0.05)
    body.add(rock((0, 0.03, -0.13), (0.12, 0.06, 0.06), 8), STONE)
    body.add(turning((0.055, 0), (0.06, 0.115)).without(cylinder((0, 0.05, 0), (0, 0.2, 0), 0.05)).at((0.25, 0, -0.06)),
             white)
    body.add(union([ring((0.25, 0.115, -0.06), 0.056, 0.006), ring((0.32, 0.065, -0.06), 0.028, 0.006, FACE_ON)]),
             enamel((0.03, 0.07, 0.25)))
    body.add(union([rod((0.17, 0.006, 0.22), (0.22, 0.008, 0.09), 0.006),
                    ball((0.228, 0.008, 0.065), (0.022, 0.008, 0.034))],
                   0.005), steel())
    add_tape(body, (-0.25, 0, 0.03), -20)
    return finished(body, groundsheet(ribbed(linen((0.09, 0.015, 0.012), 0.1), (9, 0, 0)), -10, 2), (0, 0.045, 0.02),
                    32)


@setting("coin")
def dead_lamp(body: Sculpture) -> Extras:
    """The lamp that they were short of."""
    frame, place = turned(86, -28), (0.24, 0.04, -0.17)
    body.add(turning((0.03, 0), (0.032, 0.2), (0.055, 0.25), (0.055, 0.29)).at(place, frame), enamel((0.5, 0.33, 0.03)))
    body.cut(ball((0, 0.3, 0), (0.047, 0.035, 0.047)).at(place, frame), material=steel(0.5))
    body.add(rock((-0.04, 0.02, -0.04), (0.11, 0.065, 0.1), 0, 35), SLATE)
    add_tape(body, (-0.25, 0, 0.1), 15)
    return finished(body, mire(3), (-0.04, 0.082, 0.0), 38)


@setting("figurine", 1000)
def clay_men(body: Sculpture) -> Extras:
    """The others, which are dry, and have a thumb's dent for a face."""
    dry = materials.stone((0.27, 0.22, 0.17), 0.012)
    head = ball((0, 0.132, 0.002), (0.014, 0.019, 0.015)).without(ball((0, 0.131, 0.021), (0.009, 0.012, 0.011)), 0.004)
    for seed, (x, z, size, pitch, roll) in enumerate(((-0.27, -0.06, 1.35, 0, 6), (-0.15, -0.18, 1.6, 4, -3),
                                                      (0.12, -0.2, 1.45, -3, 4), (0.24, -0.1, 1.6, 5, -7),
                                                      (0.27, 0.22, 1.3, -84, 30))):
        man = union([clay_body(seed), head], 0.006)
        body.add(man.at((x, 0.015 * (pitch < -45), z), turned(pitch, -150 * x * (pitch > -45), roll), size), dry)
    add_tape(body, (-0.2, 0, 0.16), 20)
    return finished(body, mire(4), (0, 0, 0.02))


@setting("flowers", 600)
def cairn(body: Sculpture) -> Extras:
    """Price's."""
    rng = np.random.default_rng(3)
    for count, radius, height in ((8, 0.22, 0.025), (5, 0.115, 0.085), (1, 0.0, 0.12)):
        for yaw in np.arange(count) * 360 / count + 20:
            size = vec((0.095, 0.045, 0.075)) * rng.uniform(0.8, 1.15, 3)
            body.add(rock(turned(0, yaw) @ (0, height, radius) * (1.2, 1, 0.85), size, yaw + rng.normal(0, 20), 14),
                     STONE)
    add_tape(body, (0.2, 0, 0.29), -15)
    return finished(body, mire(5), (0, 0.15, 0.02), 14)


@setting("watch", 500)
def tapes(body: Sculpture) -> Extras:
    """This tape, and the six others."""
    for x, y, z, yaw in ((-0.2, 0, -0.05, 20), (-0.21, 0.018, -0.04, -8), (-0.19, 0.036, -0.05, 33),
                         (0.2, 0, -0.06, -35),
                         (0.21, 0.018, -0.05, -12), (0.2, 0, 0.13, 18), (-0.18, 0, 0.15, -24)):
        add_tape(body, (x, y, z), yaw)
    body.add(rock((0, 0.02, -0.04), (0.085, 0.06, 0.17), 0, 26), materials.stone((0.4, 0.39, 0.35), 0.03))
    return finished(body, groundsheet(linen((0.018, 0.02, 0.03), 0.1), 172, 6), (0, 0.08, -0.005), 27)


@setting("bag", 720)
def boots(body: Sculpture) -> Extras:
    """Ellis's, still tied."""
    add_boot(body, (0.2, 0, 0.02), -4, TAN, 0.2)
    add_boot(body, (0.325, 0, 0.0), 12, TAN, 0.2)
    add_tape(body, (0.12, 0, 0.26), -30)
    return finished(body, mire(7), (-0.14, 0, 0), 0, 14)


@setting("vial")
def vigil(body: Sculpture) -> Extras:
    """Nine days chalked on a slate, and the ends of her candles."""
    def tally() -> Decal:
        decal = Decal(280, 200, 9)
        for day in range(8):
            x = 35 + 24 * day + 34 * (day > 3)
            decal.stroke([(x, 45 + 2 * day), (x + 2, 90), (x + day, 140 + 5 * day * (day > 5))], 7, 1 + 0.5 * day)
        return decal.stroke([(18, 125), (70, 92), (128, 60)], 7, 2)
    slate, lean = (-0.13, 0.085, -0.13), turned(-28, 14)
    body.add(box(slate, (0.15, 0.11, 0.012), 0.006, lean).lumpy(0.004, 0.06),
             inked(SLATE, projected(tally, slate, lean), CHALK, 0.15, 0.008))
    body.add(rock((-0.14, 0.03, -0.21), (0.09, 0.06, 0.05), 10), STONE)
    for x, z, height in ((0.24, -0.06, 0.06), (0.3, 0.03, 0.035), (0.2, -0.16, 0.085)):
        body.add(ball((x, 0, z), (0.045, 0.012, 0.04)).lumpy(0.004, 0.02), WAX)
        add_candle(body, WAX, 0.021, 0, height, is_lit=False)
    add_tape(body, (-0.18, 0, 0.14), 12)
    return finished(body, groundsheet(linen((0.03, 0.028, 0.03), 0.1), 185, 8), (0.07, 0, 0.04))


@setting("card-key")
def batteries(body: Sculpture) -> Extras:
    """The ones that she brought down, all used up."""
    for place, frame in (((0.2, 0, -0.1), turned()), ((0.27, 0, -0.06), turned()),
                         ((0.22, 0.025, 0.08), turned(90, 50)),
                         ((-0.3, 0.025, -0.1), turned(90, 110))):
        body.add(turning((0.025, 0), (0.025, 0.087), (0.008, 0.088), (0.008, 0.094)).at(place, frame),
                 worn((0.16, 0.14, 0.1), (0.4, 0.44, 0.38), 0.45))
        body.paint(cylinder((0, 0.06, 0), (0, 0.1, 0), 0.028).at(place, frame), brass(0.7), 0.001)
    body.add(rock((0, 0.02, -0.05), (0.16, 0.06, 0.15), 0, 32), STONE)
    add_tape(body, (-0.25, 0, 0.14), 22)
    return finished(body, mire(9), (0, 0.082, -0.012), 34)


@setting("pendant", 560)
def helmet(body: Sculpture) -> Extras:
    """Nora's helmet, and her scarf folded for it to lie on."""
    hat = Sculpture(0.004, 0)
    add_hard_hat(hat, worn((0.6, 0.58, 0.52), age=0.35, size=0.06, roughness=0.4), glass((0.1, 0.1, 0.1)))
    body.include(hat, (0.17, 0.004, -0.15), turned(0, -25), 1.25)
    frame = turned(-60)
    body.add(rock((-0.1, 0.01, -0.02), (0.13, 0.06, 0.13), 0, 30), STONE)
    body.add(rumpled([(-0.15, -0.14), (0.14, -0.15), (0.15, 0.13), (-0.14, 0.14)], 0.016, 0.005, 0.06)
             .at((-0.1, 0.068, 0.015), frame), linen((0.03, 0.07, 0.14), 0.15))
    add_tape(body, (0.2, 0, 0.16), -18)
    return finished(body, mire(10), (-0.1, 0.08, 0.022), 30)
