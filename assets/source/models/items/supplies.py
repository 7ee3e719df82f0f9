"""What is found in Endless's chambers and made in The Works, other than weapons."""
import numpy as np

from .. import materials
from ..sculpture import Sculpture
from ..shapes import ball, box, ring, rod, slab, tube, union
from ..vectors import turned
from .catalogue import FLAT, Catalogue
from .finishes import (BAKELITE, CHALK, CORD, CORK, HOLLOW, INK, OAK, RED, TAN, brass, bright, enamel, glass, gold,
                       iron, linen,
                       paper, steel, worn)
from .forms import FACE_ON, add_boot, add_hard_hat, around, band, cylinder, turning
from .lettering import SERIF, Decal, inked, projected

RECIPES = Catalogue()


@RECIPES.model("items/tonic", 360, 192)
def tonic(body: Sculpture) -> None:
    def label() -> Decal:
        return (Decal(60, 70).text("NERVE", (30, 17), 13, SERIF).text("TONIC", (30, 33), 14, SERIF)
                .line([(8, 44), (52, 44)], 1).write("at need", (8, 59), 5.5, 0.9))
    green = glass((0.03, 0.2, 0.09))
    body.add(union([box((0, 0.06, 0), (0.037, 0.06, 0.021), 0.012), rod((0, 0.11, 0), (0, 0.15, 0), 0.012)], 0.014),
             green)
    body.add(ring((0, 0.157, 0), 0.012, 0.004), green)
    body.add(turning((0.009, 0.155), (0.011, 0.18)), CORK)
    for yaw in (0, 180):
        body.paint(box((0, 0.058, 0.021), (0.028, 0.034, 0.004)).lumpy(0.001, 0.006).at(turn=turned(0, yaw)),
                   inked(paper(), projected(label, (0, 0.058, 0), turned(0, yaw)), (0.25, 0.015, 0.012)), 0.0005)


@RECIPES.model("models/items/boots", 320)
@RECIPES.model("items/boots", 600, 192)
def boots(body: Sculpture) -> None:
    for x, yaw in ((-0.07, -32), (0.075, -10)):
        add_boot(body, (x, 0, 0.2 * x), yaw, materials.leather((0.26, 0.15, 0.07)), 0.26)


@RECIPES.model("items/helmet", 420, 160)
def helmet(body: Sculpture) -> None:
    add_hard_hat(body, worn((0.62, 0.42, 0.04), age=0.3, size=0.05, roughness=0.4, edge=CHALK),
                 glass((0.55, 0.55, 0.5)))


@RECIPES.model("items/idol", 680, 192, 130)
def idol(body: Sculpture) -> None:
    """It squats, with its hands over where its mouth would be."""
    limbs = union([tube([(0.02, 0.04, 0), (0.04, 0.095, 0.04), (0.028, 0.025, 0.042)], (0.017, 0.012, 0.009)),
                   ball((0.028, 0.022, 0.052), (0.01, 0.006, 0.017)),
                   tube([(0.03, 0.125, -0.004), (0.046, 0.1, 0.03), (0.02, 0.135, 0.04), (0.008, 0.15, 0.036)], 0.008),
                   *(rod((0.014 + x, 0.14, 0.04), (x, 0.168 - x, 0.034 - x / 2), 0.003)
                     for x in (0.002, 0.008, 0.014))],
                  0.003).mirrored()
    head = ball((0, 0.185, 0.004), (0.029, 0.052, 0.03), turned(-10))
    body.add(union([union([ball((0, 0.08, -0.008), (0.033, 0.062, 0.028)), head], 0.012), limbs], 0.004), gold())
    body.cut(ball((0.013, 0.188, 0.031), (0.008, 0.012, 0.012), turned(0, 0, 14)).mirrored(), 0.003, HOLLOW)
    body.cut(union([ring((0, y, -0.001), radius, 0.0016)
                    for y, radius in ((0.21, 0.026), (0.219, 0.0225), (0.227, 0.017))]))
    body.add(box((0, 0.008, 0.012), (0.052, 0.01, 0.058), 0.004), materials.stone((0.05, 0.05, 0.05), 0.01))


@RECIPES.model("items/hourglass", 520, 160, emission=(0.25, 0.15, 0.05))
def hourglass(body: Sculpture) -> None:
    """Its sand is in the top, and stays there."""
    bulbs = turning((0.03, 0.012), (0.042, 0.04), (0.03, 0.075), (0.006, 0.105), (0.03, 0.135), (0.042, 0.17),
                    (0.03, 0.198),
                    is_smooth=True)
    body.add(bulbs, glass((0.12, 0.16, 0.17)))
    body.paint(union([band(0.1, 0.162), band(0.0, 0.026)]), worn((0.7, 0.5, 0.2), age=0.0, roughness=0.2, glow=1.0),
               0.002)
    body.add(union([cylinder((0, y, 0), (0, y + 0.014, 0), 0.066) for y in (0, 0.196)]), OAK)
    post = union([rod((0, 0.01, 0), (0, 0.2, 0), 0.0042), ball((0, 0.105, 0), 0.008)], 0.008)
    body.add(union([post.at((x, 0, -z)) for x, z, _ in around(3, 0.055)]), brass())


@RECIPES.model("items/amulet", 600, 192, 150, FLAT, emission=(0.3, 0.62, 1.0))
def amulet(body: Sculpture) -> None:
    """A star of six points, as the sockets in the doors are, round an eye."""
    bronze = brass(0.5, 0.02)
    body.add(union([rod(0.4 * tip, tip, 0.011, 0.0018) for tip in around(6, 0.08)]).at(scale=(1, 1, 0.6)), bronze)
    body.add(ring((0, 0, 0), 0.034, 0.0075, FACE_ON), bronze, blend=0.003)
    body.cut(union([ball(place + (0, 0, z), 0.0025) for place in around(18, 0.034) for z in (-0.008, 0.008)]))
    body.add(ball((0, 0, 0), (0.029, 0.029, 0.013)),
             worn((0.1, 0.25, 0.45), age=0.3, size=0.012, roughness=0.15, glow=1.0))
    body.paint(ball((0, 0, 0), (0.004, 0.02, 0.04)), HOLLOW, 0.002)


@RECIPES.model("items/scrap", 600, 160)
def scrap(body: Sculpture) -> None:
    """A cog, a length of angle iron and a bolt."""
    teeth = around(40)[:, :2] * np.tile([0.075, 0.075, 0.06, 0.06], 10)[:, None]
    holes = union([cylinder(place - (0, 0, 1), place + (0, 0, 1), 0.012) for place in [*around(4, 0.035), np.zeros(3)]])
    body.add(slab(teeth, 0.014).without(holes).at((-0.02, 0.05, 0), turned(-52)), steel(0.3))
    angle = slab([(0, 0), (0.05, 0), (0.05, 0.007), (0.007, 0.007), (0.007, 0.06), (0, 0.06)], 0.22)
    body.add(angle.at((0.01, 0, -0.035), turned(0, 100)), enamel((0.35, 0.09, 0.03), 0.5))
    bolt = union([slab(around(6, 0.018)[:, :2], 0.014), rod((0, 0, 0), (0, -0.006, 0.075), 0.009)])
    body.add(bolt.at((0.075, 0.017, 0.0), turned(0, 20)), iron(0.2))


@RECIPES.model("items/wire", 600, 128, 130)
def wire(body: Sculpture) -> None:
    turns = np.linspace(0, 4, 33)
    radii = 0.07 + 0.008 * np.sin(4 * turns)
    coil = np.column_stack([radii * np.sin(2 * np.pi * turns),
                            0.005 + turns * (0.011 - 0.004 * np.cos(2 * np.pi * turns)),
                            radii * np.cos(2 * np.pi * turns)])
    body.add(tube([(-0.1, 0.005, 0.1), *coil, (0.09, 0.06, 0.08)], 0.0052, 2),
             bright((0.75, 0.28, 0.11), (0.06, 0.14, 0.1), 0.15))
    body.add(box((0, 0.034, -0.07), (0.012, 0.036, 0.016), 0.01), BAKELITE)


@RECIPES.model("items/cell", 320, 192)
def cell(body: Sculpture) -> None:
    """A lantern battery, with screw terminals."""
    body.add(box((0, 0.048, 0), (0.04, 0.048, 0.033), 0.006), enamel((0.03, 0.16, 0.5), 0.15))
    for yaw in (0, 180):
        words = projected(lambda: Decal(70, 50).text("DRY CELL", (35, 13), 13).text("6 V", (35, 34), 24), (0, 0.046, 0),
                          turned(0, yaw))
        body.paint(box((0, 0.046, 0.033), (0.032, 0.026, 0.004)).at(turn=turned(0, yaw)), inked(paper(), words, INK),
                   0.0005)
    body.add(box((0, 0.095, 0), (0.037, 0.004, 0.03), 0.003), BAKELITE)
    for x, finish in ((-0.02, brass()), (0.02, worn(RED))):
        body.add(turning((0.004, 0.095), (0.004, 0.106), (0.009, 0.106), (0.009, 0.117)).at((x, 0, 0)), finish)


@RECIPES.model("models/items/supply", 240)
def bundle(body: Sculpture) -> None:
    sack = union([ball((0, 0.06, 0), (0.095, 0.065, 0.085)), turning((0.04, 0.1), (0.018, 0.135), (0.045, 0.18))], 0.02)
    body.add(sack.lumpy(0.007, (0.02, 0.12, 0.02)), linen())
    body.add(ring((0, 0.138, 0), 0.024, 0.006), CORD)
    body.add(ring((0.035, 0.125, 0.03), 0.016, 0.004, FACE_ON), TAN)
