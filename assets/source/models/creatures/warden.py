"""The warden: a jailer too big for the mine. Its back has grown up round the yoke that bows it, and its head, which was
locked in a cage when it was smaller, hangs out in front at the height of yours.

First, a beam that fills the passage from wall to wall, hung with chains, and coming nearer.
Second, the mound of scarred back under it, and the iron ball that it drags.
Last, it sinks to charge, and the cage comes up, with a plate riveted over its jaws and a hand beneath it.
"""
import numpy as np

from .. import gltf, materials
from ..animation import Clip, rigged, wave
from ..baking import bake
from ..human.anatomy import Anatomy, muscle
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import Clothing
from ..human.gear import add_links, add_pendant, fist_of, trail
from ..human.head import DARK, Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance, breathing, walking
from ..human.upright import hanging, kneeling, posed_from_shoulders, prone, throttling
from ..sculpture import Sculpture
from ..shapes import ball, box, ring, rod, tube, union
from ..skeleton import Pose
from ..vectors import turned, unit, vec

SIZE = 1.42
BUILD = Build(thigh=0.42, shin=0.4, trunk=1.3, breadth=1.6, neck=0.23, upper_arm=0.42, forearm=0.44, hand=1.35,
              fingers=1.05, head=1.3, flesh=0.55)
STEP_LENGTH = 0.55
SKIN = materials.skin((0.33, 0.295, 0.24), (0.075, 0.042, 0.04), (0.02, 0.014, 0.01), veins=0.8, filth=0.62,
                      wetness=0.5)
SCAR = materials.flesh((0.022, 0.009, 0.007))
APRON = materials.cloth((0.045, 0.033, 0.022), (0.018, 0.006, 0.004), filth=0.7, wetness=0.5)
SACKING = materials.cloth((0.03, 0.026, 0.02), (0.01, 0.008, 0.006))
IRON = materials.metal((0.07, 0.07, 0.07), (0.035, 0.019, 0.011), 0.95, 0.04)

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
YOKE = BUILD.in_trunk((0, 0.56, -0.085))
FLAIL = add_pendant(SKELETON, "flail", "hand.r", fist_of(SKELETON, BUILD, "r")[0], 0.52, 4)
FETTERS = [add_pendant(SKELETON, f"fetter{index}", "chest", YOKE + (across, -0.05, 0), drop, 2)
           for index, (across, drop) in enumerate(((0.6, 0.55), (-0.58, 0.3)))]
SKELETON.mark("weapon", "head", SKELETON["head"] + (0, 0, 0.14))


def sculpt_irons(head: Head) -> list[Sculpture]:
    cage = Sculpture(0.003, 760, 0.8)
    bars = [tube([(radius * np.sin(angle), height, 0.022 + 1.22 * radius * np.cos(angle)) for radius, height in (
        (0.07, -0.16), (0.087, -0.07), (0.088, 0.06), (0.066, 0.15), (0.005, 0.185))], 0.005, 2)
        for angle in np.radians(np.arange(9) * 40)]
    hoops = [ring((0, 0, 0), radius, 0.006).at((0, height, 0.022), scale=(1, 2.0, 1.22))
             for radius, height in ((0.072, -0.155), (0.091, -0.03), (0.089, 0.085))]
    plate = box((0, -0.075, 0.1), (0.1, 0.08, 0.09), 0, turned(0, 0, 9))
    muzzle = ball((0, -0.06, 0.03), (0.08, 0.115, 0.1)).within(plate)
    spikes = [rod(root, (1.7 * root[0], root[1] - 0.012, root[2] + 0.06), 0.008, 0.002)
              for root in ((0.04, -0.03, 0.11), (-0.03, -0.05, 0.12), (0.012, -0.1, 0.12), (-0.05, -0.11, 0.09))]
    cage.add(head.placed(union([*bars, *hoops, muzzle.lumpy(0.003, 0.02), *spikes])), IRON, "head")
    chains = Sculpture(0.0035, 520, 0.5)
    add_links(chains, SKELETON, FLAIL, 0.07, IRON)
    weight = Sculpture(0.003, 140, 0.5)
    middle = SKELETON[FLAIL[-1]] - (0, 0.05, 0)
    ways = unit(np.random.default_rng(7).normal(size=(12, 3)))
    studs = [rod(middle, middle + 0.125 * way, 0.045, 0.008) for way in ways]
    weight.add(union([ball(middle, 0.082), *studs]).lumpy(0.007, 0.025), IRON, FLAIL[-1])
    for fetter in FETTERS:
        add_links(chains, SKELETON, fetter, 0.07, IRON)
        chains.add(ring(SKELETON[fetter[-1]] - (0, 0.04, 0), 0.042, 0.011, turned(90)), IRON, fetter[-1])
    return [cage, chains, weight]


def add_yoke(body: Sculpture) -> None:
    body.add(box(YOKE, (0.055, 0.66, 0.06), 0.008, turned(0, 0, 90)).lumpy(0.006, (0.3, 0.03, 0.03)),
             materials.wood((0.085, 0.062, 0.04)), "chest")
    for across in (0.6, 0.36, -0.33, -0.58):
        body.add(box(YOKE + (across, 0, 0), (0.022, 0.063, 0.068), 0.008), IRON, "chest")
    hump = ball(YOKE + (0.03, -0.07, -0.06), (0.3, 0.22, 0.19)).lumpy(0.018, 0.08)
    body.add(hump, SKIN, "chest", 0.03)


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.0048, 2650)
    anatomy, clothing = Anatomy(body, BUILD, SKELETON, SKIN), Clothing(body, BUILD, SKELETON)
    anatomy.add_trunk()
    anatomy.add_neck()
    clothing.add_seat(SACKING)
    for letter, side in SIDES.items():
        bones = (f"arm.{letter}", f"forearm.{letter}", f"hand.{letter}")
        anatomy.add_limb(bones, 2.1 - 0.3 * side)
        body.add(muscle(BUILD.in_trunk((0.05 * side, 0.53, -0.02)), SKELETON[bones[0]] + (0.14 * side, -0.1, 0), 0.095,
                        0.6),
                 SKIN, (f"collar.{letter}", bones[0]), 0.03)
        anatomy.add_hand(letter, materials.bone((0.05, 0.035, 0.02)))
        body.paint(ball(SKELETON[bones[2]], 0.26).lumpy(0.08, 0.04), SCAR, 0.08, 0.7)
        clothing.add_boot(letter, IRON, 0.16, 1.4)
        clothing.add_trouser_leg(letter, SACKING, (0.11, 0.08, 0.07), 0.75)
    clothing.wear(clothing.apron(0.06, 0.24, 0.02, 0.02, 4), APRON)
    clothing.wear(clothing.belt(0.035, 0.03, 0.02), APRON)
    hook = BUILD.in_trunk((0.07, 0.07, 0.115))
    for lean, span in ((-0.06, 0.2), (0.0, 0.26), (0.07, 0.17)):
        end = hook + (lean, -span, 0.025)
        body.add(union([rod(hook, end, 0.008), box(end + (0.016, 0.02, 0), (0.016, 0.016, 0.008))]), IRON, "hips")
    add_yoke(body)
    for index in range(7):
        slant = turned(0, 20 * np.sin(index), 35 * np.sin(2.4 * index))
        weal = box(YOKE + (0.09 * index - 0.27, -0.1, 0), (0.005, 0.26, 0.3), 0, slant)
        body.paint(weal.lumpy(0.006, 0.03).without(box(YOKE, (1, 0.062, 0.068))), SCAR, 0.006, 0.75)
    head = Head(body, BUILD, SKELETON, SKIN, jaw=1.0)
    head.add_skull()
    head.add(ball((0, 0.08, 0.0), (0.09, 0.09, 0.092)).lumpy(0.008, 0.035), 0.012)
    head.paint(ball((0, 0.03, 0.1), (0.056, 0.026, 0.05)).lumpy(0.02, (0.01, 0.06, 0.02)), DARK, 0.01)
    head.open_sockets(1.3)
    head.add_nose(is_rotted=True)
    return bake([body, *sculpt_irons(head)], 448, SKELETON)


def pose_of(stance: Stance) -> Pose:
    """The chain leaves its fist the way that the fist points."""
    pose = posed_from_shoulders(SKELETON, stance)
    trail(pose, FLAIL, stance.right_arm.fingers, 0.1, 0.15)
    for fetter in FETTERS:
        trail(pose, fetter, (0.04 * stance.breath - 3 * stance.hips[0], -1, 0))
    return pose


BOWED = Stance((0, 0.84, -0.2), pelvis=(10, 0, 2), back=(50, 4, -9), neck=(62, 0, 0), head=(30, 0, 8),
               left_arm=hanging("l", (0.16, -0.78, 0.06), 0.4),
               right_arm=Arm((-0.18, -0.78, -0.02), (-0.5, 0, -1), (-0.15, -1, -0.3), (-1, 0, 0.3), 0.9),
               left_leg=Leg((0.22, 0.065, -0.12), (0.3, 0, 1), (0, 14, 0)),
               right_leg=Leg((-0.23, 0.065, -0.2), (-0.3, 0, 1), (0, -18, 0)))
GLARING = BOWED._replace(back=(46, -4, -11), neck=(66, 0, 0), head=(34, 0, -14))
CROUCHING = GLARING._replace(hips=(0.04, 0.66, -0.34), pelvis=(24, 4, 0), back=(44, 8, 20), neck=(14, 0, 0),
                             head=(12, 0, 30), left_arm=hanging("l", (0.04, -0.76, 0.24), 0.55),
                             right_arm=BOWED.right_arm._replace(at=(-0.08, -0.56, -0.4), fingers=(-0.1, -1, -0.8)),
                             left_leg=Leg((0.22, 0.065, 0.0)), right_leg=Leg((-0.2, 0.1, -0.6), foot=(30, -10, 0)))
RAMMING = GLARING._replace(hips=(0, 0.76, -0.06), pelvis=(24, 6, 0), back=(36, 4, -10), neck=(24, 0, 0),
                           head=(12, 0, -26), left_arm=throttling("l", (-0.08, -0.12, 0.46)),
                           right_arm=CROUCHING.right_arm, left_leg=Leg((0.22, 0.065, 0.3)))
YIELDING = GLARING._replace(hips=(0.03, 0.8, -0.32), back=(44, -20, 4), head=(46, -46, 10))


def animate() -> list[Clip]:
    clips = Animator(pose_of)

    def on_rounds(time: float) -> Stance:
        return breathing(BOWED, time, 2)._replace(head=(22, 40 * wave(time), 8))

    def straining(time: float) -> Stance:
        return CROUCHING._replace(breath=2 * wave(time), head=vec(CROUCHING.head) + (0, 0, 4 * wave(time, 0.25)))
    return [clips.loop("idle", on_rounds, 7.0, 13),
            clips.loop("alert", lambda time: breathing(GLARING, time, 2), 3.0, 13),
            clips.loop("walk", lambda time: walking(GLARING, time, STEP_LENGTH, 0.07, 0.07, 0.3), keys=13),
            clips.loop("wind_up", straining, 0.4, 5), clips.held("strike", RAMMING), clips.held("flinch", YIELDING),
            clips.sequence("die", [(0, YIELDING), (0.45, kneeling(BOWED, SKELETON)),
                                   (1, prone(SKELETON, 0.16)._replace(back=(3, 2, -6)))], keys=9)]


RECIPES = [rigged("creatures/warden", SKELETON, sculpt, animate,
                  {"step_length": SIZE * STEP_LENGTH, "eyeshine": [0.13, 0.11, 0.07]}, SIZE)]
