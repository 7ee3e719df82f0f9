"""Escape's ten relics, each as its tape in assets/story/escape.toml has it; and the battery and the key."""
import numpy as np

from .. import gltf, materials
from ..materials import Finish, Material, Texels, shaded, stained
from ..noise import fractal, noise
from ..sculpture import Sculpture
from ..shapes import Shape, ball, box, ring, rod, slab, tube, union
from ..vectors import Array, facing, ramp, spline, turned, vec
from .catalogue import ASKEW, FLAT, Catalogue, marker
from .finishes import (BAKELITE, CHALK, CORK, HOLLOW, INK, RED, brass, bright, enamel, finer, glass, linen, paper,
                       ribbed,
                       silver, steel, worn)
from .forms import FACE_ON, around, band, chain, clay_body, cylinder, strap, symmetrical, turning
from .lettering import SERIF, Decal, inked, projected, wrapped

RECIPES = Catalogue()


def survey_log() -> Decal:
    page = Decal(190, 135, 4)
    left = ("Day one.", "Nora Vale, with", "Ellis, Price and", "my brother Tom.", "Four of us came",
            "down the ladders.")
    for index, line in enumerate(left):
        page.write(line, (8 + index % 2, 22 + 19 * index), 5.3, 0.75, 0.02)
    page.stroke([(7, 26), (30, 25), (55, 26.5)], 0.7)
    page.write("I counted twice.", (102, 22), 5.3, 0.75).write("There were five.", (101, 121), 5.4, 1.0, -0.04)
    for x, height in ((109, 36), (123, 33), (137, 38), (151, 35)):
        page.stroke([(x, 96 - height) + 3.2 * place[:2] for place in around(6)[[0, 1, 2, 3, 4, 5, 0]]], 0.7, 0.3)
        for side in (-1, 1):
            page.stroke([(x + side, 100 - height), (x + 4.5 * side, 104 - height), (x + 3.5 * side, 82),
                         (x + 2.5 * side, 97)], 0.7, 0.4)
    # The fifth is taller, and scribbled in.
    shape = spline([(36, 1), (40, 4), (46, 2), (52, 7), (72, 6), (98, 3)], 14)
    page.stroke([(172 + half * (-1) ** index, y) for index, (y, half) in enumerate(shape)], 1.5, 0.6)
    return page.stroke([(101, 99), (140, 97.5), (184, 99)], 0.7, 0.5)


@RECIPES.model("items/notebook", 420, 512, 240, FLAT)
def notebook(body: Sculpture) -> list[Sculpture]:
    """Open at day one. It has been wet, and will not lie flat."""
    def swollen(points: Array) -> Array:
        out = np.abs(points[:, 0])
        rise = 0.011 * ramp(0.0, 0.024, out) - 0.004 * ramp(0.03, 0.09, out)
        rise = rise + 0.0022 * ramp(0.03, 0.09, out) * np.sin(105 * points[:, 1] + 22 * points[:, 0])
        return np.asarray(points - rise[:, None] * (0, 0, 1), np.float32)

    def ruling() -> Decal:
        decal = Decal(190, 135)
        for y in np.arange(12.5, 130, 9.5):
            decal.line([(2, y), (188, y)], 0.35, 110)
        return decal
    leaf = inked(inked(paper(0.2, 0.035), projected(ruling), (0.15, 0.25, 0.35)), projected(survey_log), INK)
    body.add(box((0, 0, 0.006), (0.094, 0.067, 0.006), 0.001).warped(swollen, 0.014), leaf)
    body.paint(box((0, 0, 0.01), (0.0012, 0.07, 0.03)), worn((0.07, 0.045, 0.02)), 0.003, 0.8)
    body.unseen = box((0, 0, 0.001), (0.1, 0.08, 0.008)).warped(swollen, 0.014)

    cover = Sculpture(0.0011, 420, 0.3)
    leaves = box((0, 0, -0.001), (0.095, 0.068, 0.0105), 0.002).warped(swollen, 0.014)
    cover.add(leaves.within(box((0, 0, 0.02), (0.1, 0.1, 0.022))), ribbed(paper(0.6), (0, 0, 330), 0.8))
    cover.add(box((0, 0, -0.003), (0.1, 0.073, 0.002), 0.0015), worn((0.42, 0.26, 0.03), age=0.5))
    cover.add(rod((0, -0.07, -0.003), (0, 0.07, -0.003), 0.005), BAKELITE, blend=0.004)
    return [cover]


@RECIPES.model("items/ration", 700, 320, 190, FLAT)
def ration(body: Sculpture) -> None:
    """Its key is still soldered to the lid. Price's name is on a strip of tape."""
    def stencil() -> Decal:
        return (Decal(116, 80).text("EMERGENCY", (58, 17), 13).text("RATION", (58, 33), 20)
                .text("ONE MAN  ·  ONE DAY", (58, 47), 6.5))
    askew = turned(0, 0, 5)
    name = projected(lambda: Decal(60, 18, 2).write("Price", (8, 14), 6.5, 1.1), (-0.016, -0.023, 0), askew)
    paint = inked(enamel((0.13, 0.16, 0.06), 0.3, 0.025), projected(stencil), (0.7, 0.62, 0.35), 0.16, 0.004)
    outline = box((0, 0, 0), (0.058, 0.04, 0.1), 0.016)
    body.add(outline.within(box((0, 0, 0), (1, 1, 0.016)), 0.002), paint)
    for z in (-0.016, 0.016):
        body.add(outline.hollowed(0.0036).within(box((0, 0, z), (1, 1, 0.0022)), 0.002), steel(0.45, 0.015))
    body.cut(ball((0.072, 0.04, 0.002), (0.022, 0.02, 0.013)), 0.006)
    body.paint(box((-0.016, -0.023, 0.016), (0.028, 0.008, 0.002), turn=askew).lumpy(0.0007, 0.003),
               inked(paper(0.25, 0.02), name, INK), 0.0003)
    body.add(union([ring((0.043, -0.02, 0.0175), 0.0065, 0.0015, FACE_ON), rod((0.037, -0.022, 0.0175),
                                                                               (0.016, -0.028, 0.0175), 0.0015)]),
             steel(0.3, 0.01))


@RECIPES.model("items/coin", 320, 288, 150, FLAT)
def coin(body: Sculpture) -> None:
    """It shows tails, which is a gate. The head has been thumbed until it has no face."""
    def tails() -> Decal:
        decal = Decal(31, 31).legend("ONE PENNY", 11.2, 4.2, 21).text("1931", (15.5, 26.6), 3.6, SERIF)
        for step in range(5):
            decal.line([(9.9 + 2.8 * step, 10), (9.9 + 2.8 * step, 22)], 0.9)
            decal.patch([(9 + 2.8 * step, 21.6), (10.8 + 2.8 * step, 21.6), (9.9 + 2.8 * step, 23.8)])
        for y in (11, 14, 17, 20):
            decal.line([(8.6, y), (22.4, y)], 0.85)
        return decal.softened(0.1)

    def heads() -> Decal:
        bust = spline([(10, 26), (12.5, 21), (9.5, 16), (11, 9.5), (17, 8), (20.5, 12), (21.5, 16), (20, 20),
                       (17.5, 21),
                       (19.5, 26)], 4)
        return Decal(31, 31).patch(bust).softened(0.7).legend("DEI GRA REX", 11.6, 3.2, 19).softened(0.15)
    bronze = bright((0.24, 0.125, 0.05), (0.03, 0.04, 0.025), 0.45, 0.007)
    rubbed = (0.6, 0.36, 0.15)
    struck = inked(inked(bronze, projected(tails), rubbed, 0.25, 0.007, 0.0003), projected(heads, turn=turned(0, 180)),
                   rubbed, 0.1, 0.006, 0.0003)
    body.add(cylinder((0, 0, -0.0008), (0, 0, 0.0008), 0.015), struck)
    body.add(ring((0, 0, 0), 0.0148, 0.0012, FACE_ON), bright(rubbed, (0.1, 0.06, 0.03), 0.25, 0.005))
    body.cut(ball((0.0145, -0.008, 0.001), 0.0012), 0.0005)


def wet_clay(at: Texels) -> Finish:
    """With the prints of whatever made it."""
    whorls = np.sin(70 * noise(at.position, 0.011, 50)) * ramp(0.0, 0.5, noise(at.position, 0.012, 51))
    whorls *= ramp(0.128, 0.118, at.position[:, 1])
    smears = fractal(at.position, (0.006, 0.02, 0.006), 52)
    tone = shaded((0.33, 0.22, 0.15), 0.4 * smears + 0.06 * whorls + 0.15 * at.ridge)
    return Finish(stained(tone, (0.07, 0.03, 0.018), 0.95 * at.cavity), 0.3 + 0.15 * smears,
                  0.00005 * (whorls + smears))


def add_likeness(head: Sculpture) -> None:
    """A young man's face, asleep and troubled. It is sculpted at the size of life, and shrunk."""
    def placed(shape: Shape) -> Shape:
        return shape.at((0.001, 0.142, 0.002), turned(-12, 5, -5), 0.21)

    def add(shape: Shape, blend: float) -> None:
        head.add(placed(shape), wet_clay, blend=0.21 * blend)

    def cut(shape: Shape, blend: float, material: Material | None = None) -> None:
        head.cut(placed(shape), 0.21 * blend, material)
    crease = worn((0.05, 0.022, 0.012), roughness=0.3)
    add(ball((0, 0.045, -0.008), (0.071, 0.078, 0.09)), 0)
    add(ball((0, -0.025, 0.025), (0.056, 0.068, 0.058)), 0.02)
    add(tube([(0.052, -0.02, -0.005), (0.044, -0.062, 0.015), (0.012, -0.08, 0.058)], 0.015).mirrored(), 0.018)
    add(rod((0, -0.04, -0.025), (0, -0.15, -0.046), 0.042, 0.04), 0.012)
    add(ball((0.043, -0.002, 0.054), (0.019, 0.013, 0.019)).mirrored(), 0.014)
    cut(ball((0.031, 0.02, 0.088), (0.022, 0.014, 0.017)).mirrored(), 0.012)
    add(tube([(0.009, 0.041, 0.076), (0.032, 0.039, 0.072), (0.053, 0.03, 0.052)], (0.007, 0.007, 0.004)).mirrored(),
        0.008)
    add(ball((0.031, 0.018, 0.064), (0.016, 0.011, 0.013)).mirrored(), 0.003)
    cut(tube([(0.016, 0.016, 0.073), (0.031, 0.012, 0.0765), (0.046, 0.015, 0.069)], 0.0017).mirrored(), 0.002, crease)
    add(union([rod((0, 0.028, 0.077), (0.001, -0.014, 0.099), 0.0055, 0.009),
               ball((0.012, -0.019, 0.086), 0.008).mirrored()], 0.007), 0.008)
    cut(ball((0.008, -0.026, 0.091), (0.004, 0.003, 0.005)).mirrored(), 0.002, crease)
    add(tube([(-0.022, -0.05, 0.07), (0, -0.043, 0.082), (0.022, -0.05, 0.07)], (0.003, 0.0062, 0.003)), 0.006)
    add(tube([(-0.017, -0.054, 0.07), (0, -0.056, 0.079), (0.017, -0.054, 0.07)], (0.003, 0.0066, 0.003)), 0.005)
    cut(tube([(-0.023, -0.053, 0.074), (0, -0.0495, 0.087), (0.023, -0.053, 0.074)], (0.0012, 0.003, 0.0012)), 0.002,
        crease)
    add(ball((0.072, 0.008, -0.005), (0.008, 0.026, 0.016), turned(-12, -20)).mirrored(), 0.005)
    hair = ball((0, 0.058, -0.014), (0.077, 0.076, 0.094)).lumpy(0.005, (0.008, 0.04, 0.05))
    add(hair.without(ball((0.006, 0.0, 0.07), (0.095, 0.082, 0.085)), 0.006), 0.002)


@RECIPES.model("items/figurine", 600, 384, 170)
def figurine(body: Sculpture) -> list[Sculpture]:
    """A thumbed lump like all the others, but for its face."""
    body.add(clay_body(1), wet_clay)
    head = Sculpture(0.0004, 1000, 2.6)
    add_likeness(head)
    return [head]


@RECIPES.model("items/flowers", 1800, 256, 260, turned(-80, -50))
def flowers(body: Sculpture) -> None:
    """Roses, lavender and yarrow, gone to paper, and tied with a boot lace."""
    rng = np.random.default_rng(5)
    stalk = worn((0.4, 0.32, 0.14), (0.07, 0.06, 0.02), 0.4, 0.015)
    rose, lavender, yarrow = (worn(colour, (0.12, 0.05, 0.025), 0.3, 0.008)
                              for colour in ((0.36, 0.09, 0.07), (0.3, 0.25, 0.38), (0.62, 0.53, 0.33)))
    heads = [(-0.03, 0.15, 0.02, rose), (0.022, 0.125, 0.03, rose), (0.05, 0.17, 0.004, rose),
             (-0.07, 0.17, 0, lavender), (0.0, 0.2, -0.006, lavender), (0.088, 0.14, 0, lavender),
             (-0.036, 0.2, -0.01, lavender), (-0.066, 0.115, 0.016, yarrow), (0.012, 0.175, 0.012, yarrow)]
    for x, y, z, petals in heads:
        top = vec((x, y, z))
        body.add(tube([top * (-0.3, 0, -0.3) - (0, rng.uniform(0.06, 0.08), 0), top * (0.03, 0, 0.1),
                       top * (0.35, 0.5, 0.4), top], 0.0023, 2), stalk)
        if petals is rose:
            cups = [ball((0, 0.009, 0), (radius, 0.016, radius)).hollowed(0.003).within(band(-1, rim))
                    for radius, rim in ((0.015, 0.013), (0.0095, 0.019), (0.004, 0.022))]
            body.add(union(cups).lumpy(0.0018, 0.008).at(top, turned(rng.uniform(45, 80), 500 * x)), rose)
        elif petals is lavender:
            spike = rod((0, 0, -0.01), (0, 0, 0.045), 0.0058, 0.003).displaced(
                lambda points: np.asarray(0.0007 * np.sin(620 * points[:, 2])), 0.002)
            body.add(spike.lumpy(0.0012, 0.003).at(top, facing(top * (1.4, 1, 1))), lavender)
        else:
            body.add(union([ball(top + rng.normal(0, 1, 3) * (0.008, 0.007, 0.002), 0.0048) for _ in range(16)]),
                     yarrow)
    for x, y, roll in ((-0.024, 0.06, 40), (0.028, 0.07, -48)):
        body.add(ball((x, y, 0.012), (0.008, 0.02, 0.0022), turned(10, 20, roll)).lumpy(0.001, 0.008), stalk)
    lace = ribbed(worn((0.33, 0.2, 0.07), age=0.2), (260, 300, 0), 0.7)
    body.add(union([ring((0, y, 0.001), 0.0058, 0.0023, turned(0, 0, 8)) for y in (-0.005, -0.001, 0.003, 0.007)]),
             lace)
    for side, drop in ((1, 0.05), (-1, 0.036)):
        end = vec((0.042 * side, -drop, 0.004))
        body.add(tube([(0, 0, 0.009), (0.022 * side, 0.018, 0.011), (0.036 * side, 0.008, 0.01),
                       (0.002 * side, -0.002, 0.01),
                       (0.02 * side, -0.024, 0.006), end], 0.0021, 3), lace)
        body.add(rod(end, end + (0.011 * side, -0.008, 0), 0.0018), brass(0.2, 0.005))


@RECIPES.model("items/watch", 700, 320, 190, FLAT)
def watch(body: Sculpture) -> list[Sculpture]:
    """A wristwatch, with its glass starred and water behind it. The back says Tom."""
    def dial() -> Decal:
        decal = Decal(36, 36)
        for hour, (x, y, _) in enumerate(around(12)):
            decal.text(str(hour or 12), (18 + 11.8 * x, 18 - 11.8 * y), 4.4)
        for x, y, _ in around(60):
            decal.line([(18 + 15 * x, 18 - 15 * y), (18 + 16.2 * x, 18 - 16.2 * y)], 0.25)
        return decal.line([(16.5, 17.7), (25.5, 19.6)], 1.3).line([(19, 16.2), (11.5, 29.5)], 0.85).oval((18, 18), 1.2)

    def cracks() -> Decal:
        decal = Decal(36, 36)
        for end in ((3, 12), (14, 2), (33, 13), (24, 33), (5, 26)):
            decal.line([(12, 10), (vec(end) + (12, 10)) / 2 + decal.rng.normal(0, 1.1, 2), end], 0.22)
        return decal
    case = Sculpture(0.0004, 520, 2.4)
    name = projected(lambda: Decal(36, 36).write("Tom", (5, 23), 6.5, 0.8), turn=turned(0, 180))
    case.add(turning((0.015, -0.005), (0.0195, -0.002), (0.0195, 0.002), (0.0172, 0.0045)).at(turn=FACE_ON),
             inked(steel(0.2, 0.008), name, INK, relief=-0.0001))
    face = inked(inked(paper(0.15, 0.01, (0.74, 0.7, 0.56)), projected(dial), INK), projected(cracks), (0.2, 0.2, 0.2),
                 relief=-0.0001)
    case.add(ball((0, 0, 0.0035), (0.0172, 0.0172, 0.003)), lambda at: Finish(face(at).colour, 0.2, face(at).height))
    case.add(cylinder((0.019, 0, 0), (0.0232, 0, 0), 0.003), ribbed(steel(0.2, 0.005), (0, 700, 700)))
    for end in (1, -1):
        case.add(rod((0.0105, 0.015 * end, 0), (0.0105, 0.024 * end, -0.002), 0.0018).mirrored(), steel(0.3, 0.008),
                 blend=0.002)

    hide = finer(materials.leather((0.15, 0.065, 0.028)), 3)
    body.add(strap([(-0.001, 0.02), (-0.005, 0.04), (-0.004, 0.06), (0.003, 0.075)], 0.018, 0.003), hide)
    body.add(strap([(-0.001, -0.02), (-0.005, -0.045), (-0.004, -0.07), (0.004, -0.092)], 0.018, 0.003), hide)
    body.paint(union([cylinder((0, -y, -0.02), (0, -y, 0.02), 0.0011) for y in (0.056, 0.064, 0.072, 0.08)]), HOLLOW,
               0.0004)
    body.add(box((0, 0.079, 0.004), (0.011, 0.008, 0.0014), 0.0013)
             .without(box((0.0048, 0.079, 0), (0.0038, 0.0055, 0.1))
                      .mirrored()), steel(0.3, 0.008))
    body.add(box((0, 0.058, -0.004), (0.0105, 0.003, 0.003), 0.001), hide)
    return [case]


@RECIPES.model("items/bag", 1000, 320, 150, turned(-12))
def bag(body: Sculpture) -> None:
    """Ellis's haversack, half empty. One strap is undone."""
    canvas = linen((0.3, 0.26, 0.14), 0.4)
    webbing = finer(materials.leather((0.13, 0.062, 0.028)), 1.5)
    name = projected(lambda: Decal(200, 70).text("ELLIS", (100, 35), 50), (0, 0.185, 0), turned(-15, 0, -3))

    def slumped(shape: Shape) -> Shape:
        def source(points: Array) -> Array:
            height = points[:, 1] / 0.25
            sag = 0.02 * height * np.cos(11 * points[:, 0] + 0.5)
            return np.asarray(points + np.column_stack([-0.02 * height ** 2, sag,
                                                        0.004 * fractal(points, (0.03, 0.1, 0.1))]),
                              np.float32)
        return shape.warped(source, 0.03)
    sack = union([box((0, 0.115, 0), (0.15, 0.115, 0.042), 0.035), ball((0, 0.06, 0.008), (0.15, 0.06, 0.062))], 0.03)
    body.add(slumped(sack.lumpy(0.005, (0.03, 0.07, 0.05))), canvas)
    flap = sack.grown(0.009).within(box((0, 0.24, 0), (0.145, 0.125, 0.2), 0.03), 0.003)
    body.add(slumped(flap), inked(canvas, name, (0.015, 0.015, 0.015), 0.2, 0.01))
    for x, tail in ((-0.1, [(0.073, 0.07), (0.068, 0.035)]), (0.1, [(0.08, 0.085), (0.1, 0.065)])):
        body.add(slumped(strap([(0.05, 0.18), (0.058, 0.15), (0.066, 0.115), *tail], 0.022, 0.007).at((x, 0, 0))),
                 webbing)
        buckle = box((x, 0.09, 0.071), (0.017, 0.014, 0.004), 0.003).without(box((x, 0.09, 0), (0.011, 0.008, 0.2)))
        body.add(slumped(buckle), brass(0.35, 0.01))
    body.add(tube([(-0.14, 0.19, 0), (-0.175, 0.13, 0.01), (-0.19, 0.03, 0.06), (-0.11, 0.0, 0.13), (0.04, 0.0, 0.12),
                   (0.17, 0.005, 0.1), (0.19, 0.08, 0.02), (0.16, 0.18, 0)], 0.007), webbing)
    body.paint(ball((0.09, 0.02, 0.05), (0.1, 0.06, 0.1)).lumpy(0.025, 0.03), linen((0.04, 0.03, 0.02)), 0.012, 0.8)


@RECIPES.model("items/vial", 700, 320, 190)
def vial(body: Sculpture) -> None:
    """The doctor's drops. The cork is out, and hangs by its thread."""
    def label() -> Decal:
        decal = Decal(56, 36, 6).text("COLDWELL MINE", (28, 5.5), 3.7, SERIF).line([(11, 8.6), (45, 8.6)], 0.3)
        decal.text("THE DROPS", (28, 13.5), 5.4, SERIF).write("for waking", (13.5, 23), 3.0, 0.42)
        return decal.text("TWO ONLY", (28, 30.5), 4.2)

    def flutes(points: Array) -> Array:
        """Down its back, so that a hand knows poison in the dark."""
        bearing = np.arctan2(points[:, 0], points[:, 2])
        return np.asarray(0.0004 * np.sin(20 * bearing) * ramp(0.0, -0.006, points[:, 2]))
    amber = glass((0.17, 0.06, 0.012), 0.012)
    bottle = turning((0.0145, 0), (0.017, 0.003), (0.017, 0.05), (0.0145, 0.058), (0.007, 0.064), (0.0065, 0.077))
    body.add(bottle.displaced(flutes, 0.0004), amber)
    body.add(ring((0, 0.077, 0), 0.0068, 0.0022), amber, blend=0.001)
    body.cut(cylinder((0, 0.066, 0), (0, 0.09, 0), 0.0046), 0.001, HOLLOW)
    body.paint(box((0, 0.027, 0.012), (0.03, 0.018, 0.0115)).lumpy(0.0006, 0.003)
               .without(ball((0.015, 0.008, 0.01), 0.006)),
               inked(paper(0.25, 0.012), wrapped(label, 0.017, 0.027), INK), 0.0002)
    body.add(union([ring((0, 0.069, 0), 0.007, 0.0008), tube([(0.007, 0.069, 0), (0.016, 0.063, 0.002),
                                                              (0.0215, 0.05, 0.003), (0.024, 0.04, 0.003)], 0.0008)]),
             worn(CHALK, size=0.005))
    body.add(turning((0.0042, -0.014), (0.0056, 0)).at((0.024, 0.04, 0.003), turned(0, 0, 8)), CORK)


@RECIPES.model("items/card-key", 240, 320, 230, FLAT)
def card_key(body: Sculpture) -> list[Sculpture]:
    """Damp has got under the plastic, and there is nothing left of her photograph but its shadow."""
    def words() -> Decal:
        decal = Decal(86, 54, 8).text("N. VALE", (57, 22), 9.5).text("SURVEY  ·  TOP GATE", (57, 31), 4.4)
        return decal.write("Nora Vale", (35, 45), 4.0, 0.5, 0.05)

    def portrait() -> Decal:
        shoulders = spline([(6, 47), (8, 41), (14.5, 38), (15, 33), (21, 33), (21.5, 38), (28, 41), (30, 47)], 3)
        decal = Decal(86, 54).oval((18, 27.5), (6, 7.6)).patch(shoulders)
        return decal.stroke([(22, 22.5), (25.5, 25), (25.5, 32), (27, 37)], 2.6).softened(0.4)
    plastic = worn((0.7, 0.7, 0.66), (0.24, 0.17, 0.08), 0.22, 0.018, 0.3)
    heading = projected(lambda: Decal(86, 54).text("COLDWELL MINE", (43, 9), 7))
    body.add(box((0, 0, 0), (0.043, 0.027, 0.1), 0.004).within(box((0, 0, 0), (1, 1, 0.0008))),
             inked(plastic, projected(words), INK, 0.05))
    body.paint(box((0, 0.018, 0.002), (0.05, 0.0052, 0.002)),
               inked(worn((0.02, 0.11, 0.3), size=0.015, roughness=0.3), heading, CHALK), 0.0001)
    body.paint(box((-0.025, -0.0055, 0.002), (0.013, 0.0145, 0.002)),
               inked(paper(0.4, 0.01, (0.3, 0.38, 0.42)), projected(portrait), (0.008, 0.008, 0.01)), 0.0001)
    body.paint(box((0, 0.012, -0.002), (0.05, 0.006, 0.002)), BAKELITE, 0.0001)

    lanyard = Sculpture(0.0007, 460, 0.4)
    lanyard.add(union([box((0, 0.03, 0), (0.005, 0.0055, 0.002), 0.001), ring((0, 0.039, 0), 0.005, 0.001, FACE_ON)]),
                steel(0.3, 0.008))
    loop = tube([(0, 0.044, 0), (-0.02, 0.056, 0), (-0.056, 0.045, 0), (-0.062, 0.068, 0), (-0.015, 0.08, 0),
                 (0.045, 0.07, 0), (0.06, 0.04, 0), (0.048, 0.036, 0), (0.025, 0.055, 0.004), (0, 0.044, 0)], 0.0034)
    lanyard.add(loop.at(scale=(1, 1, 0.45)), ribbed(worn(RED, size=0.015), (300, 300, 0), 0.3))
    return [lanyard]


@RECIPES.model("items/pendant", 600, 256, 170, FLAT)
def pendant(body: Sculpture) -> list[Sculpture]:
    """A silver locket, with an N and a drop of garnet. Her thumb has kept it bright."""
    def engraving() -> Decal:
        decal = Decal(30, 40).text("N", (15, 23), 15, SERIF)
        for x, y, _ in around(30):
            decal.oval((15 + 11.4 * x, 20 + 15.4 * y), 0.5)
        for side in (-1, 1):
            decal.stroke([(15 + side * across, y) for across, y in ((0, 33), (4, 31), (8, 24), (8.5, 16), (5, 11))],
                         0.4)
        return decal
    locket = Sculpture(0.0003, 520, 3.0)
    locket.add(ball((0, 0, 0), (0.0142, 0.0186, 0.005)),
               inked(silver(0.1, 0.008), projected(engraving), (0.03, 0.028, 0.025),
                     relief=-0.0001))
    locket.add(union([ring((0, 0, 0), 0.014, 0.0012, FACE_ON).at(scale=(1, 1.31, 1)), ring((0, 0.0098, 0.0042), 0.0028,
                                                                                           0.0006, FACE_ON),
                      ring((0, 0.0225, 0), 0.003, 0.001, turned(0, 0, 90)),
                      rod((-0.0152, -0.003, 0), (-0.0152, 0.003, 0), 0.0012)]), silver(0.3, 0.006))
    locket.add(ball((0, 0.0098, 0.0044), (0.0026, 0.0026, 0.0018)), materials.plain((0.4, 0.005, 0.02), 0.12))
    body.add(chain([(0, 0.023, 0), (-0.014, 0.036, 0), (-0.034, 0.03, 0), (-0.036, 0.052, 0), (-0.008, 0.056, 0),
                    (0.008, 0.066, 0), (0.034, 0.054, 0), (0.036, 0.022, 0), (0.025, 0.02, 0), (0.018, 0.038, 0),
                    (0, 0.023, 0)], 0.0012), silver(0.3, 0.006))
    return [locket]


@RECIPES.model("items/battery", 360, 256, 130)
def battery(body: Sculpture) -> None:
    """A D cell, beginning to leak."""
    def label() -> Decal:
        decal = Decal(106, 40)
        for x in (26.5, 79.5):
            decal.text("1.5 V", (x, 31),
                       7).patch([(x + 3, 3), (x - 6, 16), (x - 1, 16), (x - 3, 26), (x + 6, 12), (x + 1, 12)])
        return decal.text("LONG", (53, 13), 9).text("LIFE", (53, 23), 9)
    jacket = inked(worn((0.72, 0.48, 0.03), age=0.14, size=0.012, roughness=0.4, edge=(0.3, 0.3, 0.3)),
                   wrapped(label, 0.0168, 0.021), INK, 0.08, 0.003)
    plus = wrapped(lambda: Decal(106, 14).text("+      +      +", (53, 7), 13), 0.0168, 0.049)
    body.add(turning((0.0155, 0), (0.0168, 0.0015), (0.0168, 0.0565), (0.0155, 0.058)), jacket)
    body.paint(band(0.041, 0.06), inked(BAKELITE, plus, CHALK), 0.0002)
    body.add(turning((0.0135, -0.0004), (0.0135, 0.0586), (0.0046, 0.059), (0.0044, 0.0615)), steel(0.2, 0.008))
    body.paint(ball((0.012, 0.056, 0.011), (0.006, 0.008, 0.006)).lumpy(0.003, 0.003),
               materials.stone((0.5, 0.56, 0.48), 0.002), 0.0006)


@RECIPES.model("items/key", 800, 256, 200, ASKEW)
def key(body: Sculpture) -> list[gltf.Node]:
    """To a gate, with a pit tally wired to it. Its bow is bright from being held."""
    metal = brass(0.35, 0.012)
    bow = ring((0, 0, 0), 0.017, 0.0038, FACE_ON).at(scale=(1.2, 0.9, 1))
    collars = [ball((0, y, 0), (0.0068, 0.0028, 0.0068)) for y in (0.022, 0.029, 0.083)]
    body.add(union([bow, rod((0, 0.016, 0), (0, 0.122, 0), 0.0042), *collars], 0.002), metal)
    body.paint(ball((0, -0.006, 0), 0.024), brass(0.05, 0.012), 0.008)
    wards = [(0, 0.09), (0.025, 0.09), (0.025, 0.096), (0.016, 0.096), (0.016, 0.101), (0.025, 0.101), (0.025, 0.106),
             (0.011, 0.106), (0.011, 0.11), (0.025, 0.11), (0.025, 0.116), (0, 0.116)]
    body.add(slab(wards, 0.0046, 0.0008), metal, blend=0.002)
    body.add(ring((-0.022, -0.018, 0), 0.01, 0.0011, turned(70)), steel(0.4, 0.01))
    place = vec((-0.037, -0.036, 0))
    number = projected(lambda: Decal(30, 30).text("4", (15, 17), 20), place, turned(0, 0, -40))
    tally = slab(symmetrical((0.013, -0.016), (0.013, 0.008), (0.005, 0.018)), 0.0024, 0.001).at(place,
                                                                                                 turned(0, 0, -40))
    body.add(tally, inked(enamel((0.72, 0.7, 0.62), 0.15, 0.01), number, RED, 0.1, 0.003))
    return [marker("grip")]
