"""The foreman: far too tall, in a buttoned dust coat. His neck has grown from looking over shoulders, his eyes have
sunk out of sight, and his lips have grown together. Light only ever finds him standing still.

First, a post that was not there before, with a small green dial half way up.
Second, that it is nearer, and has bent a little to see you.
Last, his face, let down from the roof to the level of yours, and the hand that is already behind you.
"""
from dataclasses import replace
from functools import partial

from .. import gltf, materials
from ..animation import Clip, rigged
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import Clothing, front_opening
from ..human.gear import fist_of
from ..human.head import Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance, walking
from ..human.upright import gripping, hanging, posed_from_shoulders
from ..sculpture import Sculpture
from ..shapes import ball, box, lathe, ring, rod, tube, union
from ..skeleton import Pose
from ..vectors import Array, about, lerp, ramp, turned, vec

BUILD = Build(thigh=0.66, shin=0.66, trunk=1.42, breadth=1.2, neck=0.3, upper_arm=0.56, forearm=0.56, hand=1.35,
              fingers=1.75, head=1.18, flesh=0.0)
STEP_LENGTH = 1.0
SKIN = materials.skin((0.46, 0.44, 0.37), (0.13, 0.1, 0.1), veins=0.8, filth=0.4, wetness=0.6)
STAIN = materials.skin((0.035, 0.026, 0.026), (0.012, 0.008, 0.01), wetness=0.9)
COAT = materials.cloth((0.1, 0.076, 0.048), (0.014, 0.012, 0.01), filth=0.62)
BLACK = materials.cloth((0.013, 0.013, 0.014), (0.006, 0.006, 0.006))
LINEN = materials.cloth((0.24, 0.22, 0.17), (0.04, 0.028, 0.016), filth=0.6)
BRASS = materials.metal((0.3, 0.2, 0.07), (0.03, 0.04, 0.025), 0.5, 0.02)

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
FIST, FIST_AXES = fist_of(SKELETON, BUILD, "r")
SKELETON.add("needle", "hand.r", FIST + FIST_AXES @ (0, 0.085, 0.01))
SKELETON.mark("weapon", "hand.l", SKELETON["middle.l.1"])


def from_collar(points: Array) -> dict[str, Array]:
    share = ramp(0.0, 0.1, points[:, 1] - SKELETON["neck"][1])
    return {"chest": 1 - share, "neck": share}


def add_head(body: Sculpture) -> None:
    head = Head(body, BUILD, SKELETON, SKIN, jaw=1.5)
    head.add_skull()
    head.add(ball((0.003, 0.095, -0.012), (0.064, 0.075, 0.09)), 0.02)
    head.paint(ball((0.03, 0.02, 0.09), (0.016, 0.045, 0.04)).mirrored().lumpy(0.016, (0.006, 0.09, 0.02)), STAIN,
               0.009, 0.9)
    head.paint(ball((0, 0.043, 0.09), (0.058, 0.017, 0.04)), STAIN, 0.014, 0.9)
    head.open_sockets(1.1)
    head.add_nose()
    head.paint(ball((0, -0.07, 0.08), (0.034, 0.06, 0.06)).lumpy(0.012, (0.005, 0.06, 0.01)), STAIN, 0.01, 0.85)
    head.open_mouth(0.025)
    for across, slant in ((-0.017, 0.004), (-0.005, -0.004), (0.008, 0.005), (0.019, -0.002)):
        inset = 40 * across ** 2
        thread = [(across, -0.02, 0.093 - inset), (across + slant, -0.06, 0.08 - inset),
                  (across, -0.104, 0.062 - inset)]
        head.add(tube(thread, (0.007, 0.0036, 0.006)), 0.003, head.between_jaws)
    head.paint(ball((0, 0.14, -0.02), (0.09, 0.07, 0.11)).lumpy(0.05, (0.005, 0.1, 0.1)), STAIN, 0.004, 0.85)


def sculpt_watch() -> list[Sculpture]:
    """Its dial is on the side of his fist that the thumb is."""
    watch = Sculpture(0.002, 200, 1.8)
    place, axes = SKELETON["needle"], FIST_AXES
    case = union([lathe([(0, -0.012), (0.042, -0.012), (0.042, 0.008), (0, 0.008)]), ring((0, 0.006, 0), 0.043, 0.006),
                  rod((0, 0, 0), (0, 0, -0.062), 0.007)])
    watch.add(case.at(place, axes), BRASS, "hand.r")
    watch.paint(ball((0, 0.012, 0), (0.038, 0.012, 0.038)).at(place, axes),
                materials.plain((0.2, 0.22, 0.16), 0.2, 1.0), 0.001)
    marks = [box((0, 0.01, 0.03), (0.0012, 0.01, 0.004)).at(turn=turned(0, 30 * hour)) for hour in range(12)]
    watch.paint(union(marks).at(place, axes), BLACK, 0.0005)
    needle = Sculpture(0.001, 16)
    needle.add(rod((0, 0.012, 0.008), (0, 0.012, -0.034), 0.003, 0.0016).at(place, axes), BLACK, "needle")
    return [watch, needle]


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.0042, 4100)
    anatomy, clothing = Anatomy(body, BUILD, SKELETON, SKIN), Clothing(body, BUILD, SKELETON)
    anatomy.add_neck()
    neck, breast = SKELETON["neck"], BUILD.in_trunk((0, 0.36, 0))
    clothing.wear(clothing.shirt(0.0), BLACK)
    body.add(rod(neck, SKELETON["head"], 0.04, 0.036), SKIN, ("neck", "head"), 0.012)
    body.add(rod(neck, neck + (0, 0.2, 0.05), 0.062, 0.052).within(box(neck, (0.2, 0.15, 0.2), 0, turned(14))), LINEN,
             from_collar)
    for letter in SIDES:
        wrist = SKELETON[f"hand.{letter}"]
        body.add(rod(lerp(wrist, SKELETON[f"forearm.{letter}"], 0.5), wrist, 0.026, 0.018), SKIN, f"forearm.{letter}")
        anatomy.add_hand(letter, materials.bone((0.07, 0.055, 0.035)))
        body.paint(ball(lerp(wrist, SKELETON[f"middle.{letter}.1"], 1.3), 0.11), STAIN, 0.07, 0.7)
        clothing.add_boot(letter, materials.leather((0.01, 0.009, 0.008)), 0.1, 0.95)
        clothing.add_trouser_leg(letter, BLACK, (0.07, 0.055, 0.052), 0.92, 0.02)
    collar = front_opening([(breast[1], 0.0), (neck[1] - 0.08, 0.05), (neck[1] + 0.1, 0.06)])
    vent = front_opening([(0.2, 0.07), (0.9, 0.03), (1.3, 0.0)], 0.02)
    clothing.wear(clothing.gown(0.3, 0.09, 0.014, rags=0.14, hollow_to=1.15, seed=12).without(collar).without(vent),
                  COAT)
    for letter, side in SIDES.items():
        clothing.add_sleeve(letter, COAT, (0.056, 0.046, 0.046), 0.8, 0.03)
        lapel = [BUILD.in_trunk((across * side, up, out)) for across, up, out in (
            (0.0, 0.33, 0.112), (0.05, 0.44, 0.092), (0.065, 0.53, 0.03), (0.04, 0.58, -0.07))]
        clothing.wear(tube(lapel, (0.008, 0.018, 0.02, 0.02)), COAT, 0.004)
    for up, out in ((0.3, 0.113), (0.19, 0.098), (0.08, 0.094)):
        clothing.wear(ball(BUILD.in_trunk((0.012, up, out)), (0.013, 0.013, 0.009)), BLACK)
    add_head(body)
    return bake([body, *sculpt_watch()], 512, SKELETON, emission=(0.03, 0.075, 0.035))


TIMING = gripping("r", (0.06, -0.5, 0.36), (0.2, 0.2, 1), (1, 0.2, 0), (-0.3, -1, -0.5))
LOWERED = gripping("r", (-0.04, -1.08, 0.06), (0, 0, 1), (0, -1, 0))
WAITING = Stance((0, 1.37, -0.05), back=(8, 0, 2), neck=(24, 0, 0), head=(34, -8, 6), gape=8, right_arm=TIMING,
                 left_arm=hanging("l", (0.03, -1.1, 0.02), 0.1), left_leg=Leg((0.09, 0.065, 0.0), foot=(0, 6, 0)),
                 right_leg=Leg((-0.09, 0.065, -0.04), foot=(0, -10, 0)))
WATCHING = WAITING._replace(back=(6, 0, -7), neck=(30, 0, -20), head=(16, 0, -38), right_arm=LOWERED)
STRIDING = WAITING._replace(hips=(0, 1.29, -0.05), pelvis=(8, -8, 0), back=(22, -8, 0), neck=(36, 0, 0),
                            head=(10, 0, 12), gape=12, right_arm=LOWERED.moved((0, 0.03, -0.25)),
                            left_arm=Arm((0.02, -0.72, 0.72), (0.3, -1, -0.5), (0, -0.7, 1), (0.2, 1, 0.5), 0.15),
                            left_leg=Leg((0.1, 0.065, -0.42), foot=(12, 4, 0)), right_leg=Leg((-0.1, 0.065, 0.42)))
CRANING = WAITING._replace(hips=(-0.1, 1.34, -0.1), pelvis=(8, 0, -8), back=(30, 10, -40), neck=(20, 0, -36),
                           head=(4, 0, -96), gape=18, left_arm=hanging("l", (-0.02, -1.1, 0.1), 0.3))
STOOPING = WAITING._replace(hips=(0, 1.32, -0.42), pelvis=(26, 6, 0), back=(40, -6, 8), neck=(26, 0, 0),
                            head=(0, 0, 38), gape=28, right_arm=TIMING._replace(at=(-0.06, -0.56, 0.42)),
                            left_arm=Arm((0.2, -0.62, 0.72), (0.6, -0.6, -0.5), (-0.5, -0.4, 1), (1, 0.7, 0), 0.3),
                            left_leg=Leg((0.12, 0.065, 0.05)), right_leg=Leg((-0.1, 0.065, -0.5)))
LOOMING = STOOPING._replace(pelvis=(30, -6, 0), back=(40, 6, -10), neck=(12, 0, 0), head=(-10, 0, -20), gape=42,
                            right_arm=LOWERED,
                            left_arm=Arm((0.12, -0.1, 0.95), (1, -0.6, -0.3), (-0.3, -0.1, 1), (0.3, 1, 0.4)))
RAISING = STOOPING._replace(pelvis=(22, 10, 0), back=(36, 10, 12), neck=(44, 0, 0), head=(10, 0, -14), gape=36,
                            left_arm=Arm((0.52, 0.24, 0.6), (0.6, 1, -0.4), (-0.2, -0.9, 0.8), (0.7, 0.6, 0.5), 0.2),
                            right_arm=LOWERED)
TOUCHING = LOOMING._replace(hips=(0, 1.28, -0.25), head=(-12, 0, 24), gape=46,
                            left_arm=Arm((0.08, -0.1, 0.56), (1, -0.5, -0.4), (-0.5, -0.4, 1), (0.6, 1, 0.3), 0.3))
AVERTED = WAITING._replace(hips=(0, 1.36, -0.2), back=(2, -24, 6), neck=(30, -30, 0), head=(30, -120, 0),
                           right_arm=LOWERED)


def toppled(degrees: float) -> Stance:
    """Backward from his heels, all in one piece."""
    turn, heels = turned(-degrees), vec((0, 0.065 + 0.0008 * degrees, 0.011 * degrees))
    return WAITING._replace(
        hips=heels + turn @ (0, 1.31, 0), pelvis=(-degrees, 0, 0), back=(0, 0, 0), neck=(-8, 0, 0),
        head=(-degrees, 0, 12), gape=0.3 * degrees, left_arm=hanging("l", turn @ (0.08, -1.1, 0)),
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
    hurrying = WAITING._replace(hips=(0, 1.33, 0), back=(24, 0, 0), head=(8, 0, 8))
    living = [clips.held("alert", WATCHING), clips.held("sleep", WAITING._replace(head=(70, 0, 8))),
              clips.loop("walk", lambda time: walking(hurrying, time, STEP_LENGTH, 0.09, 0.0), keys=13),
              *(clips.held(f"frozen.{index}", stance) for index, stance in enumerate(frozen)),
              clips.held("wind_up", RAISING), clips.held("strike", TOUCHING), clips.held("flinch", AVERTED)]
    body = [bone for bone in SKELETON.bones if bone != "needle"]
    return [Clip("idle", timing, 2.0, 9), *(replace(clip, bones=body) for clip in living),
            clips.loop("die", lambda time: toppled(89 * time ** 2), keys=9)]


RECIPES = [rigged("creatures/foreman", SKELETON, sculpt, animate, {"step_length": STEP_LENGTH, "entrance": "none"})]
