"""The drowned: a miner, after years in a flooded shaft. The water has settled in him, so that he hangs in folds from
his own shoulders, and his neck will no longer hold up his head.

First, the scrape of the pick that he drags, and a sodden bulk, lurching on one dead leg.
Second, the weed that has rooted in his scalp, and hangs to his belly.
Last, he slews round and topples at you, one hand first, with a strip of what the fish left showing through the weed.
"""
from dataclasses import replace
from functools import partial

from .. import gltf, materials
from ..animation import Clip, rigged
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import Clothing, creased, front_opening
from ..human.gear import fist_of
from ..human.hair import add_hair_bones, hang_hair, sculpt_hair
from ..human.head import DARK, Head, mark_eyes
from ..human.stance import Animator, Leg, Stance, breathing, walking
from ..human.upright import gripping, hanging, kneeling, posed_from_shoulders, prone, throttling
from ..sculpture import Sculpture
from ..shapes import ball, box, rod, tube
from ..skeleton import Pose
from ..vectors import ramp, turned

BUILD = Build(thigh=0.48, shin=0.47, trunk=1.38, breadth=1.5, neck=0.2, upper_arm=0.43, forearm=0.43, hand=1.35,
              fingers=1.1, head=1.5, flesh=1.9)
STEP_LENGTH = 0.6
SKIN = materials.skin((0.37, 0.39, 0.34), (0.04, 0.04, 0.045), (0.014, 0.02, 0.012), veins=1.0, filth=0.62, wetness=1.0)
SLIME = materials.flesh((0.008, 0.011, 0.007), 0.02)
COAT = materials.cloth((0.05, 0.052, 0.04), (0.01, 0.015, 0.008), filth=0.62, wetness=0.65)
WEED = materials.hair((0.013, 0.016, 0.009), 0.8)
BOOT = materials.leather((0.016, 0.014, 0.01))
IRON = materials.metal((0.2, 0.2, 0.19), (0.075, 0.048, 0.024), 0.75)

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
FIST, FIST_AXES = fist_of(SKELETON, BUILD, "r")
HAFT = 0.82
add_hair_bones(SKELETON, BUILD)
SKELETON.mark("weapon", "jaw", SKELETON["jaw"] + (0, -0.08, 0.08))
SKELETON.mark("leak.0", "jaw", SKELETON["jaw"] + (0, -0.1, 0.06))
SKELETON.mark("leak.1", "hand.l", SKELETON["middle.l.1"])
SKELETON.mark("leak.2", "hand.r", FIST)


def add_head(body: Sculpture) -> list[Sculpture]:
    head = Head(body, replace(BUILD, flesh=0.6), SKELETON, SKIN, jaw=1.3)
    head.add_skull()
    head.add(ball((-0.04, -0.015, 0.055), (0.026, 0.06, 0.034)).lumpy(0.005, 0.02), 0.015)
    head.add(ball((-0.03, 0.075, 0.07), (0.034, 0.03, 0.032)).lumpy(0.005, 0.02), 0.012)
    head.paint(ball((0.031, 0.02, 0.085), (0.02, 0.04, 0.03)).mirrored().lumpy(0.018, (0.005, 0.08, 0.02)), SLIME,
               0.006)
    head.open_sockets(1.5)
    head.add_nose(is_rotted=True)
    head.cut(ball((0.042, 0.0, 0.08), (0.02, 0.034, 0.024)).lumpy(0.008, 0.012), 0.003, SLIME)
    head.paint(ball((0, -0.11, 0.07), (0.034, 0.09, 0.07)).lumpy(0.016, (0.008, 0.08, 0.01)), SLIME, 0.006)
    head.open_mouth(0.027)
    head.tear_mouth(5)
    head.paint(ball((0, -0.07, 0.05), (0.028, 0.05, 0.045)), DARK, 0.006)
    return [head.teeth(5, 0.018, 0.3, triangles=260), *sculpt_hair(head, WEED, 0.52, 620, 5)]


def sculpt_pick() -> Sculpture:
    pick = Sculpture(0.004, 160, 0.6)
    haft = rod((0, -0.13, 0), (0, HAFT + 0.02, 0), 0.018, 0.024)
    blade = tube([(0, HAFT - 0.05, -0.24), (0, HAFT - 0.008, -0.1), (0, HAFT, 0), (0, HAFT - 0.025, 0.2),
                  (0, HAFT - 0.1, 0.42)], (0.007, 0.022, 0.036, 0.02, 0.005))
    pick.add(haft.at(FIST, FIST_AXES), materials.wood((0.08, 0.06, 0.036)), "hand.r")
    pick.add(blade.lumpy(0.003, 0.025).at(FIST, FIST_AXES), IRON, "hand.r")
    return pick


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.005, 3400)
    anatomy, clothing = Anatomy(body, BUILD, SKELETON, SKIN), Clothing(body, BUILD, SKELETON)
    clothing.add_seat(COAT)
    for letter in SIDES:
        anatomy.add_arm(letter)
        anatomy.add_hand(letter)
        clothing.add_boot(letter, BOOT, 0.2, 1.25)
        clothing.add_trouser_leg(letter, COAT, (0.105, 0.082, 0.08), 0.75, 0.07)
    clothing.wear(clothing.shirt(0.0, 0.03), SKIN, 0.01)
    for place, radii, roll in (((0.015, 0.05, 0.075), (0.18, 0.17, 0.14), 8),
                               ((0.07, 0.3, 0.08), (0.08, 0.09, 0.05), -14),
                               ((-0.07, 0.27, 0.08), (0.08, 0.11, 0.05), 12)):
        fold = ball(BUILD.in_trunk(place), radii, turned(-12, 0, roll))
        clothing.wear(fold.displaced(lambda points: 0.005 * creased(points, (0.25, 0.05, 0.2), 2), 0.006), SKIN, 0.015)
    split = tube([BUILD.in_trunk(place) for place in ((0.0, 0.24, 0.125), (0.02, 0.12, 0.15), (0.005, 0.0, 0.155))],
                 (0.006, 0.028, 0.012)).lumpy(0.01, 0.03)
    body.cut(split, 0.01, SLIME)
    body.paint(box(BUILD.in_trunk((0, 0.25, 0.15)), (0.02, 0.4, 0.12)).lumpy(0.07, (0.014, 0.3, 0.05)), SLIME, 0.012,
               0.9)
    anatomy.add_neck()
    opening = front_opening([(0.3, 0.2), (0.95, 0.19), (1.3, 0.15), (1.6, 0.09), (1.9, 0.05)], 0.01)
    clothing.wear(clothing.gown(0.42, 0.06, 0.032, 0.05, 0.26, 1.0, seed=8).without(opening), COAT)
    clothing.add_sleeve("l", COAT, (0.085, 0.076, 0.08), 0.3, 0.12)
    clothing.add_sleeve("r", COAT, (0.085, 0.076, 0.076), 0.8, 0.1)
    return bake([body, *add_head(body), sculpt_pick()], 448, SKELETON)


def pose_of(stance: Stance) -> Pose:
    pose = posed_from_shoulders(SKELETON, stance)
    hang_hair(pose, stance, 0.2 * float(ramp(6, 12, stance.gape)))
    return pose


dragging = partial(gripping, "r", haft=(-0.12, -0.72, -0.7), fingers=(-1, -0.2, -0.1), elbow=(-0.5, 0, 1))
SAGGING = Stance((0.03, 0.97, -0.05), pelvis=(6, -10, 4), back=(42, -8, 12), neck=(50, 0, -20), head=(36, 10, -34),
                 gape=4, left_arm=hanging("l", (0.04, -0.85, 0.05)), right_arm=dragging((-0.06, -0.84, -0.14)),
                 left_leg=Leg((0.19, 0.065, 0.0), (0.1, 0, 1), (0, 8, 0)),
                 right_leg=Leg((-0.2, 0.08, -0.16), (0.3, 0, 1), (10, 28, -14)))
STARING = SAGGING._replace(back=(50, -10, 18), neck=(46, 0, -16), head=(20, 0, -22))
SLEWING = STARING._replace(
    hips=(-0.1, 0.86, -0.3), pelvis=(22, -24, 0), back=(40, -22, -28), neck=(36, 26, 0), head=(20, 0, -30), gape=9,
    right_arm=dragging((-0.1, -0.62, -0.3)), left_arm=hanging("l", (-0.1, -0.76, 0.3), 0.55),
    right_leg=Leg((-0.28, 0.08, -0.6), foot=(20, -10, 0)))
FALLING = STARING._replace(
    hips=(0, 0.94, 0.1), pelvis=(22, -8, 0), back=(22, -16, 16), neck=(16, 10, -8), head=(4, 0, 16), gape=12,
    right_arm=dragging((-0.08, -0.76, -0.34)), left_arm=throttling("l", (-0.1, -0.04, 0.48)),
    left_leg=Leg((0.2, 0.065, 0.45)))
WADING = STARING._replace(hips=(0, 0.92, -0.26), back=(40, -34, 10), head=(40, -50, -20))
DEAD = prone(SKELETON,
             0.2)._replace(right_arm=gripping("r", (-0.3, -0.14, -0.5), (-0.4, 0, -1), (-1, 0, 0.4), (-1, 0, 1)))


def animate() -> list[Clip]:
    clips = Animator(pose_of)
    slumped = kneeling(SAGGING,
                       SKELETON)._replace(right_arm=gripping("r", (-0.3, -0.66, -0.1), (-0.4, -0.2, -1), (-1, 0, 0)))
    return [clips.loop("idle", lambda time: breathing(SAGGING, time, 1, 0, 2.0), 5.0, 11),
            clips.loop("alert", lambda time: breathing(STARING, time, 2, 0, 1.5), 4.0, 13),
            clips.loop("wander", lambda time: walking(SAGGING, time, STEP_LENGTH, 0.07, 0.04, 1.0), keys=13),
            clips.loop("walk", lambda time: walking(STARING, time, STEP_LENGTH, 0.08, 0.05, 1.0), keys=13),
            clips.held("wind_up", SLEWING), clips.held("strike", FALLING), clips.held("flinch", WADING),
            clips.sequence("die", [(0, WADING), (0.45, slumped), (1, DEAD)], keys=9)]


RECIPES = [rigged("creatures/drowned", SKELETON, sculpt, animate,
                  {"step_length": STEP_LENGTH, "eyeshine": [0.08, 0.11, 0.1]})]
