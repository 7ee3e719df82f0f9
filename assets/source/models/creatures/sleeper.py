"""The sleeper: a man starved white. His arms are as long as his legs, skin has grown over his eyes, and his jaw has
come loose.

First, a pale boulder with a ridge of knuckles down it, which breathes.
Second, it unfolds, and comes along the floor with its elbows above its back and its head on one side.
Last, the blank face, and how far the mouth opens.
"""
from functools import partial

import numpy as np

from .. import gltf, materials
from ..animation import Clip, rigged, through, wave
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.head import DARK, Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance, breathing, posed, walking
from ..sculpture import Sculpture
from ..shapes import ball, rod, tube
from ..vectors import turned, vec
from ..victim import Gaze, kill, mark_victim

BUILD = Build(thigh=0.5, shin=0.5, trunk=1.2, breadth=1.08, neck=0.19, upper_arm=0.5, forearm=0.52, hand=1.25,
              fingers=1.5, head=1.2, girth=1.25, flesh=0.14)
SIZE = 1.2
STEP_LENGTH = 0.62
SKIN = materials.skin((0.5, 0.475, 0.4), (0.085, 0.06, 0.065), veins=1.0, filth=0.68, wetness=0.75)
SORE = materials.skin((0.055, 0.03, 0.026), (0.02, 0.008, 0.008), filth=0.7, wetness=0.9)
HAIR = materials.hair((0.012, 0.01, 0.008), 0.7)
MUD = materials.skin((0.06, 0.045, 0.032), (0.03, 0.015, 0.012), filth=0.8, wetness=0.5)

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
mark_victim(SKELETON)
SKELETON.mark("weapon", "jaw", SKELETON["jaw"] + (0, -0.09, 0.07))


def sculpt_head(body: Sculpture) -> Sculpture:
    head = Head(body, BUILD, SKELETON, SKIN, jaw=1.55)
    head.add_skull()
    for side, droop in ((1, 0.0), (-1, 0.006)):
        socket = ball((0.031 * side, 0.04 - droop, 0.108), (0.019, 0.016, 0.021), turned(0, 0, -20 * side))
        head.cut(socket, 0.012)
        head.paint(socket.at((0, -0.003, -0.012)).lumpy(0.004, (0.008, 0.03, 0.01)), SORE, 0.011, 0.92)
        head.cut(tube([(0.016 * side, 0.04 - droop, 0.088), (0.03 * side, 0.035 - droop, 0.0865),
                       (0.046 * side, 0.034 - droop, 0.08)], (0.0008, 0.0017, 0.0008)), 0.002, SORE)
        head.cut(ball((0.068 * side, 0.03, 0.0), (0.01, 0.011, 0.007)), 0.006, SORE)
    head.add_nose(is_rotted=True)
    head.paint(ball((0, -0.085, 0.07), (0.034, 0.066, 0.06)).lumpy(0.012, (0.007, 0.05, 0.01)), SORE, 0.008, 0.9)
    head.open_mouth(0.025)
    head.tear_mouth(2)
    head.paint(ball((0, -0.055, 0.045), (0.022, 0.04, 0.04)), DARK, 0.008)
    head.paint(ball((0, 0.15, 0), (0.09, 0.075, 0.12)).lumpy(0.03, (0.012, 0.06, 0.03)), HAIR, 0.012, 0.9)
    return head.teeth(3, longest=0.009, missing=0.4)


def sculpt_hair() -> Sculpture:
    """What is left of it is long and wet, and hangs over his face."""
    hair = Sculpture(0.002, 1500, 0.6)
    rng = np.random.default_rng(11)
    for angle in np.radians([*rng.uniform(-75, -8, 13), *rng.uniform(40, 290, 22)]).tolist():
        out = vec((0.072 * np.sin(angle), 0, 0.1 * np.cos(angle)))
        drop = rng.uniform(0.08, 0.3)
        points = [(0, 0.148, 0.01) + 0.15 * out, (0, 0.128, 0.012) + 0.7 * out, (0, 0.07, 0.008) + 1.03 * out,
                  (0, -0.3 * drop, 0.2 * drop) + out + rng.normal(0, 0.005, 3),
                  (0, -drop, 0.45 * drop) + out + rng.normal(0, 0.012, 3)]
        lock = tube(points, vec((0.005, 0.006, 0.005, 0.0036, 0.0018)) * rng.uniform(0.85, 1.2), 3)
        hair.add(lock.at(SKELETON["head"], scale=BUILD.head), HAIR, "head", 0.003)
    return hair


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.004, 8000)
    Anatomy(body, BUILD, SKELETON, SKIN).add_all(nails=materials.bone((0.1, 0.07, 0.04)))
    teeth = sculpt_head(body)
    for letter in SIDES:
        body.focus(SKELETON[f"middle.{letter}.0"], 0.16, 1.5)
        for joint, radius in (("hand", 0.3), ("foot", 0.26), ("shin", 0.07)):
            body.paint(ball(SKELETON[f"{joint}.{letter}"], radius).lumpy(0.06, 0.05), MUD, 0.09, 0.8)
    body.paint(ball(SKELETON["hips"] - (0, 0.07, 0), 0.13).lumpy(0.05, 0.05), MUD, 0.06, 0.85)
    bib = rod(SKELETON["head"] + (0, -0.05, 0.06), BUILD.in_trunk((0.02, 0.36, 0.1)), 0.03, 0.02)
    body.paint(bib.lumpy(0.035, (0.012, 0.12, 0.02)), SORE, 0.012, 0.85)
    return bake([body, teeth, sculpt_hair()], 896, SKELETON)


def on_floor(x: float, z: float, elbow: tuple[float, float, float], curl: float = 0.12) -> Arm:
    return Arm((x, 0.075, z), elbow, (0.5 * x, -0.16, 1), (0, 1, 0), curl)


ASLEEP = Stance((0, 0.27, -0.33), pelvis=(48, 0, 4), back=(72, 6, -8), neck=(48, 0, 0), head=(150, 10, 20),
                left_arm=Arm((0.03, 0.3, 0.42), (1, -0.9, 0.1), (-1, -0.3, -0.1), (0, 0.6, 1), 0.55),
                right_arm=Arm((-0.3, 0.05, -0.3), (-0.6, -0.3, 1), (0.1, 0, -1), (0, -1, 0), 0.5),
                left_leg=Leg((0.12, 0.07, -0.42), (0.35, -0.15, 1), (150, 10, 0)),
                right_leg=Leg((-0.1, 0.07, -0.46), (-0.3, -0.15, 1), (155, -10, 0)))
CROUCHED = Stance((0.03, 0.62, -0.5), pelvis=(66, -8, 0), back=(34, 14, -6), neck=(-6, 0, 0), head=(42, -18, 22),
                  left_arm=on_floor(0.3, 0.4, (0.7, 0.6, -0.8)), right_arm=on_floor(-0.24, 0.16, (-0.6, 0.5, -0.8)),
                  left_leg=Leg((0.24, 0.14, -0.72), (0.45, 0.1, 1), (38, 12, 0)),
                  right_leg=Leg((-0.2, 0.14, -0.42), (-0.35, 0.4, 1), (38, -14, 0)))
HUNTING = CROUCHED._replace(hips=(0.05, 0.86, -0.5), pelvis=(84, -10, 6), back=(16, 14, -16), neck=(-48, 0, 8),
                            head=(4, 6, 38), gape=8, left_arm=on_floor(0.34, 0.5, (0.55, 0.9, -0.5)),
                            right_arm=on_floor(-0.3, 0.2, (-0.5, 1, -0.4)))
COILED = HUNTING._replace(hips=(-0.16, 0.98, -0.55), pelvis=(66, 34, -10), back=(16, -30, 24), neck=(-6, 0, 10),
                          head=(-16, -4, -34), gape=46,
                          left_arm=Arm((0.36, 0.3, 0.2), (0.7, 0.3, -1), (0, -1, 0.4), (0, 1, 0.4), 0.12),
                          right_arm=Arm((-0.36, 0.5, 0.3), (-0.5, 0.2, -1), (0.2, -0.9, 0.6), (-0.4, 0.7, 1), 0.45),
                          left_leg=Leg((0.12, 0.16, -0.2), (0, 0.2, 1), (45, 10, 0)),
                          right_leg=Leg((-0.2, 0.16, -1.0), (0, -0.3, 1), (55, -10, 0)))
POUNCING = Stance((0.1, 0.92, -0.36), pelvis=(66, -8, 12), back=(4, -10, 10), neck=(-24, 0, 0), head=(-6, 8, 20),
                  gape=44,
                  left_arm=Arm((0.24, 0.72, 0.5), (0.8, 0.5, -1), (-0.5, 0.5, 1), (1, 0.2, 0.3), 0.5),
                  right_arm=Arm((-0.42, 1.22, 0.52), (-0.6, 0.7, -1), (0.6, -0.35, 1), (-0.7, 1, 0.3), 0.55),
                  left_leg=Leg((0.3, 0.16, -0.95), (0.5, -0.1, 1), (60, 0, 0)),
                  right_leg=Leg((-0.3, 0.5, -0.4), (-0.8, 0.3, 1), (70, 0, 0)))
SHRINKING = CROUCHED._replace(hips=(-0.05, 0.5, -0.62), pelvis=(48, 16, 0), back=(36, 18, 14), head=(30, 62, -20),
                              gape=30, right_arm=Arm((0.2, 0.92, 0.2), (-0.7, -0.1, 1), (1, 0.2, -0.4), (0, 0.2, 1),
                                                     0.5),
                              left_arm=on_floor(0.42, -0.05, (0.7, 0.6, -0.8)))
DEAD = Stance((0.05, 0.11, -0.45), pelvis=(88, 0, 14), back=(2, 16, -16), neck=(0, 0, 0), head=(80, 30, 70), gape=34,
              left_arm=on_floor(0.45, 0.7, (1, 0.1, -0.3), 0.4), right_arm=on_floor(-0.35, -0.5, (-1, 0.2, 0.5), 0.5),
              left_leg=Leg((0.25, 0.07, -1.1), (1, 0, 0.3), (150, 30, 0)),
              right_leg=Leg((-0.1, 0.07, -1.35), (-0.5, -0.1, 0), (160, -20, 0)))


def killing(time: float) -> Stance:
    """It knocks you flat, walks up your body, listens at your face, and opens."""
    over = HUNTING._replace(hips=(0, 0.85, -0.42), pelvis=(86, 0, 0), back=(22, 4, 0), neck=(-20, 0, 0),
                            head=(34, 0, 64), gape=3)
    listening = over._replace(hips=(0, 0.78, -0.32), head=(36, 38, 30))
    gaping = over._replace(hips=(0, 0.86, -0.4), neck=(-34, 0, 0), head=(16, 0, -8), gape=58)
    stance = through([(0, POUNCING), (0.2, HUNTING), (0.42, over), (0.47, listening), (0.58, listening),
                      (0.62, over._replace(head=(38, 0, -6))), (0.76, gaping),
                      (0.84, gaping._replace(hips=(0, 0.68, -0.2), head=(24, 0, -14)))], time)
    return stance._replace(head=vec(stance.head) + 2 * np.array([wave(13 * time), 0, wave(9 * time)]))


def animate() -> list[Clip]:
    pose_of = partial(posed, SKELETON)
    clips = Animator(pose_of)
    return [clips.loop("sleep", lambda time: ASLEEP._replace(breath=2.2 * wave(time)), 4.2, 9),
            clips.loop("idle", lambda time: breathing(CROUCHED, time, 3, 3), 6.0, 37),
            clips.loop("alert", lambda time: breathing(HUNTING, time, 5, 4, 1.3), 4.0, 41),
            clips.loop("walk", lambda time: walking(HUNTING, time, STEP_LENGTH, 0.13, on_all_fours=True)),
            clips.loop("wind_up", lambda time: breathing(COILED, time, 2, 3, 0.4), 0.7, 9),
            clips.held("strike", POUNCING), clips.held("flinch", SHRINKING),
            clips.sequence("die", [(0, SHRINKING), (0.4, CROUCHED._replace(hips=(0, 0.35, -0.5))), (1, DEAD)]),
            kill(lambda time: pose_of(killing(time)), "eye.l",
                 [(0, Gaze((0, 1.33, 1.2))), (0.2, Gaze((0, 0.3, 1.7), roll=-20)),
                  (0.45, Gaze((0, 0.26, 1.0), roll=-8)), (0.76, Gaze((0, 0.26, 0.9), (0, -0.06, 0))),
                  (0.84, Gaze((0, 0.26, 0.86), (0, -0.1, 0), 10))])]


RECIPES = [rigged("creatures/sleeper", SKELETON, sculpt, animate,
                  {"step_length": STEP_LENGTH * SIZE, "entrance": "smoke"},
                  SIZE)]
