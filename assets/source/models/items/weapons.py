"""What is struck, shot or thrown with. Each has its grip at the origin, and points along y."""
from .. import gltf, materials
from ..sculpture import Sculpture
from ..shapes import Shape, ball, box, ring, rod, slab, tube, union
from ..vectors import Array, Vector, turned
from .catalogue import ASKEW, FLAT, Catalogue, marker
from .finishes import (ASH, BAKELITE, BLACK_HIDE, BLOOD, BONE, CHALK, CORD, HOLLOW, INK, OAK, RED, TAN, WAX,
                       brass, bright, enamel, glass, iron, linen, paper, ribbed, silver, steel, worn)
from .forms import FACE_ON, add_candle, around, band, blade, cylinder, nail, symmetrical, turning
from .lettering import Decal, inked, projected, wrapped

RECIPES = Catalogue()
GRIP = [marker("grip")]
ARROW_LENGTH = 0.84


@RECIPES.model("models/items/weapon", 300, 128, 260, ASKEW)
@RECIPES.model("items/sword", 520, 256, 320, ASKEW)
def sword(body: Sculpture) -> list[gltf.Node]:
    """A short one, notched and pitted."""
    edge = blade(symmetrical((0.032, 0.08), (0.025, 0.68), (0.0, 0.8)), 0.013)
    nicks = union([ball((x, y, 0), (0.007, 0.006, 0.03)) for x, y in ((0.031, 0.42), (0.029, 0.5), (-0.028, 0.6))])
    body.add(edge.without(nicks), bright((0.7, 0.71, 0.73), (0.13, 0.05, 0.022), 0.15, 0.08))
    body.paint(rod((0, 0.1, 0), (0, 0.56, 0), 0.008).at(scale=(1, 1, 3)), iron(), 0.003, 0.8)
    body.add(tube([(0, 0.075, 0), (0.06, 0.078, 0), (0.11, 0.098, 0)], (0.016, 0.009, 0.011)).mirrored(), iron(0.4))
    body.add(turning((0.014, -0.07), (0.018, 0.0), (0.015, 0.07), is_smooth=True), ribbed(TAN, (20, 70, 0)))
    body.add(ball((0, -0.088, 0), (0.029, 0.027, 0.017)), brass(0.45))
    return GRIP


@RECIPES.model("models/items/offhand", 300, 128, 110, turned(-68))
@RECIPES.model("items/shield", 600, 256, 150, turned(-68))
def shield(body: Sculpture) -> list[gltf.Node]:
    """Planks with an iron boss and rim. Something has raked the paint off."""
    def claws() -> Decal:
        decal = Decal(600, 600)
        for x in (330, 375, 420, 460):
            decal.stroke([(x, 70 + x / 8), (x + 10, 240), (x - 50, 470 - x / 8)], 9, 6)
        return decal
    halves = projected(lambda: Decal(600, 600).patch([(300, 0), (600, 0), (600, 300), (0, 300), (0, 600), (300, 600)]))
    boards = inked(inked(ASH, halves, (0.26, 0.025, 0.018), 0.35, 0.04), projected(claws), (0.03, 0.018, 0.01),
                   relief=-0.003)
    body.add(turning((0.28, 0.02), (0.28, 0.036), (0.14, 0.06), (0.02, 0.066)).at(turn=FACE_ON), boards)
    for x in (-0.17, -0.06, 0.06, 0.17):
        body.paint(box((x, 0, 0), (0.002, 0.3, 0.1)), HOLLOW, 0.002, 0.8)
    body.add(ring((0, 0, 0.028), 0.28, 0.014, FACE_ON), iron())
    body.add(union([ball((0, 0, 0.066), (0.065, 0.065, 0.045)), cylinder((0, 0, 0.05), (0, 0, 0.071), 0.088)]),
             steel(0.4))
    body.add(union([ball(place + (0, 0, 0.041), 0.009) for place in around(12, 0.245)]), steel())
    body.add(tube([(0, -0.09, 0.025), (0, -0.05, 0), (0, 0.05, 0), (0, 0.09, 0.025)], 0.013), TAN)
    return GRIP


def bow_stave() -> Shape:
    half = tube([(0, 0, 0), (0, 0.22, -0.014), (0, 0.45, -0.09), (0, 0.62, -0.15), (0, 0.66, -0.14)],
                (0.019, 0.017, 0.013, 0.009, 0.007))
    return union([half, half.at(scale=(1, -1, 1))])


@RECIPES.model("models/items/ranged", 300, 128, 260, turned(0, 30, 90))
def bow(body: Sculpture) -> list[gltf.Node]:
    """It shoots toward +z."""
    body.add(bow_stave(), ASH)
    body.add(rod((0, -0.06, 0), (0, 0.06, 0), 0.022), ribbed(BLACK_HIDE, (0, 50, 10)))
    body.add(rod((0, -0.62, -0.15), (0, 0.62, -0.15), 0.0055), linen())
    return GRIP


def add_arrow(body: Sculpture, frame: Array, place: Vector, shaft: float) -> None:
    """With its nock at the place."""
    body.add(rod((0, 0, 0), (0, ARROW_LENGTH - 0.05, 0), shaft).at(place, frame), ASH)
    head = slab(symmetrical((0.004, -0.065), (0.018, -0.08), (0.0, 0.0)), 1.3 * shaft, 0.5 * shaft)
    body.add(head.at((0, ARROW_LENGTH, 0)).at(place, frame), steel(0.3))
    vane = slab([(0, 0.025), (0.028, 0.015), (0.026, 0.08), (0, 0.16)], 1.1 * shaft)
    for index, colour in enumerate((RED, CHALK, CHALK)):
        body.add(vane.at(place, frame @ turned(0, 120 * index)), ribbed(worn(colour), (60, 90, 60), 0.3))


@RECIPES.model("items/arrows", 600, 192, 240, turned(-82, -55))
def quiver(body: Sculpture) -> None:
    body.add(turning((0.04, 0), (0.056, 0.55)).lumpy(0.003, 0.08), TAN)
    body.cut(cylinder((0, 0.5, 0), (0, 0.6, 0), 0.046), material=HOLLOW)
    for height in (0.06, 0.5):
        body.add(ring((0, height, 0), 0.04 + 0.03 * height, 0.008), brass(0.45))
    body.add(tube([(0.05, 0.5, 0), (0.14, 0.38, -0.03), (0.12, 0.16, -0.03), (0.04, 0.06, 0)], 0.009), BLACK_HIDE)
    for yaw, height in ((0, 0.9), (120, 0.86), (240, 0.88)):
        x, _, z = turned(0, yaw) @ (0, 0, 0.05)
        add_arrow(body, turned(183.6, yaw), (x, height, z), 0.007)


@RECIPES.model("models/items/ammunition", 300, 128, 200, ASKEW)
def sheaf(body: Sculpture) -> None:
    for roll, x, z in ((7, 0.05, 0), (-6, -0.043, 0), (0, 0.0, 0.012)):
        add_arrow(body, turned(0, 0, roll), (x, 0, z), 0.008)
    body.add(ball((0, 0.41, 0.004), (0.022, 0.025, 0.02)), CORD)


@RECIPES.model("items/bomb", 520, 192)
def bomb(body: Sculpture) -> list[gltf.Node]:
    """Three sticks of blasting powder, taped round one fuse."""
    wrapper = inked(paper(0.3, 0.03, (0.45, 0.09, 0.04)),
                    projected(lambda: Decal(110, 40).text("DANGER", (55, 20), 19), (0, 0, 0), turned(0, 0, 90)), CHALK,
                    0.2)
    sticks = union([cylinder((x, -0.1 + 0.2 * x, z), (x, 0.1 + 0.2 * x, z), 0.017).grown(0.002)
                    for x, z, _ in around(3, 0.021)])
    body.add(sticks, wrapper)
    for height in (-0.068, 0.068):
        body.add(union([sticks], 0.01).grown(0.0015).within(band(height - 0.012, height + 0.012)), BAKELITE,
                 blend=0.002)
    body.add(tube([(0, 0.09, 0.021), (0.002, 0.13, 0.018), (0.03, 0.155, 0.01), (0.06, 0.135, 0.02),
                   (0.08, 0.15, 0.02)],
                  0.0035), CORD)
    return GRIP


@RECIPES.model("items/flare", 300, 192, 130, ASKEW)
def flare(body: Sculpture) -> list[gltf.Node]:
    words = projected(lambda: Decal(110, 30).text("FLARE", (55, 15), 24), (0, 0.085, 0), turned(0, 0, 90))
    body.add(turning((0.017, -0.05), (0.017, 0.2)), inked(paper(0.15, 0.03, (0.55, 0.03, 0.02)), words, CHALK, 0.15))
    body.paint(band(0.15, 0.165), paper(), 0.001)
    body.add(turning((0.0195, 0.175), (0.0195, 0.215), (0.016, 0.22)), BAKELITE)
    body.add(turning((0.0185, -0.052), (0.0185, 0.015)), ribbed(paper(0.4, 0.02, (0.36, 0.27, 0.15)), (0, 110, 0), 0.3))
    return [*GRIP, marker("flame", (0, 0.22, 0))]


@RECIPES.model("items/fuse", 400, 192, lying=ASKEW)
def fuse(body: Sculpture) -> list[gltf.Node]:
    """A porcelain cartridge, with a blade at each end."""
    rating = wrapped(lambda: Decal(70, 50).text("60 A", (35, 17), 17).text("500 V", (35, 36), 12), 0.026, 0.0)
    body.add(turning((0.026, -0.05), (0.026, 0.05)),
             inked(worn((0.72, 0.7, 0.62), age=0.12, roughness=0.25), rating, RED))
    for end in (1, -1):
        body.add(turning((0.029, 0.038), (0.029, 0.062), (0.025, 0.066)).at(scale=(1, end, 1)), brass(0.25))
        body.add(box((0, 0.08 * end, 0), (0.015, 0.02, 0.003), 0.002), brass(0.15))
    return GRIP


def rivet() -> Shape:
    return nail(0.07, 0.25, 0.12)


@RECIPES.model("items/rivets", 600, 160)
def rivets(body: Sculpture) -> None:
    """In a tin, with one dropped."""
    name = wrapped(lambda: Decal(120, 40).text("RIVETS", (60, 20), 22), 0.05, 0.035)
    body.add(turning((0.047, 0), (0.05, 0.066), (0.052, 0.07)), inked(enamel((0.07, 0.25, 0.09)), name, CHALK, 0.2))
    body.cut(cylinder((0, 0.05, 0), (0, 0.1, 0), 0.045), material=iron(0.7))
    for yaw, lean in ((10, 24), (100, 35), (190, 15), (270, 30)):
        body.add(rivet().at((0, 0.04, 0) + turned(0, yaw) @ (0, 0, 0.012), turned(lean, yaw)), steel(0.15, 0.02))
    body.add(rivet().at((0.03, 0.006, 0.075), turned(82, 100)), steel(0.15, 0.02))


@RECIPES.model("models/rivet", 60, 32, 40, None)
def thrown_rivet(body: Sculpture) -> None:
    body.add(rivet(), steel(0.15, 0.02))


@RECIPES.model("models/arrow", 160, 64, 420, None)
def flying_arrow(body: Sculpture) -> None:
    """With its point at the origin, and flying toward +z."""
    add_arrow(body, FACE_ON, (0, 0, -ARROW_LENGTH), 0.0065)


@RECIPES.model("items/altar-candlestick", 440, 128, 170, turned(-85, -62))
def candlestick(body: Sculpture) -> list[gltf.Node]:
    knops = [ball((0, y, 0), (0.042, 0.026, 0.042)) for y in (-0.13, 0.14, 0.5)]
    body.add(union([rod((0, -0.2, 0), (0, 0.75, 0), 0.02, 0.016), *knops], 0.015), brass(0.35, 0.08))
    body.add(turning((0.125, -0.32), (0.12, -0.295), (0.05, -0.26), (0.02, -0.19)), brass(0.5, 0.08), blend=0.01)
    body.add(turning((0.02, 0.7), (0.085, 0.745), (0.085, 0.762), (0.016, 0.762), (0.006, 0.9)), brass(0.3, 0.08))
    body.paint(ball((0.03, 0.74, 0), (0.07, 0.06, 0.1)).lumpy(0.03, (0.015, 0.1, 0.015)), WAX, 0.004)
    return GRIP


@RECIPES.model("items/barber-s-saw", 480, 160, 200, ASKEW)
def saw(body: Sculpture) -> list[gltf.Node]:
    body.add(turning((0.02, -0.07), (0.013, -0.045), (0.018, 0.02), (0.012, 0.06), is_smooth=True), BONE)
    body.add(tube([(0, 0.05, 0), (0, 0.085, 0), (-0.065, 0.11, 0), (-0.075, 0.25, 0), (-0.065, 0.39, 0),
                   (0.012, 0.41, 0)],
                  0.007), steel(0.05))
    teeth = [(0.026 if index % 2 else 0.019, 0.09 + 0.008 * index) for index in range(40)]
    body.add(slab([(-0.002, 0.08), *teeth, (-0.002, 0.41)], 0.006), steel(0.0))
    body.add(ball((0, 0.066, 0), (0.015, 0.01, 0.015)), brass(0.1))
    return GRIP


@RECIPES.model("items/bell-clapper", lying=turned(-86, -62))
def clapper(body: Sculpture) -> list[gltf.Node]:
    body.add(union([rod((0, -0.1, 0), (0, 0.45, 0), 0.018, 0.028), ball((0, 0.5, 0), 0.075),
                    rod((0, 0.55, 0), (0, 0.68, 0), 0.022, 0.034)], 0.03).lumpy(0.002, 0.03), steel(0.4, 0.08))
    body.paint(ball((0.08, 0.5, 0), (0.03, 0.04, 0.05)).mirrored(), steel(0.1), 0.01)
    body.add(ring((0, -0.145, 0), 0.04, 0.014, FACE_ON), iron(0.7), blend=0.01)
    body.add(tube([(0, -0.18, 0.02), (0.03, -0.2, 0), (0.08, -0.17, -0.01), (0.12, -0.2, -0.01)], 0.011), CORD)
    return GRIP


@RECIPES.model("items/bread-knife", 300, 160, 220, ASKEW)
def knife(body: Sculpture) -> list[gltf.Node]:
    body.add(blade([(-0.012, 0.05), (0.026, 0.055), (0.026, 0.2), (0.014, 0.27), (-0.012, 0.3)], 0.006),
             steel(0.2, 0.03))
    body.paint(ball((0.02, 0.26, 0), (0.03, 0.07, 0.03)).lumpy(0.015, 0.015), worn(BLOOD), 0.004, 0.9)
    body.add(box((0, 0, 0), (0.014, 0.06, 0.01), 0.008), OAK)
    body.paint(union([cylinder((0, y, -0.02), (0, y, 0.02), 0.004) for y in (-0.035, 0, 0.035)]), brass(0.1), 0.001)
    return GRIP


@RECIPES.model("items/collier-s-pick", 420, 160, 150, ASKEW)
def pick(body: Sculpture) -> list[gltf.Node]:
    bites = [ball((x, y, 0), (0.016, 0.022, 0.04)).lumpy(0.004, 0.008) for x, y in ((0.022, 0.2), (-0.022, 0.33))]
    body.add(rod((0, -0.12, 0), (0, 0.62, 0), 0.019, 0.023), ASH)
    body.cut(union(bites), material=materials.wood((0.55, 0.42, 0.24)))
    body.add(union([tube([(0, 0.59, 0), (0.13, 0.58, 0), (0.27, 0.52, 0)], (0.027, 0.019, 0.006)).mirrored(),
                    box((0, 0.585, 0), (0.034, 0.04, 0.029), 0.01)], 0.015), iron(0.4))
    return GRIP


@RECIPES.model("items/last-trowel", 360, 160, 170, ASKEW)
def trowel(body: Sculpture) -> list[gltf.Node]:
    face = blade(symmetrical((0.0, 0.085), (0.066, 0.125), (0.04, 0.24), (0.0, 0.35)), 0.008).at((0, 0, -0.035))
    body.add(face, steel(0.05))
    body.paint(ball((0, 0.13, -0.035), (0.05, 0.08, 0.03)).lumpy(0.02, 0.025), materials.stone(CHALK, 0.01), 0.003)
    body.add(tube([(0, 0.05, 0), (0, 0.085, -0.002), (0, 0.1, -0.028), (0, 0.15, -0.033)], 0.006), iron(), blend=0.004)
    body.add(turning((0.012, -0.07), (0.019, -0.04), (0.016, 0.02), (0.012, 0.05), is_smooth=True), OAK)
    body.add(cylinder((0, 0.042, 0), (0, 0.06, 0), 0.0135), brass())
    return GRIP


@RECIPES.model("items/gatehouse-crossbow", 440, 128, 190, turned(-90, -35))
def crossbow(body: Sculpture) -> list[gltf.Node]:
    body.add(union([box((0, 0.2, 0), (0.022, 0.32, 0.024), 0.008), box((0, -0.12, -0.008), (0.02, 0.12, 0.034), 0.01)],
                   0.03), OAK)
    body.add(tube([(0, 0.48, 0.01), (0.17, 0.455, 0.014), (0.33, 0.38, 0.02)], (0.018, 0.014, 0.008)).mirrored(),
             iron(0.3))
    body.add(rod((0.33, 0.38, 0.02), (0, 0.16, 0.03), 0.005).mirrored(), CORD)
    body.add(ring((0, 0.565, 0), 0.05, 0.008, FACE_ON), iron())
    body.add(box((0, 0.47, 0), (0.028, 0.03, 0.029), 0.01), CORD)
    body.add(rod((0, 0.16, 0.03), (0, 0.44, 0.03), 0.007), BONE)
    return GRIP


@RECIPES.model("items/sling", 480, 128, 130, FLAT)
def sling(body: Sculpture) -> list[gltf.Node]:
    plait = ribbed(linen((0.6, 0.56, 0.46)), (50, 70, 0), 0.7)
    body.add(ball((0.01, 0.27, 0), (0.06, 0.035, 0.014)).without(ball((0.01, 0.27, 0.016), (0.05, 0.028, 0.016))), TAN)
    body.add(ball((0.01, 0.27, 0.014), (0.024, 0.02, 0.018)), materials.stone())
    body.add(tube([(-0.045, 0.27, 0), (-0.1, 0.22, 0), (-0.05, 0.12, 0), (0, 0.02, 0)], 0.0055), plait)
    body.add(tube([(0.065, 0.27, 0), (0.11, 0.2, 0), (0.04, 0.14, 0), (0.07, 0.05, 0), (0.11, 0.02, 0)], 0.0055), plait)
    body.add(union([ring((0, 0, 0), 0.02, 0.0055, FACE_ON), ball((0.11, 0.02, 0), 0.011)]), plait)
    return GRIP


@RECIPES.model("items/aspergill", 360, 160, lying=turned(-86, -62))
def aspergill(body: Sculpture) -> list[gltf.Node]:
    body.add(turning((0.011, -0.06), (0.014, -0.02), (0.009, 0.06), is_smooth=True), BLACK_HIDE)
    body.add(union([rod((0, 0.05, 0), (0, 0.2, 0), 0.006), ball((0, 0.22, 0), 0.032), ring((0, 0.22, 0), 0.032, 0.003),
                    *(ball((0, y, 0), (0.014, 0.008, 0.014)) for y in (-0.062, 0.062, 0.18))], 0.004), silver())
    body.cut(union([ball((0, 0.22, 0) + turned(pitch, yaw + pitch) @ (0, 0, 0.032), 0.0042)
                    for pitch in (-52, -24, 24, 52) for yaw in range(0, 360, 40)]), material=HOLLOW)
    return [*GRIP, marker("muzzle", (0, 0.25, 0))]


@RECIPES.model("items/paschal-taper", 320, 160, 160, ASKEW)
def taper(body: Sculpture) -> list[gltf.Node]:
    cross = wrapped(lambda: Decal(50, 160).line([(25, 20), (25, 140)], 7).line([(6, 55), (44, 55)], 7), 0.02, 0.2)
    add_candle(body, inked(WAX, cross, RED, 0.15), 0.02, -0.08, 0.42, is_lit=False)
    body.paint(union([band(0.07, 0.085), band(0.31, 0.32)]), brass(0.1), 0.001)
    return [*GRIP, marker("muzzle", (0, 0.43, 0))]


@RECIPES.model("models/items/wand", 280, 128, 130, ASKEW, emission=(0.4, 0.4, 0.4))
def wand(body: Sculpture) -> list[gltf.Node]:
    body.add(tube([(0, -0.08, 0), (0.005, 0.08, 0), (-0.008, 0.22, 0.004), (0, 0.36, 0)], (0.015, 0.012, 0.01, 0.009))
             .lumpy(0.002, 0.02), ASH)
    body.add(union([ring((0, y, 0), 0.012, 0.005) for y in (-0.07, 0.06, 0.35)]), silver())
    body.add(turning((0.006, 0.35), (0.022, 0.39), (0.002, 0.45)), glass((0.5, 0.5, 0.5), glow=1.0))
    return [*GRIP, marker("muzzle", (0, 0.45, 0))]


@RECIPES.model("items/coffin-lid", 300, 192, 130, turned(-90, -50))
def coffin_lid(body: Sculpture) -> list[gltf.Node]:
    """It shows the side with the scratches."""
    def scratches() -> Decal:
        decal = Decal(600, 1700, 3)
        for x, y, lean in ((170, 330, 20), (340, 300, -25), (200, 520, -10), (330, 560, 30), (260, 400, 5)):
            for finger in range(4):
                decal.stroke([(x + 26 * finger, y), (x + 25 * finger + lean, y + 130),
                              (x + 22 * finger + lean, y + 270)],
                             7, 6)
        return decal
    outline = symmetrical((0.15, -0.85), (0.29, 0.42), (0.17, 0.85))
    body.add(slab(outline, 0.06, 0.012).at((0, 0, 0.05)),
             inked(OAK, projected(scratches), (0.5, 0.38, 0.22), relief=-0.003))
    body.paint(box((0.09, 0, 0), (0.003, 0.9, 0.2)).mirrored(), HOLLOW, 0.004, 0.7)
    body.add(union([box((0, y, 0.085), (half, 0.035, 0.016), 0.006) for y, half in ((-0.55, 0.16), (0.66, 0.19))]), ASH)
    return GRIP


@RECIPES.model("items/plague-door", 420, 192, 130, turned(-90, -20))
def plague_door(body: Sculpture) -> list[gltf.Node]:
    def cross() -> Decal:
        decal = Decal(700, 1500).stroke([(345, 560), (355, 850), (340, 1150)], 75, 4)
        for x, fall in ((190, 170), (250, 90), (470, 230)):
            decal.stroke([(x, 760), (x, 760 + fall)], 12)
        return decal.stroke([(150, 770), (350, 750), (560, 760)], 70, 4)
    body.add(box((0, 0, 0.05), (0.35, 0.75, 0.03), 0.008),
             inked(materials.wood((0.2, 0.15, 0.1)), projected(cross), RED, 0.2, 0.04))
    body.paint(union([box((x, 0, 0), (0.003, 0.8, 0.2)) for x in (0.07, 0.21)]).mirrored(), HOLLOW, 0.004, 0.8)
    body.cut(box((0, 0.42, 0), (0.11, 0.09, 0.2)), material=worn(INK))
    body.add(union([*(box((-0.02, y, 0.08), (0.33, 0.03, 0.014)) for y in (-0.55, 0.63)),
                    rod((0.04, 0.32, 0.05), (0.04, 0.52, 0.05), 0.014).mirrored(),
                    ring((0.26, -0.15, 0.09), 0.045, 0.013, FACE_ON)]), iron(0.6, 0.1))
    return GRIP
