"""The abbot: all forty of his monks are still under his cope, and he is the shape that they make. He is bowed by the
vault, candles have grown to his back, and their wax has run down over his head.

First, a hill of candles, as wide as the aisle, which turns out to be walking, and drags a censer.
Second, the faces that press out through the cloth; and his own, let down on a long neck, under a black veil.
Last, the cope drawn back from a burning heart, and in his rage the arms of those he has kept.
"""
from dataclasses import replace

import numpy as np

from .. import gltf, materials
from ..animation import Clip, rigged, wave
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import Clothing, draped, front_opening, hemmed, loft
from ..human.gear import add_links, add_pendant, fist_of, strands, trail
from ..human.head import DARK, Head, mark_eyes
from ..human.stance import Animator, Arm, Stance, breathing, walking
from ..human.upright import hanging, posed_from_shoulders
from ..noise import lines
from ..sculpture import Binding, Sculpture
from ..shapes import Shape, ball, box, ring, rod, tube, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, facing, lerp, ramp, turned, unit, vec

SIZE = 1.76
BUILD = Build(thigh=0.36, shin=0.36, trunk=1.05, breadth=1.7, neck=0.36, upper_arm=0.42, forearm=0.44, hand=1.15,
              fingers=1.35, head=1.45, flesh=0.0)
STEP_LENGTH = 0.45
SKIN = materials.skin((0.3, 0.275, 0.225), (0.06, 0.035, 0.028), filth=0.6, wetness=0.3)
COPE = materials.cloth((0.028, 0.014, 0.01), (0.006, 0.004, 0.004), filth=0.6, wetness=0.2)
VEIL = materials.cloth((0.016, 0.011, 0.009), (0.005, 0.004, 0.004))
WORN = materials.cloth((0.22, 0.18, 0.13), (0.022, 0.01, 0.009), filth=0.58)
GOLD = materials.metal((0.11, 0.075, 0.03), (0.022, 0.016, 0.009), 0.62, 0.05)
WAX = materials.skin((0.24, 0.2, 0.135), (0.08, 0.05, 0.025), veins=0.0, filth=0.4, wetness=0.7)
BONE = materials.bone((0.27, 0.225, 0.155), age=0.75)
CHAR = materials.flesh((0.016, 0.007, 0.005))
COALS = materials.plain((0.04, 0.008, 0.004), emission=0.45)

# Heights, half widths, half depths and middles.
COPE_ROWS = np.array([(-0.06, 0.56, 0.48, -0.16), (0.4, 0.49, 0.41, -0.13), (0.85, 0.44, 0.35, -0.11),
                      (1.2, 0.41, 0.29, -0.1), (1.4, 0.3, 0.21, -0.13), (1.5, 0.08, 0.07, -0.15)])
VEIL_ROWS = ((-0.36, 0.12, 0.11, -0.01), (-0.1, 0.098, 0.112, 0.005), (0.07, 0.084, 0.112, 0.012),
             (0.14, 0.06, 0.08, 0.012), (0.175, 0.012, 0.02, 0.01))
# Degrees from the front, and heights.
FACES = ((36, 1.0), (50, 0.86), (30, 0.76), (48, 0.62), (68, 0.72), (32, 0.4), (76, 0.3), (-32, 0.66), (-50, 0.54),
         (-34, 0.42), (-54, 0.3), (-52, 0.8), (-76, 0.62), (125, 0.8), (150, 1.0), (185, 0.6), (-130, 0.85))
CANDLES = ((0.33, 1.33, -0.04, 0.17), (0.26, 1.4, -0.13, 0.23), (0.17, 1.43, -0.03, 0.11), (0.09, 1.47, -0.18, 0.17),
           (-0.1, 1.47, -0.12, 0.1), (-0.2, 1.43, -0.17, 0.21), (-0.27, 1.37, -0.02, 0.14), (-0.36, 1.29, -0.1, 0.2),
           (0.38, 1.24, -0.16, 0.15))
# Where each starts from, and the way that it reaches.
KEPT = (((0.13, 1.02, 0.05), (0.3, -0.3, 1.0)), ((-0.14, 0.96, 0.05), (-0.2, -0.45, 1.0)),
        ((0.16, 0.74, 0.08), (0.15, -0.25, 1)), ((-0.12, 0.68, 0.1), (-0.1, -0.1, 1)),
        ((0.06, 0.5, 0.12), (0.1, -0.3, 1)), ((-0.18, 0.44, 0.1), (-0.3, -0.5, 1.0)),
        ((0.2, 0.3, 0.12), (0.3, -0.35, 1)))

HEART = vec((0, 0.92, 0.1))


def rigged_skeleton() -> Skeleton:
    skeleton = skeleton_of(BUILD)
    mark_eyes(skeleton, BUILD)
    skeleton.mark("heart", "chest", HEART)
    skeleton.add("hem", "root", (0, 0, -0.1))
    for letter, side in SIDES.items():
        skeleton.add(f"flap.{letter}", "hips", (0.4 * side, 0.7, 0.0))
    for index, (x, y, z, height) in enumerate(CANDLES):
        skeleton.mark(f"flame.{index}", "chest", (x, y + height + 0.025, z))
    for index, (root, way) in enumerate(KEPT):
        skeleton.add_chain(f"kept{index}", "hips", [root, root + 0.26 * unit(way) + (0, 0.06, 0)])
    return skeleton


SKELETON = rigged_skeleton()
CENSER = add_pendant(SKELETON, "censer", "hand.r", fist_of(SKELETON, BUILD, "r")[0], 0.34, 3)
SKELETON.mark("fire", CENSER[-1], SKELETON[CENSER[-1]] - (0, 0.06, 0))
SKELETON.mark("weapon", CENSER[-1], SKELETON["fire"])
RAGE_BONES = [bone for bone in SKELETON.bones if bone.startswith(("flap", "kept"))]


def embers(at: materials.Texels) -> materials.Finish:
    return materials.Finish((0.02, 0.006, 0.004), emission=0.4 * lines(at.position, 0.05, 0.16) ** 2)


def on_back(points: Array) -> dict[str, Array]:
    upper, lower = ramp(0.8, 1.25, points[:, 1]), ramp(0.7, 0.05, points[:, 1])
    return {"chest": upper, "hips": 1 - upper - lower, "hem": lower}


def on_cope(points: Array) -> dict[str, Array]:
    loose = ramp(-0.08, 0.16, points[:, 2]) * ramp(1.3, 0.95, points[:, 1])
    return {bone: share * (1 - loose) for bone, share in on_back(points).items()} | {
        f"flap.{letter}": loose * (side * points[:, 0] > 0) for letter, side in SIDES.items()}


def add_face(body: Sculpture, place: Array, turn: Array, material: materials.Material, binding: Binding,
             blend: float) -> None:
    """One of the forty, crying out."""
    def placed(shape: Shape) -> Shape:
        return shape.at(place, turn, 1.25)
    skull = union([ball((0, 0.025, 0), (0.048, 0.052, 0.055)), ball((0, -0.04, 0.012), (0.033, 0.056, 0.04)),
                   rod((0, 0.015, 0.052), (0, -0.012, 0.06), 0.007)], 0.012)
    body.add(placed(skull), COPE, binding, blend)
    body.paint(placed(ball((0, -0.005, 0.05), (0.045, 0.085, 0.035))), material, 0.03, 0.9)
    for hollow in (ball((0.02, 0.012, 0.056), (0.016, 0.012, 0.02), turned(0, 0, 20)).mirrored(),
                   ball((0.003, -0.06, 0.048), (0.012, 0.042, 0.026), turned(0, 0, 9)).lumpy(0.006, 0.012)):
        body.cut(placed(hollow), 0.009)
        body.paint(placed(hollow.at((0, -0.004, 0))).lumpy(0.014, (0.01, 0.1, 0.02)), DARK, 0.012, 0.9)


def sculpt_cope() -> Sculpture:
    cope = Sculpture(0.0055, 2900, 1.0)
    shell = hemmed(draped(loft(COPE_ROWS), 0.03, 3.6, 9), 1.22, 0.07, 9, 0.035)
    edge = [(-0.1, 0.07), (0.5, 0.04), (1.0, 0.03), (1.22, 0.03)]
    cope.add(shell.without(front_opening(edge)), COPE, on_cope)
    cope.paint(front_opening([(height, width + 0.045) for height, width in [*edge, (1.36, 0.06)]]), GOLD, 0.004)
    rng = np.random.default_rng(40)
    for degrees, height in FACES:
        width, depth, middle = (np.interp(height, COPE_ROWS[:, 0], row) for row in COPE_ROWS.T[1:])
        place = vec((width * np.sin(np.radians(degrees)), height, middle + depth * np.cos(np.radians(degrees))))
        add_face(cope, place, turned(rng.uniform(-30, 5), 0.75 * degrees, rng.uniform(-35, 35)), WORN, on_cope, 0.07)
    for index, (x, y, z, height) in enumerate(CANDLES):
        foot = vec((x, y, z))
        candle = rod(foot - (0, 0.04, 0), foot + (0, height, 0), 0.024, 0.014)
        run = ball(foot + (0.1 * x, -0.08, 0.08), (0.045, 0.17, 0.13))
        cope.add(candle.lumpy(0.006, (0.012, 0.08, 0.012), index), WAX, "chest", 0.03)
        cope.paint(run.lumpy(0.06, (0.018, 0.25, 0.04), index), WAX, 0.008)
    return cope


def sculpt_kept() -> list[Sculpture]:
    heap = Sculpture(0.005, 1000, 0.7)
    heap.add(loft(COPE_ROWS[:5] * (1, 0.72, 0.62, 1) + (0.07, 0, 0, 0)).lumpy(0.03, 0.07), CHAR, on_back)
    for index, (x, y, z) in enumerate(((0.0, 0.62, 0.12), (-0.03, 0.3, 0.16), (0.17, 0.55, 0.08), (-0.2, 0.6, 0.06),
                                       (0.1, 0.15, 0.15), (-0.18, 0.2, 0.12), (0.21, 0.9, 0.02))):
        add_face(heap, vec((x, y, z)), turned(-10, 120 * x, 35 * np.sin(2.0 * index)), SKIN, on_back, 0.015)
    heap.add(ball(HEART, (0.075, 0.11, 0.07)).lumpy(0.015, 0.03), CHAR, on_back, 0.02)
    heap.paint(ball(HEART + (0, 0, 0.02), (0.11, 0.16, 0.1)), embers, 0.03)
    for height in (-0.1, -0.045, 0.01, 0.065, 0.12):
        rib = tube([(0.17, height + 0.04, -0.06), (0.12, height + 0.02, 0.05), (0.025, height - 0.02, 0.095)],
                   (0.013, 0.012, 0.008))
        heap.add(rib.mirrored().at(HEART), BONE, on_back)
    arms = Sculpture(0.003, 1000, 0.5)
    for index, (_, way) in enumerate(KEPT):
        upper, lower = f"kept{index}.0", f"kept{index}.1"
        elbow = SKELETON[lower]
        wrist = elbow + 0.27 * unit(way) - (0, 0.03, 0)
        fingers = [tube([(0.2 * x, 0, 0), (x, 0.006, 0.06), (1.6 * x, 0, 0.11 - abs(x)),
                         (1.7 * x, -0.04, 0.14 - abs(x))],
                        (0.01, 0.0075, 0.006, 0.004), 2) for x in (-0.03, -0.01, 0.008, 0.024)]
        arms.add(rod(SKELETON[upper], elbow, 0.026, 0.016), SKIN, upper)
        arms.add(tube([elbow, lerp(elbow, wrist, 0.3), wrist], (0.021, 0.019, 0.011)), SKIN, lower, 0.01)
        arms.add(union(fingers, 0.004).at(wrist, facing(way) @ turned(-20, 0, 50 * np.sin(3.0 * index))), SKIN, lower,
                 0.008)
    return [heap, arms]


def add_head(body: Sculpture) -> Sculpture:
    head = Head(body, BUILD, SKELETON, SKIN, jaw=2.3)
    head.add_skull()
    head.paint(ball((0, 0.036, 0.09), (0.06, 0.026, 0.04)).lumpy(0.012, (0.007, 0.06, 0.02)), DARK, 0.012)
    head.open_sockets(1.5)
    head.add_nose(is_rotted=True)
    head.paint(ball((0, -0.09, 0.07), (0.034, 0.08, 0.06)).lumpy(0.012, (0.007, 0.05, 0.01)), CHAR, 0.008, 0.9)
    head.open_mouth(0.027)
    head.tear_mouth(40)
    veil = hemmed(draped(loft(VEIL_ROWS), 0.012, 3.4, 4), 0.02, 0.16, 4)
    parting = front_opening([(-0.4, 0.07), (-0.08, 0.056), (0.03, 0.052), (0.075, 0.036), (0.115, 0.0)])
    head.add(veil.without(parting), 0, material=VEIL)
    roots = [(0.062 * np.sin(angle), 0.105, 0.008 + 0.094 * np.cos(angle)) for angle in np.radians((-44, -12, 8, 40))]
    head.add(strands(roots, 0.12, 0.004, 4), 0.004, material=WAX)
    head.paint(ball((0, 0.17, 0.02), (0.07, 0.07, 0.1)).lumpy(0.05, (0.01, 0.14, 0.015)), WAX, 0.005, 0.7)
    return head.teeth(40, 0.028, 0.15, triangles=400)


def sculpt_censer() -> Sculpture:
    censer = Sculpture(0.003, 340, 0.8)
    add_links(censer, SKELETON, CENSER, 0.048, GOLD)
    bowl = SKELETON["fire"]
    censer.add(union([ball(bowl, (0.07, 0.075, 0.07)), ring(bowl, 0.07, 0.009),
                      rod(bowl, bowl - (0, 0.11, 0), 0.016, 0.004)], 0.01), GOLD, CENSER[-1])
    slots = [box((0, height, 0.062), (0.0045, 0.015, 0.03)).at(bowl, turned(0, 36 * slot))
             for slot in range(10) for height in (0.036, -0.036)]
    censer.cut(union(slots), 0.001, CHAR)
    censer.paint(ball(bowl, 0.064), COALS, 0.003)
    return censer


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.0038, 3000)
    anatomy, clothing = Anatomy(body, BUILD, SKELETON, SKIN), Clothing(body, BUILD, SKELETON)
    anatomy.add_neck()
    for letter in SIDES:
        anatomy.add_arm(letter)
        anatomy.add_hand(letter, materials.bone((0.06, 0.04, 0.02)))
        clothing.add_sleeve(letter, COPE, (0.07, 0.09, 0.115), 0.8, 0.16)
    teeth = add_head(body)
    return bake([body, teeth, sculpt_cope(), *sculpt_kept(), sculpt_censer()], 672, SKELETON,
                emission=(1.0, 0.13, 0.02))


def pose_of(stance: Stance) -> Pose:
    pose = posed_from_shoulders(SKELETON, stance)
    trail(pose, CENSER, vec(stance.right_arm.fingers) - (6 * stance.hips[0], 0, 0), 0.1, 0.16)
    for index in range(len(KEPT)):
        pose.scale(f"kept{index}.0", 0.05)
    for letter in SIDES:
        pose.scale(f"flap.{letter}", (1, min(stance.hips[1] / 0.76, 1.0), 1))
    return pose


def draw_back_cope(pose: Pose, time: float) -> Pose:
    for letter, side in SIDES.items():
        pose.turn(f"flap.{letter}", turned(0, side * (72 + 4 * wave(time, 0.2 * side))))
    return pose


def laid_open(time: float) -> Pose:
    pose = draw_back_cope(Pose(SKELETON), time)
    for index in range(len(KEPT)):
        pose.turn(f"kept{index}.0", turned(12 * wave(time, 0.37 * index), 10 * wave(time, 0.61 * index)))
        pose.turn(f"kept{index}.1", turned(22 * wave(2 * time, 0.29 * index)))
    return pose


PRESIDING = Stance((0, 0.74, -0.14), back=(32, 0, -5), neck=(80, 0, 0), head=(46, 0, 7), gape=-4,
                   left_arm=hanging("l", (0.14, -0.72, 0.3), 0.35),
                   right_arm=Arm((-0.16, -0.7, 0.3), (-0.6, 0, -1), (0, -1, 0.1), (-0.3, 0, 1), 1.0))
STOOPING = PRESIDING._replace(back=(38, 4, -8), neck=(78, 0, 0), head=(36, 0, -16), gape=-2)
REARING = PRESIDING._replace(hips=(0, 0.76, -0.2), back=(19, -6, 5), neck=(70, 0, 0), head=(14, 0, 18), gape=48,
                             left_arm=hanging("l", (0.2, -0.78, 0.0), 0.55),
                             right_arm=PRESIDING.right_arm._replace(at=(-0.22, -0.76, 0.0)))
DEVOURING = STOOPING._replace(hips=(0, 0.66, -0.04), pelvis=(12, 0, 0), back=(40, 6, 6), neck=(50, 0, 0),
                              head=(-6, 0, 14), gape=54, left_arm=hanging("l", (0.18, -0.7, 0.1), 0.55),
                              right_arm=PRESIDING.right_arm._replace(at=(-0.2, -0.66, 0.0)))
OUTRAGED = PRESIDING._replace(hips=(0, 0.74, -0.24), back=(22, -18, 4), neck=(80, -24, 0), head=(36, -50, 10), gape=34)
ROARING = REARING._replace(hips=(0, 0.72, -0.1), back=(28, 0, -10), neck=(56, 0, 0), head=(-10, 0, -30), gape=62)
KNEELING = PRESIDING._replace(hips=(0, 0.5, -0.1), back=(40, 0, 0), neck=(70, 0, 0), head=(62, 0, 6), gape=0,
                              left_arm=hanging("l", (0.1, -0.55, 0.3)),
                              right_arm=Arm((-0.1, -0.5, 0.3), (-1, 0, -0.5), (0, -1, 0.3), (-0.3, 0, 1), 1.0))
DEAD = KNEELING._replace(hips=(0, 0.04, -0.2), pelvis=(34, 0, 0), back=(66, 0, 6), neck=(0, 0, 0), head=(84, 20, 60),
                         gape=40, left_arm=Arm((0.4, -0.14, 0.2), (1, 0.3, 0), (0.3, -0.1, 1), (0, 1, 0), 0.4),
                         right_arm=Arm((-0.4, -0.14, 0.3), (-1, 0.3, 0), (-0.3, -0.2, 1), (0, 1, 0), 0.5))


def rearing(time: float) -> Pose:
    return draw_back_cope(pose_of(REARING._replace(gape=REARING.gape + 4 * wave(2 * time))), time)


def animate() -> list[Clip]:
    clips = Animator(pose_of)
    # Whatever else he does, his rage keeps the cope open.
    outside = [node for node in SKELETON.places if node not in RAGE_BONES]
    over_rage = [clips.loop("alert", lambda time: breathing(STOOPING, time, 2, 0, 1.5), 4.0, 13),
                 clips.loop("walk", lambda time: walking(STOOPING, time, STEP_LENGTH, 0.03, 0.04), keys=13),
                 clips.held("strike", DEVOURING),
                 clips.held("flinch", OUTRAGED), clips.held("roar", ROARING)]
    return [clips.loop("idle", lambda time: breathing(PRESIDING, time, 2, 0, 1.5), 6.0, 13),
            clips.loop("sleep", lambda time: KNEELING._replace(breath=2 * wave(time)), 6.0, 7),
            Clip("rage", laid_open, 1.6, 13, RAGE_BONES), *(replace(clip, bones=outside) for clip in over_rage),
            Clip("wind_up", rearing, 0.6, 9, [node for node in SKELETON.places if not node.startswith("kept")]),
            clips.sequence("die", [(0, OUTRAGED), (0.4, KNEELING), (0.55, KNEELING), (1, DEAD)], keys=11)]


RECIPES = [rigged("creatures/abbot", SKELETON, sculpt, animate,
                  {"step_length": SIZE * STEP_LENGTH, "eyeshine": [0.16, 0.1, 0.05]}, SIZE)]
