"""An archer: the riveter. Her right arm has grown into the gun, which is as long as a leg and has dragged that shoulder
down; its hose has grown into the bottle on her back; and she has riveted her mask on.

First, a red point near the floor, and a slit of the same red above it.
Second, a thin woman bent sideways, with lank hair, and one limb too long.
Last, the jaw that hangs out under the mask.
"""
import numpy as np

from .. import gltf, materials
from ..animation import Clip, rigged, wave
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import Clothing
from ..human.gear import hanging_strands, strands
from ..human.head import Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance, breathing, walking
from ..human.upright import hanging, kneeling, posed_from_shoulders, prone, warding
from ..sculpture import Sculpture
from ..shapes import ball, box, lathe, rod, tube, union
from ..skeleton import Pose
from ..vectors import facing, lerp, turned, unit, vec

BUILD = Build(thigh=0.58, shin=0.58, trunk=1.25, breadth=1.0, neck=0.22, upper_arm=0.42, forearm=0.47, hand=1.05,
              fingers=1.5, head=1.12, flesh=0.0)
STEP_LENGTH = 0.58
SKIN = materials.skin((0.36, 0.32, 0.26), (0.09, 0.05, 0.05), (0.02, 0.017, 0.014), filth=0.62, wetness=0.7)
BURNT = materials.flesh((0.04, 0.012, 0.008))
SMOCK = materials.cloth((0.05, 0.052, 0.046), (0.011, 0.01, 0.008), filth=0.6)
APRON = materials.cloth((0.085, 0.052, 0.028), (0.012, 0.008, 0.006), filth=0.65, wetness=0.3)
RUBBER = materials.leather((0.012, 0.011, 0.01))
IRON = materials.metal((0.15, 0.15, 0.15), (0.06, 0.032, 0.018), 0.55)
MASK = materials.metal((0.2, 0.2, 0.19), (0.13, 0.115, 0.095), 0.7, 0.03)

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
ELBOW = SKELETON["forearm.r"]
BARREL = unit(SKELETON["hand.r"] - ELBOW)
GUN_LENGTH = 0.92
SKELETON.add("hair", "head", SKELETON["head"] + (0, 0.04, -0.01))
SKELETON.mark("muzzle", "forearm.r", ELBOW + GUN_LENGTH * BARREL)
SKELETON.mark("weapon", "forearm.r", SKELETON["muzzle"])


def add_gun(body: Sculpture) -> None:
    axes = facing(BARREL) @ turned(90)
    gun = lathe([(0, 0.1), (0.04, 0.1), (0.052, 0.16), (0.052, 0.4), (0.06, 0.4), (0.06, 0.44), (0.036, 0.46),
                 (0.032, 0.68), (0.042, 0.68), (0.042, 0.73), (0.017, 0.75), (0.011, GUN_LENGTH), (0, GUN_LENGTH)])
    body.add(union([gun, rod((0.055, 0.2, 0.02), (0.04, 0.7, 0.015), 0.01)]).at(ELBOW, axes, (1.25, 1, 1.25)), IRON,
             "forearm.r")
    for angle, reach in ((0.3, 0.42), (1.9, 0.26), (3.4, 0.5), (5.0, 0.3)):
        cord = [(radius * np.sin(angle + 1.2 * share), share * reach, radius * np.cos(angle + 1.2 * share))
                for radius, share in ((0.015, 0.0), (0.046, 0.3), (0.053, 0.65), (0.04, 1.0))]
        body.add(tube(cord, (0.025, 0.02, 0.012, 0.007)).at(ELBOW, axes, (1.2, 1, 1.2)), SKIN, "forearm.r", 0.012)
    body.paint(ball(ELBOW + 0.42 * BARREL, 0.1).lumpy(0.06, 0.03), BURNT, 0.04, 0.6)
    body.paint(ball(SKELETON["muzzle"], 0.03), materials.plain((0.05, 0.01, 0.005), emission=0.5), 0.04)


def add_bottle(body: Sculpture) -> None:
    foot, top = BUILD.in_trunk((0.07, 0.12, -0.2)), BUILD.in_trunk((-0.1, 0.66, -0.17))
    valve = top + 0.15 * unit(top - foot)
    body.add(union([rod(foot, top, 0.085), rod(top, valve, 0.022)]), IRON, "chest")
    body.add(ball(BUILD.in_trunk((0, 0.38, -0.12)), (0.1, 0.17, 0.08)).lumpy(0.014, (0.03, 0.1, 0.03)), SKIN, "chest",
             0.03)
    hose = tube([valve, valve + (-0.14, -0.02, 0), SKELETON["arm.r"] + (-0.2, 0.06, -0.14), ELBOW + (-0.05, 0.1, -0.1),
                 ELBOW + 0.16 * BARREL], 0.015)
    body.add(hose, RUBBER, ("chest", "arm.r", "forearm.r"))


def add_head(body: Sculpture) -> list[Sculpture]:
    head = Head(body, BUILD, SKELETON, SKIN, jaw=2.1)
    head.add_skull()
    head.paint(ball((0, -0.09, 0.07), (0.026, 0.09, 0.06)).lumpy(0.012, (0.008, 0.06, 0.01)), BURNT, 0.008, 0.7)
    head.open_mouth(0.025)
    hair = materials.hair((0.018, 0.015, 0.012), 0.8)
    head.add(ball((0, 0.075, -0.006), (0.076, 0.086, 0.095)), 0.004, material=hair)
    roots = [head.point((0.072 * np.sin(angle), 0.07, 0.085 * np.cos(angle) - 0.005))
             for angle in np.radians((88, 105, 125, 150, 180, 210, 235, 255, 272))]
    lower_edge = box((0, 0.1, 0.12), (0.2, 0.135, 0.085), 0, turned(0, 0, 6))
    shield = box((0, 0.065, 0.075), (0.088, 0.125, 0.062), 0.055).within(lower_edge)
    head.add(union([shield, box((0, 0.062, 0.132), (0.054, 0.02, 0.012), 0.004)]).lumpy(0.0025, 0.04), 0, material=MASK)
    slit = box((0, 0.062, 0.145), (0.044, 0.004, 0.012))
    head.cut(slit, 0.002, materials.plain((0.004, 0.001, 0.001), 0.3, 0.13))
    for place in ((0.05, 0.13, 0.118), (-0.03, 0.15, 0.118), (-0.058, 0.015, 0.122), (0.045, 0.005, 0.128)):
        head.add(ball(place, 0.009), 0, material=IRON)
    return [head.teeth(11, 0.017, 0.25, triangles=260),
            hanging_strands(SKELETON, "hair", strands(roots, 0.6, 0.012, 2), hair, 360)]


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.0045, 3600)
    anatomy, clothing = Anatomy(body, BUILD, SKELETON, SKIN), Clothing(body, BUILD, SKELETON)
    anatomy.add_trunk()
    anatomy.add_neck()
    anatomy.add_arm("l")
    anatomy.add_hand("l", materials.bone((0.04, 0.03, 0.02)))
    shoulder = SKELETON["arm.r"]
    body.add(tube([shoulder, lerp(shoulder, ELBOW, 0.5), ELBOW], (0.045, 0.03, 0.036)).lumpy(0.007, 0.04), SKIN,
             "arm.r", 0.025)
    for share in (0.2, 0.45, 0.7):
        rivet = lerp(SKELETON["forearm.l"], SKELETON["hand.l"], share) + (0.012, 0.012, 0.008)
        body.paint(ball(rivet, 0.025), BURNT, 0.012)
        body.add(ball(rivet, 0.013), IRON, "forearm.l")
    for letter in SIDES:
        anatomy.add_leg(letter)
        anatomy.add_foot(letter)
        body.paint(ball(SKELETON[f"foot.{letter}"], 0.3).lumpy(0.1, 0.05), RUBBER, 0.12, 0.9)
    smock = clothing.gown(0.2, 0.05, 0.012, rags=0.42, folds=2.0, seed=5)
    clothing.wear(smock.within(box((0, 0.8, 0), (0.5, 0.92, 0.5)).lumpy(0.05, (0.06, 0.3, 0.06))), SMOCK)
    clothing.wear(clothing.apron(0.5, 0.15, 0.04, seed=5), APRON)
    add_gun(body)
    add_bottle(body)
    return bake([body, *add_head(body)], 512, SKELETON, emission=(1.0, 0.1, 0.015))


def pose_of(stance: Stance) -> Pose:
    """The gun points the way that her fingers would."""
    pose = posed_from_shoulders(SKELETON, stance)
    pose.aim("forearm.r", pose["forearm.r"] + stance.right_arm.fingers)
    pose.orient("hair", turned(0, stance.head[1]))
    return pose


LISTING = Stance((0.08, 1.15, -0.12), pelvis=(12, 0, -5), back=(36, 8, 38), neck=(34, 0, -6), head=(34, 0, 16), gape=14,
                 left_arm=hanging("l", (0.1, -0.87, 0.04)),
                 right_arm=Arm((-0.06, -0.86, 0.06), (-0.3, 0, -1), (-0.12, -1, 0.3)),
                 left_leg=Leg((0.16, 0.065, 0.04), (-0.3, 0, 1), (0, -10, 0)),
                 right_leg=Leg((-0.15, 0.065, -0.1), (0.25, 0, 1), (0, 12, 0)))
PEERING = LISTING._replace(back=(32, 10, 34), neck=(34, 0, -30), head=(2, 0, -34), gape=22,
                           right_arm=Arm((-0.2, -0.8, 0.2), (-0.6, 0, -1), (-0.25, -0.9, 0.6)),
                           left_arm=hanging("l", (0.1, -0.85, 0.1), 0.45))
AIMING = PEERING._replace(hips=(0.08, 1.04, -0.2), pelvis=(16, -10, 0), back=(26, -16, -14), neck=(40, 0, 20),
                          head=(4, 0, 30), gape=34,
                          right_arm=Arm((-0.4, -0.02, 0.5), (-1, 0.3, -0.3), (0.22, -0.14, 1)),
                          left_arm=hanging("l", (0.24, -0.8, 0.16), 0.6),
                          left_leg=Leg((0.3, 0.065, 0.1), (0.1, 0, 1), (0, 10, 0)), right_leg=Leg((-0.26, 0.065, -0.4)))
FIRING = AIMING._replace(hips=(0.04, 1.08, -0.34), back=(8, -34, -12), head=(-8, 0, -12), gape=48,
                         right_arm=Arm((-0.34, 0.0, 0.36), (-1, 0.1, -0.5), (0.3, 0.04, 1)),
                         left_arm=hanging("l", (0.2, -0.56, 0.62), 0.6))
BACKING = LISTING._replace(hips=(0, 1.1, -0.28), back=(22, -34, 16), head=(30, -54, 20),
                           left_arm=warding("l"))
SLACK = LISTING._replace(back=(58, 6, 26), neck=(40, 0, 0), head=(96, 0, 16), left_arm=hanging("l", (0.02, -0.88, 0)),
                         right_arm=Arm((-0.1, -0.6, 0.1), (-0.3, 0, -1), (-0.2, -1, 0.5)))


def animate() -> list[Clip]:
    clips = Animator(pose_of)
    fallen = kneeling(SLACK, SKELETON)._replace(right_arm=Arm((-0.2, -0.5, 0.2), (-1, 0, 0), (-0.4, -0.3, 1)))
    return [clips.loop("idle", lambda time: breathing(LISTING, time, 2, 2), 5.0, 17),
            clips.loop("alert", lambda time: breathing(PEERING, time, 3, 3, 0.8), 4.0, 21),
            clips.loop("sleep", lambda time: SLACK._replace(breath=wave(time)), 5.0, 5),
            clips.loop("walk", lambda time: walking(PEERING, time, STEP_LENGTH, 0.07, 0.03, 0.7), keys=13),
            clips.held("wind_up", AIMING), clips.held("strike", FIRING), clips.held("flinch", BACKING),
            clips.sequence("die", [(0, BACKING), (0.45, fallen), (1, prone(SKELETON)._replace(back=vec((3, 0, -10))))],
                           keys=9)]


RECIPES = [rigged("creatures/archer", SKELETON, sculpt, animate, {"step_length": STEP_LENGTH, "entrance": "none"})]
