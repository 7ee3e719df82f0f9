"""The abbot: a starved giant, bowed by the vault, who grows out of the heap of his forty monks. His cope has slipped
down his back and covers them, and wax has run down over his brow and sealed his eyes.

First, white ribs and long arms over a black heap, which turns out to be walking, and drags a censer.
Second, the faces that press out through the cloth; and his own, eyeless, let down on a long neck under a black veil.
Last, the cope drawn back from a burning heart, and the arms of those he has kept, which reach as he does.
"""
from dataclasses import replace

import numpy as np

from .. import gltf, materials
from ..animation import Clip, rigged, wave
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import draped, front_opening, hemmed, loft
from ..human.gear import add_links, add_pendant, fist_of, strands, trail
from ..human.head import DARK, Head, mark_eyes
from ..human.stance import Animator, Arm, Stance, breathing, walking
from ..human.upright import hanging, posed_from_shoulders, throttling
from ..noise import lines
from ..sculpture import Binding, Sculpture
from ..shapes import Shape, ball, box, ring, rod, tube, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, facing, lerp, ramp, turned, unit, vec

SIZE = 1.76
BUILD = Build(thigh=0.36, shin=0.36, trunk=1.2, breadth=1.55, neck=0.24, upper_arm=0.48, forearm=0.48, hand=1.15,
              fingers=1.7, head=1.2, girth=1.3, flesh=0.08)
STEP_LENGTH = 0.45
SKIN = materials.skin((0.33, 0.305, 0.255), (0.05, 0.03, 0.028), (0.025, 0.018, 0.013), 1.0, 0.64, 0.5)
COPE = materials.cloth((0.014, 0.01, 0.008), (0.006, 0.004, 0.004), filth=0.6, wetness=0.2)
VEIL = materials.cloth((0.016, 0.011, 0.009), (0.005, 0.004, 0.004))
WORN = materials.cloth((0.22, 0.18, 0.13), (0.022, 0.01, 0.009), filth=0.58)
GOLD = materials.metal((0.11, 0.075, 0.03), (0.022, 0.016, 0.009), 0.62, 0.05)
WAX = materials.skin((0.36, 0.33, 0.26), (0.06, 0.035, 0.025), veins=0.0, filth=0.55, wetness=0.7)
BONE = materials.bone((0.27, 0.225, 0.155), age=0.75)
CHAR = materials.flesh((0.016, 0.007, 0.005))
COALS = materials.plain((0.04, 0.008, 0.004), emission=0.45)

# Heights, half widths, half depths and middles.
COPE_ROWS = np.array([(-0.06, 0.56, 0.48, -0.16), (0.25, 0.47, 0.41, -0.13), (0.5, 0.38, 0.34, -0.11),
                      (0.72, 0.31, 0.26, -0.09), (0.9, 0.25, 0.19, -0.08), (1.2, 0.17, 0.09, -0.12)])
VEIL_ROWS = ((-0.36, 0.12, 0.11, -0.01), (-0.1, 0.098, 0.112, 0.005), (0.07, 0.084, 0.112, 0.012),
             (0.14, 0.06, 0.08, 0.012), (0.175, 0.012, 0.02, 0.01))
# Degrees from the front, and heights.
FACES = ((34, 0.7), (62, 0.58), (28, 0.48), (50, 0.34), (76, 0.3), (-32, 0.62), (-56, 0.5), (-28, 0.36), (-54, 0.24),
         (-76, 0.66), (125, 0.5), (185, 0.6), (-130, 0.4))
# Where each starts from, and the way that it reaches.
KEPT = (((0.09, 0.76, 0.02), (0.35, 0.2, 1.0)), ((-0.1, 0.72, 0.02), (-0.4, 0.1, 1.0)),
        ((0.16, 0.6, 0.06), (0.45, -0.25, 1)), ((-0.12, 0.56, 0.08), (-0.3, -0.1, 1)),
        ((0.06, 0.46, 0.1), (0.1, 0.1, 1)), ((-0.18, 0.4, 0.1), (-0.5, -0.4, 1.0)),
        ((0.2, 0.3, 0.12), (0.3, -0.35, 1)))

HEART = vec((0, 0.7, 0.03))


def rigged_skeleton() -> Skeleton:
    skeleton = skeleton_of(BUILD)
    mark_eyes(skeleton, BUILD)
    skeleton.mark("heart", "hips", HEART)
    skeleton.add("hem", "root", (0, 0, -0.1))
    for letter, side in SIDES.items():
        skeleton.add(f"flap.{letter}", "hips", (0.4 * side, 0.7, 0.0))
    for index, (root, way) in enumerate(KEPT):
        skeleton.add_chain(f"kept{index}", "hips", [root, root + 0.26 * unit(way) + (0, 0.06, 0)])
    return skeleton


SKELETON = rigged_skeleton()
CENSER = add_pendant(SKELETON, "censer", "hand.r", fist_of(SKELETON, BUILD, "r")[0], 0.34, 3)
SKELETON.mark("fire", CENSER[-1], SKELETON[CENSER[-1]] - (0, 0.06, 0))
SKELETON.mark("weapon", "hand.l", SKELETON["middle.l.1"])
RAGE_BONES = [bone for bone in SKELETON.bones if bone.startswith(("flap", "kept"))]


def embers(at: materials.Texels) -> materials.Finish:
    return materials.Finish((0.02, 0.006, 0.004), emission=0.2 * lines(at.position, 0.05, 0.16) ** 2)


def on_back(points: Array) -> dict[str, Array]:
    upper, lower = ramp(0.8, 1.25, points[:, 1]), ramp(0.7, 0.05, points[:, 1])
    return {"chest": upper, "hips": 1 - upper - lower, "hem": lower}


def on_cope(points: Array) -> dict[str, Array]:
    loose = ramp(-0.08, 0.16, points[:, 2]) * ramp(0.95, 0.7, points[:, 1])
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
    cope = Sculpture(0.0065, 1550, 0.6)
    shell = hemmed(draped(loft(COPE_ROWS), 0.03, 3.6, 9), 0.82, 0.12, 9, 0.035)
    edge = [(-0.1, 0.07), (0.5, 0.04), (0.7, 0.03), (0.84, 0.03)]
    slipped = ball((0.05, 1.14, 0.12), (0.36, 0.3, 0.26)).lumpy(0.05, (0.03, 0.2, 0.03))
    cope.add(shell.without(front_opening(edge)).without(slipped), COPE, on_cope)
    rng = np.random.default_rng(40)
    for degrees, height in FACES:
        width, depth, middle = (np.interp(height, COPE_ROWS[:, 0], row) for row in COPE_ROWS.T[1:])
        place = vec((width * np.sin(np.radians(degrees)), height, middle + depth * np.cos(np.radians(degrees))))
        add_face(cope, place, turned(rng.uniform(-30, 5), 0.75 * degrees, rng.uniform(-35, 35)), WORN, on_cope, 0.07)
    return cope


def sculpt_kept() -> list[Sculpture]:
    heap = Sculpture(0.005, 1000, 0.7)
    heap.add(loft(COPE_ROWS[:5] * (1, 0.72, 0.62, 1) + (0.07, 0, 0, 0)).lumpy(0.03, 0.07), CHAR, on_back)
    for index, (x, y, z) in enumerate(((0.0, 0.48, 0.09), (-0.03, 0.28, 0.13), (0.16, 0.42, 0.07), (-0.17, 0.47, 0.04),
                                       (0.1, 0.15, 0.15), (-0.18, 0.2, 0.12))):
        add_face(heap, vec((x, y, z)), turned(-10, 120 * x, 35 * np.sin(2.0 * index)), SKIN, on_back, 0.015)
    heap.add(ball(HEART, (0.075, 0.11, 0.07)).lumpy(0.015, 0.03), CHAR, on_back, 0.02)
    heap.paint(ball(HEART + (0, 0, 0.02), (0.11, 0.16, 0.1)), embers, 0.03)
    for height in (-0.1, -0.045, 0.01, 0.065, 0.12):
        rib = tube([(0.17, height + 0.04, -0.06), (0.12, height + 0.02, 0.05), (0.025, height - 0.02, 0.095)],
                   (0.013, 0.012, 0.008))
        heap.add(rib.mirrored().at(HEART, scale=0.8), BONE, on_back)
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
    """Returns his veil."""
    head = Head(body, BUILD, SKELETON, SKIN, jaw=1.5)
    head.add_skull()
    head.add_nose(is_rotted=True)
    sockets = ball((0.031, 0.038, 0.106), (0.019, 0.016, 0.021), turned(0, 0, -20)).mirrored()
    head.cut(sockets, 0.012)
    head.tear_mouth(40)
    roots = [(0.046 * np.sin(angle), 0.085, 0.03 + 0.066 * np.cos(angle)) for angle in np.radians((-55, -32, -8, 24))]
    head.add(strands(roots, 0.11, 0.004, 4), 0.008, material=WAX)
    head.paint(ball((0, -0.085, 0.06), (0.06, 0.085, 0.07)).lumpy(0.02, (0.006, 0.08, 0.01)), VEIL, 0.008)
    head.paint(sockets.at((0, -0.006, -0.008)).lumpy(0.016, (0.005, 0.09, 0.02)), DARK, 0.01, 0.9)
    veil = Sculpture(0.004, 600, 0.5)
    parting = front_opening([(-0.4, 0.08), (-0.08, 0.052), (0.03, 0.046), (0.07, 0.03), (0.1, 0.0)], 0.014)
    cloth = hemmed(draped(loft(VEIL_ROWS), 0.012, 3.4, 4), 0.11, 0.22, 4, 0.012)
    veil.add(head.placed(cloth.without(parting)), VEIL, "head")
    return veil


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
    body = Sculpture(0.0042, 4300)
    anatomy = Anatomy(body, BUILD, SKELETON, SKIN)
    anatomy.add_trunk()
    anatomy.add_neck()
    for letter in SIDES:
        anatomy.add_arm(letter)
        anatomy.add_hand(letter, materials.bone((0.06, 0.04, 0.02)))
        body.focus(SKELETON[f"middle.{letter}.0"], 0.16, 1.5)
        body.paint(ball(SKELETON[f"middle.{letter}.1"], 0.16).lumpy(0.06, 0.04), VEIL, 0.08, 0.8)
    body.paint(ball(SKELETON["hips"], (0.3, 0.17, 0.25)).lumpy(0.08, (0.025, 0.2, 0.025)), VEIL, 0.06)
    bib = rod(SKELETON["neck"] + (0, 0, 0.1), BUILD.in_trunk((0, 0.2, 0.1)), 0.05, 0.07)
    body.paint(bib.lumpy(0.05, (0.014, 0.16, 0.03)), VEIL, 0.02, 0.9)
    veil = add_head(body)
    return bake([body, veil, sculpt_cope(), *sculpt_kept(), sculpt_censer()], 640, SKELETON,
                emission=(1.0, 0.13, 0.02))


def pose_of(stance: Stance) -> Pose:
    pose = posed_from_shoulders(SKELETON, stance)
    trail(pose, CENSER, vec(stance.right_arm.fingers) - (6 * stance.hips[0], 0, 0), 0.1, 0.16)
    for index in range(len(KEPT)):
        pose.scale(f"kept{index}.0", 0.05)
    for letter in SIDES:
        pose.scale(f"flap.{letter}", (1, min(stance.hips[1] / 0.76, 1.0), 1))
    return pose


def laid_open(pose: Pose, time: float) -> Pose:
    for letter, side in SIDES.items():
        pose.turn(f"flap.{letter}", turned(0, side * (72 + 4 * wave(time, 0.2 * side))))
    for index in range(len(KEPT)):
        pose.scale(f"kept{index}.0", 1.0)
        pose.turn(f"kept{index}.0", turned(12 * wave(time, 0.37 * index), 10 * wave(time, 0.61 * index)))
        pose.turn(f"kept{index}.1", turned(22 * wave(2 * time, 0.29 * index)))
    return pose


PRESIDING = Stance((0, 0.74, -0.14), back=(26, 0, -5), neck=(66, 0, 0), head=(46, 0, 7), gape=4,
                   left_arm=hanging("l", (0.1, -0.88, 0.2), 0.35),
                   right_arm=Arm((-0.12, -0.86, 0.22), (-0.6, 0, -1), (0, -1, 0.1), (-0.3, 0, 1), 1.0))
STOOPING = PRESIDING._replace(back=(30, 8, -14), neck=(62, 0, -10), head=(30, 0, -18))
REARING = PRESIDING._replace(hips=(0, 0.74, -0.16), back=(14, -10, 9), neck=(66, 0, 8), head=(38, 0, 26), gape=12,
                             left_arm=hanging("l", (0.14, -0.86, -0.16), 0.55),
                             right_arm=PRESIDING.right_arm._replace(at=(-0.14, -0.9, 0.0)))
SEIZING = STOOPING._replace(hips=(0, 0.66, -0.04), pelvis=(10, 0, 0), back=(44, -10, 10), neck=(36, 0, 0),
                            head=(10, 0, 22), gape=22, left_arm=throttling("l", (-0.12, -0.3, 0.36)),
                            right_arm=PRESIDING.right_arm._replace(at=(-0.2, -0.7, 0.0)))
OUTRAGED = PRESIDING._replace(hips=(0, 0.74, -0.24), back=(22, -18, 4), neck=(80, -24, 0), head=(36, -50, 10), gape=14)
ROARING = REARING._replace(hips=(0, 0.72, -0.1), back=(28, 0, -10), neck=(56, 0, 0), head=(-10, 0, -30), gape=24)
KNEELING = PRESIDING._replace(hips=(0, 0.5, -0.1), back=(40, 0, 0), neck=(70, 0, 0), head=(62, 0, 6), gape=0,
                              left_arm=hanging("l", (0.1, -0.55, 0.3)),
                              right_arm=Arm((-0.1, -0.5, 0.3), (-1, 0, -0.5), (0, -1, 0.3), (-0.3, 0, 1), 1.0))
DEAD = KNEELING._replace(hips=(0, 0.04, -0.2), pelvis=(34, 0, 0), back=(66, 0, 6), neck=(0, 0, 0), head=(84, 20, 60),
                         gape=40, left_arm=Arm((0.4, -0.14, 0.2), (1, 0.3, 0), (0.3, -0.1, 1), (0, 1, 0), 0.4),
                         right_arm=Arm((-0.4, -0.14, 0.3), (-1, 0.3, 0), (-0.3, -0.2, 1), (0, 1, 0), 0.5))


def animate() -> list[Clip]:
    clips = Animator(pose_of)
    # Whatever else he does, his rage keeps the cope open.
    outside = [node for node in SKELETON.places if node not in RAGE_BONES]
    over_rage = [clips.loop("alert", lambda time: breathing(STOOPING, time, 2, 0, 1.5), 4.0, 13),
                 clips.loop("walk", lambda time: walking(STOOPING, time, STEP_LENGTH, 0.03, 0.04), keys=13),
                 clips.held("flinch", OUTRAGED), clips.held("roar", ROARING)]
    return [clips.loop("idle", lambda time: breathing(PRESIDING, time, 2, 0, 1.5), 6.0, 13),
            clips.loop("sleep", lambda time: KNEELING._replace(breath=2 * wave(time)), 6.0, 7),
            Clip("rage", lambda time: laid_open(Pose(SKELETON), time), 1.6, 13, RAGE_BONES),
            *(replace(clip, bones=outside) for clip in over_rage),
            Clip("wind_up", lambda time: laid_open(pose_of(REARING), time), 0.9, 9),
            Clip("strike", lambda time: laid_open(pose_of(SEIZING), time)),
            clips.sequence("die", [(0, OUTRAGED), (0.4, KNEELING), (0.55, KNEELING), (1, DEAD)], keys=11)]


RECIPES = [rigged("creatures/abbot", SKELETON, sculpt, animate,
                  {"step_length": SIZE * STEP_LENGTH, "eyeshine": [0.16, 0.1, 0.05]}, SIZE)]
