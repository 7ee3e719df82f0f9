"""What is worn in Depths. Clothes are sculpted as they have fallen, seen from above."""
import numpy as np

from .. import materials
from ..materials import Material
from ..sculpture import Sculpture
from ..shapes import Shape, ball, box, ring, rod, slab, tube, union
from ..vectors import Vector, spline, turned, vec
from .catalogue import FLAT, Catalogue
from .finishes import (BLACK_HIDE, BLOOD, BONE, CHALK, CORD, HOLLOW, RED, TAN, brass, finer, glass, gold, iron, linen,
                       ribbed,
                       silver, steel, worn)
from .forms import FACE_ON, add_boot, add_hard_hat, around, band, chain, cylinder, rumpled, symmetrical, turning
from .lettering import Decal, inked, projected

RECIPES = Catalogue()
SHIRT = symmetrical((0.22, -0.36), (0.19, 0.1), (0.33, 0.02), (0.4, 0.15), (0.2, 0.32), (0.08, 0.34), (0.0, 0.25))
CAPE = symmetrical((0.1, -0.5), (0.36, -0.42), (0.3, -0.05), (0.19, 0.3), (0.1, 0.38))


def add_cape(body: Sculpture, cloth: Material, clasp: Material) -> None:
    body.add(rumpled(CAPE, 0.04, 0.035, (0.09, 0.6, 1), 3), cloth)
    body.add(ball((0, 0.4, 0.02), (0.15, 0.14, 0.06)).lumpy(0.012, 0.07), cloth, blend=0.02)
    body.cut(ball((0, 0.38, 0.08), (0.09, 0.085, 0.055)), 0.02, HOLLOW)
    body.add(ball((0, 0.24, 0.05), (0.04, 0.04, 0.025)), clasp)


@RECIPES.model("models/items/cloak", lying=FLAT)
def cloak(body: Sculpture) -> None:
    add_cape(body, linen((0.4, 0.38, 0.33)), silver())


@RECIPES.model("items/funeral-cope", lying=FLAT)
def cope(body: Sculpture) -> None:
    add_cape(body, linen((0.035, 0.02, 0.04), 0.1), gold())
    body.paint(box((0.05, -0.15, 0), (0.028, 0.36, 0.2)).mirrored(), ribbed(gold(0.06), (0, 22, 0), 0.8), 0.004)
    body.add(union([ball((x, -0.48 + 0.5 * x * x, 0.03), (0.028, 0.028, 0.03)) for x in np.linspace(-0.3, 0.3, 6)]),
             worn((0.25, 0.26, 0.28), roughness=0.5))


@RECIPES.model("items/winding-sheet", lying=turned(-90, -55))
def winding_sheet(body: Sculpture) -> None:
    """Still tied at the head and the feet, with nobody in it."""
    shroud = turning((0.08, -0.62), (0.025, -0.52), (0.12, -0.36), (0.2, 0.15), (0.12, 0.32), (0.13, 0.43),
                     (0.025, 0.55),
                     (0.08, 0.64)).at(scale=(1, 1, 0.45)).lumpy(0.014, (0.04, 0.25, 0.1))
    body.add(shroud, linen((0.62, 0.59, 0.5)))
    body.cut(ball((0.01, 0.12, 0.09), (0.05, 0.32, 0.055), turned(0, 0, 5)), 0.02, linen((0.12, 0.07, 0.035), 0.6))
    body.add(union([ball((0, y, 0), (0.042, 0.018, 0.035)) for y in (-0.52, 0.55)]), CORD)


@RECIPES.model("items/prioress-s-veil", 520, 160, 130, FLAT)
def veil(body: Sculpture) -> None:
    """There is a face under it."""
    lawn = linen((0.66, 0.64, 0.6), 0.1)
    body.add(rumpled(symmetrical((0.16, -0.27), (0.25, -0.18), (0.17, 0.1), (0.07, 0.19)), 0.016, 0.014,
                     (0.05, 0.3, 1)), lawn)
    body.add(ball((0, 0.02, 0.015), (0.07, 0.105, 0.075)).within(box((0, 0, 0.5), (1, 1, 0.5))), lawn, blend=0.04)
    body.cut(union([ball((0.03, 0.042, 0.094), (0.02, 0.014, 0.018)).mirrored(),
                    ball((0, -0.04, 0.088), (0.016, 0.024, 0.024))]),
             0.014, linen((0.16, 0.15, 0.14)))
    body.add(rod((0, 0.045, 0.085), (0, 0.004, 0.101), 0.005, 0.009), lawn, blend=0.014)
    body.paint(box((0, 0.05, 0), (0.4, 0.4, 0.2)).without(ball((0, -0.12, 0), (0.135, 0.225, 0.4))),
               linen((0.03, 0.028, 0.035)),
               0.004)


@RECIPES.model("items/hair-shirt", 480, lying=FLAT)
def hair_shirt(body: Sculpture) -> None:
    pelt = materials.hair((0.05, 0.038, 0.028), 0.4)
    body.add(rumpled(SHIRT, 0.04, 0.02, 0.14).lumpy(0.005, (0.012, 0.08, 0.02)), pelt)
    locks = [tube([(x, -0.3, 0), (1.1 * x + 0.02, -0.42, 0), (1.2 * x - 0.02, -0.52 - 0.06 * np.sin(40 * x), 0)],
                  (0.022, 0.016, 0.008)) for x in np.linspace(-0.18, 0.18, 6)]
    body.add(union(locks), pelt, blend=0.01)
    body.paint(band(-0.1, -0.07), CORD, 0.004)


@RECIPES.model("items/founder-s-mail", 420, 192, lying=FLAT)
def mail(body: Sculpture) -> None:
    """The knight's hand is still on its hem."""
    body.add(rumpled(SHIRT, 0.04, 0.016, 0.16, 5),
             ribbed(ribbed(steel(0.35, 0.12), (34, 34, 0), 0.8), (-34, 34, 0), 0.8))
    body.paint(union([band(-0.5, -0.32), ball((0, 0.34, 0), 0.12)]), ribbed(brass(0.4, 0.1), (45, 0, 0)), 0.004)
    body.add(union([tube([(0.12, -0.42, 0.01), (0.12 + x, -0.33, 0.05), (0.12 + 1.3 * x, -0.25, 0.03)], 0.011)
                    for x in (-0.045, -0.015, 0.015, 0.045)]), BONE)


@RECIPES.model("items/mason-s-apron", lying=FLAT)
def apron(body: Sculpture) -> None:
    outline = symmetrical((0.27, -0.4), (0.26, 0.05), (0.14, 0.13), (0.12, 0.33))
    body.add(rumpled(outline, 0.026, 0.012, 0.22), materials.leather((0.22, 0.125, 0.06), 0.008))
    body.add(box((0, -0.1, 0.02), (0.13, 0.08, 0.016), 0.012), TAN)
    body.add(union([tube([(0.1, 0.32, 0), (0.1, 0.44, 0), (0, 0.5, 0)], 0.012),
                    tube([(0.25, 0.04, 0), (0.36, 0.0, 0), (0.34, -0.14, 0)], 0.012)]).mirrored(), TAN)
    body.paint(ball((0.03, -0.3, 0), (0.26, 0.17, 0.2)).lumpy(0.12, 0.06), materials.stone(CHALK), 0.01, 0.9)


@RECIPES.model("models/items/armour")
def cuirass(body: Sculpture) -> None:
    chest = turning((0.19, 0), (0.145, 0.09), (0.185, 0.27), (0.18, 0.38), (0.08, 0.45),
                    is_smooth=True).at(scale=(1, 1, 0.68))
    body.add(union([chest, rod((0, 0.12, 0.095), (0, 0.32, 0.12), 0.012)], 0.03), steel(0.3, 0.1))
    body.cut(union([ball((0.2, 0.33, 0), (0.06, 0.08, 0.07)).mirrored(), ball((0, 0.46, 0.01), (0.075, 0.06, 0.065))]),
             0.005,
             HOLLOW)
    body.paint(band(0.07, 0.11), TAN, 0.003)


def glove(fingers: float = 0.011) -> Shape:
    digits = [tube([(x, 0.07, 0), (1.25 * x, 0.07 + 0.55 * reach, 0.006), (1.4 * x, 0.07 + reach, -0.004)], fingers, 2)
              for x, reach in ((-0.033, 0.075), (-0.011, 0.095), (0.011, 0.1), (0.033, 0.09))]
    thumb = tube([(0.03, 0.0, 0), (0.065, 0.035, 0.002), (0.08, 0.075, -0.003)], 1.15 * fingers, 2)
    cuff = turning((0.056, -0.1), (0.038, -0.015)).at(scale=(1, 1, 0.42))
    return union([box((0, 0.035, 0), (0.043, 0.055, 0.016), 0.015), thumb, cuff, *digits], 0.004)


def pair(shape: Shape) -> Shape:
    return union([shape.at((-0.085, 0, 0), turned(0, 0, 10)),
                  shape.at((0.075, -0.025, 0), turned(0, 0, -22), (-1, 1, 1))])


@RECIPES.model("models/items/gloves", 380, lying=FLAT)
def gloves(body: Sculpture) -> None:
    body.add(pair(glove()), materials.leather((0.36, 0.3, 0.22)))


@RECIPES.model("items/ringer-s-gloves", 440, lying=FLAT)
def ringers_gloves(body: Sculpture) -> None:
    body.add(pair(glove()), materials.leather((0.4, 0.27, 0.11)))
    body.cut(pair(rod((-0.05, 0.02, 0.02), (0.05, 0.06, 0.02), 0.012)), 0.004, worn(BLOOD))


@RECIPES.model("items/iron-gauntlets", 480, lying=FLAT)
def gauntlets(body: Sculpture) -> None:
    """One finger bone has been shaken out."""
    body.add(pair(glove(0.012)), ribbed(steel(0.4), (0, 48, 0), 0.9))
    body.add(pair(union([ball((x, 0.075, 0.016), 0.009) for x in (-0.033, -0.011, 0.011, 0.033)])), brass())
    body.add(union([rod((-0.06, -0.14, -0.01), (-0.01, -0.16, -0.01), 0.006), ball((-0.06, -0.14, -0.01), 0.009),
                    ball((-0.01, -0.16, -0.01), 0.009)], 0.005), BONE)


@RECIPES.model("items/pit-boots", 520)
def pit_boots(body: Sculpture) -> None:
    for x in (-0.058, 0.058):
        add_boot(body, (x, 0, 0), 80 * x, materials.leather((0.07, 0.055, 0.045)), toe_cap=steel())


@RECIPES.model("items/night-slippers", 360)
def slippers(body: Sculpture) -> None:
    slipper = union([ball((0, 0.02, 0.04), (0.048, 0.04, 0.1)), ball((0, 0.018, -0.06), (0.04, 0.032, 0.065))], 0.03)
    for x, yaw in ((-0.06, -14), (0.065, 6)):
        body.add(slipper.within(band(0, 1), 0.006).at((x, 0, 0.3 * x), turned(0, yaw)), linen((0.13, 0.17, 0.27)))
        body.cut(ball((0, 0.045, -0.04), (0.033, 0.035, 0.072)).at((x, 0, 0.3 * x), turned(0, yaw)), 0.004,
                 linen(filth=0.5))


@RECIPES.model("items/pit-helmet", 480)
def pit_helmet(body: Sculpture) -> None:
    add_hard_hat(body, worn((0.33, 0.24, 0.07), age=0.5, size=0.05, roughness=0.5), glass((0.2, 0.2, 0.18)))
    body.cut(ball((0.052, 0.118, 0.05), (0.03, 0.028, 0.04)), 0.012, iron())


@RECIPES.model("items/penance-mask", 440, 160)
def mask(body: Sculpture) -> None:
    head = union([ball((0, 0.16, 0), (0.088, 0.1, 0.1)), ball((0, 0.08, 0.02), (0.07, 0.085, 0.075)),
                  cylinder((0, 0, 0), (0, 0.05, 0), 0.062), rod((0, 0.15, 0.095), (0, 0.105, 0.112), 0.007, 0.013)],
                 0.02)
    body.add(head, iron(0.45))
    body.add(head.grown(0.005).within(union([band(0.18, 0.2), band(0, 0.02), box((0, 0.3, 0), (0.01, 0.11, 0.2))])),
             iron(0.2))
    body.add(union([ball((0.091 * x, 0.19, 0.102 * z), 0.0055) for x, z, _ in around(12)]), steel())
    body.paint(rod((0.033, 0.14, 0.09), (0.036, 0.07, 0.08), 0.008).mirrored().lumpy(0.004, 0.01),
               worn((0.22, 0.05, 0.015)), 0.004)
    body.cut(union([cylinder((0.032, 0.148, 0.07), (0.032, 0.148, 0.2), 0.006).mirrored(),
                    box((0, 0.06, 0.1), (0.02, 0.002, 0.02))]), material=HOLLOW)


@RECIPES.model("models/items/helmet", 280)
def helm(body: Sculpture) -> None:
    body.add(turning((0.1, 0), (0.102, 0.14), (0.075, 0.22), (0.005, 0.27), is_smooth=True), steel(0.3))
    body.add(ring((0, 0.135, 0), 0.101, 0.008), brass())
    body.cut(union([box((0.04, 0.1, 0.1), (0.028, 0.01, 0.04)).mirrored(), box((0, 0.02, 0.1), (0.012, 0.045, 0.03))]),
             material=HOLLOW)


def finger_ring(thickness: float = 0.0017) -> Shape:
    """With its bezel toward +z."""
    return ring((0, 0, -0.0105), 0.0105, thickness).at(scale=(1, 1.5, 1))


@RECIPES.model("models/items/ring", 240, voxels=70, lying=turned(-35, 30), emission=(0.2, 0.2, 0.2))
def gem_ring(body: Sculpture) -> None:
    body.add(union([finger_ring(), cylinder((0, 0, 0), (0, 0, 0.003), 0.006)], 0.002), silver(size=0.006))
    body.add(ball((0, 0, 0.003), (0.005, 0.005, 0.004)), glass((0.5, 0.5, 0.5), 0.005, 1.0))


@RECIPES.model("items/founder-s-signet", 320, 160, 70, turned(-35, 25))
def signet(body: Sculpture) -> None:
    seal = projected(lambda: Decal(16, 16).oval((8, 8), 6.5).line([(8, 3), (8, 13)], 1.5, 0)
                     .line([(4, 6.5), (12, 6.5)], 1.5, 0))
    body.add(union([finger_ring(0.002), cylinder((0, 0, -0.001), (0, 0, 0.003), 0.008)], 0.004), gold(0.006))
    body.paint(box((0, 0, 0.003), (0.01, 0.01, 0.0005)), inked(gold(0.006), seal, (0.16, 0.01, 0.05), relief=0.0003),
               0.0002)


@RECIPES.model("items/mourning-ring", 320, 160, 70, turned(-35, -25))
def mourning_ring(body: Sculpture) -> None:
    def curl() -> Decal:
        decal = Decal(14, 18)
        for strand in range(6):
            decal.stroke([(7, 9) + (5 - 0.4 * step - 0.25 * strand) * vec((np.sin(step), 1.3 * np.cos(step)))
                          for step in range(9)], 0.3, 0.15)
        return decal
    body.add(finger_ring(), worn((0.015, 0.02, 0.05), size=0.005, roughness=0.25))
    body.add(ring((0, 0, 0.002), 0.0066, 0.0013, FACE_ON).at(scale=(1, 1.3, 1)), gold(0.005))
    body.add(ball((0, 0, 0.002), (0.0064, 0.0084, 0.002)),
             inked(worn(CHALK, age=0.1, roughness=0.15), projected(curl), (0.08, 0.035, 0.012)))


@RECIPES.model("items/thorn-ring", 480, voxels=90, lying=turned(35))
def thorn_ring(body: Sculpture) -> None:
    briar = finer(materials.wood((0.55, 0.5, 0.4)), 6)
    body.add(ring((0, 0, 0), 0.0105, 0.0017).lumpy(0.0005, 0.003), briar)
    for index, (x, z, _) in enumerate(around(13)):
        tip = vec((x, 0, z)) * (0.0175, 0.005, 0.016)[index % 3] + (0, 0.003 * np.sin(2.0 * index), 0)
        body.add(rod((0.0105 * x, 0, 0.0105 * z), tip, 0.0014, 0.0004), briar, blend=0.001)
        body.paint(ball(tip, 0.002), worn(RED, size=0.003, roughness=0.3), 0.001)


def necklace(top: float, width: float) -> list[Vector]:
    return [(width * x, top + width * y, 0)
            for x, y in ((0, 0), (-0.5, 0.5), (-1, 0.7), (-0.7, 1.4), (0.2, 1.3), (0.9, 1.4),
                         (0.9, 0.6), (0.4, 0.45), (0, 0))]


@RECIPES.model("models/items/amulet", 360, lying=FLAT, emission=(0.2, 0.2, 0.2))
def talisman(body: Sculpture) -> None:
    body.add(chain(necklace(0.028, 0.04), 0.0018), silver())
    body.add(slab(symmetrical((0, -0.032), (0.024, 0), (0, 0.03)), 0.005, 0.002), silver())
    body.add(ball((0, 0, 0.002), (0.011, 0.015, 0.006)), glass((0.5, 0.5, 0.5), 0.01, 1.0))


@RECIPES.model("items/pilgrim-s-badge", 460, lying=FLAT)
def badge(body: Sculpture) -> None:
    lead = worn((0.36, 0.37, 0.4), (0.1, 0.1, 0.1), 0.3, 0.012, 0.5, 0.3)
    ribs = [rod((0, 0.022, 0), (0, 0.022, 0.001) + turned(0, 0, roll) @ (0, -0.046, 0), 0.002, 0.0052)
            for roll in np.linspace(-42, 42, 8)]
    body.add(union([*ribs, box((0, 0.019, 0), (0.013, 0.005, 0.002), 0.001)]), lead)
    body.add(tube(necklace(0.024, 0.032), 0.0016), TAN)


@RECIPES.model("items/knuckle-rosary", 680, voxels=140, lying=FLAT)
def rosary(body: Sculpture) -> None:
    path = spline(necklace(0.0, 0.09), 3)
    body.add(tube(path, 0.0028, 1), BLACK_HIDE)
    for one, other in zip(path, path[1:]):
        start, end = 0.72 * one + 0.28 * other, 0.28 * one + 0.72 * other
        body.add(union([ball(start, 0.0068), ball(end, 0.0058)], 0.004), BONE)
    body.add(union([rod((0, 0, 0), (0.004, -0.095, 0), 0.0055), rod((-0.024, -0.042, 0), (0.027, -0.04, 0), 0.0055)]),
             BONE)


@RECIPES.model("items/saint-orrin-s-jaw", 600, 160, lying=turned(8, 25))
def jaw(body: Sculpture) -> None:
    """Mounted in gold, on a ring to hang it by."""
    arch = tube([(0, 0, 0.05), (0.022, 0.001, 0.038), (0.04, 0.003, 0), (0.047, 0.005, -0.03)],
                0.0065).at(scale=(1, 2.1, 1))
    ramus = slab([(-0.018, -0.002), (-0.042, 0), (-0.052, 0.062), (-0.043, 0.062), (-0.034, 0.046), (-0.022, 0.058)],
                 0.006, 0.003)
    body.add(union([arch, ramus.at((0.048, 0, 0), turned(0, -90))], 0.006).mirrored(), BONE)
    sockets = spline([(-0.038, 0.019, 0.002), (-0.022, 0.017, 0.037), (0, 0.017, 0.049), (0.022, 0.017, 0.037),
                      (0.038, 0.019, 0.002)], 3)
    body.add(union([box(place, (0.003, 0.0065, 0.003), 0.002).grown(0.03 * abs(place[0]))
                    for index, place in enumerate(sockets) if index not in (3, 8)]), finer(materials.bone(CHALK), 3))
    body.paint(union([band(0.046, 0.08), box((0, 0, 0.05), (0.006, 0.011, 0.02))]), gold(0.01), 0.001)
    body.add(ring((0, -0.004, 0.064), 0.009, 0.002, turned(0, 0, 90)), gold(0.01))
