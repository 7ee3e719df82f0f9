"""What is read, drunk, eaten, lit or hoarded in Depths."""
import numpy as np

from .. import materials
from ..materials import Material
from ..sculpture import Sculpture
from ..shapes import ball, box, ring, rod, tube, union
from ..vectors import turned
from .catalogue import ASKEW, FLAT, Catalogue
from .finishes import (BLOOD, CHALK, CORK, FIRELIGHT, HOLLOW, INK, OAK, RED, WAX, brass, glass, gold, iron,
                       linen,
                       paper, ribbed, silver, steel, worn)
from .forms import FACE_ON, add_candle, around, band, chain, cylinder, nail, rumpled, turning
from .lettering import SERIF, Decal, inked, projected, wrapped

RECIPES = Catalogue()
SEPIA = (0.06, 0.028, 0.012)
CRUST = worn((0.4, 0.22, 0.08), (0.12, 0.05, 0.02), 0.4)


@RECIPES.model("items/tallow-candle", emission=FIRELIGHT)
def candle(body: Sculpture) -> None:
    body.add(turning((0.04, 0), (0.06, 0.016)).without(ball((0, 0.03, 0), (0.07, 0.023, 0.07))), iron())
    body.add(ring((0.07, 0.02, 0), 0.015, 0.0035, FACE_ON), iron())
    body.add(ball((0, 0.008, 0.004), (0.034, 0.008, 0.03)).lumpy(0.003, 0.015), WAX)
    add_candle(body, WAX, 0.017, 0.005, 0.11, is_lit=True)


@RECIPES.model("items/safety-lamp", 480, emission=FIRELIGHT)
def safety_lamp(body: Sculpture) -> None:
    body.add(turning((0.045, 0), (0.045, 0.05), (0.034, 0.055), (0.034, 0.115), (0.045, 0.118), (0.045, 0.128)),
             brass())
    body.paint(band(0.057, 0.113), glass((0.2, 0.15, 0.07), glow=0.12), 0.001)
    body.paint(ball((0.004, 0.08, 0), (0.008, 0.018, 0.06), turned(0, 0, -25)), glass((0.9, 0.7, 0.3), glow=1.0), 0.004)
    body.add(turning((0.04, 0.125), (0.034, 0.215), (0.012, 0.23)), steel(0.4))
    body.cut(union([ball((x, 0.2, z), 0.004) for x, z, _ in around(12, 0.035)]), material=HOLLOW)
    body.add(union([*(rod((x, 0.05, z), (x, 0.12, z), 0.003) for x, z, _ in around(4, 0.041, 45)),
                    ring((0, 0.25, 0), 0.023, 0.0035, FACE_ON)]), brass())


@RECIPES.model("items/sanctuary-lamp", 520, emission=(1.0, 0.1, 0.04))
def sanctuary_lamp(body: Sculpture) -> None:
    body.add(turning((0.045, 0), (0.014, 0.025), (0.06, 0.055), (0.085, 0.095), (0.055, 0.12), is_smooth=True),
             ribbed(gold(), (0, 45, 0), 0.3))
    body.add(turning((0.04, 0.11), (0.052, 0.19)), glass((0.45, 0.02, 0.015), glow=0.6))
    body.cut(ball((0, 0.2, 0), (0.044, 0.03, 0.044)), material=glass((0.9, 0.4, 0.2), glow=1.0))
    for x, z, _ in around(3, 0.082, 60):
        body.add(chain([(x, 0.1, z), (1.5 * x, 0.05, 1.3 * z), (1.5 * x - 0.3 * z, 0.005, 1.4 * z),
                        (1.4 * x - z, 0.005, 1.4 * z + x)], 0.005), gold())


@RECIPES.model("models/items/light", 320, emission=(0.5, 0.42, 0.3))
def lantern(body: Sculpture) -> None:
    body.add(turning((0.065, 0), (0.065, 0.02), (0.058, 0.02), (0.058, 0.16), (0.068, 0.16), (0.014, 0.23)), iron(0.3))
    posts = union([rod((x, 0, z), (x, 0.2, z), 0.008) for x, z, _ in around(6, 0.058, 30)])
    body.paint(band(0.024, 0.154).without(posts), worn(CHALK, glow=1.0), 0.001)
    body.add(ring((0, 0.25, 0), 0.026, 0.005, FACE_ON), iron())


@RECIPES.model("items/censer", 480, emission=(1.0, 0.25, 0.04))
def censer(body: Sculpture) -> None:
    body.add(turning((0.04, 0), (0.015, 0.025), (0.055, 0.05), (0.064, 0.08), (0.05, 0.12), (0.02, 0.155),
                     (0.006, 0.19),
                     is_smooth=True), silver(0.4))
    body.add(ring((0, 0.08, 0), 0.064, 0.005), brass())
    body.cut(union([ball((x, 0.112, z), (0.007, 0.014, 0.007)) for x, z, _ in around(9, 0.054)]),
             material=worn((0.1, 0.02, 0.0), age=0.5, size=0.015, glow=1.0))
    body.add(chain([(0, 0.185, 0), (0.05, 0.15, 0), (0.09, 0.04, 0), (0.13, 0.005, 0.04), (0.08, 0.005, 0.1),
                    (0.0, 0.005, 0.1)], 0.0045), silver(0.4))


@RECIPES.model("items/mason-s-plan", 260, 224, 150, FLAT)
def plan(body: Sculpture) -> None:
    def rooms() -> Decal:
        decal = Decal(300, 220, 2)
        for left, top, right, bottom in ((35, 25, 110, 90), (150, 20, 255, 70), (40, 130, 95, 195),
                                         (135, 110, 260, 185)):
            decal.line([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], 3.2)
        for passage in ([(110, 50), (150, 50)], [(68, 90), (68, 130)], [(95, 160), (135, 160)],
                        [(200, 70), (200, 110)]):
            decal.line(passage, 9).line(passage, 4, 0)
        return decal

    def crosses() -> Decal:
        decal = Decal(300, 220)
        for x, y in ((110, 50), (150, 50), (68, 90), (68, 130), (95, 160), (135, 160), (200, 70), (200, 110)):
            decal.line([(x - 9, y - 9), (x + 9, y + 9)], 3.5).line([(x + 9, y - 9), (x - 9, y + 9)], 3.5)
        return decal
    body.add(rumpled([(-0.15, -0.11), (0.15, -0.11), (0.15, 0.11), (-0.15, 0.11)], 0.006, 0.003, 0.12),
             inked(inked(paper(0.25, 0.07), projected(rooms), SEPIA), projected(crosses), RED))
    body.add(union([cylinder((x, -0.112, radius), (x, 0.112, radius), radius)
                    for x, radius in ((-0.15, 0.016), (0.15, 0.011))]),
             paper(0.4, 0.07))
    body.focus((0, 0, 0.1), 0.2, 1.3)


@RECIPES.model("models/items/scroll", 200, lying=ASKEW)
def scroll(body: Sculpture) -> None:
    body.add(cylinder((0, -0.13, 0), (0, 0.13, 0), 0.027), paper())
    body.add(union([rod((0, -0.16, 0), (0, 0.16, 0), 0.008), ball((0, -0.16, 0), 0.014), ball((0, 0.16, 0), 0.014)]),
             OAK)
    body.paint(band(-0.012, 0.012), linen((0.1, 0.1, 0.1)), 0.001)
    body.add(ball((0, 0, 0.028), (0.02, 0.02, 0.007)), worn(RED))


@RECIPES.model("items/infirmarer-s-notes", 300, 256, lying=turned(-75))
def notes(body: Sculpture) -> None:
    def page() -> Decal:
        decal = Decal(260, 180, 5)
        for index, line in enumerate(("here he still", "feels it. and", "here. and here", "after the", "third day")):
            decal.write(line, (12, 34 + 30 * index), 8.5, 1.7)
        decal.oval((195, 34), (11, 14)).oval((195, 34), (9, 12), 0)
        for side in (-1, 1):
            for path in (((4, 48), (20, 56), (34, 84), (42, 110)), ((16, 64), (14, 105), (19, 135), (17, 166)),
                         ((0, 112), (6, 138), (8, 166)), ((0, 66), (12, 70)), ((0, 76), (12, 80)), ((0, 86), (11, 90))):
                decal.stroke([(195 + side * x, y) for x, y in path], 1.8, 0.6)
        return decal
    marks = projected(lambda: Decal(260, 180).oval((226, 84), 5).oval((193, 99), 6).oval((181, 138), 5)
                      .oval((198, 32), 4))
    leaves = ball((0.066, 0, 0.004), (0.085, 0.6, 0.017)).within(box((0.066, 0, 0.02), (0.064, 0.09, 0.02))).mirrored()
    body.add(leaves, inked(inked(paper(0.3, 0.06), projected(page), SEPIA), marks, RED))
    body.add(box((0, 0, -0.002), (0.138, 0.097, 0.004), 0.003), materials.leather((0.05, 0.09, 0.04)))


@RECIPES.model("models/items/book", 180, lying=turned(-90, 15))
def book(body: Sculpture) -> None:
    body.add(box((0, 0, 0), (0.09, 0.125, 0.028), 0.006), materials.leather((0.3, 0.26, 0.2)))
    body.cut(box((0.02, 0, 0), (0.1, 0.14, 0.02)))
    body.add(box((0, 0, 0), (0.083, 0.118, 0.021)), ribbed(paper(), (0, 0, 140)))
    body.add(union([ball((0, 0, 0.028), (0.028, 0.04, 0.006)), box((0.075, 0, 0), (0.02, 0.013, 0.032), 0.003)]),
             brass())


@RECIPES.model("items/altar-wine", 400)
def wine(body: Sculpture) -> None:
    """In a cruet."""
    body.add(turning((0.035, 0), (0.06, 0.045), (0.045, 0.095), (0.016, 0.135), (0.022, 0.18), is_smooth=True),
             glass((0.16, 0.004, 0.012)))
    body.paint(union([band(0.13, 0.2), band(-1, 0.012)]), silver(), 0.001)
    body.add(union([tube([(0.018, 0.165, 0), (0.06, 0.17, 0), (0.08, 0.12, 0), (0.055, 0.07, 0)], 0.005),
                    rod((0, 0.17, 0), (-0.034, 0.185, 0), 0.012, 0.004), rod((0, 0.18, 0), (0, 0.228, 0), 0.004),
                    rod((-0.013, 0.212, 0), (0.013, 0.212, 0), 0.004)]), silver(), blend=0.003)


@RECIPES.model("items/poppy-syrup", 300, 160)
def syrup(body: Sculpture) -> None:
    """In an apothecary's jar."""
    def label() -> Decal:
        decal = Decal(110, 100).text("PAPAVER", (55, 80), 15, SERIF).stroke([(55, 66), (58, 50), (55, 36)], 2.5)
        return decal.line([(0, 95), (110, 95)], 2)
    poppy = wrapped(lambda: Decal(110, 100).oval((47, 27), 11).oval((63, 27), 11).oval((55, 19), 10)
                    .oval((55, 27), 4, 0),
                    0.042, 0.06)
    glaze = inked(inked(worn((0.66, 0.64, 0.56), age=0.2, roughness=0.25), wrapped(label, 0.042, 0.06), INK), poppy,
                  RED)
    body.add(turning((0.036, 0), (0.045, 0.015), (0.041, 0.06), (0.045, 0.105), (0.024, 0.125), (0.028, 0.14)), glaze)
    body.add(turning((0.019, 0.13), (0.022, 0.158)), CORK)
    body.paint(rod((0.026, 0.14, 0.01), (0.04, 0.08, 0.018), 0.008).lumpy(0.004, 0.01), worn(BLOOD, roughness=0.2),
               0.001)


@RECIPES.model("models/items/flask", 200, emission=(0.1, 0.1, 0.1))
def flask(body: Sculpture) -> None:
    body.add(union([ball((0, 0.055, 0), 0.058).within(band(0.004, 1)), rod((0, 0.1, 0), (0, 0.155, 0), 0.014),
                    ring((0, 0.162, 0), 0.014, 0.005)], 0.008), glass((0.13, 0.14, 0.14)))
    body.paint(band(-1, 0.078), glass((0.42, 0.42, 0.42), glow=1.0), 0.001)
    body.add(turning((0.011, 0.16), (0.013, 0.19)), CORK)


@RECIPES.model("items/altar-plate", 420, lying=turned(-72))
def plate(body: Sculpture) -> None:
    cross = projected(lambda: Decal(120, 120).line([(60, 12), (60, 108)], 13).line([(12, 60), (108, 60)], 13))
    body.add(turning((0.085, 0), (0.11, 0.016), (0.15, 0.018), (0.15, 0.026))
             .without(turning((0.08, 0.008), (0.112, 0.028)))
             .at(turn=FACE_ON), inked(silver(0.12, 0.05), cross, (0.55, 0.36, 0.08), relief=0.001))
    body.add(union([ball(place + (0, 0, 0.025), (0.007, 0.007, 0.003)) for place in around(20, 0.132)]), gold())


def add_coins(body: Sculpture, metal: Material, piles: list[tuple[float, float, int]]) -> None:
    rng = np.random.default_rng(2)
    for x, z, count in piles:
        for index in range(count):
            middle = rng.normal(0, 0.0014, 3) * (1, 0, 1) + (x, 0.0036 * index, z)
            body.add(turning((0.0145, 0), (0.0155, 0.0017), (0.0145, 0.0034)).at(middle), metal)
        body.cut(union([ring((0, 0, 0), 0.0115, 0.0009), box((0, 0, 0), (0.008, 0.0008, 0.0013)),
                        box((0, 0, 0), (0.0013, 0.0008, 0.008))]).at(middle + (0, 0.0036, 0)), material=worn(SEPIA))


@RECIPES.model("items/grave-pennies", 420, voxels=130)
def pennies(body: Sculpture) -> None:
    add_coins(body, worn((0.75, 0.5, 0.25), (0.2, 0.5, 0.38), 0.4, 0.012, 0.45),
              [(-0.045, -0.02, 4), (-0.011, -0.028, 4), (-0.02, 0.028, 1), (0.015, 0.032, 1), (0.035, -0.018, 2),
               (0.062, 0.004, 2)])


@RECIPES.model("models/items/gold", 300)
def coins(body: Sculpture) -> None:
    add_coins(body, silver(0.15, 0.012),
              [(0, -0.012, 9), (-0.03, 0.004, 5), (0.03, 0.0, 3), (0.005, 0.028, 1), (0.045, 0.032, 1)])


@RECIPES.model("items/coffin-nails", 420, voxels=130, lying=FLAT)
def nails(body: Sculpture) -> None:
    for x, y, z, roll in ((-0.03, 0, 0, 14), (0, -0.005, 0, -4), (0.02, 0, 0, -24), (0.05, 0.03, 0.008, 72),
                          (-0.045, 0.01, 0, 32)):
        body.add(nail(0.1).at((x, y, z), turned(0, 0, roll)), steel(0.45, 0.015))


@RECIPES.model("items/silver-tacks", 480)
def tacks(body: Sculpture) -> None:
    """Some are still in it."""
    body.add(rumpled([(-0.04, -0.02), (0.0, -0.032), (0.036, -0.018), (0.03, 0.026), (-0.03, 0.03)], 0.003, 0.002, 0.02)
             .at((0, 0.003, 0), FLAT), materials.leather((0.04, 0.025, 0.018), 0.002))
    for x, z, pitch in ((-0.028, -0.02, 8), (0.022, -0.016, -14), (-0.026, 0.012, 15), (0.01, 0.018, 68),
                        (0.04, 0.03, -68)):
        body.add(nail(0.022, 0.34, 0.07).at((x, 0.002, z), turned(pitch, 3000 * x)), silver(0.05, 0.006))


@RECIPES.model("items/collier-s-dinner", 380, 256)
def dinner(body: Sculpture) -> None:
    """The note stands in the lid."""
    tin = box((0, 0.025, 0), (0.085, 0.06, 0.055), 0.024).within(band(0, 0.045))
    body.add(tin.without(box((0, 0.06, 0), (0.079, 0.05, 0.049), 0.02)), steel(0.35))
    lean = turned(-18)
    body.add(box((0, 0.095, -0.072), (0.085, 0.055, 0.03), 0.024, lean)
             .within(box((0, 0.095, -0.072), (1, 1, 0.004), 0, lean)),
             steel(0.35))
    note = projected(lambda: Decal(110, 60).write("come home", (6, 24), 8.5, 1.7).write("early", (30, 48), 8.5, 1.7),
                     (0, 0.1, -0.07), lean)
    body.paint(box((0, 0.1, -0.068), (0.056, 0.032, 0.005), 0, lean), inked(paper(0.1), note, INK), 0.001)
    for x, yaw in ((-0.032, 8), (0.036, -12)):
        body.add(box((x, 0.04, 0), (0.034, 0.016, 0.04), 0.008, turned(6, yaw)).lumpy(0.002, 0.012), CRUST)
        body.paint(box((x, 0.058, 0), (0.028, 0.008, 0.034), 0.006, turned(6, yaw)),
                   materials.stone((0.6, 0.52, 0.34), 0.008), 0.002)


@RECIPES.model("items/crypt-honey", 420, 160)
def honey(body: Sculpture) -> None:
    """A slab of comb, in a crock."""
    dark = worn((0.3, 0.11, 0.008), (0.06, 0.015, 0.004), 0.3, roughness=0.12)
    body.add(turning((0.04, 0), (0.062, 0.04), (0.054, 0.075), (0.06, 0.085)),
             materials.stone((0.3, 0.24, 0.18), 0.015))
    body.cut(cylinder((0, 0.074, 0), (0, 0.1, 0), 0.049), 0.003, dark)
    body.add(tube([(0.02, 0.082, 0.046), (0.024, 0.08, 0.055), (0.025, 0.045, 0.057), (0.022, 0.02, 0.048)], 0.006),
             dark, blend=0.003)
    frame = turned(-15, 0, 12)
    body.add(ball((0, 0.105, -0.005), (0.046, 0.055, 0.013), frame).lumpy(0.003, 0.02),
             worn((0.62, 0.42, 0.1), roughness=0.35))
    cells = [ball((0.0125 * (column + row % 2 / 2), 0.011 * row, 0.011), (0.0048, 0.0048, 0.008))
             for row in range(-2, 5) for column in range(-3, 3)]
    body.cut(union(cells).at((0, 0.105, -0.005), frame), material=dark)


@RECIPES.model("models/items/food", 180)
def loaf(body: Sculpture) -> None:
    body.add(ball((0, 0.025, 0), (0.125, 0.06, 0.07)).lumpy(0.003, 0.04).within(band(0, 1), 0.01), CRUST)
    body.cut(union([ball((x, 0.088 - 0.2 * abs(x), 0), (0.011, 0.018, 0.055), turned(0, 25))
                    for x in (-0.055, 0, 0.055)]), 0.004,
             worn((0.62, 0.52, 0.33)))


@RECIPES.model("items/alms-box", 320, 160)
def alms_box(body: Sculpture) -> None:
    word = projected(lambda: Decal(150, 50).text("ALMS", (75, 25), 42, SERIF), (0, 0.05, 0))
    body.add(union([box((0, 0.07, 0), (0.1, 0.07, 0.07), 0.004), box((0, 0.148, 0), (0.108, 0.01, 0.078), 0.004)]),
             inked(OAK, word, (0.65, 0.48, 0.14), 0.15))
    body.add(box((0.085, 0.08, 0), (0.009, 0.082, 0.073), 0.003).mirrored(), iron())
    body.cut(box((0, 0.16, 0), (0.035, 0.02, 0.005)), material=HOLLOW)
    body.add(union([box((0, 0.102, 0.078), (0.018, 0.015, 0.008), 0.005),
                    ring((0, 0.123, 0.078), 0.012, 0.0035, FACE_ON)]), brass())


@RECIPES.model("models/items/container", 240)
def casket(body: Sculpture) -> None:
    chest = union([box((0, 0.07, 0), (0.16, 0.07, 0.1), 0.004),
                   cylinder((-0.16, 0.12, 0), (0.16, 0.12, 0), 0.1).within(band(0.12, 1))])
    body.add(chest, materials.wood((0.33, 0.26, 0.18)))
    body.paint(band(0.128, 0.134), HOLLOW, 0.002)
    body.add(chest.grown(0.005).within(box((0.11, 0, 0), (0.014, 1, 1)).mirrored()), iron(0.3))
    body.add(box((0, 0.12, 0.1), (0.022, 0.028, 0.008), 0.004), brass())
