"""An archer: the riveter, who was in the boiler when it was fired. Half of her mask has run into her face, her right
arm has grown into the gun, and its hose has grown into the bottle on her back.

First, a woman bent sideways, with her head hung, and a long barbed spike that reaches the floor.
Second, that the black on her shoulder is split to the red, and that the spike is wet.
Last, as she slews round and drives the spike at your eyes, the half of her face that is left: it has no mouth.
"""
import numpy as np

from .. import gltf, materials
from ..animation import Clip, rigged
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.hair import add_locks, hang_locks, sculpt_locks
from ..human.head import DARK, Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance, breathing, walking
from ..human.upright import hanging, kneeling, posed_from_shoulders, prone
from ..materials import Finish, Texels
from ..noise import lines
from ..sculpture import Sculpture
from ..shapes import ball, box, lathe, rod, slab, tube, union
from ..skeleton import Pose
from ..vectors import facing, lerp, turned, unit, vec

BUILD = Build(thigh=0.54, shin=0.54, trunk=1.35, breadth=1.5, neck=0.22, upper_arm=0.44, forearm=0.47, hand=1.35,
              fingers=1.4, head=1.45, girth=1.45, flesh=0.45)
STEP_LENGTH = 0.58
SKIN = materials.skin((0.46, 0.41, 0.34), (0.1, 0.045, 0.04), (0.02, 0.017, 0.014), filth=0.55, wetness=0.7)
RAW = materials.flesh((0.04, 0.01, 0.007))
SPIKE = materials.bone((0.58, 0.55, 0.48), (0.1, 0.05, 0.035), 0.5)
BLOOD = materials.flesh((0.13, 0.012, 0.009))
RUBBER = materials.leather((0.012, 0.011, 0.01))
IRON = materials.metal((0.17, 0.17, 0.17), (0.06, 0.04, 0.026), 0.7)

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
ELBOW = SKELETON["forearm.r"]
BARREL = unit(SKELETON["hand.r"] - ELBOW)
GUN_LENGTH = 1.1
LOCKS = add_locks(SKELETON, BUILD.head, (88, 140, -130, -92))
SKELETON.mark("muzzle", "forearm.r", ELBOW + GUN_LENGTH * BARREL)
SKELETON.mark("weapon", "forearm.r", SKELETON["muzzle"])


def charred(at: Texels) -> Finish:
    splits = lines(at.position, 0.05, 0.14, 31)
    return Finish(materials.stained((0.016, 0.014, 0.013), (0.11, 0.024, 0.014), splits), 0.85 - 0.5 * splits,
                  -0.003 * splits)


def add_gun(body: Sculpture) -> None:
    axes = facing(BARREL) @ turned(90)
    gun = lathe([(0, 0.1), (0.04, 0.1), (0.048, 0.16), (0.048, 0.34), (0.03, 0.4), (0, 0.4)])
    body.add(gun.at(ELBOW, axes, (1.5, 1, 1.5)), IRON, "forearm.r")
    spike = rod((0, 0.34, 0), (0, GUN_LENGTH, 0), 0.032, 0.006)
    body.add(spike.at(ELBOW, axes), SPIKE, "forearm.r", 0.01)
    for index, along in enumerate(np.linspace(0.56, GUN_LENGTH - 0.05, 9).tolist()):
        barb = rod((0, along, 0), (0.085 - 0.005 * index, along - 0.11, 0), 0.016 - 0.0008 * index, 0.005)
        body.add(barb.at(turn=turned(0, 137 * index)).at(ELBOW, axes), SPIKE, "forearm.r", 0.004)
    gore = rod((0, 0.8, 0), (0, GUN_LENGTH, 0), 0.0, 0.03).lumpy(0.06, (0.015, 0.09, 0.015))
    body.paint(gore.at(ELBOW, axes), BLOOD, 0.01, 0.95)
    body.focus(ELBOW + 0.85 * BARREL, 0.35, 1.8)
    for angle, reach in ((0.3, 0.42), (1.9, 0.26), (3.4, 0.5), (5.0, 0.3)):
        cord = [(radius * np.sin(angle + 1.2 * share), share * reach, radius * np.cos(angle + 1.2 * share))
                for radius, share in ((0.015, 0.0), (0.046, 0.3), (0.053, 0.65), (0.04, 1.0))]
        body.add(tube(cord, (0.03, 0.024, 0.014, 0.007)).at(ELBOW, axes, (1.45, 1, 1.45)), SKIN, "forearm.r", 0.012)


def add_bottle(body: Sculpture) -> None:
    foot, top = BUILD.in_trunk((0.07, 0.1, -0.16)), BUILD.in_trunk((-0.06, 0.44, -0.17))
    valve = top + 0.15 * unit(top - foot)
    body.add(union([rod(foot, top, 0.1), rod(top, valve, 0.022)]), IRON, "chest")
    body.add(ball(BUILD.in_trunk((-0.03, 0.44, -0.08)), (0.2, 0.2, 0.13)).lumpy(0.018, (0.04, 0.1, 0.04)), charred,
             "chest", 0.03)
    hose = tube([valve, valve + (-0.14, -0.06, 0), SKELETON["arm.r"] + (-0.14, -0.1, -0.14), ELBOW + (-0.03, 0, -0.1),
                 ELBOW + 0.16 * BARREL], 0.018)
    body.add(hose, RUBBER, ("chest", "arm.r", "forearm.r"))


def sculpt_head() -> list[Sculpture]:
    face = Sculpture(0.0035, 900, 1.3)
    head = Head(face, BUILD, SKELETON, SKIN, jaw=1.2)
    head.add_skull()
    head.paint(ball((0.03, 0.025, 0.09), (0.022, 0.04, 0.04)).lumpy(0.016, (0.006, 0.09, 0.02)), DARK, 0.009, 0.9)
    head.open_sockets(1.2)
    head.add_nose(is_rotted=True)
    head.paint(ball((0, -0.05, 0.08), (0.03, 0.07, 0.05)).lumpy(0.025, (0.005, 0.09, 0.01)), charred, 0.008, 0.9)
    hair = sculpt_locks(head, LOCKS, 0.7, 2)
    broken = slab([(-0.1, 0.14), (0.03, 0.14), (0.005, 0.095), (0.014, 0.07), (-0.006, 0.045), (0, 0.02),
                   (-0.025, -0.004), (-0.04, -0.035), (-0.05, -0.012), (-0.1, -0.07)], 0.14).at((0, 0, 0.09))
    mask = box((0, 0.045, 0.05), (0.076, 0.11, 0.062), 0.056).within(broken).lumpy(0.003, 0.025)
    head.paint(mask.grown(0.008), RAW, 0.005)
    head.add(mask, 0.004, material=IRON)
    return [face, *hair]


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.0055, 2900)
    anatomy = Anatomy(body, BUILD, SKELETON, SKIN)
    anatomy.add_trunk()
    anatomy.fill_pelvis()
    anatomy.add_neck()
    anatomy.add_arm("l")
    anatomy.add_hand("l", materials.bone((0.04, 0.03, 0.02)))
    shoulder = SKELETON["arm.r"]
    body.add(tube([shoulder, lerp(shoulder, ELBOW, 0.5), ELBOW], (0.1, 0.068, 0.06)).lumpy(0.012, 0.05), SKIN, "arm.r",
             0.035)
    for letter in SIDES:
        anatomy.add_leg(letter)
        anatomy.add_foot(letter)
        anatomy.join_thigh(letter)
    body.paint(ball(shoulder, 0.2).lumpy(0.12, 0.08), charred, 0.02)
    add_gun(body)
    add_bottle(body)
    return bake([body, *sculpt_head()], 480, SKELETON)


def pose_of(stance: Stance) -> Pose:
    """The gun points the way that her fingers would."""
    pose = posed_from_shoulders(SKELETON, stance)
    pose.aim("forearm.r", pose["forearm.r"] + stance.right_arm.fingers)
    hang_locks(pose, LOCKS)
    return pose


LISTING = Stance((0.08, 0.92, -0.35), pelvis=(30, 0, -5), back=(32, 8, 24), neck=(24, 0, -6), head=(60, 0, 10), gape=0,
                 left_arm=hanging("l", (0.04, -0.84, 0.12)),
                 right_arm=Arm((-0.1, -0.8, 0.1), (-0.3, 0, -1), (-0.25, -0.8, 0.85)),
                 left_leg=Leg((0.24, 0.065, -0.08), (0.4, 0, 1), (0, 10, 0)),
                 right_leg=Leg((-0.2, 0.065, -0.4), (-0.3, 0, 1), (0, -12, 0)))
PEERING = LISTING._replace(back=(28, 10, 24), neck=(10, 0, -10), head=(16, -10, 34))
AIMING = PEERING._replace(hips=(0.1, 0.92, 0.1), pelvis=(30, -14, 0), back=(20, -14, -8), neck=(4, 20, 0),
                          head=(4, -8, -34), right_arm=Arm((-0.2, -0.5, 0.1), (-1, -0.5, -0.6), (0.8, -0.25, 1)),
                          left_arm=hanging("l", (0.08, -0.8, 0.24), 0.6),
                          left_leg=Leg((0.36, 0.065, 0.4), (0.5, 0, 1)),
                          right_leg=Leg((-0.3, 0.065, -0.3), (-0.5, 0, 1)))
FIRING = AIMING._replace(hips=(0.12, 1.02, -0.2), pelvis=(42, -8, 0), back=(14, -8, -8), neck=(4, 0, 0),
                         head=(-2, -14, 22), right_arm=Arm((-0.14, -0.5, 0.3), (-1, -0.8, -0.2), (0.68, 0.46, 1)),
                         left_arm=hanging("l", (0.2, -0.66, -0.2), 0.6),
                         right_leg=Leg((-0.24, 0.14, -0.86), foot=(40, -10, 0)))
BACKING = LISTING._replace(hips=(0, 0.9, -0.55), back=(34, -34, 16), head=(50, -54, 20))
SLACK = LISTING._replace(back=(42, 6, 26), neck=(40, 0, 0), head=(96, 0, 16), left_arm=hanging("l", (0.02, -0.88, 0)),
                         right_arm=Arm((-0.1, -0.6, 0.1), (-0.3, 0, -1), (-0.4, -0.7, 0.9)))


def animate() -> list[Clip]:
    clips = Animator(pose_of)
    fallen = kneeling(SLACK, SKELETON)._replace(right_arm=Arm((-0.2, -0.5, 0.2), (-1, 0, 0), (-0.4, -0.3, 1)))
    dead = prone(SKELETON, 0.18)._replace(back=vec((3, 0, -10)))
    return [clips.loop("idle", lambda time: breathing(LISTING, time, 2, unrest=2), 4.0, 9),
            clips.loop("alert", lambda time: breathing(PEERING, time, 3, 3, 0.8), 4.0, 13),
            clips.held("sleep", SLACK),
            clips.loop("walk", lambda time: walking(PEERING, time, STEP_LENGTH, 0.07, 0.03, 0.7), keys=13),
            clips.held("wind_up", AIMING), clips.held("strike", FIRING), clips.held("flinch", BACKING),
            clips.sequence("die", [(0, BACKING), (0.45, fallen), (1, dead)], keys=7)]


RECIPES = [rigged("creatures/archer", SKELETON, sculpt, animate,
                  {"step_length": STEP_LENGTH, "entrance": "none", "eyeshine": [0.14, 0.08, 0.05]})]
