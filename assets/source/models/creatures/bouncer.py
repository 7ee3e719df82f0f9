"""The bouncer: a man who went into the tumbling drum, and was folded backward to fit. What is left of its hoops and
staves is nailed round him still, and he has learnt to run as he is.

First, a heap of pale limbs and iron, too low to be anyone.
Second, that those are ribs on top, and that it goes belly up.
Last, the face at the front, which is upside down, and sweeps the floor with its hair.
"""
import numpy as np

from .. import gltf, materials
from ..animation import Clip, rigged
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.hair import add_locks, hang_locks, sculpt_locks
from ..human.head import Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance, breathing, posed, walking
from ..sculpture import Sculpture
from ..shapes import ball, box, ring, rod, union
from ..skeleton import Pose
from ..vectors import turned, unit, vec

SIZE = 1.1
BUILD = Build(thigh=0.58, shin=0.6, trunk=1.35, breadth=1.45, neck=0.22, upper_arm=0.54, forearm=0.56, hand=1.35,
              fingers=1.4, head=1.45, girth=1.55, flesh=0.05)
STEP_LENGTH = 0.6
SKIN = materials.skin((0.58, 0.54, 0.46), (0.09, 0.05, 0.06), filth=0.5, wetness=0.7)
BRUISED = materials.skin((0.05, 0.028, 0.028), (0.02, 0.006, 0.007), (0.012, 0.009, 0.007), filth=0.7, wetness=1.0)
RAW = materials.flesh((0.04, 0.009, 0.007))
IRON = materials.metal((0.18, 0.17, 0.16), (0.07, 0.042, 0.024), 0.8, 0.09)

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
LOCKS = add_locks(SKELETON, BUILD.head, (-40, -84, -150, 120, 64, 20))
SKELETON.mark("weapon", "jaw", SKELETON["jaw"] + (0, -0.1, 0.06))


def sculpt_drum(body: Sculpture) -> Sculpture:
    """It wounds the body where its nails go in."""
    drum, rng = Sculpture(0.005, 420, 0.55), np.random.default_rng(9)
    middle = BUILD.in_trunk((0, 0.26, 0.03))
    for up, lean, radius in ((0.1, 9, 0.25), (-0.2, -13, 0.27)):
        hoop = ring((0, 0, 0), radius, 0.011).at(middle + (0, up, 0), turned(4, 0, lean), (1, 2.6, 1))
        drum.add(hoop.lumpy(0.006, 0.08), IRON, "spine")
    for angle, reach in ((-92, 0.3), (-62, 0.26), (78, 0.32)):
        outline = ball((0, 0, 0.265), (0.07, reach, 0.2)).lumpy(0.03, 0.06)
        stave = box((0, 0, 0.265), (0.05, reach, 0.009)).within(outline)
        drum.add(stave.at(middle, turned(0, angle) @ turned(rng.normal(3, 3), 0, rng.normal(0, 8))), IRON, "spine")
    for _ in range(9):
        way = unit(vec((rng.normal(0, 0.6), rng.uniform(-0.1, 0.6), 1)))
        root = BUILD.in_trunk((0, rng.uniform(0.3, 0.4), 0)) + 0.15 * way
        drum.add(rod(root - 0.05 * way, root + rng.uniform(0.16, 0.34) * way, 0.011, 0.005), IRON, "chest")
        body.paint(union([ball(root, 0.04), rod(root, root * (1, 1, 0), 0.02)]).lumpy(0.015, 0.02), RAW, 0.008)
    return drum


def sculpt_head() -> list[Sculpture]:
    face = Sculpture(0.0035, 800, 1.3)
    head = Head(face, BUILD, SKELETON, SKIN, jaw=1.7)
    head.add_skull()
    head.paint(ball((0, 0.06, 0.09), (0.055, 0.03, 0.04)).lumpy(0.022, (0.006, 0.08, 0.01)), BRUISED, 0.008, 0.9)
    head.open_sockets(0.95)
    head.add_nose(is_rotted=True)
    head.paint(ball((0.01, -0.06, 0.07), (0.045, 0.06, 0.06)).lumpy(0.015, (0.006, 0.06, 0.01)), RAW, 0.008, 0.8)
    head.open_mouth(0.027)
    head.tear_mouth(4)
    return [face, *sculpt_locks(head, LOCKS, 0.65, 4), head.teeth(4, 0.019, 0.25, triangles=260)]


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.006, 1880)
    Anatomy(body, BUILD, SKELETON, SKIN).add_all()
    for letter in SIDES:
        for joint, radius in (("hand", 0.26), ("forearm", 0.09), ("shin", 0.12), ("foot", 0.3)):
            body.paint(ball(SKELETON[f"{joint}.{letter}"], radius).lumpy(0.06, 0.04), BRUISED, 0.06, 0.85)
    return bake([body, sculpt_drum(body), *sculpt_head()], 512, SKELETON)


def pose_of(stance: Stance) -> Pose:
    pose = posed(SKELETON, stance)
    hang_locks(pose, LOCKS)
    return pose


# He goes head first on his back, so his left is on the model's right.
ARCHED = Stance((0, 0.82, -0.42), pelvis=(-62, 180, 0), back=(-44, 0, 6), neck=(-46, 0, 0), head=(24, 0, 166), gape=12,
                left_arm=Arm((-0.4, 0.05, 0.42), (-0.7, 1, -0.3), (-0.2, -0.1, 1), (0, 1, 0), 0.3),
                right_arm=Arm((0.46, 0.05, 0.2), (0.7, 1, -0.3), (0.4, -0.1, 1), (0, 1, 0), 0.35),
                left_leg=Leg((-0.36, 0.065, -0.5), (-0.7, 1, -0.7), (0, 200, 0)),
                right_leg=Leg((0.32, 0.065, -0.66), (0.6, 1, -0.7), (0, 160, 0)))
ROUSED = ARCHED._replace(hips=(0, 0.86, -0.4), back=(-38, 0, -8), neck=(-36, 0, 0), head=(-18, 0, 202), gape=26)
COILED = ROUSED._replace(hips=(0, 0.62, -0.62), pelvis=(-14, 180, 0), back=(-58, 0, 14), neck=(-10, 0, 0),
                         head=(-24, 0, 152), gape=42,
                         left_arm=ARCHED.left_arm._replace(at=(-0.36, 0.16, 0.0), fingers=(0, -0.6, 1)),
                         right_arm=ARCHED.right_arm._replace(at=(0.4, 0.16, -0.1), fingers=(0, -0.6, 1)))
SPRINGING = ROUSED._replace(hips=(0, 1.02, -0.2), pelvis=(-46, 180, 0), back=(-34, 0, 8), neck=(-14, 0, 0),
                            head=(-10, 0, 196), gape=52,
                            left_arm=ARCHED.left_arm._replace(at=(-0.36, 0.55, 0.3), fingers=(0, -0.7, 1)),
                            right_arm=ARCHED.right_arm._replace(at=(0.4, 0.45, 0.2), fingers=(0, -0.7, 1)))
DENTED = ARCHED._replace(hips=(0.08, 0.62, -0.6), back=(-44, 0, 26), head=(30, 40, 160), gape=34)
SPILT = ARCHED._replace(hips=(0, 0.2, -0.35), pelvis=(-84, 180, 0), back=(-10, 0, 14), neck=(-4, 0, 0),
                        head=(-60, 0, 180), gape=36,
                        left_arm=ARCHED.left_arm._replace(at=(-0.5, 0.05, 0.7), elbow=(-1, 0.1, -0.4)),
                        right_arm=ARCHED.right_arm._replace(at=(0.5, 0.05, 0.6), elbow=(1, 0.1, -0.4)),
                        left_leg=Leg((-0.2, 0.065, -1.2), (-1, 0.2, 0), (0, 200, 0)),
                        right_leg=Leg((0.2, 0.065, -1.1), (1, 0.3, 0), (0, 160, 0)))


def animate() -> list[Clip]:
    clips = Animator(pose_of)
    return [clips.loop("idle", lambda time: breathing(ARCHED, time, 2, unrest=2), 2.6, 9),
            clips.loop("alert", lambda time: breathing(ROUSED, time, 2, 2), 2.0, 9),
            clips.loop("walk", lambda time: walking(ROUSED, time, STEP_LENGTH, 0.12, on_all_fours=True), keys=13),
            clips.held("wind_up", COILED), clips.held("strike", SPRINGING), clips.held("flinch", DENTED),
            clips.sequence("die", [(0, DENTED), (0.8, SPILT)], keys=6)]


RECIPES = [rigged("creatures/bouncer", SKELETON, sculpt, animate,
                  {"step_length": SIZE * STEP_LENGTH, "entrance": "none", "eyeshine": [0.1, 0.14, 0.06]}, SIZE)]
