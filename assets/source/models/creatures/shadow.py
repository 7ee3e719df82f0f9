"""The shadow: a person's, come loose. It is drawn out as an evening shadow is, its neck is broken, and one arm is a
good deal longer than the other.

First, a shadow on the wall that nobody casts, sliding along it.
Second, it peels off the rock, head first, and stands.
Last, that it has hair and fingers and no face, and comes apart as it closes on you.
"""
from functools import partial

import numpy as np

from .. import gltf, materials
from ..animation import Clip, rigged, through, wave
from ..baking import bake
from ..human.anatomy import BACK, Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.head import Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance, breathing, posed, walking
from ..sculpture import Sculpture
from ..shapes import ball, rod, tube, union
from ..skeleton import Pose
from ..vectors import vec
from ..victim import Gaze, kill, mark_victim

BUILD = Build(thigh=0.58, shin=0.58, trunk=1.28, breadth=1.12, neck=0.2, upper_arm=0.5, forearm=0.48, hand=1.15,
              fingers=2.1, head=1.15, girth=1.1, flesh=0.75)
STEP_LENGTH = 0.8
SOOT = materials.plain((0.0012, 0.0012, 0.0015), 1.0)

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
mark_victim(SKELETON)
SKELETON.add("hair", "head", SKELETON["head"] + (0, 0.07, 0.01))


def add_hair(body: Sculpture) -> None:
    """Long, wet, and parted into rats' tails."""
    rng = np.random.default_rng(4)
    for angle in np.radians(np.linspace(0, 360, 27)[1:]).tolist():
        out = vec((np.sin(angle), 0, 1.25 * np.cos(angle)))
        drop = rng.uniform(0.25, 0.62)
        points = [(0, 0.06, 0) + 0.05 * out, 0.088 * out, (0, -0.4 * drop, 0) + 0.1 * out + rng.normal(0, 0.008, 3),
                  (0, -drop, 0) + 0.1 * out + rng.normal(0, 0.035, 3)]
        body.add(tube(points, (0.02, 0.016, 0.009, 0.004)).at(SKELETON["hair"]), SOOT, "hair", 0.006)


def add_coat(body: Sculpture) -> None:
    """Its hem hangs in rags."""
    body.add(union([rod(BUILD.in_trunk((0.055 * side, 0.42, 0)), BUILD.in_trunk((0.06 * side, -0.02, 0)), 0.115)
                    for side in SIDES.values()]).lumpy(0.012, (0.05, 0.2, 0.05)), SOOT, BACK, 0.03)
    rng = np.random.default_rng(6)
    for angle in np.radians(np.linspace(0, 360, 15)[1:]).tolist():
        out = vec((1.4 * np.sin(angle), 0, np.cos(angle)))
        top, drop = SKELETON["hips"] + 0.085 * out, rng.uniform(0.35, 0.85)
        body.add(tube([top, top + 0.04 * out - (0, 0.5 * drop, 0), top + 0.07 * out - (0, drop, 0)],
                      (0.045, 0.04, 0.005)),
                 SOOT, ("hips", "thigh.l", "thigh.r"), 0.015)


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.005, 4600)
    Anatomy(body, BUILD, SKELETON, SOOT).add_all()
    head = Head(body, BUILD, SKELETON, SOOT)
    head.add(union([ball((0, 0.07, 0.01), (0.07, 0.08, 0.09)), ball((0, 0, 0.05), (0.045, 0.09, 0.05))], 0.03), 0.02)
    add_hair(body)
    add_coat(body)
    for letter in SIDES:
        body.focus(SKELETON[f"middle.{letter}.0"], 0.2, 1.8)
    return bake([body], 128, SKELETON)


def hanging(x: float, y: float, z: float, curl: float = 0.12) -> Arm:
    return Arm((x, y, z), (x, 0, -1), (0.1 * x, -1, 0.1), (x, 0, 0.8), curl)


WAITING = Stance((0.02, 1.2, 0), hanging(0.32, 0.82, 0.02), hanging(-0.33, 0.72, 0.06), pelvis=(0, 0, -3),
                 back=(8, 0, 9), neck=(16, 0, 24), head=(14, 0, 42),
                 left_leg=Leg((0.09, 0.065, 0.03)), right_leg=Leg((-0.1, 0.065, -0.06)))
COMING = WAITING._replace(pelvis=(4, 6, -4), back=(20, -10, 13), neck=(20, 0, 34), head=(4, 0, 68),
                          left_arm=hanging(0.33, 0.82, 0.16), right_arm=hanging(-0.42, 0.66, 0.22, 0.22))
LOOMING = WAITING._replace(hips=(0.1, 1.42, -0.1), pelvis=(8, -14, -8), back=(34, -8, -14), neck=(40, 0, -22),
                           head=(30, 0, -38), left_arm=Arm((0.6, 1.12, -0.3), (0.5, 0.3, -1), (0.1, -1, 0.3),
                                                           (1, 0, 0.4), 0.4),
                           right_arm=Arm((-0.3, 1.1, 0.55), (-0.3, 0, -1), (0.1, -0.5, 1), (-0.3, 1, 0.4), 0.3),
                           left_leg=Leg((0.1, 0.26, -0.1), foot=(70, 0, 0)),
                           right_leg=Leg((-0.04, 0.28, -0.2), foot=(70, 0, 0)))
SEIZING = WAITING._replace(hips=(0.3, 1.2, -0.3), pelvis=(26, 10, 16), back=(34, 16, 18), neck=(0, 0, 24),
                           head=(6, 0, 58), right_leg=Leg((0.1, 0.1, -0.7)), left_leg=Leg((0.36, 0.1, -0.2)),
                           left_arm=Arm((0.14, 1.2, 0.5), (1, -0.6, -0.6), (-0.3, 0.8, 0.7), (0.6, -0.4, 0.7), 0.38),
                           right_arm=Arm((-0.56, 1.3, 0.46), (-0.6, -0.5, -1), (0.5, 0.6, 0.7), (-1, 0, 0.6), 0.4))
BURNING = WAITING._replace(hips=(0.04, 1.1, 0), pelvis=(-8, 20, 6), back=(-14, 26, 20), neck=(10, 10, 20),
                           head=(-24, 50, 30), left_arm=hanging(0.5, 0.95, -0.42, 0.5),
                           right_arm=Arm((0.06, 1.95, 0.24), (-0.8, -0.3, 1), (1, 0.35, -0.2), (0, 0.2, 1), 0.45))


def pose_of(stance: Stance) -> Pose:
    pose = posed(SKELETON, stance)
    pose.scale("forearm.r", 1.22)
    pose.orient("hair", np.eye(3))
    return pose


def gliding(time: float) -> Stance:
    """Its legs make the motions of walking, and the rest of it does not."""
    legs = walking(COMING, time, STEP_LENGTH, 0.03)
    return COMING._replace(hips=vec(COMING.hips) + (0.012 * wave(time), -0.06, 0), left_leg=legs.left_leg,
                           right_leg=legs.right_leg, right_arm=COMING.right_arm.moved((0, 0, 0.04 * wave(time) - 0.1)))


def killing(time: float) -> Stance:
    """It has you by the head, and lifts you into its hair. It is in no hurry."""
    holding = SEIZING._replace(hips=(0, 1.2, -0.1), pelvis=(6, 0, 0), back=(14, 0, 4), neck=(20, 0, 20),
                               head=(10, 0, 70),
                               right_leg=WAITING.right_leg, left_leg=WAITING.left_leg,
                               left_arm=Arm((0.34, 1.42, 0.66), (1, -0.8, 0), (-0.05, 0.5, 1), (1, 0, 0.3), 0.3),
                               right_arm=Arm((-0.38, 1.5, 0.6), (-1, -0.6, 0), (0.1, 0.4, 1), (-1, 0.2, 0.3), 0.3))
    lifting = holding._replace(back=(4, 0, 0), neck=(14, 0, 0), head=(-6, 0, -6),
                               left_arm=holding.left_arm.moved((0, 0.42, -0.2)),
                               right_arm=holding.right_arm.moved((0, 0.42, -0.2)))
    return through([(0, SEIZING), (0.2, holding), (0.42, holding._replace(head=(10, 0, 84))),
                    (0.46, holding._replace(neck=(20, 0, 0), head=(12, 0, -4))), (0.72, lifting),
                    (0.86, lifting._replace(back=(14, 0, 0)))], time)


def animate() -> list[Clip]:
    clips = Animator(pose_of)
    return [clips.loop("idle", partial(breathing, WAITING, breaths=0, unrest=2.4), 6.0, 9),
            clips.loop("alert", partial(breathing, COMING, breaths=0, jerks=3, unrest=1.2), 5.0, 31),
            clips.loop("walk", gliding), clips.held("wind_up", LOOMING), clips.held("strike", SEIZING),
            clips.loop("flinch", partial(breathing, BURNING, breaths=0, jerks=4, unrest=2.0), 0.6, 9),
            kill(lambda time: pose_of(killing(time)), "eye.l",
                 [(0, Gaze((0, 1.6, 1.35))), (0.2, Gaze((0, 1.5, 1.15), roll=6)),
                  (0.46, Gaze((0, 1.56, 1.05), roll=-4)),
                  (0.72, Gaze((0, 2.0, 0.72), roll=10)), (0.86, Gaze((0, 2.0, 0.5), roll=16))])]


RECIPES = [rigged("creatures/shadow", SKELETON, sculpt, animate,
                  {"step_length": STEP_LENGTH, "entrance": "smoke", "vapour": 1.0, "bleeds": 0.0,
                   "eyeshine": [0.16, 0.19, 0.22]})]
