"""The foreman: far too tall for the roof, in a rotten caped coat. His neck has grown from looking over shoulders, and
wet bandages have sunk into the pits of his face. Light only ever finds him standing still.

First, a stooped post that was not there before, and ticks.
Second, that it is nearer, and has bent a little to see you.
Last, he folds down over you from the roof with the linen sucked into his mouth, and his hands close from below.
"""
from dataclasses import replace
from functools import partial

from .. import gltf, materials
from ..animation import Clip, rigged
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import Clothing, draped, front_opening, hemmed, loft
from ..human.gear import fist_of
from ..human.head import DARK, Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance, walking
from ..human.upright import gripping, hanging, posed_from_shoulders
from ..sculpture import Sculpture
from ..shapes import ball, box, lathe, ring, rod, union
from ..skeleton import Pose
from ..vectors import Array, about, lerp, ramp, turned, vec

BUILD = Build(thigh=0.66, shin=0.66, trunk=1.42, breadth=1.5, neck=0.42, upper_arm=0.56, forearm=0.56, hand=1.35,
              fingers=1.4, head=1.4, flesh=0.45)
STEP_LENGTH = 1.0
SKIN = materials.skin((0.46, 0.44, 0.37), (0.13, 0.1, 0.1), veins=0.8, filth=0.52, wetness=0.6)
STAIN = materials.skin((0.035, 0.026, 0.026), (0.012, 0.008, 0.01), wetness=0.9)
COAT = materials.cloth((0.05, 0.042, 0.032), (0.008, 0.007, 0.006), filth=0.66)
BLACK = materials.cloth((0.013, 0.013, 0.014), (0.006, 0.006, 0.006))
LINEN = materials.cloth((0.32, 0.3, 0.24), (0.04, 0.028, 0.016), filth=0.62, wetness=0.9)
BLOOD = materials.flesh((0.022, 0.006, 0.005))
BRASS = materials.metal((0.16, 0.11, 0.05), (0.02, 0.022, 0.015), 0.7, 0.02)

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
FIST, FIST_AXES = fist_of(SKELETON, BUILD, "r")
SKELETON.add("needle", "hand.r", FIST + FIST_AXES @ (0, 0.085, 0.01))
SKELETON.mark("weapon", "hand.l", SKELETON["middle.l.1"])


def from_collar(points: Array) -> dict[str, Array]:
    share = ramp(0.0, 0.1, points[:, 1] - SKELETON["neck"][1])
    return {"chest": 1 - share, "neck": share}


def sculpt_head() -> Sculpture:
    """The linen is so wet that it has the shape of the skull."""
    face = Sculpture(0.003, 1100, 1.5)
    head = Head(face, BUILD, SKELETON, LINEN, jaw=1.3)
    head.add_skull()
    head.add(rod((0, 0.048, 0.09), (0.002, 0.016, 0.101), 0.006, 0.009), 0.014)
    for height, pitch, roll in ((0.105, 10, -24), (0.066, -6, 16), (0.008, 8, -18), (-0.03, -10, 22)):
        edge = box((0, height, 0.06), (0.12, 0.0008, 0.18), 0, turned(pitch, 0, roll)).lumpy(0.002, 0.02)
        head.paint(edge.grown(0.0015), STAIN, 0.0025, 0.9)
        head.paint(edge.grown(0.008).at((0, -0.008, 0)), COAT, 0.006, 0.55)
    for side, droop, run in ((1, 0.0, 0.06), (-1, 0.006, 0.035)):
        socket = ball((0.031 * side, 0.038 - droop, 0.101), (0.02, 0.018, 0.028), turned(0, 0, -20 * side))
        head.cut(socket, 0.012)
        soak = ball((0.032 * side, 0.05 - run, 0.08), (0.013, run, 0.04)).lumpy(0.016, (0.005, 0.07, 0.02))
        head.paint(soak, BLOOD, 0.008, 0.92)
        head.paint(socket.at((0, 0, -0.014)).lumpy(0.006, (0.006, 0.03, 0.01)), DARK, 0.009, 0.97)
    head.cut(ball((0.003, -0.05, 0.1), (0.017, 0.036, 0.03), turned(18, 0, 10)), 0.014)
    head.paint(ball((0.004, -0.075, 0.07), (0.022, 0.06, 0.05)).lumpy(0.022, (0.005, 0.08, 0.02)), BLOOD, 0.012, 0.95)
    return face


def sculpt_watch() -> list[Sculpture]:
    """Its dial is on the side of his fist that the thumb is."""
    watch = Sculpture(0.002, 100, 1.2)
    place, axes = SKELETON["needle"], FIST_AXES
    case = union([lathe([(0, -0.012), (0.042, -0.012), (0.042, 0.008), (0, 0.008)]), ring((0, 0.006, 0), 0.043, 0.006),
                  rod((0, 0, 0), (0, 0, -0.062), 0.007)])
    watch.add(case.at(place, axes), BRASS, "hand.r")
    watch.paint(ball((0, 0.012, 0), (0.038, 0.012, 0.038)).at(place, axes),
                materials.plain((0.07, 0.065, 0.045), 0.2), 0.001)
    marks = [box((0, 0.01, 0.03), (0.0012, 0.01, 0.004)).at(turn=turned(0, 30 * hour)) for hour in range(12)]
    watch.paint(union(marks).at(place, axes), BLACK, 0.0005)
    needle = Sculpture(0.001, 16)
    needle.add(rod((0, 0.012, 0.008), (0, 0.012, -0.034), 0.003, 0.0016).at(place, axes), BLACK, "needle")
    return [watch, needle]


def sculpt_arms() -> Sculpture:
    """Apart from the cape, which they would drag with them."""
    arms = Sculpture(0.004, 1550, 0.9)
    for letter in SIDES:
        wrist = SKELETON[f"hand.{letter}"]
        arms.add(rod(lerp(wrist, SKELETON[f"forearm.{letter}"], 0.5), wrist, 0.036, 0.026), SKIN, f"forearm.{letter}")
        arms.focus(SKELETON[f"middle.{letter}.0"], 0.18, 2.0)
        Anatomy(arms, BUILD, SKELETON, SKIN).add_hand(letter, materials.bone((0.07, 0.055, 0.035)))
        arms.paint(ball(lerp(wrist, SKELETON[f"middle.{letter}.1"], 1.3), 0.11), STAIN, 0.07, 0.7)
        Clothing(arms, BUILD, SKELETON).add_sleeve(letter, COAT, (0.06, 0.056, 0.06), 0.92, 0.1)
    return arms


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.007, 1200, 0.8)
    anatomy, clothing = Anatomy(body, BUILD, SKELETON, SKIN), Clothing(body, BUILD, SKELETON)
    anatomy.add_neck()
    neck, breast = SKELETON["neck"], BUILD.in_trunk((0, 0.36, 0))
    clothing.wear(clothing.shirt(0.0), BLACK)
    body.add(rod(neck, SKELETON["head"], 0.04, 0.036), SKIN, ("neck", "head"), 0.012)
    body.add(rod(neck, neck + (0, 0.2, 0.05), 0.062, 0.052).within(box(neck, (0.2, 0.15, 0.2), 0, turned(14))), LINEN,
             from_collar)
    for letter in SIDES:
        clothing.add_boot(letter, materials.leather((0.01, 0.009, 0.008)), 0.1, 0.95)
        clothing.add_trouser_leg(letter, BLACK, (0.07, 0.055, 0.052), 0.92, 0.02)
    collar = front_opening([(breast[1], 0.0), (neck[1] - 0.08, 0.05), (neck[1] + 0.1, 0.06)])
    vent = front_opening([(0.2, 0.07), (0.9, 0.03), (1.3, 0.0)], 0.02)
    clothing.wear(clothing.gown(0.04, 0.14, 0.02, rags=0.26, hollow_to=1.15, seed=12).without(collar).without(vent),
                  COAT)
    cape = loft([(neck[1] + up, width, depth, -0.06) for up, width, depth in (
        (-0.85, 0.39, 0.24), (-0.4, 0.37, 0.23), (-0.08, 0.33, 0.19), (0.04, 0.2, 0.13), (0.1, 0.06, 0.06))])
    parting = front_opening([(neck[1] - 0.9, 0.16), (neck[1] - 0.3, 0.08), (neck[1] + 0.12, 0.05)])
    body.add(hemmed(draped(cape, 0.022, 3.4, 4), neck[1] - 0.3, 0.42, 4).without(parting), COAT, "chest")
    return bake([body, sculpt_arms(), sculpt_head(), *sculpt_watch()], 480, SKELETON)


LOWERED = gripping("r", (-0.04, -1.08, 0.1), (0, 0, 1), (0, -1, 0))
WAITING = Stance((0, 1.37, -0.15), back=(26, 0, 4), neck=(62, 0, 0), head=(66, -8, 6), gape=0, right_arm=LOWERED,
                 left_arm=hanging("l", (0.03, -1.1, 0.06), 0.1), left_leg=Leg((0.09, 0.065, -0.08), foot=(0, 6, 0)),
                 right_leg=Leg((-0.09, 0.065, -0.14), foot=(0, -10, 0)))
WATCHING = WAITING._replace(back=(26, 0, -9), neck=(58, 0, -20), head=(34, 0, -44))
STRIDING = WAITING._replace(hips=(0, 1.29, -0.1), pelvis=(8, -8, 0), back=(30, -8, 0), neck=(50, 0, 0),
                            head=(20, 0, 12), left_arm=hanging("l", (0.02, -1.06, 0.26), 0.3),
                            left_leg=Leg((0.1, 0.065, -0.42), foot=(12, 4, 0)), right_leg=Leg((-0.1, 0.065, 0.32)))
CRANING = WAITING._replace(hips=(-0.1, 1.34, -0.15), pelvis=(8, 0, -6), back=(30, 10, -24), neck=(30, 0, -46),
                           head=(4, 0, -96), left_arm=hanging("l", (-0.02, -1.1, 0.1), 0.3))
STOOPING = WAITING._replace(hips=(0, 1.32, -0.5), pelvis=(20, 6, 0), back=(40, -6, 8), neck=(40, 0, 0),
                            head=(4, 0, 38), left_arm=hanging("l", (0.02, -1.08, 0.14), 0.4),
                            left_leg=Leg((0.12, 0.065, -0.15)), right_leg=Leg((-0.1, 0.065, -0.55)))
LOOMING = STOOPING._replace(pelvis=(26, -6, 0), back=(40, 6, -10), neck=(24, 0, 0), head=(-6, 0, -20))
ARCHING = STOOPING._replace(hips=(0.04, 1.36, 0.16), pelvis=(4, -8, 0), back=(34, -8, 8), neck=(70, 0, 0),
                            head=(34, 0, 40), left_arm=hanging("l", (0.06, -0.94, 0.42), 0.55),
                            right_arm=hanging("r", (-0.04, -1.02, 0.3), 0.55),
                            left_leg=Leg((0.14, 0.065, 0.4)), right_leg=Leg((-0.12, 0.065, -0.1)))
FOLDING = ARCHING._replace(hips=(-0.06, 1.3, -0.3), pelvis=(22, 6, 0), back=(42, 0, -8), neck=(34, 0, 0),
                           head=(10, 0, -34), left_leg=Leg((0.2, 0.065, 0.1)), right_leg=Leg((-0.12, 0.065, -0.4)),
                           left_arm=Arm((0.02, -0.6, 0.34), (0.7, 0, -1), (-0.5, 0.1, 1), (0.8, 0.8, 0.2), 0.55),
                           right_arm=Arm((0.02, -0.76, 0.24), (-0.7, 0, -1), (0.4, 0, 1), (-0.8, 0.8, 0.2), 0.9))
AVERTED = WAITING._replace(hips=(0, 1.36, -0.3), back=(16, -24, 6), neck=(50, -30, 0), head=(40, -100, 0))


def toppled(degrees: float) -> Stance:
    """Backward from his heels, all in one piece."""
    turn, heels = turned(-degrees), vec((0, 0.065 + 0.0008 * degrees, 0.011 * degrees))
    return WAITING._replace(
        hips=heels + turn @ (0, 1.31, 0), pelvis=(-degrees, 0, 0), back=(0, 0, 0), neck=(-8, 0, 0),
        head=(-degrees, 0, 12), left_arm=hanging("l", turn @ (0.08, -1.1, 0)),
        right_arm=hanging("r", turn @ (-0.14, -1.1, 0), 0.8),
        left_leg=Leg(heels + (0.09, 0, 0), turn[:, 2], (-degrees, 6, 0)),
        right_leg=Leg(heels - (0.09, 0, 0), turn[:, 2], (-degrees, -10, 0)))


def timing(time: float) -> Pose:
    pose = posed_from_shoulders(SKELETON, WAITING)
    pose.turn("needle", about(FIST_AXES[:, 1], -360 * time))
    return pose


def animate() -> list[Clip]:
    """Only the needle of his watch is seen to move, and it runs through every pose until he dies."""
    clips = Animator(partial(posed_from_shoulders, SKELETON))
    frozen = (WAITING, WATCHING, STRIDING, CRANING, STOOPING, LOOMING)
    hurrying = WAITING._replace(hips=(0, 1.33, 0), back=(34, 0, 0), head=(20, 0, 8))
    living = [clips.held("alert", WATCHING), clips.held("sleep", WAITING._replace(head=(70, 0, 8))),
              clips.loop("walk", lambda time: walking(hurrying, time, STEP_LENGTH, 0.09, 0.0), keys=13),
              *(clips.held(f"frozen.{index}", stance) for index, stance in enumerate(frozen)),
              clips.held("wind_up", ARCHING), clips.held("strike", FOLDING), clips.held("flinch", AVERTED)]
    body = [bone for bone in SKELETON.bones if bone != "needle"]
    return [Clip("idle", timing, 2.0, 9), *(replace(clip, bones=body) for clip in living),
            clips.loop("die", lambda time: toppled(89 * time ** 2), keys=9)]


RECIPES = [rigged("creatures/foreman", SKELETON, sculpt, animate,
                  {"step_length": STEP_LENGTH, "entrance": "none", "eyeshine": [0.1, 0.11, 0.1]})]
